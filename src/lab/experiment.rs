//! What a simulation plays on each seed: a bot, a setup, items forced on it, and a game to compare with.

use std::sync::Arc;

use super::record::{Baseline, Conditions, Log, Record};
use super::sim::play_down_to;
use super::{BotKind, RunResult, play_out};
use crate::base::{ItemId, Seed};
use crate::content::Content;
use crate::engine::{Cheat, Command, Game, RULES_VERSION, Setup, Start};

/// An item that the hero is made to put on, and is then free to keep or to swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gift {
    pub floor: i32,
    pub item: ItemId,
}

pub struct Experiment {
    pub content: Arc<Content>,
    /// But for its seed.
    pub setup: Setup,
    pub bot: BotKind,
    /// In the order of their floors.
    pub gifts: Vec<Gift>,
    pub baseline: Option<(Arc<Content>, Setup)>,
}

impl Experiment {
    /// `observe` sees the game after each accepted command.
    pub fn play(&self, seed: Seed, mut observe: impl FnMut(&Game, Command)) -> (Game, Record) {
        let start = if self.gifts.is_empty() {
            Start::Run
        } else {
            Start::Sandbox { floor: 1, items: Vec::new() }
        };
        let mut game =
            Game::new(self.content.clone(), &Setup { seed, start, ..self.setup.clone() });
        let (mut bot, mut log) = (self.bot.build(seed), Log::default());
        log.observe(&game);
        let mut observe = |game: &Game, command| {
            log.observe(game);
            observe(game, command);
        };
        for gift in &self.gifts {
            play_down_to(gift.floor, &mut game, &mut *bot, &mut observe);
            let give = Command::Cheat(Cheat::Give(gift.item));
            if game.outcome().is_none() && game.perform(give).is_ok() {
                observe(&game, give);
            }
        }
        play_out(&mut game, &mut *bot, observe);
        let (result, conditions) = (RunResult::of(&game, self.bot), self.conditions());
        (game, Record { result, conditions, log, baseline: self.play_baseline(seed) })
    }

    fn play_baseline(&self, seed: Seed) -> Option<Baseline> {
        let (content, setup) = self.baseline.as_ref()?;
        let mut game = Game::new(content.clone(), &Setup { seed, ..setup.clone() });
        play_out(&mut game, &mut *self.bot.build(seed), |_, _| {});
        let RunResult { outcome, floor, .. } = RunResult::of(&game, self.bot);
        Some(Baseline { outcome, floor })
    }

    fn conditions(&self) -> Conditions {
        let Self { content, setup, .. } = self;
        Conditions {
            rules: RULES_VERSION,
            play_hash: content.play_hash(),
            last_floor: content.last_floor() as u16,
            character: content.id(setup.character).to_owned(),
            mode: content.id(setup.mode).to_owned(),
            mutators: setup.mutators.iter().map(|&one| content.id(one).to_owned()).collect(),
            given: self
                .gifts
                .iter()
                .map(|gift| (content.id(gift.item).to_owned(), gift.floor))
                .collect(),
            compared: self.baseline.is_some(),
        }
    }
}
