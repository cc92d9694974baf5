//! What the screen foretells is what happens.

use overladen::base::Seed;
use overladen::engine::{Command, Refusal, Report, Setup};
use overladen::skills::Limit;
use overladen::ui::Launch;

use crate::play::{EAST, stage};
use crate::player::{Desk, Player, hero};
use crate::support::stock_with;

fn place(letter: char, monster: &str) -> String {
    format!("<Place at='{letter}' monster='{monster}'/>")
}

fn monster(id: &str, attributes: &str, skills: &str) -> String {
    format!(
        "<Monster id='{id}' name='Brute'><Attributes>{attributes}</Attributes><Skills>{skills}</Skills></Monster>"
    )
}

fn item(id: &str, slot: &str, inner: &str) -> String {
    format!("<Item id='{id}' name='Thing' slot='{slot}' rarity='never'>{inner}</Item>")
}

const BRUTE: &str = "<Attack>10</Attack><Vitality>200</Vitality>";
const POST: &str = "<Monster id='post' name='Post' fixed='true' mind='still'><Attributes><Vitality>70</Vitality></Attributes></Monster>";

/// The screen's words, however a card or the log wraps them.
#[track_caller]
fn reads(player: &mut Player, words: &str) {
    let screen = player.resize(200, 60).text();
    let mut wanted = words.split(' ').peekable();
    for word in screen.split([' ', '\n', '│']) {
        wanted.next_if(|&next| next == word);
    }
    assert!(wanted.next().is_none(), "no `{words}` in\n{screen}");
}

/// With this much health the fight key refuses, and with one more it plays and the hero lives.
#[track_caller]
fn assert_guard_is_exact(rows: &str, places: &str, others: &str, fatal: i32) {
    let with = |health: i32| {
        Desk::new().scene(rows, &(hero(&format!("health='{health}'")) + places), others)
    };
    with(fatal).press("Tab").sees("could kill you").sees("Turn 0");
    with(fatal + 1).press("Tab").sees("Turn 1").sees("1/100");
}

#[test]
fn the_fight_key_counts_a_quick_monsters_two_blows_and_their_poison() {
    // Two blows of 5, and then 2 from the poison as the hero's turn begins.
    assert_guard_is_exact("@a", &place('a', "paper-wasp"), "", 12);
}

#[test]
fn the_fight_key_counts_a_monster_that_closes_in_and_strikes_in_one_turn() {
    let quick = monster("quick", &format!("{BRUTE}<Speed>20</Speed>"), "");
    assert_guard_is_exact("@..a", &place('a', "quick"), &quick, 5);
}

#[test]
fn the_fight_key_counts_a_death_burst_and_thorns() {
    assert_guard_is_exact("@a", "<Place at='a' monster='icicle-bat' health='1'/>", "", 9);
    let prickly = monster("prickly", BRUTE, "<Skill on='Hurt'><Thorns bonus='20'/></Skill>");
    assert_guard_is_exact("@a", &place('a', "prickly"), &prickly, 25);
}

#[test]
fn the_fight_key_knows_that_a_crippled_blow_finishes_nothing() {
    let others = monster("brute", BRUTE, "<Skill on='Hit'><Cripple/></Skill>");
    let inner = hero("health='9'") + "<Place at='a' monster='brute' health='1'/>";
    Desk::new().scene("@a", &inner, &others).press(". Tab").sees("could kill you").sees("Turn 1");
}

#[test]
fn the_fight_key_counts_the_rarest_chance() {
    let rare = monster("rare", BRUTE, "<Skill on='Hit' chance='1%'><Damage bonus='50'/></Skill>");
    Desk::new()
        .scene("@a", &(hero("health='55'") + &place('a', "rare")), &rare)
        .press("Tab")
        .sees("The Brute could kill you");
    Desk::new()
        .scene("@a", &(hero("health='56'") + &place('a', "rare")), &rare)
        .press("Tab")
        .sees("Turn 1");
}

#[test]
fn the_fight_key_does_not_fear_the_afraid() {
    let coward = monster(
        "coward",
        BRUTE,
        "<Skill on='TurnStarted'><Afflict status='afraid' target='self'/></Skill>",
    );
    let inner = hero("health='1'") + &place('a', "coward");
    Desk::new().scene("a@a", &inner, &coward).press("Tab").sees("Turn 1").sees("1/100");
}

#[test]
fn no_walk_plays_a_turn_that_could_be_the_last() {
    let afflicting = |status: &str| {
        let skill = format!("<Skill on='Waited'><Afflict {status} target='self'/></Skill>");
        let inner = hero("items='curse' health='2'");
        Desk::new().scene(
            &format!("@{}", ".".repeat(20)),
            &inner,
            &item("curse", "ring", &format!("<Skills>{skill}</Skills>")),
        )
    };
    for walk in ["o", "L"] {
        afflicting("status='bleeding'")
            .press(".")
            .press(walk)
            .sees("Bleeding could kill you")
            .sees("Turn 1");
        afflicting("status='doomed' turns='9'")
            .press(".")
            .press(walk)
            .sees("Doom will kill you")
            .sees("Turn 2");
    }
}

#[test]
fn each_key_tells_of_an_attack_underfoot_from_out_of_sight() {
    let slam =
        "<Skill on='Used'><Aim shape='burst' radius='2' windup='2'/><Damage bonus='9'/></Skill>";
    let inner = "<Place at='h' terrain='tall-grass'/><Place at='h' monster='lurker'/>";
    for key in ["o", "Tab"] {
        let mut player = Desk::new().scene("@...h", inner, &monster("lurker", BRUTE, slam));
        player.press(".").press(key).sees("An attack is about to land here").sees("Turn 1");
    }
}

#[test]
fn an_ability_is_marked_on_the_turn_before_it_is_used_and_on_no_other() {
    let desk = Desk::new();
    let mut player = desk.scene("@...a", &place('a', "goblin-slinger"), "");
    let (mut shots, mut pauses) = (0, 0);
    for _ in 0..20 {
        let is_marked = player.tile(5, 1).ends_with('!');
        player.app.take_reports();
        let fired = player
            .press(".")
            .app
            .take_reports()
            .iter()
            .any(|report| matches!(report, Report::Used { .. }));
        assert_eq!(is_marked, fired, "{}", player.text());
        *(if fired { &mut shots } else { &mut pauses }) += 1;
    }
    assert!(shots > 4 && pauses > 4);
}

#[test]
fn a_card_tells_each_thing_that_a_quick_or_a_slow_monster_will_do() {
    let quick = monster("quick", &format!("{BRUTE}<Speed>40</Speed>"), "");
    let mut player = Desk::new().scene("@.a", &place('a', "quick"), &quick);
    reads(player.press("x"), "If you wait, it will come for you and then attack you twice.");
    let slow = monster("slow", &format!("{BRUTE}<Speed>-10</Speed>"), "");
    let mut player = Desk::new().scene("@a", &place('a', "slow"), &slow);
    reads(player.press(". x"), "If you wait 2 turns, it will attack you.");
}

#[test]
fn a_bonus_for_the_next_blow_is_counted_once() {
    let focus = item(
        "focus",
        "ring",
        "<Skills><Skill on='Waited'><Attribute name='Attack' bonus='+30'/></Skill></Skills>",
    );
    let desk = Desk::new();
    let mut player =
        desk.scene("@a", &(hero("items='focus'") + &place('a', "post")), &(focus + POST));
    player.sees("7 blows; costs 0").press(".").sees("4 blows; costs 0");
    player.press("Tab Tab Tab").sees("1 blow; costs 0");
}

#[test]
fn a_forecast_counts_a_burst_and_a_poison_that_outlasts_the_fight() {
    Desk::new()
        .scene("@a", "<Place at='a' monster='icicle-bat' health='1'/>", "")
        .sees("1 blow; costs 9");
    let desk = Desk::new();
    let mut player = desk.scene("@a", &place('a', "paper-wasp"), "");
    player.sees("2 blows; costs 14").press("Tab Tab . . . .").sees("86/100");
}

#[test]
fn a_forecast_gives_a_range_where_chance_enters() {
    let moody = monster(
        "moody",
        "<Attack>10</Attack><Vitality>20</Vitality>",
        "<Skill on='Hit' chance='30%'><Damage bonus='7'/></Skill>",
    );
    Desk::new().scene("@a", &place('a', "moody"), &moody).sees("2 blows; costs 5-12");
}

#[test]
fn a_forecast_tells_what_dodging_would_save() {
    let slam = "<Skill on='Used' cooldown='9'><Aim shape='burst' radius='0' range='1' windup='1'/><Damage bonus='40'/></Skill>";
    let ogre = monster("ogre", "<Attack>10</Attack><Vitality>30</Vitality>", slam);
    Desk::new()
        .scene("... .@a ...", &place('a', "ogre"), &ogre)
        .sees("3 blows; costs 40")
        .sees("dodging, costs");
}

#[test]
fn an_item_card_shows_lasting_changes_and_names_the_others_apart() {
    let brace = item(
        "brace",
        "ring",
        "<Skills><Skill on='Moved'><Attribute name='Defense' bonus='+200%'/></Skill></Skills>",
    );
    let coat = item(
        "coat",
        "body",
        "<Attributes><Defense>2</Defense></Attributes>
         <Skills><Modifier attribute='Attack' bonus='+9'><If><HealthBelow share='50%'/></If></Modifier></Skills>",
    );
    let inner = hero("items='brace' health='10'")
        + "<Place at='c' item='coat'/><Place at='c' terrain='rubble'/>";
    let desk = Desk::new();
    let mut player = desk.scene("@c", &inner, &(brace + &coat));
    player.press("Right").sees("Defense +2 (10 → 12)").sees_no("Attack +9 (");
    reads(&mut player, "Apart from that, you get +9 Attack while");
}

const CHIEF: &str = "<Monster id='chief' name='Chief' resolve='4'><Attributes><Attack>30</Attack><Vitality>300</Vitality></Attributes></Monster>";

#[test]
fn aiming_says_what_will_fail() {
    let aim = |kit: &str, monster: &str, others: &str| {
        let mut player = Desk::new().scene("@..a", &(hero(kit) + &place('a', monster)), others);
        player.resize(160, 40).press("u Enter");
        player
    };
    aim("items='bo-peeps-wand'", "chief", CHIEF)
        .sees("would do nothing. The Chief shrugs it off with its resolve.");
    aim("belt='swapping-scroll'", "post", POST).sees("The Post cannot be moved.");
    let dart = item(
        "dart",
        "ring",
        "<Skills><Skill on='Used'><Aim shape='bolt'/><Damage bonus='20' element='frost'/></Skill></Skills>",
    );
    aim("items='dart'", "icicle-bat", &dart)
        .sees("would do nothing. The Icicle Bat is immune to frost.");
    aim("items='dart'", "paper-wasp", &dart).sees("strikes the Paper Wasp (20, fatal).");
}

#[test]
fn aiming_says_that_a_second_doom_would_do_nothing() {
    let mut player =
        Desk::new().scene("@..a", &(hero("items='cuckoo-clock'") + &place('a', "post")), POST);
    player.press("u Enter Enter u Enter").sees("would do nothing. The Post has Doom already.");
}

#[test]
fn a_walk_goes_round_an_ally_that_cannot_move_and_says_what_lies_with_a_potion() {
    let turret = "<Monster id='turret' name='Turret' ally='true' fixed='true'><Attributes><Vitality>9</Vitality></Attributes></Monster>";
    let inner = place('a', "turret")
        + "<Place at='i' item='dog-whistle'/><Place at='i' pickup='small-potion'/>";
    let mut player = Desk::new().scene("@a...i ......", &inner, turret);
    player.press("o o").sees("The Dog Whistle lies with the Small Potion").sees_no("ally");
}

#[test]
fn the_first_target_is_the_greatest_threat() {
    let dart = item(
        "dart",
        "ring",
        "<Skills><Skill on='Used'><Aim shape='pick'/><Damage bonus='20'/></Skill></Skills>",
    );
    let inner = hero("items='dart'")
        + &place('k', "powder-keg")
        + &place('w', "paper-wasp")
        + &place('c', "chief");
    Desk::new()
        .scene("k.@...c ..w....", &inner, &(dart + CHIEF))
        .press("u Enter")
        .sees("strikes the Chief (20).");
}

#[test]
fn a_refused_ability_names_its_condition() {
    let mut player = Desk::new().scene("@.", &hero("items='dog-whistle'"), "");
    player.press("u Enter").sees("It works only if you see an awake enemy");
}

#[test]
fn the_hero_always_has_the_announced_turns() {
    for (speed, windup) in (-15..=30).step_by(3).flat_map(|speed| [(speed, 1), (speed, 2)]) {
        let slam = format!(
            "<Skill on='Used'><Aim shape='burst' range='3' windup='{windup}'/><Damage bonus='9'/><Afflict status='stunned'/></Skill>"
        );
        let content = stock_with(&format!(
            "{}<Scenario id='t'><Map>@.a</Map><Hero><Attributes><Vitality>999</Vitality><Speed>{speed}</Speed></Attributes></Hero>{}</Scenario>",
            monster("ogre", "<Vitality>9</Vitality><Speed>9</Speed>", &slam),
            place('a', "ogre")
        ));
        let (mut game, mut announced, mut landings) = (stage(&content, "t"), 0, 0);
        for turn in 0..12 {
            for report in game.perform(Command::Wait).unwrap() {
                match report {
                    Report::WoundUp { .. } => announced = turn,
                    Report::Used { .. } => {
                        assert!(turn - announced >= windup, "at Speed {speed}");
                        landings += 1;
                    }
                    _ => {}
                }
            }
        }
        assert!(landings > 1);
    }
}

#[test]
fn an_ally_that_cannot_walk_is_not_swapped_with() {
    let pals = "<Monster id='pal' name='Pal' ally='true'><Attributes><Vitality>9</Vitality></Attributes>
                  <Skills><Skill on='TurnStarted'><Afflict status='rooted' target='self'/></Skill></Skills></Monster>
                <Monster id='turret' extends='pal' fixed='true'><Skills/></Monster>";
    for (ally, map) in [("pal", "@a."), ("turret", "@a. ...")] {
        let content = stock_with(&format!(
            "{pals}<Scenario id='t'><Map>{map}</Map>{}</Scenario>",
            place('a', ally)
        ));
        let mut game = stage(&content, "t");
        game.perform(Command::Wait).unwrap();
        assert_eq!(game.check(EAST), Err(Refusal::AllyInTheWay));
    }
}

#[test]
fn a_consumables_limits_hold_for_all_of_its_kind() {
    for (limit, why) in [
        ("cooldown='3'", Limit::Cooling(2)),
        ("per-floor='1'", Limit::UsedUpHere),
        ("uses='1'", Limit::UsedUp),
    ] {
        let content = stock_with(&format!(
            "<Consumable id='tonic' name='Tonic'><Skills><Skill on='Used' {limit}><Gold bonus='1'/></Skill></Skills></Consumable>
             <Scenario id='t'><Map>@&gt;</Map><Hero belt='tonic tonic tonic'/></Scenario>"
        ));
        let mut game = stage(&content, "t");
        let drink = Command::Use { key: 0, at: game.view().hero().pos() };
        game.perform(drink).unwrap();
        let restored = game.snapshot().restore(content.clone()).unwrap().game;
        assert_eq!(restored.check(drink), Err(Refusal::NotReady(why)));
        game.perform(EAST).unwrap();
        game.perform(Command::Descend).unwrap();
        assert_eq!(game.check(drink).is_ok(), why != Limit::UsedUp);
    }
}

#[test]
fn a_tile_that_is_used_up_says_so() {
    let trap = "<Terrain id='dart' name='dart trap'><Skills>
        <Skill on='Entered' uses='1'><Damage bonus='5' target='self'/></Skill></Skills></Terrain>";
    let mut player = Desk::new().scene("@t", "<Place at='t' terrain='dart'/>", trap);
    reads(player.press("Right x"), "On this tile, it has no uses left.");
}

#[test]
fn an_altars_gold_is_no_treasure() {
    let content = stock_with("<Scenario id='t'><Map>@ab</Map><Hero><Attributes><Vitality>50</Vitality></Attributes></Hero>
        <Place at='a' pickup='pawn-altar'/><Place at='b' pickup='gold-sack'/></Scenario>");
    let mut game = stage(&content, "t");
    [EAST, Command::Take, EAST].into_iter().for_each(|command| _ = game.perform(command).unwrap());
    assert_eq!((game.view().gold(), game.view().score().treasure), (85, 15));
}

#[test]
fn a_summary_leaves_out_a_waiting_bonus() {
    let desk = Desk::new();
    let focus = "<Content><Character id='tinker'><Skills><Skill on='Waited'>
                   <Attribute name='Luck' bonus='+77'/><Damage bonus='999' target='self'/>
                 </Skill></Skills></Character></Content>";
    let context = desk.stock_context(focus);
    let setup = Setup::new(context.content().unwrap(), Seed(1));
    Player::new(context, Launch::Play(setup)).resize(120, 50).press(".").sees("Speed 0  Luck 0");
}
