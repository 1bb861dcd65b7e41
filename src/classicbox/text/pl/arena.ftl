arena-entrants = Podaj od 2 do { $most } uczestników.
arena-bot-failed = Błąd bota { $bot }: { $cause }
arena-no-scheduler = Pod adresem „{ $address }” nie odpowiada żaden planista Dask.
arena-chart-kind = Plik z wykresem musi mieć jedną z końcówek { $allowed }, a „{ $file }” jej nie ma.
arena-title =
    { $games ->
        [one] { $game }: { $games } partia
        [few] { $game }: { $games } partie
        [many] { $game }: { $games } partii
       *[other] { $game }: { $games } partii
    }
arena-entrant = Uczestnik
arena-games = Partie
arena-win-rate = Odsetek wygranych
arena-interval = Przedział 95%
arena-mean-score = Średni wynik
arena-slow-move = Ruch, 95. percentyl
