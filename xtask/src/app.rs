//! Builds the frontend, and the Tauri app that embeds it.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::clippy::Lints;
use crate::files;
use crate::process::{Run, command, in_parallel, step};
use crate::project::{self, APP};
use crate::setup::rust::{Toolchain, WASM};
use crate::setup::{npm, system, tools};

/// The variable that has cargo optimise debug WebAssembly a little. This halves the frontend, which
/// every end-to-end test loads. It is not in `Cargo.toml`, where it would slow native builds too.
pub const DEBUG_WASM_OPT_LEVEL: [(&str, &str); 1] = [("CARGO_PROFILE_DEV_OPT_LEVEL", "1")];

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Debug,
    Release,
}

pub fn run() -> Result<()> {
    let app = build_debug(&[])?;
    eprintln!("==> Open {}", app.display());
    command(app).run()
}

/// Builds the frontend into `dist/`. The app embeds that folder, so this must run before anything
/// compiles `src-tauri`.
pub fn build_frontend(profile: Profile) -> Result<()> {
    trunk(profile, Lints::Skip)
}

/// Builds the debug frontend while installing the system libraries that the app will need.
pub fn prepare_debug(lints: Lints) -> Result<()> {
    in_parallel(system::require_for_app, || trunk(Profile::Debug, lints))
}

fn trunk(profile: Profile, lints: Lints) -> Result<()> {
    let wasm_bindgen = build_wasm_bindgen(lints)?;
    let toolchain = Toolchain::for_target(WASM)?;
    tools::TRUNK.require()?;
    // The frontend's font comes from `node_modules`.
    npm::require()?;
    let mut trunk = toolchain.command_preferring(wasm_bindgen.parent(), "trunk");
    // With `--offline`, trunk uses the tools on the `PATH` instead of downloading its own.
    trunk.args(["build", "--offline"]).envs(DEBUG_WASM_OPT_LEVEL);
    if profile == Profile::Release {
        tools::require_wasm_opt()?;
        trunk.arg("--release");
    }
    if std::env::var_os("NO_COLOR").is_some() {
        // trunk refuses the customary `NO_COLOR=1`.
        trunk.env("NO_COLOR", "true");
    }
    lints.apply(&mut trunk)?;
    step("Build the frontend", || trunk.run())
}

/// Builds `xtask/examples/bindgen.rs` and returns the program's path.
pub fn build_wasm_bindgen(lints: Lints) -> Result<PathBuf> {
    compile_debug("wasm-bindgen", &[], lints)?;
    let program = wasm_bindgen()?;
    files::copy(project::built_program("debug/examples/bindgen")?, &program)?;
    Ok(program)
}

/// Returns the path to which the `bindgen` example is copied. trunk looks for a program called
/// `wasm-bindgen`, and the example cannot be compiled under that name.
pub fn wasm_bindgen() -> Result<PathBuf> {
    project::built_program("bindgen/wasm-bindgen")
}

/// Builds the frontend, the app and `other_programs`, and returns the app's path.
pub fn build_debug(other_programs: &[&str]) -> Result<PathBuf> {
    prepare_debug(Lints::Skip)?;
    compile_programs(&[&[APP], other_programs].concat())?;
    debug_app()
}

pub fn debug_app() -> Result<PathBuf> {
    project::built_program(&format!("debug/{APP}"))
}

pub fn compile_programs(programs: &[&str]) -> Result<()> {
    let targets: Vec<_> = programs.iter().flat_map(|program| ["--bin", program]).collect();
    compile_debug(&programs.join(" and "), &targets, Lints::Skip)
}

/// Compiles `targets` with exactly the features that `cargo test --workspace` selects.
///
/// `--workspace` unifies features across all packages, and naming an example includes the
/// dev-dependencies. With any other selection, Tauri and its dependencies would be compiled twice.
pub fn compile_debug(what: &str, targets: &[&str], lints: Lints) -> Result<()> {
    let mut cargo = command("cargo");
    cargo.args(["build", "--workspace", "--example", "bindgen"]).args(targets);
    lints.apply(&mut cargo)?;
    step(&format!("Build {what}"), || cargo.run())
}

/// Returns a Tauri CLI command that is given the workspace's version.
///
/// Phone builds do not read the version from `Cargo.toml`: Android's would stay at 1.0.
pub fn tauri(arguments: &[&str]) -> Result<Command> {
    let version = serde_json::json!({ "version": env!("CARGO_PKG_VERSION") });
    let mut tauri = npm::command("tauri")?;
    tauri.args(arguments).args(["--ci", "--config", &version.to_string()]);
    // This variable is set when xtask runs under npm. It would make the generated phone projects
    // call an npm script that does not exist.
    tauri.env_remove("npm_execpath");
    Ok(tauri)
}
