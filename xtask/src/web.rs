//! Builds and serves the website, which is the app's frontend with `crates/web` as its shell.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};
use tictactoe_serve::{Answer, Request, Server};

use crate::app::{self, Profile};
use crate::clippy::Lints;
use crate::files;
use crate::process::{Run, command, step};
use crate::project::{self, FRONTEND, SMOKE, THINKER, WEB_SHELL};
use crate::setup::rust::{Toolchain, WASM};
use crate::setup::{npm, tools};

/// The preferred port. A browser stores saves per address, so another port would have other saves.
const PORT: u16 = 8333;
const SOURCES: &str = "crates/web/site";
const SERVICE_WORKER: &str = "service-worker.js";

/// Builds the site and returns its folder.
pub fn build(profile: Profile) -> Result<PathBuf> {
    let folder = match profile {
        Profile::Debug => {
            app::build_frontend(Profile::Debug)?;
            build_debug(Lints::Skip)?
        }
        Profile::Release => build_release()?,
    };
    eprintln!("==> The site is in {}", folder.display());
    Ok(folder)
}

/// Serves `folder` on the loopback address until the process is stopped.
pub fn serve(folder: PathBuf) -> Result<()> {
    let answer = move |request: &mut Request| Answer::file(&folder, request.url());
    let server = Server::start(PORT, answer.clone()).or_else(|error| {
        eprintln!("warning: port {PORT} cannot be used ({error}), and another has other saves");
        Server::start(0, answer)
    })?;
    println!("Open {} in a browser. Ctrl+C stops the server.", server.url());
    loop {
        std::thread::park();
    }
}

pub fn build_release() -> Result<PathBuf> {
    app::build_wasm_bindgen(Lints::Skip)?;
    tools::require_wasm_opt()?;
    // The frontend's font comes from `node_modules`.
    npm::require()?;
    // The frontend and the shell are optimised for size, because both must download before the
    // first move.
    let mut page = compile(&[FRONTEND, WEB_SHELL])?;
    page.args(["--release", "--features=tictactoe-play/small-searches-only"]);
    for part in
        ["", ".package.tictactoe-opponent", ".package.tictactoe-play", ".package.tictactoe-rules"]
    {
        page.arg(format!("--config=profile.release{part}.opt-level='z'"));
    }
    step("Build the site's frontend and shell", || page.run())?;
    let mut thinker = compile(&[THINKER])?;
    let simd = format!("--config=target.{WASM}.rustflags=['-Ctarget-feature=+simd128']");
    step("Build the site's thinker", || thinker.args(["--release", &simd]).run())?;
    assemble(Profile::Release, project::built("web")?)
}

/// Builds the debug site. The debug frontend must already have been built.
pub fn build_debug(lints: Lints) -> Result<PathBuf> {
    step("Build the site's shell", || compile_debug(lints)?.arg("--lib").run())?;
    assemble(Profile::Debug, debug_site()?)
}

pub fn debug_site() -> Result<PathBuf> {
    project::built("web-debug")
}

/// Returns a cargo command for a debug wasm build. It always names every wasm package, so that the
/// features stay the same and shared dependencies are compiled once.
pub fn compile_debug(lints: Lints) -> Result<Command> {
    let mut cargo = compile(&[FRONTEND, SMOKE, THINKER, WEB_SHELL])?;
    cargo.envs(app::DEBUG_WASM_OPT_LEVEL);
    lints.apply(&mut cargo)?;
    Ok(cargo)
}

fn compile(packages: &[&str]) -> Result<Command> {
    let mut cargo = Toolchain::for_target(WASM)?.command("cargo");
    cargo.args(["build", "--target", WASM]);
    cargo.args(packages.iter().map(|package| format!("--package={package}")));
    Ok(cargo)
}

fn assemble(profile: Profile, site: PathBuf) -> Result<PathBuf> {
    step("Put the site together", || {
        files::remove_folder(&site)?;
        let (sources, assets) =
            (files::list(&project::path(SOURCES))?, linked_files(r#"rel="copy-"#)?);
        for from in sources.iter().chain(&assets) {
            let to = site.join(from.file_name().unwrap_or_default());
            if from.is_dir() {
                files::copy_tree(from, &to)?;
            } else if from.extension().is_none_or(|kind| kind != "css" && kind != "ts") {
                files::copy(from, to)?;
            }
        }
        for icon in ["32x32", "192x192", "icon", "maskable", "apple"] {
            let file = format!("icons/{icon}.png");
            files::copy(project::path(&file), site.join(file))?;
        }
        files::write(site.join("style.css"), combined_styles()?)?;
        generate_bindings(FRONTEND, FRONTEND, &["-Oz"], profile, &site)?;
        generate_bindings("tictactoe_web", "shell", &["-Oz"], profile, &site)?;
        generate_bindings(
            "tictactoe_thinker",
            "thinker",
            &["-O3", "--enable-simd"],
            profile,
            &site,
        )?;
        write_file_hashes(&site)
    })?;
    Ok(site)
}

/// Joins the frontend's style sheets, in order, and the site's own into one file, to save network
/// requests. Their comments, a fifth of the download, are left out.
fn combined_styles() -> Result<String> {
    let own = project::path(SOURCES).join("site.css");
    let sheets = linked_files(".css")?.into_iter().chain([own]).map(files::read);
    let all: String = sheets.collect::<Result<_>>()?;
    let without_comment = |part| str::split_once(part, "/*").map_or(part, |(rules, _)| rules);
    Ok(all.split("*/").map(without_comment).collect())
}

/// Returns the files that `index.html` links to from the elements that contain `text`.
fn linked_files(text: &str) -> Result<Vec<PathBuf>> {
    let page = files::read(project::path("index.html"))?;
    let links = page.split('<').filter(|element| element.contains(text));
    let names = links.filter_map(|link| link.split_once(r#"href=""#)?.1.split('"').next());
    Ok(names.map(project::path).collect())
}

/// Runs wasm-bindgen on the module `built`, and writes the result and its JavaScript bindings to
/// `site` as `name`. A release build is then optimised by wasm-opt with `optimiser_flags`.
fn generate_bindings(
    built: &str,
    name: &str,
    optimiser_flags: &[&str],
    profile: Profile,
    site: &Path,
) -> Result<()> {
    let folder = if profile == Profile::Release { "release" } else { "debug" };
    command(app::wasm_bindgen()?)
        .args(["--target=web", "--no-typescript", &format!("--out-name={name}")])
        .arg(format!("--out-dir={}", site.display()))
        .arg(project::built(&format!("{WASM}/{folder}/{built}.wasm"))?)
        .run()?;
    if profile == Profile::Release {
        let (module, mut optimiser) = (site.join(format!("{name}_bg.wasm")), command("wasm-opt"));
        optimiser
            .args(["--enable-bulk-memory", "--enable-nontrapping-float-to-int"])
            .args(optimiser_flags);
        optimiser.arg(&module).arg("--output").arg(&module).run()?;
    }
    Ok(())
}

/// Writes each file's hash into the service worker, so that it never caches a mix of two versions.
fn write_file_hashes(site: &Path) -> Result<()> {
    let hash = |bytes: &[u8]| BASE64_STANDARD.encode(Sha256::digest(bytes));
    let mut hashes = BTreeMap::new();
    for file in files::list_tree(site)? {
        let name = file.strip_prefix(site)?.to_string_lossy().replace('\\', "/");
        let bytes = std::fs::read(&file).with_context(|| format!("cannot read {name}"))?;
        // Some hosts redirect `index.html` to its folder, so the page is cached under the folder's
        // address.
        let address = if name == "index.html" { "./".into() } else { name };
        hashes.insert(address, format!("sha256-{}", hash(&bytes)));
    }
    let version = hash(json!(hashes).to_string().as_bytes());
    hashes.remove(SERVICE_WORKER);
    let (script, blank) =
        (files::read(site.join(SERVICE_WORKER))?, r#"{ version: "", files: {} }"#);
    ensure!(script.contains(blank), "{SERVICE_WORKER} must have `{blank}`");
    let list = json!({ "version": version, "files": hashes }).to_string();
    files::write(site.join(SERVICE_WORKER), script.replace(blank, &list))
}
