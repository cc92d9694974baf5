//! Sprites, palettes, PNG files, tiles and the contact sheet.

use std::collections::HashSet;
use std::sync::Arc;

use overladen::art::{Atlas, Bitmap, Cell, Image, Neighbours, Pixel, SIDE, Subject, Terrain};
use overladen::base::{Pos, kind};
use overladen::content::{Bundle, Color, Content, Layer, MAX_PNG_BYTES};

use crate::support::{Home, layer, load, stock, stock_with};

const RED: Pixel = Pixel([255, 0, 0, 255]);
const BLUE: Pixel = Pixel([0, 0, 255, 255]);
const ROW: &str = "aaaaaaaa........";
const RED_INK: &str = r##"<Ink key="a" color="#ff0000"/>"##;

/// A sprite `flag` whose third row, on the fourth line, is `third`.
fn flag(third: &str) -> String {
    let mut rows = [ROW; SIDE];
    rows[2] = third;
    format!("<Sprite id='flag'>{RED_INK}\n{}\n</Sprite>", rows.join("\n"))
}

/// Each as `line:column message`.
fn errors(layer: Layer) -> Vec<String> {
    let errors = Bundle::stock().with(layer).load().into_result().err().unwrap_or_default();
    let brief = |error: &overladen::xml::Diagnostic| {
        format!("{}:{} {}", error.location.line, error.location.column, error.message)
    };
    errors.iter().map(brief).collect()
}

#[track_caller]
fn assert_one_error(layer: Layer, parts: &[&str]) {
    let errors = errors(layer);
    assert!(errors.len() == 1 && parts.iter().all(|part| errors[0].contains(part)), "{errors:#?}");
}

fn sprite(content: &Content, id: &str) -> Bitmap {
    Bitmap::of(&content[content.find::<kind::Sprite>(id).unwrap()], content)
}

fn png(side: usize, pixel: Pixel) -> Vec<u8> {
    Image::filled(side, side, pixel).to_png().unwrap()
}

/// A folder `mod` in which `inner/a.xml` has a sprite that names `path`.
fn mod_naming(home: &Home, path: &str) -> Layer {
    home.write("mod/inner/a.xml", format!("<Content>\n<Sprite id='flag' png='{path}'/></Content>"));
    Layer::read(&home.path("mod"))
}

fn with(layer: Layer) -> Arc<Content> {
    load(Bundle::stock().with(layer))
}

#[test]
fn a_mistake_in_the_rows_is_reported_once_at_its_row() {
    let variant = "<Sprite id='variant' extends='flag'/>";
    assert_one_error(layer(&(flag("aaa") + variant)), &["4:1 ", "row 3", "not 3"]);
    assert_one_error(layer(&(flag("aa??aaaa........") + variant)), &["4:1 ", "row 3", "`?`"]);
    assert_one_error(layer(&flag("aaaaaaaé........")), &["4:1 ", "row 3", "`é`"]);
    assert_one_error(layer(&flag("")), &["16 rows, not 15"]);
    assert_one_error(layer(&flag("aaaaaaa ........")), &["not a space"]);
    assert_one_error(layer("<Sprite id='bare'/>"), &["needs 16 rows"]);
}

#[test]
fn a_broken_ink_or_palette_is_not_also_an_unknown_ink() {
    assert_one_error(layer(&flag(ROW).replace("#ff0000", "#ff")), &["colour"]);
    assert_one_error(layer(&flag(ROW).replace("\"a\"", "\"aa\"")), &["one ASCII"]);
    let misspelt = flag(ROW).replace(RED_INK, "").replace("'flag'", "'flag' palette='bsae'");
    assert_one_error(layer(&misspelt), &["did you mean `base`"]);
    assert_one_error(layer(&flag(ROW).replace(RED_INK, &RED_INK.repeat(2))), &["twice"]);
}

#[test]
fn a_later_palette_makes_a_variant_and_own_inks_win() {
    let content = stock_with(&format!(
        "<Palette id='red'>{RED_INK}</Palette>
         <Palette id='blue'><Ink key='a' color='#0000ff'/></Palette>
         <Sprite id='flag' palette='red'>{}</Sprite>
         <Sprite id='swapped' extends='flag' palette='red blue'/>
         <Sprite id='inked' extends='swapped'>{RED_INK}</Sprite>",
        [ROW; SIDE].join("\r\n\t")
    ));
    let corners = ["flag", "swapped", "inked"].map(|id| sprite(&content, id).at(0, 15));
    assert_eq!(corners, [RED, BLUE, RED]);
    assert_eq!(sprite(&content, "swapped").at(15, 0), Pixel::CLEAR);
}

#[test]
fn a_png_travels_with_the_bundle_and_others_stay_behind() {
    let home = Home::new();
    home.write("mod/art/Flag.PNG", png(SIDE, BLUE));
    home.write("mod/screenshot.png", png(200, RED));
    let read = mod_naming(&home, r"..\art\Flag.PNG");
    drop(home);
    assert_eq!(read.files().len(), 2);
    let (stored, read) = (with(Layer::of_files(read.files().to_vec())), with(read));
    assert_eq!(sprite(&stored, "flag"), Bitmap::drawn(|_, _| BLUE));
    assert_eq!(stored.content_hash(), read.content_hash());
}

#[test]
fn a_grey_png_of_one_bit_works() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 16, 16);
    encoder.set_depth(png::BitDepth::One);
    encoder.write_header().unwrap().write_image_data(&[0xff, 0].repeat(SIDE)).unwrap();
    let home = Home::new();
    home.write("mod/inner/a.png", bytes);
    let flag = sprite(&with(mod_naming(&home, "a.png")), "flag");
    assert_eq!([flag.at(0, 0), flag.at(15, 0)], [Pixel([255; 4]), Pixel([0, 0, 0, 255])]);
}

#[test]
fn a_bad_png_is_reported_where_it_is_named() {
    let (home, whole) = (Home::new(), png(SIDE, RED));
    assert_one_error(mod_naming(&home, "a.png"), &["2:19 ", "no such file"]);
    for (bytes, cause) in [
        (b"GIF89a and so on".to_vec(), "not a sound PNG"),
        (whole[..whole.len() - 20].to_vec(), "not a sound PNG"),
        (png(32, RED), "32x32"),
        (vec![0; MAX_PNG_BYTES as usize + 1], "at most 64 KiB"),
    ] {
        home.write("mod/inner/a.png", bytes);
        assert_one_error(mod_naming(&home, "a.png"), &["2:19 ", cause]);
    }
    assert_one_error(mod_naming(&home, "a.gif"), &["`.png` file"]);
}

#[test]
fn a_png_outside_the_mod_is_refused() {
    let home = Home::new();
    let outside = home.write("outside.png", png(SIDE, RED));
    home.write("mod/inside.png", png(SIDE, RED));
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, home.path("mod/link.png")).unwrap();
    for path in ["../../outside.png", outside.to_str().unwrap(), "../link.png"] {
        let layer = mod_naming(&home, path);
        assert_eq!(layer.files().len(), 1, "{path}");
        assert_one_error(layer, &["within the mod's folder"]);
    }
    // A mod that is one file reaches no higher than that file's folder.
    assert!(errors(mod_naming(&home, "../inside.png")).is_empty());
    assert_one_error(Layer::read(&home.path("mod/inner/a.xml")), &["within the mod's folder"]);
}

#[test]
fn art_is_in_the_content_hash_alone_and_a_pngs_name_in_neither() {
    let home = Home::new();
    let [red, renamed, blue] =
        [("a.png", RED), ("b.png", RED), ("a.png", BLUE)].map(|(name, color)| {
            home.write(&format!("mod/inner/{name}"), png(SIDE, color));
            with(mod_naming(&home, name))
        });
    assert_eq!(red.content_hash(), renamed.content_hash());
    let looks = [
        stock(),
        red,
        blue,
        stock_with(&flag(ROW)),
        stock_with(&flag("a..............a")),
        stock_with("<Monster id='rat' sprite='bat'/>"),
        stock_with("<Slot id='ring' sprite='bat'/>"),
        stock_with("<Tileset id='cellar' grounds='bat'/>"),
    ];
    let hashes: HashSet<_> = looks.iter().map(|content| content.content_hash()).collect();
    assert_eq!(hashes.len(), looks.len());
    assert!(looks.iter().all(|content| content.play_hash() == stock().play_hash()));
}

#[test]
fn a_sprite_comes_from_the_attribute_the_id_the_parent_or_a_stand_in() {
    let content = stock_with(
        "<Monster id='rat' sprite='bat'/>
         <Sprite id='named' extends='mimic'/><Monster id='named' extends='rat'/>
         <Monster id='heir' extends='named'/>
         <Monster id='new' name='New' color='#ff0000'>
           <Attributes><Vitality>1</Vitality></Attributes>
         </Monster>",
    );
    let atlas = Atlas::new(&content);
    let drawn =
        |id| atlas.painted(atlas.figure(&content, Subject::Monster(content.find(id).unwrap())));
    assert_eq!(drawn("rat"), sprite(&content, "bat"));
    assert_eq!(drawn("named"), sprite(&content, "mimic"));
    assert_eq!(drawn("heir"), sprite(&content, "mimic"));
    assert_eq!(drawn("new"), sprite(&content, "any-monster").tinted(Color::hex(0xff0000)));
}

#[test]
fn items_without_sprites_share_their_slots_cell() {
    let item = |n| format!("<Item id='i{n}' name='I' slot='ring' color='#{n:06x}'/>");
    let content = stock_with(&(0..20_000).map(item).collect::<String>());
    let atlas = Atlas::new(&content);
    assert_eq!(atlas.sheet().rgba(), Atlas::new(&stock()).sheet().rgba());
    let figure = atlas.figure(&content, Subject::Item(content.find("i255").unwrap()));
    assert_eq!(figure.cell, atlas.sprite(content.find("any-ring").unwrap()));
    assert_eq!(figure.tint, Some(Color::hex(0x0000ff)));
}

#[test]
fn everything_in_the_stock_data_has_a_sprite_of_its_own() {
    let content = stock();
    let atlas = Atlas::new(&content);
    let subjects = (content.all().map(|(id, _)| Subject::Character(id)))
        .chain(content.all().map(|(id, _)| Subject::Monster(id)))
        .chain(content.all().map(|(id, _)| Subject::Item(id)))
        .chain(content.all().map(|(id, _)| Subject::Pickup(id)))
        .chain(content.all().map(|(id, _)| Subject::Chest(id)));
    let stand_ins = content.all::<kind::Sprite>().map(|(id, _)| id);
    let stand_ins = stand_ins.filter(|&id| content.id(id).starts_with("any-"));
    let mut taken: HashSet<Cell> = stand_ins.map(|id| atlas.sprite(id)).collect();
    for subject in subjects {
        let cell = atlas.figure(&content, subject).cell;
        assert!(taken.insert(cell), "{subject:?} needs a sprite of its own in data/art");
    }
}

#[test]
fn the_sheet_holds_each_cell_at_its_index() {
    let content = stock_with(&flag(ROW));
    let atlas = Atlas::new(&content);
    let (sheet, index) = (atlas.sheet(), atlas.sprite(content.find("flag").unwrap()).index());
    let corner = (index / atlas.columns() * sheet.width() + index % atlas.columns()) * SIDE;
    assert_eq!(sheet.rgba()[(corner + 7) * 4..][..8], [RED.0, Pixel::CLEAR.0].concat());
}

#[test]
fn tiles_follow_their_neighbours_even_with_no_sprites() {
    let content = stock_with("<Tileset id='bare' wall='green'/>");
    let (atlas, here) = (Atlas::new(&content), Pos::new(0, 0));
    for tileset in content.all::<kind::Tileset>().map(|(id, _)| Some(id)).chain([None]) {
        let tile = |terrain, is_wall: fn(Pos) -> bool| {
            atlas.bitmap(atlas.tile(tileset, terrain, Neighbours::around(here, is_wall), here))
        };
        let (lit, shaded) =
            (tile(Terrain::Ground, |_| false), tile(Terrain::Ground, |at| at.y < 0));
        assert!(shaded.at(8, 0).0 < lit.at(8, 0).0 && shaded.at(8, 15) == lit.at(8, 15));
        let tiles = [
            lit,
            tile(Terrain::OpenStairs, |_| false),
            tile(Terrain::ShutStairs, |_| false),
            tile(Terrain::Wall, |_| true),
            tile(Terrain::Wall, |at| at.y < 1),
            tile(Terrain::Wall, |at| at.y > -1),
            tile(Terrain::Wall, |at| at.x < 1),
            tile(Terrain::Wall, |at| at.x > -1),
        ];
        assert_eq!(HashSet::from(tiles).len(), tiles.len());
        assert!(tiles.iter().flat_map(|tile| tile.0.as_flattened()).all(|pixel| pixel.0[3] == 255));
    }
}

#[test]
fn show_writes_a_contact_sheet() {
    let home = Home::new();
    home.write("flag.png", png(SIDE, BLUE));
    home.write("flag.xml", "<Content><Sprite id='flag' png='flag.png'/></Content>");
    let blue_pixels = |more: &[&str]| {
        home.run(&[&["show", "--mod", "flag.xml", "--sheet", "out.png"], more].concat()).exits(0);
        let file = std::io::Cursor::new(std::fs::read(home.path("out.png")).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut rgba).unwrap();
        rgba.chunks(4).filter(|&pixel| pixel == BLUE.0).count()
    };
    assert_eq!([&[][..], &["FLAG"], &["cellar"]].map(blue_pixels), [64 * 64, 64 * 64, 0]);
    assert!(home.run(&["show", "--sheet", "out.png", "ratt"]).exits(1).stderr.contains("`rat`"));
    assert!(
        home.run(&["show", "--sheet", "no/out.png"]).exits(1).stderr.contains("cannot be written")
    );
}
