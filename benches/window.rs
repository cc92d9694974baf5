//! What building one frame of the window costs, before the graphics card is given it.

use std::time::Instant;

use divan::Bencher;
use overladen::base::Seed;
use overladen::engine::{Setup, Start};
use overladen::frontend::window::{FIRST_SIZE, Metrics, Painter};
use overladen::store::Saves;
use overladen::ui::{App, Code, ContentPaths, Context, Input, Key, Launch, Settings};

fn main() {
    divan::main();
}

/// The last floor, partly explored, with the first monster met.
#[divan::bench(args = [FIRST_SIZE, [1920, 1080], [3840, 2160]], sample_count = 500)]
fn frame(bencher: Bencher, size: [u32; 2]) {
    let saves = tempfile::tempdir().unwrap();
    let paths = ContentPaths { data: None, mods: Vec::new() };
    let (settings, _) = Settings::parse(String::new(), None).unwrap();
    let context = Context::new(Saves::at(saves.path()), settings, paths);
    let content = context.content().unwrap();
    let start = Start::Sandbox { floor: content.last_floor(), items: Vec::new() };
    let setup = Setup { start, ..Setup::new(content, Seed(1)) };
    let mut app = App::new(context, Launch::Sandbox(setup, None)).unwrap();
    (0..10).for_each(|_| app.handle(Input::Key(Key::plain(Code::Char('o')))));
    let (mut painter, metrics) = (Painter::default(), Metrics::of(size));
    bencher.bench_local(|| painter.paint(&mut app, metrics, Instant::now()).quads.len());
}
