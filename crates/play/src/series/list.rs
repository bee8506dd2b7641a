//! One game's series, whoever plays them. A player's own are those that they began or sit in: the
//! one being played, and those before it. Starting a new series never erases the last, so a small
//! child needs no grown-up to do it, and can do no harm by it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tictactoe_protocol::{GameId, MOST_PLAYERS, PlayerId, SavePart};

use super::{Record, SavedSeries, Series};
use crate::saves::{Damage, Format, Object, Unusable, part};

const FORMAT: Format = Format { migrations: &[give_to_the_first_player] };

/// Beyond this many earlier series that one player began, the one with the least play in it is
/// let go, though never the one that has just been put away.
const KEPT: usize = 20;
/// One player may have been removed, and may yet come back.
const MOST_SERIES: usize = (KEPT + 1) * (MOST_PLAYERS + 1);

pub(crate) struct SeriesList {
    game: GameId,
    /// The most recently played first.
    all: Vec<Series>,
    /// The game that the latest rematch cleared from the board.
    pub last_game: Option<Record>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "S: Deserialize<'de>, R: Deserialize<'de>"))]
struct Saved<S, R> {
    game: String,
    /// Nothing once all who played it have gone.
    #[serde(deserialize_with = "Option::deserialize")]
    series: Option<S>,
    #[serde(default = "Vec::new")]
    earlier: Vec<S>,
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    last_game: Option<R>,
}

impl SeriesList {
    pub fn new(game: GameId) -> Self {
        Self { game, all: Vec::new(), last_game: None }
    }

    pub fn all(&self) -> &[Series] {
        &self.all
    }

    pub fn all_mut(&mut self) -> &mut [Series] {
        &mut self.all
    }

    /// The one being played first.
    pub fn of(&self, player: PlayerId) -> impl Iterator<Item = &Series> {
        self.all.iter().filter(move |series| series.party.includes(player))
    }

    pub fn current_mut(&mut self, player: PlayerId) -> Option<&mut Series> {
        self.all.iter_mut().find(|series| series.party.includes(player))
    }

    /// Puts a series in front, and the one that `player` was playing among the earlier ones.
    pub fn switch_to(&mut self, player: PlayerId, series: Series) {
        let put_away = self.index(player, 0);
        if let Some(unplayed) = put_away.filter(|&index| self.all[index].is_unplayed_by(player)) {
            self.all.remove(unplayed);
        }
        self.all.insert(0, series);
        self.trim(player);
    }

    /// `nth` counts the player's own series, from the one being played.
    pub fn resume(&mut self, player: PlayerId, nth: usize) -> Option<()> {
        let series = self.all.remove(self.index(player, nth)?);
        if nth == 0 {
            self.all.insert(0, series)
        } else {
            self.switch_to(player, series)
        }
        Some(())
    }

    /// A series with someone else in it stays, as theirs, with a guest of this name.
    pub fn forget(&mut self, player: PlayerId, name: &str) {
        self.all.retain_mut(|series| series.party.leave(player, name, &mut series.setup.names));
        self.last_game.take_if(|record| record.players.contains(&Some(player)));
    }

    fn index(&self, player: PlayerId, nth: usize) -> Option<usize> {
        (0..self.all.len()).filter(|&index| self.all[index].party.includes(player)).nth(nth)
    }

    fn trim(&mut self, host: PlayerId) {
        let hosted: Vec<_> =
            (0..self.all.len()).filter(|&index| self.all[index].party.host == host).collect();
        if hosted.len() > KEPT + 1 || self.all.len() > MOST_SERIES {
            // One that is also another player's goes last of all.
            let loss =
                |&index: &usize| (!self.all[index].party.is_only(host), self.all[index].weight());
            let least = hosted.into_iter().skip(2).rev().min_by_key(loss);
            self.all.remove(least.unwrap_or(self.all.len() - 1));
        }
    }

    pub fn write(&self) -> String {
        let mut all = self.all.iter().map(Series::saved);
        let (game, series) = (self.game.id().into(), all.next());
        FORMAT.write(Saved {
            game,
            series,
            earlier: all.collect(),
            last_game: self.last_game.as_ref(),
        })
    }

    /// A series that cannot be read takes no other with it.
    pub fn read(id: GameId, bytes: &[u8], damage: &mut Vec<Damage>) -> Result<Self, Unusable> {
        let saved: Saved<Value, Value> = FORMAT.read(bytes)?;
        if saved.game != id.id() {
            return Err(Unusable::Damaged(format!("it is not a save of {id}")));
        }
        if saved.earlier.len() >= MOST_SERIES {
            return Err(Unusable::Damaged(format!("it has more than {MOST_SERIES} series")));
        }
        let restore = |(n, series)| {
            part(SavePart::Series(n), series, damage, |saved: SavedSeries| {
                Series::restore(id, saved)
            })
        };
        let all = saved.series.into_iter().chain(saved.earlier);
        let all: Vec<Series> = all.enumerate().filter_map(restore).collect();
        if let ([], [first, ..]) = (&all[..], &damage[..]) {
            return Err(Unusable::Damaged(first.cause.clone()));
        }
        let last_game = saved.last_game.and_then(|saved| {
            part(SavePart::LastGame, saved, damage, |record: Record| {
                record.replayed().map(|_| record)
            })
        });
        Ok(Self { game: id, all, last_game })
    }
}

fn give_to_the_first_player(save: &mut Object) {
    let give = |series: &mut Value| {
        let is_theirs =
            series["setup"]["computer"].is_string() && series["setup"]["names"][0] == "";
        if let Some(series) = series.as_object_mut() {
            series.insert("host".into(), json!(PlayerId::FIRST));
            series.insert("players".into(), json!([is_theirs.then_some(PlayerId::FIRST), null]));
        }
    };
    save.get_mut("series").into_iter().for_each(give);
    save.get_mut("earlier").and_then(Value::as_array_mut).into_iter().flatten().for_each(give);
}
