//! The save files on disk. See docs/saves.md.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

use tictactoe_play::{App, LARGEST_SAVE, Unusable};
use tictactoe_protocol::Notice;

pub struct Store {
    /// Nothing where the system names no place for an app's data.
    folder: Option<PathBuf>,
    /// Saves that could not be read but may be sound, and so must not be written over.
    untouchable: BTreeSet<&'static str>,
    /// The flush of each save's latest file.
    flushes: BTreeMap<String, Flush>,
    has_complained: bool,
}

type Flush = JoinHandle<io::Result<()>>;

enum Loaded {
    Yes,
    Absent,
    SetAside,
    LeftAlone(Notice),
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            untouchable: BTreeSet::new(),
            flushes: BTreeMap::new(),
            has_complained: false,
        }
    }

    pub fn load(&mut self, app: &mut App) {
        let Some(folder) = &self.folder else { return };
        for name in App::save_names() {
            let (mut damaged, mut recovered) = (false, false);
            // A kill between the two renames of a save leaves only the previous one, which is
            // then the last that was shown.
            for ending in ["json", "previous.json"] {
                match load(app, name, &folder.join(format!("{name}.{ending}"))) {
                    Loaded::Yes => recovered = true,
                    Loaded::Absent => continue,
                    Loaded::SetAside => {
                        damaged = true;
                        continue;
                    }
                    Loaded::LeftAlone(notice) => {
                        self.untouchable.insert(name);
                        app.notify(notice);
                    }
                }
                break;
            }
            if damaged {
                app.notify(Notice::Damaged { save: name.into(), recovered });
            }
        }
    }

    pub fn save(&mut self, app: &mut App) {
        let mut failed = false;
        app.save(|name, text| {
            let saved = self.untouchable.contains(name) || self.write(name, text).is_ok();
            failed |= !saved;
            saved
        });
        if failed && !std::mem::replace(&mut self.has_complained, true) {
            app.notify(Notice::CannotSave);
        }
    }

    /// The new save is whole before the old one is touched, so a kill loses neither. Only a power
    /// cut calls for the flush, which is slow on a phone, so the move is shown while it runs.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let folder = self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?;
        let path = |ending| folder.join(format!("{name}.{ending}"));
        fs::create_dir_all(folder)?;
        let mut file = File::create(path("new"))?;
        file.write_all(text.as_bytes())?;
        // A file may take the previous one's place only once it is safely on the disk.
        let flushed = match self.flushes.remove(name) {
            Some(flush) => flush.join().unwrap_or_else(|_| Err(io::ErrorKind::Other.into())),
            None => flush_now(&path("json")),
        };
        if flushed.is_ok() {
            unless_absent(fs::rename(path("json"), path("previous.json")))?;
        }
        fs::rename(path("new"), path("json"))?;
        // With no thread to spare, the next save does the flush.
        let flush = thread::Builder::new().spawn(move || file.sync_data());
        self.flushes.extend(flush.map(|flush| (name.into(), flush)));
        flushed
    }
}

fn flush_now(path: &Path) -> io::Result<()> {
    // Windows flushes only a file that is open for writing.
    let file = File::options().write(true).open(path).or_else(|_| File::open(path));
    unless_absent(file.and_then(|file| file.sync_data()))
}

fn unless_absent(done: io::Result<()>) -> io::Result<()> {
    done.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

fn load(app: &mut App, name: &str, path: &Path) -> Loaded {
    use io::ErrorKind::{NotADirectory, NotFound};
    let unreadable = || Loaded::LeftAlone(Notice::Unreadable { save: name.into() });
    let mut bytes = Vec::new();
    match File::open(path)
        .and_then(|file| file.take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes))
    {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Loaded::Absent,
        Err(_) => return unreadable(),
        Ok(_) => {}
    }
    match app.restore(name, &bytes) {
        Ok(()) => Loaded::Yes,
        Err(Unusable::Newer) => Loaded::LeftAlone(Notice::Newer { save: name.into() }),
        Err(why) => {
            writeln!(io::stderr(), "tictactoe: {} cannot be used: {why}", path.display()).ok();
            set_aside(name, path).map_or_else(|_| unreadable(), |()| Loaded::SetAside)
        }
    }
}

fn set_aside(name: &str, path: &Path) -> io::Result<()> {
    let mut names = (1..).map(|n: u64| path.with_file_name(format!("{name}.damaged-{n}.json")));
    fs::rename(path, names.find(|aside| !aside.exists()).ok_or(io::ErrorKind::AlreadyExists)?)
}
