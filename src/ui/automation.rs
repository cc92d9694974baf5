//! Explore, travel and run: many steps for one key, which end with a reason.

use std::collections::BTreeSet;

use super::session::Session;
use super::words::the;
use crate::base::{Direction, ItemId, Pos, text};
use crate::content::Source;
use crate::engine::{Cause, Command, Goal, Prop, Refusal, Report, View};
use crate::store::Tone;

/// More than any honest walk on the largest floor.
const MAX_STEPS: usize = 2000;
/// A walk that turns back more often than this in a row is only pacing.
const MAX_TURNS_BACK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Explore,
    Travel(Pos),
    /// On until something is different, round the bends of a corridor.
    Run(Direction),
}

fn known_items(view: &View) -> BTreeSet<ItemId> {
    view.props()
        .filter_map(|(_, prop)| if let Prop::Item { item, .. } = *prop { Some(item) } else { None })
        .collect()
}

impl Session {
    pub fn run_errand(&mut self, mut errand: Errand) {
        let view = self.game().view();
        let (started, items) = (view.turn(), known_items(&view));
        let threat = view
            .monsters()
            .into_iter()
            .find(|monster| monster.is_at_large())
            .map(|threat| the(view.content(), threat.who()));
        let in_sight: Vec<_> = view.monsters().iter().map(|monster| monster.id()).collect();
        drop(view);
        self.met.extend(in_sight);
        if let Some(threat) = threat.as_ref().filter(|_| errand == Errand::Explore) {
            return self.say(Tone::Plain, format!("Not with {threat} in sight."));
        }
        let mut reason = Some("You stop for breath.".to_owned());
        let (mut last, mut turns_back) = (None, 0);
        for taken in 0..MAX_STEPS {
            let step = self.next_step(&mut errand, taken).and_then(|step| {
                let is_back = last.replace(step) == Some(step.opposite());
                turns_back = if is_back { turns_back + 1 } else { 0 };
                let is_pacing = turns_back > MAX_TURNS_BACK;
                if is_pacing {
                    Err(Some("You stop: no way is clearly best.".into()))
                } else {
                    Ok(step)
                }
            });
            let stop = match step {
                Err(reason) => Some(reason),
                Ok(step) if !self.stride(step) => Some(None),
                Ok(_) if threat.is_some() => Some(
                    threat
                        .as_ref()
                        .map(|threat| format!("One step at a time, with {threat} in sight.")),
                ),
                Ok(_) => self.interruption(&items),
            };
            if let Some(why) = stop {
                reason = why;
                break;
            }
        }
        if let Some(reason) = reason.filter(|_| self.game().outcome().is_none()) {
            self.say(Tone::Plain, reason);
        }
        self.news_since = self.news_since.min(started + 1);
    }

    /// The next step, or else why there is none; that goes unsaid when the hero has plainly arrived.
    fn next_step(
        &mut self,
        errand: &mut Errand,
        taken: usize,
    ) -> Result<Direction, Option<String>> {
        let mut navigator = std::mem::take(&mut self.navigator);
        let view = self.game().view();
        let here = view.hero().pos();
        let step = match errand {
            Errand::Explore => {
                navigator.step(&view, Goal::Explore).ok_or_else(|| Some(explored(&view)))
            }
            Errand::Travel(goal) if *goal == here => Err(None),
            Errand::Travel(goal) => navigator
                .step(&view, Goal::Tile(*goal))
                .ok_or_else(|| Some("You know no way there.".into())),
            Errand::Run(heading) if taken == 0 => look_ahead(&view, *heading),
            Errand::Run(heading) => run_on(&view, *heading).inspect(|&next| *heading = next),
        };
        let blocker = step
            .as_ref()
            .ok()
            .and_then(|&step| view.creature_at(here.step(step)))
            .filter(|blocker| blocker.is_enemy());
        let blocked = blocker.map(|blocker| {
            text::capitalised(&format!("{} is in the way.", the(view.content(), blocker.who())))
        });
        drop(view);
        self.navigator = navigator;
        blocked.map_or(step, |reason| Err(Some(reason)))
    }

    /// Whether the last step brought something to stop for, and what to say of it.
    fn interruption(&mut self, items: &BTreeSet<ItemId>) -> Option<Option<String>> {
        let (view, reports) = (self.game().view(), self.game().reports());
        let content = view.content();
        let is_harm = |report: &Report| match *report {
            Report::Damaged { target, .. }
            | Report::Crippled { target, .. }
            | Report::Displaced { who: target, .. } => target.is_hero(),
            // Ground that a walk does not avoid is not worth stopping for.
            Report::Afflicted {
                status,
                cause: Cause { source: Some(Source::Terrain(ground)), .. },
                ..
            } if !content[ground].harmful && content[status].control.is_none() => false,
            Report::Afflicted { target, status, .. } => target.is_hero() && content[status].harmful,
            _ => false,
        };
        let monsters = view.monsters();
        let newcomer = monsters.iter().find(|monster| {
            monster.is_at_large() || (monster.is_enemy() && !self.met.contains(&monster.id()))
        });
        let reason = if reports.iter().any(is_harm) {
            Some("You stop: something has harmed you.".to_owned())
        } else if let Some(newcomer) = newcomer {
            Some(format!(
                "You stop: you see {}{}.",
                the(content, newcomer.who()),
                if newcomer.is_asleep() { ", asleep" } else { "" }
            ))
        } else if let Some(prop) = view
            .underfoot()
            .filter(|_| reports.iter().any(|report| matches!(report, Report::Found)))
        {
            Some(format!("You stop at {}.", super::Subject::of_prop(prop).name(content)))
        } else if let Some(&item) = known_items(&view).difference(items).next() {
            Some(format!("You stop: you see {}.", content[item].name))
        } else if view.outcome().is_some()
            || reports.iter().any(|report| matches!(report, Report::Opened { .. }))
        {
            None
        } else {
            return None;
        };
        let in_sight: Vec<_> = monsters.iter().map(|monster| monster.id()).collect();
        drop(view);
        self.met.extend(in_sight);
        Some(reason)
    }

    pub fn step(&mut self, direction: Direction) {
        self.stride(direction);
    }

    /// A hero who is held fast spends the turn getting free, unless a threat makes that turn dear.
    fn stride(&mut self, direction: Direction) -> bool {
        let (view, step) = (self.game().view(), Command::Step(direction));
        let struggles = view.check(step) == Err(Refusal::Rooted) && !view.sees_threat();
        drop(view);
        if struggles {
            self.say(Tone::Plain, "You work your feet loose.");
        }
        self.attempt(if struggles { Command::Wait } else { step })
    }

    pub(super) fn way_toward(&mut self, goal: Pos) -> Option<Direction> {
        let mut navigator = std::mem::take(&mut self.navigator);
        let step = navigator.step(&self.game().view(), Goal::Tile(goal));
        self.navigator = navigator;
        step
    }

    /// One step, which is a blow if something stands there.
    pub fn step_toward(&mut self, goal: Pos) {
        match self.way_toward(goal) {
            Some(step) => self.step(step),
            None => self.say(Tone::Plain, "You know no way there."),
        }
    }
}

fn explored(view: &View) -> String {
    let pickups = view.props().filter(|(_, prop)| matches!(prop, Prop::Pickup(_))).count() as u32;
    match (view.boss_lives(), pickups) {
        (true, _) => "All is explored, but the boss still lives.".into(),
        (false, 0) => "All is explored.".into(),
        (false, _) => {
            format!("All is explored, with {} left lying.", text::counted(pickups, "pickup"))
        }
    }
}

/// Where a run goes next.
fn run_on(view: &View, heading: Direction) -> Result<Direction, Option<String>> {
    let here = view.hero().pos();
    let is_open = |pos: Pos| view.tile(pos).is_some_and(|tile| tile.is_open());
    let sides = [heading.clockwise(), heading.clockwise().opposite()];
    let ways: Vec<Direction> =
        [heading].into_iter().chain(sides).filter(|&way| is_open(here.step(way))).collect();
    let behind = here.step(heading.opposite());
    let came_by_corridor = sides.iter().all(|&side| !is_open(behind.step(side)));
    let next = match ways[..] {
        _ if view.stairs() == Some(here) => return Err(Some("You stop at the stairs.".into())),
        [only] if only == heading || came_by_corridor => only,
        _ if !ways.contains(&heading) => return Err(Some("You stop at the wall.".into())),
        _ if sides.iter().any(|&side| is_open(here.step(side)) && !is_open(behind.step(side))) => {
            return Err(Some("You stop at an opening.".into()));
        }
        _ => heading,
    };
    look_ahead(view, next)
}

/// A run does not blunder into harm, a chest or a pickup.
fn look_ahead(view: &View, next: Direction) -> Result<Direction, Option<String>> {
    let here = view.hero().pos();
    if let Some(terrain) = view
        .tile(here.step(next))
        .and_then(|tile| tile.terrain())
        .map(|terrain| &view.content()[terrain])
        .filter(|terrain| terrain.harmful || terrain.locked)
    {
        return Err(Some(format!("You stop before the {}.", terrain.name)));
    }
    match view
        .props_at(here.step(next))
        .find(|prop| matches!(prop, Prop::Pickup(_) | Prop::Chest(..)))
    {
        Some(prop) => Err(Some(format!(
            "You stop before the {}.",
            super::Subject::of_prop(prop).name(view.content())
        ))),
        None => Ok(next),
    }
}
