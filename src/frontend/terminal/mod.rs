//! The game in a terminal. It sleeps until something happens, and sends only the cells that changed.

#[cfg(any(not(unix), test))]
mod console;
mod decoder;
mod depth;
mod events;
#[cfg(unix)]
mod job;
mod painter;
mod screen_guard;
mod sequences;
#[cfg(unix)]
mod suspend;
mod traits;

use std::io;

use ratatui::crossterm::terminal;
use ratatui::layout::Size;

use super::layouts;
use crate::ui::{App, Code, Device, Input, Key};
use events::{Events, Happening};
use painter::Painter;
use screen_guard::ScreenGuard;
use traits::Traits;
pub use traits::Unfit;

/// A terminal that claims to be larger is drawn on only this far.
const LARGEST: Size = Size::new(1000, 500);

/// One that the game can be played in.
pub struct Terminal(Traits);

/// Why the game lets go of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Leaving {
    ForGood,
    #[cfg(unix)]
    ForNow(suspend::Cause),
}

impl Terminal {
    /// Call it before any thread is started, so that none of them is stopped with the screen taken.
    pub fn open() -> Result<Self, Unfit> {
        let traits = Traits::find()?;
        #[cfg(unix)]
        job::hold_stops();
        Ok(Self(traits))
    }

    /// Plays until the player quits, a signal asks to, or the terminal goes away.
    pub fn run(self, app: &mut App) -> io::Result<()> {
        let mut events = Events::listen_for_signals()?;
        #[cfg(unix)]
        if !suspend::wait_for_foreground(&mut events) {
            return Ok(());
        }
        let mut guard = ScreenGuard::take(&self.0)?;
        events.listen_for_input();
        app.set_alarm(events.alarm());
        app.is_ascii_only = !self.0.is_utf8();
        #[cfg_attr(not(unix), allow(clippy::never_loop, reason = "only Unix suspends"))]
        loop {
            match self.play(app, &mut events, &mut guard)? {
                Leaving::ForGood => break,
                #[cfg(unix)]
                Leaving::ForNow(cause) => match suspend::step_aside(cause, guard, &mut events) {
                    true => guard = ScreenGuard::take(&self.0)?,
                    false => return Ok(()),
                },
            }
        }
        // A pointer that moves would keep the burst going.
        let _terminal_may_be_gone = guard.report_mouse(false);
        events.swallow_burst();
        Ok(())
    }

    fn play(
        &self,
        app: &mut App,
        events: &mut Events,
        guard: &mut ScreenGuard,
    ) -> io::Result<Leaving> {
        let ctrl = |letter| Key::new(Code::Char(letter), true, false, false);
        let (mut size, mut painter) = (current_size(), Painter::default());
        while app.is_running() {
            guard.report_mouse(app.context().settings.mouse)?;
            let depth = self.0.depth.under(app.context().settings.colors);
            let frame = app.draw(size, Device::Terminal);
            painter.show(&frame.buffer, frame.caret, depth)?;
            if app.after_frame() {
                continue;
            }
            match events.next(app.wake_after()) {
                None => app.handle(Input::Tick),
                #[cfg(unix)]
                Some(Happening::Input(Input::Key(key))) if key == ctrl('z') => {
                    return Ok(Leaving::ForNow(suspend::Cause::Key));
                }
                Some(Happening::Input(input)) => {
                    if input == Input::Key(ctrl('l')) {
                        painter = Painter::default();
                    }
                    app.handle(layouts::by_letter(input, &self.0.locale));
                }
                Some(Happening::Resized) => (size, painter) = (current_size(), Painter::default()),
                #[cfg(unix)]
                Some(Happening::Stopping) => return Ok(Leaving::ForNow(suspend::Cause::Signal)),
                #[cfg(unix)]
                Some(Happening::Continued)
                    if job::is_in_background() || job::has_lost_raw_mode() =>
                {
                    return Ok(Leaving::ForNow(suspend::Cause::StoppedUnawares));
                }
                #[cfg(unix)]
                Some(Happening::Continued) => {}
                Some(Happening::Closed) => break,
            }
        }
        Ok(Leaving::ForGood)
    }
}

/// A terminal that gives no size is taken to have the usual one.
fn current_size() -> Size {
    let given =
        terminal::window_size().map(|size| (size.columns, size.rows)).or_else(|_| terminal::size());
    let (width, height) =
        given.ok().filter(|&size| size != (0, 0)).unwrap_or((App::LEAST.width, App::LEAST.height));
    Size::new(width.min(LARGEST.width), height.min(LARGEST.height))
}
