//! `show --sheet`: the art as a labelled contact sheet.

use std::collections::HashSet;
use std::path::Path;

use font8x8::{BASIC_FONTS, LATIN_FONTS, UnicodeFonts};

use super::output::{Failure, Outcome, Output};
use crate::art::{Atlas, Bitmap, Image, Neighbours, Pixel, SIDE, Subject, Terrain};
use crate::base::{Grid, Id, Pos, SpriteId, TilesetId, kind, text};
use crate::content::{Color, Content, Defines};

const WIDTH: usize = 1600;
const MARGIN: usize = 16;
const LETTER: usize = 8;
const LINE: usize = 10;
/// Of one kind, so that a huge mod still gives a picture that opens.
const MAX_SHOWN: usize = 1000;
const PAPER: Color = Color::hex(0x14121a);
const GROUND: Color = Color::hex(0x2e2a33);
const INK: Color = Color::hex(0xc8c4d0);

/// `>` and `x` are stairs, open and shut; a letter stands for a subject.
const ROOM: [&str; 9] = [
    "################",
    "#.......########",
    "#..m....###...x#",
    "#....#.......m.#",
    "#.@..##.###....#",
    "#.......###.p..#",
    "#c..i...###...>#",
    "####.###########",
    "####.###########",
];

struct Exhibit<'c> {
    id: &'c str,
    shows: Shows,
}

#[derive(Clone, Copy)]
enum Shows {
    Room(TilesetId),
    Subject(Subject),
    Sprite(SpriteId),
}

impl Shows {
    /// Its scale, and the width and height that it takes with its label.
    fn layout(self) -> (usize, usize, usize) {
        match self {
            Self::Room(_) => (2, ROOM[0].len() * SIDE * 2 + 8, ROOM.len() * SIDE * 2 + 3 * LINE),
            _ => (4, 12 * LETTER, SIDE * 4 + 3 * LINE),
        }
    }
}

/// Writes everything, or the definitions with one id.
pub fn write(content: &Content, only: Option<&str>, path: &Path, out: &mut Output) -> Outcome {
    let mut sections = vec![
        section(content, only, Shows::Room),
        section(content, only, |id| Shows::Subject(Subject::Character(id))),
        section(content, only, |id| Shows::Subject(Subject::Monster(id))),
        section(content, only, |id| Shows::Subject(Subject::Item(id))),
        section(content, only, |id| Shows::Subject(Subject::Consumable(id))),
        section(content, only, |id| Shows::Subject(Subject::Terrain(id))),
        section(content, only, |id| Shows::Subject(Subject::Pickup(id))),
        section(content, only, |id| Shows::Subject(Subject::Chest(id))),
    ];
    if only.is_none() || sections.iter().all(|(_, exhibits)| exhibits.is_empty()) {
        let (title, mut sprites) = section(content, only, Shows::Sprite);
        let shown = sections.iter().flat_map(|(_, exhibits)| exhibits);
        let shown: HashSet<_> = shown.map(|exhibit| exhibit.id).collect();
        sprites.retain(|sprite| !shown.contains(sprite.id));
        sections.push((title, sprites));
    }
    sections.retain(|(_, exhibits)| !exhibits.is_empty());
    if let (Some(id), []) = (only, &sections[..]) {
        let known = content.all::<kind::Sprite>().map(|(id, _)| content.id(id));
        return Err(Failure::Input(text::unknown("thing to draw", id, known)));
    }

    let file = text::printable(&path.display().to_string());
    let png = draw(content, &sections).to_png().map_err(Failure::input)?;
    std::fs::write(path, png).map_err(|error| Failure::unwritable(path, error))?;
    let pictures: usize = sections.iter().map(|(_, exhibits)| exhibits.len()).sum();
    out.record(&serde_json::json!({ "sheet": file, "pictures": pictures }), |_| {
        format!("Wrote {} to {file}", text::counted(pictures as i64, "picture"))
    })
}

type Section<'c> = (String, Vec<Exhibit<'c>>);

fn section<'c, K: Defines>(
    content: &'c Content,
    only: Option<&str>,
    shows: impl Fn(Id<K>) -> Shows,
) -> Section<'c> {
    let wanted = only.map(|id| content.find::<K>(id));
    let ids = content.all::<K>().map(|(id, _)| id);
    let ids = ids.filter(|&id| wanted.is_none_or(|wanted| wanted == Some(id)));
    let title = match ids.clone().count() {
        count if count > MAX_SHOWN => format!("{}s: the first {MAX_SHOWN} of {count}", K::ELEMENT),
        _ => format!("{}s", K::ELEMENT),
    };
    let exhibit = |id| Exhibit { id: content.id(id), shows: shows(id) };
    (title, ids.take(MAX_SHOWN).map(exhibit).collect())
}

fn draw(content: &Content, sections: &[Section]) -> Image {
    let (mut titles, mut placed) = (Vec::new(), Vec::new());
    let (mut right, mut bottom) = (0, MARGIN);
    for (title, exhibits) in sections {
        titles.push((title, bottom));
        bottom += 2 * LINE;
        let (_, width, height) = exhibits[0].shows.layout();
        for row in exhibits.chunks((WIDTH - 2 * MARGIN) / width) {
            placed.extend(row.iter().zip((MARGIN..).step_by(width)).map(|at| (at, bottom)));
            right = right.max(MARGIN + row.len() * width);
            bottom += height;
        }
    }

    let atlas = Atlas::new(content);
    let mut image = Image::filled(right + MARGIN, bottom, PAPER.into());
    for (title, top) in titles {
        letter(&mut image, MARGIN, top, title, right - MARGIN);
    }
    for ((exhibit, left), top) in placed {
        let (scale, width, height) = exhibit.shows.layout();
        let mut on_ground = |bitmap: &Bitmap| {
            image.stamp(
                left,
                top,
                &Bitmap::drawn(|x, y| bitmap.at(x, y).over(GROUND.into())),
                scale,
            );
        };
        match exhibit.shows {
            Shows::Subject(subject) => on_ground(&atlas.painted(atlas.figure(content, subject))),
            Shows::Sprite(sprite) => on_ground(atlas.bitmap(atlas.sprite(sprite))),
            Shows::Room(tileset) => room(content, &atlas, tileset, |pos, bitmap| {
                let [x, y] = [pos.x, pos.y].map(|tiles| tiles as usize * SIDE * scale);
                image.stamp(left + x, top + y, bitmap, scale);
            }),
        }
        letter(&mut image, left, top + height - 3 * LINE + 3, exhibit.id, width - LETTER);
    }
    image
}

/// Stamps a room, with things in it from the first floor that uses its tileset.
fn room(content: &Content, atlas: &Atlas, tileset: TilesetId, mut stamp: impl FnMut(Pos, &Bitmap)) {
    let map = Grid::from_rows(ROOM.map(|row| row.chars().collect()).into(), '#');
    let mut floors = (1..=content.last_floor()).map(|floor| &content[content.floor(floor)]);
    let floor = floors.find(|profile| profile.tileset == Some(tileset));
    let groups = floor.into_iter().flat_map(|floor| &floor.monsters);
    let mut monsters = groups.flat_map(|group| &group.spawns).map(|spawn| spawn.id);
    fn sample<K: Defines>(content: &Content, tileset: TilesetId) -> Option<Id<K>> {
        content.all::<K>().map(|(id, _)| id).cycle().nth(tileset.index())
    }
    for pos in map.positions() {
        let (terrain, subject) = match map[pos] {
            '#' => (Terrain::Wall, None),
            '>' => (Terrain::OpenStairs, None),
            'x' => (Terrain::ShutStairs, None),
            '@' => (Terrain::Ground, Some(Subject::Character(content.rules().character))),
            'm' => (Terrain::Ground, monsters.next().map(Subject::Monster)),
            'i' => (Terrain::Ground, sample(content, tileset).map(Subject::Item)),
            'p' => (Terrain::Ground, sample(content, tileset).map(Subject::Pickup)),
            'c' => (Terrain::Ground, sample(content, tileset).map(Subject::Chest)),
            _ => (Terrain::Ground, None),
        };
        let walls = Neighbours::around(pos, |pos| map.get(pos).is_none_or(|&tile| tile == '#'));
        stamp(pos, atlas.bitmap(atlas.tile(Some(tileset), terrain, walls, pos)));
        if let Some(subject) = subject {
            stamp(pos, &atlas.painted(atlas.figure(content, subject)));
        }
    }
}

/// Up to two lines of text, each at most `width` pixels long, broken after a hyphen if one helps.
fn letter(image: &mut Image, left: usize, top: usize, label: &str, width: usize) {
    let (columns, letters) = (width / LETTER, label.chars().collect::<Vec<_>>());
    let is_break = |&at: &usize| letters[at - 1] == '-' && letters.len() - at <= columns;
    let end = match letters.len() {
        length if length <= columns => length,
        _ => (1..=columns).rev().find(is_break).unwrap_or(columns),
    };
    for (line, top) in [(&letters[..end], top), (&letters[end..], top + LINE)] {
        for (&letter, left) in line.iter().take(columns).zip((left..).step_by(LETTER)) {
            let glyph =
                BASIC_FONTS.get(letter).or(LATIN_FONTS.get(letter)).or(BASIC_FONTS.get('?'));
            for (y, bits) in glyph.unwrap_or_default().into_iter().enumerate() {
                for x in (0..LETTER).filter(|x| bits >> x & 1 == 1) {
                    image.paint(left + x, top + y, Pixel::from(INK));
                }
            }
        }
    }
}
