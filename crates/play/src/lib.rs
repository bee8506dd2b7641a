//! Everything between a command and the next View: series, score, undo, coach and lessons.
//! It touches no file, clock or thread; what must be saved or thought about is handed back.

mod app;
mod boards;
mod coach;
mod figures;
mod game;
mod hint;
mod job;
mod lessons;
mod names;
mod review;
mod save;
mod series;
mod shelf;
mod table;

pub use app::App;
pub use game::{Game, game_ids, new_game};
pub use job::{Job, Report};
pub use review::{Mistake, mistakes};
pub use save::{LARGEST_SAVE, Unusable};
