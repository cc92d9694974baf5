//! A floor's tiles while they are being shaped.

use super::Tile;
use crate::base::{Grid, Pos, TerrainId};
use crate::content::{Content, Footing};

/// Who has a say over a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    None,
    /// Its shape is settled, but things may be put on it.
    Shaped,
    /// It is to be left as it is: the outer wall, a prefab, a door or a bridge.
    Reserved,
}

pub(super) struct Draft<'c> {
    pub content: &'c Content,
    tiles: Grid<Tile>,
    footings: Grid<Footing>,
    claims: Grid<Claim>,
    /// How many tiles things could be put on.
    sites: usize,
    /// No pass takes a site away when there are only this many.
    sites_wanted: usize,
}

impl<'c> Draft<'c> {
    /// Solid rock.
    pub fn new(content: &'c Content, [width, height]: [i32; 2], things: usize) -> Self {
        let tiles = Grid::filled(width, height, Tile::Wall);
        let mut claims = tiles.same_size(Claim::Reserved);
        for y in 1..height - 1 {
            (1..width - 1).for_each(|x| claims[Pos::new(x, y)] = Claim::None);
        }
        let footings = tiles.same_size(Footing::Solid);
        Self { content, tiles, footings, claims, sites: 0, sites_wanted: things * 2 + 30 }
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub fn into_tiles(self) -> Grid<Tile> {
        self.tiles
    }

    pub fn sites(&self) -> usize {
        self.sites
    }

    pub fn sites_wanted(&self) -> usize {
        self.sites_wanted
    }

    pub fn has_sites_to_spare(&self) -> bool {
        self.sites > self.sites_wanted
    }

    /// It can be walked on without harm, given the key.
    #[inline]
    pub fn is_way(&self, pos: Pos) -> bool {
        self.footings[pos].is_way()
    }

    #[inline]
    pub fn is_open(&self, pos: Pos) -> bool {
        self.footings[pos] != Footing::Solid
    }

    #[inline]
    pub fn is_site(&self, pos: Pos) -> bool {
        self.footings[pos] == Footing::Safe && self.claims[pos] != Claim::Reserved
    }

    #[inline]
    pub fn is_unclaimed(&self, pos: Pos) -> bool {
        self.claims.get(pos) == Some(&Claim::None)
    }

    /// Plain floor that a pass may cover.
    #[inline]
    pub fn is_bare(&self, pos: Pos) -> bool {
        self.tiles.get(pos) == Some(&Tile::Floor) && self.claims[pos] != Claim::Reserved
    }

    #[inline]
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        self.sites -= usize::from(self.is_site(pos));
        self.tiles[pos] = tile;
        self.footings[pos] = match tile {
            Tile::Wall | Tile::Obstacle(_) => Footing::Solid,
            Tile::Floor => Footing::Safe,
            Tile::Ground(terrain) => self.content.footing(terrain),
        };
        self.sites += usize::from(self.is_site(pos));
    }

    pub fn lay(&mut self, pos: Pos, terrain: TerrainId) {
        self.set(pos, Tile::of(Some(terrain), self.content));
    }

    pub fn claim(&mut self, pos: Pos, claim: Claim) {
        self.sites -= usize::from(self.is_site(pos));
        self.claims[pos] = claim;
        self.sites += usize::from(self.is_site(pos));
    }

    /// Keeps ways off a tile that a chest stands on.
    pub fn bar(&mut self, pos: Pos) {
        self.claim(pos, Claim::Reserved);
        self.footings[pos] = Footing::Harmful;
    }

    /// Makes a tile walkable: rock is dug, and terrain is bridged.
    pub fn open_up(&mut self, pos: Pos, bridge: Option<TerrainId>) {
        let over_terrain = bridge.filter(|_| self.tiles[pos] != Tile::Wall);
        self.set(pos, Tile::of(over_terrain, self.content));
    }

    /// Whether blocking the tile would leave every way, safe or not, with a way round it.
    pub fn is_aside(&self, pos: Pos) -> bool {
        is_one_stretch(pos, |around| self.is_way(around))
            && is_one_stretch(pos, |around| self.is_open(around))
    }
}

/// The eight tiles around one, clockwise.
#[inline]
pub(super) fn ring(Pos { x, y }: Pos) -> [Pos; 8] {
    let at = |across, down| Pos::new(x + across, y + down);
    [at(0, -1), at(1, -1), at(1, 0), at(1, 1), at(0, 1), at(-1, 1), at(-1, 0), at(-1, -1)]
}

/// Whether those of the tiles around one that are `open` lie side by side.
fn is_one_stretch(pos: Pos, open: impl Fn(Pos) -> bool) -> bool {
    let open = ring(pos).map(open);
    (0..8).filter(|&index| open[index] && !open[(index + 1) % 8]).count() <= 1
}
