use super::health_change::health_change;
use crate::skills::{Amount, Target};
use crate::xml::element;

health_change! {
    /// Heals, up to Vitality.
    Heal: heal, Plain, by default on Owner;
    |bonus, whom, wording| heals(whom, &bonus.describe_quantity("", wording))
}

health_change! {
    /// Heals as `<Heal>` does, told as health drained.
    Vampiric: heal, Drained, by default on Owner;
    |bonus, whom, wording| heals(whom, &bonus.describe_quantity("", wording))
}

fn heals(whom: Option<&str>, quantity: &str) -> String {
    match whom {
        Some(whom) => format!("heal {whom} by {quantity}"),
        None => format!("heal {quantity}"),
    }
}
