//! Dates.

crate::wire! {
    /// A date in the device's time zone, as the number of days since 1 January 1970.
    #[derive(Copy, Eq, PartialOrd, Ord, Hash, Default)]
    pub struct Day(pub i32);
}
