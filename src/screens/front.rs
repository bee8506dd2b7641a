//! The home screen, and each other game's front page.

use tictactoe_protocol::{Command, Front, MOST_PLAYERS, Page, Player, Score, Seat, Tile};
use yew::prelude::*;

use super::player::bring_back;
use crate::{
    actions::Action,
    board::{LatePicture, art},
    controls::{Button, Ui, use_ui},
    faces::Portrait,
    icons::Icon,
    page,
    players::{Players, called},
    site,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub front: Front,
}

#[component]
pub fn FrontScreen(Props { front }: &Props) -> Html {
    let ui = &use_ui();
    let (game, is_home) = (front.game.game, !front.more.is_empty());
    let setup = |computer| ui.open(Page::Options { game, computer });
    let learn = if is_home {
        ui.button(Action::Learn, ui.open(Page::Lessons(game)))
    } else {
        ui.button(Action::HowToPlay, ui.open(Page::HowTo(game)))
    };
    let of_two = front.of_two.as_ref().map(|score| {
        resume(ui, score, ui.on(Command::ContinueSeries { series: score.series, game: None }))
            .html()
    });
    let mut tiles: Vec<&Tile> = front.more.iter().collect();
    tiles.sort_by_key(|tile| {
        front.recent.iter().position(|&game| game == tile.game).unwrap_or(usize::MAX)
    });
    html! {
        <div class="page">
            <div class="scroll">
                <div class={classes!("front", is_home.then_some("home"))}>
                    <header class="top">
                        if is_home {
                            { family(ui) }
                            { ui.button(Action::Progress, ui.open(Page::Progress(ui.player))).class("bare").html() }
                        } else {
                            { ui.button(Action::Back, ui.on(Command::Back)).class("bare").html() }
                        }
                        { ui.button(Action::Settings, ui.open(Page::Settings)).class("bare").html() }
                        { for front.removed.iter().map(|removed| bring_back(ui, removed)) }
                    </header>
                    <div class="entrance">
                        <section class="door">
                            <h1 tabindex="-1">{ ui.words.of("game", game) }</h1>
                            if !is_home { <p class="aim-of-game">{ ui.words.of("about", game) }</p> }
                            { play_the_computer(ui, front) }
                        </section>
                        { for of_two }
                        <div class="ways">
                            { ui.button(Action::TwoPlayers, setup(false)).html() }
                            { learn.html() }
                            { ui.button(Action::Options, setup(true)).html() }
                        </div>
                        if !is_home {
                            <div class="ways">
                                { ui.button(Action::Lessons, ui.open(Page::Lessons(game))).html() }
                                { ui.button(Action::Puzzles, ui.open(Page::Puzzles(game))).html() }
                            </div>
                        }
                    </div>
                    if is_home { <div class="more tiles">{ for tiles.into_iter().map(|game| tile(ui, game)) }</div> }
                    if is_home { { site::install(ui) } }
                </div>
            </div>
        </div>
    }
}

/// A tap on a face switches to that player. A tap on the current one opens their page.
fn family(ui: &Ui) -> Html {
    let is_alone = ui.players.len() == 1;
    let member = |player: &Player| {
        let is_current = player.id == ui.player;
        let onclick = if is_current {
            ui.open(Page::Player(player.id))
        } else {
            ui.on(Command::SwitchPlayer(player.id))
        };
        // Another element once current, so that the second half of a double tap finds a new button.
        html! {
            <button type="button" class="member" key={format!("{} {is_current}", player.id.0)} {onclick}
                data-face={player.face.id()} aria-current={is_current.then_some("true")}>
                <span class="frame">{ Portrait::of(player).html() }</span>
                <bdi class={if is_alone && player.name.is_empty() { "unseen" } else { "name" }}>{ called(&ui.words, player) }</bdi>
                if player.badge { <span class="unseen">{ ", " }{ ui.words.get("badge") }</span> }
                if is_current { <span class="unseen">{ ", " }{ ui.words.get("name-and-face") }</span> }
            </button>
        }
    };
    html! {
        <div class="family" role="group" aria-label={ui.words.get("players")}>
            <>{ for ui.players.iter().map(member) }</>
            if ui.players.len() < MOST_PLAYERS {
                { ui.button(Action::AddPlayer, ui.open(Page::NewPlayer)).class("bare").html() }
            }
        </div>
    }
}

/// The pictures are part of the button, since a picture is what a small child presses.
fn play_the_computer(ui: &Ui, front: &Front) -> Html {
    let (message, class, icon) = Action::PlayComputer.parts();
    html! {
        <button type="button" class={classes!("invitation", class)} data-main="" onclick={ui.on(Command::PlayComputer(front.game.game))}>
            <span class="scene">
                <span class="cast">
                    <span class="paper">{ art::picture(front.under_way.as_ref().unwrap_or(&front.game.picture)) }</span>
                    { Portrait::Computer(front.opponent.character).html() }
                </span>
            </span>
            <span class="button main">{ icon.html() }<span class="label">{ ui.words.get(message) }</span></span>
        </button>
    }
}

/// A button that goes back to a series.
pub fn resume(ui: &Ui, score: &Score, onclick: Callback<MouseEvent>) -> Button {
    let players = Players::of(&ui.words, &ui.players, score);
    let pair = html! { <span class="couple">{ for Seat::BOTH.map(|seat| players.portrait(seat).html()) }</span> };
    ui.button(Action::Continue, onclick)
        .class("resume")
        .picture(pair)
        .detail(players.series_html(score))
}

fn tile(ui: &Ui, tile: &Tile) -> Html {
    html! {
        <button type="button" class="tile" key={tile.game.id()} data-game={tile.game.id()} onclick={ui.open(Page::Game(tile.game))}>
            <LatePicture picture={tile.picture.clone()} is_due={page::has_painted()} />
            <span>{ ui.words.of("game", tile.game) }</span>
            if tile.waiting {
                <span class="done waiting" role="img" aria-label={ui.words.get("game-waiting")}>{ Icon::Play.html() }</span>
            }
        </button>
    }
}
