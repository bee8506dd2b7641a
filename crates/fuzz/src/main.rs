//! What must hold of any bytes, read as a save or as moves. `cargo xtask fuzz` makes the bytes up;
//! built plainly, this replays the files that it is given.

#![cfg_attr(feature = "guided", no_main)]

use std::collections::BTreeMap;

use tictactoe_play::{App, game_ids, new_game};
use tictactoe_protocol::{Command, Page, Piece, Score, Screen};

#[cfg(feature = "guided")]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

#[cfg(not(feature = "guided"))]
fn main() -> std::io::Result<()> {
    std::env::args_os().skip(1).try_for_each(|file| std::fs::read(file).map(|bytes| check(&bytes)))
}

fn check(bytes: &[u8]) {
    App::save_names().into_iter().for_each(|name| as_a_save(name, bytes));
    let text = String::from_utf8_lossy(bytes);
    for game in game_ids() {
        as_moves(game, &text);
        // A save must name its game, and the seeds name only two.
        if game != "classic" && text.contains("classic") {
            as_a_save(game, text.replace("classic", game).as_bytes());
        }
    }
}

/// A save is either refused, or can be shown, played on and saved so that it opens as it was.
fn as_a_save(name: &str, bytes: &[u8]) {
    let mut app = App::new(1);
    if app.restore(name, bytes).is_err() {
        return;
    }
    app.view();
    app.handle(Command::Open(Page::Learn)).unwrap();
    let Screen::Learn(learn) = app.view().screen else { panic!("Learn did not open") };
    let pages = match new_game(name) {
        Some(_) => vec![Page::Play(name.into())],
        None => learn.lessons.into_iter().map(|lesson| Page::Lesson(lesson.id)).collect(),
    };
    for page in pages {
        app.handle(Command::Open(page)).unwrap();
        for cell in ["5", "d2", "5/5"] {
            app.handle(Command::Tap { turn: app.view().turn, cell: cell.into() }).unwrap();
        }
        let resume = Command::Resume { game: name.into(), earlier: 0 };
        for command in [Command::Rematch, Command::Undo, resume] {
            app.handle(command).ok();
            app.view();
        }
    }
    let mut files = BTreeMap::new();
    app.save(|name, text| files.insert(name.to_owned(), text.to_owned()).is_none());
    for (name, text) in files {
        let mut reopened = App::new(1);
        assert_eq!(reopened.restore(&name, text.as_bytes()), Ok(()), "{text}");
        assert_eq!(standing(&mut reopened, &name), standing(&mut app, &name), "{text}");
    }
}

/// The score and the pieces of a game's series.
fn standing(app: &mut App, game: &str) -> Option<(Score, Vec<Option<Piece>>)> {
    app.handle(Command::Open(Page::Play(game.into()))).ok()?;
    let Screen::Play(play) = app.view().screen else { panic!("the board did not open") };
    Some((play.score, play.board.places.iter().map(|place| place.piece).collect()))
}

/// Each word is either refused in a few words, or is a legal move that can be written again.
fn as_moves(id: &str, text: &str) {
    let mut game = new_game(id).unwrap();
    for word in text.split([' ', '"']).take(200) {
        match game.read(word) {
            Ok(turn) => {
                assert_eq!(game.read(&game.write(turn)), Ok(turn));
                game.play(turn).unwrap();
            }
            Err(refusal) => assert!(refusal.to_string().len() < 200, "{refusal}"),
        }
    }
}
