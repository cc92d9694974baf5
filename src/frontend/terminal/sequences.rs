//! What the bytes at the head of a terminal's input stand for, in the dialects of xterm, rxvt and Linux.

use ratatui::layout::Position;

use crate::ui::{Code, Input, Key, Pointer};

pub const ESC: u8 = 0x1b;

pub enum Token {
    /// One character, perhaps with Ctrl or Alt. `None` for bytes that are no text.
    Character(Option<Key>),
    /// `None` for one that the game has no use for.
    Sequence(Option<Input>),
    /// The Esc key, with another escape close behind it.
    Esc,
    PasteStart,
}

/// The first token and its length, or `None` if its end has yet to come.
pub fn first(bytes: &[u8]) -> Option<(Token, usize)> {
    match *bytes {
        [ESC, ESC, ..] => Some((Token::Esc, 1)),
        [ESC, b'[', b'[', last, ..] => {
            let key = matches!(last, b'A'..=b'E').then(|| Code::Function(last - b'A' + 1));
            Some((Token::Sequence(key.map(Key::plain).map(Input::Key)), 4))
        }
        [ESC, b'[', b'M', button, x, y, ..] => {
            let [button, x, y] = [button, x, y].map(|byte| byte.saturating_sub(32).into());
            Some((Token::Sequence(pointer(button, x, y)), 6))
        }
        [ESC] | [ESC, b'[', b'[' | b'M', ..] => None,
        [ESC, b'[' | b'O', ..] => control_sequence(bytes),
        // An answer to a question that some other program asked.
        [ESC, b']' | b'P' | b'_', _, ..] => {
            let end = bytes.windows(2).position(|pair| matches!(pair, [_, 0x07] | [ESC, b'\\']))?;
            Some((Token::Sequence(None), end + 2))
        }
        [ESC, ref rest @ ..] => character(rest, true).map(|(token, length)| (token, length + 1)),
        _ => character(bytes, false),
    }
}

fn character(bytes: &[u8], alt: bool) -> Option<(Token, usize)> {
    let head = &bytes[..bytes.len().min(4)];
    let Some(typed) = head.utf8_chunks().next()?.valid().chars().next() else {
        return Some((Token::Character(None), str::from_utf8(head).err()?.error_len()?));
    };
    Some((Token::Character(Some(key_of(typed, [false, alt, false]))), typed.len_utf8()))
}

fn key_of(typed: char, [ctrl, alt, shift]: [bool; 3]) -> Key {
    let (code, ctrl) = match typed {
        // Scripts and some terminals send a line feed for Enter, and ^H for Backspace.
        '\r' | '\n' => (Code::Enter, ctrl),
        '\x7f' | '\x08' => (Code::Backspace, ctrl),
        '\t' => (Code::Tab, ctrl),
        '\x1b' => (Code::Esc, ctrl),
        '\0' => (Code::Char(' '), true),
        '\x01'..='\x1a' => (Code::Char(char::from(typed as u8 - 1 + b'a')), true),
        '\x1c'..='\x1f' => (Code::Char(char::from(typed as u8 - 0x1c + b'4')), true),
        _ if shift => (Code::Char(typed.to_ascii_uppercase()), ctrl),
        _ => (Code::Char(typed), ctrl),
    };
    // Together they would be taken for AltGr, which leaves the plain letter.
    Key::new(code, ctrl, alt && !ctrl, shift)
}

fn control_sequence(bytes: &[u8]) -> Option<(Token, usize)> {
    let body = &bytes[2..];
    // rxvt ends some keys with `$`, which elsewhere only stands within a sequence.
    let is_numbered = body.first()?.is_ascii_digit();
    let end = body
        .iter()
        .position(|&byte| !matches!(byte, b' '..=b'?') || is_numbered && byte == b'$')?;
    let (parameters, last) = (str::from_utf8(&body[..end]).unwrap_or_default(), body[end]);
    if !last.is_ascii_graphic() {
        return Some((Token::Sequence(None), 2 + end));
    }
    let numbers = parameters.trim_start_matches('<').split(';');
    let numbers: Option<Vec<u32>> = numbers
        .map(|number| if number.is_empty() { Some(1) } else { number.parse().ok() })
        .collect();
    let token = match (numbers.as_deref().unwrap_or_default(), last) {
        ([200], b'~') => Token::PasteStart,
        (&[button, x, y], b'M') if !is_numbered => Token::Sequence(pointer(button, x, y)),
        (&[button, x, y], b'M') => Token::Sequence(pointer(button.saturating_sub(32), x, y)),
        (numbers, _) => Token::Sequence(named_key(bytes[1] == b'O', numbers, last).map(Input::Key)),
    };
    Some((token, 3 + end))
}

fn named_key(is_ss3: bool, numbers: &[u32], last: u8) -> Option<Key> {
    const SHIFT: u32 = 2;
    const CTRL: u32 = 5;
    let held = |modifiers: u32| [4, 2, 1].map(|bit| modifiers.saturating_sub(1) & bit != 0);
    let (code, modifiers) = match (numbers, last) {
        (&[typed], b'u') if !is_ss3 => return Some(key_of(char::from_u32(typed)?, [false; 3])),
        (&[typed, modifiers], b'u') | (&[27, modifiers, typed], b'~') => {
            return Some(key_of(char::from_u32(typed)?, held(modifiers)));
        }
        (&[number], b'~') => (numbered(number)?, 1),
        (&[number], b'$') => (numbered(number)?, SHIFT),
        (&[number], b'^') => (numbered(number)?, CTRL),
        (&[number, modifiers], b'~') => (numbered(number)?, modifiers),
        ([1], b'Z') => (Code::Tab, SHIFT),
        ([1], b'M') if is_ss3 => (Code::Enter, 1),
        ([1], b'a'..=b'd') => {
            (lettered(last.to_ascii_uppercase())?, if is_ss3 { CTRL } else { SHIFT })
        }
        (&[modifiers] | &[1, modifiers], _) => (lettered(last)?, modifiers),
        _ => return None,
    };
    let [ctrl, alt, shift] = held(modifiers);
    Some(Key::new(code, ctrl, alt, shift))
}

fn lettered(last: u8) -> Option<Code> {
    Some(match last {
        b'A' => Code::Up,
        b'B' => Code::Down,
        b'C' => Code::Right,
        b'D' => Code::Left,
        b'F' => Code::End,
        b'H' => Code::Home,
        b'P'..=b'S' => Code::Function(last - b'P' + 1),
        _ => return None,
    })
}

fn numbered(number: u32) -> Option<Code> {
    const FUNCTIONS: [u32; 20] =
        [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];
    Some(match number {
        1 | 7 => Code::Home,
        3 => Code::Delete,
        4 | 8 => Code::End,
        5 => Code::PageUp,
        6 => Code::PageDown,
        _ => Code::Function(FUNCTIONS.iter().position(|&own| own == number)? as u8 + 1),
    })
}

/// Cells count from 1.
fn pointer(button: u32, x: u32, y: u32) -> Option<Input> {
    const MODIFIERS: u32 = 4 | 8 | 16;
    let pointer = match button & !MODIFIERS {
        0 => Pointer::Click,
        2 => Pointer::RightClick,
        35 => Pointer::Hover,
        64 => Pointer::ScrollUp,
        65 => Pointer::ScrollDown,
        _ => return None,
    };
    let cell = |number: u32| u16::try_from(number.checked_sub(1)?).ok();
    Some(Input::Pointer(pointer, Position::new(cell(x)?, cell(y)?)))
}
