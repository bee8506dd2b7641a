//! Checks each reason and fault against a separate, simple implementation of the rules.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use tictactoe_opponent::{Budget, Level, Rng};
use tictactoe_protocol::{GameId, Mark};
use tictactoe_rules::{Ending, Move, Place, Side};

use super::{Comparison, Fault, Reason, Reason::*};
use crate::{
    games::Drawing,
    games::Game,
    games::{example, start},
    learning::lessons::game_of,
};

type Position = dyn Game + 'static;

const DIRECTIONS: [[i32; 2]; 4] = [[1, 0], [0, 1], [1, 1], [1, -1]];

fn chosen(game: &Position, level: Level, rng: &mut Rng) -> Option<Move> {
    game.choose(level, rng.random(), &Budget::unlimited())
}

/// Positions from games of Easy's and Medium's moves, which have both good shapes and oversights.
fn positions(id: GameId, count: usize, rng: &mut Rng) -> Vec<Box<dyn Game>> {
    let (mut found, mut game) = (Vec::new(), start(id));
    while found.len() < count {
        let level = *[Level::Easy, Level::Medium].choose(rng).unwrap();
        match chosen(&*game, level, rng).filter(|_| game.played().len() < 70) {
            Some(mv) => {
                let next = game.after(mv);
                found.push(std::mem::replace(&mut game, next));
            }
            None => game = start(id),
        }
    }
    found
}

fn answers(game: &Position) -> impl Iterator<Item = (Move, Box<dyn Game>)> {
    game.legal().into_iter().map(|mv| (mv, game.after(mv)))
}

/// Supposes that `side` has a piece on `place`. For each line through it that has no opposing
/// piece, returns how many more pieces `side` needs.
fn lacking(game: &Position, side: Side, place: Place) -> Vec<usize> {
    let lines = match game.game_id() {
        GameId::Ultimate => {
            let on_its_board =
                |line: &Vec<Place>| line.iter().map(|at| place / 9 * 9 + at).collect();
            start(GameId::Classic).lines().iter().map(on_its_board).collect()
        }
        _ => game.lines().to_vec(),
    };
    let others = |line: &Vec<Place>| -> Vec<_> {
        line.iter().filter(|&&at| at != place).map(|&at| game.piece(at)).collect()
    };
    let through = lines.iter().filter(|line| line.contains(&place)).map(others);
    let open = through.filter(|pieces| !pieces.contains(&Some(side.other())));
    open.map(|pieces| pieces.iter().filter(|piece| piece.is_none()).count()).collect()
}

fn completes(game: &Position, side: Side, place: Place) -> bool {
    lacking(game, side, place).contains(&0)
}

/// In Gomoku, the points up to `far` steps each way from a stone of `side` on `place`, as text: `x`
/// for a stone of `side`, `.` for an empty point and `#` for anything else.
fn row(game: &Position, side: Side, place: Place, [across, down]: [i32; 2], far: i32) -> String {
    let point = |step: i32| {
        let (x, y) = (i32::from(place % 15) + step * across, i32::from(place / 15) + step * down);
        let is_on_the_board = (0..15).contains(&x) && (0..15).contains(&y);
        match is_on_the_board.then(|| game.piece((y * 15 + x) as Place)) {
            _ if step == 0 => 'x',
            Some(Some(piece)) if piece == side => 'x',
            Some(None) => '.',
            _ => '#',
        }
    };
    (-far..=far).map(point).collect()
}

/// For a stone of `side` on `place`, counts the directions with an open three, and the directions
/// with an open three or a four.
fn threes_and_threats(game: &Position, side: Side, place: Place) -> [usize; 2] {
    let kinds = DIRECTIONS.map(|direction| {
        let row = row(game, side, place, direction, 4);
        let is_four = ["xxxx.", "xxx.x", "xx.xx", "x.xxx", ".xxxx"]
            .iter()
            .any(|pattern| row.contains(pattern));
        let is_three =
            [".xxx..", "..xxx.", ".xx.x.", ".x.xx."].iter().any(|pattern| row.contains(pattern));
        [is_three && !is_four, is_three || is_four]
    });
    [0, 1].map(|kind| kinds.iter().filter(|direction| direction[kind]).count())
}

/// How many of `side`'s pieces could be in one winning line with a piece on an empty place.
fn in_line(game: &Position, side: Side, place: Place) -> usize {
    let is_open = |line: &&Vec<Place>| line.iter().all(|&at| game.piece(at) != Some(side.other()));
    let shares_one = |&other: &Place| {
        game.lines()
            .iter()
            .filter(is_open)
            .any(|line| line.contains(&place) && line.contains(&other))
    };
    (0..game.look().places).filter(|&at| game.piece(at) == Some(side)).filter(shares_one).count()
}

fn has_an_open_three(game: &Position, side: Side) -> bool {
    let mut stones = (0..225).filter(|&place| game.piece(place) == Some(side));
    stones.any(|place| threes_and_threats(game, side, place)[0] > 0)
}

/// The places on which the side that has just moved can do `what` after some quiet answer.
fn then(after: &Position, what: fn(&Position) -> Vec<Move>) -> BTreeSet<Place> {
    let quiet = answers(after).filter(|(mv, _)| mv.take.is_none());
    quiet.flat_map(|(_, next)| what(&*next)).map(|mv| mv.to).collect()
}

fn is_a_fork(after: &Position) -> bool {
    answers(after).all(|(_, next)| !next.wins().is_empty())
        && then(after, |position| position.wins()).len() > 1
}

fn is_free(game: &Position) -> bool {
    game.legal().iter().map(|mv| mv.to / 9).collect::<BTreeSet<_>>().len() > 1
}

/// Whether the reason's sentence is true of `mv`.
fn is_true(reason: Reason, game: &Position, mv: Move) -> bool {
    let (own, other, after) = (game.turn(), game.turn().other(), &*game.after(mv));
    let mills = || {
        let closing = |position: &Position| {
            position.legal().into_iter().filter(|mv| mv.take.is_some()).collect()
        };
        let is_ready =
            |&place: &Place| after.piece(place).is_none() && completes(after, own, place);
        then(after, closing).into_iter().filter(is_ready).count()
    };
    match reason {
        Wins => after.ending() == Some(Ending::Win(own)),
        Blocks if game.look().mills => game.threats().iter().any(|win| win.to == mv.to),
        Blocks | BlocksAMill | BlocksABoard => completes(game, other, mv.to),
        Forks => is_a_fork(after),
        StopsAFork => game.fork_looms() && !answers(after).any(|(_, next)| next.is_forked()),
        Threatens => (0..game.look().places).any(|place| {
            after.threats().contains(&Move::place(place)) && completes(after, own, place)
        }),
        TwoThreats => threes_and_threats(game, own, mv.to)[1] > 1,
        StopsAnOpenThree => has_an_open_three(game, other) && !has_an_open_three(after, other),
        MakesAnOpenThree => threes_and_threats(game, own, mv.to)[0] > 0,
        BlocksATwo => threes_and_threats(game, other, mv.to)[0] > 0,
        ClosesAMill | WinsABoard => completes(after, own, mv.to),
        OneMillThenAnother => completes(after, own, mv.to) && mills() > 0,
        ThreatensTwoMills => mills() > 1,
        ThreatensAMill => mills() > 0,
        ThreatensABoard => lacking(game, own, mv.to).contains(&1),
        SendsSafely => {
            !is_free(after) && after.legal().iter().all(|mv| !completes(after, other, mv.to))
        }
    }
}

#[test]
fn every_reason_is_true_when_it_is_given() {
    let rng = &mut Rng::seed_from_u64(1);
    for &id in GameId::ALL {
        let mut unseen = BTreeSet::from_iter(Reason::all_in(id));
        for game in positions(id, 250, rng) {
            let moves =
                [Level::Easy, Level::Medium].map(|level| chosen(&*game, level, rng).unwrap());
            for (mv, reason) in moves
                .into_iter()
                .flat_map(|mv| Reason::all_in(id).iter().map(move |reason| (mv, reason)))
            {
                let place =
                    || format!("{reason:?} of {} after {:?}", game.write(mv), game.written());
                if reason.holds(&*game, mv) {
                    assert!(is_true(*reason, &*game, mv), "{}", place());
                    unseen.remove(reason);
                    let mut drawing = Drawing::of(&*game, Mark::X);
                    let lines = Drawing::of(&*game, Mark::X).finish().lines.len();
                    reason.draw(&*game, mv, &mut drawing);
                    let has_no_line = matches!(reason, SendsSafely | StopsAFork)
                        || game.look().mills && matches!(reason, Wins | Blocks);
                    assert!(has_no_line || drawing.finish().lines.len() > lines, "{}", place());
                } else if [Wins, ClosesAMill, WinsABoard, BlocksABoard, BlocksATwo].contains(reason)
                {
                    assert!(!is_true(*reason, &*game, mv), "no {}", place());
                }
            }
        }
        assert_eq!(unseen, BTreeSet::new(), "{id}");
    }
}

fn is_so(fault: Fault, Comparison { before, played, better }: &Comparison) -> bool {
    let along = |line: &[Move]| line.iter().fold(before.copy(), |game, &mv| game.after(mv));
    let (own, mv, last) = (before.turn(), played[0], played.len() - 1);
    let (after, instead) = (&*along(&played[..1]), &*along(&better[..1]));
    let is_lost = along(played).ending() == Some(Ending::Win(own.other()));
    let is_cornered = || {
        let loses = |next: Box<dyn Game>| {
            next.ending() == Some(Ending::Win(own.other())) || !next.wins().is_empty()
        };
        answers(&*along(&played[..last / 2 * 2])).all(|(_, next)| loses(next))
    };
    let slides = |game: &Position| {
        let steps = game.lines().iter().flat_map(|line| line.windows(2));
        let pieces = steps.map(|step| [game.piece(step[0]), game.piece(step[1])]);
        pieces.filter(|pieces| pieces.contains(&None) && pieces.contains(&Some(own))).count()
    };
    match fault {
        Fault::Missed(reason) => is_true(reason, *before, better[0]),
        Fault::Allows(reason) => is_true(reason, after, played[1]),
        Fault::LeadsTo(reason, ply) => {
            ply % 2 == 1 && is_true(reason, &*along(&played[..ply]), played[ply])
        }
        Fault::MadeALine => completes(after, own, mv.to) && is_lost,
        Fault::SendsToAWin => is_true(Wins, after, played[1]),
        Fault::LastBoard => {
            let wins_a_board =
                |&ply: &usize| is_true(WinsABoard, &*along(&played[..ply]), played[ply]);
            is_lost && (1..=last).step_by(2).filter(wins_a_board).eq([last])
        }
        Fault::ShutIn => is_lost && slides(&*along(played)) == 0,
        Fault::InLineWithFewer => {
            in_line(*before, own, mv.to) < in_line(*before, own, better[0].to)
        }
        Fault::InTheWayOfFewer => {
            in_line(*before, own.other(), mv.to) < in_line(*before, own.other(), better[0].to)
        }
        Fault::UnderTheirSlot => completes(after, own.other(), mv.to - 7),
        Fault::UnderOwnSlot => completes(after, own, mv.to - 7) && played[1].to == mv.to - 7,
        Fault::UnderTheirSlotLater => {
            is_lost && played[last].to + 7 == played[last - 1].to && is_cornered()
        }
        Fault::Threats => {
            let threatens = |ply: usize| {
                let next = along(&played[..=ply]);
                !next.threats().is_empty()
                    || before.game_id() == GameId::Gomoku && has_an_open_three(&*next, own.other())
            };
            is_lost && (1..last).step_by(2).all(threatens)
        }
        Fault::GivesAFreeMove => is_free(after) && !is_free(instead),
        Fault::FarAway => before.played().iter().all(|stone| {
            (stone.to % 15).abs_diff(mv.to % 15) > 2 || (stone.to / 15).abs_diff(mv.to / 15) > 2
        }),
        Fault::WrongCapture => mv.to == better[0].to && mv.take != better[0].take,
        Fault::Cramped => slides(after) < slides(instead),
        Fault::FewerLines => {
            lacking(after, own, mv.to).len() < lacking(instead, own, better[0].to).len()
        }
        Fault::MissedALaterWin => along(better).ending() == Some(Ending::Win(own)),
        Fault::NoWayOut => is_lost && is_cornered(),
    }
}

/// Faults that the random positions may not produce. Each entry has the moves so far, and the two
/// lines to compare.
const RARE: [(GameId, [&str; 3]); 4] = [
    (
        GameId::Ultimate,
        [
            "4/8 8/5 5/5 5/1 1/9 9/8 8/3 3/6 6/2 2/2 2/1 1/3 3/7 7/2 2/4 4/7 7/6 6/6 6/3 3/9 9/7 7/8 \
         8/9 9/5 5/6 6/1 1/6 6/4 4/1 1/1 1/2 2/7 7/5 5/4 4/4 4/6 6/9 9/2 2/8 8/6 6/7 7/4 4/3 3/2 \
         2/5 5/7 7/7 7/3 3/3 3/8 8/4 4/2 2/6 6/8",
            "8/8 8/7 7/1 1/7 7/9 1/4",
            "8/7",
        ],
    ),
    (GameId::Gomoku, ["a1 h8 a3 i8 a5 j9 o1 j10", "h9 j8", "j8 h9"]),
    (GameId::Gomoku, ["h8 c3 a15 d3", "i10 e3", "h13 o1"]),
    (
        GameId::NineMensMorris,
        ["e3 d2 g4 b4 g1 g7 d1 a1 d3 c3 e4 f4 e5xd2 d2", "d5 c5 f6 d6", "a4 d5"],
    ),
];

/// Asserts that the fault found for the two lines is true, and returns the id of its sentence.
fn checked(before: &Position, played: &[Move], better: &[Move]) -> Option<&'static str> {
    let comparison = Comparison { before, played, better };
    let (fault, id) = (comparison.fault()?, before.game_id());
    assert!(is_so(fault, &comparison), "{fault:?} of {played:?} after {:?}", before.written());
    assert!(comparison.merit().is_none_or(|reason| is_true(reason, before, better[0])));
    assert!(fault.lesson(id).is_none_or(|lesson| game_of(lesson) == id), "{fault:?} in {id}");
    comparison.draw(Some(fault), &mut Drawing::of(&*before.after(played[0]), Mark::X));
    Some(fault.say().unwrap().id())
}

/// The fault must be true whichever of the two moves is called the better one.
#[test]
fn every_fault_is_true_when_it_is_given() {
    let (rng, mut seen) = (&mut Rng::seed_from_u64(1), BTreeSet::new());
    for &id in GameId::ALL {
        for game in positions(id, if start(id).is_small() { 40 } else { 200 }, rng) {
            let any = *game.legal().choose(rng).unwrap();
            let [easy, better] =
                [Level::Easy, Level::Medium].map(|level| chosen(&*game, level, rng).unwrap());
            let played = *[any, easy, easy].choose(rng).unwrap();
            if played == better {
                continue;
            }
            let [played, better] = [played, better].map(|first| {
                let mut next = game.after(first);
                for _ in 0..7 {
                    if let Some(mv) = chosen(&*next, Level::Medium, rng) {
                        next.play(mv).unwrap();
                    }
                }
                next.played()[game.played().len()..].to_vec()
            });
            seen.extend(checked(&*game, &played, &better));
        }
    }
    for (id, [moves, played, better]) in RARE {
        let before = example(id, moves);
        let [played, better] = [played, better].map(|line| {
            example(id, &format!("{moves} {line}")).played()[before.played().len()..].to_vec()
        });
        seen.extend(checked(&*before, &played, &better));
    }
    let all = tictactoe_protocol::Say::ALL.iter().map(|say| say.id());
    let kinds = ["say-review-why", "say-review-later", "say-star-more"];
    let is_a_fault = |id: &&str| kinds.iter().any(|kind| id.starts_with(kind));
    assert_eq!(all.filter(is_a_fault).filter(|id| !seen.contains(id)).collect::<Vec<_>>(), [""; 0]);
}
