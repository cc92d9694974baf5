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
    let mut things = Vec::new();
    for placement in &scenario.places {
        for &pos in scenario.map.marked(placement.at) {
            let health = placement.health.map(|health| health.0);
            let kinds = [
                placement.monster.map(|id| ThingKind::Monster {
                    id,
                    is_boss: false,
                    awake: true,
                    health,
                }),
                placement.item.map(|id| ThingKind::Item { id, price: None }),
                placement.pickup.map(ThingKind::Pickup),
                placement
                    .chest
                    .map(|id| ThingKind::Chest(id, dealer.haul(id, rarities, &mut random))),
            ];
            things.extend(kinds.into_iter().flatten().map(|kind| Thing { pos, kind }));
        }
    }
    let marked = |letter| scenario.map.marked(letter).first().copied();
    FloorPlan {
        floor: 1,
        tiles: scenario
            .map
            .tiles
            .map(|&tile| if tile == MapTile::Wall { Tile::Wall } else { Tile::Floor }),
        start: marked(Letter::HERO).unwrap_or_default(),
        stairs: marked(Letter::STAIRS).filter(|_| content.last_floor() > 1),
        things,
    }
}
