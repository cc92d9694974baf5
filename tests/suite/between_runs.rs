//! The screens between runs, and what they carry from one run to the next.

use overladen::store::{Replay, RunKind, SlotNumber};
use overladen::ui::{ContentPaths, Context, Launch, Settings};

use crate::arena::{DIE, arena_xml, stock_files};
use crate::frozen::{FROZEN, files_in, first_slot, lay_out};
use crate::player::{Desk, Player};
use crate::rewards::unlock_everything;
use crate::support::Home;

/// The title screen of an arena in which waiting is fatal.
fn title(desk: &Desk) -> Player {
    let arena = desk.root().join("arena.xml");
    std::fs::write(&arena, format!("<Content>{}</Content>", arena_xml("", DIE))).unwrap();
    let mods = stock_files().into_iter().chain([arena]).collect();
    let paths = ContentPaths { data: Some(FROZEN.into()), mods };
    let (settings, _) = Settings::parse(String::new(), None).unwrap();
    let now = desk.now.clone();
    let context = Context::new(desk.saves(), settings, paths).with_clock(move || now.get());
    Player::new(context, Launch::Title)
}

#[test]
fn a_legacy_is_told_when_it_is_earned_and_again_when_it_acts() {
    let desk = Desk::new();
    let mut player = title(&desk);
    player.resize(160, 50).press("Enter Enter .").sees("Legacy earned: Inheritance");
    player.sees("Left to your next run").press("Enter");
    desk.pause();
    player.press("Enter").sees("Your last run left you");
    player.press("Enter m").sees("Legacy of your last run: Inheritance");
    player.press("Esc Esc").click("Legacies").sees("in force");
}

#[test]
fn a_locked_character_says_how_to_unlock_it_and_can_be_played_once_it_is() {
    let desk = Desk::new();
    let mut player = title(&desk);
    player.press("Enter").click("Character").click("Warden").sees("To unlock").sees("(0/");
    drop(player);
    unlock_everything(&mut first_slot(&desk.saves()));
    let mut player = title(&desk);
    player.press("Enter").click("Character").sees_no("locked").click("Warden");
    player.click("Mode").click("Nightmare").click("Custom").click("Bookmark").press("Esc");
    player.click("Begin  ").sees("Warden").press("F6").sees("Quicksaved");
    let saved = desk.saves().glance(SlotNumber::default(), RunKind::Normal).unwrap().unwrap();
    assert_eq!((&*saved.header.mode, &*saved.header.mutators[0]), ("nightmare", "bookmark"));
}

#[test]
fn the_command_line_says_how_to_unlock_what_is_locked() {
    for (option, way) in [("--character=warden", "(0/"), ("--mode=nightmare", "Win a run")] {
        let said = Home::new().run(&["play", option]).exits(1).stderr;
        assert!(said.contains("is locked") && said.contains(way), "{said}");
    }
    let counts = &Home::new().run(&["check", "--json"]).json()[0]["counts"];
    assert!(counts["legacies"].as_u64().unwrap() >= 16);
}

#[test]
fn a_fresh_slot_and_a_fully_unlocked_one_play_the_same_daily() {
    let (fresh, unlocked) = (Desk::new(), Desk::new());
    unlock_everything(&mut first_slot(&unlocked.saves()));
    let replays = [fresh, unlocked].map(|desk| {
        let mut player = desk.daily(None);
        let games: Vec<_> = (0..150)
            .map(|_| {
                let scene = player.press("o Tab").frame().scene.clone();
                format!("{scene:?}")
            })
            .collect();
        drop(player);
        let mut slot = first_slot(&desk.saves());
        let saved = slot.resume(RunKind::Daily, None, |_, _| {}).unwrap();
        saved.into_iter().for_each(|run| _ = crate::arena::file(&mut slot, run));
        let past = slot.history().unwrap().runs.last().unwrap().clone();
        assert!(past.result.turns > 10);
        let replay = Replay::read(&slot.replays_folder().join(past.replay)).unwrap();
        (games, replay.commands, replay.result)
    });
    assert!(replays[0] == replays[1]);
}

#[test]
fn a_fallen_wanderer_chooses_even_after_a_kill_but_not_once_the_run_is_filed() {
    let desk = Desk::new();
    let mut player = title(&desk);
    player.press("Enter").click("Mode").click("Wanderer").click("Begin").sees("3 lives");
    player.press(". .").sees("last life").press(". Esc").sees("You have fallen");
    drop(player);
    let mut player = title(&desk);
    player.press("Enter").click("Restart the zone").sees(" 0 gold").press(". . .");
    let folder = desk.root().join("slot-1/run");
    let saved = files_in(&folder);
    player.click("End the run").sees("You died").sees("unranked");
    drop(player);
    lay_out(&folder, &saved);
    title(&desk).press("Enter").sees("You died");
    assert_eq!(first_slot(&desk.saves()).progress().unwrap().runs, 1);
}

#[test]
fn past_runs_sort_and_lead_to_their_summaries_and_replays_and_back() {
    let desk = Desk::new();
    desk.play("giant").press_until("o Tab Tab Tab > >", "Victory");
    desk.play("candle").press_until(".", "You died");
    let mut player = desk.launch(Launch::Title);
    player.click("Records").sees("2 runs, 1 win").click("Past runs").sees("Died on floor 1");
    player.press("Tab").sees("by score").sees("Won on floor").press("Enter").sees("a run by");
    player.press("Esc r").sees("A run by").press("Esc").sees("by score").press("Esc");
    player.click("Codex of monsters").write("rat").sees("You have killed").sees("Was here first");
    player.press("Esc").click("Codex of items").sees("never worn").press("Esc");
    player.click("Personal bests").sees("Giant, Normal").press("Esc");
    player.click("Daily calendar").sees("May 2030").press("Left").sees("April 2030");
}
