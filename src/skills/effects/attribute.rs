use super::Act;
use crate::skills::{Amount, Attribute, Needs, Target, Verbs, Wording};
use crate::xml::{Node, Reader, element};

element! {
    /// A bonus to the target's next trial of an attribute: the next blow struck (Attack), blow
    /// taken (Defense), action timed (Speed) or chance rolled (Luck). Firing again replaces it, and
    /// it lapses on a new floor or when its item is taken off.
    pub struct TrialBonus as "Attribute" {
        /// The attribute. Vitality has no trial.
        attribute name: Attribute,
        /// `+5`, `-50%`, `+50% of Defense` or `+2 per blade`.
        attribute bonus: Amount,
        /// Whose trial it changes.
        attribute target: Target = Target::Owner,
    }
    check TrialBonus::check;
}

impl TrialBonus {
    fn check(&self, node: &Node, reader: &mut Reader) {
        if self.name == Attribute::Vitality {
            reader.error(
                node.place_of("name"),
                "Vitality has no trial; a `<Modifier>` can change it",
            );
        }
    }
}

impl Act for TrialBonus {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.prime(self.target, self.name, verbs.bonus(&self.bonus));
    }

    fn describe(&self, wording: &Wording) -> String {
        let (bonus, trial) = (self.bonus.describe_bonus(self.name), self.name.trial());
        match (wording.target(self.target), self.target) {
            (None, _) => format!("{bonus} for the next {trial}"),
            (Some(whom), Target::Other) => format!("give {whom} {bonus} for its next {trial}"),
            (Some(whom), _) => format!("give {whom} {bonus} for their next {trial}"),
        }
    }

    fn needs(&self) -> Needs {
        self.bonus.needs_as_bonus().aimed_at(self.target)
    }

    fn amount(&self) -> Option<&Amount> {
        Some(&self.bonus)
    }
}

impl Attribute {
    /// What spends a waiting bonus to this attribute.
    pub fn trial(self) -> &'static str {
        match self {
            Self::Attack => "blow",
            Self::Defense => "blow taken",
            Self::Speed => "action",
            Self::Luck | Self::Vitality => "roll",
        }
    }
}
