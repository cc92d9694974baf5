//! Finds prefabs their plots, and draws them there, turned and mirrored.

use super::plots::{Rect, Room};
use crate::base::{Pos, Random};
use crate::content::{Drawing, Footing, Prefab};
use crate::dungeon::Tile;
use crate::dungeon::draft::{Claim, Draft};

/// Where a prefab lies, and which way round.
#[derive(Clone, Copy)]
pub(in crate::dungeon) struct Pose {
    pub corner: Pos,
    pub size: [i32; 2],
    is_transposed: bool,
    is_flipped: [bool; 2],
}

impl Pose {
    /// Where a tile of the drawing lies on the floor.
    pub fn locate(self, Pos { x, y }: Pos) -> Pos {
        let drawn = if self.is_transposed { [y, x] } else { [x, y] };
        let along = |axis: usize| {
            if self.is_flipped[axis] { self.size[axis] - 1 - drawn[axis] } else { drawn[axis] }
        };
        Pos::new(self.corner.x + along(0), self.corner.y + along(1))
    }
}

/// The plots that are still empty, and the rooms that have been made.
pub(super) struct Estate {
    pub vacant: Vec<Rect>,
    pub rooms: Vec<Room>,
    /// How many more tiles prefabs may take, and still leave a place for all that the profile lists.
    spare: i32,
}

impl Estate {
    pub fn new(draft: &Draft) -> Self {
        let (width, height) = (draft.tiles().width(), draft.tiles().height());
        let spare = (width - 2) * (height - 2) - draft.sites_wanted() as i32;
        Self { vacant: vec![Rect([[1, width], [1, height]])], rooms: Vec::new(), spare }
    }

    /// Builds a prefab on any vacant plot that it fits, if that leaves the floor enough of its own.
    pub fn settle(
        &mut self,
        prefab: &Prefab,
        draft: &mut Draft,
        random: &mut Random,
    ) -> Option<Pose> {
        const LEAST_LEFT: i32 = 120;
        let left = self.vacant.iter().map(|plot| plot.area()).sum::<i32>();
        if left - (prefab.map.symbols.cells().len() as i32) < LEAST_LEFT {
            return None;
        }
        random.shuffle(&mut self.vacant);
        (0..self.vacant.len()).find_map(|index| self.build(index, prefab, draft, random))
    }

    /// Builds a prefab on part of one vacant plot, if it fits with a way in that faces no outer wall.
    pub fn build(
        &mut self,
        index: usize,
        prefab: &Prefab,
        draft: &mut Draft,
        random: &mut Random,
    ) -> Option<Pose> {
        let (symbols, whole) = (&prefab.map.symbols, self.vacant[index]);
        let area = symbols.cells().len() as i32;
        let first_turn = random.below(8);
        for turn in (first_turn..first_turn + 8).filter(|_| area <= self.spare) {
            let is_transposed = turn & 4 != 0;
            let mut size = [symbols.width(), symbols.height()];
            size.rotate_left(is_transposed.into());
            // One that reached from wall to wall could cut the floor in two.
            let spans = size[0] > draft.tiles().width() - 3 || size[1] > draft.tiles().height() - 3;
            if spans || !whole.has_room_for(size) {
                continue;
            }
            let (plot, rest) = whole.parcel(size, random);
            let inside = plot.room(size, random);
            let is_flipped = [turn & 1 != 0, turn & 2 != 0];
            let pose = Pose { corner: inside.corner(), size, is_transposed, is_flipped };
            if has_way_in(prefab, pose, draft) {
                draw(prefab, pose, draft);
                self.vacant.swap_remove(index);
                self.vacant.extend(rest);
                self.rooms.push(Room { plot, inside });
                self.spare -= area;
                return Some(pose);
            }
        }
        None
    }
}

fn has_way_in(prefab: &Prefab, pose: Pose, draft: &Draft) -> bool {
    let symbols = &prefab.map.symbols;
    let is_clear = |drawn: Pos| {
        let is_safe = |terrain| draft.content.footing(terrain) == Footing::Safe;
        let mark = prefab.mark(symbols[drawn]);
        symbols[drawn] != Drawing::WALL
            && mark.is_none_or(|mark| !mark.holds_chest() && mark.terrain.is_none_or(is_safe))
    };
    let leads_out = |drawn: Pos| {
        let outside = drawn.neighbours().into_iter().filter(|&next| !symbols.contains(next));
        outside.map(|next| pose.locate(next)).any(|pos| draft.is_unclaimed(pos))
    };
    let mut rim = symbols.positions().filter(|&drawn| !symbols.is_interior(drawn));
    rim.any(|drawn| leads_out(drawn) && is_clear(drawn))
}

fn draw(prefab: &Prefab, pose: Pose, draft: &mut Draft) {
    let symbols = &prefab.map.symbols;
    for drawn in symbols.positions() {
        let pos = pose.locate(drawn);
        let tile = match symbols[drawn] {
            Drawing::WALL => Tile::Wall,
            Drawing::FLOOR => Tile::Floor,
            _ => Tile::of(prefab.terrain_at(drawn), draft.content),
        };
        draft.set(pos, tile);
        let is_site = prefab.piece && tile == Tile::Floor;
        draft.claim(pos, if is_site { Claim::Shaped } else { Claim::Reserved });
    }
    // No way may lead through a chest.
    for mark in prefab.marks.iter().filter(|mark| mark.holds_chest()) {
        for &drawn in prefab.map.marked(mark.at.0) {
            draft.bar(pose.locate(drawn));
        }
    }
}
