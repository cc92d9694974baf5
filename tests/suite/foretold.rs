//! On random content, all that is foretold comes true, and nothing unperceived shows.

use std::sync::Arc;

use overladen::base::{CreatureId, Direction, Pos, Purpose, Random, Seed};
use overladen::content::{Content, Mind};
use overladen::engine::{
    Command, Ending, Game, Intent, Intention, Outcome, Report, Snapshot, Stance,
};
use overladen::lab::{BotKind, play_out};
use overladen::ui::Launch;
use serde_json::{Value, json};

use crate::invariants::fickle_player;
use crate::play::{TITAN, stage, start, start_on};
use crate::player::{Desk, Player};
use crate::random_content::{ARENA, Author, cases};
use crate::support::{stock, stock_with};

fn seeds(usual: u32) -> impl Iterator<Item = u64> {
    0..cases(usual).cases.into()
}

/// In the arena, or on a floor that was generated.
fn somewhere(content: &Arc<Content>, seed: u64) -> Game {
    if seed.is_multiple_of(2) { stage(content, ARENA) } else { start(content, seed) }
}

/// Shows `each` the game after every command of a careless player.
fn ramble(mut game: Game, seed: u64, commands: usize, mut each: impl FnMut(&Game)) {
    let mut choose = fickle_player(seed);
    for _ in 0..commands {
        if game.perform(choose(&game)).is_ok() && game.outcome().is_none() {
            each(&game);
        }
    }
}

fn copy(game: &Game) -> Game {
    game.snapshot().restore(game.content().clone()).unwrap().game
}

/// What a monster really does if the hero waits that long; `None` if the run ends first.
fn what_it_does(game: &Game, monster: CreatureId, after: u32) -> Option<Vec<Report>> {
    let mut game = copy(game).unwatched();
    for _ in 0..after {
        game.perform(Command::Wait).ok()?;
    }
    let is_its = |report: &&Report| {
        use Report::*;
        matches!(report, Chose { who, .. } | Used { who, .. } | WoundUp { who, .. } | Moved { who, .. }
            | Swung { attacker: who, .. } | LostAttack { who } | LostTurn { who } | Died { who }
            | Vanished { who } if who.id == monster)
    };
    game.outcome().is_none().then(|| game.reports().iter().filter(is_its).cloned().collect())
}

fn bears_out(deeds: &[Report], intention: &Intention) -> bool {
    let is_done = |intent: &Intent| {
        deeds.iter().any(|deed| match (*intent, deed) {
            (Intent::Attack, Report::Swung { target, .. }) => target.is_hero(),
            (
                Intent::Use(meant),
                Report::Used { ability, .. } | Report::WoundUp { ability, .. },
            )
            | (Intent::Release { ability: meant, .. }, Report::Used { ability, .. }) => {
                meant == *ability
            }
            (Intent::Pursue | Intent::KeepAway | Intent::Join, Report::Moved { .. })
            | (Intent::LoseAttack, Report::LostAttack { .. })
            | (Intent::LoseTurn, Report::LostTurn { .. })
            | (Intent::Perish, Report::Died { .. } | Report::Vanished { .. }) => true,
            (
                Intent::Hold
                | Intent::FindNoWay
                | Intent::Patrol
                | Intent::Loot
                | Intent::FightAnother,
                Report::Chose { intent: chosen, .. },
            ) => chosen == intent,
            _ => false,
        })
    };
    let turns =
        deeds.iter().filter(|deed| matches!(deed, Report::Chose { .. } | Report::LostTurn { .. }));
    intention.intents.iter().all(is_done) && turns.count().max(1) == intention.intents.len()
}

#[test]
fn a_best_mind_does_what_it_was_shown_to_intend() {
    let (mut kept, mut upset) = (0, 0);
    for seed in seeds(16) {
        let (_, content) =
            Author::new(seed).sound_mod_with(|xml| xml.replace(r#"mind="any""#, r#"mind="best""#));
        ramble(somewhere(&content, seed), seed, 60, |game| {
            let (view, all) = (game.view(), game.all_seeing_view());
            for monster in view.monsters() {
                let is_best = content[monster.kind().monster().unwrap()].mind == Mind::Best;
                if !is_best || monster.is_asleep() || !monster.is_sure() {
                    continue;
                }
                let shown = monster.intention();
                let Some(deeds) = what_it_does(game, monster.id(), shown.after) else { continue };
                if bears_out(&deeds, &shown) {
                    kept += 1;
                    continue;
                }
                // Only something that the hero has not perceived may upset it.
                let informed = all.creature_at(monster.pos()).unwrap();
                assert!(
                    !informed.is_sure() || informed.intention() != shown,
                    "seed {seed}: {shown:?}, but {deeds:#?}"
                );
                upset += 1;
            }
        });
    }
    assert!(kept > 100 && kept > 5 * upset, "{kept} kept, and {upset} upset");
}

fn showing(desk: &Desk, game: Game) -> Player {
    Player::new(desk.stock_context(""), Launch::Unsaved(Box::new(game)))
}

fn edited(game: &Game, edit: impl FnOnce(&mut Value)) -> Game {
    let mut saved = serde_json::to_value(game.snapshot()).unwrap();
    edit(&mut saved);
    serde_json::from_value::<Snapshot>(saved).unwrap().restore(game.content().clone()).unwrap().game
}

#[test]
fn the_fight_key_never_plays_the_last_turn_unless_for_something_unperceived() {
    let (desk, mut played, mut refused, mut ambushed) = (Desk::new(), 0, 0, 0);
    for seed in seeds(16) {
        let (_, content) = Author::new(seed).sound_mod();
        let mut random = Random::stream(Seed(seed), Purpose::Cosmetic, 1, 0);
        ramble(somewhere(&content, seed), seed, 40, |game| {
            let health = *random.pick(&[1, 2, 4, 8, 16, 64]).unwrap();
            let frail = edited(game, |saved| saved["creatures"][0]["health"] = json!(health));
            let mut player = showing(&desk, copy(&frail));
            refused += usize::from(player.press("Tab").text().contains("could kill you"));
            let after = player.app.game().unwrap();
            played += usize::from(after.view().turn() > frail.view().turn());
            if matches!(after.outcome(), Some(Outcome::Died(_))) {
                // Had all been known, the guard would have seen it coming.
                let moves = Direction::ALL.map(Command::Step).into_iter().chain([Command::Wait]);
                let is_it = |&command: &Command| {
                    let mut again = copy(&frail);
                    again.perform(command).is_ok() && again.snapshot() == after.snapshot()
                };
                let command = moves.into_iter().find(is_it).unwrap();
                let informed = frail.all_seeing_view().foresee(command).unwrap();
                assert!(informed.danger().is_some(), "seed {seed}: {:#?}", after.reports());
                assert!(frail.view().foresee(command).unwrap().danger().is_none(), "seed {seed}");
                ambushed += 1;
            }
        });
    }
    assert!(
        played > 50 && refused > 20 && played > 10 * ambushed,
        "{played}, {refused}, {ambushed}"
    );
}

/// The same mod with nothing left to chance, but for where a blink lands.
fn without_chance(xml: String) -> String {
    let minds = ["top", "lottery", "any", "worst"].map(|mind| format!(r#"mind="{mind}""#));
    let certain = |part: &str| format!(r#"100%"{}"#, part.split_once('"').unwrap().1);
    let mut parts = xml.split(r#" chance=""#);
    let first = parts.next().unwrap().to_owned();
    let xml = parts.fold(first, |xml, part| format!(r#"{xml} chance="{}"#, certain(part)));
    minds.iter().fold(xml, |xml, mind| xml.replace(mind, r#"mind="best""#))
}

/// In a corridor that is all in sight, so that there is one way to close in.
fn corridors() -> String {
    let duel = |n: usize| {
        format!(
            r#"<Scenario id="duel-{n}"><Map>..@{}a..</Map><Place at="a" monster="r-Monster{n}"/>
                 <Hero items="r-Item{n}"><Attributes><Attack>6</Attack><Vitality>150</Vitality></Attributes></Hero></Scenario>"#,
            ".".repeat(n % 3)
        )
    };
    (0..6).map(duel).collect()
}

#[test]
fn where_no_chance_enters_the_forecast_equals_the_fight() {
    let (foe, mut wins, mut losses) = (CreatureId(1), 0, 0);
    for seed in seeds(40) {
        let (_, content) =
            Author::new(seed).sound_mod_with(|xml| without_chance(xml) + &corridors());
        for n in 0..6 {
            let mut game = stage(&content, &format!("duel-{n}"));
            let view = game.view();
            let shown = view
                .monsters()
                .into_iter()
                .find(|one| one.id() == foe && view.monsters().len() == 1);
            let Some(forecast) =
                shown.filter(|_| view.outcome().is_none()).map(|one| one.forecast(Stance::Stand))
            else {
                continue;
            };
            let (health, told) = (view.hero().health(), forecast.likely);
            drop(view);
            if !forecast.others.is_empty() || !matches!(told.ending, Ending::Won | Ending::Lost) {
                continue;
            }
            let mut blows = 0;
            while game.outcome().is_none() {
                let all = game.all_seeing_view();
                let Some(monster) = all.monsters().into_iter().find(|one| one.id() == foe) else {
                    break;
                };
                let (here, there) = (all.hero().pos(), monster.pos());
                let way = if there.x > here.x { Direction::East } else { Direction::West };
                let mut between =
                    (here.x.min(there.x) + 1..here.x.max(there.x)).map(|x| Pos::new(x, here.y));
                let steps = monster.is_enemy()
                    && !between.any(|pos| all.would_harm(pos))
                    && all.check(Command::Step(way)).is_ok();
                blows += i32::from(
                    steps && all.creature_at(here.step(way)).is_some_and(|one| one.is_enemy()),
                );
                drop(all);
                game.perform(if steps { Command::Step(way) } else { Command::Wait }).unwrap();
            }
            let cost = health - game.view().hero().health();
            assert_eq!(
                (told.blows, told.cost - told.lingering),
                (blows, cost),
                "seed {seed}, duel {n}"
            );
            assert_eq!(
                told.ending == Ending::Lost && told.lingering == 0,
                game.outcome().is_some(),
                "seed {seed}, duel {n}"
            );
            *(if told.ending == Ending::Won { &mut wins } else { &mut losses }) += 1;
        }
    }
    assert!(wins > 30 && losses > 5, "{wins} wins and {losses} losses");
}

#[test]
fn where_chance_enters_the_forecasts_range_holds_nearly_every_fight() {
    let (content, mut inside, mut outside) = (stock(), 0, 0);
    for seed in seeds(1) {
        let mut bot = BotKind::Careful.build(Seed(seed));
        play_out(&mut start(&content, seed), &mut *bot, |game, _| {
            let view = game.view();
            let [monster] = view.monsters()[..] else { return };
            let (foe, health) = (monster.id(), view.hero().health());
            let Some(way) = view.hero().pos().direction_to(monster.pos()) else { return };
            let forecast = monster.forecast(Stance::Stand);
            let costs = forecast.range(|fight| fight.cost - fight.lingering);
            let Some(costs) =
                costs.filter(|_| !forecast.others.is_empty() && view.outcome().is_none())
            else {
                return;
            };
            let mut duel = edited(game, |saved| {
                let creatures = saved["creatures"].as_array_mut().unwrap();
                creatures.retain(|one| one["id"] == json!(0) || one["id"] == json!(foe));
            });
            let is_beside = |duel: &Game| {
                duel.view()
                    .creature_at(monster.pos())
                    .is_some_and(|one| one.id() == foe && one.is_enemy())
            };
            while is_beside(&duel)
                && duel.view().hero().pos() == view.hero().pos()
                && duel.perform(Command::Step(way)).is_ok()
            {}
            // One that has moved is chased, which the test without chance covers.
            if duel.all_seeing_view().monsters().iter().all(|one| one.id() != foe) {
                let cost = health - duel.view().hero().health();
                *(if costs.contains(&cost) { &mut inside } else { &mut outside }) += 1;
            }
        });
    }
    println!("{inside} fights lay inside the range, and {outside} outside");
    assert!(inside > 50 && inside > 30 * outside, "{inside} inside, and {outside} outside");
}

/// Changes all dice, what chests hold, and every creature, prop and tile that is out of sight.
fn with_other_secrets(game: &Game, seed: u64) -> Game {
    let view = game.view();
    let pos = |saved: &Value| serde_json::from_value::<Pos>(saved.clone()).unwrap();
    edited(game, |saved| {
        let creatures = saved["creatures"].as_array_mut().unwrap();
        let is_hidden = |creature: &Value| view.creature_at(pos(&creature["pos"])).is_none();
        let mut places = Vec::from_iter(
            creatures.iter().filter(|one| is_hidden(one)).map(|one| one["pos"].clone()),
        );
        places.reverse();
        for (creature, n) in creatures.iter_mut().zip(0..) {
            creature["dice"] = json!(Random::stream(Seed(seed), Purpose::Cosmetic, 2, n));
        }
        for (creature, place) in creatures.iter_mut().filter(|one| is_hidden(one)).zip(places) {
            (creature["pos"], creature["health"], creature["due_in"]) = (place, json!(1), json!(7));
        }
        let props = saved["props"].as_array_mut().unwrap();
        props.retain(|prop| view.is_visible(pos(&prop[0])));
        for chest in props.iter_mut().filter_map(|prop| prop[1].get_mut("chest")) {
            (chest["gold"], chest["item"]) = (json!(777), Value::Null);
        }
        for tiles in saved["map"]["terrain"].as_object_mut().unwrap().values_mut() {
            tiles.as_array_mut().unwrap().retain(|tile| view.is_visible(pos(tile)));
        }
    })
}

/// The play screen, each card, the gear, and the aim of each ability.
fn screens(desk: &Desk, game: Game) -> Vec<String> {
    let (monsters, abilities) = (game.view().monsters().len(), game.view().abilities().count());
    let is_aimed = Vec::from_iter(game.view().abilities().map(|ability| {
        game.view().skill_of(ability).aim.is_aimed() && game.view().check_ready(ability).is_ok()
    }));
    let mut keys = vec!["".to_owned(), "i".into(), "Esc x".into()];
    keys.extend(vec!["Tab".to_owned(); monsters]);
    keys.push("Esc".into());
    for aimed in (0..abilities).filter(|&n| is_aimed[n]).take(1) {
        keys.extend([format!("u Home {}Enter", "Down ".repeat(aimed)), "Tab".into()]);
    }
    let mut player = showing(desk, game);
    keys.iter().map(|keys| format!("{:?}", player.press(keys).frame().buffer)).collect()
}

#[test]
fn two_games_that_differ_only_in_the_unperceived_draw_the_same_screens() {
    let (desk, stock, mut differing) = (Desk::new(), stock_with(TITAN), 0);
    for seed in seeds(8) {
        let (_, content) = Author::new(seed).sound_mod();
        for game in [somewhere(&content, seed), start_on(&stock, seed, 1 + (seed as i32 * 4) % 30)]
        {
            let mut turn = 0;
            ramble(game, seed, 48, |game| {
                turn += 1;
                if turn % 8 == 0 {
                    let other = with_other_secrets(game, seed);
                    differing += usize::from(
                        other.all_seeing_view().props().count()
                            != game.all_seeing_view().props().count(),
                    );
                    for (one, other) in
                        screens(&desk, copy(game)).into_iter().zip(screens(&desk, other))
                    {
                        assert!(one == other, "seed {seed}:\n{one}\n{other}");
                    }
                }
            });
        }
    }
    assert!(differing > 10);
}
