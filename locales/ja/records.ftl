stats-played = 対局数 **{ $count }**
stats-wins = 勝ち **{ $count }**
stats-losses = 負け **{ $count }**
stats-draws = 引き分け **{ $count }**
stats-current-streak = 現在の連勝 **{ $count }**
stats-longest-streak = 最多連勝 **{ $count }**
stats-best-margin = 勝ちの最大差 **{ $count }**
stats-rating = サーバー内レート **{ $rating }**
stats-rating-provisional = サーバー内レート **{ $rating }**（暫定）
stats-hardest-beaten = 勝った最高レベル **{ $level }**
stats-ladder = ラダー **{ $rung }**段（全{ $rungs }段） · 最高 **{ $highest }**段
stats-tournaments = 大会優勝 **{ $count }**
stats-seasons = シーズン優勝 **{ $count }**
stats-puzzle-streak = パズル連続 **{ $days }**日
stats-puzzle-grade = パズルのレベル **{ $grade }**（全{ $highest }）
stats-rating-chart = レートの推移
stats-rung-chart = 段の推移
stats-accuracy-chart = 振り返った対局の正確さ
stats-accuracy = 平均の正確さ **{ $accuracy }**・振り返った対局 **{ $games }**
stats-commonest = 一番多いミス：**{ $cause }**
cause-name =
    { $cause ->
       *[allowed-capture] 横取りを許す
        [missed-capture] 横取りの見落とし
        [missed-chain] 連鎖の見落とし
        [allowed-chain] 連鎖を許す
        [feeding] 手が尽きかけた列に渡す
        [missed-extra-turn] 追加ターンの見落とし
        [allowed-set-up] わなにかかる
        [missed-set-up] 横取りの準備不足
        [allowed-sweep] 回収を許す
        [missed-sweep] 回収の見落とし
        [spent-reserve] ためた石を手放す
    }
button-lesson = レッスン：{ $title }
stats-held-perfect = 公平配置でパーフェクトと引き分け **{ $count }**
stats-form = 最近の成績 { $results }（右が最新）
stats-all-rules = なだれなど、すべてのルールの合計
stats-by-opponent = 相手別
stats-members = メンバー
stats-tally = **{ $opponent }** · { $wins }勝{ $losses }敗{ $draws }分
stats-head-to-head = 直接対決
stats-duels = { $one } **{ $ones }**勝、{ $other } **{ $others }**勝、引き分け{ $draws }

leaders-rating = レートランキング
leaders-wins = 勝ち数ランキング
leaders-streak = 連勝ランキング
leaders-puzzles = パズルランキング
leaders-ladder = ラダーランキング
leaders-season = シーズン{ $season }
leaders-unlisted = { $name }はこのランキングに載っていません。
leaders-was-empty = このランキングにはだれもいませんでした。
leaders-no-solvers = ここではまだだれもデイリーパズルを解いていません。{ $command } で解いてみましょう。
leaders-no-games = ここではまだレート戦がありません。{ $command } で始めましょう。
leaders-no-climbers = ここではまだだれもラダーに挑戦していません。新規対局のレベルで選べます。
leaders-about-ladder = ここで公開のラダー対局を終えた人が対象です。段はシーズンをまたいで残ります。
leaders-about-puzzles = このサーバーで当日中に解いたデイリーパズルの数です。
leaders-about-rated =
    { $game ->
       *[kalah] 標準ルール・石4個の対人戦がレート戦になります。
        [oware] game:oware の対人戦は、カラハとは別のレートになります。
    }
leaders-about-games = このサーバーのレート戦のみが対象です。
leaders-about-provisional = 「?」は暫定レートで、順位は確定レートの後になります。
button-by-rating = レート順
button-by-wins = 勝ち数順
button-by-streak = 連勝順
button-by-puzzles = パズル順
button-by-ladder = ラダー順
button-champions = 歴代王者
champions-title = 歴代チャンピオン
champions-none = ここではまだ、終了したシーズンも大会もありません。
champions-tournaments = 大会
champions-pick = シーズンのランキングを開く

history-title = 対局履歴
history-empty = 終わった対局はまだありません。{ $command } で始めましょう。
history-score =
    { $outcome ->
       *[win] **勝ち** { $own }対{ $other }
        [loss] **負け** { $own }対{ $other }
        [draw] **引き分け** { $own }対{ $other }
    }
history-won-by-forfeit = **勝ち**（相手の棄権）
history-lost-by-forfeit = **負け**（棄権）
history-assisted = アシストあり
history-moves = { $moves }手
history-pick = 振り返る対局を選ぶ

settings-title = 設定
settings-board-emoji = 盤面：**絵文字**
settings-board-text = 盤面：**テキスト**
settings-about-board = テキストはスクリーンリーダー向けです。対人戦では、どちらかが選んでいればテキストになります。進行中の対局は次の手から変わります。
settings-challenges-on = 挑戦の通知：**オン**
settings-challenges-muted = 挑戦の通知：**オフ**
settings-turns-on = 手番の通知：**オン**
settings-turns-muted = 手番の通知：**オフ**
settings-about-turns = 対人戦から離れている間に、手番・残り時間・終了・相手の申し出をお知らせします。催促も含みます。
settings-language = 言語：**{ $language }**
language-automatic = 自動
settings-about-language = 自分だけに見える表示と、言語が未設定のサーバーで自分が始める対局に使います。「自動」はDiscordの言語に合わせます。
settings-pick-language = 言語を選ぶ
button-text-board = 盤面をテキストに
button-emoji-board = 盤面を絵文字に
button-mute-challenges = 挑戦通知をオフ
button-unmute-challenges = 挑戦通知をオン
button-mute-turns = 手番通知をオフ
button-unmute-turns = 手番通知をオン
button-export = データをエクスポート
button-reset = 戦績をリセット
button-delete = データを削除
reset-question = 戦績をリセットしますか？
reset-effect = 通算成績、連勝、最大差、正確さ、ラダーが最初からになります。レートと履歴は残ります。
reset-done = 戦績をリセットしました。
delete-question = データをすべて削除しますか？
delete-effect = 進行中の対局は投了になり、戦績、レート、履歴、パズル、大会への参加、設定が消去されます。相手側の結果は、あなたの名前を除いて残ります。
delete-done = データを削除しました。
cannot-be-undone = この操作は元に戻せません。
export-here = あなたについて保存しているすべてのデータです。
export-description = あなたのマンカラのデータ
export-too-large = データが大きすぎて、Discordのファイルでは送れません。ボットの運営者にお問い合わせください。
