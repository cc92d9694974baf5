//! Mods that try to hang the game, or to fill its memory or its stack.

use overladen::engine::{Command, Game, Report};

use crate::play::{EAST, stage};
use crate::support::stock_with;

/// A field of `side` by `side` tiles marked `b`, but for the hero in a corner and an `a` beside it.
fn field(definitions: &str, side: usize, places: &str) -> Game {
    let map = vec!["b".repeat(side); side].join("\n").replacen("bb", "@a", 1);
    let hero = "<Hero><Attributes><Vitality>9999</Vitality></Attributes></Hero>";
    let scenario = format!(r#"<Scenario id="x-storm"><Map>{map}</Map>{hero}{places}</Scenario>"#);
    // Loading turns the trace off, as it is in a run.
    let staged = stage(&stock_with(&(scenario + definitions)), "x-storm");
    staged.snapshot().restore(staged.content().clone()).unwrap().game
}

fn pest(skills: &str) -> String {
    format!(
        r#"<Monster id="x-pest" name="Pest">
             <Attributes><Vitality>9999</Vitality></Attributes><Skills>{skills}</Skills>
           </Monster>"#
    )
}

const ONE_PEST: &str = r#"<Place at="a" monster="x-pest"/>"#;

#[test]
fn summoners_of_summoners_stop_at_a_crowd() {
    let skill = r#"<Skill on="TurnStarted"><Summon monster="x-pest" count="8" most="20"/></Skill>"#;
    let mut game = field(&pest(skill), 50, ONE_PEST);
    (0..8).for_each(|_| _ = game.perform(Command::Wait).unwrap());
    assert!((900..=1000).contains(&game.all_seeing_view().monsters().len()));
}

#[test]
fn a_crowd_with_endless_skills_meets_the_backstop() {
    let churn =
        r#"<Grow name="Luck" target="allies"/><Grow name="Luck" bonus="-1" target="allies"/>"#;
    let skill = format!(r#"<Skill on="TurnStarted">{}</Skill>"#, churn.repeat(2000));
    let mut game = field(&pest(&skill), 20, r#"<Place at="b" monster="x-pest"/>"#);
    let reports = game.perform(Command::Wait).unwrap();
    assert!(reports.contains(&Report::Backstop) && reports.len() < 300_000);
}

#[test]
fn a_storm_of_terrain_meets_the_backstop() {
    let churn = r#"<ChangeTerrain to="x-mud" radius="10"/><ChangeTerrain radius="10"/>"#;
    let skill = format!(r#"<Skill on="TurnStarted">{}</Skill>"#, churn.repeat(4000));
    let mut game = field(&(pest(&skill) + r#"<Terrain id="x-mud" name="mud"/>"#), 30, ONE_PEST);
    assert!(game.perform(Command::Wait).unwrap().contains(&Report::Backstop));
}

#[test]
fn a_status_that_gives_itself_many_times_over_is_still_appraised() {
    let gifts = r#"<Afflict status="x-pox" target="enemies"/>"#.repeat(5000);
    let pox = format!(
        r#"<Status id="x-pox" name="Pox"><Skills><Skill on="Died">{gifts}</Skill></Skills></Status>"#
    );
    let mut game =
        field(&(pest(&format!(r#"<Skill on="Used">{gifts}</Skill>"#)) + &pox), 5, ONE_PEST);
    let has_acted = |report: &Report| matches!(report, Report::Used { .. } | Report::Swung { .. });
    assert!(game.perform(Command::Wait).unwrap().iter().any(has_acted));
}

#[test]
fn pickups_that_throw_the_hero_onto_each_other_come_to_an_end() {
    let spring = r#"<Pickup id="x-spring" name="Spring"><Blink distance="9"/></Pickup>"#;
    let places = r#"<Place at="a" pickup="x-spring"/><Place at="b" pickup="x-spring"/>"#.repeat(9);
    let mut game = field(spring, 20, &places);
    let picked = |report: &&Report| matches!(report, Report::PickedUp { .. });
    assert!(game.perform(EAST).unwrap().iter().filter(picked).count() > 9);
    assert!(game.perform(Command::Wait).is_ok());
}
