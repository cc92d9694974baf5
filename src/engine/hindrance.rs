//! Why a deed would come to nothing. Carrying a deed out and pricing it both ask here first.

use specs::Entity;

use super::CreatureKind;
use super::doer::Doer;
use super::tables::{Access, Tables};
use crate::base::{ElementId, StatusId};
use crate::content::Control;
use crate::skills::{Attribute, Deed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// Its resistance to this element is whole.
    Immune(ElementId),
    Resolve,
    /// It is under this countdown already, which takes no more stacks and is not renewed.
    Counting(StatusId),
    /// Nothing moves it.
    Fixed,
    /// There is no way to walk between the two places.
    NoWay,
    /// There is nothing to be done, as in healing the unhurt. It goes untold.
    Needless,
}

impl<A: Access> Tables<'_, A> {
    pub fn hindrance(&self, doer: Doer, target: Entity, deed: Deed) -> Option<Hindrance> {
        let needless = |is_so: bool| is_so.then_some(Hindrance::Needless);
        let (is_own, owner) = (target == doer.who, doer.who);
        let (here, there) = (self.position(owner), self.position(target));
        match deed {
            Deed::Damage { amount, element, .. } => {
                needless(amount <= 0).or_else(|| self.immunity(target, element))
            }
            Deed::Heal { amount, .. } => needless(
                amount <= 0 || self.health(target) >= self.attribute(target, Attribute::Vitality),
            ),
            Deed::Strike => needless(is_own || !self.lives(owner)),
            Deed::Cripple => {
                needless(self.crippled.contains(target)).or_else(|| self.steeling(doer, target))
            }
            Deed::Grow(_, change) => needless(change == 0),
            Deed::Afflict { status, stacks, .. } => {
                needless(stacks <= 0).or_else(|| self.keeps_off(doer, target, status))
            }
            Deed::Cure(only) => needless(
                self.curable(target, only).next().is_none()
                    && !(only.is_none() && self.crippled.contains(target)),
            ),
            Deed::Alarm => needless(!self.unaware.contains(target)),
            Deed::Become(into) => needless(
                target == self.hero || self.creature(target).kind == CreatureKind::Monster(into),
            )
            .or_else(|| self.resolution(doer, target)),
            Deed::Push(_) => needless(is_own).or_else(|| self.holds_its_ground(doer, target)),
            Deed::Pull(_) => {
                needless(here.steps_to(there) <= 1).or_else(|| self.holds_its_ground(doer, target))
            }
            Deed::Blink(_) => self.holds_its_ground(doer, target),
            Deed::Swap => needless(is_own || !self.lives(owner) || self.is_fixed(owner))
                .or_else(|| self.holds_its_ground(doer, target))
                .or_else(|| (!self.could_walk(here, there)).then_some(Hindrance::NoWay)),
            Deed::Leap => needless(self.is_fixed(owner)),
            Deed::Summon { monster, most, .. } => {
                needless(self.room_to_summon(owner, monster, most) == 0)
            }
            Deed::Gold(_) | Deed::Key | Deed::Reveal => needless(owner != self.hero),
            Deed::Prime(..)
            | Deed::ChangeTerrain { .. }
            | Deed::Charge { .. }
            | Deed::Destroy
            | Deed::Cancel
            | Deed::Adjust(_)
            | Deed::Absorb
            | Deed::Repeat
            | Deed::Raise(_) => None,
        }
    }

    pub fn immunity(&self, who: Entity, element: Option<ElementId>) -> Option<Hindrance> {
        element
            .filter(|_| self.after_resistance(who, 1_000_000, element) == 0)
            .map(Hindrance::Immune)
    }

    fn keeps_off(&self, doer: Doer, target: Entity, id: StatusId) -> Option<Hindrance> {
        let status = &self.content[id];
        if self.stacks(target, id) >= status.stacks.0
            && status.is_countdown()
            && !doer.is_status_of(target, id)
        {
            return Some(Hindrance::Counting(id));
        }
        self.immunity(target, status.element).or_else(|| match status.control? {
            Control::Charm => self.resolution(doer, target),
            Control::Stun | Control::Root | Control::Fear => self.steeling(doer, target),
        })
    }

    /// Every way of moving a creature asks this. Being shoved about would keep a boss from ever
    /// striking, as surely as a stun.
    fn holds_its_ground(&self, doer: Doer, target: Entity) -> Option<Hindrance> {
        (self.is_fixed(target).then_some(Hindrance::Fixed))
            .or_else(|| self.steeling(doer, target).filter(|_| self.is_forced(doer, target)))
    }

    /// Whether a move is against a creature's will: an enemy's doing, or that of a status or the ground.
    pub fn is_forced(&self, doer: Doer, target: Entity) -> bool {
        if doer.who == target {
            !doer.is_innate && doer.source.is_some_and(|source| source.is_passing())
        } else {
            self.are_enemies(doer.who, target)
        }
    }

    /// Against what resolve always keeps off.
    fn resolution(&self, doer: Doer, target: Entity) -> Option<Hindrance> {
        (self.resolve(target) > 0 && !doer.is_nature_of(target)).then_some(Hindrance::Resolve)
    }

    /// Against what resolve keeps off once it has been suffered.
    fn steeling(&self, doer: Doer, target: Entity) -> Option<Hindrance> {
        (self.conduct(target).steeled > 0 && !doer.is_nature_of(target))
            .then_some(Hindrance::Resolve)
    }
}
