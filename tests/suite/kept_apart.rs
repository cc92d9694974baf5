//! What mods earn stays with mods, no option is ignored, and the codex is whole.

use overladen::base::Seed;
use overladen::content::Reward;
use overladen::engine::Setup;
use overladen::store::{Header, PlayerName};
use overladen::ui::{ContentPaths, Context, Launch, Settings};

use crate::arena::{arena, file, play};
use crate::frozen::{Opening, first_slot};
use crate::player::{Desk, Player};
use crate::released::desk_with;
use crate::saves::fresh;
use crate::support::{Home, in_checkout, stock, stock_with};

fn stock_title(desk: &Desk) -> Player {
    let context = Context::new(desk.saves(), Settings::usual(), ContentPaths::default());
    Player::new(context, Launch::Title)
}

#[test]
fn a_modded_win_sets_no_stock_best_and_unlocks_and_bequeaths_only_with_mods() {
    let (modded, (_folder, mut slot)) = (arena("", ""), fresh());
    let setup = Setup { legacies: Some(Vec::new()), ..Setup::new(&modded, Seed(1)) };
    let mut run = Opening::of(modded.clone(), setup).begin(&mut slot).unwrap();
    play(&mut run, &"hs>".repeat(40));
    assert!(file(&mut slot, run).header.is_modded());
    let progress = slot.progress().unwrap();
    assert_eq!((progress.wins, progress.bests.len(), progress.modded_bests.len()), (1, 0, 1));
    for (content, counts) in [(modded, true), (stock(), false)] {
        let nightmare = Reward::Mode(content.require("nightmare").unwrap());
        assert_eq!(progress.is_locked(&content, nightmare), !counts);
        assert_eq!(progress.legacies(&content).is_empty(), !counts);
        assert_eq!(progress.floors(&content) > 0, counts);
    }
}

#[test]
fn a_mod_that_changes_only_names_is_the_stock_game() {
    let renamed = stock_with("<Character id='tinker' name='Tinkerer'/>");
    let header = Header::new(&renamed, &Setup::new(&renamed, Seed(1)), PlayerName::default());
    assert!(!header.is_modded());
}

#[test]
fn a_stock_best_that_a_mod_replaced_in_the_first_release_comes_back() {
    let desk = desk_with("history");
    let best = first_slot(&desk.saves()).progress().unwrap().bests["normal"]["tinker"].clone();
    assert_eq!((best.floor, best.turns), (7, 1473));
    let mut player = stock_title(&desk);
    player.click("Records").sees("2 runs with mods").click("Personal bests");
    player.sees("Tinker, Normal, with mods").press("Esc").click("Past runs").sees("Modded");
}

#[test]
fn an_option_that_would_be_ignored_is_refused() {
    let home = Home::new();
    home.write("mod.xml", "<Content/>");
    let other_data = crate::frozen::frozen_data();
    let refused: [&[&str]; 8] = [
        &["daily", "--mod=mod.xml"],
        &["daily", "--info", "--mod=mod.xml"],
        &["daily", &other_data],
        &["daily", "--json"],
        &["sim", "--daily=2030-05-06", "--mod=mod.xml"],
        &["sim", "--json", "--items"],
        &["play", "--json"],
        &["show", "--sheet=art.png", "--tag=fire"],
    ];
    for args in refused {
        let option = args[args.len() - 1].split('=').next().unwrap();
        assert!(home.run(args).exits(2).stderr.contains(option), "{args:?}");
    }
    let same_data = format!("--data={}", in_checkout("data").display());
    assert_eq!(home.run(&["daily", "--info", &same_data, "--saves=saves"]).exits(0).stderr, "");
    // These could change nothing, and release 0.1.0 took them everywhere.
    for option in ["--slot=2", "--name=Ann", "--window", "--mod=mod.xml", "--json"] {
        let name = option.split('=').next().unwrap();
        assert!(home.run(&["schema", option]).exits(0).stderr.contains(name), "{option}");
    }
}

#[test]
fn the_codex_has_the_run_in_progress_to_its_last_turn_and_consumables() {
    let desk = desk_with("killed");
    let mut player = stock_title(&desk);
    player.click("Records").click("Codex of monsters").write("tapster").sees("You have killed 1");
    player.press("Esc").click("Codex of items").write("domino").sees("Worn in 1 run");
    player.press("Esc").click("Codex of consumables").write("troll").sees("Carried in 1 run");
    drop(player);
    desk.launch(Launch::Continue).press("Esc").click("Abandon").press("y");
    let mut player = stock_title(&desk);
    player.click("Records").click("Codex of consumables").write("troll").sees("Carried in 1 run");
}
