language-name = Français
did-not-load = La page ne s’est pas chargée
did-not-load-why = La connexion a été coupée, ou le serveur a été mis à jour. Nouvel essai…
game-demon-fan = Demon Fan
game-demon-fan-pitch = Presque toujours gagnable. La vitesse décide.
game-demon-fan-hint = Montez chaque enseigne de l’as au roi. Sur les éventails, descendez en alternant les couleurs.
game-demon-fan-hard = Demon Fan difficile
game-demon-fan-hard-pitch = Redonnes sévères. On perd le plus souvent.
game-demon-fan-hard-hint = Montez chaque enseigne de l’as au roi. Sur les éventails, descendez en alternant les couleurs.
game-demons-and-thieves = Demons and Thieves
game-demons-and-thieves-pitch = Deux jeux. Prévoir paie.
game-demons-and-thieves-hint = Montez chaque enseigne depuis la valeur de base. Quatre colonnes descendent en couleurs alternées, cinq par enseigne.
rank-A = as
rank-J = valet
rank-Q = dame
rank-K = roi
suit-C = trèfle
suit-D = carreau
suit-H = cœur
suit-S = pique
pile-f = fondation
pile-r = réserve
pile-s = pioche
pile-w = talon
status-waiting = En attente
status-racing = En course
status-won = Arrivé
status-stuck = Bloqué
status-resigned = Abandon
status-timed_out = Inachevé
racer-pacer-slow = Lièvre lent
racer-pacer-steady = Lièvre régulier
racer-pacer-fast = Lièvre rapide
racer-solver = Le solveur
pace-slow = lent
pace-steady = régulier
pace-fast = rapide
team-name-Red = Rouge
team-name-Blue = Bleu
team-name-Green = Vert
team-name-Gold = Or
team-name-Purple = Violet
team-name-Orange = Orange
team-name-Silver = Argent
team-name-Pink = Rose
ended-time_limit = Le temps limite est écoulé.
ended-grace = Le délai après la première arrivée est écoulé.
ended-idle = La course a pris fin, car personne ne jouait plus depuis un moment.
ended-offline = La course a pris fin, car tous les joueurs restants étaient hors ligne.
ended-closed = La course ouverte a fermé pendant la partie.
ended-host = L’hôte a mis fin à la course.
ended-operator = L’administrateur du serveur a mis fin à la course.
ended-toast-idle = La course a pris fin, car personne ne jouait.
ended-toast-offline = La course a pris fin, car les joueurs restants étaient hors ligne.
ended-toast-closed = La course est fermée. Votre partie compte en l’état.
not-counted-ended_early = Personne n’avait réussi la donne, elle ne compte donc pas.
not-counted-nobody_banked = Personne n’a monté de carte, elle ne compte donc pas.
not-counted-removed = Seuls des joueurs exclus avaient monté une carte, elle ne compte donc pas.
no-records-chosen_seed = La donne pouvait être connue d’avance, les temps ne sont donc pas des records.
no-records-relaxed = Le salon était en mode détente, les temps ne sont donc pas des records.
no-record-chosen_seed = Pas de record : donne connue
no-record-relaxed = Pas de record : mode détente
own-end-stuck = Vous n’aviez plus de coup.
own-end-resigned = Vous avez abandonné.
own-end-timed_out = Le temps est écoulé.
secret-password = Ce salon a un mot de passe
secret-password-advice = Demandez à la personne qui vous a invité.
secret-key = Il faut une clé pour créer un salon
secret-key-advice = Demandez à qui gère ce serveur. Il n’en faut pas pour rejoindre un salon.
secret-club-key = Il faut une clé pour fonder un club
secret-club-key-advice = Demandez à qui gère ce serveur. Les membres n’en auront pas besoin.
overlay-no_such_room = Ce salon n’existe pas. Vérifiez le code dans l’adresse de l’overlay.
overlay-wrong_password = Ce salon a un mot de passe. Ajoutez #password= et le mot de passe à la fin de cette adresse.
overlay-room_locked = Ce salon est verrouillé. L’overlay apparaîtra quand il sera ouvert.
overlay-kicked = Cet overlay a été exclu du salon.
refused-replaced = Vous jouez ailleurs
refused-replaced-why = Ce salon a été ouvert dans un autre onglet ou une autre fenêtre, et votre place l’a suivi.
refused-kicked = On vous a exclu
refused-kicked-why = On vous a exclu de ce salon. Vous pourrez revenir si l’on vous réadmet.
refused-banned = Vous ne pouvez pas rejoindre ce salon
refused-no_such_room = Salon introuvable
refused-no_such_room-why = Le code est peut-être mal saisi, ou le salon a expiré. Redemandez le lien.
refused-room_full = Ce salon est complet
refused-room_full-why = Toutes les places sont prises, mais vous pouvez regarder.
refused-spectators_per_room = Plus de place pour regarder
refused-spectators_per_room-why = Ce salon ne peut plus accueillir de spectateurs.
refused-room_locked = Ce salon est verrouillé
refused-room_locked-why = Demandez à l’hôte de l’ouvrir, puis réessayez.
refused-name_taken = Choisissez un autre nom
refused-club_limit = Ce serveur est complet
refused-unanswered = Pas de réponse
refused-rate_limited = Trop d’essais
refused-rooms_in_all = Ce serveur est complet
refused-rooms_in_all-why = Il ne peut plus accueillir de salons. Réessayez plus tard.
refused-storage = Ce serveur est complet
refused-server_full = Ce serveur est complet
refused-server_full-why = Il ne peut plus accueillir de joueurs. Réessayez dans une minute.
refused-connections_per_address = Trop de connexions
refused-connections_per_address-why = Ce serveur n’en accepte plus de votre réseau. Fermez des onglets, ou réessayez dans une minute.
refused-token_revoked = Cette identité n’est plus valable
error-code-bad_message = Le serveur ne l’a pas accepté.
error-code-hello_first = Le serveur ne l’a pas accepté.
error-code-bad_name = Ce nom contient un caractère interdit.
error-code-bad_settings = Ce réglage n’est pas possible ici.
error-code-illegal_move = Ce coup est impossible.
error-code-bad_seq = Ce coup est impossible.
error-code-not_in_room = Vous n’êtes plus dans ce salon.
error-code-unavailable = Le serveur est occupé. Réessayez dans un instant.
error-offline = Pas de connexion. Réessayez dans un instant.
error-closed = Pas de connexion. Réessayez dans un instant.
error-unanswered = Le serveur n’a pas confirmé votre salon. Réessayez.
error-too_long = Une partie d’entraînement n’admet pas plus de coups.
error-no_runs = Personne n’a pris part à cette course.
error-server_full = Ce serveur est complet. Réessayez dans une minute.
error-token_revoked = Son lien a été remplacé, ou son joueur effacé. Ouvrez le nouveau lien, ou continuez comme nouveau joueur.
error-origin_refused = Ce serveur n’accepte pas de joueurs depuis cette adresse. Prévenez qui le gère.
close = Fermer
cancel = Annuler
loading = Chargement…
front-page = Accueil
try-again = Réessayer
server-notice = Avis du serveur
reconnecting = Reconnexion…
notices = Avis
dismiss-notice = Fermer l’avis
announcements = Annonces
copied = Copié
copy-this = Copiez ce texte
text-to-copy = Texte à copier
link-copied = Lien copié
copy-link = Copier le lien
share = Partager
local-link = Vos amis ne peuvent pas ouvrir un lien localhost. Lancez { $command } et ouvrez l’adresse affichée.
invitation-qr = Code QR du lien d’invitation
room-code = Code du salon
cards =
    { $n ->
        [one] { $n } carte
       *[other] { $n } cartes
    }
moves =
    { $n ->
        [one] { $n } coup
       *[other] { $n } coups
    }
wins =
    { $n ->
        [one] { $n } victoire
       *[other] { $n } victoires
    }
points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
races =
    { $n ->
        [one] { $n } course
       *[other] { $n } courses
    }
players =
    { $n ->
        [one] { $n } joueur
       *[other] { $n } joueurs
    }
days =
    { $n ->
        [one] { $n } jour
       *[other] { $n } jours
    }
others =
    { $n ->
        [one] { $n } autre
       *[other] { $n } autres
    }
ordinal =
    { $n ->
        [one] { $n }er
       *[other] { $n }e
    }
none = Aucun
hours =
    { $n ->
        [one] { $n } heure
       *[other] { $n } heures
    }
minutes =
    { $n ->
        [one] { $n } minute
       *[other] { $n } minutes
    }
seconds =
    { $n ->
        [one] { $n } seconde
       *[other] { $n } secondes
    }
short-seconds = { $n } s
cleared-in = Réussie en { $time }
cards-banked =
    { $n ->
        [one] { $n } carte montée
       *[other] { $n } cartes montées
    }
ghost-of = Fantôme de { $name }
how-to-play = Comment jouer
preferences = Préférences
on = Oui
off = Non
theme-automatic = Automatique
theme-light = Clair
theme-dark = Sombre
sounds = Sons
theme = Thème
deck = Cartes
deck-two = Deux couleurs
deck-four = Quatre couleurs
auto-aces = Les as montent tout seuls
other-device = Jouer sur un autre appareil
played-elsewhere = Déjà joué ici sur un autre appareil ?
language = Langue
notify-me = M’avertir au départ d’une course
notify-me-hint = Si cet onglet est masqué
notifications-blocked = Votre navigateur bloque les notifications de ce site. Autorisez-les dans ses réglages.
rule-fan-bank = Montez les 52 cartes sur les fondations, chaque enseigne de l’as au roi.
rule-fan-move = Déplacez une carte à la fois, depuis le dessus d’un éventail. Celle du dessous se retourne.
rule-fan-build = Une carte va sur celle de valeur juste supérieure et de l’autre couleur. Un éventail vide reste vide.
rule-fan-redeal = Quand aucun coup ne fait avancer, redonnez. Vous avez six redonnes.
rule-fan-shorter = Une redonne mélange le reste sur les 18 éventails, qui raccourcissent.
rule-fan-deep = Une redonne mélange le reste en moins d’éventails, toujours de trois cartes.
rule-thieves-bank = Montez les 104 cartes. Chaque fondation monte par enseigne depuis la valeur de base, l’as suivant le roi.
rule-thieves-build = Les quatre premières colonnes descendent en couleurs alternées, les cinq autres par enseigne. Un roi va sur un as.
rule-thieves-runs = Les cartes qui suivent la règle de leur colonne se déplacent ensemble. Une colonne vide accepte tout.
rule-thieves-reserve = Le dessus de la réserve ou du talon peut aller sur une colonne ou une fondation.
rule-thieves-stock = Piochez une carte à la fois. Quand la pioche est vide, vous pouvez redonner, deux fois par partie.
game = Jeu
learn = Apprendre en deux minutes
the-race = La course
help-race = Tout le monde a la même donne. Le premier à la réussir gagne ; les autres sont classés aux cartes montées.
help-tap = Touchez une carte pour jouer son meilleur coup, ou faites-la glisser où vous voulez.
help-long-press = Faites un appui long ou un clic droit sur une carte pour voir où elle peut aller, puis choisissez.
misses = Ratés
help-misses = Un appui, une touche ou un bouton qui ne joue rien est un raté, tout comme demander le coup suivant. Le premier est gratuit. Les suivants figent votre table de plus en plus longtemps. Le temps et les nouvelles cartes montées remettent le compte à zéro.
help-relaxed = En mode détente, les ratés ne coûtent rien, et les temps ne sont pas des records.
pace = Rythme
help-pace = Les cartes se retournent et volent au même rythme pour tous : une connexion rapide n’est pas un avantage. La table vous prévient si la vôtre est trop lente.
keyboard = Clavier
no-such-winner = Cette course n’a pas ce gagnant. Redemandez le lien.
ghost-gone = L’enregistrement a disparu, ou le lien est incomplet. On ne peut plus affronter ce fantôme.
beat-their-time = Battez le temps de { $name }
challenge-terms = { $game }, réussi en { $moves }. Vous avez la même donne, et son fantôme court à vos côtés.
race-the-ghost = Affronter le fantôme
finding-race = Recherche de la course…
no-such-code = Aucun salon n’a ce code. Vérifiez-le et réessayez.
give-a-name = Donnez d’abord un nom, pour qu’on vous reconnaisse.
give-a-code = Saisissez le code du salon, ou collez son lien.
tagline = Une course de solitaire. Même donne, le premier à finir gagne.
more = Plus
play-alone = Jouer en solo
play-by-sunday = D’ici dimanche
lesson = Leçon
about = À propos de ce serveur
race-friends = Défier des amis
race-friends-note = Obtenez un lien à leur envoyer
new-here = Première fois ? Apprenez en deux minutes
code-or-name = Code ou nom du salon
join = Rejoindre
n-online = { $n } en ligne
nobody-online = contre un lièvre
daily-note = Une donne pour tous, un seul essai
streak-of =
    série de { $n ->
        [one] { $n } jour
       *[other] { $n } jours
    }
daily-deal = Donne du jour
review-ready = L’analyse d’hier est prête
invited-to-club = On vous invite au club
invited-to-room = On vous invite au salon
n-here = { $n } ici
racing-now = course en cours
join-the-race = Rejoindre la course
just-watch = Juste regarder
see-club = Voir son classement et ses courses
your-figures = Vos statistiques
your-open-races = Vos courses ouvertes
your-clubs = Vos clubs
public-clubs = Clubs publics
your-bests = Vos records
your-recent-races = Vos dernières courses
found-a-club = Fonder un club
has-password = mot de passe
empty = Vide
your-rooms = Vos salons
back-to = Retour à { $name }
race-is-running = Votre course continue
return-to = Revenir à { $name }
lesson-your-turn = À vous. Touchez une carte qui peut bouger. Si vous n’en voyez pas, touchez Indice.
lesson-done = Voilà tout le jeu. Continuez ici autant que vous voulez, ou lancez une course.
back = Retour
skip = Passer
lesson-ace = Pour gagner, montez toutes les cartes sur les quatre fondations du haut. Chacune commence par un as. Touchez la carte { $card }.
lesson-build = Une carte va aussi sur celle de valeur juste supérieure et de l’autre couleur. Touchez la carte { $card } pour la poser sur { $target }, et voyez ce qui apparaît.
lesson-up = Chaque fondation monte dans son enseigne : as, 2, 3, et ainsi jusqu’au roi. Touchez la carte { $card }.
lesson-redeal = Aucun coup ne fait avancer, alors Redonne s’allume. Touchez-le pour mélanger le reste. Vous en avez six.
lesson-base = Pour gagner, montez les deux jeux sur les huit fondations. Chacune part de la valeur de base et monte par enseigne. Touchez la carte { $card }.
lesson-colours = Les quatre colonnes de gauche descendent en couleurs alternées. Touchez la carte { $card } pour la poser sur { $target }.
lesson-suit = Les cinq colonnes de droite descendent par enseigne. Touchez la carte { $card } pour la poser sur { $target }.
lesson-reserve = Le dessus de la réserve se joue aussi, et chaque carte libère la suivante. Touchez la carte { $card }.
lesson-draw = Pour une nouvelle carte, touchez la pioche : elle arrive sur le talon.
lesson-waste = Le dessus du talon se joue comme toute autre carte. Touchez la carte { $card }.
room-title = Salon { $code }
scan-to-join = Scannez pour rejoindre
invite-friends = Inviter des amis
enlarge = Agrandir
invitation-link = Lien d’invitation
race-me = Fais la course avec moi au solitaire
big-screen = Grand écran
spectator-link = Lien spectateur
overlay = Overlay
beat-ghost = Battez { $time } sur la même donne
clear-ghost = Retirer le fantôme
race-now = Jouer tout de suite
quick-note = Si personne ne vient, vous affrontez un lièvre.
race-again = Autre course
all-three = Les trois
relaxed-meaning = Les ratés ne figent jamais la table, et les temps ne sont pas des records.
settings = Réglages
chosen-by =
    { $who ->
        [organiser] L’organisateur
        [operator] L’administrateur
       *[other] L’hôte
    } choisit
room-is-relaxed = Ce salon est en mode détente.
seed-chosen = L’hôte a choisi la prochaine donne, et la connaît peut-être.
more-settings = Autres réglages
deals = Donnes
winnable = Gagnables
any-deal = Toutes
pacers = Lièvres
undo-free = Libre, avec reprise
undo-safe = Coups sûrs seulement
time-limit = Temps limite
grace = Délai après le premier
most-players = Joueurs max.
who-sees-boards = Qui voit les tables
spectators-too = Les spectateurs aussi
finishers-only = Ceux qui ont fini
relaxed = Détente
room-controls = Gestion du salon
single-races = Courses simples
give-up-question = Annuler ce tournoi ?
give-up-effect = Son classement sera perdu.
give-up = Annuler le tournoi
format = Formule
seed-for-next = Graine de la prochaine donne
secret-and-random = Secrète et aléatoire
set-seed = Fixer la graine
clear-seed = Retirer la graine
start-now = Lancer
rematch = Revanche
im-ready = Je suis prêt
share-to-race = Partagez le lien pour défier des amis.
race-a-pacer = Contre un lièvre
play-again = Rejouer
start-race = Lancer la course
invite = Inviter
join-as-player = Rejoindre pour jouer
starting-in = Départ dans { $time }
given-up-in = Le tournoi à élimination est annulé dans { $time }
others-start-in = Les autres pourront lancer dans { $time }
players-start-in = Les joueurs pourront lancer dans { $time }
others-may-start = Les autres peuvent lancer sans vous
players-may-start = Les joueurs peuvent lancer sans l’hôte
someone = quelqu’un
waiting-for = On attend le retour de { $names }.
waiting-for-host = On attend l’hôte, { $name }.
all-ready = Tout le monde est prêt.
all-ready-but-you = Tout le monde est prêt, sauf vous.
n-ready = { $n } sur { $all } prêts pour { $game }
ready-and-away = { $ready }. Prêts mais hors ligne, et servis quand même : { $names }.
password-set = Mot de passe défini
password-cleared = Mot de passe retiré
lock-room = Verrouiller le salon
lock-room-hint = Aucun nouveau venu ne peut entrer ni regarder.
allow-chat = Autoriser le chat
allow-chat-hint = Pour les joueurs et les spectateurs.
password-for-newcomers = Mot de passe des nouveaux venus
set-password = Définir le mot de passe
set = Définir
clear-password = Retirer le mot de passe
clear = Retirer
note-locked = Verrouillé : aucun nouveau venu ne peut entrer.
note-password = Les nouveaux venus ont besoin du mot de passe.
racers = Concurrents
offline = Hors ligne
you = vous
waits = attend { $time }
watch-racer = Regarder { $name }
link-not-sent = Ce lien permet à quiconque de jouer à votre place, il n’a donc pas été envoyé.
chat = Chat
message = Message
say-something = Dites quelque chose
send = Envoyer
muted-by =
    { $who ->
        [organiser] L’organisateur
        [operator] L’administrateur
       *[other] L’hôte
    } vous a mis en sourdine.
chat-off-by =
    { $who ->
        [organiser] L’organisateur
        [operator] L’administrateur
       *[other] L’hôte
    } a coupé le chat.
line-not-sent = Votre message n’a pas été envoyé.
messages = Messages
no-messages = Pas encore de message.
delete-line = Supprimer ce message de { $name }
new-message = Nouveau message :
race-clock = Chrono de la course
time-left = reste { $time }
countdown = Compte à rebours
go = Partez
your-handicap = Votre handicap
handicap-wait = La course a commencé. Vos cartes arrivent à la fin de ce décompte.
note-earlier-runs = Les autres barres rejouent des parties antérieures de cette donne.
note-pacer = Personne n’est venu : vous affrontez un lièvre, qui est un programme.
note-handicap =
    Vous avez un handicap : vos cartes arrivent { $n ->
        [one] { $n } seconde
       *[other] { $n } secondes
    } après le départ.
idle-you = D’autres attendent. Jouez un coup, sinon la course finit dans { $time }.
idle-offline = Tous les joueurs restants sont hors ligne. Sans retour, la course finit dans { $time }.
idle-others = Personne ne joue, la course finit donc dans { $time }.
next-race-in = Prochaine course dans { $time }
cards-have-come = Partez ! Vos cartes sont là.
about-to-start = La course va commencer.
started-wait = La course a commencé. Attendez vos cartes.
started = Partez ! La course a commencé.
a-spectator = Un spectateur
you-host = Vous êtes maintenant l’hôte.
now-host = { $name } est maintenant l’hôte.
chat-on = Le chat est activé.
chat-off = Le chat est coupé.
ready-cleared = La prochaine course a changé, vous n’êtes donc plus prêt.
friend-arrived = { $name } est là. Terminez cette course pour jouer ensemble.
joined = { $name } a rejoint le salon.
you-finished-place = Vous finissez { $place } en { $time }.
you-finished = Vous finissez en { $time }.
you-stopped =
    Vous { $status ->
        [stuck] n’avez plus de coup
        [timed_out] vous arrêtez
       *[other] abandonnez
    }, avec { $cards }.
finished-place = { $name } finit { $place } en { $time }
finished = { $name } finit en { $time }
stopped =
    { $name } { $status ->
        [stuck] n’a plus de coup
        [timed_out] s’arrête
       *[other] abandonne
    }, avec { $cards }
run-over = Votre partie est finie.
race-over = La course est finie.
finding-racers = Recherche d’adversaires…
spectator = Spectateur
guest = Invité
room-named = salon { $code }
still-running = Votre course continue : { $name }.
joining = Entrée dans le salon…
leave-resigns = Partir, c’est abandonner votre course.
leave-locked = Le salon est verrouillé, vous ne pourrez peut-être pas revenir.
leave-password = Il vous faudra le mot de passe pour revenir.
leave-question = Quitter le salon ?
leave = Quitter
leave-room = Quitter le salon
not-left = Vous êtes toujours dans le salon.
not-left-yet = Vous êtes toujours dans le salon
not-left-why = Le serveur est injoignable, votre place est donc toujours à vous. Attendez ici pour partir dès qu’il répond.
stay = Rester
manage-person = Gérer { $name }
organiser-effect = { $name } pourra faire tout ce que vous pouvez, y compris vous révoquer.
organiser-question = Nommer organisateur ?
make-organiser = Nommer organisateur
hand-over-question = Céder le salon ?
hand-over-effect = { $name } sera l’hôte à votre place.
make-host = Nommer hôte
remove-racer-effect =
    { $name } abandonnera cette course, et ne pourra ni entrer, ni regarder, ni écrire sans l’accord de { $who ->
        [organiser] l’organisateur
       *[other] l’hôte
    }.
remove-effect =
    { $name } ne pourra ni entrer, ni regarder, ni écrire sans l’accord de { $who ->
        [organiser] l’organisateur
       *[other] l’hôte
    }.
remove-caveat = Dans un autre navigateur, cette personne passerait pour nouvelle, et seuls un verrou ou un mot de passe l’arrêteraient.
remove-from-club = Exclure du club ?
remove-from-room = Exclure du salon ?
remove = Exclure
mute = Mettre en sourdine
unmute = Rendre la parole
spectators = Spectateurs
you-chip = Vous
muted = En sourdine
removed = Exclus
readmit-person = Réadmettre { $name }
readmit = Réadmettre
could-not-join = Impossible de rejoindre
as-new-player = Continuer comme nouveau joueur
watch-instead = Regarder plutôt
play-here = Jouer ici
password = Mot de passe
key = Clé
wrong-key = Ce n’est pas la clé de ce serveur.
create-room = Créer un salon
n-of-all = { $n } sur { $all }
players-title = Joueurs
n-watching =
    { $n ->
        [one] { $n } spectateur
       *[other] { $n } spectateurs
    }
change-name = Changer de nom
organiser = organisateur
host = hôte
ghost = fantôme
bot = bot
muted-note = en sourdine
offline-dealt-in = Hors ligne, servi
sits-out = Passe son tour
ready = Prêt
not-ready = Pas prêt
your-name = Votre nom
save = Enregistrer
race-starting = Votre course commence !
come-back = Revenez sur Demonrace pour jouer.
resign-question = Abandonner cette course ?
resign-effect = Les cartes que vous avez montées comptent quand même.
no-second-attempt = Vous n’aurez pas de second essai.
resign = Abandonner
end-question = Terminer la course pour tous ?
end-counts = La course compte, et le classement suit les cartes montées jusqu’ici.
end-does-not-count = Personne n’a réussi la donne : la course ne comptera pas et n’aura pas de gagnant.
end-race = Terminer la course
previous-racer = Concurrent précédent
watching = Vous regardez { $name }
next-racer = Concurrent suivant
stop-watching = Ne plus regarder
send-to-play = La course a commencé. Envoyez votre message pour jouer.
racing-in = En course : { $name }
race = Course
race-number = Course { $n }
menu = Menu
see-results = Voir les résultats
see-race = Voir la course
place-of = { $place } sur { $all }
tip-misses = Regardez avant de toucher. Un appui sans coup fige la table.
tip-tap = Touchez une carte pour la jouer. Montez chaque enseigne pour gagner.
tip-stock = Plus de coup ? Touchez la pioche.
tip-redeal = Plus de coup ? Redonne s’allume alors.
tip-bank = Monter envoie toutes les cartes qui le peuvent.
see-my-cards = Voir mes cartes
pick-a-racer = Choisissez un concurrent pour voir sa table.
boards-after-handicaps = Personne ne peut voir une table avant la fin des handicaps.
boards-closed = Seuls ceux qui ont fini ou sont bloqués voient les tables.
you-are-spectator = Vous êtes spectateur.
you-banked = Vous avez monté { $cards }.
you-sit-out = Vous passez votre tour
knockout-without-you = Le tournoi à élimination a commencé sans vous.
in-next-race = Vous jouez la prochaine course
began-without-you = Celle-ci a commencé sans vous.
you-finished-nth = Vous finissez { $place } !
you-finished-title = Vous avez fini !
cleared-with = Réussie en { $time } et { $moves }.
you-are-stuck = Vous n’avez plus de coup
stuck-why = Aucun coup ne peut plus monter ou retourner une carte.
you-resigned-title = Vous avez abandonné
run-over-title = Votre partie est finie
race-over-title = La course est finie
card-table = Table de jeu
stuck = Bloqué : aucun coup ne mène nulle part, et une redonne n’y change rien.
stuck-undo = Vous pouvez annuler ou abandonner.
stuck-undo-restart = Vous pouvez annuler, recommencer ou abandonner.
stuck-restart = Vous pouvez recommencer ou abandonner.
redeals-left = Redonnes restantes
restart = Reprise
undo = Annuler
waste = Talon
bank-all = Monter
redeal = Redonne
redeal-label = Redonne, encore { $n }
redeal-label-not-now = Redonne, encore { $n }, pas maintenant
slow-link = Votre connexion est lente, les cartes se retournent donc en retard.
slow-link-note = Connexion lente : { $seconds } s
waste-from-top = Le talon, depuis le dessus
waste-is-empty = Le talon est vide
sure = Sûr ?
press-again = Appuyez encore pour recommencer.
freeze-advice = Les appuis sans coup et les demandes de coup coûtent du temps.
frozen = Trop de ratés : table figée { $n } s
thawed = Vous pouvez rejouer.
key-arrows = Flèches
key-arrows-use = Aller de pile en pile
key-n-use = Aller à la prochaine pile qui a un coup, ce qui compte comme un raté
key-digits = 1 à 9
key-digits-use = Aller à cet éventail ou à cette colonne
key-enter = Entrée
key-enter-use = Jouer le meilleur coup de la pile
key-space = Espace
key-space-use = Choisir un de ses coups avec les flèches, puis Entrée
key-escape = Échap
key-escape-use = Reposer la carte
key-b-use = Monter tout ce qui peut l’être
key-d-use = Piocher
key-w-use = Parcourir le talon
builds-fan = Les éventails descendent en couleurs alternées.
builds-suit = Cette colonne descend par enseigne.
builds-colours = Cette colonne descend en couleurs alternées.
caption-colours = Couleurs alternées
caption-suit = Même enseigne
hidden-card = carte face cachée
card = { $rank } de { $suit }
tableau-pile =
    { $noun ->
        [column] colonne
       *[other] éventail
    } { $n }
suit-foundation = fondation de { $suit }
foundation-empty = { $name } : vide, commence par { $rank }
pile-empty = { $name } : vide
n-face-down = { $n } face cachée
card-and-more = { $card } et { $n } de plus
move-onto = { $cards } vers { $pile }, sur { $top }
move-to = { $cards } vers { $pile }
uncovered = { $words }. Carte découverte : { $card }.
sentence = { $words }.
drew = Carte piochée : { $card }.
redealt = Redonne faite, encore { $n }.
taken-back = Coup annulé.
restarted = Retour au début.
base-rank = Base { $rank }
taps-met-freeze = Certains appuis sont venus trop tôt après un raté, et n’ont pas été joués.
nothing-to-undo = Il n’y a aucun coup à annuler.
undo-stops = On n’annule ni un coup qui a retourné ou monté une carte, ni une redonne.
nothing-to-bank = Aucune carte ne peut monter pour l’instant.
stock-empty = La pioche est vide.
no-move =
    La carte { $card } n’a pas de coup. { $noun ->
        [column] Les colonnes descendent en couleurs alternées à gauche, par enseigne à droite.
       *[other] Les éventails descendent en couleurs alternées.
    }
one-at-a-time = Les cartes montent une par une.
cannot-bank = La carte { $card } ne peut pas encore monter. Il faut d’abord : { $next }.
cannot-go-on =
    La carte { $card }{ $covered ->
        [true] , avec celles qui la couvrent,
       *[other] { "" }
    } ne va pas sur { $top }.
cannot-go-to-empty =
    La carte { $card }{ $covered ->
        [true] , avec celles qui la couvrent,
       *[other] { "" }
    } ne va pas sur { $noun ->
        [column] une colonne vide
       *[other] un éventail vide
    }.
move-together = Les cartes ne se déplacent ensemble que si elles suivent la règle de leur colonne.
no-redeals = Il ne reste plus de redonne.
redeal-after-stock = Vous pourrez redonner quand la pioche sera vide.
waste-empty = Le talon est vide, il n’y a donc rien à retourner.
no-redeal-yet = Vous ne pouvez pas encore redonner.
card-can-move = Vous ne pouvez pas encore redonner : la carte { $card } peut encore bouger.
no-layout = Cette page ne sait pas afficher ce jeu. Rechargez-la, il y en a peut-être une plus récente.
run-cleared = réussie en { $time }
chart-story =
    { $name } : { $result }, { $n ->
        [one] { $n } redonne
       *[other] { $n } redonnes
    }.
chart-title = Cartes montées
chart-label = Cartes montées au fil du temps.
chart-key = Légende
results-and-leaderboard = Résultats et palmarès
last-results = Derniers résultats
no-race-yet = Aucune course ne s’est encore terminée ici.
results = Résultats
places = Places
copy-results = Copier les résultats
watch-replay = Revoir la course
review = Analyse
place = Place
player = Joueur
time = Temps
cards-title = Cartes
moves-title = Coups
wins-title = Victoires
standings = Classement
ghosts = Fantômes
did-not-beat = Vous n’avez pas battu { $name }
you-beat = Vous battez { $name } de { $margin }
beat-you = { $name } vous bat de { $margin }
you-tied = Égalité avec { $name }
beat-my = Bats mon { $time } au solitaire
beat-my-time = Bats mon temps
ghost-link = Lien vers votre fantôme
no-chart = Pas de graphique.
load-chart = Charger le graphique
seed-and-downloads = Graine et téléchargements
seed = Graine
race-record = Enregistrement
csv = CSV
text-race = Demonrace, course { $n }
text-faster = Plus rapide : { $name }, { $time }
text-beaten = Battu : { $name }, { $time }
ended-early = Course interrompue
no-winner = Pas de gagnant
you-did =
    Vous { $status ->
        [won] l’avez réussie en { $time }
       *[other] avez monté { $cards }
    }.
they-did =
    { $name } { $status ->
        [won] l’a réussie en { $time }
       *[other] a monté { $cards }
    }.
was-faster = { $name } a été plus rapide
they-did-title =
    { $name } { $status ->
        [won] l’a réussie en { $time }
       *[other] a monté { $cards }
    }
was-faster-too = { $name } a été plus rapide.
nobody-banked = Personne n’a monté de carte.
you-win = Vous gagnez !
wins-race = { $name } gagne !
won-on-cards = Victoire aux cartes montées.
you-came = Vous finissez { $place }.
put-out-last = { $name } finit en dernière place, pour exclusion.
not-counted = Elle ne compte pas.
needs-rival-in-room = Une victoire demande un adversaire dans le salon.
needs-rival = Une victoire demande un adversaire.
time-counts = Le temps compte.
runs-too-fast = { $n } parties étaient trop rapides pour un humain, elles comptent donc comme celles de bots.
run-too-fast = La partie de { $name } était trop rapide pour un humain, elle compte donc comme celle d’un bot.
n-teams = { $n } équipes
teams-note = En tournoi, une équipe marque la moyenne des points de ses membres. Un handicap est une attente avant les cartes.
number-of-teams = Nombre d’équipes
draw-evenly = Tirage équilibré
no-teams = Sans équipes
team-of = Équipe de { $name }
no-team = Sans équipe
new-team-choice = Nouvelle équipe…
handicap-of = Handicap de { $name }
waits-choice = Attend { $time }
no-wait = Sans attente
new-team = Nouvelle équipe
team-name = Nom de l’équipe
match = Tournoi
team-places = Places des équipes
match-places = Places du tournoi
new-match = Nouveau tournoi
copy-table = Copier le classement
teams-and-handicaps = Équipes et handicaps
up-places =
    Gagne { $n ->
        [one] { $n } place
       *[other] { $n } places
    }
down-places =
    Perd { $n ->
        [one] { $n } place
       *[other] { $n } places
    }
status = État
last-title = Dernière
points-title = Points
match-table = Classement du tournoi
teams = Équipes
team = Équipe
size = Taille
podium = Podium
text-team = équipe { $name }
knockout = Élimination
points-over = Points sur { $races }
after-n-of = après { $n } sur { $all } courses
after-races = après { $races }
points-match = Tournoi aux points
final-table = classement final
out-in = Sortie en course { $n }
winner = Vainqueur
still-in = En lice
teams-share = { $n } équipes se partagent le tournoi
your-team-wins = Votre équipe, { $name }, gagne le tournoi !
wins-match = { $name } gagne le tournoi !
knockout-given-up = Le tournoi à élimination a été annulé
last-one-wins = Le dernier en lice gagne
most-points-wins = Le plus de points l’emporte
players-share-match = { $n } joueurs se partagent le tournoi
you-win-match = Vous gagnez le tournoi !
n-still-in = { $n } sont encore en lice
players-share-lead = { $n } joueurs se partagent la tête
you-lead-by = Vous menez de { $points }
leads-by = { $name } mène de { $points }
you-lead = Vous menez
leads = { $name } mène
teams-finish-level = { $n } équipes finissent à égalité.
teams-level = { $n } équipes sont à égalité.
winning-team = L’équipe gagnante est { $name }.
leading-team = L’équipe en tête est { $name }.
given-up-why = Ses derniers joueurs ont cessé de courir, personne ne le gagne donc. Tout le monde joue la prochaine course.
last-not-counted = La dernière course n’a pas compté, rien n’a donc changé.
went-out = Élimination de { $names }.
nobody-out = Personne n’a été éliminé.
level-more-wins = { $name } est à égalité de points, et passe devant aux victoires.
level-better-place = { $name } est à égalité de points, et passe devant grâce à sa place dans la dernière course.
knockout-rules = Tous les joueurs de la première course sont inscrits. Après chaque course, la meilleure moitié reste en lice.
final-decides = La finale décide du tournoi.
best-stay-in = En course { $race }, les { $n } meilleurs sur { $all } restent en lice.
points-rules = Une course donne un point par concurrent derrière vous, et un pour la donne réussie.
last-race-worth = La dernière course vaut jusqu’à { $points }.
races-left-worth = Il reste { $n } courses, valant chacune jusqu’à { $points }.
join-the-table = Vous entrez au classement avec votre première course.
team-came = Votre équipe finit { $place } sur { $all }.
own-points-came = À vos propres points, vous finissez { $place } sur { $all }.
you-came-of = Vous finissez { $place } sur { $all }.
you-still-in = Vous êtes toujours en lice.
off-the-lead = Vous êtes { $place }, à { $points } de la tête.
you-are-out = Vous sortez du tournoi, { $place } au classement.
knockout-before-you = Le tournoi à élimination a commencé avant votre arrivée.
loading-race = Chargement de la course…
no-daily = Pas de donne du jour
no-such-race = Course introuvable
no-such-race-why = Elle a disparu, ou le lien est incomplet.
todays-deal = Donne d’aujourd’hui
cannot-see-race = Vous ne pouvez pas voir cette course
race-failed = Impossible de charger la course
your-standing = { $result }. Vous êtes { $place }.
todays-deals = Donnes d’aujourd’hui
opened-by = ouverte par { $name }
for-club = pour { $club }
closed-on = Fermée le { $moment }
closes-on = Ferme dans { $time }, le { $moment }
earlier-days = Jours précédents
other-days = Autres jours
race-is-closed = La course est fermée.
close-effect = Personne d’autre ne pourra jouer, et la donne et les replays seront visibles. On ne peut pas la rouvrir.
close-ends-runs =
    Cela arrête { $n ->
        [one] { $n } partie
       *[other] { $n } parties
    } en cours, avec les cartes montées jusqu’ici.
invite-members = Inviter les membres
close-question = Fermer la course maintenant ?
close-the-race = Fermer la course
close-early = Fermer plus tôt
the-deal = La donne
deal-sealed = Elle est la même pour tous, et gagnable. Sa graine est montrée à la fermeture.
undo-is-free = On peut annuler librement.
seed-and-commitment = Graine et empreinte
commitment = Empreinte
in-an-hour = Dans une heure
tomorrow = Demain
tonight = Ce soir
next-sunday = Dimanche prochain
sunday = Dimanche
other = Autre
takes-a-key = Il faut une clé. Demandez à qui gère ce serveur.
within-14-days = Choisissez un moment dans les 14 prochains jours.
opening-for-club = Chaque membre joue la même donne une fois, quand il veut, jusqu’à la fermeture. Elle compte comme une course de la saison.
opening-pitch = Envoyez un seul lien. Chacun joue la même donne une fois, quand il veut, jusqu’à la fermeture.
race-title = Titre, si vous voulez
race-title-example = Course du week-end
closes = Fermeture
closing-time = Heure de fermeture
open-the-race = Ouvrir la course
servers-key = Clé du serveur
your-run = Votre partie
your-run-too-fast = Votre partie était trop rapide pour un humain, elle compte donc comme celle d’un bot.
watch-replays = Voir les replays
review-my-run = Analyser ma partie
share-my-result = Partager mon résultat
run-ends-at-close = La course ferme dans { $time }, et votre partie s’arrête alors.
you-have-up-to = Vous avez jusqu’à { $time }.
keep-streak = Jouez cette donne pour garder votre série de { $days }.
run-has-begun = Votre partie a commencé, et son chrono tourne.
run-terms = Tout le monde joue la même donne, et vous avez un seul essai. Une fois lancé, le chrono tourne même si vous fermez cette page.
resume-run = Reprendre ma partie
start-attempt = Lancer mon seul essai
closed-during-run = La course a fermé pendant votre partie.
stays-sealed = La donne, les replays et votre analyse restent scellés jusqu’à la fermeture.
place-so-far = Place actuelle
in-club = Dans { $name }
for-members = Pour les membres
join-club-why = Rejoignez le club, et vous trouverez cette course dans son salon.
join-the-club = Rejoindre le club
ask-a-member = Demandez une invitation à l’un de ses membres.
race-has-closed = Cette course est fermée
too-late = Vous n’avez pas participé, et il est trop tard.
entrants =
    { $n ->
        [one] { $n } participant
       *[other] { $n } participants
    }
closed-note = fermée
closes-in-note = ferme dans { $time }
to-play = À jouer
standings-order = Le plus de cartes d’abord, puis le plus tôt arrivé.
name-leads-to-replay = Un nom mène à son replay.
n-played =
    { $n ->
        [one] { $n } a joué
       *[other] { $n } ont joué
    }
n-playing = { $n } en train de jouer
higher-places = Places précédentes
range-of-runs =
    { $from } à { $to } sur { $n ->
        [one] { $n } partie
       *[other] { $n } parties
    }
lower-places = Places suivantes
nobody-played = Personne n’a joué.
no-run-yet = Pas encore de partie.
spread = Répartition des temps
n-cleared-it = Réussie par { $n } sur { $all }
band-over = { $from } min ou plus
band = { $from } à { $to } min
band-under = Moins de { $to } min
daily-of = Donne du jour, { $day }
open-race = Course ouverte
day-at = { $day } à { $time }
under-a-minute = moins d’une minute
so-far = { $place } pour l’instant
loading-club = Chargement du club…
club-has-password = Ce club a un mot de passe
club-has-password-why = Son classement et ses courses sont réservés aux membres. Entrez une fois avec le mot de passe, qu’un organisateur peut vous donner.
join-with-password = Entrer avec le mot de passe
no-such-club = Club introuvable
no-such-club-why = Le nom est peut-être mal saisi, ou le club a expiré. Redemandez le lien.
cannot-open-club = Vous ne pouvez pas ouvrir ce club
club-failed = Impossible de charger le club
n-here-now = { $n } ici en ce moment
nobody-here = Personne en ce moment
members-only = Réservé aux membres
join-and-race = Entrer et jouer
races-as-csv = 20 dernières courses en CSV
give-a-title = Donnez un titre au club.
give-a-link-name = Choisissez un nom pour le lien, en lettres de a à z et en chiffres.
founding-pitch = Un club garde son lien, ses courses et un classement de la saison. Vous en serez le premier organisateur.
club-title = Titre du club
club-title-example = Les démons du vendredi
name-in-link = Nom dans son lien
list-publicly = Le rendre public
list-publicly-hint = Tout le monde le trouvera sur l’accueil, une fois que l’administrateur l’aura permis.
found-the-club = Fonder le club
manage-club = Gérer le club
past-races = Courses passées
clubs-page = Page du club
leaderboard = Palmarès
leaderboard-of = Palmarès de
period = Période
this-week = Cette semaine
all-time = Depuis toujours
leaderboard-relaxed = Ce salon est en mode détente, ses temps ne sont donc pas des records.
leaderboard-failed = Le palmarès ne s’est pas chargé.
most-wins = Le plus de victoires
best-times = Meilleurs temps
nobody-yet = Personne pour l’instant.
new-season-question = Commencer une nouvelle saison ?
gathering-results = Collecte des résultats…
results-are-in = Tous les résultats sont dans { $file }.
members = Membres
strike-a-race = Rayer une course
new-season = Nouvelle saison
download-all-results = Télécharger tous les résultats
all-results = Tous les résultats
title-saved = Le titre est enregistré.
save-title = Enregistrer le titre
listing-asked = Il attend l’accord de l’administrateur.
auto-start = Lancer ses courses tout seul
auto-start-hint = Par minuterie, en l’absence d’organisateur.
club-settings-note = Les réglages du salon, comme le mot de passe, sont gardés pour le club.
season-begun = { $name } a commencé.
new-season-effect = Cela termine { $name } après { $races }, sans retour possible. Son classement reste sur la page du club. Les points repartent de zéro, et les cotes continuent.
new-season-title = Titre de la nouvelle saison
begin-season = Commencer la saison
find-a-member = Chercher un membre
n-members =
    { $n ->
        [one] { $n } membre
       *[other] { $n } membres
    }
removed-members = Membres exclus
readmitted = { $name } peut revenir.
here-now = ici en ce moment
last-came = dernière visite : { $day }, { $time }
appointed = { $name } est organisateur.
unmade = { $name } n’est plus organisateur.
step-down-question = Démissionner ?
step-down-effect = Seul un autre organisateur pourra vous renommer.
step-down = Démissionner
remove-member-effect = { $name } ne pourra pas entrer sans l’accord d’un organisateur. Ses résultats restent.
is-removed = Vous avez exclu { $name }.
merge-two = Fusionner deux joueurs
step-down-as = Ne plus être organisateur
unmake = Révoquer
merge-with = Fusionner avec un autre joueur
merge-question = Fusionner ces joueurs ?
merge-effect = Chaque course de { $lost } comptera pour { $kept }, dans toutes les saisons. C’est sans retour.
merge = Fusionner
merged = { $name } a maintenant les courses des deux.
merge-why = Un membre qui a perdu son identité revient comme un nouveau. La fusion donne ses anciens résultats au joueur venu en dernier.
same-person-as = { $name } est la même personne que
choose-a-member = Choisir un membre
open-races = Courses ouvertes
open-races-pitch = Laissez les membres jouer une donne quand ils le peuvent, pour les points de la saison.
open-a-race = Ouvrir une course
earlier-races = Courses plus anciennes
won = { $name } a gagné
does-not-count = Ne compte pas
n-racers =
    { $n ->
        [one] { $n } concurrent
       *[other] { $n } concurrents
    }
struck = Rayée
not-in-season = Hors saison
its-page = Sa page
replay = Replay
put-back = Remettre aux classements
strike = Rayer des classements
result = Résultat
season-number = Saison { $n }
season = Saison
updating = Mise à jour…
season-shown = Saison affichée
season-empty = Aucune course n’a encore compté. Il faut au moins deux personnes et une donne secrète.
season-table = Classement de la saison
races-title = Courses
rating = Cote
provisional = provisoire
season-points = Une course donne un point par personne classée derrière vous, et un pour la donne réussie.
provisional-why = Une cote marquée d’un « ? » est provisoire : il faut environ 20 courses pour qu’elle se stabilise.
table-as-csv = Classement en CSV
text-rating = cote { $rating }
no-record = Pas de record
row-ended-early = Interrompue, elle ne compte donc pas
row-no-card = Aucune carte montée, elle ne compte donc pas
row-won = Gagnée, { $place } sur { $all }
figures-failed = Impossible de charger vos statistiques
no-races-yet = Pas encore de course
no-races-yet-why = Vos victoires et vos temps s’accumulent ici, en solo ou entre amis.
i-played-elsewhere = J’ai joué sur un autre appareil
nothing-counts = Aucune de vos courses ne compte encore : toutes ont été interrompues.
n-cleared =
    { $n ->
        [one] { $n } réussie
       *[other] { $n } réussies
    }
alone-or-open = En solo ou en course ouverte
win-rate = Taux de victoire
with-rivals = { $n } sur { $all } avec adversaires
cleared = Réussies
of-deals =
    { $n } sur { $all ->
        [one] { $all } donne
       *[other] { $all } donnes
    }
best-time = Meilleur temps
see-that-race = Voir cette course
typical-time = Temps habituel
of-your-last = Sur vos { $n } derniers
streak = Série
no-times = Réussissez une donne secrète hors mode détente, et vos temps seront tracés ici.
month-by-month = Mois par mois
month = Mois
best = Meilleur
typical = Habituel
your-times = Vos temps
times-story = { $n } temps. Habituel en { $story }
a-cleared-deal = Une donne réussie
typical-for-month = Habituel pour le mois
your-link = Votre lien d’identité
link-file = Ouvrez ce lien pour redevenir vous-même dans Demonrace. Quiconque l’a peut jouer à votre place.
link-replaced = Votre lien est remplacé. Enregistrez le nouveau.
replace-question = Remplacer votre lien ?
replace-effect = L’ancien lien cesse de marcher, sur vos autres appareils aussi. Vous gardez vos résultats, séries, places et clubs.
replace = Remplacer
erased = Vos données sont effacées de ce serveur.
erase-club-deleted = { $club } n’a pas d’autre membre, il est donc supprimé.
erase-club-unorganised = Vous êtes le dernier organisateur de { $club }. Il continuera sans, sauf si vous en nommez un autre avant.
erase-effect = Votre nom, vos messages, votre historique, vos statistiques et vos adhésions sont supprimés pour de bon. Vos résultats restent sans nom dans les courses des autres. Pour en garder une copie, téléchargez d’abord vos données.
erase-question = Vous effacer de ce serveur ?
erase-for-good = Effacer pour de bon
link-use = Ouvrez ce lien sur un autre appareil pour y être le même joueur. Gardez-le, et vous pourrez toujours revenir.
link-secret = Gardez-le pour vous. Quiconque l’a peut jouer à votre place.
link-local = Un lien localhost ne s’ouvre que sur cet ordinateur.
identity-link = Lien d’identité
save-as-file = Enregistrer en fichier
show-qr = Afficher le code QR
link-terminal = Pour le terminal, lancez { $command } et collez-le.
open-saved-link = Ouvrir un lien enregistré
replace-my-link = Remplacer mon lien
download-my-data = Télécharger mes données
erase-me = M’effacer
identity-qr = Code QR de votre lien d’identité
open-link = Ouvrir un lien d’identité
paste-link = Collez le lien que vous avez gardé, ou prenez-le dans les Préférences d’un appareil où vous avez joué.
nothing-changed = Rien n’a changé.
open = Ouvrir
races-or-more = { $n } courses ou plus
this-player = ce joueur
already-are = Vous êtes déjà { $name } ici
link-works = Le lien marche. Gardez-le pour pouvoir revenir.
replaces-named = Cela remplace le joueur actuel de ce navigateur, { $name }.
replaces-player = Cela remplace le joueur actuel de ce navigateur.
play-as = Jouer ici en tant que { $name } ?
only-own-link = Ne continuez que si ce lien est le vôtre.
link-has-results = Il a des résultats dans { $races }.
player-has-results = Ce joueur a des résultats dans { $races }.
only-way-back = Seul son propre lien permet de le retrouver.
save-their-link = Garder d’abord son lien
continue = Continuer
link-not-whole = Ce lien d’identité est incomplet. Copiez-le en entier, et réessayez.
link-elsewhere = Ce lien est celui d’un autre serveur. Ouvrez-le là-bas.
link-damaged = Ce lien d’identité est abîmé : une partie manque ou est mal saisie. Copiez-le en entier, et réessayez.
keep-results = Gardez vos résultats
keep-results-why = Seul ce navigateur sait qui vous êtes, et certains l’oublient après une semaine d’absence. Un lien vous ramène.
save-my-link = Garder mon lien
not-now = Plus tard
opening-deal = La donne de départ.
run-on-board = Partie sur la table { $n }
board-of = Table de { $name }
race-this-run = Affronter cette partie
race-it = Affronter
replays = Replays
replays-failed = Impossible de charger les replays
loading-replays = Chargement des replays…
no-replays-yet = Pas encore de replay
replays-sealed = Ils restent scellés jusqu’à la fermeture de la course.
no-replays = Aucun replay
no-replays-why = Personne n’a joué, ou les enregistrements ont été supprimés faute de place.
some-of-the-runs = Voici { $n } des { $all } parties. Le classement mène à chacune des autres.
runs-start-together = Chaque partie a été jouée à son heure, et ici elles partent ensemble.
back-to-standings = Retour au classement
playing = Lecture en cours
time-of = { $time } sur { $all }
playback = Lecteur
pause = Pause
play = Lecture
time-in-race = Moment de la course
speed = Vitesse
loading-replay = Chargement du replay…
one-run = C’est une partie d’une course ouverte.
closed-while-going = La course a fermé pendant qu’elle se jouait.
see-standings = Voir le classement
run-not-cleared = Cette partie n’a pas réussi la donne.
nobody-cleared = Personne n’a réussi cette donne.
solver-shows = Le solveur montre une voie, trouvée en connaissant toutes les cartes.
looking = Recherche d’une voie…
replay-link = Lien du replay
start-your-own = Lancer votre propre course
only-result-kept = Seul le résultat est conservé
no-such-replay = Replay introuvable
no-such-review = Analyse introuvable
record-gone = L’enregistrement a disparu, ou le lien est incomplet.
replay-failed = Impossible de charger le replay
review-failed = Impossible de charger l’analyse
the-run = La partie
run = Partie
run-summary = { $name } : { $result }, avec { $moves }.
try-deal-again = Retenter cette donne
review-is-ready = L’analyse est prête.
review-waits = En attente, derrière d’autres analyses…
review-under-way = Examen de la course…
review-progress = Avancement de l’analyse
draw-a-card = Piocher une carte
found = Trouvé
played = Joué
run-ended-here = Rien : la partie s’est arrêtée ici
no-useful-move = Aucun coup qui rapporte
at-time-with = à { $time }, avec { $cards } aux fondations
longest-pauses = Pauses les plus longues
to-find = À trouver
pauses-note = Choisissez-en une pour reprendre de là. Le coup à trouver peut dépendre de cartes alors cachées.
last-win = La dernière victoire en vue
not-lost = Sa recherche est limitée, il peut donc en rester une.
no-win-found = Le solveur, qui voit toutes les cartes, n’a trouvé aucune victoire dans cette partie.
after-move = après le coup { $n }, { $when }
at-the-opening = au départ
last-finds-win = Le solveur trouve une dernière victoire { $place }. Il n’en trouve plus ensuite.
still-finds-win = Le solveur trouve encore une victoire là où la partie s’est arrêtée, { $place }.
play-on = Reprendre d’ici
sees-all = Le solveur voit toutes les cartes, même cachées : son coup était peut-être impossible à deviner.
cleared-in-practice = Réussie, en { $moves } d’entraînement.
solver-no-win = Le solveur ne trouve pas de victoire.
undo-or-try = Annulez, ou essayez :
try-undo = Essayez Annuler.
solver-says = Le solveur, qui voit tout :
play-it = Le jouer
hint = Indice
there-to-find = Il fallait trouver :
counts-for-nothing = Cela ne compte pas
back-to-review = Retour à l’analyse
back-to-move = Retour au coup { $n }
start-over = Recommencer
practice = Entraînement
loading-review = Chargement de l’analyse…
where-time-went = Où est passé le temps
against = Contre
first-split = Le premier temps intermédiaire est à { $n } cartes, et n’a pas été atteint.
most-time-lost = Le plus de temps a été perdu aux cartes { $cards } : { $time }.
slowest-stretch = Le passage le plus lent fut celui des cartes { $cards } : { $time }.
splits = Temps intermédiaires
gap = Écart
took = Durée
gap-note = L’écart est le temps perdu ou gagné sur ces seules cartes.
players-here = { $players } ici
starts-in = Départ dans { $n }
against-ghost = { $game } contre { $name }, { $time }
how-to-join = Pour participer
scan-or-go = Scannez, ou allez sur { $site } et tapez
next-game = Ensuite : { $game }
last-race = Dernière course :
range-of = { $from } à { $to } sur { $all }
line-up = Inscrits
error-unknown_game = Ce serveur n’a pas ce jeu.
error-bad_token = Le serveur ne connaît pas votre identité enregistrée.
error-token_replaced = Ce lien d’identité a été remplacé. Ouvrez le nouveau, ou continuez comme nouveau joueur.
error-player_erased = Ce joueur a été effacé. Vous pouvez continuer comme nouveau joueur.
error-onlooker = Un observateur ne peut que regarder et écrire.
error-wrong_key = Il faut la clé de l’administrateur de ce serveur.
error-banned_from_server = L’administrateur vous a banni de ce serveur.
error-too_many_requests = C’était trop d’un coup. Attendez un instant.
error-too_many_chats = Vous écrivez trop vite. Attendez un instant.
error-too_many_rooms = Trop de nouveaux salons depuis votre adresse. Attendez un instant et réessayez.
error-too_many_open_races = Trop de nouvelles courses ouvertes depuis votre adresse. Attendez un instant et réessayez.
error-too_many_entries = Trop d’inscriptions depuis votre adresse. Attendez un instant et réessayez.
error-too_many_guesses = Trop de codes, mots de passe ou clés erronés depuis votre adresse. Attendez un instant et réessayez.
error-too_many_lookups = Trop de consultations depuis votre adresse. Attendez un instant et réessayez.
error-unread_downloads = Votre adresse n’a pas fini de lire ses téléchargements. Attendez un instant et réessayez.
error-too_many_moves = Vous avez joué tous les coups qu’une course permet. Vous pouvez encore abandonner.
error-rooms_full = Ce serveur ne peut plus accueillir de salons.
error-clubs_full = Ce serveur ne peut plus accueillir de clubs.
error-too_many_clubs = Vous avez fondé { $most } clubs, le maximum pour un joueur.
error-address_has_clubs = Votre adresse a récemment fondé { $most } clubs, le maximum permis.
error-share_used = Votre adresse a épuisé sa part du stockage de ce serveur. Réessayez plus tard.
error-storage_full = Le stockage de ce serveur est plein : il n’accepte plus de nouveaux salons, courses ou joueurs. Réessayez plus tard.
error-name_blank = Un nom demande au moins un caractère visible.
error-name_too_long = Un nom peut avoir au plus { $most } caractères.
error-name_has_control = Cela contient un caractère caché interdit. Essayez de le taper.
error-name_has_piled_marks = Un nom ne peut pas empiler tant de signes sur un caractère.
error-title_blank = Un titre demande au moins un caractère visible.
error-title_too_long = Un titre peut avoir au plus { $most } caractères.
error-title_has_control = Cela contient un caractère caché interdit. Essayez de le taper.
error-title_has_piled_marks = Un titre ne peut pas empiler tant de signes sur un caractère.
error-chat_blank = Un message demande au moins un caractère visible.
error-chat_too_long = Un message peut avoir au plus { $most } caractères.
error-chat_has_control = Cela contient un caractère caché interdit. Essayez de le taper.
error-chat_has_piled_marks = Un message ne peut pas empiler tant de signes sur un caractère.
error-chat_off = L’hôte a coupé le chat.
error-no_such_line = Ce message n’est pas dans le chat de ce salon.
error-muted = L’hôte vous a mis en sourdine.
error-no_such_room = Aucun salon n’a ce code. Il est peut-être mal saisi, ou le salon a expiré.
error-put_out = On vous a exclu de ce salon.
error-room_locked = L’hôte a verrouillé ce salon.
error-password_needed = Ce salon a un mot de passe.
error-wrong_password = Ce n’est pas le mot de passe de ce salon.
error-players_full = Le salon a déjà ses { $most } joueurs. Vous pouvez regarder.
error-spectators_full = Le salon a déjà ses { $most } spectateurs.
error-unknown_game_setting = Ce serveur n’a pas ce jeu.
error-bad_seed = Une graine fait de 1 à { $most } caractères entiers, pas seulement des espaces.
error-password_too_long = Un mot de passe peut avoir au plus { $most } caractères.
error-ghost_did_not_clear = Cette partie ne peut pas servir de fantôme.
error-too_few_seats = Il y a déjà plus de joueurs ici. Choisissez un nombre plus grand, ou excluez quelqu’un.
error-handicap_too_long = Un handicap de { $handicap_s } s ne laisse pas de temps dans une course de { $time_limit_s } s.
error-settings_in_race = Seuls le verrou, le mot de passe et le chat peuvent changer pendant une course.
error-not_host = Seul l’hôte peut faire cela.
error-watching = Vous regardez. Rejoignez comme joueur pour courir.
error-race_under_way = Une course est déjà en cours.
error-nobody_to_race = Il n’y a personne ici pour courir.
error-teams_in_race = Les équipes et les handicaps ne changent qu’entre les courses.
error-rename_in_race = Vous pourrez changer de nom après cette course.
error-bad_team_count = Un tirage forme de 2 à 8 équipes, et demande un joueur pour chacune.
error-no_such_person = Cette personne n’est plus ici.
error-no_such_player = Cette personne n’est plus ici.
error-person_offline = Cette personne n’est plus ici.
error-person_not_put_out = Cette personne n’a pas été exclue de ce salon.
error-kick_yourself = Vous ne pouvez pas vous exclure. Quittez plutôt le salon.
error-maker_protected = Le créateur du salon ne peut être ni mis en sourdine ni exclu.
error-no_race = Aucune course n’est en cours.
error-race_not_started = La course n’a pas encore commencé.
error-not_in_race = Vous n’êtes pas dans cette course.
error-own_race_over = Votre course est finie.
error-race_closed_to_moves = La course n’accepte plus de coups.
error-handicap_running = Votre handicap n’est pas encore écoulé.
error-other_race = Ce coup est pour une autre course. Celle-ci est la course { $race }.
error-no_boards = Il n’y a de tables à regarder que pendant une course.
error-follow_in_handicap = On peut regarder les tables une fois tous les handicaps écoulés.
error-follow_while_racing = Vous ne pouvez pas regarder une autre table pendant votre course.
error-boards_closed = Ici, seuls ceux qui ont gagné ou sont bloqués peuvent regarder les tables.
error-follow_ghost = La table d’un fantôme ou d’un lièvre ne se voit que dans le replay.
error-no_such_racer = Cette personne n’est plus ici.
error-already_won = La partie est déjà gagnée.
error-restart_not_free = On ne peut recommencer que si l’annulation est libre.
error-nothing_to_undo = Il n’y a aucun coup à annuler.
error-undo_after_redeal = L’annulation sûre ne reprend pas une redonne.
error-undo_after_banking = L’annulation sûre ne reprend pas un coup vers une fondation.
error-undo_after_turning = L’annulation sûre ne reprend pas un coup qui a retourné une carte.
error-no_redeals = Il ne reste plus de redonne.
error-move_left = Vous ne pouvez redonner que s’il ne reste aucun coup.
error-stock_not_empty = Vous ne pouvez redonner que si la pioche est vide.
error-waste_empty = Le talon est vide, il n’y a donc rien à retourner.
error-stock_empty = La pioche est vide.
error-nothing_to_bank = Aucune carte ne peut monter pour l’instant.
error-no_such_record = Aucune course terminée n’a cet identifiant. Son enregistrement a peut-être été supprimé faute de place.
error-replay_gone = Le replay de cette course a disparu. Son résultat est conservé, avec chaque temps ou nombre de cartes : { $result }.
error-no_such_run = Ce joueur n’était pas dans la course.
error-no_solver_line = Le solveur n’a trouvé aucune voie pour cette donne.
error-sealed = Cette partie est scellée jusqu’à la fermeture de sa course ouverte.
error-practice_while_racing = Il n’y a ni entraînement ni indice pendant votre course.
error-past_end_of_run = Cette partie a moins de coups.
error-no_such_club = Aucun club n’a ce nom. Il est peut-être mal saisi, ou le club a expiré.
error-club_gone = Le club auquel cela appartenait a disparu.
error-not_a_club = Ce salon n’est pas un club.
error-founding_off = Sur ce serveur, seul l’administrateur peut créer un club.
error-bad_club_name = Un nom de club fait de 3 à 32 lettres de a à z et chiffres, avec des tirets entre les mots.
error-club_name_taken = Ce nom est pris, ou pourrait être un code de salon. Choisissez-en un autre.
error-club_name_is_a_room = Un salon ordinaire a ce code en ce moment.
error-club_deals_secret = Un club joue des donnes secrètes, tant qu’un organisateur ne fixe pas de graine, de fantôme ou de tournoi.
error-club_has_password = Ce club a un mot de passe. Rejoignez-le pour voir ses résultats.
error-not_organiser = Seul un organisateur du club peut faire cela.
error-organiser_protected = Un organisateur ne peut être ni mis en sourdine ni exclu. Révoquez-le d’abord.
error-last_organiser = Vous êtes le dernier organisateur. Nommez-en d’abord un autre.
error-too_many_organisers = Un club peut avoir au plus { $most } organisateurs.
error-no_such_member = Ce joueur n’est pas membre. Il doit d’abord rejoindre le club.
error-member_removed = Ce joueur a été exclu du club.
error-no_such_season = Aucune saison de ce club n’a ce numéro.
error-too_many_seasons = Un club peut avoir au plus { $most } saisons.
error-no_such_club_race = Ce club ne conserve pas cette course.
error-merge_unknown = L’un des deux n’est pas membre de ce club.
error-merge_with_self = Une fusion demande deux joueurs différents.
error-already_merged = L’un des deux a déjà été fusionné avec un autre joueur.
error-too_many_merges = Un club peut fusionner au plus { $most } joueurs.
error-no_quick_race = Ce serveur n’a pas de courses rapides.
error-no_host = Une course rapide n’a pas d’hôte, et se déroule toute seule.
error-not_your_quick_race = Cette course rapide n’a pas de place pour vous. Demandez-en une autre.
error-no_such_open_race = Aucune course ouverte n’a cet identifiant. Il est peut-être mal saisi, ou la course a expiré.
error-no_daily = Ce serveur n’a pas de donne du jour.
error-open_race_closed = Cette course est fermée.
error-already_entered = Vous avez déjà joué votre seul essai dans cette course.
error-members_only = Cette course est réservée aux membres de son club. Rejoignez-le d’abord.
error-entrants_full = Cette course a déjà ses { $most } participants.
error-not_opener = Seul celui qui a ouvert une course peut la fermer ou, dans un club, un organisateur.
error-private_run = Ce salon abrite la partie de quelqu’un d’autre dans une course ouverte, et lui est réservé.
