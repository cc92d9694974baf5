//! The daily challenge: a UTC date fixes the seed, the character and two modifiers.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::Header;
use crate::base::{Fingerprint, Purpose, Random, Seed, kind};
use crate::content::Content;
use crate::engine::{RULES_VERSION, Setup};

const MODIFIERS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub setup: Setup,
}

impl Daily {
    pub fn of(date: Date, content: &Content) -> Self {
        let seed = seed_of(date);
        let mut random = Random::stream(seed, Purpose::Daily, 0, 0);
        let mut setup = Setup::new(content, seed);
        let mut pool = content
            .all::<kind::Mutator>()
            .filter(|&(id, mutator)| mutator.daily && !content.is_gift(id))
            .map(|(id, _)| id)
            .collect();
        setup.mutators = (0..MODIFIERS).filter_map(|_| random.draw(&mut pool)).collect();
        setup.mutators.sort();
        let characters: Vec<_> = content.all::<kind::Character>().map(|(id, _)| id).collect();
        setup.character = random.pick(&characters).copied().unwrap_or(setup.character);
        Self { date, setup }
    }

    /// What can be checked without a run's rules and content. Later rules may draw days otherwise.
    pub(super) fn could_be(date: Date, run: &Header) -> bool {
        run.rules > RULES_VERSION || run.seed == seed_of(date) && run.legacies.is_none()
    }
}

fn seed_of(date: Date) -> Seed {
    Seed(Fingerprint::of(format!("daily {date}")).bits())
}

/// UTC decides, so that friends in different time zones meet the same dungeon.
pub fn today(now: Timestamp) -> Date {
    Offset::UTC.to_datetime(now).date()
}

/// The year comes first and in full, since `27-1-4` could be any of three dates.
pub fn parse_date(typed: &str) -> Result<Date, String> {
    const FORM: &str = "expected a date as YYYY-MM-DD, with all four digits of the year";
    let typed = typed.trim();
    let year = typed.split('-').next().unwrap_or_default();
    let is_spelled_out = typed.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    if year.len() != 4 || !is_spelled_out {
        return Err(FORM.into());
    }
    Date::strptime("%Y-%m-%d", typed)
        .map_err(|error| format!("expected a date as YYYY-MM-DD ({error})"))
}
