//! A cursor on the map, and what is known of the tile under it.

use super::cursor::Cursor;
use super::hud::Hud;
use super::{Event, Go, Screen, play, popups};
use crate::base::Pos;
use crate::engine::View;
use crate::ui::draw::{Canvas, Spot};
use crate::ui::{Action, Context, Group, Pointer};

struct Examine {
    cursor: Cursor,
    /// In a replay it only looks.
    can_travel: bool,
}

pub fn examine(context: &Context, can_travel: bool) -> Box<dyn Screen> {
    let first = context.session.as_ref().map(|session| {
        let view = session.game().view();
        points_of_interest(&view).first().copied().unwrap_or(view.hero().pos())
    });
    Box::new(Examine { cursor: Cursor::at(first.unwrap_or_default()), can_travel })
}

/// The item underfoot, the monsters in sight, and then all else that is known, nearest first.
fn points_of_interest(view: &View) -> Vec<Pos> {
    let here = view.hero().pos();
    let mut points: Vec<Pos> = view
        .underfoot()
        .map(|_| here)
        .into_iter()
        .chain(view.monsters().iter().map(|monster| monster.pos()))
        .collect();
    let mut others: Vec<Pos> = view
        .props()
        .map(|(pos, _)| pos)
        .chain(view.stairs())
        .filter(|pos| !points.contains(pos))
        .collect();
    others.sort_by_key(|&pos| (pos.steps_to(here), pos));
    others.dedup();
    points.append(&mut others);
    points
}

impl Screen for Examine {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas) {
        let hints = [(Action::Next, "next"), (Action::Back, "back"), (Action::Choose, "go there")];
        let (brief, footer) = (
            context.key_hints(Group::Targeting, &hints[..2]),
            context.key_hints(Group::Targeting, &hints[..2 + usize::from(self.can_travel)]),
        );
        Hud { keys: vec![brief], status: "Examine".into(), ..self.cursor.hud() }
            .draw(context, canvas);
        if let Some(session) = &context.session {
            canvas.without_spots(|canvas| {
                popups::examine(canvas, &session.game().view(), self.cursor.pos, &footer)
            });
        }
    }

    fn handle(&mut self, context: &mut Context, event: Event) -> Go {
        let Some(session) = &mut context.session else { return Go::Pop };
        let view = session.game().view();
        match event {
            Event::Action(Action::Back) | Event::Pointer(Pointer::RightClick, _) => return Go::Pop,
            Event::Action(Action::Choose)
                if !self.can_travel || self.cursor.pos == view.hero().pos() =>
            {
                return Go::Pop;
            }
            Event::Action(Action::Choose) => {
                drop(view);
                session.go_to(self.cursor.pos);
                return Go::PopThen(Box::new(play::after_acting(context)));
            }
            Event::Action(action) => self.cursor.obey(&view, action, points_of_interest(&view)),
            Event::Pointer(Pointer::Click, Spot::Tile(pos)) => self.cursor.pos = pos,
            _ => {}
        }
        Go::Stay
    }

    fn group(&self) -> Group {
        Group::Targeting
    }

    fn is_overlay(&self) -> bool {
        false
    }
}
