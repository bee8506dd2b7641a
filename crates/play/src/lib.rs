//! Everything between a tap and the next View. It does no I/O: what must be done is handed back.

mod game;

pub use game::{Game, game_ids, new_game};
