//! The Windows console, which reports events instead of bytes.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::events::Happening;
use crate::ui::{Code, Input, Key, Pointer};

pub fn translate(event: Event) -> Option<Happening> {
    match event {
        Event::Key(KeyEvent { kind: KeyEventKind::Release, .. }) => None,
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
