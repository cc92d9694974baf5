//! Where something is, in a few letters.

use crate::base::Pos;

/// "3E2N": the steps from one tile to another.
pub fn bearing(from: Pos, to: Pos) -> String {
    let leg = |steps: i32, [back, on]: [char; 2]| match steps {
        0 => String::new(),
        ..0 => format!("{}{back}", -steps),
        _ => format!("{steps}{on}"),
    };
    let legs = leg(to.x - from.x, ['W', 'E']) + &leg(to.y - from.y, ['N', 'S']);
    if legs.is_empty() { "here".into() } else { legs }
}
