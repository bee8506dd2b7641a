//! A party between its games: the standings and who is next, and at its end the podium.

use tictactoe_protocol::{
    Command, Occupant, Page, Party, PartyAction, PartyFormat, PartyStanding, Tie, Tile,
};
use yew::prelude::*;

use super::{history::results, joy};
use crate::{
    actions::Action,
    board::art,
    controls::{Button, Dialog, Modal, Ui, use_ui},
    faces::{Mood, Prize},
    icons::Icon,
    players::{about_name, person_name},
};

/// How many faces a button shows.
const FACES_SHOWN: usize = 4;
const PLACES_ON_THE_PODIUM: usize = 3;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub party: Party,
}

#[component]
pub fn PartyScreen(Props { party }: &Props) -> Html {
    let ui = &use_ui();
    let words = &ui.words;
    let act = |action| ui.on(Command::Party(action));
    let standings =
        if party.bracket.is_empty() { table(ui, party) } else { bracket(ui, &party.bracket) };
    let game = words.of("game", party.game);
    let Some(next) = &party.next else {
        return html! {
            <div class="page">
                { ui.bar(words.of("format", party.format), Some(game), None) }
                <div class="scroll" tabindex="0" role="region" aria-label={words.get("standings")}>
                    <div class="column"><div class="halves">
                        <div>{ podium(ui, &party.standings) }{ toss(ui, party) }</div>
                        { standings }
                    </div></div>
                </div>
                <footer class="column">{ ui.button(Action::Done, act(PartyAction::Close)).main().html() }</footer>
                { joy::confetti() }
            </div>
        };
    };
    let number = words.with("game-number", [("number", (party.games_played + 1).into())]);
    let people = ui.button(Action::People, ui.open(Page::Lineup(party.game)));
    let change_game = ui.button(Action::ChangeGame, ui.show(Some(Dialog::PartyGame)));
    html! {
        <div class="page">
            { ui.bar(words.of("format", party.format), Some(format!("{game} · {number}")), None) }
            <div class="scroll" tabindex="0" role="region" aria-label={words.get("standings")}>
                <div class="column"><div class="halves">
                    <div>
                        { up_next(ui, party, next) }
                        <div class="ways">
                            { people.html() }
                            { change_game.available(!party.is_under_way).html() }
                            { ui.button(Action::Finish, ui.show(Some(Dialog::FinishParty))).html() }
                        </div>
                    </div>
                    { standings }
                </div></div>
            </div>
            if ui.dialog == Some(Dialog::PartyGame) { { pick_a_game(ui, &party.tiles) } }
            if ui.dialog == Some(Dialog::FinishParty) {
                <Modal title={words.get("finish-ask")} onclose={ui.show(None)}>
                    if party.is_under_way { <p class="quiet">{ words.get("finish-drops-game") }</p> }
                    { ui.button(Action::KeepPlaying, ui.show(None)).class("main").html() }
                    { ui.button(Action::Finish, ui.confirm(Command::Party(PartyAction::Finish))).html() }
                </Modal>
            }
        </div>
    }
}

pub fn icon(format: PartyFormat) -> Icon {
    match format {
        PartyFormat::WinnerStays => Icon::Crown,
        PartyFormat::AllPlayAll => Icon::Swap,
        PartyFormat::Knockout => Icon::Bracket,
    }
}

/// A few faces, as a button's picture.
pub fn faces(ui: &Ui, people: &[Occupant]) -> Html {
    let faces = people.iter().take(FACES_SHOWN).map(|person| ui.portrait(person).html());
    html! { <span class={classes!("couple", (people.len() > 2).then_some("crowd"))}>{ for faces }</span> }
}

/// Two names, or else how many people there are.
pub fn names(ui: &Ui, people: &[Occupant]) -> Html {
    let [one, two] = people else {
        return ui.words.with("party-of", [("count", people.len().into())]).into();
    };
    html! { <span class="fitted"><bdi class="who">{ ui.name(one) }</bdi>{ " – " }<bdi class="who">{ ui.name(two) }</bdi></span> }
}

fn up_next(ui: &Ui, party: &Party, next: &[Occupant; 2]) -> Html {
    let words = &ui.words;
    let act = |action| ui.on(Command::Party(action));
    let person =
        |person| html! { <p>{ ui.portrait(person).feeling(Mood::Happy) }{ ui.name(person) }</p> };
    let play = ui.button(
        if party.is_under_way { Action::Continue } else { Action::PlayNext },
        act(PartyAction::Play),
    );
    html! {
        <section class="up-next-card">
            <h2>{ words.get("up-next") }</h2>
            <div class="contenders" role="status">{ for next.iter().map(person) }</div>
            if !party.waiting.is_empty() { { waiting(ui, &party.waiting) } }
            { toss(ui, party) }
            if let Some(game) = party.decider {
                <p>{ words.get("two-draws") }</p>
                { Button::new(Icon::Play, words.get("play-decider"), act(PartyAction::PlayDecider))
                    .detail(words.of("game", game).into()).class("do-play-decider").main().html() }
                <div class="pair">
                    { ui.button(Action::FlipCoin, act(PartyAction::FlipCoin)).html() }
                    { ui.button(Action::Rematch, act(PartyAction::Play)).html() }
                </div>
            } else {
                { play.main().html() }
            }
        </section>
    }
}

/// The line of faces. Screen readers get the names.
fn waiting(ui: &Ui, people: &[Occupant]) -> Html {
    let person = |person| {
        html! { <li>{ ui.portrait(person).html() }<span class="unseen">{ ui.name(person) }</span></li> }
    };
    html! {
        <div class="waiting-line">
            <h3 id="waiting-line">{ ui.words.get("waiting-line") }</h3>
            <ol aria-labelledby="waiting-line">{ for people.iter().map(person) }</ol>
        </div>
    }
}

fn toss(ui: &Ui, party: &Party) -> Html {
    let Some(winner) = &party.toss_winner else { return Html::default() };
    html! {
        <p class="toss">
            { ui.portrait(winner).feeling(Mood::Happy) }
            <span>{ about_name(&ui.words, "wins-toss", person_name(&ui.words, &ui.players, winner)) }</span>
        </p>
    }
}

/// `2½`
fn points(standing: &PartyStanding) -> String {
    match standing.results.half_points() {
        1 => "½".into(),
        halves if halves % 2 == 1 => format!("{}½", halves / 2),
        halves => (halves / 2).to_string(),
    }
}

fn table(ui: &Ui, party: &Party) -> Html {
    let words = &ui.words;
    let row = |standing: &PartyStanding| {
        let left = if standing.has_left { words.get("has-left") + " · " } else { String::new() };
        html! {
            <li>
                <span class="place-number">{ standing.place }</span>
                { ui.portrait(&standing.person).html() }
                <span class="text">
                    <strong>{ ui.name(&standing.person) }</strong>
                    <span class="quiet">{ left }{ results(words, standing.results) }</span>
                </span>
                <strong class="points-won"><span class="unseen">{ words.get("points") }</span>{ points(standing) }</strong>
            </li>
        }
    };
    html! { <ol class="standings" aria-label={words.get("standings")}>{ for party.standings.iter().map(row) }</ol> }
}

fn bracket(ui: &Ui, rounds: &[Vec<Tie>]) -> Html {
    let words = &ui.words;
    let tie = |tie: &Tie, round: usize| {
        let outcome = if round + 1 == rounds.len() { "wins-final" } else { "goes-through" };
        let side = |person: &Option<Occupant>| match person {
            Some(it) => {
                let class =
                    tie.winner.as_ref().map(|winner| if winner == it { "through" } else { "out" });
                html! {
                    <p class={classes!(class)}>
                        { ui.portrait(it).html() }{ ui.name(it) }
                        if class == Some("through") { { Icon::Check.html() }<span class="unseen">{ words.get(outcome) }</span> }
                    </p>
                }
            }
            None => {
                html! { <p class="quiet">{ if round == 0 { words.get("bye") } else { "?".into() } }</p> }
            }
        };
        html! { <li class="tie">{ for tie.people.iter().map(side) }</li> }
    };
    let round = |(index, ties): (usize, &Vec<Tie>)| {
        let title = match rounds.len() - index {
            1 => "final",
            2 => "semifinals",
            _ => "quarterfinals",
        };
        html! { <><h2>{ words.get(title) }</h2><ul class="round">{ for ties.iter().map(|it| tie(it, index)) }</ul></> }
    };
    html! { <section class="bracket">{ for rounds.iter().enumerate().map(round) }</section> }
}

/// The podium. People who tie share a step, and the winner is first in the DOM for screen readers.
fn podium(ui: &Ui, standings: &[PartyStanding]) -> Html {
    let step = |sharing: &[PartyStanding]| {
        let place = sharing[0].place;
        let is_crowded = place > 1 && sharing.len() > 2;
        let person = |it: &PartyStanding| {
            html! {
                <p>
                    <span class="pose">{ ui.portrait(&it.person).feeling(Mood::Happy) }if place == 1 { { Prize::Crown.html() } }</span>
                    if is_crowded { <span class="unseen">{ ui.name(&it.person) }</span> } else { { ui.name(&it.person) } }
                </p>
            }
        };
        html! {
            <li class={classes!(format!("place-{place}"), is_crowded.then_some("crowded"))}>
                <strong class="block">{ place }</strong>
                <div class="on-the-step">{ for sharing.iter().map(person) }</div>
            </li>
        }
    };
    let steps = standings
        .chunk_by(|a, b| a.place == b.place)
        .filter(|it| it[0].place <= PLACES_ON_THE_PODIUM);
    html! { <ol class="party-podium" aria-label={ui.words.get("podium")}>{ for steps.map(step) }</ol> }
}

fn pick_a_game(ui: &Ui, tiles: &[Tile]) -> Html {
    let tile = |tile: &Tile| {
        html! {
            <button type="button" class="tile" data-game={tile.game.id()} onclick={ui.confirm(Command::Party(PartyAction::ChangeGame(tile.game)))}>
                { art::picture(&tile.picture) }
                <span>{ ui.words.of("game", tile.game) }</span>
            </button>
        }
    };
    html! {
        <Modal title={ui.words.get("pick-next-game")} onclose={ui.show(None)}>
            <div class="tiles of-three">{ for tiles.iter().map(tile) }</div>
        </Modal>
    }
}
