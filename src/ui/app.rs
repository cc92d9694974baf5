//! The stack of screens, as a front end drives it.

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::{Rect, Size};

use super::draw::{Canvas, Ink, Page};
use super::runs::{self, Plan};
use super::screens::{self, Event, Go, Screen};
use super::{Action, Context, Device, Frame, Input, sandbox};
use crate::content::Content;
use crate::engine::{Report, Setup};
use crate::store::{Alarm, Library, Replay, Watcher};

/// What is shown first.
pub enum Launch {
    Title,
    Play(Setup),
    Continue,
    /// Today's, or that of a date.
    Daily(Option<Date>),
    Sandbox(Setup, Option<Watcher>),
    Watch(Arc<Replay>),
}

pub struct App {
    context: Context,
    stack: Vec<Box<dyn Screen>>,
    frame: Frame,
    /// The terminal can show nothing else, whatever the settings say.
    pub is_ascii_only: bool,
}

impl App {
    /// The screen works from this size up.
    pub const LEAST: Size = Size::new(80, 24);

    /// An error is one that should be told before the screen is taken over.
    pub fn new(mut context: Context, launch: Launch) -> Result<Self, String> {
        let is_unsaved = matches!(launch, Launch::Sandbox(..) | Launch::Watch(_));
        let first = match launch {
            Launch::Title => Go::Stay,
            Launch::Play(setup) => runs::start(&mut context, Plan::Run(setup))?,
            Launch::Continue => {
                let last = context.saves.saved_runs(context.slot_number).first().copied();
                let none = format!(
                    "slot {} has no saved run; `overladen play` starts one",
                    context.slot_number
                );
                runs::resume(&mut context, last.ok_or(none)?)?
            }
            Launch::Daily(date) => runs::daily(&mut context, date)?,
            Launch::Sandbox(setup, watcher) => sandbox::open(&mut context, &setup, watcher)?,
            Launch::Watch(replay) => {
                let library =
                    Library::new(context.content.clone().ok(), Some(context.saves.clone()));
                screens::watch(&mut context, replay, library)?
            }
        };
        let stack = if is_unsaved { Vec::new() } else { vec![screens::title()] };
        let mut app = Self { context, stack, frame: Frame::default(), is_ascii_only: false };
        app.go(first);
        Ok(app)
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    /// That of the game on screen, or else that which a new run would have.
    pub fn content(&self) -> Option<&Arc<Content>> {
        self.context
            .session
            .as_ref()
            .map(|session| session.game().content())
            .or(self.context.content().ok())
    }

    pub fn is_running(&self) -> bool {
        !self.stack.is_empty()
    }

    pub fn handle(&mut self, input: Input) {
        let Some(screen) = self.stack.last_mut() else { return };
        let go = match input {
            Input::Tick => sandbox::poll(&mut self.context)
                .unwrap_or_else(|| screen.handle(&mut self.context, Event::Tick)),
            Input::Pointer(..) if self.frame.is_too_small => Go::Stay,
            Input::Pointer(pointer, at) => {
                screen.handle(&mut self.context, Event::Pointer(pointer, self.frame.spot_at(at)))
            }
            Input::Paste(text) => {
                screen.paste(&text);
                Go::Stay
            }
            Input::Foreign { typed, in_place } => {
                let is_wanted = screen.takes_as_text(typed)
                    || self.context.settings.bindings.action(screen.group(), typed).is_some();
                return self.handle(Input::Key(if is_wanted { typed } else { in_place }));
            }
            Input::Key(key) => {
                let action = self
                    .context
                    .settings
                    .bindings
                    .action(screen.group(), key)
                    .filter(|_| !screen.takes_as_text(key));
                match action {
                    Some(Action::Quit) => Go::Quit,
                    Some(Action::Fullscreen) => {
                        self.context.change_settings(|settings| settings.fullscreen ^= true);
                        Go::Stay
                    }
                    // Nothing is played blind.
                    _ if self.frame.is_too_small => Go::Stay,
                    Some(action) => screen.handle(&mut self.context, Event::Action(action)),
                    None => screen.handle(&mut self.context, Event::Key(key)),
                }
            }
        };
        self.go(go);
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Stay => {}
            Go::Push(screen) => self.stack.push(screen),
            Go::Pop => _ = self.stack.pop(),
            Go::PopThen(next) => {
                self.stack.pop();
                return self.go(*next);
            }
            Go::HomeThen(next) => {
                self.stack.truncate(
                    self.stack
                        .iter()
                        .rposition(|screen| screen.is_home())
                        .map_or(0, |home| home + 1),
                );
                return self.go(*next);
            }
            Go::Quit => self.stack.clear(),
        }
        if self.is_running() {
            self.show_notices();
        }
    }

    fn show_notices(&mut self) -> bool {
        let notices = self.context.take_notices();
        let has_notices = !notices.is_empty();
        self.stack.extend(has_notices.then(|| screens::notice(notices)));
        has_notices
    }

    pub fn draw(&mut self, size: Size, device: Device) -> &Frame {
        let content = self.content().cloned();
        let mut canvas =
            Canvas::begin(&mut self.frame, size, device, &self.context.settings, content);
        if size.width < Self::LEAST.width || size.height < Self::LEAST.height {
            let mut page = Page::new(size.width);
            page.text(
                format!("Overladen needs {}; this is {size}. Make it larger.", Self::LEAST),
                Ink::Text,
            );
            canvas.page(Rect::from((Default::default(), size)), &page, 0);
            canvas.frame.is_too_small = true;
        } else {
            let first_seen =
                self.stack.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
            let top = self.stack.len().saturating_sub(1);
            for (index, screen) in self.stack.iter_mut().enumerate().skip(first_seen) {
                canvas.begin_screen(index == top);
                screen.draw(&mut self.context, &mut canvas);
            }
        }
        canvas.ascii |= self.is_ascii_only;
        canvas.finish();
        &self.frame
    }

    /// As it was last drawn.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Does what could wait until the frame was out, such as syncing. Returns whether there is news to draw.
    pub fn after_frame(&mut self) -> bool {
        runs::catch_up(&mut self.context);
        self.is_running() && self.show_notices()
    }

    /// How long until [`Input::Tick`] is wanted. With `None`, nothing changes until the player acts.
    pub fn wake_after(&self) -> Option<Duration> {
        let screen = self.stack.last().and_then(|screen| screen.wake_after(&self.context));
        screen
            .into_iter()
            .chain(sandbox::watcher(&self.context).and_then(Watcher::settles_in))
            .min()
    }

    /// `alarm` is called when [`Input::Tick`] is wanted sooner than [`Self::wake_after`] said.
    pub fn set_alarm(&self, alarm: Alarm) {
        if let Some(watcher) = sandbox::watcher(&self.context) {
            watcher.set_alarm(alarm);
        }
    }

    /// What has happened in the game since this was last called, for a front end that animates it.
    pub fn take_reports(&mut self) -> Vec<Report> {
        self.context
            .session
            .as_mut()
            .map(|session| std::mem::take(&mut session.unanimated))
            .unwrap_or_default()
    }

    /// Saves, and returns what should be printed once the screen has been given back.
    pub fn close(&mut self) -> Vec<String> {
        self.stack.clear();
        runs::put_away(&mut self.context);
        let notices = self.context.take_notices();
        self.context.farewell.drain(..).chain(notices).collect()
    }
}
