//! The computer for Four in a Row. See docs/four-in-a-row.md.

pub(crate) mod author;
mod board;
mod book;
#[cfg(test)]
mod book_tests;
mod estimate;
mod follow_up;
mod hard;
mod order;
mod solver;
mod table;
#[cfg(test)]
mod tests;

use tictactoe_rules::{FourInARow, History, Move};

use self::{
    board::{Board, Slots, mirror, move_to, slot_at},
    hard::Verdicts,
    solver::Solver,
    table::Table,
};
use crate::{Budget, Choice, Opponent, Proof, Rng, casual};

const USUAL_NODES: u64 = 2_500_000;
const MEDIUM_DEPTH: u32 = 3;
const MEDIUM_WHIM: i32 = 14;
const FALLBACK_DEPTH: u32 = 7;
const FALLBACK_WHIM: i32 = 3;

impl Opponent for FourInARow {
    const SOLVED: bool = true;

    fn easy(game: &History<Self>, rng: &mut Rng) -> Move {
        let board = Board::of(game.position());
        // It likes to build on its own discs, so it gives a child something to block.
        let appeal = |turn: Move| {
            let slot = slot_at(turn.to);
            let beside = board::STEPS.iter().fold(0, |all, step| all | slot << step | slot >> step);
            f64::from(1 + (beside & board.mine).count_ones())
        };
        casual::Temper { takes_a_win: 0.8, sees_danger: 0.5 }.pick(game, rng, appeal)
    }

    fn medium(choice: &Choice<Self>, rng: &mut Rng) -> Move {
        let board = Board::of(choice.game.position());
        let slots: Vec<Slots> = choice.candidates.iter().map(|turn| slot_at(turn.to)).collect();
        let meter = &mut choice.budget.meter(USUAL_NODES);
        move_to(estimate::ranked(&board, &slots, MEDIUM_DEPTH, MEDIUM_WHIM, rng, meter)[0])
    }

    fn hard(choice: &Choice<Self>, rng: &mut Rng) -> Move {
        let (board, flipped) = Board::of(choice.game.position()).upright();
        let turned = |slot| if flipped { mirror(slot) } else { slot };
        let slots: Vec<Slots> = choice.candidates.iter().map(|it| turned(slot_at(it.to))).collect();

        let listed = book::moves(book::BOOK, &board).unwrap_or(0);
        let listed = slots.iter().filter(|&slot| slot & listed != 0);
        let listed: Vec<Move> = listed.map(|&slot| move_to(turned(slot))).collect();
        if !listed.is_empty() {
            return casual::any(&listed, rng);
        }

        let mut solver = solver_within(choice.budget);
        let meter = &mut solver.meter;
        let ranked = estimate::ranked(&board, &slots, FALLBACK_DEPTH, FALLBACK_WHIM, rng, meter);
        let mut verdicts = Verdicts::new(&board);
        // Running out of budget only leaves the verdicts less sharp.
        let _ = verdicts.find_value(&mut solver).and_then(|()| verdicts.find_score(&mut solver));
        move_to(turned(verdicts.pick(&ranked, &mut solver).unwrap_or(ranked[0])))
    }

    fn prove(game: &History<Self>, budget: &Budget) -> Option<Proof> {
        let (board, mut solver) = (Board::of(game.position()), solver_within(budget));
        let value = solver::value_of(&board, solver.score(&board)?);
        Some(Proof { value, nodes: solver.meter.nodes() })
    }
}

fn solver_within(budget: &Budget) -> Solver<'_> {
    let meter = budget.meter(USUAL_NODES);
    let bits = if meter.limit() > USUAL_NODES { table::LONG_BITS } else { table::USUAL_BITS };
    Solver { table: Table::new(bits), meter }
}
