name = Yam
blurb = Five dice, three throws and three columns to fill: down, up and any way you like.

option-columns = Columns
    .help = Play with fewer columns for a shorter game.
option-columns-down = Down
option-columns-up = Up
option-columns-free = Free

## The sheet

box-mini = Mini
box-maxi = Maxi
box-yam = Yam
sheet-upper = Top part
sheet-mini-maxi = Mini + Maxi
sheet-patterns = Patterns
