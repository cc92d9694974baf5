//! How the bots play, in small staged games.

use overladen::base::Seed;
use overladen::engine::{Change, Command, Game};
use overladen::lab::{BotKind, Ending, RunResult, play_out};
use rayon::prelude::*;

use crate::play::{TITAN, stage, start};
use crate::support::{stock, stock_with};

const ROOM: &str = "#########\n#.......#\n#.@.a.b.#\n#.c....>#\n#########";
const CORRIDOR: &str = "#########\n#@.a.b.>#\n#########";
const LOOP: &str = "#########\n#@..a..b#\n#.#####.#\n#......>#\n#########";
const BRUTE: &str = "<Attributes><Attack>9</Attack><Vitality>30</Vitality></Attributes>";

/// Plays a staged floor until the bot is about to leave it, and returns the game as it stands then.
fn cross(bot: BotKind, map: &str, hero: &str, places: &str, definitions: &str) -> Game {
    let content = stock_with(&format!(
        r#"{definitions}
        <Scenario id="trial"><Map>{map}</Map>
          <Hero {hero}><Attributes><Attack>8</Attack><Vitality>100</Vitality></Attributes></Hero>
          {places}
        </Scenario>"#
    ));
    let (mut game, mut player) = (stage(&content, "trial"), bot.build(Seed(1)));
    for _ in 0..2000 {
        let command = player.choose(&game.view());
        if command == Command::Descend {
            return game;
        }
        game.perform(command).unwrap_or_else(|refusal| panic!("{bot}: {refusal}, with {places}"));
    }
    panic!("{bot} stalled, with {definitions} {places}")
}

fn worn(game: &Game) -> Vec<String> {
    RunResult::of(game, BotKind::Careful).items
}

#[test]
fn neither_player_stalls_on_an_awkward_floor() {
    let monster = |traits: &str, skills: &str| {
        format!(
            r#"<Monster id="pest" name="Pest" {traits}>
                 <Attributes><Vitality>900</Vitality><Speed>10</Speed></Attributes><Skills>{skills}</Skills>
               </Monster>"#
        )
    };
    let holds = |status| {
        format!(
            r#"<Skill on="Used" cooldown="9"><Aim shape="pick"/><Afflict status="{status}" turns="2"/></Skill>"#
        )
    };
    let mends = r#"<Skill on="TurnStarted"><Heal bonus="99"/></Skill><Skill on="DealingDamage"><Adjust bonus="-100%"/></Skill>"#;
    let pests = [
        monster(r#"keeps="3""#, mends),
        monster(r#"flees="100%""#, mends),
        monster("", mends),
        monster(r#"ally="true""#, ""),
        monster(r#"keeps="2""#, &(holds("rooted") + mends)),
        monster(r#"keeps="2""#, &(holds("afraid") + mends)),
    ];
    for bot in [BotKind::Careful, BotKind::Greedy] {
        for pest in &pests {
            let places = r#"<Place at="a" monster="pest"/><Place at="b" terrain="tall-grass"/>"#;
            cross(bot, LOOP, "", places, pest);
        }
        let coals = r#"<Terrain id="coals" name="coals" harmful="true"/>"#;
        cross(
            bot,
            CORRIDOR,
            "",
            r#"<Place at="a" terrain="coals"/><Place at="b" terrain="flames"/>"#,
            coals,
        );
    }
}

#[test]
fn the_careful_bot_finishes_every_run() {
    for (content, seeds) in [(stock(), 0..6), (stock_with(TITAN), 6..8)] {
        seeds.into_par_iter().for_each(|seed| {
            let mut game = start(&content, seed);
            play_out(&mut game, &mut *BotKind::Careful.build(Seed(seed)), |_, _| {});
            let result = RunResult::of(&game, BotKind::Careful);
            assert_ne!(result.outcome, Ending::Stalled, "{result:?}");
        });
    }
}

#[test]
fn the_careful_bot_takes_an_item_only_with_the_one_that_feeds_it() {
    let items = r#"
        <Event id="chime"/>
        <Item id="bell" name="Bell" slot="head" rarity="never">
          <Skills><Skill on="Attacking"><Raise event="chime"/></Skill></Skills>
        </Item>
        <Item id="echo" name="Echo" slot="ring" rarity="never">
          <Skills><Skill on="chime"><Damage bonus="20"/></Skill></Skills>
        </Item>
        <Item id="band" name="Band" slot="ring" rarity="never"><Attributes><Attack>2</Attack></Attributes></Item>"#;
    let keeps =
        |hero| worn(&cross(BotKind::Careful, ROOM, hero, r#"<Place at="a" item="echo"/>"#, items));
    assert_eq!(keeps(r#"items="band""#), ["band"]);
    assert_eq!(keeps(r#"items="band bell""#), ["bell", "echo"]);
}

#[test]
fn the_careful_bot_takes_a_good_bargain_and_leaves_a_bad_one() {
    let shrines = r#"
        <Pickup id="fair" name="Fair" offer="true"><Damage bonus="5" target="self"/><Grow name="Attack" bonus="4"/></Pickup>
        <Pickup id="foul" name="Foul" offer="true"><Grow name="Attack" bonus="-4"/><Grow name="Luck" bonus="1"/></Pickup>"#;
    let game = cross(
        BotKind::Careful,
        ROOM,
        "",
        r#"<Place at="a" pickup="foul"/><Place at="b" pickup="fair"/>"#,
        shrines,
    );
    assert_eq!(game.view().hero().attributes().describe().unwrap(), "+12 Attack, +100 Vitality");
}

#[test]
fn the_careful_bot_steps_out_of_announced_attacks() {
    let mortar = r#"
        <Monster id="mortar" name="Mortar">
          <Attributes><Vitality>40</Vitality></Attributes>
          <Skills><Skill on="Used" cooldown="4"><Aim shape="burst" radius="0" windup="1"/><Damage bonus="20"/></Skill></Skills>
        </Monster>"#;
    let health = |bot| {
        cross(bot, ROOM, "", r#"<Place at="a" monster="mortar"/>"#, mortar).view().hero().health()
    };
    assert!(health(BotKind::Careful) > 80);
    assert!(health(BotKind::Greedy) <= 80);
}

#[test]
fn the_careful_bot_drinks_from_its_belt_to_live() {
    let definitions = format!(
        r#"<Monster id="brute" name="Brute">{BRUTE}</Monster>
           <Consumable id="tonic" name="Tonic" rarity="never"><Skills><Skill on="Used"><Heal bonus="60"/></Skill></Skills></Consumable>"#
    );
    let game = cross(
        BotKind::Careful,
        CORRIDOR,
        r#"belt="tonic" health="12""#,
        r#"<Place at="a" monster="brute"/>"#,
        &definitions,
    );
    assert!(game.view().belt().iter().all(Option::is_none));
}

#[test]
fn the_careful_bot_lets_a_dangerous_sleeper_lie() {
    let giant = r#"<Monster id="giant" name="Giant" notice="1"><Attributes><Attack>50</Attack><Vitality>500</Vitality></Attributes></Monster>"#;
    let hall = "#########\n#@..a..>#\n#.......#\n#.......#\n#########";
    let game = cross(
        BotKind::Careful,
        hall,
        "",
        r#"<Place at="a" monster="giant" unaware="true"/>"#,
        giant,
    );
    assert!(game.view().monsters()[0].is_asleep());
}

#[test]
fn sparring_changes_nothing_and_reads_no_dice() {
    let (one, other) = (start(&stock(), 1), start(&stock(), 2));
    let before = one.snapshot().fingerprint();
    let sparring = one.view().spar(Change::Nothing);
    assert!(sparring.damage_taken > 0);
    assert_eq!(sparring, other.view().spar(Change::Nothing));
    assert_eq!(one.snapshot().fingerprint(), before);
}
