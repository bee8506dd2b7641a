//! Checks the classic game's lessons against the solver.

use std::collections::BTreeSet;

use rand::SeedableRng;
use tictactoe_opponent::{Budget, Value};
use tictactoe_protocol::{Event, GameId};
use tictactoe_rules::{Classic, Ending, Move, Outcome, Place, Rules, Side};

use super::{
    course::{BLOCK, FORK, Step, Task, WIN},
    *,
};
use crate::games::{Game, example};

/// Plain minimax that shares no code with the solver. A higher score is a quicker win for the side
/// to move.
fn minimax(position: Classic) -> i32 {
    match position.outcome() {
        Some(Outcome::Win(_)) => -100,
        Some(Outcome::Draw) => 0,
        None => position.moves().into_iter().map(|mv| worth(position, mv)).max().unwrap(),
    }
}

fn worth(position: Classic, mv: Move) -> i32 {
    let score = -minimax(position.play(mv));
    score - score.signum()
}

fn position_of(game: &dyn Game) -> Classic {
    game.played().iter().fold(Classic::start(), |position, &mv| position.play(mv))
}

/// The squares that the exercise accepts. Also checks that every other square is played out and
/// ends worse.
fn accepted(exercise: impl Fn() -> Exercise) -> Vec<Place> {
    let position = position_of(exercise().live.game());
    let is_accepted = |&mv: &Move| {
        let mut exercise = exercise();
        assert!(matches!(exercise.tap(&Classic::name(mv.to)), Some(Event::Moved { .. })));
        let is_best = worth(position, mv) == minimax(position);
        assert_eq!(exercise.stage() == Stage::Done, is_best, "{mv:?} in {position:?}");
        while exercise.work().is_some() {
            let now = position_of(exercise.live.game());
            let next = now.moves().into_iter().max_by_key(|&mv| worth(now, mv)).unwrap();
            exercise.live.play(next).unwrap();
        }
        let wanted = [Say::WrongLost, Say::WrongDrawn, Say::WrongSlow];
        assert!(
            is_best || exercise.show().1[0] == wanted[(worth(position, mv).signum() + 1) as usize]
        );
        is_best
    };
    position.moves().into_iter().filter(is_accepted).map(|mv| mv.to).collect()
}

fn assert_does_what_it_asks(task: &Task, game: &(dyn Game + 'static), answers: &[Place]) {
    assert!(!answers.is_empty());
    for mv in answers.iter().copied().map(Move::place) {
        let value = game.after(mv).prove(&Budget::unlimited()).unwrap().value.a_ply_earlier();
        let does = match task {
            _ if *task == WIN => value == Value::Win(1),
            _ if *task == BLOCK => game.threats() == [mv] && value == Value::Draw,
            _ if *task == FORK => game.forks().contains(&mv),
            _ => value == Value::Draw,
        };
        assert!(does, "{mv:?} after {:?}", game.played());
    }
}

fn questions() -> impl Iterator<Item = &'static Step> {
    lessons_of(GameId::Classic)
        .flat_map(|id| lesson(id).steps)
        .filter(|step| matches!(step.task, Task::Answer(_)))
}

#[test]
fn every_lesson_accepts_exactly_the_best_answers() {
    for step in questions() {
        let (game, answers) = (
            example(GameId::Classic, step.moves),
            accepted(|| Exercise::of(GameId::Classic, step)),
        );
        assert!(answers.len() < game.legal().len(), "{} cannot be got wrong", step.say);
        assert_does_what_it_asks(&step.task, &*game, &answers);
    }
}

#[test]
fn the_traps_and_the_openings_have_their_known_answers() {
    let squares = |moves| {
        let step = questions().find(|step| step.moves == moves).unwrap();
        accepted(|| Exercise::of(GameId::Classic, step))
            .into_iter()
            .map(|place| place + 1)
            .collect::<Vec<_>>()
    };
    assert_eq!(squares("1 5 9"), [2, 4, 6, 8]);
    assert_eq!(squares("2 5 4"), [1, 3, 7]);
    assert_eq!(squares("1"), [5]);
    assert_eq!(squares("5"), [1, 3, 7, 9]);
    assert_eq!(squares("2"), [1, 3, 5, 8]);
}

#[test]
fn practice_asks_for_what_is_there() {
    let mut asked = BTreeSet::new();
    for seed in 0..150 {
        let exercise = || practice::exercise(&mut Rng::seed_from_u64(seed));
        let say = exercise().show().1[0];
        let task = practice::QUESTIONS.into_iter().find(|(asks, _)| *asks == say).unwrap().1;
        assert_does_what_it_asks(&task, exercise().live.game(), &accepted(exercise));
        asked.insert(say);
    }
    assert_eq!(asked.len(), 3);
}

/// Every move that the lessons' sentences allow, taken at their word and with no looking ahead.
fn taught(game: &(dyn Game + 'static)) -> Vec<Move> {
    let urgent =
        [game.wins(), game.threats(), game.forks()].into_iter().find(|moves| !moves.is_empty());
    if let Some(urgent) = urgent {
        return urgent;
    }
    let gaps = |after: Classic| {
        let again = after.pass();
        let completes = |mv: &Move| again.play(*mv).outcome() == Some(Outcome::Win(again.turn()));
        again.moves().into_iter().filter(completes).collect::<Vec<_>>()
    };
    let (position, mut moves) = (position_of(game), game.legal());
    let mut their_forks = moves.clone();
    their_forks.retain(|&mv| gaps(position.pass().play(mv)).len() > 1);
    match their_forks.len() {
        // "With nothing better to do, take the center, or else a corner."
        0 => {
            let lines =
                |mv: &Move| game.lines().iter().filter(|line| line.contains(&mv.to)).count();
            let most = moves.iter().map(lines).max();
            moves.retain(|mv| Some(lines(mv)) == most);
        }
        // "If just one square gives them a fork, take it."
        1 => moves = their_forks,
        // "If more do, make them block somewhere else."
        _ => moves
            .retain(|&mv| gaps(position.play(mv)).iter().any(|block| !their_forks.contains(block))),
    }
    moves
}

#[test]
fn a_child_who_follows_the_lessons_never_loses() {
    fn games(game: &(dyn Game + 'static), child: Side) -> u32 {
        if let Some(ending) = game.ending() {
            assert_ne!(ending, Ending::Win(child.other()), "{:?}", game.played());
            return 1;
        }
        let moves = if game.turn() == child { taught(game) } else { game.legal() };
        assert!(!moves.is_empty(), "the lessons have no answer to {:?}", game.played());
        moves.into_iter().map(|mv| games(&*game.after(mv), child)).sum()
    }
    for child in Side::BOTH {
        assert!(games(&*example(GameId::Classic, ""), child) > 100);
    }
}

#[test]
fn a_line_is_traced_only_by_its_own_three_squares() {
    let mut diagonals = OpenLesson::at(LessonId::Lines, 2).exercise;
    let mut trace = |cells: &str| {
        for cell in cells.split(' ') {
            diagonals.tap(cell);
        }
        diagonals.stage()
    };
    assert_eq!(trace("1 2 3 4 5 6"), Stage::Asking);
    assert_eq!(trace("9 5 1"), Stage::Asking);
    assert_eq!(trace("1 5 9"), Stage::Asking);
    assert_eq!(trace("3 5 7"), Stage::Done);
}
