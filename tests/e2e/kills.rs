//! Kills a process that does nothing but play and save, restore a backup, or migrate old saves.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command as Process, Stdio},
};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tictactoe_protocol::{
    BackupStage, Command, History, HistoryPage, Page, PlayerId, SaveId, Screen, View,
};
use tictactoe_tests::{Handlers, Saves};

use crate::{history::pick, piece_count, shown};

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

/// Runs `test` again, in a process that is to be killed.
fn spawn_victim(test: &str, saves: &Saves) -> Child {
    let mut victim = Process::new(std::env::current_exe().unwrap());
    victim.args([test, "--nocapture"]).env(VICTIM, saves.folder());
    victim.stdout(Stdio::piped()).spawn().unwrap()
}

/// Runs `test` as the victim, kills it soon after its `nth` line, and gives the last that it showed.
fn kill(test: &str, saves: &Saves, nth: usize, rng: &mut StdRng) -> usize {
    let mut victim = spawn_victim(test, saves);
    let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut shown = lines.filter_map(|line| line.split_once("shown ")?.1.parse::<usize>().ok());
    let early = shown.nth(nth).unwrap();
    // Not a wait for anything: it moves the kill to another moment of the command.
    std::thread::sleep(std::time::Duration::from_micros(rng.random_range(0..3000)));
    victim.kill().and_then(|()| victim.wait()).unwrap();
    shown.last().unwrap_or(early)
}

fn history(handlers: &Handlers, page: HistoryPage) -> History {
    let Screen::History(history) =
        handlers.send(Command::Open(Page::History(page))).unwrap().screen
    else {
        panic!("not a history")
    };
    handlers.send(Command::Back).unwrap();
    history
}

fn games_of(handlers: &Handlers, player: PlayerId) -> usize {
    let [first, last] = [0, usize::MAX]
        .map(|page| history(handlers, HistoryPage { page, ..HistoryPage::of(player) }));
    first.records.len() * (first.pages - 1) + last.records.len()
}

#[test]
fn two_hundred_kills_lose_nothing_that_was_shown() {
    if let Some(folder) = std::env::var_os(VICTIM) {
        play_until_killed(folder.as_ref());
    }
    let (saves, rng) = (Saves::of_two("classic", "").migrated(), &mut StdRng::seed_from_u64(1));
    let (mut mid_save, mut mid_change) = (0, 0);
    for _ in 0..200 {
        let last = kill("two_hundred_kills", &saves, rng.random_range(0..4), rng);
        mid_save += usize::from(saves.folder().join("board.new").exists());
        mid_change += usize::from(saves.folder().join("journal.json").exists());

        let handlers = Handlers::open(&saves.folder());
        let view = handlers.watch();
        assert_eq!(view.notice, None);
        let left = progress(&view);
        assert!((last..=last + 1).contains(&left), "{last} was shown, {left} is left");
        let won: u32 = shown(&view).score.wins.iter().sum();
        assert_eq!(games_of(&handlers, view.player), won as usize);
    }
    assert!(mid_save > 0, "no kill came during a save");
    assert!(mid_change > 0, "no kill came while a game was being archived");
}

#[test]
fn a_killed_restore_leaves_all_of_it_or_none() {
    if let Some(folder) = std::env::var_os(VICTIM) {
        let handlers = Handlers::open(folder.as_ref());
        assert!(matches!(pick(&handlers, Command::OpenBackup), BackupStage::Preview(_)));
        println!("shown 0");
        handlers.send(Command::RestoreBackup).unwrap();
        println!("shown 1");
        loop {
            std::thread::park();
        }
    }
    let (rng, mut mid_change) = (&mut StdRng::seed_from_u64(1), 0);
    for kills in 0.. {
        let saves = Saves::of_two("classic", "1 4 2 5 3").migrated();
        let own_player = saves.player();
        let backup = include_str!("../../crates/play/tests/app/saves/2/copy.json");
        std::fs::write(Handlers::backup_file(&saves.folder()), backup).unwrap();
        let was_shown = kill("a_killed_restore", &saves, 0, rng) == 1;
        mid_change += usize::from(saves.folder().join("journal.json").exists());

        let handlers = Handlers::open(&saves.folder());
        let view = handlers.watch();
        let mut players: Vec<_> = view.players.iter().map(|player| player.id).collect();
        players.sort_by_key(|&id| id != own_player);
        let games: Vec<_> = players.into_iter().map(|id| games_of(&handlers, id)).collect();
        assert!(games == [1, 3, 4] || games == [1] && !was_shown, "{games:?}");
        assert_eq!(handlers.watch().notice, None);
        if mid_change == 10 {
            break;
        }
        assert!(kills < 500, "only {mid_change} kills came while the saves were being written");
    }
}

/// The content of each save, without the previous files and those that were never finished.
fn latest_files(saves: &Saves) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for file in std::fs::read_dir(saves.folder()).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let is_a_leftover = |ending| {
            name.strip_suffix(ending)
                .is_some_and(|save| save.parse::<SaveId>().is_ok() || save == "journal")
        };
        if !is_a_leftover(".previous.json") && !is_a_leftover(".new") {
            files.insert(name.clone(), String::from_utf8(saves.read(&name)).unwrap());
        }
    }
    files
}

#[test]
fn a_killed_migration_is_finished_by_the_next_launch() {
    if let Some(folder) = std::env::var_os(VICTIM) {
        Handlers::open(folder.as_ref());
        return;
    }
    let undisturbed = latest_files(&Saves::recorded_family().migrated());
    assert!(undisturbed.keys().all(|file| file.replace(".json", "").parse::<SaveId>().is_ok()));
    // The migration writes its journal, then the new files, and then removes the old ones.
    let stages: [fn(&Path) -> bool; 3] = [
        |folder| folder.join("journal.new").exists() || folder.join("journal.json").exists(),
        |folder| folder.join("players.json").exists(),
        |folder| !folder.join("classic.json").exists(),
    ];
    for (stage, has_begun) in stages.into_iter().enumerate() {
        let mut caught = 0;
        for kills in 0.. {
            let saves = Saves::recorded_family();
            let mut victim = spawn_victim("a_killed_migration", &saves);
            // With no pause, since a stage may be over within a millisecond.
            while !has_begun(&saves.folder()) && victim.try_wait().unwrap().is_none() {}
            victim.kill().and_then(|()| victim.wait()).unwrap();
            caught += usize::from(stages[0](&saves.folder()));

            let handlers = Handlers::open(&saves.folder());
            assert_eq!(latest_files(&saves), undisturbed, "after a kill in stage {stage}");
            let view = handlers.watch();
            assert_eq!((view.notice, games_of(&handlers, view.players[0].id)), (None, 15));
            if caught == 3 {
                break;
            }
            assert!(kills < 500, "only {caught} kills came in stage {stage}");
        }
    }
}
