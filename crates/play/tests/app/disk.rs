//! Files in memory, which can be made to fail.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    io,
    rc::Rc,
};

use tictactoe_play::Storage;

#[derive(Clone, Default)]
pub struct Disk(Rc<RefCell<State>>);

#[derive(Clone, Default)]
struct State {
    files: BTreeMap<String, Vec<u8>>,
    is_locked: bool,
    /// How many more writes there will be before all fail, as if the app had been killed.
    writes_left: Option<usize>,
    bytes_written: usize,
    read: BTreeSet<String>,
    /// Reading a file whose name starts with this fails.
    unreadable: Option<&'static str>,
}

impl Disk {
    /// Another disk, with the same files.
    pub fn image(&self) -> Self {
        Self(Rc::new(RefCell::new(State {
            files: self.0.borrow().files.clone(),
            ..State::default()
        })))
    }

    pub fn put(&self, file: &str, content: impl Into<Vec<u8>>) {
        self.0.borrow_mut().files.insert(file.into(), content.into());
    }

    pub fn text(&self, file: &str) -> String {
        String::from_utf8(self.0.borrow().files[file].clone()).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        self.0.borrow().files.keys().cloned().collect()
    }

    pub fn erase(&self) {
        self.0.borrow_mut().files.clear();
    }

    /// As a full or read-only disk does.
    pub fn refuse_writes(&self, is_locked: bool) {
        self.0.borrow_mut().is_locked = is_locked;
    }

    pub fn refuse_reads(&self, names_starting: Option<&'static str>) {
        self.0.borrow_mut().unreadable = names_starting;
    }

    pub fn delete(&self, names_starting: &str) {
        self.0.borrow_mut().files.retain(|name, _| !name.starts_with(names_starting));
    }

    pub fn die_after(&self, writes: usize) {
        self.0.borrow_mut().writes_left = Some(writes);
    }

    pub fn is_dead(&self) -> bool {
        self.0.borrow().is_locked
    }

    /// Since the last time that this was asked.
    pub fn bytes_written(&self) -> usize {
        std::mem::take(&mut self.0.borrow_mut().bytes_written)
    }

    pub fn has_been_read(&self, start: &str) -> bool {
        self.0.borrow().read.iter().any(|file| file.starts_with(start))
    }

    fn write(&self, change: impl FnOnce(&mut BTreeMap<String, Vec<u8>>)) -> io::Result<()> {
        let state = &mut *self.0.borrow_mut();
        state.is_locked |= state.writes_left == Some(0);
        state.writes_left = state.writes_left.and_then(|left| left.checked_sub(1));
        (!state.is_locked)
            .then(|| change(&mut state.files))
            .ok_or(io::ErrorKind::StorageFull.into())
    }
}

impl Storage for Disk {
    fn read(&self, file: &str, limit: usize) -> io::Result<Option<(Vec<u8>, u64)>> {
        self.0.borrow_mut().read.insert(file.into());
        if self.0.borrow().unreadable.is_some_and(|start| file.starts_with(start)) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let start = |bytes: &Vec<u8>| (bytes[..limit.min(bytes.len())].into(), bytes.len() as u64);
        Ok(self.0.borrow().files.get(file).map(start))
    }

    fn replace(&mut self, file: &str, previous: &str, text: &str) -> io::Result<()> {
        self.0.borrow_mut().bytes_written += text.len();
        // In two steps, as a folder does it.
        self.write(|files| {
            let old = files.remove(file);
            files.extend(old.map(|old| (previous.into(), old)));
        })?;
        self.write(|files| drop(files.insert(file.into(), text.into())))
    }

    fn copy(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.write(|files| drop(files.insert(to.into(), files[from].clone())))
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.copy(from, to)?;
        self.remove(from)
    }

    fn remove(&mut self, file: &str) -> io::Result<()> {
        self.write(|files| drop(files.remove(file)))
    }
}
