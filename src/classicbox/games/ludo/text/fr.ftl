name = Petits chevaux
blurb = Fais un 6, sors de l’écurie et galope jusqu’à la maison. Ne te fais pas attraper !
aliases = Dada, Jeu de dada

option-three_tries = Trois essais
    .help = Sans pion sur la piste, tu as jusqu’à trois lancers pour pouvoir jouer.
option-must_capture = Attraper est obligatoire
    .help = Si un de tes pions peut en attraper un autre, il doit le faire.
option-pawns = Pions par joueur
    .help = Avec moins de pions, la partie est plus courte.

## The table

spot-start = Case { $square }, départ { WORD("side", $colour) }
spot-home = Maison { WORD("side", $colour, form: "feminine") }, case { $number }
spot-yard = Écurie { WORD("side", $colour, form: "feminine") }, place { $number }
side-red = rouge
    .feminine = rouge
side-blue = bleu
    .feminine = bleue
side-green = vert
    .feminine = verte
side-yellow = jaune
    .feminine = jaune
prompt-enter = Sors un pion de ton écurie
prompt-move =
    { $steps ->
        [one] Choisis un pion à avancer d’une case
       *[other] Choisis un pion à avancer de { $steps } cases
    }
note-tries =
    { $tries ->
        [one] Encore { $tries } essai
       *[other] Encore { $tries } essais
    }

## Refused moves

roll-first = Lance d’abord le dé.
move-first = Avance d’abord un pion.
yard-empty = Tu n’as plus de pion dans ton écurie.
no-pawn-there = Tu n’as pas de pion ici.
needs-six = Il faut un 6 pour sortir un pion.
too-far = Ce pion dépasserait le fond de sa maison.
own-pawn = Un de tes pions est déjà sur la case où celui-ci s’arrêterait.
must-capture = Tu peux attraper un pion, alors tu dois le faire.

## The log

no-move = { NAME($player) } fait { $face } et ne peut pas avancer.
entered = { NAME($player) } sort un pion.
walked =
    { $steps ->
        [one] { NAME($player) } avance un pion d’une case.
       *[other] { NAME($player) } avance un pion de { $steps } cases.
    }
captured = { NAME($player) } attrape { NAME($victim) }, dont le pion retourne à l’écurie !
came-home = { NAME($player) } rentre un pion à la maison !
end-all-home =
    { $pawns ->
        [one] { NAME($player) } a rentré son pion à la maison.
       *[other] { NAME($player) } a rentré ses { $pawns } pions à la maison.
    }

## The coach

hint-win = Ton dernier pion rentre à la maison, et tu gagnes !
hint-capture = Attrape { NAME($victim) } ! Son pion devra tout recommencer.
hint-enter = Sors un nouveau pion. Les 6 sont rares, et plus tu as de pions, plus tu as le choix.
hint-home = Rentre ce pion à la maison : personne ne pourra l’y attraper.
hint-make-room = Avance dans ta maison, pour faire de la place à tes autres pions.
hint-escape = Ici, ce pion risque de se faire attraper. Sauve-toi !
hint-clear-start = Libère ta case de départ, pour que ton prochain pion puisse sortir.
hint-chase = Tu arrives juste derrière un autre pion. Tu pourras peut-être l’attraper au prochain lancer.
hint-safe = Ce pion s’arrête là où personne ne peut l’atteindre en un lancer.
hint-worth-the-risk = Ce pion risque de se faire attraper, mais tes autres coups ont l’air pires.

## The lesson

lesson-roll = Tu as les pions rouges. Ils attendent à l’écurie que tu fasses un 6. Lance !
lesson-enter = Un 6 ! Touche un pion qui brille pour le mettre sur ta case de départ.
lesson-six = Avec un 6, tu rejoues toujours.
lesson-walk = Encore 6 ! Tu pourrais sortir un autre pion, mais cette fois, avance le premier.
lesson-six-again = C’était un 6, alors relance.
lesson-choose = Quelle chance ! Continue avec le même pion.
lesson-once-more = Lance encore une fois.
lesson-hurry = Avance de cinq cases. Ce n’était pas un 6, donc ton tour se termine.
lesson-other = Le vert aussi a besoin d’un 6.
lesson-chase = Le pion vert est quatre cases devant toi. Lance !
lesson-capture = Un 4 ! Arrête-toi sur le pion vert pour le renvoyer à l’écurie.
lesson-done = Attrapé ! Pour gagner, chacun de tes pions doit faire un tour de piste et rentrer dans ta maison rouge.
