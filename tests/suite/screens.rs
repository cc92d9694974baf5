//! Snapshots of each screen, at the least size and at a roomy one. `UPDATE=1` writes them anew.

use std::sync::Arc;

use overladen::engine::Command;
use overladen::ui::Launch;

use crate::frozen::{Opening, is_updating, lived_in};
use crate::player::{Desk, Player};
use crate::support::in_checkout;

/// Hides what the stock data, the release, the wall clock and the temporary folder decide.
fn steady(desk: &Desk, screen: &str) -> String {
    let folder = desk.root().file_name().unwrap().to_string_lossy().into_owned();
    let line = |line: &str| {
        let mut line = line.replace(&folder, &"_".repeat(folder.len())).replace('\\', "/");
        if let Some(at) = line.find(" (0:") {
            line.replace_range(at + 4..at + 6, "__");
        }
        // A dialog may cover the end of it.
        if line.starts_with(concat!(" v", env!("CARGO_PKG_VERSION_MAJOR"), ".")) {
            line = line
                .chars()
                .enumerate()
                .map(|(at, one)| if at < 12 && one.is_ascii() { '_' } else { one })
                .collect();
        }
        line + "\n"
    };
    let rows: Vec<&str> = screen.lines().collect();
    let is_daily = |row: usize| rows.get(row + 1).is_some_and(|next| next.contains("Streak:"));
    (0..rows.len()).map(|row| line(if is_daily(row) { "[the daily]" } else { rows[row] })).collect()
}

fn snapshot(name: &str, desk: &Desk, player: &mut Player) {
    let sizes = [(80, 24), (120, 40)].map(|(width, height)| {
        format!("{width}x{height}\n{}", steady(desk, &player.resize(width, height).text()))
    });
    let screens = sizes.concat() + "end";
    player.resize(80, 24);
    if is_updating() {
        let folder = in_checkout("tests/suite/snapshots");
        let file = format!("---\nsource: tests/suite/screens.rs\n---\n{screens}\n");
        std::fs::create_dir_all(&folder).unwrap();
        return std::fs::write(folder.join(format!("{name}.snap")), file).unwrap();
    }
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, screens);
    });
}

#[test]
fn the_title_and_its_menus() {
    let desk = Desk::new();
    lived_in(&desk.root());
    let mut player = desk.launch(Launch::Title);
    snapshot("title", &desk, &mut player);
    let menus = [
        ("seed", "from a seed"),
        ("slots", "Save slots"),
        ("name", "Player name"),
        ("mods", "Mods"),
        ("new-run", "New run"),
        ("records", "Records"),
    ];
    for (name, entry) in menus {
        snapshot(name, &desk, player.click(entry));
        player.press("Esc");
    }
    snapshot("abandon-saved", &desk, player.click("New run").press("Enter"));
    player.press("Esc Esc");
    snapshot("settings", &desk, player.click("Settings"));
    snapshot("keys", &desk, player.click("Keys: play"));
    snapshot("key-clash", &desk, player.press("Enter o"));
}

#[test]
fn the_screens_of_a_fight() {
    let desk = Desk::new();
    let mut player = desk.stage("den");
    snapshot("fight", &desk, player.press("l l"));
    let screens = [("examine", "x"), ("gear", "i"), ("log", "m"), ("help", "?"), ("trace", "t")];
    for (name, key) in screens {
        snapshot(name, &desk, player.press(key));
        player.press("Esc");
    }
    snapshot("attribute", &desk, player.press("i").click("  Attack  "));
    snapshot("workbench", &desk, player.press("Esc c"));
    snapshot("give", &desk, player.press("Enter").write("an"));
}

#[test]
fn an_item_beside_the_one_it_would_replace() {
    let desk = Desk::new();
    snapshot("compare", &desk, desk.stage("swap").press("l"));
}

#[test]
fn a_run_from_its_first_turn_to_each_end() {
    let desk = Desk::new();
    let mut player = desk.play("candle");
    snapshot("first-turn", &desk, &mut player);
    snapshot("menu", &desk, player.press("Esc"));
    snapshot("death", &desk, player.press("Esc").press_until(".", "You died"));
    drop(player);
    snapshot("victory", &desk, desk.play("giant").press_until("o Tab Tab Tab > >", "Victory"));
}

#[test]
fn a_replay_being_watched() {
    let (desk, opening) = (Desk::new(), Opening::new("giant", 1));
    let waits = [Command::Wait, Command::Abandon];
    let mut player = desk.launch(Launch::Watch(Arc::new(opening.replay_of(&waits))));
    snapshot("watch", &desk, player.press("."));
}
