"""The core's handlers."""

from demonrace.server.net.dispatch import Handlers

from . import chat, follow, join, moves, people, room_actions, room_preview

HANDLERS: Handlers = [
    *(join.create, join.join, join.sync, join.leave),
    *(moves.move, moves.bank),
    *(room_actions.ready, room_actions.start, room_actions.resign, room_actions.end),
    *(room_actions.configure, room_actions.assign, room_actions.draw_teams),
    *(people.kick, people.readmit, people.mute, people.promote, people.rename, people.unlisted),
    *(follow.follow, follow.unfollow),
    *(chat.say, chat.delete, chat.history),
    *(room_preview.preview, room_preview.vacate),
]
