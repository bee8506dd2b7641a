//! Marks and discs.

use tictactoe_protocol::{Board, Mark, Piece, Place, Surface, Tag};
use yew::prelude::*;

use crate::players::letter;

const HANDFUL: u16 = 16;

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

/// Every piece on the board.
pub fn all(board: &Board, is_dragging: bool) -> Html {
    let mut pieces: Vec<_> =
        board.places.iter().filter_map(|place| Stand::of(board, place, is_dragging)).collect();
    // In a fixed order, no element is moved in the page, which would restart its animation.
    pieces.sort_by_key(|piece| piece.id);
    let handfuls = pieces.chunk_by(|a, b| a.id / HANDFUL == b.id / HANDFUL);
    let draw =
        |some: &[Stand]| html! { <Handful key={some[0].id / HANDFUL} pieces={some.to_vec()} /> };
    handfuls.map(draw).collect()
}

#[derive(Clone, Copy, Properties, PartialEq)]
struct Stand {
    id: u16,
    surface: Surface,
    mark: Mark,
    at: [u8; 2],
    state: &'static str,
}

impl Stand {
    fn of(board: &Board, place: &Place, is_dragging: bool) -> Option<Self> {
        let Piece { id, mark } = place.piece?;
        let state = match (place.has(Tag::Lifted), is_dragging) {
            (true, true) => "lifted dragged",
            (true, false) => "lifted",
            (false, _) if place.has(Tag::Lit) => "lit",
            (false, _) => "",
        };
        Some(Self { id, surface: board.surface, mark, at: [place.x, place.y], state })
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    pieces: Vec<Stand>,
}

/// A component, so that a tap on a full board compares a few handfuls and not every piece.
#[component]
fn Handful(Props { pieces }: &Props) -> Html {
    let draw = |&piece: &Stand| {
        let key = format!("{}{}", piece.id, letter(piece.mark));
        html! { <Standing {key} ..piece /> }
    };
    pieces.iter().map(draw).collect()
}

/// A component, so that the pieces that a move leaves alone are not drawn again.
#[component]
fn Standing(&Stand { surface, mark, at: [x, y], state, .. }: &Stand) -> Html {
    // Classes place it, since CSS can animate them and the security policy forbids inline styles.
    html! {
        <g class={classes!("piece", format!("x{x} y{y}"), state)}>
            <g class="arrival">{ shape(surface, mark) }</g>
        </g>
    }
}
