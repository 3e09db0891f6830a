### Every word of the page, in English. README.md says how to translate it.

## The catalogue

language-name = English
did-not-load = The page did not load
did-not-load-why = The connection broke, or the server was updated. Trying again…

## Games

game-demon-fan = Demon Fan
game-demon-fan-pitch = Nearly always won. Speed decides.
game-demon-fan-hint = Bank each suit from ace to king. On the fans, build down in alternating colours.
game-demon-fan-hard = Demon Fan Hard
game-demon-fan-hard-pitch = Harsh redeals. Most deals are lost.
game-demon-fan-hard-hint = Bank each suit from ace to king. On the fans, build down in alternating colours.
game-demons-and-thieves = Demons and Thieves
game-demons-and-thieves-pitch = Two decks. Planning pays.
game-demons-and-thieves-hint = Bank each suit up from the base rank. Four columns build down by alternating colour, five by suit.

## Cards and piles, as a screen reader says them

rank-A = ace
rank-J = jack
rank-Q = queen
rank-K = king
suit-C = clubs
suit-D = diamonds
suit-H = hearts
suit-S = spades
pile-f = foundation
pile-r = reserve
pile-s = stock
pile-w = waste

## Racers and how their races end

status-waiting = Waiting
status-racing = Racing
status-won = Finished
status-stuck = Stuck
status-resigned = Resigned
status-timed_out = Unfinished
racer-pacer-slow = Slow pacer
racer-pacer-steady = Steady pacer
racer-pacer-fast = Fast pacer
racer-solver = The solver
pace-slow = slow
pace-steady = steady
pace-fast = fast
team-name-Red = Red
team-name-Blue = Blue
team-name-Green = Green
team-name-Gold = Gold
team-name-Purple = Purple
team-name-Orange = Orange
team-name-Silver = Silver
team-name-Pink = Pink
ended-time_limit = The time limit ran out.
ended-grace = Time ran out after the first finish.
ended-idle = The race ended because nobody still racing had moved for a while.
ended-offline = The race ended because all who were still racing were offline.
ended-closed = The open race closed during the run.
ended-host = The host ended the race.
ended-operator = The server’s operator ended the race.
ended-toast-idle = The race ended because nobody was moving.
ended-toast-offline = The race ended because those still racing were offline.
ended-toast-closed = The race has closed. Your run counts as it stood.
not-counted-ended_early = Nobody had cleared the deal, so it does not count.
not-counted-nobody_banked = Nobody banked a card, so it does not count.
not-counted-removed = Only players who were put out had banked a card, so it does not count.
no-records-chosen_seed = The deal could be known beforehand, so times set no records.
no-records-relaxed = The room was relaxed, so times set no records.
no-record-chosen_seed = No record: known deal
no-record-relaxed = No record: relaxed room
own-end-stuck = You got stuck.
own-end-resigned = You resigned.
own-end-timed_out = Time ran out.

## Pages that say why you are not in a room

secret-password = This room has a password
secret-password-advice = Ask whoever invited you.
secret-key = Creating a room takes a key
secret-key-advice = Ask whoever runs this server. Joining a room needs no key.
secret-club-key = Founding a club takes a key
secret-club-key-advice = Ask whoever runs this server. Its members will need no key.
overlay-no_such_room = There is no such room. Check the code in this overlay’s address.
overlay-wrong_password = This room has a password. Put #password= and the password at the end of this address.
overlay-room_locked = This room is locked. The overlay will appear once it is unlocked.
overlay-kicked = This overlay was put out of the room.
refused-replaced = You’re playing somewhere else
refused-replaced-why = This room was opened in another tab or window, and your seat went with it.
refused-kicked = You were removed
refused-kicked-why = You were put out of this room. You can come back if you are readmitted.
refused-banned = You can’t join this room
refused-no_such_room = No such room
refused-no_such_room-why = The code may be mistyped, or the room has expired. Ask for the link again.
refused-room_full = This room is full
refused-room_full-why = Every seat is taken, but you can still watch.
refused-spectators_per_room = No room to watch
refused-spectators_per_room-why = This room has all the spectators that it can hold.
refused-room_locked = This room is locked
refused-room_locked-why = Ask the host to unlock it, then try again.
refused-name_taken = Choose another name
refused-club_limit = This server is full
refused-unanswered = No answer
refused-rate_limited = Too many tries
refused-rooms_in_all = This server is full
refused-rooms_in_all-why = It has all the rooms that it can hold. Try again later.
refused-storage = This server is full
refused-server_full = This server is full
refused-server_full-why = It has all the players that it can hold. Try again in a minute.
refused-connections_per_address = Too many connections
refused-connections_per_address-why = This server takes no more from your network. Close some tabs, or try again in a minute.
refused-token_revoked = This identity no longer works

## Refusals by their code, for a reason that has no line below

error-code-bad_message = The server did not accept that.
error-code-hello_first = The server did not accept that.
error-code-bad_name = That name holds a character that cannot be used.
error-code-bad_settings = That setting cannot be used here.
error-code-illegal_move = That move cannot be played.
error-code-bad_seq = That move cannot be played.
error-code-not_in_room = You are no longer in this room.
error-code-unavailable = The server is busy. Try again in a moment.

## Refusals of the page's own

error-offline = There is no connection. Try again in a moment.
error-closed = There is no connection. Try again in a moment.
error-unanswered = The server did not confirm your room. Try again.
error-too_long = A practice game takes no more moves than that.
error-no_runs = Nobody took part in this race.
error-server_full = This server is full. Try again in a minute.
error-token_revoked = Its link was replaced, or its player was erased. Open the new link, or go on as a new player.
error-origin_refused = This server does not take players from this address. Tell whoever runs it.

## Words that many screens share

close = Close
cancel = Cancel
loading = Loading…
front-page = Front page
try-again = Try again
server-notice = Server notice
reconnecting = Reconnecting…
notices = Notices
dismiss-notice = Dismiss notice
announcements = Announcements
copied = Copied
copy-this = Copy this text
text-to-copy = Text to copy
link-copied = Link copied
copy-link = Copy link
share = Share
local-link = Friends cannot open a localhost link. Run { $command } and open the address it prints.
invitation-qr = QR code of the invitation link
room-code = Room code
cards =
    { $n ->
        [one] { $n } card
       *[other] { $n } cards
    }
moves =
    { $n ->
        [one] { $n } move
       *[other] { $n } moves
    }
wins =
    { $n ->
        [one] { $n } win
       *[other] { $n } wins
    }
points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
races =
    { $n ->
        [one] { $n } race
       *[other] { $n } races
    }
players =
    { $n ->
        [one] { $n } player
       *[other] { $n } players
    }
days =
    { $n ->
        [one] { $n } day
       *[other] { $n } days
    }
others =
    { $n ->
        [one] { $n } other
       *[other] { $n } others
    }
ordinal =
    { $n ->
        [one] { $n }st
        [two] { $n }nd
        [few] { $n }rd
       *[other] { $n }th
    }
none = None
hours =
    { $n ->
        [one] { $n } hour
       *[other] { $n } hours
    }
minutes =
    { $n ->
        [one] { $n } minute
       *[other] { $n } minutes
    }
seconds =
    { $n ->
        [one] { $n } second
       *[other] { $n } seconds
    }
short-seconds = { $n } s
cleared-in = Cleared in { $time }
cards-banked =
    { $n ->
        [one] { $n } card
       *[other] { $n } cards
    } banked
ghost-of = { $name }’s ghost

## The header, the rules and Preferences

how-to-play = How to play
preferences = Preferences
on = On
off = Off
theme-automatic = Automatic
theme-light = Light
theme-dark = Dark
sounds = Sounds
theme = Theme
deck = Deck
deck-two = Two colours
deck-four = Four colours
auto-aces = Aces go up by themselves
other-device = Play on another device
played-elsewhere = Played here on another device?
language = Language
notify-me = Notify me when a race starts
notify-me-hint = If this tab is out of sight
notifications-blocked = Your browser blocks this site’s notifications. Allow them in its settings.
rule-fan-bank = Bank all 52 cards on the foundations, each suit from ace to king.
rule-fan-move = Move one card at a time, from the top of a fan. The card beneath turns up.
rule-fan-build = A card goes on one that is a rank higher and of the other colour. An empty fan stays empty.
rule-fan-redeal = When no move gets you further, redeal. You have six redeals.
rule-fan-shorter = A redeal shuffles what is left over all 18 fans, so they get shorter.
rule-fan-deep = A redeal shuffles what is left into fewer fans, still three cards deep.
rule-thieves-bank = Bank all 104 cards. Each foundation runs up in suit from the base rank, with the ace after the king.
rule-thieves-build = The first four columns build down in alternating colours, the other five down in suit. A king goes on an ace.
rule-thieves-runs = Cards that follow their column’s rule move together. An empty column takes anything.
rule-thieves-reserve = The top of the reserve or the waste can go to a column or a foundation.
rule-thieves-stock = Draw from the stock one card at a time. When it is empty you can redeal, twice in a game.
game = Game
learn = Learn in two minutes
the-race = The race
help-race = Everyone gets the same deal. The first to clear it wins; the rest rank by cards banked.
help-tap = Tap a card to play its best move, or drag it where you want it.
help-long-press = Long-press or right-click a card to see where it can go, then pick the place.
misses = Misses
help-misses = A tap, key or button that can play nothing is a miss, and so is asking for the next move. One slip is free. More of them freeze your table for longer and longer. Time and newly banked cards clear the count.
help-relaxed = In a relaxed room misses cost nothing, and times set no records.
pace = Pace
help-pace = Cards turn over and fly at the same pace for everyone, so a fast connection is no advantage. The table tells you if yours is too slow to keep that pace.
keyboard = Keyboard

## The front page

no-such-winner = That race has no such winner. Ask for the link again.
ghost-gone = This race’s record has gone, or the link is incomplete. Its ghost can no longer be raced.
beat-their-time = Beat { $name }’s time
challenge-terms = { $game }, cleared in { $moves }. You get the same deal, and their ghost races beside you.
race-the-ghost = Race the ghost
finding-race = Finding the race…
no-such-code = No room has that code. Check it and try again.
give-a-name = Give a name first, so that others know who you are.
give-a-code = Type the room’s code, or paste its link.
tagline = A solitaire race. Same deal, first to clear it wins.
more = More
play-alone = Play alone
play-by-sunday = Play by Sunday
lesson = Lesson
about = About this server
race-friends = Race friends
race-friends-note = Get a link to send them
new-here = New to it? Learn in two minutes
code-or-name = Room code or name
join = Join
n-online = { $n } online
nobody-online = against a pacer
daily-note = One deal for everyone, one attempt
streak-of =
    streak of { $n ->
        [one] { $n } day
       *[other] { $n } days
    }
daily-deal = Daily deal
review-ready = Yesterday’s review is ready
invited-to-club = You’re invited to the club
invited-to-room = You’re invited to room
n-here = { $n } here
racing-now = racing now
join-the-race = Join the race
just-watch = Just watch
see-club = See its table and races
your-figures = Your figures
your-open-races = Your open races
your-clubs = Your clubs
public-clubs = Public clubs
your-bests = Your bests
your-recent-races = Your recent races
found-a-club = Found a club
has-password = password
empty = Empty
your-rooms = Your rooms
back-to = Back to { $name }
race-is-running = Your race is running
return-to = Return to { $name }

## The lessons

lesson-your-turn = Your turn. Tap any card that can move. If you see none, tap Hint.
lesson-done = That is the whole game. Play on here for as long as you like, or go and race.
back = Back
skip = Skip
lesson-ace = To win, bank every card on the four foundations at the top. An ace starts each. Tap the { $card }.
lesson-build = A card also goes on one that is a rank higher and of the other colour. Tap the { $card } to put it on the { $target }, and see what turns up.
lesson-up = Each foundation goes up in its suit: ace, 2, 3 and so on to the king. Tap the { $card }.
lesson-redeal = No move gets you further, so Redeal has lit up. Tap it to shuffle what is left. You have six.
lesson-base = To win, bank both decks on the eight foundations. Each starts with the base rank and goes up in suit. Tap the { $card }.
lesson-colours = The four columns on the left build down in alternating colours. Tap the { $card } to put it on the { $target }.
lesson-suit = The five columns on the right build down in suit. Tap the { $card } to put it on the { $target }.
lesson-reserve = The top card of the reserve can be played too, and each one frees the next. Tap the { $card }.
lesson-draw = When you want a new card, tap the stock to draw one onto the waste.
lesson-waste = The top of the waste plays like any other card. Tap the { $card }.

## The lobby

room-title = Room { $code }
scan-to-join = Scan to join
invite-friends = Invite friends
enlarge = Enlarge
invitation-link = Invitation link
race-me = Race me at solitaire
big-screen = Big screen
spectator-link = Spectator link
overlay = Overlay
beat-ghost = Beat { $time } on the same deal
clear-ghost = Clear ghost
race-now = Race now
quick-note = If nobody else comes, you race a pacer.
race-again = Race again
all-three = All three
relaxed-meaning = Misses never freeze the table, and times set no records.
settings = Settings
chosen-by =
    The { $who ->
        [organiser] organiser
        [operator] operator
       *[other] host
    } chooses
room-is-relaxed = This room is relaxed.
seed-chosen = The host chose the next deal, and may know it.
more-settings = More settings
deals = Deals
winnable = Winnable
any-deal = Any deal
pacers = Pacers
undo-free = Free, with restart
undo-safe = Safe moves only
time-limit = Time limit
grace = Time after first win
most-players = Most players
who-sees-boards = Who sees boards
spectators-too = Spectators too
finishers-only = Finishers only
relaxed = Relaxed
room-controls = Room controls
single-races = Single races
give-up-question = Give up this match?
give-up-effect = Its table will be lost.
give-up = Give up the match
format = Format
seed-for-next = Seed for the next deal
secret-and-random = Secret and random
set-seed = Set seed
clear-seed = Clear seed
start-now = Start now
rematch = Rematch
im-ready = I’m ready
share-to-race = Share the link to race friends.
race-a-pacer = Race a pacer
play-again = Play again
start-race = Start race
invite = Invite
join-as-player = Join as a player
starting-in = Starting in { $time }
given-up-in = The knockout is given up in { $time }
others-start-in = Others can start in { $time }
players-start-in = Players can start in { $time }
others-may-start = Others can start without you
players-may-start = Players can start without the host
someone = someone
waiting-for = Waiting for { $names } to come back.
waiting-for-host = Waiting for the host, { $name }.
all-ready = Everyone is ready.
all-ready-but-you = Everyone is ready but you.
n-ready = { $n } of { $all } ready for { $game }
ready-and-away = { $ready }. { $names } went offline while ready, and will be dealt in.

## A room

password-set = Password set
password-cleared = Password cleared
lock-room = Lock the room
lock-room-hint = Nobody new can join or watch.
allow-chat = Allow chat
allow-chat-hint = For players and spectators.
password-for-newcomers = Password for newcomers
set-password = Set password
set = Set
clear-password = Clear password
clear = Clear
note-locked = Locked: nobody new can join.
note-password = Newcomers need the password.
racers = Racers
offline = Offline
you = you
waits = waits { $time }
watch-racer = Watch { $name }
link-not-sent = That link lets anyone play as you, so it was not sent.
chat = Chat
message = Message
say-something = Say something
send = Send
muted-by =
    The { $who ->
        [organiser] organiser
        [operator] operator
       *[other] host
    } has muted you.
chat-off-by =
    The { $who ->
        [organiser] organiser
        [operator] operator
       *[other] host
    } has switched chat off.
line-not-sent = Your line was not sent.
messages = Messages
no-messages = No messages yet.
delete-line = Delete this line of { $name }’s
new-message = New message:
race-clock = Race clock
time-left = { $time } left
countdown = Countdown
go = Go
your-handicap = Your handicap
handicap-wait = The race has begun. Your cards come when this runs out.
note-earlier-runs = The other bars replay earlier runs of this deal.
note-pacer = Nobody else came, so you race a pacer, which is a program.
note-handicap =
    You have a handicap: your cards come { $n ->
        [one] { $n } second
       *[other] { $n } seconds
    } after the start.
idle-you = Others are waiting. Make a move, or the race ends in { $time }.
idle-offline = All who are still racing are offline. The race ends in { $time } unless one comes back.
idle-others = Nobody is moving, so the race ends in { $time }.
next-race-in = Next race in { $time }
cards-have-come = Go! Your cards have come.
about-to-start = The race is about to start.
started-wait = The race has started. Wait for your cards.
started = Go! The race has started.
a-spectator = A spectator
you-host = You are now the host.
now-host = { $name } is now the host.
chat-on = Chat is on.
chat-off = Chat is off.
ready-cleared = The next race has changed, so you are no longer ready.
friend-arrived = { $name } has arrived. End this race to race together.
joined = { $name } joined.
you-finished-place = You finished { $place } in { $time }.
you-finished = You finished in { $time }.
you-stopped =
    You { $status ->
        [stuck] got stuck
        [timed_out] stopped
       *[other] resigned
    } with { $cards }.
finished-place = { $name } finished { $place } in { $time }
finished = { $name } finished in { $time }
stopped =
    { $name } { $status ->
        [stuck] got stuck
        [timed_out] stopped
       *[other] resigned
    } with { $cards }
run-over = Your run is over.
race-over = The race is over.
finding-racers = Finding others…
spectator = Spectator
guest = Guest
room-named = room { $code }
still-running = Your race in { $name } is still running.
joining = Joining the room…
leave-resigns = Leaving resigns your race.
leave-locked = The room is locked, so you may not be able to come back.
leave-password = You will need the password to come back.
leave-question = Leave the room?
leave = Leave
leave-room = Leave room
not-left = You have not left.
not-left-yet = You have not left yet
not-left-why = The server cannot be reached, so your seat is still yours. Wait here to leave as soon as it answers.
stay = Stay
manage-person = Manage { $name }
organiser-effect = { $name } will be able to do all that you can, which includes unmaking you.
organiser-question = Make an organiser?
make-organiser = Make organiser
hand-over-question = Hand over the room?
hand-over-effect = { $name } will be the host instead of you.
make-host = Make host
remove-racer-effect =
    { $name } will be resigned from this race, and cannot join, watch or chat until the { $who ->
        [organiser] organiser
       *[other] host
    } readmits them.
remove-effect =
    { $name } cannot join, watch or chat until the { $who ->
        [organiser] organiser
       *[other] host
    } readmits them.
remove-caveat = In another browser they would count as someone new, whom only a lock or a password keeps out.
remove-from-club = Remove from the club?
remove-from-room = Remove from the room?
remove = Remove
mute = Mute in chat
unmute = Unmute
spectators = Spectators
you-chip = You
muted = Muted
removed = Removed
readmit-person = Readmit { $name }
readmit = Readmit
could-not-join = Could not join
as-new-player = Go on as a new player
watch-instead = Watch instead
play-here = Play here
password = Password
key = Key
wrong-key = That is not this server’s key.
create-room = Create a room
n-of-all = { $n } of { $all }
players-title = Players
n-watching = { $n } watching
change-name = Change your name
organiser = organiser
host = host
ghost = ghost
bot = bot
muted-note = muted
offline-dealt-in = Offline, dealt in
sits-out = Sits out
ready = Ready
not-ready = Not ready
your-name = Your name
save = Save
race-starting = Your race is starting!
come-back = Come back to Demonrace to play.

## A race

resign-question = Resign this race?
resign-effect = The cards that you have banked still count.
no-second-attempt = You get no second attempt.
resign = Resign
end-question = End the race for everyone?
end-counts = The race counts, and places go by the cards banked so far.
end-does-not-count = Nobody has cleared the deal, so the race will not count and nobody will win it.
end-race = End race
previous-racer = Previous racer
watching = Watching { $name }
next-racer = Next racer
stop-watching = Stop watching
send-to-play = The race has started. Send your line to play.
racing-in = Racing in { $name }
race = Race
race-number = Race { $n }
menu = Menu
see-results = See results
see-race = See the race
place-of = { $place } of { $all }
tip-misses = Look before you tap. Taps that play nothing freeze the table.
tip-tap = Tap a card to play it. Build each suit up on the foundations to win.
tip-stock = No move left? Tap the stock to draw.
tip-redeal = No move left? Redeal lights up then.
tip-bank = Bank all sends up every card that can go.
see-my-cards = See my cards
pick-a-racer = Pick a racer to watch their board.
boards-after-handicaps = Nobody can watch a board until the handicaps have run out.
boards-closed = Boards are open only to those who finish or get stuck.
you-are-spectator = You are a spectator.
you-banked = You banked { $cards }.
you-sit-out = You sit this one out
knockout-without-you = The knockout began without you.
in-next-race = You’re in the next race
began-without-you = This one began without you.
you-finished-nth = You finished { $place }!
you-finished-title = You finished!
cleared-with = Cleared in { $time } with { $moves }.
you-are-stuck = You’re stuck
stuck-why = No move left can bank or turn up a card.
you-resigned-title = You resigned
run-over-title = Your run is over
race-over-title = The race is over

## The board

card-table = Card table
stuck = Stuck: no move leads anywhere, and no redeal can help.
stuck-undo = You can undo or resign.
stuck-undo-restart = You can undo, restart or resign.
stuck-restart = You can restart or resign.
redeals-left = Redeals left
restart = Restart
undo = Undo
waste = Waste
bank-all = Bank all
redeal = Redeal
redeal-label = Redeal { $n } left
redeal-label-not-now = Redeal { $n } left, not now
slow-link = Your connection is slow, so cards turn over late.
slow-link-note = Slow connection: { $seconds } s
waste-from-top = The waste, from the top
waste-is-empty = The waste is empty
sure = Sure?
press-again = Press again to restart.
freeze-advice = Taps that play nothing, and asking for a move, cost time.
frozen = Too many misses: frozen for { $n } s
thawed = You can play again.
key-arrows = Arrows
key-arrows-use = Go from pile to pile
key-n-use = Go to the next pile that has a move, which counts as a miss
key-digits = 1 to 9
key-digits-use = Go to that fan or column
key-enter = Enter
key-enter-use = Play the pile's best move
key-space = Space
key-space-use = Choose among its moves with the arrows, then Enter
key-escape = Esc
key-escape-use = Put the card back
key-b-use = Bank everything that can go
key-d-use = Draw from the stock
key-w-use = Look through the waste
builds-fan = Fans build down in alternating colours.
builds-suit = That column builds down in suit.
builds-colours = That column builds down in alternating colours.
caption-colours = Alternate colours
caption-suit = Same suit
hidden-card = face-down card
card = { $rank } of { $suit }
tableau-pile =
    { $noun ->
        [column] column
       *[other] fan
    } { $n }
suit-foundation = { $suit } foundation
foundation-empty = { $name }: empty, starts with { $rank }
pile-empty = { $name }: empty
n-face-down = { $n } face down
card-and-more = { $card } and { $n } more
move-onto = { $cards } to { $pile }, on the { $top }
move-to = { $cards } to { $pile }
uncovered = { $words }. Uncovered the { $card }.
sentence = { $words }.
drew = Drew the { $card }.
redealt = Redealt, { $n } left.
taken-back = Move taken back.
restarted = Back at the opening.
base-rank = Base { $rank }
taps-met-freeze = Some taps came too soon after a miss, and were not played.
nothing-to-undo = There is no move to take back.
undo-stops = Undo stops at a move that turned a card up or banked one, and at a redeal.
nothing-to-bank = No card can go to a foundation now.
stock-empty = The stock is empty.
no-move =
    The { $card } has no move. { $noun ->
        [column] Columns build down by colour on the left, and in suit on the right.
       *[other] Fans build down in alternating colours.
    }
one-at-a-time = Cards go to a foundation one at a time.
cannot-bank = The { $card } cannot be banked yet. Next in its suit is the { $next }.
cannot-go-on =
    The { $card }{ $covered ->
        [true] {" "}and the cards on it
       *[other] {""}
    } cannot go on the { $top }.
cannot-go-to-empty =
    The { $card }{ $covered ->
        [true] {" "}and the cards on it
       *[other] {""}
    } cannot go to an empty { $noun ->
        [column] column
       *[other] fan
    }.
move-together = Cards move together only if they follow their own column’s rule.
no-redeals = There are no redeals left.
redeal-after-stock = You can redeal once the stock is empty.
waste-empty = The waste is empty, so there is nothing to turn over.
no-redeal-yet = You cannot redeal yet.
card-can-move = You cannot redeal yet: the { $card } can still move.
no-layout = This page has no layout for this game. Reload it, in case there is a newer one.

## Results

run-cleared = cleared in { $time }
chart-story =
    { $name }: { $result }, { $n ->
        [one] { $n } redeal
       *[other] { $n } redeals
    }.
chart-title = Cards banked
chart-label = Cards banked over time.
chart-key = Key
results-and-leaderboard = Results and leaderboard
last-results = Last results
no-race-yet = No race has finished here yet.
results = Results
places = Places
copy-results = Copy results
watch-replay = Watch the replay
review = Review
place = Place
player = Player
time = Time
cards-title = Cards
moves-title = Moves
wins-title = Wins
standings = Standings
ghosts = Ghosts
did-not-beat = You did not beat { $name }
you-beat = You beat { $name } by { $margin }
beat-you = { $name } beat you by { $margin }
you-tied = You tied with { $name }
beat-my = Beat my { $time } at solitaire
beat-my-time = Beat my time
ghost-link = Link to your ghost
no-chart = No chart.
load-chart = Load the chart
seed-and-downloads = Seed and downloads
seed = Seed
race-record = Race record
csv = CSV
text-race = Demonrace, race { $n }
text-faster = Faster: { $name }, { $time }
text-beaten = Beaten: { $name }, { $time }
ended-early = Race ended early
no-winner = No winner
you-did =
    You { $status ->
        [won] cleared it in { $time }
       *[other] banked { $cards }
    }.
they-did =
    { $name } { $status ->
        [won] cleared it in { $time }
       *[other] banked { $cards }
    }.
was-faster = { $name } was faster
they-did-title =
    { $name } { $status ->
        [won] cleared it in { $time }
       *[other] banked { $cards }
    }
was-faster-too = { $name } was faster.
nobody-banked = Nobody banked a card.
you-win = You win!
wins-race = { $name } wins!
won-on-cards = Won on cards banked.
you-came = You came { $place }.
put-out-last = { $name } was put out, so comes last.
not-counted = It does not count.
needs-rival-in-room = A win needs a rival in the room.
needs-rival = A win needs a rival.
time-counts = The time counts.
runs-too-fast = { $n } runs were faster than a person can play, so they count as bots’.
run-too-fast = The run by { $name } was faster than a person can play, so it counts as a bot’s.

## Matches and teams

n-teams = { $n } teams
teams-note = A team scores the mean of its members’ points in a match. A handicap is a wait for the cards.
number-of-teams = Number of teams
draw-evenly = Draw evenly
no-teams = No teams
team-of = Team of { $name }
no-team = No team
new-team-choice = New team…
handicap-of = Handicap of { $name }
waits-choice = Waits { $time }
no-wait = No wait
new-team = New team
team-name = Team name
match = Match
team-places = Team places
match-places = Match places
new-match = New match
copy-table = Copy table
teams-and-handicaps = Teams and handicaps
up-places =
    Up { $n ->
        [one] { $n } place
       *[other] { $n } places
    }
down-places =
    Down { $n ->
        [one] { $n } place
       *[other] { $n } places
    }
status = Status
last-title = Last
points-title = Points
match-table = Match table
teams = Teams
team = Team
size = Size
podium = Podium
text-team = team { $name }
knockout = Knockout
points-over = Points over { $races }
after-n-of = after { $n } of { $all } races
after-races = after { $races }
points-match = Points match
final-table = final table
out-in = Out in race { $n }
winner = Winner
still-in = Still in
teams-share = { $n } teams share the match
your-team-wins = Your team, { $name }, wins the match!
wins-match = { $name } wins the match!
knockout-given-up = The knockout was given up
last-one-wins = Last one in wins
most-points-wins = Most points wins
players-share-match = { $n } players share the match
you-win-match = You win the match!
n-still-in = { $n } are still in
players-share-lead = { $n } players share the lead
you-lead-by = You lead by { $points }
leads-by = { $name } leads by { $points }
you-lead = You lead
leads = { $name } leads
teams-finish-level = { $n } teams finish level.
teams-level = { $n } teams are level.
winning-team = The winning team is { $name }.
leading-team = The leading team is { $name }.
given-up-why = Its last players stopped racing, so nobody wins it. Everyone is in the next race.
last-not-counted = The last race did not count, so nothing has changed.
went-out = { $names } went out.
nobody-out = Nobody went out.
level-more-wins = { $name } is level on points, and is first with more wins.
level-better-place = { $name } is level on points, and is first with the better place in the latest race.
knockout-rules = Everyone in the first race is entered. After each race, the better half stays in.
final-decides = The final decides the match.
best-stay-in = In race { $race }, the best { $n } of { $all } stay in.
points-rules = A race gives a point for each racer below you, and one for clearing the deal.
last-race-worth = The last race is worth up to { $points }.
races-left-worth = { $n } races are left, each worth up to { $points }.
join-the-table = You join the table with your first race.
team-came = Your team came { $place } of { $all }.
own-points-came = On your own points you came { $place } of { $all }.
you-came-of = You came { $place } of { $all }.
you-still-in = You are still in.
off-the-lead = You are { $place }, { $points } off the lead.
you-are-out = You are out of the knockout, in { $place } place.
knockout-before-you = The knockout began before you came.

## Open races and the daily deal

loading-race = Loading the race…
no-daily = No daily deal
no-such-race = No such race
no-such-race-why = It has gone, or the link is not whole.
todays-deal = Today’s deal
cannot-see-race = You can’t see this race
race-failed = Could not load the race
your-standing = { $result }. You are { $place }.
todays-deals = Today’s deals
opened-by = opened by { $name }
for-club = for { $club }
closed-on = Closed on { $moment }
closes-on = Closes in { $time }, on { $moment }
earlier-days = Earlier days
other-days = Other days
race-is-closed = The race is closed.
close-effect = Nobody else can play, and the deal and the replays are shown. It cannot be opened again.
close-ends-runs =
    This ends { $n ->
        [one] { $n } run
       *[other] { $n } runs
    } under way, with the cards banked so far.
invite-members = Invite the members
close-question = Close the race now?
close-the-race = Close the race
close-early = Close early
the-deal = The deal
deal-sealed = It is the same for everyone, and can be won. Its seed is shown when the race closes.
undo-is-free = Undo is free.
seed-and-commitment = Seed and commitment
commitment = Commitment
in-an-hour = In an hour
tomorrow = Tomorrow
tonight = Tonight
next-sunday = Next Sunday
sunday = Sunday
other = Other
takes-a-key = This takes a key. Ask whoever runs this server.
within-14-days = Choose a time within the next 14 days.
opening-for-club = Each member plays the same deal once, whenever they like, until it closes. It counts as one race of the season.
opening-pitch = Send one link. Everyone plays the same deal once, whenever they like, until it closes.
race-title = Title, if you like
race-title-example = Weekend race
closes = Closes
closing-time = Closing time
open-the-race = Open the race
servers-key = Server’s key
your-run = Your run
your-run-too-fast = Your run was faster than a person can play, so it counts as a bot’s.
watch-replays = Watch the replays
review-my-run = Review my run
share-my-result = Share my result
run-ends-at-close = The race closes in { $time }, and your run ends then.
you-have-up-to = You have up to { $time }.
keep-streak = Play this deal to keep your streak of { $days } going.
run-has-begun = Your run has begun, and its clock is going.
run-terms = Everyone plays the same deal, and you get one attempt. Once you start, the clock runs even if you close this page.
resume-run = Resume my run
start-attempt = Start my one attempt
closed-during-run = The race closed during your run.
stays-sealed = The deal, the replays and your review stay sealed until the race closes.
place-so-far = Place so far
in-club = In { $name }
for-members = For members
join-club-why = Join the club, and you will find this race in its lobby.
join-the-club = Join the club
ask-a-member = Ask one of its members for an invitation.
race-has-closed = This race has closed
too-late = You did not enter, and now it is too late.
entrants =
    { $n ->
        [one] { $n } entrant
       *[other] { $n } entrants
    }
closed-note = closed
closes-in-note = closes in { $time }
to-play = To play
standings-order = Most cards first, then whoever got there sooner.
name-leads-to-replay = A name leads to its replay.
n-played = { $n } played
n-playing = { $n } playing now
higher-places = Higher places
range-of-runs =
    { $from } to { $to } of { $n ->
        [one] { $n } run
       *[other] { $n } runs
    }
lower-places = Lower places
nobody-played = Nobody played.
no-run-yet = No run is in yet.
spread = Spread of times
n-cleared-it = { $n } of { $all } cleared it
band-over = { $from } min or more
band = { $from } to { $to } min
band-under = Under { $to } min
daily-of = Daily deal, { $day }
open-race = Open race
day-at = { $day } at { $time }
under-a-minute = under a minute
so-far = { $place } so far

## Clubs

loading-club = Loading the club…
club-has-password = This club has a password
club-has-password-why = Its table and races are for its members. Join once with the password, which an organiser can give you.
join-with-password = Join with the password
no-such-club = No such club
no-such-club-why = The name may be mistyped, or the club has expired. Ask for the link again.
cannot-open-club = You can’t open this club
club-failed = Could not load the club
n-here-now = { $n } here now
nobody-here = Nobody here now
members-only = Members only
join-and-race = Join and race
races-as-csv = Last 20 races as CSV
give-a-title = Give the club a title.
give-a-link-name = Choose a name for the link, in the letters a to z and digits.
founding-pitch = A club keeps its link, its races and a table for the season. You will be its first organiser.
club-title = Club’s title
club-title-example = Friday Night Demons
name-in-link = Name in its link
list-publicly = List it publicly
list-publicly-hint = Anyone can find it on the front page, once the operator allows it.
found-the-club = Found the club
manage-club = Manage club
past-races = Past races
clubs-page = Club’s page
leaderboard = Leaderboard
leaderboard-of = Leaderboard of
period = Period
this-week = This week
all-time = All time
leaderboard-relaxed = This room is relaxed, so its times set no records.
leaderboard-failed = The leaderboard did not load.
most-wins = Most wins
best-times = Best times
nobody-yet = Nobody yet.
new-season-question = Begin a new season?
gathering-results = Gathering the results…
results-are-in = All results are in { $file }.
members = Members
strike-a-race = Strike a race
new-season = New season
download-all-results = Download all results
all-results = All results
title-saved = The title is saved.
save-title = Save title
listing-asked = It waits for the operator to allow it.
auto-start = Start its own races
auto-start-hint = On a timer, while no organiser is here.
club-settings-note = The lobby’s settings, such as the password, are kept for the club.
season-begun = { $name } has begun.
new-season-effect = This ends { $name } after { $races }, and cannot be undone. Its table stays on the club’s page. Points start again from nothing, and ratings run on.
new-season-title = Title of the new season
begin-season = Begin the season
find-a-member = Find a member
n-members =
    { $n ->
        [one] { $n } member
       *[other] { $n } members
    }
removed-members = Removed members
readmitted = { $name } can join again.
here-now = here now
last-came = last came { $day }, { $time }
appointed = { $name } is an organiser.
unmade = { $name } is no longer an organiser.
step-down-question = Step down?
step-down-effect = Only another organiser can make you one again.
step-down = Step down
remove-member-effect = { $name } cannot join until an organiser readmits them. Their results stay.
is-removed = { $name } is removed.
merge-two = Merge two players
step-down-as = Step down as organiser
unmake = Unmake organiser
merge-with = Merge with another player
merge-question = Merge these players?
merge-effect = Every race of { $lost } will count for { $kept }, in all seasons. This cannot be undone.
merge = Merge
merged = { $name } now has the races of both.
merge-why = A member who has lost their identity comes back as someone new. Merging gives their old results to the player who came last.
same-person-as = { $name } is the same person as
choose-a-member = Choose a member
open-races = Open races
open-races-pitch = Let members play one deal whenever they can, for the season’s points.
open-a-race = Open a race
earlier-races = Earlier races
won = { $name } won
does-not-count = Does not count
n-racers =
    { $n ->
        [one] { $n } racer
       *[other] { $n } racers
    }
struck = Struck
not-in-season = Not in season
its-page = Its page
replay = Replay
put-back = Put back in the tables
strike = Strike from the tables
result = Result
season-number = Season { $n }
season = Season
updating = Updating…
season-shown = Season shown
season-empty = No race has counted yet. One counts if it has two people or more, and a secret deal.
season-table = Season table
races-title = Races
rating = Rating
provisional = provisional
season-points = A race gives a point for each person placed below you, and one for clearing the deal.
provisional-why = A rating marked ? is provisional: it takes about 20 races to settle.
table-as-csv = Table as CSV
text-rating = rating { $rating }

## A player’s own page

no-record = No record
row-ended-early = Ended early, so it does not count
row-no-card = No card banked, so it does not count
row-won = Won, { $place } of { $all }
figures-failed = Could not load your figures
no-races-yet = No races yet
no-races-yet-why = Your wins and times gather here as you race, alone or with friends.
i-played-elsewhere = I played on another device
nothing-counts = None of your races counts yet: each was ended early.
n-cleared = { $n } cleared
alone-or-open = Alone or in open races
win-rate = Win rate
with-rivals = { $n } of { $all } with rivals
cleared = Cleared
of-deals =
    { $n } of { $all ->
        [one] { $all } deal
       *[other] { $all } deals
    }
best-time = Best time
see-that-race = See that race
typical-time = Typical time
of-your-last = Of your last { $n }
streak = Streak
no-times = Clear a secret deal in a room that is not relaxed, and your times are charted here.
month-by-month = Month by month
month = Month
best = Best
typical = Typical
your-times = Your times
times-story =
    { $n ->
        [one] { $n } time
       *[other] { $n } times
    }. Typical in { $story }
a-cleared-deal = A cleared deal
typical-for-month = Typical for the month

## Identity

your-link = Your identity link
link-file = Open this link to be yourself again in Demonrace. Anyone who has it can play as you.
link-replaced = Your link is replaced. Save the new one.
replace-question = Replace your link?
replace-effect = The old link stops working, on your other devices too. You keep your results, streaks, seats and clubs.
replace = Replace
erased = You are erased from this server.
erase-club-deleted = { $club } has no other member, so it is deleted.
erase-club-unorganised = You are the last organiser of { $club }. It will go on with none, unless you appoint another first.
erase-effect = Your name, chat, history, figures and memberships are deleted for good. Your results stay in others’ races, with no name. To keep a copy, download your data first.
erase-question = Erase yourself from this server?
erase-for-good = Erase for good
link-use = Open this link on another device to be the same player there. Save it, and it is your way back.
link-secret = Keep it to yourself. Anyone who has it can play as you.
link-local = A localhost link opens on this computer alone.
identity-link = Identity link
save-as-file = Save as a file
show-qr = Show QR code
link-terminal = For the terminal, run { $command } and paste it.
open-saved-link = Open a link that you saved
replace-my-link = Replace my link
download-my-data = Download my data
erase-me = Erase me
identity-qr = QR code of your identity link
open-link = Open an identity link
paste-link = Paste the link that you saved, or get it from Preferences on a device where you have played.
nothing-changed = Nothing has changed.
open = Open
races-or-more = { $n } races or more
this-player = this player
already-are = You are already { $name } here
link-works = The link works. Keep it as your way back.
replaces-named = This replaces the player that this browser has now, { $name }.
replaces-player = This replaces the player that this browser has now.
play-as = Play as { $name } here?
only-own-link = Go on only if this link is your own.
link-has-results = It has results in { $races }.
player-has-results = That player has results in { $races }.
only-way-back = Their own link is the only way back to them.
save-their-link = Save their link first
continue = Continue
link-not-whole = That is not a whole identity link. Copy all of it, and try again.
link-elsewhere = That link is for another server. Open it there.
link-damaged = That identity link is damaged: part of it is missing or mistyped. Copy all of it, and try again.
keep-results = Keep your results
keep-results-why = Only this browser knows who you are, and some forget after a week away. A link brings you back.
save-my-link = Save my link
not-now = Not now

## Replays

opening-deal = The opening deal.
run-on-board = Run on board { $n }
board-of = Board of { $name }
race-this-run = Race this run
race-it = Race
replays = Replays
replays-failed = Could not load the replays
loading-replays = Loading the replays…
no-replays-yet = No replays yet
replays-sealed = They stay sealed until the race closes.
no-replays = No replays
no-replays-why = Nobody played, or the records have gone to make room.
some-of-the-runs = Here are { $n } of the { $all } runs. The standings lead to each of the others.
runs-start-together = Each run was played at its own time, and here they start together.
back-to-standings = Back to the standings
playing = Playing
time-of = { $time } of { $all }
playback = Playback
pause = Pause
play = Play
time-in-race = Time in the race
speed = Speed
loading-replay = Loading the replay…
one-run = This is one run of an open race.
closed-while-going = The race closed while it was going.
see-standings = See the standings
run-not-cleared = This run did not clear the deal.
nobody-cleared = Nobody cleared this deal.
solver-shows = The solver shows one way, found with every card known.
looking = Looking for a way…
replay-link = Replay link
start-your-own = Start your own race
only-result-kept = Only the result is kept
no-such-replay = No such replay
no-such-review = No such review
record-gone = The race’s record has gone, or the link is not whole.
replay-failed = Could not load the replay
review-failed = Could not load the review

## Reviews and practice

the-run = The run
run = Run
run-summary = { $name }: { $result }, with { $moves }.
try-deal-again = Try this deal again
review-is-ready = The review is ready.
review-waits = Waiting for a turn, behind other reviews…
review-under-way = Going over the race…
review-progress = Progress of the review
draw-a-card = Draw a card
found = Found
played = Played
run-ended-here = Nothing: the run ended here
no-useful-move = No move that gains anything
at-time-with = at { $time }, with { $cards } banked
longest-pauses = Longest pauses
to-find = To find
pauses-note = Choose one to play on from there. The move to find may rest on cards that lay face down.
last-win = The last win in sight
not-lost = Its search is limited, so there may still be one.
no-win-found = The solver, which sees every card, found no win in this run.
after-move = after move { $n }, { $when }
at-the-opening = at the opening
last-finds-win = The solver last finds a win { $place }. It finds none after that.
still-finds-win = The solver still finds a win where the run ended, { $place }.
play-on = Play on from here
sees-all = The solver sees every card, even those that lie face down, so its move may be one that nobody could have known to play.
cleared-in-practice = Cleared, in { $moves } of practice.
solver-no-win = The solver finds no win.
undo-or-try = Undo, or try:
try-undo = Try Undo.
solver-says = The solver, seeing every card:
play-it = Play it
hint = Hint
there-to-find = There to find:
counts-for-nothing = It counts for nothing
back-to-review = Back to the review
back-to-move = Back to move { $n }
start-over = Start over
practice = Practice
loading-review = Loading the review…
where-time-went = Where the time went
against = Against
first-split = The first split is at { $n } cards, and was not reached.
most-time-lost = The most time was lost on cards { $cards }: { $time }.
slowest-stretch = The slowest stretch was cards { $cards }: { $time }.
splits = Splits
gap = Gap
took = Took
gap-note = The gap is the time lost or gained on those cards alone.

## The overlay

players-here = { $players } here
starts-in = Starts in { $n }

## The big screen

against-ghost = { $game } against { $name }, { $time }
how-to-join = How to join
scan-or-go = Scan, or go to { $site } and type
next-game = Next: { $game }
last-race = Last race:
range-of = { $from } to { $to } of { $all }
line-up = Line-up

## Refusals by their reason

error-unknown_game = This server has no such game.
error-bad_token = The server does not know your saved identity.
error-token_replaced = This identity link has been replaced. Open the new one, or go on as a new player.
error-player_erased = This player has been erased. You can go on as a new one.
error-onlooker = An onlooker can only watch and chat.
error-wrong_key = That takes the key of this server’s operator.
error-banned_from_server = The operator has banned you from this server.
error-too_many_requests = That was too much at once. Wait a moment.
error-too_many_chats = You are chatting too fast. Wait a moment.
error-too_many_rooms = Too many new rooms from your address. Wait a moment and try again.
error-too_many_open_races = Too many new open races from your address. Wait a moment and try again.
error-too_many_entries = Too many entries from your address. Wait a moment and try again.
error-too_many_guesses = Too many wrong codes, passwords or keys from your address. Wait a moment and try again.
error-too_many_lookups = Too many look-ups from your address. Wait a moment and try again.
error-unread_downloads = Your address has yet to read its earlier downloads. Wait a moment and try again.
error-too_many_moves = You have made all the moves that a race allows. You can still resign.
error-rooms_full = This server has all the rooms it can hold.
error-clubs_full = This server has all the clubs it can hold.
error-too_many_clubs = You have founded { $most } clubs, which is all that one player may.
error-address_has_clubs = Your address has lately founded { $most } clubs, which is all that it may.
error-share_used = Your address has used its share of this server’s storage. Try again later.
error-storage_full = This server’s storage is full, so it takes no new rooms, races or players. Try again later.
error-name_blank = A name needs at least one visible character.
error-name_too_long = A name can have at most { $most } characters.
error-name_has_control = That holds a hidden character that cannot be used. Try typing it out.
error-name_has_piled_marks = A name cannot pile so many marks on one character.
error-title_blank = A title needs at least one visible character.
error-title_too_long = A title can have at most { $most } characters.
error-title_has_control = That holds a hidden character that cannot be used. Try typing it out.
error-title_has_piled_marks = A title cannot pile so many marks on one character.
error-chat_blank = A chat line needs at least one visible character.
error-chat_too_long = A chat line can have at most { $most } characters.
error-chat_has_control = That holds a hidden character that cannot be used. Try typing it out.
error-chat_has_piled_marks = A chat line cannot pile so many marks on one character.
error-chat_off = The host has switched chat off.
error-no_such_line = This room’s chat has no such line.
error-muted = The host has muted you.
error-no_such_room = No room has that code. It may be mistyped, or the room has expired.
error-put_out = You were put out of this room.
error-room_locked = The host has locked this room.
error-password_needed = This room has a password.
error-wrong_password = That is not this room’s password.
error-players_full = The room has its { $most } players. You can still watch.
error-spectators_full = The room has its { $most } spectators.
error-unknown_game_setting = This server has no such game.
error-bad_seed = A seed is 1 to { $most } whole characters, not all of them spaces.
error-password_too_long = A password can have at most { $most } characters.
error-ghost_did_not_clear = That run cannot be raced as a ghost.
error-too_few_seats = More players than that are here already. Choose a bigger number, or remove someone.
error-handicap_too_long = A handicap of { $handicap_s } s leaves no time in a race of { $time_limit_s } s.
error-settings_in_race = Only the lock, the password and chat can change during a race.
error-not_host = Only the host can do that.
error-watching = You are watching. Join again as a player to race.
error-race_under_way = A race is already under way.
error-nobody_to_race = There is nobody here to race.
error-teams_in_race = Teams and handicaps can change only between races.
error-rename_in_race = You can change your name once this race is over.
error-bad_team_count = A draw makes 2 to 8 teams, and needs a player for each.
error-no_such_person = That person is no longer here.
error-no_such_player = That person is no longer here.
error-person_offline = That person is no longer here.
error-person_not_put_out = That person was not put out of this room.
error-kick_yourself = You cannot kick yourself. Leave the room instead.
error-maker_protected = Whoever made this room cannot be muted or put out of it.
error-no_race = No race is running.
error-race_not_started = The race has not started yet.
error-not_in_race = You are not in this race.
error-own_race_over = Your race is over.
error-race_closed_to_moves = The race is closed to moves.
error-handicap_running = Your handicap has not run out yet.
error-other_race = That move is for another race. This is race { $race }.
error-no_boards = There are boards to watch only during a race.
error-follow_in_handicap = Boards can be watched once every handicap has run out.
error-follow_while_racing = You cannot watch another board while you are racing.
error-boards_closed = Boards are closed here: only those who won or got stuck may watch.
error-follow_ghost = A ghost or pacer has no board to watch until the replay.
error-no_such_racer = That person is no longer here.
error-already_won = The game is already won.
error-restart_not_free = Restart is open only when undo is set to free.
error-nothing_to_undo = There is no move to take back.
error-undo_after_redeal = Safe undo does not take back a redeal.
error-undo_after_banking = Safe undo does not take back a move to a foundation.
error-undo_after_turning = Safe undo does not take back a move that turned a card face up.
error-no_redeals = There are no redeals left.
error-move_left = You may redeal only when no move is left.
error-stock_not_empty = You may redeal only when the stock is empty.
error-waste_empty = The waste is empty, so there is nothing to turn over.
error-stock_empty = The stock is empty.
error-nothing_to_bank = No card can go to a foundation now.
error-no_such_record = No finished race has that id. Its record may have gone to make room.
error-replay_gone = This race’s replay has gone. Its result is kept, with each time or count of cards: { $result }.
error-no_such_run = That player was not in the race.
error-no_solver_line = The solver found no line for this deal.
error-sealed = That run is sealed until its open race closes.
error-practice_while_racing = There is no practice and no hint while you are racing.
error-past_end_of_run = That run has fewer moves.
error-no_such_club = No club has that name. It may be mistyped, or the club has expired.
error-club_gone = The club that this belonged to has gone.
error-not_a_club = That room is not a club.
error-founding_off = Only the operator can make a club on this server.
error-bad_club_name = A club’s name is 3 to 32 letters a to z and digits, with dashes between words.
error-club_name_taken = That name is taken, or could be a room’s code. Choose another.
error-club_name_is_a_room = An ordinary room has that code at the moment.
error-club_deals_secret = A club plays secret deals, until an organiser sets a seed, ghost or match.
error-club_has_password = This club has a password. Join it to see its results.
error-not_organiser = Only an organiser of the club can do that.
error-organiser_protected = An organiser cannot be muted or removed. Unmake them first.
error-last_organiser = You are the last organiser. Appoint another first.
error-too_many_organisers = A club can have at most { $most } organisers.
error-no_such_member = That player is no member. They must join the club first.
error-member_removed = That player was removed from the club.
error-no_such_season = None of this club’s seasons has that number.
error-too_many_seasons = A club can have at most { $most } seasons.
error-no_such_club_race = This club keeps no such race.
error-merge_unknown = One of the two is no member of this club.
error-merge_with_self = A merge takes two different players.
error-already_merged = One of the two has been merged into another player already.
error-too_many_merges = A club can merge at most { $most } players.
error-no_quick_race = This server has no quick races.
error-no_host = A quick race has no host, and runs by itself.
error-not_your_quick_race = That quick race has no seat for you. Ask for another.
error-no_such_open_race = No open race has that id. It may be mistyped, or the race has expired.
error-no_daily = This server has no daily deal.
error-open_race_closed = This race has closed.
error-already_entered = You have had your one run of this race.
error-members_only = This race is for the members of its club. Join the club first.
error-entrants_full = This race has its { $most } entrants.
error-not_opener = Only whoever opened a race can close it, or in a club only an organiser.
error-private_run = This room holds someone’s run of an open race, and is theirs alone.
