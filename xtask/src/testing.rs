//! The chores that put the built app through its paces.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::app::{self, Profile};
use crate::process::{Run, command, step};
use crate::project::{self, APP, END_TO_END};
use crate::setup::rust::{ANDROID, IOS};
use crate::setup::{system, tools};
use crate::{clippy, lint};

/// The end-to-end tests use Xvfb and WebKitGTK's driver.
const CAN_DRIVE_THE_APP: bool = cfg!(target_os = "linux");

pub fn test(filter: Option<&str>) -> Result<()> {
    step("cargo xtask test", || {
        if filter.is_some() {
            return cargo_test(&app::build_debug(&[])?, filter, &[]);
        }
        // The quickest to fail come first.
        lint::all()?;
        let app = app::build_debug(&[])?;
        clippy::frontend()?;
        clippy::workspace()?;
        [ANDROID, IOS].into_iter().try_for_each(clippy::app_for)?;
        cargo_test(&app, None, &[])
    })
}

pub fn monkey() -> Result<()> {
    cargo_test(&app::build_debug(&[])?, Some("monkey"), &[("TICTACTOE_MONKEY", "long")])
}

pub fn screenshots() -> Result<()> {
    require_linux()?;
    let app = app::build_debug(&["screenshots"])?;
    let mut program = command(project::built_program("debug/screenshots")?);
    equip(&mut program, &app)?;
    step("Take the screenshots", || program.run())
}

pub fn bench() -> Result<()> {
    require_linux()?;
    system::require_for_app()?;
    app::build_frontend(Profile::Release)?;
    // In one build, so that the two apps differ only in their own code.
    step("Build the release app and the one-button app", || {
        let targets = ["--package", APP, "--bin", APP, "--example", "one_button"];
        command("cargo").args(["build", "--release"]).args(targets).run()
    })?;
    app::compile_debug(&["bench"])?;
    let mut program = command(project::built_program("debug/bench")?);
    equip(&mut program, &project::built_program(&format!("release/{APP}"))?)?;
    program.env("TICTACTOE_ONE_BUTTON", project::built_program("release/examples/one_button")?);
    step("Measure", || program.run())
}

fn cargo_test(app: &Path, filter: Option<&str>, variables: &[(&str, &str)]) -> Result<()> {
    let cargo = || -> Result<Command> {
        let mut cargo = command("cargo");
        cargo.args(["test", "--workspace", "--no-fail-fast"]).envs(variables.iter().copied());
        if CAN_DRIVE_THE_APP {
            equip(&mut cargo, app)?;
        } else {
            cargo.args(["--exclude", END_TO_END]);
        }
        cargo.args(filter);
        Ok(cargo)
    };
    if !CAN_DRIVE_THE_APP {
        eprintln!("warning: the end-to-end tests need Linux, and are left out");
    }
    let mut build = cargo()?;
    step("Build the tests", || build.arg("--no-run").run())?;
    if let Some(filter) = filter {
        // Cargo counts a filter that matches nothing as a success.
        let names = cargo()?.args(["--", "--list"]).read()?;
        let is_found = names.lines().any(|line| line.ends_with(": test"));
        ensure!(is_found, "no test has `{filter}` in its name");
    }
    step("Run the tests", || cargo()?.run())
}

/// Installs what a program that drives the app needs, and tells it where things are.
fn equip(program: &mut Command, app: &Path) -> Result<()> {
    system::require(system::END_TO_END)?;
    tools::TAURI_DRIVER.require()?;
    program.env("TICTACTOE_AXE", tools::AXE.require()?.join("axe.min.js"));
    program.env("TICTACTOE_APP", app);
    Ok(())
}

fn require_linux() -> Result<()> {
    ensure!(CAN_DRIVE_THE_APP, "this drives the app through Xvfb and WebKitGTK, so it needs Linux");
    Ok(())
}
