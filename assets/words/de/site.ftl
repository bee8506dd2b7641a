# Only on the site.
install = Installieren
install-title = Leg es auf deinen Home-Bildschirm
install-share = Tippe auf „Teilen“. Es kann im Menü des Browsers stehen.
install-add = Wähle „Zum Home-Bildschirm“.
install-open = Öffne es von dort. Danach geht es auch offline.
install-seven-days = Ist es nicht installiert, kann Safari die Spielstände nach sieben Tagen ohne Besuch löschen.
install-starts-empty = Das installierte Spiel beginnt leer. Um deine Spiele mitzunehmen, speichere hier in den Einstellungen eine Sicherung und lies sie dort ein.
elsewhere = Das Spiel ist in einem anderen Tab offen
elsewhere-about = Es kann immer nur ein Tab spielen. Deine gespeicherten Spiele kommen mit.
take-over = In diesem Tab spielen
privacy-of-the-site = Das Spiel sendet nichts über dich. Es hat keine Werbung, keine Konten und kein Tracking. Das Netz nutzt es nur, um seine eigenen Dateien und Updates zu laden, und der Server der Seite kann diese Anfragen sehen. Namen, Spielstände und Lektionen werden in diesem Browser gespeichert und gehen verloren, wenn du seine Daten löschst.
backup-downloaded = Die Sicherung geht in die Downloads des Browsers.
notice-cannot-think = Der Computer kann gerade nicht nachdenken. Vielleicht ist er noch nicht ganz geladen, prüfe also die Verbindung. Er versucht es weiter.
offline-ready = Bereit zum Spielen ohne Internet.
offline-downloading = Noch nicht bereit zum Spielen ohne Internet. Das Spiel lädt weiter, solange es offen ist und eine Verbindung besteht.
offline-unavailable = Dieser Browser kann das Spiel nicht zum Spielen ohne Internet behalten.
backup-shared = Die Datei wurde an den gewählten Ort übergeben.
