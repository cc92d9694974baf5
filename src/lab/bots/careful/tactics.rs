//! What to do while an enemy is awake and near, or the ground is not safe.

use std::collections::BTreeMap;

use super::belt::{self, Peril};
use super::caution::safest;
use super::errands::potions;
use super::odds::{Book, Odds};
use crate::base::{CreatureId, Direction, Distances, Pos, TerrainId};
use crate::engine::{Command, CreatureView, Goal, Intent, Navigator, Prop, View};
use crate::skills::Attribute;

/// An enemy that has not been brought to a new low in this many turns is left alone.
const PATIENCE: u32 = 30;
/// Turns of backing off or standing ready, between one blow and the next.
const FOOTWORK: u32 = 7;
/// How far a corridor or a safe tile is looked for.
const NEARBY: u16 = 4;

#[derive(Clone, Copy)]
struct Foe<'v, 'g> {
    creature: CreatureView<'v, 'g>,
    pos: Pos,
    gap: i32,
    odds: Odds,
}

#[derive(Clone, Copy)]
struct Struggle {
    lowest_health: i32,
    fruitless_turns: u32,
}

#[derive(Default)]
pub struct Tactics {
    navigator: Navigator,
    struggles: BTreeMap<CreatureId, Struggle>,
    footwork: u32,
    /// Turns on which another enemy stood before the boss.
    distractions: u32,
    /// Where the enemy being chased was last seen, since the way to it may lead out of sight.
    quarry: Option<Pos>,
}

impl Tactics {
    pub fn choose<'g>(
        &mut self,
        view: &View<'g>,
        enemies: &[CreatureView<'_, 'g>],
        book: &mut Book,
    ) -> Option<Command> {
        let here = view.hero().pos();
        let foes: Vec<Foe> = (enemies.iter().copied())
            .map(|creature| {
                let pos = creature.pos();
                Foe { creature, pos, gap: here.steps_to(pos), odds: book.odds(view, creature) }
            })
            .filter(|foe| self.is_worth_fighting(foe))
            .collect();
        let threatened = view.threatened_tiles();
        let dodge = dodge(view, &threatened, &foes).map(Command::Step);
        let is_legal = |command: &Command| view.check(*command).is_ok();
        if foes.is_empty() {
            return dodge.filter(is_legal).or_else(|| self.chase(view));
        }
        let target = self.pick_target(&foes)?;
        let peril = peril(view, &foes);
        let blow = if target.gap == 1 { view.hero().worth_of_blow_at(target.creature) } else { 0 };
        let ends_it = foes.len() == 1 && target.gap == 1 && target.odds.blows == 1;
        let strike = here.direction_to(target.pos).map(Command::Step).filter(is_legal);
        let aims: Vec<Pos> = foes.iter().map(|foe| foe.pos).collect();
        let wish = (strike.filter(|_| ends_it))
            .or(dodge.filter(is_legal))
            .or_else(|| belt::use_in_fight(view, &aims, peril, strike.map_or(0, |_| blow)))
            .or_else(|| self.withdraw(view, &foes, peril).filter(is_legal))
            .or_else(|| self.take_position(view, &foes).filter(is_legal))
            .or(strike)
            .or_else(|| {
                self.quarry = Some(target.pos);
                // With no safe way to it, such as across an announced attack, let that pass.
                self.chase(view)
                    .or((target.gap == 1 || !threatened.is_empty()).then_some(Command::Wait))
            })?;
        if Some(wish) == strike {
            (self.footwork, self.quarry) = (0, None);
        }
        Some(if peril == Peril::Mortal { safest(view, wish, &aims) } else { wish })
    }

    /// The nearest, and of those the most harm for the fewest blows; but a boss's minions may never end.
    fn pick_target<'v, 'g>(&mut self, foes: &[Foe<'v, 'g>]) -> Option<Foe<'v, 'g>> {
        let easiest = foes
            .iter()
            .min_by_key(|foe| (foe.gap, foe.odds.blows * 100 / foe.odds.menace.max(1)))?;
        self.struggles.entry(easiest.creature.id()).and_modify(|one| one.fruitless_turns += 1);
        let boss = foes.iter().find(|foe| foe.creature.is_boss());
        self.distractions += u32::from(boss.is_some() && !easiest.creature.is_boss());
        // It goes back to the minions now and then, in case they are what keeps the boss alive.
        let is_boss_due = !(self.distractions / PATIENCE).is_multiple_of(4);
        Some(*boss.filter(|_| is_boss_due).unwrap_or(easiest))
    }

    /// Kills earn nothing by themselves, so sleepers are let lie unless they are a free meal or hold loot.
    fn is_worth_fighting(&mut self, foe: &Foe) -> bool {
        let enemy = foe.creature;
        let fresh = Struggle { lowest_health: enemy.health(), fruitless_turns: 0 };
        let struggle = self.struggles.entry(enemy.id()).or_insert(fresh);
        if enemy.health() < struggle.lowest_health {
            *struggle = fresh;
        }
        let is_adjacent = foe.gap == 1;
        if enemy.is_boss() {
            return is_adjacent || !enemy.is_unaware();
        }
        struggle.fruitless_turns < if is_adjacent { 2 * PATIENCE } else { PATIENCE }
            && ((enemy.is_threat() && !enemy.is_unaware())
                || enemy.items().next().is_some()
                || (foe.odds.cost == 0 && foe.odds.blows <= 3))
    }

    fn chase(&mut self, view: &View) -> Option<Command> {
        let is_warm = |&pos: &Pos| {
            !view.is_visible(pos) || view.creature_at(pos).is_some_and(|one| one.is_enemy())
        };
        let quarry = self.quarry.take().filter(is_warm)?;
        let step = self.navigator.follow(view, Goal::Tile(quarry))?;
        self.quarry = Some(quarry).filter(|&quarry| view.hero().pos().steps_to(quarry) > 1);
        Some(Command::Step(step))
    }

    /// From a fight that would be lost: to a potion, or down the stairs.
    fn withdraw(&mut self, view: &View, foes: &[Foe], peril: Peril) -> Option<Command> {
        let hero = view.hero();
        let is_lost = cost(foes) >= hero.health();
        let needs_drink = peril > Peril::Slight && belt::is_below(view, 50);
        if !is_lost && !needs_drink {
            return None;
        }
        let speed = hero.attribute(Attribute::Speed);
        let is_outrun =
            foes.iter().any(|foe| foe.gap <= 2 && foe.creature.attribute(Attribute::Speed) > speed);
        let reach = if is_outrun { 3 } else { 20 };
        let potion = potions(view).min_by_key(|&pos| pos.steps_to(hero.pos()));
        let stairs = view.stairs().filter(|_| is_lost && !view.boss_lives());
        let havens =
            potion.into_iter().chain(stairs).filter(|pos| pos.steps_to(hero.pos()) <= reach);
        for haven in havens {
            if Some(haven) == stairs && haven == hero.pos() {
                return Some(Command::Descend);
            }
            let step = self.navigator.follow(view, Goal::Tile(haven));
            let is_clear = |&step: &Direction| {
                foes.iter().all(|foe| foe.pos.steps_to(hero.pos().step(step)) > foe.gap.min(2) - 1)
            };
            if let Some(step) = step.filter(is_clear) {
                self.quarry = None;
                return Some(Command::Step(step));
            }
        }
        None
    }

    /// Meets a crowd in a corridor, and lets a lone enemy walk into the first blow.
    fn take_position(&mut self, view: &View, foes: &[Foe]) -> Option<Command> {
        if self.footwork >= FOOTWORK {
            return None;
        }
        let (here, nearest) = (view.hero().pos(), foes.first()?);
        let is_crowd = foes.get(1).is_some_and(|second| second.gap <= 6);
        if !is_crowd && nearest.gap != 2 {
            return None;
        }
        let is_coming =
            |foe: &Foe| matches!(foe.creature.intent(), Intent::Pursue | Intent::Attack);
        if !foes.iter().take(2).all(is_coming) {
            return None;
        }
        let speed = view.hero().attribute(Attribute::Speed);
        let can_back_off = nearest.gap > 2 || nearest.creature.attribute(Attribute::Speed) <= speed;
        let is_corridor = |pos: Pos| {
            pos.neighbours()
                .into_iter()
                .filter(|&side| view.tile(side).is_none_or(|tile| tile.is_open()))
                .count()
                <= 2
        };
        let is_out_of_reach =
            |pos: Pos| foes.iter().all(|foe| foe.pos.steps_to(pos) > here.steps_to(pos));
        let retreat = (is_crowd && can_back_off && !is_corridor(here))
            .then(|| {
                step_to_nearest(view, |pos| is_safe(view, pos) && is_out_of_reach(pos), is_corridor)
            })
            .flatten();
        let stands_ready = nearest.gap == 2 || (nearest.gap > 2 && is_corridor(here));
        let command = retreat.map(Command::Step).or(stands_ready.then_some(Command::Wait))?;
        self.footwork += 1;
        Some(command)
    }
}

/// The health that it would take to beat them one after another, while the next joins in.
fn cost(foes: &[Foe]) -> i32 {
    let own = foes.iter().map(|foe| foe.odds.cost).fold(0, i32::saturating_add);
    let joined =
        foes.windows(2).map(|pair| pair[0].odds.blows.saturating_mul(pair[1].odds.menace) / 2);
    joined.fold(own, i32::saturating_add)
}

fn peril(view: &View, foes: &[Foe]) -> Peril {
    let health = view.hero().health();
    let round: i32 = foes.iter().filter(|foe| foe.gap <= 2).map(|foe| foe.odds.menace).sum();
    if health <= round * 5 / 2 || belt::is_below(view, 20) {
        Peril::Mortal
    } else if cost(foes) > health * 2 / 5 || foes.iter().any(|foe| foe.creature.is_boss()) {
        Peril::Costly
    } else {
        Peril::Slight
    }
}

fn is_safe(view: &View, pos: Pos) -> bool {
    can_enter(view, pos) && !view.would_harm(pos)
}

fn can_enter(view: &View, pos: Pos) -> bool {
    let is_unlocked = |terrain: TerrainId| !view.content()[terrain].locked;
    view.tile(pos).is_some_and(|tile| tile.is_open() && tile.terrain().is_none_or(is_unlocked))
        && view
            .creature_at(pos)
            .is_none_or(|one| one.who().is_hero() || (!one.is_enemy() && one.can_walk()))
        && !view.props_at(pos).any(|prop| matches!(prop, Prop::Chest(..)))
}

/// Out of an announced attack, if there is time, or off harmful ground while in a fight.
fn dodge(view: &View, threatened: &[Pos], foes: &[Foe]) -> Option<Direction> {
    let here = view.hero().pos();
    if !threatened.contains(&here) && (foes.is_empty() || is_safe(view, here)) {
        return None;
    }
    let warnings = foes.iter().filter(|foe| foe.creature.is_winding_up()).filter_map(|foe| {
        if let Intent::Release { turns, .. } = foe.creature.intent() {
            Some(turns as i32)
        } else {
            None
        }
    });
    let time = warnings.min().filter(|_| threatened.contains(&here)).unwrap_or(NEARBY.into());
    let is_clear = |pos| is_safe(view, pos) && !threatened.contains(&pos);
    step_to_nearest(view, |pos| here.steps_to(pos) <= time && can_enter(view, pos), is_clear)
}

fn step_to_nearest(
    view: &View,
    open: impl Fn(Pos) -> bool,
    wanted: impl Fn(Pos) -> bool,
) -> Option<Direction> {
    let (here, mut search) = (view.hero().pos(), Distances::over(&view.grid_of(())));
    search.restart(here);
    let found = search.search(|pos| here.steps_to(pos) <= NEARBY.into() && open(pos), wanted)?;
    here.direction_to(search.trail(found).last()?)
}
