//! The daily challenge: which day it is, and which attempt is ranked.

use std::collections::BTreeSet;

use jiff::SignedDuration;
use overladen::store::{Daily, DailyClaim, Edition, RunKind, SlotNumber, parse_date, today};
use overladen::ui::Launch;

use crate::frozen::{first_slot, noon};
use crate::player::Desk;
use crate::support::{Home, stock};

fn days(count: i64) -> SignedDuration {
    SignedDuration::from_hours(24 * count)
}

/// Starts a daily and abandons it. Returns what it was, and the lines to share.
fn attempt(desk: &Desk, date: Option<&str>) -> (DailyClaim, Vec<String>) {
    let mut player = desk.daily(date.map(|date| parse_date(date).unwrap()));
    let saved = desk.saves().glance(SlotNumber::default(), RunKind::Daily).unwrap().unwrap();
    assert_eq!(saved.header.play_hash, stock().play_hash(), "whatever data is in use");
    player.press("Esc").click("Abandon").press("y").sees("Overladen daily");
    (saved.header.daily.unwrap(), player.app.close())
}

#[test]
fn the_challenge_depends_on_the_utc_date_alone() {
    let home = Home::new();
    let info = |zone: &str, more: &[&str]| {
        let mut command = home.command(&["daily", "--info", "--json"]);
        command.args(more).env("TZ", zone).output().unwrap().stdout
    };
    let dated = info("UTC", &["--date=2030-05-06"]);
    assert_eq!(dated, info("Pacific/Kiritimati", &["--date=2030-05-06"]));
    let challenge: serde_json::Value = serde_json::from_slice(&dated).unwrap();
    assert_eq!(challenge["seed"], Daily::of(today(noon()), &stock()).setup.seed.to_string());
    // These zones never share a date. UTC midnight may pass once between two of the calls.
    assert!((0..2).any(|_| info("Etc/GMT-14", &[]) == info("Etc/GMT+12", &[])));
    home.run(&["daily", "--info", "--date=2030-02-30"]).exits(2);
}

#[test]
fn each_day_has_its_own_seed_and_two_of_at_least_twelve_modifiers() {
    let year = (0..365).map(|day| Daily::of(today(noon() + days(day)), &stock()).setup);
    let (mut seeds, mut modifiers) = (BTreeSet::new(), BTreeSet::new());
    for setup in year {
        assert!(seeds.insert(setup.seed.0));
        assert!(matches!(setup.mutators[..], [one, other] if one != other));
        modifiers.extend(setup.mutators);
    }
    assert!(modifiers.len() >= 12);
}

#[test]
fn only_the_first_attempt_on_its_own_day_is_ranked() {
    let desk = Desk::new();
    assert!(!attempt(&desk, Some("2030-05-07")).0.ranked);
    let (first, lines) = attempt(&desk, None);
    assert!(first.ranked);
    assert_eq!(
        (lines.len(), &*lines[0]),
        (3, &*format!("Overladen daily 2030-05-06, edition {}", Edition::of(&stock())))
    );
    let (second, lines) = attempt(&desk, None);
    assert!(!second.ranked && lines[0].ends_with("(practice)"));
    desk.now.set(noon() + days(1));
    assert!(attempt(&desk, None).0.ranked);
    desk.launch(Launch::Title).sees("Streak: 2 days").sees("Next in 12h 00m");
}

#[test]
fn the_ranked_attempt_is_spent_when_it_starts() {
    let desk = Desk::new();
    desk.daily(None);
    std::fs::remove_dir_all(desk.root().join("slot-1/daily")).unwrap();
    assert!(!attempt(&desk, None).0.ranked);
}

#[test]
fn a_clock_that_was_once_ahead_locks_no_other_day() {
    let desk = Desk::new();
    for day in [40, 0, 1] {
        desk.now.set(noon() + days(day));
        assert!(attempt(&desk, None).0.ranked);
    }
}

#[test]
fn a_run_keeps_its_date_past_midnight_and_spends_no_other() {
    let desk = Desk::new();
    desk.now.set("2030-05-06T23:59:59Z".parse().unwrap());
    desk.daily(None).press(".");
    desk.now.set("2030-05-07T00:00:00Z".parse().unwrap());
    desk.launch(Launch::Continue).sees("Turn 1").press("Esc").click("Abandon").press("y");
    assert!(first_slot(&desk.saves()).ranked_days().unwrap().result(today(noon())).is_some());
    assert!(attempt(&desk, None).0.ranked);
}

#[test]
fn a_daily_does_not_displace_the_normal_run() {
    let desk = Desk::new();
    desk.play("giant").press(". .");
    desk.daily(None).press(".");
    desk.daily(None).sees("Turn 1");
    let mut player = desk.launch(Launch::Title);
    player.sees("Continue the daily").click("Continue  ").sees("Giant").sees("Turn 2");
}
