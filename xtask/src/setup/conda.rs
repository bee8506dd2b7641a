//! Prebuilt packages from conda-forge, on a machine that has micromamba.

use anyhow::Result;

use super::cache;
use crate::process::{Run, command, is_on_path};

/// Not on Windows, where conda lays its folders out differently and rustup serves instead.
pub fn is_available() -> bool {
    cfg!(unix) && is_on_path("micromamba")
}

/// The environment is never activated: that would select conda's linker and sysroot.
pub fn install(arguments: &[&str]) -> Result<()> {
    let exists = cache::conda().join("conda-meta").is_dir();
    command("micromamba")
        .arg(if exists { "install" } else { "create" })
        .args(["--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"])
        .arg(cache::conda())
        .args(arguments)
        .run()
}
