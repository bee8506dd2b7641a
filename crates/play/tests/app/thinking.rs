//! The computer's move against everything that can happen while it thinks. Each test holds a job
//! back, so that the race is run in the same order every time.

use tictactoe_protocol::*;

use crate::desk::Desk;

fn against_hard() -> Desk {
    Desk::playing("classic", Setup::against(Some(Level::Hard)))
}

#[test]
fn undo_while_it_thinks_gives_one_reply_to_the_new_move() {
    let mut desk = against_hard();
    desk.play("5");
    let stale = desk.app.job().unwrap();
    desk.send(Command::Undo);
    assert!(!desk.app.is_thinking(), "the shell is to stop the search");
    assert!(desk.app.job().is_none());
    desk.play("1");
    let fresh = desk.app.job().unwrap();
    assert!(desk.app.is_thinking());
    assert!(desk.app.job().is_none(), "one search at a time");
    assert_eq!([desk.finish(stale), desk.finish(fresh)], [false, true]);
    assert_eq!([desk.holding(Mark::X), desk.holding(Mark::O)], [["1"], ["5"]]);
}

#[test]
fn nothing_from_an_abandoned_search_appears() {
    for (is_a_hint, game) in
        [(false, "classic"), (false, "misere"), (true, "classic"), (true, "misere")]
    {
        let mut desk = against_hard();
        if is_a_hint {
            desk.send(Command::Hint)
        } else {
            desk.play("5")
        }
        let stale = desk.app.job().unwrap();
        desk.start(game, Setup::against(Some(Level::Hard)));
        let fresh = desk.shown();
        assert!(!desk.finish(stale));
        assert_eq!(desk.shown(), fresh);
    }
}

#[test]
fn undo_never_swaps_sides() {
    let mut desk = Desk::playing(
        "classic",
        Setup { first: FirstStarter::Two, ..Setup::against(Some(Level::Hard)) },
    );
    desk.think();
    let opened = desk.shown();
    assert!(!opened.can_undo && desk.holding(Mark::O).len() == 1);
    desk.play(&desk.tagged(Tag::Open)[0]);
    desk.think();
    desk.send(Command::Undo);
    assert_eq!(desk.shown(), opened);
}

#[test]
fn a_late_tap_is_dropped_but_a_hint_or_a_setting_makes_no_tap_late() {
    let mut desk = against_hard();
    let turn_id = desk.app.view().turn_id;
    desk.send(Command::Hint);
    desk.think();
    desk.send(Command::Settings(Settings { theme: Theme::Dark, ..Settings::default() }));
    desk.send(Command::Tap { turn_id, cell: "1".into() });
    desk.think();
    desk.send(Command::Tap { turn_id, cell: "2".into() });
    assert_eq!(desk.holding(Mark::X), ["1"]);
}

#[test]
fn the_background_stops_the_search_and_coming_back_resumes_it() {
    let mut desk = against_hard();
    desk.play("1");
    let stopped = desk.app.job().unwrap();
    desk.send(Command::Visible(false));
    assert!(desk.app.job().is_none());
    desk.send(Command::Visible(true));
    let resumed = desk.app.job().unwrap();
    assert_eq!([desk.finish(stopped), desk.finish(resumed)], [false, true]);
    assert_eq!(desk.holding(Mark::O), ["5"]);
}

#[test]
fn after_a_kill_the_computer_moves_once() {
    let mut desk = against_hard();
    desk.play("1");
    let mut desk = desk.reopened();
    desk.think();
    assert_eq!(desk.holding(Mark::O), ["5"]);
}

#[test]
fn a_reply_is_held_back_for_half_a_second_and_a_hint_is_not() {
    let mut desk = against_hard();
    desk.send(Command::Hint);
    assert_eq!(desk.app.job().unwrap().pause().as_millis(), 0);
    desk.play("1");
    assert_eq!(desk.app.job().unwrap().pause().as_millis(), 500);
}
