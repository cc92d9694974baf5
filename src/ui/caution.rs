//! Which acts are asked about first: those that harm or waste.

use super::session::Session;
use crate::engine::{Command, Prop, View};

pub struct Question {
    pub words: String,
    pub command: Command,
    /// Whether it is about what lies underfoot.
    pub shows_card: bool,
}

impl Session {
    /// Plays a command of the player's, or leaves a question about it. Returns whether it was played.
    pub fn attempt(&mut self, command: Command) -> bool {
        let question = question(&self.game().view(), command, self.is_press_doubtful);
        self.question = question;
        self.question.is_none() && self.perform(command)
    }
}

fn question(view: &View, command: Command, is_doubtful: bool) -> Option<Question> {
    view.check(command).ok()?;
    let (content, here) = (view.content(), view.hero().pos());
    let words = match command {
        Command::Step(direction) => {
            let harm = |pos| view.tile(pos)?.terrain().filter(|&ground| content[ground].harmful);
            let to = here.step(direction);
            let ground = harm(to).filter(|_| view.creature_at(to).is_none())?;
            (is_doubtful || harm(here) != Some(ground))
                .then(|| format!("That is {}. Go in?", content[ground].name))
        }
        Command::Take => match view.underfoot()? {
            Prop::Offer { .. } | Prop::Item { price: Some(_), .. } => {
                (is_doubtful || view.sees_threat()).then(|| "Take it?".into())
            }
            _ => None,
        },
        _ => None,
    };
    Some(Question { words: words?, command, shows_card: command == Command::Take })
}
