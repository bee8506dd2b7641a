//! The least that a Tauri app can be. The benchmarks measure the real app against it.

#[cfg(target_os = "linux")]
#[path = "../../src/linux.rs"]
mod linux;

fn main() -> tauri::Result<()> {
    // Set up alike, so that the comparison shows what the game itself costs.
    #[cfg(target_os = "linux")]
    linux::prepare();
    tauri::Builder::default().run(tauri::generate_context!("examples/one_button/tauri.conf.json"))
}
