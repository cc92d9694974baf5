//! The rules of play. Most are pinned by the scenarios in `tests/rules`.

use crate::support::{Home, in_checkout};

#[test]
fn every_rule_scenario_passes() {
    Home::new().run(&["test", in_checkout("tests/rules").to_str().unwrap()]).exits(0);
}
