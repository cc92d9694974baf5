use super::Act;
use crate::skills::{Amount, Attribute, BuiltIn, Deed, Needs, Target, Verbs, Wording};
use crate::xml::{Node, Reader, element};

element! {
    /// A bonus to the target's next trial of an attribute: the next blow struck (Attack), blow
    /// taken (Defense), action timed (Speed) or chance rolled (Luck). Firing again replaces it, and
    /// it lapses on a new floor or when its item is taken off.
    pub struct TrialBonus as "Attribute" {
        /// The attribute. Vitality has no trial.
        attribute name: Attribute,
        /// `+5`, `-50%`, `+2 per blade`, or `+50% of Defense`, which reads the permanent and worn part only.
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
        verbs.act(self.target, Deed::Prime(self.name, verbs.bonus(&self.bonus)));
    }

    fn describe(&self, wording: &Wording) -> String {
        let bonus = self.bonus.describe_bonus(self.name, wording);
        let blow_under_way = match (self.name, self.target) {
            (Attribute::Attack, Target::Owner) | (Attribute::Defense, Target::Other) => {
                Some(BuiltIn::Attacking)
            }
            (Attribute::Defense, Target::Owner) | (Attribute::Attack, Target::Other) => {
                Some(BuiltIn::Attacked)
            }
            _ => None,
        };
        let whose = match (wording.target(self.target), self.target) {
            (None, _) => "the",
            (Some(_), target) if target.is_plural() => "their",
            (Some(_), _) => "its",
        };
        let trial = match blow_under_way {
            Some(event) if wording.events == [event.into()] => "this blow".into(),
            _ => format!("{whose} next {}", self.name.trial()),
        };
        match wording.target(self.target) {
            None => format!("get {bonus} for {trial}"),
            Some(whom) => format!("give {whom} {bonus} for {trial}"),
        }
    }

    fn needs(&self) -> Needs {
        self.bonus.needs_as_bonus().aimed_at(self.target)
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
