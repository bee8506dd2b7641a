//! One game's series: the one being played, and those before it. Starting a new series never
//! erases the last, so a small child needs no grown-up to do it, and can do no harm by it.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tictactoe_protocol::{GameId, SavePart};

use super::{Record, SavedSeries, Series};
use crate::saves::{Damage, Format, Unusable, part};

const FORMAT: Format = Format { migrations: &[] };

/// Beyond this many earlier series, the one with the least play in it is let go, though never
/// the one that has just been put away.
const KEPT: usize = 20;

pub(crate) struct SeriesList {
    pub current: Series,
    /// The most recent first.
    pub earlier: Vec<Series>,
    /// The game that the latest rematch cleared from the board.
    pub last_game: Option<Record>,
}

#[derive(Serialize, Deserialize)]
struct Saved<S, R> {
    game: String,
    series: S,
    #[serde(default = "Vec::new")]
    earlier: Vec<S>,
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    last_game: Option<R>,
}

impl SeriesList {
    pub fn of(current: Series) -> Self {
        Self { current, earlier: Vec::new(), last_game: None }
    }

    pub fn switch_to(&mut self, series: Series) {
        let put_away = std::mem::replace(&mut self.current, series);
        if put_away.weight() > (0, 0) {
            self.earlier.insert(0, put_away);
        }
        if self.earlier.len() > KEPT {
            let least = (1..self.earlier.len()).rev().min_by_key(|&n| self.earlier[n].weight());
            self.earlier.remove(least.unwrap_or(KEPT));
        }
    }

    pub fn resume(&mut self, earlier: usize) -> Option<()> {
        let series = (earlier < self.earlier.len()).then(|| self.earlier.remove(earlier))?;
        self.switch_to(series);
        Some(())
    }

    pub fn write(&self) -> String {
        FORMAT.write(Saved {
            game: self.current.game().id().into(),
            series: self.current.saved(),
            earlier: self.earlier.iter().map(Series::saved).collect(),
            last_game: self.last_game.as_ref(),
        })
    }

    /// A series that cannot be read takes no other with it.
    pub fn read(id: GameId, bytes: &[u8], damage: &mut Vec<Damage>) -> Result<Self, Unusable> {
        let saved: Saved<Value, Value> = FORMAT.read(bytes)?;
        if saved.game != id.id() {
            return Err(Unusable::Damaged(format!("it is not a save of {id}")));
        }
        if saved.earlier.len() > KEPT {
            return Err(Unusable::Damaged(format!("it has more than {KEPT} earlier series")));
        }
        let restore = |(n, series)| {
            part(SavePart::Series(n), series, damage, |saved: SavedSeries| {
                Series::restore(id, saved)
            })
        };
        let all = [saved.series].into_iter().chain(saved.earlier);
        let mut earlier: Vec<Series> = all.enumerate().filter_map(restore).collect();
        if earlier.is_empty() {
            return Err(Unusable::Damaged(damage.remove(0).cause));
        }
        let last_game = saved.last_game.and_then(|saved| {
            part(SavePart::LastGame, saved, damage, |record: Record| {
                record.replayed().map(|_| record)
            })
        });
        Ok(Self { current: earlier.remove(0), earlier, last_game })
    }
}
