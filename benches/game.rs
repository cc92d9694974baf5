//! What a floor and a turn cost, on the stock data.

use std::sync::Arc;

use divan::Bencher;
use overladen::base::Seed;
use overladen::content::{Bundle, Content, Layer, Style};
use overladen::dungeon::Dungeon;
use overladen::engine::{Command, Game, Setup, Snapshot, Stance};
use overladen::lab::{BotKind, play_out};

/// A hero who lives to see every floor, and still needs several blows for a deep monster.
const STURDY_HERO: &str = r#"
    <Character id="sturdy" name="Sturdy">
      <Attributes><Attack>20</Attack><Defense>100</Defense><Vitality>9999</Vitality></Attributes>
    </Character>
    <Rules id="standard" character="sturdy"/>"#;
const SEED: Seed = Seed(1);

fn main() {
    divan::main();
}

fn stock_with(definitions: &str) -> Arc<Content> {
    let patch = Layer::of_text("bench.xml", &format!("<Content>{definitions}</Content>"));
    Bundle::stock().with(patch).load().into_result().unwrap()
}

fn new_game(content: &Arc<Content>) -> Game {
    Game::new(Arc::clone(content), &Setup::new(content, SEED))
}

/// Floor 15 at 79x29, with the dealing of the loot of all the floors above it.
#[divan::bench(args = Style::ALL)]
fn floor(bencher: Bencher, style: Style) {
    let content = stock_with(&format!(
        r#"<Profile id="floor-15" width="79" height="29"><Layout style="{style}"/></Profile>"#
    ));
    let mut seed = SEED;
    bencher.bench_local(|| {
        seed = seed.plus(1);
        Dungeon::new(&content, seed, &[]).floor(15)
    });
}

/// The turns of a whole run, over and over, with each new floor and each new game counted in.
#[divan::bench(sample_size = 1000)]
fn replayed_turn(bencher: Bencher) {
    let content = stock_with(STURDY_HERO);
    let mut commands = Vec::new();
    let mut bot = BotKind::Greedy.build(SEED);
    play_out(&mut new_game(&content), &mut *bot, |_, command| commands.push(command));
    let mut game = new_game(&content).unwatched();
    let mut commands = commands.into_iter().cycle();
    bencher.bench_local(|| {
        if game.outcome().is_some() {
            game = new_game(&content).unwatched();
        }
        game.perform(commands.next().unwrap()).unwrap().len()
    });
}

#[divan::bench(args = [BotKind::Careful, BotKind::Greedy], sample_size = 1000)]
fn bot_turn(bencher: Bencher, kind: BotKind) {
    let content = stock_with(STURDY_HERO);
    let start = || (new_game(&content), kind.build(SEED));
    let (mut game, mut bot) = start();
    bencher.bench_local(|| {
        if game.outcome().is_some() {
            (game, bot) = start();
        }
        let command = bot.choose(&game.view());
        game.perform(command).unwrap().len()
    });
}

/// The turn of a careful run on which the most enemies threaten the hero.
fn busiest_turn(content: &Arc<Content>) -> Snapshot {
    let mut busiest = (0, new_game(content).snapshot());
    play_out(&mut new_game(content), &mut *BotKind::Careful.build(SEED), |game, _| {
        let threats = game.view().monsters().iter().filter(|monster| monster.is_threat()).count();
        if threats >= busiest.0 && game.outcome().is_none() {
            busiest = (threats, game.snapshot());
        }
    });
    busiest.1
}

/// All that one press of the fight key asks: its guard, and then each monster's intent and forecast.
#[divan::bench]
fn foretell_the_busiest_turn(bencher: Bencher) {
    let content = Bundle::stock().load().content.unwrap();
    let busiest = busiest_turn(&content);
    bencher.with_inputs(|| busiest.restore(content.clone()).unwrap().game).bench_local_refs(
        |game| {
            let view = game.view();
            for monster in view.monsters() {
                divan::black_box((monster.may_use(), monster.forecast(Stance::Stand)));
            }
            view.foresee(Command::Wait).map(|prospect| prospect.danger())
        },
    );
}
