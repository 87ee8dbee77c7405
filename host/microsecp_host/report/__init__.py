"""Shows results: as tables for a terminal, Markdown and CSV, as JUnit XML, and as one HTML page with charts."""
