//! Judging a loadout: a copy of the hero fights through a make-believe floor, under the real rules.
//! So every skill counts for what it does, along with all that it sets off in the others.
//!
//! It is built only from what a player knows: the hero, and the kinds of monster that live at this
//! depth. The real game's dice are never read.

use specs::Entity;

use crate::base::{Direction, Grid, ItemId, MonsterId, PickupId, Pos, Purpose, Random, Seed};
use crate::content::{Content, Mind, Source};
use crate::dungeon::Tile;
use crate::engine::actions::Action;
use crate::engine::chance::{Fortune, Leaning};
use crate::engine::components::{Asleep, Growth, Unaware};
use crate::engine::events::Context;
use crate::engine::floor::Floor;
use crate::engine::run::Run;
use crate::engine::tables::{Stage, Tables, new_world, set};
use crate::engine::{Command, Piece, Report, View};
use crate::skills::{Attribute, BuiltIn, Manner, Scores, Wear};

/// What is tried out. The price is paid first.
#[derive(Clone, Copy, Debug)]
pub enum Change<'w> {
    Nothing,
    Wear { item: ItemId, wear: &'w Wear, price: i32 },
    Accept(PickupId),
}

/// How the make-believe floor went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sparring {
    /// As it began.
    pub attributes: Scores,
    /// What the change itself did to the hero's health.
    pub health_change: i32,
    pub damage_taken: i64,
    /// By the hero's own skills.
    pub healing: i64,
    /// The health of all the monsters, and how much of it was left when a bout ran out of time.
    pub opposition: i64,
    pub unbeaten: i64,
    /// The sum of the monsters' Attack.
    pub menace: i64,
    pub deaths: i32,
    pub deaths_escaped: i32,
    pub growth: Scores,
    pub gold: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bout {
    Sleeper,
    Duel,
    Pair,
    Boss,
}

const BOUTS: [Bout; 6] =
    [Bout::Duel, Bout::Pair, Bout::Sleeper, Bout::Duel, Bout::Pair, Bout::Boss];
/// Health in percent, by turns. It is more than they have, as deeper monsters' will be, and uneven, so
/// that no one number of blows decides.
const TOUGHNESS: [i32; 7] = [110, 165, 130, 200, 100, 180, 145];
const BOSS_TOUGHNESS: i32 = 400;
const LONGEST_BOUT: u32 = 24;
const STEPS_BETWEEN_BOUTS: usize = 6;
const RING: Pos = Pos::new(8, 5);
const CORNER: Pos = Pos::new(2, 2);

impl View<'_> {
    pub fn spar(&self, change: Change) -> Sparring {
        let (real, content) = (&self.tables, self.content());
        let run = Run::new(
            Seed(0),
            self.character(),
            self.mode(),
            self.mutators().into(),
            content.rules(),
        );
        let world = new_world(Run { gold: self.gold(), ..run });
        let mut stage: Stage = Tables::fetch(&world, content);
        let mut tiles = Grid::filled(RING.x, RING.y, Tile::Wall);
        for pos in tiles.positions() {
            tiles[pos] = if tiles.is_interior(pos) { Tile::Floor } else { Tile::Wall };
        }
        stage.lay_floor(Floor::new(self.floor(), tiles, None, content));
        stage.scratch.fortune = Fortune::Leaning(Leaning::default());

        let lasting = real.kit(real.hero).0.iter().filter(|piece| piece.source.status().is_none());
        let (hero, kit) = (stage.hero, stage.kit_of(lasting.cloned()));
        stage.assemble(hero, *real.creature(real.hero), kit);
        set(&mut stage.growths, hero, real.growths.get(real.hero).copied().unwrap_or_default());
        stage.put_creature(hero, CORNER);
        stage.set_starting_health(hero, Some(self.hero().health()));

        let mut ring = Ring { stage, hero, result: Sparring::default() };
        ring.make(change);
        ring.play_floor(&locals(content, self.floor()));
        ring.result
    }
}

/// Enough monsters for every bout, of the kinds that live on the nearest floor that has any.
fn locals(content: &Content, floor: i32) -> Vec<MonsterId> {
    let fights = |&id: &MonsterId| !content[id].ally && content[id].mind != Mind::Still;
    let kinds_on = |floor| -> Vec<MonsterId> {
        let profile = &content[content.floor(floor)];
        let spawns = profile.monsters.iter().flat_map(|group| &group.spawns);
        let kinds: Vec<_> = spawns.map(|spawn| spawn.id).filter(fights).collect();
        if kinds.is_empty() { profile.boss.iter().map(|boss| boss.id).collect() } else { kinds }
    };
    let floors = (floor..=content.last_floor()).chain((1..floor).rev());
    let mut kinds = floors.map(kinds_on).find(|kinds| !kinds.is_empty()).unwrap_or_default();
    Random::stream(Seed(0), Purpose::Bot, floor, 0).shuffle(&mut kinds);
    kinds
}

struct Ring<'w> {
    stage: Stage<'w>,
    hero: Entity,
    result: Sparring,
}

impl Ring<'_> {
    fn make(&mut self, change: Change) {
        let (stage, hero) = (&mut self.stage, self.hero);
        let health = stage.health(hero);
        match change {
            Change::Nothing => {}
            Change::Wear { item, wear, price } => {
                let (content, piece) =
                    (stage.content, Piece::new(Source::Item(item), stage.content));
                stage.run.gold -= price;
                stage.kit_mut(hero).add(Piece { wear: wear.clone(), ..piece }, content);
                stage.cap_health(hero);
            }
            Change::Accept(pickup) => {
                stage.run.gold -= stage.content[pickup].price.0;
                stage.use_up(pickup);
                stage.settle();
            }
        }
        self.result.health_change = stage.health(hero) - health;
        stage.carry_on();
        stage.scratch.reports.clear();
        let wear = stage.kit_mut(hero).0.iter_mut().flat_map(|piece| &mut piece.wear.skills);
        wear.for_each(|skill| (skill.spent_here, skill.cooling, skill.heard) = (0, 0, 0));
        stage.set_health(hero, (stage.attribute(hero, Attribute::Vitality) * 4 / 5).max(1));
        self.result.attributes = Scores::each(|attribute| stage.attribute(hero, attribute));
    }

    fn play_floor(&mut self, kinds: &[MonsterId]) {
        let mut monsters = kinds.iter().copied().cycle().zip(TOUGHNESS.into_iter().cycle());
        self.happen(BuiltIn::NextDungeonReached);
        for bout in BOUTS {
            self.stroll();
            let count = if bout == Bout::Pair { 2 } else { 1 };
            for ((kind, toughness), row) in monsters.by_ref().take(count).zip([0, 1]) {
                self.bring_in(kind, toughness, Pos::new(CORNER.x + 3, CORNER.y + row), bout);
            }
            self.fight();
            match bout {
                Bout::Sleeper => self.happen(BuiltIn::OpenChest),
                Bout::Pair => self.stage.add_gold(15, true),
                _ => {}
            }
            if bout != Bout::Sleeper {
                self.happen(BuiltIn::Pickup);
            }
        }
        self.face_death();
    }

    fn happen(&mut self, event: BuiltIn) {
        self.stage.raise(event, self.hero, Context::EMPTY);
        self.stage.settle();
        self.take_stock();
    }

    /// Back to the corner, and up and down there.
    fn stroll(&mut self) {
        for _ in 0..STEPS_BETWEEN_BOUTS {
            let is_home = self.stage.position(self.hero) == CORNER;
            let goal = if is_home { CORNER.step(Direction::West) } else { CORNER };
            self.take_turn(self.step_toward(goal));
        }
    }

    fn bring_in(&mut self, kind: MonsterId, toughness: i32, near: Pos, bout: Bout) {
        let stage = &mut self.stage;
        let Some(pos) = stage.nearest(near, |floor, pos| floor.is_free(pos)) else { return };
        let monster = stage.spawn(kind, pos, bout == Bout::Boss);
        let toughness = if bout == Bout::Boss { BOSS_TOUGHNESS } else { toughness };
        let mut growth = Scores::default();
        growth[Attribute::Vitality] = stage.health(monster) * (toughness - 100) / 100;
        set(&mut stage.growths, monster, Growth(growth));
        stage.set_starting_health(monster, None);
        self.result.opposition += i64::from(stage.health(monster));
        self.result.menace += i64::from(stage.attribute(monster, Attribute::Attack));
        if bout == Bout::Sleeper {
            set(&mut stage.unaware, monster, Unaware);
            set(&mut stage.asleep, monster, Asleep);
        } else {
            stage.schedule(monster, stage.floor.now);
        }
    }

    fn enemies(&self) -> impl Iterator<Item = Entity> {
        let all = self.stage.floor.occupants.cells().iter().flatten().copied();
        all.filter(|&other| other != self.hero && !self.stage.creature(other).is_ally)
    }

    fn fight(&mut self) {
        for _ in 0..LONGEST_BOUT {
            let (stage, here) = (&self.stage, self.stage.position(self.hero));
            let ease =
                |&enemy: &Entity| (here.steps_to(stage.position(enemy)), stage.health(enemy));
            let Some(enemy) = self.enemies().min_by_key(ease) else { return };
            self.take_turn(self.answer(enemy));
        }
        for enemy in self.enemies().collect::<Vec<_>>() {
            self.result.unbeaten += i64::from(self.stage.health(enemy));
            self.stage.vanish(enemy);
        }
    }

    fn answer(&self, enemy: Entity) -> Command {
        let (stage, hero) = (&self.stage, self.hero);
        let (here, there) = (stage.position(hero), stage.position(enemy));
        let is_safe = |pos| {
            stage.floor.is_safe(pos)
                && stage.windups.get(enemy).is_none_or(|windup| !windup.tiles.contains(&pos))
        };
        let is_way_out =
            |&way: &Direction| stage.floor.is_free(here.step(way)) && is_safe(here.step(way));
        if !is_safe(here)
            && let Some(way) = Direction::ALL.into_iter().find(is_way_out)
        {
            return Command::Step(way);
        }
        let uses = stage.abilities(hero).filter_map(|ability| {
            stage.best_use(hero, ability, [there]).map(|(worth, at)| (worth, ability.key, at))
        });
        let blow = || if here.steps_to(there) == 1 { stage.worth_of_blow(hero, enemy) } else { 0 };
        match uses.max().filter(|&(worth, ..)| worth > blow()) {
            Some((_, key, at)) => Command::Use { key, at },
            None => self.step_toward(there),
        }
    }

    fn step_toward(&self, goal: Pos) -> Command {
        let (floor, here) = (&self.stage.floor, self.stage.position(self.hero));
        let ways = Direction::ALL
            .into_iter()
            .filter(|&way| here.step(way) == goal || floor.is_safe(here.step(way)));
        ways.min_by_key(|&way| here.step(way).steps_to(goal)).map_or(Command::Wait, Command::Step)
    }

    fn take_turn(&mut self, command: Command) {
        let stage = &mut self.stage;
        stage.spend_heros_turn(stage.check(self.hero, command).unwrap_or(Action::Wait));
        stage.run_until_hero_is_due();
        self.take_stock();
    }

    /// Counts what has happened, and keeps the hero going, as potions would.
    fn take_stock(&mut self) {
        let (stage, hero, result) = (&mut self.stage, self.hero, &mut self.result);
        result.deaths += i32::from(!stage.lives(hero));
        stage.carry_on();
        let vitality = stage.attribute(hero, Attribute::Vitality);
        if stage.health(hero) * 100 < vitality * 30 {
            let potion = stage.doer(hero, None);
            stage.heal(hero, vitality * 3 / 5, potion, Manner::Plain);
        }
        for report in stage.scratch.reports.drain(..) {
            match report {
                Report::Damaged { target, lost, .. } if target.is_hero() => {
                    result.damage_taken += i64::from(lost)
                }
                Report::Healed { target, amount, cause, .. }
                    if target.is_hero() && cause.source.is_some() =>
                {
                    result.healing += i64::from(amount)
                }
                Report::Survived { cause } if cause.by.is_hero() => result.deaths_escaped += 1,
                Report::Grew { target, attribute, change, .. } if target.is_hero() => {
                    result.growth[attribute] += change
                }
                Report::GoldChanged { change, .. } => result.gold += i64::from(change),
                _ => {}
            }
        }
    }

    /// Skills that cheat death show their worth only under a blow that would kill.
    fn face_death(&mut self) {
        let (stage, hero) = (&mut self.stage, self.hero);
        for _ in 0..2 {
            stage.set_health(hero, 1);
            if stage.raise(BuiltIn::Dying, hero, Context::EMPTY).is_cancelled {
                self.result.deaths_escaped += 1;
            }
        }
    }
}
