//! Text as people type it, and as it is safe to show.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

pub use super::english::{counted, with_a};

/// Whether it is visible ASCII words with one space between them, and so tidy and safe as it is.
pub fn is_plain(text: &str) -> bool {
    let mut previous = b' ';
    let fits = |byte: u8| {
        let follows_space = std::mem::replace(&mut previous, byte) == b' ';
        byte.is_ascii_graphic() || byte == b' ' && !follows_space
    };
    text.bytes().all(fits) && !text.ends_with(' ')
}

/// Trimmed, with each run of white space as one space, and accents composed.
pub fn tidy(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if is_plain(text) {
        return Cow::Borrowed(text);
    }
    if !is_safe_ascii(text) {
        return Cow::Owned(text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect());
    }
    let mut spaced = String::with_capacity(text.len() + 1);
    text.split_ascii_whitespace().for_each(|word| spaced.extend([word, " "]));
    spaced.pop();
    Cow::Owned(spaced)
}

/// Whether it is all visible ASCII, spaces, tabs and line ends. With no early exit, this is
/// vectorised, which counts for the rows of hundreds of sprites.
pub fn is_safe_ascii(text: &str) -> bool {
    text.bytes().fold(true, |safe, byte| safe & matches!(byte, b' '..=b'~' | b'\t' | b'\n' | b'\r'))
}

/// The form in which names are compared.
pub fn fold(name: &str) -> Cow<'_, str> {
    if name.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        Cow::Borrowed(name)
    } else {
        Cow::Owned(name.to_lowercase())
    }
}

/// Whether a terminal would obey this character, or let it reorder the text around it.
pub fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A stranger's text, with whatever a terminal would obey made visible.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|character| if is_command(character) { '\u{fffd}' } else { character })
        .collect()
}

/// "a", "a or b", "a, b or c".
pub fn series<S: AsRef<str>>(words: impl IntoIterator<Item = S>, conjunction: &str) -> String {
    let words: Vec<S> = words.into_iter().collect();
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    match words.split_last() {
        None => String::new(),
        Some((only, [])) => (*only).to_owned(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// The candidate that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(typed);
    let length = typed.chars().count();
    let allowed = (length + 1).div_ceil(3).min(4);
    let slips = |candidate: &'a str| {
        let near_in_length = candidate.chars().count().abs_diff(length) <= allowed;
        near_in_length.then(|| (strsim::osa_distance(&typed, &fold(candidate)), candidate))
    };
    let (slips, nearest) = candidates.into_iter().filter_map(slips).min()?;
    (slips <= allowed && slips < length && (slips <= 2 || 2 * slips < length)).then_some(nearest)
}

/// Enough of a value to recognise it in a message, with what is invisible in it spelled out.
pub fn shortened(written: &str) -> String {
    const SHOWN: usize = 60;
    let spelled = |character| match character {
        '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => {
            format!("<U+{:04X}>", u32::from(character))
        }
        _ => character.to_string(),
    };
    let rest = written.chars().nth(SHOWN).map(|_| "...".to_owned());
    written.chars().take(SHOWN).map(spelled).chain(rest).collect()
}

/// "unknown slot `wepon`; did you mean `weapon`?"
pub fn unknown<'a>(
    what: &str,
    typed: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> String {
    const MAX_LISTED: usize = 12;
    let part = fold(typed);
    let holds_it = known.clone().filter(|one| part.len() >= 3 && fold(one).contains(&*part));
    let advice =
        match nearest(typed, known.clone()).or_else(|| holds_it.min_by_key(|one| one.len())) {
            Some(meant) => format!("; did you mean `{meant}`?"),
            None if (1..=MAX_LISTED).contains(&known.clone().take(MAX_LISTED + 1).count()) => {
                format!("; expected {}", series(known.map(|one| format!("`{one}`")), "or"))
            }
            None => String::new(),
        };
    format!("unknown {what} `{}`{advice}", shortened(typed))
}

/// "2nd", "3rd", "11th".
pub fn ordinal(number: i32) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

/// "once", "twice", "3 times".
pub fn times(count: impl Into<i64>) -> String {
    match count.into() {
        1 => "once".into(),
        2 => "twice".into(),
        count => format!("{count} times"),
    }
}
