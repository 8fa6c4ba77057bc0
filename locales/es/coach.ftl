
pits-owned =
    { $is_reader ->
        [yes] tu **{ $pits }**
       *[no] **{ $pits }** de { $name }
    }
pits-then = { $first }, luego { $second }
pits-chain = la cadena desde { $pit }
reason-allowed-capture = Tras { $pits }, { $rival } puede capturar { $stones } con { $reply }.
reason-missed-capture = Sembrar { $pits } captura { $stones }.
reason-missed-chain = Sembrar { $pits } lleva { $stones } al almacén en un turno.
reason-allowed-chain = Tras { $pits }, { $rival } puede guardar { $stones } en un turno con { $reply }.
reason-feeding = Sembrar { $pits } añade { $stones } a la fila de { $rival }, que se está quedando sin jugadas.
reason-extra-turn = Sembrar { $pits } acaba en el almacén y da un turno extra.
reason-extra-turns = Sembrar { $pits } da { $turns } turnos extra seguidos.
reason-allowed-set-up = Tras { $pits }, { $rival } puede preparar una captura de { $stones }: { $line }.
reason-missed-set-up = Sembrar { $pits } prepara una captura de { $stones }: { $line }.
reason-allowed-sweep = Tras { $pits }, la partida acaba pronto y { $rival } recoge { $stones }.
reason-missed-sweep = Sembrar { $pits } acaba pronto la partida y recoge { $stones }.
reason-spent-reserve = Sembrar { $pits } regala { $stones } a la fila de { $rival }.
reason-deep = El resto es una cuenta larga. Toca **Ver cómo** para seguirla.
reason-row = Esa fila pasa de { $before } a { $after }.
sowing-count =
    { $is_changed ->
        [yes] ahora { $count }
       *[no] { $count }
    }
sowing-lap = { $count }, una vuelta entera
sowing-extra-turn = { $from } acaba en el almacén: turno extra
sowing-plain = { $from } acaba en { $pit }
sowing-avalanche = { $from }, tomando { $through },
sowing-pickup = { $count } en { $pit }
sowing-capture =
    { $was_empty ->
        [yes] { $from } acaba en { $pit }, vacío, frente a { $facing }: captura { $stones }
       *[no] { $from } acaba en { $pit }, ya vacío, frente a { $facing }: captura { $stones }
    }
sowing-capture-run = { $from } lleva { $totals }: captura { $stones }
sowing-total = { $pit } a { $count }
instead-safe = Tras { $pits }, en cambio, { $pit } tiene { $count } y { $rival } no puede capturar nada.
instead-emptied = Sembrar { $pits }, en cambio, deja vacío { $pit }, y { $rival } no puede capturar nada.
instead-rival-captures = Tras { $pits }, en cambio, la mejor captura de { $rival } es de { $amount }, con { $reply }.
instead-rival-captures-none = Tras { $pits }, en cambio, { $rival } no puede capturar nada.
instead-captures-none = Sembrar { $pits }, en cambio, no captura nada.
instead-ends-turn = Sembrar { $pits }, en cambio, acaba el turno enseguida.
instead-extra-turns = Con { $pits }, en cambio, los turnos extra son solo { $amount }.
instead-row = Tras { $pits }, en cambio, la fila de { $rival } tiene { $theirs }, y la propia conserva { $own }.
instead-rival-gets =
    { $is_none ->
        [yes] Tras { $pits }, en cambio, { $rival } no gana nada así.
       *[no] Tras { $pits }, en cambio, { $rival } solo gana { $amount } así.
    }
instead-gets =
    { $is_none ->
        [yes] Sembrar { $pits }, en cambio, no consigue nada de eso.
       *[no] Sembrar { $pits }, en cambio, solo consigue { $amount }.
    }

hint-try = Prueba { $pit }.
hint-only-move = Tu única jugada es { $pit }.
hint-proved =
    { $outcome ->
       *[win] Demostrado: con el mejor juego de ambos lados, ganas por { $stones }.
        [draw] Demostrado: con el mejor juego de ambos lados, empatas.
        [loss] Demostrado: con el mejor juego de ambos lados, pierdes por { $stones }.
    }
hint-estimated = Es una estimación: la posición es demasiado compleja para resolverla a tiempo.
hint-proved-brief =
    { $outcome ->
       *[win] Lo mejor gana por { $stones }
        [draw] Lo mejor empata
        [loss] Lo mejor pierde por { $stones }
    }
hint-estimated-brief = Una estimación
hint-assisted = Ganar con ayuda no cuenta para tu racha, tu mejor margen ni tu peldaño.
hint-result =
    { $outcome ->
       *[win] Demostrado: con el mejor juego, ganas.
        [draw] Demostrado: con el mejor juego de ambos, empatas.
        [loss] Demostrado: incluso con tu mejor juego, pierdes.
    }
hint-chance = Una estimación: con buen juego de ambos, tienes cerca de un { $percent } % de opciones.
hint-result-brief =
    { $outcome ->
       *[win] Lo mejor gana
        [draw] Lo mejor empata
        [loss] Lo mejor pierde
    }
hint-chance-brief = Opciones: ~{ $percent } %
judgement-harmless = Sembrar { $pit } apenas cambió las opciones.
judgement-chances =
    { $is_proved ->
        [yes] Con buen juego, sembrar { $pit } bajó las opciones de ganar de { $name } del { $before } % al { $after } %.
       *[no] Con buen juego, sembrar { $pit } bajó las opciones de ganar de { $name } de un { $before } % a un { $after } %.
    }
review-chart-chances = El gráfico muestra las opciones: arriba { $up }, abajo { $down }.
chart-favoured = { $name } desde la jugada { $number }, con hasta un { $percent } % de opciones.
step-chances = Cada hoyo indica las opciones de { $name } si lo elige. Un 100%, 50% o 0% sin más es una victoria, empate o derrota demostrados. Toca uno para verlo.
step-chances-brief = En cada hoyo: sus opciones.

review-progress = Analizando la partida… { $percent }%
review-hidden = Parte de esta partida se parece demasiado a una que estás jugando, así que el resumen queda oculto por ahora. Puedes ver el resto paso a paso.
review-starting = Analizando la partida…
review-waiting = Análisis antes del tuyo: { $ahead }. Aparecerá aquí.
review-title = Precisión, sobre 100
review-accuracy = **{ $name }**: precisión **{ $accuracy }**
praise-capture = Bien jugado, { $name }: la jugada { $number } capturó { $stones }.
praise-chain = Bien jugado, { $name }: el turno desde la jugada { $number } guardó { $stones }.
praise-run = Bien jugado, { $name }: { $moves } aciertos seguidos desde la jugada { $number }.
praise-move = Bien jugado, { $name }: la jugada { $number } fue un acierto.
review-questions =
    { $count ->
        [one] Hay { $count } error que vale la pena ver.
       *[other] Hay { $count } errores que vale la pena ver.
    }
review-no-mistakes = Ningún error es tan grande como para practicarlo.
review-chart = El gráfico muestra la ventaja: arriba { $up }, abajo { $down }.
review-all-proved = Todas las cifras están demostradas.
review-some-estimated = Jugadas demostradas: { $proved } de { $moves }. Las demás son estimadas.
review-all-estimated = Todas las cifras son estimadas.
judgement-best =
    { $is_proved ->
        [yes] Sembrar { $pit } era de lo mejor.
       *[no] Sembrar { $pit } parece de lo mejor.
    }
judgement-cost =
    { $is_proved ->
        [yes] Sembrar { $pit } costó { $stones } del margen final: con el mejor juego, { $name } acaba { $after } en vez de { $before }.
       *[no] Sembrar { $pit } costó cerca de { $stones } del margen final: parece que { $name } acaba { $after } en vez de { $before }.
    }
judgement-margin =
    { $outcome ->
       *[win] { $stones } arriba
        [draw] en empate
        [loss] { $stones } abajo
    }
judgement-better =
    { $is_proved ->
        [yes] Lo mejor es { $pit }.
       *[no] Lo mejor parece { $pit }.
    }
step-title = Jugada { $number } de { $moves }
step-hidden = Oculto por ahora: se parece demasiado a una partida que estás jugando.
step-values = Cada hoyo indica con qué ventaja termina { $name } si lo elige, con el mejor juego. Toca uno para verlo.
step-values-brief = En cada hoyo: la ventaja final.
step-estimates = ~ indica una estimación.
question-title = Pregunta { $number } de { $count }
question-ask = La jugada { $number } fue { $pit }. **Busca un hoyo mejor.**
question-right = **Correcto:** { $pit } es mejor que { $played }.
question-wrong = **Hay un hoyo mejor.**
saved-title = Mis errores · quedan { $due } hoy
saved-none = Aún no hay errores guardados. Toca **Análisis** en una de tus partidas terminadas y sus errores volverán aquí como problemas.
saved-done = Eso es todo por hoy. El siguiente vuelve { $time }.
saved-about = Guardados: { $saved } de un máximo de { $most }. Cada uno vuelve más tarde cada vez que lo resuelves, y al día siguiente si fallas.
explore-title = Explorando desde la jugada { $number }
explore-study-title = Explorando tu posición
explore-line = Tu línea: { $line }
explore-end = **La partida terminaría aquí.**
explore-deepest =
    { $moves ->
        [one] Una línea admite { $moves } siembra como máximo.
       *[other] Una línea admite { $moves } siembras como máximo.
    }
show-me-start = Recorre la línea, que sigue con el mejor juego hallado. Jugadas: { $count }.
show-me-title = Jugada { $number } de { $count }

analysis-you = Eres Azul
analysis-searching = Buscando…
analysis-turn = Mejor turno: **{ $pits }**.
analysis-turn-estimated = **{ $pits }** parece lo mejor.
analysis-turn-so-far = Por ahora: **{ $pits }**.
analysis-captures = Captura { $stones }.
analysis-banks = Guarda { $stones }.
notation-counts = Una posición tiene 14 números, o 12 si los dos almacenes están vacíos. Aquí hay { $count }.
notation-rows = Cada fila tiene seis hoyos, pero el signo tras el número { $count } de la lista corta una.
notation-count = «{ $typed }» no es un número de 0 a { $most } ni una serie de hoyos de A a F.
notation-blank = Falta un número entre dos comas. Escribe 0 para un hoyo vacío.
notation-total = Suman { $stones }, y en un tablero caben { $most } como máximo.
notation-how = Escribe tus seis hoyos en el orden de siembra, luego tu almacén y después lo mismo para tu rival:
line-illegal = La jugada { $number }, { $letter }, no es legal ({ $rules }).
line-wrong-player = La jugada { $number }, { $letter }, está fuera de turno ({ $rules }).
line-how = Las mayúsculas son jugadas del primer jugador, y las minúsculas del segundo. Si el juego o las reglas son otros, elígelos.
line-other-rules = Ese texto trae sus propias reglas ({ $rules }), distintas de las opciones. Omite las opciones.
line-too-long = Eso tiene más de { $most } caracteres.
line-over = La partida acaba con estas jugadas. Para analizar una posición anterior, quita las últimas letras.
analysis-misread = ¿No es el tablero que querías? Prueba otra lectura.
moves-about = Las mayúsculas son jugadas de { $name }. Para estudiar una posición, copia la línea hasta ella en { $command }.

chart-opening = Gráfico de quién iba ganando con el mejor juego.
chart-level-at-start = Igualdad desde el inicio.
chart-level = Igualdad desde la jugada { $number }.
chart-ahead-at-start = { $name } desde el inicio, con ventaja de hasta { $stones }.
chart-ahead = { $name } desde la jugada { $number }, con ventaja de hasta { $stones }.
chart-more = Después, la ventaja volvió a cambiar de lado.

replay-progress = Preparando la repetición…
replay-title = Repetición
replay-players = { $blue } contra { $red }
replay-description =
    { $game ->
       *[kalah] Repetición animada de una partida de Mancala, piedra a piedra. Jugadas: { $moves }. { $blue } juega de azul, a la izquierda, y termina con { $blues } en el almacén de abajo. { $red } juega de rojo, a la derecha, y termina con { $reds } en el almacén de arriba.
        [oware] Repetición animada de una partida de Oware, semilla a semilla. Jugadas: { $moves }. { $blue } juega de azul, a la izquierda, y termina con { $blues } en el almacén de abajo. { $red } juega de rojo, a la derecha, y termina con { $reds } en el almacén de arriba.
    }
watch-description = Animación de estas jugadas, paso a paso.

puzzle-title = Problema { $number }
puzzle-extra-title = Problema extra, dificultad { $grade } de { $highest }
puzzle-question = **Solo un hoyo gana.** Jugada { $step } de { $steps }.
puzzle-next-question = **Correcto. De nuevo, solo un hoyo gana.** Jugada { $step } de { $steps }.
puzzle-timed-question = **Gana en { $steps } jugadas.** Solo un hoyo lo logra. Jugada { $step } de { $steps }.
puzzle-next-timed-question = **Correcto. De nuevo, solo un hoyo gana a tiempo.** Jugada { $step } de { $steps }.
puzzle-too-slow = **Así no ganas en { $steps } jugadas.** Otro hoyo lo logra, juegue lo que juegue Rojo.
puzzle-wrong = **Así no ganas.**
puzzle-then-draw = Incluso con tu mejor juego, empatas.
puzzle-then-lose = Incluso con tu mejor juego, pierdes por { $stones }.
puzzle-more-to-win = Otro hoyo consigue más.
puzzle-solved = **Resuelto.**
puzzle-won = Ganas { $own } a { $other }.
puzzle-ends = Con el mejor juego desde aquí, ganas { $own } a { $other }.
puzzle-ends-your-sweep = Con el mejor juego desde aquí, recoges { $stones } y ganas { $own } a { $other }.
puzzle-ends-reds-sweep = Con el mejor juego desde aquí, Rojo recoge { $stones } y tú ganas { $own } a { $other }.
puzzle-next-harder = El siguiente será más difícil.
puzzle-next-easier = El siguiente será más fácil.
puzzle-next-same = El siguiente será igual de difícil.
puzzle-next-daily = El próximo problema diario llega { $time }.
puzzle-past = Este problema es de un día anterior y no cuenta para la racha.
puzzle-boast =
    { $game ->
       *[kalah]
            { $days ->
                [one] Problema de Mancala { $number } { $tries } · racha de { $days } día
               *[other] Problema de Mancala { $number } { $tries } · racha de { $days } días
            }
        [oware]
            { $days ->
                [one] Problema de Oware { $number } { $tries } · racha de { $days } día
               *[other] Problema de Oware { $number } { $tries } · racha de { $days } días
            }
    }
puzzle-boast-past =
    { $game ->
       *[kalah] Problema de Mancala { $number } { $tries }
        [oware] Problema de Oware { $number } { $tries }
    }
puzzle-misses =
    { $misses ->
        [one] con { $misses } error
       *[other] con { $misses } errores
    }

button-back = Atrás
button-summary = Resumen
button-another = Otro
button-to-move = A la jugada { $number }
button-to-start = Al inicio
button-show-me = Ver cómo
button-end = Final
button-step-through = Paso a paso
button-moves = Jugadas
button-reversed = Rojo al revés
button-stores-last = Almacén al final
button-find-better = Buscar mejores jugadas
button-answer = Ver solución
button-next-mistake = Siguiente error
button-try-from-here = Probar desde aquí
button-share = Compartir aquí
button-try-again = Reintentar
button-lessons = Lecciones

lesson-title = Lección { $number } de { $lessons }: { $title }
course-name =
    { $course ->
       *[kalah-rules] Reglas
        [kalah-strategy] Estrategia
        [avalanche] Avalancha
        [oware-rules] Oware
        [oware-strategy] Estrategia de Oware
    }
lessons-finished = Lecciones terminadas: { $finished } de { $lessons }
lessons-pick = Abrir una lección
lesson-bearings-text =
    { $game ->
       *[kalah] Tu lado aparece en segundo lugar. Las piedras van de tu A a tu F, a tu almacén y luego de la A a la F de Rojo.
        [oware] Tu lado aparece en segundo lugar. Las semillas van de tu A a tu F y luego de la A a la F de Rojo.
    }
lesson-right = **Correcto.**
lesson-wrong = **No del todo.**
lesson-again = Bien. Ahora busca el siguiente hoyo.

lesson-sowing-title = la siembra
lesson-sowing-rule = Elige un hoyo. Sus piedras caen una a una en los hoyos siguientes y, al pasar, en tu almacén.
lesson-sowing-task = Lleva una piedra a tu almacén.
lesson-sowing-right = Las piedras de tu almacén ya son tuyas, y gana el almacén más lleno. Las demás siguieron a los hoyos de Rojo.
lesson-sowing-wrong = Se acabaron antes de llegar a tu almacén. Cuenta un hoyo por cada piedra.

lesson-extra-turn-title = turnos extra
lesson-extra-turn-rule = Si tu última piedra cae en tu almacén, vuelves a jugar.
lesson-extra-turn-task = Consigue un turno extra.
lesson-extra-turn-right = Para eso, F necesita 1 piedra, E necesita 2, D necesita 3, etc.
lesson-extra-turn-wrong = Justo la última piedra debe caer en tu almacén. F necesita 1, E necesita 2, etc.

lesson-chaining-title = cadenas
lesson-chaining-rule = Puedes encadenar turnos extra si los juegas en el orden correcto.
lesson-chaining-task = Consigue tres turnos extra seguidos.
lesson-chaining-right = Empieza por el hoyo más cercano al almacén, para que una siembra no arruine la siguiente.
lesson-chaining-wrong = Eso rompe la cadena. De los hoyos que terminan en tu almacén, elige el más cercano a él.

lesson-capture-title = la captura
lesson-capture-rule = Si tu última piedra cae en un hoyo vacío de tu lado, captura las piedras de enfrente.
lesson-capture-task = Captura las 8 piedras de Rojo.
lesson-capture-right = Sus 8 piedras y la tuya fueron a tu almacén.
lesson-capture-wrong = Tu D vacío está frente a las 8. Busca el hoyo cuya última piedra cae en D.

lesson-guarding-title = la defensa
lesson-guarding-rule = Rojo también captura. La piedra de su B caería en su C vacío, que está frente a tu D.
lesson-guarding-task = Salva tus 7 piedras.
lesson-guarding-right = Mueve el montón amenazado o pon una piedra en el hoyo vacío. Esa jugada hizo ambas cosas.
lesson-guarding-wrong = Rojo aún puede sembrar B y capturar tu montón. Sácalo de ahí.

lesson-sweep-title = la recogida
lesson-sweep-rule = Cuando una fila se vacía, la partida termina y el dueño de la otra recoge sus piedras. A Rojo le queda una.
lesson-sweep-task = Deja que Rojo se quede sin piedras.
lesson-sweep-right = Ganas 27 a 21 y ya conoces todas las reglas.
lesson-sweep-wrong = Así Rojo tiene más piedras para jugar. Mantén las tuyas en tu lado.

lesson-opening-title = la apertura
lesson-opening-rule = Un turno extra es una jugada gratis, y hay uno ya en el tablero inicial.
lesson-opening-task = Haz la mejor primera jugada.
lesson-opening-right = Abre con tu C. Sigue con tu F, que deja un hoyo vacío listo para capturar.
lesson-opening-wrong = Busca el hoyo cuyas cuatro piedras acaban justo en tu almacén.
lesson-counting-title = contar
lesson-counting-rule = Un turno extra es gratis: guardas una piedra y sigues teniendo tu jugada. Cuenta las piedras de cada hoyo hacia tu almacén. Una sola en tu F siempre llega.
lesson-counting-task = Consigue dos turnos extra.
lesson-counting-right = La primera siembra dejó una piedra en tu F vacío, y ese fue el segundo turno extra.
lesson-counting-wrong = Cuenta desde tu almacén: tu F necesita 1 piedra, E 2, D 3 y C 4.
lesson-order-title = el orden
lesson-order-rule = Encadena los turnos extra, empezando junto al almacén. Tómalos antes de capturar, porque la captura acaba tu turno.
lesson-order-task = Consigue tres turnos extra y luego captura.
lesson-order-right = La captura te esperó, y por el camino guardaste tres piedras más.
lesson-order-wrong = Siembra el hoyo más cercano al almacén que acabe en él. Captura solo cuando no quede ninguno.
lesson-set-up-title = preparar una captura
lesson-set-up-rule = Para capturar necesitas un hoyo vacío frente a un montón, y otro hoyo que llegue a él. Puedes preparar ambos.
lesson-set-up-task = Captura las 7 piedras de Rojo en este turno.
lesson-set-up-right = El turno extra vació tu D, y Rojo no tuvo tiempo de mover el montón.
lesson-set-up-wrong = Tu D está frente a las 7. Vacíalo sin acabar tu turno y luego cae en él.
lesson-danger-title = primero, el peligro
lesson-danger-rule = Antes de jugar, mira qué podría capturar el rival después. Ni un montón grande está a salvo. Muévelo, llena el hoyo vacío de enfrente o evita que algún hoyo llegue allí.
lesson-danger-task = Podrías capturar 3. ¿Hay algo más urgente?
lesson-danger-right = Rojo iba a capturar tus 9. Salvarlas vale mucho más que 3.
lesson-danger-wrong = El D de Rojo puede caer en su E vacío, frente a tus 9 piedras.
lesson-reserve-title = guardar una reserva
lesson-reserve-rule = Las piedras de tu lado son tuyas al acabar la partida. Guarda tus montones y haz jugadas cortas hasta que el rival se vacíe o deba regalar los suyos.
lesson-reserve-task = Conserva todas tus piedras en tu lado.
lesson-reserve-right = Te quedan bastantes jugadas cortas. Cuando Rojo se quede sin piedras, tu reserva será tuya.
lesson-reserve-wrong = Guardaste una piedra, pero le diste varias a Rojo.
lesson-starving-title = no alimentes
lesson-starving-rule = Cuando la fila del rival se vacía, recoges toda la tuya. No la alimentes, salvo que quieras alargar la partida.
lesson-starving-task = A Rojo le queda una piedra. Que siga así.
lesson-starving-right = Rojo se vacía en dos jugadas, y tus 15 piedras se quedan contigo.
lesson-starving-wrong = Alimentaste a Rojo, que ahora tiene más jugadas. Hay un hoyo que no sale de tu fila.
lesson-ending-title = el final
lesson-ending-rule = Cuenta el final, sumando cada fila al almacén de su dueño. A veces conviene vaciarse primero, y a veces no.
lesson-ending-task = Vacíate primero, con 25 en tu almacén.
lesson-ending-right = Rojo recogió 4, pero lo habías contado: 25 gana a 23.
lesson-ending-wrong = Ahora una piedra caerá en la fila de Rojo, y solo empatas. Las tres deben llegar a tu almacén.

lesson-relay-title = seguir sembrando
lesson-relay-rule = En Avalancha no hay capturas. Si tu última piedra cae sobre otras, las tomas todas y sigues sembrando.
lesson-relay-task = Acaba en tu almacén para ganar un turno extra.
lesson-relay-right = Tu última piedra sumó 3 en tu D, y esas 3 llegaron justo a tu almacén.
lesson-relay-wrong = Acabaste en un hoyo vacío. A tu D le falta una piedra para llegar al almacén: cae ahí.
lesson-round-trip-title = la vuelta entera
lesson-round-trip-rule = Una avalancha puede cruzar la otra fila y volver. Cuenta cada una hasta el final: si acaba en tu almacén, tu turno sigue.
lesson-round-trip-task = Consigue tres turnos extra. El primero da la vuelta entera.
lesson-round-trip-right = Guardaste cuatro en un turno. Con más piedras, una cadena puede ganar la partida.
lesson-round-trip-wrong = Acabaste en un hoyo vacío. Sigue cada puñado, y suma la última piedra al siguiente.
lesson-spoiling-title = romper una cadena
lesson-spoiling-rule = Antes de acabar tu turno, mira qué hoyo del rival acabaría en su almacén. Cambia su cantidad y la cadena desaparece.
lesson-spoiling-task = No tienes turno extra. Que Rojo tampoco lo tenga.
lesson-spoiling-right = Tu avalancha vació el E de Rojo y trajo piedras suyas a tu lado.
lesson-spoiling-wrong = Rojo aún tiene un turno extra. Busca la avalancha que llega hasta su E.

lesson-seeds-title = sembrar
lesson-seeds-rule = Elige un hoyo. Sus semillas caen una a una en los siguientes, pero nunca en un almacén.
lesson-seeds-task = Lleva una semilla a la fila de Rojo.
lesson-seeds-right = Tras tu F viene la A de Rojo. El almacén solo guarda lo que capturas.
lesson-seeds-wrong = Se quedaron en tu fila. Cuenta un hoyo por cada semilla.

lesson-twos-title = capturar
lesson-twos-rule = Si tu última semilla deja 2 o 3 en un hoyo del rival, las capturas.
lesson-twos-task = Captura unas semillas.
lesson-twos-right = Tu última semilla dejó 3 en la B de Rojo, y fueron a tu almacén.
lesson-twos-wrong = La B de Rojo tiene 2. Busca el hoyo cuya última semilla cae allí.

lesson-run-title = cadenas
lesson-run-rule = Una captura se lleva también los hoyos anteriores de Rojo que tengan 2 o 3.
lesson-run-task = Captura 7 semillas de una vez.
lesson-run-right = Fueron 2, 3 y 2. Un hoyo con otra cantidad corta la cadena.
lesson-run-wrong = Puedes llevarte la A, la B y la C de Rojo. Termina en la última.

lesson-lap-title = vueltas
lesson-lap-rule = Con 12 semillas o más das toda la vuelta, saltando el hoyo del que salieron.
lesson-lap-task = Da la vuelta y captura.
lesson-lap-right = La primera vuelta llenó los hoyos de Rojo, y la segunda dejó 2 y 3.
lesson-lap-wrong = Una vuelta gasta 11 semillas. Sigue contando desde tu hoyo con las que queden.

lesson-feeding-title = alimentar
lesson-feeding-rule = Si ningún hoyo tuyo llega a la fila vacía de Rojo, la partida acaba y te quedas con la tuya.
lesson-feeding-task = Dale a Rojo lo menos posible.
lesson-feeding-right = Basta una semilla. Quien guarda más semillas tiene más jugadas.
lesson-feeding-wrong = Eso le dio tres a Rojo. Otro hoyo le da solo una.

lesson-slam-title = gran slam
lesson-slam-rule = Una siembra que capturaría todo lo de Rojo es un gran slam, y no se lleva nada.
lesson-slam-task = Captura y llega a 25.
lesson-slam-right = Queda una regla: si una posición se repite, la partida acaba y cada cual se queda con su fila.
lesson-slam-wrong = Llévate solo una parte y deja a Rojo algo con que jugar.

lesson-weak-pits-title = hoyos débiles
lesson-weak-pits-rule = Un hoyo tuyo con 1 o 2 semillas se puede capturar. Cuenta a cuáles llegará el rival tras tu jugada. Vacíalos, súbelos a 3 o déjalos fuera de su alcance.
lesson-weak-pits-task = No dejes a Rojo nada que capturar.
lesson-weak-pits-right = Una jugada paró las dos amenazas: vació tu B y subió tu D a 3.
lesson-weak-pits-wrong = Rojo aún puede capturar. Llegaba a tu B y a tu D, y un hoyo salva los dos.
lesson-double-threat-title = dos amenazas
lesson-double-threat-rule = Prepara una captura sumando semillas a un hoyo hasta que llegue a un 1 o un 2. Dos amenazas a la vez son difíciles de parar.
lesson-double-threat-task = Amenaza dos hoyos de Rojo a la vez.
lesson-double-threat-right = Tu C llega ahora al A de Rojo, y tu E a su D. Rojo no puede evitar todas las capturas.
lesson-double-threat-wrong = El A y el D de Rojo tienen 2. A tu C y a tu E les falta una semilla para llegar.
lesson-big-pit-title = un hoyo grande
lesson-big-pit-rule = Un hoyo que da la vuelta deja dos semillas en algunos hoyos, y captura hasta los vacíos. Déjalo crecer hasta que tome una serie larga.
lesson-big-pit-task = Tu F ya podría capturar. Hazlo crecer en su lugar.
lesson-big-pit-right = Tu F llega ahora un hoyo más lejos, y Rojo tiene pocas semillas para defenderse.
lesson-big-pit-wrong = Hay un hoyo que deja una semilla en tu F sin darle nada a Rojo.
lesson-spare-moves-title = jugadas de reserva
lesson-spare-moves-rule = Las semillas de tu lado son jugadas de reserva. Quien se queda corto debe jugar mal, así que dale al rival las menos posibles.
lesson-spare-moves-task = No le des nada a Rojo.
lesson-spare-moves-right = Rojo tendrá que pasarte pronto sus últimas semillas. Era el único hoyo que gana.
lesson-spare-moves-wrong = Le diste jugadas de reserva a Rojo. Hay un hoyo que no sale de tu fila.
