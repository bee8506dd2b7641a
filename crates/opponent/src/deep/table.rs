//! What a search has found out about the positions it has met.

use super::{DECIDED, Score, Window};

/// 8 MiB. A second's search stores fewer positions than this holds.
const MOST_SLOTS: u64 = 1 << 19;

const AT_LEAST: u64 = 1;
const AT_MOST: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The best move, in the game's own code.
    pub best: u16,
    pub depth: i32,
    pub score: Score,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub finding: Finding,
    bounds: u64,
}

impl Entry {
    /// Whether the score holds outside this window, however deep it was searched.
    pub fn settles(&self, window: Window) -> bool {
        self.bounds & AT_LEAST != 0 && self.finding.score >= window.beta
            || self.bounds & AT_MOST != 0 && self.finding.score <= window.alpha
    }

    /// The stored score if it corrects `estimate`, else the estimate.
    pub fn refine(&self, estimate: Score) -> Score {
        let bound = if self.finding.score > estimate { AT_LEAST } else { AT_MOST };
        let corrects = self.bounds & bound != 0 && self.finding.score.abs() < DECIDED;
        if corrects { self.finding.score } else { estimate }
    }
}

/// Each slot is a whole key and a packed entry. Plain zeroed numbers come from the system
/// untouched, so a short search pays only for the pages it uses.
pub struct Table(Vec<[u64; 2]>);

impl Table {
    /// A table for a search of about this many nodes, most of which are leaves and not stored.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![[0; 2]; (nodes / 2).clamp(256, MOST_SLOTS).next_power_of_two() as usize])
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let [held, packed] = self.0[self.index(key)];
        (held == key && packed != 0).then(|| {
            let [best, depth, score] = [0, 16, 32].map(|shift| (packed >> shift) as i16);
            let score = nearer(score.into(), -(ply as Score));
            let finding = Finding { best: best as u16, depth: depth.into(), score };
            Entry { finding, bounds: packed >> 48 }
        })
    }

    /// Keeps what a search with this window found.
    pub fn put(&mut self, key: u64, ply: usize, window: Window, finding: Finding) {
        let Finding { best, depth, score } = finding;
        let bounds =
            u64::from(score > window.alpha) * AT_LEAST + u64::from(score < window.beta) * AT_MOST;
        let [depth, score] = [depth, nearer(score, ply as Score)].map(|n| u64::from(n as u16));
        let index = self.index(key);
        self.0[index] = [key, u64::from(best) | depth << 16 | score << 32 | bounds << 48];
    }
}

/// A forced end is stored as seen from its own position, which may be met again at another ply.
fn nearer(score: Score, plies: Score) -> Score {
    if score.abs() > DECIDED { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::{super::WIN, *};

    #[test]
    fn a_forced_end_keeps_its_distance_from_the_position() {
        let mut table = Table::for_nodes(0);
        for (stored, read) in [(WIN - 9, WIN - 7), (8 - WIN, 6 - WIN), (-40, -40)] {
            table.put(7, 4, Window::OPEN, Finding { best: 40_000, depth: 3, score: stored });
            let finding = table.get(7, 2).unwrap().finding;
            assert_eq!(finding, Finding { best: 40_000, depth: 3, score: read });
        }
        assert!(table.get(7 + (1 << 40), 2).is_none() && table.get(0, 0).is_none());
    }

    #[test]
    fn a_bound_settles_only_its_own_side() {
        let (below, above) = (Window { alpha: -9, beta: -8 }, Window { alpha: 50, beta: 51 });
        let mut table = Table::for_nodes(0);
        for (score, settles) in [(0, [false, true]), (5, [true, true]), (10, [true, false])] {
            table.put(1, 0, Window { alpha: 0, beta: 10 }, Finding { best: 0, depth: 1, score });
            let entry = table.get(1, 0).unwrap();
            assert_eq!([below, above].map(|window| entry.settles(window)), settles);
        }
    }
}
