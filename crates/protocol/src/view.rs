//! Everything that is on the screen.

use crate::{
    Board, CopyForm, Face, GameId, HeadToHead, History, Learn, Lesson, LessonId, LevelChange, Mark,
    Opponent, Past, Picture, Player, PlayerId, Progress, Puzzles, Review, SaveId, Say, Seat,
    Seated, Settings, Setup,
};

crate::wire! {
    pub struct View {
        /// Rises with every change, so that an older View is never drawn over a newer one.
        pub sequence: u64,
        /// Changes with a whole move, an undo, a new game or a new screen.
        #[serde(rename = "turn")]
        pub turn_id: u64,
        /// How many times Back can be pressed before it leaves the app.
        pub depth: usize,
        pub settings: Settings,
        /// In the order in which they were added.
        pub players: Vec<Player>,
        /// Whose games, options and lessons the commands act on.
        pub player: PlayerId,
        pub notice: Option<Notice>,
        /// Whether some change is not in the saves, for as long as that lasts.
        pub unsaved: bool,
        /// What this change was, if it deserves a sound or an announcement.
        pub event: Option<Event>,
        pub screen: Screen,
    }

    pub enum Screen {
        Front(Box<Front>),
        Setup(SetupForm),
        Play(Box<Play>),
        Ladder(Ladder),
        Review(Box<Review>),
        Learn(Learn),
        Puzzles(Puzzles),
        Lesson(Box<Lesson>),
        HowTo { game: GameId, figures: Vec<Figure> },
        Words { rules: Vec<Figure>, glossary: Vec<Figure> },
        /// The faces that nobody has, and the player who was removed last.
        NewPlayer { faces: Vec<Face>, removed: Option<Player> },
        Player(PlayerForm),
        Progress(Box<Progress>),
        History(History),
        HeadToHead(HeadToHead),
        Copy(CopyForm),
        Settings,
        About { version: String },
    }

    #[derive(Eq)]
    pub enum Notice {
        CannotSave,
        /// A save was set aside; `recovered` if the one before it could be used.
        Damaged { save: SaveId, recovered: bool },
        Newer { save: SaveId },
        /// The system would not let the save be read, so it is left alone.
        Unreadable { save: SaveId },
        /// The rest of the save is in use, and the original has been kept.
        PartDamaged { save: SaveId, part: SavePart },
        /// Something else has put a save in place, which is left alone until the next launch.
        Replaced { save: SaveId },
        /// An earlier series has made way for a new one, and its unfinished game is gone.
        SeriesClosed { game: GameId },
        /// The site has not been able to fetch what the computer thinks with, and keeps trying.
        CannotThink,
    }

    #[derive(Copy, Eq)]
    pub enum SavePart {
        /// Counted from the latest, which is 0.
        Series(usize),
        /// Some finished games, or the scores of some series.
        Records,
        Bookmark(LessonId),
        /// One player's lessons.
        Progress,
        Options,
        /// Counted from 1.
        Player(usize),
    }

    pub enum Event {
        Moved { mark: Mark, from: Option<String>, to: String, take: Option<String> },
        /// A piece is picked up, or put back down.
        Lifted,
        /// A mill is closed, and its capture is still to be chosen.
        Milled,
        Undone,
        Began,
        GaveUp,
        Refused { cell: String, why: Why, cause: Option<Cause> },
        Praised,
    }

    #[derive(Copy, Eq)]
    pub enum Why {
        Taken,
        NotYourTurn,
        GameOver,
        NotThere,
    }

    /// What exactly stood in the way, where [`Why`] does not say it all.
    #[derive(Copy, Eq)]
    pub enum Cause {
        ColumnFull,
        /// The move must be in the marked board.
        WrongBoard,
        BoardClosed,
        NotYours,
        CannotMove,
        LiftFirst,
        /// The lifted piece cannot land on another.
        Occupied,
        TooFar,
        InMill,
        /// A mill is closed, and that is not a piece of the other player's.
        MustTake,
        /// The board is showing an earlier move.
        InThePast,
    }

    /// The home screen, or another game's own front page.
    pub struct Front {
        pub game: Tile,
        /// The series to continue: on the home screen, the last game played and then the classic.
        pub resume: Vec<Score>,
        /// The other games; only the home screen lists them.
        pub more: Vec<Tile>,
        pub badge: bool,
        /// The games that the player has played, the latest first.
        pub recent: Vec<GameId>,
        /// The latest series between two people, and its place among the earlier ones if it is there.
        pub of_two: Option<(Score, Option<usize>)>,
        /// What Play the computer opens: the opponent, and the board if that game is under way.
        pub opponent: Opponent,
        pub under_way: Option<Picture>,
        /// The player who has just been removed, and can be brought back.
        pub removed: Option<Player>,
    }

    pub struct Tile {
        pub game: GameId,
        pub picture: Picture,
        /// Whether the player has an unfinished game of it.
        pub waiting: bool,
    }

    /// A series and how it stands.
    pub struct Score {
        pub game: GameId,
        pub setup: Setup,
        pub players: Seated,
        /// Who plays the game on the board, if the computer does.
        pub opponent: Option<Opponent>,
        pub wins: [u32; 2],
        pub draws: u32,
    }

    pub struct SetupForm {
        pub game: GameId,
        pub setup: Setup,
        pub players: Seated,
        /// With the player's level, which `setup` does not have.
        pub ladder: Ladder,
        pub from_the_board: bool,
        pub current: Option<Score>,
        pub earlier: Vec<Score>,
    }

    pub struct PlayerForm {
        pub id: PlayerId,
        /// Their own, and those that nobody has.
        pub faces: Vec<Face>,
        /// The series in which a guest had their name.
        pub offers: Vec<Score>,
        /// What would go with them: series that are theirs alone, and finished lessons.
        pub series: usize,
        pub lessons: usize,
        /// The player who was removed last, whom another removal would put beyond undoing.
        pub removed: Option<Player>,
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
        pub says: Vec<Say>,
        /// Whether this is a second try from a review, which leaves the score alone.
        pub retry: bool,
        /// A board that shows how the game is won, until a player's first touch in it.
        pub goal: Option<Picture>,
        /// Only once the game is over.
        pub level_change: Option<LevelChange>,
        pub plies: usize,
        /// While the board shows an earlier move. `state` is still that of the game.
        pub past: Option<Past>,
        pub can_give_up: bool,
    }

    /// One game's levels, and where the current player stands among them.
    pub struct Ladder {
        pub game: GameId,
        /// From the bottom.
        pub levels: Vec<Opponent>,
        /// The levels at which they have won without help.
        pub beaten: Vec<u8>,
        /// Whom Play the computer would bring.
        pub next: Opponent,
        pub follows: bool,
    }

    #[derive(Copy)]
    pub enum State {
        Turn { seat: Seat, prompt: Prompt },
        Thinking,
        Over { winner: Option<Seat>, reason: EndReason, next_starter: Seat },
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
    pub enum EndReason {
        Line,
        LoserMadeLine,
        TwoPiecesLeft,
        Blocked,
        FullBoard,
        Repetition,
        SlideLimit(usize),
        GaveUp,
    }

    #[derive(Copy, Eq)]
    pub enum HintState {
        Unavailable,
        Ready,
        /// The coach has said that there is a win, and a hint would show it.
        Nudging,
        Thinking,
    }

    /// A picture, and the id of the message that goes with it.
    pub struct Figure {
        pub id: String,
        pub picture: Picture,
    }
}

impl Score {
    /// Who has won the match, if it is one.
    pub fn champion(&self) -> Option<Seat> {
        let (needed, wins) = (self.setup.first_to?.wins(), |seat: Seat| self.wins[seat.index()]);
        Seat::BOTH.into_iter().find(|&seat| wins(seat) >= needed && wins(seat) > wins(seat.other()))
    }
}
