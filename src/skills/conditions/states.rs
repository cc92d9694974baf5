//! Conditions on a creature's statuses, and on what it stands in.

use super::{MANY, Test, how_many};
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
        let (status, most) = (wording.status(self.status), wording.most_stacks(self.status));
        let [is, has] = ["be", "have"].map(|verb| wording.about(self.who, verb));
        let is_any = self.stacks.low == 1 && self.stacks.high >= most.min(MANY);
        match (status.is_adjective(), self.stacks.high) {
            (true, 0) => format!("{is} not {}", status.name()),
            (false, 0) => format!("{has} no {}", status.name()),
            (true, _) if is_any => format!("{is} {}", status.name()),
            (false, _) if is_any => format!("{has} {}", status.a()),
            _ => format!("{has} {}", how_many(self.stacks, most, &wording.stack(self.status))),
        }
    }

    fn subject(&self) -> Option<Party> {
        Some(self.who)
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
        format!(
            "{} {} underfoot",
            wording.about(self.who, "have"),
            wording.terrain(Some(self.terrain))
        )
    }

    fn subject(&self) -> Option<Party> {
        Some(self.who)
    }

    fn needs(&self) -> Needs {
        Needs::MOMENT.about(self.who)
    }
}
