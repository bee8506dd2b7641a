//! The coach: warnings and praise during a game, hints, and the reasons that reviews give.
//!
//! Warnings, praise and reasons are computed from the rules, with no search.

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

/// What the coach warns the player to move about.
#[derive(Debug, PartialEq)]
pub(crate) enum Warning {
    /// The player can win with this move.
    Win {
        wins: Vec<Move>,
        /// Whether to mark the winning move. True only if the player missed a win on their last
        /// turn.
        shown: bool,
        /// The opponent's winning moves, which matter if the player misses their own win.
        threats: Vec<Move>,
    },
    /// The opponent threatens to win with these moves, and the player can stop them.
    Threat(Vec<Move>),
    /// The opponent threatens to win on two places, and the player cannot stop both.
    Forked(Vec<Move>),
    /// Every legal move loses, although the opponent has no fork.
    NoEscape,
    /// The opponent has no threat yet, but these moves would lose.
    Careful(Vec<Move>),
    /// The opponent is about to gain something short of a win, such as a mill. A move with this
    /// reason stops it.
    Danger(Reason),
    /// In Ultimate, these moves would let the other side win a small board.
    Gifts(Vec<Move>),
}

/// The kinds of move that the coach praises.
#[derive(Debug, PartialEq)]
pub(crate) enum Praise {
    Block,
    Fork,
}

/// The most urgent warning for the player to move, if there is one.
pub(crate) fn warning(game: &(dyn Game + 'static)) -> Option<Warning> {
    let (wins, terms) = (game.wins(), &game.look().terms);
    let threats = if terms.threat.is_some() { game.threats() } else { Vec::new() };
    if !wins.is_empty() {
        let last_time = game.played().len().checked_sub(2).map(|plies| game.until(plies));
        return Some(Warning::Win {
            wins,
            shown: last_time.is_some_and(|then| !then.wins().is_empty()),
            // If no move loses, the opponent can never play these threats, so leave them out.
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

/// A warning about something short of a loss, for a position where no move loses at once.
fn lesser_warning(game: &(dyn Game + 'static)) -> Option<Warning> {
    let legal = game.legal();
    if let Some(reason) = danger(game) {
        // A player who can make a fork first does not need to defend.
        let is_quicker = reason == Reason::StopsAnOpenThree
            && !shapes::Shapes::of(game).open_threes(game.turn()).is_empty()
            || reason == Reason::StopsAFork && !game.forks().is_empty();
        let can_stop = || reason == Reason::StopsAnOpenThree || reason::has_move_that(game, reason);
        return (!is_quicker && can_stop()).then_some(Warning::Danger(reason));
    }
    // With a free move, the warning signs would cover the board.
    if game.game_id() != GameId::Ultimate || reason::has_a_free_move(game) {
        return None;
    }
    let gives_a_board = |&mv: &Move| {
        !Reason::WinsABoard.holds(game, mv)
            && reason::has_move_that(&*game.after(mv), Reason::WinsABoard)
    };
    let gifts: Vec<Move> = legal.iter().copied().filter(gives_a_board).collect();
    (1..legal.len()).contains(&gifts.len()).then_some(Warning::Gifts(gifts))
}

/// The praise, if any, for the move that was played after the first `plies` moves.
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

/// Whether the move stops the opponent's win, open three, mill or small board.
fn is_block(game: &(dyn Game + 'static), mv: Move) -> bool {
    let blocks =
        [Reason::Blocks, Reason::StopsAnOpenThree, Reason::BlocksAMill, Reason::BlocksABoard];
    blocks.into_iter().any(|block| block.holds(game, mv))
}

/// Returns the coach's sentences for the game at `table`, and draws what they refer to.
///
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
    let warning = if is_coached { warning(game) } else { None };
    let is_urgent =
        matches!(warning, Some(Warning::Win { .. } | Warning::Forked(_) | Warning::NoEscape));
    let mut says = Vec::new();
    if !is_urgent && let Some(praise) = latest_praise(table, drawing) {
        says.push(praise);
    }
    if let Some(warning) = warning {
        says.extend(warn(&table.live, warning, drawing));
    }
    says
}

/// Praises the latest move that a person made, if it deserves that and their coach is on.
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
        // Praise only each player's first block in a game.
        Praise::Block => {
            let mut earlier = (ply % 2..ply).step_by(2).rev();
            let said = earlier.any(|ply| is_block(&*game.until(ply), game.played()[ply]));
            (!said).then_some(Say::GoodBlock)
        }
    }
}

/// Returns the sentences for `warning`, and draws the places and lines that they refer to.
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
            // Mark a place only if every move that continues with a tap on it loses.
            let next_tap = |mv: &Move| live.next_tap(*mv).map(|(place, _)| place);
            let legal = game.legal();
            let safe_taps: Vec<_> =
                legal.iter().filter(|mv| !losing.contains(mv)).filter_map(next_tap).collect();
            for place in
                losing.iter().filter_map(next_tap).filter(|place| !safe_taps.contains(place))
            {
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
            for gift in &gifts {
                drawing.tag(gift.to, Tag::Avoid);
            }
            Say::CarefulBoard
        }
    }]
}

#[cfg(test)]
mod reason_tests;
#[cfg(test)]
mod tests;
