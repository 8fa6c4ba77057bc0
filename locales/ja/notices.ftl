notice-hidden-board = このサーバーではボットのメッセージがあなたにしか見えないため、盤面の投稿や通知ができませんでした。対局は続いていて、相手は { $command } で盤面を投稿できます。
notice-hidden-challenge = このサーバーではボットのメッセージがあなたにしか見えないため、対人戦を表示できません。管理者にボットの追加か「外部のアプリを使用」の許可を頼むか、DMで遊んでください。
notice-unknown-button = そのボタンは使えません。{ $command } で対局を開き直せます。
notice-unknown-command = そのコマンドまたはオプションはありません。{ $command } をご覧ください。
notice-too-fast = タップが速すぎます。少し待ってからもう一度どうぞ。
notice-overloaded = ただいま混み合っています。何も変更されていませんので、少し待ってからもう一度どうぞ。
notice-apology = すみません、こちらで問題が起きました。対局は無事ですので、もう一度お試しください。

refusal-unknown-puzzle = そのパズルはもうありません。{ $command } をどうぞ。
refusal-muted = 相手は手番の通知をオフにしています。
refusal-not-in-a-server = ランキングと大会はサーバーごとにあります。サーバー内で使ってください。
refusal-unknown-tournament = その大会はもうありません。
refusal-unknown-season = そのシーズンはありません。現在はシーズン{ $season }です。
refusal-unknown-zone = その名前のタイムゾーンはありません。近くの大都市を英語で入力し、{ $example } のような候補を選んでください。
refusal-not-a-manager = 「サーバー管理」の権限が必要です。
refusal-weekly = 毎週開催には「サーバー管理」の権限が必要です。1回だけの大会ならだれでも開けます。
refusal-tournaments-restricted = このサーバーで大会を開くには「サーバー管理」の権限が必要です。
refusal-two-start-times = 開始は、分数か、曜日と時刻のどちらか一方だけで指定してください。
refusal-cannot-post = 実行できませんでした。何も変更されていません。
refusal-no-daily-post = 変更するデイリー投稿がありません。始めるにはチャンネルも指定してください。
refusal-empty-season = 今シーズンのランキングにはまだだれもいないため、終了できません。
refusal-season-over = そのシーズンはすでに終了しています。
refusal-not-on-leaderboards = そのメンバーは今シーズンのランキングに載っていません。
refusal-unknown-game = その対局はもうありません。{ $command } で新しく始めましょう。
refusal-nothing-to-resume = 進行中の対局はありません。{ $command } で始めましょう。
refusal-nothing-to-review = 振り返りやリプレイができるのは、1手以上進んで終わった対局だけです。
refusal-too-many-reviews = ほかの振り返りを計算中です。1分ほど待ってからもう一度どうぞ。
refusal-too-many-replays = ほかのリプレイを作成中です。少し待ってからもう一度どうぞ。
refusal-too-many-analyses = ほかの局面を解析中です。数秒待ってからもう一度どうぞ。
refusal-finished-position =
    { $game ->
       *[kalah] その局面は片側の列が空なので、すでに終局しています。
        [oware] その対局は終わっています。ゴールに25個あるか、まけるポケットがありません。
    }
refusal-seeds = オワレの種は両方のゴールを含めて{ $all }個ですが、その局面には{ $seeds }個あります。
refusal-position-in-play = あなたが対局中の局面に近すぎます。終局後にもう一度どうぞ。
refusal-too-many-games = 進行中の対局と挑戦が上限の{ $games }件に達しています。先にどれかを終えるか投了してください。一覧は { $command } で見られます。
refusal-opponent-too-many-games = 相手は進行中の対局が多すぎて、これ以上始められません。
refusal-challenged-self = 自分には挑戦できません。{ $command } でコンピューターと対戦してみましょう。
refusal-challenged-bot = ほかのボットはマンカラを遊べません。メンバーか私に挑戦してください。
refusal-nobody-else-here = このチャットはほかの人には見えません。2人とも入れるチャンネルを使ってください。

refusal-not-your-game = これはほかの人の対局です。{ $command } で自分の対局を始めましょう。
refusal-not-your-turn = まだあなたの番ではありません。
refusal-not-your-button = それは相手用のボタンです。
refusal-not-now = 今はその操作はできません。
refusal-empty-pit = ポケット{ $pit }は空です。
refusal-starves = 相手の列が空なので種を入れる必要がありますが、{ $pit }の種は届きません。
refusal-game-over = 対局は終了しています。
refusal-nothing-to-undo = 戻せる手がありません。
refusal-only-against-computer = 「ヒント」と「手を戻す」はコンピューター戦専用です。
refusal-rematch-asked = 申し込み済みです。相手も「再戦」を押すと始まります。
refusal-opponent-gone = 相手はもうここでは遊んでいません。
refusal-your-own-turn = 今はあなたの番です。それは待っている側のボタンです。
refusal-nudged-recently = 次に催促できるのは{ $time }です。
refusal-time-left = 相手の持ち時間が残っています。勝利を確定できるのは{ $time }です。
refusal-last-minute = 相手の残り時間が1分を切っているため、盤面は動かしません。時間切れは{ $time }です。
refusal-too-many-reposts = この手番ではこれ以上盤面を移動できません。相手が指すまで今の場所に残ります。
refusal-nothing-to-take-back = 「待った」ができるのは自分の直前の手だけで、次の手が進む前に限ります。
refusal-takeback-used = この局面ではすでに「待った」をお願いしています。
refusal-split-offered = 分配は提案したばかりです。あと{ $moves }手でまた提案できます。
refusal-no-fair-start = 公平配置は石4個の標準ルールかなだれでのみ使えます。計算済みの配置があるのは、この条件だけだからです。
refusal-only-for-kalah = オワレのルールは1種類で、必ず各ポケット4個から始まります。stones、rules、start はカラハ専用のオプションなので外してください。
