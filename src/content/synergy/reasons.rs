//! Why two items work together, said of the partner: "which triggers Stagger".

use super::Link;
use crate::base::{ItemId, text};
use crate::content::{Content, Source};
use crate::skills::{BuiltIn, Event, Party, Wording};

/// More than these would crowd a card.
const MOST_REASONS: usize = 2;

/// A verb as a dictionary has it, and the words after it.
type Reason = (&'static str, String);

/// The partner `gives` some links to the item whose card this is, and `takes` others from it.
pub(super) fn describe(
    content: &Content,
    partner: ItemId,
    gives: &[Link],
    takes: &[Link],
) -> Option<String> {
    let source = Source::Item(partner);
    let (wording, partner) = (content.wording(source), content.noun(source).bare());
    let mut links: Vec<_> =
        (gives.iter().map(|link| (link, 0))).chain(takes.iter().map(|link| (link, 1))).collect();
    links.sort_by_key(|&(link, _)| is_broad(link));
    let mut reasons: Vec<String> = Vec::new();
    for (link, side) in links {
        let (verb, rest) = &reasons_for(link, &wording)[side];
        let reason = format!("{} {rest}", partner.verb(verb));
        if !reasons.contains(&reason) && reasons.len() < MOST_REASONS {
            reasons.push(reason);
        }
    }
    (!reasons.is_empty()).then(|| text::series(reasons, "and"))
}

/// Whether it joins so many items that it is the last reason to give.
fn is_broad(link: &Link) -> bool {
    matches!(link, Link::Odds | Link::ExtraBlow | Link::Ambush | Link::Worn(_) | Link::Final(_))
}

fn said(verb: &'static str, rest: impl Into<String>) -> Reason {
    (verb, rest.into())
}

/// Of an item that supplies the link, and of one that uses it.
fn reasons_for(link: &Link, wording: &Wording) -> [Reason; 2] {
    match *link {
        Link::Event(Event::Declared(event)) => {
            [said("trigger", wording.event(event)), said("answer", wording.event(event))]
        }
        Link::Event(Event::BuiltIn(event)) => of_event(event),
        Link::Tag(ref tag) => {
            let item = wording.item_tagged(tag);
            [
                said("count", format!("as {}", text::with_a(&item))),
                said("count", format!("{item}s")),
            ]
        }
        Link::Status(party, status) => {
            let status = wording.status(status);
            let whom = if party == Party::Owner { "you" } else { "enemies" };
            let (give, have) =
                if status.is_adjective() { ("make", "are") } else { ("give", "have") };
            let name = status.a();
            [
                said(give, format!("{whom} {name}")),
                said("do", format!("more when {whom} {have} {name}")),
            ]
        }
        Link::Terrain(terrain) => {
            let terrain = wording.terrain(Some(terrain));
            [said("lay", terrain.to_string()), said("make", format!("use of {terrain}"))]
        }
        Link::Element(element) => {
            let damage = wording.damage(Some(element));
            [said("deal", &damage), said("build", format!("on your {damage}"))]
        }
        Link::Weakness(element) => {
            let damage = wording.damage(Some(element));
            [
                said("make", format!("enemies take more {damage}")),
                said("profit", format!("when enemies take more {damage}")),
            ]
        }
        Link::Worn(attribute) | Link::Final(attribute) => [
            said("raise", format!("your {attribute}")),
            said("grow", format!("with your {attribute}")),
        ],
        Link::Odds => {
            [said("improve", "your chances with Luck"), said("fire", "more often with Luck")]
        }
        Link::Gold => [said("bring", "in gold"), said("make", "use of your gold")],
        Link::Allies => [said("summon", "allies"), said("help", "your allies")],
        Link::ExtraBlow => [said("strike", "extra blows"), said("act", "on extra blows too")],
        Link::BlowFromAfar | Link::HarmFromAfar => {
            [said("reach", "unaware foes from afar"), said("reward", "striking unaware foes")]
        }
        Link::Ambush => [(); 2].map(|()| said("reward", "striking unaware foes")),
    }
}

fn of_event(event: BuiltIn) -> [Reason; 2] {
    let (supplier, occasion) = match event {
        BuiltIn::Hurt => (said("hurt", "you"), "when you are hurt"),
        BuiltIn::Healed => (said("heal", "you"), "when you are healed"),
        BuiltIn::Evaded => (said("let", "you evade"), "when you evade"),
        BuiltIn::GoldGained => (said("bring", "in gold"), "when you gain gold"),
        BuiltIn::Slammed => (said("push", "enemies"), "when your push is blocked"),
        BuiltIn::Inflicted => {
            (said("inflict", "a harmful status"), "when you inflict a harmful status")
        }
        BuiltIn::Summoned => (said("summon", "allies"), "when you summon"),
        BuiltIn::AllyDied => (said("summon", "allies"), "when an ally dies"),
        BuiltIn::AbilityUsed => (said("give", "you an ability"), "after you use an ability"),
        _ => (said("set", "off a skill"), event.outline().phrase),
    };
    [supplier, said("act", occasion)]
}
