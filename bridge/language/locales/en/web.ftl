### WEB: a page for a seat that is on another channel.

web-offer = Send { CMD("web") } to play in a browser, with no texts.
web-link = Your seat, for your eyes only: { $link }
NoBrowserSeats = Browser seats are not switched on here.
AlreadyInABrowser = You are playing in a browser already.

web-link-heading = Your seat
web-link-asked = Play on this page, and we send you no messages. Look away when it is your move, and they come back.
web-link-spent = This link has been used, or is too old. Send us { CMD("web") } for a new one.
web-link-button = { $here ->
    [none] Play here
   *[other] Leave table { $here } and play here
}
