stats-played = Partidas **{ $count }**
stats-wins = Vitórias **{ $count }**
stats-losses = Derrotas **{ $count }**
stats-draws = Empates **{ $count }**
stats-current-streak = Sequência atual **{ $count }**
stats-longest-streak = Maior sequência **{ $count }**
stats-best-margin = Maior vitória por **{ $count }**
stats-rating = Rating aqui **{ $rating }**
stats-rating-provisional = Rating aqui **{ $rating }** (provisório)
stats-hardest-beaten = Maior nível vencido **{ $level }**
stats-ladder = Escada **{ $rung }** de { $rungs } · Recorde **{ $highest }**
stats-tournaments = Torneios vencidos **{ $count }**
stats-seasons = Temporadas vencidas aqui **{ $count }**
stats-puzzle-streak = Sequência de enigmas **{ $days }**
stats-puzzle-grade = Nível de enigmas **{ $grade }** de { $highest }
stats-rating-chart = Rating, partida a partida
stats-rung-chart = Degrau, partida a partida
stats-accuracy-chart = Precisão, por partida analisada
stats-accuracy = Precisão média **{ $accuracy }** · Partidas analisadas **{ $games }**
stats-commonest = Erro mais comum: **{ $cause }**
cause-name =
    { $cause ->
       *[allowed-capture] permitir uma captura
        [missed-capture] não ver uma captura
        [missed-chain] não ver um combo
        [allowed-chain] permitir um combo
        [feeding] alimentar uma fileira com poucas jogadas
        [missed-extra-turn] perder uma jogada extra
        [allowed-set-up] cair numa armadilha
        [missed-set-up] não preparar uma captura
        [allowed-sweep] permitir a coleta
        [missed-sweep] perder a coleta
        [spent-reserve] gastar a reserva
    }
button-lesson = Lição: { $title }
stats-held-perfect = Empates com o Perfeito em início justo **{ $count }**
stats-form = Últimas { $results } (a mais recente no fim)
stats-all-rules = Com Avalanche e as outras regras
stats-by-opponent = Por oponente
stats-members = Membros
stats-tally = **{ $opponent }** · vitórias: { $wins }, derrotas: { $losses }, empates: { $draws }
stats-head-to-head = Confronto direto
stats-duels = { $one } venceu **{ $ones }**, { $other } venceu **{ $others }**, empates: { $draws }

leaders-rating = Maiores ratings
leaders-wins = Mais vitórias
leaders-streak = Maiores sequências
leaders-puzzles = Mais enigmas
leaders-ladder = Degraus mais altos
leaders-season = temporada { $season }
leaders-unlisted = { $name } não está neste ranking.
leaders-was-empty = Ninguém entrou neste ranking.
leaders-no-solvers = Ninguém resolveu um enigma diário aqui ainda. Tente { $command }.
leaders-no-games = Ninguém aqui jogou valendo rating ainda. Comece uma partida com { $command }.
leaders-no-climbers = Ninguém jogou a escada aqui ainda. Escolha-a como nível de um novo jogo.
leaders-about-ladder = Quem terminou aqui uma partida pública da escada. O degrau continua entre temporadas.
leaders-about-puzzles = Enigmas diários resolvidos neste servidor, cada um no seu dia.
leaders-about-rated =
    { $game ->
       *[kalah] Duelos com regras normais e 4 sementes valem rating.
        [oware] Duelos com game:oware valem rating aqui, separado do Kalah.
    }
leaders-about-games = Só partidas valendo rating neste servidor.
leaders-about-provisional = O ? indica rating provisório, que fica abaixo dos demais.
button-by-rating = Rating
button-by-wins = Vitórias
button-by-streak = Sequência
button-by-puzzles = Enigmas
button-by-ladder = Escada
button-champions = Campeões
champions-title = Campeões anteriores
champions-none = Nenhuma temporada ou torneio terminou aqui ainda.
champions-tournaments = Torneios
champions-pick = Ver o ranking de uma temporada

history-title = Suas partidas
history-empty = Nenhuma partida encerrada aqui. Comece uma com { $command }.
history-score =
    { $outcome ->
       *[win] **Vitória** por { $own } a { $other }
        [loss] **Derrota** por { $own } a { $other }
        [draw] **Empate** em { $own } a { $other }
    }
history-won-by-forfeit = **Vitória** por abandono
history-lost-by-forfeit = **Derrota** por abandono
history-assisted = com ajuda
history-moves =
    { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
history-pick = Analise uma partida

settings-title = Configurações
settings-board-emoji = Tabuleiro: **emoji**
settings-board-text = Tabuleiro: **texto**
settings-about-board = Texto é melhor para leitores de tela. Um duelo usa texto se um dos dois usar. Partidas em aberto mudam na próxima jogada.
settings-challenges-on = Menções de desafio: **ativadas**
settings-challenges-muted = Menções de desafio: **silenciadas**
settings-turns-on = Menções de turno: **ativadas**
settings-turns-muted = Menções de turno: **silenciadas**
settings-about-turns = Quando você está longe de um duelo: sua vez, um lembrete, o fim da partida ou uma proposta. E também cutucadas.
settings-language = Idioma: **{ $language }**
language-automatic = Automático
settings-about-language = Vale para o que só você vê e para as partidas que você inicia onde o servidor não escolheu um idioma. Automático segue o Discord.
settings-pick-language = Escolha um idioma
button-text-board = Tabuleiro em texto
button-emoji-board = Tabuleiro em emoji
button-mute-challenges = Calar desafios
button-unmute-challenges = Ativar desafios
button-mute-turns = Calar turnos
button-unmute-turns = Ativar turnos
button-export = Exportar meus dados
button-reset = Zerar estatísticas
button-delete = Excluir dados
reset-question = Zerar suas estatísticas?
reset-effect = Seus totais, sequências, maior vitória, precisão e Escada recomeçam do zero. Seus ratings e seu histórico ficam.
reset-done = Suas estatísticas foram zeradas.
delete-question = Excluir todos os seus dados?
delete-effect = Você desiste das partidas em aberto. Suas estatísticas, ratings, histórico, enigmas, inscrições em torneios e configurações são apagados. Seus oponentes mantêm os resultados deles, sem o seu nome.
delete-done = Seus dados foram excluídos.
cannot-be-undone = Isso não pode ser desfeito.
export-here = Aqui está tudo o que fica guardado sobre você.
export-description = Seus dados do Mancala
export-too-large = Seus dados não cabem em um arquivo do Discord. Peça-os a quem hospeda o bot.
