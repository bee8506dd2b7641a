//! Dates.

crate::wire! {
    /// A day of the calendar where the device is, counted from 1 January 1970.
    #[derive(Copy, Eq, PartialOrd, Ord, Hash, Default)]
    pub struct Day(pub i32);
}
