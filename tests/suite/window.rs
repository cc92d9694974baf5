//! The window. The real one is opened on a display of its own, with Xvfb, openbox, xdotool and wmctrl.

use std::io::{BufRead, BufReader, Read};
use std::num::NonZero;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use overladen::base::Seed;
use overladen::engine::Setup;
use overladen::frontend::window::{FIRST_SIZE, Metrics, Painter};
use overladen::store::Saves;
use overladen::ui::{App, Code, ContentPaths, Context, Input, Key, Launch, Settings};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use ratatui::layout::Rect;

use crate::player::Desk;
use crate::support::Home;

const PLAY: [&str; 4] = ["play", "--seed", "1", "--window"];
const PATIENCE: Duration = Duration::from_secs(60);

/// Ends with the test, however that ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[track_caller]
fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "{what} never came");
        std::thread::sleep(Duration::from_millis(50));
    }
}

struct Desktop {
    display: String,
    processes: Vec<Process>,
}

impl Desktop {
    fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -nolisten tcp -noreset -screen 0 1920x1200x24".split(' '));
        let mut server = Process(server.stdout(Stdio::piped()).spawn().expect("Xvfb is needed"));
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        let display = format!(":{}", number.unwrap().unwrap());
        let mut desktop = Self { display, processes: vec![server] };
        desktop.processes.push(desktop.start(Command::new("openbox")));
        wait_for("the window manager", || desktop.ask("wmctrl -m"));
        desktop
    }

    fn start(&self, mut command: Command) -> Process {
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        Process(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap())
    }

    fn ask(&self, line: &str) -> Option<String> {
        let (program, args) = line.split_once(' ').unwrap();
        let output =
            Command::new(program).args(args.split(' ')).env("DISPLAY", &self.display).output();
        let output = output.unwrap_or_else(|error| panic!("{program} is needed: {error}"));
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }

    #[track_caller]
    fn tell(&self, line: &str) {
        assert!(self.ask(line).is_some(), "{line}");
    }

    /// The game, once its window has the keyboard, and the window's id.
    fn play(&self, home: &Home) -> (Process, String) {
        let game = self.start(home.command(&PLAY));
        // A trial window comes and goes first. The run starts only once the real one is open.
        wait_for("the run", || home.path("saves").exists().then_some(()));
        let has_focus = |name: &String| name.trim() == "Overladen";
        wait_for("the window", || {
            self.ask("xdotool getwindowfocus getwindowname").filter(has_focus)
        });
        (game, self.ask("xdotool getactivewindow").unwrap().trim().to_owned())
    }

    fn wait_for_size(&self, window: &str, [width, height]: [u32; 2]) {
        let fits = |geometry: &String| geometry.contains(&format!(" {width}x{height}\n"));
        wait_for("the size", || {
            self.ask(&format!("xdotool getwindowgeometry {window}")).filter(fits)
        });
    }
}

#[track_caller]
fn assert_ends_quietly(mut game: Process) {
    let status = wait_for("the game's end", || game.0.try_wait().unwrap());
    let said = std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap();
    assert!(status.success() && said.is_empty(), "{status}: {said}");
}

fn turn_in_a_terminal(home: &Home) -> u32 {
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_overladen"));
    command.arg("continue");
    command.env("OVERLADEN_SAVES", home.path("saves"));
    let mut game = terminal.slave.spawn_command(command).unwrap();
    let (output, (sender, receiver)) =
        (terminal.master.try_clone_reader().unwrap(), mpsc::channel());
    std::thread::spawn(move || {
        BufReader::new(output).bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte))
    });
    let [rows, columns] = [24, 80].map(|cells| NonZero::new(cells).unwrap());
    let mut parser = vt100::Parser::new(rows, columns, 0);
    let turn = wait_for("the play screen", || {
        parser.process(&receiver.try_iter().collect::<Vec<u8>>());
        // The rule beside the header comes after the whole of the number.
        parser.screen().contents().split_once("Turn ")?.1.split_once('│')?.0.trim().parse().ok()
    });
    game.kill().unwrap();
    turn
}

/// The run that [`PLAY`] starts, with no window.
fn same_run(home: &Home, reduced_motion: bool) -> App {
    let (mut settings, _) = Settings::parse(String::new(), None).unwrap();
    settings.reduced_motion = reduced_motion;
    let paths = ContentPaths { data: None, mods: Vec::new() };
    let context = Context::new(Saves::at(home.path("other-saves")), settings, paths);
    let setup = Setup::new(context.content().unwrap(), Seed::from_text(PLAY[2]));
    App::new(context, Launch::Play(setup)).unwrap()
}

fn pixel_of_hero(app: &mut App, size: [u32; 2]) -> [f32; 2] {
    let metrics = Metrics::of(size);
    let scene = app.draw(metrics.cells, Metrics::DEVICE).scene.as_ref().unwrap();
    metrics
        .area_of(Rect::from((scene.cell_of(scene.hero).unwrap(), scene.tile)))
        .middle()
        .round()
        .into()
}

#[test]
fn a_run_is_typed_clicked_resized_and_closed_and_goes_on_in_a_terminal() {
    let (home, desktop) = (Home::new(), Desktop::new());
    let mut twin = same_run(&home, false);
    let (game, window) = desktop.play(&home);
    // Waits, which are a turn each, and the help opened and shut, which is none.
    desktop.tell(&format!("xdotool key --delay 0{}", " period space question Escape".repeat(20)));
    for size @ [width, height] in [FIRST_SIZE, [1800, 500], [700, 1100]] {
        desktop.tell(&format!("xdotool windowsize {window} {width} {height}"));
        desktop.wait_for_size(&window, size);
        // A click on the hero is one more wait.
        let [x, y] = pixel_of_hero(&mut twin, size);
        desktop.tell(&format!("xdotool mousemove --window {window} {x} {y} click 1"));
    }
    desktop.tell("xdotool key F11");
    desktop.wait_for_size(&window, [1920, 1200]);
    desktop.tell(&format!("wmctrl -i -c {window}"));
    assert_ends_quietly(game);
    assert_eq!(turn_in_a_terminal(&home), 43);
}

#[test]
fn a_signal_loses_nothing() {
    let desktop = Desktop::new();
    for signal in ["TERM", "HUP"] {
        let home = Home::new();
        let (game, _) = desktop.play(&home);
        desktop.tell("xdotool key period period F11");
        wait_for("the last key", || home.path("saves/settings.xml").exists().then_some(()));
        let kill = format!("kill -s {signal} {}", game.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_ends_quietly(game);
        assert_eq!(turn_in_a_terminal(&home), 2);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_in_one_line_and_starts_no_run() {
    let home = Home::new();
    let mut command = home.command(&PLAY);
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("XDG_RUNTIME_DIR", home.path(""));
    let output = command.env("RUST_BACKTRACE", "1").output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
    assert!(said.contains("no display") && !home.path("saves").exists(), "{said}");
}

#[test]
fn motion_comes_to_rest_on_the_picture_that_reduced_motion_shows_at_once() {
    let (homes, metrics) = ([Home::new(), Home::new()], Metrics::of(FIRST_SIZE));
    let mut lively = same_run(&homes[0], false);
    let mut calm = same_run(&homes[1], true);
    let (mut animator, mut painter) = (Painter::default(), Painter::default());
    let (mut now, mut moved, mut glitched) = (Instant::now(), 0, false);
    for code in [Code::Char('o'), Code::Tab, Code::Tab].repeat(15) {
        lively.handle(Input::Key(Key::plain(code)));
        calm.handle(Input::Key(Key::plain(code)));
        let mut look = |painter: &mut Painter, app: &mut App| {
            now += Duration::from_millis(100);
            let picture = painter.paint(app, metrics, now);
            let shapes = picture.quads.iter().map(|quad| (quad.area, quad.tints, quad.flash));
            (shapes.collect::<Vec<_>>(), picture.finish)
        };
        let (at_once, mut last) = (look(&mut painter, &mut calm), look(&mut animator, &mut lively));
        assert!(!painter.is_moving());
        moved += usize::from(last != at_once);
        for _ in 0..30 {
            if animator.is_moving() {
                last = look(&mut animator, &mut lively);
                glitched |= last.1.glitch > 0.0;
            }
        }
        assert!(!animator.is_moving() && last == at_once);
    }
    assert!(moved > 10 && glitched, "{moved} {glitched}");
}

#[test]
fn a_warning_underfoot_is_painted_over_the_hero() {
    let ogre =
        "<Monster id='ogre' name='Ogre'><Attributes><Vitality>9</Vitality></Attributes><Skills>
        <Skill on='Used'><Aim shape='burst' radius='0' windup='2'/><Damage bonus='9'/></Skill>
        </Skills></Monster>";
    let mut player = Desk::new().scene("@..a", "<Place at='a' monster='ogre'/>", ogre);
    player.press(".").app.take_reports();
    let mut painter = Painter::default();
    let quads = &painter.paint(&mut player.app, Metrics::of(FIRST_SIZE), Instant::now()).quads;
    // Only the marked tile has three layers that fill it: its ground, the wash and the hero.
    let layers =
        |index: usize| quads[..=index].iter().filter(|one| one.area == quads[index].area).count();
    let is_square = |index: usize| quads[index].area.size.x == quads[index].area.size.y;
    let hero = (0..quads.len())
        .filter(|&index| is_square(index))
        .max_by_key(|&index| layers(index))
        .unwrap();
    let tile = quads[hero].area;
    let over_it = quads[hero + 1..].iter().map(|quad| quad.area.middle()).filter(|middle| {
        (tile.at.x..tile.at.x + tile.size.x).contains(&middle.x)
            && (tile.at.y..tile.at.y + tile.size.y).contains(&middle.y)
    });
    assert!(layers(hero) >= 3 && over_it.count() >= 5, "four sides of a rim, and the sign");
}
