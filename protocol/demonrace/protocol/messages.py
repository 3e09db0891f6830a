"""Every message: the requests' answers, and the pushes."""

from .chat import Chat, ChatDeleted
from .connection import Notice, Queued
from .errors import Error
from .frames import Message
from .races import Board, Finished, Moved, Progress
from .requests import REQUESTS, answer_of
from .results import Results
from .rooms import Room

PUSHES: tuple[type[Message], ...] = (
    Room,
    Board,
    Moved,
    Progress,
    Finished,
    Results,
    Chat,
    ChatDeleted,
    Notice,
    Queued,
)
MESSAGES: tuple[type[Message], ...] = tuple(dict.fromkeys([*PUSHES, *map(answer_of, REQUESTS), Error]))
