//! Explore, travel and run: many steps for one key, which end with a reason.

use std::collections::BTreeSet;

use super::caution::{objection, warning_underfoot};
use super::fight::{Chase, pursuer};
use super::session::Session;
use super::words::{self, the};
use crate::base::{Direction, ItemId, Pos, text};
use crate::content::Source;
use crate::engine::{Cause, Command, Goal, Navigator, Prop, Refusal, Report, Toll, View};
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
        let threat = pursuer(&view).map(|threat| the(view.content(), threat.who()));
        let in_sight: Vec<_> = view.monsters().iter().map(|monster| monster.id()).collect();
        let warning = warning_underfoot(&view);
        drop(view);
        self.met.extend(in_sight);
        if let Some(threat) = threat.as_ref().filter(|_| errand == Errand::Explore) {
            let reason = warning.unwrap_or_else(|| format!("Not with {threat} in sight."));
            return self.say(Tone::Plain, reason);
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
                // No advice to wait is sound on a marked tile.
                Err(_) if taken == 0 && warning.is_some() => Some(warning.clone()),
                Err(reason) => Some(reason),
                Ok(step) if let Some(why) = self.reason_not_to(step) => Some(Some(why)),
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

    /// A walk has the fight key's guard. It waits one turn, and no more, for an ally to make way.
    fn reason_not_to(&mut self, direction: Direction) -> Option<String> {
        let (view, step) = (self.game().view(), Command::Step(direction));
        let refusal = view.check(step).err();
        let objection = objection(&view, if refusal.is_some() { Command::Wait } else { step });
        drop(view);
        let waits = objection.is_none()
            && refusal == Some(Refusal::AllyInTheWay)
            && self.perform(Command::Wait);
        objection.or(waits.then(|| "You wait for your ally to make way.".into()))
    }

    /// The next step, or else why there is none; that goes unsaid when the hero has plainly arrived.
    fn next_step(
        &mut self,
        errand: &mut Errand,
        taken: usize,
    ) -> Result<Direction, Option<String>> {
        let quarry = self.lost_quarry().filter(|_| *errand == Errand::Explore);
        self.chase = self
            .chase
            .filter(|_| quarry.is_some())
            .map(|chase| Chase { turn: chase.turn + 1, ..chase });
        let mut navigator = std::mem::take(&mut self.navigator);
        let view = self.game().view();
        let here = view.hero().pos();
        let step = match errand {
            Errand::Explore => (quarry.and_then(|pos| navigator.step(&view, Goal::Tile(pos))))
                .map_or_else(|| head_for(&mut navigator, &view, Goal::Explore), Ok)
                .map_err(Some),
            Errand::Travel(goal) if *goal == here => Err(None),
            Errand::Travel(goal) => {
                head_for(&mut navigator, &view, Goal::Tile(*goal)).map_err(Some)
            }
            Errand::Run(heading) if taken == 0 => look_ahead(&view, *heading),
            Errand::Run(heading) => run_on(&view, *heading).inspect(|&next| *heading = next),
        };
        let blocker = step
            .as_ref()
            .ok()
            .and_then(|&step| view.creature_at(here.step(step)))
            .filter(|blocker| blocker.is_enemy());
        let blocked = blocker.map(|blocker| {
            text::capitalised(&format!(
                "{} in the way.",
                the(view.content(), blocker.who()).does("be")
            ))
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
        let newcomer = pursuer(&view).or_else(|| {
            monsters.iter().copied().find(|one| one.is_enemy() && !self.met.contains(&one.id()))
        });
        let is_wanted = |item: ItemId| !self.navigator.discarded.contains(&Source::Item(item));
        let reason = if reports.iter().any(is_harm) {
            Some("You stop: something has harmed you.".to_owned())
        } else if let Some(killer) = view.doom() {
            let will_kill = format!("{} will kill you", content.noun(killer).as_subject());
            Some(format!("You stop: unless you do something, {will_kill}."))
        } else if view.threatened_tiles().contains(&view.hero().pos()) {
            Some("You stop: an attack is about to land here.".to_owned())
        } else if let Some(newcomer) = newcomer {
            Some(format!(
                "You stop: you see {}{}.",
                the(content, newcomer.who()),
                if newcomer.is_asleep() { ", asleep" } else { "" }
            ))
        } else if let Some(prop) = view
            .props_at(view.hero().pos())
            .filter(|prop| !matches!(**prop, Prop::Item { item, .. } if !is_wanted(item)))
            .find(|prop| prop.can_be_taken())
            .filter(|_| reports.iter().any(|report| matches!(report, Report::Found)))
        {
            Some(format!("You stop at {}.", super::Subject::of_prop(prop).noun(content).the()))
        } else if let Some(&item) =
            known_items(&view).difference(items).find(|&&item| is_wanted(item))
        {
            Some(format!("You stop: you see {}.", content.noun(Source::Item(item)).a()))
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

    /// The first step of the way to a tile, or else why there is none.
    pub(super) fn way_toward(&mut self, goal: Pos) -> Result<Direction, String> {
        let mut navigator = std::mem::take(&mut self.navigator);
        let step = head_for(&mut navigator, &self.game().view(), Goal::Tile(goal));
        self.navigator = navigator;
        step
    }

    /// One step, which is a blow if something stands there.
    pub fn step_toward(&mut self, goal: Pos) {
        match self.way_toward(goal) {
            Ok(step) => _ = self.stride(step),
            Err(reason) => self.say(Tone::Plain, reason),
        }
    }
}

/// Where the only way has a toll that the player may well pay, it leads up to that, and no farther.
fn head_for(navigator: &mut Navigator, view: &View, goal: Goal) -> Result<Direction, String> {
    if let Some(step) = navigator.step(view, goal) {
        return Ok(step);
    }
    let obstacle = navigator.obstacle(view, goal);
    let approach = obstacle.filter(|&(pos, toll)| {
        let may_pay = match toll {
            Toll::Attack | Toll::Harm(_) => false,
            Toll::Lock(_) => view.keys() > 0,
            Toll::Snag(_) | Toll::Pickup(_) | Toll::Chest(_) => true,
        };
        may_pay && pos.steps_to(view.hero().pos()) > 1
    });
    let step = approach.and_then(|(pos, _)| navigator.step(view, Goal::Tile(pos)));
    step.ok_or_else(|| words::no_way(view, goal, obstacle))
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

/// A run pays no toll.
fn look_ahead(view: &View, next: Direction) -> Result<Direction, Option<String>> {
    match view.toll(view.hero().pos().step(next)) {
        Some(toll) => Err(Some(format!("You stop before {}.", words::toll(view.content(), toll)))),
        None => Ok(next),
    }
}
