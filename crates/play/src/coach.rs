//! What a patient parent would say about the board. Every sentence follows from the rules.

use tictactoe_protocol::Tag;
use tictactoe_rules::{Ending, Move};

use crate::{Game, boards::Drawing, series::Series, table::Table};

pub(crate) const NUDGE: &str = "say-can-win";

/// What the player to move should know.
#[derive(Debug, PartialEq)]
pub(crate) enum Warning {
    /// There is a win to find. It is `shown` only to a child who has just missed one.
    Win {
        wins: Vec<Move>,
        shown: bool,
    },
    /// The other side has these wins ready, and they can be stopped.
    Threat(Vec<Move>),
    /// The other side has wins ready on two places, and they cannot be stopped.
    Forked(Vec<Move>),
    NoEscape,
    /// Nothing threatens, but these moves would lose.
    Careful(Vec<Move>),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Praise {
    Block,
    Fork,
}

pub(crate) fn warning(game: &(dyn Game + 'static)) -> Option<Warning> {
    let (wins, terms) = (game.wins(), &game.look().terms);
    if !wins.is_empty() {
        let last_turn = game.played().len().checked_sub(2).map(|plies| game.until(plies));
        return Some(Warning::Win {
            wins,
            shown: last_turn.is_some_and(|then| !then.wins().is_empty()),
        });
    }
    let threats = if terms.threat.is_some() { game.threats() } else { Vec::new() };
    let losing = game.losing();
    if losing.is_empty() {
        return None;
    }
    Some(match (losing.len() == game.legal().len(), threats.is_empty()) {
        (true, _) if game.is_forked() => Warning::Forked(threats),
        (true, _) => Warning::NoEscape,
        (false, false) => Warning::Threat(threats),
        (false, true) => Warning::Careful(losing),
    })
}

/// What was good about the move made after `plies` moves.
pub(crate) fn praise(game: &(dyn Game + 'static), plies: usize) -> Option<Praise> {
    let (before, after) = (game.until(plies), game.until(plies + 1));
    let turn = *game.played().get(plies)?;
    // Nothing is praised in a move that passes up a win, or that loses.
    if !before.wins().is_empty() || !after.wins().is_empty() {
        None
    } else if after.is_forked() {
        Some(Praise::Fork)
    } else {
        is_block(&*before, turn).then_some(Praise::Block)
    }
}

/// Whether the move fills a place where the other side was about to win.
pub(crate) fn is_block(game: &dyn Game, turn: Move) -> bool {
    game.look().terms.threat.is_some() && game.threats().iter().any(|threat| threat.to == turn.to)
}

/// The coach's sentences for a series as it stands, with what they refer to drawn on the board.
pub(crate) fn speak(series: &Series, drawing: &mut Drawing) -> Vec<&'static str> {
    let game = series.game();
    if let Some(ending) = game.ending() {
        return match ending {
            Ending::Draw(_) if series.score().draws == 1 && series.retry_from.is_none() => {
                vec!["say-first-draw"]
            }
            Ending::Draw(_) => vec!["say-draw"],
            Ending::Win(_) if series.setup.computer.is_none() => vec![],
            Ending::Win(side) if series.setup.level(series.seat(side)).is_none() => vec!["say-won"],
            Ending::Win(_) => vec!["say-lost"],
        };
    }
    let warning = series.waits_for_a_person().then(|| warning(game)).flatten();
    let is_urgent =
        matches!(warning, Some(Warning::Win { .. } | Warning::Forked(_) | Warning::NoEscape));
    let praise = (!is_urgent).then(|| latest_praise(series, drawing)).flatten();
    praise.into_iter().chain(warning.map(|warning| warn(&series.table, warning, drawing))).collect()
}

fn latest_praise(series: &Series, drawing: &mut Drawing) -> Option<&'static str> {
    let (game, plies) = (series.game(), series.table.plies());
    let ply = (plies.saturating_sub(2)..plies).rev().find(|&ply| series.is_a_persons(ply))?;
    match praise(game, ply)? {
        Praise::Fork if ply + 1 == plies => {
            drawing.threats(game.turn().other(), &game.threats(), Tag::Good);
            Some("say-good-fork")
        }
        Praise::Fork => None,
        // Once a game for each player is enough.
        Praise::Block => {
            let mut earlier = (ply % 2..ply).step_by(2);
            let said = earlier.any(|ply| is_block(&*game.until(ply), game.played()[ply]));
            (!said).then_some("say-good-block")
        }
    }
}

pub(crate) fn warn(table: &Table, warning: Warning, drawing: &mut Drawing) -> &'static str {
    let game = table.game();
    let (mover, terms) = (game.turn(), &game.look().terms);
    match warning {
        Warning::Win { shown: false, .. } => NUDGE,
        Warning::Win { wins, shown: true } => {
            let Some(&win) = wins.iter().find(|&&win| table.next_tap(win).is_some()) else {
                return NUDGE;
            };
            drawing.trace(mover, win);
            table.advise(win, drawing);
            "say-win-here"
        }
        Warning::Threat(threats) => {
            drawing.threats(mover.other(), &threats, Tag::Threat);
            terms.threat.unwrap_or(terms.careful)
        }
        Warning::Forked(threats) => {
            drawing.threats(mover.other(), &threats, Tag::Threat);
            // Two threats are a fork only if one move made both.
            let before = game.until(game.played().len().saturating_sub(1));
            if before.wins().is_empty() { "say-forked" } else { "say-no-escape" }
        }
        Warning::NoEscape => "say-no-escape",
        Warning::Careful(losing) => {
            // A place is marked only if every way to go on from a tap on it loses.
            let next_tap = |turn: &Move| table.next_tap(*turn).map(|(place, _)| place);
            let legal = game.legal();
            let sound: Vec<_> =
                legal.iter().filter(|turn| !losing.contains(turn)).filter_map(next_tap).collect();
            for place in losing.iter().filter_map(next_tap).filter(|place| !sound.contains(place)) {
                drawing.tag(place, Tag::Avoid);
            }
            terms.careful
        }
    }
}

#[cfg(test)]
mod tests;
