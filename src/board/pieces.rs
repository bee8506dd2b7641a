//! Marks and discs.

use tictactoe_protocol::{Mark, Place, Surface, Tag};
use yew::prelude::*;

use crate::players::letter;

/// A disc carries its side's shape, so that it reads without colour.
pub fn shape(surface: Surface, mark: Mark) -> Html {
    let strokes = match mark {
        Mark::X => html! { <>
            <path pathLength="1" d="M-25-26Q-1 1 26 25" /><path pathLength="1" d="M25-26Q1 1-25 26" />
        </> },
        Mark::O => html! { <path pathLength="1" d="M2-28C-36-30-38 28 0 28C36 28 38-27-2-28" /> },
    };
    html! {
        <g class={classes!("shape", letter(mark))}>
            if surface != Surface::Squares { <circle class="disc" r="41" /> }
            <g class="strokes">{ strokes }</g>
        </g>
    }
}

pub fn piece(surface: Surface, place: &Place, is_dragging: bool) -> Option<Html> {
    let piece = place.piece?;
    let state = match (place.has(Tag::Lifted), is_dragging) {
        (true, true) => "lifted dragged",
        (true, false) => "lifted",
        (false, _) if place.has(Tag::Lit) => "lit",
        (false, _) => "",
    };
    let key = format!("{}{}", piece.id, letter(piece.mark));
    Some(html! { <Standing {key} {surface} mark={piece.mark} at={[place.x, place.y]} {state} /> })
}

#[derive(Properties, PartialEq)]
struct Props {
    surface: Surface,
    mark: Mark,
    at: [u8; 2],
    state: &'static str,
}

/// A component, so that the pieces that a move leaves alone cost it nothing.
#[component]
fn Standing(&Props { surface, mark, at: [x, y], state }: &Props) -> Html {
    // Classes place it, since CSS can animate them and the security policy forbids inline styles.
    html! {
        <g class={classes!("piece", format!("x{x} y{y}"), state)}>
            <g class="arrival">{ shape(surface, mark) }</g>
        </g>
    }
}
