//! What is drawn on a board besides its pieces: the last move, lines, hints and the aim.

use tictactoe_protocol::{Board, Line, LineKind, Mark, Place, Point, Region, RegionState};
use tictactoe_protocol::{Surface, Tag};
use yew::prelude::*;

use super::{
    finger::distance,
    pieces::{self, shape},
    units::{at, units},
};
use crate::players::letter;

const STAR: &str = "M0-24l7 15.5l17 2l-12.5 11.5l3.4 17L0 13.5l-14.9 8.5l3.4-17L-24-6.5l17-2z";
const WARNING: &str = "M0-22L24 20H-24zM0-6v11M0 13v.1";

/// The state of the user's pointer or keyboard cursor, which the backend does not know.
#[derive(Default)]
pub struct Hand<'a> {
    /// The place under the mouse, the keyboard's cursor or a finger's aim.
    pub over: Option<&'a Place>,
    pub is_aiming: bool,
    /// Where the lifted piece has been dragged to.
    pub dragged: Option<Point>,
    /// The place whose tap was refused, and a key that restarts its animation.
    pub refused: Option<(&'a Place, u64)>,
}

fn square(class: impl Into<Classes>, [x, y]: [u8; 2], size: u8, inset: i32) -> Html {
    let [x, y] = [x, y].map(|n| (i32::from(n) * 100 + inset).to_string());
    let size = (i32::from(size) * 100 - 2 * inset).to_string();
    html! { <rect class={class.into()} {x} {y} width={size.clone()} height={size} rx="14" /> }
}

fn middle(region: &Region) -> Point {
    [region.x, region.y].map(|start| f32::from(start) + f32::from(region.size) / 2.0)
}

/// The patches of colour on paper, under its lines: the open boards, and the squares to look at.
pub fn grounds(board: &Board) -> Html {
    if board.surface != Surface::Squares {
        return Html::default();
    }
    let is_lost = board.lines.iter().any(|line| line.kind == LineKind::Lost);
    let of_place = |place: &Place| {
        let class = place.tags.iter().rev().find_map(|tag| match tag {
            Tag::Lit if is_lost => Some("ground lost"),
            Tag::Lit => Some("ground lit"),
            Tag::Good | Tag::Threat | Tag::Lifted => Some("ground shown"),
            Tag::Last => Some("ground last"),
            _ => None,
        })?;
        Some(square(class, [place.x, place.y], 1, 9))
    };
    let open = board.regions.iter().filter(|region| region.state == RegionState::Active);
    let open = open.map(|region| square("region active", [region.x, region.y], region.size, 14));
    open.chain(board.places.iter().filter_map(of_place)).collect()
}

/// A small board that has ended is covered by its result.
pub fn closed_regions(board: &Board) -> Html {
    let result = |region: &Region| {
        let (class, d) = match region.state {
            RegionState::Won(Mark::X) => ("claim x", "M-84-84L84 84M84-84L-84 84"),
            RegionState::Won(Mark::O) => ("claim o", "M0-92a92 92 0 1 0 0 184a92 92 0 1 0 0-184"),
            RegionState::Drawn => ("claim drawn", "M-80-34H80M-80 34H80"),
            RegionState::Waiting | RegionState::Active => return None,
        };
        let lit = is_in_line(board, middle(region)).then_some("lit");
        Some(html! {
            <g class="result-of-region" key={format!("{} {}", region.x, region.y)}>
                { square(classes!("region", "closed", lit), [region.x, region.y], region.size, 14) }
                <path {class} {d} transform={at(middle(region))} />
            </g>
        })
    };
    board.regions.iter().filter_map(result).collect()
}

/// Whether a winning line, a losing one or a mill passes through this point.
pub fn is_in_line(board: &Board, point: Point) -> bool {
    board.lines.iter().any(|&Line { from, to, kind }| {
        let detour = distance(from, point) + distance(point, to) - distance(from, to);
        matches!(kind, LineKind::Won | LineKind::Lost | LineKind::Mill) && detour < 0.01
    })
}

fn is_over_the_pieces(board: &Board, line: &Line) -> bool {
    match (board.surface, line.kind) {
        // Drawn under the pieces, the line would be hidden by the rack or by a finished small
        // board.
        (Surface::Rack, _) | (_, LineKind::Slide) => true,
        _ if !board.regions.is_empty() => true,
        (Surface::Squares, LineKind::Threat(_) | LineKind::Guide) => true,
        _ => false,
    }
}

pub fn lines_under(board: &Board) -> Html {
    board.lines.iter().filter(|it| !is_over_the_pieces(board, it)).map(line).collect()
}

pub fn lines_over(board: &Board) -> Html {
    board.lines.iter().filter(|it| is_over_the_pieces(board, it)).map(line).collect()
}

fn line(line: &Line) -> Html {
    let ([x1, y1], [x2, y2]) = (line.from.map(units), line.to.map(units));
    let d = format!("M{x1} {y1}L{x2} {y2}");
    let (class, swept) = match line.kind {
        LineKind::Won => (classes!("won"), true),
        LineKind::Lost => (classes!("lost"), true),
        LineKind::Mill => (classes!("mill"), true),
        LineKind::Traced => (classes!("traced"), true),
        LineKind::Threat(mark) => (classes!("threat", letter(mark)), false),
        LineKind::Guide => (classes!("guide"), false),
        LineKind::Slide => return arrow("slide", line.from, line.to),
    };
    let length = swept.then_some("1");
    html! {
        <g key={format!("{d}{}", class.to_string())} class={classes!("line", swept.then_some("swept"), class)}>
            <path class="edge" d={d.clone()} pathLength={length} />
            <path class="core" {d} pathLength={length} />
        </g>
    }
}

/// An arrow that stops short of `to`, so as not to cover what is there.
fn arrow(class: &'static str, from: Point, to: Point) -> Html {
    let [across, down] = [0, 1].map(|axis| to[axis] - from[axis]);
    let tip = units(across.hypot(down)) - 40;
    let (tail, barb) = if class == "slide" { ((tip - 45).clamp(12, 30), 13) } else { (60, 26) };
    let d = format!("M{tail} 0H{tip}m-{barb}-{barb}l{barb} {barb}l-{barb} {barb}");
    let transform = format!("{} rotate({})", at(from), down.atan2(across).to_degrees() as i32);
    html! {
        <g key={transform.clone()} class={classes!("line", class)} {transform}>
            <path class="edge" d={d.clone()} /><path class="core" {d} />
        </g>
    }
}

pub fn on_places(board: &Board) -> Html {
    let has_sign = |place: &&Place| place.tags.iter().any(|&tag| tag != Tag::Open);
    board.places.iter().filter(has_sign).map(|place| on_place(board, place)).collect()
}

fn on_place(board: &Board, place: &Place) -> Html {
    let ring = |class: &'static str, r: &'static str| html! { <circle {class} {r} /> };
    let has_discs = board.surface != Surface::Squares;
    let sign = |tag: &Tag| match tag {
        Tag::Last if has_discs && !place.has(Tag::Lit) => {
            let side = place.piece.map(|piece| pieces::name(board.kind(piece.mark)));
            html! { <circle class={classes!("spot", "last", side)} r="11" /> }
        }
        Tag::Lit if board.surface == Surface::Rack => ring("ring lit", "45"),
        Tag::Left => ring("ring left", "17"),
        Tag::Taken => ring("ring taken", "30"),
        Tag::Takeable => ring("ring takeable", "51"),
        Tag::Landing => ring("landing", "17"),
        Tag::Threat => ring("ring threat", "30"),
        Tag::Foreseen(mark) => {
            html! { <g class="ghost foreseen">{ shape(board.kind(*mark), *mark) }</g> }
        }
        Tag::Value(value) => {
            // Move the value to the corner if a star or a piece is in the middle.
            let is_in_the_middle = |tag: &Tag| matches!(tag, Tag::Good | Tag::Foreseen(_));
            let is_crowded = place.piece.is_some() || place.tags.iter().any(is_in_the_middle);
            html! { <g class={classes!(is_crowded.then_some("in-the-corner"))}>{ crate::values::label(*value) }</g> }
        }
        Tag::Avoid => html! { <path class="avoid" d={WARNING} /> },
        Tag::Good => html! {
            <g class={classes!("star", place.piece.map(|_| "small"))}><circle r="33" /><path d={STAR} /></g>
        },
        _ => Html::default(),
    };
    html! { <g transform={at(place.centre())}>{ for place.tags.iter().map(sign) }</g> }
}

pub fn refusal(hand: &Hand) -> Html {
    let ring = |(place, key): (&Place, u64)| {
        html! { <g {key} transform={at(place.centre())}><circle class="refused" r="44" /></g> }
    };
    hand.refused.into_iter().map(ring).collect()
}

/// A preview of the move that is being hovered over, aimed at or dragged.
pub fn pointing(board: &Board, hand: &Hand) -> Option<Html> {
    let mark = board.mover?;
    let piece = shape(board.kind(mark), mark);
    if let Some(point) = hand.dragged {
        return Some(html! { <g class="carried" transform={at(point)}>{ piece }</g> });
    }
    let cell = &hand.over?.cell;
    let is_free = |place: &Place| place.has(Tag::Open) || place.has(Tag::Landing);
    let place = board.places.iter().find(|place| place.cell == *cell && is_free(place))?;
    let [x, y] = place.centre().map(units);
    let [right, bottom] = [board.columns, board.rows].map(|size| units(size.into()) - 50);
    Some(html! { <>
        { destination(board, place, mark.other()) }
        if hand.is_aiming { <path class="aim" d={format!("M50 {y}H{right}M{x} 50V{bottom}")} /> }
        <g class={classes!("ghost", hand.is_aiming.then_some("aimed"))} transform={at(place.centre())}>
            if hand.is_aiming { <circle class="ring aimed" r="58" /> }
            { piece }
        </g>
    </> })
}

/// The small boards to which a move here would send the other player, in that player's colour.
fn destination(board: &Board, place: &Place, other: Mark) -> Html {
    let frame =
        |to: &Region| square(classes!("region", "next", letter(other)), [to.x, to.y], to.size, 16);
    let Some(to) = place.sends.and_then(|index| board.regions.get(usize::from(index))) else {
        let is_open = |it: &&Region| matches!(it.state, RegionState::Active | RegionState::Waiting);
        return board.regions.iter().filter(is_open).map(frame).collect();
    };
    let is_elsewhere = distance(place.centre(), middle(to)) > 1.5;
    html! { <>
        { frame(to) }
        if is_elsewhere { <g class={letter(other)}>{ arrow("sends", place.centre(), middle(to)) }</g> }
    </> }
}
