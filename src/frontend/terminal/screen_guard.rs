//! Takes the terminal over, and gives it back however the game ends.

use std::io::{self, stdout};
use std::sync::{Mutex, Once, PoisonError};

use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::style::{Attribute, Print, SetAttribute};
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute};

use super::traits::Traits;

/// The terminal then brackets pasted text. A Windows console would still report it as keys.
const MARK_PASTES: &str = if cfg!(unix) { "\x1b[?2004h" } else { "" };
const UNMARK_PASTES: &str = if cfg!(unix) { "\x1b[?2004l" } else { "" };

/// What has to be undone.
#[derive(Clone, Copy)]
struct Taken {
    second_screen: bool,
    mouse: bool,
}

/// A process has one terminal, and a panic hook can reach only a static.
static TAKEN: Mutex<Option<Taken>> = Mutex::new(None);

fn replace_taken(taken: Option<Taken>) -> Option<Taken> {
    std::mem::replace(&mut TAKEN.lock().unwrap_or_else(PoisonError::into_inner), taken)
}

pub struct ScreenGuard {
    taken: Taken,
    reports_mouse: bool,
}

impl ScreenGuard {
    pub fn take(traits: &Traits) -> io::Result<Self> {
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
        let taken = Taken { second_screen: traits.has_second_screen, mouse: traits.has_mouse };
        replace_taken(Some(taken));
        let guard = Self { taken, reports_mouse: false };
        if taken.second_screen {
            execute!(stdout(), EnterAlternateScreen)?;
        }
        execute!(stdout(), DisableLineWrap, Print(MARK_PASTES))?;
        Ok(guard)
    }

    pub fn report_mouse(&mut self, wanted: bool) -> io::Result<()> {
        let wanted = wanted && self.taken.mouse;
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
    let Some(taken) = replace_taken(None) else { return };
    if taken.mouse {
        let _ = execute!(stdout(), DisableMouseCapture);
    }
    let _ =
        execute!(stdout(), SetAttribute(Attribute::Reset), EnableLineWrap, Print(UNMARK_PASTES));
    let _ = match taken.second_screen {
        true => execute!(stdout(), LeaveAlternateScreen, cursor::Show),
        false => execute!(stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0), cursor::Show),
    };
    #[cfg(unix)]
    {
        // The modes and the input are then the shell's.
        if super::job::is_in_background() {
            return;
        }
        super::job::discard_input();
    }
    let _ = terminal::disable_raw_mode();
}
