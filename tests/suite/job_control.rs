//! Ctrl-Z and other signals, with a shell above the game and without one.

use std::process::Command;

use rustix::process::Signal;

use crate::frozen::frozen_data;
use crate::pty::Pty;
use crate::support::Home;
use crate::terminal::{AS_GIANT, giant, playing, resumed_turn};

const GAME: &str = env!("CARGO_BIN_EXE_overladen");

fn shell(home: &Home, args: &[&str]) -> Command {
    let mut shell = Command::new("bash");
    shell.args(args).current_dir(home.path("")).env("OVERLADEN_SAVES", home.path("saves"));
    shell.envs([("GAME", GAME), ("DATA", &frozen_data()), ("PS1", "ready> "), ("HISTFILE", "")]);
    shell
}

/// With the game two turns in, as started by `line`.
fn under_a_shell(home: &Home, line: &str) -> Pty {
    home.write("script", format!("\"$GAME\" {AS_GIANT} \"$DATA\"\necho script $((1 + 1)) ends\n"));
    let mut pty = Pty::spawn(&shell(home, &["--norc", "--noediting", "-i"]));
    pty.sees("ready>").send(&format!("{line}\n")).sees(" gold").send("..").sees("Turn 2");
    pty
}

const DIRECTLY: &str = r#""$GAME" play --seed 1 --character giant "$DATA""#;

#[test]
fn ctrl_z_stops_the_whole_job_and_fg_resumes_it() {
    for line in [DIRECTLY, "sh script"] {
        let home = Home::new();
        let mut pty = under_a_shell(&home, line);
        pty.send("\x1a").sees("Stopped").until("a prompt", |pty| pty.text().trim().ends_with('>'));
        assert_eq!(pty.taken(), [false; 4], "{line}");
        // The shell hears of a script's stop, and may prompt before the system has got round to the game.
        std::thread::sleep(std::time::Duration::from_millis(200));
        pty.send("echo status $?\n").sees(&format!("status {}", 128 + Signal::TSTP.as_raw()));
        assert_eq!(pty.send("fg\n").sees(" gold").send(".").sees("Turn 3").taken(), [true; 4]);
    }
}

#[test]
fn a_stopped_game_can_be_sent_to_the_background_and_killed() {
    let home = Home::new();
    let mut pty = under_a_shell(&home, DIRECTLY);
    pty.send("\x1a").sees("Stopped").send("bg; wait %1; echo waited $((1 + 1))\n").sees("waited 2");
    assert_eq!(pty.taken(), [false; 4]);
    pty.send("fg\n").sees(" gold").send(".").sees("Turn 3");
    pty.send("\x1a").until("the shell", |pty| pty.text().contains("Stopped"));
    pty.until("a prompt", |pty| pty.text().trim().ends_with('>'));
    pty.send("p=$(jobs -p); kill %1; while kill -0 $p; do sleep .1; done; echo gone $((1 + 1))\n");
    assert_eq!(pty.sees("gone 2").taken(), [false; 4]);
    assert_eq!(resumed_turn(&home), 3);
}

#[test]
fn a_game_that_was_stopped_unawares_takes_the_terminal_again() {
    let home = Home::new();
    let mut pty = under_a_shell(&home, &format!("sh -c 'echo $$ >pid; exec {DIRECTLY}'"));
    assert!(shell(&home, &["-c", "kill -STOP $(<pid)"]).status().unwrap().success());
    pty.sees("ready>").send("fg\n").until("a clean screen", |pty| {
        pty.taken() == [true; 4] && pty.text().contains(" gold") && !pty.text().contains("ready>")
    });
    pty.send(".").sees("Turn 3");
}

#[test]
fn with_no_shell_to_resume_it_ctrl_z_freezes_nothing() {
    let (home, scripted) = (Home::new(), Home::new());
    let script = shell(&scripted, &["-c", &format!("{DIRECTLY}; true")]);
    for mut pty in [giant(&home), playing(&script)] {
        pty.send("\x1a.").sees("Turn 1");
        assert_eq!((pty.taken(), pty.send("Q").finish()), ([true; 4], 0));
    }
    let home = Home::new();
    let mut pty = giant(&home);
    let frames = |pty: &Pty| String::from_utf8_lossy(&pty.bytes).matches(" gold").count();
    pty.signal(Signal::TSTP).until("a new frame", |pty| frames(pty) > 1).send(".").sees("Turn 1");
}

#[test]
fn any_signal_that_ends_the_game_gives_the_terminal_back() {
    use Signal as S;
    for signal in [S::QUIT, S::ABORT, S::ALARM, S::USR1, S::USR2, S::XCPU, S::VTALARM, S::PROF] {
        let home = Home::new();
        let mut pty = giant(&home);
        pty.send(".").sees("Turn 1").signal(signal);
        assert_eq!((pty.finish(), pty.taken()), (0, [false; 4]), "{signal:?}");
    }
}

#[test]
fn a_limit_on_the_size_of_files_is_an_error_and_no_signal() {
    let home = Home::new();
    giant(&home).send("Q").finish();
    let limited =
        |line: &str| shell(&home, &["-c", &format!("ulimit -f 0; exec \"$GAME\" {line}")]);
    let mut pty = playing(&limited("continue \"$DATA\""));
    pty.send(".").sees("could not be saved").send("Q").finish();
    assert_eq!(pty.taken(), [false; 4]);
    assert_eq!(limited("init my-mod").output().unwrap().status.code(), Some(1));
}
