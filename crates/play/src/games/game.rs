//! Any of the games behind one type, so that everything above this file is written once.

use std::{collections::HashMap, sync::OnceLock};

use tictactoe_opponent::{
    self as opponent, Budget, Judgement, Ladder, Level, Opponent, Proof, Stop, tactics,
};
use tictactoe_protocol::GameId;
use tictactoe_rules::{self as rules, Ending, History, Illegal, Move, Place, Side};

use super::{Extras, Look, Shown};

/// The empty board.
pub(crate) fn start(id: GameId) -> Box<dyn Game> {
    fn empty<R: Opponent + Shown>() -> Box<dyn Game> {
        Box::new(History::<R>::default())
    }
    match id {
        GameId::Classic => empty::<rules::Classic>(),
        GameId::Misere => empty::<rules::Misere>(),
        GameId::FourByFour => empty::<rules::FourByFour>(),
        GameId::MovingPiece => empty::<rules::MovingPiece>(),
        GameId::ThreeMensMorris => empty::<rules::ThreeMensMorris>(),
        GameId::Ultimate => empty::<rules::Ultimate>(),
        GameId::FourInARow => empty::<rules::FourInARow>(),
        GameId::Gomoku => empty::<rules::Gomoku>(),
        GameId::NineMensMorris => empty::<rules::NineMensMorris>(),
    }
}

/// The empty board, for whoever only looks at it.
pub(crate) fn empty(id: GameId) -> &'static (dyn Game + 'static) {
    static BOARDS: [OnceLock<Box<dyn Game>>; GameId::ALL.len()] = [const { OnceLock::new() }; _];
    &**BOARDS[id as usize].get_or_init(|| start(id))
}

/// The id of every game, in the order of the home screen.
pub fn game_ids() -> impl Iterator<Item = &'static str> {
    GameId::ALL.iter().map(|game| game.id())
}

/// The empty board of the game with this id.
///
/// ```
/// let mut game = tictactoe_play::new_game("classic").unwrap();
/// game.play(game.read("5")?)?;
/// assert_eq!(game.legal().len(), 8);
/// # Ok::<(), tictactoe_rules::Illegal>(())
/// ```
pub fn new_game(id: &str) -> Option<Box<dyn Game>> {
    id.parse().ok().map(start)
}

/// Plays these moves from the empty board. The error names the first that cannot be played.
pub(crate) fn replayed(id: GameId, moves: &[impl AsRef<str>]) -> Result<Box<dyn Game>, String> {
    MoveCache::default().replay(id, moves)
}

/// Remembers what each written move meant. Parsing a move costs far more than playing it, so one
/// cache should serve a whole history.
#[derive(Default)]
pub(crate) struct MoveCache(HashMap<GameId, HashMap<String, Move>>);

impl MoveCache {
    /// Does what [`replayed`] does.
    pub fn replay(
        &mut self,
        id: GameId,
        moves: &[impl AsRef<str>],
    ) -> Result<Box<dyn Game>, String> {
        let (mut game, known) = (start(id), self.0.entry(id).or_default());
        for (number, written) in (1..).zip(moves.iter().map(AsRef::as_ref)) {
            // The same text can mean another move here: a column's next slot, for example.
            if known.get(written).is_some_and(|&mv| game.play(mv).is_ok()) {
                continue;
            }
            let mv = game.read(written).and_then(|mv| game.play(mv).map(|()| mv));
            let mv = mv.map_err(|why| format!("move {number} cannot be played: {why}"))?;
            known.insert(written.into(), mv);
        }
        Ok(game)
    }
}

/// A game after moves that are written in this crate's own source, which tests prove legal.
pub(crate) fn example(id: GameId, moves: &str) -> Box<dyn Game> {
    let game = replayed(id, &moves.split_whitespace().collect::<Vec<_>>());
    debug_assert_eq!(game.as_ref().err(), None, "{id}: {moves}");
    game.unwrap_or_else(|_| start(id))
}

impl dyn Game {
    pub(crate) fn game_id(&self) -> GameId {
        self.look().game
    }

    /// The moves so far, in the game's notation.
    pub(crate) fn written(&self) -> Vec<String> {
        self.played().iter().map(|&mv| self.write(mv)).collect()
    }

    pub(crate) fn copy(&self) -> Box<dyn Game> {
        self.until(self.played().len())
    }

    /// The game after a move, or unchanged if the move is not legal.
    pub(crate) fn after(&self, mv: Move) -> Box<dyn Game> {
        let mut next = self.copy();
        next.play(mv).ok();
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
    fn write(&self, mv: Move) -> String;
    fn play(&mut self, mv: Move) -> Result<(), Illegal>;
    fn undo(&mut self) -> Option<Move>;
    fn until(&self, plies: usize) -> Box<dyn Game>;
    fn perft(&mut self, depth: u32) -> u64;
    fn choose(&self, level: Level, seed: u64, budget: &Budget) -> Option<Move>;
    fn ladder(&self) -> Ladder;
    fn choose_at(&self, level: u8, seed: u64, budget: &Budget) -> Option<Move>;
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

    /// Hard's best move and the mover's expected points, by a search of about `nodes`. With `among`,
    /// as if only those moves could be played. Nothing if no move can be, or it was stopped.
    #[doc(hidden)]
    fn judge(&self, among: Option<&[Move]>, nodes: u64, stop: &Stop) -> Option<Judgement>;

    /// Every move that is sure to win within that many of the mover's turns, this one included.
    /// Nothing if the budget ran out.
    #[doc(hidden)]
    fn wins_in(&self, turns: u8, budget: &Budget) -> Option<Vec<Move>>;

    /// A move after which the other side cannot win within `turns`, or else one that makes them
    /// take longest. Nothing in a finished game, or if the budget ran out.
    #[doc(hidden)]
    fn defence(&self, turns: u8, budget: &Budget) -> Option<Move>;
}

/// The large games' searches and weights are nearly half the code, and run only in a job. So the
/// site's page is built without them, and they arrive later, in its worker.
fn search<R: Opponent, T>(search: impl FnOnce() -> Option<T>) -> Option<T> {
    if R::SMALL || !cfg!(feature = "small-searches-only") { search() } else { None }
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
    fn write(&self, mv: Move) -> String {
        rules::write_move::<R>(mv)
    }
    fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        History::play(self, mv)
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
        search::<R, _>(|| opponent::choose(self, level, seed, budget))
    }
    fn ladder(&self) -> Ladder {
        Ladder::of::<R>()
    }
    fn choose_at(&self, level: u8, seed: u64, budget: &Budget) -> Option<Move> {
        search::<R, _>(|| opponent::choose_at(self, level, seed, budget))
    }
    fn prove(&self, budget: &Budget) -> Option<Proof> {
        search::<R, _>(|| opponent::prove(self, budget))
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
    fn judge(&self, among: Option<&[Move]>, nodes: u64, stop: &Stop) -> Option<Judgement> {
        search::<R, _>(|| opponent::judge(self, among, nodes, stop))
    }
    fn wins_in(&self, turns: u8, budget: &Budget) -> Option<Vec<Move>> {
        search::<R, _>(|| opponent::wins_in(self, turns, budget))
    }
    fn defence(&self, turns: u8, budget: &Budget) -> Option<Move> {
        search::<R, _>(|| opponent::defence(self, turns, budget))
    }
}
