//! The ladder: a player's level in one game.

use tictactoe_protocol::{GameId, Ladder, PlayerId, Refusal};

use super::{Context, shown};
use crate::{
    family::Family,
    games::{empty, levels},
};

pub(super) fn view(family: &Family, player: PlayerId, game: GameId) -> Ladder {
    let (ladder, progress) = (empty(game).ladder(), family.player(player).level(game));
    Ladder {
        game,
        levels: (1..=ladder.hard).map(|level| levels::opponent(ladder, level)).collect(),
        beaten: progress.stars.range(1..=ladder.hard).copied().collect(),
        next: shown::next_opponent(family, player, game),
        follows: progress.standing.value.follows,
    }
}

/// Sets the current player's level. Their unfinished games go on at that level.
pub(super) fn set_level(
    context: &mut Context,
    game: GameId,
    level: u8,
    follows: bool,
) -> Result<(), Refusal> {
    let top = empty(game).ladder().hard;
    if !(1..=top).contains(&level) {
        return Err(Refusal::NoSuchLevel { top });
    }
    let player = context.family.player_mut(context.family.current());
    player.level_mut(game).pick(level, follows, context.clock);
    Ok(())
}
