//! Opens a series' board, and keeps the open board and the stored series in step.

use rand::RngExt;
use tictactoe_opponent::Ladder;
use tictactoe_protocol::{
    Event, GameId, OptionChange, Options, RecordId, Refusal, ReviewKind, Seat, SeriesId,
};

use super::{Context, Handled, limits, lineup, options, shown};
use crate::{
    family::{Alertness, Choice, Clock, Family, Occupant, Outcome, PartyId, Series, Stamp, Total},
    games::{MoveCache, Table, empty},
    session::{OpenBoard, Route, Session},
};

pub(super) fn play_computer(context: &mut Context, game: GameId) -> Handled {
    let occupants = [Occupant::Player(context.family.current()), Occupant::Computer];
    let options = options::for_a_new_series(context.family, game, occupants);
    play_latest(context, game, occupants, options)
}

/// Opens these occupants' latest series, with a new game if the last is over. If they have no series
/// of this game, it begins one with these options.
pub(super) fn play_latest(
    context: &mut Context,
    game: GameId,
    occupants: [Occupant; 2],
    options: Options,
) -> Handled {
    limits::check_may_play(context, &occupants)?;
    let latest = context.family.latest_series(game, occupants).map(|(series, _)| series.id);
    let id = match latest {
        Some(id) => id,
        None => begin_series(context, game, occupants, options, Series::NOT_YET_USED, None),
    };
    open(context, id, None)?;
    let is_over = context.session.table().is_some_and(Table::is_over);
    if is_over {
        next_game(context)?;
    }
    show_the_goal_once(context);
    Ok((is_over || latest.is_none()).then_some(Event::Began))
}

/// Opens a series as it was left, and makes it its occupants' latest.
pub(super) fn continue_series(
    context: &mut Context,
    id: SeriesId,
    game: Option<RecordId>,
) -> Result<(), Refusal> {
    let Context { family, session, .. } = context;
    let player = match session.stack.last() {
        Some(Route::History(shown)) => family.present(shown.player)?,
        _ => family.current(),
    };
    let series =
        family.series.get(&id).filter(|series| !series.is_removed() && series.party.is_none());
    let series = series.ok_or(Refusal::NoSuchSeries)?;
    // From Options, the two who are seated need not include whoever is holding the device.
    let is_from_options = matches!(session.stack.last(), Some(Route::Options(_)));
    if !is_from_options && !family.members(series).any(|member| member == player) {
        return Err(Refusal::NoSuchSeries);
    }
    if game.is_some_and(|key| series.under_way().all(|game| game.key() != key)) {
        return Err(Refusal::NoSuchRecord);
    }
    let occupants = family.occupants(series);
    limits::check_may_play(context, &occupants)?;
    context.family.device.current = Some(player);
    if is_from_options {
        lineup::remember_the_group(context, &occupants);
    }
    let Context { family, clock, .. } = context;
    if let Some(series) = family.series.get_mut(&id) {
        series.used = clock.tick().order;
    }
    open(context, id, game)
}

/// Adds a series with its first game, and does not open it.
pub(super) fn begin_series(
    context: &mut Context,
    game: GameId,
    occupants: [Occupant; 2],
    options: Options,
    used: Stamp,
    party: Option<PartyId>,
) -> SeriesId {
    let Context { family, clock, rng, .. } = context;
    let host = party.and_then(|id| family.parties.get(&id)).map_or(family.current(), |it| it.host);
    // The new series takes the place of any of theirs in which nobody has moved.
    let theirs = family.series_between(occupants, host).map(|(series, _)| series);
    let unplayed = theirs
        .filter(|series| (series.game, series.party) == (game, party) && series.is_unplayed());
    for id in Vec::from_iter(unplayed.map(|series| series.id)) {
        family.series.remove(&id);
    }
    let mut id = SeriesId(clock.new_id());
    while family.series.contains_key(&id) {
        id = SeriesId(clock.new_id());
    }
    let mut series = Series {
        id,
        game,
        host,
        occupants,
        options: Choice::default(),
        party,
        has_offered_help: false,
        began: Some(clock.now.day()),
        used,
        removed: Stamp::NEVER,
        games: Vec::new(),
        total: Total::default(),
        unread: None,
    };
    series.options.set(options, clock);
    let starter = options.first.seat().unwrap_or_else(|| Seat::BOTH[rng.random_range(0..2)]);
    let starter = options.helped_starter().unwrap_or(starter);
    series.begin_game(starter, level_for(family, &series), clock);
    family.add_series(series);
    id
}

/// Opens a series on the game with this key, or else on its latest game that is under way, or else
/// on whatever game it was left with.
pub(super) fn open(
    context: &mut Context,
    id: SeriesId,
    key: Option<RecordId>,
) -> Result<(), Refusal> {
    let Context { family, session, clock, .. } = context;
    let series = family.series.get(&id).ok_or(Refusal::NoSuchSeries)?;
    let waiting = key.or_else(|| Some(series.under_way().next_back()?.key()));
    let (level, members) = (level_for(family, series), family.members(series));
    let game = series.game;
    let series = family.series.get_mut(&id).ok_or(Refusal::NoSuchSeries)?;
    if let Some(key) = waiting {
        series.bring_to_the_board(key, clock);
    }
    // The series may have no game, or one whose moves are damaged. Then it goes on with a new game.
    if table_of(series).is_none() {
        series.begin_game(Seat::One, level, clock);
    }
    let table = table_of(series).ok_or(Refusal::NoSuchRecord)?;
    for id in members.chain([family.current()]) {
        family.player_mut(id).chosen_game.set(game, clock);
    }
    session.go_to(OpenBoard::route(id, table));
    Ok(())
}

/// Opens a board exactly as it was left, and changes nothing that is stored.
pub(super) fn reopen(context: &mut Context, id: SeriesId) -> Option<()> {
    let table = table_of(context.family.series.get(&id)?)?;
    context.session.go_to(OpenBoard::route(id, table));
    Some(())
}

/// Puts the next game of the open series on its board.
pub(super) fn next_game(context: &mut Context) -> Result<(), Refusal> {
    let Context { family, session, clock, .. } = context;
    let board = session.board_mut().ok_or(Refusal::NotNow)?;
    let level = family.series.get(&board.series).and_then(|series| level_for(family, series));
    let series = family.series.get_mut(&board.series).ok_or(Refusal::NoSuchSeries)?;
    series.begin_game(board.table.next_starter(), level, clock);
    fit_the_coach(family, board.series, board.table.level, level, clock);
    let series = family.series.get(&board.series).ok_or(Refusal::NoSuchSeries)?;
    board.table = table_of(series).ok_or(Refusal::NoSuchRecord)?;
    session.next_turn();
    Ok(())
}

/// Shows how the game is won, if the board is empty and someone at it has not been shown that.
pub(super) fn show_the_goal_once(context: &mut Context) {
    let Context { family, session, .. } = context;
    let Some(board) = session.board() else { return };
    let Some(series) = family.series.get(&board.series) else { return };
    let (game, mut is_new_to_someone) = (series.game, false);
    for member in family.members(series) {
        is_new_to_someone |= family.player_mut(member).goals_seen.insert(game);
    }
    session.turn.shows_goal = is_new_to_someone && board.table.live.plies() == 0;
}

/// Stores in its series whatever has happened on the open board. A result moves the player's level,
/// an undone result moves it back, and an unfinished game is always played at the player's level.
pub(super) fn store(context: &mut Context) {
    let Context { family, session, clock, .. } = context;
    let Some(OpenBoard { series: id, table, .. }) = session.board_mut() else { return };
    let Some(series) = family.series.get(id) else { return };
    let Some(stored) = series.board().cloned() else { return };
    let game = series.game;
    let (was_over, is_over) = (stored.result.is_some(), table.is_over());
    let solo_player = shown::solo_player(family, series);
    if is_over && !was_over {
        for player in family.seated_players(series) {
            family.player_mut(player).limits.count(stored.id, clock);
        }
    }
    if let Some(player) = solo_player {
        if was_over != is_over {
            let hard = family.player(player).limits.ceiling(game);
            let ladder = Ladder { hard, ..empty(game).ladder() };
            family.player_mut(player).place(game, clock);
            let level = family.player_mut(player).level_mut(game);
            match stored.updated_from(table).result {
                Some(result) => {
                    let outcome = Outcome::of(result, table.helped);
                    let seen = Alertness::in_game(&stored, table.game());
                    level.count_result(stored.id, outcome, seen, ladder, clock);
                }
                None => level.undo_result(stored.id, clock),
            }
        }
        if !is_over {
            let (before, level) = (table.level, shown::next_opponent(family, player, game).level);
            table.change_level(level);
            fit_the_coach(family, *id, before, Some(level), clock);
        }
    }
    let Some(options) = family.series.get(id).map(|series| series.options.value) else { return };
    // A finished game keeps the marks that it was played with.
    table.set_options(if table.is_over() { Options { x: stored.x, ..options } } else { options });
    let now = stored.updated_from(table);
    if now != stored
        && let Some(series) = family.series.get_mut(id)
    {
        series.update_board(now, clock);
    }
}

/// Replays the open board if its series' game is no longer the one on it, or closes it if the series
/// has gone.
pub(crate) fn reload(context: &mut Context) {
    let Context { family, session, .. } = context;
    let Some(board) = session.board_mut() else { return };
    let series = family.series.get(&board.series);
    let stored = series.and_then(Series::board);
    if stored
        .is_some_and(|it| it.starter == board.table.starter && it.updated_from(&board.table) == *it)
    {
        return;
    }
    match series.and_then(table_of) {
        Some(table) => {
            board.table = table;
            session.stack.retain(
                |route| !matches!(route, Route::Review(it) if it.kind == ReviewKind::LookingBack),
            );
            session.next_turn();
        }
        None => session.go_home(),
    }
}

/// The series whose board is open, whether in front or beneath other screens.
pub(super) fn open_series<'a>(family: &'a Family, session: &Session) -> Option<&'a Series> {
    family.series.get(&session.board()?.series)
}

/// When the level passes Medium, the coach goes quiet, or comes back, unless it has been set by hand.
fn fit_the_coach(
    family: &mut Family,
    id: SeriesId,
    before: Option<u8>,
    after: Option<u8>,
    clock: &Clock,
) {
    let Some(series) = family.series.get(&id) else { return };
    let is_set_by_hand = shown::solo_player(family, series)
        .is_none_or(|it| family.player(it).solo_coach.value.is_some());
    let medium = empty(series.game).ladder().medium;
    let [was_below, is_below] = [before, after].map(|level| level.is_some_and(|it| it < medium));
    if let Some(series) =
        family.series.get_mut(&id).filter(|_| was_below != is_below && !is_set_by_hand)
    {
        let options =
            options::changed(series.options.value, OptionChange::Coach(Seat::One, is_below));
        series.options.set(options, clock);
    }
}

pub(super) fn table_of(series: &Series) -> Option<Table> {
    series.board()?.checked_table(series.game, series.options.value, &mut MoveCache::default()).ok()
}

/// The level at which the computer would play a new game of this series.
fn level_for(family: &Family, series: &Series) -> Option<u8> {
    let player = shown::solo_player(family, series)?;
    Some(shown::next_opponent(family, player, series.game).level)
}
