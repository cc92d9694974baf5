//! The game fits itself to `TERM` and the locale, or says why it cannot.

use crate::pty::Pty;
use crate::support::Home;
use crate::terminal::{AS_GIANT, command, giant, launch, playing};

/// All that a short game sends.
fn sent(variables: &[(&str, &str)]) -> String {
    let home = Home::new();
    let mut pty = playing(command(&home, AS_GIANT).envs(variables.iter().copied()));
    assert_eq!(pty.send(".").sees("Turn 1").send("iQ").finish(), 0);
    assert!(pty.taken() == [false; 4] && !pty.text().contains(" gold"), "{variables:?}");
    String::from_utf8(pty.bytes).unwrap()
}

/// The first number of each sequence that sets a colour.
fn colour_codes(sent: &str) -> Vec<u8> {
    let settings = sent.split("\x1b[").filter_map(|rest| Some(rest.split_once('m')?.0));
    let codes = settings.filter_map(|numbers| numbers.split(';').next()?.parse().ok());
    codes.filter(|&code| code >= 30).collect()
}

#[test]
fn a_terminal_that_cannot_move_its_cursor_is_refused_with_the_reason() {
    for name in ["dumb", "unknown", "vt52"] {
        let home = Home::new();
        let mut pty = Pty::spawn(command(&home, AS_GIANT).env("TERM", name).env("NO_COLOR", "1"));
        assert_eq!(pty.sees(&format!("TERM={name}")).finish(), 1);
        assert!(!pty.bytes.contains(&0x1b) && !home.path("saves").exists());
    }
}

#[test]
fn a_terminal_is_sent_only_what_it_has() {
    let plain = sent(&[("TERM", "vt100")]);
    assert!(
        colour_codes(&plain).is_empty() && !plain.contains("?1049") && !plain.contains("?1000")
    );
    let codes = colour_codes(&sent(&[("TERM", "linux")]));
    assert!(codes.contains(&33) && codes.iter().all(|code| matches!(code, 30..38 | 40..48)));
    for name in ["xterm", "newer-than-terminfo", ""] {
        assert!(sent(&[("TERM", name)]).contains("\x1b[38;5;"), "{name}");
    }
}

#[test]
fn a_locale_without_utf_8_is_sent_ascii() {
    for variable in [("LC_ALL", "C"), ("LC_CTYPE", "POSIX"), ("LANG", "de_DE.ISO-8859-1")] {
        assert!(sent(&[variable]).is_ascii(), "{variable:?}");
    }
    assert!(sent(&[("LC_ALL", ""), ("LC_CTYPE", "UTF-8"), ("LANG", "C")]).contains('│'));
}

#[test]
fn the_cursor_rests_where_the_players_attention_is() {
    let rests_on = |words: &'static str| {
        move |pty: &Pty| {
            let (screen, (row, column)) = (pty.screen(), pty.screen().cursor_position());
            !screen.hide_cursor()
                && screen.contents_between(row, column, row, 80).starts_with(words)
        }
    };
    let home = Home::new();
    let mut pty = giant(&home);
    pty.until("the hero", rests_on("@"))
        .send("o")
        .until("a turn", |pty| !pty.text().contains("Turn 0"));
    let (row, column) = pty.until("the hero", rests_on("@")).screen().cursor_position();
    pty.send("xk")
        .until("the tile examined", |pty| pty.screen().cursor_position() != (row, column));

    let home = Home::new();
    let mut pty = launch(&home, "");
    pty.sees("Streak").send("j").until("the entry", rests_on("New run from a seed"));
    pty.send("\ra_b").sees("a_b_").until("the end of the text", rests_on("_ "));
}
