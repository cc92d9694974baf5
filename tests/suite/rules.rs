//! The rules of play. Most are pinned by the scenarios in `tests/rules`; here is what those cannot say.

use std::sync::Arc;

use overladen::base::{Direction, Odds, kind};
use overladen::content::{Bundle, Content, Layer};
use overladen::engine::{Command, Ending, Game, Goal, Navigator, Outcome, Refusal, Report, Stance};
use overladen::lab::run_scenario;
use overladen::skills::Attribute;
use proptest::prelude::*;

use crate::play::{EAST, TITAN, play_greedily, stage, start, start_on};
use crate::support::{in_checkout, layer, load, stock_with};

fn assert_scenarios_pass(content: &Arc<Content>) {
    let mut failures = Vec::new();
    for (id, _) in content.all::<kind::Scenario>() {
        let failed = run_scenario(content, id).failures.into_iter();
        failures.extend(failed.map(|failure| format!("{}: {}", content.id(id), failure.message)));
    }
    assert!(content.all::<kind::Scenario>().len() > 0);
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn every_scenario_passes() {
    assert_scenarios_pass(&load(Bundle::stock().with(Layer::read(&in_checkout("tests/rules")))));
}

/// Applies `patch` to a sword and a dagger that extends it, then has the hero wait with `item`.
fn assert_patched(patch: &str, item: &str, expected: &str) {
    let first = r#"
        <Item id="t-sword" name="Sword" slot="weapon">
          <Attributes><Attack>3</Attack><Defense>2</Defense></Attributes>
          <Skills><Skill on="Waited"><Gold bonus="1"/></Skill></Skills>
        </Item>
        <Item id="t-dagger" extends="t-sword"><Attributes><Attack>1</Attack></Attributes></Item>"#;
    let check = format!(
        r#"<Scenario id="t"><Map>@</Map><Hero items="{item}"/><Do>wait</Do><Expect {expected}/></Scenario>"#
    );
    let bundle = Bundle::stock().with(layer(first)).with(layer(patch)).with(layer(&check));
    assert_scenarios_pass(&load(bundle));
}

#[test]
fn a_patch_merges_attributes_and_keeps_what_it_leaves_out() {
    let patch = r#"<Item id="T-SWORD"><Attributes><Defense>9</Defense></Attributes></Item>"#;
    assert_patched(patch, "t-sword", r#"attack="3" defense="9" gold="1""#);
}

#[test]
fn a_patch_replaces_skills_whole() {
    assert_patched(r#"<Item id="t-sword"><Skills/></Item>"#, "t-sword", r#"attack="3" gold="0""#);
}

#[test]
fn parents_are_resolved_after_all_patches() {
    let patch = r#"<Item id="t-sword"><Attributes><Attack>8</Attack><Defense>9</Defense></Attributes></Item>"#;
    assert_patched(patch, "t-dagger", r#"attack="1" defense="9" gold="1""#);
}

#[test]
fn a_replacement_starts_afresh_and_forgets_its_parent() {
    let patch = r#"<Item id="t-dagger" replace="true" name="Dagger" slot="ring"/>"#;
    assert_patched(patch, "t-dagger", r#"attack="0" defense="0" gold="0""#);
}

/// A boss that stands still, has these skills, and is alone on a floor.
fn lair(floor: i32, skills: &str) -> Arc<Content> {
    stock_with(&format!(
        r#"<Character id="t-hero" name="Hero"><Attributes><Attack>5</Attack><Vitality>9</Vitality></Attributes></Character>
           <Rules id="standard" character="t-hero"/>
           <Monster id="t-idol" name="Idol" mind="still">
             <Attributes><Vitality>5</Vitality></Attributes><Skills>{skills}</Skills>
           </Monster>
           <Profile id="floor-{floor}" replace="true" floor="{floor}"><Boss id="t-idol"/></Profile>"#
    ))
}

/// Every ending that is reported when the greedy bot plays the last floor.
fn endings_against(boss_skills: &str) -> (Game, Vec<Outcome>) {
    let (mut game, mut endings) = (start_on(&lair(30, boss_skills), 1, 30), Vec::new());
    play_greedily(&mut game, |game, _| {
        endings.extend(game.reports().iter().filter_map(|report| match report {
            Report::Ended(outcome) => Some(*outcome),
            _ => None,
        }));
    });
    (game, endings)
}

#[test]
fn dying_in_the_same_action_as_the_last_boss_wins_once() {
    for event in ["Died", "Dying"] {
        let skill =
            format!(r#"<Skill on="{event}"><Damage bonus="99"/><Damage bonus="99"/></Skill>"#);
        let (mut game, endings) = endings_against(&skill);
        assert_eq!(endings, [Outcome::Won]);
        assert_eq!(game.view().hero().health(), 0);
        let score = game.view().score();
        assert_eq!(score.victory, game.content().rules().score_victory.0 as u64);
        for command in [Command::Wait, Command::Abandon] {
            assert_eq!(game.perform(command), Err(Refusal::Over));
        }
        assert_eq!(game.view().score(), score);
    }
}

#[test]
fn a_last_boss_that_cheats_death_has_not_been_beaten() {
    let (_, endings) =
        endings_against(r#"<Skill on="Dying"><Cancel/><Damage bonus="99"/></Skill>"#);
    assert!(matches!(endings[..], [Outcome::Died(_)]), "{endings:?}");
}

#[test]
fn dying_with_an_earlier_boss_is_a_death() {
    let mut game = start(&lair(1, r#"<Skill on="Died"><Damage bonus="99"/></Skill>"#), 1);
    play_greedily(&mut game, |_, _| {});
    assert!(matches!(game.outcome(), Some(Outcome::Died(_))));
}

#[test]
fn a_boss_keeps_the_stairs_shut_while_it_lives() {
    let (mut game, mut navigator) = (start(&lair(1, ""), 1), Navigator::default());
    let mut go_to = |game: &mut Game, pos| {
        while let Some(step) = { navigator.step(&game.all_seeing_view(), Goal::Tile(pos)) } {
            game.perform(Command::Step(step)).unwrap();
        }
    };
    let stairs = game.all_seeing_view().stairs().unwrap();
    let boss = game.all_seeing_view().monsters()[0].pos();
    go_to(&mut game, stairs);
    assert_eq!(game.perform(Command::Descend), Err(Refusal::StairsShut));
    go_to(&mut game, boss);
    go_to(&mut game, stairs);
    game.perform(Command::Descend).unwrap();
    assert_eq!(game.view().floor(), 2);
}

#[test]
fn a_boss_strikes_on_most_turns_whatever_is_thrown_at_it() {
    let content = stock_with(
        r#"<Status id="x-daze" name="Daze" control="stun" turns="9"/>
           <Monster id="x-boss" name="Boss"><Attributes><Vitality>100</Vitality></Attributes></Monster>
           <Character id="x-bully" name="Bully">
             <Attributes><Vitality>9999</Vitality></Attributes>
             <Skills><Skill on="Hit"><Afflict status="x-daze"/><Cripple/><Push/></Skill></Skills>
           </Character>
           <Rules id="standard" character="x-bully"/>
           <Profile id="floor-1" replace="true" floor="1" width="12" height="12"><Boss id="x-boss"/></Profile>"#,
    );
    let (mut blows, mut on_first_floor) = (0, true);
    play_greedily(&mut start(&content, 1), |game, _| {
        on_first_floor &= game.floor() == 1;
        let by_boss =
            |report: &&Report| matches!(report, Report::Swung { target, .. } if target.is_hero());
        blows += game.reports().iter().filter(by_boss).count() * usize::from(on_first_floor);
    });
    assert!((75..=85).contains(&blows), "{blows} blows in the 100 turns that it lives");
}

#[test]
fn a_scenario_fails_on_a_refused_command_or_one_after_death() {
    for steps in ["east", "take", "descend", "wait</Do><Do>wait"] {
        let content = stock_with(&format!(
            r#"<Item id="t-doom" name="Doom" slot="ring">
                 <Skills><Skill on="Waited"><Damage bonus="9" target="self"/></Skill></Skills>
               </Item>
               <Scenario id="t"><Map>#@#</Map><Hero items="t-doom"/><Do>{steps}</Do></Scenario>"#
        ));
        let failures = run_scenario(&content, content.require("t").unwrap()).failures;
        assert_eq!(failures.len(), 1, "{steps}");
    }
}

#[test]
fn the_shown_chance_is_the_measured_one_luck_included() {
    const ROLLS: i32 = 20_000;
    for (chance, luck, shown) in [(25, 0, 25.0), (25, 10, 32.5), (40, -20, 16.0), (60, 50, 95.0)] {
        let content = stock_with(&format!(
            r#"<Item id="t-coin" name="Coin" slot="ring">
                 <Attributes><Luck>{luck}</Luck></Attributes>
                 <Skills><Skill on="Waited" chance="{chance}%"><Gold bonus="1"/></Skill></Skills>
               </Item>
               <Scenario id="t"><Map>@</Map><Hero items="t-coin"/></Scenario>"#
        ));
        let mut game = stage(&content, "t");
        let skill = &content[content.require::<kind::Item>("t-coin").unwrap()].skills.skills[0];
        let odds: Odds =
            content.rules().odds(skill.chance, game.view().hero().attribute(Attribute::Luck));
        assert!(
            skill
                .describe(
                    odds,
                    Default::default(),
                    overladen::skills::Wording::new(&*content, Default::default())
                )
                .starts_with(&format!("{shown}% chance "))
        );
        (0..ROLLS).for_each(|_| _ = game.perform(Command::Wait).unwrap());
        let measured = f64::from(game.view().gold()) * 100.0 / f64::from(ROLLS);
        assert!((measured - shown).abs() < 1.3, "{shown}% came up {measured}% of the time");
    }
}

#[test]
fn a_sleeper_stays_put_until_it_sees_the_hero_near_and_then_pursues() {
    let content = stock_with(&format!(
        r#"{TITAN}
           <Monster id="t-hound" name="Hound" notice="4"><Attributes><Vitality>5</Vitality></Attributes></Monster>
           <Profile id="floor-1" replace="true" floor="1"><Monsters><Spawn id="t-hound"/></Monsters></Profile>"#
    ));
    for seed in 0..20 {
        let (mut game, mut navigator) = (start(&content, seed), Navigator::default());
        let bed = game.all_seeing_view().monsters()[0].pos();
        loop {
            let view = game.all_seeing_view();
            let is_noticed = game.view().is_visible(bed) && view.hero().pos().steps_to(bed) <= 4;
            assert_eq!(view.monsters()[0].is_asleep(), !is_noticed, "seed {seed}");
            if is_noticed {
                break;
            }
            assert_eq!(view.monsters()[0].pos(), bed);
            let step = navigator.step(&view, Goal::Tile(bed)).unwrap();
            drop(view);
            game.perform(Command::Step(step)).unwrap();
        }
        (0..12).for_each(|_| _ = game.perform(Command::Wait).unwrap());
        assert!(game.reports().iter().any(|report| matches!(report, Report::Swung { .. })));
    }
}

#[test]
fn sight_is_symmetric() {
    let map = "....#..... .#....#... ...#...#.. .....#.... ..#......# ....##.... .#.....#..";
    let open: Vec<usize> = map.match_indices('.').map(|(at, _)| at).collect();
    let from = |&at: &usize| {
        format!(r#"<Scenario id="t{at}"><Map>{}@{}</Map></Scenario>"#, &map[..at], &map[at + 1..])
    };
    let content = stock_with(&open.iter().map(from).collect::<String>());
    let games: Vec<Game> = open.iter().map(|at| stage(&content, &format!("t{at}"))).collect();
    let sees = |one: &Game, other: &Game| one.view().is_visible(other.view().hero().pos());
    let pairs = || games.iter().flat_map(|one| games.iter().map(move |other| (one, other)));
    assert!(pairs().all(|(one, other)| sees(one, other) == sees(other, one)));
    assert!(pairs().any(|(one, other)| !sees(one, other)));
}

fn fighter() -> impl Strategy<Value = String> {
    (0..30, 0..20, 1..120, -15..40).prop_map(
        |(attack, defense, vitality, speed): (i32, i32, i32, i32)| {
            format!(
                "<Attributes><Attack>{attack}</Attack><Defense>{defense}</Defense>\
             <Vitality>{vitality}</Vitality><Speed>{speed}</Speed></Attributes>"
            )
        },
    )
}

proptest! {
    #![proptest_config(crate::random_content::cases(100))]

    #[test]
    fn the_forecast_equals_the_plain_fight(hero in fighter(), foe in fighter(), dawdling in 0..3) {
        let content = stock_with(&format!(
            r#"<Monster id="t-foe" name="Foe">{foe}</Monster>
               <Scenario id="t"><Map>@a</Map><Hero>{hero}</Hero><Place at="a" monster="t-foe"/></Scenario>"#
        ));
        let mut game = stage(&content, "t");
        (0..dawdling).for_each(|_| _ = game.perform(Command::Wait));
        prop_assume!(game.outcome().is_none());
        let there = game.view().hero().pos().step(Direction::East);
        let forecast = game.view().creature_at(there).unwrap().forecast(Stance::Stand).likely;
        let (before, mut blows) = (game.view().hero().health(), 0);
        while game.view().creature_at(there).is_some() && game.perform(EAST).is_ok() {
            blows += 1;
        }
        prop_assert_eq!(forecast.ending == Ending::Won, game.outcome().is_none());
        if game.outcome().is_none() {
            prop_assert_eq!(forecast.blows, blows);
            prop_assert_eq!(forecast.cost, before - game.view().hero().health());
        }
    }
}
