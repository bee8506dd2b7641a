fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Listing the commands closes them to any page that the capability does not name.
    let commands = tauri_build::AppManifest::new().commands(&["watch", "send"]);
    Ok(tauri_build::try_build(tauri_build::Attributes::new().app_manifest(commands))?)
}
