//! Starting and playing games through the library.

use std::sync::Arc;

use overladen::base::{Direction, Seed};
use overladen::content::Content;
use overladen::engine::{Command, Game, Setup, Start};
use overladen::lab::{BotKind, play_out};

pub const EAST: Command = Command::Step(Direction::East);

/// Makes every run's hero one that nothing in the stock data can stop.
pub const TITAN: &str = r#"
    <Character id="titan" name="Titan">
      <Attributes><Attack>9999</Attack><Defense>9999</Defense><Vitality>9999</Vitality></Attributes>
      <Skills><Skill on="Dying"><Cancel/><Heal bonus="9999"/></Skill></Skills>
    </Character>
    <Rules id="standard" character="titan"/>"#;

pub fn start(content: &Arc<Content>, seed: u64) -> Game {
    Game::new(content.clone(), &Setup::new(content, Seed(seed)))
}

pub fn start_on(content: &Arc<Content>, seed: u64, floor: i32) -> Game {
    let start = Start::Sandbox { floor, items: Vec::new() };
    Game::new(content.clone(), &Setup { start, ..Setup::new(content, Seed(seed)) })
}

pub fn stage(content: &Arc<Content>, scenario: &str) -> Game {
    Game::new(content.clone(), &Setup::scenario(content, content.require(scenario).unwrap()))
}

/// The greedy bot plays to the end, and `observe` sees the game after each command.
pub fn play_greedily(game: &mut Game, observe: impl FnMut(&Game, Command)) {
    let mut bot = BotKind::Greedy.build(game.view().seed());
    play_out(game, &mut *bot, observe);
}
