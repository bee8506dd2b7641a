//! How far a child has come. It only ever grows.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tictactoe_protocol::{Learn, LessonId, LessonTile, PlayerId, SavePart};

use super::{OpenLesson, course::lesson};
use crate::{
    Damage, Unusable, figures,
    saves::{Format, Object, part},
};

const FORMAT: Format = Format { migrations: &[give_to_the_first_player] };

static NO_PROGRESS: Progress =
    Progress { done: BTreeSet::new(), practised: 0, bookmarks: BTreeMap::new() };

/// Every player's progress.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Learners<P = Progress> {
    players: BTreeMap<PlayerId, P>,
}

#[derive(Clone, Default, PartialEq, Serialize)]
pub(crate) struct Progress {
    done: BTreeSet<LessonId>,
    practised: u32,
    /// Where each unfinished lesson was left.
    bookmarks: BTreeMap<LessonId, Bookmark>,
}

#[derive(Deserialize)]
struct Saved {
    done: BTreeSet<LessonId>,
    practised: u32,
    #[serde(default)]
    bookmarks: BTreeMap<String, Value>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub step: usize,
    /// The moves of a whole game that was being played.
    pub moves: Vec<String>,
}

impl Progress {
    pub fn has_badge(&self) -> bool {
        self.done.contains(&LessonId::Test)
    }

    pub fn lessons_done(&self) -> usize {
        self.done.len()
    }

    pub(super) fn practised(&self) -> u32 {
        self.practised
    }

    pub(super) fn count_practice(&mut self) {
        self.practised = self.practised.saturating_add(1);
    }

    pub(super) fn bookmark(&self, id: LessonId) -> Option<&Bookmark> {
        self.bookmarks.get(&id)
    }

    pub(super) fn leave(&mut self, id: LessonId, bookmark: Bookmark) {
        self.bookmarks.insert(id, bookmark);
    }

    pub(super) fn finish(&mut self, id: LessonId) {
        self.done.insert(id);
        self.bookmarks.remove(&id);
    }

    pub fn view(&self) -> Learn {
        let tile = |&id: &LessonId| LessonTile {
            id,
            picture: figures::picture(lesson(id).game, lesson(id).picture, true),
            done: self.done.contains(&id),
        };
        Learn {
            lessons: LessonId::ALL.iter().map(tile).collect(),
            badge: self.has_badge(),
            practised: self.practised,
        }
    }

    fn read(Saved { done, practised, mut bookmarks }: Saved, damage: &mut Vec<Damage>) -> Self {
        let bookmark = |&id: &LessonId| {
            let check = |bookmark| OpenLesson::resumed(id, &bookmark).map(|_| (id, bookmark));
            part(SavePart::Bookmark(id), bookmarks.remove(id.id())?, damage, check)
        };
        Self { done, practised, bookmarks: LessonId::ALL.iter().filter_map(bookmark).collect() }
    }
}

impl Learners {
    pub fn of(&self, player: PlayerId) -> &Progress {
        self.players.get(&player).unwrap_or(&NO_PROGRESS)
    }

    pub fn of_mut(&mut self, player: PlayerId) -> &mut Progress {
        self.players.entry(player).or_default()
    }

    pub fn ids(&self) -> impl Iterator<Item = PlayerId> {
        self.players.keys().copied()
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.players.remove(&player);
    }

    pub fn write(&self) -> String {
        let begun = self.players.iter().filter(|(_, progress)| **progress != NO_PROGRESS);
        FORMAT.write(Learners { players: begun.map(|(&id, progress)| (id, progress)).collect() })
    }

    pub fn read(bytes: &[u8], damage: &mut Vec<Damage>) -> Result<Self, Unusable> {
        let mut players = BTreeMap::new();
        for (id, saved) in FORMAT.read::<Learners<Value>>(bytes)?.players {
            let saved = part(SavePart::Progress, saved, damage, Ok);
            players.extend(saved.map(|saved| (id, Progress::read(saved, damage))));
        }
        Ok(Self { players })
    }
}

fn give_to_the_first_player(save: &mut Object) {
    let progress = std::mem::take(save);
    save.insert("players".into(), json!({ PlayerId::FIRST.0.to_string(): progress }));
}
