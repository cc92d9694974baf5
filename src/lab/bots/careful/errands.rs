//! What to do in peace: drink, explore, try things on, shop, and go down.

use std::collections::BTreeMap;

use super::belt::{is_below, missing_health};
use super::odds::Book;
use super::wardrobe::Wardrobe;
use crate::base::{CreatureId, Pos};
use crate::content::Source;
use crate::engine::{Command, CreatureView, Goal, Intent, Navigator, Prop, Taste, View};

/// A monster that has not noticed the hero, as it was last seen.
#[derive(Clone, Copy)]
struct Sleeper {
    pos: Pos,
    notice: i32,
    cost: i32,
    is_boss: bool,
}

#[derive(Default)]
pub struct Errands {
    navigator: Navigator,
    wardrobe: Wardrobe,
    sleepers: BTreeMap<CreatureId, Sleeper>,
    lair: Option<Pos>,
    /// The errand under way, and the turn on which it holds. Any interruption ends it.
    errand: Option<(Goal, u32)>,
}

fn pickups<'v>(view: &'v View) -> impl Iterator<Item = (Pos, Taste)> + 'v {
    view.props().filter_map(|(pos, prop)| {
        let &Prop::Pickup(pickup) = prop else { return None };
        Some((pos, view.taste(Source::Pickup(pickup), &view.content()[pickup].effects)))
    })
}

/// Those that would heal with little waste.
pub fn potions<'v>(view: &'v View) -> impl Iterator<Item = Pos> + 'v {
    let (missing, is_low) = (missing_health(view), is_below(view, 50));
    let fits = move |taste: Taste| taste.health > 0 && (is_low || taste.health <= missing);
    pickups(view).filter(move |&(_, taste)| fits(taste)).map(|(pos, _)| pos)
}

impl Errands {
    pub fn note(&mut self, view: &View, enemies: &[CreatureView], book: &mut Book) {
        self.sleepers.retain(|_, sleeper| {
            !view.is_visible(sleeper.pos) || view.creature_at(sleeper.pos).is_some()
        });
        for enemy in enemies {
            let (pos, is_boss) = (enemy.pos(), enemy.is_boss());
            self.lair = Some(pos).filter(|_| is_boss).or(self.lair);
            if !enemy.is_asleep() {
                self.sleepers.remove(&enemy.id());
            } else if !self.sleepers.contains_key(&enemy.id())
                && let Intent::Sleep { notice } = enemy.intent()
            {
                self.sleepers.insert(
                    enemy.id(),
                    Sleeper { pos, notice, cost: book.odds(view, *enemy).cost, is_boss },
                );
                self.errand = None;
            }
        }
    }

    pub fn choose(&mut self, view: &View) -> Option<Command> {
        if view
            .underfoot()
            .is_some_and(|prop| !costs_gold(prop) && self.wardrobe.gain(view, prop).is_some())
        {
            return Some(self.wardrobe.take(view));
        }
        let errand = self.errand.take().filter(|&(_, turn)| turn == view.turn());
        (errand.and_then(|(goal, _)| self.walk(view, goal))).or_else(|| self.plan(view))
    }

    fn plan(&mut self, view: &View) -> Option<Command> {
        self.shun_dear_fights(view);
        let command = (self.go_to_nearest(view, potions(view)))
            .or_else(|| self.walk(view, Goal::Explore))
            .or_else(|| self.shop(view))
            .or_else(|| {
                let is_hurt = missing_health(view) > 0;
                let is_good = |taste: Taste| {
                    taste.is_gift || (taste.health > 0 && is_hurt) || taste.health == 0
                };
                let left = pickups(view).filter(|&(_, taste)| !taste.is_tainted && is_good(taste));
                self.go_to_nearest(view, left.map(|(pos, _)| pos))
            });
        command.or_else(|| self.leave(view)).or_else(|| {
            // The way on is past a monster after all.
            self.navigator.shunned.clear();
            self.leave(view).or_else(|| self.walk(view, Goal::Explore))
        })
    }

    /// The boss is kept for last, and a fight that would take most of the hero's health is not had at all.
    fn shun_dear_fights(&mut self, view: &View) {
        let (health, shunned) = (view.hero().health(), &mut self.navigator.shunned);
        shunned.clear();
        for sleeper in self.sleepers.values().filter(|one| one.is_boss || one.cost > health * 3 / 5)
        {
            let reach = sleeper.notice.min(view.content().rules().sight.0);
            let square = sleeper.pos.square(reach);
            shunned.extend(square.filter(|pos| pos.steps_to(sleeper.pos) <= reach));
        }
    }

    /// With the whole floor seen: the best of what is for sale, on offer or was passed over.
    fn shop(&mut self, view: &View) -> Option<Command> {
        let is_on_top = |&(pos, prop): &(Pos, &Prop)| {
            view.props_at(pos).find(|one| one.can_be_taken()) == Some(prop)
        };
        let mut wares: Vec<(f64, Pos)> = (view.props().filter(is_on_top))
            .filter_map(|(pos, prop)| Some((self.wardrobe.gain(view, prop)?, pos)))
            .collect();
        wares.sort_by(|one, other| other.0.total_cmp(&one.0));
        wares.into_iter().find_map(|(_, pos)| {
            if pos == view.hero().pos() {
                Some(self.wardrobe.take(view))
            } else {
                self.walk(view, Goal::Tile(pos))
            }
        })
    }

    fn leave(&mut self, view: &View) -> Option<Command> {
        if view.check(Command::Descend).is_ok() {
            return Some(Command::Descend);
        }
        self.lair.take_if(|&mut lair| lair == view.hero().pos());
        self.walk(view, Goal::Tile(if view.boss_lives() { self.lair } else { view.stairs() }?))
    }

    fn go_to_nearest(&mut self, view: &View, places: impl Iterator<Item = Pos>) -> Option<Command> {
        let mut places: Vec<Pos> =
            places.filter(|pos| !self.navigator.shunned.contains(pos)).collect();
        places.sort_by_key(|pos| pos.steps_to(view.hero().pos()));
        places.into_iter().find_map(|pos| self.walk(view, Goal::Tile(pos)))
    }

    fn walk(&mut self, view: &View, goal: Goal) -> Option<Command> {
        let step = self.navigator.follow(view, goal)?;
        // Exploring is taken up anew at the end of each route, in case something better has turned up.
        self.errand = Some((goal, view.turn() + 1)).filter(|_| self.navigator.is_under_way());
        Some(Command::Step(step))
    }
}

/// Such things wait until all of them have been seen.
fn costs_gold(prop: &Prop) -> bool {
    matches!(prop, Prop::Item { price: Some(_), .. } | Prop::Offer { .. })
}
