notice-hidden-board = En este servidor solo tú ves mis mensajes, así que no pude publicar el tablero ni avisar a nadie. La partida sigue, y tu rival puede publicarlo con { $command }.
notice-hidden-challenge = En este servidor solo tú ves mis mensajes, así que nadie vería el duelo. Pide a un admin que me añada o que permita Usar aplicaciones externas, o juega por MD.
notice-unknown-button = No conozco ese botón. Retoma tus partidas con { $command }.
notice-unknown-command = No conozco ese comando u opción. Consulta { $command }.
notice-too-fast = Demasiados toques seguidos. Espera un segundo y vuelve a intentarlo.
notice-overloaded = Tengo mucho trabajo. No cambió nada: vuelve a intentarlo en un momento.
notice-apology = Lo siento, algo falló de mi lado. Tus partidas están a salvo: vuelve a intentarlo.

refusal-unknown-puzzle = Ese problema ya no está. Usa { $command }.
refusal-muted = Tu rival silenció los avisos de turno.
refusal-not-in-a-server = Cada servidor tiene su clasificación y sus torneos, así que pídelo dentro de uno.
refusal-unknown-tournament = Ese torneo ya no existe.
refusal-unknown-season = Aquí no existe esa temporada. La actual es la { $season }.
refusal-unknown-zone = No conozco ninguna zona horaria con ese nombre. Escribe una ciudad grande cercana y elige una sugerencia, como { $example }.
refusal-not-a-manager = Eso requiere el permiso Gestionar servidor.
refusal-weekly = Un torneo semanal requiere el permiso Gestionar servidor. Cualquiera puede abrir uno que no se repita.
refusal-tournaments-restricted = En este servidor, solo quien tiene Gestionar servidor puede abrir un torneo.
refusal-two-start-times = Indica el inicio en minutos, o con día y hora, pero no ambas cosas.
refusal-cannot-post = No puedo hacerlo, y no cambió nada.
refusal-no-daily-post = No hay publicación diaria que cambiar. Indica también un canal para empezarla.
refusal-empty-season = Aún no hay nadie en las clasificaciones de esta temporada, así que no hay nada que cerrar.
refusal-season-over = Esa temporada ya está cerrada.
refusal-not-on-leaderboards = Ese miembro no está en las clasificaciones de esta temporada.
refusal-unknown-game = Esa partida ya no existe. Empieza una con { $command }.
refusal-nothing-to-resume = No tienes partidas abiertas. Empieza una con { $command }.
refusal-nothing-to-review = Solo hay análisis y repetición de partidas terminadas y con alguna jugada.
refusal-too-many-reviews = Aún hay otros análisis en curso. Vuelve a intentarlo en un minuto.
refusal-too-many-replays = Aún estoy preparando otras repeticiones. Vuelve a intentarlo en un momento.
refusal-too-many-analyses = Aún se están analizando otras posiciones. Vuelve a intentarlo en unos segundos.
refusal-finished-position =
    { $game ->
       *[kalah] En esa posición hay una fila vacía, así que la partida ya terminó.
        [oware] Esa partida ha terminado: un almacén tiene 25 semillas o no puedes sembrar ningún hoyo.
    }
refusal-seeds = El Oware tiene { $all } semillas, contando los dos almacenes. Esa posición tiene { $seeds }.
refusal-position-in-play = Eso se parece demasiado a una partida que estás jugando. Pregunta cuando termine.
refusal-too-many-games = Llegaste al límite de partidas y retos abiertos: { $games }. Antes, termina una partida o ríndete: las verás con { $command }.
refusal-opponent-too-many-games = Tu rival tiene demasiadas partidas abiertas para empezar otra.
refusal-challenged-self = No puedes jugar contra ti. Prueba contra la máquina con { $command }.
refusal-challenged-bot = Los demás bots no juegan Mancala. Reta a un miembro o a mí.
refusal-nobody-else-here = Nadie más puede ver este chat. Usa un canal que compartas con tu rival.

refusal-not-your-game = Esta partida es de otra persona. Empieza la tuya con { $command }.
refusal-not-your-turn = Aún no te toca.
refusal-not-your-button = Ese botón es para tu rival.
refusal-not-now = No se puede hacer eso en este punto de la partida.
refusal-empty-pit = El hoyo { $pit } está vacío.
refusal-starves = La otra fila está vacía y hay que alimentarla, pero las semillas de { $pit } no llegan a ella.
refusal-game-over = La partida ya terminó.
refusal-nothing-to-undo = No tienes jugadas que deshacer.
refusal-only-against-computer = Pista y Deshacer son para partidas contra la máquina.
refusal-rematch-asked = Ya la pediste. La revancha empezará cuando tu rival también toque Revancha.
refusal-opponent-gone = Tu rival ya no juega aquí.
refusal-your-own-turn = Te toca a ti. Ese botón es para quien espera.
refusal-nudged-recently = Podrás volver a avisar { $time }.
refusal-time-left = Aún le queda tiempo. Podrás reclamar la victoria { $time }.
refusal-last-minute = Tu rival está en su último minuto, así que el tablero se queda donde está. Su tiempo termina { $time }.
refusal-too-many-reposts = Ya moviste el tablero todas las veces que permite un turno. Se queda donde está hasta que juegue tu rival.
refusal-nothing-to-take-back = Solo puedes rectificar tu última siembra, antes de que alguien vuelva a jugar.
refusal-takeback-used = Ya pediste volver a esta posición.
refusal-split-offered = Acabas de ofrecer pactar. Jugadas hasta que puedas repetir la oferta: { $moves }.
refusal-no-fair-start = El inicio justo requiere 4 piedras y reglas estándar o Avalancha, porque solo esos inicios se han calculado.
refusal-only-for-kalah = El Oware tiene un solo reglamento y siempre empieza con 4 semillas por hoyo. Quita las opciones stones, rules y start, que son solo para el Kalah.
