//! The computer's levels, and the faces that they wear.

crate::id_enums! {
    /// From the weakest. Each has a stretch of every game's ladder.
    pub enum Character {
        Chick = "chick",
        Frog = "frog",
        Rabbit = "rabbit",
        Bear = "bear",
        Fox = "fox",
        Owl = "owl",
    }
}

crate::wire! {
    /// The names of three levels. As a setup's `computer`, `Easy` is any level below Medium, and
    /// `Medium` any from there that is not the top.
    #[derive(Copy, Eq)]
    pub enum Level {
        Easy,
        Medium,
        Hard,
    }

    /// The computer at one level of one game.
    #[derive(Copy, Eq)]
    pub struct Opponent {
        /// From 1.
        pub level: u8,
        pub character: Character,
        /// What a setup's `computer` is at this level.
        pub computer: Level,
        /// If this is one of the three levels that have one.
        pub name: Option<Level>,
    }

    /// What a finished game does to the level.
    #[derive(Copy, Eq)]
    pub enum LevelChange {
        /// The next game is against them.
        Next(Opponent),
        /// It is so only if the player picks them.
        Offer(Opponent),
    }
}
