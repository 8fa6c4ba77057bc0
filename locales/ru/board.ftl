### Glossary
###   pit      лунка
###   store    калах
###   stone    камень
###   sow      сеять (noun: посев)
###   capture  захватывать (noun: захват)
###   sweep    собирать (noun: сбор)
###
### Checked against:
###   http://table-games.ru/books/item/f00/s00/z0000012/st026.shtml (лунка, калах, камень)
###   https://www.popmech.ru/technologies/237942-mankala-igra-kotoraya-pokorila-mir/ (лунка, камень, посев)
###   https://rk.karelia.ru/special-projects/delaem-v-karelii/ot-mankaly-do-fanorony/ (захват)
### Only search excerpts of these pages were seen. No page gave a term for "sweep": сбор is the
### translating model's choice.

language-name = Русский
game-name =
    { $game ->
       *[kalah] Калах
        [oware] Овари
    }

name-you = Синий
name-blue = Синий
name-red = Красный
name-someone = Кто-то
level-relaxed = Новичок
level-classic = Любитель
level-sharp = Мастер
level-perfect = Гений
level-master = Мастер
level-ladder = Лестница
level-rung = Ступень { $rung }
names-and-more = { $names } и ещё { $more }
rows-more = и ещё { $more }
sentences = { $first } { $second }

variation-empty-capture =
    { $detail ->
        [brief] Пустой захват
       *[full] Пустой захват: своя пустая лунка всегда даёт захват
    }
variation-either-side =
    { $detail ->
        [brief] Обе стороны
       *[full] Обе стороны: захват в любой пустой лунке
    }
variation-avalanche =
    { $detail ->
        [brief] Лавина
       *[full] Лавина: попадаешь на камни — сеешь дальше, захватов нет
    }
variation-oware =
    { $detail ->
       *[full] Овари: сделай 2 или 3 в чужой лунке для захвата, 25 семян побеждают
        [brief] Овари
    }
variation-stones =
    { $stones ->
        [one] По { $stones } камень
        [few] По { $stones } камня
       *[other] По { $stones } камней
    }
variation-random = Случайный старт
variation-fair =
    { $detail ->
        [brief] Равный старт
       *[full] Равный старт: камни переложены так, что ни у кого нет преимущества
    }
variation-round = Турнир, тур { $round }
variation-practice =
    { $detail ->
        [brief] Тренировка
       *[full] Тренировка, в статистику не идёт
    }
variation-unranked =
    { $detail ->
        [brief] Вне зачёта
       *[full] Ступень меняют только стандартные партии с 4 камнями
    }
variation-assisted = С помощью

challenge-member =
    { $game ->
       *[kalah] **{ $challenger }** зовёт сыграть в манкалу! { $invited }, принимаешь вызов?
        [oware] **{ $challenger }** зовёт сыграть в овари! { $invited }, принимаешь вызов?
    }
challenge-anyone =
    { $game ->
       *[kalah] **{ $challenger }** зовёт любого желающего сыграть в манкалу!
        [oware] **{ $challenger }** зовёт любого желающего сыграть в овари!
    }
challenge-first = Начинает { $name }.
challenge-taker-first = Начинает тот, кто примет вызов.
clock-allowance =
    { $clock ->
        [minute] На ход даётся минута.
        [minutes] На ход даётся 5 минут.
       *[day] На ход даются сутки.
        [days] На ход даётся 3 дня.
    }
challenge-rated = Партия рейтинговая.
challenge-unrated = Партия без рейтинга.
challenge-lapses = Вызов истечёт { $time }.
challenge-declined = { $invited } отклоняет вызов игрока { $challenger }.
challenge-withdrawn = { $challenger } отзывает вызов.
challenge-lapsed = Вызов игрока { $challenger } истёк.
game-called-off = Турнирная партия { $blue } — { $red } отменена.
game-unshown = Партия отменена: её не удалось опубликовать.
button-accept = Принять
button-decline = Отклонить
button-withdraw = Отозвать
button-play-meanwhile = Пока сыграть с ботом

cue-thinking = думает
cue-to-move = ходит
cue-your-move = твой ход
text-store = Калах: { $stones }.
text-pits = Лунки: { $pits }.
text-facing =
    { $game ->
       *[kalah] A напротив F, B напротив E, C напротив D. Калах идёт после F.
        [oware] Семена идут от A до F, затем от A до F на другой стороне. В калах попадает только захваченное.
    }
board-pairing = Тур { $round }: { $blue } — { $red }
board-resign = **{ $name }, сдаёшься?**
board-takeback = **{ $name } просит разрешения переходить.**
board-takeback-answer = Разреши или сделай ход.
board-certain = { $name } победит: в калахе больше половины камней. Можно доиграть или нажать «Финиш».
board-newcomer =
    { $game ->
       *[kalah] Впервые играешь в манкалу? { $command } научит за три минуты.
        [oware] Впервые играешь в овари? { $command } game:oware научит за три минуты.
    }
foretell-extra-turn = ещё ход
foretell-capture = захват
board-due = Время на ход выйдет { $time }
board-was-due = Время на ход вышло { $time }
board-nearly-due = Время почти вышло.
board-due-or-lost = Время на ход выйдет { $time }, затем — поражение.
board-due-nudge = Время на ход выйдет { $time }. Тогда «Позвать» откроет кнопку «Победа».
board-superseded = Партия переехала в новое сообщение.
caption-standard = Обычные правила
caption-goal = Овари: собери **{ $seeds }** семян.
caption-newcomer =
    { $game ->
       *[kalah] Впервые? { $command }
        [oware] Урок: { $command } game:oware
    }
caption-bearings = Ты — Синий и сеешь слева вниз.
caption-bearings-blue = Синий сеет слева вниз.
caption-bearings-red = Красный сеет справа вверх.
caption-nudge-to-claim = Время вышло? Жми «Позвать».
caption-certain = { $name } не догнать: Финиш?
caption-thinking = { $name } думает…
caption-your-move = **Твой ход**
caption-to-move = **Ходит { $name }**
brief-turn =
    { $then ->
       *[nothing] { $name } сеет **{ $pits }**.
        [again] { $name } сеет **{ $pits }**: ещё ход.
        [avalanche] { $name } сеет **{ $pits }**: лавина.
        [lap] { $name } сеет **{ $pits }**: целый круг.
    }
brief-capture = { $name } сеет **{ $pits }**: **захват { $stones }**.

turn-plain =
    { $went_again ->
       *[no] { $name } сеет из **{ $last }**.
        [yes] { $name } сеет из **{ $earlier }** и ходит снова: из **{ $last }**.
    }
turn-extra =
    { $went_again ->
       *[no] { $name } сеет из **{ $last }** и получает ещё ход.
        [yes] { $name } сеет из **{ $earlier }**, затем из **{ $last }** и получает ещё ход.
    }
turn-capture =
    { $went_again ->
       *[no] { $name } сеет из **{ $last }**, попадает в пустую { $pit } и **захватывает { $stones }**.
        [yes] { $name } сеет из **{ $earlier }** и ходит снова: из **{ $last }**, попадает в пустую { $pit } и **захватывает { $stones }**.
    }
turn-capture-across =
    { $went_again ->
       *[no] { $name } сеет из **{ $last }**, попадает в пустую { $pit } соперника и **захватывает { $stones }**.
        [yes] { $name } сеет из **{ $earlier }** и ходит снова: из **{ $last }**, попадает в пустую { $pit } соперника и **захватывает { $stones }**.
    }
turn-capture-run = { $name } сеет **{ $last }**: **захват { $seeds }** из { $pits } на чужой стороне.
turn-lap = Камни обошли всю доску.
turn-sweep =
    { $stones ->
        [one] Один ряд опустел. { $name } собирает остаток: { $stones } камень.
        [few] Один ряд опустел. { $name } собирает остаток: { $stones } камня.
       *[other] Один ряд опустел. { $name } собирает остаток: { $stones } камней.
    }
end-decided = Исход решён, и каждый забирает свой ряд: { $blue } — { $blues }, { $red } — { $reds }.
note-grand-slam = **{ $pit }** — большой шлем: всё брать нельзя, захвата нет.
note-skipped = Круг минует свою лунку **{ $pit }**.
note-feed-brief = Пустой ряд нужно накормить.
note-feed = Другой ряд пуст, и его нужно накормить. Не хватает семян: { $pits }.
note-repeats-brief =
    { $outcome ->
       *[win] { $pit } — повтор: победа { $own }–{ $other }
        [draw] { $pit } — повтор: ничья { $own }–{ $other }
        [loss] { $pit } — повтор: проигрыш { $own }–{ $other }
    }
note-repeats =
    { $outcome ->
       *[win] Ход { $pit } повторит позицию и закончит партию: победа { $own }–{ $other }.
        [draw] Ход { $pit } повторит позицию и закончит партию: ничья { $own }–{ $other }.
        [loss] Ход { $pit } повторит позицию и закончит партию: проигрыш { $own }–{ $other }.
    }
end-majority = { $seeds } семян — сразу победа.
end-cannot-feed = Пустой ряд нечем накормить. { $name } забирает остаток: { $seeds }.
end-repetition = Позиция повторилась, и каждый забирает свой ряд: { $blue } — { $blues }, { $red } — { $reds }.
end-split = Игроки согласились на раздел, и каждый забирает свой ряд: { $blue } — { $blues }, { $red } — { $reds }.
end-move-limit = Достигнут предел числа ходов, и каждый забирает свой ряд: { $blue } — { $blues }, { $red } — { $reds }.
caption-split = { $name } за раздел: { $score }
board-split = { $name } предлагает закончить, забрав каждый свой ряд: { $blue } — { $blues }, { $red } — { $reds }. Нажми «Раздел», чтобы согласиться, или сделай ход.
board-split-declined = { $name } хочет играть дальше.

result-won-by-score = **{ $name } побеждает со счётом { $own }:{ $other }.**
result-draw = **Ничья, { $each }:{ $each }.**
result-won = **{ $name } побеждает.**
result-resigned = { $name } сдаётся.
result-out-of-time = { $name }: время вышло.
result-abandoned =
    { $days ->
        [one] { $name } не ходит уже { $days } день.
        [few] { $name } не ходит уже { $days } дня.
       *[other] { $name } не ходит уже { $days } дней.
    }
result-point-only = Очко получает { $name }, а партия в статистику не идёт.
result-uncounted = Партия закончилась раньше, чем обе стороны сделали ход, и никому не засчитана.
result-rating = { $name } · рейтинг **{ $rating }** ({ $change })
result-head-to-head = Все встречи: { $score }
result-series = Этот матч: { $score }
result-not-rated = Без рейтинга: лимит рейтинговых партий с одним соперником — { $games } в день.
ladder-up = Вверх! Теперь — **{ $rung }**.
ladder-down = Вниз. Теперь — **{ $rung }**.
ladder-stay = По-прежнему **{ $rung }**.
rematch-asked = { $name } предлагает реванш.
rematch-begun = Реванш начался. Найти партию: { $command }.

call-turn = { $name }, твой ход.
call-reminder = { $name }, твоё время на исходе.
call-claim = { $name }, у соперника вышло время. Можешь забрать победу.
call-takeback = { $name }, разрешишь переходить?
call-end = { $name }, твоя партия окончена.
call-rematch = { $name }, сыграешь ещё?
call-subscribers = Вы просили сообщить: { $names }

button-hint = Подсказка
button-undo = Вернуть
button-resign = Сдаться
button-finish = Финиш
button-auto = Авто
button-split = Раздел
button-nudge = Позвать
button-takeback = Вернуть
button-allow = Можно
button-claim-win = Победа
button-rematch = Реванш
button-review = Разбор
button-replay = Повтор
button-standings = Таблица
button-watch = Показ

button-confirm = Подтвердить
button-play-on = Играть дальше
button-cancel = Отмена
button-previous = Назад
button-next = Далее
button-show-board = Показать доску
button-bring-down = Доску вниз
button-next-level = Уровень выше: { $level }
button-easier = Полегче
button-resign-here = Сдаться отсюда

resume-count =
    { $games ->
        [one] У тебя { $games } открытая партия.
        [few] У тебя { $games } открытые партии.
       *[other] У тебя { $games } открытых партий.
    }
resume-pick = Выбери партию
resume-rest = Остальные — в меню.
resume-abandoned = Партия с компьютером проиграна, если оставить её на { $days } дней.
resume-open-challenge = Твой открытый вызов
resume-challenge-to = Твой вызов игроку { $name }
resume-challenge-from = Вызов от игрока { $name }
resume-practice = Тренировка, соперник: { $name }
resume-against = Соперник: { $name }
resume-your-move = Твой ход · { $own }:{ $other }
resume-their-move = Ход соперника · { $own }:{ $other }
resume-unaccepted = Ещё не принят
resume-unanswered = Ждёт твоего ответа
resume-lapses = истечёт { $time }
resume-due = срок хода: { $time }
left-nothing = время вышло
left-seconds = осталось меньше минуты
left-minutes =
    { $minutes ->
        [one] осталась { $minutes } минута
        [few] осталось { $minutes } минуты
       *[other] осталось { $minutes } минут
    }
left-hours =
    { $hours ->
        [one] остался { $hours } час
        [few] осталось { $hours } часа
       *[other] осталось { $hours } часов
    }
left-days =
    { $days ->
        [one] остался { $days } день
        [few] осталось { $days } дня
       *[other] осталось { $days } дней
    }
resume-elsewhere = Эта партия остаётся в канале, где началась: { $link }
resume-buried = Если доска пропала или затерялась, введи там { $command }.
resume-channel-gone = Канала этой партии больше нет. Введи { $command } в другом канале того же сервера.
resume-confirm-resign = Сдаться в этой партии? Если нет, просто скрой это сообщение.

terminal-keys = 1-6 или A-F сеять · H подсказка · U вернуть · N заново · ? правила · Q выход
terminal-keys-over = R разбор · N заново · ? правила · Q выход
terminal-keys-page = Клавиша в скобках — выбор · Q назад
terminal-key-finish = X — закончить партию сейчас.
terminal-key-auto = O — делать вынужденные ходы автоматически.
terminal-key-split = S — предложить закончить, забрав каждый свой ряд.
terminal-any-key = Нажми любую клавишу, чтобы вернуться к игре.
terminal-resumed = Вот твоя незаконченная партия.
terminal-confirm = Для новой партии надо сдаться в этой. **Y** — сдаться, другая клавиша — играть дальше.
terminal-saved =
    { $game ->
       *[kalah] Партия сохранена. Продолжить: `mancala play`.
        [oware] Партия сохранена. Продолжить: `mancala play --game oware`.
    }
