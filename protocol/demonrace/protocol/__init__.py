"""The Demonrace protocol: the one definition of its messages, shared by the server and the SDK.

Whatever a feature's module defines is exported from here.
"""

from .chat import *
from .clubs import *
from .codec import decode_message as decode_message
from .codec import encode as encode
from .connection import *
from .errors import *
from .frames import *
from .identities import *
from .matches import *
from .open_races import *
from .players import *
from .quick_races import *
from .races import *
from .reasons import Reason as Reason
from .record import *
from .replays import *
from .results import *
from .reviews import *
from .rooms import *
from .settings import *
from .vocabulary import *
