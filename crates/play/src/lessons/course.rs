//! The lessons. They give positions and sentences; the solver gives every answer.

use std::ops::Range;

use tictactoe_protocol::Level;

pub(crate) struct Lesson {
    pub id: &'static str,
    /// The moves behind its picture.
    pub picture: &'static str,
    pub steps: &'static [Step],
}

#[derive(Clone)]
pub(crate) struct Step {
    pub say: &'static str,
    /// The moves already on the board.
    pub moves: &'static str,
    pub task: Task,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Task {
    /// Only look: the board shows any threats.
    Look { child_moved_last: bool },
    /// Trace these of the eight lines.
    Trace(Range<usize>),
    /// Find a square that lies on this many lines.
    Find(usize),
    /// Play any of the best moves, and hear this.
    Answer(&'static str),
    /// Play a whole game. Against Hard, it must not be lost.
    Play { level: Level, child_starts: bool },
}

const fn step(say: &'static str, moves: &'static str, task: Task) -> Step {
    Step { say, moves, task }
}

pub(crate) const WIN: Task = Task::Answer("say-right-win");
pub(crate) const BLOCK: Task = Task::Answer("say-right-block");
pub(crate) const FORK: Task = Task::Answer("say-right-fork");
const OWN_MOVE: Task = Task::Look { child_moved_last: true };
const THEIR_MOVE: Task = Task::Look { child_moved_last: false };
const SAFE: Task = Task::Answer("say-right-safe");

pub(crate) const COURSE: [Lesson; 9] = [
    Lesson {
        id: "lines",
        picture: "1 2 5 3 9",
        steps: &[
            step("say-lines-rows", "", Task::Trace(0..3)),
            step("say-lines-columns", "", Task::Trace(3..6)),
            step("say-lines-diagonals", "", Task::Trace(6..8)),
        ],
    },
    Lesson {
        id: "turns",
        picture: "5 1",
        steps: &[
            step("say-turns-look", "5 1", THEIR_MOVE),
            step("say-turns-play", "", Task::Play { level: Level::Easy, child_starts: true }),
        ],
    },
    Lesson {
        id: "finish",
        picture: "1 5 2 9 3",
        steps: &[
            step("say-ask-win", "1 5 2 9", WIN),
            step("say-finish-gap", "3 5 9 2", WIN),
            step("say-ask-win", "7 4 5 8", WIN),
        ],
    },
    Lesson {
        id: "block",
        picture: "1 5 2 3",
        steps: &[
            step("say-block-look", "1 5 2", THEIR_MOVE),
            step("say-ask-block", "1 5 2", BLOCK),
            step("say-ask-block", "3 5 9", BLOCK),
            step("say-block-win-first", "1 4 2 5", WIN),
        ],
    },
    Lesson {
        id: "squares",
        picture: "5",
        steps: &[
            step("say-squares-centre", "", Task::Find(4)),
            step("say-squares-corner", "", Task::Find(3)),
            step("say-squares-edge", "", Task::Find(2)),
            step("say-squares-order", "5 1", THEIR_MOVE),
        ],
    },
    Lesson {
        id: "fork",
        picture: "1 5 9 3 7",
        steps: &[
            step("say-fork-look", "1 5 9 3 7", OWN_MOVE),
            step("say-ask-fork", "5 2 1 9", FORK),
            step("say-ask-fork", "1 9 3 2", FORK),
        ],
    },
    Lesson {
        id: "stop-fork",
        picture: "1 5 9 2",
        steps: &[
            step("say-stop-corners", "1 5 9", SAFE),
            step("say-stop-edges", "2 5 4", SAFE),
            step("say-stop-rule", "1 5 9 2", OWN_MOVE),
        ],
    },
    Lesson {
        id: "openings",
        picture: "1 5",
        steps: &[
            step("say-open-corner", "1", SAFE),
            step("say-open-centre", "5", SAFE),
            step("say-open-edge", "2", SAFE),
            step("say-open-rule", "2 5", OWN_MOVE),
        ],
    },
    Lesson {
        id: "test",
        picture: "5 1 3 7 4 6 2 8 9",
        steps: &[
            step("say-test-first", "", Task::Play { level: Level::Hard, child_starts: true }),
            step("say-test-second", "", Task::Play { level: Level::Hard, child_starts: false }),
        ],
    },
];

/// The lesson that earns the badge, and the game to suggest after it.
pub(crate) const TEST: usize = COURSE.len() - 1;
pub(crate) const NEXT_GAME: &str = "moving-piece";
