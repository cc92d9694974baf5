//! The passes that lay terrain. None of them leaves a floor in two parts.

use super::mend;
use crate::base::{Direction, Pos, Random, TerrainId};
use crate::content::{Doors, Footing, Patches, River, Scatter, Spot};
use crate::dungeon::Tile;
use crate::dungeon::draft::{Claim, Draft, ring};

/// Random tiles tried for each one wanted.
const TRIES: usize = 40;

pub(super) fn doors(doors: &Doors, draft: &mut Draft, random: &mut Random) {
    let mut hung = draft.tiles().same_size(false);
    for pos in hung.positions() {
        if draft.is_bare(pos)
            && is_doorway(pos, draft)
            && draft.has_sites_to_spare()
            && !hung.around(pos, 2).any(|&is_door| is_door)
            && doors.share.0.exceeds(random.between(0, 99), 100)
        {
            draft.lay(pos, doors.terrain);
            draft.claim(pos, Claim::Reserved);
            hung[pos] = true;
        }
    }
}

/// A gap in a wall, with a room on one side at least.
fn is_doorway(pos: Pos, draft: &Draft) -> bool {
    let is_wall = |side: Direction| draft.tiles()[pos.step(side)] == Tile::Wall;
    let along = if is_wall(Direction::East) { Direction::East } else { Direction::South };
    let (sides, ways) =
        ([along, along.opposite()], [along.clockwise(), along.clockwise().opposite()]);
    let opens_out = |inward: Direction| {
        let beside = sides.map(|side| pos.step(inward).step(side));
        beside.into_iter().any(|next| draft.is_way(next) && draft.is_way(next.step(inward)))
    };
    sides.into_iter().all(is_wall)
        && ways.into_iter().all(|way| draft.is_way(pos.step(way)))
        && ways.into_iter().any(opens_out)
}

pub(super) fn patches(patches: &Patches, draft: &mut Draft, random: &mut Random) {
    let mut spill = Spill::of(patches.terrain, draft);
    for _ in 0..patches.count.roll(random) {
        let is_roomy =
            |pos| spill.may_cover(pos, draft) && ring(pos).iter().all(|&near| draft.is_bare(near));
        let middle = any_tile(draft, random, is_roomy)
            .or_else(|| any_tile(draft, random, |pos| spill.may_cover(pos, draft)));
        let (mut edge, size) = (Vec::from_iter(middle), patches.size.roll(random) as usize);
        let full = spill.covered.len() + size;
        while spill.covered.len() < full && !edge.is_empty() {
            // Among the oldest of the edge, which keeps it round.
            let pos = edge.remove(random.below(edge.len().min(5) as u32) as usize);
            if spill.may_cover(pos, draft) {
                spill.cover(pos, draft);
                edge.extend(pos.neighbours());
            }
        }
    }
    spill.finish(patches.shore, patches.bridge, draft);
}

pub(super) fn river(river: &River, draft: &mut Draft, random: &mut Random) {
    let mut spill = Spill::of(river.terrain, draft);
    let (size, along) = ([draft.tiles().width(), draft.tiles().height()], random.below(2) as usize);
    let breadth = size[1 - along];
    let (mut middle, mut drift) = (random.between(breadth / 3, breadth * 2 / 3), 0);
    for step in 1..size[along] - 1 {
        if random.one_in(3) {
            drift = random.between(-1, 1);
        }
        let next = (middle + drift * (step % 2)).clamp(2, breadth - 2 - river.width.0);
        for across in middle.min(next)..middle.max(next) + river.width.0 {
            let pos = if along == 0 { Pos::new(step, across) } else { Pos::new(across, step) };
            let is_rock = draft.is_unclaimed(pos) && draft.tiles()[pos] == Tile::Wall;
            if is_rock || spill.may_cover(pos, draft) {
                spill.cover(pos, draft);
            }
        }
        middle = next;
    }
    spill.cuts = true;
    spill.finish(river.shore, river.bridge, draft);
}

pub(super) fn scatter(scatter: &Scatter, draft: &mut Draft, random: &mut Random) {
    let blocks = draft.content.footing(scatter.terrain) != Footing::Safe;
    for _ in 0..scatter.count.roll(random) {
        let suits = |pos: Pos| {
            let is_placed = || match scatter.at {
                Spot::Anywhere => true,
                Spot::Walls => {
                    pos.neighbours().iter().any(|&next| draft.tiles()[next] == Tile::Wall)
                }
                Spot::Open => ring(pos).iter().all(|&near| draft.is_way(near)),
            };
            let is_harmless = || {
                draft.has_sites_to_spare()
                    && draft.is_aside(pos)
                    && pos
                        .neighbours()
                        .iter()
                        .all(|&next| draft.is_site(next) || !draft.is_open(next))
            };
            draft.is_bare(pos) && is_placed() && (!blocks || is_harmless())
        };
        if let Some(pos) = any_tile(draft, random, suits) {
            draft.lay(pos, scatter.terrain);
        }
    }
}

fn any_tile(draft: &Draft, random: &mut Random, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
    let (width, height) = (draft.tiles().width(), draft.tiles().height());
    let mut tile = || Pos::new(random.between(1, width - 2), random.between(1, height - 2));
    (0..TRIES).map(|_| tile()).find(|&pos| suits(pos))
}

/// Terrain that is being spread.
struct Spill {
    terrain: TerrainId,
    blocks: bool,
    /// It may have left the floor in parts.
    cuts: bool,
    covered: Vec<Pos>,
}

impl Spill {
    fn of(terrain: TerrainId, draft: &Draft) -> Self {
        let blocks = draft.content.footing(terrain) != Footing::Safe;
        Self { terrain, blocks, cuts: blocks, covered: Vec::new() }
    }

    /// What blocks keeps away from doors and prefabs, whose ways in it would spoil.
    fn may_cover(&self, pos: Pos, draft: &Draft) -> bool {
        let is_clear = |next: Pos| draft.is_unclaimed(next) || !draft.is_open(next);
        draft.is_bare(pos)
            && (!self.blocks
                || draft.is_unclaimed(pos)
                    && draft.has_sites_to_spare()
                    && pos.neighbours().into_iter().all(is_clear))
    }

    fn cover(&mut self, pos: Pos, draft: &mut Draft) {
        draft.lay(pos, self.terrain);
        self.covered.push(pos);
    }

    fn finish(self, shore: Option<TerrainId>, bridge: Option<TerrainId>, draft: &mut Draft) {
        if self.cuts {
            let filling =
                if self.blocks { Tile::of(Some(self.terrain), draft.content) } else { Tile::Wall };
            mend::connect(draft, filling, bridge);
        }
        let Some(shore) = shore else { return };
        for pos in self.covered.into_iter().flat_map(Pos::neighbours) {
            if draft.is_bare(pos) {
                draft.lay(pos, shore);
            }
        }
    }
}
