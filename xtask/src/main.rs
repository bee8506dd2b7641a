//! The project's chores, as `cargo xtask <command>`. `docs/development.md` describes them.

mod android;
mod app;
mod clippy;
mod desktop;
mod files;
mod fuzz;
mod icons;
mod ios;
mod lint;
mod notices;
mod process;
mod project;
mod release;
mod setup;
mod smoke;
mod testing;
mod voice;
mod web;

use std::process::ExitCode;

use anyhow::{Result, bail};

struct Chore {
    name: &'static str,
    summary: &'static str,
    action: Action,
}

enum Action {
    Plain(fn() -> Result<()>),
    Filtered(fn(Option<&str>) -> Result<()>),
    /// It is given a git tag.
    Tagged(fn(&str) -> Result<()>),
    /// It is given those of its flags that were named.
    Flagged(&'static [&'static str], fn(&[&str]) -> Result<()>),
}

const fn plain(name: &'static str, summary: &'static str, action: fn() -> Result<()>) -> Chore {
    Chore { name, summary, action: Action::Plain(action) }
}

const CHORES: &[Chore] = &[
    plain("run", "build the app and open it", app::run),
    Chore {
        name: "web",
        summary: "build the site and serve it; `--no-serve` only builds, `--debug` builds sooner",
        action: Action::Flagged(&["--no-serve", "--debug"], web::run),
    },
    plain("build", "build the app", || app::build_debug(&[]).map(drop)),
    Chore {
        name: "test",
        summary: "check format, lints and every test; `test FILTER` runs only the tests so named",
        action: Action::Filtered(testing::test),
    },
    plain("quick", "check format, and run the tests that need no window", testing::quick),
    plain("lint", "run the formatters and linters that compile nothing", lint::all),
    plain("smoke", "run the core as WebAssembly, under Node", || smoke::run(clippy::Lints::Skip)),
    plain("monkey", "run the random-input tests at length", testing::monkey),
    plain("fuzz", "fuzz the readers of saves, backups and notation", fuzz::run),
    plain("screenshots", "remake the README's pictures", testing::screenshots),
    plain(
        "bench",
        "measure the release app against a one-button app, and the site",
        testing::bench,
    ),
    plain("check-targets", "run clippy for Android, iOS, macOS and Windows", clippy::all_platforms),
    plain("package", "make this desktop's installer", desktop::package),
    plain("install", "install the app for the current user", desktop::install),
    plain("android", "build the APK and the AAB", android::build),
    plain(
        "android-key",
        "make the key that signs the APK, and print the secrets",
        android::key::make,
    ),
    plain("ios", "build the iOS app", ios::build),
    Chore {
        name: "check-tag",
        summary: "`check-tag TAG` checks a tag against the version and the changelog",
        action: Action::Tagged(release::check_tag),
    },
    Chore {
        name: "release",
        summary: "`release TAG` gathers a release's files and text from the workflow's builds",
        action: Action::Tagged(release::gather),
    },
    plain("icons", "remake the desktop and web icons from icons/icon.svg", icons::remake),
    plain("notices", "remake assets/notices.txt from the dependencies", notices::remake),
    plain("voice", "remake the voice clips whose English text has changed", voice::remake),
];

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    match dispatch(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: &[&str]) -> Result<()> {
    let [name, rest @ ..] = arguments else { bail!("name a command\n\n{}", usage()) };
    if *name == "help" || arguments.iter().any(|word| matches!(*word, "--help" | "-h")) {
        println!("{}", usage());
        return Ok(());
    }
    let Some(chore) = CHORES.iter().find(|chore| chore.name == *name) else {
        bail!("there is no command `{name}`\n\n{}", usage());
    };
    match (&chore.action, rest) {
        (Action::Plain(action), []) => action(),
        (Action::Filtered(action), []) => action(None),
        (Action::Filtered(action), [filter]) if !filter.starts_with('-') => action(Some(filter)),
        (Action::Tagged(action), [tag]) => action(tag),
        (Action::Tagged(_), _) => bail!("`{name}` takes one tag, such as v1.2.3"),
        (Action::Flagged(flags, action), _) => match rest.iter().find(|it| !flags.contains(it)) {
            Some(wrong) => bail!("`{name}` takes {}, but got `{wrong}`", flags.join(" and ")),
            None => action(rest),
        },
        (Action::Plain(_), _) => bail!("`{name}` takes no arguments, but got `{}`", rest.join(" ")),
        (Action::Filtered(_), _) => {
            bail!("`{name}` takes one part of a test's name, but got `{}`", rest.join(" "))
        }
    }
}

fn usage() -> String {
    let lines: String =
        CHORES.iter().map(|chore| format!("\n  {:<15}{}", chore.name, chore.summary)).collect();
    format!("Usage: cargo xtask <command>\n{lines}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_command_line_is_refused_with_its_cause() {
        for (arguments, cause) in [
            (&[][..], "name a command"),
            (&["tset"], "there is no command `tset`"),
            (&["package", "--release"], "`package` takes no arguments, but got `--release`"),
            (&["web", "--serve"], "`web` takes --no-serve and --debug, but got `--serve`"),
            (&["release"], "`release` takes one tag"),
            (&["test", "--release"], "but got `--release`"),
            (&["test", "undo", "redo"], "but got `undo redo`"),
        ] {
            let message = dispatch(arguments).unwrap_err().to_string();
            assert!(message.contains(cause), "{arguments:?}: {message}");
        }
    }

    #[test]
    fn every_command_is_documented() {
        let page = files::read(project::path("docs/development.md")).unwrap();
        for Chore { name, .. } in CHORES {
            assert!(page.contains(&format!("`cargo xtask {name}`")), "`{name}` is not described");
        }
    }
}
