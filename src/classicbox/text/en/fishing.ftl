## Said in the games where cards from the hand take cards from the table

zone-table = Table
note-stock =
    { $count ->
        [0] Last cards
        [one] { $count } card to deal
       *[other] { $count } cards to deal
    }
trailed = { NAME($player) } leaves { CARD($card) } on the table.
dealt-more = Everyone gets four more cards.
took-the-rest = { NAME($player) } was the last to take, and gets what is left: { CARD($cards) }.
