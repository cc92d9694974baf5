//! What each monster in sight will do if the hero waits, found by letting it.

use std::collections::BTreeMap;

use super::imagination::{Cast, Imagined, MOST_WORK};
use crate::base::CreatureId;
use crate::engine::chance::{Fortune, Leaning};
use crate::engine::{Ability, Command, CreatureView, Report, View};

/// The hero's turns that are waited for the slowest monster.
const LONGEST_WAIT: u32 = 64;
/// How many ways of the rolls are tried, at most.
const MOST_WAYS: usize = 24;

/// What a monster does with one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// It wakes when it sees the hero within this many steps.
    Sleep {
        notice: i32,
    },
    Patrol,
    StandStill,
    LoseTurn,
    /// It has announced this, which lands after that many more of the hero's turns.
    Release {
        ability: Ability,
        turns: u32,
    },
    Use(Ability),
    Pursue,
    Attack,
    /// It would attack, but is crippled.
    LoseAttack,
    FightAnother,
    KeepAway,
    Join,
    Loot,
    /// It wants to be somewhere else, and has no way there that the hero knows of.
    FindNoWay,
    Hold,
    /// It dies or fades before it can act.
    Perish,
}

/// All that a monster does between two of the hero's turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intention {
    /// More than one if it is quick.
    pub intents: Vec<Intent>,
    /// How many turns the hero has first, which is more than one if it is slow.
    pub after: u32,
}

pub(super) type Intentions = BTreeMap<CreatureId, Intention>;

/// Waits until each of these monsters has had a turn.
fn watch(imagined: &mut Imagined, monsters: &[CreatureId]) -> Intentions {
    let mut intentions = Intentions::new();
    for after in 1..=LONGEST_WAIT {
        for report in imagined.play(Command::Wait) {
            let (who, intent) = match report {
                Report::Chose { who, intent: Intent::Release { ability, .. } } => {
                    (who, Intent::Release { ability, turns: after })
                }
                Report::Chose { who, intent } => (who, intent),
                Report::LostTurn { who } => (who, Intent::LoseTurn),
                Report::Died { who } | Report::Vanished { who }
                    if !intentions.contains_key(&who.id) =>
                {
                    (who, Intent::Perish)
                }
                _ => continue,
            };
            if monsters.contains(&who.id) {
                let intention =
                    intentions.entry(who.id).or_insert(Intention { intents: Vec::new(), after });
                intention.intents.extend((intention.after == after).then_some(intent));
            }
        }
        if intentions.len() == monsters.len() || imagined.work > MOST_WORK {
            break;
        }
        // Those who come after the one that kills the hero have their minds made up too.
        imagined.stage().carry_on();
    }
    intentions
}

impl View<'_> {
    fn actors(&self) -> Vec<CreatureId> {
        let monsters = self.monsters().into_iter();
        monsters.filter(|monster| monster.at_rest().is_none()).map(CreatureView::id).collect()
    }

    fn likely_intention(&self, monster: CreatureId) -> Option<Intention> {
        let foresee = || {
            let (actors, fortune) = (self.actors(), Fortune::Leaning(Leaning::default()));
            self.try_out(Cast::Everything, fortune, |imagined| watch(imagined, &actors)).result
        };
        self.eye()
            .foreseen
            .borrow_mut()
            .likely_intents
            .get_or_insert_with(foresee)
            .get(&monster)
            .cloned()
    }

    /// With whether those are all that there can be.
    fn possible_intentions(&self, monster: CreatureId) -> (Vec<Option<Intention>>, bool) {
        let foresee = || {
            let actors = self.actors();
            self.try_every_way(MOST_WAYS, |imagined| watch(imagined, &actors), |_| 0)
        };
        let mut foreseen = self.eye().foreseen.borrow_mut();
        let (ways, is_complete) = foreseen.possible_intents.get_or_insert_with(foresee);
        (ways.iter().map(|way| way.get(&monster).cloned()).collect(), *is_complete)
    }
}

impl CreatureView<'_, '_> {
    /// Whether it is awake, does something with its turns, and is the hero's enemy.
    pub fn is_threat(self) -> bool {
        self.is_enemy() && self.at_rest().is_none()
    }

    /// Whether it is a threat that no bars, gate or chasm keeps from the hero, as far as is known.
    pub fn is_at_large(self) -> bool {
        let (here, hero) = (self.pos(), self.view.hero().pos());
        let can_come = || {
            self.view.with_known(|known| {
                let immunities = self.view.tables.immunities(self.entity);
                let mut search = known.scratch.nearby.borrow_mut();
                search.restart(here);
                search
                    .reach(hero, |pos| pos == hero || known.is_safe_with(&immunities, pos))
                    .is_some()
            })
        };
        self.is_threat() && (can_come() || self.is_winding_up() || self.may_use().is_some())
    }

    /// The intent of one that takes no action, whatever happens.
    fn at_rest(self) -> Option<Intent> {
        let tables = &self.view.tables;
        match tables.monster(self.entity) {
            Some(nature) if !tables.is_still(self.entity) => {
                self.is_asleep().then_some(Intent::Sleep { notice: nature.notice.0 })
            }
            _ => Some(Intent::StandStill),
        }
    }

    /// What it does next if the hero waits, where any rolls fall as they most often do.
    pub fn intention(self) -> Intention {
        let only = |intent| Intention { intents: vec![intent], after: 1 };
        (self.at_rest().map(only))
            .or_else(|| self.view.likely_intention(self.id()))
            .unwrap_or_else(|| only(Intent::Hold))
    }

    /// The gravest part of its [`Self::intention`].
    pub fn intent(self) -> Intent {
        let gravity = |intent: &Intent| match intent {
            Intent::Release { .. } => 0,
            Intent::Use(_) => 1,
            Intent::Attack => 2,
            _ => 3,
        };
        self.intention().intents.into_iter().min_by_key(gravity).unwrap_or(Intent::Hold)
    }

    /// Whether no roll can change its [`Self::intention`].
    pub fn is_sure(self) -> bool {
        self.at_rest().is_some() || {
            let (ways, is_complete) = self.view.possible_intentions(self.id());
            is_complete && ways.iter().all(|way| way.is_some() && *way == ways[0])
        }
    }

    /// An ability that it could use or announce before the hero's next turn, if the hero waits.
    pub fn may_use(self) -> Option<Ability> {
        self.view.tables.abilities(self.entity).next().filter(|_| self.at_rest().is_none())?;
        let (ways, _) = self.view.possible_intentions(self.id());
        let coming = [self.intention()].into_iter().chain(ways.into_iter().flatten());
        coming.filter(|way| way.after == 1).flat_map(|way| way.intents).find_map(|intent| {
            match intent {
                Intent::Use(ability) => Some(ability),
                _ => None,
            }
        })
    }
}
