# Only on the site.
install = Installer
install-title = Mets-le sur ton écran d’accueil
install-share = Touche Partager. C’est peut-être dans le menu du navigateur.
install-add = Choisis « Sur l’écran d’accueil ».
install-open = Ouvre-le de là. Après cette première fois, il marche hors ligne.
install-seven-days = S’il n’est pas installé, Safari peut effacer les parties enregistrées après sept jours sans visite.
install-starts-empty = Le jeu installé démarre à vide. Pour emporter tes parties, enregistre ici une copie dans Réglages, puis restaure-la là-bas.
elsewhere = Le jeu est ouvert dans un autre onglet
elsewhere-about = On ne peut jouer que dans un onglet à la fois. Tes parties enregistrées te suivent.
take-over = Jouer dans cet onglet
privacy-of-the-site = Le jeu n’envoie rien sur toi nulle part. Il n’a ni publicité, ni compte, ni pistage. Il n’utilise le réseau que pour charger ses propres fichiers et ses mises à jour, et l’hébergeur du site peut voir ces demandes. Les noms, les scores et les leçons sont enregistrés dans ce navigateur, et disparaissent si tu effaces ses données.
backup-downloaded = La copie part dans les téléchargements du navigateur.
notice-cannot-think = L’ordinateur ne peut pas réfléchir pour l’instant. Il n’a peut-être pas fini de se télécharger, alors vérifie la connexion. Il continue d’essayer.
offline-ready = Prêt pour jouer hors ligne.
offline-downloading = Pas encore prêt pour jouer hors ligne. Le téléchargement continue tant que le jeu est ouvert et qu’il y a une connexion.
offline-unavailable = Ce navigateur ne peut pas garder le jeu pour jouer hors ligne.
backup-shared = Le fichier a été remis à l’emplacement que tu as choisi.
