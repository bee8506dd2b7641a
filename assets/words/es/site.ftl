# Only on the site.
install = Instalar
install-title = Ponlo en tu pantalla de inicio
install-share = Toca Compartir. Puede estar en el menú del navegador.
install-add = Elige «Añadir a pantalla de inicio».
install-open = Ábrelo desde allí. Tras esa primera vez, funciona sin conexión.
install-seven-days = Si no está instalado, Safari puede borrar las partidas guardadas tras siete días sin una visita.
install-starts-empty = El juego instalado empieza vacío. Para llevarte tus partidas, guarda aquí una copia en Ajustes y restáurala allí.
elsewhere = El juego está abierto en otra pestaña
elsewhere-about = Solo se puede jugar en una pestaña a la vez. Tus partidas guardadas vienen contigo.
take-over = Jugar en esta pestaña
privacy-of-the-site = El juego no envía nada sobre ti a ninguna parte. No tiene anuncios, cuentas ni rastreo. Solo usa la red para descargar sus propios archivos y actualizaciones, y el servidor del sitio puede ver esas peticiones. Los nombres, los marcadores y las lecciones se guardan en este navegador, y se pierden si borras sus datos.
backup-downloaded = La copia va a las descargas del navegador.
notice-cannot-think = La máquina no puede pensar ahora. Quizá no haya terminado de descargarse, así que comprueba la conexión. Seguirá intentándolo.
offline-ready = Listo para jugar sin conexión.
offline-downloading = Aún no está listo para jugar sin conexión. Sigue descargándose mientras el juego esté abierto y haya conexión.
offline-unavailable = Este navegador no puede guardar el juego para jugar sin conexión.
backup-shared = El archivo se ha entregado al lugar que elegiste.
