help-tab-rules = ルール
help-tab-variants = 変則ルール
help-tab-tips = コツ
help-tab-commands = コマンド
help-tab-servers = サーバー
help-tab-privacy = 個人情報

rules-title = 遊び方
rules-aim = 自陣にはAからFの6つのポケットがあり、Fの次がゴールです。ゴールの石が多いほうが勝ちです。
rules-sow = **種まき**：ポケットを選び、中の石を1個ずつ順にまきます。自分のゴールには入れ、相手のゴールは飛ばします。
rules-extra-turn = **追加ターン**：最後の石が自分のゴールに入ると、もう1回自分の番です。
rules-capture = **横取り**：最後の石が自陣の空きポケットに入り、向かいに石があれば、両方とも自分のゴールに入ります。
rules-sweep = **回収**：片方の列が空になると対局終了で、残った石はその列の持ち主のゴールに入ります。
rules-learn = 遊びながら覚えるなら： { $command }
rules-embeds = 盤面の下に文字がない場合、Discordが埋め込みを隠しています。{ $command } でテキストの盤面を選んでください。

oware-aim = 自陣はAからFの6つのポケットで、種は各4個。25個取れば勝ちです。
oware-sow = **種まき**：ポケットを選び、種を1個ずつ順にまきます。ゴールと元のポケットは飛ばします。
oware-capture = **横取り**：最後の種で相手のポケットが2個か3個になれば取れます。直前に続く2個や3個も取れます。
oware-grand-slam = **グランドスラム**：相手の種をすべて取ってしまう手では、何も取れません。
oware-feed = **種を渡す**：相手の列が空なら、そこへまかなければなりません。届かなければ終局し、自分の列を回収します。
oware-repetition = **繰り返し**：同じ局面が現れたら終局し、各自が自分の列を回収します。
oware-how = { $play } や { $learn } など多くのコマンドで game:oware を指定できます。最上位のパーフェクトは、オワレではマスターと呼びます。

variants-how = { $play } や { $challenge } のオプションで選べます。
variants-empty-capture = **空取り**：自陣の空きポケットに入った最後の石は、向かいが空でも自分のゴールに入ります。
variants-either-side = **両陣取り**：相手側の空きポケットでも横取りできます。
variants-avalanche = **なだれ**：横取りはありません。最後の石が石のあるポケットに入ると、全部取って続けてまきます。
variants-stones = **石の数**：各ポケット3個、5個、6個でも始められます。
variants-random = **ランダム配置**：両者とも同じ、ふぞろいな並びで始めます。
variants-fair = **公平配置**：石を数個動かして、先手の有利をなくします。石4個の標準ルールかなだれで使えます。

tips-open = **初手はC。**4個の石がぴったりゴールに届きます。
tips-count = **ゴールまで数える。**Fは1個、Eは2個…Aは6個で追加ターンです。
tips-chain = **連鎖はゴールに近い順に。**次にまく石の数が変わりません。横取りは最後に。
tips-empty = **空きポケットに注目。**向かいに石が多ければ、チャンスにもピンチにもなります。
tips-end = **使い切る前に数える。**列に残った石は、その列の持ち主のものです。

commands-assisted = 「ヒント」や「手を戻す」を使うとアシストありになります。勝ち数には入りますが、連勝・最大差・ラダーの段には反映されません。
commands-bring-down = 盤面の下の⏬で、盤面をチャットの一番下に移せます。

managers-title = サーバー管理者の方へ
managers-gather = **人を集める**： { $command } で、ピン留め用パネル、デイリーパズル、シーズン、毎週の大会を設定できます。
managers-channel = **チャンネルを限定する**：「サーバー設定」の「連携サービス」でこのアプリを選びます。「チャンネル」で「すべてのチャンネル」をオフにし、使うチャンネルを追加してください。
managers-permissions = **通知と片付けを許可する**：「チャンネルを見る」と「メッセージを送信」の権限があれば、長時間の対人戦でもいつでも通知できます。ない場合は、タップ後15分間だけです。
managers-private = **こっそり遊ぶ**：コンピューター戦や戦績は、だれでも private で自分だけの表示にできます。

privacy-title = 保存する情報
privacy-kept = DiscordのIDと表示名、対局とそのチャンネル、勝敗、レート、パズルの解答、大会への参加、設定、正確さ、保存したミス、修了したレッスンを保存します。あなたのメッセージは読めません。
privacy-seen = 戦績はだれでも見られます。サーバーのメンバーは、そこでのあなたのレートと、デイリーパズルを解いたことも見られます。
privacy-choices = { $command } で、すべてエクスポートまたは削除できます。
privacy-policy = ポリシー全文： { $address }

command-mancala = マンカラで遊ぶ
command-menu = メニューを開く（すべてタップで操作できます）
command-play = コンピューターと対戦する、またはラダーに挑む
command-challenge = メンバーに挑戦する、または対戦相手を募集する
command-tournament = 自動で進む大会を開く
command-resume = 進行中の対局を開く（コンピューター戦は{ $days }日間放置すると負け）
command-stats = プロフィールを見る（勝敗・連勝・レート・タイトル）
command-leaderboard = このサーバーのランキングを見る
command-history = 終わった対局を一覧して振り返る
command-puzzle = 今日のパズルを解く（そのあとは何問でも）
command-analyse = 好きな局面の最善手を調べる
command-learn = 短いレッスンでルールと戦略を覚える
command-settings = 盤面の表示、通知、言語、データの管理
command-help = ルール、コツ、コマンド
command-server = このサーバーのマンカラを設定する
command-daily = 今日のパズルをチャンネルに投稿し、以後毎日続ける
command-new-season = シーズンを終了し、ランキングをリセットする
command-seasons = 毎月または四半期ごとにシーズンを自動で終了し、上位者を投稿する
command-remove = メンバーを今シーズンのランキングから外す
command-language = 全員に見えるメッセージの言語を選ぶ
command-timezone = デイリー投稿・週例大会・シーズンのタイムゾーンを設定する
command-show = サーバーの設定を確認・変更し、足りない権限を調べる
command-panel = ピン留め用に、ボタン付きのパネルをここに投稿する

option-level = コンピューターの強さ（省略時は前回と同じ）。ラダーは腕前に合わせて変わります
option-game = ゲーム：カラハ（通常のマンカラ）かオワレ（省略時はカラハ）
option-first-or-me = どちらが先手か（省略時は自分）
option-first-or-random = どちらが先手か（省略時はランダム）
option-opponent = 挑戦する相手（省略時はだれでも受けられます）
option-clock = 1手の持ち時間（省略時は1日）
option-rated = このサーバーのレート戦にするか（省略時はレート戦）
option-stones = 各ポケットの石の数（省略時は4個）
option-rules = 使うルール（省略時は標準）
option-position = 自分のA〜Fとゴール、次に相手の分を、それぞれまく順に。またはCFabのような棋譜
option-start = 最初の配置：均等、両者同じランダム、有利不利のない公平配置
option-private = 自分だけに表示する
option-member = だれの戦績を見るか（省略時は自分）
option-by = ランキングの種類
option-season = 見たいシーズン（省略時は今シーズン）
option-rounds = ラウンド数（省略時は人数に合わせます）
option-tournament-clock = 1手の持ち時間（省略時は1分）
option-starts-in = 何分後に始めるか（省略時は10分後、持ち時間が日単位なら1日後）
option-day = 開始する曜日
option-start-hour = 開始時刻。サーバーのタイムゾーンで指定（曜日だけなら{ $hour }時）
option-weekly = 毎週この時刻に開催する（「サーバー管理」の権限が必要）
option-channel = 投稿先
option-hour = 毎日何時に投稿するか（サーバーのタイムゾーン）
option-every = シーズンを自動で終了する間隔
option-podium-channel = 上位者の投稿先（省略すると前回と同じか、このチャンネル）
option-removed = ランキングから外すメンバー
option-language = 使う言語。「自動」なら対局を始めた人の言語になります
option-zone = 近くの大都市を英語で入力して、候補から選ぶ

choice-level =
    { $value ->
        [relaxed] リラックス
       *[classic] クラシック
        [sharp] シャープ
        [perfect] パーフェクト
        [ladder] ラダー
    }
choice-game =
    { $game ->
       *[kalah] カラハ (Kalah)
        [oware] オワレ (Oware)
    }
choice-first =
    { $value ->
       *[me] 自分
        [opponent] 相手
        [random] ランダム
    }
choice-clock =
    { $value ->
        [minute] 1分
        [minutes] 5分
       *[day] 1日
        [days] 3日
    }
choice-rules =
    { $value ->
       *[standard] 標準
        [empty-capture] 空取り
        [either-side] 両陣取り
        [avalanche] なだれ
    }
choice-start =
    { $value ->
       *[even] 均等配置
        [random] ランダム配置
        [fair] 公平配置
    }
choice-ranking =
    { $value ->
       *[rating] レート
        [wins] 勝ち数
        [streak] 連勝
        [puzzles] パズル
        [ladder] ラダー
    }
choice-every =
    { $value ->
       *[month] 毎月
        [quarter] 四半期
        [off] オフ
    }
choice-automatic = 自動
choice-day =
    { $value ->
       *[monday] 月曜日
        [tuesday] 火曜日
        [wednesday] 水曜日
        [thursday] 木曜日
        [friday] 金曜日
        [saturday] 土曜日
        [sunday] 日曜日
    }
