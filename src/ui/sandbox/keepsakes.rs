//! What a reload took out of the game, kept until its definition is back. A file is often gone for a
//! moment: while an editor saves it, or while git changes branch.

use std::sync::Arc;

use crate::base::{ConsumableId, ItemId};
use crate::content::Content;
use crate::engine::{Cheat, Game, Pouch, Snapshot};

/// The game as the player's last command left it.
pub struct Played {
    pub snapshot: Snapshot,
    pub content: Arc<Content>,
    belongings: Vec<Belonging>,
}

/// By string id, which outlasts a reload.
enum Belonging {
    Worn(String),
    OnBelt(String, u16),
}

impl Belonging {
    fn all_in(game: &Game) -> Vec<Self> {
        let (view, content) = (game.view(), game.content());
        let worn = view.hero().items().map(|item| Self::Worn(content.id(item).into()));
        let on_belt =
            |pouch: &Pouch| Self::OnBelt(content.id(pouch.consumable).into(), pouch.count);
        worn.chain(view.belt().iter().flatten().map(on_belt)).collect()
    }

    /// `None` while it is not defined. What the hero has taken up since keeps its place.
    fn cheats(&self, game: &Game) -> Option<Vec<Cheat>> {
        let (view, content) = (game.view(), game.content());
        Some(match self {
            Self::Worn(id) => {
                let item: ItemId = content.find(id)?;
                let has_room = view.hero().worn_in(content[item].slot).is_none();
                vec![Cheat::Give(item); has_room.into()]
            }
            Self::OnBelt(id, count) => {
                let consumable: ConsumableId = content.find(id)?;
                let count = if view.has_room_for(consumable) { *count } else { 0 };
                vec![Cheat::Stow(consumable); count.into()]
            }
        })
    }
}

#[derive(Default)]
pub struct Keepsakes {
    played: Option<Played>,
    /// The game as the last reload left it, which tells whether it has been played since.
    reloaded: Option<Snapshot>,
    /// What the hero had lost to reloads, and then played on without.
    lost: Vec<Belonging>,
}

impl Keepsakes {
    /// Each of a row of reloads starts from this, so that all that one drops, the next can restore.
    pub fn as_last_played(&mut self, game: &Game) -> &Played {
        let snapshot = game.snapshot();
        if let Some(stale) = self.played.take_if(|_| self.reloaded.as_ref() != Some(&snapshot)) {
            let had = std::mem::take(&mut self.lost).into_iter().chain(stale.belongings);
            self.lost = had.filter(|belonging| belonging.cheats(game).is_none()).collect();
        }
        self.played.get_or_insert_with(|| Played {
            snapshot,
            content: Arc::clone(game.content()),
            belongings: Belonging::all_in(game),
        })
    }

    /// For the game that was restored from [`Self::as_last_played`].
    pub fn give_back(&self, game: &Game) -> Vec<Cheat> {
        self.lost.iter().filter_map(|belonging| belonging.cheats(game)).flatten().collect()
    }

    pub fn note_reloaded(&mut self, snapshot: Snapshot) {
        self.reloaded = Some(snapshot);
    }
}
