"""The words, wording and pictures of G.I.F.T."""
