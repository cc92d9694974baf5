use super::health_change::health_change;
use crate::skills::{Amount, Deed, Manner, Target};
use crate::xml::element;

health_change! {
    /// Heals, up to Vitality.
    Heal, by default on Owner {}
    |this, amount| Deed::Heal { amount, manner: Manner::Plain };
    |whom, wording| heals(whom, &this.bonus.describe_quantity("", wording))
}

health_change! {
    /// Heals as `<Heal>` does, told as health drained.
    Vampiric, by default on Owner {}
    |this, amount| Deed::Heal { amount, manner: Manner::Drained };
    |whom, wording| heals(whom, &this.bonus.describe_quantity("", wording))
}

fn heals(whom: Option<String>, quantity: &str) -> String {
    match whom {
        Some(whom) => {
            format!("heal {whom} by {}", quantity.replace("% of V", "% of the healer's V"))
        }
        None => format!("heal {quantity}"),
    }
}
