### Glossary
###   pit      trou
###   store    grenier
###   stone    graine
###   sow      semer
###   capture  capturer, capture
###   sweep    ramasser, ramassage
### The pages use "ramasser" for taking stones in general. No page was found with a term for the
### final sweep itself, so "ramassage" is this translation's own choice.
### Checked against:
###   https://journaldufreenaute.fr/comment-joue-ton-au-mancala
###   https://www.lemagloisirs.fr/regle-mancala
###   https://cyclonium.com/atelier/jeux/mancalas/mancalas.html

language-name = Français
game-name =
    { $game ->
       *[kalah] Kalah
        [oware] Awalé
    }

name-you = Bleu
name-blue = Bleu
name-red = Rouge
name-someone = Quelqu’un
level-relaxed = Détendu
level-classic = Classique
level-sharp = Affûté
level-perfect = Parfait
level-master = Maître
level-ladder = Échelle
level-rung = Échelon { $rung }
names-and-more =
    { $more ->
        [one] { $names } et { $more } autre
       *[other] { $names } et { $more } autres
    }
rows-more = et { $more } de plus
sentences = { $first } { $second }

variation-empty-capture =
    { $detail ->
        [brief] Capture à vide
       *[full] Capture à vide : ton trou vide capture toujours
    }
variation-either-side =
    { $detail ->
        [brief] Deux camps
       *[full] Deux camps : tout trou vide peut capturer
    }
variation-avalanche =
    { $detail ->
        [brief] Avalanche
       *[full] Avalanche : finis sur des graines pour semer encore, sans capture
    }
variation-oware =
    { $detail ->
       *[full] Awalé : fais 2 ou 3 dans ses trous pour capturer, et 25 graines gagnent
        [brief] Awalé
    }
variation-stones = { $stones } graines
variation-random = Départ aléatoire
variation-fair =
    { $detail ->
        [brief] Départ équitable
       *[full] Départ équitable : graines déplacées pour n’avantager personne
    }
variation-round = Tournoi, ronde { $round }
variation-practice =
    { $detail ->
        [brief] Entraînement
       *[full] Entraînement, hors statistiques
    }
variation-unranked =
    { $detail ->
        [brief] Échelon inchangé
       *[full] Seules les parties standard à 4 graines changent ton échelon
    }
variation-assisted = Avec aide

challenge-member =
    { $game ->
       *[kalah] **{ $challenger }** défie { $invited } au Mancala !
        [oware] **{ $challenger }** défie { $invited } à l’Awalé !
    }
challenge-anyone =
    { $game ->
       *[kalah] **{ $challenger }** lance un défi ouvert au Mancala !
        [oware] **{ $challenger }** lance un défi ouvert à l’Awalé !
    }
challenge-first = { $name } commence.
challenge-taker-first = La personne qui accepte commence.
clock-allowance =
    { $clock ->
        [minute] Une minute par coup.
        [minutes] Cinq minutes par coup.
       *[day] Un jour par coup.
        [days] Trois jours par coup.
    }
challenge-rated = Partie classée.
challenge-unrated = Partie non classée.
challenge-lapses = Le défi expire { $time }.
challenge-declined = { $invited } a refusé le défi lancé par { $challenger }.
challenge-withdrawn = { $challenger } a retiré son défi.
challenge-lapsed = Le défi lancé par { $challenger } a expiré.
game-called-off = La partie de tournoi entre { $blue } et { $red } a été annulée.
game-unshown = Cette partie a été annulée, car elle n’a pas pu être publiée.
button-accept = Accepter
button-decline = Refuser
button-withdraw = Retirer
button-play-meanwhile = En attendant, contre l’ordi

cue-thinking = réfléchit
cue-to-move = doit jouer
cue-your-move = à toi
text-store = Grenier : { $stones }.
text-pits = Trous : { $pits }.
text-facing =
    { $game ->
       *[kalah] A fait face à F, B à E, C à D. Le grenier vient après F.
        [oware] Les graines vont de A à F, puis de A à F dans l’autre camp. Le grenier ne reçoit que les captures.
    }
board-pairing = Ronde { $round } : { $blue } contre { $red }
board-resign = **{ $name }, abandonner cette partie ?**
board-takeback = **{ $name } demande à reprendre son coup.**
board-takeback-answer = Autorise la reprise, ou joue.
board-certain = { $name } a engrangé plus de la moitié des graines et va gagner. Continuez, ou arrêtez là avec « Terminer ».
board-newcomer =
    { $game ->
       *[kalah] Tu découvres le Mancala ? { $command } prend trois minutes.
        [oware] Tu découvres l’Awalé ? { $command } game:oware prend trois minutes.
    }
foretell-extra-turn = tour bonus
foretell-capture = capture
board-due = Fin du délai { $time }
board-was-due = Délai écoulé { $time }
board-nearly-due = Le temps est presque écoulé.
board-due-or-lost = Fin du délai { $time }, sous peine de défaite.
board-due-nudge = Fin du délai { $time }. Ensuite, Relancer fait apparaître Réclamer.
board-superseded = Cette partie continue dans un message plus récent.
caption-standard = Règles standard
caption-goal = Awalé : prends **{ $seeds }** pour gagner.
caption-newcomer =
    { $game ->
       *[kalah] Tu débutes ? { $command }
        [oware] Aide : { $command } game:oware
    }
caption-bearings = Tu es Bleu et descends à gauche.
caption-bearings-blue = Bleu sème à gauche, vers le bas.
caption-bearings-red = Rouge sème à droite, vers le haut.
caption-nudge-to-claim = Délai passé ? Relancer, Réclamer.
caption-certain = { $name } a gagné : Terminer ?
caption-thinking = { $name } réfléchit…
caption-your-move = **À toi**
caption-to-move = **À { $name }**
brief-turn =
    { $then ->
       *[nothing] { $name } a semé **{ $pits }**.
        [again] { $name } a semé **{ $pits }** et rejoue.
        [avalanche] { $name } a semé **{ $pits }** : avalanche.
        [lap] { $name } a semé **{ $pits }** : un tour.
    }
brief-capture = { $name } a semé **{ $pits }**, **capturé { $stones }**.

turn-plain =
    { $went_again ->
       *[no] { $name } a semé **{ $last }**.
        [yes] { $name } a semé **{ $earlier }**, puis a rejoué avec **{ $last }**.
    }
turn-extra =
    { $went_again ->
       *[no] { $name } a semé **{ $last }** et gagné un tour bonus.
        [yes] { $name } a semé **{ $earlier }**, puis a rejoué avec **{ $last }** et gagné un tour bonus.
    }
turn-capture =
    { $went_again ->
       *[no] { $name } a semé **{ $last }** jusqu’au trou vide { $pit } : **capture de { $stones }**.
        [yes] { $name } a semé **{ $earlier }**, puis a rejoué avec **{ $last }** jusqu’au trou vide { $pit } : **capture de { $stones }**.
    }
turn-capture-across =
    { $went_again ->
       *[no] { $name } a semé **{ $last }** jusqu’au trou vide { $pit } du camp adverse : **capture de { $stones }**.
        [yes] { $name } a semé **{ $earlier }**, puis a rejoué avec **{ $last }** jusqu’au trou vide { $pit } du camp adverse : **capture de { $stones }**.
    }
turn-capture-run = { $name } a semé **{ $last }** et **capturé { $seeds }** dans { $pits } de l’autre camp.
turn-lap = Les graines ont fait tout le tour du plateau.
turn-sweep =
    { $stones ->
        [one] Une rangée est vide. { $name } a ramassé { $stones } graine restante.
       *[other] Une rangée est vide. { $name } a ramassé les { $stones } graines restantes.
    }
end-decided = La partie était jouée, chacun ramasse sa rangée : { $blue } { $blues }, { $red } { $reds }.
note-grand-slam = **{ $pit }** est un grand chelem : il prendrait tout, donc rien.
note-skipped = Le tour saute son trou, **{ $pit }**.
note-feed-brief = Il faut nourrir la rangée vide.
note-feed = L’autre rangée est vide et doit être nourrie. Trop peu de graines pour l’atteindre : { $pits }.
note-repeats-brief =
    { $outcome ->
       *[win] { $pit } répète : gagné, { $own }–{ $other }
        [draw] { $pit } répète : nul, { $own }–{ $other }
        [loss] { $pit } répète : perdu, { $own }–{ $other }
    }
note-repeats =
    { $outcome ->
       *[win] { $pit } répéterait une position et terminerait la partie : tu gagnerais { $own }–{ $other }.
        [draw] { $pit } répéterait une position et terminerait la partie : match nul, { $own }–{ $other }.
        [loss] { $pit } répéterait une position et terminerait la partie : tu perdrais { $own }–{ $other }.
    }
end-majority = { $seeds } graines gagnent aussitôt.
end-cannot-feed = La rangée vide n’a pas pu être nourrie. { $name } garde le reste : { $seeds }.
end-repetition = La position s’est répétée, chacun garde sa rangée : { $blue } { $blues }, { $red } { $reds }.
end-split = La partie est close d’un commun accord, chacun garde sa rangée : { $blue } { $blues }, { $red } { $reds }.
end-move-limit = La limite de coups est atteinte, chacun garde sa rangée : { $blue } { $blues }, { $red } { $reds }.
caption-split = { $name } propose de clore : { $score }
board-split = { $name } propose d’en rester là, chacun gardant sa rangée : { $blue } { $blues }, { $red } { $reds }. Touche Clore pour accepter, ou joue.
board-split-declined = { $name } préfère continuer.

result-won-by-score = **{ $name } a gagné { $own } à { $other }.**
result-draw = **Match nul, { $each } partout.**
result-won = **{ $name } a gagné.**
result-resigned = { $name } a abandonné.
result-out-of-time = { $name } a dépassé le délai.
result-abandoned =
    { $days ->
        [one] { $name } n’a pas joué pendant { $days } jour.
       *[other] { $name } n’a pas joué pendant { $days } jours.
    }
result-point-only = Le point va à { $name }, mais la partie reste hors statistiques.
result-uncounted = La partie a pris fin avant que les deux camps aient joué : elle ne compte pour personne.
result-rating = { $name } · cote **{ $rating }** ({ $change })
result-head-to-head = Face-à-face : { $score }
result-series = Cette série : { $score }
result-not-rated = Non classée : la limite est de { $games } par jour entre deux mêmes joueurs.
ladder-up = Tu montes : **{ $rung }**.
ladder-down = Tu descends : **{ $rung }**.
ladder-stay = Tu gardes ta place : **{ $rung }**.
rematch-asked = { $name } propose une revanche.
rematch-begun = La revanche a commencé. Retrouve-la avec { $command }.

call-turn = { $name }, à toi de jouer.
call-reminder = { $name }, ton temps est presque écoulé.
call-claim = { $name }, le temps de ton adversaire est écoulé. Tu peux réclamer la victoire.
call-takeback = { $name }, ton adversaire peut reprendre son coup ?
call-end = { $name }, ta partie est terminée.
call-rematch = { $name }, une autre partie ?
call-subscribers = Vous vouliez être prévenus : { $names }

button-hint = Indice
button-undo = Annuler
button-resign = Abandon
button-finish = Terminer
button-auto = Auto
button-split = Clore
button-nudge = Relancer
button-takeback = Corriger
button-allow = Autoriser
button-claim-win = Réclamer
button-rematch = Revanche
button-review = Analyse
button-replay = Replay
button-standings = Scores
button-watch = Voir

button-confirm = Confirmer
button-play-on = Continuer
button-cancel = Annuler
button-previous = Précédent
button-next = Suivant
button-show-board = Voir le plateau
button-bring-down = Descendre le plateau
button-next-level = Niveau suivant : { $level }
button-easier = Plus facile
button-resign-here = Abandonner d’ici

resume-count = Tu as { $games } parties en cours.
resume-pick = Choisis une partie
resume-rest = Les autres sont dans le menu.
resume-abandoned = Une partie contre l’ordinateur est perdue si tu la laisses { $days } jours.
resume-open-challenge = Ton défi ouvert
resume-challenge-to = Ton défi à { $name }
resume-challenge-from = Défi lancé par { $name }
resume-practice = Entraînement contre { $name }
resume-against = Contre { $name }
resume-your-move = À toi · { $own } à { $other }
resume-their-move = À l’adversaire · { $own } à { $other }
resume-unaccepted = Pas encore accepté
resume-unanswered = En attente de ta réponse
resume-lapses = expire { $time }
resume-due = fin du délai { $time }
left-nothing = délai écoulé
left-seconds = moins d’une minute
left-minutes =
    { $minutes ->
        [one] encore { $minutes } minute
       *[other] encore { $minutes } minutes
    }
left-hours = encore { $hours } heures
left-days = encore { $days } jours
resume-elsewhere = Cette partie reste dans le salon où elle a commencé : { $link }
resume-buried = Si le plateau y est introuvable, utilise { $command } là-bas.
resume-channel-gone = Le salon de cette partie n’existe plus. Utilise { $command } dans un autre salon du même serveur.
resume-confirm-resign = Abandonner cette partie ? Pour la garder, rejette ce message.

terminal-keys = 1-6 ou A-F semer · H indice · U annuler · N nouvelle · ? règles · Q quitter
terminal-keys-over = R analyse · N nouvelle partie · ? règles · Q quitter
terminal-keys-page = La touche entre crochets choisit · Q retour
terminal-key-finish = X termine la partie ici.
terminal-key-auto = O joue tes coups forcés à ta place.
terminal-key-split = S propose d’en rester là, chacun gardant sa rangée.
terminal-any-key = Appuie sur une touche pour revenir à la partie.
terminal-resumed = Voici ta partie en cours.
terminal-confirm = Recommencer vaut abandon. **Y** pour abandonner, une autre touche pour continuer.
terminal-saved =
    { $game ->
       *[kalah] Ta partie est enregistrée. Continue-la avec `mancala play`.
        [oware] Ta partie est enregistrée. Continue-la avec `mancala play --game oware`.
    }
