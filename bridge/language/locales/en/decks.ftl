-formats = plain text with one card a line, CSV, xlsx or JSON
-as-text = Save the cards as plain text (.txt), one a line, and send that.

DeckSummary = Took { $cards } { $cards ->
        [one] card
       *[other] cards
    }{ $prompts ->
        [0] {""}
        [one] {" "}(1 prompt for GIFs to answer among them)
       *[other] {" "}({ $prompts } prompts for GIFs to answer among them)
    } and left { COUNT($left_out) ->
        [0] none out
       *[other] out { AND($left_out) }
    }.
LeftOut = { $count } { $count ->
        [one] { $reason ->
           *[repeat] repeat
            [several_answers] prompt needing more than one answer
            [too_long] card over { $longest } characters
            [heading] title or header line
            [no_text] item with no readable text
            [unknown_kind] row marked as neither prompt nor answer ("{ $unknown }")
            [sheet] sheet with no clear list of cards
        }
       *[other] { $reason ->
           *[repeat] repeats
            [several_answers] prompts needing more than one answer
            [too_long] cards over { $longest } characters
            [heading] title or header lines
            [no_text] items with no readable text
            [unknown_kind] rows marked as neither prompt nor answer (the first is "{ $unknown }")
            [sheet] sheets with no clear list of cards
        }
    }

OtherFile = { $kind ->
    [pdf] That is a PDF. { -as-text }
    [rtf] That is a rich text (RTF) document. { -as-text }
    [office] That is an old Excel or Word file (.xls, .doc), or one locked with a password. Save it as .xlsx, CSV or plain text, with no password.
    [picture] That is a picture, and I can't read cards from pictures. { -as-text }
    [video] That is a video, not a deck. Send { -formats }.
    [markup] That is a web page or XML, not a deck. { -as-text }
    [word] That is a Word document. Save it as plain text (.txt), one card a line.
    [slides] That is a slide show. Put the cards in a plain text file (.txt), one a line.
    [opendocument] That is an OpenDocument file. Save it as .xlsx, CSV or plain text.
    [iwork] That is a Numbers or Pages file. Export it as .xlsx, CSV or plain text.
    [xlsb] That is a binary Excel workbook (.xlsb). Save it as .xlsx or CSV.
    [zip] That is a zip archive. Unpack it and send the deck file inside.
   *[archive] That is a compressed archive. Unpack it and send the deck file inside.
}
NotText = That file is damaged, or not text that I can read. Send { -formats }. Save text as UTF-8 (in Excel, "CSV UTF-8").
DeckTooLarge = That file is over { $megabytes } MB, the most a deck may be. Split it into smaller decks.
TooManyCards = That file is too long: a deck holds at most { $most } cards. Split it into smaller decks.
NoCards = { COUNT($left_out) ->
    [0] That file is empty. Send { -formats }.
   *[other] That file has no usable cards, only { AND($left_out) }. Send { -formats }.
}
OnlyLabels = That file has only labels such as "white", and no cards beside them.
TooManyColumns = That table has more than { $most } columns. Put the cards in one column, one a row.
UnclearColumns = That file has { $count } columns of text and I can't tell which hold the cards. Add a top row with "Cards" over each that does, or "White cards" and "Black cards".
WorkbookDamaged = That spreadsheet or zip file is cut short or damaged. Save it again as .xlsx or CSV.
WorkbookTooLarge = That spreadsheet unpacks to more than { $megabytes } MB. Save the sheet with the cards as CSV.
JsonTooDeep = That JSON is nested too deeply to be a deck. Export the deck again.
JsonWithoutCards = That JSON has no cards that I recognise. Send a JSON Against Humanity file, a Many Decks export or a plain list of strings.
JsonCutShort = That JSON is cut short: a bracket is never closed. Download or export it again.
JsonMistake = That JSON has a mistake at or just before line { $line }. Mend it, or export it again.
JsonNotStrict = That file is not strict JSON (line { $line }), and I read JSON5 only up to { $kilobytes } KB. Mend that line, or download the deck again as JSON.
