//! What a terminal can do, by `TERM` and the locale.

use std::io::{self, IsTerminal};

use termini::{NumberCapability, StringCapability, TermInfo};

use super::depth::Depth;
use crate::base::text;

#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("no terminal is attached; Overladen is played in one, or with --window")]
    Absent,
    #[error(
        "this terminal (TERM={0}) cannot move its cursor as an ANSI one does; play in another, \
         set TERM if it is wrong, or use --window"
    )]
    NotAnsi(String),
    #[cfg(windows)]
    #[error(
        "this console does not understand escape sequences; play in Windows Terminal, turn off \
         \"Use legacy console\", or use --window"
    )]
    LegacyConsole,
}

pub struct Traits {
    pub depth: Depth,
    pub has_second_screen: bool,
    pub has_mouse: bool,
    /// Such as `ru_RU.UTF-8`, or empty.
    pub locale: String,
}

/// An empty variable is an unset one.
fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty());
    value.map(|value| value.to_string_lossy().into_owned())
}

impl Traits {
    /// A terminal that terminfo does not know is newer than it, and is taken to be like xterm.
    pub fn find() -> Result<Self, Unfit> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(Unfit::Absent);
        }
        #[cfg(windows)]
        if !ratatui::crossterm::ansi_support::supports_ansi() {
            return Err(Unfit::LegacyConsole);
        }
        let name = variable("TERM").unwrap_or_default();
        let entry = TermInfo::from_name(&name).ok();
        let has = |capability, start: &[u8]| {
            let sequence =
                |entry: &TermInfo| Some(entry.raw_string_cap(capability)?.starts_with(start));
            entry.as_ref().is_none_or(|entry| sequence(entry) == Some(true))
        };
        if matches!(&*name, "dumb" | "unknown") || !has(StringCapability::CursorAddress, b"\x1b[") {
            return Err(Unfit::NotAnsi(text::shortened(&name)));
        }
        // Most terminals that go by these two names have long had more colours than the names say.
        let colors = (entry.as_ref().filter(|_| !matches!(&*name, "xterm" | "screen")))
            .map_or(256, |entry| entry.number_cap(NumberCapability::MaxColors).unwrap_or(0));
        Ok(Self {
            depth: depth(colors),
            has_second_screen: has(StringCapability::EnterAlternativeMode, b""),
            has_mouse: has(StringCapability::KeyMouse, b""),
            locale: ["LC_ALL", "LC_CTYPE", "LANG"]
                .into_iter()
                .find_map(variable)
                .unwrap_or_default(),
        })
    }

    /// With no locale at all, as in a container, the terminal is taken to be a modern one.
    pub fn is_utf8(&self) -> bool {
        cfg!(windows)
            || self.locale.is_empty()
            || self.locale.to_lowercase().replace('-', "").contains("utf8")
    }
}

fn depth(colors: i32) -> Depth {
    match colors {
        _ if variable("NO_COLOR").is_some() => Depth::None,
        ..8 => Depth::None,
        _ if matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit")) => Depth::Full,
        8..16 => Depth::Eight,
        16..256 => Depth::Sixteen,
        256 => Depth::Indexed,
        _ => Depth::Full,
    }
}
