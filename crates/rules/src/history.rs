//! A game so far: its moves, undo, and the draws that depend on what came before.

use crate::{Illegal, Move, Outcome, Rules, Side, notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    FullBoard,
    Repetition,
    SlideLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Win(Side),
    Draw(Draw),
}

/// Every move in it was legal when it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<R> {
    /// One longer than `moves`: it begins with the empty board.
    positions: Vec<R>,
    moves: Vec<Move>,
}

impl<R: Rules> Default for History<R> {
    fn default() -> Self {
        Self { positions: vec![R::start()], moves: Vec::new() }
    }
}

impl<R: Rules> History<R> {
    /// The game after these moves, written with spaces between them.
    pub fn of(written: &str) -> Result<Self, Illegal> {
        let mut game = Self::default();
        for mv in written.split_whitespace() {
            game.play(game.read(mv)?)?;
        }
        Ok(game)
    }

    pub fn position(&self) -> &R {
        &self.positions[self.moves.len()]
    }

    pub fn played(&self) -> &[Move] {
        &self.moves
    }

    /// The positions since the last placement or capture, the present one last.
    /// No earlier one can recur.
    pub fn run(&self) -> &[R] {
        let slides = self.moves.iter().rev().take_while(|mv| mv.is_quiet()).count();
        &self.positions[self.moves.len() - slides..]
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.position().outcome() {
            Some(Outcome::Win(side)) => return Some(Ending::Win(side)),
            Some(Outcome::Draw) => return Some(Ending::Draw(Draw::FullBoard)),
            None => {}
        }
        let (limit, run) = (R::SLIDE_LIMIT?, self.run());
        if run.iter().filter(|&earlier| earlier == self.position()).count() >= 3 {
            return Some(Ending::Draw(Draw::Repetition));
        }
        (run.len() > limit).then_some(Ending::Draw(Draw::SlideLimit))
    }

    pub fn legal(&self) -> Vec<Move> {
        if self.ending().is_some() { Vec::new() } else { self.position().moves() }
    }

    /// The legal move that `written` names. Case and surrounding spaces do not matter.
    pub fn read(&self, written: &str) -> Result<Move, Illegal> {
        notation::read_move(self, written)
    }

    /// The one door by which a move enters a game, whoever made it.
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        if !self.legal().contains(&mv) {
            return Err(notation::why_not(self, mv));
        }
        self.positions.push(self.position().play(mv));
        self.moves.push(mv);
        Ok(())
    }

    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.moves.pop()?;
        self.positions.pop();
        Some(undone)
    }

    /// The game as it stood after its first `plies` moves.
    pub fn until(&self, plies: usize) -> Self {
        let plies = plies.min(self.moves.len());
        Self { positions: self.positions[..=plies].to_vec(), moves: self.moves[..plies].to_vec() }
    }

    /// How many ways the game can go on for exactly `depth` more moves.
    pub fn perft(&mut self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let legal = self.legal();
        if depth == 1 {
            return legal.len() as u64;
        }
        let mut count = 0;
        for mv in legal {
            self.positions.push(self.position().play(mv));
            self.moves.push(mv);
            count += self.perft(depth - 1);
            self.undo();
        }
        count
    }
}
