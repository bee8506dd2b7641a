//! Processes that end for certain, however the test that started them does.

use std::{
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

/// A process and all that it started. They are killed, with no chance to tidy up, when this is
/// dropped or this program ends.
pub struct Group {
    leader: Child,
    /// Kills the group once its own input is closed.
    watchdog: Child,
}

impl Group {
    /// `scratch` is a folder to delete afterwards.
    pub fn start(command: &mut Command, scratch: Option<&Path>) -> Self {
        let leader = spawn(command.stdin(Stdio::null()));
        let mut watchdog = Command::new("sh");
        watchdog.args(["-c", r#"read -r _; kill -9 "-$0"; rm -rf "$@""#, &leader.id().to_string()]);
        let watchdog = spawn(watchdog.args(scratch).stdin(Stdio::piped()).stdout(Stdio::null()));
        Self { leader, watchdog }
    }

    pub fn id(&self) -> u32 {
        self.leader.id()
    }

    pub fn output(&mut self) -> ChildStdout {
        self.leader.stdout.take().unwrap()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Waiting closes the input first.
        self.watchdog.wait().ok();
        self.leader.wait().ok();
    }
}

fn spawn(command: &mut Command) -> Child {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let started = command.stderr(Stdio::null()).spawn();
    started.unwrap_or_else(|error| panic!("cannot start {:?}: {error}", command.get_program()))
}
