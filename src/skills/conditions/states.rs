//! Conditions on a creature's statuses, and on what it stands in.

use super::{Test, how_many};
use crate::base::{StatusId, TerrainId};
use crate::skills::{Facts, Needs, Party, Query, Wording};
use crate::xml::{Span, element};

element! {
    /// A creature has a status.
    pub struct Has {
        /// The status.
        attribute status: StatusId,
        /// Who has it.
        attribute who: Party = Party::Owner,
        /// With how many stacks: `0` for not having it, `3-99` for three or more.
        attribute stacks: Span = Span { low: 1, high: 9999 },
    }
}

impl Test for Has {
    fn holds(&self, facts: &dyn Facts) -> bool {
        self.stacks.contains(facts.ask(Query::Stacks(self.who, self.status)))
    }

    fn describe(&self, wording: &Wording) -> String {
        let status = wording.lexicon.status_name(self.status);
        let had = match (self.stacks.low, self.stacks.high) {
            (1, 99..) => status.to_owned(),
            (0, 0) => format!("no {status}"),
            _ => format!("{} of {status}", how_many(self.stacks, 99, ["stack", "stacks"])),
        };
        let own = if self.stacks.high == 0 {
            format!("free of {status}")
        } else {
            format!("under {had}")
        };
        wording.about(self.who, &own, &format!("has {had}"))
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT.about(self.who)
    }
}

element! {
    /// A creature stands on a terrain.
    pub struct StandingOn {
        /// The terrain.
        attribute terrain: TerrainId,
        /// Who stands there.
        attribute who: Party = Party::Owner,
    }
}

impl Test for StandingOn {
    fn holds(&self, facts: &dyn Facts) -> bool {
        facts.is(Query::StandsOn(self.who, self.terrain))
    }

    fn describe(&self, wording: &Wording) -> String {
        let terrain = wording.lexicon.terrain_name(self.terrain);
        wording.about(self.who, &format!("standing in {terrain}"), &format!("stands in {terrain}"))
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT.about(self.who)
    }
}
