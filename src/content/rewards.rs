//! Characters, modes and legacies as things to be earned, behind one type.

use super::{Content, Unlock};
use crate::base::{CharacterId, LegacyId, ModeId, MutatorId, kind, text};
use crate::skills::{Event, Feat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reward {
    Character(CharacterId),
    Mode(ModeId),
    Legacy(LegacyId),
}

impl Content {
    pub fn rewards(&self) -> impl Iterator<Item = Reward> {
        (self.all::<kind::Character>().map(|(id, _)| Reward::Character(id)))
            .chain(self.all::<kind::Mode>().map(|(id, _)| Reward::Mode(id)))
            .chain(self.all::<kind::Legacy>().map(|(id, _)| Reward::Legacy(id)))
    }

    /// What stored files call it, such as `mode:normal`.
    pub fn reward_key(&self, reward: Reward) -> String {
        let (kind, id) = match reward {
            Reward::Character(id) => ("character", self.id(id)),
            Reward::Mode(id) => ("mode", self.id(id)),
            Reward::Legacy(id) => ("legacy", self.id(id)),
        };
        format!("{kind}:{}", text::fold(id))
    }

    pub fn find_reward(&self, key: &str) -> Option<Reward> {
        match key.split_once(':')? {
            ("character", id) => self.find(id).map(Reward::Character),
            ("mode", id) => self.find(id).map(Reward::Mode),
            ("legacy", id) => self.find(id).map(Reward::Legacy),
            _ => None,
        }
    }

    pub fn reward_name(&self, reward: Reward) -> &str {
        match reward {
            Reward::Character(id) => &self[id].name,
            Reward::Mode(id) => &self[id].name,
            Reward::Legacy(id) => &self[self[id].gift].name,
        }
    }

    /// `None` for what is never locked, as the usual character and mode are not.
    pub fn unlock(&self, reward: Reward) -> Option<&Unlock> {
        match reward {
            Reward::Character(id) if id != self.rules().character => self[id].unlock.as_ref(),
            Reward::Mode(id) if id != self.rules().mode => self[id].unlock.as_ref(),
            _ => None,
        }
    }

    pub fn feat(&self, reward: Reward) -> Option<&Feat> {
        match reward {
            Reward::Legacy(id) => Some(&self[id].feat),
            _ => self.unlock(reward)?.feat.as_ref(),
        }
    }

    /// The feats that an event counts toward or spoils.
    pub fn feats_hearing(&self, event: Event) -> impl Iterator<Item = (Reward, &Feat)> {
        let listeners = self.listeners.get_or_init(|| {
            let mut listeners = Vec::new();
            for (reward, feat) in self.rewards().filter_map(|one| Some((one, self.feat(one)?))) {
                listeners.extend(feat.on.iter().chain(&*feat.without).map(|&on| (on, reward)));
            }
            listeners.sort();
            listeners.dedup();
            listeners
        });
        listeners[listeners.partition_point(|&(own, _)| own < event)..]
            .iter()
            .take_while(move |&&(own, _)| own == event)
            .filter_map(|&(_, reward)| Some((reward, self.feat(reward)?)))
    }

    /// Whether only a legacy brings this mutator.
    pub fn is_gift(&self, mutator: MutatorId) -> bool {
        self.all::<kind::Legacy>().any(|(_, legacy)| legacy.gift == mutator)
    }
}
