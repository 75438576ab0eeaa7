"""The checks of `partyline doctor`. A finding that is ok but has a `mend` is a note."""
