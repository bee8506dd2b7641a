//! The home screen, and each other game's front page.

use tictactoe_protocol::{Command, Front, GameId, Page, Picture, Score, Tile};
use yew::prelude::*;

use crate::{
    actions::Action,
    board::art,
    controls::{Ui, use_ui},
    icons::Icon,
    page,
    players::Players,
};

#[derive(Properties, PartialEq)]
pub struct FrontScreenProps {
    pub front: Front,
}

#[component]
pub fn FrontScreen(FrontScreenProps { front }: &FrontScreenProps) -> Html {
    let ui = &use_ui();
    let (game, is_home) = (front.game.game, !front.more.is_empty());
    let setup = |computer| ui.open(Page::Setup { game: game.into(), computer });
    let third = if is_home {
        ui.button(Action::Learn, ui.open(Page::Learn)).icon(if front.badge {
            Icon::Badge
        } else {
            Icon::Learn
        })
    } else {
        ui.button(Action::HowToPlay, ui.open(Page::HowTo(game.into())))
    };
    let resume = |score: &Score| resume(ui, score, game, ui.open(Page::Play(score.game.into())));
    html! {
        <div class="page">
            <div class="scroll">
                <div class={classes!("front", is_home.then_some("home"))}>
                    <div class="corners">
                        if !is_home { { ui.button(Action::Back, ui.on(Command::Back)).class("bare").html() } }
                        { ui.button(Action::Settings, ui.open(Page::Settings)).class("bare").html() }
                    </div>
                    <section class="door">
                        { art::picture(&front.game.picture) }
                        <h1 tabindex="-1">{ ui.words.of("game", game) }</h1>
                        if !is_home { <p class="aim-of-game">{ ui.words.of("about", game) }</p> }
                        { for front.resume.iter().map(resume) }
                        { ui.button(Action::PlayComputer, setup(true)).class("main").html() }
                        <div class="pair">
                            { ui.button(Action::TwoPlayers, setup(false)).html() }
                            { third.html() }
                        </div>
                    </section>
                    if is_home {
                        <section class="more">
                            <h2>{ ui.words.get("more-games") }</h2>
                            <div class="tiles">{ for front.more.iter().map(|game| tile(ui, game)) }</div>
                        </section>
                    }
                </div>
            </div>
        </div>
    }
}

/// A button that goes back to a series. It names the game unless that is the page's own.
pub fn resume(ui: &Ui, score: &Score, own_game: GameId, onclick: Callback<MouseEvent>) -> Html {
    let players = Players::new(&ui.words, &score.setup);
    let game = (score.game != own_game).then(|| ui.words.of("game", score.game) + " · ");
    let detail = html! { <>{ game }{ players.series_html(score) }</> };
    ui.button(Action::Continue, onclick).class("resume").detail(detail).html()
}

fn tile(ui: &Ui, tile: &Tile) -> Html {
    html! {
        <button type="button" class="tile" data-game={tile.game.id()} onclick={ui.open(Page::Game(tile.game.into()))}>
            <TilePicture picture={tile.picture.clone()} />
            <span>{ ui.words.of("game", tile.game) }</span>
        </button>
    }
}

#[derive(Properties, PartialEq)]
struct PictureProps {
    picture: Picture,
}

/// The eight pictures are most of the home screen's work, so at launch they follow its first paint.
#[component]
fn TilePicture(props: &PictureProps) -> Html {
    let is_due = use_state(page::has_painted);
    let set = is_due.setter();
    use_effect_with(*is_due, |is_due| {
        if !is_due {
            page::after_paint(move || set.set(true));
        }
    });
    if *is_due {
        art::picture(&props.picture)
    } else {
        html! { <span class="art picture" /> }
    }
}
