//! Ctrl-Z, and what a shell may do with the stopped game: `fg`, `bg` or `kill`.

use std::time::Duration;

use super::events::{Events, Happening};
use super::job;
use super::screen_guard::ScreenGuard;

/// How long a signal that has been sent may take to be heard.
const ON_ITS_WAY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Key,
    Signal,
    /// By a signal that cannot be caught, and it has been continued since.
    StoppedUnawares,
}

/// Gives the terminal back, and waits until the game may have it again. Returns `false` if the game
/// was told to close meanwhile.
pub fn step_aside(cause: Cause, guard: ScreenGuard, events: &mut Events) -> bool {
    drop(guard);
    match cause {
        Cause::Key => job::stop_foreground(),
        Cause::Signal => job::stop(),
        Cause::StoppedUnawares => {}
    }
    wait_for_foreground(events)
}

/// Returns `false` if the game should close instead.
pub fn wait_for_foreground(events: &mut Events) -> bool {
    while job::is_in_background() {
        // `kill` continues a stopped job, so that it can end.
        if events.pick(ON_ITS_WAY / 5, &[Happening::Closed]).is_some() {
            return false;
        }
        while events.pick(Duration::ZERO, &[Happening::Continued]).is_some() {}
        if job::is_in_background() {
            job::stop_for_terminal();
            // With no shell left to bring it back, the system does not stop it.
            if events.pick(ON_ITS_WAY, &[Happening::Continued]).is_none() {
                return false;
            }
        }
    }
    true
}
