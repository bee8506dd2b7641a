//! What the interface can ask for.

use crate::{GameId, LessonId, Named, Seat, Settings, Setup};

crate::wire! {
    pub enum Command {
        Open(Page),
        Back,
        /// Begins a series. The one before it is kept among the earlier series.
        Start { game: Named<GameId>, setup: Setup },
        /// Goes back to an earlier series, by its place in the list.
        Resume { game: Named<GameId>, earlier: usize },
        /// `turn_id` is the one in the View that was tapped, so that a late tap is dropped.
        Tap { #[serde(rename = "turn")] turn_id: u64, cell: String },
        Undo,
        Rematch,
        Hint,
        Coach(bool),
        /// In a review, shows the board after this many moves.
        Step(usize),
        /// In a review, plays on from just before the move shown.
        Retry,
        /// In a lesson, moves on.
        Next { #[serde(rename = "turn")] turn_id: u64 },
        Settings(Settings),
        DismissNotice,
        /// Whether the app is in front. The computer thinks only while it is.
        Visible(bool),
    }

    pub enum Page {
        /// A game's own front page. Classic's is the home screen.
        Game(Named<GameId>),
        Setup { game: Named<GameId>, computer: bool },
        Play(Named<GameId>),
        HowTo(Named<GameId>),
        Review,
        Learn,
        Lesson(Named<LessonId>),
        Practice,
        Words,
        Settings,
        About,
    }

    /// Why a command changed nothing.
    pub enum Refusal {
        UnknownGame(String),
        UnknownLesson(String),
        NoSuchSeries,
        NameTooLong { seat: Seat, limit: usize },
        LanguageTooLong { limit: usize },
        /// The command makes no sense on the screen that is open, as it stands.
        NotNow,
    }
}
