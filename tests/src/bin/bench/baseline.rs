//! Compares this build with an earlier one. Their runs alternate, so that both see the same load on
//! the machine.

use std::{env, path::Path};

use tictactoe_tests::{App, OldSetup, Saves, Site, given};

use crate::{launch, report, site, taps};

const MOST_SLOWER: f64 = 1.15;
/// One game for each kind of board.
const GAMES: [&str; 3] = ["classic", "four-in-a-row", "gomoku"];

pub fn measure() {
    let [app, site] = ["TICTACTOE_BASELINE_APP", "TICTACTOE_BASELINE_SITE"].map(env::var);
    if app.is_err() && site.is_err() {
        println!("  there is no build to compare with: see docs/dev/performance.md");
    }
    if let Ok(baseline) = app {
        apps([baseline, given("TICTACTOE_APP")]);
    }
    if let Ok(baseline) = site {
        sites([baseline, given("TICTACTOE_SITE")]);
    }
}

fn apps(programs: [String; 2]) {
    let empty = Saves::default;
    let launches = launch::in_turns([(&programs[0], &empty), (&programs[1], &empty)]);
    report("the app's launch, over the baseline's", launches, "×", MOST_SLOWER);
    for game in GAMES {
        let apps = programs.each_ref().map(|program| app_at_a_board(program, game));
        taps::in_turns(&apps, &format!("  tap to mark in {game}"), MOST_SLOWER);
    }
}

fn sites(folders: [String; 2]) {
    let [old, new] = site::median_visits(folders.each_ref().map(Into::into));
    report("the site's first visit, over the baseline's", new[0] / old[0], "×", MOST_SLOWER);
    report("  from the cache", new[1] / old[1], "×", MOST_SLOWER);
    for game in GAMES {
        let profiles = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let apps =
            [0, 1].map(|build| site_at_a_board(&folders[build], profiles[build].path(), game));
        taps::in_turns(&apps, &format!("  tap to mark in {game}"), MOST_SLOWER);
    }
}

pub fn app_at_a_board(program: &str, game: &str) -> App {
    App::launch(program, at_a_board(game)).ready()
}

/// Each `profile` gets its own browser, since browsers throttle background tabs.
pub fn site_at_a_board(folder: &str, profile: &Path, game: &str) -> App {
    let site = Site::serve_from(folder.into());
    let app = App::visit(&site, Some(profile), at_a_board(game), "").ready();
    app.wait_until_kept();
    app
}

/// The baseline's `APP` or `SITE`, or this build's if there is no baseline.
pub fn or_this_build(shell: &str) -> String {
    env::var(format!("TICTACTOE_BASELINE_{shell}"))
        .unwrap_or_else(|_| given(&format!("TICTACTOE_{shell}")))
}

/// Saves that open on a game's board. They are in format 1, which every release can read.
fn at_a_board(game: &str) -> Saves {
    let coached = OldSetup { coach: Some(true), ..OldSetup::default() };
    Saves::default().with_series(game, &coached, [0; 3], "")
}
