//! Whether an item or a bargain is worth taking, judged by sparring with it and without.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::Source;
use crate::engine::{Change, Command, Prop, Sparring, View};
use crate::skills::{Attribute, Scores};

/// A change must make the hero this much stronger, as a share.
const MARGIN: f64 = 0.015;
/// What fell short by less than this is tried again once the loadout has changed.
const NEAR_MISS: f64 = -0.04;
/// Growth and income are counted for at most this many floors ahead.
const FORESIGHT: i32 = 5;
/// The share of strength that a coin buys.
const COIN: f64 = 0.0003;

#[derive(Clone, Copy)]
struct Verdict {
    gain: f64,
    /// How many things had been taken by then.
    given_after: usize,
}

/// It serves for one floor.
#[derive(Default)]
pub struct Wardrobe {
    /// How the present loadout fares.
    standard: Option<Sparring>,
    verdicts: BTreeMap<Source, Verdict>,
    /// Nothing is taken twice, so that no two items are swapped for ever.
    taken: BTreeSet<Source>,
}

fn source_of(prop: &Prop) -> Option<Source> {
    match *prop {
        Prop::Item { item, .. } => Some(Source::Item(item)),
        Prop::Offer { pickup, .. } => Some(Source::Pickup(pickup)),
        _ => None,
    }
}

impl Wardrobe {
    /// How much stronger it would make the hero; `None` if it is not worth taking, or costs too much.
    pub fn gain(&mut self, view: &View, prop: &Prop) -> Option<f64> {
        let source = source_of(prop).filter(|source| !self.taken.contains(source))?;
        let (change, price) = match *prop {
            Prop::Item { item, ref wear, price, .. } => {
                let price = price.unwrap_or(0);
                (Change::Wear { item, wear, price }, price)
            }
            Prop::Offer { pickup, .. } => (Change::Accept(pickup), view.content()[pickup].price.0),
            _ => return None,
        };
        if price > view.gold() {
            return None;
        }
        let given_after = self.taken.len();
        let holds =
            |verdict: &Verdict| verdict.given_after == given_after || verdict.gain < NEAR_MISS;
        let verdict = self.verdicts.get(&source).copied().filter(holds);
        let gain = verdict.map_or_else(|| self.judge(view, change, price), |verdict| verdict.gain);
        self.verdicts.insert(source, Verdict { gain, given_after });
        // A slot that is empty loses nothing by being filled.
        let is_free = price == 0
            && source
                .item()
                .is_some_and(|item| view.hero().worn_in(view.content()[item].slot).is_none());
        (gain > if is_free { -MARGIN } else { MARGIN }).then_some(gain)
    }

    /// Takes what is underfoot.
    pub fn take(&mut self, view: &View) -> Command {
        if let Some(source) = view.underfoot().and_then(source_of) {
            self.taken.insert(source);
            let old = source.item().and_then(|item| view.hero().worn_in(view.content()[item].slot));
            let gain = self.verdicts.get(&source).map_or(0.0, |verdict| -verdict.gain);
            self.verdicts.extend(
                old.map(|old| (old.source, Verdict { gain, given_after: self.taken.len() })),
            );
        }
        self.standard = None;
        Command::Take
    }

    fn judge(&mut self, view: &View, change: Change, price: i32) -> f64 {
        let before = *self.standard.get_or_insert_with(|| view.spar(Change::Nothing));
        let after = view.spar(change);
        let health = f64::from(view.hero().health());
        if f64::from(-after.health_change) > health * 0.6 {
            return -1.0;
        }
        let sparred = strength(view, &after, &before) / strength(view, &before, &before) - 1.0;
        // A point or two may change no bout's number of blows, and still be worth having.
        let plain = worth_of(
            Scores::each(|one| after.attributes[one] - before.attributes[one]),
            view,
            &before,
        );
        let is_bargain = matches!(change, Change::Accept(_));
        let wounds =
            if is_bargain { f64::from(after.health_change) / health.max(20.0) } else { 0.0 };
        0.8 * sparred + 0.2 * plain + 0.12 * wounds - COIN * f64::from(price) / 2.0
    }
}

/// In proportion to how many such floors the hero could last.
fn strength(view: &View, bout: &Sparring, standard: &Sparring) -> f64 {
    let vitality = |bout: &Sparring| f64::from(bout.attributes[Attribute::Vitality]);
    // Potions make up about half of the health that a hero has to spend, whatever is worn.
    let reserve =
        vitality(bout) * (1.0 + 0.25 * f64::from(bout.deaths_escaped.min(3))) + vitality(standard);
    // Healing does not undo all damage: it is no help against a hard blow.
    let taken = bout.damage_taken as f64;
    let lost = taken - 0.8 * taken.min(bout.healing as f64) + 0.15 * bout.menace as f64 + 1.0;
    let beaten = 1.0 - (bout.unbeaten as f64 / bout.opposition.max(1) as f64).min(0.9);
    let floors = f64::from((view.content().last_floor() - view.floor()).min(FORESIGHT));
    let income = (COIN * bout.gold as f64).clamp(-0.02, 0.02);
    let prospects =
        (1.0 + floors * (0.7 * worth_of(bout.growth, view, standard) + income)).clamp(0.2, 2.0);
    reserve * beaten * prospects / (lost * (1.0 + 0.1 * f64::from(bout.deaths)))
}

/// Roughly what share of strength some points of each attribute add.
fn worth_of(points: Scores, view: &View, standard: &Sparring) -> f64 {
    let own = |attribute| f64::from(standard.attributes[attribute]).max(1.0);
    let share = |attribute| match attribute {
        Attribute::Attack => 1.3 / own(attribute),
        Attribute::Defense => 1.0 / (own(attribute) + standard.menace as f64 / 8.0),
        Attribute::Vitality => 0.5 / own(attribute),
        Attribute::Speed => 1.0 / (own(attribute) + f64::from(view.content().rules().base_speed.0)),
        Attribute::Luck => 0.004,
    };
    points.iter().map(|(attribute, points)| f64::from(points) * share(attribute)).sum()
}
