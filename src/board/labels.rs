//! Says in words where a place is and what it holds.

use tictactoe_protocol::{Board, Naming, Place, Region, RegionState, Tag};

use crate::{players::letter, words::Words};

const COMPASS: [&str; 9] = [
    "top-left",
    "top",
    "top-right",
    "left",
    "center",
    "right",
    "bottom-left",
    "bottom",
    "bottom-right",
];

pub fn small_board(words: &Words, index: u8) -> String {
    words.of("board", COMPASS[usize::from(index) % 9])
}

pub fn position(words: &Words, board: &Board, place: &Place) -> String {
    let square = || words.of("square", COMPASS[usize::from(place.y % 3 * 3 + place.x % 3)]);
    match board.naming {
        Naming::Compass => square(),
        Naming::Nested => {
            join(words, [small_board(words, place.y / 3 * 3 + place.x / 3), square()])
        }
        Naming::Grid => words
            .with("row-column", [("row", (place.y + 1).into()), ("column", (place.x + 1).into())]),
        Naming::Cell => place.cell.clone(),
    }
}

/// "top left, X, last move"
pub fn describe(words: &Words, board: &Board, place: &Place) -> String {
    let holds = place
        .piece
        .map_or_else(|| words.get("empty"), |piece| words.of("mark", letter(piece.mark)));
    // On most boards every empty place is open, and saying so would only be noise.
    let is_open_news = board.input == tictactoe_protocol::Input::Drop || !board.regions.is_empty();
    let tags = place.tags.iter().filter_map(|tag| {
        Some(words.get(match tag {
            Tag::Open if is_open_news => "tag-open",
            Tag::Movable if !place.has(Tag::Lifted) => "tag-movable",
            Tag::Lifted => "tag-lifted",
            Tag::Landing => "tag-open",
            Tag::Takeable => "tag-takeable",
            Tag::Last => "tag-last",
            Tag::Lit => "tag-lit",
            Tag::Threat => "tag-threat",
            Tag::Foreseen(_) => "tag-foreseen",
            Tag::Avoid => "tag-avoid",
            Tag::Good => "tag-good",
            Tag::Open | Tag::Movable | Tag::Left | Tag::Taken => return None,
        }))
    });
    let sends = place
        .sends
        .map(|region| words.with("sends", [("board", small_board(words, region).into())]));
    let closed = region_of(board, place).and_then(|region| closed(words, region));
    join(
        words,
        [position(words, board, place), holds].into_iter().chain(tags).chain(sends).chain(closed),
    )
}

/// Whether the last move won or filled a small board.
pub fn closed_by_last_move(words: &Words, board: &Board) -> Option<String> {
    let last = board.places.iter().find(|place| place.has(Tag::Last))?;
    Some(closed(words, region_of(board, last)?)? + ".")
}

fn region_of<'a>(board: &'a Board, place: &Place) -> Option<&'a Region> {
    let covers = |start: u8, size: u8, at: u8| (start..start + size).contains(&at);
    board.regions.iter().find(|r| covers(r.x, r.size, place.x) && covers(r.y, r.size, place.y))
}

fn closed(words: &Words, region: &Region) -> Option<String> {
    match region.state {
        RegionState::Won(mark) => {
            Some(words.with("region-won", [("mark", words.of("mark", letter(mark)).into())]))
        }
        RegionState::Drawn => Some(words.get("region-drawn")),
        RegionState::Waiting | RegionState::Active => None,
    }
}

fn join(words: &Words, parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join(&(words.get("comma") + " "))
}
