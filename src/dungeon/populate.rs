//! Finds the start, the stairs and each thing a tile.

use super::draft::Draft;
use super::guests::{Guests, Pack};
use super::layout::Pose;
use super::sites::Sites;
use super::{Built, FloorPlan, Thing, ThingKind, Tile};
use crate::base::{Distances, MonsterId, Pos, Random};
use crate::content::{Content, Drawing, Holding, Profile};

/// The steps that a reward should add to the walk from the start to the stairs.
const DETOUR: i32 = 8;
/// How many steps from its leader a follower may start.
const PACK_REACH: u16 = 4;

/// Only a mutator can ask for more than fits; then the last monsters are left out.
pub(super) fn populate(
    profile: &Profile,
    mut guests: Guests,
    poses: Vec<Option<Pose>>,
    mut draft: Draft,
    random: &mut Random,
) -> FloorPlan {
    let (content, floor) = (draft.content, profile.floor.0);
    let mut fixtures = Fixtures::of(content, &mut guests, poses);
    let mut sites = Sites::new(&mut draft);
    let route = Route::choose(&fixtures, &mut sites, random);
    let is_in_arrival = |pos: Pos| pos.steps_to(route.start) <= content.rules().arrival.0;
    fixtures.things.retain(|thing| {
        !matches!(thing.kind, ThingKind::Monster { is_boss: false, .. })
            || !is_in_arrival(thing.pos)
    });

    let mut things = fixtures.things;
    let mut put = |pos: Option<Pos>, kind| things.extend(pos.map(|pos| Thing { pos, kind }));
    if let Some(boss) = guests.boss {
        let beside_exit = route.exit.neighbours().into_iter().find_map(|pos| sites.claim(pos));
        put(beside_exit.or_else(|| sites.take(&[], random)), monster(boss, true));
    }
    for (pos, ware) in counter(guests.shop.len(), &mut sites, random).into_iter().zip(guests.shop) {
        put(Some(pos), ware);
    }
    let aside = |sites: &Sites, pos| sites.is_aside(pos);
    let in_view = |sites: &Sites, pos| sites.draft.is_bare(pos) && sites.is_aside(pos);
    let off_the_way = |sites: &Sites, pos| route.detour(pos) >= DETOUR && in_view(sites, pos);
    let tucked_away = |sites: &Sites, pos| off_the_way(sites, pos) && sites.elbow_room(pos) <= 5;
    let bars_nothing = |sites: &Sites, pos| sites.bars_nothing(pos);
    for prop in fixtures.keys.into_iter().chain(guests.props) {
        let pos = match prop {
            ThingKind::Chest(..) => {
                let pos = sites.take(&[&tucked_away, &in_view, &bars_nothing], random);
                pos.inspect(|&pos| sites.draft.bar(pos))
            }
            ThingKind::Pickup(_) => sites.take(&[&in_view, &aside], random),
            _ => sites.take(&[&off_the_way, &in_view, &aside], random),
        };
        put(pos, prop);
    }

    let calm_steps = route.steps_covering(profile.calm.0.of(route.from_start.found().len() as i32));
    let has_a_post = |sites: &Sites, pos| !is_in_arrival(pos) && !sites.is_narrow(pos);
    let lurking = |sites: &Sites, pos| route.steps(pos) > calm_steps && has_a_post(sites, pos);
    let roomy = |sites: &Sites, pos| lurking(sites, pos) && sites.elbow_room(pos) >= 6;
    let mut near_leader = Distances::over(sites.draft.tiles());
    for Pack { members: pack, is_aside } in guests.packs {
        let ideal =
            |sites: &Sites, pos| roomy(sites, pos) && (!is_aside || off_the_way(sites, pos));
        let fair = |sites: &Sites, pos| lurking(sites, pos) && (!is_aside || aside(sites, pos));
        let mut posts = Vec::new();
        for (nth, &id) in pack.iter().enumerate() {
            let beside = std::iter::from_fn(|| posts.pop()).find_map(|pos| sites.claim(pos));
            let pos = beside.or_else(|| sites.take(&[&ideal, &fair, &has_a_post], random));
            if let Some(leader) = pos.filter(|_| nth == 0 && pack.len() > 1) {
                near_leader.restart(leader);
                near_leader.spread(|pos| sites.draft.is_site(pos), PACK_REACH);
                posts.extend(near_leader.found().iter().rev().filter(|&&pos| lurking(&sites, pos)));
                let nearest = posts.len().saturating_sub(2 * pack.len());
                random.shuffle(&mut posts[nearest..]);
            }
            put(pos, monster(id, false));
        }
    }
    let (start, stairs) = (route.start, Some(route.exit).filter(|_| floor < content.last_floor()));
    FloorPlan { floor, start, stairs, things, prefabs: fixtures.built, tiles: draft.into_tiles() }
}

fn monster(id: MonsterId, is_boss: bool) -> ThingKind {
    ThingKind::Monster { id, is_boss, awake: false, health: None }
}

/// What the prefabs that fitted have settled.
#[derive(Default)]
struct Fixtures {
    built: Vec<Built>,
    things: Vec<Thing>,
    keys: Vec<ThingKind>,
    exit: Option<Pos>,
}

impl Fixtures {
    /// Takes from the guests whatever a prefab has a place for.
    fn of(content: &Content, guests: &mut Guests, poses: Vec<Option<Pose>>) -> Self {
        let mut fixtures = Self::default();
        for (furnished, pose) in std::mem::take(&mut guests.prefabs).into_iter().zip(poses) {
            let Some(pose) = pose else { continue };
            let (id, prefab) = (furnished.prefab, &content[furnished.prefab]);
            let tiles_for = |holding| {
                let marks = prefab.marks.iter().filter(move |mark| mark.holds == Some(holding));
                marks.flat_map(|mark| prefab.map.marked(mark.at.0)).copied()
            };
            let boss = tiles_for(Holding::Boss)
                .map_while(|pos| Some((pos, monster(guests.boss.take()?, true))));
            let wares = tiles_for(Holding::Ware).map_while(|pos| Some((pos, guests.shop.pop()?)));
            let things = boss.chain(wares).chain(furnished.things);
            fixtures.things.extend(things.map(|(pos, kind)| Thing { pos: pose.locate(pos), kind }));
            fixtures.keys.extend(furnished.keys);
            let stairs = prefab.map.marked(Drawing::STAIRS).first();
            fixtures.exit = fixtures.exit.or(stairs.map(|&pos| pose.locate(pos)));
            fixtures.built.push(Built { id, corner: pose.corner, size: pose.size });
        }
        fixtures
    }
}

/// The start, the way down, and how far each tile is from them.
struct Route {
    start: Pos,
    exit: Pos,
    from_start: Distances,
    from_exit: Distances,
}

impl Route {
    fn choose(fixtures: &Fixtures, sites: &mut Sites, random: &mut Random) -> Self {
        let (tiles, arrival) = (sites.draft.tiles(), sites.draft.content.rules().arrival.0);
        let middle = Pos::new(tiles.width() / 2, tiles.height() / 2);
        let flood = |sites: &Sites, from| {
            Distances::flood(sites.draft.tiles(), from, |pos| sites.draft.is_way(pos))
        };
        let is_quiet = |pos: Pos| {
            let is_near = |thing: &&Thing| thing.pos.steps_to(pos) <= arrival;
            !fixtures
                .things
                .iter()
                .filter(is_near)
                .any(|thing| matches!(thing.kind, ThingKind::Monster { .. }))
        };
        let route = if let Some(exit) = fixtures.exit {
            let from_exit = flood(sites, exit);
            let start = far_end(&from_exit, is_quiet, sites, random);
            Self { start, exit, from_start: flood(sites, start), from_exit }
        } else {
            let quiet = |_: &Sites, pos| is_quiet(pos);
            let outlying = |_: &Sites, pos: Pos| {
                pos.steps_to(middle) * 2 >= middle.x + middle.y && is_quiet(pos)
            };
            let ideal = |sites: &Sites, pos| {
                sites.draft.is_bare(pos) && sites.elbow_room(pos) >= 7 && outlying(sites, pos)
            };
            let start = sites.take(&[&ideal, &outlying, &quiet], random).unwrap_or(middle);
            let from_start = flood(sites, start);
            let exit = far_end(&from_start, |_| true, sites, random);
            Self { start, exit, from_start, from_exit: flood(sites, exit) }
        };
        for pos in [route.start, route.exit] {
            sites.draft.set(pos, Tile::Floor);
        }
        route
    }

    fn steps(&self, pos: Pos) -> i32 {
        self.from_start.to(pos).map_or(0, i32::from)
    }

    /// The steps that going by way of a tile adds to the direct walk.
    fn detour(&self, pos: Pos) -> i32 {
        self.steps(pos) + self.from_exit.to(pos).map_or(0, i32::from) - self.steps(self.exit)
    }

    /// How far from the start that many tiles reach.
    fn steps_covering(&self, tiles: i64) -> i32 {
        self.from_start
            .found()
            .iter()
            .take(tiles as usize)
            .next_back()
            .map_or(0, |&pos| self.steps(pos))
    }
}

/// One of the roomiest free tiles among the farthest tenth, and one that `suits` if any does.
fn far_end(
    from: &Distances,
    suits: impl Fn(Pos) -> bool,
    sites: &mut Sites,
    random: &mut Random,
) -> Pos {
    let free = from.found().iter().rev().copied().filter(|&pos| sites.is_free(pos));
    let far: Vec<_> = free.take(sites.draft.sites() / 10 + 1).collect();
    let tries = (0..12).filter_map(|_| random.pick(&far).copied());
    let best = tries.max_by_key(|&pos| (suits(pos), sites.elbow_room(pos)));
    best.and_then(|pos| sites.claim(pos)).or(from.start()).unwrap_or_default()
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
