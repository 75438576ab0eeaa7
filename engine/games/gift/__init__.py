"""The rules of G.I.F.T."""
