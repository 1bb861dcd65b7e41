arena-entrants = Name from 2 to { $most } entrants.
arena-bot-failed = The bot { $bot } failed: { $cause }
arena-no-scheduler = No Dask scheduler answers at “{ $address }”.
arena-chart-kind = A chart's file must end in one of { $allowed }, and “{ $file }” does not.
arena-title = { $game }: { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
arena-entrant = Entrant
arena-games = Games
arena-win-rate = Win rate
arena-interval = 95% interval
arena-mean-score = Mean score
arena-slow-move = Move, 95th percentile
