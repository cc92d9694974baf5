//! Bots play whole runs.

use std::num::NonZeroUsize;
use std::sync::mpsc::sync_channel;
use std::{io, thread};

use serde::{Deserialize, Serialize};

use super::bots::Visit;
use super::{Bot, BotKind};
use crate::base::Seed;
use crate::engine::{Command, Game, Outcome};
use crate::xml::keywords;

/// A bot has stalled after this many turns on one floor, and as many more for each of its tiles.
const PATIENCE: (u32, u32) = (5000, 10);
/// How many runs a thread may be ahead of the report, which is all that is ever held in memory.
const LEAD: usize = 32;

keywords! {
    pub enum Ending as "outcome" {
        Won = "won",
        Died = "died",
        Stalled = "stalled",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunResult {
    pub seed: Seed,
    pub bot: BotKind,
    pub outcome: Ending,
    pub floor: i32,
    pub turns: u32,
    pub score: u64,
    /// The id of what killed the hero.
    pub cause: Option<String>,
    pub items: Vec<String>,
    pub swaps: u32,
}

impl RunResult {
    pub fn of(game: &Game, bot: BotKind) -> Self {
        let (view, content) = (game.view(), game.content());
        let (outcome, cause) = match view.outcome() {
            Some(Outcome::Won) => (Ending::Won, None),
            Some(Outcome::Died(killer)) => {
                (Ending::Died, Some(content.source_id(killer).to_owned()))
            }
            Some(Outcome::Abandoned) | None => (Ending::Stalled, None),
        };
        Self {
            seed: view.seed(),
            bot,
            outcome,
            floor: view.floor(),
            turns: view.turn(),
            score: view.score().total(),
            cause,
            items: view.hero().items().map(|item| content.id(item).to_owned()).collect(),
            swaps: view.swaps(),
        }
    }
}

/// Plays to the end, and shows each accepted command to `observe`. A bot that stalls abandons the run.
pub fn play_out(game: &mut Game, bot: &mut dyn Bot, observe: impl FnMut(&Game, Command)) {
    play_down_to(i32::MAX, game, bot, observe);
}

/// As [`play_out`], but it stops on coming to floor `goal`.
pub(super) fn play_down_to(
    goal: i32,
    game: &mut Game,
    bot: &mut dyn Bot,
    mut observe: impl FnMut(&Game, Command),
) {
    let (mut visit, mut deadline) = (None, 0);
    while game.outcome().is_none() && game.floor() < goal {
        let view = game.view();
        let now = Visit::of(&view);
        if visit.replace(now) != Some(now) {
            let tiles = (view.size().x * view.size().y) as u32;
            deadline = view.turn() + PATIENCE.0 + PATIENCE.1 * tiles;
        }
        let wish = Some(bot.choose(&view))
            .filter(|&wish| view.turn() < deadline && view.check(wish).is_ok());
        let command = wish.unwrap_or(Command::Abandon);
        drop(view);
        if game.perform(command).is_ok() {
            observe(game, command);
        }
    }
}

/// Plays runs 0 to `runs` on `jobs` threads, and reports each as soon as those before it are done.
pub fn simulate<T: Send, E: From<io::Error>>(
    runs: u64,
    jobs: NonZeroUsize,
    play: impl Fn(u64) -> T + Sync,
    mut report: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    thread::scope(|scope| {
        let (play, mut queues) = (&play, Vec::new());
        for first in (0..runs).take(jobs.get()) {
            let (results, queue) = sync_channel(LEAD);
            let mut share = (first..runs).step_by(jobs.get());
            // It stops when its queue is dropped.
            thread::Builder::new()
                .spawn_scoped(scope, move || share.all(|run| results.send(play(run)).is_ok()))?;
            queues.push(queue);
        }
        queues.iter().cycle().map_while(|queue| queue.recv().ok()).try_for_each(&mut report)
    })
}
