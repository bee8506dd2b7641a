//! The ways to get a tool into the cache.

use std::env::consts::{ARCH, EXE_EXTENSION, OS};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{cache, conda, system};
use crate::files;
use crate::process::{Run, command, is_on_path};

#[derive(Clone, Copy)]
pub enum Source {
    /// A conda-forge package whose program has the tool's name.
    Conda(&'static str),
    /// A conda-forge package, and the jar in it. It runs on the machine's Java.
    CondaJar(&'static str, &'static str),
    Crate(&'static str),
    Npm(&'static str),
    Pip,
    /// A GitHub repository whose releases hold `name_version_os_arch` archives.
    ReleaseArchive(&'static str),
    /// A GitHub repository whose releases hold a jar with the tool's name.
    ReleaseJar(&'static str),
}

impl Source {
    pub fn is_available(self) -> bool {
        !matches!(self, Self::Conda(_) | Self::CondaJar(..)) || conda::is_available()
    }

    pub fn installer(self) -> &'static str {
        match self {
            Self::Conda(_) | Self::CondaJar(..) => "micromamba",
            Self::Crate(_) => "cargo",
            Self::Npm(_) => "npm",
            Self::Pip => "pip",
            Self::ReleaseArchive(_) | Self::ReleaseJar(_) => "curl",
        }
    }

    /// What is there once the tool is installed: a program, a jar or a package's folder.
    pub fn location(self, name: &str) -> PathBuf {
        match self {
            Self::Conda(_) | Self::Crate(_) | Self::ReleaseArchive(_) => {
                cache::bin().join(name).with_extension(EXE_EXTENSION)
            }
            Self::CondaJar(..) | Self::ReleaseJar(_) => cache::bin().join(format!("{name}.jar")),
            Self::Npm(package) => cache::node_modules().join(package),
            Self::Pip => cache::python_programs().join(name).with_extension(EXE_EXTENSION),
        }
    }

    pub fn install(self, name: &str, version: &str) -> Result<()> {
        let location = self.location(name);
        match self {
            Self::Conda(package) => {
                conda::install(&[&format!("{package}={version}")])?;
                link(&cache::conda().join("bin").join(name), &location)
            }
            Self::CondaJar(package, jar) => {
                conda::install(&["--no-deps", &format!("{package}={version}")])?;
                link(&cache::conda().join(jar), &location)
            }
            Self::Crate(package) => cargo_install(package, name, version),
            Self::Npm(package) => npm_install(package, version),
            Self::Pip => pip_install(name, version),
            Self::ReleaseArchive(repository) => {
                let scratch = tempfile::tempdir()?;
                let archive = archive_name(name, version, OS, ARCH);
                let saved = scratch.path().join(&archive);
                download(repository, &format!("v{version}/{archive}"), &saved)?;
                command("tar").arg("-xf").arg(&saved).current_dir(&scratch).run()?;
                files::copy(scratch.path().join(name).with_extension(EXE_EXTENSION), location)
            }
            Self::ReleaseJar(repository) => {
                download(repository, &format!("{version}/{name}"), &location)
            }
        }
    }
}

fn link(original: &Path, link: &Path) -> Result<()> {
    #[cfg(unix)]
    use std::os::unix::fs::symlink;
    #[cfg(windows)]
    use std::os::windows::fs::symlink_file as symlink;

    files::make_room(link)?;
    symlink(original, link).with_context(|| format!("cannot create {}", link.display()))
}

fn cargo_install(package: &str, program: &str, version: &str) -> Result<()> {
    let install = |options: &[&str]| {
        command("cargo")
            // Unoptimised, these tools compile minutes sooner and still run in seconds.
            .args(["install", package, "--version", version, "--bin", program, "--debug"])
            .args(["--config", "profile.dev.debug=false", "--root"])
            .arg(cache::root())
            .args(options)
            .run()
    };
    install(&["--locked"]).or_else(|_| {
        eprintln!("Trying again without the versions in {package}'s own lock file");
        install(&[])
    })
}

fn npm_install(package: &str, version: &str) -> Result<()> {
    ensure!(is_on_path("npm"), "install Node.js 20.19 or later, which brings npm");
    files::make_folder(&cache::node())?;
    command("npm")
        .args(["install", "--save-exact", "--ignore-scripts", "--no-audit", "--no-fund"])
        .args(["--loglevel=error", "--prefix"])
        .arg(cache::node())
        .arg(format!("{package}@{version}"))
        .run()
}

fn pip_install(package: &str, version: &str) -> Result<()> {
    let pip = cache::python_programs().join("pip").with_extension(EXE_EXTENSION);
    if !pip.exists() {
        system::require(system::PYTHON)?;
        command(system::PYTHON_PROGRAM).args(["-m", "venv"]).arg(cache::python()).run()?;
    }
    command(pip).args(["install", "--quiet", &format!("{package}=={version}")]).run()
}

fn download(repository: &str, asset: &str, to: &Path) -> Result<()> {
    system::require(system::CURL)?;
    files::make_room(to)?;
    command("curl")
        .args(["--fail", "--location", "--silent", "--show-error"])
        .arg("--output")
        .arg(to)
        .arg(format!("https://github.com/{repository}/releases/download/{asset}"))
        .run()
}

fn archive_name(name: &str, version: &str, os: &str, arch: &str) -> String {
    let (os, extension) = match os {
        "macos" => ("darwin", "tar.gz"),
        "windows" => (os, "zip"),
        _ => (os, "tar.gz"),
    };
    let arch = match arch {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        _ => arch,
    };
    format!("{name}_{version}_{os}_{arch}.{extension}")
}
