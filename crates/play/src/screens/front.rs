//! The home screen, and each other game's front page.

use tictactoe_protocol::{Front, GameId, Picture, Screen, Tile};

use super::shown;
use crate::{
    family::{Family, Occupant, Series},
    games::{MoveCache, figures},
    session::Session,
};

pub(super) fn home(family: &Family, session: &Session) -> Screen {
    let others = GameId::ALL.iter().copied().filter(|&game| game != GameId::Classic);
    let more = others.map(|game| tile(family, game)).collect();
    Screen::Front(Box::new(Front { more, ..view(family, session, GameId::Classic) }))
}

pub(super) fn view(family: &Family, session: &Session, game: GameId) -> Front {
    let player = family.current();
    Front {
        game: tile(family, game),
        more: Vec::new(),
        recent: family.player(player).recent.value.clone(),
        of_two: series_of_two(family, game).map(|series| shown::score(family, series)),
        opponent: shown::next_opponent(family, player, game),
        under_way: solo_series(family, game).and_then(board_under_way),
        removed: shown::last_removed(family).filter(|_| session.turn.has_just_removed),
    }
}

fn tile(family: &Family, game: GameId) -> Tile {
    let latest = [solo_series(family, game), series_of_two(family, game)];
    Tile { waiting: latest.into_iter().flatten().any(Series::is_under_way), ..figures::tile(game) }
}

fn solo_series(family: &Family, game: GameId) -> Option<&Series> {
    let occupants = [Occupant::Player(family.current()), Occupant::Computer];
    family.latest_series(game, occupants).map(|(series, _)| series)
}

/// The player's latest with anyone. One in which nobody has moved does not hide one that is played.
fn series_of_two(family: &Family, game: GameId) -> Option<&Series> {
    let theirs = family.series_of(family.current());
    let open = theirs.filter(|it| it.game == game && !it.has_computer() && it.is_open());
    open.max_by_key(|series| (!series.is_unplayed(), series.used))
}

fn board_under_way(series: &Series) -> Option<Picture> {
    let game = series.under_way().next_back()?;
    let table = game.table(series.game, series.options.value, &mut MoveCache::default()).ok()?;
    Some(table.live.drawing(false).whole_picture())
}
