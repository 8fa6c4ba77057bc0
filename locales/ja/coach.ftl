reason-captures = { $pit }で{ $stones }個を横取りできます。
reason-chain-captures = { $pit }で追加ターン：**{ $pits }**で{ $stones }個を横取りできます。
reason-later-captures = { $pit }は{ $stones }個の横取りにつながります。
reason-lets-capture = { $pit }だと、{ $rival }に**{ $pits }**で{ $stones }個を横取りされます。
reason-lets-capture-later = { $pit }だと、あとで{ $rival }に{ $stones }個を横取りされます。
reason-chain = { $pit }で追加ターン：**{ $pits }**で{ $stones }個がゴールに入ります。
reason-later-chain = { $pit }は追加ターンの連鎖につながり、{ $stones }個がゴールに入ります。
reason-gives-chain = { $pit }だと{ $rival }に追加ターンを与え、**{ $pits }**で{ $stones }個をゴールに入れられてしまいます。
reason-gives-chain-later = { $pit }だと、あとで{ $rival }に追加ターンの連鎖を許し、{ $stones }個をゴールに入れられてしまいます。
reason-sweeps = { $pit }なら相手の石が尽き、{ $stones }個を回収できます。
reason-lets-sweep = { $pit }だと、最後に{ $rival }に{ $stones }個を回収されます。
reason-gradual = { $pit }からは少しずつ石がたまり、ゴールは{ $own }対{ $other }になります。
reason-line = ターンごとの手順：{ $line }

hint-try = おすすめは**{ $pit }**です。
hint-only-move = 選べるのは**{ $pit }**だけです。
hint-proved =
    { $outcome ->
       *[win] 読み切り：お互いに最善なら、{ $stones }個差であなたの勝ちです。
        [draw] 読み切り：お互いに最善なら、引き分けです。
        [loss] 読み切り：お互いに最善なら、{ $stones }個差であなたの負けです。
    }
hint-estimated = 推定です。局面が複雑で、時間内に読み切れませんでした。
hint-proved-brief =
    { $outcome ->
       *[win] 最善で{ $stones }個勝ち
        [draw] 最善で引き分け
        [loss] 最善で{ $stones }個負け
    }
hint-estimated-brief = 推定です
hint-assisted = アシストありの勝ちは、連勝・最大差・ラダーの段に反映されません。

review-progress = 対局を振り返っています… { $percent }%
review-title = 振り返り
review-best-moves = **{ $name }** · 最善手：{ $moves }手中{ $best }手。
review-best-moves-about = **{ $name }** · 最善手：{ $moves }手中およそ{ $best }手。
review-worst = 最大のミスは{ $stones }個の損でした。
review-no-mistakes = ミスなし
review-turning-points = 勝負の分かれ目
review-turning-point = **{ $number }手目**、{ $name }：
review-chart = グラフは、各手のあと最善を尽くした場合の形勢です。上は{ $up }、下は{ $down }のリードです。
review-all-proved = 数値はすべて読み切りです。
review-some-estimated = { $number }手目までは推定で、棒は枠線だけになっています。以降は読み切りです。
judgement-best = { $pit }は最善手でした。
judgement-looks-best = { $pit }は最善手のようです。
judgement-cost = { $pit }は{ $stones }個の損でした。
judgement-estimated-cost = { $pit }は推定{ $stones }個の損でした。
judgement-win-to-draw = これで勝ちが引き分けになりました。
judgement-win-to-loss = これで勝ちが負けになりました。
judgement-draw-to-loss = これで引き分けが負けになりました。
judgement-better = 最善手は{ $pit }でした。
judgement-looks-better = 最善手は{ $pit }のようです。
step-title = { $number }手目（全{ $moves }手）
step-chose = { $name }は**{ $pit }**を選びました。
step-values = 各ポケットの数字は、その手から最善を尽くした場合の{ $name }の最終リードです。タップで試せます。
step-values-brief = ボタンの数字は最終リードです。
step-estimates = 「~」は推定です。
explore-title = { $number }手目から検討中
explore-line = あなたの手順：{ $line }
explore-end = **この手順ならここで対局終了です。**
explore-deepest = 試せるのは{ $moves }手までです。

chart-opening = 最善を尽くした場合の形勢のグラフ。
chart-level-at-start = 最初から互角。
chart-level = { $number }手目から互角。
chart-ahead-at-start = 最初から{ $name }が最大{ $stones }個リード。
chart-ahead = { $number }手目から{ $name }が最大{ $stones }個リード。
chart-more = その後も形勢は変わりました。

replay-progress = リプレイを作成中…
replay-title = リプレイ
replay-players = { $blue } 対 { $red }
replay-description = マンカラの対局を石1個ずつ再現するアニメーション。全{ $moves }手。{ $blue }は左側の青で、下のゴールは最終的に{ $blues }個。{ $red }は右側の赤で、上のゴールは最終的に{ $reds }個。
watch-description = この手順を石1個ずつ再生するアニメーションです。

puzzle-title = パズル{ $number }
puzzle-extra-title = おまけパズル 難易度{ $grade }/{ $highest }
puzzle-question = **勝てるポケットは1つだけ。**{ $step }手目（全{ $steps }手）
puzzle-next-question = **正解！次も勝てるポケットは1つだけ。**{ $step }手目（全{ $steps }手）
puzzle-wrong = **その手では勝てません。**
puzzle-then-draw = 最善を尽くしても引き分けです。
puzzle-then-lose = 最善を尽くしても{ $stones }個差で負けます。
puzzle-win-gone = 勝ちを逃しました。
puzzle-solved = **クリア！**
puzzle-won = { $own }対{ $other }であなたの勝ちです。
puzzle-ends = ここから最善を尽くせば、{ $own }対{ $other }であなたの勝ちです。
puzzle-ends-your-sweep = ここから最善を尽くせば、{ $stones }個を回収して{ $own }対{ $other }であなたの勝ちです。
puzzle-ends-reds-sweep = ここから最善を尽くせば、赤が{ $stones }個を回収しても{ $own }対{ $other }であなたの勝ちです。
puzzle-next-harder = 次はもっと難しくなります。
puzzle-next-easier = 次はやさしくなります。
puzzle-next-same = 次も同じ難しさです。
puzzle-next-daily = 次のデイリーパズルは{ $time }です。
puzzle-past = 過去のパズルなので、連続記録には入りません。
puzzle-boast = マンカラパズル{ $number } { $tries } · { $days }日連続
puzzle-boast-past = マンカラパズル{ $number } { $tries }
puzzle-misses = （ミス{ $misses }回）

button-move = { $number }手目
button-back = 戻る
button-summary = まとめ
button-more = 詳しく
button-another = もう1問
button-to-move = { $number }手目へ
button-step-through = 1手ずつ見る
button-next-mistake = 次のミス
button-try-from-here = ここから試す
button-share = ここでシェア
button-try-again = やり直す
button-play-relaxed = リラックスと対戦

lesson-title = レッスン{ $number }/{ $lessons }：{ $title }
lesson-bearings-text = あなたの側は2番目に表示されます。石は自陣のAからF、自分のゴール、赤のAからFの順に進みます。
lesson-right = **正解！**
lesson-wrong = **おしい！**
lesson-again = 続けてもう1回、追加ターンを取りましょう。

lesson-sowing-title = 種まき
lesson-sowing-rule = ポケットを選ぶと、中の石を先のポケットへ1個ずつまきます。途中にある自分のゴールにも入ります。
lesson-sowing-task = ゴールに石を入れましょう。
lesson-sowing-right = ゴールに入れた石はずっと自分のもので、多いほうが勝ちです。残りの石は赤のポケットへ進みました。
lesson-sowing-wrong = ゴールまで届きませんでした。石1個につき1つ先へ進むと数えてみましょう。

lesson-extra-turn-title = 追加ターン
lesson-extra-turn-rule = 最後の石が自分のゴールに入ると、もう1回自分の番です。
lesson-extra-turn-task = 追加ターンを取りましょう。
lesson-extra-turn-right = Fなら1個、Eなら2個、Dなら3個…でぴったりです。
lesson-extra-turn-wrong = 最後の石をぴったりゴールに入れましょう。Fなら1個、Eなら2個…です。

lesson-chaining-title = 連鎖
lesson-chaining-rule = 順番を工夫すると、追加ターンを続けて取れます。
lesson-chaining-task = 追加ターンを3回続けて取りましょう。
lesson-chaining-right = ゴールに近いほうから選べば、次にまく石の数が変わりません。
lesson-chaining-wrong = それでは連鎖が切れます。ぴったり届くポケットのうち、ゴールに一番近いものを選びましょう。

lesson-capture-title = 横取り
lesson-capture-rule = 最後の石が自陣の空きポケットに入ると、向かいの石を横取りできます。
lesson-capture-task = 赤の石8個を横取りしましょう。
lesson-capture-right = 相手の8個と自分の1個がゴールに入りました。
lesson-capture-wrong = 空のDの向かいに8個あります。最後の石がDに入るポケットを探しましょう。

lesson-guarding-title = 守り
lesson-guarding-rule = 赤も横取りしてきます。赤のBの石は空のCに入ります。その向かいはあなたのDです。
lesson-guarding-task = 自分の石7個を守りましょう。
lesson-guarding-right = 狙われた石を動かすか、空きポケットに石を入れれば防げます。今の手はその両方でした。
lesson-guarding-wrong = まだ赤がBをまくと横取りされます。石を逃がしましょう。

lesson-sweep-title = 回収
lesson-sweep-rule = 片方の列が空になると対局終了で、残った石はその列の持ち主が回収します。赤の石はあと1個です。
lesson-sweep-task = 赤に石を使い切らせましょう。
lesson-sweep-right = 27対21であなたの勝ち！これでルールはばっちりです。
lesson-sweep-wrong = 赤に石を渡してしまいました。石は自陣に残しましょう。
