//! What a finger or a mouse means on a board, between going down and coming up.

use tictactoe_protocol::{Board, Input, Point, Tag};

/// How far, in places, a finger may wander and still be tapping.
const STEADY: f32 = 0.4;
/// A traced diagonal brushes its neighbours' corners, so only a square's middle counts.
const MIDDLE: f32 = 0.36;

pub enum Gesture {
    /// A piece is picked up; it is being carried once it has a point.
    Drag {
        from: usize,
        start: Point,
        carried: Option<Point>,
    },
    /// Coming up on the place that was already aimed at plays it.
    Aim {
        start: Point,
        confirms: Option<usize>,
    },
    Trace {
        at: Point,
        last: usize,
    },
}

pub enum Effect {
    Tap(usize),
    Aim(usize),
}

pub fn nearest(board: &Board, point: Point) -> usize {
    let away = |index: &usize| distance(board.places[*index].centre(), point);
    (0..board.places.len()).min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(0)
}

fn distance([x1, y1]: Point, [x2, y2]: Point) -> f32 {
    (x1 - x2).hypot(y1 - y2)
}

impl Gesture {
    /// Nothing if this is an ordinary tap, which is left to the click that follows.
    pub fn begin(
        board: &Board,
        start: Point,
        is_mouse: bool,
        aim: Option<usize>,
    ) -> Option<(Self, Effect)> {
        let index = nearest(board, start);
        let place = board.places.get(index)?;
        Some(match board.input {
            Input::Trace => (Gesture::Trace { at: start, last: index }, Effect::Tap(index)),
            Input::Aim if !is_mouse && place.has(Tag::Open) => (
                Gesture::Aim { start, confirms: aim.filter(|&aim| aim == index) },
                Effect::Aim(index),
            ),
            _ if place.has(Tag::Movable) => {
                (Gesture::Drag { from: index, start, carried: None }, Effect::Tap(index))
            }
            _ => return None,
        })
    }

    pub fn move_to(&mut self, board: &Board, point: Point) -> Vec<Effect> {
        let mut effects = Vec::new();
        match self {
            Gesture::Drag { start, carried, .. } => {
                *carried =
                    (carried.is_some() || distance(*start, point) > STEADY / 2.0).then_some(point);
            }
            Gesture::Aim { start, confirms } if distance(*start, point) > STEADY => {
                let index = nearest(board, point);
                *confirms = None;
                effects.extend(board.places[index].has(Tag::Open).then_some(Effect::Aim(index)));
            }
            Gesture::Aim { .. } => {}
            Gesture::Trace { at, last } => {
                // A quick finger is seen only now and then, so the way between is walked too.
                for part in (1..=12u8).map(|step| f32::from(step) / 12.0) {
                    let passed = [0, 1].map(|axis| at[axis] + (point[axis] - at[axis]) * part);
                    let index = nearest(board, passed);
                    if index != *last && distance(board.places[index].centre(), passed) < MIDDLE {
                        *last = index;
                        effects.push(Effect::Tap(index));
                    }
                }
                *at = point;
            }
        }
        effects
    }

    /// The place to tap as the finger comes up.
    pub fn end(self, board: &Board, point: Point) -> Option<usize> {
        match self {
            Gesture::Drag { from, carried, .. } => {
                let to = nearest(board, point);
                (carried.is_some() && to != from && board.places[to].piece.is_none()).then_some(to)
            }
            Gesture::Aim { confirms, .. } => confirms,
            Gesture::Trace { .. } => None,
        }
    }

    pub fn carried(&self) -> Option<Point> {
        if let Gesture::Drag { carried, .. } = self { *carried } else { None }
    }
}
