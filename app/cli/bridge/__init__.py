"""`reverie mcp-serve`: MCP on standard input and output, passed on to a server."""
