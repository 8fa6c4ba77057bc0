### Glossary
###   pit      casa
###   store    base
###   stone    semente
###   sow      semear
###   capture  capturar (noun: captura)
###   sweep    coletar (noun: coleta). No page found names this step, so the word is a model's choice.
###
### Checked against:
###   https://museuartesacra.org.br/mas-em-casa-mancala/
###   https://trabalhosfeitos.com/ensaios/Jogo-Mancala/72410683.html
###   https://jcradinz.blogspot.com/2015/09/trata-se-de-um-jogo-com-profundas.html

language-name = Português (Brasil)
game-name =
    { $game ->
       *[kalah] Kalah
        [oware] Oware
    }

name-you = Você
name-blue = Azul
name-red = Vermelho
name-someone = Alguém
level-relaxed = Tranquilo
level-classic = Clássico
level-sharp = Afiado
level-perfect = Perfeito
level-master = Mestre
level-ladder = Escada
level-rung = Escada { $rung }
names-and-more = { $names } e mais { $more }
rows-more = e mais { $more }
sentences = { $first } { $second }

variation-empty-capture =
    { $detail ->
        [brief] Captura vazia
       *[full] Captura vazia: sua casa vazia sempre captura
    }
variation-either-side =
    { $detail ->
        [brief] Dois lados
       *[full] Dois lados: qualquer casa vazia pode capturar
    }
variation-avalanche =
    { $detail ->
        [brief] Avalanche
       *[full] Avalanche: caiu em casa ocupada, segue semeando; sem capturas
    }
variation-oware =
    { $detail ->
       *[full] Oware: faça 2 ou 3 nas casas do oponente para capturar; 25 sementes vencem
        [brief] Oware
    }
variation-stones = { $stones } sementes
variation-random = Início aleatório
variation-fair =
    { $detail ->
        [brief] Início justo
       *[full] Início justo: sementes movidas para que ninguém leve vantagem
    }
variation-round = Rodada { $round } do torneio
variation-practice =
    { $detail ->
        [brief] Treino
       *[full] Treino, não conta nas estatísticas
    }
variation-unranked =
    { $detail ->
        [brief] Degrau não muda
       *[full] Só partidas padrão com 4 sementes mudam seu degrau
    }
variation-assisted = Com ajuda

challenge-member =
    { $game ->
       *[kalah] **{ $challenger }** desafia { $invited } no Mancala!
        [oware] **{ $challenger }** desafia { $invited } no Oware!
    }
challenge-anyone =
    { $game ->
       *[kalah] **{ $challenger }** desafia quem topar uma partida de Mancala!
        [oware] **{ $challenger }** desafia quem topar uma partida de Oware!
    }
challenge-first = { $name } começa.
challenge-taker-first = Quem aceitar começa.
clock-allowance =
    { $clock ->
        [minute] Até 1 minuto por jogada.
        [minutes] Até 5 minutos por jogada.
       *[day] Até 1 dia por jogada.
        [days] Até 3 dias por jogada.
    }
challenge-rated = A partida vale rating.
challenge-unrated = A partida não vale rating.
challenge-lapses = O desafio expira { $time }.
challenge-declined = { $invited } recusou um desafio de { $challenger }.
challenge-withdrawn = { $challenger } retirou um desafio.
challenge-lapsed = Um desafio de { $challenger } expirou.
game-called-off = A partida de torneio entre { $blue } e { $red } foi cancelada.
game-unshown = Esta partida foi cancelada porque não deu para postá-la.
button-accept = Aceitar
button-decline = Recusar
button-withdraw = Retirar
button-play-meanwhile = Enquanto isso, contra o bot

cue-thinking = pensando
cue-to-move = joga agora
cue-your-move = sua vez
text-store = Base: { $stones }.
text-pits = Casas: { $pits }.
text-facing =
    { $game ->
       *[kalah] A fica de frente para F, B para E, C para D. A base vem depois de F.
        [oware] As sementes vão de A a F e depois de A a F do outro lado. A base só guarda capturas.
    }
board-pairing = Rodada { $round }: { $blue } contra { $red }
board-resign = **{ $name }, quer desistir desta partida?**
board-takeback = **{ $name } pede para voltar a jogada.**
board-takeback-answer = Permita ou jogue.
board-certain = { $name } guardou mais da metade das sementes e vai vencer. Continue, ou acabe agora com “Encerrar”.
board-newcomer =
    { $game ->
       *[kalah] Nunca jogou Mancala? { $command } leva três minutos.
        [oware] Nunca jogou Oware? { $command } game:oware leva três minutos.
    }
foretell-extra-turn = jogada extra
foretell-capture = captura
board-due = O prazo acaba { $time }
board-was-due = O prazo acabou { $time }
board-nearly-due = O tempo está quase acabando.
board-due-or-lost = O prazo acaba { $time }. Quem não joga a tempo perde.
board-due-nudge = O prazo acaba { $time }. Depois, Cutucar libera o botão Reivindicar.
board-superseded = Esta partida continua em uma mensagem mais nova.
caption-standard = Regras padrão
caption-goal = Oware: capture **{ $seeds }** para vencer.
caption-newcomer =
    { $game ->
       *[kalah] Aprenda com { $command }
        [oware] Guia: { $command } game:oware
    }
caption-bearings = Você é Azul e desce pela esquerda.
caption-bearings-blue = O Azul desce pela esquerda.
caption-bearings-red = O Vermelho sobe pela direita.
caption-nudge-to-claim = Atrasou? Cutucar e Reivindicar.
caption-certain = { $name } já venceu: Encerrar?
caption-thinking = { $name } está pensando…
caption-your-move = **Sua vez**
caption-to-move = **Vez de { $name }**
brief-turn =
    { $then ->
       *[nothing] { $name } semeou **{ $pits }**.
        [again] { $name } semeou **{ $pits }** e repete.
        [avalanche] { $name } semeou **{ $pits }**: avalanche.
        [lap] { $name } semeou **{ $pits }**: uma volta.
    }
brief-capture = { $name } semeou **{ $pits }**, **capturou { $stones }**.

turn-plain =
    { $went_again ->
       *[no] { $name } semeou **{ $last }**.
        [yes] { $name } semeou **{ $earlier }** e, jogando de novo, **{ $last }**.
    }
turn-extra =
    { $went_again ->
       *[no] { $name } semeou **{ $last }** e ganhou uma jogada extra.
        [yes] { $name } semeou **{ $earlier }** e, jogando de novo, **{ $last }**. Ganhou outra jogada extra.
    }
turn-capture =
    { $went_again ->
       *[no] { $name } semeou **{ $last }**, parou na casa vazia { $pit } e **capturou { $stones }**.
        [yes] { $name } semeou **{ $earlier }** e, jogando de novo, **{ $last }**. Parou na casa vazia { $pit } e **capturou { $stones }**.
    }
turn-capture-across =
    { $went_again ->
       *[no] { $name } semeou **{ $last }**, parou na casa vazia { $pit } do outro lado e **capturou { $stones }**.
        [yes] { $name } semeou **{ $earlier }** e, jogando de novo, **{ $last }**. Parou na casa vazia { $pit } do outro lado e **capturou { $stones }**.
    }
turn-capture-run = { $name } semeou **{ $last }** e **capturou { $seeds }** de { $pits } do outro lado.
turn-lap = As sementes deram a volta no tabuleiro.
turn-sweep =
    { $stones ->
        [one] Uma fileira ficou vazia. { $name } coletou { $stones } semente.
       *[other] Uma fileira ficou vazia. { $name } coletou as últimas { $stones } sementes.
    }
end-decided = A partida estava decidida, e cada um fica com sua fileira: { $blue } { $blues }, { $red } { $reds }.
note-grand-slam = **{ $pit }** foi um grand slam: levaria tudo, então não leva nada.
note-skipped = A volta pula a casa **{ $pit }**.
note-feed-brief = A fileira vazia exige sementes.
note-feed = A outra fileira está vazia e precisa ser alimentada. Sem sementes para chegar lá: { $pits }.
note-repeats-brief =
    { $outcome ->
       *[win] { $pit } repete: vitória, { $own }–{ $other }
        [draw] { $pit } repete: empate, { $own }–{ $other }
        [loss] { $pit } repete: derrota, { $own }–{ $other }
    }
note-repeats =
    { $outcome ->
       *[win] { $pit } repetiria uma posição e encerraria a partida: você venceria por { $own }–{ $other }.
        [draw] { $pit } repetiria uma posição e encerraria a partida: você empataria por { $own }–{ $other }.
        [loss] { $pit } repetiria uma posição e encerraria a partida: você perderia por { $own }–{ $other }.
    }
end-majority = { $seeds } sementes vencem na hora.
end-cannot-feed = Não deu para alimentar a fileira vazia. { $name } fica com o resto: { $seeds }.
end-repetition = A posição se repetiu, e cada um fica com sua fileira: { $blue } { $blues }, { $red } { $reds }.
end-split = Houve acordo, e cada um fica com sua fileira: { $blue } { $blues }, { $red } { $reds }.
end-move-limit = A partida chegou ao limite de jogadas, e cada um fica com sua fileira: { $blue } { $blues }, { $red } { $reds }.
caption-split = { $name } propõe acordo: { $score }
board-split = { $name } propõe parar aqui, cada um com sua fileira: { $blue } { $blues }, { $red } { $reds }. Toque em Acordo para aceitar, ou jogue.
board-split-declined = { $name } prefere continuar.

result-won-by-score = **{ $name } venceu por { $own } a { $other }.**
result-draw = **Empate, { $each } para cada lado.**
result-won = **{ $name } venceu.**
result-resigned = { $name } desistiu.
result-out-of-time = { $name } ficou sem tempo.
result-abandoned =
    { $days ->
        [one] { $name } ficou { $days } dia sem jogar.
       *[other] { $name } ficou { $days } dias sem jogar.
    }
result-point-only = O ponto vai para { $name }, e a partida não conta nas estatísticas.
result-uncounted = A partida acabou antes de os dois lados jogarem, então não conta para ninguém.
result-rating = { $name } · rating **{ $rating }** ({ $change })
result-head-to-head = Confronto direto: { $score }
result-series = Esta série: { $score }
result-not-rated =
    { $games ->
        [one] Não vale rating: o limite é de { $games } partida por dia para cada dupla.
       *[other] Não vale rating: só valem as { $games } primeiras partidas do dia de cada dupla.
    }
ladder-up = Você sobe para **{ $rung }**.
ladder-down = Você desce para **{ $rung }**.
ladder-stay = Você continua em **{ $rung }**.
rematch-asked = { $name } quer revanche.
rematch-begun = A revanche começou. Encontre-a com { $command }.

call-turn = { $name }, é a sua vez.
call-reminder = { $name }, seu tempo está acabando.
call-claim = { $name }, o tempo do adversário acabou. Você pode reivindicar a vitória.
call-takeback = { $name }, você permite voltar a jogada?
call-end = { $name }, sua partida acabou.
call-rematch = { $name }, que tal mais uma?
call-subscribers = Vocês pediram aviso: { $names }

button-hint = Dica
button-undo = Desfazer
button-resign = Desistir
button-finish = Encerrar
button-auto = Auto
button-split = Acordo
button-nudge = Cutucar
button-takeback = Pedir volta
button-allow = Permitir
button-claim-win = Reivindicar
button-rematch = Revanche
button-review = Análise
button-replay = Replay
button-standings = Tabela
button-watch = Ver

button-confirm = Confirmar
button-play-on = Continuar jogando
button-cancel = Cancelar
button-previous = Anterior
button-next = Próximo
button-show-board = Ver tabuleiro
button-bring-down = Descer o tabuleiro
button-next-level = Próximo nível: { $level }
button-easier = Mais fácil
button-resign-here = Desistir por aqui

resume-count = Você tem { $games } partidas em aberto.
resume-pick = Escolha uma partida
resume-rest = As outras estão no menu.
resume-abandoned = Você perde uma partida contra o computador se a deixar por { $days } dias.
resume-open-challenge = Seu desafio aberto
resume-challenge-to = Seu desafio para { $name }
resume-challenge-from = Desafio de { $name }
resume-practice = Treino contra { $name }
resume-against = Contra { $name }
resume-your-move = Sua vez · { $own } a { $other }
resume-their-move = Vez do oponente · { $own } a { $other }
resume-unaccepted = Ainda não aceito
resume-unanswered = Aguardando sua resposta
resume-lapses = expira { $time }
resume-due = fim do prazo { $time }
left-nothing = tempo esgotado
left-seconds = resta menos de um minuto
left-minutes =
    { $minutes ->
        [one] resta { $minutes } minuto
       *[other] restam { $minutes } minutos
    }
left-hours = restam { $hours } horas
left-days = restam { $days } dias
resume-elsewhere = Essa partida fica no canal onde começou: { $link }
resume-buried = Se o tabuleiro sumiu ou ficou para trás, use { $command } lá.
resume-channel-gone = O canal dessa partida não existe mais. Use { $command } em outro canal do mesmo servidor.
resume-confirm-resign = Desistir dessa partida? Para mantê-la, ignore esta mensagem.

terminal-keys = 1-6 ou A-F semear · H dica · U desfazer · N nova partida · ? regras · Q sair
terminal-keys-over = R análise · N nova partida · ? regras · Q sair
terminal-keys-page = A tecla entre colchetes escolhe · Q voltar
terminal-key-finish = X encerra a partida aqui.
terminal-key-auto = O faz as jogadas forçadas por você.
terminal-key-split = S propõe parar aqui, cada um com sua fileira.
terminal-any-key = Qualquer tecla volta à partida.
terminal-resumed = Aqui está sua partida em andamento.
terminal-confirm = Começar outra partida é desistir desta. **Y** desiste, outra tecla continua.
terminal-saved =
    { $game ->
       *[kalah] Partida salva. `mancala play` continua daqui.
        [oware] Partida salva. `mancala play --game oware` continua daqui.
    }
