//! Every generated sentence is plain English, whatever the names in it.

use std::collections::BTreeSet;
use std::sync::Arc;

use overladen::base::english::{Class, Noun};
use overladen::base::{Odds, Percent, Seed, kind};
use overladen::content::{Content, Source};
use overladen::engine::{Game, Setup, Start};
use overladen::lab::BotKind;
use overladen::skills::Wear;
use overladen::ui::words::sentence;

use crate::player::{Desk, hero};
use crate::prose::{all_stock_text, mistake, text_of, words};
use crate::support::{stock, stock_with};

#[track_caller]
fn assert_plain<'l>(lines: impl IntoIterator<Item = &'l str>) {
    let wrong = lines.into_iter().filter_map(|line| Some(format!("{}: {line}", mistake(line)?)));
    let wrong = BTreeSet::from_iter(wrong);
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// What the log says while a bot wears each item in turn, on floors of every depth.
fn log_of(content: &Arc<Content>) -> BTreeSet<String> {
    const TURNS: usize = 120;
    let wardrobe = |slot| content.all::<kind::Item>().filter(move |(_, item)| item.slot == slot);
    let mut log = BTreeSet::new();
    for floor in 1..=content.last_floor() {
        let worn =
            content.slots().iter().filter_map(|&slot| wardrobe(slot).nth(floor as usize - 1));
        let start = Start::Sandbox { floor, items: worn.map(|(id, _)| id).collect() };
        let seed = Seed(floor as u64);
        let mut game = Game::new(content.clone(), &Setup { start, ..Setup::new(content, seed) });
        let mut bot = BotKind::Careful.build(seed);
        for _ in 0..TURNS {
            if game.view().outcome().is_some() {
                break;
            }
            let command = bot.choose(&game.view());
            game.perform(command).unwrap();
            let told = game.reports().iter().filter_map(|report| sentence(content, report));
            log.extend(told.map(|(_, text)| text));
        }
    }
    log
}

/// The stock game with a hero who lasts, and with these attributes on all that has a name.
fn renamed(attributes: &str) -> Arc<Content> {
    let mut xml = String::from(
        r#"<Character id="tinker"><Attributes><Attack>20</Attack><Vitality>900</Vitality></Attributes></Character>"#,
    );
    const NAMED: [&str; 7] =
        ["Item", "Monster", "Consumable", "Pickup", "Chest", "Status", "Terrain"];
    for entry in stock().entries().iter().filter(|entry| NAMED.contains(&entry.key.element)) {
        xml += &format!(r#"<{} id="{}" {attributes}/>"#, entry.key.element, entry.id);
    }
    stock_with(&xml)
}

/// Each word that comes before `name` in the log, and each that comes after it.
fn neighbours(log: &BTreeSet<String>, name: &str) -> [BTreeSet<String>; 2] {
    let (mut before, mut after) = (BTreeSet::new(), BTreeSet::new());
    for words in log.iter().map(|line| words(line)) {
        for pair in words.windows(2) {
            before.extend((pair[1] == name).then(|| pair[0].to_lowercase()));
            after.extend((pair[0] == name && pair[1] != name).then(|| pair[1].to_owned()));
        }
    }
    [before, after]
}

#[test]
fn no_stock_text_has_a_known_kind_of_bad_grammar() {
    assert!(all_stock_text().len() > 500);
    assert_plain(all_stock_text().iter().flat_map(|shown| shown.text.lines()));
}

#[test]
fn the_check_knows_bad_grammar_when_it_sees_it() {
    let lines = [
        "19.08% on hit: heal 3",
        "You get: At the start of the run: gain 75 gold",
        "Summon a Inner Doll",
        "It lasts 1 turns",
        "It lasts 3 turn",
        "You is Soaked",
        "If next to no enemy: leap",
    ];
    assert!(lines.iter().all(|line| mistake(line).is_some()));
}

#[test]
fn the_stock_log_has_no_known_kind_of_bad_grammar() {
    let log = log_of(&renamed(""));
    assert!(log.len() > 500);
    assert_plain(log.iter().map(String::as_str));
    let to_itself = |line: &&String| {
        let (subject, rest) = line.split_once(" deals ").unwrap_or_default();
        rest.to_lowercase().ends_with(&format!(" to {}.", subject.to_lowercase()))
    };
    assert_eq!(log.iter().find(to_itself), None);
}

#[test]
fn a_plural_name_takes_a_plural_verb_and_never_a() {
    let [before, after] = neighbours(&log_of(&renamed(r#"name="Socks""#)), "Socks");
    assert!(["hold", "hit", "deal", "give", "die"].iter().all(|&verb| after.contains(verb)));
    assert!(!after.iter().any(|word| word.ends_with('s') && word != "Socks'"), "{after:?}");
    assert!(!before.contains("a") && !before.contains("an"), "{before:?}");
}

#[test]
fn a_proper_name_takes_no_article_and_a_mass_name_no_a() {
    let [before, after] = neighbours(&log_of(&renamed(r#"name="Gorm" grammar="proper""#)), "Gorm");
    assert!(after.contains("hits") && !after.contains("hit"), "{after:?}");
    assert!(!["a", "an", "the"].iter().any(|&article| before.contains(article)), "{before:?}");
    let [before, after] = neighbours(&log_of(&renamed(r#"name="Dust""#)), "Dust");
    assert!(
        after.contains("hits") && before.contains("the") && !before.contains("a"),
        "{before:?}"
    );
}

#[test]
fn a_name_gets_its_article_and_number_from_its_spelling() {
    let table = [
        ("Rat", "a Rat", "the Rat hits", "2 Rats"),
        ("Imp", "an Imp", "the Imp hits", "2 Imps"),
        ("Old Bones", "Old Bones", "the Old Bones hit", "2 Old Bones"),
        ("Loaded Dice", "Loaded Dice", "the Loaded Dice hit", "2 Loaded Dice"),
        ("Bundle of Darts", "a Bundle of Darts", "the Bundle of Darts hits", "2 Bundles of Darts"),
        ("Boots of Speed", "Boots of Speed", "the Boots of Speed hit", "2 Boots of Speed"),
        ("Boots +1", "Boots +1", "the Boots +1 hit", "2 Boots +1"),
        ("Hourglass", "an Hourglass", "the Hourglass hits", "2 Hourglasses"),
        ("Unicorn", "a Unicorn", "the Unicorn hits", "2 Unicorns"),
        (
            "Uninvited Harpy",
            "an Uninvited Harpy",
            "the Uninvited Harpy hits",
            "2 Uninvited Harpies",
        ),
        ("One-Eyed Wolf", "a One-Eyed Wolf", "the One-Eyed Wolf hits", "2 One-Eyed Wolves"),
        ("Abacus", "an Abacus", "the Abacus hits", "2 Abacuses"),
        ("Startled Sheep", "a Startled Sheep", "the Startled Sheep hits", "2 Startled Sheep"),
        ("Shaman", "a Shaman", "the Shaman hits", "2 Shamans"),
        ("Swordsman", "a Swordsman", "the Swordsman hits", "2 Swordsmen"),
        ("Élan", "an Élan", "the Élan hits", "2 Élans"),
        ("8-Ball", "an 8-Ball", "the 8-Ball hits", "2 8-Balls"),
        ("X-Ray", "an X-Ray", "the X-Ray hits", "2 X-Rays"),
        ("The Thing", "the Thing", "the Thing hits", "2 Things"),
        ("Gorm the Bold", "Gorm the Bold", "Gorm the Bold hits", "2 Gorm the Bolds"),
        ("Sir Loin", "Sir Loin", "Sir Loin hits", "2 Sir Loins"),
        ("Blink Dust", "Blink Dust", "the Blink Dust hits", "2 Blink Dusts"),
        ("鬼", "a 鬼", "the 鬼 hits", "2 鬼s"),
    ];
    for (name, one, hitting, two) in table {
        let noun = Noun::thing(name, Class::Singular);
        let said = [noun.a().to_string(), noun.the().does("hit"), noun.counted(2).to_string()];
        assert_eq!(said, [one, hitting, two]);
    }
}

const HORN: &str = r#"
    <Item id="t-horn" name="Horn" slot="charm">
      <Skills><Skill on="Hit"><Summon monster="t-ox"/><Summon monster="t-ox" count="2"/></Skill></Skills>
    </Item>
    <Monster id="t-ox" name="Ox" GRAMMAR><Attributes><Vitality>5</Vitality></Attributes></Monster>"#;

#[test]
fn a_mod_can_say_how_a_name_behaves_without_changing_the_play_hash() {
    let [plain, told] =
        ["", r#"grammar="a" plural="Oxen""#].map(|one| HORN.replace("GRAMMAR", one));
    assert!(text_of(&told, "t-horn").contains("summon a Ox and summon 2 Oxen"));
    let [plain, told] = [plain, told].map(|xml| stock_with(&xml));
    assert_eq!(plain.play_hash(), told.play_hash());
    assert_ne!(plain.content_hash(), told.content_hash());
}

#[test]
fn a_new_name_does_not_inherit_the_grammar_of_the_old() {
    let content = stock_with(
        r#"<Item id="t-boot" extends="ninja-tabi" name="Odd Boot"/><Item id="t-same" extends="ninja-tabi"/>"#,
    );
    let said = |id| content.noun(Source::Item(content.require(id).unwrap())).the().does("hold");
    assert_eq!([said("t-boot"), said("t-same")], ["the Odd Boot holds", "the Ninja Tabi hold"]);
}

#[test]
fn a_chance_is_rounded_but_never_to_a_certainty() {
    let shown = |millionths| Odds::from(Percent::from_millionths(millionths)).rounded().to_string();
    let chances = [190_800, 196_000, 125_000, 30_900, 400, 999_900, 1_000_000, 0].map(shown);
    assert_eq!(chances, ["19%", "20%", "12.5%", "3.1%", "0.04%", "99.9%", "100%", "0%"]);
    let content = stock();
    for luck in -30..=60 {
        let lines =
            content.all_sources().flat_map(|one| content.skill_lines(one, luck, &Wear::NONE));
        assert_plain(
            Vec::from_iter(lines.filter(|line| line.contains("chance"))).iter().map(String::as_str),
        );
    }
}

#[test]
fn amounts_and_ranges_say_what_they_count() {
    for (id, words) in [
        ("dragons-egg", "if 2 or more charges are stored"),
        ("icicle", "if the target has 3 or more stacks of Chill"),
        ("rotten-egg", "stacks of Poison equal to 15% of your Attack"),
        ("enraged", "+10% Attack per stack of Rage"),
        ("gravediggers-spade", "summon Old Bones"),
    ] {
        assert!(text_of("", id).contains(words), "{}", text_of("", id));
    }
    assert!(text_of("", "inheritance").starts_with("At the start of the run: gain 75 gold"));
}

#[test]
fn an_offer_is_accepted_and_not_picked_up() {
    let inner = format!(r#"{}<Place at="a" pickup="pawn-altar"/>"#, hero(""));
    let desk = Desk::new();
    let mut player = desk.scene("@a", &inner, "");
    player.press("Right").sees("If you accept: gain 70 gold");
    desk.pause();
    player.press("g").sees("You accept the Pawn Altar's offer.").sees_no("pick up");
}
