//! Finds replays in text that has been through a chat, a mail or an editor.

use super::Fault;

const OPENING: &str = "{\"overladen_replay\"";
pub const MAX_REPLAYS_IN_A_FILE: usize = 100;

/// The JSON of each replay, whole or not. There is none in a file that is something else.
pub(super) fn clippings(bytes: &[u8]) -> Result<Vec<String>, Fault> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if first_value(&text).is_some_and(|json| json.trim() == text.trim()) {
        return Ok(Vec::from_iter(is_marked(&text).then(|| text.into_owned())));
    }
    let mut joined = unwrapped(&text);
    if joined.contains("overladen_replay\u{201d}") {
        joined = joined.replace(['\u{201c}', '\u{201d}'], "\"");
    }
    let mut bounds: Vec<usize> = joined.match_indices(OPENING).map(|(at, _)| at).collect();
    if bounds.len() > MAX_REPLAYS_IN_A_FILE {
        let limit = format!("it holds more than the limit of {MAX_REPLAYS_IN_A_FILE} replays");
        return Err(Fault::damaged(limit));
    } else if bounds.is_empty() && is_marked(&joined) {
        // A tool has put its fields in another order.
        bounds.extend(joined.find('{'));
    }
    bounds.push(joined.len());
    let stretches = bounds.windows(2).map(|bounds| &joined[bounds[0]..bounds[1]]);
    Ok(stretches.map(|stretch| first_value(stretch).unwrap_or(stretch).to_owned()).collect())
}

fn is_marked(text: &str) -> bool {
    text.contains(&OPENING[1..])
}

fn first_value(text: &str) -> Option<&str> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<serde::de::IgnoredAny>();
    values.next()?.ok().map(|_| &text[..values.byte_offset()])
}

/// As one line, without the marks of a quoted mail, soft line breaks and invisible characters.
fn unwrapped(text: &str) -> String {
    let is_invisible = |character: char| {
        character.is_control() || matches!(character, '\u{ad}' | '\u{200b}' | '\u{feff}')
    };
    let lines = text.split(['\n', '\r']).map(|line| line.replace(is_invisible, ""));
    // A brace in the words above it is not the replay's.
    let opens = |line: &String| {
        let mut after_braces = line.trim_end().split('{').skip(1);
        after_braces.any(|rest| rest.is_empty() || rest.starts_with(['"', '\u{201c}', '\u{201d}']))
    };
    let mut lines = lines.skip_while(|line| !opens(line)).filter(|line| !line.is_empty());
    let Some(mut line) = lines.next() else { return String::new() };
    // `>` is also a command, so only the marks that the first line has are taken off the others.
    let quoting = line[..line.len() - line.trim_start_matches(['>', ' ']).len()].to_owned();
    let mut joined = String::new();
    loop {
        let next = lines.next();
        let words = line.strip_prefix(&quoting).unwrap_or(&line);
        let words = if ends_within_name(&joined) { words } else { words.trim_start() };
        joined += words.strip_suffix('=').unwrap_or(words);
        let Some(next) = next else { return joined };
        let is_short = line.len() < next.len() && line.chars().count() < next.chars().count();
        if !ends_within_name(&joined) {
            joined.truncate(joined.trim_end().len());
        } else if is_short && !line.ends_with([' ', '-', '=']) {
            // Release 0.1.0 wrote a name's spaces as they are, and the break has replaced one.
            joined.push(' ');
        }
        line = next;
    }
}

fn ends_within_name(json: &str) -> bool {
    const LONGEST_NAME: usize = 160;
    let tail = &json[json.floor_char_boundary(json.len().saturating_sub(LONGEST_NAME))..];
    let name = tail.rsplit_once("\"name\":\"").map(|(_, name)| name.replace("\\\"", ""));
    name.is_some_and(|name| !name.contains('"'))
}

/// Compact JSON as visible ASCII, which no change of encoding or wrapping at a space can alter.
pub(super) fn hardened(json: &str) -> String {
    let mut hardened = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit).ok().filter(u8::is_ascii_graphic) {
            Some(plain) => hardened.push(plain.into()),
            None => hardened += &format!("\\u{unit:04x}"),
        }
    }
    hardened
}
