//! The lessons, as a child who cannot read meets them.

use rand::{SeedableRng, seq::IndexedRandom};
use tictactoe_opponent::Rng;
use tictactoe_protocol::*;

use crate::test_app::*;

impl TestApp {
    pub fn learning(id: LessonId) -> Self {
        let mut device = TestApp::new(1);
        device.send(Command::Open(Page::Lesson(id)));
        device
    }

    pub fn lesson(&self) -> Lesson {
        let Screen::Lesson(lesson) = self.app.view().screen else { panic!("not in a lesson") };
        *lesson
    }

    fn learn(&mut self, game: GameId) -> Learn {
        self.send(Command::Open(Page::Lessons(game)));
        let Screen::Learn(learn) = self.app.view().screen else { panic!("not at the lessons") };
        learn
    }

    pub fn next(&mut self) {
        self.send(Command::Next { turn_id: self.app.view().turn_id });
    }

    pub fn stars(&self) -> Vec<String> {
        cells(&self.lesson().board, |place| place.has(Tag::Good))
    }

    /// Plays the last open square until the game is over, and leaves any job that follows undone.
    fn play_carelessly(&mut self) {
        while matches!(self.lesson().stage, Stage::Asking | Stage::Showing) {
            match cells(&self.lesson().board, |place| place.has(Tag::Open)).pop() {
                Some(cell) => self.play(&cell),
                None => {
                    let job = self.app.job().unwrap();
                    self.finish(job);
                }
            }
        }
    }
}

fn lessons_of(game: GameId) -> Vec<LessonId> {
    TestApp::new(1).learn(game).lessons.iter().map(|lesson| lesson.id).collect()
}

#[test]
fn a_lesson_reopens_where_it_was_left() {
    let mut device = TestApp::new(1);
    device.send(Command::Open(Page::Lesson(LessonId::Turns)));
    device.send(Command::Next { turn_id: device.app.view().turn_id });
    device.play("5");
    device.think();
    assert!(matches!(device.app.view().screen, Screen::Lesson(lesson) if lesson.step == 1));
    assert_eq!(device.reopened().app.view().screen, device.app.view().screen);
}

#[test]
fn straying_into_another_lesson_loses_no_progress() {
    let mut device = TestApp::new(1);
    let lessons = ["block", "fork"].map(|id| {
        device.send(Command::Open(Page::Lesson(id.parse().unwrap())));
        device.send(Command::Next { turn_id: device.app.view().turn_id });
        (id, device.app.view().screen)
    });
    for (id, left) in lessons {
        device.send(Command::Open(Page::Lesson(id.parse().unwrap())));
        assert_eq!(device.app.view().screen, left);
    }
}

#[test]
fn a_practice_position_counts_once_as_soon_as_it_is_solved() {
    let mut device = TestApp::new(1);
    device.send(Command::Open(Page::Practice));
    for cell in 1..=9 {
        device.tap(&cell.to_string());
        device.think();
        if matches!(device.app.view().screen, Screen::Lesson(lesson) if lesson.stage == Stage::TryAgain)
        {
            device.send(Command::Next { turn_id: device.app.view().turn_id });
        }
    }
    device.send(Command::Open(Page::Lessons(CLASSIC)));
    assert!(matches!(device.app.view().screen, Screen::Learn(learn) if learn.practised == 1));
}

#[test]
fn next_opens_the_following_lesson_where_it_was_left() {
    let mut device = TestApp::learning(LessonId::Block);
    device.next();
    device.play("3");
    device.next();
    device.send(Command::Open(Page::Lesson(LessonId::Finish)));
    for answer in ["3", "6", "3"] {
        device.play(answer);
        device.next();
    }
    let lesson = device.reopened().lesson();
    assert_eq!((lesson.id, lesson.step), (Some(LessonId::Block), 2));
}

#[test]
fn a_wrong_answer_stays_on_the_board_until_try_again() {
    let mut device = TestApp::learning(LessonId::StopFork);
    let asked = device.lesson();
    device.play("3");
    device.think();
    let lost = device.lesson();
    assert_eq!(lost.says, [Say::WrongLost, Say::TapTryAgain]);
    device.tap("2");
    assert_eq!(device.lesson(), Lesson { wrong_taps: 1, ..lost });
    device.next();
    assert_eq!(device.lesson(), Lesson { wrong_taps: 1, ..asked });
}

#[test]
fn every_tap_in_every_step_is_progress_or_is_answered() {
    let mut steps = 0;
    for id in lessons_of(GameId::Classic) {
        for step in 0..TestApp::learning(id).lesson().steps {
            for cell in (1..=9).map(|cell| cell.to_string()) {
                let save = format!(
                    r#"{{"version":1,"done":[],"practised":0,"bookmarks":{{"{id}":{{"step":{step},"moves":[]}}}}}}"#
                );
                let mut device = TestApp::with_file("lessons.json", &save);
                device.send(Command::Open(Page::Lesson(id)));
                let before = device.lesson();
                device.tap(&cell);
                let after = device.lesson();
                let is_answered = after.wrong_taps == 1 && !after.says.is_empty();
                let is_tracing = after.board.input == Input::Trace && after.board != before.board;
                assert!(
                    is_answered || is_tracing || after.stage != before.stage,
                    "{id} {step} {cell}"
                );
                assert_eq!(after.stage == Stage::Done, after.says.last() == Some(&Say::TapNext));
            }
            steps += 1;
        }
    }
    assert_eq!(steps, 28);
}

#[test]
fn a_wrong_square_is_named_and_the_third_miss_gets_a_star() {
    let mut device = TestApp::learning(LessonId::Squares);
    for (cell, says) in [
        ("1", [Say::WrongCorner, Say::SquaresCentre]),
        ("2", [Say::WrongEdge, Say::SquaresCentre]),
        ("2", [Say::WrongEdge, Say::TapStar]),
    ] {
        assert!(device.stars().is_empty());
        device.tap(cell);
        assert_eq!(device.lesson().says, says);
    }
    assert_eq!(device.stars(), ["5"]);

    let mut device = TestApp::learning(LessonId::Openings);
    for _ in 0..3 {
        assert!(device.stars().is_empty());
        device.play("9");
        device.think();
        device.next();
    }
    assert_eq!(
        (device.stars(), device.lesson().says),
        (vec!["5".into()], vec![Say::OpenCorner, Say::TapStar])
    );
}

#[test]
fn a_child_who_cannot_trace_a_line_is_led_along_it() {
    let mut device = TestApp::learning(LessonId::Lines);
    device.play("1 5 9 2");
    while device.lesson().says.contains(&Say::TapStar) {
        let [star] = &device.stars()[..] else { panic!("not one star") };
        device.play(star);
    }
    assert!(device.lesson().board.lines.iter().any(|line| line.kind == LineKind::Traced));
}

#[test]
fn a_lost_game_that_cannot_be_played_again_does_not_offer_it() {
    let lost = r#"{"version":1,"done":[],"practised":0,"bookmarks":{"turns":{"step":1,"moves":["1","4","2","5","9","6"]}}}"#;
    let mut device = TestApp::with_file("lessons.json", lost);
    device.send(Command::Open(Page::Lesson(LessonId::Turns)));
    assert_eq!(device.lesson().says, [Say::GoodTry, Say::TapNext]);
}

#[test]
fn a_lost_last_test_shows_the_move_that_lost_it() {
    let mut device = TestApp::learning(LessonId::Test);
    device.play_carelessly();
    let lost = device.lesson();
    assert_eq!((&lost.stage, &lost.says[..]), (&Stage::TryAgain, &[Say::GoodTry, Say::SeeWhy][..]));
    device.think();
    let why = device.lesson();
    assert_eq!((why.stage, why.says[0]), (Stage::TryAgain, Say::ReviewLost));
    let last = why.board.places.iter().find(|place| place.has(Tag::Last)).unwrap();
    assert_eq!(last.piece.unwrap().mark, Mark::X);
    assert!(!cells(&why.board, |place| place.has(Tag::Threat)).is_empty());
    device.next();
    assert_eq!(device.lesson().says, [Say::TestFirst]);
}

#[test]
fn a_lesson_that_is_opened_from_a_review_leads_back_to_it() {
    let mut device = TestApp::playing("classic", two());
    device.play("1 5 9 3 7 4 8");
    device.send(Command::Open(Page::Review));
    device.think();
    let review = device.app.view().screen;
    for id in [LessonId::Block, LessonId::Fork] {
        device.send(Command::Open(Page::Lesson(id)));
    }
    device.send(Command::Back);
    assert_eq!(device.app.view().screen, review);
    device.send(Command::Open(Page::Lesson(LessonId::Finish)));
    for answer in ["3", "6", "3"] {
        device.play(answer);
        device.next();
    }
    assert_eq!(device.app.view().screen, review);
}

#[test]
fn a_child_who_taps_anywhere_until_a_star_comes_gets_through_every_games_lessons() {
    let (mut device, rng) = (TestApp::new(1), &mut Rng::seed_from_u64(1));
    for &game in GameId::ALL.iter().filter(|&&game| game != GameId::Classic) {
        device.send(Command::Open(Page::Lesson(lessons_of(game)[0])));
        let mut taps = 0;
        while let Lesson { id: Some(id), step, stage, says, board, .. } = device.lesson() {
            assert!(taps < 60, "stuck in {id} {step}");
            if stage == Stage::Asking {
                let star = device.stars().pop().filter(|_| says.contains(&Say::TapStar));
                device.tap(&star.unwrap_or_else(|| board.places.choose(rng).unwrap().cell.clone()));
                while let Some(job) = device.app.job() {
                    // Hard would take seconds to play out each wrong move.
                    let is_wrong = device.lesson().says == [Say::Watch];
                    device.finish(if is_wrong { job.weaker().unwrap() } else { job });
                }
            } else {
                device.next();
            }
            taps = if stage == Stage::Done { 0 } else { taps + 1 };
        }
        assert!(device.lesson().puzzle.is_some(), "the puzzles of {game} follow its lessons");
        assert!(device.reopened().learn(game).lessons.iter().all(|lesson| lesson.done));
    }
    device.send(Command::AddPlayer(Face::Cat));
    assert!(device.learn(GameId::Gomoku).lessons.iter().all(|lesson| !lesson.done));
}

#[test]
fn an_open_three_that_is_left_open_is_played_out_to_five() {
    let mut device = TestApp::learning(LessonId::StonesStopThree);
    device.play("a1");
    device.think();
    let lost = device.lesson();
    assert_eq!(lost.says, [Say::WrongLost, Say::TapTryAgain]);
    assert_eq!(cells(&lost.board, |place| place.has(Tag::Lit)).len(), 5);
}

#[test]
fn after_the_badge_the_first_lesson_of_a_game_that_is_new_is_suggested() {
    let suggested = |done: &str| {
        let save = format!(r#"{{"version":1,"done":[{done}],"practised":0}}"#);
        let mut device = TestApp::with_file("lessons.json", &save);
        device.learn(GameId::Classic).suggested.map(|lesson| lesson.id)
    };
    assert_eq!(suggested(r#""lines""#), None);
    assert_eq!(suggested(r#""test""#), Some(LessonId::MovingPiece));
    assert_eq!(suggested(r#""test","moving-piece""#), Some(LessonId::Misere));
}
