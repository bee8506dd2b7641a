//! One module for each screen.

mod front;
mod learn;
mod lesson;
mod menu;
mod play;
mod reading;
pub mod review;
mod settings;
mod setup;
pub mod status;

use tictactoe_protocol::{Event, Refusal, Screen, View};
use yew::prelude::*;

use crate::{audio::voice, controls::Ui, icons::Icon, words::Words};

pub fn name(screen: &Screen) -> &'static str {
    match screen {
        Screen::Front(front) if front.more.is_empty() => "game",
        Screen::Front(_) => "home",
        Screen::Setup(_) => "setup",
        Screen::Play(play) if play.retry => "retry",
        Screen::Play(_) => "play",
        Screen::Review(_) => "review",
        Screen::Learn(_) => "learn",
        Screen::Lesson(_) => "lesson",
        Screen::HowTo { .. } => "how-to",
        Screen::Words { .. } => "words",
        Screen::Settings => "settings",
        Screen::About { .. } => "about",
    }
}

/// Differs between any two screens that should share no state.
pub fn identity(screen: &Screen) -> String {
    let subject = match screen {
        Screen::Front(front) => &front.game.game,
        Screen::Setup(form) => &form.game,
        Screen::Play(play) => &play.score.game,
        Screen::Lesson(lesson) => lesson.id.as_deref().unwrap_or_default(),
        _ => "",
    };
    format!("{} {subject}", name(screen))
}

pub fn draw(ui: &Ui, view: &View, refusal: Option<&Refusal>) -> Html {
    let refused = match &view.event {
        Some(Event::Refused { cell, why }) => Some((cell.clone(), *why, view.sequence)),
        _ => None,
    };
    let owned = ui.clone();
    match &view.screen {
        Screen::Front(front) => front::draw(ui, front),
        Screen::Setup(form) => {
            html! { <setup::Form ui={owned} form={form.clone()} refusal={refusal.cloned()} /> }
        }
        Screen::Play(play) => {
            html! { <play::Table ui={owned} play={(**play).clone()} {refused} /> }
        }
        Screen::Review(review) => review::draw(ui, review),
        Screen::Learn(learn) => learn::draw(ui, learn),
        Screen::Lesson(lesson) => {
            lesson::draw(ui, lesson, refused.map(|(cell, _, key)| (cell, key)))
        }
        Screen::HowTo { game, figures } => reading::how_to(ui, game, figures),
        Screen::Words { rules, glossary } => reading::rules_and_words(ui, rules, glossary),
        Screen::Settings => settings::draw(ui),
        Screen::About { version } => {
            html! { <settings::About ui={owned} version={version.clone()} /> }
        }
    }
}

pub fn sentences(words: &Words, ids: &[String]) -> String {
    ids.iter().map(|id| words.get(id)).collect::<Vec<_>>().join(" ")
}

/// The words under the board, with a button to hear the coach's again.
fn message(ui: &Ui, says: &[String], content: Html) -> Html {
    let can_repeat = !says.is_empty() && ui.settings.voice && voice::can_speak(&ui.words);
    let (words, lines) = (ui.words.clone(), says.to_vec());
    let repeat = Callback::from(move |_| {
        voice::hush();
        voice::say(&words, &lines);
    });
    html! {
        <div class={classes!("speech", (!says.is_empty()).then_some("speaking"))}>
            <div class="message" tabindex="0" role="region" aria-label={ui.words.get("message")}>
                <div>{ content }</div>
            </div>
            if can_repeat { { ui.button(Icon::Speaker, "hear-again", repeat).class("bare").html() } }
        </div>
    }
}
