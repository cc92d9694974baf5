//! What an effect or a condition relies on, checked at load against where it is written.

use super::{Event, Party, Target};
use crate::xml::{Place, Reader};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    /// The event's other creature.
    pub other: bool,
    /// The event's amount.
    pub amount: bool,
    /// An event that can be cancelled.
    pub cancel: bool,
    /// Damage that has not landed yet.
    pub pending_damage: bool,
    /// Something that changes from turn to turn, such as health, gold or enemies.
    pub moment: bool,
}

impl Needs {
    pub const NOTHING: Self =
        Self { other: false, amount: false, cancel: false, pending_damage: false, moment: false };
    pub const MOMENT: Self = Self { moment: true, ..Self::NOTHING };

    pub fn aimed_at(self, target: Target) -> Self {
        Self { other: self.other || target.needs_other(), ..self }
    }

    pub fn about(self, party: Party) -> Self {
        Self { other: self.other || party == Party::Other, ..self }
    }

    /// Reports the first need that `event` does not meet. A declared event passes on whatever other
    /// creature and amount it was raised with, so those cannot be ruled out.
    pub(super) fn check(
        self,
        element: &str,
        event: Event,
        place: Place,
        reader: &mut Reader,
    ) -> bool {
        let outline = event.outline();
        let name = match event {
            Event::BuiltIn(event) => event.word(),
            Event::Declared(event) => reader.symbols().name(event),
        };
        let message = if self.cancel && !outline.is_some_and(|outline| outline.cancellable) {
            format!("`{name}` cannot be cancelled; only `Attacked` and `Dying` can")
        } else if self.pending_damage && !outline.is_some_and(|outline| outline.changeable) {
            format!(
                "`<{element}>` changes damage before it lands, so it answers `DealingDamage` or `TakingDamage`, not `{name}`"
            )
        } else if self.other && outline.is_some_and(|outline| outline.other.is_none()) {
            format!(
                "`<{element}>` needs an `other` creature here, but `{name}` has none; choose another target or event"
            )
        } else if self.amount && outline.is_some_and(|outline| outline.amount.is_none()) {
            format!(
                "a percentage here is a share of the event's `amount`, but `{name}` has none; write a number, or a share such as `10% of Vitality`"
            )
        } else {
            return true;
        };
        reader.error(place, message);
        false
    }
}
