### A table's page.

page-table = { $open ->
    [yes] Table
   *[no] Locked table
}
page-code = Table code { $code }
page-way = Join by { $label }
page-lobby = { $missing ->
    [0] Ready when { $host } says { CMD("go") }
   *[other] Waiting for { more-players }
}
page-paused = Paused
page-why-paused = { $why ->
    [few] Waiting for { more-players }.
   *[host] The host can send { CMD("resume") }.
}
page-over = { COUNT($winners) ->
    [0] Game over
    [1] { $winners } wins!
   *[other] { AND($winners) } share the win!
}
page-lead = What this round answers
page-entry = Entry { $text }
# The marks round the name keep one that runs right to left from reordering the line.
page-moment = Round { $round } went to { "\u2068" }{ $winner }{ "\u2069" }
page-moment-lead = What round { $round } answered
page-moment-answer = The winner of round { $round }
page-awaited = Waiting for
page-scores = { $phase ->
    [lobby] At the table
    [over] Final scores
   *[playing] Scores
}
page-reconnecting = Reconnecting…
page-absent = { $gone ->
    [yes] No table here
   *[no] Back in a moment
}
page-why-absent = { $gone ->
    [yes] It has been closed, or the link was cut short. Ask your host for the new link, or send { CMD("new") } to the bot to open a table of your own.
   *[no] We cannot reach the table just now. This page keeps trying.
}
