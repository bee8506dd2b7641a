//! Draws a board in SVG. A place is 100 units wide.

use tictactoe_protocol::{Board, Line, LineKind, Mark, Picture, Place, Point, Region, RegionState};
use tictactoe_protocol::{Input, Stroke, Surface, Tag};
use yew::prelude::*;

use super::pieces::{self, shape};
use crate::players::letter;

const STAR: &str = "M0-24l7 15.5l17 2l-12.5 11.5l3.4 17L0 13.5l-14.9 8.5l3.4-17L-24-6.5l17-2z";
const WARNING: &str = "M0-22L24 20H-24zM0-6v11M0 13v.1";

/// What the hand is doing, which the backend does not know.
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

pub fn picture(picture: &Picture) -> Html {
    let board = &picture.board;
    let frame =
        picture.crop.map_or([0, 0, board.columns, board.rows], |[x, y, size]| [x, y, size, size]);
    svg(board, frame, "picture", &Hand::default())
}

pub fn live(board: &Board, hand: &Hand) -> Html {
    svg(board, [0, 0, board.columns, board.rows], "live", hand)
}

/// Only what wins, dotted, to lie over an empty board. The line stands out from the other pieces.
pub fn goal(board: &Board) -> Html {
    let is_on = |[x, y]: Point, &Line { from: [x1, y1], to: [x2, y2], .. }: &Line| {
        (x - x1).hypot(y - y1) + (x - x2).hypot(y - y2) - (x1 - x2).hypot(y1 - y2) < 0.01
    };
    let piece = |place: &Place| {
        let mark = place.piece.filter(|_| board.regions.is_empty())?.mark;
        let is_in_line = board.lines.iter().any(|line| is_on(place.centre(), line));
        let class = classes!("imagined", is_in_line.then_some("in-line"));
        Some((
            is_in_line,
            html! { <g {class} transform={at(place.centre())}>{ shape(board.surface, mark) }</g> },
        ))
    };
    let (in_line, others): (Vec<_>, Vec<_>) =
        board.places.iter().filter_map(piece).partition(|(is_in_line, _)| *is_in_line);
    let view_box = format!("0 0 {} {}", units(board.columns.into()), units(board.rows.into()));
    let sweep = |&Line { from, to, kind }: &Line| {
        let ([x1, y1], [x2, y2]) = (from.map(units), to.map(units));
        let class = classes!("sweep", (kind == LineKind::Lost).then_some("losing"));
        html! { <path {class} d={format!("M{x1} {y1}L{x2} {y2}")} pathLength="1" /> }
    };
    html! {
        <svg class={classes!("art", look(board))} viewBox={view_box} aria-hidden="true">
            <g>{ for board.lines.iter().filter(|line| line.kind != LineKind::Slide).map(sweep) }</g>
            <g>{ for board.regions.iter().map(region_result) }</g>
            <g>{ for others.into_iter().map(|(_, piece)| piece) }</g>
            <g>{ for in_line.into_iter().map(|(_, piece)| piece) }</g>
        </svg>
    }
}

fn look(board: &Board) -> Classes {
    let surface = match board.surface {
        Surface::Squares => "squares",
        Surface::Points => "points",
        Surface::Rack => "rack",
    };
    classes!(surface, (board.columns > 7).then_some("dense"))
}

fn svg(board: &Board, frame: [u8; 4], class: &'static str, hand: &Hand) -> Html {
    let view_box = frame.map(|n| (u32::from(n) * 100).to_string()).join(" ");
    let is_decided = board.places.iter().any(|place| place.has(Tag::Lit));
    let class = classes!("art", class, look(board), is_decided.then_some("decided"));
    let lines = |over: bool| {
        let wanted = board.lines.iter().filter(move |line| over == is_over_the_pieces(board, line));
        wanted.map(line).collect::<Html>()
    };
    html! {
        <svg {class} viewBox={view_box} aria-hidden="true">
            <g>{ for board.regions.iter().map(region_ground) }</g>
            <g>{ for board.places.iter().filter_map(|place| ground(board, place)) }</g>
            <g>{ for (0..).zip(&board.strokes).map(|(n, stroke)| pen(board, n, stroke)) }</g>
            <g>{ points(board) }</g>
            <g class="under">{ lines(false) }</g>
            <g>{ pieces::all(board, hand.dragged.is_some()) }</g>
            <g>{ rack(board) }</g>
            <g>{ for board.regions.iter().map(region_result) }</g>
            <g class="over">{ lines(true) }</g>
            <g>{ for board.places.iter().filter(|p| p.tags.iter().any(|&tag| tag != Tag::Open)).map(|p| signs(board, p)) }</g>
            <g>{ pointing(board, hand).unwrap_or_default() }</g>
            <g>{ for hand.refused.map(|(place, key)| html! {
                <g {key} transform={at(place.centre())}><circle class="refused" r="44" /></g>
            }) }</g>
        </svg>
    }
}

fn at([x, y]: Point) -> String {
    format!("translate({} {})", units(x), units(y))
}

fn units(places: f32) -> i32 {
    (places * 100.0).round() as i32
}

fn square(class: &'static str, [x, y]: [u8; 2], size: u8, inset: i32) -> Html {
    let [x, y] = [x, y].map(|n| (i32::from(n) * 100 + inset).to_string());
    let size = (i32::from(size) * 100 - 2 * inset).to_string();
    html! { <rect {class} {x} {y} width={size.clone()} height={size} rx="14" /> }
}

/// A stroke on paper bows a little, always in the same way.
fn pen(board: &Board, n: i32, stroke: &Stroke) -> Html {
    let ([x1, y1], [x2, y2]) = (stroke.from.map(units), stroke.to.map(units));
    let bow = if board.surface == Surface::Squares { [3, -2, -3, 2, 1][n as usize % 5] } else { 0 };
    let d = format!("M{x1} {y1}Q{} {} {x2} {y2}", (x1 + x2) / 2 + bow, (y1 + y2) / 2 + bow);
    html! { <path class={if stroke.bold { "pen bold" } else { "pen" }} {d} /> }
}

fn points(board: &Board) -> Html {
    let has_dots = board.surface == Surface::Points && board.input != Input::Aim;
    let dot = |place: &Place| html! { <circle class="dot" r="9" transform={at(place.centre())} /> };
    board.places.iter().filter(|_| has_dots).map(dot).collect()
}

/// The rack stands in front of its discs, which fall behind it.
fn rack(board: &Board) -> Html {
    if board.surface != Surface::Rack {
        return Html::default();
    }
    let (width, height) = (units(board.columns.into()) - 44, units(board.rows.into()) - 44);
    let mut d = format!(
        "M22 0h{width}q22 0 22 22v{height}q0 22-22 22h-{width}q-22 0-22-22v-{height}q0-22 22-22z"
    );
    for [x, y] in board.places.iter().map(|place| place.centre().map(units)) {
        d += &format!("M{x} {}a40 40 0 1 0 0 80a40 40 0 1 0 0-80z", y - 40);
    }
    html! { <path class="plate" {d} /> }
}

fn ground(board: &Board, place: &Place) -> Option<Html> {
    let class = place.tags.iter().rev().find_map(|tag| match tag {
        Tag::Good | Tag::Threat | Tag::Lifted => Some("ground shown"),
        Tag::Last if !place.has(Tag::Lit) => Some("ground last"),
        _ => None,
    })?;
    (board.surface == Surface::Squares).then(|| square(class, [place.x, place.y], 1, 9))
}

fn region_ground(region: &Region) -> Html {
    match region.state {
        RegionState::Active => square("region active", [region.x, region.y], region.size, 12),
        _ => Html::default(),
    }
}

fn region_result(region: &Region) -> Html {
    let middle = [region.x, region.y].map(|start| f32::from(start) + f32::from(region.size) / 2.0);
    let (class, d) = match region.state {
        RegionState::Won(Mark::X) => ("claim x", "M-90-90L90 90M90-90L-90 90"),
        RegionState::Won(Mark::O) => ("claim o", "M0-98a98 98 0 1 0 0 196a98 98 0 1 0 0-196"),
        RegionState::Drawn => ("claim drawn", "M-80-34H80M-80 34H80"),
        RegionState::Waiting | RegionState::Active => return Html::default(),
    };
    html! { <>
        { square("region closed", [region.x, region.y], region.size, 12) }
        <path {class} {d} transform={at(middle)} />
    </> }
}

fn is_over_the_pieces(board: &Board, line: &Line) -> bool {
    let hides_it = board.surface != Surface::Squares || !board.regions.is_empty();
    matches!(line.kind, LineKind::Threat(_) | LineKind::Guide | LineKind::Slide)
        || hides_it && line.kind != LineKind::Mill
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
        LineKind::Slide => return arrow(line),
    };
    let length = swept.then_some("1");
    html! {
        <g key={format!("{d}{}", class.to_string())} class={classes!("line", swept.then_some("swept"), class)}>
            if swept { <path class="edge" d={d.clone()} pathLength={length} /> }
            <path class="core" {d} pathLength={length} />
        </g>
    }
}

/// It stops short of the far place, so as not to cover what is there.
fn arrow(line: &Line) -> Html {
    let [across, down] = [0, 1].map(|axis| line.to[axis] - line.from[axis]);
    let tip = units(across.hypot(down)) - 40;
    let d = format!("M{} 0H{tip}m-13-13l13 13l-13 13", (tip - 45).clamp(12, 30));
    let transform = format!("{} rotate({})", at(line.from), down.atan2(across).to_degrees() as i32);
    html! {
        <g key={transform.clone()} class="line slide" {transform}>
            <path class="edge" d={d.clone()} /><path class="core" {d} />
        </g>
    }
}

fn signs(board: &Board, place: &Place) -> Html {
    let ring = |class: &'static str, r: &'static str| html! { <circle {class} {r} /> };
    let has_discs = board.surface != Surface::Squares;
    let sign = |tag: &Tag| match tag {
        Tag::Last if has_discs => ring("ring last", "46"),
        Tag::Lifted if has_discs => ring("ring lifted", "49"),
        Tag::Left => ring("ring left", "17"),
        Tag::Taken => ring("ring taken", "34"),
        Tag::Takeable => ring("ring takeable", "48"),
        Tag::Landing => ring("landing", "17"),
        Tag::Threat => ring("ring threat", "30"),
        Tag::Foreseen(mark) => {
            html! { <g class="ghost foreseen">{ shape(board.surface, *mark) }</g> }
        }
        Tag::Avoid => html! { <path class="avoid" d={WARNING} /> },
        Tag::Good => {
            html! { <path class={classes!("star", place.piece.map(|_| "small"))} d={STAR} /> }
        }
        _ => Html::default(),
    };
    html! { <g transform={at(place.centre())}>{ for place.tags.iter().map(sign) }</g> }
}

/// A preview of the move under the hand, and where it would send the other player.
fn pointing(board: &Board, hand: &Hand) -> Option<Html> {
    let mark = board.mover?;
    if let Some(point) = hand.dragged {
        return Some(
            html! { <g class="carried" transform={at(point)}>{ shape(board.surface, mark) }</g> },
        );
    }
    let cell = &hand.over?.cell;
    let place = board
        .places
        .iter()
        .find(|p| p.cell == *cell && (p.has(Tag::Open) || p.has(Tag::Landing)))?;
    let [x, y] = place.centre().map(units);
    let guides =
        format!("M0 {y}H{}M{x} 0V{}", units(board.columns.into()), units(board.rows.into()));
    let is_open =
        |region: &Region| matches!(region.state, RegionState::Active | RegionState::Waiting);
    let is_next =
        |(n, region): &(u8, &Region)| place.sends.map_or(is_open(region), |sends| sends == *n);
    Some(html! { <>
        { for (0..).zip(&board.regions).filter(is_next).map(|(_, r)| square("region next", [r.x, r.y], r.size, 16)) }
        if hand.is_aiming { <path class="aim" d={guides} /> }
        <g class={classes!("ghost", hand.is_aiming.then_some("aimed"))} transform={at(place.centre())}>
            if hand.is_aiming { <circle class="ring aimed" r="56" /> }
            { shape(board.surface, mark) }
        </g>
    </> })
}
