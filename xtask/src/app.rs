//! Building the frontend, and the app round it.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::process::{Run, command, step};
use crate::project::{self, APP};
use crate::setup::rust::{Toolchain, WASM};
use crate::setup::{system, tools};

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

/// Writes `dist/`. The app embeds it, so this comes before anything compiles `src-tauri`.
pub fn build_frontend(profile: Profile) -> Result<()> {
    let toolchain = Toolchain::for_target(WASM)?;
    tools::TRUNK.require()?;
    tools::require_wasm_bindgen()?;
    let mut trunk = toolchain.command("trunk");
    // Offline, trunk uses the tools above instead of downloading its own.
    trunk.args(["build", "--offline"]);
    if profile == Profile::Release {
        tools::WASM_OPT.require()?;
        trunk.arg("--release");
    }
    if std::env::var_os("NO_COLOR").is_some() {
        // trunk refuses the customary `NO_COLOR=1`.
        trunk.env("NO_COLOR", "true");
    }
    step("Build the frontend", || trunk.run())
}

/// Builds the frontend, the app and `other_programs`, and says where the app is.
pub fn build_debug(other_programs: &[&str]) -> Result<PathBuf> {
    system::require_for_app()?;
    build_frontend(Profile::Debug)?;
    compile_debug(&[&[APP], other_programs].concat())?;
    project::built_program(&format!("debug/{APP}"))
}

/// Compiles programs with the very features that `cargo test --workspace` selects.
///
/// `--workspace` unifies features over all packages, and `--examples` counts dev-dependencies in.
/// With any other selection, Tauri and all beneath it would be compiled twice.
pub fn compile_debug(programs: &[&str]) -> Result<()> {
    let mut cargo = command("cargo");
    cargo.args(["build", "--workspace", "--examples"]);
    cargo.args(programs.iter().flat_map(|program| ["--bin", program]));
    step(&format!("Build {}", programs.join(" and ")), || cargo.run())
}

/// A Tauri CLI command that knows the workspace's version.
///
/// Phone builds do not read the version from `Cargo.toml`: Android's would stay at 1.0.
pub fn tauri(arguments: &[&str]) -> Result<Command> {
    let version = serde_json::json!({ "version": env!("CARGO_PKG_VERSION") });
    let mut tauri = tools::TAURI.command()?;
    tauri.args(arguments).args(["--ci", "--config", &version.to_string()]);
    // Set when npm is an ancestor; the generated projects would then call a missing npm script.
    tauri.env_remove("npm_execpath");
    Ok(tauri)
}
