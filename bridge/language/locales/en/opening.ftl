### Opening a table from a browser.

opening-start = Start a table
opening-hint = Next you pick a game and invite your friends.
opening-players = { $fewest } to { $most } players
opening-button = { $here ->
    [none] Open the table
   *[other] Leave { $here } and open it
}
opening-old-link = That link no longer opens tables. Ask for the new one, or join with a code.
