use super::health_change::health_change;
use crate::skills::{Amount, Target};
use crate::xml::element;

health_change! {
    /// Deals damage. Defense does not count.
    Damage: damage, Plain, by default on Other;
    |bonus, whom, wording| match whom {
        Some(whom) => format!("deal {} to {whom}", bonus.describe_conversion("damage", wording)),
        None => format!("take {}", bonus.describe_conversion("damage", wording)),
    }
}

health_change! {
    /// Deals damage as `<Damage>` does, told as damage reflected.
    Thorns: damage, Reflected, by default on Other;
    |bonus, whom, wording| {
        format!("reflect {} at {}", bonus.describe_quantity("damage", wording), whom.unwrap_or("oneself"))
    }
}
