//! The file of a backup, through the system's own picker. The page can reach neither.

use std::{
    fs::File,
    io::{self, Read, Write},
};

use tictactoe_play::{Backup, FileOutcome, FileRequest, LARGEST_BACKUP};
use tictactoe_protocol::BackupProblem;

/// Each method waits for the user, and gives nothing if they pick nothing.
pub trait Picker: Send + Sync + 'static {
    /// `name` is the one to suggest.
    fn save(&self, name: &str, text: &str) -> Option<io::Result<()>>;

    /// Of any name, since a backup may have been renamed.
    fn open(&self) -> Option<io::Result<File>>;
}

pub fn run(picker: &dyn Picker, request: FileRequest) -> FileOutcome {
    let done = match request {
        FileRequest::Write { name, text } => picker.save(&name, &text).map(|written| {
            written.map(|()| FileOutcome::Written).or(Err(BackupProblem::Unwritable))
        }),
        FileRequest::Read => picker.open().map(|file| {
            let bytes = file.and_then(read).or(Err(BackupProblem::Unreadable))?;
            Backup::read(&bytes.ok_or(BackupProblem::TooLarge)?).map(FileOutcome::Read)
        }),
    };
    done.map_or(FileOutcome::Cancelled, |done| done.unwrap_or_else(FileOutcome::Failed))
}

fn write(mut file: &File, text: &str) -> io::Result<()> {
    file.write_all(text.as_bytes())?;
    // A phone may hand over a pipe, which cannot be flushed.
    if file.metadata()?.is_file() { file.sync_data() } else { Ok(()) }
}

/// An earlier backup stays whole until the new one is, even if the disk fills or the app is killed.
#[cfg(desktop)]
fn replace(path: &std::path::Path, write: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    if !path.is_file() {
        return write(&File::create(path)?);
    }
    let earlier = path.canonicalize()?;
    let new = tempfile::NamedTempFile::new_in(earlier.parent().ok_or(io::ErrorKind::NotFound)?)?;
    write(new.as_file())?;
    // A memory stick has no permissions to keep.
    new.as_file().set_permissions(earlier.metadata()?.permissions()).ok();
    Ok(new.persist(earlier).map(drop)?)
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

#[cfg(desktop)]
impl Picker for System {
    fn save(&self, name: &str, text: &str) -> Option<io::Result<()>> {
        let name = name.to_owned();
        let path = self.ask(|dialog| dialog.set_file_name(name).save_file())?;
        Some(replace(&path, |file| write(file, text)))
    }

    fn open(&self) -> Option<io::Result<File>> {
        self.ask(rfd::AsyncFileDialog::pick_file).map(File::open)
    }
}

#[cfg(desktop)]
impl System {
    /// A dialog must be made on the main thread, and waited for on another.
    fn ask<F: Future<Output = Option<rfd::FileHandle>> + Send + 'static>(
        &self,
        show: impl FnOnce(rfd::AsyncFileDialog) -> F + Send + 'static,
    ) -> Option<std::path::PathBuf> {
        use tauri::Manager;
        let (window, (hand_over, take)) =
            (self.0.get_webview_window("main")?, std::sync::mpsc::channel());
        let make =
            move || drop(hand_over.send(show(rfd::AsyncFileDialog::new().set_parent(&window))));
        self.0.run_on_main_thread(make).ok()?;
        Some(tauri::async_runtime::block_on(take.recv().ok()?)?.into())
    }
}

#[cfg(mobile)]
mod phone {
    use tauri_plugin_dialog::DialogExt;
    use tauri_plugin_fs::{FsExt, OpenOptions};

    use super::*;

    impl Picker for System {
        fn save(&self, name: &str, text: &str) -> Option<io::Result<()>> {
            let dialog = self.0.dialog().file().add_filter("JSON", &["json"]);
            let path = dialog.set_file_name(name).blocking_save_file()?;
            let file =
                self.0.fs().open(path, OpenOptions::new().write(true).truncate(true).clone());
            Some(file.and_then(|file| write(&file, text)))
        }

        fn open(&self) -> Option<io::Result<File>> {
            let path = self.0.dialog().file().blocking_pick_file()?;
            Some(self.0.fs().open(path, OpenOptions::new().read(true).clone()))
        }
    }
}

#[cfg(all(test, desktop))]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn an_earlier_backup_gives_way_only_to_a_whole_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("our games");
        let found = || (fs::read_to_string(&path).unwrap(), fs::read_dir(&folder).unwrap().count());
        replace(&path, |file| write(file, "the earlier")).unwrap();
        let permissions = path.metadata().unwrap().permissions();

        let half = |file: &File| write(file, "the la").and(Err(io::ErrorKind::StorageFull.into()));
        assert_eq!(replace(&path, half).unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(found(), ("the earlier".into(), 1));

        replace(&path, |file| write(file, "the later")).unwrap();
        assert_eq!(found(), ("the later".into(), 1));
        assert_eq!(path.metadata().unwrap().permissions(), permissions);
    }
}
