//! Alpha-beta search, steered by the network: it judges every move before any is searched, and the
//! worse a move looks beside the best, the less deeply it is followed.
//!
//! Nothing that is skipped ever scores as a win or a loss, so such a score is always a proof.

use tictactoe_rules::Place;

use super::{
    board::Board,
    network::{Network, Sums},
    table::{Entry, Table},
};
use crate::budget::Meter;

/// A win scores this, less the plies from the root.
pub const WIN: i32 = 30_000;
/// No guess reaches this score, and every win passes it.
pub const PROVEN: i32 = WIN - 100;
const BEST_GUESS: i32 = 4_000;

/// Depth is counted in parts of a ply.
pub const PLY: i32 = 16;
/// At this depth nothing is skipped or guessed: every line is followed to its end.
pub const TO_THE_END: i32 = i16::MAX as i32;

/// A position is not searched if it looks better than is needed by this, and more for each ply.
const MARGIN: i32 = 40;
const MARGIN_A_PLY: i32 = 40;
/// What a move after the first loses in depth: outright, for each ply of depth, for each place down
/// the order (in quarters), and for each 256 of score by which it looks worse than the best.
const LATE: i32 = 8;
const LATE_A_PLY: i32 = 8;
const LATE_A_PLACE: i32 = 8;
const LATE_BY_LOOKS: i32 = 48;
/// What the first move costs, and what an only move costs.
const FIRST_COST: i32 = 16;
const ONLY_COST: i32 = 4;

#[derive(Clone, Copy)]
struct Node {
    sums: Sums,
    board: Board,
    /// The score without a search, for the player to move.
    glance: i32,
    is_over: bool,
    place: Place,
}

pub struct Search<'a> {
    network: &'a Network,
    table: &'a mut Table,
    pub meter: Meter<'a>,
    /// The root, then the children of each position on the line being searched.
    nodes: Vec<Node>,
    /// Those children's looks and indices, in the order that they are searched.
    order: Vec<(i32, usize)>,
    /// The move that last refuted a line at the edge of the search, by side and forced board.
    refuted: [[Place; 10]; 2],
}

impl<'a> Search<'a> {
    /// The player to move must not have a win at once.
    pub fn new(root: &Board, network: &'a Network, table: &'a mut Table, meter: Meter<'a>) -> Self {
        let root =
            Node { sums: network.sums(root), board: *root, glance: 0, is_over: false, place: 0 };
        Self { network, table, meter, nodes: vec![root], order: Vec::new(), refuted: [[0; 10]; 2] }
    }

    /// The score of a move at the root. Outside the window it is only a bound.
    pub fn score_of(&mut self, place: Place, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.order.clear();
        self.visit(0, 1, place, 1)?;
        Some(-self.search(1, 2, 1, depth, -beta, -alpha)?)
    }

    /// Puts the position after `place` at `index`, and gives the move's score at a glance.
    #[inline]
    fn visit(&mut self, parent: usize, index: usize, place: Place, ply: i32) -> Option<i32> {
        self.meter.tick()?;
        if index == self.nodes.len() {
            self.nodes.push(self.nodes[0]);
        }
        let (earlier, later) = self.nodes.split_at_mut(index);
        let (parent, node) = (&earlier[parent], &mut later[0]);
        (node.board, node.place) = (parent.board, place);
        node.board.mark(place);
        let (board, can_win) = (&node.board, node.board.can_win());
        node.is_over = can_win || board.is_drawn();
        node.glance = if node.is_over {
            if can_win { WIN - ply - 1 } else { 0 }
        } else {
            let (before, after) = ((&parent.board, &parent.sums), (board, &mut node.sums));
            self.network.update(before, after, usize::from(place / 9));
            let most = |side| if board.useful(side) == 0 { 0 } else { BEST_GUESS };
            self.network.score(board, &node.sums).clamp(-most(board.waiter()), most(board.mover()))
        };
        Some(-node.glance)
    }

    /// Searches the node at `index`. Nodes from `free` on may be overwritten.
    #[inline]
    fn search(
        &mut self,
        index: usize,
        free: usize,
        ply: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let Node { glance, is_over, .. } = self.nodes[index];
        if is_over || depth <= 0 {
            return Some(glance);
        }
        let margin = MARGIN + MARGIN_A_PLY * depth / PLY;
        if depth < TO_THE_END && beta - alpha == 1 && beta > -PROVEN && glance - margin >= beta {
            return Some((glance + beta) / 2);
        }
        if depth <= PLY {
            self.last_ply(index, free, ply, beta)
        } else {
            self.branch(index, free, ply, depth, alpha, beta)
        }
    }

    fn last_ply(&mut self, index: usize, free: usize, ply: i32, beta: i32) -> Option<i32> {
        let board = self.nodes[index].board;
        let killer = self.refuted[board.mover()][usize::from(board.forced)];
        let mut best = -WIN;
        if board.allows(killer) {
            best = self.visit(index, free, killer, ply + 1)?;
            if best >= beta {
                return Some(best);
            }
        }
        for place in board.moves().filter(|&place| place != killer) {
            best = best.max(self.visit(index, free, place, ply + 1)?);
            if best >= beta {
                self.refuted[board.mover()][usize::from(board.forced)] = place;
                break;
            }
        }
        Some(best)
    }

    fn branch(
        &mut self,
        index: usize,
        free: usize,
        ply: i32,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let board = self.nodes[index].board;
        if alpha >= WIN - ply - 3 {
            return Some(WIN - ply - 3);
        }
        if alpha >= 0 && board.useful(board.mover()) == 0 {
            return Some(0);
        }
        let key = board.key();
        let entry = self.table.get(key);
        if let Some(score) = entry.and_then(|entry| recall(entry, ply, depth, alpha, beta)) {
            return Some(score);
        }
        let hint = entry.and_then(|entry| entry.best).filter(|&place| board.allows(place));
        let less = |cost: i32| if depth == TO_THE_END { depth } else { depth - cost };
        let (first_alpha, mut best, mut best_place, mut best_looks) = (alpha, -WIN, hint, -WIN);

        // The remembered move so often suffices that it is tried before the others are judged.
        if let Some(place) = hint {
            best_looks = self.visit(index, free, place, ply + 1)?;
            let cost = if board.has_one_move() { ONLY_COST } else { FIRST_COST };
            best = -self.search(free, free + 1, ply + 1, less(cost), -beta, -alpha)?;
            alpha = alpha.max(best);
        }
        let (start, mut end) = (self.order.len(), free);
        if best < beta {
            for place in board.moves().filter(|&place| Some(place) != hint) {
                let looks = self.visit(index, end, place, ply + 1)?;
                self.order.push((looks, end));
                (best_looks, end) = (best_looks.max(looks), end + 1);
            }
            self.order[start..].sort_unstable_by_key(|&(looks, _)| -looks);
        }
        for tried in 0..end - free {
            let (looks, child) = self.order[start + tried];
            let mut search = |cost, beta: i32| {
                self.search(child, end, ply + 1, less(cost), -beta, -alpha).map(|score| -score)
            };
            let rank = tried as i32 + i32::from(hint.is_some());
            let score = if rank == 0 {
                search(if end - free == 1 { ONLY_COST } else { FIRST_COST }, beta)?
            } else {
                let late = LATE
                    + (LATE_A_PLY * depth / PLY + LATE_A_PLACE * rank) / 4
                    + LATE_BY_LOOKS * (best_looks - looks) / 256;
                let mut score = search(PLY + late, alpha + 1)?;
                if score > alpha && depth < TO_THE_END {
                    score = search(PLY, alpha + 1)?;
                }
                if score > alpha && score < beta { search(PLY, beta)? } else { score }
            };
            best = best.max(score);
            if score > alpha {
                (alpha, best_place) = (score, Some(self.nodes[child].place));
                if score >= beta {
                    break;
                }
            }
        }
        self.order.truncate(start);

        let entry = Entry {
            depth: depth as i16,
            score: shifted(best, ply) as i16,
            is_floor: best > first_alpha,
            is_ceiling: best < beta,
            best: best_place,
        };
        self.table.put(key, entry);
        Some(best)
    }
}

/// A remembered score, if it settles this search.
#[inline]
fn recall(entry: Entry, ply: i32, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
    let (score, is_deep) = (shifted(entry.score.into(), -ply), i32::from(entry.depth) >= depth);
    let is_floor = entry.is_floor && (is_deep || score > PROVEN);
    let is_ceiling = entry.is_ceiling && (is_deep || score < -PROVEN);
    (is_floor && (is_ceiling || score >= beta) || is_ceiling && score <= alpha).then_some(score)
}

/// The table counts a win's plies from its own position, and the search from the root.
#[inline]
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > PROVEN { score + score.signum() * plies } else { score }
}
