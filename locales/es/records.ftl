stats-played = Partidas **{ $count }**
stats-wins = Victorias **{ $count }**
stats-losses = Derrotas **{ $count }**
stats-draws = Empates **{ $count }**
stats-current-streak = Racha actual **{ $count }**
stats-longest-streak = Mejor racha **{ $count }**
stats-best-margin = Mejor margen **{ $count }**
stats-rating = Rating aquí **{ $rating }**
stats-rating-provisional = Rating aquí **{ $rating }** (provisional)
stats-hardest-beaten = Nivel más alto superado **{ $level }**
stats-ladder = Escalera **{ $rung }** de { $rungs } · Máximo **{ $highest }**
stats-tournaments = Torneos ganados **{ $count }**
stats-seasons = Temporadas ganadas aquí **{ $count }**
stats-puzzle-streak = Racha de problemas **{ $days }**
stats-puzzle-grade = Nivel de problemas **{ $grade }** de { $highest }
stats-rating-chart = Rating, partida a partida
stats-rung-chart = Peldaño, partida a partida
stats-accuracy-chart = Precisión, por partida analizada
stats-accuracy = Precisión media **{ $accuracy }** · Partidas analizadas **{ $games }**
stats-commonest = Error más común: **{ $cause }**
cause-name =
    { $cause ->
       *[allowed-capture] permitir una captura
        [missed-capture] no ver una captura
        [missed-chain] no ver una cadena
        [allowed-chain] permitir una cadena
        [feeding] alimentar una fila con pocas jugadas
        [missed-extra-turn] perder un turno extra
        [allowed-set-up] caer en una trampa
        [missed-set-up] no preparar una captura
        [allowed-sweep] permitir la recogida
        [missed-sweep] perder la recogida
        [spent-reserve] gastar la reserva
    }
button-lesson = Lección: { $title }
stats-held-perfect = Empates contra Perfecto con inicio justo **{ $count }**
stats-form = Últimas { $results } (la más reciente al final)
stats-all-rules = Con Avalancha y las demás reglas
stats-by-opponent = Por rival
stats-members = Miembros
stats-tally = **{ $opponent }** · { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }
stats-head-to-head = Cara a cara
stats-duels =
    { $draws ->
        [one] { $one } ganó **{ $ones }**, { $other } ganó **{ $others }**, { $draws } empate
       *[other] { $one } ganó **{ $ones }**, { $other } ganó **{ $others }**, { $draws } empates
    }

leaders-rating = Mejores ratings
leaders-wins = Más victorias
leaders-streak = Mejores rachas
leaders-puzzles = Más problemas resueltos
leaders-ladder = Peldaños más altos
leaders-season = temporada { $season }
leaders-unlisted = { $name } no está en esta clasificación.
leaders-was-empty = No hubo nadie en esta clasificación.
leaders-no-solvers = Nadie ha resuelto aún un problema diario aquí. Prueba { $command }.
leaders-no-games = Nadie ha jugado aún una partida puntuable aquí. Empieza una con { $command }.
leaders-no-climbers = Aquí nadie ha jugado aún la escalera. Elígela como nivel de una partida.
leaders-about-ladder = Quienes terminaron aquí una partida pública de escalera. El peldaño se conserva entre temporadas.
leaders-about-puzzles = Problemas diarios resueltos en este servidor, cada uno en su día.
leaders-about-rated =
    { $game ->
       *[kalah] Los duelos con reglas estándar y 4 piedras son puntuables.
        [oware] Aquí puntúan los duelos con game:oware, aparte del Kalah.
    }
leaders-about-games = Solo partidas puntuables de este servidor.
leaders-about-provisional = El signo ? indica un rating provisional, que va detrás de los demás.
button-by-rating = Rating
button-by-wins = Victorias
button-by-streak = Racha
button-by-puzzles = Problemas
button-by-ladder = Escalera
button-champions = Campeones
champions-title = Campeones anteriores
champions-none = Aquí aún no ha terminado ninguna temporada ni torneo.
champions-tournaments = Torneos
champions-pick = Ver la clasificación de una temporada

history-title = Tus partidas
history-empty = No hay partidas terminadas aquí. Empieza una con { $command }.
history-score =
    { $outcome ->
       *[win] **Victoria** { $own } a { $other }
        [loss] **Derrota** { $own } a { $other }
        [draw] **Empate** { $own } a { $other }
    }
history-won-by-forfeit = **Victoria** por abandono
history-lost-by-forfeit = **Derrota** por abandono
history-assisted = con ayuda
history-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
history-pick = Analiza una partida

settings-title = Ajustes
settings-board-emoji = Tablero: **emojis**
settings-board-text = Tablero: **texto**
settings-about-board = El texto es ideal para lectores de pantalla. En un duelo, basta con que un jugador lo use. Las partidas abiertas cambian en su próxima jugada.
settings-challenges-on = Avisos de retos: **activados**
settings-challenges-muted = Avisos de retos: **silenciados**
settings-turns-on = Avisos de turno: **activados**
settings-turns-muted = Avisos de turno: **silenciados**
settings-about-turns = Cuando te ausentas de un duelo: tu turno, un recordatorio, el final o una propuesta. También los avisos de tu rival.
settings-language = Idioma: **{ $language }**
language-automatic = Automático
settings-about-language = Para lo que solo tú ves y para las partidas que inicies donde el servidor no haya elegido idioma. Automático usa el de Discord.
settings-pick-language = Elige un idioma
button-text-board = Usar tablero de texto
button-emoji-board = Usar tablero de emojis
button-mute-challenges = Silenciar retos
button-unmute-challenges = Activar retos
button-mute-turns = Silenciar turnos
button-unmute-turns = Activar turnos
button-export = Exportar mis datos
button-reset = Reiniciar récord
button-delete = Eliminar datos
reset-question = ¿Reiniciar tus estadísticas?
reset-effect = Tus totales, rachas, mejor margen, precisión y escalera empiezan de cero. Conservas tus ratings y tu historial.
reset-done = Tus estadísticas empiezan de cero.
delete-question = ¿Eliminar todos tus datos?
delete-effect = Te rindes en tus partidas abiertas. Se borran tus estadísticas, ratings, historial, problemas, inscripciones en torneos y ajustes. Tus rivales conservan sus resultados, sin tu nombre.
delete-done = Tus datos se eliminaron.
cannot-be-undone = Esto no se puede deshacer.
export-here = Aquí está todo lo que se guarda sobre ti.
export-description = Tus datos de Mancala
export-too-large = Tus datos no caben en un archivo de Discord. Pídeselos a quien aloja el bot.
