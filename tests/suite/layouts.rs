//! The shape of floors: whole and safe to cross, with loops, far stairs, and prefabs that keep their word.

use std::collections::BTreeSet;

use overladen::base::{Distances, Pos, PrefabId, Seed, kind};
use overladen::content::{Bundle, Content, Footing, Holding, Style};
use overladen::dungeon::{Dungeon, FloorPlan, ThingKind, Tile};
use overladen::skills::Effect;
use rayon::prelude::*;

use crate::findings::messages;
use crate::support::{layer, stock, stock_with};

fn footing(content: &Content, tile: Tile) -> Footing {
    match tile {
        Tile::Wall => Footing::Solid,
        _ => tile.terrain().map_or(Footing::Safe, |terrain| content.footing(terrain)),
    }
}

/// It is in one piece; all is reached with no harm and no chest opened; keys come before locks.
fn assert_fair(content: &Content, plan: &FloorPlan, seed: u64) {
    let (tiles, at) = (&plan.tiles, format!("seed {seed}, floor {}", plan.floor));
    let footings = tiles.map(|&tile| footing(content, tile));
    let mut is_chest = tiles.same_size(false);
    plan.things
        .iter()
        .for_each(|thing| is_chest[thing.pos] = matches!(thing.kind, ThingKind::Chest(..)));
    let anyhow = Distances::flood(tiles, plan.start, |pos| tiles[pos].is_open());
    assert_eq!(
        anyhow.found().len(),
        tiles.cells().iter().filter(|tile| tile.is_open()).count(),
        "{at}"
    );
    let safely =
        Distances::flood(tiles, plan.start, |pos| footings[pos].is_way() && !is_chest[pos]);
    let keyless =
        Distances::flood(tiles, plan.start, |pos| footings[pos] == Footing::Safe && !is_chest[pos]);
    let chests = is_chest.cells().iter().filter(|&&is_chest| is_chest).count();
    let ways = footings.cells().iter().filter(|footing| footing.is_way()).count();
    assert_eq!(safely.found().len() + chests, ways, "{at}");
    assert!(plan.stairs.is_none_or(|stairs| keyless.to(stairs).is_some()), "{at}");
    let mut keys = 0;
    for thing in &plan.things {
        assert_eq!(footings[thing.pos], Footing::Safe, "{at}: {thing:?}");
        assert!(
            thing.pos.neighbours().iter().any(|&next| safely.to(next).is_some()),
            "{at}: {thing:?}"
        );
        match thing.kind {
            ThingKind::Treasure(id) if matches!(content[id].effects[..], [Effect::Key(_)]) => {
                keys += usize::from(keyless.to(thing.pos).is_some());
            }
            ThingKind::Monster { is_boss: false, .. } => {
                assert!(
                    thing.pos.steps_to(plan.start) > content.rules().arrival.0,
                    "{at}: {thing:?}"
                );
            }
            _ => {}
        }
    }
    assert_eq!(
        keys,
        footings.cells().iter().filter(|&&one| one == Footing::Locked).count(),
        "{at}"
    );
}

/// Six solid tiles side by side, in a mass that does not touch the outer wall even at a corner.
fn has_loop(plan: &FloorPlan) -> bool {
    let mut is_free = plan.tiles.map(|tile| !tile.is_open());
    let mut stack = vec![Pos::default()];
    while let Some(Pos { x, y }) = stack.pop() {
        for next in (0..9).map(|nth| Pos::new(x + nth % 3 - 1, y + nth / 3 - 1)) {
            if is_free.get(next) == Some(&true) {
                is_free[next] = false;
                stack.push(next);
            }
        }
    }
    let mass = |pos| Distances::flood(&is_free, pos, |next| is_free[next]).found().len();
    is_free.positions().any(|pos| is_free[pos] && mass(pos) >= 6)
}

fn has_far_stairs(plan: &FloorPlan) -> bool {
    let walk = Distances::flood(&plan.tiles, plan.start, |pos| plan.tiles[pos].is_open());
    let farthest = walk.to(*walk.found().last().unwrap()).unwrap();
    plan.stairs.is_none_or(|stairs| 2 * walk.to(stairs).unwrap() >= farthest)
}

#[derive(Default)]
struct Tally {
    floors: usize,
    without_loop: usize,
    near_stairs: usize,
    missing_items: usize,
    prefabs: BTreeSet<PrefabId>,
}

impl Tally {
    fn of(content: &Content, seed: u64, floors: impl Iterator<Item = i32>) -> Self {
        let (mut tally, mut dungeon) = (Self::default(), Dungeon::new(content, Seed(seed), &[]));
        let mut dealer = Dungeon::new(content, Seed(seed), &[]);
        for plan in floors.map(|floor| dungeon.floor(floor)) {
            assert_fair(content, &plan, seed);
            tally.floors += 1;
            tally.without_loop += usize::from(!has_loop(&plan));
            tally.near_stairs += usize::from(!has_far_stairs(&plan));
            tally.missing_items +=
                dealer.items(plan.floor).count() - crate::floors::items(&plan).count();
            tally.prefabs.extend(plan.prefabs.iter().map(|built| built.id));
        }
        tally
    }

    fn plus(mut self, other: Self) -> Self {
        self.floors += other.floors;
        self.without_loop += other.without_loop;
        self.near_stairs += other.near_stairs;
        self.missing_items += other.missing_items;
        self.prefabs.extend(other.prefabs);
        self
    }

    fn assert_good(&self) {
        let Self { floors, without_loop, near_stairs, missing_items, .. } = *self;
        println!(
            "{floors} floors: {without_loop} with no loop, {near_stairs} with near stairs, {missing_items} items left out"
        );
        assert!(
            without_loop * 50 < floors
                && near_stairs * 100 < floors
                && missing_items * 100 < floors
        );
    }
}

#[test]
fn on_a_thousand_seeds_floors_are_fair_have_loops_and_far_stairs_and_use_every_prefab() {
    let content = stock();
    let seeds = (0..1000).into_par_iter().map(|seed| Tally::of(&content, seed, 1..=30));
    let tally = seeds.reduce(Tally::default, Tally::plus);
    tally.assert_good();
    let all = content.all::<kind::Prefab>().map(|(id, _)| id);
    let unused = all.filter(|id| !content[*id].piece && !tally.prefabs.contains(id));
    assert_eq!(unused.map(|id| content.id(id)).collect::<Vec<_>>(), [""; 0]);
    assert!(tally.prefabs.len() >= 60);
}

#[test]
fn every_style_makes_a_good_floor_of_a_profile_that_lists_no_passes() {
    for style in Style::ALL {
        let content = stock_with(&format!(
            r#"<Profile id="floor-1" replace="true" floor="1"><Layout style="{style}"/></Profile>"#
        ));
        (0..300)
            .map(|seed| Tally::of(&content, seed, 1..=1))
            .fold(Tally::default(), Tally::plus)
            .assert_good();
        let plan = Dungeon::new(&content, Seed(1), &[]).floor(1);
        assert!(plan.things.is_empty() && plan.prefabs.is_empty());
    }
}

#[test]
fn stock_floors_of_any_size_and_style_stay_fair_and_meet_their_counts() {
    for (width, height, monsters, seeds) in
        [(12, 12, 3, 12), (16, 14, 6, 12), (12, 60, 9, 6), (200, 200, 500, 1)]
    {
        Style::ALL.into_par_iter().for_each(|style| {
            let patch = |floor| {
                format!(
                    r#"<Profile id="floor-{floor}" width="{width}" height="{height}"><Layout style="{style}"/>
                       <Monsters count="{monsters}"><Spawn id="rat"/></Monsters></Profile>"#
                )
            };
            let content = stock_with(&(1..=30).map(patch).collect::<String>());
            let rat = content.require("rat").unwrap();
            for (seed, floor) in (0..seeds).flat_map(|seed| (1..=30).map(move |floor| (seed, floor))) {
                let plan = Dungeon::new(&content, Seed(seed), &[]).floor(floor);
                assert_fair(&content, &plan, seed);
                let count = |is: &dyn Fn(&ThingKind) -> bool| plan.things.iter().filter(|thing| is(&thing.kind)).count();
                assert!(count(&|kind| matches!(kind, ThingKind::Monster { id, .. } if *id == rat)) >= monsters);
                let bosses = count(&|kind| matches!(kind, ThingKind::Monster { is_boss: true, .. }));
                let wares = count(&|kind| matches!(kind, ThingKind::Item { price: Some(_), .. }));
                let profile = &content[content.floor(floor)];
                assert_eq!(bosses, profile.boss.iter().count());
                assert_eq!(wares as i32, profile.shop.as_ref().map_or(0, |shop| shop.stock.0));
            }
        });
    }
}

#[test]
fn each_boss_waits_in_its_arena_and_each_shop_has_a_room() {
    let content = stock();
    for (seed, floor) in (0..50).flat_map(|seed| (1..=30).map(move |floor| (seed, floor))) {
        let plan = Dungeon::new(&content, Seed(seed), &[]).floor(floor);
        for thing in &plan.things {
            let holding = match thing.kind {
                ThingKind::Monster { is_boss: true, .. } => Holding::Boss,
                ThingKind::Item { price: Some(_), .. } => Holding::Ware,
                _ => continue,
            };
            let home = plan.prefabs.iter().find(|built| {
                let (x, y) = (thing.pos.x - built.corner.x, thing.pos.y - built.corner.y);
                (0..built.size[0]).contains(&x) && (0..built.size[1]).contains(&y)
            });
            let marks = home.map_or(&[][..], |built| &content[built.id].marks);
            assert!(
                marks.iter().any(|mark| mark.holds == Some(holding)),
                "seed {seed}, floor {floor}"
            );
        }
    }
}

#[test]
fn a_prefab_comes_all_eight_ways_round() {
    let content = stock_with(
        r#"<Prefab id="t-hook"><Map>ab. ...</Map><Mark at="a" monster="rat"/><Mark at="b" monster="bat"/></Prefab>
           <Profile id="floor-1" replace="true" floor="1"><Prefabs><Spawn id="t-hook"/></Prefabs></Profile>"#,
    );
    let turn = |seed| {
        let plan = Dungeon::new(&content, Seed(seed), &[]).floor(1);
        let (built, rat) = (&plan.prefabs[0], plan.things[0].pos);
        (built.size, rat.x - built.corner.x, rat.y - built.corner.y)
    };
    assert_eq!((0..200).map(turn).collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn a_pack_starts_round_its_leader() {
    let content = stock_with(
        r#"<Profile id="floor-1" replace="true" floor="1">
             <Monsters count="4" pack="4"><Spawn id="bat" leads="true"/><Spawn id="rat"/></Monsters>
           </Profile>"#,
    );
    for seed in 0..100 {
        let things = Dungeon::new(&content, Seed(seed), &[]).floor(1).things;
        let ids = things.iter().filter_map(|thing| match thing.kind {
            ThingKind::Monster { id, .. } if thing.pos.steps_to(things[0].pos) <= 4 => {
                Some(content.id(id))
            }
            _ => None,
        });
        assert_eq!(ids.collect::<Vec<_>>(), ["bat", "rat", "rat", "rat"], "seed {seed}");
    }
}

#[test]
fn mistakes_in_prefabs_and_passes_are_errors_that_say_why() {
    let prefab = |head: &str, map: &str, marks: &str| {
        format!(r#"<Prefab id="t-bad" {head}><Map>{map}</Map>{marks}</Prefab>"#)
    };
    let lock = r#"<Mark at="L" terrain="locked-door"/>"#;
    for (mistake, cause) in [
        (prefab("", "... ..", ""), "row 2 is 2 tiles long"),
        (prefab("", ".. ... ...", ""), "row 1 is 2 tiles long, but others are 3"),
        (prefab("", ".x.", ""), "nothing says what `x` is"),
        (prefab("", "...", r#"<Mark at="x"/>"#), "the map has no `x`"),
        (prefab("", "### #.# ###", ""), "no way in"),
        (prefab("", ".#.", ""), "row 1, column 3 cannot be reached"),
        (prefab("", ".C.", r#"<Mark at="C" holds="chest"/>"#), "cannot be reached"),
        (prefab("", ".x", r#"<Mark at="x" terrain="vent" holds="item"/>"#), "not safe to stand on"),
        (prefab("", "### #L# ...", lock), "this lock has no key"),
        (prefab(r#"key="elixir""#, "### #L# ...", lock), "`<Key/>` effect"),
        (prefab(r#"key="key""#, ".L.", lock), "is on the edge"),
        (prefab(r#"piece="true""#, ".x", r#"<Mark at="x" holds="item"/>"#), "holds only terrain"),
        (
            r#"<Profile id="floor-1"><Scatter terrain="locked-door"/></Profile>"#.into(),
            "a lock needs a key",
        ),
        (
            r#"<Profile id="floor-1"><River terrain="lava" bridge="spikes"/></Profile>"#.into(),
            "safe to walk on",
        ),
    ] {
        let loaded = Bundle::stock().with(layer(&mistake)).load();
        let said = format!("{:?}", messages(&loaded));
        assert!(loaded.content.is_none() && said.contains(cause), "{mistake}\n{said}");
    }
}
