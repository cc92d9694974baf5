//! Numbers, ranges and percentages, as people type them.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Form, Invalid, Reader, Value};
use crate::base::{Bonus, Percent, Random};

pub const LIMIT: i32 = 9999;
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// Whether it is negative, and what follows the sign.
fn split_sign(written: &str) -> (bool, &str) {
    match written.strip_prefix(MINUS_SIGNS) {
        Some(rest) => (true, rest.trim_start()),
        None => (false, written.strip_prefix('+').unwrap_or(written).trim_start()),
    }
}

/// One too large for an `i32` comes out as the largest, to be refused for its size.
fn digits(written: &str) -> Option<i32> {
    let is_number = !written.is_empty() && written.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| written.parse().unwrap_or(i32::MAX))
}

fn whole(written: &str) -> Option<i32> {
    let (negative, size) = split_sign(written.trim());
    digits(size).map(|size| if negative { -size } else { size })
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Int<const MIN: i32, const MAX: i32 = LIMIT>(pub i32);

pub type Number = Int<{ -LIMIT }>;

impl<const MIN: i32, const MAX: i32> Value for Int<MIN, MAX> {
    fn form() -> Form {
        let means = format!("a whole number from {MIN} to {MAX}");
        Form::Pattern { pattern: "±[0-9]+", means }
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        let number = whole(written).filter(|number| (MIN..=MAX).contains(number));
        number.map(Self).ok_or_else(|| Invalid::expected::<Self>(written))
    }
}

impl<const MIN: i32, const MAX: i32> Display for Int<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// `4` or `3-12`, with both ends included and neither below `MIN`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span<const MIN: i32 = 0> {
    pub low: i32,
    pub high: i32,
}

impl<const MIN: i32> Span<MIN> {
    pub const ALL: Self = Self { low: MIN, high: LIMIT };

    pub const fn exactly(number: i32) -> Self {
        Self { low: number, high: number }
    }

    /// How far outside the span a number lies; 0 inside it.
    pub fn distance(self, number: i32) -> i32 {
        self.low.saturating_sub(number).max(number.saturating_sub(self.high)).max(0)
    }

    pub fn contains(self, number: i32) -> bool {
        self.distance(number) == 0
    }

    pub fn roll(self, random: &mut Random) -> i32 {
        random.between(self.low, self.high)
    }
}

impl<const MIN: i32> Value for Span<MIN> {
    fn form() -> Form {
        let means = format!("a number or a range such as `2-4`, within {MIN} to {LIMIT}");
        Form::Pattern { pattern: r"±[0-9]+( [\-−–] ±[0-9]+)?", means }
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        // A dash in the first place is the low end's sign.
        let dash = written.match_indices(MINUS_SIGNS).find(|&(at, _)| at > 0);
        let ends =
            dash.map_or([written; 2], |(at, dash)| [&written[..at], &written[at + dash.len()..]]);
        match ends.map(|end| whole(end).filter(|end| (MIN..=LIMIT).contains(end))) {
            [Some(low), Some(high)] if low <= high => Ok(Self { low, high }),
            [Some(high), Some(low)] => Err(format!(
                "the range `{high}-{low}` runs backwards; did you mean `{low}-{high}`?"
            )
            .into()),
            _ => Err(Invalid::expected::<Self>(written)),
        }
    }
}

impl<const MIN: i32> Display for Span<MIN> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { low, high } = self;
        if low == high { write!(f, "{low}") } else { write!(f, "{low}-{high}") }
    }
}

impl Value for Percent {
    fn form() -> Form {
        let means = "a percentage with its `%`, such as `25%`".into();
        Form::Pattern { pattern: "±[0-9]*([.,][0-9]+)? [%％]", means }
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        let malformed = || Invalid::expected::<Self>(written);
        let (negative, size) =
            split_sign(written.strip_suffix(['%', '％']).ok_or_else(malformed)?.trim_end());
        let (units, decimals) = size.split_once(['.', ',']).unwrap_or((size, "0"));
        let units = if units.is_empty() && !size.is_empty() { Some(0) } else { digits(units) };
        let units = units.filter(|_| digits(decimals).is_some()).ok_or_else(malformed)?;
        if size.contains(',') && decimals.len() == 3 && (1..10).contains(&units) {
            let readings = format!("write `{units}{decimals}%` or `{units}.{decimals}%`");
            return Err(format!(
                "the comma in `{written}` could mark thousands or decimals; {readings}"
            )
            .into());
        }
        let decimals = format!("{:0<1$}", decimals.trim_end_matches('0'), Self::DECIMALS);
        let Some(fraction) = digits(&decimals).filter(|_| decimals.len() == Self::DECIMALS) else {
            return Err(
                format!("a percentage has at most {} decimal places", Self::DECIMALS).into()
            );
        };
        if (units, fraction) > (LIMIT, 0) {
            return Err(format!("percentages lie within ±{LIMIT}%").into());
        }
        let size = Self::whole(units).millionths() as i32 + fraction;
        Ok(Self::from_millionths(if negative { -size } else { size }))
    }
}

/// A percentage from 0% to 100%.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chance(pub Percent);

impl Chance {
    pub const CERTAIN: Self = Self(Percent::ALL);
}

impl Value for Chance {
    fn form() -> Form {
        Percent::form()
    }

    fn parse(written: &str, reader: &Reader) -> Result<Self, Invalid> {
        match Percent::parse(written, reader)? {
            chance if (Percent::whole(0)..=Percent::ALL).contains(&chance) => Ok(Self(chance)),
            chance => Err(format!("this lies from 0% to 100%, so it cannot be {chance}").into()),
        }
    }
}

impl Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Value for Bonus {
    fn form() -> Form {
        let means =
            format!("a whole number such as `5` or a percentage such as `50%`, within ±{LIMIT}");
        Form::Pattern { pattern: "±([0-9]+|[0-9]*([.,][0-9]+)? [%％])", means }
    }

    fn parse(written: &str, reader: &Reader) -> Result<Self, Invalid> {
        if written.ends_with(['%', '％']) {
            return Percent::parse(written, reader).map(Self::Share);
        }
        let flat =
            Number::parse(written, reader).map_err(|_| Invalid::expected::<Self>(written))?;
        Ok(Self::Flat(flat.0))
    }
}
