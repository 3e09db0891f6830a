"""Tokens, and the player ids that follow from them. Neither needs storage."""

import hashlib
import re
import secrets


def new_token() -> str:
    return secrets.token_hex(24)


def is_token(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{48}", text) is not None


def player_id(token: str) -> str:
    return hashlib.sha256(f"demonrace|player|{token}".encode()).hexdigest()[:20]
