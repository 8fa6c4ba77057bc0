help-tab-rules = Reglas
help-tab-variants = Variantes
help-tab-tips = Consejos
help-tab-commands = Comandos
help-tab-servers = Servidor
help-tab-privacy = Datos

rules-title = Cómo se juega
rules-aim = Tienes seis hoyos, de la A a la F, y un almacén después de F. Gana el almacén más lleno.
rules-sow = **Siembra.** Elige un hoyo. Sus piedras caen una a una alrededor del tablero, también en tu almacén, pero no en el de tu rival.
rules-extra-turn = **Turno extra.** Si terminas en tu almacén, vuelves a jugar.
rules-capture = **Captura.** Si terminas en un hoyo vacío de tu lado con piedras enfrente, esas y la tuya van a tu almacén.
rules-sweep = **Recogida.** Cuando una fila se vacía, la partida termina y las piedras de la otra van al almacén de su dueño.
rules-learn = O aprende jugando: { $command }
rules-embeds = ¿No ves texto bajo el tablero? Tu Discord oculta los enlaces insertados. Elige el tablero de texto en { $command }

oware-aim = Tienes seis hoyos, de A a F, con 4 semillas cada uno. Gana quien captura 25.
oware-sow = **Siembra.** Elige un hoyo. Sus semillas caen una a una alrededor, nunca en un almacén ni en ese hoyo.
oware-capture = **Captura.** Termina dejando 2 o 3 en un hoyo rival. Te lo llevas, con los anteriores que tengan 2 o 3.
oware-grand-slam = **Gran slam.** Una siembra que capturaría todas sus semillas no se lleva ninguna.
oware-feed = **Alimenta.** Si su fila está vacía, debes sembrar en ella. Si no puedes, la partida acaba y te quedas con la tuya.
oware-repetition = **Repetición.** Si una posición se repite, la partida acaba y cada cual se queda con su fila.
oware-how = Añade game:oware a { $play }, { $learn } y casi cualquier otro comando. El nivel Perfecto se llama aquí Maestro.

variants-how = Elígelas en las opciones de { $play } o { $challenge }.
variants-empty-capture = **Captura en vacío.** Si la última piedra cae en un hoyo vacío de tu lado, va a tu almacén aunque no haya nada enfrente.
variants-either-side = **Ambos lados.** Un hoyo vacío del lado rival también captura.
variants-avalanche = **Avalancha.** Sin capturas. Si la última piedra cae sobre otras, las tomas todas y sigues sembrando.
variants-stones = **Piedras.** Empieza con 3, 5 o 6 por hoyo.
variants-random = **Inicio al azar.** Ambos lados reciben la misma fila irregular.
variants-fair = **Inicio justo.** Se mueven unas pocas piedras para que empezar no sea una ventaja. Requiere 4 piedras y reglas estándar o Avalancha.

tips-open = **Abre con C.** Sus cuatro piedras terminan en tu almacén.
tips-count = **Cuenta los pasos.** F necesita 1 piedra para un turno extra, E necesita 2, y así hasta A, con 6.
tips-chain = **Encadena desde el almacén hacia fuera,** para que una siembra no arruine la siguiente. Captura al final.
tips-empty = **Vigila los hoyos vacíos.** Uno frente a un montón es una amenaza, tuya o de tu rival.
tips-end = **Cuenta antes de vaciar tu fila.** Las piedras que quedan en una fila son para su dueño.

commands-assisted = Con Pista o Deshacer, la partida es con ayuda. La victoria cuenta, pero no para tu racha, tu mejor margen ni tu peldaño.
commands-bring-down = ⏬ bajo un tablero lo lleva al final del chat.

managers-title = Para quienes gestionan un servidor
managers-gather = **Reúne a la gente.** { $command } configura un panel para fijar, el problema diario, las temporadas y los torneos semanales.
managers-channel = **Limítame a un canal.** En Ajustes del servidor, abre Integraciones y elige esta app. En Canales, desactiva Todos los canales y añade los que quieras.
managers-permissions = **Déjame avisar y poner orden.** Con Ver canal y Enviar mensajes allí, puedo llamar a un jugador a un duelo lento en cualquier momento. Sin ellos, solo durante 15 minutos tras un toque.
managers-private = **Juega sin molestar.** Cualquiera puede activar private en una partida contra la máquina o en sus estadísticas.

privacy-title = Qué se guarda
privacy-kept = Tu ID y tu nombre visible de Discord, tus partidas y sus canales, tus resultados, ratings, intentos en problemas, inscripciones en torneos y ajustes, y tu precisión, errores guardados y lecciones terminadas. No puedo leer tus mensajes.
privacy-seen = Cualquiera puede consultar tus estadísticas. Los miembros de un servidor pueden ver tu rating allí y si resolviste su problema diario.
privacy-choices = Exporta o elimina todo en { $command }.
privacy-policy = Política completa: { $address }

command-mancala = Juega Mancala
command-menu = Abre el menú y hazlo todo con botones
command-play = Juega contra la máquina o sube su escalera
command-challenge = Reta a un miembro o a quien quiera jugar
command-tournament = Abre un torneo que se organiza solo
command-resume = Retoma una partida abierta. Contra la máquina, se pierde tras { $days } días sin jugar
command-stats = Mira un perfil: victorias, rachas, rating y títulos
command-leaderboard = Mira quiénes son los mejores de este servidor
command-history = Consulta y analiza tus partidas terminadas
command-puzzle = Resuelve el problema de hoy y luego todos los que quieras
command-analyse = Encuentra el mejor turno en cualquier posición
command-learn = Aprende las reglas y la estrategia en lecciones breves
command-settings = Estilo del tablero, avisos, idioma y tus datos
command-help = Reglas, consejos y comandos
command-server = Configura Mancala en este servidor
command-daily = Publica el problema del día en un canal, ahora y cada día
command-new-season = Cierra la temporada y reinicia las clasificaciones
command-seasons = Cierra la temporada sola cada mes o trimestre y publica su podio
command-remove = Quita a un miembro de las clasificaciones de esta temporada
command-language = Elige el idioma de los mensajes que ven todos
command-timezone = Fija la zona horaria de la publicación diaria, los torneos semanales y las temporadas
command-show = Mira y cambia los ajustes del servidor, y los permisos que me faltan
command-panel = Publica aquí un panel con botones para jugar, para que lo fijes

option-level = Nivel de la máquina (por defecto, el de la última vez). La escalera se adapta a ti
option-game = Qué juego: Kalah, el Mancala habitual, u Oware (por defecto, Kalah)
option-first-or-me = Quién empieza (por defecto, tú)
option-first-or-random = Quién empieza (por defecto, al azar)
option-opponent = A quién retas (por defecto, puede aceptar cualquiera)
option-clock = Tiempo por jugada (por defecto, 1 día)
option-rated = Si cuenta para el rating de este servidor (por defecto, sí)
option-stones = Piedras en cada hoyo (por defecto, 4)
option-rules = Las reglas (por defecto, estándar)
option-position = Tus hoyos A-F y almacén, luego los del rival, en orden de siembra. O unas jugadas, como CFab
option-start = Hoyos iguales, una misma fila al azar para ambos o un inicio justo que no favorece a nadie
option-private = Solo lo ves tú
option-member = De quién son las estadísticas (por defecto, las tuyas)
option-by = Criterio de clasificación
option-season = Qué temporada (por defecto, la actual)
option-rounds = Cuántas rondas (por defecto, según el número de participantes)
option-tournament-clock = Tiempo por jugada (por defecto, 1 minuto)
option-starts-in = Minutos hasta el inicio (por defecto, 10, o un día si el tiempo por jugada es de días)
option-day = El día de la semana en que empieza
option-start-hour = La hora de inicio, en la zona horaria del servidor ({ $hour } si solo das el día)
option-weekly = Repetirlo cada semana a esta hora (requiere Gestionar servidor)
option-channel = Dónde publicarlo
option-hour = Hora de la publicación diaria, en la zona horaria del servidor
option-every = Cada cuánto se cierra sola una temporada
option-podium-channel = Dónde publicar cada podio (si no eliges, donde antes o aquí)
option-removed = A quién quitar
option-language = El idioma, o automático para usar el de quien inicie la partida
option-zone = Escribe una ciudad grande cercana y elige su zona

choice-level =
    { $value ->
        [relaxed] relajado
       *[classic] clásico
        [sharp] astuto
        [perfect] perfecto
        [ladder] escalera
    }
choice-game =
    { $game ->
       *[kalah] Kalah
        [oware] Oware
    }
choice-first =
    { $value ->
       *[me] yo
        [opponent] rival
        [random] al azar
    }
choice-clock =
    { $value ->
        [minute] 1 minuto
        [minutes] 5 minutos
       *[day] 1 día
        [days] 3 días
    }
choice-rules =
    { $value ->
       *[standard] estándar
        [empty-capture] captura en vacío
        [either-side] ambos lados
        [avalanche] avalancha
    }
choice-start =
    { $value ->
       *[even] hoyos iguales
        [random] al azar
        [fair] justo
    }
choice-ranking =
    { $value ->
       *[rating] rating
        [wins] victorias
        [streak] racha
        [puzzles] problemas
        [ladder] Escalera
    }
choice-every =
    { $value ->
       *[month] Mes
        [quarter] Trimestre
        [off] Nunca
    }
choice-automatic = automático
choice-day =
    { $value ->
       *[monday] lunes
        [tuesday] martes
        [wednesday] miércoles
        [thursday] jueves
        [friday] viernes
        [saturday] sábado
        [sunday] domingo
    }
