//! Keys and the mouse, the same from every front end.

use std::fmt;

use ratatui::layout::Position;

use serde::{Deserialize, Serialize};

use crate::base::text;
use crate::xml::{Form, Invalid, Reader, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// A letter of another script, and the key that a Latin keyboard has in its place.
    Foreign {
        typed: Key,
        in_place: Key,
    },
    /// It goes into a text field, and is never taken as keys.
    Paste(String),
    /// At a cell of the frame.
    Pointer(Pointer, Position),
    /// The time that [`super::App::wake_after`] asked for has passed.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Hover,
    Click,
    RightClick,
    ScrollUp,
    ScrollDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Code {
    /// As typed, so that it works on any keyboard layout.
    Char(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMED: [(&str, Code); 15] = [
    ("Up", Code::Up),
    ("Down", Code::Down),
    ("Left", Code::Left),
    ("Right", Code::Right),
    ("Enter", Code::Enter),
    ("Esc", Code::Esc),
    ("Tab", Code::Tab),
    ("Backspace", Code::Backspace),
    ("Delete", Code::Delete),
    ("Home", Code::Home),
    ("End", Code::End),
    ("PageUp", Code::PageUp),
    ("PageDown", Code::PageDown),
    ("Space", Code::Char(' ')),
    ("Comma", Code::Char(',')),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key {
    code: Code,
    ctrl: bool,
    alt: bool,
    shift: bool,
}

impl Key {
    pub const fn plain(code: Code) -> Self {
        Self { code, ctrl: false, alt: false, shift: false }
    }

    /// A character already says whether Shift was down.
    pub fn new(code: Code, ctrl: bool, alt: bool, shift: bool) -> Self {
        match code {
            // Windows reports AltGr, with which many layouts type symbols, as Ctrl and Alt together.
            Code::Char(_) if ctrl == alt => Self::plain(code),
            Code::Char(letter) if ctrl => {
                Self { ctrl, ..Self::plain(Code::Char(letter.to_ascii_lowercase())) }
            }
            Code::Char(_) => Self { alt, ..Self::plain(code) },
            _ => Self { code, ctrl, alt, shift },
        }
    }

    pub fn code(self) -> Code {
        self.code
    }

    /// The letter or vowel sign that it bears, if that is of a script other than Latin.
    pub fn foreign_letter(self) -> Option<char> {
        match self.code {
            Code::Char(letter @ ('\u{370}'..='\u{1dff}' | '\u{3000}'..)) => Some(letter),
            _ => None,
        }
    }

    /// Another character, with Ctrl or Alt held as they are for this one.
    pub fn with_character(self, character: char) -> Self {
        Self::new(Code::Char(character), self.ctrl, self.alt, self.shift)
    }

    /// The character that it would put in a text field.
    pub fn typed(self) -> Option<char> {
        match self.code {
            Code::Char(typed) if !self.ctrl && !self.alt && !text::is_command(typed) => Some(typed),
            _ => None,
        }
    }

    /// Whether a settings file can hold its name, as it cannot that of a no-break space.
    pub fn has_name(self) -> bool {
        let name = self.to_string();
        !name.contains(text::is_command) && Self::from_name(&text::tidy(&name)) == Some(self)
    }

    /// From `k`, `K`, `Enter`, `F2`, `Shift+Up` or `Ctrl+c`.
    pub fn from_name(name: &str) -> Option<Self> {
        let (mut rest, mut held) = (name, [false; 3]);
        while let Some((modifier, after)) =
            rest.split_once(['+', '-']).filter(|(_, after)| !after.is_empty())
        {
            held[["ctrl", "alt", "shift"]
                .iter()
                .position(|own| own.eq_ignore_ascii_case(modifier))?] = true;
            rest = after;
        }
        let [ctrl, alt, shift] = held;
        let character = rest
            .parse::<char>()
            .ok()
            .map(|typed| if shift { typed.to_uppercase().next().unwrap_or(typed) } else { typed });
        let named =
            NAMED.iter().find(|(own, _)| own.eq_ignore_ascii_case(rest)).map(|&(_, code)| code);
        let function = rest
            .strip_prefix(['F', 'f'])
            .and_then(|number| number.parse().ok())
            .filter(|number| (1..=24).contains(number));
        Some(Self::new(
            character.map(Code::Char).or(named).or(function.map(Code::Function))?,
            ctrl,
            alt,
            shift,
        ))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let held = [(self.ctrl, "Ctrl+"), (self.alt, "Alt+"), (self.shift, "Shift+")];
        held.iter().filter(|(is_held, _)| *is_held).try_for_each(|(_, name)| f.write_str(name))?;
        match (NAMED.iter().find(|&&(_, code)| code == self.code), self.code) {
            (Some((name, _)), _) => f.write_str(name),
            (None, Code::Char(character)) => write!(f, "{character}"),
            (None, Code::Function(number)) => write!(f, "F{number}"),
            (None, _) => Ok(()),
        }
    }
}

impl Value for Key {
    fn form() -> Form {
        Form::Text("a key, such as `k`, `K`, `Enter`, `Comma`, `F2`, `Shift+Up` or `Ctrl+c`")
    }

    fn parse(written: &str, reader: &Reader) -> Result<Self, Invalid> {
        Self::from_name(written).ok_or_else(|| {
            match text::nearest(written, NAMED.map(|(name, _)| name)) {
                Some(_) => {
                    reader.unknown("key", written, NAMED.into_iter().map(|(name, _)| name)).into()
                }
                None => Invalid::expected::<Self>(written),
            }
        })
    }
}
