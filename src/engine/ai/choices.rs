//! All that a monster could sensibly do now, each with its worth.

use serde::{Deserialize, Serialize};
use specs::Entity;

use super::Worth;
use crate::base::{CreatureId, Direction, Pos};
use crate::content::{Control, Monster, Role};
use crate::engine::tables::{Access, Tables};
use crate::engine::{Ability, Prop};
use crate::skills::Attribute;

/// Where a monster is going. Once it has picked a plan, it keeps to it for a few turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Plan {
    Hunt(CreatureId),
    KeepAway,
    /// To a leader, a wounded ally or the hero.
    Join(CreatureId),
    Loot(Pos),
    Patrol,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Attack(Direction),
    Use(Ability, Pos),
    Take,
    Follow(Plan),
}

/// Walking is worth less than the weakest blow, and some errands more than others.
const HUNT: Worth = 50;
const ERRAND: Worth = 70;
/// Flight outweighs any blow, and all but the greatest abilities.
const PANIC: Worth = 5000;
/// A follower keeps within this many steps of whom it follows.
const CLOSE: i32 = 2;

/// What a monster knows of its surroundings.
struct Outlook {
    me: Entity,
    here: Pos,
    /// Nearest first. A monster that has noticed the hero knows where the hero is, seen or not.
    enemies: Vec<Entity>,
    allies: Vec<Entity>,
}

impl<A: Access> Tables<'_, A> {
    pub fn choices(&self, me: Entity) -> Vec<(Worth, Choice)> {
        let Some(nature) = self.monster(me) else { return Vec::new() };
        let outlook = self.outlook(me, nature);
        let mut choices = Vec::new();
        if !self.is_under(me, Control::Fear) {
            let in_reach = outlook.enemies.iter().filter_map(|&enemy| {
                Some((enemy, outlook.here.direction_to(self.position(enemy))?))
            });
            choices.extend(in_reach.map(|(enemy, direction)| {
                (self.worth_of_blow(me, enemy), Choice::Attack(direction))
            }));
        }
        let best_blow = choices.iter().map(|&(worth, _)| worth).max();
        if !outlook.enemies.is_empty() {
            self.list_abilities(&outlook, &mut choices);
        }
        if self.wants_loot(me, nature)
            && self
                .props_at(outlook.here)
                .find(|(_, prop)| prop.can_be_taken())
                .is_some_and(|(_, prop)| is_loot(prop))
        {
            choices.push((PANIC, Choice::Take));
        }
        if self.can_walk(me) {
            choices.extend(
                self.plans(&outlook, nature, best_blow)
                    .into_iter()
                    .map(|(worth, plan)| (worth, Choice::Follow(plan))),
            );
        }
        choices
    }

    fn outlook(&self, me: Entity, nature: &Monster) -> Outlook {
        let (here, is_alert) = (self.position(me), !self.unaware.contains(me));
        let minds_allies = nature.follows.is_some() || self.abilities(me).next().is_some();
        let matters = |other| {
            other != self.hero
                && if self.are_enemies(me, other) {
                    !self.asleep.contains(other) || !self.is_on_heros_side(me)
                } else {
                    minds_allies
                }
        };
        let mut others = self.seen_by(me, matters);
        others.splice(0..0, Some(self.hero).filter(|&hero| is_alert && self.lives(hero)));
        others.sort_by_key(|&other| here.steps_to(self.position(other)));
        let (enemies, allies) = others.into_iter().partition(|&other| self.are_enemies(me, other));
        Outlook { me, here, enemies, allies }
    }

    fn list_abilities(&self, outlook: &Outlook, choices: &mut Vec<(Worth, Choice)>) {
        /// In a crowd, only the nearest are weighed.
        const WEIGHED: usize = 8;
        let me = outlook.me;
        // Nothing is spent, or announced, before there is somebody to see it.
        if !outlook.enemies.iter().any(|&enemy| self.sees(me, enemy)) {
            return;
        }
        for ability in self.abilities(me).filter(|&ability| self.check_ready(me, ability).is_ok()) {
            let others = outlook
                .enemies
                .iter()
                .take(WEIGHED)
                .chain(outlook.allies.iter().take(WEIGHED))
                .filter(|&&other| self.sees(me, other));
            let aims = others
                .filter(|_| self.skill_of(ability).aim.is_aimed())
                .map(|&other| self.position(other))
                .chain([outlook.here]);
            let worths = aims.filter_map(|at| {
                Some((self.worth_of_use(me, ability, at)?, Choice::Use(ability, at)))
            });
            choices.extend(worths.filter(|&(worth, _)| worth > 0));
        }
    }

    fn plans(
        &self,
        outlook: &Outlook,
        nature: &Monster,
        best_blow: Option<Worth>,
    ) -> Vec<(Worth, Plan)> {
        let (me, id) = (outlook.me, |who: Entity| self.creature(who).id);
        let gap = |other: Entity| outlook.here.steps_to(self.position(other));
        let threat = outlook
            .enemies
            .first()
            .copied()
            .filter(|&enemy| gap(enemy) <= self.content.rules().sight.0);
        let can_retreat = || threat.is_some() && self.retreat(me).is_some();
        if self.is_afraid(me) {
            return Vec::from_iter(
                can_retreat().then_some((PANIC + best_blow.unwrap_or(0), Plan::KeepAway)),
            );
        }
        let committed = self.conduct(me).plan.map(|(plan, _)| plan);
        let seen_threat = threat.filter(|&enemy| nature.keeps.0 > 0 && self.sees(me, enemy));
        let is_crowded = seen_threat.is_some_and(|enemy| {
            gap(enemy) < nature.keeps.0 + i32::from(committed == Some(Plan::KeepAway))
        });
        if is_crowded && can_retreat() {
            return vec![(best_blow.unwrap_or(ERRAND) + 1, Plan::KeepAway)];
        }
        if best_blow.is_some() {
            return Vec::new();
        }
        let mut plans = Vec::new();
        let holds_ground = seen_threat.is_some_and(|enemy| gap(enemy) <= nature.keeps.0 + 1);
        plans.extend(
            outlook
                .enemies
                .iter()
                .take(3)
                .filter(|_| !holds_ground)
                .zip(0..)
                .map(|(&enemy, rank)| (HUNT - rank, Plan::Hunt(id(enemy)))),
        );
        for &ally in outlook.allies.iter().filter(|&&ally| gap(ally) > 1) {
            let missing_percent = || {
                100 - Worth::from(
                    100 * self.health(ally) / self.attribute(ally, Attribute::Vitality),
                )
            };
            let worth = match ally {
                // Right up to it, since its aid may be by touch.
                _ if nature.role == Role::Support && ally != self.hero && missing_percent() > 0 => {
                    ERRAND + missing_percent() / Worth::from(gap(ally))
                }
                _ if gap(ally) <= CLOSE => 0,
                _ if ally == self.hero => HUNT / 2,
                _ if self.follows(me, ally) && threat.is_none_or(|enemy| gap(enemy) > CLOSE) => {
                    ERRAND
                }

                _ => 0,
            };
            plans.extend((worth > 0).then_some((worth, Plan::Join(id(ally)))));
        }
        if self.wants_loot(me, nature) {
            let immunities = self.immunities(me);
            let loot = self.all_props().filter(|&(pos, _, prop)| {
                is_loot(prop)
                    && pos != outlook.here
                    && self.can_step_on(&immunities, pos)
                    && self.sees_tile(me, pos)
            });
            plans.extend(
                loot.map(|(pos, ..)| pos)
                    .min_by_key(|pos| pos.steps_to(outlook.here))
                    .map(|pos| (ERRAND, Plan::Loot(pos))),
            );
        }
        if self.unaware.contains(me)
            && plans.is_empty()
            && !outlook.allies.iter().any(|&ally| self.follows(me, ally))
        {
            plans.push((1, Plan::Patrol));
        }
        if plans.iter().any(|&(_, plan)| Some(plan) == committed) {
            plans.retain(|&(_, plan)| Some(plan) == committed);
        }
        plans
    }

    pub fn is_afraid(&self, who: Entity) -> bool {
        let is_broken = |nature: &Monster| {
            nature.flees.is_some_and(|share| {
                share.0.exceeds(self.health(who), self.attribute(who, Attribute::Vitality))
            })
        };
        self.is_under(who, Control::Fear) || self.monster(who).is_some_and(is_broken)
    }

    /// A looter wears one item at most. One of the hero's allies leaves loot to the hero.
    fn wants_loot(&self, me: Entity, nature: &Monster) -> bool {
        nature.loots && self.kit(me).items().next().is_none() && !self.is_on_heros_side(me)
    }
}

fn is_loot(prop: &Prop) -> bool {
    matches!(prop, Prop::Item { price: None, .. })
}
