//! The shape that the effects which take or give health have in common.

/// Declares an effect with a `bonus`, a `target` and any further fields, that does one deed.
macro_rules! health_change {
    (
        $(#[doc = $doc:literal])*
        $name:ident, by default on $target:ident { $($fields:tt)* }
        |$this:ident, $amount:ident| $deed:expr;
        |$whom:ident, $wording:ident| $describe:expr
    ) => {
        element! {
            $(#[doc = $doc])*
            pub struct $name {
                /// How much. A bare percentage is that share of the event's amount.
                attribute bonus: Amount,
                /// Whom it acts on.
                attribute target: Target = Target::$target,
                $($fields)*
            }
            check $name::check;
        }

        impl $name {
            fn check(&self, node: &$crate::xml::Node, reader: &mut $crate::xml::Reader) {
                self.bonus.forbid_negative("bonus", node, reader);
            }
        }

        impl super::Act for $name {
            fn apply(&self, verbs: &mut dyn $crate::skills::Verbs) {
                let ($this, $amount) = (self, verbs.quantity(&self.bonus));
                verbs.act($this.target, $deed);
            }

            fn describe(&self, $wording: &$crate::skills::Wording) -> String {
                let ($this, $whom) = (self, $wording.target(self.target));
                $describe
            }

            fn needs(&self) -> $crate::skills::Needs {
                self.bonus.needs_as_quantity().aimed_at(self.target)
            }
        }
    };
}

pub(super) use health_change;
