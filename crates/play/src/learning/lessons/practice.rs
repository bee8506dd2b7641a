//! Generates random practice positions, each with a win to take, a threat to block or a fork to
//! make.

use rand::{RngExt, seq::IndexedRandom};
use tictactoe_opponent::{Budget, Rng, Stop, Value};
use tictactoe_protocol::{GameId, Say};
use tictactoe_rules::Move;

use super::{
    Exercise,
    course::{BLOCK, FORK, Task, WIN},
};
use crate::games::{Game, start};

pub(crate) const PRACTICE_GAME: GameId = GameId::Classic;
/// The budget for proving that a block saves the game, in percent of a move's usual search budget.
/// It is small because the search runs while a tap is being handled.
const PROOF_BUDGET: u64 = 1;

pub(super) const QUESTIONS: [(Say, Task); 3] =
    [(Say::AskWin, WIN), (Say::AskBlock, BLOCK), (Say::AskFork, FORK)];

pub(super) fn exercise(rng: &mut Rng) -> Exercise {
    let (say, task) = QUESTIONS[rng.random_range(0..QUESTIONS.len())].clone();
    loop {
        let mut game = start(PRACTICE_GAME);
        for _ in 0..rng.random_range(3..=6) {
            game = game.legal().choose(rng).map_or_else(|| game.copy(), |&mv| game.after(mv));
        }
        let answers = answers(&*game, &task);
        if !answers.is_empty() {
            return Exercise::on(game, say, task, answers);
        }
    }
}

/// The correct moves for `task`. Empty if the position does not suit the task.
fn answers(game: &dyn Game, task: &Task) -> Vec<Move> {
    let (wins, threats) = (game.wins(), game.threats());
    let holds = || {
        let proof = game.prove(&Budget::share(PROOF_BUDGET, Stop::default()));
        proof.is_some_and(|proof| proof.value == Value::Draw)
    };
    match (wins.is_empty(), threats.is_empty()) {
        (false, _) if *task == WIN => wins,
        (true, true) if *task == FORK => game.forks(),
        (true, false) if *task == BLOCK && holds() => threats,
        _ => Vec::new(),
    }
}
