//! The opening book: for the positions too slow to solve, the columns that keep the value.
//!
//! An entry is the rise in key since the last entry, in LEB128, then a byte with a bit for each
//! column. Of a position and its mirror image, only the one with the lower key is listed.

use super::board::{Board, COLUMNS, Slots, column};

pub static BOOK: &[u8] = include_bytes!("book.bin");

/// The book's moves for a canonical position.
pub fn moves(book: &[u8], board: &Board) -> Option<Slots> {
    let (key, columns) = entries(book).find(|&(key, _)| key >= board.key())?;
    (key == board.key()).then(|| landings(board, columns))
}

pub fn landings(board: &Board, columns: u8) -> Slots {
    (0..COLUMNS).filter(|at| columns >> at & 1 == 1).map(column).sum::<Slots>() & board.landings()
}

/// Each key with its columns, lowest key first. A cut-off entry is dropped.
pub fn entries(book: &[u8]) -> impl Iterator<Item = (u64, u8)> {
    let (mut bytes, mut key) = (book.iter().copied(), 0u64);
    std::iter::from_fn(move || {
        for shift in (0..49).step_by(7) {
            let byte = bytes.next()?;
            key = key.checked_add(u64::from(byte & 0x7f) << shift)?;
            if byte < 0x80 {
                return Some((key, bytes.next()?));
            }
        }
        None
    })
}
