//! The screens. Each draws itself from the context, and answers an event by saying where to go.

mod aiming;
mod briefing;
mod calendar;
mod codex;
mod confirm;
mod cursor;
mod end;
mod examine;
mod gear;
mod help;
mod hero_panel;
mod hud;
mod keys;
mod legacies;
mod menu;
mod mercy;
mod mods;
mod new_run;
mod past_runs;
mod pause;
mod play;
mod popups;
mod prompt;
mod reader;
mod records;
mod settings;
mod side_panel;
mod title;
mod watch;
mod workbench;

use std::sync::Arc;
use std::time::Duration;

pub use briefing::briefing;
pub use end::end;
pub use menu::{Entry, Menu, Sheet};
pub use mercy::{fallen, ways_back};
pub use play::play;
pub use reader::notice;
pub use title::title;
pub use watch::watch;

use super::draw::{Canvas, Spot};
use super::{Action, Context, Group, Key, Pointer};
use crate::content::Content;
use crate::store::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Action(Action),
    /// A key that is bound to nothing in the screen's group, or that the screen takes as text.
    Key(Key),
    Pointer(Pointer, Spot),
    Tick,
}

pub enum Go {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    PopThen(Box<Go>),
    /// Back to the title screen, or to nothing if the game was launched without one.
    HomeThen(Box<Go>),
    /// The press that did this does nothing more, however long it is held or hammered.
    Spent(Box<Go>),
    /// Back to the screen beneath, which is given the same input.
    PassOn,
    Quit,
}

impl Go {
    /// Spends the press, if this leads anywhere.
    pub fn spent(self) -> Self {
        if matches!(self, Self::Stay) { self } else { Self::Spent(Box::new(self)) }
    }
}

pub trait Screen {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas);
    fn handle(&mut self, context: &mut Context, event: Event) -> Go;

    fn group(&self) -> Group {
        Group::Menus
    }

    /// Whether the screen beneath shows round it.
    fn is_overlay(&self) -> bool {
        true
    }

    fn is_home(&self) -> bool {
        false
    }

    /// Whether the key for yes, or a fresh press of what opened it, comes as [`Action::Yes`].
    fn is_question(&self) -> bool {
        false
    }

    /// Whether it wants this key itself, whatever that is bound to.
    fn takes_as_text(&self, _: Key) -> bool {
        false
    }

    /// Only a screen with a text field has a use for pasted text.
    fn paste(&mut self, _: &str) {}

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        None
    }
}

/// A sheet about the slot's progress, or one that says why there can be none.
fn about_progress(
    context: &mut Context,
    build: impl FnOnce(&Arc<Content>, &Progress) -> Sheet,
) -> Sheet {
    let in_play = context.session.as_ref().map(|session| session.game().content());
    let content = in_play.or(context.content().ok()).cloned();
    match (content, context.progress()) {
        (Some(content), Ok(progress)) => build(&content, progress),
        (None, _) => Sheet::saying("The content has errors; `overladen check` lists them."),
        (_, Err(error)) => Sheet::saying(error.to_string()),
    }
}

/// Does something that may fail, and tells the player if it does.
pub fn attempt(context: &mut Context, act: impl FnOnce(&mut Context) -> Result<Go, String>) -> Go {
    act(context).unwrap_or_else(|why| {
        context.tell(why);
        Go::Stay
    })
}
