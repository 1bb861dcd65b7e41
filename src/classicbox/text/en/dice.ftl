## Throwing and keeping. $dice and $kept are faces, such as “1 1 5”.

button-roll = Roll
button-roll-again = Roll again
button-stand = Stop here
prompt-roll = Roll the dice
prompt-keep = Tap the dice to keep, then roll again
prompt-keep-or-stand = Tap the dice to keep and roll again, or stop here
dice-throw-count = { NAME($player) }: throw { $throw } of { $throws }
dice-thrown = { NAME($player) } throws { $dice }.
dice-kept = { NAME($player) } keeps { $kept } and now has { $dice }.
dice-roll-first = Roll the dice first.
dice-no-throws-left = You have no throws left.
dice-keep-none = Say which dice you want to keep.
dice-keep-all = Leave at least one die to throw again.
dice-not-there = You can only keep dice that are on the table.

## Rounds and counters

option-rounds = Rounds
    .help = How many rounds the game lasts.
option-counters = Counters
    .help = How many counters each player starts with.
sheet-round = Round { $round }
zone-pot = Pot
end-all-counters = { NAME($player) } has gathered all the counters.
dice-player-out = { NAME($player) } has no counters left and is out.

## Score sheets

prompt-keep-or-score = Tap the dice to keep and roll again, or tap a box to score
prompt-score = Tap a box to score
box-ones = Ones
box-twos = Twos
box-threes = Threes
box-fours = Fours
box-fives = Fives
box-sixes = Sixes
box-three_kind = Three alike
box-four_kind = Four alike
box-full_house = Full house
box-small_straight = Small straight
box-large_straight = Large straight
column-down = Down
column-up = Up
column-free = Free
sheet-of = { NAME($player) }’s sheet
sheet-bonus = Bonus (+{ $points })
box-scored =
    { $column ->
        [only] { NAME($player) } scores { $points } in { WORD("box", $box) }.
       *[other] { NAME($player) } scores { $points } in { WORD("box", $box) }, in the { WORD("column", $column) } column.
    }
box-bonus-earned = { NAME($player) } earns the bonus of { $points }!
box-needed = End your turn by choosing a box.
box-unknown = There is no such box on your sheet.
box-taken = That box is already filled.
box-out-of-order = The { WORD("column", $column) } column is filled in order. Its next box is { WORD("box", $box) }.
