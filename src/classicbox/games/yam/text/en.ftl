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

## The lesson

lesson-roll = Roll the five dice. You have up to three throws.
lesson-keep = Tap the three ones to keep them, then roll the other two again.
lesson-down = The Down column is filled from the top, so it starts with Ones. Tap that box.
lesson-free = Three fives and two twos are a full house. In the Free column, any box may be used.
lesson-second = Your turn again. Roll!
lesson-sixes = Keep the three sixes and roll again.
lesson-four = Keep the new six as well, and use your last throw.
lesson-up = Five alike is a Yam! The Up column is filled from the bottom, so score it there.
lesson-done = Well done! Fill every box in every column, and the highest total wins.
