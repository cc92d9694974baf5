//! Exploring spends nothing and tells the truth, and some key always gets on with the game.

use overladen::base::Pos;

use crate::consent::FIREPROOF;
use crate::player::{Desk, hero};

/// A corridor with `x` in it, and more beyond than can be seen.
const CORRIDOR: &str = "@...x...................>";

#[test]
fn exploring_spends_no_key() {
    let desk = Desk::new();
    let inner = hero("belt='bent-hairpin'") + "<Place at='x' terrain='locked-door'/>";
    let mut player = desk.scene(CORRIDOR, &inner, "");
    player.press("1 o o");
    desk.pause();
    player.press("o").sees("1 key").sees("past the locked gate, 1E").sees_no("All is explored");
    player.press("l o").sees("All is explored");
    desk.scene(CORRIDOR, &inner, "").press("o").sees("You have no key").sees("Turn 0");
}

#[test]
fn exploring_travel_and_running_stop_short_of_a_web_or_a_potion() {
    let desk = Desk::new();
    for (what, name) in [("terrain='web'", "the web"), ("pickup='elixir'", "the Elixir")] {
        for keys in ["o o", "L L", "1 > >"] {
            let inner = hero("health='5' belt='treasure-map'") + &format!("<Place at='x' {what}/>");
            let mut player = desk.scene(CORRIDOR, &inner, "");
            assert_eq!(player.press(keys).sees(name).scene().hero, Pos::new(4, 1), "{keys}");
            assert_eq!(player.press("l o o > Tab").scene().hero, Pos::new(25, 1), "{keys}");
        }
    }
}

#[test]
fn exploring_goes_round_a_web_and_leaves_an_item_under_a_potion() {
    let desk = Desk::new();
    let mut player =
        desk.scene("@xa ...", "<Place at='x' terrain='web'/><Place at='a' item='slingshot'/>", "");
    player.press("o").sees("Turn 4").sees_no("Root");
    let pile = "<Place at='a' item='slingshot'/><Place at='a' pickup='elixir'/>";
    desk.scene("@.a", &(hero("health='5'") + pile), "")
        .press("o o")
        .sees("The Slingshot lies with the Elixir")
        .sees(" 5/100");
}

#[test]
fn a_hero_hemmed_in_by_fire_is_told_so_and_one_who_is_immune_walks_on() {
    let desk = Desk::new();
    let fire = "<Place at='x' terrain='flames'/>";
    let mut player = desk.scene(CORRIDOR, fire, "");
    player.press("o").sees("past the open flame, 4E").sees("Wait").sees("Turn 0");
    player.press(". . . o").sees("All is explored");
    let inner = hero("items='asbestos'") + "<Place at='x' terrain='lava'/>";
    desk.scene(CORRIDOR, &inner, FIREPROOF).press("o").sees("All is explored").sees("100/100");
}

#[test]
fn exploring_does_not_go_back_to_what_was_put_down() {
    let desk = Desk::new();
    let belt = hero("belt='sugar-cube harpoon raw-steak blink-dust'");
    let mut player = desk.scene("@a...", &(belt + "<Place at='a' consumable='treasure-map'/>"), "");
    let turn = player.press("l g l 1").turn();
    assert_eq!(player.press("o").sees("All is explored").turn(), turn);

    let thief = "<Monster id='thief' extends='pantry-raccoon' notice='0'><Attributes><Attack>0</Attack>\
        <Vitality>1</Vitality></Attributes></Monster>";
    let inner = hero("items='crowbar'")
        + "<Place at='a' item='yard-broom'/><Place at='t' monster='thief' unaware='true'/>";
    let mut player = desk.scene("......@a.....t", &inner, thief);
    player.press("l g h h h").press_until(".", "Crowbar.").press_until("Tab", "dies");
    player.press("o").sees("All is explored").sees_no("You stop");
}

#[test]
fn a_monster_out_of_reach_holds_up_neither_key() {
    let desk = Desk::new();
    let rows = "@........................> xxxxxxxxxxxxxxxxxxxxxxxxxx .m........................";
    for monster in ["rat", "bat", "goblin-slinger", "stinkhorn"] {
        for barrier in ["deep-water", "lava", "bars"] {
            let inner =
                format!("<Place at='x' terrain='{barrier}'/><Place at='m' monster='{monster}'/>");
            let mut player = desk.scene(rows, &inner, "");
            assert!(player.press(&"Tab ".repeat(30)).turn() <= 12, "{monster}, {barrier}");
            let found = (0..40).any(|_| player.press("o Tab").scene().stairs.is_some());
            assert!(found, "{}", player.text());
        }
    }
}

#[test]
fn the_fight_key_lets_an_enemy_come_through_a_web() {
    let desk = Desk::new();
    let mut player =
        desk.scene("@.x..r", "<Place at='x' terrain='web'/><Place at='r' monster='rat'/>", "");
    assert_eq!(player.press("Tab Tab").sees("let it come").scene().hero, Pos::new(2, 1));
    assert_eq!(player.press_until("Tab", "Rat dies").scene().hero, Pos::new(2, 1));
}

#[test]
fn no_key_waits_out_a_hold_that_has_no_end() {
    let desk = Desk::new();
    for (turns, events, told) in [
        ("", "Entered", "waiting will not free you"),
        ("turns='2'", "Entered TurnStarted", "renewed"),
        ("turns='900'", "Entered", "more turns"),
    ] {
        let tar = format!(
            "<Status id='tarred' name='Tar' control='root' {turns}/><Terrain id='tar' name='tar'>\
             <Skills><Skill on='{events}'><Afflict status='tarred' target='self'/></Skill></Skills></Terrain>"
        );
        let inner = "<Place at='x' terrain='tar'/><Place at='k' monster='powder-keg'/>";
        let mut player = desk.scene("@x................> ....k..............", inner, &tar);
        player.press("l o o L l Tab Tab").sees("Tar holds you fast").sees(told);
        assert!(player.turn() <= 2);
    }
}

#[test]
fn a_card_underfoot_does_not_hide_why_exploring_is_over() {
    let desk = Desk::new();
    let inner = hero("items='blunderbuss'") + "<Place at='a' item='glacier-pick'/>";
    let mut player = desk.scene("@a", &inner, "");
    player.press("l g o").sees(" gain ").sees("All is explored");
}

#[test]
fn the_way_to_an_enemy_is_kept_to_when_it_leads_out_of_sight() {
    let desk = Desk::new();
    let post = "<Monster id='post' name='Post' fixed='true'><Attributes><Vitality>1</Vitality></Attributes></Monster>";
    let rows = "..@.. .#x#. .#.#. .#p#. .....";
    let inner = hero("belt='treasure-map'")
        + "<Place at='x' terrain='lava'/><Place at='p' monster='post'/>";
    for keys in ["Tab", "o Tab"] {
        let mut player = desk.scene(rows, &inner, post);
        assert!(player.press("1").press_until(keys, "Post dies").turn() < 12, "{keys}");
    }
}
