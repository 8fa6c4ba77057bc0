stats-played = Parties **{ $count }**
stats-wins = Victoires **{ $count }**
stats-losses = Défaites **{ $count }**
stats-draws = Nuls **{ $count }**
stats-current-streak = Série en cours **{ $count }**
stats-longest-streak = Meilleure série **{ $count }**
stats-best-margin = Meilleur écart **{ $count }**
stats-rating = Cote ici **{ $rating }**
stats-rating-provisional = Cote ici **{ $rating }** (provisoire)
stats-hardest-beaten = Plus haut niveau battu **{ $level }**
stats-ladder = Échelon **{ $rung }** sur { $rungs } · Record **{ $highest }**
stats-tournaments = Tournois gagnés **{ $count }**
stats-seasons = Saisons gagnées ici **{ $count }**
stats-puzzle-streak = Série d’énigmes **{ $days }**
stats-puzzle-grade = Niveau d’énigmes **{ $grade }** sur { $highest }
stats-rating-chart = Cote, partie après partie
stats-rung-chart = Échelon, partie après partie
stats-accuracy-chart = Précision, par partie analysée
stats-accuracy = Précision moyenne **{ $accuracy }** · Parties analysées **{ $games }**
stats-commonest = Erreur la plus fréquente : **{ $cause }**
cause-name =
    { $cause ->
       *[allowed-capture] permettre une capture
        [missed-capture] rater une capture
        [missed-chain] rater une chaîne
        [allowed-chain] permettre une chaîne
        [feeding] nourrir une rangée qui manque de coups
        [missed-extra-turn] rater un tour bonus
        [allowed-set-up] tomber dans un piège
        [missed-set-up] ne pas préparer une capture
        [allowed-sweep] permettre le ramassage
        [missed-sweep] rater le ramassage
        [spent-reserve] lâcher sa réserve
    }
button-lesson = Leçon : { $title }
stats-held-perfect = Nuls contre Parfait en départ équitable **{ $count }**
stats-form = Forme { $results } (le plus récent à la fin)
stats-all-rules = Avec Avalanche et les autres règles
stats-by-opponent = Par adversaire
stats-members = Membres
stats-tally = **{ $opponent }** · victoires : { $wins }, défaites : { $losses }, nuls : { $draws }
stats-head-to-head = Face-à-face
stats-duels = Victoires : { $one } **{ $ones }**, { $other } **{ $others }** · nuls : { $draws }

leaders-rating = Meilleures cotes
leaders-wins = Le plus de victoires
leaders-streak = Meilleures séries
leaders-puzzles = Le plus d’énigmes
leaders-ladder = Meilleurs échelons
leaders-season = saison { $season }
leaders-unlisted = { $name } ne figure pas à ce classement.
leaders-was-empty = Personne ne figurait à ce classement.
leaders-no-solvers = Personne n’a encore résolu d’énigme du jour ici. Essaie { $command }.
leaders-no-games = Personne n’a encore joué de partie classée ici. Lances-en une avec { $command }.
leaders-no-climbers = Personne n’a encore joué l’échelle ici. Choisis-la comme niveau d’une partie.
leaders-about-ladder = Tous ceux qui ont fini ici une partie publique sur l’échelle. L’échelon survit à la saison.
leaders-about-puzzles = Énigmes du jour résolues sur ce serveur, le jour même.
leaders-about-rated =
    { $game ->
       *[kalah] Les duels en règles standard à 4 graines sont classés.
        [oware] Les duels avec game:oware sont classés ici, séparément du Kalah.
    }
leaders-about-games = Parties classées de ce serveur uniquement.
leaders-about-provisional = Un « ? » signale une cote provisoire, classée après les autres.
button-by-rating = Cotes
button-by-wins = Victoires
button-by-streak = Séries
button-by-puzzles = Énigmes
button-by-ladder = Échelle
button-champions = Palmarès
champions-title = Palmarès
champions-none = Aucune saison ni aucun tournoi ne s’est encore terminé ici.
champions-tournaments = Tournois
champions-pick = Voir le classement d’une saison

history-title = Tes parties
history-empty = Aucune partie terminée ici. Lances-en une avec { $command }.
history-score =
    { $outcome ->
       *[win] **Victoire** { $own } à { $other }
        [loss] **Défaite** { $own } à { $other }
        [draw] **Nul** { $own } à { $other }
    }
history-won-by-forfeit = **Victoire** par forfait
history-lost-by-forfeit = **Défaite** par forfait
history-assisted = avec aide
history-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
history-pick = Analyser une partie

settings-title = Paramètres
settings-board-emoji = Plateau : **émojis**
settings-board-text = Plateau : **texte**
settings-about-board = Le texte convient aux lecteurs d’écran. Un duel l’utilise si l’un des joueurs l’a choisi. Les parties en cours changent au prochain coup.
settings-challenges-on = Mentions de défi : **activées**
settings-challenges-muted = Mentions de défi : **coupées**
settings-turns-on = Mentions de tour : **activées**
settings-turns-muted = Mentions de tour : **coupées**
settings-about-turns = Quand tu t’absentes d’un duel : ton tour, un rappel, la fin de la partie ou une proposition. Les relances aussi.
settings-language = Langue : **{ $language }**
language-automatic = Automatique
settings-about-language = Pour ce qui n’est visible que par toi, et pour les parties que tu lances si le serveur n’a pas choisi de langue. Automatique suit Discord.
settings-pick-language = Choisis une langue
button-text-board = Plateau en texte
button-emoji-board = Plateau en émojis
button-mute-challenges = Couper défis
button-unmute-challenges = Activer défis
button-mute-turns = Couper tours
button-unmute-turns = Activer tours
button-export = Exporter mes données
button-reset = Remettre à zéro
button-delete = Tout effacer
reset-question = Réinitialiser tes statistiques ?
reset-effect = Tes totaux, tes séries, ton meilleur écart, ta précision et ton échelon repartent de zéro. Tes cotes et ton historique sont conservés.
reset-done = Tes statistiques repartent de zéro.
delete-question = Supprimer toutes tes données ?
delete-effect = Tu abandonnes tes parties en cours. Tes statistiques, cotes, énigmes, inscriptions aux tournois, paramètres et ton historique sont effacés. Tes adversaires gardent leurs résultats, sans ton nom.
delete-done = Tes données ont été supprimées.
cannot-be-undone = Cette action est irréversible.
export-here = Voici tout ce qui est conservé à ton sujet.
export-description = Tes données Mancala
export-too-large = Tes données sont trop volumineuses pour un fichier Discord. Demande-les à la personne qui héberge le bot.
