//! A report as a sentence. A skill that does something is always named.

use super::abilities::ability_phrase;
use super::naming::{agent, agent_on, the, victim};
use super::preview::hindered;
use crate::base::english::Phrase;
use crate::base::{StatusId, text};
use crate::content::{Content, Reward, Source};
use crate::dungeon::Haul;
use crate::engine::{Cause, Mercy, Outcome, Report, Who};
use crate::skills::{Lexicon, Manner};
use crate::store::Tone;

pub fn sentence(content: &Content, report: &Report) -> Option<(Tone, String)> {
    let (the, agent) = (|who| the(content, who), |cause| agent(content, cause));
    let does = |who, verb| the(who).does(verb);
    let acts_on = |cause, verb, target| {
        format!(
            "{} {}",
            agent_on(content, cause, target).does(verb),
            victim(content, cause, target)
        )
    };
    let is_own = |cause: Cause, target: Who| cause.is_nature_of(target.id);
    // "The Rat gets", or "Your Drum gives the Rat".
    let gets = |cause, target| {
        if is_own(cause, target) { does(target, "get") } else { acts_on(cause, "give", target) }
    };
    let leaving = |left: Option<Source>| {
        left.map(|left| format!(", and leave {}", content.noun(left).the())).unwrap_or_default()
    };
    let harm = |target: Who, cause: Cause| match (target.is_hero(), cause.source) {
        (true, _) => Tone::Bad,
        (false, None) => Tone::Plain,
        (false, Some(_)) => Tone::Skill,
    };
    let (tone, sentence) = match *report {
        Report::Arrived { floor } => (
            Tone::Story,
            match &content[content.floor(floor)].name {
                Some(name) => format!("floor {floor}: {name}"),
                None => format!("floor {floor}"),
            },
        ),
        Report::Woke { who, was_asleep: true } => {
            (Tone::Plain, format!("{} up", does(who, "wake")))
        }
        Report::Woke { who, .. } => (Tone::Plain, format!("{} you", does(who, "notice"))),
        Report::LostAttack { who } => (
            if who.is_hero() { Tone::Bad } else { Tone::Good },
            format!("crippled, {} the attack", does(who, "lose")),
        ),
        Report::Damaged { target, amount, cause, manner, element, .. } => {
            let element = element.map(|element| format!("{} ", content.element_name(element)));
            let damage = format!("{amount} {}damage", element.unwrap_or_default());
            let (by, whom) = (agent_on(content, cause, target), victim(content, cause, target));
            let is_price = cause.by.id == target.id
                && !matches!(cause.source, Some(Source::Status(_) | Source::Terrain(_)));
            (
                harm(target, cause),
                match (cause.source, manner) {
                    (None, _) => format!("{} {whom} for {amount}", by.does("hit")),
                    _ if is_own(cause, target) => format!("{} {amount} health", whom.does("lose")),
                    _ if is_price => format!("{} {whom} {amount} health", by.does("cost")),
                    (_, Manner::Reflected) => format!("{} {damage} at {whom}", by.does("reflect")),
                    _ => format!("{} {damage} to {whom}", by.does("deal")),
                },
            )
        }
        Report::Healed { target, amount, cause, manner } => (
            if target.is_hero() { Tone::Good } else { Tone::Plain },
            match manner {
                Manner::Drained if cause.by.id == target.id => {
                    format!("{} {amount} health", agent(cause).does("drink"))
                }
                _ if is_own(cause, target) => format!("{} {amount} health", does(target, "heal")),
                _ => format!("{} for {amount}", acts_on(cause, "heal", target)),
            },
        ),
        Report::Crippled { target, cause } if is_own(cause, target) => {
            (Tone::Good, format!("{} {}", does(target, "cripple"), the(target).themselves()))
        }
        Report::Crippled { target, cause } => {
            (harm(target, cause), acts_on(cause, "cripple", target))
        }
        Report::Primed { target, attribute, bonus, cause } => (
            if target.is_hero() && bonus.is_negative() { Tone::Bad } else { Tone::Skill },
            format!(
                "{} {bonus:+} {attribute} for {}",
                gets(cause, target),
                attribute.next_trial(&the(target))
            ),
        ),
        Report::GoldChanged { change: change @ 0.., cause } => {
            (Tone::Gold, format!("{} {change} gold", agent(cause).does("yield")))
        }
        Report::GoldChanged { change, cause } => {
            (Tone::Bad, format!("{} you {} gold", agent(cause).does("cost"), -change))
        }
        Report::Evaded { cause, .. } if is_own(cause, cause.by) => {
            (Tone::Plain, format!("{} the blow", does(cause.by, "evade")))
        }
        Report::Evaded { attacker, cause } => {
            let whose =
                attacker.map_or_else(|| "the".into(), |attacker| the(attacker).possessive());
            (Tone::Skill, format!("{} {whose} blow aside", agent(cause).does("turn")))
        }
        Report::Survived { cause } if is_own(cause, cause.by) => {
            (Tone::Bad, format!("{} to die", does(cause.by, "refuse")))
        }
        Report::Survived { cause } => {
            (Tone::Skill, format!("{} from death", acts_on(cause, "keep", cause.by)))
        }
        Report::Died { who } => {
            (if who.is_hero() { Tone::Bad } else { Tone::Good }, does(who, "die"))
        }
        Report::StairsOpened => (Tone::Story, "the stairs grind open".into()),
        Report::PickedUp { pickup } => {
            let taken = content.noun(Source::Pickup(pickup));
            (
                Tone::Plain,
                if content[pickup].offer {
                    format!("you accept {} offer", taken.the().possessive())
                } else {
                    format!("you pick up {}", taken.a())
                },
            )
        }
        Report::Opened { chest, ref haul, .. } => {
            (Tone::Gold, holds(content, &content.chest_noun(chest).the(), haul))
        }
        Report::Wore { who, item, left, price } => {
            let item = content.noun(Source::Item(item)).the();
            let left = leaving(left.filter(|_| who.is_hero()).map(Source::Item));
            (
                if who.is_hero() { Tone::Good } else { Tone::Bad },
                match price {
                    Some(price) => format!("{} {item} for {price} gold{left}", does(who, "buy")),
                    None => format!("{} on {item}{left}", does(who, "put")),
                },
            )
        }
        Report::Stowed { consumable, left } => {
            let stowed = content.noun(Source::Consumable(consumable)).the();
            let left = leaving(left.map(Source::Consumable));
            (Tone::Good, format!("you put {stowed} on your belt{left}"))
        }
        Report::Unlocked { .. } => (Tone::Good, "the key turns".into()),
        Report::Displaced { who, cause } if is_own(cause, who) => {
            (Tone::Plain, format!("{} to another spot", does(who, "dart")))
        }
        Report::Displaced { who, cause } => (harm(who, cause), acts_on(cause, "move", who)),
        Report::WoundUp { who, ability } => (
            Tone::Bad,
            format!("{} {}", does(who, "prepare"), ability_phrase(content, &the(who), ability)),
        ),
        Report::Interrupted { who } => (Tone::Good, format!("{} interrupted", does(who, "be"))),
        Report::Used { who, ability, .. } => (
            if who.is_hero() { Tone::Skill } else { Tone::Bad },
            format!("{} {}", does(who, "use"), ability_phrase(content, &the(who), ability)),
        ),
        Report::Fizzled { who } => {
            (Tone::Plain, format!("{} attempt fizzles", the(who).possessive()))
        }
        Report::Hesitated { who } => (Tone::Plain, does(who, "hesitate")),
        Report::LostTurn { who } => (
            if who.is_hero() { Tone::Bad } else { Tone::Good },
            format!("{} a turn", does(who, "lose")),
        ),
        Report::Resisted { who, why } => (Tone::Plain, hindered(content, who, why)),
        Report::Fruitless { who } if who.is_hero() => (Tone::Plain, "nothing comes of it".into()),
        Report::Capped { who, lost } => (
            if who.is_hero() { Tone::Bad } else { Tone::Plain },
            format!("{} {lost} health, as {} Vitality falls", does(who, "lose"), the(who).their()),
        ),
        Report::Afflicted { target, status, stacks, cause } => {
            let noun = content.noun(Source::Status(status));
            let given = match (noun.is_adjective(), is_own(cause, target)) {
                (true, true) => does(target, "become"),
                (true, false) => acts_on(cause, "make", target),
                (false, _) => gets(cause, target),
            };
            let stacks = (stacks > 1).then(|| format!(", now at {stacks} stacks"));
            (
                if target.is_hero() == content[status].harmful { Tone::Bad } else { Tone::Skill },
                format!("{given} {}{}", noun.a(), stacks.unwrap_or_default()),
            )
        }
        Report::Lost { who, source: source @ Source::Item(_) } => {
            (Tone::Bad, agent(Cause { by: who, source: Some(source) }).does("break"))
        }
        Report::Lost { who, source: Source::Status(status) } if who.is_hero() => {
            (Tone::Plain, wears_off(content, status))
        }
        Report::Charged { owner, source: source @ Source::Item(_), charges } if owner.is_hero() => {
            let item = agent(Cause { by: owner, source: Some(source) });
            (Tone::Skill, format!("{} {}", item.does("hold"), text::counted(charges, "charge")))
        }
        Report::Grew { target, attribute, change, cause } if is_own(cause, target) => {
            let verb = if change > 0 { "gain" } else { "lose" };
            (Tone::Bad, format!("{} {} {attribute}", does(target, verb), change.abs()))
        }
        Report::Grew { target, attribute, change, cause } => {
            let changes = acts_on(cause, if change > 0 { "give" } else { "cost" }, target);
            (
                if (change > 0) == target.is_hero() { Tone::Good } else { Tone::Bad },
                format!("{changes} {} {attribute} for good", change.abs()),
            )
        }
        Report::Adjusted { change: change @ 0.., cause } => {
            (Tone::Skill, format!("{} the damage by {change}", agent(cause).does("raise")))
        }
        Report::Adjusted { change, cause } => {
            (Tone::Skill, format!("{} the damage by {}", agent(cause).does("lower"), -change))
        }
        Report::Repeated { cause } => {
            (Tone::Skill, format!("{} the damage land again", agent(cause).does("make")))
        }
        Report::Summoned { who, cause } => {
            let summoned = content.noun(Source::Monster(who.kind.monster()?)).a();
            (harm(who, cause), format!("{} {summoned}", agent(cause).does("summon")))
        }
        Report::Vanished { who } => (Tone::Plain, format!("{} away", does(who, "fade"))),
        Report::Became { was, into } => {
            let into = content.noun(Source::Monster(into)).a();
            (Tone::Bad, format!("{} {into}", does(was, "become")))
        }
        // A door that opens, or grass that is trampled, needs no telling.
        Report::GroundChanged { to: Some(to), cause, .. }
            if !matches!(cause.source, Some(Source::Terrain(_))) =>
        {
            let left = content.noun(Source::Terrain(to)).a();
            (Tone::Skill, format!("{} {left} behind", agent(cause).does("leave")))
        }
        Report::Revealed { cause } => {
            (Tone::Good, format!("{} the floor", agent(cause).does("reveal")))
        }
        Report::Lost { .. } | Report::Charged { .. } | Report::GroundChanged { .. } => return None,
        Report::Ended(Outcome::Won) => (Tone::Gold, "you have won".into()),
        Report::Backstop => {
            (Tone::Hint, "too many skills are firing at once, so one is skipped".into())
        }
        Report::Achieved(reward @ Reward::Legacy(legacy)) => (
            Tone::Gold,
            format!(
                "legacy earned: {}, for your next run. {}",
                content.reward_name(reward),
                content.mutator_lines(content[legacy].gift).join(". ")
            ),
        ),
        Report::LostLife { left: 1 } => {
            (Tone::Bad, "you lose a life, and this is your last".into())
        }
        Report::LostLife { left } => (Tone::Bad, format!("you lose a life, and have {left} left")),
        Report::Granted(Mercy::Quicksave) => (Tone::Hint, "quicksaved".into()),
        Report::Granted(Mercy::Quickload) => (Tone::Hint, "you are back at your quicksave".into()),
        Report::Granted(Mercy::RestartZone) => {
            (Tone::Hint, "you wake at the start of the zone, with an empty purse".into())
        }
        Report::Achieved(_)
        | Report::Ended(_)
        | Report::Moved { .. }
        | Report::Found
        | Report::Swung { .. }
        | Report::Chose { .. }
        | Report::Fruitless { .. }
        | Report::Fired { .. }
        | Report::Trace { .. } => return None,
    };
    Some((tone, text::capitalised(&sentence) + "."))
}

fn wears_off(content: &Content, status: StatusId) -> String {
    let noun = content.noun(Source::Status(status));
    if noun.is_adjective() {
        format!("you are no longer {}", noun.bare())
    } else {
        format!("{} off", noun.as_subject().does("wear"))
    }
}

fn holds(content: &Content, chest: &Phrase, haul: &Haul) -> String {
    let things = (haul.item.map(Source::Item).into_iter())
        .chain(haul.consumable.map(Source::Consumable))
        .chain(haul.pickups.iter().copied().map(Source::Pickup));
    let mut contents = content.things(things);
    contents.extend((haul.gold > 0).then(|| format!("{} gold", haul.gold)));
    if contents.is_empty() {
        format!("{} empty", chest.does("be"))
    } else {
        format!("{} {}", chest.does("hold"), text::series(contents, "and"))
    }
}
