//! The map as the player knows it, ready for glyphs or for tiles.

use ratatui::layout::{Position, Rect, Size};

use super::{Device, Ink, Subject};
use crate::base::{CreatureId, Grid, Pos, StatusId, TilesetId};
use crate::dungeon::Tile;
use crate::engine::{CreatureView, Prop, View};
use crate::skills::Attribute;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SceneTile {
    /// `None` until it has been seen.
    pub tile: Option<Tile>,
    pub is_visible: bool,
}

/// A state that is shown beside a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Asleep,
    Crippled,
    /// It is about to use an ability.
    Winding,
    Ally,
    /// It patrols, and has not noticed the hero.
    Unaware,
    ForSale(i32),
}

impl Mark {
    /// An attack is on its way, from this monster or onto this tile. Nothing covers it.
    pub const THREAT: char = '!';
    /// The ability being aimed would strike this tile.
    pub const AIMED: char = '*';

    /// The most pressing of a creature's states.
    pub(in crate::ui) fn of(creature: CreatureView) -> Option<Self> {
        let is_monster = !creature.who().is_hero();
        let marks = [
            (
                creature.is_winding_up() || (creature.is_threat() && creature.may_use().is_some()),
                Self::Winding,
            ),
            (creature.is_asleep(), Self::Asleep),
            (creature.is_crippled(), Self::Crippled),
            (is_monster && !creature.is_enemy(), Self::Ally),
            (creature.is_unaware(), Self::Unaware),
        ];
        marks.into_iter().find_map(|(holds, mark)| holds.then_some(mark))
    }

    pub fn glyph(self) -> (char, Ink) {
        match self {
            Self::Asleep => ('z', Ink::Story),
            Self::Crippled => ('/', Ink::Skill),
            Self::Winding => (Self::THREAT, Ink::Bad),
            Self::Ally => ('♥', Ink::Good),
            Self::Unaware => ('?', Ink::Story),
            Self::ForSale(_) => ('$', Ink::Gold),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub pos: Pos,
    pub subject: Subject,
    pub mark: Option<Mark>,
    /// For a creature: its id, its health and its Vitality.
    pub creature: Option<(CreatureId, i32, i32)>,
    pub statuses: Vec<StatusId>,
}

#[derive(Clone, Debug)]
pub struct Scene {
    /// The cells that the map may use.
    pub area: Rect,
    /// Cells to a tile.
    pub tile: Size,
    /// The tile in the area's top left corner. It lies outside the floor when that is smaller than the area.
    pub camera: Pos,
    pub floor: i32,
    pub tileset: Option<TilesetId>,
    pub tiles: Grid<SceneTile>,
    pub stairs: Option<Pos>,
    pub stairs_are_shut: bool,
    pub hero: Pos,
    /// From the bottom up: props, then monsters, then the hero.
    pub figures: Vec<Figure>,
    pub cursor: Option<Pos>,
    /// The tiles that announced attacks will strike.
    pub threatened: Vec<Pos>,
    /// The tiles that the ability being aimed would strike.
    pub aimed: Vec<Pos>,
}

impl Scene {
    /// `camera` is where it was in the last frame.
    pub(in crate::ui) fn of(
        view: &View,
        area: Rect,
        device: Device,
        camera: Option<Pos>,
        focus: Pos,
    ) -> Self {
        let mut tiles = view.grid_of(SceneTile::default());
        for (cell, tile) in tiles.cells_mut().iter_mut().zip(view.tiles()) {
            cell.tile = tile;
        }
        for pos in view.hero().pos().square(view.content().rules().sight.0) {
            if let Some(cell) = tiles.get_mut(pos) {
                cell.is_visible = view.is_visible(pos);
            }
        }
        let prop = |(pos, prop): (Pos, &Prop)| {
            let mark = if let Prop::Item { price: Some(price), .. } = *prop {
                Some(Mark::ForSale(price))
            } else {
                None
            };
            Figure {
                pos,
                subject: Subject::of_prop(prop),
                mark,
                creature: None,
                statuses: Vec::new(),
            }
        };
        let creature = |creature: CreatureView| Figure {
            pos: creature.pos(),
            subject: Subject::of_creature(creature.kind(), view),
            mark: Mark::of(creature),
            statuses: creature.statuses().map(|(status, _)| status).collect(),
            creature: Some((
                creature.id(),
                creature.health(),
                creature.attribute(Attribute::Vitality),
            )),
        };
        let mut figures: Vec<Figure> = view.props().map(prop).collect();
        // The first prop on a tile is the one that would be taken, so it lies on top.
        figures.reverse();
        figures.extend(view.monsters().into_iter().chain([view.hero()]).map(creature));
        let tile = device.tile();
        // A terminal pays for every scroll in bytes and flicker; a window glides.
        let margin = if device == Device::Terminal { 5 } else { i32::MAX };
        let follow = |last, focus, floor, cells: u16, per_tile: u16| {
            follow(last, focus, floor, (cells / per_tile.max(1)).into(), margin)
        };
        let camera = Pos::new(
            follow(camera.map(|last| last.x), focus.x, tiles.width(), area.width, tile.width),
            follow(camera.map(|last| last.y), focus.y, tiles.height(), area.height, tile.height),
        );
        let (floor, tileset, hero) = (view.floor(), view.profile().tileset, view.hero().pos());
        Self {
            area,
            tile,
            camera,
            floor,
            tileset,
            tiles,
            stairs: view.stairs(),
            stairs_are_shut: view.boss_lives(),
            hero,
            figures,
            cursor: None,
            threatened: view.threatened_tiles(),
            aimed: Vec::new(),
        }
    }

    pub fn tile_at(&self, cell: Position) -> Option<Pos> {
        let cell = Some(cell).filter(|&cell| self.area.contains(cell))?;
        let [x, y] = [
            (cell.x - self.area.x) / self.tile.width.max(1),
            (cell.y - self.area.y) / self.tile.height.max(1),
        ];
        Some(Pos::new(self.camera.x + i32::from(x), self.camera.y + i32::from(y)))
            .filter(|&pos| self.tiles.contains(pos))
    }

    /// The first cell of a tile that is wholly on screen.
    pub fn cell_of(&self, pos: Pos) -> Option<Position> {
        let along = |offset: i32, per_tile: u16, cells: u16| {
            u16::try_from(offset * i32::from(per_tile))
                .ok()
                .filter(|&at| at < cells && per_tile <= cells - at)
        };
        let x = along(pos.x - self.camera.x, self.tile.width, self.area.width)?;
        let y = along(pos.y - self.camera.y, self.tile.height, self.area.height)?;
        Some(Position::new(self.area.x + x, self.area.y + y))
    }
}

/// The first tile shown along one axis. It stays put until the focus comes within `margin` of an edge.
fn follow(last: Option<i32>, focus: i32, floor: i32, shown: i32, margin: i32) -> i32 {
    if floor <= shown {
        return (floor - shown) / 2;
    }
    let stays = |&first: &i32| focus - first >= margin && first + shown - focus > margin;
    last.filter(stays).unwrap_or(focus - shown / 2).clamp(0, floor - shown)
}
