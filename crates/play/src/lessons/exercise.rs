//! One step of a lesson, on the board.

use rand::{RngExt, seq::IndexedRandom};
use tictactoe_opponent::{Budget, Rng, Value};
use tictactoe_protocol::{Board, Event, Input, Level, LineKind, Mark, Stage, Tag, Why};
use tictactoe_rules::{Ending, Move, Place, Side};

use super::course::{BLOCK, FORK, Step, Task, WIN};
use crate::{
    Game,
    boards::Drawing,
    game::{CLASSIC, example},
    job::Work,
    table::{Table, refused},
};

pub(crate) struct Exercise {
    say: &'static str,
    task: Task,
    pub table: Table,
    /// How many moves were on the board at the start.
    given: usize,
    child: Side,
    /// The squares under the finger so far, or the one that was found.
    touched: Vec<Place>,
    traced: Vec<usize>,
}

/// The moves that no other move beats: the quickest wins, or else all that keep the draw.
pub(super) fn best_moves(game: &(dyn Game + 'static)) -> Vec<Move> {
    let rank = |turn: &Move| value(&*game.after(*turn)).a_ply_earlier().rank();
    let mut moves = game.legal();
    let top = moves.iter().map(rank).max();
    moves.retain(|turn| Some(rank(turn)) == top);
    moves
}

pub(super) fn value(game: &dyn Game) -> Value {
    game.prove(&Budget::unlimited()).map_or(Value::Draw, |proof| proof.value)
}

impl Exercise {
    pub fn of(step: &Step) -> Self {
        Self::on(example(CLASSIC, step.moves), step.say, step.task.clone())
    }

    /// A position with a win to take, a threat to block or a fork to make.
    pub fn practice(rng: &mut Rng) -> Self {
        let wanted = [("say-ask-win", WIN), ("say-ask-block", BLOCK), ("say-ask-fork", FORK)];
        let (say, task) = wanted[rng.random_range(0..wanted.len())].clone();
        loop {
            let mut game = example(CLASSIC, "");
            for _ in 0..rng.random_range(3..=6) {
                game =
                    game.legal().choose(rng).map_or_else(|| game.copy(), |&turn| game.after(turn));
            }
            let fits = match value(&*game) {
                Value::Win(1) => WIN,
                Value::Win(3) if game.threats().is_empty() => FORK,
                Value::Draw if !game.threats().is_empty() => BLOCK,
                _ => continue,
            };
            if fits == task {
                return Self::on(game, say, task);
            }
        }
    }

    fn on(game: Box<dyn Game>, say: &'static str, task: Task) -> Self {
        let child = match task {
            Task::Play { child_starts: false, .. } => Side::Second,
            Task::Look { child_moved_last: true } => game.turn().other(),
            _ => game.turn(),
        };
        let given = game.played().len();
        let table = Table::new(game, if child == Side::First { Mark::X } else { Mark::O });
        Self { say, task, table, given, child, touched: Vec::new(), traced: Vec::new() }
    }

    fn game(&self) -> &(dyn Game + 'static) {
        self.table.game()
    }

    pub fn is_a_game(&self) -> bool {
        matches!(self.task, Task::Play { .. })
    }

    /// Whether the child's answer was one of the best, once there is an answer.
    fn answered_well(&self) -> Option<bool> {
        let answer = self.game().played().get(self.given)?;
        Some(best_moves(&*self.game().until(self.given)).contains(answer))
    }

    fn lines_through(&self, place: Place) -> impl Iterator<Item = &'static Vec<Place>> + use<> {
        self.game().lines().iter().filter(move |line| line.contains(&place))
    }

    fn has_lost(&self) -> bool {
        self.game().ending() == Some(Ending::Win(self.child.other()))
    }

    pub fn stage(&self) -> Stage {
        let is_over = self.game().ending().is_some();
        let done_if = |done| if done { Stage::Done } else { Stage::Asking };
        match &self.task {
            Task::Look { .. } => Stage::Done,
            Task::Trace(lines) => done_if(self.traced.len() == lines.len()),
            Task::Find(count) => done_if(
                self.touched.iter().any(|&place| self.lines_through(place).count() == *count),
            ),
            Task::Answer(_) => match self.answered_well() {
                Some(false) if is_over => Stage::TryAgain,
                Some(false) => Stage::Showing,
                answered => done_if(answered.is_some()),
            },
            Task::Play { level: Level::Hard, .. } if self.has_lost() => Stage::TryAgain,
            Task::Play { .. } if !is_over && self.game().turn() != self.child => Stage::Showing,
            Task::Play { .. } => done_if(is_over),
        }
    }

    pub fn work(&self) -> Option<Work> {
        (self.stage() == Stage::Showing).then_some(match self.task {
            Task::Play { level, .. } => Work::Reply(level),
            _ => Work::Show,
        })
    }

    pub fn start_again(&mut self) {
        self.table.rewind(self.given);
    }

    pub fn tap(&mut self, cell: &str) -> Option<Event> {
        let place = self.game().read(cell).map(|turn| turn.to);
        match (self.stage(), &self.task, place) {
            (Stage::Showing, ..) => Some(refused(cell, Why::NotYourTurn)),
            // The voice says "try another square", so a square must answer.
            (Stage::TryAgain, ..) => {
                self.start_again();
                Some(Event::Began)
            }
            (Stage::Asking, Task::Trace(_), Ok(place)) => self.trace(place),
            (Stage::Asking, Task::Find(_), Ok(place)) => {
                self.touched = vec![place];
                Some(if self.stage() == Stage::Done { Event::Praised } else { Event::Lifted })
            }
            (Stage::Asking, ..) => Some(self.table.tap(cell)),
            _ => None,
        }
    }

    /// The lines still to be traced that pass through every square touched so far.
    fn lines_in_reach(&self) -> Vec<usize> {
        let Task::Trace(wanted) = self.task.clone() else { return Vec::new() };
        let passes =
            |n: &usize| self.touched.iter().all(|place| self.game().lines()[*n].contains(place));
        wanted.filter(|n| !self.traced.contains(n)).filter(passes).collect()
    }

    fn trace(&mut self, place: Place) -> Option<Event> {
        if self.touched.contains(&place) {
            return None;
        }
        self.touched.push(place);
        if self.lines_in_reach().is_empty() {
            self.touched = vec![place];
        }
        match self.lines_in_reach()[..] {
            [] => self.touched.clear(),
            [line] if self.touched.len() == 3 => {
                self.traced.push(line);
                self.touched.clear();
                return Some(Event::Praised);
            }
            _ => return Some(Event::Lifted),
        }
        None
    }

    /// The board, and the sentence that goes with it.
    pub fn show(&self) -> (Board, &'static str) {
        let stage = self.stage();
        let takes_moves =
            stage == Stage::Asking && matches!(self.task, Task::Answer(_) | Task::Play { .. });
        let mut drawing = self.table.drawing(takes_moves);
        let say = match self.task {
            Task::Look { .. } => {
                drawing.threats(self.game().turn().other(), &self.game().threats(), Tag::Threat);
                self.say
            }
            Task::Trace(_) => self.show_trace(&stage, &mut drawing),
            Task::Find(_) => self.show_find(&stage, &mut drawing),
            Task::Answer(praise) => self.show_answer(&stage, praise, &mut drawing),
            Task::Play { .. } => match self.game().ending() {
                None => self.say,
                Some(Ending::Draw(_)) => "say-draw",
                Some(_) if self.has_lost() => "say-lost",
                Some(_) => "say-won",
            },
        };
        (drawing.finish(), say)
    }

    fn show_trace(&self, stage: &Stage, drawing: &mut Drawing) -> &'static str {
        let lines = self.game().lines();
        self.traced.iter().for_each(|&n| drawing.line(&lines[n], LineKind::Traced));
        self.touched.iter().for_each(|&place| drawing.tag(place, Tag::Good));
        if let Some(&next) = self.lines_in_reach().first() {
            drawing.line(&lines[next], LineKind::Guide);
            drawing.invite(Input::Trace);
        }
        match (stage, self.traced.contains(&(lines.len() - 1))) {
            (Stage::Done, true) => "say-lines-eight",
            (Stage::Done, false) => "say-right",
            _ => self.say,
        }
    }

    fn show_find(&self, stage: &Stage, drawing: &mut Drawing) -> &'static str {
        if *stage == Stage::Asking {
            drawing.invite(Input::Tap);
        }
        let Some(&place) = self.touched.first() else { return self.say };
        drawing.tag(place, if *stage == Stage::Done { Tag::Good } else { Tag::Last });
        self.lines_through(place).for_each(|line| drawing.line(line, LineKind::Guide));
        match (stage, self.lines_through(place).count()) {
            (Stage::Done, 4) => "say-squares-four",
            (Stage::Done, 3) => "say-squares-three",
            (Stage::Done, _) => "say-squares-two",
            _ => self.say,
        }
    }

    fn show_answer(
        &self,
        stage: &Stage,
        praise: &'static str,
        drawing: &mut Drawing,
    ) -> &'static str {
        let game = self.game();
        // After a right answer the child's threats matter; after a wrong one, the other side's.
        let side = if *stage == Stage::Done { self.child } else { self.child.other() };
        if *stage != Stage::Asking {
            let wins = if game.turn() == side { game.wins() } else { game.threats() };
            drawing.threats(side, &wins, Tag::Threat);
        }
        match stage {
            Stage::Done => praise,
            Stage::Showing => "say-watch",
            Stage::TryAgain if self.has_lost() => "say-wrong-lost",
            Stage::TryAgain if matches!(game.ending(), Some(Ending::Draw(_))) => "say-wrong-drawn",
            Stage::TryAgain => "say-wrong-slow",
            _ => self.say,
        }
    }
}
