"""Stand-ins for Telegram and Twilio, and the page that plays on them."""
