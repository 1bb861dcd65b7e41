## Said in the race games

track-prompt-roll =
    { $dice ->
        [one] Lance le dé
       *[other] Lance les dés
    }
track-start = Le départ
track-square = Case { $square }
track-threw = { NAME($player) } fait { $face }.
track-stopped = { NAME($player) } s’arrête sur la case { $square }.
track-bounced = Trop loin ! { NAME($player) } recule.
track-won = { NAME($player) } atteint la case { $square } avant tout le monde.
