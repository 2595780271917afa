"""Files that editors read and users own: MCP entries and instruction files."""
