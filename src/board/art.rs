//! Draws a board in SVG, layer by layer: its surface, its pieces, and the signs on them.

use tictactoe_protocol::{Board, Picture, Surface};
use yew::prelude::*;

use super::{
    pieces,
    signs::{self, Hand},
    surface::{self, Frame},
    units::is_dense,
};

/// A board that takes no input, for a tile or beside a sentence.
pub fn picture(Picture { board, crop }: &Picture) -> Html {
    let places = Frame::of(board, *crop);
    let mut content = layers(board, pieces::all(board, false), &Hand::default());
    if crop.is_some() {
        let [x, y, size] = [places.left, places.top, places.width].map(|n| n.to_string());
        content = html! { <svg {x} {y} width={size.clone()} height={size} viewBox={places.view_box()}>{ content }</svg> };
    }
    let frame = places.with_margin(board);
    html! {
        <svg class={class(board, "picture")} viewBox={frame.with_lip().view_box()} aria-hidden="true">
            { surface::slab(board, frame) }{ content }
        </svg>
    }
}

/// The board that is played on.
pub fn live(board: &Board, hand: &Hand, has_coordinates: bool) -> Html {
    let pieces =
        html! { <>{ pieces::all(board, hand.dragged.is_some()) }{ pieces::captured(board) }</> };
    let layers = layers(board, pieces, hand);
    let coordinates = if has_coordinates { surface::coordinates(board) } else { Html::default() };
    // A stone on the edge covers the coordinates beside it. The rack and the patches of colour on
    // paper would hide them altogether.
    let [under, over] = match board.surface {
        Surface::Points => [coordinates, layers],
        Surface::Squares | Surface::Rack => [layers, coordinates],
    };
    full_size(board, html! { <>{ under }{ over }</> })
}

/// A won board, on which the winning pieces arrive one by one.
pub fn demonstration(board: &Board) -> Html {
    let pieces = pieces::demonstrated(board, |place| signs::is_in_line(board, place.centre()));
    full_size(board, layers(board, pieces, &Hand::default()))
}

/// The places fill the element exactly, so that the grid's buttons line up with them. The board's
/// margin overflows the element.
fn full_size(board: &Board, content: Html) -> Html {
    let places = Frame::of(board, None);
    html! {
        <svg class={class(board, "live")} viewBox={places.view_box()} aria-hidden="true">
            { surface::slab(board, places.with_margin(board)) }{ content }
        </svg>
    }
}

/// The classes that say what a board is made of, and how crowded it is.
pub fn kind_of(board: &Board) -> Classes {
    let surface = match board.surface {
        Surface::Squares => "squares",
        Surface::Points => "points",
        Surface::Rack => "rack",
    };
    classes!(surface, (board.columns > 4).then_some("large"), is_dense(board).then_some("dense"))
}

fn class(board: &Board, purpose: &'static str) -> Classes {
    classes!("art", purpose, kind_of(board))
}

fn layers(board: &Board, pieces: Html, hand: &Hand) -> Html {
    html! { <>
        <g>{ signs::grounds(board) }</g>
        <g class="under">{ signs::lines_under(board) }</g>
        { surface::ruling(board) }
        <g>{ pieces }</g>
        <g>{ surface::rack(board, Frame::of(board, None).with_margin(board)) }</g>
        <g>{ signs::closed_regions(board) }</g>
        <g class="over">{ signs::lines_over(board) }</g>
        <g>{ signs::pointing(board, hand).unwrap_or_default() }</g>
        <g>{ signs::on_places(board) }</g>
        <g>{ signs::refusal(hand) }</g>
    </> }
}
