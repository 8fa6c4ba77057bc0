help-tab-rules = Règles
help-tab-variants = Variantes
help-tab-tips = Astuces
help-tab-commands = Commandes
help-tab-servers = Admin
help-tab-privacy = Données

rules-title = Comment jouer
rules-aim = Tu as six trous, de A à F, et un grenier après F. Le grenier le plus rempli gagne.
rules-sow = **Semer.** Choisis un trou. Ses graines tombent une à une autour du plateau, dans ton grenier mais pas dans celui de l’adversaire.
rules-extra-turn = **Tour bonus.** Si tu finis dans ton grenier, tu rejoues.
rules-capture = **Capture.** Si tu finis dans un de tes trous vides face à des graines, elles vont dans ton grenier avec la tienne.
rules-sweep = **Ramassage.** Quand une rangée est vide, la partie s’arrête et l’autre camp ramasse la sienne pour son grenier.
rules-learn = Ou apprends en jouant : { $command }
rules-embeds = Pas de texte sous le plateau ? Ton Discord masque les intégrations. Choisis le plateau en texte dans { $command }

oware-aim = Tu as six trous, de A à F, de 4 graines chacun. Captures-en 25 pour gagner.
oware-sow = **Semer.** Choisis un trou. Ses graines tombent une à une, jamais dans un grenier ni dans ce trou.
oware-capture = **Capturer.** Finis en faisant 2 ou 3 dans un trou adverse. Tu le prends, avec les 2 et 3 juste avant.
oware-grand-slam = **Grand chelem.** Un coup qui capturerait toutes ses graines ne prend rien.
oware-feed = **Nourrir.** Si sa rangée est vide, tu dois y semer. Si tu ne peux pas, la partie finit et tu gardes la tienne.
oware-repetition = **Répétition.** Si une position se répète, la partie finit et chacun garde sa rangée.
oware-how = Ajoute game:oware à { $play }, { $learn } et à la plupart des commandes. Le niveau Parfait s’appelle ici Maître.

variants-how = Choisis-les dans les options de { $play } ou { $challenge }.
variants-empty-capture = **Capture à vide.** Ta dernière graine, dans un de tes trous vides, va au grenier même s’il n’y a rien en face.
variants-either-side = **Deux camps.** Un trou vide du camp adverse capture aussi.
variants-avalanche = **Avalanche.** Pas de capture. Si ta dernière graine tombe sur d’autres, tu les prends toutes et sèmes encore.
variants-stones = **Graines.** Commence avec 3, 5 ou 6 par trou.
variants-random = **Départ aléatoire.** Les deux camps ont la même rangée irrégulière.
variants-fair = **Départ équitable.** Quelques graines sont déplacées pour que commencer ne soit plus un avantage. Il faut 4 graines et les règles standard ou Avalanche.

tips-open = **Commence par C.** Ses quatre graines mènent pile à ton grenier.
tips-count = **Compte la distance.** Pour un tour bonus, il faut 1 graine en F, 2 en E, et ainsi de suite jusqu’à 6 en A.
tips-chain = **Enchaîne en partant du grenier,** pour qu’un coup ne gâche pas le suivant. Capture en dernier.
tips-empty = **Surveille les trous vides.** Face à un tas, c’est une menace, pour toi comme pour l’adversaire.
tips-end = **Compte avant de vider ta rangée.** Chacun ramasse les graines qui restent dans la sienne.

commands-assisted = Avec Indice ou Annuler, la partie est notée « avec aide ». Une victoire compte alors, mais pas pour ta série, ton meilleur écart ou ton échelon.
commands-bring-down = ⏬ sous un plateau le ramène en bas du salon.

managers-title = Pour les responsables de serveur
managers-gather = **Rassemble du monde.** { $command } règle un panneau à épingler, l’énigme du jour, les saisons et les tournois hebdomadaires.
managers-channel = **Limite-moi à un salon.** Dans Paramètres du serveur, ouvre Intégrations et choisis cette application. Sous Salons, désactive Tous les salons et ajoute ceux que tu veux.
managers-permissions = **Laisse-moi mentionner et ranger.** Avec Voir le salon et Envoyer des messages, je peux appeler un joueur à tout moment dans un duel lent. Sinon, seulement dans les 15 minutes qui suivent un appui.
managers-private = **Joue discrètement.** Tout le monde peut activer private pour une partie contre l’ordinateur ou pour ses statistiques.

privacy-title = Ce qui est conservé
privacy-kept = Ton identifiant et ton nom d’affichage Discord, tes parties et leurs salons, tes résultats, cotes, essais aux énigmes, inscriptions aux tournois et paramètres, ainsi que ta précision, tes erreurs gardées et tes leçons terminées. Je ne peux pas lire tes messages.
privacy-seen = Tout le monde peut consulter tes statistiques. Les membres d’un serveur y voient ta cote, et si tu as résolu son énigme du jour.
privacy-choices = Exporte ou supprime tout dans { $command }.
privacy-policy = La politique complète : { $address }

command-mancala = Jouer au Mancala
command-menu = Ouvrir le menu, et tout faire avec des boutons
command-play = Jouer contre l’ordinateur, ou grimper à son échelle
command-challenge = Défier un membre, ou n’importe qui
command-tournament = Ouvrir un tournoi qui se gère tout seul
command-resume = Retrouver une partie en cours. Contre l’ordinateur, elle est perdue après { $days } jours d’absence
command-stats = Voir un profil : victoires, séries, cote et titres
command-leaderboard = Voir les meilleurs joueurs de ce serveur
command-history = Voir et analyser tes parties terminées
command-puzzle = Résoudre l’énigme du jour, puis d’autres à volonté
command-analyse = Trouver le meilleur tour dans une position
command-learn = Apprendre les règles et la stratégie en courtes leçons
command-settings = Style du plateau, mentions, langue et données
command-help = Règles, astuces et commandes
command-server = Configurer Mancala pour ce serveur
command-daily = Publier l’énigme du jour dans un salon maintenant, puis chaque jour
command-new-season = Clore la saison et remettre les classements à zéro
command-seasons = Clore la saison chaque mois ou trimestre, et publier son podium
command-remove = Retirer un membre des classements de la saison
command-language = Choisir la langue des messages visibles par tous
command-timezone = Régler le fuseau de l’énigme du jour, des tournois hebdomadaires et des saisons
command-show = Voir et modifier les réglages du serveur, et les permissions qui me manquent
command-panel = Publier ici un panneau de boutons pour jouer, à épingler

option-level = Le niveau de l’ordinateur (par défaut, celui de la dernière fois). L’Échelle s’adapte à toi
option-game = Quel jeu : le Kalah, le Mancala habituel, ou l’Awalé (Kalah par défaut)
option-first-or-me = Qui commence (toi par défaut)
option-first-or-random = Qui commence (au hasard par défaut)
option-opponent = Qui défier (par défaut, tout le monde peut accepter)
option-clock = Le temps par coup (1 jour par défaut)
option-rated = Si la partie compte pour les cotes de ce serveur (oui par défaut)
option-stones = Graines par trou (4 par défaut)
option-rules = Les règles (standard par défaut)
option-position = Tes trous A-F et grenier, puis les siens, dans le sens du semis. Ou des coups, comme CFab
option-start = Des trous égaux, une même rangée aléatoire pour les deux, ou un départ équitable
option-private = Afficher pour toi uniquement
option-member = Les statistiques de qui (les tiennes par défaut)
option-by = Le critère de classement
option-season = La saison (l’actuelle par défaut)
option-rounds = Le nombre de rondes (par défaut, selon le nombre de joueurs)
option-tournament-clock = Le temps par coup (1 minute par défaut)
option-starts-in = Minutes avant le début (10 par défaut, ou un jour si le temps par coup est en jours)
option-day = Le jour de la semaine où il commence
option-start-hour = L’heure du début, dans le fuseau du serveur ({ $hour } si tu ne donnes que le jour)
option-weekly = Le répéter chaque semaine à la même heure (nécessite Gérer le serveur)
option-channel = Où la publier
option-hour = L’heure de la publication quotidienne, dans le fuseau du serveur
option-every = À quel rythme une saison se clôt d’elle-même
option-podium-channel = Où publier chaque podium (par défaut, comme avant ou ici)
option-removed = Qui retirer
option-language = La langue, ou auto pour celle de la personne qui lance la partie
option-zone = Tape une grande ville proche et choisis son fuseau

choice-level =
    { $value ->
        [relaxed] Détendu
       *[classic] Classique
        [sharp] Affûté
        [perfect] Parfait
        [ladder] Échelle
    }
choice-game =
    { $game ->
       *[kalah] Kalah
        [oware] Awalé (Oware)
    }
choice-first =
    { $value ->
       *[me] moi
        [opponent] adversaire
        [random] au hasard
    }
choice-clock =
    { $value ->
        [minute] 1 minute
        [minutes] 5 minutes
       *[day] 1 jour
        [days] 3 jours
    }
choice-rules =
    { $value ->
       *[standard] standard
        [empty-capture] capture à vide
        [either-side] deux camps
        [avalanche] avalanche
    }
choice-start =
    { $value ->
       *[even] trous égaux
        [random] aléatoire
        [fair] équitable
    }
choice-ranking =
    { $value ->
       *[rating] cote
        [wins] victoires
        [streak] série
        [puzzles] énigmes
        [ladder] Échelle
    }
choice-every =
    { $value ->
       *[month] Mois
        [quarter] Trimestre
        [off] Jamais
    }
choice-automatic = auto
choice-day =
    { $value ->
       *[monday] lundi
        [tuesday] mardi
        [wednesday] mercredi
        [thursday] jeudi
        [friday] vendredi
        [saturday] samedi
        [sunday] dimanche
    }
