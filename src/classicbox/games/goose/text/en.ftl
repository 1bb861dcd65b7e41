name = Game of the Goose
blurb = Race round the spiral. Geese hurry you on, but mind the well!

option-trap = The well and the prison
    .help = Wait there until another pawn takes your place, or just miss two turns.
option-trap-rescue = Wait for rescue
option-trap-two_turns = Miss two turns

## The table

square =
    { $place ->
        [plain] Square { $square }
       *[other] Square { $square }, { WORD("place", $place) }
    }
place-goose = a goose
place-bridge = the bridge
place-hotel = the hotel
place-well = the well
place-maze = the maze
place-prison = the prison
place-skull = the skull
note-held = Waits for rescue
note-waits =
    { $turns ->
        [one] Misses a turn
       *[other] Misses { $turns } turns
    }

## The log

threw = { NAME($player) } throws { $first } and { $second }.
stopped = { NAME($player) } stops on { $square }.
flying-start = A flying start for { NAME($player) }!
bounced = Too far! { NAME($player) } walks back.
goose = A goose! { NAME($player) } walks { $steps } more.
bridge = { NAME($player) } crosses the bridge.
maze = { NAME($player) } gets lost in the maze.
skull = The skull! { NAME($player) } starts again.
well = { NAME($player) } falls into the well and waits for rescue.
prison = { NAME($player) } is in prison and waits for rescue.
must-wait =
    { $turns ->
        [one] { NAME($player) } stays at { WORD("place", $place) } for a turn.
       *[other] { NAME($player) } stays in { WORD("place", $place) } for { $turns } turns.
    }
missed-turn = { NAME($player) } misses a turn.
sent-back = { NAME($player) } changes places and goes to { $square }.
released = Everyone is stuck, so { NAME($player) } is set free.
end-home = { NAME($player) } stopped exactly on 63.
