//! Any of the games behind one type, so that everything above this file is written once.

use tictactoe_opponent::{self as opponent, Budget, Level, Opponent, Proof, tactics};
use tictactoe_rules::{self as rules, Ending, History, Illegal, Move, Place, Side};

use crate::boards::{Extras, Look, Shown};

pub(crate) const CLASSIC: &str = <rules::Classic as rules::Rules>::ID;

/// Every game, in the order of the home screen.
const GAMES: &[fn() -> Box<dyn Game>] = &[
    start::<rules::Classic>,
    start::<rules::Misere>,
    start::<rules::FourByFour>,
    start::<rules::MovingPiece>,
    start::<rules::ThreeMensMorris>,
    start::<rules::Ultimate>,
    start::<rules::FourInARow>,
    start::<rules::Gomoku>,
    start::<rules::NineMensMorris>,
];

fn start<R: Opponent + Shown>() -> Box<dyn Game> {
    Box::new(History::<R>::default())
}

pub fn game_ids() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|start| start().id())
}

/// The empty board of the game with this id.
pub fn new_game(id: &str) -> Option<Box<dyn Game>> {
    GAMES.iter().map(|start| start()).find(|game| game.id() == id)
}

/// A game after moves that are written in this crate's own tables, which tests prove legal.
pub(crate) fn example(id: &str, moves: &str) -> Box<dyn Game> {
    let mut game = new_game(id).unwrap_or_else(GAMES[0]);
    for written in moves.split_whitespace() {
        let played = game.read(written).and_then(|turn| game.play(turn));
        debug_assert_eq!(played, Ok(()), "{id}: {written} in {moves}");
    }
    game
}

impl dyn Game {
    pub(crate) fn copy(&self) -> Box<dyn Game> {
        self.until(self.played().len())
    }

    /// The game after a move, or unchanged if the move is not legal.
    pub(crate) fn after(&self, turn: Move) -> Box<dyn Game> {
        let mut next = self.copy();
        next.play(turn).ok();
        next
    }

    /// Whether the last move made a fork that wins. One that a draw rule overtakes does not.
    pub(crate) fn is_forked(&self) -> bool {
        self.look().terms.forks
            && tactics::is_fork(&self.threats())
            && self.losing().len() == self.legal().len()
    }
}

/// A game in progress. The methods are those of `History`, `Rules` and the opponent.
pub trait Game: Send + Sync {
    fn id(&self) -> &'static str;
    fn is_solved(&self) -> bool;
    fn is_small(&self) -> bool;
    fn turn(&self) -> Side;
    fn played(&self) -> &[Move];
    fn legal(&self) -> Vec<Move>;
    fn ending(&self) -> Option<Ending>;
    fn read(&self, written: &str) -> Result<Move, Illegal>;
    fn write(&self, turn: Move) -> String;
    fn play(&mut self, turn: Move) -> Result<(), Illegal>;
    fn undo(&mut self) -> Option<Move>;
    fn until(&self, plies: usize) -> Box<dyn Game>;
    fn perft(&mut self, depth: u32) -> u64;
    fn choose(&self, level: Level, seed: u64, budget: &Budget) -> Option<Move>;
    fn prove(&self, budget: &Budget) -> Option<Proof>;
    fn wins(&self) -> Vec<Move>;
    fn threats(&self) -> Vec<Move>;
    fn losing(&self) -> Vec<Move>;
    /// None in a game where the word has no meaning.
    fn forks(&self) -> Vec<Move>;
    fn fork_looms(&self) -> bool;
    fn name(&self, place: Place) -> String;
    fn piece(&self, place: Place) -> Option<Side>;
    fn lines(&self) -> &'static [Vec<Place>];
    fn full_lines(&self, side: Side) -> Vec<&'static [Place]>;
    fn slide_limit(&self) -> Option<usize>;
    fn look(&self) -> &'static Look;
    fn extras(&self) -> Extras;
}

impl<R: Opponent + Shown> Game for History<R> {
    fn id(&self) -> &'static str {
        R::ID
    }
    fn is_solved(&self) -> bool {
        R::SOLVED
    }
    fn is_small(&self) -> bool {
        R::SMALL
    }
    fn turn(&self) -> Side {
        self.position().turn()
    }
    fn played(&self) -> &[Move] {
        History::played(self)
    }
    fn legal(&self) -> Vec<Move> {
        History::legal(self)
    }
    fn ending(&self) -> Option<Ending> {
        History::ending(self)
    }
    fn read(&self, written: &str) -> Result<Move, Illegal> {
        History::read(self, written)
    }
    fn write(&self, turn: Move) -> String {
        rules::write_move::<R>(turn)
    }
    fn play(&mut self, turn: Move) -> Result<(), Illegal> {
        History::play(self, turn)
    }
    fn undo(&mut self) -> Option<Move> {
        History::undo(self)
    }
    fn until(&self, plies: usize) -> Box<dyn Game> {
        Box::new(History::until(self, plies))
    }
    fn perft(&mut self, depth: u32) -> u64 {
        History::perft(self, depth)
    }
    fn choose(&self, level: Level, seed: u64, budget: &Budget) -> Option<Move> {
        opponent::choose(self, level, seed, budget)
    }
    fn prove(&self, budget: &Budget) -> Option<Proof> {
        opponent::prove(self, budget)
    }
    fn wins(&self) -> Vec<Move> {
        tactics::wins(self)
    }
    fn threats(&self) -> Vec<Move> {
        tactics::threats(self)
    }
    fn losing(&self) -> Vec<Move> {
        tactics::losing(self)
    }
    fn forks(&self) -> Vec<Move> {
        if R::LOOK.terms.forks { tactics::forks(self) } else { Vec::new() }
    }
    fn fork_looms(&self) -> bool {
        R::LOOK.terms.forks && tactics::fork_looms(self)
    }
    fn name(&self, place: Place) -> String {
        R::name(place)
    }
    fn piece(&self, place: Place) -> Option<Side> {
        self.position().piece(place)
    }
    fn lines(&self) -> &'static [Vec<Place>] {
        R::lines()
    }
    fn full_lines(&self, side: Side) -> Vec<&'static [Place]> {
        self.position().full_lines(side)
    }
    fn slide_limit(&self) -> Option<usize> {
        R::SLIDE_LIMIT
    }
    fn look(&self) -> &'static Look {
        R::LOOK
    }
    fn extras(&self) -> Extras {
        self.position().extras()
    }
}
