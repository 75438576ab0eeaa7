"""`python -m partyline`."""

from partyline.cli import main

main()
