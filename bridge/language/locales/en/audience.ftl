### Those who watch without a seat.

FullButWatch = That table is full: the game takes { $most } players. { $voting ->
    [yes] Watch, and vote as the audience: { $link }
   *[no] You can watch it here: { $link }
}
audience-voted = Your audience vote for { $number } is in.{ $room ->
    [yes] { " " }To play, send { CMD("join") }.
   *[no] { "" }
}
gifboss-Favourite = { $split ->
    [yes] The audience was split.
   *[no] { $counted ->
        [yes] { $seat_you ->
            [yes] The audience's vote went to you.
           *[no] The audience's vote went to { $seat }.
        }
       *[no] { $seat_you ->
            [yes] The audience liked yours best.
           *[no] The audience liked { $seat }'s best.
        }
    }
}

## On the table's page

page-audience-call = No seat? Tap your favourite to vote as the audience.
page-audience-button = Vote for entry { $text } as the audience
page-audience-yours = Your vote
page-audience-counted = Your vote for { $number } is in. Tap another to change it.
page-audience-closed = Too late: that vote is over.
page-audience-seated = You have a seat at this table, so vote from there.
page-audience-limited = Not counted: too many votes have come from your network this round.
page-audience-unsent = Not counted: we could not be reached. Tap again.
page-audience-favourite = The audience's favourite in round { $round }: { page-name }
page-audience-way = Join the audience
page-audience-how = Vote from your own phone.
page-audience-link = { $voting ->
    [yes] This table is full. Join the audience
   *[no] This table is full. Watch the game
}
