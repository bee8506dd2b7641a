//! What a move does, in the game's own words. Hints, the coach and reviews all speak from these.

use serde::{Deserialize, Serialize};
use tictactoe_opponent::tactics;
use tictactoe_protocol::{GameId, Prompt, Say, Tag};
use tictactoe_rules::{Ending, Move, Outcome, Place, Side};

use super::shapes::{OpenLine, OpenThree, Shapes};
use crate::games::{Drawing, Game};

/// A fact about a move that follows from the rules, with no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Reason {
    Wins,
    /// It fills a place where the other side was about to win.
    Blocks,
    /// It threatens to win on two places, and nothing stops both.
    Forks,
    /// The other side could have made a fork, and now cannot.
    StopsAFork,
    /// It makes a four, or three in a row with a slot to come: the other side must block.
    Threatens,
    /// In Gomoku: fours or open threes in two directions.
    TwoThreats,
    StopsAnOpenThree,
    MakesAnOpenThree,
    /// It takes a point on which the other side would make an open three.
    BlocksATwo,
    /// It closes a mill, and gets another ready.
    OneMillThenAnother,
    ClosesAMill,
    BlocksAMill,
    ThreatensTwoMills,
    ThreatensAMill,
    WinsABoard,
    BlocksABoard,
    ThreatensABoard,
    /// It gives no small board and no free move, where another move would.
    SendsSafely,
}

use Reason::*;

impl Reason {
    /// The reasons that a game has, the weightiest first.
    pub fn all_in(game: GameId) -> &'static [Reason] {
        match game {
            GameId::Misere => &[],
            GameId::Classic
            | GameId::FourByFour
            | GameId::MovingPiece
            | GameId::ThreeMensMorris => &[Wins, Forks, Blocks, StopsAFork],
            GameId::FourInARow => &[Wins, Forks, Blocks, StopsAFork, Threatens],
            GameId::Gomoku => &[
                Wins,
                Forks,
                Blocks,
                StopsAnOpenThree,
                TwoThreats,
                Threatens,
                MakesAnOpenThree,
                BlocksATwo,
            ],
            GameId::NineMensMorris => &[
                Wins,
                OneMillThenAnother,
                ClosesAMill,
                BlocksAMill,
                Blocks,
                ThreatensTwoMills,
                ThreatensAMill,
            ],
            GameId::Ultimate => &[Wins, WinsABoard, BlocksABoard, SendsSafely, ThreatensABoard],
        }
    }

    /// The weightiest that is true of a legal move.
    pub fn of(game: &(dyn Game + 'static), mv: Move) -> Option<Reason> {
        Self::all_in(game.game_id()).iter().copied().find(|reason| reason.holds(game, mv))
    }

    /// Whether it is true of a legal move.
    pub fn holds(self, game: &(dyn Game + 'static), mv: Move) -> bool {
        if !Self::all_in(game.game_id()).contains(&self) {
            return false;
        }
        let (own, other, after) = (game.turn(), game.turn().other(), &*game.after(mv));
        let (was, now) = (|| Shapes::of(game), || Shapes::of(after));
        let is_quiet = || after.ending().is_none() && after.wins().is_empty();
        match self {
            Wins => after.ending() == Some(Ending::Win(own)),
            Blocks => game.threats().iter().any(|threat| threat.to == mv.to),
            Forks => after.is_forked(),
            // In a large game a threat only puts the fork off.
            StopsAFork => {
                is_quiet()
                    && (game.is_small() || after.threats().is_empty())
                    && game.fork_looms()
                    && after.forks().is_empty()
            }
            Threatens => is_quiet() && game.wins().is_empty() && !after.threats().is_empty(),
            TwoThreats => {
                let (fours, threes) = threats_through(&now(), own, mv.to);
                let mut steps =
                    fours.iter().map(OpenLine::step).chain(threes.iter().map(|it| it.step));
                is_quiet() && steps.next().is_some_and(|first| steps.any(|step| step != first))
            }
            StopsAnOpenThree => {
                is_quiet()
                    && !was().open_threes(other).is_empty()
                    && now().open_threes(other).is_empty()
            }
            MakesAnOpenThree => is_quiet() && !threats_through(&now(), own, mv.to).1.is_empty(),
            BlocksATwo => !threats_through(&was().with(mv.to, other), other, mv.to).1.is_empty(),
            OneMillThenAnother => ClosesAMill.holds(game, mv) && ThreatensAMill.holds(game, mv),
            ClosesAMill => mv.take.is_some(),
            BlocksAMill | BlocksABoard => was().gaps(other).contains(&mv.to),
            ThreatensTwoMills => {
                is_quiet() && was().gaps(own).len() < 2 && now().gaps(own).len() >= 2
            }
            ThreatensAMill | ThreatensABoard => {
                let known = was().gaps(own);
                is_quiet() && now().gaps(own).iter().any(|gap| !known.contains(gap))
            }
            WinsABoard => {
                after.extras().small_boards[usize::from(mv.to / 9)] == Some(Outcome::Win(own))
            }
            SendsSafely => {
                let gives =
                    |next: &(dyn Game + 'static)| has_a_free_move(next) || can(next, WinsABoard);
                is_quiet()
                    && !gives(after)
                    && game.legal().iter().any(|&mv| gives(&*game.after(mv)))
            }
        }
    }

    /// Whether it is the stopping of something of the other side's.
    pub fn is_a_block(self) -> bool {
        matches!(self, Blocks | StopsAFork | StopsAnOpenThree | BlocksAMill | BlocksABoard)
    }

    /// Said of a move that has a star on it.
    pub fn say(self) -> Say {
        match self {
            Wins => Say::ShowWon,
            Blocks => Say::StarBlocks,
            Forks => Say::StarForks,
            StopsAFork => Say::StarStopsFork,
            Threatens => Say::StarThreatens,
            TwoThreats => Say::StarTwoThreats,
            StopsAnOpenThree => Say::StarStopsThree,
            MakesAnOpenThree => Say::StarOpenThree,
            BlocksATwo => Say::StarBlocksTwo,
            OneMillThenAnother => Say::StarMillAndAnother,
            ClosesAMill => Say::StarMill,
            BlocksAMill => Say::StarBlocksMill,
            ThreatensTwoMills => Say::StarTwoMills,
            ThreatensAMill => Say::StarThreatensMill,
            WinsABoard => Say::StarBoard,
            BlocksABoard => Say::StarBlocksBoard,
            ThreatensABoard => Say::StarThreatensBoard,
            SendsSafely => Say::StarSendsSafely,
        }
    }

    /// Dots the lines that the move makes or stops in `game`, which need not be the position drawn.
    pub fn draw(self, game: &(dyn Game + 'static), mv: Move, drawing: &mut Drawing) {
        let (own, other, after) = (game.turn(), game.turn().other(), &*game.after(mv));
        let (was, now) = (Shapes::of(game), Shapes::of(after));
        let made_by = |side| was.lacking(side, 1).into_iter().filter(|line| line.gaps == [mv.to]);
        match self {
            Wins | ClosesAMill | WinsABoard => {
                let stays = |line: &OpenLine| mv.from.is_none_or(|at| !line.places.contains(&at));
                made_by(own).filter(stays).for_each(|line| drawing.dot(own, line.places));
            }
            Blocks | BlocksAMill | BlocksABoard => {
                made_by(other).for_each(|line| drawing.dot(other, line.places));
            }
            Forks | Threatens => {
                let threats = after.threats();
                let mut lines = now.lacking(own, 1);
                lines.retain(|line| threats.iter().any(|threat| line.gaps == [threat.to]));
                ring(own, &lines, drawing);
            }
            StopsAFork => {
                let fork = was.with(mv.to, other);
                let mut lines = fork.lacking(other, 1);
                lines.retain(|line| line.places.contains(&mv.to));
                let gaps: Vec<Move> = lines.iter().map(|line| Move::place(line.gaps[0])).collect();
                lines.retain(|_| tactics::is_fork(&gaps));
                lines.iter().for_each(|line| drawing.dot(other, line.places));
            }
            TwoThreats | MakesAnOpenThree => {
                let (fours, threes) = threats_through(&now, own, mv.to);
                fours.iter().for_each(|four| drawing.dot(own, four.places));
                threes.iter().for_each(|three| drawing.dot(own, &three.span()));
            }
            StopsAnOpenThree => {
                was.open_threes(other).iter().for_each(|three| drawing.dot(other, &three.span()));
            }
            BlocksATwo => {
                let (_, threes) = threats_through(&was.with(mv.to, other), other, mv.to);
                threes.iter().for_each(|three| drawing.dot(other, &three.stones));
            }
            ThreatensTwoMills | ThreatensAMill | ThreatensABoard => {
                let (known, mut lines) = (was.gaps(own), now.ready(own));
                lines.retain(|line| self == ThreatensTwoMills || !known.contains(&line.gaps[0]));
                ring(own, &lines, drawing);
            }
            OneMillThenAnother => {
                ClosesAMill.draw(game, mv, drawing);
                ThreatensAMill.draw(game, mv, drawing);
            }
            SendsSafely => {}
        }
    }
}

/// What the other side is about to do, short of winning, as the reason of a move that stops it.
pub(crate) fn danger(game: &(dyn Game + 'static)) -> Option<Reason> {
    let other = game.turn().other();
    match game.game_id() {
        GameId::Gomoku if !Shapes::of(game).open_threes(other).is_empty() => Some(StopsAnOpenThree),
        GameId::NineMensMorris if !Shapes::of(game).gaps(other).is_empty() => Some(BlocksAMill),
        GameId::FourInARow if game.fork_looms() => Some(StopsAFork),
        _ => None,
    }
}

/// Draws the [`danger`].
pub(crate) fn draw_danger(game: &(dyn Game + 'static), drawing: &mut Drawing) {
    let (other, shapes) = (game.turn().other(), Shapes::of(game));
    match danger(game) {
        Some(StopsAnOpenThree) => {
            for three in shapes.open_threes(other) {
                drawing.dot(other, &three.span());
                three.fours.iter().for_each(|&place| drawing.tag(place, Tag::Threat));
            }
        }
        Some(BlocksAMill) => ring(other, &shapes.ready(other), drawing),
        Some(_) => {
            // A move that does nothing about it leaves their fork to be seen.
            let mut next = game.legal().into_iter().map(|mv| game.after(mv));
            let fork = next.find_map(|next| {
                let is_playable = |fork: &Move| game.legal().contains(fork);
                Some((next.forks().into_iter().find(is_playable)?, next))
            });
            if let Some((fork, next)) = fork {
                drawing.tag(fork.to, Tag::Foreseen(drawing.mark(other)));
                Forks.draw(&*next, fork, drawing);
            }
        }
        None => {}
    }
}

/// Whether the player to move has a move with this reason.
pub(crate) fn can(game: &(dyn Game + 'static), reason: Reason) -> bool {
    let mut moves = game.legal();
    if reason == WinsABoard {
        let gaps = Shapes::of(game).gaps(game.turn());
        moves.retain(|mv| gaps.contains(&mv.to));
    }
    moves.into_iter().any(|mv| reason.holds(game, mv))
}

/// Whether, in Ultimate, the player to move may choose among two or more boards.
pub(crate) fn has_a_free_move(game: &(dyn Game + 'static)) -> bool {
    let extras = game.extras();
    extras.prompt == Some(Prompt::PlayAnywhere)
        && game.ending().is_none()
        && extras.small_boards.iter().filter(|outcome| outcome.is_none()).count() > 1
}

/// The fours and the open threes of `side`'s that have a stone on `place`.
fn threats_through(shapes: &Shapes, side: Side, place: Place) -> (Vec<OpenLine>, Vec<OpenThree>) {
    let (mut fours, mut threes) = (shapes.lacking(side, 1), shapes.open_threes(side));
    fours.retain(|four| four.places.contains(&place));
    threes.retain(|three| three.stones.contains(&place));
    threes.retain(|three| fours.iter().all(|four| four.step() != three.step));
    (fours, threes)
}

/// Dots each line, and rings the place that would make it.
fn ring(side: Side, lines: &[OpenLine], drawing: &mut Drawing) {
    for line in lines {
        drawing.dot(side, line.places);
        drawing.ring(line.gaps[0]);
    }
}
