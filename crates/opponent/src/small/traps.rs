//! Among equally good moves, finds those that give the other side most ways to go wrong.

use rustc_hash::FxHashMap;
use tictactoe_rules::{Move, Rules};

use super::Solver;
use crate::Value;

/// How often the imagined opponent sees a win or a block, rather than moving at random.
const ALERT: f64 = 0.15;
/// Moves this close to the trickiest are as welcome, so that Hard cannot be memorised.
const LEEWAY: f64 = 0.025;

pub(super) fn trickiest<R: Rules>(
    solver: &mut impl Solver<R>,
    position: &R,
    moves: Vec<Move>,
    turns: u32,
) -> Vec<Move> {
    let mut traps = Traps { solver, known: FxHashMap::default() };
    let hopes: Vec<f64> = moves.iter().map(|&m| traps.hope(&position.play(m), 1, turns)).collect();
    let top = hopes.iter().copied().fold(f64::MIN, f64::max);
    moves.into_iter().zip(hopes).filter(|&(_, hope)| hope >= top - LEEWAY).map(|(m, _)| m).collect()
}

struct Traps<'a, R, S> {
    solver: &'a mut S,
    known: FxHashMap<(R, u32), f64>,
}

impl<R: Rules, S: Solver<R>> Traps<'_, R, S> {
    /// The mean result (1 a win, -1 a loss) for the side that has just moved, if the other side
    /// is fallible for `turns` turns and perfect after that.
    fn hope(&mut self, position: &R, plies: u32, turns: u32) -> f64 {
        let sure = -sign(self.solver.value(position, plies));
        let replies = position.moves();
        if sure > 0.0 || turns == 0 || replies.is_empty() {
            return sure;
        }
        if let Some(&hope) = self.known.get(&(*position, turns)) {
            return hope;
        }
        let hopes: Vec<(f64, bool)> = replies
            .into_iter()
            .map(|reply| {
                let next = position.play(reply);
                (self.best_hope(&next, plies + 1, turns - 1), next.wins().is_empty())
            })
            .collect();
        let blind = mean(hopes.iter().map(|&(hope, _)| hope));
        let alert = mean(hopes.iter().filter(|&&(_, safe)| safe).map(|&(hope, _)| hope));
        let hope = blind.unwrap_or(sure) * (1.0 - ALERT) + alert.or(blind).unwrap_or(sure) * ALERT;
        self.known.insert((*position, turns), hope);
        hope
    }

    /// The same for the side to move, which never gives up the position's value.
    fn best_hope(&mut self, position: &R, plies: u32, turns: u32) -> f64 {
        let sure = sign(self.solver.value(position, plies));
        let mut best = sure;
        if sure == 0.0 && turns > 0 {
            for next in position.moves().into_iter().map(|turn| position.play(turn)) {
                if self.solver.value(&next, plies + 1) == Value::Draw {
                    best = best.max(self.hope(&next, plies + 1, turns));
                }
            }
        }
        best
    }
}

fn sign(value: Value) -> f64 {
    value.rank().signum().into()
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
