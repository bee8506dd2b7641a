//! The background searches that exercises need, other than choosing an ordinary computer move.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactoe_opponent::{Budget, Level, Stop, Value};
use tictactoe_protocol::Say;
use tictactoe_rules::Move;

use crate::{
    analysis::{Mistake, mistakes},
    games::Game,
    learning::puzzles::{
        collection::Puzzle,
        missed::{GameKey, GameToSearch},
    },
};

/// How long a lost game's final position stays on screen, before the board goes back to the
/// mistake.
const EXPLAIN_PAUSE: Duration = Duration::from_millis(3000);
/// How long the learner sees their own move before the reply appears.
const REPLY_PAUSE: Duration = Duration::from_millis(700);
/// The budget for finding forced wins and defences, in percent of the usual search budget for a
/// move. Every puzzle was proved with far less.
const FORCED_WIN_BUDGET: u64 = 400;
/// The budget for finding out what a wrong move leads to, in the same unit.
const VERDICT_BUDGET: u64 = 50;
/// On a large board, a loss more than this many plies away is too distant for a learner to see, so
/// it is not called a loss.
const NEAR_LOSS_PLIES: u32 = 4;

/// A search for an exercise. `turns` is how many turns the learner has left after the move just
/// played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Work {
    /// Find the mistakes in the lesson game that the learner has just lost.
    Explain,
    /// Find the best defence to a move that wins within the turn limit.
    Defend { turns: u8 },
    /// Find the reply and the verdict for a move that does not win within the turn limit.
    Refute { turns: u8 },
    /// Find the wins that the player missed in these games.
    Search(Vec<GameToSearch>),
}

/// The result of a [`Work`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Finding {
    /// The game's mistakes, or `None` if the search failed.
    Mistakes(Option<Vec<Mistake>>),
    /// The reply, and every move that then wins in time. `answers` is empty if the search failed.
    Defence {
        reply: Move,
        answers: Vec<Move>,
    },
    /// What to say about a wrong move. `reply` is `None` if the move still wins but too slowly, or
    /// if the search found no reply.
    Refutation {
        reply: Option<Move>,
        verdict: Say,
    },
    MissedWins(Vec<(GameKey, Option<Puzzle>)>),
}

impl Work {
    /// The minimum time before the result is shown.
    pub fn pause(&self) -> Duration {
        match self {
            Work::Explain => EXPLAIN_PAUSE,
            Work::Defend { .. } | Work::Refute { .. } => REPLY_PAUSE,
            Work::Search(_) => Duration::ZERO,
        }
    }

    /// Runs the search. If an earlier attempt `has_failed`, returns a fallback result without
    /// searching.
    pub fn run(&self, game: &(dyn Game + 'static), has_failed: bool, stop: &Stop) -> Finding {
        let unjudged = Finding::Refutation { reply: None, verdict: Say::WrongLate };
        match *self {
            Work::Explain => Finding::Mistakes((!has_failed).then(|| mistakes(game, stop, |_| {}))),
            Work::Defend { turns } => {
                if !has_failed && let Some((reply, answers)) = defence(game, turns, stop) {
                    Finding::Defence { reply, answers }
                } else if let Some(&reply) = game.legal().first() {
                    Finding::Defence { reply, answers: Vec::new() }
                } else {
                    unjudged
                }
            }
            Work::Refute { .. } if has_failed => unjudged,
            Work::Refute { turns } => refutation(game, turns, stop),
            Work::Search(ref games) => Finding::MissedWins(
                games.iter().map(|played| played.search(has_failed, stop)).collect(),
            ),
        }
    }
}

fn wins_in(game: &dyn Game, turns: u8, share: u64, stop: &Stop) -> Option<Vec<Move>> {
    if turns == 0 || game.ending().is_some() {
        return Some(Vec::new());
    }
    game.wins_in(turns, &Budget::share(share, stop.clone()))
}

/// The reply that delays the learner's win longest, and the moves that win in time after it.
fn defence(game: &(dyn Game + 'static), turns: u8, stop: &Stop) -> Option<(Move, Vec<Move>)> {
    let reply = game.defence(turns, &Budget::share(FORCED_WIN_BUDGET, stop.clone()))?;
    Some((reply, wins_in(&*game.after(reply), turns, FORCED_WIN_BUDGET, stop)?))
}

/// Finds a reply to a wrong move, and a verdict that claims only what the search proved.
fn refutation(game: &(dyn Game + 'static), turns: u8, stop: &Stop) -> Finding {
    let budget = || Budget::share(VERDICT_BUDGET, stop.clone());
    let wins_later = || {
        let reply = game.defence(turns + 1, &budget())?;
        wins_in(&*game.after(reply), turns + 1, VERDICT_BUDGET, stop)?.pop()
    };
    let verdict = match game.prove(&budget()).map(|proof| proof.value.a_ply_earlier()) {
        Some(Value::Win(_)) => Say::WrongSlow,
        Some(Value::Draw) => Say::WrongDrawn,
        Some(Value::Loss(plies)) if plies > NEAR_LOSS_PLIES && !game.is_small() => Say::WrongDrawn,
        Some(Value::Loss(_)) => Say::WrongLost,
        None if wins_later().is_some() => Say::WrongSlow,
        None => Say::WrongLate,
    };
    let escapes = |&reply: &Move| {
        wins_in(&*game.after(reply), turns, FORCED_WIN_BUDGET, stop)
            .is_some_and(|wins| wins.is_empty())
    };
    let reply = if verdict == Say::WrongSlow {
        None
    } else {
        let best = game.choose(Level::Hard, 0, &budget()).filter(escapes);
        best.or_else(|| Some(defence(game, turns, stop)?.0))
    };
    Finding::Refutation { reply, verdict }
}
