//! An amount in words.

use super::{Amount, Attribute, Counter, Measure, Party, Wording};
use crate::base::english::{Class, Noun};
use crate::base::{Bonus, Percent};

impl Measure {
    /// `whose` is "your", "its" or "its own".
    fn describe(self, whose: &str) -> String {
        match self {
            Self::Health => format!("{whose} current health"),
            _ => format!("{whose} {self}"),
        }
    }
}

impl Counter {
    fn describe(&self, wording: &Wording) -> String {
        match *self {
            Self::Worn(ref tag) => format!("{} worn", wording.item_tagged(tag)),
            Self::Charges => wording.charge(),
            Self::AdjacentEnemies => "adjacent enemy".into(),
            Self::Floor => "floor of depth".into(),
            Self::Stacks(Party::Owner, status) => wording.stack(status),
            Self::Stacks(Party::Other, status) => {
                format!("{} on {}", wording.stack(status), wording.other())
            }
        }
    }
}

impl Amount {
    /// The number as written, with no sign, unless it is a share of something.
    pub(super) fn flat(&self) -> Option<i32> {
        if let Bonus::Flat(flat) = self.written().abs() { Some(flat) } else { None }
    }

    /// Whether it is a share of the event's amount.
    pub(super) fn is_of_event(&self) -> bool {
        self.flat().is_none() && !matches!(self, Self::Of(..))
    }

    /// Whether it is enough to heal its owner, whatever the wounds.
    pub(super) fn is_all_health(&self) -> bool {
        matches!(self, Self::Of(share, Measure::Vitality | Measure::MissingHealth) if *share >= Percent::ALL)
    }

    /// "3", "50% of the damage dealt" or "50% of your Attack", with no sign and no counter.
    pub(super) fn describe_size(&self, wording: &Wording) -> String {
        self.describe_size_for(wording.owner().their(), wording)
    }

    /// As [`Self::describe_size`], after another creature was named that "its" could be taken for.
    pub(super) fn describe_size_beside_another(&self, wording: &Wording) -> String {
        self.describe_size_for(if wording.is_to_player() { "your" } else { "its own" }, wording)
    }

    fn describe_size_for(&self, whose: &str, wording: &Wording) -> String {
        match (self, self.written().abs()) {
            (Self::Of(share, measure), _) => {
                format!("{} of {}", share.abs(), measure.describe(whose))
            }
            (_, Bonus::Share(share)) => format!("{share} of {}", wording.amount()),
            (_, Bonus::Flat(flat)) => flat.to_string(),
        }
    }

    /// "3 damage" or "damage equal to 50% of your Defense", with no sign and no counter.
    pub(super) fn describe_as(&self, unit: &str, wording: &Wording) -> String {
        match self.flat() {
            Some(flat) => format!("{flat} {unit}"),
            None => format!("{unit} equal to {}", self.describe_size(wording)),
        }
    }

    /// "2 gold per coin item worn" or "damage equal to 50% of your Defense", with no sign.
    pub fn describe_quantity(&self, unit: &str, wording: &Wording) -> String {
        self.describe_as(unit, wording) + &self.describe_counter(wording)
    }

    /// As [`Self::describe_quantity`], for a unit that has a plural: "2 stacks of Poison".
    pub fn describe_count(&self, unit: &str, wording: &Wording) -> String {
        if self.flat() == Some(1) {
            self.describe_quantity(unit, wording)
        } else {
            self.describe_quantity(&Noun::new(unit, Class::Singular).several(), wording)
        }
    }

    /// "+20% Attack", "+1 Luck per coin item worn", "extra Attack equal to 50% of your unmodified Defense".
    pub fn describe_bonus(&self, attribute: Attribute, wording: &Wording) -> String {
        let Self::Of(share, measure) = self else {
            return format!("{:+} {attribute}{}", self.written(), self.describe_counter(wording));
        };
        let their = wording.owner().their();
        let whose = measure.attribute().map_or(their.into(), |_| format!("{their} unmodified"));
        let size = format!("{} of {}", share.abs(), measure.describe(&whose));
        if self.is_negative() {
            format!("a loss of {attribute} equal to {size}")
        } else {
            format!("extra {attribute} equal to {size}")
        }
    }

    /// " per charge", or nothing.
    pub(super) fn describe_counter(&self, wording: &Wording) -> String {
        match self {
            Self::Per(_, counter) => format!(" per {}", counter.describe(wording)),
            _ => String::new(),
        }
    }
}
