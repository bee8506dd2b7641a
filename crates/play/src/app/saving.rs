//! What is saved: a file for each game, one for the lessons and one for the settings, so that
//! damage stays local. A save is out of date when what it would hold differs from what was stored.

use std::collections::{BTreeMap, BTreeSet};

use tictactoe_protocol::{GameId, SaveId};

use super::{App, Preferences};
use crate::{Damage, Unusable, lessons::Learners, series::SeriesList};

#[derive(Default)]
pub(super) struct Stored {
    texts: BTreeMap<SaveId, String>,
    /// The games that have not been borrowed for a change since, and so need no comparing.
    untouched: BTreeSet<GameId>,
    /// Whether the last attempt to save left something out.
    pub is_incomplete: bool,
}

impl App {
    /// Takes in one save, at launch, and lists the parts that had to be left out. If it is
    /// refused, nothing changes.
    pub fn restore(&mut self, save: SaveId, bytes: &[u8]) -> Result<Vec<Damage>, Unusable> {
        let mut damage = Vec::new();
        match save {
            SaveId::Game(game) => {
                self.lists.insert(game, SeriesList::read(game, bytes, &mut damage)?);
            }
            SaveId::Lessons => self.learners = Learners::read(bytes, &mut damage)?,
            SaveId::Settings => {
                self.preferences = Preferences::read(bytes, &mut damage)?;
                self.reopen();
            }
        }
        self.text(save).into_iter().for_each(|text| self.note_stored(save, text));
        Ok(damage)
    }

    /// Each save that is out of date, with what it should hold, in the order in which to write them.
    pub(crate) fn out_of_date(&mut self) -> Vec<(SaveId, String)> {
        let mut due = Vec::new();
        for save in SaveId::all() {
            if matches!(save, SaveId::Game(game) if self.stored.untouched.contains(&game)) {
                continue;
            }
            match self.text(save) {
                Some(text) if self.stored.texts.get(&save) == Some(&text) => {
                    self.note_stored(save, text)
                }
                text => due.extend(text.map(|text| (save, text))),
            }
        }
        due
    }

    pub(crate) fn note_stored(&mut self, save: SaveId, text: String) {
        self.stored.texts.insert(save, text);
        if let SaveId::Game(game) = save {
            self.stored.untouched.insert(game);
        }
    }

    /// Has the save written again, changed or not.
    pub(crate) fn forget_stored(&mut self, save: SaveId) {
        self.stored.texts.remove(&save);
        if let SaveId::Game(game) = save {
            self.stored.untouched.remove(&game);
        }
    }

    pub(crate) fn set_unsaved(&mut self, is_unsaved: bool) {
        self.stored.is_incomplete = is_unsaved;
    }

    pub(super) fn list_mut(&mut self, game: GameId) -> &mut SeriesList {
        self.stored.untouched.remove(&game);
        self.lists.entry(game).or_insert_with(|| SeriesList::new(game))
    }

    fn text(&self, save: SaveId) -> Option<String> {
        match save {
            SaveId::Game(game) => self.lists.get(&game).map(SeriesList::write),
            SaveId::Lessons => Some(self.learners.write()),
            SaveId::Settings => Some(self.preferences.write()),
        }
    }
}
