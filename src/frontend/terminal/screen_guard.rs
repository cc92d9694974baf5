//! Takes the terminal over, and gives it back however the game ends.

use std::io::{self, stdout};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::style::{Attribute, SetAttribute};
use ratatui::crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute};

/// A process has one terminal, and a panic hook can reach only a static.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct ScreenGuard {
    reports_mouse: bool,
}

impl ScreenGuard {
    pub fn take() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            // Given back first, so that the message lands on a screen that stays.
            std::panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        let guard = Self { reports_mouse: false };
        execute!(stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide)?;
        Ok(guard)
    }

    pub fn report_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.reports_mouse, wanted), wanted) {
            (false, true) => execute!(stdout(), EnableMouseCapture),
            (true, false) => execute!(stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }
}

impl Drop for ScreenGuard {
    fn drop(&mut self) {
        give_back();
    }
}

/// Failures are passed over: the terminal may be gone, and each step is worth trying by itself.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = execute!(
            stdout(),
            SetAttribute(Attribute::Reset),
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}
