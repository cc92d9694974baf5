//! "Works with" names only real pairs, each with its reason.

use overladen::base::kind;
use overladen::content::Content;

use crate::player::{Desk, hero};
use crate::prose::mistake;
use crate::support::stock;

fn reason(content: &Content, item: &str, partner: &str) -> Option<String> {
    content.works_with(content.require(item).unwrap(), content.require(partner).unwrap())
}

#[test]
fn vitality_alone_makes_no_partner() {
    let content = stock();
    let feather = content.require("phoenix-feather").unwrap();
    let reasons = content.all::<kind::Item>().filter_map(|(id, _)| content.works_with(feather, id));
    let reasons = Vec::from_iter(reasons);
    assert!(reasons.len() < 15 && !reasons.concat().contains("Vitality"), "{reasons:#?}");
    assert_eq!(reason(&content, "phoenix-feather", "tin-kettle"), None);
}

#[test]
fn real_pairs_are_found_with_their_reasons() {
    let content = stock();
    for (item, partner, why) in [
        ("ninja-tabi", "slingshot", "reaches unaware foes from afar"),
        ("slingshot", "ninja-tabi", "reach unaware foes from afar"),
        ("rubber-mallet", "rag-doll", "answers Stagger"),
        ("rag-doll", "rubber-mallet", "triggers Stagger"),
        ("bellows", "pitch-torch", "gives enemies Burning"),
        ("copper-coil", "watering-can", "makes enemies take more shock damage"),
        ("regimental-drum", "dog-whistle", "summons allies"),
        ("parrying-dagger", "tiptoe-slippers", "let you evade"),
        ("racing-silks", "winged-cap", "raises your Speed"),
        ("knife-bandolier", "joker-card", "counts as a blade item"),
    ] {
        let found = reason(&content, item, partner).unwrap_or_default();
        assert!(found.contains(why), "{item} and {partner}: `{found}`");
    }
}

#[test]
fn what_only_looks_like_a_pair_is_none() {
    let content = stock();
    for (item, partner, because) in [
        ("beating-heart", "oilskin-coat", "nobody is near when a new floor heals"),
        ("smoking-jacket", "pitch-torch", "it wants Burning on its wearer, not on enemies"),
        ("albatross", "rubber-chicken", "nobody wants a drawback to be likelier"),
        ("hedgehog-cape", "split-knuckles", "harm from oneself has no attacker"),
        ("beggars-sandals", "piggy-bank", "it wants less gold, not more"),
        ("rubber-mallet", "rubber-chicken", "both are weapons"),
        ("box-of-matches", "sticky-gloves", "all damage grows with Attack"),
    ] {
        assert_eq!(reason(&content, item, partner), None, "{item} and {partner}: {because}");
    }
}

#[test]
fn every_stock_pair_is_one_both_ways_in_plain_english() {
    let content = stock();
    let (items, mut pairs) = (content.all::<kind::Item>(), 0);
    for (one, _) in items.clone() {
        for (other, partner) in items.clone() {
            let reason = content.works_with(one, other);
            assert_eq!(reason.is_some(), content.works_with(other, one).is_some());
            if let Some(reason) = reason {
                let line = format!("Works with {}, which {reason}.", partner.name);
                assert_eq!(mistake(&line), None, "{line}");
                pairs += 1;
            }
        }
    }
    assert!(pairs < items.len().pow(2) / 6, "{pairs} pairs are too many to mean anything");
}

#[test]
fn a_card_gives_the_reason_for_each_partner() {
    let inner = format!(r#"{}<Place at="a" item="rubber-mallet"/>"#, hero(r#"items="rag-doll""#));
    let desk = Desk::new();
    let mut player = desk.scene("@a", &inner, "");
    player.resize(120, 50).press("Right").sees("Works with Rag Doll, which answers Stagger");
}
