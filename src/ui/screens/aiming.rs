//! Using the belt and abilities: the list of them, and a cursor that previews the tiles struck.

use super::cursor::Cursor;
use super::hud::Hud;
use super::menu::Shape;
use super::{Entry, Event, Go, Menu, Screen, Sheet, play};
use crate::base::Pos;
use crate::engine::{Ability, Command, Ending, Refusal, Stance, View};
use crate::ui::draw::{Canvas, Ink, Row, Spot, Subject};
use crate::ui::{Action, Context, Group, Pointer, words};

pub fn abilities() -> Box<dyn Screen> {
    Menu::open("Use", Shape::Browser, |context| {
        let Some(session) = &context.session else { return Sheet::new(Vec::new()) };
        let view = session.game().view();
        let entry = |(number, ability): (usize, Ability)| {
            let row = words::ability_row(context, &view, ability)
                .icon(Subject::of_source(ability.source));
            Entry::of_row(row)
                .when(Action::Choose, move |context| Go::PopThen(Box::new(begin(context, number))))
                .detailed(move |context, page| {
                    if let Some(session) = &context.session {
                        words::ability_card(page, &session.game().view(), ability);
                    }
                })
        };
        let entries: Vec<Entry> = session.ability_keys(&view).all().map(entry).collect();
        let intro = if entries.is_empty() {
            "Your belt is empty, and nothing that you wear has an ability."
        } else {
            ""
        };
        Sheet::new(entries).with_intro(intro)
    })
}

/// Uses what is on a number key at once, or else opens the cursor to aim it.
pub fn begin(context: &mut Context, number: usize) -> Go {
    let Some(session) = &mut context.session else { return Go::Stay };
    let view = session.game().view();
    let (here, ability) = (view.hero().pos(), session.ability_keys(&view).on(number));
    let aimed = ability.filter(|&ability| {
        view.skill_of(ability).aim.is_aimed() && view.check_ready(ability).is_ok()
    });
    if let Some(ability) = aimed {
        let cursor = Cursor::at(targets(&view, ability).first().copied().unwrap_or(here));
        return Go::Push(Box::new(Aiming { ability, cursor }));
    }
    drop(view);
    match ability {
        Some(ability) => _ = session.attempt(Command::Use { key: ability.key, at: here }),
        None => session.refuse(Refusal::NoAbility),
    }
    play::after_acting(context)
}

/// The creatures in sight that it can be aimed at: first those that it is any use on, and of those
/// the greatest threat.
fn targets(view: &View, ability: Ability) -> Vec<Pos> {
    /// In a crowd, only the nearest are fought out.
    const WEIGHED: usize = 12;
    let creatures = view.monsters().into_iter().chain([view.hero()]);
    let aims = creatures.filter_map(|one| Some((one, view.worth_of_use(ability, one.pos())?)));
    let mut ranked: Vec<_> = (aims
        .filter(|&(one, worth)| worth > 0 || !one.who().is_hero())
        .enumerate())
    .map(|(nearer, (one, worth))| {
        let fight = (one.is_enemy() && nearer < WEIGHED).then(|| one.likely_fight(Stance::Stand));
        let peril =
            fight.map(|fight| (fight.ending == Ending::Lost, fight.cost, fight.foes_health));
        ((worth > 0, one.is_boss(), one.is_threat(), peril, worth), one.pos())
    })
    .collect();
    ranked.sort_by_key(|&(rank, _)| std::cmp::Reverse(rank));
    ranked.into_iter().map(|(_, pos)| pos).collect()
}

struct Aiming {
    ability: Ability,
    cursor: Cursor,
}

impl Screen for Aiming {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas) {
        let Some(session) = &context.session else { return };
        let view = session.game().view();
        let preview = view.preview(self.ability, self.cursor.pos);
        let name = words::ability_name(view.content(), self.ability).to_owned();
        let prompt = match &preview {
            Err(_) if self.cursor.pos == view.hero().pos() => {
                Row::new(format!("{name}: choose a tile."), Ink::Gold)
            }
            &Err(why) => Row::new(format!("{name}: {}.", why.explain(view.content())), Ink::Bad),
            Ok(tiles) => words::aim_preview(&view, self.ability, self.cursor.pos, tiles),
        };
        let aimed =
            preview.unwrap_or_default().into_iter().filter(|&pos| view.is_visible(pos)).collect();
        drop(view);
        let hint = |hints| context.key_hints(Group::Targeting, hints);
        let keys = vec![
            hint(&[(Action::Choose, "use"), (Action::Next, "next")]),
            hint(&[(Action::Back, "cancel")]),
        ];
        Hud { keys, status: "Aim".into(), aimed, prompt: Some(prompt), ..self.cursor.hud() }
            .draw(context, canvas);
    }

    fn handle(&mut self, context: &mut Context, event: Event) -> Go {
        let Some(session) = &mut context.session else { return Go::Pop };
        let view = session.game().view();
        match event {
            Event::Action(Action::Back) | Event::Pointer(Pointer::RightClick, _) => return Go::Pop,
            Event::Action(action) => self.cursor.obey(&view, action, targets(&view, self.ability)),
            Event::Pointer(Pointer::Click | Pointer::Hover, Spot::Tile(pos)) => {
                self.cursor.pos = pos
            }
            _ => {}
        }
        drop(view);
        let command = Command::Use { key: self.ability.key, at: self.cursor.pos };
        let is_chosen = matches!(
            event,
            Event::Action(Action::Choose) | Event::Pointer(Pointer::Click, Spot::Tile(_))
        );
        if !is_chosen || session.game().check(command).is_err() {
            return Go::Stay;
        }
        session.attempt(command);
        Go::PopThen(Box::new(play::after_acting(context)))
    }

    fn group(&self) -> Group {
        Group::Targeting
    }

    fn is_overlay(&self) -> bool {
        false
    }
}
