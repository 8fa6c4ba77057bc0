obstacle-channel-gone = El canal ya no existe.
obstacle-cannot-view = Me falta **Ver canal** en el canal, o no soy miembro de este servidor.
obstacle-cannot-send = Me falta **Enviar mensajes** en el canal.
obstacle-cannot-send-in-thread = Me falta **Enviar mensajes en hilos** en el canal.
obstacle-refused = Discord rechazó el mensaje, como ocurre en un hilo bloqueado o por AutoMod.
permission-create-threads = Crear hilos públicos
permission-send-in-threads = Enviar mensajes en hilos
permission-read-history = Leer el historial de mensajes
threads-lacking = Las partidas de torneo van en este canal y no en un hilo, porque no tengo **{ $permissions }**.
embeds-lacking = Aquí los tableros son pequeños, porque no tengo **Insertar enlaces**.

tournament-title =
    { $game ->
       *[kalah] Torneo de Mancala
        [oware] Torneo de Oware
    }
tournament-title-weekly =
    { $game ->
       *[kalah] Torneo semanal de Mancala
        [oware] Torneo semanal de Oware
    }
tournament-opens = El próximo torneo semanal se abre { $time }.
tournament-starts = Empieza { $time }.
tournament-round-over = Terminó la **ronda { $round } de { $rounds }**.
tournament-round =
    { $games ->
        [one] **Ronda { $round } de { $rounds }** · { $games } partida en juego
       *[other] **Ronda { $round } de { $rounds }** · { $games } partidas en juego
    }
tournament-finished = Ya terminó.
tournament-too-few = Hacen falta { $fewest } jugadores y esta vez no hubo suficientes. ¡Gracias a quienes vinieron!
tournament-cancelled = Se canceló.
tournament-stopped = Se detuvo.
tournament-paused = Está **en pausa**, con los relojes detenidos.
tournament-rounds = Hay { $rounds } rondas, sin eliminación.
tournament-rounds-to-suit = Hay { $rounds } rondas, o más si se une más gente, sin eliminación.
tournament-fewer-rounds = Si no se une nadie más, termina tras la ronda { $rounds }, cuando todos se hayan enfrentado.
tournament-minutes = Una ronda dura unos { $each } minutos: calcula { $total } en total.
tournament-days = Una ronda dura unos { $each } días: calcula { $total } en total.
tournament-nobody = Aún no se ha unido nadie.
tournament-entrants = **Participantes ({ $count }):** { $names }
tournament-about = De { $fewest } a { $most } jugadores. Te aviso de cada partida, y la pierdes si se te acaba el tiempo.
tournament-scoring = Ganar vale 1 punto, y empatar, ½. A igual puntuación, va delante quien venció a rivales con más puntos.
tournament-organiser = Organiza { $name }
tournament-thread = Las partidas están en { $thread }.
tournament-late-entry = Aún puedes unirte, con medio punto.
tournament-next = El próximo empieza { $time }.
pairing-playing = juega con
pairing-bye = { $name } descansa y suma 1 punto
podium-title = El torneo terminó
podium-nobody = No gana nadie. Para una medalla hace falta ganar una partida y haber hecho una jugada.
podium-size = Jugadores: { $players }. Rondas: { $rounds }.
podium-early = No quedaban emparejamientos para otra ronda.
standings-title = Posiciones
standings-left = se retiró
standings-no-show = no se presentó
standings-no-move = sin jugadas
standings-removed = fuera del torneo
standings-no-medal = expulsó a un rival, sin medalla
standings-about = Una victoria o un descanso vale 1, y un empate, ½. Entre paréntesis, el desempate: los puntos de los rivales vencidos y la mitad de los de aquellos con quienes se empató.
button-join = Unirse
button-leave = Salir
button-start = Empezar
button-remove = Quitar
button-my-game = Mi partida
button-pairings = Partidas

tournament-taken = Este canal ya tiene un torneo.
tournament-taken-weekly = Este canal ya tiene un torneo semanal.
tournament-joined = Ya estás dentro. Te avisaré cuando empiece tu primera partida.
tournament-joined-late = Ya estás dentro. Te avisaré de tu próxima partida.
tournament-left = Saliste del torneo.
tournament-left-late = No tendrás más partidas, salvo que vuelvas a unirte. Si tienes una empezada, termínala o ríndete.
tournament-starting = La primera ronda está por empezar.
cancel-question = ¿Cancelar el torneo?
cancel-weekly-question = ¿Cancelar solo el torneo de esta semana, o toda la serie?
cancel-effect-entries = Todos los inscritos pierden su plaza.
cancel-effect-running = No ganará nadie. Las partidas empezadas se juegan hasta el final.
button-this-week = Esta semana
button-whole-series = Toda la serie
tournament-was-cancelled = El torneo queda cancelado.
tournament-week-cancelled = El torneo de esta semana queda cancelado.
tournament-was-cancelled-weekly = El torneo queda cancelado, esta semana y todas las siguientes.
own-game = Juegas contra { $name }: { $link }
own-game-unposted = Juegas contra { $name }. El tablero está en camino.
own-game-bye = Descansas esta ronda, y eso vale un punto.
own-game-waiting = Ahora no tienes partida. Te avisaré si empieza otra ronda.
own-game-withdrawn = No estás en los emparejamientos. Vuelve a unirte para jugar la próxima ronda.
removal-whom = ¿A quién quieres quitar del torneo?
removal-pick = Elige a un jugador
removal-question = ¿Quitar a { $name } del torneo?
removal-effect = No podrá volver a unirse ni ganar medalla. Si tiene una partida empezada, se juega hasta el final.
removal-of-rival = Si tú también juegas, quitar a alguien que te iguala o te supera te deja sin medalla.
removal-done = Ya está fuera del torneo.
refusal-tournament-over = Ese torneo ya terminó.
refusal-tournament-full = El torneo está completo, con { $most } jugadores.
refusal-too-late-to-join = Ya empezó la mitad de las rondas, así que es tarde para unirse.
refusal-not-entered = No estás en este torneo.
refusal-removed = Te quitaron de este torneo y no puedes volver a unirte.
refusal-nobody-to-remove = No hay nadie a quien quitar.
refusal-not-organiser = Solo puede hacerlo quien lo organiza o alguien con el permiso Gestionar servidor.
refusal-only-for-managers = Si el torneo ya empezó o es semanal, solo puede hacerlo alguien con el permiso Gestionar servidor.
refusal-already-started = El torneo ya empezó.
refusal-too-few-to-start = Hacen falta { $fewest } jugadores para empezar.
refusal-round-in-play = Otros siguen jugando desde esta posición inicial. El análisis se abre al terminar la ronda.
refusal-rematch-while-running = La revancha debe esperar a que termine el torneo.

daily-question = Juega Azul. Solo un hoyo gana.
daily-title = Problema de Mancala { $number }
daily-solved = Lo han resuelto aquí: **{ $count }**
daily-solvers = Resuelto ayer aquí por: { $names }.
daily-no-streak = Resuélvelo aquí para iniciar la racha del servidor.
daily-streak =
    { $days ->
        [one] Racha del servidor: **{ $days } día**
       *[other] Racha del servidor: **{ $days } días**
    }
button-solve = Resolver
button-other-puzzle = Problema de { $game }
daily-off = No habrá publicación diaria.
daily-set = El problema de hoy está en { $channel }, y habrá uno nuevo cada día ({ $hour }).
daily-set-slowly = Discord tarda en responder. El problema de hoy aparecerá en { $channel }, y habrá uno nuevo cada día ({ $hour }).

season-close-question = ¿Cerrar la temporada { $season }?
season-close-effect = Su podio se publica aquí, y los ratings y las clasificaciones del servidor se reinician. Se podrá seguir consultando, y las estadísticas personales no cambian.
season-remove-question = ¿Quitar a { $name } de las clasificaciones de la temporada { $season }?
season-remove-effect = Podrá seguir jugando y volverá a aparecer la próxima temporada.
confirmation-dismiss = Para dejarlo todo como está, descarta este mensaje.
season-closed = Se cerró la temporada { $season } y empezó la { $next }.
season-removed = Ya no está en las clasificaciones de esta temporada.
season-restored = Vuelve a estar en las clasificaciones de esta temporada.
season-trial-post = El podio de cada temporada se publicará aquí.
season-podium = Terminó la temporada { $season }
season-no-medals = Nadie ganó una medalla.
season-next = Empieza la temporada { $next }. Consulta cualquier temporada con { $command }.
season-ends = Esta temporada termina { $time }.

server-title = Este servidor
server-season = Temporada **{ $season }**
server-seasons =
    { $length ->
       *[month] La temporada se cierra **cada mes**, con su podio en { $channel }.
        [quarter] La temporada se cierra **cada trimestre**, con su podio en { $channel }.
    }
server-seasons-off = La temporada solo se cierra si lo hace quien gestiona el servidor.
server-podium-waits = Ahora mismo no puedo publicar un podio allí.
server-zone = Zona horaria: **{ $zone }**. Cámbiala con { $command }
server-zone-set = La publicación diaria, los torneos semanales y las temporadas siguen ahora la hora de **{ $zone }** (ahora, { $time }).
server-language-set = Los mensajes que ven todos estarán en este idioma: **{ $language }**.
server-language-automatic = Los mensajes que ven todos estarán en el idioma de quien los inicie. Las publicaciones programadas usan el idioma de comunidad del servidor, si lo tiene.
server-daily-off = Publicación diaria: **desactivada**
server-about-daily = Elige un canal abajo para publicar ya el problema de hoy. Luego elige la hora de cada día.
server-daily-stopped = Publicación diaria en { $channel }: **detenida**.
server-daily-mend = Corrígelo y vuelve a configurarla.
server-daily-paused = Publicación diaria en { $channel }: **en pausa**.
server-daily-retry = Vuelvo a intentarlo { $time } y desisto a las dos semanas.
server-daily = Publicación diaria en { $channel }: **{ $hour }**
server-daily-next = La próxima llega { $time }.
server-here = En este canal
server-cannot-post = No puedo publicar ni organizar torneos.
server-all-well = Tengo todos los permisos que necesito.
server-pick-daily-channel =
    { $is_on ->
       *[no] Publicar un problema diario en…
        [yes] Mover la publicación diaria a…
    }
server-daily-hour = Publicar a las { $hour }
button-stop-daily = No publicar más
button-panel = Panel
server-about-panel = **Panel** publica en este canal botones para jugar, para que los fijes.
button-seasons = Temporadas
server-seasons-title = Temporadas y clasificaciones
server-about-seasons = Al cerrar una temporada se publica su podio, y los ratings y clasificaciones empiezan de cero.
server-season-length =
    { $every ->
       *[off] Cerrar temporadas a mano
        [month] Una temporada por mes
        [quarter] Una temporada por trimestre
    }
server-pick-podium-channel = Publicar los podios en…
server-pick-removal = Quitar a alguien de la clasificación
server-pick-restore = Deshacer una exclusión
server-removed = Fuera de las clasificaciones: { $names }
button-close-season = Cerrar temporada
server-organisers =
    { $is_restricted ->
       *[no] Cualquiera puede abrir torneos
        [yes] Solo los gestores abren torneos
    }
server-pick-cancel = Cancelar un torneo
server-about-tournaments = El torneo nuevo se juega en este canal. Puede repetirse cada semana, el día y a la hora que elijas.

panel-title = Juega al Mancala
panel-about = Siembra piedras por el tablero y llena tu almacén. **Jugar** empieza una partida contra la máquina.
button-play = Jugar
