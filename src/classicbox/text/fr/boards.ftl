## The two sides of a board game

side-white = Blancs
side-black = Noirs
board-label = Plateau
captured-label = Prises
moves-label = Coups
not-your-piece = Cette pièce n’est pas à toi.
prompt-move = Joue ton coup

option-draws = Parties nulles
    .help = Une partie qui tourne en rond s’arrête toute seule, à la demande d’un joueur, ou seulement si les deux sont d’accord.
option-draws-automatic = Automatiques
option-draws-claimed = Sur demande
option-draws-agreed = Par accord

## How it ended

end-blocked = { NAME($player) } ne peut plus bouger.
end-repetition = Partie nulle : c’est la troisième fois qu’on voit la même position.
end-fivefold = Partie nulle : c’est la cinquième fois qu’on voit la même position.
end-no-progress = Partie nulle : 150 coups chacun, et rien n’a changé.

## The coach

hint-wins = Ce coup gagne la partie !
hint-wins-soon =
    { $moves ->
        [one] Ensuite, tu peux gagner en { $moves } coup, quoi que fasse l’adversaire.
       *[other] Ensuite, tu peux gagner en { $moves } coups au plus, quoi que fasse l’adversaire.
    }
hint-holds-out = Ça va mal, mais c’est ce coup qui résiste le plus longtemps.
hint-looked-ahead = J’ai regardé plusieurs coups à l’avance : celui-ci te donne la meilleure position.
