obstacle-channel-gone = チャンネルがもうありません。
obstacle-cannot-view = そのチャンネルで**チャンネルを見る**の権限がないか、ボットがこのサーバーに参加していません。
obstacle-cannot-send = そのチャンネルで**メッセージを送信**の権限がありません。
obstacle-cannot-send-in-thread = そのチャンネルで**スレッドでメッセージを送信**の権限がありません。
obstacle-refused = Discordに投稿を拒否されました。スレッドのロックやAutoModなどが考えられます。
permission-create-threads = 公開スレッドの作成
permission-send-in-threads = スレッドでメッセージを送信
permission-read-history = メッセージ履歴を読む
threads-lacking = **{ $permissions }**の権限がないため、大会の対局はスレッドではなくこのチャンネルで行います。
embeds-lacking = **埋め込みリンク**の権限がないため、ここでは盤面が小さくなります。

tournament-title =
    { $game ->
       *[kalah] マンカラ大会
        [oware] オワレ大会
    }
tournament-title-weekly =
    { $game ->
       *[kalah] 週例マンカラ大会
        [oware] 週例オワレ大会
    }
tournament-opens = 次の週例大会は{ $time }に受付を始めます。
tournament-starts = { $time }に始まります。
tournament-round-over = **第{ $round }ラウンド（全{ $rounds }ラウンド）**が終わりました。
tournament-round = **第{ $round }ラウンド（全{ $rounds }ラウンド）** · { $games }局が進行中
tournament-finished = 終了しました。
tournament-too-few = 開催には{ $fewest }人必要ですが、今回は集まりませんでした。来てくれた方、ありがとうございました！
tournament-cancelled = 中止になりました。
tournament-stopped = 打ち切りになりました。
tournament-paused = **一時停止中**です。持ち時間は止まっています。
tournament-rounds = 全{ $rounds }ラウンドで、途中敗退はありません。
tournament-rounds-to-suit = 全{ $rounds }ラウンド（人数が増えると追加）で、途中敗退はありません。
tournament-fewer-rounds = 参加者が増えなければ、総当たりが終わる第{ $rounds }ラウンドで終了します。
tournament-minutes = 1ラウンド約{ $each }分、全体で約{ $total }分です。
tournament-days = 1ラウンド約{ $each }日、全体で約{ $total }日です。
tournament-nobody = まだ参加者はいません。
tournament-entrants = **{ $count }人が参加：** { $names }
tournament-about = 参加人数は{ $fewest }〜{ $most }人。対局ごとに通知が届き、時間切れはその対局の負けになります。
tournament-scoring = 勝ち点は勝ちが1、引き分けが0.5。同点なら、勝ち点の多い相手に勝った人が上位です。
tournament-organiser = 主催：{ $name }
tournament-thread = 対局は { $thread } で行います。
tournament-late-entry = 今からでも勝ち点0.5で参加できます。
tournament-next = 次回は{ $time }に始まります。
pairing-playing = 対局中
pairing-bye = { $name }は不戦勝（勝ち点1）
podium-title = 大会終了
podium-nobody = 優勝者はいません。入賞には1勝以上と、1手以上の着手が必要です。
podium-size = 参加者{ $players }人、全{ $rounds }ラウンド。
podium-early = 次のラウンドの組み合わせが残っていませんでした。
standings-title = 順位表
standings-left = 辞退
standings-no-show = 欠場
standings-no-move = 着手なし
standings-removed = 除外
standings-no-medal = ライバルを除外したため入賞なし
standings-about = 勝ち点は勝ちと不戦勝が1、引き分けが0.5です。かっこ内はタイブレークで、倒した相手の勝ち点と、引き分けた相手の勝ち点の半分の合計です。
button-join = 参加
button-leave = 辞退
button-start = 開始
button-remove = 除外
button-my-game = 自分の対局
button-pairings = 対戦表

tournament-taken = このチャンネルにはすでに大会があります。
tournament-taken-weekly = このチャンネルにはすでに週例大会があります。
tournament-joined = 参加しました。最初の対局が始まったら通知します。
tournament-joined-late = 参加しました。次の対局が始まったら通知します。
tournament-left = 大会を辞退しました。
tournament-left-late = 再び参加しない限り、次の対局は組まれません。始まっている対局は、終えるか投了してください。
tournament-starting = まもなく第1ラウンドが始まります。
cancel-question = 大会を中止しますか？
cancel-weekly-question = 今週の大会だけを中止しますか、それとも今後すべてを中止しますか？
cancel-effect-entries = 参加登録はすべて無効になります。
cancel-effect-running = 優勝者はなしになります。始まっている対局は最後まで続きます。
button-this-week = 今週だけ
button-whole-series = 今後すべて
tournament-was-cancelled = 大会を中止しました。
tournament-week-cancelled = 今週の大会を中止しました。
tournament-was-cancelled-weekly = 今週以降の大会をすべて中止しました。
own-game = { $name }と対局中です： { $link }
own-game-unposted = 相手は{ $name }です。まもなく盤面が表示されます。
own-game-bye = このラウンドは不戦勝で、勝ち点1が入ります。
own-game-waiting = 今は対局がありません。次のラウンドが始まったら通知します。
own-game-withdrawn = 現在は組み合わせから外れています。次のラウンドに出るには、もう一度「参加」を押してください。
removal-whom = 大会から誰を除外しますか？
removal-pick = 参加者を選ぶ
removal-question = { $name }を大会から除外しますか？
removal-effect = 再参加や入賞はできなくなります。始まっている対局は最後まで続きます。
removal-of-rival = あなたも参加している場合、同点か上位の人を除外すると入賞できなくなります。
removal-done = 大会から除外しました。
refusal-tournament-over = その大会は終了しています。
refusal-tournament-full = 大会は定員の{ $most }人に達しています。
refusal-too-late-to-join = すでに半分のラウンドが始まったため、もう参加できません。
refusal-not-entered = この大会には参加していません。
refusal-removed = この大会から除外されたため、再参加はできません。
refusal-nobody-to-remove = 除外できる参加者がいません。
refusal-not-organiser = 主催者か「サーバー管理」の権限がある人だけが操作できます。
refusal-only-for-managers = 開始後の大会と毎週の大会は、「サーバー管理」の権限がある人だけが操作できます。
refusal-already-started = 大会はすでに始まっています。
refusal-too-few-to-start = 開始には{ $fewest }人必要です。
refusal-round-in-play = 同じ初期配置でまだ対局中の人がいます。振り返りはラウンド終了後に見られます。
refusal-rematch-while-running = 再戦は大会が終わってからできます。

daily-question = 青の番です。勝てるポケットは1つだけ。
daily-title = マンカラのパズル{ $number }
daily-solved = ここでのクリア：**{ $count }人**
daily-solvers = 昨日ここでクリアした人：{ $names }。
daily-no-streak = ここで解いて、サーバーの連続記録を始めましょう。
daily-streak = このサーバーの連続記録：**{ $days }日**
button-solve = 解く
button-other-puzzle = { $game }のパズル
daily-off = デイリー投稿をオフにしました。
daily-set = 今日のパズルを { $channel } に投稿しました。毎日{ $hour }に新しいパズルが届きます。
daily-set-slowly = Discordの応答が遅れています。今日のパズルはこのあと { $channel } に投稿され、毎日{ $hour }に新しいパズルが届きます。

season-close-question = シーズン{ $season }を終了しますか？
season-close-effect = 上位者をここに投稿し、このサーバーのレートとランキングをリセットします。終了したシーズンはあとからも見られ、個人の戦績は変わりません。
season-remove-question = { $name }をシーズン{ $season }のランキングから外しますか？
season-remove-effect = 対局は引き続きでき、次のシーズンからまたランキングに載ります。
confirmation-dismiss = 変更しない場合は、このメッセージを閉じてください。
season-closed = シーズン{ $season }が終了し、シーズン{ $next }が始まりました。
season-removed = 今シーズンのランキングから外しました。
season-restored = 今シーズンのランキングに戻しました。
season-trial-post = 各シーズンの上位者はここに投稿されます。
season-podium = シーズン{ $season }終了
season-no-medals = 入賞者はいません。
season-next = シーズン{ $next }が始まります。{ $command } でどのシーズンも見られます。
season-ends = 今シーズンは{ $time }に終了します。

server-title = このサーバー
server-season = シーズン**{ $season }**
server-seasons =
    { $length ->
       *[month] シーズンは**毎月**終了し、上位者を { $channel } に投稿します。
        [quarter] シーズンは**四半期ごとに**終了し、上位者を { $channel } に投稿します。
    }
server-seasons-off = シーズンは管理者が終了するまで続きます。
server-podium-waits = 現在そこには上位者を投稿できません。
server-zone = タイムゾーン：**{ $zone }**（変更は { $command }）
server-zone-set = デイリー投稿・週例大会・シーズンは **{ $zone }** の時刻に従います（現在{ $time }）。
server-language-set = 全員に見えるメッセージは**{ $language }**で表示します。
server-language-automatic = 全員に見えるメッセージは、始めた人の言語で表示します。定期投稿は、サーバーのコミュニティ設定に言語があればそれに従います。
server-daily-off = デイリー投稿：**オフ**
server-about-daily = 下でチャンネルを選ぶと、今日のパズルをすぐ投稿します。その後、毎日の時刻を選べます。
server-daily-stopped = { $channel } へのデイリー投稿：**停止中**。
server-daily-mend = 問題を解決してから、設定し直してください。
server-daily-paused = { $channel } へのデイリー投稿：**一時停止中**。
server-daily-retry = { $time }に再試行します。2週間続くと終了します。
server-daily = デイリー投稿：{ $channel } に**{ $hour }**
server-daily-next = 次回は{ $time }です。
server-here = このチャンネル
server-cannot-post = 投稿や大会の開催ができません。
server-all-well = 必要な権限はすべてそろっています。
server-pick-daily-channel =
    { $is_on ->
       *[no] デイリー投稿を始めるチャンネル…
        [yes] デイリー投稿の移動先…
    }
server-daily-hour = 投稿時刻：{ $hour }
button-stop-daily = 投稿を停止
button-panel = パネルを投稿
server-about-panel = **パネルを投稿**で、ピン留め用のボタンをこのチャンネルに置きます。
button-seasons = シーズン
server-seasons-title = シーズンとランキング
server-about-seasons = シーズンが終わると表彰台が投稿され、レートとランキングは最初からになります。
server-season-length =
    { $every ->
       *[off] シーズンを手動で終了
        [month] シーズンを毎月終了
        [quarter] シーズンを四半期ごとに終了
    }
server-pick-podium-channel = 表彰台の投稿先…
server-pick-removal = メンバーをランキングから外す
server-pick-restore = 外したメンバーを戻す
server-removed = ランキング対象外：{ $names }
button-close-season = シーズンを終了
server-organisers =
    { $is_restricted ->
       *[no] 大会はだれでも開けます
        [yes] 大会は管理者だけが開けます
    }
server-pick-cancel = 大会を中止する
server-about-tournaments = 新しい大会はこのチャンネルで開かれます。曜日と時刻を選んで毎週開催にもできます。

panel-title = マンカラで遊ぼう
panel-about = 石をまいて、相手より多く集めましょう。**遊ぶ**でCPUとの対局が始まります。
button-play = 遊ぶ
