//! Each mark on the map has one meaning and lies on top, and each number has a visible cause.

use std::collections::BTreeMap;

use overladen::base::kind;
use overladen::content::{Bundle, Content};
use overladen::engine::Setup;
use overladen::ui::{Mark, Pointer};

use crate::player::{Desk, Player, hero};

const MARKS: [Mark; 5] = [Mark::Asleep, Mark::Crippled, Mark::Winding, Mark::Ally, Mark::Unaware];

fn desk(is_ascii: bool) -> Desk {
    let desk = Desk::new();
    desk.saves().write_settings(&format!("<Settings ascii='{is_ascii}'/>")).unwrap();
    desk
}

/// Everything that the stock game puts on a map: how to place it, and what its look should mean.
fn exhibits(content: &Content) -> Vec<(String, String)> {
    let mut all = Vec::new();
    let mut add = |kind: &str, id: &str, meaning: &str| {
        all.push((format!("{kind}='{id}'"), meaning.to_owned()))
    };
    content.all::<kind::Terrain>().for_each(|(id, one)| add("terrain", content.id(id), &one.name));
    content.all::<kind::Monster>().for_each(|(id, _)| add("monster", content.id(id), "monster"));
    content.all::<kind::Chest>().for_each(|(id, _)| add("chest", content.id(id), "chest"));
    for (id, _) in content.all::<kind::Consumable>() {
        add("consumable", content.id(id), "consumable");
    }
    for (id, item) in content.all::<kind::Item>() {
        add("item", content.id(id), content.slot_name(item.slot));
    }
    for (id, pickup) in content.all::<kind::Pickup>() {
        let first = pickup.effects[0].declaration().name;
        add("pickup", content.id(id), if pickup.offer { "shrine" } else { first });
    }
    all
}

/// Each look that the stock game draws, with all that it means. Colour is left out.
fn looks(is_ascii: bool) -> BTreeMap<String, Vec<String>> {
    let exhibits = exhibits(&Bundle::stock().load().content.unwrap());
    let letters: Vec<char> = ('a'..='z').chain('A'..='Z').collect();
    let kinds = exhibits.chunk_by(|one, next| (one.1 == "monster") == (next.1 == "monster"));
    let rooms: Vec<_> = kinds.flat_map(|kind| kind.chunks(letters.len())).collect();
    let mut xml =
        "<Rules id='standard' sight='30'/><Terrain id='hissing-vent' lasts='9'/>".to_owned();
    for (number, room) in rooms.iter().enumerate() {
        let (near, far) = letters[..room.len()].split_at(room.len().min(26));
        let [near, far] = [near, far].map(|row| format!("{:.<27}", String::from_iter(row)));
        let (wall, aisle) = ("#".repeat(29), ".".repeat(13));
        let map = format!(
            "{wall}\n#{near}#\n#{aisle}.{aisle}#\n#{aisle}@{aisle}#\n#{aisle}.{aisle}#\n#{far}#\n{wall}"
        );
        let places =
            room.iter().zip(&letters).map(|((what, _), at)| format!("<Place at='{at}' {what}/>"));
        let inner = hero("belt='treasure-map'") + &String::from_iter(places);
        xml += &format!("<Scenario id='room-{number}'><Map>\n{map}\n</Map>{inner}</Scenario>");
    }
    let (desk, mut looks) = (desk(is_ascii), BTreeMap::<_, Vec<_>>::new());
    for (number, room) in rooms.iter().enumerate() {
        let mut player = desk.stock(&format!("<Content>{xml}</Content>"), |content| {
            Setup::scenario(content, content.require(&format!("room-{number}")).unwrap())
        });
        if room[0].1 != "monster" {
            // Tall terrain casts shadows, which the map lifts.
            player.press("1");
        }
        let scene = player.resize(120, 30).scene().clone();
        let buffer = &player.app.frame().buffer;
        let look = |x, y| {
            let cell = scene.cell_of(overladen::base::Pos::new(x, y)).unwrap();
            [cell.x, cell.x + 1].map(|x| buffer[(x, cell.y)].symbol()).concat()
        };
        let fixtures = [(0, 3, "wall"), (1, 3, "floor"), (14, 3, "hero")];
        let placed = (0..).zip(*room).map(|(at, (_, it))| (1 + at % 26, 1 + at / 26 * 4, &**it));
        for (x, y, meaning) in placed.chain(fixtures) {
            let mut look = look(x, y);
            if meaning == "monster" {
                // Its second column is its state.
                look = look.chars().take(1).chain([' ']).collect();
            }
            let meanings = looks.entry(look).or_default();
            meanings
                .extend((!meanings.iter().any(|own| own == meaning)).then(|| meaning.to_owned()));
        }
    }
    looks
}

#[test]
fn no_two_stock_things_look_alike_without_colour_or_in_ascii() {
    for is_ascii in [false, true] {
        let looks = looks(is_ascii);
        let marks = MARKS.map(|mark| mark.glyph().0);
        let mut firsts = BTreeMap::new();
        for (look, meanings) in &looks {
            assert!(meanings.len() == 1 && look != "  ", "`{look}` is {meanings:?}");
            assert!(!look.contains(marks) && !look.contains(['<', '>', Mark::AIMED]), "`{look}`");
            assert!(!is_ascii || look.is_ascii(), "`{look}`");
            let is_monster = meanings[0] == "monster";
            assert!(
                is_monster || !look.contains(|one: char| one.is_ascii_alphabetic()),
                "`{look}`"
            );
            // A mark may cover the second column. In ASCII, the first still tells what sort it is.
            let twin = firsts.insert(look.chars().next(), &meanings[0]);
            assert!(is_ascii || twin.is_none(), "`{look}` begins as {twin:?} does");
        }
    }
}

#[test]
fn a_mod_or_an_old_save_cannot_draw_a_thing_as_a_threat() {
    let things = "<Pickup id='brew' name='Brew'><Heal bonus='1'/></Pickup>\
        <Pickup id='hook' name='Hook' glyph='¡'><Heal bonus='1'/></Pickup>";
    let places = "<Place at='a' pickup='brew'/><Place at='b' pickup='hook'/>";
    for is_ascii in [false, true] {
        desk(is_ascii).scene("@ab", places, things).sees("Brew").sees("Hook").sees_no("!");
    }
}

/// A monster that announces an attack on the hero's tile and those round it.
fn ambush(desk: &Desk, places: &str) -> Player {
    let others = "<Monster id='mortar' name='Mortar' mind='best' fixed='true'>\
        <Attributes><Vitality>50</Vitality></Attributes><Skills><Skill on='Used'>\
        <Aim shape='burst' range='6' windup='2'/><Damage bonus='30'/></Skill></Skills></Monster>\
        <Item id='wide' name='Wide' slot='ring' glyph='刀'/>";
    let inner = format!("{}<Place at='m' monster='mortar'/>{places}", hero("belt='fire-flask'"));
    let mut player = desk.scene("..... .@a.m .....", &inner, others);
    player.press(".");
    player
}

#[test]
fn a_warning_lies_over_the_hero_a_wide_glyph_and_the_aim() {
    let desk = Desk::new();
    let mut player = ambush(&desk, "<Place at='a' item='wide'/>");
    assert_eq!(player.tile(2, 2), "@!");
    assert!(player.tile(3, 2).is_ascii() && player.tile(3, 2).ends_with('!'));
    player.press("1").point_at_tile(Pointer::Hover, 2, 1);
    assert_eq!([player.tile(2, 2), player.tile(2, 1), player.tile(3, 1)], ["@!", "*!", ".*"]);
    assert_eq!(player.point_at_tile(Pointer::Hover, 5, 2).tile(5, 2), "m!");
}

#[test]
fn an_item_does_not_hide_the_lava_under_it() {
    let places = "<Place at='a' terrain='lava'/><Place at='a' item='slingshot'/>";
    assert!(desk(false).scene("@a", places, "").tile(2, 1).ends_with('≈'));
    assert!(desk(true).scene("@a", places, "").tile(2, 1).ends_with('^'));
    desk(false).scene("@a", places, "").resize(100, 40).press("x").sees("Slingshot").sees("Lava");
}

#[test]
fn a_number_that_something_passing_has_moved_shows_a_sign_and_the_cause() {
    let desk = Desk::new();
    let vest = "<Item id='vest' name='Vest' slot='body'><Attributes><Attack>1</Attack></Attributes>\
        <Skills><Modifier attribute='Attack' bonus='+50%'><If><HealthBelow share='50%'/></If></Modifier>\
        </Skills></Item>";
    let ice = "<Place at='i' terrain='ice'/>";
    let mut player = desk.scene("@i.", &(hero("items='vest'") + ice), vest);
    player.sees_no("↓").sees_no("↑").sees_no("Vest:").press("l").resize(120, 30);
    player.sees("Def  7↓").sees("Spd 4↑").sees("On ice: Def -30%, Spd +4");
    player.press("l").sees("Def  10\n").sees_no("On ice");
    let mut player = desk.scene("@.", &hero("items='vest' health='10'"), vest);
    player.sees("Atk 16↑").sees("Vest: Atk +50%");
    let rat = "<Place at='i' monster='rat'/>";
    desk.scene("@.i", &format!("{ice}{rat}"), "").sees("  On ice: Def -30%");
}

#[test]
fn rows_that_look_alike_say_where_each_is() {
    let desk = Desk::new();
    let places = "<Place at='t' monster='bog-toad'/><Place at='r' monster='rat'/>";
    let mut player = desk.scene("....t .@..r t....", places, "");
    player.sees("t Bog Toad 1W1S").sees("t Bog Toad 3E1N").sees("r Rat   ");
    let same_letter = "<Place at='a' monster='cellar-spider'/><Place at='b' monster='salamander'/>";
    desk.scene("a.@..b", same_letter, "").sees("Spider 2W").sees("Salamander 3E");
}
