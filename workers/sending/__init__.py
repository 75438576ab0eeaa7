"""The send job."""
