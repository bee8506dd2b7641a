//! The lessons against the solver.

use rand::SeedableRng;
use tictactoe_opponent::Value;
use tictactoe_rules::{Classic, Ending, Move, Outcome, Place, Rules, Side};

use super::{
    course::{BLOCK, FORK, Step, Task, WIN},
    *,
};
use crate::{
    Game,
    game::{CLASSIC, example},
};

/// Plain minimax, apart from the solver: higher is a quicker win for the side to move.
fn minimax(position: Classic) -> i32 {
    match position.outcome() {
        Some(Outcome::Win(_)) => -100,
        Some(Outcome::Draw) => 0,
        None => position.moves().into_iter().map(|turn| worth(position, turn)).max().unwrap(),
    }
}

fn worth(position: Classic, turn: Move) -> i32 {
    let score = -minimax(position.play(turn));
    score - score.signum()
}

fn position_of(game: &dyn Game) -> Classic {
    game.played().iter().fold(Classic::start(), |position, &turn| position.play(turn))
}

/// The squares that the exercise accepts. Every other is played out, and ends worse.
fn accepted(exercise: impl Fn() -> Exercise) -> Vec<Place> {
    let position = position_of(exercise().table.game());
    let is_accepted = |&turn: &Move| {
        let mut exercise = exercise();
        assert!(matches!(exercise.tap(&Classic::name(turn.to)), Some(Event::Moved { .. })));
        let is_best = worth(position, turn) == minimax(position);
        assert_eq!(exercise.stage() == Stage::Done, is_best, "{turn:?} in {position:?}");
        while exercise.work().is_some() {
            let next = exercise::best_moves(exercise.table.game())[0];
            exercise.table.play(next).unwrap();
        }
        let wanted = ["say-wrong-lost", "say-wrong-drawn", "say-wrong-slow"];
        assert!(
            is_best || exercise.show().1 == wanted[(worth(position, turn).signum() + 1) as usize]
        );
        is_best
    };
    position.moves().into_iter().filter(is_accepted).map(|turn| turn.to).collect()
}

fn assert_does_what_it_asks(task: &Task, game: &(dyn Game + 'static), answers: &[Place]) {
    assert!(!answers.is_empty());
    for turn in answers.iter().copied().map(Move::place) {
        let value = exercise::value(&*game.after(turn)).a_ply_earlier();
        let does = match task {
            _ if *task == WIN => value == Value::Win(1),
            _ if *task == BLOCK => game.threats() == [turn] && value == Value::Draw,
            _ if *task == FORK => game.forks().contains(&turn),
            _ => value == Value::Draw,
        };
        assert!(does, "{turn:?} after {:?}", game.played());
    }
}

fn questions() -> impl Iterator<Item = &'static Step> {
    COURSE
        .iter()
        .flat_map(|lesson| lesson.steps)
        .filter(|step| matches!(step.task, Task::Answer(_)))
}

#[test]
fn every_lesson_accepts_exactly_the_best_answers() {
    for step in questions() {
        let (game, answers) = (example(CLASSIC, step.moves), accepted(|| Exercise::of(step)));
        assert!(answers.len() < game.legal().len(), "{} cannot be got wrong", step.say);
        assert_does_what_it_asks(&step.task, &*game, &answers);
    }
}

#[test]
fn the_traps_and_the_openings_have_their_known_answers() {
    let squares = |moves| {
        let step = questions().find(|step| step.moves == moves).unwrap();
        accepted(|| Exercise::of(step)).into_iter().map(|place| place + 1).collect::<Vec<_>>()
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
        let exercise = || Exercise::practice(&mut Rng::seed_from_u64(seed));
        let say = exercise().show().1;
        let task = [("say-ask-win", WIN), ("say-ask-block", BLOCK), ("say-ask-fork", FORK)];
        let task = task.into_iter().find(|(asks, _)| *asks == say).unwrap().1;
        assert_does_what_it_asks(&task, exercise().table.game(), &accepted(exercise));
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
        let completes =
            |turn: &Move| again.play(*turn).outcome() == Some(Outcome::Win(again.turn()));
        again.moves().into_iter().filter(completes).collect::<Vec<_>>()
    };
    let (position, mut moves) = (position_of(game), game.legal());
    let mut their_forks = moves.clone();
    their_forks.retain(|&turn| gaps(position.pass().play(turn)).len() > 1);
    match their_forks.len() {
        // "With nothing better to do, take the center, or else a corner."
        0 => {
            let lines =
                |turn: &Move| game.lines().iter().filter(|line| line.contains(&turn.to)).count();
            let most = moves.iter().map(lines).max();
            moves.retain(|turn| Some(lines(turn)) == most);
        }
        // "If just one square gives them a fork, take it."
        1 => moves = their_forks,
        // "If more do, make them block somewhere else."
        _ => moves.retain(|&turn| {
            gaps(position.play(turn)).iter().any(|block| !their_forks.contains(block))
        }),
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
        moves.into_iter().map(|turn| games(&*game.after(turn), child)).sum()
    }
    for child in Side::BOTH {
        assert!(games(&*example(CLASSIC, ""), child) > 100);
    }
}

#[test]
fn a_line_is_traced_only_by_its_own_three_squares() {
    let mut diagonals = Exercise::of(&COURSE[0].steps[2]);
    let mut trace = |cells: &str| {
        cells.split(' ').for_each(|cell| drop(diagonals.tap(cell)));
        diagonals.stage()
    };
    assert_eq!(trace("1 2 3 4 5 6"), Stage::Asking);
    assert_eq!(trace("9 5 1"), Stage::Asking);
    assert_eq!(trace("1 5 9"), Stage::Asking);
    assert_eq!(trace("3 5 7"), Stage::Done);
}
