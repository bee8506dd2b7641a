//! On Android the picker gives a document, which belongs to a provider such as Downloads or Drive.

#[cfg(target_os = "android")]
mod system;
#[cfg(test)]
mod tests;

use std::{
    fs::File,
    io::{self, ErrorKind},
    time::Duration,
};

#[cfg(target_os = "android")]
pub use self::system::plugin;
use super::check_holds;

/// A provider may take the new contents in only some moments after the document is closed.
const READ_BACK_TRIES: usize = 10;
const READ_BACK_PAUSE: Duration = Duration::from_millis(500);

/// The document that the user picked.
trait Document {
    /// `None` if the provider does not say.
    fn length(&self) -> Option<u64>;

    /// Writes the text and closes the document, which is when a provider commits it.
    fn write(&self, text: &str) -> io::Result<()>;

    /// A local file with the document's first `limit` bytes.
    fn read(&self, limit: u64) -> io::Result<File>;

    fn delete(&self);
}

/// The picker normally makes a new, empty document. It also lets the user pick one that exists,
/// but a provider can only overwrite in place, where a failure would spoil the earlier backup.
fn save(document: &impl Document, text: &str, mut wait: impl FnMut(Duration)) -> io::Result<()> {
    if has_contents(document) {
        return Err(ErrorKind::AlreadyExists.into());
    }
    if let Err(error) = document.write(text) {
        // Part of a backup must not be left to pass for a whole one.
        document.delete();
        return Err(error);
    }
    // A provider that never lets the document be read has confirmed it by closing it.
    let mut outcome = Ok(());
    for _ in 0..READ_BACK_TRIES {
        if let Ok(file) = document.read(text.len() as u64 + 1) {
            outcome = check_holds(file, text);
            if outcome.is_ok() {
                break;
            }
        }
        wait(READ_BACK_PAUSE);
    }
    outcome
}

fn has_contents(document: &impl Document) -> bool {
    let by_reading = || Some(document.read(1).ok()?.metadata().ok()?.len());
    document.length().or_else(by_reading).is_some_and(|length| length > 0)
}
