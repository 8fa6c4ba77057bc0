
pits-owned =
    { $is_reader ->
        [yes] sua **{ $pits }**
       *[no] **{ $pits }** de { $name }
    }
pits-then = { $first }, depois { $second }
pits-chain = o combo desde { $pit }
reason-allowed-capture = Após { $pits }, { $rival } pode capturar { $stones } com { $reply }.
reason-missed-capture = Semear { $pits } captura { $stones }.
reason-missed-chain = Semear { $pits } põe { $stones } na base numa só vez.
reason-allowed-chain = Após { $pits }, { $rival } pode guardar { $stones } numa só vez com { $reply }.
reason-feeding = Semear { $pits } põe { $stones } na fileira de { $rival }, que está ficando sem jogadas.
reason-extra-turn = Semear { $pits } termina na base e dá uma jogada extra.
reason-extra-turns = Semear { $pits } dá { $turns } jogadas extras seguidas.
reason-allowed-set-up = Após { $pits }, { $rival } pode preparar uma captura de { $stones }: { $line }.
reason-missed-set-up = Semear { $pits } prepara uma captura de { $stones }: { $line }.
reason-allowed-sweep = Após { $pits }, a partida logo acaba e { $rival } coleta { $stones }.
reason-missed-sweep = Semear { $pits } logo encerra a partida e coleta { $stones }.
reason-spent-reserve = Semear { $pits } entrega { $stones } à fileira de { $rival }.
reason-deep = O resto é uma conta longa. Toque em **Mostrar** para acompanhar.
reason-row = Essa fileira passa de { $before } para { $after }.
sowing-count =
    { $is_changed ->
        [yes] agora { $count }
       *[no] { $count }
    }
sowing-lap = { $count }, uma volta inteira
sowing-extra-turn = { $from } termina na base: jogada extra
sowing-plain = { $from } termina em { $pit }
sowing-avalanche = { $from }, pegando { $through },
sowing-pickup = { $count } em { $pit }
sowing-capture =
    { $was_empty ->
        [yes] { $from } termina em { $pit }, vazia, diante de { $facing }: captura { $stones }
       *[no] { $from } termina em { $pit }, agora vazia, diante de { $facing }: captura { $stones }
    }
sowing-capture-run = { $from } leva { $totals }: captura { $stones }
sowing-total = { $pit } a { $count }
instead-safe = Já após { $pits }, { $pit } tem { $count }, e { $rival } não pode capturar nada.
instead-emptied = Já semear { $pits } deixa { $pit } vazia, e { $rival } não pode capturar nada.
instead-rival-captures = Já após { $pits }, a melhor captura de { $rival } é de { $amount }, com { $reply }.
instead-rival-captures-none = Já após { $pits }, { $rival } não pode capturar nada.
instead-captures-none = Já semear { $pits } não captura nada.
instead-ends-turn = Já semear { $pits } encerra a vez na hora.
instead-extra-turns = Já com { $pits }, as jogadas extras são só { $amount }.
instead-row = Já após { $pits }, a fileira de { $rival } tem { $theirs }, e a própria mantém { $own }.
instead-rival-gets =
    { $is_none ->
        [yes] Já após { $pits }, { $rival } não ganha nada assim.
       *[no] Já após { $pits }, { $rival } só ganha { $amount } assim.
    }
instead-gets =
    { $is_none ->
        [yes] Já semear { $pits } não consegue nada disso.
       *[no] Já semear { $pits } consegue só { $amount }.
    }

hint-try = Tente { $pit }.
hint-only-move = Sua única jogada é { $pit }.
hint-proved =
    { $outcome ->
       *[win] Comprovado: com o melhor jogo dos dois lados, você vence por { $stones }.
        [draw] Comprovado: com o melhor jogo dos dois lados, você empata.
        [loss] Comprovado: com o melhor jogo dos dois lados, você perde por { $stones }.
    }
hint-estimated = É uma estimativa: a posição é complexa demais para resolver a tempo.
hint-proved-brief =
    { $outcome ->
       *[win] O melhor ganha por { $stones }
        [draw] O melhor empata
        [loss] O melhor perde por { $stones }
    }
hint-estimated-brief = Uma estimativa
hint-assisted = Vitória com ajuda não conta para sua sequência, maior vitória ou degrau.
hint-result =
    { $outcome ->
       *[win] Provado: com o melhor jogo, você vence.
        [draw] Provado: com o melhor jogo dos dois lados, você empata.
        [loss] Provado: mesmo com seu melhor jogo, você perde.
    }
hint-chance = Uma estimativa: com jogo forte dos dois lados, suas chances são de cerca de { $percent }%.
hint-result-brief =
    { $outcome ->
       *[win] O melhor ganha
        [draw] O melhor empata
        [loss] O melhor perde
    }
hint-chance-brief = Chances: ~{ $percent }%
judgement-harmless = Semear { $pit } quase não mudou as chances.
judgement-chances =
    { $is_proved ->
        [yes] Com jogo forte, semear { $pit } reduziu as chances de vitória de { $name } de { $before }% para { $after }%.
       *[no] Com jogo forte, semear { $pit } reduziu as chances de vitória de { $name } de cerca de { $before }% para { $after }%.
    }
review-chart-chances = O gráfico mostra as chances: para cima { $up }, para baixo { $down }.
chart-favoured = { $name } a partir da jogada { $number }, com até { $percent }% de chances.
step-chances = Cada casa mostra as chances de { $name } ao semeá-la. Sem ~, 100%, 50% e 0% são vitória, empate e derrota provados. Toque em uma para ver.
step-chances-brief = Em cada casa: suas chances.

review-progress = Analisando a partida… { $percent }%
review-hidden = Parte desta partida é próxima demais de uma que você está jogando, então o resumo fica oculto por enquanto. Você pode ver o resto passo a passo.
review-starting = Analisando a partida…
review-waiting = Análises antes da sua: { $ahead }. Ela vai aparecer aqui.
review-title = Precisão, de 0 a 100
review-accuracy = **{ $name }**: precisão **{ $accuracy }**
praise-capture = Boa, { $name }: a jogada { $number } capturou { $stones }.
praise-chain = Boa, { $name }: o combo desde a jogada { $number } guardou { $stones }.
praise-run = Boa, { $name }: { $moves } boas escolhas seguidas desde a jogada { $number }.
praise-move = Boa, { $name }: a jogada { $number } foi uma boa escolha.
review-questions =
    { $count ->
        [one] { $count } erro merece uma olhada.
       *[other] { $count } erros merecem uma olhada.
    }
review-no-mistakes = Nenhum erro é grande o bastante para treinar.
review-chart = O gráfico mostra a vantagem: para cima { $up }, para baixo { $down }.
review-all-proved = Todos os números são comprovados.
review-some-estimated = Jogadas provadas: { $proved } de { $moves }. As outras são estimadas.
review-all-estimated = Todos os números são estimativas.
judgement-best =
    { $is_proved ->
        [yes] Semear { $pit } era uma jogada ideal.
       *[no] Semear { $pit } parece uma jogada ideal.
    }
judgement-cost =
    { $is_proved ->
        [yes] Semear { $pit } custou { $stones } do saldo final: com o melhor jogo, { $name } termina { $after } em vez de { $before }.
       *[no] Semear { $pit } custou cerca de { $stones } do saldo final: { $name } deve terminar { $after } em vez de { $before }.
    }
judgement-margin =
    { $outcome ->
       *[win] { $stones } à frente
        [draw] no empate
        [loss] { $stones } atrás
    }
judgement-better =
    { $is_proved ->
        [yes] O ideal é { $pit }.
       *[no] O ideal parece ser { $pit }.
    }
step-title = Jogada { $number } de { $moves }
step-hidden = Oculto por enquanto: próximo demais de uma partida sua em andamento.
step-values = Cada casa mostra com que vantagem { $name } termina ao semeá-la, com o melhor jogo. Toque em uma para ver.
step-values-brief = Em cada casa: a vantagem final.
step-estimates = ~ indica estimativa.
question-title = Pergunta { $number } de { $count }
question-ask = A jogada { $number } foi { $pit }. **Ache uma casa melhor.**
question-right = **Certo:** { $pit } é melhor que { $played }.
question-wrong = **Há uma casa melhor.**
saved-title = Meus erros · faltam { $due } hoje
saved-none = Ainda não há erros salvos. Toque em **Análise** numa partida sua já encerrada, e os erros dela voltam aqui como enigmas.
saved-done = Por hoje é só. O próximo volta { $time }.
saved-about = Salvos: { $saved } de no máximo { $most }. Cada um volta mais tarde sempre que você acerta, e no dia seguinte se errar.
explore-title = Explorando a partir da jogada { $number }
explore-study-title = Explorando a sua posição
explore-line = Sua linha: { $line }
explore-end = **A partida acabaria aqui.**
explore-deepest =
    { $moves ->
        [one] Uma linha pode ter no máximo { $moves } jogada.
       *[other] Uma linha pode ter no máximo { $moves } jogadas.
    }
show-me-start = Percorra a linha, que segue com o melhor jogo encontrado. Jogadas: { $count }.
show-me-title = Jogada { $number } de { $count }

analysis-you = Você é Azul
analysis-searching = Buscando…
analysis-turn = Melhor turno: **{ $pits }**.
analysis-turn-estimated = **{ $pits }** parece o ideal.
analysis-turn-so-far = Por enquanto: **{ $pits }**.
analysis-captures = Captura { $stones }.
analysis-banks = Guarda { $stones }.
notation-counts = Uma posição tem 14 números, ou 12 se as duas bases estão vazias. Aqui há { $count }.
notation-rows = Cada fileira tem seis casas, mas o sinal após o { $count }º número corta uma.
notation-count = “{ $typed }” não é um número de 0 a { $most } nem uma série de casas de A a F.
notation-blank = Falta um número entre duas vírgulas. Escreva 0 para uma casa vazia.
notation-total = A soma dá { $stones }, e um tabuleiro comporta no máximo { $most }.
notation-how = Digite suas seis casas na ordem da semeadura, depois sua base, e então o mesmo para o adversário:
line-illegal = A jogada { $number }, { $letter }, não é válida ({ $rules }).
line-wrong-player = A jogada { $number }, { $letter }, está fora da vez ({ $rules }).
line-how = Maiúsculas são jogadas do primeiro jogador, e minúsculas, do segundo. Se o jogo ou as regras forem outros, escolha-os.
line-other-rules = Esse texto traz regras próprias ({ $rules }), diferentes das opções. Deixe as opções de fora.
line-too-long = Isso tem mais de { $most } caracteres.
line-over = A partida acaba com essas jogadas. Para analisar uma posição anterior, tire as últimas letras.
analysis-misread = Não é o tabuleiro que você queria? Tente outra leitura.
moves-about = As maiúsculas são jogadas de { $name }. Para estudar uma posição, copie a linha até ela em { $command }.

chart-opening = Gráfico de quem liderava, com o melhor jogo.
chart-level-at-start = Empate desde o início.
chart-level = Empate a partir da jogada { $number }.
chart-ahead-at-start = { $name } desde o início, por até { $stones }.
chart-ahead = { $name } a partir da jogada { $number }, por até { $stones }.
chart-more = Depois, a liderança mudou de novo.

replay-progress = Montando o replay…
replay-title = Replay
replay-players = { $blue } contra { $red }
replay-description =
    { $game ->
       *[kalah] Replay animado de uma partida de Mancala, semente por semente. Jogadas: { $moves }. { $blue } joga de azul, à esquerda, e termina com { $blues } na base de baixo. { $red } joga de vermelho, à direita, e termina com { $reds } na base de cima.
        [oware] Replay animado de uma partida de Oware, semente por semente. Jogadas: { $moves }. { $blue } joga de azul, à esquerda, e termina com { $blues } na base de baixo. { $red } joga de vermelho, à direita, e termina com { $reds } na base de cima.
    }
watch-description = Animação destas jogadas, passo a passo.

puzzle-title = Enigma { $number }
puzzle-extra-title = Enigma extra, dificuldade { $grade } de { $highest }
puzzle-question = **Só uma casa vence.** Jogada { $step } de { $steps }.
puzzle-next-question = **Isso! De novo, só uma casa vence.** Jogada { $step } de { $steps }.
puzzle-timed-question = **Vença em { $steps } jogadas.** Só uma casa consegue. Jogada { $step } de { $steps }.
puzzle-next-timed-question = **Certo. De novo, só uma casa vence a tempo.** Jogada { $step } de { $steps }.
puzzle-too-slow = **Assim você não vence em { $steps } jogadas.** Outra casa consegue, jogue o Vermelho o que jogar.
puzzle-wrong = **Essa não vence.**
puzzle-then-draw = Mesmo com seu melhor jogo, você empata.
puzzle-then-lose = Mesmo com seu melhor jogo, você perde por { $stones }.
puzzle-more-to-win = Outra casa rende mais.
puzzle-solved = **Resolvido!**
puzzle-won = Você vence por { $own } a { $other }.
puzzle-ends = Com o melhor jogo daqui em diante, você vence por { $own } a { $other }.
puzzle-ends-your-sweep = Com o melhor jogo daqui em diante, você coleta { $stones } e vence por { $own } a { $other }.
puzzle-ends-reds-sweep = Com o melhor jogo daqui em diante, o Vermelho coleta { $stones } e você vence por { $own } a { $other }.
puzzle-next-harder = O próximo será mais difícil.
puzzle-next-easier = O próximo será mais fácil.
puzzle-next-same = O próximo terá a mesma dificuldade.
puzzle-next-daily = O próximo enigma diário sai { $time }.
puzzle-past = Este enigma é de um dia anterior e não conta para a sequência.
puzzle-boast =
    { $game ->
       *[kalah]
            { $days ->
                [one] Enigma de Mancala { $number } { $tries } · sequência de { $days } dia
               *[other] Enigma de Mancala { $number } { $tries } · sequência de { $days } dias
            }
        [oware]
            { $days ->
                [one] Enigma de Oware { $number } { $tries } · sequência de { $days } dia
               *[other] Enigma de Oware { $number } { $tries } · sequência de { $days } dias
            }
    }
puzzle-boast-past =
    { $game ->
       *[kalah] Enigma de Mancala { $number } { $tries }
        [oware] Enigma de Oware { $number } { $tries }
    }
puzzle-misses =
    { $misses ->
        [one] com { $misses } casa errada
       *[other] com { $misses } casas erradas
    }

button-back = Voltar
button-summary = Resumo
button-another = Mais um
button-to-move = Ir à jogada { $number }
button-to-start = Ao início
button-show-me = Mostrar
button-end = Fim
button-step-through = Passo a passo
button-moves = Jogadas
button-reversed = Inverter rival
button-stores-last = Bases no fim
button-find-better = Achar jogadas melhores
button-answer = Ver resposta
button-next-mistake = Próximo erro
button-try-from-here = Tentar daqui
button-share = Compartilhar aqui
button-try-again = Tentar de novo
button-lessons = Lições

lesson-title = Lição { $number } de { $lessons }: { $title }
course-name =
    { $course ->
       *[kalah-rules] Regras
        [kalah-strategy] Estratégia
        [avalanche] Avalanche
        [oware-rules] Oware
        [oware-strategy] Estratégia de Oware
    }
lessons-finished = Lições concluídas: { $finished } de { $lessons }
lessons-pick = Abrir uma lição
lesson-bearings-text =
    { $game ->
       *[kalah] Seu lado é o segundo da lista. As sementes vão de A a F no seu lado, passam pela sua base e seguem de A a F no lado do Vermelho.
        [oware] Seu lado é o segundo da lista. As sementes vão de A a F no seu lado e seguem de A a F no lado do Vermelho.
    }
lesson-right = **Isso!**
lesson-wrong = **Não é bem assim.**
lesson-again = Boa. Agora ache a próxima casa.

lesson-sowing-title = semear
lesson-sowing-rule = Escolha uma casa. As sementes dela caem uma a uma nas casas seguintes e, no caminho, na sua base.
lesson-sowing-task = Leve uma semente até sua base.
lesson-sowing-right = As sementes na sua base são suas de vez, e a base mais cheia vence. As outras seguiram para as casas do Vermelho.
lesson-sowing-wrong = Essas acabaram antes da sua base. Conte uma casa adiante para cada semente.

lesson-extra-turn-title = jogadas extras
lesson-extra-turn-rule = Se a última semente cair na sua base, você joga de novo.
lesson-extra-turn-task = Ganhe uma jogada extra.
lesson-extra-turn-right = Para isso, F precisa de 1 semente, E de 2, D de 3 e assim por diante.
lesson-extra-turn-wrong = É a última semente que deve cair na sua base. F precisa de 1, E de 2 e assim por diante.

lesson-chaining-title = combos
lesson-chaining-rule = Dá para emendar jogadas extras, se você jogar na ordem certa.
lesson-chaining-task = Ganhe três jogadas extras seguidas.
lesson-chaining-right = Comece pela casa mais perto da base, para uma jogada não estragar a próxima.
lesson-chaining-wrong = Isso quebra o combo. Das casas que terminam na sua base, escolha a mais próxima dela.

lesson-capture-title = capturar
lesson-capture-rule = Se a última semente cair em uma casa vazia sua, ela captura as sementes da casa em frente.
lesson-capture-task = Capture as 8 sementes do Vermelho.
lesson-capture-right = As 8 dele e a sua foram para a sua base.
lesson-capture-wrong = Sua casa D, vazia, fica de frente para as 8. Ache a casa cuja última semente cai em D.

lesson-guarding-title = defender
lesson-guarding-rule = O Vermelho também captura. A semente da casa B dele cairia na casa vazia C, de frente para a sua D.
lesson-guarding-task = Salve suas 7 sementes.
lesson-guarding-right = Mova o monte ameaçado ou ponha uma semente na casa vazia. Você fez as duas coisas.
lesson-guarding-wrong = O Vermelho ainda pode semear B e capturar seu monte. Tire-o dali.

lesson-sweep-title = a coleta
lesson-sweep-rule = Quando uma fileira fica vazia, a partida acaba e o dono da outra coleta o que sobrou nela. O Vermelho só tem uma semente.
lesson-sweep-task = Deixe o Vermelho sem sementes.
lesson-sweep-right = Você vence por 27 a 21 e já sabe todas as regras.
lesson-sweep-wrong = Isso deu mais sementes para o Vermelho jogar. Mantenha as suas do seu lado.

lesson-opening-title = a abertura
lesson-opening-rule = Uma jogada extra sai de graça, e já existe uma no tabuleiro inicial.
lesson-opening-task = Faça a melhor primeira jogada.
lesson-opening-right = Abra com sua C. Siga com sua F, que deixa uma casa vazia pronta para capturar.
lesson-opening-wrong = Ache a casa cujas quatro sementes terminam bem na sua base.
lesson-counting-title = contar
lesson-counting-rule = A jogada extra sai de graça: você guarda uma semente e ainda tem sua jogada. Conte as sementes de cada casa até a base. Uma só na sua F sempre chega lá.
lesson-counting-task = Ganhe duas jogadas extras.
lesson-counting-right = A primeira jogada deixou uma semente na sua F vazia, e daí veio a segunda jogada extra.
lesson-counting-wrong = Conte a partir da base: sua F precisa de 1 semente, E de 2, D de 3 e C de 4.
lesson-order-title = a ordem certa
lesson-order-rule = Encadeie as jogadas extras, começando perto da base. Faça-as antes de capturar, pois a captura encerra sua vez.
lesson-order-task = Ganhe três jogadas extras e depois capture.
lesson-order-right = A captura esperou por você, e no caminho você guardou mais três sementes.
lesson-order-wrong = Semeie a casa mais perto da base que termine nela. Só capture quando não houver nenhuma.
lesson-set-up-title = preparar uma captura
lesson-set-up-rule = Para capturar, é preciso uma casa vazia diante de um monte e outra casa que chegue nela. Dá para preparar as duas.
lesson-set-up-task = Capture as 7 sementes do Vermelho nesta vez.
lesson-set-up-right = A jogada extra esvaziou sua D, e o Vermelho não teve tempo de mover o monte.
lesson-set-up-wrong = Sua D está diante das 7. Esvazie-a sem encerrar a vez e depois caia nela.
lesson-danger-title = primeiro, o perigo
lesson-danger-rule = Antes de jogar, veja o que o rival poderia capturar depois. Nem um monte grande está seguro. Mova-o, encha a casa vazia em frente ou cuide para que nenhuma casa chegue lá.
lesson-danger-task = Você poderia capturar 3. Há algo mais urgente?
lesson-danger-right = O Vermelho ia capturar suas 9. Salvá-las vale bem mais que 3.
lesson-danger-wrong = A D do Vermelho pode cair na E vazia dele, diante das suas 9 sementes.
lesson-reserve-title = manter uma reserva
lesson-reserve-rule = As sementes do seu lado são suas no fim da partida. Guarde seus montes e faça jogadas curtas até o rival se esvaziar ou ter de entregar os dele.
lesson-reserve-task = Mantenha todas as sementes do seu lado.
lesson-reserve-right = Você tem jogadas curtas de sobra. Quando o Vermelho ficar sem sementes, a reserva será sua.
lesson-reserve-wrong = Você guardou uma semente, mas deu várias ao Vermelho.
lesson-starving-title = não alimente
lesson-starving-rule = Quando a fileira do rival se esvazia, você coleta toda a sua. Não a alimente, a menos que queira prolongar a partida.
lesson-starving-task = O Vermelho só tem uma semente. Mantenha assim.
lesson-starving-right = O Vermelho se esvazia em duas jogadas, e suas 15 sementes ficam com você.
lesson-starving-wrong = Você alimentou o Vermelho, que ganhou mais jogadas. Há uma casa que não sai da sua fileira.
lesson-ending-title = o final
lesson-ending-rule = Conte o final, somando cada fileira à base do dono. Às vezes convém esvaziar primeiro, às vezes não.
lesson-ending-task = Esvazie primeiro, com 25 na sua base.
lesson-ending-right = O Vermelho coletou 4, mas você tinha contado: 25 vence 23.
lesson-ending-wrong = Agora uma semente vai cair na fileira do Vermelho, e você só empata. As três precisam chegar à sua base.

lesson-relay-title = seguir semeando
lesson-relay-rule = Na Avalanche não há capturas. Se a última semente cai sobre outras, você pega todas e segue semeando.
lesson-relay-task = Termine na sua base para ganhar uma jogada extra.
lesson-relay-right = Sua última semente fez 3 na sua D, e essas 3 chegaram certinho à base.
lesson-relay-wrong = Terminou numa casa vazia. Falta uma semente para sua D chegar à base: caia nela.
lesson-round-trip-title = a volta inteira
lesson-round-trip-rule = Uma avalanche pode cruzar a outra fileira e voltar. Conte cada uma até o fim: se terminar na sua base, sua vez continua.
lesson-round-trip-task = Ganhe três jogadas extras. A primeira dá a volta inteira.
lesson-round-trip-right = Você guardou quatro numa só vez. Com mais sementes, um combo pode ganhar a partida.
lesson-round-trip-wrong = Terminou numa casa vazia. Siga cada punhado e some a última semente ao próximo.
lesson-spoiling-title = estragar um combo
lesson-spoiling-rule = Antes de encerrar a vez, veja qual casa do rival terminaria na base dele. Mude a quantidade dela e o combo some.
lesson-spoiling-task = Você não tem jogada extra. Não deixe nenhuma ao Vermelho.
lesson-spoiling-right = Sua avalanche esvaziou a E do Vermelho e trouxe sementes dele para o seu lado.
lesson-spoiling-wrong = O Vermelho ainda tem jogada extra. Ache a avalanche que chega à E dele.

lesson-seeds-title = semear
lesson-seeds-rule = Escolha uma casa. As sementes caem uma a uma nas casas seguintes, mas nunca em uma base.
lesson-seeds-task = Leve uma semente ao Vermelho.
lesson-seeds-right = Depois da sua F vem a A do Vermelho. A base só guarda o que você captura.
lesson-seeds-wrong = Essas ficaram na sua fileira. Conte uma casa adiante para cada semente.

lesson-twos-title = capturar
lesson-twos-rule = Se sua última semente deixa 2 ou 3 numa casa do rival, você as captura.
lesson-twos-task = Capture algumas sementes.
lesson-twos-right = Sua última semente fez 3 na B do Vermelho, e elas foram para a sua base.
lesson-twos-wrong = A B do Vermelho tem 2. Ache a casa cuja última semente cai ali.

lesson-run-title = sequências
lesson-run-rule = A captura leva também as casas anteriores do Vermelho que tenham 2 ou 3.
lesson-run-task = Capture 7 sementes de uma vez.
lesson-run-right = Foram 2, 3 e 2. Uma casa com outra quantidade corta a sequência.
lesson-run-wrong = Dá para levar A, B e C do Vermelho. Termine na última delas.

lesson-lap-title = voltas
lesson-lap-rule = Com 12 sementes ou mais você dá a volta, pulando a casa de onde elas saíram.
lesson-lap-task = Dê a volta e capture.
lesson-lap-right = A primeira volta encheu as casas do Vermelho, e a segunda fez 2 e 3.
lesson-lap-wrong = Uma volta gasta 11 sementes. Conte as que sobram a partir da sua casa.

lesson-feeding-title = alimentar
lesson-feeding-rule = Se nenhuma casa sua alcança a fileira vazia do Vermelho, a partida acaba e você fica com a sua.
lesson-feeding-task = Dê o mínimo ao Vermelho.
lesson-feeding-right = Uma semente basta. Quem guarda mais sementes tem mais jogadas.
lesson-feeding-wrong = Isso deu três ao Vermelho. Outra casa dá só uma.

lesson-slam-title = grand slam
lesson-slam-rule = Uma jogada que capturaria tudo do Vermelho é um grand slam, e não leva nada.
lesson-slam-task = Capture e chegue a 25.
lesson-slam-right = Falta uma regra: se uma posição se repete, a partida acaba e cada um fica com sua fileira.
lesson-slam-wrong = Leve só uma parte e deixe o Vermelho com algo para jogar.

lesson-weak-pits-title = casas fracas
lesson-weak-pits-rule = Uma casa sua com 1 ou 2 sementes pode ser capturada. Conte quais o rival vai alcançar após sua jogada. Esvazie-as, leve-as a 3 ou deixe-as fora de alcance.
lesson-weak-pits-task = Não deixe nada para o Vermelho capturar.
lesson-weak-pits-right = Uma jogada parou as duas ameaças: esvaziou sua B e levou sua D a 3.
lesson-weak-pits-wrong = O Vermelho ainda pode capturar. Ele alcançava sua B e sua D, e uma casa salva as duas.
lesson-double-threat-title = duas ameaças
lesson-double-threat-rule = Prepare uma captura somando sementes a uma casa até ela alcançar um 1 ou um 2. Duas ameaças juntas são difíceis de parar.
lesson-double-threat-task = Ameace duas casas do Vermelho de uma vez.
lesson-double-threat-right = Sua C agora alcança a A do Vermelho, e sua E, a D dele. Ele não consegue evitar todas as capturas.
lesson-double-threat-wrong = A e D do Vermelho têm 2. Falta uma semente para sua C e sua E chegarem lá.
lesson-big-pit-title = uma casa cheia
lesson-big-pit-rule = Uma casa que dá a volta deixa duas sementes em algumas casas, e captura até as vazias. Deixe-a crescer até levar uma série longa.
lesson-big-pit-task = Sua F já poderia capturar. Em vez disso, faça-a crescer.
lesson-big-pit-right = Sua F agora vai uma casa mais longe, e o Vermelho tem poucas sementes para se defender.
lesson-big-pit-wrong = Há uma casa que põe uma semente na sua F sem dar nada ao Vermelho.
lesson-spare-moves-title = jogadas de reserva
lesson-spare-moves-rule = As sementes do seu lado são jogadas de reserva. Quem fica sem elas tem de jogar mal, então dê o mínimo ao rival.
lesson-spare-moves-task = Não dê nada ao Vermelho.
lesson-spare-moves-right = O Vermelho logo terá de lhe passar as últimas sementes. Era a única casa que vence.
lesson-spare-moves-wrong = Você deu jogadas de reserva ao Vermelho. Há uma casa que não sai da sua fileira.
