//! From a game to its snapshot.

use specs::Entity;

use super::*;
use crate::base::{Grid, Id, Kind, text};
use crate::content::Source;
use crate::dungeon::Tile;
use crate::engine::components::Windup;
use crate::engine::limits::Apart;
use crate::engine::tables::{Reading, Tables};
use crate::engine::{Game, Outcome, Piece, Prop, Trial};

impl Game {
    pub fn snapshot(&self) -> Snapshot {
        let tables = self.tables();
        let (run, floor) = (&*tables.run, &*tables.floor);
        Snapshot {
            seed: run.seed,
            character: run.character.map(|character| tables.name(character)),
            mode: tables.name(run.mode),
            mutators: run.mutators.iter().map(|&mutator| tables.name(mutator)).collect(),
            legacies: (run.legacies.as_ref())
                .map(|legacies| legacies.iter().map(|&legacy| tables.name(legacy)).collect()),
            feats: (run.feats.iter())
                .map(|(&reward, &attempt)| (tables.content.reward_key(reward), attempt))
                .collect(),
            marks: run.marks.clone(),
            lives_lost: run.lives_lost,
            allows_cheats: run.allows_cheats,
            gold: run.gold,
            belt: run
                .belt
                .iter()
                .map(|pouch| pouch.map(|pouch| (tables.name(pouch.consumable), pouch.count)))
                .collect(),
            progress: run.progress,
            tallies: run
                .tallies
                .iter()
                .map(|(&source, &tally)| (tables.save_source(source), tally))
                .collect(),
            kills: run
                .kills
                .iter()
                .map(|(&monster, &kills)| (tables.name(monster), kills))
                .collect(),
            fired_this_turn: run.fired_this_turn,
            outcome: run.outcome.map(|outcome| match outcome {
                Outcome::Won => SavedOutcome::Won,
                Outcome::Died(killer) => SavedOutcome::Died(tables.save_source(killer)),
                Outcome::Abandoned => SavedOutcome::Abandoned,
            }),
            floor: floor.depth,
            map: tables.save_map(&floor.tiles.map(|&tile| Some(tile))),
            memory: tables.save_map(&tables.sight.memory.tiles),
            last_seen: Some(tables.save_last_seen()),
            credits: floor
                .credits
                .iter()
                .map(|(&pos, &credit)| (pos, tables.save_source(credit)))
                .collect(),
            wear: run
                .wear
                .iter()
                .map(|(&apart, wear)| (tables.save_apart(apart), wear.clone()))
                .collect(),
            timers: floor.timers.iter().map(|(&pos, &turns)| (pos, turns)).collect(),
            keys: floor.keys,
            stairs: floor.stairs,
            boss: floor.boss,
            next_creature: floor.next_creature,
            creatures: tables.roster().into_iter().map(|who| tables.save_creature(who)).collect(),
            props: tables.all_props().map(|(pos, _, prop)| (pos, tables.save_prop(prop))).collect(),
        }
    }
}

impl Tables<'_, Reading> {
    /// Folded, so that content which means the same gives the same snapshot.
    fn name<K: Kind>(&self, id: Id<K>) -> String {
        text::fold(self.content.id(id)).into_owned()
    }

    fn save_source(&self, source: Source) -> SavedSource {
        match source {
            Source::Character(id) => SavedSource::Character(self.name(id)),
            Source::Monster(id) => SavedSource::Monster(self.name(id)),
            Source::HeroMutator(id) => SavedSource::HeroMutator(self.name(id)),
            Source::MonsterMutator(id) => SavedSource::MonsterMutator(self.name(id)),
            Source::Item(id) => SavedSource::Item(self.name(id)),
            Source::Status(id) => SavedSource::Status(self.name(id)),
            Source::Terrain(id) => SavedSource::Terrain(self.name(id)),
            Source::Consumable(id) => SavedSource::Consumable(self.name(id)),
            Source::Pickup(id) => SavedSource::Pickup(self.name(id)),
        }
    }

    fn save_piece(&self, piece: &Piece) -> SavedPiece {
        SavedPiece {
            source: self.save_source(piece.source),
            wear: piece.wear.clone(),
            turns: piece.turns,
            credit: piece.credit.map(|credit| self.save_source(credit)),
            is_innate: piece.is_innate,
        }
    }

    fn save_apart(&self, apart: Apart) -> SavedApart {
        match apart {
            Apart::Tile(pos) => SavedApart::Tile(pos),
            Apart::Consumable(id) => SavedApart::Consumable(self.name(id)),
            Apart::Ended(bearer, id) => SavedApart::Ended(bearer, self.name(id)),
        }
    }

    fn save_last_seen(&self) -> LastSeen {
        let memory = &self.sight.memory;
        LastSeen {
            timers: memory.timers.iter().map(|(&pos, &turns)| (pos, turns)).collect(),
            props: memory.all_props().map(|(pos, prop)| (pos, self.save_prop(prop))).collect(),
        }
    }

    fn save_map(&self, tiles: &Grid<Option<Tile>>) -> SavedMap {
        let symbol = |tile: &Option<Tile>| {
            tile.map_or(' ', |tile| if tile == Tile::Wall { '#' } else { '.' })
        };
        let mut by_id = BTreeMap::<_, Vec<_>>::new();
        for (pos, terrain) in
            tiles.positions().filter_map(|pos| Some((pos, tiles[pos]?.terrain()?)))
        {
            by_id.entry(terrain).or_default().push(pos);
        }
        let terrain =
            by_id.into_iter().map(|(terrain, tiles)| (self.name(terrain), tiles)).collect();
        SavedMap {
            rows: tiles.rows().map(|row| row.iter().map(symbol).collect()).collect(),
            terrain,
        }
    }

    fn save_creature(&self, who: Entity) -> SavedCreature {
        let creature = self.creature(who);
        let save_trial = |&Trial { attribute, bonus, origin }: &Trial| SavedTrial {
            attribute,
            bonus,
            owner: origin.owner,
            source: self.save_source(origin.source),
            skill: origin.skill,
            effect: origin.effect,
        };
        let due = self.dues.get(who).filter(|_| who != self.hero);
        SavedCreature {
            id: creature.id,
            monster: creature.kind.monster().map(|monster| self.name(monster)),
            pos: self.position(who),
            health: self.health(who),
            dice: self.dice_of(who).0.clone(),
            kit: self.kit(who).0.iter().map(|piece| self.save_piece(piece)).collect(),
            due_in: due.map(|due| due.0.saturating_sub(self.floor.now) as u32),
            growth: self.growths.get(who).map(|growth| growth.0).unwrap_or_default(),
            trials: self.waiting_trials(who).iter().map(save_trial).collect(),
            is_boss: creature.is_boss,
            is_ally: creature.is_ally,
            conduct: *self.conduct(who),
            windup: self.windups.get(who).map(|Windup { ability, at, tiles, lands_on }| {
                SavedWindup {
                    key: ability.key,
                    source: self.save_source(ability.source),
                    skill: ability.skill,
                    at: *at,
                    tiles: tiles.clone(),
                    lands_on: *lands_on,
                }
            }),
            unaware: self.unaware.contains(who),
            asleep: self.asleep.contains(who),
            crippled: self.crippled.contains(who),
        }
    }

    fn save_prop(&self, prop: &Prop) -> SavedProp {
        match *prop {
            Prop::Item { item, ref wear, price, visited } => {
                SavedProp::Item { id: self.name(item), wear: wear.clone(), price, visited }
            }
            Prop::Pouch { pouch, visited } => {
                SavedProp::Pouch { id: self.name(pouch.consumable), count: pouch.count, visited }
            }
            Prop::Offer { pickup, visited } => SavedProp::Offer { id: self.name(pickup), visited },
            Prop::Pickup(pickup) => SavedProp::Pickup(self.name(pickup)),
            Prop::Treasure(pickup) => SavedProp::Treasure(self.name(pickup)),
            Prop::Chest(chest, ref haul) => SavedProp::Chest {
                id: self.name(chest),
                gold: haul.gold,
                item: haul.item.map(|item| self.name(item)),
                consumable: haul.consumable.map(|consumable| self.name(consumable)),
                pickups: haul.pickups.iter().map(|&pickup| self.name(pickup)).collect(),
            },
        }
    }
}
