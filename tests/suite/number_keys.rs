//! An ability keeps its key for as long as the hero has it, and a mouse aims where it points.

use overladen::base::{Pos, Seed};
use overladen::engine::Setup;
use overladen::ui::{Device, Input, Launch, Pointer};
use ratatui::layout::Size;

use crate::player::{Desk, Player, hero};

/// An item whose ability earns as much gold as its name says.
fn purse(gold: u32, slot: &str) -> String {
    format!(
        "<Item id='purse-{gold}' name='Purse {gold}' slot='{slot}'><Skills>\
         <Skill on='Used' name='Earn {gold}'><Aim shape='self'/><Gold bonus='{gold}'/></Skill></Skills></Item>"
    )
}

fn purses() -> String {
    let plain = "<Item id='stick' name='Stick' slot='weapon'/>";
    purse(100, "ring") + &purse(20, "weapon") + &purse(3, "weapon") + plain
}

#[test]
fn an_ability_keeps_its_key_as_gear_comes_and_goes() {
    let desk = Desk::new();
    let places = "<Place at='a' item='purse-20'/><Place at='b' item='purse-3'/>";
    let mut player = desk.scene("@ab", &(hero("items='purse-100'") + places), &purses());
    player.resize(120, 50).sees("5 Earn 100").press("l g");
    player.sees("5 Earn 100").sees("6 Earn 20").press("5").sees(" 100 gold");
    player.press("l g").click("6 Earn 3").sees(" 103 gold").press("u").sees("> = 5 Earn 100");

    let inner = hero("items='purse-20 purse-100'") + "<Place at='a' item='stick'/>";
    let mut player = desk.scene("@a", &inner, &purses());
    player.resize(120, 50).sees("6 Earn 100").press("l g").sees("6 Earn 100");
    player.press("5").sees("nothing to use").press("6").sees(" 100 gold");
}

#[test]
fn a_full_belt_changes_only_the_key_of_what_was_left() {
    let desk = Desk::new();
    let belt = hero("belt='sugar-cube harpoon raw-steak blink-dust'");
    let mut player = desk.scene("@a", &(belt + "<Place at='a' consumable='treasure-map'/>"), "");
    player.resize(120, 50).press("l g").sees("1 Treasure Map").sees("2 Harpoon");
    player.sees("4 Blink Dust").press("3").sees_no("3 Raw Steak").sees("4 Blink Dust");
}

#[test]
fn keys_stay_put_when_a_run_is_resumed_after_quitting_or_a_kill() {
    let others = "<Item id='twig' name='Twig' slot='weapon'><Skills>\
        <Skill on='Used' name='Snap'><Aim shape='self'/><Destroy/></Skill></Skills></Item>\
        <Character id='c' name='C' items='twig purse-100'>\
        <Attributes><Vitality>99</Vitality></Attributes></Character>";
    let xml = format!("<Content>{}{others}</Content>", purses());
    for quits in [true, false] {
        let desk = Desk::new();
        let context = desk.stock_context(&xml);
        let content = context.content().unwrap();
        let setup =
            Setup { character: content.require("c").unwrap(), ..Setup::new(content, Seed(1)) };
        let mut player = Player::new(context, Launch::Play(setup));
        player.resize(120, 50).sees("5 Snap").press("5").sees_no("5 Snap").sees("6 Earn 100");
        if quits {
            player.app.close();
        }
        drop(player);
        let mut player = Player::new(desk.stock_context(&xml), Launch::Continue);
        player.resize(120, 50).sees("6 Earn 100").press("6").sees(" 100 gold");
    }
}

#[test]
fn a_flask_aimed_with_the_mouse_lands_where_it_was_shown() {
    let row = ".".repeat(61);
    let rows = format!(
        "{0}{1}@{1}{2}",
        format!("{row} ").repeat(15),
        &row[..30],
        format!(" {row}").repeat(15)
    );
    for device in [Device::Terminal, Device::Tiles(Size::new(4, 2))] {
        let desk = Desk::new();
        let mut player = desk.scene(&rows, &hero("belt='fire-flask'"), "");
        player.device = device;
        let Pos { x, y } = player.press("1").scene().hero;
        let (aim, camera) = (Pos::new(x + 1, y + 4), player.scene().camera);
        let cell = player.scene().cell_of(aim).unwrap();
        player.give(Input::Pointer(Pointer::Hover, cell));
        assert_eq!((player.scene().camera, player.scene().cursor), (camera, Some(aim)));
        let shown = player.scene().aimed.clone();
        let scene = player.give(Input::Pointer(Pointer::Click, cell)).sees("Turn 1").scene();
        let burning = scene
            .tiles
            .positions()
            .filter(|&pos| scene.tiles[pos].tile.is_some_and(|tile| tile.terrain().is_some()));
        let burning: Vec<Pos> = burning.collect();
        assert!(burning.contains(&aim) && burning.iter().all(|pos| shown.contains(pos)));
    }
}
