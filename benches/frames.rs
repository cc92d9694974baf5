//! What a frame costs, up to where a terminal or a graphics card takes over.

use divan::Bencher;
use overladen::base::Seed;
use overladen::engine::{Setup, Start};
use overladen::store::Saves;
use overladen::ui::{App, Code, ContentPaths, Context, Device, Input, Key, Launch, Settings};

#[derive(Clone, Copy, Debug)]
enum Floor {
    /// The last one.
    Stock,
    /// 200x200, with 500 monsters.
    Largest,
}

const FLOORS: [Floor; 2] = [Floor::Stock, Floor::Largest];
const LARGEST: &str = r#"<Content><Profile id="floor-30" width="200" height="200">
    <Monsters count="500"><Spawn id="rat"/></Monsters></Profile></Content>"#;

fn main() {
    divan::main();
}

fn key(letter: char) -> Input {
    Input::Key(Key::plain(Code::Char(letter)))
}

/// Partly explored, with the first monster met.
fn sandbox(floor: Floor) -> App {
    let folder = tempfile::tempdir().unwrap();
    let mut paths = ContentPaths::default();
    if let Floor::Largest = floor {
        paths.mods.push(folder.path().join("largest.xml"));
        std::fs::write(&paths.mods[0], LARGEST).unwrap();
    }
    let (settings, _) = Settings::parse(String::new(), None).unwrap();
    let context = Context::new(Saves::at(folder.path()), settings, paths);
    let content = context.content().unwrap();
    let start = Start::Sandbox { floor: content.last_floor(), items: Vec::new() };
    let setup = Setup { start, ..Setup::new(content, Seed(1)) };
    let mut app = App::new(context, Launch::Sandbox(setup, None)).unwrap();
    for _ in 0..10 {
        app.handle(key('o'));
    }
    app
}

#[divan::bench(args = FLOORS, sample_count = 500)]
fn terminal_frame(bencher: Bencher, floor: Floor) {
    let mut app = sandbox(floor);
    bencher.bench_local(|| app.draw(App::LEAST, Device::Terminal).buffer.area);
}

#[cfg(feature = "window")]
#[divan::bench(consts = [720, 1080, 2160], args = FLOORS, sample_count = 500)]
fn window_frame<const HEIGHT: u32>(bencher: Bencher, floor: Floor) {
    use overladen::frontend::window::{Metrics, Painter};

    let (mut app, mut painter) = (sandbox(floor), Painter::default());
    let metrics = Metrics::of([HEIGHT * 16 / 9, HEIGHT]);
    bencher.bench_local(|| painter.paint(&mut app, metrics, std::time::Instant::now()).quads.len());
}
