//! A seed means one dungeon, whoever plays it, however, and whatever was played before.

use std::collections::BTreeSet;

use overladen::base::{Pos, Seed, kind};
use overladen::dungeon::Tile;
use overladen::engine::{Command, Game, Outcome, Prop, Setup};
use overladen::lab::{BotKind, Ending, RunResult};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::play::{TITAN, play_greedily, start, start_on};
use crate::support::{Home, stock, stock_with};

/// A floor's walls, start, stairs and things, as a catalogue gives them.
#[derive(Debug, PartialEq)]
struct Page {
    map: Vec<Vec<String>>,
    start: Value,
    stairs: Value,
    things: BTreeSet<(Pos, String)>,
}

impl Page {
    fn listed(page: &Value) -> Self {
        let thing = |thing: &Value| {
            let pos = serde_json::from_value(json!([thing["x"], thing["y"]])).unwrap();
            (pos, thing["id"].as_str().unwrap().to_owned())
        };
        let things = page["things"].as_array().unwrap().iter().map(thing).collect();
        let tile = |symbol: char| {
            page["legend"][symbol.to_string()].as_str().map_or(symbol.to_string(), str::to_owned)
        };
        let row = |row: &Value| row.as_str().unwrap().chars().map(tile).collect();
        let map = page["map"].as_array().unwrap().iter().map(row).collect();
        let [start, stairs] = ["start", "stairs"].map(|field| page[field].clone());
        Self { map, start, stairs, things }
    }

    fn played(game: &Game) -> Self {
        let (view, content) = (game.all_seeing_view(), game.content());
        let mut things = BTreeSet::new();
        let mut note = |pos, id: &str| _ = things.insert((pos, id.to_owned()));
        for monster in view.monsters() {
            note(monster.pos(), content.id(monster.kind().monster().unwrap()));
        }
        for (pos, prop) in view.props() {
            match prop {
                Prop::Pouch { pouch, .. } => note(pos, content.id(pouch.consumable)),
                Prop::Item { item, .. } => note(pos, content.id(*item)),
                Prop::Pickup(id) | Prop::Treasure(id) | Prop::Offer { pickup: id, .. } => {
                    note(pos, content.id(*id))
                }
                Prop::Chest(id, haul) => {
                    note(pos, content.id(*id));
                    haul.item.into_iter().for_each(|item| note(pos, content.id(item)));
                    haul.consumable.into_iter().for_each(|one| note(pos, content.id(one)));
                }
            }
        }
        let row = |y| (0..view.size().x).map(move |x| Pos::new(x, y));
        let tile = |pos| match view.tile(pos).unwrap() {
            Tile::Ground(terrain) => content.id(terrain).to_owned(),
            tile => tile.symbol().to_string(),
        };
        let map = (0..view.size().y).map(|y| row(y).map(tile).collect()).collect();
        Self { map, start: json!(view.hero().pos()), stairs: json!(view.stairs()), things }
    }
}

fn catalogue(seed: u64) -> Vec<Page> {
    let ran = Home::new().run(&["catalog", "--json", "--seed", &seed.to_string()]).exits(0);
    ran.json().iter().map(Page::listed).collect()
}

/// Each floor as the greedy bot finds it on arriving.
fn floors_met(game: &mut Game) -> Vec<Page> {
    let mut pages = vec![Page::played(game)];
    play_greedily(game, |game, command| {
        pages.extend((command == Command::Descend).then(|| Page::played(game)));
    });
    pages
}

#[test]
fn a_strong_hero_meets_the_catalogues_floors_and_wins_on_the_thirtieth() {
    let mut game = start(&stock_with(TITAN), 3);
    let met = floors_met(&mut game);
    assert_eq!((game.outcome(), game.view().floor()), (Some(Outcome::Won), 30));
    assert_eq!(met, catalogue(3));
}

#[test]
fn every_character_meets_the_same_floors_and_loot() {
    let (content, listed) = (stock(), catalogue(11));
    for (character, _) in content.all::<kind::Character>() {
        let setup = Setup { character, ..Setup::new(&content, Seed(11)) };
        let met = floors_met(&mut Game::new(content.clone(), &setup));
        assert_eq!(met, listed[..met.len()], "{}", content.id(character));
    }
}

#[test]
fn every_bot_comes_down_to_the_floor_that_a_sandbox_starts_on() {
    let content = stock_with(&format!(r#"{TITAN}<Profile id="floor-1" width="12" height="12"/>"#));
    for kind in BotKind::ALL {
        let (mut game, mut bot) = (start(&content, 4), kind.build(Seed(4)));
        for _ in 0..100_000 {
            let command = bot.choose(&game.view());
            game.perform(command).unwrap();
            if command == Command::Descend {
                break;
            }
        }
        assert_eq!(Page::played(&game), Page::played(&start_on(&content, 4, 2)), "{kind}");
    }
}

#[test]
fn a_second_run_in_one_process_equals_a_run_in_a_fresh_one() {
    play_greedily(&mut start_on(&stock_with(TITAN), 8, 29), |_, _| {});
    let mut second = start(&stock(), 9);
    play_greedily(&mut second, |_, _| {});
    let fresh = Home::new().run(&["sim", "--json", "--bot=greedy", "--runs=1", "--seed=9"]);
    let fresh: RunResult = serde_json::from_str(&fresh.exits(0).stdout).unwrap();
    assert_eq!(fresh, RunResult::of(&second, BotKind::Greedy));
}

#[test]
fn the_greedy_bot_never_stalls() {
    for (content, seeds) in [(stock(), 0..30), (stock_with(TITAN), 30..36)] {
        seeds.into_par_iter().for_each(|seed| {
            let mut game = start(&content, seed);
            play_greedily(&mut game, |_, _| {});
            let result = RunResult::of(&game, BotKind::Greedy);
            assert_ne!(result.outcome, Ending::Stalled, "{result:?}");
        });
    }
}
