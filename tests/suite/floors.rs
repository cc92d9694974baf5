//! Floors as generated: whole, reachable, and holding what their profiles list.

use std::collections::BTreeSet;
use std::sync::Arc;

use overladen::base::{Distances, ItemId, Pos, Seed, kind};
use overladen::content::{Bundle, Content, Layer, Profile, Rarity, Style};
use overladen::dungeon::{Dungeon, FloorPlan, ThingKind};
use overladen::engine::{Command, Game, Goal, Navigator, Prop, Refusal};
use rayon::prelude::*;

use crate::play::start;
use crate::support::{layer, load, stock, stock_with};

fn plans(content: &Content, seed: u64) -> Vec<FloorPlan> {
    let mut dungeon = Dungeon::new(content, Seed(seed), &[]);
    (1..=content.last_floor()).map(|floor| dungeon.floor(floor)).collect()
}

fn first_floor(content: &Content, seed: u64) -> FloorPlan {
    Dungeon::new(content, Seed(seed), &[]).floor(1)
}

/// Those in chests and shops too.
pub fn items(plan: &FloorPlan) -> impl Iterator<Item = ItemId> {
    plan.things.iter().filter_map(|thing| match &thing.kind {
        ThingKind::Item { id, .. } => Some(*id),
        ThingKind::Chest(_, haul) => haul.item,
        _ => None,
    })
}

/// It is walled in, and the start, the stairs and each thing have a tile that can be walked to.
fn assert_sound(plan: &FloorPlan, seed: u64) {
    let (tiles, floor) = (&plan.tiles, plan.floor);
    let reach = Distances::flood(tiles, plan.start, |pos| tiles[pos].is_open());
    assert!(reach.found().iter().all(|&pos| tiles.is_interior(pos)), "seed {seed}, floor {floor}");
    let mut taken = tiles.same_size(false);
    for pos in plan.things.iter().map(|thing| thing.pos).chain([plan.start]).chain(plan.stairs) {
        let is_shared = std::mem::replace(&mut taken[pos], true);
        let is_reached = tiles[pos].is_open() && reach.to(pos).is_some();
        assert!(is_reached && !is_shared, "seed {seed}, floor {floor}, {pos:?}");
    }
}

#[test]
fn on_a_thousand_seeds_stairs_and_loot_are_reachable_and_no_item_comes_twice() {
    let content = stock();
    (0..1000).into_par_iter().for_each(|seed| {
        let mut dealt = BTreeSet::new();
        for plan in plans(&content, seed) {
            assert_sound(&plan, seed);
            assert_eq!(plan.stairs.is_some(), plan.floor < 30);
            for item in items(&plan) {
                assert!(dealt.insert(item), "seed {seed} deals {} twice", content.id(item));
                assert_ne!(content[item].rarity, Rarity::Never);
            }
        }
    });
}

#[test]
fn any_floor_alone_or_out_of_order_equals_that_floor_in_sequence() {
    let content = stock();
    for seed in [0, 7, u64::MAX] {
        let mut backwards = Dungeon::new(&content, Seed(seed), &[]);
        for plan in plans(&content, seed).into_iter().rev() {
            assert_eq!(Dungeon::new(&content, Seed(seed), &[]).floor(plan.floor), plan);
            assert_eq!(backwards.floor(plan.floor), plan);
        }
    }
}

const PROPS: &str = r#"
    <Monster id="t-ant" name="Ant"><Attributes><Vitality>1</Vitality></Attributes></Monster>
    <Monster id="t-bee" extends="t-ant"/>
    <Monster id="t-cow" extends="t-ant"/>
    <Pickup id="t-pill" name="Pill"/>
    <Chest id="t-box" name="Box"/>"#;

fn profile(attributes: &str, children: &str) -> String {
    format!(r#"<Profile id="floor-1" replace="true" floor="1" {attributes}>{children}</Profile>"#)
}

#[test]
fn a_floor_holds_what_its_profile_lists_and_nothing_else() {
    let listed = r#"
        <Monsters count="4-6"><Spawn id="t-ant" weight="3"/><Spawn id="t-bee"/><Spawn id="t-cow" weight="0"/></Monsters>
        <Pickups count="2"><Spawn id="t-pill"/></Pickups>
        <Treasures count="0-1"><Spawn id="t-pill"/></Treasures>
        <Chests count="3"><Spawn id="t-box"/></Chests>
        <Items count="1"/>"#;
    let content = stock_with(&(profile("", listed) + PROPS));
    let (mut seen, mut monsters) = (BTreeSet::new(), Vec::new());
    for seed in 0..400 {
        let mut counts = [0; 5];
        for thing in first_floor(&content, seed).things {
            counts[match thing.kind {
                ThingKind::Consumable(_) => continue,
                ThingKind::Monster { id, .. } => {
                    monsters.push(content.id(id));
                    0
                }
                ThingKind::Pickup(_) => 1,
                ThingKind::Treasure(_) => 2,
                ThingKind::Chest(..) => 3,
                ThingKind::Item { .. } => 4,
            }] += 1;
        }
        seen.insert(counts);
    }
    let allowed = (4..=6).flat_map(|monsters| [0, 1].map(|gold| [monsters, 2, gold, 3, 1]));
    assert_eq!(seen, allowed.collect());
    let percent = |id| monsters.iter().filter(|&&one| one == id).count() * 100 / monsters.len();
    assert!((71..=78).contains(&percent("t-ant")));
    assert!(!monsters.contains(&"t-cow"));
}

#[test]
fn a_floor_filled_to_its_stated_capacity_works_and_one_more_is_refused() {
    for (width, height, seeds) in [(12, 12, 300), (200, 12, 10), (12, 200, 10), (200, 200, 2)] {
        for style in Style::ALL {
            let filled_with = |things: i32| {
                let fifth = things / 5;
                let children = format!(
                    r#"<Layout style="{style}"/><Shop/><Boss id="t-cow"/>
                       <Monsters count="{fifth}"><Spawn id="t-ant"/></Monsters>
                       <Pickups count="{fifth}"><Spawn id="t-pill"/></Pickups>
                       <Treasures count="{fifth}"><Spawn id="t-pill"/></Treasures>
                       <Chests count="{fifth}"><Spawn id="t-box"/></Chests>
                       <Items count="{}"/>"#,
                    things - 4 * fifth - 4
                );
                profile(&format!(r#"width="{width}" height="{height}""#), &children) + PROPS
            };
            let room = Profile::room_for_things(width, height);
            let content = stock_with(&filled_with(room));
            for seed in 0..seeds {
                let plan = first_floor(&content, seed);
                assert_sound(&plan, seed);
                assert_eq!((plan.tiles.width(), plan.tiles.height()), (width, height));
                assert_eq!(plan.things.len(), room as usize, "seed {seed}, {style}");
                assert!(plan.stairs.is_some());
            }
            start(&content, 0).perform(Command::Wait).unwrap();
            assert!(Bundle::stock().with(layer(&filled_with(room + 1))).load().content.is_none());
        }
    }
}

/// A first floor with these children, and no loot but `items`.
fn with_only_these_items(items: &str, children: &str) -> Arc<Content> {
    let stock = stock();
    let withdrawn =
        |(id, _)| format!(r#"<Item id="{}" rarity="never"/>"#, stock.id::<kind::Item>(id));
    let patches: String = stock.all::<kind::Item>().map(withdrawn).collect();
    let layers: [Layer; 2] = [layer(&patches), layer(&(profile("", children) + items))];
    load(layers.into_iter().fold(Bundle::stock(), Bundle::with))
}

#[test]
fn an_empty_pool_borrows_from_the_nearest_rarity_then_depth_then_gives_gold() {
    let content = with_only_these_items(
        r#"<Item id="t-1" name="A" slot="ring" rarity="legendary"/>
           <Item id="t-2" name="B" slot="ring" rarity="rare" floors="1-2"/>
           <Item id="t-3" name="C" slot="ring"/>
           <Item id="t-4" name="D" slot="ring" floors="4-9"/>
           <Item id="t-5" name="E" slot="ring" rarity="legendary" floors="20"/>"#,
        r#"<Items count="6" rarity="legendary"/>"#,
    );
    for seed in 0..20 {
        let plan = first_floor(&content, seed);
        let dealt: Vec<_> = items(&plan).map(|item| content.id(item)).collect();
        assert_eq!(dealt, ["t-1", "t-2", "t-3", "t-4", "t-5"]);
        assert_eq!(plan.things[5].kind, ThingKind::Treasure(content.rules().consolation));
    }
}

#[test]
fn a_new_item_joins_the_loot_on_its_own_floors() {
    let content = stock_with(r#"<Item id="t-new" name="New" slot="ring" floors="3-5"/>"#);
    let new = content.require("t-new").unwrap();
    let all = (0..100).flat_map(|seed| plans(&content, seed));
    let floors = all.filter(|plan| items(plan).any(|item| item == new)).map(|plan| plan.floor);
    assert_eq!(floors.collect::<BTreeSet<_>>(), BTreeSet::from([3, 4, 5]));
}

#[test]
fn a_layout_only_places_the_items_that_were_dealt() {
    let dealt = |attributes, layout: &str| {
        let content = stock_with(&profile(attributes, &format!(r#"{layout}<Items count="4"/>"#)));
        plans(&content, 5).iter().flat_map(items).collect::<Vec<_>>()
    };
    assert_eq!(dealt("", ""), dealt(r#"width="90""#, r#"<Layout style="caves"/>"#));
}

fn wares(game: &Game) -> Vec<Pos> {
    let is_ware = |prop: &Prop| matches!(prop, Prop::Item { price: Some(_), .. });
    game.all_seeing_view().props().filter(|(_, prop)| is_ware(prop)).map(|(pos, _)| pos).collect()
}

#[test]
fn a_shop_sells_one_of_three_to_a_hero_who_can_pay() {
    let at_the_counter = |gold: i32| {
        let shop = profile("", r#"<Shop common="40" uncommon="40" rare="40" legendary="40"/>"#);
        let mut game = start(
            &stock_with(&format!(
                r#"{shop}<Rules id="standard" character="t-buyer"/>
                   <Character id="t-buyer" name="Buyer" gold="{gold}"><Attributes><Vitality>9</Vitality></Attributes></Character>"#
            )),
            1,
        );
        let (ware, mut navigator) = (Goal::Tile(wares(&game)[1]), Navigator::default());
        while let Some(step) = { navigator.step(&game.all_seeing_view(), ware) } {
            game.perform(Command::Step(step)).unwrap();
        }
        game
    };
    assert_eq!(at_the_counter(39).perform(Command::Take), Err(Refusal::TooDear { price: 40 }));
    let mut game = at_the_counter(100);
    assert_eq!(wares(&game).len(), 3);
    game.perform(Command::Take).unwrap();
    assert_eq!((game.view().gold(), game.view().hero().items().count()), (60, 1));
    assert_eq!(game.all_seeing_view().props().count(), 0);
}
