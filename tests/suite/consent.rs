//! Harm and waste are confirmed by a fresh press. No time passes here but in `Desk::pause`, so
//! presses of one key in a row are that key held down.

use overladen::base::Pos;
use overladen::ui::Pointer;

use crate::player::Desk;

const LAVA: &str = "<Place at='l' terrain='lava'/>";

#[test]
fn a_held_arrow_stops_at_lava_until_it_is_pressed_afresh() {
    let desk = Desk::new();
    let mut player = desk.scene("@..lll", LAVA, "");
    player.press(&"Right ".repeat(30)).sees("lava").sees("y yes").sees("Turn 2").sees("100/100");
    desk.pause();
    assert_eq!(player.press("Right Right Right").scene().hero, Pos::new(4, 1));
}

#[test]
fn yes_answers_at_once_and_any_other_key_is_obeyed_instead() {
    let desk = Desk::new();
    let mut player = desk.scene(".@l", LAVA, "");
    player.press("l Esc").sees_no("y yes").sees_no("Menu").press("y").sees("Turn 0");
    assert_eq!(player.press("l h").sees_no("y yes").scene().hero, Pos::new(1, 1));
    assert_eq!(player.press("l l y").scene().hero, Pos::new(3, 1));
}

#[test]
fn a_click_from_afar_stops_short_of_lava_and_asks() {
    let desk = Desk::new();
    let mut player = desk.scene("@...l", LAVA, "");
    player.point_at_tile(Pointer::Click, 5, 1).point_at_tile(Pointer::Click, 5, 1);
    player.sees("y yes").sees("Turn 3").sees("100/100");
    desk.pause();
    assert_eq!(player.point_at_tile(Pointer::Click, 5, 1).scene().hero, Pos::new(5, 1));
    desk.scene("@...l", LAVA, "").press("x l l l l Enter Enter").sees("y yes").sees("100/100");
}

#[test]
fn a_shrine_is_accepted_only_with_its_card_shown() {
    let desk = Desk::new();
    let altar = "<Place at='a' pickup='pawn-altar'/>";
    let mut player = desk.scene("@.a", altar, "");
    player.point_at_tile(Pointer::Click, 3, 1).point_at_tile(Pointer::Click, 3, 1);
    player.sees("70 gold").sees("y yes").sees("100/100").press("y").sees("96/96");
    desk.scene("@.a", altar, "").press("x Enter Enter Enter").sees("y yes").sees("100/100");
    desk.scene("@a", altar, "").press("l").sees("70 gold").press("g").sees("96/96");

    let mut player = desk.scene("@a.....r", &format!("{altar}<Place at='r' monster='rat'/>"), "");
    player.press("l").sees_no("70 gold").press("g").sees("70 gold").sees("Turn 1");
}

#[test]
fn hammering_enter_after_a_death_starts_no_run() {
    let desk = Desk::new();
    let mut player = desk.play("candle");
    player.press_until(".", "You died").press("Enter Enter Enter Enter").sees("> New run");
    assert!(!player.app.context().has_saved_run());
    desk.pause();
    assert!(player.press("Enter Enter").app.context().has_saved_run());
}
