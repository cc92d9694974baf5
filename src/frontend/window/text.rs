//! The frame's cells: boxes, rules, gauges and letters.

use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use super::Metrics;
use super::picture::{Area, Picture, Point, Tint};
use crate::ui::Frame;

const SELECTION: Tint = Tint([0.33, 0.24, 0.09, 1.0]);
/// Leans the boxes' grey toward the colour around the map.
const DUSK: Tint = Tint([0.92, 0.88, 1.25, 1.0]);

fn tint(color: Color) -> Option<Tint> {
    let Color::Rgb(red, green, blue) = color else { return None };
    Some(crate::content::Color([red, green, blue]).into())
}

fn is_selected(cell: &Cell) -> bool {
    cell.modifier.contains(Modifier::REVERSED)
}

fn ground(cell: &Cell) -> Option<Tint> {
    is_selected(cell).then_some(SELECTION).or(tint(cell.bg).map(|tint| tint.times(DUSK)))
}

pub fn paint(picture: &mut Picture, frame: &Frame, metrics: Metrics) {
    let buffer = &frame.buffer;
    let rows = || (0..).zip(buffer.content.chunks(buffer.area.width.max(1).into()));
    let mut grounds = Vec::new();
    for (y, row) in rows() {
        let mut x = 0;
        for run in row.chunk_by(|one, next| ground(one) == ground(next)) {
            let area = metrics.area_of(Rect::new(x, y, run.len() as u16, 1));
            grounds.extend(ground(&run[0]).map(|tint| (area, tint)));
            x += run.len() as u16;
        }
    }
    for &(area, _) in &grounds {
        picture.fill(area.moved(Point::both(2.0 * metrics.scale)), Tint::BLACK.faded(0.5));
    }
    for (area, tint) in grounds {
        picture.fill(area, tint);
    }

    for (y, row) in rows() {
        for (x, cell) in (0..).zip(row).filter(|(_, cell)| cell.symbol() != " ") {
            let area = metrics.area_of(Rect::new(x, y, cell.symbol().width().max(1) as u16, 1));
            let ink = tint(cell.fg).unwrap_or(Tint::WHITE);
            let ink = if is_selected(cell) { ink.toward(Tint::WHITE, 0.6) } else { ink };
            match cell.symbol().nfc().next() {
                // Beside a map, blocks are gauges; elsewhere they spell the title.
                Some('█') if frame.scene.is_some() => gauge(picture, area, ink),
                Some('░') => gauge(picture, area, ink.faded(0.5)),
                Some(other) => {
                    symbol(picture, area, other, ink, cell.modifier.contains(Modifier::BOLD))
                }
                None => {}
            }
        }
    }
}

fn gauge(picture: &mut Picture, area: Area, ink: Tint) {
    let shaded = ink.times(Tint([0.6, 0.6, 0.6, 1.0]));
    picture.blend(area.part([0.0, 0.2, 1.0, 0.6]), [ink, ink, shaded, shaded]);
}

/// Blocks and rules are drawn as rectangles, so that they join at any size.
fn symbol(picture: &mut Picture, area: Area, character: char, ink: Tint, is_bold: bool) {
    let thickness = (area.size.x / 8.0).round();
    let joint =
        Area::new((area.middle() - Point::both(thickness / 2.0)).round(), Point::both(thickness));
    let between = |start: Point, end: Point| Area::new(start, end - start);
    let left = between(Point::new(area.at.x, joint.at.y), joint.end());
    let up = between(Point::new(joint.at.x, area.at.y), joint.end());
    let right = between(joint.at, Point::new(area.end().x, joint.end().y));
    let down = between(joint.at, Point::new(joint.end().x, area.end().y));
    let parts: &[Area] = match character {
        '█' => &[area],
        '▀' => &[area.part([0.0, 0.0, 1.0, 0.5])],
        '▄' => &[area.part([0.0, 0.5, 1.0, 0.5])],
        '─' => &[left, right],
        '│' => &[up, down],
        '┌' => &[right, down],
        '┐' => &[left, down],
        '└' => &[right, up],
        '┘' => &[left, up],
        _ => return picture.letter(area, character, is_bold, ink),
    };
    for &part in parts {
        picture.fill(part, ink);
    }
}
