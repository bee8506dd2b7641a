//! Generating the Android project round the committed files, and building it.

mod sdk;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::Result;

use self::sdk::Sdk;
use crate::app::{self, Profile};
use crate::process::{Run, command, step};
use crate::setup::rust;
use crate::{files, icons, project};

const PROJECT: &str = "src-tauri/gen/android";
const SIGNING_KEY: &str = "src-tauri/keystore.properties";
const APK: &str = "app/build/outputs/apk/universal/release/app-universal-release.apk";
const AAB: &str = "app/build/outputs/bundle/universalRelease/app-universal-release.aab";
const APPLY_SIGNING: &str = r#"apply(from = "signing.gradle")"#;

/// Tauri's name and Rust's: phones, old phones, and emulators and Chromebooks.
const TARGETS: [(&str, &str); 3] = [
    ("aarch64", rust::ANDROID),
    ("armv7", "armv7-linux-androideabi"),
    ("x86_64", "x86_64-linux-android"),
];

pub fn build() -> Result<()> {
    let sdk = Sdk::find()?;
    TARGETS.iter().try_for_each(|(_, target)| rust::add_target(target))?;
    app::build_frontend(Profile::Release)?;
    step("Generate the Android project", || generate(&project::root(), &sdk))?;

    let mut tauri = app::tauri(&["android", "build", "--apk", "--aab"])?;
    tauri.arg("--target").args(TARGETS.map(|(name, _)| name)).envs(sdk.variables());
    step("Build the APK and the AAB", || tauri.run())?;
    let [apk, aab] = [APK, AAB].map(|output| project::path(PROJECT).join(output));
    println!("{}\n{}", apk.display(), aab.display());
    if !project::path(SIGNING_KEY).exists() {
        println!("There is no {SIGNING_KEY}, so both carry the debug key, which stores refuse.");
    }

    // Succeeds only when there is one device to choose from.
    if command(sdk.adb()).arg("get-state").read().is_ok_and(|state| state == "device") {
        step("Install on the connected device", || {
            command(sdk.adb()).args(["install", "-r"]).arg(apk).run()
        })?;
    }
    Ok(())
}

/// `android init` writes only the files that are missing, so the committed ones stay.
fn generate(checkout: &Path, sdk: &Sdk) -> Result<()> {
    let mut init = app::tauri(&["android", "init", "--skip-targets-install"])?;
    init.current_dir(checkout).envs(sdk.variables()).read()?;

    let module = checkout.join(PROJECT).join("app");
    let script = module.join("build.gradle.kts");
    let generated = files::read(&script)?;
    if !generated.contains(APPLY_SIGNING) {
        files::write(script, format!("{generated}\n{APPLY_SIGNING}\n"))?;
    }
    icons::write_android(&module.join("src/main/res"))
}
