
pits-owned =
    { $is_reader ->
        [yes] **{ $pits }** (у тебя)
       *[no] **{ $pits }** ({ $name })
    }
pits-then = { $first }, затем { $second }
pits-chain = { $pit } с цепочкой
reason-allowed-capture = После { $pits } { $rival } может захватить { $stones } ходом { $reply }.
reason-missed-capture = Ход { $pits } захватывает { $stones }.
reason-missed-chain = Цепочка { $pits } кладёт в калах { $stones } за один ход.
reason-allowed-chain = После { $pits } { $rival } может получить { $stones } за один ход: { $reply }.
reason-feeding = Ход { $pits } добавляет { $stones } в ряд игрока { $rival }, где кончаются ходы.
reason-extra-turn = Ход { $pits } кончается в калахе и даёт ещё один ход.
reason-extra-turns = Цепочка { $pits } даёт лишние ходы подряд: { $turns }.
reason-allowed-set-up = После { $pits } { $rival } может подготовить захват { $stones }: { $line }.
reason-missed-set-up = Ход { $pits } готовит захват { $stones }: { $line }.
reason-allowed-sweep = После { $pits } партия скоро кончится, и { $rival } соберёт { $stones }.
reason-missed-sweep = Ход { $pits } скоро закончит партию и позволит собрать { $stones }.
reason-spent-reserve = Ход { $pits } отдаёт { $stones } в ряд игрока { $rival }.
reason-deep = Дальше считать долго. Нажми **Покажи**, чтобы проследить.
reason-row = В этом ряду было { $before }, станет { $after }.
sowing-count =
    { $is_changed ->
        [yes] теперь { $count }
       *[no] { $count }
    }
sowing-lap = { $count }, полный круг
sowing-extra-turn = { $from } кончается в калахе: ещё ход
sowing-plain = { $from } кончается в { $pit }
sowing-avalanche = { $from }, подхватив { $through },
sowing-pickup = { $count } в { $pit }
sowing-capture =
    { $was_empty ->
        [yes] { $from } кончается в пустой { $pit }, напротив { $facing }: захват { $stones }
       *[no] { $from } кончается в опустевшей { $pit }, напротив { $facing }: захват { $stones }
    }
sowing-capture-run = { $from } доводит { $totals }: захват { $stones }
sowing-total = { $pit } до { $count }
instead-safe = А после { $pits } в { $pit } будет { $count }, и { $rival } ничего не захватит.
instead-emptied = А после { $pits } лунка { $pit } пуста, и { $rival } ничего не захватит.
instead-rival-captures = А после { $pits } { $rival } захватит не больше { $amount }, ходом { $reply }.
instead-rival-captures-none = А после { $pits } { $rival } ничего не захватит.
instead-captures-none = А ход { $pits } ничего не захватывает.
instead-ends-turn = А после { $pits } ход сразу переходит.
instead-extra-turns = А с { $pits } лишних ходов только { $amount }.
instead-row = А после { $pits } в ряду игрока { $rival } будет { $theirs }, а в своём останется { $own }.
instead-rival-gets =
    { $is_none ->
        [yes] А после { $pits } { $rival } так ничего не получит.
       *[no] А после { $pits } { $rival } так получит только { $amount }.
    }
instead-gets =
    { $is_none ->
        [yes] А ход { $pits } этого не даёт.
       *[no] А ход { $pits } даёт только { $amount }.
    }

hint-try = Попробуй { $pit }.
hint-only-move = Единственный ход — { $pit }.
hint-proved =
    { $outcome ->
       *[win] { $stones ->
                [one] Доказано: при лучшей игре обеих сторон ты побеждаешь с разницей в { $stones } камень.
                [few] Доказано: при лучшей игре обеих сторон ты побеждаешь с разницей в { $stones } камня.
               *[other] Доказано: при лучшей игре обеих сторон ты побеждаешь с разницей в { $stones } камней.
            }
        [draw] Доказано: при лучшей игре обеих сторон будет ничья.
        [loss] { $stones ->
                [one] Доказано: при лучшей игре обеих сторон ты проигрываешь с разницей в { $stones } камень.
                [few] Доказано: при лучшей игре обеих сторон ты проигрываешь с разницей в { $stones } камня.
               *[other] Доказано: при лучшей игре обеих сторон ты проигрываешь с разницей в { $stones } камней.
            }
    }
hint-estimated = Это оценка: позиция слишком сложна, чтобы быстро её просчитать.
hint-proved-brief =
    { $outcome ->
       *[win] В идеале: плюс { $stones }
        [draw] В идеале: ничья
        [loss] В идеале: минус { $stones }
    }
hint-estimated-brief = Это оценка
hint-assisted = Победа с помощью не увеличит серию, лучший отрыв и ступень.
hint-result =
    { $outcome ->
       *[win] Доказано: при лучшей игре ты побеждаешь.
        [draw] Доказано: при лучшей игре обеих сторон — ничья.
        [loss] Доказано: даже при лучшей игре ты проигрываешь.
    }
hint-chance = Оценка: при сильной игре обеих сторон твои шансы — около { $percent }%.
hint-result-brief =
    { $outcome ->
       *[win] В идеале: победа
        [draw] В идеале: ничья
        [loss] В идеале: проигрыш
    }
hint-chance-brief = Шансы около { $percent }%
judgement-harmless = Ход { $pit } почти не изменил шансы.
judgement-chances =
    { $is_proved ->
        [yes] При сильной игре ход { $pit } снизил шансы игрока { $name } на победу с { $before }% до { $after }%.
       *[no] При сильной игре ход { $pit } снизил шансы игрока { $name } на победу примерно с { $before }% до { $after }%.
    }
review-chart-chances = График показывает шансы: вверх — { $up }, вниз — { $down }.
chart-favoured = С хода { $number } ведёт { $name }, шансы до { $percent }%.
step-chances = На каждой лунке — шансы, которые получит { $name }. Без ~ 100%, 50% и 0% — доказанные победа, ничья и поражение. Нажми и посмотри.
step-chances-brief = У лунок — шансы после хода.

review-progress = Разбираю партию… { $percent }%
review-hidden = Часть этой партии слишком близка к той, что ты сейчас играешь, поэтому итоги пока скрыты. Остальное можно посмотреть по ходам.
review-starting = Разбираю партию…
review-waiting = Разборов перед твоим: { $ahead }. Он появится здесь.
review-title = Точность из 100
review-accuracy = **{ $name }**: точность **{ $accuracy }**
praise-capture = Отлично, { $name }: ход { $number } захватил { $stones }.
praise-chain = Отлично, { $name }: цепочка с хода { $number } принесла { $stones }.
praise-run = Отлично, { $name }: с хода { $number } верных решений подряд — { $moves }.
praise-move = Отлично, { $name }: ход { $number } выбран верно.
review-questions = Ошибок, которые стоит разобрать: { $count }.
review-no-mistakes = Крупных ошибок для разбора нет.
review-chart = График показывает перевес: вверх — { $up }, вниз — { $down }.
review-all-proved = Все числа доказаны.
review-some-estimated = Доказано ходов: { $proved } из { $moves }. Остальные оценены примерно.
review-all-estimated = Все числа — примерные оценки.
judgement-best =
    { $is_proved ->
        [yes] Ход { $pit } — один из лучших.
       *[no] Ход { $pit }, похоже, один из лучших.
    }
judgement-cost =
    { $is_proved ->
        [yes] Ход { $pit } стоил { $stones } в итоговой разнице: при лучшей игре { $name } закончит { $after }, а не { $before }.
       *[no] Ход { $pit } стоил около { $stones } в итоговой разнице: похоже, { $name } закончит { $after }, а не { $before }.
    }
judgement-margin =
    { $outcome ->
       *[win] с перевесом в { $stones }
        [draw] вничью
        [loss] с отставанием в { $stones }
    }
judgement-better =
    { $is_proved ->
        [yes] Лучше всего { $pit }.
       *[no] Похоже, лучше всего { $pit }.
    }
step-title = Ход { $number } из { $moves }
step-hidden = Пока скрыто: слишком близко к партии, которую ты сейчас играешь.
step-values = На каждой лунке — отрыв, с которым { $name } закончит после неё при лучшей игре. Нажми и посмотри.
step-values-brief = У лунок — итоговый отрыв.
step-estimates = Знак ~ означает оценку.
question-title = Вопрос { $number } из { $count }
question-ask = Ход { $number } был { $pit }. **Найди лунку получше.**
question-right = **Верно:** { $pit } лучше, чем { $played }.
question-wrong = **Есть лунка получше.**
saved-title = Мои ошибки · на сегодня: { $due }
saved-none = Сохранённых ошибок пока нет. Нажми **Разбор** под своей законченной партией, и её ошибки вернутся сюда как задачи.
saved-done = На сегодня всё. Следующая вернётся { $time }.
saved-about = Сохранено: { $saved }, максимум { $most }. После каждого верного ответа ошибка возвращается позже, после неверного — на следующий день.
explore-title = Анализ с хода { $number }
explore-study-title = Анализ твоей позиции
explore-line = Твой вариант: { $line }
explore-end = **Здесь партия закончилась бы.**
explore-deepest =
    { $moves ->
        [one] Максимум в варианте — { $moves } посев.
        [few] Максимум в варианте — { $moves } посева.
       *[other] Максимум в варианте — { $moves } посевов.
    }
show-me-start = Вариант, продолженный лучшими ходами. Ходов: { $count }.
show-me-title = Ход { $number } из { $count }

analysis-you = Ты — Синий
analysis-searching = Ищу…
analysis-turn = Лучше всего: **{ $pits }**.
analysis-turn-estimated = Похоже, лучше всего **{ $pits }**.
analysis-turn-so-far = Пока лучше всего: **{ $pits }**.
analysis-captures = Захват: { $stones }.
analysis-banks = В калах: { $stones }.
notation-counts = В позиции 14 чисел, или 12, если оба калаха пусты. Здесь их { $count }.
notation-rows = В ряду шесть лунок, а знак после числа № { $count } разрывает ряд.
notation-count = «{ $typed }» — не число от 0 до { $most } и не цепочка лунок от A до F.
notation-blank = Между двумя запятыми нет числа. Для пустой лунки пиши 0.
notation-total = Всего выходит { $stones }, а на доске помещается не больше { $most }.
notation-how = Введи свои шесть лунок по ходу посева, затем свой калах, затем то же для соперника:
line-illegal = Ход { $number }, { $letter }, невозможен ({ $rules }).
line-wrong-player = Ход { $number }, { $letter }, сделан не в свою очередь ({ $rules }).
line-how = Заглавные буквы — ходы первого игрока, строчные — второго. Если игра или правила другие, выбери их.
line-other-rules = В тексте указаны свои правила ({ $rules }), а в параметрах — другие. Убери параметры.
line-too-long = Текст длиннее допустимого: символов больше { $most }.
line-over = После этих ходов партия окончена. Чтобы разобрать позицию раньше, убери последние буквы.
analysis-misread = Не та доска? Попробуй другое прочтение.
moves-about = Заглавными буквами ходит { $name }. Чтобы изучить позицию, скопируй строку до неё в { $command }.

chart-opening = График: кто впереди при лучшей игре.
chart-level-at-start = С начала поровну.
chart-level = С хода { $number } поровну.
chart-ahead-at-start = С начала ведёт { $name }, отрыв до { $stones }.
chart-ahead = С хода { $number } ведёт { $name }, отрыв до { $stones }.
chart-more = Потом лидер снова менялся.

replay-progress = Рисую повтор…
replay-title = Повтор
replay-players = { $blue } — { $red }
replay-description =
    { $game ->
       *[kalah] Анимированный повтор партии в манкалу, камень за камнем. Ходов: { $moves }. { $blue } играет синими, слева; итог в нижнем калахе: { $blues }. { $red } играет красными, справа; итог в верхнем калахе: { $reds }.
        [oware] Анимированный повтор партии в овари, семя за семенем. Ходов: { $moves }. { $blue } играет синими, слева; итог в нижнем калахе: { $blues }. { $red } играет красными, справа; итог в верхнем калахе: { $reds }.
    }
watch-description = Анимация этих ходов, шаг за шагом.

puzzle-title = Задача { $number }
puzzle-extra-title = Ещё задача, сложность { $grade } из { $highest }
puzzle-question = **Выигрывает только одна лунка.** Ход { $step } из { $steps }.
puzzle-next-question = **Верно. И снова выигрывает только одна лунка.** Ход { $step } из { $steps }.
puzzle-timed-question = **Победи к { $steps }-му ходу.** Подходит лишь одна лунка. Ход { $step } из { $steps }.
puzzle-next-timed-question = **Верно. И снова успевает лишь одна лунка.** Ход { $step } из { $steps }.
puzzle-too-slow = **Так к { $steps }-му ходу не победить.** Другая лунка успевает при любом ответе Красного.
puzzle-wrong = **Так не выиграть.**
puzzle-then-draw = Даже при твоей лучшей игре будет ничья.
puzzle-then-lose =
    { $stones ->
        [one] Даже при лучшей игре ты уступишь { $stones } камень.
        [few] Даже при лучшей игре ты уступишь { $stones } камня.
       *[other] Даже при лучшей игре ты уступишь { $stones } камней.
    }
puzzle-more-to-win = Другая лунка даёт больше.
puzzle-solved = **Решено!**
puzzle-won = Ты побеждаешь { $own }:{ $other }.
puzzle-ends = Дальше при лучшей игре ты побеждаешь { $own }:{ $other }.
puzzle-ends-your-sweep =
    { $stones ->
        [one] Дальше при лучшей игре ты собираешь { $stones } камень и побеждаешь { $own }:{ $other }.
        [few] Дальше при лучшей игре ты собираешь { $stones } камня и побеждаешь { $own }:{ $other }.
       *[other] Дальше при лучшей игре ты собираешь { $stones } камней и побеждаешь { $own }:{ $other }.
    }
puzzle-ends-reds-sweep =
    { $stones ->
        [one] Дальше при лучшей игре Красный собирает { $stones } камень, а ты побеждаешь { $own }:{ $other }.
        [few] Дальше при лучшей игре Красный собирает { $stones } камня, а ты побеждаешь { $own }:{ $other }.
       *[other] Дальше при лучшей игре Красный собирает { $stones } камней, а ты побеждаешь { $own }:{ $other }.
    }
puzzle-next-harder = Следующая будет сложнее.
puzzle-next-easier = Следующая будет проще.
puzzle-next-same = Следующая будет той же сложности.
puzzle-next-daily = Новая задача дня появится { $time }.
puzzle-past = Это задача прошедшего дня, в серию она не идёт.
puzzle-boast =
    { $game ->
       *[kalah]
            { $days ->
                [one] Манкала, задача { $number } { $tries } · серия: { $days } день
                [few] Манкала, задача { $number } { $tries } · серия: { $days } дня
               *[other] Манкала, задача { $number } { $tries } · серия: { $days } дней
            }
        [oware]
            { $days ->
                [one] Овари, задача { $number } { $tries } · серия: { $days } день
                [few] Овари, задача { $number } { $tries } · серия: { $days } дня
               *[other] Овари, задача { $number } { $tries } · серия: { $days } дней
            }
    }
puzzle-boast-past =
    { $game ->
       *[kalah] Манкала, задача { $number } { $tries }
        [oware] Овари, задача { $number } { $tries }
    }
puzzle-misses =
    { $misses ->
        [one] с { $misses } ошибкой
        [few] с { $misses } ошибками
       *[other] с { $misses } ошибками
    }

button-back = Назад
button-summary = Итоги
button-another = Ещё одну
button-to-move = К ходу { $number }
button-to-start = К началу
button-show-me = Покажи
button-end = Конец
button-step-through = По ходам
button-moves = Ходы
button-reversed = Ряд наоборот
button-stores-last = Калахи в конце
button-find-better = Найти ходы получше
button-answer = Показать ответ
button-next-mistake = Следующая ошибка
button-try-from-here = Сыграть отсюда
button-share = Поделиться здесь
button-try-again = Ещё раз
button-lessons = Все уроки

lesson-title = Урок { $number } из { $lessons }: { $title }
course-name =
    { $course ->
       *[kalah-rules] Правила
        [kalah-strategy] Стратегия
        [avalanche] Лавина
        [oware-rules] Овари
        [oware-strategy] Стратегия овари
    }
lessons-finished = Пройдено уроков: { $finished } из { $lessons }
lessons-pick = Открыть урок
lesson-bearings-text =
    { $game ->
       *[kalah] Твоя сторона указана второй. Камни идут по твоим лункам от A до F, в твой калах, затем по лункам Красного от A до F.
        [oware] Твоя сторона указана второй. Семена идут по твоим лункам от A до F, затем по лункам Красного от A до F.
    }
lesson-right = **Верно.**
lesson-wrong = **Не совсем.**
lesson-again = Хорошо. Теперь найди следующую лунку.

lesson-sowing-title = посев
lesson-sowing-rule = Выбери лунку. Её камни по одному лягут в следующие лунки, а по пути — и в твой калах.
lesson-sowing-task = Доведи камень до своего калаха.
lesson-sowing-right = Камни в калахе твои навсегда. У кого их там больше, тот и победил. Остальные ушли в лунки Красного.
lesson-sowing-wrong = До калаха камней не хватило. Отсчитывай по одной лунке на камень.

lesson-extra-turn-title = ещё ход
lesson-extra-turn-rule = Если последний камень попал в твой калах, ты ходишь снова.
lesson-extra-turn-task = Получи ещё ход.
lesson-extra-turn-right = Для этого в F нужен 1 камень, в E — 2, в D — 3 и так далее.
lesson-extra-turn-wrong = В твой калах должен попасть именно последний камень. В F нужен 1, в E — 2 и так далее.

lesson-chaining-title = цепочки
lesson-chaining-rule = Ещё ход можно получать снова и снова, если сеять в верном порядке.
lesson-chaining-task = Получи ещё ход три раза подряд.
lesson-chaining-right = Начинай ближе к калаху, чтобы один посев не испортил следующий.
lesson-chaining-wrong = Так цепочка рвётся. Из лунок, чей посев кончается в твоём калахе, бери ближайшую к нему.

lesson-capture-title = захват
lesson-capture-rule = Если последний камень попал в твою пустую лунку, он захватывает камни напротив.
lesson-capture-task = Захвати 8 камней Красного.
lesson-capture-right = Эти 8 камней и 1 твой ушли к тебе в калах.
lesson-capture-wrong = Напротив 8 камней — твоя пустая D. Найди лунку, чей последний камень попадёт в D.

lesson-guarding-title = защита
lesson-guarding-rule = Красный тоже умеет захватывать. Камень из его B попадёт в пустую C, а она напротив твоей D.
lesson-guarding-task = Спаси свои 7 камней.
lesson-guarding-right = Уведи камни из-под удара или положи камень в пустую лунку. Этот ход сделал и то и другое.
lesson-guarding-wrong = Красный всё ещё может посеять из B и захватить твои камни. Уведи их.

lesson-sweep-title = сбор
lesson-sweep-rule = Когда один ряд пуст, партия окончена, а камни другого ряда собирает его хозяин. У Красного остался один камень.
lesson-sweep-task = Оставь Красного без камней.
lesson-sweep-right = Ты побеждаешь 27:21 и теперь знаешь все правила.
lesson-sweep-wrong = Так Красный получил новые камни. Держи свои на своей стороне.

lesson-opening-title = дебют
lesson-opening-rule = Лишний ход достаётся даром, и он есть уже в начальной позиции.
lesson-opening-task = Сделай лучший первый ход.
lesson-opening-right = Начинай со своей C. Затем сей свою F: пустая лунка пригодится для захвата.
lesson-opening-wrong = Найди лунку, четыре камня которой закончатся ровно в твоём калахе.
lesson-counting-title = счёт
lesson-counting-rule = Лишний ход даётся даром: камень в калахе, а ход остаётся у тебя. Считай камни каждой лунки до калаха. Один камень из твоей F доходит всегда.
lesson-counting-task = Получи два лишних хода.
lesson-counting-right = Первый посев оставил один камень в твоей пустой F, и он дал второй лишний ход.
lesson-counting-wrong = Считай от калаха: твоей F нужен 1 камень, E — 2, D — 3, C — 4.
lesson-order-title = порядок ходов
lesson-order-rule = Собирай лишние ходы в цепочку, начиная от калаха. Делай их до захвата: он заканчивает твой ход.
lesson-order-task = Сделай три лишних хода, а потом захвати.
lesson-order-right = Захват никуда не делся, а в калахе на три камня больше.
lesson-order-wrong = Сей ближайшую к калаху лунку, которая в нём закончится. Захватывай, когда таких не останется.
lesson-set-up-title = подготовка захвата
lesson-set-up-rule = Для захвата нужна твоя пустая лунка напротив кучи и лунка, которая до неё достаёт. И то и другое можно подготовить.
lesson-set-up-task = Захвати 7 камней Красного за этот ход.
lesson-set-up-right = Лишний ход освободил твою D, и Красный не успел увести кучу.
lesson-set-up-wrong = Напротив семи камней — твоя D. Освободи её, не отдавая ход, и попади в неё.
lesson-danger-title = сначала угроза
lesson-danger-rule = Перед ходом посмотри, что соперник сможет захватить после него. Уязвима даже большая куча. Уведи её, заполни пустую лунку напротив или не дай до неё достать.
lesson-danger-task = Можно захватить 3. Нет ли дела поважнее?
lesson-danger-right = Красный собирался захватить твои 9. Спасти их куда важнее, чем взять 3.
lesson-danger-wrong = D Красного достаёт до его пустой E, а напротив — твои 9 камней.
lesson-reserve-title = запас
lesson-reserve-rule = Камни на твоей стороне в конце партии достанутся тебе. Береги кучи и делай короткие ходы, пока соперник не опустеет или не отдаст свои.
lesson-reserve-task = Оставь все камни на своей стороне.
lesson-reserve-right = Коротких ходов тебе хватит. Когда у Красного кончатся камни, запас достанется тебе.
lesson-reserve-wrong = Один камень в калахе, зато несколько ушло Красному.
lesson-starving-title = не корми
lesson-starving-rule = Когда ряд соперника опустеет, ты соберёшь весь свой. Не корми его, если не хочешь продлить партию.
lesson-starving-task = У Красного один камень. Пусть так и будет.
lesson-starving-right = Через два хода Красный опустеет, а твои 15 камней останутся у тебя.
lesson-starving-wrong = Красный получил камни и новые ходы. Есть лунка, посев которой не выйдет из твоего ряда.
lesson-ending-title = эндшпиль
lesson-ending-rule = Считай концовку, прибавляя каждый ряд к калаху хозяина. Иногда выгодно опустеть первым, а иногда нет.
lesson-ending-task = Опустей первым, набрав 25 в калахе.
lesson-ending-right = Красный собрал 4, но всё было посчитано: 25 против 23.
lesson-ending-wrong = Теперь один камень уйдёт Красному, и будет ничья. В калах должны попасть все три.

lesson-relay-title = посев дальше
lesson-relay-rule = В Лавине нет захватов. Если последний камень попал к другим, ты берёшь их все и сеешь дальше.
lesson-relay-task = Закончи в своём калахе, чтобы сходить снова.
lesson-relay-right = Последний камень дал 3 в твоей D, и их хватило ровно до калаха.
lesson-relay-wrong = Посев закончился в пустой лунке. Твоей D не хватает одного камня до калаха — попади в неё.
lesson-round-trip-title = через всю доску
lesson-round-trip-rule = Лавина может пройти через чужой ряд и вернуться. Считай её до конца: если она закончится в твоём калахе, ход останется у тебя.
lesson-round-trip-task = Получи три лишних хода. Первый обойдёт всю доску.
lesson-round-trip-right = Четыре камня за один ход. Когда камней больше, одна цепочка может выиграть партию.
lesson-round-trip-wrong = Посев закончился в пустой лунке. Проследи каждую горсть, прибавляя последний камень к следующей.
lesson-spoiling-title = сломай цепочку
lesson-spoiling-rule = Прежде чем отдать ход, посмотри, какая лунка соперника закончится в его калахе. Измени число камней в ней, и цепочки не будет.
lesson-spoiling-task = Лишнего хода у тебя нет. Не оставь его и Красному.
lesson-spoiling-right = Твоя лавина опустошила E Красного и принесла часть его камней тебе.
lesson-spoiling-wrong = У Красного остался лишний ход. Найди лавину, которая дойдёт до его E.

lesson-seeds-title = посев
lesson-seeds-rule = Выбери лунку. Её семена по одному ложатся в следующие лунки, но никогда в калах.
lesson-seeds-task = Досей до ряда Красного.
lesson-seeds-right = После твоей F идёт A Красного. В калах попадает только захваченное.
lesson-seeds-wrong = Они остались в твоём ряду. Отсчитывай по одной лунке на семя.

lesson-twos-title = захват
lesson-twos-rule = Если последнее семя даёт 2 или 3 в лунке соперника, ты их захватываешь.
lesson-twos-task = Захвати семена.
lesson-twos-right = В лунке B Красного стало 3, и они ушли в твой калах.
lesson-twos-wrong = В лунке B Красного лежат 2. Найди лунку, чьё последнее семя попадёт туда.

lesson-run-title = цепочки
lesson-run-rule = Захват забирает и лунки Красного прямо перед этой, если в них стало 2 или 3.
lesson-run-task = Захвати сразу 7 семян.
lesson-run-right = Это 2, 3 и 2. Лунка с другим числом обрывает цепочку.
lesson-run-wrong = Можно забрать A, B и C Красного. Закончи посев в последней из них.

lesson-lap-title = круги
lesson-lap-rule = 12 семян и больше обходят всю доску, минуя лунку, из которой взяты.
lesson-lap-task = Обойди доску и захвати.
lesson-lap-right = Первый круг заполнил лунки Красного, а второй сделал 2 и 3.
lesson-lap-wrong = На круг уходит 11 семян. Остаток отсчитывай от своей лунки.

lesson-feeding-title = кормление
lesson-feeding-rule = Если до пустого ряда Красного не досеять, партия кончается и твой ряд достаётся тебе.
lesson-feeding-task = Дай Красному поменьше.
lesson-feeding-right = Одного семени хватит. У кого больше семян, у того больше ходов в запасе.
lesson-feeding-wrong = Так Красный получил три. Другая лунка даёт только одно.

lesson-slam-title = большой шлем
lesson-slam-rule = Ход, который забрал бы все семена Красного, — большой шлем. Он не берёт ничего.
lesson-slam-task = Захвати и набери 25.
lesson-slam-right = Осталось одно правило: если позиция повторилась, партия кончается и каждый забирает свой ряд.
lesson-slam-wrong = Забери только часть и оставь Красному чем ходить.

lesson-weak-pits-title = слабые лунки
lesson-weak-pits-rule = Твою лунку с 1 или 2 семенами можно захватить. Посчитай, до каких соперник достанет после твоего хода. Опустоши их, доведи до 3 или оставь вне досягаемости.
lesson-weak-pits-task = Не оставь Красному захватов.
lesson-weak-pits-right = Один ход отбил обе угрозы: твоя B опустела, а в твоей D стало 3.
lesson-weak-pits-wrong = Красный всё ещё может захватить. Под ударом были твои B и D, и одна лунка спасает обе.
lesson-double-threat-title = две угрозы
lesson-double-threat-rule = Готовь захват: пополняй лунку, пока она не достанет до единицы или двойки. Две угрозы сразу отбить трудно.
lesson-double-threat-task = Создай угрозу двум лункам Красного сразу.
lesson-double-threat-right = Твоя C достаёт до A Красного, а твоя E — до его D. Всё ему не отбить.
lesson-double-threat-wrong = В A и D Красного по 2. Твоим C и E не хватает до них по одному семени.
lesson-big-pit-title = большая лунка
lesson-big-pit-rule = Лунка, обходящая круг, кладёт в некоторые лунки по два семени и захватывает даже пустые. Расти её, пока она не возьмёт длинный ряд.
lesson-big-pit-task = Твоя F уже может захватить. Лучше пополни её.
lesson-big-pit-right = Твоя F достаёт на лунку дальше, а Красному нечем защищаться.
lesson-big-pit-wrong = Есть лунка, которая добавит семя в твою F и ничего не даст Красному.
lesson-spare-moves-title = запас ходов
lesson-spare-moves-rule = Семена на твоей стороне — это запас ходов. У кого он кончится, тот вынужден ходить плохо, так что отдавай как можно меньше.
lesson-spare-moves-task = Ничего не отдавай Красному.
lesson-spare-moves-right = Скоро Красному придётся отдать тебе последние семена. Выигрывала только эта лунка.
lesson-spare-moves-wrong = Красный получил запас ходов. Есть лунка, посев которой не выйдет из твоего ряда.
