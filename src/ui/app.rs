//! The stack of screens, as a front end drives it.

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::{Position, Rect, Size};

use super::draw::{Canvas, Ink, Page, Spot, Way};
use super::presses::{Freshness, Press, Presses};
use super::runs::{self, Plan};
use super::screens::{self, Event, Go, Screen};
use super::session::{Keeper, Session};
use super::{Action, Context, Device, Frame, Group, Input, Key, Pointer, sandbox};
use crate::content::Content;
use crate::engine::{Game, Report, Setup};
use crate::store::{Alarm, Library, Notes, Replay, Watcher};

/// What is shown first.
pub enum Launch {
    Title,
    Play(Setup),
    Continue,
    /// Today's, or that of a date.
    Daily(Option<Date>),
    Sandbox(Setup, Option<Watcher>),
    /// Played as it stands, and never saved.
    Unsaved(Box<Game>),
    Watch(Arc<Replay>),
}

pub struct App {
    context: Context,
    stack: Vec<Box<dyn Screen>>,
    frame: Frame,
    presses: Presses,
    /// The terminal can show nothing else, whatever the settings say.
    pub is_ascii_only: bool,
}

impl App {
    /// The screen works from this size up.
    pub const LEAST: Size = Size::new(80, 24);

    /// An error is one that should be told before the screen is taken over.
    pub fn new(mut context: Context, launch: Launch) -> Result<Self, String> {
        let is_unsaved =
            matches!(launch, Launch::Sandbox(..) | Launch::Unsaved(_) | Launch::Watch(_));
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
            Launch::Unsaved(game) => {
                context.session = Some(Session::new(Keeper::Loose(game, Notes::default())));
                Go::Push(screens::play())
            }
            Launch::Watch(replay) => {
                let library =
                    Library::new(context.content.clone().ok(), Some(context.saves.clone()));
                screens::watch(&mut context, replay, library)?
            }
        };
        let stack = if is_unsaved { Vec::new() } else { vec![screens::title()] };
        let mut app = Self {
            context,
            stack,
            frame: Frame::default(),
            presses: Presses::default(),
            is_ascii_only: false,
        };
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

    /// The game on screen.
    pub fn game(&self) -> Option<&Game> {
        self.context.session.as_ref().map(Session::game)
    }

    pub fn is_running(&self) -> bool {
        !self.stack.is_empty()
    }

    pub fn handle(&mut self, input: Input) {
        let press = match input {
            Input::Key(key) | Input::Foreign { typed: key, .. } => Some(Press::Key(key)),
            Input::Pointer(Pointer::Click, at) => Some(Press::Click(self.frame.spot_at(at))),
            _ => None,
        };
        let freshness = press.map(|press| self.presses.hear(press, (self.context.clock)()));
        if let Some(session) = &mut self.context.session {
            session.is_press_doubtful = freshness == Some(Freshness::Repeat);
            session.has_played &= press.is_none();
        }
        if freshness != Some(Freshness::Spent) {
            self.offer(&input, freshness == Some(Freshness::Again));
        }
        if press.is_some() {
            self.presses.dealt_with((self.context.clock)());
        }
    }

    /// To the screen on top. `is_again` if the last press has been made afresh.
    fn offer(&mut self, input: &Input, is_again: bool) {
        let Some(screen) = self.stack.last() else { return };
        let bound = |group, key| self.context.settings.bindings.action(group, key);
        let key = match *input {
            Input::Key(key) => Some(key),
            Input::Foreign { typed, in_place } => {
                let is_wanted =
                    screen.takes_as_text(typed) || bound(screen.group(), typed).is_some();
                Some(if is_wanted { typed } else { in_place })
            }
            _ => None,
        };
        let says_yes =
            is_again || key.and_then(|key| bound(Group::Menus, key)) == Some(Action::Yes);
        let go = match *input {
            _ if says_yes && screen.is_question() && !self.frame.is_too_small => {
                self.tell_screen(Event::Action(Action::Yes))
            }
            Input::Tick => {
                sandbox::poll(&mut self.context).unwrap_or_else(|| self.tell_screen(Event::Tick))
            }
            Input::Pointer(pointer, at) => self.point(pointer, at),
            Input::Paste(ref text) => {
                self.stack.last_mut().into_iter().for_each(|screen| screen.paste(text));
                Go::Stay
            }
            Input::Key(_) | Input::Foreign { .. } => key.map_or(Go::Stay, |key| self.press(key)),
        };
        let passes_on = matches!(go, Go::PassOn);
        self.go(go);
        if passes_on {
            self.offer(input, false);
        }
    }

    fn tell_screen(&mut self, event: Event) -> Go {
        self.stack.last_mut().map_or(Go::Stay, |screen| screen.handle(&mut self.context, event))
    }

    fn point(&mut self, pointer: Pointer, at: Position) -> Go {
        let (spot, panes) = (self.frame.spot_at(at), &mut self.frame.panes);
        let is_menu = self.stack.last().is_some_and(|top| top.group() == Group::Menus);
        let has_scrolled = match (pointer, spot) {
            // Over a list, the wheel moves the selection.
            (_, Spot::Entry(_)) if is_menu => false,
            (Pointer::ScrollUp, _) => panes.turn_wheel(Way::Up, at),
            (Pointer::ScrollDown, _) => panes.turn_wheel(Way::Down, at),
            _ => false,
        };
        if has_scrolled || self.frame.is_too_small {
            return Go::Stay;
        }
        self.tell_screen(Event::Pointer(pointer, spot))
    }

    fn press(&mut self, key: Key) -> Go {
        let screen = self.stack.last().filter(|screen| !screen.takes_as_text(key));
        match screen.and_then(|screen| self.context.settings.bindings.action(screen.group(), key)) {
            Some(Action::Quit) => Go::Quit,
            Some(Action::Fullscreen) => {
                self.context.change_settings(|settings| settings.fullscreen ^= true);
                Go::Stay
            }
            // Nothing is played blind.
            _ if self.frame.is_too_small => Go::Stay,
            Some(Action::PageUp) if self.frame.panes.turn_page(Way::Up) => Go::Stay,
            Some(Action::PageDown) if self.frame.panes.turn_page(Way::Down) => Go::Stay,
            Some(action) => self.tell_screen(Event::Action(action)),
            None => self.tell_screen(Event::Key(key)),
        }
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Stay => {}
            Go::Push(screen) => self.stack.push(screen),
            Go::Pop | Go::PassOn => _ = self.stack.pop(),
            Go::Spent(next) => {
                self.presses.spend();
                return self.go(*next);
            }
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
        canvas.ascii |= self.is_ascii_only;
        if size.width < Self::LEAST.width || size.height < Self::LEAST.height {
            let mut page = Page::new(size.width);
            page.text(
                format!("Overladen needs {}; this is {size}. Make it larger.", Self::LEAST),
                Ink::Text,
            );
            canvas.rows(Rect::from((Default::default(), size)), &page.rows);
            canvas.frame.is_too_small = true;
        } else {
            let first_seen =
                self.stack.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
            let top = self.stack.len().saturating_sub(1);
            for (index, screen) in self.stack.iter_mut().enumerate().skip(first_seen) {
                let bindings = &self.context.settings.bindings;
                let page_keys = [Action::PageUp, Action::PageDown]
                    .map(|action| bindings.keys(screen.group(), action).next());
                canvas.begin_screen(index == top, page_keys);
                screen.draw(&mut self.context, &mut canvas);
            }
        }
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
        self.presses.shown((self.context.clock)());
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
