use super::health_change::health_change;
use crate::skills::{Amount, Deed, Manner, Target, Wording};
use crate::xml::element;

health_change! {
    /// Heals, up to Vitality.
    Heal, by default on Owner {}
    |this, amount| Deed::Heal { amount, manner: Manner::Plain };
    |whom, wording| heals(whom, &this.bonus, &wording.after(this.target))
}

health_change! {
    /// Heals as `<Heal>` does, told as health drained.
    Vampiric, by default on Owner {}
    |this, amount| Deed::Heal { amount, manner: Manner::Drained };
    |whom, wording| heals(whom, &this.bonus, &wording.after(this.target))
}

fn heals(whom: Option<String>, amount: &Amount, wording: &Wording) -> String {
    let (heal, per) = (wording.verb("heal"), amount.describe_counter(wording));
    match (whom, amount.flat()) {
        (None, _) if amount.is_all_health() => format!("{heal} fully"),
        (None, Some(flat)) => format!("{heal} {flat} health{per}"),
        (None, None) => format!("{heal} for {}{per}", amount.describe_size(wording)),
        (Some(whom), Some(flat)) => format!("{heal} {whom} for {flat} health{per}"),
        (Some(whom), None) => {
            format!("{heal} {whom} for {}{per}", amount.describe_size_beside_another(wording))
        }
    }
}
