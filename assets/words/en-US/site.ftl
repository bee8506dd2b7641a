# Only on the site.
install = Install
install-title = Put it on your Home Screen
install-share = Tap Share. It may be in the browser's menu.
install-add = Choose “Add to Home Screen”.
install-open = Open it from there. After that first time, it works offline.
install-seven-days = Unless it is installed, Safari may erase the saved games after seven days without a visit.
install-starts-empty = The installed game starts empty. To bring your games along, save a backup in Settings here, and restore it there.
elsewhere = The game is open in another tab
elsewhere-about = Only one tab can play at a time. Your saved games come along.
take-over = Play in this tab
privacy-of-the-site = The game sends nothing about you anywhere. It has no ads, no accounts and no tracking. It uses the network only to fetch its own files and updates, and the site's host can see those requests. Names, scores and lessons are saved in this browser, and clearing its data erases them.
backup-downloaded = The backup goes to the browser's downloads.
notice-cannot-think = The computer cannot think just now. It may not have finished downloading, so check the connection. It keeps trying.
offline-ready = Ready to play offline.
offline-downloading = Not ready to play offline yet. It keeps downloading while the game is open and there is a connection.
offline-unavailable = This browser cannot keep the game for playing offline.
backup-shared = The file has been handed to the place that you chose.
