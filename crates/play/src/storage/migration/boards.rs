//! Matches the games that were on the boards of a format 2 backup with what became of them.
//!
//! Format 2 gave a game an id only when it ended, and a new one each time it ended. So a game that
//! was on a board in a backup, and was played on before the device migrated, has another id there.

use tictactoe_protocol::{RecordId, SeriesId};

use crate::family::{Family, GameRecord};

/// Each series that was open in a backup, with the id given to the game on its board.
#[derive(Default)]
pub(in crate::storage) struct OldBoards(pub(super) Vec<(SeriesId, RecordId)>);

impl OldBoards {
    /// Takes out of the backup each of these games that `local` has under another id.
    pub fn drop_those_continued(&self, backup: &mut Family, local: &Family) {
        for (series, id) in &self.0 {
            let Some((theirs, ours)) = backup.series.get_mut(series).zip(local.series.get(series))
            else {
                continue;
            };
            let Some(board) = theirs.games.iter().find(|game| game.id == *id) else { continue };
            let moves = board.log.moves();
            let continues_it = |game: &GameRecord| {
                game.starter == board.starter
                    && game.log.moves().starts_with(&moves)
                    && theirs.games.iter().all(|known| known.id != game.id)
            };
            if ours.games.iter().all(|game| game.id != *id) && ours.games.iter().any(continues_it) {
                theirs.games.retain(|game| game.id != *id);
            }
        }
    }
}
