"""From a file on disk to memories, streamed. Start at `entry.read`."""
