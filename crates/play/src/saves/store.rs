//! Reads and writes the app's saves, whatever holds the files.

use std::{collections::BTreeMap, io};

use tictactoe_protocol::{Notice, SaveId};

use super::{
    journal::Journal,
    slot::{Slot, files},
};
use crate::App;

/// Named files, in a folder or in a browser.
pub trait Storage {
    /// The first `limit` bytes of a file and its whole length, or nothing if there is no such file.
    fn read(&self, file: &str, limit: usize) -> io::Result<Option<(Vec<u8>, u64)>>;

    /// Makes `text` the file, and what it held `previous`. A kill at any moment must leave the new
    /// text or the old one whole, under one of the two names.
    fn replace(&mut self, file: &str, previous: &str, text: &str) -> io::Result<()>;

    fn copy(&mut self, from: &str, to: &str) -> io::Result<()>;

    /// Over any file called `to`.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    /// It is no error if there is no such file.
    fn remove(&mut self, file: &str) -> io::Result<()>;

    /// A browser takes a write at once, and may refuse it later. This says that it has, and that
    /// the write is being kept for another try.
    fn is_behind(&self) -> bool {
        false
    }

    /// A browser may refuse even to say which files it has.
    fn may_have_more(&self) -> bool {
        false
    }
}

pub struct Store<S> {
    storage: S,
    /// Of the saves that have been read.
    slots: BTreeMap<SaveId, Slot>,
    journal: Journal,
    log: fn(String),
    /// Whether the last attempt to save failed.
    is_failing: bool,
}

impl<S: Storage> Store<S> {
    /// Restores the saves into a new app. `log` is told why each damaged one could not be used.
    pub fn open(storage: S, app: &mut App, log: fn(String)) -> Self {
        let (slots, journal) = Default::default();
        let mut store = Self { storage, slots, journal, log, is_failing: false };
        let mut unfinished = store.journal.read(&store.storage);
        for save in SaveId::all() {
            store.load(save, unfinished.remove(&save), app);
        }
        unfinished.into_iter().for_each(|(save, text)| store.load(save, Some(text), app));
        app.adopt_lost_players();
        if store.journal.is_written {
            store.save(app);
        }
        store
    }

    pub fn storage(&mut self) -> &mut S {
        &mut self.storage
    }

    /// Reads the histories that the app has come to need. A launch needs none.
    pub fn read(&mut self, app: &mut App) {
        app.histories_wanted().into_iter().for_each(|id| self.load(SaveId::History(id), None, app));
        app.refile_claimed();
        let is_any_left_alone = self.slots.values().any(|slot| slot.is_left_alone);
        app.set_partial(is_any_left_alone || self.storage.may_have_more());
    }

    fn load(&mut self, save: SaveId, unfinished: Option<String>, app: &mut App) {
        let open = || Slot::open(save, unfinished, &mut self.storage, app, &mut self.log);
        self.slots.entry(save).or_insert_with(open);
    }

    /// Writes whatever is out of date. What cannot be written is tried again next time.
    pub fn save(&mut self, app: &mut App) {
        self.read(app);
        let mut due = app.out_of_date();
        if due.iter().any(|(save, _)| self.slots[save].has_vanished(&self.storage)) {
            // Whatever took one file may have taken the rest.
            let vanished = self.slots.iter().filter(|(_, slot)| slot.has_vanished(&self.storage));
            vanished.for_each(|(&save, _)| app.forget_stored(save));
            due = app.out_of_date();
        }
        let mut left = due.len();
        let has_failed = self.write(due, &mut left, app).is_err() || self.storage.is_behind();
        match (std::mem::replace(&mut self.is_failing, has_failed), has_failed) {
            (false, true) => app.notify(Notice::CannotSave),
            (true, false) => app.withdraw(&Notice::CannotSave),
            _ => {}
        }
        app.set_unsaved(left > 0 || self.storage.is_behind());
    }

    fn write(
        &mut self,
        mut due: Vec<(SaveId, String)>,
        left: &mut usize,
        app: &mut App,
    ) -> io::Result<()> {
        for (_, slot) in self.slots.iter_mut().filter(|(id, _)| due.iter().any(|it| it.0 == **id)) {
            slot.check(&mut self.storage, app)?;
        }
        due.retain(|&(save, _)| !self.is_left_alone(save));
        if due.len() > 1 || self.journal.is_written && !due.is_empty() {
            self.journal.write(&mut self.storage, &due)?;
        }
        for (save, text) in due {
            self.slots
                .get_mut(&save)
                .map(|slot| slot.write(&mut self.storage, &text))
                .transpose()?;
            app.note_stored(save, text);
            *left -= 1;
        }
        self.journal.clear(&mut self.storage)?;
        // Only now, when no save names their players.
        let can_go = |&save: &SaveId| *left == 0 && !self.is_left_alone(save);
        for save in app.unwanted().filter(can_go).collect::<Vec<_>>() {
            files(save).iter().rev().try_for_each(|file| self.storage.remove(file))?;
            self.slots.remove(&save);
            app.note_removed(save);
        }
        Ok(())
    }

    /// A series passes between a game's two saves, so neither is written without the other.
    fn is_left_alone(&self, save: SaveId) -> bool {
        let both = match save {
            SaveId::Game(game) | SaveId::Earlier(game) => {
                [SaveId::Game(game), SaveId::Earlier(game)]
            }
            _ => [save; 2],
        };
        both.iter().any(|save| self.slots.get(save).is_some_and(|slot| slot.is_left_alone))
    }
}
