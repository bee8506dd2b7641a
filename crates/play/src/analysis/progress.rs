//! What a player's records show of them. Each figure says nothing until there is enough behind it.

use tictactoe_protocol::{Found, GameId, LevelChart, Outcome};

use crate::{
    family::{GameResult, PlayedGame},
    games::{empty, levels},
};

const FEWEST_GAMES: usize = 5;
const RECENT_GAMES: usize = 10;
const POINTS_IN_A_CHART: usize = 30;
const FEWEST_CHANCES: usize = 10;
const CHANCES: usize = 20;
/// From each end. Against a perfect opponent a chance to win never comes.
const GAMES_SEARCHED: usize = 200;

/// The games in which a player had a seat, the latest last.
pub(crate) struct Played<'a>(pub Vec<PlayedGame<'a>>);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Chance {
    Win,
    Block,
}

impl Played<'_> {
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
        if recent.len() < FEWEST_GAMES { Vec::new() } else { recent }
    }

    /// The latest played first.
    pub fn games(&self) -> Vec<GameId> {
        let mut games = Vec::new();
        for played in self.0.iter().rev() {
            if !games.contains(&played.game) {
                games.push(played.game);
            }
        }
        games
    }

    pub fn chart(&self, game: GameId) -> Option<LevelChart> {
        let ladder = empty(game).ladder();
        let met = self.of(game).filter_map(|PlayedGame { record, .. }| {
            Some((record.when.day?, levels::opponent(ladder, record.level?)))
        });
        let met = Some(Vec::from_iter(met)).filter(|met| met.len() >= FEWEST_GAMES)?;
        let (last, steps) = (met.len() - 1, met.len().min(POINTS_IN_A_CHART) - 1);
        Some(LevelChart {
            game,
            levels: (0..=steps).map(|step| met[step * last / steps].1.level).collect(),
            top: ladder.hard,
            games: met.len(),
            since: met[0].0,
            latest: met[last].1,
        })
    }

    /// The latest chances in the classic game, against the first. No game counts for both, and none
    /// with an undo or a hint counts at all.
    pub fn found(&self, chance: Chance) -> Option<Found> {
        let mut games = self.of(GameId::Classic).filter(|played| !played.record.helped);
        let now = share(games.by_ref().rev(), chance)?;
        Some(Found { now, earlier: share(games, chance) })
    }

    fn of(&self, game: GameId) -> impl DoubleEndedIterator<Item = PlayedGame<'_>> {
        self.0.iter().copied().filter(move |played| played.game == game)
    }
}

fn share<'a>(
    games: impl Iterator<Item = PlayedGame<'a>>,
    chance: Chance,
) -> Option<(usize, usize)> {
    let all = games.take(GAMES_SEARCHED).flat_map(|played| chances(played, chance));
    let taken: Vec<bool> = all.take(CHANCES).collect();
    let found = taken.iter().filter(|&&is_taken| is_taken).count();
    (taken.len() >= FEWEST_CHANCES).then_some((found, taken.len()))
}

/// Whether each was taken. A block is called for only when there is no win, and one would do.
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
