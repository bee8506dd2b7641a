// Runs where the app itself cannot, so it keeps to old JavaScript and carries its own words.
(function () {
  "use strict";

  /** @type {Record<string, string>} */
  var messages = {
    en: "This game needs a newer web view. On Android, update “Android System WebView”. On other devices, update the system.",
    es: "Este juego necesita un visor web más reciente. En Android, actualiza «WebView del sistema Android». En otros dispositivos, actualiza el sistema.",
    fr: "Ce jeu a besoin d’un moteur web plus récent. Sur Android, mettez à jour « Android System WebView ». Ailleurs, mettez à jour le système.",
    de: "Dieses Spiel braucht eine neuere Webansicht. Aktualisiere unter Android „Android System WebView“, auf anderen Geräten das System.",
    ar: "تحتاج هذه اللعبة إلى عارض ويب أحدث. على أندرويد، حدّث «Android System WebView». وعلى الأجهزة الأخرى، حدّث النظام."
  };

  /** @returns {void} */
  function explain() {
    var app = document.getElementById("app");
    if (!app || app.firstChild) {
      return;
    }
    var message = document.createElement("p");
    message.className = "too-old";
    message.dir = "auto";
    message.setAttribute("role", "alert");
    message.textContent = messages[navigator.language.slice(0, 2)] || messages.en || "";
    document.body.replaceChild(message, app);
  }

  // Container queries came after every WebAssembly feature that the app uses (Chromium 105,
  // Safari 16), so one test covers both. Any other failure to start ends up here too.
  if (!("WebAssembly" in window && "CSS" in window && CSS.supports("container-type", "size"))) {
    explain();
  }
  window.addEventListener("error", explain);
  window.addEventListener("unhandledrejection", explain);
})();
