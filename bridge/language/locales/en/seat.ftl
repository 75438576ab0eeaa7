### A seat in a browser. Messages that begin "seat-" are never sent by text.

# No full stop, which would become part of the link.
browser-invitation = In a browser, open { $link }
TooManySeats = Too many people have just joined from your network. Try again in { $minutes } minutes.
MayNotOpen = Tables cannot be opened from this page. Ask a host for their table's code.

## Joining

seat-join-heading = Join the party
seat-code-label = Table code
seat-code-hint = Five letters. Your host has it.
seat-wrong-code = No table has that code. Check it with your host.
seat-next = Next
seat-back = Back to table { $code }
seat-join-table = Join table { $code }
seat-name-label = Your name
seat-join-button = { $here ->
    [none] { $moving ->
        [yes] Move my seat here
       *[no] Play
    }
   *[other] Leave { $here } and play here
}
seat-cookies-needed = A cookie keeps your seat. Allow cookies for this site, and try again.
