"""Maps to fewer dimensions."""
