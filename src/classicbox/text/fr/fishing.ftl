## Said in the games where cards from the hand take cards from the table

zone-table = Table
note-stock =
    { $count ->
        [0] Dernières cartes
        [one] Pioche : { $count } carte
       *[other] Pioche : { $count } cartes
    }
trailed = { NAME($player) } laisse { CARD($card) } sur la table.
dealt-more = Chacun reçoit quatre nouvelles cartes.
took-the-rest = { NAME($player) } a fait la dernière prise et ramasse le reste : { CARD($cards) }.
