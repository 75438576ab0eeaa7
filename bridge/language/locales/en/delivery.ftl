### Channels, and what is said when a message cannot get through.

sign-up = Partyline: msg frequency varies. Message and data rates may apply. HELP for help, STOP to end.
stopped = Partyline: done, you will get no more messages. Send { CMD("start") } if you change your mind.
our-fault = Sorry, something went wrong with that. Nothing changed.
picture-link = See it here: { $link }
no-room = I have no room for more files just now. Try again in a few minutes.
DownloadFailed = I could not download that. Please send it again.
Forwarded = That was forwarded, so nothing was counted. To say it yourself, type it here.
unseen-name = Player { $number }
no-private-chat = { AND($names) }: I can't write to you in private yet. Open { $link } and press Start.
unreachable = { $why ->
    [never_opened] { AND($names) } has not opened a chat with the bot, so we play on without them for now.
    [blocked] { AND($names) } is not accepting our messages, so we play on without them for now.
    [opted_out] { AND($names) } has opted out of texts, so we play on without them for now.
   *[other] { AND($names) } cannot be reached, so we play on without them for now.
}
left-the-group = { AND($names) } is no longer in the group, so we play on without them.
play-on-here = You are no longer in the group, so table { $code } goes on for you here. To give up your seat, send { CMD("leave") }
channel-down = { $budget ->
    [yes] { AND($names) } cannot be reached, because today's { $label } budget is used up, so we play on without them for now.
   *[no] { AND($names) } cannot be reached, because { $label } is not working, so we play on without them for now.
}
room-lost = { COUNT($names) ->
    [0] I can no longer post in the group, so we play on here.
   *[other] I can no longer post in the group, so we play on here. { AND($names) } can play on by writing to the bot.
}
budget-warning = { $host }, only { dollars-left } of today's budget for texts is left. When it is gone, those who play by text sit out until midnight UTC.

## SMS

sms-invitation = Text { $code } to { $phone_link }.

## Telegram

# No full stop, which would become part of the link.
telegram-invitation = On Telegram, open { $link }
telegram-unlinked-invitation = On Telegram, send { $code } to the bot.
telegram-privacy-advice = Privacy mode hides plain GIFs and numbers here from me. To move, reply to my message, tap a button or write to me in private. To fix it, make me an admin of this group.
telegram-doubtful-advice = If I miss a plain GIF or number, reply to my message, tap a button or write to me in private. To fix it, make me an admin of this group, or remove me and add me again.
telegram-no-pictures = (I may not post pictures here. An admin can let me send photos and GIFs.)
