//! The imagined floor: remembered tiles and props, and the creatures in sight. Ground that has never
//! been seen bars the way there, but not sight, so what is in sight is the same as in the real game.

use specs::{Entity, Join, World, WorldExt};

use crate::base::{CreatureId, Grid, ItemId, Seed};
use crate::content::Content;
use crate::dungeon::Tile;
use crate::engine::actions::Action;
use crate::engine::chance::{Fortune, Leaning};
use crate::engine::components::Position;
use crate::engine::floor::{Absentee, Floor, Ground};
use crate::engine::game::let_the_floor_answer;
use crate::engine::limits::Apart;
use crate::engine::run::Run;
use crate::engine::tables::{Reading, Scratch, Stage, Tables, new_world};
use crate::engine::{Command, Prop, Refusal, Report, Tenure, View};
use crate::skills::{Scores, Wear};

/// What a report adds to the measure of a trial's work, in which an effect is 1.
const WORK_OF_A_REPORT: u32 = 8;
/// One question is given up after about this much work, so that no mod or crowd makes a key slow.
pub const MOST_WORK: u32 = 40_000;

/// Who and what is imagined besides the hero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cast {
    Everything,
    /// One monster, and nothing to pick up.
    Only(CreatureId),
}

pub struct Imagination {
    world: World,
    /// The floor as it is known; `None` once the game has moved on.
    known: Option<(Grid<Tile>, Grid<Ground>)>,
    /// The world holds everything that is known, and nothing has happened in it.
    is_at_rest: bool,
}

/// A trial under way.
pub struct Imagined<'i> {
    world: &'i World,
    content: &'i Content,
    pub work: u32,
}

/// How a trial went.
pub struct Tried<T> {
    pub result: T,
    pub fortune: Fortune,
    pub work: u32,
}

fn blank_run(view: &View) -> Run {
    // With no character it counts toward no feat.
    Run::new(Seed(0), None, view.mode(), view.mutators().into(), view.content().rules())
}

fn known_floor(view: &View) -> (Grid<Tile>, Grid<Ground>) {
    let (mut tiles, mut ground) = (view.grid_of(Tile::Floor), view.grid_of(Ground::default()));
    for ((tile, ground), known) in
        tiles.cells_mut().iter_mut().zip(ground.cells_mut()).zip(view.tiles())
    {
        if let Some(known) = known {
            (*tile, *ground) = (known, Ground::of(known, view.content()));
        }
    }
    for (pos, _) in view.props().filter(|(_, prop)| matches!(prop, Prop::Chest(..))) {
        ground[pos].is_passable = false;
    }
    (tiles, ground)
}

impl Imagination {
    fn new(view: &View) -> Self {
        Self { world: new_world(blank_run(view)), known: None, is_at_rest: false }
    }

    pub fn forget(&mut self) {
        (self.known, self.is_at_rest) = (None, false);
    }

    fn set_out(&mut self, view: &View, cast: Cast) {
        if self.is_at_rest && cast == Cast::Everything {
            return;
        }
        let mut stage = Stage::fetch(&self.world, view.content());
        for &Position(pos) in stage.positions.join() {
            stage.floor.occupants[pos] = None;
        }
        stage.clear_floor();
        drop(stage);
        self.world.maintain();

        let mut stage = Stage::fetch(&self.world, view.content());
        let is_new = self.known.is_none();
        let (tiles, ground) = self.known.get_or_insert_with(|| known_floor(view));
        stage.imagine_floor(view, tiles, ground, is_new);
        stage.imagine_run(view);
        stage.imagine_creatures(view, cast);
        for (pos, prop) in view.props().filter(|_| cast == Cast::Everything) {
            stage.put_prop(pos, prop.clone());
        }
        stage.scratch.stirring.clear();
        self.is_at_rest = cast == Cast::Everything;
    }
}

impl Stage<'_> {
    fn imagine_floor(
        &mut self,
        view: &View,
        tiles: &Grid<Tile>,
        ground: &Grid<Ground>,
        is_new: bool,
    ) {
        if (self.floor.tiles.width(), self.floor.tiles.height()) != (tiles.width(), tiles.height())
        {
            self.lay_floor(Floor::new(view.floor(), tiles.clone(), None, self.content));
        }
        let (real, mut last) = (&*view.tables.floor, std::mem::take(&mut *self.floor));
        // What the last trial worked out of the hero's sight holds unless its shadows were others.
        let are_shadows_new = is_new || last.ground != *ground;
        last.tiles.cells_mut().copy_from_slice(tiles.cells());
        last.ground.cells_mut().copy_from_slice(ground.cells());
        let timers = if view.sees_all { &real.timers } else { &view.tables.sight.memory.timers };
        let credits = real.credits.iter().filter(|&(&pos, _)| view.is_visible(pos));
        *self.floor = Floor {
            depth: real.depth,
            tiles: last.tiles,
            ground: last.ground,
            occupants: last.occupants,
            timers: timers.clone(),
            credits: credits.map(|(&pos, &credit)| (pos, credit)).collect(),
            shadows: last.shadows.wrapping_add(are_shadows_new.into()),
            stairs: view.stairs(),
            boss: real.boss,
            keys: real.keys,
            next_creature: real.next_creature,
            now: real.now,
            ..Floor::default()
        };
        self.scratch.trail_is_for = None;
    }

    fn imagine_run(&mut self, view: &View) {
        let real = &*view.tables.run;
        let is_known = |apart: Apart| !matches!(apart, Apart::Tile(pos) if !view.is_visible(pos));
        let wear = real.wear.iter().filter(|&(&apart, _)| is_known(apart));
        *self.run = Run {
            gold: real.gold,
            belt: real.belt.clone(),
            wear: wear.map(|(&apart, wear)| (apart, wear.clone())).collect(),
            progress: real.progress,
            fired_this_turn: real.fired_this_turn,
            outcome: real.outcome,
            ..blank_run(view)
        };
    }

    fn imagine_creatures(&mut self, view: &View, cast: Cast) {
        let real = &view.tables;
        for (original, creature) in (&real.entities, &real.creatures).join() {
            let is_cast = cast == Cast::Everything || cast == Cast::Only(creature.id);
            match creature.kind.monster() {
                None => self.imagine(real, original, self.hero),
                Some(_) if is_cast && view.can_see(original) => {
                    let copy = self.create();
                    self.imagine(real, original, copy);
                }
                // Only a skill that counts those left can tell that they are there.
                Some(monster) => self.floor.absentees.push(Absentee {
                    monster,
                    is_on_heros_side: real.is_on_heros_side(original),
                    summoner: real.conduct(original).summoner,
                }),
            }
        }
    }

    fn imagine(&mut self, real: &Tables<Reading>, original: Entity, copy: Entity) {
        self.copy_components(real, original, copy);
        self.dice.remove(copy);
        self.floor.occupants[real.position(original)] = Some(copy);
        if let Some(due) = real.dues.get(original).filter(|_| copy != self.hero) {
            self.schedule(copy, due.0);
        }
    }
}

impl<'i> Imagined<'i> {
    pub fn stage(&self) -> Stage<'i> {
        Stage::fetch(self.world, self.content)
    }

    /// The hero's action alone. Stairs lead nowhere, since what lies below is not known.
    pub fn act(&mut self, command: Command) -> Result<(), Refusal> {
        let mut stage = self.stage();
        match stage.check(stage.hero, command)? {
            _ if stage.run.outcome.is_some() => return Err(Refusal::Over),
            Action::Descend => _ = stage.take_leave(),
            action => stage.spend_heros_turn(action),
        }
        Ok(())
    }

    pub fn let_the_floor_answer(&mut self) {
        let_the_floor_answer(self.world, self.content);
    }

    /// What has happened since the last time.
    pub fn take_reports(&mut self) -> Vec<Report> {
        let mut scratch = self.world.fetch_mut::<Scratch>();
        let reports = std::mem::take(&mut scratch.reports);
        self.work += std::mem::take(&mut scratch.toil) + WORK_OF_A_REPORT * reports.len() as u32;
        reports
    }

    /// A whole turn, in which the hero waits if the command is refused.
    pub fn play(&mut self, command: Command) -> Vec<Report> {
        if self.act(command).or_else(|_| self.act(Command::Wait)).is_ok() {
            self.let_the_floor_answer();
        }
        self.take_reports()
    }
}

impl View<'_> {
    fn with_imagination<T>(&self, cast: Cast, look: impl FnOnce(&mut Imagination) -> T) -> T {
        let mut imagination = self.eye().imagination.borrow_mut();
        let imagination = imagination.get_or_insert_with(|| Imagination::new(self));
        imagination.set_out(self, cast);
        look(imagination)
    }

    /// Asks a rule that only reads about the floor as it is known.
    pub(in crate::engine) fn with_known<T>(&self, ask: impl FnOnce(&Tables<Reading>) -> T) -> T {
        self.with_imagination(Cast::Everything, |it| ask(&Tables::fetch(&it.world, self.content())))
    }

    pub(super) fn try_out<T>(
        &self,
        cast: Cast,
        fortune: Fortune,
        trial: impl FnOnce(&mut Imagined) -> T,
    ) -> Tried<T> {
        self.with_imagination(cast, |imagination| {
            imagination.is_at_rest = false;
            let mut imagined =
                Imagined { world: &imagination.world, content: self.content(), work: 0 };
            imagined.stage().scratch.fortune = fortune;
            let result = trial(&mut imagined);
            imagined.take_reports();
            let fortune = std::mem::take(&mut imagined.stage().scratch.fortune);
            Tried { result, fortune, work: imagined.work }
        })
    }

    /// The lasting attributes that the hero would have with this item in its slot.
    pub fn attributes_wearing(&self, item: ItemId, wear: &Wear) -> Scores {
        let wearing = |imagined: &mut Imagined| {
            let mut stage = imagined.stage();
            stage.wear(stage.hero, item, wear.clone(), None);
            Scores::each(|attribute| stage.bearer(stage.hero).value(attribute, Tenure::Lasting))
        };
        self.try_out(Cast::Only(CreatureId::HERO), Fortune::Leaning(Leaning::default()), wearing)
            .result
    }
}
