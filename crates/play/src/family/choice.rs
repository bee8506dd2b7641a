//! A value that can be changed on any device. In a merge, the later change wins.

use super::{Clock, Stamp};

/// The fields are in this order so that the derived `Ord` compares stamps first. Comparing the
/// values too makes every device settle a tie in the same way.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Choice<T> {
    pub stamp: Stamp,
    pub value: T,
}

impl<T: Ord> Choice<T> {
    /// A value that nobody chose, and that any real choice replaces.
    pub fn unchosen(value: T) -> Self {
        Self { stamp: Stamp::NEVER, value }
    }

    /// Changes the value. The new stamp follows only this choice's last one, so a clock that was once
    /// set ahead gives no advantage to the choices that were not changed meanwhile.
    pub fn set(&mut self, value: T, clock: &Clock) {
        if value != self.value {
            *self = Self { stamp: clock.stamp_after(self.stamp), value };
        }
    }

    pub fn merge(&mut self, other: Self) {
        if other > *self {
            *self = other;
        }
    }
}
