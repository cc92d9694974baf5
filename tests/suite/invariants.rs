//! What holds whatever the content and the commands.

use std::collections::BTreeSet;

use overladen::base::{Direction, Distances, Pos, Purpose, Random, Seed};
use overladen::content::{Monster, Status, Terrain};
use overladen::engine::{Command, Game, Outcome, Prop, Refusal, Report, Snapshot, Stance, View};
use overladen::lab::BotKind;
use overladen::skills::{Attribute, BuiltIn, Condition, Effect};
use overladen::xml::{Element, Holds};
use proptest::prelude::*;

use crate::play::{TITAN, stage, start, start_on};
use crate::random_content::{ARENA, Author, cases};
use crate::support::stock_with;

/// Half the time the greedy bot's command, so that things happen; otherwise any, legal or not.
pub fn fickle_player(seed: u64) -> impl FnMut(&Game) -> Command {
    let mut bot = BotKind::Greedy.build(Seed(seed));
    let mut random = Random::stream(Seed(seed), Purpose::Bot, 0, 0);
    let others = [Command::Wait, Command::Take, Command::Descend];
    let any = [&Direction::ALL.map(Command::Step)[..], &others].concat();
    move |game| {
        let view = game.view();
        match random.below(6) {
            0..3 => bot.choose(&view),
            3 => *random.pick(&any).unwrap(),
            _ => {
                let keys: Vec<_> =
                    view.abilities().map(|ability| ability.key).chain([u8::MAX]).collect();
                let here = view.hero().pos();
                let near = Pos::new(here.x + random.between(-3, 3), here.y + random.between(-3, 3));
                let aims: Vec<_> = view
                    .monsters()
                    .iter()
                    .map(|monster| monster.pos())
                    .chain([here, near])
                    .collect();
                Command::Use { key: *random.pick(&keys).unwrap(), at: *random.pick(&aims).unwrap() }
            }
        }
    }
}

fn is_walkable(view: &View, pos: Pos) -> bool {
    view.tile(pos).is_some_and(|tile| {
        tile.is_open() && tile.terrain().is_none_or(|terrain| !view.content()[terrain].locked)
    })
}

/// With no key, since chests open and monsters die.
fn can_reach_stairs(game: &Game) -> bool {
    let view = game.all_seeing_view();
    let reach =
        Distances::flood(&view.grid_of(()), view.hero().pos(), |pos| is_walkable(&view, pos));
    view.stairs().is_none_or(|stairs| reach.to(stairs).is_some())
}

/// Asks all that the interface does while the player looks around.
fn examine(game: &Game) {
    let view = game.view();
    for monster in view.monsters() {
        let _ = (monster.intent(), monster.is_sure(), monster.forecast(Stance::Dodge));
        for ability in view.abilities() {
            let is_usable = view.preview(ability, monster.pos()).is_ok();
            assert_eq!(view.worth_of_use(ability, monster.pos()).is_some(), is_usable);
        }
    }
    for piece in view.hero().pieces() {
        assert!(view.content().lines(piece.source).iter().all(|line| !line.is_empty()));
    }
}

/// Less the trace, which a scenario loses when it is saved.
fn perform(game: &mut Game, command: Command) -> Result<Vec<Report>, Refusal> {
    let reports = game.perform(command)?.iter();
    Ok(reports.filter(|report| !matches!(report, Report::Trace { .. })).cloned().collect())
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
        assert!(is_walkable(&view, creature.pos()));
        assert!(!view.props_at(creature.pos()).any(|prop| matches!(prop, Prop::Chest(..))));
        for (status, piece) in creature.statuses() {
            assert!((1..=view.content()[status].stacks.0).contains(&piece.wear.charges.into()));
        }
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
        let (verdict, could_leave, floor) =
            (game.check(command), can_reach_stairs(&game), game.floor());
        examine(&game);
        assert_eq!(game.snapshot(), before, "examining changed the game");
        let result = perform(&mut game, command);
        assert_eq!(verdict.err(), result.as_ref().err().copied());
        let after = game.snapshot();
        assert!(result.is_ok() || after == before, "{command:?} was refused, but changed the game");
        assert_in_order(&game);
        assert!(!could_leave || game.floor() != floor || can_reach_stairs(&game), "sealed in");
        let happened = perform(&mut unwatched, command);
        assert_eq!(happened.as_ref().err(), result.as_ref().err());
        for report in happened.iter().flatten() {
            match report {
                Report::Arrived { .. } => dead.clear(),
                Report::Died { who } | Report::Vanished { who } => {
                    assert!(dead.insert(who.id), "{who:?} died twice")
                }
                Report::Ended(_) => endings += 1,
                _ => {}
            }
        }
        assert!(endings <= 1 && !(was_over && result.is_ok()));

        reloaded = saved_and_loaded(&reloaded);
        assert_eq!(perform(&mut reloaded, command), result);
        assert_eq!(reloaded.snapshot(), after);
        assert_eq!(unwatched.snapshot().fingerprint(), after.clone().fingerprint());
        if was_over {
            break;
        }
        before = after;
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(40) })]

    #[test]
    fn random_commands_on_random_content_keep_the_invariants(seed: u64, place in 0..4) {
        let (xml, content) = Author::new(seed).sound_mod();
        println!("{xml}");
        let new_game = || match place { 0 => start_on(&content, seed, content.last_floor()), 1 => start(&content, seed), _ => stage(&content, ARENA), };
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
    let xml: String = (0..30).map(|seed| Author::new(seed).sound_mod().0).collect();
    for declaration in Effect::DECLARATIONS.iter().chain(Condition::DECLARATIONS) {
        assert!(xml.contains(&format!("</{}>", declaration.name)), "{}", declaration.name);
    }
    let fields = [&Monster::DECLARATION, &Status::DECLARATION, &Terrain::DECLARATION]
        .into_iter()
        .flat_map(|declaration| declaration.fields);
    for field in fields.filter(|field| matches!(field.holds, Holds::Attribute(_))) {
        let is_looks =
            ["glyph", "ascii", "color", "sprite", "grammar", "plural"].contains(&field.name);
        assert!(is_looks || xml.contains(&format!(" {}=", field.name)), "{}", field.name);
    }
    for event in BuiltIn::WORDS {
        assert!(xml.contains(&format!(r#"on="{event}"#)), "{event}");
    }
}
