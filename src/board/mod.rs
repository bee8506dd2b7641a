//! The board of any game: a grid of real buttons over a drawing. It reports taps and knows no rule.

mod aim;
pub mod art;
mod finger;
mod grid;
mod keys;
pub mod labels;
mod pieces;

use std::{cell::RefCell, rc::Rc};

use gloo_events::{EventListener, EventListenerOptions};
use tictactoe_protocol::{self as protocol, Command, Input, Point, Surface};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::Element;
use yew::prelude::*;

use crate::{controls::Ui, page};
pub use aim::{Aim, use_aim};
use finger::{Effect, Gesture};

/// A second tap on the same cell within this time is a bounce: it would drop a second disc in a
/// column, or put a piece where one has just been taken.
const BOUNCE_MILLIS: f64 = 300.0;
const BOUNCE_PIXELS: i32 = 24;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub turn_id: u64,
    pub board: Rc<protocol::Board>,
    /// The cell whose tap was refused, and the View that said so.
    #[prop_or_default]
    pub refused: Option<(String, u64)>,
    /// From [`use_aim`], on a board of small places that takes taps.
    #[prop_or_default]
    pub aim: Aim,
}

impl Props {
    fn aimed(&self) -> Option<usize> {
        let cell = self.aim.cell.as_ref()?;
        self.board.places.iter().position(|place| place.cell == *cell)
    }
}

pub struct Board {
    ui: Ui,
    _subscription: ContextHandle<Ui>,
    node: NodeRef,
    /// The one place that Tab stops at.
    cursor: usize,
    over: Option<usize>,
    gesture: Option<Gesture>,
    /// Whether the click that follows a gesture has been dealt with already.
    has_answered: bool,
    last_tap: Option<(String, f64)>,
    /// The click that brought this board onto the screen.
    opened_by: Option<MouseEvent>,
    latest: Rc<RefCell<Props>>,
    listeners: Vec<EventListener>,
}

pub enum Message {
    Ui(Ui),
    Down(PointerEvent),
    Move(PointerEvent),
    Up(PointerEvent),
    Cancel,
    Click(MouseEvent),
    Focus(FocusEvent),
}

impl Component for Board {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (board, latest) =
            (&context.props().board, Rc::new(RefCell::new(context.props().clone())));
        let link = context.link();
        let (ui, subscription) =
            link.context::<Ui>(link.callback(Message::Ui)).expect_throw("the root provides it");
        let (props, send) = (latest.clone(), ui.send.clone());
        // Not by a message, which can be put off: Enter must find the focus where the arrow left it.
        let on_key = move |event: &Event| {
            event.dyn_ref().inspect(|event| keys::pressed(&send, &props.borrow(), event));
        };
        let options = EventListenerOptions::enable_prevent_default();
        Self {
            ui,
            _subscription: subscription,
            node: NodeRef::default(),
            cursor: finger::nearest(board, [board.columns, board.rows].map(|n| f32::from(n) / 2.0)),
            over: None,
            gesture: None,
            has_answered: false,
            last_tap: None,
            opened_by: page::last_click(),
            latest,
            listeners: vec![EventListener::new_with_options(
                &page::document(),
                "keydown",
                options,
                on_key,
            )],
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().turn_id != old.turn_id {
            self.gesture = None;
        }
        self.latest.replace(context.props().clone());
        true
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        // Left alone, a quick swipe counts as a fling, and Chromium spends the next tap on ending it.
        if let Some(node) = self.node.get().filter(|_| is_first) {
            let options = EventListenerOptions::enable_prevent_default();
            self.listeners.push(EventListener::new_with_options(
                &node,
                "touchmove",
                options,
                Event::prevent_default,
            ));
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (props, board) = (context.props(), &context.props().board);
        let before = (self.cursor, self.over, self.gesture.as_ref().and_then(Gesture::carried));
        match message {
            Message::Ui(ui) => {
                self.ui = ui;
                return true;
            }
            Message::Down(event) if self.is_second_half_of_opening(&event) => {
                self.has_answered = true
            }
            Message::Down(event) if event.is_primary() && event.button() == 0 => {
                let is_mouse = event.pointer_type() == "mouse";
                let begun =
                    Gesture::begin(board, self.point(board, &event), is_mouse, props.aimed());
                self.has_answered = begun.is_some();
                self.gesture = begun.map(|(gesture, effect)| {
                    self.carry_out(props, effect);
                    gesture
                });
            }
            Message::Move(event) if event.is_primary() => {
                let point = self.point(board, &event);
                self.over =
                    (event.pointer_type() == "mouse").then(|| finger::nearest(board, point));
                let effects = self.gesture.as_mut().map(|gesture| gesture.move_to(board, point));
                effects.into_iter().flatten().for_each(|effect| self.carry_out(props, effect));
            }
            Message::Up(event) if event.is_primary() => {
                let tapped = self
                    .gesture
                    .take()
                    .and_then(|gesture| gesture.end(board, self.point(board, &event)));
                tapped.inspect(|&index| tap(&self.ui.send, props, index));
            }
            Message::Down(_) | Message::Move(_) | Message::Up(_) => {}
            Message::Cancel => (self.gesture, self.over) = (None, None),
            Message::Click(event) => self.click(props, &event),
            Message::Focus(event) => {
                self.cursor = index_of(&event).unwrap_or(self.cursor);
                self.over = page::find(".board :focus-visible").map(|_| self.cursor).or(self.over);
            }
        }
        before != (self.cursor, self.over, self.gesture.as_ref().and_then(Gesture::carried))
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { board, refused, .. }, link, ui) = (context.props(), context.link(), &self.ui);
        let refused = refused.as_ref().and_then(|(cell, key)| {
            Some((board.places.iter().find(|place| place.cell == *cell)?, *key))
        });
        let hand = art::Hand {
            over: context.props().aimed().or(self.over).and_then(|index| board.places.get(index)),
            is_aiming: context.props().aimed().is_some(),
            dragged: self.gesture.as_ref().and_then(Gesture::carried),
            refused,
        };
        let (latest, send) = (self.latest.clone(), ui.send.clone());
        let go_to_last_move =
            move |_| keys::press(&send, &latest.borrow(), "l").unwrap_or_default();
        let class = classes!(
            "board",
            (board.surface == Surface::Rack).then_some("upright"),
            board.mover.map(|_| "takes-taps"),
        );
        html! {
            <div class={classes!("stage", (board.columns > 4).then_some("large"))}>
                <div {class} ref={&self.node} dir="ltr"
                    onpointerdown={link.callback(Message::Down)} onpointermove={link.callback(Message::Move)}
                    onpointerup={link.callback(Message::Up)} onpointercancel={link.callback(|_| Message::Cancel)}
                    onpointerleave={link.callback(|_| Message::Cancel)} onclick={link.callback(Message::Click)}
                    onfocusin={link.callback(Message::Focus)}>
                    { art::live(board, &hand) }
                    { grid::draw(&ui.words, board, self.cursor) }
                </div>
                <p id="board-keys" hidden=true>{ ui.words.get("board-keys") }</p>
                if board.input == Input::Aim {
                    <button type="button" class="button shortcut" onclick={go_to_last_move}>
                        { ui.words.get("go-to-last-move") }
                    </button>
                }
            </div>
        }
    }
}

impl Board {
    fn point(&self, board: &protocol::Board, event: &MouseEvent) -> Point {
        let Some(edges) = self.node.cast::<Element>().map(|node| node.get_bounding_client_rect())
        else {
            return [0.0; 2];
        };
        let across = (f64::from(event.client_x()) - edges.left()) / edges.width();
        let down = (f64::from(event.client_y()) - edges.top()) / edges.height();
        [across as f32 * f32::from(board.columns), down as f32 * f32::from(board.rows)]
    }

    /// A double tap on Continue must not play where the button was.
    fn is_second_half_of_opening(&self, down: &MouseEvent) -> bool {
        self.opened_by.as_ref().is_some_and(|click| {
            let away = (click.client_x() - down.client_x())
                .abs()
                .max((click.client_y() - down.client_y()).abs());
            down.time_stamp() - click.time_stamp() < BOUNCE_MILLIS && away < BOUNCE_PIXELS
        })
    }

    fn carry_out(&mut self, props: &Props, effect: Effect) {
        match effect {
            Effect::Tap(index) => tap(&self.ui.send, props, index),
            Effect::Aim(index) => props.aim.set.emit(Some(props.board.places[index].cell.clone())),
        }
    }

    fn click(&mut self, props: &Props, event: &MouseEvent) {
        // A click with no count comes from the keyboard or a screen reader, and is always meant.
        let is_pointed = event.detail() > 0;
        let index = index_of(event)
            .unwrap_or_else(|| finger::nearest(&props.board, self.point(&props.board, event)));
        let Some(place) = props.board.places.get(index) else { return };
        if is_pointed {
            let last = self.last_tap.replace((place.cell.clone(), event.time_stamp()));
            let bounced = last.is_some_and(|(cell, time)| {
                cell == place.cell && event.time_stamp() - time < BOUNCE_MILLIS
            });
            if std::mem::take(&mut self.has_answered) || bounced {
                return;
            }
        }
        tap(&self.ui.send, props, index);
    }
}

fn tap(send: &Callback<Command>, Props { turn_id, board, .. }: &Props, index: usize) {
    if let Some(place) = board.places.get(index) {
        send.emit(Command::Tap { turn_id: *turn_id, cell: place.cell.clone() });
    }
}

fn index_of(event: &Event) -> Option<usize> {
    event.target()?.dyn_ref::<Element>()?.get_attribute("data-index")?.parse().ok()
}
