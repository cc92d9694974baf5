//! Keys, the mouse, automation, hints and the sandbox's tools, through the interface.

use overladen::base::{Pos, Seed};
use overladen::ui::{Code, Input, Key, Launch, Pointer, Settings};

use crate::player::{Desk, Player, sandbox};

fn with_settings(inner: &str) -> Desk {
    let desk = Desk::new();
    desk.saves().write_settings(&format!("<Settings>{inner}</Settings>")).unwrap();
    desk
}

fn play_keys(player: &mut Player) -> &mut Player {
    player.press("Esc").click("Settings").click("Keys: play")
}

#[test]
fn a_key_bound_in_the_game_works_at_once_and_after_a_restart() {
    let desk = Desk::new();
    let mut player = desk.stage("bend");
    play_keys(&mut player).click("Wait a turn").press("ж").sees(". Space ж");
    player.press("Enter .").sees_no(". Space").press("Esc Esc Esc ж . ж").sees("Turn 2");
    desk.stage("bend").press("ж .").sees("Turn 1").press("?").sees("Space ж");
}

#[test]
fn a_clash_in_the_game_is_reported_and_needs_a_second_press() {
    let desk = Desk::new();
    let mut player = desk.stage("bend");
    play_keys(&mut player).click("Wait a turn").press("o").sees("already \"Explore\"");
    player.press("Esc").sees_no("Space o").press("Enter o o").sees("Space o");
    player.press("Esc Esc Esc o").sees("Turn 1");
    play_keys(&mut player).click("Explore").press("Esc Enter Delete Esc Esc Esc o");
    assert!(player.turn() > 2);
}

#[test]
fn the_menus_cannot_be_left_without_a_way_to_choose() {
    let desk = Desk::new();
    let mut player = desk.launch(Launch::Title);
    player.click("Settings").click("Keys: menus").click("Choose").press("Enter");
    player.sees("Menus need a key").press("Enter").sees_no("Menus need a key");
}

#[test]
fn any_key_that_can_be_bound_is_read_back_from_the_file() {
    let typed =
        ",+-<&\"'é猫\u{a0}\u{3000}\u{301}\u{212b}\u{ffff}\u{202e}\u{85}".chars().map(Code::Char);
    for code in typed.chain([Code::Function(24), Code::Function(35), Code::Home]) {
        for (ctrl, alt) in [(false, false), (true, false), (false, true)] {
            let (desk, key) = (Desk::new(), Input::Key(Key::new(code, ctrl, alt, false)));
            let mut player = desk.stage("bend");
            play_keys(&mut player).click("Wait a turn").give(key);
            assert_eq!(
                desk.context(desk.saves()).settings,
                player.app.context().settings,
                "{code:?}"
            );
        }
    }
}

#[test]
fn a_name_and_a_seed_are_set_from_the_title_screen() {
    for name in ["Q <&\"> 猫", "a\u{ffff}", "\u{a0}e\u{301}  x"] {
        let desk = Desk::new();
        let mut player = desk.launch(Launch::Title);
        player.click("Player name").write(name).press("Enter");
        assert_eq!(desk.context(desk.saves()).settings, player.app.context().settings);
        player.click("from a seed").write("Quay").press("Enter Enter Esc");
        player.sees(&format!("Seed {}", Seed::from_text("Quay")));
    }
}

#[test]
fn the_players_keys_override_the_usual_ones_in_play_help_and_hints() {
    let desk = with_settings(
        "<Bind action='wait' keys='h Ctrl+c'/><Bind action='explore' keys='F7'/>\
         <Bind group='menus' action='back' keys='b'/>",
    );
    let mut player = desk.play("giant");
    player.sees("let F7 explore").press("h Ctrl+c . o").sees("Turn 2");
    player.press("? Esc").sees("h Ctrl+c").press("b").sees_no("h Ctrl+c");
}

#[test]
fn a_clash_in_the_file_is_an_error_with_a_place() {
    let parse = |binds: &str| {
        let xml = format!("<Settings>\n<Bind action='wait' keys='F9'/>\n{binds}</Settings>");
        Settings::parse("settings.xml".into(), Some(xml.as_bytes()))
    };
    let told = parse("<Bind action='gear' keys='F9'/>").unwrap_err()[0].to_string();
    assert!(told.contains("settings.xml:3:") && told.contains("both `wait` and `gear`"), "{told}");
    assert!(parse("<Bind group='menus' action='up' keys='F9'/>").unwrap().1.is_empty());
    assert!(
        parse("<Bind action='gear' keys='o'/>").unwrap().1[0].message.contains("was `explore`")
    );
    assert!(parse("<Bind action='gaer' keys='o'/>").unwrap_err()[0].message.contains("`gear`"));
}

#[test]
fn hovering_examines_and_a_click_attacks() {
    let desk = Desk::new();
    let mut player = desk.stage("den");
    player.sees_no("25%").point_at_tile(Pointer::Hover, 3, 2).sees("25%").sees("Turn 0");
    player.point_at_tile(Pointer::Click, 3, 2).sees("Turn 1").sees("You hit the Spider");
}

#[test]
fn clicks_travel_take_and_descend() {
    let desk = Desk::new();
    let mut player = desk.stage("swap");
    player.point_at_tile(Pointer::Click, 2, 1).sees("gain").point_at_tile(Pointer::Click, 2, 1);
    player.sees("Turn 2").press("l").point_at_tile(Pointer::Click, 5, 1).sees("Turn 5");
    player.point_at_tile(Pointer::Click, 5, 1).sees("Floor 2").sees("Fang");
}

#[test]
fn a_click_on_the_notice_of_a_small_screen_plays_nothing() {
    let desk = Desk::new();
    let mut player = desk.play("giant");
    let at = player.press("Esc").text().lines().position(|line| line.contains("Save and quit"));
    let click = Input::Pointer(Pointer::Click, (40, at.unwrap() as u16).into());
    assert!(player.resize(79, 24).give(click).app.is_running());
}

#[test]
fn menus_remember_their_last_entry() {
    let desk = Desk::new();
    let mut player = desk.stage("bend");
    player
        .press("Esc")
        .point_at(Pointer::Hover, "Message log")
        .press("Esc Esc")
        .sees("> Message log");
}

#[test]
fn automation_stops_at_harm_and_says_so() {
    for keys in ["L", ">"] {
        Desk::new().stage("burning").press(keys).sees("Turn 1").sees("harmed you");
    }
}

#[test]
fn automation_stops_at_a_new_threat_or_item_and_names_it() {
    for keys in ["o", "L"] {
        Desk::new().stage("find").press(keys).sees("You stop: you see a Vest");
        let desk = Desk::new();
        let mut player = desk.stage("ambush");
        let turn = player.press(keys).sees("You stop: you see the Rat").turn();
        assert_eq!(player.press("o").sees("Not with the Rat in sight").turn(), turn);
    }
}

#[test]
fn automation_that_has_nothing_to_do_says_why_and_costs_no_turn() {
    let desk = Desk::new();
    let mut player = desk.stage("bend");
    player.press(">").sees("not found the stairs").press("Tab").sees("no enemy").sees("Turn 0");
    let turn = player.press("o").sees("All is explored").turn();
    assert_eq!(player.press("o o").turn(), turn);
}

#[test]
fn a_threat_with_no_known_way_to_it_lets_exploring_go_on() {
    let desk = Desk::new();
    let mut player = desk.stage("corner");
    player.sees("r Rat").press("Tab").sees("no way there").sees("Turn 0");
    assert!(player.press("o").turn() > 0);
}

#[test]
fn a_hero_held_fast_with_no_threat_near_works_loose_and_travels_on() {
    let desk = Desk::new();
    let mut player = desk.stage("glued");
    assert_eq!(player.press(">").sees("past the glue").press("l").scene().hero, Pos::new(2, 1));
    assert_eq!(player.press(">").sees("feet loose").scene().hero, Pos::new(5, 1));
}

#[test]
fn a_run_follows_a_corridor_round_its_bends() {
    let desk = Desk::new();
    let mut player = desk.stage("bend");
    assert_eq!(player.press("L").sees("stop at the stairs").scene().hero, Pos::new(1, 3));
}

#[test]
fn each_hint_is_shown_once_across_runs_and_launches() {
    let desk = Desk::new();
    let mut player = desk.play("giant");
    let log = player.sees("Move with").press(". . . m").text();
    let listed = log.lines().filter(|line| line.starts_with('│') && line.contains("Move with"));
    assert_eq!(listed.count(), 1);
    drop(player);
    desk.play("porter").press("y").sees("Porter").sees_no("Move with");
}

#[test]
fn nothing_wakes_an_idle_game_but_the_stopwatch() {
    let desk = Desk::new();
    let mut player = desk.play("giant");
    assert_eq!(player.app.wake_after(), None);
    player.press("Esc").click("Settings").click("Stopwatch").press("Esc Esc").sees("0:");
    assert!(player.app.wake_after().is_some());
}

#[test]
fn the_workbench_gives_spawns_jumps_and_rerolls() {
    let desk = Desk::new();
    let mut player = desk.launch(sandbox());
    player.press("c").click("Give").write("burr").press("Enter").sees("[ Burr Coat");
    player.press("c").click("Spawn").write("oni").press("Enter").sees("O 鬼の王");
    player.press("c").click("Jump").write("99").press("Enter").sees("no such floor");
    let before =
        player.press("c").click("Jump").press("2 Enter").sees("Floor 2").scene().tiles.clone();
    assert!(player.press("c").click("Reroll").sees("Floor 2").scene().tiles != before);
}
