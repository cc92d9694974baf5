//! Draws what a profile lists, and finds each thing a tile.

use super::changes::Changes;
use super::deal::FloorLoot;
use super::sites::Sites;
use super::{FloorPlan, Thing, ThingKind, Tile};
use crate::base::{Distances, Grid, MonsterId, Pos, Random};
use crate::content::{Content, Profile};

/// All that a floor will hold, before there is a layout to put it in.
pub(super) struct Guests {
    boss: Option<MonsterId>,
    shop: Vec<ThingKind>,
    props: Vec<ThingKind>,
    monsters: Vec<MonsterId>,
}

impl Guests {
    pub fn draw(profile: &Profile, loot: FloorLoot, changes: Changes, random: &mut Random) -> Self {
        let (mut props, mut monsters) = (loot.loose, Vec::new());
        for group in &profile.pickups {
            let count = changes.pickups.roll(group.count, random);
            props.extend((0..count).filter_map(|_| group.draw(random)).map(ThingKind::Pickup));
        }
        for group in &profile.treasures {
            let count = changes.treasures.roll(group.count, random);
            props.extend((0..count).filter_map(|_| group.draw(random)).map(ThingKind::Treasure));
        }
        for group in &profile.monsters {
            let count = changes.monsters.roll(group.count, random);
            monsters.extend((0..count).filter_map(|_| group.draw(random)));
        }
        Self { boss: profile.boss.as_ref().map(|boss| boss.id), shop: loot.shop, props, monsters }
    }

    /// Tiles needed, the start and the stairs included.
    pub fn count(&self) -> usize {
        2 + usize::from(self.boss.is_some())
            + self.shop.len()
            + self.props.len()
            + self.monsters.len()
    }

    /// Only a mutator can ask for more than fits; then the last monsters are left out.
    pub fn place(
        self,
        content: &Content,
        floor: i32,
        tiles: Grid<Tile>,
        random: &mut Random,
    ) -> FloorPlan {
        let mut sites = Sites::new(&tiles);
        let in_the_open = |sites: &Sites, pos| sites.elbow_room(pos) == 8;
        let start = sites.take(&[&in_the_open], random).unwrap_or_default();
        let distances = Distances::flood(&tiles, start, |pos| tiles[pos].is_open());
        let steps = |pos| i32::from(distances.to(pos).unwrap_or(0));
        let exit = far_end(distances.found(), &mut sites, random);
        let stairs = exit.filter(|_| floor < content.last_floor());

        let mut things = Vec::with_capacity(self.count());
        let mut put = |pos: Option<Pos>, kind| things.extend(pos.map(|pos| Thing { pos, kind }));
        let monster = |id, is_boss| ThingKind::Monster { id, is_boss, awake: false, health: None };
        if let Some(boss) = self.boss {
            let mut beside_exit = exit.into_iter().flat_map(Pos::neighbours);
            let post =
                beside_exit.find_map(|pos| sites.claim(pos)).or_else(|| sites.take(&[], random));
            put(post, monster(boss, true));
        }
        for (pos, ware) in counter(self.shop.len(), &mut sites, random).into_iter().zip(self.shop) {
            put(Some(pos), ware);
        }
        let tucked_away = |sites: &Sites, pos| {
            sites.is_aside(pos) && sites.elbow_room(pos) <= 5 && steps(pos) > 2
        };
        let aside = |sites: &Sites, pos| sites.is_aside(pos);
        for prop in self.props {
            let pos = match prop {
                ThingKind::Chest(..) | ThingKind::Pickup(_) => {
                    sites.take(&[&tucked_away, &aside], random)
                }
                _ => sites.take(&[&aside], random),
            };
            put(pos, prop);
        }
        let is_clear_of_arrival =
            |_: &Sites, pos: Pos| pos.steps_to(start) > content.rules().arrival.0;
        let lurking =
            |sites: &Sites, pos| is_clear_of_arrival(sites, pos) && sites.elbow_room(pos) >= 3;
        for id in self.monsters {
            put(sites.take(&[&lurking, &is_clear_of_arrival], random), monster(id, false));
        }
        FloorPlan { floor, start, stairs, things, tiles }
    }
}

/// One of the roomiest tiles among the farthest tenth of `by_distance`.
fn far_end(by_distance: &[Pos], sites: &mut Sites, random: &mut Random) -> Option<Pos> {
    let far = &by_distance[by_distance.len() * 9 / 10..];
    let tries = (0..12).filter_map(|_| random.pick(far).copied());
    sites.claim(tries.max_by_key(|&pos| sites.elbow_room(pos))?)
}

/// Tiles for a shop's wares: in a row if there is room for one.
fn counter(wares: usize, sites: &mut Sites, random: &mut Random) -> Vec<Pos> {
    let row = |first: Pos| (0..wares as i32).map(move |offset| Pos::new(first.x + offset, first.y));
    let with_room = |least| {
        move |sites: &Sites, first| {
            row(first).all(|pos| sites.is_free(pos) && sites.elbow_room(pos) >= least)
        }
    };
    let Some(first) = (wares > 0)
        .then(|| sites.take(&[&with_room(8), &with_room(5), &with_room(0)], random))
        .flatten()
    else {
        return Vec::new();
    };
    let rest =
        row(first).skip(1).filter_map(|pos| sites.claim(pos).or_else(|| sites.take(&[], random)));
    std::iter::once(first).chain(rest).collect()
}
