"""All that knows an earlier format of the stored data."""
