//! Proves wins and losses by trying every defence, under the real draw rules.

use super::{
    board::{Board, Turn, beside},
    path::Path,
};
use crate::{
    Proof, Value,
    budget::Meter,
    deep::{
        Window, mix,
        table::{Finding, Table},
    },
};

const DEEPEST: u32 = 60;

pub fn prove(board: &Board, path: Path, meter: Meter) -> Option<Proof> {
    let table = Table::for_nodes(meter.limit());
    let mut prover = Prover { meter, path, table, has_looked_away: false };
    let mut all_seen = false;
    for plies in 1..=DEEPEST {
        prover.has_looked_away = false;
        let value = match prover.ends_within(board, plies)? {
            true if plies % 2 == 1 => Some(Value::Win(plies)),
            true => Some(Value::Loss(plies)),
            // Neither side can force a win, and no line was cut short in finding that out.
            false => (all_seen && !prover.has_looked_away).then_some(Value::Draw),
        };
        if let Some(value) = value {
            return Some(Proof { value, nodes: prover.meter.nodes() });
        }
        all_seen = !prover.has_looked_away;
    }
    None
}

struct Prover<'a> {
    meter: Meter<'a>,
    path: Path,
    /// A score of 1 is a proof, and 0 a failure to find one.
    table: Table,
    has_looked_away: bool,
}

impl Prover<'_> {
    /// With odd `plies`, whether the player to move wins in so many; with even, whether they lose.
    fn ends_within(&mut self, board: &Board, plies: u32) -> Option<bool> {
        self.meter.tick()?;
        let attacks = plies % 2 == 1;
        if board.is_lost() {
            return Some(!attacks);
        }
        if self.path.is_drawn(2) {
            return Some(false);
        }
        if plies == 0 {
            self.has_looked_away = true;
            return Some(false);
        }
        let key = mix(board.key() | u64::from(attacks) << 63);
        let known = self.table.get(key, 0).map(|entry| entry.finding);
        // A proof may fail by another path, where more slides have been made, so it is trusted only
        // where the past has no say. A failure is trusted anywhere: at worst that misses a proof.
        let is_fresh = self.path.slides() == 0;
        match known {
            Some(Finding { score: 1, depth, .. }) if is_fresh && depth <= plies as i32 => {
                return Some(true);
            }
            Some(Finding { score: 0, depth, .. }) if depth >= plies as i32 => {
                self.has_looked_away = true;
                return Some(false);
            }
            _ => {}
        }
        let mut turns = board.turns();
        turns.sort_by_cached_key(|&turn| {
            (Some(turn.0) != known.map(|it| it.best), -promise(board, turn))
        });
        let (mut ends, mut best) = (!attacks, u16::MAX);
        for turn in turns {
            let next = self.path.step(board, turn);
            let answer = self.ends_within(&next, plies - 1);
            self.path.back();
            if answer? == attacks {
                (ends, best) = (attacks, turn.0);
                break;
            }
        }
        self.table.put(
            key,
            0,
            Window::OPEN,
            Finding { best, depth: plies as i32, score: ends.into() },
        );
        Some(ends)
    }
}

/// Captures first, then turns that leave the other side no mill and little room.
fn promise(board: &Board, turn: Turn) -> i32 {
    let next = board.after(turn);
    let room = (beside(next.pieces[0]) & next.empty()).count_ones() as i32;
    64 * i32::from(turn.captures()) + 32 * i32::from(next.closers(0) == 0) - room
}
