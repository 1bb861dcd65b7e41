name = Five Dice
blurb = Throw three times, keep the best dice and fill thirteen boxes.

option-joker = Jokers
    .help = Five alike again earns 100 more, and may count as a full house or a straight.

## The sheet

box-five_kind = Five alike
box-chance = Chance
sheet-jokers = Jokers
box-joker-earned = Five alike again! { NAME($player) } earns { $points } more.
