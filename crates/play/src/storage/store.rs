//! Keeps the files in step with a family, whatever holds the files.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
};

use tictactoe_protocol::{Notice, PlayerId, SaveId};

use super::{
    LARGEST_SAVE, Storage, format,
    journal::{Change, Journal},
    json::Damage,
    layout::{self, Layout},
    migration::OldSaves,
    save_file::{Blocked, OnDisk, SaveFile},
};
use crate::family::{Clock, Family};

/// Reads the saves into a family, and writes back what has changed. It remembers what each file
/// held, so that it writes only what differs and never overwrites a file that it has not read.
pub struct Store<S> {
    storage: S,
    /// Receives a line about each damaged file.
    log: fn(String),
    /// The saves that have been asked for. It is empty until the journal has been read.
    saves: BTreeMap<SaveId, Save>,
    journal: Journal,
    /// Set while the journal cannot be read. Nothing else can be trusted until it has been.
    blocked: Option<Blocked>,
    /// Files of older formats that have been migrated. The next write deletes them.
    obsolete: Vec<SaveFile>,
    /// Whether a file of an older format could not be migrated, and waits for another launch.
    is_migration_partial: bool,
    /// What the user has not yet been told.
    notices: Vec<Notice>,
    has_write_failed: bool,
    is_unsaved: bool,
}

struct Save {
    file: SaveFile,
    state: State,
    /// The fingerprint of the content as it was last read or written. `None` if it was empty.
    saved: Option<u64>,
    /// Set if the file must be written even though its content has not changed.
    must_write: bool,
}

/// A save that must be written.
struct Due {
    id: SaveId,
    fingerprint: Option<u64>,
    /// `None` if the save is empty, so that its files are to be deleted.
    text: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    NotRead,
    Read,
    Blocked(Blocked),
}

impl<S: Storage> Store<S> {
    /// Reads nothing yet. `log` is told why each damaged file could not be used.
    pub fn new(storage: S, log: fn(String)) -> Self {
        Self {
            storage,
            log,
            saves: BTreeMap::new(),
            journal: Journal::default(),
            blocked: None,
            obsolete: Vec::new(),
            is_migration_partial: false,
            notices: Vec::new(),
            has_write_failed: false,
            is_unsaved: false,
        }
    }

    pub fn storage(&mut self) -> &mut S {
        &mut self.storage
    }

    /// Merges into `family` the saves of a launch and these histories, if they are not in it yet. A
    /// file that could not be read before is tried again. Returns whether any file was read.
    pub(crate) fn read(
        &mut self,
        family: &mut Family,
        histories: &BTreeSet<PlayerId>,
        clock: &mut Clock,
    ) -> bool {
        let mut has_read = false;
        if self.saves.is_empty() {
            if !self.launch(family, clock) {
                return false;
            }
            has_read = true;
        }
        for &host in histories {
            self.save_mut(SaveId::History(host));
        }
        for save in Vec::from_iter(self.saves.keys().copied()) {
            if matches!(
                self.saves[&save].state,
                State::NotRead | State::Blocked(Blocked::Unreadable)
            ) {
                has_read |= self.load(save, family);
            }
        }
        if has_read {
            family.note_all_hosts();
            for series in family.series.values_mut() {
                if self.is_history_read(series.host) && series.note_history_read() {
                    self.notify(Notice::Lost { save: SaveId::History(series.host) });
                }
            }
        }
        has_read
    }

    /// Records the family, as it stands after a launch, as already saved. So a first launch writes no
    /// file until something is changed.
    pub(crate) fn assume_saved(&mut self, family: &Family) {
        let layout = Layout::of(family, |save| self.is_read(save));
        for id in SaveId::AT_LAUNCH {
            if let Some(save) = self.saves.get_mut(&id) {
                save.saved = layout.content(id).map(|content| content.fingerprint);
            }
        }
    }

    /// Writes whatever is out of date. What cannot be written is tried again next time.
    ///
    /// Returns false, having written nothing, if something else has changed a file. The caller
    /// should then [`Store::read`] again, which merges that file, and write again.
    pub(crate) fn write(&mut self, family: &Family) -> bool {
        let layout = Layout::of(family, |save| self.is_read(save));
        let mut due = self.due(&layout);
        let mut outcome = Ok(());
        match self.has_the_disk_changed(&due) {
            Ok(false) => {}
            Ok(true) if self.saves.values().any(|save| save.state == State::NotRead) => {
                self.is_unsaved = true;
                return false;
            }
            Ok(true) => due = self.due(&layout),
            Err(error) => outcome = Err(error),
        }
        let writable = due.iter().filter(|save| self.is_read(save.id)).count();
        let is_all_writable = writable == due.len() && self.blocked.is_none();
        due.retain(|save| self.is_read(save.id));
        if self.blocked.is_none() {
            outcome = outcome.and_then(|()| self.write_files(due, is_all_writable));
        }
        let has_failed = outcome.is_err() || self.storage.is_behind();
        if has_failed && !self.has_write_failed {
            self.notify(Notice::CannotSave);
        }
        (self.has_write_failed, self.is_unsaved) = (has_failed, has_failed || !is_all_writable);
        true
    }

    /// Whether the launch found an interrupted change or saves to migrate, which should be written now.
    pub(crate) fn has_unfinished_work(&self) -> bool {
        self.journal.may_exist || !self.obsolete.is_empty() || self.is_migration_partial
    }

    /// Whether some change has not reached the files.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Whether some save could not be read, so that the family in memory is not all there is.
    pub(crate) fn is_partial(&self) -> bool {
        let is_blocked = |save: &Save| matches!(save.state, State::Blocked(_));
        self.blocked.is_some() || self.is_migration_partial || self.saves.values().any(is_blocked)
    }

    pub(crate) fn is_history_read(&self, host: PlayerId) -> bool {
        self.is_read(SaveId::History(host))
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Whether the trouble that a notice reports has passed.
    pub(crate) fn is_resolved(&self, notice: &Notice) -> bool {
        match notice {
            Notice::CannotSave => !self.has_write_failed,
            Notice::Unreadable { .. } => !self.is_partial(),
            _ => false,
        }
    }

    /// Finishes any interrupted change, reads the saves that every launch needs, and migrates any
    /// of older formats. Returns false if not even the journal can be read.
    fn launch(&mut self, family: &mut Family, clock: &mut Clock) -> bool {
        let unfinished = match self.journal.read(&self.storage) {
            Ok(unfinished) => unfinished,
            Err(blocked) => {
                // A storage that is behind gets the notice that nothing can be saved instead.
                if self.blocked.replace(blocked) != Some(blocked) && !self.storage.is_behind() {
                    self.notify(blocked.notice(SaveId::Players));
                }
                return false;
            }
        };
        self.blocked = None;
        self.replay(&unfinished, family);
        for save in SaveId::AT_LAUNCH {
            if self.save_mut(save).state == State::NotRead {
                self.load(save, family);
            }
        }
        let is_removed = |name: &str| unfinished.get(name) == Some(&None);
        let old = OldSaves::read(&self.storage, self.log, is_removed);
        for notice in old.notices {
            self.notify(notice);
        }
        self.is_migration_partial = old.is_partial;
        if !old.files.is_empty() {
            // A file that could not be read makes sense only with the others, so they all stay until
            // a launch can read every one. Migrating them again then doubles nothing.
            if !old.is_any_unreadable {
                self.obsolete.extend(old.files);
            }
            family.merge(old.content.into_family(family, clock));
            for save in self.saves.values_mut() {
                save.must_write = true;
            }
        }
        true
    }

    /// Takes the saves in an interrupted change from the journal instead of from their own files.
    fn replay(&mut self, unfinished: &Change, family: &mut Family) {
        for (name, text) in unfinished {
            let Ok(id) = name.parse::<SaveId>() else {
                // This is a file of an older format, which an interrupted migration was to delete. The
                // name is checked so that an edited journal cannot delete a file elsewhere.
                if name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-') {
                    self.obsolete.push(SaveFile::new(name.clone(), SaveId::Series));
                }
                continue;
            };
            match text.as_deref().map(|text| format::read(id, text, &mut Damage::default())) {
                Some(Ok(content)) => family.merge(content),
                Some(Err(_)) => continue,
                None => {}
            }
            let mut save = Save { state: State::Read, must_write: true, ..Save::new(id) };
            // Whatever the file holds now, the journal replaces it.
            save.file.compare_with_disk(&self.storage).ok();
            self.saves.insert(id, save);
        }
    }

    /// Merges one save into the family, and returns whether it could be read.
    fn load(&mut self, id: SaveId, family: &mut Family) -> bool {
        let save = self.saves.entry(id).or_insert_with(|| Save::new(id));
        let parse = |text: &str, damage: &mut Damage| format::read(id, text, damage);
        let contents = match save.file.read(&self.storage, self.log, parse) {
            Ok(contents) => contents,
            Err(blocked) => {
                let state = State::Blocked(blocked);
                if std::mem::replace(&mut save.state, state) != state {
                    self.notify(blocked.notice(id));
                }
                return false;
            }
        };
        save.state = State::Read;
        save.must_write |= !contents.notices.is_empty();
        save.saved = match (id, contents.versions.first()) {
            (SaveId::History(_), Some(history)) => layout::fingerprint_as_read(history),
            _ => None,
        };
        // In a read-only folder this fails, and is done before the first write instead.
        save.file.keep_damaged(&mut self.storage).ok();
        for content in contents.versions {
            family.merge(content);
        }
        for notice in contents.notices {
            self.notify(notice);
        }
        true
    }

    fn due(&self, layout: &Layout) -> Vec<Due> {
        let (mut due, mut missing) = (Vec::new(), Vec::new());
        for (&id, save) in &self.saves {
            let content = layout.content(id);
            let fingerprint = content.as_ref().map(|content| content.fingerprint);
            let list = match (fingerprint, save.file.exists()) {
                (None, false) if save.state == State::Read => continue,
                _ if save.must_write || fingerprint != save.saved => &mut due,
                (Some(_), false) if save.state == State::Read => &mut missing,
                _ => continue,
            };
            let text = content.and_then(|content| content.text.or_else(|| layout.text(id)));
            list.push(Due { id, fingerprint, text });
        }
        // The files refer to each other, so the first change writes all that do not exist yet.
        if !due.is_empty() {
            due.append(&mut missing);
        }
        due
    }

    /// Looks at the files that are about to be written. Whatever has removed or changed one of them
    /// may have done so to the rest, so then it looks at them all.
    fn has_the_disk_changed(&mut self, due: &[Due]) -> io::Result<bool> {
        let mut has_changed = false;
        for Due { id, .. } in due {
            if let Some(save) = self.saves.get_mut(id) {
                has_changed |= save.check_the_disk(&self.storage)?;
            }
        }
        if has_changed {
            for save in self.saves.values_mut() {
                save.check_the_disk(&self.storage)?;
            }
        }
        Ok(has_changed)
    }

    fn write_files(&mut self, due: Vec<Due>, is_all_writable: bool) -> io::Result<()> {
        // A file over the limit could not be read again.
        if due.iter().any(|save| save.text.as_ref().is_some_and(|text| text.len() > LARGEST_SAVE)) {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        // The old files may be deleted only when all that they held is in the new ones.
        let obsolete = if is_all_writable { &mut self.obsolete[..] } else { &mut [] };
        for file in obsolete.iter_mut() {
            file.keep_damaged(&mut self.storage)?;
        }
        let count = due.len() + obsolete.len();
        if count > 1 || self.journal.may_exist && count > 0 {
            let names: Vec<String> = due.iter().map(|save| save.id.to_string()).collect();
            let written =
                names.iter().zip(&due).map(|(name, save)| (&**name, save.text.as_deref()));
            let removed = obsolete.iter().map(|file| (&*file.name, None));
            self.journal.write(&mut self.storage, written.chain(removed))?;
        }
        for Due { id, fingerprint, text } in due {
            let Some(save) = self.saves.get_mut(&id) else { continue };
            // Stays set if this write fails, since the journal may already promise the new text.
            save.must_write = true;
            save.file.write(&mut self.storage, text.as_deref())?;
            (save.saved, save.must_write) = (fingerprint, false);
        }
        if is_all_writable {
            for file in &mut self.obsolete {
                file.write(&mut self.storage, None)?;
            }
            self.obsolete.clear();
        }
        self.journal.clear(&mut self.storage)
    }

    fn is_read(&self, save: SaveId) -> bool {
        self.saves.get(&save).is_some_and(|save| save.state == State::Read)
    }

    fn save_mut(&mut self, id: SaveId) -> &mut Save {
        self.saves.entry(id).or_insert_with(|| Save::new(id))
    }

    fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

impl Save {
    fn new(id: SaveId) -> Self {
        let file = SaveFile::new(id.to_string(), id);
        Self { file, state: State::NotRead, saved: None, must_write: false }
    }

    /// Has the save written again if its file has vanished, and read again if the file has changed.
    /// Returns whether either has happened.
    fn check_the_disk(&mut self, storage: &impl Storage) -> io::Result<bool> {
        if self.state != State::Read {
            return Ok(false);
        }
        let found = self.file.compare_with_disk(storage)?;
        if found == OnDisk::Changed {
            self.state = State::NotRead;
        }
        self.must_write |= found != OnDisk::AsExpected;
        Ok(found != OnDisk::AsExpected)
    }
}
