reason-captures =
    { $stones ->
        [one] { $pit } captura { $stones } piedra.
       *[other] { $pit } captura { $stones } piedras.
    }
reason-chain-captures = { $pit } da un turno extra: **{ $pits }** captura { $stones } piedras.
reason-later-captures = { $pit } prepara una captura de { $stones } piedras.
reason-lets-capture =
    { $stones ->
        [one] { $pit } deja que { $rival } capture { $stones } piedra con **{ $pits }**.
       *[other] { $pit } deja que { $rival } capture { $stones } piedras con **{ $pits }**.
    }
reason-lets-capture-later = { $pit } deja que { $rival } capture { $stones } piedras más adelante.
reason-chain =
    { $stones ->
        [one] { $pit } da un turno extra: **{ $pits }** guarda { $stones } piedra.
       *[other] { $pit } da un turno extra: **{ $pits }** guarda { $stones } piedras.
    }
reason-later-chain = { $pit } prepara una cadena de turnos extra que guarda { $stones } piedras.
reason-gives-chain =
    { $stones ->
        [one] { $pit } le regala un turno extra a { $rival }: **{ $pits }** guarda { $stones } piedra.
       *[other] { $pit } le regala un turno extra a { $rival }: **{ $pits }** guarda { $stones } piedras.
    }
reason-gives-chain-later = { $pit } deja que { $rival } encadene turnos extra más adelante y guarde { $stones } piedras.
reason-sweeps =
    { $stones ->
        [one] { $pit } hace que se vacíe la otra fila, para recoger { $stones } piedra.
       *[other] { $pit } hace que se vacíe la otra fila, para recoger { $stones } piedras.
    }
reason-lets-sweep =
    { $stones ->
        [one] { $pit } deja que { $rival } recoja { $stones } piedra al final.
       *[other] { $pit } deja que { $rival } recoja { $stones } piedras al final.
    }
reason-gradual = { $pit } deja los almacenes { $own } a { $other }, piedra a piedra.
reason-line = Turno a turno: { $line }

hint-try = Prueba **{ $pit }**.
hint-only-move = **{ $pit }** es tu única jugada.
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

review-progress = Analizando la partida… { $percent }%
review-title = Análisis
review-best-moves = **{ $name }** · jugadas óptimas: { $best } de { $moves }.
review-best-moves-about = **{ $name }** · jugadas óptimas: aprox. { $best } de { $moves }.
review-worst =
    { $stones ->
        [one] La peor costó { $stones } piedra.
       *[other] La peor costó { $stones } piedras.
    }
review-no-mistakes = Sin errores
review-turning-points = Momentos clave
review-turning-point = **Jugada { $number }**, { $name }:
review-chart = El gráfico muestra quién va ganando tras cada jugada, con el mejor juego: arriba { $up }, abajo { $down }.
review-all-proved = Todas las cifras están demostradas.
review-some-estimated = Hasta la jugada { $number }, las cifras son estimaciones y las barras van sin relleno. Las demás están demostradas.
judgement-best = { $pit } fue una jugada óptima.
judgement-looks-best = { $pit } parece una jugada óptima.
judgement-cost =
    { $stones ->
        [one] { $pit } costó { $stones } piedra.
       *[other] { $pit } costó { $stones } piedras.
    }
judgement-estimated-cost =
    { $stones ->
        [one] Se estima que { $pit } costó { $stones } piedra.
       *[other] Se estima que { $pit } costó { $stones } piedras.
    }
judgement-win-to-draw = Eso convirtió una victoria en empate.
judgement-win-to-loss = Eso convirtió una victoria en derrota.
judgement-draw-to-loss = Eso convirtió un empate en derrota.
judgement-better = Lo mejor era { $pit }.
judgement-looks-better = Lo mejor parece { $pit }.
step-title = Jugada { $number } de { $moves }
step-chose = { $name } eligió **{ $pit }**.
step-values = Cada hoyo indica con qué ventaja termina { $name } si lo elige, con el mejor juego. Toca uno para verlo.
step-values-brief = Botones: la ventaja final.
step-estimates = ~ indica una estimación.
explore-title = Explorando desde la jugada { $number }
explore-line = Tu línea: { $line }
explore-end = **La partida terminaría aquí.**
explore-deepest =
    { $moves ->
        [one] Una línea admite { $moves } siembra como máximo.
       *[other] Una línea admite { $moves } siembras como máximo.
    }

chart-opening = Gráfico de quién iba ganando con el mejor juego.
chart-level-at-start = Igualdad desde el inicio.
chart-level = Igualdad desde la jugada { $number }.
chart-ahead-at-start = { $name } desde el inicio, con ventaja de hasta { $stones }.
chart-ahead = { $name } desde la jugada { $number }, con ventaja de hasta { $stones }.
chart-more = Después, la ventaja volvió a cambiar de lado.

replay-progress = Preparando la repetición…
replay-title = Repetición
replay-players = { $blue } contra { $red }
replay-description = Repetición animada de una partida de Mancala, piedra a piedra. Jugadas: { $moves }. { $blue } juega de azul, a la izquierda, y termina con { $blues } en el almacén de abajo. { $red } juega de rojo, a la derecha, y termina con { $reds } en el almacén de arriba.
watch-description = Animación de estas jugadas, piedra a piedra.

puzzle-title = Problema { $number }
puzzle-extra-title = Problema extra, dificultad { $grade } de { $highest }
puzzle-question = **Solo un hoyo gana.** Jugada { $step } de { $steps }.
puzzle-next-question = **Correcto. De nuevo, solo un hoyo gana.** Jugada { $step } de { $steps }.
puzzle-wrong = **Así no ganas.**
puzzle-then-draw = Incluso con tu mejor juego, empatas.
puzzle-then-lose = Incluso con tu mejor juego, pierdes por { $stones }.
puzzle-win-gone = Se escapó la victoria.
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
    { $days ->
        [one] Problema de Mancala { $number } { $tries } · racha de { $days } día
       *[other] Problema de Mancala { $number } { $tries } · racha de { $days } días
    }
puzzle-boast-past = Problema de Mancala { $number } { $tries }
puzzle-misses =
    { $misses ->
        [one] con { $misses } error
       *[other] con { $misses } errores
    }

button-move = Jugada { $number }
button-back = Atrás
button-summary = Resumen
button-more = Más
button-another = Otro
button-to-move = A la jugada { $number }
button-step-through = Paso a paso
button-next-mistake = Siguiente error
button-try-from-here = Probar desde aquí
button-share = Compartir aquí
button-try-again = Reintentar
button-play-relaxed = Jugar contra Relajado

lesson-title = Lección { $number } de { $lessons }: { $title }
lesson-bearings-text = Tu lado aparece en segundo lugar. Las piedras van de tu A a tu F, a tu almacén y luego de la A a la F de Rojo.
lesson-right = **Correcto.**
lesson-wrong = **No del todo.**
lesson-again = Ahora consigue otro.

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
