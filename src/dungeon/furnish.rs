//! Chooses a floor's prefabs and deals what they hold, before there is a layout.

use super::ThingKind;
use super::deal::Dealer;
use crate::base::{MonsterId, Pos, PrefabId, Random, kind};
use crate::content::{Footing, Holding, Mark, Monsters, Prefabs, Profile};
use crate::skills::{Attribute, Tag};
use crate::xml::Span;

/// How many times likelier a prefab is while the run has not had it.
const NOVELTY: u32 = 20;
/// More prefabs than this would not fit the largest floor.
const MOST: usize = 1000;

/// A prefab, and what will stand on the tiles of its drawing.
#[derive(Debug)]
pub(super) struct Furnished {
    pub prefab: PrefabId,
    pub things: Vec<(Pos, ThingKind)>,
    /// To be put outside it.
    pub keys: Vec<ThingKind>,
}

impl Dealer<'_> {
    /// The arena first, then the shop, then the largest, which is the order in which they get room.
    pub(super) fn prefabs(&mut self, profile: &Profile, random: &mut Random) -> Vec<Furnished> {
        let mut chosen = Vec::from_iter(profile.boss.as_ref().and_then(|boss| boss.arena));
        let shop = profile.shop.as_ref().and_then(|shop| shop.tag.as_ref());
        chosen.extend(shop.and_then(|tag| self.choose(&self.tagged(tag, profile), random)));
        let fixtures = chosen.len();
        for Prefabs { count, tag, spawns, .. } in &profile.prefabs {
            let count = (count.roll(random) as usize).min(MOST.saturating_sub(chosen.len()));
            let tag = tag.as_ref().filter(|_| count > 0);
            let mut pool = tag.map(|tag| self.tagged(tag, profile)).unwrap_or_default();
            pool.extend(spawns.iter().map(|spawn| (spawn.id, spawn.weight.0 as u32)));
            chosen.extend((0..count).filter_map(|_| self.choose(&pool, random)));
        }
        let area = |&prefab: &PrefabId| self.content[prefab].map.symbols.cells().len();
        chosen[fixtures..].sort_by_key(|prefab| std::cmp::Reverse(area(prefab)));
        chosen.into_iter().map(|prefab| self.furnish(prefab, profile, random)).collect()
    }

    fn tagged(&self, tag: &Tag, profile: &Profile) -> Vec<(PrefabId, u32)> {
        let all = self.content.all::<kind::Prefab>();
        all.filter(|(_, prefab)| {
            prefab.floors.contains(profile.floor.0) && prefab.tags.contains(tag)
        })
        .map(|(id, prefab)| (id, prefab.weight.0 as u32))
        .collect()
    }

    fn choose(&mut self, pool: &[(PrefabId, u32)], random: &mut Random) -> Option<PrefabId> {
        let novelty = |prefab: PrefabId| if self.built[prefab.index()] { 1 } else { NOVELTY };
        let &(prefab, _) = random.weighted(pool, |&(prefab, weight)| weight * novelty(prefab))?;
        self.built[prefab.index()] = true;
        Some(prefab)
    }

    fn furnish(&mut self, id: PrefabId, profile: &Profile, random: &mut Random) -> Furnished {
        let (content, mut things, mut keys) = (self.content, Vec::new(), Vec::new());
        let prefab = &content[id];
        for mark in &prefab.marks {
            let tiles = prefab.map.marked(mark.at.0);
            if mark.holds_something() {
                let dealt = |&pos| Some((pos, self.thing(mark, profile, random)?));
                things.extend(tiles.iter().filter_map(dealt));
            } else if mark.terrain.is_some_and(|lock| content.footing(lock) == Footing::Locked) {
                keys.extend(tiles.iter().filter_map(|_| prefab.key).map(ThingKind::Treasure));
            }
        }
        Furnished { prefab: id, things, keys }
    }

    /// `None` if the floor has none of that kind, or a mutator thins it out.
    fn thing(&mut self, mark: &Mark, profile: &Profile, random: &mut Random) -> Option<ThingKind> {
        let (content, changes) = (self.content, self.changes);
        let named = (mark.monster.map(|_| Holding::Monster)).or(mark.chest.map(|_| Holding::Chest));
        let holding = mark.holds.or(named).unwrap_or(Holding::Pickup);
        let change = match holding {
            Holding::Monster | Holding::Guard => changes.monsters,
            Holding::Item => changes.items,
            Holding::Consumable | Holding::Pickup => changes.pickups,
            Holding::Treasure => changes.treasures,
            Holding::Chest => changes.chests,
            Holding::Ware | Holding::Boss => return None,
        };
        if change.roll(Span::exactly(1), random) == 0 {
            return None;
        }
        macro_rules! native {
            ($groups:ident) => {{
                let group = random.weighted(&profile.$groups, |group| group.count.high as u32);
                group.and_then(|group| group.draw(random))
            }};
        }
        let monster =
            |id| ThingKind::Monster { id, is_boss: false, awake: mark.awake, health: None };
        let toughness = |&id: &MonsterId| {
            let scores = content[id].attributes.scores();
            i64::from(scores[Attribute::Attack]) * i64::from(scores[Attribute::Vitality])
        };
        match holding {
            Holding::Monster => {
                mark.monster.or_else(|| native_monster(profile, random)).map(monster)
            }
            Holding::Guard => (0..3)
                .filter_map(|_| native_monster(profile, random))
                .max_by_key(toughness)
                .map(monster),
            Holding::Item => Some(self.loose_item(mark.rarity, &profile.rarities, random)),
            Holding::Consumable => {
                self.consumable(&profile.rarities, random).map(ThingKind::Consumable)
            }
            Holding::Pickup if mark.holds.is_some() => native!(pickups).map(ThingKind::Pickup),
            Holding::Pickup => random.pick(&mark.pickup).copied().map(ThingKind::Pickup),
            Holding::Treasure => native!(treasures).map(ThingKind::Treasure),
            Holding::Chest => {
                let chest = mark.chest.or_else(|| native!(chests))?;
                Some(ThingKind::Chest(chest, self.haul(chest, &profile.rarities, random)))
            }
            Holding::Ware | Holding::Boss => None,
        }
    }
}

/// One of the floor's rank and file. Larger groups count for much more, so that a rare monster stays rare.
fn native_monster(profile: &Profile, random: &mut Random) -> Option<MonsterId> {
    let weight =
        |group: &Monsters| if group.aside { 0 } else { group.count.high.min(99).pow(2) as u32 };
    random.weighted(&profile.monsters, weight)?.draw_member(false, random)
}
