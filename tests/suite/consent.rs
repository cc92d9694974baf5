//! Harm and waste are confirmed by a fresh press. No time passes here but in `Desk::pause`, so
//! presses of one key in a row are that key held down.

use overladen::base::Pos;
use overladen::ui::Pointer;

use crate::player::{Desk, hero};

const LAVA: &str = "<Place at='l' terrain='lava'/>";
pub const FIREPROOF: &str = "<Item id='asbestos' name='Asbestos' slot='body'>\
    <Skills><Resist element='fire' share='100%'/></Skills></Item>";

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

#[test]
fn ground_that_cannot_harm_this_hero_is_entered_unasked() {
    let desk = Desk::new();
    let mut player = desk.scene("@ll", &(hero("items='asbestos'") + LAVA), FIREPROOF);
    player.press("l l").sees("Turn 2").sees("100/100");
}

#[test]
fn a_leap_or_a_swap_into_lava_and_a_fire_underfoot_are_asked_about() {
    let desk = Desk::new();
    let boots = "<Item id='springs' name='Springs' slot='feet'><Skills><Skill on='Used'>\
        <Aim shape='burst' radius='0' range='5'/><Leap/></Skill></Skills></Item>";
    let mut player = desk.scene("@.l. ....", &(hero("items='springs'") + LAVA), boots);
    player.press("5 l l Enter Enter Enter").sees("leave you in the lava").sees("Turn 0");
    assert_eq!(player.press("y").scene().hero, Pos::new(3, 1));
    desk.scene("@.l. ....", &(hero("items='springs'") + LAVA), boots)
        .press("5 l Enter")
        .sees("Turn 1");

    let inner = hero("belt='swapping-scroll'") + LAVA + "<Place at='l' monster='bat'/>";
    desk.scene("@.l ...", &inner, "").press("1 Enter").sees("leave you in the lava").sees("Turn 0");
    let torch = "<Item id='torch' name='Torch' slot='hands'><Skills><Skill on='Used'>\
        <Aim shape='self'/><ChangeTerrain to='flames'/></Skill></Skills></Item>";
    desk.scene("@.", &hero("items='torch'"), torch)
        .press("5")
        .sees("the open flame")
        .sees("Turn 0");
}

#[test]
fn an_ability_that_would_kill_its_user_is_asked_about() {
    let desk = Desk::new();
    let knife = "<Item id='knife' name='Knife' slot='weapon'><Skills><Skill on='Used'><Aim shape='self'/>\
        <Gold bonus='1'/><Damage bonus='60' target='self'/></Skill></Skills></Item>";
    desk.scene("@.", &hero("items='knife'"), knife)
        .press("5 5 5")
        .sees("could kill you")
        .sees("40/100");
}

#[test]
fn a_potion_is_not_drunk_at_full_health_unasked() {
    let desk = Desk::new();
    let mut player = desk.scene("@.", &hero("belt='healing-draught'"), "");
    player.press("1 1 1").sees("would do nothing").sees("Turn 0").press("y").sees("Turn 1");

    let potion = "<Place at='p' pickup='small-potion'/>";
    desk.scene("@p", potion, "").press("l l").sees("would do nothing").sees("Turn 0");
    desk.scene("@p", &(hero("health='50'") + potion), "").press("l").sees("60/100");
}

#[test]
fn a_held_key_spends_one_consumable_and_no_key() {
    let desk = Desk::new();
    let draughts = hero("health='1' belt='healing-draught healing-draught healing-draught'");
    let mut player = desk.scene("@.", &draughts, "");
    player.press("1 1 1 1").sees("36/100").sees("Use a Healing Draught?");
    desk.pause();
    player.press("1").sees("71/100");

    let inner = hero("belt='bent-hairpin'") + "<Place at='g' terrain='locked-door'/>";
    desk.scene("@.g.", &inner, "").press("1 l l l").sees("Spend a key").sees("1 key");
}
