//! The Options screen: who plays, and how. Every change applies at once.
//!
//! The screen shows the options of the occupants' latest series. A change goes into that series, and
//! into the player's defaults for new ones.

use tictactoe_protocol::{
    Event, FirstStarter, GameId, Help, Mark, OptionChange, Options, OptionsForm, PieceKind,
    Refusal, Seat, SeriesId, Timer,
};

use super::{Context, Handled, board, ladder, limits, lineup, party, shown};
use crate::{
    family::{Choice, Clock, Family, Occupant, Series, Stamp},
    games::empty,
    session::{HintRequest, OptionsScreen, Route, Session},
};

/// The game and the two occupants whose options a command reads or changes.
struct Pairing {
    game: GameId,
    occupants: [Occupant; 2],
    /// Their series, if they have one, and the seat in it of the first of `occupants`.
    series: Option<(SeriesId, Seat)>,
}

impl Pairing {
    fn of_the_screen(family: &Family, session: &Session, screen: &OptionsScreen) -> Self {
        if let Some(series) = board::open_series(family, session)
            && (series.game, family.occupants(series)) == (screen.game, screen.occupants)
        {
            return Self::of_series(family, series);
        }
        let pairing = Self::of_the_latest(family, screen.game, screen.occupants);
        // A party that has no board open has only the options for its next games.
        Self { series: pairing.series.filter(|_| screen.party.is_empty()), ..pairing }
    }

    fn of_the_latest(family: &Family, game: GameId, occupants: [Occupant; 2]) -> Self {
        let series = family.latest_series(game, occupants).map(|(series, seat)| (series.id, seat));
        Self { game, occupants, series }
    }

    fn of_series(family: &Family, series: &Series) -> Self {
        let occupants = family.occupants(series);
        Self { game: series.game, occupants, series: Some((series.id, Seat::One)) }
    }

    /// The pairing of the top screen, which must be Options or a series' board.
    fn on_top(family: &Family, session: &Session) -> Result<Self, Refusal> {
        match session.stack.last() {
            Some(Route::Options(screen)) => Ok(Self::of_the_screen(family, session, screen)),
            Some(Route::Board(_)) => {
                let series = board::open_series(family, session).ok_or(Refusal::NoSuchSeries)?;
                Ok(Self::of_series(family, series))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn series<'a>(&self, family: &'a Family) -> Option<&'a Series> {
        family.series.get(&self.series?.0)
    }

    /// The options in force, with the seats in the order of `occupants`.
    fn options(&self, family: &Family) -> Options {
        match self.series(family).zip(self.series) {
            Some((series, (_, seat))) => seen_from(seat, series.options.value),
            None => for_a_new_series(family, self.game, self.occupants),
        }
    }
}

/// Opens Options for the people at the board, or those picked in the lineup. Failing that, it is for
/// the player and the computer, or for the two people who played last.
pub(super) fn route(family: &Family, session: &Session, game: GameId, computer: bool) -> Route {
    let player = Occupant::Player(family.current());
    let at_the_board =
        board::open_series(family, session).filter(|it| it.has_computer() == computer);
    let mut people = match session.stack.last() {
        _ if computer => vec![player, Occupant::Computer],
        Some(Route::Lineup(screen)) => lineup::people_to_play(family, screen),
        _ => match party::on_the_board(family, session) {
            Some(id) => family.parties[&id].people(),
            None => Some(lineup::last_group(family)).filter(|it| it.len() == 2).unwrap_or_default(),
        },
    };
    people.iter_mut().for_each(|person| *person = family.resolve_occupant(*person));
    let occupants = match (at_the_board, &people[..]) {
        (Some(series), _) => family.occupants(series),
        (None, &[one, two, ..]) => [one, two],
        _ => [player, Occupant::Guest(family.guest_called("", None, &[]))],
    };
    let is_a_party = people.len() > 2 || at_the_board.is_some_and(|series| series.party.is_some());
    Route::Options(OptionsScreen {
        game,
        occupants,
        party: if is_a_party { people } else { Vec::new() },
    })
}

pub(super) fn view(family: &Family, session: &Session, screen: &OptionsScreen) -> OptionsForm {
    let (pairing, player) = (Pairing::of_the_screen(family, session, screen), family.current());
    let has_computer = pairing.occupants[1] == Occupant::Computer;
    let from_the_board = session.board().is_some();
    let series = pairing.series(family).filter(|series| from_the_board || !series.is_unplayed());
    let in_use = family.series_in_use();
    let mut earlier: Vec<&Series> = family.series_of(player).collect();
    earlier.retain(|other| {
        (other.game, other.has_computer()) == (screen.game, has_computer)
            && in_use.contains(&other.id)
            && !other.is_unplayed()
            && other.party.is_none()
            && screen.party.is_empty()
            && series.is_none_or(|series| series.id != other.id)
    });
    earlier.sort_by_key(|series| std::cmp::Reverse(series.used));
    OptionsForm {
        game: screen.game,
        occupants: screen.occupants.map(|seated| shown::occupant(family, seated)),
        party: screen
            .party
            .iter()
            .map(|&person| (shown::occupant(family, person), own_help(family, person).value.starts))
            .collect(),
        options: pairing.options(family),
        opponent: has_computer.then(|| shown::next_opponent(family, player, screen.game)),
        x_piece: x_piece(screen.game),
        from_the_board,
        series: series.map(|series| shown::score(family, series)),
        earlier: earlier.into_iter().map(|series| shown::score(family, series)).collect(),
    }
}

/// What X plays with in this game, if that is the same whoever starts.
fn x_piece(game: GameId) -> Option<PieceKind> {
    let [if_x_starts, if_o_starts] = [Mark::X, Mark::O].map(empty(game).look().kinds);
    (if_x_starts == if_o_starts).then_some(if_x_starts[0])
}

/// Begins a new series with the occupants and options that are shown, and opens its board.
pub(super) fn start(context: &mut Context) -> Handled {
    let pairing = Pairing::on_top(context.family, context.session)?;
    if is_for_a_party(context) {
        return Err(Refusal::NotNow);
    }
    limits::check_may_play(context, &pairing.occupants)?;
    begin_and_open(context, &pairing)?;
    Ok(Some(Event::Began))
}

/// Begins a new series for these two, with the options that Options shows for them.
pub(super) fn start_for(
    context: &mut Context,
    game: GameId,
    pair: [Occupant; 2],
) -> Result<(), Refusal> {
    begin_and_open(context, &Pairing::of_the_latest(context.family, game, pair))
}

fn begin_and_open(context: &mut Context, pairing: &Pairing) -> Result<(), Refusal> {
    let id = begin_series(context, pairing, pairing.options(context.family));
    board::open(context, id, None)?;
    board::show_the_goal_once(context);
    Ok(())
}

fn is_for_a_party(context: &Context) -> bool {
    let is_listed = matches!(context.session.stack.last(), Some(Route::Options(screen)) if !screen.party.is_empty());
    is_listed || party::on_the_board(context.family, context.session).is_some()
}

/// Changes one option. If that needs a new series, and the present one has been played in, it is
/// refused unless `may_begin_series`.
pub(super) fn set(
    context: &mut Context,
    change: OptionChange,
    may_begin_series: bool,
) -> Result<(), Refusal> {
    match change {
        // A party decides for itself who starts, and how long it goes on.
        OptionChange::First(_) | OptionChange::FirstTo(_) if is_for_a_party(context) => {
            return Err(Refusal::NotNow);
        }
        OptionChange::HelpingHand(index, is_on) if is_for_a_party(context) => {
            return help_in_a_party(context, index, is_on);
        }
        OptionChange::Level(level) => {
            let game = game_of_the_ladder(context)?;
            let player = context.family.player(context.family.current());
            return ladder::set_level(
                context,
                game,
                level,
                player.level(game).standing.value.follows,
            );
        }
        OptionChange::Follows(follows) => {
            let (game, player) = (game_of_the_ladder(context)?, context.family.current());
            let level = shown::next_opponent(context.family, player, game).level;
            return ladder::set_level(context, game, level, follows);
        }
        _ => {}
    }
    set_for_a_series(context, change, may_begin_series)?;
    if context.session.table().is_some_and(|table| !table.can_take_a_hint()) {
        context.session.turn.hint = HintRequest::None;
    }
    Ok(())
}

/// Sets someone's own help, and that of their seat if they are at the board.
fn help_in_a_party(context: &mut Context, index: usize, is_on: bool) -> Result<(), Refusal> {
    let Some(Route::Options(screen)) = context.session.stack.last() else {
        return Err(Refusal::NotNow);
    };
    let person = *screen.party.get(index).ok_or(Refusal::NoSuchPlayer)?;
    let seat = screen.occupants.iter().position(|&seated| seated == person);
    remember(context.family, [person; 2], OptionChange::HelpingHand(0, is_on), context.clock);
    match seat {
        Some(seat) => set_for_a_series(context, OptionChange::HelpingHand(seat, is_on), false),
        None => Ok(()),
    }
}

fn set_for_a_series(
    context: &mut Context,
    change: OptionChange,
    may_begin_series: bool,
) -> Result<(), Refusal> {
    let pairing = Pairing::on_top(context.family, context.session)?;
    let has_computer = pairing.occupants[1] == Occupant::Computer;
    let is_possible = match change {
        OptionChange::Coach(seat, _) | OptionChange::Hints(seat, _) => {
            seat == Seat::One || !has_computer
        }
        OptionChange::HelpingHand(seat, _) => seat < 2 && !has_computer,
        OptionChange::Timer(timer) => timer == Timer::Off || !has_computer,
        _ => true,
    };
    if !is_possible {
        return Err(Refusal::NotNow);
    }
    let before = pairing.options(context.family);
    let after = changed(before, change);
    if let Some((series, (id, seat))) = pairing.series(context.family).zip(pairing.series) {
        // Who starts the first game cannot change once that game exists. Changing the length of a match
        // would move finished games from one match to another.
        let needs_a_new_series = before.first != after.first
            || before.first_to != after.first_to && series.whole_score().games() > 0;
        if !needs_a_new_series {
            let timer = seen_from(seat, after).timer;
            if before.timer != after.timer
                && board::table_of(series).is_some_and(|table| !table.has_time_for(timer))
            {
                return Err(Refusal::ClockTooShort);
            }
            if let Some(series) = context.family.series.get_mut(&id) {
                series.options.set(seen_from(seat, after), context.clock);
            }
            board::store(context);
        } else if series.is_unplayed() || may_begin_series {
            let new = begin_series(context, &pairing, after);
            if let Some(board) = context.session.board_mut().filter(|board| board.series == id) {
                board.series = new;
            }
            board::reload(context);
        } else {
            return Err(Refusal::NeedsNewSeries(change));
        }
    }
    remember(context.family, pairing.occupants, change, context.clock);
    Ok(())
}

fn begin_series(context: &mut Context, pairing: &Pairing, options: Options) -> SeriesId {
    lineup::remember_the_group(context, &pairing.occupants);
    let used = context.clock.tick().order;
    board::begin_series(context, pairing.game, pairing.occupants, options, used, None)
}

fn game_of_the_ladder(context: &Context) -> Result<GameId, Refusal> {
    match context.session.stack.last() {
        Some(&Route::Ladder(game)) => Ok(game),
        _ => Err(Refusal::NotNow),
    }
}

/// The options that the current player's next new series with these occupants gets.
pub(super) fn for_a_new_series(family: &Family, game: GameId, occupants: [Occupant; 2]) -> Options {
    let player = family.player(family.current());
    if occupants[1] == Occupant::Computer {
        let is_below_medium = shown::next_opponent(family, family.current(), game).level
            < empty(game).ladder().medium;
        let mut options = player.solo_options.value;
        options.help[0].coach = player.solo_coach.value.unwrap_or(is_below_medium);
        return options;
    }
    let mut options = player.pair_options.value;
    for (help, occupant) in options.help.iter_mut().zip(occupants) {
        let own = own_help(family, occupant);
        // A guest whose help nobody has set gets what the player last set for that seat.
        if occupant.player().is_some() || own.stamp != Stamp::NEVER {
            *help = own.value;
        }
    }
    options
}

/// The help that this person's seat gets in any new series between two people.
fn own_help(family: &Family, person: Occupant) -> Choice<Help> {
    match person {
        Occupant::Player(id) => family.player(id).pair_help.clone(),
        Occupant::Guest(id) => family.guest(id).help.clone(),
        Occupant::Computer => Choice::default(),
    }
}

/// Stores a change as the default for new series, which [`for_a_new_series`] reads.
fn remember(family: &mut Family, occupants: [Occupant; 2], change: OptionChange, clock: &Clock) {
    let is_solo = occupants[1] == Occupant::Computer;
    let helped_seat = match change {
        OptionChange::Coach(seat, _) | OptionChange::Hints(seat, _) => Some(seat.index()),
        OptionChange::HelpingHand(seat, _) => Some(seat),
        _ => None,
    };
    if let Some(seat) = helped_seat.filter(|_| !is_solo) {
        let before =
            Options { help: [own_help(family, occupants[seat]).value; 2], ..Options::default() };
        let help = changed(before, change).help[seat];
        match occupants[seat] {
            Occupant::Player(id) => family.player_mut(id).pair_help.set(help, clock),
            Occupant::Guest(id) => {
                let own = &mut family.guests.entry(id).or_default().help;
                *own = Choice { stamp: clock.stamp_after(own.stamp), value: help };
            }
            Occupant::Computer => {}
        }
        return;
    }
    let player = family.player_mut(family.current());
    match change {
        OptionChange::Coach(_, is_on) if is_solo => player.solo_coach.set(Some(is_on), clock),
        _ if is_solo => player.solo_options.set(changed(player.solo_options.value, change), clock),
        _ => player.pair_options.set(changed(player.pair_options.value, change), clock),
    }
}

pub(super) fn changed(mut options: Options, change: OptionChange) -> Options {
    match change {
        OptionChange::X(x) => options.x = x,
        OptionChange::First(first) => options.first = first,
        OptionChange::Next(next) => options.next = next,
        OptionChange::Undo(undo) => options.undo = undo,
        OptionChange::FirstTo(first_to) => options.first_to = first_to,
        OptionChange::Coach(seat, is_on) => options.help[seat.index()].coach = is_on,
        OptionChange::Hints(seat, is_on) => options.help[seat.index()].hints = is_on,
        OptionChange::HelpingHand(seat, is_on) => {
            options.help[seat] = Help { coach: is_on, hints: true, starts: is_on };
        }
        OptionChange::Timer(timer) => options.timer = timer,
        OptionChange::Level(_) | OptionChange::Follows(_) => {}
    }
    options
}

/// The same options, written so that whoever has `seat` is in seat one.
pub(super) fn seen_from(seat: Seat, options: Options) -> Options {
    if seat == Seat::One {
        return options;
    }
    let first = match options.first {
        FirstStarter::One => FirstStarter::Two,
        FirstStarter::Two => FirstStarter::One,
        FirstStarter::Coin => FirstStarter::Coin,
    };
    let help: [Help; 2] = [options.help[1], options.help[0]];
    let timer = match options.timer {
        Timer::Clock([one, two]) => Timer::Clock([two, one]),
        same_for_both => same_for_both,
    };
    Options { x: options.x.other(), first, help, timer, ..options }
}
