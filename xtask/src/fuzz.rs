//! Runs `tools/fuzz` under libFuzzer.

use std::path::Path;

use anyhow::Result;

use crate::process::{Run, command, step};
use crate::{files, project};

const SECONDS: u32 = 300;
/// An input's first byte chooses how the rest is read. This many values cover every reader.
const READER_CHOICES: u8 = 48;
/// Compiler flags that report each branch and comparison to libFuzzer, and keep debug assertions
/// and overflow checks on.
const INSTRUMENT: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares -Cdebug-assertions -Coverflow-checks";

pub fn run() -> Result<()> {
    let folder = project::built("fuzz")?;
    let (corpus, seeds) = (folder.join("corpus"), folder.join("seeds"));
    files::make_folder(&corpus)?;
    write_seeds(&seeds)?;
    let mut cargo = command("cargo");
    // With an explicit `--target`, cargo does not apply `RUSTFLAGS` to build scripts.
    let host = command("rustc").args(["--print", "host-tuple"]).read()?;
    cargo.args(["run", "--release", "--package", "tictactoe-fuzz", "--features", "guided"]);
    cargo.args(["--config", "profile.release.lto=false", "--target", &host]);
    cargo.env("RUSTFLAGS", INSTRUMENT).env("CARGO_TARGET_DIR", &folder);
    cargo.args(["--", &format!("-max_total_time={SECONDS}"), "-timeout=2", "-print_funcs=0"]);
    cargo.arg(format!("-artifact_prefix={}/", folder.display()));
    // libFuzzer saves new inputs in the first folder, and starts from those in both.
    cargo.args([corpus, seeds]);
    step("Fuzz the readers of saves, backups and notation", || cargo.run())
}

/// Writes the starting inputs: saves in every format, each once for every reader. libFuzzer keeps
/// those that reach new code.
fn write_seeds(folder: &Path) -> Result<()> {
    files::remove_folder(folder)?;
    let mut saves = files::list(&project::path("tools/fuzz/seeds"))?;
    saves.extend(files::list_tree(&project::path("crates/play/tests/app/saves"))?);
    for (number, save) in saves.iter().enumerate() {
        let text = files::read(save)?;
        for choice in 0..READER_CHOICES {
            let input = format!("{}{text}", char::from(choice));
            files::write(folder.join(format!("{number}-{choice}")), input)?;
        }
    }
    Ok(())
}
