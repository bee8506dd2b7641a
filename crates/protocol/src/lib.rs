//! What crosses between the interface and the command handlers: a [`Command`] one way, a [`View`]
//! the other. They carry facts and the ids of messages, never sentences.

mod board;
mod command;
mod options;
mod view;

pub use board::*;
pub use command::*;
pub use options::*;
pub use view::*;

/// Gives each type the derives and the JSON spelling that all of them share.
macro_rules! wire {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        $item
    )*};
}
use wire;
