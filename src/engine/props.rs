//! What is done with the things that lie on a floor.

use specs::Entity;

use super::events::{Context, Running};
use super::run::count;
use super::tables::Stage;
use super::{Piece, Pouch, Prop, Report};
use crate::base::{ItemId, PickupId, Pos};
use crate::content::Source;
use crate::skills::{BuiltIn, Wear};

impl Stage<'_> {
    /// The hero has come to this tile.
    pub fn step_on_props(&mut self, pos: Pos) {
        for entity in self.floor.props_at(pos).to_vec() {
            let lives = self.lives(self.hero);
            match self.props.get_mut(entity).filter(|_| lives) {
                Some(&mut (Prop::Pickup(pickup) | Prop::Treasure(pickup))) => {
                    self.take_prop(pos, entity);
                    self.use_up(pickup);
                }
                Some(&mut Prop::Pouch { pouch, .. })
                    if self.run.place_on_belt(pouch.consumable).is_some() =>
                {
                    self.take_prop(pos, entity);
                    self.stow(pouch);
                }
                Some(
                    Prop::Item { visited, .. }
                    | Prop::Offer { visited, .. }
                    | Prop::Pouch { visited, .. },
                ) if !*visited => {
                    *visited = true;
                    self.report(Report::Found);
                }
                _ => {}
            }
        }
    }

    pub fn use_up(&mut self, pickup: PickupId) {
        self.report(Report::PickedUp { pickup });
        let running = Running { owner: self.hero, source: Source::Pickup(pickup), skill: 0 };
        self.apply(
            &self.content[pickup].effects,
            running,
            None,
            &mut Context::with(self.hero),
            None,
        );
        self.raise(BuiltIn::Pickup, self.hero, Context::EMPTY);
    }

    /// On a full belt the first pouch is left underfoot, so that taking again and again offers each in turn.
    pub fn stow(&mut self, pouch: Pouch) {
        let left = self.run.stow(pouch);
        if let Some(pouch) = left {
            self.put_prop(self.position(self.hero), Prop::Pouch { pouch, visited: true });
        }
        self.report(Report::Stowed {
            consumable: pouch.consumable,
            left: left.map(|left| left.consumable),
        });
    }

    pub fn open(&mut self, pos: Pos, chest: Entity) {
        let Some(Prop::Chest(chest, haul)) = self.take_prop(pos, chest) else { return };
        let (content, gold) = (self.content, haul.gold);
        if let Some(item) = haul.item {
            self.put_prop(pos, Prop::fresh_item(item, None));
        }
        if let Some(consumable) = haul.consumable {
            self.put_prop(pos, Prop::fresh_consumable(consumable));
        }
        for &pickup in &haul.pickups {
            self.put_prop(pos, Prop::fresh_pickup(pickup, content));
        }
        self.report(Report::Opened { chest, pos, haul });
        self.add_gold(gold, true);
        self.raise(BuiltIn::OpenChest, self.hero, Context::EMPTY);
    }

    pub fn take(&mut self, who: Entity, prop: Entity) {
        match self.take_prop(self.position(who), prop) {
            Some(Prop::Item { item, wear, price, .. }) => {
                if let Some(price) = price {
                    self.run.gold -= price;
                    let for_sale = self
                        .all_props()
                        .filter(|(.., prop)| matches!(prop, Prop::Item { price: Some(_), .. }));
                    for (pos, ware) in
                        for_sale.map(|(pos, ware, _)| (pos, ware)).collect::<Vec<_>>()
                    {
                        self.take_prop(pos, ware);
                    }
                    // The hero need not see a shop shut to know that it has.
                    self.sight.memory.props.retain(|_, pile| {
                        pile.retain(|prop| !matches!(prop, Prop::Item { price: Some(_), .. }));
                        !pile.is_empty()
                    });
                }
                self.wear(who, item, wear, price);
                if let Some(price) = price {
                    self.raise(BuiltIn::Bought, who, Context::EMPTY.of(price));
                }
            }
            Some(Prop::Offer { pickup, .. }) => {
                self.run.gold -= self.content[pickup].price.0;
                self.use_up(pickup);
            }
            Some(Prop::Pouch { pouch, .. }) => self.stow(pouch),
            _ => {}
        }
    }

    /// Puts an item on, and leaves the old one underfoot. This neither heals nor kills.
    pub fn wear(&mut self, who: Entity, item: ItemId, wear: Wear, price: Option<i32>) {
        let content = self.content;
        let old = self
            .kit_mut(who)
            .add(Piece { wear, ..Piece::new(Source::Item(item), content) }, content);
        let left = old.as_ref().and_then(|old| old.source.item());
        self.report(Report::Wore { who: self.who(who), item, left, price });
        if let Some((Piece { source, wear, .. }, item)) = old.zip(left) {
            self.lapse_trials(who, source);
            count(&mut self.run.progress.swaps, (who == self.hero).into());
            self.put_prop(
                self.position(who),
                Prop::Item { item, wear, price: None, visited: true },
            );
        }
        self.cap_health(who);
    }

    /// Only gold that `is_found` in the dungeon counts toward the score.
    pub fn add_gold(&mut self, change: i32, is_found: bool) {
        self.run.gold = self.run.gold.saturating_add(change);
        if change > 0 {
            count(&mut self.run.progress.gold_found, if is_found { change } else { 0 });
            self.raise(BuiltIn::GoldGained, self.hero, Context::EMPTY.of(change));
        }
    }
}
