//! Hard's search: alpha-beta in which a move uses up more depth the less likely it is to be best.

use tictactoe_rules::Place;

use super::{
    board::Board,
    knowledge::{Knowledge, Node, cues},
    points::{POINTS, Points},
    shapes::Threat,
    threats::Standing,
};
use crate::{
    budget::Meter,
    deep::{
        DECIDED, Score, Taste, WIN, Window, deepen,
        table::{Finding, Table},
        take_best,
    },
};

/// Depth is counted in sixteenths of a step of deepening.
const STEP: i32 = 16;
/// Bounds the stack, where each ply keeps a board.
const LAST_PLY: usize = 64;

/// A move costs a fixed depth, and more for each factor of e by which it is unlikely.
const MOVE_COST: i32 = 1;
const SURPRISE_COST: f32 = 16.0;
/// The most that a move costs once it looks best.
const DEAREST_BEST: i32 = 12;
/// How much less a move costs on the main line.
const LENIENCE: i32 = 12;
/// A move that would overdraw the depth by more than this is not tried.
const OVERDRAFT: i32 = 14;

/// An estimate this far above the window, and further for each step of depth, is believed.
const AHEAD: Score = 50;
const AHEAD_A_STEP: Score = 110;
/// And one this far below it, unless a run of fours wins.
const BEHIND: Score = 100;
const BEHIND_A_STEP: Score = 120;

/// How fast a refutation gains appeal, for each sixteenth of depth, and the most that it gains.
const REFUTATION_PACE: f32 = 0.001;
const REFUTATION_APPEAL: f32 = 1.5;

pub struct Search<'a> {
    knowledge: &'a Knowledge,
    meter: Meter<'a>,
    taste: Taste,
    table: Table,
    /// The moves of every node on the path, with their appeal.
    moves: Vec<(f32, Place)>,
    /// For each side, extra appeal for the points that have lately refuted the other.
    refutations: [[f32; POINTS]; 2],
    best: Option<Place>,
}

/// The moves to choose from, in a standing that is open.
pub fn sensible_moves(board: &Board) -> Points {
    if !board.is_threatened() {
        return board.nearby();
    }
    let defences = board.defences();
    if defences.any_left() { defences } else { board.enemy(Threat::OpenFour) }
}

impl<'a> Search<'a> {
    pub fn new(knowledge: &'a Knowledge, meter: Meter<'a>, taste: Taste) -> Self {
        let (table, refutations) = (Table::for_nodes(meter.limit()), [[0.0; POINTS]; 2]);
        Self { knowledge, meter, taste, table, moves: Vec::new(), refutations, best: None }
    }

    /// The best move and its score; nothing only on a full board.
    pub fn run(mut self, root: &Node) -> Option<(Place, Score)> {
        let board = &root.board;
        let forced = match board.standing() {
            Standing::Wins(1) => board.own(Threat::Five).next().zip(Some(WIN - 1)),
            Standing::Wins(3) => board.own(Threat::OpenFour).next().zip(Some(WIN - 3)),
            Standing::Loses => board.enemy(Threat::Five).next().zip(Some(2 - WIN)),
            _ => None,
        };
        forced.or_else(|| {
            let score = deepen(|depth, window| self.search(root, depth * STEP, 0, window));
            let (cues, knowledge) = (cues(board), self.knowledge);
            let appeal = |&point: &Place| knowledge.appeal(cues(point));
            let likeliest = || sensible_moves(board).max_by(|a, b| appeal(a).total_cmp(&appeal(b)));
            let block = board.enemy(Threat::Five).next();
            block.or(self.best).or_else(likeliest).zip(Some(score))
        })
    }

    fn search(&mut self, node: &Node, depth: i32, ply: usize, window: Window) -> Option<Score> {
        self.meter.tick()?;
        let (board, won) = (&node.board, WIN - ply as Score);
        match board.standing() {
            Standing::Wins(plies) if ply > 0 => return Some(won - plies as Score),
            Standing::Loses => return Some(2 - won),
            Standing::MustBlock(block) if ply < LAST_PLY => {
                let mut next = node.clone();
                self.knowledge.play(&mut next, block);
                return Some(-self.search(&next, depth, ply + 1, window.reply())?);
            }
            Standing::MustBlock(_) => return Some(self.estimate(node)),
            _ if !board.empty.any_left() => return Some(0),
            _ if depth <= 0 || ply >= LAST_PLY => {
                return self.leaf(board, self.estimate(node), ply, window);
            }
            _ => {}
        }
        // No standing that is open ends in fewer than four plies.
        if let Some(bound) = window.out_of_reach(ply + 4) {
            return Some(bound);
        }
        let entry = self.table.get(board.key, ply);
        if window.is_scout() {
            if let Some(entry) = entry.filter(|entry| entry.settles(window)) {
                let Finding { depth: searched, score, .. } = entry.finding;
                if searched >= depth
                    || score.abs() > DECIDED && (score > 0) == (score >= window.beta)
                {
                    return Some(score);
                }
            }
            let estimate = self.estimate(node);
            let estimate = entry.map_or(estimate, |entry| entry.refine(estimate));
            if window.beta.abs() < DECIDED {
                if estimate - AHEAD - AHEAD_A_STEP * depth / STEP >= window.beta {
                    return Some(estimate);
                }
                if estimate + BEHIND + BEHIND_A_STEP * depth / STEP <= window.alpha {
                    return self.leaf(board, estimate, ply, window);
                }
            }
        }
        let start = self.moves.len();
        let finding =
            self.try_moves(node, depth, ply, window, entry.map(|e| e.finding.best as Place));
        self.moves.truncate(start);
        self.table.put(board.key, ply, window, finding?);
        Some(finding?.score)
    }

    fn try_moves(
        &mut self,
        node: &Node,
        depth: i32,
        ply: usize,
        window: Window,
        known: Option<Place>,
    ) -> Option<Finding> {
        let (start, mut window) = (self.moves.len(), window);
        let (highest, total) = self.list_moves(&node.board);
        let cost = |appeal: f32| MOVE_COST + ((total - appeal) * SURPRISE_COST) as i32;
        let full = depth - cost(highest).min(DEAREST_BEST);
        if let Some(known) = self.moves[start..].iter_mut().find(|(_, point)| Some(*point) == known)
        {
            known.0 = f32::INFINITY;
        }
        let mut best = Finding { best: u16::MAX, depth, score: -WIN };
        for n in start..self.moves.len() {
            let (appeal, point) = take_best(&mut self.moves[n..]);
            let lenience = if window.is_scout() { 0 } else { LENIENCE };
            let reduced = if n == start { full } else { full.min(depth - cost(appeal) + lenience) };
            // While every move so far loses, even the least likely one may be the defence.
            if reduced < -OVERDRAFT && best.score > -DECIDED {
                break;
            }
            let mut next = node.clone();
            self.knowledge.play(&mut next, point);
            let mut reply = |depth, window: Window| {
                Some(-self.search(&next, depth, ply + 1, window.reply())?)
            };
            let mut score = reply(reduced, if n == start { window } else { window.scout() })?;
            if score > window.alpha && reduced < full && full > 0 {
                score = reply(full, window.scout())?;
            }
            if n > start && score > window.alpha && score < window.beta {
                score = reply(full, window)?;
            }
            if score > best.score {
                best.score = score;
            }
            if score > window.alpha || n == start {
                best.best = point.into();
            }
            if score > window.alpha {
                window.alpha = score;
                if ply == 0 {
                    self.best = Some(point);
                }
            }
            if score >= window.beta {
                self.note_refutation(node.board.mover(), start, n, depth);
                break;
            }
        }
        Some(best)
    }

    /// Pushes the moves. Gives the highest appeal, and the log of the sum of all their odds.
    fn list_moves(&mut self, board: &Board) -> (f32, f32) {
        let (start, cues, mut highest) = (self.moves.len(), cues(board), f32::MIN);
        let refutations = &self.refutations[board.mover()];
        for point in sensible_moves(board) {
            let appeal = self.knowledge.appeal(cues(point)) + refutations[usize::from(point)];
            highest = if appeal > highest { appeal } else { highest };
            self.moves.push((appeal, point));
        }
        // A rough exponential, (1 + x/8)^8, is close enough and several times as fast.
        let odds = |&(appeal, _): &(f32, Place)| (1.0 + (appeal - highest) / 8.0).max(0.0).powi(8);
        (highest, highest + self.moves[start..].iter().map(odds).sum::<f32>().ln())
    }

    /// The move at `refuter` succeeded where those from `start` up to it had failed.
    fn note_refutation(&mut self, mover: usize, start: usize, refuter: usize, depth: i32) {
        let pace = (depth + STEP).min(8 * STEP) as f32 * REFUTATION_PACE;
        for (n, &(_, point)) in (start..).zip(&self.moves[start..=refuter]) {
            let towards = if n == refuter { REFUTATION_APPEAL } else { -REFUTATION_APPEAL };
            let appeal = &mut self.refutations[mover][usize::from(point)];
            *appeal += pace * (towards - *appeal);
        }
    }

    fn estimate(&self, node: &Node) -> Score {
        self.knowledge.estimate(node) + self.taste.of(node.board.key)
    }

    fn leaf(
        &mut self,
        board: &Board,
        estimate: Score,
        ply: usize,
        window: Window,
    ) -> Option<Score> {
        if estimate >= window.beta {
            return Some(estimate);
        }
        let plies = board.win_by_fours(&mut self.meter)?;
        Some(plies.map_or(estimate, |plies| WIN - ply as Score - plies as Score))
    }
}
