//! `sim` and `report`, as a modder runs them.

use crate::support::Home;

const RELIC: &str = r#"<Content>
  <Item id="relic" name="&lt;script&gt;Relic" slot="charm" rarity="never">
    <Attributes><Attack>9999</Attack><Defense>9999</Defense><Vitality>9999</Vitality></Attributes>
    <Skills><Skill on="Hit"><Heal bonus="999"/></Skill><Skill on="Died"><Gold bonus="1"/></Skill></Skills>
  </Item>
</Content>"#;

fn lines(home: &Home, more: &[&str]) -> String {
    home.run(&[&["sim", "--json", "--bot=greedy"], more].concat()).exits(0).stdout
}

#[test]
fn jobs_change_no_result() {
    let home = Home::new();
    let with = |jobs| home.run(&["sim", "--json", "--runs=3", jobs]).exits(0);
    let one = with("--jobs=1");
    assert_eq!(one.stdout, with("--jobs=3").stdout);
    for (line, seed) in one.json().iter().zip(["1", "2", "3"]) {
        assert_eq!([&line["seed"], &line["bot"]], [seed, "careful"]);
    }
}

#[test]
fn ranges_of_seeds_report_as_one_simulation() {
    let home = Home::new();
    home.write("late.jsonl", lines(&home, &["--seed=3", "--runs=2"]));
    home.write(
        "early.jsonl",
        format!("\u{feff}{}\n", lines(&home, &["--runs=2"])).replace('\n', "\r\n"),
    );
    let joined = home.run(&["report", "late.jsonl", "early.jsonl"]).exits(0);
    assert_eq!(joined.stdout, home.run(&["sim", "--bot=greedy", "--runs=4"]).exits(0).stdout);
}

#[test]
fn a_report_names_the_line_that_does_not_belong() {
    let home = Home::new();
    let first = lines(&home, &["--runs=1"]);
    let next = first.replace(r#""seed":"1""#, r#""seed":"2""#);
    for (second, cause) in [
        (&*first, "seed 1 has been counted already"),
        (&first[..100], "this is not a whole line"),
        (&next.replace("greedy", "random"), "this run is of the random bot"),
        (&next.replace(r#""mode":"normal""#, r#""mode":"odd""#), "this run is of the greedy bot"),
        (&next.replacen(r#""floor":"#, r#""floor":99"#, 1), "the floors of this run do not add up"),
    ] {
        home.write("runs.jsonl", format!("{first}{second}"));
        let error = home.run(&["report", "runs.jsonl"]).exits(1).stderr;
        assert!(error.contains(&format!("runs.jsonl, line 2: {cause}")), "{error}");
    }
    home.write("runs.jsonl", "");
    assert!(home.run(&["report", "runs.jsonl"]).exits(1).stderr.contains("no runs"));
}

#[test]
fn a_forced_item_is_judged_against_the_stock_game() {
    let home = Home::new();
    home.write("relic.xml", RELIC);
    let command =
        "sim --bot=greedy --runs=8 --mod=relic.xml --give=relic --compare --report=page.html";
    let summary = home.run(&command.split(' ').collect::<Vec<_>>()).exits(0).stdout;
    assert!(summary.contains("relic is too strong: 100.0% of runs are won"), "{summary}");
    let page = std::fs::read_to_string(home.path("page.html")).unwrap();
    assert!(page.contains("<svg") && page.contains("Relic") && !page.contains("<script"));
}

#[test]
fn a_gift_comes_on_its_floor_and_its_skills_are_counted_apart() {
    let home = Home::new();
    home.write("relic.xml", RELIC);
    let run =
        home.run(&["sim", "--json", "--runs=1", "--mod=relic.xml", "--give=relic@2"]).exits(0);
    let relic = &run.json()[0]["loot"]["relic"];
    assert_eq!(relic["floor"], 2);
    assert!(relic["fired"][0].as_u64() > Some(0) && relic["fired"][1] == 0, "{relic}");
}

#[test]
fn wrong_usage_is_refused_before_any_run() {
    let home = Home::new();
    home.write("relic.xml", RELIC);
    for wrong in [
        &["--mod=relic.xml", "--give=relic", "--record=replays"][..],
        &["--mod=relic.xml", "--give=relic@999"],
        &["--give=relic"],
        &["--mutator=unheard-of"],
        &["--compare"],
    ] {
        assert_eq!(home.run(&[&["sim"], wrong].concat()).exits(2).stdout, "");
    }
}
