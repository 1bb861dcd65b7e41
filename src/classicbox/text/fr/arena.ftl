arena-entrants = Indique de 2 à { $most } concurrents.
arena-bot-failed = Le robot { $bot } a échoué : { $cause }
arena-no-scheduler = Aucun ordonnanceur Dask ne répond à « { $address } ».
arena-chart-kind = Le fichier d’un graphique doit avoir une de ces extensions : { $allowed }. Ce n’est pas le cas de « { $file } ».
arena-title =
    { $games ->
        [one] { $game } : { $games } partie
       *[other] { $game } : { $games } parties
    }
arena-entrant = Concurrent
arena-games = Parties
arena-win-rate = Taux de victoire
arena-interval = Intervalle à 95 %
arena-mean-score = Score moyen
arena-slow-move = Coup, 95e centile
