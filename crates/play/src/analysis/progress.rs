//! Statistics for the Progress screen, computed from a player's game history. Each statistic is
//! left out until there is enough data for it.

use tictactoe_protocol::{Found, GameId, LevelChart, Outcome};

use crate::{
    family::{GameResult, PlayedGame},
    games::{empty, levels},
};

/// The minimum number of games for the recent results, and for a level chart.
const MIN_GAMES: usize = 5;
const RECENT_GAMES: usize = 10;
const POINTS_IN_A_CHART: usize = 30;
/// The minimum number of chances for a success rate.
const MIN_CHANCES: usize = 10;
/// The maximum number of chances that a success rate covers.
const MAX_CHANCES: usize = 20;
/// The maximum number of games to search for chances, from each end of the history. The limit is
/// needed because a perfect opponent never gives a chance to win.
const GAMES_SEARCHED: usize = 200;

/// The games that one player took part in, oldest first.
pub(crate) struct Played<'a>(pub Vec<PlayedGame<'a>>);

/// A kind of opportunity that a player can take or miss on their turn.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Chance {
    Win,
    Block,
}

impl Played<'_> {
    /// The results of the latest games, oldest first. Empty if there are too few.
    pub fn recent(&self) -> Vec<Outcome> {
        let outcome = |played: &PlayedGame| {
            Some(match played.record.result? {
                GameResult::Drawn => Outcome::Drawn,
                GameResult::Won(winner) if Some(winner) == played.seat => Outcome::Won,
                GameResult::Won(_) => Outcome::Lost,
            })
        };
        let mut recent: Vec<_> =
            self.0.iter().rev().filter_map(outcome).take(RECENT_GAMES).collect();
        recent.reverse();
        if recent.len() < MIN_GAMES { Vec::new() } else { recent }
    }

    /// The kinds of game that the player has played, the most recently played first.
    pub fn games(&self) -> Vec<GameId> {
        let mut games = Vec::new();
        for played in self.0.iter().rev() {
            if !games.contains(&played.game) {
                games.push(played.game);
            }
        }
        games
    }

    /// The computer levels that the player has faced in `game` over time. `None` if there are too
    /// few games.
    pub fn chart(&self, game: GameId) -> Option<LevelChart> {
        let ladder = empty(game).ladder();
        let opponents = self.of(game).filter_map(|PlayedGame { record, .. }| {
            Some((record.when.day?, levels::opponent(ladder, record.level?)))
        });
        let opponents: Vec<_> = opponents.collect();
        if opponents.len() < MIN_GAMES {
            return None;
        }
        let (last, steps) = (opponents.len() - 1, opponents.len().min(POINTS_IN_A_CHART) - 1);
        Some(LevelChart {
            game,
            levels: (0..=steps).map(|step| opponents[step * last / steps].1.level).collect(),
            top: ladder.hard,
            games: opponents.len(),
            since: opponents[0].0,
            latest: opponents[last].1,
        })
    }

    /// How often the player took `chance` in their latest classic games, compared with their
    /// earliest ones. No game counts in both rates, and games with an undo or a hint are ignored.
    pub fn found(&self, chance: Chance) -> Option<Found> {
        let mut games = self.of(GameId::Classic).filter(|played| !played.record.helped);
        let now = success_rate(games.by_ref().rev(), chance)?;
        Some(Found { now, earlier: success_rate(games, chance) })
    }

    fn of(&self, game: GameId) -> impl DoubleEndedIterator<Item = PlayedGame<'_>> {
        self.0.iter().copied().filter(move |played| played.game == game)
    }
}

/// Returns (taken, total) for the first chances in `games`, or `None` if there are too few.
fn success_rate<'a>(
    games: impl Iterator<Item = PlayedGame<'a>>,
    chance: Chance,
) -> Option<(usize, usize)> {
    let all = games.take(GAMES_SEARCHED).flat_map(|played| chances(played, chance));
    let taken: Vec<bool> = all.take(MAX_CHANCES).collect();
    let found = taken.iter().filter(|&&is_taken| is_taken).count();
    (taken.len() >= MIN_CHANCES).then_some((found, taken.len()))
}

/// For each chance in one game, whether the player took it. A block counts as a chance only if the
/// player had no win and faced exactly one threat.
fn chances(PlayedGame { game, record, seat, .. }: PlayedGame, chance: Chance) -> Vec<bool> {
    let (Ok(game), Some(seat)) = (record.replayed(game), seat) else { return Vec::new() };
    let taken = |ply: usize| {
        let (before, mv) = (game.until(ply), game.played()[ply]);
        match (chance, &before.wins()[..], &before.threats()[..]) {
            (Chance::Win, wins @ [_, ..], _) => Some(wins.contains(&mv)),
            (Chance::Block, [], [threat]) => Some(threat.to == mv.to),
            _ => None,
        }
    };
    let first = record.seating().side(seat).index();
    (first..game.played().len()).step_by(2).filter_map(taken).collect()
}
