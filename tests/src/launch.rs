//! Starts the real window under a display of its own, or Chromium, and ends them for certain.

use std::{
    io::{BufRead, BufReader},
    net::TcpListener,
    path::Path,
    process::{Child, Command, Stdio},
};

use serde_json::json;

use crate::{Handlers, Saves, bridge::Bridge, webdriver::Session};

pub struct Running {
    pub session: Session,
    /// The driver first, then any display.
    pub processes: Vec<Group>,
    _bridge: Option<Bridge>,
}

/// A process and all that it started. Dropping it kills them, with no chance to tidy up.
pub struct Group(Child);

impl Group {
    fn start(command: &mut Command) -> Self {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let started = command.stdin(Stdio::null()).stderr(Stdio::null()).spawn();
        Self(
            started.unwrap_or_else(|error| {
                panic!("cannot start {:?}: {error}", command.get_program())
            }),
        )
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        Command::new("sh").args(["-c", &format!("kill -9 -{}", self.id())]).status().ok();
        self.0.wait().ok();
    }
}

pub fn window(program: &str, saves: &Saves) -> Running {
    let screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1280x24"];
    let mut display = Group::start(Command::new("Xvfb").args(screen).stdout(Stdio::piped()));
    let number = BufReader::new(display.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let [port, native] = free_ports();
    let driver = Group::start(
        Command::new("tauri-driver")
            .args(["--port", &port.to_string(), "--native-port", &native.to_string()])
            .envs(
                ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"]
                    .map(|name| (name, saves.home())),
            )
            .envs([
                ("DISPLAY", &*format!(":{number}")),
                ("GDK_BACKEND", "x11"),
                ("TICTACTOE_SEED", "1"),
            ])
            .envs([("LANG", "en_US.UTF-8"), ("LANGUAGE", "en_US"), ("NO_AT_BRIDGE", "1")])
            // With no bus to meet on, the apps of tests that run at once do not see each other.
            .env("DBUS_SESSION_BUS_ADDRESS", "unix:path=/dev/null")
            .stdout(Stdio::null()),
    );
    let session = Session::start(port, json!({ "tauri:options": { "application": program } }));
    Running { session, processes: vec![driver, display], _bridge: None }
}

pub fn chromium(saves: &Saves, script: &str) -> Running {
    let bridge = Bridge::serve(Handlers::paced(&saves.folder(), std::thread::sleep));
    let [port, _] = free_ports();
    let driver = Group::start(
        Command::new("chromedriver").arg(format!("--port={port}")).stdout(Stdio::null()),
    );
    let profile = saves.home().join(format!("chromium-{port}"));
    let mut flags: Vec<String> = [
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
        "--mute-audio",
        "--accept-lang=en-US",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    .map(Into::into)
    .into();
    flags.push(format!("--user-data-dir={}", profile.display()));
    flags.extend(is_root(saves.home()).then(|| "--no-sandbox".into()));
    let session = Session::start(port, json!({ "goog:chromeOptions": { "args": flags } }));
    session.devtools(
        "Emulation.setTouchEmulationEnabled",
        json!({ "enabled": true, "maxTouchPoints": 5 }),
    );
    for source in [include_str!("../page/bridge.js"), script] {
        session.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }
    session.post("url", json!({ "url": bridge.url() }));
    Running { session, processes: vec![driver], _bridge: Some(bridge) }
}

fn free_ports() -> [u16; 2] {
    let held = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    held.each_ref().map(|listener| listener.local_addr().unwrap().port())
}

/// Chromium will not start its sandbox as root. `own` is a folder that this process made.
#[cfg(unix)]
fn is_root(own: &Path) -> bool {
    std::os::unix::fs::MetadataExt::uid(&own.metadata().unwrap()) == 0
}

#[cfg(not(unix))]
fn is_root(_: &Path) -> bool {
    false
}
