//! Trying moves in a review, their values, entering and importing games, and Play from here.

use tictactoe_protocol::*;

use crate::test_app::*;

/// O's second move allows a fork.
const FORKED: &str = "1 5 9 3 7 4 8";

impl TestApp {
    #[track_caller]
    pub fn on_the_review_screen(&self) -> Review {
        let Screen::Review(review) = self.app.view().screen else { panic!("not at the review") };
        *review
    }

    /// Runs every job to its end. A job's later reports are dropped if an earlier one has moved on.
    fn settle(&mut self) -> Review {
        while let Some(job) = self.app.job() {
            self.finish(job);
        }
        self.on_the_review_screen()
    }

    fn analysing(game: GameId, text: &str) -> Self {
        let mut device = TestApp::new(1);
        device.send(Command::Open(Page::Analysis(game)));
        device.send(Command::Import(text.into()));
        device
    }
}

fn reviewing_the_fork() -> TestApp {
    let mut device = TestApp::playing("classic", two());
    device.play(FORKED);
    device.send(Command::Open(Page::Review));
    device.settle();
    device
}

/// Each labelled place, with its result and the winner's turns.
fn labels(board: &Board) -> Vec<(&str, Option<Outcome>, Option<u32>)> {
    let mut labels = Vec::new();
    for place in &board.places {
        for tag in &place.tags {
            if let Tag::Value(value) = tag {
                labels.push((&*place.cell, value.result, value.turns()));
            }
        }
    }
    labels
}

#[test]
fn values_start_hidden_below_medium_and_then_give_every_move_its_result() {
    let mut device = reviewing_the_fork();
    device.send(Command::Step(3));
    let simple = device.settle();
    assert_eq!((simple.is_detailed, labels(&simple.board)), (false, vec![]));
    device.send(Command::ShowValues(true));
    assert!(device.on_the_review_screen().is_searching);
    let review = device.settle();
    let (draws, loses) =
        (|cell| (cell, Some(Outcome::Drawn), None), |cell| (cell, Some(Outcome::Lost), Some(2)));
    assert_eq!(
        labels(&review.board),
        [draws("2"), loses("3"), draws("4"), draws("6"), loses("7"), draws("8")]
    );
    assert!(!review.is_searching);

    // A position is searched once.
    device.send(Command::Step(2));
    device.settle();
    device.send(Command::Step(3));
    assert_eq!((device.app.job(), device.on_the_review_screen().values), (None, review.values));

    let mut strong = TestApp::playing("classic", Setup { computer: Some(Level::Medium), ..same() });
    strong.script(LOSS);
    strong.send(Command::Open(Page::Review));
    assert!(strong.on_the_review_screen().is_detailed);
}

#[test]
fn on_a_marked_mistake_the_values_and_a_tap_are_for_the_move_to_play_instead() {
    let mut device = reviewing_the_fork();
    device.send(Command::ShowValues(true));
    let review = device.settle();
    assert_eq!(cells(&review.board, |place| place.has(Tag::Good)), ["2", "4", "6", "8"]);
    let (draws, loses) =
        (|cell| (cell, Some(Outcome::Drawn), None), |cell| (cell, Some(Outcome::Lost), Some(2)));
    assert_eq!(
        labels(&review.board),
        [draws("2"), loses("3"), draws("4"), draws("6"), loses("7"), draws("8")]
    );
    assert_eq!(review.board.mover, Some(Mark::O));
    device.play("2");
    assert_eq!(device.on_the_review_screen().shared[0], "tictactoe:classic:1,5,9,2");

    // Once the mistake itself has been tapped, the reply is next.
    device.send(Command::Step(4));
    device.play("3");
    assert_eq!(labels(&device.settle().board), [("7", Some(Outcome::Won), Some(2))]);
    assert_eq!(device.on_the_review_screen().board.mover, Some(Mark::X));
    device.play("2");
    assert_eq!(device.on_the_review_screen().shared[0], "tictactoe:classic:1,5,9,3,2");
}

#[test]
fn a_line_is_kept_beside_the_game_and_changes_nothing_in_it() {
    let mut device = reviewing_the_fork();
    let key_moment = device.on_the_review_screen();
    device.send(Command::Step(2));
    // The game's own move follows the game, and any other begins a line.
    device.play("9 2 8");
    let tried = device.on_the_review_screen();
    let line = TriedLine { from: 3, moves: vec!["2".into(), "8".into()], shown: 2 };
    assert_eq!(
        (&tried.line, tried.moves.join(" "), &tried.says[..]),
        (&Some(line.clone()), FORKED.into(), &[][..])
    );
    assert_eq!(tried.shared, ["tictactoe:classic:1,5,9,2,8", "tictactoe:classic:1,5,9,3,7,4,8"]);

    device.send(Command::Step(4));
    let back = device.on_the_review_screen();
    assert_eq!(
        (back.board, back.says, back.line),
        (key_moment.board, key_moment.says, Some(TriedLine { shown: 0, ..line }))
    );
    device.send(Command::StepInLine(2));
    assert_eq!(device.on_the_review_screen(), tried);
    assert_eq!(device.attempt(Command::StepInLine(3)), Err(Refusal::NotNow));
    device.send(Command::Back);
    assert_eq!((device.score(), device.shown().plies), (([1, 0], 0), 7));
}

#[test]
fn a_game_is_entered_corrected_and_found_again_after_a_relaunch() {
    let mut device = TestApp::new(1);
    device.send(Command::Open(Page::Analysis(GameId::ThreeMensMorris)));
    device.play("1 2 6 7 8 3");
    device.send(Command::Undo);
    device.play("9 1-5");
    device.send(Command::Step(2));
    device.play("5");
    let entered = device.on_the_review_screen();
    assert_eq!(
        (entered.moves.join(" "), entered.line.as_ref().unwrap().from),
        ("1 2 6 7 8 9 1-5".into(), 2)
    );

    let mut device = device.reopened();
    assert_eq!(device.on_the_review_screen(), entered);
    device.send(Command::Open(Page::Analysis(CLASSIC)));
    assert!(device.on_the_review_screen().has_last_analysis);
    let mut device = device.reopened();
    device.send(Command::Open(Page::LastAnalysis));
    assert_eq!(device.on_the_review_screen(), entered);
    assert_eq!(device.own_history().results.games(), 0);
}

#[test]
fn an_imported_game_is_reviewed_and_a_bad_text_changes_nothing() {
    let mut device = TestApp::analysing(GameId::Gomoku, "Look! tictactoe:classic:1,5,9,3,7,4,8");
    let review = device.settle();
    assert_eq!((review.score.game, review.key, review.ply), (CLASSIC, Some(4), 4));
    let illegal = ImportProblem::IllegalMove { number: 2, written: "5".into() };
    assert_eq!(device.attempt(Command::Import("5 5".into())), Err(Refusal::Import(illegal)));
    assert_eq!(device.on_the_review_screen(), review);
}

#[test]
fn a_review_waits_for_the_first_values_but_not_for_settled_ones() {
    let mut device = TestApp::analysing(GameId::Gomoku, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
    device.send(Command::Step(1));
    // After each job: whether there are values, whether they are settled, and whether the review is.
    for wanted in [(true, false, false), (true, false, true), (true, true, true)] {
        let job = device.app.job().unwrap();
        device.finish(job);
        let review = device.on_the_review_screen();
        let has_values = !review.values.is_empty();
        assert_eq!((has_values, !review.is_searching, review.progress.is_none()), wanted);
    }
}

#[test]
fn an_unsolved_game_shows_its_best_three_moves_with_a_proved_win_first() {
    let mut device = TestApp::analysing(GameId::Gomoku, "h8 a1 i8 a3 j8 a5");
    let values = device.settle().values;
    let (best, value) = &values[0];
    assert!(["g8", "k8"].contains(&&**best), "{values:?}");
    assert_eq!((values.len(), value.result, value.turns()), (3, Some(Outcome::Won), Some(2)));
}

#[test]
fn a_sliding_piece_shows_its_best_value_and_once_lifted_each_landing_does() {
    let mut device = TestApp::analysing(GameId::MovingPiece, "1 2 6 7 8 9");
    let pieces = Vec::from_iter(labels(&device.settle().board).iter().map(|it| it.0.to_owned()));
    assert_eq!(pieces, ["1", "6", "8"]);
    device.tap("1");
    let lifted = device.on_the_review_screen();
    assert_eq!(Vec::from_iter(labels(&lifted.board).iter().map(|it| it.0)), ["4", "5"]);
}

#[test]
fn play_from_here_takes_either_side_at_any_level_and_counts_for_nothing() {
    for (mark, state) in [
        (Mark::O, State::Turn { seat: Seat::One, prompt: Prompt::Mark }),
        (Mark::X, State::Thinking),
    ] {
        let mut device = TestApp::analysing(CLASSIC, "1 5 9");
        let offer = device.on_the_review_screen().play_from_here.unwrap();
        let level = offer.levels.len() as u8;
        assert_eq!(offer.usual_mark, Mark::O);
        let too_high = Command::PlayFromHere { mark, level: level + 1 };
        assert_eq!(device.attempt(too_high), Err(Refusal::NoSuchLevel { top: level }));
        device.send(Command::PlayFromHere { mark, level });
        let play = device.shown();
        assert_eq!((play.retry, play.state, device.level()), (true, state, level));
        assert_eq!(
            (play.score.options.mark(Seat::One), device.holding(Mark::X)),
            (mark, vec!["1".into(), "9".into()])
        );
        device.think();
        while let Some(cell) = device.tagged(Tag::Open).first() {
            device.play(cell);
            device.think();
        }
        assert_eq!(
            (device.own_history().results.games(), device.ladder(CLASSIC).next.level),
            (0, 1)
        );
    }
}
