//! Running other programs, and saying what is being done.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::project;
use crate::setup::cache;

/// A command that starts at the project's root and finds the cached tools first.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    command_preferring(&[], program)
}

/// As [`command`], with `folders` ahead of everything else on the `PATH`.
pub fn command_preferring(folders: &[PathBuf], program: impl AsRef<OsStr>) -> Command {
    let path = search_path(folders);
    // Looked up here, because Windows would not try `.cmd`, which is what npm installs.
    let found = which::which_in(&program, Some(&path), project::root());
    let mut command = Command::new(found.unwrap_or_else(|_| program.as_ref().into()));
    command.current_dir(project::root()).env("PATH", path);
    // `cargo run` describes this package in the environment. Passed on, that would make build
    // scripts run again, and send another toolchain's clippy back to this toolchain's cargo.
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text == "CARGO" || text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_")
        {
            command.env_remove(name);
        }
    }
    command
}

pub fn is_on_path(program: &str) -> bool {
    which::which_in(program, Some(search_path(&[])), project::root()).is_ok()
}

fn search_path(first: &[PathBuf]) -> OsString {
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let folders = first.iter().cloned().chain(cache::program_folders());
    std::env::join_paths(folders.chain(std::env::split_paths(&inherited))).unwrap_or(inherited)
}

pub trait Run {
    /// Runs with the output shown, and fails unless the program succeeds.
    fn run(&mut self) -> Result<()>;
    /// Returns the output. What the program complains of is shown only if it fails.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| cannot_start(self))?;
        ensure!(status.success(), "`{}` failed ({status})", spell(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stdin(Stdio::null()).output().with_context(|| cannot_start(self))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`{}` failed: {}", spell(self), complaint.trim());
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start `{}`; is it installed?", command.get_program().display())
}

fn spell(command: &Command) -> String {
    let program = PathBuf::from(command.get_program());
    let words = program.file_name().into_iter().chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}

/// Does two pieces of work at once, so that a download keeps no processor waiting.
pub fn together<T>(
    aside: impl FnOnce() -> Result<()> + Send,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    std::thread::scope(|scope| {
        let aside = scope.spawn(aside);
        let result = work();
        aside.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(result)
    })
}

/// Announces a piece of work, does it, and says how long it took.
pub fn step<T>(title: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    eprintln!("==> {title}");
    let start = Instant::now();
    let result = work();
    let verdict = if result.is_ok() { "done" } else { "FAILED" };
    eprintln!("    {title}: {verdict} in {:.1} s", start.elapsed().as_secs_f32());
    result
}
