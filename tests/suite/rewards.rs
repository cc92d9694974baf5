//! Each unlock and each legacy, from the deed to its effect, and the care with which they are stored.

use std::fs;
use std::io::ErrorKind;
use std::sync::Arc;

use overladen::base::{LegacyId, Seed, kind};
use overladen::content::{Content, Reward};
use overladen::engine::{Game, Report, Setup};
use overladen::store::{Daily, DailyClaim, Library, Rejection, RunKind, Saves, Slot, today};
use tempfile::TempDir;

use crate::arena::{BOSS, DIE, arena, file, follow, heir, play};
use crate::frozen::{Opening, first_slot, frozen, noon, saves_in};
use crate::saves::{Failing, fresh};
use crate::support::stock;

const CROWD: &str = "<Summon monster='biter' count='4'/>";
const THIEF: &str = "<Summon monster='thief'/>";
const STATUE: &str = "<Boss id='statue'/>";
const DUMMIES: &str = "<Monsters count='6'><Spawn id='dummy'/></Monsters>";
const WOUND: &str = "<Damage bonus='80% of health' target='self'/>";

/// What each floor holds, what waiting does, and a script that does the deed if it is repeated.
fn recipe(reward: &str) -> (&'static str, String, &'static str) {
    let (floor, on_waiting, script) = match reward.split_once(':').unwrap().1 {
        "warden" => ("", CROWD, "o...."),
        "courier" => ("", "<Summon monster='dummy' count='8' most='8'/>", "o.s>"),
        "barber" => return ("", format!("{WOUND}<Heal bonus='9'/>"), "."),
        "apothecary" => {
            ("", "<Summon monster='dummy'/><Afflict status='poisoned' target='adjacent'/>", "o.")
        }
        "gambler" => (STATUE, WOUND, ".h"),
        "nightmare" | "wanted-poster" | "closing-down-sale" | "clean-sweep" => ("", "", "hs>"),
        "honour-among-thieves" | "guild-rates" => ("", THIEF, "s.>"),
        "inheritance" | "old-money" | "beginners-luck" => ("", DIE, "."),
        "fearsome-name" | "living-legend" | "closure" => (STATUE, "", "hs>"),
        "loyalty-card" => ("<Shop/>", "", "bts>"),
        "grudge" => ("<Boss id='spiky'/>", "", "h"),
        "back-to-the-wall" => return ("", format!("{CROWD}{DIE}"), "o."),
        "locksmiths-thanks" => ("<Chests count='4'><Spawn id='crate'/></Chests>", "", "ls>"),
        "empties-returned" => ("<Pickups count='25'><Spawn id='penny'/></Pickups>", "", "ls>"),
        "soft-tread" => (DUMMIES, "", "hs>"),
        "scar-tissue" => ("", WOUND, "s.>"),
        "muscle-memory" => ("", "<Summon monster='biter' most='1'/>", ".u"),
        other => panic!("`{other}` needs a recipe here"),
    };
    (floor, on_waiting.to_owned(), script)
}

/// Plays and files a run that does the deed, and returns its content.
fn earn(slot: &mut Slot, key: &str) -> Arc<Content> {
    let (floor, on_waiting, script) = recipe(key);
    let content = arena(floor, &on_waiting);
    let (reward, mut run, mut told) = (content.find_reward(key).unwrap(), heir(slot, &content), 0);
    for _ in 0..100 {
        follow(&mut run, script, |game| {
            told += game.reports().iter().filter(|&one| *one == Report::Achieved(reward)).count()
        });
        if told > 0 {
            break;
        }
    }
    assert_eq!(told, 1, "{key}");
    file(slot, run).verify(&Library::new(Some(content.clone()), None)).unwrap();
    content
}

fn lockable(content: &Content) -> impl Iterator<Item = Reward> {
    content.rewards().filter(|&reward| content.unlock(reward).is_some())
}

#[test]
fn each_character_and_mode_unlocks_by_its_feat() {
    let content = stock();
    assert_eq!(content.all::<kind::Character>().len(), 6);
    assert_eq!(lockable(&content).count(), 6, "five characters, and nightmare");
    for reward in lockable(&content) {
        let ((folder, mut slot), key) = (fresh(), content.reward_key(reward));
        assert!(slot.progress().unwrap().is_locked(&content, reward));
        earn(&mut slot, &key);
        drop(slot);
        let progress = first_slot(&saves_in(folder.path())).progress().unwrap().clone();
        assert!(progress.has_achieved(&content, reward), "{key}");
        assert!(!progress.is_locked(&content, reward), "{key}");
    }
}

#[test]
fn each_character_unlocks_by_persistence() {
    let (content, (_folder, mut slot)) = (arena("", ""), fresh());
    let needs = |reward| Some((reward, content.unlock(reward)?.floors?.0 as u32));
    let goals: Vec<_> = content.rewards().filter_map(needs).collect();
    assert_eq!(goals.len(), 5);
    for floors in (0..goals.iter().map(|&(_, needed)| needed + 5).max().unwrap()).step_by(5) {
        for &(reward, needed) in &goals {
            assert_eq!(slot.progress().unwrap().is_locked(&content, reward), floors < needed);
        }
        let mut run = heir(&mut slot, &content);
        play(&mut run, &"s>".repeat(5));
        file(&mut slot, run);
    }
}

/// All that happens to a hero who tries everything and then dies in a crowd.
fn life_with(content: &Arc<Content>, legacies: Vec<LegacyId>) -> Vec<String> {
    let setup = Setup { legacies: Some(legacies), ..Setup::new(content, Seed(1)) };
    let (_folder, mut slot) = fresh();
    let (mut run, mut life) =
        (Opening::of(content.clone(), setup).begin(&mut slot).unwrap(), vec![]);
    follow(&mut run, &format!("hbts>o.u{}", ".".repeat(200)), |game| {
        let view = game.all_seeing_view();
        let hero = (view.hero().health(), view.hero().attributes(), view.gold());
        let monsters: Vec<_> = view.monsters().iter().map(|monster| monster.health()).collect();
        life.push(format!("{hero:?} {monsters:?} {:?}", Vec::from_iter(view.props())));
    });
    assert!(run.game().outcome().is_some());
    life
}

#[test]
fn each_legacy_is_earned_by_its_deed_and_changes_the_next_run_alone() {
    let everything = format!(
        "{BOSS}<Shop/><Monsters count='13'><Spawn id='dummy'/></Monsters>
         <Chests count='4'><Spawn id='crate'/></Chests>
         <Pickups count='10'><Spawn id='penny'/></Pickups>
         <Treasures count='4'><Spawn id='penny'/></Treasures>"
    );
    let ground = arena(&everything, CROWD);
    let plain = life_with(&ground, Vec::new());
    assert!(ground.all::<kind::Legacy>().len() >= 16);
    for (id, legacy) in ground.all::<kind::Legacy>() {
        let (key, (_folder, mut slot)) = (|id| ground.reward_key(Reward::Legacy(id)), fresh());
        let mut first = heir(&mut slot, &ground);
        assert_eq!(first.game().view().can_earn(Reward::Legacy(id)), legacy.after.is_none());
        play(&mut first, "u");
        file(&mut slot, first);
        legacy.after.into_iter().for_each(|after| _ = earn(&mut slot, &key(after)));
        earn(&mut slot, &key(id));

        let next = heir(&mut slot, &ground);
        assert!(next.game().view().mutators().contains(&legacy.gift), "{}", key(id));
        assert!(life_with(&ground, vec![id]) != plain, "{} does nothing", key(id));
        let replay = file(&mut slot, next);
        assert!(replay.header.legacies.as_ref().unwrap().iter().any(|one| one == ground.id(id)));
        replay.verify(&Library::new(Some(ground.clone()), None)).unwrap();
        assert_eq!(slot.progress().unwrap().legacies(&ground), []);
    }
}

#[test]
fn a_feat_that_is_spoiled_stays_so_for_its_stretch() {
    let content = arena(&format!("{STATUE}<Shop/>"), WOUND);
    let [unhurt, thrifty] = ["fearsome-name", "closing-down-sale"]
        .map(|id| Reward::Legacy(content.require(id).unwrap()));
    let (_folder, mut slot) = fresh();
    let mut run = heir(&mut slot, &content);
    play(&mut run, "bt.h");
    assert!(!run.game().view().has_achieved(unhurt));
    play(&mut run, &"s>h".repeat(11));
    assert!(run.game().view().has_achieved(unhurt) && !run.game().view().has_achieved(thrifty));
}

#[test]
fn a_run_on_a_chosen_seed_neither_earns_nor_spends_legacies() {
    let (_folder, mut slot) = fresh();
    let content = earn(&mut slot, "legacy:grudge");
    let (left, deadly) = (slot.progress().unwrap().legacies(&content), arena("", DIE));
    let mut run =
        Opening::of(deadly.clone(), Setup::new(&deadly, Seed(1))).begin(&mut slot).unwrap();
    assert_eq!(run.game().view().mutators(), []);
    play(&mut run, ".");
    assert!(!run.game().reports().iter().any(|report| matches!(report, Report::Achieved(_))));
    file(&mut slot, run);
    assert_eq!(slot.progress().unwrap().legacies(&content), left);
}

#[test]
fn a_daily_with_a_legacy_does_not_verify() {
    let (content, date) = (arena("", DIE), today(noon()));
    let verdict = |legacies| {
        let setup = Setup { legacies, ..Daily::of(date, &content).setup };
        let mut opening = Opening::of(content.clone(), setup);
        opening.header.daily = Some(DailyClaim { date, ranked: true });
        let (_folder, mut slot) = fresh();
        let run = opening.begin(&mut slot).unwrap();
        file(&mut slot, run).verify(&Library::new(Some(content.clone()), None))
    };
    assert_eq!(verdict(None), Ok(()));
    assert_eq!(verdict(Some(vec![LegacyId::at(0)])), Err(Rejection::NotThatDaily(date)));
}

/// Earns all there is, for the tests of the interface.
pub fn unlock_everything(slot: &mut Slot) {
    let content = stock();
    lockable(&content).for_each(|reward| _ = earn(slot, &content.reward_key(reward)));
    earn(slot, "legacy:inheritance");
}

#[test]
fn a_failure_or_a_kill_at_any_write_of_finishing_neither_loses_nor_doubles_a_reward() {
    let content = arena(DUMMIES, DIE);
    let progress_after = |refused: std::ops::Range<usize>| {
        let folder = TempDir::new().unwrap();
        let reopen = |slot: &mut Slot| slot.resume(RunKind::Normal, None, |_, _| {}).unwrap();
        play(&mut heir(&mut first_slot(&saves_in(folder.path())), &content), "hs>.");
        let snapshot = folder.path().join("slot-1/run");
        let saved = crate::frozen::files_in(&snapshot);
        let disk = Failing::new(refused, ErrorKind::StorageFull);
        let mut slot = first_slot(&Saves::on_disk(folder.path(), disk));
        let mut run = reopen(&mut slot).unwrap();
        let has_failed = slot.finish(&mut run, "").is_err();
        drop(slot);
        // As if the kill came just before the run was taken away.
        crate::frozen::lay_out(&snapshot, &saved);
        let mut slot = first_slot(&saves_in(folder.path()));
        let mut run = reopen(&mut slot).unwrap();
        slot.finish(&mut run, "").unwrap();
        (slot.progress().unwrap().clone(), has_failed)
    };
    let (unbroken, _) = progress_after(0..0);
    assert!(
        unbroken.runs == 1
            && unbroken.floors(&content) == 1
            && !unbroken.legacies(&content).is_empty()
    );
    let failures =
        (0..).map(|call| progress_after(call..usize::MAX)).take_while(|&(_, failed)| failed);
    assert!(failures.map(|(progress, _)| assert_eq!(progress, unbroken)).count() >= 8);
}

#[test]
fn the_cache_holds_nothing_that_the_history_does_not() {
    let (content, (folder, mut slot)) = (arena(DUMMIES, DIE), fresh());
    for _ in 0..20 {
        let mut run = heir(&mut slot, &content);
        play(&mut run, "h..");
        file(&mut slot, run);
    }
    let expected = slot.progress().unwrap().clone();
    assert!(
        expected.codex.monster(&content, content.require("dummy").unwrap()).unwrap().kills >= 100
    );
    drop(slot);
    let read = || first_slot(&saves_in(folder.path())).progress().unwrap().clone();
    let [cache, history] =
        ["progress", "history"].map(|name| folder.path().join("slot-1").join(name));
    assert_eq!((read(), cache.exists(), read()), (expected.clone(), true, expected.clone()));
    fs::write(&cache, "rubbish").unwrap();
    assert_eq!(read(), expected);
    let lines = fs::read_to_string(&history).unwrap();
    fs::write(&history, String::from_iter(lines.split_inclusive('\n').take(4))).unwrap();
    fs::remove_dir_all(history.with_file_name("lines")).unwrap();
    assert_eq!(read().runs, 3);
}

#[test]
fn ids_from_a_removed_mod_are_kept() {
    let (folder, mut slot) = fresh();
    let modded = earn(&mut slot, "character:gambler");
    let run = heir(&mut slot, &frozen());
    file(&mut slot, run);
    drop(slot);
    let progress = first_slot(&saves_in(folder.path())).progress().unwrap().clone();
    assert!(!progress.is_locked(&modded, modded.find_reward("character:gambler").unwrap()));
    assert_eq!(
        progress.codex.monster(&modded, modded.require("statue").unwrap()).unwrap().kills,
        1
    );
}

#[test]
fn nightmare_is_harder_at_the_top_and_more_so_at_the_bottom() {
    let content = arena(BOSS, "");
    let attack = |mode, floor| {
        let start = overladen::engine::Start::Sandbox { floor, items: Vec::new() };
        let mode = content.require(mode).unwrap();
        let game =
            Game::new(content.clone(), &Setup { mode, start, ..Setup::new(&content, Seed(1)) });
        game.all_seeing_view().monsters()[0].attribute(overladen::skills::Attribute::Attack)
    };
    assert!(attack("normal", 1) < attack("nightmare", 1));
    assert!(attack("nightmare", 1) < attack("nightmare", crate::arena::FLOORS));
}
