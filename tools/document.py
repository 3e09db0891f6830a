"""Finding one's way around the AsyncAPI document."""

from demonrace.protocol.schema import Json


def target(reference: Json) -> str:
    """The name of what a `$ref` points to."""
    return str(reference["$ref"]).rpartition("/")[2]


def frames(document: Json, direction: str) -> dict[str, Json]:
    """The messages that go one way, `request` or `message`, by key."""
    messages = document["components"]["messages"]
    return {key: message for key, message in messages.items() if key.startswith(f"{direction}-")}


def options(schema: Json) -> list[Json]:
    """The plain schemas of which a value must fit one."""
    found: list[Json] = schema.get("anyOf") or schema.get("allOf") or [schema]
    return found


def answers(document: Json) -> dict[str, list[str]]:
    """The keys of the messages that may answer each request, by the request's key."""
    return {
        target(operation["messages"][0]): [target(answer) for answer in operation["reply"]["messages"]]
        for operation in document["operations"].values()
        if operation["action"] == "receive"
    }


def pushes(document: Json) -> list[str]:
    """The keys of the messages that may come unasked."""
    operations = document["operations"].values()
    return [target(operation["messages"][0]) for operation in operations if operation["action"] == "send"]
