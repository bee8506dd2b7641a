//! Checks what the coach, hints and reviews say against the solver.

use std::collections::HashSet;

use rand::{SeedableRng, seq::IndexedRandom};
use tictactoe_opponent::{Budget, Level, Rng, Stop, Value, tactics::is_fork};
use tictactoe_protocol::{GameId, Mark, Tag};
use tictactoe_rules::Place;

use super::{hint::Claim, *};
use crate::games::example;

type Played = Box<dyn Game>;

/// One game for each unfinished classic position.
fn positions() -> Vec<Played> {
    let (mut found, mut seen, mut pending) =
        (Vec::new(), HashSet::new(), vec![example(GameId::Classic, "")]);
    while let Some(game) = pending.pop() {
        let marks: Vec<_> = (0..9).map(|place| game.piece(place)).collect();
        if game.ending().is_none() && seen.insert(marks) {
            pending.extend(game.legal().into_iter().map(|mv| game.after(mv)));
            found.push(game);
        }
    }
    assert_eq!(found.len(), 5478 - 958);
    found
}

/// The solver's value of `mv` for the player who makes it.
fn move_value(game: &Played, mv: Move) -> Value {
    game.after(mv).prove(&Budget::unlimited()).unwrap().value.a_ply_earlier()
}

fn moves_worth(game: &Played, value: Value) -> Vec<Move> {
    game.legal().into_iter().filter(|&mv| move_value(game, mv) == value).collect()
}

/// The empty squares that would complete a line of `side`'s, found without the coach's code.
fn gaps(game: &Played, side: tictactoe_rules::Side) -> Vec<Place> {
    let completes = |gap: &Place| {
        let rest_is_held =
            |line: &Vec<Place>| line.iter().all(|p| p == gap || game.piece(*p) == Some(side));
        game.piece(*gap).is_none()
            && game.lines().iter().any(|line| line.contains(gap) && rest_is_held(line))
    };
    (0..9).filter(completes).collect()
}

fn places(moves: &[Move]) -> Vec<Place> {
    moves.iter().map(|mv| mv.to).collect()
}

#[test]
fn the_coach_is_right_in_every_classic_position() {
    for game in positions() {
        let (wins, losses) =
            (moves_worth(&game, Value::Win(1)), moves_worth(&game, Value::Loss(2)));
        let threatened = gaps(&game, game.turn().other());
        match warning(&*game) {
            Some(Warning::Win { wins: said, threats, .. }) => {
                assert!(said == wins && !wins.is_empty());
                assert_eq!(
                    places(&threats),
                    if losses.is_empty() { Vec::new() } else { threatened }
                );
            }
            Some(Warning::Threat(threats)) => {
                assert!(
                    wins.is_empty() && losses.len() == game.legal().len() - 1 && !losses.is_empty()
                );
                assert_eq!(places(&threats), threatened);
                assert!(!losses.contains(&threats[0]), "the block must stop the threat");
            }
            Some(Warning::Forked(threats)) => {
                assert!(losses == game.legal() && threatened.len() > 1);
                assert_eq!(places(&threats), threatened);
            }
            Some(other) => panic!("{other:?} has no place in the classic game"),
            None => assert!(wins.is_empty() && losses.is_empty()),
        }
    }
}

#[test]
fn praise_is_earned_in_every_classic_position() {
    for game in positions() {
        for mv in game.legal() {
            let next = game.after(mv);
            match praise(&*next, game.played().len()) {
                Some(Praise::Fork) => {
                    assert_eq!(move_value(&game, mv), Value::Win(3));
                    assert!(gaps(&next, game.turn()).len() > 1);
                }
                Some(Praise::Block) => assert_eq!(gaps(&game, game.turn().other()), [mv.to]),
                None => assert!(move_value(&game, mv) != Value::Win(3) || !game.wins().is_empty()),
            }
        }
    }
}

#[test]
fn the_hint_is_best_and_its_reason_true_in_every_classic_position() {
    let mut reasons = Vec::new();
    for (seed, game) in (0..).zip(positions()) {
        let mv = game.choose(Level::Hard, seed, &Budget::unlimited()).unwrap();
        let (value, next) = (move_value(&game, mv), game.after(mv));
        assert_eq!(value, game.prove(&Budget::unlimited()).unwrap().value);
        let reason = Hint::explain(&*game, mv, &Stop::default()).claim;
        let is_true = match reason {
            Claim::Does(Reason::Wins) => value == Value::Win(1),
            Claim::Does(Reason::Blocks) => gaps(&game, game.turn().other()).contains(&mv.to),
            Claim::Does(Reason::Forks) => {
                value == Value::Win(3) && gaps(&next, game.turn()).len() > 1
            }
            Claim::Does(Reason::StopsAFork) => {
                value == Value::Draw
                    && game.fork_looms()
                    && moves_worth(&next, Value::Win(3)).is_empty()
            }
            Claim::LeadsToAWin => matches!(value, Value::Win(_)),
            Claim::Safe => value == Value::Draw,
            Claim::HoldsOut => matches!(value, Value::Loss(_)),
            Claim::NoEscape | Claim::LooksGood | Claim::Does(_) => false,
        };
        assert!(is_true, "{reason:?} for {mv:?} after {:?}", game.played());
        reasons.extend((!reasons.contains(&reason)).then_some(reason));
    }
    assert_eq!(reasons.len(), 7, "{reasons:?}");
}

#[test]
fn the_hints_reason_is_true_in_the_other_small_games() {
    let rng = &mut Rng::seed_from_u64(1);
    let small: Vec<_> =
        GameId::ALL.iter().copied().filter(|&id| example(id, "").is_small()).collect();
    for id in small[1..].repeat(25) {
        let mut game = example(id, if id == GameId::FourByFour { "1 2 6 7 4" } else { "" });
        while let Some(mv) = game.choose(Level::Hard, 1, &Budget::unlimited()) {
            let (value, next) = (move_value(&game, mv), game.after(mv));
            let is_true = match Hint::explain(&*game, mv, &Stop::default()).claim {
                Claim::Does(Reason::Wins) => next.ending() == Some(Ending::Win(game.turn())),
                Claim::Does(Reason::Blocks) => places(&game.threats()).contains(&mv.to),
                Claim::Does(Reason::Forks) => value == Value::Win(3) && is_fork(&next.threats()),
                Claim::Does(Reason::StopsAFork) | Claim::Safe => value == Value::Draw,
                Claim::LeadsToAWin => matches!(value, Value::Win(_)),
                Claim::NoEscape => moves_worth(&game, Value::Loss(1)) == game.legal(),
                Claim::HoldsOut => matches!(value, Value::Loss(2..)),
                Claim::LooksGood | Claim::Does(_) => false,
            };
            assert!(is_true, "{id}: {mv:?} after {:?}", game.played());
            game = game.after(*game.legal().choose(rng).unwrap());
        }
    }
}

#[test]
fn two_threats_are_called_a_fork_only_if_one_move_made_them() {
    assert_eq!(
        told(GameId::Classic, "1 5 9 3 7", Tag::Threat),
        (Say::Forked, vec!["4".into(), "8".into()])
    );
    assert_eq!(
        told(GameId::Classic, "1 6 2 8 4", Tag::Threat),
        (Say::NoEscape, vec!["3".into(), "7".into()])
    );
}

#[test]
fn a_fork_is_not_praised_when_the_limit_on_slides_comes_first() {
    let game = example(
        GameId::MovingPiece,
        "1 2 6 7 8 9 6-3 9-5 8-6 7-4 6-9 5-7 9-6 2-5 6-9 4-2 9-6 7-4 6-9 5-6 1-5 6-8 3-6 8-7 5-1 \
         7-5 6-8 4-7 1-4 5-6 4-1 7-5 1-4 5-1 4-5 2-3 8-4 3-2 5-8 2-3 4-5 3-2 8-7 6-8 9-6",
    );
    assert!(is_fork(&game.threats()) && game.losing().is_empty());
    assert_ne!(praise(&*game, game.played().len() - 1), Some(Praise::Fork));
}

#[test]
fn a_hint_claims_no_certainty_where_it_has_none() {
    for id in GameId::ALL.iter().copied().filter(|&id| !example(id, "").is_solved()) {
        let game = example(id, "");
        assert_eq!(
            Hint::explain(&*game, game.legal()[0], &Stop::default()).claim,
            Claim::LooksGood
        );
    }
}

/// The first thing that the coach says here, and the cells that it gives `tag`.
fn told(id: GameId, moves: &str, tag: Tag) -> (Say, Vec<String>) {
    let live = LiveGame::new(example(id, moves), Mark::X);
    let mut drawing = live.drawing(true);
    let say = warn(&live, warning(live.game()).unwrap(), &mut drawing)[0];
    (
        say,
        drawing
            .finish()
            .places
            .into_iter()
            .filter(|place| place.has(tag))
            .map(|place| place.cell)
            .collect(),
    )
}

#[test]
fn a_win_is_first_a_nudge_and_only_then_a_square() {
    assert_eq!(told(GameId::Classic, "1 5 2 9", Tag::Good), (Say::CanWin, vec![]));
    assert_eq!(told(GameId::Classic, "1 5 2 9 8 4", Tag::Good), (Say::WinHere, vec!["3".into()]));
}

#[test]
fn each_game_is_warned_in_its_own_terms() {
    let one = |say, cell: &str| (say, vec![cell.to_owned()]);
    assert_eq!(told(GameId::Misere, "1 5 2 9", Tag::Avoid), one(Say::CarefulLine, "3"));
    assert_eq!(told(GameId::FourByFour, "1 5 2 6 3", Tag::Threat), one(Say::Threat, "4"));
    assert_eq!(told(GameId::Gomoku, "a1 h8 b1 h9 c1 k4 d1", Tag::Threat), one(Say::Threat, "e1"));
    assert_eq!(told(GameId::FourInARow, "1 2 1 3 2 7 3", Tag::Avoid), one(Say::CarefulColumn, "4"));
    assert_eq!(told(GameId::MovingPiece, "1 2 3 7 8 9 8-5", Tag::Avoid).0, Say::CarefulSlide);
    let (say, marked) = told(
        GameId::Ultimate,
        "5/4 4/5 5/6 6/5 5/5 2/1 1/4 4/1 1/6 6/1 1/5 2/9 9/7 7/9 9/8",
        Tag::Avoid,
    );
    assert_eq!((say, marked), (Say::CarefulSend, ["8/1", "8/5", "8/9"].map(String::from).into()));
}
