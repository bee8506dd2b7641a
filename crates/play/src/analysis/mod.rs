//! What finished games show: the review of one game, and a player's progress over many.
//! docs/reviews.md describes what a review finds.

mod evaluation;
mod good;
mod mistake;
pub(crate) mod progress;
mod review;
mod search;
mod showing;

pub use mistake::Mistake;
pub(crate) use review::{Review, ReviewWork};
pub(crate) use search::Analysis;
pub use search::mistakes;
