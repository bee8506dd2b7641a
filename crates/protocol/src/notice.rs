//! What the user is told when something is wrong with the saves or the computer.

use std::{fmt, str::FromStr};

use crate::{LessonId, PlayerId};

crate::wire! {
    #[derive(Eq)]
    pub enum Notice {
        CannotSave,
        /// A damaged save was set aside. `recovered` if the previous file could be used instead.
        Damaged { save: SaveId, recovered: bool },
        /// The rest of the save is in use, and the original file has been kept.
        PartDamaged { save: SaveId, part: SavePart },
        /// A newer version of the app wrote the save, so it is left untouched.
        Newer { save: SaveId },
        /// The system would not let the save be read. The app keeps trying.
        Unreadable { save: SaveId },
        /// Finished games have gone missing from a history. Their scores are kept.
        Lost { save: SaveId },
        /// The site has not been able to fetch the computer's search, and keeps trying.
        CannotThink,
    }

    /// One save file. It is displayed as the file's name without `.json`.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum SaveId {
        /// The settings, the current player and the screen to reopen.
        Device,
        /// The players and guests, with their levels and options.
        Players,
        /// Every player's lessons and puzzles.
        Learning,
        /// The series that are in use, except the one in `Board`.
        Series,
        /// The series that was played last. An ordinary move writes only this file.
        Board,
        /// The finished games of the series that this player began.
        History(PlayerId),
    }

    /// The part of a save that was damaged.
    #[derive(Copy, Eq)]
    pub enum SavePart {
        Series,
        /// Some finished games, or the scores of some series.
        Records,
        Bookmark(LessonId),
        /// One player's lessons or puzzles.
        Progress,
        Options,
        /// The player's place in the file, counted from 1.
        Player(usize),
    }
}

impl SaveId {
    /// The saves that every launch reads. Histories are read only when they are needed.
    pub const AT_LAUNCH: [Self; 5] =
        [Self::Device, Self::Players, Self::Learning, Self::Series, Self::Board];
}

impl fmt::Display for SaveId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            SaveId::Device => f.write_str("device"),
            SaveId::Players => f.write_str("players"),
            SaveId::Learning => f.write_str("learning"),
            SaveId::Series => f.write_str("series"),
            SaveId::Board => f.write_str("board"),
            SaveId::History(player) => write!(f, "games-{}", player.0),
        }
    }
}

impl FromStr for SaveId {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        let number = name.strip_prefix("games-").and_then(|id| id.parse::<u64>().ok());
        let history = number.and_then(|id| id.try_into().ok()).map(SaveId::History);
        Self::AT_LAUNCH.into_iter().chain(history).find(|save| save.to_string() == name).ok_or(())
    }
}
