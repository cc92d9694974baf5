//! Plays through the interface, as a front end does, with a clock that the test sets.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use overladen::base::Pos;
use overladen::content::Content;
use overladen::engine::{Setup, Start};
use overladen::store::Saves;
use overladen::ui::{
    App, Code, ContentPaths, Context, Device, Frame, Input, Key, Launch, Pointer, Scene, Settings,
};
use ratatui::layout::{Position, Size};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::frozen::{FROZEN, Opening, frozen, noon, saves_in};

/// A saves folder and a clock, which outlast a launch.
pub struct Desk {
    folder: TempDir,
    pub now: Rc<Cell<Timestamp>>,
}

impl Desk {
    pub fn new() -> Self {
        std::fs::create_dir_all("target").unwrap();
        Self { folder: TempDir::new_in("target").unwrap(), now: Rc::new(Cell::new(noon())) }
    }

    /// Relative and always as long, so that a screen which shows it wraps alike on every machine.
    pub fn root(&self) -> PathBuf {
        Path::new("target").join(self.folder.path().file_name().unwrap())
    }

    pub fn saves(&self) -> Saves {
        saves_in(self.root())
    }

    pub fn context(&self, saves: Saves) -> Context {
        self.context_on(saves, ContentPaths { data: Some(FROZEN.into()), mods: Vec::new() })
    }

    fn context_on(&self, saves: Saves, paths: ContentPaths) -> Context {
        let bytes = saves.read_settings().unwrap();
        let (settings, _) = Settings::parse("settings.xml".into(), bytes.as_deref()).unwrap();
        let now = self.now.clone();
        Context::new(saves, settings, paths).with_clock(move || now.get())
    }

    pub fn launch(&self, launch: Launch) -> Player {
        Player::new(self.context(self.saves()), launch)
    }

    /// Through the briefing, if there is one.
    pub fn daily(&self, date: Option<Date>) -> Player {
        let context = self.context(self.saves()).with_name(Some("Ann".to_owned().into()));
        let mut player = Player::new(context, Launch::Daily(date));
        if player.text().contains("Begin as Ann") {
            player.press("Enter");
        }
        player
    }

    pub fn play(&self, character: &str) -> Player {
        self.launch(Launch::Play(Opening::new(character, 1).setup))
    }

    /// Lets a second pass, after which any press is a fresh one.
    pub fn pause(&self) {
        self.now.set(self.now.get() + SignedDuration::from_secs(1));
    }

    /// A sandbox of the stock game, with a mod unless that is empty.
    pub fn stock(&self, xml: &str, setup: impl FnOnce(&Content) -> Setup) -> Player {
        let context = self.stock_context(xml);
        let setup = setup(context.content().unwrap());
        Player::new(context, Launch::Sandbox(setup, None))
    }

    pub fn stock_context(&self, xml: &str) -> Context {
        let path = self.root().join("mod.xml");
        std::fs::write(&path, xml).unwrap();
        let mods = Vec::from_iter((!xml.is_empty()).then_some(path));
        self.context_on(self.saves(), ContentPaths { data: None, mods })
    }

    /// A scenario on the stock game. `inner` is what it holds besides its map, whose rows have spaces
    /// between and walls added round them, and `others` is any other definitions.
    pub fn scene(&self, rows: &str, inner: &str, others: &str) -> Player {
        let wall = "#".repeat(rows.find(' ').unwrap_or(rows.len()) + 2);
        let map = format!("{wall}\n#{}#\n{wall}", rows.replace(' ', "#\n#"));
        let hero = if inner.contains("<Hero") { String::new() } else { hero("") };
        let scenario = format!("<Scenario id='scene'><Map>\n{map}\n</Map>{hero}{inner}</Scenario>");
        self.stock(&format!("<Content>{scenario}{others}</Content>"), |content| {
            Setup::scenario(content, content.require("scene").unwrap())
        })
    }

    /// On one of the floors in `stages.xml`.
    pub fn stage(&self, id: &str) -> Player {
        let setup = Setup::scenario(&frozen(), frozen().require(id).unwrap());
        self.launch(Launch::Sandbox(setup, None))
    }
}

pub struct Player {
    pub app: App,
    pub size: Size,
    pub device: Device,
}

impl Player {
    pub fn new(context: Context, launch: Launch) -> Self {
        let app = App::new(context, launch).unwrap();
        let mut player = Self { app, size: App::LEAST, device: Device::Terminal };
        player.settle();
        player
    }

    pub fn frame(&mut self) -> &Frame {
        self.app.draw(self.size, self.device)
    }

    fn settle(&mut self) {
        let settles = (0..5).any(|_| {
            self.frame();
            !self.app.after_frame()
        });
        assert!(settles, "it draws without end:\n{}", self.text());
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.settle();
        self
    }

    pub fn give(&mut self, input: Input) -> &mut Self {
        self.app.handle(input);
        self.settle();
        self
    }

    /// Keys by name, with spaces between.
    pub fn press(&mut self, names: &str) -> &mut Self {
        let keys = names.split_whitespace().map(|name| Key::from_name(name).unwrap());
        keys.fold(self, |player, key| player.give(Input::Key(key)))
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        let keys = text.chars().map(|typed| Key::plain(Code::Char(typed)));
        keys.fold(self, |player, key| player.give(Input::Key(key)))
    }

    #[track_caller]
    pub fn press_until(&mut self, names: &str, words: &str) -> &mut Self {
        (0..500).find(|_| self.press(names).text().contains(words));
        self.sees(words)
    }

    #[track_caller]
    pub fn point_at(&mut self, pointer: Pointer, words: &str) -> &mut Self {
        let text = self.sees(words).text();
        let place = |(line, y): (&str, u16)| {
            Some(Position::new(line[..line.find(words)?].width() as u16, y))
        };
        self.give(Input::Pointer(pointer, text.lines().zip(0..).find_map(place).unwrap()))
    }

    #[track_caller]
    pub fn click(&mut self, words: &str) -> &mut Self {
        self.point_at(Pointer::Click, words)
    }

    pub fn point_at_tile(&mut self, pointer: Pointer, x: i32, y: i32) -> &mut Self {
        let cell = self.scene().cell_of(Pos::new(x, y)).unwrap();
        self.give(Input::Pointer(pointer, cell))
    }

    /// Both columns of a tile.
    pub fn tile(&mut self, x: i32, y: i32) -> String {
        let cell = self.scene().cell_of(Pos::new(x, y)).unwrap();
        let buffer = &self.app.frame().buffer;
        [cell.x, cell.x + 1].map(|x| buffer[(x, cell.y)].symbol()).concat()
    }

    /// Chooses a definition on one of the workbench's lists.
    pub fn fetch(&mut self, list: &str, id: &str) -> &mut Self {
        self.press("c").click(list);
        id.chars().for_each(|typed| self.app.handle(Input::Key(Key::plain(Code::Char(typed)))));
        let row = format!(" {id}  ");
        let is_selected = |line: &str| line.contains("│ > ") && line.contains(&row);
        for tries in 0.. {
            if self.text().lines().any(is_selected) {
                break;
            }
            assert!(tries < 50, "no `{id}` in\n{}", self.text());
            self.press("Down");
        }
        self.press("Enter")
    }

    pub fn scene(&mut self) -> &Scene {
        self.frame().scene.as_ref().unwrap()
    }

    pub fn text(&mut self) -> String {
        self.frame().text()
    }

    pub fn turn(&mut self) -> u32 {
        turn_in(&self.text()).unwrap()
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "no `{words}` in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn sees_no(&mut self, words: &str) -> &mut Self {
        assert!(!self.text().contains(words), "`{words}` in\n{}", self.text());
        self
    }
}

/// A scenario's hero, with these XML attributes.
pub fn hero(attributes: &str) -> String {
    let scores = "<Attack>10</Attack><Defense>10</Defense><Vitality>100</Vitality>";
    format!("<Hero {attributes}><Attributes>{scores}</Attributes></Hero>")
}

/// The number in a screen's `Turn N`.
pub fn turn_in(screen: &str) -> Option<u32> {
    screen.split_once("Turn ")?.1.split_whitespace().next()?.parse().ok()
}

pub fn sandbox() -> Launch {
    let start = Start::Sandbox { floor: 1, items: Vec::new() };
    Launch::Sandbox(Setup { start, ..Opening::new("porter", 1).setup }, None)
}
