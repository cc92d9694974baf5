//! Ranking a folder of replays.

use jiff::SignedDuration;
use overladen::engine::Command;
use overladen::store::{Daily, DailyClaim, parse_date};
use serde_json::{Value, json};

use crate::frozen::{Opening, frozen, noon};
use crate::support::{Home, stock};

const DAY: &str = "2030-05-06";

pub fn ranked(date: &str, name: &str) -> Opening {
    let date = parse_date(date).unwrap();
    let mut opening = Opening::of(stock(), Daily::of(date, &stock()).setup);
    opening.header.daily = Some(DailyClaim { date, ranked: true });
    (opening.header.name, opening.header.started) = (name.to_owned().into(), Some(noon()));
    opening
}

/// A run that waits and gives up, so that all such score alike.
pub fn post(home: &Home, file: &str, opening: &Opening, waits: usize) {
    let commands = [vec![Command::Wait; waits], vec![Command::Abandon]].concat();
    home.write(&format!("shared/{file}.replay"), opening.replay_of(&commands).to_bytes());
}

fn rows(board: &[Value]) -> Value {
    board.iter().map(|row| json!([row["date"], row["rank"], row["name"]])).collect()
}

#[test]
fn days_are_ranked_by_score_and_then_by_fewer_turns() {
    let home = Home::new();
    for (name, waits) in [("Slow", 1), ("Level", 0), ("Even", 0)] {
        post(&home, name, &ranked(DAY, name), waits);
    }
    home.write("shared/more/best.replay", ranked(DAY, "Best").replay().to_bytes());
    post(&home, "next", &ranked("2030-05-07", "Slow"), 0);
    home.write("shared/notes.txt", "Bring snacks.");
    let ran = home.run(&["board", "shared", "--json"]).exits(0);
    assert!(ran.stderr.lines().count() == 1 && ran.stderr.contains("notes.txt holds no replay"));
    let expected = json!([
        ["2030-05-07", 1, "Slow"],
        [DAY, 1, "Best"],
        [DAY, 2, "Even"],
        [DAY, 2, "Level"],
        [DAY, 4, "Slow"]
    ]);
    assert_eq!(rows(&ran.json()), expected);
}

#[test]
fn copies_later_attempts_practice_and_other_runs_are_left_out() {
    let (home, first) = (Home::new(), ranked(DAY, "Ann"));
    let (mut later, mut practice) = (first.clone(), ranked(DAY, "Bob"));
    later.header.started = Some(noon() + SignedDuration::from_mins(5));
    practice.header.daily.iter_mut().for_each(|daily| daily.ranked = false);
    post(&home, "b-first", &first, 1);
    post(&home, "c-copy", &first, 1);
    post(&home, "a-later", &later, 0);
    post(&home, "practice", &practice, 0);
    post(&home, "plain", &Opening::new("giant", 1), 0);
    let ran = home.run(&["board", "shared", "--json"]).exits(0);
    assert_eq!(rows(&ran.json()), json!([[DAY, 1, "Ann"]]));
    assert_eq!(ran.json()[0]["turns"], 1);
    assert_eq!(ran.stderr.matches("left out").count(), 4);
}

#[test]
fn a_forged_daily_is_refused_and_the_rest_are_still_ranked() {
    let home = Home::new();
    post(&home, "honest", &ranked(DAY, "Ann"), 0);
    let honest = ranked(DAY, "Eve");
    let (mut easier, mut reseeded) = (honest.setup.clone(), honest.setup.clone());
    easier.mutators.pop();
    reseeded.seed = reseeded.seed.plus(1);
    let modded = Daily::of(parse_date(DAY).unwrap(), &frozen()).setup;
    let forgeries = [(stock(), easier), (stock(), reseeded), (frozen(), modded)];
    for (number, (content, setup)) in forgeries.into_iter().enumerate() {
        let mut forged = Opening::of(content, setup);
        forged.header.daily = honest.header.daily;
        post(&home, &number.to_string(), &forged, 0);
    }
    let mut raised = honest.replay_of(&[Command::Abandon]);
    raised.result.score += 1000;
    home.write("shared/raised.replay", raised.to_bytes());
    crate::frozen::lived_in(&home.path("saves"));
    let ran = home.run(&["board", "shared", "--json"]).exits(1);
    assert_eq!(rows(&ran.json()), json!([[DAY, 1, "Ann"]]));
    for (reason, times) in [("not that day's", 2), ("built-in content", 1), ("another result", 1)] {
        assert_eq!(ran.stderr.matches(reason).count(), times, "{}", ran.stderr);
    }
}

#[test]
fn names_stay_text_in_the_terminal_and_in_the_page() {
    let home = Home::new();
    for (number, name) in ["<script>x</script>&", "\x1b[2J\u{9b}\u{202e}", "猫"].iter().enumerate()
    {
        post(&home, &number.to_string(), &ranked(DAY, name), 0);
    }
    let mut command = home.command(&["board", "shared", "--html", "board.html"]);
    let shown =
        String::from_utf8(command.env("CLICOLOR_FORCE", "1").output().unwrap().stdout).unwrap();
    let page = std::fs::read_to_string(home.path("board.html")).unwrap();
    assert!(shown.contains("<script>x</script>&") && page.contains("script"));
    for text in [&shown, &page] {
        assert!(text.contains('猫') && !text.contains(['\x1b', '\u{9b}', '\u{202e}']), "{text}");
    }
    assert!(["<script", "src=", "href="].iter().all(|markup| !page.contains(markup)));
}

#[test]
fn a_folder_that_is_missing_is_an_error() {
    assert!(Home::new().run(&["board", "nowhere"]).exits(1).stderr.contains("nowhere"));
}
