stats-played = Партий **{ $count }**
stats-wins = Побед **{ $count }**
stats-losses = Поражений **{ $count }**
stats-draws = Ничьих **{ $count }**
stats-current-streak = Текущая серия **{ $count }**
stats-longest-streak = Лучшая серия **{ $count }**
stats-best-margin = Лучший отрыв **{ $count }**
stats-rating = Рейтинг здесь **{ $rating }**
stats-rating-provisional = Рейтинг здесь **{ $rating }** (предварительный)
stats-hardest-beaten = Высший побеждённый уровень **{ $level }**
stats-ladder = Ступень **{ $rung }** из { $rungs } · Рекорд **{ $highest }**
stats-tournaments = Побед в турнирах **{ $count }**
stats-seasons = Выиграно сезонов здесь **{ $count }**
stats-puzzle-streak = Серия задач **{ $days }**
stats-puzzle-grade = Уровень задач **{ $grade }** из { $highest }
stats-rating-chart = Рейтинг по партиям
stats-rung-chart = Ступень по партиям
stats-accuracy-chart = Точность по разобранным партиям
stats-accuracy = Средняя точность **{ $accuracy }** · Разобрано партий **{ $games }**
stats-commonest = Самая частая ошибка: **{ $cause }**
cause-name =
    { $cause ->
       *[allowed-capture] допущенный захват
        [missed-capture] упущенный захват
        [missed-chain] упущенная цепочка
        [allowed-chain] допущенная цепочка
        [feeding] кормление ряда, где кончаются ходы
        [missed-extra-turn] упущенный лишний ход
        [allowed-set-up] попадание в ловушку
        [missed-set-up] неподготовленный захват
        [allowed-sweep] допущенный сбор
        [missed-sweep] упущенный сбор
        [spent-reserve] потеря запаса
    }
button-lesson = Урок: { $title }
stats-held-perfect = Ничьих с Гением при равном старте **{ $count }**
stats-form = Форма { $results } (последняя партия в конце)
stats-all-rules = Вместе с Лавиной и другими правилами
stats-by-opponent = По соперникам
stats-members = Участники
stats-tally = **{ $opponent }** · побед: { $wins }, поражений: { $losses }, ничьих: { $draws }
stats-head-to-head = Личные встречи
stats-duels = Победы: { $one } — **{ $ones }**, { $other } — **{ $others }**. Ничьих: { $draws }

leaders-rating = Лучшие рейтинги
leaders-wins = Больше всего побед
leaders-streak = Лучшие серии
leaders-puzzles = Больше всего задач
leaders-ladder = Высшие ступени
leaders-season = сезон { $season }
leaders-unlisted = { $name } не входит в эту таблицу.
leaders-was-empty = В этой таблице никого не было.
leaders-no-solvers = Здесь ещё никто не решил задачу дня. Попробуй: { $command }.
leaders-no-games = Здесь ещё не было рейтинговых партий. Начни первую: { $command }.
leaders-no-climbers = Здесь ещё никто не играл на лестнице. Выбери её как уровень новой партии.
leaders-about-ladder = Все, кто закончил здесь открытую партию на лестнице. Ступень сохраняется между сезонами.
leaders-about-puzzles = Задачи дня, решённые на этом сервере в свой день.
leaders-about-rated =
    { $game ->
       *[kalah] В рейтинг идут дуэли со стандартными правилами и 4 камнями.
        [oware] Здесь в рейтинг идут дуэли с game:oware, отдельно от калаха.
    }
leaders-about-games = Только рейтинговые партии на этом сервере.
leaders-about-provisional = Знаком ? отмечен предварительный рейтинг, он стоит ниже остальных.
button-by-rating = Рейтинг
button-by-wins = Победы
button-by-streak = Серии
button-by-puzzles = Задачи
button-by-ladder = Лестница
button-champions = Чемпионы
champions-title = Прошлые чемпионы
champions-none = Здесь ещё не завершился ни один сезон или турнир.
champions-tournaments = Турниры
champions-pick = Открыть рейтинг сезона

history-title = Твои партии
history-empty = Сыгранных партий здесь нет. Начни новую: { $command }.
history-score =
    { $outcome ->
       *[win] **Победа** { $own }:{ $other }
        [loss] **Поражение** { $own }:{ $other }
        [draw] **Ничья** { $own }:{ $other }
    }
history-won-by-forfeit = **Победа** досрочно
history-lost-by-forfeit = **Поражение** досрочно
history-assisted = с помощью
history-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
history-pick = Разобрать партию

settings-title = Настройки
settings-board-emoji = Доска: **эмодзи**
settings-board-text = Доска: **текст**
settings-about-board = Текст удобен для чтения с экрана. В дуэли он включается, если выбран хотя бы у одного игрока. Открытые партии изменятся со следующего хода.
settings-challenges-on = Упоминания о вызовах: **вкл.**
settings-challenges-muted = Упоминания о вызовах: **выкл.**
settings-turns-on = Упоминания о ходе: **вкл.**
settings-turns-muted = Упоминания о ходе: **выкл.**
settings-about-turns = Когда тебя нет в дуэли: твой ход, время на исходе, конец партии или предложение. А также напоминания соперника.
settings-language = Язык: **{ $language }**
language-automatic = Авто
settings-about-language = Для того, что видишь только ты, и для начатых тобой партий, если у сервера язык не выбран. «Авто» — как в Discord.
settings-pick-language = Выбери язык
button-text-board = Доска текстом
button-emoji-board = Доска из эмодзи
button-mute-challenges = Откл. вызовы
button-unmute-challenges = Вкл. вызовы
button-mute-turns = Откл. ходы
button-unmute-turns = Вкл. ходы
button-export = Скачать мои данные
button-reset = Сброс статистики
button-delete = Удалить всё
reset-question = Сбросить твою статистику?
reset-effect = Итоги, серии, лучший отрыв, точность и лестница обнулятся. Рейтинги и история останутся.
reset-done = Твоя статистика сброшена.
delete-question = Удалить все твои данные?
delete-effect = В открытых партиях ты сдашься. Статистика, рейтинги, история, задачи, участие в турнирах и настройки будут стёрты. У соперников результаты останутся, но без твоего имени.
delete-done = Твои данные удалены.
cannot-be-undone = Это нельзя отменить.
export-here = Вот всё, что о тебе хранится.
export-description = Твои данные в манкале
export-too-large = Твои данные не помещаются в файл Discord. Запроси их у владельца бота.
