//! The data of the Progress screen, which shows how one player is doing.

use crate::{Day, GameId, LessonId, Opponent, PlayerId, Results};

crate::wire! {
    pub struct Progress {
        pub player: PlayerId,
        pub results: Results,
        /// How many of the classic game's lessons are finished, and how many it has.
        pub lessons: (usize, usize),
        /// How many lessons are finished in the other games.
        pub other_lessons: usize,
        pub puzzles: usize,
        /// The latest results, oldest first. Empty if there are too few.
        pub recent: Vec<Outcome>,
        /// A chart for each game that has been played enough, the most recently played first.
        pub levels: Vec<LevelChart>,
        /// How often the player took an immediate win in the classic game. `None` if they have had
        /// too few chances.
        pub wins: Option<Found>,
        /// How often the player blocked a threat in the classic game. `None` if they have had too
        /// few chances.
        pub blocks: Option<Found>,
        pub suggestion: Suggestion,
    }

    #[derive(Copy, Eq)]
    pub enum Outcome {
        Won,
        Drawn,
        Lost,
    }

    /// The computer levels that a player has faced in one game over time.
    pub struct LevelChart {
        pub game: GameId,
        /// The levels played, sampled evenly from the first game to the latest.
        pub levels: Vec<u8>,
        /// The game's highest level.
        pub top: u8,
        pub games: usize,
        pub since: Day,
        pub latest: Opponent,
    }

    /// How often a player took their chances, as (taken, total). `now` covers their latest games,
    /// and `earlier` their first games.
    #[derive(Copy)]
    pub struct Found {
        pub now: (usize, usize),
        pub earlier: Option<(usize, usize)>,
    }

    /// What the player could do next.
    #[derive(Copy)]
    pub enum Suggestion {
        Lesson(LessonId),
        Practice,
        Puzzle(GameId),
        Play(GameId),
    }
}
