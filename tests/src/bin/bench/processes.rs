//! What an app and its web view's processes use, from /proc.

use std::{collections::HashMap, fs, path::PathBuf};

use tictactoe_tests::App;

fn of(app: &App) -> Vec<PathBuf> {
    let belongs = |folder: &PathBuf| {
        let stat = fs::read_to_string(folder.join("stat")).unwrap_or_default();
        let Some((name, rest)) = stat.rsplit_once(") ") else { return false };
        let is_a_driver = name.contains("tauri-driver") || name.contains("WebKitWebDriver");
        !is_a_driver && rest.split(' ').nth(2) == Some(&app.process_group().to_string())
    };
    fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path()).filter(belongs).collect()
}

/// Proportional set size: shared pages are counted once.
pub fn mebibytes(app: &App) -> f64 {
    let size = |folder: &PathBuf| {
        let memory = fs::read_to_string(folder.join("smaps_rollup")).ok()?;
        memory.lines().find_map(|line| {
            line.strip_prefix("Pss:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok()
        })
    };
    of(app).iter().filter_map(size).sum::<f64>() / 1024.0
}

/// The time that each living thread has spent on a processor, in milliseconds.
pub type Times = HashMap<PathBuf, f64>;

pub fn thread_times(app: &App) -> Times {
    let threads = of(app)
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder.join("task")).into_iter().flatten().flatten());
    let time = |thread: PathBuf| {
        let nanoseconds: f64 =
            fs::read_to_string(thread.join("schedstat")).ok()?.split(' ').next()?.parse().ok()?;
        Some((thread, nanoseconds / 1e6))
    };
    threads.map(|thread| thread.path()).filter_map(time).collect()
}
