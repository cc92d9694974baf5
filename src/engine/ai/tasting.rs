//! What a pickup or an ability would do for the hero, for a player who is deciding when to spend it.

use specs::Entity;

use super::Worth;
use crate::base::{Bonus, Pos};
use crate::content::{Content, Source};
use crate::engine::attributes::Bearer;
use crate::engine::events::Context;
use crate::engine::tables::{Access, Reading, Tables};
use crate::engine::{Ability, View};
use crate::skills::{Amount, Deed, Effect, Target, Verbs};

/// What some effects would do to the hero alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Taste {
    /// Healing less damage, however little health is missing.
    pub health: i32,
    /// It gives something that is best had at once: growth, gold, a key or the map.
    pub is_gift: bool,
    /// It gives a harmful status, or takes something away for good.
    pub is_tainted: bool,
    pub is_escape: bool,
}

struct Tasting<'t, 'w> {
    content: &'w Content,
    hero: Bearer<'t, 'w, Reading>,
    other_is_hero: bool,
    taste: Taste,
}

impl Verbs for Tasting<'_, '_> {
    fn quantity(&self, amount: &Amount) -> i32 {
        amount.quantity(&self.hero)
    }

    fn bonus(&self, amount: &Amount) -> Bonus {
        amount.bonus(&self.hero)
    }

    fn act(&mut self, target: Target, deed: Deed) {
        let taste = &mut self.taste;
        match deed {
            Deed::Gold(1..) | Deed::Key | Deed::Reveal => taste.is_gift = true,
            _ if target != Target::Owner && !(target == Target::Other && self.other_is_hero) => {}
            Deed::Heal { amount, .. } => taste.health = taste.health.saturating_add(amount),
            Deed::Damage { amount, .. } => taste.health = taste.health.saturating_sub(amount),
            Deed::Grow(_, 1..) => taste.is_gift = true,
            Deed::Grow(..) | Deed::Cripple => taste.is_tainted = true,
            Deed::Afflict { status, .. } => taste.is_tainted |= self.content[status].harmful,
            Deed::Blink(_) => taste.is_escape = true,
            _ => {}
        }
    }
}

impl View<'_> {
    /// Of effects that belong to `source`.
    pub fn taste(&self, source: Source, effects: &[Effect]) -> Taste {
        let (tables, other_is_hero) = (&self.tables, matches!(source, Source::Pickup(_)));
        let context = Context::with(other_is_hero.then_some(tables.hero));
        let hero = tables.bearer(tables.hero).answering(source, context);
        let mut tasting =
            Tasting { content: self.content(), hero, other_is_hero, taste: Taste::default() };
        for effect in effects {
            effect.apply(&mut tasting);
        }
        tasting.taste
    }

    /// Where one of the hero's abilities is worth most, among these tiles and the hero's own.
    pub fn best_use(
        &self,
        ability: Ability,
        aims: impl IntoIterator<Item = Pos>,
    ) -> Option<(Worth, Pos)> {
        self.with_known(|known| known.best_use(known.hero, ability, aims))
    }
}

impl<A: Access> Tables<'_, A> {
    pub fn best_use(
        &self,
        who: Entity,
        ability: Ability,
        aims: impl IntoIterator<Item = Pos>,
    ) -> Option<(Worth, Pos)> {
        self.check_ready(who, ability).ok()?;
        let is_aimed = self.skill_of(ability).aim.is_aimed();
        let aims = aims.into_iter().filter(|_| is_aimed).chain([self.position(who)]);
        aims.filter_map(|at| Some((self.worth_of_use(who, ability, at)?, at))).max()
    }
}
