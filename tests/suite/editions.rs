//! A board across upgrades, namesakes, and replays that came by chat or mail.

use std::sync::Arc;

use overladen::base::{Fingerprint, Seed};
use overladen::engine::{Command, Mercy, Setup};
use overladen::store::{
    Edition, Library, MAX_COMMANDS, MAX_MERCIES, PlayerId, Rejection, Replay, parse_date,
};
use serde_json::{Value, json};

use crate::board::{post, ranked};
use crate::copies::copy_over;
use crate::frozen::Opening;
use crate::released::{DAY, desk_with, released};
use crate::support::{Home, stock};

const FIRST: &str = "1-3ee693db";

fn rows(home: &Home, fields: &[&str]) -> Value {
    let row = |row: &Value| Value::from_iter(fields.iter().map(|&field| row[field].clone()));
    home.run(&["board", "shared", "--json"]).exits(0).json().iter().map(row).collect()
}

fn given_up(name: &str) -> Replay {
    ranked(DAY, name).replay_of(&[Command::Wait, Command::Abandon])
}

#[test]
fn a_day_with_two_editions_shows_both_named_and_the_older_unchecked() {
    let (home, own) = (Home::new(), Edition::of(&stock()).to_string());
    copy_over(&released("replays"), &home.path("shared"));
    post(&home, "new", &ranked(DAY, "Ann"), 0);
    assert_eq!(
        rows(&home, &["rank", "name", "edition", "checked", "release"]),
        json!([
            [1, "Ann", own, true, null],
            [1, "Wren", FIRST, false, "0.1.0"],
            [2, "Zoë B", FIRST, false, "0.1.0"],
            [3, "Ada", FIRST, false, "0.1.0"]
        ])
    );
    let text = home.run(&["board", "shared", "--html", "board.html"]).exits(0).stdout;
    for shown in [text, std::fs::read_to_string(home.path("board.html")).unwrap()] {
        assert!(shown.contains(&own) && shown.contains(FIRST), "{shown}");
        assert_eq!(shown.matches("unchecked: release 0.1.0 can re-run it").count(), 3);
    }
    let verdict = &home.run(&["verify", "shared/wren.replay", "--json"]).exits(1).json()[0];
    assert_eq!(json!([verdict["release"], verdict["score"]]), json!(["0.1.0", 677]));
    assert_eq!(home.run(&["daily", "--info", "--json"]).json()[0]["edition"], *own);
    assert!(home.run(&["daily", "--info"]).stdout.contains(&own));
}

#[test]
fn a_change_to_the_stock_data_leaves_past_days_ranked_and_that_data_checks_them() {
    let home = Home::new();
    copy_over(&crate::support::in_checkout("tests/frozen"), &home.path("earlier"));
    let (date, earlier) = (parse_date(DAY).unwrap(), crate::frozen::frozen());
    let mut opening =
        Opening::of(earlier.clone(), overladen::store::Daily::of(date, &earlier).setup);
    (opening.header.daily, opening.header.modded) = (ranked(DAY, "").header.daily, false);
    post(&home, "old", &opening, 0);
    assert_eq!(rows(&home, &["rank", "checked"]), json!([[1, false]]));
    let ran = home.run(&["board", "shared", "--json", "--data=earlier"]).exits(0);
    assert_eq!(ran.json()[0]["checked"], true);
}

#[test]
fn a_daily_that_is_finished_after_an_upgrade_keeps_its_place() {
    let (home, desk) = (Home::new(), desk_with("daily"));
    let mut player = desk.daily(None);
    player.press("Esc").click("Abandon").press("y").sees(FIRST);
    copy_over(&released("replays"), &home.path("shared"));
    copy_over(&desk.root().join("slot-1/replays"), &home.path("shared"));
    let rows = rows(&home, &["rank", "name", "edition", "checked", "release"]);
    assert_eq!(rows[3], json!([4, "Sam", FIRST, false, null]));
}

#[test]
fn an_unchecked_claim_neither_outranks_nor_displaces_a_checked_result() {
    let home = Home::new();
    home.write("shared/honest.replay", given_up("Ann").to_bytes());
    for name in ["Ann", "Eve"] {
        let mut claim = given_up(name);
        (claim.upgraded, claim.result.score, claim.header.started) = (true, 9999, None);
        home.write(&format!("shared/{name}.replay"), claim.to_bytes());
    }
    let expected = json!([[1, "Ann", 0, true], [2, "Eve", 9999, false]]);
    assert_eq!(rows(&home, &["rank", "name", "score", "checked"]), expected);
    let mut elsewhere = given_up("Mal");
    (elsewhere.header.rules, elsewhere.header.seed) = (1, Seed(1));
    home.write("shared/elsewhere.replay", elsewhere.to_bytes());
    assert!(home.run(&["board", "shared"]).exits(1).stderr.contains("not that day's"));
}

#[test]
fn namesakes_are_both_ranked_and_a_new_name_buys_no_second_try() {
    let home = Home::new();
    for (number, (name, player)) in [("Sam", "a"), ("Sam", "b"), ("Max", "a")].iter().enumerate() {
        let mut opening = ranked(DAY, name);
        opening.header.player = Some(PlayerId(Fingerprint::of(player)));
        opening.header.started =
            opening.header.started.map(|at| at + jiff::SignedDuration::from_mins(number as i64));
        post(&home, &number.to_string(), &opening, number);
    }
    assert_eq!(rows(&home, &["rank", "name"]), json!([[1, "Sam"], [2, "Sam"]]));
    let ran = home.run(&["board", "shared"]);
    assert!(ran.stdout.matches("Sam #").count() == 2 && ran.stderr.contains("another try"));
}

#[test]
fn a_replay_survives_chat_and_mail() {
    let new = given_up("Zoë van 猫-Smith").to_bytes();
    for bytes in [new, std::fs::read(released("replays/zoe.replay")).unwrap()] {
        let (sound, text) =
            (Replay::from_bytes(&bytes).unwrap(), String::from_utf8(bytes).unwrap());
        let letters: Vec<char> = text.trim().chars().collect();
        let cut = |width| letters.chunks(width).map(String::from_iter).collect::<Vec<_>>();
        let mut forms: Vec<Vec<u8>> = vec![
            format!("Beat this {{if you can}}:\n```json\n{text}```\n-- \nZoë").into(),
            format!("On Monday, Zoë wrote:\n> > {}\n", cut(60).join("\n> > ")).into(),
            cut(75).join("=\r\n").into(),
            cut(40).join("\u{200b}").into(),
            text.replace(' ', "\n").into(),
            text.replace('"', "\u{201d}").into(),
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        forms.extend((20..=120).map(|width| cut(width).join("\r\n").into()));
        for form in forms {
            let read = Replay::from_bytes(&form);
            assert_eq!(read.as_ref().ok(), Some(&sound), "{}", String::from_utf8_lossy(&form));
        }
    }
}

#[test]
#[cfg(unix)]
fn every_file_is_ranked_or_named_and_links_are_followed() {
    use std::os::unix::fs::symlink;
    let home = Home::new();
    home.write(
        "shared/chat.txt",
        [given_up("Ann").to_bytes(), given_up("Bob").to_bytes()].join(&b"lol"[..]),
    );
    home.write("elsewhere/cy.replay", given_up("Cy").to_bytes());
    home.write("shared/cut.txt", &given_up("Di").to_bytes()[..200]);
    home.write("shared/.hidden.replay", given_up("Ed").to_bytes());
    home.write("shared/notes.json", "{}");
    home.write("elsewhere/cy.txt", "Its summary.");
    let fay = String::from_utf8(given_up("Fay").to_bytes()).unwrap();
    home.write("shared/mail.txt", format!("Fay {{waves}}\n> {}\n> {}", &fay[..60], &fay[60..]));
    for (target, name) in [("../elsewhere", "linked"), ("gone", "dangling"), (".", "loop")] {
        symlink(target, home.path("shared").join(name)).unwrap();
    }
    let ran = home.run(&["board", "shared", "--json"]).exits(1);
    assert_eq!(
        Value::from_iter(ran.json().iter().map(|row| row["name"].clone())),
        json!(["Ann", "Bob", "Cy", "Fay"])
    );
    assert!(!ran.stderr.contains("cy.txt"), "{}", ran.stderr);
    for name in ["cut.txt is damaged", ".hidden.replay", "notes.json", "dangling", "loop"] {
        assert!(ran.stderr.contains(&format!("left out: shared/{name}")), "{}", ran.stderr);
    }
}

#[test]
fn a_replay_over_the_budget_is_refused_unplayed_and_no_run_can_go_over_it() {
    let quicksave = Command::Mercy(Mercy::Quicksave);
    for (command, most) in [(quicksave, MAX_MERCIES), (Command::Wait, MAX_COMMANDS)] {
        let mut replay = given_up("Ann");
        replay.commands.0 = vec![command; most + 1];
        let verdict = Arc::new(replay).verify(&Library::new(None, None));
        assert!(matches!(verdict, Err(Rejection::TooLong(_))), "{verdict:?}");
    }
    let (content, (_folder, mut slot)) = (crate::arena::arena("", ""), crate::saves::fresh());
    let setup =
        Setup { mode: content.require("wanderer").unwrap(), ..Setup::new(&content, Seed(1)) };
    let mut run = Opening::of(content, setup).begin(&mut slot).unwrap();
    let allowed = (0..).take_while(|_| run.catch_up().is_ok() && run.perform(quicksave).is_ok());
    assert_eq!(allowed.count(), MAX_MERCIES);
    run.perform(Command::Wait).unwrap();
}
