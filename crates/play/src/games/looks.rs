//! The [`Look`] of each of the nine games.

use tictactoe_protocol::{EndReason, GameId, Input, Naming, Point, Prompt, Say, Stroke, Surface};
use tictactoe_protocol::{Mark, PieceKind};
use tictactoe_rules::*;

use super::{Extras, Look, Shown, Terms, drawing::centre};

const CLASSIC: Look = Look {
    game: GameId::Classic,
    size: (3, 3),
    places: 9,
    surface: Surface::Squares,
    kinds: |_| [PieceKind::X, PieceKind::O],
    input: Input::Tap,
    naming: Naming::Compass,
    at: |look, place| (place % look.size.0, place / look.size.0),
    strokes: |look| hash([0.0, 0.0], look.size.0, 1.0, true),
    prompt: Prompt::Mark,
    mills: false,
    terms: Terms { threat: Some(Say::Threat), careful: Say::Careful, forks: true },
    tile: "1 3 5 6 9",
    how_to: &["5 1", "1 3 5 6 9", "5 1 3 7 4 6 2 8 9"],
    goal: (Say::GoalThree, "1 3 5 6 9"),
    crop: None,
};

impl Shown for Classic {
    const LOOK: &'static Look = &CLASSIC;
}

impl Shown for Misere {
    const LOOK: &'static Look = &Look {
        game: GameId::Misere,
        prompt: Prompt::AvoidLine,
        terms: Terms { threat: None, careful: Say::CarefulLine, forks: false },
        tile: "4 1 5 9 6",
        how_to: &["5 1", "4 1 5 9 6", "5 1 9 2 8"],
        goal: (Say::GoalMisere, "4 1 5 9 6"),
        ..CLASSIC
    };

    fn extras(&self) -> Extras {
        Extras { reason: Some(EndReason::LoserMadeLine), ..Extras::default() }
    }
}

impl Shown for FourByFour {
    const LOOK: &'static Look = &Look {
        game: GameId::FourByFour,
        size: (4, 4),
        places: 16,
        naming: Naming::Grid,
        tile: "1 4 6 7 11 14",
        how_to: &["5 1 6 11 7", "1 4 6 7 11 14 16", "1 2 3 4 6 5 8 7 10 9 12 11 13 16 15 14"],
        goal: (Say::GoalFour, "1 4 6 7 11 14 16"),
        ..CLASSIC
    };
}

const SLIDING: Look = Look {
    prompt: Prompt::Place,
    terms: Terms { threat: Some(Say::Threat), careful: Say::CarefulSlide, forks: true },
    tile: "1 2 4 7 9 6 4-5",
    how_to: &["1 2 6 7 8 9", "1 2 6 7 8 9 8-4", "1 2 4 7 9 6 4-5"],
    goal: (Say::GoalSliding, "1 2 4 7 9 6 4-5"),
    ..CLASSIC
};

impl<const ANY_DIAGONAL: bool> Shown for Sliding<ANY_DIAGONAL> {
    const LOOK: &'static Look = if ANY_DIAGONAL {
        &Look { game: GameId::MovingPiece, tile: "1 2 6 7 8 9 8-4", ..SLIDING }
    } else {
        &Look {
            game: GameId::ThreeMensMorris,
            surface: Surface::Points,
            kinds: white_starts,
            strokes: along_lines::<Classic>,
            tile: "5 1 6 4 7 3",
            how_to: &["1 2 6 7 8 9", "1 2 6 7 8 9 1-5", "1 2 4 7 9 6 4-5"],
            ..SLIDING
        }
    };

    fn extras(&self) -> Extras {
        Extras { in_hand: Some(Side::BOTH.map(|side| self.in_hand(side))), ..Extras::default() }
    }
}

impl Shown for Ultimate {
    const LOOK: &'static Look = &Look {
        game: GameId::Ultimate,
        size: (9, 9),
        places: 81,
        input: Input::Aim,
        naming: Naming::Nested,
        at: |_, place| (place / 9 % 3 * 3 + place % 3, place / 27 * 3 + place % 9 / 3),
        strokes: |_| {
            let corner = |board: u8| [f32::from(board % 3 * 3), f32::from(board / 3 * 3)];
            let small = (0..9).flat_map(|board| hash(corner(board), 3, 1.0, false));
            small.chain(hash([0.0, 0.0], 3, 3.0, true)).collect()
        },
        terms: Terms { threat: None, careful: Say::CarefulSend, forks: false },
        tile: "5/1 1/5 5/9 9/5 5/3 3/7 7/3 3/5 5/2 2/3 3/1 1/3 3/9 9/3 3/2 2/7",
        how_to: &[
            "5/3",
            "5/1 1/5 5/3 3/5 5/2 2/5",
            "5/4 4/5 5/6 6/5 5/5 2/1 1/4 4/1 1/6 6/1 1/5 2/9 9/7 7/9 9/8 8/9 9/9",
        ],
        goal: (
            Say::GoalUltimate,
            "5/4 4/5 5/6 6/5 5/5 2/1 1/4 4/1 1/6 6/1 1/5 2/9 9/7 7/9 9/8 8/9 9/9",
        ),
        ..CLASSIC
    };

    fn extras(&self) -> Extras {
        let sends = |mv: Move| Some((mv.to, self.play(mv).forced_board()?));
        Extras {
            small_boards: (0..9).map(|board| self.board_outcome(board)).collect(),
            sends: self.moves().into_iter().filter_map(sends).collect(),
            prompt: Some(self.forced_board().map_or(Prompt::PlayAnywhere, Prompt::PlayIn)),
            ..Extras::default()
        }
    }
}

impl Shown for FourInARow {
    const LOOK: &'static Look = &Look {
        game: GameId::FourInARow,
        size: (7, 6),
        places: 42,
        surface: Surface::Rack,
        kinds: |_| [PieceKind::Red, PieceKind::Yellow],
        input: Input::Drop,
        naming: Naming::Grid,
        strokes: |_| Vec::new(),
        prompt: Prompt::Drop,
        terms: Terms { threat: Some(Say::Threat), careful: Say::CarefulColumn, forks: true },
        tile: "4 4 3 5 5 3 4 2 3 6 4 4 5 5 2 3",
        how_to: &["4 4 3", "2 3 3 4 5 4 4 5 6 5 5", "4 4 4 4 4 4 3"],
        goal: (Say::GoalDiscs, "2 3 3 4 5 4 4 5 6 5 5"),
        ..CLASSIC
    };
}

impl Shown for Gomoku {
    const LOOK: &'static Look = &Look {
        game: GameId::Gomoku,
        size: (15, 15),
        places: 225,
        surface: Surface::Points,
        kinds: |first| white_starts(first.other()),
        input: Input::Aim,
        naming: Naming::Cell,
        strokes: |look| {
            let far = f32::from(look.size.0) - 0.5;
            let pair = |n: f32| [([n, 0.5], [n, far]), ([0.5, n], [far, n])];
            let ends = (0..look.size.0).flat_map(|n| pair(f32::from(n) + 0.5));
            ends.map(|(from, to)| Stroke { from, to, bold: false }).collect()
        },
        prompt: Prompt::Place,
        tile: "h8 h9 g9 i8 i7 j7 f10 g7 g10 j6 h10 i10 f8 h6",
        how_to: &["h8 h9 g9", "h8 h9 g9 i8 i7 j7 f10 g7 j6", "h8 h9 g8 g10 i8"],
        goal: (Say::GoalFive, "h8 h9 g9 i8 i7 j7 f10 g7 j6"),
        crop: Some([4, 4, 7]),
        ..CLASSIC
    };
}

impl Shown for NineMensMorris {
    const LOOK: &'static Look = &Look {
        game: GameId::NineMensMorris,
        size: (7, 7),
        places: 24,
        surface: Surface::Points,
        kinds: white_starts,
        naming: Naming::Cell,
        at: |_, place| match *Self::name(place).as_bytes() {
            [file, rank] => (file - b'a', b'7' - rank),
            _ => (0, 0),
        },
        strokes: along_lines::<Self>,
        prompt: Prompt::Place,
        mills: true,
        terms: Terms { threat: Some(Say::ThreatMorris), careful: Say::Careful, forks: false },
        tile: "a7 f4 d7 d2 b4 g1",
        how_to: &[
            "a7 f4 d7 d2",
            "a7 f4 d7 d2 g7xf4",
            "b6 f4 d3 d7 a4 d6 f6 g7 d2 c3 e4 e3 g4 b4 a1 e5 g1 d1 d2-f2",
            "b6 f4 d3 d7 a4 d6 f6 g7 d2 c3 e4 e3 g4 b4 a1 e5 g1 d1 d2-f2 d7-a7 d3-d2 c3-d3 d2-b2 d3-d2",
        ],
        goal: (Say::GoalMills, "a7 f4 d7 d2 g7xf4"),
        ..CLASSIC
    };

    fn extras(&self) -> Extras {
        let reduced = self.left(self.turn()) < 3;
        Extras {
            in_hand: Some(Side::BOTH.map(|side| self.in_hand(side))),
            may_fly: Side::BOTH.map(|side| self.may_fly(side)),
            reason: Some(if reduced { EndReason::TwoPiecesLeft } else { EndReason::Blocked }),
            ..Extras::default()
        }
    }
}

fn white_starts(first: Mark) -> [PieceKind; 2] {
    match first {
        Mark::X => [PieceKind::White, PieceKind::Black],
        Mark::O => [PieceKind::Black, PieceKind::White],
    }
}

/// The #-shaped grid between `count` by `count` squares of side `square`. The strokes stop short of
/// the edges, as if drawn by hand.
fn hash([left, top]: Point, count: u8, square: f32, bold: bool) -> Vec<Stroke> {
    let inset = if bold { 0.08 } else { 0.2 };
    let (near, far) = (inset, f32::from(count) * square - inset);
    let pair = |n: f32| {
        [
            ([left + n, top + near], [left + n, top + far]),
            ([left + near, top + n], [left + far, top + n]),
        ]
    };
    let ends = (1..count).flat_map(|n| pair(f32::from(n) * square));
    ends.map(|(from, to)| Stroke { from, to, bold }).collect()
}

/// One stroke along each line of the rules `R`, which gives a Morris board.
fn along_lines<R: Rules>(look: &Look) -> Vec<Stroke> {
    let stroke = |line: &Vec<Place>| {
        Some(Stroke {
            from: centre(look, *line.first()?),
            to: centre(look, *line.last()?),
            bold: true,
        })
    };
    R::lines().iter().filter_map(stroke).collect()
}
