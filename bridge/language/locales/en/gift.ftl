### G.I.F.T. Its keys and keywords are English in every language.

gift-title = G.I.F.T, first to five Body Parts
gift-pitch = Hide keywords in sentences to earn all five Body Parts, and catch others doing it.
gift-rules = Each round has a row of letters, each worth a Body Part. Privately send a sentence with one word for each letter. At least one word, your keyword, must start with one of your secret keys: for S B M and the key bar..., Sleepy barbers mumble. As sentences are read out, others may { CMD("accuse") } a word. If right, the accuser takes its part or steals one from the writer; if wrong, the writer does so from the accuser. An uncaught keyword earns its part. Hold Brain, Heart, Lungs, Liver and Eyes at the end of a round to win.
gift-menu =
    God of Life: { CMD("lay") }, { CMD("lay heart brain eyes") }, { CMD("speed 60") }
    Writing: { CMD("key 2") }, { CMD("pass") }, { CMD("redraw") }, { CMD("undo") }
    Listening: { CMD("accuse") } word, { CMD("object") }, { CMD("ok") }
    Reward: { CMD("take") }, { CMD("steal heart") }
    Keys: { CMD("hand") }, { CMD("used") }
    Host's fixes: { CMD("veto") }, { CMD("point") } Ana +{ WORD("heart") }

## Pieces

gift-part = { $part ->
    [Brain] Brain
    [Heart] Heart
    [Lungs] Lungs
    [Liver] Liver
   *[Eyes] Eyes
}
gift-a-part = { $part ->
    [Brain] a Brain
    [Heart] a Heart
    [Liver] a Liver
   *[other] { gift-part }
}
gift-letters = { JOIN($letters, by: " ") }
gift-row = Letters: { gift-letters } ({ $parts })
gift-keys = { JOIN($keys, by: "... ") }...
gift-held = { $count ->
    [1] { gift-part }
   *[other] { gift-part } x{ $count }
}
gift-points = { $points }/5
gift-standing = { COUNT($held) ->
    [0] { $name } { $points }
   *[other] { $name } { $points } ({ $held })
}
gift-parts-title = Body Parts
# In a picture, for a name that the font cannot draw.
gift-player = Player { $number }
gift-waiting = { COUNT($names) ->
    [0] Waiting for the next turn.
   *[other] Waiting for { AND($names) }.
}

## Laying the row

gift-RowWanted = { round }. { $god_you ->
    [yes] You are the God of Life. { gift-how-to-lay }
   *[no] { $god } is the God of Life. { gift-how-to-lay }
}
gift-how-to-lay = Send { CMD("lay") } for one letter of each part, or 3 to 5: { CMD("lay heart brain eyes") }
gift-laying-scene = { $god } is laying the letters
gift-row-awaited = { round }. { gift-laying-scene }.
gift-row-expected = { $god_you ->
    [yes] You are the God of Life. { gift-how-to-lay }
   *[no] { gift-laying-scene }.
}
gift-lay-button = One of each
gift-SpeedSet = Speed round: { $seconds } seconds to write. Now lay the letters.
gift-LaidForGod = { $god_you ->
    [yes] You laid no letters, so it is one of each part.
   *[no] { $god } laid no letters, so it is one of each part.
}

## Writing

gift-heading = { $occasion ->
    [last_call] Last call, { TIME($seconds_left) }. { $row }
    [rewriting] Rewrite. { $row }
   *[writing] { $speed ->
        [none] { round }. { $row }
       *[other] { round }, speed round, { TIME($seconds_left) }. { $row }
    }
}
gift-SentencesWanted =
    { $heading }
    { $occasion ->
        [writing] Everyone: send me your sentence in private, never here.
       *[other] { AND($called) }: send me your sentence in private, never here.
    }
gift-your-keys = { COUNT($keys) ->
    [0] Your keys: none fits. Send { CMD("redraw") } for a new hand.
   *[other] Your keys: { gift-keys }
}
gift-how-to-write = { $explain ->
    [yes] Send a sentence with one word for each letter, in order. Hide in it a keyword: a word that starts with one of your keys. If the letters were S B M and your key bar, you could send: Sleepy barbers mumble. Not ready? { CMD("pass") }
   *[no] Send your sentence, or { CMD("pass") }
}
gift-sentence-expected = Privately send a sentence for { gift-letters }. { CMD("hand") } shows your keys.
gift-keyword-expected = Privately send { CMD("key") } and the number of your keyword.
gift-writing-scene = { $occasion ->
    [last_call] Last call for { AND($called) }
    [rewriting] A rewrite from { AND($called) }
   *[writing] { $speed ->
        [none] Write your sentences
       *[other] Speed round! Write your sentences
    }
}
gift-write-button = Write mine
gift-pass-button = Pass
gift-redraw-button = Redraw
gift-all-button = { $count ->
    [2] Both
   *[other] All
}
gift-KeywordsWanted = Which is your keyword: { OR($choices) }? Send { CMD("key", $one) }, or for several { CMD("key", $two) }
gift-SentenceTaken = { COUNT($keywords) ->
    [one] "{ $text }" is in. Keyword: { $keywords }.
   *[other] "{ $text }" is in. Keywords: { $keywords }.
}
gift-KeywordChosenForYou = Time is up, so your keyword is "{ $keywords }".
gift-Hand = Your Key Cards:
gift-Redrawn = New hand. { $row }
gift-Used = { COUNT($keys) ->
    [0] The discard pile is empty.
   *[other] Discarded keys: { JOIN($keys, by: " ") }
}
gift-TakenBack = Taken back. Send another sentence.
gift-Passed = { $final ->
    [yes] You sit this round out.
   *[no] You go later. Send it when ready.
}
gift-NotReady = { $final ->
    [yes] { $seats_you ->
        [yes] You will sit this round out.
       *[no] { AND($seats) } will sit this round out.
    }
   *[no] { $seats_you ->
        [yes] You can still send a sentence while the others are read.
       *[no] { AND($seats) } can still send a sentence while the others are read.
    }
}
gift-SentBack = { $why ->
    [repeat] { $writer_you ->
        [yes] Your sentence has already been given, so it must be rewritten.
       *[no] { $writer }'s sentence has already been given, so it must be rewritten.
    }
   *[objection] { $writer_you ->
        [yes] Objection upheld. Your sentence gets one rewrite.
       *[no] Objection upheld. { $writer }'s sentence gets one rewrite.
    }
}

## Accusing

gift-AccusationsWanted = { $writer }: "{ $text }" ({ $keywords })
# $first and $second: how many keywords come from each card that gave several.
gift-keywords = { $count ->
    [one] { $count } keyword
   *[other] { $whole ->
        [yes] { $count } keywords from one card
       *[no] { $first ->
            [0] { $count } keywords
           *[other] { $second ->
                [0] { $count } keywords, { $first } from one card
               *[other] { $count } keywords, { $first } from one card, { $second } from another
            }
        }
    }
}
gift-unknown-words = Not in the dictionary: { $unknown }.
gift-accused = { $left ->
    [one] Already accused: { $words }. { $left } accusation left.
   *[other] Already accused: { $words }. { $left } accusations left.
}
gift-thinking = The others are thinking.
gift-tap-to-accuse = Tap a word to accuse it of being a keyword, within { TIME($seconds_left) }.
gift-how-to-accuse = { $may_object ->
    [yes] Send { CMD("accuse") } and a word, { CMD("object") } if it's no sentence, or { CMD("ok") }
   *[no] Send { CMD("accuse") } and a word or { CMD("ok") }
}
gift-accusing-scene = { $writer } hid { $keywords }
gift-ok-button = Let it go
gift-object-button = Object
gift-LetGone = You let it go.
gift-AccusationHeld = Accusation in. Any other within { $seconds } seconds ties with it.
gift-Objected = { $seat_you ->
    [yes] You object to { $writer }'s sentence: { $count } of { $needed } needed. You may still { CMD("accuse") }, or { CMD("ok") }
   *[no] { $seat } objects to { $writer }'s sentence: { $count } of { $needed } needed.
}
gift-Verdict = { $outdrawn_you ->
    [yes] You and { $accuser } accused at once, and the lot put { $accuser } first. { gift-accusation }
   *[no] { COUNT($outdrawn) ->
        [0] { gift-accusation }
       *[other] { $terse ->
            [yes] { gift-accusation }
           *[no] { AND($tied) } accused at once, so lots were drawn. { gift-accusation }
        }
    }
}
gift-accusation = { $accuser_you ->
    [yes] You accused "{ $word }":
   *[no] { $accuser } accused "{ $word }":
} { $right ->
    [yes] right, a keyword!
   *[no] wrong!
}
gift-Withdrawn = { $writer }'s sentence is withdrawn.
gift-Scored = { COUNT($words) ->
    [0] No keyword of that sentence got through.
   *[other] { $writer_you ->
        [yes] You got away with { AND($words) } and gained { AND($parts) }.
       *[no] { $writer } got away with { AND($words) } and gained { AND($parts) }.
    }
}{ $terse ->
    [yes] { "" }
   *[no] { " " }Keys used up: { gift-keys }
}

## Rewards

gift-RewardWanted = { $buttons ->
    [yes] { $winner }, take { gift-a-part } or steal one part from { $loser }.
   *[no] { $winner_you ->
        [yes] Your reward! { $how }
       *[no] { $winner }, your reward! { $how }
    }
}
gift-how-to-choose = { COUNT($stealable) ->
    [0] Send { CMD("take") } for { gift-a-part }
   *[other] Send { CMD("take") } for { gift-a-part }, or from { $loser }: { OR(CMD("steal", WORD($stealable))) }
}
gift-rewarding-scene = { $winner } is choosing a reward
gift-reward-awaited = { gift-rewarding-scene }.
gift-take-button = Take { gift-part }
gift-steal-button = Steal { gift-part }
gift-taken = { $winner_you ->
    [yes] You took { gift-a-part }.
   *[no] { $winner } took { gift-a-part }.
}
gift-Rewarded = { $winner_you ->
    [yes] You stole { gift-a-part } from { $stolen_from }.
   *[no] { $stolen_from_you ->
        [yes] { $winner } stole { gift-a-part } from you.
       *[no] { $winner } stole { gift-a-part } from { $stolen_from }.
    }
}
gift-PartsMended = { $gained ->
    [yes] The host gave { $seat } { gift-a-part }.
   *[no] The host took { gift-a-part } from { $seat }.
}

## Refusals

gift-AlreadyLaid = This round's letters are already laid.
gift-NotGod = It is { $god }'s turn as the God of Life.
gift-BadRow = A row has { $least } to { $most } letters, and that is { $length }. You may name a part more than once.
gift-PartsNeeded = Name Body Parts: { WORD("brain") }, { WORD("heart") }, { WORD("lungs") }, { WORD("liver") } or { WORD("eyes") }.
gift-NoRowYet = The next row has not been laid yet.
gift-TurnGone = Too late for this round: you write again in the next.
gift-NoSentenceYet = You have not sent a sentence yet.
gift-NothingToPass = Nobody is waiting for a sentence from you, so there is nothing to pass.
gift-SentenceIsIn = Your sentence is already in. { CMD("undo") } takes it back.
gift-SentenceInTheRoom = Everybody can see that, so it does not count. Send a new sentence privately.
gift-KeywordsInTheRoom = Name your keywords in our private chat.
gift-KeysFit = No redraw while you hold keys that fit: { gift-keys }
gift-NoCardFits = No card left in the deck fits this row, so send { CMD("pass") }.
gift-WrongLength = { gift-letters } needs { COUNT($letters) } words, one a letter. You sent { $sent }.
gift-Malformed = Not quite: { JOIN($flaws, by: "; ") }. The row is { gift-letters }.
gift-WrongLetter = word { $word } must start with { $letter }
gift-LongWord = word { $word } is longer than { $most } letters
gift-ExtraComma = only one comma is allowed
gift-BadKeyword = { $keyed ->
    [yes] "{ $word }" is not in the dictionary, so it cannot be a keyword.
   *[no] "{ $word }" starts with none of your keys, so it cannot be a keyword.
}
gift-NoKeyFits = None of your keys fits this row. Send { CMD("redraw") } for a new hand.
gift-UnknownKeyword = "{ $word }" is not in the dictionary, so it cannot be your keyword.
gift-NoKeyword = { COUNT($examples) ->
    [0] One word must start with a key of yours: { gift-keys }
   *[other] One word must start with a key of yours: { gift-keys } (as in "{ $examples }")
}
gift-WhichKeywords = Your keywords can be: { $choices }. Send { CMD("key") } and one or more of the numbers.
gift-Repeated = That sentence has been given this round. Write another.
gift-NothingToAccuse = No sentence is open to accusation just now.
gift-OwnSentence = This is your own sentence. Keep a straight face.
gift-OneWordNeeded = Accuse one word at a time: { CMD("accuse") } and the word.
gift-AccusationIsIn = Your accusation is already in.
gift-AccusedFirst = { $accuser } accused first, so your accusation does not count.
gift-NoSuchWord = { $accused ->
    [yes] That word has been accused. Accuse one of these words: { $left }.
   *[no] Accuse one of these words: { $left }.
}
gift-RepeatedWord = That word is there more than once. Send { OR(CMD("accuse", $numbers)) }.
gift-TooLateToObject = Too late to object: this sentence has been accused.
gift-RewriteStands = This is the rewrite, and it stands.
gift-ObjectionIsIn = Your objection is already in.
gift-NothingToVeto = A sentence can be vetoed only while it is open to accusation.
gift-NoReward = There is no reward to choose just now.
gift-NotYourReward = The reward is { $winner }'s to choose.
gift-TakeOrSteal = { CMD("take") } gives the letter's { gift-part }. Did you mean { CMD("steal", WORD($named)) }?
gift-WhichPart = { $part ->
    [none] { "" }
   *[other] { $loser } has no { gift-part }.{ " " }
}{ COUNT($held) ->
    [0] Send { CMD("take") }.
   *[other] Send { CMD("take") } or { OR(CMD("steal", WORD($held))) }.
}
gift-PartNotHeld = { $name } has no { gift-part }.
gift-ChangeNeeded = Give a name and a Body Part, as in: { CMD("point") } Ana +{ WORD("heart") }
