//! Which file is used, kept or left alone, and what people are told, whatever holds the files.

use std::{collections::BTreeMap, io};

use tictactoe_protocol::{Notice, SaveId, SavePart};

use crate::{App, Damage, LARGEST_SAVE, Unusable};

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
}

pub struct Store<S> {
    storage: S,
    slots: BTreeMap<SaveId, Slot>,
    /// Whether the last attempt to save failed.
    is_failing: bool,
}

/// What is known of one save's files.
#[derive(Default)]
struct Slot {
    /// They may be sound, but this run cannot use them, so it must not write over them.
    is_left_alone: bool,
    /// What a launch would read, as far as this run knows.
    stored: Option<Vec<u8>>,
    /// A write that failed may have taken effect all the same.
    attempted: Option<Vec<u8>>,
    /// Damaged files that must be kept before anything is written.
    to_keep: Vec<Keep>,
}

enum Keep {
    SetAside(String),
    /// The file is in use, so it stays until a whole one takes its place.
    Copy(String),
}

fn files(save: SaveId) -> [String; 2] {
    [format!("{save}.json"), format!("{save}.previous.json")]
}

impl<S: Storage> Store<S> {
    /// Restores every save into a new app. `log` is told why each damaged one could not be used.
    pub fn open(storage: S, app: &mut App, mut log: impl FnMut(String)) -> Self {
        let mut store = Self { storage, slots: BTreeMap::new(), is_failing: false };
        for save in SaveId::all() {
            let mut slot = store.load(save, app, &mut log);
            // In a read-only folder this waits for the first save.
            keep_damaged(&mut store.storage, save, &mut slot).ok();
            store.slots.insert(save, slot);
        }
        app.adopt_lost_players();
        store
    }

    fn load(&self, save: SaveId, app: &mut App, log: &mut impl FnMut(String)) -> Slot {
        let mut slot = Slot::default();
        let mut used: Option<(String, Vec<Damage>)> = None;
        // A kill in the middle of a save can leave only the previous file, which was then the last shown.
        for file in files(save) {
            let restored = match self.storage.read(&file, LARGEST_SAVE + 1) {
                Ok(None) => continue,
                Ok(Some((bytes, _))) => {
                    let restored = app.restore(save, &bytes);
                    slot.stored.get_or_insert(bytes);
                    restored.map_err(Some)
                }
                Err(_) => Err(None),
            };
            match restored {
                Ok(damage) => {
                    damage.iter().for_each(|damage| {
                        log(format!("{file} is partly damaged: {}", damage.cause))
                    });
                    // The previous file may still have what is worth more than the last change.
                    let is_grave = |damage: &Damage| {
                        matches!(
                            damage.part,
                            SavePart::Series(0) | SavePart::Player(_) | SavePart::Progress
                        )
                    };
                    let is_enough = !damage.iter().any(is_grave);
                    slot.to_keep
                        .extend(used.replace((file, damage)).map(|(file, _)| Keep::SetAside(file)));
                    if is_enough {
                        break;
                    }
                }
                Err(Some(why @ Unusable::Damaged(_))) => {
                    log(format!("{file} cannot be used: {why}"));
                    slot.to_keep.push(Keep::SetAside(file));
                }
                Err(newer) => {
                    slot.is_left_alone = true;
                    app.notify(
                        newer.map_or(Notice::Unreadable { save }, |_| Notice::Newer { save }),
                    );
                    break;
                }
            }
        }
        let [latest, _] = files(save);
        if !slot.to_keep.is_empty() && used.as_ref().is_none_or(|(file, _)| *file != latest) {
            app.notify(Notice::Damaged { save, recovered: used.is_some() });
        }
        if let Some((file, damage)) = used.filter(|(_, damage)| !damage.is_empty()) {
            damage
                .iter()
                .for_each(|&Damage { part, .. }| app.notify(Notice::PartDamaged { save, part }));
            slot.to_keep.push(Keep::Copy(file));
            app.forget_stored(save);
        }
        slot
    }

    /// Writes whatever is out of date. What cannot be written is tried again next time.
    pub fn save(&mut self, app: &mut App) {
        let due = app.out_of_date();
        if due.iter().any(|(save, _)| self.has_vanished(*save)) {
            // Whatever took one file may have taken the rest.
            for save in SaveId::all().filter(|&save| self.has_vanished(save)) {
                app.forget_stored(save);
            }
            return self.write_all(app.out_of_date(), app);
        }
        self.write_all(due, app);
    }

    fn write_all(&mut self, due: Vec<(SaveId, String)>, app: &mut App) {
        let (mut has_failed, mut is_unsaved) = (false, false);
        for (save, text) in due {
            let written = self.write(save, &text, app);
            has_failed |= written.is_err();
            match written {
                Ok(true) => app.note_stored(save, text),
                _ => is_unsaved = true,
            }
        }
        match (std::mem::replace(&mut self.is_failing, has_failed), has_failed) {
            (false, true) => app.notify(Notice::CannotSave),
            (true, false) => app.withdraw(&Notice::CannotSave),
            _ => {}
        }
        app.set_unsaved(is_unsaved);
    }

    fn has_vanished(&self, save: SaveId) -> bool {
        let is_absent = |file: &String| matches!(self.storage.read(file, 0), Ok(None));
        self.slots[&save].stored.is_some() && files(save).iter().all(is_absent)
    }

    /// Says whether it wrote, which it does not where the files are left alone.
    fn write(&mut self, save: SaveId, text: &str, app: &mut App) -> io::Result<bool> {
        let slot = self.slots.entry(save).or_default();
        if slot.is_left_alone {
            return Ok(false);
        }
        let found = first_file(&self.storage, save)?.filter(|bytes| !bytes.is_empty());
        if found.is_some() && found != slot.stored && found != slot.attempted {
            slot.is_left_alone = true;
            app.notify(Notice::Replaced { save });
            return Ok(false);
        }
        (slot.stored, slot.attempted) = (found, Some(text.into()));
        keep_damaged(&mut self.storage, save, slot)?;
        let [file, previous] = files(save);
        self.storage.replace(&file, &previous, text)?;
        slot.stored = slot.attempted.take();
        Ok(true)
    }
}

/// What a launch would read first.
fn first_file(storage: &impl Storage, save: SaveId) -> io::Result<Option<Vec<u8>>> {
    let read = |file: &String| storage.read(file, LARGEST_SAVE + 1).transpose();
    Ok(files(save).iter().find_map(read).transpose()?.map(|(bytes, _)| bytes))
}

/// Gives each damaged file a name of its own. The same damage is kept only once.
fn keep_damaged(storage: &mut impl Storage, save: SaveId, slot: &mut Slot) -> io::Result<()> {
    while let Some(keep @ (Keep::SetAside(file) | Keep::Copy(file))) = slot.to_keep.first() {
        let read = |file: &str| storage.read(file, LARGEST_SAVE + 1);
        if let Some(damaged) = read(file)? {
            let mut names = (1..).map(|n: u64| format!("{save}.damaged-{n}.json"));
            let name = loop {
                let name = names.next().ok_or(io::ErrorKind::AlreadyExists)?;
                if read(&name)?.is_none_or(|kept| kept == damaged) {
                    break name;
                }
            };
            match keep {
                Keep::SetAside(_) => storage.rename(file, &name)?,
                Keep::Copy(_) => storage.copy(file, &name)?,
            }
        }
        slot.to_keep.remove(0);
        slot.stored = first_file(storage, save)?;
    }
    Ok(())
}
