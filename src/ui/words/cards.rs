//! What examining something says of it.

use super::ability_name;
use super::narrate::the;
use crate::base::{ItemId, Pos, text};
use crate::content::{Content, Source};
use crate::engine::{CreatureView, Intent, Prop, Tally, View};
use crate::skills::{Attribute, Wear};
use crate::ui::draw::{Ink, Page, Row, Subject};

pub const BULLET: &str = "• ";

/// An item's name, attributes and skills, with chances as they stand at `luck`.
pub fn item_card(page: &mut Page, content: &Content, item: ItemId, wear: &Wear, luck: i32) {
    let definition = &content[item];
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
        .skill_lines(Source::Item(item), luck, wear)
        .iter()
        .for_each(|line| page.hanging(BULLET, line, Ink::Skill));
}

/// What taking an item would gain and lose: the two cards, and then what they come to.
pub fn comparison(view: &View, item: ItemId, wear: &Wear, width: u16) -> [Page; 3] {
    let (content, hero) = (view.content(), view.hero());
    let (now, then) = (hero.attributes(), hero.attributes_wearing(item));
    let [mut gained, mut lost, mut sum] =
        [width.saturating_sub(3) / 2, width.saturating_sub(3) / 2, width].map(Page::new);
    item_card(&mut gained, view.content(), item, wear, then[Attribute::Luck]);
    gained.rows[0].right = Some(("gain".into(), Ink::Good));
    let worn =
        hero.worn_in(content[item].slot).and_then(|piece| Some((piece.source.item()?, piece)));
    match worn {
        Some((old, piece)) => {
            item_card(&mut lost, view.content(), old, &piece.wear, now[Attribute::Luck]);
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
    glossary(
        &mut sum,
        content,
        [Some(item), worn.map(|(old, _)| old)].into_iter().flatten().map(Source::Item),
    );
    [gained, lost, sum]
}

/// Explains the statuses, terrains and monsters that some sources' text names.
pub fn glossary(page: &mut Page, content: &Content, sources: impl IntoIterator<Item = Source>) {
    let mut named: Vec<Source> =
        sources.into_iter().flat_map(|source| content.mentions(source)).collect();
    named.sort();
    named.dedup();
    named.into_iter().for_each(|source| page.text(content.gloss(source), Ink::Dim));
}

/// "Poison x3 (2)", with the turns left, for each status; and being crippled or steeled.
pub fn states(view: &View, creature: CreatureView) -> Vec<(String, Ink)> {
    let statuses = creature.statuses().map(|(status, piece)| {
        let stacks = if piece.wear.charges > 1 {
            format!(" x{}", piece.wear.charges)
        } else {
            String::new()
        };
        // The hero's turn has already begun, and has been counted.
        let turns = piece
            .turns
            .map(|turns| format!(" ({})", turns + u16::from(creature.who().is_hero())))
            .unwrap_or_default();
        (
            format!("{}{stacks}{turns}", view.content()[status].name),
            Ink::Own(view.content()[status].color),
        )
    });
    let crippled = creature.is_crippled().then(|| ("Crippled".to_owned(), Ink::Bad));
    let steeled =
        (creature.steeled() > 0).then(|| (format!("Steeled ({})", creature.steeled()), Ink::Gold));
    crippled.into_iter().chain(statuses).chain(steeled).collect()
}

/// "fired 12 times: 40 damage, 9 healed".
pub fn tally(tally: Tally) -> String {
    let done = [
        (tally.damage, "damage"),
        (tally.healing, "healed"),
        (tally.gold, "gold"),
        (tally.blocked, "blocked"),
        (tally.averted, "averted"),
    ];
    let done: Vec<String> = done
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| format!("{count} {what}"))
        .collect();
    if tally == Tally::default() {
        return "not fired yet".into();
    }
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
            Prop::Item { item, ref wear, .. } => {
                item_card(
                    &mut page,
                    view.content(),
                    item,
                    wear,
                    view.hero().attribute(Attribute::Luck),
                );
                glossary(&mut page, content, [Source::Item(item)]);
            }
            Prop::Pouch { pouch, .. } => {
                let source = Source::Consumable(pouch.consumable);
                page.row(
                    Row::new(subject.name(content), Ink::Bright)
                        .icon(subject)
                        .right(format!("x{}", pouch.count), Ink::Dim),
                );
                content
                    .skill_lines(source, view.hero().attribute(Attribute::Luck), &Wear::NONE)
                    .iter()
                    .for_each(|line| page.hanging(BULLET, line, Ink::Skill));
                glossary(&mut page, content, [source]);
                if let Some(first) = view
                    .belt()
                    .first()
                    .copied()
                    .flatten()
                    .filter(|_| !view.has_room_for(pouch.consumable))
                {
                    page.text(
                        format!(
                            "Your belt is full: taking it leaves {}.",
                            content[first.consumable].name
                        ),
                        Ink::Gold,
                    );
                }
            }
            Prop::Offer { pickup, .. } => {
                let price = Some(content[pickup].price.0)
                    .filter(|&price| price > 0)
                    .map(|price| format!("{price} gold"));
                page.row(
                    Row::new(subject.name(content), Ink::Bright)
                        .icon(subject)
                        .right(price.unwrap_or_default(), Ink::Gold),
                );
                page.text(format!("{}, if you accept.", content.pickup_line(pickup)), Ink::Skill);
                glossary(&mut page, content, [Source::Pickup(pickup)]);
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
    if let Some(terrain) = view.tile(pos).and_then(|tile| tile.terrain()) {
        page.gap();
        page.row(
            Row::new(text::capitalised(&content[terrain].name), Ink::Bright)
                .icon(Subject::Terrain(terrain)),
        );
        let lines = content
            .trait_lines(Source::Terrain(terrain))
            .into_iter()
            .chain(content.terrain_lines(terrain));
        lines.for_each(|line| page.hanging(BULLET, line, Ink::Skill));
        glossary(&mut page, content, [Source::Terrain(terrain)]);
    }
    if view.threatened_tiles().contains(&pos) {
        page.gap();
        page.text("An announced attack will strike here.", Ink::Bad);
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
    page.text(intent(content, monster), Ink::Gold);
    let states = states(view, monster).into_iter().map(|(state, _)| state).collect::<Vec<_>>();
    if !states.is_empty() {
        page.text(states.join(", "), Ink::Hint);
    }
    monster
        .kind()
        .monster()
        .into_iter()
        .flat_map(|id| content.habit_lines(id))
        .for_each(|line| page.hanging(BULLET, line, Ink::Text));
    monster
        .items()
        .for_each(|item| page.hanging(BULLET, format!("Wears {}", content[item].name), Ink::Gold));
    for piece in monster.pieces().iter().filter(|piece| !matches!(piece.source, Source::Terrain(_)))
    {
        content
            .skill_lines(piece.source, attributes[Attribute::Luck], &piece.wear)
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
    let own = monster
        .pieces()
        .iter()
        .map(|piece| piece.source)
        .filter(|source| !matches!(source, Source::Terrain(_)));
    let mut glosses = Page::new(page.width());
    glossary(&mut glosses, content, own);
    if !monster.is_enemy() {
        return page.rows.append(&mut glosses.rows);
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
    page.rows.append(&mut glosses.rows);
}

fn intent(content: &Content, monster: CreatureView) -> String {
    let is_sure = monster
        .kind()
        .monster()
        .is_some_and(|monster| content[monster].mind == crate::content::Mind::Best);
    let about_to =
        |deed: &str| format!("It is {} to {deed}.", if is_sure { "about" } else { "likely" });
    match monster.intent() {
        Intent::Sleep { notice: 0 } => "Asleep, until it is harmed.".into(),
        Intent::Sleep { notice } => {
            format!("Asleep, until it sees you within {}.", text::counted(notice, "step"))
        }
        Intent::Patrol { notice } => {
            format!("On patrol, until it sees you within {}.", text::counted(notice, "step"))
        }
        Intent::StandStill => "It never moves.".into(),
        Intent::LoseTurn => "It will lose its next turn.".into(),
        Intent::Release { ability, turns: 1 } => format!(
            "{} lands on the marked tiles after your next turn.",
            ability_name(content, ability)
        ),
        Intent::Release { ability, turns } => format!(
            "{} lands on the marked tiles in {turns} turns.",
            ability_name(content, ability)
        ),
        Intent::Use(ability) => about_to(&format!("use {}", ability_name(content, ability))),
        Intent::Pursue => "It is coming for you.".into(),
        Intent::Attack => about_to("attack you"),
        Intent::LoseAttack => "Crippled: it will lose its next attack.".into(),
        Intent::FightAnother => "It is fighting somebody else.".into(),
        Intent::KeepAway => "It is backing away.".into(),
        Intent::Join => "It is going to an ally.".into(),
        Intent::Loot => "It has its eye on an item.".into(),
        Intent::Hold => "It is holding its ground.".into(),
    }
}
