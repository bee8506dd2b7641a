//! The list of a game's moves, with any line that has been tried. It is a radio group, so it is a
//! single tab stop.

use tictactoe_protocol::{Command, TriedLine};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{controls::use_ui, page};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub moves: Vec<String>,
    pub line: Option<TriedLine>,
    pub ply: usize,
    pub mistakes: Vec<usize>,
}

#[component]
pub fn MoveList(Props { moves, line, ply, mistakes }: &Props) -> Html {
    let (ui, list) = (&use_ui(), use_node_ref());
    let shown_in_line = line.as_ref().map_or(0, |line| line.shown);
    use_effect_with((list.clone(), *ply, shown_in_line), |(list, ..)| {
        // Measuring the list now would make the tap wait for a layout of the whole page.
        let list = list.clone();
        page::after_paint(move || scroll_to_the_chosen_move(&list));
    });
    // Without keys, Yew pairs old and new entries from the end, so a new move would change them all.
    let mut entries = Vec::new();
    for number in 0..=moves.len() {
        let written = match number.checked_sub(1) {
            None => ui.words.get("move-list-start"),
            Some(index) if mistakes.contains(&number) => moves[index].clone() + "?",
            Some(index) => moves[index].clone(),
        };
        let is_shown = number == *ply && shown_in_line == 0;
        entries.push(
            html! { <Entry key={number} {number} {written} {is_shown} place_in_line={None} /> },
        );
        if let Some(line) = line.as_ref().filter(|line| line.from == number) {
            for (place, written) in (1..).zip(&line.moves) {
                entries.push(html! {
                    <Entry key={format!("tried {place}")} number={number + place}
                        written={written.clone()} is_shown={place == line.shown}
                        place_in_line={Some(place)} />
                });
            }
        }
    }
    html! { <div class="move-list" ref={list} role="radiogroup" aria-label={ui.words.get("moves")}>{ for entries }</div> }
}

#[derive(Properties, PartialEq)]
struct EntryProps {
    /// The move's number in the game. 0 is the empty board.
    number: usize,
    written: String,
    is_shown: bool,
    /// For a move of the tried line, its number in that line.
    place_in_line: Option<usize>,
}

/// A component, so that Yew skips the entries that a move does not change.
#[component]
fn Entry(EntryProps { number, written, is_shown, place_in_line }: &EntryProps) -> Html {
    let ui = use_ui();
    let command = place_in_line.map_or(Command::Step(*number), Command::StepInLine);
    html! {
        <label class={classes!("move", is_shown.then_some("chosen"), place_in_line.map(|_| "tried"))}>
            <input type="radio" name="move" checked={*is_shown} onchange={ui.on(command)} />
            if place_in_line.is_some() { <span class="unseen">{ ui.words.get("tried-line") }{ " " }</span> }
            if *number > 0 { <span class="move-number">{ number }{ ". " }</span> }
            <span>{ written }</span>
        </label>
    }
}

fn scroll_to_the_chosen_move(list: &NodeRef) {
    if let Some(list) = list.cast::<Element>()
        && let Ok(Some(chosen)) = list.query_selector(".chosen")
    {
        let chosen: HtmlElement = chosen.unchecked_into();
        let room_above = (list.client_height() - chosen.offset_height()) / 2;
        list.set_scroll_top(chosen.offset_top() - room_above);
    }
}
