## Said in the trick games

option-must_trump = Must trump
    .help = If you cannot follow suit and you have a trump, you must play it.

must-follow = You must follow { WORD("suit", $suit) }.
must-trump = You have no { WORD("suit", $suit) }, so you must play a trump: { WORD("suit", $trumps) }.

prompt-lead = Lead any card
prompt-follow = Follow { WORD("suit", $suit) }
prompt-trump = Play a trump
note-trumps = Trumps: { WORD("suit", $suit) }
note-no-trumps = No trumps
note-dealer = Dealer
note-tricks =
    { $tricks ->
        [one] { $tricks } trick
       *[other] { $tricks } tricks
    }
zone-trumps = Trumps
zone-last-trick = Last trick
zone-closing-trick = Last trick of the deal before

took-trick = { NAME($player) } takes the trick.
turned-trumps = { CARD($card) } is shown, so { WORD("suit", $suit) } are trumps.
