//! How Gomoku's weights are learnt: the network from results, and the appeal of moves from the
//! search's own choices.

use rand::{
    RngExt,
    seq::{IteratorRandom, SliceRandom},
};
use tictactoe_rules::{Gomoku, History, Move, Place};

use super::{
    board::Board,
    knowledge::{CUES, Knowledge, PARTS, VALUE_WEIGHTS, WEIGHTS, cues, for_each_link, parts},
    points::{CENTRE, Points, apart},
    search::sensible_moves,
    shapes::CROSSINGS,
    think,
    threats::Standing,
};
use crate::{
    Budget, Rng, Stop,
    deep::{
        DECIDED, Score,
        learn::{
            Pupil,
            adam::Adam,
            games::Record,
            value::{self, Example},
        },
    },
};

/// The chance that a move after the opening is a random one.
const STRAYS: f64 = 0.03;
const BATCH: usize = 1024;
const RATE: f32 = 0.01;

/// The cues of each move that the search had, with the one that it chose first.
struct Decision(Vec<[u16; 5]>);

impl Pupil for Gomoku {
    const WEIGHTS: usize = WEIGHTS;
    type Knowledge = Knowledge;

    fn knowledge(weights: &[f32]) -> Knowledge {
        Knowledge::new(weights)
    }

    fn stray(game: &History<Self>, rng: &mut Rng) -> Option<Move> {
        let within = |reach: u8, of: Place| {
            move |&point: &Place| apart(point, of).0.max(apart(point, of).1) <= reach
        };
        let point = match game.played() {
            [] => Points::ALL.filter(within(6, CENTRE)).choose(rng),
            played if rng.random_bool(if played.len() < 6 { 0.6 } else { STRAYS }) => {
                let board = Board::of(played);
                let points = if board.is_threatened() { board.defences() } else { board.empty };
                let near = points.filter(within(rng.random_range(1..=4), board.latest[0]));
                near.choose(rng).filter(|_| board.standing() == Standing::Open)
            }
            _ => None,
        };
        point.map(Move::place)
    }

    fn think(game: &History<Self>, known: &Knowledge, nodes: u64, rng: &mut Rng) -> (Move, Score) {
        let budget = Budget::share(100, Stop::default());
        think(game, known, budget.meter(nodes), rng).unwrap_or((Move::place(CENTRE), 0))
    }

    fn fit(weights: &mut [f32], records: &[Record<Self>], epochs: u32, rng: &mut Rng) -> String {
        let (mut examples, mut decisions) = gather(records);
        let (value, moves) = weights.split_at_mut(VALUE_WEIGHTS);
        let error = value::fit(value, &mut examples, epochs, rng);
        let surprise = fit_appeals(moves, &mut decisions, epochs.div_ceil(3), rng);
        format!("{} positions, error {error:.4}, surprise {surprise:.3}", examples.len())
    }
}

fn gather(records: &[Record<Gomoku>]) -> (Vec<Example>, Vec<Decision>) {
    let parts: Vec<Vec<usize>> = (0..CROSSINGS).map(|crossing| parts(crossing).collect()).collect();
    let (mut examples, mut decisions) = (Vec::new(), Vec::new());
    for record in records {
        let (mut board, mut counts) = (Board::new(), [[0i16; PARTS]; 2]);
        let turns = record.game.played().iter().zip(&record.scores).zip(record.worths());
        for ((turn, score), worth) in turns {
            // The search neither judges nor orders any other standing.
            if let (Some(score), Some(worth), Standing::Open) = (score, worth, board.standing()) {
                let features = [board.mover(), 1 - board.mover()]
                    .map(|side| (0..).zip(counts[side]).filter(|&(_, count)| count != 0).collect());
                examples.push(Example { features, worth });
                if *score > -DECIDED {
                    let others = sensible_moves(&board).filter(|&point| point != turn.to);
                    let moves = [turn.to].into_iter().chain(others).map(cues(&board));
                    decisions
                        .push(Decision(moves.map(|cues| cues.map(|cue| cue as u16)).collect()));
                }
            }
            board.play_watched(turn.to, |side, before, after| {
                if before != after {
                    parts[before.index()].iter().for_each(|&part| counts[side][part] -= 1);
                    parts[after.index()].iter().for_each(|&part| counts[side][part] += 1);
                }
            });
        }
    }
    (examples, decisions)
}

/// Fits a softmax to the search's choices. Gives the mean of their negative log-likelihood.
fn fit_appeals(weights: &mut [f32], decisions: &mut [Decision], epochs: u32, rng: &mut Rng) -> f32 {
    let mut links = Vec::new();
    for_each_link(|cue, weight| links.push((cue as u16, weight as u16)));
    let steps = epochs as usize * decisions.len().div_ceil(BATCH);
    let mut adam = Adam::new(vec![RATE; weights.len()], steps);
    let (mut gradient, mut odds, mut surprise) = (vec![0.0; weights.len()], Vec::new(), 0.0);
    for _ in 0..epochs {
        decisions.shuffle(rng);
        surprise = 0.0;
        for batch in decisions.chunks(BATCH) {
            let (mut appeals, mut slopes) = (vec![0.0; CUES], vec![0.0; CUES]);
            for &(cue, weight) in &links {
                appeals[usize::from(cue)] += weights[usize::from(weight)];
            }
            let appeal =
                |cues: &[u16; 5]| cues.iter().map(|&cue| appeals[usize::from(cue)]).sum::<f32>();
            for Decision(moves) in batch {
                let chosen = appeal(&moves[0]);
                odds.clear();
                odds.extend(moves.iter().map(|cues| (appeal(cues) - chosen).min(30.0).exp()));
                let total: f32 = odds.iter().sum();
                surprise += f64::from(total.ln());
                odds[0] -= total;
                for (cues, odds) in moves.iter().zip(&odds) {
                    cues.iter().for_each(|&cue| slopes[usize::from(cue)] += odds / total);
                }
            }
            for &(cue, weight) in &links {
                gradient[usize::from(weight)] += slopes[usize::from(cue)];
            }
            adam.descend(weights, &mut gradient);
        }
    }
    (surprise / decisions.len().max(1) as f64) as f32
}
