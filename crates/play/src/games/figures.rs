//! The pictures on tiles, in How to play, and in Rules and words. All are real games, replayed.

use tictactoe_protocol::{Figure, GameId, Mark, Picture, Tag, Tile};

use super::{Drawing, example, start};

/// The moves of a drawn game, which is also called a cat's game.
const CATS_GAME: &str = "5 1 3 7 4 6 2 8 9";

/// The message id of each rule, and the classic game's moves that illustrate it.
const RULES: [(&str, &str); 6] = [
    ("rule-diagonals", "3 1 5 2 7"),
    ("rule-first-square", "2"),
    ("rule-block", "1 5 2 3"),
    ("rule-stay-put", "5 1 9"),
    ("rule-last-square", "1 2 4 3 6 5 8 9 7"),
    ("rule-undo", "5 2"),
];

/// The message id of each glossary word, and the classic game's moves that illustrate it.
const GLOSSARY: [(&str, &str); 9] = [
    ("word-mark", "4 6"),
    ("word-line", "4 1 5 2 6"),
    ("word-threat", "4 1 5"),
    ("word-block", "4 1 5 6"),
    ("word-fork", "1 5 9 3 7"),
    ("word-series", "1 3 5 6 9"),
    ("word-solved", "1 5 9 2 8 7 3 6 4"),
    ("word-cats-game", CATS_GAME),
    ("word-other-name", "1 5 9 3"),
];

pub(crate) fn tile(id: GameId) -> Tile {
    let game = example(id, start(id).look().tile);
    let mut drawing = Drawing::of(&*game, Mark::X);
    if game.played().last().is_some_and(|last| last.from.is_none()) {
        drawing.forget_last_move();
    }
    Tile { game: id, picture: drawing.picture(), waiting: false }
}

/// A picture of how `mark` wins, uncropped so that it can be laid over the real board.
pub(crate) fn goal(id: GameId, mark: Mark) -> Picture {
    Drawing::of(&*example(id, start(id).look().goal.1), mark).whole_picture()
}

pub(crate) fn how_to(id: GameId) -> Vec<Figure> {
    let figure = |(n, moves): (u8, &&str)| Figure {
        id: format!("how-{id}-{n}"),
        picture: Drawing::of(&*example(id, moves), Mark::X).picture(),
    };
    (1..).zip(start(id).look().how_to).map(figure).collect()
}

pub(crate) fn rules() -> Vec<Figure> {
    RULES.map(classic_figure).into()
}

pub(crate) fn glossary() -> Vec<Figure> {
    GLOSSARY.map(classic_figure).into()
}

fn classic_figure((id, moves): (&str, &str)) -> Figure {
    Figure {
        id: id.into(),
        picture: picture(GameId::Classic, moves, ["word-threat", "word-fork"].contains(&id)),
    }
}

pub(crate) fn picture(id: GameId, moves: &str, with_threats: bool) -> Picture {
    let game = example(id, moves);
    let mut drawing = Drawing::of(&*game, Mark::X);
    if with_threats {
        drawing.threats(game.turn().other(), &game.threats(), Tag::Threat);
    }
    drawing.picture()
}
