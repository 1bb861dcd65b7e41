## Said in the race games

track-prompt-roll =
    { $dice ->
        [one] Rzuć kostką
        [few] Rzuć kostkami
        [many] Rzuć kostkami
       *[other] Rzuć kostkami
    }
track-start = Start
track-square = Pole { $square }
track-threw = { NAME($player) } wyrzuca { $face }.
track-stopped = { NAME($player) } staje na polu { $square }.
track-bounced = Za daleko! { NAME($player) } cofa się.
track-won = { NAME($player) } dociera do pola { $square } przed innymi.
