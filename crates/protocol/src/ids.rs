//! The names of the games, the lessons and the saves.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

crate::id_enums! {
    /// In the order of the home screen.
    ///
    /// ```
    /// use tictactoe_protocol::GameId;
    ///
    /// assert_eq!("four-in-a-row".parse(), Ok(GameId::FourInARow));
    /// assert_eq!(GameId::ALL[0].id(), "classic");
    /// ```
    pub enum GameId {
        Classic = "classic",
        Misere = "misere",
        FourByFour = "four-by-four",
        MovingPiece = "moving-piece",
        ThreeMensMorris = "three-mens-morris",
        Ultimate = "ultimate",
        FourInARow = "four-in-a-row",
        Gomoku = "gomoku",
        NineMensMorris = "nine-mens-morris",
    }

    /// In the order in which they are taken.
    pub enum LessonId {
        Lines = "lines",
        Turns = "turns",
        Finish = "finish",
        Block = "block",
        Squares = "squares",
        Fork = "fork",
        StopFork = "stop-fork",
        Openings = "openings",
        Test = "test",
    }
}

crate::wire! {
    /// An id in a command. One that is not known still reads, so that a [`crate::Refusal`] can
    /// name it.
    #[serde(untagged)]
    pub enum Named<T> {
        Known(T),
        Unknown(String),
    }
}

impl<T: FromStr> From<&str> for Named<T> {
    fn from(id: &str) -> Self {
        id.parse().map_or_else(|_| Self::Unknown(id.into()), Self::Known)
    }
}

/// One save file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SaveId {
    Lessons,
    Settings,
    #[serde(untagged)]
    Game(GameId),
}

impl SaveId {
    /// In the order in which they are read and written: the settings point at the others.
    pub fn all() -> impl Iterator<Item = SaveId> {
        GameId::ALL.iter().copied().map(SaveId::Game).chain([SaveId::Lessons, SaveId::Settings])
    }
}

impl fmt::Display for SaveId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            SaveId::Game(game) => game.fmt(f),
            SaveId::Lessons => f.write_str("lessons"),
            SaveId::Settings => f.write_str("settings"),
        }
    }
}
