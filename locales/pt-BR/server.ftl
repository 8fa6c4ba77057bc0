obstacle-channel-gone = O canal não existe mais.
obstacle-cannot-view = Não tenho a permissão **Ver canal** no canal, ou não sou membro deste servidor.
obstacle-cannot-send = Não tenho a permissão **Enviar mensagens** no canal.
obstacle-cannot-send-in-thread = Não tenho a permissão **Enviar mensagens em tópicos** no canal.
obstacle-refused = O Discord recusou o post, como acontece em tópicos trancados ou por causa do AutoMod.
permission-create-threads = Criar tópicos públicos
permission-send-in-threads = Enviar mensagens em tópicos
permission-read-history = Ver histórico de mensagens
threads-lacking = As partidas de torneio ficam neste canal, e não em um tópico, porque não tenho permissão para **{ $permissions }**.
embeds-lacking = Os tabuleiros ficam pequenos aqui, porque não tenho permissão para **Inserir links**.

tournament-title =
    { $game ->
       *[kalah] Torneio de Mancala
        [oware] Torneio de Oware
    }
tournament-title-weekly =
    { $game ->
       *[kalah] Torneio semanal de Mancala
        [oware] Torneio semanal de Oware
    }
tournament-opens = O próximo torneio semanal abre { $time }.
tournament-starts = Começa { $time }.
tournament-round-over = A **rodada { $round } de { $rounds }** acabou.
tournament-round =
    { $games ->
        [one] **Rodada { $round } de { $rounds }** · { $games } partida em andamento
       *[other] **Rodada { $round } de { $rounds }** · { $games } partidas em andamento
    }
tournament-finished = O torneio acabou.
tournament-too-few = O mínimo de participantes é { $fewest }, e desta vez faltou gente. Valeu a quem veio!
tournament-cancelled = O torneio foi cancelado.
tournament-stopped = O torneio foi interrompido.
tournament-paused = O torneio está **pausado**, com os relógios parados.
tournament-rounds = São { $rounds } rodadas, sem eliminação.
tournament-rounds-to-suit = São { $rounds } rodadas, ou mais se entrar mais gente, sem eliminação.
tournament-fewer-rounds = Se ninguém mais entrar, termina após a rodada { $rounds }, quando todos já se enfrentaram.
tournament-minutes = Uma rodada leva cerca de { $each } minutos, ou { $total } no total.
tournament-days = Uma rodada leva cerca de { $each } dias, ou { $total } no total.
tournament-nobody = Ninguém entrou ainda.
tournament-entrants =
    { $count ->
        [one] **{ $count } participante:** { $names }
       *[other] **{ $count } participantes:** { $names }
    }
tournament-about = De { $fewest } a { $most } participantes. Você recebe uma menção a cada partida, e perde se seu tempo acabar.
tournament-scoring = Vitória vale 1 ponto, e empate, ½. Com pontos iguais, fica à frente quem venceu adversários com mais pontos.
tournament-organiser = Organizado por { $name }
tournament-thread = As partidas estão em { $thread }.
tournament-late-entry = Ainda dá para entrar, com meio ponto.
tournament-next = O próximo começa { $time }.
pairing-playing = enfrenta
pairing-bye = { $name } folga e soma 1 ponto
podium-title = O torneio acabou
podium-nobody = Ninguém venceu. Para uma medalha, é preciso ganhar uma partida e ter feito uma jogada.
podium-size = Participantes: { $players }. Rodadas: { $rounds }.
podium-early = Não restavam confrontos para outra rodada.
standings-title = Tabela
standings-left = saiu
standings-no-show = faltou
standings-no-move = sem jogadas
standings-removed = fora do torneio
standings-no-medal = removeu um rival, sem medalha
standings-about = Vitória ou folga vale 1, e empate vale ½. Entre parênteses, o desempate: os pontos de quem você venceu, mais metade dos de quem empatou com você.
button-join = Entrar
button-leave = Sair
button-start = Começar
button-remove = Remover
button-my-game = Minha partida
button-pairings = Partidas

tournament-taken = Este canal já tem um torneio.
tournament-taken-weekly = Este canal já tem um torneio semanal.
tournament-joined = Você entrou! Vou te mencionar quando sua primeira partida começar.
tournament-joined-late = Você entrou! Vou te mencionar na sua próxima partida.
tournament-left = Você saiu do torneio.
tournament-left-late = Você não terá novos confrontos, a menos que entre de novo. Se tiver uma partida em andamento, termine ou desista.
tournament-starting = A primeira rodada já vai começar.
cancel-question = Cancelar o torneio?
cancel-weekly-question = Cancelar só o torneio desta semana, ou a série toda?
cancel-effect-entries = Todos os inscritos perdem a vaga.
cancel-effect-running = Ninguém vence. As partidas já iniciadas vão até o fim.
button-this-week = Esta semana
button-whole-series = A série toda
tournament-was-cancelled = O torneio foi cancelado.
tournament-week-cancelled = O torneio desta semana foi cancelado.
tournament-was-cancelled-weekly = O torneio foi cancelado, nesta semana e em todas as próximas.
own-game = Você joga contra { $name }: { $link }
own-game-unposted = Você joga contra { $name }. O tabuleiro já vem.
own-game-bye = Você está de folga nesta rodada, o que vale um ponto.
own-game-waiting = Você não tem partida agora. Vou te mencionar se outra rodada começar.
own-game-withdrawn = Você está fora dos confrontos. Entre de novo para jogar a próxima rodada.
removal-whom = Quem você quer remover do torneio?
removal-pick = Escolha um participante
removal-question = Remover { $name } do torneio?
removal-effect = A pessoa não poderá voltar nem ganhar medalha. Se tiver uma partida em andamento, ela vai até o fim.
removal-of-rival = Se você também joga, remover alguém empatado com você ou à sua frente deixa você sem medalha.
removal-done = A pessoa está fora do torneio.
refusal-tournament-over = Esse torneio já acabou.
refusal-tournament-full = O torneio está lotado, com { $most } participantes.
refusal-too-late-to-join = Metade das rodadas já começou, então não dá mais para entrar.
refusal-not-entered = Você não está neste torneio.
refusal-removed = Tiraram você deste torneio, e não é possível entrar de novo.
refusal-nobody-to-remove = Não há ninguém para remover.
refusal-not-organiser = Só quem organiza o torneio ou tem a permissão Gerenciar servidor pode fazer isso.
refusal-only-for-managers = Se o torneio já começou ou é semanal, só quem tem a permissão Gerenciar servidor pode fazer isso.
refusal-already-started = O torneio já começou.
refusal-too-few-to-start = O mínimo de participantes para começar é { $fewest }.
refusal-round-in-play = Outras pessoas ainda jogam a partir desta posição inicial. A análise abre quando a rodada terminar.
refusal-rematch-while-running = A revanche precisa esperar o fim do torneio.

daily-question = O Azul joga. Só uma casa vence.
daily-title = Enigma de Mancala { $number }
daily-solved = Já resolveram aqui: **{ $count }**
daily-solvers = Quem resolveu aqui ontem: { $names }.
daily-no-streak = Resolva aqui para começar a sequência deste servidor.
daily-streak =
    { $days ->
        [one] Sequência deste servidor: **{ $days } dia**
       *[other] Sequência deste servidor: **{ $days } dias**
    }
button-solve = Resolver
button-other-puzzle = Enigma de { $game }
daily-off = Não haverá post diário.
daily-set = O enigma de hoje está em { $channel }, e sai um novo todo dia às { $hour }.
daily-set-slowly = O Discord está demorando para responder. O enigma de hoje logo aparece em { $channel }, e sai um novo todo dia às { $hour }.

season-close-question = Encerrar a temporada { $season }?
season-close-effect = O pódio é postado aqui, e os ratings e rankings deste servidor recomeçam do zero. A temporada ainda pode ser consultada, e as estatísticas pessoais não mudam.
season-remove-question = Tirar { $name } dos rankings da temporada { $season }?
season-remove-effect = Essa pessoa ainda pode jogar e volta aos rankings na próxima temporada.
confirmation-dismiss = Para deixar tudo como está, ignore esta mensagem.
season-closed = A temporada { $season } foi encerrada, e a temporada { $next } começou.
season-removed = Essa pessoa está fora dos rankings desta temporada.
season-restored = A pessoa voltou aos rankings desta temporada.
season-trial-post = O pódio de cada temporada será postado aqui.
season-podium = A temporada { $season } acabou
season-no-medals = Ninguém ganhou medalha.
season-next = A temporada { $next } começa agora. { $command } mostra qualquer temporada.
season-ends = Esta temporada termina { $time }.

server-title = Este servidor
server-season = Temporada **{ $season }**
server-seasons =
    { $length ->
       *[month] A temporada termina **a cada mês**, com o pódio em { $channel }.
        [quarter] A temporada termina **a cada trimestre**, com o pódio em { $channel }.
    }
server-seasons-off = A temporada só termina quando alguém da gerência a encerra.
server-podium-waits = No momento, não consigo postar um pódio lá.
server-zone = Fuso horário: **{ $zone }**. Mude com { $command }
server-zone-set = O post diário, os torneios semanais e as temporadas agora seguem **{ $zone }** (hora atual: { $time }).
server-language-set = As mensagens que todos veem ficarão neste idioma: **{ $language }**.
server-language-automatic = As mensagens que todos veem ficarão no idioma de quem as iniciar. Posts programados seguem o idioma de comunidade do servidor, se houver.
server-daily-off = Post diário: **desativado**
server-about-daily = Escolha um canal abaixo para postar já o enigma de hoje. Depois escolha a hora de cada dia.
server-daily-stopped = Post diário em { $channel }: **interrompido**.
server-daily-mend = Corrija isso e configure de novo.
server-daily-paused = Post diário em { $channel }: **pausado**.
server-daily-retry = Tento de novo { $time } e desisto depois de duas semanas.
server-daily = Post diário em { $channel } às **{ $hour }**
server-daily-next = O próximo sai { $time }.
server-here = Neste canal
server-cannot-post = Não consigo postar nem organizar um torneio.
server-all-well = Tenho todas as permissões de que preciso.
server-pick-daily-channel =
    { $is_on ->
       *[no] Postar um enigma diário em…
        [yes] Mover o post diário para…
    }
server-daily-hour = Postar às { $hour }
button-stop-daily = Parar os posts
button-panel = Painel
server-about-panel = **Painel** posta neste canal botões para jogar, para você fixar.
button-seasons = Temporadas
server-seasons-title = Temporadas e rankings
server-about-seasons = Quando uma temporada fecha, o pódio é postado, e ratings e rankings recomeçam.
server-season-length =
    { $every ->
       *[off] Fechar temporadas à mão
        [month] Uma temporada por mês
        [quarter] Uma temporada por trimestre
    }
server-pick-podium-channel = Postar os pódios em…
server-pick-removal = Tirar alguém dos rankings
server-pick-restore = Desfazer uma remoção
server-removed = Fora dos rankings: { $names }
button-close-season = Fechar temporada
server-organisers =
    { $is_restricted ->
       *[no] Todos podem abrir torneios
        [yes] Só gerentes abrem torneios
    }
server-pick-cancel = Cancelar um torneio
server-about-tournaments = O novo torneio acontece neste canal. Ele pode se repetir toda semana, no dia e hora que você escolher.

panel-title = Jogue Mancala
panel-about = Semeie pelo tabuleiro e junte mais sementes. **Jogar** começa uma partida contra o computador.
button-play = Jogar
