//! The root of the search: deeper and deeper until the budget is spent or the result is certain.

use tictactoe_rules::Place;

use super::{
    board::Board,
    search::{PLY, PROVEN, Search, TO_THE_END, WIN},
};
use crate::Value;

/// What a move after the first loses in depth, unless it then looks best.
const ROOT_LATE: i32 = 16;
const STEP: i32 = 16;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub place: Place,
    /// Added to the move's score unless that is certain, to vary the play.
    pub whim: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub best: Place,
    pub score: i32,
    pub value: Option<Value>,
}

/// The best of one or more candidates. `depth` is where the search starts.
pub fn deepen(
    search: &mut Search,
    board: &Board,
    candidates: &mut [Candidate],
    mut depth: i32,
) -> Finding {
    let mut finding = Finding { best: candidates[0].place, score: 0, value: None };
    let longest = board.empty_squares() as i32 * PLY;
    while finding.value.is_none() {
        if depth >= longest {
            depth = TO_THE_END;
        }
        if search_all(search, candidates, depth, &mut finding).is_none() {
            break;
        }
        let plies = (WIN - finding.score.abs()) as u32;
        finding.value = match finding.score {
            score if score > PROVEN => Some(Value::Win(plies)),
            score if score < -PROVEN => Some(Value::Loss(plies)),
            _ => (depth == TO_THE_END).then_some(Value::Draw),
        };
        depth += STEP;
    }
    finding
}

/// Searches each candidate once, moving any that beats the best so far to the front.
fn search_all(
    search: &mut Search,
    candidates: &mut [Candidate],
    depth: i32,
    finding: &mut Finding,
) -> Option<()> {
    let is_exact = depth == TO_THE_END;
    let shifted =
        |score: i32, by: i32| if is_exact || score.abs() > PROVEN { score } else { score + by };
    let mut best = -WIN;
    for index in 0..candidates.len() {
        let Candidate { place, whim } = candidates[index];
        let alpha = shifted(best, -whim);
        if index > 0 {
            if !is_exact && search.score_of(place, depth - ROOT_LATE, alpha, alpha + 1)? <= alpha {
                continue;
            }
            if search.score_of(place, depth, alpha, alpha + 1)? <= alpha {
                continue;
            }
            finding.best = place;
        }
        let score = search.score_of(place, depth, alpha, WIN)?;
        if score > alpha {
            (best, finding.score) = (shifted(score, whim), score);
            candidates[..=index].rotate_right(1);
        }
        finding.best = candidates[0].place;
    }
    Some(())
}
