//! Which third-party code ends up in the app.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::files;
use crate::process::{Run, command};
use crate::project::{self, APP, FRONTEND};
use crate::setup::rust::{ANDROID, IOS, MACOS, WASM, WINDOWS};

#[derive(Default)]
pub struct Component {
    pub name: String,
    /// An SPDX expression.
    pub licence: Option<String>,
    pub authors: Vec<String>,
    pub repository: Option<String>,
    /// The name and text of each licence or notice file that it comes with.
    pub files: Vec<(String, String)>,
}

/// What ships without being a crate: name, licence, authors.
const BEYOND_CARGO: [(&str, &str, &str); 6] = [
    ("The Rust standard library", "MIT", "The Rust Project Contributors"),
    (
        "Tauri's GStreamer plugin (on Linux)",
        "MIT",
        "Tauri Programme within The Commons Conservancy",
    ),
    ("AndroidX (on Android)", "Apache-2.0", "The Android Open Source Project"),
    ("Material Components (on Android)", "Apache-2.0", "The Android Open Source Project"),
    ("The Kotlin standard library (on Android)", "Apache-2.0", "JetBrains s.r.o."),
    ("Jackson (on Android)", "Apache-2.0", "Tatu Saloranta"),
];

pub fn components() -> Result<Vec<Component>> {
    let mut linked = linked_into(FRONTEND, &[WASM])?;
    linked.extend(linked_into(APP, &["x86_64-unknown-linux-gnu", ANDROID, IOS, MACOS, WINDOWS])?);

    let metadata = project::metadata(&[])?;
    let mut components = Vec::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let id = format!("{} v{}", text(&package["name"]), text(&package["version"]));
        // The project's own crates have no source.
        if linked.contains(&id) && !package["source"].is_null() {
            components.push(describe(package)?);
        }
    }
    components.extend(BEYOND_CARGO.map(|(name, licence, author)| Component {
        name: name.into(),
        licence: Some(licence.into()),
        authors: vec![author.into()],
        ..Component::default()
    }));
    Ok(components)
}

/// Each crate as `name v1.2.3`. Macros and build scripts run at build time, and do not ship.
fn linked_into(package: &str, targets: &[&str]) -> Result<BTreeSet<String>> {
    let tree = command("cargo")
        .args(["tree", "--package", package, "--edges", "normal,no-proc-macro"])
        .args(["--prefix", "none", "--color", "never"])
        .args(targets.iter().flat_map(|target| ["--target", target]))
        .read()?;
    Ok(tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect())
}

fn describe(package: &Value) -> Result<Component> {
    let folder = Path::new(text(&package["manifest_path"])).with_file_name("");
    let mut found = Vec::new();
    for file in files::list(&folder)? {
        let name = file.strip_prefix(&folder)?.to_string_lossy().to_uppercase();
        let is_legal = ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start));
        if is_legal && file.is_file() {
            found.push((name, String::from_utf8_lossy(&std::fs::read(&file)?).into_owned()));
        }
    }
    let authors = package["authors"].as_array().into_iter().flatten();
    Ok(Component {
        name: text(&package["name"]).into(),
        licence: package["license"].as_str().map(String::from),
        // Without their e-mail addresses.
        authors: authors
            .filter_map(|it| text(it).split('<').next())
            .map(|it| it.trim().into())
            .collect(),
        repository: package["repository"].as_str().map(String::from),
        files: found,
    })
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
