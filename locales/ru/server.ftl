obstacle-channel-gone = Канала больше нет.
obstacle-cannot-view = У меня нет права **Просмотр канала** в этом канале, или меня нет на сервере.
obstacle-cannot-send = У меня нет права **Отправлять сообщения** в этом канале.
obstacle-cannot-send-in-thread = У меня нет права **Отправлять сообщения в ветках** в этом канале.
obstacle-refused = Discord отклонил сообщение: так бывает в заблокированной ветке или из-за Автомода.
permission-create-threads = Создавать публичные ветки
permission-send-in-threads = Отправлять сообщения в ветках
permission-read-history = Читать историю сообщений
threads-lacking = Партии турнира идут в этом канале, а не в ветке: мне не хватает прав (**{ $permissions }**).
embeds-lacking = Доска здесь маленькая: мне не хватает прав (**Встраивать ссылки**).

tournament-title =
    { $game ->
       *[kalah] Турнир по манкале
        [oware] Турнир по овари
    }
tournament-title-weekly =
    { $game ->
       *[kalah] Еженедельный турнир по манкале
        [oware] Еженедельный турнир по овари
    }
tournament-opens = Запись на следующий еженедельный откроется { $time }.
tournament-starts = Начало { $time }.
tournament-round-over = **Тур { $round } из { $rounds }** завершён.
tournament-round =
    { $games ->
        [one] **Тур { $round } из { $rounds }** · идёт { $games } партия
        [few] **Тур { $round } из { $rounds }** · идут { $games } партии
       *[other] **Тур { $round } из { $rounds }** · идёт { $games } партий
    }
tournament-finished = Турнир завершён.
tournament-too-few =
    { $fewest ->
        [one] Нужен хотя бы { $fewest } игрок, а в этот раз столько не набралось. Спасибо всем, кто пришёл!
        [few] Нужно хотя бы { $fewest } игрока, а в этот раз столько не набралось. Спасибо всем, кто пришёл!
       *[other] Нужно хотя бы { $fewest } игроков, а в этот раз столько не набралось. Спасибо всем, кто пришёл!
    }
tournament-cancelled = Турнир отменён.
tournament-stopped = Турнир остановлен.
tournament-paused = Турнир **на паузе**, часы остановлены.
tournament-rounds =
    { $rounds ->
        [one] Всего { $rounds } тур, без выбывания.
        [few] Всего { $rounds } тура, без выбывания.
       *[other] Всего { $rounds } туров, без выбывания.
    }
tournament-rounds-to-suit = Туров: { $rounds } или больше, если игроков прибавится. Без выбывания.
tournament-fewer-rounds = Если никто не добавится, турнир закончится после тура { $rounds }, когда все сыграют со всеми.
tournament-minutes = Тур длится около { $each } минут, всего около { $total }.
tournament-days = Тур длится около { $each } дней, всего около { $total }.
tournament-nobody = Участников пока нет.
tournament-entrants = **Участники ({ $count }):** { $names }
tournament-about = Игроков: от { $fewest } до { $most }. Я упомяну тебя перед каждой партией. Выйдет время — поражение.
tournament-scoring = Победа — 1 очко, ничья — ½. При равенстве выше тот, кто обыграл соперников с большим числом очков.
tournament-organiser = Организатор: { $name }
tournament-thread = Партии идут в { $thread }.
tournament-late-entry = Ещё можно вступить и получить пол-очка.
tournament-next = Следующий начнётся { $time }.
pairing-playing = играют
pairing-bye = { $name }: тур без соперника, 1 очко
podium-title = Турнир завершён
podium-nobody = Победителя нет: для медали нужно выиграть партию и сделать хотя бы один ход.
podium-size = Игроков: { $players }. Туров: { $rounds }.
podium-early = На ещё один тур не осталось пар.
standings-title = Таблица
standings-left = вне турнира
standings-no-show = неявка
standings-no-move = без ходов
standings-removed = исключение
standings-no-medal = без медали за исключение соперника
standings-about = Победа или тур без соперника — 1, ничья — ½. В скобках коэффициент на случай равенства: очки побеждённых соперников и половина очков тех, с кем была ничья.
button-join = Вступить
button-leave = Выйти
button-start = Начать
button-remove = Убрать
button-my-game = Моя партия
button-pairings = Пары

tournament-taken = В этом канале уже есть турнир.
tournament-taken-weekly = В этом канале уже есть еженедельный турнир.
tournament-joined = Ты в турнире! Упомяну тебя, когда начнётся твоя первая партия.
tournament-joined-late = Ты в турнире! Упомяну тебя перед твоей следующей партией.
tournament-left = Ты больше не в турнире.
tournament-left-late = Новых партий не будет, пока не вступишь снова. Если партия уже идёт, доиграй её или сдайся.
tournament-starting = Первый тур вот-вот начнётся.
cancel-question = Отменить турнир?
cancel-weekly-question = Отменить турнир только на этой неделе или всю серию?
cancel-effect-entries = Все заявки пропадут.
cancel-effect-running = Победителя не будет. Начатые партии доигрываются.
button-this-week = Эту неделю
button-whole-series = Всю серию
tournament-was-cancelled = Турнир отменён.
tournament-week-cancelled = Турнир на этой неделе отменён.
tournament-was-cancelled-weekly = Турнир отменён на этой неделе и на всех следующих.
own-game = Твой соперник — { $name }: { $link }
own-game-unposted = Твой соперник — { $name }. Доска сейчас появится.
own-game-bye = В этом туре ты без соперника и получаешь очко.
own-game-waiting = Сейчас у тебя нет партии. Упомяну тебя, если начнётся новый тур.
own-game-withdrawn = Ты не участвуешь в жеребьёвке. Вступи снова, чтобы сыграть в следующем туре.
removal-whom = Кого убрать из турнира?
removal-pick = Выбери игрока
removal-question = Убрать игрока { $name } из турнира?
removal-effect = Игрок не сможет вернуться или получить медаль. Начатая партия доигрывается.
removal-of-rival = Если ты тоже играешь, то за исключение равного тебе или идущего выше останешься без медали.
removal-done = Игрок исключён из турнира.
refusal-tournament-over = Этот турнир завершён.
refusal-tournament-full =
    { $most ->
        [one] Мест нет: в турнире уже { $most } игрок.
        [few] Мест нет: в турнире уже { $most } игрока.
       *[other] Мест нет: в турнире уже { $most } игроков.
    }
refusal-too-late-to-join = Вступать поздно: уже началась половина туров.
refusal-not-entered = Ты не участвуешь в этом турнире.
refusal-removed = Тебя исключили из этого турнира, вступить снова нельзя.
refusal-nobody-to-remove = Убирать некого.
refusal-not-organiser = Это может только организатор или тот, у кого есть право «Управлять сервером».
refusal-only-for-managers = Если турнир уже начался или он еженедельный, это может только тот, у кого есть право «Управлять сервером».
refusal-already-started = Турнир уже начался.
refusal-too-few-to-start =
    { $fewest ->
        [one] Для начала нужен хотя бы { $fewest } игрок.
        [few] Для начала нужно хотя бы { $fewest } игрока.
       *[other] Для начала нужно хотя бы { $fewest } игроков.
    }
refusal-round-in-play = Другие ещё играют из этой начальной позиции. Разбор откроется после окончания тура.
refusal-rematch-while-running = Реванш возможен только после турнира.

daily-question = Ходит Синий. Выигрывает только одна лунка.
daily-title = Манкала: задача { $number }
daily-solved = Уже решили здесь: **{ $count }**
daily-solvers = Кто решил здесь вчера: { $names }.
daily-no-streak = Реши её здесь и начни серию сервера.
daily-streak =
    { $days ->
        [one] Серия сервера: **{ $days } день**
        [few] Серия сервера: **{ $days } дня**
       *[other] Серия сервера: **{ $days } дней**
    }
button-solve = Решить
button-other-puzzle = { $game }: задача
daily-off = Задача дня публиковаться не будет.
daily-set = Задача дня уже в { $channel }. Новая — каждый день в { $hour }.
daily-set-slowly = Discord отвечает медленно. Задача дня скоро появится в { $channel }. Новая — каждый день в { $hour }.

season-close-question = Закрыть сезон { $season }?
season-close-effect = Я объявлю здесь призёров, а рейтинги и таблицы лидеров сервера обнулятся. Сезон можно будет посмотреть, личная статистика не изменится.
season-remove-question = Убрать игрока { $name } из таблиц лидеров сезона { $season }?
season-remove-effect = Игрок сможет играть дальше и вернётся в таблицы со следующего сезона.
confirmation-dismiss = Чтобы оставить всё как есть, скрой это сообщение.
season-closed = Сезон { $season } закрыт, начался сезон { $next }.
season-removed = Игрока больше нет в таблицах лидеров этого сезона.
season-restored = Участник снова в таблицах этого сезона.
season-trial-post = Призёры каждого сезона будут объявляться здесь.
season-podium = Сезон { $season } завершён
season-no-medals = Медалей никто не получил.
season-next = Начинается сезон { $next }. Посмотреть любой сезон: { $command }.
season-ends = Этот сезон закончится { $time }.

server-title = Этот сервер
server-season = Сезон **{ $season }**
server-seasons =
    { $length ->
       *[month] Сезон закрывается **каждый месяц**, призёры объявляются в { $channel }.
        [quarter] Сезон закрывается **каждый квартал**, призёры объявляются в { $channel }.
    }
server-seasons-off = Сезон закрывается только вручную.
server-podium-waits = Сейчас я не могу объявить там призёров.
server-zone = Часовой пояс: **{ $zone }**. Изменить: { $command }
server-zone-set = Задача дня, еженедельные турниры и сезоны теперь идут по времени **{ $zone }**. Сейчас там { $time }.
server-language-set = Язык сообщений, которые видят все: **{ $language }**.
server-language-automatic = Сообщения, которые видят все, будут на языке того, кто ввёл команду. Публикации по расписанию идут на языке сообщества сервера, если он задан.
server-daily-off = Задача дня: **выкл.**
server-about-daily = Выбери канал ниже, и сегодняшняя задача появится сразу. Потом выбери час для следующих.
server-daily-stopped = Задача дня в { $channel }: **публикация остановлена**.
server-daily-mend = Исправь это и настрой заново.
server-daily-paused = Задача дня в { $channel }: **публикация на паузе**.
server-daily-retry = Попробую снова { $time }, а спустя две недели перестану.
server-daily = Задача дня в { $channel } в **{ $hour }**
server-daily-next = Следующая появится { $time }.
server-here = В этом канале
server-cannot-post = Я не могу публиковать сообщения и проводить турниры.
server-all-well = У меня есть все нужные права.
server-pick-daily-channel =
    { $is_on ->
       *[no] Публиковать задачу дня в…
        [yes] Перенести задачу дня в…
    }
server-daily-hour = Публиковать в { $hour }
button-stop-daily = Убрать задачу
button-panel = Панель
server-about-panel = **Панель** публикует в этом канале кнопки игры, чтобы их закрепить.
button-seasons = Сезоны
server-seasons-title = Сезоны и таблицы
server-about-seasons = Когда сезон закрывается, публикуются призёры, а рейтинги и таблицы начинаются заново.
server-season-length =
    { $every ->
       *[off] Закрывать сезон вручную
        [month] Закрывать сезон каждый месяц
        [quarter] Закрывать сезон каждый квартал
    }
server-pick-podium-channel = Публиковать призёров в…
server-pick-removal = Убрать участника из таблиц
server-pick-restore = Вернуть участника
server-removed = Убраны из таблиц: { $names }
button-close-season = Закрыть сезон
server-organisers =
    { $is_restricted ->
       *[no] Открыть турнир может любой
        [yes] Турниры открывают управляющие
    }
server-pick-cancel = Отменить турнир
server-about-tournaments = Новый турнир пройдёт в этом канале. Он может повторяться каждую неделю в выбранные день и час.

panel-title = Сыграй в манкалу
panel-about = Сей камни по кругу и собери больше соперника. **Играть** начнёт партию с компьютером.
button-play = Играть
