//! From a snapshot, which may come from anywhere, to a game that keeps every invariant.

use std::sync::Arc;

use super::names::Names;
use super::*;
use crate::base::Grid;
use crate::content::{Content, Profile};
use crate::dungeon::Tile;
use crate::engine::components::{
    Asleep, Creature, Crippled, Dead, Dice, Growth, Kit, Trials, Unaware, Windup,
};
use crate::engine::floor::Floor;
use crate::engine::limits::Apart;
use crate::engine::memory::{Memory, outside};
use crate::engine::run::Run;
use crate::engine::tables::{Stage, set};
use crate::engine::{Ability, CreatureKind, Game, Outcome, Pouch};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadSnapshot(&'static str);

pub struct Restored {
    pub game: Game,
    /// Ids that the content lacks. Whatever bore them was left out, which only a sandbox should accept.
    pub missing: Vec<String>,
}

fn ensure(holds: bool, otherwise: &'static str) -> Result<(), BadSnapshot> {
    if holds { Ok(()) } else { Err(BadSnapshot(otherwise)) }
}

impl Snapshot {
    pub fn restore(&self, content: Arc<Content>) -> Result<Restored, BadSnapshot> {
        let mut names = Names { content: &content, missing: Vec::new() };
        let mut game = Game::empty(Arc::clone(&content), self.restore_run(&mut names));
        let mut stage = game.stage();
        stage.scratch.is_tracing = self.allows_cheats;
        self.restore_floor(&mut stage, &mut names)?;
        for (pos, prop) in &self.props {
            ensure(
                stage.floor.tiles.get(*pos).is_some_and(|tile| tile.is_open()),
                "something lies inside a wall",
            )?;
            if let Some(prop) = names.prop(prop) {
                stage.put_prop(*pos, prop);
            }
        }
        let is_hero = |creature: &SavedCreature| {
            creature.id == CreatureId::HERO && creature.monster.is_none()
        };
        ensure(self.creatures.first().is_some_and(is_hero), "there is no hero")?;
        ensure(
            self.creatures
                .is_sorted_by(|older, newer| older.id < newer.id && newer.monster.is_some()),
            "creatures are out of order",
        )?;
        for creature in &self.creatures {
            creature.restore(&mut stage, &mut names)?;
        }
        if stage.floor.boss == BossState::Lives
            && !stage.roster().iter().any(|&who| stage.creature(who).is_boss)
        {
            stage.floor.boss = BossState::None;
        }
        drop(stage);
        game.finish_command();
        Ok(Restored { game, missing: names.missing })
    }

    fn restore_run(&self, names: &mut Names) -> Run {
        let rules = names.content.rules();
        let character =
            self.character.as_ref().map(|character| names.id(character).unwrap_or(rules.character));
        let mutators = self.mutators.iter().filter_map(|mutator| names.id(mutator)).collect();
        Run {
            legacies: (self.legacies.as_ref())
                .map(|legacies| legacies.iter().filter_map(|legacy| names.id(legacy)).collect()),
            feats: (self.feats.iter())
                .filter_map(|(key, attempt)| Some((names.content.find_reward(key)?, *attempt)))
                .collect(),
            marks: self.marks.clone(),
            lives_lost: self.lives_lost,
            allows_cheats: self.allows_cheats,
            gold: self.gold.max(0),
            belt: (0..rules.belt.0 as usize)
                .map(|place| {
                    self.belt.get(place)?.as_ref().and_then(|(id, count)| {
                        Some(Pouch { consumable: names.id(id)?, count: *count })
                    })
                })
                .collect(),
            wear: self
                .wear
                .iter()
                .filter_map(|(apart, wear)| Some((names.apart(apart)?, wear.clone())))
                .collect(),
            progress: self.progress,
            tallies: self
                .tallies
                .iter()
                .filter_map(|(source, tally)| Some((names.source(source)?, *tally)))
                .collect(),
            kills: self
                .kills
                .iter()
                .filter_map(|(monster, kills)| Some((names.id(monster)?, *kills)))
                .collect(),
            fired_this_turn: self.fired_this_turn,
            outcome: self.outcome.as_ref().map(|outcome| match outcome {
                SavedOutcome::Won => Outcome::Won,
                SavedOutcome::Died(killer) => {
                    names.source(killer).map_or(Outcome::Abandoned, Outcome::Died)
                }
                SavedOutcome::Abandoned => Outcome::Abandoned,
            }),
            ..Run::new(
                self.seed,
                character,
                names.id(&self.mode).unwrap_or(rules.mode),
                mutators,
                rules,
            )
        }
    }

    fn restore_floor(&self, stage: &mut Stage, names: &mut Names) -> Result<(), BadSnapshot> {
        let (tiles, memory) = (
            self.map.restore(names)?.map(|tile| tile.unwrap_or_default()),
            self.memory.restore(names)?,
        );
        ensure(
            (memory.width(), memory.height()) == (tiles.width(), tiles.height()),
            "the map and its memory differ in size",
        )?;
        ensure(
            self.stairs.is_none_or(|stairs| tiles.get(stairs).is_some_and(|tile| tile.is_open())),
            "the stairs are inside a wall",
        )?;
        // A sandbox's content may have lost floors since.
        let depth = self.floor.clamp(1, stage.content.last_floor());
        ensure(depth == self.floor || self.allows_cheats, "there is no such floor")?;
        let stairs = self.stairs.filter(|_| depth < stage.content.last_floor());
        let mut floor = Floor {
            boss: self.boss,
            credits: self
                .credits
                .iter()
                .filter_map(|(pos, credit)| Some((*pos, names.source(credit)?)))
                .collect(),
            keys: self.keys,
            next_creature: self.next_creature,
            ..Floor::new(depth, tiles, stairs, stage.content)
        };
        for (pos, turns) in &self.timers {
            if let Some(timer) = floor.timers.get_mut(pos) {
                *timer = *turns;
            }
        }
        stage.lay_floor(floor);
        stage.sight.memory = self.restore_memory(memory, &stage.floor, names);
        Ok(())
    }

    fn restore_memory(
        &self,
        tiles: Grid<Option<Tile>>,
        floor: &Floor,
        names: &mut Names,
    ) -> Memory {
        let (timers, props) = match &self.last_seen {
            Some(LastSeen { timers, props }) => (timers, props),
            None => (&self.timers, &self.props),
        };
        let seen = |pos: Pos| *tiles.get(pos)?;
        let is_passing = |&(pos, _): &(Pos, u16)| {
            seen(pos).is_some_and(|tile| {
                tile.terrain().is_some_and(|terrain| names.content[terrain].lasts.is_some())
                    && (self.last_seen.is_some() || tile == floor.tiles[pos])
            })
        };
        let timers = timers.iter().copied().filter(is_passing).collect();
        let mut piles = BTreeMap::<_, Vec<_>>::new();
        for (pos, prop) in props.iter().filter(|&&(pos, _)| seen(pos).is_some()) {
            if let Some(prop) = names.prop(prop) {
                piles.entry(*pos).or_default().push(outside(&prop));
            }
        }
        Memory { tiles, timers, props: piles }
    }
}

impl SavedMap {
    fn restore(&self, names: &mut Names) -> Result<Grid<Option<Tile>>, BadSnapshot> {
        let longest = Profile::SIDES.1 as usize;
        ensure(
            self.rows.len() <= longest && self.rows.iter().all(|row| row.len() <= longest),
            "the map is too large",
        )?;
        let tile = |symbol| {
            (symbol != b' ').then_some(if symbol == b'.' { Tile::Floor } else { Tile::Wall })
        };
        let mut tiles = Grid::from_rows(
            self.rows.iter().map(|row| row.bytes().map(tile).collect()).collect(),
            None,
        );
        for (name, places) in &self.terrain {
            let terrain = Tile::of(names.id(name), names.content);
            ensure(places.iter().all(|&pos| tiles.contains(pos)), "some terrain lies off the map")?;
            for &pos in places {
                tiles[pos] = Some(terrain);
            }
        }
        Ok(tiles)
    }
}

impl SavedCreature {
    fn restore(&self, stage: &mut Stage, names: &mut Names) -> Result<(), BadSnapshot> {
        let (who, kind) = match self.monster.as_ref().map(|monster| names.id(monster)) {
            None => (stage.hero, CreatureKind::Hero),
            Some(Some(monster)) => (stage.create(), CreatureKind::Monster(monster)),
            Some(None) => return Ok(()),
        };
        let is_fallen_hero =
            kind == CreatureKind::Hero && self.health == 0 && stage.run.outcome.is_some();
        ensure(self.health > 0 || is_fallen_hero, "a creature has no health")?;
        ensure(stage.floor.is_free(self.pos), "a creature has nowhere to stand")?;
        let kit = stage.kit_of(self.kit.iter().filter_map(|piece| names.piece(piece)));
        stage.assemble(
            who,
            Creature { id: self.id, kind, is_boss: self.is_boss, is_ally: self.is_ally },
            kit,
        );
        let saved = stage.kit(who).clone();
        stage.put_creature(who, self.pos);
        // Being put down renews its footing, and so who put it there. The dead feel no new ground.
        let footing = |kit: &Kit| kit.0.last().map(|piece| piece.source);
        if is_fallen_hero || footing(&saved) == footing(stage.kit(who)) {
            *stage.kit_mut(who) = saved;
        }
        // Release 0.1 kept a tile's wear with whoever stood on it.
        let underfoot =
            stage.kit_mut(who).footing_mut().map(|piece| std::mem::take(&mut piece.wear));
        if let Some(wear) = underfoot.filter(|wear| *wear != Wear::NONE) {
            stage.run.wear.insert(Apart::Tile(self.pos), wear);
        }
        set(&mut stage.dice, who, Dice(self.dice.clone()));
        set(&mut stage.growths, who, Growth(self.growth));
        set(
            &mut stage.trials,
            who,
            Trials(self.trials.iter().filter_map(|trial| names.trial(trial)).collect()),
        );
        stage.set_starting_health(who, Some(self.health));
        if is_fallen_hero {
            set(&mut stage.dead, who, Dead);
            stage.floor.occupants[self.pos] = None;
        }
        set(&mut stage.conducts, who, self.conduct);
        if let Some(SavedWindup { key, at, tiles, lands_on, source, skill }) = &self.windup {
            ensure(
                tiles.iter().chain([at]).all(|&pos| stage.floor.tiles.contains(pos)),
                "an attack is aimed off the map",
            )?;
            let ability =
                names.source(source).map(|source| Ability { key: *key, source, skill: *skill });
            let exists = |ability: &Ability| {
                stage
                    .content
                    .traits(ability.source)
                    .skills
                    .skills
                    .get(ability.skill)
                    .is_some_and(|skill| skill.is_ability())
            };
            if let Some(ability) = ability.filter(exists) {
                set(
                    &mut stage.windups,
                    who,
                    Windup { ability, at: *at, tiles: tiles.clone(), lands_on: *lands_on },
                );
            }
        }
        if self.unaware && who != stage.hero {
            set(&mut stage.unaware, who, Unaware);
        }
        if self.crippled {
            set(&mut stage.crippled, who, Crippled);
        }
        match kind.monster() {
            None => {}
            Some(_) if self.asleep => set(&mut stage.asleep, who, Asleep),
            Some(_) => stage.schedule(who, self.due_in.unwrap_or(0).into()),
        }
        Ok(())
    }
}
