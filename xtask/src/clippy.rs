//! Clippy with warnings denied, for every platform that the code is written for.

use std::process::Command;

use anyhow::Result;

use crate::app::{self, Profile};
use crate::process::{Run, step};
use crate::project::{APP, FRONTEND};
use crate::setup::rust::{self, ANDROID, IOS, MACOS, Toolchain, WASM, WINDOWS};
use crate::setup::system;

pub fn all_platforms() -> Result<()> {
    app::build_frontend(Profile::Debug)?;
    [ANDROID, IOS, MACOS, WINDOWS].into_iter().try_for_each(app_for)
}

pub fn workspace() -> Result<()> {
    deny_warnings(
        "this machine",
        clippy(Toolchain::Machine)?.args(["--workspace", "--all-targets"]),
    )
}

pub fn frontend() -> Result<()> {
    let mut clippy = clippy(Toolchain::for_target(WASM)?)?;
    deny_warnings(WASM, clippy.args(["--package", FRONTEND, "--all-targets", "--target", WASM]))
}

/// Nothing is linked, so the target's SDK is not needed.
pub fn app_for(target: &str) -> Result<()> {
    let mut clippy = clippy(Toolchain::for_target(target)?)?;
    clippy.args(["--package", APP, "--no-deps", "--target", target]);
    match target {
        // Makes build scripts skip their Objective-C and Swift, which need Xcode.
        IOS | MACOS => _ = clippy.env("DOCS_RS", "1"),
        WINDOWS if !cfg!(windows) => system::require(system::RESOURCE_COMPILER)?,
        _ => {}
    }
    deny_warnings(target, &mut clippy)
}

fn clippy(toolchain: Toolchain) -> Result<Command> {
    rust::add_component("clippy", "clippy")?;
    let mut cargo = toolchain.command("cargo");
    cargo.arg("clippy");
    Ok(cargo)
}

fn deny_warnings(platform: &str, clippy: &mut Command) -> Result<()> {
    step(&format!("Clippy for {platform}"), || clippy.args(["--", "--deny", "warnings"]).run())
}
