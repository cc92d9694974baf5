//! The day's ranked try is spent once, and only by choice.

use jiff::SignedDuration;
use overladen::store::{Header, RunKind, SlotNumber, today};
use overladen::ui::{Launch, Pointer};

use crate::frozen::{first_slot, noon};
use crate::player::{Desk, Player};

fn is_spent(desk: &Desk) -> bool {
    first_slot(&desk.saves()).ranked_days().unwrap().is_spent(today(noon()))
}

fn saved(desk: &Desk, slot: usize) -> Header {
    desk.saves().glance(SlotNumber::ALL[slot], RunKind::Daily).unwrap().unwrap().header
}

#[test]
fn every_way_to_the_ranked_try_leads_to_a_briefing_and_asks_for_a_name() {
    let desk = Desk::new();
    for launch in [Launch::Title, Launch::Daily(None), Launch::Daily(Some(today(noon())))] {
        let is_title = matches!(launch, Launch::Title);
        let mut player = desk.launch(launch);
        if is_title {
            player.click("Daily challenge");
        }
        player.sees("one ranked try today").sees("edition").press("Enter").sees("Player name");
        player.press("Enter").sees("Not now").press("Esc").sees("New run");
        drop(player);
        assert!(!is_spent(&desk));
    }
    desk.launch(Launch::Daily(None)).press("Enter").write("Sam").press("Enter").sees("Turn 0");
    assert!(is_spent(&desk) && saved(&desk, 0).name.to_string() == "Sam");
    desk.now.set(noon() + SignedDuration::from_hours(24));
    let mut player = desk.launch(Launch::Daily(None));
    player.click("Begin as Sam").sees("Abandon the saved run?").press("y").sees("Turn 0");
}

#[test]
fn each_days_briefing_fits_the_smallest_screen() {
    let desk = Desk::new();
    for day in 0..60 {
        desk.now.set(noon() + SignedDuration::from_hours(24 * day));
        desk.launch(Launch::Daily(None)).sees("edition").sees("practice.").sees("Not now");
    }
}

#[test]
fn a_briefing_left_open_past_midnight_begins_nothing() {
    let desk = Desk::new();
    let mut player = desk.launch(Launch::Daily(None));
    desk.now.set(noon() + SignedDuration::from_hours(13));
    player.press("Enter").write("Sam").press("Enter").sees("no longer open");
    assert!(desk.saves().saved_runs(SlotNumber::default()).is_empty());
}

#[test]
fn a_player_has_one_try_over_all_slots_and_an_id_that_no_other_has() {
    let (desk, friend) = (Desk::new(), Desk::new());
    let _still_playing = desk.daily(None);
    let second = desk.context(desk.saves()).with_slot(Some(SlotNumber::ALL[1]));
    Player::new(second, Launch::Title).sees("try spent").click("Daily challenge").sees("Turn 0");
    friend.daily(None);
    let [first, second, friends] = [saved(&desk, 0), saved(&desk, 1), saved(&friend, 0)];
    assert!(first.daily.unwrap().ranked && !second.daily.unwrap().ranked);
    assert!(first.player == second.player && first.player != friends.player);
}

#[test]
fn the_enter_that_opens_the_briefing_does_not_also_begin() {
    let desk = Desk::new();
    let named = desk.context(desk.saves()).with_name(Some("Sam".to_owned().into()));
    let mut player = Player::new(named, Launch::Title);
    player
        .point_at(Pointer::Hover, "Daily challenge")
        .press("Enter Enter Enter")
        .sees("Begin as Sam");
    desk.pause();
    player.press("Enter").sees("Turn 0");
}
