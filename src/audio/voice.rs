//! Speaks the coach's sentences: English from clips, since Android's web view has no speech of
//! its own, and other languages with a voice that is on the device.

use std::cell::RefCell;

use tictactoe_protocol::Say;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioScheduledSourceNode};
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use crate::{page, words::Words};

const BREATH_SECONDS: f64 = 0.15;

#[derive(Default)]
struct Speech {
    /// Rises when the voice is hushed, so that a clip still loading stays silent.
    hushes: u64,
    clips: Vec<AudioBufferSourceNode>,
    /// When the last of the clips ends, on the audio clock.
    ends: f64,
    uses_system: bool,
}

thread_local! {
    static SPEECH: RefCell<Speech> = RefCell::default();
}

pub fn can_speak(words: &Words) -> bool {
    has_clips(words) || system_voice(words).is_some()
}

/// Says these messages after whatever is being said.
pub fn say(words: &Words, ids: &[Say]) {
    if has_clips(words) {
        let (ids, hushes) = (ids.to_vec(), SPEECH.with_borrow(|speech| speech.hushes));
        spawn_local(async move {
            for id in ids {
                play_clip(id, hushes).await;
            }
        });
    } else if let Some((system, voice)) = system_voice(words) {
        SPEECH.with_borrow_mut(|speech| speech.uses_system = true);
        for line in ids
            .iter()
            .filter_map(|id| SpeechSynthesisUtterance::new_with_text(&words.get(id.id())).ok())
        {
            line.set_voice(Some(&voice));
            line.set_lang(&voice.lang());
            system.speak(&line);
        }
    }
}

pub fn hush() {
    let ended = SPEECH.with_borrow_mut(|speech| {
        std::mem::replace(speech, Speech { hushes: speech.hushes + 1, ..Speech::default() })
    });
    ended.clips.iter().for_each(|clip| drop(AudioScheduledSourceNode::stop(clip)));
    ended.uses_system.then(system).flatten().inspect(|system| system.cancel());
}

fn has_clips(words: &Words) -> bool {
    words.language.tag.starts_with("en")
}

async fn play_clip(id: Say, hushes: u64) -> Option<()> {
    let bytes = JsFuture::from(page::fetch(&format!("voice/{id}.mp3")).await?.array_buffer().ok()?)
        .await
        .ok()?;
    let context = super::awake_for(0.0)?;
    let sound =
        JsFuture::from(context.decode_audio_data(bytes.unchecked_ref()).ok()?).await.ok()?;
    let sound: AudioBuffer = sound.dyn_into().ok()?;
    SPEECH.with_borrow_mut(|speech| {
        let clip = context.create_buffer_source().ok().filter(|_| speech.hushes == hushes)?;
        let start = speech.ends.max(context.current_time() + BREATH_SECONDS);
        clip.set_buffer(Some(&sound));
        clip.connect_with_audio_node(&context.destination()).ok()?;
        clip.start_with_when(start).ok()?;
        speech.ends = start + sound.duration() + BREATH_SECONDS;
        speech.clips.push(clip);
        super::awake_for(speech.ends - context.current_time()).map(drop)
    })
}

fn system() -> Option<SpeechSynthesis> {
    page::window().speech_synthesis().ok().filter(|system| system.is_object())
}

/// Only a voice on the device will do: the others send the text away.
fn system_voice(words: &Words) -> Option<(SpeechSynthesis, SpeechSynthesisVoice)> {
    let system = system()?;
    let mut voices =
        system.get_voices().into_iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let voice = voices
        .find(|voice| voice.local_service() && voice.lang().starts_with(words.language.tag))?;
    Some((system, voice))
}
