//! Hard's search: alpha-beta with a table, which looks less deeply at moves that seldom work.

use super::{
    board::{ALL, Board, Points, Turn, beside, third_points},
    knowledge::Knowledge,
    path::Path,
};
use crate::{
    budget::Meter,
    deep::{
        DECIDED, Score, Taste, WIN, Window, deepen, mix,
        table::{Finding, Table},
        take_best,
    },
};

const LAST_PLY: usize = 100;
/// Captures are ranked above this, and other turns below.
const CAPTURE: i32 = 1 << 20;
const MOST_MERIT: i32 = 1 << 14;

/// How much Hard would give to keep an even game going.
const CONTEMPT: Score = 10;
/// Up to this depth, an estimate that is far enough outside the window is believed.
const SHALLOW: i32 = 5;
const AHEAD_A_PLY: Score = 40;
const BEHIND: Score = 60;
const BEHIND_A_PLY: Score = 60;
/// Off the main line so many turns are tried, and more with the square of the depth.
const BREADTH: i32 = 4;
const BREADTH_A_PLY: i32 = 3;
/// How hard late turns are reduced, in thirty-seconds of a ply.
const REDUCTION: i32 = 10;
/// Past the full depth, so many captures in a row are played out, with so many choices for each.
const TRADE_PLIES: i32 = 2;
const TRADE_CHOICES: usize = 2;

pub struct Search<'a> {
    knowledge: &'a Knowledge,
    meter: Meter<'a>,
    taste: Taste,
    path: Path,
    table: Table,
    /// The turns that may be played at the root.
    candidates: &'a [Turn],
    /// The turns of every node on the path, with their rank.
    turns: Vec<(i32, Turn)>,
    /// For each side, how well each step has done lately.
    merit: [[i32; 1024]; 2],
    /// The last turn without a capture that refuted a move, at each ply.
    killers: [Option<Turn>; LAST_PLY],
    best: Option<Turn>,
}

impl<'a> Search<'a> {
    pub fn new(
        knowledge: &'a Knowledge,
        meter: Meter<'a>,
        taste: Taste,
        path: Path,
        candidates: &'a [Turn],
    ) -> Self {
        let (table, turns) = (Table::for_nodes(meter.limit()), Vec::new());
        let (merit, killers) = ([[0; 1024]; 2], [None; LAST_PLY]);
        Self { knowledge, meter, taste, path, table, candidates, turns, merit, killers, best: None }
    }

    /// The best candidate and its score, unless the budget was spent before the first was judged.
    pub fn run(mut self, root: &Board) -> Option<(Turn, Score)> {
        let score = deepen(|depth, window| self.search(root, depth, 0, window));
        self.best.zip(Some(score))
    }

    /// What a draw is worth to the player at this ply. Hard would sooner play on in an even game,
    /// where the other side may still go wrong.
    fn draw(ply: usize) -> Score {
        if ply.is_multiple_of(2) { -CONTEMPT } else { CONTEMPT }
    }

    fn reply(
        &mut self,
        board: &Board,
        turn: Turn,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Option<Score> {
        let next = self.path.step(board, turn);
        let score = self.search(&next, depth, ply + 1, window.reply());
        self.path.back();
        Some(-score?)
    }

    fn search(&mut self, board: &Board, depth: i32, ply: usize, window: Window) -> Option<Score> {
        self.meter.tick()?;
        if board.is_lost() {
            return Some(ply as Score - WIN);
        }
        // Whoever can bring a position back once can do it twice.
        if ply > 0 && self.path.is_drawn(1) {
            return Some(Self::draw(ply));
        }
        if board.left[1] == 3 && board.pieces[1] != 0 && board.closers(0) != 0 && ply > 0 {
            return Some(WIN - ply as Score - 1);
        }
        if depth <= 0 || ply >= LAST_PLY {
            return self.leaf(board, depth, ply, window);
        }
        if let Some(bound) = window.out_of_reach(ply + 1) {
            return Some(bound);
        }
        // A draw is worth more to one side than the other, so the key says whose turn it is.
        let key = mix(board.key() | (ply as u64 & 1) << 63);
        let entry = self.table.get(key, ply);
        if window.is_scout() && ply > 0 {
            if let Some(entry) = entry.filter(|it| it.finding.depth >= depth && it.settles(window))
            {
                return Some(entry.finding.score);
            }
            if depth <= SHALLOW && window.beta.abs() < DECIDED {
                let estimate = self.estimate(board);
                let estimate = entry.map_or(estimate, |entry| entry.refine(estimate));
                if estimate - AHEAD_A_PLY * depth >= window.beta {
                    return Some(estimate);
                }
                if estimate + BEHIND + BEHIND_A_PLY * depth <= window.alpha {
                    return Some(estimate);
                }
            }
        }
        let start = self.turns.len();
        self.list_turns(board, ALL, ply, entry.map(|entry| Turn(entry.finding.best)));
        let finding = self.try_turns(board, start, depth, ply, window);
        self.turns.truncate(start);
        self.table.put(key, ply, window, finding?);
        Some(finding?.score)
    }

    fn try_turns(
        &mut self,
        board: &Board,
        start: usize,
        depth: i32,
        ply: usize,
        mut window: Window,
    ) -> Option<Finding> {
        let mut best = Finding { best: u16::MAX, depth, score: -WIN };
        let full = depth - i32::from(self.turns.len() > start + 1);
        for n in start..self.turns.len() {
            let (rank, turn) = take_best(&mut self.turns[n..]);
            let tried = (n - start) as i32;
            if window.is_scout()
                && rank < CAPTURE
                && best.score > -DECIDED
                && tried >= BREADTH + BREADTH_A_PLY * depth * depth
            {
                break;
            }
            let lateness = (tried + 1).ilog2() as i32 * (depth.ilog2() as i32 + 1) * REDUCTION / 32;
            let lenience = i32::from(!window.is_scout()) + i32::from(rank >= CAPTURE);
            let reduced = full - (lateness - lenience).min(full - 1).max(0);
            let mut score = self.reply(
                board,
                turn,
                reduced,
                ply,
                if n == start { window } else { window.scout() },
            )?;
            if score > window.alpha && reduced < full {
                score = self.reply(board, turn, full, ply, window.scout())?;
            }
            if n > start && score > window.alpha && score < window.beta {
                score = self.reply(board, turn, full, ply, window)?;
            }
            best.score = best.score.max(score);
            if score > window.alpha || n == start {
                best.best = turn.0;
            }
            if score > window.alpha {
                window.alpha = score;
                if ply == 0 {
                    self.best = Some(turn);
                }
            }
            if score >= window.beta {
                self.note_refutation(start, n, depth, ply);
                break;
            }
        }
        Some(best)
    }

    /// Pushes the turns that land on `targets`, ranked: the `known` best, captures, blocks, the rest.
    fn list_turns(&mut self, board: &Board, targets: Points, ply: usize, known: Option<Turn>) {
        let ([own, enemy], empty) = (board.pieces, board.empty());
        let (dangers, guards) = (board.closers(1), own & third_points(enemy) & beside(enemy));
        let killer = self.killers.get(ply).copied().flatten();
        board.for_each_turn(targets, |turn| {
            let [from, to, take] = turn.points();
            let merit = self.merit[ply % 2][turn.step()];
            let rank = if Some(turn) == known {
                i32::MAX
            } else if take != 0 {
                let next = board.after(turn);
                let spoilt = third_points(next.pieces[0]) & empty != third_points(enemy) & empty;
                let traits = [
                    next.closers(0) == 0,
                    spoilt,
                    beside(take) & own != 0,
                    beside(take) & empty != 0,
                ];
                CAPTURE + traits.iter().fold(0, |rank, &holds| 2 * rank + i32::from(holds))
            } else {
                let blocks = i32::from(to & dangers != 0) - i32::from(from & guards != 0);
                merit + MOST_MERIT * (blocks + i32::from(Some(turn) == killer))
            };
            if ply > 0 || self.candidates.contains(&turn) {
                self.turns.push((rank, turn));
            }
        });
    }

    /// The turn at `refuter` succeeded where those from `start` up to it had failed.
    fn note_refutation(&mut self, start: usize, refuter: usize, depth: i32, ply: usize) {
        let (_, best) = self.turns[refuter];
        if best.captures() {
            return;
        }
        self.killers[ply] = Some(best);
        let pace = (32 * depth * depth).min(MOST_MERIT / 8);
        for &(_, turn) in &self.turns[start..=refuter] {
            let merit = &mut self.merit[ply % 2][turn.step()];
            *merit += if turn == best { pace } else { -pace } - *merit * pace / MOST_MERIT;
        }
    }

    fn estimate(&self, board: &Board) -> Score {
        self.knowledge.estimate(board) + self.taste.of(board.key())
    }

    /// Plays out the likeliest captures, so that no position is judged in the middle of a trade.
    fn leaf(&mut self, board: &Board, depth: i32, ply: usize, mut window: Window) -> Option<Score> {
        let (mut best, closers) = (self.estimate(board), board.closers(0));
        if closers == 0 || best >= window.beta || depth <= -TRADE_PLIES {
            return Some(best);
        }
        let start = self.turns.len();
        self.list_turns(board, closers, ply, None);
        for n in (start..self.turns.len()).take(TRADE_CHOICES) {
            let (_, turn) = take_best(&mut self.turns[n..]);
            window.alpha = window.alpha.max(best);
            if best >= window.beta || !turn.captures() {
                break;
            }
            best = best.max(self.reply(board, turn, depth - 1, ply, window)?);
        }
        self.turns.truncate(start);
        Some(best)
    }
}
