//! Every keyword on a card has a line there that explains it.

use overladen::base::{kind, text};
use overladen::content::Content;
use overladen::skills::Lexicon;

use crate::player::{Desk, hero};
use crate::prose::{all_stock_text, text_of};
use crate::support::stock;

/// Words as text uses them, and how the line that explains them begins. The longest come first.
fn keywords(content: &Content) -> Vec<(String, String)> {
    let same = |word: &str| (word.to_owned(), text::capitalised(word));
    let fixed = [
        ("cripple", "Crippled"),
        ("crippled", "Crippled"),
        ("cripples", "Crippled"),
        ("charge", "Charge"),
        ("charges", "Charge"),
        ("Steeled", "Steeled"),
        ("pickup", "Pickup"),
        ("summon", "Summoned creature"),
        ("summons", "Summoned creature"),
        ("summoning", "Summoned creature"),
        ("every tag", "Tag"),
    ];
    let mut all = Vec::from(fixed.map(|(word, line)| (word.to_owned(), line.to_owned())));
    all.extend(content.all::<kind::Status>().map(|(_, status)| same(&status.name)));
    all.extend(content.all::<kind::Terrain>().map(|(_, terrain)| same(&terrain.name)));
    all.extend(content.all::<kind::Event>().map(|(id, _)| same(content.event_name(id))));
    for (id, _) in content.all::<kind::Element>() {
        let (damage, line) = same(&format!("{} damage", content.element_name(id)));
        all.extend([(line.clone(), line.clone()), (damage, line)]);
    }
    for (_, monster) in content.all::<kind::Monster>() {
        all.extend([same(&monster.name), (format!("{}s", monster.name), monster.name.to_string())]);
        all.extend(monster.tags.iter().map(|tag| same(tag.word())));
    }
    for tag in content.all::<kind::Item>().flat_map(|(_, item)| item.tags.iter()) {
        let (item, line) = same(&format!("{tag} item"));
        all.extend([(format!("{item}s"), line.clone()), (item, line)]);
    }
    all.sort_by(|(one, _), (other, _)| other.len().cmp(&one.len()).then(one.cmp(other)));
    all.dedup();
    all
}

/// Takes each whole-word use of `word` out of `text`, and returns whether there was one.
fn take(text: &mut String, word: &str) -> bool {
    let is_whole = |&(at, _): &(usize, &str)| {
        !text[..at].ends_with(char::is_alphabetic)
            && !text[at + word.len()..].starts_with(char::is_alphabetic)
    };
    let uses = Vec::from_iter(text.match_indices(word).filter(is_whole).map(|(at, _)| at));
    uses.iter().rev().for_each(|&at| text.replace_range(at..at + word.len(), "#"));
    !uses.is_empty()
}

/// A line that lists tags, or gives examples, names things without relying on them.
fn is_a_list(line: &str) -> bool {
    let marks =
        ["Tag: ", "Tags: ", " slot;", "a tag on", "shows the tag", " signal ", "You start with"];
    marks.iter().any(|mark| line.contains(mark))
}

fn unexplained(keywords: &[(String, String)], name: &str, text: &str) -> Vec<String> {
    let mut uses = Vec::from_iter(text.lines().filter(|line| !is_a_list(line))).join("\n");
    let is_explained = |heading: &str| {
        heading.eq_ignore_ascii_case(name)
            || text.lines().any(|line| line.starts_with(&format!("{heading}: ")))
    };
    let mut lacking = Vec::new();
    for (word, heading) in keywords {
        if take(&mut uses, word) && !is_explained(heading) {
            lacking.push(word.clone());
        }
    }
    lacking
        .extend((uses.contains("stack") && !text.contains("adds stacks")).then(|| "stack".into()));
    lacking
}

#[test]
fn every_keyword_in_stock_text_has_its_line() {
    let keywords = keywords(&stock());
    let lacking = all_stock_text().iter().filter_map(|shown| {
        let lacking = unexplained(&keywords, &shown.name, &shown.text);
        (!lacking.is_empty()).then(|| format!("{}: {lacking:?}", shown.name))
    });
    assert_eq!(Vec::from_iter(lacking), [""; 0]);
    let bare = "On hit: cripple the target and trigger Stagger";
    assert_eq!(unexplained(&keywords, "Mallet", bare), ["Stagger", "cripple"]);
}

#[test]
fn a_mods_event_says_what_it_means_and_what_triggers_and_answers_it() {
    let xml = r#"
        <Event id="Kindled" means="something has caught"/>
        <Item id="t-taper" name="Taper" slot="weapon">
          <Skills><Skill on="Hit"><Raise event="Kindled"/></Skill></Skills>
        </Item>
        <Item id="t-bellows" name="Tongs" slot="offhand">
          <Skills><Skill on="Kindled"><Damage bonus="1"/></Skill></Skills>
        </Item>"#;
    let line = "Kindled: a signal that something has caught, with no effect of its own. \
        It is triggered by the Taper, and answered by the Tongs.";
    assert!(text_of(xml, "t-taper").contains(line), "{}", text_of(xml, "t-taper"));
}

#[test]
fn terms_within_terms_are_followed_and_a_circle_of_them_ends() {
    let status = |id: &str, next: &str| {
        format!(
            r#"<Status id="{id}" name="{id}" turns="2">
                 <Skills><Skill on="Expired"><Afflict status="{next}" target="self"/></Skill></Skills>
               </Status>"#
        )
    };
    let xml = [status("Tick", "Tock"), status("Tock", "Tuck"), status("Tuck", "Tick")].concat();
    let text = text_of(&xml, "tick");
    let headings = text.lines().filter_map(|line| Some(line.split_once(": ")?.0));
    assert_eq!(Vec::from_iter(headings), ["Tock", "Tuck"]);
}

#[test]
fn the_cards_in_a_game_explain_their_keywords() {
    let inner =
        format!(r#"{}<Place at="a" item="rubber-mallet"/>"#, hero(r#"items="woolly-socks""#));
    let desk = Desk::new();
    let mut player = desk.scene("@a", &inner, "");
    player
        .resize(120, 50)
        .press("Right")
        .sees("Stagger: a signal that")
        .sees("Crippled: a crippled");
    player.press("i Down Down Down Down Down").sees("Charge: a count").sees("Shock damage: a kind");
}

#[test]
fn a_monsters_card_names_the_status_that_a_line_comes_from() {
    let inner = format!(r#"{}<Place at="a" monster="capped-brawler"/>"#, hero(""));
    let desk = Desk::new();
    let mut player = desk.scene("@a", &inner, "");
    player.resize(120, 80).press("Right x").sees("Rage (").sees("Rage: a status.");
    player.sees_no("• +10% Attack");
}
