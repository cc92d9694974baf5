//! What examining something says of it.

use super::narrate::the;
use crate::base::{ItemId, Pos, text};
use crate::content::Source;
use crate::engine::{CreatureView, Intent, Prop, Tally, View};
use crate::skills::Attribute;
use crate::ui::draw::{Ink, Page, Row, Subject};

pub const BULLET: &str = "• ";

/// An item's name, attributes and skills, with chances as they stand at `luck`.
pub fn item_card(page: &mut Page, view: &View, item: ItemId, spent: &[u16], luck: i32) {
    let (content, definition) = (view.content(), &view.content()[item]);
    page.row(Row::new(&*definition.name, Ink::Rarity(definition.rarity)).icon(Subject::Item(item)));
    let tags = definition.tags.iter().map(|tag| format!(", {tag}"));
    page.text(
        format!(
            "{} {}{}",
            definition.rarity.adjective(),
            content.slot_name(definition.slot),
            String::from_iter(tags)
        ),
        Ink::Dim,
    );
    if let Some(attributes) = definition.attributes.scores().describe() {
        page.text(attributes, Ink::Text);
    }
    content
        .skill_lines(Source::Item(item), luck, spent)
        .iter()
        .for_each(|line| page.hanging(BULLET, line, Ink::Skill));
}

/// What taking an item would gain and lose: the two cards, and then what they come to.
pub fn comparison(view: &View, item: ItemId, spent: &[u16], width: u16) -> [Page; 3] {
    let (content, hero) = (view.content(), view.hero());
    let (now, then) = (hero.attributes(), hero.attributes_wearing(item));
    let [mut gained, mut lost, mut sum] =
        [width.saturating_sub(3) / 2, width.saturating_sub(3) / 2, width].map(Page::new);
    item_card(&mut gained, view, item, spent, then[Attribute::Luck]);
    gained.rows[0].right = Some(("gain".into(), Ink::Good));
    let worn =
        hero.worn_in(content[item].slot).and_then(|piece| Some((piece.source.item()?, piece)));
    match worn {
        Some((old, piece)) => {
            item_card(&mut lost, view, old, &piece.spent, now[Attribute::Luck]);
            lost.rows[0].right = Some(("lose".into(), Ink::Bad));
        }
        None => {
            lost.text(
                format!("Your {} slot is empty.", content.slot_name(content[item].slot)),
                Ink::Dim,
            );
            lost.gap();
            content[item].lore.iter().for_each(|lore| lost.text(&**lore, Ink::Story));
        }
    }
    for (attribute, value) in then.iter().filter(|&(attribute, value)| value != now[attribute]) {
        let change = value - now[attribute];
        sum.flow("   ", &format!("{attribute} {change:+} to {value}"), Ink::of_change(change));
    }
    let others = || hero.items().filter(|&other| content[other].slot != content[item].slot);
    let partners = |of: ItemId| {
        others()
            .filter(|&other| content.work_together(of, other))
            .map(|other| &*content[other].name)
            .collect::<Vec<_>>()
    };
    for (lead, of, ink) in [
        ("Works with", Some(item), Ink::Good),
        ("The old one works with", worn.map(|(old, _)| old), Ink::Dim),
    ] {
        if let Some(partners) = of.map(partners).filter(|partners| !partners.is_empty()) {
            sum.text(format!("{lead} {}.", text::series(partners, "and")), ink);
        }
    }
    [gained, lost, sum]
}

/// "fired 12 times: 40 damage, 9 healed".
pub fn tally(tally: Tally) -> String {
    let done = [
        (tally.damage, "damage"),
        (tally.healing, "healed"),
        (tally.gold, "gold"),
        (tally.averted, "averted"),
    ];
    let done: Vec<String> = done
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| format!("{count} {what}"))
        .collect();
    let fired = format!("fired {}", text::counted(tally.fired, "time"));
    if done.is_empty() { fired } else { format!("{fired}: {}", done.join(", ")) }
}

/// Whatever is known to be on a tile; empty for plain floor and wall.
pub fn tile_card(view: &View, pos: Pos, width: u16) -> Page {
    let (mut page, content) = (Page::new(width), view.content());
    let lore = |page: &mut Page, subject: Subject| {
        subject.lore(content).into_iter().for_each(|lore| page.text(lore, Ink::Story))
    };
    if let Some(monster) = view.creature_at(pos).filter(|creature| !creature.who().is_hero()) {
        monster_card(&mut page, view, monster);
        lore(&mut page, Subject::of_creature(monster.kind(), view));
    }
    for prop in view.props_at(pos) {
        let subject = Subject::of_prop(prop);
        page.gap();
        match *prop {
            Prop::Item { item, ref spent, .. } => {
                item_card(&mut page, view, item, spent, view.hero().attribute(Attribute::Luck))
            }
            Prop::Pickup(pickup) | Prop::Treasure(pickup) => {
                page.row(Row::new(subject.name(content), Ink::Bright).icon(subject));
                page.text(
                    format!("{}, when you step on it.", content.pickup_line(pickup)),
                    Ink::Skill,
                );
            }
            Prop::Chest(..) => {
                page.row(Row::new(subject.name(content), Ink::Bright).icon(subject));
                page.text("Walk into it to open it.", Ink::Text);
            }
        }
        lore(&mut page, subject);
    }
    if view.stairs() == Some(pos) {
        page.gap();
        page.row(Row::new(format!("Stairs to floor {}", view.floor() + 1), Ink::Bright));
        page.text(
            if view.boss_lives() {
                "They are shut while the boss lives."
            } else {
                "There is no way back up."
            },
            Ink::Text,
        );
    }
    page
}

fn monster_card(page: &mut Page, view: &View, monster: CreatureView) {
    let (content, subject, attributes) =
        (view.content(), Subject::of_creature(monster.kind(), view), monster.attributes());
    let health = format!("{}/{}", monster.health(), attributes[Attribute::Vitality]);
    page.row(
        Row::new(subject.name(content), Ink::Bright)
            .icon(subject)
            .right(health, Ink::of_health(monster.health(), attributes[Attribute::Vitality])),
    );
    let tags = monster
        .kind()
        .monster()
        .into_iter()
        .flat_map(|id| content[id].tags.iter())
        .map(|tag| tag.word());
    let kinds: Vec<&str> = monster.is_boss().then_some("boss").into_iter().chain(tags).collect();
    if !kinds.is_empty() {
        page.text(kinds.join(", "), Ink::Dim);
    }
    let shown = attributes.iter().filter(|&(attribute, value)| {
        attribute != Attribute::Vitality && (value != 0 || attribute == Attribute::Attack)
    });
    page.text(
        shown
            .map(|(attribute, value)| format!("{attribute} {value}"))
            .collect::<Vec<_>>()
            .join("  "),
        Ink::Text,
    );
    page.text(intent(monster.intent()), Ink::Gold);
    for piece in monster.pieces() {
        content
            .skill_lines(piece.source, attributes[Attribute::Luck], &piece.spent)
            .iter()
            .for_each(|line| page.hanging(BULLET, line, Ink::Skill));
    }
    for trial in monster.waiting_bonuses() {
        page.hanging(
            BULLET,
            format!(
                "Has {:+} {} for the next {}",
                trial.bonus,
                trial.attribute,
                trial.attribute.trial()
            ),
            Ink::Skill,
        );
    }
    let forecast = monster.forecast();
    page.gap();
    page.text(
        format!(
            "You hit for {}: {} to kill it.",
            forecast.damage_dealt,
            text::counted(forecast.blows_to_win, "blow")
        ),
        Ink::Text,
    );
    if monster.intent() != Intent::StandStill {
        page.text(
            format!(
                "It hits for {}: {} to kill you.",
                forecast.damage_taken,
                text::counted(forecast.blows_to_lose, "blow")
            ),
            Ink::Text,
        );
    }
    match forecast.hero_wins {
        true => page.text(
            format!("Striking first and skills aside, you win and lose {} health.", forecast.cost),
            Ink::Good,
        ),
        false => {
            page.text(format!("Skills aside, {} wins.", the(content, monster.who())), Ink::Bad)
        }
    }
    page.gap();
}

fn intent(intent: Intent) -> String {
    match intent {
        Intent::Sleep { notice: 0 } => "Asleep, until it is harmed.".into(),
        Intent::Sleep { notice } => {
            format!("Asleep, until it sees you within {}.", text::counted(notice, "step"))
        }
        Intent::StandStill => "It never moves.".into(),
        Intent::Pursue => "It is coming for you.".into(),
        Intent::Attack => "It is about to attack you.".into(),
        Intent::LoseAttack => "Crippled: it will lose its next attack.".into(),
    }
}
