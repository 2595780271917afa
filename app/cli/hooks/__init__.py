"""Claude Code's hooks. They run on every prompt, so this package imports nothing heavy."""
