//! `show`, `init` and `schema`, as a modder runs them.

use std::fs;

use overladen::content::DEFINITIONS;
use serde_json::Value;

use crate::support::{Home, stock};

fn with_mods() -> Home {
    let home = Home::new();
    home.write(
        "base.xml",
        r#"<Content><Slot id="x-tail"/><Event id="XRush"/>
           <Item id="x-old" name="Old &amp; Worn" slot="x-tail" floors="2-3" tags="x-silk">
             <Attributes><Attack>3</Attack><Luck>1</Luck></Attributes>
             <Skills><Skill on="Hit"><Raise event="XRush"/></Skill></Skills>
           </Item></Content>"#,
    );
    home.write(
        "more.xml",
        r#"<Content><Item id="x-new" extends="x-old" rarity="never" tags="">
           <Attributes><Luck>4</Luck></Attributes></Item></Content>"#,
    );
    home
}

fn run_json(home: &Home, args: &[&str]) -> Vec<Value> {
    home.run(&[args, &["--json", "--mod", "base.xml", "--mod", "more.xml"]].concat())
        .exits(0)
        .json()
}

#[test]
fn show_merges_and_says_where_each_part_is_written() {
    let card = &run_json(&with_mods(), &["show", "X-New"])[0];
    assert_eq!([&card["kind"], &card["id"], &card["name"]], ["item", "x-new", "Old & Worn"]);
    assert!(card["text"].as_str().unwrap().contains("+3 Attack, +4 Luck\nOn hit: trigger XRush"));
    let origin = |part: &str| {
        let mut origins = card["origins"].as_array().unwrap().iter();
        &origins.find(|one| one["parts"].as_array().unwrap().contains(&part.into())).unwrap()["at"]
    };
    let origins = ["name", "<Attack>", "rarity", "<Luck>"].map(origin);
    assert_eq!(origins, ["base.xml:2", "base.xml:3", "more.xml:1", "more.xml:2"]);
    assert_eq!(card["drops"], Value::Null);
}

#[test]
fn the_odds_shown_are_those_of_the_catalogue() {
    let home = with_mods();
    let drops = &run_json(&home, &["show", "x-old"])[0]["drops"];
    let seeds = drops["seeds"].to_string();
    let floors = run_json(&home, &["catalog", "--seed", "1", "--count", &seeds, "--floor", "2"]);
    let has_it =
        |floor: &&Value| floor["things"].as_array().unwrap().iter().any(|one| one["id"] == "x-old");
    let dealt = floors.iter().filter(has_it).count();
    assert!(dealt > 0);
    assert_eq!(drops["by_floor"]["2"], dealt as f64 / floors.len() as f64);
}

#[test]
fn show_filters() {
    let home = with_mods();
    let ids = |filters: &[&str]| {
        let cards = run_json(&home, &[&["show"], filters].concat());
        cards.iter().map(|card| card["id"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(ids(&["--slot", "x-tail"]), ["x-new", "x-old"]);
    assert_eq!(ids(&["--event", "xrush"]), ["x-new", "x-old"]);
    assert_eq!(ids(&["--tag", "X-Silk", "--event", "hit"]), ["x-old"]);
    assert_eq!(ids(&["--slot", "x-tail", "--floor", "3"]), ["x-old"]);
    assert_eq!(ids(&["--slot", "x-tail", "--floor", "4"]), [""; 0]);
    assert_eq!(ids(&["--kind", "profiles", "--floor", "4", "--slot", "2"]), ["floor-4"]);
    assert!(home.run(&["show", "--slot", "rnig"]).exits(2).stderr.contains("`ring`"));
    assert!(home.run(&["show", "flor-1"]).exits(1).stderr.contains("`floor-1`"));
    home.run(&["check", "--slot", "ring"]).exits(2);
}

#[test]
fn the_xml_that_show_exports_is_the_same_content() {
    let home = Home::new();
    let cards = home.run(&["show", "--json"]).exits(0).json();
    let xml: String = cards.iter().map(|card| card["xml"].as_str().unwrap()).collect();
    home.write("copy/all.xml", format!("<Content>{xml}</Content>"));
    let checked = home.run(&["check", "--json", "--data", "copy"]).exits(0).json();
    assert_eq!(checked[0]["content_hash"], stock().content_hash().to_string());
    assert_eq!(home.run(&["show"]).exits(0).stdout.lines().count(), cards.len());
}

#[test]
fn init_writes_a_mod_that_works_and_never_overwrites() {
    let home = Home::new();
    let advice = home.run(&["init", "my mod"]).exits(0).stdout;
    assert!(advice.contains("overladen check 'my mod'"), "{advice}");
    assert_eq!(
        home.run(&["check", "my mod", "--json"]).exits(0).json()[0]["warnings"],
        Value::Array(vec![])
    );
    assert_eq!(home.run(&["test", "my mod", "--json"]).exits(0).json()[0]["passed"], true);
    let shown = advice.split("show ").nth(1).unwrap().split(' ').next().unwrap();
    home.run(&["show", shown, "--mod", "my mod"]).exits(0);

    let (schema, own) = (home.path("my mod/overladen.xsd"), home.write("my mod/mod.xml", "mine"));
    assert_eq!(fs::read_to_string(&schema).unwrap(), home.run(&["schema"]).stdout);
    fs::remove_file(&schema).unwrap();
    assert!(home.run(&["init", "my mod"]).exits(1).stderr.contains("already exists"));
    assert_eq!((&*fs::read_to_string(own).unwrap(), schema.exists()), ("mine", false));
}

#[test]
fn init_writes_out_the_stock_data() {
    let home = Home::new();
    home.run(&["init", "--stock", "copy"]).exits(0);
    let checked = home.run(&["check", "--json", "--data", "copy"]).exits(0).json();
    assert_eq!(checked[0]["content_hash"], stock().content_hash().to_string());
}

#[test]
fn the_reference_has_every_kind_of_definition() {
    let page = Home::new().run(&["schema", "--reference"]).exits(0).stdout;
    assert!(DEFINITIONS.iter().all(|kind| page.contains(&format!("### `<{}>`\n", kind.name))));
}
