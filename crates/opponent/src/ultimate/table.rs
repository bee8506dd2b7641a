//! The search's memory of positions. It keeps whole 64-bit keys, since proofs rest on it.

use tictactoe_rules::Place;

#[derive(Clone, Copy)]
pub struct Entry {
    pub depth: i16,
    pub score: i16,
    /// The true score is at least this one, at most this one, or both.
    pub is_floor: bool,
    pub is_ceiling: bool,
    pub best: Option<Place>,
}

/// Plain words, so that the system hands over zeroed pages only as they are touched.
pub struct Table(Vec<[u64; 2]>);

impl Table {
    /// A table of `2.pow(bits)` entries of 16 bytes.
    pub fn new(bits: u32) -> Self {
        Self(vec![[0; 2]; 1 << bits])
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let [stored, data] = self.0[key as usize & (self.0.len() - 1)];
        (stored == key && data != 0).then(|| Entry {
            depth: data as i16,
            score: (data >> 16) as i16,
            is_floor: data >> 32 & 1 == 1,
            is_ceiling: data >> 33 & 1 == 1,
            best: ((data >> 40) as Place).checked_sub(1),
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let data = u64::from(entry.depth as u16)
            | u64::from(entry.score as u16) << 16
            | u64::from(entry.is_floor) << 32
            | u64::from(entry.is_ceiling) << 33
            | u64::from(entry.best.map_or(0, |place| place + 1)) << 40;
        let index = key as usize & (self.0.len() - 1);
        self.0[index] = [key, data];
    }
}
