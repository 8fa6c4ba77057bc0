
pits-owned =
    { $is_reader ->
        [yes] ton **{ $pits }**
       *[no] **{ $pits }** de { $name }
    }
pits-then = { $first }, puis { $second }
pits-chain = la chaîne partant de { $pit }
reason-allowed-capture = Après { $pits }, { $rival } peut capturer { $stones } avec { $reply }.
reason-missed-capture = Semer { $pits } capture { $stones }.
reason-missed-chain = Semer { $pits } met { $stones } graines au grenier en un tour.
reason-allowed-chain = Après { $pits }, { $rival } peut engranger { $stones } en un tour avec { $reply }.
reason-feeding = Semer { $pits } nourrit de { $stones } la rangée de { $rival }, qui manque de coups.
reason-extra-turn = Semer { $pits } finit dans le grenier et donne un tour bonus.
reason-extra-turns = Semer { $pits } donne { $turns } tours bonus de suite.
reason-allowed-set-up = Après { $pits }, { $rival } peut préparer une capture de { $stones } : { $line }.
reason-missed-set-up = Semer { $pits } prépare une capture de { $stones } : { $line }.
reason-allowed-sweep = Après { $pits }, la partie finit vite et { $rival } ramasse { $stones }.
reason-missed-sweep = Semer { $pits } finit vite la partie, et ramasse { $stones }.
reason-spent-reserve = Semer { $pits } en donne { $stones } à la rangée de { $rival }.
reason-deep = La suite est longue à compter. Touche **Montrer** pour la suivre.
reason-row = Cette rangée passe de { $before } à { $after }.
sowing-count =
    { $is_changed ->
        [yes] désormais { $count }
       *[no] { $count }
    }
sowing-lap = { $count }, un tour du plateau
sowing-extra-turn = { $from } finit dans le grenier : tour bonus
sowing-plain = { $from } finit dans { $pit }
sowing-avalanche = { $from }, en reprenant { $through },
sowing-pickup = { $count } dans { $pit }
sowing-capture =
    { $was_empty ->
        [yes] { $from } finit dans { $pit }, vide, face à { $facing } : capture { $stones }
       *[no] { $from } finit dans { $pit }, désormais vide, face à { $facing } : capture { $stones }
    }
sowing-capture-run = { $from } porte { $totals } : capture { $stones }
sowing-total = { $pit } à { $count }
instead-safe = Après { $pits }, en revanche, { $pit } en contient { $count }, et { $rival } ne peut rien capturer.
instead-emptied = Semer { $pits } laisse { $pit } vide, et { $rival } ne peut rien capturer.
instead-rival-captures = Après { $pits }, en revanche, { $rival } capture au mieux { $amount }, avec { $reply }.
instead-rival-captures-none = Après { $pits }, en revanche, { $rival } ne peut rien capturer.
instead-captures-none = Semer { $pits } ne capture rien.
instead-ends-turn = Semer { $pits } finit le tour aussitôt.
instead-extra-turns = Avec { $pits }, le nombre de tours bonus n’est que de { $amount }.
instead-row = Après { $pits }, en revanche, la rangée de { $rival } en a { $theirs }, et l’autre en garde { $own }.
instead-rival-gets =
    { $is_none ->
        [yes] Après { $pits }, en revanche, { $rival } n’y gagne rien.
       *[no] Après { $pits }, en revanche, { $rival } n’y gagne que { $amount }.
    }
instead-gets =
    { $is_none ->
        [yes] Semer { $pits } n’obtient rien de tel.
       *[no] Semer { $pits } n’en obtient que { $amount }.
    }

hint-try = Essaie { $pit }.
hint-only-move = Ton seul coup est { $pit }.
hint-proved =
    { $outcome ->
       *[win] Prouvé : si chacun joue au mieux, tu gagnes avec un écart de { $stones }.
        [draw] Prouvé : si chacun joue au mieux, tu fais match nul.
        [loss] Prouvé : si chacun joue au mieux, tu perds avec un écart de { $stones }.
    }
hint-estimated = Estimation : la position est trop complexe pour être résolue à temps.
hint-proved-brief =
    { $outcome ->
       *[win] Au mieux, gain de { $stones }
        [draw] Au mieux, match nul
        [loss] Au mieux, perte de { $stones }
    }
hint-estimated-brief = Une estimation
hint-assisted = Une victoire avec aide ne compte ni pour ta série, ni pour ton meilleur écart, ni pour ton échelon.
hint-result =
    { $outcome ->
       *[win] Prouvé : en jouant au mieux, tu gagnes.
        [draw] Prouvé : si chacun joue au mieux, c’est match nul.
        [loss] Prouvé : même en jouant au mieux, tu perds.
    }
hint-chance = Une estimation : si chacun joue bien, tes chances sont d’environ { $percent } %.
hint-result-brief =
    { $outcome ->
       *[win] Au mieux, victoire
        [draw] Au mieux, match nul
        [loss] Au mieux, défaite
    }
hint-chance-brief = Chances : ~{ $percent } %
judgement-harmless = Semer { $pit } n’a guère changé les chances.
judgement-chances =
    { $is_proved ->
        [yes] À bon niveau, semer { $pit } a réduit les chances de gain de { $name } de { $before } % à { $after } %.
       *[no] À bon niveau, semer { $pit } a réduit les chances de gain de { $name } d’environ { $before } % à { $after } %.
    }
review-chart-chances = Le graphique montre les chances : en haut { $up }, en bas { $down }.
chart-favoured = { $name } à partir du coup { $number }, avec jusqu’à { $percent } % de chances.
step-chances = Chaque trou indique les chances qu’il donne à { $name }. Sans ~, 100%, 50% et 0% sont une victoire, un nul et une défaite prouvés. Touches-en un pour voir.
step-chances-brief = Par trou : les chances ensuite.

review-progress = Analyse de la partie… { $percent } %
review-hidden = Un passage de cette partie est trop proche d’une partie que tu joues : le résumé est donc masqué pour l’instant. Tu peux voir le reste coup par coup.
review-starting = Analyse de la partie…
review-waiting = Analyses avant la tienne : { $ahead }. Elle s’affichera ici.
review-title = Précision, sur 100
review-accuracy = **{ $name }** : précision **{ $accuracy }**
praise-capture = Bien joué, { $name } : le coup { $number } en a capturé { $stones }.
praise-chain = Bien joué, { $name } : le tour ouvert au coup { $number } en a engrangé { $stones }.
praise-run = Bien joué, { $name } : { $moves } bons choix de suite dès le coup { $number }.
praise-move = Bien joué, { $name } : le coup { $number } était un bon choix.
review-questions =
    { $count ->
        [one] { $count } erreur mérite un coup d’œil.
       *[other] { $count } erreurs méritent un coup d’œil.
    }
review-no-mistakes = Aucune erreur n’est assez grosse pour s’y exercer.
review-chart = Le graphique montre l’avance : en haut { $up }, en bas { $down }.
review-all-proved = Tous les chiffres sont prouvés.
review-some-estimated = Coups prouvés : { $proved } sur { $moves }. Les autres sont estimés.
review-all-estimated = Tous les chiffres sont des estimations.
judgement-best =
    { $is_proved ->
        [yes] Semer { $pit } était un des meilleurs coups.
       *[no] Semer { $pit } semble un des meilleurs coups.
    }
judgement-cost =
    { $is_proved ->
        [yes] Semer { $pit } a coûté { $stones } sur l’écart final : en jouant au mieux, { $name } finit { $after } et non { $before }.
       *[no] Semer { $pit } a coûté environ { $stones } sur l’écart final : { $name } devrait finir { $after } et non { $before }.
    }
judgement-margin =
    { $outcome ->
       *[win] avec { $stones } d’avance
        [draw] à égalité
        [loss] avec { $stones } de retard
    }
judgement-better =
    { $is_proved ->
        [yes] Le mieux est { $pit }.
       *[no] Le mieux semble être { $pit }.
    }
step-title = Coup { $number } sur { $moves }
step-hidden = Masqué pour l’instant : trop proche d’une partie que tu joues.
step-values = Chaque trou indique l’avance finale qu’il donne à { $name } si chacun joue au mieux. Touches-en un pour voir.
step-values-brief = Par trou : l’avance finale.
step-estimates = ~ indique une estimation.
question-title = Question { $number } sur { $count }
question-ask = Le coup { $number } était { $pit }. **Trouve un meilleur trou.**
question-right = **Exact :** { $pit } vaut mieux que { $played }.
question-wrong = **Il y a un meilleur trou.**
saved-title = Mes erreurs · encore { $due } aujourd’hui
saved-none = Aucune erreur n’est encore gardée. Touche **Analyse** sous une de tes parties finies, et ses erreurs reviendront ici en énigmes.
saved-done = C’est tout pour aujourd’hui. La prochaine revient { $time }.
saved-about = Gardées : { $saved } sur { $most } au plus. Chacune revient plus tard à chaque réussite, et le lendemain si tu la rates.
explore-title = Exploration depuis le coup { $number }
explore-study-title = Exploration de ta position
explore-line = Ta suite : { $line }
explore-end = **La partie s’arrêterait ici.**
explore-deepest =
    { $moves ->
        [one] Une suite compte { $moves } coup au plus.
       *[other] Une suite compte { $moves } coups au plus.
    }
show-me-start = Parcours la suite, prolongée par le meilleur jeu trouvé. Coups : { $count }.
show-me-title = Coup { $number } sur { $count }

analysis-you = Tu es Bleu
analysis-searching = Recherche…
analysis-turn = Meilleur tour : **{ $pits }**.
analysis-turn-estimated = **{ $pits }** semble le mieux.
analysis-turn-so-far = Pour l’instant : **{ $pits }**.
analysis-captures = Capture { $stones }.
analysis-banks = Gain : { $stones }.
notation-counts = Une position compte 14 nombres, ou 12 si les deux greniers sont vides. Il y en a { $count }.
notation-rows = Chaque rangée a six trous, mais le signe après le nombre nº { $count } en coupe une.
notation-count = « { $typed } » n’est ni un nombre de 0 à { $most }, ni une suite de trous de A à F.
notation-blank = Il manque un nombre entre deux virgules. Écris 0 pour un trou vide.
notation-total = Cela fait { $stones } en tout, et un plateau en contient au plus { $most }.
notation-how = Écris tes six trous dans le sens du semis, puis ton grenier, puis de même pour l’adversaire :
line-illegal = Le coup { $number }, { $letter }, n’est pas légal ({ $rules }).
line-wrong-player = Le coup { $number }, { $letter }, n’est pas au bon joueur ({ $rules }).
line-how = Les majuscules sont les coups du premier joueur, les minuscules ceux du second. Si le jeu ou les règles diffèrent, choisis-les.
line-other-rules = Ce texte a ses propres règles ({ $rules }), différentes des options. Omets les options.
line-too-long = Cela dépasse { $most } caractères.
line-over = La partie est finie après ces coups. Pour analyser une position antérieure, retire les dernières lettres.
analysis-misread = Ce n’est pas le bon plateau ? Essaie une autre lecture.
moves-about = Les majuscules sont les coups de { $name }. Pour étudier une position, copie la ligne jusque-là dans { $command }.

chart-opening = Graphique montrant qui menait, en jouant au mieux.
chart-level-at-start = Égalité dès le début.
chart-level = Égalité à partir du coup { $number }.
chart-ahead-at-start = { $name } dès le début, avec un écart allant jusqu’à { $stones }.
chart-ahead = { $name } à partir du coup { $number }, avec un écart allant jusqu’à { $stones }.
chart-more = L’avantage a encore changé ensuite.

replay-progress = Création du replay…
replay-title = Replay
replay-players = { $blue } contre { $red }
replay-description =
    { $game ->
       *[kalah] Replay animé d’une partie de Mancala, graine par graine. Coups : { $moves }. { $blue } joue en bleu, à gauche, et finit à { $blues } dans le grenier du bas. { $red } joue en rouge, à droite, et finit à { $reds } dans le grenier du haut.
        [oware] Replay animé d’une partie d’Awalé, graine par graine. Coups : { $moves }. { $blue } joue en bleu, à gauche, et finit à { $blues } dans le grenier du bas. { $red } joue en rouge, à droite, et finit à { $reds } dans le grenier du haut.
    }
watch-description = Animation de ces coups, pas à pas.

puzzle-title = Énigme { $number }
puzzle-extra-title = Énigme bonus, difficulté { $grade } sur { $highest }
puzzle-question = **Un seul trou gagne.** Coup { $step } sur { $steps }.
puzzle-next-question = **Exact. Là encore, un seul trou gagne.** Coup { $step } sur { $steps }.
puzzle-timed-question = **Gagne en { $steps } coups.** Un seul trou le permet. Coup { $step } sur { $steps }.
puzzle-next-timed-question = **Exact. Là encore, un seul trou gagne à temps.** Coup { $step } sur { $steps }.
puzzle-too-slow = **Cela ne gagne pas en { $steps } coups.** Un autre trou y arrive, quoi que joue Rouge.
puzzle-wrong = **Ce coup ne gagne pas.**
puzzle-then-draw = Même en jouant au mieux, tu fais match nul.
puzzle-then-lose = Même en jouant au mieux, tu perds avec un écart de { $stones }.
puzzle-more-to-win = Un autre trou fait mieux.
puzzle-solved = **Énigme résolue.**
puzzle-won = Tu gagnes { $own } à { $other }.
puzzle-ends = Si chacun joue ensuite au mieux, tu gagnes { $own } à { $other }.
puzzle-ends-your-sweep =
    { $stones ->
        [one] Si chacun joue ensuite au mieux, tu ramasses { $stones } graine et gagnes { $own } à { $other }.
       *[other] Si chacun joue ensuite au mieux, tu ramasses { $stones } graines et gagnes { $own } à { $other }.
    }
puzzle-ends-reds-sweep =
    { $stones ->
        [one] Si chacun joue ensuite au mieux, Rouge ramasse { $stones } graine et tu gagnes { $own } à { $other }.
       *[other] Si chacun joue ensuite au mieux, Rouge ramasse { $stones } graines et tu gagnes { $own } à { $other }.
    }
puzzle-next-harder = La prochaine sera plus difficile.
puzzle-next-easier = La prochaine sera plus facile.
puzzle-next-same = La prochaine sera de même difficulté.
puzzle-next-daily = La prochaine énigme du jour arrive { $time }.
puzzle-past = Cette énigme date d’un jour passé et ne compte pour aucune série.
puzzle-boast =
    { $game ->
       *[kalah]
            { $days ->
                [one] Énigme Mancala { $number } { $tries } · série de { $days } jour
               *[other] Énigme Mancala { $number } { $tries } · série de { $days } jours
            }
        [oware]
            { $days ->
                [one] Énigme d’Awalé { $number } { $tries } · série de { $days } jour
               *[other] Énigme d’Awalé { $number } { $tries } · série de { $days } jours
            }
    }
puzzle-boast-past =
    { $game ->
       *[kalah] Énigme Mancala { $number } { $tries }
        [oware] Énigme d’Awalé { $number } { $tries }
    }
puzzle-misses =
    { $misses ->
        [one] avec { $misses } erreur
       *[other] avec { $misses } erreurs
    }

button-back = Retour
button-summary = Résumé
button-another = Une autre
button-to-move = Au coup { $number }
button-to-start = Au début
button-show-me = Montrer
button-end = Fin
button-step-through = Coup par coup
button-moves = Coups
button-reversed = Rouge inversé
button-stores-last = Greniers à la fin
button-find-better = Trouver de meilleurs coups
button-answer = Voir la solution
button-next-mistake = Erreur suivante
button-try-from-here = Essayer d’ici
button-share = Partager ici
button-try-again = Réessayer
button-lessons = Les leçons

lesson-title = Leçon { $number } sur { $lessons } : { $title }
course-name =
    { $course ->
       *[kalah-rules] Règles
        [kalah-strategy] Stratégie
        [avalanche] Avalanche
        [oware-rules] Awalé
        [oware-strategy] Stratégie de l’awalé
    }
lessons-finished = Leçons terminées : { $finished } sur { $lessons }
lessons-pick = Ouvrir une leçon
lesson-bearings-text =
    { $game ->
       *[kalah] Ton camp est indiqué en second. Les graines vont de A à F chez toi, dans ton grenier, puis de A à F chez Rouge.
        [oware] Ton camp est indiqué en second. Les graines vont de A à F chez toi, puis de A à F chez Rouge.
    }
lesson-right = **Exact.**
lesson-wrong = **Pas tout à fait.**
lesson-again = Bien. Trouve le trou suivant.

lesson-sowing-title = semer
lesson-sowing-rule = Choisis un trou. Ses graines tombent une à une dans les trous suivants, et dans ton grenier au passage.
lesson-sowing-task = Mets une graine dans ton grenier.
lesson-sowing-right = Les graines de ton grenier sont à toi pour de bon, et le grenier le plus rempli gagne. Les autres ont continué chez Rouge.
lesson-sowing-wrong = Pas assez de graines pour atteindre ton grenier. Compte un trou par graine.

lesson-extra-turn-title = les tours bonus
lesson-extra-turn-rule = Si ta dernière graine tombe dans ton grenier, tu rejoues.
lesson-extra-turn-task = Gagne un tour bonus.
lesson-extra-turn-right = Pour cela, il faut 1 graine en F, 2 en E, 3 en D, etc.
lesson-extra-turn-wrong = La toute dernière graine doit tomber dans ton grenier. Il en faut 1 en F, 2 en E, etc.

lesson-chaining-title = enchaîner
lesson-chaining-rule = Les tours bonus peuvent s’enchaîner, si tu les joues dans le bon ordre.
lesson-chaining-task = Gagne trois tours bonus d’affilée.
lesson-chaining-right = Commence au plus près du grenier, pour qu’un coup ne gâche pas le suivant.
lesson-chaining-wrong = Ça casse l’enchaînement. Parmi les trous qui finissent dans ton grenier, choisis le plus proche de lui.

lesson-capture-title = capturer
lesson-capture-rule = Si ta dernière graine tombe dans un de tes trous vides, elle capture les graines d’en face.
lesson-capture-task = Capture les 8 graines de Rouge.
lesson-capture-right = Ses 8 graines et la tienne sont allées dans ton grenier.
lesson-capture-wrong = Ton trou D, vide, fait face aux 8 graines. Trouve le trou dont la dernière graine tombe en D.

lesson-guarding-title = se défendre
lesson-guarding-rule = Rouge aussi peut capturer. La graine de son trou B tomberait en C, qui est vide et fait face à ton D.
lesson-guarding-task = Sauve tes 7 graines.
lesson-guarding-right = Déplace le tas menacé, ou sème une graine dans le trou vide. Ce coup a fait les deux.
lesson-guarding-wrong = Rouge peut encore semer B et capturer ton tas. Mets-le à l’abri.

lesson-sweep-title = le ramassage
lesson-sweep-rule = Quand une rangée est vide, la partie s’arrête et l’autre camp ramasse la sienne. Rouge n’a plus qu’une graine.
lesson-sweep-task = Laisse Rouge à court de graines.
lesson-sweep-right = Tu gagnes 27 à 21, et tu connais toutes les règles.
lesson-sweep-wrong = Tu as redonné des graines à Rouge. Garde les tiennes dans ton camp.

lesson-opening-title = l’ouverture
lesson-opening-rule = Un tour bonus est un coup gratuit, et il y en a un dès le départ.
lesson-opening-task = Joue le meilleur premier coup.
lesson-opening-right = Ouvre avec ton C. Enchaîne avec ton F, qui laisse un trou vide prêt à capturer.
lesson-opening-wrong = Cherche le trou dont les quatre graines finissent pile dans ton grenier.
lesson-counting-title = compter
lesson-counting-rule = Un tour bonus est gratuit : tu engranges une graine et gardes ton coup. Compte donc chaque trou vers ton grenier. Une seule graine dans ton F y arrive toujours.
lesson-counting-task = Gagne deux tours bonus.
lesson-counting-right = Le premier coup a laissé une graine dans ton F vide, d’où le second tour bonus.
lesson-counting-wrong = Compte depuis ton grenier : il faut 1 graine à ton F, 2 à E, 3 à D et 4 à C.
lesson-order-title = le bon ordre
lesson-order-rule = Enchaîne les tours bonus en partant du grenier. Prends-les avant de capturer, car la capture finit ton tour.
lesson-order-task = Prends trois tours bonus, puis capture.
lesson-order-right = La capture t’a attendu, et tu as engrangé trois graines de plus en chemin.
lesson-order-wrong = Sème le trou le plus proche du grenier qui y finit. Ne capture que s’il n’y en a plus.
lesson-set-up-title = préparer une capture
lesson-set-up-rule = Pour capturer, il faut un trou vide face à un tas, et un autre trou qui l’atteint. Tu peux préparer les deux.
lesson-set-up-task = Capture les 7 graines de Rouge dans ce tour.
lesson-set-up-right = Le tour bonus a vidé ton D, et Rouge n’a pas eu le temps de bouger son tas.
lesson-set-up-wrong = Ton D fait face aux 7. Vide-le sans finir ton tour, puis tombe dedans.
lesson-danger-title = le danger d’abord
lesson-danger-rule = Avant de jouer, vois ce que l’adversaire pourrait capturer ensuite. Même un gros tas n’est pas à l’abri. Déplace-le, remplis le trou vide d’en face, ou fais qu’aucun trou n’y arrive.
lesson-danger-task = Tu pourrais en capturer 3. Y a-t-il plus urgent ?
lesson-danger-right = Rouge allait capturer tes 9. Les sauver vaut bien plus que 3.
lesson-danger-wrong = Le D de Rouge peut tomber dans son E vide, face à tes 9 graines.
lesson-reserve-title = garder une réserve
lesson-reserve-rule = Les graines de ton côté sont à toi en fin de partie. Garde tes tas et joue de petits coups, jusqu’à ce que l’adversaire se vide ou doive donner les siens.
lesson-reserve-task = Garde toutes tes graines de ton côté.
lesson-reserve-right = Il te reste assez de petits coups. Quand Rouge sera à sec, ta réserve sera à toi.
lesson-reserve-wrong = Tu as engrangé une graine, mais donné plusieurs à Rouge.
lesson-starving-title = ne nourris pas
lesson-starving-rule = Quand la rangée adverse est vide, tu ramasses toute la tienne. Ne la nourris pas, sauf pour prolonger la partie.
lesson-starving-task = Rouge n’a plus qu’une graine. Qu’il en reste là.
lesson-starving-right = Rouge est à sec dans deux coups, et tes 15 graines te restent.
lesson-starving-wrong = Tu as nourri Rouge, qui a plus de coups. Un trou reste dans ta rangée.
lesson-ending-title = la finale
lesson-ending-rule = Compte la finale, en ajoutant chaque rangée à son grenier. Parfois il faut se vider le premier, parfois non.
lesson-ending-task = Vide ta rangée, avec 25 dans ton grenier.
lesson-ending-right = Rouge en ramasse 4, mais tu avais compté : 25 bat 23.
lesson-ending-wrong = Une graine va déborder chez Rouge, et tu ne fais que nul. Les trois doivent finir dans ton grenier.

lesson-relay-title = semer encore
lesson-relay-rule = En Avalanche, pas de capture. Si ta dernière graine tombe sur d’autres, tu les prends toutes et sèmes encore.
lesson-relay-task = Finis dans ton grenier, pour un tour bonus.
lesson-relay-right = Ta dernière graine a fait 3 dans ton D, et ces 3 arrivent pile au grenier.
lesson-relay-wrong = Tu as fini dans un trou vide. Il manque une graine à ton D pour atteindre le grenier : vise-le.
lesson-round-trip-title = le tour du plateau
lesson-round-trip-rule = Une avalanche peut traverser l’autre rangée et revenir. Compte-la jusqu’au bout : si elle finit dans ton grenier, ton tour continue.
lesson-round-trip-task = Gagne trois tours bonus. Le premier fait tout le tour.
lesson-round-trip-right = Quatre graines engrangées en un tour. Avec plus de graines, une chaîne peut gagner la partie.
lesson-round-trip-wrong = Tu as fini dans un trou vide. Suis chaque poignée, en comptant la dernière graine dans la suivante.
lesson-spoiling-title = casser une chaîne
lesson-spoiling-rule = Avant de finir ton tour, vois quel trou adverse finirait dans son grenier. Change son compte, et la chaîne disparaît.
lesson-spoiling-task = Tu n’as pas de tour bonus. N’en laisse pas à Rouge.
lesson-spoiling-right = Ton avalanche a vidé le E de Rouge, et ramené de ses graines chez toi.
lesson-spoiling-wrong = Rouge a encore un tour bonus. Cherche l’avalanche qui va jusqu’à son E.

lesson-seeds-title = semer
lesson-seeds-rule = Choisis un trou. Ses graines tombent une à une dans les suivants, jamais dans un grenier.
lesson-seeds-task = Sème une graine chez Rouge.
lesson-seeds-right = Après ton F vient le A de Rouge. Le grenier ne reçoit que tes captures.
lesson-seeds-wrong = Elles sont restées chez toi. Compte un trou par graine.

lesson-twos-title = capturer
lesson-twos-rule = Si ta dernière graine fait 2 ou 3 dans un trou adverse, tu les captures.
lesson-twos-task = Capture des graines.
lesson-twos-right = Ta dernière graine a fait 3 dans le B de Rouge. Elles vont dans ton grenier.
lesson-twos-wrong = Le B de Rouge en a 2. Trouve le trou dont la dernière graine y tombe.

lesson-run-title = les rafles
lesson-run-rule = Une capture prend aussi les trous de Rouge juste avant, s’ils ont 2 ou 3 graines.
lesson-run-task = Capture 7 graines d’un coup.
lesson-run-right = Cela fait 2, 3 et 2. Tout autre nombre arrête la rafle.
lesson-run-wrong = Tu peux prendre les A, B et C de Rouge. Finis dans le dernier.

lesson-lap-title = les tours
lesson-lap-rule = Avec 12 graines ou plus, tu fais tout le tour, en sautant le trou de départ.
lesson-lap-task = Fais le tour et capture.
lesson-lap-right = Le premier tour a rempli les trous de Rouge, le second a fait 2 et 3.
lesson-lap-wrong = Un tour prend 11 graines. Compte le reste à partir de ton trou.

lesson-feeding-title = nourrir
lesson-feeding-rule = Si aucun de tes trous n’atteint la rangée vide de Rouge, la partie finit et tu gardes la tienne.
lesson-feeding-task = Nourris Rouge le moins possible.
lesson-feeding-right = Une graine suffit. Qui garde plus de graines a plus de coups en réserve.
lesson-feeding-wrong = Rouge en a reçu trois. Un autre trou n’en donne qu’une.

lesson-slam-title = grand chelem
lesson-slam-rule = Un coup qui capturerait toutes les graines de Rouge est un grand chelem, et ne prend rien.
lesson-slam-task = Capture et atteins 25.
lesson-slam-right = Reste une règle : si une position se répète, la partie finit et chacun garde sa rangée.
lesson-slam-wrong = N’en prends qu’une partie, et laisse à Rouge de quoi jouer.

lesson-weak-pits-title = trous faibles
lesson-weak-pits-rule = Un de tes trous à 1 ou 2 graines peut être capturé. Compte lesquels l’adversaire atteindra après ton coup. Vide-les, monte-les à 3, ou garde-les hors de portée.
lesson-weak-pits-task = Ne laisse rien à capturer à Rouge.
lesson-weak-pits-right = Un coup pare les deux menaces : il vide ton B et monte ton D à 3.
lesson-weak-pits-wrong = Rouge peut encore capturer. Ton B et ton D étaient à portée, et un trou sauve les deux.
lesson-double-threat-title = deux menaces
lesson-double-threat-rule = Prépare une capture en chargeant un trou jusqu’à ce qu’il atteigne un 1 ou un 2. Deux menaces à la fois sont dures à parer.
lesson-double-threat-task = Menace deux trous de Rouge à la fois.
lesson-double-threat-right = Ton C atteint le A de Rouge, et ton E son D. Rouge ne peut pas tout parer.
lesson-double-threat-wrong = Le A et le D de Rouge en ont 2. Il manque une graine à ton C et à ton E pour les atteindre.
lesson-big-pit-title = un gros trou
lesson-big-pit-rule = Un trou qui fait le tour dépose deux graines dans certains trous, et capture même les vides. Laisse-le grossir pour prendre une longue série.
lesson-big-pit-task = Ton F pourrait déjà capturer. Fais-le plutôt grossir.
lesson-big-pit-right = Ton F va un trou plus loin, et Rouge a trop peu de graines pour se défendre.
lesson-big-pit-wrong = Un trou dépose une graine dans ton F sans rien donner à Rouge.
lesson-spare-moves-title = coups en réserve
lesson-spare-moves-rule = Les graines de ton côté sont des coups en réserve. Qui en manque doit mal jouer : donnes-en le moins possible.
lesson-spare-moves-task = Ne donne rien à Rouge.
lesson-spare-moves-right = Rouge devra bientôt te semer ses dernières graines. C’était le seul trou gagnant.
lesson-spare-moves-wrong = Tu as donné des coups à Rouge. Un trou reste dans ta rangée.
