//! Games of the search against itself, with what each position turned out to be worth.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use tictactoe_rules::{Place, Rules, Ultimate};

use super::{
    board::Board,
    deepen::{Candidate, deepen},
    network::{Network, SCORE_UNIT},
    search::Search,
    table::Table,
};
use crate::{Budget, Rng, Stop};

const MOST_RANDOM_OPENING: usize = 8;
/// The chance of a random move later on. The search meets bad moves too, and must judge them.
const STRAYING: f64 = 0.05;
/// How much of a position's worth comes from the rest of the game, not from its own search.
const HINDSIGHT: f32 = 0.7;
const END: Place = Place::MAX;

/// A position, and the share of the points that the player to move can expect.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub(super) board: Board,
    pub(super) share: f32,
}

pub struct SelfPlay(Box<Network>);

impl SelfPlay {
    /// Nothing if these are not the contents of a weights file.
    pub fn new(weights: &[u8]) -> Option<Self> {
        Some(Self(Box::new(Network::read(weights.try_into().ok()?))))
    }

    /// Plays one game at `nodes` a move. Each ply of the record is the place, then the mover's
    /// share before it in 16 little-endian bits; a byte of 255 ends the game.
    pub fn game(&self, nodes: u64, seed: u64) -> Vec<u8> {
        play(&self.0, nodes, seed)
    }
}

fn play(network: &Network, nodes: u64, seed: u64) -> Vec<u8> {
    let (rng, budget) = (&mut Rng::seed_from_u64(seed), Budget::share(100, Stop::default()));
    let (mut board, table) = (Board::of(&Ultimate::start()), &mut Table::new(14));
    let opening = rng.random_range(1..=MOST_RANDOM_OPENING);
    let mut plies = Vec::new();
    while !board.can_win() && !board.is_drawn() {
        let mut all: Vec<_> = board.moves().map(|place| Candidate { place, whim: 0 }).collect();
        let search = &mut Search::new(&board, network, table, budget.meter(nodes));
        let finding = deepen(search, &board, &mut all, 0);
        let strays = plies.len() < opening || rng.random_bool(STRAYING);
        let place = all.choose(rng).filter(|_| strays).map_or(finding.best, |it| it.place);
        plies.push((
            place,
            share_of(finding.score as f32 / SCORE_UNIT as f32),
            place == finding.best,
        ));
        board = board.play(place);
    }
    let mut later = if board.can_win() { 1.0 } else { 0.5 };
    for (_, share, was_best) in plies.iter_mut().rev() {
        if *was_best {
            *share += HINDSIGHT * (1.0 - later - *share);
        }
        later = *share;
    }
    let written = plies.into_iter().flat_map(|(place, share, _)| {
        let [low, high] = ((share * f32::from(u16::MAX)) as u16).to_le_bytes();
        [place, low, high]
    });
    written.chain([END]).collect()
}

/// The lessons in a run of records, or nothing if it is damaged.
pub fn lessons(mut records: &[u8]) -> Option<Vec<Lesson>> {
    let start = Board::of(&Ultimate::start());
    let (mut board, mut lessons) = (start, Vec::with_capacity(records.len() / 3));
    loop {
        match *records {
            [] => return Some(lessons),
            [END, ref rest @ ..] => (board, records) = (start, rest),
            [place, low, high, ref rest @ ..]
                if place < Ultimate::PLACES && board.allows(place) =>
            {
                let share = f32::from(u16::from_le_bytes([low, high])) / f32::from(u16::MAX);
                lessons.push(Lesson { board, share });
                (board, records) = (board.play(place), rest);
            }
            _ => return None,
        }
    }
}

pub fn share_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
