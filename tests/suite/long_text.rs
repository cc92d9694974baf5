//! Nothing is cut: text that is longer than its place scrolls, and says so.

use overladen::base::{Seed, kind};
use overladen::content::{Bundle, Content};
use overladen::engine::{Setup, Start};
use overladen::ui::{Device, Input, Launch, Pointer};
use ratatui::layout::Size;

use crate::player::{Desk, Player, hero};

/// What is inside the last box on the screen, a line a row.
fn card(screen: &str) -> Vec<String> {
    let rows: Vec<Vec<char>> = screen.lines().map(|line| line.chars().collect()).collect();
    let top = rows.iter().rposition(|row| row.contains(&'┌')).expect(screen);
    let [left, right] = ['┌', '┐'].map(|end| rows[top].iter().position(|&one| one == end).unwrap());
    let inside = rows[top + 1..].iter().take_while(|row| row[left] == '│');
    inside.map(|row| String::from_iter(&row[left + 1..right])).collect()
}

/// Each screen from here to the end of what scrolls, by following the cues alone.
fn read_on(player: &mut Player) -> String {
    let mut read = player.text();
    for _ in 0..100 {
        if !player.text().contains("more: PageDown") {
            return read;
        }
        read += &player.press("PageDown").text();
    }
    panic!("it scrolls without end:\n{}", player.text());
}

/// Each word-wrapped piece of the card that a tall screen shows can be read on a short one.
#[track_caller]
fn assert_whole(player: &mut Player, width: u16, height: u16) {
    let whole = card(&player.resize(width, 120).text());
    let read = read_on(player.resize(width, height));
    for piece in whole.iter().flat_map(|line| line.split('│')).flat_map(|line| line.split("  ")) {
        assert!(read.contains(piece.trim()) && !piece.contains('…'), "`{piece}` is cut in\n{read}");
    }
}

fn stock() -> std::sync::Arc<Content> {
    Bundle::stock().load().content.unwrap()
}

fn wearing(desk: &Desk, ids: &[&str]) -> Player {
    desk.stock("", |content| {
        let items = ids.iter().map(|id| content.require(id).unwrap()).collect();
        Setup { start: Start::Sandbox { floor: 1, items }, ..Setup::new(content, Seed(1)) }
    })
}

#[test]
fn the_card_of_every_stock_monster_can_be_read_to_its_end() {
    let (desk, content) = (Desk::new(), stock());
    for (id, monster) in content.all::<kind::Monster>() {
        let mut player = wearing(&desk, &[]);
        player.fetch("Spawn a", content.id(id)).press("x");
        let panel = player.text();
        assert!(!panel.contains('…'), "{panel}");
        assert!(card(&panel)[0].contains(&*monster.name), "{panel}");
        assert_whole(&mut player, 80, 24);
        assert_whole(&mut player, 100, 30);
    }
}

#[test]
fn the_cards_of_every_stock_item_can_be_read_to_their_ends() {
    let (desk, content) = (Desk::new(), stock());
    for &slot in content.slots() {
        let mut player = wearing(&desk, &[]);
        for (id, item) in content.all::<kind::Item>().filter(|(_, item)| item.slot == slot) {
            player.fetch("Give an", content.id(id));
            // What it replaced lies underfoot, and is compared with it.
            if player.text().contains(" gain ") {
                assert_whole(&mut player, 80, 24);
            }
            let slot = format!(" {}  ", content.slot_name(slot));
            player.resize(80, 120).press("i").point_at(Pointer::Hover, &slot);
            let detail = card(&player.text()).concat();
            let read = read_on(player.resize(80, 24));
            let words = item.lore.iter().flat_map(|lore| lore.split([' ', '-']));
            for word in words.chain(detail.split_whitespace().filter(|word| word.len() > 5)) {
                assert!(read.contains(word), "`{word}` is cut in\n{read}");
            }
            player.press("Esc");
        }
    }
}

const WORDY: &str = "A Name That Goes On For Longer Than Any Panel Is Wide, Finis";

fn wordy_monster() -> String {
    let lore = "Word after word. ".repeat(60);
    format!(
        "<Monster id='bore' name='{WORDY}' mind='still'><Lore>{lore}Amen.</Lore>\
         <Attributes><Vitality>5</Vitality></Attributes></Monster>"
    )
}

#[test]
fn a_card_under_the_pointer_scrolls_with_the_wheel_or_a_key_on_both_devices() {
    let desk = Desk::new();
    for device in [Device::Terminal, Device::Tiles(Size::new(4, 2))] {
        let mut player = desk.scene("@.a", "<Place at='a' monster='bore'/>", &wordy_monster());
        player.device = device;
        player.point_at_tile(Pointer::Hover, 3, 1).sees("more: PageDown").sees_no("Amen.");
        for _ in 0..20 {
            player.point_at_tile(Pointer::ScrollDown, 3, 1);
        }
        player.sees("Amen.").sees("above: PageUp").press("PageUp PageUp").sees_no("Amen.");
        player.sees("more: PageDown").sees("Turn 0");
    }
}

#[test]
fn a_long_name_wraps_in_the_panel_and_is_given_whole_under_a_list() {
    let desk = Desk::new();
    let item = format!("<Item id='tome' name='{WORDY}' slot='ring'/>");
    desk.scene("@.", &hero("items='tome'"), &item).sees("Finis").sees_no("…");
    let mut player = desk.scene("@.a", "<Place at='a' monster='bore'/>", &wordy_monster());
    player.sees("Finis").sees_no("…");
    let mut player = desk.scene("@.", &hero("items='tome'"), &item);
    let screen = player.press("i").point_at(Pointer::Hover, " ring  ").text();
    assert!(card(&screen).concat().contains("Finis"), "{screen}");
}

#[test]
fn a_crowded_panel_scrolls() {
    let desk = Desk::new();
    let crowd = "<Place at='a' monster='rat'/><Place at='b' monster='moss-troll'/>";
    let mut player = desk.scene("@.aaa.b ..aaa.. ..aaa..", crowd, "");
    assert!(read_on(player.sees_no("Moss Troll")).contains("Moss Troll"));
}

#[test]
fn the_log_says_when_a_turn_has_more_news_than_it_shows() {
    let desk = Desk::new();
    let skills: String = (1..=9)
        .map(|harm| format!("<Skill on='Waited'><Damage bonus='{harm}' target='self'/></Skill>"))
        .collect();
    let item =
        format!("<Item id='nag' name='{WORDY}' slot='ring'><Skills>{skills}</Skills></Item>");
    let mut player = desk.scene("@..", &hero("items='nag'"), &item);
    player.press("l").sees_no("above: m").press(".").sees("above: m");
}

#[test]
fn a_list_that_is_longer_than_its_box_says_so() {
    let desk = Desk::new();
    let mut player = desk.launch(Launch::Title);
    player.click("Settings").click("Keys: play").sees(" 1 of ").press("PageDown").sees(" 11 of ");
    player.give(Input::Tick).resize(80, 60).sees_no(" 11 of ");
}
