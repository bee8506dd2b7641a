//! The file of a backup, through the system's own picker. The page can reach neither.
//!
//! Each platform saves in its own way. Its module has the steps, and tests them against a stand-in.

#[cfg(any(target_os = "android", test))]
pub mod android;
#[cfg(desktop)]
mod desktop;
#[cfg(any(target_os = "ios", test))]
mod ios;

use std::{
    fs::File,
    io::{self, Read},
};

use tictactoe_play::{Backup, FileOutcome, FileRequest, LARGEST_BACKUP};
use tictactoe_protocol::BackupProblem;

/// Each method waits for the user, and gives nothing if they pick nothing.
pub trait Picker: Send + Sync + 'static {
    /// `name` is the one to suggest. `Ok` means that the platform has confirmed the whole file. A
    /// platform that cannot replace a file safely refuses with `AlreadyExists`.
    fn save(&self, name: &str, text: &str) -> Option<io::Result<()>>;

    /// Of any name, since a backup may have been renamed.
    fn open(&self) -> Option<io::Result<File>>;
}

pub fn run(picker: &dyn Picker, request: FileRequest) -> FileOutcome {
    let done = match request {
        FileRequest::Write { name, text } => picker
            .save(&name, &text)
            .map(|written| written.map(|()| FileOutcome::Written).map_err(why_not_written)),
        FileRequest::Read => picker.open().map(|file| {
            let bytes = file.and_then(read).or(Err(BackupProblem::Unreadable))?;
            Backup::read(&bytes.ok_or(BackupProblem::TooLarge)?).map(FileOutcome::Read)
        }),
    };
    done.map_or(FileOutcome::Cancelled, |done| done.unwrap_or_else(FileOutcome::Failed))
}

fn why_not_written(error: io::Error) -> BackupProblem {
    match error.kind() {
        io::ErrorKind::AlreadyExists => BackupProblem::NameTaken,
        _ => BackupProblem::Unwritable,
    }
}

/// Nothing if it is known to be too large without reading it.
fn read(file: File) -> io::Result<Option<Vec<u8>>> {
    let (length, mut bytes) = (file.metadata()?.len(), Vec::new());
    if length > LARGEST_BACKUP as u64 {
        return Ok(None);
    }
    bytes.reserve_exact(length as usize + 1);
    file.take(LARGEST_BACKUP as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

pub struct System(pub tauri::AppHandle);

/// Reads a file back, to see that it holds `text` and nothing else.
fn check_holds(file: File, text: &str) -> io::Result<()> {
    let mut found = Vec::new();
    file.take(text.len() as u64 + 1).read_to_end(&mut found)?;
    if found != text.as_bytes() {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "the file is not what was written"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Refusing(io::ErrorKind);

    impl Picker for Refusing {
        fn save(&self, _: &str, _: &str) -> Option<io::Result<()>> {
            Some(Err(self.0.into()))
        }

        fn open(&self) -> Option<io::Result<File>> {
            None
        }
    }

    #[test]
    fn a_name_that_is_taken_is_told_from_a_place_that_cannot_be_written() {
        for (kind, wanted) in [
            (io::ErrorKind::AlreadyExists, BackupProblem::NameTaken),
            (io::ErrorKind::InvalidData, BackupProblem::Unwritable),
        ] {
            let request = FileRequest::Write { name: "a.json".into(), text: "{}".into() };
            let outcome = run(&Refusing(kind), request);
            assert!(matches!(outcome, FileOutcome::Failed(problem) if problem == wanted));
        }
    }
}
