//! The folder, outside the checkout, that holds the tools.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{files, project};

pub fn root() -> PathBuf {
    std::env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .filter(|folder| folder.is_absolute())
        .or_else(dirs::cache_dir)
        // An account with no home folder.
        .unwrap_or_else(|| project::path("target"))
        .join("tictactoe-tools")
}

pub fn bin() -> PathBuf {
    root().join("bin")
}

pub fn conda() -> PathBuf {
    root().join("conda")
}

pub fn python() -> PathBuf {
    root().join("python")
}

pub fn python_programs() -> PathBuf {
    python().join(if cfg!(windows) { "Scripts" } else { "bin" })
}

/// What goes ahead of the user's `PATH`. Not `conda/bin`, whose cargo would hide the machine's.
pub fn program_folders() -> [PathBuf; 2] {
    [bin(), project::path("node_modules/.bin")]
}

/// Keeps other checkouts and test threads from installing until the result is dropped.
pub fn lock() -> Result<File> {
    files::make_folder(&root())?;
    let path = root().join("lock");
    File::create(&path)
        .and_then(|file| file.lock().map(|()| file))
        .with_context(|| format!("cannot lock {}", path.display()))
}
