//! A board, described so that it can be drawn and touched without knowing its game.

use crate::Mark;

/// Across and down from the top left corner, in places: the first place's centre is (0.5, 0.5).
pub type Point = [f32; 2];

crate::wire! {
    pub struct Board {
        pub columns: u8,
        pub rows: u8,
        pub surface: Surface,
        pub input: Input,
        pub naming: Naming,
        pub strokes: Vec<Stroke>,
        /// In reading order. A picture leaves out those that show nothing.
        pub places: Vec<Place>,
        /// Ultimate's small boards.
        pub regions: Vec<Region>,
        pub lines: Vec<Line>,
        /// Whose piece a tap would move, if the board takes taps just now.
        pub mover: Option<Mark>,
    }

    #[derive(Copy, Eq)]
    pub enum Surface {
        /// Marks drawn in squares.
        Squares,
        /// Discs set on points.
        Points,
        /// Discs that fall into slots.
        Rack,
    }

    #[derive(Copy, Eq)]
    pub enum Input {
        Tap,
        /// The whole column is the target.
        Drop,
        /// Places are too small for a finger, which aims first and then confirms.
        Aim,
        /// A finger is drawn across the places.
        Trace,
    }

    /// How to say where a place is.
    #[derive(Copy, Eq)]
    pub enum Naming {
        /// "Top left".
        Compass,
        /// "Centre board, top left".
        Nested,
        /// "Row 2, column 3".
        Grid,
        /// By its cell: "h8".
        Cell,
    }

    pub struct Stroke {
        pub from: Point,
        pub to: Point,
        pub bold: bool,
    }

    pub struct Place {
        /// What a tap on it names.
        pub cell: String,
        pub x: u8,
        pub y: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub piece: Option<Piece>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub tags: Vec<Tag>,
        /// The region to which playing here sends the other player, unless they may choose.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub sends: Option<u8>,
    }

    #[derive(Copy)]
    pub struct Piece {
        /// Stays the same as the piece moves.
        pub id: u16,
        pub mark: Mark,
    }

    #[derive(Copy, Eq)]
    pub enum Tag {
        /// A piece can be put here.
        Open,
        /// This piece can be picked up.
        Movable,
        Lifted,
        /// The lifted piece can go here.
        Landing,
        Takeable,
        /// Where the last move landed, where it came from, and where it took a piece.
        Last,
        Left,
        Taken,
        /// Part of the line that ended the game.
        Lit,
        /// The other side would win here.
        Threat,
        /// A piece that is not there yet, but could be next.
        Foreseen(Mark),
        /// Playing here loses.
        Avoid,
        /// Pointed out by a hint, the coach or a lesson.
        Good,
    }

    pub struct Region {
        pub x: u8,
        pub y: u8,
        pub size: u8,
        pub state: RegionState,
    }

    #[derive(Copy, Eq)]
    pub enum RegionState {
        Waiting,
        /// The next move may be here.
        Active,
        Won(Mark),
        Drawn,
    }

    pub struct Line {
        pub from: Point,
        pub to: Point,
        pub kind: LineKind,
    }

    #[derive(Copy, Eq)]
    pub enum LineKind {
        Won,
        /// A line that lost the game, in Reverse.
        Lost,
        Mill,
        Threat(Mark),
        /// A line to trace, or one that passes through a square.
        Guide,
        Traced,
        /// An arrow along which a piece slides.
        Slide,
    }

    /// A board to look at.
    pub struct Picture {
        pub board: Board,
        /// The part to show: left, top and size, in places. Nothing for all of it.
        pub crop: Option<[u8; 3]>,
    }
}

impl Place {
    pub fn has(&self, tag: Tag) -> bool {
        self.tags.contains(&tag)
    }

    pub fn centre(&self) -> Point {
        [f32::from(self.x) + 0.5, f32::from(self.y) + 0.5]
    }
}
