//! What a move achieves, such as a block or a fork. Hints, the coach and reviews all explain moves
//! with these reasons.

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
    /// The move fills a place where the opponent was about to win.
    Blocks,
    /// The move threatens to win on two places, and no reply stops both.
    Forks,
    /// The other side could have made a fork, and now cannot.
    StopsAFork,
    /// The move threatens to win next turn, so the opponent must block.
    Threatens,
    /// In Gomoku, the move makes fours or open threes in two directions.
    TwoThreats,
    StopsAnOpenThree,
    MakesAnOpenThree,
    /// In Gomoku, the move takes a point where the opponent could make an open three.
    BlocksATwo,
    /// The move closes a mill and threatens another.
    OneMillThenAnother,
    ClosesAMill,
    BlocksAMill,
    ThreatensTwoMills,
    ThreatensAMill,
    WinsABoard,
    BlocksABoard,
    ThreatensABoard,
    /// In Ultimate, the move gives the opponent neither a small board nor a free move, although
    /// some other move would.
    SendsSafely,
}

use Reason::*;

impl Reason {
    /// The reasons that apply to `game`, the most important first.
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

    /// The most important reason that is true of the legal move `mv`.
    pub fn of(game: &(dyn Game + 'static), mv: Move) -> Option<Reason> {
        Self::all_in(game.game_id()).iter().copied().find(|reason| reason.holds(game, mv))
    }

    /// Whether this reason is true of the legal move `mv`.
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
            // In a large game, making a threat only delays the opponent's fork.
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
                    fours.iter().map(OpenLine::step).chain(threes.iter().map(|three| three.step));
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
                let gives_a_gain = |next: &(dyn Game + 'static)| {
                    has_a_free_move(next) || has_move_that(next, WinsABoard)
                };
                is_quiet()
                    && !gives_a_gain(after)
                    && game.legal().iter().any(|&mv| gives_a_gain(&*game.after(mv)))
            }
        }
    }

    /// Whether a move with this reason stops something that the opponent was about to do.
    pub fn is_a_block(self) -> bool {
        matches!(self, Blocks | StopsAFork | StopsAnOpenThree | BlocksAMill | BlocksABoard)
    }

    /// The sentence that gives this reason for a move marked with a star.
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

    /// Draws dots along the lines that `mv` makes or blocks. `game` is the position before `mv`,
    /// and can differ from the position in `drawing`.
    pub fn draw(self, game: &(dyn Game + 'static), mv: Move, drawing: &mut Drawing) {
        let (own, other, after) = (game.turn(), game.turn().other(), &*game.after(mv));
        let (was, now) = (Shapes::of(game), Shapes::of(after));
        let made_by = |side| was.lacking(side, 1).into_iter().filter(|line| line.gaps == [mv.to]);
        match self {
            Wins | ClosesAMill | WinsABoard => {
                let stays = |line: &OpenLine| mv.from.is_none_or(|at| !line.places.contains(&at));
                for line in made_by(own).filter(stays) {
                    drawing.dot(own, line.places);
                }
            }
            Blocks | BlocksAMill | BlocksABoard => {
                for line in made_by(other) {
                    drawing.dot(other, line.places);
                }
            }
            Forks | Threatens => {
                let threats = after.threats();
                let mut lines = now.lacking(own, 1);
                lines.retain(|line| threats.iter().any(|threat| line.gaps == [threat.to]));
                draw_open_lines(own, &lines, drawing);
            }
            StopsAFork => {
                let fork = was.with(mv.to, other);
                let mut lines = fork.lacking(other, 1);
                lines.retain(|line| line.places.contains(&mv.to));
                let gaps: Vec<Move> = lines.iter().map(|line| Move::place(line.gaps[0])).collect();
                lines.retain(|_| tactics::is_fork(&gaps));
                for line in &lines {
                    drawing.dot(other, line.places);
                }
            }
            TwoThreats | MakesAnOpenThree => {
                let (fours, threes) = threats_through(&now, own, mv.to);
                for four in &fours {
                    drawing.dot(own, four.places);
                }
                for three in &threes {
                    drawing.dot(own, &three.span());
                }
            }
            StopsAnOpenThree => {
                for three in was.open_threes(other) {
                    drawing.dot(other, &three.span());
                }
            }
            BlocksATwo => {
                let (_, threes) = threats_through(&was.with(mv.to, other), other, mv.to);
                for three in &threes {
                    drawing.dot(other, &three.stones);
                }
            }
            ThreatensTwoMills | ThreatensAMill | ThreatensABoard => {
                let (known, mut lines) = (was.gaps(own), now.ready(own));
                lines.retain(|line| self == ThreatensTwoMills || !known.contains(&line.gaps[0]));
                draw_open_lines(own, &lines, drawing);
            }
            OneMillThenAnother => {
                ClosesAMill.draw(game, mv, drawing);
                ThreatensAMill.draw(game, mv, drawing);
            }
            SendsSafely => {}
        }
    }
}

/// Detects an open three, a mill or a fork that the opponent is about to use. Returns the reason
/// that a move would have if it stopped that.
pub(crate) fn danger(game: &(dyn Game + 'static)) -> Option<Reason> {
    let other = game.turn().other();
    match game.game_id() {
        GameId::Gomoku if !Shapes::of(game).open_threes(other).is_empty() => Some(StopsAnOpenThree),
        GameId::NineMensMorris if !Shapes::of(game).gaps(other).is_empty() => Some(BlocksAMill),
        GameId::FourInARow if game.fork_looms() => Some(StopsAFork),
        _ => None,
    }
}

/// Draws the open three, mill or fork that [`danger`] detects.
pub(crate) fn draw_danger(game: &(dyn Game + 'static), drawing: &mut Drawing) {
    let (other, shapes) = (game.turn().other(), Shapes::of(game));
    match danger(game) {
        Some(StopsAnOpenThree) => {
            for three in shapes.open_threes(other) {
                drawing.dot(other, &three.span());
                for &place in &three.fours {
                    drawing.tag(place, Tag::Threat);
                }
            }
        }
        Some(BlocksAMill) => draw_open_lines(other, &shapes.ready(other), drawing),
        Some(_) => {
            // To find the opponent's fork, try moves until one leaves it available.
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
pub(crate) fn has_move_that(game: &(dyn Game + 'static), reason: Reason) -> bool {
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

/// The fours and open threes of `side` that include `place`.
fn threats_through(shapes: &Shapes, side: Side, place: Place) -> (Vec<OpenLine>, Vec<OpenThree>) {
    let (mut fours, mut threes) = (shapes.lacking(side, 1), shapes.open_threes(side));
    fours.retain(|four| four.places.contains(&place));
    threes.retain(|three| three.stones.contains(&place));
    threes.retain(|three| fours.iter().all(|four| four.step() != three.step));
    (fours, threes)
}

/// Draws dots along each line, and a ring on the empty place that would complete it.
fn draw_open_lines(side: Side, lines: &[OpenLine], drawing: &mut Drawing) {
    for line in lines {
        drawing.dot(side, line.places);
        drawing.ring(line.gaps[0]);
    }
}
