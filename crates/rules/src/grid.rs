//! Lines and sets of places, shared by the games.

use crate::{Place, Side};

/// Every run of `length` squares across, down or diagonally on a grid.
pub fn lines(width: i32, height: i32, length: i32) -> Vec<Vec<Place>> {
    let mut found = Vec::new();
    for (across, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
        for start in 0..width * height {
            let (x, y) = (start % width, start / width);
            let (end_x, end_y) = (x + across * (length - 1), y + down * (length - 1));
            if (0..width).contains(&end_x) && end_y < height {
                found.push(
                    (0..length).map(|n| (start + n * (across + down * width)) as Place).collect(),
                );
            }
        }
    }
    found
}

/// The places in a set of bits, lowest first.
#[inline]
pub fn places(bits: impl Into<u32>) -> impl Iterator<Item = Place> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as Place)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// The side whose set of bits has `bit`.
#[inline]
pub fn holder<Bits: Copy + Into<u64>>(sets: [Bits; 2], bit: u8) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| sets[side.index()].into() >> bit & 1 == 1)
}

/// The lines of a 3×3 board and of a 4×4 board, as bits.
pub const THREES: &[u16] = &[0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
pub const FOURS: &[u16] =
    &[0x000f, 0x00f0, 0x0f00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];

#[inline]
pub fn has_line(squares: u16, lines: &[u16]) -> bool {
    lines.iter().any(|line| line & !squares == 0)
}

#[inline]
pub fn has_three(squares: u16) -> bool {
    has_line(squares, THREES)
}
