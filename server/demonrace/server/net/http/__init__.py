"""What a node serves over plain HTTP, on the websocket's port."""
