//! A game: the players, the board, and what can be done.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use tictactoe_protocol::{Command, HintState, Page, Place, Play, Prompt, Seat, State, Tag};
use yew::prelude::*;

use super::{Refused, menu, message, sentences, status};
use crate::{
    actions::Action,
    board::{Aim, Board, use_aim},
    controls::{Button, Dialog, Ui, use_ui},
    icons::Icon,
    players::{Players, and_draws, letter},
};

/// A tap that was already on its way when the game ended must not sweep the result away.
const SETTLE_MILLIS: u32 = 500;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub turn_id: u64,
    pub play: Play,
    pub refused: Option<Refused>,
}

#[component]
pub fn PlayScreen(Props { turn_id, play, refused }: &Props) -> Html {
    let (ui, turn_id) = (&use_ui(), *turn_id);
    let is_over = matches!(play.state, State::Over { .. });
    let settled = use_state(|| turn_id);
    let settle = settled.setter();
    use_effect_with((is_over, turn_id), move |&(is_over, turn_id)| {
        let timer = is_over.then(|| Timeout::new(SETTLE_MILLIS, move || settle.set(turn_id)));
        move || drop(timer)
    });
    let is_settling = is_over && *settled != turn_id;

    let aim = use_aim(turn_id, refused.as_ref().map(|refused| refused.sequence));
    let refused = refused.as_ref().filter(|_| !aim.follows_refusal);

    let is_face_to_face = ui.settings.face_to_face && play.score.setup.computer.is_none();
    let is_far_turn = is_face_to_face && matches!(play.state, State::Turn { seat: Seat::Two, .. });
    let menu_button = ui.button(Action::Menu, ui.show(Some(Dialog::Menu)));
    let class = classes!(
        "table",
        is_face_to_face.then_some("face-to-face"),
        is_settling.then_some("settling")
    );
    html! {
        <div {class}>
            { ui.bar(ui.words.of("game", play.score.game), Some(subtitle(ui, play)), Some(menu_button)) }
            { for Seat::BOTH.map(|seat| player(ui, play, seat, is_face_to_face)) }
            <Board {turn_id} board={Rc::new(play.board.clone())} aim={aim.clone()}
                refused={refused.map(|refused| (refused.cell.clone(), refused.sequence))} />
            <div class={classes!("panel", is_far_turn.then_some("far"))}>
                { message(ui, &play.says, words(ui, play, refused, aim.cell.is_some())) }
                { actions(ui, play, turn_id, &aim, is_settling) }
            </div>
            { menu::draw(ui, play).unwrap_or_default() }
        </div>
    }
}

fn subtitle(ui: &Ui, play: &Play) -> String {
    let score = &play.score;
    let finished: u64 = score.wins.into_iter().chain([score.draws]).map(u64::from).sum();
    let number = finished + u64::from(!matches!(play.state, State::Over { .. }));
    match ui.words.optional(&format!("reminder-{}", score.game)) {
        _ if play.retry => ui.words.get("second-try"),
        Some(reminder) => reminder,
        None => {
            ui.words.with("game-number", [("number", number.into())]) + &and_draws(&ui.words, score)
        }
    }
}

fn player(ui: &Ui, play: &Play, seat: Seat, is_face_to_face: bool) -> Html {
    let (words, setup) = (&ui.words, &play.score.setup);
    let (mark, wins) = (setup.mark(seat), play.score.wins[seat.index()]);
    let (has_turn, call) = match play.state {
        State::Turn { seat: mover, .. } => (mover == seat, (mover == seat).then_some("turn-you")),
        State::Thinking => (seat == Seat::Two, None),
        State::Over { winner: None, .. } => (false, Some("drawn")),
        State::Over { winner, .. } => {
            (false, Some(if winner == Some(seat) { "wins-you" } else { "good-game" }))
        }
    };
    let class = classes!(
        "player",
        ["one", "two"][seat.index()],
        letter(mark),
        has_turn.then_some("has-turn")
    );
    let hand = play.in_hand.map(|hands| {
        let count = hands[seat.index()];
        let label = words.with("in-hand", [("count", count.into())]);
        html! {
            <span class="hand">
                if play.may_fly[seat.index()] {
                    { words.get("may-fly") }
                } else if count > 0 {
                    <span class="spares" role="img" aria-label={label}>{ for (0..count).map(|_| html! { <i /> }) }</span>
                }
            </span>
        }
    });
    html! {
        <div {class}>
            { Icon::Mark(mark).html() }
            <span class="unseen">{ words.of("mark", letter(mark)) }</span>
            <span class="holder">{ Players::of(words, &ui.players, &play.score).label(seat) }{ hand }</span>
            if is_face_to_face { <span class="call">{ call.map(|id| words.get(id)) }</span> }
            if !play.retry {
                <span class="wins" role="img" aria-label={words.with("win-count", [("count", wins.into())])}>{ wins }</span>
            }
        </div>
    }
}

fn words(ui: &Ui, play: &Play, refused: Option<&Refused>, is_aiming: bool) -> Html {
    let players = Players::of(&ui.words, &ui.players, &play.score);
    let is_over = matches!(play.state, State::Over { .. });
    let detail = status::detail(&players, play).map(|detail| players.html(&detail));
    let coach = (!play.says.is_empty()).then(|| sentences(&ui.words, &play.says).into());
    // There is room for one line, and these come before the coach's.
    let is_needed = is_over
        || play.hint == HintState::Thinking
        || matches!(play.state, State::Turn { prompt: Prompt::Take, .. });
    let line = match refused.filter(|_| !is_over) {
        Some(refused) => Some(status::refusal(&ui.words, refused.why, refused.cause).into()),
        None if is_needed => detail.or(coach),
        None if is_aiming => coach.or_else(|| Some(ui.words.get("prompt-confirm").into())),
        None => coach.or(detail),
    };
    html! { <>
        <p class={classes!("headline", is_over.then_some("result"))}>{ players.html(&status::headline(&players, play)) }</p>
        if let Some(line) = line { <p class="line">{ line }</p> }
        if is_over && !play.retry { <p class="series">{ players.series_html(&play.score) }</p> }
    </> }
}

fn actions(ui: &Ui, play: &Play, turn_id: u64, aim: &Aim, is_settling: bool) -> Html {
    let players = Players::of(&ui.words, &ui.players, &play.score);
    let (main, last) = match play.state {
        State::Over { .. } if play.retry => (
            Some(ui.button(Action::TryAgain, ui.on(Command::Rematch))),
            ui.button(Action::Review, ui.on(Command::Back)),
        ),
        State::Over { next_starter, .. } => (
            Some(
                ui.button(Action::Rematch, ui.on(Command::Rematch))
                    .detail(players.html(&players.about("starts", next_starter))),
            ),
            ui.button(Action::Review, ui.open(Page::Review)),
        ),
        _ => (
            aim.cell.as_ref().map(|cell| {
                ui.button(Action::PlayHere, ui.on(Command::Tap { turn_id, cell: cell.clone() }))
            }),
            ui.button(Action::Hint, ui.on(Command::Hint))
                .class((play.hint == HintState::Nudging).then_some("nudging"))
                .available(play.hint != HintState::Unavailable),
        ),
    };
    let has_undo = play.score.setup.undo || play.can_undo;
    // Its class tells it from the Undo of a whole move, so that a double tap does not do both.
    let undo = match aim.cell {
        Some(_) => Some(ui.button(Action::Undo, aim.set.reform(|_| None)).class("half-move")),
        None => has_undo.then(|| {
            let is_half_made = |place: &Place| place.has(Tag::Lifted) || place.has(Tag::Takeable);
            let undo = ui.button(Action::Undo, ui.on(Command::Undo)).available(play.can_undo);
            undo.class(play.board.places.iter().any(is_half_made).then_some("half-move"))
        }),
    };
    // An absent button leaves an empty slot, so that no other inherits its element and its focus.
    html! {
        <div class={classes!("actions", main.is_some().then_some("with-main"))}>
            { undo.map(Button::html).unwrap_or_default() }
            { main.map(|main| main.class("main").available(!is_settling).html()).unwrap_or_default() }
            { last.html() }
        </div>
    }
}
