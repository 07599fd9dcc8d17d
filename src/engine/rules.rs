//! What a context's encounter settles before anyone speaks.

use crate::catalog::{Catalog, Context, Encounter, PoolId};

/// The rules that a conversation in one context runs by.
#[derive(Debug, Clone, Copy)]
pub struct Rules<'c> {
    /// `None` when a conversation is only one bare topic.
    pub encounter: Option<&'c Encounter>,
    pub context: Context,
    /// False at a hangout that has no encounter of its own.
    pub is_hangout: bool,
    pub bridge: Option<PoolId>,
    /// The line total at which the closing starts.
    pub line_cap: u32,
    /// The conversation is cut off here.
    pub tick_cap: u32,
}

impl<'c> Rules<'c> {
    /// The rules of each encounter that the game may choose for a context; never none.
    pub fn all(catalog: &'c Catalog, context: Context) -> Vec<Self> {
        let can_compose = !catalog.frames.is_empty() && !catalog.parts.is_empty();
        let serving = |context| catalog.encounters.iter().filter(move |it| can_compose && it.context == context);
        let has_own = serving(context).next().is_some();
        let is_hangout = has_own && context == Context::Hangout;
        let (line_cap, tick_cap) = if is_hangout { (90, 24_000) } else { (28, 3_600) };
        let mut encounters: Vec<_> = serving(if has_own { context } else { Context::Idle }).map(Some).collect();
        encounters.extend(encounters.is_empty().then_some(None));
        let rules = encounters.into_iter().map(|encounter| {
            let bridge = encounter.and_then(|it| it.bridge).filter(|_| has_own);
            Self { encounter, context, is_hangout, bridge, line_cap, tick_cap }
        });
        rules.collect()
    }

    /// For each context, those that the simulator uses.
    pub fn simulated(catalog: &'c Catalog) -> [Self; 2] {
        [Context::Idle, Context::Hangout].map(|context| Self::all(catalog, context)[0])
    }

    /// How many topics one conversation can have.
    #[inline]
    pub fn max_topics(&self) -> u32 {
        self.encounter.map_or(1, |encounter| encounter.max_topics)
    }
}
