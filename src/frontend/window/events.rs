//! The window's keys and mouse, as the interface's inputs.

use glium::glutin::event::{
    ElementState, KeyboardInput, ModifiersState, MouseButton, MouseScrollDelta, VirtualKeyCode,
    WindowEvent,
};
use ratatui::layout::Position;

use super::Metrics;
use crate::frontend::layouts;
use crate::ui::{Code, Input, Key, Pointer};

#[derive(Default)]
pub struct Translator {
    held: ModifiersState,
    /// Enter, Esc and the like arrive as a key and then again as a character.
    last_key_was_named: bool,
    /// The scan code of the key whose character is yet to come.
    last_place: Option<u32>,
    pointer: Position,
    /// A pointer that happens to lie where the window opens has not pointed at anything.
    has_met_pointer: bool,
    /// Rows scrolled but not yet passed on. A touchpad scrolls by fractions.
    scrolled: f32,
}

impl Translator {
    pub fn translate(&mut self, event: &WindowEvent, metrics: Metrics) -> Vec<Input> {
        let input = match *event {
            WindowEvent::ModifiersChanged(held) => {
                self.held = held;
                None
            }
            // Keys that are already down when the window gains focus come as synthetic presses.
            WindowEvent::KeyboardInput {
                input: KeyboardInput { state: ElementState::Pressed, virtual_keycode, scancode, .. },
                is_synthetic: false,
                ..
            } => {
                self.last_place = Some(scancode);
                self.press(virtual_keycode)
            }
            WindowEvent::ReceivedCharacter(typed) => {
                let place = self.last_place.take();
                self.character(typed)
                    .map(|input| layouts::by_place(input, place, self.held.shift()))
            }
            WindowEvent::CursorMoved { position, .. } => {
                let cell = metrics.cell_at(position.cast::<f32>().into());
                let has_moved = std::mem::replace(&mut self.pointer, cell) != cell;
                let is_meant = std::mem::replace(&mut self.has_met_pointer, true);
                (has_moved && is_meant).then_some(Input::Pointer(Pointer::Hover, cell))
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => match button {
                MouseButton::Left => Some(Input::Pointer(Pointer::Click, self.pointer)),
                MouseButton::Right => Some(Input::Pointer(Pointer::RightClick, self.pointer)),
                _ => None,
            },
            WindowEvent::MouseWheel { delta, .. } => {
                return self.scroll(match delta {
                    MouseScrollDelta::LineDelta(_, rows) => rows,
                    MouseScrollDelta::PixelDelta(by) => by.y as f32 / metrics.cell().y,
                });
            }
            _ => None,
        };
        input.into_iter().collect()
    }

    fn press(&mut self, key: Option<VirtualKeyCode>) -> Option<Input> {
        let code = key.and_then(named);
        self.last_key_was_named = code.is_some();
        self.key(code?)
    }

    fn character(&self, typed: char) -> Option<Input> {
        self.key(Code::Char(match typed {
            '\u{1}'..='\u{1a}' if self.held.ctrl() && !self.last_key_was_named => {
                char::from(b'a' + typed as u8 - 1)
            }
            // macOS types these for the arrows and the function keys.
            '\u{f700}'..='\u{f8ff}' => return None,
            _ if typed.is_control() => return None,
            _ => typed,
        }))
    }

    fn key(&self, code: Code) -> Option<Input> {
        let key = Key::new(code, self.held.ctrl(), self.held.alt(), self.held.shift());
        (!self.held.logo()).then_some(Input::Key(key))
    }

    fn scroll(&mut self, rows: f32) -> Vec<Input> {
        let total = self.scrolled + rows;
        self.scrolled = total.fract();
        let way = if total > 0.0 { Pointer::ScrollUp } else { Pointer::ScrollDown };
        vec![Input::Pointer(way, self.pointer); total.abs() as usize]
    }
}

/// The keys that type nothing. All others are known by their character, so any layout works.
fn named(key: VirtualKeyCode) -> Option<Code> {
    use VirtualKeyCode as Virtual;
    Some(match key {
        Virtual::Up => Code::Up,
        Virtual::Down => Code::Down,
        Virtual::Left => Code::Left,
        Virtual::Right => Code::Right,
        Virtual::Return | Virtual::NumpadEnter => Code::Enter,
        Virtual::Escape => Code::Esc,
        Virtual::Tab => Code::Tab,
        Virtual::Back => Code::Backspace,
        Virtual::Delete => Code::Delete,
        Virtual::Home => Code::Home,
        Virtual::End => Code::End,
        Virtual::PageUp => Code::PageUp,
        Virtual::PageDown => Code::PageDown,
        _ if (Virtual::F1..=Virtual::F24).contains(&key) => {
            Code::Function(key as u8 - Virtual::F1 as u8 + 1)
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_and_its_character_are_one_key() {
        let (none, ctrl) = (ModifiersState::empty(), ModifiersState::CTRL);
        for (held, key, typed, name) in [
            (none, Some(VirtualKeyCode::Return), '\r', "Enter"),
            (ctrl, Some(VirtualKeyCode::Return), '\n', "Ctrl+Enter"),
            (ctrl, Some(VirtualKeyCode::C), '\u{3}', "Ctrl+c"),
            (none, Some(VirtualKeyCode::F11), '\u{f70e}', "F11"),
            (none, Some(VirtualKeyCode::Numpad8), '8', "8"),
            (ModifiersState::SHIFT, Some(VirtualKeyCode::Comma), '?', "?"),
            (none, None, 'ж', "ж"),
        ] {
            let mut translator = Translator { held, ..Translator::default() };
            let heard = [translator.press(key), translator.character(typed)];
            let heard: Vec<Input> = heard.into_iter().flatten().collect();
            assert_eq!(heard, [Input::Key(Key::from_name(name).unwrap())]);
        }
    }

    #[test]
    fn fractions_of_a_scroll_add_up() {
        let mut translator = Translator::default();
        assert_eq!([0.5, 0.25, 1.5].map(|rows| translator.scroll(rows).len()), [0, 0, 2]);
    }
}
