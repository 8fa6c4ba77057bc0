obstacle-channel-gone = Le salon n’existe plus.
obstacle-cannot-view = Il me manque **Voir le salon** dans ce salon, ou je ne suis pas membre de ce serveur.
obstacle-cannot-send = Il me manque **Envoyer des messages** dans ce salon.
obstacle-cannot-send-in-thread = Il me manque **Envoyer des messages dans les fils** dans ce salon.
obstacle-refused = Discord a refusé le message, comme il le fait dans un fil verrouillé ou à cause d’AutoMod.
permission-create-threads = Créer des fils publics
permission-send-in-threads = Envoyer des messages dans les fils
permission-read-history = Voir les anciens messages
threads-lacking = Les parties de tournoi se jouent dans ce salon et non dans un fil, car il me manque **{ $permissions }**.
embeds-lacking = Les plateaux sont petits ici, car il me manque **Intégrer des liens**.

tournament-title =
    { $game ->
       *[kalah] Tournoi de Mancala
        [oware] Tournoi d’Awalé
    }
tournament-title-weekly =
    { $game ->
       *[kalah] Tournoi de Mancala hebdomadaire
        [oware] Tournoi d’Awalé hebdomadaire
    }
tournament-opens = Le prochain tournoi hebdomadaire ouvre { $time }.
tournament-starts = Il commence { $time }.
tournament-round-over = La **ronde { $round } sur { $rounds }** est terminée.
tournament-round =
    { $games ->
        [one] **Ronde { $round } sur { $rounds }** · { $games } partie en cours
       *[other] **Ronde { $round } sur { $rounds }** · { $games } parties en cours
    }
tournament-finished = Il est terminé.
tournament-too-few = Il faut { $fewest } joueurs, et le compte n’y était pas cette fois. Merci à ceux qui sont venus !
tournament-cancelled = Il a été annulé.
tournament-stopped = Il a été interrompu.
tournament-paused = Il est **en pause**, et les pendules sont arrêtées.
tournament-rounds = Il y a { $rounds } rondes, sans élimination.
tournament-rounds-to-suit = Il y a { $rounds } rondes, ou plus selon les inscriptions, sans élimination.
tournament-fewer-rounds = Sans autre inscription, il s’arrête après la ronde { $rounds }, quand tout le monde s’est affronté.
tournament-minutes = Une ronde dure environ { $each } minutes : compte { $total } minutes en tout.
tournament-days = Une ronde dure environ { $each } jours : compte { $total } jours en tout.
tournament-nobody = Aucune inscription pour l’instant.
tournament-entrants =
    { $count ->
        [one] **{ $count } inscription :** { $names }
       *[other] **{ $count } inscriptions :** { $names }
    }
tournament-about = De { $fewest } à { $most } joueurs. Tu reçois une mention à chaque partie, et tu la perds si tu dépasses le délai.
tournament-scoring = Une victoire vaut 1 point, un nul ½. À égalité, l’emporte qui a battu des adversaires ayant plus de points.
tournament-organiser = Organisé par { $name }
tournament-thread = Les parties se jouent dans { $thread }.
tournament-late-entry = Tu peux encore le rejoindre, avec un demi-point.
tournament-next = Le prochain commence { $time }.
pairing-playing = affronte
pairing-bye = { $name } ne joue pas cette ronde et marque 1 point
podium-title = Le tournoi est terminé
podium-nobody = Il n’y a pas de vainqueur. Pour une médaille, il faut avoir gagné une partie et joué un coup.
podium-size = Joueurs : { $players }. Rondes : { $rounds }.
podium-early = Il ne restait aucun appariement pour une ronde de plus.
standings-title = Classement
standings-left = a quitté
standings-no-show = absence
standings-no-move = aucun coup
standings-removed = hors tournoi
standings-no-medal = a exclu un rival, pas de médaille
standings-about = Une victoire ou une exemption vaut 1, un nul ½. Entre parenthèses, le départage : les points des adversaires battus, plus la moitié de ceux des adversaires tenus en échec.
button-join = Rejoindre
button-leave = Quitter
button-start = Lancer
button-remove = Exclure
button-my-game = Ma partie
button-pairings = Parties

tournament-taken = Ce salon a déjà un tournoi.
tournament-taken-weekly = Ce salon a déjà un tournoi hebdomadaire.
tournament-joined = C’est noté ! Tu recevras une mention au début de ta première partie.
tournament-joined-late = C’est noté ! Tu recevras une mention pour ta prochaine partie.
tournament-left = Tu as quitté le tournoi.
tournament-left-late = Tu n’auras plus d’adversaire, sauf si tu rejoins à nouveau le tournoi. Termine ou abandonne toute partie commencée.
tournament-starting = La première ronde arrive.
cancel-question = Annuler le tournoi ?
cancel-weekly-question = Annuler seulement le tournoi de cette semaine, ou toute la série ?
cancel-effect-entries = Toutes les inscriptions seront perdues.
cancel-effect-running = Il n’y aura pas de vainqueur. Les parties commencées iront à leur terme.
button-this-week = Cette semaine
button-whole-series = Toute la série
tournament-was-cancelled = Le tournoi est annulé.
tournament-week-cancelled = Le tournoi de cette semaine est annulé.
tournament-was-cancelled-weekly = Le tournoi est annulé, pour cette semaine et toutes les suivantes.
own-game = Tu joues contre { $name } : { $link }
own-game-unposted = Tu joues contre { $name }. Le plateau arrive.
own-game-bye = Pas d’adversaire pour toi à cette ronde : l’exemption vaut un point.
own-game-waiting = Tu n’as pas de partie pour l’instant. Tu recevras une mention si une autre ronde commence.
own-game-withdrawn = Tu n’es plus dans les appariements. Rejoins le tournoi pour jouer la prochaine ronde.
removal-whom = Qui veux-tu exclure du tournoi ?
removal-pick = Choisis un joueur
removal-question = Exclure { $name } du tournoi ?
removal-effect = Cette personne ne pourra ni se réinscrire ni gagner de médaille. Sa partie en cours ira à son terme.
removal-of-rival = Si tu joues aussi, retirer quelqu’un qui t’égale ou te devance te prive de médaille.
removal-done = Cette personne ne participe plus au tournoi.
refusal-tournament-over = Ce tournoi est terminé.
refusal-tournament-full = Le tournoi est complet, avec { $most } joueurs.
refusal-too-late-to-join = La moitié des rondes ont commencé : il est trop tard pour rejoindre le tournoi.
refusal-not-entered = Tu ne participes pas à ce tournoi.
refusal-removed = On t’a retiré ta place dans ce tournoi, et tu ne peux pas t’y réinscrire.
refusal-nobody-to-remove = Il n’y a personne à exclure.
refusal-not-organiser = Il faut avoir organisé ce tournoi, ou avoir la permission Gérer le serveur.
refusal-only-for-managers = Pour un tournoi commencé ou hebdomadaire, il faut avoir la permission Gérer le serveur.
refusal-already-started = Le tournoi a déjà commencé.
refusal-too-few-to-start = Il faut { $fewest } joueurs pour commencer.
refusal-round-in-play = D’autres jouent encore depuis cette position de départ. L’analyse ouvrira à la fin de la ronde.
refusal-rematch-while-running = La revanche attendra la fin du tournoi.

daily-question = À Bleu de jouer. Un seul trou gagne.
daily-title = Énigme de Mancala { $number }
daily-solved = Résolutions ici jusqu’à présent : **{ $count }**
daily-solvers = Résolue ici hier par : { $names }.
daily-no-streak = Résous-la ici pour lancer la série du serveur.
daily-streak =
    { $days ->
        [one] Série du serveur : **{ $days } jour**
       *[other] Série du serveur : **{ $days } jours**
    }
button-solve = Résoudre
button-other-puzzle = Énigme { $game }
daily-off = L’énigme du jour ne sera pas publiée.
daily-set = L’énigme du jour est dans { $channel }, et une nouvelle arrivera chaque jour à { $hour }.
daily-set-slowly = Discord tarde à répondre. L’énigme du jour va suivre dans { $channel }, et une nouvelle arrivera chaque jour à { $hour }.

season-close-question = Clore la saison { $season } ?
season-close-effect = Son podium sera publié ici, et les cotes et classements du serveur repartiront de zéro. Elle restera consultable, et les statistiques personnelles ne changeront pas.
season-remove-question = Retirer { $name } des classements de la saison { $season } ?
season-remove-effect = Ce membre pourra toujours jouer, et y figurera de nouveau dès la saison suivante.
confirmation-dismiss = Pour ne rien changer, rejette ce message.
season-closed = La saison { $season } est close, et la saison { $next } a commencé.
season-removed = Ce membre ne figure plus aux classements de la saison.
season-restored = Ce membre est de retour dans les classements de cette saison.
season-trial-post = Le podium de chaque saison sera publié ici.
season-podium = La saison { $season } est terminée
season-no-medals = Personne n’a gagné de médaille.
season-next = La saison { $next } commence. Consulte n’importe quelle saison avec { $command }.
season-ends = Cette saison se termine { $time }.

server-title = Ce serveur
server-season = Saison **{ $season }**
server-seasons =
    { $length ->
       *[month] La saison se clôt **chaque mois**, avec son podium dans { $channel }.
        [quarter] La saison se clôt **chaque trimestre**, avec son podium dans { $channel }.
    }
server-seasons-off = Une saison ne se clôt que sur décision d’un responsable du serveur.
server-podium-waits = Je ne peux pas y publier de podium pour l’instant.
server-zone = Fuseau horaire : **{ $zone }**. Change-le avec { $command }
server-zone-set = L’énigme du jour, les tournois hebdomadaires et les saisons suivent désormais **{ $zone }**, où il est { $time }.
server-language-set = Les messages visibles par tous seront dans cette langue : **{ $language }**.
server-language-automatic = Les messages visibles par tous seront dans la langue de la personne qui en est à l’origine. Les publications programmées suivent la langue de communauté du serveur, s’il en a une.
server-daily-off = Énigme du jour : **désactivée**
server-about-daily = Choisis un salon ci-dessous pour y publier tout de suite l’énigme du jour, puis l’heure des suivantes.
server-daily-stopped = Énigme du jour dans { $channel } : **interrompue**.
server-daily-mend = Corrige cela, puis réactive-la.
server-daily-paused = Énigme du jour dans { $channel } : **en pause**.
server-daily-retry = Je réessaie { $time }, et j’abandonne après deux semaines.
server-daily = Énigme du jour dans { $channel } à **{ $hour }**
server-daily-next = La prochaine arrive { $time }.
server-here = Dans ce salon
server-cannot-post = Je ne peux ni publier ni organiser de tournoi.
server-all-well = J’ai toutes les permissions nécessaires.
server-pick-daily-channel =
    { $is_on ->
       *[no] Publier l’énigme du jour dans…
        [yes] Déplacer l’énigme du jour vers…
    }
server-daily-hour = Publier à { $hour }
button-stop-daily = Stopper l’énigme
button-panel = Panneau
server-about-panel = **Panneau** publie dans ce salon des boutons pour jouer, à épingler.
button-seasons = Saisons
server-seasons-title = Saisons et classements
server-about-seasons = À la fin d’une saison, son podium est publié, et cotes et classements repartent de zéro.
server-season-length =
    { $every ->
       *[off] Clore les saisons à la main
        [month] Une saison par mois
        [quarter] Une saison par trimestre
    }
server-pick-podium-channel = Publier les podiums dans…
server-pick-removal = Retirer un membre des classements
server-pick-restore = Annuler un retrait
server-removed = Hors classement : { $names }
button-close-season = Clore la saison
server-organisers =
    { $is_restricted ->
       *[no] Tournois : tous peuvent en ouvrir
        [yes] Tournois : gestionnaires seulement
    }
server-pick-cancel = Annuler un tournoi
server-about-tournaments = Un nouveau tournoi a lieu dans ce salon. Il peut revenir chaque semaine, au jour et à l’heure de ton choix.

panel-title = Joue au Mancala
panel-about = Sème les graines autour du plateau, et remplis ton grenier. **Jouer** lance une partie contre l’ordinateur.
button-play = Jouer
