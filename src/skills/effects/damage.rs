use super::health_change::health_change;
use crate::base::ElementId;
use crate::skills::{Amount, Deed, Manner, Target};
use crate::xml::element;

health_change! {
    /// Deals damage. Defense does not count.
    Damage, by default on Other {
        /// Resistances and weaknesses to it count, and the terrain that it strikes may react.
        attribute element: Option<ElementId>,
    }
    |this, amount| Deed::Damage { amount, element: this.element, manner: Manner::Plain };
    |whom, wording| {
        let unit = this.element.map_or_else(|| "damage".into(), |element| format!("{} damage", wording.lexicon.element_name(element)));
        match whom {
            Some(whom) => match this.bonus.describe_conversion(&unit, wording) {
                amount if amount.ends_with(&whom) => format!("deal {whom} {amount}"),
                amount => format!("deal {amount} to {whom}"),
            },
            None => format!("take {}", this.bonus.describe_conversion(&unit, wording)),
        }
    }
}

health_change! {
    /// Deals damage as `<Damage>` does, told as damage reflected.
    Thorns, by default on Other {}
    |this, amount| Deed::Damage { amount, element: None, manner: Manner::Reflected };
    |whom, wording| format!("reflect {} at {}", this.bonus.describe_quantity("damage", wording), whom.as_deref().unwrap_or("oneself"))
}
