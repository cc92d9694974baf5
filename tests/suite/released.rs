//! What release 0.1.0 stored, made by playing its binary. These files are never written anew.

use std::path::PathBuf;

use overladen::content::Reward;
use overladen::engine::View;
use overladen::store::{Finish, LiveRun, Replay, RunKind, parse_date};
use overladen::ui::Launch;

use crate::frozen::{files_in, first_slot, lay_out};
use crate::player::Desk;
use crate::support::{Home, in_checkout, stock};

/// The day on which all were played.
pub const DAY: &str = "2027-01-04";

pub fn released(name: &str) -> PathBuf {
    in_checkout("tests/fixtures/released/0.1.0").join(name)
}

pub fn desk_with(name: &str) -> Desk {
    let desk = Desk::new();
    lay_out(&desk.root(), &files_in(&released(name)));
    desk.now.set(format!("{DAY}T20:00:00Z").parse().unwrap());
    desk
}

fn opened(desk: &Desk, kind: RunKind) -> LiveRun {
    first_slot(&desk.saves()).resume(kind, Some(&stock()), |_, _| {}).unwrap().unwrap()
}

/// As the last screen of 0.1.0 showed it.
fn standing(view: &View) -> String {
    let content = view.content();
    let gear = view.hero().items().map(|item| content[item].name.to_string()).collect::<Vec<_>>();
    let belt = view.belt().iter().flatten();
    let belt = belt.map(|pouch| format!("{} x{}", &*content[pouch.consumable].name, pouch.count));
    format!(
        "floor {}, turn {}, health {}, gold {}; {}; {}",
        view.floor(),
        view.turn(),
        view.hero().health(),
        view.gold(),
        gear.join(", "),
        belt.collect::<Vec<_>>().join(", ")
    )
}

#[test]
fn a_save_that_was_quit_opens_whole_and_plays_on() {
    assert_eq!(
        standing(&opened(&desk_with("quit"), RunKind::Normal).game().view()),
        "floor 4, turn 700, health 16, gold 34; Rubber Mallet, Watering Can, Winged Cap, \
         Growth Chart, Cardsharp's Glove, Red Wellingtons, Piggy Bank; \
         Sugar Cube x2, Tin of Spinach x2"
    );
    let desk = desk_with("quit");
    let mut player = desk.launch(Launch::Continue);
    player.sees("16/54").press("m").sees("You hit the Goblin Alewife for 7.").press("Esc .");
    player.sees("Turn 701").app.close();
    drop(player);
    desk.launch(Launch::Continue).sees("Turn 701");
}

#[test]
fn a_save_that_was_killed_opens_on_its_last_turn() {
    assert_eq!(
        standing(&opened(&desk_with("killed"), RunKind::Normal).game().view()),
        "floor 4, turn 664, health 34, gold 13; Icicle, Slingshot, Domino Mask, Oilskin Coat, \
         Woolly Socks, Cobweb Shawl, Silver Sickle Ring, Tin Kettle; \
         Raw Steak x1, Fire Flask x1, Troll Sweat x2"
    );
    let desk = desk_with("killed");
    desk.launch(Launch::Continue).sees("34/55").press("m").sees("Tapster Ogre dies");
    desk.launch(Launch::Continue).sees("34/55").press(".").sees("Turn 665");
}

#[test]
fn a_daily_in_progress_opens_whole_and_is_filed_as_the_ranked_try() {
    assert_eq!(
        standing(&opened(&desk_with("daily"), RunKind::Daily).game().view()),
        "floor 2, turn 400, health 40, gold 45; Frying Pan, Cheese Grater, Bobble Hat, \
         Lead Boots, Dog Whistle; Liquid Granite x1, Raw Steak x2, Bent Hairpin x1"
    );
    let desk = desk_with("daily");
    let mut player = desk.launch(Launch::Daily(None));
    player.sees("Turn 400").press(". Esc").click("Abandon").press("y").sees_no("practice");
    drop(player);
    let mut slot = first_slot(&desk.saves());
    assert_eq!(slot.ranked_days().unwrap().result(parse_date(DAY).unwrap()).unwrap().turns, 401);
}

#[test]
fn a_history_opens_with_its_runs_unlocks_and_settings() {
    let (desk, content) = (desk_with("history"), stock());
    let mut slot = first_slot(&desk.saves());
    let runs = slot.history().unwrap().runs.clone();
    assert_eq!(runs.len(), 17);
    for run in &runs {
        let replay = Replay::read(&slot.replays_folder().join(&run.replay)).unwrap();
        assert_eq!((&replay.header, &replay.result), (&run.header, &run.result));
        assert!(slot.summary(run).unwrap().contains("a run by Wren"));
    }
    assert_eq!(runs.iter().filter(|run| run.result.outcome == Finish::Won).count(), 1);
    assert_eq!(slot.ranked_days().unwrap().result(parse_date(DAY).unwrap()).unwrap().score, 677);
    let progress = slot.progress().unwrap();
    assert!(!progress.is_locked(&content, Reward::Mode(content.require("nightmare").unwrap())));
    assert!(!progress.is_locked(&content, Reward::Character(content.require("barber").unwrap())));
    assert!(progress.codex.monster(&content, content.require("rat").unwrap()).unwrap().kills > 3);
    assert!(slot.notices.is_empty());
    drop(slot);

    assert!(desk.saves().read_memory().unwrap().hints_shown.contains("shop"));
    let settings = desk.context(desk.saves()).settings;
    assert!(settings.color_blind && settings.stopwatch);
    let mut player = desk.launch(Launch::Title);
    player.sees("Wren").sees("scored 677").sees("Streak: 1 day").click("Records");
    player.sees("17 runs, 1 win").press("Esc").click("New run").press("Enter F5").sees("Turn 1");
}

#[test]
fn replays_keep_their_places_on_a_board() {
    let folder = released("replays");
    let board = Home::new().run(&["board", folder.to_str().unwrap(), "--json"]).exits(0).json();
    let row = |row: &serde_json::Value| format!("{} {} {}", row["rank"], row["name"], row["score"]);
    let rows: Vec<String> = board.iter().map(row).collect();
    assert_eq!(rows, [r#"1 "Wren" 677"#, r#"2 "Zoë B" 352"#, r#"3 "Ada" 195"#]);
    for bytes in files_in(&folder).values() {
        let replay = Replay::from_bytes(bytes).unwrap();
        assert!(replay.commands.0.len() >= replay.result.turns as usize);
        assert_eq!(replay.hashes.len(), replay.result.floor as usize);
    }
}
