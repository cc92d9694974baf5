//! The hero is told what was seen, when it was seen, and nothing else.

use overladen::base::{Direction, Pos};
use overladen::dungeon::Haul;
use overladen::engine::{Command, Game, Prop};

use crate::play::{EAST, stage};
use crate::player::{Desk, hero};
use crate::support::stock_with;

const BRUTE: &str = "<Monster id='brute' name='Brute'><Attributes><Attack>10</Attack><Vitality>9</Vitality></Attributes></Monster>";

fn staged(map: &str, inner: &str, others: &str) -> Game {
    stage(&stock_with(&format!("{others}<Scenario id='t'><Map>{map}</Map>{inner}</Scenario>")), "t")
}

#[test]
fn a_chain_neither_marks_nor_names_what_hides_in_grass() {
    let inner = hero("belt='jar-of-lightning'")
        + "<Place at='a' monster='tapster-ogre' unaware='true'/>
           <Place at='h' terrain='tall-grass'/><Place at='h' monster='bone-mammoth' unaware='true'/>";
    let desk = Desk::new();
    let mut player = desk.scene("@.....ah", &inner, "");
    assert_eq!(player.press("1").scene().aimed, [Pos::new(7, 1)]);
    player.sees_no("Mammoth").press("Enter m").sees("Ogre").sees_no("Mammoth");
    let mammoth = player
        .app
        .game()
        .unwrap()
        .all_seeing_view()
        .creature_at(Pos::new(8, 1))
        .map(|one| one.is_unaware());
    assert_eq!(mammoth, Some(false), "the chain must have reached it");
}

#[test]
fn what_strikes_from_hiding_is_not_named() {
    let sniper = "<Monster id='sniper' name='Sniper' fixed='true'><Attributes><Vitality>9</Vitality></Attributes>
        <Skills><Skill on='Used' name='Potshot'><Aim shape='bolt'/><Damage bonus='7'/></Skill></Skills></Monster>";
    let inner = "<Place at='h' terrain='tall-grass'/><Place at='h' monster='sniper'/>";
    let mut player = Desk::new().scene("@..h", inner, sniper);
    player.press(".").sees("Something unseen hits you for 7.").sees_no("Sniper").sees_no("Potshot");
}

#[test]
fn an_item_stays_on_the_map_until_it_is_seen_to_be_gone() {
    let magpie =
        "<Monster id='magpie' name='Magpie' loots='true' notice='0' habit='patrol' keeps='20'>
        <Attributes><Vitality>9</Vitality></Attributes></Monster>";
    let inner = "<Place at='i' item='dog-whistle'/><Place at='a' monster='magpie' unaware='true'/>";
    let mut game = staged("a....i.......@.", inner, magpie);
    let is_shown = |game: &Game| game.view().props().count() == 1;
    assert!(is_shown(&game));
    game.perform(EAST).unwrap();
    (0..20)
        .find(|_| {
            game.perform(Command::Wait).is_ok() && game.all_seeing_view().props().count() == 0
        })
        .unwrap();
    let restored = game.snapshot().restore(game.content().clone()).unwrap().game;
    assert!(is_shown(&game) && is_shown(&restored));
    game.perform(Command::Step(Direction::West)).unwrap();
    assert!(!is_shown(&game));
}

#[test]
fn a_shut_chest_keeps_its_contents_to_itself() {
    let chest = "<Chest id='box' name='Box'><Loot gold='9'/></Chest>";
    let game = staged("@c", "<Place at='c' chest='box'/>", chest);
    let is_empty = |prop: &Prop| matches!(prop, Prop::Chest(_, haul) if *haul == Haul::default());
    assert!(game.view().props().all(|(_, prop)| is_empty(prop)));
    assert!(game.all_seeing_view().props().any(|(_, prop)| !is_empty(prop)));
}

#[test]
fn what_was_seen_before_a_blink_is_told() {
    let parting = "<Item id='parting' name='Parting Shot' slot='charm' rarity='never'><Skills>
        <Skill on='Used'><Aim shape='pick'/><Damage bonus='500'/><Blink distance='40'/></Skill></Skills></Item>";
    let rows = format!("a.@{}", ".".repeat(30));
    let inner = hero("items='parting'") + "<Place at='a' monster='brute'/>";
    let mut player = Desk::new().scene(&rows, &inner, &format!("{parting}{BRUTE}"));
    player.press("u Enter Enter m").sees("500 damage to the Brute").sees("The Brute dies.");
}

#[test]
fn a_blow_that_is_absorbed_is_still_told() {
    let buckler = "<Item id='ward' name='Ward' slot='charm' rarity='never'><Skills>
        <Skill on='Waited'><Afflict status='shielded' stacks='50' target='self'/></Skill></Skills></Item>";
    let inner = hero("items='ward'") + "<Place at='a' monster='brute'/>";
    Desk::new()
        .scene("@a", &inner, &format!("{buckler}{BRUTE}"))
        .press(".")
        .sees("The Brute hits you for 0.");
}

#[test]
fn damage_is_told_whole_though_less_health_was_left() {
    Desk::new()
        .scene("@a", "<Place at='a' monster='brute' health='2'/>", BRUTE)
        .press("Right")
        .sees("You hit the Brute for 10.");
}

#[test]
fn health_that_falls_with_vitality_is_told() {
    Desk::new().scene("@", "<Place at='@' item='corset'/>", "<Item id='corset' name='Corset' slot='body' rarity='never'><Attributes><Vitality>-8</Vitality></Attributes></Item>")
        .press("g").sees("You lose 8 health, as your Vitality falls.");
}
