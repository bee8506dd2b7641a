//! What each change feels like on a phone.

use tauri::{AppHandle, Runtime};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};
use tictactoe_protocol::{Event, Screen, State, View};

pub fn player<R: Runtime>(app: AppHandle<R>) -> impl Fn(&View) + Send {
    move |view| {
        let Some(event) = view.event.clone().filter(|_| view.settings.haptics) else { return };
        let is_over =
            matches!(&view.screen, Screen::Play(play) if matches!(play.state, State::Over { .. }));
        let app = app.clone();
        // The plugin blocks until the system answers, and a phone without a motor loses nothing.
        tauri::async_runtime::spawn_blocking(move || {
            let haptics = app.haptics();
            let felt = match event {
                Event::Moved { .. } if is_over => {
                    haptics.notification_feedback(NotificationFeedbackType::Success)
                }
                Event::Praised => haptics.notification_feedback(NotificationFeedbackType::Success),
                Event::Moved { .. } | Event::Milled => {
                    haptics.impact_feedback(ImpactFeedbackStyle::Light)
                }
                Event::Refused { .. } => haptics.impact_feedback(ImpactFeedbackStyle::Soft),
                Event::Lifted | Event::Undone | Event::Began => haptics.selection_feedback(),
            };
            felt.ok();
        });
    }
}
