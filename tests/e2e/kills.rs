//! Kills a process that does nothing but play and save.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Command as Process, Stdio},
};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tictactoe_protocol::{Command, View};
use tictactoe_tests::{Handlers, Saves};

use crate::{piece_count, shown};

const MOVES: [&str; 5] = ["1", "4", "2", "5", "3"];
const VICTIM: &str = "TICTACTOE_VICTIM";

/// How many commands it has taken to get here: five taps and a rematch for each game.
fn progress(view: &View) -> usize {
    let (pieces, [one, two]) = (piece_count(view), shown(view).score.wins);
    ((one + two) as usize - pieces / MOVES.len()) * (MOVES.len() + 1) + pieces
}

fn play_until_killed(folder: &Path) -> ! {
    let handlers = Handlers::open(folder);
    let mut view = handlers.watch();
    loop {
        println!("shown {}", progress(&view));
        let tap = MOVES
            .get(piece_count(&view))
            .map(|&cell| Command::Tap { turn_id: view.turn_id, cell: cell.into() });
        view = handlers.send(tap.unwrap_or(Command::Rematch)).unwrap();
    }
}

#[test]
fn two_hundred_kills_lose_nothing_that_was_shown() {
    if let Some(folder) = std::env::var_os(VICTIM) {
        play_until_killed(folder.as_ref());
    }
    let (saves, mut rng, mut mid_save) =
        (Saves::of_two("classic", ""), StdRng::seed_from_u64(1), 0);
    for _ in 0..200 {
        let mut victim = Process::new(std::env::current_exe().unwrap());
        victim.args(["two_hundred_kills", "--nocapture"]).env(VICTIM, saves.folder());
        let mut victim = victim.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut shown = lines.filter_map(|line| line.split_once("shown ")?.1.parse::<usize>().ok());
        let early = shown.nth(rng.random_range(0..4)).unwrap();
        // Not a wait for anything: it moves the kill to another moment of the command.
        std::thread::sleep(std::time::Duration::from_micros(rng.random_range(0..3000)));
        victim.kill().and_then(|()| victim.wait()).unwrap();
        let shown = shown.last().unwrap_or(early);
        mid_save += usize::from(saves.folder().join("classic.new").exists());

        let view = Handlers::open(&saves.folder()).watch();
        assert_eq!(view.notice, None);
        assert!(
            (shown..=shown + 1).contains(&progress(&view)),
            "{shown} was shown, {} is left",
            progress(&view)
        );
    }
    assert!(mid_save > 0, "no kill came during a save");
}
