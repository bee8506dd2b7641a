//! One game's series: the one being played, and those before it. Starting a new series never
//! erases the last, so a small child needs no grown-up to do it, and can do no harm by it.

use serde::{Deserialize, Serialize};

use crate::{
    Game,
    series::{SavedSeries, Series},
};

/// Beyond this many earlier series, the one with the least play in it is let go, though never
/// the one that has just been put away.
const KEPT: usize = 20;

pub(crate) struct Shelf {
    pub current: Series,
    /// The most recent first.
    pub earlier: Vec<Series>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedShelf {
    game: String,
    series: SavedSeries,
    #[serde(default)]
    earlier: Vec<SavedSeries>,
}

impl Shelf {
    pub fn of(current: Series) -> Self {
        Self { current, earlier: Vec::new() }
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

    pub fn saved(&self) -> SavedShelf {
        SavedShelf {
            game: self.current.game().id().into(),
            series: self.current.saved(),
            earlier: self.earlier.iter().map(Series::saved).collect(),
        }
    }

    pub fn restore(empty: &dyn Game, saved: SavedShelf) -> Result<Self, String> {
        if saved.game != empty.id() {
            return Err(format!("it is not a save of {}", empty.id()));
        }
        if saved.earlier.len() > KEPT {
            return Err(format!("it has more than {KEPT} earlier series"));
        }
        let restore = |series| Series::restore(empty.until(0), series);
        Ok(Self {
            current: restore(saved.series)?,
            earlier: saved.earlier.into_iter().map(restore).collect::<Result<_, _>>()?,
        })
    }
}
