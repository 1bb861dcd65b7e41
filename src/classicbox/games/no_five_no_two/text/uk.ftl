name = Без 5, без 2
blurb = Кидай і додавай очки, доки п’ятірки та двійки не заберуть усі твої кубики.
aliases = Без п’ятірок і двійок

option-strict = Сувора гра
    .help = Кидок, у якому є п’ятірка чи двійка, не дає жодного очка.

## The table and the log

threw =
    { $points ->
        [0] { NAME($player) } викидає { $dice } і нічого не отримує.
        [one] { NAME($player) } викидає { $dice } і отримує { $points } очко.
        [few] { NAME($player) } викидає { $dice } і отримує { $points } очки.
        [many] { NAME($player) } викидає { $dice } і отримує { $points } очок.
       *[other] { NAME($player) } викидає { $dice } і отримує { $points } очок.
    }
so-far =
    { $points ->
        [one] { NAME($player) }: { $points } очко за цей хід
        [few] { NAME($player) }: { $points } очки за цей хід
        [many] { NAME($player) }: { $points } очок за цей хід
       *[other] { NAME($player) }: { $points } очок за цей хід
    }
all-out =
    { $points ->
        [one] Усі кубики вибули! { NAME($player) } набирає за хід { $points } очко.
        [few] Усі кубики вибули! { NAME($player) } набирає за хід { $points } очки.
        [many] Усі кубики вибули! { NAME($player) } набирає за хід { $points } очок.
       *[other] Усі кубики вибули! { NAME($player) } набирає за хід { $points } очок.
    }

## The lesson

lesson-roll = Кинь чотири кубики. Що випаде, те й додасться до твоїх очок.
lesson-again = 14 очок! Кидай іще, та стережися п’ятірок і двійок.
lesson-out = П’ятірка й двійка вибули, але інші два кубики принесли очки. Кинь їх іще раз.
lesson-last = Залишився один кубик. Кидай!
lesson-rival = Усі кубики вибули, тож хід закінчено. 27 очок залишаються тобі.
lesson-second = Новий раунд, і в тебе знову всі чотири кубики. Кидай!
lesson-done = Оце й уся гра. Після останнього раунду перемагає той, у кого найбільше очок.
