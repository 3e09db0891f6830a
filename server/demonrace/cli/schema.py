"""`demonrace schema`: the protocol, for programs to read."""


def schema() -> None:
    """Print the protocol as an AsyncAPI 3 document."""
    from demonrace.protocol.schema import asyncapi_json

    print(asyncapi_json().decode(), end="")
