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
        let (bonus, unit) = (&this.bonus, wording.damage(this.element));
        let Some(whom) = whom else {
            return format!("{} {}", wording.verb("take"), bonus.describe_quantity(&unit, wording));
        };
        let (deal, per) = (wording.verb("deal"), bonus.describe_counter(&wording.after(this.target)));
        // "The damage dealt to the target" would read as one thing.
        if bonus.is_of_event() {
            format!("{deal} {unit} to {whom} equal to {}{per}", bonus.describe_size(wording))
        } else {
            format!("{deal} {} to {whom}{per}", bonus.describe_as(&unit, wording))
        }
    }
}

health_change! {
    /// Deals damage as `<Damage>` does, told as damage reflected.
    Thorns, by default on Other {}
    |this, amount| Deed::Damage { amount, element: None, manner: Manner::Reflected };
    |whom, wording| {
        let bonus = &this.bonus;
        let size = if bonus.is_of_event() { bonus.describe_size(wording) } else { bonus.describe_as("damage", wording) };
        let whom = whom.as_deref().unwrap_or(wording.owner().themselves());
        format!("{} {size} at {whom}{}", wording.verb("reflect"), bonus.describe_counter(&wording.after(this.target)))
    }
}
