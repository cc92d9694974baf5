//! Random keys and clicks at changing sizes. `MONKEY_ROUNDS` makes it longer.

use std::sync::Arc;

use overladen::base::{Purpose, Random, Seed};
use overladen::store::{Library, Replay, SlotNumber};
use overladen::ui::{Device, Input, Key, Launch, Pointer};
use ratatui::layout::{Position, Size};

use crate::frozen::Opening;
use crate::player::{Desk, Player, sandbox};

const INPUTS_A_ROUND: usize = 400;
const KEYS: &str = "Up Down Down Left Right h j k l H J K L o o o Tab Tab Tab > > < g g . Space x i m ? \
    c t u f y n p + - 1 2 3 Enter Enter Enter Esc Esc q Backspace Delete PageUp PageDown Shift+Tab 猫 F11";
const POINTERS: [Pointer; 6] = [
    Pointer::Hover,
    Pointer::Click,
    Pointer::Click,
    Pointer::RightClick,
    Pointer::ScrollUp,
    Pointer::ScrollDown,
];

fn launch(desk: &Desk, round: u64) -> Player {
    let mut player = match round % 6 {
        0 => desk.launch(Launch::Title),
        1 => desk.launch(Launch::Play(Opening::new("porter", round).setup)),
        2 => desk.launch(sandbox()),
        3 => desk.daily(None),
        4 => desk.launch(Launch::Watch(Arc::new(Opening::new("porter", round).replay()))),
        _ => desk.stage("den"),
    };
    if round / 6 % 2 == 1 {
        player.device = Device::Tiles(Size::new(4, 2));
    }
    player
}

fn meddle(player: &mut Player, random: &mut Random) {
    let Size { width, height } = player.size;
    let is_small = width < 80 || height < 24;
    let roll = random.below(if is_small { 8 } else { 100 });
    let mut between = |low: u16, high: u16| random.between(low.into(), high.into()) as u16;
    match roll {
        0 => player.resize(between(0, 90), between(0, 30)),
        1 | 2 => player.resize(between(80, 82), between(24, 26)),
        3 => player.resize(between(80, 200), between(24, 60)),
        4..7 => player.give(Input::Tick),
        7..30 => {
            let at = Position::new(between(0, width + 1), between(0, height + 1));
            player.give(Input::Pointer(*random.pick(&POINTERS).unwrap(), at))
        }
        _ => {
            let keys: Vec<_> = KEYS.split_whitespace().collect();
            player.give(Input::Key(Key::from_name(random.pick(&keys).unwrap()).unwrap()))
        }
    };
}

#[test]
fn no_input_panics_or_spoils_what_is_stored() {
    let rounds = std::env::var("MONKEY_ROUNDS").map_or(18, |rounds| rounds.parse().unwrap());
    for round in 0..rounds {
        println!("round {round}");
        let (desk, mut random) = (Desk::new(), Random::stream(Seed(round), Purpose::Bot, 0, 0));
        let mut player = launch(&desk, round);
        for _ in 0..INPUTS_A_ROUND {
            meddle(&mut player, &mut random);
            if !player.app.is_running() {
                player.app.close();
                drop(player);
                player = launch(&desk, round);
            }
        }
        let settings = player.app.context().settings.clone();
        drop(player);
        assert_eq!(desk.context(desk.saves()).settings, settings);
        let library = Library::new(None, Some(desk.saves()));
        for number in SlotNumber::ALL {
            let mut slot = desk.saves().open_slot(number).unwrap();
            for kind in desk.saves().saved_runs(number) {
                slot.resume(kind, None, |_, _| {}).unwrap().unwrap();
            }
            for past in slot.history().unwrap().runs.clone() {
                let replay = Replay::read(&slot.replays_folder().join(past.replay)).unwrap();
                Arc::new(replay).verify(&library).unwrap();
            }
        }
    }
}
