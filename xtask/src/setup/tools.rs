//! Every tool the chores use, at the version they were tried with.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::cache;
use super::source::Source::{self, *};
use crate::process::{command, step};
use crate::{files, project};

pub struct Tool<'a> {
    name: &'a str,
    version: &'a str,
    /// The first that this machine can use is taken.
    sources: &'a [Source],
}

const fn tool<'a>(name: &'a str, version: &'a str, sources: &'a [Source]) -> Tool<'a> {
    Tool { name, version, sources }
}

pub const TRUNK: Tool = tool("trunk", "0.21.14", &[Conda("trunk"), Crate("trunk")]);
pub const WASM_OPT: Tool = tool("wasm-opt", "121", &[Conda("binaryen"), Npm("binaryen")]);
pub const TAURI: Tool = tool("tauri", "2.13.1", &[Npm("@tauri-apps/cli")]);
pub const TAURI_DRIVER: Tool = tool("tauri-driver", "2.1.0", &[Crate("tauri-driver")]);
pub const AXE: Tool = tool("axe-core", "4.14.1", &[Npm("axe-core")]);

pub const ESLINT: Tool = tool("eslint", "10.17.0", &[Npm("eslint")]);
pub const ESLINT_RULES: Tool = tool("eslint-js", "10.0.1", &[Npm("@eslint/js")]);
pub const ESLINT_GLOBALS: Tool = tool("globals", "17.15.1", &[Npm("globals")]);
pub const TSC: Tool = tool("tsc", "7.1.2", &[Npm("typescript")]);
pub const STYLELINT: Tool = tool("stylelint", "17.16.0", &[Npm("stylelint")]);
pub const STYLELINT_RULES: Tool =
    tool("stylelint-config-standard", "40.0.0", &[Npm("stylelint-config-standard")]);
pub const RUFF: Tool = tool("ruff", "0.16.9", &[Pip]);
pub const MYPY: Tool = tool("mypy", "2.3.0", &[Pip]);
pub const ACTIONLINT: Tool =
    tool("actionlint", "1.7.12", &[Conda("actionlint"), ReleaseArchive("rhysd/actionlint")]);
pub const KTLINT: Tool = tool(
    "ktlint",
    "1.8.0",
    &[CondaJar("ktlint", "libexec/ktlint/ktlint-cli-all.jar"), ReleaseJar("pinterest/ktlint")],
);

/// The program must be of the same version as the library that the frontend is built with.
pub fn require_wasm_bindgen() -> Result<PathBuf> {
    let lock_file = files::read(project::path("Cargo.lock"))?;
    let mut lines = lock_file.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#);
    let version = lines.nth(1).and_then(|line| line.split('"').nth(1));
    let version = version.context("Cargo.lock does not list wasm-bindgen")?;
    tool("wasm-bindgen", version, &[Crate("wasm-bindgen-cli")]).require()
}

impl Tool<'_> {
    /// Installs the tool unless the cache has this version, and says where it is.
    pub fn require(&self) -> Result<PathBuf> {
        let Self { name, version, sources } = *self;
        let _lock = cache::lock()?;
        let receipt = cache::root().join("versions").join(name);
        if files::read(&receipt).is_ok_and(|installed| installed == version)
            && let Some(found) = sources.iter().map(|it| it.location(name)).find(|it| it.exists())
        {
            return Ok(found);
        }
        let source = sources.iter().find(|source| source.is_available());
        let source = source.with_context(|| format!("nothing here can install {name}"))?;
        let (installer, folder) = (source.installer(), cache::root());
        step(
            &format!("Install {name} {version} with {installer}, in {}", folder.display()),
            || source.install(name, version),
        )?;
        files::write(receipt, version)?;
        Ok(source.location(name))
    }

    pub fn command(&self) -> Result<Command> {
        let location = self.require()?;
        // The program of an npm package is not the package's folder, but is on the `PATH`.
        Ok(if location.is_dir() { command(self.name) } else { command(location) })
    }
}
