//! A run of games between the same players: who starts, the score, and undo.

mod climb;
mod list;
mod live_game;
mod party;
mod record;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tictactoe_opponent::Rng;
use tictactoe_protocol::{
    Event, FirstStarter, GameId, Level, NextStarter, PlayerId, Score, Seat, Setup, State, Why,
};

use crate::{Game, game::replayed, levels, names, saves::or_default};
use climb::Climb;
pub(crate) use climb::Standing;
pub(crate) use list::SeriesList;
pub(crate) use live_game::{LiveGame, refused};
pub(crate) use party::Party;
pub use record::Record;
pub(crate) use record::Seating;

pub(crate) struct Series {
    pub setup: Setup,
    pub party: Party,
    pub live: LiveGame,
    /// Who started the game on the board.
    starter: Seat,
    /// The games before the one on the board. Its own result is never stored, so undo corrects
    /// the score by itself.
    wins: [u32; 2],
    draws: u32,
    /// Of the games before the one on the board, likewise.
    climb: Climb,
    /// Whether the game on the board has had an undo, a hint or a change of level.
    helped: bool,
    /// The game that the latest rematch cleared from the board.
    pub last_game: Option<Record>,
    /// In a second try from a review, how many moves were already on the board.
    pub retry_from: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct SavedSeries {
    #[serde(default, deserialize_with = "or_default")]
    setup: Setup,
    #[serde(flatten)]
    party: Party,
    starter: Seat,
    wins: [u32; 2],
    draws: u32,
    #[serde(flatten)]
    climb: Climb,
    moves: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    helped: bool,
    /// The taps of a move that has closed a mill but not yet taken a piece.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    taps: Vec<String>,
    /// Read apart, so that its damage does not cost the series.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    last_game: Option<Record>,
}

impl Series {
    pub fn begin(game: Box<dyn Game>, setup: Setup, party: Party, rng: &mut Rng) -> Self {
        let starter = match setup.first {
            FirstStarter::One => Seat::One,
            FirstStarter::Two => Seat::Two,
            FirstStarter::Coin => Seat::BOTH[rng.random_range(0..2)],
        };
        Self::at(game, setup, party, starter)
    }

    fn at(game: Box<dyn Game>, setup: Setup, party: Party, starter: Seat) -> Self {
        let live = LiveGame::new(game, setup.mark(starter));
        Self {
            setup,
            party,
            live,
            starter,
            wins: [0; 2],
            draws: 0,
            climb: Climb::default(),
            helped: false,
            last_game: None,
            retry_from: None,
        }
    }

    /// A game apart, in which a person plays on against Hard from their turn nearest to `plies`.
    pub fn retry(finished: &dyn Game, seating: Seating, party: Party, plies: usize) -> Self {
        let near = [plies, plies + 1, plies.saturating_sub(1)].into_iter();
        let plies = near
            .filter(|&ply| ply < finished.played().len())
            .find(|&ply| seating.is_a_persons(ply))
            .unwrap_or(0);
        let game = finished.until(plies);
        let seat = seating.seat(game.turn());
        let name = &seating.setup.names[seat.index()];
        let setup = Setup {
            names: [name.into(), String::new()],
            x: if seat == seating.setup.x { Seat::One } else { Seat::Two },
            coach: Some(seating.setup.help(seat).coach),
            ..Setup::against(Some(Level::Hard))
        };
        let starter = Seat::BOTH[game.turn().index()];
        let party = Party { players: [party.players[seat.index()], None], ..party };
        Self { retry_from: Some(plies), ..Self::at(game, setup, party, starter) }
    }

    pub fn game(&self) -> &(dyn Game + 'static) {
        self.live.game()
    }

    pub fn seating(&self) -> Seating<'_> {
        Seating { setup: &self.setup, starter: self.starter }
    }

    /// The seat whose turn it is.
    pub fn mover(&self) -> Seat {
        self.seating().seat(self.game().turn())
    }

    /// The computer's level, if it is the computer's move.
    pub fn thinker(&self) -> Option<u8> {
        let has_the_turn = self.setup.is_computer(self.mover()) && !self.is_over();
        self.opponent().filter(|_| has_the_turn).map(|opponent| opponent.level)
    }

    pub fn is_over(&self) -> bool {
        self.game().ending().is_some()
    }

    pub fn waits_for_a_person(&self) -> bool {
        !self.is_over() && self.thinker().is_none()
    }

    /// A hint is a whole move, so it is no use between a mill and its capture.
    pub fn can_take_a_hint(&self) -> bool {
        self.waits_for_a_person()
            && self.live.landed().is_none()
            && self.setup.help(self.mover()).hints
    }

    fn winner(&self) -> Option<Seat> {
        self.seating().winner(self.game())
    }

    pub fn state(&self) -> State {
        match self.live.reason() {
            Some(reason) => {
                State::Over { winner: self.winner(), reason, next_starter: self.next_starter() }
            }
            None if self.thinker().is_some() => State::Thinking,
            None => State::Turn { seat: self.mover(), prompt: self.live.prompt() },
        }
    }

    pub fn score(&self) -> Score {
        let won = |seat: Seat| {
            self.wins[seat.index()].saturating_add((self.winner() == Some(seat)).into())
        };
        Score {
            game: self.game().game_id(),
            setup: self.setup.clone(),
            players: self.party.players,
            opponent: self.opponent(),
            wins: Seat::BOTH.map(won),
            draws: self.draws.saturating_add((self.is_over() && self.winner().is_none()).into()),
        }
    }

    /// How much there is to lose with this series: its games, then its people's moves.
    pub fn weight(&self) -> (u64, usize) {
        let score = self.score();
        let games = score.wins.into_iter().chain([score.draws]).map(u64::from).sum();
        (games, (0..self.live.plies()).filter(|&ply| self.seating().is_a_persons(ply)).count())
    }

    /// Whether this player began it, and nobody has made a move.
    fn is_unplayed_by(&self, player: PlayerId) -> bool {
        self.party.host == player && self.weight() == (0, 0)
    }

    /// Leaves a guest of this name in the player's seat, and says whether anyone is left.
    fn lose(&mut self, player: PlayerId, name: &str) -> bool {
        let is_kept = self.party.leave(player, name, &mut self.setup.names);
        self.last_game.iter_mut().for_each(|record| record.players = self.party.players);
        is_kept
    }

    /// Whether a game has been begun and not finished.
    pub fn is_under_way(&self) -> bool {
        !self.is_over() && self.weight().1 > 0
    }

    /// The seat in which a guest has this name.
    pub fn guest_called(&self, name: &str) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| {
            let is_a_guest =
                self.party.players[seat.index()].is_none() && !self.setup.is_computer(seat);
            is_a_guest && names::are_same(&self.setup.names[seat.index()], name)
        })
    }

    pub fn tap(&mut self, cell: &str) -> Event {
        if self.thinker().is_some() { refused(cell, Why::NotYourTurn) } else { self.live.tap(cell) }
    }

    /// How many moves undo would leave: it goes back to where a person last had the turn.
    pub fn undo_point(&self) -> Option<usize> {
        // Half a move is not yet a move, so it can be put back even where undo is not allowed.
        if self.live.has_half_move() {
            return Some(self.live.plies());
        }
        let plies = self.retry_from.unwrap_or(0)..self.live.plies();
        plies.rev().find(|&ply| self.seating().is_a_persons(ply)).filter(|_| self.setup.undo)
    }

    fn next_starter(&self) -> Seat {
        match (self.setup.next, self.winner()) {
            (NextStarter::Same, _) => self.starter,
            (NextStarter::Loser, Some(winner)) => winner.other(),
            (NextStarter::Loser | NextStarter::TakeTurns, _) => self.starter.other(),
        }
    }

    /// The game on the board, once it is finished. A second try is not a whole game.
    pub fn record(&self) -> Option<Record> {
        (self.is_over() && self.retry_from.is_none()).then(|| Record {
            game: self.game().game_id(),
            setup: self.setup.clone(),
            players: self.party.players,
            starter: self.starter,
            moves: self.game().written(),
            helped: self.helped,
        })
    }

    /// Counts the finished game and clears the board.
    pub fn rematch(&mut self) {
        if let Some(plies) = self.retry_from {
            return self.live.rewind(plies);
        }
        let (Score { wins, draws, mut setup, .. }, standing) = (self.score(), self.standing());
        if let Some(standing) = standing.as_ref().filter(|_| setup.follows) {
            setup.set_opponent(standing.opponent);
        }
        *self = Self {
            wins,
            draws,
            climb: standing.map(|standing| standing.climb).unwrap_or_default(),
            last_game: self.record(),
            ..Self::at(self.game().until(0), setup, self.party, self.next_starter())
        };
    }

    fn saved(&self) -> SavedSeries {
        let taps = self.live.landed().into_iter().flat_map(|landed| landed.taps());
        SavedSeries {
            setup: self.setup.clone(),
            party: self.party,
            starter: self.starter,
            wins: self.wins,
            draws: self.draws,
            climb: self.climb.clone(),
            moves: self.game().written(),
            helped: self.helped,
            taps: taps.map(|place| self.game().name(place)).collect(),
            last_game: self.last_game.clone(),
        }
    }

    fn restore(id: GameId, saved: SavedSeries) -> Result<Self, String> {
        let setup = names::checked(saved.setup).map_err(|_| "a name is too long")?;
        let SavedSeries { wins, draws, climb, helped, party, starter, .. } = saved;
        let game = replayed(id, &saved.moves)?;
        let setup = levels::reconciled(game.ladder(), setup);
        let mut series =
            Self { wins, draws, climb, helped, ..Self::at(game, setup, party, starter) };
        for cell in &saved.taps {
            if !matches!(series.tap(cell), Event::Lifted | Event::Milled) {
                return Err("the unfinished move cannot be played".into());
            }
        }
        Ok(series)
    }
}
