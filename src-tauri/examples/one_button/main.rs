//! The least that a Tauri app can be. The benchmarks measure the real app against it.

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!("examples/one_button/tauri.conf.json"))
}
