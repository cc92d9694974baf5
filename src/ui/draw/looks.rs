//! Which characters stand for what in a terminal, so that no thing is drawn as a mark.

use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthStr;

use super::Mark;

/// A definition that gives no glyph has one of these marks, and stored content cannot be changed.
const STAND_INS: [(char, char); 3] = [(Mark::THREAT, 'δ'), ('?', '§'), (Mark::AIMED, '☼')];

/// What a thing with this glyph is drawn as.
pub(super) fn shown(glyph: char, is_ascii: bool) -> char {
    let unmarked =
        |glyph| STAND_INS.iter().find(|&&(mark, _)| mark == glyph).map_or(glyph, |&(_, own)| own);
    let ascii = |glyph| spelt(glyph).find(|letter| *letter != ' ').unwrap_or('?');
    if is_ascii { ascii(unmarked(ascii(glyph))) } else { unmarked(glyph) }
}

/// In ASCII. Symbols of the map must not turn into letters, which are monsters, or into marks.
fn spelt(character: char) -> impl Iterator<Item = char> {
    let letters = match character {
        '█' | '▓' | '▒' | '▀' | '▄' => "#",
        '░' | '─' => "-",
        '│' => "|",
        '┌' | '┐' | '└' | '┘' => "+",
        '·' => ".",
        '•' => "*",
        '↑' => "^",
        '↓' => "v",
        '♥' => "<",
        'Ψ' => "_",
        '♀' => "3",
        '☼' => "4",
        '§' => "5",
        'δ' => "6",
        '⌐' => "7",
        '∩' => "9",
        _ => deunicode::deunicode_char(character).filter(|own| !own.is_empty()).unwrap_or("?"),
    };
    letters.chars().filter(|letter| !letter.is_control())
}

/// Replaces each character with ASCII of the same width.
pub(super) fn to_ascii(buffer: &mut Buffer) {
    for index in 0..buffer.content.len() {
        let symbol = buffer.content[index].symbol();
        let Some(first) = symbol.chars().next().filter(|_| !symbol.is_ascii()) else { continue };
        let width = symbol.width().max(1);
        for (cell, letter) in
            buffer.content[index..].iter_mut().zip(spelt(first).chain([' '; 2])).take(width)
        {
            cell.set_char(letter);
        }
    }
}
