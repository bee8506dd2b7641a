//! The command handlers. They are `async` so that a save never holds up the window.

use std::{io::Write, sync::Once};

use tauri::{Builder, Runtime, State, ipc::Channel};
use tictactoe_protocol::{Command, Refusal, View};

use crate::Host;

pub fn with_commands<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    builder.invoke_handler(tauri::generate_handler![watch, send])
}

/// Called by a page that has just loaded: gives the View, and sends on `views` those that no
/// command asked for, such as the computer's move.
#[tauri::command(async)]
fn watch(host: State<'_, Host>, views: Channel<View>) -> View {
    // A live process does not prove that the page has loaded; this line does.
    static READY: Once = Once::new();
    READY.call_once(|| drop(writeln!(std::io::stdout(), "tictactoe: interface ready")));
    // A page that has gone cannot be told anything, and its successor will call again.
    host.watch(move |view| drop(views.send(view)))
}

#[tauri::command(async)]
fn send(host: State<'_, Host>, command: Command) -> Result<View, Refusal> {
    host.send(command)
}
