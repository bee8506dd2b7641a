//! The format of the saves, and the rules for when something is wrong. See docs/saves.md.

mod format;
mod store;

pub use format::{Damage, LARGEST_SAVE, Unusable};
pub(crate) use format::{Format, Object, or_default, part};
pub use store::{Storage, Store};
