//! Adjusts the difficulty level to a player's results. docs/levels.md describes the rules.

use std::cmp::Ordering;

use tictactoe_protocol::Seat;

use super::GameResult;

/// This many wins in a row take a new player from the lowest level of any game to the highest.
const PLACING_GAMES: u8 = 6;
/// Once a player is placed, the level changes when their wins and losses differ by this much.
const LEAD: i8 = 2;
/// After this many equal results in a row, the app may offer a different level.
const OFFER_AFTER: u8 = 3;

/// A game's result, for the person who played the computer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    Win,
    Draw,
    Loss,
    /// A win or a draw in which the player used an undo or a hint.
    Helped,
}

impl Outcome {
    pub fn of(result: GameResult, helped: bool) -> Self {
        match result {
            GameResult::Won(Seat::Two) => Outcome::Loss,
            _ if helped => Outcome::Helped,
            GameResult::Won(Seat::One) => Outcome::Win,
            GameResult::Drawn => Outcome::Draw,
        }
    }
}

/// The summary of a player's recent results that decides their next level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Following {
    /// Whether the player has lost a game above level 1. Until then, wins raise the level in
    /// growing jumps, to find a new player's level quickly.
    pub placed: bool,
    /// Wins minus losses at the current level.
    pub lead: i8,
    /// Wins in a row if positive, or losses in a row if negative. While the level adjusts
    /// automatically, a draw does not end the run.
    pub run: i8,
    /// Draws in a row.
    pub draws: u8,
}

/// The effect of one result on a player's level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Step {
    pub following: Following,
    /// The level of the next game.
    pub level: u8,
    /// A different level to offer to the player, if any.
    pub offer: Option<u8>,
}

impl Following {
    pub const NEWCOMER: Self = Self { placed: false, lead: 0, run: 0, draws: 0 };

    /// The state after the player changes the level by hand.
    ///
    /// After a change upwards, one loss is enough to go back down, because no win earned that
    /// level. Otherwise a player who often draws would lose many games by accepting offers.
    pub fn picked(self, from: u8, to: u8) -> Self {
        match to.cmp(&from) {
            Ordering::Equal => self,
            Ordering::Less => Self { placed: self.placed, ..Self::default() },
            Ordering::Greater => Self { placed: self.placed, lead: 1 - LEAD, ..Self::default() },
        }
    }

    /// Applies the outcome of a game at `level`, where levels run from 1 to `top`. `follows` is
    /// true if the level adjusts automatically. If it is false, a change is only offered.
    pub fn after(self, outcome: Outcome, level: u8, top: u8, follows: bool) -> Step {
        let mut following = self.with_outcome(outcome, follows);
        let Self { lead, run, draws, .. } = following;
        let moved_by = |stride: u8, direction: i8| {
            let to = i16::from(level) + i16::from(stride) * i16::from(direction.signum());
            to.clamp(1, top.into()) as u8
        };
        let (length, is_due) = (run.unsigned_abs(), |n: u8| n.is_multiple_of(OFFER_AFTER));
        let (mut next, mut offer) = (level, None);
        match outcome {
            Outcome::Helped => {}
            Outcome::Draw => offer = is_due(draws).then(|| moved_by(1, 1)),
            _ if !follows => offer = is_due(length).then(|| moved_by(1, run)),
            Outcome::Win if !self.placed => next = moved_by(level_jump(length, top), 1),
            // The player's true level is within the last jump, so go back half of it.
            Outcome::Loss if !self.placed => {
                next = moved_by((level_jump(self.run.max(0).unsigned_abs(), top) / 2).max(1), -1)
            }
            // A run that continues after a level change means that the level is far off, so jump
            // further.
            _ if length > LEAD.unsigned_abs() => {
                next = moved_by(level_jump(length - LEAD.unsigned_abs(), top).max(1), run)
            }
            _ if lead.abs() == LEAD => next = moved_by(1, lead),
            _ => {}
        }
        following.placed |= outcome == Outcome::Loss && level > 1;
        if next != level || lead.abs() == LEAD {
            following.lead = 0;
        }
        Step { following, level: next, offer: offer.filter(|&offer| offer != level) }
    }

    /// Updates `lead`, `run` and `draws` with one outcome.
    fn with_outcome(self, outcome: Outcome, follows: bool) -> Self {
        let Self { lead, run, draws, .. } = self;
        let (point, run, draws) = match outcome {
            Outcome::Win => (1, run.max(0).saturating_add(1), 0),
            Outcome::Loss => (-1, run.min(0).saturating_sub(1), 0),
            Outcome::Draw => (0, if follows { run } else { 0 }, draws % OFFER_AFTER + 1),
            Outcome::Helped => (0, 0, 0),
        };
        Self { lead: lead.clamp(1 - LEAD, LEAD - 1) + point, run, draws, ..self }
    }
}

/// How many levels the `nth` win in a row adds. The jumps grow, and the first is small or zero, so
/// that a young child's first games stay easy.
fn level_jump(nth: u8, top: u8) -> u8 {
    let triangle = |n: u8| u32::from(n) * (u32::from(n) + 1) / 2;
    let height = |n| u32::from(top - 1) * triangle(n) / triangle(PLACING_GAMES);
    let nth = nth.min(PLACING_GAMES);
    (height(nth) - height(nth.saturating_sub(1))) as u8
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const PLACED: Following = Following { placed: true, lead: 0, run: 0, draws: 0 };

    fn outcome(letter: char) -> Outcome {
        match letter {
            'W' => Outcome::Win,
            'D' => Outcome::Draw,
            'L' => Outcome::Loss,
            _ => Outcome::Helped,
        }
    }

    fn steps(following: Following, level: u8, top: u8, follows: bool, results: &str) -> Vec<Step> {
        let play = |step: &mut Step, letter| {
            *step = step.following.after(outcome(letter), step.level, top, follows);
            Some(*step)
        };
        results.chars().scan(Step { following, level, offer: None }, play).collect()
    }

    fn levels(following: Following, level: u8, top: u8, results: &str) -> Vec<u8> {
        steps(following, level, top, true, results).iter().map(|step| step.level).collect()
    }

    #[test]
    fn a_newcomer_climbs_slowly_at_first_and_can_reach_any_top_in_six_games() {
        assert_eq!(levels(Following::default(), 1, 20, "WWWWWW"), [1, 3, 6, 10, 14, 20]);
        assert_eq!(levels(Following::default(), 1, 7, "WWWWWW"), [1, 1, 2, 3, 5, 7]);
        for top in 6..=30 {
            let climb = levels(Following::default(), 1, top, "WWWWWW");
            assert!(climb[0] <= 2 && climb[1] <= 1 + top / 7 && climb[5] == top, "{climb:?}");
        }
    }

    #[test]
    fn the_first_loss_goes_half_a_leap_back_and_ends_the_placing() {
        assert_eq!(levels(Following::default(), 1, 20, "WWWWLWW"), [1, 3, 6, 10, 8, 8, 9]);
        assert_eq!(levels(Following::default(), 1, 20, "LLWDWW"), [1, 1, 1, 1, 3, 6]);
    }

    #[test]
    fn an_even_score_holds_the_level_and_a_long_run_moves_it_faster_and_faster() {
        assert_eq!(levels(PLACED, 8, 20, "WLWLLWDD"), [8; 8]);
        assert_eq!(levels(PLACED, 8, 20, "WLLWLL"), [8, 8, 8, 8, 8, 7]);
        assert_eq!(levels(PLACED, 5, 20, "WWWWWW"), [5, 6, 7, 9, 12, 16]);
        assert_eq!(levels(PLACED, 16, 20, "LLLLLL"), [16, 15, 14, 12, 9, 5]);
    }

    #[test]
    fn one_loss_leaves_a_level_that_was_picked_from_below() {
        assert_eq!(levels(PLACED.picked(7, 8), 8, 20, "DL"), [8, 7]);
        assert_eq!(levels(PLACED.picked(7, 8), 8, 20, "WL"), [8, 8]);
        assert_eq!(levels(PLACED.picked(9, 8), 8, 20, "LL"), [8, 7]);
    }

    #[test]
    fn help_never_promotes() {
        assert_eq!(levels(Following::default(), 1, 20, "HHHHHH"), [1; 6]);
        assert_eq!(levels(PLACED, 8, 20, "WHHHLH"), [8; 6]);
    }

    #[test]
    fn every_third_like_result_brings_an_offer_unless_the_level_moves_by_itself() {
        for (follows, level, results, wanted) in [
            (true, 4, "DDDDDD", "..5..5"),
            (true, 4, "DDHDWD", "......"),
            (true, 4, "WWWLLL", "......"),
            (true, 9, "DDD", "..."),
            (false, 4, "WWWWWW", "..5..5"),
            (false, 4, "WLLLDDD", "...3..5"),
            (false, 4, "WWDWWHW", "......."),
            (false, 1, "LLL", "..."),
            (false, 9, "WWW", "..."),
        ] {
            let shown = |step: &Step| step.offer.map_or('.', |level| char::from(b'0' + level));
            let offers: String =
                steps(PLACED, level, 9, follows, results).iter().map(shown).collect();
            assert_eq!(offers, wanted, "{results} at {level}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        /// Starts from arbitrary states, because a save file can hold any values.
        #[test]
        fn only_a_win_promotes_only_a_loss_demotes_and_a_pin_holds(
            (placed, lead, run, draws) in any::<(bool, i8, i8, u8)>(),
            (top, level) in (6..=255u8).prop_flat_map(|top| (Just(top), 1..=top)),
            follows: bool,
            results in "[WDLH]{40}",
        ) {
            let (following, mut level) = (Following { placed, lead, run, draws }, level);
            for (step, letter) in steps(following, level, top, follows, &results).iter().zip(results.chars()) {
                let allowed = match letter {
                    'W' if follows => level..=top,
                    'L' if follows => 1..=level,
                    _ => level..=level,
                };
                prop_assert!(allowed.contains(&step.level), "{letter} at {level}: {step:?}");
                level = step.level;
            }
        }
    }
}
