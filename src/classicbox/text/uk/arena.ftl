arena-entrants = Назви учасників: від 2 до { $most }.
arena-bot-failed = Бот { $bot } дав збій: { $cause }
arena-no-scheduler = За адресою «{ $address }» не відповідає жоден планувальник Dask.
arena-chart-kind = Файл діаграми має закінчуватися на одне з: { $allowed }. Назва «{ $file }» не підходить.
arena-title =
    { $games ->
        [one] { $game }: { $games } партія
        [few] { $game }: { $games } партії
        [many] { $game }: { $games } партій
       *[other] { $game }: { $games } партій
    }
arena-entrant = Учасник
arena-games = Партії
arena-win-rate = Частка перемог
arena-interval = Інтервал 95%
arena-mean-score = Середній рахунок
arena-slow-move = Хід, 95-й процентиль
