menu-title = Mancala · Olá, { $name }
menu-to-move = Partidas em que é **sua vez**: { $games }
menu-to-answer = **Desafios** à espera da sua resposta: { $challenges }
menu-waiting = Partidas à espera do adversário: { $games }
menu-puzzle =
    { $is_solved ->
       *[no] O enigma de hoje espera por você.
        [yes] Você resolveu o enigma de hoje.
    }
menu-streak = Sequência: **{ $days }**
menu-mistakes = Erros seus prontos para rever: { $due }.
menu-looking = { $name } procura uma partida
menu-live = { $blue } joga contra { $red }
menu-subscribed =
    { $is_muted ->
       *[no] Vou avisar você de desafios abertos e torneios neste canal.
        [yes] Só poderei avisar você aqui quando reativar os desafios nos ajustes.
    }
menu-about-notify = **Avise-me** avisa quando alguém quer jogar aqui ou um torneio se aproxima.
menu-about-play =
    { $is_private ->
       *[no] **Jogar** começa { $summary } contra o computador.
        [yes] **Jogar** começa { $summary } contra o computador, em privado.
    }
menu-about-challenge = Para um amigo, toque em **Desafiar**.
menu-analyse = { $command } acha a melhor jogada em qualquer posição.

button-menu = Menu
button-continue = Continuar
button-play-level = Jogar: { $level }
button-new-game = Novo jogo
button-challenge = Desafiar
button-puzzle = Enigma
button-learn = Aprender
button-my-mistakes = Meus erros
button-profile = Perfil
button-history = Histórico
button-leaderboard = Ranking
button-tournament = Torneio
button-notify = Avise-me
button-stop-pings = Parar avisos
button-settings = Ajustes
button-help = Ajuda
button-server = Servidor
button-more-options = Opções
button-anyone = Desafiar qualquer pessoa

picker-title-game = Partida contra o computador
picker-title-challenge = Desafie alguém
picker-title-tournament = Novo torneio
picker-game = Jogo: { $name }
picker-kalah = Kalah (Captura)
picker-about-kalah = O Mancala de sempre: ganhe jogadas extras e capture de uma casa vazia.
picker-about-avalanche = Caiu sobre sementes? Pegue-as e continue semeando. Sem capturas.
picker-about-oware = O jogo da África Ocidental: deixe 2 ou 3 nas casas rivais para capturar.
picker-about-empty-capture = Kalah em que sua casa vazia sempre captura.
picker-about-either-side = Kalah em que uma casa vazia de qualquer lado captura.
picker-level = Computador: { $level }
picker-about-level =
    { $level ->
       *[relaxed] Leve, e aponta jogadas extras e capturas
        [classic] Páreo justo para quem joga sempre
        [sharp] Calcula bem à frente
        [perfect] O nível mais forte
        [ladder] Sobe quando você vence e desce quando perde
    }
picker-private =
    { $is_private ->
       *[no] Pública: todos podem ver
        [yes] Privada: só você vê
    }
picker-first =
    { $first ->
       *[me] Você começa.
        [opponent] Seu adversário começa.
        [random] Sorteia-se quem começa.
    }
picker-stones = { $stones } sementes por casa
picker-even-start = Início igual
picker-clock =
    { $clock ->
        [minute] Um minuto por jogada
        [minutes] 5 minutos por jogada
       *[day] Um dia por jogada
        [days] 3 dias por jogada
    }
picker-rated =
    { $is_rated ->
       *[yes] Vale rating
        [no] Não vale rating
    }
picker-to-anyone = **Qualquer pessoa** pode aceitar, a menos que você escolha alguém.
picker-to-member = Seu desafio vai para **{ $name }**.
picker-choose-opponent = Escolha um adversário
picker-opponent = Adversário: { $name }
picker-tournament = **Começar** posta a inscrição neste canal. Os jogos começam: { $time }
picker-weekly = Nas semanas seguintes, a inscrição abre um dia antes.
picker-in-minutes = Quando: em { $minutes } minutos
picker-in-hours = Quando: em { $hours } horas
picker-day =
    { $is_weekly ->
       *[no] Uma vez: { $day }
        [yes] Toda semana: { $day }
    }
picker-hour = Hora: { $hour }
picker-rounds = { $rounds } rodadas
picker-rounds-to-suit = Rodadas conforme os inscritos
weekday =
    { $day ->
       *[monday] segunda
        [tuesday] terça
        [wednesday] quarta
        [thursday] quinta
        [friday] sexta
        [saturday] sábado
        [sunday] domingo
    }
