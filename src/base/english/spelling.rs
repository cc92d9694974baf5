//! How single words change: "a" or "an", plurals, and the third person.

use unicode_normalization::UnicodeNormalization;

/// Each as singular and plural. They count at the end of a longer word too: "Werewolf".
const IRREGULAR_ENDINGS: [(&str, &str); 15] = [
    ("child", "children"),
    ("dwarf", "dwarves"),
    ("elf", "elves"),
    ("foot", "feet"),
    ("fungus", "fungi"),
    ("goose", "geese"),
    ("hoof", "hooves"),
    ("knife", "knives"),
    ("leaf", "leaves"),
    ("louse", "lice"),
    ("man", "men"),
    ("mouse", "mice"),
    ("thief", "thieves"),
    ("tooth", "teeth"),
    ("wolf", "wolves"),
];
/// Words that only seem to have one of those endings.
const REGULAR: &str = "blouse caiman human mongoose roman shaman talisman";
const UNCHANGING_ENDINGS: &str = "deer fish folk moose samurai sheep spawn swine undead vermin";
const PLURAL_WITHOUT_S: &str = "cattle children dice feet fungi geese lice men mice oxen people \
    teeth women";
const SINGULAR_WITH_S: &str = "atlas biceps canvas chaos cosmos cyclops gas hades lens \
    rhinoceros thermos";
const SILENT_H: &str = "heir honest honor honour hour";
/// Beginnings that are spelled with a vowel and spoken with a "y" or a "w".
const SPOKEN_AS_CONSONANT: &str = "eu ewe once one- ouija ubi uku unic unif union uniq unis unit \
    univ ura uri use usu ute uti uto";

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed.eq_ignore_ascii_case(word))
}

fn starts_with_vowel_sound(words: &str) -> bool {
    let first = words.split(' ').next().unwrap_or_default();
    let plain: String = first.nfd().filter(char::is_ascii).collect();
    let lower = plain.to_ascii_lowercase();
    let begins = |list: &str| list.split_whitespace().any(|start| lower.starts_with(start));
    let digits = lower.bytes().take_while(u8::is_ascii_digit).count();
    let is_a_letter = plain.split('-').next().is_some_and(|part| part.len() == 1);
    if digits > 0 {
        lower.starts_with('8') || (digits % 3 == 2 && begins("11 18"))
    } else if is_a_letter && first.is_ascii() {
        begins("a e f h i l m n o r s x")
    } else {
        begins(SILENT_H) || (begins("a e i o u") && !begins(SPOKEN_AS_CONSONANT) && lower != "one")
    }
}

/// "a Rat", "an Imp", "an Hourglass", "a Unicorn".
pub fn with_a(words: &str) -> String {
    format!("{} {words}", if starts_with_vowel_sound(words) { "an" } else { "a" })
}

pub(super) fn looks_plural(word: &str) -> bool {
    let lower = word.to_lowercase();
    let is_singular = ["ss", "us", "is", "'s", "’s"].iter().any(|end| lower.ends_with(end));
    is_among(word, PLURAL_WITHOUT_S)
        || (lower.ends_with('s') && !is_singular && !is_among(word, SINGULAR_WITH_S))
}

/// The ending that plurals and the third person share.
fn with_s(word: &str) -> String {
    let before_y = word.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']));
    match before_y {
        Some(stem) => format!("{stem}ies"),
        None if ["s", "x", "z", "ch", "sh"].iter().any(|end| word.ends_with(end)) => {
            format!("{word}es")
        }
        None => format!("{word}s"),
    }
}

pub(super) fn plural(word: &str) -> String {
    let lower = word.to_ascii_lowercase();
    if UNCHANGING_ENDINGS.split_whitespace().any(|end| lower.ends_with(end)) {
        return word.into();
    }
    let irregular = IRREGULAR_ENDINGS.iter().find(|(one, _)| lower.ends_with(one));
    match irregular.filter(|_| !is_among(word, REGULAR)) {
        // Both begin with the same letter, which keeps its case.
        Some((one, several)) => format!("{}{}", &word[..=word.len() - one.len()], &several[1..]),
        None => with_s(word),
    }
}

pub(super) fn third_person(verb: &str) -> String {
    match verb {
        "be" => "is".into(),
        "have" => "has".into(),
        "do" | "go" => format!("{verb}es"),
        _ => with_s(verb),
    }
}

/// "1 blow", "2 awake enemies".
pub fn counted(count: impl Into<i64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {}", plural(noun)),
    }
}
