//! The explore and fight keys on the stock game's terrain, where a player may lean on them.

use overladen::base::Seed;
use overladen::engine::{Setup, Start};

use crate::player::{Desk, Player};

const MOD: &str = r#"<Content>
  <Character id="tank" name="Tank">
    <Attributes><Attack>300</Attack><Defense>300</Defense><Vitality>9000</Vitality></Attributes>
  </Character>
  <Scenario id="cell">
    <Map>
      ###################
      #@................#
      ##b##############.#
      ##r#...........>#.#
      ####..............#
      ###################
    </Map>
    <Hero><Attributes><Vitality>20</Vitality></Attributes></Hero>
    <Place at="b" terrain="bars"/><Place at="r" monster="rat"/>
  </Scenario>
  <Scenario id="ford">
    <Map>
      ########
      #@ww..>#
      ########
    </Map>
    <Hero><Attributes><Vitality>20</Vitality></Attributes></Hero>
    <Place at="w" terrain="shallows"/>
  </Scenario>
  <Scenario id="snared">
    <Map>
      #########
      #@w....r#
      #########
    </Map>
    <Hero><Attributes><Vitality>20</Vitality></Attributes></Hero>
    <Place at="w" terrain="web"/><Place at="r" monster="rat"/>
  </Scenario>
</Content>"#;

fn stage(desk: &Desk, id: &str) -> Player {
    desk.stock(MOD, |content| Setup::scenario(content, content.require(id).unwrap()))
}

#[test]
fn a_monster_in_a_cell_holds_up_no_exploring() {
    let desk = Desk::new();
    stage(&desk, "cell").press("l").sees("r Rat").press("o").sees("All is explored");
}

#[test]
fn wading_does_not_stop_a_walk() {
    let desk = Desk::new();
    stage(&desk, "ford").press(">").sees("Soaked").sees("Turn 5");
}

#[test]
fn the_fight_key_waits_for_an_enemy_while_the_hero_is_held() {
    let desk = Desk::new();
    stage(&desk, "snared").press("l Tab").sees("so you let it come").sees("Turn 2");
}

/// `EXPLORE_SEEDS` tries more. Without a memory of sleepers, the first three pace beside one.
/// The fourth has a monster in a cell, and the key to it. The fifth has one that the way to it loses sight of.
#[test]
fn exploring_never_paces_or_unlocks() {
    let more = std::env::var("EXPLORE_SEEDS").map_or(0, |count| count.parse().unwrap());
    let others = (1..=more).flat_map(|seed| (1..=30).map(move |floor| (seed, floor)));
    for (seed, floor) in [(2, 4), (13, 21), (18, 15), (108, 8), (1, 27)].into_iter().chain(others) {
        let desk = Desk::new();
        let mut player = desk.stock(MOD, |content| Setup {
            character: content.require("tank").unwrap(),
            start: Start::Sandbox { floor, items: Vec::new() },
            ..Setup::new(content, Seed(seed))
        });
        for presses in 0.. {
            let turn = player.turn();
            let screen = player.press("o").text();
            let paces =
                presses > 400 || screen.contains("clearly best") || screen.contains("for breath");
            assert!(!paces, "seed {seed}:\n{screen}");
            assert!(!screen.contains("key turns"), "seed {seed}:\n{screen}");
            let is_over = [
                "All is explored",
                "have won",
                "yourself to go on",
                "Stepping there",
                "spend a key",
                "have no key",
            ];
            let log = Vec::from_iter(screen.lines().skip(20)).join(" ");
            if is_over.iter().any(|words| log.contains(words)) {
                break;
            }
            // The tank can afford to stand in whatever comes.
            if player.turn() == turn && player.press("Tab").turn() == turn {
                player.press(".");
            }
        }
    }
}
