//! The whole app as a value: commands and reports change it, and a View describes it.

mod commands;
mod files;
mod screens;
mod thinking;

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use tictactoe_opponent::Rng;
use tictactoe_protocol::{Event, Notice};

use crate::{
    hint::Hint,
    lessons::{Class, Progress},
    review::Review,
    series::Series,
    shelf::Shelf,
};
use files::Preferences;

pub struct App {
    preferences: Preferences,
    shelves: BTreeMap<&'static str, Shelf>,
    progress: Progress,
    /// The screens above the home screen, the one in front last.
    stack: Vec<Open>,
    hint: Asked,
    notices: Vec<Notice>,
    event: Option<Event>,
    sequence: u64,
    turn: u64,
    is_visible: bool,
    running: Option<thinking::Running>,
    /// The names of the saves that are out of date.
    unsaved: BTreeSet<&'static str>,
    rng: Rng,
}

/// A screen that is open, with whatever state is its own.
enum Open {
    Game(&'static str),
    Setup { game: &'static str, computer: bool },
    Play(&'static str),
    HowTo(&'static str),
    Review(&'static str, Review),
    Retry(Series),
    Learn,
    Class(Class),
    Words,
    Settings,
    About,
}

/// The hint for the present turn.
#[derive(Clone, Copy, PartialEq)]
enum Asked {
    No,
    Waiting,
    Answered(Hint),
}

impl App {
    /// A first launch. All chance in the app follows from `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            preferences: Preferences::default(),
            shelves: BTreeMap::new(),
            progress: Progress::default(),
            stack: Vec::new(),
            hint: Asked::No,
            notices: Vec::new(),
            event: None,
            sequence: 0,
            turn: 0,
            is_visible: true,
            running: None,
            unsaved: BTreeSet::new(),
            rng: Rng::seed_from_u64(seed),
        }
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    /// The series on the screen.
    fn series(&self) -> Option<&Series> {
        match self.stack.last()? {
            Open::Play(game) => Some(&self.shelves.get(game)?.current),
            Open::Retry(series) => Some(series),
            _ => None,
        }
    }

    fn series_mut(&mut self) -> Option<&mut Series> {
        match self.stack.last_mut()? {
            Open::Play(game) => Some(&mut self.shelves.get_mut(game)?.current),
            Open::Retry(series) => Some(series),
            _ => None,
        }
    }

    /// Marks the save of the game on the screen as out of date. A second try has none.
    fn note_series_changed(&mut self) {
        if let Some(Open::Play(game)) = self.stack.last() {
            self.unsaved.insert(game);
        }
    }

    /// From here on, taps, hints and searches that were meant for the board before are dropped.
    fn next_turn(&mut self) {
        self.turn += 1;
        self.hint = Asked::No;
    }

    /// Makes a change as one step: one View, with at most one event.
    fn change<E>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<Option<Event>, E>,
    ) -> Result<(), E> {
        let before = (self.preferences.clone(), self.progress.clone());
        self.event = change(self)?;
        self.sequence += 1;
        let is_a_new_turn =
            matches!(self.event, Some(Event::Moved { .. } | Event::Undone | Event::Began));
        if is_a_new_turn {
            self.next_turn();
        }
        if is_a_new_turn || self.event == Some(Event::Milled) {
            self.note_series_changed();
        }
        self.note_what_changed(&before.0, &before.1);
        Ok(())
    }
}
