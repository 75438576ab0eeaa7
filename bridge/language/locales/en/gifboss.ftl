### GIF Boss. $game is gif (Winning GIF), card (Winning Card) or combo.

gifboss-title = { $game ->
    [card] Winning Card, first to { $points }
    [combo] Combo, first to { $points }
   *[gif] Winning GIF, first to { $points }
}
gifboss-pitch = { $game ->
    [card] Each round the Boss plays a GIF and the others caption it from a secret hand.
    [combo] Each round the Boss plays a card or a GIF, and the others answer with the opposite.
   *[gif] Each round the Boss plays a caption card and the others answer it with a GIF.
} { $judge ->
    [vote] Everyone votes for the best, which scores a point.
   *[boss] The Boss picks the best, which scores a point.
}
gifboss-rules = { gifboss-title }. { gifboss-pitch } The Boss changes every round.{ $game ->
    [card] { "" }
   *[other] { $samegif ->
        [yes] { " " }Players who send the same GIF each lose a point.
       *[no] { "" }
    }
} In a speed round, whoever is too slow sits it out.
gifboss-menu =
    Boss: { CMD("draw") }, { CMD("card") } your words, { CMD("speed 30") }
    Playing: { CMD("hand") }, { CMD("undo") }, { CMD("show 2") } (an entry, larger)
    Host's fixes: { CMD("veto 2") }, { CMD("point") } Ana +1

## The Boss leads

gifboss-LeadWanted = { round }. { $yours ->
    [yes] You are the Boss: { gifboss-how-to-lead }
   *[no] { $boss } is the Boss: { gifboss-how-to-lead }
}{ $speed_hint ->
    [yes] { " " }{ CMD("speed") } first makes it a race.
   *[no] { "" }
}
gifboss-how-to-lead = { $game ->
    [card] send a GIF for the others to caption.
    [combo] { $terse ->
        [yes] { CMD("draw") } a card, or send { CMD("card") } your words or a GIF.
       *[no] { CMD("draw") } a card, write one with { CMD("card") } your words, or send a GIF.
    }
   *[gif] { $terse ->
        [yes] { CMD("draw") } a card, or send { CMD("card") } your words or a photo.
       *[no] { CMD("draw") } a card, write one with { CMD("card") } your words, or send a photo of one.
    }
}
gifboss-lead-awaited = { round }. { $game ->
    [card] { $boss } is the Boss and is choosing a GIF.
    [combo] { $boss } is the Boss and is choosing a card or a GIF.
   *[gif] { $boss } is the Boss and is choosing a card.
}
gifboss-leading-scene = { $game ->
    [card] { $boss } is choosing a GIF
    [combo] { $boss } is choosing a card or a GIF
   *[gif] { $boss } is choosing a card
}
gifboss-lead-expected = { $yours ->
    [yes] You are the Boss: { gifboss-how-to-lead }
   *[no] { gifboss-leading-scene }.
}
gifboss-draw-button = Draw a card
gifboss-SpeedSet = Speed round: they get { $seconds } seconds once you have played.
gifboss-LeadWithdrawn = { $boss_you ->
    [yes] You took that back.
   *[no] { $boss } took that back.
}
gifboss-BossOut = { $boss_you ->
    [yes] { $then ->
        [drawn] You did not play, so the deck did.
        [passed] You did not play, so the turn moves on.
       *[vote] You did not pick, so everyone votes.
    }
   *[no] { $then ->
        [drawn] { $boss } did not play, so the deck did.
        [passed] { $boss } did not play, so the turn moves on.
       *[vote] { $boss } did not pick, so everyone votes.
    }
}

## The others answer. $typed says that the Boss played words, which are in $card.

gifboss-opening = { $speed ->
    [none] { round }
   *[other] { round }, speed round, { TIME($seconds_left) }
}
gifboss-AnswersWanted =
    { gifboss-opening }: { $typed ->
        [yes] { $card }
       *[no] { $wants ->
            [gif] { $boss }'s card
           *[card] { $boss }'s GIF
        }
    }
    { $wants ->
        [gif] Send the GIF that fits it best!
       *[card] { $in_hand ->
            [yes]
                Reply with the letter of your best caption for it:
                { $hand }
           *[no] Pick your best caption for it from your hand, in our private chat.
        }
    }
gifboss-answers-awaited =
    { gifboss-opening }: { $typed ->
        [yes] { $card }
       *[no] { $wants ->
            [gif] your card is out.
           *[card] your GIF is out.
        }
    }
    { $wants ->
        [gif] The others are choosing their GIFs.
       *[card] The others are choosing their cards.
    }
gifboss-answer-expected = { $wants ->
    [gif] Send a GIF that fits the card.
   *[card] Reply with a card's letter, A to J. { CMD("hand") } lists them.
}
gifboss-answering-scene = { $speed ->
    [none] { "" }
   *[other] Speed round!{ " " }
}{ $wants ->
    [gif] Send your best GIF
   *[card] Play your best caption
}
gifboss-waiting = { COUNT($names) ->
    [0] Waiting for the last entry.
   *[other] Waiting for { AND($names) }.
}
gifboss-hand-button = My hand
gifboss-no-picture = (The picture could not be sent.)
gifboss-Hand =
    Your hand:
    { $cards }
gifboss-GifTaken = { $replaced ->
    [yes] Got it. That replaces your entry.
   *[no] Got it, your entry is in.
}
gifboss-CardTaken = You played: { $text }
gifboss-EntryWithdrawn = Taken back. Play another.

## Judging

gifboss-how-to-judge = { $by ->
    [vote] Vote for the best!
   *[boss] { $boss_you ->
        [yes] You pick the winner!
       *[no] { $boss }, pick the winner!
    }
} { $buttons ->
    [yes] Tap or reply with its number, { gifboss-numbers }.
   *[no] Reply with its number, { gifboss-numbers }.
}
gifboss-numbers = { $unbroken ->
    [yes] 1 to { COUNT($numbers) }
   *[no] { OR($numbers) }
}
gifboss-boss-picking = { $boss } is picking the winner.
gifboss-ask = { $yours ->
    [none] { $how }
   *[other] { $how } Yours is { $yours }.
}
gifboss-tie = { round }: a tie between { AND($numbers) }. { $ask }
gifboss-captions =
    { round }, the captions:
    { $captions }
    { $ask }
gifboss-board =
    { $boards ->
        [1] { round }
       *[other] { round }, board { $board } of { $boards }
    }: { $typed ->
        [yes] { $card }
       *[no] the entries
    }
    { $ask }
gifboss-no-board = (The board could not be sent. { CMD("show 1") } shows an entry.)
gifboss-judging-scene = { $by ->
    [vote] Vote for the best
   *[boss] { $boss } picks the winner
}
gifboss-entry = Entry { $number }.
gifboss-no-entry = (It could not be sent.)
gifboss-Enlarged = Entry { $number }: { $text }
gifboss-VoteTaken = Your vote for { $number } is in.
gifboss-Struck = { $vetoed ->
    [yes] The host vetoed entry { $number }. If you voted for it, vote again.
   *[no] Entry { $number } has left with its player, so votes for it do not count.
}

## Results

gifboss-RoundResult = { $winner_you ->
    [yes] You win round { $round }
   *[no] { $winner } wins round { $round }
}{ $decision ->
    [boss] , picked by the Boss!
    [boss_tie] { " " }on the Boss's casting vote!
    [lot] { " " }by lot, after a tie!
    [unopposed] { " " }unopposed!
   *[votes] { " " }with { gifboss-votes }!
}
gifboss-no-winner = { $decision ->
    [no_votes] { round }: no vote counted, so no point.
   *[other] { round }: no entry could win, so no point.
}
gifboss-votes = { $votes ->
    [one] { $votes } vote
   *[other] { $votes } votes
}
gifboss-entries = Entries: { $entrants }
gifboss-entrant = { $terse ->
    [yes] { $number } { $name }
   *[no] { $votes ->
        [0] { $number } { $name }
       *[other] { $number } { $name } ({ gifboss-votes })
    }
}
gifboss-same-gif = Same GIF! { AND($names) } each lose a point.
gifboss-out-of-time = Out of time: { AND($forfeited) }.
gifboss-ScoreMended = The host set { $seat }'s score to { $score }.

## Refusals

gifboss-SmallDeck = { $players } players need a deck of { $needed } cards, and this has { $usable }.
gifboss-AlreadyLed = The Boss has already played this round.
gifboss-NotBoss = { $late ->
    [yes] Too late for that: a new round has begun.
   *[no] The Boss plays first.
}
gifboss-EmptyCard = Put the card's words after { CMD("card") }.
gifboss-LongCard = A card holds { $most } characters, and that is { $length }.
gifboss-DeckInHands = Every card of the deck is in a hand. Play one of your own.
gifboss-StillWanted = That one moves. The Boss plays a card: a still photo, or words.
gifboss-GifWanted = In Winning Card the Boss plays a GIF.
gifboss-EntriesClosed = Too late for that: entries are closed.
gifboss-NotWanted = { $offered ->
    [gif] No GIF is wanted now.
   *[card] No card is wanted now.
}
gifboss-BossSitsOut = You are the Boss this round, so you sit this part out.
gifboss-NoSuchCard = You hold no card { $letter }. Choose from { JOIN($held, by: " ") }.
gifboss-NoHands = There are no hands in Winning GIF: any GIF will do.
gifboss-CardInTheRoom = Play your card here, in private, so that it stays secret.
gifboss-GifAlreadyPlayed = That GIF is taken: it was already played in the group. Send another.
gifboss-AlreadyAnswered = Somebody has already answered, so it stands.
gifboss-NothingToUndo = You have nothing to take back.
gifboss-NoVote = { $late ->
    [yes] Too late for that: the vote is over.
   *[no] No vote is open now.
}
gifboss-NoSuchEntry = There is no entry { $number } to choose. The choices are { $choices }.
gifboss-BossPicks = { $boss } picks the winner this round.
gifboss-OwnEntry = That one is your own. Vote for another.
gifboss-SecondsNeeded = Give the seconds, as in: { CMD("speed 30") }
gifboss-ChangeNeeded = Give a name and a change, as in: { CMD("point") } Ana +1
gifboss-NumberNeeded = Give the entry's number, as in: { CMD($command, 2) }
