//! What a replay costs to verify and to send, and what a run costs to resume, on the stock data.

use std::sync::Arc;

use divan::Bencher;
use divan::counter::ItemsCount;
use overladen::base::Seed;
use overladen::content::{Bundle, Content, Layer};
use overladen::engine::{Command, Game, Setup};
use overladen::lab::{BotKind, play_out};
use overladen::store::{Header, Library, PlayerName, Recorder, Replay, RunKind, Saves, SlotNumber};

/// A hero who outlasts any run, and still needs several blows for a deep monster.
const UNDYING_HERO: &str = r#"<Content>
    <Character id="undying" name="Undying">
      <Attributes><Attack>20</Attack><Defense>100</Defense><Vitality>9999</Vitality></Attributes>
      <Skills><Skill on="Dying"><Cancel/><Heal bonus="9999"/></Skill></Skills>
    </Character>
    <Rules id="standard" character="undying"/></Content>"#;

fn main() {
    let replay = whole_run(&content());
    let (bytes, turns) = (replay.to_bytes().len(), replay.result.turns as usize);
    println!("replay: {bytes} bytes for {turns} turns, {} for 1,000", bytes * 1000 / turns);
    divan::main();
}

fn content() -> Arc<Content> {
    Bundle::stock().with(Layer::of_text("bench.xml", UNDYING_HERO)).load().into_result().unwrap()
}

fn opening(content: &Content) -> (Setup, Header) {
    let setup = Setup::new(content, Seed(1));
    let header = Header::new(content, &setup, PlayerName::default());
    (setup, header)
}

fn whole_run(content: &Arc<Content>) -> Replay {
    let (setup, header) = opening(content);
    let (mut game, mut recorder) = (Game::new(Arc::clone(content), &setup), Recorder::new(header));
    let mut bot = BotKind::Greedy.build(setup.seed);
    play_out(&mut game, &mut *bot, |game, command| _ = recorder.record(game, command));
    recorder.finish(&game).unwrap()
}

/// From the file's bytes to the verdict. An item is a turn.
#[divan::bench(sample_count = 20)]
fn verify(bencher: Bencher) {
    let content = content();
    let replay = whole_run(&content);
    let (bytes, library) = (replay.to_bytes(), Library::new(Some(content), None));
    bencher.counter(ItemsCount::new(replay.result.turns)).bench_local(|| {
        Arc::new(Replay::from_bytes(&bytes).unwrap()).verify(&library).unwrap();
    });
}

/// As after a crash, so with a journal to play. The long run dawdles, to last that long.
#[divan::bench(args = [20, 20_000])]
fn resume_at_turn(bencher: Bencher, turn: u32) {
    let (content, folder) = (content(), tempfile::tempdir().unwrap());
    let mut slot = Saves::at(folder.path()).open_slot(SlotNumber::default()).unwrap();
    let (setup, header) = opening(&content);
    let mut run = slot.begin(Arc::clone(&content), &setup, header).unwrap();
    let [mut greedy, mut random] =
        [BotKind::Greedy, BotKind::Random].map(|bot| bot.build(setup.seed));
    while run.game().view().turn() < turn {
        let bot = if run.game().floor() < 25 { &mut greedy } else { &mut random };
        let wish = bot.choose(&run.game().view());
        let stays = run.game().floor() >= 25 && wish == Command::Descend;
        run.perform(if stays { Command::Wait } else { wish }).unwrap();
        run.catch_up().unwrap();
    }
    bencher
        .bench_local(|| slot.resume(RunKind::Normal, Some(&content), |_, _| {}).unwrap().unwrap());
}
