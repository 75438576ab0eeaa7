"""The SMS and MMS channel, through Twilio."""
