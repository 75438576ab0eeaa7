"""What runs without being asked: the clock, the poller and the RQ jobs."""
