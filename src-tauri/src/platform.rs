//! The one thing that iOS needs and no configuration file can say.

use objc2::msg_send;
use objc2::rc::Retained;
use objc2_ui_kit::{UIScrollView, UIScrollViewContentInsetAdjustmentBehavior, UIView};
use tauri::{App, Manager};

/// The page keeps to the safe areas itself. If UIKit inset it as well, it would come out short.
#[expect(unsafe_code, reason = "Tauri hands the WKWebView over as a raw pointer")]
pub fn fill_the_screen(app: &App) -> tauri::Result<()> {
    app.webview_windows().values().try_for_each(|window| {
        window.with_webview(|webview| {
            // SAFETY: this runs on the main thread, with a live WKWebView, which is a UIView
            // whose `scrollView` is never nil.
            let scroller: Retained<UIScrollView> =
                unsafe { msg_send![&*webview.inner().cast::<UIView>(), scrollView] };
            scroller.setContentInsetAdjustmentBehavior(
                UIScrollViewContentInsetAdjustmentBehavior::Never,
            );
        })
    })
}
