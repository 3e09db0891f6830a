"""Getting a deal for a race: the solver, and the pool of winnable deals."""
