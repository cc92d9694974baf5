//! The floor that a scenario draws by hand.

use super::changes::Changes;
use super::deal::Dealer;
use super::{FloorPlan, Thing, ThingKind, Tile};
use crate::base::{Purpose, Random};
use crate::content::{Content, Letter, MapTile, Scenario};

pub fn stage(content: &Content, scenario: &Scenario) -> FloorPlan {
    let mut dealer = Dealer::new(content, scenario.seed, Changes::of(content, &[]));
    let mut random = Random::stream(scenario.seed, Purpose::Loot, 1, 0);
    let rarities = &content[content.floor(1)].rarities;
    let mut tiles = scenario
        .map
        .tiles
        .map(|&tile| if tile == MapTile::Wall { Tile::Wall } else { Tile::Floor });
    let mut things = Vec::new();
    for placement in &scenario.places {
        for &pos in scenario.map.marked(placement.at) {
            if placement.terrain.is_some() {
                tiles[pos] = Tile::of(placement.terrain, content);
            }
            let health = placement.health.map(|health| health.0);
            let kinds = [
                placement.monster.map(|id| ThingKind::Monster {
                    id,
                    is_boss: false,
                    awake: !placement.unaware,
                    health,
                }),
                placement.item.map(|id| ThingKind::Item { id, price: None }),
                placement.consumable.map(ThingKind::Consumable),
                placement.pickup.map(ThingKind::Pickup),
                placement
                    .chest
                    .map(|id| ThingKind::Chest(id, dealer.haul(id, rarities, &mut random))),
            ];
            things.extend(kinds.into_iter().flatten().map(|kind| Thing { pos, kind }));
        }
    }
    // Whatever was placed on solid terrain needs ground to stand on.
    for pos in things.iter().map(|thing| thing.pos).chain(
        [Letter::HERO, Letter::STAIRS]
            .iter()
            .flat_map(|&letter| scenario.map.marked(letter))
            .copied(),
    ) {
        if !tiles[pos].is_open()
            || tiles[pos].terrain().is_some_and(|terrain| content[terrain].locked)
        {
            tiles[pos] = Tile::Floor;
        }
    }
    let marked = |letter| scenario.map.marked(letter).first().copied();
    FloorPlan {
        floor: 1,
        tiles,
        start: marked(Letter::HERO).unwrap_or_default(),
        stairs: marked(Letter::STAIRS).filter(|_| content.last_floor() > 1),
        things,
        prefabs: Vec::new(),
    }
}
