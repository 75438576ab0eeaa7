web: partyline web
worker: partyline worker
