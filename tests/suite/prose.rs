//! All the text that the game generates, and the mistakes that can be told by looking at it.

use std::sync::LazyLock;

use crate::support::Home;

const KINDS: [&str; 13] = [
    "item",
    "monster",
    "consumable",
    "pickup",
    "status",
    "terrain",
    "character",
    "mutator",
    "legacy",
    "mode",
    "event",
    "element",
    "chest",
];

/// What `show` says of one definition.
pub struct Shown {
    pub name: String,
    pub text: String,
}

pub fn shown(home: &Home, args: &[&str]) -> Vec<Shown> {
    let records = home.run(&[&["show", "--json"], args].concat()).exits(0).json();
    let field = |record: &serde_json::Value, name: &str| record[name].as_str().unwrap().to_owned();
    records.iter().map(|one| Shown { name: field(one, "name"), text: field(one, "text") }).collect()
}

pub fn all_stock_text() -> &'static [Shown] {
    static ALL: LazyLock<Vec<Shown>> = LazyLock::new(|| {
        let home = Home::new();
        KINDS.iter().flat_map(|kind| shown(&home, &["--kind", kind])).collect()
    });
    &ALL
}

/// The text of one definition of a mod.
pub fn text_of(definitions: &str, id: &str) -> String {
    let home = Home::new();
    home.write("mod.xml", format!("<Content>{definitions}</Content>"));
    shown(&home, &[id, "--mod", "mod.xml"]).remove(0).text
}

/// The words of a line, with any punctuation that closes them left off.
pub fn words(line: &str) -> Vec<&str> {
    line.split(' ').map(|word| word.trim_matches(['.', ',', ':', ';', '(', ')'])).collect()
}

/// The first known kind of bad English in a line.
pub fn mistake(line: &str) -> Option<String> {
    const NEVER: [&str; 16] = [
        "  ",
        " ,",
        " .",
        "..",
        "::",
        "()",
        ") (",
        ", ,",
        "s's",
        "next to no ",
        "You get:",
        " the the ",
        " a the ",
        "the hero",
        "+-",
        "{",
    ];
    const UNITS: [&str; 8] = ["turn", "step", "charge", "stack", "time", "blow", "item", "monster"];
    if let Some(found) = NEVER.iter().find(|never| line.contains(**never)) {
        return Some(format!("`{found}`"));
    }
    if line.starts_with(char::is_lowercase) {
        return Some("no capital".into());
    }
    if line.split(". ").any(|one| one.matches(": ").count() > 1) {
        return Some("two colons in a sentence".into());
    }
    let agrees =
        |verb: &str| verb.ends_with('s') || ["can", "cannot", "may", "usually"].contains(&verb);
    if line
        .split(". ")
        .filter_map(|one| one.strip_prefix("It "))
        .any(|rest| !agrees(words(rest)[0]))
    {
        return Some("a verb that does not agree with `It`".into());
    }
    let words = words(line);
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    words.windows(2).find_map(|pair| {
        let (word, next) = (pair[0], pair[1]);
        let starts_with_vowel = next.starts_with(['a', 'e', 'i', 'o', 'A', 'E', 'I', 'O']);
        let is_wrong = match word {
            "a" | "A" => starts_with_vowel,
            "an" | "An" => !starts_with_vowel && !next.starts_with(['u', 'U', 'h', 'H']),
            "1" => UNITS.iter().any(|unit| next.strip_suffix('s') == Some(unit)),
            _ if is_number(word) => UNITS.contains(&next),
            "you" | "You" => ["is", "has", "takes", "gets", "hits", "loses"].contains(&next),
            // Two decimal places are more than anyone wants of a chance.
            _ if word.ends_with('%') => {
                word.split_once('.').is_some_and(|(_, rest)| rest.len() > 2)
            }
            _ => word == next && word != "it",
        };
        is_wrong.then(|| format!("`{word} {next}`"))
    })
}
