//! The files in saves/, which are what users of each released format have. They never change.

use std::{fs, path::PathBuf};

use serde_json::Value;

use crate::disk::Disk;

fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/app/saves", name].iter().collect()
}

pub fn text(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

/// A disk with the saves in this folder. The backups beside them are left out.
pub fn folder(name: &str) -> Disk {
    let disk = Disk::default();
    for entry in fs::read_dir(path(name)).unwrap().map(Result::unwrap) {
        let file = entry.file_name().into_string().unwrap();
        let is_a_save = !["copy.", "backup.", "shown."].iter().any(|kind| file.contains(kind));
        if is_a_save && entry.path().is_file() {
            disk.put(&file, fs::read(entry.path()).unwrap());
        }
    }
    disk
}

/// Replaces one value in a file, and returns the file's new text.
pub fn spoil(disk: &Disk, file: &str, pointer: &str, value: Value) -> String {
    let mut save: Value = serde_json::from_str(&disk.text(file)).unwrap();
    *save.pointer_mut(pointer).unwrap_or_else(|| panic!("{file} has no {pointer}")) = value;
    disk.put(file, save.to_string());
    disk.text(file)
}

/// The ways in which an editor may save a file again without changing what it says.
pub const EDITORS: [fn(&str) -> Vec<u8>; 5] = [
    |text| text.into(),
    |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
    // This also sorts the keys.
    |text| format!("{:#}", text.parse::<Value>().unwrap()).into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
];
