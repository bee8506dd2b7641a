//! What the moves of one position are worth: every move exactly in a solved game, and the best three
//! by a search in the others.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tictactoe_opponent::{Budget, Stop, Value};
use tictactoe_protocol::{MoveValue, Outcome};
use tictactoe_rules::Move;

use super::evaluation::Search;
use crate::games::Game;

/// The budgets that are tried in turn for each move of a solved game, in percent of the usual search
/// budget. The first that gives the result is the last, so a length is given only if it is found
/// within that.
const PROOF_BUDGETS: [u64; 4] = [12, 50, 200, 10_000];
/// The rounds of an unsolved game's search: each move's budget, and the longest win, in turns, that
/// is looked for first. The first round is short, so that something shows at once.
const ROUNDS: [(f32, u8); 3] = [(3.0, 2), (20.0, 3), (90.0, 5)];
const MOVES_SHOWN: usize = 3;

/// The values that have been found so far, the best first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MoveValues {
    pub moves: Vec<(Move, MoveValue)>,
    /// Whether the search has ended.
    pub is_settled: bool,
}

/// Finds the values, and reports them each time that they improve. The last report is settled,
/// unless `stop` ends the search first.
pub fn move_values(game: &(dyn Game + 'static), stop: &Stop, mut report: impl FnMut(MoveValues)) {
    let mut report = |mut moves: Vec<(Move, MoveValue)>, is_settled| {
        moves.sort_by_key(|&(_, value)| Reverse(rank(value)));
        if !stop.is_stopped() {
            report(MoveValues { moves, is_settled });
        }
    };
    if game.is_solved() {
        return exact_values(game, stop, report);
    }
    for (number, (share, turns)) in (1..).zip(ROUNDS) {
        let Some(best) = best_moves(game, Search { share, stop }, turns) else { return };
        let is_settled = number == ROUNDS.len() || best.iter().all(|(_, it)| it.result.is_some());
        report(best, is_settled);
        if is_settled {
            return;
        }
    }
}

fn exact_values(
    game: &(dyn Game + 'static),
    stop: &Stop,
    mut report: impl FnMut(Vec<(Move, MoveValue)>, bool),
) {
    let prove = |mv: Move, share| {
        let proof = game.after(mv).prove(&Budget::share(share, stop.clone()))?;
        Some(proved(proof.value.a_ply_earlier()))
    };
    let mut values: Vec<_> = game.legal().into_iter().map(|mv| (mv, prove(mv, 1))).collect();
    let known = |values: &[(Move, Option<MoveValue>)]| {
        values.iter().filter_map(|&(mv, it)| Some((mv, it?))).collect()
    };
    let is_complete = |it: MoveValue| it.plies.is_some() || it.result == Some(Outcome::Drawn);
    let mut waiting: Vec<usize> =
        (0..values.len()).filter(|&index| !values[index].1.is_some_and(is_complete)).collect();
    let mut has_news = true;
    // Every move gets each budget before any gets the next, so the easiest values come first.
    for share in PROOF_BUDGETS {
        for index in std::mem::take(&mut waiting) {
            if has_news {
                report(known(&values), false);
            }
            let found = prove(values[index].0, share);
            has_news = found.is_some();
            if has_news {
                values[index].1 = found;
            } else {
                waiting.push(index);
            }
        }
    }
    report(known(&values), true);
}

/// `None` if the search was stopped.
fn best_moves(
    game: &(dyn Game + 'static),
    search: Search,
    longest_win: u8,
) -> Option<Vec<(Move, MoveValue)>> {
    let (mut best, mut others) = (Vec::new(), game.legal());
    // The search below takes any win that it sees, so the shortest are looked for first.
    for turns in 1..=longest_win {
        let Some(wins) = game.wins_in(turns, &search.budget()) else { break };
        let value = proved(Value::Win(2 * u32::from(turns) - 1));
        best.extend(wins.iter().take(MOVES_SHOWN).map(|&mv| (mv, value)));
        others.retain(|mv| !wins.contains(mv));
        if !wins.is_empty() {
            break;
        }
    }
    while best.len() < MOVES_SHOWN && !others.is_empty() {
        let (mv, points) = search.best_with_points(game, &others)?;
        others.retain(|&other| other != mv);
        let proof =
            [0.0, 1.0].contains(&points).then(|| game.after(mv).prove(&search.budget())).flatten();
        // Only a proof may say 0 or 100.
        let estimate = MoveValue {
            result: None,
            plies: None,
            points: (points * 100.0).round().clamp(1.0, 99.0) as u8,
        };
        best.push((mv, proof.map_or(estimate, |proof| proved(proof.value.a_ply_earlier()))));
    }
    (!search.stop.is_stopped()).then_some(best)
}

fn proved(value: Value) -> MoveValue {
    let (result, points) = match value {
        Value::Win(_) => (Outcome::Won, 100),
        Value::Draw => (Outcome::Drawn, 50),
        Value::Loss(_) => (Outcome::Lost, 0),
    };
    MoveValue { result: Some(result), plies: value.plies(), points }
}

/// Higher is better: the winner hurries and the loser delays.
fn rank(value: MoveValue) -> (u8, i64) {
    let plies = i64::from(value.plies.unwrap_or(u32::MAX));
    (value.points, if value.result == Some(Outcome::Won) { -plies } else { plies })
}
