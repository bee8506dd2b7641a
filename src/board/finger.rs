//! What one finger or the mouse does on a board, between going down and coming up.
//! Whether it was meant at all is decided in `fingers::meaning`.

use std::rc::Rc;

use tictactoe_protocol::{Board, Input, Point, Stroke, Tag};

// All in places.
/// A touch belongs to a place within its own square, and a little over the edge.
const REACH: f32 = 0.6;
/// Along a drawn line it may be this far from the place, and this far to the side.
const REACH_ALONG: f32 = 0.85;
const BESIDE: f32 = 0.4;
/// A piece is carried, or a trace begun, once the finger has gone this far.
const SET_OFF: f32 = 0.2;
/// A traced diagonal brushes its neighbours' corners, so only a square's middle counts.
const MIDDLE: f32 = 0.36;

/// The board on the screen, and the half-made move on it.
pub struct Shown {
    pub turn_id: u64,
    pub board: Rc<Board>,
    aim: Option<usize>,
    /// Ahead of the board while a tap is on its way, since another would put the piece down.
    lifted: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Tap(usize),
    Aim(usize),
    /// The carried piece is let go on another piece.
    DropOnPiece(usize),
}

/// What to draw under a finger that is still down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Held {
    Piece(Point),
    Aim(usize),
}

impl Shown {
    pub fn new(turn_id: u64, board: Rc<Board>, aim: Option<usize>, before: Option<&Self>) -> Self {
        let lifted_on = |board: &Board| board.places.iter().position(|p| p.has(Tag::Lifted));
        let is_no_news = |before: &&Self| {
            before.turn_id == turn_id && lifted_on(&before.board) == lifted_on(&board)
        };
        let lifted = before.filter(is_no_news).map_or(lifted_on(&board), |before| before.lifted);
        Self { turn_id, board, aim, lifted }
    }

    pub fn cell(&self, index: usize) -> &str {
        &self.board.places[index].cell
    }

    fn has(&self, index: usize, tag: Tag) -> bool {
        self.board.places[index].has(tag)
    }

    /// The tap, if one is needed, that leaves this piece lifted or put down.
    fn lift(&mut self, index: usize, is_lifted: bool) -> Option<Effect> {
        ((self.lifted == Some(index)) != is_lifted).then(|| {
            self.lifted = is_lifted.then_some(index);
            Effect::Tap(index)
        })
    }
}

pub fn nearest(board: &Board, point: Point) -> usize {
    let away = |index: &usize| distance(board.places[*index].centre(), point);
    (0..board.places.len()).min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(0)
}

/// Nothing if the point is far from every place.
pub fn place_at(board: &Board, point: Point) -> Option<usize> {
    let index = nearest(board, point);
    let centre = board.places.get(index)?.centre();
    let is_in_square = (0..2).all(|axis| (centre[axis] - point[axis]).abs() <= REACH);
    let is_beside = |Stroke { from, to, .. }: &Stroke| {
        let along: f32 = (0..2).map(|n| (point[n] - from[n]) * (to[n] - from[n])).sum();
        let part = (along / distance(*from, *to).powi(2)).clamp(0.0, 1.0);
        distance(between(*from, *to, part), point) < BESIDE
    };
    let is_on_its_line =
        || distance(centre, point) <= REACH_ALONG && board.strokes.iter().any(is_beside);
    (is_in_square || is_on_its_line()).then_some(index)
}

pub fn distance([x1, y1]: Point, [x2, y2]: Point) -> f32 {
    (x1 - x2).hypot(y1 - y2)
}

fn between(from: Point, to: Point, part: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * part)
}

/// Nothing happens as a finger goes down, since it may be a palm that has come to rest.
pub struct Gesture {
    pub from: usize,
    start: Point,
    at: Point,
    /// How far the finger may go, even over the edge of its place, and still be tapping.
    slop: f32,
    has_strayed: bool,
    kind: Kind,
}

enum Kind {
    Tap,
    Drag {
        was_lifted: bool,
        is_carried: bool,
    },
    /// The open place that the finger was last over, once it slides. Nothing off the board.
    Aim {
        slid_to: Option<usize>,
    },
    /// The place that was last tapped on the way.
    Trace {
        last: Option<usize>,
    },
}

impl Gesture {
    pub fn begin(shown: &Shown, start: Point, slop: f32, is_mouse: bool) -> Option<Self> {
        let from = place_at(&shown.board, start)?;
        let kind = match shown.board.input {
            Input::Trace => Kind::Trace { last: None },
            Input::Aim if !is_mouse => Kind::Aim { slid_to: None },
            _ if shown.has(from, Tag::Movable) => {
                Kind::Drag { was_lifted: shown.lifted == Some(from), is_carried: false }
            }
            _ => Kind::Tap,
        };
        Some(Self { from, start, at: start, slop, has_strayed: false, kind })
    }

    pub fn move_to(&mut self, shown: &mut Shown, point: Point) -> Vec<Effect> {
        let (over, gone) = (place_at(&shown.board, point), distance(self.start, point));
        let is_at_home = over.is_some_and(|over| shown.cell(over) == shown.cell(self.from));
        self.has_strayed |= gone > self.slop && !is_at_home;
        let has_set_off = gone > self.slop.max(SET_OFF);
        let mut effects = Vec::new();
        match &mut self.kind {
            Kind::Drag { is_carried: is_carried @ false, .. }
                if has_set_off || self.has_strayed =>
            {
                *is_carried = true;
                effects.extend(shown.lift(self.from, true));
            }
            Kind::Aim { slid_to } if self.has_strayed => match over {
                Some(over) if shown.has(over, Tag::Open) => *slid_to = Some(over),
                Some(_) => {}
                None => *slid_to = None,
            },
            Kind::Trace { last } if has_set_off || last.is_some() => {
                effects.extend(last.is_none().then_some(Effect::Tap(self.from)));
                let last = last.get_or_insert(self.from);
                // A quick finger is seen only now and then, so the way between is walked too.
                for step in 1..=12u8 {
                    let passed = between(self.at, point, f32::from(step) / 12.0);
                    let index = nearest(&shown.board, passed);
                    let centre = shown.board.places[index].centre();
                    if index != *last && distance(centre, passed) < MIDDLE {
                        *last = index;
                        effects.push(Effect::Tap(index));
                    }
                }
            }
            _ => {}
        }
        self.at = point;
        effects
    }

    /// The finger comes up where it last moved to. Unless it `may_tap`, only its travel counts.
    pub fn end(self, shown: &mut Shown, may_tap: bool) -> Option<Effect> {
        let from = self.from;
        match self.kind {
            Kind::Drag { .. } if self.has_strayed => {
                let to = place_at(&shown.board, self.at)?;
                if to == from || shown.lifted != Some(from) {
                    return None;
                }
                let is_free = shown.board.places[to].piece.is_none();
                Some(if is_free { Effect::Tap(to) } else { Effect::DropOnPiece(to) })
            }
            Kind::Aim { slid_to } if self.has_strayed => slid_to.map(Effect::Aim),
            Kind::Trace { last: Some(_) } => None,
            _ if self.has_strayed || !may_tap => None,
            Kind::Drag { was_lifted, .. } => shown.lift(from, !was_lifted),
            Kind::Aim { .. } if shown.has(from, Tag::Open) && shown.aim != Some(from) => {
                Some(Effect::Aim(from))
            }
            _ => Some(Effect::Tap(from)),
        }
    }

    /// Whether it is carrying a piece or tracing a line.
    pub fn is_under_way(&self) -> bool {
        matches!(self.kind, Kind::Drag { is_carried: true, .. } | Kind::Trace { last: Some(_) })
    }

    pub fn held(&self, shown: &Shown) -> Option<Held> {
        match self.kind {
            Kind::Drag { is_carried: true, .. } if shown.lifted == Some(self.from) => {
                Some(Held::Piece(self.at))
            }
            Kind::Aim { slid_to: Some(index) } => Some(Held::Aim(index)),
            Kind::Aim { .. } if self.has_strayed => None,
            // It may be a palm, which must not hide the aim that Play here would play.
            Kind::Aim { .. } if shown.aim.is_none() && shown.has(self.from, Tag::Open) => {
                Some(Held::Aim(self.from))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
pub mod tests;
