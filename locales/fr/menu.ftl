menu-title = Mancala · Salut, { $name }
menu-to-move = Parties où c’est **à toi** : { $games }
menu-to-answer = **Défis** qui attendent ta réponse : { $challenges }
menu-waiting = Parties en attente de l’adversaire : { $games }
menu-puzzle =
    { $is_solved ->
       *[no] L’énigme du jour t’attend.
        [yes] Tu as résolu l’énigme du jour.
    }
menu-streak = Série : **{ $days }**
menu-mistakes = Erreurs à revoir aujourd’hui : { $due }.
menu-looking = { $name } cherche une partie
menu-live = { $blue } joue contre { $red }
menu-subscribed =
    { $is_muted ->
       *[no] Je te préviendrai des défis ouverts et des tournois de ce salon.
        [yes] Je ne peux pas te prévenir ici tant que les défis sont en sourdine dans les réglages.
    }
menu-about-notify = **Me prévenir** te signale qui cherche une partie ici, et les tournois imminents.
menu-about-play =
    { $is_private ->
       *[no] **Jouer** lance { $summary } contre l’ordinateur.
        [yes] **Jouer** lance { $summary } contre l’ordinateur, en privé.
    }
menu-about-challenge = Pour un ami, touche **Défier**.
menu-analyse = { $command } trouve le meilleur coup dans toute position.

button-menu = Menu
button-continue = Reprendre
button-play-level = Jouer : { $level }
button-new-game = Nouvelle
button-challenge = Défier
button-puzzle = Énigme
button-learn = Leçons
button-my-mistakes = Mes erreurs
button-profile = Profil
button-history = Historique
button-leaderboard = Classement
button-tournament = Tournoi
button-notify = Me prévenir
button-stop-pings = Stop pings
button-settings = Réglages
button-help = Aide
button-server = Serveur
button-more-options = Options
button-anyone = Défier n’importe qui

picker-title-game = Partie contre l’ordinateur
picker-title-challenge = Défier quelqu’un
picker-title-tournament = Nouveau tournoi
picker-game = Jeu : { $name }
picker-kalah = Kalah (Capture)
picker-about-kalah = Le Mancala classique : rejoue, et capture depuis un trou vide.
picker-about-avalanche = Tombe sur des graines pour les reprendre et semer encore. Pas de capture.
picker-about-oware = Le jeu d’Afrique de l’Ouest : fais 2 ou 3 dans ses trous pour capturer.
picker-about-empty-capture = Un Kalah où ton trou vide capture toujours.
picker-about-either-side = Un Kalah où un trou vide capture dans les deux camps.
picker-level = Ordinateur : { $level }
picker-about-level =
    { $level ->
       *[relaxed] Indulgent, et signale les tours bonus et les captures
        [classic] À la mesure d’un joueur régulier
        [sharp] Calcule très loin
        [perfect] Le niveau le plus fort
        [ladder] Plus fort quand tu gagnes, plus faible quand tu perds
    }
picker-private =
    { $is_private ->
       *[no] Publique : visible de tous
        [yes] Privée : visible de toi seul
    }
picker-first =
    { $first ->
       *[me] Tu commences.
        [opponent] Ton adversaire commence.
        [random] Le hasard dit qui commence.
    }
picker-stones = { $stones } graines par trou
picker-even-start = Départ uniforme
picker-clock =
    { $clock ->
        [minute] Une minute par coup
        [minutes] 5 minutes par coup
       *[day] Un jour par coup
        [days] 3 jours par coup
    }
picker-rated =
    { $is_rated ->
       *[yes] Partie classée
        [no] Partie non classée
    }
picker-to-anyone = **N’importe qui** peut accepter, sauf si tu choisis un adversaire.
picker-to-member = Ton défi s’adresse à **{ $name }**.
picker-choose-opponent = Choisis un adversaire
picker-opponent = Adversaire : { $name }
picker-tournament = **Lancer** ouvre les inscriptions dans ce salon. Début des parties : { $time }
picker-weekly = Les semaines suivantes, les inscriptions ouvrent la veille.
picker-in-minutes = Quand : dans { $minutes } minutes
picker-in-hours = Quand : dans { $hours } heures
picker-day =
    { $is_weekly ->
       *[no] Quand : une fois, { $day }
        [yes] Quand : chaque { $day }
    }
picker-hour = À { $hour }
picker-rounds = { $rounds } rondes
picker-rounds-to-suit = Rondes selon les inscrits
weekday =
    { $day ->
       *[monday] lundi
        [tuesday] mardi
        [wednesday] mercredi
        [thursday] jeudi
        [friday] vendredi
        [saturday] samedi
        [sunday] dimanche
    }
