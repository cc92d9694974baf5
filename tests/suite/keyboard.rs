//! What reaches the game from a terminal's keyboard and clipboard.

use std::process::Command;

use crate::frozen::frozen_data;
use crate::player::turn_in;
use crate::pty::Pty;
use crate::support::Home;
use crate::terminal::{AS_GIANT, command, giant, launch, playing, resumed_turn};

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

fn at_seed_prompt(home: &Home) -> Pty {
    let mut pty = launch(home, "");
    pty.sees("Streak").send("j\r").sees("any text");
    pty
}

#[test]
fn pasted_text_plays_no_turn() {
    let home = Home::new();
    let mut pty = giant(&home);
    assert!(pty.screen().bracketed_paste());
    pty.send(&pasted(&"hold on.\r\tQuit\x03\x1b[D".repeat(2000))).send(".").sees("Turn 1");
    assert_eq!((pty.send("Q").finish(), resumed_turn(&home)), (0, 1));
}

#[test]
fn pasted_text_goes_into_a_text_field_as_one_line() {
    let home = Home::new();
    let mut pty = at_seed_prompt(&home);
    pty.send("wet").send(&pasted(" Quite\r\nмокрые\x07\n")).sees("> wet Quite мокрые_");
    let mut pty = launch(&home, "sandbox");
    pty.sees(" gold").send("c\r").sees("Burr Coat").send(&pasted("signet\n")).sees("signet_");
}

#[test]
fn nothing_that_follows_a_quit_reaches_the_shell() {
    let home = Home::new();
    let mut shell = Command::new("sh");
    let script = r#""$@"; echo over; read line; echo "the shell read <$line>""#;
    shell.args(["-c", script, "sh", env!("CARGO_BIN_EXE_overladen"), "play", &frozen_data()]);
    let mut pty = playing(shell.env("OVERLADEN_SAVES", home.path("saves")));
    // As a terminal that does not mark pastes sends one.
    pty.send(&format!("Q{}", "echo pasted\n".repeat(5000)));
    pty.sees("over").send("typed\n").sees("the shell read <typed>");
}

#[test]
fn esc_and_a_sequence_close_behind_it_play_no_turn() {
    let home = Home::new();
    let mut pty = giant(&home);
    for tail in ["\x1b[D", "\x1bOD", "\x1b[1;2A", "\x1b[<35;11;12M", "\x1b[<0;9;9M", &pasted("..")]
    {
        // With the log open, so that the Esc leads back to the map.
        pty.send("m").sees("Message log");
        pty.send(&format!("\x1b{tail}"))
            .until("the map", |pty| !pty.text().contains("Message log"));
    }
    assert_eq!((pty.send("Q").finish(), resumed_turn(&home)), (0, 0));
}

#[test]
fn a_long_burst_of_arrows_is_all_arrows() {
    let (home, keys) = (Home::new(), Home::new());
    let turns = |home: &Home, there_and_back: &str| {
        giant(home).send(&there_and_back.repeat(700)).send("Q").finish();
        resumed_turn(home)
    };
    assert_eq!(turns(&home, "\x1b[A\x1b[B"), turns(&keys, "kj"));
}

#[test]
fn letters_of_another_script_play_as_the_keys_that_they_are_on() {
    let screen_after = |locale: &str, keys: &str| {
        let home = Home::new();
        let mut pty = playing(command(&home, AS_GIANT).env("LANG", locale));
        assert_eq!(pty.send(keys).send("\x03").finish(), 0);
        playing(&command(&home, "continue")).sees("Turn").text().lines().take(5).collect::<String>()
    };
    let latin = screen_after("C.UTF-8", "hhjlko");
    assert!(turn_in(&latin) > Some(0));
    for (locale, keys) in
        [("C.UTF-8", "рродлщ"), ("el_GR.UTF-8", "ηηξλκο"), ("sr_RS.utf8", "ххјлко")]
    {
        assert_eq!(turn_in(&screen_after(locale, keys)), turn_in(&latin), "{keys}");
    }
    assert_eq!(giant(&Home::new()).send("ю").sees("Turn 1").send("Й").finish(), 0);
}

#[test]
fn a_letter_of_another_script_is_itself_where_it_is_bound_or_typed() {
    let home = Home::new();
    home.write("saves/settings.xml", "<Settings><Bind action='wait' keys='й Й'/></Settings>");
    at_seed_prompt(&home).send("Йод").sees("> Йод_");
    giant(&home).send("Й").sees("Turn 1").send("क").sees("Latin layout");
}

#[test]
fn ctrl_h_is_backspace() {
    at_seed_prompt(&Home::new()).send("socks\x08\x7f!").sees("> soc!_");
}
