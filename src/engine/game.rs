//! One game: a command goes in, the world runs until the hero is due again, and reports come out.

use std::sync::Arc;

use specs::{RunNow, World, WorldExt};

use super::floor::Floor;
use super::foresight::Foresight;
use super::run::Run;
use super::sight::{Look, Notice};
use super::tables::{Reading, Scratch, Stage, Tables, new_world};
use super::{Command, Outcome, Refusal, Report, Setup, Start, View};
use crate::content::Content;

pub struct Game {
    world: World,
    content: Arc<Content>,
    reports: Vec<Report>,
    foresight: Foresight,
}

impl Game {
    pub fn new(content: Arc<Content>, setup: &Setup) -> Self {
        let character =
            Some(setup.character).filter(|_| !matches!(setup.start, Start::Scenario(_)));
        let run = Run {
            allows_cheats: matches!(setup.start, Start::Sandbox { .. }),
            legacies: setup.legacies.clone(),
            gold: character.map_or(0, |character| content[character].gold.0),
            ..Run::new(
                setup.seed,
                character,
                setup.mode,
                setup.all_mutators(&content),
                content.rules(),
            )
        };
        let mut game = Self::empty(content, run);
        // Modders trace the games that they stage; a run has no use for it.
        game.stage().scratch.is_tracing = setup.start != Start::Run;
        game.stage().begin(setup);
        let_the_floor_answer(&game.world, &game.content);
        game.finish_command();
        game.mark_arrival();
        game
    }

    pub(super) fn empty(content: Arc<Content>, run: Run) -> Self {
        let world = new_world(run);
        world.fetch_mut::<Scratch>().is_watched = true;
        Self { world, content, reports: Vec::new(), foresight: Foresight::default() }
    }

    /// For a game that nobody looks at, such as a replay being verified. It plays out the same and
    /// faster, and reports all that happens, but its view no longer tells what the hero sees.
    pub fn unwatched(self) -> Self {
        self.world.fetch_mut::<Scratch>().is_watched = false;
        self
    }

    /// Undoes [`Self::unwatched`]. What the hero saw in between is not remembered.
    pub fn watched(mut self) -> Self {
        Look(&self.content).run_now(&self.world);
        self.world.fetch_mut::<Scratch>().is_watched = true;
        self.foresight.forget();
        self
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// What the hero perceived of the last accepted command, or of the start of the game.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// What the player can know.
    pub fn view(&self) -> View<'_> {
        View::new(self.tables(), &self.foresight, false)
    }

    /// Everything, seen or not: for scenarios and tests, never for a bot.
    pub fn all_seeing_view(&self) -> View<'_> {
        View::new(self.tables(), &self.foresight, true)
    }

    pub fn floor(&self) -> i32 {
        self.world.fetch::<Floor>().depth
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.world.fetch::<Run>().outcome
    }

    /// Says whether [`Self::perform`] would accept a command, and changes nothing.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        self.view().check(command)
    }

    pub fn perform(&mut self, command: Command) -> Result<&[Report], Refusal> {
        if let Command::Mercy(mercy) = command {
            self.grant(mercy)?;
            return Ok(&self.reports);
        }
        let mut stage = self.stage();
        let hero_must_wait = match command {
            Command::Cheat(cheat) => stage.check_cheat(cheat).map(|()| stage.cheat(cheat))?,
            _ if stage.run.outcome.is_some() => return Err(Refusal::Over),
            Command::Abandon => {
                stage.end(Outcome::Abandoned);
                false
            }
            _ => {
                let action = stage.check(stage.hero, command)?;
                stage.spend_heros_turn(action);
                true
            }
        };
        drop(stage);
        if hero_must_wait {
            let_the_floor_answer(&self.world, &self.content);
        }
        self.finish_command();
        match self.outcome() {
            None => self.mark_arrival(),
            Some(Outcome::Died(_)) => self.spend_life(),
            Some(_) => {}
        }
        Ok(&self.reports)
    }

    /// Carries on in another game's world.
    pub(super) fn continue_as(&mut self, other: Self) {
        other.world.fetch_mut::<Scratch>().is_watched = self.world.fetch::<Scratch>().is_watched;
        self.world = other.world;
    }

    pub(super) fn finish_command(&mut self) {
        let mut scratch = self.world.fetch_mut::<Scratch>();
        self.reports.clear();
        scratch.toil = 0;
        std::mem::swap(&mut self.reports, &mut scratch.reports);
        let needs_upkeep = std::mem::take(&mut scratch.needs_upkeep);
        let is_watched = scratch.is_watched;
        drop(scratch);
        self.foresight.forget();
        if needs_upkeep {
            self.world.maintain();
        }
        if is_watched {
            Look(&self.content).run_now(&self.world);
        }
    }

    pub(super) fn tables(&self) -> Tables<'_, Reading> {
        Tables::fetch(&self.world, &self.content)
    }

    pub(super) fn stage(&self) -> Stage<'_> {
        Tables::fetch(&self.world, &self.content)
    }
}

/// The rest of a turn, once the hero has acted.
pub(super) fn let_the_floor_answer(world: &World, content: &Content) {
    if world.fetch::<Run>().outcome.is_none() {
        Notice(content).run_now(world);
        Stage::fetch(world, content).run_until_hero_is_due();
    }
}
