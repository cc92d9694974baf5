//! How much: `5`, `50%`, `50% of Defense`, `2 per blade` or `3 per charge`.

use std::any::Any;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Attribute, Facts, Needs, Party, Query, Tag};
use crate::base::{Bonus, Percent, StatusId};
use crate::xml::{Form, Invalid, Key, Node, Reader, Value, keywords};

/// No amount is larger, however it is scaled, so that nothing overflows.
const LARGEST: i64 = 1_000_000_000;

keywords! {
    /// Something of the owner's that an amount can be a share of.
    pub enum Measure as "measure" {
        Attack = "Attack",
        Defense = "Defense",
        Vitality = "Vitality",
        Speed = "Speed",
        Luck = "Luck",
        Health = "health",
        MissingHealth = "missing health",
        Gold = "gold",
    }
}

impl Measure {
    pub fn attribute(self) -> Option<Attribute> {
        Attribute::ALL.get(self as usize).copied()
    }

    fn read(self, facts: &dyn Facts) -> i32 {
        let health = || facts.ask(Query::Health(Party::Owner));
        match (self.attribute(), self) {
            (Some(attribute), _) => facts.ask(Query::Attribute(attribute)),
            (None, Self::Health) => health(),
            (None, Self::MissingHealth) => facts.ask(Query::MaximumHealth(Party::Owner)) - health(),
            (None, _) => facts.ask(Query::Gold),
        }
    }
}

/// Something that an amount can be multiplied by the number of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Counter {
    /// `per blade`.
    Worn(Tag),
    /// `per charge`, or `per stack` in a status.
    Charges,
    /// `per adjacent enemy`.
    AdjacentEnemies,
    /// `per floor`.
    Floor,
    /// `per poison on other`.
    Stacks(Party, StatusId),
}

impl Counter {
    fn read(&self, facts: &dyn Facts) -> i32 {
        facts.ask(match *self {
            Self::Worn(ref tag) => Query::Worn(tag),
            Self::Charges => Query::Charges,
            Self::AdjacentEnemies => Query::AdjacentEnemies,
            Self::Floor => Query::Floor,
            Self::Stacks(party, status) => Query::Stacks(party, status),
        })
    }

    fn parse(written: &str, reader: &Reader) -> Result<Self, Invalid> {
        if let Some((status, party)) = around(written, " on ") {
            return Ok(Self::Stacks(
                Party::parse(party, reader)?,
                StatusId::parse(status, reader)?,
            ));
        }
        Ok(match &*crate::base::text::fold(written) {
            "charge" | "stack" => Self::Charges,
            "adjacent enemy" => Self::AdjacentEnemies,
            "floor" => Self::Floor,
            _ => Self::Worn(Tag::parse(written, reader)?),
        })
    }
}

/// What stands before and after a word, in any letter case.
fn around<'w>(written: &'w str, word: &str) -> Option<(&'w str, &'w str)> {
    let at = written
        .as_bytes()
        .windows(word.len())
        .position(|part| part.eq_ignore_ascii_case(word.as_bytes()))?;
    Some((&written[..at], &written[at + word.len()..]))
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Amount {
    Plain(Bonus),
    Of(Percent, Measure),
    Per(Bonus, Counter),
}

impl Amount {
    pub const ONE: Self = Self::Plain(Bonus::Flat(1));

    /// As a change to an attribute, where a bare percentage stays one.
    pub fn bonus(&self, facts: &dyn Facts) -> Bonus {
        let held = |number: i64| number.clamp(-LARGEST, LARGEST) as i32;
        match self {
            Self::Plain(bonus) => *bonus,
            Self::Of(share, measure) => Bonus::Flat(held(share.of(measure.read(facts)))),
            Self::Per(Bonus::Flat(flat), counter) => {
                Bonus::Flat(held(i64::from(*flat) * i64::from(counter.read(facts))))
            }
            Self::Per(Bonus::Share(share), counter) => Bonus::Share(Percent::from_millionths(
                held(share.millionths() * i64::from(counter.read(facts))),
            )),
        }
    }

    /// As damage, healing or gold, where a bare percentage is a share of the event's amount.
    pub fn quantity(&self, facts: &dyn Facts) -> i32 {
        let (share, whole) = match (self, self.bonus(facts)) {
            (Self::Of(share, measure), _) => (*share, measure.read(facts)),
            (_, Bonus::Flat(flat)) => return flat,
            (Self::Per(_, counter), _) if counter.read(facts) == 0 => return 0,
            (_, Bonus::Share(share)) => (share, facts.event_amount().unwrap_or(0)),
        };
        let size = if whole > 0 { share.abs().of(whole).clamp(1, LARGEST) as i32 } else { 0 };
        if self.is_negative() { -size } else { size }
    }

    /// The number or percentage as written, before any scaling.
    pub fn written(&self) -> Bonus {
        match self {
            Self::Plain(bonus) | Self::Per(bonus, _) => *bonus,
            Self::Of(share, _) => Bonus::Share(*share),
        }
    }

    pub fn is_negative(&self) -> bool {
        self.written().is_negative()
    }

    pub fn tag(&self) -> Option<&Tag> {
        if let Self::Per(_, Counter::Worn(tag)) = self { Some(tag) } else { None }
    }

    pub fn needs_as_bonus(&self) -> Needs {
        match self {
            Self::Plain(_) | Self::Per(_, Counter::Worn(_)) => Needs::NOTHING,
            Self::Of(_, measure) if measure.attribute().is_some() => Needs::NOTHING,
            Self::Per(_, Counter::Stacks(party, _)) => Needs::MOMENT.about(*party),
            Self::Of(..) | Self::Per(..) => Needs::MOMENT,
        }
    }

    pub fn needs_as_quantity(&self) -> Needs {
        let amount = matches!(self, Self::Plain(Bonus::Share(_)) | Self::Per(Bonus::Share(_), _));
        Needs { amount, ..self.needs_as_bonus() }
    }

    /// Reports an `attribute` that is negative where only a quantity makes sense.
    pub(super) fn forbid_negative(&self, attribute: &str, node: &Node, reader: &mut Reader) {
        if self.is_negative() {
            reader.error(
                node.place_of(attribute),
                format!("the `{attribute}` of `<{}>` cannot be negative", node.name),
            );
        }
    }
}

impl Value for Amount {
    fn form() -> Form {
        Form::Pattern {
            pattern: "±([0-9]+|[0-9]*([.,][0-9]+)? [%％])( ([oO][fF]|[pP][eE][rR]).+)?",
            means: "an amount such as `5`, `50%`, `50% of Defense` or `2 per blade`".into(),
        }
    }

    fn parse(written: &str, reader: &Reader) -> Result<Self, Invalid> {
        if let Some((share, measure)) = around(written, " of ") {
            Ok(Self::Of(Percent::parse(share, reader)?, Measure::parse(measure, reader)?))
        } else if let Some((bonus, counter)) = around(written, " per ") {
            Ok(Self::Per(Bonus::parse(bonus, reader)?, Counter::parse(counter, reader)?))
        } else {
            Bonus::parse(written, reader).map(Self::Plain)
        }
    }

    fn each<'a>(&'a self, visit: &mut dyn FnMut(&'a dyn Any, Option<Key>)) {
        visit(
            self,
            if let Self::Per(_, Counter::Stacks(_, status)) = *self {
                Some(status.into())
            } else {
                None
            },
        );
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(bonus) => write!(f, "{bonus}"),
            Self::Of(share, measure) => write!(f, "{share} of {measure}"),
            Self::Per(bonus, Counter::Worn(tag)) => write!(f, "{bonus} per {tag}"),
            Self::Per(bonus, Counter::Charges) => write!(f, "{bonus} per charge"),
            Self::Per(bonus, Counter::AdjacentEnemies) => write!(f, "{bonus} per adjacent enemy"),
            Self::Per(bonus, Counter::Floor) => write!(f, "{bonus} per floor"),
            Self::Per(bonus, Counter::Stacks(party, status)) => {
                write!(f, "{bonus} per {status} on {party}")
            }
        }
    }
}
