//! The choices before a series.

use tictactoe_protocol::{
    Command, FirstStarter, Level, Mark, NextStarter, Page, Refusal, Seat, Setup, SetupForm,
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::front::resume;
use crate::{
    actions::{Action, Switch},
    controls::{Ui, choice, use_ui},
    icons::Icon,
    page,
    players::{Players, level_id},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: SetupForm,
    pub refusal: Option<Refusal>,
}

#[component]
pub fn SetupScreen(Props { form, refusal }: &Props) -> Html {
    let ui = &use_ui();
    let setup = use_state(|| form.setup.clone());
    let too_long = match refusal {
        &Some(Refusal::NameTooLong { seat, limit }) => Some((seat, limit)),
        _ => None,
    };
    use_effect_with(too_long, |too_long| {
        too_long.map(|(seat, _)| {
            page::focus(&format!(".name-field:nth-child({}) input", seat.index() + 1))
        });
    });
    let too_long =
        too_long.map(|(_, limit)| ui.words.with("name-too-long", [("limit", limit.into())]));
    let (words, is_alone) = (&ui.words, setup.computer.is_some());
    let start = Command::Start { game: form.game.into(), setup: (*setup).clone() };
    let (send, submitted) = (ui.send.clone(), start.clone());
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            // Otherwise the same press would go on to whatever takes the focus next.
            event.prevent_default();
            send.emit(submitted.clone());
        }
    });
    let field = |seat: Seat| {
        let oninput = edit(&setup, move |setup, event: InputEvent| {
            setup.names[seat.index()] = event.target_unchecked_into::<HtmlInputElement>().value();
        });
        let label = words.get(if is_alone {
            "your-name"
        } else {
            ["first-name", "second-name"][seat.index()]
        });
        html! {
            <label class="name-field">
                <span class="legend">{ label }</span>
                <span class="field">
                    { Icon::Mark(setup.mark(seat)).html() }
                    <input type="text" dir="auto" autocomplete="off" autocapitalize="words" spellcheck="false"
                        enterkeyhint="go" placeholder={words.get("optional")} onkeydown={&onkeydown}
                        value={setup.names[seat.index()].clone()} {oninput} />
                </span>
            </label>
        }
    };
    let levels = [Level::Easy, Level::Medium, Level::Hard].map(|level| {
        (Some(level), option(Icon::Face(level), words.of("level", level_id(level)).into()))
    });
    let nexts = [
        (NextStarter::TakeTurns, "next-turns"),
        (NextStarter::Loser, "next-loser"),
        (NextStarter::Same, "next-same"),
    ]
    .map(|(next, id)| (next, html! { <span>{ words.get(id) }</span> }));
    let starters = [
        (FirstStarter::One, option(Icon::Mark(setup.mark(Seat::One)), who(ui, &setup, Seat::One))),
        (FirstStarter::Two, option(Icon::Mark(setup.mark(Seat::Two)), who(ui, &setup, Seat::Two))),
        (FirstStarter::Coin, option(Icon::Coin, words.get("coin-flip").into())),
    ];
    let crosses = Seat::BOTH.map(|seat| (seat, option(Icon::Mark(Mark::X), who(ui, &setup, seat))));
    let earlier = form.earlier.iter().enumerate().map(|(earlier, score)| {
        resume(ui, score, form.game, ui.on(Command::Resume { game: form.game.into(), earlier }))
    });
    let current = form
        .current
        .iter()
        .map(|score| resume(ui, score, form.game, ui.open(Page::Play(form.game.into()))));
    let title = words.get(if is_alone { "play-computer" } else { "two-players" });
    html! {
        <div class="page">
            { ui.bar(title, Some(words.of("game", form.game)), None) }
            <div class="scroll">
                <div class="column">
                    <div class="pair">{ for Seat::BOTH.into_iter().take(if is_alone { 1 } else { 2 }).map(field) }</div>
                    if let Some(text) = too_long { <p class="problem" role="alert">{ text }</p> }
                    if is_alone {
                        { choice("level", words.get("level"), levels, &setup.computer, edit(&setup, |setup, level| {
                            (setup.computer, setup.coach) = (level, None);
                        })) }
                    }
                    { choice("x", words.get("who-is-x"), crosses, &setup.x, edit(&setup, |setup, x| setup.x = x)) }
                    { choice("first", words.get("who-starts"), starters, &setup.first, edit(&setup, |setup, first| setup.first = first)) }
                    { choice("next", words.get("who-starts-next"), nexts, &setup.next, edit(&setup, |setup, next| setup.next = next)) }
                    <div class="switches">
                        { ui.switch(Switch::AllowUndo, setup.undo, edit(&setup, |setup, is_on| setup.undo = is_on)) }
                        { ui.switch(Switch::Coach, setup.coach_is_on(), edit(&setup, |setup, is_on| setup.coach = Some(is_on))) }
                        if !is_alone { { super::settings::face_to_face(ui) } }
                    </div>
                    if form.current.is_some() {
                        <h2>{ words.get("earlier-series") }</h2>
                        <p class="quiet">{ words.get("earlier-series-kept") }</p>
                        { for current.chain(earlier) }
                    }
                </div>
            </div>
            <footer class="column">{ ui.button(Action::Start, ui.on(start)).class("main").html() }</footer>
        </div>
    }
}

fn edit<T: 'static>(
    setup: &UseStateHandle<Setup>,
    change: impl Fn(&mut Setup, T) + 'static,
) -> Callback<T> {
    let setup = setup.clone();
    Callback::from(move |value| {
        let mut changed = (*setup).clone();
        change(&mut changed, value);
        setup.set(changed);
    })
}

fn option(icon: Icon, label: Html) -> Html {
    html! { <>{ icon.html() }<span>{ label }</span></> }
}

/// Here a player cannot be called after their mark, which is still being chosen.
fn who(ui: &Ui, setup: &Setup, seat: Seat) -> Html {
    match (setup.computer, setup.names[seat.index()].trim()) {
        (Some(_), _) if seat == Seat::Two => ui.words.get("computer").into(),
        (None, "") => ui.words.get(["first-name", "second-name"][seat.index()]).into(),
        _ => Players::new(&ui.words, setup).label(seat),
    }
}
