menu-title = マンカラ · ようこそ、{ $name }さん
menu-to-move = { $games }局で**あなたの番**です。
menu-to-answer = **{ $challenges }件の挑戦**が返事を待っています。
menu-waiting = { $games }局が相手を待っています。
menu-puzzle =
    { $is_solved ->
       *[no] 今日のパズルが待っています。
        [yes] 今日のパズルは解きました。
    }
menu-streak = 連続**{ $days }日**
menu-mistakes = 復習できるミスが{ $due }問あります。
menu-looking = { $name }が対戦相手を募集中
menu-live = { $blue }と{ $red }が対局中
menu-subscribed =
    { $is_muted ->
       *[no] このチャンネルの対戦募集と大会をお知らせします。
        [yes] 設定で挑戦の通知をオンにするまで、お知らせできません。
    }
menu-about-notify = **通知を受ける**で、ここの対戦募集や大会の開始前にお知らせします。
menu-about-play =
    { $is_private ->
       *[no] **〜と対戦**でCPUと{ $summary }を始めます。
        [yes] **〜と対戦**でCPUと{ $summary }を非公開で始めます。
    }
menu-about-challenge = 友だちとは**対人戦**で。
menu-analyse = { $command } で、どの局面でも最善手を調べられます。

button-menu = メニュー
button-continue = 続きから
button-play-level = { $level }と対戦
button-new-game = 新規対局
button-challenge = 対人戦
button-puzzle = パズル
button-learn = 入門
button-my-mistakes = 自分のミス
button-profile = 戦績
button-history = 対局履歴
button-leaderboard = ランキング
button-tournament = 大会
button-notify = 通知を受ける
button-stop-pings = 通知をやめる
button-settings = 設定
button-help = ヘルプ
button-server = サーバー
button-more-options = 詳細設定
button-anyone = だれでも参加可にする

picker-title-game = CPUと新規対局
picker-title-challenge = 対戦を申し込む
picker-title-tournament = 大会を開く
picker-game = ゲーム：{ $name }
picker-kalah = カラハ（横取りあり）
picker-about-kalah = 定番のマンカラ。追加ターンと、空のポケットからの横取りがあります。
picker-about-avalanche = 石のあるポケットで終わると、拾ってまき続けます。横取りはありません。
picker-about-oware = 西アフリカのゲーム。相手のポケットを2個か3個にすると取れます。
picker-about-empty-capture = 自陣の空のポケットで終われば必ず取れるカラハです。
picker-about-either-side = どちらの陣の空のポケットでも取れるカラハです。
picker-level = CPU：{ $level }
picker-about-level =
    { $level ->
       *[relaxed] やさしい相手。追加ターンと横取りを教えてくれます
        [classic] 慣れた人にちょうどよい相手
        [sharp] かなり先まで読みます
        [perfect] 最強のレベル
        [ladder] 勝つと強くなり、負けると弱くなります
    }
picker-private =
    { $is_private ->
       *[no] 公開：だれでも観戦できます
        [yes] 非公開：自分だけに表示
    }
picker-first =
    { $first ->
       *[me] あなたが先手です。
        [opponent] 相手が先手です。
        [random] 先手はランダムです。
    }
picker-stones = 各ポケットに石{ $stones }個
picker-even-start = 均等配置
picker-clock =
    { $clock ->
        [minute] 持ち時間：1手1分
        [minutes] 持ち時間：1手5分
       *[day] 持ち時間：1手1日
        [days] 持ち時間：1手3日
    }
picker-rated =
    { $is_rated ->
       *[yes] レート戦
        [no] レートなし
    }
picker-to-anyone = 相手を選ばなければ、**だれでも**受けられます。
picker-to-member = **{ $name }**に挑戦します。
picker-choose-opponent = 相手を選ぶ
picker-opponent = 相手：{ $name }
picker-tournament = **開始**でこのチャンネルに受付を投稿します。対局開始：{ $time }
picker-weekly = 翌週からは、受付が1日前に始まります。
picker-in-minutes = 開始：{ $minutes }分後
picker-in-hours = 開始：{ $hours }時間後
picker-day =
    { $is_weekly ->
       *[no] 開始：次の{ $day }（1回）
        [yes] 開始：毎週{ $day }
    }
picker-hour = 時刻：{ $hour }
picker-rounds = 全{ $rounds }ラウンド
picker-rounds-to-suit = ラウンド数は人数に合わせる
weekday =
    { $day ->
       *[monday] 月曜日
        [tuesday] 火曜日
        [wednesday] 水曜日
        [thursday] 木曜日
        [friday] 金曜日
        [saturday] 土曜日
        [sunday] 日曜日
    }
