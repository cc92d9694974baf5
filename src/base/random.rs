//! Seeds and random streams. Ranges and shuffles are written here, over raw `Pcg32` output,
//! because those of the `rand` crate change between its versions.

use std::fmt;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Serialize};

use super::{Fingerprint, Odds, text};

/// What fixes a dungeon. It is stored as a string, since 64 bits overflow JavaScript's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub u64);

impl Seed {
    /// A number is itself; any other text is hashed, whatever its letter case and spacing.
    pub fn from_text(typed: &str) -> Self {
        let typed = text::tidy(typed);
        Self(typed.parse().unwrap_or_else(|_| Fingerprint::of(&*text::fold(&typed)).bits()))
    }

    pub fn plus(self, offset: u64) -> Self {
        Self(self.0.wrapping_add(offset))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl TryFrom<String> for Seed {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        digits.parse().map(Self)
    }
}

/// What a stream is for. The numbers are part of every seed's meaning.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Layout = 1,
    Population = 2,
    Loot = 3,
    Creature = 4,
    Cosmetic = 5,
    Bot = 6,
    Daily = 7,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Random(Pcg32);

impl Random {
    pub fn stream(seed: Seed, purpose: Purpose, floor: i32, object: u32) -> Self {
        let key = [seed.0, purpose as u64, floor as u64, object.into()].map(u64::to_le_bytes);
        let state = Fingerprint::of(key.as_flattened());
        Self(Pcg32::new(state.bits(), state.then(key.as_flattened()).bits()))
    }

    /// An even choice from `0..bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            // Rolls in the uneven remainder are thrown away.
            if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// An even choice from `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1).max(1) as u32) as i32
    }

    pub fn one_in(&mut self, tries: u32) -> bool {
        self.below(tries) == 0
    }

    /// A roll to set against [`Odds`].
    pub fn roll(&mut self) -> Odds {
        Odds::from_roll(self.below(Odds::CERTAIN))
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u32) as usize)
    }

    /// Removes one of `choices`, and leaves the rest in another order.
    pub fn draw<T>(&mut self, choices: &mut Vec<T>) -> Option<T> {
        let index = self.below(choices.len() as u32) as usize;
        (index < choices.len()).then(|| choices.swap_remove(index))
    }

    /// `None` if nothing has any weight.
    pub fn weighted<'a, T>(
        &mut self,
        choices: &'a [T],
        weight: impl Fn(&T) -> u32,
    ) -> Option<&'a T> {
        let mut roll = self.below(choices.iter().map(&weight).sum());
        choices.iter().find(|&choice| match roll.checked_sub(weight(choice)) {
            Some(rest) => {
                roll = rest;
                false
            }
            None => true,
        })
    }

    pub fn shuffle<T>(&mut self, values: &mut [T]) {
        for last in (1..values.len()).rev() {
            values.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_choices_and_shuffles_are_pinned() {
        assert_eq!(Pcg32::new(42, 54).next_u32(), 0xa15c_02b7);
        let mut random = Random::stream(Seed(1), Purpose::Loot, 2, 3);
        let mut order = [0, 1, 2, 3, 4];
        random.shuffle(&mut order);
        let drawn = (order, random.between(-50, 50), random.weighted(&[1, 0, 9], |&w| w));
        insta::assert_compact_debug_snapshot!(drawn, @"([0, 4, 2, 1, 3], -25, Some(9))");
    }

    #[test]
    fn first_rolls_of_different_streams_are_uncorrelated() {
        let streams = [
            (Purpose::Layout, 1, 0),
            (Purpose::Population, 1, 0),
            (Purpose::Loot, 1, 0),
            (Purpose::Loot, 2, 0),
            (Purpose::Creature, 1, 0),
            (Purpose::Creature, 1, 1),
        ];
        let first = |seed, (purpose, floor, object)| {
            Random::stream(Seed(seed), purpose, floor, object).below(4)
        };
        for (index, &one) in streams.iter().enumerate() {
            for &other in &streams[index + 1..] {
                let alike = (0..4000).filter(|&seed| first(seed, one) == first(seed, other));
                assert!((880..1120).contains(&alike.count()), "{one:?} foretells {other:?}");
            }
        }
    }

    #[test]
    fn a_seed_is_any_u64_or_any_text() {
        assert_eq!(Seed::from_text(" 18446744073709551615 "), Seed(u64::MAX));
        assert_eq!(Seed::from_text("Wet  Socks"), Seed::from_text("wet socks"));
        assert_ne!(Seed::from_text("wet socks"), Seed::from_text("dry socks"));
    }
}
