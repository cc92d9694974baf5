//! Mods that take definitions away, or add slots.

use overladen::base::kind;
use overladen::content::Content;
use overladen::lab::run_scenario;
use overladen::xml::Severity::{Error, Warning};

use crate::findings::{assert_clean, check, only};
use crate::support::stock_with;

const IMPS: &str = r#"
    <Monster id="x-imp" name="Imp"><Attributes><Vitality>7</Vitality></Attributes></Monster>
    <Monster id="x-big-imp" extends="x-imp"/>
    <Profile id="floor-1">
      <Monsters><Spawn id="x-imp"/><Spawn id="x-big-imp"/></Monsters>
      <Monsters><Spawn id="x-imp"/></Monsters>
    </Profile>
    <Scenario id="x-small"><Map>@a</Map><Place at="a" monster="x-imp"/></Scenario>
    <Scenario id="x-big"><Map>@a</Map><Place at="a" monster="x-big-imp"/></Scenario>"#;
const NO_IMP: &str = r#"<Monster id="X-Imp" remove="true"/>"#;

fn first_floor_spawns(content: &Content) -> Vec<Vec<&str>> {
    let groups = content[content.floor(1)].monsters.iter();
    groups.map(|group| group.spawns.iter().map(|spawn| content.id(spawn.id)).collect()).collect()
}

#[test]
fn its_spawns_and_scenarios_go_with_it_and_its_children_stay() {
    let loaded = check(&[IMPS, NO_IMP]);
    assert_clean(&loaded);
    let content = loaded.content.unwrap();
    assert_eq!(content.find::<kind::Monster>("x-imp"), None);
    assert_eq!(first_floor_spawns(&content), [["x-big-imp"]]);
    assert_eq!(content.find::<kind::Scenario>("x-small"), None);
    assert!(content.find::<kind::Scenario>("x-big").is_some());
    let child = content.find::<kind::Monster>("x-big-imp").unwrap();
    assert_eq!(content[child].attributes.vitality.0, 7);
}

#[test]
fn any_other_reference_names_the_removal() {
    let boss = r#"<Profile id="floor-2"><Boss id="x-imp"/></Profile>"#;
    only(&check(&[IMPS, boss, NO_IMP]), Error, "was removed at mod-3.xml:1");
    let later = r#"<Profile id="floor-2"><Monsters><Spawn id="x-imp"/></Monsters></Profile>"#;
    only(&check(&[IMPS, NO_IMP, later]), Error, "was removed at mod-2.xml:1");
}

#[test]
fn a_reference_that_is_patched_over_does_not_count() {
    let bosses = format!(r#"{IMPS}<Profile id="floor-2"><Boss id="x-imp"/></Profile>"#);
    let mended = format!(r#"{NO_IMP}<Profile id="floor-2"><Boss id="x-big-imp"/></Profile>"#);
    assert!(check(&[&bosses, &mended]).content.is_some());
}

#[test]
fn it_stays_removed_until_it_is_replaced() {
    assert_clean(&check(&[IMPS, NO_IMP, NO_IMP]));
    only(&check(&[IMPS, NO_IMP, r#"<Monster id="x-imp" name="Elf"/>"#]), Warning, "stays so");
    let anew = r#"<Monster id="x-imp" replace="true" name="Elf"><Attributes><Vitality>1</Vitality></Attributes></Monster>"#;
    let content = check(&[IMPS, NO_IMP, anew]).content.unwrap();
    assert_eq!(first_floor_spawns(&content).concat(), ["x-imp", "x-big-imp", "x-imp"]);
}

#[test]
fn a_removal_that_makes_no_sense_is_an_error() {
    only(&check(&[IMPS, r#"<Monster id="x-impp" remove="true"/>"#]), Error, "did you mean `x-imp`");
    only(&check(&[IMPS, r#"<Monster id="x-imp" remove="true" name="A"/>"#]), Error, "nothing but");
    let gap = check(&[r#"<Profile id="floor-2" remove="true"/>"#]);
    assert_eq!(only(&gap, Error, "floor 2 has no profile").location.file, "mod-1.xml");
}

#[test]
fn every_stock_item_that_drops_can_be_removed() {
    let stock = stock_with("");
    let items = stock.all::<kind::Item>().filter(|(_, item)| item.rarity.word() != "never");
    let removals: Vec<_> =
        items.map(|(id, _)| format!(r#"<Item id="{}" remove="true"/>"#, stock.id(id))).collect();
    let left = stock_with(&removals.concat()).all::<kind::Item>().len();
    assert_eq!(left, stock.all::<kind::Item>().len() - removals.len());
}

#[test]
fn what_bore_the_id_of_a_removed_sprite_goes_without() {
    let content = stock_with(r#"<Sprite id="rat" remove="true"/>"#);
    assert_eq!(content[content.find::<kind::Monster>("rat").unwrap()].sprite, None);
}

#[test]
fn a_mod_can_add_a_slot() {
    let content = stock_with(
        r#"<Slot id="x-tail" order="1"/>
           <Item id="x-bow" name="Bow" slot="x-tail"><Attributes><Luck>2</Luck></Attributes></Item>
           <Item id="x-band" name="Band" slot="ring"><Attributes><Luck>3</Luck></Attributes></Item>
           <Scenario id="x-both"><Map>@</Map><Hero items="x-bow x-band"/><Expect luck="5"/></Scenario>"#,
    );
    assert_eq!(content.id(content.slots()[0]), "x-tail");
    assert!(run_scenario(&content, content.find("x-both").unwrap()).failures.is_empty());
}
