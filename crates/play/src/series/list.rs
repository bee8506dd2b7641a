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
}

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "S: Deserialize<'de>"))]
struct Saved<S> {
    game: String,
    /// Nothing once all who played it have gone.
    #[serde(deserialize_with = "Option::deserialize")]
    series: Option<S>,
    #[serde(default = "Vec::new")]
    earlier: Vec<S>,
}

impl SeriesList {
    pub fn new(game: GameId) -> Self {
        Self { game, all: Vec::new() }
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

    pub fn nth_mut(&mut self, player: PlayerId, nth: usize) -> Option<&mut Series> {
        self.index(player, nth).map(|index| &mut self.all[index])
    }

    /// Puts a new series in front, and the one that its host was playing among the earlier ones.
    pub fn add(&mut self, series: Series) {
        let host = series.party.host;
        self.switch_to(host, series);
        self.trim(host);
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

    fn switch_to(&mut self, player: PlayerId, series: Series) {
        let is_computers = |series: &Series| series.setup.computer.is_some();
        // Without it, Play the computer would go back to an older series' level, or to the start.
        let holds_a_level = |put_away: &Series| {
            is_computers(put_away)
                && !is_computers(&series)
                && (put_away.has_left_the_start() || self.of(player).skip(1).any(is_computers))
        };
        let is_spare = |&index: &usize| {
            self.all[index].is_unplayed_by(player) && !holds_a_level(&self.all[index])
        };
        if let Some(spare) = self.index(player, 0).filter(is_spare) {
            self.all.remove(spare);
        }
        self.all.insert(0, series);
    }

    /// A series with someone else in it stays, as theirs, with a guest of this name.
    pub fn forget(&mut self, player: PlayerId, name: &str) {
        self.all.retain_mut(|series| series.lose(player, name));
    }

    fn index(&self, player: PlayerId, nth: usize) -> Option<usize> {
        (0..self.all.len()).filter(|&index| self.all[index].party.includes(player)).nth(nth)
    }

    fn trim(&mut self, host: PlayerId) {
        let hosted: Vec<_> =
            (0..self.all.len()).filter(|&index| self.all[index].party.host == host).collect();
        if hosted.len() > KEPT + 1 || self.all.len() > MOST_SERIES {
            let loss = |&index: &usize| (self.is_in_use(index), self.all[index].weight());
            let least = hosted.into_iter().skip(2).rev().min_by_key(loss);
            self.all.remove(least.unwrap_or(self.all.len() - 1));
        }
    }

    /// Whether it is anyone's latest series of its kind, which their home screen leads to.
    fn is_in_use(&self, index: usize) -> bool {
        let series = &self.all[index];
        let alike = self.all[..index]
            .iter()
            .filter(|later| later.setup.computer.is_some() == series.setup.computer.is_some());
        series
            .party
            .members()
            .any(|member| !alike.clone().any(|later| later.party.includes(member)))
    }

    pub fn write(&self) -> String {
        let mut all = self.all.iter().map(Series::saved);
        let (game, series) = (self.game.id().into(), all.next());
        FORMAT.write(Saved { game, series, earlier: all.collect() })
    }

    /// A series that cannot be read takes no other with it.
    pub fn read(id: GameId, bytes: &[u8], damage: &mut Vec<Damage>) -> Result<Self, Unusable> {
        let saved: Saved<Value> = FORMAT.read(bytes)?;
        if saved.game != id.id() {
            return Err(Unusable::Damaged(format!("it is not a save of {id}")));
        }
        if saved.earlier.len() >= MOST_SERIES {
            return Err(Unusable::Damaged(format!("it has more than {MOST_SERIES} series")));
        }
        let restore = |(n, mut saved): (usize, Value)| {
            let last_game = saved.as_object_mut().and_then(|saved| saved.remove("last_game"));
            let restore = |saved: SavedSeries| Series::restore(id, saved);
            let mut series = part(SavePart::Series(n), saved, damage, restore)?;
            let check = |record: Record| record.replayed().map(|_| record);
            series.last_game =
                last_game.and_then(|saved| part(SavePart::LastGame, saved, damage, check));
            Some(series)
        };
        let all = saved.series.into_iter().chain(saved.earlier);
        let all: Vec<Series> = all.enumerate().filter_map(restore).collect();
        if let ([], [first, ..]) = (&all[..], &damage[..]) {
            return Err(Unusable::Damaged(first.cause.clone()));
        }
        Ok(Self { game: id, all })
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
