//! Every name as a small number, so that nothing compares text while villagers talk.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::format::Strings;

/// An interned name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sym(pub u32);

impl Sym {
    /// No value at all, as of a state key that is not set.
    pub const NONE: Self = Self(0);

    /// The symbol, unless it is [`Sym::NONE`].
    pub fn some(self) -> Option<Self> {
        (self != Self::NONE).then_some(self)
    }

    /// Whether it is in a list. Our lists are too short for `contains`, whose set-up costs more than the search.
    #[inline(always)]
    #[allow(clippy::manual_contains)]
    pub fn is_among(self, list: &[Self]) -> bool {
        list.iter().any(|&each| each == self)
    }

    /// Whether it is one of the nine demonym slots.
    pub fn is_demonym(self) -> bool {
        (word::SELF_DEMONYM..=word::HOME_DEMONYM_ADJ).contains(&self)
    }

    /// Whether it is a slot that does not come from the subject.
    pub fn is_ambient_slot(self) -> bool {
        self == word::SELF || self == word::OTHER || self.is_demonym()
    }
}

macro_rules! well_known {
    ($($name:ident = $text:literal,)*) => {
        /// The names that the game itself gives a meaning to.
        pub mod word {
            use super::Sym;

            #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
            enum Order { _NONE, $($name,)* }

            $(#[doc = concat!("`", $text, "`")] pub const $name: Sym = Sym(Order::$name as u32);)*
        }

        // No file can spell the first: JSON text that holds a NUL is never a name in use.
        const WELL_KNOWN: &[&str] = &["\0", $($text,)*];
    };
}

// The state keys come first, up to `lines`, so that the engine can hold them in an array.
well_known! {
    STANCE = "stance", THREAD = "thread", FORM = "form", PENDING = "pending", ANSWERED = "answered",
    EXPECTS = "expects", EXPECTS_BY = "expects.by", EXPECTS_REQUIRED = "expects.required",
    MOOD = "mood", VENUE = "venue", AFTER = "after", ASSOC = "assoc", REACTION = "reaction",
    VARIANT = "variant", IS_INITIATOR = "is_initiator", LINES = "lines",
    TRUE = "true", FALSE = "false", FOR = "+", AGAINST = "-", NEITHER = "0", CLAIM = "claim",
    PRAISE = "praise", GROAN = "groan", TENSE = "tense", WARM = "warm", FLAT = "flat",
    CAFE = "cafe", TAVERN = "tavern", OUTDOORS = "outdoors",
    AMBIENT = "ambient", HUMOR = "humor", GRIEF = "grief",
    POSITIVE = "positive", NEGATIVE = "negative", NEUTRAL = "neutral",
    WITNESSED = "witnessed", HEARD = "heard", SHARED = "shared",
    CHILD = "child", TEEN = "teen", ADULT = "adult", SENIOR = "senior", BABY = "baby", TODDLER = "toddler",
    HUNGRY = "hungry", THIRSTY = "thirsty", TIRED = "tired", COLD = "cold", HOT = "hot",
    STRANGER = "stranger", FAMILIAR = "familiar", FRIEND = "friend", STRAINED = "strained",
    PARTNER = "partner", FAMILY = "family", MARRIAGE = "marriage", MARRIAGE_BOND = "townstead:marriage",
    FRIENDSHIP = "friendship", FRIENDSHIP_BOND = "townstead:friendship", NO_PROFESSION = "minecraft:none",
    SOMEONE = "(a villager's id)", SELF = "self", OTHER = "other",
    SELF_DEMONYM = "self_demonym", SELF_DEMONYM_PLURAL = "self_demonym_plural", SELF_DEMONYM_ADJ = "self_demonym_adj",
    OTHER_DEMONYM = "other_demonym", OTHER_DEMONYM_PLURAL = "other_demonym_plural",
    OTHER_DEMONYM_ADJ = "other_demonym_adj",
    HOME_DEMONYM = "home_demonym", HOME_DEMONYM_PLURAL = "home_demonym_plural", HOME_DEMONYM_ADJ = "home_demonym_adj",
}

/// The texts behind the symbols. A layer on top adds names without disturbing those below.
#[derive(Debug, Default)]
pub struct Names {
    below: Option<Arc<Names>>,
    first: usize,
    own: IndexSet<Box<str>, FxBuildHasher>,
}

impl Names {
    pub(super) fn well_known() -> Self {
        Self { own: WELL_KNOWN.iter().map(|&text| text.into()).collect(), ..Self::default() }
    }

    /// A new layer over these names.
    pub fn over(below: &Arc<Self>) -> Self {
        Self { first: below.count(), below: Some(Arc::clone(below)), own: IndexSet::default() }
    }

    /// The number of symbols.
    pub fn count(&self) -> usize {
        self.first + self.own.len()
    }

    /// The symbol for a text, if it has one.
    pub fn find(&self, text: &str) -> Option<Sym> {
        let own = self.own.get_index_of(text).map(|index| Sym((self.first + index) as u32));
        own.or_else(|| self.below.as_ref()?.find(text))
    }

    /// The symbol for a text, new if need be.
    pub fn intern(&mut self, text: &str) -> Sym {
        self.find(text).unwrap_or_else(|| {
            self.own.insert(text.into());
            Sym(self.count() as u32 - 1)
        })
    }

    /// The symbols for a field that may be absent.
    pub fn intern_all(&mut self, texts: &Option<Strings>) -> Vec<Sym> {
        texts.iter().flat_map(|texts| texts.iter()).map(|text| self.intern(text)).collect()
    }

    /// The text of a symbol, unless it belongs to a layer above.
    pub fn try_text(&self, symbol: Sym) -> Option<&str> {
        ((symbol.0 as usize) < self.count()).then(|| self.text(symbol))
    }

    /// The text of a symbol; empty for [`Sym::NONE`].
    pub fn text(&self, symbol: Sym) -> &str {
        match &self.below {
            _ if symbol == Sym::NONE => "",
            Some(below) if (symbol.0 as usize) < self.first => below.text(symbol),
            _ => &self.own[symbol.0 as usize - self.first],
        }
    }
}
