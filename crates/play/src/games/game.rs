//! The [`Game`] trait object, which lets the rest of the crate handle all nine games with the same
//! code.

use std::{collections::HashMap, sync::OnceLock};

use tictactoe_opponent::{
    self as opponent, Budget, Judgement, Ladder, Level, Opponent, Proof, Stop, tactics,
};
use tictactoe_protocol::GameId;
use tictactoe_rules::{self as rules, Ending, History, Illegal, Move, Place, Side};

use super::{Extras, Look, Shown};

/// A new game with no moves played.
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

/// A shared, read-only game with no moves played. Unlike [`start`], it allocates only once.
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

/// Plays `moves` from the empty board. The error names the first move that cannot be played.
pub(crate) fn replayed(id: GameId, moves: &[impl AsRef<str>]) -> Result<Box<dyn Game>, String> {
    MoveCache::default().replay(id, moves)
}

/// Remembers what each written move meant. Parsing a move costs far more than playing it, so one
/// cache should serve a whole history.
#[derive(Default)]
pub(crate) struct MoveCache(HashMap<GameId, HashMap<String, Move>>);

impl MoveCache {
    /// Like [`replayed`], but reuses moves that this cache has already parsed.
    pub fn replay(
        &mut self,
        id: GameId,
        moves: &[impl AsRef<str>],
    ) -> Result<Box<dyn Game>, String> {
        let (mut game, known) = (start(id), self.0.entry(id).or_default());
        for (number, written) in (1..).zip(moves.iter().map(AsRef::as_ref)) {
            // The cached move may be illegal here, because the same text can mean another move,
            // such as a column's next slot. In that case, parse the text again.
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

/// The game after `moves`, which are hard-coded in this crate and checked by its tests.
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

    /// Whether the last move made a winning fork. A fork does not count if a draw rule ends the
    /// game first.
    pub(crate) fn is_forked(&self) -> bool {
        self.look().terms.forks
            && tactics::is_fork(&self.threats())
            && self.losing().len() == self.legal().len()
    }
}

/// A game and its moves so far. The methods forward to `History`, `Rules` and the
/// `tictactoe_opponent` crate, which document them in full.
pub trait Game: Send + Sync {
    fn id(&self) -> &'static str;
    /// Whether [`Self::prove`] can find the exact result of every position, given enough time.
    fn is_solved(&self) -> bool;
    /// Whether this is one of the five small games, which are solved at once on any budget.
    fn is_small(&self) -> bool;
    fn turn(&self) -> Side;
    fn played(&self) -> &[Move];
    fn legal(&self) -> Vec<Move>;
    fn ending(&self) -> Option<Ending>;
    fn read(&self, written: &str) -> Result<Move, Illegal>;
    fn write(&self, mv: Move) -> String;
    fn play(&mut self, mv: Move) -> Result<(), Illegal>;
    fn undo(&mut self) -> Option<Move>;
    /// A copy of the game with only its first `plies` moves.
    fn until(&self, plies: usize) -> Box<dyn Game>;
    fn perft(&mut self, depth: u32) -> u64;
    fn choose(&self, level: Level, seed: u64, budget: &Budget) -> Option<Move>;
    fn ladder(&self) -> Ladder;
    fn choose_at(&self, level: u8, seed: u64, budget: &Budget) -> Option<Move>;
    fn prove(&self, budget: &Budget) -> Option<Proof>;
    /// The moves that win at once.
    fn wins(&self) -> Vec<Move>;
    /// The moves with which the opponent would win if it were their turn.
    fn threats(&self) -> Vec<Move>;
    /// The moves that lose at once, or let the opponent win at once.
    fn losing(&self) -> Vec<Move>;
    /// The moves that threaten to win on two or more places. Empty in a game that has no forks.
    fn forks(&self) -> Vec<Move>;
    /// Whether the opponent could make a fork if it were their turn.
    fn fork_looms(&self) -> bool;
    fn name(&self, place: Place) -> String;
    fn piece(&self, place: Place) -> Option<Side>;
    fn lines(&self) -> &'static [Vec<Place>];
    fn full_lines(&self, side: Side) -> Vec<&'static [Place]>;
    fn slide_limit(&self) -> Option<usize>;
    fn look(&self) -> &'static Look;
    fn extras(&self) -> Extras;

    /// The Hard level's best move and the mover's expected points, from a search of about `nodes`
    /// nodes. `among` restricts the moves considered. `None` if there is no move to play, or the
    /// search was stopped.
    #[doc(hidden)]
    fn judge(&self, among: Option<&[Move]>, nodes: u64, stop: &Stop) -> Option<Judgement>;

    /// Every move that forces a win within `turns` of the mover's turns, including this one. `None`
    /// if the budget ran out.
    #[doc(hidden)]
    fn wins_in(&self, turns: u8, budget: &Budget) -> Option<Vec<Move>>;

    /// A move after which the opponent cannot win within `turns`, or else the move that delays
    /// their win longest. `None` if the game is over or the budget ran out.
    #[doc(hidden)]
    fn defence(&self, turns: u8, budget: &Budget) -> Option<Move>;
}

/// Runs `search`, or returns `None` for a large game if the `small-searches-only` feature is on.
///
/// The large games' searches and weights are nearly half the code, and run only in background jobs.
/// The website therefore builds its page without them, and loads them later in its worker.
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
