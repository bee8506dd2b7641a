//! Builds sentences that contain players' names. A name never passes through Fluent: it is inserted
//! afterwards as text, inside `<bdi>`, so that its writing direction cannot reorder the words
//! around it.

use tictactoe_protocol::{Colour, Guest, Mark, Occupant, Opponent, Options, Player, Score, Seat};
use yew::prelude::*;

use crate::{faces::Portrait, opponents, words::Words};

/// Placeholders for the two seats' names in a sentence, from Unicode's private use area.
const STAND_INS: [char; 2] = ['\u{e000}', '\u{e001}'];

pub struct Players<'a> {
    pub words: &'a Words,
    occupants: &'a [Occupant; 2],
    all: &'a [Player],
    opponent: Option<Opponent>,
}

/// A sentence that may still contain the placeholders in [`STAND_INS`].
#[derive(Clone, Default)]
pub struct Sentence(String);

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self(text)
    }
}

pub fn letter(mark: Mark) -> &'static str {
    if mark == Mark::X { "x" } else { "o" }
}

/// A player's name, or else that of their picture.
pub fn called(words: &Words, player: &Player) -> String {
    if player.name.is_empty() { words.of("face", player.face) } else { player.name.clone() }
}

/// The display name of a player or a guest.
pub fn person_name(words: &Words, all: &[Player], person: &Occupant) -> String {
    match (person, all.iter().find(|player| Some(player.id) == person.player())) {
        (_, Some(player)) => called(words, player),
        (Occupant::Guest(Guest { name, .. }), _) if !name.is_empty() => name.clone(),
        (Occupant::Guest(Guest { face: Some(face), .. }), _) => words.of("face", face),
        _ => words.get("guest"),
    }
}

/// The message `id` with `name` as its `$name`, for a sentence outside any game.
pub fn about_name(words: &Words, id: &str, name: String) -> Html {
    let sentence = words.with(id, [("name", STAND_INS[0].to_string().into())]);
    let (before, after) = sentence.split_once(STAND_INS[0]).unwrap_or((&sentence, ""));
    html! { <>{ before }<bdi>{ name }</bdi>{ after }</> }
}

pub fn about_player(words: &Words, id: &str, player: &Player) -> Html {
    about_name(words, id, called(words, player))
}

pub fn person_portrait(all: &[Player], person: &Occupant) -> Portrait {
    match (person, all.iter().find(|player| Some(player.id) == person.player())) {
        (_, Some(player)) => Portrait::of(player),
        (Occupant::Guest(guest), _) => Portrait::of_guest(guest),
        _ => Portrait::Guest(Colour::Blue),
    }
}

impl<'a> Players<'a> {
    pub fn new(
        words: &'a Words,
        all: &'a [Player],
        occupants: &'a [Occupant; 2],
        opponent: Option<Opponent>,
    ) -> Self {
        Self { words, occupants, all, opponent }
    }

    pub fn of(words: &'a Words, all: &'a [Player], score: &'a Score) -> Self {
        Self::new(words, all, &score.occupants, score.opponent)
    }

    pub fn portrait(&self, seat: Seat) -> Portrait {
        let person = || person_portrait(self.all, &self.occupants[seat.index()]);
        self.opponent(seat).map_or_else(person, |opponent| Portrait::Computer(opponent.character))
    }

    fn opponent(&self, seat: Seat) -> Option<Opponent> {
        self.opponent.filter(|_| self.is_computer(seat))
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.occupants[seat.index()] == Occupant::Computer
    }

    /// Whether to call this seat "You": an unnamed person who is playing the computer.
    fn is_you(&self, seat: Seat) -> bool {
        let id = self.occupants[seat.index()].player();
        let is_named = |player: &Player| Some(player.id) == id && !player.name.is_empty();
        let is_a_named_guest =
            matches!(&self.occupants[seat.index()], Occupant::Guest(it) if !it.name.is_empty());
        self.is_computer(seat.other()) && !is_a_named_guest && !self.all.iter().any(is_named)
    }

    fn bare_name(&self, seat: Seat) -> String {
        match self.opponent(seat) {
            Some(opponent) => opponents::name(self.words, opponent),
            None if self.is_you(seat) => self.words.get("you"),
            None => person_name(self.words, self.all, &self.occupants[seat.index()]),
        }
    }

    /// " A" or " B" if both seats have the same name. A number would read as part of the score.
    fn suffix(&self, seat: Seat) -> String {
        let is_shared =
            self.bare_name(seat).to_lowercase() == self.bare_name(seat.other()).to_lowercase();
        if is_shared { [" A", " B"][seat.index()].into() } else { String::new() }
    }

    pub fn name(&self, seat: Seat) -> Sentence {
        Sentence(STAND_INS[seat.index()].into())
    }

    /// The seat's name as an element of its own.
    pub fn label(&self, seat: Seat) -> Html {
        html! { <bdi class="who"><bdi class="name">{ self.bare_name(seat) }</bdi>{ self.suffix(seat) }</bdi> }
    }

    /// The message `{id}-you` if the seat is called "You", and otherwise `id` with the seat's
    /// `$name`.
    pub fn about(&self, id: &str, seat: Seat) -> Sentence {
        Sentence(if self.is_you(seat) {
            self.words.of(id, "you")
        } else {
            self.words.with(id, [("name", self.name(seat).0.into())])
        })
    }

    /// `Maya – Leo`
    pub fn pair(&self) -> Sentence {
        Sentence(format!("{} – {}", STAND_INS[0], STAND_INS[1]))
    }

    /// `Maya 3 – 2 Leo · 1 draw`
    pub fn series(&self, score: &Score) -> Sentence {
        Sentence(wins(score).0 + &and_draws(self.words, score))
    }

    /// [`Self::series`] as HTML, in two phrases that each stay on one line if they fit.
    pub fn series_html(&self, score: &Score) -> Html {
        let draws = draws(self.words, score);
        html! { <>
            <span class="fitted score">{ self.html(&wins(score)) }if draws.is_some() { <span class="before-draws">{ " ·" }</span> }</span>
            if let Some(draws) = draws { { " " }<span class="phrase">{ draws }</span> }
        </> }
    }

    pub fn text(&self, sentence: &Sentence) -> String {
        let piece =
            |c| seat_of(c).map_or(c.into(), |seat| self.bare_name(seat) + &self.suffix(seat));
        sentence.0.chars().map(piece).collect()
    }

    /// A short sentence on one line, in which a name is cut only if the line is full.
    pub fn fitted(&self, sentence: &Sentence) -> Html {
        let has_name = sentence.0.contains(STAND_INS);
        html! { <span class={classes!(has_name.then_some("fitted"))}>{ self.html(sentence) }</span> }
    }

    pub fn html(&self, sentence: &Sentence) -> Html {
        let piece = |piece: &str| match piece.chars().last().and_then(seat_of) {
            Some(seat) => {
                let before = piece.trim_end_matches(STAND_INS).to_owned();
                html! { <>if !before.is_empty() { { before } }{ self.label(seat) }</> }
            }
            None => html! { { piece.to_owned() } },
        };
        sentence.0.split_inclusive(STAND_INS).map(piece).collect()
    }
}

fn wins(score: &Score) -> Sentence {
    let ([one, two], [wins, losses]) = (STAND_INS, score.wins);
    Sentence(format!("{one} {wins} – {losses} {two}"))
}

/// `First to 3`, in a match.
pub fn first_to(words: &Words, options: &Options) -> Option<String> {
    Some(words.with("first-to", [("wins", options.first_to?.wins().into())]))
}

/// " · 1 draw", or nothing.
pub fn and_draws(words: &Words, score: &Score) -> String {
    draws(words, score).map(|draws| format!(" · {draws}")).unwrap_or_default()
}

fn draws(words: &Words, score: &Score) -> Option<String> {
    (score.draws > 0).then(|| words.with("draws", [("count", score.draws.into())]))
}

fn seat_of(stand_in: char) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|seat| STAND_INS[seat.index()] == stand_in)
}

#[cfg(test)]
mod tests {
    use tictactoe_protocol::{Character, GameId, SeriesId};

    use super::*;
    use crate::words::LANGUAGES;

    fn series(names: [&str; 2], character: Option<Character>, draws: u32) -> String {
        let mut occupants =
            names.map(|name| Occupant::Guest(Guest { id: None, name: name.into(), face: None }));
        if character.is_some() {
            occupants[1] = Occupant::Computer;
        }
        let score = Score {
            series: SeriesId(1),
            game: GameId::Classic,
            occupants,
            options: Options::default(),
            opponent: character.map(|character| Opponent { level: 1, character, name: None }),
            wins: [3, 2],
            draws,
        };
        let words = Words::new(&LANGUAGES[0]);
        let players = Players::of(&words, &[], &score);
        players.text(&players.series(&score))
    }

    #[test]
    fn the_series_has_one_exact_form() {
        assert_eq!(series(["Maya", "Leo"], None, 0), "Maya 3 – 2 Leo");
        assert_eq!(series(["Maya", "Leo"], None, 1), "Maya 3 – 2 Leo · 1 draw");
        assert_eq!(series(["Maya", "Leo"], None, 2), "Maya 3 – 2 Leo · 2 draws");
    }

    #[test]
    fn players_can_always_be_told_apart() {
        assert_eq!(series(["", ""], None, 0), "Guest A 3 – 2 Guest B");
        assert_eq!(series(["Maya", ""], None, 0), "Maya 3 – 2 Guest");
        assert_eq!(series(["", ""], Some(Character::Chick), 0), "You 3 – 2 Pip");
        assert_eq!(series(["Sam", "sam"], None, 0), "Sam A 3 – 2 sam B");
        assert_eq!(series(["Sage", ""], Some(Character::Owl), 0), "Sage A 3 – 2 Sage B");
        assert_eq!(series(["\u{e001}", "{ $name }"], None, 0), "\u{e001} 3 – 2 { $name }");
    }
}
