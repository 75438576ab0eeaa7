"""What runs without being asked: the scheduler, the poller and the RQ jobs."""
