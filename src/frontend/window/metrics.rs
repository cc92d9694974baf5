//! How large cells and tiles are in a window of some size, and where they lie.

use ratatui::layout::{Position, Rect, Size};

use super::picture::{Area, Point};
use crate::art::SIDE;
use crate::ui::{App, Device};

const CELLS_A_TILE: Size = Size::new(4, 2);
/// A cell's size in the pixels of a sprite.
const CELL: [u32; 2] =
    [SIDE as u32 / CELLS_A_TILE.width as u32, SIDE as u32 / CELLS_A_TILE.height as u32];
const LEAST_SCALE: u32 = 2;
const MOST_SCALE: u32 = 12;
/// The most comfortable scale, and the cells that it needs.
const USUAL: (u32, [u32; 2]) = (3, [96, 28]);
/// A larger window first shows more, and is scaled up only while it keeps this many cells.
const ROOMY: [u32; 2] = [120, 36];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    pub(super) window: Area,
    pub cells: Size,
    /// Screen pixels to a pixel of a sprite. Always whole.
    pub(super) scale: f32,
    origin: Point,
}

impl Metrics {
    pub const DEVICE: Device = Device::Tiles(CELLS_A_TILE);
    /// The smallest window that the interface fits in.
    pub(super) const LEAST: [u32; 2] = [
        (App::LEAST.width as u32 + 1) * CELL[0] * LEAST_SCALE,
        App::LEAST.height as u32 * CELL[1] * LEAST_SCALE,
    ];

    pub fn of([width, height]: [u32; 2]) -> Self {
        let fitting =
            |[columns, rows]: [u32; 2]| (width / columns / CELL[0]).min(height / rows / CELL[1]);
        let scale =
            fitting(USUAL.1).min(USUAL.0).max(fitting(ROOMY)).clamp(LEAST_SCALE, MOST_SCALE);
        let [across, down] = CELL.map(|side| side * scale);
        // A column is kept back, so that no text touches the frame.
        let (columns, rows) = ((width / across).saturating_sub(1), height / down);
        let margin = |spare: u32| (spare / 2) as f32;
        Self {
            window: Area::new(Point::ZERO, Point::new(width as f32, height as f32)),
            cells: Size::new(columns as u16, rows as u16),
            scale: scale as f32,
            origin: Point::new(margin(width - columns * across), margin(height - rows * down)),
        }
    }

    pub(super) fn cell(self) -> Point {
        Point::new(CELL[0] as f32, CELL[1] as f32) * self.scale
    }

    pub(super) fn tile(self) -> f32 {
        SIDE as f32 * self.scale
    }

    pub fn area_of(self, cells: Rect) -> Area {
        let pixels =
            |x: u16, y: u16| Point::new(f32::from(x) * self.cell().x, f32::from(y) * self.cell().y);
        Area::new(self.origin + pixels(cells.x, cells.y), pixels(cells.width, cells.height))
    }

    pub(super) fn cell_at(self, [x, y]: [f32; 2]) -> Position {
        let inside = Point::new(x, y) - self.origin;
        Position::new((inside.x / self.cell().x) as u16, (inside.y / self.cell().y) as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_window_holds_the_interface_with_tiles_of_32_pixels_or_more() {
        for width in (Metrics::LEAST[0]..8000).step_by(97) {
            for height in (Metrics::LEAST[1]..5000).step_by(89) {
                let metrics = Metrics::of([width, height]);
                let Size { width: columns, height: rows } = metrics.cells;
                assert!(columns >= 80 && rows >= 24 && metrics.tile() >= 32.0, "{metrics:?}");
                let last = metrics.area_of(Rect::new(columns - 1, rows - 1, 1, 1));
                assert!(last.end().x <= width as f32 && last.end().y <= height as f32);
                assert_eq!(metrics.cell_at(last.at.into()), Position::new(columns - 1, rows - 1));
            }
        }
    }
}
