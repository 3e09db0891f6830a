### The page in Japanese, model-translated from en.ftl. README.md has the glossary.

## The catalogue

language-name = 日本語
did-not-load = ページを読み込めませんでした
did-not-load-why = 接続が切れたか、サーバーが更新されました。再試行しています…

## Games

game-demon-fan = デーモンファン
game-demon-fan-pitch = ほぼ必ずクリア可能。速さが勝負。
game-demon-fan-hint = スートごとにAからKまで組札に積みます。扇では赤黒交互に、数を下げて重ねます。
game-demon-fan-hard = デーモンファン（難）
game-demon-fan-hard-pitch = 配り直しが厳しく、クリアはまれ。
game-demon-fan-hard-hint = スートごとにAからKまで組札に積みます。扇では赤黒交互に、数を下げて重ねます。
game-demons-and-thieves = デーモン＆シーブズ
game-demons-and-thieves-pitch = 2組のカード。先読みが大切。
game-demons-and-thieves-hint = スートごとに基準の数から組札に積みます。4列は赤黒交互、5列は同じスートで、数を下げて重ねます。

## Cards and piles, as a screen reader says them

rank-A = エース
rank-J = ジャック
rank-Q = クイーン
rank-K = キング
suit-C = クラブ
suit-D = ダイヤ
suit-H = ハート
suit-S = スペード
pile-f = 組札
pile-r = 予備札
pile-s = 山札
pile-w = 捨て札

## Racers and how their races end

status-waiting = 待機中
status-racing = レース中
status-won = ゴール
status-stuck = 手詰まり
status-resigned = 棄権
status-timed_out = 未完了
racer-pacer-slow = ペーサー（遅）
racer-pacer-steady = ペーサー（並）
racer-pacer-fast = ペーサー（速）
racer-solver = ソルバー
pace-slow = 遅い
pace-steady = 普通
pace-fast = 速い
team-name-Red = 赤
team-name-Blue = 青
team-name-Green = 緑
team-name-Gold = 金
team-name-Purple = 紫
team-name-Orange = オレンジ
team-name-Silver = 銀
team-name-Pink = ピンク
ended-time_limit = 制限時間になりました。
ended-grace = 最初のゴールからの猶予時間が終わりました。
ended-idle = しばらく誰も動かさなかったため、レースは終了しました。
ended-offline = 残りの全員がオフラインのため、レースは終了しました。
ended-closed = プレイ中にオープンレースが締め切られました。
ended-host = ホストがレースを終了しました。
ended-operator = サーバーの運営者がレースを終了しました。
ended-toast-idle = 誰も動かさないため、レースは終了しました。
ended-toast-offline = 残りの人がオフラインのため、レースは終了しました。
ended-toast-closed = レースは締め切られました。その時点の結果が記録されます。
not-counted-ended_early = 誰もクリアしていないため、集計されません。
not-counted-nobody_banked = 誰も組札に積んでいないため、集計されません。
not-counted-removed = 組札に積んだのは退出させられた人だけのため、集計されません。
no-records-chosen_seed = 配札を事前に知ることができたため、タイムは記録になりません。
no-records-relaxed = リラックスモードのため、タイムは記録になりません。
no-record-chosen_seed = 記録対象外：既知の配札
no-record-relaxed = 記録対象外：リラックス
own-end-stuck = 手詰まりになりました。
own-end-resigned = 棄権しました。
own-end-timed_out = 時間切れです。

## Pages that say why you are not in a room

secret-password = このルームにはパスワードがあります
secret-password-advice = 招待した人に聞いてください。
secret-key = ルームの作成にはキーが必要です
secret-key-advice = サーバーの運営者に聞いてください。参加にはキーは不要です。
secret-club-key = クラブの作成にはキーが必要です
secret-club-key-advice = サーバーの運営者に聞いてください。メンバーにはキーは不要です。
overlay-no_such_room = ルームが見つかりません。オーバーレイのアドレスのコードを確認してください。
overlay-wrong_password = このルームにはパスワードがあります。アドレスの末尾に #password= とパスワードを付けてください。
overlay-room_locked = このルームはロック中です。解除されるとオーバーレイが表示されます。
overlay-kicked = このオーバーレイはルームから退出させられました。
refused-replaced = 別の場所でプレイ中です
refused-replaced-why = このルームが別のタブかウィンドウで開かれ、席もそちらに移りました。
refused-kicked = 退出させられました
refused-kicked-why = このルームから退出させられました。再入室が許可されれば戻れます。
refused-banned = このルームには参加できません
refused-no_such_room = ルームが見つかりません
refused-no_such_room-why = コードの誤りか、ルームの期限切れです。リンクをもう一度もらってください。
refused-room_full = このルームは満員です
refused-room_full-why = 席は埋まっていますが、観戦はできます。
refused-spectators_per_room = 観戦席がありません
refused-spectators_per_room-why = このルームの観戦者は上限に達しています。
refused-room_locked = このルームはロック中です
refused-room_locked-why = ホストに解除を頼んでから、もう一度お試しください。
refused-name_taken = 別の名前を選んでください
refused-club_limit = サーバーが満員です
refused-unanswered = 応答がありません
refused-rate_limited = 試行回数が多すぎます
refused-rooms_in_all = サーバーが満員です
refused-rooms_in_all-why = ルーム数が上限に達しています。後でもう一度お試しください。
refused-storage = サーバーが満員です
refused-server_full = サーバーが満員です
refused-server_full-why = プレイヤー数が上限に達しています。1分後にもう一度お試しください。
refused-connections_per_address = 接続が多すぎます
refused-connections_per_address-why = このネットワークからはこれ以上接続できません。タブを閉じるか、1分後にお試しください。
refused-token_revoked = この本人リンクは使えなくなりました

## Refusals by their code, for a reason that has no line below

error-code-bad_message = サーバーに受け付けられませんでした。
error-code-hello_first = サーバーに受け付けられませんでした。
error-code-bad_name = 名前に使えない文字が含まれています。
error-code-bad_settings = その設定はここでは使えません。
error-code-illegal_move = その手は指せません。
error-code-bad_seq = その手は指せません。
error-code-not_in_room = このルームにはもう参加していません。
error-code-unavailable = サーバーが混雑しています。少し待ってからお試しください。

## Refusals of the page's own

error-offline = 接続がありません。少し待ってからお試しください。
error-closed = 接続がありません。少し待ってからお試しください。
error-unanswered = サーバーがルームを確認できませんでした。もう一度お試しください。
error-too_long = 練習ではこれ以上動かせません。
error-no_runs = このレースには誰も参加しませんでした。
error-server_full = サーバーが満員です。1分後にもう一度お試しください。
error-token_revoked = リンクが再発行されたか、プレイヤーが削除されました。新しいリンクを開くか、新しいプレイヤーとして続けてください。
error-origin_refused = このサーバーはこのアドレスからの参加を受け付けません。運営者に伝えてください。

## Words that many screens share

close = 閉じる
cancel = キャンセル
loading = 読み込み中…
front-page = トップページ
try-again = もう一度試す
server-notice = サーバーのお知らせ
reconnecting = 再接続中…
notices = お知らせ
dismiss-notice = お知らせを閉じる
announcements = アナウンス
copied = コピーしました
copy-this = このテキストをコピー
text-to-copy = コピーするテキスト
link-copied = リンクをコピーしました
copy-link = リンクをコピー
share = 共有
local-link = localhost のリンクは友だちには開けません。{ $command } を実行し、表示されるアドレスを開いてください。
invitation-qr = 招待リンクのQRコード
room-code = ルームコード
cards = { $n }枚
moves = { $n }手
wins = { $n }勝
points = { $n }点
races = { $n }レース
players = { $n }人
days = { $n }日
others = ほか{ $n }人
ordinal = { $n }位
none = なし
hours = { $n }時間
minutes = { $n }分
seconds = { $n }秒
short-seconds = { $n }秒
cleared-in = { $time }でクリア
cards-banked = 組札{ $n }枚
ghost-of = { $name }のゴースト

## The header, the rules and Preferences

how-to-play = 遊び方
preferences = 環境設定
on = オン
off = オフ
theme-automatic = 自動
theme-light = ライト
theme-dark = ダーク
sounds = サウンド
theme = テーマ
deck = カード
deck-two = 2色
deck-four = 4色
auto-aces = エースを自動で上げる
other-device = 別の端末でプレイ
played-elsewhere = 別の端末でプレイしたことがある方
language = 言語
notify-me = レース開始を通知する
notify-me-hint = このタブが見えていないとき
notifications-blocked = ブラウザがこのサイトの通知をブロックしています。設定で許可してください。
rule-fan-bank = 52枚すべてを、スートごとにAからKまで組札に積みます。
rule-fan-move = 動かせるのは扇の一番上の1枚だけです。その下のカードが表になります。
rule-fan-build = カードは、数が1つ大きく色の違うカードに重ねられます。空いた扇には置けません。
rule-fan-redeal = 進める手がなくなったら配り直します。配り直しは6回までです。
rule-fan-shorter = 配り直すと残りが18個の扇すべてに配られ、扇は短くなります。
rule-fan-deep = 配り直すと残りが3枚ずつ配られ、扇の数が減ります。
rule-thieves-bank = 104枚すべてを組札に積みます。組札は基準の数から同じスートで上がり、Kの次はAです。
rule-thieves-build = 最初の4列は赤黒交互、残りの5列は同じスートで、数を下げて重ねます。KはAに重ねられます。
rule-thieves-runs = 列のルールどおりに並んだカードはまとめて動かせます。空いた列には何でも置けます。
rule-thieves-reserve = 予備札と捨て札の一番上は、列か組札に動かせます。
rule-thieves-stock = 山札は1枚ずつめくります。なくなったら、1ゲームに2回まで配り直せます。
game = ゲーム
learn = 2分で覚える
the-race = レース
help-race = 全員が同じ配札でプレイします。最初にクリアした人の勝ちで、ほかの人は組札の枚数で順位が決まります。
help-tap = カードをタップすると最善の場所へ動きます。ドラッグもできます。
help-long-press = 長押しか右クリックで動かせる場所が表示され、そこから選べます。
misses = お手つき
help-misses = 何も動かせないタップやキー、ボタンはお手つきです。次の手を尋ねるのも同じです。1回目は罰がありませんが、重なるほど場が長く固まります。時間がたつか新しく組札に積むと、回数は戻ります。
help-relaxed = リラックスモードではお手つきの罰がなく、タイムは記録になりません。
pace = ペース
help-pace = カードがめくれて動く速さは全員同じなので、回線が速くても有利にはなりません。回線が遅すぎるときは画面でお知らせします。
keyboard = キーボード

## The front page

no-such-winner = そのレースにその勝者はいません。リンクをもう一度もらってください。
ghost-gone = レースの記録が消えたか、リンクが不完全です。このゴーストとはもう競えません。
beat-their-time = { $name }のタイムに挑戦
challenge-terms = { $game }を{ $moves }でクリア。同じ配札で、ゴーストと並んで競います。
race-the-ghost = ゴーストと競う
finding-race = レースを探しています…
no-such-code = そのコードのルームはありません。確認してもう一度お試しください。
give-a-name = ほかの人にわかるよう、先に名前を入力してください。
give-a-code = ルームコードを入力するか、リンクを貼り付けてください。
tagline = ソリティアの競争。同じ配札を先にクリアした人の勝ち。
more = その他
play-alone = ひとりで遊ぶ
play-by-sunday = 日曜までに勝負
lesson = レッスン
about = このサーバーについて
race-friends = 友だちと対戦
race-friends-note = 招待リンクを作ります
new-here = はじめての方へ：2分で覚える
code-or-name = ルームコードか名前
join = 参加
n-online = { $n }人がオンライン
nobody-online = ペーサーと対戦
daily-note = 全員同じ配札、挑戦は1回
streak-of = { $n }日連続
daily-deal = 今日の配札
review-ready = 昨日の振り返りができました
invited-to-club = クラブに招待されています
invited-to-room = ルームに招待されています
n-here = { $n }人が参加中
racing-now = レース中
join-the-race = レースに参加
just-watch = 観戦だけ
see-club = 順位表とレースを見る
your-figures = あなたの成績
your-open-races = あなたのオープンレース
your-clubs = あなたのクラブ
public-clubs = 公開クラブ
your-bests = 自己ベスト
your-recent-races = 最近のレース
found-a-club = クラブを作る
has-password = パスワード
empty = 無人
your-rooms = あなたのルーム
back-to = { $name }に戻る
race-is-running = レースが進行中です
return-to = { $name }に戻る

## The lessons

lesson-your-turn = あなたの番です。動かせるカードをタップしましょう。見つからなければ「ヒント」をどうぞ。
lesson-done = ルールはこれで全部です。このまま続けても、レースに出てもかまいません。
back = 戻る
skip = スキップ
lesson-ace = すべてのカードを上の4つの組札に積めば勝ちです。組札はエースから始まります。{ $card }をタップしましょう。
lesson-build = カードは、数が1つ大きく色の違うカードにも重ねられます。{ $card }をタップして{ $target }に重ね、下のカードを見てみましょう。
lesson-up = 組札は同じスートでA、2、3とKまで積みます。{ $card }をタップしましょう。
lesson-redeal = 進める手がないので「配り直し」が光りました。タップして残りをシャッフルしましょう。6回まで使えます。
lesson-base = 2組すべてを8つの組札に積めば勝ちです。組札は基準の数から同じスートで上がります。{ $card }をタップしましょう。
lesson-colours = 左の4列は赤黒交互に、数を下げて重ねます。{ $card }をタップして{ $target }に重ねましょう。
lesson-suit = 右の5列は同じスートで、数を下げて重ねます。{ $card }をタップして{ $target }に重ねましょう。
lesson-reserve = 予備札の一番上も使えます。使うと次が出ます。{ $card }をタップしましょう。
lesson-draw = 新しいカードがほしいときは、山札をタップして捨て札にめくります。
lesson-waste = 捨て札の一番上も、ほかのカードと同じように使えます。{ $card }をタップしましょう。

## The lobby

room-title = ルーム { $code }
scan-to-join = スキャンして参加
invite-friends = 友だちを招待
enlarge = 拡大
invitation-link = 招待リンク
race-me = ソリティアで勝負しよう
big-screen = 大画面
spectator-link = 観戦リンク
overlay = オーバーレイ
beat-ghost = 同じ配札で{ $time }に挑戦
clear-ghost = ゴーストを外す
race-now = 今すぐ対戦
quick-note = 誰も来なければペーサーと対戦します。
race-again = もう一戦
all-three = 3つすべて
relaxed-meaning = お手つきで場が固まらず、タイムは記録になりません。
settings = 設定
chosen-by =
    { $who ->
        [organiser] 幹事
        [operator] 運営者
       *[other] ホスト
    }が選びます
room-is-relaxed = このルームはリラックスモードです。
seed-chosen = 次の配札はホストが選んだため、内容を知っているかもしれません。
more-settings = 詳細設定
deals = 配札
winnable = クリア可能
any-deal = 指定なし
pacers = ペーサー
undo-free = 自由、やり直しあり
undo-safe = 安全な手のみ
time-limit = 制限時間
grace = 1位後の猶予
most-players = 最大人数
who-sees-boards = 場を見られる人
spectators-too = 観戦者も
finishers-only = 終えた人のみ
relaxed = リラックス
room-controls = ルームの管理
single-races = 単発レース
give-up-question = このマッチを中止しますか？
give-up-effect = 順位表は失われます。
give-up = マッチを中止
format = 形式
seed-for-next = 次の配札のシード
secret-and-random = 非公開でランダム
set-seed = シードを設定
clear-seed = シードを解除
start-now = 今すぐ開始
rematch = 再戦
im-ready = 準備OK
share-to-race = リンクを共有して友だちと対戦しましょう。
race-a-pacer = ペーサーと対戦
play-again = もう一度
start-race = レース開始
invite = 招待
join-as-player = プレイヤーとして参加
starting-in = 開始まで { $time }
given-up-in = 勝ち残り戦の中止まで { $time }
others-start-in = { $time }後にほかの人も開始できます
players-start-in = { $time }後にプレイヤーも開始できます
others-may-start = ほかの人だけで開始できます
players-may-start = ホストなしで開始できます
someone = 誰か
waiting-for = { $names }が戻るのを待っています。
waiting-for-host = ホストの{ $name }を待っています。
all-ready = 全員の準備ができました。
all-ready-but-you = あなた以外は準備ができました。
n-ready = { $game }：{ $all }人中{ $n }人が準備OK
ready-and-away = { $ready }。{ $names }は準備OKのままオフラインですが、カードは配られます。

## A room

password-set = パスワードを設定しました
password-cleared = パスワードを解除しました
lock-room = ルームをロック
lock-room-hint = 新しい人は参加も観戦もできません。
allow-chat = チャットを許可
allow-chat-hint = プレイヤーと観戦者が対象です。
password-for-newcomers = 新しい人用のパスワード
set-password = パスワードを設定
set = 設定
clear-password = パスワードを解除
clear = 解除
note-locked = ロック中：新しい人は参加できません。
note-password = 新しい人にはパスワードが必要です。
racers = 参加者
offline = オフライン
you = あなた
waits = 待ち { $time }
watch-racer = { $name }を観戦
link-not-sent = そのリンクがあると誰でもあなたとしてプレイできるため、送信しませんでした。
chat = チャット
message = メッセージ
say-something = メッセージを入力
send = 送信
muted-by =
    { $who ->
        [organiser] 幹事
        [operator] 運営者
       *[other] ホスト
    }があなたをミュートしました。
chat-off-by =
    { $who ->
        [organiser] 幹事
        [operator] 運営者
       *[other] ホスト
    }がチャットをオフにしました。
line-not-sent = メッセージは送信されませんでした。
messages = メッセージ一覧
no-messages = メッセージはまだありません。
delete-line = { $name }のこのメッセージを削除
new-message = 新着メッセージ：
race-clock = レースの時計
time-left = 残り { $time }
countdown = カウントダウン
go = スタート
your-handicap = あなたのハンデ
handicap-wait = レースは始まっています。この時間が過ぎるとカードが配られます。
note-earlier-runs = ほかのバーは、この配札の過去のプレイです。
note-pacer = 誰も来なかったので、ペーサー（プログラム）と対戦します。
note-handicap = ハンデがあります。カードは開始の{ $n }秒後に配られます。
idle-you = ほかの人が待っています。動かさないと{ $time }後にレースが終わります。
idle-offline = 残りの全員がオフラインです。誰も戻らなければ{ $time }後にレースが終わります。
idle-others = 誰も動かしていないため、{ $time }後にレースが終わります。
next-race-in = 次のレースまで { $time }
cards-have-come = スタート！カードが配られました。
about-to-start = まもなくレースが始まります。
started-wait = レースが始まりました。カードをお待ちください。
started = スタート！レースが始まりました。
a-spectator = 観戦者
you-host = あなたがホストになりました。
now-host = { $name }がホストになりました。
chat-on = チャットはオンです。
chat-off = チャットはオフです。
ready-cleared = 次のレースが変更されたため、準備OKは解除されました。
friend-arrived = { $name }が来ました。一緒に競うには、このレースを終了してください。
joined = { $name }が参加しました。
you-finished-place = { $time }、{ $place }でゴールしました。
you-finished = { $time }でゴールしました。
you-stopped =
    { $cards }で{ $status ->
        [stuck] 手詰まりになりました
        [timed_out] 終了しました
       *[other] 棄権しました
    }。
finished-place = { $name }が{ $time }、{ $place }でゴール
finished = { $name }が{ $time }でゴール
stopped =
    { $name }が{ $cards }で{ $status ->
        [stuck] 手詰まり
        [timed_out] 終了
       *[other] 棄権
    }
run-over = あなたのプレイは終わりました。
race-over = レースは終わりました。
finding-racers = 相手を探しています…
spectator = 観戦者
guest = ゲスト
room-named = ルーム { $code }
still-running = { $name }でのレースはまだ続いています。
joining = ルームに参加しています…
leave-resigns = 退出するとレースは棄権になります。
leave-locked = ルームはロック中のため、戻れないかもしれません。
leave-password = 戻るにはパスワードが必要です。
leave-question = ルームを退出しますか？
leave = 退出
leave-room = ルームを退出
not-left = 退出できていません。
not-left-yet = まだ退出できていません
not-left-why = サーバーにつながらないため、席は残っています。このまま待つと、つながりしだい退出します。
stay = 残る
manage-person = { $name }を管理
organiser-effect = { $name }はあなたと同じことがすべてできるようになり、あなたを解任することもできます。
organiser-question = 幹事にしますか？
make-organiser = 幹事にする
hand-over-question = ルームを引き渡しますか？
hand-over-effect = あなたに代わって{ $name }がホストになります。
make-host = ホストにする
remove-racer-effect =
    { $name }はこのレースを棄権となり、{ $who ->
        [organiser] 幹事
       *[other] ホスト
    }が許可するまで参加、観戦、チャットができません。
remove-effect =
    { $name }は、{ $who ->
        [organiser] 幹事
       *[other] ホスト
    }が許可するまで参加、観戦、チャットができません。
remove-caveat = 別のブラウザでは新しい人として扱われ、ロックかパスワードでしか防げません。
remove-from-club = クラブから退出させますか？
remove-from-room = ルームから退出させますか？
remove = 退出させる
mute = ミュート
unmute = ミュート解除
spectators = 観戦者
you-chip = あなた
muted = ミュート中
removed = 退出処分
readmit-person = { $name }の再入室を許可
readmit = 再入室を許可
could-not-join = 参加できませんでした
as-new-player = 新しいプレイヤーとして続ける
watch-instead = 観戦する
play-here = ここでプレイ
password = パスワード
key = キー
wrong-key = このサーバーのキーではありません。
create-room = ルームを作る
n-of-all = { $n } / { $all }
players-title = プレイヤー
n-watching = { $n }人が観戦中
change-name = 名前を変更
organiser = 幹事
host = ホスト
ghost = ゴースト
bot = ボット
muted-note = ミュート中
offline-dealt-in = オフライン（参加）
sits-out = 今回は休み
ready = 準備OK
not-ready = 準備中
your-name = あなたの名前
save = 保存
race-starting = レースが始まります！
come-back = Demonraceに戻ってプレイしましょう。

## A race

resign-question = このレースを棄権しますか？
resign-effect = 組札に積んだカードは集計されます。
no-second-attempt = 再挑戦はできません。
resign = 棄権
end-question = 全員のレースを終了しますか？
end-counts = レースは集計され、現在の組札の枚数で順位が決まります。
end-does-not-count = 誰もクリアしていないため、レースは集計されず、勝者も出ません。
end-race = レースを終了
previous-racer = 前の人
watching = { $name }を観戦中
next-racer = 次の人
stop-watching = 観戦をやめる
send-to-play = レースが始まりました。メッセージを送信するとプレイできます。
racing-in = { $name }でレース中
race = レース
race-number = 第{ $n }レース
menu = メニュー
see-results = 結果を見る
see-race = レースを見る
place-of = { $all }人中{ $place }
tip-misses = よく見てタップ。動かせないタップは場を固めます。
tip-tap = タップでカードが動きます。組札にスートごとに積めば勝ち。
tip-stock = 手がない？山札をタップしてめくりましょう。
tip-redeal = 手がないときは「配り直し」が光ります。
tip-bank = 「一括」で、積めるカードをすべて上げられます。
see-my-cards = 自分のカードを見る
pick-a-racer = 観戦する人を選んでください。
boards-after-handicaps = ハンデの時間が終わるまで、誰の場も見られません。
boards-closed = 場を見られるのは、ゴールした人と手詰まりの人だけです。
you-are-spectator = あなたは観戦者です。
you-banked = 組札に{ $cards }積みました。
you-sit-out = 今回はお休みです
knockout-without-you = 勝ち残り戦はあなた抜きで始まりました。
in-next-race = 次のレースから参加します
began-without-you = このレースはあなた抜きで始まりました。
you-finished-nth = { $place }でゴール！
you-finished-title = ゴール！
cleared-with = { $time }、{ $moves }でクリアしました。
you-are-stuck = 手詰まりです
stuck-why = 組札に積む手も、カードをめくる手も残っていません。
you-resigned-title = 棄権しました
run-over-title = プレイ終了
race-over-title = レース終了

## The board

card-table = カードの場
stuck = 手詰まり：進める手がなく、配り直しても進めません。
stuck-undo = 戻すか、棄権できます。
stuck-undo-restart = 戻すか、やり直すか、棄権できます。
stuck-restart = やり直すか、棄権できます。
redeals-left = 配り直しの残り
restart = やり直す
undo = 戻す
waste = 捨て札
bank-all = 一括
redeal = 配り直し
redeal-label = 配り直し 残り{ $n }回
redeal-label-not-now = 配り直し 残り{ $n }回、今は不可
slow-link = 回線が遅いため、カードが遅れてめくれます。
slow-link-note = 回線が低速：{ $seconds }秒
waste-from-top = 捨て札（上から）
waste-is-empty = 捨て札はありません
sure = 本当に？
press-again = もう一度押すとやり直します。
freeze-advice = 動かせないタップや手を尋ねることは、時間の損になります。
frozen = お手つきが多いため{ $n }秒停止
thawed = プレイを再開できます。
key-arrows = 矢印
key-arrows-use = 札の山を移動
key-n-use = 動かせる次の山へ移動（お手つきになります）
key-digits = 1〜9
key-digits-use = その扇または列へ移動
key-enter = Enter
key-enter-use = その山の最善の手を指す
key-space = スペース
key-space-use = 矢印で手を選び、Enterで決定
key-escape = Esc
key-escape-use = カードを戻す
key-b-use = 積めるカードをすべて組札へ
key-d-use = 山札をめくる
key-w-use = 捨て札を見る
builds-fan = 扇は赤黒交互に、数を下げて重ねます。
builds-suit = その列は同じスートで、数を下げて重ねます。
builds-colours = その列は赤黒交互に、数を下げて重ねます。
caption-colours = 赤黒交互
caption-suit = 同じスート
hidden-card = 裏向きのカード
card = { $suit }の{ $rank }
tableau-pile =
    { $noun ->
        [column] 列
       *[other] 扇
    }{ $n }
suit-foundation = { $suit }の組札
foundation-empty = { $name }：空、{ $rank }から
pile-empty = { $name }：空
n-face-down = 裏向き{ $n }枚
card-and-more = { $card }ほか{ $n }枚
move-onto = { $cards }を{ $pile }の{ $top }の上へ
move-to = { $cards }を{ $pile }へ
uncovered = { $words }。{ $card }が出ました。
sentence = { $words }。
drew = { $card }をめくりました。
redealt = 配り直しました。残り{ $n }回です。
taken-back = 1手戻しました。
restarted = 最初に戻りました。
base-rank = 基準 { $rank }
taps-met-freeze = お手つきの直後のタップは、実行されませんでした。
nothing-to-undo = 戻せる手がありません。
undo-stops = カードをめくった手、組札に積んだ手、配り直しは戻せません。
nothing-to-bank = 今は組札に積めるカードがありません。
stock-empty = 山札はありません。
no-move =
    { $card }は動かせません。{ $noun ->
        [column] 左の列は赤黒交互、右の列は同じスートで、数を下げて重ねます。
       *[other] 扇は赤黒交互に、数を下げて重ねます。
    }
one-at-a-time = 組札には1枚ずつ積みます。
cannot-bank = { $card }はまだ組札に積めません。次は{ $next }です。
cannot-go-on =
    { $card }{ $covered ->
        [true] とその上のカード
       *[other] {""}
    }は{ $top }に重ねられません。
cannot-go-to-empty =
    { $card }{ $covered ->
        [true] とその上のカード
       *[other] {""}
    }は空いた{ $noun ->
        [column] 列
       *[other] 扇
    }に置けません。
move-together = まとめて動かせるのは、その列のルールどおりに並んだカードだけです。
no-redeals = 配り直しは残っていません。
redeal-after-stock = 山札がなくなると配り直せます。
waste-empty = 捨て札がないため、裏返すものがありません。
no-redeal-yet = まだ配り直せません。
card-can-move = まだ配り直せません。{ $card }を動かせます。
no-layout = このページはこのゲームを表示できません。新しい版があるかもしれないので、再読み込みしてください。

## Results

run-cleared = { $time }でクリア
chart-story = { $name }：{ $result }、配り直し{ $n }回。
chart-title = 組札の枚数
chart-label = 組札の枚数の推移。
chart-key = 凡例
results-and-leaderboard = 結果とランキング
last-results = 前回の結果
no-race-yet = ここで終了したレースはまだありません。
results = 結果
places = 順位
copy-results = 結果をコピー
watch-replay = リプレイを見る
review = 振り返り
place = 順位
player = プレイヤー
time = タイム
cards-title = 枚数
moves-title = 手数
wins-title = 勝利
standings = 順位表
ghosts = ゴースト
did-not-beat = { $name }には届きませんでした
you-beat = { $name }に{ $margin }差で勝ちました
beat-you = { $name }に{ $margin }差で負けました
you-tied = { $name }と同着でした
beat-my = ソリティアで私の{ $time }に挑戦してみて
beat-my-time = タイムに挑戦させる
ghost-link = あなたのゴーストへのリンク
no-chart = グラフはありません。
load-chart = グラフを読み込む
seed-and-downloads = シードとダウンロード
seed = シード
race-record = レースの記録
csv = CSV
text-race = Demonrace 第{ $n }レース
text-faster = より速い：{ $name }、{ $time }
text-beaten = 勝利：{ $name }、{ $time }
ended-early = レースは途中で終了
no-winner = 勝者なし
you-did =
    あなたは{ $status ->
        [won] { $time }でクリアしました
       *[other] 組札に{ $cards }積みました
    }。
they-did =
    { $name }は{ $status ->
        [won] { $time }でクリアしました
       *[other] 組札に{ $cards }積みました
    }。
was-faster = { $name }のほうが速い
they-did-title =
    { $name }は{ $status ->
        [won] { $time }でクリア
       *[other] 組札{ $cards }
    }
was-faster-too = { $name }のほうが速いタイムでした。
nobody-banked = 誰も組札に積みませんでした。
you-win = あなたの勝ち！
wins-race = { $name }の勝ち！
won-on-cards = 組札の枚数で決まりました。
you-came = あなたは{ $place }でした。
put-out-last = { $name }は退出させられたため最下位です。
not-counted = 集計されません。
needs-rival-in-room = 勝利になるのは、ルームに相手がいるときだけです。
needs-rival = 勝利になるのは、相手がいるときだけです。
time-counts = タイムは記録されます。
runs-too-fast = { $n }件のプレイは人間には不可能な速さのため、ボットとして扱われます。
run-too-fast = { $name }のプレイは人間には不可能な速さのため、ボットとして扱われます。

## Matches and teams

n-teams = { $n }チーム
teams-note = マッチでのチームの得点は、メンバーの平均です。ハンデは、カードが配られるまでの待ち時間です。
number-of-teams = チーム数
draw-evenly = 均等に分ける
no-teams = チームなし
team-of = { $name }のチーム
no-team = 所属なし
new-team-choice = 新しいチーム…
handicap-of = { $name }のハンデ
waits-choice = 待ち { $time }
no-wait = 待ちなし
new-team = 新しいチーム
team-name = チーム名
match = マッチ
team-places = チーム順位
match-places = マッチ順位
new-match = 新しいマッチ
copy-table = 順位表をコピー
teams-and-handicaps = チームとハンデ
up-places = { $n }つ上昇
down-places = { $n }つ下降
status = 状況
last-title = 前回
points-title = 得点
match-table = マッチの順位表
teams = チーム
team = チーム
size = 人数
podium = 表彰台
text-team = チーム{ $name }
knockout = 勝ち残り戦
points-over = { $races }のポイント戦
after-n-of = { $all }レース中{ $n }レース終了
after-races = { $races }終了
points-match = ポイント戦
final-table = 最終順位
out-in = 第{ $n }レースで敗退
winner = 優勝
still-in = 勝ち残り
teams-share = { $n }チームが同率優勝
your-team-wins = あなたのチーム{ $name }が優勝！
wins-match = { $name }が優勝！
knockout-given-up = 勝ち残り戦は中止されました
last-one-wins = 最後に残った人の勝ち
most-points-wins = 最多得点の人の勝ち
players-share-match = { $n }人が同率優勝
you-win-match = あなたが優勝！
n-still-in = 残り{ $n }人
players-share-lead = { $n }人が同率首位
you-lead-by = あなたが{ $points }差で首位
leads-by = { $name }が{ $points }差で首位
you-lead = あなたが首位
leads = { $name }が首位
teams-finish-level = { $n }チームが同点で終了しました。
teams-level = { $n }チームが同点です。
winning-team = 優勝チームは{ $name }です。
leading-team = 首位のチームは{ $name }です。
given-up-why = 残っていた人がレースをやめたため、優勝者はいません。次のレースは全員が参加します。
last-not-counted = 前回のレースは集計されなかったため、変動はありません。
went-out = { $names }が敗退しました。
nobody-out = 敗退者はいません。
level-more-wins = { $name }は同点ですが、勝利数で1位です。
level-better-place = { $name }は同点ですが、直近のレースの順位で1位です。
knockout-rules = 最初のレースの全員が出場します。レースごとに上位半分が残ります。
final-decides = 決勝で優勝が決まります。
best-stay-in = 第{ $race }レースでは、{ $all }人中上位{ $n }人が残ります。
points-rules = 自分より下位の1人につき1点、クリアで1点です。
last-race-worth = 最終レースでは最大{ $points }です。
races-left-worth = 残り{ $n }レース、各レース最大{ $points }です。
join-the-table = 最初のレースから順位表に載ります。
team-came = あなたのチームは{ $all }チーム中{ $place }でした。
own-points-came = 個人の得点では{ $all }人中{ $place }でした。
you-came-of = { $all }人中{ $place }でした。
you-still-in = あなたは勝ち残っています。
off-the-lead = あなたは{ $place }、首位と{ $points }差です。
you-are-out = あなたは{ $place }で敗退しました。
knockout-before-you = 勝ち残り戦は、あなたが来る前に始まりました。

## Open races and the daily deal

loading-race = レースを読み込み中…
no-daily = 今日の配札はありません
no-such-race = レースが見つかりません
no-such-race-why = 消えたか、リンクが不完全です。
todays-deal = 今日の配札へ
cannot-see-race = このレースは見られません
race-failed = レースを読み込めませんでした
your-standing = { $result }。あなたは{ $place }です。
todays-deals = 今日の配札一覧
opened-by = { $name }が開催
for-club = { $club }向け
closed-on = { $moment }に締切済み
closes-on = 締切まで{ $time }（{ $moment }）
earlier-days = 過去の日
other-days = ほかの日
race-is-closed = レースは締め切られました。
close-effect = ほかの人はプレイできなくなり、配札とリプレイが公開されます。再開はできません。
close-ends-runs = 進行中の{ $n }件のプレイは、現在の組札の枚数で終了します。
invite-members = メンバーを招待
close-question = 今すぐ締め切りますか？
close-the-race = 締め切る
close-early = 早めに締め切る
the-deal = 配札
deal-sealed = 全員同じで、クリア可能です。シードは締切後に公開されます。
undo-is-free = 自由に戻せます。
seed-and-commitment = シードと検証値
commitment = 検証値
in-an-hour = 1時間後
tomorrow = 明日
tonight = 今夜
next-sunday = 次の日曜
sunday = 日曜
other = その他
takes-a-key = キーが必要です。サーバーの運営者に聞いてください。
within-14-days = 14日以内の日時を選んでください。
opening-for-club = メンバーは締切までの好きなときに、同じ配札を1回プレイします。シーズンの1レースとして集計されます。
opening-pitch = リンクを1つ送るだけ。全員が締切までの好きなときに、同じ配札を1回プレイします。
race-title = タイトル（任意）
race-title-example = 週末レース
closes = 締切
closing-time = 締切日時
open-the-race = レースを開く
servers-key = サーバーのキー
your-run = あなたのプレイ
your-run-too-fast = あなたのプレイは人間には不可能な速さのため、ボットとして扱われます。
watch-replays = リプレイを見る
review-my-run = 自分の振り返り
share-my-result = 結果を共有
run-ends-at-close = { $time }後に締め切られ、プレイもそこで終わります。
you-have-up-to = 制限時間は{ $time }です。
keep-streak = この配札をプレイして、{ $days }連続の記録を伸ばしましょう。
run-has-begun = プレイは始まっていて、時計も進んでいます。
run-terms = 全員が同じ配札で、挑戦は1回だけです。始めると、ページを閉じても時計は進みます。
resume-run = 続きをプレイ
start-attempt = 1回きりの挑戦を始める
closed-during-run = プレイ中にレースが締め切られました。
stays-sealed = 配札、リプレイ、振り返りは締切まで非公開です。
place-so-far = 現在の順位
in-club = { $name }内
for-members = メンバー限定
join-club-why = クラブに参加すると、ロビーにこのレースがあります。
join-the-club = クラブに参加
ask-a-member = メンバーに招待してもらってください。
race-has-closed = このレースは締め切られました
too-late = 参加しないまま、締切を過ぎました。
entrants = { $n }人参加
closed-note = 締切済み
closes-in-note = 締切まで{ $time }
to-play = 未プレイ
standings-order = 枚数の多い順、同じなら先に達した順です。
name-leads-to-replay = 名前を選ぶとリプレイが開きます。
n-played = { $n }人がプレイ済み
n-playing = { $n }人がプレイ中
higher-places = 上位へ
range-of-runs = { $n }件中 { $from }〜{ $to }
lower-places = 下位へ
nobody-played = 誰もプレイしませんでした。
no-run-yet = まだ結果がありません。
spread = タイムの分布
n-cleared-it = { $all }人中{ $n }人がクリア
band-over = { $from }分以上
band = { $from }〜{ $to }分
band-under = { $to }分未満
daily-of = { $day }の配札
open-race = オープンレース
day-at = { $day } { $time }
under-a-minute = 1分未満
so-far = 現在{ $place }

## Clubs

loading-club = クラブを読み込み中…
club-has-password = このクラブにはパスワードがあります
club-has-password-why = 順位表とレースはメンバー限定です。幹事にパスワードを聞いて、一度参加してください。
join-with-password = パスワードで参加
no-such-club = クラブが見つかりません
no-such-club-why = 名前の誤りか、クラブの期限切れです。リンクをもう一度もらってください。
cannot-open-club = このクラブは開けません
club-failed = クラブを読み込めませんでした
n-here-now = 現在{ $n }人
nobody-here = 今は誰もいません
members-only = メンバー限定
join-and-race = 参加して対戦
races-as-csv = 直近20レースのCSV
give-a-title = クラブのタイトルを入力してください。
give-a-link-name = リンク用の名前を、a〜zと数字で決めてください。
founding-pitch = クラブはリンク、レース、シーズンの順位表を保存します。あなたが最初の幹事になります。
club-title = クラブのタイトル
club-title-example = 金曜夜のデーモンズ
name-in-link = リンク用の名前
list-publicly = 一覧に公開する
list-publicly-hint = 運営者が許可すると、トップページから誰でも見つけられます。
found-the-club = クラブを作成
manage-club = クラブを管理
past-races = 過去のレース
clubs-page = クラブのページ
leaderboard = ランキング
leaderboard-of = ランキングの対象
period = 期間
this-week = 今週
all-time = 全期間
leaderboard-relaxed = このルームはリラックスモードのため、タイムは記録になりません。
leaderboard-failed = ランキングを読み込めませんでした。
most-wins = 最多勝利
best-times = ベストタイム
nobody-yet = まだ誰もいません。
new-season-question = 新しいシーズンを始めますか？
gathering-results = 結果を集めています…
results-are-in = すべての結果は{ $file }にあります。
members = メンバー
strike-a-race = レースを除外
new-season = 新シーズン
download-all-results = 全結果をダウンロード
all-results = すべての結果
title-saved = タイトルを保存しました。
save-title = タイトルを保存
listing-asked = 運営者の許可を待っています。
auto-start = レースを自動で開始
auto-start-hint = 幹事がいない間、タイマーで開始します。
club-settings-note = パスワードなどロビーの設定は、クラブに保存されます。
season-begun = { $name }が始まりました。
new-season-effect = { $name }を{ $races }で終了します。元には戻せません。順位表はクラブのページに残ります。得点は0から始まり、レーティングは引き継がれます。
new-season-title = 新シーズンのタイトル
begin-season = シーズンを開始
find-a-member = メンバーを検索
n-members = メンバー{ $n }人
removed-members = 退出させたメンバー
readmitted = { $name }は再び参加できます。
here-now = 参加中
last-came = 最終参加 { $day } { $time }
appointed = { $name }は幹事になりました。
unmade = { $name }は幹事ではなくなりました。
step-down-question = 幹事を辞めますか？
step-down-effect = 再び幹事になるには、ほかの幹事の任命が必要です。
step-down = 辞める
remove-member-effect = { $name }は幹事が許可するまで参加できません。結果は残ります。
is-removed = { $name }を退出させました。
merge-two = 2人のプレイヤーを統合
step-down-as = 幹事を辞める
unmake = 幹事を解任
merge-with = 別のプレイヤーと統合
merge-question = この2人を統合しますか？
merge-effect = { $lost }の全シーズンのレースが{ $kept }のものになります。元には戻せません。
merge = 統合
merged = { $name }が2人分のレースを引き継ぎました。
merge-why = 本人リンクをなくしたメンバーは、新しい人として戻ってきます。統合すると、以前の結果は最近来たほうのプレイヤーに移ります。
same-person-as = { $name }と同一人物：
choose-a-member = メンバーを選択
open-races = オープンレース
open-races-pitch = メンバーが都合のよいときに同じ配札をプレイし、シーズンの得点を競います。
open-a-race = レースを開く
earlier-races = 以前のレース
won = { $name }の勝ち
does-not-count = 集計対象外
n-racers = { $n }人
struck = 除外済み
not-in-season = シーズン外
its-page = ページへ
replay = リプレイ
put-back = 順位表に戻す
strike = 順位表から除外
result = 結果
season-number = シーズン{ $n }
season = シーズン
updating = 更新中…
season-shown = 表示するシーズン
season-empty = 集計されたレースはまだありません。2人以上で、非公開の配札のレースが対象です。
season-table = シーズンの順位表
races-title = レース数
rating = レート
provisional = 暫定
season-points = 自分より下位の1人につき1点、クリアで1点です。
provisional-why = ? の付いたレートは暫定です。20レースほどで安定します。
table-as-csv = 順位表のCSV
text-rating = レート { $rating }

## A player’s own page

no-record = 記録対象外
row-ended-early = 途中終了のため集計対象外
row-no-card = 組札が0枚のため集計対象外
row-won = 勝利、{ $all }人中{ $place }
figures-failed = 成績を読み込めませんでした
no-races-yet = まだレースがありません
no-races-yet-why = ひとりでも友だちとでも、レースをすると勝利やタイムがここにたまります。
i-played-elsewhere = 別の端末でプレイした
nothing-counts = どのレースも途中で終了したため、まだ集計されていません。
n-cleared = クリア{ $n }回
alone-or-open = ひとり・オープンレース
win-rate = 勝率
with-rivals = 対人{ $all }戦中{ $n }勝
cleared = クリア
of-deals = { $all }回中{ $n }回
best-time = ベストタイム
see-that-race = そのレースを見る
typical-time = 平常タイム
of-your-last = 直近{ $n }回
streak = 連続記録
no-times = リラックスモード以外で非公開の配札をクリアすると、タイムがここにグラフで表示されます。
month-by-month = 月別
month = 月
best = ベスト
typical = 平常
your-times = あなたのタイム
times-story = タイム{ $n }件。平常タイム：{ $story }
a-cleared-deal = クリアした配札
typical-for-month = その月の平常タイム

## Identity

your-link = あなたの本人リンク
link-file = このリンクを開くと、Demonraceで同じプレイヤーに戻れます。リンクを持つ人は誰でもあなたとしてプレイできます。
link-replaced = リンクを再発行しました。新しいリンクを保存してください。
replace-question = リンクを再発行しますか？
replace-effect = 古いリンクは、ほかの端末でも使えなくなります。結果、連続記録、席、クラブはそのままです。
replace = 再発行
erased = このサーバーからあなたのデータを削除しました。
erase-club-deleted = { $club }にはほかのメンバーがいないため、削除されます。
erase-club-unorganised = あなたは{ $club }の最後の幹事です。先に誰かを任命しないと、幹事不在のまま続きます。
erase-effect = 名前、チャット、履歴、成績、所属は完全に削除されます。ほかの人のレースには、結果が名前なしで残ります。控えが必要なら、先にデータをダウンロードしてください。
erase-question = このサーバーから自分を削除しますか？
erase-for-good = 完全に削除
link-use = 別の端末でこのリンクを開くと、同じプレイヤーになれます。保存しておけば、いつでも戻れます。
link-secret = 誰にも教えないでください。リンクを持つ人は誰でもあなたとしてプレイできます。
link-local = localhost のリンクは、このコンピューターでしか開けません。
identity-link = 本人リンク
save-as-file = ファイルに保存
show-qr = QRコードを表示
link-terminal = ターミナルでは { $command } を実行して貼り付けます。
open-saved-link = 保存したリンクを開く
replace-my-link = リンクを再発行
download-my-data = データをダウンロード
erase-me = 自分を削除
identity-qr = 本人リンクのQRコード
open-link = 本人リンクを開く
paste-link = 保存したリンクを貼り付けるか、プレイした端末の環境設定から取得してください。
nothing-changed = 何も変更されていません。
open = 開く
races-or-more = { $n }レース以上
this-player = このプレイヤー
already-are = すでに{ $name }としてプレイしています
link-works = リンクは有効です。戻るときのために保管してください。
replaces-named = このブラウザの現在のプレイヤー{ $name }と入れ替わります。
replaces-player = このブラウザの現在のプレイヤーと入れ替わります。
play-as = ここで{ $name }としてプレイしますか？
only-own-link = 自分のリンクの場合にだけ続けてください。
link-has-results = { $races }の結果があります。
player-has-results = そのプレイヤーには{ $races }の結果があります。
only-way-back = 戻るには、そのプレイヤーのリンクが必要です。
save-their-link = 先にそのリンクを保存
continue = 続ける
link-not-whole = 本人リンクが不完全です。全体をコピーして、もう一度お試しください。
link-elsewhere = それは別のサーバーのリンクです。そちらで開いてください。
link-damaged = 本人リンクが壊れています。一部が欠けているか誤っています。全体をコピーして、もう一度お試しください。
keep-results = 結果を残しましょう
keep-results-why = あなたを覚えているのはこのブラウザだけで、1週間使わないと忘れるブラウザもあります。リンクがあれば戻れます。
save-my-link = リンクを保存
not-now = あとで

## Replays

opening-deal = 最初の配札です。
run-on-board = 場{ $n }のプレイ
board-of = { $name }の場
race-this-run = このプレイと競う
race-it = 競う
replays = リプレイ
replays-failed = リプレイを読み込めませんでした
loading-replays = リプレイを読み込み中…
no-replays-yet = リプレイはまだありません
replays-sealed = 締切まで非公開です。
no-replays = リプレイはありません
no-replays-why = 誰もプレイしなかったか、容量確保のため記録が消えました。
some-of-the-runs = { $all }件中{ $n }件を表示しています。ほかのプレイは順位表から開けます。
runs-start-together = 別々の時間のプレイを、ここでは同時にスタートさせています。
back-to-standings = 順位表に戻る
playing = 再生中
time-of = { $time } / { $all }
playback = 再生操作
pause = 一時停止
play = 再生
time-in-race = レース内の時間
speed = 速度
loading-replay = リプレイを読み込み中…
one-run = オープンレースの1件のプレイです。
closed-while-going = 途中でレースが締め切られました。
see-standings = 順位表を見る
run-not-cleared = このプレイはクリアに至りませんでした。
nobody-cleared = この配札は誰もクリアしていません。
solver-shows = ソルバーが、全カードを知ったうえで見つけた解き方を示します。
looking = 解き方を探しています…
replay-link = リプレイのリンク
start-your-own = 自分でレースを始める
only-result-kept = 結果だけが残っています
no-such-replay = リプレイが見つかりません
no-such-review = 振り返りが見つかりません
record-gone = レースの記録が消えたか、リンクが不完全です。
replay-failed = リプレイを読み込めませんでした
review-failed = 振り返りを読み込めませんでした

## Reviews and practice

the-run = プレイ内容
run = プレイ
run-summary = { $name }：{ $result }、{ $moves }。
try-deal-again = この配札をもう一度
review-is-ready = 振り返りができました。
review-waits = ほかの振り返りの順番待ちです…
review-under-way = レースを調べています…
review-progress = 振り返りの進み具合
draw-a-card = 山札をめくる
found = 見つけた手
played = 指した手
run-ended-here = なし：ここで終了
no-useful-move = 得になる手はありません
at-time-with = { $time }、組札{ $cards }の時点
longest-pauses = 長く止まった場面
to-find = 見つけたい手
pauses-note = 選ぶと、そこから続きをプレイできます。見つけたい手は、裏向きだったカードによる場合があります。
last-win = 勝ち筋が最後にあった場面
not-lost = 探索には限りがあるため、勝ち筋がある可能性は残ります。
no-win-found = 全カードが見えるソルバーでも、このプレイに勝ち筋は見つかりませんでした。
after-move = { $n }手目の後（{ $when }）
at-the-opening = 開始時
last-finds-win = ソルバーが最後に勝ち筋を見つけたのは{ $place }です。その後は見つかりません。
still-finds-win = プレイが終わった{ $place }にも、ソルバーは勝ち筋を見つけました。
play-on = ここから続ける
sees-all = ソルバーは裏向きのカードも見えるため、誰にもわからなかった手かもしれません。
cleared-in-practice = 練習{ $moves }でクリアしました。
solver-no-win = ソルバーは勝ち筋を見つけられません。
undo-or-try = 戻すか、次を試しましょう：
try-undo = 「戻す」を試しましょう。
solver-says = 全カードが見えるソルバー：
play-it = この手を指す
hint = ヒント
there-to-find = 見つけたい手：
counts-for-nothing = 記録には残りません
back-to-review = 振り返りに戻る
back-to-move = { $n }手目に戻る
start-over = 最初から
practice = 練習
loading-review = 振り返りを読み込み中…
where-time-went = 時間の使い方
against = 比較相手
first-split = 最初の区間は{ $n }枚ですが、到達しませんでした。
most-time-lost = 最も時間を失ったのは{ $cards }枚目：{ $time }。
slowest-stretch = 最も遅かったのは{ $cards }枚目：{ $time }。
splits = 区間タイム
gap = 差
took = 所要
gap-note = 差は、その区間だけで失った、または稼いだ時間です。

## The overlay

players-here = { $players }が参加中
starts-in = 開始まで { $n }

## The big screen

against-ghost = { $game }、相手は{ $name }（{ $time }）
how-to-join = 参加方法
scan-or-go = スキャンするか、{ $site } で次を入力
next-game = 次は{ $game }
last-race = 前回のレース：
range-of = { $all }人中 { $from }〜{ $to }
line-up = 出場者

## Refusals by their reason

error-unknown_game = このサーバーにそのゲームはありません。
error-bad_token = 保存されている本人情報は、このサーバーのものではありません。
error-token_replaced = この本人リンクは再発行されました。新しいリンクを開くか、新しいプレイヤーとして続けてください。
error-player_erased = このプレイヤーは削除されました。新しいプレイヤーとして続けられます。
error-onlooker = 見学者ができるのは観戦とチャットだけです。
error-wrong_key = サーバー運営者のキーが必要です。
error-banned_from_server = 運営者により、このサーバーの利用を禁止されています。
error-too_many_requests = 操作が多すぎます。少しお待ちください。
error-too_many_chats = チャットが速すぎます。少しお待ちください。
error-too_many_rooms = このアドレスからのルーム作成が多すぎます。少し待ってからお試しください。
error-too_many_open_races = このアドレスからのオープンレース作成が多すぎます。少し待ってからお試しください。
error-too_many_entries = このアドレスからの参加が多すぎます。少し待ってからお試しください。
error-too_many_guesses = このアドレスからのコード、パスワード、キーの誤りが多すぎます。少し待ってからお試しください。
error-too_many_lookups = このアドレスからの照会が多すぎます。少し待ってからお試しください。
error-unread_downloads = このアドレスには未完了のダウンロードがあります。少し待ってからお試しください。
error-too_many_moves = 1レースの手数の上限に達しました。棄権はできます。
error-rooms_full = このサーバーのルーム数は上限に達しています。
error-clubs_full = このサーバーのクラブ数は上限に達しています。
error-too_many_clubs = 作成したクラブが、1人の上限の{ $most }個に達しています。
error-address_has_clubs = このアドレスから最近作成されたクラブが、上限の{ $most }個に達しています。
error-share_used = このアドレスはサーバーの保存容量の割り当てを使い切りました。後でお試しください。
error-storage_full = サーバーの保存容量がいっぱいで、新しいルーム、レース、プレイヤーを受け付けられません。後でお試しください。
error-name_blank = 名前には見える文字が1つ以上必要です。
error-name_too_long = 名前は{ $most }文字までです。
error-name_has_control = 使えない不可視文字が含まれています。手で入力してみてください。
error-name_has_piled_marks = 名前の1文字に付ける記号が多すぎます。
error-title_blank = タイトルには見える文字が1つ以上必要です。
error-title_too_long = タイトルは{ $most }文字までです。
error-title_has_control = 使えない不可視文字が含まれています。手で入力してみてください。
error-title_has_piled_marks = タイトルの1文字に付ける記号が多すぎます。
error-chat_blank = メッセージには見える文字が1つ以上必要です。
error-chat_too_long = メッセージは{ $most }文字までです。
error-chat_has_control = 使えない不可視文字が含まれています。手で入力してみてください。
error-chat_has_piled_marks = メッセージの1文字に付ける記号が多すぎます。
error-chat_off = ホストがチャットをオフにしました。
error-no_such_line = そのメッセージはチャットにありません。
error-muted = ホストがあなたをミュートしました。
error-no_such_room = そのコードのルームはありません。コードの誤りか、ルームの期限切れです。
error-put_out = このルームから退出させられています。
error-room_locked = ホストがこのルームをロックしています。
error-password_needed = このルームにはパスワードがあります。
error-wrong_password = パスワードが違います。
error-players_full = プレイヤーは上限の{ $most }人です。観戦はできます。
error-spectators_full = 観戦者は上限の{ $most }人です。
error-unknown_game_setting = このサーバーにそのゲームはありません。
error-bad_seed = シードは1〜{ $most }文字で、空白だけにはできません。
error-password_too_long = パスワードは{ $most }文字までです。
error-ghost_did_not_clear = そのプレイはゴーストにできません。
error-too_few_seats = すでにそれより多くのプレイヤーがいます。数を増やすか、誰かを退出させてください。
error-handicap_too_long = { $handicap_s }秒のハンデでは、{ $time_limit_s }秒のレースに時間が残りません。
error-settings_in_race = レース中に変更できるのは、ロック、パスワード、チャットだけです。
error-not_host = ホストだけが行えます。
error-watching = 現在は観戦中です。競うにはプレイヤーとして参加し直してください。
error-race_under_way = すでにレースが進行中です。
error-nobody_to_race = レースをする人がいません。
error-teams_in_race = チームとハンデは、レースの合間にだけ変更できます。
error-rename_in_race = 名前はこのレースの終了後に変更できます。
error-bad_team_count = チーム分けは2〜8チームで、各チームに1人以上必要です。
error-no_such_person = その人はもういません。
error-no_such_player = その人はもういません。
error-person_offline = その人はもういません。
error-person_not_put_out = その人は退出させられていません。
error-kick_yourself = 自分を退出させることはできません。「退出」を使ってください。
error-maker_protected = ルームの作成者は、ミュートも退出もさせられません。
error-no_race = 進行中のレースはありません。
error-race_not_started = レースはまだ始まっていません。
error-not_in_race = このレースには参加していません。
error-own_race_over = あなたのレースは終わっています。
error-race_closed_to_moves = このレースではもう動かせません。
error-handicap_running = ハンデの時間がまだ残っています。
error-other_race = それは別のレースの手です。現在は第{ $race }レースです。
error-no_boards = 場を観戦できるのはレース中だけです。
error-follow_in_handicap = 全員のハンデの時間が終わると観戦できます。
error-follow_while_racing = レース中はほかの人の場を見られません。
error-boards_closed = ここで場を見られるのは、クリアした人と手詰まりの人だけです。
error-follow_ghost = ゴーストやペーサーの場は、リプレイでのみ見られます。
error-no_such_racer = その人はもういません。
error-already_won = このゲームはすでにクリアしています。
error-restart_not_free = やり直せるのは、「戻す」が自由の設定のときだけです。
error-nothing_to_undo = 戻せる手がありません。
error-undo_after_redeal = 安全な手のみの設定では、配り直しは戻せません。
error-undo_after_banking = 安全な手のみの設定では、組札に積んだ手は戻せません。
error-undo_after_turning = 安全な手のみの設定では、カードをめくった手は戻せません。
error-no_redeals = 配り直しは残っていません。
error-move_left = 配り直せるのは、手がなくなったときだけです。
error-stock_not_empty = 配り直せるのは、山札がなくなったときだけです。
error-waste_empty = 捨て札がないため、裏返すものがありません。
error-stock_empty = 山札はありません。
error-nothing_to_bank = 今は組札に積めるカードがありません。
error-no_such_record = そのIDの終了済みレースはありません。容量確保のため記録が消えたのかもしれません。
error-replay_gone = このレースのリプレイは消えました。タイムまたは枚数の結果は残っています：{ $result }。
error-no_such_run = そのプレイヤーはレースに参加していません。
error-no_solver_line = ソルバーはこの配札の解き方を見つけられませんでした。
error-sealed = そのプレイは、オープンレースの締切まで非公開です。
error-practice_while_racing = レース中は練習もヒントも使えません。
error-past_end_of_run = そのプレイの手数はそれより少ないです。
error-no_such_club = その名前のクラブはありません。名前の誤りか、クラブの期限切れです。
error-club_gone = これが属していたクラブはなくなりました。
error-not_a_club = そのルームはクラブではありません。
error-founding_off = このサーバーでクラブを作れるのは運営者だけです。
error-bad_club_name = クラブの名前はa〜zと数字の3〜32文字で、単語はハイフンでつなぎます。
error-club_name_taken = その名前は使用中か、ルームコードと紛らわしいものです。別の名前を選んでください。
error-club_name_is_a_room = 現在、通常のルームがそのコードを使っています。
error-club_deals_secret = 幹事がシード、ゴースト、マッチを設定するまで、クラブは非公開の配札でプレイします。
error-club_has_password = このクラブにはパスワードがあります。結果を見るには参加してください。
error-not_organiser = クラブの幹事だけが行えます。
error-organiser_protected = 幹事はミュートも退出もさせられません。先に解任してください。
error-last_organiser = あなたは最後の幹事です。先に誰かを任命してください。
error-too_many_organisers = クラブの幹事は{ $most }人までです。
error-no_such_member = そのプレイヤーはメンバーではありません。先にクラブへの参加が必要です。
error-member_removed = そのプレイヤーはクラブから退出させられています。
error-no_such_season = その番号のシーズンはありません。
error-too_many_seasons = クラブのシーズンは{ $most }個までです。
error-no_such_club_race = このクラブにそのレースはありません。
error-merge_unknown = どちらかがこのクラブのメンバーではありません。
error-merge_with_self = 統合には別々の2人が必要です。
error-already_merged = どちらかは、すでに別のプレイヤーに統合されています。
error-too_many_merges = クラブで統合できるのは{ $most }人までです。
error-no_quick_race = このサーバーにクイックレースはありません。
error-no_host = クイックレースにホストはなく、自動で進みます。
error-not_your_quick_race = そのクイックレースにあなたの席はありません。別のレースを探してください。
error-no_such_open_race = そのIDのオープンレースはありません。IDの誤りか、レースの期限切れです。
error-no_daily = このサーバーに今日の配札はありません。
error-open_race_closed = このレースは締め切られました。
error-already_entered = このレースの1回きりの挑戦は終わっています。
error-members_only = このレースはクラブのメンバー限定です。先にクラブに参加してください。
error-entrants_full = このレースの参加者は上限の{ $most }人です。
error-not_opener = 締め切れるのはレースを開いた人だけで、クラブでは幹事だけです。
error-private_run = このルームは、ほかの人のオープンレース専用です。
