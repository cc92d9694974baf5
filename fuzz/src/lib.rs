//! What the fuzz targets share.

use std::sync::{Arc, LazyLock};

use overladen::base::Seed;
use overladen::content::{Bundle, Content, Layer};
use overladen::engine::Game;
use overladen::lab::BotKind;

/// The small game that the tests' fixtures were made on.
pub fn frozen() -> Bundle {
    Bundle(vec![Layer::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/frozen").as_ref())])
}

pub static FROZEN: LazyLock<Arc<Content>> = LazyLock::new(|| frozen().load().content.unwrap());

/// Whatever was accepted must also be fit to play, and to save.
pub fn play_a_little(mut game: Game) {
    let mut bot = BotKind::Random.build(Seed(1));
    for _ in 0..40 {
        let command = bot.choose(&game.view());
        game.view()
            .monsters()
            .iter()
            .for_each(|monster| _ = (monster.intent(), monster.forecast(overladen::engine::Stance::Dodge)));
        if game.perform(command).is_err() {
            break;
        }
    }
    game.snapshot().restore(game.content().clone()).unwrap();
}
