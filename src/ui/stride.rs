//! One step of the player's, which for a hero who is held fast is a turn spent getting free.

use super::session::Session;
use crate::base::{Direction, StatusId, text};
use crate::content::{Content, Control, Source};
use crate::engine::{Command, Refusal, View};
use crate::store::Tone;

/// More turns than this are not spent unasked.
const LONGEST_STRUGGLE: u16 = 20;

/// What keeps the hero from walking.
#[derive(Clone, Copy)]
pub struct Hold {
    status: StatusId,
    /// `None` if it has no end.
    turns: Option<u16>,
    /// The last turn brought its end no nearer.
    is_renewed: bool,
}

impl Hold {
    /// The longest, if there is any. `before` is how it stood before the last command.
    pub fn of(view: &View, before: Option<Self>) -> Option<Self> {
        let is_root = |status: StatusId| view.content()[status].control == Some(Control::Root);
        let roots = view.hero().statuses().filter(|&(status, _)| is_root(status));
        let (status, piece) = roots.max_by_key(|(_, piece)| piece.turns.unwrap_or(u16::MAX))?;
        let is_renewed =
            before.is_some_and(|before| before.turns.is_some() && before.turns <= piece.turns);
        Some(Self { status, turns: piece.turns, is_renewed })
    }

    /// Why waiting will not soon end it.
    pub fn why_it_lasts(self, content: &Content) -> Option<String> {
        let how = match self.turns {
            None => ", and waiting will not free you".into(),
            Some(_) if self.is_renewed => ", and the hold is renewed as you work loose".into(),
            Some(turns) if turns > LONGEST_STRUGGLE => {
                format!(" for {} more turns", u32::from(turns) + 1)
            }
            Some(_) => return None,
        };
        let holds = content.noun(Source::Status(self.status)).as_subject().does("hold");
        Some(text::capitalised(&format!("{holds} you fast{how}.")))
    }
}

impl Session {
    /// Returns whether a turn was played. With a threat near, the turn is too dear to spend unasked.
    pub fn stride(&mut self, direction: Direction) -> bool {
        let (view, step) = (self.game().view(), Command::Step(direction));
        let is_held = view.check(step) == Err(Refusal::Rooted);
        let hold = self.hold.filter(|_| is_held).and_then(|hold| hold.why_it_lasts(view.content()));
        let struggles = is_held && super::fight::pursuer(&view).is_none();
        drop(view);
        if let Some(hold) = hold {
            self.say(Tone::Bad, hold);
            return false;
        }
        if struggles {
            self.say(Tone::Plain, "You work your feet loose.");
        }
        self.attempt(if struggles { Command::Wait } else { step })
    }
}
