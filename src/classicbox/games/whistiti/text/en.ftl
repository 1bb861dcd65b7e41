name = Whistiti
aliases = Whist
blurb = Follow suit, trump when you cannot, and race to win the most tricks.

option-target = Tricks to win
    .help = The first player to take this many tricks wins the game.

zone-trumps = Dealer's card
note-target = First to { $target }
end-target =
    { $target ->
        [one] { NAME($player) } was first to take a trick.
       *[other] { NAME($player) } was first to take { $target } tricks.
    }
