name = Yam
blurb = Cinq dés, trois lancers et trois colonnes : en descendant, en montant et comme tu veux.

option-columns = Colonnes
    .help = Avec moins de colonnes, la partie est plus courte.
option-columns-down = Descente
option-columns-up = Montée
option-columns-free = Libre

## The sheet

box-mini = Mini
box-maxi = Maxi
box-yam = Yam
sheet-upper = Total du haut
sheet-mini-maxi = Mini + Maxi
sheet-patterns = Figures

## The lesson

lesson-roll = Lance les cinq dés. Tu as jusqu’à trois lancers.
lesson-keep = Touche les trois 1 pour les garder, puis relance les deux autres dés.
lesson-down = La colonne Descente ↓ se remplit depuis le haut : elle commence par « Les 1 ». Touche cette case.
lesson-free = Trois 5 et deux 2, c’est un full. Dans la colonne Libre, on prend la case qu’on veut.
lesson-second = À toi de nouveau. Lance !
lesson-sixes = Garde les trois 6 et relance.
lesson-four = Garde aussi le nouveau 6, et fais ton dernier lancer.
lesson-up = Cinq dés pareils, c’est un Yam ! La colonne Montée ↑ se remplit depuis le bas : marque-le là.
lesson-done = Bravo ! Remplis toutes les cases de toutes les colonnes : le plus gros total gagne.
