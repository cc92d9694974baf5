//! A cursor on the map, for examining and for aiming.

use super::hud::Hud;
use crate::base::Pos;
use crate::engine::View;
use crate::ui::Action;

pub struct Cursor {
    /// The pointer sets this alone, so the map holds still under it.
    pub pos: Pos,
    /// Where the keys last put it, which the map keeps in sight.
    focus: Pos,
}

impl Cursor {
    pub fn at(pos: Pos) -> Self {
        Self { pos, focus: pos }
    }

    pub fn hud(&self) -> Hud {
        Hud { cursor: Some(self.pos), focus: Some(self.focus), ..Hud::default() }
    }

    /// A targeting key takes it one tile on, or to the next of `points`.
    pub fn obey(&mut self, view: &View, action: Action, mut points: Vec<Pos>) {
        if action == Action::Previous {
            points.reverse();
        }
        let after = points.iter().skip_while(|&&point| point != self.pos).nth(1);
        let Pos { x, y } = match (action, action.direction()) {
            (Action::Next | Action::Previous, _) => *after.or(points.first()).unwrap_or(&self.pos),
            (_, Some(direction)) => self.pos.step(direction),
            _ => return,
        };
        *self = Self::at(Pos::new(x.clamp(0, view.size().x - 1), y.clamp(0, view.size().y - 1)));
    }
}
