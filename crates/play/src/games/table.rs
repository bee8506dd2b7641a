//! One game being played by two seats: whose turn it is, undo, hints and giving up.

use std::collections::BTreeSet;

use tictactoe_protocol::{Cause, EndReason, Event, NextStarter, Opponent, Options, Seat, State};
use tictactoe_rules::Move;

use super::{Game, LiveGame, Seating, levels, refused};

#[derive(Clone)]
pub(crate) struct Table {
    pub live: LiveGame,
    pub starter: Seat,
    pub options: Options,
    /// The level of the computer in seat two. `None` between two people.
    pub level: Option<u8>,
    /// The seat that has lost without a last move.
    pub gave_up: Option<Seat>,
    /// Whether that was because its time ran out.
    pub is_out_of_time: bool,
    /// With a timer on, how long each move took, and last how long the present turn has. A missing
    /// entry means no time.
    pub spent_millis: Vec<u32>,
    /// Whether the person playing the computer has had an undo, a hint or a change of level.
    pub helped: bool,
    /// Each hint that was given: the moves on the board at the time, and then its own.
    pub hints: Vec<Vec<Move>>,
    /// In a second try from a review, how many moves were already on the board.
    pub retry_from: Option<usize>,
}

impl Table {
    pub fn new(game: Box<dyn Game>, starter: Seat, options: Options, level: Option<u8>) -> Self {
        let live = LiveGame::new(game, options.mark(starter));
        Self {
            live,
            starter,
            options,
            level,
            gave_up: None,
            is_out_of_time: false,
            spent_millis: Vec::new(),
            helped: false,
            hints: Vec::new(),
            retry_from: None,
        }
    }

    pub fn game(&self) -> &(dyn Game + 'static) {
        self.live.game()
    }

    pub fn seating(&self) -> Seating {
        let Self { starter, gave_up, .. } = *self;
        Seating { starter, x: self.options.x, has_computer: self.level.is_some(), gave_up }
    }

    /// Changes the options and leaves the position as it is.
    pub fn set_options(&mut self, options: Options) {
        self.options = options;
        self.live.set_first_mark(options.mark(self.starter));
    }

    pub fn opponent(&self) -> Option<Opponent> {
        Some(levels::opponent(self.game().ladder(), self.level?))
    }

    /// Has the computer play the rest of this game at another level.
    pub fn change_level(&mut self, level: u8) {
        if self.level.is_none_or(|present| present == level) {
            return;
        }
        self.level = Some(level);
        if (0..self.live.plies()).any(|ply| self.seating().is_persons_turn(ply)) {
            // A win would now say nothing about either level.
            self.note_help();
        } else {
            // Only the computer has moved, so the new level can open the game itself.
            self.live.rewind(0);
        }
    }

    /// The seat whose turn it is.
    pub fn mover(&self) -> Seat {
        self.seating().seat(self.game().turn())
    }

    /// The computer's level, if the game is waiting for the computer to move.
    pub fn level_to_move(&self) -> Option<u8> {
        let has_the_turn = self.seating().is_computer(self.mover()) && !self.is_over();
        self.opponent().filter(|_| has_the_turn).map(|opponent| opponent.level)
    }

    pub fn waits_for_a_person(&self) -> bool {
        !self.is_over() && self.level_to_move().is_none()
    }

    pub fn is_over(&self) -> bool {
        self.game().ending().is_some() || self.gave_up.is_some()
    }

    pub fn winner(&self) -> Option<Seat> {
        self.seating().winner(self.game())
    }

    pub fn state(&self) -> State {
        let forfeit = if self.is_out_of_time { EndReason::OutOfTime } else { EndReason::GaveUp };
        match self.live.reason().or(self.gave_up.map(|_| forfeit)) {
            Some(reason) => {
                State::Over { winner: self.winner(), reason, next_starter: self.next_starter() }
            }
            None if self.level_to_move().is_some() => State::Thinking,
            None => State::Turn { seat: self.mover(), prompt: self.live.prompt() },
        }
    }

    pub fn next_starter(&self) -> Seat {
        if let Some(seat) = self.options.helped_starter() {
            return seat;
        }
        match (self.options.next, self.winner()) {
            (NextStarter::Same, _) => self.options.first.seat().unwrap_or(self.starter),
            (NextStarter::Loser, Some(winner)) => winner.other(),
            (NextStarter::Loser | NextStarter::TakeTurns, _) => self.starter.other(),
        }
    }

    pub fn tap(&mut self, cell: &str) -> Event {
        match self.level_to_move() {
            Some(_) => refused(cell, Cause::NotYourTurn),
            None if self.gave_up.is_some() => refused(cell, Cause::GameOver),
            None => self.live.tap(cell),
        }
    }

    /// A large game can be given up once both sides have moved. A small one ends soon enough.
    pub fn can_be_given_up(&self) -> bool {
        let has_begun = self.live.plies() >= 2 && self.retry_from.is_none();
        has_begun && !self.is_over() && !self.game().is_small()
    }

    /// Returns `None`, and changes nothing, if that seat cannot give up now.
    pub fn give_up(&mut self, seat: Seat) -> Option<()> {
        if !self.can_be_given_up() || self.seating().is_computer(seat) {
            return None;
        }
        // Puts back any half-made move.
        self.live.rewind(self.live.plies());
        self.gave_up = Some(seat);
        Some(())
    }

    /// A hint is a whole move, so it is no use between closing a mill and choosing the capture.
    pub fn can_take_a_hint(&self) -> bool {
        self.waits_for_a_person()
            && self.live.landed().is_none()
            && self.options.help(self.mover()).hints
    }

    /// Records an undo or a hint. Between two people, help makes no difference to anything.
    pub fn note_help(&mut self) {
        self.helped = self.level.is_some();
    }

    /// Remembers that a hint recommended `mv` in the position on the board.
    pub fn note_hint(&mut self, mv: Move) {
        self.hints.push([self.game().played(), &[mv]].concat());
    }

    /// The numbers, from 1, of the moves on the board that a hint recommended.
    pub fn hinted_plies(&self) -> BTreeSet<usize> {
        let followed = self.hints.iter().filter(|line| self.game().played().starts_with(line));
        followed.map(Vec::len).collect()
    }

    /// How many moves an undo would leave, or `None` if there is nothing to undo. Undo goes back to
    /// the last position in which a person had the turn.
    pub fn undo_point(&self) -> Option<usize> {
        // Half a move is not yet a move, so it can be put back even where undo is not allowed.
        if self.live.has_half_move() {
            return Some(self.live.plies());
        }
        if !self.options.undo {
            return None;
        }
        if self.gave_up.is_some() {
            return Some(self.live.plies());
        }
        let mut plies = self.retry_from.unwrap_or(0)..self.live.plies();
        plies.rfind(|&ply| self.seating().is_persons_turn(ply))
    }

    pub fn undo(&mut self) -> Option<()> {
        let plies = self.undo_point()?;
        // Putting back half a move does not count as help.
        if self.gave_up.take().is_some() || plies < self.live.plies() {
            self.note_help();
            // The clocks go back to how they stood when that turn began.
            self.spent_millis.truncate(plies);
            self.is_out_of_time = false;
        }
        self.live.rewind(plies);
        Some(())
    }
}
