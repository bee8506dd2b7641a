//! The coach, the review and the lessons, as they appear in the View.

use tictactoe_play::game_ids;
use tictactoe_protocol::*;

use crate::desk::{Desk, cells, two};

fn review_of(game: &str, moves: &str) -> (Desk, Review) {
    let mut desk = Desk::playing(game, two());
    desk.play(moves);
    desk.send(Command::Open(Page::Review));
    desk.think();
    let Screen::Review(review) = desk.app.view().screen else { panic!("not the review") };
    (desk, *review)
}

#[test]
fn the_coach_is_on_against_easy_and_a_switch_elsewhere() {
    assert!(Setup::against(Some(Level::Easy)).coach_is_on());
    assert!(!Setup::against(Some(Level::Medium)).coach_is_on());
    let mut desk = Desk::playing("classic", two());
    desk.play("1 5 2");
    assert!(desk.table().says.is_empty() && desk.tagged(Tag::Threat).is_empty());
    desk.send(Command::Coach(true));
    assert_eq!(
        (desk.table().says, desk.tagged(Tag::Threat)),
        (vec!["say-threat".into()], vec!["3".into()])
    );
}

#[test]
fn a_block_is_praised_once_a_game_for_each_player() {
    let mut desk = Desk::playing("classic", Setup { coach: Some(true), ..two() });
    let is_praised = |cell: &&str| {
        desk.play(cell);
        desk.table().says.contains(&"say-good-block".into())
    };
    let praised: Vec<&str> = "1 5 9 2 8 7 3 6".split(' ').filter(is_praised).collect();
    assert_eq!(praised, ["8", "7"]);
    desk.play("4");
    assert_eq!(desk.table().says, ["say-first-draw"]);
}

#[test]
fn a_review_blames_the_losing_move_and_a_retry_accepts_every_edge() {
    let (mut desk, review) = review_of("classic", "1 5 9 3 7 4 8");
    assert_eq!((review.ply, review.mistakes), (4, vec![4]));
    assert_eq!(review.says, ["say-review-lost", "say-review-why-fork"]);
    assert_eq!(cells(&review.board, |place| place.has(Tag::Last)), ["3"]);
    assert_eq!(cells(&review.board, |place| place.has(Tag::Foreseen(Mark::X))), ["7"]);
    assert_eq!(cells(&review.board, |place| place.has(Tag::Threat)), ["4", "8"]);

    desk.send(Command::Retry);
    let is_accepted = |cell: &&str| {
        desk.play(cell);
        let says = desk.table().says;
        desk.send(Command::Undo);
        says.contains(&"say-retry-better".into())
    };
    assert_eq!(
        ["2", "3", "4", "6", "7", "8"].into_iter().filter(is_accepted).collect::<Vec<_>>(),
        ["2", "4", "6", "8"]
    );
    assert!(!desk.table().can_undo);
    while let Some(cell) = desk.tagged(Tag::Open).first() {
        desk.play(cell);
        desk.think();
    }
    let reopened = desk.reopened();
    assert_eq!((reopened.score(), reopened.holding(Mark::X).len()), (([1, 0], 0), 4));
}

#[test]
fn a_review_tells_a_win_let_go_from_a_game_without_mistakes() {
    assert_eq!(review_of("classic", "1 5 9 2 8 7 3 6 4").1.says, ["say-review-clean"]);
    let (_, review) = review_of("classic", "1 2 3 5 8 4 6 9 7");
    assert_eq!((review.mistakes, review.ply), (vec![2, 3], 3));
    assert_eq!(review.says, ["say-review-let-go"]);
    assert_eq!(cells(&review.board, |place| place.has(Tag::Good)), ["4", "5", "7"]);
    let (_, review) = review_of("misere", "5 1 9 2 8 3");
    assert_eq!((review.ply, review.says), (6, vec!["say-review-lost-at-once".into()]));
}

#[test]
fn a_review_of_a_large_game_marks_what_it_can_prove() {
    let (_, review) = review_of("gomoku", "h8 a1 h9 a3 h10 a5 h11 a7 h12");
    assert!(
        !review.mistakes.is_empty() && review.mistakes.iter().all(|ply| ply % 2 == 0),
        "{:?}",
        review.mistakes
    );
}

#[test]
fn every_game_has_a_hint_and_pictures() {
    for game in game_ids() {
        let mut desk = Desk::playing(game, two());
        desk.send(Command::Hint);
        assert_eq!(desk.table().hint, HintState::Thinking);
        desk.think();
        assert!(desk.table().says[0].starts_with("say-hint-"));
        desk.play(&desk.tagged(Tag::Good)[0]);
        assert!(desk.tagged(Tag::Good).is_empty());

        // Building these replays their moves, and fails on an illegal one.
        desk.send(Command::Open(Page::HowTo(game.into())));
        assert!(
            matches!(desk.app.view().screen, Screen::HowTo { figures, .. } if figures.len() >= 3)
        );
    }
}

#[test]
fn a_lesson_reopens_where_it_was_left() {
    let mut desk = Desk::new(1);
    desk.send(Command::Open(Page::Lesson("turns".into())));
    desk.send(Command::Next { turn: desk.app.view().turn });
    desk.play("5");
    desk.think();
    assert!(matches!(desk.app.view().screen, Screen::Lesson(lesson) if lesson.step == 1));
    assert_eq!(desk.reopened().app.view().screen, desk.app.view().screen);
}

#[test]
fn straying_into_another_lesson_loses_no_progress() {
    let mut desk = Desk::new(1);
    let lessons = ["block", "fork"].map(|id| {
        desk.send(Command::Open(Page::Lesson(id.into())));
        desk.send(Command::Next { turn: desk.app.view().turn });
        (id, desk.app.view().screen)
    });
    for (id, left) in lessons {
        desk.send(Command::Open(Page::Lesson(id.into())));
        assert_eq!(desk.app.view().screen, left);
    }
}

#[test]
fn a_practice_position_counts_once_as_soon_as_it_is_solved() {
    let mut desk = Desk::new(1);
    desk.send(Command::Open(Page::Practice));
    for cell in 1..=9 {
        desk.tap(&cell.to_string());
        desk.think();
        if matches!(desk.app.view().screen, Screen::Lesson(lesson) if lesson.stage == Stage::TryAgain)
        {
            desk.send(Command::Next { turn: desk.app.view().turn });
        }
    }
    desk.send(Command::Open(Page::Learn));
    assert!(matches!(desk.app.view().screen, Screen::Learn(learn) if learn.practised == 1));
}

#[test]
fn a_hints_star_is_always_the_next_thing_to_tap() {
    for (game, moves) in [("moving-piece", "1 2 6 7 8 9"), ("nine-mens-morris", "a7 f4 d7 d2")] {
        let mut desk = Desk::playing(game, two());
        desk.play(moves);
        desk.send(Command::Hint);
        desk.think();
        let turn = desk.app.view().turn;
        while desk.app.view().turn == turn {
            let [star] = &desk.tagged(Tag::Good)[..] else { panic!("{game}: not one star") };
            desk.play(star);
        }
    }
}

#[test]
fn a_review_puts_a_missed_win_first_and_otherwise_shows_a_better_move() {
    let (mut desk, _) = review_of("classic", "1 2 7 8 9 4 6 5");
    desk.send(Command::Step(5));
    let Screen::Review(review) = desk.app.view().screen else { panic!("not the review") };
    assert_eq!(review.says, ["say-review-missed-win"]);
    assert_eq!(cells(&review.board, |place| place.has(Tag::Good)), ["4"]);
    assert_eq!(review_of("three-mens-morris", "1 2 5 3 9").1.says[0], "say-review-lost");
}

#[test]
fn a_second_try_keeps_the_child_on_their_own_side() {
    let mut desk = Desk::playing("classic", Setup::against(Some(Level::Hard)));
    while let Some(cell) = desk.tagged(Tag::Open).first() {
        desk.play(cell);
        desk.think();
    }
    let plies = desk.holding(Mark::X).len() + desk.holding(Mark::O).len();
    desk.send(Command::Open(Page::Review));
    for ply in 0..=plies {
        desk.send(Command::Step(ply));
        desk.send(Command::Retry);
        assert_eq!(
            (desk.table().score.setup.x, desk.table().board.mover),
            (Seat::One, Some(Mark::X))
        );
        desk.send(Command::Back);
    }
}

#[test]
fn after_a_wrong_answer_any_square_brings_the_question_back() {
    let mut desk = Desk::new(1);
    desk.send(Command::Open(Page::Lesson("stop-fork".into())));
    let asked = desk.app.view().screen;
    desk.play("3");
    desk.think();
    assert_ne!(desk.app.view().screen, asked);
    desk.play("2");
    assert_eq!(desk.app.view().screen, asked);
}
