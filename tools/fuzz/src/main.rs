//! Checks what must hold of any bytes that are read as a save, a backup, moves or pasted text.
//! `cargo xtask fuzz` makes up the inputs. Built plainly, this replays the inputs that it is given.

#![cfg_attr(feature = "guided", no_main)]

use std::{cell::RefCell, collections::BTreeMap, io};

use tictactoe_play::{
    App, Backup, FileOutcome, Storage, Store, game_ids, new_game, read_game, write_game,
};
use tictactoe_protocol::*;

#[cfg(feature = "guided")]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

#[cfg(not(feature = "guided"))]
fn main() -> std::io::Result<()> {
    std::env::args_os().skip(1).try_for_each(|file| std::fs::read(file).map(|bytes| check(&bytes)))
}

/// A sound file, which gives the fuzzed one something to refer to.
type Neighbour = (&'static str, &'static str);

/// The players whom the seeds of format 3 name.
const PLAYERS: Neighbour = ("players.json", include_str!("../seeds/players.json"));
/// The same for format 2. A history is read only if it belongs to a player.
const OLD_PLAYERS: Neighbour =
    ("settings.json", include_str!("../../../crates/play/tests/app/saves/2/settings.json"));
/// A player who is in both.
const LEO: PlayerId = PlayerId(4_503_599_627_370_501);

/// Reads bytes as one kind of file or text, and panics if the app mishandles them.
type Reader = Box<dyn Fn(&[u8])>;

/// The input's first byte chooses a reader for the rest. Most readers refuse any one input at once,
/// so trying them all would waste the fuzzer's time.
fn check(input: &[u8]) {
    if let Some((&choice, bytes)) = input.split_first() {
        let readers = readers();
        readers[usize::from(choice) % readers.len()](bytes);
    }
}

fn readers() -> Vec<Reader> {
    let mut readers: Vec<Reader> = vec![Box::new(as_a_backup), Box::new(as_text)];
    for (name, neighbour) in save_names() {
        readers.push(Box::new(move |bytes| as_a_save(&name, bytes, neighbour)));
    }
    for game in game_ids().filter(|&game| game != "classic") {
        readers.push(Box::new(move |bytes| as_a_save_of_another_game(game, bytes)));
    }
    readers
}

/// The name of each kind of save in every format, and the file that it refers to.
fn save_names() -> Vec<(String, Option<Neighbour>)> {
    let mut names = Vec::new();
    for save in SaveId::AT_LAUNCH.into_iter().chain([SaveId::History(LEO)]) {
        names.push((save.to_string(), Some(PLAYERS)));
    }
    names.push(("journal".into(), None));
    // The rest are the files of formats 1 and 2.
    for game in game_ids() {
        names.extend([(game.into(), None), (format!("{game}-earlier"), None)]);
    }
    names.extend(["lessons", "settings", "change"].map(|name| (name.into(), None)));
    names.push((format!("history-{}", LEO.0), Some(OLD_PLAYERS)));
    names
}

/// The seeds have few of the games, so each game gets a try at what the classic one holds.
fn as_a_save_of_another_game(game: &str, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if text.contains("classic") {
        let text = text.replace("classic", game);
        as_a_save("board", text.as_bytes(), Some(PLAYERS));
        as_a_save(game, text.as_bytes(), None);
    }
}

fn as_text(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    game_ids().for_each(|game| as_moves(game, &text));
    GameId::ALL.iter().for_each(|&game| as_pasted_text(game, &text));
}

/// Pasted text is either refused, or gives a game that comes back the same from its shared line.
fn as_pasted_text(open: GameId, text: &str) {
    if let Ok(game) = read_game(text, Some(open)) {
        let again = read_game(&write_game(&*game), None).unwrap();
        assert_eq!((again.id(), again.played()), (game.id(), game.played()));
    }
}

/// A save is either refused, or can be shown, played on and saved so that it opens as it was.
fn as_a_save(name: &str, bytes: &[u8], neighbour: Option<Neighbour>) {
    let files = Files::default();
    files.0.borrow_mut().extend(neighbour.map(|(file, text)| (file.into(), text.into())));
    files.0.borrow_mut().insert(format!("{name}.json"), bytes.into());
    let mut store = Store::new(&files, drop);
    let mut app = App::open(&mut store, 1);
    app.view();
    for (player, series) in series_to_continue(&mut store, &mut app) {
        open_the_board(&mut app, player, series);
        play_on(&mut store, &mut app);
    }
    let has_lessons = matches!(name, "learning" | "lessons") && app.view().notice.is_none();
    for &lesson in LessonId::ALL.iter().filter(|_| has_lessons) {
        if app.handle(Command::Open(Page::Lesson(lesson))).is_ok() {
            play_on(&mut store, &mut app);
        }
    }
    app.save(&mut store);
    // A save from a newer version is left alone, so what was played here is not kept.
    if !app.view().unsaved {
        let mut new_store = Store::new(&files, |damage| panic!("{damage}"));
        let mut reopened = App::open(&mut new_store, 2);
        assert_eq!(standings(&mut new_store, &mut reopened), standings(&mut store, &mut app));
    }
}

fn play_on(store: &mut Store<&Files>, app: &mut App) {
    for cell in ["5", "d2", "5/5"] {
        app.handle(Command::Tap { turn_id: app.view().turn_id, cell: cell.into() }).unwrap();
    }
    for command in [Command::Rematch, Command::Undo] {
        app.handle(command).ok();
        app.load(store);
        app.view();
    }
}

/// A backup is either refused, or can be restored, shown and saved. Then it has nothing more to add.
fn as_a_backup(bytes: &[u8]) {
    let files = Files::default();
    for is_the_first_time in [true, false] {
        let Ok(backup) = Backup::read(bytes) else { return };
        let mut store = Store::new(&files, |damage| panic!("{damage}"));
        let mut app = App::open(&mut store, 1);
        app.handle(Command::Open(Page::Backup)).unwrap();
        app.save(&mut store);
        app.handle(Command::OpenBackup).unwrap();
        assert!(app.file_request_done(FileOutcome::Read(backup)));
        let Screen::Backup(BackupForm { stage: BackupStage::Preview(preview), .. }) =
            app.view().screen
        else {
            panic!("there is no preview")
        };
        assert!(is_the_first_time || !preview.has_changes, "{preview:?}");
        app.handle(Command::RestoreBackup).unwrap();
        app.save(&mut store);
        standings(&mut store, &mut app);
    }
}

/// Looks at everyone's progress and history, and gives the series that can be continued from there.
fn series_to_continue(store: &mut Store<&Files>, app: &mut App) -> Vec<(PlayerId, SeriesId)> {
    let mut found = Vec::new();
    for player in app.view().players {
        let games = HistoryPage::of(player.id);
        let series = HistoryPage { series: true, ..games };
        for page in [Page::Progress(player.id), Page::History(games), Page::History(series)] {
            app.handle(Command::Open(page)).unwrap();
            app.load(store);
            if let Screen::History(history) = app.view().screen {
                let open = history.series.iter().filter(|listed| listed.can_continue);
                found.extend(open.map(|listed| (player.id, listed.score.series)));
            }
        }
    }
    found
}

fn open_the_board(app: &mut App, player: PlayerId, series: SeriesId) {
    app.handle(Command::SwitchPlayer(player)).unwrap();
    app.handle(Command::ContinueSeries { series, game: None }).unwrap();
}

/// The score and the pieces of each series.
fn standings(store: &mut Store<&Files>, app: &mut App) -> Vec<(Score, Vec<Option<Piece>>)> {
    let mut standings = Vec::new();
    for (player, series) in series_to_continue(store, app) {
        open_the_board(app, player, series);
        let Screen::Play(play) = app.view().screen else { panic!("the board did not open") };
        standings.push((play.score, play.board.places.iter().map(|place| place.piece).collect()));
    }
    standings
}

#[derive(Default)]
struct Files(RefCell<BTreeMap<String, Vec<u8>>>);

impl Storage for &Files {
    fn read(&self, file: &str, _: usize) -> io::Result<Option<(Vec<u8>, u64)>> {
        Ok(self.0.borrow().get(file).map(|bytes| (bytes.clone(), bytes.len() as u64)))
    }

    fn replace(&mut self, file: &str, previous: &str, text: &str) -> io::Result<()> {
        let mut files = self.0.borrow_mut();
        if let Some(old) = files.insert(file.into(), text.into()) {
            files.insert(previous.into(), old);
        }
        Ok(())
    }

    fn copy(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.0.borrow().get(from).cloned().ok_or(io::ErrorKind::NotFound)?;
        self.0.borrow_mut().insert(to.into(), bytes);
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.copy(from, to)?;
        self.remove(from)
    }

    fn remove(&mut self, file: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(file);
        Ok(())
    }
}

/// Each word is either refused in a few words, or is a legal move that can be written again.
fn as_moves(id: &str, text: &str) {
    let mut game = new_game(id).unwrap();
    for word in text.split([' ', '"']).take(200) {
        match game.read(word) {
            Ok(mv) => {
                assert_eq!(game.read(&game.write(mv)), Ok(mv));
                game.play(mv).unwrap();
            }
            Err(refusal) => assert!(refusal.to_string().len() < 200, "{refusal}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    fn check_with_every_reader(bytes: &[u8]) {
        for choice in 0..readers().len() {
            check(&[&[u8::try_from(choice).unwrap()], bytes].concat());
        }
    }

    /// A seed that the app refuses would lead the fuzzer nowhere.
    #[test]
    fn the_seeds_are_sound_and_pass_the_checks() {
        let (files, seeds) =
            (Files::default(), Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds"));
        for seed in fs::read_dir(&seeds).unwrap().map(Result::unwrap) {
            let bytes = fs::read(seed.path()).unwrap();
            check_with_every_reader(&bytes);
            files.0.borrow_mut().insert(seed.file_name().into_string().unwrap(), bytes);
        }
        assert!(Backup::read(&files.0.borrow()["backup.json"]).is_ok());
        let mut store = Store::new(&files, |damage| panic!("{damage}"));
        let mut app = App::open(&mut store, 1);
        assert!(series_to_continue(&mut store, &mut app).iter().any(|&(player, _)| player == LEO));
        assert_eq!(app.view().notice, None);
    }

    /// Each is checked without the files that were saved with it, as if those had been lost.
    #[test]
    fn the_samples_of_format_3_pass_the_checks() {
        let samples =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("../../crates/play/tests/app/saves/3");
        for sample in fs::read_dir(samples).unwrap() {
            check_with_every_reader(&fs::read(sample.unwrap().path()).unwrap());
        }
    }
}
