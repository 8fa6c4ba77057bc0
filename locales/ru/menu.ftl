menu-title = Манкала · Привет, { $name }
menu-to-move = Партий, где **твой ход**: { $games }
menu-to-answer = **Вызовов** ждёт твоего ответа: { $challenges }
menu-waiting = Партий, где ждём соперника: { $games }
menu-puzzle =
    { $is_solved ->
       *[no] Задача дня ждёт тебя.
        [yes] Задача дня решена.
    }
menu-streak = Серия: **{ $days }**
menu-mistakes = Ошибок для повторения сегодня: { $due }.
menu-looking = { $name } ищет соперника
menu-live = Играют { $blue } и { $red }
menu-subscribed =
    { $is_muted ->
       *[no] Я сообщу тебе об открытых вызовах и турнирах в этом канале.
        [yes] Я не смогу сообщать, пока в настройках отключены уведомления о вызовах.
    }
menu-about-notify = **Звать меня** позовёт тебя, когда здесь ищут соперника или скоро турнир.
menu-about-play =
    { $is_private ->
       *[no] **Играть** — партия с компьютером: { $summary }.
        [yes] **Играть** — скрытая партия с компьютером: { $summary }.
    }
menu-about-challenge = С другом — **Вызов**.
menu-analyse = { $command } найдёт лучший ход в любой позиции.

button-menu = Меню
button-continue = К партии
button-play-level = Играть: { $level }
button-new-game = Новая игра
button-challenge = Вызов
button-puzzle = Задача
button-learn = Уроки
button-my-mistakes = Ошибки
button-profile = Профиль
button-history = История
button-leaderboard = Лидеры
button-tournament = Турнир
button-notify = Звать меня
button-stop-pings = Не звать
button-settings = Опции
button-help = Справка
button-server = Сервер
button-more-options = Опции
button-anyone = Вызвать любого

picker-title-game = Новая партия с компьютером
picker-title-challenge = Бросить вызов
picker-title-tournament = Новый турнир
picker-game = Игра: { $name }
picker-kalah = Калах (с захватом)
picker-about-kalah = Обычная манкала: повторные ходы и захват из пустой лунки.
picker-about-avalanche = Попал на камни — бери их и сей дальше. Захватов нет.
picker-about-oware = Игра Западной Африки: сделай 2 или 3 в чужой лунке, чтобы захватить.
picker-about-empty-capture = Калах, где твоя пустая лунка захватывает всегда.
picker-about-either-side = Калах, где захватывает пустая лунка на любой стороне.
picker-level = Компьютер: { $level }
picker-about-level =
    { $level ->
       *[relaxed] Играет мягко, подсказывает повторные ходы и захваты
        [classic] Равный соперник для опытного игрока
        [sharp] Считает далеко вперёд
        [perfect] Самый сильный уровень
        [ladder] Сильнее после твоих побед, слабее после поражений
    }
picker-private =
    { $is_private ->
       *[no] Открытая: видят все
        [yes] Скрытая: видишь только ты
    }
picker-first =
    { $first ->
       *[me] Начинаешь ты.
        [opponent] Начинает соперник.
        [random] Кто начнёт, решит жребий.
    }
picker-stones = Камней в лунке: { $stones }
picker-even-start = Обычный старт
picker-clock =
    { $clock ->
        [minute] Минута на ход
        [minutes] 5 минут на ход
       *[day] День на ход
        [days] 3 дня на ход
    }
picker-rated =
    { $is_rated ->
       *[yes] Рейтинговая
        [no] Без рейтинга
    }
picker-to-anyone = Принять сможет **любой**, если не выбрать соперника.
picker-to-member = Вызов получит **{ $name }**.
picker-choose-opponent = Выбери соперника
picker-opponent = Соперник: { $name }
picker-tournament = **Начать** откроет запись в этом канале. Начало игр: { $time }
picker-weekly = В следующие недели запись открывается за сутки.
picker-in-minutes = Когда: через { $minutes } минут
picker-in-hours = Когда: через { $hours } часа
picker-day =
    { $is_weekly ->
       *[no] Один раз: { $day }
        [yes] Каждую неделю: { $day }
    }
picker-hour = В { $hour }
picker-rounds = Туров: { $rounds }
picker-rounds-to-suit = Туров по числу игроков
weekday =
    { $day ->
       *[monday] понедельник
        [tuesday] вторник
        [wednesday] среда
        [thursday] четверг
        [friday] пятница
        [saturday] суббота
        [sunday] воскресенье
    }
