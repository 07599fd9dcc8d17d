//! Randomness that gives the same rolls on every machine.

use rand::RngExt;
use rand_distr::StandardNormal;
use rand_pcg::Pcg64Mcg;

/// A seeded stream of rolls.
#[derive(Debug, Clone)]
pub struct Dice(Pcg64Mcg);

/// A new seed from a seed and a number (SplitMix64's finaliser).
#[inline]
pub fn mix(seed: u64, number: u64) -> u64 {
    let mut bits = seed ^ number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

impl Dice {
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::new(u128::from(mix(seed, 0)) << 64 | u128::from(mix(seed, 1))))
    }

    /// A seed for another stream.
    #[inline]
    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    /// Uniform from 0 up to, but not including, 1.
    #[inline]
    pub fn unit(&mut self) -> f32 {
        self.0.random()
    }

    /// A [`Dice::unit`] and, from the same roll, a uniform fraction of 2 to the power 32.
    #[inline]
    pub fn unit_and_fraction(&mut self) -> (f32, u32) {
        let bits: u64 = self.0.random();
        ((bits >> 40) as u32 as f32 / (1 << 24) as f32, bits as u32)
    }

    /// The place of one weight, drawn by its size; never of one that is 0.
    #[inline]
    pub fn draw_or_none(&mut self, weights: &[f32]) -> Option<usize> {
        // Four sums side by side take one instruction, and the search then has only one of the four to go through.
        let (quads, rest) = weights.as_chunks::<4>();
        let mut sums = quads.iter().fold([0.0; 4], |sums, quad| std::array::from_fn(|lane| sums[lane] + quad[lane]));
        sums.iter_mut().zip(rest).for_each(|(sum, weight)| *sum += weight);
        let mut roll = self.unit() * (sums[0] + sums[1] + sums[2] + sums[3]);
        let mut index = 0;
        while index < 3 && roll >= sums[index] {
            roll -= sums[index];
            index += 1;
        }
        while index < weights.len() && roll >= weights[index] {
            roll -= weights[index];
            index += 4;
        }
        // Rounding can carry the roll past the end.
        (index < weights.len()).then_some(index).or_else(|| weights.iter().rposition(|&weight| weight > 0.0))
    }

    /// Uniform from `low` up to `high`.
    #[inline]
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// True with this probability.
    #[inline]
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// Uniform among the numbers under `count`; 0 if there is none.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.random::<u32>()) * count as u64) >> 32) as usize
    }

    /// Normal, with mean 0 and deviation 1.
    #[inline]
    pub fn normal(&mut self) -> f32 {
        self.0.sample(StandardNormal)
    }

    /// One of the items, each as likely as the next.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Each of the items, with this probability.
    pub fn some<T>(&mut self, items: impl IntoIterator<Item = T>, probability: f32) -> Vec<T> {
        items.into_iter().filter(|_| self.chance(probability)).collect()
    }

    /// The place of one item, drawn by weight; 0 if there is none to choose from.
    #[inline]
    pub fn draw<T>(&mut self, items: &[T], weight: impl Fn(&T) -> f32) -> usize {
        let [rest @ .., _] = items else { return 0 };
        if rest.is_empty() {
            return 0;
        }
        let mut roll = self.unit() * items.iter().map(&weight).sum::<f32>();
        let reached = rest.iter().position(|item| {
            roll -= weight(item);
            roll < 0.0
        });
        reached.unwrap_or(rest.len())
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}
