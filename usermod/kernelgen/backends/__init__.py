"""One module for each core: how it spells an operation, and what each of its instructions means."""
