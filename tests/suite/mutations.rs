//! Damaged stock files: nothing panics, and every problem has a true place.

use overladen::content::{Bundle, Layer};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "<", ">", "</", "/>", "\"", "'", "&", "&#0;", "&#27;", "<!--", "<![CDATA[", "\r", "\0", "é", "\u{feff}",
    "%", "-", "0", "99999999999", " ", "=", " extends=\"floor-1\"", " remove=\"true\"", " replace=\"true\"",
    "<Cancel/>", "<Skills/>", "<Attributes/>",
];

#[derive(Clone, Debug)]
enum Damage {
    Insert(&'static str),
    /// Before the next `>` or `/>`, where an attribute can stand.
    InsertInTag(&'static str),
    ReplaceValue(&'static str),
    SetByte(u8),
    Delete(usize),
    DeleteLine,
    RepeatLine,
    Truncate,
}

impl Damage {
    fn apply(&self, bytes: &mut Vec<u8>, at: usize) {
        let next = |from: usize, wanted: &[u8]| {
            (from..bytes.len()).find(|&at| wanted.contains(&bytes[at])).unwrap_or(bytes.len())
        };
        let between = |mark: &[u8]| {
            let start = (next(at, mark) + 1).min(bytes.len());
            start..next(start, mark)
        };
        let (range, new): (_, Vec<u8>) = match *self {
            Self::Insert(scrap) => (at..at, scrap.into()),
            Self::InsertInTag(scrap) => (next(at, b"/>")..next(at, b"/>"), scrap.into()),
            Self::ReplaceValue(scrap) => (between(b"\""), scrap.into()),
            Self::SetByte(byte) => (at..bytes.len().min(at + 1), vec![byte]),
            Self::Delete(length) => (at..bytes.len().min(at + length), Vec::new()),
            Self::DeleteLine => (between(b"\n"), Vec::new()),
            Self::RepeatLine => (between(b"\n"), bytes[between(b"\n")].repeat(2)),
            Self::Truncate => (at..bytes.len(), Vec::new()),
        };
        bytes.splice(range, new);
    }
}

fn damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        select(SCRAPS).prop_map(Damage::Insert),
        select(SCRAPS).prop_map(Damage::InsertInTag),
        select(SCRAPS).prop_map(Damage::ReplaceValue),
        any::<u8>().prop_map(Damage::SetByte),
        (1..200_usize).prop_map(Damage::Delete),
        select(&[Damage::DeleteLine, Damage::RepeatLine, Damage::Truncate]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damage_is_loaded_or_located(
        file: Index,
        as_mod: bool,
        damages in prop::collection::vec((any::<Index>(), damage()), 1..4),
    ) {
        let mut files = Layer::built_in().files().to_vec();
        let index = file.index(files.len());
        for (at, damage) in damages {
            let at = at.index(files[index].bytes.len() + 1);
            damage.apply(&mut files[index].bytes, at);
        }
        let bundle = if as_mod {
            files[index].name.insert_str(0, "mod/");
            Bundle::stock().with(Layer::of_files(vec![files.swap_remove(index)]))
        } else {
            Bundle(vec![Layer::of_files(files)])
        };

        let loaded = bundle.clone().check();
        prop_assert!(loaded.content.is_some() || !loaded.diagnostics.is_empty());
        for problem in &loaded.diagnostics {
            let place = &problem.location;
            let file = bundle.0.iter().flat_map(Layer::files).find(|file| file.name == place.file);
            let text = String::from_utf8_lossy(&file.unwrap().bytes).replace("\r\n", "\n");
            let line = text.split(['\n', '\r']).nth(place.line - 1);
            prop_assert!(line.is_some_and(|line| place.column <= line.chars().count() + 1), "{}", problem);
            prop_assert!(problem.render().contains(&place.file), "{}", problem);
        }
    }
}
