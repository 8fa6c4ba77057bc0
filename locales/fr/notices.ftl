notice-hidden-board = Sur ce serveur, mes messages ne sont visibles que par toi : je n’ai pu ni publier le plateau ni mentionner qui que ce soit. La partie continue, et ton adversaire peut l’afficher avec { $command }.
notice-hidden-challenge = Sur ce serveur, mes messages ne sont visibles que par toi : personne ne verrait le duel. Demande à un admin de m’ajouter ou d’autoriser Utiliser des applications externes, ou joue en MP.
notice-unknown-button = Je ne connais pas ce bouton. Retrouve tes parties avec { $command }.
notice-unknown-command = Je ne connais pas cette commande ou cette option. Consulte { $command }.
notice-too-fast = Trop d’appuis à la fois. Attends une seconde et réessaie.
notice-overloaded = Je suis très occupé. Rien n’a changé : réessaie dans un instant.
notice-apology = Désolé, il y a eu un problème de mon côté. Tes parties sont intactes : réessaie.

refusal-unknown-puzzle = Cette énigme n’existe plus. Essaie { $command }.
refusal-muted = Ton adversaire a coupé les mentions de tour.
refusal-not-in-a-server = Chaque serveur a son classement et ses tournois : fais cette demande sur un serveur.
refusal-unknown-tournament = Ce tournoi n’existe plus.
refusal-unknown-season = Cette saison n’existe pas ici. Nous en sommes à la saison { $season }.
refusal-unknown-zone = Je ne connais aucun fuseau de ce nom. Tape une grande ville proche, puis choisis une suggestion comme { $example }.
refusal-not-a-manager = Il faut la permission Gérer le serveur.
refusal-weekly = Un tournoi hebdomadaire nécessite la permission Gérer le serveur. Tout le monde peut ouvrir un tournoi ponctuel.
refusal-tournaments-restricted = Sur ce serveur, il faut la permission Gérer le serveur pour ouvrir un tournoi.
refusal-two-start-times = Indique le début soit en minutes, soit par un jour et une heure, mais pas les deux.
refusal-cannot-post = Je ne peux pas le faire, et rien n’a changé.
refusal-no-daily-post = Il n’y a pas de publication quotidienne à déplacer. Indique aussi un salon pour la lancer.
refusal-empty-season = Personne ne figure encore aux classements de la saison : il n’y a rien à clore.
refusal-season-over = Cette saison est déjà close.
refusal-not-on-leaderboards = Ce membre ne figure pas aux classements de la saison.
refusal-unknown-game = Cette partie n’existe plus. Lances-en une avec { $command }.
refusal-nothing-to-resume = Tu n’as aucune partie en cours. Lances-en une avec { $command }.
refusal-nothing-to-review = L’analyse et le replay sont réservés aux parties terminées où un coup a été joué.
refusal-too-many-reviews = D’autres analyses sont en cours. Réessaie dans une minute.
refusal-too-many-replays = D’autres replays sont en cours de création. Réessaie dans un instant.
refusal-too-many-analyses = D’autres positions sont en cours d’analyse. Réessaie dans quelques secondes.
refusal-finished-position =
    { $game ->
       *[kalah] Une rangée de cette position est vide : la partie est donc terminée.
        [oware] Cette partie est finie : un grenier a 25 graines, ou tu ne peux semer aucun trou.
    }
refusal-seeds = L’Awalé a { $all } graines, greniers compris. Cette position en a { $seeds }.
refusal-position-in-play = C’est trop proche d’une partie que tu joues. Redemande quand elle sera finie.
refusal-too-many-games = Tu as atteint la limite de parties et de défis en cours ({ $games }). Termine ou abandonne d’abord une partie : { $command } en donne la liste.
refusal-opponent-too-many-games = Ton adversaire a déjà trop de parties en cours.
refusal-challenged-self = Tu ne peux pas te défier toi-même. Affronte l’ordinateur avec { $command }.
refusal-challenged-bot = Les autres bots ne jouent pas au Mancala. Défie un membre, ou moi.
refusal-nobody-else-here = Personne d’autre ne voit cette conversation. Utilise un salon que vous avez en commun.

refusal-not-your-game = Ce n’est pas ta partie. Lance la tienne avec { $command }.
refusal-not-your-turn = Ce n’est pas encore ton tour.
refusal-not-your-button = Ce bouton est pour ton adversaire.
refusal-not-now = C’est impossible à ce stade de la partie.
refusal-empty-pit = Le trou { $pit } est vide.
refusal-starves = L’autre rangée est vide et doit être nourrie, mais les graines de { $pit } ne l’atteignent pas.
refusal-game-over = La partie est terminée.
refusal-nothing-to-undo = Tu n’as aucun coup à annuler.
refusal-only-against-computer = Indice et Annuler sont réservés aux parties contre l’ordinateur.
refusal-rematch-asked = C’est demandé. La partie commence dès que ton adversaire appuie aussi sur Revanche.
refusal-opponent-gone = Ton adversaire ne joue plus ici.
refusal-your-own-turn = C’est à toi de jouer. Ce bouton est pour la personne qui attend.
refusal-nudged-recently = Tu pourras relancer à nouveau { $time }.
refusal-time-left = Ton adversaire a encore du temps. Tu pourras réclamer la victoire { $time }.
refusal-last-minute = Ton adversaire en est à sa dernière minute, donc le plateau reste où il est. Son délai expire { $time }.
refusal-too-many-reposts = Tu as déplacé le plateau autant de fois qu’un tour le permet. Il reste où il est jusqu’au coup de ton adversaire.
refusal-nothing-to-take-back = Tu ne peux reprendre que ton dernier coup, tant que personne n’a joué depuis.
refusal-takeback-used = Tu as déjà demandé à revenir à cette position.
refusal-split-offered = Tu viens de proposer de clore. Coups avant de pouvoir recommencer : { $moves }.
refusal-no-fair-start = Un départ équitable exige 4 graines et les règles standard ou Avalanche : seuls ces départs ont été calculés.
refusal-only-for-kalah = L’Awalé n’a qu’une règle et commence toujours avec 4 graines par trou. Retire les options stones, rules et start, réservées au Kalah.
