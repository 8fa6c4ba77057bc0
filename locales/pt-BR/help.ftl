help-tab-rules = Regras
help-tab-variants = Variantes
help-tab-tips = Dicas
help-tab-commands = Comandos
help-tab-servers = Servidor
help-tab-privacy = Dados

rules-title = Como jogar
rules-aim = Você tem seis casas, de A a F, e uma base depois de F. A base mais cheia vence.
rules-sow = **Semear.** Escolha uma casa. As sementes dela caem uma a uma ao redor do tabuleiro, inclusive na sua base, mas não na do oponente.
rules-extra-turn = **Jogada extra.** Termine na sua base e jogue de novo.
rules-capture = **Captura.** Termine em uma casa vazia sua com sementes em frente: elas e a sua vão para a sua base.
rules-sweep = **Coleta.** Quando uma fileira fica vazia, a partida acaba e as sementes da outra vão para a base do dono dela.
rules-learn = Ou aprenda jogando: { $command }
rules-embeds = Sem texto sob o tabuleiro? Seu Discord oculta anexos de links. Escolha o tabuleiro de texto em { $command }

oware-aim = Você tem seis casas, de A a F, com 4 sementes cada. Capture 25 para vencer.
oware-sow = **Semear.** Escolha uma casa. As sementes caem uma a uma, nunca em uma base nem nessa casa.
oware-capture = **Capturar.** Termine fazendo 2 ou 3 em uma casa do oponente. Você a leva, com as anteriores que tenham 2 ou 3.
oware-grand-slam = **Grand slam.** Uma jogada que capturaria todas as sementes dele não leva nenhuma.
oware-feed = **Alimentar.** Se a fileira dele está vazia, você deve semear nela. Se não puder, a partida acaba e você fica com a sua.
oware-repetition = **Repetição.** Se uma posição se repete, a partida acaba e cada um fica com sua fileira.
oware-how = Acrescente game:oware a { $play }, { $learn } e quase todos os comandos. O nível Perfeito aqui se chama Mestre.

variants-how = Escolha nas opções de { $play } ou { $challenge }.
variants-empty-capture = **Captura vazia.** A última semente que cai em uma casa vazia sua vai para a sua base, mesmo sem nada em frente.
variants-either-side = **Dois lados.** Uma casa vazia do oponente também serve para capturar.
variants-avalanche = **Avalanche.** Sem capturas. Se a última semente cai sobre outras, você pega todas e segue semeando.
variants-stones = **Sementes.** Comece com 3, 5 ou 6 por casa.
variants-random = **Início aleatório.** Os dois lados recebem a mesma fileira irregular.
variants-fair = **Início justo.** Algumas sementes mudam de lugar, para que começar não seja vantagem. Exige 4 sementes e regras normais ou Avalanche.

tips-open = **Abra com C.** As quatro sementes dela terminam na sua base.
tips-count = **Conte a distância.** Para uma jogada extra, F precisa de 1 semente, E de 2 e assim por diante, até A com 6.
tips-chain = **Comece o combo perto da base,** para uma jogada não estragar a próxima. Capture por último.
tips-empty = **De olho nas casas vazias.** Se há um monte em frente, é uma ameaça, sua ou do oponente.
tips-end = **Conte antes de ficar sem sementes.** As que sobram em uma fileira vão para o dono dela.

commands-assisted = Dica e Desfazer marcam a partida como “com ajuda”. A vitória conta, mas não para sua sequência, maior vitória ou degrau.
commands-bring-down = ⏬ sob um tabuleiro o leva para o fim do chat.

managers-title = Para quem gerencia o servidor
managers-gather = **Reúna a galera.** { $command } configura um painel para fixar, o enigma diário, as temporadas e os torneios semanais.
managers-channel = **Me deixe em um só canal.** Em Configurações do servidor, abra Integrações e escolha este app. Em Canais, desative Todos os canais e adicione os que quiser.
managers-permissions = **Me deixe mencionar e organizar.** Com Ver canal e Enviar mensagens lá, posso chamar alguém para um duelo lento a qualquer hora. Sem isso, só até 15 minutos após um toque.
managers-private = **Jogue com discrição.** Qualquer pessoa pode usar a opção private em uma partida contra o computador ou nas próprias estatísticas.

privacy-title = O que fica guardado
privacy-kept = Seu ID e nome exibido do Discord, suas partidas e os canais onde ocorreram, seus resultados, ratings, tentativas em enigmas, inscrições em torneios e configurações, além da sua precisão, erros salvos e lições concluídas. Não consigo ler suas mensagens.
privacy-seen = Qualquer pessoa pode ver suas estatísticas. Os membros de um servidor podem ver seu rating lá e se você resolveu o enigma diário dele.
privacy-choices = Exporte ou exclua tudo em { $command }.
privacy-policy = Política completa: { $address }

command-mancala = Jogue Mancala
command-menu = Abra o menu e faça tudo por botões
command-play = Jogue contra o computador ou suba a Escada
command-challenge = Desafie um membro ou quem topar
command-tournament = Abra um torneio que se organiza sozinho
command-resume = Retome uma partida em aberto. Contra o computador, você perde após { $days } dias sem jogar
command-stats = Veja um perfil: vitórias, sequências, rating e títulos
command-leaderboard = Veja os melhores jogadores deste servidor
command-history = Veja e analise suas partidas encerradas
command-puzzle = Resolva o enigma de hoje e, depois, quantos quiser
command-analyse = Ache o melhor turno em qualquer posição
command-learn = Aprenda as regras e a estratégia em lições curtas
command-settings = Estilo do tabuleiro, menções, idioma e seus dados
command-help = Regras, dicas e comandos
command-server = Configure o Mancala neste servidor
command-daily = Poste o enigma de hoje em um canal agora, e um novo a cada dia
command-new-season = Encerre a temporada e zere os rankings
command-seasons = Encerre a temporada sozinha a cada mês ou trimestre, e poste o pódio
command-remove = Tire um membro dos rankings desta temporada
command-language = Escolha o idioma das mensagens que todos veem
command-timezone = Defina o fuso horário do post diário, dos torneios semanais e das temporadas
command-show = Veja e mude as configurações do servidor, e as permissões que me faltam
command-panel = Poste aqui um painel com botões para jogar, para você fixar

option-level = A força do computador (padrão: a da última vez). A Escada se adapta a você
option-game = Qual jogo: Kalah, o Mancala comum, ou Oware (padrão: Kalah)
option-first-or-me = Quem começa (padrão: você)
option-first-or-random = Quem começa (padrão: sorteio)
option-opponent = Quem desafiar (padrão: qualquer pessoa pode aceitar)
option-clock = O tempo por jogada (padrão: 1 dia)
option-rated = Se vale rating neste servidor (padrão: sim)
option-stones = Sementes em cada casa (padrão: 4)
option-rules = As regras da partida (padrão: normais)
option-position = Suas casas A-F e base, depois as do rival, na ordem da semeadura. Ou jogadas, como CFab
option-start = Casas iguais, a mesma fileira aleatória para os dois ou um início justo, que não favorece ninguém
option-private = Mostrar só para você
option-member = De quem são as estatísticas (padrão: suas)
option-by = O critério do ranking
option-season = Qual temporada (padrão: a atual)
option-rounds = Quantas rodadas (padrão: conforme o número de participantes)
option-tournament-clock = O tempo por jogada (padrão: 1 minuto)
option-starts-in = Minutos até começar (padrão: 10, ou um dia se o tempo por jogada for em dias)
option-day = O dia da semana em que começa
option-start-hour = A hora de início, no fuso do servidor ({ $hour } se você der só o dia)
option-weekly = Repetir toda semana neste horário (exige Gerenciar servidor)
option-channel = Onde postar
option-hour = A hora do post diário, no fuso horário do servidor
option-every = De quanto em quanto tempo a temporada termina sozinha
option-podium-channel = Onde postar cada pódio (se não escolher, como antes ou aqui)
option-removed = Quem tirar dos rankings
option-language = O idioma, ou Automático para usar o de quem inicia a partida
option-zone = Digite uma cidade grande próxima e escolha o fuso dela

choice-level =
    { $value ->
        [relaxed] Tranquilo
       *[classic] Clássico
        [sharp] Afiado
        [perfect] Perfeito
        [ladder] Escada
    }
choice-game =
    { $game ->
       *[kalah] Kalah
        [oware] Oware
    }
choice-first =
    { $value ->
       *[me] Eu
        [opponent] Oponente
        [random] Sorteio
    }
choice-clock =
    { $value ->
        [minute] 1 minuto
        [minutes] 5 minutos
       *[day] 1 dia
        [days] 3 dias
    }
choice-rules =
    { $value ->
       *[standard] Normais
        [empty-capture] Captura vazia
        [either-side] Dois lados
        [avalanche] Avalanche
    }
choice-start =
    { $value ->
       *[even] Casas iguais
        [random] Aleatório
        [fair] Justo
    }
choice-ranking =
    { $value ->
       *[rating] Rating
        [wins] Vitórias
        [streak] Sequência
        [puzzles] Enigmas
        [ladder] Escada
    }
choice-every =
    { $value ->
       *[month] Mês
        [quarter] Trimestre
        [off] Nunca
    }
choice-automatic = Automático
choice-day =
    { $value ->
       *[monday] segunda
        [tuesday] terça
        [wednesday] quarta
        [thursday] quinta
        [friday] sexta
        [saturday] sábado
        [sunday] domingo
    }
