//! Learning never to lose: the way through the lessons, and how far the child has come.

mod course;
mod exercise;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tictactoe_opponent::Rng;
use tictactoe_protocol::{self as protocol, Event, Learn, LessonTile, Stage};

use crate::figures;
use course::{COURSE, NEXT_GAME, TEST};
pub(crate) use exercise::Exercise;

/// It only ever grows: nothing in the app erases it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    done: BTreeSet<String>,
    practised: u32,
    /// Where each unfinished lesson was left.
    #[serde(default)]
    bookmarks: BTreeMap<String, Bookmark>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Bookmark {
    step: usize,
    /// The moves of a whole game that was being played.
    moves: Vec<String>,
}

impl Progress {
    pub fn has_badge(&self) -> bool {
        self.done.contains(COURSE[TEST].id)
    }

    pub fn view(&self) -> Learn {
        let tile = |lesson: &course::Lesson| LessonTile {
            id: lesson.id.into(),
            picture: figures::classic(lesson.picture, true),
            done: self.done.contains(lesson.id),
        };
        Learn {
            lessons: COURSE.iter().map(tile).collect(),
            badge: self.has_badge(),
            practised: self.practised,
        }
    }
}

/// A lesson that is open, or practice.
pub(crate) struct Class {
    /// Which lesson and which of its steps; nothing in practice.
    at: Option<(usize, usize)>,
    pub exercise: Exercise,
}

impl Class {
    pub fn lesson(id: &str, progress: &Progress) -> Option<Self> {
        let lesson = COURSE.iter().position(|lesson| lesson.id == id)?;
        let bookmarked = progress.bookmarks.get(id).and_then(|bookmark| {
            let mut class = Self::at(lesson, bookmark.step)?;
            if class.exercise.is_a_game() {
                class.exercise.table.replay(&bookmark.moves).ok()?;
            }
            Some(class)
        });
        bookmarked.or_else(|| Self::at(lesson, 0))
    }

    pub fn practice(rng: &mut Rng) -> Self {
        Self { at: None, exercise: Exercise::practice(rng) }
    }

    fn at(lesson: usize, step: usize) -> Option<Self> {
        let exercise = Exercise::of(COURSE.get(lesson)?.steps.get(step)?);
        Some(Self { at: Some((lesson, step)), exercise })
    }

    pub fn id(&self) -> Option<&'static str> {
        self.at.map(|(lesson, _)| COURSE[lesson].id)
    }

    fn is_finished(&self) -> bool {
        let is_last = self.at.is_some_and(|(lesson, step)| step + 1 == COURSE[lesson].steps.len());
        is_last && self.exercise.stage() == Stage::Done
    }

    pub fn tap(&mut self, cell: &str, progress: &mut Progress) -> Option<Event> {
        let event = self.exercise.tap(cell)?;
        let is_solved = self.at.is_none() && self.exercise.stage() == Stage::Done;
        progress.practised = progress.practised.saturating_add(is_solved.into());
        Some(event)
    }

    /// Moves on from a step that is done, or back to the start of one that went wrong.
    pub fn next(&mut self, rng: &mut Rng) -> Option<()> {
        match (self.exercise.stage(), self.at) {
            (Stage::TryAgain, _) => self.exercise.start_again(),
            (Stage::Done, Some((lesson, step))) => {
                let next = Self::at(lesson, step + 1).or_else(|| Self::at(lesson + 1, 0));
                *self = next.unwrap_or_else(|| Self::practice(rng));
            }
            (Stage::Done, None) => *self = Self::practice(rng),
            _ => return None,
        }
        Some(())
    }

    pub fn record(&self, progress: &mut Progress) {
        let (Some(id), Some((_, step))) = (self.id(), self.at) else { return };
        let moves =
            if self.exercise.is_a_game() { self.exercise.table.written() } else { Vec::new() };
        if self.is_finished() {
            progress.done.insert(id.into());
            progress.bookmarks.remove(id);
        } else if step > 0 || !moves.is_empty() || progress.bookmarks.contains_key(id) {
            progress.bookmarks.insert(id.into(), Bookmark { step, moves });
        }
    }

    pub fn view(&self, progress: &Progress) -> protocol::Lesson {
        let (board, mut say) = self.exercise.show();
        let mut stage = self.exercise.stage();
        if self.is_finished() && self.id() == Some(COURSE[TEST].id) {
            (say, stage) = ("say-badge", Stage::Badge(Box::new(figures::tile(NEXT_GAME))));
        }
        let (step, steps) = match self.at {
            Some((lesson, step)) => (step, COURSE[lesson].steps.len()),
            None => (progress.practised as usize, 0),
        };
        protocol::Lesson {
            id: self.id().map(Into::into),
            step,
            steps,
            board,
            says: vec![say.into()],
            stage,
        }
    }
}

#[cfg(test)]
mod tests;
