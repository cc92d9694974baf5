//! Every effect and condition has an example in `tests/rules` that is read, described and relied on.

use std::sync::Arc;

use overladen::base::{Pos, kind};
use overladen::content::Content;
use overladen::engine::Command;
use overladen::lab::run_scenario;
use overladen::skills::{Condition, Effect};
use overladen::xml::Element;

use crate::play::stage;
use crate::support::{in_checkout, stock_with};

/// The definitions of every file in `tests/rules`.
fn examples() -> String {
    let files = std::fs::read_dir(in_checkout("tests/rules")).unwrap();
    let texts = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    texts.map(|text| text.split_once("<Content>").unwrap().1.replace("</Content>", "")).collect()
}

fn without(xml: &str, element: &str) -> String {
    let is_it =
        |tag: &str| tag.strip_prefix(element).is_some_and(|rest| rest.starts_with([' ', '/']));
    let mut tags = xml.split('<');
    let start = tags.next().unwrap().to_owned();
    tags.fold(start, |kept, tag| match is_it(tag) {
        true => kept + tag.split_once("/>").unwrap().1,
        false => kept + "<" + tag,
    })
}

fn all_text(content: &Content) -> Vec<String> {
    content.all_sources().flat_map(|source| content.lines(source)).collect()
}

/// A scenario cannot ask what the hero knows, so this does.
fn reveals(content: &Arc<Content>) -> bool {
    let (mut game, beyond_the_wall) = (stage(content, "revealing-wakes-nobody"), Pos::new(3, 0));
    assert_eq!(game.view().tile(beyond_the_wall), None);
    game.perform(Command::Wait).unwrap();
    game.view().tile(beyond_the_wall).is_some()
}

fn examples_hold(content: &Arc<Content>) -> bool {
    let mut scenarios = content.all::<kind::Scenario>();
    reveals(content) && scenarios.all(|(id, _)| run_scenario(content, id).failures.is_empty())
}

#[test]
fn striking_out_any_effect_or_condition_changes_some_text_and_fails_some_scenario() {
    let examples = examples();
    let whole = stock_with(&examples);
    assert!(examples_hold(&whole));
    let text = all_text(&whole);
    let names = Effect::DECLARATIONS.iter().chain(Condition::DECLARATIONS).map(|one| one.name);
    let lacks_an_example = |name: &&str| {
        let maimed = stock_with(&without(&examples, name));
        all_text(&maimed) == text || examples_hold(&maimed)
    };
    let lacking: Vec<_> = names.filter(lacks_an_example).collect();
    assert!(lacking.is_empty(), "tests/rules needs a scenario for {lacking:?}");
}
