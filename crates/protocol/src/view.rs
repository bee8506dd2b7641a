//! Everything that is on the screen.

use crate::{Board, Mark, Picture, Seat, Settings, Setup};

crate::wire! {
    pub struct View {
        /// Rises with every change, so that an older View is never drawn over a newer one.
        pub sequence: u64,
        /// Changes with a whole move, an undo, a new game or a new screen.
        pub turn: u64,
        /// How many times Back can be pressed before it leaves the app.
        pub depth: usize,
        pub settings: Settings,
        pub notice: Option<Notice>,
        /// What this change was, if it deserves a sound or an announcement.
        pub event: Option<Event>,
        pub screen: Screen,
    }

    pub enum Screen {
        Front(Box<Front>),
        Setup(SetupForm),
        Play(Box<Play>),
        Review(Box<Review>),
        Learn(Learn),
        Lesson(Box<Lesson>),
        HowTo { game: String, figures: Vec<Figure> },
        Words { rules: Vec<Figure>, glossary: Vec<Figure> },
        Settings,
        About { version: String },
    }

    #[derive(Eq)]
    pub enum Notice {
        CannotSave,
        /// A save was set aside; `recovered` if the one before it could be used.
        Damaged { save: String, recovered: bool },
        Newer { save: String },
        /// The system would not let the save be read, so it is left alone.
        Unreadable { save: String },
    }

    pub enum Event {
        Moved { mark: Mark, from: Option<String>, to: String, take: Option<String> },
        Lifted,
        /// A mill is closed, and its capture is still to be chosen.
        Milled,
        Undone,
        Began,
        Refused { cell: String, why: Why },
        Praised,
    }

    #[derive(Copy, Eq)]
    pub enum Why {
        Taken,
        NotYourTurn,
        GameOver,
        NotThere,
    }

    /// The home screen, or another game's own front page.
    pub struct Front {
        pub game: Tile,
        /// The series to continue: on the home screen, the last game played and then the classic.
        pub resume: Vec<Score>,
        /// The other games; only the home screen lists them.
        pub more: Vec<Tile>,
        pub badge: bool,
    }

    pub struct Tile {
        pub game: String,
        pub picture: Picture,
    }

    /// A series and how it stands.
    pub struct Score {
        pub game: String,
        pub setup: Setup,
        pub wins: [u32; 2],
        pub draws: u32,
    }

    pub struct SetupForm {
        pub game: String,
        pub setup: Setup,
        pub current: Option<Score>,
        pub earlier: Vec<Score>,
    }

    pub struct Play {
        pub score: Score,
        pub board: Board,
        pub state: State,
        /// Pieces still to be placed, by seat, in the games that count them.
        pub in_hand: Option<[u8; 2]>,
        pub may_fly: [bool; 2],
        pub can_undo: bool,
        pub hint: HintState,
        /// The ids of the coach's sentences.
        pub says: Vec<String>,
        /// Whether this is a second try from a review, which leaves the score alone.
        pub retry: bool,
    }

    #[derive(Copy)]
    pub enum State {
        Turn { seat: Seat, prompt: Prompt },
        Thinking,
        Over { winner: Option<Seat>, reason: Reason, next_starter: Seat },
    }

    /// What the player to move has to do next.
    #[derive(Copy, Eq)]
    pub enum Prompt {
        Mark,
        AvoidLine,
        Drop,
        Place,
        Lift,
        Fly,
        Land,
        Take,
        PlayIn(u8),
        PlayAnywhere,
    }

    #[derive(Copy, Eq)]
    pub enum Reason {
        Line,
        LoserMadeLine,
        TwoPiecesLeft,
        Blocked,
        FullBoard,
        Repetition,
        SlideLimit(usize),
    }

    #[derive(Copy, Eq)]
    pub enum HintState {
        Unavailable,
        Ready,
        /// The coach has said that there is a win, and a hint would show it.
        Nudging,
        Thinking,
    }

    pub struct Review {
        pub score: Score,
        pub board: Board,
        /// How many moves are on the board, and how many the game had.
        pub ply: usize,
        pub plies: usize,
        /// Who made the move shown.
        pub mover: Option<Seat>,
        /// The plies at which the game turned.
        pub mistakes: Vec<usize>,
        /// How many moves have been looked at, until all have.
        pub progress: Option<usize>,
        pub says: Vec<String>,
    }

    pub struct Learn {
        pub lessons: Vec<LessonTile>,
        pub badge: bool,
        pub practised: u32,
    }

    pub struct LessonTile {
        pub id: String,
        pub picture: Picture,
        pub done: bool,
    }

    pub struct Lesson {
        /// Nothing in practice.
        pub id: Option<String>,
        pub step: usize,
        pub steps: usize,
        pub board: Board,
        pub says: Vec<String>,
        pub stage: Stage,
    }

    pub enum Stage {
        /// The board is waiting for the child.
        Asking,
        /// Moves are being played for the child to watch.
        Showing,
        Done,
        TryAgain,
        /// The last test is passed; this is the game to try next.
        Badge(Box<Tile>),
    }

    /// A picture, and the id of the message that goes with it.
    pub struct Figure {
        pub id: String,
        pub picture: Picture,
    }
}
