## Said in the race games

track-prompt-roll =
    { $dice ->
        [1] Кинь кубик
       *[other] Кинь кубики
    }
track-start = Старт
track-square = Клітинка { $square }
track-threw = { NAME($player) } викидає { $face }.
track-stopped = { NAME($player) } стає на клітинку { $square }.
track-bounced = Забагато! { NAME($player) } іде назад.
track-won = { NAME($player) } дістається клітинки { $square } раніше за всіх.
