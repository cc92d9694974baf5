//! Boxes that open over the map: what is on a tile, an item beside the one it would replace, and problems.

use ratatui::layout::{Position, Rect};

use crate::base::Pos;
use crate::engine::{Prop, View};
use crate::ui::draw::{Canvas, Ink, Page, Row};
use crate::ui::words;
use crate::xml::{Diagnostic, Severity};

/// The rows of a comparison's borders, its cue, and the first two lines of what it comes to.
const FIGURES_AND_FRAME: u16 = 5;

/// The map's area, and the cell of a tile in it.
fn whereabouts(canvas: &Canvas, pos: Pos) -> Option<(Rect, Position)> {
    let scene = canvas.frame.scene.as_ref()?;
    Some((scene.area, scene.cell_of(pos).unwrap_or(scene.area.as_position())))
}

fn is_examined(canvas: &Canvas, pos: Pos) -> bool {
    canvas.frame.scene.as_ref().is_some_and(|scene| scene.cursor == Some(pos))
}

/// A card that opens by itself leaves the end of the log in sight, where keys give their reasons.
fn lowest_row(canvas: &Canvas, pos: Pos) -> u16 {
    canvas.area().height - if is_examined(canvas, pos) { 0 } else { 2 }
}

/// Describes a tile, where that hides the least. An item is compared with the one worn.
pub fn examine(canvas: &mut Canvas, view: &View, pos: Pos, footer: &str) {
    const WIDTH: u16 = 44;
    let has_monster = view.creature_at(pos).is_some_and(|creature| !creature.who().is_hero());
    if !has_monster && compare(canvas, view, pos, footer) {
        return;
    }
    let page = canvas.fitted(&words::tile_card(view, pos, None, WIDTH - 4), WIDTH - 4);
    let all = Rect { height: lowest_row(canvas, pos), ..canvas.area() };
    let Some((map, cell)) = whereabouts(canvas, pos).filter(|_| page.height() > 0) else { return };
    let height = (page.height() + 2).min(all.height - map.y);
    let tile = canvas.device.tile();
    let hero = canvas.frame.scene.as_ref().and_then(|scene| scene.cell_of(scene.hero));
    let [tile, hero] = [cell, hero.unwrap_or(cell)].map(|at| Rect::from((at, tile)));
    let columns = [map.right().saturating_sub(WIDTH), 0, all.width - WIDTH];
    let rows = [map.y, map.bottom().saturating_sub(height).max(map.y), all.height - height];
    let places = rows.into_iter().flat_map(|y| columns.map(|x| Rect::new(x, y, WIDTH, height)));
    // From the worst fault to the least: hiding the tile, the hero, the side panel, the log, or the tile's rows.
    let faults = |card: &Rect| {
        let rows = Rect { x: 0, width: all.width, ..tile };
        let spills = [card.right() > map.right(), card.bottom() > map.bottom()];
        ([tile, hero].map(|shown| card.intersects(shown)), spills, card.intersects(rows))
    };
    let inside = canvas.panel(places.min_by_key(faults).unwrap_or(map), "", footer);
    canvas.page(inside, &page);
}

/// Returns whether there is an item on the tile.
fn compare(canvas: &mut Canvas, view: &View, pos: Pos, footer: &str) -> bool {
    let first = view.props_at(pos).find(|prop| prop.can_be_taken());
    let (Some(Prop::Item { item, wear, price, .. }), Some((map, cell))) =
        (first, whereabouts(canvas, pos))
    else {
        return false;
    };
    // It covers the side panel only when the map is too narrow for two columns.
    let width = if map.width < 70 { 80 } else { map.width.min(100) }.min(canvas.area().width);
    let [gained, lost, mut sum] = words::comparison(view, *item, wear, width - 4)
        .map(|page| canvas.fitted(&page, page.width()));
    let rest = words::tile_card(view, pos, first, sum.width());
    // The card that opens by itself keeps to the choice at hand.
    if is_examined(canvas, pos) && rest.height() > 0 {
        sum.gap();
        sum.rows.append(&mut canvas.fitted(&rest, sum.width()).rows);
    }
    let columns = gained.height().max(lost.height());
    let first_of_sum = columns + u16::from(sum.height() > 0);
    let total = first_of_sum.saturating_add(sum.height());
    let bottom = lowest_row(canvas, pos);
    let (above, below) =
        (cell.y - map.y, bottom.saturating_sub(cell.y + canvas.device.tile().height));
    // One that opens by itself scrolls rather than hide the hero, so long as the figures still show.
    let room = above.max(below);
    let spares_hero = !is_examined(canvas, pos) && room >= first_of_sum + FIGURES_AND_FRAME;
    let height = total.saturating_add(2).min(if spares_hero { room } else { bottom - map.y });
    let y = match below >= above {
        true => {
            map.bottom().max(cell.y + canvas.device.tile().height + height).min(bottom) - height
        }
        false => map.y,
    };
    let title = price
        .map(|price| format!("For sale: {price} gold; you have {}", view.gold()))
        .unwrap_or_default();
    let inside = canvas.panel(
        Rect::new(map.width.saturating_sub(width) / 2, y, width, height),
        &title,
        footer,
    );
    for (line, index) in inside.rows().zip(canvas.pane(inside, total.into(), &gained)) {
        let left = Rect { width: gained.width(), ..line };
        let right = Rect { x: left.right() + 3, ..left };
        let below = index.checked_sub(first_of_sum.into()).and_then(|index| sum.rows.get(index));
        for (area, row) in
            [(left, gained.rows.get(index)), (right, lost.rows.get(index)), (line, below)]
        {
            row.into_iter().for_each(|row| canvas.row(area, row));
        }
        if index < columns.into() {
            canvas.print(Position::new(left.right() + 1, line.y), line.right(), "│", Ink::Faint);
        }
    }
    true
}

pub fn problems<'d>(page: &mut Page, problems: impl IntoIterator<Item = &'d Diagnostic>) {
    for problem in problems {
        let (kind, ink) = if problem.severity == Severity::Error {
            ("error", Ink::Bad)
        } else {
            ("warning", Ink::Gold)
        };
        page.gap();
        page.hanging(&format!("{kind}: "), &problem.message, ink);
        page.hanging("  ", problem.location.to_string(), Ink::Text);
    }
    if page.rows.is_empty() {
        page.row(Row::new("There are no problems.", Ink::Good));
    }
}
