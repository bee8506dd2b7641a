//! The computer for Ultimate. It sees only one move ahead as yet.

use tictactoe_rules::{History, Move, Ultimate};

use crate::{Budget, Choice, Opponent, Proof, Rng, casual};

impl Opponent for Ultimate {
    const SOLVED: bool = false;

    fn easy(game: &History<Self>, rng: &mut Rng) -> Move {
        casual::Temper { takes_a_win: 0.7, sees_danger: 0.4 }.pick(game, rng, |_| 1.0)
    }

    fn medium(choice: &Choice<Self>, rng: &mut Rng) -> Move {
        casual::any(choice.candidates, rng)
    }

    fn hard(choice: &Choice<Self>, rng: &mut Rng) -> Move {
        casual::any(choice.candidates, rng)
    }

    fn prove(_: &History<Self>, _: &Budget) -> Option<Proof> {
        None
    }
}
