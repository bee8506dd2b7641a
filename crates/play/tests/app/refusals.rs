//! Taps that make no move: why not, and half moves put back.

use tictactoe_protocol::*;

use crate::desk::{Desk, two};

const SLIDING: &str = "1 2 6 7 8 9";
const MORRIS_SLIDING: &str = "b6 f4 d3 d7 a4 d6 f6 g7 d2 c3 e4 e3 g4 b4 a1 e5 g1 d1";
/// O has a mill and a loose piece, and X has just closed one.
const MORRIS_TAKING: &str = "a7 b6 d7 d6 c3 f6xc3 c4 d2 g7";
/// X has won the centre board and is sent back to it.
const ULTIMATE_FREE: &str = "5/1 1/5 5/3 3/5 5/2 2/5";

#[test]
fn a_refusal_names_its_cause_and_keeps_its_why() {
    use {Cause::*, GameId::*, Why::*};
    for (game, moves, cell, why, cause) in [
        (Classic, "5", "5", Taken, None),
        (Classic, "5", "10", NotThere, None),
        (FourInARow, "4 4 4 4 4 4", "4", Taken, Some(ColumnFull)),
        (Ultimate, "5/1", "2/2", NotThere, Some(WrongBoard)),
        (Ultimate, ULTIMATE_FREE, "5/9", NotThere, Some(BoardClosed)),
        (MovingPiece, SLIDING, "2", NotThere, Some(NotYours)),
        (MovingPiece, SLIDING, "5", NotThere, Some(LiftFirst)),
        (MovingPiece, "1 2 6 7 8 9 1", "3", NotThere, Some(TooFar)),
        (MovingPiece, "1 2 6 7 8 9 1", "2", NotThere, Some(Occupied)),
        (ThreeMensMorris, "1 2 6 4 8 5", "1", NotThere, Some(CannotMove)),
        (NineMensMorris, MORRIS_SLIDING, "a1", NotThere, Some(CannotMove)),
        (NineMensMorris, MORRIS_TAKING, "d6", NotThere, Some(InMill)),
        (NineMensMorris, MORRIS_TAKING, "a7", NotThere, Some(MustTake)),
        (NineMensMorris, MORRIS_TAKING, "g7", NotThere, Some(MustTake)),
    ] {
        let mut desk = Desk::playing(game.id(), two());
        desk.play(moves);
        let before = desk.shown();
        assert_eq!(
            desk.tap(cell),
            Some(Event::Refused { cell: cell.into(), why, cause }),
            "{game}"
        );
        assert_eq!(desk.shown(), before);
    }
}

#[test]
fn a_lifted_piece_is_put_down_by_a_tap_on_it_or_by_undo() {
    for (game, moves, piece) in [
        (GameId::MovingPiece, SLIDING, "1"),
        (GameId::ThreeMensMorris, SLIDING, "1"),
        (GameId::NineMensMorris, MORRIS_SLIDING, "d2"),
    ] {
        for undo in [true, false] {
            let mut desk = Desk::playing(game.id(), Setup { undo, ..two() });
            desk.play(moves);
            let before = desk.shown();
            for put_down in [
                |desk: &mut Desk, piece| desk.play(piece),
                |desk: &mut Desk, _| desk.send(Command::Undo),
            ] {
                desk.play(piece);
                assert_eq!(
                    (desk.tagged(Tag::Lifted), desk.shown().can_undo),
                    (vec![piece.into()], true)
                );
                put_down(&mut desk, piece);
                assert_eq!(desk.shown(), before, "{game}");
            }
        }
    }
}
