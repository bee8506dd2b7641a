//! What people choose: who plays, the options of a series, and the device's settings.

use crate::{Face, GameId, GuestId, Opponent, PieceKind, PlayerId, Score, Timer};

/// The most characters in a name, counted as a reader would count them.
pub const LONGEST_NAME: usize = 40;

crate::wire! {
    /// A place at the board. Against the computer, the person has seat `One`.
    #[derive(Copy, Eq, PartialOrd, Ord, Hash, Default)]
    pub enum Seat {
        #[default]
        One,
        Two,
    }

    #[derive(Copy, Eq)]
    pub enum Mark {
        X,
        O,
    }

    /// Who is in a seat.
    #[derive(Eq)]
    pub enum Occupant {
        Player(PlayerId),
        /// A removed player is shown as a guest.
        Guest(Guest),
        Computer,
    }

    #[derive(Eq)]
    pub struct Guest {
        /// `None` for a removed player, whose name cannot be changed.
        pub id: Option<GuestId>,
        /// Empty if they have no name.
        pub name: String,
        /// `None` for the picture that any guest can have.
        pub face: Option<Face>,
    }

    /// Who starts the first game of a series.
    #[derive(Copy, Eq, PartialOrd, Ord, Hash, Default)]
    pub enum FirstStarter {
        #[default]
        One,
        Two,
        Coin,
    }

    /// Who starts each later game.
    #[derive(Copy, Eq, PartialOrd, Ord, Hash, Default)]
    pub enum NextStarter {
        #[default]
        TakeTurns,
        /// After a draw, the players take turns.
        Loser,
        /// Whoever the options name to start the first game. After a coin flip, whoever started last.
        Same,
    }

    /// The number of wins that ends a match.
    #[derive(Copy, Eq, PartialOrd, Ord, Hash)]
    #[serde(try_from = "u32")]
    pub struct FirstTo(u32);

    /// The help that one seat gets. Between two people it works as a handicap.
    #[derive(Copy, Eq, PartialOrd, Ord, Hash)]
    pub struct Help {
        pub coach: bool,
        pub hints: bool,
        /// A helping hand: this seat starts every game, unless the other has one too.
        pub starts: bool,
    }

    /// How a series is played. The computer's level is not here: it belongs to the player.
    #[derive(Copy, Eq, PartialOrd, Ord, Hash)]
    pub struct Options {
        /// The seat that plays X.
        pub x: Seat,
        pub first: FirstStarter,
        pub next: NextStarter,
        pub undo: bool,
        /// `None` for a series that is not divided into matches.
        pub first_to: Option<FirstTo>,
        /// By seat.
        pub help: [Help; 2],
        pub timer: Timer,
    }

    /// One change that [`crate::Command::SetOption`] can make.
    #[derive(Copy, Eq)]
    pub enum OptionChange {
        X(Seat),
        First(FirstStarter),
        Next(NextStarter),
        Undo(bool),
        FirstTo(Option<FirstTo>),
        Coach(Seat, bool),
        Hints(Seat, bool),
        /// Has someone start and get the coach and hints, or ends that. The number is their seat's,
        /// or in a party their place in [`OptionsForm::party`].
        HelpingHand(usize, bool),
        Timer(Timer),
        /// Sets the player's level. It goes on following their results, unless it is pinned.
        Level(u8),
        /// Whether the player's level follows their results, or is pinned where it is now.
        Follows(bool),
    }

    /// The Options screen. What it shows is what will be played.
    pub struct OptionsForm {
        pub game: GameId,
        pub occupants: [Occupant; 2],
        pub options: Options,
        /// The character and level in the computer's seat, if the computer has one.
        pub opponent: Option<Opponent>,
        /// What the seat `options.x` plays with. `None` if that depends on who starts.
        pub x_piece: Option<PieceKind>,
        /// In a party, each person and whether they have a helping hand. Otherwise empty.
        pub party: Vec<(Occupant, bool)>,
        pub from_the_board: bool,
        /// The series of these occupants that Continue opens, if they have begun one.
        pub series: Option<Score>,
        /// The player's other series of this kind that are in use, the latest first.
        pub earlier: Vec<Score>,
    }

    #[derive(Copy, Eq, Default)]
    pub enum Theme {
        #[default]
        System,
        Light,
        Dark,
    }

    /// The choices that belong to the device, whoever is playing.
    pub struct Settings {
        pub theme: Theme,
        /// A language tag, or `None` to follow the system.
        pub language: Option<String>,
        pub sound: bool,
        pub voice: bool,
        pub haptics: bool,
        pub face_to_face: bool,
        /// Whether discs and stones carry an X or an O.
        #[serde(default)]
        pub marks_on_pieces: bool,
        /// Whether the large boards show their coordinates outside a review too.
        #[serde(default)]
        pub coordinates: bool,
    }
}

impl FirstStarter {
    /// `None` if a coin decides.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::One => Some(Seat::One),
            Self::Two => Some(Seat::Two),
            Self::Coin => None,
        }
    }
}

impl FirstTo {
    pub const ALL: [Self; 3] = [Self(2), Self(3), Self(5)];

    pub fn wins(self) -> u32 {
        self.0
    }

    /// The seat that has won the match with these wins, if one has.
    pub fn champion(self, wins: [u32; 2]) -> Option<Seat> {
        let wins = |seat: Seat| wins[seat.index()];
        Seat::BOTH.into_iter().find(|&seat| wins(seat) >= self.0 && wins(seat) > wins(seat.other()))
    }
}

impl TryFrom<u32> for FirstTo {
    type Error = &'static str;

    fn try_from(wins: u32) -> Result<Self, Self::Error> {
        Self::ALL.contains(&Self(wins)).then_some(Self(wins)).ok_or("a match is first to 2, 3 or 5")
    }
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::One, Seat::Two];

    pub fn other(self) -> Seat {
        if self == Seat::One { Seat::Two } else { Seat::One }
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

impl Mark {
    pub fn other(self) -> Mark {
        if self == Mark::X { Mark::O } else { Mark::X }
    }
}

impl Occupant {
    pub fn player(&self) -> Option<PlayerId> {
        if let Occupant::Player(id) = self { Some(*id) } else { None }
    }
}

impl Options {
    pub fn mark(&self, seat: Seat) -> Mark {
        if seat == self.x { Mark::X } else { Mark::O }
    }

    pub fn seat(&self, mark: Mark) -> Seat {
        if mark == Mark::X { self.x } else { self.x.other() }
    }

    /// The seat that starts every game because it alone has a helping hand.
    pub fn helped_starter(&self) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.help(seat).starts && !self.help(seat.other()).starts)
    }

    pub fn help(&self, seat: Seat) -> Help {
        self.help[seat.index()]
    }
}

impl Default for Help {
    fn default() -> Self {
        Self { coach: false, hints: true, starts: false }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            x: Seat::One,
            first: FirstStarter::One,
            next: NextStarter::TakeTurns,
            undo: true,
            first_to: None,
            help: [Help::default(); 2],
            timer: Timer::Off,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            sound: true,
            voice: true,
            haptics: true,
            face_to_face: false,
            marks_on_pieces: false,
            coordinates: false,
        }
    }
}
