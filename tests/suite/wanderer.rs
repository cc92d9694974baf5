//! Extra lives, the quicksave and restarting a zone, and replays in every mode.

use std::sync::Arc;

use overladen::base::{Seed, kind};
use overladen::content::Content;
use overladen::engine::{Command, Mercy, Refusal, Setup};
use overladen::store::{Library, LiveRun, RunKind, Slot};

use crate::arena::{DIE, arena, file, play};
use crate::frozen::Opening;
use crate::saves::fresh;
use crate::support::Home;

const LOOT: &str = "<Treasures count='3'><Spawn id='penny'/></Treasures>
                    <Monsters count='2'><Spawn id='biter'/></Monsters>";

fn begin(slot: &mut Slot, content: &Arc<Content>, mode: &str) -> LiveRun {
    let setup = Setup { mode: content.require(mode).unwrap(), ..Setup::new(content, Seed(1)) };
    Opening::of(content.clone(), setup).begin(slot).unwrap()
}

#[test]
fn a_lost_life_goes_back_to_the_floors_start_at_full_health_and_takes_back_its_score() {
    let (_folder, mut slot) = fresh();
    let mut run = begin(&mut slot, &arena(LOOT, DIE), "wanderer");
    let state = |run: &LiveRun| {
        let view = run.game().view();
        (view.floor(), view.hero().pos(), view.score(), view.gold())
    };
    let full = run.game().view().hero().health();
    play(&mut run, "hls>");
    let arrival = state(&run);
    assert!(run.game().view().hero().health() < full);
    for lives in [2, 1] {
        play(&mut run, "hl");
        let turn = run.game().view().turn();
        assert_ne!(state(&run), arrival);
        play(&mut run, ".");
        let view = run.game().view();
        assert_eq!((state(&run), view.hero().health()), (arrival, full));
        assert_eq!((view.lives(), view.turn(), view.outcome()), (Some(lives), turn + 1, None));
    }
    play(&mut run, ".");
    assert!(run.game().outcome().is_some());
}

#[test]
fn with_no_life_left_all_gold_buys_the_start_of_the_zone() {
    for (floor, zone_start) in [("", 1), ("<Boss id='statue'/>", 3)] {
        let (_folder, mut slot) = fresh();
        let mut run = begin(&mut slot, &arena(floor, DIE), "wanderer");
        play(&mut run, "hs>hs>");
        assert_eq!(run.game().check(Command::Mercy(Mercy::RestartZone)), Err(Refusal::NoMercy));
        play(&mut run, "...Z.");
        let view = run.game().view();
        assert_eq!((view.floor(), view.gold(), view.lives()), (zone_start, 0, Some(2)));
    }
}

#[test]
fn a_quickload_brings_back_its_floor_with_that_floors_checkpoint_but_no_life() {
    let (_folder, mut slot) = fresh();
    let mut run = begin(&mut slot, &arena(LOOT, DIE), "wanderer");
    assert_eq!(run.game().check(Command::Mercy(Mercy::Quickload)), Err(Refusal::NothingSaved));
    let start = run.game().view().hero().pos();
    play(&mut run, "hlS");
    let (here, score) = (run.game().view().hero().pos(), run.game().view().score());
    play(&mut run, "s>hl.L");
    let view = run.game().view();
    assert_eq!((view.hero().pos(), view.score(), view.lives()), (here, score, Some(2)));
    drop(view);
    play(&mut run, ".");
    assert_eq!((run.game().floor(), run.game().view().hero().pos()), (1, start));
}

#[test]
fn in_every_mode_a_run_resumes_at_any_point_and_its_replay_verifies() {
    let content = arena(LOOT, DIE);
    for (mode, _) in content.all::<kind::Mode>() {
        for closes_cleanly in [false, true] {
            let (_folder, mut slot) = fresh();
            let mut run = begin(&mut slot, &content, content.id(mode));
            for step in "hlSs>h.lLs>..Zhs>SL...L.".split_inclusive(|_| true) {
                play(&mut run, step);
                if closes_cleanly {
                    run.save().unwrap();
                }
                let before = run.game().snapshot();
                run = slot.resume(RunKind::Normal, Some(&content), |_, _| {}).unwrap().unwrap();
                assert_eq!(run.game().snapshot(), before);
            }
            let is_merciful = run.game().view().is_merciful();
            let replay = file(&mut slot, run);
            replay.verify(&Library::new(Some(content.clone()), None)).unwrap();
            for mercy in [Mercy::Quicksave, Mercy::Quickload, Mercy::RestartZone] {
                assert_eq!(replay.commands.0.contains(&Command::Mercy(mercy)), is_merciful);
            }
            assert_eq!(slot.progress().unwrap().modded_bests.is_empty(), is_merciful);
        }
    }
}

#[test]
fn bots_play_every_mode_with_no_unlocks_and_their_replays_verify() {
    let home = Home::new();
    for mode in ["nightmare", "wanderer"] {
        let args = ["sim", "--runs=2", "--bot=greedy", "--character=gambler", "--json"];
        let runs = home.run(&[&args[..], &["--mode", mode, "--record", mode]].concat()).exits(0);
        assert!(runs.json().iter().all(|run| run["outcome"] != "stalled"), "{}", runs.stdout);
        for replay in std::fs::read_dir(home.path(mode)).unwrap() {
            home.run(&["verify", replay.unwrap().path().to_str().unwrap()]).exits(0);
        }
    }
}
