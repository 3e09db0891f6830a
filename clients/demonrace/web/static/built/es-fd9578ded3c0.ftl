language-name = Español
did-not-load = La página no se ha cargado
did-not-load-why = Se cortó la conexión o se actualizó el servidor. Reintentando…
game-demon-fan = Demon Fan
game-demon-fan-pitch = Casi siempre sale. Decide la velocidad.
game-demon-fan-hint = Sube cada palo del as al rey. En los abanicos, baja alternando colores.
game-demon-fan-hard = Demon Fan difícil
game-demon-fan-hard-pitch = Repartos duros. Casi nunca sale.
game-demon-fan-hard-hint = Sube cada palo del as al rey. En los abanicos, baja alternando colores.
game-demons-and-thieves = Demons and Thieves
game-demons-and-thieves-pitch = Dos barajas. Planear compensa.
game-demons-and-thieves-hint = Sube cada palo desde el valor inicial. Cuatro columnas bajan alternando colores, y cinco por palo.
rank-A = as
rank-J = jota
rank-Q = reina
rank-K = rey
suit-C = tréboles
suit-D = diamantes
suit-H = corazones
suit-S = picas
pile-f = base
pile-r = reserva
pile-s = mazo
pile-w = descarte
status-waiting = En espera
status-racing = En carrera
status-won = En meta
status-stuck = Sin salida
status-resigned = Abandonó
status-timed_out = Sin terminar
racer-pacer-slow = Liebre lenta
racer-pacer-steady = Liebre media
racer-pacer-fast = Liebre rápida
racer-solver = El solucionador
pace-slow = lenta
pace-steady = media
pace-fast = rápida
team-name-Red = Rojo
team-name-Blue = Azul
team-name-Green = Verde
team-name-Gold = Oro
team-name-Purple = Morado
team-name-Orange = Naranja
team-name-Silver = Plata
team-name-Pink = Rosa
ended-time_limit = Se agotó el tiempo límite.
ended-grace = Se agotó el tiempo tras la primera llegada.
ended-idle = La carrera terminó porque nadie movía desde hacía un rato.
ended-offline = La carrera terminó porque quienes quedaban estaban sin conexión.
ended-closed = La carrera abierta cerró durante la partida.
ended-host = El anfitrión terminó la carrera.
ended-operator = El operador del servidor terminó la carrera.
ended-toast-idle = La carrera terminó porque nadie movía.
ended-toast-offline = La carrera terminó porque quienes quedaban estaban sin conexión.
ended-toast-closed = La carrera ha cerrado. Tu partida cuenta tal como estaba.
not-counted-ended_early = Nadie había resuelto el reparto, así que no cuenta.
not-counted-nobody_banked = Nadie subió una carta, así que no cuenta.
not-counted-removed = Solo habían subido cartas jugadores expulsados, así que no cuenta.
no-records-chosen_seed = El reparto podía conocerse de antemano, así que los tiempos no son récords.
no-records-relaxed = La sala era relajada, así que los tiempos no son récords.
no-record-chosen_seed = Sin récord: reparto conocido
no-record-relaxed = Sin récord: sala relajada
own-end-stuck = Te quedaste sin salida.
own-end-resigned = Abandonaste.
own-end-timed_out = Se agotó el tiempo.
secret-password = Esta sala tiene contraseña
secret-password-advice = Pregunta a quien te invitó.
secret-key = Crear una sala requiere una clave
secret-key-advice = Pregunta a quien lleva este servidor. Para entrar en una sala no hace falta.
secret-club-key = Fundar un club requiere una clave
secret-club-key-advice = Pregunta a quien lleva este servidor. Los miembros no la necesitarán.
overlay-no_such_room = Esa sala no existe. Revisa el código en la dirección del overlay.
overlay-wrong_password = Esta sala tiene contraseña. Añade #password= y la contraseña al final de esta dirección.
overlay-room_locked = Esta sala está cerrada. El overlay aparecerá cuando se abra.
overlay-kicked = Este overlay fue expulsado de la sala.
refused-replaced = Estás jugando en otro sitio
refused-replaced-why = Esta sala se abrió en otra pestaña o ventana, y tu plaza pasó allí.
refused-kicked = Te han expulsado
refused-kicked-why = Te han expulsado de esta sala. Podrás volver si te readmiten.
refused-banned = No puedes entrar en esta sala
refused-no_such_room = Esa sala no existe
refused-no_such_room-why = Puede que el código esté mal o que la sala haya caducado. Pide el enlace otra vez.
refused-room_full = Esta sala está llena
refused-room_full-why = No quedan plazas, pero puedes mirar.
refused-spectators_per_room = No hay sitio para mirar
refused-spectators_per_room-why = Esta sala no admite más espectadores.
refused-room_locked = Esta sala está cerrada
refused-room_locked-why = Pide al anfitrión que la abra y vuelve a intentarlo.
refused-name_taken = Elige otro nombre
refused-club_limit = Este servidor está lleno
refused-unanswered = Sin respuesta
refused-rate_limited = Demasiados intentos
refused-rooms_in_all = Este servidor está lleno
refused-rooms_in_all-why = No admite más salas. Inténtalo más tarde.
refused-storage = Este servidor está lleno
refused-server_full = Este servidor está lleno
refused-server_full-why = No admite más jugadores. Inténtalo dentro de un minuto.
refused-connections_per_address = Demasiadas conexiones
refused-connections_per_address-why = Este servidor no admite más desde tu red. Cierra alguna pestaña o espera un minuto.
refused-token_revoked = Esta identidad ya no sirve
error-code-bad_message = El servidor no lo ha aceptado.
error-code-hello_first = El servidor no lo ha aceptado.
error-code-bad_name = Ese nombre tiene un carácter no permitido.
error-code-bad_settings = Ese ajuste no se puede usar aquí.
error-code-illegal_move = Esa jugada no es posible.
error-code-bad_seq = Esa jugada no es posible.
error-code-not_in_room = Ya no estás en esta sala.
error-code-unavailable = El servidor está ocupado. Inténtalo en un momento.
error-offline = No hay conexión. Inténtalo en un momento.
error-closed = No hay conexión. Inténtalo en un momento.
error-unanswered = El servidor no confirmó tu sala. Inténtalo de nuevo.
error-too_long = Una partida de práctica no admite más jugadas.
error-no_runs = Nadie participó en esta carrera.
error-server_full = Este servidor está lleno. Inténtalo dentro de un minuto.
error-token_revoked = Su enlace se sustituyó o su jugador se borró. Abre el enlace nuevo o sigue como jugador nuevo.
error-origin_refused = Este servidor no admite jugadores desde esta dirección. Avisa a quien lo lleva.
close = Cerrar
cancel = Cancelar
loading = Cargando…
front-page = Inicio
try-again = Reintentar
server-notice = Aviso del servidor
reconnecting = Reconectando…
notices = Avisos
dismiss-notice = Cerrar el aviso
announcements = Anuncios
copied = Copiado
copy-this = Copia este texto
text-to-copy = Texto para copiar
link-copied = Enlace copiado
copy-link = Copiar enlace
share = Compartir
local-link = Tus amigos no pueden abrir un enlace localhost. Ejecuta { $command } y abre la dirección que muestre.
invitation-qr = Código QR del enlace de invitación
room-code = Código de sala
cards =
    { $n ->
        [one] { $n } carta
       *[other] { $n } cartas
    }
moves =
    { $n ->
        [one] { $n } jugada
       *[other] { $n } jugadas
    }
wins =
    { $n ->
        [one] { $n } victoria
       *[other] { $n } victorias
    }
points =
    { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }
races =
    { $n ->
        [one] { $n } carrera
       *[other] { $n } carreras
    }
players =
    { $n ->
        [one] { $n } jugador
       *[other] { $n } jugadores
    }
days =
    { $n ->
        [one] { $n } día
       *[other] { $n } días
    }
others = { $n } más
ordinal = { $n }.º
none = No
hours =
    { $n ->
        [one] { $n } hora
       *[other] { $n } horas
    }
minutes =
    { $n ->
        [one] { $n } minuto
       *[other] { $n } minutos
    }
seconds =
    { $n ->
        [one] { $n } segundo
       *[other] { $n } segundos
    }
short-seconds = { $n } s
cleared-in = Resuelto en { $time }
cards-banked =
    { $n ->
        [one] { $n } carta subida
       *[other] { $n } cartas subidas
    }
ghost-of = Fantasma de { $name }
how-to-play = Cómo se juega
preferences = Preferencias
on = Sí
off = No
theme-automatic = Automático
theme-light = Claro
theme-dark = Oscuro
sounds = Sonidos
theme = Tema
deck = Baraja
deck-two = Dos colores
deck-four = Cuatro colores
auto-aces = Los ases suben solos
other-device = Jugar en otro dispositivo
played-elsewhere = ¿Jugaste aquí con otro dispositivo?
language = Idioma
notify-me = Avisarme al empezar una carrera
notify-me-hint = Si esta pestaña no está a la vista
notifications-blocked = Tu navegador bloquea las notificaciones de este sitio. Permítelas en sus ajustes.
rule-fan-bank = Sube las 52 cartas a las bases, cada palo del as al rey.
rule-fan-move = Mueve de una en una la carta superior de un abanico. La de debajo se destapa.
rule-fan-build = Una carta va sobre otra de valor inmediatamente superior y de otro color. Un abanico vacío queda vacío.
rule-fan-redeal = Cuando ninguna jugada te haga avanzar, reparte de nuevo. Puedes hacerlo seis veces.
rule-fan-shorter = Al repartir, lo que queda se baraja entre los 18 abanicos, que se acortan.
rule-fan-deep = Al repartir, lo que queda se baraja en menos abanicos, siempre de tres cartas.
rule-thieves-bank = Sube las 104 cartas. Cada base asciende por palo desde el valor inicial, y el as sigue al rey.
rule-thieves-build = Las cuatro primeras columnas bajan alternando colores, y las otras cinco por palo. Un rey va sobre un as.
rule-thieves-runs = Las cartas que siguen la regla de su columna se mueven juntas. Una columna vacía admite cualquiera.
rule-thieves-reserve = La carta superior de la reserva o del descarte puede ir a una columna o a una base.
rule-thieves-stock = Roba del mazo de una en una. Cuando se acabe puedes repartir, dos veces por partida.
game = Juego
learn = Aprende en dos minutos
the-race = La carrera
help-race = Todos reciben el mismo reparto. Gana quien lo resuelva antes; el resto se ordena por cartas subidas.
help-tap = Toca una carta para hacer su mejor jugada, o arrástrala adonde quieras.
help-long-press = Mantén pulsada una carta o haz clic derecho para ver adónde puede ir, y elige el sitio.
misses = Fallos
help-misses = Un toque, tecla o botón que no juega nada es un fallo, igual que pedir la siguiente jugada. El primero es gratis. Los siguientes congelan tu mesa cada vez más tiempo. El tiempo y las nuevas cartas subidas borran la cuenta.
help-relaxed = En una sala relajada los fallos no cuestan nada, y los tiempos no son récords.
pace = Ritmo
help-pace = Las cartas giran y vuelan al mismo ritmo para todos, así que una conexión rápida no da ventaja. La mesa te avisa si la tuya es demasiado lenta.
keyboard = Teclado
no-such-winner = Esa carrera no tiene tal ganador. Pide el enlace otra vez.
ghost-gone = El registro de la carrera ya no está, o el enlace está incompleto. Ya no se puede competir con su fantasma.
beat-their-time = Supera el tiempo de { $name }
challenge-terms = { $game }, resuelto en { $moves }. Tendrás el mismo reparto, y su fantasma correrá a tu lado.
race-the-ghost = Retar al fantasma
finding-race = Buscando la carrera…
no-such-code = Ninguna sala tiene ese código. Revísalo y vuelve a intentarlo.
give-a-name = Pon primero un nombre, para que sepan quién eres.
give-a-code = Escribe el código de la sala o pega su enlace.
tagline = Una carrera de solitario. Mismo reparto, gana quien acabe antes.
more = Más
play-alone = Jugar a solas
play-by-sunday = Hasta el domingo
lesson = Lección
about = Sobre este servidor
race-friends = Retar a amigos
race-friends-note = Consigue un enlace para enviarles
new-here = ¿Primera vez? Aprende en dos minutos
code-or-name = Código o nombre de sala
join = Entrar
n-online = { $n } en línea
nobody-online = contra una liebre
daily-note = Un reparto para todos, un intento
streak-of =
    racha de { $n ->
        [one] { $n } día
       *[other] { $n } días
    }
daily-deal = Reto diario
review-ready = El análisis de ayer está listo
invited-to-club = Te invitan al club
invited-to-room = Te invitan a la sala
n-here = { $n } aquí
racing-now = en carrera
join-the-race = Unirme a la carrera
just-watch = Solo mirar
see-club = Ver su tabla y sus carreras
your-figures = Tus estadísticas
your-open-races = Tus carreras abiertas
your-clubs = Tus clubes
public-clubs = Clubes públicos
your-bests = Tus récords
your-recent-races = Tus últimas carreras
found-a-club = Fundar un club
has-password = contraseña
empty = Vacía
your-rooms = Tus salas
back-to = Volver a { $name }
race-is-running = Tu carrera sigue en marcha
return-to = Regresar a { $name }
lesson-your-turn = Te toca. Toca cualquier carta que pueda moverse. Si no ves ninguna, toca Pista.
lesson-done = Ese es todo el juego. Sigue aquí cuanto quieras, o ve a competir.
back = Atrás
skip = Saltar
lesson-ace = Para ganar, sube todas las cartas a las cuatro bases de arriba. Cada una empieza con un as. Toca la carta { $card }.
lesson-build = Una carta también va sobre otra de valor inmediatamente superior y de otro color. Toca la carta { $card } para ponerla sobre { $target } y mira qué aparece.
lesson-up = Cada base asciende por palo: as, 2, 3 y así hasta el rey. Toca la carta { $card }.
lesson-redeal = Ninguna jugada te hace avanzar, por eso se ilumina Repartir. Tócalo para barajar lo que queda. Tienes seis.
lesson-base = Para ganar, sube las dos barajas a las ocho bases. Cada una empieza con el valor inicial y asciende por palo. Toca la carta { $card }.
lesson-colours = Las cuatro columnas de la izquierda bajan alternando colores. Toca la carta { $card } para ponerla sobre { $target }.
lesson-suit = Las cinco columnas de la derecha bajan por palo. Toca la carta { $card } para ponerla sobre { $target }.
lesson-reserve = La carta superior de la reserva también se juega, y cada una libera la siguiente. Toca la carta { $card }.
lesson-draw = Cuando quieras una carta nueva, toca el mazo para pasarla al descarte.
lesson-waste = La carta superior del descarte se juega como cualquier otra. Toca la carta { $card }.
room-title = Sala { $code }
scan-to-join = Escanea para entrar
invite-friends = Invita a amigos
enlarge = Ampliar
invitation-link = Enlace de invitación
race-me = Échame una carrera al solitario
big-screen = Pantalla grande
spectator-link = Enlace para mirar
overlay = Overlay
beat-ghost = Supera { $time } con el mismo reparto
clear-ghost = Quitar fantasma
race-now = Jugar ya
quick-note = Si no viene nadie más, corres con una liebre.
race-again = Otra carrera
all-three = Las tres
relaxed-meaning = Los fallos nunca congelan la mesa, y los tiempos no son récords.
settings = Ajustes
chosen-by =
    Elige el { $who ->
        [organiser] organizador
        [operator] operador
       *[other] anfitrión
    }
room-is-relaxed = Esta sala es relajada.
seed-chosen = El anfitrión eligió el próximo reparto y puede conocerlo.
more-settings = Más ajustes
deals = Repartos
winnable = Con solución
any-deal = Cualquiera
pacers = Liebres
undo-free = Libre, con reinicio
undo-safe = Solo jugadas seguras
time-limit = Tiempo límite
grace = Tiempo tras el primero
most-players = Máx. de jugadores
who-sees-boards = Quién ve las mesas
spectators-too = También el público
finishers-only = Solo quien termina
relaxed = Relajada
room-controls = Controles de la sala
single-races = Carreras sueltas
give-up-question = ¿Cancelar este torneo?
give-up-effect = Se perderá su tabla.
give-up = Cancelar el torneo
format = Formato
seed-for-next = Semilla del próximo reparto
secret-and-random = Secreta y al azar
set-seed = Fijar semilla
clear-seed = Quitar semilla
start-now = Empezar ya
rematch = Revancha
im-ready = Todo listo
share-to-race = Comparte el enlace para retar a tus amigos.
race-a-pacer = Contra la liebre
play-again = Jugar otra vez
start-race = Empezar
invite = Invitar
join-as-player = Entrar a jugar
starting-in = Empieza en { $time }
given-up-in = La eliminatoria se cancela en { $time }
others-start-in = Los demás podrán empezar en { $time }
players-start-in = Los jugadores podrán empezar en { $time }
others-may-start = Los demás pueden empezar sin ti
players-may-start = Los jugadores pueden empezar sin el anfitrión
someone = alguien
waiting-for = Esperando el regreso de { $names }.
waiting-for-host = Esperando al anfitrión, { $name }.
all-ready = Todos están listos.
all-ready-but-you = Todos están listos menos tú.
n-ready = { $n } de { $all } listos para { $game }
ready-and-away = { $ready }. Listos pero sin conexión, y recibirán cartas: { $names }.
password-set = Contraseña puesta
password-cleared = Contraseña quitada
lock-room = Cerrar la sala
lock-room-hint = Nadie nuevo puede entrar ni mirar.
allow-chat = Permitir el chat
allow-chat-hint = Para jugadores y espectadores.
password-for-newcomers = Contraseña para los nuevos
set-password = Poner contraseña
set = Poner
clear-password = Quitar contraseña
clear = Quitar
note-locked = Cerrada: nadie nuevo puede entrar.
note-password = Los nuevos necesitan la contraseña.
racers = Participantes
offline = Sin conexión
you = tú
waits = espera { $time }
watch-racer = Mirar a { $name }
link-not-sent = Con ese enlace cualquiera puede jugar como tú, así que no se envió.
chat = Chat
message = Mensaje
say-something = Di algo
send = Enviar
muted-by =
    El { $who ->
        [organiser] organizador
        [operator] operador
       *[other] anfitrión
    } te ha silenciado.
chat-off-by =
    El { $who ->
        [organiser] organizador
        [operator] operador
       *[other] anfitrión
    } ha desactivado el chat.
line-not-sent = Tu mensaje no se envió.
messages = Mensajes
no-messages = Aún no hay mensajes.
delete-line = Borrar este mensaje de { $name }
new-message = Mensaje nuevo:
race-clock = Reloj de la carrera
time-left = quedan { $time }
countdown = Cuenta atrás
go = Ya
your-handicap = Tu hándicap
handicap-wait = La carrera ha empezado. Tus cartas llegan cuando acabe esta cuenta.
note-earlier-runs = Las otras barras repiten partidas anteriores de este reparto.
note-pacer = No vino nadie más, así que corres con una liebre, que es un programa.
note-handicap =
    Tienes hándicap: tus cartas llegan { $n ->
        [one] { $n } segundo
       *[other] { $n } segundos
    } después de la salida.
idle-you = Hay gente esperando. Mueve o la carrera terminará en { $time }.
idle-offline = Quienes quedan están sin conexión. La carrera termina en { $time } si no vuelve nadie.
idle-others = Nadie mueve, así que la carrera termina en { $time }.
next-race-in = Próxima carrera en { $time }
cards-have-come = ¡Ya! Aquí están tus cartas.
about-to-start = La carrera está a punto de empezar.
started-wait = La carrera ha empezado. Espera tus cartas.
started = ¡Ya! La carrera ha empezado.
a-spectator = Un espectador
you-host = Ahora eres el anfitrión.
now-host = { $name } es ahora el anfitrión.
chat-on = El chat está activado.
chat-off = El chat está desactivado.
ready-cleared = La próxima carrera ha cambiado, así que debes confirmar de nuevo.
friend-arrived = Ha llegado { $name }. Termina esta carrera para correr juntos.
joined = Ha entrado { $name }.
you-finished-place = Has terminado { $place } en { $time }.
you-finished = Has terminado en { $time }.
you-stopped =
    { $status ->
        [stuck] Te quedaste sin salida
        [timed_out] Paraste
       *[other] Abandonaste
    } con { $cards }.
finished-place = { $name } terminó { $place } en { $time }
finished = { $name } terminó en { $time }
stopped =
    { $name } { $status ->
        [stuck] se quedó sin salida
        [timed_out] paró
       *[other] abandonó
    } con { $cards }
run-over = Tu partida ha terminado.
race-over = La carrera ha terminado.
finding-racers = Buscando rivales…
spectator = Espectador
guest = Invitado
room-named = la sala { $code }
still-running = Tu carrera en { $name } sigue en marcha.
joining = Entrando en la sala…
leave-resigns = Si sales, abandonas tu carrera.
leave-locked = La sala está cerrada, así que quizá no puedas volver.
leave-password = Necesitarás la contraseña para volver.
leave-question = ¿Salir de la sala?
leave = Salir
leave-room = Salir de la sala
not-left = No has salido.
not-left-yet = Aún no has salido
not-left-why = No hay contacto con el servidor, así que la plaza sigue siendo tuya. Espera aquí para salir en cuanto responda.
stay = Quedarme
manage-person = Gestionar a { $name }
organiser-effect = { $name } podrá hacer todo lo que tú, incluso destituirte.
organiser-question = ¿Nombrar organizador?
make-organiser = Nombrar organizador
hand-over-question = ¿Ceder la sala?
hand-over-effect = { $name } será el anfitrión en tu lugar.
make-host = Nombrar anfitrión
remove-racer-effect =
    { $name } abandonará esta carrera y no podrá entrar, mirar ni chatear hasta que el { $who ->
        [organiser] organizador
       *[other] anfitrión
    } lo permita.
remove-effect =
    { $name } no podrá entrar, mirar ni chatear hasta que el { $who ->
        [organiser] organizador
       *[other] anfitrión
    } lo permita.
remove-caveat = En otro navegador contaría como alguien nuevo, a quien solo frenan un cierre o una contraseña.
remove-from-club = ¿Expulsar del club?
remove-from-room = ¿Expulsar de la sala?
remove = Expulsar
mute = Silenciar
unmute = Quitar silencio
spectators = Espectadores
you-chip = Tú
muted = En silencio
removed = Expulsados
readmit-person = Readmitir a { $name }
readmit = Readmitir
could-not-join = No se pudo entrar
as-new-player = Seguir como jugador nuevo
watch-instead = Mirar
play-here = Jugar aquí
password = Contraseña
key = Clave
wrong-key = Esa no es la clave de este servidor.
create-room = Crear una sala
n-of-all = { $n } de { $all }
players-title = Jugadores
n-watching = { $n } mirando
change-name = Cambiar tu nombre
organiser = organizador
host = anfitrión
ghost = fantasma
bot = bot
muted-note = en silencio
offline-dealt-in = Sin conexión, juega
sits-out = Descansa
ready = Listo
not-ready = No listo
your-name = Tu nombre
save = Guardar
race-starting = ¡Tu carrera va a empezar!
come-back = Vuelve a Demonrace para jugar.
resign-question = ¿Abandonar esta carrera?
resign-effect = Las cartas que has subido siguen contando.
no-second-attempt = No tendrás otro intento.
resign = Abandonar
end-question = ¿Terminar la carrera para todos?
end-counts = La carrera cuenta, y los puestos van por las cartas subidas hasta ahora.
end-does-not-count = Nadie ha resuelto el reparto, así que la carrera no contará ni tendrá ganador.
end-race = Terminar carrera
previous-racer = Participante anterior
watching = Mirando a { $name }
next-racer = Participante siguiente
stop-watching = Dejar de mirar
send-to-play = La carrera ha empezado. Envía tu mensaje para jugar.
racing-in = En carrera en { $name }
race = Carrera
race-number = Carrera { $n }
menu = Menú
see-results = Ver resultados
see-race = Ver la carrera
place-of = { $place } de { $all }
tip-misses = Mira antes de tocar. Los toques sin jugada congelan la mesa.
tip-tap = Toca una carta para jugarla. Sube cada palo a las bases para ganar.
tip-stock = ¿Sin jugadas? Toca el mazo para robar.
tip-redeal = ¿Sin jugadas? Entonces se ilumina Repartir.
tip-bank = Subir todo envía cada carta que pueda subir.
see-my-cards = Ver mis cartas
pick-a-racer = Elige a alguien para mirar su mesa.
boards-after-handicaps = Nadie puede mirar una mesa hasta que acaben los hándicaps.
boards-closed = Las mesas solo las ve quien termina o se queda sin salida.
you-are-spectator = Eres espectador.
you-banked = Subiste { $cards }.
you-sit-out = Esta vez descansas
knockout-without-you = La eliminatoria empezó sin ti.
in-next-race = Juegas la próxima carrera
began-without-you = Esta empezó sin ti.
you-finished-nth = ¡Has terminado { $place }!
you-finished-title = ¡Has terminado!
cleared-with = Resuelto en { $time } con { $moves }.
you-are-stuck = No tienes salida
stuck-why = Ninguna jugada puede ya subir o destapar una carta.
you-resigned-title = Has abandonado
run-over-title = Tu partida ha terminado
race-over-title = La carrera ha terminado
card-table = Mesa de juego
stuck = Sin salida: ninguna jugada avanza, y repartir no ayuda.
stuck-undo = Puedes deshacer o abandonar.
stuck-undo-restart = Puedes deshacer, reiniciar o abandonar.
stuck-restart = Puedes reiniciar o abandonar.
redeals-left = Repartos restantes
restart = Reiniciar
undo = Deshacer
waste = Descarte
bank-all = Subir todo
redeal = Repartir
redeal-label = Repartir, quedan { $n }
redeal-label-not-now = Repartir, quedan { $n }, ahora no
slow-link = Tu conexión es lenta, así que las cartas se destapan tarde.
slow-link-note = Conexión lenta: { $seconds } s
waste-from-top = El descarte, desde arriba
waste-is-empty = El descarte está vacío
sure = ¿Seguro?
press-again = Pulsa otra vez para reiniciar.
freeze-advice = Los toques sin jugada y pedir una jugada cuestan tiempo.
frozen = Demasiados fallos: { $n } s de pausa
thawed = Ya puedes jugar.
key-arrows = Flechas
key-arrows-use = Ir de montón en montón
key-n-use = Ir al siguiente montón con jugada, lo que cuenta como fallo
key-digits = 1 a 9
key-digits-use = Ir a ese abanico o columna
key-enter = Intro
key-enter-use = Hacer la mejor jugada del montón
key-space = Espacio
key-space-use = Elegir entre sus jugadas con las flechas, y luego Intro
key-escape = Esc
key-escape-use = Devolver la carta
key-b-use = Subir todo lo que se pueda
key-d-use = Robar del mazo
key-w-use = Revisar el descarte
builds-fan = Los abanicos bajan alternando colores.
builds-suit = Esa columna baja por palo.
builds-colours = Esa columna baja alternando colores.
caption-colours = Colores alternos
caption-suit = Mismo palo
hidden-card = carta boca abajo
card = { $rank } de { $suit }
tableau-pile =
    { $noun ->
        [column] columna
       *[other] abanico
    } { $n }
suit-foundation = base de { $suit }
foundation-empty = { $name }: sin cartas, empieza con { $rank }
pile-empty = { $name }: sin cartas
n-face-down = { $n } boca abajo
card-and-more = { $card } y { $n } más
move-onto = { $cards } a { $pile }, sobre { $top }
move-to = { $cards } a { $pile }
uncovered = { $words }. Aparece { $card }.
sentence = { $words }.
drew = Robas { $card }.
redealt = Repartido, quedan { $n }.
taken-back = Jugada deshecha.
restarted = De vuelta al principio.
base-rank = Inicial { $rank }
taps-met-freeze = Algunos toques llegaron demasiado pronto tras un fallo y no se jugaron.
nothing-to-undo = No hay jugada que deshacer.
undo-stops = No se deshace una jugada que destapó o subió una carta, ni un reparto.
nothing-to-bank = Ahora ninguna carta puede ir a una base.
stock-empty = El mazo está vacío.
no-move =
    La carta { $card } no tiene jugada. { $noun ->
        [column] Las columnas bajan alternando colores a la izquierda, y por palo a la derecha.
       *[other] Los abanicos bajan alternando colores.
    }
one-at-a-time = Las cartas suben a la base de una en una.
cannot-bank = La carta { $card } aún no puede subir. En su palo va antes { $next }.
cannot-go-on =
    La carta { $card }{ $covered ->
        [true] { " " }con las que tiene encima
       *[other] { "" }
    } no puede ir sobre { $top }.
cannot-go-to-empty =
    La carta { $card }{ $covered ->
        [true] { " " }con las que tiene encima
       *[other] { "" }
    } no puede ir a { $noun ->
        [column] una columna vacía
       *[other] un abanico vacío
    }.
move-together = Las cartas solo se mueven juntas si siguen la regla de su columna.
no-redeals = No quedan repartos.
redeal-after-stock = Podrás repartir cuando el mazo esté vacío.
waste-empty = El descarte está vacío, así que no hay nada que voltear.
no-redeal-yet = Aún no puedes repartir.
card-can-move = Aún no puedes repartir: la carta { $card } todavía puede moverse.
no-layout = Esta página no sabe mostrar este juego. Recárgala, por si hay una más nueva.
run-cleared = resuelto en { $time }
chart-story =
    { $name }: { $result }, { $n ->
        [one] { $n } nuevo reparto
       *[other] { $n } nuevos repartos
    }.
chart-title = Cartas subidas
chart-label = Cartas subidas a lo largo del tiempo.
chart-key = Leyenda
results-and-leaderboard = Resultados y clasificación
last-results = Últimos resultados
no-race-yet = Aquí aún no ha terminado ninguna carrera.
results = Resultados
places = Puestos
copy-results = Copiar resultados
watch-replay = Ver la repetición
review = Análisis
place = Puesto
player = Jugador
time = Tiempo
cards-title = Cartas
moves-title = Jugadas
wins-title = Victorias
standings = Posiciones
ghosts = Fantasmas
did-not-beat = No superaste a { $name }
you-beat = Superaste a { $name } por { $margin }
beat-you = { $name } te superó por { $margin }
you-tied = Empataste con { $name }
beat-my = Supera mi { $time } al solitario
beat-my-time = Supera mi tiempo
ghost-link = Enlace a tu fantasma
no-chart = Sin gráfico.
load-chart = Cargar el gráfico
seed-and-downloads = Semilla y descargas
seed = Semilla
race-record = Registro de la carrera
csv = CSV
text-race = Demonrace, carrera { $n }
text-faster = Más rápido: { $name }, { $time }
text-beaten = Superado: { $name }, { $time }
ended-early = Carrera interrumpida
no-winner = Sin ganador
you-did =
    { $status ->
        [won] Lo resolviste en { $time }
       *[other] Subiste { $cards }
    }.
they-did =
    { $name } { $status ->
        [won] lo resolvió en { $time }
       *[other] subió { $cards }
    }.
was-faster = { $name } tardó menos
they-did-title =
    { $name } { $status ->
        [won] lo resolvió en { $time }
       *[other] subió { $cards }
    }
was-faster-too = { $name } tardó menos.
nobody-banked = Nadie subió una carta.
you-win = ¡Has ganado!
wins-race = ¡Gana { $name }!
won-on-cards = Victoria por cartas subidas.
you-came = Quedaste { $place }.
put-out-last = { $name } queda al final por expulsión.
not-counted = No cuenta.
needs-rival-in-room = Una victoria requiere un rival en la sala.
needs-rival = Una victoria requiere un rival.
time-counts = El tiempo cuenta.
runs-too-fast = { $n } partidas fueron más rápidas de lo que puede jugar una persona, así que cuentan como de bots.
run-too-fast = La partida de { $name } fue más rápida de lo que puede jugar una persona, así que cuenta como de un bot.
n-teams = { $n } equipos
teams-note = En un torneo, un equipo suma la media de puntos de sus miembros. El hándicap es una espera antes de recibir las cartas.
number-of-teams = Número de equipos
draw-evenly = Sortear igualados
no-teams = Sin equipos
team-of = Equipo de { $name }
no-team = Sin equipo
new-team-choice = Equipo nuevo…
handicap-of = Hándicap de { $name }
waits-choice = Espera { $time }
no-wait = Sin espera
new-team = Equipo nuevo
team-name = Nombre del equipo
match = Torneo
team-places = Puestos por equipos
match-places = Puestos del torneo
new-match = Nuevo torneo
copy-table = Copiar tabla
teams-and-handicaps = Equipos y hándicaps
up-places =
    Sube { $n ->
        [one] { $n } puesto
       *[other] { $n } puestos
    }
down-places =
    Baja { $n ->
        [one] { $n } puesto
       *[other] { $n } puestos
    }
status = Estado
last-title = Última
points-title = Puntos
match-table = Tabla del torneo
teams = Equipos
team = Equipo
size = Tamaño
podium = Podio
text-team = equipo { $name }
knockout = Eliminatoria
points-over = Puntos en { $races }
after-n-of = tras { $n } de { $all } carreras
after-races = tras { $races }
points-match = Torneo por puntos
final-table = tabla final
out-in = Fuera en la carrera { $n }
winner = Ganador
still-in = Sigue
teams-share = { $n } equipos comparten el torneo
your-team-wins = ¡Tu equipo, { $name }, gana el torneo!
wins-match = ¡{ $name } gana el torneo!
knockout-given-up = Se canceló la eliminatoria
last-one-wins = Gana quien quede
most-points-wins = Gana quien más puntos sume
players-share-match = { $n } jugadores comparten el torneo
you-win-match = ¡Ganas el torneo!
n-still-in = Quedan { $n }
players-share-lead = { $n } jugadores comparten el liderato
you-lead-by = Lideras por { $points }
leads-by = { $name } lidera por { $points }
you-lead = Lideras
leads = Lidera { $name }
teams-finish-level = { $n } equipos acaban empatados.
teams-level = { $n } equipos están empatados.
winning-team = El equipo ganador es { $name }.
leading-team = El equipo líder es { $name }.
given-up-why = Sus últimos jugadores dejaron de correr, así que no gana nadie. Todos juegan la próxima carrera.
last-not-counted = La última carrera no contó, así que nada ha cambiado.
went-out = Fuera: { $names }.
nobody-out = Nadie quedó fuera.
level-more-wins = { $name } empata a puntos y va delante por tener más victorias.
level-better-place = { $name } empata a puntos y va delante por su mejor puesto en la última carrera.
knockout-rules = Participan todos los de la primera carrera. Tras cada una sigue la mejor mitad.
final-decides = La final decide el torneo.
best-stay-in = En la carrera { $race } siguen los { $n } mejores de { $all }.
points-rules = Una carrera da un punto por cada rival que dejes atrás, y uno por resolver el reparto.
last-race-worth = La última carrera vale hasta { $points }.
races-left-worth = Quedan { $n } carreras, de hasta { $points } cada una.
join-the-table = Entras en la tabla con tu primera carrera.
team-came = Tu equipo quedó { $place } de { $all }.
own-points-came = Por tus propios puntos quedaste { $place } de { $all }.
you-came-of = Quedaste { $place } de { $all }.
you-still-in = Sigues dentro.
off-the-lead = Vas { $place }, a { $points } del líder.
you-are-out = Quedas fuera de la eliminatoria, en el puesto { $place }.
knockout-before-you = La eliminatoria empezó antes de que llegaras.
loading-race = Cargando la carrera…
no-daily = No hay reto diario
no-such-race = Esa carrera no existe
no-such-race-why = Ya no está, o el enlace está incompleto.
todays-deal = Reto de hoy
cannot-see-race = No puedes ver esta carrera
race-failed = No se pudo cargar la carrera
your-standing = { $result }. Vas { $place }.
todays-deals = Retos de hoy
opened-by = abierta por { $name }
for-club = para { $club }
closed-on = Cerró el { $moment }
closes-on = Cierra en { $time }, el { $moment }
earlier-days = Días anteriores
other-days = Otros días
race-is-closed = La carrera está cerrada.
close-effect = Nadie más podrá jugar, y se mostrarán el reparto y las repeticiones. No se puede reabrir.
close-ends-runs =
    Esto termina { $n ->
        [one] { $n } partida
       *[other] { $n } partidas
    } en curso, con las cartas subidas hasta ahora.
invite-members = Invita a los miembros
close-question = ¿Cerrar la carrera ahora?
close-the-race = Cerrar la carrera
close-early = Cerrar antes
the-deal = El reparto
deal-sealed = Es igual para todos y tiene solución. Su semilla se muestra al cerrar la carrera.
undo-is-free = Deshacer es libre.
seed-and-commitment = Semilla y compromiso
commitment = Compromiso
in-an-hour = En una hora
tomorrow = Mañana
tonight = Esta noche
next-sunday = El próximo domingo
sunday = El domingo
other = Otro
takes-a-key = Hace falta una clave. Pregunta a quien lleva este servidor.
within-14-days = Elige un momento de los próximos 14 días.
opening-for-club = Cada miembro juega una vez el mismo reparto, cuando quiera, hasta el cierre. Cuenta como una carrera de la temporada.
opening-pitch = Envía un enlace. Cada cual juega una vez el mismo reparto, cuando quiera, hasta el cierre.
race-title = Título, si quieres
race-title-example = Carrera del finde
closes = Cierra
closing-time = Hora de cierre
open-the-race = Abrir la carrera
servers-key = Clave del servidor
your-run = Tu partida
your-run-too-fast = Tu partida fue más rápida de lo que puede jugar una persona, así que cuenta como de un bot.
watch-replays = Ver repeticiones
review-my-run = Analizar mi partida
share-my-result = Compartir resultado
run-ends-at-close = La carrera cierra en { $time }, y tu partida acaba entonces.
you-have-up-to = Tienes hasta { $time }.
keep-streak = Juega este reparto para mantener tu racha de { $days }.
run-has-begun = Tu partida ha empezado, y su reloj corre.
run-terms = Todos juegan el mismo reparto, y tienes un intento. Una vez que empieces, el reloj corre aunque cierres esta página.
resume-run = Seguir mi partida
start-attempt = Empezar mi único intento
closed-during-run = La carrera cerró durante tu partida.
stays-sealed = El reparto, las repeticiones y tu análisis siguen ocultos hasta que cierre la carrera.
place-so-far = Puesto actual
in-club = En { $name }
for-members = Para miembros
join-club-why = Únete al club y encontrarás esta carrera en su sala.
join-the-club = Unirme al club
ask-a-member = Pide una invitación a alguno de sus miembros.
race-has-closed = Esta carrera ha cerrado
too-late = No participaste, y ya es tarde.
entrants =
    { $n ->
        [one] { $n } participante
       *[other] { $n } participantes
    }
closed-note = cerrada
closes-in-note = cierra en { $time }
to-play = Por jugar
standings-order = Primero quien más cartas subió, y luego quien llegó antes.
name-leads-to-replay = Cada nombre lleva a su repetición.
n-played =
    { $n ->
        [one] { $n } jugó
       *[other] { $n } jugaron
    }
n-playing = { $n } jugando ahora
higher-places = Puestos superiores
range-of-runs =
    { $from } a { $to } de { $n ->
        [one] { $n } partida
       *[other] { $n } partidas
    }
lower-places = Puestos inferiores
nobody-played = Nadie jugó.
no-run-yet = Aún no hay partidas.
spread = Distribución de tiempos
n-cleared-it = { $n } de { $all } lo resolvieron
band-over = { $from } min o más
band = { $from } a { $to } min
band-under = Menos de { $to } min
daily-of = Reto diario, { $day }
open-race = Carrera abierta
day-at = { $day } a las { $time }
under-a-minute = menos de un minuto
so-far = { $place } por ahora
loading-club = Cargando el club…
club-has-password = Este club tiene contraseña
club-has-password-why = Su tabla y sus carreras son para sus miembros. Entra una vez con la contraseña, que te puede dar un organizador.
join-with-password = Entrar con la contraseña
no-such-club = Ese club no existe
no-such-club-why = Puede que el nombre esté mal o que el club haya caducado. Pide el enlace otra vez.
cannot-open-club = No puedes abrir este club
club-failed = No se pudo cargar el club
n-here-now = { $n } aquí ahora
nobody-here = Nadie aquí ahora
members-only = Solo miembros
join-and-race = Entrar y jugar
races-as-csv = Últimas 20 carreras en CSV
give-a-title = Ponle un título al club.
give-a-link-name = Elige un nombre para el enlace, con letras de la a a la z y cifras.
founding-pitch = Un club conserva su enlace, sus carreras y una tabla de temporada. Serás su primer organizador.
club-title = Título del club
club-title-example = Demonios del viernes
name-in-link = Nombre en su enlace
list-publicly = Mostrarlo en público
list-publicly-hint = Cualquiera lo verá en el inicio, cuando el operador lo permita.
found-the-club = Fundar el club
manage-club = Gestionar el club
past-races = Carreras pasadas
clubs-page = Página del club
leaderboard = Clasificación
leaderboard-of = Clasificación de
period = Periodo
this-week = Esta semana
all-time = Siempre
leaderboard-relaxed = Esta sala es relajada, así que sus tiempos no son récords.
leaderboard-failed = La clasificación no se ha cargado.
most-wins = Más victorias
best-times = Mejores tiempos
nobody-yet = Nadie todavía.
new-season-question = ¿Empezar una temporada nueva?
gathering-results = Reuniendo los resultados…
results-are-in = Todos los resultados están en { $file }.
members = Miembros
strike-a-race = Anular una carrera
new-season = Nueva temporada
download-all-results = Descargar todos los resultados
all-results = Todos los resultados
title-saved = Título guardado.
save-title = Guardar título
listing-asked = Falta el permiso del operador.
auto-start = Empezar carreras solo
auto-start-hint = Con temporizador, mientras no haya organizador.
club-settings-note = Los ajustes de la sala, como la contraseña, se guardan para el club.
season-begun = Ha empezado { $name }.
new-season-effect = Esto termina { $name } tras { $races } y no se puede deshacer. Su tabla queda en la página del club. Los puntos vuelven a cero, y el nivel se conserva.
new-season-title = Título de la nueva temporada
begin-season = Empezar la temporada
find-a-member = Buscar un miembro
n-members =
    { $n ->
        [one] { $n } miembro
       *[other] { $n } miembros
    }
removed-members = Miembros expulsados
readmitted = { $name } puede volver a entrar.
here-now = aquí ahora
last-came = última visita: { $day }, { $time }
appointed = { $name } es organizador.
unmade = { $name } ya no es organizador.
step-down-question = ¿Dimitir?
step-down-effect = Solo otro organizador podrá volver a nombrarte.
step-down = Dimitir
remove-member-effect = { $name } no podrá entrar hasta que un organizador lo permita. Sus resultados se conservan.
is-removed = Has expulsado a { $name }.
merge-two = Fusionar dos jugadores
step-down-as = Dimitir como organizador
unmake = Destituir
merge-with = Fusionar con otro jugador
merge-question = ¿Fusionar estos jugadores?
merge-effect = Todas las carreras de { $lost } contarán para { $kept }, en todas las temporadas. No se puede deshacer.
merge = Fusionar
merged = { $name } tiene ahora las carreras de ambos.
merge-why = Quien pierde su identidad vuelve como alguien nuevo. La fusión da sus resultados antiguos al jugador que vino más tarde.
same-person-as = { $name } es la misma persona que
choose-a-member = Elige un miembro
open-races = Carreras abiertas
open-races-pitch = Deja que los miembros jueguen un reparto cuando puedan, por los puntos de la temporada.
open-a-race = Abrir una carrera
earlier-races = Carreras anteriores
won = Ganó { $name }
does-not-count = No cuenta
n-racers =
    { $n ->
        [one] { $n } participante
       *[other] { $n } participantes
    }
struck = Anulada
not-in-season = Fuera de temporada
its-page = Su página
replay = Repetición
put-back = Devolver a las tablas
strike = Quitar de las tablas
result = Resultado
season-number = Temporada { $n }
season = Temporada
updating = Actualizando…
season-shown = Temporada mostrada
season-empty = Aún no ha contado ninguna carrera. Cuenta si tiene dos personas o más y un reparto secreto.
season-table = Tabla de la temporada
races-title = Carreras
rating = Nivel
provisional = provisional
season-points = Una carrera da un punto por cada persona que dejes atrás, y uno por resolver el reparto.
provisional-why = Un nivel con ? es provisional: tarda unas 20 carreras en asentarse.
table-as-csv = Tabla en CSV
text-rating = nivel { $rating }
no-record = Sin récord
row-ended-early = Se interrumpió, así que no cuenta
row-no-card = Sin cartas subidas, así que no cuenta
row-won = Victoria, { $place } de { $all }
figures-failed = No se pudieron cargar tus estadísticas
no-races-yet = Aún no hay carreras
no-races-yet-why = Aquí se reúnen tus victorias y tiempos, a solas o con amigos.
i-played-elsewhere = Jugué en otro dispositivo
nothing-counts = Aún no cuenta ninguna de tus carreras: todas se interrumpieron.
n-cleared =
    { $n ->
        [one] { $n } resuelto
       *[other] { $n } resueltos
    }
alone-or-open = A solas o en carreras abiertas
win-rate = Victorias
with-rivals = { $n } de { $all } con rivales
cleared = Resueltos
of-deals =
    { $n } de { $all ->
        [one] { $all } reparto
       *[other] { $all } repartos
    }
best-time = Mejor tiempo
see-that-race = Ver esa carrera
typical-time = Tiempo habitual
of-your-last = De tus últimos { $n }
streak = Racha
no-times = Resuelve un reparto secreto en una sala no relajada y tus tiempos aparecerán aquí.
month-by-month = Mes a mes
month = Mes
best = Mejor
typical = Habitual
your-times = Tus tiempos
times-story =
    { $n ->
        [one] { $n } tiempo
       *[other] { $n } tiempos
    }. Habitual en { $story }
a-cleared-deal = Un reparto resuelto
typical-for-month = Habitual del mes
your-link = Tu enlace de identidad
link-file = Abre este enlace para volver a ser tú en Demonrace. Quien lo tenga puede jugar como tú.
link-replaced = Tu enlace se ha sustituido. Guarda el nuevo.
replace-question = ¿Sustituir tu enlace?
replace-effect = El enlace antiguo deja de servir, también en tus otros dispositivos. Conservas resultados, rachas, plazas y clubes.
replace = Sustituir
erased = Te has borrado de este servidor.
erase-club-deleted = { $club } no tiene más miembros, así que se elimina.
erase-club-unorganised = Eres el último organizador de { $club }. Seguirá sin ninguno, salvo que antes nombres a otro.
erase-effect = Tu nombre, chat, historial, estadísticas y clubes se borran para siempre. Tus resultados quedan sin nombre en las carreras de otros. Si quieres una copia, descarga antes tus datos.
erase-question = ¿Borrarte de este servidor?
erase-for-good = Borrar para siempre
link-use = Abre este enlace en otro dispositivo para ser allí el mismo jugador. Guárdalo y podrás volver siempre.
link-secret = No lo compartas. Quien lo tenga puede jugar como tú.
link-local = Un enlace localhost solo se abre en este ordenador.
identity-link = Enlace de identidad
save-as-file = Guardar en un archivo
show-qr = Mostrar código QR
link-terminal = Para la terminal, ejecuta { $command } y pégalo.
open-saved-link = Abrir un enlace guardado
replace-my-link = Sustituir mi enlace
download-my-data = Descargar mis datos
erase-me = Borrarme
identity-qr = Código QR de tu enlace de identidad
open-link = Abrir un enlace de identidad
paste-link = Pega el enlace que guardaste, o tómalo de Preferencias en un dispositivo donde hayas jugado.
nothing-changed = No ha cambiado nada.
open = Abrir
races-or-more = { $n } carreras o más
this-player = este jugador
already-are = Aquí ya eres { $name }
link-works = El enlace funciona. Guárdalo para poder volver.
replaces-named = Esto sustituye al jugador actual de este navegador, { $name }.
replaces-player = Esto sustituye al jugador actual de este navegador.
play-as = ¿Jugar aquí como { $name }?
only-own-link = Sigue solo si este enlace es tuyo.
link-has-results = Tiene resultados en { $races }.
player-has-results = Ese jugador tiene resultados en { $races }.
only-way-back = Solo su propio enlace permite recuperarlo.
save-their-link = Guardar antes su enlace
continue = Continuar
link-not-whole = Ese enlace de identidad está incompleto. Cópialo entero y vuelve a intentarlo.
link-elsewhere = Ese enlace es de otro servidor. Ábrelo allí.
link-damaged = Ese enlace de identidad está dañado: falta una parte o está mal escrita. Cópialo entero y vuelve a intentarlo.
keep-results = Conserva tus resultados
keep-results-why = Solo este navegador sabe quién eres, y algunos lo olvidan tras una semana sin uso. Un enlace te permite volver.
save-my-link = Guardar mi enlace
not-now = Ahora no
opening-deal = El reparto inicial.
run-on-board = Partida en la mesa { $n }
board-of = Mesa de { $name }
race-this-run = Competir con esta partida
race-it = Competir
replays = Repeticiones
replays-failed = No se pudieron cargar las repeticiones
loading-replays = Cargando las repeticiones…
no-replays-yet = Aún no hay repeticiones
replays-sealed = Siguen ocultas hasta que cierre la carrera.
no-replays = No hay repeticiones
no-replays-why = Nadie jugó, o los registros se borraron para hacer sitio.
some-of-the-runs = Aquí hay { $n } de las { $all } partidas. Las posiciones llevan a las demás.
runs-start-together = Cada partida se jugó en su momento, y aquí empiezan a la vez.
back-to-standings = Volver a las posiciones
playing = Reproduciendo
time-of = { $time } de { $all }
playback = Reproducción
pause = Pausa
play = Reproducir
time-in-race = Momento de la carrera
speed = Velocidad
loading-replay = Cargando la repetición…
one-run = Esta es una partida de una carrera abierta.
closed-while-going = La carrera cerró mientras se jugaba.
see-standings = Ver las posiciones
run-not-cleared = Esta partida no resolvió el reparto.
nobody-cleared = Nadie resolvió este reparto.
solver-shows = El solucionador muestra un camino, hallado conociendo todas las cartas.
looking = Buscando un camino…
replay-link = Enlace de la repetición
start-your-own = Empieza tu propia carrera
only-result-kept = Solo queda el resultado
no-such-replay = Esa repetición no existe
no-such-review = Ese análisis no existe
record-gone = El registro de la carrera ya no está, o el enlace está incompleto.
replay-failed = No se pudo cargar la repetición
review-failed = No se pudo cargar el análisis
the-run = La partida
run = Partida
run-summary = { $name }: { $result }, con { $moves }.
try-deal-again = Repetir este reparto
review-is-ready = El análisis está listo.
review-waits = Esperando turno, tras otros análisis…
review-under-way = Repasando la carrera…
review-progress = Progreso del análisis
draw-a-card = Robar una carta
found = Hallada
played = Jugada
run-ended-here = Nada: la partida acabó aquí
no-useful-move = Ninguna jugada que aporte algo
at-time-with = en { $time }, con { $cards } en las bases
longest-pauses = Pausas más largas
to-find = Por hallar
pauses-note = Elige una para seguir desde ahí. La jugada buscada puede depender de cartas que estaban boca abajo.
last-win = La última victoria a la vista
not-lost = Su búsqueda es limitada, así que aún podría haberla.
no-win-found = El solucionador, que ve todas las cartas, no halló victoria en esta partida.
after-move = tras la jugada { $n }, { $when }
at-the-opening = al principio
last-finds-win = El solucionador halla la última victoria { $place }. Después no halla ninguna.
still-finds-win = El solucionador aún halla una victoria donde acabó la partida, { $place }.
play-on = Seguir desde aquí
sees-all = El solucionador ve todas las cartas, incluso las que están boca abajo, así que quizá nadie podía adivinar su jugada.
cleared-in-practice = Resuelto, en { $moves } de práctica.
solver-no-win = El solucionador no halla victoria.
undo-or-try = Deshaz, o prueba:
try-undo = Prueba Deshacer.
solver-says = El solucionador, viéndolo todo:
play-it = Jugarla
hint = Pista
there-to-find = Había que hallar:
counts-for-nothing = No cuenta para nada
back-to-review = Volver al análisis
back-to-move = Volver a la jugada { $n }
start-over = Desde el principio
practice = Práctica
loading-review = Cargando el análisis…
where-time-went = En qué se fue el tiempo
against = Frente a
first-split = El primer parcial está en { $n } cartas, y no se alcanzó.
most-time-lost = Donde más tiempo se perdió fue en las cartas { $cards }: { $time }.
slowest-stretch = El tramo más lento fue el de las cartas { $cards }: { $time }.
splits = Parciales
gap = Dif.
took = Duró
gap-note = La diferencia es el tiempo perdido o ganado solo en esas cartas.
players-here = { $players } aquí
starts-in = Empieza en { $n }
against-ghost = { $game } contra { $name }, { $time }
how-to-join = Cómo entrar
scan-or-go = Escanea, o ve a { $site } y escribe
next-game = Siguiente: { $game }
last-race = Última carrera:
range-of = { $from } a { $to } de { $all }
line-up = Inscritos
error-unknown_game = Este servidor no tiene ese juego.
error-bad_token = El servidor no conoce tu identidad guardada.
error-token_replaced = Este enlace de identidad se ha sustituido. Abre el nuevo o sigue como jugador nuevo.
error-player_erased = Este jugador se ha borrado. Puedes seguir como uno nuevo.
error-onlooker = Un observador solo puede mirar y chatear.
error-wrong_key = Eso requiere la clave del operador de este servidor.
error-banned_from_server = El operador te ha vetado en este servidor.
error-too_many_requests = Demasiado a la vez. Espera un momento.
error-too_many_chats = Escribes demasiado rápido. Espera un momento.
error-too_many_rooms = Demasiadas salas nuevas desde tu dirección. Espera un momento y vuelve a intentarlo.
error-too_many_open_races = Demasiadas carreras abiertas nuevas desde tu dirección. Espera un momento y vuelve a intentarlo.
error-too_many_entries = Demasiadas inscripciones desde tu dirección. Espera un momento y vuelve a intentarlo.
error-too_many_guesses = Demasiados códigos, contraseñas o claves erróneos desde tu dirección. Espera un momento y vuelve a intentarlo.
error-too_many_lookups = Demasiadas consultas desde tu dirección. Espera un momento y vuelve a intentarlo.
error-unread_downloads = Tu dirección aún no ha leído sus descargas anteriores. Espera un momento y vuelve a intentarlo.
error-too_many_moves = Has hecho todas las jugadas que permite una carrera. Aún puedes abandonar.
error-rooms_full = Este servidor no admite más salas.
error-clubs_full = Este servidor no admite más clubes.
error-too_many_clubs = Has fundado { $most } clubes, el máximo para un jugador.
error-address_has_clubs = Desde tu dirección se han fundado hace poco { $most } clubes, el máximo permitido.
error-share_used = Tu dirección ha agotado su parte del almacenamiento del servidor. Inténtalo más tarde.
error-storage_full = El almacenamiento del servidor está lleno, así que no admite salas, carreras ni jugadores nuevos. Inténtalo más tarde.
error-name_blank = Un nombre necesita al menos un carácter visible.
error-name_too_long = Un nombre puede tener como máximo { $most } caracteres.
error-name_has_control = Contiene un carácter oculto no permitido. Prueba a escribirlo a mano.
error-name_has_piled_marks = Un nombre no puede apilar tantas marcas sobre un carácter.
error-title_blank = Un título necesita al menos un carácter visible.
error-title_too_long = Un título puede tener como máximo { $most } caracteres.
error-title_has_control = Contiene un carácter oculto no permitido. Prueba a escribirlo a mano.
error-title_has_piled_marks = Un título no puede apilar tantas marcas sobre un carácter.
error-chat_blank = Un mensaje necesita al menos un carácter visible.
error-chat_too_long = Un mensaje puede tener como máximo { $most } caracteres.
error-chat_has_control = Contiene un carácter oculto no permitido. Prueba a escribirlo a mano.
error-chat_has_piled_marks = Un mensaje no puede apilar tantas marcas sobre un carácter.
error-chat_off = El anfitrión ha desactivado el chat.
error-no_such_line = Ese mensaje no está en el chat de esta sala.
error-muted = El anfitrión te ha silenciado.
error-no_such_room = Ninguna sala tiene ese código. Puede que esté mal o que la sala haya caducado.
error-put_out = Te han expulsado de esta sala.
error-room_locked = El anfitrión ha cerrado esta sala.
error-password_needed = Esta sala tiene contraseña.
error-wrong_password = Esa no es la contraseña de esta sala.
error-players_full = La sala ya tiene sus { $most } jugadores. Puedes mirar.
error-spectators_full = La sala ya tiene sus { $most } espectadores.
error-unknown_game_setting = Este servidor no tiene ese juego.
error-bad_seed = Una semilla tiene de 1 a { $most } caracteres enteros, y no solo espacios.
error-password_too_long = Una contraseña puede tener como máximo { $most } caracteres.
error-ghost_did_not_clear = Esa partida no sirve como fantasma.
error-too_few_seats = Ya hay más jugadores aquí. Elige un número mayor o expulsa a alguien.
error-handicap_too_long = Un hándicap de { $handicap_s } s no deja tiempo en una carrera de { $time_limit_s } s.
error-settings_in_race = Durante una carrera solo pueden cambiar el cierre, la contraseña y el chat.
error-not_host = Solo el anfitrión puede hacer eso.
error-watching = Estás mirando. Entra como jugador para competir.
error-race_under_way = Ya hay una carrera en marcha.
error-nobody_to_race = Aquí no hay nadie para correr.
error-teams_in_race = Los equipos y los hándicaps solo cambian entre carreras.
error-rename_in_race = Podrás cambiar tu nombre cuando acabe esta carrera.
error-bad_team_count = Un sorteo forma de 2 a 8 equipos y necesita un jugador para cada uno.
error-no_such_person = Esa persona ya no está aquí.
error-no_such_player = Esa persona ya no está aquí.
error-person_offline = Esa persona ya no está aquí.
error-person_not_put_out = Esa persona no fue expulsada de esta sala.
error-kick_yourself = No puedes expulsarte. Sal de la sala.
error-maker_protected = A quien creó esta sala no se le puede silenciar ni expulsar.
error-no_race = No hay ninguna carrera en marcha.
error-race_not_started = La carrera aún no ha empezado.
error-not_in_race = No estás en esta carrera.
error-own_race_over = Tu carrera ha terminado.
error-race_closed_to_moves = La carrera ya no admite jugadas.
error-handicap_running = Tu hándicap aún no ha terminado.
error-other_race = Esa jugada es de otra carrera. Esta es la carrera { $race }.
error-no_boards = Solo hay mesas que mirar durante una carrera.
error-follow_in_handicap = Las mesas se pueden mirar cuando acaben todos los hándicaps.
error-follow_while_racing = No puedes mirar otra mesa mientras compites.
error-boards_closed = Aquí solo pueden mirar las mesas quienes ganaron o se quedaron sin salida.
error-follow_ghost = La mesa de un fantasma o una liebre solo se ve en la repetición.
error-no_such_racer = Esa persona ya no está aquí.
error-already_won = La partida ya está ganada.
error-restart_not_free = Solo se puede reiniciar si deshacer es libre.
error-nothing_to_undo = No hay jugada que deshacer.
error-undo_after_redeal = El deshacer seguro no anula un reparto.
error-undo_after_banking = El deshacer seguro no anula una jugada a una base.
error-undo_after_turning = El deshacer seguro no anula una jugada que destapó una carta.
error-no_redeals = No quedan repartos.
error-move_left = Solo puedes repartir cuando no quedan jugadas.
error-stock_not_empty = Solo puedes repartir cuando el mazo está vacío.
error-waste_empty = El descarte está vacío, así que no hay nada que voltear.
error-stock_empty = El mazo está vacío.
error-nothing_to_bank = Ahora ninguna carta puede ir a una base.
error-no_such_record = Ninguna carrera terminada tiene ese identificador. Quizá su registro se borró para hacer sitio.
error-replay_gone = La repetición de esta carrera ya no está. Queda su resultado, con cada tiempo o número de cartas: { $result }.
error-no_such_run = Ese jugador no estaba en la carrera.
error-no_solver_line = El solucionador no halló camino para este reparto.
error-sealed = Esa partida sigue oculta hasta que cierre su carrera abierta.
error-practice_while_racing = No hay práctica ni pistas mientras compites.
error-past_end_of_run = Esa partida tiene menos jugadas.
error-no_such_club = Ningún club tiene ese nombre. Puede que esté mal o que el club haya caducado.
error-club_gone = El club al que pertenecía ya no existe.
error-not_a_club = Esa sala no es un club.
error-founding_off = En este servidor solo el operador puede crear clubes.
error-bad_club_name = El nombre de un club tiene de 3 a 32 letras de la a a la z y cifras, con guiones entre palabras.
error-club_name_taken = Ese nombre está ocupado o podría ser un código de sala. Elige otro.
error-club_name_is_a_room = Una sala normal tiene ahora ese código.
error-club_deals_secret = Un club juega repartos secretos, hasta que un organizador fije una semilla, un fantasma o un torneo.
error-club_has_password = Este club tiene contraseña. Únete para ver sus resultados.
error-not_organiser = Solo un organizador del club puede hacer eso.
error-organiser_protected = A un organizador no se le puede silenciar ni expulsar. Destitúyelo primero.
error-last_organiser = Eres el último organizador. Nombra antes a otro.
error-too_many_organisers = Un club puede tener como máximo { $most } organizadores.
error-no_such_member = Ese jugador no es miembro. Antes debe unirse al club.
error-member_removed = Ese jugador fue expulsado del club.
error-no_such_season = Ninguna temporada de este club tiene ese número.
error-too_many_seasons = Un club puede tener como máximo { $most } temporadas.
error-no_such_club_race = Este club no conserva esa carrera.
error-merge_unknown = Uno de los dos no es miembro de este club.
error-merge_with_self = Una fusión requiere dos jugadores distintos.
error-already_merged = Uno de los dos ya se fusionó con otro jugador.
error-too_many_merges = Un club puede fusionar como máximo { $most } jugadores.
error-no_quick_race = Este servidor no tiene carreras rápidas.
error-no_host = Una carrera rápida no tiene anfitrión y funciona sola.
error-not_your_quick_race = Esa carrera rápida no tiene plaza para ti. Pide otra.
error-no_such_open_race = Ninguna carrera abierta tiene ese identificador. Puede que esté mal o que haya caducado.
error-no_daily = Este servidor no tiene reto diario.
error-open_race_closed = Esta carrera ha cerrado.
error-already_entered = Ya jugaste tu único intento en esta carrera.
error-members_only = Esta carrera es para los miembros de su club. Únete primero.
error-entrants_full = Esta carrera ya tiene sus { $most } participantes.
error-not_opener = Solo puede cerrar una carrera quien la abrió o, en un club, un organizador.
error-private_run = Esta sala guarda la partida de otra persona en una carrera abierta, y es solo suya.
