//! A stranger's mod: checked, described, tested and played.
#![no_main]

use std::sync::LazyLock;

use overladen::base::{Seed, kind};
use overladen::content::{Bundle, Layer, Source, StoredFile};
use overladen::engine::{Game, Setup, Start};
use overladen_fuzz::{frozen, play_a_little};

/// With the stock slots, elements, statuses and terrain, so that stock files make good seeds.
static BASE: LazyLock<Bundle> = LazyLock::new(|| {
    let slots = "offhand head hands feet cloak amulet charm"
        .split(' ')
        .map(|id| format!("<Slot id='{id}'/>"));
    let slots =
        Layer::of_text("slots.xml", &format!("<Content>{}</Content>", String::from_iter(slots)));
    frozen()
        .with(slots)
        .with(Layer::of_text("statuses.xml", include_str!("../../data/statuses.xml")))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = StoredFile { name: "mod.xml".into(), bytes: bytes.to_vec() };
    let loaded = BASE.clone().with(Layer::of_files(vec![file])).check();
    loaded.diagnostics.iter().take(3).for_each(|diagnostic| _ = diagnostic.render());
    let Some(content) = loaded.content else { return };
    content.content_hash();
    let items: Vec<_> = content.all::<kind::Item>().map(|(id, _)| id).collect();
    items.iter().for_each(|&item| _ = content.trait_lines(Source::Item(item)));
    for (scenario, _) in content.all::<kind::Scenario>().take(12) {
        play_a_little(Game::new(content.clone(), &Setup::scenario(&content, scenario)));
    }
    let setup =
        Setup { start: Start::Sandbox { floor: 1, items }, ..Setup::new(&content, Seed(1)) };
    play_a_little(Game::new(content, &setup));
});
