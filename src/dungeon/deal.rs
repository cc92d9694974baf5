//! Deals each floor's items, chests, shop stock and prefabs from the seed and the profiles alone.

use super::changes::Changes;
use super::furnish::Furnished;
use super::{Haul, ThingKind};
use crate::base::{ChestId, ConsumableId, ItemId, Purpose, Random, Seed, kind};
use crate::content::{Consumable, Content, Rarities, Rarity};

#[derive(Debug, Default)]
pub(super) struct FloorLoot {
    /// Items and chests, to be put anywhere.
    pub loose: Vec<ThingKind>,
    pub shop: Vec<ThingKind>,
    pub prefabs: Vec<Furnished>,
}

pub(super) struct Dealer<'c> {
    pub content: &'c Content,
    seed: Seed,
    pub changes: Changes,
    /// By prefab: the run has had it.
    pub built: Vec<bool>,
    /// By item: it has been dealt, or never is.
    gone: Vec<bool>,
    /// The deepest floor dealt so far.
    floor: i32,
    /// By rarity, the items that this floor can still be dealt.
    pools: [Vec<ItemId>; 4],
}

impl<'c> Dealer<'c> {
    pub fn new(content: &'c Content, seed: Seed, changes: Changes) -> Self {
        let mut gone: Vec<bool> =
            content.all::<kind::Item>().map(|(_, item)| item.rarity == Rarity::Never).collect();
        // Every character's, since the dungeon must not depend on which one is played.
        for item in
            content.all::<kind::Character>().flat_map(|(_, character)| character.items.iter())
        {
            gone[item.index()] = true;
        }
        let built = vec![false; content.all::<kind::Prefab>().len()];
        Self { content, seed, changes, built, gone, floor: 0, pools: Default::default() }
    }

    pub fn deal(&mut self, floor: i32) -> FloorLoot {
        if floor <= self.floor {
            *self = Self::new(self.content, self.seed, self.changes);
        }
        while self.floor + 1 < floor {
            self.deal_next();
        }
        self.deal_next()
    }

    fn deal_next(&mut self) -> FloorLoot {
        self.floor += 1;
        let (content, changes) = (self.content, self.changes);
        let profile = &content[content.floor(self.floor)];
        let random = &mut Random::stream(self.seed, Purpose::Loot, self.floor, 0);
        self.pools.iter_mut().for_each(Vec::clear);
        let consolation = ThingKind::Treasure(content.rules().consolation);
        let mut loot = FloorLoot::default();
        for group in &profile.items {
            for _ in 0..changes.items.roll(group.count, random) {
                loot.loose.push(self.loose_item(group.rarity, &profile.rarities, random));
            }
        }
        for group in &profile.chests {
            for _ in 0..changes.chests.roll(group.count, random) {
                let chest = group.draw(random);
                loot.loose.extend(chest.map(|chest| {
                    ThingKind::Chest(chest, self.haul(chest, &profile.rarities, random))
                }));
            }
        }
        if let Some(shop) = &profile.shop {
            for _ in 0..shop.stock.0 {
                let priced = |id: ItemId| ThingKind::Item {
                    id,
                    price: Some(changes.prices.of(shop.price(content[id].rarity))),
                };
                loot.shop.push(
                    self.item(None, &profile.rarities, random).map_or(consolation.clone(), priced),
                );
            }
        }
        for group in &profile.consumables {
            for _ in 0..changes.pickups.roll(group.count, random) {
                let consumable = self.consumable(&profile.rarities, random);
                loot.loose.push(consumable.map_or(consolation.clone(), ThingKind::Consumable));
            }
        }
        loot.prefabs = self.prefabs(profile, random);
        loot
    }

    /// An item, or gold when none is left.
    pub fn loose_item(
        &mut self,
        rarity: Option<Rarity>,
        rarities: &Rarities,
        random: &mut Random,
    ) -> ThingKind {
        let consolation = ThingKind::Treasure(self.content.rules().consolation);
        self.item(rarity, rarities, random)
            .map_or(consolation, |id| ThingKind::Item { id, price: None })
    }

    /// Any may come again. Those of the nearest depth are drawn from, and of the nearest rarity.
    pub fn consumable(&self, rarities: &Rarities, random: &mut Random) -> Option<ConsumableId> {
        let rolled = random.weighted(&Rarity::DROPPING, |&one| rarities.weight(one));
        let wanted = rolled.map_or(0, |&rarity| rarity as usize);
        let misfit = |one: &Consumable| {
            (one.floors.distance(self.floor.max(1)), wanted.abs_diff(one.rarity as usize))
        };
        let dropping =
            self.content.all::<kind::Consumable>().filter(|(_, one)| one.rarity != Rarity::Never);
        let best = dropping.clone().map(|(_, one)| misfit(one)).min()?;
        let pool: Vec<_> =
            dropping.filter(|(_, one)| misfit(one) == best).map(|(id, _)| id).collect();
        random.pick(&pool).copied()
    }

    pub fn haul(&mut self, chest: ChestId, rarities: &Rarities, random: &mut Random) -> Haul {
        let Some(loot) = random.weighted(&self.content[chest].loot, |loot| loot.weight.0 as u32)
        else {
            return Haul::default();
        };
        let mut haul = Haul {
            gold: loot.gold.roll(random),
            item: None,
            consumable: loot.consumable.then(|| self.consumable(rarities, random)).flatten(),
            pickups: loot.pickups.to_vec(),
        };
        if loot.item {
            haul.item = self.item(loot.rarity, rarities, random);
            haul.pickups.extend(haul.item.is_none().then_some(self.content.rules().consolation));
        }
        haul
    }

    /// An empty pool borrows from the nearest rarity, and then from the nearest depth.
    fn item(
        &mut self,
        rarity: Option<Rarity>,
        rarities: &Rarities,
        random: &mut Random,
    ) -> Option<ItemId> {
        let rolled = rarity
            .or_else(|| random.weighted(&Rarity::DROPPING, |&one| rarities.weight(one)).copied());
        let wanted = rolled.unwrap_or(Rarity::Common) as usize;
        if self.pools.iter().all(Vec::is_empty) {
            self.refill();
        }
        let stocked = self.pools.iter_mut().enumerate().filter(|(_, pool)| !pool.is_empty());
        let (_, pool) = stocked.min_by_key(|(rarity, _)| rarity.abs_diff(wanted))?;
        let item = random.draw(pool)?;
        self.gone[item.index()] = true;
        Some(item)
    }

    /// Fills the pools with those of the items left whose floors are nearest to this one.
    fn refill(&mut self) {
        let mut nearest = i32::MAX;
        for (id, item) in self.content.all::<kind::Item>().filter(|(id, _)| !self.gone[id.index()])
        {
            let distance = item.floors.distance(self.floor.max(1));
            if distance < nearest {
                nearest = distance;
                self.pools.iter_mut().for_each(Vec::clear);
            }
            if distance == nearest {
                self.pools[item.rarity as usize].push(id);
            }
        }
    }
}
