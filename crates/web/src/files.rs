//! The save files, in memory. `play` reads and writes them at once, which a browser's storage
//! cannot do, so they are fetched before it asks and what it changed is stored afterwards.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    rc::Rc,
};

use tictactoe_play::Storage;
use tictactoe_protocol::SaveId;

#[derive(Default)]
pub struct Files {
    /// Nothing for a file that is stored, but has not been fetched.
    all: BTreeMap<String, Option<Rc<[u8]>>>,
    /// Those that are not stored as they are here.
    changed: BTreeSet<String>,
    is_behind: bool,
    is_unlisted: bool,
}

impl Files {
    pub fn named(names: impl IntoIterator<Item = String>) -> Self {
        Self { all: names.into_iter().map(|name| (name, None)).collect(), ..Self::default() }
    }

    /// In place of a storage that could not be opened. It may hold any file, so every read fails.
    pub fn unlisted() -> Self {
        Self { is_behind: true, is_unlisted: true, ..Self::default() }
    }

    /// Those still to be fetched, of the saves that are wanted and of no save in particular.
    pub fn unfetched(&self, is_wanted: impl Fn(SaveId) -> bool) -> Vec<String> {
        let save = |name: &str| name.split('.').next()?.parse().ok();
        let unfetched = self.all.iter().filter(|(_, bytes)| bytes.is_none()).map(|(name, _)| name);
        unfetched.filter(|name| save(name).is_none_or(&is_wanted)).cloned().collect()
    }

    pub fn fetched(&mut self, name: String, bytes: Option<Vec<u8>>) {
        match bytes {
            Some(bytes) => self.all.insert(name, Some(bytes.into())),
            None => self.all.remove(&name),
        };
    }

    /// What is to be stored: each file's bytes, or nothing if it is to go.
    pub fn changes(&self) -> impl Iterator<Item = (&str, Option<&[u8]>)> {
        self.changed.iter().map(|name| (&**name, self.all.get(name).and_then(Option::as_deref)))
    }

    /// If the changes were not stored, they stay for the next try.
    pub fn note_stored(&mut self, is_stored: bool) {
        self.changed.retain(|_| !is_stored);
        self.is_behind = !is_stored;
    }

    /// The storage has been emptied, so all that is here is to be stored again.
    pub fn note_cleared(&mut self) {
        self.all.retain(|_, bytes| bytes.is_some());
        self.changed.extend(self.all.keys().cloned());
    }

    fn bytes(&self, name: &str) -> io::Result<Option<Rc<[u8]>>> {
        let unfetched = || io::ErrorKind::WouldBlock.into();
        if self.is_unlisted {
            return Err(unfetched());
        }
        self.all.get(name).map(|bytes| bytes.clone().ok_or_else(unfetched)).transpose()
    }

    fn put(&mut self, name: &str, bytes: Rc<[u8]>) {
        self.all.insert(name.into(), Some(bytes));
        self.changed.insert(name.into());
    }
}

impl Storage for Files {
    fn read(&self, file: &str, limit: usize) -> io::Result<Option<(Vec<u8>, u64)>> {
        let start = |bytes: Rc<[u8]>| (bytes[..limit.min(bytes.len())].into(), bytes.len() as u64);
        Ok(self.bytes(file)?.map(start))
    }

    fn replace(&mut self, file: &str, previous: &str, text: &str) -> io::Result<()> {
        self.bytes(file)?.into_iter().for_each(|old| self.put(previous, old));
        self.put(file, text.as_bytes().into());
        Ok(())
    }

    fn copy(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.put(to, self.bytes(from)?.ok_or(io::ErrorKind::NotFound)?);
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.copy(from, to)?;
        self.remove(from)
    }

    fn remove(&mut self, file: &str) -> io::Result<()> {
        self.changed.extend(self.all.remove(file).map(|_| file.into()));
        Ok(())
    }

    fn is_behind(&self) -> bool {
        self.is_behind
    }
}

#[cfg(test)]
mod tests;
