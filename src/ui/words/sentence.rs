//! A report as a sentence. A skill that does something is always named.

use super::ability_name;
use super::naming::{agent, agent_on, does, the, with_article};
use crate::base::text;
use crate::content::{Content, Reward, Source};
use crate::dungeon::Haul;
use crate::engine::{Cause, Mercy, Outcome, Report, Who};
use crate::skills::{Lexicon, Manner};
use crate::store::Tone;

pub(super) fn sentence(content: &Content, report: &Report) -> Option<(Tone, String)> {
    let (the, agent, does) = (
        |who| the(content, who),
        |cause| agent(content, cause),
        |who, verb| does(content, who, verb),
    );
    let is_own = |cause: Cause, target: Who| cause.is_nature_of(target.id);
    let harm = |target: Who, cause: Cause| match (target.is_hero(), cause.source) {
        (true, _) => Tone::Bad,
        (false, None) => Tone::Plain,
        (false, Some(_)) => Tone::Skill,
    };
    let (tone, sentence) = match *report {
        Report::Arrived { floor } => (
            Tone::Story,
            format!(
                "floor {floor}{}",
                content[content.floor(floor)]
                    .name
                    .as_ref()
                    .map(|name| format!(": {name}"))
                    .unwrap_or_default()
            ),
        ),
        Report::Woke { who, was_asleep: true } => {
            (Tone::Plain, format!("{} up", does(who, "wake")))
        }
        Report::Woke { who, .. } => (Tone::Plain, format!("{} you", does(who, "notice"))),
        Report::LostAttack { who } => (
            if who.is_hero() { Tone::Bad } else { Tone::Good },
            format!("crippled, {} the attack", does(who, "lose")),
        ),
        Report::Damaged { target, amount, cause, manner, element } => (
            harm(target, cause),
            match (cause.source, manner) {
                (None, _) => format!("{} {} for {amount}", does(cause.by, "hit"), the(target)),
                _ if is_own(cause, target) => format!("{} {amount} health", does(target, "spend")),
                _ if cause.by.id == target.id
                    && !matches!(cause.source, Some(Source::Status(_) | Source::Terrain(_))) =>
                {
                    format!("{} costs {} {amount} health", agent(cause), the(target))
                }
                (_, Manner::Reflected) => format!(
                    "{} reflects {amount} at {}",
                    agent_on(content, cause, target),
                    the(target)
                ),
                _ => format!(
                    "{} deals {amount}{} to {}",
                    agent_on(content, cause, target),
                    element
                        .map(|element| format!(" {} damage", content.element_name(element)))
                        .unwrap_or_default(),
                    the(target)
                ),
            },
        ),
        Report::Healed { target, amount, cause, manner } => (
            if target.is_hero() { Tone::Good } else { Tone::Plain },
            match manner {
                Manner::Drained if cause.by.id == target.id => {
                    format!("{} drinks {amount} health", agent(cause))
                }
                _ if is_own(cause, target) => format!("{} {amount}", does(target, "heal")),
                _ => format!("{} heals {} for {amount}", agent(cause), the(target)),
            },
        ),
        Report::Crippled { target, cause } if is_own(cause, target) => {
            (Tone::Good, format!("{} itself", does(target, "cripple")))
        }
        Report::Crippled { target, cause } => {
            (harm(target, cause), format!("{} cripples {}", agent(cause), the(target)))
        }
        Report::Primed { target, attribute, bonus, cause } => {
            let gift = format!("{bonus:+} {attribute} for the next {}", attribute.trial());
            let tone =
                if target.is_hero() && bonus.is_negative() { Tone::Bad } else { Tone::Skill };
            (
                tone,
                if is_own(cause, target) {
                    format!("{} {gift}", does(target, "get"))
                } else {
                    format!("{} gives {} {gift}", agent(cause), the(target))
                },
            )
        }
        Report::GoldChanged { change: change @ 0.., cause } => {
            (Tone::Gold, format!("{} yields {change} gold", agent(cause)))
        }
        Report::GoldChanged { change, cause } => {
            (Tone::Bad, format!("{} costs you {} gold", agent(cause), -change))
        }
        Report::Evaded { cause, .. } if is_own(cause, cause.by) => {
            (Tone::Plain, format!("{} the blow", does(cause.by, "evade")))
        }
        Report::Evaded { attacker, cause } => {
            let blow = attacker
                .filter(|attacker| !attacker.is_hero())
                .map_or_else(|| "your".into(), |attacker| the(attacker) + "'s");
            (Tone::Skill, format!("{} turns {blow} blow aside", agent(cause)))
        }
        Report::Survived { cause } if is_own(cause, cause.by) => {
            (Tone::Bad, format!("{} to die", does(cause.by, "refuse")))
        }
        Report::Survived { cause } => {
            (Tone::Skill, format!("{} keeps {} from death", agent(cause), the(cause.by)))
        }
        Report::Died { who } => {
            (if who.is_hero() { Tone::Bad } else { Tone::Good }, does(who, "die"))
        }
        Report::StairsOpened => (Tone::Story, "the stairs grind open".into()),
        Report::PickedUp { pickup } => {
            (Tone::Plain, format!("you pick up {}", with_article(&content[pickup].name)))
        }
        Report::Opened { chest, ref haul, .. } => {
            (Tone::Gold, format!("{} {}", with_article(&content[chest].name), holds(content, haul)))
        }
        Report::Wore { who, item, .. } if !who.is_hero() => {
            (Tone::Bad, format!("{} on {}", does(who, "put"), content[item].name))
        }
        Report::Wore { item, left, price, .. } => {
            let taken = price.map_or_else(
                || format!("you put on {}", content[item].name),
                |price| format!("you buy {} for {price} gold", content[item].name),
            );
            (
                Tone::Good,
                taken
                    + &left
                        .map(|left| format!(", and leave {}", content[left].name))
                        .unwrap_or_default(),
            )
        }
        Report::Stowed { consumable, left } => (
            Tone::Good,
            format!(
                "you put {} on your belt{}",
                content[consumable].name,
                left.map(|left| format!(", and leave {}", content[left].name)).unwrap_or_default()
            ),
        ),
        Report::Unlocked { .. } => (Tone::Good, "the key turns".into()),
        Report::Displaced { who, cause } if is_own(cause, who) => {
            (Tone::Plain, format!("{} to another spot", does(who, "dart")))
        }
        Report::Displaced { who, cause } => {
            (harm(who, cause), format!("{} moves {}", agent(cause), the(who)))
        }
        Report::WoundUp { who, ability } => {
            (Tone::Bad, format!("{} {}", does(who, "prepare"), ability_name(content, ability)))
        }
        Report::Interrupted { who } => (Tone::Good, format!("{} is interrupted", the(who))),
        Report::Used { who, ability, .. } => (
            if who.is_hero() { Tone::Skill } else { Tone::Bad },
            format!("{} {}", does(who, "use"), ability_name(content, ability)),
        ),
        Report::Fizzled { .. } => (Tone::Plain, "it fizzles".into()),
        Report::Hesitated { who } => (Tone::Plain, does(who, "hesitate")),
        Report::LostTurn { who } => (
            if who.is_hero() { Tone::Bad } else { Tone::Good },
            format!("{} a turn", does(who, "lose")),
        ),
        Report::Resisted { who } => (Tone::Plain, format!("{} it off", does(who, "shrug"))),
        Report::Afflicted { target, status, stacks, cause } => {
            let tone =
                if target.is_hero() == content[status].harmful { Tone::Bad } else { Tone::Skill };
            let status = format!(
                "{}{}",
                content[status].name,
                if stacks > 1 { format!(" x{stacks}") } else { String::new() }
            );
            (
                tone,
                if is_own(cause, target) {
                    format!("{} {status}", does(target, "get"))
                } else {
                    format!("{} gives {} {status}", agent(cause), the(target))
                },
            )
        }
        Report::Lost { who, source: source @ Source::Item(_) } => {
            (Tone::Bad, format!("{} breaks", agent(Cause { by: who, source: Some(source) })))
        }
        Report::Lost { who, source } if who.is_hero() => {
            (Tone::Plain, format!("{} wears off", content.source_name(source)))
        }
        Report::Charged { owner, source: source @ Source::Item(_), charges } if owner.is_hero() => {
            (
                Tone::Skill,
                format!(
                    "{} holds {}",
                    content.source_name(source),
                    text::counted(charges, "charge")
                ),
            )
        }
        Report::Grew { target, attribute, change, cause } if is_own(cause, target) => {
            let verb = if change > 0 { "gain" } else { "lose" };
            (Tone::Bad, format!("{} {} {attribute}", does(target, verb), change.abs()))
        }
        Report::Grew { target, attribute, change, cause } => (
            if (change > 0) == target.is_hero() { Tone::Good } else { Tone::Bad },
            format!("{} gives {} {change:+} {attribute} for good", agent(cause), the(target)),
        ),
        Report::Adjusted { change: change @ 0.., cause } => {
            (Tone::Skill, format!("{} adds {change} damage", agent(cause)))
        }
        Report::Adjusted { change, cause } => {
            (Tone::Skill, format!("{} lowers the damage by {}", agent(cause), -change))
        }
        Report::Repeated { cause } => {
            (Tone::Skill, format!("{} makes the damage land again", agent(cause)))
        }
        Report::Summoned { who, cause } => (
            harm(who, cause),
            format!(
                "{} calls {}",
                agent(cause),
                text::with_a(who.kind.monster().map_or("", |monster| &content[monster].name))
            ),
        ),
        Report::Vanished { who } => (Tone::Plain, format!("{} away", does(who, "fade"))),
        Report::Became { was, into } => {
            (Tone::Bad, format!("{} {}", does(was, "become"), with_article(&content[into].name)))
        }
        // A door that opens, or grass that is trampled, needs no telling.
        Report::GroundChanged { to: Some(to), cause, .. }
            if !matches!(cause.source, Some(Source::Terrain(_))) =>
        {
            (Tone::Skill, format!("{} leaves {}", agent(cause), content[to].name))
        }
        Report::Revealed { cause } => (Tone::Good, format!("{} reveals the floor", agent(cause))),
        Report::Lost { .. } | Report::Charged { .. } | Report::GroundChanged { .. } => return None,
        Report::Ended(Outcome::Won) => (Tone::Gold, "you have won".into()),
        Report::Backstop => {
            (Tone::Hint, "too many skills are firing at once, so one is skipped".into())
        }
        Report::Achieved(reward @ Reward::Legacy(legacy)) => (
            Tone::Gold,
            format!(
                "legacy earned: {}. Next run: {}",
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
        | Report::Fired { .. }
        | Report::Trace { .. } => return None,
    };
    Some((tone, text::capitalised(&sentence) + "."))
}

fn holds(content: &Content, haul: &Haul) -> String {
    let contents: Vec<String> = (haul.item.iter().map(|&item| content[item].name.to_string()))
        .chain(haul.consumable.map(|consumable| content[consumable].name.to_string()))
        .chain(haul.pickups.iter().map(|&pickup| content[pickup].name.to_string()))
        .chain((haul.gold > 0).then(|| format!("{} gold", haul.gold)))
        .collect();
    if contents.is_empty() {
        "is empty".into()
    } else {
        format!("holds {}", text::series(contents, "and"))
    }
}
