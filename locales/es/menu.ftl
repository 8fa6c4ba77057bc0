menu-title = Mancala · Hola, { $name }
menu-to-move = Partidas en las que **te toca**: { $games }
menu-to-answer = **Retos** que esperan tu respuesta: { $challenges }
menu-waiting = Partidas que esperan al rival: { $games }
menu-puzzle =
    { $is_solved ->
       *[no] El problema de hoy te espera.
        [yes] Resolviste el problema de hoy.
    }
menu-streak = Racha: **{ $days }**
menu-mistakes = Errores tuyos listos para repasar: { $due }.
menu-looking = { $name } busca partida
menu-live = { $blue } juega contra { $red }
menu-subscribed =
    { $is_muted ->
       *[no] Te avisaré de los retos abiertos y torneos de este canal.
        [yes] No podré avisarte aquí hasta que actives los avisos de retos en los ajustes.
    }
menu-about-notify = **Avísame** te avisa cuando alguien busca partida aquí o se acerca un torneo.
menu-about-play =
    { $is_private ->
       *[no] **Jugar** empieza { $summary } contra la máquina.
        [yes] **Jugar** empieza { $summary } contra la máquina, en privado.
    }
menu-about-challenge = Para un amigo, toca **Retar**.
menu-analyse = { $command } halla el mejor turno en cualquier posición.

button-menu = Menú
button-continue = Seguir
button-play-level = Jugar: { $level }
button-new-game = Partida
button-challenge = Retar
button-puzzle = Problema
button-learn = Aprender
button-my-mistakes = Errores
button-profile = Perfil
button-history = Historial
button-leaderboard = Ranking
button-tournament = Torneo
button-notify = Avísame
button-stop-pings = No avisarme
button-settings = Ajustes
button-help = Ayuda
button-server = Servidor
button-more-options = Opciones
button-anyone = Retar a cualquiera

picker-title-game = Partida contra la máquina
picker-title-challenge = Reta a alguien
picker-title-tournament = Nuevo torneo
picker-game = Juego: { $name }
picker-kalah = Kalah (Captura)
picker-about-kalah = El Mancala de siempre: gana turnos extra y captura desde un hoyo vacío.
picker-about-avalanche = Si caes sobre piedras, las recoges y sigues sembrando. Sin capturas.
picker-about-oware = El juego de África Occidental: deja 2 o 3 en sus hoyos para capturar.
picker-about-empty-capture = Kalah en el que tu hoyo vacío siempre captura.
picker-about-either-side = Kalah en el que captura un hoyo vacío de cualquier lado.
picker-level = Máquina: { $level }
picker-about-level =
    { $level ->
       *[relaxed] Suave, y señala turnos extra y capturas
        [classic] Un rival parejo para quien juega a menudo
        [sharp] Calcula muy lejos
        [perfect] El nivel más fuerte
        [ladder] Sube si ganas y baja si pierdes
    }
picker-private =
    { $is_private ->
       *[no] Pública: todos pueden mirar
        [yes] Privada: solo la ves tú
    }
picker-first =
    { $first ->
       *[me] Empiezas tú.
        [opponent] Empieza tu rival.
        [random] Se sortea quién empieza.
    }
picker-stones = { $stones } piedras por hoyo
picker-even-start = Inicio parejo
picker-clock =
    { $clock ->
        [minute] Un minuto por jugada
        [minutes] 5 minutos por jugada
       *[day] Un día por jugada
        [days] 3 días por jugada
    }
picker-rated =
    { $is_rated ->
       *[yes] Puntuable
        [no] No puntuable
    }
picker-to-anyone = Puede aceptar **cualquiera**, salvo que elijas un rival.
picker-to-member = Tu reto es para **{ $name }**.
picker-choose-opponent = Elige un rival
picker-opponent = Rival: { $name }
picker-tournament = **Empezar** publica la inscripción en este canal. Las partidas empiezan: { $time }
picker-weekly = Las semanas siguientes, la inscripción abre un día antes.
picker-in-minutes = Cuándo: en { $minutes } minutos
picker-in-hours = Cuándo: en { $hours } horas
picker-day =
    { $is_weekly ->
       *[no] Cuándo: una vez, el { $day }
        [yes] Cuándo: cada { $day }
    }
picker-hour = Hora: { $hour }
picker-rounds = { $rounds } rondas
picker-rounds-to-suit = Rondas según los inscritos
weekday =
    { $day ->
       *[monday] lunes
        [tuesday] martes
        [wednesday] miércoles
        [thursday] jueves
        [friday] viernes
        [saturday] sábado
        [sunday] domingo
    }
