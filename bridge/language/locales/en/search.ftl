### Searching for a GIF.

where-to-find-gifs = { $rooms ->
    [yes] No GIF to hand? Try the GIF tab by your emoji, or search: { CMD("gif") } happy dog.
   *[no] No GIF to hand? Try your keyboard's GIF key, or search by text: { CMD("gif") } happy dog.
} Or { CMD("pass") }.
gifs-offered = { $buttons ->
    [yes] Tap a letter to play that GIF.
   *[no] Reply { OR($letters) } to play that GIF, or { CMD("more") } for others.
}{ $seconds ->
    [none] { "" }
   *[other] { " " }You have { TIME($seconds) }.
}{ $giphy ->
    [yes] { " " }{ powered-by-giphy }.
   *[no] { "" }
}
gifs-not-shown = (The picture could not be sent, so it is a lucky dip.)
powered-by-giphy = Powered By GIPHY
more-gifs-button = More
search-failed = That search failed. Try again, or send a GIF of your own.
search-in-private = { $name }, your GIFs are waiting in private. Open { $link } and press Start.

NoSearchNow = No GIF is wanted from you now.
NoSearchesLeft = That was your last search this round. Play one of those, send your own, or { CMD("pass") }.
NoSuchGif = There is no GIF { $letter }. Choose { OR($letters) }.
StillSearching = Your GIFs are on their way.
EmojiAlone = { nothing-counted } To search with emoji, put { CMD("gif") } before them.

## On a seat's page

seat-search = Search for a GIF
seat-search-example = Find a GIF…
seat-search-button = Search
seat-searching = Searching…
seat-found = GIFs found
seat-more-gifs = Show others
