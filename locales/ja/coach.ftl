
pits-owned =
    { $is_reader ->
        [yes] あなたの**{ $pits }**
       *[no] { $name }の**{ $pits }**
    }
pits-then = { $first }、次に{ $second }
pits-chain = { $pit }からの連鎖
reason-allowed-capture = { $pits }のあと、{ $rival }は{ $reply }で{ $stones }個を横取りできます。
reason-missed-capture = { $pits }なら{ $stones }個を横取りできます。
reason-missed-chain = { $pits }なら1回の番で{ $stones }個がゴールに入ります。
reason-allowed-chain = { $pits }のあと、{ $rival }は{ $reply }で1回の番に{ $stones }個をゴールに入れられます。
reason-feeding = { $pits }は、手が尽きかけた{ $rival }の列に{ $stones }個を渡してしまいます。
reason-extra-turn = { $pits }ならゴールで終わり、追加ターンが取れます。
reason-extra-turns = { $pits }なら追加ターンを{ $turns }回続けて取れます。
reason-allowed-set-up = { $pits }のあと、{ $rival }は{ $stones }個の横取りを準備できます：{ $line }。
reason-missed-set-up = { $pits }なら{ $stones }個の横取りを準備できます：{ $line }。
reason-allowed-sweep = { $pits }のあとまもなく終局し、{ $rival }に{ $stones }個を回収されます。
reason-missed-sweep = { $pits }ならまもなく終局し、{ $stones }個を回収できます。
reason-spent-reserve = { $pits }は{ $rival }の列に{ $stones }個を渡してしまいます。
reason-deep = この先は長い読みになります。**手順を見る**で確認できます。
reason-row = その列は{ $before }個から{ $after }個になります。
sowing-count =
    { $is_changed ->
        [yes] この時点で{ $count }個
       *[no] { $count }個
    }
sowing-lap = { $count }、盤を1周
sowing-extra-turn = { $from }はゴールで終わり、もう1回
sowing-plain = { $from }は{ $pit }で終わる
sowing-avalanche = { $from }（途中で{ $through }を拾う）
sowing-pickup = { $pit }の{ $count }個
sowing-capture =
    { $was_empty ->
        [yes] { $from }は{ $facing }の向かいの空の{ $pit }で終わり、{ $stones }個を横取り
       *[no] { $from }は{ $facing }の向かいの空いた{ $pit }で終わり、{ $stones }個を横取り
    }
sowing-capture-run = { $from }は{ $totals }にして、{ $stones }個を横取り
sowing-total = { $pit }を{ $count }個
instead-safe = 一方{ $pits }のあとなら{ $pit }は{ $count }個で、{ $rival }は何も取れません。
instead-emptied = 一方{ $pits }なら{ $pit }は空になり、{ $rival }は何も取れません。
instead-rival-captures = 一方{ $pits }のあとなら、{ $rival }が取れるのは{ $reply }の{ $amount }個までです。
instead-rival-captures-none = 一方{ $pits }のあとなら、{ $rival }は何も取れません。
instead-captures-none = 一方{ $pits }では何も取れません。
instead-ends-turn = 一方{ $pits }では、すぐに番が終わります。
instead-extra-turns = 一方{ $pits }では、追加ターンは{ $amount }回だけです。
instead-row = 一方{ $pits }のあとなら、{ $rival }の列は{ $theirs }個で、自分の列には{ $own }個残ります。
instead-rival-gets =
    { $is_none ->
        [yes] 一方{ $pits }のあとなら、{ $rival }はその方法では何も得られません。
       *[no] 一方{ $pits }のあとなら、{ $rival }がその方法で得るのは{ $amount }個だけです。
    }
instead-gets =
    { $is_none ->
        [yes] 一方{ $pits }ではそれができません。
       *[no] 一方{ $pits }ではその数は{ $amount }だけです。
    }

hint-try = おすすめは{ $pit }です。
hint-only-move = 選べるのは{ $pit }だけです。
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
judgement-harmless = { $pit }で勝率はほとんど変わりませんでした。
judgement-chances =
    { $is_proved ->
        [yes] 強く指し合う場合、{ $pit }で{ $name }の勝率は{ $before }%から{ $after }%に下がりました。
       *[no] 強く指し合う場合、{ $pit }で{ $name }の勝率は約{ $before }%から{ $after }%に下がりました。
    }
review-chart-chances = グラフは勝率を示します。上が{ $up }、下が{ $down }です。
chart-favoured = { $number }手目から{ $name }が優勢、勝率は最大{ $percent }%。
step-chances = 各ポケットは、その手のあとの{ $name }の勝率です。~のない100%、50%、0%は、証明済みの勝ち、引き分け、負けです。タップで試せます。
step-chances-brief = 各ポケットの数字は勝率です。

review-progress = 対局を振り返っています… { $percent }%
review-hidden = この対局の一部があなたの対局中の局面に近すぎるため、まとめは今は表示できません。ほかの手は1手ずつ見られます。
review-starting = 対局を振り返っています…
review-waiting = 順番待ちはあと{ $ahead }件です。ここに表示されます。
review-title = 正確さ（100点満点）
review-accuracy = **{ $name }**：正確さ **{ $accuracy }**
praise-capture = { $name }、お見事！{ $number }手目で{ $stones }個を横取りしました。
praise-chain = { $name }、お見事！{ $number }手目からの番で{ $stones }個を入れました。
praise-run = { $name }、お見事！{ $number }手目から好手が{ $moves }回続きました。
praise-move = { $name }、お見事！{ $number }手目は好手でした。
review-questions = 見直したいミスが{ $count }つあります。
review-no-mistakes = 練習するほど大きなミスはありません。
review-chart = グラフはリードを示します。上が{ $up }、下が{ $down }です。
review-all-proved = 数値はすべて読み切りです。
review-some-estimated = { $moves }手のうち{ $proved }手は証明済みで、残りは推定です。
review-all-estimated = 数値はすべて推定です。
judgement-best =
    { $is_proved ->
        [yes] { $pit }は最善手でした。
       *[no] { $pit }は最善手のようです。
    }
judgement-cost =
    { $is_proved ->
        [yes] { $pit }は最終差で{ $stones }個の損です。最善を尽くすと、{ $name }は{ $before }のはずが{ $after }になります。
       *[no] { $pit }は最終差で約{ $stones }個の損です。{ $name }は{ $before }のはずが{ $after }になりそうです。
    }
judgement-margin =
    { $outcome ->
       *[win] { $stones }個勝ち
        [draw] 引き分け
        [loss] { $stones }個負け
    }
judgement-better =
    { $is_proved ->
        [yes] 最善手は{ $pit }です。
       *[no] 最善手は{ $pit }のようです。
    }
step-title = { $number }手目（全{ $moves }手）
step-hidden = 対局中の局面に近すぎるため、今は表示できません。
step-values = 各ポケットの数字は、その手から最善を尽くした場合の{ $name }の最終リードです。タップで試せます。
step-values-brief = 各ポケットの数字は最終リードです。
step-estimates = 「~」は推定です。
question-title = 問題{ $number }/{ $count }
question-ask = { $number }手目は{ $pit }でした。**もっと良い手を探しましょう。**
question-right = **正解！**{ $pit }は{ $played }より良い手です。
question-wrong = **もっと良い手があります。**
saved-title = 自分のミス・今日はあと{ $due }問
saved-none = 保存されたミスはまだありません。終わった対局の**振り返り**を開くと、そのミスが問題としてここに出ます。
saved-done = 今日の分は終わりです。次の問題は{ $time }に出ます。
saved-about = 保存数：{ $saved }（最大{ $most }）。正解するたびに次の出題が先になり、間違えると翌日に出ます。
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
analysis-turn-estimated = **{ $pits }**が最善のようです。
analysis-turn-so-far = 暫定の最善：**{ $pits }**。
analysis-captures = { $stones }個を横取り。
analysis-banks = { $stones }個がゴールへ。
notation-counts = 局面には数字が14個（両方のゴールが空なら12個）必要ですが、{ $count }個でした。
notation-rows = 1列は6ポケットですが、{ $count }番目の数字のあとの記号で列が切れています。
notation-count = 「{ $typed }」は0から{ $most }までの数字でも、AからFの手順でもありません。
notation-blank = カンマの間に数字がありません。空のポケットは0と書いてください。
notation-total = 合計が{ $stones }個ですが、盤に置けるのは{ $most }個までです。
notation-how = 自分の6ポケットをまく順に、次に自分のゴール、続けて相手の分も同じように入力してください：
line-illegal = { $number }手目の{ $letter }は指せません（{ $rules }）。
line-wrong-player = { $number }手目の{ $letter }は手番が違います（{ $rules }）。
line-how = 大文字は先手、小文字は後手の手です。ゲームやルールが違う場合は指定してください。
line-other-rules = このテキストのルール（{ $rules }）は指定と違います。指定を外してください。
line-too-long = { $most }文字を超えています。
line-over = この手順で終局しています。前の局面を調べるには、最後の数文字を消してください。
analysis-misread = 盤面が違いますか？別の読み方を試せます。
moves-about = 大文字は{ $name }の手です。局面を調べるには、そこまでの棋譜を{ $command }に貼り付けます。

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

button-back = 戻る
button-summary = まとめ
button-another = もう1問
button-to-move = { $number }手目へ
button-to-start = 最初へ
button-show-me = 手順を見る
button-end = 最後へ
button-step-through = 1手ずつ見る
button-moves = 棋譜
button-reversed = 赤を逆順に
button-stores-last = ゴールが最後
button-find-better = もっと良い手を探す
button-answer = 答えを見る
button-next-mistake = 次のミス
button-try-from-here = ここから試す
button-share = ここでシェア
button-try-again = やり直す
button-lessons = レッスン一覧

lesson-title = レッスン{ $number }/{ $lessons }：{ $title }
course-name =
    { $course ->
       *[kalah-rules] ルール
        [kalah-strategy] 戦略
        [avalanche] なだれ
        [oware-rules] オワレ
        [oware-strategy] オワレの戦略
    }
lessons-finished = 修了したレッスン：{ $finished }/{ $lessons }
lessons-pick = レッスンを開く
lesson-bearings-text =
    { $game ->
       *[kalah] あなたの側は2番目に表示されます。石は自陣のAからF、自分のゴール、赤のAからFの順に進みます。
        [oware] あなたの側は2番目に表示されます。種は自陣のAからF、赤のAからFの順に進みます。
    }
lesson-right = **正解！**
lesson-wrong = **おしい！**
lesson-again = いいですね。次のポケットを選びましょう。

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

lesson-opening-title = 序盤
lesson-opening-rule = 追加ターンはただで指せる1手です。最初の盤面にも1つあります。
lesson-opening-task = 最善の初手を選びましょう。
lesson-opening-right = 初手は自分のCです。続けて自分のFをまくと、横取りに使える空きができます。
lesson-opening-wrong = 4個の石がちょうどゴールで終わるポケットを探しましょう。
lesson-counting-title = 数える
lesson-counting-rule = 追加ターンは得です。石が1個入り、しかも自分の番のままです。各ポケットの石をゴールまで数えましょう。自分のFの1個は必ず届きます。
lesson-counting-task = 追加ターンを2回取りましょう。
lesson-counting-right = 最初の種まきで空のFに石が1個入り、それが2回目の追加ターンになりました。
lesson-counting-wrong = ゴールから数えます。自分のFは1個、Eは2個、Dは3個、Cは4個必要です。
lesson-order-title = 手順
lesson-order-rule = 追加ターンはゴールに近い順につなげます。横取りすると番が終わるので、その前に取りましょう。
lesson-order-task = 追加ターンを3回取ってから横取りしましょう。
lesson-order-right = 横取りは逃げません。その間に石を3個多く入れられました。
lesson-order-wrong = ゴールで終わるポケットのうち、一番近いものからまきます。なくなってから横取りしましょう。
lesson-set-up-title = 横取りの準備
lesson-set-up-rule = 横取りには、石の山の向かいの空きと、そこへ届くポケットが必要です。どちらも準備できます。
lesson-set-up-task = この番のうちに赤の石7個を横取りしましょう。
lesson-set-up-right = 追加ターンで自分のDを空けたので、赤は逃げる暇がありませんでした。
lesson-set-up-wrong = 7個の向かいは自分のDです。番を渡さずに空け、そこへ石を入れましょう。
lesson-danger-title = まず守り
lesson-danger-rule = 指す前に、そのあと相手が何を取れるかを見ましょう。大きな山も安全ではありません。動かすか、向かいの空きを埋めるか、そこへ届かないようにします。
lesson-danger-task = 3個横取りできますが、もっと急ぐ手はありませんか？
lesson-danger-right = 赤は9個を狙っていました。守るほうが3個よりずっと大きい手です。
lesson-danger-wrong = 赤のDは赤の空のEに届きます。その向かいはあなたの9個です。
lesson-reserve-title = 石をためる
lesson-reserve-rule = 終局のとき、自分の側の石は自分のものです。山は残し、相手の石が尽きるか山を崩すまで小さな手で待ちましょう。
lesson-reserve-task = 石をすべて自分の側に残しましょう。
lesson-reserve-right = 小さな手がまだ十分あります。赤の石が尽きれば、ためた石はあなたのものです。
lesson-reserve-wrong = 1個は入りましたが、赤に何個も渡してしまいました。
lesson-starving-title = 石を渡さない
lesson-starving-rule = 相手の列が空になると、自分の列をすべて回収できます。対局を続けたいとき以外は石を渡さないようにしましょう。
lesson-starving-task = 赤の石は残り1個。増やさないようにしましょう。
lesson-starving-right = 赤はあと2手で石が尽き、15個はあなたのものになります。
lesson-starving-wrong = 赤に石を渡し、手を増やしてしまいました。自分の列で止まるポケットが1つあります。
lesson-ending-title = 終盤
lesson-ending-rule = それぞれの列をゴールに足して、終局を数えましょう。先に空にしたいときも、したくないときもあります。
lesson-ending-task = ゴールを25個にして、先に列を空にしましょう。
lesson-ending-right = 赤は4個回収しましたが、計算どおり25対23の勝ちです。
lesson-ending-wrong = これでは1個が赤の列にこぼれ、引き分けです。3個ともゴールに入れましょう。

lesson-relay-title = まき続ける
lesson-relay-rule = なだれに横取りはありません。最後の石が石のあるポケットに入ると、全部取ってまき続けます。
lesson-relay-task = ゴールで終わらせて、追加ターンを取りましょう。
lesson-relay-right = 最後の石で自分のDが3個になり、ちょうどゴールに届きました。
lesson-relay-wrong = 空のポケットで終わりました。自分のDはゴールまであと1個なので、そこを狙いましょう。
lesson-round-trip-title = 盤を1周
lesson-round-trip-rule = なだれは相手の列を通って戻ってくることもあります。最後まで数えましょう。ゴールで終われば自分の番が続きます。
lesson-round-trip-task = 追加ターンを3回取りましょう。最初は盤を1周します。
lesson-round-trip-right = 1回の番で4個入りました。石が多ければ、1つの連鎖で勝負が決まります。
lesson-round-trip-wrong = 空のポケットで終わりました。最後の石も次のひとつかみに足して、順に追いましょう。
lesson-spoiling-title = 連鎖を防ぐ
lesson-spoiling-rule = 番を渡す前に、相手のどのポケットがゴールで終わるかを見ましょう。その数を変えれば連鎖は消えます。
lesson-spoiling-task = 追加ターンはありません。赤にも残さないようにしましょう。
lesson-spoiling-right = なだれで赤のEが空になり、赤の石もこちらへ運べました。
lesson-spoiling-wrong = 赤にまだ追加ターンがあります。赤のEまで届くなだれを探しましょう。

lesson-seeds-title = 種まき
lesson-seeds-rule = ポケットを選ぶと、種が1個ずつ先のポケットに入ります。ゴールには入りません。
lesson-seeds-task = 赤の列に種を入れましょう。
lesson-seeds-right = 自陣のFの次は赤のAです。ゴールに入るのは横取りした種だけです。
lesson-seeds-wrong = 自分の列で止まりました。種1個につき1つ先へ進むと数えましょう。

lesson-twos-title = 横取り
lesson-twos-rule = 最後の種で相手のポケットが2個か3個になると、それを取れます。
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

lesson-weak-pits-title = 弱いポケット
lesson-weak-pits-rule = 種が1個か2個の自分のポケットは取られます。自分の手のあと相手がどこに届くかを数え、空にするか、3個にするか、届かないようにしましょう。
lesson-weak-pits-task = 赤に何も取らせないようにしましょう。
lesson-weak-pits-right = 1手で両方を防ぎました。自分のBは空に、Dは3個になりました。
lesson-weak-pits-wrong = 赤はまだ取れます。狙われていたのは自分のBとDで、両方を守る手が1つあります。
lesson-double-threat-title = 両狙い
lesson-double-threat-rule = 1個か2個のポケットに届くまで種を足して、横取りを準備します。同時に2つ狙うと防がれにくくなります。
lesson-double-threat-task = 赤のポケットを2つ同時に狙いましょう。
lesson-double-threat-right = 自分のCは赤のAに、Eは赤のDに届きます。赤はすべては防げません。
lesson-double-threat-wrong = 赤のAとDは2個です。自分のCとEは、どちらもあと1個で届きます。
lesson-big-pit-title = 大きなポケット
lesson-big-pit-rule = 1周するポケットは同じ所に種を2個落とすので、空のポケットも取れます。まとめて取れるまで育てましょう。
lesson-big-pit-task = 自分のFはもう取れますが、さらに育てましょう。
lesson-big-pit-right = 自分のFが1つ先まで届くようになり、赤は種が少なくて守れません。
lesson-big-pit-wrong = 赤に何も渡さず、自分のFに種を足せるポケットがあります。
lesson-spare-moves-title = 待ちの手
lesson-spare-moves-rule = 自分の側の種は待ちの手になります。足りなくなると悪い手を指すしかないので、相手にはなるべく渡さないようにしましょう。
lesson-spare-moves-task = 赤に何も渡さないようにしましょう。
lesson-spare-moves-right = 赤はもうすぐ最後の種をこちらへまくしかありません。勝てるのはこの手だけでした。
lesson-spare-moves-wrong = 赤に待ちの手を与えてしまいました。自分の列で止まるポケットが1つあります。
