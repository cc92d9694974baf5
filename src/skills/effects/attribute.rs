use super::Act;
use crate::base::english::Phrase;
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
        let bonus = self.bonus.describe_bonus(self.name, &wording.after(self.target));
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
            (None, _) => wording.owner(),
            (Some(whom), target) if target.is_plural() => Phrase::plural(whom),
            (Some(whom), _) => Phrase::singular(whom),
        };
        let trial = match blow_under_way {
            Some(event) if wording.events == [event.into()] => "this blow".into(),
            _ => self.name.next_trial(&whose),
        };
        match wording.target(self.target) {
            None => format!("{} {bonus} for {trial}", wording.verb("get")),
            Some(whom) => format!("{} {whom} {bonus} for {trial}", wording.verb("give")),
        }
    }

    fn needs(&self) -> Needs {
        self.bonus.needs_as_bonus().aimed_at(self.target)
    }
}

impl Attribute {
    /// "your next blow", "the next blow it takes".
    pub fn next_trial(self, of: &Phrase) -> String {
        match self {
            Self::Defense => format!("the next blow {}", of.pronoun().does("take")),
            _ => format!("{} next {}", of.their(), self.trial()),
        }
    }

    /// What spends a waiting bonus to this attribute.
    pub fn trial(self) -> &'static str {
        match self {
            Self::Attack => "blow",
            Self::Defense => "blow taken",
            Self::Speed => "action",
            Self::Luck | Self::Vitality => "chance roll",
        }
    }
}
