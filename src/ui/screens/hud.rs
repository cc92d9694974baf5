//! The play screen's frame: the header, the map, the log and the side panel.

use ratatui::layout::{Position, Rect};

use super::side_panel;
use crate::base::Pos;
use crate::engine::View;
use crate::store::LogLine;
use crate::ui::draw::{Canvas, Ink, Page, Row, Scene};
use crate::ui::session::Session;
use crate::ui::{Action, Context, Group, words};

/// What the screen on top adds to the frame.
#[derive(Default)]
pub struct Hud {
    pub cursor: Option<Pos>,
    /// What the map scrolls to keep in sight, instead of the hero. It never follows the pointer,
    /// since that would put another tile under it.
    pub focus: Option<Pos>,
    /// The keys that matter now, a line each.
    pub keys: Vec<String>,
    /// Stands in the header, before the turn.
    pub status: String,
    /// The tiles that the ability being aimed would strike.
    pub aimed: Vec<Pos>,
    /// Stands in the last row of the log.
    pub prompt: Option<Row>,
}

impl Hud {
    pub fn draw(self, context: &mut Context, canvas: &mut Canvas) {
        let Some(session) = &context.session else { return };
        let all = canvas.area();
        let (panel_width, log_height) =
            ((all.width * 3 / 10).clamp(24, 38), (all.height / 6).clamp(4, 8));
        let main_width = all.width - panel_width;
        let map = Rect::new(0, 1, main_width, all.height - 1 - log_height);
        let view = session.game().view();

        let focus = self.focus.unwrap_or(view.hero().pos());
        let scene = Scene {
            cursor: self.cursor,
            aimed: self.aimed,
            ..Scene::of(&view, map, canvas.device, session.camera, focus)
        };
        let camera = scene.camera;
        canvas.scene(scene, view.content());

        let stopwatch =
            if context.settings.stopwatch { words::clock(session.played()) } else { String::new() };
        canvas.row(Rect::new(0, 0, main_width - 1, 1), &header(&view, [&self.status, &stopwatch]));
        let log = Rect::new(0, map.bottom(), all.width, log_height);
        draw_log(canvas, log, context, session, self.prompt);
        for y in 0..map.bottom() {
            canvas.print(Position::new(main_width, y), all.width, "│", Ink::Faint);
        }
        let panel = Rect::new(main_width + 2, 0, panel_width - 2, map.bottom());
        side_panel::draw(canvas, panel, context, session, &self.keys);
        drop(view);
        if let Some(session) = &mut context.session {
            session.camera = Some(camera);
        }
    }
}

fn header(view: &View, extras: [&str; 2]) -> Row {
    let extras: String =
        extras.iter().filter(|extra| !extra.is_empty()).map(|extra| format!("{extra}  ")).collect();
    Row::new(format!("Floor {}", view.floor()), Ink::Bright)
        .and(format!("  {}", words::floor_name(view)), Ink::Story)
        .right(format!("{extras}Turn {}", view.turn()), Ink::Dim)
}

/// The end of the log. If the last command's news does not fit, the first row says where the rest is.
fn draw_log(
    canvas: &mut Canvas,
    area: Rect,
    context: &Context,
    session: &Session,
    prompt: Option<Row>,
) {
    let (mut page, old_rows) = recent(session, area.width - 1, area.height.into());
    let old_rows = if prompt.is_some() || !session.has_played { page.rows.len() } else { old_rows };
    page.rows.extend(prompt);
    let mut rows = canvas.fitted(&page, page.width()).rows;
    let first = rows.len().saturating_sub(area.height.into());
    if first > old_rows {
        let key = context.key(Group::Play, Action::Log);
        rows[first] = Row::new(format!("{} above: {key}", first + 1 - old_rows), Ink::Hint);
    }
    canvas.rows(area, &rows[first..]);
}

/// A turn's lines run on, and older turns are dimmed. Also how many of the rows come before the last
/// turn that is news.
fn recent(session: &Session, width: u16, rows: usize) -> (Page, usize) {
    let (mut page, mut old_rows) = (Page::new(width), 0);
    let turns: Vec<&[LogLine]> =
        session.log().chunk_by(|one, next| one.turn == next.turn).rev().take(rows).collect();
    for lines in turns.into_iter().rev() {
        let (is_news, before) = (lines[0].turn >= session.news_since, page.rows.len());
        for (index, line) in lines.iter().enumerate() {
            let ink = if is_news { line.tone.into() } else { Ink::Dim };
            if index == 0 {
                page.text(line.to_string(), ink)
            } else {
                page.flow(" ", &line.to_string(), ink)
            }
        }
        old_rows = if is_news { before } else { page.rows.len() };
    }
    (page, old_rows)
}
