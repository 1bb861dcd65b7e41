seat-number = Місце { $seat }
list-and = { $most } і { $last }

## Refused moves

game-over = Гру закінчено.
not-your-turn = Зараз не твій хід.
illegal-move = Хід «{ $move }» зараз неможливий.
unknown-seat = Місця { $seat } немає. Є місця від 0 до { $last }.
no-draws = У цій грі не можна домовитися про нічию.
no-claim = Зараз немає підстав вимагати нічиєї.

## Refused set-ups

unknown-game = Гри «{ $game }» немає. Є такі: { $allowed }.
unknown-option = Параметра «{ $option }» немає. У цій грі є такі: { $allowed }.
unknown-level = Рівня «{ $level }» немає. Є такі: { $allowed }.
bad-players = Гравців у цій грі має бути { $allowed }, а не { $players }.
bad-rules = Домашні правила задають словником: назва параметра та його значення.
bad-choice = Для «{ $option }» можна вибрати лише одне з: { $allowed }.
bad-number = «{ $option }» має бути цілим числом від { $low } до { $high }.
bad-numbers = «{ $option }» має бути списком цілих чисел від { $low } до { $high }, завдовжки від 1 до { $most }.
bad-subset = «{ $option }» має містити одне чи кілька з цих значень, без повторів: { $allowed }.
bad-pairs = «{ $option }» має бути списком пар цілих чисел від { $low } до { $high }. Пар — не більше ніж { $most }.
bad-position =
    { $most ->
        [one] «{ $option }» має бути записом позиції, не довшим за { $most } символ.
        [few] «{ $option }» має бути записом позиції, не довшим за { $most } символи.
        [many] «{ $option }» має бути записом позиції, не довшим за { $most } символів.
       *[other] «{ $option }» має бути записом позиції, не довшим за { $most } символів.
    }
bad-seed = Зерно (seed) — це ціле число, рядок або байти.
bad-dice = Кубики задають списком цілих чисел від 1 до 6.
bad-decks = Колоди задають списками назв карт, як-от «AS».
bad-deck-card = У колоді { $deck } карту «{ $card }» названо двічі, або її немає серед тих, що тасуються.

missing-extra = Для цього потрібне доповнення. Установи його так: pip install ".[{ $extra }]"

## Refused records

damaged-record = Запис пошкоджено: { $cause }
damaged-record-move = Запис пошкоджено на ході { $number }: { $cause }
damaged-record-chance = Запис пошкоджено: кубики й колоди не відповідають ходам.
newer-format = Запис має формат { $found }, а ця версія читає формати до { $known } включно. Онови classicbox.
other-rules = Запис зроблено за версією { $found } правил цієї гри, а в цій коробці версія { $known }.

## How a game ended

end-resigned = { NAME($player) } здається.
end-agreed = Гравці погодилися на нічию.
end-declared = Результат узято із запису.
end-most-points = Перемагає той, у кого найбільше очок.
end-fewest-points = Перемагає той, у кого найменше очок.

## The coach

hint-only-move = Це твій єдиний хід.
hint-best-tried = Я багато разів пробую кожен твій хід, і цей виходить найкращим.

## Words that many games use

preset-classic = Класичні
sheet-total = Разом
note-round = Раунд { $round } із { $rounds }
prompt-waiting = Ходить { NAME($player) }
