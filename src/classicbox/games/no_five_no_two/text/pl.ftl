name = Bez 5, bez 2
blurb = Rzucaj i dodawaj, aż piątki i dwójki zabiorą ci wszystkie kostki.
aliases = Bez piątki bez dwójki

option-strict = Na ostro
    .help = Rzut, w którym jest piątka albo dwójka, nie daje żadnych punktów.

## The table and the log

threw =
    { $points ->
        [0] { NAME($player) } wyrzuca { $dice } i nic nie zdobywa.
        [one] { NAME($player) } wyrzuca { $dice } i zdobywa { $points } punkt.
        [few] { NAME($player) } wyrzuca { $dice } i zdobywa { $points } punkty.
        [many] { NAME($player) } wyrzuca { $dice } i zdobywa { $points } punktów.
       *[other] { NAME($player) } wyrzuca { $dice } i zdobywa { $points } punktów.
    }
so-far =
    { $points ->
        [one] { NAME($player) } ma w tej kolejce { $points } punkt
        [few] { NAME($player) } ma w tej kolejce { $points } punkty
        [many] { NAME($player) } ma w tej kolejce { $points } punktów
       *[other] { NAME($player) } ma w tej kolejce { $points } punktów
    }
all-out =
    { $points ->
        [one] Koniec kostek! { NAME($player) } ma za tę kolejkę { $points } punkt.
        [few] Koniec kostek! { NAME($player) } ma za tę kolejkę { $points } punkty.
        [many] Koniec kostek! { NAME($player) } ma za tę kolejkę { $points } punktów.
       *[other] Koniec kostek! { NAME($player) } ma za tę kolejkę { $points } punktów.
    }

## The lesson

lesson-roll = Rzuć czterema kostkami. Oczka dodają się do twojego wyniku.
lesson-again = 14 punktów! Rzuć jeszcze raz i uważaj na piątki i dwójki.
lesson-out = Piątka i dwójka odpadają, ale dwie pozostałe kostki dały punkty. Rzuć nimi jeszcze raz.
lesson-last = Została jedna kostka. Rzucaj!
lesson-rival = Wszystkie kostki odpadły, więc twoja kolejka się kończy. Zachowujesz 27 punktów.
lesson-second = Nowa runda i znów masz cztery kostki. Rzucaj!
lesson-done = I to już wszystko! Po ostatniej rundzie wygrywa ten, kto ma najwięcej punktów.
