// Without this, Windows opens a console behind the release build.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    tictactoe_app::run();
}
