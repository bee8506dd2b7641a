//! The place that a finger has aimed at and not yet played. The backend knows nothing of it.

use tictactoe_protocol::{Board, Tag};
use yew::prelude::*;

/// Kept by the screen, which hands it to its board.
#[derive(Clone, Default, PartialEq)]
pub struct Aim {
    pub cell: Option<String>,
    /// The player has aimed since the refusal that the View tells of, so that is old news.
    pub follows_refusal: bool,
    pub set: Callback<Target>,
}

#[derive(Clone, PartialEq)]
pub enum Target {
    Nothing,
    Cell(String),
    /// The hint's star, once it has been found.
    Star,
}

impl Aim {
    /// Asking for a hint ends the aim, so that Play here cannot play another move than the star.
    pub fn yield_to_hint(&self) {
        if self.cell.is_some() {
            self.set.emit(Target::Star);
        }
    }
}

/// An aim lasts for its turn id. `refusal` is the sequence of the View, if it refused a tap.
#[hook]
pub fn use_aim(turn_id: u64, refusal: Option<u64>, board: &Board) -> Aim {
    let state = use_state_eq(|| (turn_id, None, Target::Nothing));
    let ((aimed_in, after, target), setter) = (&*state, state.setter());
    let cell = match target {
        Target::Nothing => None,
        Target::Cell(cell) => Some(cell),
        Target::Star => {
            let star = board.places.iter().find(|it| it.has(Tag::Good) && it.has(Tag::Open));
            star.map(|place| &place.cell)
        }
    };
    Aim {
        cell: cell.filter(|_| *aimed_in == turn_id).cloned(),
        follows_refusal: refusal.is_some() && *after == refusal,
        set: use_callback((turn_id, refusal), move |target, &(turn_id, refusal)| {
            setter.set((turn_id, refusal, target));
        }),
    }
}
