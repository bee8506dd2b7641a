//! A table's timer: how much time each seat has left, and losing when it runs out.

use tictactoe_protocol::{LOW_MILLIS, SAND_MILLIS, Seat, Timer};
use tictactoe_rules::Side;

use super::Table;

impl Table {
    /// By seat. `None` if the timer is off.
    pub fn millis_left(&self) -> Option<[u32; 2]> {
        self.millis_left_with(self.options.timer)
    }

    /// Whether the game could go on under `timer`. The time already spent still counts, so a shorter
    /// clock could lose someone the game as soon as it was set.
    pub fn has_time_for(&self, timer: Timer) -> bool {
        let Some(left) = self.clock_millis_left(timer).filter(|_| !self.is_over()) else {
            return true;
        };
        let present = self.clock_millis_left(self.options.timer);
        (0..2)
            .all(|seat| left[seat] > LOW_MILLIS || present.is_some_and(|it| left[seat] >= it[seat]))
    }

    /// `None` unless `timer` is a clock.
    fn clock_millis_left(&self, timer: Timer) -> Option<[u32; 2]> {
        self.millis_left_with(timer).filter(|_| timer != Timer::Sand)
    }

    fn millis_left_with(&self, timer: Timer) -> Option<[u32; 2]> {
        let spent_on = |ply: usize| self.spent_millis.get(ply).copied().unwrap_or(0);
        let plies = self.live.plies();
        match timer {
            Timer::Off => None,
            Timer::Sand => {
                let mut left = [SAND_MILLIS; 2];
                left[self.mover().index()] = SAND_MILLIS.saturating_sub(spent_on(plies));
                Some(left)
            }
            Timer::Clock(presets) => {
                let mut left = presets.map(|preset| preset.minutes() * 60_000);
                // The clocks start once the first move has been made.
                for ply in 1..=plies {
                    let seat = self.seating().seat(Side::BOTH[ply % 2]).index();
                    left[seat] = left[seat].saturating_sub(spent_on(ply));
                    if ply < plies {
                        left[seat] += presets[seat].increment_seconds() * 1000;
                    }
                }
                Some(left)
            }
        }
    }

    /// Whether the seat to move has a timer with time left in it, which passes unless it is paused.
    pub fn is_timed(&self) -> bool {
        let has_started = self.live.plies() > 0 && !self.is_over();
        has_started && self.millis_left().is_some_and(|left| left[self.mover().index()] > 0)
    }

    /// Counts this time against the seat to move. If that empties its clock, the seat loses.
    pub fn spend(&mut self, millis: u32) {
        let (mover, plies) = (self.mover(), self.live.plies());
        let Some(left) = self.millis_left().filter(|_| self.is_timed()) else { return };
        self.spent_millis.resize(plies + 1, 0);
        self.spent_millis[plies] += millis.min(left[mover.index()]);
        if millis >= left[mover.index()] && self.options.timer != Timer::Sand {
            self.lose_on_time(mover);
        }
    }

    /// Returns `None`, and changes nothing, if it is not that seat's turn in a game of two people.
    pub fn lose_on_time(&mut self, seat: Seat) -> Option<()> {
        if self.is_over() || self.level.is_some() || seat != self.mover() {
            return None;
        }
        // Puts back any half-made move.
        self.live.rewind(self.live.plies());
        (self.gave_up, self.is_out_of_time) = (Some(seat), true);
        Some(())
    }
}
