//! The stock characters, modes and legacies in a dungeon made to order, and a hero who follows a script.

use std::path::PathBuf;
use std::sync::Arc;

use overladen::base::{Direction, Distances, Pos, Seed};
use overladen::content::{Bundle, Content};
use overladen::engine::{Command, Game, Mercy, Prop, Setup};
use overladen::store::{Finish, LiveRun, Replay, Slot};

use crate::frozen::{FROZEN, Opening};
use crate::support::{in_checkout, layer, load};

pub const FLOORS: i32 = 12;
pub const BOSS: &str = "<Boss id='bully'/>";
pub const DIE: &str = "<Damage bonus='9999' target='self'/>";

pub fn stock_files() -> Vec<PathBuf> {
    ["characters", "modes", "legacies"].map(|name| in_checkout(&format!("data/{name}.xml"))).into()
}

/// Each floor holds `floor`, and waiting has the effects `on_waiting`.
pub fn arena_xml(floor: &str, on_waiting: &str) -> String {
    let frozen = crate::frozen::frozen();
    let profile = |depth: i32| {
        let is_taken = depth <= frozen.last_floor();
        let id = if is_taken { frozen.id(frozen.floor(depth)) } else { &format!("pit-{depth}") };
        let boss = if depth == FLOORS && !floor.contains("<Boss") { BOSS } else { "" };
        format!("<Profile id='{id}' replace='{is_taken}' floor='{depth}'>{floor}{boss}</Profile>")
    };
    let ware = |number| format!("<Item id='ware-{number}' name='Ware' slot='charm'/>");
    let slot = |id| format!("<Slot id='{id}'/>");
    let monster = |(id, traits): (&str, &str)| {
        format!(
            "<Monster id='{id}' name='{id}' hostile='true' {traits}>
               <Attributes><Attack>30</Attack><Vitality>70</Vitality></Attributes></Monster>"
        )
    };
    let monsters = [
        ("dummy", "mind='still' notice='0'"),
        ("thief", "mind='still' tags='thieving'"),
        ("bully", "tags='mighty'"),
        ("statue", "mind='still' tags='mighty'"),
        ("biter", ""),
    ];
    let definitions = (1..=FLOORS).map(profile).chain((1..40).map(ware));
    let definitions = definitions.chain(["offhand", "feet", "hands", "charm"].map(slot));
    String::from_iter(definitions.chain(monsters.map(monster)))
        + &format!(
            "<Rules id='standard' character='tester'/>
             <Status id='poisoned' name='Poison' turns='1'/>
             <Chest id='crate' name='Crate'/>
             <Pickup id='penny' name='Penny'><Gold bonus='1'/></Pickup>
             <Monster id='spiky' name='Spiky' tags='mighty' mind='still'>
               <Attributes><Vitality>9999</Vitality></Attributes>
               <Skills><Skill on='Hurt'><Thorns bonus='9999'/></Skill></Skills></Monster>
             <Character id='tester' name='Tester' gold='5000'>
               <Attributes><Attack>60</Attack><Defense>20</Defense><Vitality>2000</Vitality></Attributes>
               <Skills><Skill on='Waited'><Gold bonus='0'/>{on_waiting}</Skill>
                 <Skill on='Used' name='Shrug'><Gold bonus='0'/></Skill></Skills></Character>"
        )
}

pub fn arena(floor: &str, on_waiting: &str) -> Arc<Content> {
    load(
        Bundle::read(Some(FROZEN.as_ref()), &stock_files())
            .with(layer(&arena_xml(floor, on_waiting))),
    )
}

/// A step toward the nearest of some tiles; `None` on one, or if there is none.
fn toward(game: &Game, goals: &[Pos]) -> Option<Command> {
    let view = game.all_seeing_view();
    let here = view.hero().pos();
    let goal =
        *goals.iter().min_by_key(|goal| goal.steps_to(here)).filter(|&&goal| goal != here)?;
    let is_open = |pos| view.tile(pos).is_some_and(|tile| tile.is_open());
    let reach = Distances::flood(&view.grid_of(()), goal, is_open);
    let steps = Direction::ALL.into_iter().filter(|&way| reach.to(here.step(way)).is_some());
    steps.min_by_key(|&way| reach.to(here.step(way))).map(Command::Step)
}

/// Where an errand leads: `h` to enemies, `l` to loot, `b` to a ware, `o` to open ground, `s` to the stairs.
fn goals(game: &Game, errand: char) -> Vec<Pos> {
    let view = game.all_seeing_view();
    let props = |is_wanted: fn(&Prop) -> bool| {
        view.props().filter(|(_, prop)| is_wanted(prop)).map(|(pos, _)| pos).take(1).collect()
    };
    let is_free = |pos| view.tile(pos).is_some_and(|tile| tile.is_open());
    match errand {
        'h' => {
            let oldest = view.monsters().into_iter().min_by_key(|monster| monster.id());
            Vec::from_iter(oldest.map(|monster| monster.pos()))
        }
        'l' => props(|prop| matches!(prop, Prop::Pickup(_) | Prop::Treasure(_) | Prop::Chest(..))),
        'b' => props(|prop| matches!(prop, Prop::Item { price: Some(_), .. })),
        'o' => {
            let tiles = view.grid_of(());
            let is_roomy = |pos: &Pos| is_free(*pos) && pos.neighbours().into_iter().all(is_free);
            Vec::from_iter(tiles.positions().find(is_roomy))
        }
        _ => Vec::from_iter(view.stairs()),
    }
}

/// Plays a script of errands and commands, and shows `each` every turn. What is refused is skipped.
pub fn follow(run: &mut LiveRun, script: &str, mut each: impl FnMut(&Game)) {
    for letter in script.chars() {
        for _ in 0..5000 {
            let here = run.game().view().hero().pos();
            let key = run.game().view().abilities().next().map_or(0, |ability| ability.key);
            let command = match letter {
                '.' => Some(Command::Wait),
                '>' => Some(Command::Descend),
                't' => Some(Command::Take),
                'u' => Some(Command::Use { key, at: here }),
                'S' => Some(Command::Mercy(Mercy::Quicksave)),
                'L' => Some(Command::Mercy(Mercy::Quickload)),
                'Z' => Some(Command::Mercy(Mercy::RestartZone)),
                errand => toward(run.game(), &goals(run.game(), errand)),
            };
            if command.is_none_or(|command| run.perform(command).is_err()) {
                break;
            }
            each(run.game());
            if !"hlbos".contains(letter) {
                break;
            }
        }
    }
}

pub fn play(run: &mut LiveRun, script: &str) {
    follow(run, script, |_| {});
}

/// A run with the legacies that the slot has for it.
pub fn heir(slot: &mut Slot, content: &Arc<Content>) -> LiveRun {
    let progress = slot.progress().unwrap();
    let (seed, legacies) = (Seed(progress.runs.into()), Some(progress.legacies(content)));
    let setup = Setup { legacies, ..Setup::new(content, seed) };
    let mut opening = Opening::of(content.clone(), setup);
    // An arena stands in for the stock game.
    opening.header.modded = false;
    opening.begin(slot).unwrap()
}

/// Gives it up, unless it is over.
pub fn file(slot: &mut Slot, mut run: LiveRun) -> Arc<Replay> {
    let is_given_up = run.perform(Command::Abandon).is_ok();
    let replay = Replay::read(&slot.finish(&mut run, "A summary.").unwrap().unwrap()).unwrap();
    assert_eq!(is_given_up, replay.result.outcome == Finish::Abandoned);
    Arc::new(replay)
}
