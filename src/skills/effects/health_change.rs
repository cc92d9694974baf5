//! The shape that the effects which take or give health have in common.

/// Declares an effect with a `bonus` and a `target`, that calls one verb in one manner.
macro_rules! health_change {
    (
        $(#[doc = $doc:literal])*
        $name:ident: $verb:ident, $manner:ident, by default on $target:ident;
        |$bonus:ident, $whom:ident, $wording:ident| $describe:expr
    ) => {
        element! {
            $(#[doc = $doc])*
            pub struct $name {
                /// How much. A bare percentage is that share of the event's amount.
                attribute bonus: Amount,
                /// Whom it acts on.
                attribute target: Target = Target::$target,
            }
            check $name::check;
        }

        impl $name {
            fn check(&self, node: &$crate::xml::Node, reader: &mut $crate::xml::Reader) {
                self.bonus.forbid_negative(node, reader);
            }
        }

        impl super::Act for $name {
            fn apply(&self, verbs: &mut dyn $crate::skills::Verbs) {
                verbs.$verb(self.target, verbs.quantity(&self.bonus), $crate::skills::Manner::$manner);
            }

            fn describe(&self, $wording: &$crate::skills::Wording) -> String {
                let ($bonus, $whom) = (&self.bonus, $wording.target(self.target));
                $describe
            }

            fn needs(&self) -> $crate::skills::Needs {
                self.bonus.needs_as_quantity().aimed_at(self.target)
            }

            fn amount(&self) -> Option<&Amount> {
                Some(&self.bonus)
            }
        }
    };
}

pub(super) use health_change;
