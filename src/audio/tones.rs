//! Short, soft notes for what happens on the board.

use tictactoe_protocol::{Event, Mark, Screen, Seat, State, View};
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const C5: f32 = 523.3;
const D5: f32 = 587.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const BEAT: f64 = 0.11;
const FADE: f64 = 0.22;
const LOUDNESS: f32 = 0.09;

pub fn play(view: &View) {
    let Some(event) = &view.event else { return };
    let result = match &view.screen {
        Screen::Play(play) => match play.state {
            State::Over { winner, .. } => Some((winner, play.score.setup.computer.is_some())),
            _ => None,
        },
        _ => None,
    };
    let notes: &'static [f32] = match (event, result) {
        (Event::Moved { .. }, Some((Some(Seat::Two), true))) => &[E5, D5, C5],
        (Event::Moved { .. }, Some((Some(_), _))) => &[C5, E5, G5, 2.0 * C5],
        (Event::Moved { .. }, Some((None, _))) => &[E5, G5, E5],
        (Event::Moved { mark: Mark::X, .. }, None) => &[E5],
        (Event::Moved { mark: Mark::O, .. }, None) => &[C5],
        (Event::Milled | Event::Praised, _) => &[E5, G5],
        (Event::Lifted, _) => &[G5],
        (Event::Undone, _) => &[D5, G5 / 2.0],
        (Event::Refused { .. }, _) => &[C5 / 2.0],
        (Event::Began, _) => return,
    };
    super::once_drawn(|| tune(notes));
}

fn tune(notes: &[f32]) {
    if let Some(context) = super::awake_for(notes.len() as f64 * BEAT + FADE) {
        for (beat, &pitch) in (0..).zip(notes) {
            note(&context, pitch, context.current_time() + f64::from(beat) * BEAT).ok();
        }
    }
}

fn note(context: &AudioContext, pitch: f32, start: f64) -> Result<(), JsValue> {
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency().set_value(pitch);
    volume.gain().set_value_at_time(0.0, start)?;
    volume.gain().linear_ramp_to_value_at_time(LOUDNESS, start + 0.01)?;
    volume.gain().exponential_ramp_to_value_at_time(0.0001, start + FADE)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + FADE)
}
