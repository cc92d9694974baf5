//! The real binary in a terminal.

use std::collections::HashMap;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use overladen::base::{Purpose, Random, Seed};
use overladen::frontend::terminal::Terminal;
use overladen::ui::{App, Launch};
use ratatui::buffer::Buffer;
use ratatui::style::Modifier;
use rustix::process::Signal;
use vt100::Color;

use crate::frozen::{files_in, frozen_data, noon};
use crate::player::{Desk, turn_in};
use crate::pty::Pty;
use crate::support::Home;

pub fn command(home: &Home, args: &str) -> Command {
    let mut command = home.command(&args.split_whitespace().collect::<Vec<_>>());
    command.arg(frozen_data());
    command
}

pub fn launch(home: &Home, args: &str) -> Pty {
    Pty::spawn(&command(home, args))
}

/// Once the first frame is drawn past the turn.
pub fn playing(command: &Command) -> Pty {
    let mut pty = Pty::spawn(command);
    pty.sees(" gold");
    pty
}

pub const AS_GIANT: &str = "play --seed 1 --character giant";

pub fn giant(home: &Home) -> Pty {
    playing(&command(home, AS_GIANT))
}

pub fn resumed_turn(home: &Home) -> u32 {
    turn_in(&playing(&command(home, "continue")).text()).unwrap()
}

fn replays(home: &Home) -> Vec<String> {
    let folder = home.path("saves/slot-1/replays");
    let paths = files_in(&folder).into_keys().map(|name| folder.join(name).display().to_string());
    paths.filter(|path| path.ends_with(".replay")).collect()
}

#[test]
fn a_run_goes_from_launch_to_a_death_screen_and_leaves_a_valid_replay() {
    let home = Home::new();
    let mut pty = playing(&command(&home, "play --character candle"));
    pty.send(&".".repeat(50)).sees("You died").sees("Killed by").sees("Score").sees("Build");
    assert_eq!(pty.send("\r").sees("New run").send("Q").finish(), 0);
    let verdict = home.run(&["verify", "--json", &replays(&home)[0]]).exits(0).json();
    assert_eq!(verdict[0]["outcome"], "died");
}

#[test]
fn explore_fight_and_travel_reach_the_victory_screen() {
    let home = Home::new();
    let mut pty = giant(&home);
    pty.send(&"o\t\t\t>>".repeat(150)).sees("Victory").sees("Won on floor 3");
    assert_eq!(pty.send("\x03").finish(), 0);
    home.run(&["verify", &replays(&home)[0]]).exits(0);
}

#[test]
fn quitting_and_signals_give_the_terminal_back_and_keep_the_turn() {
    let signals = [Signal::TERM, Signal::HUP, Signal::INT].map(Err);
    for way_out in [Ok("Q"), Ok("\x03")].into_iter().chain(signals) {
        let home = Home::new();
        let mut pty = giant(&home);
        assert_eq!(pty.send("...").sees("Turn 3").taken(), [true; 4]);
        match way_out {
            Ok(key) => pty.send(key),
            Err(signal) => pty.signal(signal),
        };
        assert_eq!((pty.finish(), pty.taken()), (0, [false; 4]), "{way_out:?}");
        assert_eq!(resumed_turn(&home), 3);
    }
}

/// The test runs itself in a terminal, and there plays with a clock that panics when told to.
#[test]
fn a_panic_gives_the_terminal_back_and_is_readable() {
    if let Some(trigger) = env::var_os("PANIC_ONCE_THIS_EXISTS") {
        let clock = move || {
            assert!(!fs::exists(&trigger).unwrap(), "the clock broke");
            noon()
        };
        let desk = Desk::new();
        let context = desk.context(desk.saves()).with_clock(clock);
        return Terminal::open()
            .unwrap()
            .run(&mut App::new(context, Launch::Title).unwrap())
            .unwrap();
    }
    let (home, mut child) = (Home::new(), Command::new(env::current_exe().unwrap()));
    child.args(["--nocapture", "a_panic_gives_the_terminal_back"]).env("RUST_BACKTRACE", "0");
    let mut pty = Pty::spawn(child.env("PANIC_ONCE_THIS_EXISTS", home.path("trigger")));
    assert_eq!(pty.sees("Streak").taken(), [true; 4]);
    home.write("trigger", "");
    assert_eq!((pty.send("j").finish(), pty.taken()), (101, [false; 4]));
    assert!(pty.text().contains("the clock broke"), "{}", pty.text());
}

#[test]
fn any_size_is_survived_and_nothing_is_played_blind() {
    let home = Home::new();
    let mut pty = giant(&home);
    pty.resize(79, 24).sees("this is 79x24").send("..");
    for (width, height) in [(1, 1), (2, 40), (200, 1), (1, 1), (30, 5)] {
        let written = pty.bytes.len();
        pty.resize(width, height).until("a new frame", |pty| pty.bytes.len() > written);
    }
    pty.sees("30x5").resize(250, 70).sees("Turn 0").send(".").sees("Turn 1");
    assert_eq!(pty.send("Q").finish(), 0);
}

#[test]
fn with_no_terminal_it_says_so_and_stores_nothing() {
    let home = Home::new();
    for args in [&[][..], &["play"], &["continue"], &["daily"], &["sandbox"]] {
        let ran = home.run(args).exits(1);
        assert!(ran.stderr.contains("no terminal") && ran.stdout.is_empty(), "{ran:?}");
    }
    assert!(!home.path("saves").exists());
}

#[test]
fn a_broken_mod_is_reported_before_the_screen_is_taken() {
    let home = Home::new();
    home.write("mod.xml", "<Content>\n<Item id='x' name='X' slot='wepon'/></Content>");
    for args in ["--mod mod.xml", "play --mod mod.xml", "sandbox --mod mod.xml"] {
        let mut pty = launch(&home, args);
        assert_eq!(pty.finish(), 1);
        pty.sees("mod.xml:2:").sees("`weapon`");
        assert!(!String::from_utf8_lossy(&pty.bytes).contains("\x1b[?1049h"));
    }
}

#[test]
fn a_long_burst_of_keys_is_played_in_full() {
    let home = Home::new();
    giant(&home).send(&".".repeat(1500)).sees("Turn 1500");
}

#[test]
fn kill_9_at_any_moment_loses_no_turn() {
    let (home, mut random) = (Home::new(), Random::stream(Seed(1), Purpose::Bot, 0, 0));
    let mut pty = giant(&home);
    pty.send(".......").sees("Turn 7").signal(Signal::KILL).finish();
    assert_eq!(resumed_turn(&home), 7);
    let mut possible = 7..=7;
    for _ in 0..15 {
        pty = playing(&command(&home, "continue"));
        assert!(possible.contains(&turn_in(&pty.text()).unwrap()), "{possible:?}\n{}", pty.text());
        pty.send(&"hj.lk.".repeat(40));
        thread::sleep(Duration::from_micros(random.below(60_000).into()));
        pty.signal(Signal::KILL).finish();
        // A turn is stored before it is drawn, so the kill can fall between the two.
        let shown = turn_in(&pty.text()).unwrap();
        possible = shown..=shown + 1;
    }
}

#[test]
fn killing_the_process_dodges_no_death() {
    let (calm, mut random) = (Home::new(), Random::stream(Seed(2), Purpose::Bot, 0, 0));
    let (play, waits) = ("play --seed 1 --character candle", ".".repeat(50));
    playing(&command(&calm, play)).send(&waits).sees("You died");
    let result = |home: &Home| {
        let [replay] = &replays(home)[..] else { panic!("not one replay") };
        let verdict = home.run(&["verify", "--json", replay]).exits(0).json().remove(0);
        ["outcome", "turns", "score"].map(|field| verdict[field].clone())
    };
    let home = Home::new();
    let mut pty = playing(&command(&home, play));
    while home.path("saves/slot-1/run/snapshot").exists() {
        pty.send(&waits);
        thread::sleep(Duration::from_micros(random.below(15_000).into()));
        pty.signal(Signal::KILL).finish();
        pty = launch(&home, "continue");
        let signs = [" gold", "You died", "no saved run"];
        pty.until("a screen", |pty| signs.iter().any(|sign| pty.text().contains(sign)));
    }
    assert_eq!(result(&home), result(&calm));
}

#[test]
fn closing_the_terminal_ends_the_game_even_without_a_signal() {
    for is_controlling in [true, false] {
        let home = Home::new();
        let mut pty = Pty::open(&command(&home, AS_GIANT), is_controlling);
        pty.sees(" gold").send("..").sees("Turn 2");
        assert!(pty.hang_up().status() <= 1);
        assert_eq!(resumed_turn(&home), 2);
    }
}

#[test]
fn two_processes_cannot_play_one_slot() {
    let home = Home::new();
    let mut first = giant(&home);
    for command in [command(&home, "continue"), command(&home, "play"), home.command(&["daily"])] {
        assert_eq!(Pty::spawn(&command).sees("another Overladen").finish(), 1);
    }
    launch(&home, "play --slot 2").sees("Turn 0");
    first.send(".").sees("Turn 1");
}

#[test]
fn a_turn_that_the_system_refuses_to_store_is_not_played() {
    let home = Home::new();
    giant(&home).send("..").sees("Turn 2").send("Q").finish();
    let before = files_in(&home.path("saves"));
    // Unlike permissions, a limit on the size of files binds root too.
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh"]);
    limited.args([env!("CARGO_BIN_EXE_overladen"), "continue", &frozen_data()]);
    let mut pty = playing(limited.env("OVERLADEN_SAVES", home.path("saves")));
    pty.send(".").sees("could not be saved").sees("Turn 2").send("Q").finish();
    assert_eq!(files_in(&home.path("saves")), before);

    home.write("file", "");
    let mut pty = launch(&home, "play --saves file/saves");
    assert_eq!(pty.sees("error: file/saves").finish(), 1);
}

#[test]
fn colour_follows_the_environment() {
    let colours = |variable: &str, value: &str| {
        let home = Home::new();
        home.write("mod.xml", "<Content><Tileset id='stone' wall='#123456'/></Content>");
        let mut pty = playing(command(&home, "play --seed 1 --mod mod.xml").env(variable, value));
        pty.sees("Move with");
        let cells = (0..19).flat_map(|row| (0..80).map(move |column| (row, column)));
        let cells = cells.map(|(row, column)| pty.screen().cell(row, column).unwrap());
        let cells = cells.filter(|cell| !cell.is_wide_continuation());
        cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).collect::<Vec<_>>()
    };
    assert!(colours("NO_COLOR", "1").iter().all(|&colour| colour == Color::Default));
    assert!(colours("COLORTERM", "truecolor").contains(&Color::Rgb(0x12, 0x34, 0x56)));
    assert!(colours("NO_COLOR", "").iter().all(|colour| matches!(colour, Color::Idx(_))));
}

#[test]
fn the_ascii_setting_sends_nothing_else() {
    let home = Home::new();
    home.write("saves/settings.xml", "<Settings ascii='true' name='Zoë 猫'/>");
    let mut title = launch(&home, "");
    title.sees("Zoe").sees("Streak").send("Q").finish();
    let mut game = launch(&home, "sandbox --give katana");
    game.sees("Cafe").send("i").sees("is the word").send("Q").finish();
    assert!(title.bytes.is_ascii() && game.bytes.is_ascii());
}

/// Only differences are sent, so a slip in one frame would stay on the screen.
#[test]
fn the_terminal_shows_each_frame_exactly() {
    let (home, desk) = (Home::new(), Desk::new());
    let mut pty = playing(command(&home, AS_GIANT).env("COLORTERM", "truecolor"));
    let mut player = desk.play("giant");
    for key in "o\tgo\t\thjgxlxijqmq?qo\tgo\t\t".repeat(4).chars().map(String::from) {
        let frame = if key == "\t" { player.press("Tab") } else { player.write(&key) }.frame();
        let text = frame.text();
        pty.send(&key).until(&text, |pty| pty.text() == text && is_inked_as(pty, &frame.buffer));
    }
}

/// Whether cells of one colour in the frame are of one colour on the screen.
fn is_inked_as(pty: &Pty, frame: &Buffer) -> bool {
    let (mut inks, mut grounds) = (HashMap::new(), HashMap::new());
    frame.area.positions().all(|at| {
        let (meant, shown) = (&frame[at], pty.screen().cell(at.y, at.x).unwrap());
        shown.is_wide_continuation()
            || shown.inverse() == meant.modifier.contains(Modifier::REVERSED)
                && *grounds.entry(meant.bg).or_insert(shown.bgcolor()) == shown.bgcolor()
                && (meant.symbol() == " "
                    || *inks.entry(meant.fg).or_insert(shown.fgcolor()) == shown.fgcolor())
    })
}

#[test]
fn wide_characters_keep_the_columns_in_line() {
    let home = Home::new();
    let mut pty = launch(&home, "sandbox --seed 1 --give katana");
    let ruled = |column: u16, rows: std::ops::Range<u16>| {
        move |pty: &Pty| {
            rows.clone().all(|row| pty.screen().cell(row, column).unwrap().contents() == "│")
        }
    };
    pty.sees("名刀 Café").until("the side panel's rule", ruled(56, 0..20));
    pty.send("i").sees("切れ味").until("the box's edge", ruled(79, 1..23));
    pty.send("q").until("no trace of the box", |pty| !pty.text().contains(['切', 'れ', '味', '┘']));
    pty.until("the side panel's rule", ruled(56, 0..20));
}

#[test]
fn the_sandbox_takes_in_a_file_that_is_edited_broken_and_mended() {
    let named = |name: &str| {
        format!(
            "<Content>\n<Item id='club' name='{name}'/><Rules id='standard' character='giant'/></Content>"
        )
    };
    for target in ["mod", "mod/club.xml"] {
        let home = Home::new();
        let file = home.write("mod/club.xml", named("Stick"));
        let mut pty = launch(&home, &format!("sandbox --give club --mod {target}"));
        pty.sees("Stick").send("..").sees("Turn 2");
        home.write("mod/club.xml", named("Branch"));
        pty.sees("Branch").sees("Reloaded");
        for name in ["Trunk", "Timber"] {
            fs::rename(home.write("mod/.club.xml.swap", named(name)), &file).unwrap();
            pty.sees(name);
        }
        home.write("mod/club.xml", named("Log' slot='wepon"));
        pty.sees("Not reloaded").sees("club.xml:2:").sees("Timber").send(".").sees("Turn 3");
        home.write("mod/club.xml", named("Forest"));
        pty.sees("Forest").until("the errors to go", |pty| !pty.text().contains("Not reloaded"));
        home.write(
            "mod/club.xml",
            "<Content><Profile id='first' name='Annex' width='20'/></Content>",
        );
        pty.sees("Annex").sees("anew").sees("Turn 3");
        assert!(!home.path("saves/slot-1").exists());
    }
}
