//! The coach, the hint and the review, as they appear in the View.

use tictactoe_play::game_ids;
use tictactoe_protocol::*;

use crate::test_app::*;

fn review_of(game: &str, moves: &str) -> (TestApp, Review) {
    let mut device = TestApp::playing(game, two());
    device.play(moves);
    device.send(Command::Open(Page::Review));
    device.think();
    let Screen::Review(review) = device.app.view().screen else { panic!("not the review") };
    (device, *review)
}

#[test]
fn the_coach_is_on_against_easy_and_a_switch_elsewhere() {
    for (level, is_on) in [(Level::Easy, true), (Level::Medium, false)] {
        let device = TestApp::playing("classic", Setup::against(Some(level)));
        assert_eq!(device.shown().score.options.help(Seat::One).coach, is_on);
    }
    let mut device = TestApp::playing("classic", two());
    device.play("1 5 2");
    assert!(device.shown().says.is_empty() && device.tagged(Tag::Threat).is_empty());
    device.set_coach(true);
    assert_eq!(
        (device.shown().says, device.tagged(Tag::Threat)),
        (vec![Say::Threat], vec!["3".into()])
    );
}

#[test]
fn a_block_is_praised_once_a_game_for_each_player() {
    let mut device = TestApp::playing("classic", Setup { coach: Some(true), ..two() });
    let is_praised = |cell: &&str| {
        device.play(cell);
        device.shown().says.contains(&Say::GoodBlock)
    };
    let praised: Vec<&str> = "1 5 9 2 8 7 3 6".split(' ').filter(is_praised).collect();
    assert_eq!(praised, ["8", "7"]);
    device.play("4");
    assert_eq!(device.shown().says, [Say::FirstDraw]);
}

#[test]
fn a_review_blames_the_losing_move_and_a_retry_accepts_every_edge() {
    let (mut device, review) = review_of("classic", "1 5 9 3 7 4 8");
    assert_eq!((review.ply, review.mistakes), (4, vec![4]));
    assert_eq!(review.says, [Say::ReviewLost, Say::ReviewWhyFork, Say::ReviewBetter]);
    assert_eq!(cells(&review.board, |place| place.has(Tag::Last)), ["3"]);
    assert_eq!(cells(&review.board, |place| place.has(Tag::Foreseen(Mark::X))), ["7"]);
    assert_eq!(cells(&review.board, |place| place.has(Tag::Threat)), ["4", "8"]);

    device.send(Command::TryAgain);
    let is_accepted = |cell: &&str| {
        device.play(cell);
        let says = device.shown().says;
        device.send(Command::Undo);
        says.contains(&Say::RetryBetter)
    };
    assert_eq!(
        ["2", "3", "4", "6", "7", "8"].into_iter().filter(is_accepted).collect::<Vec<_>>(),
        ["2", "4", "6", "8"]
    );
    assert!(!device.shown().can_undo);
    while let Some(cell) = device.tagged(Tag::Open).first() {
        device.play(cell);
        device.think();
    }
    let reopened = device.reopened();
    assert_eq!((reopened.score(), reopened.holding(Mark::X).len()), (([1, 0], 0), 4));
}

#[test]
fn a_review_tells_a_win_let_go_from_a_game_without_mistakes() {
    assert_eq!(review_of("classic", "1 5 9 2 8 7 3 6 4").1.says, [Say::ReviewClean]);
    let (_, review) = review_of("classic", "1 2 3 5 8 4 6 9 7");
    assert_eq!((review.mistakes, review.ply), (vec![2, 3], 3));
    assert_eq!(review.says, [Say::ReviewLetGo, Say::StarLeadsToAWin]);
    assert_eq!(cells(&review.board, |place| place.has(Tag::Good)), ["4", "5", "7"]);
    let (_, review) = review_of("misere", "5 1 9 2 8 3");
    assert_eq!((review.ply, review.says), (6, vec![Say::ReviewLostAtOnce]));
}

#[test]
fn every_game_has_a_hint_and_pictures() {
    for game in game_ids() {
        let mut device = TestApp::playing(game, two());
        device.send(Command::Hint);
        assert_eq!(device.shown().hint, HintState::Thinking);
        device.think();
        assert!(device.shown().says[0].id().starts_with("say-hint-"));
        device.play(&device.tagged(Tag::Good)[0]);
        assert!(device.tagged(Tag::Good).is_empty());

        // Building these replays their moves, and fails on an illegal one.
        device.send(Command::Open(Page::HowTo(game.parse().unwrap())));
        assert!(
            matches!(device.app.view().screen, Screen::HowTo { figures, .. } if figures.len() >= 3)
        );
    }
}

#[test]
fn a_hints_star_is_always_the_next_thing_to_tap() {
    for (game, moves) in [("moving-piece", "1 2 6 7 8 9"), ("nine-mens-morris", "a7 f4 d7 d2")] {
        let mut device = TestApp::playing(game, two());
        device.play(moves);
        device.send(Command::Hint);
        device.think();
        let turn_id = device.app.view().turn_id;
        while device.app.view().turn_id == turn_id {
            let [star] = &device.tagged(Tag::Good)[..] else { panic!("{game}: not one star") };
            device.play(star);
        }
    }
}

#[test]
fn a_review_puts_a_missed_win_first_and_otherwise_shows_a_better_move() {
    let (mut device, _) = review_of("classic", "1 2 7 8 9 4 6 5");
    device.send(Command::Step(5));
    let Screen::Review(review) = device.app.view().screen else { panic!("not the review") };
    assert_eq!(review.says, [Say::ReviewMissedWin]);
    assert_eq!(cells(&review.board, |place| place.has(Tag::Good)), ["4"]);
    assert_eq!(review_of("three-mens-morris", "1 2 5 3 9").1.says[0], Say::ReviewLost);
}

#[test]
fn a_second_try_keeps_the_child_on_their_own_side() {
    let mut device = TestApp::playing("classic", Setup::against(Some(Level::Hard)));
    while let Some(cell) = device.tagged(Tag::Open).first() {
        device.play(cell);
        device.think();
    }
    let plies = device.holding(Mark::X).len() + device.holding(Mark::O).len();
    device.send(Command::Open(Page::Review));
    device.think();
    for ply in 0..=plies {
        device.send(Command::Step(ply));
        device.send(Command::TryAgain);
        assert_eq!(
            (device.shown().score.options.x, device.shown().board.mover),
            (Seat::One, Some(Mark::X))
        );
        device.send(Command::Back);
    }
}

#[test]
fn a_child_with_a_win_to_find_is_warned_of_a_threat_too() {
    let mut device = TestApp::playing("classic", Setup { coach: Some(true), ..two() });
    device.play("1 4 2 5");
    assert_eq!(device.shown().says, [Say::CanWin, Say::ThreatToo]);
    assert_eq!(device.tagged(Tag::Threat), ["6"]);
    device.play("9 8");
    assert_eq!(device.shown().says, [Say::WinHere, Say::ThreatToo]);
    assert_eq!([device.tagged(Tag::Good), device.tagged(Tag::Threat)], [["3"], ["6"]]);
}

#[test]
fn a_hint_says_nothing_while_another_piece_is_lifted() {
    let mut device = TestApp::playing("moving-piece", two());
    device.play("1 2 6 7 8 9");
    device.send(Command::Hint);
    device.think();
    let (hinted, star) = (device.shown(), device.tagged(Tag::Good));
    let other = device.tagged(Tag::Movable).into_iter().find(|cell| !star.contains(cell)).unwrap();
    device.play(&other);
    assert_eq!((device.shown().says, device.tagged(Tag::Good)), (vec![], vec![]));
    device.play(&star[0]);
    assert_eq!(device.shown().says, hinted.says);
}

#[test]
fn the_game_that_a_rematch_clears_is_kept_and_can_be_reviewed() {
    let (mut device, on_the_board) = review_of("classic", "1 5 9 3 7 4 8");
    device.send(Command::Back);
    device.send(Command::Rematch);
    let mut device = device.reopened();
    let record = device.last_record();
    device.send(Command::Open(Page::History(HistoryPage::of(device.first()))));
    device.send(Command::Open(Page::Record(record.id)));
    device.think();
    assert_eq!(device.app.view().screen, Screen::Review(Box::new(on_the_board)));
}
