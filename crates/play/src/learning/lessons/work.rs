//! The thinking that an exercise needs, apart from the computer's moves.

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
        missed::{Key, Played},
    },
};

/// Long enough to see how the game was lost, before the board goes back to where.
const EXPLAIN_PAUSE: Duration = Duration::from_millis(3000);
/// Long enough to see one's own move before the reply.
const REPLY_PAUSE: Duration = Duration::from_millis(700);
/// In percent of a move's usual thought. Every puzzle was proved with far less.
const WINNING_SHARE: u64 = 400;
/// The same, for finding out what a wrong move leads to.
const VERDICT_SHARE: u64 = 50;
/// In plies. On a large board, a later loss than this is nothing that a learner could see.
const NEAR: u32 = 4;

/// `turns` are those that the learner has left after the move on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Work {
    /// The review of a lost game that is still being looked at.
    Explain,
    /// The reply to a move that wins in time.
    Defend { turns: u8 },
    /// The reply to one that does not.
    Refute { turns: u8 },
    /// For the wins that were missed in these games.
    Search(Vec<Played>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Finding {
    /// Nothing if the search failed.
    Mistakes(Option<Vec<Mistake>>),
    /// With every move that then wins in time; none if the search failed.
    Defence {
        reply: Move,
        answers: Vec<Move>,
    },
    /// A move that wins more slowly gets no reply.
    Refutation {
        reply: Option<Move>,
        verdict: Say,
    },
    MissedWins(Vec<(Key, Option<Puzzle>)>),
}

impl Work {
    pub fn pause(&self) -> Duration {
        match self {
            Work::Explain => EXPLAIN_PAUSE,
            Work::Defend { .. } | Work::Refute { .. } => REPLY_PAUSE,
            Work::Search(_) => Duration::ZERO,
        }
    }

    /// If it `has_failed` before, it must answer without a search.
    pub fn run(&self, game: &(dyn Game + 'static), has_failed: bool, stop: &Stop) -> Finding {
        let unjudged = Finding::Refutation { reply: None, verdict: Say::WrongLate };
        match *self {
            Work::Explain => Finding::Mistakes((!has_failed).then(|| mistakes(game, stop, |_| {}))),
            Work::Defend { turns } => {
                let found = (!has_failed).then(|| defence(game, turns, stop)).flatten();
                let found = found.or_else(|| Some((*game.legal().first()?, Vec::new())));
                found.map_or(unjudged, |(reply, answers)| Finding::Defence { reply, answers })
            }
            Work::Refute { .. } if has_failed => unjudged,
            Work::Refute { turns } => refutation(game, turns, stop),
            Work::Search(ref games) => {
                Finding::MissedWins(games.iter().map(|it| it.search(has_failed, stop)).collect())
            }
        }
    }
}

fn wins_in(game: &dyn Game, turns: u8, share: u64, stop: &Stop) -> Option<Vec<Move>> {
    if turns == 0 || game.ending().is_some() {
        return Some(Vec::new());
    }
    game.wins_in(turns, &Budget::share(share, stop.clone()))
}

fn defence(game: &(dyn Game + 'static), turns: u8, stop: &Stop) -> Option<(Move, Vec<Move>)> {
    let reply = game.defence(turns, &Budget::share(WINNING_SHARE, stop.clone()))?;
    Some((reply, wins_in(&*game.after(reply), turns, WINNING_SHARE, stop)?))
}

/// It says no more than is proved.
fn refutation(game: &(dyn Game + 'static), turns: u8, stop: &Stop) -> Finding {
    let budget = || Budget::share(VERDICT_SHARE, stop.clone());
    let wins_later = || {
        let reply = game.defence(turns + 1, &budget())?;
        wins_in(&*game.after(reply), turns + 1, VERDICT_SHARE, stop)?.pop()
    };
    let verdict = match game.prove(&budget()).map(|proof| proof.value.a_ply_earlier()) {
        Some(Value::Win(_)) => Say::WrongSlow,
        Some(Value::Draw) => Say::WrongDrawn,
        Some(Value::Loss(plies)) if plies > NEAR && !game.is_small() => Say::WrongDrawn,
        Some(Value::Loss(_)) => Say::WrongLost,
        None if wins_later().is_some() => Say::WrongSlow,
        None => Say::WrongLate,
    };
    let escapes = |&reply: &Move| {
        wins_in(&*game.after(reply), turns, WINNING_SHARE, stop).is_some_and(|wins| wins.is_empty())
    };
    let reply = || {
        let best = game.choose(Level::Hard, 0, &budget()).filter(escapes);
        best.or_else(|| Some(defence(game, turns, stop)?.0))
    };
    Finding::Refutation { reply: (verdict != Say::WrongSlow).then(reply).flatten(), verdict }
}
