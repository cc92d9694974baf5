//! What holds whatever the content and the commands.

use std::collections::BTreeSet;

use overladen::base::{Direction, Purpose, Random, Seed};
use overladen::engine::{Command, Game, Outcome, Report, Snapshot};
use overladen::lab::BotKind;
use overladen::skills::{Attribute, BuiltIn, Condition, Effect};
use overladen::xml::Element;
use proptest::prelude::*;

use crate::play::{TITAN, start, start_on};
use crate::random_content::{Author, cases};
use crate::support::stock_with;

/// Half the time the greedy bot's command, so that things happen; otherwise any, legal or not.
fn fickle_player(seed: u64) -> impl FnMut(&Game) -> Command {
    let mut bot = BotKind::Greedy.build(Seed(seed));
    let mut random = Random::stream(Seed(seed), Purpose::Bot, 0, 0);
    let others = [Command::Wait, Command::Take, Command::Descend];
    let any = [&Direction::ALL.map(Command::Step)[..], &others].concat();
    move |game| match random.one_in(2) {
        true => bot.choose(&game.view()),
        false => *random.pick(&any).unwrap(),
    }
}

fn assert_in_order(game: &Game) {
    let (view, rules) = (game.all_seeing_view(), game.content().rules());
    let hero = Some(view.hero()).filter(|hero| hero.health() != 0);
    assert!(hero.is_some() || view.outcome().is_some());
    assert!(hero.is_none() || !matches!(view.outcome(), Some(Outcome::Died(_))));
    assert!(view.gold() >= 0);
    for creature in view.monsters().into_iter().chain(hero) {
        assert!((1..=creature.attribute(Attribute::Vitality)).contains(&creature.health()));
        assert_eq!(view.creature_at(creature.pos()).map(|there| there.id()), Some(creature.id()));
        assert!(view.tile(creature.pos()).unwrap().is_open());
        for attribute in Attribute::ALL {
            let value = creature.attribute(attribute);
            assert_eq!(value, rules.held(attribute, value.into()));
        }
    }
}

fn saved_and_loaded(game: &Game) -> Game {
    let saved = serde_json::to_string(&game.snapshot()).unwrap();
    let snapshot: Snapshot = serde_json::from_str(&saved).unwrap();
    let restored = snapshot.restore(game.content().clone()).unwrap();
    assert!(restored.missing.is_empty());
    restored.game
}

/// Plays one game three ways, in step: unbroken, saved and loaded at every turn, and unwatched.
fn play_three_ways(new_game: impl Fn() -> Game, seed: u64, commands: usize) {
    let (mut game, mut reloaded, mut unwatched) = (new_game(), new_game(), new_game().unwatched());
    let (mut choose, mut dead, mut endings) = (fickle_player(seed), BTreeSet::new(), 0);
    let mut before = game.snapshot();
    for _ in 0..commands {
        let (command, was_over) = (choose(&game), game.outcome().is_some());
        let verdict = game.check(command);
        let result = game.perform(command).map(<[Report]>::to_vec);
        assert_eq!(verdict.err(), result.as_ref().err().copied());
        let after = game.snapshot();
        assert!(result.is_ok() || after == before, "{command:?} was refused, but changed the game");
        assert_in_order(&game);
        for report in result.iter().flatten() {
            match report {
                Report::Arrived { .. } => dead.clear(),
                Report::Died { who } => assert!(dead.insert(who.id), "{who:?} died twice"),
                Report::Ended(_) => endings += 1,
                _ => {}
            }
        }
        assert!(endings <= 1 && !(was_over && result.is_ok()));

        reloaded = saved_and_loaded(&reloaded);
        assert_eq!(reloaded.perform(command).map(<[Report]>::to_vec), result);
        assert_eq!(reloaded.snapshot(), after);
        assert_eq!(unwatched.perform(command).map(<[Report]>::to_vec), result);
        assert_eq!(unwatched.snapshot().fingerprint(), after.clone().fingerprint());
        if was_over {
            break;
        }
        before = after;
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(80) })]

    #[test]
    fn random_commands_on_random_content_keep_the_invariants(seed: u64, on_last_floor: bool) {
        let (xml, content) = Author::new(seed).sound_mod();
        println!("{xml}");
        let new_game = || match on_last_floor {
            true => start_on(&content, seed, content.last_floor()),
            false => start(&content, seed),
        };
        play_three_ways(new_game, seed, 150);
    }
}

#[test]
fn random_commands_on_stock_floors_keep_the_invariants() {
    let content = stock_with(TITAN);
    for floor in (1..=content.last_floor()).step_by(4) {
        play_three_ways(|| start_on(&content, floor as u64, floor), floor as u64, 150);
    }
}

#[test]
fn random_content_uses_the_whole_language() {
    let xml: String = (0..10).map(|seed| Author::new(seed).sound_mod().0).collect();
    for declaration in Effect::DECLARATIONS.iter().chain(Condition::DECLARATIONS) {
        assert!(xml.contains(&format!("</{}>", declaration.name)), "{}", declaration.name);
    }
    for event in BuiltIn::WORDS {
        assert!(xml.contains(&format!(r#"on="{event}"#)), "{event}");
    }
}
