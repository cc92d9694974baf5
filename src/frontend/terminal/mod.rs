//! The game in a terminal. It sleeps until something happens, and sends only the cells that changed.

mod depth;
mod events;
mod painter;
mod screen_guard;

use std::io::{self, IsTerminal};

use ratatui::crossterm::terminal;
use ratatui::layout::Size;

use crate::ui::{App, Device, Input};
use depth::Depth;
use events::{Events, Happening};
use painter::Painter;
use screen_guard::ScreenGuard;

/// A terminal that claims to be larger is drawn on only this far.
const LARGEST: Size = Size::new(1000, 500);

pub fn is_attached() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Plays until the player quits, a signal asks to, or the terminal goes away.
pub fn run(app: &mut App) -> io::Result<()> {
    let events = Events::listen_for_signals()?;
    let mut guard = ScreenGuard::take()?;
    events.listen_for_input();
    app.set_alarm(events.alarm());
    let mut painter = Painter::default();
    let mut size = current_size();
    while app.is_running() {
        guard.report_mouse(app.context().settings.mouse)?;
        let depth = Depth::of(app.context().settings.colors);
        painter.show(&app.draw(size, Device::Terminal).buffer, depth)?;
        if app.after_frame() {
            continue;
        }
        match events.next(app.wake_after()) {
            None => app.handle(Input::Tick),
            Some(Happening::Input(input)) => app.handle(input),
            Some(Happening::Resized) => (size, painter) = (current_size(), Painter::default()),
            Some(Happening::Suspend) => {
                drop(guard);
                events::suspend();
                (guard, size, painter) = (ScreenGuard::take()?, current_size(), Painter::default());
            }
            Some(Happening::Closed) => break,
        }
    }
    Ok(())
}

/// A terminal that gives no size is taken to have the usual one.
fn current_size() -> Size {
    let given =
        terminal::window_size().map(|size| (size.columns, size.rows)).or_else(|_| terminal::size());
    let (width, height) =
        given.ok().filter(|&size| size != (0, 0)).unwrap_or((App::LEAST.width, App::LEAST.height));
    Size::new(width.min(LARGEST.width), height.min(LARGEST.height))
}
