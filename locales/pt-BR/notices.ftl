notice-hidden-board = Este servidor só mostra minhas mensagens para você, então não pude postar o tabuleiro nem mencionar ninguém. A partida continua, e seu oponente pode postá-lo com { $command }.
notice-hidden-challenge = Este servidor só mostra minhas mensagens para você, então ninguém veria o duelo. Peça a um admin para me adicionar ou permitir Usar aplicativos externos, ou jogue por DM.
notice-unknown-button = Não conheço esse botão. { $command } traz suas partidas de volta.
notice-unknown-command = Não conheço esse comando ou opção. Veja { $command }.
notice-too-fast = Foram muitos toques de uma vez. Espere um segundo e tente de novo.
notice-overloaded = Tenho pedidos demais agora. Nada mudou: tente de novo daqui a pouco.
notice-apology = Desculpe, algo deu errado aqui. Suas partidas estão a salvo: tente de novo.

refusal-unknown-puzzle = Esse enigma não existe mais. Veja { $command }.
refusal-muted = Seu oponente silenciou as menções de turno.
refusal-not-in-a-server = Cada servidor tem seu ranking e seus torneios, então peça isso em um servidor.
refusal-unknown-tournament = Esse torneio não existe mais.
refusal-unknown-season = Essa temporada não existe aqui. A atual é a temporada { $season }.
refusal-unknown-zone = Não conheço um fuso com esse nome. Digite uma cidade grande próxima e escolha uma sugestão, como { $example }.
refusal-not-a-manager = Isso exige a permissão Gerenciar servidor.
refusal-weekly = Um torneio semanal exige a permissão Gerenciar servidor. Qualquer pessoa pode abrir um avulso.
refusal-tournaments-restricted = Neste servidor, só quem tem Gerenciar servidor pode abrir um torneio.
refusal-two-start-times = Informe o início em minutos, ou com dia e hora, mas não os dois.
refusal-cannot-post = Não consigo fazer isso, e nada mudou.
refusal-no-daily-post = Não há post diário para mudar. Informe também um canal para começar um.
refusal-empty-season = Ainda não há ninguém nos rankings desta temporada, então não há o que encerrar.
refusal-season-over = Essa temporada já foi encerrada.
refusal-not-on-leaderboards = Esse membro não está nos rankings desta temporada.
refusal-unknown-game = Essa partida não existe mais. Comece uma com { $command }.
refusal-nothing-to-resume = Você não tem partidas em aberto. Comece uma com { $command }.
refusal-nothing-to-review = Só partidas encerradas e com jogadas têm análise ou replay.
refusal-too-many-reviews = Ainda estou fazendo outras análises. Tente de novo em um minuto.
refusal-too-many-replays = Ainda estou montando outros replays. Tente de novo daqui a pouco.
refusal-too-many-analyses = Ainda estou analisando outras posições. Tente de novo em alguns segundos.
refusal-finished-position =
    { $game ->
       *[kalah] Uma fileira dessa posição está vazia, então a partida acabou.
        [oware] Essa partida acabou: uma base tem 25 sementes, ou você não tem casa que possa semear.
    }
refusal-seeds = O Oware tem { $all } sementes, contando as duas bases. Essa posição tem { $seeds }.
refusal-position-in-play = Isso é próximo demais de uma partida que você está jogando. Pergunte quando ela acabar.
refusal-too-many-games = Você chegou ao limite de partidas e desafios em aberto: { $games }. Antes, termine uma partida ou desista dela: veja a lista em { $command }.
refusal-opponent-too-many-games = Seu oponente tem partidas demais em aberto para começar outra.
refusal-challenged-self = Você não pode se desafiar. Enfrente o computador com { $command }.
refusal-challenged-bot = Outros bots não jogam Mancala. Desafie um membro ou jogue comigo.
refusal-nobody-else-here = Ninguém mais vê esta conversa. Use um canal que vocês tenham em comum.

refusal-not-your-game = Esta partida é de outra pessoa. Comece a sua com { $command }.
refusal-not-your-turn = Ainda não é a sua vez.
refusal-not-your-button = Esse botão é para o seu oponente.
refusal-not-now = Não dá para fazer isso neste momento da partida.
refusal-empty-pit = A casa { $pit } está vazia.
refusal-starves = A outra fileira está vazia e precisa ser alimentada, mas as sementes de { $pit } não chegam lá.
refusal-game-over = A partida acabou.
refusal-nothing-to-undo = Você não tem jogada para desfazer.
refusal-only-against-computer = Dica e Desfazer são só para partidas contra o computador.
refusal-rematch-asked = Você já pediu. A revanche começa quando seu oponente também tocar em Revanche.
refusal-opponent-gone = Seu oponente não joga mais aqui.
refusal-your-own-turn = É a sua vez. Esse botão é para quem está esperando.
refusal-nudged-recently = Você poderá cutucar de novo { $time }.
refusal-time-left = Seu oponente ainda tem tempo. Você poderá reivindicar a vitória { $time }.
refusal-last-minute = Seu adversário está no último minuto, então o tabuleiro fica onde está. O tempo acaba { $time }.
refusal-too-many-reposts = Você já moveu o tabuleiro o máximo de vezes de um turno. Ele fica onde está até seu adversário jogar.
refusal-nothing-to-take-back = Você só pode voltar sua última jogada, e antes que alguém jogue de novo.
refusal-takeback-used = Você já pediu para voltar a esta posição.
refusal-split-offered = Você acabou de propor um acordo. Jogadas até poder propor de novo: { $moves }.
refusal-no-fair-start = O início justo exige 4 sementes e regras normais ou Avalanche, pois só esses inícios já foram calculados.
refusal-only-for-kalah = O Oware tem um só conjunto de regras e sempre começa com 4 sementes por casa. Tire as opções stones, rules e start, que são só do Kalah.
