"""Every request, route and command, at a usual size and at ten times that."""
