### The page in German, model-translated from en.ftl. README.md has the glossary.

## The catalogue

language-name = Deutsch
did-not-load = Die Seite wurde nicht geladen
did-not-load-why = Die Verbindung brach ab, oder der Server wurde aktualisiert. Neuer Versuch…

## Games

game-demon-fan = Demon Fan
game-demon-fan-pitch = Geht fast immer auf. Das Tempo entscheidet.
game-demon-fan-hint = Lege jede Farbe vom Ass bis zum König ab. Auf den Fächern baust du abwärts, Rot und Schwarz im Wechsel.
game-demon-fan-hard = Demon Fan schwer
game-demon-fan-hard-pitch = Hartes Neugeben. Geht meist nicht auf.
game-demon-fan-hard-hint = Lege jede Farbe vom Ass bis zum König ab. Auf den Fächern baust du abwärts, Rot und Schwarz im Wechsel.
game-demons-and-thieves = Demons and Thieves
game-demons-and-thieves-pitch = Zwei Kartenspiele. Planen lohnt sich.
game-demons-and-thieves-hint = Lege jede Farbe ab dem Grundwert aufwärts ab. Vier Spalten bauen abwärts im Farbwechsel, fünf farbgleich.

## Cards and piles, as a screen reader says them

rank-A = Ass
rank-J = Bube
rank-Q = Dame
rank-K = König
suit-C = Kreuz
suit-D = Karo
suit-H = Herz
suit-S = Pik
pile-f = Ablage
pile-r = Reserve
pile-s = Talon
pile-w = Abwurf

## Racers and how their races end

status-waiting = Wartet
status-racing = Im Rennen
status-won = Im Ziel
status-stuck = Sitzt fest
status-resigned = Aufgegeben
status-timed_out = Nicht beendet
racer-pacer-slow = Langsamer Pacer
racer-pacer-steady = Mittlerer Pacer
racer-pacer-fast = Schneller Pacer
racer-solver = Der Löser
pace-slow = langsam
pace-steady = mittel
pace-fast = schnell
team-name-Red = Rot
team-name-Blue = Blau
team-name-Green = Grün
team-name-Gold = Gold
team-name-Purple = Lila
team-name-Orange = Orange
team-name-Silver = Silber
team-name-Pink = Rosa
ended-time_limit = Das Zeitlimit ist abgelaufen.
ended-grace = Die Zeit nach dem ersten Sieg ist abgelaufen.
ended-idle = Das Rennen endete, weil eine Weile niemand mehr gezogen hatte.
ended-offline = Das Rennen endete, weil alle Verbliebenen offline waren.
ended-closed = Das offene Rennen schloss während des Laufs.
ended-host = Der Gastgeber hat das Rennen beendet.
ended-operator = Der Betreiber des Servers hat das Rennen beendet.
ended-toast-idle = Das Rennen endete, weil niemand zog.
ended-toast-offline = Das Rennen endete, weil die Verbliebenen offline waren.
ended-toast-closed = Das Rennen ist geschlossen. Dein Lauf zählt, wie er stand.
not-counted-ended_early = Niemand hatte das Blatt gelöst, also zählt es nicht.
not-counted-nobody_banked = Niemand hat eine Karte abgelegt, also zählt es nicht.
not-counted-removed = Nur entfernte Spieler hatten Karten abgelegt, also zählt es nicht.
no-records-chosen_seed = Das Blatt konnte vorher bekannt sein, also sind die Zeiten keine Rekorde.
no-records-relaxed = Der Raum war entspannt, also sind die Zeiten keine Rekorde.
no-record-chosen_seed = Kein Rekord: bekanntes Blatt
no-record-relaxed = Kein Rekord: entspannter Raum
own-end-stuck = Du saßt fest.
own-end-resigned = Du hast aufgegeben.
own-end-timed_out = Die Zeit ist abgelaufen.

## Pages that say why you are not in a room

secret-password = Dieser Raum hat ein Passwort
secret-password-advice = Frag, wer dich eingeladen hat.
secret-key = Für einen neuen Raum brauchst du einen Schlüssel
secret-key-advice = Frag den Betreiber dieses Servers. Zum Beitreten brauchst du keinen.
secret-club-key = Für einen neuen Club brauchst du einen Schlüssel
secret-club-key-advice = Frag den Betreiber dieses Servers. Die Mitglieder brauchen keinen.
overlay-no_such_room = Diesen Raum gibt es nicht. Prüfe den Code in der Adresse des Overlays.
overlay-wrong_password = Dieser Raum hat ein Passwort. Hänge #password= und das Passwort an diese Adresse an.
overlay-room_locked = Dieser Raum ist gesperrt. Das Overlay erscheint, sobald er entsperrt ist.
overlay-kicked = Dieses Overlay wurde aus dem Raum entfernt.
refused-replaced = Du spielst woanders
refused-replaced-why = Dieser Raum wurde in einem anderen Tab oder Fenster geöffnet, und dein Platz ist jetzt dort.
refused-kicked = Du wurdest entfernt
refused-kicked-why = Du wurdest aus diesem Raum entfernt. Wenn man dich wieder zulässt, kannst du zurückkommen.
refused-banned = Du kannst diesem Raum nicht beitreten
refused-no_such_room = Raum nicht gefunden
refused-no_such_room-why = Der Code ist vielleicht vertippt, oder der Raum ist abgelaufen. Bitte noch einmal um den Link.
refused-room_full = Dieser Raum ist voll
refused-room_full-why = Alle Plätze sind besetzt, aber du kannst zuschauen.
refused-spectators_per_room = Kein Platz zum Zuschauen
refused-spectators_per_room-why = Dieser Raum fasst keine weiteren Zuschauer.
refused-room_locked = Dieser Raum ist gesperrt
refused-room_locked-why = Bitte den Gastgeber, ihn zu entsperren, und versuch es noch einmal.
refused-name_taken = Wähle einen anderen Namen
refused-club_limit = Dieser Server ist voll
refused-unanswered = Keine Antwort
refused-rate_limited = Zu viele Versuche
refused-rooms_in_all = Dieser Server ist voll
refused-rooms_in_all-why = Er fasst keine weiteren Räume. Versuch es später noch einmal.
refused-storage = Dieser Server ist voll
refused-server_full = Dieser Server ist voll
refused-server_full-why = Er fasst keine weiteren Spieler. Versuch es in einer Minute noch einmal.
refused-connections_per_address = Zu viele Verbindungen
refused-connections_per_address-why = Dieser Server nimmt aus deinem Netz keine weiteren an. Schließe ein paar Tabs oder warte eine Minute.
refused-token_revoked = Diese Identität gilt nicht mehr

## Refusals by their code, for a reason that has no line below

error-code-bad_message = Der Server hat das nicht angenommen.
error-code-hello_first = Der Server hat das nicht angenommen.
error-code-bad_name = Der Name enthält ein unzulässiges Zeichen.
error-code-bad_settings = Diese Einstellung geht hier nicht.
error-code-illegal_move = Dieser Zug geht nicht.
error-code-bad_seq = Dieser Zug geht nicht.
error-code-not_in_room = Du bist nicht mehr in diesem Raum.
error-code-unavailable = Der Server ist ausgelastet. Versuch es gleich noch einmal.

## Refusals of the page's own

error-offline = Keine Verbindung. Versuch es gleich noch einmal.
error-closed = Keine Verbindung. Versuch es gleich noch einmal.
error-unanswered = Der Server hat deinen Raum nicht bestätigt. Versuch es noch einmal.
error-too_long = Mehr Züge erlaubt ein Übungsspiel nicht.
error-no_runs = An diesem Rennen hat niemand teilgenommen.
error-server_full = Dieser Server ist voll. Versuch es in einer Minute noch einmal.
error-token_revoked = Ihr Link wurde ersetzt oder ihr Spieler gelöscht. Öffne den neuen Link oder mach als neuer Spieler weiter.
error-origin_refused = Dieser Server nimmt von dieser Adresse keine Spieler an. Sag es seinem Betreiber.

## Words that many screens share

close = Schließen
cancel = Abbrechen
loading = Lädt…
front-page = Startseite
try-again = Noch einmal
server-notice = Hinweis des Servers
reconnecting = Verbinde neu…
notices = Hinweise
dismiss-notice = Hinweis schließen
announcements = Ansagen
copied = Kopiert
copy-this = Diesen Text kopieren
text-to-copy = Text zum Kopieren
link-copied = Link kopiert
copy-link = Link kopieren
share = Teilen
local-link = Freunde können einen localhost-Link nicht öffnen. Führe { $command } aus und öffne die ausgegebene Adresse.
invitation-qr = QR-Code des Einladungslinks
room-code = Raumcode
cards =
    { $n ->
        [one] { $n } Karte
       *[other] { $n } Karten
    }
moves =
    { $n ->
        [one] { $n } Zug
       *[other] { $n } Züge
    }
wins =
    { $n ->
        [one] { $n } Sieg
       *[other] { $n } Siege
    }
points =
    { $n ->
        [one] { $n } Punkt
       *[other] { $n } Punkte
    }
races = { $n } Rennen
players = { $n } Spieler
days =
    { $n ->
        [one] { $n } Tag
       *[other] { $n } Tage
    }
others = { $n } weitere
ordinal = { $n }.
none = Keine
hours =
    { $n ->
        [one] { $n } Stunde
       *[other] { $n } Stunden
    }
minutes =
    { $n ->
        [one] { $n } Minute
       *[other] { $n } Minuten
    }
seconds =
    { $n ->
        [one] { $n } Sekunde
       *[other] { $n } Sekunden
    }
short-seconds = { $n } s
cleared-in = Gelöst in { $time }
cards-banked =
    { $n ->
        [one] { $n } Karte
       *[other] { $n } Karten
    } abgelegt
ghost-of = Geist von { $name }

## The header, the rules and Preferences

how-to-play = Spielregeln
preferences = Optionen
on = An
off = Aus
theme-automatic = Automatisch
theme-light = Hell
theme-dark = Dunkel
sounds = Töne
theme = Design
deck = Karten
deck-two = Zweifarbig
deck-four = Vierfarbig
auto-aces = Asse automatisch ablegen
other-device = Auf anderem Gerät spielen
played-elsewhere = Schon auf einem anderen Gerät gespielt?
language = Sprache
notify-me = Bei Rennstart benachrichtigen
notify-me-hint = Wenn dieser Tab verdeckt ist
notifications-blocked = Dein Browser blockiert Benachrichtigungen dieser Seite. Erlaube sie in seinen Einstellungen.
rule-fan-bank = Lege alle 52 Karten auf die Ablagen, jede Farbe vom Ass bis zum König.
rule-fan-move = Bewege immer nur die oberste Karte eines Fächers. Die Karte darunter wird aufgedeckt.
rule-fan-build = Eine Karte passt auf die nächsthöhere, Rot auf Schwarz und umgekehrt. Ein leerer Fächer bleibt leer.
rule-fan-redeal = Wenn kein Zug mehr weiterhilft, gib neu. Das geht sechsmal.
rule-fan-shorter = Beim Neugeben wird der Rest auf alle 18 Fächer gemischt, sodass sie kürzer werden.
rule-fan-deep = Beim Neugeben wird der Rest auf weniger Fächer gemischt, weiter zu je drei Karten.
rule-thieves-bank = Lege alle 104 Karten ab. Jede Ablage läuft farbgleich vom Grundwert aufwärts, das Ass folgt auf den König.
rule-thieves-build = Die ersten vier Spalten bauen abwärts im Farbwechsel, die anderen fünf farbgleich. Ein König passt auf ein Ass.
rule-thieves-runs = Karten, die der Regel ihrer Spalte folgen, ziehen gemeinsam. Eine leere Spalte nimmt alles.
rule-thieves-reserve = Die oberste Karte von Reserve oder Abwurf darf auf eine Spalte oder Ablage.
rule-thieves-stock = Ziehe einzeln vom Talon. Ist er leer, kannst du neu geben, zweimal pro Spiel.
game = Spiel
learn = In zwei Minuten lernen
the-race = Das Rennen
help-race = Alle bekommen dasselbe Blatt. Wer es zuerst löst, gewinnt; bei den anderen zählen die abgelegten Karten.
help-tap = Tippe eine Karte an, um ihren besten Zug zu spielen, oder zieh sie an ihr Ziel.
help-long-press = Halte eine Karte gedrückt oder klicke rechts, um ihre Ziele zu sehen, und wähle eines.
misses = Fehlgriffe
help-misses = Ein Tippen, eine Taste oder ein Knopf ohne Zug ist ein Fehlgriff, ebenso die Frage nach dem nächsten Zug. Einer ist frei. Weitere frieren deinen Tisch immer länger ein. Zeit und neu abgelegte Karten setzen den Zähler zurück.
help-relaxed = In einem entspannten Raum kosten Fehlgriffe nichts, und Zeiten sind keine Rekorde.
pace = Tempo
help-pace = Karten drehen und bewegen sich bei allen gleich schnell, eine schnelle Verbindung ist also kein Vorteil. Der Tisch sagt dir, wenn deine zu langsam dafür ist.
keyboard = Tastatur

## The front page

no-such-winner = Dieses Rennen hat keinen solchen Sieger. Bitte noch einmal um den Link.
ghost-gone = Die Aufzeichnung ist weg, oder der Link ist unvollständig. Gegen diesen Geist kannst du nicht mehr antreten.
beat-their-time = Schlag die Zeit von { $name }
challenge-terms = { $game }, gelöst ({ $moves }). Du bekommst dasselbe Blatt, und der Geist läuft neben dir.
race-the-ghost = Gegen den Geist spielen
finding-race = Suche das Rennen…
no-such-code = Kein Raum hat diesen Code. Prüfe ihn und versuch es noch einmal.
give-a-name = Gib zuerst einen Namen an, damit die anderen dich erkennen.
give-a-code = Gib den Raumcode ein oder füge den Link ein.
tagline = Solitär um die Wette. Gleiches Blatt, wer zuerst fertig ist, gewinnt.
more = Mehr
play-alone = Allein spielen
play-by-sunday = Bis Sonntag spielen
lesson = Lektion
about = Über diesen Server
race-friends = Gegen Freunde
race-friends-note = Hol dir einen Link zum Verschicken
new-here = Neu hier? In zwei Minuten lernen
code-or-name = Raumcode oder Name
join = Beitreten
n-online = { $n } online
nobody-online = gegen einen Pacer
daily-note = Ein Blatt für alle, ein Versuch
streak-of =
    { $n ->
        [one] { $n } Tag
       *[other] { $n } Tage
    } in Folge
daily-deal = Blatt des Tages
review-ready = Die Analyse von gestern ist fertig
invited-to-club = Du bist eingeladen in den Club
invited-to-room = Du bist eingeladen in Raum
n-here = { $n } hier
racing-now = Rennen läuft
join-the-race = Mitspielen
just-watch = Nur zuschauen
see-club = Tabelle und Rennen ansehen
your-figures = Deine Statistik
your-open-races = Deine offenen Rennen
your-clubs = Deine Clubs
public-clubs = Öffentliche Clubs
your-bests = Deine Bestzeiten
your-recent-races = Deine letzten Rennen
found-a-club = Club gründen
has-password = Passwort
empty = Leer
your-rooms = Deine Räume
back-to = Zurück zu { $name }
race-is-running = Dein Rennen läuft
return-to = Zurück zu { $name }

## The lessons

lesson-your-turn = Du bist dran. Tippe eine Karte an, die ziehen kann. Siehst du keine, tippe auf Tipp.
lesson-done = Das ist schon das ganze Spiel. Spiel hier weiter, so lange du magst, oder starte ein Rennen.
back = Zurück
skip = Überspringen
lesson-ace = Zum Sieg müssen alle Karten auf die vier Ablagen oben. Jede beginnt mit einem Ass. Tippe auf { $card }.
lesson-build = Eine Karte passt auch auf die nächsthöhere, Rot auf Schwarz und umgekehrt. Tippe auf { $card }, um sie auf { $target } zu legen, und sieh, was darunter liegt.
lesson-up = Jede Ablage läuft farbgleich aufwärts: Ass, 2, 3 und so weiter bis zum König. Tippe auf { $card }.
lesson-redeal = Kein Zug hilft weiter, darum leuchtet „Neu geben“. Tippe darauf, um den Rest zu mischen. Das geht sechsmal.
lesson-base = Zum Sieg müssen alle Karten auf die acht Ablagen. Jede beginnt mit dem Grundwert und läuft farbgleich aufwärts. Tippe auf { $card }.
lesson-colours = Die vier linken Spalten bauen abwärts im Farbwechsel. Tippe auf { $card }, um sie auf { $target } zu legen.
lesson-suit = Die fünf rechten Spalten bauen farbgleich abwärts. Tippe auf { $card }, um sie auf { $target } zu legen.
lesson-reserve = Auch die oberste Karte der Reserve ist spielbar, und jede gibt die nächste frei. Tippe auf { $card }.
lesson-draw = Brauchst du eine neue Karte, tippe auf den Talon. Sie kommt auf den Abwurf.
lesson-waste = Die oberste Karte des Abwurfs spielt wie jede andere. Tippe auf { $card }.

## The lobby

room-title = Raum { $code }
scan-to-join = Zum Beitreten scannen
invite-friends = Freunde einladen
enlarge = Vergrößern
invitation-link = Einladungslink
race-me = Spiel Solitär gegen mich
big-screen = Großbild
spectator-link = Zuschauerlink
overlay = Overlay
beat-ghost = Schlag { $time } mit demselben Blatt
clear-ghost = Geist entfernen
race-now = Sofort spielen
quick-note = Kommt sonst niemand, spielst du gegen einen Pacer.
race-again = Noch ein Rennen
all-three = Alle drei
relaxed-meaning = Fehlgriffe frieren den Tisch nie ein, und Zeiten sind keine Rekorde.
settings = Einstellungen
chosen-by =
    Der { $who ->
        [organiser] Organisator
        [operator] Betreiber
       *[other] Gastgeber
    } wählt
room-is-relaxed = Dieser Raum ist entspannt.
seed-chosen = Der Gastgeber hat das nächste Blatt gewählt und kennt es vielleicht.
more-settings = Weitere Einstellungen
deals = Blätter
winnable = Lösbar
any-deal = Beliebig
pacers = Pacer
undo-free = Frei, mit Neustart
undo-safe = Nur sichere Züge
time-limit = Zeitlimit
grace = Zeit nach erstem Sieg
most-players = Max. Spieler
who-sees-boards = Wer Tische sieht
spectators-too = Auch Zuschauer
finishers-only = Nur wer fertig ist
relaxed = Entspannt
room-controls = Raumverwaltung
single-races = Einzelrennen
give-up-question = Dieses Turnier abbrechen?
give-up-effect = Seine Tabelle geht verloren.
give-up = Turnier abbrechen
format = Modus
seed-for-next = Seed für das nächste Blatt
secret-and-random = Geheim und zufällig
set-seed = Seed setzen
clear-seed = Seed löschen
start-now = Jetzt starten
rematch = Revanche
im-ready = Bereit
share-to-race = Teile den Link, um gegen Freunde zu spielen.
race-a-pacer = Gegen Pacer
play-again = Noch einmal
start-race = Rennen starten
invite = Einladen
join-as-player = Mitspielen
starting-in = Start in { $time }
given-up-in = Das K.-o.-Turnier wird in { $time } abgebrochen
others-start-in = Andere können in { $time } starten
players-start-in = Spieler können in { $time } starten
others-may-start = Andere können ohne dich starten
players-may-start = Spieler können ohne Gastgeber starten
someone = jemand
waiting-for = Warte auf die Rückkehr von { $names }.
waiting-for-host = Warte auf Gastgeber { $name }.
all-ready = Alle sind bereit.
all-ready-but-you = Alle außer dir sind bereit.
n-ready = { $n } von { $all } bereit für { $game }
ready-and-away = { $ready }. Bereit, aber offline und trotzdem dabei: { $names }.

## A room

password-set = Passwort gesetzt
password-cleared = Passwort gelöscht
lock-room = Raum sperren
lock-room-hint = Niemand Neues kann beitreten oder zuschauen.
allow-chat = Chat erlauben
allow-chat-hint = Für Spieler und Zuschauer.
password-for-newcomers = Passwort für Neue
set-password = Passwort setzen
set = Setzen
clear-password = Passwort löschen
clear = Löschen
note-locked = Gesperrt: Niemand Neues kann beitreten.
note-password = Neue brauchen das Passwort.
racers = Teilnehmer
offline = Offline
you = du
waits = wartet { $time }
watch-racer = { $name } zuschauen
link-not-sent = Mit diesem Link kann jeder als du spielen, darum wurde er nicht gesendet.
chat = Chat
message = Nachricht
say-something = Schreib etwas
send = Senden
muted-by =
    Der { $who ->
        [organiser] Organisator
        [operator] Betreiber
       *[other] Gastgeber
    } hat dich stummgeschaltet.
chat-off-by =
    Der { $who ->
        [organiser] Organisator
        [operator] Betreiber
       *[other] Gastgeber
    } hat den Chat ausgeschaltet.
line-not-sent = Deine Nachricht wurde nicht gesendet.
messages = Nachrichten
no-messages = Noch keine Nachrichten.
delete-line = Diese Nachricht von { $name } löschen
new-message = Neue Nachricht:
race-clock = Rennuhr
time-left = noch { $time }
countdown = Countdown
go = Los
your-handicap = Dein Handicap
handicap-wait = Das Rennen läuft. Deine Karten kommen, wenn diese Zeit um ist.
note-earlier-runs = Die anderen Balken zeigen frühere Läufe mit diesem Blatt.
note-pacer = Sonst kam niemand, also spielst du gegen einen Pacer, ein Programm.
note-handicap =
    Du hast ein Handicap: Deine Karten kommen { $n ->
        [one] { $n } Sekunde
       *[other] { $n } Sekunden
    } nach dem Start.
idle-you = Andere warten. Mach einen Zug, sonst endet das Rennen in { $time }.
idle-offline = Alle Verbliebenen sind offline. Kommt niemand zurück, endet das Rennen in { $time }.
idle-others = Niemand zieht, also endet das Rennen in { $time }.
next-race-in = Nächstes Rennen in { $time }
cards-have-come = Los! Deine Karten sind da.
about-to-start = Das Rennen beginnt gleich.
started-wait = Das Rennen läuft. Warte auf deine Karten.
started = Los! Das Rennen läuft.
a-spectator = Ein Zuschauer
you-host = Du bist jetzt Gastgeber.
now-host = { $name } ist jetzt Gastgeber.
chat-on = Der Chat ist an.
chat-off = Der Chat ist aus.
ready-cleared = Das nächste Rennen wurde geändert, darum bist du nicht mehr bereit.
friend-arrived = { $name } ist da. Beende dieses Rennen, um gemeinsam zu spielen.
joined = { $name } ist beigetreten.
you-finished-place = Du bist im Ziel: { $place } Platz in { $time }.
you-finished = Du bist in { $time } im Ziel.
you-stopped =
    Du { $status ->
        [stuck] sitzt fest
        [timed_out] hast aufgehört
       *[other] hast aufgegeben
    }: { $cards }.
finished-place = { $name } ist im Ziel: { $place } Platz in { $time }
finished = { $name } ist in { $time } im Ziel
stopped =
    { $name } { $status ->
        [stuck] sitzt fest
        [timed_out] hat aufgehört
       *[other] hat aufgegeben
    }: { $cards }
run-over = Dein Lauf ist vorbei.
race-over = Das Rennen ist vorbei.
finding-racers = Suche Mitspieler…
spectator = Zuschauer
guest = Gast
room-named = Raum { $code }
still-running = Dein Rennen in { $name } läuft noch.
joining = Betrete den Raum…
leave-resigns = Wenn du gehst, gibst du dein Rennen auf.
leave-locked = Der Raum ist gesperrt, du kommst also vielleicht nicht zurück.
leave-password = Für die Rückkehr brauchst du das Passwort.
leave-question = Raum verlassen?
leave = Verlassen
leave-room = Raum verlassen
not-left = Du bist noch im Raum.
not-left-yet = Du bist noch im Raum
not-left-why = Der Server ist nicht erreichbar, dein Platz gehört also noch dir. Warte hier, um zu gehen, sobald er antwortet.
stay = Bleiben
manage-person = { $name } verwalten
organiser-effect = { $name } darf dann alles, was du darfst, auch dich absetzen.
organiser-question = Zum Organisator machen?
make-organiser = Zum Organisator machen
hand-over-question = Raum übergeben?
hand-over-effect = { $name } wird an deiner Stelle Gastgeber.
make-host = Zum Gastgeber machen
remove-racer-effect =
    { $name } scheidet aus diesem Rennen aus und kann nicht beitreten, zuschauen oder chatten, bis der { $who ->
        [organiser] Organisator
       *[other] Gastgeber
    } es wieder erlaubt.
remove-effect =
    { $name } kann nicht beitreten, zuschauen oder chatten, bis der { $who ->
        [organiser] Organisator
       *[other] Gastgeber
    } es wieder erlaubt.
remove-caveat = In einem anderen Browser gälte die Person als neu, und nur eine Sperre oder ein Passwort hielte sie fern.
remove-from-club = Aus dem Club entfernen?
remove-from-room = Aus dem Raum entfernen?
remove = Entfernen
mute = Stummschalten
unmute = Stumm aus
spectators = Zuschauer
you-chip = Du
muted = Stumm
removed = Entfernt
readmit-person = { $name } wieder zulassen
readmit = Zulassen
could-not-join = Beitritt fehlgeschlagen
as-new-player = Als neuer Spieler weiter
watch-instead = Stattdessen zuschauen
play-here = Hier spielen
password = Passwort
key = Schlüssel
wrong-key = Das ist nicht der Schlüssel dieses Servers.
create-room = Raum erstellen
n-of-all = { $n } von { $all }
players-title = Spieler
n-watching = { $n } Zuschauer
change-name = Namen ändern
organiser = Organisator
host = Gastgeber
ghost = Geist
bot = Bot
muted-note = stumm
offline-dealt-in = Offline, dabei
sits-out = Setzt aus
ready = Bereit
not-ready = Nicht bereit
your-name = Dein Name
save = Speichern
race-starting = Dein Rennen beginnt!
come-back = Komm zurück zu Demonrace, um zu spielen.

## A race

resign-question = Dieses Rennen aufgeben?
resign-effect = Deine abgelegten Karten zählen trotzdem.
no-second-attempt = Einen zweiten Versuch gibt es nicht.
resign = Aufgeben
end-question = Das Rennen für alle beenden?
end-counts = Das Rennen zählt, und die bisher abgelegten Karten entscheiden.
end-does-not-count = Niemand hat das Blatt gelöst, also zählt das Rennen nicht und hat keinen Sieger.
end-race = Rennen beenden
previous-racer = Voriger Teilnehmer
watching = Du schaust { $name } zu
next-racer = Nächster Teilnehmer
stop-watching = Nicht mehr zuschauen
send-to-play = Das Rennen läuft. Sende deine Nachricht, um zu spielen.
racing-in = Rennen in { $name }
race = Rennen
race-number = Rennen { $n }
menu = Menü
see-results = Ergebnis ansehen
see-race = Rennen ansehen
place-of = { $place } von { $all }
tip-misses = Erst schauen, dann tippen. Tippen ohne Zug friert den Tisch ein.
tip-tap = Tippe eine Karte an, um sie zu spielen. Lege jede Farbe aufwärts ab.
tip-stock = Kein Zug mehr? Zieh vom Talon.
tip-redeal = Kein Zug mehr? Dann leuchtet „Neu geben“.
tip-bank = „Ablegen“ legt jede Karte ab, die passt.
see-my-cards = Meine Karten ansehen
pick-a-racer = Wähle jemanden, um zuzuschauen.
boards-after-handicaps = Zuschauen geht erst, wenn alle Handicaps abgelaufen sind.
boards-closed = Die Tische sieht nur, wer im Ziel ist oder festsitzt.
you-are-spectator = Du schaust zu.
you-banked = Du hast { $cards } abgelegt.
you-sit-out = Du setzt diesmal aus
knockout-without-you = Das K.-o.-Turnier begann ohne dich.
in-next-race = Du bist im nächsten Rennen dabei
began-without-you = Dieses begann ohne dich.
you-finished-nth = { $place } Platz!
you-finished-title = Du bist im Ziel!
cleared-with = Gelöst in { $time }, { $moves }.
you-are-stuck = Du sitzt fest
stuck-why = Kein Zug kann mehr eine Karte ablegen oder aufdecken.
you-resigned-title = Du hast aufgegeben
run-over-title = Dein Lauf ist vorbei
race-over-title = Das Rennen ist vorbei

## The board

card-table = Kartentisch
stuck = Festgefahren: Kein Zug führt weiter, und Neugeben hilft nicht.
stuck-undo = Du kannst zurücknehmen oder aufgeben.
stuck-undo-restart = Du kannst zurücknehmen, neu starten oder aufgeben.
stuck-restart = Du kannst neu starten oder aufgeben.
redeals-left = Neugeben übrig
restart = Neustart
undo = Zurück
waste = Abwurf
bank-all = Ablegen
redeal = Neu geben
redeal-label = Neu geben, noch { $n }-mal
redeal-label-not-now = Neu geben, noch { $n }-mal, jetzt nicht
slow-link = Deine Verbindung ist langsam, darum werden Karten später aufgedeckt.
slow-link-note = Langsame Verbindung: { $seconds } s
waste-from-top = Der Abwurf, von oben
waste-is-empty = Der Abwurf ist leer
sure = Sicher?
press-again = Zum Neustart noch einmal drücken.
freeze-advice = Tippen ohne Zug und die Frage nach einem Zug kosten Zeit.
frozen = Zu viele Fehlgriffe: { $n } s eingefroren
thawed = Du kannst weiterspielen.
key-arrows = Pfeile
key-arrows-use = Von Stapel zu Stapel gehen
key-n-use = Zum nächsten Stapel mit einem Zug gehen, was als Fehlgriff zählt
key-digits = 1 bis 9
key-digits-use = Zu diesem Fächer oder dieser Spalte gehen
key-enter = Eingabe
key-enter-use = Den besten Zug des Stapels spielen
key-space = Leertaste
key-space-use = Mit den Pfeilen einen Zug wählen, dann Eingabe
key-escape = Esc
key-escape-use = Die Karte zurücklegen
key-b-use = Alles ablegen, was passt
key-d-use = Vom Talon ziehen
key-w-use = Den Abwurf durchsehen
builds-fan = Fächer bauen abwärts, Rot und Schwarz im Wechsel.
builds-suit = Diese Spalte baut farbgleich abwärts.
builds-colours = Diese Spalte baut abwärts im Farbwechsel.
caption-colours = Farbwechsel
caption-suit = Farbgleich
hidden-card = verdeckte Karte
card = { $suit }-{ $rank }
tableau-pile =
    { $noun ->
        [column] Spalte
       *[other] Fächer
    } { $n }
suit-foundation = { $suit }-Ablage
foundation-empty = { $name }: leer, beginnt mit { $rank }
pile-empty = { $name }: leer
n-face-down = { $n } verdeckt
card-and-more = { $card } und { $n } weitere
move-onto = { $cards } nach { $pile }, auf { $top }
move-to = { $cards } nach { $pile }
uncovered = { $words }. { $card } aufgedeckt.
sentence = { $words }.
drew = { $card } gezogen.
redealt = Neu gegeben, noch { $n }-mal möglich.
taken-back = Zug zurückgenommen.
restarted = Zurück am Anfang.
base-rank = Basis { $rank }
taps-met-freeze = Manches Tippen kam zu kurz nach einem Fehlgriff und wurde nicht gespielt.
nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
undo-stops = Zurücknehmen endet bei einem Zug, der eine Karte aufgedeckt oder abgelegt hat, und beim Neugeben.
nothing-to-bank = Gerade passt keine Karte auf eine Ablage.
stock-empty = Der Talon ist leer.
no-move =
    { $card } hat keinen Zug. { $noun ->
        [column] Spalten bauen abwärts, links im Farbwechsel und rechts farbgleich.
       *[other] Fächer bauen abwärts, Rot und Schwarz im Wechsel.
    }
one-at-a-time = Karten werden einzeln abgelegt.
cannot-bank = { $card } passt noch nicht auf die Ablage. Als Nächstes kommt { $next }.
cannot-go-on =
    { $card }{ $covered ->
        [true] {" "}samt den Karten darauf
       *[other] {""}
    } passt nicht auf { $top }.
cannot-go-to-empty =
    { $card }{ $covered ->
        [true] {" "}samt den Karten darauf
       *[other] {""}
    } darf nicht { $noun ->
        [column] in eine leere Spalte
       *[other] auf einen leeren Fächer
    }.
move-together = Karten ziehen nur gemeinsam, wenn sie der Regel ihrer Spalte folgen.
no-redeals = Du kannst nicht mehr neu geben.
redeal-after-stock = Du kannst neu geben, sobald der Talon leer ist.
waste-empty = Der Abwurf ist leer, es gibt also nichts umzudrehen.
no-redeal-yet = Du kannst noch nicht neu geben.
card-can-move = Du kannst noch nicht neu geben: { $card } hat noch einen Zug.
no-layout = Diese Seite kann dieses Spiel nicht darstellen. Lade sie neu, vielleicht gibt es eine neuere.

## Results

run-cleared = gelöst in { $time }
chart-story = { $name }: { $result }, { $n }-mal neu gegeben.
chart-title = Abgelegte Karten
chart-label = Abgelegte Karten im Zeitverlauf.
chart-key = Legende
results-and-leaderboard = Ergebnis und Bestenliste
last-results = Letztes Ergebnis
no-race-yet = Hier ist noch kein Rennen zu Ende gegangen.
results = Ergebnis
places = Plätze
copy-results = Ergebnis kopieren
watch-replay = Wiederholung
review = Analyse
place = Platz
player = Spieler
time = Zeit
cards-title = Karten
moves-title = Züge
wins-title = Siege
standings = Rangliste
ghosts = Geister
did-not-beat = Nicht geschlagen: { $name }
you-beat = Um { $margin } geschlagen: { $name }
beat-you = { $name } hat dich um { $margin } geschlagen
you-tied = Gleichstand mit { $name }
beat-my = Schlag meine { $time } in Solitär
beat-my-time = Schlag meine Zeit
ghost-link = Link zu deinem Geist
no-chart = Kein Diagramm.
load-chart = Diagramm laden
seed-and-downloads = Seed und Downloads
seed = Seed
race-record = Aufzeichnung
csv = CSV
text-race = Demonrace, Rennen { $n }
text-faster = Schneller: { $name }, { $time }
text-beaten = Geschlagen: { $name }, { $time }
ended-early = Rennen vorzeitig beendet
no-winner = Kein Sieger
you-did =
    Du hast { $status ->
        [won] es in { $time } gelöst
       *[other] { $cards } abgelegt
    }.
they-did =
    { $name } hat { $status ->
        [won] es in { $time } gelöst
       *[other] { $cards } abgelegt
    }.
was-faster = { $name } war schneller
they-did-title =
    { $name } hat { $status ->
        [won] es in { $time } gelöst
       *[other] { $cards } abgelegt
    }
was-faster-too = { $name } war schneller.
nobody-banked = Niemand hat eine Karte abgelegt.
you-win = Du gewinnst!
wins-race = { $name } gewinnt!
won-on-cards = Sieg nach abgelegten Karten.
you-came = Du belegst den { $place } Platz.
put-out-last = { $name } wurde entfernt und belegt den letzten Platz.
not-counted = Es zählt nicht.
needs-rival-in-room = Ein Sieg braucht einen Gegner im Raum.
needs-rival = Ein Sieg braucht einen Gegner.
time-counts = Die Zeit zählt.
runs-too-fast = { $n } Läufe waren schneller, als ein Mensch spielen kann, und gelten als Bot-Läufe.
run-too-fast = Der Lauf von { $name } war schneller, als ein Mensch spielen kann, und gilt als Bot-Lauf.

## Matches and teams

n-teams = { $n } Teams
teams-note = Ein Team erhält im Turnier den Punkteschnitt seiner Mitglieder. Ein Handicap ist eine Wartezeit auf die Karten.
number-of-teams = Zahl der Teams
draw-evenly = Fair auslosen
no-teams = Keine Teams
team-of = Team von { $name }
no-team = Kein Team
new-team-choice = Neues Team…
handicap-of = Handicap von { $name }
waits-choice = Wartet { $time }
no-wait = Kein Warten
new-team = Neues Team
team-name = Teamname
match = Turnier
team-places = Teamplätze
match-places = Turnierplätze
new-match = Neues Turnier
copy-table = Tabelle kopieren
teams-and-handicaps = Teams und Handicaps
up-places =
    { $n ->
        [one] { $n } Platz
       *[other] { $n } Plätze
    } hinauf
down-places =
    { $n ->
        [one] { $n } Platz
       *[other] { $n } Plätze
    } hinab
status = Status
last-title = Zuletzt
points-title = Punkte
match-table = Turniertabelle
teams = Teams
team = Team
size = Größe
podium = Podest
text-team = Team { $name }
knockout = K.-o.-Turnier
points-over = Punkte über { $races }
after-n-of = nach { $n } von { $all } Rennen
after-races = nach { $races }
points-match = Punkteturnier
final-table = Endstand
out-in = Raus in Rennen { $n }
winner = Sieger
still-in = Noch dabei
teams-share = { $n } Teams teilen sich den Sieg
your-team-wins = Dein Team { $name } gewinnt das Turnier!
wins-match = { $name } gewinnt das Turnier!
knockout-given-up = Das K.-o.-Turnier wurde abgebrochen
last-one-wins = Wer übrig bleibt, gewinnt
most-points-wins = Die meisten Punkte gewinnen
players-share-match = { $n } Spieler teilen sich den Sieg
you-win-match = Du gewinnst das Turnier!
n-still-in = { $n } sind noch dabei
players-share-lead = { $n } Spieler teilen sich die Führung
you-lead-by = Du führst um { $points }
leads-by = { $name } führt um { $points }
you-lead = Du führst
leads = { $name } führt
teams-finish-level = { $n } Teams liegen am Ende gleichauf.
teams-level = { $n } Teams liegen gleichauf.
winning-team = Das Siegerteam ist { $name }.
leading-team = Es führt Team { $name }.
given-up-why = Die letzten Spieler haben aufgehört, also gewinnt niemand. Im nächsten Rennen sind alle dabei.
last-not-counted = Das letzte Rennen zählte nicht, also hat sich nichts geändert.
went-out = Ausgeschieden: { $names }.
nobody-out = Niemand ist ausgeschieden.
level-more-wins = { $name } ist punktgleich und liegt mit mehr Siegen vorn.
level-better-place = { $name } ist punktgleich und liegt mit dem besseren Platz im letzten Rennen vorn.
knockout-rules = Wer im ersten Rennen ist, nimmt teil. Nach jedem Rennen bleibt die bessere Hälfte dabei.
final-decides = Das Finale entscheidet das Turnier.
best-stay-in = In Rennen { $race } kommen die besten { $n } von { $all } weiter.
points-rules = Ein Rennen bringt einen Punkt für jeden hinter dir und einen fürs Lösen.
last-race-worth = Das letzte Rennen bringt höchstens { $points }.
races-left-worth = Es bleiben { $n } Rennen, jedes bringt höchstens { $points }.
join-the-table = Mit deinem ersten Rennen kommst du in die Tabelle.
team-came = Dein Team belegt den { $place } Platz von { $all }.
own-points-came = Nach eigenen Punkten belegst du den { $place } Platz von { $all }.
you-came-of = Du belegst den { $place } Platz von { $all }.
you-still-in = Du bist noch dabei.
off-the-lead = Du bist auf dem { $place } Platz, { $points } hinter der Spitze.
you-are-out = Du bist ausgeschieden, auf dem { $place } Platz.
knockout-before-you = Das K.-o.-Turnier begann, bevor du kamst.

## Open races and the daily deal

loading-race = Lade das Rennen…
no-daily = Kein Blatt des Tages
no-such-race = Rennen nicht gefunden
no-such-race-why = Es ist weg, oder der Link ist unvollständig.
todays-deal = Heutiges Blatt
cannot-see-race = Du kannst dieses Rennen nicht sehen
race-failed = Das Rennen ließ sich nicht laden
your-standing = { $result }. Dein Platz: { $place }
todays-deals = Heutige Blätter
opened-by = eröffnet von { $name }
for-club = für { $club }
closed-on = Geschlossen am { $moment }
closes-on = Schließt in { $time }, am { $moment }
earlier-days = Frühere Tage
other-days = Andere Tage
race-is-closed = Das Rennen ist geschlossen.
close-effect = Niemand kann mehr spielen, und Blatt und Wiederholungen werden sichtbar. Es lässt sich nicht wieder öffnen.
close-ends-runs =
    Das beendet { $n ->
        [one] { $n } laufenden Versuch
       *[other] { $n } laufende Versuche
    } mit den bisher abgelegten Karten.
invite-members = Mitglieder einladen
close-question = Das Rennen jetzt schließen?
close-the-race = Rennen schließen
close-early = Früher schließen
the-deal = Das Blatt
deal-sealed = Es ist für alle gleich und lösbar. Sein Seed wird gezeigt, wenn das Rennen schließt.
undo-is-free = Zurücknehmen ist frei.
seed-and-commitment = Seed und Prüfwert
commitment = Prüfwert
in-an-hour = In einer Stunde
tomorrow = Morgen
tonight = Heute Abend
next-sunday = Nächsten Sonntag
sunday = Sonntag
other = Anders
takes-a-key = Dafür brauchst du einen Schlüssel. Frag den Betreiber dieses Servers.
within-14-days = Wähle einen Zeitpunkt in den nächsten 14 Tagen.
opening-for-club = Jedes Mitglied spielt bis zum Schluss einmal dasselbe Blatt, wann es mag. Es zählt als ein Rennen der Saison.
opening-pitch = Verschicke einen Link. Alle spielen bis zum Schluss einmal dasselbe Blatt, wann sie mögen.
race-title = Titel, wenn du magst
race-title-example = Wochenendrennen
closes = Schließt
closing-time = Schlusszeit
open-the-race = Rennen eröffnen
servers-key = Schlüssel des Servers
your-run = Dein Lauf
your-run-too-fast = Dein Lauf war schneller, als ein Mensch spielen kann, und gilt als Bot-Lauf.
watch-replays = Wiederholungen
review-my-run = Lauf analysieren
share-my-result = Ergebnis teilen
run-ends-at-close = Das Rennen schließt in { $time }, dann endet auch dein Lauf.
you-have-up-to = Du hast bis zu { $time }.
keep-streak = Spiel dieses Blatt, um deine Serie ({ $days }) zu halten.
run-has-begun = Dein Lauf hat begonnen, und die Uhr läuft.
run-terms = Alle spielen dasselbe Blatt, und du hast einen Versuch. Nach dem Start läuft die Uhr, auch wenn du diese Seite schließt.
resume-run = Lauf fortsetzen
start-attempt = Meinen Versuch starten
closed-during-run = Das Rennen schloss während deines Laufs.
stays-sealed = Blatt, Wiederholungen und deine Analyse bleiben versiegelt, bis das Rennen schließt.
place-so-far = Platz bisher
in-club = In { $name }
for-members = Für Mitglieder
join-club-why = Tritt dem Club bei, dann findest du dieses Rennen in seiner Lobby.
join-the-club = Club beitreten
ask-a-member = Bitte ein Mitglied um eine Einladung.
race-has-closed = Dieses Rennen ist geschlossen
too-late = Du hast nicht teilgenommen, und jetzt ist es zu spät.
entrants = { $n } Teilnehmer
closed-note = geschlossen
closes-in-note = schließt in { $time }
to-play = Offen
standings-order = Die meisten Karten zuerst, dann wer früher so weit war.
name-leads-to-replay = Ein Name führt zu seiner Wiederholung.
n-played = { $n } gespielt
n-playing =
    { $n ->
        [one] { $n } spielt
       *[other] { $n } spielen
    } gerade
higher-places = Bessere Plätze
range-of-runs =
    { $from } bis { $to } von { $n ->
        [one] { $n } Lauf
       *[other] { $n } Läufen
    }
lower-places = Weitere Plätze
nobody-played = Niemand hat gespielt.
no-run-yet = Noch kein Lauf.
spread = Verteilung der Zeiten
n-cleared-it = { $n } von { $all } haben es gelöst
band-over = Ab { $from } Min.
band = { $from } bis { $to } Min.
band-under = Unter { $to } Min.
daily-of = Blatt des Tages, { $day }
open-race = Offenes Rennen
day-at = { $day } um { $time }
under-a-minute = unter einer Minute
so-far = bisher { $place }

## Clubs

loading-club = Lade den Club…
club-has-password = Dieser Club hat ein Passwort
club-has-password-why = Tabelle und Rennen sind für Mitglieder. Tritt einmal mit dem Passwort bei, das dir ein Organisator geben kann.
join-with-password = Mit Passwort beitreten
no-such-club = Club nicht gefunden
no-such-club-why = Der Name ist vielleicht vertippt, oder der Club ist abgelaufen. Bitte noch einmal um den Link.
cannot-open-club = Du kannst diesen Club nicht öffnen
club-failed = Der Club ließ sich nicht laden
n-here-now = { $n } gerade hier
nobody-here = Gerade niemand hier
members-only = Nur für Mitglieder
join-and-race = Beitreten und spielen
races-as-csv = Letzte 20 Rennen als CSV
give-a-title = Gib dem Club einen Titel.
give-a-link-name = Wähle einen Namen für den Link, aus den Buchstaben a bis z und Ziffern.
founding-pitch = Ein Club behält seinen Link, seine Rennen und eine Saisontabelle. Du wirst sein erster Organisator.
club-title = Titel des Clubs
club-title-example = Die Freitagsdämonen
name-in-link = Name im Link
list-publicly = Öffentlich listen
list-publicly-hint = Jeder findet ihn auf der Startseite, sobald der Betreiber es erlaubt.
found-the-club = Club gründen
manage-club = Club verwalten
past-races = Frühere Rennen
clubs-page = Clubseite
leaderboard = Bestenliste
leaderboard-of = Bestenliste für
period = Zeitraum
this-week = Diese Woche
all-time = Gesamt
leaderboard-relaxed = Dieser Raum ist entspannt, seine Zeiten sind also keine Rekorde.
leaderboard-failed = Die Bestenliste wurde nicht geladen.
most-wins = Meiste Siege
best-times = Bestzeiten
nobody-yet = Noch niemand.
new-season-question = Neue Saison beginnen?
gathering-results = Sammle die Ergebnisse…
results-are-in = Alle Ergebnisse stehen in { $file }.
members = Mitglieder
strike-a-race = Rennen streichen
new-season = Neue Saison
download-all-results = Alle Ergebnisse herunterladen
all-results = Alle Ergebnisse
title-saved = Der Titel ist gespeichert.
save-title = Titel speichern
listing-asked = Es fehlt noch die Erlaubnis des Betreibers.
auto-start = Rennen selbst starten
auto-start-hint = Nach Zeitplan, solange kein Organisator da ist.
club-settings-note = Die Einstellungen der Lobby, etwa das Passwort, bleiben für den Club erhalten.
season-begun = { $name } hat begonnen.
new-season-effect = Das beendet { $name } nach { $races } und lässt sich nicht rückgängig machen. Die Tabelle bleibt auf der Clubseite. Die Punkte beginnen bei null, die Wertungen laufen weiter.
new-season-title = Titel der neuen Saison
begin-season = Saison beginnen
find-a-member = Mitglied suchen
n-members =
    { $n ->
        [one] { $n } Mitglied
       *[other] { $n } Mitglieder
    }
removed-members = Entfernte Mitglieder
readmitted = { $name } kann wieder beitreten.
here-now = gerade hier
last-came = zuletzt { $day }, { $time }
appointed = { $name } ist Organisator.
unmade = { $name } ist kein Organisator mehr.
step-down-question = Zurücktreten?
step-down-effect = Nur ein anderer Organisator kann dich wieder ernennen.
step-down = Zurücktreten
remove-member-effect = { $name } kann erst wieder beitreten, wenn ein Organisator es erlaubt. Die Ergebnisse bleiben.
is-removed = { $name } ist entfernt.
merge-two = Zwei Spieler zusammenführen
step-down-as = Als Organisator zurücktreten
unmake = Organisator absetzen
merge-with = Mit anderem Spieler zusammenführen
merge-question = Diese Spieler zusammenführen?
merge-effect = Jedes Rennen von { $lost } zählt dann für { $kept }, in allen Saisons. Das lässt sich nicht rückgängig machen.
merge = Zusammenführen
merged = { $name } hat jetzt die Rennen beider.
merge-why = Wer seine Identität verloren hat, kommt als neue Person zurück. Das Zusammenführen gibt die alten Ergebnisse dem Spieler, der zuletzt da war.
same-person-as = { $name } ist dieselbe Person wie
choose-a-member = Mitglied wählen
open-races = Offene Rennen
open-races-pitch = Lass die Mitglieder ein Blatt spielen, wann sie können, um Saisonpunkte.
open-a-race = Rennen eröffnen
earlier-races = Ältere Rennen
won = { $name } gewann
does-not-count = Zählt nicht
n-racers = { $n } Teilnehmer
struck = Gestrichen
not-in-season = Nicht in der Saison
its-page = Zur Seite
replay = Wiederholung
put-back = Wieder werten
strike = Aus den Tabellen streichen
result = Ergebnis
season-number = Saison { $n }
season = Saison
updating = Aktualisiere…
season-shown = Gezeigte Saison
season-empty = Noch hat kein Rennen gezählt. Dafür braucht es mindestens zwei Personen und ein geheimes Blatt.
season-table = Saisontabelle
races-title = Rennen
rating = Wertung
provisional = vorläufig
season-points = Ein Rennen bringt einen Punkt für jede Person hinter dir und einen fürs Lösen.
provisional-why = Eine Wertung mit ? ist vorläufig: Sie braucht etwa 20 Rennen, um sich einzupendeln.
table-as-csv = Tabelle als CSV
text-rating = Wertung { $rating }

## A player’s own page

no-record = Kein Rekord
row-ended-early = Vorzeitig beendet, zählt also nicht
row-no-card = Keine Karte abgelegt, zählt also nicht
row-won = Gewonnen, { $place } von { $all }
figures-failed = Deine Statistik ließ sich nicht laden
no-races-yet = Noch keine Rennen
no-races-yet-why = Hier sammeln sich deine Siege und Zeiten, ob allein oder mit Freunden.
i-played-elsewhere = Ich habe auf einem anderen Gerät gespielt
nothing-counts = Noch zählt keines deiner Rennen: Alle wurden vorzeitig beendet.
n-cleared = { $n } gelöst
alone-or-open = Allein oder in offenen Rennen
win-rate = Siegquote
with-rivals = { $n } von { $all } mit Gegnern
cleared = Gelöst
of-deals =
    { $n } von { $all ->
        [one] { $all } Blatt
       *[other] { $all } Blättern
    }
best-time = Bestzeit
see-that-race = Zu diesem Rennen
typical-time = Übliche Zeit
of-your-last = Aus deinen letzten { $n }
streak = Serie
no-times = Löse ein geheimes Blatt in einem nicht entspannten Raum, dann erscheinen hier deine Zeiten.
month-by-month = Monat für Monat
month = Monat
best = Beste
typical = Üblich
your-times = Deine Zeiten
times-story =
    { $n ->
        [one] { $n } Zeit
       *[other] { $n } Zeiten
    }. Üblich im { $story }
a-cleared-deal = Ein gelöstes Blatt
typical-for-month = Üblich für den Monat

## Identity

your-link = Dein Identitätslink
link-file = Öffne diesen Link, um in Demonrace wieder du selbst zu sein. Wer ihn hat, kann als du spielen.
link-replaced = Dein Link ist ersetzt. Speichere den neuen.
replace-question = Deinen Link ersetzen?
replace-effect = Der alte Link gilt dann nicht mehr, auch auf deinen anderen Geräten. Ergebnisse, Serien, Plätze und Clubs bleiben dir.
replace = Ersetzen
erased = Du bist von diesem Server gelöscht.
erase-club-deleted = { $club } hat kein anderes Mitglied und wird daher gelöscht.
erase-club-unorganised = Du bist der letzte Organisator von { $club }. Der Club bleibt ohne, wenn du nicht vorher jemanden ernennst.
erase-effect = Name, Chat, Verlauf, Statistik und Mitgliedschaften werden endgültig gelöscht. Deine Ergebnisse bleiben ohne Namen in den Rennen anderer. Lade vorher deine Daten herunter, wenn du eine Kopie willst.
erase-question = Dich von diesem Server löschen?
erase-for-good = Endgültig löschen
link-use = Öffne diesen Link auf einem anderen Gerät, um dort derselbe Spieler zu sein. Gespeichert ist er dein Weg zurück.
link-secret = Behalte ihn für dich. Wer ihn hat, kann als du spielen.
link-local = Ein localhost-Link öffnet sich nur auf diesem Computer.
identity-link = Identitätslink
save-as-file = Als Datei speichern
show-qr = QR-Code zeigen
link-terminal = Führe im Terminal { $command } aus und füge ihn ein.
open-saved-link = Gespeicherten Link öffnen
replace-my-link = Meinen Link ersetzen
download-my-data = Meine Daten herunterladen
erase-me = Mich löschen
identity-qr = QR-Code deines Identitätslinks
open-link = Identitätslink öffnen
paste-link = Füge deinen gespeicherten Link ein, oder hol ihn aus den Optionen auf einem Gerät, auf dem du gespielt hast.
nothing-changed = Nichts wurde geändert.
open = Öffnen
races-or-more = mindestens { $n } Rennen
this-player = dieser Spieler
already-are = Du bist hier schon { $name }
link-works = Der Link funktioniert. Bewahre ihn als Weg zurück auf.
replaces-named = Das ersetzt den bisherigen Spieler dieses Browsers, { $name }.
replaces-player = Das ersetzt den bisherigen Spieler dieses Browsers.
play-as = Hier als { $name } spielen?
only-own-link = Mach nur weiter, wenn dieser Link dir gehört.
link-has-results = Er hat Ergebnisse aus { $races }.
player-has-results = Dieser Spieler hat Ergebnisse aus { $races }.
only-way-back = Nur sein eigener Link führt zu ihm zurück.
save-their-link = Erst seinen Link speichern
continue = Weiter
link-not-whole = Das ist kein vollständiger Identitätslink. Kopiere ihn ganz und versuch es noch einmal.
link-elsewhere = Dieser Link gehört zu einem anderen Server. Öffne ihn dort.
link-damaged = Dieser Identitätslink ist beschädigt: Ein Teil fehlt oder ist vertippt. Kopiere ihn ganz und versuch es noch einmal.
keep-results = Sichere deine Ergebnisse
keep-results-why = Nur dieser Browser weiß, wer du bist, und manche vergessen es nach einer Woche Pause. Ein Link bringt dich zurück.
save-my-link = Meinen Link speichern
not-now = Nicht jetzt

## Replays

opening-deal = Die Anfangslage.
run-on-board = Lauf auf Tisch { $n }
board-of = Tisch von { $name }
race-this-run = Gegen diesen Lauf spielen
race-it = Antreten
replays = Wiederholungen
replays-failed = Die Wiederholungen ließen sich nicht laden
loading-replays = Lade die Wiederholungen…
no-replays-yet = Noch keine Wiederholungen
replays-sealed = Sie bleiben versiegelt, bis das Rennen schließt.
no-replays = Keine Wiederholungen
no-replays-why = Niemand hat gespielt, oder die Aufzeichnungen mussten Platz machen.
some-of-the-runs = Hier sind { $n } der { $all } Läufe. Die Rangliste führt zu allen anderen.
runs-start-together = Jeder Lauf wurde zu seiner eigenen Zeit gespielt, hier starten sie gemeinsam.
back-to-standings = Zurück zur Rangliste
playing = Läuft
time-of = { $time } von { $all }
playback = Wiedergabe
pause = Pause
play = Abspielen
time-in-race = Zeit im Rennen
speed = Tempo
loading-replay = Lade die Wiederholung…
one-run = Dies ist ein Lauf eines offenen Rennens.
closed-while-going = Das Rennen schloss währenddessen.
see-standings = Zur Rangliste
run-not-cleared = Dieser Lauf hat das Blatt nicht gelöst.
nobody-cleared = Niemand hat dieses Blatt gelöst.
solver-shows = Der Löser zeigt einen Weg, gefunden mit Kenntnis aller Karten.
looking = Suche einen Weg…
replay-link = Link zur Wiederholung
start-your-own = Eigenes Rennen starten
only-result-kept = Nur das Ergebnis ist erhalten
no-such-replay = Wiederholung nicht gefunden
no-such-review = Analyse nicht gefunden
record-gone = Die Aufzeichnung ist weg, oder der Link ist unvollständig.
replay-failed = Die Wiederholung ließ sich nicht laden
review-failed = Die Analyse ließ sich nicht laden

## Reviews and practice

the-run = Der Lauf
run = Lauf
run-summary = { $name }: { $result }, { $moves }.
try-deal-again = Blatt noch einmal versuchen
review-is-ready = Die Analyse ist fertig.
review-waits = Warte hinter anderen Analysen…
review-under-way = Gehe das Rennen durch…
review-progress = Fortschritt der Analyse
draw-a-card = Karte ziehen
found = Gefunden
played = Gespielt
run-ended-here = Nichts: Hier endete der Lauf
no-useful-move = Kein Zug, der etwas bringt
at-time-with = bei { $time }, { $cards } abgelegt
longest-pauses = Längste Pausen
to-find = Zu finden
pauses-note = Wähle eine, um von dort weiterzuspielen. Der gesuchte Zug kann von verdeckten Karten abhängen.
last-win = Der letzte Sieg in Sicht
not-lost = Seine Suche ist begrenzt, es kann also trotzdem einen geben.
no-win-found = Der Löser, der alle Karten sieht, fand in diesem Lauf keinen Sieg.
after-move = nach Zug { $n }, { $when }
at-the-opening = am Anfang
last-finds-win = Den letzten Sieg findet der Löser { $place }. Danach findet er keinen mehr.
still-finds-win = Der Löser findet noch einen Sieg, wo der Lauf endete, { $place }.
play-on = Ab hier weiterspielen
sees-all = Der Löser sieht alle Karten, auch die verdeckten. Seinen Zug konnte also vielleicht niemand ahnen.
cleared-in-practice = Gelöst in der Übung: { $moves }.
solver-no-win = Der Löser findet keinen Sieg.
undo-or-try = Nimm zurück oder versuch:
try-undo = Nimm einen Zug zurück.
solver-says = Der Löser, der alles sieht:
play-it = Spielen
hint = Tipp
there-to-find = Zu finden war:
counts-for-nothing = Es zählt nicht
back-to-review = Zurück zur Analyse
back-to-move = Zurück zu Zug { $n }
start-over = Von vorn
practice = Übung
loading-review = Lade die Analyse…
where-time-went = Wo die Zeit blieb
against = Gegen
first-split = Die erste Zwischenzeit liegt bei { $n } Karten und wurde nicht erreicht.
most-time-lost = Am meisten Zeit kosteten die Karten { $cards }: { $time }.
slowest-stretch = Am langsamsten waren die Karten { $cards }: { $time }.
splits = Zwischenzeiten
gap = Abstand
took = Dauer
gap-note = Der Abstand ist die Zeit, die allein bei diesen Karten verloren oder gewonnen wurde.

## The overlay

players-here = { $players } hier
starts-in = Start in { $n }

## The big screen

against-ghost = { $game } gegen { $name }, { $time }
how-to-join = So machst du mit
scan-or-go = Scanne, oder geh auf { $site } und tippe
next-game = Als Nächstes: { $game }
last-race = Letztes Rennen:
range-of = { $from } bis { $to } von { $all }
line-up = Startfeld

## Refusals by their reason

error-unknown_game = Dieses Spiel gibt es auf diesem Server nicht.
error-bad_token = Der Server kennt deine gespeicherte Identität nicht.
error-token_replaced = Dieser Identitätslink wurde ersetzt. Öffne den neuen oder mach als neuer Spieler weiter.
error-player_erased = Dieser Spieler wurde gelöscht. Du kannst als neuer weitermachen.
error-onlooker = Als Zaungast kannst du nur zuschauen und chatten.
error-wrong_key = Dafür brauchst du den Schlüssel des Betreibers.
error-banned_from_server = Der Betreiber hat dich von diesem Server ausgeschlossen.
error-too_many_requests = Das war zu viel auf einmal. Warte kurz.
error-too_many_chats = Du schreibst zu schnell. Warte kurz.
error-too_many_rooms = Zu viele neue Räume von deiner Adresse. Warte kurz und versuch es noch einmal.
error-too_many_open_races = Zu viele neue offene Rennen von deiner Adresse. Warte kurz und versuch es noch einmal.
error-too_many_entries = Zu viele Teilnahmen von deiner Adresse. Warte kurz und versuch es noch einmal.
error-too_many_guesses = Zu viele falsche Codes, Passwörter oder Schlüssel von deiner Adresse. Warte kurz und versuch es noch einmal.
error-too_many_lookups = Zu viele Abfragen von deiner Adresse. Warte kurz und versuch es noch einmal.
error-unread_downloads = Deine Adresse hat frühere Downloads noch nicht gelesen. Warte kurz und versuch es noch einmal.
error-too_many_moves = Du hast alle Züge gemacht, die ein Rennen erlaubt. Aufgeben kannst du noch.
error-rooms_full = Dieser Server fasst keine weiteren Räume.
error-clubs_full = Dieser Server fasst keine weiteren Clubs.
error-too_many_clubs = Du hast { $most } Clubs gegründet, mehr darf ein Spieler nicht.
error-address_has_clubs = Von deiner Adresse wurden zuletzt { $most } Clubs gegründet, mehr geht nicht.
error-share_used = Deine Adresse hat ihren Anteil am Speicher dieses Servers verbraucht. Versuch es später noch einmal.
error-storage_full = Der Speicher dieses Servers ist voll, er nimmt keine neuen Räume, Rennen oder Spieler an. Versuch es später noch einmal.
error-name_blank = Ein Name braucht mindestens ein sichtbares Zeichen.
error-name_too_long = Ein Name darf höchstens { $most } Zeichen haben.
error-name_has_control = Das enthält ein unzulässiges verstecktes Zeichen. Tipp es am besten von Hand ein.
error-name_has_piled_marks = Ein Name darf nicht so viele Akzente auf einem Zeichen stapeln.
error-title_blank = Ein Titel braucht mindestens ein sichtbares Zeichen.
error-title_too_long = Ein Titel darf höchstens { $most } Zeichen haben.
error-title_has_control = Das enthält ein unzulässiges verstecktes Zeichen. Tipp es am besten von Hand ein.
error-title_has_piled_marks = Ein Titel darf nicht so viele Akzente auf einem Zeichen stapeln.
error-chat_blank = Eine Nachricht braucht mindestens ein sichtbares Zeichen.
error-chat_too_long = Eine Nachricht darf höchstens { $most } Zeichen haben.
error-chat_has_control = Das enthält ein unzulässiges verstecktes Zeichen. Tipp es am besten von Hand ein.
error-chat_has_piled_marks = Eine Nachricht darf nicht so viele Akzente auf einem Zeichen stapeln.
error-chat_off = Der Gastgeber hat den Chat ausgeschaltet.
error-no_such_line = Diese Nachricht gibt es im Chat nicht.
error-muted = Der Gastgeber hat dich stummgeschaltet.
error-no_such_room = Kein Raum hat diesen Code. Er ist vielleicht vertippt, oder der Raum ist abgelaufen.
error-put_out = Du wurdest aus diesem Raum entfernt.
error-room_locked = Der Gastgeber hat diesen Raum gesperrt.
error-password_needed = Dieser Raum hat ein Passwort.
error-wrong_password = Das ist nicht das Passwort dieses Raums.
error-players_full = Der Raum hat schon { $most } Spieler. Du kannst zuschauen.
error-spectators_full = Der Raum hat schon { $most } Zuschauer.
error-unknown_game_setting = Dieses Spiel gibt es auf diesem Server nicht.
error-bad_seed = Ein Seed hat 1 bis { $most } ganze Zeichen, nicht nur Leerzeichen.
error-password_too_long = Ein Passwort darf höchstens { $most } Zeichen haben.
error-ghost_did_not_clear = Dieser Lauf taugt nicht als Geist.
error-too_few_seats = Es sind schon mehr Spieler hier. Wähle eine größere Zahl oder entferne jemanden.
error-handicap_too_long = Ein Handicap von { $handicap_s } s lässt in einem Rennen von { $time_limit_s } s keine Zeit.
error-settings_in_race = Im Rennen lassen sich nur Sperre, Passwort und Chat ändern.
error-not_host = Das kann nur der Gastgeber.
error-watching = Du schaust zu. Tritt als Spieler bei, um mitzuspielen.
error-race_under_way = Es läuft schon ein Rennen.
error-nobody_to_race = Hier ist niemand für ein Rennen.
error-teams_in_race = Teams und Handicaps lassen sich nur zwischen Rennen ändern.
error-rename_in_race = Du kannst deinen Namen nach diesem Rennen ändern.
error-bad_team_count = Eine Auslosung ergibt 2 bis 8 Teams und braucht für jedes einen Spieler.
error-no_such_person = Diese Person ist nicht mehr hier.
error-no_such_player = Diese Person ist nicht mehr hier.
error-person_offline = Diese Person ist nicht mehr hier.
error-person_not_put_out = Diese Person wurde nicht aus dem Raum entfernt.
error-kick_yourself = Du kannst dich nicht selbst entfernen. Verlass stattdessen den Raum.
error-maker_protected = Wer den Raum erstellt hat, kann nicht stummgeschaltet oder entfernt werden.
error-no_race = Es läuft kein Rennen.
error-race_not_started = Das Rennen hat noch nicht begonnen.
error-not_in_race = Du bist nicht in diesem Rennen.
error-own_race_over = Dein Rennen ist vorbei.
error-race_closed_to_moves = Das Rennen nimmt keine Züge mehr an.
error-handicap_running = Dein Handicap ist noch nicht abgelaufen.
error-other_race = Dieser Zug gehört zu einem anderen Rennen. Dies ist Rennen { $race }.
error-no_boards = Tische gibt es nur während eines Rennens zu sehen.
error-follow_in_handicap = Zuschauen geht, sobald alle Handicaps abgelaufen sind.
error-follow_while_racing = Während du spielst, kannst du niemandem zuschauen.
error-boards_closed = Die Tische sieht hier nur, wer gewonnen hat oder festsitzt.
error-follow_ghost = Den Tisch eines Geists oder Pacers zeigt erst die Wiederholung.
error-no_such_racer = Diese Person ist nicht mehr hier.
error-already_won = Das Spiel ist schon gewonnen.
error-restart_not_free = Neustart geht nur bei freiem Zurücknehmen.
error-nothing_to_undo = Es gibt keinen Zug zum Zurücknehmen.
error-undo_after_redeal = Sicheres Zurücknehmen gilt nicht fürs Neugeben.
error-undo_after_banking = Sicheres Zurücknehmen gilt nicht für einen Zug auf eine Ablage.
error-undo_after_turning = Sicheres Zurücknehmen gilt nicht für einen Zug, der eine Karte aufgedeckt hat.
error-no_redeals = Du kannst nicht mehr neu geben.
error-move_left = Du darfst erst neu geben, wenn kein Zug mehr geht.
error-stock_not_empty = Du darfst erst neu geben, wenn der Talon leer ist.
error-waste_empty = Der Abwurf ist leer, es gibt also nichts umzudrehen.
error-stock_empty = Der Talon ist leer.
error-nothing_to_bank = Gerade passt keine Karte auf eine Ablage.
error-no_such_record = Kein beendetes Rennen hat diese Kennung. Vielleicht musste die Aufzeichnung Platz machen.
error-replay_gone = Die Wiederholung ist weg. Das Ergebnis bleibt, mit Zeit oder Kartenzahl: { $result }.
error-no_such_run = Dieser Spieler war nicht im Rennen.
error-no_solver_line = Der Löser fand für dieses Blatt keinen Weg.
error-sealed = Dieser Lauf ist versiegelt, bis sein offenes Rennen schließt.
error-practice_while_racing = Während deines Rennens gibt es keine Übung und keinen Tipp.
error-past_end_of_run = Dieser Lauf hat weniger Züge.
error-no_such_club = Kein Club hat diesen Namen. Er ist vielleicht vertippt, oder der Club ist abgelaufen.
error-club_gone = Den Club dazu gibt es nicht mehr.
error-not_a_club = Dieser Raum ist kein Club.
error-founding_off = Auf diesem Server kann nur der Betreiber Clubs gründen.
error-bad_club_name = Ein Clubname hat 3 bis 32 Buchstaben a bis z und Ziffern, mit Bindestrichen zwischen den Wörtern.
error-club_name_taken = Dieser Name ist vergeben oder könnte ein Raumcode sein. Wähle einen anderen.
error-club_name_is_a_room = Ein gewöhnlicher Raum hat gerade diesen Code.
error-club_deals_secret = Ein Club spielt geheime Blätter, bis ein Organisator Seed, Geist oder Turnier festlegt.
error-club_has_password = Dieser Club hat ein Passwort. Tritt bei, um seine Ergebnisse zu sehen.
error-not_organiser = Das kann nur ein Organisator des Clubs.
error-organiser_protected = Ein Organisator kann nicht stummgeschaltet oder entfernt werden. Setz ihn zuerst ab.
error-last_organiser = Du bist der letzte Organisator. Ernenne zuerst einen anderen.
error-too_many_organisers = Ein Club darf höchstens { $most } Organisatoren haben.
error-no_such_member = Dieser Spieler ist kein Mitglied und muss erst dem Club beitreten.
error-member_removed = Dieser Spieler wurde aus dem Club entfernt.
error-no_such_season = Keine Saison dieses Clubs hat diese Nummer.
error-too_many_seasons = Ein Club darf höchstens { $most } Saisons haben.
error-no_such_club_race = Dieses Rennen hat der Club nicht.
error-merge_unknown = Einer der beiden ist kein Mitglied dieses Clubs.
error-merge_with_self = Zum Zusammenführen braucht es zwei verschiedene Spieler.
error-already_merged = Einer der beiden wurde schon mit einem anderen zusammengeführt.
error-too_many_merges = Ein Club darf höchstens { $most } Spieler zusammenführen.
error-no_quick_race = Dieser Server hat keine Sofortrennen.
error-no_host = Ein Sofortrennen hat keinen Gastgeber und läuft von selbst.
error-not_your_quick_race = In diesem Sofortrennen ist kein Platz für dich. Frag nach einem neuen.
error-no_such_open_race = Kein offenes Rennen hat diese Kennung. Sie ist vielleicht vertippt, oder das Rennen ist abgelaufen.
error-no_daily = Dieser Server hat kein Blatt des Tages.
error-open_race_closed = Dieses Rennen ist geschlossen.
error-already_entered = Du hattest deinen einen Lauf in diesem Rennen schon.
error-members_only = Dieses Rennen ist für Mitglieder seines Clubs. Tritt zuerst bei.
error-entrants_full = Dieses Rennen hat schon { $most } Teilnehmer.
error-not_opener = Nur wer ein Rennen eröffnet hat, kann es schließen, im Club nur ein Organisator.
error-private_run = Dieser Raum enthält den Lauf einer anderen Person und gehört nur ihr.
