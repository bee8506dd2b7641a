//! Makes a change to several saves all or nothing. The whole change is first written to one file,
//! and a launch that finds that file finishes the change.

use std::{collections::BTreeMap, io};

use tictactoe_protocol::BackupProblem;

use super::{
    Storage, bundle,
    save_file::{self, Blocked, file_names},
};

const NAME: &str = "journal";

/// Each changed save's text, by its name. `None` means that the save is to be removed.
pub(super) type Change = BTreeMap<String, Option<String>>;

#[derive(Default)]
pub(super) struct Journal {
    /// True while the journal's file may exist. A launch would replay that file, so until it is
    /// removed every write must update it.
    pub may_exist: bool,
}

impl Journal {
    /// The change that the last run did not finish. It is empty if there was none.
    pub fn read(&mut self, storage: &impl Storage) -> Result<Change, Blocked> {
        let change = read_change(storage, NAME)?;
        self.may_exist = change.is_some();
        Ok(change.unwrap_or_default())
    }

    pub fn write<'a>(
        &mut self,
        storage: &mut impl Storage,
        change: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
    ) -> io::Result<()> {
        // A write that fails may take effect all the same.
        self.may_exist = true;
        let [file, previous] = file_names(NAME);
        storage.replace(&file, &previous, &bundle::write(change))
    }

    pub fn clear(&mut self, storage: &mut impl Storage) -> io::Result<()> {
        if self.may_exist {
            save_file::remove(storage, NAME)?;
        }
        self.may_exist = false;
        Ok(())
    }
}

/// Reads the journal of this name, or gives `None` if there is no such file.
pub(super) fn read_change(storage: &impl Storage, name: &str) -> Result<Option<Change>, Blocked> {
    for file in file_names(name) {
        if let Some((bytes, _)) = storage.read(&file, usize::MAX).or(Err(Blocked::Unreadable))? {
            return match bundle::read(&bytes) {
                Ok(bundle) => Ok(Some(bundle.saves)),
                Err(BackupProblem::Newer) => Err(Blocked::Newer),
                // Only a power cut can damage the journal, and then the saves are as it left them.
                Err(_) => Ok(Some(Change::new())),
            };
        }
    }
    Ok(None)
}
