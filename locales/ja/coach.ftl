reason-allowed =
    { $gain_kind ->
       *[capture] { $rival }に**{ $pits }**で{ $stones }個を横取りされました。
        [chain] { $rival }に**{ $pits }**で{ $stones }個を入れられました。
    }
reason-allows =
    { $gain_kind ->
       *[capture] { $rival }は**{ $pits }**で{ $stones }個を横取りできます。
        [chain] { $rival }は**{ $pits }**で{ $stones }個をゴールに入れられます。
    }
reason-allows-later =
    { $gain_kind ->
       *[capture] { $line }と進み、{ $rival }が{ $stones }個を横取りします。
        [chain] { $line }と進み、{ $rival }が{ $stones }個を入れます。
    }
reason-allows-threat = { $rival }は**{ $pits }**のあと、**{ $next }**で{ $stones }個の横取りを狙えます。
reason-allows-sweep = 終局で{ $rival }に{ $stones }個を回収されます。
reason-gift = { $rival }のポケットに{ $stones }個を渡してしまいます。
reason-wins =
    { $gain_kind ->
       *[capture] **{ $pits }**で{ $stones }個を横取りできます。
        [chain] **{ $pits }**で一気に{ $stones }個がゴールに入ります。
    }
reason-wins-later =
    { $gain_kind ->
       *[capture] { $line }と進み、{ $stones }個を横取りできます。
        [chain] { $line }と進み、{ $stones }個がゴールに入ります。
        [sweep] { $line }と進み、{ $stones }個を回収できます。
    }
reason-threatens = **{ $pits }**のあと、**{ $next }**で{ $stones }個の横取りを狙えます。
reason-guards = { $rival }の**{ $pits }**による{ $stones }個の横取りを防げます。
reason-slow =
    { $theme ->
       *[tempo] じわじわ損をします。あとで良い手がなくなります。
        [extra-turns] じわじわ損をします。追加ターンを逃しています。
        [keeping] じわじわ損をします。自分の側に残る石が減ります。
        [final-sweep] じわじわ損をします。最後の回収で差が出ます。
        [keeping-seeds] じわじわ損をします。自分の側に残る種が減ります。
    }

hint-try = おすすめは**{ $pit }**です。
hint-only-move = 選べるのは**{ $pit }**だけです。
hint-slow =
    { $theme ->
       *[tempo] あとのために良い手を残せます。
        [extra-turns] 追加ターンで先手を取れます。
        [keeping] 自分の側に石を残せます。
        [final-sweep] 最後の回収で得をします。
        [keeping-seeds] 自分の側に種を残せます。
    }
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
hint-result =
    { $outcome ->
       *[win] 証明済み：最善を尽くせば勝ちです。
        [draw] 証明済み：双方が最善を尽くせば引き分けです。
        [loss] 証明済み：最善を尽くしても負けです。
    }
hint-chance = 推定：双方が強く打った場合、あなたの勝率は約{ $percent }%です。
hint-result-brief =
    { $outcome ->
       *[win] 最善で勝ち
        [draw] 最善で引き分け
        [loss] 最善でも負け
    }
hint-chance-brief = 勝率は約{ $percent }%
judgement-harmless = { $pit }で勝率はほぼ変わりませんでした。
judgement-mistake = { $pit }はミスでした。
judgement-chances = { $pit }で勝率が約{ $before }%から{ $after }%に下がりました。
review-mistakes = **{ $name }** · ミス：{ $moves }手中およそ{ $mistakes }手。
review-worst-chances = 最大のミスは約{ $points }ポイントの損でした。
review-chart-chances = グラフは、各手のあと優勢な側の勝率（%）です。上は{ $up }、下は{ $down }です。
chart-favoured = { $number }手目から{ $name }が優勢、勝率は最大{ $percent }%。
step-chances = 各ポケットは、その手のあとの{ $name }の勝率です。~のない100%、50%、0%は、証明済みの勝ち、引き分け、負けです。タップで試せます。
step-chances-brief = 各ポケットの数字は勝率です。

review-progress = 対局を振り返っています… { $percent }%
review-hidden = この対局の一部があなたの対局中の局面に近すぎるため、まとめは今は表示できません。ほかの手は1手ずつ見られます。
review-starting = 対局を振り返っています…
review-waiting = 順番待ちはあと{ $ahead }件です。ここに表示されます。
review-best-moves = **{ $name }** · 最善手：{ $moves }手中{ $best }手。
review-best-moves-about = **{ $name }** · 最善手：{ $moves }手中およそ{ $best }手。
review-worst = 最大のミスは{ $stones }個の損でした。
review-no-mistakes = ミスなし
review-chief-move = いちばん大事だった一手
review-turning-points = ほかの分かれ目
review-whole-game = 対局全体
review-turning-point = **{ $number }手目**、{ $name }：
review-chart = グラフは、各手のあと最善を尽くした場合の形勢です。上は{ $up }、下は{ $down }のリードです。
review-chart-faint = 薄い棒は推定です。
review-all-proved = 数値はすべて読み切りです。
review-some-estimated = { $moves }手は推定で、残りは読み切りです。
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
step-hidden = 対局中の局面に近すぎるため、今は表示できません。
step-chose = { $name }は**{ $pit }**を選びました。
step-values = 各ポケットの数字は、その手から最善を尽くした場合の{ $name }の最終リードです。タップで試せます。
step-values-brief = 各ポケットの数字は最終リードです。
step-estimates = 「~」は推定です。
explore-title = { $number }手目から検討中
explore-study-title = 入力した局面を検討中
explore-line = あなたの手順：{ $line }
explore-end = **この手順ならここで対局終了です。**
explore-deepest = 試せるのは{ $moves }手までです。
show-me-start = 見つかった最善の手順を一手ずつたどれます（全{ $count }手）。
show-me-title = { $number }手目（全{ $count }手）

analysis-you = あなたは青
analysis-searching = 探索中…
analysis-turn = 最善：**{ $pits }**。
analysis-turn-so-far = 暫定の最善：**{ $pits }**。
analysis-captures = { $stones }個を横取り。
analysis-banks = { $stones }個がゴールへ。
notation-counts = 局面には数字が14個（両方のゴールが空なら12個）必要ですが、{ $count }個でした。
notation-rows = 1列は6ポケットですが、{ $count }番目の数字のあとの記号で列が切れています。
notation-count = 「{ $typed }」は0から{ $most }までの数字ではありません。
notation-blank = カンマの間に数字がありません。空のポケットは0と書いてください。
notation-total = 合計が{ $stones }個ですが、盤に置けるのは{ $most }個までです。
notation-how = 自分の6ポケットをまく順に、次に自分のゴール、続けて相手の分も同じように入力してください：

chart-opening = 最善を尽くした場合の形勢のグラフ。
chart-level-at-start = 最初から互角。
chart-level = { $number }手目から互角。
chart-ahead-at-start = 最初から{ $name }が最大{ $stones }個リード。
chart-ahead = { $number }手目から{ $name }が最大{ $stones }個リード。
chart-more = その後も形勢は変わりました。

replay-progress = リプレイを作成中…
replay-title = リプレイ
replay-players = { $blue } 対 { $red }
replay-description =
    { $game ->
       *[kalah] マンカラの対局を石1個ずつ再現するアニメーション。全{ $moves }手。{ $blue }は左側の青で、下のゴールは最終的に{ $blues }個。{ $red }は右側の赤で、上のゴールは最終的に{ $reds }個。
        [oware] オワレの対局を種1個ずつ再現するアニメーション。全{ $moves }手。{ $blue }は左側の青で、下のゴールは最終的に{ $blues }個。{ $red }は右側の赤で、上のゴールは最終的に{ $reds }個。
    }
watch-description = この手順を1個ずつ再生するアニメーションです。

puzzle-title = パズル{ $number }
puzzle-extra-title = おまけパズル 難易度{ $grade }/{ $highest }
puzzle-question = **勝てるポケットは1つだけ。**{ $step }手目（全{ $steps }手）
puzzle-next-question = **正解！次も勝てるポケットは1つだけ。**{ $step }手目（全{ $steps }手）
puzzle-timed-question = **{ $steps }手で勝ちましょう。**正解は1つだけです。{ $step }手目。
puzzle-next-timed-question = **正解。次も間に合う手は1つだけです。**{ $steps }手中{ $step }手目。
puzzle-too-slow = **それでは{ $steps }手で勝てません。**赤がどう打っても間に合う手がほかにあります。
puzzle-wrong = **その手では勝てません。**
puzzle-then-draw = 最善を尽くしても引き分けです。
puzzle-then-lose = 最善を尽くしても{ $stones }個差で負けます。
puzzle-more-to-win = もっと得をするポケットがあります。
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
puzzle-boast =
    { $game ->
       *[kalah] マンカラパズル{ $number } { $tries } · { $days }日連続
        [oware] オワレパズル{ $number } { $tries } · { $days }日連続
    }
puzzle-boast-past =
    { $game ->
       *[kalah] マンカラパズル{ $number } { $tries }
        [oware] オワレパズル{ $number } { $tries }
    }
puzzle-misses = （ミス{ $misses }回）

button-move = { $number }手目
button-back = 戻る
button-summary = まとめ
button-more = 詳しく
button-another = もう1問
button-to-move = { $number }手目へ
button-to-start = 最初へ
button-show-me = 手順を見る
button-end = 最後へ
button-step-through = 1手ずつ見る
button-next-mistake = 次のミス
button-try-from-here = ここから試す
button-share = ここでシェア
button-try-again = やり直す
button-learn-other = { $game }を学ぶ

lesson-title = レッスン{ $number }/{ $lessons }：{ $title }
lesson-bearings-text =
    { $game ->
       *[kalah] あなたの側は2番目に表示されます。石は自陣のAからF、自分のゴール、赤のAからFの順に進みます。
        [oware] あなたの側は2番目に表示されます。種は自陣のAからF、赤のAからFの順に進みます。
    }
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

lesson-seeds-title = 種まき
lesson-seeds-rule = ポケットを選ぶと、種が1個ずつ先のポケットに入ります。ゴールには入りません。
lesson-seeds-task = 赤の列に種を入れましょう。
lesson-seeds-right = 自陣のFの次は赤のAです。ゴールに入るのは横取りした種だけです。
lesson-seeds-wrong = 自分の列で止まりました。種1個につき1つ先へ進むと数えましょう。

lesson-twos-title = 横取り
lesson-twos-rule = 最後の種で赤のポケットが2個か3個になれば、横取りできます。
lesson-twos-task = 種を横取りしましょう。
lesson-twos-right = 最後の種で赤のBが3個になり、あなたのゴールに入りました。
lesson-twos-wrong = 赤のBには2個あります。最後の種がそこに入るポケットを探しましょう。

lesson-run-title = 連続取り
lesson-run-rule = 横取りでは、直前に続く赤のポケットも2個か3個なら一緒に取れます。
lesson-run-task = 一度に7個取りましょう。
lesson-run-right = 2個、3個、2個を取りました。ほかの数のポケットがあるとそこで止まります。
lesson-run-wrong = 赤のA、B、Cはすべて取れます。最後のCで終わる手を探しましょう。

lesson-lap-title = 1周
lesson-lap-rule = 12個以上あると盤を1周します。取り出したポケットは飛ばします。
lesson-lap-task = 1周して横取りしましょう。
lesson-lap-right = 1周目で赤のポケットに種が入り、2周目で2個と3個になりました。
lesson-lap-wrong = 1周に11個使います。残りを元のポケットの次から数えましょう。

lesson-feeding-title = 種を渡す
lesson-feeding-rule = 赤の空の列に届く手がなければ対局は終わり、自分の列の種は自分のものです。
lesson-feeding-task = 渡す種を最小にしましょう。
lesson-feeding-right = 1個で十分です。種を多く残すほど、打てる手が増えます。
lesson-feeding-wrong = 赤に3個渡しました。1個だけ渡せるポケットがあります。

lesson-slam-title = グランドスラム
lesson-slam-rule = 赤の種をすべて取ってしまう手はグランドスラムと呼ばれ、何も取れません。
lesson-slam-task = 横取りして25個にしましょう。
lesson-slam-right = ルールはあと1つ。同じ局面が繰り返されると対局は終わり、各自が自分の列を回収します。
lesson-slam-wrong = 一部だけ取って、赤が打てる種を残しましょう。
