//! Saves that are damaged, newer, or cannot be written.

use std::fs;

use tictactoe_protocol::*;
use tictactoe_tests::{Handlers, Saves};

use crate::{piece_count, start, tap_out};

fn damaged(game: GameId, recovered: bool) -> Option<Notice> {
    Some(Notice::Damaged { save: SaveId::Game(game), recovered })
}

#[test]
fn a_damaged_save_is_set_aside_and_the_one_before_it_is_used() {
    let saves = Saves::of_two("classic", "");
    for (round, garbage) in [(1, "{\"version\":1,\"ga"), (2, "")] {
        start(&Handlers::open(&saves.folder()), "classic", Setup::against(None));
        tap_out(&Handlers::open(&saves.folder()), "5 1 9");
        saves.write("classic.json", garbage);
        let view = Handlers::open(&saves.folder()).watch();
        assert_eq!((piece_count(&view), view.notice), (2, damaged(GameId::Classic, true)));
        assert_eq!(saves.read(&format!("classic.damaged-{round}.json")), garbage.as_bytes());
        let again = Handlers::open(&saves.folder()).watch();
        assert_eq!((piece_count(&again), again.notice), (2, None));
    }
}

#[test]
fn one_damaged_save_takes_no_other_with_it() {
    let saves =
        Saves::of_two("gomoku", "h8").with_series("misere", &Setup::against(None), [0; 3], "5");
    saves.write("lessons.json", r#"{"version":1,"done":["test"],"practised":0}"#);
    let oversized = vec![b' '; tictactoe_play::LARGEST_SAVE + 1];
    saves.write("misere.json", &oversized);
    saves.write("misere.previous.json", "[".repeat(100_000));
    let handlers = Handlers::open(&saves.folder());
    let view = handlers.watch();
    assert!(matches!(view.screen, Screen::Front(front) if front.badge));
    assert_eq!(view.notice, damaged(GameId::Misere, false));
    assert_eq!(saves.read("misere.damaged-1.json"), oversized);
    assert_eq!(piece_count(&handlers.send(Command::Open(Page::Play("gomoku".into()))).unwrap()), 1);
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let (saves, newer) = (Saves::default(), r#"{"version":99,"boards":"anything"}"#);
    saves.write("classic.json", newer);
    let handlers = Handlers::open(&saves.folder());
    assert_eq!(
        handlers.watch().notice,
        Some(Notice::Newer { save: SaveId::Game(GameId::Classic) })
    );
    start(&handlers, "classic", Setup::against(None));
    assert_eq!(piece_count(&tap_out(&handlers, "5 1")), 2);
    assert_eq!(saves.read("classic.json"), newer.as_bytes());
    assert!(!saves.folder().join("classic.previous.json").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn with_a_full_disk_play_goes_on_the_app_says_so_once_and_saves_when_it_can() {
    let saves = Saves::of_two("classic", "5");
    let (kept, full) = (saves.read("classic.json"), saves.folder().join("classic.new"));
    std::os::unix::fs::symlink("/dev/full", &full).unwrap();
    let handlers = Handlers::open(&saves.folder());
    assert_eq!(tap_out(&handlers, "1 9").notice, Some(Notice::CannotSave));
    handlers.send(Command::DismissNotice).unwrap();
    let view = tap_out(&handlers, "2");
    assert_eq!((piece_count(&view), view.notice, saves.read("classic.json")), (4, None, kept));

    fs::remove_file(full).unwrap();
    handlers.send(Command::Open(Page::Settings)).unwrap();
    assert_eq!(piece_count(&Handlers::open(&saves.folder()).watch()), 4);
}

#[cfg(target_os = "linux")]
#[test]
fn a_save_that_cannot_be_flushed_is_reported_and_does_not_displace_the_previous_one() {
    let saves = Saves::of_two("classic", "5");
    let (sound, new) = (saves.read("classic.json"), saves.folder().join("classic.new"));
    // It takes any writing, and refuses a flush.
    std::os::unix::fs::symlink("/dev/null", new).unwrap();
    let handlers = Handlers::open(&saves.folder());
    assert_eq!(tap_out(&handlers, "1 9").notice, Some(Notice::CannotSave));
    assert_eq!(saves.read("classic.previous.json"), sound);
    assert_eq!(piece_count(&Handlers::open(&saves.folder()).watch()), 3);
}

#[test]
fn with_nowhere_to_write_play_goes_on() {
    let saves = Saves::default();
    saves.write("in-the-way", "");
    let handlers = Handlers::open(&saves.folder().join("in-the-way/saves"));
    assert_eq!(handlers.watch().notice, None);
    assert_eq!(start(&handlers, "classic", Setup::against(None)).notice, Some(Notice::CannotSave));
    assert_eq!(piece_count(&tap_out(&handlers, "5 1")), 2);
}
