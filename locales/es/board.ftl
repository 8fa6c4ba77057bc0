### Glossary
###   pit      hoyo
###   store    almacén
###   stone    piedra
###   sow      sembrar (noun: siembra)
###   capture  capturar (noun: captura)
###   sweep    recoger (noun: recogida)
###
### Checked against:
###   https://tictactoefree.com/es/mancala
###   https://www.eldia.es/sociedad/2020/03/02/wari/1056395.html
###   https://papasgaming.com/lang_spanish/desbloqueado/mancala/15445291
### No page was found with a noun for the sweep. "Recogida" comes from the verb "recoger",
### which the second page uses for it in Wari, a related game.

language-name = Español
game-name =
    { $game ->
       *[kalah] Kalah
        [oware] Oware
    }

name-you = Azul
name-blue = Azul
name-red = Rojo
name-someone = Alguien
level-relaxed = Relajado
level-classic = Clásico
level-sharp = Astuto
level-perfect = Perfecto
level-master = Maestro
level-ladder = Escalera
level-rung = Escalera { $rung }
names-and-more = { $names } y { $more } más
rows-more = y { $more } más
sentences = { $first } { $second }

variation-empty-capture =
    { $detail ->
        [brief] Captura en vacío
       *[full] Captura en vacío: tu hoyo vacío siempre captura
    }
variation-either-side =
    { $detail ->
        [brief] Ambos lados
       *[full] Ambos lados: cualquier hoyo vacío puede capturar
    }
variation-avalanche =
    { $detail ->
        [brief] Avalancha
       *[full] Avalancha: si caes en piedras sigues sembrando, sin capturas
    }
variation-oware =
    { $detail ->
       *[full] Oware: deja 2 o 3 en sus hoyos para capturar; 25 semillas ganan
        [brief] Oware
    }
variation-stones = { $stones } piedras
variation-random = Inicio al azar
variation-fair =
    { $detail ->
        [brief] Inicio justo
       *[full] Inicio justo: se mueven piedras para que nadie tenga ventaja
    }
variation-round = Ronda { $round } del torneo
variation-practice =
    { $detail ->
        [brief] Práctica
       *[full] Práctica: no cuenta en las estadísticas
    }
variation-unranked =
    { $detail ->
        [brief] No cambia tu peldaño
       *[full] Solo las partidas estándar de 4 piedras cambian tu peldaño
    }
variation-assisted = Con ayuda

challenge-member =
    { $game ->
       *[kalah] ¡**{ $challenger }** reta a { $invited } a jugar Mancala!
        [oware] ¡**{ $challenger }** reta a { $invited } a jugar Oware!
    }
challenge-anyone =
    { $game ->
       *[kalah] ¡**{ $challenger }** reta a quien quiera jugar Mancala!
        [oware] ¡**{ $challenger }** reta a quien quiera jugar Oware!
    }
challenge-first = Empieza { $name }.
challenge-taker-first = Empieza quien acepte.
clock-allowance =
    { $clock ->
        [minute] Hay un minuto por jugada.
        [minutes] Hay 5 minutos por jugada.
       *[day] Hay un día por jugada.
        [days] Hay 3 días por jugada.
    }
challenge-rated = La partida es puntuable.
challenge-unrated = La partida no es puntuable.
challenge-lapses = El reto vence { $time }.
challenge-declined = { $invited } rechazó un reto de { $challenger }.
challenge-withdrawn = { $challenger } retiró un reto.
challenge-lapsed = El reto de { $challenger } venció.
game-called-off = Se anuló la partida de torneo de { $blue } contra { $red }.
game-unshown = Esta partida se canceló porque no se pudo publicar.
button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-play-meanwhile = Mientras, contra la máquina

cue-thinking = pensando
cue-to-move = le toca
cue-your-move = te toca
text-store = Almacén: { $stones }.
text-pits = Hoyos: { $pits }.
text-facing =
    { $game ->
       *[kalah] A está frente a F, B frente a E y C frente a D. El almacén va después de F.
        [oware] Las semillas van de A a F y luego de A a F del otro lado. El almacén solo guarda capturas.
    }
board-pairing = Ronda { $round }: { $blue } contra { $red }
board-resign = **{ $name }, ¿te rindes en esta partida?**
board-takeback = **{ $name } pide rectificar su jugada.**
board-takeback-answer = Permítelo o juega.
board-certain = { $name } ya guardó más de la mitad de las piedras y ganará. Sigue jugando, o acaba ya con «Fin».
board-newcomer =
    { $game ->
       *[kalah] ¿No conoces Mancala? Aprende en tres minutos con { $command }.
        [oware] ¿No conoces Oware? Aprende en tres minutos con { $command } game:oware.
    }
foretell-extra-turn = turno extra
foretell-capture = captura
board-due = El turno vence { $time }
board-was-due = El turno venció { $time }
board-nearly-due = El tiempo casi se acaba.
board-due-or-lost = El turno vence { $time }. Si no se juega, se pierde.
board-due-nudge = El turno vence { $time }. Después, Avisar da paso a Reclamar.
board-superseded = Esta partida sigue en un mensaje más reciente.
caption-standard = Reglas estándar
caption-goal = Oware: captura **{ $seeds }** para ganar.
caption-newcomer =
    { $game ->
       *[kalah] Aprende con { $command }
        [oware] Guía: { $command } game:oware
    }
caption-bearings = Eres Azul y bajas por la izquierda.
caption-bearings-blue = Azul baja por la izquierda.
caption-bearings-red = Rojo sube por la derecha.
caption-nudge-to-claim = ¿Sin tiempo? Avisar y Reclamar.
caption-certain = { $name } ya ganó: ¿Fin?
caption-thinking = { $name } está pensando…
caption-your-move = **Te toca**
caption-to-move = **Juega { $name }**
brief-turn =
    { $then ->
       *[nothing] { $name } sembró **{ $pits }**.
        [again] { $name } sembró **{ $pits }** y repite.
        [avalanche] { $name } sembró **{ $pits }**: avalancha.
        [lap] { $name } sembró **{ $pits }**: una vuelta.
    }
brief-capture = { $name } sembró **{ $pits }**, **capturó { $stones }**.

turn-plain =
    { $went_again ->
       *[no] { $name } sembró **{ $last }**.
        [yes] { $name } sembró **{ $earlier }**, repitió y siguió con **{ $last }**.
    }
turn-extra =
    { $went_again ->
       *[no] { $name } sembró **{ $last }** y ganó un turno extra.
        [yes] { $name } sembró **{ $earlier }**, repitió con **{ $last }** y ganó un turno extra.
    }
turn-capture =
    { $went_again ->
       *[no] { $name } sembró **{ $last }**, cayó en su { $pit } vacío y **capturó { $stones }**.
        [yes] { $name } sembró **{ $earlier }**, repitió con **{ $last }**, cayó en su { $pit } vacío y **capturó { $stones }**.
    }
turn-capture-across =
    { $went_again ->
       *[no] { $name } sembró **{ $last }**, cayó en el { $pit } vacío del otro lado y **capturó { $stones }**.
        [yes] { $name } sembró **{ $earlier }**, repitió con **{ $last }**, cayó en el { $pit } vacío del otro lado y **capturó { $stones }**.
    }
turn-capture-run = { $name } sembró **{ $last }** y **capturó { $seeds }** de { $pits } del otro lado.
turn-lap = Las piedras dieron toda la vuelta al tablero.
turn-sweep =
    { $stones ->
        [one] Se vació una fila. { $name } recogió la última piedra.
       *[other] Se vació una fila. { $name } recogió las últimas { $stones } piedras.
    }
end-decided = La partida estaba decidida y cada cual se queda con su fila: { $blue } { $blues }, { $red } { $reds }.
note-grand-slam = **{ $pit }** fue un gran slam: se llevaría todo, así que no captura.
note-skipped = La vuelta salta su hoyo, **{ $pit }**.
note-feed-brief = Hay que alimentar la fila vacía.
note-feed = La otra fila está vacía y hay que alimentarla. Sin semillas suficientes para llegar: { $pits }.
note-repeats-brief =
    { $outcome ->
       *[win] { $pit } repite: ganas { $own }–{ $other }
        [draw] { $pit } repite: empate { $own }–{ $other }
        [loss] { $pit } repite: pierdes { $own }–{ $other }
    }
note-repeats =
    { $outcome ->
       *[win] { $pit } repetiría una posición y terminaría la partida: ganarías { $own }–{ $other }.
        [draw] { $pit } repetiría una posición y terminaría la partida: empatarías { $own }–{ $other }.
        [loss] { $pit } repetiría una posición y terminaría la partida: perderías { $own }–{ $other }.
    }
end-majority = Con { $seeds } semillas se gana al instante.
end-cannot-feed = No se pudo alimentar la fila vacía. { $name } se queda con el resto: { $seeds }.
end-repetition = La posición se repitió y cada cual se queda con su fila: { $blue } { $blues }, { $red } { $reds }.
end-split = Se pactó el final y cada cual se queda con su fila: { $blue } { $blues }, { $red } { $reds }.
end-move-limit = Se llegó al límite de jugadas y cada cual se queda con su fila: { $blue } { $blues }, { $red } { $reds }.
caption-split = { $name } ofrece pactar: { $score }
board-split = { $name } ofrece terminar aquí, cada cual con su fila: { $blue } { $blues }, { $red } { $reds }. Toca Pactar para aceptar, o juega.
board-split-declined = { $name } prefiere seguir.

result-won-by-score = **{ $name } ganó { $own } a { $other }.**
result-draw = **Empate a { $each }.**
result-won = **Ganó { $name }.**
result-resigned = { $name } se rindió.
result-out-of-time = { $name } se quedó sin tiempo.
result-abandoned =
    { $days ->
        [one] { $name } pasó { $days } día sin jugar.
       *[other] { $name } pasó { $days } días sin jugar.
    }
result-point-only = El punto es para { $name }, pero la partida no cuenta en las estadísticas.
result-uncounted = La partida terminó antes de que jugaran ambos lados, así que no cuenta para nadie.
result-rating = { $name } · rating **{ $rating }** ({ $change })
result-head-to-head = Cara a cara: { $score }
result-series = Esta serie: { $score }
result-not-rated =
    { $games ->
        [one] No puntuable: solo cuenta { $games } partida al día entre los mismos rivales.
       *[other] No puntuable: solo cuentan las primeras { $games } partidas del día entre los mismos rivales.
    }
ladder-up = Subes a **{ $rung }**.
ladder-down = Bajas a **{ $rung }**.
ladder-stay = Sigues en **{ $rung }**.
rematch-asked = { $name } quiere la revancha.
rematch-begun = La revancha ya empezó. Búscala con { $command }.

call-turn = { $name }, te toca.
call-reminder = { $name }, se te acaba el tiempo.
call-claim = { $name }, a tu rival se le acabó el tiempo. Puedes reclamar la victoria.
call-takeback = { $name }, ¿le permites rectificar?
call-end = { $name }, tu partida terminó.
call-rematch = { $name }, ¿otra partida?
call-subscribers = Pidieron aviso: { $names }

button-hint = Pista
button-undo = Deshacer
button-resign = Rendirse
button-finish = Fin
button-auto = Auto
button-split = Pactar
button-nudge = Avisar
button-takeback = Rectificar
button-allow = Permitir
button-claim-win = Reclamar
button-rematch = Revancha
button-review = Análisis
button-replay = Replay
button-standings = Posiciones
button-watch = Ver

button-confirm = Confirmar
button-play-on = Seguir jugando
button-cancel = Cancelar
button-previous = Anterior
button-next = Siguiente
button-show-board = Ver tablero
button-bring-down = Bajar el tablero
button-next-level = Siguiente nivel: { $level }
button-easier = Más fácil
button-resign-here = Rendirse desde aquí

resume-count = Tienes { $games } partidas abiertas.
resume-pick = Elige una partida
resume-rest = Las demás están en el menú.
resume-abandoned = Una partida contra la máquina se pierde si la dejas { $days } días.
resume-open-challenge = Tu reto abierto
resume-challenge-to = Tu reto a { $name }
resume-challenge-from = Un reto de { $name }
resume-practice = Práctica contra { $name }
resume-against = Contra { $name }
resume-your-move = Te toca · { $own } a { $other }
resume-their-move = Le toca · { $own } a { $other }
resume-unaccepted = Aún sin aceptar
resume-unanswered = Espera tu respuesta
resume-lapses = vence { $time }
resume-due = plazo: { $time }
left-nothing = tiempo agotado
left-seconds = queda menos de un minuto
left-minutes =
    { $minutes ->
        [one] queda { $minutes } minuto
       *[other] quedan { $minutes } minutos
    }
left-hours = quedan { $hours } horas
left-days = quedan { $days } días
resume-elsewhere = Esa partida se queda en el canal donde empezó: { $link }
resume-buried = Si no encuentras el tablero, usa { $command } allí.
resume-channel-gone = El canal de esa partida ya no existe. Usa { $command } en otro canal del mismo servidor.
resume-confirm-resign = ¿Te rindes en esa partida? Para conservarla, descarta este mensaje.

terminal-keys = 1-6 o A-F sembrar · H pista · U deshacer · N nueva · ? reglas · Q salir
terminal-keys-over = R análisis · N nueva partida · ? reglas · Q salir
terminal-keys-page = La tecla entre corchetes elige · Q volver
terminal-key-finish = X termina la partida aquí.
terminal-key-auto = O hace por ti las jugadas forzadas.
terminal-key-split = S ofrece terminar aquí, cada cual con su fila.
terminal-any-key = Cualquier tecla vuelve a la partida.
terminal-resumed = Aquí está tu partida pendiente.
terminal-confirm = Si empiezas otra, te rindes en esta. **Y** para rendirte, otra tecla para seguir.
terminal-saved =
    { $game ->
       *[kalah] Partida guardada. Retómala con `mancala play`.
        [oware] Partida guardada. Retómala con `mancala play --game oware`.
    }
