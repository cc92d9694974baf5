//! The hall behind the title: the hero and loot on one side, and monsters on the other.

use ratatui::layout::Rect;

use super::Metrics;
use super::picture::{Area, Picture, Point, Tint};
use crate::base::{Grid, Pos, kind};
use crate::content::Content;
use crate::dungeon::Tile;
use crate::ui::{Figure, Scene, SceneTile, Subject};

/// `#` is a wall, `@` the hero, `)` an item, `=` a chest, `$` a pickup, `m` a monster and `>` the
/// stairs. The middle is left for the menu.
const HALL: [&str; 16] = [
    "############################",
    "###......................###",
    "#..=....................m..#",
    "#.$.)..................m...#",
    "#...).....................m#",
    "#.)......................m.#",
    "#.....)...............m....#",
    "#..$.@..................m..#",
    "#.)..................m....m#",
    "#...)..................m...#",
    "#.=......................m.#",
    "#..)$......................#",
    "#.......................m>.#",
    "###......................###",
    "####....................####",
    "############################",
];
/// Half the width of the shade under the menu, in tiles, where it is full and where it has gone.
const SHADE: [f32; 2] = [5.0, 10.0];

/// `count` of them, evenly spaced from first to last.
fn spread(all: Vec<Subject>, count: usize) -> impl Iterator<Item = Subject> {
    (0..count).filter_map(move |at| all.get(at * all.len() / count).copied())
}

/// The hall, and where its lamps are.
pub fn hall(content: &Content) -> (Scene, [Point; 2]) {
    let plan = Grid::from_rows(HALL.map(|row| row.chars().collect()).into(), '#');
    let places = |sign: char| plan.positions().filter(|&pos| plan[pos] == sign).collect::<Vec<_>>();
    let casts: [(char, Vec<Subject>); 5] = [
        ('@', vec![Subject::Character(content.rules().character)]),
        (')', content.all::<kind::Item>().map(|(id, _)| Subject::Item(id)).collect()),
        ('=', content.all::<kind::Chest>().map(|(id, _)| Subject::Chest(id)).collect()),
        ('$', content.all::<kind::Pickup>().map(|(id, _)| Subject::Pickup(id)).collect()),
        ('m', content.all::<kind::Monster>().map(|(id, _)| Subject::Monster(id)).collect()),
    ];
    let figures = casts.into_iter().flat_map(|(sign, cast)| {
        let chosen = spread(cast, places(sign).len()).zip(places(sign));
        chosen.map(|(subject, pos)| Figure {
            pos,
            subject,
            mark: None,
            creature: None,
            statuses: Default::default(),
        })
    });
    let tile = |&sign: &char| if sign == '#' { Tile::Wall } else { Tile::Floor };
    let hero = places('@')[0];
    let scene = Scene {
        area: Rect::default(),
        tile: Metrics::DEVICE.tile(),
        camera: Pos::new(0, 0),
        floor: 0,
        tileset: content[content.floor(1)].tileset,
        tiles: plan.map(|sign| SceneTile { tile: Some(tile(sign)), is_visible: true }),
        stairs: places('>').pop(),
        stairs_are_shut: false,
        hero,
        figures: figures.collect(),
        cursor: None,
        aimed: Default::default(),
        threatened: Default::default(),
    };
    (scene, [hero.into(), Pos::new(plan.width() - 1 - hero.x, hero.y).into()])
}

/// The middle of the window.
pub fn view(hall: &Scene, metrics: Metrics) -> Area {
    let size = Point::from(Pos::new(hall.tiles.width(), hall.tiles.height())) * metrics.tile();
    Area::new((metrics.window.middle() - size * 0.5).round(), size)
}

/// Darkens the middle of the hall, so that text can be read over it.
pub fn shade(picture: &mut Picture, metrics: Metrics) {
    let [full, gone] = SHADE.map(|tiles| tiles * metrics.tile() / metrics.window.size.x);
    let (dark, clear) = (Tint::BLACK.faded(0.8), Tint::BLACK.faded(0.0));
    for (from, to, left, right) in
        [(-gone, -full, clear, dark), (-full, full, dark, dark), (full, gone, dark, clear)]
    {
        let band = metrics.window.part([0.5 + from, 0.0, to - from, 1.0]);
        picture.blend(band, [left, right, left, right]);
    }
}
