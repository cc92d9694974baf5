//! Keys, the mouse, resizes and signals, as one stream.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use ratatui::crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use crate::store::Alarm;
use crate::ui::{Code, Input, Key, Pointer};

#[derive(Debug, PartialEq, Eq)]
pub enum Happening {
    Input(Input),
    Resized,
    Suspend,
    Closed,
}

pub struct Events {
    sender: Sender<Happening>,
    receiver: Receiver<Happening>,
}

impl Events {
    pub fn listen_for_signals() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
            let mut signals =
                signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
            let sender = sender.clone();
            let meaning =
                |signal| if signal == SIGTSTP { Happening::Suspend } else { Happening::Closed };
            thread::spawn(move || {
                signals.forever().try_for_each(|signal| sender.send(meaning(signal)))
            });
        }
        Ok(Self { sender, receiver })
    }

    pub fn listen_for_input(&self) {
        // The first poll starts listening for resizes, which must come before the size is read.
        let _reading_will_fail_too = event::poll(Duration::ZERO);
        let sender = self.sender.clone();
        thread::spawn(move || {
            let happenings = std::iter::from_fn(|| event::read().ok()).flat_map(translate);
            happenings.chain([Happening::Closed]).try_for_each(|happening| sender.send(happening))
        });
        // crossterm reads a terminal that has gone for ever, and not every parent passes SIGHUP on.
        #[cfg(unix)]
        {
            let sender = self.sender.clone();
            thread::spawn(move || wait_for_hang_up().then(|| sender.send(Happening::Closed)));
        }
    }

    pub fn alarm(&self) -> Alarm {
        let sender = self.sender.clone();
        Box::new(move || _ = sender.send(Happening::Input(Input::Tick)))
    }

    /// `None` when the time runs out first.
    pub fn next(&self, within: Option<Duration>) -> Option<Happening> {
        match self.receiver.recv_timeout(within.unwrap_or(Duration::MAX)) {
            Ok(happening) => Some(happening),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Happening::Closed),
        }
    }
}

/// Returns `false` if the system cannot tell.
#[cfg(unix)]
fn wait_for_hang_up() -> bool {
    use rustix::event::{PollFd, PollFlags, poll};
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0].revents().contains(PollFlags::HUP)
}

/// Stops the process as Ctrl-Z would in any other program, and returns when it is continued.
pub fn suspend() {
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
}

fn translate(event: Event) -> Option<Happening> {
    match event {
        // Windows reports releases too.
        Event::Key(KeyEvent { kind: KeyEventKind::Release, .. }) => None,
        Event::Key(KeyEvent {
            code: KeyCode::Char('z'), modifiers: KeyModifiers::CONTROL, ..
        }) if cfg!(unix) => Some(Happening::Suspend),
        Event::Key(key) => translate_key(key).map(|key| Happening::Input(Input::Key(key))),
        Event::Mouse(mouse) => {
            let pointer = match mouse.kind {
                MouseEventKind::Moved => Pointer::Hover,
                MouseEventKind::Down(MouseButton::Left) => Pointer::Click,
                MouseEventKind::Down(MouseButton::Right) => Pointer::RightClick,
                MouseEventKind::ScrollUp => Pointer::ScrollUp,
                MouseEventKind::ScrollDown => Pointer::ScrollDown,
                _ => return None,
            };
            Some(Happening::Input(Input::Pointer(pointer, Position::new(mouse.column, mouse.row))))
        }
        Event::Resize(..) => Some(Happening::Resized),
        _ => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Key> {
    let held = |modifier| key.modifiers.contains(modifier);
    let code = match key.code {
        // A line feed is what scripts and some terminals send for Enter.
        KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => {
            return Some(Key::plain(Code::Enter));
        }
        KeyCode::Char(character) => Code::Char(character),
        KeyCode::F(number) => Code::Function(number),
        KeyCode::Up => Code::Up,
        KeyCode::Down => Code::Down,
        KeyCode::Left => Code::Left,
        KeyCode::Right => Code::Right,
        KeyCode::Enter => Code::Enter,
        KeyCode::Esc => Code::Esc,
        KeyCode::Tab | KeyCode::BackTab => Code::Tab,
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Delete => Code::Delete,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PageUp,
        KeyCode::PageDown => Code::PageDown,
        _ => return None,
    };
    Some(Key::new(
        code,
        held(KeyModifiers::CONTROL),
        held(KeyModifiers::ALT),
        held(KeyModifiers::SHIFT) || key.code == KeyCode::BackTab,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_press_is_one_input_even_where_releases_are_reported() {
        let key = |kind| {
            translate(Event::Key(KeyEvent::new_with_kind(
                KeyCode::Char('h'),
                KeyModifiers::NONE,
                kind,
            )))
        };
        assert_eq!(
            key(KeyEventKind::Press),
            Some(Happening::Input(Input::Key(Key::plain(Code::Char('h')))))
        );
        assert_eq!(key(KeyEventKind::Release), None);
    }

    #[test]
    fn a_symbol_typed_with_alt_gr_is_that_symbol() {
        let key = translate_key(KeyEvent::new(
            KeyCode::Char('>'),
            KeyModifiers::CONTROL | KeyModifiers::ALT,
        ));
        assert_eq!(key, Key::from_name(">"));
    }
}
