//! The dialogs over the board.

use tictactoe_protocol::{Command, Page, Play};
use yew::prelude::*;

use crate::{
    actions::{Action, Switch},
    controls::{Dialog, Modal, Ui},
    players::Players,
};

pub fn draw(ui: &Ui, play: &Play) -> Option<Html> {
    let (game, setup) = (play.score.game, &play.score.setup);
    let keep_playing = ui.button(Action::KeepPlaying, ui.show(None)).class("main").html();
    let (title, content) = match ui.dialog? {
        Dialog::Menu => (
            "menu",
            html! { <>
                { keep_playing }
                <div class="switches">
                    { ui.switch(Switch::Coach, setup.coach_is_on(), ui.send.reform(Command::Coach)) }
                    if setup.computer.is_none() { { super::settings::face_to_face(ui) } }
                </div>
                if !play.retry { { ui.button(Action::NewSeries, ui.show(Some(Dialog::NewSeries))).html() } }
                { ui.button(Action::HowToPlay, ui.open(Page::HowTo(game.into()))).html() }
                { ui.button(Action::Settings, ui.open(Page::Settings)).html() }
            </> },
        ),
        Dialog::NewSeries => {
            let players = Players::new(&ui.words, setup);
            let page = Page::Setup { game: game.into(), computer: setup.computer.is_some() };
            (
                "new-series-ask",
                html! { <>
                    <p class="series">{ players.series_html(&play.score) }</p>
                    <p class="quiet">{ ui.words.get("new-series-kept") }</p>
                    { keep_playing }
                    { ui.button(Action::NewSeries, ui.open(page)).html() }
                </> },
            )
        }
    };
    let modal = html! { <Modal key={title} title={ui.words.get(title)} onclose={ui.show(None)}>{ content }</Modal> };
    Some(html! { <div class="dialogs">{ for [modal] }</div> })
}
