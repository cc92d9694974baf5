//! Bots play whole runs.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

use super::{Bot, BotKind};
use crate::base::Seed;
use crate::content::Content;
use crate::engine::{Command, Game, Outcome, Setup};
use crate::xml::keywords;

/// A bot has stalled after this many turns on one floor, and as many more for each of its tiles.
const PATIENCE: (u32, u32) = (5000, 10);
/// Runs played between two reports, which is all that is ever held in memory.
const BATCH: u64 = 64;

keywords! {
    pub enum Ending as "outcome" {
        Won = "won",
        Died = "died",
        Stalled = "stalled",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
pub fn play_out(game: &mut Game, bot: &mut dyn Bot, mut observe: impl FnMut(&Game, Command)) {
    let (mut floor, mut deadline) = (0, 0);
    while game.outcome().is_none() {
        let view = game.view();
        if floor != view.floor() {
            let tiles = (view.size().x * view.size().y) as u32;
            (floor, deadline) = (view.floor(), view.turn() + PATIENCE.0 + PATIENCE.1 * tiles);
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

/// Plays `runs` seeds from that of `first` on the current thread pool, and reports them in seed order.
pub fn simulate<T: Send, E>(
    content: &Arc<Content>,
    first: &Setup,
    runs: u64,
    play: impl Fn(&Setup, Game) -> T + Sync,
    mut report: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let batch = BATCH * rayon::current_num_threads() as u64;
    for start in (0..runs).step_by(batch as usize) {
        let play_seed = |offset| {
            let setup = Setup { seed: first.seed.plus(offset), ..first.clone() };
            play(&setup, Game::new(Arc::clone(content), &setup))
        };
        let results: Vec<T> =
            (start..runs.min(start.saturating_add(batch))).into_par_iter().map(play_seed).collect();
        results.into_iter().try_for_each(&mut report)?;
    }
    Ok(())
}
