//! One mistake gives one error, in its place.

use std::fs;

use overladen::xml::Severity::Error;

use crate::findings::{check, check_file, messages, only};
use crate::support::{Home, in_checkout};

#[test]
fn the_broken_examples_are_reported_on_their_marked_lines_and_no_others() {
    for name in ["nine-mistakes.xml", "unclosed.xml"] {
        let xml = fs::read_to_string(in_checkout("tests/fixtures/broken").join(name)).unwrap();
        let marked: Vec<_> = (xml.lines().zip(1..))
            .filter_map(|(line, number)| Some((number, line.split_once("<!-- error: ")?.1)))
            .collect();
        let loaded = check_file(&*xml);
        assert_eq!(loaded.diagnostics.len(), marked.len(), "{:#?}", messages(&loaded));
        for (found, (line, word)) in loaded.diagnostics.iter().zip(marked) {
            assert_eq!(found.location.line, line, "{found}");
            assert!(found.message.contains(word.trim_end_matches(" -->")), "{found}");
        }
    }
}

/// Changes one thing in a sound mod in which others extend and name the item.
#[track_caller]
fn assert_one_error(right: &str, wrong: &str, words: &str) {
    const SOUND: &str = r#"
        <Item id="x-lantern" name="Lantern" slot="offhand" floors="1-9">
          <Attributes><Luck>30</Luck></Attributes>
          <Skills><Skill on="Hit" chance="25%"><Heal bonus="1"/></Skill></Skills>
        </Item>
        <Item id="x-lamp" extends="x-lantern"/>
        <Item id="x-torch" extends="x-lamp"/>
        <Scenario id="x-lit"><Map>@</Map><Hero items="x-lantern x-lamp"/></Scenario>"#;
    let line = SOUND.lines().position(|line| line.contains(right)).unwrap() + 1;
    let loaded = check(&[&SOUND.replacen(right, wrong, 1)]);
    assert_eq!(only(&loaded, Error, words).location.line, line, "{wrong}");
}

#[test]
fn a_letter_in_a_number_and_a_backward_range_are_errors() {
    assert_one_error(">30<", ">3O<", "`3O`");
    assert_one_error("1-9", "100-1", "did you mean `1-100`");
    assert_one_error("1-9", "100-0", "`100-0`");
}

#[test]
fn a_slip_is_not_reported_again_by_what_depends_on_it() {
    assert_one_error("name=", "nmae=", "did you mean `name`");
    assert_one_error("extends=", "extend=", "did you mean `extends`");
    assert_one_error("id=", "idd=", "did you mean `id`");
    assert_one_error(r#"id="x-torch""#, "", "needs `id");
    assert_one_error(r#"<Item id="x-lamp""#, r#"<Itme id="x-lamp""#, "did you mean `Item`");
    assert_one_error("offhand", "ofhand", "did you mean `offhand`");
    assert_one_error("25%", "125%", "100%");
    assert_one_error("</Skill>", "", "never closed");
}

#[test]
fn bad_characters_are_reported_once() {
    assert_one_error("\"Lantern", "\"Wick & Lantern", "&amp;");
    assert_one_error("offhand", "off&hand", "&amp;");
    assert_one_error(">30<", ">3&0<", "&amp;");
    assert_one_error("offhand", "off&#27;hand", "U+001B");
    assert_one_error("\"Lantern\"", "“Lantern”", "straight quotes");
    assert_one_error("\"Lantern\"", "\"Lantern", "quote");
    assert_one_error(" slot=", "\u{a0}slot=", "special space");
    assert_one_error("offhand", "offhand\u{200b}", "offhand<U+200B>");
}

#[test]
fn a_size_that_cannot_be_read_is_not_also_too_small() {
    let profile = r#"<Profile id="floor-1" width="9O"><Items count="900"/></Profile>"#;
    only(&check(&[profile]), Error, "`9O`");
}

#[test]
fn a_mistyped_parent_is_no_cycle_and_a_cycle_prints_its_chain() {
    assert_one_error(
        r#"extends="x-lantern""#,
        r#"extends="x-lantren""#,
        "did you mean `x-lantern`",
    );
    let cycle = r#"<Item id="a" extends="b"/><Item id="b" extends="c"/>
                   <Item id="c" extends="d"/><Item id="d" extends="b"/>"#;
    only(&check(&[cycle]), Error, ": b -> c -> d -> b");
    only(&check(&[r#"<Item id="a" extends="a"/>"#]), Error, ": a -> a");
}

#[test]
fn a_mistyped_patch_is_told_from_a_new_definition() {
    let mods = [
        r#"<Item id="x-lantern" name="L" slot="ring"/>"#,
        r#"<Item id="x-lantren" rarity="rare"/>"#,
    ];
    only(&check(&mods), Error, "did you mean to patch `x-lantern`");
}

#[test]
fn a_definition_that_is_set_aside_still_has_its_mistakes_reported() {
    let twice = r#"<Item id="x" name="X" slot="ring"/><Item id="X" rarity="raer"/>"#;
    let found = messages(&check(&[twice]));
    assert!(
        matches!(&found[..], [a, b] if a.contains("twice") && b.contains("`rare`")),
        "{found:?}"
    );
}

#[test]
fn a_broken_mod_stops_any_command_with_a_located_error() {
    let home = Home::new();
    home.write("bad.xml", "<Content>\n<Item id='x' name='X' slot='wepon'/></Content>");
    let ran = home.run(&["catalog", "--seed", "1", "--mod", "bad.xml"]).exits(1);
    assert!(ran.stderr.contains("bad.xml:2:23") && ran.stdout.is_empty(), "{ran:?}");
}
