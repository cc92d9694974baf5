//! What scripts rely on in `test`, `catalog` and `sim`: fields, order and exit statuses.

use std::io::Read;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::Home;

fn lines(command: &str) -> Vec<Value> {
    let args: Vec<_> = command.split(' ').chain(["--json"]).collect();
    Home::new().run(&args).exits(0).json()
}

fn column(lines: &[Value], field: &str) -> Value {
    lines.iter().map(|line| line[field].clone()).collect()
}

fn scenario(id: &str, gold: i32) -> String {
    format!(
        r#"<Content><Scenario id="{id}"><Map>@</Map><Expect gold="{gold}"/></Scenario></Content>"#
    )
}

#[test]
fn test_runs_the_given_mods_scenarios_and_exits_1_if_any_fails() {
    let home = Home::new();
    home.write("good.xml", scenario("good", 0));
    home.write("bad.xml", scenario("bad", 5));
    let passed = json!({"id": "good", "passed": true, "failures": []});
    assert_eq!(home.run(&["test", "good.xml", "--json"]).exits(0).json(), [passed]);
    let both = home.run(&["test", "good.xml", "bad.xml", "--json"]).exits(1).json();
    assert_eq!(column(&both, "passed"), json!([true, false]));
    let failure = both[1]["failures"][0].as_str().unwrap();
    assert!(failure.contains("bad.xml:1:") && failure.contains("gold 5"), "{failure}");
    home.run(&["test", "good.xml", "--mod", "bad.xml"]).exits(0);
    home.run(&["test"]).exits(0);
}

#[test]
fn bad_content_exits_1_with_its_place_on_standard_error() {
    let home = Home::new();
    home.write("broken.xml", "<Content>\n<Itme/></Content>");
    for command in [&["test"][..], &["catalog", "--seed=1"], &["sim", "--runs=1"]] {
        let ran = home.run(&[command, &["--mod", "broken.xml", "--json"]].concat()).exits(1);
        assert!(ran.stdout.is_empty() && ran.stderr.contains("broken.xml:2:"), "{ran:?}");
    }
}

#[test]
fn wrong_usage_exits_2() {
    for command in [
        "catalog",
        "catalog --seed=",
        "catalog --seed=1 --floor=0",
        "catalog --seed=1 --floor=31",
        "catalog --seed=1 --count=many",
        "sim --bot=clever",
        "sim --jobs=0",
        "sim --runs=-1",
        "sim --character=nobody",
        "sim --mode=nothing",
        "test --loudly",
    ] {
        let ran = Home::new().run(&command.split(' ').collect::<Vec<_>>()).exits(2);
        assert!(ran.stdout.is_empty() && !ran.stderr.is_empty(), "{command}");
    }
}

#[test]
fn catalog_lists_every_floor_with_its_fields() {
    let pages = lines("catalog --seed 5");
    assert_eq!(column(&pages, "floor"), Value::from_iter(1..=30));
    for page in &pages {
        assert_eq!(page["seed"], "5");
        assert_eq!(page["profile"], format!("floor-{}", page["floor"]));
        assert!(page["tileset"].is_string());
        let is_open = |x: &Value, y: &Value| {
            let [x, y] = [x, y].map(|number| number.as_u64().unwrap() as usize);
            page["map"][y].as_str().unwrap().chars().nth(x).unwrap() != '#'
        };
        assert!(is_open(&page["start"][0], &page["start"][1]));
        match page.get("stairs").unwrap() {
            Value::Null => assert_eq!(page["floor"], 30),
            stairs => assert!(is_open(&stairs[0], &stairs[1])),
        }
        for thing in page["things"].as_array().unwrap() {
            assert!(thing["kind"].is_string() && thing["id"].is_string());
            assert!(is_open(&thing["x"], &thing["y"]));
        }
    }
    assert_eq!(lines("catalog --seed 4 --count 2 --floor 17")[1], pages[16]);
}

#[test]
fn a_seed_is_any_u64_or_any_text_and_is_printed_as_a_string() {
    let last = u64::MAX.to_string();
    let pages = lines(&format!("catalog --seed {last} --count 2 --floor 1"));
    assert_eq!(column(&pages, "seed"), json!([last, "0"]));
    let runs = lines(&format!("sim --bot greedy --seed {last} --runs 2"));
    assert_eq!(column(&runs, "seed"), json!([last, "0"]));
    let first_floor = |seed: &str| lines(&format!("catalog --floor 1 --seed {seed}")).remove(0);
    assert_ne!(first_floor("4294967296")["map"], pages[1]["map"]);
    for text in ["żółw", "-1", "18446744073709551616"] {
        let page = first_floor(text);
        assert_eq!(first_floor(page["seed"].as_str().unwrap()), page);
    }
}

#[test]
fn sim_reports_in_seed_order_and_jobs_change_nothing() {
    for bot in ["greedy", "random"] {
        let runs = lines(&format!("sim --bot {bot} --runs 4 --seed 8 --jobs 1"));
        assert_eq!(runs, lines(&format!("sim --bot {bot} --runs 4 --seed 8 --jobs 3")));
        assert_eq!(column(&runs, "seed"), json!(["8", "9", "10", "11"]));
        for run in runs {
            assert_eq!(run["bot"], bot);
            assert!(["won", "died", "stalled"].contains(&run["outcome"].as_str().unwrap()));
            assert_eq!(run.get("cause").unwrap().is_string(), run["outcome"] == "died");
            assert!(["floor", "turns", "score", "swaps"].iter().all(|&field| run[field].is_u64()));
            assert!(run["items"].as_array().unwrap().iter().all(Value::is_string));
        }
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let home = Home::new();
    // Runs that are over at once.
    home.write(
        "doomed.xml",
        r#"<Content><Character id="doomed" name="Doomed">
             <Attributes><Vitality>1</Vitality></Attributes>
             <Skills><Skill on="RunStarted"><Damage bonus="99" target="self"/></Skill></Skills>
           </Character></Content>"#,
    );
    for command in [
        &["catalog", "--seed=1", "--count=1000000"][..],
        &["catalog", "--seed=1", "--count=1000000", "--json"],
        &["sim", "--mod=doomed.xml", "--character=doomed", "--runs=1000000", "--json"],
    ] {
        let mut command = home.command(command);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]));
    }
}
