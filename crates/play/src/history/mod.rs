//! One player's finished games, and the totals of their series that are closed. The game on a board
//! is not here until the board is cleared, so undo has nothing to take out.

pub(crate) mod progress;
mod record;
pub(crate) mod terms;
mod total;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use tictactoe_protocol::{Id, KEPT_GAMES, SavePart, Seated};

use crate::saves::{Damage, Format, LARGEST_HISTORY, Unusable, part};
pub use record::Record;
pub(crate) use record::Spellings;
pub(crate) use total::{Tally, Total};

const FORMAT: Format = Format { first: 2, largest: LARGEST_HISTORY, migrations: &[] };

#[derive(Clone, Default, PartialEq, Serialize)]
pub(crate) struct History {
    /// The latest last. Their moves are checked only when they are shown: there are thousands.
    records: Vec<Record>,
    totals: Vec<Total>,
}

#[derive(Deserialize)]
struct Saved<R, T> {
    version: usize,
    records: Vec<R>,
    totals: Vec<T>,
}

impl History {
    pub const EMPTY: &Self = &Self { records: Vec::new(), totals: Vec::new() };

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn totals(&self) -> &[Total] {
        &self.totals
    }

    pub fn totals_mut(&mut self) -> &mut [Total] {
        &mut self.totals
    }

    /// Takes in those that it lacks. Of the rest it takes who sat in a guest's seat, and any later
    /// games of a series.
    pub fn add(
        &mut self,
        records: impl IntoIterator<Item = Record>,
        totals: impl IntoIterator<Item = Total>,
    ) {
        let seat = |own: &mut Record, other: Record| fill_seats(&mut own.players, other.players);
        unite(&mut self.records, records, |it| it.id, seat);
        self.records.sort_by_key(Record::key);
        self.records.drain(..self.records.len().saturating_sub(KEPT_GAMES));
        unite(&mut self.totals, totals, |it| it.id, Total::join);
    }

    pub fn absorb(&mut self, other: Self) {
        self.add(other.records, other.totals);
    }

    pub fn take_records(&mut self, is_taken: impl Fn(&Record) -> bool) -> Vec<Record> {
        self.records.extract_if(.., |record| is_taken(record)).collect()
    }

    /// Who sat where in each record and total, with the id of its series.
    pub fn seats_mut(&mut self) -> impl Iterator<Item = (Id, &mut Seated)> {
        let records = self.records.iter_mut().map(|record| (record.series, &mut record.players));
        records.chain(self.totals.iter_mut().map(|total| (total.id, &mut total.players)))
    }

    /// The records whose moves are not those of a finished game.
    pub fn damaged<'a>(&'a self, spellings: &mut Spellings<'a>) -> BTreeSet<Id> {
        let damaged = self.records.iter().filter(|it| it.replayed_with(spellings).is_err());
        damaged.map(|record| record.id).collect()
    }

    pub fn write(&self) -> String {
        FORMAT.write(self)
    }

    /// A record that cannot be read takes no other with it.
    pub fn read(bytes: &[u8], damage: &mut Vec<Damage>) -> Result<Self, Unusable> {
        let (records, totals) = match FORMAT.read_as_written(bytes, |it: &Saved<_, _>| it.version) {
            Some(Saved { records, totals, .. }) => (records, totals),
            None => {
                let Saved { records, totals, .. } = FORMAT.read(bytes)?;
                (sound(records, damage), sound(totals, damage))
            }
        };
        if records.len() > KEPT_GAMES {
            return Err(Unusable::Damaged(format!("it has more than {KEPT_GAMES} games")));
        }
        let mut history = Self::default();
        history.add(records, totals);
        Ok(history)
    }
}

/// However many are damaged, that is noted once.
fn sound<T: DeserializeOwned>(saved: Vec<Value>, damage: &mut Vec<Damage>) -> Vec<T> {
    let read = |saved| {
        let read = part(SavePart::Records, saved, damage, Ok);
        damage.truncate(1);
        read
    };
    saved.into_iter().filter_map(read).collect()
}

fn unite<T>(
    all: &mut Vec<T>,
    others: impl IntoIterator<Item = T>,
    id: fn(&T) -> Id,
    join: fn(&mut T, T),
) {
    let mut places: BTreeMap<Id, usize> = all.iter().map(id).zip(0..).collect();
    for other in others {
        match *places.entry(id(&other)).or_insert(all.len()) {
            place if place < all.len() => join(&mut all[place], other),
            _ => all.push(other),
        }
    }
}

/// Gives each guest's seat to the player whom `others` has in it.
pub(crate) fn fill_seats(seated: &mut Seated, others: Seated) {
    for (seat, other) in others.into_iter().enumerate() {
        if seated[seat].is_none() && !seated.contains(&other) {
            seated[seat] = other;
        }
    }
}
