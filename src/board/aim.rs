//! The place that a finger has aimed at and not yet played. The backend knows nothing of it.

use yew::prelude::*;

/// Kept by the screen, which hands it to its board.
#[derive(Clone, Default, PartialEq)]
pub struct Aim {
    pub cell: Option<String>,
    /// The player has aimed since the refusal that the View tells of, so that is old news.
    pub follows_refusal: bool,
    pub set: Callback<Option<String>>,
}

/// An aim lasts for its turn id. `refusal` is the sequence of the View, if it refused a tap.
#[hook]
pub fn use_aim(turn_id: u64, refusal: Option<u64>) -> Aim {
    let state = use_state_eq(|| (turn_id, None, None));
    let ((aimed_in, after, cell), setter) = (&*state, state.setter());
    Aim {
        cell: cell.clone().filter(|_| *aimed_in == turn_id),
        follows_refusal: refusal.is_some() && *after == refusal,
        set: use_callback((turn_id, refusal), move |cell, &(turn_id, refusal)| {
            setter.set((turn_id, refusal, cell));
        }),
    }
}
