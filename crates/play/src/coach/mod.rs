//! What a patient parent would say about the board. Every sentence follows from the rules.

mod comparison;
mod fault;
mod hint;
mod reason;
mod shapes;

use tictactoe_protocol::{GameId, Say, Tag};
use tictactoe_rules::{Ending, Move, Side};

use crate::games::{Drawing, Game, LiveGame, Table};
pub(crate) use comparison::{Comparison, blocks};
pub(crate) use fault::{Fault, GAINS};
pub(crate) use hint::Hint;
pub(crate) use reason::Reason;
use reason::danger;

/// What the player to move should know.
#[derive(Debug, PartialEq)]
pub(crate) enum Warning {
    /// There is a win to find. It is `shown` only to a child who has just missed one.
    Win {
        wins: Vec<Move>,
        shown: bool,
        /// The wins that the other side has ready, which a child who misses their own must know of.
        threats: Vec<Move>,
    },
    /// The other side has these wins ready, and they can be stopped.
    Threat(Vec<Move>),
    /// The other side has wins ready on two places, and they cannot be stopped.
    Forked(Vec<Move>),
    NoEscape,
    /// Nothing threatens, but these moves would lose.
    Careful(Vec<Move>),
    /// The other side is about to do something short of winning, which a move with this reason stops.
    Danger(Reason),
    /// In Ultimate, these moves would let the other side win a small board.
    Gifts(Vec<Move>),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Praise {
    Block,
    Fork,
}

pub(crate) fn warning(game: &(dyn Game + 'static)) -> Option<Warning> {
    let (wins, terms) = (game.wins(), &game.look().terms);
    let threats = if terms.threat.is_some() { game.threats() } else { Vec::new() };
    if !wins.is_empty() {
        let last_time = game.played().len().checked_sub(2).map(|plies| game.until(plies));
        return Some(Warning::Win {
            wins,
            shown: last_time.is_some_and(|then| !then.wins().is_empty()),
            // With no move that leaves them open, the other side never gets to play them.
            threats: if game.losing().is_empty() { Vec::new() } else { threats },
        });
    }
    let losing = game.losing();
    if losing.is_empty() {
        return lesser_warning(game);
    }
    Some(match (losing.len() == game.legal().len(), threats.is_empty()) {
        (true, _) if game.is_forked() => Warning::Forked(threats),
        (true, _) => Warning::NoEscape,
        (false, false) => Warning::Threat(threats),
        (false, true) => Warning::Careful(losing),
    })
}

/// For when no move loses at once.
fn lesser_warning(game: &(dyn Game + 'static)) -> Option<Warning> {
    let legal = game.legal();
    if let Some(reason) = danger(game) {
        // Whoever can make a fork first has no need to stop anything.
        let is_quicker = reason == Reason::StopsAnOpenThree
            && !shapes::Shapes::of(game).open_threes(game.turn()).is_empty()
            || reason == Reason::StopsAFork && !game.forks().is_empty();
        let can_stop = || reason == Reason::StopsAnOpenThree || reason::can(game, reason);
        return (!is_quicker && can_stop()).then_some(Warning::Danger(reason));
    }
    // With a free move, the warning signs would cover the board.
    if game.game_id() != GameId::Ultimate || reason::has_a_free_move(game) {
        return None;
    }
    let gives = |&mv: &Move| {
        !Reason::WinsABoard.holds(game, mv) && reason::can(&*game.after(mv), Reason::WinsABoard)
    };
    let gifts: Vec<Move> = legal.iter().copied().filter(gives).collect();
    (1..legal.len()).contains(&gifts.len()).then_some(Warning::Gifts(gifts))
}

/// What was good about the move made after `plies` moves.
pub(crate) fn praise(game: &(dyn Game + 'static), plies: usize) -> Option<Praise> {
    let (before, after) = (game.until(plies), game.until(plies + 1));
    let mv = *game.played().get(plies)?;
    // Nothing is praised in a move that passes up a win, or that loses.
    if !before.wins().is_empty() || !after.wins().is_empty() {
        None
    } else if after.is_forked() {
        Some(Praise::Fork)
    } else {
        is_block(&*before, mv).then_some(Praise::Block)
    }
}

/// Whether the move stops a win, an open three, a mill or a small board of the other side's.
fn is_block(game: &(dyn Game + 'static), mv: Move) -> bool {
    let blocks =
        [Reason::Blocks, Reason::StopsAnOpenThree, Reason::BlocksAMill, Reason::BlocksABoard];
    blocks.into_iter().any(|block| block.holds(game, mv))
}

/// What the coach says at this table. It also draws on the board what those sentences refer to.
/// `is_first_draw` is true if the game is the first of its series to be drawn.
pub(crate) fn speak(table: &Table, is_first_draw: bool, drawing: &mut Drawing) -> Vec<Say> {
    let game = table.game();
    if let Some(ending) = game.ending() {
        return match ending {
            Ending::Draw(_) if is_first_draw => vec![Say::FirstDraw],
            Ending::Draw(_) => vec![Say::Draw],
            Ending::Win(_) if table.level.is_none() => vec![],
            Ending::Win(side) if !table.seating().is_computer(table.seating().seat(side)) => {
                vec![Say::Won]
            }
            Ending::Win(_) => vec![Say::Lost],
        };
    }
    let is_coached = table.waits_for_a_person() && table.options.help(table.mover()).coach;
    let warning = is_coached.then(|| warning(game)).flatten();
    let is_urgent =
        matches!(warning, Some(Warning::Win { .. } | Warning::Forked(_) | Warning::NoEscape));
    let praise = (!is_urgent).then(|| latest_praise(table, drawing)).flatten();
    let warning = warning.into_iter().flat_map(|warning| warn(&table.live, warning, drawing));
    praise.into_iter().chain(warning).collect()
}

fn latest_praise(table: &Table, drawing: &mut Drawing) -> Option<Say> {
    let (game, plies) = (table.game(), table.live.plies());
    let ply =
        (plies.saturating_sub(2)..plies).rev().find(|&ply| table.seating().is_persons_turn(ply))?;
    let is_coached = table.options.help(table.seating().seat(Side::BOTH[ply % 2])).coach;
    match praise(game, ply).filter(|_| is_coached)? {
        Praise::Fork if ply + 1 == plies => {
            drawing.threats(game.turn().other(), &game.threats(), Tag::Good);
            Some(Say::GoodFork)
        }
        Praise::Fork => None,
        // Once a game for each player is enough.
        Praise::Block => {
            let mut earlier = (ply % 2..ply).step_by(2).rev();
            let said = earlier.any(|ply| is_block(&*game.until(ply), game.played()[ply]));
            (!said).then_some(Say::GoodBlock)
        }
    }
}

pub(crate) fn warn(live: &LiveGame, warning: Warning, drawing: &mut Drawing) -> Vec<Say> {
    let game = live.game();
    let (mover, terms) = (game.turn(), &game.look().terms);
    vec![match warning {
        Warning::Win { wins, shown, threats } => {
            let win = wins.into_iter().find(|&win| shown && live.next_tap(win).is_some());
            if let Some(win) = win {
                drawing.trace(mover, win);
                live.advise(win, drawing);
            }
            let say = if win.is_some() { Say::WinHere } else { Say::CanWin };
            if !threats.is_empty() {
                drawing.threats(mover.other(), &threats, Tag::Threat);
                return vec![say, Say::ThreatToo];
            }
            say
        }
        Warning::Threat(threats) => {
            drawing.threats(mover.other(), &threats, Tag::Threat);
            terms.threat.unwrap_or(terms.careful)
        }
        Warning::Forked(threats) => {
            drawing.threats(mover.other(), &threats, Tag::Threat);
            // Two threats are a fork only if one move made both.
            let before = game.until(game.played().len().saturating_sub(1));
            if before.wins().is_empty() { Say::Forked } else { Say::NoEscape }
        }
        Warning::NoEscape => Say::NoEscape,
        Warning::Careful(losing) => {
            // A place is marked only if every way to go on from a tap on it loses.
            let next_tap = |mv: &Move| live.next_tap(*mv).map(|(place, _)| place);
            let legal = game.legal();
            let sound: Vec<_> =
                legal.iter().filter(|mv| !losing.contains(mv)).filter_map(next_tap).collect();
            for place in losing.iter().filter_map(next_tap).filter(|place| !sound.contains(place)) {
                drawing.tag(place, Tag::Avoid);
            }
            terms.careful
        }
        Warning::Danger(reason) => {
            reason::draw_danger(game, drawing);
            match reason {
                Reason::StopsAnOpenThree => Say::DangerThree,
                Reason::BlocksAMill => Say::DangerMill,
                _ => Say::DangerFork,
            }
        }
        Warning::Gifts(gifts) => {
            gifts.iter().for_each(|gift| drawing.tag(gift.to, Tag::Avoid));
            Say::CarefulBoard
        }
    }]
}

#[cfg(test)]
mod reason_tests;
#[cfg(test)]
mod tests;
