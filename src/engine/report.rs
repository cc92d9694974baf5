//! What happened, as facts for the interface to word and to animate.

use super::{Ability, CreatureKind, Hindrance, Intent, Mercy, Outcome};
use crate::base::{
    Bonus, ChestId, ConsumableId, CreatureId, ElementId, ItemId, MonsterId, Odds, PickupId, Pos,
    StatusId, TerrainId,
};
use crate::content::{Reward, Source};
use crate::dungeon::Haul;
use crate::skills::{Attribute, Event, Limit, Manner};

/// A creature, as it stood when the report was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Who {
    pub id: CreatureId,
    pub kind: CreatureKind,
    pub pos: Pos,
}

impl Who {
    /// `pos` is that of what it acted on.
    pub(super) fn unseen(pos: Pos) -> Self {
        Self { id: CreatureId::UNSEEN, kind: CreatureKind::Unseen, pos }
    }

    pub fn is_hero(self) -> bool {
        self.id == CreatureId::HERO
    }
}

/// Who brought something about, and with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    pub by: Who,
    /// Where the skill or the pickup's effect came from; `None` for a blow, or if `by` is unseen.
    pub source: Option<Source>,
}

impl Cause {
    /// Whether a monster does this to itself by its own nature, and not by a status, an item or terrain.
    pub fn is_nature_of(self, who: CreatureId) -> bool {
        self.by.id == who && matches!(self.source, Some(Source::Monster(_)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Arrived {
        floor: i32,
    },
    Moved {
        who: Who,
        from: Pos,
    },
    /// It has noticed the hero.
    Woke {
        who: Who,
        was_asleep: bool,
    },
    /// What a monster does with its turn.
    Chose {
        who: Who,
        intent: Intent,
    },
    /// A blow begins; it may yet be evaded.
    Swung {
        attacker: Who,
        target: Who,
    },
    LostAttack {
        who: Who,
    },
    Fired {
        owner: Who,
        source: Source,
        skill: usize,
    },
    /// A blow is told even if it comes to 0.
    Damaged {
        target: Who,
        amount: i32,
        /// The health that it took, which is less than `amount` if there was no more.
        lost: i32,
        cause: Cause,
        element: Option<ElementId>,
        manner: Manner,
    },
    Healed {
        target: Who,
        amount: i32,
        cause: Cause,
        manner: Manner,
    },
    /// Its health fell with its Vitality.
    Capped {
        who: Who,
        lost: i32,
    },
    Crippled {
        target: Who,
        cause: Cause,
    },
    Primed {
        target: Who,
        attribute: Attribute,
        bonus: Bonus,
        cause: Cause,
    },
    GoldChanged {
        change: i32,
        cause: Cause,
    },
    Evaded {
        attacker: Option<Who>,
        cause: Cause,
    },
    Survived {
        cause: Cause,
    },
    Died {
        who: Who,
    },
    StairsOpened,
    /// The hero stands on something to take for the first time.
    Found,
    PickedUp {
        pickup: PickupId,
    },
    Opened {
        chest: ChestId,
        pos: Pos,
        haul: Haul,
    },
    Wore {
        who: Who,
        item: ItemId,
        left: Option<ItemId>,
        price: Option<i32>,
    },
    Stowed {
        consumable: ConsumableId,
        left: Option<ConsumableId>,
    },
    Unlocked {
        pos: Pos,
    },
    /// It follows the `Moved` of a creature that did not walk, and is told if either end was seen.
    Displaced {
        who: Who,
        cause: Cause,
    },
    WoundUp {
        who: Who,
        ability: Ability,
    },
    Interrupted {
        who: Who,
    },
    Used {
        who: Who,
        ability: Ability,
        tiles: Vec<Pos>,
    },
    Fizzled {
        who: Who,
    },
    /// An ability was spent, and none of what it was for came about.
    Fruitless {
        who: Who,
    },
    Hesitated {
        who: Who,
    },
    LostTurn {
        who: Who,
    },
    /// Something that was done to it came to nothing.
    Resisted {
        who: Who,
        why: Hindrance,
    },
    /// `stacks` is how many it has now.
    Afflicted {
        target: Who,
        status: StatusId,
        stacks: i32,
        cause: Cause,
    },
    /// A status has ended, or an item has been destroyed.
    Lost {
        who: Who,
        source: Source,
    },
    Charged {
        owner: Who,
        source: Source,
        charges: i32,
    },
    Grew {
        target: Who,
        attribute: Attribute,
        change: i32,
        cause: Cause,
    },
    /// Damage that is about to land was changed.
    Adjusted {
        change: i32,
        cause: Cause,
    },
    Repeated {
        cause: Cause,
    },
    Summoned {
        who: Who,
        cause: Cause,
    },
    Vanished {
        who: Who,
    },
    Became {
        was: Who,
        into: MonsterId,
    },
    /// `pos` is the first of the tiles.
    GroundChanged {
        pos: Pos,
        to: Option<TerrainId>,
        cause: Cause,
    },
    Revealed {
        cause: Cause,
    },
    /// The feat of this reward is done.
    Achieved(Reward),
    /// The run is back at the start of the floor. `left` counts the life now being lived.
    LostLife {
        left: i32,
    },
    Granted(Mercy),
    Ended(Outcome),
    /// The trigger backstop skipped a skill.
    Backstop,
    /// Only while tracing is on. `depth` is the number of skills running.
    Trace {
        depth: usize,
        trace: Trace,
    },
}

impl Report {
    /// Whether it tells of something that was done to this creature.
    pub fn changes(&self, creature: CreatureId) -> bool {
        match *self {
            Self::Damaged { target: who, .. }
            | Self::Healed { target: who, .. }
            | Self::Crippled { target: who, .. }
            | Self::Primed { target: who, .. }
            | Self::Afflicted { target: who, .. }
            | Self::Grew { target: who, .. }
            | Self::Displaced { who, .. }
            | Self::Lost { who, .. }
            | Self::Became { was: who, .. } => who.id == creature,
            _ => false,
        }
    }
}

/// The workings of event dispatch, for modders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trace {
    Raised {
        event: Event,
        on: Who,
        other: Option<Who>,
        amount: Option<i32>,
    },
    /// `skill` counts from 0 among the source's skills.
    Heard {
        source: Source,
        skill: usize,
        verdict: Verdict,
    },
    /// The skill that fired last has run its effects.
    Finished,
}

/// Why a skill that heard an event did or did not fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Certain,
    /// It fires if the odds beat the roll.
    Rolled {
        roll: Odds,
        odds: Odds,
    },
    AlreadyRunning,
    Backstop,
    /// All its effects aim at the event's other creature, and there is none.
    NobodyToActOn,
    Limited(Limit),
    /// It fires only every so many times, and this was that many.
    Counting(u16),
    /// This condition, counted from 0, does not hold.
    Unmet(usize),
}

impl Verdict {
    pub fn fires(self) -> bool {
        match self {
            Self::Certain => true,
            Self::Rolled { roll, odds } => odds.beats(roll),
            _ => false,
        }
    }
}
