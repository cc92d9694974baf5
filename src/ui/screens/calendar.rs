//! A month of ranked dailies at a time.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Event, Go, Screen};
use crate::base::text;
use crate::store::{Finish, RankedDays, today};
use crate::ui::draw::{Canvas, Ink, Page, Row};
use crate::ui::{Action, Context, Group, Pointer};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const CELL: usize = 9;

struct Calendar {
    months_back: i32,
}

pub fn calendar() -> Box<dyn Screen> {
    Box::new(Calendar { months_back: 0 })
}

fn month(page: &mut Page, ranked: &RankedDays, first: Date, today: Date) {
    let cell = |words: &str| format!("{words:>CELL$}");
    let streak = format!("Streak: {}", text::counted(ranked.streak(today) as u32, "day"));
    page.row(Row::new(first.strftime("%B %Y").to_string(), Ink::Gold).right(streak, Ink::Dim));
    page.gap();
    page.row(Row::new(WEEKDAYS.map(cell).concat(), Ink::Dim));
    let blanks = std::iter::repeat_n(None, first.weekday().to_monday_zero_offset() as usize);
    let days = first.series(1.day()).take(first.days_in_month() as usize).map(Some);
    for week in blanks.chain(days).collect::<Vec<_>>().chunks(WEEKDAYS.len()) {
        let (mut numbers, mut results) = (Row::default(), Row::default());
        for day in week {
            let number = match day {
                Some(day) if *day == today => format!("today {}", day.day()),
                _ => day.map(|day| day.day().to_string()).unwrap_or_default(),
            };
            let (result, ink) =
                match day.filter(|&day| ranked.is_spent(day)).map(|day| ranked.result(day)) {
                    Some(Some(run)) if run.outcome == Finish::Won => {
                        (format!("*{}", run.score), Ink::Gold)
                    }
                    Some(Some(run)) => (run.score.to_string(), Ink::Good),
                    Some(None) => ("begun".into(), Ink::Text),
                    None => (day.map_or("", |_| "-").into(), Ink::Faint),
                };
            numbers = numbers.and(cell(&number), Ink::Dim);
            results = results.and(cell(&result), ink);
        }
        page.rows.extend([numbers, results]);
    }
    page.gap();
    page.text("Each day shows its ranked score; * marks a win.", Ink::Dim);
}

impl Screen for Calendar {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas) {
        let today = today((context.clock)());
        let first = today.saturating_sub(self.months_back.months()).first_of_month();
        let mut page = Page::new((CELL * WEEKDAYS.len()) as u16);
        match context.ranked_days() {
            Ok(ranked) => month(&mut page, &ranked, first, today),
            Err(error) => page.text(error.to_string(), Ink::Bad),
        }
        let keys = [(Action::Left, "earlier"), (Action::Right, "later"), (Action::Back, "back")];
        let area = canvas.middle(page.width() + 4, page.height() + 2);
        let inside = canvas.panel(area, "Daily calendar", &context.key_hints(Group::Menus, &keys));
        canvas.page(inside, &page);
    }

    fn handle(&mut self, _: &mut Context, event: Event) -> Go {
        const CENTURY: i32 = 1200;
        let step = match event {
            Event::Action(Action::Back | Action::Choose)
            | Event::Pointer(Pointer::Click | Pointer::RightClick, _) => return Go::Pop,
            Event::Action(Action::Left | Action::Up) | Event::Pointer(Pointer::ScrollUp, _) => 1,
            Event::Action(Action::Right | Action::Down)
            | Event::Pointer(Pointer::ScrollDown, _) => -1,
            _ => 0,
        };
        self.months_back = (self.months_back + step).clamp(0, CENTURY);
        Go::Stay
    }
}
