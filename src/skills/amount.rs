//! How much: `5`, `50%`, `50% of Defense` or `2 per blade`.

use std::fmt;

use super::{Attribute, Facts, Needs, Tag, Wording};
use crate::base::{Bonus, Percent};
use crate::xml::{Form, Invalid, Node, Reader, Value, keywords};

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

    fn phrase(self) -> &'static str {
        match self {
            Self::Health => "current health",
            Self::Gold => "the gold carried",
            _ => self.word(),
        }
    }

    fn read(self, facts: &dyn Facts) -> i32 {
        match (self.attribute(), self) {
            (Some(attribute), _) => facts.attribute(attribute),
            (None, Self::Health) => facts.health(),
            (None, Self::MissingHealth) => facts.maximum_health() - facts.health(),
            (None, _) => facts.gold(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amount {
    Plain(Bonus),
    Of(Percent, Measure),
    /// Once for each worn item with the tag.
    Per(Bonus, Tag),
}

impl Amount {
    /// As a change to an attribute, where a bare percentage stays one.
    pub fn bonus(&self, facts: &dyn Facts) -> Bonus {
        let held = |number: i64| number.clamp(-LARGEST, LARGEST) as i32;
        match self {
            Self::Plain(bonus) => *bonus,
            Self::Of(share, measure) => Bonus::Flat(held(share.of(measure.read(facts)))),
            Self::Per(bonus, tag) => {
                let times = i64::from(facts.worn_with(tag));
                match bonus {
                    Bonus::Flat(flat) => Bonus::Flat(held(i64::from(*flat) * times)),
                    Bonus::Share(share) => {
                        Bonus::Share(Percent::from_millionths(held(share.millionths() * times)))
                    }
                }
            }
        }
    }

    /// As damage, healing or gold, where a bare percentage is a share of the event's amount.
    pub fn quantity(&self, facts: &dyn Facts) -> i32 {
        let (share, whole) = match (self, self.bonus(facts)) {
            (Self::Of(share, measure), _) => (*share, measure.read(facts)),
            (_, Bonus::Flat(flat)) => return flat,
            (Self::Per(_, tag), _) if facts.worn_with(tag) == 0 => return 0,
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
        if let Self::Per(_, tag) = self { Some(tag) } else { None }
    }

    pub fn needs_as_bonus(&self) -> Needs {
        let moment = matches!(self, Self::Of(_, measure) if measure.attribute().is_none());
        Needs { moment, ..Needs::NOTHING }
    }

    pub fn needs_as_quantity(&self) -> Needs {
        let amount = matches!(self, Self::Plain(Bonus::Share(_)) | Self::Per(Bonus::Share(_), _));
        Needs { amount, ..self.needs_as_bonus() }
    }

    /// Reports a `bonus` that is negative where only a quantity makes sense.
    pub(super) fn forbid_negative(&self, node: &Node, reader: &mut Reader) {
        if self.is_negative() {
            let message = format!(
                "the bonus of `<{}>` cannot be negative; only `<Gold>` can take away",
                node.name
            );
            reader.error(node.place_of("bonus"), message);
        }
    }

    /// "3 damage", "50% of the damage dealt", "2 gold per coin item", with no sign.
    pub fn describe_quantity(&self, unit: &str, wording: &Wording) -> String {
        let size = match (self, self.written().abs()) {
            (Self::Of(share, measure), _) => format!("{} of {}", share.abs(), measure.phrase()),
            (_, Bonus::Share(share)) => format!("{share} of {}", wording.amount()),
            (_, Bonus::Flat(flat)) => format!("{flat} {unit}").trim_end().to_owned(),
        };
        size + &self.describe_tag()
    }

    /// As [`Self::describe_quantity`], but a share says what it becomes: "50% of Defense as damage".
    pub fn describe_conversion(&self, unit: &str, wording: &Wording) -> String {
        match self.written() {
            Bonus::Flat(_) => self.describe_quantity(unit, wording),
            Bonus::Share(_) => format!("{} as {unit}", self.describe_quantity(unit, wording)),
        }
    }

    /// "+20% Attack", "+1 Luck per coin item", "+50% of Defense as Attack".
    pub fn describe_bonus(&self, attribute: Attribute) -> String {
        match self {
            Self::Of(share, measure) => format!("{share:+} of {} as {attribute}", measure.phrase()),
            _ => format!("{:+} {attribute}{}", self.written(), self.describe_tag()),
        }
    }

    fn describe_tag(&self) -> String {
        self.tag().map(|tag| format!(" per {tag} item")).unwrap_or_default()
    }
}

impl Value for Amount {
    fn form() -> Form {
        Form::Pattern {
            pattern: r"[+\-]?([0-9]+|[0-9]*([.,][0-9]+)? ?%)( of .+| per [^\s,]+)?",
            means: "an amount such as `5`, `50%`, `50% of Defense` or `2 per blade`".into(),
        }
    }

    fn parse(written: &str, reader: &Reader) -> Result<Self, Invalid> {
        let around = |word: &str| {
            let at = written
                .as_bytes()
                .windows(word.len())
                .position(|part| part.eq_ignore_ascii_case(word.as_bytes()))?;
            Some((&written[..at], &written[at + word.len()..]))
        };
        if let Some((share, measure)) = around(" of ") {
            Ok(Self::Of(Percent::parse(share, reader)?, Measure::parse(measure, reader)?))
        } else if let Some((bonus, tag)) = around(" per ") {
            Ok(Self::Per(Bonus::parse(bonus, reader)?, Tag::parse(tag, reader)?))
        } else {
            Bonus::parse(written, reader).map(Self::Plain)
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(bonus) => write!(f, "{bonus}"),
            Self::Of(share, measure) => write!(f, "{share} of {measure}"),
            Self::Per(bonus, tag) => write!(f, "{bonus} per {tag}"),
        }
    }
}
