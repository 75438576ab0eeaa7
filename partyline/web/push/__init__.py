"""Pushing changes to pages. A route returns `follow(Feed(...))`; live.js is the other end."""

from partyline.web.push.feeds import SERVICES, Feed, Snapshot, follow

__all__ = ["SERVICES", "Feed", "Snapshot", "follow"]
