name = No Five, No Two
blurb = Keep throwing and adding up, until fives and twos have put all your dice out.

option-strict = Strict
    .help = A throw with any five or two scores nothing at all.

## The table and the log

threw =
    { $points ->
        [0] { NAME($player) } throws { $dice } and scores nothing.
       *[other] { NAME($player) } throws { $dice } and scores { $points }.
    }
so-far =
    { $points ->
        [one] { NAME($player) } has { $points } point this turn
       *[other] { NAME($player) } has { $points } points this turn
    }
all-out =
    { $points ->
        [one] All out! { NAME($player) } ends the turn with { $points } point.
       *[other] All out! { NAME($player) } ends the turn with { $points } points.
    }
