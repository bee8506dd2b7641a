//! File operations that create missing folders and name the file in their errors.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub fn read(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<()> {
    let path = path.as_ref();
    prepare_to_write(path)?;
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

pub fn copy(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    let (from, to) = (from.as_ref(), to.as_ref());
    prepare_to_write(to)?;
    fs::copy(from, to)
        .with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))?;
    Ok(())
}

/// Copies the contents of `from` into `to`, keeping any other files in `to`.
pub fn copy_tree(from: &Path, to: &Path) -> Result<()> {
    for entry in list(from)? {
        let destination = to.join(entry.strip_prefix(from)?);
        if entry.is_dir() {
            copy_tree(&entry, &destination)?;
        } else {
            copy(&entry, &destination)?;
        }
    }
    Ok(())
}

/// Returns a folder's entries, sorted by name.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>())
        .with_context(|| format!("cannot list {}", folder.display()))?;
    entries.sort();
    Ok(entries)
}

/// Returns every file in `folder` and its subfolders.
pub fn list_tree(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in list(folder)? {
        found.extend(if entry.is_dir() { list_tree(&entry)? } else { vec![entry] });
    }
    Ok(found)
}

/// Returns the first entry of `folder` that has this extension.
pub fn find(folder: &Path, extension: &str) -> Result<PathBuf> {
    list(folder)?
        .into_iter()
        .find(|entry| entry.extension().is_some_and(|found| found == extension))
        .with_context(|| format!("there is no .{extension} in {}", folder.display()))
}

pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}

pub fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
            .with_context(|| format!("cannot remove {}", folder.display()))?;
    }
    Ok(())
}

/// Removes any file at `path` and creates its parent folder. The file is removed because a running
/// program cannot be overwritten.
pub fn prepare_to_write(path: &Path) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        fs::remove_file(path).with_context(|| format!("cannot replace {}", path.display()))?;
    }
    path.parent().map_or(Ok(()), make_folder)
}
