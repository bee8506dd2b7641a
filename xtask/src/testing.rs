//! The chores that put the built app through its paces.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::app::{self, Profile};
use crate::clippy::{self, Lints};
use crate::process::{Run, command, step, together};
use crate::project::{self, APP, END_TO_END};
use crate::setup::rust::{ANDROID, IOS, Toolchain};
use crate::setup::{npm, system, tools};
use crate::{lint, smoke, web};

const ENGINE: &str = "tictactoe-engine";
/// The end-to-end tests use Xvfb and WebKitGTK's driver.
const CAN_DRIVE_THE_APP: bool = cfg!(target_os = "linux");

pub fn test(filter: Option<&str>) -> Result<()> {
    step("cargo xtask test", || filter.map_or_else(everything, |filter| only(filter, &[])))
}

fn everything() -> Result<()> {
    let lint_and_download = || {
        lint::all()?;
        [ANDROID, IOS]
            .into_iter()
            .try_for_each(|target| Toolchain::for_target(target).map(drop))?;
        if CAN_DRIVE_THE_APP {
            system::require(system::END_TO_END).and(firefox().map(drop))
        } else {
            Ok(())
        }
    };
    together(lint_and_download, || {
        app::prepare_debug(Lints::Deny)?;
        web::build_debug(Lints::Deny)?;
        let targets = ["--lib", "--bins", "--examples", "--tests"];
        app::compile_debug("and lint the workspace", &targets, Lints::Deny)
    })?;
    let mut cargo = cargo_test()?;
    Lints::Deny.apply(&mut cargo)?;
    // The tests often wait for a browser, which leaves a core to these.
    let other_platforms = || {
        smoke::run(Lints::Deny)?;
        [ANDROID, IOS].into_iter().try_for_each(clippy::app_for)
    };
    together(other_platforms, || step("Run the tests", || cargo.run()))
}

fn only(filter: &str, variables: &[(&str, &str)]) -> Result<()> {
    app::prepare_debug(Lints::Skip)?;
    web::build_debug(Lints::Skip)?;
    app::compile_debug("the app and the tests", &["--bin", APP, "--tests"], Lints::Skip)?;
    // Cargo counts a filter that matches nothing as a success.
    let names = cargo_test()?.args([filter, "--", "--list"]).read()?;
    let is_found = names.lines().any(|line| line.ends_with(": test"));
    ensure!(is_found, "no test has `{filter}` in its name");
    step("Run the tests", || cargo_test()?.arg(filter).envs(variables.iter().copied()).run())
}

pub fn quick() -> Result<()> {
    step("cargo xtask quick", || {
        step("rustfmt", lint::rustfmt)?;
        system::require_for_app()?;
        // None of these tests looks at the frontend, but the app does not compile without one.
        if !project::path("dist").exists() {
            app::build_frontend(Profile::Debug)?;
        }
        // Targets are named, because leaving a package out would change the features of the rest.
        let mut cargo = command("cargo");
        cargo.args(["test", "--workspace", "--no-fail-fast", "--quiet", "--lib"]);
        cargo.args(quick_targets()?);
        step("Run the tests", || cargo.run())
    })
}

/// Cargo's options for each program and integration test, but for those that drive other programs.
fn quick_targets() -> Result<Vec<String>> {
    let metadata = project::metadata(&["--no-deps"])?;
    let packages = metadata["packages"].as_array().into_iter().flatten();
    let quick =
        packages.filter(|package| package["name"] != END_TO_END && package["name"] != "xtask");
    let targets = quick.filter_map(|package| package["targets"].as_array()).flatten();
    let option = |target: &Value| {
        let kind = target["kind"][0].as_str().filter(|kind| matches!(*kind, "bin" | "test"))?;
        Some(format!("--{kind}={}", target["name"].as_str()?))
    };
    Ok(targets.filter(|target| target["test"] == true).filter_map(option).collect())
}

pub fn monkey() -> Result<()> {
    only("monkey", &[("TICTACTOE_MONKEY", "long")])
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
    let wanted = std::env::var("TICTACTOE_BENCH").unwrap_or_default();
    let mut program = command(project::built_program("debug/bench")?);
    if wanted.is_empty() || wanted.contains("site") || wanted.contains("baseline") {
        program.env("TICTACTOE_SITE", web::build_release()?);
        program.env("TICTACTOE_ENGINE", project::built_program(&format!("release/{ENGINE}"))?);
        step("Build the release engine", || {
            command("cargo")
                .args(["build", "--release", "--package", ENGINE, "--bin", ENGINE])
                .run()
        })?;
    }
    // For the site alone too: `bench` is compiled with the app's library, which embeds it.
    app::build_frontend(Profile::Release)?;
    if !wanted.starts_with("site") {
        // In one build, so that the two apps differ only in their own code.
        step("Build the release app and the one-button app", || {
            let targets = ["--package", APP, "--bin", APP, "--example", "one_button"];
            command("cargo").args(["build", "--release"]).args(targets).run()
        })?;
    }
    app::compile_programs(&["bench"])?;
    equip(&mut program, &project::built_program(&format!("release/{APP}"))?)?;
    program.env("TICTACTOE_ONE_BUTTON", project::built_program("release/examples/one_button")?);
    step("Measure", || program.run())
}

fn cargo_test() -> Result<Command> {
    let mut cargo = command("cargo");
    cargo.args(["test", "--workspace", "--no-fail-fast"]);
    if CAN_DRIVE_THE_APP {
        equip(&mut cargo, &app::debug_app()?)?;
        let site = std::env::var_os("TICTACTOE_SITE").map_or(web::debug_site()?, Into::into);
        cargo.env("TICTACTOE_SITE", std::path::absolute(site)?);
        cargo.env("TICTACTOE_GECKODRIVER", firefox()?);
        // No test reads the window's pixels, or runs long enough to repay optimised wasm. Without a
        // graphics card these two are a third of WebKit's work.
        cargo.envs([("WEBKIT_DISABLE_COMPOSITING_MODE", "1"), ("JSC_useOMGJIT", "0")]);
        // One more than the cores, since some test is usually waiting for a sound or a pause.
        if std::env::var_os("RUST_TEST_THREADS").is_none() {
            cargo.env(
                "RUST_TEST_THREADS",
                (std::thread::available_parallelism()?.get() + 1).to_string(),
            );
        }
    } else {
        eprintln!("warning: the end-to-end tests need Linux, and are left out");
        cargo.args(["--exclude", END_TO_END]);
    }
    Ok(cargo)
}

/// Installs what a program that drives the app needs, and tells it where things are.
fn equip(program: &mut Command, app: &Path) -> Result<()> {
    system::require(system::END_TO_END)?;
    program.env("TICTACTOE_CHROMIUM", system::chromium()?);
    program.env("TICTACTOE_AXE", npm::require()?.join("axe-core/axe.min.js"));
    program.env("TICTACTOE_APP", app);
    Ok(())
}

/// Installs it, and says where its driver is.
fn firefox() -> Result<PathBuf> {
    system::require(system::FIREFOX)?;
    tools::GECKODRIVER.require()
}

fn require_linux() -> Result<()> {
    ensure!(CAN_DRIVE_THE_APP, "this drives the app through Xvfb and WebKitGTK, so it needs Linux");
    Ok(())
}
