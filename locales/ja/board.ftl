### Glossary
###   pit      ポケット
###   store    ゴール
###   stone    石
###   sow      まく (as a noun, 種まき)
###   capture  横取り
###   sweep    回収 (no page found names this step, so it is the translating model's choice)
###
### Checked against:
###   https://mancala.blog-across-the-border.com/2020/02/14/mancala-kalaha-rule
###   https://recreation.or.jp/activities/genki_up/mancala/mancala_rule/
###   https://hatsumeihakken.com/mancalakotu/amp

language-name = 日本語
game-name =
    { $game ->
       *[kalah] カラハ
        [oware] オワレ
    }

name-you = あなた
name-blue = 青
name-red = 赤
name-someone = だれか
level-relaxed = リラックス
level-classic = クラシック
level-sharp = シャープ
level-perfect = パーフェクト
level-master = マスター
level-ladder = ラダー
level-rung = ラダー{ $rung }段
names-and-more = { $names } ほか{ $more }人
rows-more = ほか{ $more }件
sentences = { $first }{ $second }

variation-empty-capture =
    { $detail ->
        [brief] 空取り
       *[full] 空取り：自陣の空きポケットなら必ず横取り
    }
variation-either-side =
    { $detail ->
        [brief] 両陣取り
       *[full] 両陣取り：どの空きポケットでも横取り
    }
variation-avalanche =
    { $detail ->
        [brief] なだれ
       *[full] なだれ：石の上で止まると続けてまく・横取りなし
    }
variation-oware =
    { $detail ->
       *[full] オワレ：相手のポケットを2個か3個にすると横取り、25個で勝ち
        [brief] オワレ
    }
variation-stones = 石{ $stones }個
variation-random = ランダム配置
variation-fair =
    { $detail ->
        [brief] 公平配置
       *[full] 公平配置：どちらも有利にならないよう石を調整
    }
variation-round = 大会 第{ $round }ラウンド
variation-practice =
    { $detail ->
        [brief] 練習
       *[full] 練習（戦績には残りません）
    }
variation-unranked =
    { $detail ->
        [brief] 段は動きません
       *[full] ラダーの段が動くのは標準ルール・石4個の対局だけです
    }
variation-assisted = アシストあり

challenge-member =
    { $game ->
       *[kalah] **{ $challenger }**が{ $invited }にマンカラで挑戦！
        [oware] **{ $challenger }**が{ $invited }にオワレで挑戦！
    }
challenge-anyone =
    { $game ->
       *[kalah] **{ $challenger }**がマンカラの対戦相手を募集中！
        [oware] **{ $challenger }**がオワレの対戦相手を募集中！
    }
challenge-first = 先手は{ $name }です。
challenge-taker-first = 受けた人が先手です。
clock-allowance =
    { $clock ->
        [minute] 持ち時間は1手1分です。
        [minutes] 持ち時間は1手5分です。
       *[day] 持ち時間は1手1日です。
        [days] 持ち時間は1手3日です。
    }
challenge-rated = レート戦です。
challenge-unrated = レートは変動しません。
challenge-lapses = この挑戦は{ $time }に期限切れになります。
challenge-declined = { $invited }は{ $challenger }の挑戦を断りました。
challenge-withdrawn = { $challenger }が挑戦を取り下げました。
challenge-lapsed = { $challenger }の挑戦は期限切れになりました。
game-called-off = { $blue }と{ $red }の大会の対局は中止になりました。
game-unshown = 投稿できなかったため、この対局は中止になりました。
button-accept = 受ける
button-decline = 断る
button-withdraw = 取り下げる
button-play-meanwhile = 待つ間にCPUと対戦

cue-thinking = 考え中
cue-to-move = 手番
cue-your-move = あなたの番
text-store = ゴール{ $stones }個。
text-pits = ポケット：{ $pits }。
text-facing =
    { $game ->
       *[kalah] AとF、BとE、CとDが向かい合っています。ゴールはFの次です。
        [oware] 種はAからFへ進み、続いて反対側のAからFへ進みます。ゴールに入るのは横取りした種だけです。
    }
board-pairing = 第{ $round }ラウンド：{ $blue } 対 { $red }
board-resign = **{ $name }、投了しますか？**
board-takeback = **{ $name }が「待った」をお願いしています。**
board-takeback-answer = 許可するか、そのまま次の手をどうぞ。
board-certain = { $name }が過半数の石を集め、勝ちが確定しました。続けるか、「終局」で終えられます。
board-newcomer =
    { $game ->
       *[kalah] マンカラは初めて？ { $command } なら3分で覚えられます。
        [oware] オワレは初めて？ { $command } game:oware なら3分で覚えられます。
    }
foretell-extra-turn = 追加ターン
foretell-capture = 横取り
board-due = 期限は{ $time }
board-was-due = { $time }に期限切れ
board-nearly-due = まもなく時間切れです。
board-due-or-lost = 期限は{ $time }。過ぎると負けです。
board-due-nudge = 期限は{ $time }。過ぎてから「催促」を押すと「勝利を確定」が出ます。
board-superseded = この対局は新しいメッセージに移りました。
caption-standard = 標準ルール
caption-goal = オワレ：種を**{ $seeds }個**取れば勝ち
caption-newcomer =
    { $game ->
       *[kalah] 初めてなら { $command }
        [oware] 入門：{ $command } game:oware
    }
caption-bearings = あなたは青。左側を下へまきます。
caption-bearings-blue = 青は左側を下へまきます。
caption-bearings-red = 赤は右側を上へまきます。
caption-nudge-to-claim = 期限後は「催促」→「勝利を確定」
caption-certain = { $name }の勝ちが確定。終局？
caption-thinking = { $name }が考え中…
caption-your-move = **あなたの番**
caption-to-move = **{ $name }の番**
brief-turn =
    { $then ->
       *[nothing] { $name }が**{ $pits }**をまいた。
        [again] { $name }が**{ $pits }**で追加ターン。
        [avalanche] { $name }が**{ $pits }**でなだれ。
        [lap] { $name }が**{ $pits }**で1周。
    }
brief-capture = { $name }が**{ $pits }**で**{ $stones }個を横取り**。

turn-plain =
    { $went_again ->
       *[no] { $name }が**{ $last }**をまきました。
        [yes] { $name }が**{ $earlier }**で追加ターン、続けて**{ $last }**をまきました。
    }
turn-extra =
    { $went_again ->
       *[no] { $name }が**{ $last }**をまいて追加ターン。
        [yes] { $name }が**{ $earlier }**で追加ターン、続けて**{ $last }**をまいてさらに追加ターン。
    }
turn-capture =
    { $went_again ->
       *[no] { $name }が**{ $last }**をまき、空の{ $pit }で止まって**{ $stones }個を横取り**。
        [yes] { $name }が**{ $earlier }**で追加ターン、続けて**{ $last }**をまき、空の{ $pit }で止まって**{ $stones }個を横取り**。
    }
turn-capture-across =
    { $went_again ->
       *[no] { $name }が**{ $last }**をまき、相手側の空の{ $pit }で止まって**{ $stones }個を横取り**。
        [yes] { $name }が**{ $earlier }**で追加ターン、続けて**{ $last }**をまき、相手側の空の{ $pit }で止まって**{ $stones }個を横取り**。
    }
turn-capture-run = { $name }が**{ $last }**をまき、相手の{ $pits }から**{ $seeds }個を横取り**しました。
turn-lap = 石が盤を1周しました。
turn-sweep = 片方の列が空になり、{ $name }が残りの{ $stones }個を回収しました。
end-decided = 勝敗が決まったため、各自の列を回収しました：{ $blue } { $blues }個、{ $red } { $reds }個。
note-grand-slam = **{ $pit }**はグランドスラム。全部は取れないので横取りなしです。
note-skipped = 1周したので**{ $pit }**は飛ばします。
note-feed-brief = 空の列に届く手だけ選べます。
note-feed = 相手の列が空なので種を入れる必要があります。届かないポケット：{ $pits }。
note-repeats-brief =
    { $outcome ->
       *[win] { $pit }は同一局面：{ $own }–{ $other }で勝ち
        [draw] { $pit }は同一局面：{ $own }–{ $other }で引き分け
        [loss] { $pit }は同一局面：{ $own }–{ $other }で負け
    }
note-repeats =
    { $outcome ->
       *[win] { $pit }を選ぶと同じ局面が繰り返されて終局し、{ $own }–{ $other }で勝ちになります。
        [draw] { $pit }を選ぶと同じ局面が繰り返されて終局し、{ $own }–{ $other }で引き分けになります。
        [loss] { $pit }を選ぶと同じ局面が繰り返されて終局し、{ $own }–{ $other }で負けになります。
    }
end-majority = { $seeds }個取った時点で勝ちです。
end-cannot-feed = 空の列に種が届かないため、{ $name }が残りの{ $seeds }個を回収しました。
end-repetition = 同じ局面が繰り返されたため、各自の列を回収しました：{ $blue } { $blues }個、{ $red } { $reds }個。
end-split = 分配に合意したため、各自の列を回収しました：{ $blue } { $blues }個、{ $red } { $reds }個。
end-move-limit = 手数の上限に達したため、各自の列を回収しました：{ $blue } { $blues }個、{ $red } { $reds }個。
caption-split = { $name }が分配を提案：{ $score }
board-split = { $name }が、各自の列を回収して終えることを提案しています：{ $blue } { $blues }個、{ $red } { $reds }個。同意するなら「分配」、続けるなら次の手をどうぞ。
board-split-declined = { $name }は続行を選びました。

result-won-by-score = **{ $own }対{ $other }で{ $name }の勝ちです。**
result-draw = **{ $each }個ずつで引き分けです。**
result-won = **{ $name }の勝ちです。**
result-resigned = { $name }が投了しました。
result-out-of-time = { $name }が時間切れになりました。
result-abandoned = { $name }が対局を{ $days }日間放置しました。
result-point-only = 勝ち点は{ $name }に入りますが、戦績には残りません。
result-uncounted = 両者が1手ずつまく前に終わったため、戦績には残りません。
result-rating = { $name } · レート **{ $rating }**（{ $change }）
result-head-to-head = 通算 { $score }
result-series = 今回の連戦 { $score }
result-not-rated = レート変動なし：同じ相手とのレート戦は1日{ $games }局までです。
ladder-up = **{ $rung }**に上がりました。
ladder-down = **{ $rung }**に下がりました。
ladder-stay = **{ $rung }**のままです。
rematch-asked = { $name }が再戦を希望しています。
rematch-begun = 再戦が始まりました。{ $command } で開けます。

call-turn = { $name }、あなたの番です。
call-reminder = { $name }、残り時間が少なくなっています。
call-claim = { $name }、相手が時間切れです。勝利を確定できます。
call-takeback = { $name }、「待った」を許可しますか？
call-end = { $name }、対局が終わりました。
call-rematch = { $name }、もう1局いかがですか？
call-subscribers = 通知を希望した方へ：{ $names }

button-hint = ヒント
button-undo = 手を戻す
button-resign = 投了
button-finish = 終局
button-auto = 自動
button-split = 分配
button-nudge = 催促
button-takeback = 待った
button-allow = 許可
button-claim-win = 勝利を確定
button-rematch = 再戦
button-review = 振り返り
button-replay = リプレイ
button-standings = 順位表
button-watch = 再生

button-confirm = 確定
button-play-on = 続ける
button-cancel = 中止
button-previous = 前へ
button-next = 次へ
button-show-board = 盤面を表示
button-bring-down = 盤面を下に移す
button-next-level = 次のレベル：{ $level }
button-easier = レベルを下げる
button-resign-here = ここで投了

resume-count = 進行中の対局が{ $games }局あります。
resume-pick = 対局を選ぶ
resume-rest = 残りはメニューにあります。
resume-abandoned = コンピューター戦は{ $days }日間放置すると負けになります。
resume-open-challenge = 対戦相手を募集中
resume-challenge-to = { $name }への挑戦
resume-challenge-from = { $name }からの挑戦
resume-practice = { $name }との練習
resume-against = { $name }との対局
resume-your-move = あなたの番 · { $own }対{ $other }
resume-their-move = 相手の番 · { $own }対{ $other }
resume-unaccepted = 相手の返事待ち
resume-unanswered = あなたの返事待ち
resume-lapses = { $time }に期限切れ
resume-due = 期限は{ $time }
left-nothing = 時間切れ
left-seconds = 残り1分未満
left-minutes = 残り{ $minutes }分
left-hours = 残り{ $hours }時間
left-days = 残り{ $days }日
resume-elsewhere = その対局は、始めたチャンネルで続けてください： { $link }
resume-buried = 盤面が消えたり流れたりしたときは、そこで { $command } を使ってください。
resume-channel-gone = その対局のチャンネルはもうありません。同じサーバーの別のチャンネルで { $command } を使ってください。
resume-confirm-resign = その対局を投了しますか？続ける場合は、このメッセージを閉じてください。

terminal-keys = 1-6/A-F まく · H ヒント · U 手を戻す · N 新規対局 · ? ルール · Q 終了
terminal-keys-over = R 振り返り · N 新規対局 · ? ルール · Q 終了
terminal-keys-page = かっこ内のキーで選択 · Q 戻る
terminal-key-finish = Xでここで終局します。
terminal-key-auto = Oで、選択肢のない手を自動で進めます。
terminal-key-split = Sで、各自の列を回収して終えることを提案します。
terminal-any-key = どれかキーを押すと対局に戻ります。
terminal-resumed = 前回の対局の続きです。
terminal-confirm = 新しく始めると、この対局は投了になります。**Y**で投了、ほかのキーで続行。
terminal-saved =
    { $game ->
       *[kalah] 対局を保存しました。`mancala play` で続きから遊べます。
        [oware] 対局を保存しました。`mancala play --game oware` で続きから遊べます。
    }
