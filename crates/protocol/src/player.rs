//! The people who share the device.

use serde::{Deserialize, Serialize};

/// As many as there are faces, since no two players have the same.
pub const MOST_PLAYERS: usize = Face::ALL.len();

/// Under 2^53, so that JavaScript holds it exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct PlayerId(pub u64);

impl TryFrom<u64> for PlayerId {
    type Error = &'static str;

    fn try_from(id: u64) -> Result<Self, Self::Error> {
        (id >> 53 == 0).then_some(Self(id)).ok_or("a player's id is too large")
    }
}

impl PlayerId {
    /// The player whom the first launch makes, and who has all that was saved before there were any.
    pub const FIRST: Self = Self(1);
}

/// Who sits in each seat. Nobody is a guest, or the computer.
pub type Seated = [Option<PlayerId>; 2];

crate::id_enums! {
    /// A player's picture.
    pub enum Face {
        Star = "star",
        Rocket = "rocket",
        Cat = "cat",
        Dinosaur = "dinosaur",
        Flower = "flower",
        Whale = "whale",
        Apple = "apple",
        Butterfly = "butterfly",
        Moon = "moon",
        Tree = "tree",
        Car = "car",
        Fish = "fish",
    }

    pub enum Colour {
        Pink = "pink",
        Blue = "blue",
        Orange = "orange",
        Green = "green",
        Purple = "purple",
        Teal = "teal",
        Red = "red",
        Yellow = "yellow",
    }
}

crate::wire! {
    pub struct Player {
        pub id: PlayerId,
        pub face: Face,
        pub colour: Colour,
        /// Empty for none.
        pub name: String,
        pub badge: bool,
        /// What they last had against another person.
        pub help: Help,
    }

    /// What one seat is given. Between two people it is a handicap.
    #[derive(Copy, Eq)]
    pub struct Help {
        pub coach: bool,
        pub hints: bool,
    }
}

impl Face {
    /// Until its player chooses another.
    pub fn colour(self) -> Colour {
        match self {
            Face::Star => Colour::Pink,
            Face::Rocket | Face::Whale => Colour::Blue,
            Face::Cat | Face::Fish => Colour::Orange,
            Face::Dinosaur | Face::Tree => Colour::Green,
            Face::Flower => Colour::Purple,
            Face::Butterfly => Colour::Teal,
            Face::Apple | Face::Car => Colour::Red,
            Face::Moon => Colour::Yellow,
        }
    }
}

impl Default for Help {
    fn default() -> Self {
        Self { coach: false, hints: true }
    }
}
