//! The lessons, as data. Tests check every answer here against a solver or a proof.

mod classic;
mod four_in_a_row;
mod gomoku;
mod morris;
mod small;
mod ultimate;

use std::ops::Range;

use tictactoe_protocol::{GameId, LessonId, Level, Say};

pub(super) struct Lesson {
    pub game: GameId,
    /// The moves behind its picture.
    pub picture: &'static str,
    pub steps: &'static [Step],
}

pub(super) struct Step {
    pub say: Say,
    /// The moves already on the board.
    pub moves: &'static str,
    pub task: Task,
    /// The moves that answer it. If it is only looked at, those that would follow, in order.
    pub answers: &'static str,
}

/// Where a task holds a sentence, that is its praise.
#[derive(Clone, PartialEq)]
pub(super) enum Task {
    /// Only look: the board shows any threats.
    Look { child_moved_last: bool },
    /// Trace these of the game's lines.
    Trace(Range<usize>, Say),
    /// Find a square that lies on this many lines.
    Find(usize, Say),
    /// Play any of the best moves.
    Answer(Say),
    /// Play any of the answers. Another move gets one reply, and `wrong` must be true of it.
    Choose { praise: Say, wrong: Say },
    /// Win within so many of one's own moves, against the most stubborn defence.
    WinIn(u8, Say),
    /// Play a whole game. Against Hard, it must not be lost.
    Play { level: Level, child_starts: bool },
}

pub(super) const WIN: Task = Task::Answer(Say::RightWin);
pub(super) const BLOCK: Task = Task::Answer(Say::RightBlock);
pub(super) const FORK: Task = Task::Answer(Say::RightFork);
const SAFE: Task = Task::Answer(Say::RightSafe);
const STOP: Task = Task::Answer(Say::RightStopped);
const OWN_MOVE: Task = Task::Look { child_moved_last: true };
const THEIR_MOVE: Task = Task::Look { child_moved_last: false };

/// The game to suggest after the badge.
pub(super) const NEXT_GAME: GameId = GameId::MovingPiece;

/// What to say of a square, by the number of its lines, when it is not the one asked for.
pub(super) const WRONG_SQUARES: [(usize, Say); 3] =
    [(4, Say::WrongCentre), (3, Say::WrongCorner), (2, Say::WrongEdge)];

const fn step(say: Say, moves: &'static str, task: Task) -> Step {
    ask(say, moves, task, "")
}

const fn ask(say: Say, moves: &'static str, task: Task, answers: &'static str) -> Step {
    Step { say, moves, task, answers }
}

const fn choose(praise: Say, wrong: Say) -> Task {
    Task::Choose { praise, wrong }
}

const fn win_in(turns: u8) -> Task {
    Task::WinIn(turns, Say::Won)
}

pub(super) fn lesson(id: LessonId) -> &'static Lesson {
    match id {
        LessonId::Lines => &classic::LINES,
        LessonId::Turns => &classic::TURNS,
        LessonId::Finish => &classic::FINISH,
        LessonId::Block => &classic::BLOCKING,
        LessonId::Squares => &classic::SQUARES,
        LessonId::Fork => &classic::FORKING,
        LessonId::StopFork => &classic::STOP_FORK,
        LessonId::Openings => &classic::OPENINGS,
        LessonId::Test => &classic::TEST,
        LessonId::Misere => &small::MISERE,
        LessonId::FourByFour => &small::FOUR_BY_FOUR,
        LessonId::MovingPiece => &small::MOVING_PIECE,
        LessonId::ThreeMensMorris => &small::THREE_MENS_MORRIS,
        LessonId::BoardsSend => &ultimate::SENDING,
        LessonId::BoardsWin => &ultimate::WINNING,
        LessonId::BoardsCareful => &ultimate::CAREFUL,
        LessonId::BoardsFree => &ultimate::FREE,
        LessonId::BoardsFinish => &ultimate::FINISH,
        LessonId::DiscsFinish => &four_in_a_row::FINISH,
        LessonId::DiscsBlock => &four_in_a_row::BLOCKING,
        LessonId::DiscsUnder => &four_in_a_row::UNDER,
        LessonId::DiscsFork => &four_in_a_row::FORK,
        LessonId::DiscsStopFork => &four_in_a_row::STOP_FORK,
        LessonId::DiscsThreats => &four_in_a_row::THREATS,
        LessonId::StonesFinish => &gomoku::FINISH,
        LessonId::StonesBlock => &gomoku::BLOCKING,
        LessonId::StonesOpenThree => &gomoku::OPEN_THREE,
        LessonId::StonesStopThree => &gomoku::STOP_THREE,
        LessonId::StonesTwoThreats => &gomoku::TWO_THREATS,
        LessonId::StonesStopTwoThreats => &gomoku::STOP_TWO_THREATS,
        LessonId::MillsClose => &morris::CLOSE,
        LessonId::MillsBlock => &morris::BLOCKING,
        LessonId::MillsTwo => &morris::TWO_MILLS,
        LessonId::MillsSlide => &morris::SLIDE,
        LessonId::MillsFinish => &morris::FINISH,
    }
}

#[cfg(test)]
mod tests;
