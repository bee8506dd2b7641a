//! Who starts, the score, undo, and earlier series.

use tictactoe_protocol::*;

use crate::desk::{Desk, two};

const STARTER_WINS: &str = "1 4 2 5 3";
const STARTER_LOSES: &str = "1 4 2 5 9 6";
const DRAWN: &str = "5 1 3 7 4 6 2 8 9";

fn mover(desk: &Desk) -> Option<Seat> {
    if let State::Turn { seat, .. } = desk.shown().state { Some(seat) } else { None }
}

#[test]
fn each_rule_for_the_next_starter_is_kept_and_announced() {
    use Seat::{One, Two};
    for (next, starters) in [
        (NextStarter::TakeTurns, [Two, One, Two, One]),
        (NextStarter::Loser, [Two, Two, One, One]),
        (NextStarter::Same, [One; 4]),
    ] {
        let mut desk = Desk::playing("classic", Setup { next, ..two() });
        for (moves, starter) in
            [STARTER_WINS, STARTER_LOSES, DRAWN, STARTER_LOSES].into_iter().zip(starters)
        {
            desk.play(moves);
            assert!(
                matches!(desk.shown().state, State::Over { next_starter, .. } if next_starter == starter)
            );
            desk.send(Command::Rematch);
            assert_eq!(mover(&desk), Some(starter), "{next:?}");
        }
    }
}

#[test]
fn who_is_x_and_who_starts_are_separate_choices() {
    let mut desk = Desk::playing("classic", Setup { x: Seat::Two, ..two() });
    desk.play(STARTER_WINS);
    assert_eq!(
        (desk.holding(Mark::O), desk.score()),
        (vec!["1".into(), "2".into(), "3".into()], ([1, 0], 0))
    );
    assert_eq!(
        mover(&Desk::playing("classic", Setup { first: FirstStarter::Two, ..two() })),
        Some(Seat::Two)
    );
}

#[test]
fn the_coin_is_fair() {
    let is_first = |seed: &u64| {
        let mut desk = Desk::new(*seed);
        desk.start("classic", Setup { first: FirstStarter::Coin, ..two() });
        mover(&desk) == Some(Seat::One)
    };
    assert!((170..230).contains(&(0..400).filter(is_first).count()));
}

#[test]
fn undoing_a_finished_game_corrects_the_score_but_stops_at_the_games_start() {
    let mut desk = Desk::playing("classic", two());
    desk.play(DRAWN);
    desk.send(Command::Rematch);
    desk.play(STARTER_WINS);
    assert_eq!(desk.score(), ([0, 1], 1));
    for _ in 0..5 {
        desk.send(Command::Undo);
        assert_eq!(desk.score(), ([0, 0], 1));
    }
    assert_eq!(desk.app.handle(Command::Undo), Err(Refusal::NotNow));
}

#[test]
fn five_discs_in_a_line_are_one_point() {
    let mut desk = Desk::playing("four-in-a-row", two());
    desk.play("1 1 2 2 4 4 5 5 3");
    assert_eq!((desk.score(), desk.tagged(Tag::Lit).len()), (([1, 0], 0), 5));
    assert_eq!(desk.shown().board.lines.len(), 1);
    desk.send(Command::Undo);
    assert_eq!((desk.score(), desk.tagged(Tag::Lit).len()), (([0, 0], 0), 0));
    desk.play("3");
    assert_eq!(desk.score(), ([1, 0], 0));
}

#[test]
fn both_lines_are_drawn_when_one_move_makes_two() {
    let mut desk = Desk::playing("classic", two());
    desk.play("2 5 3 6 4 8 7 9 1");
    assert_eq!(desk.shown().board.lines.len(), 2);
    assert_eq!(desk.tagged(Tag::Lit), ["1", "2", "3", "4", "7"]);
}

#[test]
fn undo_and_rematch_are_refused_when_they_should_be() {
    let mut desk = Desk::playing("classic", Setup { undo: false, ..two() });
    desk.play("5");
    assert!(!desk.shown().can_undo);
    assert_eq!(
        [Command::Undo, Command::Rematch].map(|c| desk.app.handle(c)),
        [Err(Refusal::NotNow), Err(Refusal::NotNow)]
    );
}

#[test]
fn a_wrong_tap_changes_nothing_and_says_why() {
    let why = |desk: &mut Desk, cell| {
        let before = desk.shown();
        let Some(Event::Refused { why, .. }) = desk.tap(cell) else { panic!("{cell} was taken") };
        assert_eq!(desk.shown(), before);
        why
    };
    let mut desk = Desk::playing("classic", two());
    desk.play("1 4 2 5");
    assert_eq!(
        [why(&mut desk, "5"), why(&mut desk, "10"), why(&mut desk, "")],
        [Why::Taken, Why::NotThere, Why::NotThere]
    );
    desk.play("3");
    assert_eq!(why(&mut desk, "9"), Why::GameOver);
    desk.start("classic", Setup::against(Some(Level::Easy)));
    desk.play("5");
    assert_eq!(why(&mut desk, "1"), Why::NotYourTurn);
}

#[test]
fn a_mill_waits_for_its_capture_through_undo_and_a_kill() {
    let mut desk = Desk::playing("nine-mens-morris", Setup { undo: false, ..two() });
    desk.play("a7 f4 d7 d2");
    let before = desk.shown();
    assert_eq!(desk.tap("g7"), Some(Event::Milled));
    assert_eq!(
        (desk.tagged(Tag::Takeable), desk.shown().in_hand),
        (vec!["f4".into(), "d2".into()], Some([6, 7]))
    );
    assert_eq!(desk.app.handle(Command::Hint), Err(Refusal::NotNow));
    let mut reopened = desk.reopened();
    assert_eq!(reopened.shown(), desk.shown());
    reopened.play("d2");
    assert_eq!(reopened.holding(Mark::O), ["f4"]);
    desk.send(Command::Undo);
    assert_eq!(desk.shown(), before);
}

#[test]
fn each_game_keeps_its_own_series_and_a_new_series_keeps_the_last() {
    let mut desk = Desk::playing("classic", two());
    desk.play("5 1");
    let classic = desk.shown();
    desk.start("gomoku", two());
    desk.start("classic", Setup::against(None));
    let mut desk = desk.reopened();
    desk.send(Command::Resume { game: "classic".into(), earlier: 0 });
    assert_eq!(desk.shown(), classic);
    assert_eq!(
        desk.app.handle(Command::Resume { game: "classic".into(), earlier: 0 }),
        Err(Refusal::NoSuchSeries)
    );
}

#[test]
fn a_hundred_stray_starts_do_not_push_out_a_real_series() {
    let mut desk = Desk::playing("classic", two());
    desk.play(DRAWN);
    desk.send(Command::Rematch);
    desk.play(STARTER_WINS);
    for _ in 0..100 {
        desk.start("classic", Setup::against(None));
        desk.play(STARTER_WINS);
    }
    desk.send(Command::Open(Page::Setup { game: "classic".into(), computer: false }));
    let Screen::Setup(form) = desk.app.view().screen else { panic!("not the setup") };
    assert_eq!(form.earlier.len(), 20);
    assert!(
        form.earlier
            .iter()
            .any(|score| score.setup == two() && (score.wins, score.draws) == ([0, 1], 1))
    );
}

#[test]
fn the_series_just_put_away_is_kept_however_short() {
    let mut desk = Desk::new(1);
    for _ in 0..25 {
        desk.start("classic", Setup::against(None));
        desk.play(STARTER_WINS);
    }
    desk.start("classic", two());
    desk.play("5");
    let short = desk.shown();
    desk.start("classic", Setup::against(None));
    desk.send(Command::Resume { game: "classic".into(), earlier: 0 });
    assert_eq!(desk.shown(), short);
}

#[test]
fn the_last_setup_of_each_kind_is_remembered() {
    let hard = Setup { x: Seat::Two, ..Setup::against(Some(Level::Hard)) };
    let mut desk = Desk::playing("classic", hard.clone());
    desk.start("classic", two());
    let mut desk = desk.reopened();
    for (computer, wanted) in [(true, hard), (false, two())] {
        desk.send(Command::Open(Page::Setup { game: "classic".into(), computer }));
        assert!(matches!(desk.app.view().screen, Screen::Setup(form) if form.setup == wanted));
    }
}
