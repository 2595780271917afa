"""What each kind of job runs. Each module has a dict named `HANDLERS`."""
