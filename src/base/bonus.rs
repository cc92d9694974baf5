//! Percentages, bonuses and odds, all in integers so that every machine agrees.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A percentage, exact to four decimal places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Percent(i32);

impl Percent {
    pub const DECIMALS: usize = 4;
    const ONE: i32 = 10_000;
    pub const ALL: Self = Self::whole(100);

    pub const fn whole(percent: i32) -> Self {
        Self(percent * Self::ONE)
    }

    /// From ten-thousandths of a percent, which are millionths of the whole.
    pub const fn from_millionths(millionths: i32) -> Self {
        Self(millionths)
    }

    pub const fn millionths(self) -> i64 {
        self.0 as i64
    }

    /// This share of `whole`, rounded down.
    pub fn of(self, whole: i32) -> i64 {
        (i64::from(whole) * self.millionths()).div_euclid(Self::ALL.millionths())
    }

    /// Whether `part` is less than this share of `whole`, with no rounding.
    pub fn exceeds(self, part: i32, whole: i32) -> bool {
        i64::from(part) * Self::ALL.millionths() < self.millionths() * i64::from(whole)
    }

    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let percent = f64::from(self.0) / f64::from(Self::ONE);
        if f.sign_plus() { write!(f, "{percent:+}%") } else { write!(f, "{percent}%") }
    }
}

/// `5` or `50%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bonus {
    Flat(i32),
    Share(Percent),
}

impl Bonus {
    pub fn is_negative(self) -> bool {
        match self {
            Self::Flat(flat) => flat < 0,
            Self::Share(share) => share.0 < 0,
        }
    }

    pub fn abs(self) -> Self {
        match self {
            Self::Flat(flat) => Self::Flat(flat.saturating_abs()),
            Self::Share(share) => Self::Share(share.abs()),
        }
    }
}

impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flat(flat) => flat.fmt(f),
            Self::Share(share) => share.fmt(f),
        }
    }
}

/// Bonuses added up: the flat ones, then one factor for all the percentages.
#[derive(Clone, Copy, Debug, Default)]
pub struct BonusSum {
    flat: i64,
    millionths: i64,
}

impl BonusSum {
    pub fn add(&mut self, bonus: Bonus) {
        match bonus {
            Bonus::Flat(flat) => self.flat += i64::from(flat),
            Bonus::Share(share) => self.millionths += share.millionths(),
        }
    }

    /// Rounded down, with a factor that is never below 0.
    pub fn total(self) -> i64 {
        let all = Percent::ALL.millionths();
        self.flat.saturating_mul((all + self.millionths).max(0)).div_euclid(all)
    }
}

/// The probability that a roll comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Odds(u32);

impl Odds {
    pub(super) const CERTAIN: u32 = 100_000_000;

    /// `chance` times `factor` hundredths, which loses no precision.
    pub fn scaled(chance: Percent, factor: i32) -> Self {
        Self((chance.millionths() * i64::from(factor)).clamp(0, Self::CERTAIN.into()) as u32)
    }

    pub fn beats(self, roll: Self) -> bool {
        roll < self
    }

    pub(super) fn from_roll(roll: u32) -> Self {
        Self(roll)
    }

    /// A roll that lies as far along its range as `place` does along that of a `u32`.
    pub fn at_fraction(place: u32) -> Self {
        Self(((u64::from(place) * u64::from(Self::CERTAIN)) >> u32::BITS) as u32)
    }

    /// This share of a value, rounded toward 0.
    pub fn of(self, value: i64) -> i64 {
        (i128::from(value) * i128::from(self.0) / i128::from(Self::CERTAIN)) as i64
    }

    /// As a player wants it: to the nearest point, or tenth of a point where that is too coarse. An exact
    /// half stays, and what is only nearly sure, or nearly impossible, is never 100% or 0%.
    pub fn rounded(self) -> Percent {
        const POINT: i32 = Percent::ONE;
        let exact = self.0.div_ceil(100) as i32;
        let nearest = |step: i32| (exact + step / 2) / step * step;
        Percent(match exact {
            _ if self.0.is_multiple_of(100 * POINT as u32 / 2) => exact,
            _ if exact < POINT / 10 => exact,
            _ if exact < 10 * POINT => nearest(POINT / 10),
            _ if exact > 99 * POINT => nearest(POINT / 10).min(Percent::ALL.0 - POINT / 10),
            _ => nearest(POINT),
        })
    }

    pub fn fraction(self) -> f64 {
        f64::from(self.0) / f64::from(Self::CERTAIN)
    }
}

impl From<Percent> for Odds {
    fn from(chance: Percent) -> Self {
        Self::scaled(chance, 100)
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Percent(self.0 as i32 / 100).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn total(bonuses: &[Bonus]) -> i64 {
        let mut sum = BonusSum::default();
        for &bonus in bonuses.iter() {
            sum.add(bonus);
        }
        sum.total()
    }

    #[test]
    fn negative_totals_round_down_not_toward_zero() {
        assert_eq!(total(&[Bonus::Flat(-5), Bonus::Share(Percent::whole(50))]), -8);
    }

    #[test]
    fn the_factor_never_turns_a_sign() {
        assert_eq!(total(&[Bonus::Flat(-5), Bonus::Share(Percent::whole(-300))]), 0);
    }

    #[test]
    fn percentages_print_without_trailing_zeros() {
        assert_eq!(Percent::from_millionths(125_000).to_string(), "12.5%");
        assert_eq!(format!("{:+}", Bonus::Share(Percent::whole(20))), "+20%");
    }
}
