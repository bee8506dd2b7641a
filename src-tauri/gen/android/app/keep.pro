# What R8 must keep in a release, because only JavaScript or Rust calls it, by name.
-keepclassmembers class app.tictactoe.game.Device {
  @android.webkit.JavascriptInterface public <methods>;
}

-keep class app.tictactoe.game.DocumentsPlugin {
  public <init>(...);
  @app.tauri.annotation.Command public <methods>;
}
