//! How far a child has come. It only ever grows.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tictactoe_protocol::{Learn, LessonId, LessonTile, SavePart};

use super::{OpenLesson, course::lesson};
use crate::{
    Damage, Unusable, figures,
    saves::{Format, part},
};

const FORMAT: Format = Format { migrations: &[] };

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

    pub fn write(&self) -> String {
        FORMAT.write(self)
    }

    pub fn read(bytes: &[u8], damage: &mut Vec<Damage>) -> Result<Self, Unusable> {
        let Saved { done, practised, mut bookmarks } = FORMAT.read(bytes)?;
        let bookmark = |&id: &LessonId| {
            let check = |bookmark| OpenLesson::resumed(id, &bookmark).map(|_| (id, bookmark));
            part(SavePart::Bookmark(id), bookmarks.remove(id.id())?, damage, check)
        };
        Ok(Self { done, practised, bookmarks: LessonId::ALL.iter().filter_map(bookmark).collect() })
    }
}
