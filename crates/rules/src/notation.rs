//! Moves as text: `5`, `1-5`, `5/1`, `h8`, `d2-d3xa1`.

use crate::{History, Move, Place, Rules};

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is already over")]
    GameOver,
    #[error("the board has no place {0:?}")]
    NoSuchPlace(String),
    #[error("{0} is taken")]
    Taken(String),
    #[error("the player to move has no piece on {0}")]
    NotOwn(String),
    #[error("it closes a mill, so it must name the piece it takes")]
    MustTake,
    #[error("the rules do not allow it here; they allow {0}")]
    NotAllowed(String),
}

pub fn write_move<R: Rules>(mv: Move) -> String {
    let from = mv.from.map_or(String::new(), |from| R::name(from) + "-");
    let take = mv.take.map_or(String::new(), |take| format!("x{}", R::name(take)));
    from + &R::name(mv.to) + &take
}

pub(crate) fn read_move<R: Rules>(game: &History<R>, written: &str) -> Result<Move, Illegal> {
    let written = written.trim().to_ascii_lowercase();
    let (step, take) = written.split_once('x').map_or((&*written, None), |(a, b)| (a, Some(b)));
    let (from, to) = step.split_once('-').map_or((None, step), |(a, b)| (Some(a), b));
    // A column names six slots, and means the lowest empty one.
    let place = |name: &str| {
        let mut named = (0..R::PLACES).rev().filter(|&place| R::name(place) == name);
        let lowest = named.next().ok_or_else(|| Illegal::NoSuchPlace(shortened(name)))?;
        let is_empty = |place: &Place| game.position().piece(*place).is_none();
        Ok(Some(lowest).filter(is_empty).or_else(|| named.find(is_empty)).unwrap_or(lowest))
    };
    let mv = Move {
        from: from.map(place).transpose()?,
        to: place(to)?,
        take: take.map(place).transpose()?,
    };
    if game.legal().contains(&mv) { Ok(mv) } else { Err(why_not(game, mv)) }
}

pub(crate) fn why_not<R: Rules>(game: &History<R>, mv: Move) -> Illegal {
    const EXAMPLES: usize = 9;
    let (position, legal) = (game.position(), game.legal());
    let not_own = |from: &Place| position.piece(*from) != Some(position.turn());
    if legal.is_empty() {
        Illegal::GameOver
    } else if let Some(outside) = mv.taps().find(|&place| place >= R::PLACES) {
        Illegal::NoSuchPlace(outside.to_string())
    } else if let Some(from) = mv.from.filter(not_own) {
        Illegal::NotOwn(R::name(from))
    } else if position.piece(mv.to).is_some() {
        Illegal::Taken(R::name(mv.to))
    } else if legal.iter().any(|&whole| Move { take: None, ..whole } == mv) {
        Illegal::MustTake
    } else {
        let examples: Vec<_> = legal.iter().take(EXAMPLES).map(|&m| write_move::<R>(m)).collect();
        let more = if legal.len() > EXAMPLES { " and others" } else { "" };
        Illegal::NotAllowed(examples.join(", ") + more)
    }
}

/// Keeps a message short however long the input was.
fn shortened(name: &str) -> String {
    name.chars().take(16).collect()
}
