//! Runs `crates/smoke` as WebAssembly, under Node.

use anyhow::Result;

use crate::app;
use crate::clippy::Lints;
use crate::process::{Run, command, step};
use crate::project::{self, FRONTEND};
use crate::setup::rust::{Toolchain, WASM};

const PROGRAM: &str = "tictactoe-smoke";

pub fn run(lints: Lints) -> Result<()> {
    let wasm_bindgen = app::build_wasm_bindgen(lints)?;
    let mut cargo = Toolchain::for_target(WASM)?.command("cargo");
    // Naming the frontend too selects its features, so what the two share is compiled once.
    cargo.args(["build", "--package", FRONTEND, "--package", PROGRAM, "--bin", PROGRAM]);
    cargo.args(["--target", WASM]);
    // For nine moves, optimising would take longer than it saves.
    for name in ["opponent", "play"] {
        cargo.args(["--config", &format!("profile.dev.package.tictactoe-{name}.opt-level=0")]);
    }
    lints.apply(&mut cargo)?;
    step("Build the core as WebAssembly", || cargo.run())?;

    let folder = project::built("smoke")?;
    step("Have Hard answer a move in every game, under Node", || {
        command(wasm_bindgen)
            .args(["--target=nodejs", &format!("--out-dir={}", folder.display())])
            .arg(project::built(&format!("{WASM}/debug/{PROGRAM}.wasm"))?)
            .run()?;
        command("node").arg(folder.join(format!("{PROGRAM}.js"))).run()
    })
}
