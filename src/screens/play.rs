//! The table: the players, the board, and what can be done.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use tictactoe_protocol::{Command, HintState, Page, Play, Prompt, Seat, State, Why};
use yew::prelude::*;

use super::{menu, message, sentences, status};
use crate::{
    board::Board,
    controls::{Button, Dialog, Ui},
    icons::Icon,
    players::{Players, and_draws, letter},
};

/// A tap that was already on its way when the game ended must not sweep the result away.
const SETTLE_MILLIS: u32 = 500;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub play: Play,
    pub refused: Option<(String, Why, u64)>,
}

#[component]
pub fn Table(Props { ui, play, refused }: &Props) -> Html {
    let is_over = matches!(play.state, State::Over { .. });
    let settled_turn = use_state(|| ui.turn);
    let settle = settled_turn.setter();
    use_effect_with((is_over, ui.turn), move |&(is_over, turn)| {
        let timer = is_over.then(|| Timeout::new(SETTLE_MILLIS, move || settle.set(turn)));
        move || drop(timer)
    });
    let is_settling = is_over && *settled_turn != ui.turn;

    let aimed = use_state(|| None::<(u64, String)>);
    let (set_aim, turn) = (aimed.setter(), ui.turn);
    let onaim = Callback::from(move |cell| set_aim.set(Some((turn, cell))));
    let aim = aimed.as_ref().filter(|(turn, _)| *turn == ui.turn).map(|(_, cell)| cell);

    let is_face_to_face = ui.settings.face_to_face && play.score.setup.computer.is_none();
    let is_far_turn = is_face_to_face && matches!(play.state, State::Turn { seat: Seat::Two, .. });
    let menu_button = ui.button(Icon::Menu, "menu", ui.show(Some(Dialog::Menu)));
    let class = classes!(
        "table",
        is_face_to_face.then_some("face-to-face"),
        is_settling.then_some("settling")
    );
    html! {
        <div {class}>
            { ui.bar(ui.words.of("game", &play.score.game), Some(subtitle(ui, play)), Some(menu_button)) }
            { for Seat::BOTH.map(|seat| player(ui, play, seat, is_face_to_face)) }
            <Board ui={ui.clone()} board={Rc::new(play.board.clone())} {onaim}
                refused={refused.as_ref().map(|(cell, _, key)| (cell.clone(), *key))} />
            <div class={classes!("panel", is_far_turn.then_some("far"))}>
                { message(ui, &play.says, words(ui, play, refused.as_ref().map(|(_, why, _)| *why), aim.is_some())) }
                { actions(ui, play, aim, is_settling) }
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
            <span class="holder">{ Players::new(words, setup).label(seat) }{ hand }</span>
            if is_face_to_face { <span class="call">{ call.map(|id| words.get(id)) }</span> }
            if !play.retry {
                <span class="wins" role="img" aria-label={words.with("win-count", [("count", wins.into())])}>{ wins }</span>
            }
        </div>
    }
}

fn words(ui: &Ui, play: &Play, refused: Option<Why>, is_aiming: bool) -> Html {
    let players = Players::new(&ui.words, &play.score.setup);
    let is_over = matches!(play.state, State::Over { .. });
    let detail = status::detail(&ui.words, play).map(|detail| players.html(&detail));
    let coach = (!play.says.is_empty()).then(|| sentences(&ui.words, &play.says).into());
    // There is room for one line, and these come before the coach's.
    let is_needed = is_over
        || play.hint == HintState::Thinking
        || matches!(play.state, State::Turn { prompt: Prompt::Take, .. });
    let line = match refused.filter(|_| !is_over) {
        Some(why) => Some(status::refusal(&ui.words, why).into()),
        None if is_needed => detail.or(coach),
        None if is_aiming => coach.or_else(|| Some(ui.words.get("prompt-confirm").into())),
        None => coach.or(detail),
    };
    html! { <>
        <p class={classes!("headline", is_over.then_some("result"))}>{ players.html(&status::headline(&ui.words, play)) }</p>
        if let Some(line) = line { <p class="line">{ line }</p> }
        if is_over && !play.retry { <p class="series">{ players.series_html(&play.score) }</p> }
    </> }
}

fn actions(ui: &Ui, play: &Play, aim: Option<&String>, is_settling: bool) -> Html {
    let players = Players::new(&ui.words, &play.score.setup);
    let (main, last) = match play.state {
        State::Over { .. } if play.retry => (
            Some(ui.button(Icon::Again, "try-again", ui.on(Command::Rematch))),
            ui.button(Icon::Review, "review", ui.on(Command::Back)),
        ),
        State::Over { next_starter, .. } => (
            Some(
                ui.button(Icon::Again, "rematch", ui.on(Command::Rematch))
                    .detail(players.html(&players.about("starts", next_starter))),
            ),
            ui.button(Icon::Review, "review", ui.open(Page::Review)),
        ),
        _ => (
            aim.map(|cell| {
                ui.button(
                    Icon::Check,
                    "play-here",
                    ui.on(Command::Tap { turn: ui.turn, cell: cell.clone() }),
                )
            }),
            ui.button(Icon::Hint, "hint", ui.on(Command::Hint))
                .class((play.hint == HintState::Nudging).then_some("nudging"))
                .available(play.hint != HintState::Unavailable),
        ),
    };
    let has_undo = play.score.setup.undo || play.can_undo;
    let undo = has_undo
        .then(|| ui.button(Icon::Undo, "undo", ui.on(Command::Undo)).available(play.can_undo));
    // An absent button leaves an empty slot, so that no other inherits its element and its focus.
    html! {
        <div class={classes!("actions", main.is_some().then_some("with-main"))}>
            { undo.map(Button::html).unwrap_or_default() }
            { main.map(|main| main.class("main").available(!is_settling).html()).unwrap_or_default() }
            { last.html() }
        </div>
    }
}
