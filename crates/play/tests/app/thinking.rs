//! The computer's move against everything that can happen while it thinks. Each test holds a job
//! back, so that the race is run in the same order every time.

use tictactoe_protocol::*;

use crate::test_app::*;

fn against_hard() -> TestApp {
    TestApp::playing("classic", Setup::against(Some(Level::Hard)))
}

#[test]
fn undo_while_it_thinks_gives_one_reply_to_the_new_move() {
    let mut device = against_hard();
    device.play("5");
    let stale = device.app.job().unwrap();
    device.send(Command::Undo);
    assert!(!device.app.is_thinking(), "the shell is to stop the search");
    assert!(device.app.job().is_none());
    device.play("1");
    let fresh = device.app.job().unwrap();
    assert!(device.app.is_thinking());
    assert!(device.app.job().is_none(), "one search at a time");
    assert_eq!([device.finish(stale), device.finish(fresh)], [false, true]);
    assert_eq!([device.holding(Mark::X), device.holding(Mark::O)], [["1"], ["5"]]);
}

#[test]
fn nothing_from_an_abandoned_search_appears() {
    for (is_a_hint, game) in
        [(false, "classic"), (false, "misere"), (true, "classic"), (true, "misere")]
    {
        let mut device = against_hard();
        if is_a_hint {
            device.send(Command::Hint)
        } else {
            device.play("5")
        }
        let stale = device.app.job().unwrap();
        device.start(game, Setup::against(Some(Level::Hard)));
        let fresh = device.shown();
        assert!(!device.finish(stale));
        assert_eq!(device.shown(), fresh);
    }
}

#[test]
fn undo_never_swaps_sides() {
    let mut device = TestApp::playing(
        "classic",
        Setup { first: FirstStarter::Two, ..Setup::against(Some(Level::Hard)) },
    );
    device.think();
    let opened = device.shown();
    assert!(!opened.can_undo && device.holding(Mark::O).len() == 1);
    device.play(&device.tagged(Tag::Open)[0]);
    device.think();
    device.send(Command::Undo);
    assert_eq!(device.shown(), opened);
}

#[test]
fn a_late_tap_is_dropped_but_a_hint_or_a_setting_makes_no_tap_late() {
    let mut device = against_hard();
    let turn_id = device.app.view().turn_id;
    device.send(Command::Hint);
    device.think();
    device.send(Command::Settings(Settings { theme: Theme::Dark, ..Settings::default() }));
    device.send(Command::Tap { turn_id, cell: "1".into() });
    device.think();
    device.send(Command::Tap { turn_id, cell: "2".into() });
    assert_eq!(device.holding(Mark::X), ["1"]);
}

#[test]
fn the_background_stops_the_search_and_coming_back_resumes_it() {
    let mut device = against_hard();
    device.play("1");
    let stopped = device.app.job().unwrap();
    device.send(Command::Visible(false));
    assert!(device.app.job().is_none());
    device.send(Command::Visible(true));
    let resumed = device.app.job().unwrap();
    assert_eq!([device.finish(stopped), device.finish(resumed)], [false, true]);
    assert_eq!(device.holding(Mark::O), ["5"]);
}

#[test]
fn after_a_kill_the_computer_moves_once() {
    let mut device = against_hard();
    device.play("1");
    let mut device = device.reopened();
    device.think();
    assert_eq!(device.holding(Mark::O), ["5"]);
}

#[test]
fn a_reply_is_held_back_for_half_a_second_and_a_hint_is_not() {
    let mut device = against_hard();
    device.send(Command::Hint);
    assert_eq!(device.app.job().unwrap().pause().as_millis(), 0);
    device.play("1");
    assert_eq!(device.app.job().unwrap().pause().as_millis(), 500);
}
