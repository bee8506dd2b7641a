//! Checks how a "win in N moves" exercise judges each move against the solver.

use std::collections::BTreeSet;

use tictactoe_opponent::{Budget, Stop, Value};
use tictactoe_protocol::{Day, GameId};

use super::*;
use crate::{
    games::Game,
    learning::{
        lessons::{ExerciseWork, work::Finding},
        puzzles,
    },
};

/// Taps a move, and then runs the search for the reply if the exercise asks for one.
fn play(exercise: &mut Exercise, mv: Move, has_failed: bool) {
    for place in mv.taps() {
        let cell = exercise.game().name(place);
        assert!(!matches!(exercise.tap(&cell), Some(Event::Refused { .. })), "{mv:?}");
    }
    let Some(ExerciseWork::Search(work)) = exercise.work() else { return };
    match work.run(exercise.game(), has_failed, &Stop::default()) {
        Finding::Defence { reply, answers } => assert!(exercise.defend(reply, answers).is_some()),
        Finding::Refutation { reply, verdict } => drop(exercise.refute(reply, verdict)),
        other => panic!("{other:?}"),
    }
}

fn value_of(game: &(dyn Game + 'static), mv: Move) -> Value {
    game.after(mv).prove(&Budget::unlimited()).unwrap().value.a_ply_earlier()
}

fn sample(game: GameId, size: i32) -> impl Iterator<Item = Position<'static>> {
    (0..size).map(move |day| puzzles::daily(game, Day(day)).unwrap())
}

#[test]
fn in_the_small_games_every_first_move_is_told_what_it_is_worth() {
    let mut verdicts = BTreeSet::new();
    for position in GameId::ALL[..5].iter().flat_map(|&game| sample(game, 6)) {
        let game = position.game();
        for mv in game.legal() {
            let mut exercise = Exercise::puzzle(position);
            play(&mut exercise, mv, false);
            let (stage, said) = (exercise.stage(), exercise.show().1[0]);
            let wanted = match value_of(&*game, mv) {
                Value::Win(plies) if plies <= 2 * u32::from(position.puzzle.turns) => {
                    assert!(matches!(stage, Stage::Asking | Stage::Done), "{mv:?}: {said}");
                    continue;
                }
                Value::Win(_) => Say::WrongSlow,
                Value::Draw => Say::WrongDrawn,
                Value::Loss(_) => Say::WrongLost,
            };
            assert_eq!(
                (stage, said),
                (Stage::TryAgain, wanted),
                "{mv:?} after {:?}",
                game.written()
            );
            let is_answered = exercise.live.plies() == position.puzzle.moves.len() + 2;
            assert_eq!(is_answered, wanted != Say::WrongSlow && game.after(mv).ending().is_none());
            exercise.start_again();
            assert_eq!(exercise.wrong_moves, u32::from(wanted != Say::WrongSlow));
            verdicts.insert(said);
        }
    }
    assert_eq!(verdicts.len(), 3);
}

#[test]
fn in_every_game_the_defence_holds_out_for_all_of_a_puzzles_turns() {
    for position in GameId::ALL.iter().flat_map(|&game| sample(game, 3)) {
        let mut exercise = Exercise::puzzle(position);
        for left in (1..=position.puzzle.turns).rev() {
            assert_eq!(exercise.show().1, [ask(left)], "{:?}", exercise.game().written());
            let answer = *exercise.answers.last().unwrap();
            play(&mut exercise, answer, false);
        }
        assert_eq!(exercise.game().ending(), Some(Ending::Win(exercise.child)));
        assert_eq!(exercise.show().1, [Say::PuzzleSolved, Say::TapNext]);
    }
}

#[test]
fn in_a_large_game_the_reply_to_a_wrong_move_leaves_no_win_in_time() {
    for &game in &GameId::ALL[5..] {
        let position = sample(game, 40).find(|position| position.puzzle.turns == 2).unwrap();
        let mut exercise = Exercise::puzzle(position);
        let wrong =
            exercise.game().legal().into_iter().find(|mv| !position.puzzle.answers.contains(mv));
        play(&mut exercise, wrong.unwrap(), false);
        assert_eq!(exercise.stage(), Stage::TryAgain);
        if exercise.verdict != Some(Say::WrongSlow) {
            assert_eq!(exercise.live.plies(), position.puzzle.moves.len() + 2);
            assert_eq!(exercise.game().wins(), []);
        }
    }
}

#[test]
fn a_search_that_fails_never_holds_a_right_move_against_the_child() {
    let position =
        sample(GameId::FourInARow, 40).find(|position| position.puzzle.turns > 1).unwrap();
    for mv in position.game().legal() {
        let mut exercise = Exercise::puzzle(position);
        play(&mut exercise, mv, true);
        let wanted =
            if position.puzzle.answers.contains(&mv) { Stage::Done } else { Stage::TryAgain };
        assert_eq!(exercise.stage(), wanted);
    }
}

#[test]
fn on_a_large_board_only_a_loss_that_is_near_is_called_one() {
    for (moves, wanted) in [("4 4 5 5 1", Say::WrongDrawn), ("3 4 5 4 2 4 7", Say::WrongLost)] {
        let game = crate::games::example(GameId::FourInARow, moves);
        assert!(matches!(game.prove(&Budget::unlimited()).unwrap().value, Value::Win(_)));
        let found = Work::Refute { turns: 1 }.run(&*game, false, &Stop::default());
        assert!(
            matches!(found, Finding::Refutation { verdict, .. } if verdict == wanted),
            "{moves}"
        );
    }
}

#[test]
fn three_misses_give_away_one_move_and_not_the_whole_puzzle() {
    let position = sample(GameId::Classic, 20).find(|position| position.puzzle.turns > 1).unwrap();
    let mut exercise = Exercise::puzzle(position);
    let taken = exercise.game().name(position.puzzle.moves[0].to);
    for _ in 0..3 {
        exercise.tap(&taken);
    }
    assert!(exercise.star().is_some());
    play(&mut exercise, position.puzzle.answers[0], false);
    assert_eq!((exercise.stage(), exercise.star()), (Stage::Asking, None));
    assert!(exercise.was_helped());
}
