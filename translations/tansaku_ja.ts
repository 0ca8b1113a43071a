<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>AimCard</name>
    <message>
        <source>Cube %1 × %1 × %1</source>
        <translation>立方体 %1 × %1 × %1</translation>
    </message>
    <message>
        <source>Board %1 × %1</source>
        <translation>平面 %1 × %1</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目標</translation>
    </message>
</context>
<context>
    <name>AnalysisCard</name>
    <message>
        <source>Show on the grid</source>
        <translation>盤面に表示</translation>
    </message>
    <message>
        <source>Remove the marked givens</source>
        <translation>印の付いた初期数字を除く</translation>
    </message>
    <message>
        <source>Your puzzle so far</source>
        <translation>ここまでの問題</translation>
    </message>
    <message>
        <source>givens</source>
        <translation>初期数字</translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>解の数</translation>
    </message>
    <message>
        <source>Show the digits that each blank can take</source>
        <translation>各マスに実際に入りうる数字を表示</translation>
    </message>
</context>
<context>
    <name>Anchor</name>
    <message>
        <source>the end</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>最初</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>solution no. %1</source>
        <translation>%1番目の解</translation>
    </message>
    <message>
        <source>record no. %1</source>
        <translation>%1番目の記録</translation>
    </message>
    <message>
        <source>dead end no. %1</source>
        <translation>%1番目の行き止まり</translation>
    </message>
    <message>
        <source>backtrack no. %1</source>
        <translation>%1回目のバックトラック</translation>
    </message>
</context>
<context>
    <name>BoardCover</name>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
</context>
<context>
    <name>BoardKeys</name>
    <message>
        <source>6 axis</source>
        <translation>軸 6</translation>
    </message>
    <message>
        <source>6 along the axes</source>
        <translation>軸に沿う6方向</translation>
    </message>
    <message>
        <source>Show the 6 rays along the axes</source>
        <translation>軸に沿った6方向の利きを表示します</translation>
    </message>
    <message>
        <source>12 face</source>
        <translation>面 12</translation>
    </message>
    <message>
        <source>12 across faces</source>
        <translation>面対角線12方向</translation>
    </message>
    <message>
        <source>Show the 12 rays along the face diagonals</source>
        <translation>面対角線に沿った12方向の利きを表示します</translation>
    </message>
    <message>
        <source>8 space</source>
        <translation>空間 8</translation>
    </message>
    <message>
        <source>8 through space</source>
        <translation>空間対角線8方向</translation>
    </message>
    <message>
        <source>Show the 8 rays along the space diagonals</source>
        <translation>空間対角線に沿った8方向の利きを表示します</translation>
    </message>
</context>
<context>
    <name>BoardScreen</name>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
</context>
<context>
    <name>CheckDialog</name>
    <message>
        <source>Check on many puzzles</source>
        <translation>多くの問題で検査</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目標: %1</translation>
    </message>
    <message>
        <source>The puzzle that it fails on</source>
        <translation>失敗する問題</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Open it, and find my bug</source>
        <translation>開いてバグを探す</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>了解</translation>
    </message>
</context>
<context>
    <name>ChessBoard</name>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Name the squares as in chess</source>
        <translation>チェスのマス名を表示（a1–h8）</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Algorithm</source>
        <translation>アルゴリズム</translation>
    </message>
    <message>
        <source>click a line to stop there</source>
        <translation>行をクリックでそこで停止</translation>
    </message>
</context>
<context>
    <name>ColourRow</name>
    <message>
        <source>Colour %1 (Alt+%1)</source>
        <translation>色%1 (Alt+%1)</translation>
    </message>
</context>
<context>
    <name>CommandDialog</name>
    <message>
        <source>Run a command</source>
        <translation>コマンドを実行</translation>
    </message>
    <message>
        <source>For a solver in any language. No shell reads the command, so give each file&apos;s whole path, in quotes if it has a space. The program runs with your own rights.</source>
        <translation>どの言語のソルバーにも使えます。シェルを通さないので、ファイルはフルパスで書き、空白があれば引用符で囲んでください。プログラムはあなたの権限で動きます。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Plain: it reads and prints bare numbers, as for an online judge</source>
        <translation>プレーン: オンラインジャッジと同じく数値だけを入出力</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Open a puzzle or a lesson</source>
        <translation>パズルやレッスンを開く</translation>
    </message>
    <message>
        <source>Puzzles and lessons</source>
        <translation>パズルとレッスン</translation>
    </message>
</context>
<context>
    <name>CompassPane</name>
    <message>
        <source>Compass</source>
        <translation>コンパス</translation>
    </message>
    <message>
        <source>Arrows, Page Up and Page Down choose a direction. Space switches it, and Enter looks along it.</source>
        <translation>矢印キー、Page Up、Page Downで方向を選びます。Spaceで切り替え、Enterでその方向に沿って見ます。</translation>
    </message>
    <message>
        <source>26 directions</source>
        <translation>26方向</translation>
    </message>
    <message>
        <source>Point at one. Click to switch it, or right-click to look along it.</source>
        <translation>方向を指してください。クリックで切り替え、右クリックでその方向から見ます。</translation>
    </message>
    <message>
        <source>Grow the rays</source>
        <translation>利きを伸ばす</translation>
    </message>
    <message>
        <source>One family at a time</source>
        <translation>1種類ずつ伸ばします</translation>
    </message>
</context>
<context>
    <name>ContenderRow</name>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Options of %1</source>
        <translation>%1のオプション</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>削除: %1</translation>
    </message>
</context>
<context>
    <name>CubeBar</name>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>斜め</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>真上</translation>
    </message>
    <message>
        <source>Along a ray</source>
        <translation>利きに沿って</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Slice z</source>
        <translation>断面 z</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>コンパス</translation>
    </message>
    <message>
        <source>Point at or switch each of the 26 directions</source>
        <translation>26方向を1つずつ指したり切り替えたりします</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Drag to turn, scroll to zoom</source>
        <translation>ドラッグで回転、スクロールでズーム</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Slice along</source>
        <translation>断面の軸</translation>
    </message>
    <message>
        <source>Show the flat layers</source>
        <translation>平面の層を表示</translation>
    </message>
    <message>
        <source>Fill the panel with the cube</source>
        <translation>立方体をパネル全体に表示</translation>
    </message>
</context>
<context>
    <name>CubeBoard</name>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>This display cannot show 3D. The layers work as usual.</source>
        <translation>この環境では3D表示ができません。層の表示は通常どおり使えます。</translation>
    </message>
</context>
<context>
    <name>CubeScene</name>
    <message>
        <source>The cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Arrows turn it, plus and minus zoom, and Home resets the view.</source>
        <translation>矢印キーで回転、プラスとマイナスでズーム、Homeで視点をリセットします。</translation>
    </message>
    <message>
        <source>Cube in 3D</source>
        <translation>立方体（3D）</translation>
    </message>
</context>
<context>
    <name>Dealer</name>
    <message>
        <source>Challenge %1</source>
        <translation>チャレンジ%1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>シード %1</translation>
    </message>
</context>
<context>
    <name>DetailsCard</name>
    <message>
        <source>Title and notes</source>
        <translation>タイトルと備考</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備考</translation>
    </message>
</context>
<context>
    <name>DrawScreen</name>
    <message>
        <source>Play it by hand</source>
        <translation>自分で解く</translation>
    </message>
    <message>
        <source>Watch an engine</source>
        <translation>エンジンを観察</translation>
    </message>
</context>
<context>
    <name>EditorBar</name>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>レッスンのタイトル</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>元に戻す (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Redo (Ctrl+Shift+Z)</source>
        <translation>やり直す (Ctrl+Shift+Z)</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>Send it home…</source>
        <translation>持ち帰り用に…</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>エディターを閉じる</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
</context>
<context>
    <name>EngineBar</name>
    <message>
        <source>Engine: %1</source>
        <translation>エンジン: %1</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>例題: %1</translation>
    </message>
    <message>
        <source>Back to my puzzle</source>
        <translation>自分のパズルに戻る</translation>
    </message>
    <message>
        <source>Small example</source>
        <translation>小さな例題</translation>
    </message>
    <message>
        <source>Your own puzzle stays as it is.</source>
        <translation>自分のパズルはそのまま残ります。</translation>
    </message>
</context>
<context>
    <name>EngineCard</name>
    <message>
        <source>can prove</source>
        <translation>証明できる</translation>
    </message>
    <message>
        <source>proves nothing</source>
        <translation>証明できない</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>制約</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失敗時</translation>
    </message>
    <message>
        <source>Try it on a puzzle that suits it</source>
        <translation>この手法に合うパズルで試す</translation>
    </message>
    <message>
        <source>Starts small</source>
        <translation>小さな例題で開始</translation>
    </message>
    <message>
        <source>Use my puzzle</source>
        <translation>自分のパズルで</translation>
    </message>
</context>
<context>
    <name>EngineGallery</name>
    <message>
        <source>Choose an engine</source>
        <translation>エンジンを選択</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>入力して検索</translation>
    </message>
    <message>
        <source>Search the engines</source>
        <translation>エンジンを検索</translation>
    </message>
    <message>
        <source>No engine matches “%1”.</source>
        <translation>「%1」に一致するエンジンはありません。</translation>
    </message>
    <message>
        <source>The search looks at names, ids, families and summaries. Try fewer letters.</source>
        <translation>名前、ID、分類、概要から検索します。文字を減らしてみてください。</translation>
    </message>
    <message>
        <source>Show all engines</source>
        <translation>すべてのエンジンを表示</translation>
    </message>
</context>
<context>
    <name>Estimate</name>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1時間</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1日</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1年</translation>
    </message>
    <message>
        <source>over 100 years</source>
        <translation>100年以上</translation>
    </message>
    <message>
        <source>under 1% done</source>
        <translation>進捗1%未満</translation>
    </message>
    <message>
        <source>about %1% done</source>
        <translation>約%1%完了</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1、残り%2</translation>
    </message>
    <message>
        <source>this round (%1): %2</source>
        <translation>この回（%1）: %2</translation>
    </message>
</context>
<context>
    <name>ExerciseDialog</name>
    <message>
        <source>How search works</source>
        <translation>探索のしくみ</translation>
    </message>
    <message>
        <source>Make exercises about search</source>
        <translation>探索の演習問題を作る</translation>
    </message>
    <message>
        <source>exercises</source>
        <translation>演習問題</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Title and paper</source>
        <translation>題名と用紙</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>For printing on both sides</source>
        <translation>両面印刷用にする</translation>
    </message>
</context>
<context>
    <name>Exercises</name>
    <message>
        <source>Move to %1</source>
        <translation>%1へ動かす</translation>
    </message>
    <message>
        <source>The cost is %1.</source>
        <translation>コストは%1です。</translation>
    </message>
    <message>
        <source>Which move does the search take?</source>
        <translation>探索はどの手を選びますか。</translation>
    </message>
    <message>
        <source>%1: the move is taken only by chance</source>
        <translation>%1: 採用されるかは運しだい</translation>
    </message>
    <message>
        <source>%1: the move is taken for certain</source>
        <translation>%1: 必ず採用される</translation>
    </message>
    <message>
        <source>The engine proposes a change to the board shown: %1</source>
        <translation>エンジンは図の盤面に変更を提案します: %1</translation>
    </message>
    <message>
        <source>What does the board shown score, and is the change taken for certain?</source>
        <translation>図の盤面は何点ですか。また、この変更は必ず採用されますか。</translation>
    </message>
    <message>
        <source>The cost is %1, and T is %2.</source>
        <translation>コストは%1、Tは%2です。</translation>
    </message>
    <message>
        <source>What would the board cost after this move, and is it taken for certain?</source>
        <translation>この手の後のコストはいくつですか。また、この手は必ず採用されますか。</translation>
    </message>
    <message>
        <source>The chance is exp(−%1 / %2) = %3.</source>
        <translation>確率は exp(−%1 / %2) = %3 です。</translation>
    </message>
    <message>
        <source>The board shows a child. Its parent scores %1.</source>
        <translation>盤面は子です。親は%1点です。</translation>
    </message>
    <message>
        <source>The board shows a child. Its parent costs %1.</source>
        <translation>盤面は子です。親のコストは%1です。</translation>
    </message>
    <message>
        <source>What does the child score, and what becomes of it?</source>
        <translation>子は何点で、どうなりますか。</translation>
    </message>
    <message>
        <source>What does the child cost, and what becomes of it?</source>
        <translation>子のコストはいくつで、どうなりますか。</translation>
    </message>
    <message>
        <source>%1: it is dropped</source>
        <translation>%1: 捨てられる</translation>
    </message>
    <message>
        <source>%1: it replaces its parent</source>
        <translation>%1: 親と入れ替わる</translation>
    </message>
    <message>
        <source>The search has just come to the board shown.</source>
        <translation>探索は図の盤面に来たところです。</translation>
    </message>
    <message>
        <source>What does it score?</source>
        <translation>この盤面は何点ですか。</translation>
    </message>
    <message>
        <source>What does it cost?</source>
        <translation>この盤面のコストはいくつですか。</translation>
    </message>
    <message>
        <source>The last one scored %1.</source>
        <translation>直前の盤面は%1点でした。</translation>
    </message>
    <message>
        <source>The last one cost %1.</source>
        <translation>直前の盤面のコストは%1でした。</translation>
    </message>
    <message>
        <source>%1: a step for the worse</source>
        <translation>%1: 前より悪い</translation>
    </message>
    <message>
        <source>%1: no worse than before</source>
        <translation>%1: 前より悪くない</translation>
    </message>
    <message>
        <source>There are more routes of this length than the beam can hold.</source>
        <translation>この長さの経路は、ビームに入りきりません。</translation>
    </message>
    <message>
        <source>Which of these is dropped?</source>
        <translation>捨てられるのはどれですか。</translation>
    </message>
    <message>
        <source>The search stops at a second solution.</source>
        <translation>探索は2つ目の解で止まります。</translation>
    </message>
    <message>
        <source>After a solution the search goes on, to find all.</source>
        <translation>解が見つかっても探索を続け、すべての解を求めます。</translation>
    </message>
    <message>
        <source>The record is the best solution so far. A new one must be better, not just as good.</source>
        <translation>記録とは、それまでで最良の解です。同点では更新されません。</translation>
    </message>
    <message>
        <source>The search stops at the first solution.</source>
        <translation>探索は最初の解で止まります。</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2。%3</translation>
    </message>
    <message>
        <source>root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>These cells change: %1. The others keep what they had.</source>
        <translation>変わるマス: %1。ほかのマスはそのままです。</translation>
    </message>
    <message>
        <source>The cells that are left are those that are not darkened, barred or struck out.</source>
        <translation>残るのは、暗いマス、禁止マス、消されたマスのどれでもないマスです。</translation>
    </message>
    <message>
        <source>The small digits are the candidates. Propagate as the engine does, up to its next choice. List each cell that changes, with what is left in it.</source>
        <translation>小さな数字は候補です。エンジンと同じように、次の選択の手前まで伝播しましょう。変わるマスをすべて挙げ、残る数字を書きます。</translation>
    </message>
    <message>
        <source>Propagate as the engine does, up to its next choice. Cross out each cell that is lost, and draw in whatever is placed.</source>
        <translation>エンジンと同じように、次の選択の手前まで伝播しましょう。使えなくなるマスを消し、置かれるものがあれば描き入れます。</translation>
    </message>
    <message>
        <source>The engine&apos;s last step was this: %1</source>
        <translation>エンジンの直前のステップ: %1</translation>
    </message>
    <message>
        <source>Give the cost after it. If several moves are equally good, any of them will do.</source>
        <translation>その後のコストも答えましょう。同じくらい良い手が複数あれば、どれでもかまいません。</translation>
    </message>
    <message>
        <source>Each move listed is right, and leaves a cost of %1. The board shows what every move would cost.</source>
        <translation>挙げた手はどれも正解で、コストは%1になります。盤面は、それぞれの手の後のコストを示します。</translation>
    </message>
    <message>
        <source>Draw the tree</source>
        <translation>木を描く</translation>
    </message>
    <message>
        <source>Number the nodes</source>
        <translation>ノードに番号を付ける</translation>
    </message>
    <message>
        <source>The frontier and the next node</source>
        <translation>フロンティアと次のノード</translation>
    </message>
    <message>
        <source>What propagation leaves</source>
        <translation>伝播の後に残るもの</translation>
    </message>
    <message>
        <source>Where the bound prunes</source>
        <translation>枝刈りされるところ</translation>
    </message>
    <message>
        <source>Weigh the moves</source>
        <translation>手を評価する</translation>
    </message>
    <message>
        <source>The search begins.</source>
        <translation>探索を始めます。</translation>
    </message>
    <message>
        <source>What does the engine do next?</source>
        <translation>エンジンは次に何をしますか。</translation>
    </message>
    <message>
        <source>The engine is expanding the node on the board.</source>
        <translation>エンジンは盤面のノードを展開しています。</translation>
    </message>
    <message>
        <source>Give up this node</source>
        <translation>このノードをあきらめる</translation>
    </message>
    <message>
        <source>Report a new record</source>
        <translation>記録の更新を報告する</translation>
    </message>
    <message>
        <source>Report a solution</source>
        <translation>解を報告する</translation>
    </message>
    <message>
        <source>Try “%1”</source>
        <translation>「%1」を試す</translation>
    </message>
    <message>
        <source>The engine tries “%1”. What comes of it?</source>
        <translation>エンジンは「%1」を試します。どうなりますか。</translation>
    </message>
    <message>
        <source>It is rejected</source>
        <translation>却下される</translation>
    </message>
    <message>
        <source>It is the best solution so far</source>
        <translation>これまでで最良の解になる</translation>
    </message>
    <message>
        <source>It completes a solution</source>
        <translation>解が完成する</translation>
    </message>
    <message>
        <source>Neither: the search can go on from it</source>
        <translation>どちらでもなく、ここから探索を続けられる</translation>
    </message>
    <message>
        <source>The engine tries “%1”. Which number does the new node get?</source>
        <translation>エンジンは「%1」を試します。新しいノードの値はどれですか。</translation>
    </message>
    <message>
        <source>Which node is expanded next?</source>
        <translation>次に展開されるノードはどれですか。</translation>
    </message>
    <message>
        <source>Which of these cells now loses a candidate?</source>
        <translation>このうち、いま候補が減るマスはどれですか。</translation>
    </message>
    <message>
        <source>Propagation fills %1 next. What is forced there?</source>
        <translation>伝播は次に%1を埋めます。何が入りますか。</translation>
    </message>
    <message>
        <source>× marks a dead end, and ✓ a solution that sets a record.</source>
        <translation>×は行き止まり、✓は記録を更新した解です。</translation>
    </message>
    <message>
        <source>× marks a dead end, and ✓ a solution.</source>
        <translation>×は行き止まり、✓は解です。</translation>
    </message>
    <message>
        <source>Draw the whole tree that the engine grows on this puzzle.</source>
        <translation>このパズルでエンジンが作る木の全体を描きましょう。</translation>
    </message>
    <message>
        <source>Draw the tree that the engine grows on this puzzle, and stop when it has %1 nodes.</source>
        <translation>このパズルでエンジンが作る木を、ノードが%1個になるまで描きましょう。</translation>
    </message>
    <message>
        <source>Number the nodes as they are made, with 1 for the root, and write each one&apos;s choice beside it. Mark a dead end with ×, and a solution with ✓.</source>
        <translation>根を1として、作られた順にノードへ番号を付け、横にその選択を書きます。行き止まりには×、解には✓を付けます。</translation>
    </message>
    <message>
        <source>Only a solution that sets a record gets a ✓.</source>
        <translation>✓を付けるのは、記録を更新した解だけです。</translation>
    </message>
    <message>
        <source>Also give each node&apos;s %1.</source>
        <translation>各ノードの%1も書きましょう。</translation>
    </message>
    <message>
        <source>This is the tree that the engine grows on this puzzle, with the children of each node shuffled.</source>
        <translation>このパズルでエンジンが作る木です。各ノードの子の並びは入れ替えてあります。</translation>
    </message>
    <message>
        <source>This is the start of the tree that the engine grows on this puzzle, with the children of each node shuffled.</source>
        <translation>このパズルでエンジンが作る木の最初の部分です。各ノードの子の並びは入れ替えてあります。</translation>
    </message>
    <message>
        <source>Number the nodes in the order in which the engine visits them, from 1.</source>
        <translation>エンジンが訪れる順に、1からノードに番号を付けましょう。</translation>
    </message>
    <message>
        <source>Number the nodes in the order in which the engine expands them, from 1. Leave the others blank. Stop when the tree is as shown.</source>
        <translation>エンジンが展開する順に、1からノードに番号を付けましょう。ほかは空欄のままにします。木が図のとおりになったら終わりです。</translation>
    </message>
    <message>
        <source>The engine has grown this much of its tree, and is about to expand a node. The letters are in the order in which the nodes were made.</source>
        <translation>エンジンは木をここまで作り、これからノードを1つ展開します。文字はノードが作られた順です。</translation>
    </message>
    <message>
        <source>Which nodes are in the frontier?</source>
        <translation>フロンティアにあるノードはどれですか。</translation>
    </message>
    <message>
        <source>Which of them is expanded next, and why?</source>
        <translation>そのうち次に展開されるのはどれですか。理由も書きましょう。</translation>
    </message>
    <message>
        <source>Draw its children, and give them the next letters. Which nodes are in the frontier then?</source>
        <translation>その子を描き、続きの文字を付けましょう。その後、フロンティアにあるノードはどれですか。</translation>
    </message>
    <message>
        <source>The engine makes each of the nodes below, which are named by their choices from the root. Is the node pruned at once? Give the numbers that decide it.</source>
        <translation>エンジンは下の各ノードを作ります。ノードは根からの選択で表しています。そのノードはすぐに枝刈りされますか。決め手になる数も書きましょう。</translation>
    </message>
    <message>
        <source>the record is %1</source>
        <translation>記録は%1</translation>
    </message>
    <message>
        <source>no record yet</source>
        <translation>記録はまだなし</translation>
    </message>
    <message>
        <source>Pruned.</source>
        <translation>枝刈りされます。</translation>
    </message>
    <message>
        <source>Not pruned.</source>
        <translation>枝刈りされません。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>%1 · score %2, with +%3 and ×%4 open</source>
        <translation>%1 · %2点、残りは+%3と×%4</translation>
    </message>
    <message>
        <source>The board shows the new node, which is not in the tree yet.</source>
        <translation>盤面は新しいノードです。木にはまだ入っていません。</translation>
    </message>
    <message>
        <source>The candidates are hidden, or they would give it away.</source>
        <translation>候補は答えが分かってしまうので隠しています。</translation>
    </message>
    <message>
        <source>The root is not expanded, so it stays blank.</source>
        <translation>根は展開されないので、空欄のままにします。</translation>
    </message>
    <message>
        <source>It ties with %1, and the rules’ tie-break puts it first.</source>
        <translation>%1と同点ですが、同点のときの規則でこちらが先になります。</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>Unfinished: the best found, not proved</source>
        <translation>未完了：見つかった最良値（未証明）</translation>
    </message>
    <message>
        <source>Unfinished: there may be more</source>
        <translation>未完了：ほかにもある可能性があります</translation>
    </message>
    <message>
        <source>Some runs ended unfinished</source>
        <translation>未完了で終わった実行があります</translation>
    </message>
    <message>
        <source>Unfinished runs: only their cost so far</source>
        <translation>未完了の実行：そこまでのコストのみ</translation>
    </message>
    <message>
        <source>The median, with the range of the runs</source>
        <translation>中央値と、各実行の範囲</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>解は見つかりませんでした</translation>
    </message>
    <message>
        <source>Size n</source>
        <translation>サイズ n</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Time (log scale)</source>
        <translation>時間（対数目盛）</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1（対数目盛）</translation>
    </message>
    <message>
        <source>%1, 3D</source>
        <translation>%1、3D</translation>
    </message>
    <message>
        <source>%1, 2D</source>
        <translation>%1、2D</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>Fewest queens</source>
        <translation>クイーンの最小数</translation>
    </message>
    <message>
        <source>Most queens</source>
        <translation>クイーンの最大数</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高得点</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>経路の数</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解の数</translation>
    </message>
    <message>
        <source>Best profit</source>
        <translation>最大の価値</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少手数</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>wrong answers: %1</source>
        <translation>不正解: %1</translation>
    </message>
    <message>
        <source>Smallest cover</source>
        <translation>最小のカバー</translation>
    </message>
</context>
<context>
    <name>ExperimentDialog</name>
    <message>
        <source>Experiments</source>
        <translation>実験</translation>
    </message>
</context>
<context>
    <name>ExperimentForm</name>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>エンジンを追加</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Range of sizes</source>
        <translation>サイズの範囲</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>このパズル</translation>
    </message>
    <message>
        <source>2D and 3D</source>
        <translation>2Dと3D</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Smallest size</source>
        <translation>最小サイズ</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>最大サイズ</translation>
    </message>
    <message>
        <source>Largest size in 3D</source>
        <translation>3Dの最大サイズ</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>問題数</translation>
    </message>
    <message>
        <source>Seeds for each size</source>
        <translation>サイズごとのシード数</translation>
    </message>
    <message>
        <source>Seeds for each puzzle</source>
        <translation>パズルごとのシード数</translation>
    </message>
    <message>
        <source>Time limit of a run</source>
        <translation>1回の制限時間</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>このリスト</translation>
    </message>
</context>
<context>
    <name>ExperimentPane</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Run the experiment</source>
        <translation>実験を開始</translation>
    </message>
    <message>
        <source>Log axis</source>
        <translation>対数軸</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>実行 %1 / %2回</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 runs</source>
        <translation>%2回中%1回で中止しました</translation>
    </message>
    <message>
        <source>How does the cost grow with the size? How often does a method succeed? Choose engines and puzzles, then run the experiment.</source>
        <translation>サイズとともに計算量はどう増えるでしょうか？手法はどのくらいの割合で成功するでしょうか？エンジンとパズルを選んで、実験を始めましょう。</translation>
    </message>
    <message>
        <source>experiment</source>
        <translation>実験</translation>
    </message>
    <message>
        <source>Add as a slide…</source>
        <translation>スライドにする…</translation>
    </message>
</context>
<context>
    <name>ExperimentSummary</name>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>Median nodes</source>
        <translation>ノード数の中央値</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>時間の中央値</translation>
    </message>
</context>
<context>
    <name>ExportBar</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>%1で保存…</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>プレビューを準備中…</translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>Film the run</source>
        <translation>実行を動画にする</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>開始ステップ</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>終了ステップ</translation>
    </message>
    <message>
        <source>Length in seconds</source>
        <translation>長さ（秒）</translation>
    </message>
    <message>
        <source>Show the search tree</source>
        <translation>探索木を表示</translation>
    </message>
    <message>
        <source>The preview shows the last step, which stays for two more seconds.</source>
        <translation>プレビューは最後のステップです。この画面はさらに2秒間表示されます。</translation>
    </message>
</context>
<context>
    <name>FinishCard</name>
    <message>
        <source>Well done, and with no hint!</source>
        <translation>お見事！ヒントなしでできました！</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>お見事！</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <translation>次のチャレンジ</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
</context>
<context>
    <name>FlatBoard</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Your game</source>
        <translation>プレイ状況</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Hide the timer</source>
        <translation>タイマーを隠す</translation>
    </message>
    <message>
        <source>Show the timer</source>
        <translation>タイマーを表示</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>time</source>
        <translation>時間</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>Open now</source>
        <translation>開いています</translation>
    </message>
    <message>
        <source>Remove for good?</source>
        <translation>完全に削除しますか？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>GamesDialog</name>
    <message>
        <source>Your games</source>
        <translation>ゲーム一覧</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>クリア済み</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>クリアしたゲームはまだありません。</translation>
    </message>
    <message>
        <source>No game is under way. Each keeps itself here as you play.</source>
        <translation>プレイ中のゲームはありません。遊ぶと自動でここに残ります。</translation>
    </message>
    <message>
        <source>A seed that was shared:</source>
        <translation>教わったシード:</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>これで遊ぶ</translation>
    </message>
</context>
<context>
    <name>GoalPicker</name>
    <message>
        <source>Goal: %1</source>
        <translation>目標: %1</translation>
    </message>
</context>
<context>
    <name>GradedWorksheetOptions</name>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Draw</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>観察</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>プレゼン</translation>
    </message>
</context>
<context>
    <name>HintCard</name>
    <message>
        <source>Where to look</source>
        <translation>注目する場所</translation>
    </message>
    <message>
        <source>The idea, drawn on the board</source>
        <translation>考え方を盤面に表示</translation>
    </message>
    <message>
        <source>Back to the last good position</source>
        <translation>最後の正しい局面に戻る</translation>
    </message>
    <message>
        <source>The move, made for you</source>
        <translation>次の一手を実行</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Thinking… Cancel</source>
        <translation>考え中… キャンセル</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>ヒントを見る</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>理由を見る</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Make the move</source>
        <translation>この手を実行</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>次のヒント</translation>
    </message>
    <message>
        <source>H, or Ctrl+H</source>
        <translation>H または Ctrl+H</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>このまま続ける</translation>
    </message>
    <message>
        <source>Keep this position, and get hints for the best that it still allows</source>
        <translation>この局面のまま、ここから可能な最良の結果に向けたヒントを出します</translation>
    </message>
    <message>
        <source>Link by link (%1)</source>
        <translation>1つずつたどる（%1）</translation>
    </message>
    <message>
        <source>Link %1 of %2</source>
        <translation>リンク %1 / %2</translation>
    </message>
    <message>
        <source>The link before (PgUp)</source>
        <translation>前のリンク (PgUp)</translation>
    </message>
    <message>
        <source>The next link (PgDn)</source>
        <translation>次のリンク (PgDn)</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
</context>
<context>
    <name>LadderDialog</name>
    <message>
        <source>Challenges</source>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>They are the same for everyone, from the easiest up. Take them in any order.</source>
        <translation>問題は全員共通で、やさしい順です。どれから始めてもかまいません。</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>チャレンジ%1</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>%1でクリア</translation>
    </message>
</context>
<context>
    <name>LaneCard</name>
    <message>
        <source>Choose an engine…</source>
        <translation>エンジンを選択…</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>オプション…</translation>
    </message>
    <message>
        <source>Remove this lane</source>
        <translation>このレーンを削除</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>探索木</translation>
    </message>
    <message>
        <source>%1; the picture is catching up</source>
        <translation>%1（表示が追いつくのを待っています）</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A studio for drawing puzzles and watching them being solved.</source>
        <translation>パズルを作り、解かれていく様子を観察するスタジオです。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>An id from tansaku-cli engines.</source>
        <translation>tansaku-cli engines が表示するID。</translation>
    </message>
    <message>
        <source>A goal, as for tansaku-cli solve.</source>
        <translation>目標（tansaku-cli solve と同じ）。</translation>
    </message>
    <message>
        <source>The seed of the run.</source>
        <translation>実行のシード。</translation>
    </message>
    <message>
        <source>Go to this step of the run.</source>
        <translation>実行のこのステップに移動します。</translation>
    </message>
    <message>
        <source>The size of the window.</source>
        <translation>ウィンドウのサイズ。</translation>
    </message>
    <message>
        <source>Save the window once it shows the step, then exit.</source>
        <translation>ステップを表示したらウィンドウを画像に保存して終了します。</translation>
    </message>
    <message>
        <source>Give at most one file.</source>
        <translation>指定できるファイルは1つまでです。</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 には次のいずれかを指定してください: %2。</translation>
    </message>
    <message>
        <source>--window must be a size such as 1280x720.</source>
        <translation>--window には 1280x720 のようなサイズを指定してください。</translation>
    </message>
    <message>
        <source>%1 holds another kind of puzzle than --puzzle names.</source>
        <translation>%1のパズルは、--puzzle で指定した種類と異なります。</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>%1に書き込めませんでした。</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from 0 up.</source>
        <translation>--%1 には0以上の整数を指定してください。</translation>
    </message>
    <message>
        <source>A puzzle or a lesson to open.</source>
        <translation>開くパズルまたはレッスン。</translation>
    </message>
    <message>
        <source>Open a built-in lesson, from 1.</source>
        <translation>内蔵のレッスンを開きます（番号は1から）。</translation>
    </message>
    <message>
        <source>Go to this slide of the lesson, from 1.</source>
        <translation>レッスンの指定したスライドに移動します（番号は1から）。</translation>
    </message>
    <message>
        <source>Fill the screen, with large type.</source>
        <translation>大きな文字で全画面表示します。</translation>
    </message>
    <message>
        <source>--%1 must be from 1 to %2.</source>
        <translation>--%1 には1から%2までを指定してください。</translation>
    </message>
    <message>
        <source>--slide needs a lesson.</source>
        <translation>--slide にはレッスンの指定が必要です。</translation>
    </message>
    <message>
        <source>--%1 needs a value before %2.</source>
        <translation>--%1 には、%2 の前に値が必要です。</translation>
    </message>
    <message>
        <source>Watch your own solver, such as &apos;python3 solver.py&apos;.</source>
        <translation>自作ソルバーを観察します。例: &apos;python3 solver.py&apos;</translation>
    </message>
    <message>
        <source>It reads and prints bare numbers, as for an online judge.</source>
        <translation>オンラインジャッジと同じく、数値だけを入出力します。</translation>
    </message>
    <message>
        <source>--program goes with --plain, and not with --engine.</source>
        <translation>--plain には --program が必要です。--program と --engine は併用できません。</translation>
    </message>
    <message>
        <source>Open the lesson in the editor; a built-in one as a copy.</source>
        <translation>レッスンをエディターで開きます。内蔵レッスンはコピーになります。</translation>
    </message>
    <message>
        <source>Write the lesson as a web page or a handout, then exit.</source>
        <translation>レッスンをウェブページか配布資料に書き出して終了します。</translation>
    </message>
    <message>
        <source>--export needs a name that ends in .html or .pdf.</source>
        <translation>--export には .html か .pdf で終わる名前が必要です。</translation>
    </message>
    <message>
        <source>--export needs either --lesson or a lesson file.</source>
        <translation>--export には --lesson かレッスンファイルのどちらか一方が必要です。</translation>
    </message>
    <message>
        <source>--export writes the whole lesson, and does not go with --%1.</source>
        <translation>--export はレッスン全体を書き出すので、--%1 とは併用できません。</translation>
    </message>
    <message>
        <source>--edit needs a lesson.</source>
        <translation>--edit にはレッスンが必要です。</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>自分で試す</translation>
    </message>
    <message>
        <source>Opens this slide&apos;s puzzle in the studio.</source>
        <translation>このスライドのパズルをスタジオで開きます。</translation>
    </message>
    <message>
        <source>This lesson</source>
        <translation>このレッスン</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>コピーを編集</translation>
    </message>
    <message>
        <source>Send it home…</source>
        <translation>持ち帰り用に…</translation>
    </message>
    <message>
        <source>Rehearse with the presenter&apos;s screen</source>
        <translation>発表者画面でリハーサル</translation>
    </message>
</context>
<context>
    <name>LessonCard</name>
    <message>
        <source>Lesson %1 · %2 slides</source>
        <translation>レッスン%1 · スライド%2枚</translation>
    </message>
    <message>
        <source>Slides: %1 · %2</source>
        <translation>スライド%1枚 · %2</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（コピー）</translation>
    </message>
</context>
<context>
    <name>LessonFiles</name>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
</context>
<context>
    <name>LessonHandout</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>ノート: %1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>解答</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Engine: %1</source>
        <translation>エンジン: %1</translation>
    </message>
    <message>
        <source>Previous slide</source>
        <translation>前のスライド</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>1ステップ戻る</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>1ステップ進む</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>逆再生</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>アルゴリズム</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソースコード</translation>
    </message>
    <message>
        <source>← → slides · ↑ ↓ steps · Space plays · Shift+Space plays backwards · V turns the view</source>
        <translation>← → スライド · ↑ ↓ ステップ · Space 再生 · Shift+Space 逆再生 · V 視点</translation>
    </message>
    <message>
        <source>This browser is too old to show the pictures. Any from 2023 on can.</source>
        <translation>このブラウザーは古いため、図を表示できません。2023年以降のものなら表示できます。</translation>
    </message>
    <message>
        <source>Open this file in a web browser, with JavaScript on.</source>
        <translation>このファイルは、JavaScriptを有効にしたウェブブラウザーで開いてください。</translation>
    </message>
</context>
<context>
    <name>LessonPicker</name>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>レッスンファイルを開く…</translation>
    </message>
    <message>
        <source>Back to slide %1</source>
        <translation>スライド%1に戻る</translation>
    </message>
    <message>
        <source>Lessons that you save or open are listed here. Start a new one, or open a built-in lesson and choose “Edit a copy” under “This lesson”.</source>
        <translation>保存したり開いたりしたレッスンがここに並びます。新しく作るか、内蔵レッスンを開いて「このレッスン」の「コピーを編集」を選んでください。</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内蔵</translation>
    </message>
    <message>
        <source>Your own (%1)</source>
        <translation>自作 (%1)</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新しいレッスン</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>エディターに戻る</translation>
    </message>
</context>
<context>
    <name>ListingCard</name>
    <message>
        <source>Source</source>
        <translation>ソースコード</translation>
    </message>
    <message>
        <source>new lines are marked</source>
        <translation>色付きは新しい行</translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Choose from the last list…</source>
        <translation>前回のリストから選択…</translation>
    </message>
    <message>
        <source>Paste a puzzle</source>
        <translation>パズルを貼り付け</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Experiments…</source>
        <translation>実験…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Add this as a slide…</source>
        <translation>スライドとして追加…</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Your games…</source>
        <translation>ゲーム一覧…</translation>
    </message>
    <message>
        <source>You be the engine…</source>
        <translation>エンジンになってみる…</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>レッスンエディター</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>マニュアルは英語です。</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>S</source>
        <comment>marks the start</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>G</source>
        <comment>marks the goal</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1点</translation>
    </message>
</context>
<context>
    <name>MazeMakerCard</name>
    <message>
        <source>Generate</source>
        <translation>自動生成</translation>
    </message>
    <message>
        <source>Roads that multiply</source>
        <translation>掛け算の道</translation>
    </message>
    <message>
        <source>Minus roads: %1%</source>
        <translation>引き算の道: %1%</translation>
    </message>
    <message>
        <source>Gaps: %1%</source>
        <translation>道の欠け: %1%</translation>
    </message>
</context>
<context>
    <name>MazeNumberPickers</name>
    <message>
        <source>Usual numbers</source>
        <translation>標準の数</translation>
    </message>
    <message>
        <source>Numbers %1 to %2</source>
        <translation>数は%1〜%2</translation>
    </message>
    <message>
        <source>Any totals</source>
        <translation>合計の上限なし</translation>
    </message>
    <message>
        <source>Totals 0 to %1</source>
        <translation>合計は0〜%1</translation>
    </message>
</context>
<context>
    <name>MazeRoom</name>
    <message>
        <source>Maze</source>
        <translation>迷路</translation>
    </message>
    <message>
        <source>%1×%2 maze</source>
        <translation>%1×%2の迷路</translation>
    </message>
    <message>
        <source>4×4 maze</source>
        <translation>4×4の迷路</translation>
    </message>
    <message>
        <source>Gather points first, and multiply last.</source>
        <translation>先に点を集め、掛け算は最後に回しましょう。</translation>
    </message>
    <message>
        <source>3×3 maze</source>
        <translation>3×3の迷路</translation>
    </message>
    <message>
        <source>Sixteen routes: few enough to try by hand.</source>
        <translation>経路は16通り。手で全部試せます。</translation>
    </message>
    <message>
        <source>5×5 maze</source>
        <translation>5×5の迷路</translation>
    </message>
    <message>
        <source>323,632 routes. See what a bound saves.</source>
        <translation>経路は323,632通り。上界の効果を確かめましょう。</translation>
    </message>
    <message>
        <source>Out of debt</source>
        <translation>借金返済</translation>
    </message>
    <message>
        <source>Scores go negative, ×0 wipes the slate, and any junction may be the goal.</source>
        <translation>得点は負にもなり、×0で帳消しになります。どの交差点もゴールにできます。</translation>
    </message>
    <message>
        <source>6×6 maze</source>
        <translation>6×6の迷路</translation>
    </message>
    <message>
        <source>Over a billion routes.</source>
        <translation>経路は10億通りを超えます。</translation>
    </message>
    <message>
        <source>Type a road</source>
        <translation>道を入力</translation>
    </message>
    <message>
        <source>Start, goal; with Shift, one more</source>
        <translation>スタート、ゴール（Shiftで追加）</translation>
    </message>
    <message>
        <source>Maze: walk or retrace</source>
        <translation>迷路: 進む、引き返す</translation>
    </message>
    <message>
        <source>No road between junctions %1 and %2</source>
        <translation>交差点%1と%2の間に道なし</translation>
    </message>
    <message>
        <source>Used road %3 between junctions %1 and %2</source>
        <translation>交差点%1と%2の間の道 %3、通過済み</translation>
    </message>
    <message>
        <source>Road %3 between junctions %1 and %2</source>
        <translation>交差点%1と%2の間の道 %3</translation>
    </message>
    <message>
        <source>Start with 1 point, and apply each road’s operation in turn. You may pass a junction again, but use no road twice. The highest score wins.</source>
        <translation>持ち点1点から始めて、通った道の計算を順に行います。同じ交差点は何度でも通れますが、同じ道は2度通れません。得点が最も高い人の勝ちです。</translation>
    </message>
    <message>
        <source>Go from an S to a different G. Where none is marked, any junction will do.</source>
        <translation>Sから、それとは別の交差点のGまで進みましょう。印がない場合は、どの交差点でもかまいません。</translation>
    </message>
    <message>
        <source>Go from S to G.</source>
        <translation>SからGまで進みましょう。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Junction %1, a start and a goal</source>
        <translation>交差点%1、スタート兼ゴール</translation>
    </message>
    <message>
        <source>Junction %1, a start</source>
        <translation>交差点%1、スタート</translation>
    </message>
    <message>
        <source>Junction %1, a goal</source>
        <translation>交差点%1、ゴール</translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation>交差点%1</translation>
    </message>
    <message>
        <source>Maze: finish, try again, show the answer</source>
        <translation>迷路: 終了、やり直し、答え</translation>
    </message>
    <message>
        <source>Totals: %1</source>
        <translation>途中の合計: %1</translation>
    </message>
    <message>
        <source>Can you score %1?</source>
        <translation>%1点を取れるかな？</translation>
    </message>
</context>
<context>
    <name>MazeTools</name>
    <message>
        <source>Maze</source>
        <translation>迷路</translation>
    </message>
    <message>
        <source>Junctions across</source>
        <translation>横の交差点数</translation>
    </message>
    <message>
        <source>Junctions down</source>
        <translation>縦の交差点数</translation>
    </message>
    <message>
        <source>Remove road</source>
        <translation>道を削除</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>ここをスタートに</translation>
    </message>
    <message>
        <source>S; with Shift, one of several</source>
        <translation>Sキー。Shiftと同時押しで複数指定</translation>
    </message>
    <message>
        <source>Start anywhere</source>
        <translation>スタート自由</translation>
    </message>
    <message>
        <source>Goal here</source>
        <translation>ここをゴールに</translation>
    </message>
    <message>
        <source>G; with Shift, one of several</source>
        <translation>Gキー。Shiftと同時押しで複数指定</translation>
    </message>
    <message>
        <source>End anywhere</source>
        <translation>ゴール自由</translation>
    </message>
</context>
<context>
    <name>MazeTutor</name>
    <message>
        <source>A route goes from S to G. It starts with 1 point, and applies each road’s operation in turn. It may pass a junction again, even G, but use no road twice. Junctions are numbered row by row from 0.</source>
        <translation>経路はSからGまでです。1点から始めて、通った道の計算を順に行います。交差点はGも含めて何度でも通れますが、同じ道は2度通れません。交差点の番号は、上の行から順に0から数えます。</translation>
    </message>
    <message>
        <source>Roads are tried in the order up, left, right, down.</source>
        <translation>道は上、左、右、下の順に試します。</translation>
    </message>
    <message>
        <source>A road is open if it is unused, within reach, and no part of a blind alley without G. Only open roads are tried. The bound is the score plus every open addition, times every open multiplier.</source>
        <translation>使える道とは、未使用で、たどり着けて、Gのない袋小路に含まれない道です。使える道だけを試します。上界は、得点に使える足し算をすべて足し、使える掛け算をすべて掛けた値です。</translation>
    </message>
    <message>
        <source>A node is pruned if G is out of reach, or if its bound does not beat the record.</source>
        <translation>Gにたどり着けないノードと、上界が記録を超えないノードは枝刈りします。</translation>
    </message>
    <message>
        <source>Of equal bounds the deeper node is taken, and then the older.</source>
        <translation>上界が同じなら深いノードを、それも同じなら古いノードを取り出します。</translation>
    </message>
    <message>
        <source>A route promises (its score + %1 × the open additions) × the open multipliers. A sum below 0 is not multiplied. The beam keeps those that promise most.</source>
        <translation>経路の見込みは（得点 + %1 × 残りの足し算）× 残りの掛け算です。和が0未満なら掛けません。ビームは見込みの高い経路を残します。</translation>
    </message>
    <message>
        <source>A node at G with no road left to try is neither pruned nor a dead end.</source>
        <translation>Gにいて試す道が残っていないノードは、枝刈りでも行き止まりでもありません。</translation>
    </message>
    <message>
        <source>The route shown is %1.</source>
        <translation>図の経路は %1 です。</translation>
    </message>
    <message>
        <source>The aim is the highest score at G.</source>
        <translation>目標は、Gでの得点を最大にすることです。</translation>
    </message>
    <message>
        <source>With +%1 and ×%2 still open, the bound is %3.</source>
        <translation>+%1と×%2がまだ使えるので、上界は%3です。</translation>
    </message>
</context>
<context>
    <name>Modal</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>NewGameRow</name>
    <message>
        <source>Grade of the next game</source>
        <translation>次のゲームの難易度</translation>
    </message>
    <message>
        <source>Size of the next game</source>
        <translation>次のゲームの大きさ</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>OptionsForm</name>
    <message>
        <source>Count them all</source>
        <translation>すべて数える</translation>
    </message>
    <message>
        <source>Finds every solution as good as the best, and counts them.</source>
        <translation>最良解と同じ値の解をすべて見つけて数えます。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed gives the same run.</source>
        <translation>シードが同じなら、実行結果も同じになります。</translation>
    </message>
    <message>
        <source>Back to the defaults</source>
        <translation>既定値に戻す</translation>
    </message>
</context>
<context>
    <name>OutsideBanner</name>
    <message>
        <source>%1 was changed outside, and you have unsaved changes here.</source>
        <translation>%1は外部で変更されました。ここにも未保存の変更があります。</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>こちらを残す</translation>
    </message>
    <message>
        <source>Saving will then replace the file&apos;s changes.</source>
        <translation>保存すると、ファイル側の変更は置き換えられます。</translation>
    </message>
    <message>
        <source>Take the file&apos;s</source>
        <translation>ファイルのほうを使う</translation>
    </message>
    <message>
        <source>Undo brings yours back.</source>
        <translation>「元に戻す」でこちらの変更が戻ります。</translation>
    </message>
</context>
<context>
    <name>OverlayCard</name>
    <message>
        <source>Two trees laid over each other</source>
        <translation>重ねた2つの木</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体</translation>
    </message>
</context>
<context>
    <name>PageActions</name>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>Save the key…</source>
        <translation>解答を保存…</translation>
    </message>
    <message>
        <source>%1-key</source>
        <translation>%1-解答</translation>
    </message>
</context>
<context>
    <name>PageOptions</name>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>USレター</translation>
    </message>
    <message>
        <source>Add an answer key</source>
        <translation>解答を付ける</translation>
    </message>
    <message>
        <source>Keep the key in a file of its own</source>
        <translation>解答を別のファイルにする</translation>
    </message>
</context>
<context>
    <name>PanelChooser</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>探索木</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>The method&apos;s picture</source>
        <translation>手法の図</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>実行状況</translation>
    </message>
    <message>
        <source>Algorithm or source</source>
        <translation>アルゴリズムまたはソース</translation>
    </message>
</context>
<context>
    <name>PanelSlot</name>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Show all panels</source>
        <translation>すべてのパネルを表示</translation>
    </message>
    <message>
        <source>Enlarge this panel</source>
        <translation>このパネルを拡大</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Save a picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>There is no picture on screen.</source>
        <translation>画面に図がありません。</translation>
    </message>
    <message>
        <source>Any board, tree, plot or panel that is on screen can be saved, in the current theme.</source>
        <translation>画面に表示中の盤面、木、グラフ、パネルを、現在のテーマで保存できます。</translation>
    </message>
    <message>
        <source>The pictures keep the folds on screen. Graphviz gets every node up to this step, and folds only past 5,000.</source>
        <translation>画像では、画面上の折りたたみがそのまま残ります。Graphvizにはこのステップまでの全ノードを出力し、5,000個を超える場合だけ折りたたみます。</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>all 0</source>
        <translation>すべて0</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか%1行</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Can the goal still be reached? (K)</source>
        <translation>まだ目標を達成できるか確認 (K)</translation>
    </message>
    <message>
        <source>Watch from here</source>
        <translation>ここから観察</translation>
    </message>
    <message>
        <source>Watch an engine carry on from this position</source>
        <translation>この局面の続きをエンジンが解く様子を見ます</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム一覧</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>Dealing… Cancel</source>
        <translation>作成中… 中止</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
</context>
<context>
    <name>PresenterDesk</name>
    <message>
        <source>Slide %1 of %2</source>
        <translation>スライド %1 / %2</translation>
    </message>
    <message>
        <source>Not revealed yet: %1</source>
        <translation>未公開の答え: %1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>経過 %1</translation>
    </message>
    <message>
        <source>Count from now</source>
        <translation>今から計る</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>次のスライド</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>これが最後のスライドです。</translation>
    </message>
    <message>
        <source>Blank the slides</source>
        <translation>スライドを暗転</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>画面を入れ替える</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>プレゼンを終了</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>PresenterWindow</name>
    <message>
        <source>Presenter&apos;s screen</source>
        <translation>発表者画面</translation>
    </message>
</context>
<context>
    <name>PrintsView</name>
    <message>
        <source>Nothing is printed by this step.</source>
        <translation>このステップまでに出力はありません。</translation>
    </message>
</context>
<context>
    <name>QueensDealer</name>
    <message>
        <source>Board %1×%1</source>
        <translation>盤 %1×%1</translation>
    </message>
    <message>
        <source>Cube %1×%1×%1</source>
        <translation>立方体 %1×%1×%1</translation>
    </message>
</context>
<context>
    <name>QueensRoom</name>
    <message>
        <source>Queens</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>queens in a cube of %1</source>
        <translation>サイズ%1の立方体のクイーン</translation>
    </message>
    <message>
        <source>queens on a board of %1</source>
        <translation>サイズ%1の盤のクイーン</translation>
    </message>
    <message>
        <source>The 4-cube</source>
        <translation>4×4×4の立方体</translation>
    </message>
    <message>
        <source>How few queens leave no free cell?</source>
        <translation>利きのないマスをなくすには、クイーンが最少で何個必要でしょうか。</translation>
    </message>
    <message>
        <source>Eight queens</source>
        <translation>8クイーン</translation>
    </message>
    <message>
        <source>The classic, with its 92 solutions.</source>
        <translation>92個の解をもつ古典的な問題です。</translation>
    </message>
    <message>
        <source>The 5-cube</source>
        <translation>5×5×5の立方体</translation>
    </message>
    <message>
        <source>Plain backtracking needs 170 million placements.</source>
        <translation>単純なバックトラック法では1億7000万回の配置が必要です。</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>中庭</translation>
    </message>
    <message>
        <source>One queen is fixed, and the middle is forbidden.</source>
        <translation>クイーン1個が固定され、中央は禁止マスです。</translation>
    </message>
    <message>
        <source>Fix a queen, forbid a cell</source>
        <translation>クイーンを固定、マスを禁止</translation>
    </message>
    <message>
        <source>Place or lift a queen</source>
        <translation>クイーンを置く、取り除く</translation>
    </message>
    <message>
        <source>Change layer</source>
        <translation>層を切り替え</translation>
    </message>
    <message>
        <source>On the cube: turn, zoom</source>
        <translation>立方体上で: 回転、ズーム</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>%1, a queen</source>
        <translation>%1、クイーン</translation>
    </message>
    <message>
        <source>%1, forbidden</source>
        <translation>%1、禁止</translation>
    </message>
    <message>
        <source>%1, free</source>
        <translation>%1、利きのないマス</translation>
    </message>
    <message>
        <source>%1, attacked</source>
        <translation>%1、利きあり</translation>
    </message>
    <message>
        <source>Printed queens stay, and the cells that they attack are shaded.</source>
        <translation>印刷されたクイーンは動かせません。その利きがあるマスには網掛けがしてあります。</translation>
    </message>
    <message>
        <source>A barred cell takes no queen and need not be attacked. Attacks pass through it.</source>
        <translation>禁止マスにはクイーンを置けず、利かせる必要もありません。利きは禁止マスを通り抜けます。</translation>
    </message>
    <message>
        <source>Place queens until there are %1.</source>
        <translation>クイーンが%1個になるまで置きましょう。</translation>
    </message>
    <message>
        <source>Attack every empty cell, with as few queens as you can.</source>
        <translation>できるだけ少ないクイーンで、すべての空きマスに利かせましょう。</translation>
    </message>
    <message>
        <source>Place as many queens as you can.</source>
        <translation>できるだけ多くのクイーンを置きましょう。</translation>
    </message>
    <message>
        <source>On the compass: switch a ray, look along it</source>
        <translation>コンパス上で：利きの切り替え、利きに沿って見る</translation>
    </message>
    <message>
        <source>Four queens</source>
        <translation>4クイーン</translation>
    </message>
    <message>
        <source>The textbook&apos;s tree, small enough to draw by hand.</source>
        <translation>教科書の木です。手で描けるほど小さいです。</translation>
    </message>
    <message>
        <source>Five queens</source>
        <translation>5つのクイーン</translation>
    </message>
    <message>
        <source>Cover the chessboard. They may attack each other.</source>
        <translation>チェス盤をカバーします。利き合ってもかまいません。</translation>
    </message>
    <message>
        <source>The layers stack into a cube, in which a queen attacks in 26 directions.</source>
        <translation>層を重ねると立方体になり、クイーンはその中で26方向に利きます。</translation>
    </message>
    <message>
        <source>A queen attacks along its row, column and diagonals.</source>
        <translation>クイーンは縦、横、斜めに利きます。</translation>
    </message>
    <message>
        <source>Queens may attack each other.</source>
        <translation>クイーンどうしが利き合ってもかまいません。</translation>
    </message>
    <message>
        <source>No two queens may attack each other.</source>
        <translation>クイーンどうしが利き合ってはいけません。</translation>
    </message>
</context>
<context>
    <name>QueensTools</name>
    <message>
        <source>Queens</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Flat board</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Cells along a side</source>
        <translation>一辺のマス数</translation>
    </message>
    <message>
        <source>Fix queens</source>
        <translation>クイーンを固定</translation>
    </message>
    <message>
        <source>Forbid cells</source>
        <translation>マスを禁止</translation>
    </message>
    <message>
        <source>Arrows move, and Page Up and Page Down change layer. Q fixes a queen, X forbids a cell, and Delete clears it.</source>
        <translation>矢印キーで移動し、Page UpとPage Downで層を切り替えます。Qでクイーンを固定、Xでマスを禁止、Deleteで消去します。</translation>
    </message>
    <message>
        <source>Arrows move. Q fixes a queen, X forbids a cell, and Delete clears it.</source>
        <translation>矢印キーで移動します。Qでクイーンを固定、Xでマスを禁止、Deleteで消去します。</translation>
    </message>
</context>
<context>
    <name>QueensTutor</name>
    <message>
        <source>The cost is the pairs of queens on a common line, plus the cells that no queen covers.</source>
        <translation>コストは、同じ直線上にあるクイーンの組の数と、どのクイーンもカバーしないマスの数の和です。</translation>
    </message>
    <message>
        <source>The cost is the number of pairs of queens on a common line, even with another queen between them.</source>
        <translation>コストは、同じ直線上にあるクイーンの組の数です。間に別のクイーンがあっても数えます。</translation>
    </message>
    <message>
        <source>A move takes one queen to another cell of her row.</source>
        <translation>1手で、クイーン1つを同じ行の別のマスへ動かします。</translation>
    </message>
    <message>
        <source>Cells are tried in reading order: by x, then by y, and in a cube by z. A barred cell is never tried.</source>
        <translation>マスは左上から順に試します（x、次にy、立方体ではその次にz）。禁止マスは試しません。</translation>
    </message>
    <message>
        <source>The variables are the rows. Of tied rows, the first is taken.</source>
        <translation>変数は行です。同点の行では最初のものを選びます。</translation>
    </message>
    <message>
        <source>A safe cell is neither attacked, barred nor ruled out. A forced queen makes no node of her own.</source>
        <translation>安全なマスとは、利きがなく、禁止でも除外済みでもないマスです。置き場所が1つに決まったクイーンはノードを作りません。</translation>
    </message>
    <message>
        <source>A queen in the cube</source>
        <translation>立方体の中のクイーン</translation>
    </message>
    <message>
        <source>Every row must get a queen.</source>
        <translation>どの行にもクイーンを1つ置きます。</translation>
    </message>
    <message>
        <source>The aim is the fewest queens that leave no cell free.</source>
        <translation>利きのないマスが残らないような、最少のクイーンを求めます。</translation>
    </message>
    <message>
        <source>The aim is as many queens as can be placed.</source>
        <translation>できるだけ多くのクイーンを置きます。</translation>
    </message>
    <message>
        <source>The tightest cell is the first uncovered one that the fewest safe cells reach. The bound is the queens placed, plus the uncovered cells divided by the most that one safe cell covers, rounded up.</source>
        <translation>候補が最少のマスとは、カバーされていないマスのうち、届く安全なマスが最も少ない最初のものです。限界は、置いたクイーンの数に、カバーされていないマスの数を安全なマス1つがカバーする最大数で割って切り上げた値を足したものです。</translation>
    </message>
    <message>
        <source>The tightest line is the row or column without a queen that has the fewest safe cells. In a tie rows come first, each in order.</source>
        <translation>候補が最少の直線とは、クイーンのない行と列のうち、安全なマスが最も少ないものです。同点なら行を先に、それぞれ番号順に選びます。</translation>
    </message>
    <message>
        <source>The bound is the queens placed, plus one for each line with a safe cell, along the axis that has the fewest such lines.</source>
        <translation>上界は、置いたクイーンの数に、安全なマスのある直線の本数を足したものです。本数は、それが最も少ない軸で数えます。</translation>
    </message>
    <message>
        <source>The layers stack into a cube. A queen attacks along every straight line on which each of x, y and z stays the same or changes by 1 at each step. Mark every cell that the queen on %1 attacks. How many are there?</source>
        <translation>層を重ねると立方体になります。クイーンは、1歩ごとにx、y、zのそれぞれが変わらないか1だけ変わる、すべての直線に利きます。%1のクイーンが利くマスすべてに印を付けましょう。いくつありますか。</translation>
    </message>
    <message>
        <source>She attacks %1 cells.</source>
        <translation>利くマスは%1個です。</translation>
    </message>
    <message>
        <source>■ One coordinate changes (%1): %2</source>
        <translation>■ 座標が1つ変わる（%1個）: %2</translation>
    </message>
    <message>
        <source>● Two coordinates change (%1): %2</source>
        <translation>● 座標が2つ変わる（%1個）: %2</translation>
    </message>
    <message>
        <source>◆ All three change (%1): %2</source>
        <translation>◆ 3つとも変わる（%1個）: %2</translation>
    </message>
    <message>
        <source>This is a cube, whose cells are (x,y,z). A queen attacks in 26 directions: along every line on which each coordinate stays or changes by 1 at each step. “A small one” is a flat board.</source>
        <translation>これは立方体で、マスは (x,y,z) で表します。クイーンは26方向、つまり各座標が1歩ごとに変わらないか1だけ変わるすべての直線上を攻撃します。「小さなパズル」は平面の盤です。</translation>
    </message>
    <message>
        <source>A queen covers her own cell, her row, her column and her diagonals. Queens may attack each other.</source>
        <translation>クイーンは、自分のマスと、同じ行、列、斜めの線をカバーします。クイーンどうしが利き合ってもかまいません。</translation>
    </message>
    <message>
        <source>No two queens may share a row, a column or a diagonal.</source>
        <translation>どの2つのクイーンも、同じ行、列、斜めの線に置けません。</translation>
    </message>
    <message>
        <source>A cell is named (x,y), with x across and y down, from 0. A barred cell takes no queen, and attacks pass through it.</source>
        <translation>マスは(x,y)で表し、xは右へ、yは下へ0から数えます。禁止マスにはクイーンを置けませんが、利きは通り抜けます。</translation>
    </message>
    <message>
        <source>The cost is the number of cells that no queen covers.</source>
        <translation>コストは、どのクイーンもカバーしていないマスの数です。</translation>
    </message>
    <message>
        <source>A cell is free if no queen stands on it or attacks it. A barred cell needs no cover.</source>
        <translation>クイーンがなく、どのクイーンも利いていないマスが「利きのないマス」です。禁止マスをカバーする必要はありません。</translation>
    </message>
    <message>
        <source>A cell covers more if a queen there would leave fewer cells free. One more queen is too many if the record could then no longer be beaten, or matched when counting.</source>
        <translation>「カバーが増える」とは、そこに置くと利きのないマスが減ることです。「多すぎる」とは、もう1個置くと記録を更新できない（数え上げでは記録に並べない）ことです。</translation>
    </message>
</context>
<context>
    <name>QueensWords</name>
    <message>
        <source>This queen has no other cell to attack.</source>
        <translation>このクイーンが利くマスはほかにありません。</translation>
    </message>
    <message>
        <source>This queen attacks %1 cells in %2 directions.</source>
        <translation>このクイーンは%2方向の%1マスに利いています。</translation>
    </message>
    <message>
        <source>No cell is free.</source>
        <translation>利きのないマスはありません。</translation>
    </message>
    <message>
        <source>One cell is still free.</source>
        <translation>利きのないマスがあと1個あります。</translation>
    </message>
    <message>
        <source>%1 cells are still free.</source>
        <translation>利きのないマスがあと%1個あります。</translation>
    </message>
    <message>
        <source>A forbidden cell takes no queen and needs no cover. Rays pass through it.</source>
        <translation>禁止マスにはクイーンを置けず、カバーする必要もありません。利きは禁止マスを通り抜けます。</translation>
    </message>
    <message>
        <source>A queen at %1 would leave no cell free.</source>
        <translation>%1にクイーンを置くと、利きのないマスがなくなります。</translation>
    </message>
    <message>
        <source>A queen at %1 would cover %2 of the %3 free cells.</source>
        <translation>%1にクイーンを置くと、利きのないマス%3個のうち%2個をカバーします。</translation>
    </message>
    <message>
        <source>%1 is attacked by the queen at %2, along a row or a column.</source>
        <translation>%1には、%2のクイーンが行または列に沿って利いています。</translation>
    </message>
    <message>
        <source>%1 is attacked by the queen at %2, along a diagonal.</source>
        <translation>%1には、%2のクイーンが斜めに利いています。</translation>
    </message>
    <message>
        <source>%1 is attacked by the queen at %2, along an axis.</source>
        <translation>%1には、%2のクイーンが軸に沿って利いています。</translation>
    </message>
    <message>
        <source>%1 is attacked by the queen at %2, along a face diagonal.</source>
        <translation>%1には、%2のクイーンが面対角線に沿って利いています。</translation>
    </message>
    <message>
        <source>%1 is attacked by the queen at %2, along a space diagonal.</source>
        <translation>%1には、%2のクイーンが空間対角線に沿って利いています。</translation>
    </message>
    <message>
        <source>%1 is attacked by the queens at %2 and %3.</source>
        <translation>%1には、%2と%3のクイーンが利いています。</translation>
    </message>
    <message>
        <source>%1 is attacked by %2 queens.</source>
        <translation>%1には、%2個のクイーンが利いています。</translation>
    </message>
</context>
<context>
    <name>QueensWorksheetOptions</name>
    <message>
        <source>Flat board</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>QuizCard</name>
    <message>
        <source>Score %1 / %2</source>
        <translation>正解 %1 / %2</translation>
    </message>
    <message>
        <source>Right. The engine says:</source>
        <translation>正解です。エンジンの説明:</translation>
    </message>
    <message>
        <source>Not so. The engine says:</source>
        <translation>違います。エンジンの説明:</translation>
    </message>
    <message>
        <source>Press a number, or use the arrows and Enter.</source>
        <translation>数字キーか、矢印キーとEnterで答えます。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Try a new small puzzle</source>
        <translation>新しい小さなパズルに挑戦</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>続ける</translation>
    </message>
</context>
<context>
    <name>QuizDialog</name>
    <message>
        <source>You be the engine: %1</source>
        <translation>エンジンになってみる: %1</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>探索木</translation>
    </message>
    <message>
        <source>Running the engine…</source>
        <translation>エンジンを実行しています…</translation>
    </message>
    <message>
        <source>On this puzzle the engine’s first steps leave nothing to ask. Try a small puzzle.</source>
        <translation>このパズルでは、エンジンの最初のステップに出題できるものがありません。小さなパズルを試してください。</translation>
    </message>
</context>
<context>
    <name>QuizSource</name>
    <message>
        <source>This puzzle</source>
        <translation>このパズル</translation>
    </message>
    <message>
        <source>Another small one</source>
        <translation>別の小さなパズル</translation>
    </message>
    <message>
        <source>A small one</source>
        <translation>小さなパズル</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
</context>
<context>
    <name>QuizTotal</name>
    <message>
        <source>Every step as the engine took it.</source>
        <translation>すべてのステップがエンジンと同じでした。</translation>
    </message>
    <message>
        <source>Steps on which you and the engine agreed.</source>
        <translation>エンジンと一致したステップの数です。</translation>
    </message>
    <message>
        <source>The run goes on, and so can you.</source>
        <translation>探索はまだ続きます。続けて挑戦できます。</translation>
    </message>
    <message>
        <source>There are no more questions about this run.</source>
        <translation>この実行についての問題は以上です。</translation>
    </message>
</context>
<context>
    <name>RaceBar</name>
    <message>
        <source>Clock: engine time</source>
        <translation>基準: エンジン時間</translation>
    </message>
    <message>
        <source>Clock: nodes</source>
        <translation>基準: ノード数</translation>
    </message>
    <message>
        <source>A node is one tried choice. Some engines do far more work in a node than others.</source>
        <translation>1ノードは、試した選択1回分です。1ノードでの処理がほかよりずっと多いエンジンもあります。</translation>
    </message>
    <message>
        <source>Processor time on one core, in a run that draws nothing.</source>
        <translation>描画なしで実行したときの、1コアでのCPU時間です。</translation>
    </message>
    <message>
        <source>At most %1 s each</source>
        <translation>それぞれ最大%1秒</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>エンジンを追加</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>挑戦する記録</translation>
    </message>
</context>
<context>
    <name>RaceDisplay</name>
    <message>
        <source>Boards</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Trees, on one scale</source>
        <translation>木（同じ縮尺）</translation>
    </message>
    <message>
        <source>Two trees overlaid</source>
        <translation>2つの木を重ねる</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
</context>
<context>
    <name>RaceScreen</name>
    <message>
        <source>Next record or finish</source>
        <translation>次の記録更新か終了へ</translation>
    </message>
    <message>
        <source>Replay over %1 s</source>
        <translation>%1秒で再生</translation>
    </message>
</context>
<context>
    <name>RaySwitch</name>
    <message>
        <source>%1 (%2 shown)</source>
        <translation>%1（%2本を表示）</translation>
    </message>
</context>
<context>
    <name>RecoveryBanner</name>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Further copies: %1.</source>
        <translation>ほかのコピー: %1件。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Keep the copies, and ask again at the next launch</source>
        <translation>コピーを残し、次回の起動時にもう一度尋ねます</translation>
    </message>
</context>
<context>
    <name>RoomRow</name>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
</context>
<context>
    <name>RunPanel</name>
    <message>
        <source>This run</source>
        <translation>実行状況</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Save as</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>このファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>「%1」はすでに存在します。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>別の名前にする</translation>
    </message>
    <message>
        <source>Tansaku files</source>
        <translation>Tansakuファイル</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1ファイル</translation>
    </message>
</context>
<context>
    <name>SeedRow</name>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Generating… Cancel</source>
        <translation>生成中… キャンセル</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>新しいパズル</translation>
    </message>
</context>
<context>
    <name>ShadingMenu</name>
    <message>
        <source>Colour</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Free or attacked</source>
        <translation>利きの有無</translation>
    </message>
    <message>
        <source>How many queens attack it</source>
        <translation>利いているクイーンの数</translation>
    </message>
    <message>
        <source>How many free cells a queen would take</source>
        <translation>置くと使えなくなるマスの数</translation>
    </message>
    <message>
        <source>No shading</source>
        <translation>色分けなし</translation>
    </message>
</context>
<context>
    <name>ShareMenu</name>
    <message>
        <source>The picture is copied.</source>
        <translation>画像をコピーしました。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>画像としてコピー</translation>
    </message>
    <message>
        <source>Copy as a link</source>
        <translation>リンクとしてコピー</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>テキストとしてコピー</translation>
    </message>
    <message>
        <source>Print this puzzle…</source>
        <translation>この問題を印刷…</translation>
    </message>
    <message>
        <source>Make a worksheet…</source>
        <translation>ワークシートを作る…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>画像を保存…</translation>
    </message>
    <message>
        <source>Save a video or GIF of the run…</source>
        <translation>実行の動画・GIFを保存…</translation>
    </message>
    <message>
        <source>Save as text</source>
        <translation>テキストとして保存</translation>
    </message>
    <message>
        <source>Save for a solver</source>
        <translation>ソルバー用に保存</translation>
    </message>
    <message>
        <source>Make exercises about search…</source>
        <translation>探索の演習問題を作る…</translation>
    </message>
    <message>
        <source>Send this lesson home…</source>
        <translation>このレッスンを持ち帰り用に…</translation>
    </message>
    <message>
        <source>Send this run home…</source>
        <translation>この実行を持ち帰り用に…</translation>
    </message>
</context>
<context>
    <name>ShortcutHelp</name>
    <message>
        <source>Everywhere</source>
        <translation>全画面共通</translation>
    </message>
    <message>
        <source>Open, save</source>
        <translation>開く、保存</translation>
    </message>
    <message>
        <source>Copy or paste a puzzle</source>
        <translation>パズルのコピー、貼り付け</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>元に戻す、やり直す</translation>
    </message>
    <message>
        <source>The next control</source>
        <translation>次のコントロール</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>作成中</translation>
    </message>
    <message>
        <source>Move; with Shift, select</source>
        <translation>移動（Shiftで選択）</translation>
    </message>
    <message>
        <source>Clear the cell or the road</source>
        <translation>マスや道を消去</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>観察中</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生、一時停止</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>1ステップ移動</translation>
    </message>
    <message>
        <source>Faster, slower</source>
        <translation>速く、遅く</translation>
    </message>
    <message>
        <source>The start, the end</source>
        <translation>先頭、末尾</translation>
    </message>
    <message>
        <source>Next solution, record, dead end, backtrack</source>
        <translation>次の解、記録更新、行き止まり、後戻り</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>探索を中止</translation>
    </message>
    <message>
        <source>Move on the board</source>
        <translation>盤面上を移動</translation>
    </message>
    <message>
        <source>Stop when this cell changes</source>
        <translation>このマスが変化したら停止</translation>
    </message>
    <message>
        <source>In the tree</source>
        <translation>探索木の中</translation>
    </message>
    <message>
        <source>Sibling, parent, child</source>
        <translation>兄弟、親、子</translation>
    </message>
    <message>
        <source>Fold or unfold; so does a right click</source>
        <translation>折りたたみ、展開（右クリックでも可）</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Hint, check; also with Ctrl</source>
        <translation>ヒント、チェック（Ctrl併用も可）</translation>
    </message>
    <message>
        <source>Cubes and large boards</source>
        <translation>立方体と大きな盤面</translation>
    </message>
    <message>
        <source>Magnify a large board</source>
        <translation>大きな盤面を拡大</translation>
    </message>
    <message>
        <source>Draw, play, watch, race</source>
        <translation>作成、プレイ、観察、レース</translation>
    </message>
    <message>
        <source>In class</source>
        <translation>授業</translation>
    </message>
    <message>
        <source>Lessons, add a slide</source>
        <translation>レッスン、スライドを追加</translation>
    </message>
    <message>
        <source>Present, blank the screen</source>
        <translation>プレゼン、画面を消す</translation>
    </message>
    <message>
        <source>Next slide, previous slide</source>
        <translation>次のスライド、前のスライド</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the names in a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Racing</source>
        <translation>レース中</translation>
    </message>
    <message>
        <source>Boards, trees or two trees overlaid</source>
        <translation>盤面、木、重ねた木</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>図を動かす</translation>
    </message>
    <message>
        <source>Library, manual, menu</source>
        <translation>ライブラリ、マニュアル、メニュー</translation>
    </message>
    <message>
        <source>New game, your games</source>
        <translation>新しいゲーム、ゲーム一覧</translation>
    </message>
    <message>
        <source>Through a chain, link by link</source>
        <translation>チェーンを1つずつたどる</translation>
    </message>
    <message>
        <source>Pause, cancel the hint</source>
        <translation>一時停止、ヒントを閉じる</translation>
    </message>
    <message>
        <source>Zoom, show the whole tree</source>
        <translation>ズーム、木全体を表示</translation>
    </message>
    <message>
        <source>Choose an engine</source>
        <translation>エンジンを選択</translation>
    </message>
    <message>
        <source>My solver, run again, find my bug</source>
        <translation>自作ソルバー、再実行、バグを探す</translation>
    </message>
    <message>
        <source>Experiments, you be the engine</source>
        <translation>実験、エンジンになってみる</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>レッスンエディター</translation>
    </message>
    <message>
        <source>Send it home</source>
        <translation>持ち帰り用に書き出す</translation>
    </message>
</context>
<context>
    <name>SlideButtons</name>
    <message>
        <source>Previous slide (←)</source>
        <translation>前のスライド (←)</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>SlideCard</name>
    <message>
        <source>Engine: %1</source>
        <translation>エンジン: %1</translation>
    </message>
</context>
<context>
    <name>SlideDialog</name>
    <message>
        <source>The slide was added to %1.</source>
        <translation>スライドを%1に追加しました。</translation>
    </message>
    <message>
        <source>Add this as a slide</source>
        <translation>スライドとして追加</translation>
    </message>
    <message>
        <source>The lesson to add to, or a name for a new one</source>
        <translation>追加先のレッスン、または新しいレッスンの名前</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Text. {nodes} and {best} become the run&apos;s figures.</source>
        <translation>本文。{nodes}と{best}は実行結果の数値に置き換わります。</translation>
    </message>
    <message>
        <source>A question, if the class should predict this step</source>
        <translation>質問（このステップをクラスで予想する場合）</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>%1に追加</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>It is slide %1 of “%2”. F2 goes to the editor.</source>
        <translation>「%2」のスライド%1になりました。F2でエディターに移ります。</translation>
    </message>
    <message>
        <source>The answer, which is shown when you reveal it</source>
        <translation>答え（公開したときに表示されます）</translation>
    </message>
    <message>
        <source>Notes, which only the speaker sees</source>
        <translation>ノート（発表者だけに見えます）</translation>
    </message>
    <message>
        <source>Use for slide %1</source>
        <translation>スライド%1に使う</translation>
    </message>
    <message>
        <source>That slide gets this picture, and keeps its own words.</source>
        <translation>そのスライドの図がこれに替わります。文章はそのままです。</translation>
    </message>
    <message>
        <source>Slide %1 now shows this. F2 goes to the editor.</source>
        <translation>スライド%1の図をこれに替えました。F2でエディターに移ります。</translation>
    </message>
    <message>
        <source>Add to a file…</source>
        <translation>ファイルに追加…</translation>
    </message>
    <message>
        <source>Start a new lesson</source>
        <translation>新しいレッスンを作る</translation>
    </message>
    <message>
        <source>Add after slide %1</source>
        <translation>スライド%1の後に追加</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
</context>
<context>
    <name>SlideForm</name>
    <message>
        <source>The slide&apos;s title</source>
        <translation>スライドのタイトル</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>{nodes} and {best} become the run&apos;s figures.</source>
        <translation>{nodes} と {best} は実行の数値になります。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>With one, the slide opens a step early.</source>
        <translation>質問があると、1ステップ手前で開きます。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Speaker&apos;s notes</source>
        <translation>発表者ノート</translation>
    </message>
    <message>
        <source>Source code to show</source>
        <translation>表示するソースコード</translation>
    </message>
    <message>
        <source>The whole lesson&apos;s summary</source>
        <translation>レッスン全体の概要</translation>
    </message>
</context>
<context>
    <name>SlideList</name>
    <message>
        <source>Slides</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>New slide (Ctrl+Shift+N)</source>
        <translation>新しいスライド (Ctrl+Shift+N)</translation>
    </message>
    <message>
        <source>Duplicate (Ctrl+Shift+D)</source>
        <translation>複製 (Ctrl+Shift+D)</translation>
    </message>
    <message>
        <source>Move up (Alt+↑)</source>
        <translation>上へ移動 (Alt+↑)</translation>
    </message>
    <message>
        <source>Move down (Alt+↓)</source>
        <translation>下へ移動 (Alt+↓)</translation>
    </message>
    <message>
        <source>Delete the slide (Delete)</source>
        <translation>スライドを削除 (Delete)</translation>
    </message>
</context>
<context>
    <name>SlideSetup</name>
    <message>
        <source>Keep what the preview shows</source>
        <translation>プレビューの状態にする</translation>
    </message>
    <message>
        <source>Step, play or turn the preview, and the slide will open so. (Ctrl+M)</source>
        <translation>プレビューを進めたり、指したり、回したりすると、スライドがその状態で開きます。(Ctrl+M)</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>For a puzzle of your own, open it in Watch and press Ctrl+M.</source>
        <translation>自分のパズルを使うには、「観察」で開いて Ctrl+M を押します。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Played by hand</source>
        <translation>手で解く</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>The preview has moved on, and the slide has not.</source>
        <translation>プレビューは動きましたが、スライドはそのままです。</translation>
    </message>
    <message>
        <source>For other settings, make it again in Race or Experiments, press Ctrl+M and choose “Use for slide %1”.</source>
        <translation>設定を変えるには、「レース」か「実験」で作り直し、Ctrl+M を押して「スライド%1に使う」を選びます。</translation>
    </message>
</context>
<context>
    <name>SolverAction</name>
    <message>
        <source>The file was saved. Run it again</source>
        <translation>保存されました。再実行</translation>
    </message>
    <message>
        <source>Looking for the bug…</source>
        <translation>バグを探しています…</translation>
    </message>
    <message>
        <source>Find my bug</source>
        <translation>バグを探す</translation>
    </message>
    <message>
        <source>Show my program&apos;s board</source>
        <translation>プログラムの盤面を表示</translation>
    </message>
    <message>
        <source>Show the missed solution</source>
        <translation>見逃した解を表示</translation>
    </message>
</context>
<context>
    <name>SolverFiles</name>
    <message>
        <source>Save a new solver</source>
        <translation>新しいソルバーを保存</translation>
    </message>
    <message>
        <source>Python files</source>
        <translation>Python ファイル</translation>
    </message>
    <message>
        <source>Run a Python file or an executable</source>
        <translation>Python ファイルまたは実行ファイルを実行</translation>
    </message>
</context>
<context>
    <name>SolverMenu</name>
    <message>
        <source>My solver</source>
        <translation>自作ソルバー</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open a plain program for an online judge…</source>
        <translation>オンラインジャッジ用のプログラムを開く…</translation>
    </message>
    <message>
        <source>Run a command…</source>
        <translation>コマンドを実行…</translation>
    </message>
    <message>
        <source>Run it again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Find my bug</source>
        <translation>バグを探す</translation>
    </message>
    <message>
        <source>Check on many puzzles…</source>
        <translation>多くの問題で検査…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Take it off the lists</source>
        <translation>一覧から外す</translation>
    </message>
</context>
<context>
    <name>SourcePanel</name>
    <message>
        <source>Source</source>
        <translation>ソースコード</translation>
    </message>
    <message>
        <source>click a line with a ring to stop there</source>
        <translation>○の行をクリックするとそこで停止</translation>
    </message>
    <message>
        <source>Show all panels</source>
        <translation>すべてのパネルを表示</translation>
    </message>
    <message>
        <source>Enlarge the source</source>
        <translation>ソースコードを拡大</translation>
    </message>
    <message>
        <source>No source was found. It is looked for among the command&apos;s words, and beside an executable under the same name, as solver.cpp for solver.</source>
        <translation>ソースコードが見つかりません。コマンドの引数と、実行ファイルの隣にある同名のファイル（solver なら solver.cpp）を探します。</translation>
    </message>
</context>
<context>
    <name>SpeedSlider</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>StepList</name>
    <message>
        <source>Steps available: %1</source>
        <translation>使える手筋: %1</translation>
    </message>
    <message>
        <source>Close the list (Esc)</source>
        <translation>一覧を閉じる (Esc)</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease: %1</source>
        <translation>減らす: %1</translation>
    </message>
    <message>
        <source>Increase: %1</source>
        <translation>増やす: %1</translation>
    </message>
</context>
<context>
    <name>StopPresentingButton</name>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>プレゼンを終了 (Esc)</translation>
    </message>
</context>
<context>
    <name>StudyCard</name>
    <message>
        <source>%1 of %2 runs</source>
        <translation>実行 %1 / %2回</translation>
    </message>
    <message>
        <source>The results come with the answer.</source>
        <translation>結果は答えと一緒に表示されます。</translation>
    </message>
</context>
<context>
    <name>SubsetPainter</name>
    <message>
        <source>1 · taken</source>
        <translation>1 · 選ぶ</translation>
    </message>
    <message>
        <source>0 · left</source>
        <translation>0 · 選ばない</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>目標値 %1</translation>
    </message>
    <message>
        <source>sum %1, undecided %2</source>
        <translation>和 %1、未決定 %2</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>価値 %1</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>重さ</translation>
    </message>
    <message>
        <source>room for %1</source>
        <translation>容量 %1</translation>
    </message>
    <message>
        <source>weight %1, profit %2</source>
        <translation>重さ %1、価値 %2</translation>
    </message>
    <message>
        <source>counted in the bound</source>
        <translation>上界に数えた要素</translation>
    </message>
</context>
<context>
    <name>SubsetRoom</name>
    <message>
        <source>Subset sum</source>
        <translation>部分和</translation>
    </message>
    <message>
        <source>subset sum</source>
        <translation>部分和</translation>
    </message>
    <message>
        <source>Four items, target 25</source>
        <translation>要素4個、目標値25</translation>
    </message>
    <message>
        <source>The smallest state-space tree. Two subsets make 25.</source>
        <translation>最小の状態空間木です。和が25になる部分集合は2つあります。</translation>
    </message>
    <message>
        <source>Eight items, target 62</source>
        <translation>要素8個、目標値62</translation>
    </message>
    <message>
        <source>256 leaves, of which the bounds cut most.</source>
        <translation>葉は256個ありますが、大半は限定関数で刈られます。</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>要素を追加</translation>
    </message>
    <message>
        <source>Item %1 is %2</source>
        <translation>要素%1の値は%2</translation>
    </message>
    <message>
        <source>Choose items that add up to the target. Each may be used once.</source>
        <translation>和が目標値になるように要素を選びましょう。各要素は1回だけ使えます。</translation>
    </message>
    <message>
        <source>A knapsack with room for 15</source>
        <translation>容量15のナップサック</translation>
    </message>
    <message>
        <source>Horowitz and Sahni&apos;s example. The best profit is 38.</source>
        <translation>HorowitzとSahniの例題です。最大の価値は38です。</translation>
    </message>
    <message>
        <source>A knapsack of ten items</source>
        <translation>要素10個のナップサック</translation>
    </message>
    <message>
        <source>1,024 subsets. Compare the three orders of branch and bound.</source>
        <translation>部分集合は1,024通り。分枝限定法の3つの順序を比べましょう。</translation>
    </message>
    <message>
        <source>Item %1 weighs %2, and is worth %3</source>
        <translation>要素%1は重さ%2、価値%3</translation>
    </message>
    <message>
        <source>The large number on an item is its weight. Choose items that fit in the knapsack, and are worth the most.</source>
        <translation>要素の大きな数字は重さです。ナップサックに入り、価値の合計が最大になるように選びましょう。</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>価値</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>%1を選びます。</translation>
    </message>
</context>
<context>
    <name>SubsetTools</name>
    <message>
        <source>Items</source>
        <translation>要素</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>要素を追加</translation>
    </message>
    <message>
        <source>Remove an item</source>
        <translation>要素を削除</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標値</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重さ</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>価値</translation>
    </message>
    <message>
        <source>Room in the knapsack</source>
        <translation>ナップサックの容量</translation>
    </message>
</context>
<context>
    <name>SubsetTutor</name>
    <message>
        <source>Each level decides one item: first “take”, then “leave”.</source>
        <translation>各段で要素を1つ決めます。先に「選ぶ」、次に「選ばない」を試します。</translation>
    </message>
    <message>
        <source>Choose items that add up to the target. Each may be used once.</source>
        <translation>和が目標値になるように要素を選びましょう。各要素は1回だけ使えます。</translation>
    </message>
    <message>
        <source>Items are decided in the order shown.</source>
        <translation>要素は図の順に決めます。</translation>
    </message>
    <message>
        <source>Items are decided from the smallest up. “Rest” is the sum of those not yet decided, and item i is the next of them.</source>
        <translation>要素は小さいものから決めます。「残り」はまだ決めていない要素の和で、要素iはそのうち次のものです。</translation>
    </message>
    <message>
        <source>The large number on an item is its weight. Choose items that fit in the knapsack, and are worth the most.</source>
        <translation>要素の大きな数字は重さです。ナップサックに入り、価値の合計が最大になるように選びましょう。</translation>
    </message>
    <message>
        <source>Items are decided from the best value for its weight down.</source>
        <translation>重さあたりの価値が高い要素から決めます。</translation>
    </message>
    <message>
        <source>The bound is the profit so far, plus the next items while they fit whole, plus the share of one more that fills the room, rounded down.</source>
        <translation>上界は、ここまでの価値に、丸ごと入る間は次の要素を順に足し、さらに次の要素を空きが埋まる割合だけ足して、切り捨てた値です。</translation>
    </message>
    <message>
        <source>A node is killed if it is too heavy, or if its bound does not beat the record. Each “take” that fits is a solution.</source>
        <translation>重すぎるノードと、上界が記録を超えないノードは捨てます。入りきる「選ぶ」は、どれも解です。</translation>
    </message>
    <message>
        <source>Of equal bounds the deeper node is taken, and then the older.</source>
        <translation>上界が同じなら深いノードを、それも同じなら古いノードを取り出します。</translation>
    </message>
    <message>
        <source>Of two children on the stack, “take” lies on top.</source>
        <translation>スタックの2つの子では、「選ぶ」が上になります。</translation>
    </message>
    <message>
        <source>The live nodes are the frontier. A node that is killed is pruned, and a dead end.</source>
        <translation>活性ノードの集まりがフロンティアです。捨てられたノードは枝刈りされたもので、行き止まりです。</translation>
    </message>
    <message>
        <source>The target is %1.</source>
        <translation>目標は%1です。</translation>
    </message>
    <message>
        <source>The knapsack holds a weight of %1.</source>
        <translation>ナップサックに入る重さは%1までです。</translation>
    </message>
    <message>
        <source>With the rest, %1 + %2 reaches %4, and with the next item, %1 + %3 does not pass it.</source>
        <translation>残りを足すと %1 + %2 で%4に届き、次の品物を足しても %1 + %3 で超えません。</translation>
    </message>
</context>
<context>
    <name>SubsetWorksheetOptions</name>
    <message>
        <source>Make the target</source>
        <translation>目標値を作る</translation>
    </message>
    <message>
        <source>Fill a knapsack</source>
        <translation>ナップサックに詰める</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>要素</translation>
    </message>
    <message>
        <source>Largest item</source>
        <translation>要素の最大値</translation>
    </message>
</context>
<context>
    <name>SudokuDealer</name>
    <message>
        <source>Practice: %1</source>
        <translation>練習: %1</translation>
    </message>
</context>
<context>
    <name>SudokuMakerCard</name>
    <message>
        <source>Generate</source>
        <translation>自動生成</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>対称性</translation>
    </message>
</context>
<context>
    <name>SudokuPad</name>
    <message>
        <source>Enter</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Automatic marks</source>
        <translation>自動メモ</translation>
    </message>
    <message>
        <source>No colour (Alt+0)</source>
        <translation>色なし (Alt+0)</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>隅メモ</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央メモ</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Strike out (Alt+0)</source>
        <translation>候補を消す (Alt+0)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>強調</translation>
    </message>
    <message>
        <source>Light the cells with two candidates (L)</source>
        <translation>候補が2つのマスを強調 (L)</translation>
    </message>
    <message>
        <source>Light the cells where %1 can go (L)</source>
        <translation>%1が入りうるマスを強調 (L)</translation>
    </message>
    <message>
        <source>Hide impossible marks</source>
        <translation>入らないメモを隠す</translation>
    </message>
</context>
<context>
    <name>SudokuPlayTools</name>
    <message>
        <source>Show all steps</source>
        <translation>すべての手筋を表示</translation>
    </message>
    <message>
        <source>Practise again</source>
        <translation>もう一問</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>すべての手</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>解法一覧</translation>
    </message>
    <message>
        <source>About it</source>
        <translation>解説</translation>
    </message>
</context>
<context>
    <name>SudokuRoom</name>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>%1×%1 sudoku</source>
        <translation>%1×%1の数独</translation>
    </message>
    <message>
        <source>Tough</source>
        <translation>難問</translation>
    </message>
    <message>
        <source>Singles run out, so even propagation has to guess.</source>
        <translation>シングルが尽きるため、制約伝播でも仮置きが必要です。</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>最難関</translation>
    </message>
    <message>
        <source>People need long chains, and solvers meet conflicts.</source>
        <translation>人には長いチェーンが必要で、ソルバーも矛盾に出会います。</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Singles solve it, but plain backtracking wanders.</source>
        <translation>シングルだけで解けますが、単純なバックトラック法は遠回りします。</translation>
    </message>
    <message>
        <source>Tiny 4×4</source>
        <translation>ミニ4×4</translation>
    </message>
    <message>
        <source>Small enough to see the whole tree.</source>
        <translation>木の全体を見渡せる小ささです。</translation>
    </message>
    <message>
        <source>Four solutions</source>
        <translation>解が4つある4×4</translation>
    </message>
    <message>
        <source>A diagram of all its solutions fits on the screen.</source>
        <translation>すべての解を表す決定図が画面に収まります。</translation>
    </message>
    <message>
        <source>6×6</source>
        <translation>6×6</translation>
    </message>
    <message>
        <source>Boxes of two rows and three columns.</source>
        <translation>ブロックは2行3列です。</translation>
    </message>
    <message>
        <source>Nearly done</source>
        <translation>完成間近</translation>
    </message>
    <message>
        <source>Twenty blanks: within reach of every method.</source>
        <translation>空きマスは20個。どの手法でも手が届きます。</translation>
    </message>
    <message>
        <source>One given short</source>
        <translation>初期数字が1つ不足</translation>
    </message>
    <message>
        <source>The tough grid less one given has seven solutions.</source>
        <translation>「難問」から初期数字を1つ除くと、解は7つになります。</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>解けない問題</translation>
    </message>
    <message>
        <source>Nothing clashes, yet only a search shows that it has no solution.</source>
        <translation>重複はありませんが、探索して初めて解なしとわかります。</translation>
    </message>
    <message>
        <source>16×16</source>
        <translation>16×16</translation>
    </message>
    <message>
        <source>Digits 1 to 9, then A to G.</source>
        <translation>1～9に続けてA～Gを使います。</translation>
    </message>
    <message>
        <source>Type a given</source>
        <translation>初期数字を入力</translation>
    </message>
    <message>
        <source>%1, given %2</source>
        <translation>%1、初期数字%2</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1、空き</translation>
    </message>
    <message>
        <source>%1, pencil marks %2</source>
        <translation>%1、メモ %2</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, column and box holds each of 1 to %1 once.</source>
        <translation>どの行、列、ブロックにも1から%1までが1つずつ入るように、マスを埋めましょう。</translation>
    </message>
    <message>
        <source>Two givens</source>
        <translation>初期数字2つ</translation>
    </message>
    <message>
        <source>Nothing is forced, yet some digits are likelier than others.</source>
        <translation>確定する数字はありませんが、入りやすさには差があります。</translation>
    </message>
    <message>
        <source>Tough 6×6</source>
        <translation>難問6×6</translation>
    </message>
    <message>
        <source>Small, but a solver still meets conflicts.</source>
        <translation>小さくても、ソルバーは矛盾に出会います。</translation>
    </message>
    <message>
        <source>Sudoku: corner mark, centre mark</source>
        <translation>数独: 隅メモ、中央メモ</translation>
    </message>
    <message>
        <source>Sudoku: choose a tool</source>
        <translation>数独: 道具を選ぶ</translation>
    </message>
    <message>
        <source>Sudoku: light a digit, select all</source>
        <translation>数独: 数字を強調、全選択</translation>
    </message>
    <message>
        <source>%1, corner marks %2</source>
        <translation>%1、隅メモ %2</translation>
    </message>
</context>
<context>
    <name>SudokuTools</name>
    <message>
        <source>Grid</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Symmetry guide</source>
        <translation>対称ガイド</translation>
    </message>
    <message>
        <source>Behind the rating</source>
        <translation>難易度の内訳</translation>
    </message>
</context>
<context>
    <name>SudokuTutor</name>
    <message>
        <source>Every row, column and box must hold each digit once. The cell r2c3 is in row 2 and column 3.</source>
        <translation>どの行、列、ブロックにも、各数字が1回ずつ入ります。マスr2c3は2行3列です。</translation>
    </message>
    <message>
        <source>The givens are bold, and never change.</source>
        <translation>太字は初期数字で、変わりません。</translation>
    </message>
    <message>
        <source>The cost is the number of pairs of equal digits that share a row, a column or a box. A move gives one blank another digit that no given rules out.</source>
        <translation>コストは、同じ行、列、ブロックにある同じ数字の組の数です。1手で、空きマス1つを、初期数字と重複しない別の数字に変えます。</translation>
    </message>
    <message>
        <source>Each box always holds every digit. The cost is 1 for each digit that a row or a column lacks, and 2 more each time that a filled-in digit sees an equal given.</source>
        <translation>各ブロックには常にすべての数字があります。コストは、行や列に欠けている数字1つにつき1で、書き入れた数字が同じ初期数字と重複するたびに2を足します。</translation>
    </message>
    <message>
        <source>An option is a digit in a cell. A need is a blank, or a digit that a row, a column or a box lacks. Of tied needs, blanks come first, then rows, columns and boxes. Cells go in reading order, and digits upwards.</source>
        <translation>選択肢はマスと数字の組です。条件は、空きマスか、行、列、ブロックに欠けている数字です。同点の条件は、空きマス、行、列、ブロックの順に選びます。マスは左上から、数字は小さいほうからです。</translation>
    </message>
    <message>
        <source>Of tied cells, the first in reading order is taken. Digits are tried upwards.</source>
        <translation>同点のマスは、左上から読んで最初のものを選びます。数字は小さいほうから試します。</translation>
    </message>
    <message>
        <source>Only a guess makes a node. Forced digits belong to the node before.</source>
        <translation>ノードを作るのは推測だけです。確定した数字は直前のノードに含めます。</translation>
    </message>
    <message>
        <source>Every digit that is tried makes a node, even one that fails at once.</source>
        <translation>試した数字は、すぐに失敗するものも含めて、すべてノードになります。</translation>
    </message>
</context>
<context>
    <name>SumCard</name>
    <message>
        <source>The sum so far</source>
        <translation>ここまでの計算</translation>
    </message>
    <message>
        <source>You start with 1 point.</source>
        <translation>持ち点1点からスタートします。</translation>
    </message>
    <message>
        <source>Ask me for each total</source>
        <translation>毎回自分で計算する</translation>
    </message>
    <message>
        <source>Finish here</source>
        <translation>ここでゴール</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>That is my total</source>
        <translation>この得点で決定</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Road %1 of %2</source>
        <translation>道 %1 / %2</translation>
    </message>
    <message>
        <source>One road back (←)</source>
        <translation>1本戻る (←)</translation>
    </message>
    <message>
        <source>One road on (→)</source>
        <translation>1本進む (→)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度やる</translation>
    </message>
    <message>
        <source>Show it again</source>
        <translation>もう一度見る</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>答えを見る</translation>
    </message>
</context>
<context>
    <name>SummaryRow</name>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
</context>
<context>
    <name>TakeawayDialog</name>
    <message>
        <source>Send this lesson home</source>
        <translation>このレッスンを持ち帰り用にする</translation>
    </message>
    <message>
        <source>Send this run home</source>
        <translation>この実行を持ち帰り用にする</translation>
    </message>
    <message>
        <source>HTML: one file for any browser</source>
        <translation>HTML: どのブラウザーでも開ける1つのファイル</translation>
    </message>
    <message>
        <source>It works offline, on phones too. Students step through each search and reveal the answers. Long runs are sampled, and the speaker&apos;s notes are left out.</source>
        <translation>オフラインでも、スマートフォンでも動きます。学生は探索を1ステップずつたどり、答えを開けます。長い実行は間引かれ、発表者ノートは含まれません。</translation>
    </message>
    <message>
        <source>It works offline, on phones too. It steps and plays forwards and back, with the board, the panels on screen, the code and the sentence.</source>
        <translation>オフラインでも、スマートフォンでも動きます。盤面、画面上のパネル、コード、説明文とともに、前後にステップ実行・再生できます。</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>開始ステップ</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>終了ステップ</translation>
    </message>
    <message>
        <source>PDF: a handout, with a picture of each slide</source>
        <translation>PDF: 各スライドの図が入った配布資料</translation>
    </message>
    <message>
        <source>Answers, on pages of their own</source>
        <translation>解答（別ページ）</translation>
    </message>
    <message>
        <source>Speaker&apos;s notes</source>
        <translation>発表者ノート</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>USレター</translation>
    </message>
</context>
<context>
    <name>TechniqueDialog</name>
    <message>
        <source>Techniques, simplest first</source>
        <translation>解法（やさしい順）</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>練習する</translation>
    </message>
    <message>
        <source>Working the example out…</source>
        <translation>例を準備しています…</translation>
    </message>
</context>
<context>
    <name>TilesPainter</name>
    <message>
        <source>start</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>in its place</source>
        <translation>正しい位置</translation>
    </message>
</context>
<context>
    <name>TilesRoom</name>
    <message>
        <source>Tiles</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>%1×%2 sliding tiles</source>
        <translation>%1×%2のスライドパズル</translation>
    </message>
    <message>
        <source>Five moves away</source>
        <translation>あと5手</translation>
    </message>
    <message>
        <source>The example in Nilsson&apos;s textbook, with a tree small enough to read.</source>
        <translation>Nilssonの教科書の例題です。木が小さく、全体を読めます。</translation>
    </message>
    <message>
        <source>Two rows of three</source>
        <translation>2行3列</translation>
    </message>
    <message>
        <source>Only 360 positions can be reached.</source>
        <translation>到達できる配置は360通りだけです。</translation>
    </message>
    <message>
        <source>The 8-puzzle</source>
        <translation>8パズル</translation>
    </message>
    <message>
        <source>The example in Russell and Norvig&apos;s textbook. It takes 26 moves.</source>
        <translation>RussellとNorvigの教科書の例題です。26手かかります。</translation>
    </message>
    <message>
        <source>A well-mixed 8-puzzle</source>
        <translation>よく混ぜた8パズル</translation>
    </message>
    <message>
        <source>It takes 23 moves. Compare what each estimate costs.</source>
        <translation>23手かかります。推定値ごとの手間を比べましょう。</translation>
    </message>
    <message>
        <source>The hardest 8-puzzle</source>
        <translation>最も難しい8パズル</translation>
    </message>
    <message>
        <source>It takes 31 moves, and no position takes more.</source>
        <translation>31手かかります。これより長くかかる配置はありません。</translation>
    </message>
    <message>
        <source>The 15-puzzle</source>
        <translation>15パズル</translation>
    </message>
    <message>
        <source>Ten million million positions can be reached.</source>
        <translation>到達できる配置は10兆通りあります。</translation>
    </message>
    <message>
        <source>14 and 15 swapped</source>
        <translation>14と15の入れ替え</translation>
    </message>
    <message>
        <source>Prizes were offered for it in the 1880s, and none was ever paid.</source>
        <translation>1880年代に懸賞がかけられましたが、受け取った人はいません。</translation>
    </message>
    <message>
        <source>Tiles: swap two cells, or type a tile</source>
        <translation>タイルの交換、入力</translation>
    </message>
    <message>
        <source>Tiles: slide a tile that way</source>
        <translation>タイルをその向きへ動かす</translation>
    </message>
    <message>
        <source>The blank is at %1</source>
        <translation>空きは%1</translation>
    </message>
    <message>
        <source>Tile %1 at %2</source>
        <translation>%2にタイル%1</translation>
    </message>
    <message>
        <source>Slide one tile at a time into the blank, until the board matches its target. Write down each tile that you move. The fewest moves win.</source>
        <translation>タイルを1枚ずつ空きマスへ滑らせて、目標と同じ配置にしましょう。動かしたタイルを順に書きます。手数が少ないほど良い答えです。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Tiles to slide: %1</source>
        <translation>動かすタイル: %1</translation>
    </message>
    <message>
        <source>Moves to aim for: %1.</source>
        <translation>目標の手数は%1手です。</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1手</translation>
    </message>
</context>
<context>
    <name>TilesTools</name>
    <message>
        <source>Sliding tiles</source>
        <translation>スライドパズル</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>The tiles row by row, with 0 for the blank</source>
        <translation>タイルを行ごとに。空きは0</translation>
    </message>
    <message>
        <source>Sort, blank last</source>
        <translation>整列(空きは最後)</translation>
    </message>
    <message>
        <source>Sort, blank first</source>
        <translation>整列(空きは最初)</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>シャッフル</translation>
    </message>
</context>
<context>
    <name>TilesTutor</name>
    <message>
        <source>Slide tiles into the blank until the board matches its target. “6↓” slides tile 6 down. Moves are tried in the order ↓, →, ←, ↑, and g counts them.</source>
        <translation>タイルを空きマスへ滑らせて、目標と同じ配置にします。「6↓」はタイル6を下へ動かす手です。手は↓、→、←、↑の順に試し、gは手数です。</translation>
    </message>
    <message>
        <source>The Manhattan distance adds up how many rows and columns each tile is from its place. The blank counts in no estimate.</source>
        <translation>マンハッタン距離は、各タイルが正しい位置から何行何列離れているかの合計です。空きマスはどの推定値にも数えません。</translation>
    </message>
    <message>
        <source>Of equal f the node with the lower h is taken, and then the older.</source>
        <translation>fが同じならhの小さいノードを、それも同じなら古いノードを取り出します。</translation>
    </message>
    <message>
        <source>Of tied nodes the older is taken.</source>
        <translation>同点なら古いノードを取り出します。</translation>
    </message>
    <message>
        <source>A node’s children go on the stack together, with the first on top.</source>
        <translation>ノードの子はまとめてスタックに積み、最初の子が一番上になります。</translation>
    </message>
    <message>
        <source>The root has two children, the start and the target. If the queues are equally long, that of the start goes first.</source>
        <translation>根の子は、初期配置と目標の2つです。キューの長さが同じなら、初期配置の側が先です。</translation>
    </message>
    <message>
        <source>Each round is a child of the root, and stands for the start. It is named by its limit, as in “≤ 2”.</source>
        <translation>各回の探索は根の子で、初期配置を表します。「≤ 2」のように上限を名前にします。</translation>
    </message>
    <message>
        <source>Linear conflict adds 2 for each tile that must step out of its target’s row or column, because tiles there are in the wrong order. Count as few as will do.</source>
        <translation>線形衝突では、並び順が逆のために目標の行や列からいったん出なければならないタイル1枚につき2を足します。枚数は最少になるように数えます。</translation>
    </message>
    <message>
        <source>Where the two searches meet, both nodes count as solutions.</source>
        <translation>2つの探索が出会ったところでは、両方のノードを解とします。</translation>
    </message>
    <message>
        <source>The first limit is the start’s own estimate.</source>
        <translation>最初の制限は、スタート自身の推定値です。</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Stop the search (Esc)</source>
        <translation>探索を中止 (Esc)</translation>
    </message>
    <message>
        <source>Run on to</source>
        <translation>先へ進む</translation>
    </message>
    <message>
        <source>the next solution (S)</source>
        <translation>次の解まで (S)</translation>
    </message>
    <message>
        <source>the next record (R)</source>
        <translation>次の記録更新まで (R)</translation>
    </message>
    <message>
        <source>the next dead end (D)</source>
        <translation>次の行き止まりまで (D)</translation>
    </message>
    <message>
        <source>the next backtrack (B)</source>
        <translation>次の後戻りまで (B)</translation>
    </message>
    <message>
        <source>Click a cell to stop when it changes</source>
        <translation>マスをクリックすると、変化時に停止します</translation>
    </message>
    <message>
        <source>Clear the stops</source>
        <translation>停止条件を解除</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>パネル</translation>
    </message>
</context>
<context>
    <name>TransportButtons</name>
    <message>
        <source>To the start (Home)</source>
        <translation>先頭へ (Home)</translation>
    </message>
    <message>
        <source>Step back (%1)</source>
        <translation>1ステップ戻る (%1)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>一時停止 (Space)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>再生 (Space)</translation>
    </message>
    <message>
        <source>Step forward (%1)</source>
        <translation>1ステップ進む (%1)</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <translation>末尾へ (End)</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>live</source>
        <translation>活性</translation>
    </message>
    <message>
        <source>expanding</source>
        <translation>展開中</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>探索済み</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>枝刈り</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1ノード</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか%1行</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>折りたたみ</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>untried</source>
        <translation>未試行</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>leads to a solution</source>
        <translation>解に至る</translation>
    </message>
    <message>
        <source>only lane %1</source>
        <translation>レーン%1のみ</translation>
    </message>
    <message>
        <source>tried by both</source>
        <translation>両方が試した</translation>
    </message>
    <message>
        <source>pruned by the lane of its colour</source>
        <translation>その色のレーンが枝刈り</translation>
    </message>
    <message>
        <source>record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>leads to a record</source>
        <translation>記録につながる</translation>
    </message>
    <message>
        <source>too thin to draw</source>
        <translation>細すぎて描けない</translation>
    </message>
    <message>
        <source>number: %1</source>
        <translation>数字: %1</translation>
    </message>
    <message>
        <source>backjump</source>
        <translation>バックジャンプ</translation>
    </message>
    <message>
        <source>same state</source>
        <translation>同じ状態</translation>
    </message>
    <message>
        <source>on the board</source>
        <translation>盤面に表示中</translation>
    </message>
    <message>
        <source>last step</source>
        <translation>直前のステップ</translation>
    </message>
</context>
<context>
    <name>TreePanel</name>
    <message>
        <source>Search tree</source>
        <translation>探索木</translation>
    </message>
    <message>
        <source>Nodes and dead ends by depth</source>
        <translation>深さごとのノードと行き止まり</translation>
    </message>
    <message>
        <source>Overview of the run</source>
        <translation>実行の全体像</translation>
    </message>
</context>
<context>
    <name>TreeTools</name>
    <message>
        <source>Fit</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Icicle</source>
        <translation>つらら図</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Depths</source>
        <translation>深さ別</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>全体像</translation>
    </message>
    <message>
        <source>Show the whole tree (0)</source>
        <translation>木全体を表示 (0)</translation>
    </message>
    <message>
        <source>Give the current node room</source>
        <translation>現在のノードの周りを広げる</translation>
    </message>
    <message>
        <source>Number the nodes in order</source>
        <translation>ノードに順番を振る</translation>
    </message>
    <message>
        <source>Fold dead subtrees</source>
        <translation>探索済みの部分木を畳む</translation>
    </message>
    <message>
        <source>Show dead ends on the board</source>
        <translation>行き止まりを盤面に表示</translation>
    </message>
    <message>
        <source>Show the whole tree</source>
        <translation>木全体を表示</translation>
    </message>
</context>
<context>
    <name>WatchScreen</name>
    <message>
        <source>Carrying on from your position</source>
        <translation>プレイ中の局面から続行</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Answer key</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>クイーン</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>ワークシート</translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation>ワークシートを作成</translation>
    </message>
    <message>
        <source>New puzzles</source>
        <translation>新しいパズル</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>このパズル</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Start at puzzle</source>
        <translation>最初の問題番号</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>問題数</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Puzzles on a page</source>
        <translation>1ページの問題数</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>このリスト</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>ワークシート</translation>
    </message>
    <message>
        <source>Print this puzzle</source>
        <translation>この問題を印刷</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>問題の部数</translation>
    </message>
    <message>
        <source>Title and paper</source>
        <translation>題名と用紙</translation>
    </message>
</context>
<context>
    <name>ZoomableBoard</name>
    <message>
        <source>Magnify the board (Ctrl and plus, or scroll)</source>
        <translation>盤面を拡大（Ctrlと+、またはスクロール）</translation>
    </message>
    <message>
        <source>See more of the board (Ctrl and minus)</source>
        <translation>盤面を縮小（Ctrlと-）</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>“%1” does not take this goal.</source>
        <translation>「%1」はこの目標に対応していません。</translation>
    </message>
    <message>
        <source>“%1” cannot be split into parts.</source>
        <translation>「%1」は分割して実行できません。</translation>
    </message>
    <message>
        <source>“%1” has no such option.</source>
        <translation>「%1」にそのオプションはありません。</translation>
    </message>
    <message>
        <source>“%1” cannot be %2.</source>
        <translation>「%1」に%2は指定できません。</translation>
    </message>
    <message>
        <source>This puzzle has no such engine.</source>
        <translation>このパズルにそのエンジンはありません。</translation>
    </message>
    <message>
        <source>This puzzle has %1 variables, and this method takes at most %2.</source>
        <translation>このパズルの変数は%1個ですが、この手法で扱えるのは%2個までです。</translation>
    </message>
    <message>
        <source>The route must begin where the maze says.</source>
        <translation>経路は迷路で指定されたスタートから始める必要があります。</translation>
    </message>
    <message>
        <source>No unused roads lead to a goal.</source>
        <translation>未使用の道ではゴールにたどり着けません。</translation>
    </message>
    <message>
        <source>Each side of a maze must have 1 to %1 junctions.</source>
        <translation>迷路の一辺の交差点は1～%1個にしてください。</translation>
    </message>
    <message>
        <source>The number of multipliers must not be negative.</source>
        <translation>掛け算の本数は0以上にしてください。</translation>
    </message>
    <message>
        <source>A share of the roads must be from 0 to 100.</source>
        <translation>道の割合は0～100にしてください。</translation>
    </message>
    <message>
        <source>The largest number on a road must be from 1 to %1, and at least 2 for a multiplier.</source>
        <translation>道に書く数の最大値は1～%1（掛け算では2以上）にしてください。</translation>
    </message>
    <message>
        <source>Your route is cut off from every goal.</source>
        <translation>この経路からは、どのゴールにもたどり着けません。</translation>
    </message>
    <message>
        <source>The best score is no longer possible.</source>
        <translation>もう最高得点には届きません。</translation>
    </message>
    <message>
        <source>The best score is still possible.</source>
        <translation>まだ最高得点を狙えます。</translation>
    </message>
    <message>
        <source>Stop here: %1 is the best score.</source>
        <translation>ここでゴールしましょう。%1点が最高得点です。</translation>
    </message>
    <message>
        <source>No better finish than your %1 was found in the time allowed.</source>
        <translation>制限時間内には、今の%1点を上回る終わり方は見つかりませんでした。</translation>
    </message>
    <message>
        <source>This maze has no route from a start to a goal.</source>
        <translation>この迷路には、スタートからゴールへの経路がありません。</translation>
    </message>
    <message>
        <source>The best score could not be settled in the time allowed.</source>
        <translation>制限時間内に最高得点を確定できませんでした。</translation>
    </message>
    <message>
        <source>A wrong turn</source>
        <translation>道の選び間違い</translation>
    </message>
    <message>
        <source>No unused roads lead from junction %1 to a goal.</source>
        <translation>交差点%1からは、未使用の道でゴールにたどり着けません。</translation>
    </message>
    <message>
        <source>The best still possible is %1, but the maze allows %2.</source>
        <translation>ここからは最高でも%1点ですが、この迷路では%2点を取れます。</translation>
    </message>
    <message>
        <source>This route can score %1 at most, but the maze allows %2.</source>
        <translation>この経路では高々%1点ですが、この迷路では%2点を取れます。</translation>
    </message>
    <message>
        <source>Another start can score %1.</source>
        <translation>別のスタートなら%1点を取れます。</translation>
    </message>
    <message>
        <source>Road %1 was the wrong turn. Until then, %2 was possible.</source>
        <translation>道%1を選んだのが間違いでした。それまでは%2点を狙えました。</translation>
    </message>
    <message>
        <source>Before road %1, a score of %2 was still possible.</source>
        <translation>道%1を通る前なら、まだ%2点を狙えました。</translation>
    </message>
    <message>
        <source>Take road %1 to junction %2. The score goes from %3 to %4.</source>
        <translation>道%1を通って交差点%2へ進みます。得点は%3から%4になります。</translation>
    </message>
    <message>
        <source>Look at the roads from junction %1. A score of %2 is possible, and perhaps more.</source>
        <translation>交差点%1から出る道に注目しましょう。%2点は取れます。それ以上も可能かもしれません。</translation>
    </message>
    <message>
        <source>Junction %1 is a goal, but go on: the best score still possible is %2.</source>
        <translation>交差点%1はゴールですが、先へ進みましょう。まだ最高で%2点を狙えます。</translation>
    </message>
    <message>
        <source>Look at the roads from junction %1. The best score still possible is %2.</source>
        <translation>交差点%1から出る道に注目しましょう。まだ最高で%2点を狙えます。</translation>
    </message>
    <message>
        <source>Choose a start</source>
        <translation>スタートを選ぶ</translation>
    </message>
    <message>
        <source>Choose where to start. The best score is %1.</source>
        <translation>スタート地点を選びましょう。最高得点は%1点です。</translation>
    </message>
    <message>
        <source>Choose where to start. A score of %1 is possible, and perhaps more.</source>
        <translation>スタート地点を選びましょう。%1点は取れます。それ以上も可能かもしれません。</translation>
    </message>
    <message>
        <source>A route from junction %1 to junction %2 scores %3.</source>
        <translation>交差点%1から交差点%2へ、%3点になる経路があります。</translation>
    </message>
    <message>
        <source>Start at junction %1.</source>
        <translation>交差点%1からスタートします。</translation>
    </message>
    <message>
        <source>The only way on</source>
        <translation>一本道</translation>
    </message>
    <message>
        <source>Road %1 is the only unused road from junction %2.</source>
        <translation>交差点%2から出る未使用の道は、道%1だけです。</translation>
    </message>
    <message>
        <source>A good way on</source>
        <translation>有望な道</translation>
    </message>
    <message>
        <source>A route by %1 scores %2. There was no time to weigh every other road.</source>
        <translation>%1を通って%2点になる経路があります。ほかの道をすべて比べる時間はありませんでした。</translation>
    </message>
    <message>
        <source>Keep the goal within reach</source>
        <translation>ゴールへの道を残す</translation>
    </message>
    <message>
        <source>Any road but %1 would cut you off from every goal.</source>
        <translation>%1以外の道を選ぶと、どのゴールにもたどり着けなくなります。</translation>
    </message>
    <message>
        <source>More than one good way</source>
        <translation>良い道が複数</translation>
    </message>
    <message>
        <source>Roads %1 and %2 can both lead to %3.</source>
        <translation>道%1と道%2のどちらでも%3点に届きます。</translation>
    </message>
    <message>
        <source>Save the multiplier</source>
        <translation>掛け算は取っておく</translation>
    </message>
    <message>
        <source>Save road %1 for later. Taking it now leads to %2 at best, not %3.</source>
        <translation>道%1は後に取っておきましょう。今通ると最高でも%2点で、%3点に届きません。</translation>
    </message>
    <message>
        <source>By road %1 you can reach %2; by any other, %3 at best.</source>
        <translation>道%1なら%2点に届きますが、ほかの道では最高でも%3点です。</translation>
    </message>
    <message>
        <source>Compare the roads</source>
        <translation>道を比べる</translation>
    </message>
    <message>
        <source>Wipe out the loss</source>
        <translation>マイナスを帳消しに</translation>
    </message>
    <message>
        <source>Road %1 clears your negative score and leads to %2; any other gives %3 at best.</source>
        <translation>道%1は負の得点を帳消しにして%2点に届きます。ほかの道では最高でも%3点です。</translation>
    </message>
    <message>
        <source>Multiply now</source>
        <translation>今こそ掛け算</translation>
    </message>
    <message>
        <source>This is the moment for road %1: it leads to %2, and any other to %3 at best.</source>
        <translation>道%1を通るなら今です。%2点に届きますが、ほかの道では最高でも%3点です。</translation>
    </message>
    <message>
        <source>A loss worth taking</source>
        <translation>損して得を取る</translation>
    </message>
    <message>
        <source>Road %1 costs points now but leads to %2; any other gives %3 at best.</source>
        <translation>道%1は今は減点になりますが、%2点に届きます。ほかの道では最高でも%3点です。</translation>
    </message>
    <message>
        <source>Try another way from junction %1 to %2. It would score %3.</source>
        <translation>交差点%1から%2まで別の道筋を試します。得点は%3になります。</translation>
    </message>
    <message>
        <source>Try adding a loop at junction %1. It would score %2.</source>
        <translation>交差点%1でループの追加を試します。得点は%2になります。</translation>
    </message>
    <message>
        <source>Try dropping a loop at junction %1. It would score %2.</source>
        <translation>交差点%1でループの削除を試します。得点は%2になります。</translation>
    </message>
    <message>
        <source>Try reversing a loop at junction %1. It would score %2.</source>
        <translation>交差点%1でループの逆回りを試します。得点は%2になります。</translation>
    </message>
    <message>
        <source>Try a new beginning, from junction %1. It would score %2.</source>
        <translation>交差点%1から始まる新しい出だしを試します。得点は%2になります。</translation>
    </message>
    <message>
        <source>Try a new ending, at junction %1. It would score %2.</source>
        <translation>交差点%1で終わる新しい終わり方を試します。得点は%2になります。</translation>
    </message>
    <message>
        <source>Cool to %1: a loss is now harder to accept.</source>
        <translation>温度を%1に下げます。改悪は受理されにくくなります。</translation>
    </message>
    <message>
        <source>The budget of moves is spent. A better route may exist.</source>
        <translation>試行回数の上限に達しました。もっと良い経路があるかもしれません。</translation>
    </message>
    <message>
        <source>Start hot, from a random route that scores %1.</source>
        <translation>%1点のランダムな経路から、高温で開始します。</translation>
    </message>
    <message>
        <source>Turn it down: the score would fall from %1 to %2.</source>
        <translation>得点が%1から%2に下がるため、棄却します。</translation>
    </message>
    <message>
        <source>The score falls from %1 to %2, but chance lets the change stand.</source>
        <translation>得点は%1から%2に下がりますが、確率的に受理されました。</translation>
    </message>
    <message>
        <source>Keep the change: the score goes from %1 to %2.</source>
        <translation>変更を受理します。得点は%1から%2になります。</translation>
    </message>
    <message>
        <source>Simulated annealing</source>
        <translation>焼きなまし法</translation>
    </message>
    <message>
        <source>Reshapes one route, and accepts a loss less often as it cools.</source>
        <translation>1本の経路を変形していき、温度が下がるほど改悪を受理しにくくします。</translation>
    </message>
    <message>
        <source>One whole route.</source>
        <translation>経路1本の全体。</translation>
    </message>
    <message>
        <source>Every change keeps the route legal.</source>
        <translation>どの変更でも、経路はルールを守ります。</translation>
    </message>
    <message>
        <source>A good route, with no proof that it is the best.</source>
        <translation>良い経路。最良という証明はありません。</translation>
    </message>
    <message>
        <source>It may settle on a poor order of the multipliers.</source>
        <translation>掛け算の順序が悪いまま落ち着くことがあります。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>How many changes to try in all.</source>
        <translation>変更を試す総回数です。</translation>
    </message>
    <message>
        <source>First temperature</source>
        <translation>初期温度</translation>
    </message>
    <message>
        <source>At 1, losing a typical addition is accepted about one time in three.</source>
        <translation>1のとき、標準的な足し算1本分の改悪を約3回に1回受理します。</translation>
    </message>
    <message>
        <source>Last temperature</source>
        <translation>最終温度</translation>
    </message>
    <message>
        <source>The temperature at which a cooling ends.</source>
        <translation>1回の冷却を終える温度です。</translation>
    </message>
    <message>
        <source>Moves per junction</source>
        <translation>交差点あたりの試行回数</translation>
    </message>
    <message>
        <source>The most moves at one temperature, for each junction. Early coolings take fewer.</source>
        <translation>同じ温度で行う試行の、交差点1つあたりの上限です。序盤の冷却ではこれより少なくなります。</translation>
    </message>
    <message>
        <source>take a random route; heat up</source>
        <translation>ランダムな経路を作り、加熱</translation>
    </message>
    <message>
        <source>until cold, then start again:</source>
        <translation>冷えるまで反復し、再開:</translation>
    </message>
    <message>
        <source>pick a change to the route</source>
        <translation>経路の変更を1つ選ぶ</translation>
    </message>
    <message>
        <source>if it is no worse: keep it</source>
        <translation>悪化しないなら: 受理</translation>
    </message>
    <message>
        <source>else keep it, chance e^(−loss/T)</source>
        <translation>悪化なら確率 e^(−損失/T) で受理</translation>
    </message>
    <message>
        <source>else turn it down</source>
        <translation>それ以外は棄却</translation>
    </message>
    <message>
        <source>remember the best route</source>
        <translation>最良の経路を記憶</translation>
    </message>
    <message>
        <source>now and then, lower T</source>
        <translation>ときどき T を下げる</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>最高得点</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>No unused road leaves junction %1: a dead end.</source>
        <translation>交差点%1から出る未使用の道がありません。行き止まりです。</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>バックトラック法</translation>
    </message>
    <message>
        <source>Walks every route, one road at a time.</source>
        <translation>道を1本ずつ進み、すべての経路をたどります。</translation>
    </message>
    <message>
        <source>The next road, at each junction of the route.</source>
        <translation>経路上の各交差点で、次に進む道。</translation>
    </message>
    <message>
        <source>No road is used twice.</source>
        <translation>同じ道は2度通りません。</translation>
    </message>
    <message>
        <source>The best route, or the number of routes.</source>
        <translation>最良の経路、または経路の数。</translation>
    </message>
    <message>
        <source>No route reaches a goal: every one was walked.</source>
        <translation>すべての経路をたどっても、ゴールに着きません。</translation>
    </message>
    <message>
        <source>search(route):</source>
        <translation>search(経路):</translation>
    </message>
    <message>
        <source>if it is at a goal: report it</source>
        <translation>ゴールにいるなら: 報告</translation>
    </message>
    <message>
        <source>if no road is left: dead end</source>
        <translation>道がないなら: 行き止まり</translation>
    </message>
    <message>
        <source>for each unused road from here:</source>
        <translation>ここから出る未使用の各道で:</translation>
    </message>
    <message>
        <source>take it and apply its operation</source>
        <translation>道を進み、演算を適用</translation>
    </message>
    <message>
        <source>search(longer route)</source>
        <translation>search(延ばした経路)</translation>
    </message>
    <message>
        <source>go back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>The last beam has run out. Beam search does not prove a best.</source>
        <translation>最後のビームが尽きました。ビームサーチでは最良であることを証明できません。</translation>
    </message>
    <message>
        <source>The beam has run out. Widen it to %1 and try again.</source>
        <translation>ビームが尽きました。幅を%1に広げてやり直します。</translation>
    </message>
    <message>
        <source>The budget of routes is spent. A better route may exist.</source>
        <translation>経路数の上限に達しました。もっと良い経路があるかもしれません。</translation>
    </message>
    <message>
        <source>Begin with a beam of width %1.</source>
        <translation>ビーム幅%1で開始します。</translation>
    </message>
    <message>
        <source>Extend the route that stands at junction %1 with %2.</source>
        <translation>交差点%1にいる%2点の経路を延ばします。</translation>
    </message>
    <message>
        <source>Two routes use the same roads in another order. Keep the one with %1, not %2.</source>
        <translation>2つの経路が同じ道を別の順序で使っています。%2点ではなく%1点のほうを残します。</translation>
    </message>
    <message>
        <source>With +%1 and ×%2 still open, this route promises about %3.</source>
        <translation>まだ+%1と×%2が残っているので、この経路は約%3点を見込めます。</translation>
    </message>
    <message>
        <source>Keep the most promising routes of this length: %1 of %2.</source>
        <translation>この長さの経路%2本のうち、有望な%1本を残します。</translation>
    </message>
    <message>
        <source>The beam has room for every route of this length: %1 of %2.</source>
        <translation>この長さの経路はすべてビームに収まります（%2本中%1本）。</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>直前の手</translation>
    </message>
    <message>
        <source>promise</source>
        <translation>見込み</translation>
    </message>
    <message>
        <source>Beam search</source>
        <translation>ビームサーチ</translation>
    </message>
    <message>
        <source>Grows routes side by side, and keeps only the most promising.</source>
        <translation>複数の経路を並行して延ばし、有望なものだけを残します。</translation>
    </message>
    <message>
        <source>A few unfinished routes, all of one length.</source>
        <translation>長さのそろった、少数の未完成の経路。</translation>
    </message>
    <message>
        <source>No road is used twice, and a goal stays within reach.</source>
        <translation>同じ道は2度通らず、ゴールへの道を残します。</translation>
    </message>
    <message>
        <source>The best route may look poor early and be dropped.</source>
        <translation>最良の経路が序盤で悪く見え、捨てられることがあります。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>ビーム幅</translation>
    </message>
    <message>
        <source>How many routes the first round keeps.</source>
        <translation>最初のラウンドで残す経路の数です。</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>拡大率</translation>
    </message>
    <message>
        <source>How many times wider each round is than the one before. With 1 there is a single round.</source>
        <translation>ラウンドごとに幅を何倍にするかです。1なら1ラウンドだけ行います。</translation>
    </message>
    <message>
        <source>Optimism</source>
        <translation>楽観度</translation>
    </message>
    <message>
        <source>The share of the open additions that a route counts on.</source>
        <translation>残っている足し算のうち、取れると見込む割合です。</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>経路数</translation>
    </message>
    <message>
        <source>How many unfinished routes to try in all.</source>
        <translation>未完成の経路を試す総数です。</translation>
    </message>
    <message>
        <source>beam = the empty route</source>
        <translation>ビーム = 空の経路</translation>
    </message>
    <message>
        <source>while the beam is not empty:</source>
        <translation>ビームが空でない間:</translation>
    </message>
    <message>
        <source>for each route in the beam:</source>
        <translation>ビーム内の各経路について:</translation>
    </message>
    <message>
        <source>take each unused road in turn</source>
        <translation>未使用の道を順に進む</translation>
    </message>
    <message>
        <source>if a new best: report it</source>
        <translation>記録更新なら: 報告</translation>
    </message>
    <message>
        <source>if a twin exists: keep one</source>
        <translation>同等の経路があれば: 片方を残す</translation>
    </message>
    <message>
        <source>if cut off: drop it</source>
        <translation>ゴール不能なら: 捨てる</translation>
    </message>
    <message>
        <source>estimate its final score</source>
        <translation>最終得点を見積もる</translation>
    </message>
    <message>
        <source>beam = the best w of them</source>
        <translation>ビーム = 上位 w 本</translation>
    </message>
    <message>
        <source>raise w and start again</source>
        <translation>w を増やしてやり直す</translation>
    </message>
    <message>
        <source>highest promise</source>
        <translation>最高の見込み</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>高速</translation>
    </message>
    <message>
        <source>Fixes the order of the multipliers, then bounds the rest by parity.</source>
        <translation>掛け算の順序を固定し、残りは偶奇性から上界を求めます。</translation>
    </message>
    <message>
        <source>The order of the multipliers, and each road&apos;s stage of the route.</source>
        <translation>掛け算の順序と、各道が経路のどの区間に属するか。</translation>
    </message>
    <message>
        <source>Each stage leaves a junction as often as it enters.</source>
        <translation>各区間で、交差点に入る回数と出る回数が等しくなります。</translation>
    </message>
    <message>
        <source>On a very large maze, only a good route and a bound.</source>
        <translation>非常に大きな迷路では、良い経路と上界しか得られません。</translation>
    </message>
    <message>
        <source>No repeated junctions</source>
        <translation>交差点の再訪なし</translation>
    </message>
    <message>
        <source>Only routes that visit each junction at most once.</source>
        <translation>各交差点を高々1回だけ通る経路に限ります。</translation>
    </message>
    <message>
        <source>Use plans</source>
        <translation>プランを使う</translation>
    </message>
    <message>
        <source>Search the orders of the multipliers where the maze allows it. When off, search road by road.</source>
        <translation>可能な迷路では、掛け算の順序を探索します。オフにすると、道を1本ずつ探索します。</translation>
    </message>
    <message>
        <source>anneal for a score to beat</source>
        <translation>焼きなましで暫定得点を得る</translation>
    </message>
    <message>
        <source>while some plan could beat it:</source>
        <translation>それを超えうるプランがある間:</translation>
    </message>
    <message>
        <source>take the one with the top bound</source>
        <translation>上界が最大のプランを取る</translation>
    </message>
    <message>
        <source>if unfinished: add a multiplier</source>
        <translation>未完成なら: 掛け算を追加</translation>
    </message>
    <message>
        <source>else give each road a stage</source>
        <translation>完成なら各道に区間を割り当て</translation>
    </message>
    <message>
        <source>(no plans: go road by road)</source>
        <translation>（プランなし: 道を1本ずつ）</translation>
    </message>
    <message>
        <source>keep any better route</source>
        <translation>より良い経路を保持</translation>
    </message>
    <message>
        <source>if asked, find the ties</source>
        <translation>指定があれば同点も探す</translation>
    </message>
    <message>
        <source>to count routes: sweep line by line</source>
        <translation>経路の計数: 1行ずつ走査</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>限界値</translation>
    </message>
    <message>
        <source>frontier states</source>
        <translation>フロンティアの状態数</translation>
    </message>
    <message>
        <source>This maze is too wide to count within the memory limit.</source>
        <translation>この迷路は幅が広すぎて、メモリの上限内では数えられません。</translation>
    </message>
    <message>
        <source>Solve a plan whose first multiplier is %1. It could score up to %2.</source>
        <translation>最初の掛け算が%1のプランを解きます。最大で%2点の可能性があります。</translation>
    </message>
    <message>
        <source>Extend a plan whose first multiplier is %1. It could score up to %2.</source>
        <translation>最初の掛け算が%1のプランを延ばします。最大で%2点の可能性があります。</translation>
    </message>
    <message>
        <source>Search road by road from opening %1 of %2.</source>
        <translation>出だし%2通りのうち%1番目から、道を1本ずつ探索します。</translation>
    </message>
    <message>
        <source>Here is one route. The rest are counted, not walked.</source>
        <translation>経路の一例です。残りはたどらずに数えます。</translation>
    </message>
    <message>
        <source>Sweep line %1 of the maze. Ways to join up the roads across the frontier: %2.</source>
        <translation>迷路の%1行目を走査します。フロンティアをまたぐ道のつなぎ方は%2通りです。</translation>
    </message>
    <message>
        <source>No route beats %1. Now find every route that equals it.</source>
        <translation>%1点を超える経路はありません。次に、同点の経路をすべて探します。</translation>
    </message>
    <message>
        <source>This route scores %1, the best so far.</source>
        <translation>この経路は%1点で、これまでの最高です。</translation>
    </message>
    <message>
        <source>This route also scores %1.</source>
        <translation>この経路も%1点です。</translation>
    </message>
    <message>
        <source>No route can score more than %1.</source>
        <translation>%1点を超える経路はありません。</translation>
    </message>
    <message>
        <source>The population has stalled at %1, so start afresh.</source>
        <translation>集団が%1点で停滞したので、最初からやり直します。</translation>
    </message>
    <message>
        <source>Begin with random routes. The best of them scores %1.</source>
        <translation>ランダムな経路から開始します。その中の最高は%1点です。</translation>
    </message>
    <message>
        <source>Mutations take the child of route %1 from %2 to %3.</source>
        <translation>突然変異で、経路%1の子は%2点から%3点になります。</translation>
    </message>
    <message>
        <source>The child&apos;s %1 is below its parent&apos;s %2: drop it.</source>
        <translation>子（%1点）は親（%2点）に劣るので捨てます。</translation>
    </message>
    <message>
        <source>The child, with %1, replaces its parent, with %2.</source>
        <translation>子（%1点）が親（%2点）と入れ替わります。</translation>
    </message>
    <message>
        <source>Route %1, which scores %2, wins the draw to mate with route %3.</source>
        <translation>経路%1（%2点）が、経路%3の交叉相手に選ばれました。</translation>
    </message>
    <message>
        <source>The two do not join into a route, so copy route %1 alone.</source>
        <translation>2つをつないでも経路にならないので、経路%1をそのまま複製します。</translation>
    </message>
    <message>
        <source>Follow route %1 to junction %2, then route %3. That scores %4.</source>
        <translation>交差点%2までは経路%1を、その先は経路%3をたどります。得点は%4です。</translation>
    </message>
    <message>
        <source>route</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>Genetic algorithm</source>
        <translation>遺伝的アルゴリズム</translation>
    </message>
    <message>
        <source>Breeds routes by joining the head of one to the tail of another.</source>
        <translation>ある経路の前半と別の経路の後半をつないで、新しい経路を生み出します。</translation>
    </message>
    <message>
        <source>A population of whole routes.</source>
        <translation>完成した経路の集団。</translation>
    </message>
    <message>
        <source>A child is repaired until no road repeats.</source>
        <translation>道の重複がなくなるまで子を修復します。</translation>
    </message>
    <message>
        <source>The routes may grow alike and stop improving.</source>
        <translation>経路が似通って、改善が止まることがあります。</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>個体数</translation>
    </message>
    <message>
        <source>How many routes live at once.</source>
        <translation>同時に保持する経路の数です。</translation>
    </message>
    <message>
        <source>Crossover rate</source>
        <translation>交叉率</translation>
    </message>
    <message>
        <source>The chance that a child has two parents.</source>
        <translation>子が2つの親から生まれる確率です。</translation>
    </message>
    <message>
        <source>Mutations</source>
        <translation>突然変異の回数</translation>
    </message>
    <message>
        <source>How many changes are tried on each child. Past the first few, a harmful one is undone.</source>
        <translation>子ごとに試す変更の回数です。最初の数回を過ぎると、改悪は取り消します。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>停滞の許容量</translation>
    </message>
    <message>
        <source>Generations without progress before a fresh start.</source>
        <translation>改善のないまま、この世代数が過ぎると最初からやり直します。</translation>
    </message>
    <message>
        <source>make a population of random routes</source>
        <translation>ランダムな経路の集団を作る</translation>
    </message>
    <message>
        <source>for each parent, over and over:</source>
        <translation>各親について繰り返し:</translation>
    </message>
    <message>
        <source>maybe pick the better of two mates</source>
        <translation>確率的に2本の良いほうを相手に</translation>
    </message>
    <message>
        <source>child = own head + mate&apos;s tail</source>
        <translation>子 = 親の前半 + 相手の後半</translation>
    </message>
    <message>
        <source>mutate the child</source>
        <translation>子を突然変異させる</translation>
    </message>
    <message>
        <source>if no worse: replace the parent</source>
        <translation>悪化しないなら: 親と交代</translation>
    </message>
    <message>
        <source>else drop the child</source>
        <translation>悪化なら子を捨てる</translation>
    </message>
    <message>
        <source>when it stalls, start again</source>
        <translation>停滞したらやり直す</translation>
    </message>
    <message>
        <source>best in the population</source>
        <translation>集団内の最良</translation>
    </message>
    <message>
        <source>mean score</source>
        <translation>平均得点</translation>
    </message>
    <message>
        <source>No route to a goal was found, so there is none to improve.</source>
        <translation>ゴールへの経路が見つからなかったため、改善する対象がありません。</translation>
    </message>
    <message>
        <source>Start at junction %1 with a score of %2.</source>
        <translation>交差点%1から、持ち点%2でスタートします。</translation>
    </message>
    <message>
        <source>Go back along %1 to junction %2, where the score is %3.</source>
        <translation>%1を引き返して交差点%2に戻ります。得点は%3です。</translation>
    </message>
    <message>
        <source>Nothing is left to try from junction %1.</source>
        <translation>交差点%1から試せる道はもうありません。</translation>
    </message>
    <message>
        <source>Junction %1 is a goal: this is route %2.</source>
        <translation>交差点%1はゴールです。これが%2本目の経路です。</translation>
    </message>
    <message>
        <source>Junction %1 is a goal, but %2 does not beat the best, %3.</source>
        <translation>交差点%1はゴールですが、%2点では最高の%3点を超えません。</translation>
    </message>
    <message>
        <source>Junction %1 is a goal, and %2 is the best score so far.</source>
        <translation>交差点%1はゴールで、%2点はこれまでの最高得点です。</translation>
    </message>
    <message>
        <source>Junction %1 is a goal, and %2 equals the best score.</source>
        <translation>交差点%1はゴールで、%2点は最高得点と同点です。</translation>
    </message>
    <message>
        <source>Rule out road %1: no route to a goal can use it now.</source>
        <translation>道%1を除外します。この道を通ってゴールする経路はもうありません。</translation>
    </message>
    <message>
        <source>Rule out %1 roads, such as %2: they are dead ends or out of reach.</source>
        <translation>%2など%1本の道を除外します。行き止まりか、たどり着けない道です。</translation>
    </message>
    <message>
        <source>Propagation and bounds</source>
        <translation>制約伝播と限定操作</translation>
    </message>
    <message>
        <source>Rules out dead ends, and prunes a route that is cut off or cannot win.</source>
        <translation>行き止まりを除外し、ゴールできない経路や勝ち目のない経路を枝刈りします。</translation>
    </message>
    <message>
        <source>A goal stays within reach, and the bound beats the best score.</source>
        <translation>ゴールに到達可能で、上界が最高得点を上回ること。</translation>
    </message>
    <message>
        <source>No roads lead from a start to a goal.</source>
        <translation>スタートからゴールへ通じる道がありません。</translation>
    </message>
    <message>
        <source>if no goal is in reach: prune</source>
        <translation>ゴール不能なら: 枝刈り</translation>
    </message>
    <message>
        <source>rule out dead and cut-off roads</source>
        <translation>行き止まり・到達不能の道を除外</translation>
    </message>
    <message>
        <source>if the bound cannot win: prune</source>
        <translation>上界で勝てないなら: 枝刈り</translation>
    </message>
    <message>
        <source>for each open road from here:</source>
        <translation>ここから進める各道について:</translation>
    </message>
    <message>
        <source>A maze needs a start and a goal.</source>
        <translation>迷路にはスタートとゴールが必要です。</translation>
    </message>
    <message>
        <source>There is no junction %1: they run from 0 to %2.</source>
        <translation>交差点%1はありません。番号は0～%2です。</translation>
    </message>
    <message>
        <source>Junctions must be listed once each, in order.</source>
        <translation>交差点は重複なく、順に並べてください。</translation>
    </message>
    <message>
        <source>A %1×%2 maze needs %3 roads, not %4.</source>
        <translation>%1×%2の迷路に必要な道は%3本ですが、%4本あります。</translation>
    </message>
    <message>
        <source>The number on a road must not be negative.</source>
        <translation>道に書く数は0以上にしてください。</translation>
    </message>
    <message>
        <source>A score in this maze could overflow: the limit is %1.</source>
        <translation>この迷路では得点がオーバーフローするおそれがあります。上限は%1です。</translation>
    </message>
    <message>
        <source>The route walked so far must leave the start and use each road at most once.</source>
        <translation>ここまでの経路は、スタートから始まり、同じ道を2度通らないものにしてください。</translation>
    </message>
    <message>
        <source>highest score</source>
        <translation>最高得点</translation>
    </message>
    <message>
        <source>count routes</source>
        <translation>経路を数える</translation>
    </message>
    <message>
        <source>Move the queen from %1 to %2: that is no worse, and the cost is now %3.</source>
        <translation>クイーンを%1から%2へ動かします。悪化はせず、コストは%3になります。</translation>
    </message>
    <message>
        <source>Moving the queen from %1 to %2 costs %3 more, but luck allows it at this temperature.</source>
        <translation>クイーンを%1から%2へ動かすとコストが%3増えますが、この温度では確率的に受理されました。</translation>
    </message>
    <message>
        <source>Moving the queen from %1 to %2 would cost %3 more, so she stays.</source>
        <translation>クイーンを%1から%2へ動かすとコストが%3増えるので、動かしません。</translation>
    </message>
    <message>
        <source>The queens have frozen. Heat up to %1 again, and cool more slowly.</source>
        <translation>クイーンが動かなくなりました。%1まで再加熱し、もっとゆっくり冷却します。</translation>
    </message>
    <message>
        <source>Cool to %1: worse moves become rarer.</source>
        <translation>温度を%1に下げます。改悪は起こりにくくなります。</translation>
    </message>
    <message>
        <source>Moves one queen at random, and takes fewer bad moves as it cools.</source>
        <translation>クイーンを1個ずつランダムに動かし、温度が下がるほど改悪を減らします。</translation>
    </message>
    <message>
        <source>Starting temperature</source>
        <translation>初期温度</translation>
    </message>
    <message>
        <source>The higher it is, the more often a worse move is taken.</source>
        <translation>高いほど、改悪を受理しやすくなります。</translation>
    </message>
    <message>
        <source>Lowest temperature</source>
        <translation>最低温度</translation>
    </message>
    <message>
        <source>Below this, the search heats up again.</source>
        <translation>これを下回ると再加熱します。</translation>
    </message>
    <message>
        <source>Cooling factor</source>
        <translation>冷却率</translation>
    </message>
    <message>
        <source>The temperature is multiplied by this after each stage.</source>
        <translation>各段階の後で、温度にこの値を掛けます。</translation>
    </message>
    <message>
        <source>place k queens at random</source>
        <translation>クイーン k 個をランダムに置く</translation>
    </message>
    <message>
        <source>repeat:</source>
        <translation>繰り返し:</translation>
    </message>
    <message>
        <source>if cost = 0: record the placement,</source>
        <translation>コスト = 0 なら: 配置を記録し、</translation>
    </message>
    <message>
        <source>and go on with k − 1 (or k + 1)</source>
        <translation>k − 1（または k + 1）で続行</translation>
    </message>
    <message>
        <source>pick a queen and a cell at random</source>
        <translation>クイーンとマスを無作為に選ぶ</translation>
    </message>
    <message>
        <source>if the change Δ ≤ 0: move her</source>
        <translation>変化量 Δ ≤ 0 なら: 動かす</translation>
    </message>
    <message>
        <source>else move with chance exp(−Δ / T),</source>
        <translation>他は確率 exp(−Δ / T) で動かし、</translation>
    </message>
    <message>
        <source>or leave her</source>
        <translation>外れたら動かさない</translation>
    </message>
    <message>
        <source>after a stage: cool, or reheat</source>
        <translation>段階ごとに: 冷却か再加熱</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>クイーン数</translation>
    </message>
    <message>
        <source>The next free cell is %1: place a queen there.</source>
        <translation>次の利きのないマスは%1です。そこにクイーンを置きます。</translation>
    </message>
    <message>
        <source>The scan has passed every cell that is still free: lift the queen from %1.</source>
        <translation>利きのないマスはすべて走査済みです。%1のクイーンを取り除きます。</translation>
    </message>
    <message>
        <source>Nothing is left to try with the queen on %1: lift her.</source>
        <translation>%1にクイーンを置いた場合は調べ尽くしたので、取り除きます。</translation>
    </message>
    <message>
        <source>No free cell is left, with only %1 of the %2 queens placed.</source>
        <translation>クイーン%2個のうち%1個しか置いていないのに、利きのないマスがなくなりました。</translation>
    </message>
    <message>
        <source>No free cell is left, but %1 does not beat the record of %2.</source>
        <translation>利きのないマスはなくなりましたが、%1個では記録の%2個を更新できません。</translation>
    </message>
    <message>
        <source>The cells of the queens, in scanning order.</source>
        <translation>走査順に並べた、クイーンのマス。</translation>
    </message>
    <message>
        <source>A queen goes only on a cell that no other attacks.</source>
        <translation>クイーンは、ほかのクイーンが利いていないマスにだけ置きます。</translation>
    </message>
    <message>
        <source>The best of all safe placements.</source>
        <translation>安全な配置すべての中で最良のもの。</translation>
    </message>
    <message>
        <source>No placement meets the goal: every safe one was tried.</source>
        <translation>安全な配置をすべて試しても、目標を満たすものがありません。</translation>
    </message>
    <message>
        <source>search(from):</source>
        <translation>search(from):</translation>
    </message>
    <message>
        <source>if no cell is free: record the size</source>
        <translation>利きのないマスがなければ: 個数を記録</translation>
    </message>
    <message>
        <source>for each free cell c ≥ from:</source>
        <translation>利きのない各マス c ≥ from について:</translation>
    </message>
    <message>
        <source>place a queen on c</source>
        <translation>c にクイーンを置く</translation>
    </message>
    <message>
        <source>search(c + 1)</source>
        <translation>search(c + 1)</translation>
    </message>
    <message>
        <source>lift the queen</source>
        <translation>クイーンを取り除く</translation>
    </message>
    <message>
        <source>Closes in on the best size with bounds, symmetry and vector instructions.</source>
        <translation>限定操作、対称性、ベクトル命令を使って、最適な個数を絞り込みます。</translation>
    </message>
    <message>
        <source>Sets of cells, one bit each: uncovered, and still allowed.</source>
        <translation>1マス1ビットの集合。未カバーのマスと、まだ置けるマス。</translation>
    </message>
    <message>
        <source>Bounds on what the remaining queens can cover, or on how many fit.</source>
        <translation>残りのクイーンでカバーできる範囲や、置ける個数の上界。</translation>
    </message>
    <message>
        <source>The best placement and its proof, or the best so far and a bound.</source>
        <translation>最良の配置とその証明、または暫定解と限界値。</translation>
    </message>
    <message>
        <source>No placement meets the goal: every branch was tried or bounded.</source>
        <translation>すべての枝を探索または枝刈りしても、目標を満たす配置がありません。</translation>
    </message>
    <message>
        <source>for k from the bound to the record:</source>
        <translation>限界値から記録までの各 k で:</translation>
    </message>
    <message>
        <source>for each start, up to symmetry:</source>
        <translation>対称を除く各初期配置について:</translation>
    </message>
    <message>
        <source>try to complete it to k queens</source>
        <translation>k 個の配置への完成を試す</translation>
    </message>
    <message>
        <source>if that works: k is the best</source>
        <translation>成功なら: k が最適</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>暫定値</translation>
    </message>
    <message>
        <source>branches done, per cent</source>
        <translation>探索済みの枝（%）</translation>
    </message>
    <message>
        <source>No placement has fewer queens than %1. Look for one with exactly that many.</source>
        <translation>クイーンが%1個未満の配置はありません。ちょうどその個数の配置を探します。</translation>
    </message>
    <message>
        <source>No placement has more queens than %1. Look for one with exactly that many.</source>
        <translation>クイーンが%1個を超える配置はありません。ちょうどその個数の配置を探します。</translation>
    </message>
    <message>
        <source>A quick local search finds a placement of %1.</source>
        <translation>簡単な局所探索で、%1個の配置が見つかりました。</translation>
    </message>
    <message>
        <source>The full search finds a placement of %1, and none can be better.</source>
        <translation>完全な探索で%1個の配置が見つかりました。これより良い配置はありません。</translation>
    </message>
    <message>
        <source>Start with the queens at random, each where she is least attacked. The cost is %1.</source>
        <translation>各クイーンを利きが最も少ないマスにランダムに置いて開始します。コストは%1です。</translation>
    </message>
    <message>
        <source>Start with queens on random free cells, until none is left. The cost is %1.</source>
        <translation>利きのないマスがなくなるまで、クイーンをランダムに置いて開始します。コストは%1です。</translation>
    </message>
    <message>
        <source>The move budget of %1 is used up. A local search rules nothing out.</source>
        <translation>試行回数の上限（%1回）に達しました。局所探索では、どの可能性も否定できません。</translation>
    </message>
    <message>
        <source>Take away the queen on %1, who is least missed, and go on with %2. The cost is %3.</source>
        <translation>除いても影響が最も小さい%1のクイーンを取り除き、%2個で続けます。コストは%3です。</translation>
    </message>
    <message>
        <source>Add a queen on %1, where she is least attacked, and go on with %2. The cost is %3.</source>
        <translation>利きが最も少ない%1にクイーンを加え、%2個で続けます。コストは%3です。</translation>
    </message>
    <message>
        <source>No move is left to try. A local search rules nothing out.</source>
        <translation>試せる手がなくなりました。局所探索では、どの可能性も否定できません。</translation>
    </message>
    <message>
        <source>Move budget</source>
        <translation>試行回数の上限</translation>
    </message>
    <message>
        <source>The search ends after trying this many moves.</source>
        <translation>この回数だけ手を試すと、探索を終了します。</translation>
    </message>
    <message>
        <source>The cells of k queens, who may attack each other.</source>
        <translation>k個のクイーンのマス。互いに利いていてもかまいません。</translation>
    </message>
    <message>
        <source>The best placement that reached cost 0.</source>
        <translation>コスト0に達した中で最良の配置。</translation>
    </message>
    <message>
        <source>The moves run out, which says nothing about a better placement.</source>
        <translation>試行回数が尽きます。より良い配置の有無はわかりません。</translation>
    </message>
    <message>
        <source>Only a queen on %2 can still cover %1, so place her at once.</source>
        <translation>%1をカバーできるのは%2のクイーンだけなので、すぐに置きます。</translation>
    </message>
    <message>
        <source>The only safe cell in %1 is %2, so place a queen there at once.</source>
        <translation>%1で安全なマスは%2だけなので、すぐにクイーンを置きます。</translation>
    </message>
    <message>
        <source>With %1 placed, covering the rest takes at least %2 more. That cannot beat the record of %3.</source>
        <translation>%1個を置いた状態で、残りをカバーするには少なくともあと%2個必要です。記録の%3個は更新できません。</translation>
    </message>
    <message>
        <source>With %1 placed, the open lines take at most %2 more. That cannot beat the record of %3.</source>
        <translation>%1個を置いた状態で、空いている直線に置けるのは高々あと%2個です。記録の%3個は更新できません。</translation>
    </message>
    <message>
        <source>Dead end: every cell that could cover %1 is attacked or ruled out.</source>
        <translation>行き止まりです。%1をカバーできるマスは、すべて利きがあるか除外済みです。</translation>
    </message>
    <message>
        <source>Dead end: %1 needs a queen, and has no safe cell.</source>
        <translation>行き止まりです。%1にはクイーンが必要ですが、安全なマスがありません。</translation>
    </message>
    <message>
        <source>%1 is the hardest cell to cover: only %2 safe cells reach it.</source>
        <translation>最もカバーしにくいマスは%1です。そこに届く安全なマスは%2個しかありません。</translation>
    </message>
    <message>
        <source>Branch on %1, which has the fewest safe cells: %2.</source>
        <translation>安全なマスが最も少ない%1（%2個）で分枝します。</translation>
    </message>
    <message>
        <source>Try a queen on %1.</source>
        <translation>%1にクイーンを置いてみます。</translation>
    </message>
    <message>
        <source>Everything with a queen on %1 has been tried: lift her, and rule that cell out.</source>
        <translation>%1にクイーンを置く場合はすべて試しました。取り除いて、このマスを除外します。</translation>
    </message>
    <message>
        <source>Try leaving %1 empty.</source>
        <translation>%1を空けたままにしてみます。</translation>
    </message>
    <message>
        <source>Every choice for %1 has been tried.</source>
        <translation>%1の選択肢はすべて試しました。</translation>
    </message>
    <message>
        <source>Constraint propagation</source>
        <translation>制約伝播</translation>
    </message>
    <message>
        <source>Branches where the fewest cells are left, and places forced queens at once.</source>
        <translation>候補のマスが最も少ないところで分枝し、確定したクイーンはすぐに置きます。</translation>
    </message>
    <message>
        <source>Each cell: a queen, ruled out or still open.</source>
        <translation>各マスの状態（クイーン、除外、未定）。</translation>
    </message>
    <message>
        <source>A cell or a line that needs a queen must keep a safe cell for her.</source>
        <translation>クイーンが必要なマスや直線には、安全なマスを残します。</translation>
    </message>
    <message>
        <source>The best placement, with every branch tried or bounded.</source>
        <translation>すべての枝を探索または枝刈りして得た、最良の配置。</translation>
    </message>
    <message>
        <source>No placement meets the goal: every branch ran into a dead end.</source>
        <translation>すべての枝が行き止まりになり、目標を満たす配置がありません。</translation>
    </message>
    <message>
        <source>search():</source>
        <translation>search():</translation>
    </message>
    <message>
        <source>if finished: record the placement</source>
        <translation>完成なら: 配置を記録</translation>
    </message>
    <message>
        <source>if the record is out of reach: prune</source>
        <translation>記録に届かないなら: 枝刈り</translation>
    </message>
    <message>
        <source>pick the tightest cell or line</source>
        <translation>候補が最少のマスか直線を選ぶ</translation>
    </message>
    <message>
        <source>if it has no safe cell: fail</source>
        <translation>安全なマスがなければ: 失敗</translation>
    </message>
    <message>
        <source>if one is forced: place it, repeat</source>
        <translation>確定なら: 置いて繰り返す</translation>
    </message>
    <message>
        <source>for each of its safe cells c:</source>
        <translation>安全な各マス c について:</translation>
    </message>
    <message>
        <source>place a queen on c; search()</source>
        <translation>c にクイーンを置く; search()</translation>
    </message>
    <message>
        <source>lift her; rule c out</source>
        <translation>取り除く; c を除外</translation>
    </message>
    <message>
        <source>for most: leave it empty; search()</source>
        <translation>最大個数なら: 空けて search()</translation>
    </message>
    <message>
        <source>Every row has a queen, and no two attack: a solution.</source>
        <translation>どの行にもクイーンがあり、互いに利いていません。これが解です。</translation>
    </message>
    <message>
        <source>No free cell is left. A new record for the fewest queens: %1.</source>
        <translation>利きのないマスがなくなりました。最小個数の新記録、%1個です。</translation>
    </message>
    <message>
        <source>No two queens attack. A new record for the most queens: %1.</source>
        <translation>どのクイーンも互いに利いていません。最大個数の新記録、%1個です。</translation>
    </message>
    <message>
        <source>This placement equals the record of %1.</source>
        <translation>この配置は、記録の%1個に並びます。</translation>
    </message>
    <message>
        <source>The search has stalled, so put the queens down afresh. The cost is %1.</source>
        <translation>探索が停滞したので、クイーンを置き直します。コストは%1です。</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>制限</translation>
    </message>
    <message>
        <source>moves left</source>
        <translation>残り手数</translation>
    </message>
    <message>
        <source>keeps its queen</source>
        <translation>クイーンを動かさない</translation>
    </message>
    <message>
        <source>stays empty</source>
        <translation>空けておく</translation>
    </message>
    <message>
        <source>Tabu search</source>
        <translation>タブー探索</translation>
    </message>
    <message>
        <source>Longest tenure</source>
        <translation>最長タブー期間</translation>
    </message>
    <message>
        <source>A cell that loses its queen stays empty for up to this many moves.</source>
        <translation>クイーンが去ったマスは、最長でこの手数だけ空けておきます。</translation>
    </message>
    <message>
        <source>Moves before a restart</source>
        <translation>再スタートまでの手数</translation>
    </message>
    <message>
        <source>After this many moves without a record, the queens are put down afresh.</source>
        <translation>記録を更新しないままこの手数が過ぎると、クイーンを置き直します。</translation>
    </message>
    <message>
        <source>if stalled: start afresh</source>
        <translation>停滞したら: 置き直す</translation>
    </message>
    <message>
        <source>make it, even if it is worse,</source>
        <translation>改悪でもその手を実行し、</translation>
    </message>
    <message>
        <source>and make undoing it tabu</source>
        <translation>戻す手をタブーにする</translation>
    </message>
    <message>
        <source>Tabu list</source>
        <translation>タブーリスト</translation>
    </message>
    <message>
        <source>Queens stand in 2 or 3 dimensions, not %1.</source>
        <translation>クイーンの盤は2次元か3次元です。%1次元は使えません。</translation>
    </message>
    <message>
        <source>A cube&apos;s size must be from 1 to %1, not %2.</source>
        <translation>立方体のサイズは1～%1です。%2は使えません。</translation>
    </message>
    <message>
        <source>A board&apos;s size must be from 1 to %1, not %2.</source>
        <translation>盤のサイズは1～%1です。%2は使えません。</translation>
    </message>
    <message>
        <source>Cells must be listed once each, in order.</source>
        <translation>マスは重複なく、順に並べてください。</translation>
    </message>
    <message>
        <source>A listed cell lies outside the puzzle.</source>
        <translation>指定されたマスがパズルの範囲外です。</translation>
    </message>
    <message>
        <source>A fixed queen stands on a forbidden cell.</source>
        <translation>固定したクイーンが禁止マスの上にあります。</translation>
    </message>
    <message>
        <source>the row y=%1</source>
        <translation>行 y=%1</translation>
    </message>
    <message>
        <source>the column x=%1</source>
        <translation>列 x=%1</translation>
    </message>
    <message>
        <source>the line y=%1, z=%2</source>
        <translation>直線 y=%1, z=%2</translation>
    </message>
    <message>
        <source>the line x=%1, z=%2</source>
        <translation>直線 x=%1, z=%2</translation>
    </message>
    <message>
        <source>the line x=%1, y=%2</source>
        <translation>直線 x=%1, y=%2</translation>
    </message>
    <message>
        <source>The fixed queens at %1 and %2 attack each other.</source>
        <translation>%1と%2に固定したクイーンが、互いに利いています。</translation>
    </message>
    <message>
        <source>most queens</source>
        <translation>最大個数</translation>
    </message>
    <message>
        <source>classic: a queen in every row</source>
        <translation>古典: 各行にクイーン1個</translation>
    </message>
    <message>
        <source>Tree search</source>
        <translation>木探索</translation>
    </message>
    <message>
        <source>Metaheuristics</source>
        <translation>メタヒューリスティクス</translation>
    </message>
    <message>
        <source>Human techniques</source>
        <translation>人間の解法</translation>
    </message>
    <message>
        <source>Built for speed</source>
        <translation>速度重視</translation>
    </message>
    <message>
        <source>Rules as programs</source>
        <translation>規則をプログラムに</translation>
    </message>
    <message>
        <source>Other discrete problems</source>
        <translation>他の離散問題への帰着</translation>
    </message>
    <message>
        <source>Joining subproblems</source>
        <translation>部分問題の結合</translation>
    </message>
    <message>
        <source>Solver technology</source>
        <translation>ソルバー技術</translation>
    </message>
    <message>
        <source>Relaxations and messages</source>
        <translation>緩和とメッセージ伝播</translation>
    </message>
    <message>
        <source>Dynamics and quantum</source>
        <translation>力学系と量子</translation>
    </message>
    <message>
        <source>The search was stopped before it finished.</source>
        <translation>探索は完了前に中止されました。</translation>
    </message>
    <message>
        <source>The node limit was reached.</source>
        <translation>ノード数の上限に達しました。</translation>
    </message>
    <message>
        <source>The time limit was reached.</source>
        <translation>制限時間に達しました。</translation>
    </message>
    <message>
        <source>The count is too large to hold.</source>
        <translation>個数が大きすぎて保持できません。</translation>
    </message>
    <message>
        <source>This method is incomplete: it can find a solution, but rule nothing out.</source>
        <translation>この手法は不完全です。解を見つけることはできますが、どの可能性も否定できません。</translation>
    </message>
    <message>
        <source>Counting stopped at the limit of %1.</source>
        <translation>上限の%1に達したため、数えるのをやめました。</translation>
    </message>
    <message>
        <source>The search ended before it had covered every possibility.</source>
        <translation>すべての可能性を調べる前に、探索が終了しました。</translation>
    </message>
    <message>
        <source>The best score is %1: no route scores more.</source>
        <translation>最高得点は%1点です。これを超える経路はありません。</translation>
    </message>
    <message>
        <source>The most is %1: no placement holds more queens.</source>
        <translation>最大個数は%1です。これより多くのクイーンは置けません。</translation>
    </message>
    <message>
        <source>Proved best</source>
        <translation>最適性を証明</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>暫定解</translation>
    </message>
    <message>
        <source>The best found is %1. It is not proved best, but nothing can beat %2.</source>
        <translation>見つかった最良値は%1です。最適とは証明されていませんが、%2より良くなることはありません。</translation>
    </message>
    <message>
        <source>The best found is %1. It is not proved best.</source>
        <translation>見つかった最良値は%1です。最適とは証明されていません。</translation>
    </message>
    <message>
        <source>Proved unique</source>
        <translation>一意解と証明</translation>
    </message>
    <message>
        <source>There is exactly one solution.</source>
        <translation>解はちょうど1つです。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>解けました</translation>
    </message>
    <message>
        <source>One solution was found and checked. There may be others.</source>
        <translation>解を1つ見つけ、検証しました。ほかにも解があるかもしれません。</translation>
    </message>
    <message>
        <source>Not unique</source>
        <translation>複数解</translation>
    </message>
    <message>
        <source>There is more than one solution: two were found.</source>
        <translation>解は一意ではありません。2つ見つかりました。</translation>
    </message>
    <message>
        <source>Exact count</source>
        <translation>正確な個数</translation>
    </message>
    <message>
        <source>There are exactly %1 routes.</source>
        <translation>経路はちょうど%1通りです。</translation>
    </message>
    <message>
        <source>There are exactly %1 solutions.</source>
        <translation>解はちょうど%1個です。</translation>
    </message>
    <message>
        <source>Count unfinished</source>
        <translation>計数は未完了</translation>
    </message>
    <message>
        <source>There are at least %1 routes.</source>
        <translation>経路は少なくとも%1通りあります。</translation>
    </message>
    <message>
        <source>There are at least %1 solutions.</source>
        <translation>解は少なくとも%1個あります。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>No solution was found, which does not prove that there is none.</source>
        <translation>解は見つかりませんでしたが、解なしと証明されたわけではありません。</translation>
    </message>
    <message>
        <source>There is no solution: every possibility was ruled out.</source>
        <translation>解はありません。すべての可能性が否定されました。</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>Go through the items from the smallest up. Together they make %1.</source>
        <translation>要素を小さい順に調べます。すべての和は%1です。</translation>
    </message>
    <message>
        <source>The items taken make %1: a solution.</source>
        <translation>選んだ要素の和は%1です。これが解です。</translation>
    </message>
    <message>
        <source>Take %1. The sum is now %2.</source>
        <translation>%1を選びます。和は%2になります。</translation>
    </message>
    <message>
        <source>Leave %1. The sum stays %2.</source>
        <translation>%1は選びません。和は%2のままです。</translation>
    </message>
    <message>
        <source>Undo the decision about %1.</source>
        <translation>%1についての決定を取り消します。</translation>
    </message>
    <message>
        <source>Even with all that remains, %1 + %2 falls short of %3.</source>
        <translation>残りをすべて足しても、%1 + %2は%3に届きません。</translation>
    </message>
    <message>
        <source>Even the smallest item left overshoots: %1 + %2 is above %3.</source>
        <translation>残りの最小の要素を足しても、%1 + %2は%3を超えます。</translation>
    </message>
    <message>
        <source>Backtracking with bounds</source>
        <translation>限定関数付きバックトラック法</translation>
    </message>
    <message>
        <source>Prunes a node whose sum can only fall short or overshoot.</source>
        <translation>和が必ず不足するか超過するノードを枝刈りします。</translation>
    </message>
    <message>
        <source>Each item: taken or left.</source>
        <translation>各要素を選ぶか、選ばないか。</translation>
    </message>
    <message>
        <source>Two bounding functions on the sum so far.</source>
        <translation>ここまでの和に対する2つの限定関数。</translation>
    </message>
    <message>
        <source>Every subset that makes the target.</source>
        <translation>和が目標値になるすべての部分集合。</translation>
    </message>
    <message>
        <source>No subset makes it: each was tried or bounded.</source>
        <translation>すべてを探索または枝刈りしても、目標値になる部分集合がありません。</translation>
    </message>
    <message>
        <source>search(i, sum):</source>
        <translation>search(i, 和):</translation>
    </message>
    <message>
        <source>if sum = target: report it</source>
        <translation>和 = 目標値 なら: 報告</translation>
    </message>
    <message>
        <source>if sum + rest &lt; target: prune</source>
        <translation>和 + 残り &lt; 目標値 なら: 枝刈り</translation>
    </message>
    <message>
        <source>if sum + item i &gt; target: prune</source>
        <translation>和 + 要素i &gt; 目標値 なら: 枝刈り</translation>
    </message>
    <message>
        <source>else for x in 1, 0:</source>
        <translation>それ以外は x = 1, 0 について:</translation>
    </message>
    <message>
        <source>take item i if x = 1</source>
        <translation>x = 1 なら要素 i を選ぶ</translation>
    </message>
    <message>
        <source>search(i + 1, new sum)</source>
        <translation>search(i + 1, 新しい和)</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Every item is decided, and the sum is %1, not %2.</source>
        <translation>すべての要素を決めましたが、和は%1で、%2ではありません。</translation>
    </message>
    <message>
        <source>Every subset</source>
        <translation>全列挙</translation>
    </message>
    <message>
        <source>Visits all 2ⁿ leaves and tests each one.</source>
        <translation>2ⁿ個の葉をすべて訪れ、1つずつ判定します。</translation>
    </message>
    <message>
        <source>One test of the sum, at each leaf.</source>
        <translation>葉ごとに和を1回判定します。</translation>
    </message>
    <message>
        <source>No subset makes it: all were tried.</source>
        <translation>すべて試しても、目標値になる部分集合がありません。</translation>
    </message>
    <message>
        <source>if every item is decided:</source>
        <translation>すべての要素が決定済みなら:</translation>
    </message>
    <message>
        <source>otherwise: dead end</source>
        <translation>それ以外: 行き止まり</translation>
    </message>
    <message>
        <source>There can be at most %1 items, not %2.</source>
        <translation>要素は%1個までです。%2個は使えません。</translation>
    </message>
    <message>
        <source>An item must be from 1 to %1, not %2.</source>
        <translation>要素の値は1～%1です。%2は使えません。</translation>
    </message>
    <message>
        <source>The target must be from 0 to %1, not %2.</source>
        <translation>目標値は0～%1です。%2は使えません。</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>%1を選ぶ</translation>
    </message>
    <message>
        <source>leave %1</source>
        <translation>%1を選ばない</translation>
    </message>
    <message>
        <source>find a subset</source>
        <translation>部分集合を探す</translation>
    </message>
    <message>
        <source>count subsets</source>
        <translation>部分集合を数える</translation>
    </message>
    <message>
        <source>A %1×%1 sudoku takes only digits from 1 to %1.</source>
        <translation>%1×%1の数独で使える数字は1～%1だけです。</translation>
    </message>
    <message>
        <source>the digit of %1</source>
        <translation>%1の数字</translation>
    </message>
    <message>
        <source>the %1 of %2</source>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>対称性なし</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180度回転</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>90度回転</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>上下対称</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>対角線対称</translation>
    </message>
    <message>
        <source>The generator was stopped.</source>
        <translation>生成を中止しました。</translation>
    </message>
    <message>
        <source>None of the %1 grids tried gave such a puzzle. Another size, symmetry or seed may, if there is one.</source>
        <translation>%1個の盤面を試しましたが、条件に合うパズルはできませんでした。そのようなパズルが存在するなら、サイズ、対称性、シードを変えると見つかるかもしれません。</translation>
    </message>
    <message>
        <source>No sudoku has %1 rows: try 4, 6, 9, 12, 16 or 25.</source>
        <translation>%1行の数独はありません。4、6、9、12、16、25のいずれかにしてください。</translation>
    </message>
    <message>
        <source>The position does not fit the puzzle.</source>
        <translation>この局面はパズルと合いません。</translation>
    </message>
    <message>
        <source>The puzzle is solved.</source>
        <translation>パズルは解けています。</translation>
    </message>
    <message>
        <source>Right so far: the puzzle can still be solved from here.</source>
        <translation>ここまでは正解です。この局面から解けます。</translation>
    </message>
    <message>
        <source>Something has gone wrong: no solution is left from here.</source>
        <translation>どこかに間違いがあります。この局面からは解にたどり着けません。</translation>
    </message>
    <message>
        <source>The digits are right so far, but the pencil marks leave out a digit that is needed.</source>
        <translation>ここまでの数字は正解ですが、必要な数字がメモから抜けています。</translation>
    </message>
    <message>
        <source>The search for a hint was stopped.</source>
        <translation>ヒントの探索を中止しました。</translation>
    </message>
    <message>
        <source>Whether the puzzle can still be solved from here was not settled in time.</source>
        <translation>この局面から解けるかどうか、時間内に判定できませんでした。</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>ヒントなし</translation>
    </message>
    <message>
        <source>The puzzle has more than one solution and no technique applies, so this is a guess: %1 could be %2, and %3 leads to a solution.</source>
        <translation>このパズルには複数の解があり、使える手筋もないため、仮置きします。%1の候補は%2で、%3なら解にたどり着きます。</translation>
    </message>
    <message>
        <source>Wrong elimination</source>
        <translation>候補の消し間違い</translation>
    </message>
    <message>
        <source>The pencil marks of %1 are wrong.</source>
        <translation>%1のメモが間違っています。</translation>
    </message>
    <message>
        <source>No solution has %1 in %2: its true digit has been left out of its pencil marks.</source>
        <translation>%2が%1になる解はありません。正しい数字がメモから抜けています。</translation>
    </message>
    <message>
        <source>Mark the candidates of %1 again, or go back to before the mistake.</source>
        <translation>%1の候補をメモし直すか、間違える前に戻りましょう。</translation>
    </message>
    <message>
        <source>No solution has %1 in %2.</source>
        <translation>%2が%1になる解はありません。</translation>
    </message>
    <message>
        <source>Wrong entry</source>
        <translation>入力の間違い</translation>
    </message>
    <message>
        <source>The %1 in %2 is wrong.</source>
        <translation>%2の%1は間違いです。</translation>
    </message>
    <message>
        <source>Clear %1, or go back to before the mistake.</source>
        <translation>%1を消すか、間違える前に戻りましょう。</translation>
    </message>
    <message>
        <source>There is a repeated %1 in %2.</source>
        <translation>%2で%1が重複しています。</translation>
    </message>
    <message>
        <source>The cells %1 and %2 clash: both are %3 in %4.</source>
        <translation>%1と%2が重複しています。どちらも%4にある%3です。</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>No solution fits all that is written in %1.</source>
        <translation>%1の書き込みをすべて満たす解はありません。</translation>
    </message>
    <message>
        <source>Change one of %1, or go back to before the mistake.</source>
        <translation>%1のいずれかを変えるか、間違える前に戻りましょう。</translation>
    </message>
    <message>
        <source>Swap %1 and %2: the cost falls to %3.</source>
        <translation>%1と%2を交換します。コストは%3に下がります。</translation>
    </message>
    <message>
        <source>Swap %1 and %2: the cost stays at %3.</source>
        <translation>%1と%2を交換します。コストは%3のままです。</translation>
    </message>
    <message>
        <source>Swap %1 and %2, though the cost rises by %3. The chance of that was %4.</source>
        <translation>コストは%3増えますが、%1と%2を交換します。受理される確率は%4でした。</translation>
    </message>
    <message>
        <source>Leave %1 and %2: a swap would add %3, and lost the draw at chance %4.</source>
        <translation>%1と%2は交換しません。コストが%3増える交換で、確率%4の抽選に外れました。</translation>
    </message>
    <message>
        <source>The board has frozen unsolved, so heat it to %1 again.</source>
        <translation>解けないまま盤面が動かなくなったので、%1まで再加熱します。</translation>
    </message>
    <message>
        <source>Cool to %1: a swap that raises the cost is now less likely.</source>
        <translation>温度を%1に下げます。コストが増える交換は起こりにくくなります。</translation>
    </message>
    <message>
        <source>Swaps digits at random, and accepts a worse board less often as it cools.</source>
        <translation>数字をランダムに交換し、温度が下がるほど改悪を受理しにくくします。</translation>
    </message>
    <message>
        <source>Highest temperature</source>
        <translation>最高温度</translation>
    </message>
    <message>
        <source>Where each round of cooling starts.</source>
        <translation>毎回の冷却を始める温度です。</translation>
    </message>
    <message>
        <source>Below this, the board is heated again.</source>
        <translation>これを下回ると、盤面を再加熱します。</translation>
    </message>
    <message>
        <source>Multiplies the temperature after every blanks² moves.</source>
        <translation>（空きマス数）²回の試行ごとに、温度にこの値を掛けます。</translation>
    </message>
    <message>
        <source>How many swaps to try before giving up.</source>
        <translation>あきらめるまでに試す交換の回数です。</translation>
    </message>
    <message>
        <source>fill each box at random; T ← hot</source>
        <translation>各ブロックを無作為に埋める; T ← 高温</translation>
    </message>
    <message>
        <source>while cost &gt; 0:</source>
        <translation>コスト &gt; 0 の間:</translation>
    </message>
    <message>
        <source>pick two free cells of a box</source>
        <translation>ブロック内の可変マスを2つ選ぶ</translation>
    </message>
    <message>
        <source>if a swap costs no more: swap</source>
        <translation>コストが増えないなら: 交換</translation>
    </message>
    <message>
        <source>else swap with chance e^(−rise/T)</source>
        <translation>他は確率 e^(−増分/T) で交換</translation>
    </message>
    <message>
        <source>or leave them</source>
        <translation>外れたらそのまま</translation>
    </message>
    <message>
        <source>every blanks² moves: lower T</source>
        <translation>空きマス数² 回ごとに: T を下げる</translation>
    </message>
    <message>
        <source>if T &lt; cold: T ← hot</source>
        <translation>T &lt; 低温 なら: T ← 高温</translation>
    </message>
    <message>
        <source>report the board</source>
        <translation>盤面を報告</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Lowest cost</source>
        <translation>最小コスト</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>No blank is left: a solution.</source>
        <translation>空きマスがなくなりました。これが解です。</translation>
    </message>
    <message>
        <source>The puzzle allows %1 no digit at all.</source>
        <translation>このパズルでは、%1に入る数字がありません。</translation>
    </message>
    <message>
        <source>Put %1 in %2: its row, column and box have none.</source>
        <translation>%2に%1を入れます。同じ行、列、ブロックにこの数字はありません。</translation>
    </message>
    <message>
        <source>Everything after %1 in %2 was tried: take it back.</source>
        <translation>%2を%1にした場合はすべて試したので、取り消します。</translation>
    </message>
    <message>
        <source>%1 cannot go in %2: %3 already has it, in %4.</source>
        <translation>%2に%1は入りません。%3の%4にすでにあります。</translation>
    </message>
    <message>
        <source>Tries digits in reading order, and goes back when none fits.</source>
        <translation>左上から順に数字を試し、どれも入らなければ後戻りします。</translation>
    </message>
    <message>
        <source>A digit for each blank.</source>
        <translation>各空きマスの数字。</translation>
    </message>
    <message>
        <source>Each digit is tested against its row, column and box.</source>
        <translation>数字ごとに、行、列、ブロックとの重複を調べます。</translation>
    </message>
    <message>
        <source>Every solution, one after another.</source>
        <translation>すべての解を1つずつ。</translation>
    </message>
    <message>
        <source>No solution: every branch ended in a clash.</source>
        <translation>解なし。すべての枝が重複で終わります。</translation>
    </message>
    <message>
        <source>if no blank is left: report it</source>
        <translation>空きマスがなければ: 報告</translation>
    </message>
    <message>
        <source>cell ← the first blank</source>
        <translation>マス ← 最初の空きマス</translation>
    </message>
    <message>
        <source>for each digit, upwards:</source>
        <translation>各数字について小さい順に:</translation>
    </message>
    <message>
        <source>if it clashes: skip it</source>
        <translation>重複するなら: 飛ばす</translation>
    </message>
    <message>
        <source>put it in the cell</source>
        <translation>マスに入れる</translation>
    </message>
    <message>
        <source>search()</source>
        <translation>search()</translation>
    </message>
    <message>
        <source>take it back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Attempt %1 fixes every blank and leaves no factor empty: a solution.</source>
        <translation>%1回目の試行で、どの因子も空にせず、すべての空きマスが確定しました。これが解です。</translation>
    </message>
    <message>
        <source>Every attempt ended in a contradiction, up to attempt %1, the last allowed.</source>
        <translation>上限の%1回目まで、すべての試行が矛盾に終わりました。</translation>
    </message>
    <message>
        <source>Attempt %1: each candidate is a bit, tied to four factors that each want exactly one on.</source>
        <translation>%1回目の試行です。各候補はビットで、「ちょうど1つがオン」を求める4つの因子につながっています。</translation>
    </message>
    <message>
        <source>Fix %1, the surest bit, believed with a probability of %2. Its rivals go.</source>
        <translation>最も確かなビット%1（確率%2）を確定します。競合する候補は消えます。</translation>
    </message>
    <message>
        <source>Sweep %1: each factor tells each bit how weak its rivals are. The strongest belief is %2.</source>
        <translation>%1回目のスイープです。各因子が各ビットに、競合する候補の弱さを伝えます。最大の確信度は%2です。</translation>
    </message>
    <message>
        <source>%1 has no candidate left, so some belief was wrong. Start again, with noise.</source>
        <translation>%1の候補がなくなったので、どこかの推定が誤りでした。ノイズを加えてやり直します。</translation>
    </message>
    <message>
        <source>%1 has no place left in %2, so some belief was wrong. Start again, with noise.</source>
        <translation>%2に%1の入る場所がなくなったので、どこかの推定が誤りでした。ノイズを加えてやり直します。</translation>
    </message>
    <message>
        <source>Belief propagation</source>
        <translation>確率伝播法</translation>
    </message>
    <message>
        <source>Rules and candidates trade probabilities, and the surest candidate is fixed, one at a time.</source>
        <translation>制約と候補が確率をやり取りし、最も確かな候補を1つずつ確定します。</translation>
    </message>
    <message>
        <source>A random bit for each candidate.</source>
        <translation>候補ごとに1ビットの確率変数。</translation>
    </message>
    <message>
        <source>Exactly-one factors that send messages to their bits.</source>
        <translation>ビットにメッセージを送る「ちょうど1つ」の因子。</translation>
    </message>
    <message>
        <source>The bits that were fixed, surest first.</source>
        <translation>確かな順に確定したビット。</translation>
    </message>
    <message>
        <source>Cycles misled the beliefs. Nothing is proved.</source>
        <translation>閉路のために推定を誤ります。何も証明されません。</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>スイープ回数</translation>
    </message>
    <message>
        <source>Rounds of messages before each choice.</source>
        <translation>1回の選択の前にメッセージを交換する回数です。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>The spread of the prior log-odds in every attempt after the first.</source>
        <translation>2回目以降の試行で、事前の対数オッズに与えるばらつきです。</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>How often to start before giving up.</source>
        <translation>あきらめるまでに最初から試す回数です。</translation>
    </message>
    <message>
        <source>start from the candidates</source>
        <translation>候補から開始</translation>
    </message>
    <message>
        <source>while a blank remains:</source>
        <translation>空きマスがある間:</translation>
    </message>
    <message>
        <source>reset all messages</source>
        <translation>全メッセージを初期化</translation>
    </message>
    <message>
        <source>sweep: message ← 1 / Σ rivals</source>
        <translation>スイープ: メッセージ ← 1 / Σ 競合</translation>
    </message>
    <message>
        <source>fix the surest bit; drop rivals</source>
        <translation>最も確かなビットを確定; 競合を消す</translation>
    </message>
    <message>
        <source>if a factor is empty: restart</source>
        <translation>空の因子があれば: やり直す</translation>
    </message>
    <message>
        <source>report the fixed bits</source>
        <translation>確定したビットを報告</translation>
    </message>
    <message>
        <source>Blanks left</source>
        <translation>残りの空きマス</translation>
    </message>
    <message>
        <source>Marginals</source>
        <translation>周辺確率</translation>
    </message>
    <message>
        <source>The store starts with “fixed” for each given, and “candidate” for each digit left open.</source>
        <translation>最初のストアには、初期数字ごとに「fixed」、残る候補ごとに「candidate」が入ります。</translation>
    </message>
    <message>
        <source>Every cell is fixed: a solution.</source>
        <translation>すべてのマスが確定しました。これが解です。</translation>
    </message>
    <message>
        <source>No rule can fire and branching is off, so the open cells stay open.</source>
        <translation>発火できる規則がなく、分枝もオフなので、未確定のマスはそのまま残ります。</translation>
    </message>
    <message>
        <source>No rule can fire. Branch: add “fixed” for %1.</source>
        <translation>発火できる規則がありません。分枝して、%1の「fixed」を追加します。</translation>
    </message>
    <message>
        <source>Put the store back as it was before %1.</source>
        <translation>ストアを%1の前の状態に戻します。</translation>
    </message>
    <message>
        <source>%1 has no candidate left: the store fails.</source>
        <translation>%1の候補がなくなりました。ストアは失敗します。</translation>
    </message>
    <message>
        <source>%1 has no place left in %2: the store fails.</source>
        <translation>%2に%1の入る場所がなくなりました。ストアは失敗します。</translation>
    </message>
    <message>
        <source>%1 is fixed, so the candidate %2 goes.</source>
        <translation>%1が確定しているので、候補%2を消します。</translation>
    </message>
    <message>
        <source>%1 is the last candidate of %2: fix it.</source>
        <translation>%1は%2の最後の候補なので、確定します。</translation>
    </message>
    <message>
        <source>%1 is the last place for %2 in %3: fix it.</source>
        <translation>%3で%2が入る場所は%1だけなので、確定します。</translation>
    </message>
    <message>
        <source>Constraint Handling Rules</source>
        <translation>制約処理規則（CHR）</translation>
    </message>
    <message>
        <source>Twelve rules rewrite a store of constraints.</source>
        <translation>12個の規則で制約ストアを書き換えます。</translation>
    </message>
    <message>
        <source>A “candidate” or “fixed” constraint in a store.</source>
        <translation>ストア内の「candidate」制約と「fixed」制約。</translation>
    </message>
    <message>
        <source>Heads, a guard and a body, which a matcher fires.</source>
        <translation>ヘッド、ガード、ボディからなり、照合により発火する規則。</translation>
    </message>
    <message>
        <source>A store in which every cell is fixed.</source>
        <translation>すべてのマスが確定したストア。</translation>
    </message>
    <message>
        <source>Every branch fails: there is no solution. Without branching, a stall proves nothing.</source>
        <translation>すべての枝が失敗すれば解なしです。分枝なしで行き詰まっても、何も証明されません。</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>分枝</translation>
    </message>
    <message>
        <source>Try each candidate of a cell when no rule can fire. Without it, the run stalls.</source>
        <translation>発火できる規則がないとき、マスの各候補を試します。オフにすると、そこで行き詰まります。</translation>
    </message>
    <message>
        <source>fill the store from the givens</source>
        <translation>初期数字からストアを作る</translation>
    </message>
    <message>
        <source>solve(store):</source>
        <translation>solve(ストア):</translation>
    </message>
    <message>
        <source>fire the first rule that matches:</source>
        <translation>最初に一致した規則を発火:</translation>
    </message>
    <message>
        <source>fixed \ candidate &lt;=&gt; true</source>
        <translation>fixed \ candidate &lt;=&gt; true</translation>
    </message>
    <message>
        <source>no candidate, no fixed &lt;=&gt; fail</source>
        <translation>candidate も fixed もない &lt;=&gt; fail</translation>
    </message>
    <message>
        <source>last candidate &lt;=&gt; fixed</source>
        <translation>最後の candidate &lt;=&gt; fixed</translation>
    </message>
    <message>
        <source>if all are fixed: report it</source>
        <translation>すべて確定なら: 報告</translation>
    </message>
    <message>
        <source>if branching is off: give up</source>
        <translation>分枝がオフなら: あきらめる</translation>
    </message>
    <message>
        <source>fix each candidate of a cell:</source>
        <translation>マスの各候補を確定して:</translation>
    </message>
    <message>
        <source>solve(store), then undo</source>
        <translation>solve(ストア) の後、元に戻す</translation>
    </message>
    <message>
        <source>“candidate” constraints</source>
        <translation>「candidate」制約</translation>
    </message>
    <message>
        <source>“fixed” constraints</source>
        <translation>「fixed」制約</translation>
    </message>
    <message>
        <source>The rule, and what it matched</source>
        <translation>規則と、一致した制約</translation>
    </message>
    <message>
        <source>The graph has %1 vertices and %2 edges. Those with a one-colour list are coloured first.</source>
        <translation>グラフの頂点は%1個、辺は%2本です。色リストが1色だけの頂点を先に塗ります。</translation>
    </message>
    <message>
        <source>Every vertex has a colour, and no edge joins two alike: a solution.</source>
        <translation>すべての頂点に色が付き、同じ色を結ぶ辺はありません。これが解です。</translation>
    </message>
    <message>
        <source>The neighbours of %1 use up its whole list.</source>
        <translation>%1のリストの色は、隣接頂点がすべて使っています。</translation>
    </message>
    <message>
        <source>%1 is the most saturated vertex: %2 of the %3 colours are closed to it.</source>
        <translation>飽和度が最大の頂点は%1です。%3色のうち%2色が使えません。</translation>
    </message>
    <message>
        <source>Give %1 colour %2, which no neighbour has.</source>
        <translation>%1を、隣接頂点にない色%2で塗ります。</translation>
    </message>
    <message>
        <source>Take colour %1 off %2.</source>
        <translation>%2から色%1を取り除きます。</translation>
    </message>
    <message>
        <source>Graph colouring</source>
        <translation>グラフ彩色</translation>
    </message>
    <message>
        <source>DSATUR colours the most saturated vertex first.</source>
        <translation>DSATUR法で、飽和度が最大の頂点から塗ります。</translation>
    </message>
    <message>
        <source>A cell is a vertex, and its digit a colour.</source>
        <translation>マスが頂点、数字が色。</translation>
    </message>
    <message>
        <source>An edge joins two cells that share a house.</source>
        <translation>同じユニット（行、列、ブロック）のマスどうしを辺で結びます。</translation>
    </message>
    <message>
        <source>A colouring in which no edge joins two alike.</source>
        <translation>同じ色を結ぶ辺がない彩色。</translation>
    </message>
    <message>
        <source>The graph has no such colouring: there is no solution.</source>
        <translation>そのような彩色がなければ、解なしです。</translation>
    </message>
    <message>
        <source>colour the one-colour vertices</source>
        <translation>1色だけの頂点を塗る</translation>
    </message>
    <message>
        <source>extend():</source>
        <translation>extend():</translation>
    </message>
    <message>
        <source>if all are coloured: report it</source>
        <translation>すべて塗れたら: 報告</translation>
    </message>
    <message>
        <source>v = the most saturated vertex</source>
        <translation>v = 飽和度が最大の頂点</translation>
    </message>
    <message>
        <source>if v has no colour left: fail</source>
        <translation>v に色がなければ: 失敗</translation>
    </message>
    <message>
        <source>give v each colour left:</source>
        <translation>v を残りの各色で塗って:</translation>
    </message>
    <message>
        <source>extend()</source>
        <translation>extend()</translation>
    </message>
    <message>
        <source>take the colour off</source>
        <translation>色を取り除く</translation>
    </message>
    <message>
        <source>The graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Post %1 all-different constraints, one for each row, column and box.</source>
        <translation>行、列、ブロックごとに1つ、計%1個のall-different制約を課します。</translation>
    </message>
    <message>
        <source>Every domain holds one digit: a solution.</source>
        <translation>すべてのドメインが数字1つになりました。これが解です。</translation>
    </message>
    <message>
        <source>Every constraint is arc consistent. Try %1 in %2, which has a smallest domain.</source>
        <translation>すべての制約がアーク整合になりました。ドメインが最小の%2で%1を試します。</translation>
    </message>
    <message>
        <source>Put the domains back as they were before %1.</source>
        <translation>ドメインを%1の前の状態に戻します。</translation>
    </message>
    <message>
        <source>No matching covers %1: the marked cells have too few digits between them, only %2.</source>
        <translation>%1を覆うマッチングがありません。印のマスに入る数字が、合わせて%2種類しかありません。</translation>
    </message>
    <message>
        <source>Match each cell of %1 to a digit of its own.</source>
        <translation>%1の各マスを、別々の数字とマッチングします。</translation>
    </message>
    <message>
        <source>%1 is a Hall set of one: it needs %2, so the rest of %3 loses that digit.</source>
        <translation>%1は大きさ1のホール集合です。%2を必要とするので、%3のほかのマスからこの数字を消します。</translation>
    </message>
    <message>
        <source>A Hall set: %1 cells have only %1 digits between them, so the rest of %2 loses those digits.</source>
        <translation>ホール集合です。%1個のマスに入る数字が合わせて%1種類しかないので、%2のほかのマスからそれらを消します。</translation>
    </message>
    <message>
        <source>Constraint programming</source>
        <translation>制約プログラミング</translation>
    </message>
    <message>
        <source>Filters each house by a matching, and then branches.</source>
        <translation>マッチングで各ユニットの候補を絞り込んでから、分枝します。</translation>
    </message>
    <message>
        <source>Each cell, with a domain of digits.</source>
        <translation>数字のドメインをもつ各マス。</translation>
    </message>
    <message>
        <source>One all-different constraint for each house.</source>
        <translation>ユニットごとに1つのall-different制約。</translation>
    </message>
    <message>
        <source>Domains of one digit each.</source>
        <translation>それぞれ数字1つになったドメイン。</translation>
    </message>
    <message>
        <source>In every branch some house has no matching: there is no solution.</source>
        <translation>どの枝にもマッチングのないユニットがあれば、解なしです。</translation>
    </message>
    <message>
        <source>post all-different on each house</source>
        <translation>各ユニットに all-different を課す</translation>
    </message>
    <message>
        <source>solve(domains):</source>
        <translation>solve(ドメイン):</translation>
    </message>
    <message>
        <source>for each house that changed:</source>
        <translation>変化した各ユニットについて:</translation>
    </message>
    <message>
        <source>match its cells to digits</source>
        <translation>マスと数字をマッチング</translation>
    </message>
    <message>
        <source>if a cell is left over: fail</source>
        <translation>マスが余れば: 失敗</translation>
    </message>
    <message>
        <source>reserve each Hall set&apos;s digits</source>
        <translation>各ホール集合の数字を確保</translation>
    </message>
    <message>
        <source>try each digit of a least domain:</source>
        <translation>最小ドメインの各数字を試す:</translation>
    </message>
    <message>
        <source>solve(domains), then undo</source>
        <translation>solve(ドメイン) の後、元に戻す</translation>
    </message>
    <message>
        <source>Candidates left</source>
        <translation>残りの候補</translation>
    </message>
    <message>
        <source>The matching</source>
        <translation>マッチング</translation>
    </message>
    <message>
        <source>There are no clauses yet: only the domains, and propagators that can explain themselves.</source>
        <translation>節はまだありません。あるのはドメインと、推論の理由を説明できる伝播器だけです。</translation>
    </message>
    <message>
        <source>No decision is left to blame, so every possibility is covered.</source>
        <translation>原因となる決定がもう残っていないので、すべての可能性を調べ終えました。</translation>
    </message>
    <message>
        <source>Nothing more follows. Decide %1, at level %2.</source>
        <translation>これ以上は導けません。レベル%2で%1と決定します。</translation>
    </message>
    <message>
        <source>Every cell has a digit: a solution. Any other must differ in one of these decisions.</source>
        <translation>すべてのマスに数字が入りました。これが解です。別の解は、これらの決定のどれかが異なるはずです。</translation>
    </message>
    <message>
        <source>At this level, it all goes through %1. Learn a clause of length %2 that forbids it.</source>
        <translation>このレベルの推論は、すべて%1を経由します。それを禁じる長さ%2の節を学習します。</translation>
    </message>
    <message>
        <source>Jump from level %1 back to level %2, where the new clause forces %3.</source>
        <translation>レベル%1からレベル%2へバックジャンプします。そこで新しい節から%3が導かれます。</translation>
    </message>
    <message>
        <source>%1 rules out its rivals, starting with %2.</source>
        <translation>%1により、%2をはじめとする競合候補が除外されます。</translation>
    </message>
    <message>
        <source>%1, because the cell has lost every other digit.</source>
        <translation>このマスのほかの数字がすべて消えたので、%1です。</translation>
    </message>
    <message>
        <source>%1, because the rest of %2 has lost that digit.</source>
        <translation>%2のほかのマスからこの数字が消えたので、%1です。</translation>
    </message>
    <message>
        <source>%1, because a Hall set of %2 needs that digit.</source>
        <translation>%2のホール集合がこの数字を必要とするので、%1です。</translation>
    </message>
    <message>
        <source>%1, because it is all that is left of a learned clause.</source>
        <translation>学習節に残ったリテラルはこれだけなので、%1です。</translation>
    </message>
    <message>
        <source>A conflict, though nothing is decided.</source>
        <translation>何も決定していないのに、矛盾が生じました。</translation>
    </message>
    <message>
        <source>A conflict: what is known of the marked cells cannot all hold.</source>
        <translation>矛盾です。印のマスについてわかっていることは、同時には成り立ちません。</translation>
    </message>
    <message>
        <source>Lazy clause generation</source>
        <translation>遅延節生成</translation>
    </message>
    <message>
        <source>Propagators explain themselves in clauses, so each conflict teaches a new one.</source>
        <translation>伝播器が推論の理由を節で説明し、矛盾のたびに新しい節を学習します。</translation>
    </message>
    <message>
        <source>Each cell, with a literal for each of its digits.</source>
        <translation>数字ごとのリテラルをもつ各マス。</translation>
    </message>
    <message>
        <source>Propagators that give a clause for each deduction.</source>
        <translation>推論ごとに節を返す伝播器。</translation>
    </message>
    <message>
        <source>An assignment without a conflict.</source>
        <translation>矛盾のない割り当て。</translation>
    </message>
    <message>
        <source>A conflict with no decision behind it: there is no solution.</source>
        <translation>決定によらない矛盾が生じれば、解なしです。</translation>
    </message>
    <message>
        <source>Hall sets</source>
        <translation>ホール集合</translation>
    </message>
    <message>
        <source>Also filter each house by matching. Without it, there are more conflicts to learn from.</source>
        <translation>マッチングでも各ユニットを絞り込みます。オフにすると、学習のもとになる矛盾が増えます。</translation>
    </message>
    <message>
        <source>post the propagators</source>
        <translation>伝播器を登録</translation>
    </message>
    <message>
        <source>propagate, with explanations</source>
        <translation>理由を付けて伝播</translation>
    </message>
    <message>
        <source>if at rest: decide a literal</source>
        <translation>伝播が止まれば: リテラルを決定</translation>
    </message>
    <message>
        <source>if full: report it, and forbid it</source>
        <translation>完成なら: 報告し、その解を禁止</translation>
    </message>
    <message>
        <source>on a conflict:</source>
        <translation>矛盾したら:</translation>
    </message>
    <message>
        <source>if at level 0: stop</source>
        <translation>レベル 0 なら: 終了</translation>
    </message>
    <message>
        <source>learn the first-UIP clause</source>
        <translation>第1UIP節を学習</translation>
    </message>
    <message>
        <source>jump back, and assert it</source>
        <translation>バックジャンプして節を適用</translation>
    </message>
    <message>
        <source>Decision level</source>
        <translation>決定レベル</translation>
    </message>
    <message>
        <source>Implication graph</source>
        <translation>含意グラフ</translation>
    </message>
    <message>
        <source>Every candidate gets a random spin, and every clause the weight 1. Spins: %1. Clauses: %2.</source>
        <translation>各候補にランダムなスピンを、各節に重み1を与えます。スピンは%1個、節は%2個です。</translation>
    </message>
    <message>
        <source>That step&apos;s error was too large. Try again with a step of %1.</source>
        <translation>誤差が大きすぎました。刻み幅%1でやり直します。</translation>
    </message>
    <message>
        <source>At time %1 the signs of the spins satisfy every clause: a solution.</source>
        <translation>時刻%1で、スピンの符号がすべての節を満たしました。これが解です。</translation>
    </message>
    <message>
        <source>The heaviest clauses</source>
        <translation>重みの大きい節</translation>
    </message>
    <message>
        <source>Continuous-time SAT</source>
        <translation>連続時間SAT</translation>
    </message>
    <message>
        <source>A differential equation flows towards a solution, pushed by clauses that grow heavier while broken.</source>
        <translation>満たされない間は重くなり続ける節に押されて、微分方程式の軌道が解へ向かいます。</translation>
    </message>
    <message>
        <source>A spin from −1 to 1 for each candidate.</source>
        <translation>候補ごとに−1～1のスピン。</translation>
    </message>
    <message>
        <source>An energy with a growing weight for each clause.</source>
        <translation>節ごとに増大する重みをもつエネルギー。</translation>
    </message>
    <message>
        <source>The candidates whose spins are positive.</source>
        <translation>スピンが正の候補。</translation>
    </message>
    <message>
        <source>The flow was still wandering. Nothing is proved.</source>
        <translation>軌道がさまよったまま終わります。何も証明されません。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>The error allowed in one step. Less gives shorter steps and a smoother path.</source>
        <translation>1ステップで許す誤差です。小さいほど刻みが細かく、軌道が滑らかになります。</translation>
    </message>
    <message>
        <source>s ← random; every weight a ← 1</source>
        <translation>s ← 乱数; すべての重み a ← 1</translation>
    </message>
    <message>
        <source>while signs of s break a clause:</source>
        <translation>s の符号が節に違反する間:</translation>
    </message>
    <message>
        <source>K ← ∏ (1 ∓ s)/2 for each clause</source>
        <translation>各節で K ← ∏ (1 ∓ s)/2</translation>
    </message>
    <message>
        <source>step along ds/dt = −∇ Σ a K²</source>
        <translation>ds/dt = −∇ Σ a K² と</translation>
    </message>
    <message>
        <source>and da/dt = a K</source>
        <translation>da/dt = a K に沿って進む</translation>
    </message>
    <message>
        <source>if too inexact: shorten and redo</source>
        <translation>誤差が大なら: 刻みを縮めて再計算</translation>
    </message>
    <message>
        <source>report the positive spins</source>
        <translation>正のスピンを報告</translation>
    </message>
    <message>
        <source>Broken clauses</source>
        <translation>満たされない節</translation>
    </message>
    <message>
        <source>Heaviest weight</source>
        <translation>最大の重み</translation>
    </message>
    <message>
        <source>Step length</source>
        <translation>刻み幅</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>スピン</translation>
    </message>
    <message>
        <source>Another run is using BuDDy, so this one waits.</source>
        <translation>別の実行がBuDDyを使用中のため、待機しています。</translation>
    </message>
    <message>
        <source>Binary decision diagram</source>
        <translation>二分決定図（BDD）</translation>
    </message>
    <message>
        <source>BuDDy conjoins the rules into one Boolean function.</source>
        <translation>BuDDyで制約の論理積をとり、1つの論理関数にまとめます。</translation>
    </message>
    <message>
        <source>Each candidate of each blank: true or false.</source>
        <translation>各空きマスの各候補の真偽。</translation>
    </message>
    <message>
        <source>An exactly-one function for each group, all conjoined.</source>
        <translation>グループごとの「ちょうど1つ」関数すべての論理積。</translation>
    </message>
    <message>
        <source>A diagram whose paths to ⊤ are the solutions.</source>
        <translation>⊤へのパスが解を表す決定図。</translation>
    </message>
    <message>
        <source>The diagram ⊥ means no solution. A diagram that outgrows the memory proves nothing.</source>
        <translation>決定図が⊥なら解なしです。メモリに収まらない場合は、何も証明されません。</translation>
    </message>
    <message>
        <source>f = ⊤</source>
        <translation>f = ⊤</translation>
    </message>
    <message>
        <source>for each group, by last variable:</source>
        <translation>各グループを最後の変数の順に:</translation>
    </message>
    <message>
        <source>f = f ∧ exactly one of the group</source>
        <translation>f = f ∧ グループ内でちょうど1つ</translation>
    </message>
    <message>
        <source>if f = ⊥: stop</source>
        <translation>f = ⊥ なら: 終了</translation>
    </message>
    <message>
        <source>count the paths to ⊤</source>
        <translation>⊤ へのパスを数える</translation>
    </message>
    <message>
        <source>follow a path</source>
        <translation>パスをたどる</translation>
    </message>
    <message>
        <source>report its true variables</source>
        <translation>真の変数を報告</translation>
    </message>
    <message>
        <source>BDD nodes</source>
        <translation>BDDのノード数</translation>
    </message>
    <message>
        <source>The diagram</source>
        <translation>決定図</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Every rule is in, so each path to ⊤ is a solution. Paths: %1.</source>
        <translation>すべての制約を適用したので、⊤へのパスはどれも解です。パスは%1本です。</translation>
    </message>
    <message>
        <source>Each candidate is a variable, in reading order. Variables: %1. Rules to apply: %2.</source>
        <translation>左上から順に、各候補を変数にします。変数は%1個、適用する制約は%2個です。</translation>
    </message>
    <message>
        <source>Only ⊥ is left: no board keeps the rules applied so far.</source>
        <translation>⊥だけが残りました。ここまでの制約を満たす盤面はありません。</translation>
    </message>
    <message>
        <source>Require exactly one digit in %1. Nodes now: %2.</source>
        <translation>%1に数字がちょうど1つ入るという制約を加えます。ノード数は%2になります。</translation>
    </message>
    <message>
        <source>Require exactly one %1 in %2. Nodes now: %3.</source>
        <translation>%2に%1がちょうど1つ入るという制約を加えます。ノード数は%3になります。</translation>
    </message>
    <message>
        <source>Take the solid edge of %1. Paths through it: %2 of %3.</source>
        <translation>%1の実線の枝を進みます。ここを通るパスは%3本中%2本です。</translation>
    </message>
    <message>
        <source>The path has reached ⊤: a solution.</source>
        <translation>パスが⊤に到達しました。これが解です。</translation>
    </message>
    <message>
        <source>Zero-suppressed diagram</source>
        <translation>ゼロサプレス型決定図（ZDD）</translation>
    </message>
    <message>
        <source>Holds all solutions at once, to count, list or sample.</source>
        <translation>すべての解をまとめて保持し、数え上げ、列挙、サンプリングを行います。</translation>
    </message>
    <message>
        <source>A candidate is an element; a board is a set of them.</source>
        <translation>候補が要素、盤面がその集合。</translation>
    </message>
    <message>
        <source>Filters that keep the sets with one member of a group.</source>
        <translation>グループの要素を1つだけ含む集合を残すフィルター。</translation>
    </message>
    <message>
        <source>The family of all solutions. The seed picks one evenly.</source>
        <translation>すべての解の集合族。シードに応じて1つを一様に選びます。</translation>
    </message>
    <message>
        <source>The empty family means no solution. A diagram that outgrows the memory proves nothing.</source>
        <translation>集合族が空なら解なしです。メモリに収まらない場合は、何も証明されません。</translation>
    </message>
    <message>
        <source>F = all sets of candidates</source>
        <translation>F = 候補の集合すべて</translation>
    </message>
    <message>
        <source>keep the sets with one member</source>
        <translation>要素を1つだけ含む集合を残す</translation>
    </message>
    <message>
        <source>if F is empty: stop</source>
        <translation>F が空なら: 終了</translation>
    </message>
    <message>
        <source>follow a random path, or each</source>
        <translation>無作為なパスか全パスをたどる</translation>
    </message>
    <message>
        <source>report its set</source>
        <translation>その集合を報告</translation>
    </message>
    <message>
        <source>ZDD nodes</source>
        <translation>ZDDのノード数</translation>
    </message>
    <message>
        <source>Link the matrix. Options (a digit in a cell): %1. Needs, each to be met exactly once: %2.</source>
        <translation>行列をリンクでつなぎます。選択肢（マスと数字の組）は%1個、ちょうど1回ずつ満たすべき条件は%2個です。</translation>
    </message>
    <message>
        <source>Every need is met once: a solution.</source>
        <translation>すべての条件を1回ずつ満たしました。これが解です。</translation>
    </message>
    <message>
        <source>Take the option %1.</source>
        <translation>選択肢%1を採用します。</translation>
    </message>
    <message>
        <source>%1 meets four needs. Unlink them, and the other options that meet one of them: %2 in all.</source>
        <translation>%1は4つの条件を満たします。それらの条件と、そのどれかを満たすほかの選択肢（計%2個）をリンクから外します。</translation>
    </message>
    <message>
        <source>Give up %1, and link back all that it unlinked.</source>
        <translation>%1をあきらめ、外したリンクをすべて戻します。</translation>
    </message>
    <message>
        <source>%1 needs a digit, and has the fewest options: %2.</source>
        <translation>%1には数字が必要で、選択肢が最も少なく%2個です。</translation>
    </message>
    <message>
        <source>The need for %1 in %2 has the fewest options: %3.</source>
        <translation>「%2に%1を入れる」という条件は、選択肢が最も少なく%3個です。</translation>
    </message>
    <message>
        <source>A dead end: %1 needs a digit, and has no option.</source>
        <translation>行き止まりです。%1には数字が必要ですが、選択肢がありません。</translation>
    </message>
    <message>
        <source>A dead end: %1 has no place left in %2.</source>
        <translation>行き止まりです。%2に%1の入る場所がありません。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>必要なもの</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>a digit</source>
        <translation>数字1つ</translation>
    </message>
    <message>
        <source>Dancing links</source>
        <translation>ダンシングリンクス</translation>
    </message>
    <message>
        <source>Solves the grid as an exact cover, always meeting the need with the fewest options.</source>
        <translation>盤面を厳密被覆問題として解きます。常に選択肢が最も少ない条件から満たします。</translation>
    </message>
    <message>
        <source>Options: each a digit in a cell, taken or not.</source>
        <translation>選択肢（マスと数字の組）を採用するかどうか。</translation>
    </message>
    <message>
        <source>Each cell needs one digit, and each house needs each digit once.</source>
        <translation>各マスに数字が1つ、各ユニットに各数字が1回ずつ必要です。</translation>
    </message>
    <message>
        <source>No solution: every branch left a need without an option.</source>
        <translation>解なし。どの枝でも、選択肢のない条件が残ります。</translation>
    </message>
    <message>
        <source>link the options and their needs</source>
        <translation>選択肢と条件をリンクでつなぐ</translation>
    </message>
    <message>
        <source>if no need is left: report it</source>
        <translation>条件が残っていなければ: 報告</translation>
    </message>
    <message>
        <source>need ← the one with fewest options</source>
        <translation>条件 ← 選択肢が最少のもの</translation>
    </message>
    <message>
        <source>if it has none: fail</source>
        <translation>選択肢がなければ: 失敗</translation>
    </message>
    <message>
        <source>for each option of the need:</source>
        <translation>条件の各選択肢について:</translation>
    </message>
    <message>
        <source>take the option</source>
        <translation>選択肢を採用</translation>
    </message>
    <message>
        <source>unlink its needs and their options</source>
        <translation>満たす条件とその選択肢を外す</translation>
    </message>
    <message>
        <source>link them back, in reverse</source>
        <translation>逆順にリンクを戻す</translation>
    </message>
    <message>
        <source>Tightest needs</source>
        <translation>選択肢の少ない条件</translation>
    </message>
    <message>
        <source>Search up to 32 branches at once, one in each vector lane. The board shows one of them.</source>
        <translation>ベクトルの各レーンに1本ずつ、最大32本の枝を同時に探索します。盤面にはそのうち1本を表示します。</translation>
    </message>
    <message>
        <source>Search with bitsets, and learn from each dead end. The board shows glimpses.</source>
        <translation>ビット集合で探索し、行き止まりのたびに学習します。盤面には途中経過をときどき表示します。</translation>
    </message>
    <message>
        <source>A branch has filled every cell: a solution.</source>
        <translation>ある枝ですべてのマスが埋まりました。これが解です。</translation>
    </message>
    <message>
        <source>This count is long, so cut it up for the threads. Shares: %1.</source>
        <translation>数え上げに時間がかかるため、%1個に分割してスレッドに割り振ります。</translation>
    </message>
    <message>
        <source>Guesses so far: %1. Roughly %2 per cent of the search is covered.</source>
        <translation>ここまでの仮置きは%1回です。探索の約%2パーセントが終わりました。</translation>
    </message>
    <message>
        <source>Searches 32 branches at once in vector lanes; on other sizes, learns from dead ends.</source>
        <translation>ベクトルのレーンで32本の枝を同時に探索します。9×9以外では、行き止まりから学習します。</translation>
    </message>
    <message>
        <source>A set of bits for each cell’s candidates.</source>
        <translation>各マスの候補を表すビット集合。</translation>
    </message>
    <message>
        <source>Singles, with locked candidates on 9×9 and learned clauses on other sizes.</source>
        <translation>シングルに加え、9×9ではロックされた候補、ほかのサイズでは学習節。</translation>
    </message>
    <message>
        <source>A solution, a proof that it is unique, or an exact count.</source>
        <translation>解、一意解であることの証明、または正確な解の個数。</translation>
    </message>
    <message>
        <source>No solution: every branch ended in a contradiction.</source>
        <translation>解なし。すべての枝が矛盾に終わります。</translation>
    </message>
    <message>
        <source>open one branch: the puzzle</source>
        <translation>パズルを最初の枝にする</translation>
    </message>
    <message>
        <source>while a branch is open:</source>
        <translation>未処理の枝がある間:</translation>
    </message>
    <message>
        <source>propagate the newest branches</source>
        <translation>最新の枝で制約伝播</translation>
    </message>
    <message>
        <source>drop each that fails</source>
        <translation>失敗した枝を捨てる</translation>
    </message>
    <message>
        <source>report each that is full</source>
        <translation>完成した枝を報告</translation>
    </message>
    <message>
        <source>guess in each that is stuck</source>
        <translation>行き詰まった枝で仮置き</translation>
    </message>
    <message>
        <source>if a count runs long: use threads</source>
        <translation>計数が長引けば: スレッドを使う</translation>
    </message>
    <message>
        <source>Per cent covered</source>
        <translation>探索済みの割合（%）</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解の数</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>仮置きの回数</translation>
    </message>
    <message>
        <source>Finite model finding</source>
        <translation>有限モデル探索</translation>
    </message>
    <message>
        <source>Grounds first-order axioms, and fills in the table of a function that satisfies them.</source>
        <translation>一階述語論理の公理を基礎化し、それを満たす関数の表を埋めます。</translation>
    </message>
    <message>
        <source>An entry in the table of the function value(r, c).</source>
        <translation>関数 value(r, c) の表の各項目。</translation>
    </message>
    <message>
        <source>Six first-order axioms, and a fact for each given.</source>
        <translation>一階述語論理の公理6個と、初期数字ごとの事実。</translation>
    </message>
    <message>
        <source>A model: a table in which every axiom holds.</source>
        <translation>モデル、つまりすべての公理が成り立つ表。</translation>
    </message>
    <message>
        <source>The axioms have no model of this size: there is no solution.</source>
        <translation>この大きさのモデルが公理になければ、解なしです。</translation>
    </message>
    <message>
        <source>ground each axiom over the domain</source>
        <translation>各公理を領域上で基礎化</translation>
    </message>
    <message>
        <source>enter the facts in the table</source>
        <translation>事実を表に記入</translation>
    </message>
    <message>
        <source>extend(table):</source>
        <translation>extend(表):</translation>
    </message>
    <message>
        <source>for each clause with ≤ 1 literal left:</source>
        <translation>残りリテラル ≤ 1 の各節について:</translation>
    </message>
    <message>
        <source>cell = v: assign it</source>
        <translation>マス = v: 割り当てる</translation>
    </message>
    <message>
        <source>cell ≠ v: cross v off</source>
        <translation>マス ≠ v: v を消す</translation>
    </message>
    <message>
        <source>none left: fail</source>
        <translation>残りなし: 失敗</translation>
    </message>
    <message>
        <source>if the table is full: report it</source>
        <translation>表が埋まれば: 報告</translation>
    </message>
    <message>
        <source>try each value of the tightest cell:</source>
        <translation>候補が最少のマスの各値を試す:</translation>
    </message>
    <message>
        <source>extend(table), then undo</source>
        <translation>extend(表) の後、元に戻す</translation>
    </message>
    <message>
        <source>The ground clause at work</source>
        <translation>処理中の基礎節</translation>
    </message>
    <message>
        <source>Axioms</source>
        <translation>公理</translation>
    </message>
    <message>
        <source>Put every element in for the variables of axiom %1. Ground clauses made: %2.</source>
        <translation>公理%1の変数に、すべての要素を代入します。基礎節が%2個できました。</translation>
    </message>
    <message>
        <source>The facts, such as the givens, are unit clauses. They go straight into the table.</source>
        <translation>初期数字などの事実は単位節です。そのまま表に記入します。</translation>
    </message>
    <message>
        <source>The table is full and every clause holds: a model of the axioms.</source>
        <translation>表が埋まり、すべての節が成り立ちます。これが公理のモデルです。</translation>
    </message>
    <message>
        <source>No clause is unit, so try %1 for %2.</source>
        <translation>単位節がないので、%2で%1を試します。</translation>
    </message>
    <message>
        <source>Erase %1, and all that followed from it.</source>
        <translation>%1と、そこから導いたことをすべて消します。</translation>
    </message>
    <message>
        <source>Every literal of this clause is false, so the table cannot become a model.</source>
        <translation>この節のリテラルはすべて偽なので、この表はモデルになりません。</translation>
    </message>
    <message>
        <source>This unit clause crosses off %1 for %2.</source>
        <translation>この単位節により、%2から%1を消します。</translation>
    </message>
    <message>
        <source>One literal of this clause is left, so %1 is %2.</source>
        <translation>この節のリテラルは残り1つなので、%1は%2です。</translation>
    </message>
    <message>
        <source>This unit clause crosses off %1 for %2, which leaves %3.</source>
        <translation>この単位節により%2から%1を消すと、%3が残ります。</translation>
    </message>
    <message>
        <source>Forward checking</source>
        <translation>前方チェック</translation>
    </message>
    <message>
        <source>Strikes each placed digit from its peers, and fails as soon as one has none left.</source>
        <translation>入れた数字を関連マスの候補から消し、候補のないマスが出たらすぐに後戻りします。</translation>
    </message>
    <message>
        <source>A digit for each blank, out of its candidates.</source>
        <translation>各空きマスの、候補から選んだ数字。</translation>
    </message>
    <message>
        <source>A placed digit leaves the candidates of its row, column and box.</source>
        <translation>入れた数字は、同じ行、列、ブロックの候補から消えます。</translation>
    </message>
    <message>
        <source>No solution: every branch left some blank without a candidate.</source>
        <translation>解なし。どの枝でも、候補のない空きマスが生じます。</translation>
    </message>
    <message>
        <source>pencil in the candidates</source>
        <translation>候補を書き込む</translation>
    </message>
    <message>
        <source>for each candidate of the cell:</source>
        <translation>マスの各候補について:</translation>
    </message>
    <message>
        <source>strike it from the peers</source>
        <translation>関連マスの候補から消す</translation>
    </message>
    <message>
        <source>if a peer has none left: fail</source>
        <translation>候補のない関連マスがあれば: 失敗</translation>
    </message>
    <message>
        <source>else search()</source>
        <translation>なければ search()</translation>
    </message>
    <message>
        <source>Deal %1 boards at random. The best, shown here, costs %2.</source>
        <translation>ランダムな盤面を%1個作ります。表示中の最良の盤面はコスト%2です。</translation>
    </message>
    <message>
        <source>The best cost has stopped falling, so deal %1 new boards.</source>
        <translation>最小コストが下がらなくなったので、新しい盤面を%1個作ります。</translation>
    </message>
    <message>
        <source>Copy board %1, with %2 of its boxes taken from board %3, which won a tournament.</source>
        <translation>盤面%1を複製し、そのうち%2個のブロックは、トーナメントで勝った盤面%3から受け継ぎます。</translation>
    </message>
    <message>
        <source>A mutation swaps %1 and %2. The child now costs %3.</source>
        <translation>突然変異で%1と%2を交換します。子のコストは%3になります。</translation>
    </message>
    <message>
        <source>The child costs %1, no more than its parent’s %2, and replaces board %3.</source>
        <translation>子のコスト%1は親の%2以下なので、盤面%3と入れ替わります。</translation>
    </message>
    <message>
        <source>The child costs %1, more than its parent’s %2, so board %3 stays.</source>
        <translation>子のコスト%1は親の%2より大きいので、盤面%3を残します。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Breeds boards that trade boxes and mutate, and keeps each child that is no worse.</source>
        <translation>ブロックの交叉と突然変異で盤面を生み出し、親に劣らない子を残します。</translation>
    </message>
    <message>
        <source>How many boards breed together.</source>
        <translation>集団に含まれる盤面の数です。</translation>
    </message>
    <message>
        <source>Generations without a better board before all are dealt anew.</source>
        <translation>より良い盤面が出ないまま、この世代数が過ぎるとすべて作り直します。</translation>
    </message>
    <message>
        <source>How many children to breed before giving up.</source>
        <translation>あきらめるまでに生み出す子の数です。</translation>
    </message>
    <message>
        <source>deal a population of boards</source>
        <translation>盤面の集団を作る</translation>
    </message>
    <message>
        <source>until some board costs 0:</source>
        <translation>コスト 0 の盤面が出るまで:</translation>
    </message>
    <message>
        <source>for each parent:</source>
        <translation>各親について:</translation>
    </message>
    <message>
        <source>mate ← better of two boards</source>
        <translation>相手 ← 2盤面の良いほう</translation>
    </message>
    <message>
        <source>child ← parent, some boxes mate’s</source>
        <translation>子 ← 親（一部ブロックは相手）</translation>
    </message>
    <message>
        <source>make about one random swap</source>
        <translation>無作為な交換を約1回</translation>
    </message>
    <message>
        <source>if stalled for long: deal anew</source>
        <translation>長く停滞したら: 作り直す</translation>
    </message>
    <message>
        <source>report that board</source>
        <translation>その盤面を報告</translation>
    </message>
    <message>
        <source>Mean cost</source>
        <translation>平均コスト</translation>
    </message>
    <message>
        <source>Each blank gets a register that indexes its candidates. Qubits: %1. Boards they span: %2.</source>
        <translation>各空きマスに、候補の番号を表すレジスタを用意します。量子ビットは%1個、表せる盤面は%2通りです。</translation>
    </message>
    <message>
        <source>Rotations this round, as set: %1.</source>
        <translation>このラウンドの回転は、設定どおり%1回です。</translation>
    </message>
    <message>
        <source>Rotations this round: %1, drawn at random, as the best is unknown.</source>
        <translation>このラウンドの回転は%1回です。最適な回数が不明なので、ランダムに選びました。</translation>
    </message>
    <message>
        <source>No valid board was measured in %1 oracle calls. That makes one unlikely, but does not rule it out.</source>
        <translation>オラクルを%1回呼び出しても、正しい盤面は測定されませんでした。解がある見込みは薄いものの、否定はできません。</translation>
    </message>
    <message>
        <source>%1 has no candidate, so there is no state to prepare.</source>
        <translation>%1に候補がないため、状態を準備できません。</translation>
    </message>
    <message>
        <source>This puzzle would take %1 qubits and about %2 oracle calls. The simulator&apos;s cap is %3.</source>
        <translation>このパズルには、量子ビット%1個と約%2回のオラクル呼び出しが必要です。シミュレーターの上限は%3です。</translation>
    </message>
    <message>
        <source>This puzzle would take %1 qubits and about 10^%2 oracle calls. The simulator&apos;s cap is %3.</source>
        <translation>このパズルには、量子ビット%1個と約10^%2回のオラクル呼び出しが必要です。シミュレーターの上限は%3です。</translation>
    </message>
    <message>
        <source>Start afresh: every board has the same amplitude, so all are equally likely.</source>
        <translation>初期状態から始めます。どの盤面も振幅が等しいので、確率も同じです。</translation>
    </message>
    <message>
        <source>The oracle flips the sign of every valid board. No chance changes yet.</source>
        <translation>オラクルが、正しい盤面すべての符号を反転します。確率はまだ変わりません。</translation>
    </message>
    <message>
        <source>Rotation %1 of %2: reflected about the mean, valid boards have a chance of %3.</source>
        <translation>%2回中%1回目の回転です。平均値のまわりで反転すると、正しい盤面の確率は%3になります。</translation>
    </message>
    <message>
        <source>The measurement collapses the state to one board, and it is valid.</source>
        <translation>測定により、状態が1つの盤面に収縮しました。正しい盤面です。</translation>
    </message>
    <message>
        <source>The board measured is invalid: %1 and %2 clash. The state is spent, so begin another round.</source>
        <translation>測定した盤面は、%1と%2が重複していて正しくありません。状態は失われたので、次のラウンドを始めます。</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Qubits</source>
        <translation>量子ビット数</translation>
    </message>
    <message>
        <source>Boards N</source>
        <translation>盤面数 N</translation>
    </message>
    <message>
        <source>Oracle calls (π/4)√N</source>
        <translation>オラクル呼び出し (π/4)√N</translation>
    </message>
    <message>
        <source>Grover&apos;s quantum search</source>
        <translation>グローバーの量子探索</translation>
    </message>
    <message>
        <source>A simulated quantum computer holds every board at once, and makes the valid ones likely.</source>
        <translation>量子コンピューターのシミュレーションで全盤面を重ね合わせ、正しい盤面の確率を高めます。</translation>
    </message>
    <message>
        <source>A register of qubits for each blank&apos;s candidates.</source>
        <translation>各空きマスの候補を表す量子レジスタ。</translation>
    </message>
    <message>
        <source>An oracle that flips the sign of valid boards.</source>
        <translation>正しい盤面の符号を反転するオラクル。</translation>
    </message>
    <message>
        <source>The board that a measurement gives.</source>
        <translation>測定で得られる盤面。</translation>
    </message>
    <message>
        <source>Too many qubits, or bad luck. Nothing is proved.</source>
        <translation>量子ビットが多すぎるか、運が悪い場合です。何も証明されません。</translation>
    </message>
    <message>
        <source>Most qubits</source>
        <translation>量子ビット数の上限</translation>
    </message>
    <message>
        <source>Each qubit doubles the memory: 24 take up to 128 MB, and 27 up to 1 GB.</source>
        <translation>量子ビットが1つ増えるごとにメモリは2倍になります。24個で最大128 MB、27個で最大1 GBです。</translation>
    </message>
    <message>
        <source>Rotations in a round</source>
        <translation>1ラウンドの回転数</translation>
    </message>
    <message>
        <source>0 draws the number at random. Set too many to see the chance rise and fall again.</source>
        <translation>0ならランダムに選びます。多めに設定すると、確率が上がってまた下がる様子を観察できます。</translation>
    </message>
    <message>
        <source>Gives up after about this many times √N oracle calls, for N boards.</source>
        <translation>盤面数をNとして、オラクル呼び出しが√Nのおよそこの倍数に達するとあきらめます。</translation>
    </message>
    <message>
        <source>a register for each blank; m ← 1</source>
        <translation>空きマスごとにレジスタ; m ← 1</translation>
    </message>
    <message>
        <source>draw k at random below m</source>
        <translation>m 未満の k を無作為に選ぶ</translation>
    </message>
    <message>
        <source>give all boards one amplitude</source>
        <translation>全盤面の振幅を等しくする</translation>
    </message>
    <message>
        <source>k times:</source>
        <translation>k 回繰り返し:</translation>
    </message>
    <message>
        <source>flip the sign of valid boards</source>
        <translation>正しい盤面の符号を反転</translation>
    </message>
    <message>
        <source>reflect all about the mean</source>
        <translation>全体を平均値のまわりで反転</translation>
    </message>
    <message>
        <source>measure; if valid: report it</source>
        <translation>測定; 正しければ: 報告</translation>
    </message>
    <message>
        <source>else m ← min(1.2 m, √N)</source>
        <translation>誤りなら m ← min(1.2 m, √N)</translation>
    </message>
    <message>
        <source>Amplitudes</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Quantum cost</source>
        <translation>量子計算のコスト</translation>
    </message>
    <message>
        <source>Chance of each digit</source>
        <translation>各数字の確率</translation>
    </message>
    <message>
        <source>Pencil in the candidates. Another engine has proved the solution unique, so that may be used.</source>
        <translation>候補を書き込みます。別のエンジンが一意解であることを証明済みなので、それを利用できます。</translation>
    </message>
    <message>
        <source>Pencil in the candidates. Techniques that assume one solution are left out.</source>
        <translation>候補を書き込みます。一意解を前提とする手筋は使いません。</translation>
    </message>
    <message>
        <source>No candidate is left for %1.</source>
        <translation>%1の候補がなくなりました。</translation>
    </message>
    <message>
        <source>No place is left for %1 in %2.</source>
        <translation>%2に%1の入る場所がなくなりました。</translation>
    </message>
    <message>
        <source>No technique applies, so guess: %1 could be %2; try %3.</source>
        <translation>使える手筋がないので仮置きします。%1の候補は%2です。%3を試します。</translation>
    </message>
    <message>
        <source>Take back the guess %1, and all that followed.</source>
        <translation>仮置き%1と、そこから導いたことをすべて取り消します。</translation>
    </message>
    <message>
        <source>The simplest technique that applies: %1.</source>
        <translation>使える中で最も簡単な手筋は「%1」です。</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>手筋</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用回数</translation>
    </message>
    <message>
        <source>Takes the simplest named technique that applies, and guesses only when none does.</source>
        <translation>名前の付いた手筋を簡単なものから使い、どれも使えないときだけ仮置きします。</translation>
    </message>
    <message>
        <source>Each cell: its pencil marks.</source>
        <translation>各マスの候補のメモ。</translation>
    </message>
    <message>
        <source>Patterns that place a digit or strike candidates out.</source>
        <translation>数字を確定したり、候補を消したりするパターン。</translation>
    </message>
    <message>
        <source>A solution, with a reason for every step.</source>
        <translation>すべての手に理由の付いた解。</translation>
    </message>
    <message>
        <source>A cell or a digit is left with no room, whatever is guessed.</source>
        <translation>どう仮置きしても、数字の入らないマスか、入る場所のない数字が残ります。</translation>
    </message>
    <message>
        <source>Uniqueness techniques</source>
        <translation>一意性を使う手筋</translation>
    </message>
    <message>
        <source>while a blank is left:</source>
        <translation>空きマスがある間:</translation>
    </message>
    <message>
        <source>if something has no room: fail</source>
        <translation>入る余地がなければ: 失敗</translation>
    </message>
    <message>
        <source>place a single</source>
        <translation>シングルを確定</translation>
    </message>
    <message>
        <source>or use locked candidates, a subset</source>
        <translation>またはロックされた候補、同盟</translation>
    </message>
    <message>
        <source>or a fish, wing, rectangle, colour</source>
        <translation>またはフィッシュ、Wing、矩形、色</translation>
    </message>
    <message>
        <source>or a chain, almost locked sets</source>
        <translation>またはチェーン、ALS</translation>
    </message>
    <message>
        <source>or a forcing chain</source>
        <translation>またはフォーシングチェーン</translation>
    </message>
    <message>
        <source>or guess, and solve from there</source>
        <translation>または仮置きして先を解く</translation>
    </message>
    <message>
        <source>take the guess back</source>
        <translation>仮置きを取り消す</translation>
    </message>
    <message>
        <source>report the solution</source>
        <translation>解を報告</translation>
    </message>
    <message>
        <source>Difficulty of the step</source>
        <translation>手の難易度</translation>
    </message>
    <message>
        <source>Techniques used</source>
        <translation>使った手筋</translation>
    </message>
    <message>
        <source>%1 variables must each be 0 or 1, and each of %2 groups must add up to 1.</source>
        <translation>%1個の変数はそれぞれ0か1をとり、%2個のグループはそれぞれ和が1になる必要があります。</translation>
    </message>
    <message>
        <source>GLPK ran into numerical trouble.</source>
        <translation>GLPKで数値計算上の問題が発生しました。</translation>
    </message>
    <message>
        <source>GLPK sees that one branch is infeasible, so %1 holds without branching.</source>
        <translation>GLPKが一方の枝を実行不可能と判定したので、分枝せずに%1が決まります。</translation>
    </message>
    <message>
        <source>Branch: require %1, and solve the relaxation again.</source>
        <translation>分枝します。%1を課して、緩和問題を解き直します。</translation>
    </message>
    <message>
        <source>Not even fractions can meet the equalities here: a dead end.</source>
        <translation>小数を許しても等式を満たせません。行き止まりです。</translation>
    </message>
    <message>
        <source>Take back %1.</source>
        <translation>%1を取り消します。</translation>
    </message>
    <message>
        <source>The relaxation is feasible, but %1 of its values are fractions.</source>
        <translation>緩和問題は実行可能ですが、%1個の値が小数です。</translation>
    </message>
    <message>
        <source>Every value is 0 or 1: a solution. One more inequality cuts it off.</source>
        <translation>すべての値が0か1になりました。これが解です。不等式を1つ加えて、この解を除きます。</translation>
    </message>
    <message>
        <source>%1 is the least decided, with the value %2.</source>
        <translation>最も決まっていないのは%1で、値は%2です。</translation>
    </message>
    <message>
        <source>Integer programming</source>
        <translation>整数計画法</translation>
    </message>
    <message>
        <source>Solves a linear relaxation, and branches on a fractional value until none is left.</source>
        <translation>線形緩和問題を解き、小数の値がなくなるまで分枝します。</translation>
    </message>
    <message>
        <source>A 0 or a 1 for each cell and digit.</source>
        <translation>マスと数字の組ごとに0か1。</translation>
    </message>
    <message>
        <source>Linear equalities: each group adds up to 1.</source>
        <translation>各グループの和が1という線形等式。</translation>
    </message>
    <message>
        <source>Every whole-numbered point of the polytope.</source>
        <translation>多面体内のすべての整数点。</translation>
    </message>
    <message>
        <source>No solution: every branch was infeasible.</source>
        <translation>解なし。すべての枝が実行不可能です。</translation>
    </message>
    <message>
        <source>x is 0 or 1; Σ x = 1 in each group</source>
        <translation>x は 0 か 1; 各グループで Σ x = 1</translation>
    </message>
    <message>
        <source>solve with 0 ≤ x ≤ 1 instead</source>
        <translation>0 ≤ x ≤ 1 に緩和して解く</translation>
    </message>
    <message>
        <source>if infeasible: prune</source>
        <translation>実行不可能なら: 枝刈り</translation>
    </message>
    <message>
        <source>if whole: report, cut off, redo</source>
        <translation>整数なら: 報告し、除いて再計算</translation>
    </message>
    <message>
        <source>pick the x nearest to ½</source>
        <translation>½ に最も近い x を選ぶ</translation>
    </message>
    <message>
        <source>for x = 1, x = 0: search()</source>
        <translation>x = 1, x = 0 について: search()</translation>
    </message>
    <message>
        <source>Infeasibility</source>
        <translation>制約違反量</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>反復回数</translation>
    </message>
    <message>
        <source>How many iterations to run before giving up.</source>
        <translation>あきらめるまでに行う反復の回数です。</translation>
    </message>
    <message>
        <source>Restart after</source>
        <translation>再スタートの間隔</translation>
    </message>
    <message>
        <source>Iterations between random restarts.</source>
        <translation>ランダムに再スタートするまでの反復回数です。</translation>
    </message>
    <message>
        <source>No solution had appeared by iteration %1, the last allowed.</source>
        <translation>上限の%1回まで反復しましたが、解は現れませんでした。</translation>
    </message>
    <message>
        <source>By pivot %1 of the simplex method, the values miss the equalities and bounds by %2 in all.</source>
        <translation>単体法の%1回目のピボットの時点で、等式と上下限に対する違反量は合計%2です。</translation>
    </message>
    <message>
        <source>The cost is 0: a solution.</source>
        <translation>コストが0になりました。これが解です。</translation>
    </message>
    <message>
        <source>No box has two free cells to swap.</source>
        <translation>交換できるマスが2つあるブロックがありません。</translation>
    </message>
    <message>
        <source>The move budget of %1 ran out. The lowest cost was %2.</source>
        <translation>試行回数の上限（%1回）に達しました。最小コストは%2でした。</translation>
    </message>
    <message>
        <source>A full board on which every box holds each digit once.</source>
        <translation>各ブロックに各数字が1回ずつ入った、すべて埋まった盤面。</translation>
    </message>
    <message>
        <source>A cost: 1 for each repeat in a row or column, and 2 more against a given.</source>
        <translation>コストは行や列の重複1つにつき1。初期数字との重複なら、さらに2を加えます。</translation>
    </message>
    <message>
        <source>A board of cost 0.</source>
        <translation>コスト0の盤面。</translation>
    </message>
    <message>
        <source>The moves run out, which proves nothing.</source>
        <translation>試行回数が尽きます。何も証明されません。</translation>
    </message>
    <message>
        <source>Deal each box its missing digits at random. Rows and columns then cost %1.</source>
        <translation>各ブロックに、足りない数字をランダムに配ります。行と列のコストは%1になります。</translation>
    </message>
    <message>
        <source>%1 variables may each take any value from 0 to 1, and each of %2 groups must add up to 1.</source>
        <translation>%1個の変数はそれぞれ0～1の任意の値をとり、%2個のグループはそれぞれ和が1になる必要があります。</translation>
    </message>
    <message>
        <source>The relaxation is infeasible. That suggests no solution, but floating point is no proof.</source>
        <translation>緩和問題は実行不可能です。解なしと思われますが、浮動小数点の計算では証明になりません。</translation>
    </message>
    <message>
        <source>Give each cell its digit of largest value. Variables that were fractional: %1.</source>
        <translation>各マスに、値が最大の数字を入れます。小数だった変数は%1個です。</translation>
    </message>
    <message>
        <source>The rounded board breaks no rule: a solution.</source>
        <translation>丸めた盤面はどのルールにも反しません。これが解です。</translation>
    </message>
    <message>
        <source>The relaxation has a corner with %1 fractional values, and rounding them breaks a rule.</source>
        <translation>緩和問題の頂点には小数の値が%1個あり、丸めるとルールに反します。</translation>
    </message>
    <message>
        <source>Linear relaxation</source>
        <translation>線形緩和</translation>
    </message>
    <message>
        <source>Lets a cell hold fractions of digits, solves the linear program, and rounds.</source>
        <translation>マスに数字が小数の割合で入ることを許し、線形計画問題を解いて丸めます。</translation>
    </message>
    <message>
        <source>A number from 0 to 1 for each cell and digit.</source>
        <translation>マスと数字の組ごとに0～1の実数。</translation>
    </message>
    <message>
        <source>A corner of the polytope, rounded.</source>
        <translation>多面体の頂点を丸めたもの。</translation>
    </message>
    <message>
        <source>A fractional corner, or none. Nothing is proved.</source>
        <translation>頂点が小数になるか、存在しない場合です。何も証明されません。</translation>
    </message>
    <message>
        <source>0 ≤ x ≤ 1; Σ x = 1 in each group</source>
        <translation>0 ≤ x ≤ 1; 各グループで Σ x = 1</translation>
    </message>
    <message>
        <source>pivot until x is feasible</source>
        <translation>x が実行可能になるまでピボット</translation>
    </message>
    <message>
        <source>if no x is: give up</source>
        <translation>そのような x がなければ: 断念</translation>
    </message>
    <message>
        <source>round each cell to its largest x</source>
        <translation>各マスを最大の x に丸める</translation>
    </message>
    <message>
        <source>if no rule is broken: report it</source>
        <translation>ルール違反がなければ: 報告</translation>
    </message>
    <message>
        <source>else give up</source>
        <translation>あれば断念</translation>
    </message>
    <message>
        <source>The blanks&apos; candidates leave no solution, whichever givens go.</source>
        <translation>どの初期数字を除いても、空きマスの候補では解ができません。</translation>
    </message>
    <message>
        <source>The search for the givens to remove was cut short. At least %1 must go.</source>
        <translation>除くべき初期数字の探索は途中で打ち切られました。少なくとも%1個を除く必要があります。</translation>
    </message>
    <message>
        <source>The rules are hard clauses. The givens, %1 in all, are soft: each may be broken at a cost of 1.</source>
        <translation>ルールはハード節です。%1個の初期数字はソフト節で、それぞれコスト1で破ることができます。</translation>
    </message>
    <message>
        <source>The assumptions cannot all hold. The solver blames a core that involves %1 of the givens.</source>
        <translation>仮定は同時には成り立ちません。ソルバーは、初期数字%1個が関わるコアを原因として示しました。</translation>
    </message>
    <message>
        <source>Without the members that it does not need, the core involves %1 of the givens.</source>
        <translation>不要な要素を除くと、コアに関わる初期数字は%1個になります。</translation>
    </message>
    <message>
        <source>Let one member of the core fail, but no more. The number of givens to remove is now at least %1.</source>
        <translation>コアの要素を1つだけ破ってよいことにします。除くべき初期数字は、少なくとも%1個になりました。</translation>
    </message>
    <message>
        <source>Removing one given makes it solvable.</source>
        <translation>初期数字を1個除けば解けるようになります。</translation>
    </message>
    <message>
        <source>Removing %1 givens makes it solvable, and no fewer will do.</source>
        <translation>初期数字を%1個除けば解けるようになります。これより少なくはできません。</translation>
    </message>
    <message>
        <source>Remove the %1 in %2.</source>
        <translation>%2の%1を除きます。</translation>
    </message>
    <message>
        <source>The solver finds a board that keeps every given: a solution of cost 0.</source>
        <translation>ソルバーが、すべての初期数字を保つ盤面を見つけました。コスト0の解です。</translation>
    </message>
    <message>
        <source>Forbid that board with one more hard clause, and ask for another of cost 0.</source>
        <translation>ハード節を1つ加えてその盤面を禁止し、コスト0の別の解を探します。</translation>
    </message>
    <message>
        <source>MaxSAT with cores</source>
        <translation>コアに基づくMaxSAT</translation>
    </message>
    <message>
        <source>Keeps every rule and as many givens as it can, so it can say which givens spoil an impossible grid.</source>
        <translation>すべてのルールを守り、初期数字をできるだけ多く残します。解けない盤面の原因となる初期数字を特定できます。</translation>
    </message>
    <message>
        <source>A truth value for each cell and digit.</source>
        <translation>マスと数字の組ごとの真理値。</translation>
    </message>
    <message>
        <source>Hard clauses for the rules, soft ones for the givens.</source>
        <translation>ルールはハード節、初期数字はソフト節。</translation>
    </message>
    <message>
        <source>A board that breaks the fewest givens.</source>
        <translation>破る初期数字が最も少ない盤面。</translation>
    </message>
    <message>
        <source>No solution, and the fewest givens to remove.</source>
        <translation>解なしという結論と、除くべき最少の初期数字。</translation>
    </message>
    <message>
        <source>rules hard; assume the givens</source>
        <translation>ルールはハード; 初期数字を仮定</translation>
    </message>
    <message>
        <source>while SAT fails with a core:</source>
        <translation>SAT がコアを返して失敗する間:</translation>
    </message>
    <message>
        <source>shrink the core; cost ← cost + 1</source>
        <translation>コアを縮小; コスト ← コスト + 1</translation>
    </message>
    <message>
        <source>assume instead: Σ failures ≤ 1</source>
        <translation>代わりに仮定: Σ 違反 ≤ 1</translation>
    </message>
    <message>
        <source>if cost &gt; 0: name the broken givens</source>
        <translation>コスト &gt; 0 なら: 破った数字を示す</translation>
    </message>
    <message>
        <source>else report the model,</source>
        <translation>それ以外はモデルを報告し、</translation>
    </message>
    <message>
        <source>forbid it, and solve again</source>
        <translation>禁止して解き直す</translation>
    </message>
    <message>
        <source>Cores and clauses</source>
        <translation>コアと節</translation>
    </message>
    <message>
        <source>Givens in cores</source>
        <translation>コア内の初期数字</translation>
    </message>
    <message>
        <source>The claim to check: from the state of the givens, the board is never complete.</source>
        <translation>検査する性質は「初期数字の状態から、盤面が完成することはない」です。</translation>
    </message>
    <message>
        <source>No state can fill %1. The claim holds, so there is no solution.</source>
        <translation>どの状態でも%1を埋められません。性質が成り立つので、解はありません。</translation>
    </message>
    <message>
        <source>The complete state is reachable, so the claim is false. Paths that reach it: %1.</source>
        <translation>完成状態に到達できるので、性質は成り立ちません。そこに至るパスは%1本です。</translation>
    </message>
    <message>
        <source>Fill %1 in every way from every state. Distinct states reached: %2.</source>
        <translation>すべての状態から、あらゆる方法で%1を埋めます。到達した状態は%2種類です。</translation>
    </message>
    <message>
        <source>The path is back at the first state. This counterexample is a solution.</source>
        <translation>パスが初期状態まで戻りました。この反例が解です。</translation>
    </message>
    <message>
        <source>Taking back %1 gives a state of frontier %2, so that move is on the path.</source>
        <translation>%1を取り消すとフロンティア%2の状態になるので、この手はパス上にあります。</translation>
    </message>
    <message>
        <source>Cells filled</source>
        <translation>埋めたマス数</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状態数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Model checking</source>
        <translation>モデル検査</translation>
    </message>
    <message>
        <source>Refutes the claim that the board is never complete.</source>
        <translation>「盤面が完成することはない」という性質に反例を示します。</translation>
    </message>
    <message>
        <source>A state says which digits each house has so far.</source>
        <translation>各ユニットにどの数字が入っているかを表す状態。</translation>
    </message>
    <message>
        <source>Guards on the transitions that fill the next blank.</source>
        <translation>次の空きマスを埋める遷移のガード条件。</translation>
    </message>
    <message>
        <source>A counterexample: a path to the complete state.</source>
        <translation>反例、つまり完成状態へのパス。</translation>
    </message>
    <message>
        <source>The claim holds: there is no solution. Too many states for the memory prove nothing.</source>
        <translation>性質が成り立てば解なしです。状態がメモリに収まらない場合は、何も証明されません。</translation>
    </message>
    <message>
        <source>frontier 0 = the givens&apos; state</source>
        <translation>フロンティア 0 = 初期状態</translation>
    </message>
    <message>
        <source>for each blank in turn:</source>
        <translation>各空きマスについて順に:</translation>
    </message>
    <message>
        <source>next frontier = all successors</source>
        <translation>次のフロンティア = 全後続状態</translation>
    </message>
    <message>
        <source>if it is empty: the claim holds</source>
        <translation>空なら: 性質は成り立つ</translation>
    </message>
    <message>
        <source>the claim is false</source>
        <translation>性質は成り立たない</translation>
    </message>
    <message>
        <source>for each frontier, last first:</source>
        <translation>各フロンティアを後ろから:</translation>
    </message>
    <message>
        <source>find a predecessor in it</source>
        <translation>その中の先行状態を探す</translation>
    </message>
    <message>
        <source>report the counterexample</source>
        <translation>反例を報告</translation>
    </message>
    <message>
        <source>Frontier sizes</source>
        <translation>フロンティアの大きさ</translation>
    </message>
    <message>
        <source>Fewest candidates first</source>
        <translation>最少候補優先</translation>
    </message>
    <message>
        <source>Forward checking that always branches on the blank with the fewest candidates.</source>
        <translation>常に候補が最も少ない空きマスで分枝する前方チェックです。</translation>
    </message>
    <message>
        <source>cell ← blank with fewest candidates</source>
        <translation>マス ← 候補が最少の空きマス</translation>
    </message>
    <message>
        <source>Each digit is a direction. Givens are pinned, and every blank starts at random.</source>
        <translation>各数字を向きで表します。初期数字は固定し、空きマスはランダムな向きから始めます。</translation>
    </message>
    <message>
        <source>Time %1: each dial turns away from the others in its houses. Clashes left: %2.</source>
        <translation>時刻%1: 各ダイヤルが、同じユニットのほかのダイヤルから離れる向きに回ります。残る重複は%2個です。</translation>
    </message>
    <message>
        <source>Read as their nearest digits, the dials of every house differ: a solution.</source>
        <translation>最も近い数字として読むと、どのユニットでもダイヤルがすべて異なります。これが解です。</translation>
    </message>
    <message>
        <source>Add up the arrows of each house. Evenly spread, they would cancel; the mean |Z|² is %1.</source>
        <translation>ユニットごとに矢印を足し合わせます。均等に散らばれば打ち消し合います。|Z|²の平均は%1です。</translation>
    </message>
    <message>
        <source>A house that stays lopsided builds up a memory λ, and so pushes its dials ever harder.</source>
        <translation>偏ったままのユニットには記憶λが蓄積し、ダイヤルをますます強く押します。</translation>
    </message>
    <message>
        <source>Coupled oscillators</source>
        <translation>結合振動子</translation>
    </message>
    <message>
        <source>Every cell is a dial, and the dials of a house push each other apart.</source>
        <translation>各マスをダイヤルとみなし、同じユニットのダイヤルどうしを反発させます。</translation>
    </message>
    <message>
        <source>A phase for each cell; each digit is a direction.</source>
        <translation>各マスの位相。数字は向きに対応します。</translation>
    </message>
    <message>
        <source>Forces that spread each house evenly round a circle.</source>
        <translation>各ユニットを円周上に均等に散らす力。</translation>
    </message>
    <message>
        <source>The digit nearest to each phase.</source>
        <translation>各位相に最も近い数字。</translation>
    </message>
    <message>
        <source>The dials had not settled yet. Nothing is proved.</source>
        <translation>ダイヤルが落ち着かないまま終わります。何も証明されません。</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>結合</translation>
    </message>
    <message>
        <source>Plain repulsion often rests on a wrong board. The extension adds harmonics and a memory.</source>
        <translation>単純な反発では、誤った盤面で止まりがちです。拡張版は高調波と記憶を加えます。</translation>
    </message>
    <message>
        <source>Kuramoto, extended</source>
        <translation>拡張蔵本モデル</translation>
    </message>
    <message>
        <source>Plain Kuramoto</source>
        <translation>基本の蔵本モデル</translation>
    </message>
    <message>
        <source>How much noise shakes the dials. It is scaled down above 9×9, where digits lie closer together.</source>
        <translation>ダイヤルを揺らすノイズの強さです。9×9より大きい盤面では数字の間隔が狭いため、弱めて適用します。</translation>
    </message>
    <message>
        <source>pin the givens; scatter the blanks</source>
        <translation>初期数字を固定; 空きマスを散らす</translation>
    </message>
    <message>
        <source>while nearest digits clash:</source>
        <translation>最も近い数字が重複する間:</translation>
    </message>
    <message>
        <source>Z ← Σ e^(ikθ) in each house</source>
        <translation>各ユニットで Z ← Σ e^(ikθ)</translation>
    </message>
    <message>
        <source>λ ← λ + (4.5 Z − 0.3 λ) dt</source>
        <translation>λ ← λ + (4.5 Z − 0.3 λ) dt</translation>
    </message>
    <message>
        <source>turn each θ away from Z + λ,</source>
        <translation>各 θ を Z + λ から遠ざけ、</translation>
    </message>
    <message>
        <source>towards a digit, with noise</source>
        <translation>ノイズ付きで数字へ寄せる</translation>
    </message>
    <message>
        <source>report the nearest digits</source>
        <translation>最も近い数字を報告</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>重複の数</translation>
    </message>
    <message>
        <source>Imbalance |Z|²</source>
        <translation>偏り |Z|²</translation>
    </message>
    <message>
        <source>Phases, one ring for each row</source>
        <translation>位相（1行につき1つの輪）</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>ダイヤル</translation>
    </message>
    <message>
        <source>Pencil into each blank the digits that no given in its row, column or box rules out.</source>
        <translation>各空きマスに、同じ行、列、ブロックの初期数字と重複しない数字を候補として書き込みます。</translation>
    </message>
    <message>
        <source>No blank has fewer candidates than %1, with %2.</source>
        <translation>候補が最も少ない空きマスは%1で、%2個です。</translation>
    </message>
    <message>
        <source>Put %1 in %2: it is the only candidate.</source>
        <translation>%2の候補は%1だけなので、これを入れます。</translation>
    </message>
    <message>
        <source>Try %1 in %2.</source>
        <translation>%2で%1を試します。</translation>
    </message>
    <message>
        <source>Take %1 out of %2, and undo all that followed from it.</source>
        <translation>%2から%1を取り除き、そこから導いたことをすべて元に戻します。</translation>
    </message>
    <message>
        <source>The %1 in %2 strikes that candidate from %3.</source>
        <translation>%2の%1により、%3からこの候補を消します。</translation>
    </message>
    <message>
        <source>The %1 in %2 strikes that candidate from %3 cells of its row, column and box.</source>
        <translation>%2の%1により、同じ行、列、ブロックの%3マスからこの候補を消します。</translation>
    </message>
    <message>
        <source>A dead end: %1 has no candidate left, since every digit it could take is in a cell it sees.</source>
        <translation>行き止まりです。%1に入りうる数字はすべて関連マスにあり、候補がなくなりました。</translation>
    </message>
    <message>
        <source>Four copies of the candidates start at random: one each for cells, rows, columns and boxes.</source>
        <translation>マス、行、列、ブロック用に候補のコピーを4つ用意し、ランダムな値から始めます。</translation>
    </message>
    <message>
        <source>The copies may be caught in a cycle, so they start again at random.</source>
        <translation>コピーが循環に陥ったおそれがあるので、ランダムな値からやり直します。</translation>
    </message>
    <message>
        <source>Rounded, the mean of the copies keeps all four kinds of rule: a solution.</source>
        <translation>コピーの平均を丸めると、4種類の制約をすべて満たします。これが解です。</translation>
    </message>
    <message>
        <source>Each copy picks one candidate in each of its groups, blind to other rules.</source>
        <translation>各コピーが、ほかの制約を無視して、自分のグループごとに候補を1つ選びます。</translation>
    </message>
    <message>
        <source>Each copy moves by the difference between its own picks and the mean.</source>
        <translation>各コピーが、自分の選択と平均との差だけ動きます。</translation>
    </message>
    <message>
        <source>Iteration %1: average the copies. The gap between their picks and the mean was %2.</source>
        <translation>反復%1: コピーを平均します。各コピーの選択と平均との差は%2でした。</translation>
    </message>
    <message>
        <source>Douglas–Rachford projections</source>
        <translation>ダグラス・ラックフォード射影法</translation>
    </message>
    <message>
        <source>Four copies of the board each keep one kind of rule, and reflections bring them to agree.</source>
        <translation>盤面の4つのコピーがそれぞれ1種類の制約を守り、鏡映によって互いに一致していきます。</translation>
    </message>
    <message>
        <source>Four real numbers for each candidate.</source>
        <translation>候補ごとに4つの実数。</translation>
    </message>
    <message>
        <source>Sets to project onto: one rule each, and agreement.</source>
        <translation>射影先の集合。制約ごとの集合と、コピーが一致する集合。</translation>
    </message>
    <message>
        <source>A point where the sets meet.</source>
        <translation>集合の共通部分にある点。</translation>
    </message>
    <message>
        <source>The copies never agreed. Nothing is proved.</source>
        <translation>コピーが一致しないまま終わります。何も証明されません。</translation>
    </message>
    <message>
        <source>Step β</source>
        <translation>ステップ幅β</translation>
    </message>
    <message>
        <source>How far to move towards the point that was reflected twice.</source>
        <translation>2回鏡映した点に向かって、どれだけ動くかです。</translation>
    </message>
    <message>
        <source>x ← four random copies; m ← mean</source>
        <translation>x ← 乱数のコピー4つ; m ← 平均</translation>
    </message>
    <message>
        <source>while m, rounded, breaks a rule:</source>
        <translation>丸めた m が制約に反する間:</translation>
    </message>
    <message>
        <source>p ← each 2m − x, fit to its rule</source>
        <translation>p ← 各 2m − x を制約へ射影</translation>
    </message>
    <message>
        <source>x ← x + 2β (p − m)</source>
        <translation>x ← x + 2β (p − m)</translation>
    </message>
    <message>
        <source>m ← the mean of the copies</source>
        <translation>m ← コピーの平均</translation>
    </message>
    <message>
        <source>now and then: restart</source>
        <translation>ときどき: 再スタート</translation>
    </message>
    <message>
        <source>report m, rounded</source>
        <translation>m を丸めて報告</translation>
    </message>
    <message>
        <source>Mean of the copies</source>
        <translation>コピーの平均</translation>
    </message>
    <message>
        <source>%1 must be %2: no other candidate is left.</source>
        <translation>%1は%2に決まります。ほかに候補がありません。</translation>
    </message>
    <message>
        <source>%1 must be %2: it has no other place in %3.</source>
        <translation>%1は%2に決まります。%3には、ほかにこの数字の入る場所がありません。</translation>
    </message>
    <message>
        <source>Places naked and hidden singles until none is left, and only then guesses.</source>
        <translation>ネイキッドシングルとヒドゥンシングルを尽きるまで確定し、それから仮置きします。</translation>
    </message>
    <message>
        <source>Each cell needs a digit, and each digit needs a place in every house.</source>
        <translation>各マスには数字が、各数字にはすべてのユニットで入る場所が必要です。</translation>
    </message>
    <message>
        <source>No solution: every guess left a cell or a digit with nowhere to go.</source>
        <translation>解なし。どう仮置きしても、数字の入らないマスか、入る場所のない数字が残ります。</translation>
    </message>
    <message>
        <source>repeat until nothing changes:</source>
        <translation>変化がなくなるまで繰り返し:</translation>
    </message>
    <message>
        <source>fill a cell with one candidate</source>
        <translation>候補が1つのマスを埋める</translation>
    </message>
    <message>
        <source>place a digit with one place</source>
        <translation>場所が1つの数字を入れる</translation>
    </message>
    <message>
        <source>strike placed digits from peers</source>
        <translation>入れた数字を関連マスから消す</translation>
    </message>
    <message>
        <source>if a cell or digit has none: fail</source>
        <translation>候補や場所がなければ: 失敗</translation>
    </message>
    <message>
        <source>for each candidate: put it in,</source>
        <translation>各候補について: マスに入れて、</translation>
    </message>
    <message>
        <source>Each candidate is a bit, and all start off. Every empty group costs 1, so the energy is %1.</source>
        <translation>各候補をビットとし、すべてオフから始めます。空のグループはそれぞれコスト1なので、エネルギーは%1です。</translation>
    </message>
    <message>
        <source>The energy is 0: every group has exactly one bit on. That is a solution.</source>
        <translation>エネルギーが0になりました。どのグループでも、ちょうど1ビットがオンです。これが解です。</translation>
    </message>
    <message>
        <source>Switch %1 on: it costs nothing. The energy is %2.</source>
        <translation>%1をオンにします。コストは変わらず、エネルギーは%2です。</translation>
    </message>
    <message>
        <source>Switch %1 off: it costs nothing. The energy is %2.</source>
        <translation>%1をオフにします。コストは変わらず、エネルギーは%2です。</translation>
    </message>
    <message>
        <source>Heat switches %1 on, and the energy rises to %2.</source>
        <translation>熱ゆらぎで%1がオンになり、エネルギーは%2に上がります。</translation>
    </message>
    <message>
        <source>Heat switches %1 off, and the energy rises to %2.</source>
        <translation>熱ゆらぎで%1がオフになり、エネルギーは%2に上がります。</translation>
    </message>
    <message>
        <source>Switch %1 on: the energy falls to %2.</source>
        <translation>%1をオンにします。エネルギーは%2に下がります。</translation>
    </message>
    <message>
        <source>Switch %1 off: the energy falls to %2.</source>
        <translation>%1をオフにします。エネルギーは%2に下がります。</translation>
    </message>
    <message>
        <source>QUBO with Metropolis flips</source>
        <translation>QUBOとメトロポリス法</translation>
    </message>
    <message>
        <source>Flips single bits at a steady temperature until a quadratic energy reaches zero.</source>
        <translation>二次形式のエネルギーが0になるまで、一定の温度でビットを1つずつ反転します。</translation>
    </message>
    <message>
        <source>A bit for each candidate.</source>
        <translation>候補ごとに1ビット。</translation>
    </message>
    <message>
        <source>A penalty (Σx − 1)² for each group of bits.</source>
        <translation>ビットのグループごとのペナルティ (Σx − 1)²。</translation>
    </message>
    <message>
        <source>A state of energy 0.</source>
        <translation>エネルギー0の状態。</translation>
    </message>
    <message>
        <source>The energy never reached 0. Nothing is proved.</source>
        <translation>エネルギーが0に達しないまま終わります。何も証明されません。</translation>
    </message>
    <message>
        <source>Too cold, and the bits freeze in a wrong state; too hot, and they never settle.</source>
        <translation>低すぎるとビットが誤った状態で凍りつき、高すぎるといつまでも落ち着きません。</translation>
    </message>
    <message>
        <source>all bits off; E = Σ (Σx − 1)²</source>
        <translation>全ビットをオフ; E = Σ (Σx − 1)²</translation>
    </message>
    <message>
        <source>while E &gt; 0, for each bit in turn:</source>
        <translation>E &gt; 0 の間、各ビットを順に:</translation>
    </message>
    <message>
        <source>Δ ← what a flip adds to E</source>
        <translation>Δ ← 反転による E の増分</translation>
    </message>
    <message>
        <source>if Δ ≤ 0: flip it</source>
        <translation>Δ ≤ 0 なら: 反転</translation>
    </message>
    <message>
        <source>else flip with chance e^(−Δ/T)</source>
        <translation>他は確率 e^(−Δ/T) で反転</translation>
    </message>
    <message>
        <source>report the bits that are on</source>
        <translation>オンのビットを報告</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>エネルギー</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>ビット</translation>
    </message>
    <message>
        <source>The board is one term of %1 cell atoms.</source>
        <translation>盤面は、%1個のcellアトムからなる1つの項です。</translation>
    </message>
    <message>
        <source>Only one path was followed, which says nothing of the other terms.</source>
        <translation>1本のパスをたどっただけなので、ほかの項については何もわかりません。</translation>
    </message>
    <message>
        <source>Take up the term in which %1 was chosen.</source>
        <translation>%1を選んだ項を取り上げます。</translation>
    </message>
    <message>
        <source>No rule applies, and every atom has a value: this normal form is a solution.</source>
        <translation>適用できる規則がなく、すべてのアトムに値があります。この正規形が解です。</translation>
    </message>
    <message>
        <source>%1 holds %2, so %3 is rewritten without it.</source>
        <translation>%1が%2なので、%3をこの数字のない形に書き換えます。</translation>
    </message>
    <message>
        <source>%1 has the one candidate %2, which becomes its value.</source>
        <translation>%1の候補は%2だけなので、それが値になります。</translation>
    </message>
    <message>
        <source>%1 has no candidate, so the term becomes ⊥.</source>
        <translation>%1に候補がないので、項は⊥になります。</translation>
    </message>
    <message>
        <source>%1 and %2 both hold %3, so the term becomes ⊥.</source>
        <translation>%1と%2がどちらも%3なので、項は⊥になります。</translation>
    </message>
    <message>
        <source>Only “choose” applies. One term that it reaches has %1 in %2.</source>
        <translation>適用できるのは「choose」だけです。得られる項の1つでは、%2が%1になります。</translation>
    </message>
    <message>
        <source>Term rewriting</source>
        <translation>項書き換え</translation>
    </message>
    <message>
        <source>Rewrites the board, as one term, to normal forms.</source>
        <translation>盤面を1つの項として、正規形まで書き換えます。</translation>
    </message>
    <message>
        <source>An atom cell(r, c, value, candidates) of a multiset.</source>
        <translation>多重集合のアトム cell(r, c, 値, 候補)。</translation>
    </message>
    <message>
        <source>Rewrite rules, one of them non-deterministic.</source>
        <translation>書き換え規則。そのうち1つは非決定的です。</translation>
    </message>
    <message>
        <source>The normal forms other than ⊥.</source>
        <translation>⊥以外の正規形。</translation>
    </message>
    <message>
        <source>Every path ends in ⊥: there is no solution. One path alone proves nothing.</source>
        <translation>すべてのパスが⊥で終われば解なしです。1本のパスだけでは、何も証明されません。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>戦略</translation>
    </message>
    <message>
        <source>Search every reachable term, or follow one random path, which can miss the solution.</source>
        <translation>到達できる項をすべて探索するか、ランダムなパスを1本だけたどります。後者は解を見逃すことがあります。</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>深さ優先</translation>
    </message>
    <message>
        <source>Breadth first</source>
        <translation>幅優先</translation>
    </message>
    <message>
        <source>One path</source>
        <translation>パス1本</translation>
    </message>
    <message>
        <source>frontier = the puzzle&apos;s term</source>
        <translation>フロンティア = パズルの項</translation>
    </message>
    <message>
        <source>for each term of the frontier:</source>
        <translation>フロンティアの各項について:</translation>
    </message>
    <message>
        <source>rewrite while a rule matches:</source>
        <translation>規則が一致する間、書き換え:</translation>
    </message>
    <message>
        <source>a value strikes a candidate</source>
        <translation>値が候補を消す</translation>
    </message>
    <message>
        <source>a last candidate → the value</source>
        <translation>最後の候補 → 値</translation>
    </message>
    <message>
        <source>no candidate, or a clash → ⊥</source>
        <translation>候補なし、または重複 → ⊥</translation>
    </message>
    <message>
        <source>if no atom is open: report it</source>
        <translation>未定のアトムがなければ: 報告</translation>
    </message>
    <message>
        <source>add each result of “choose”</source>
        <translation>「choose」の各結果を追加</translation>
    </message>
    <message>
        <source>Terms in the frontier</source>
        <translation>フロンティアの項数</translation>
    </message>
    <message>
        <source>The term before and after</source>
        <translation>書き換え前後の項</translation>
    </message>
    <message>
        <source>The clauses contradict each other: there is no solution.</source>
        <translation>節が互いに矛盾しています。解はありません。</translation>
    </message>
    <message>
        <source>The clauses now contradict each other: there is no other solution.</source>
        <translation>節が互いに矛盾するようになりました。ほかに解はありません。</translation>
    </message>
    <message>
        <source>Encode the puzzle. Variables, one for each candidate: %1. Clauses: %2.</source>
        <translation>パズルを符号化します。変数は候補ごとに1つで%1個、節は%2個です。</translation>
    </message>
    <message>
        <source>Without a guess, the clauses settle %1 of the %2 variables.</source>
        <translation>仮置きなしで、%2個の変数のうち%1個が節から確定します。</translation>
    </message>
    <message>
        <source>Every clause is true: a solution. Conflicts so far: %1.</source>
        <translation>すべての節が真になりました。これが解です。ここまでの矛盾は%1回です。</translation>
    </message>
    <message>
        <source>Add a clause that forbids this solution: some blank must differ.</source>
        <translation>この解を禁止する節を加えます。どこかの空きマスが異なる必要があります。</translation>
    </message>
    <message>
        <source>Conflict %1 rests on no guess, so the clause learned is empty.</source>
        <translation>%1回目の矛盾は仮置きによらないので、学習節は空節です。</translation>
    </message>
    <message>
        <source>Conflict %1 teaches a clause of %2 literals, of which one at least must hold.</source>
        <translation>%1回目の矛盾から、リテラル%2個の節を学習します。少なくとも1つは成り立つ必要があります。</translation>
    </message>
    <message>
        <source>Conflict %1 teaches a fact that needs no guess: %2.</source>
        <translation>%1回目の矛盾から、仮置きによらない事実%2を学習します。</translation>
    </message>
    <message>
        <source>SAT solver</source>
        <translation>SATソルバー</translation>
    </message>
    <message>
        <source>Writes the puzzle as clauses for CaDiCaL, which learns a new clause from each conflict.</source>
        <translation>パズルを節で表してCaDiCaLに渡します。CaDiCaLは矛盾のたびに新しい節を学習します。</translation>
    </message>
    <message>
        <source>One Boolean for each cell and digit.</source>
        <translation>マスと数字の組ごとに1つの論理変数。</translation>
    </message>
    <message>
        <source>Clauses: at least one, and no two, for each cell and for each digit of a house.</source>
        <translation>各マスと、各ユニットの各数字について、「少なくとも1つ」「高々1つ」を表す節。</translation>
    </message>
    <message>
        <source>An assignment that makes every clause true.</source>
        <translation>すべての節を真にする割り当て。</translation>
    </message>
    <message>
        <source>No solution: the solver derived the empty clause.</source>
        <translation>解なし。ソルバーが空節を導きます。</translation>
    </message>
    <message>
        <source>write the rules as clauses</source>
        <translation>ルールを節で表す</translation>
    </message>
    <message>
        <source>fix what the clauses force</source>
        <translation>節から決まる値を確定</translation>
    </message>
    <message>
        <source>until every clause is true:</source>
        <translation>すべての節が真になるまで:</translation>
    </message>
    <message>
        <source>guess, and propagate</source>
        <translation>仮置きして伝播</translation>
    </message>
    <message>
        <source>on a conflict: learn, jump back</source>
        <translation>矛盾したら: 学習して戻る</translation>
    </message>
    <message>
        <source>if no guess is to blame: stop</source>
        <translation>仮置きが原因でなければ: 終了</translation>
    </message>
    <message>
        <source>add a clause that forbids it</source>
        <translation>その解を禁止する節を追加</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>矛盾の回数</translation>
    </message>
    <message>
        <source>Learned clauses</source>
        <translation>学習節</translation>
    </message>
    <message>
        <source>The digits are the corners of a simplex, and each blank is a unit vector that starts at random.</source>
        <translation>数字を単体の頂点とし、各空きマスをランダムな向きから始まる単位ベクトルとします。</translation>
    </message>
    <message>
        <source>The vectors rest between the corners, and round to no solution. Scatter them again.</source>
        <translation>ベクトルが頂点の間で止まり、丸めても解になりません。もう一度散らします。</translation>
    </message>
    <message>
        <source>Rounded to their nearest corners, the vectors break no rule: a solution.</source>
        <translation>最も近い頂点に丸めると、ベクトルはどのルールにも反しません。これが解です。</translation>
    </message>
    <message>
        <source>Cells that see each other should be as far apart as two corners. They miss by %1 in all.</source>
        <translation>同じユニットのマスどうしは、2つの頂点と同じだけ離れている必要があります。ずれは合計%1です。</translation>
    </message>
    <message>
        <source>Iteration %1: every vector turns to lower the penalty, which stood at %2.</source>
        <translation>反復%1: ペナルティ（直前の値は%2）が下がるように、各ベクトルを回転します。</translation>
    </message>
    <message>
        <source>Semidefinite relaxation</source>
        <translation>半正定値緩和</translation>
    </message>
    <message>
        <source>Colours become vectors, which spread apart and are then rounded to the nearest digit.</source>
        <translation>色をベクトルで表し、互いに引き離してから、最も近い数字に丸めます。</translation>
    </message>
    <message>
        <source>A unit vector for each blank.</source>
        <translation>空きマスごとに1つの単位ベクトル。</translation>
    </message>
    <message>
        <source>A fixed angle between cells that see each other.</source>
        <translation>同じユニットのマスどうしがなす一定の角度。</translation>
    </message>
    <message>
        <source>The digit nearest to each vector.</source>
        <translation>各ベクトルに最も近い数字。</translation>
    </message>
    <message>
        <source>The vectors lie between digits. Nothing is proved.</source>
        <translation>ベクトルが数字の間にとどまります。何も証明されません。</translation>
    </message>
    <message>
        <source>Extra dimensions</source>
        <translation>追加の次元数</translation>
    </message>
    <message>
        <source>Beyond one for each digit. More come closer to the full relaxation.</source>
        <translation>数字ごとの1次元に加える次元の数です。多いほど本来の緩和問題に近づきます。</translation>
    </message>
    <message>
        <source>v ← a random unit vector per blank</source>
        <translation>v ← 各空きマスの乱数単位ベクトル</translation>
    </message>
    <message>
        <source>while nearest corners clash:</source>
        <translation>最も近い頂点が重複する間:</translation>
    </message>
    <message>
        <source>P ← Σ (v·w + 1/(n − 1))² on edges</source>
        <translation>P ← 各辺の Σ (v·w + 1/(n − 1))²</translation>
    </message>
    <message>
        <source>turn each v against ∇P</source>
        <translation>各 v を ∇P と逆向きに回す</translation>
    </message>
    <message>
        <source>report the nearest corners</source>
        <translation>最も近い頂点を報告</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>ペナルティ</translation>
    </message>
    <message>
        <source>The vectors, projected</source>
        <translation>ベクトルの射影</translation>
    </message>
    <message>
        <source>Share of each digit</source>
        <translation>各数字の割合</translation>
    </message>
    <message>
        <source>Memory cap (MB)</source>
        <translation>メモリ上限（MB）</translation>
    </message>
    <message>
        <source>A run that needs more stops, and says how much.</source>
        <translation>これを超える場合は実行を止め、必要な量を表示します。</translation>
    </message>
    <message>
        <source>Going on needs at least %1 MB of memory, and the cap is %2 MB.</source>
        <translation>続行には少なくとも%1 MBのメモリが必要ですが、上限は%2 MBです。</translation>
    </message>
    <message>
        <source>Without building them all, the method counted %1.</source>
        <translation>この手法は、すべての解を作ることなく%1個と数えました。</translation>
    </message>
    <message>
        <source>Two tables hold the rules: the peers of each cell, and the digits that it may take.</source>
        <translation>ルールは2つのテーブルに入っています。各マスの関連マスと、各マスに入りうる数字です。</translation>
    </message>
    <message>
        <source>The first row is the puzzle itself, bound to the parameter :givens.</source>
        <translation>最初の行はパズルそのもので、パラメーター :givens にバインドされます。</translation>
    </message>
    <message>
        <source>Row %1 leaves the queue. It has %2 in %3, which no peer of that cell holds.</source>
        <translation>行%1をキューから取り出します。%3に入っている%2は、どの関連マスにもありません。</translation>
    </message>
    <message>
        <source>This row has no blank: a solution.</source>
        <translation>この行には空きマスがありません。これが解です。</translation>
    </message>
    <message>
        <source>A peer holds every digit that %1 may take, so the join makes no row from this board.</source>
        <translation>%1に入りうる数字はすべて関連マスにあるため、この盤面から結合で作られる行はありません。</translation>
    </message>
    <message>
        <source>Recursive SQL query</source>
        <translation>再帰SQLクエリ</translation>
    </message>
    <message>
        <source>SQLite joins boards with digits until one is full.</source>
        <translation>SQLiteで、盤面が埋まるまで盤面と数字を結合します。</translation>
    </message>
    <message>
        <source>A row of a table is a whole board.</source>
        <translation>テーブルの1行が盤面全体。</translation>
    </message>
    <message>
        <source>A NOT EXISTS condition in one recursive query.</source>
        <translation>1つの再帰クエリの中の NOT EXISTS 条件。</translation>
    </message>
    <message>
        <source>The rows that have no blank.</source>
        <translation>空きマスのない行。</translation>
    </message>
    <message>
        <source>The query returns no full row: there is no solution.</source>
        <translation>クエリが完成した行を返さなければ、解なしです。</translation>
    </message>
    <message>
        <source>Order of the queue</source>
        <translation>キューの順序</translation>
    </message>
    <message>
        <source>ORDER BY takes the deepest row first, or the shallowest.</source>
        <translation>ORDER BY で、最も深い行と最も浅い行のどちらを先に取るかを決めます。</translation>
    </message>
    <message>
        <source>create tables peer and choice</source>
        <translation>テーブル peer と choice を作成</translation>
    </message>
    <message>
        <source>queue the row of the givens</source>
        <translation>初期数字の行をキューに入れる</translation>
    </message>
    <message>
        <source>while the queue has rows:</source>
        <translation>キューに行がある間:</translation>
    </message>
    <message>
        <source>output the first, by ORDER BY</source>
        <translation>ORDER BY で先頭の行を出力</translation>
    </message>
    <message>
        <source>if it has no blank: report it</source>
        <translation>空きマスがなければ: 報告</translation>
    </message>
    <message>
        <source>join its first blank with choice</source>
        <translation>最初の空きマスを choice と結合</translation>
    </message>
    <message>
        <source>queue the rows no peer forbids</source>
        <translation>peer に反しない行をキューへ</translation>
    </message>
    <message>
        <source>Depth of the row</source>
        <translation>行の深さ</translation>
    </message>
    <message>
        <source>The query</source>
        <translation>クエリ</translation>
    </message>
    <message>
        <source>No swap that touches a conflict is allowed, so this move passes.</source>
        <translation>重複に関わる交換がどれも許されないので、この手はパスします。</translation>
    </message>
    <message>
        <source>Swapping %1 and %2 is tabu, but it is allowed: cost %3 is a record.</source>
        <translation>%1と%2の交換はタブーですが、コスト%3は新記録なので許可します。</translation>
    </message>
    <message>
        <source>Swap %1 and %2, the best move allowed. The cost goes from %3 to %4.</source>
        <translation>許される中で最善の手として、%1と%2を交換します。コストは%3から%4になります。</translation>
    </message>
    <message>
        <source>Swapping %1 and %2 again is tabu for %3 move.</source>
        <translation>%1と%2の再交換は、%3手の間タブーです。</translation>
    </message>
    <message>
        <source>Swapping %1 and %2 again is tabu for %3 moves.</source>
        <translation>%1と%2の再交換は、%3手の間タブーです。</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>Other cell</source>
        <translation>相手のマス</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>残り手数</translation>
    </message>
    <message>
        <source>Shortest tenure</source>
        <translation>最短タブー期間</translation>
    </message>
    <message>
        <source>The fewest moves for which a swap stays tabu.</source>
        <translation>交換をタブーにしておく最小の手数です。</translation>
    </message>
    <message>
        <source>The most moves for which a swap stays tabu.</source>
        <translation>交換をタブーにしておく最大の手数です。</translation>
    </message>
    <message>
        <source>How many swaps to make before giving up.</source>
        <translation>あきらめるまでに行う交換の回数です。</translation>
    </message>
    <message>
        <source>fill each box at random</source>
        <translation>各ブロックを無作為に埋める</translation>
    </message>
    <message>
        <source>list swaps that touch a conflict</source>
        <translation>重複に関わる交換を列挙</translation>
    </message>
    <message>
        <source>drop tabu ones, unless a record</source>
        <translation>新記録以外のタブーを除く</translation>
    </message>
    <message>
        <source>make the cheapest</source>
        <translation>コスト最小の交換を実行</translation>
    </message>
    <message>
        <source>make it tabu for a few moves</source>
        <translation>それを数手の間タブーにする</translation>
    </message>
    <message>
        <source>No index is left. The network&apos;s value is the number of solutions: Z = %1.</source>
        <translation>添字がなくなりました。ネットワークの値が解の個数で、Z = %1です。</translation>
    </message>
    <message>
        <source>These two tensors promise the smallest product. Estimated entries: %1.</source>
        <translation>積が最も小さくなりそうなのは、この2つのテンソルです。推定要素数は%1です。</translation>
    </message>
    <message>
        <source>These two tensors are next in turn. Estimated entries of their product: %1.</source>
        <translation>次はこの2つのテンソルの番です。積の推定要素数は%1です。</translation>
    </message>
    <message>
        <source>Contract them. Indices summed: %1. Indices still open: %2. Entries: %3.</source>
        <translation>縮約します。和をとった添字は%1個、残る添字は%2個、要素数は%3です。</translation>
    </message>
    <message>
        <source>Every index is fixed: a solution.</source>
        <translation>すべての添字が確定しました。これが解です。</translation>
    </message>
    <message>
        <source>Undo a contraction, and fix the indices that it summed so that their term is not zero.</source>
        <translation>縮約を1つ戻し、和をとった添字を、その項が0にならないように確定します。</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>要素数</translation>
    </message>
    <message>
        <source>Tensor network</source>
        <translation>テンソルネットワーク</translation>
    </message>
    <message>
        <source>Contracts a network to the number of solutions.</source>
        <translation>ネットワークを縮約して、解の個数を求めます。</translation>
    </message>
    <message>
        <source>A blank is an index, which a COPY tensor shares out.</source>
        <translation>空きマスが添字。COPYテンソルで分配します。</translation>
    </message>
    <message>
        <source>An all-different tensor for each house.</source>
        <translation>ユニットごとのall-differentテンソル。</translation>
    </message>
    <message>
        <source>Z, the exact count, and a solution by fixing indices.</source>
        <translation>正確な解の個数Zと、添字を確定して得る解。</translation>
    </message>
    <message>
        <source>Z = 0 means no solution. A tensor that outgrows the memory proves nothing.</source>
        <translation>Z = 0なら解なしです。テンソルがメモリに収まらない場合は、何も証明されません。</translation>
    </message>
    <message>
        <source>Contraction order</source>
        <translation>縮約の順序</translation>
    </message>
    <message>
        <source>The smallest estimated product first, or the houses in turn. Z is the same; the sizes are not.</source>
        <translation>積の推定サイズが小さい順か、ユニット順かを選びます。Zは同じですが、途中のサイズが変わります。</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>貪欲法</translation>
    </message>
    <message>
        <source>Naive</source>
        <translation>単純</translation>
    </message>
    <message>
        <source>make a tensor for each house</source>
        <translation>ユニットごとにテンソルを作る</translation>
    </message>
    <message>
        <source>while two tensors are left:</source>
        <translation>テンソルが2つ以上ある間:</translation>
    </message>
    <message>
        <source>choose a pair</source>
        <translation>ペアを選ぶ</translation>
    </message>
    <message>
        <source>multiply, and sum closed indices</source>
        <translation>掛けて、閉じた添字の和をとる</translation>
    </message>
    <message>
        <source>Z = the number that is left</source>
        <translation>Z = 残った数</translation>
    </message>
    <message>
        <source>for each contraction, last first:</source>
        <translation>各縮約を後ろから:</translation>
    </message>
    <message>
        <source>fix its summed indices</source>
        <translation>和をとった添字を確定</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Each tensor&apos;s size</source>
        <translation>各テンソルのサイズ</translation>
    </message>
    <message>
        <source>The counts at the root add up to the number of solutions: %1.</source>
        <translation>根での個数を合計すると、解の個数%1になります。</translation>
    </message>
    <message>
        <source>Eliminate %1. Joining its neighbours takes the fewest new edges: %2.</source>
        <translation>%1を消去します。隣接頂点どうしを結ぶのに必要な新しい辺が最も少なく、%2本です。</translation>
    </message>
    <message>
        <source>The bags form a tree of width %1. A dense table for the largest would have %2 rows.</source>
        <translation>バッグは幅%1の木になります。最大のバッグを密な表にすると%2行になります。</translation>
    </message>
    <message>
        <source>Sum out the cells that only bag %1 needs. Rows passed up to bag %2: %3.</source>
        <translation>バッグ%1だけが使うマスについて和をとり、消去します。バッグ%2に渡す表は%3行です。</translation>
    </message>
    <message>
        <source>Every bag has its row: a solution.</source>
        <translation>すべてのバッグの行が決まりました。これが解です。</translation>
    </message>
    <message>
        <source>Take a row of bag %1 that agrees with the cells filled so far.</source>
        <translation>バッグ%1から、ここまでに埋めたマスと一致する行を選びます。</translation>
    </message>
    <message>
        <source>Bag %1 is a leaf. Ways to fill its cells without a clash: %2.</source>
        <translation>バッグ%1は葉です。重複なくマスを埋める方法は%2通りです。</translation>
    </message>
    <message>
        <source>Join the tables below bag %1 with its own rules. Rows that survive: %2.</source>
        <translation>バッグ%1の下の表を、このバッグの制約と結合します。残るのは%2行です。</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>バッグ</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Rows if dense</source>
        <translation>密な表の行数</translation>
    </message>
    <message>
        <source>Tree decomposition</source>
        <translation>木分解</translation>
    </message>
    <message>
        <source>Joins tables of partial fillings up a tree of bags.</source>
        <translation>部分的な埋め方の表を、バッグの木に沿って根へと結合します。</translation>
    </message>
    <message>
        <source>A blank is a column of the tables that hold it.</source>
        <translation>空きマスが、それを含む表の列。</translation>
    </message>
    <message>
        <source>A bag&apos;s table lists its fillings without a clash.</source>
        <translation>バッグの表は、重複のない埋め方を列挙します。</translation>
    </message>
    <message>
        <source>The exact count at the root, and any solution.</source>
        <translation>根で得られる正確な個数と、任意の解。</translation>
    </message>
    <message>
        <source>An empty table means no solution. Tables that outgrow the memory prove nothing.</source>
        <translation>表が空なら解なしです。表がメモリに収まらない場合は、何も証明されません。</translation>
    </message>
    <message>
        <source>eliminate blanks by least fill</source>
        <translation>フィルインが最少の空きマスから消去</translation>
    </message>
    <message>
        <source>link their bags into a tree</source>
        <translation>バッグをつないで木にする</translation>
    </message>
    <message>
        <source>for each bag, from the leaves:</source>
        <translation>各バッグを葉から:</translation>
    </message>
    <message>
        <source>join its children&apos;s tables</source>
        <translation>子の表を結合</translation>
    </message>
    <message>
        <source>sum out its own cells</source>
        <translation>固有のマスを和で消去</translation>
    </message>
    <message>
        <source>count = the sum at the root</source>
        <translation>個数 = 根での合計</translation>
    </message>
    <message>
        <source>for each bag, from the root:</source>
        <translation>各バッグを根から:</translation>
    </message>
    <message>
        <source>take a row that agrees</source>
        <translation>一致する行を選ぶ</translation>
    </message>
    <message>
        <source>Table sizes</source>
        <translation>表のサイズ</translation>
    </message>
    <message>
        <source>%1 has no candidate, so this method cannot start.</source>
        <translation>%1に候補がないため、この手法は開始できません。</translation>
    </message>
    <message>
        <source>%1 has no place in %2, so this method cannot start.</source>
        <translation>%2に%1の入る場所がないため、この手法は開始できません。</translation>
    </message>
    <message>
        <source>No sudoku has %1 cells.</source>
        <translation>%1マスの数独はありません。</translation>
    </message>
    <message>
        <source>Each side of a box must have %1 to %2 cells.</source>
        <translation>ブロックの一辺は%1～%2マスにしてください。</translation>
    </message>
    <message>
        <source>A %1×%1 sudoku needs %2 cells.</source>
        <translation>%1×%1の数独には%2マスが必要です。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>超上級</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>最難関</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>行%1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>列%1</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>ブロック%1</translation>
    </message>
    <message>
        <source>The givens %1 and %2 clash: both are %3 in %4.</source>
        <translation>初期数字%1と%2が重複しています。どちらも%4にある%3です。</translation>
    </message>
    <message>
        <source>find a solution</source>
        <translation>解を探す</translation>
    </message>
    <message>
        <source>prove unique</source>
        <translation>一意解を証明</translation>
    </message>
    <message>
        <source>count solutions</source>
        <translation>解を数える</translation>
    </message>
    <message>
        <source>This puzzle has no solution: %1 and %2 clash, as both are %3 in %4.</source>
        <translation>このパズルに解はありません。%1と%2がどちらも%3で、%4で重複しています。</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>このパズルに解はありません。</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution.</source>
        <translation>このパズルには複数の解があります。</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>このパズルの解はちょうど1つです。</translation>
    </message>
    <message>
        <source>Whether this puzzle has a solution was not settled in time.</source>
        <translation>このパズルに解があるかどうか、時間内に判定できませんでした。</translation>
    </message>
    <message>
        <source>This puzzle has a solution; whether it has another was not settled in time.</source>
        <translation>このパズルには解があります。別の解があるかどうかは、時間内に判定できませんでした。</translation>
    </message>
    <message>
        <source>So %1 is not in %2.</source>
        <translation>したがって、%1は%2に入りません。</translation>
    </message>
    <message>
        <source>Then %1 is in %2, as %3 has no other place for it.</source>
        <translation>すると、%3にはほかに場所がないので、%1は%2に入ります。</translation>
    </message>
    <message>
        <source>Then %1 is in %2, as %3 have no more digits to spare.</source>
        <translation>すると、%3にはもう余る数字がないので、%1は%2に入ります。</translation>
    </message>
    <message>
        <source>Then %1 is %2, its only other candidate.</source>
        <translation>すると、%1は残る唯一の候補である%2になります。</translation>
    </message>
    <message>
        <source>Suppose that %1 is not in %2.</source>
        <translation>%1が%2に入らないと仮定します。</translation>
    </message>
    <message>
        <source>If %1 is not in %2, the chain puts it in %3; so no cell that sees both ends is %1.</source>
        <translation>%1が%2に入らなければ、チェーンにより%3に入ります。したがって、両端から見えるマスに%1は入りません。</translation>
    </message>
    <message>
        <source>If %1 is not in %2, the chain puts %3 in %4; so a candidate that rules out both is false.</source>
        <translation>%1が%2に入らなければ、チェーンにより%3が%4に入ります。したがって、その両方を否定する候補は消せます。</translation>
    </message>
    <message>
        <source>If %1 were not %2, the loop would come round to make it %2; so it is %2.</source>
        <translation>%1が%2でないとすると、ループを一周して%2になってしまいます。したがって%2です。</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>%1が%2だと仮定します。</translation>
    </message>
    <message>
        <source>If %1 were %2, the loop would come round to put %3 in %4, which rules that out.</source>
        <translation>%1が%2だとすると、ループを一周して%4に%3が入り、仮定と矛盾します。</translation>
    </message>
    <message>
        <source>The links through %1 alternate all the way round, so one end of each weak link is true, and a candidate that rules out both ends is false.</source>
        <translation>%1を通るリンクは、一周にわたって強弱が交互に並びます。どの弱リンクも一端が真になるので、両端を否定する候補は消せます。</translation>
    </message>
    <message>
        <source>Either %1 is in %2, or it is in %3; both colours rule it out of %4.</source>
        <translation>%1は、%2に入るか、%3に入るかのどちらかです。どちらの色でも、%4には入りません。</translation>
    </message>
    <message>
        <source>Either all of %1 are %2 or none is, and %3 and %4 see each other; so none is.</source>
        <translation>%1は、すべて%2か、どれも%2でないかのどちらかです。%3と%4は同じユニットにあるので、どれも%2ではありません。</translation>
    </message>
    <message>
        <source>Either %1 is in %2, or it is in %3; both colours clash with the colour of %4, which is false.</source>
        <translation>%1は、%2に入るか、%3に入るかのどちらかです。どちらの色も%4の色と衝突するので、その色は偽です。</translation>
    </message>
    <message>
        <source>Two colours clash, so %1 is in the opposite of one of them: in %2, or else in %3; both rule it out of %4.</source>
        <translation>2つの色が衝突するので、%1はどちらかの反対色、つまり%2か、%3に入ります。どちらの場合も%4には入りません。</translation>
    </message>
    <message>
        <source>The digits %1 alternate along the chain: one is in %2, the other in %3; so a cell that sees both colours holds neither.</source>
        <translation>数字%1はチェーンに沿って交互に並び、一方は%2に、もう一方は%3に入ります。したがって、両方の色から見えるマスにはどちらも入りません。</translation>
    </message>
    <message>
        <source>In %1, %2 fits only in %3, all within %4, so it can go nowhere else in %4.</source>
        <translation>%1で%2が入るのは%3だけで、すべて%4の中にあります。したがって、%4のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Either %1 is in the fin at %2, or %3 confine it to %4; both rule it out of %5.</source>
        <translation>%1は、フィン（%2）に入るか、%3によって%4に限定されるかのどちらかです。どちらの場合も%5には入りません。</translation>
    </message>
    <message>
        <source>In %1, %2 is confined to %3 but for a fin at %4, and to %5 but for a fin at %6; the two fish rule it out of %7.</source>
        <translation>%1で%2は、フィン（%4）を除けば%3に、フィン（%6）を除けば%5に限定されます。この2つのフィッシュにより、%7には入りません。</translation>
    </message>
    <message>
        <source>Now, because of %1, %2 has no candidate left.</source>
        <translation>ここで、%1により、%2の候補がなくなります。</translation>
    </message>
    <message>
        <source>If %1 were %2, the digits that it forces would leave %3 with no candidate.</source>
        <translation>%1が%2だとすると、そこから決まる数字によって%3の候補がなくなります。</translation>
    </message>
    <message>
        <source>Now, because of %1, %2 has no place left in %3.</source>
        <translation>ここで、%1により、%3に%2の入る場所がなくなります。</translation>
    </message>
    <message>
        <source>If %1 were %2, the digits that it forces would leave no place for %3 in %4.</source>
        <translation>%1が%2だとすると、そこから決まる数字によって、%4に%3の入る場所がなくなります。</translation>
    </message>
    <message>
        <source>Because of %1, %2 can only be %3.</source>
        <translation>%1により、%2には%3しか入りません。</translation>
    </message>
    <message>
        <source>Because of %1, the only place for %2 in %3 is %4.</source>
        <translation>%1により、%3で%2が入る場所は%4だけです。</translation>
    </message>
    <message>
        <source>No technique applies, so this is a guess: %1 could be %2, and %3 leads to a solution.</source>
        <translation>使える手筋がないため、仮置きします。%1の候補は%2で、%3なら解にたどり着きます。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1か%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 more cells</source>
        <translation>ほか%1マス</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>行%1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>列%1</translation>
    </message>
    <message>
        <source>In %1, %2 must go in %3, so it can go nowhere else in %4.</source>
        <translation>%1で%2は必ず%3に入るので、%4のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>There are two places for %1 in %2 and two in %3, and %4 cannot both hold it, so %5 or %6 does.</source>
        <translation>%1が入る場所は、%2に2つ、%3に2つあります。%4の両方には入らないので、%5か%6に入ります。</translation>
    </message>
    <message>
        <source>The pattern on %1 turns on %2 in two ways, which together rule it out of %3.</source>
        <translation>%1のパターンは%2を軸に2通り成り立ち、両方を合わせると%3から候補を消せます。</translation>
    </message>
    <message>
        <source>Either %1 is in %2, or it is in %3 and then %4 must have it in %5; both rule it out of %6.</source>
        <translation>%1は%2か%3に入り、後者なら%4では必ず%5に入ります。どちらの場合も%6には入りません。</translation>
    </message>
    <message>
        <source>The last blank in %1 is %2, and the digit missing is %3.</source>
        <translation>%1の最後の空きマスは%2で、足りない数字は%3です。</translation>
    </message>
    <message>
        <source>In %1, the only place left for %2 is %3.</source>
        <translation>%1で%2が入る場所は、%3しか残っていません。</translation>
    </message>
    <message>
        <source>Every digit but %1 is ruled out of %2.</source>
        <translation>%2には、%1以外の数字は入りません。</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>%1に注目しましょう。</translation>
    </message>
    <message>
        <source>Try each candidate of %1 and follow what it forces.</source>
        <translation>%1の各候補を試し、そこから決まる数字を追ってみましょう。</translation>
    </message>
    <message>
        <source>Look at where %1 can go.</source>
        <translation>%1が入る場所に注目しましょう。</translation>
    </message>
    <message>
        <source>Look at the candidates of %1.</source>
        <translation>%1の候補に注目しましょう。</translation>
    </message>
    <message>
        <source>Place %1 in %2.</source>
        <translation>%2に%1を入れます。</translation>
    </message>
    <message>
        <source>Remove %1 from %2.</source>
        <translation>%2から%1を消します。</translation>
    </message>
    <message>
        <source>Remove %1 from %2, and %3 from %4.</source>
        <translation>%2から%1を、%4から%3を消します。</translation>
    </message>
    <message>
        <source>Remove %1 from %2; %3 from %4; and %5 from %6.</source>
        <translation>%2から%1を、%4から%3を、%6から%5を消します。</translation>
    </message>
    <message>
        <source>Remove %1 from %2; %3 from %4; %5 from %6; and %7 from %8.</source>
        <translation>%2から%1を、%4から%3を、%6から%5を、%8から%7を消します。</translation>
    </message>
    <message>
        <source>Remove the %1 struck-out candidates from %2.</source>
        <translation>%2から、取り消し線の付いた%1個の候補を消します。</translation>
    </message>
    <message>
        <source>Between them, %1 can hold only %2, so those digits go nowhere else in %3 or in %4.</source>
        <translation>%1に入る数字は合わせて%2だけなので、これらは%3と%4のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Between them, %1 can hold only %2, so those digits go nowhere else in %3.</source>
        <translation>%1に入る数字は合わせて%2だけなので、これらは%3のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>In %1, %2 fit only in %3, so those cells can hold nothing else.</source>
        <translation>%1で%2が入るのは%3だけなので、これらのマスにほかの数字は入りません。</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>フルハウス</translation>
    </message>
    <message>
        <source>Hidden Single</source>
        <translation>ヒドゥンシングル</translation>
    </message>
    <message>
        <source>Naked Single</source>
        <translation>ネイキッドシングル</translation>
    </message>
    <message>
        <source>Locked Candidates (Pointing)</source>
        <translation>ロックされた候補（ポインティング）</translation>
    </message>
    <message>
        <source>Locked Candidates (Claiming)</source>
        <translation>ロックされた候補（クレーミング）</translation>
    </message>
    <message>
        <source>Locked Pair</source>
        <translation>ロックされたペア</translation>
    </message>
    <message>
        <source>Naked Pair</source>
        <translation>ネイキッドペア（二国同盟）</translation>
    </message>
    <message>
        <source>Hidden Pair</source>
        <translation>ヒドゥンペア（隠れ二国同盟）</translation>
    </message>
    <message>
        <source>Locked Triple</source>
        <translation>ロックされたトリプル</translation>
    </message>
    <message>
        <source>Naked Triple</source>
        <translation>ネイキッドトリプル（三国同盟）</translation>
    </message>
    <message>
        <source>Hidden Triple</source>
        <translation>ヒドゥントリプル（隠れ三国同盟）</translation>
    </message>
    <message>
        <source>Naked Quad</source>
        <translation>ネイキッドクアッド（四国同盟）</translation>
    </message>
    <message>
        <source>Hidden Quad</source>
        <translation>ヒドゥンクアッド（隠れ四国同盟）</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>ソードフィッシュ</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>ジェリーフィッシュ</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>スカイスクレイパー</translation>
    </message>
    <message>
        <source>2-String Kite</source>
        <translation>2ストリングカイト</translation>
    </message>
    <message>
        <source>Dual 2-String Kite</source>
        <translation>デュアル2ストリングカイト</translation>
    </message>
    <message>
        <source>Turbot Fish</source>
        <translation>ターボットフィッシュ</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>フィン付きX-Wing</translation>
    </message>
    <message>
        <source>Sashimi X-Wing</source>
        <translation>サシミX-Wing</translation>
    </message>
    <message>
        <source>Siamese X-Wing</source>
        <translation>シャムX-Wing</translation>
    </message>
    <message>
        <source>Empty Rectangle</source>
        <translation>エンプティレクタングル</translation>
    </message>
    <message>
        <source>Dual Empty Rectangle</source>
        <translation>デュアルエンプティレクタングル</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Unique Rectangle Type 1</source>
        <translation>ユニークレクタングル タイプ1</translation>
    </message>
    <message>
        <source>Unique Rectangle Type 2</source>
        <translation>ユニークレクタングル タイプ2</translation>
    </message>
    <message>
        <source>Unique Rectangle Type 3</source>
        <translation>ユニークレクタングル タイプ3</translation>
    </message>
    <message>
        <source>Unique Rectangle Type 4</source>
        <translation>ユニークレクタングル タイプ4</translation>
    </message>
    <message>
        <source>Unique Rectangle Type 5</source>
        <translation>ユニークレクタングル タイプ5</translation>
    </message>
    <message>
        <source>Unique Rectangle Type 6</source>
        <translation>ユニークレクタングル タイプ6</translation>
    </message>
    <message>
        <source>Hidden Rectangle</source>
        <translation>ヒドゥンレクタングル</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Remote Pairs</source>
        <translation>リモートペア</translation>
    </message>
    <message>
        <source>Simple Colouring (Trap)</source>
        <translation>シンプルカラーリング（トラップ）</translation>
    </message>
    <message>
        <source>Simple Colouring (Wrap)</source>
        <translation>シンプルカラーリング（ラップ）</translation>
    </message>
    <message>
        <source>Finned Swordfish</source>
        <translation>フィン付きソードフィッシュ</translation>
    </message>
    <message>
        <source>Sashimi Swordfish</source>
        <translation>サシミソードフィッシュ</translation>
    </message>
    <message>
        <source>Siamese Swordfish</source>
        <translation>シャムソードフィッシュ</translation>
    </message>
    <message>
        <source>Finned Jellyfish</source>
        <translation>フィン付きジェリーフィッシュ</translation>
    </message>
    <message>
        <source>Sashimi Jellyfish</source>
        <translation>サシミジェリーフィッシュ</translation>
    </message>
    <message>
        <source>Siamese Jellyfish</source>
        <translation>シャムジェリーフィッシュ</translation>
    </message>
    <message>
        <source>Multi-Colouring</source>
        <translation>マルチカラーリング</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>X-Chain</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>XY-Chain</translation>
    </message>
    <message>
        <source>Grouped X-Chain</source>
        <translation>グループ化X-Chain</translation>
    </message>
    <message>
        <source>Continuous Nice Loop</source>
        <translation>連続ナイスループ</translation>
    </message>
    <message>
        <source>Discontinuous Nice Loop</source>
        <translation>不連続ナイスループ</translation>
    </message>
    <message>
        <source>Alternating Inference Chain</source>
        <translation>交互推論チェーン（AIC）</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>Grouped Continuous Nice Loop</source>
        <translation>グループ化連続ナイスループ</translation>
    </message>
    <message>
        <source>Grouped Discontinuous Nice Loop</source>
        <translation>グループ化不連続ナイスループ</translation>
    </message>
    <message>
        <source>Grouped Alternating Inference Chain</source>
        <translation>グループ化交互推論チェーン（AIC）</translation>
    </message>
    <message>
        <source>Forcing Chain</source>
        <translation>フォーシングチェーン</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>仮置き</translation>
    </message>
    <message>
        <source>With only %1 in %2, the two could be swapped for a second solution, so %3 must hold something else.</source>
        <translation>%2に%1しか入らないと、2つを入れ替えて別の解ができてしまいます。したがって、%3にはほかの数字が入ります。</translation>
    </message>
    <message>
        <source>With only %1 in %2, the two could be swapped for a second solution, so one of %3 is %4.</source>
        <translation>%2に%1しか入らないと、2つを入れ替えて別の解ができてしまいます。したがって、%3のいずれかは%4です。</translation>
    </message>
    <message>
        <source>To keep %1 from being swappable in %2, one of %3 must be %4; with %5, that uses up %6 in %7.</source>
        <translation>%2で%1が入れ替え可能にならないためには、%3のいずれかが%4である必要があります。%5と合わせると、%7の%6を使い切ります。</translation>
    </message>
    <message>
        <source>In %1, one of %2 must be %3; if the other were %4, the two digits could be swapped in %5.</source>
        <translation>%1では、%2のどちらかが必ず%3です。もう一方が%4だとすると、%5で2つの数字を入れ替えられてしまいます。</translation>
    </message>
    <message>
        <source>The places for %1 in %2 form an X-Wing; in %3 it would leave %4 to the other two corners, and the digits could be swapped.</source>
        <translation>%2で%1が入る場所はX-Wingになっています。%3に入ると残りの2つの角が%4になり、数字を入れ替えられてしまいます。</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would be %4 and %5 would be %2, and the two digits could be swapped for a second solution.</source>
        <translation>%1が%2だとすると、%3は%4、%5は%2になり、2つの数字を入れ替えて別の解ができてしまいます。</translation>
    </message>
    <message>
        <source>Without %1 in %2, every blank would have two candidates and every digit two places in each house, which gives two solutions or none.</source>
        <translation>%2に候補%1がないと、どの空きマスも候補が2つ、どの数字も各ユニットで入る場所が2つになり、複数解か解なしになってしまいます。</translation>
    </message>
    <message>
        <source>Either %1 is %4, or it is %2 and then %3 is %4, or it is %5 and then %6 is %4; so no cell that sees all three is %4.</source>
        <translation>%1は、%4か、%2（このとき%3が%4）か、%5（このとき%6が%4）です。したがって、3つすべてから見えるマスに%4は入りません。</translation>
    </message>
    <message>
        <source>If %1 is %2 then %3 is %4, and if it is %5 then %6 is %4; so no cell that sees both %3 and %6 is %4.</source>
        <translation>%1が%2なら%3が%4に、%5なら%6が%4になります。したがって、%3と%6の両方から見えるマスに%4は入りません。</translation>
    </message>
    <message>
        <source>If %1 and %2 were both %3, %4 would have no place for it; so one of them is %5, and no cell that sees both is.</source>
        <translation>%1と%2がどちらも%3だとすると、%4にこの数字の入る場所がなくなります。したがってどちらかは%5で、両方から見えるマスに%5は入りません。</translation>
    </message>
    <message>
        <source>No placement meets this goal.</source>
        <translation>この目標を満たす配置はありません。</translation>
    </message>
    <message>
        <source>No placement was found in the time allowed.</source>
        <translation>制限時間内に配置は見つかりませんでした。</translation>
    </message>
    <message>
        <source>The best is %1, by a published proof.</source>
        <translation>最適値は%1です。証明が発表されています。</translation>
    </message>
    <message>
        <source>The best published is %1. It has not been proved the best.</source>
        <translation>発表されている最良値は%1です。最適とは証明されていません。</translation>
    </message>
    <message>
        <source>The best is %1, proved by a full search.</source>
        <translation>最適値は%1です。完全な探索で証明されています。</translation>
    </message>
    <message>
        <source>The best that a search has found is %1. It has not been proved the best.</source>
        <translation>探索で見つかった最良値は%1です。最適とは証明されていません。</translation>
    </message>
    <message>
        <source>The goal can no longer be reached.</source>
        <translation>もう目標は達成できません。</translation>
    </message>
    <message>
        <source>You can still reach %1, but whether that is the best could not be settled in the time allowed.</source>
        <translation>まだ%1個を達成できますが、それが最適かどうかは制限時間内に判定できませんでした。</translation>
    </message>
    <message>
        <source>The goal can still be reached.</source>
        <translation>まだ目標を達成できます。</translation>
    </message>
    <message>
        <source>You have reached the goal, with %1.</source>
        <translation>%1個で目標を達成しました。</translation>
    </message>
    <message>
        <source>No cell is free. Nothing better than your %1 was found in the time allowed.</source>
        <translation>利きのないマスはありません。制限時間内には、今の%1個より良い配置は見つかりませんでした。</translation>
    </message>
    <message>
        <source>There was no time to try every other cell.</source>
        <translation>ほかのマスをすべて試す時間はありませんでした。</translation>
    </message>
    <message>
        <source>Whether the goal can still be reached could not be settled in the time allowed.</source>
        <translation>まだ目標を達成できるかどうか、制限時間内に判定できませんでした。</translation>
    </message>
    <message>
        <source>A wrong queen</source>
        <translation>クイーンの置き間違い</translation>
    </message>
    <message>
        <source>Whether any placement meets this goal could not be settled in the time allowed.</source>
        <translation>この目標を満たす配置があるかどうか、制限時間内に判定できませんでした。</translation>
    </message>
    <message>
        <source>The queen on %1 was the wrong one. Until then, %2 was possible.</source>
        <translation>%1のクイーンが間違いでした。それまでは%2個を達成できました。</translation>
    </message>
    <message>
        <source>Before the queen on %1, a placement of %2 was still possible.</source>
        <translation>%1にクイーンを置く前なら、まだ%2個の配置が可能でした。</translation>
    </message>
    <message>
        <source>Every line needs a queen. Look at %1: none has fewer free cells.</source>
        <translation>どの直線にもクイーンが必要です。利きのないマスが最も少ない%1に注目しましょう。</translation>
    </message>
    <message>
        <source>The most queens leave no cell free. Look at %1: no free cell is harder to cover.</source>
        <translation>最大個数の配置では、利きのないマスは残りません。利きのないマスの中で最もカバーしにくい%1に注目しましょう。</translation>
    </message>
    <message>
        <source>Look at the corner %1: no free cell is harder to cover.</source>
        <translation>角の%1に注目しましょう。利きのないマスの中で最もカバーしにくいマスです。</translation>
    </message>
    <message>
        <source>Look at %1: no free cell is harder to cover.</source>
        <translation>%1に注目しましょう。利きのないマスの中で最もカバーしにくいマスです。</translation>
    </message>
    <message>
        <source>No other free cell can cover %1, so it needs a queen of its own.</source>
        <translation>%1はほかの利きのないマスからはカバーできないので、そこにクイーンを置く必要があります。</translation>
    </message>
    <message>
        <source>Only a queen on %2 or %3 can still cover %1.</source>
        <translation>%1をカバーできるのは、%2か%3のクイーンだけです。</translation>
    </message>
    <message>
        <source>Only a queen on %2, %3 or %4 can still cover %1.</source>
        <translation>%1をカバーできるのは、%2、%3、%4のいずれかのクイーンだけです。</translation>
    </message>
    <message>
        <source>Only a queen on %2, %3, %4 or %5 can still cover %1.</source>
        <translation>%1をカバーできるのは、%2、%3、%4、%5のいずれかのクイーンだけです。</translation>
    </message>
    <message>
        <source>Only %2 cells can still cover %1: itself, and the free cells on its rays.</source>
        <translation>%1をカバーできるのは、そのマス自身と、利き筋にある利きのないマスの計%2個だけです。</translation>
    </message>
    <message>
        <source>The only free cell on %1 is %2.</source>
        <translation>%1で利きのないマスは%2だけです。</translation>
    </message>
    <message>
        <source>On %1, only %2 and %3 are still free.</source>
        <translation>%1で利きのないマスは、%2と%3だけです。</translation>
    </message>
    <message>
        <source>On %1, only %2, %3 and %4 are still free.</source>
        <translation>%1で利きのないマスは、%2、%3、%4だけです。</translation>
    </message>
    <message>
        <source>On %1, only %2, %3, %4 and %5 are still free.</source>
        <translation>%1で利きのないマスは、%2、%3、%4、%5だけです。</translation>
    </message>
    <message>
        <source>Of the cells on %1, %2 are still free, and one must take a queen.</source>
        <translation>%1には利きのないマスが%2個あり、そのどれかにクイーンを置く必要があります。</translation>
    </message>
    <message>
        <source>After a queen on %1, the placement cannot be completed.</source>
        <translation>%1にクイーンを置くと、配置を完成できません。</translation>
    </message>
    <message>
        <source>After a queen on %1, covering every cell takes more than %2 in all.</source>
        <translation>%1にクイーンを置くと、すべてのマスをカバーするには合計%2個では足りません。</translation>
    </message>
    <message>
        <source>After a queen on %1, fewer than %2 fit in all.</source>
        <translation>%1にクイーンを置くと、置けるのは合計%2個未満になります。</translation>
    </message>
    <message>
        <source>Place a queen on %1. Then no cell is free.</source>
        <translation>%1にクイーンを置きます。これで利きのないマスはなくなります。</translation>
    </message>
    <message>
        <source>Place a queen on %1: the others all lead to dead ends.</source>
        <translation>%1にクイーンを置きます。ほかのマスはすべて行き止まりになります。</translation>
    </message>
    <message>
        <source>Place a queen on %1. The placement can be completed from there.</source>
        <translation>%1にクイーンを置きます。そこから配置を完成できます。</translation>
    </message>
    <message>
        <source>Place a queen on %1: of these, only she can lead to %2. Free cells left: %3.</source>
        <translation>%1にクイーンを置きます。この中で%2個を達成できるのは、このマスだけです。利きのないマスは残り%3個です。</translation>
    </message>
    <message>
        <source>Place a queen on %1. She leads to the best value, %2. Free cells left: %3.</source>
        <translation>%1にクイーンを置きます。最適値の%2個につながります。利きのないマスは残り%3個です。</translation>
    </message>
    <message>
        <source>Place a queen on %1. She leads to %2, which was not proved the best in the time allowed. Free cells left: %3.</source>
        <translation>%1にクイーンを置きます。%2個につながりますが、制限時間内には最適と証明できませんでした。利きのないマスは残り%3個です。</translation>
    </message>
    <message>
        <source>The last cell of a line</source>
        <translation>直線の最後のマス</translation>
    </message>
    <message>
        <source>A lone cell</source>
        <translation>孤立したマス</translation>
    </message>
    <message>
        <source>The tightest line</source>
        <translation>最も余裕のない直線</translation>
    </message>
    <message>
        <source>The hardest cell to cover</source>
        <translation>最もカバーしにくいマス</translation>
    </message>
    <message>
        <source>Another good cell</source>
        <translation>もう1つの良いマス</translation>
    </message>
    <message>
        <source>A search found a placement that holds your queens and this one.</source>
        <translation>探索により、今あるクイーンとこのクイーンを含む配置が見つかりました。</translation>
    </message>
    <message>
        <source>No cell is free, but that took %1 queens, and %2 would do.</source>
        <translation>利きのないマスはなくなりましたが、クイーンを%1個使いました。%2個で足ります。</translation>
    </message>
    <message>
        <source>From here, covering every cell takes more queens than the %1 that would do.</source>
        <translation>本来は%1個で足りますが、ここからすべてのマスをカバーするには、それより多くのクイーンが必要です。</translation>
    </message>
    <message>
        <source>Every line needs a queen, but no cell is free on %1.</source>
        <translation>どの直線にもクイーンが必要ですが、%1には利きのないマスがありません。</translation>
    </message>
    <message>
        <source>From here, every way to go on leaves some line without a queen.</source>
        <translation>ここからは、どう進めてもクイーンのない直線が残ります。</translation>
    </message>
    <message>
        <source>No cell is free after %1 of the %2 queens that can fit.</source>
        <translation>最大で%2個置けるところ、%1個で利きのないマスがなくなりました。</translation>
    </message>
    <message>
        <source>From here, there is no room for all %1 queens that can fit.</source>
        <translation>本来は%1個置けますが、ここからではすべてを置く余地がありません。</translation>
    </message>
    <message>
        <source>The queen on %1 stands on a forbidden cell.</source>
        <translation>%1のクイーンは禁止マスの上にあります。</translation>
    </message>
    <message>
        <source>The queen on %1 is attacked by the one on %2.</source>
        <translation>%1のクイーンには、%2のクイーンが利いています。</translation>
    </message>
    <message>
        <source>The sizes of this puzzle run from %1 to %2.</source>
        <translation>このパズルのサイズは%1から%2までです。</translation>
    </message>
    <message>
        <source>This puzzle has no size from %1 to %2.</source>
        <translation>このパズルには、%1から%2までのサイズがありません。</translation>
    </message>
    <message>
        <source>An experiment needs at least one engine.</source>
        <translation>実験には少なくとも1つのエンジンが必要です。</translation>
    </message>
    <message>
        <source>That makes %1 lines, and a plot holds at most %2.</source>
        <translation>線が%1本になりますが、グラフに描けるのは%2本までです。</translation>
    </message>
    <message>
        <source>There is no puzzle to run.</source>
        <translation>実行するパズルがありません。</translation>
    </message>
    <message>
        <source>An experiment takes at most %1 runs.</source>
        <translation>1つの実験で実行できるのは%1回までです。</translation>
    </message>
    <message>
        <source>Only the first %1 solutions are listed, to save memory.</source>
        <translation>メモリ節約のため、最初の%1個の解だけを列挙しています。</translation>
    </message>
    <message>
        <source>Surest belief</source>
        <translation>最大の確信度</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>The store</source>
        <translation>ストア</translation>
    </message>
    <message>
        <source>matched</source>
        <translation>マッチ済み</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Hall set</source>
        <translation>ホール集合</translation>
    </message>
    <message>
        <source>forced</source>
        <translation>強制</translation>
    </message>
    <message>
        <source>false</source>
        <translation>偽</translation>
    </message>
    <message>
        <source>decided</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>known</source>
        <translation>既知</translation>
    </message>
    <message>
        <source>deduced</source>
        <translation>導出</translation>
    </message>
    <message>
        <source>first UIP</source>
        <translation>第1UIP</translation>
    </message>
    <message>
        <source>Clause length</source>
        <translation>節の長さ</translation>
    </message>
    <message>
        <source>The clause</source>
        <translation>節</translation>
    </message>
    <message>
        <source>satisfied</source>
        <translation>充足</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>違反</translation>
    </message>
    <message>
        <source>has the digit</source>
        <translation>その数字が入る</translation>
    </message>
    <message>
        <source>lacks it</source>
        <translation>入らない</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>the axiom</source>
        <translation>公理</translation>
    </message>
    <message>
        <source>one ground instance</source>
        <translation>基礎例の1つ</translation>
    </message>
    <message>
        <source>parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>mate</source>
        <translation>交叉相手</translation>
    </message>
    <message>
        <source>A sample of the boards, by number</source>
        <translation>盤面の一部（番号順）</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>正しい盤面</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>誤った盤面</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>このパズル</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>必要量</translation>
    </message>
    <message>
        <source>Success chance</source>
        <translation>成功確率</translation>
    </message>
    <message>
        <source>strong link</source>
        <translation>強リンク</translation>
    </message>
    <message>
        <source>weak link</source>
        <translation>弱リンク</translation>
    </message>
    <message>
        <source>The pattern and its links</source>
        <translation>パターンとそのリンク</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>小数値の個数</translation>
    </message>
    <message>
        <source>The relaxation&apos;s values</source>
        <translation>緩和問題の値</translation>
    </message>
    <message>
        <source>Variables that are not 0, largest first</source>
        <translation>0でない変数（大きい順）</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>fractional</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>out of bounds</source>
        <translation>範囲外</translation>
    </message>
    <message>
        <source>the rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>a given</source>
        <translation>初期数字</translation>
    </message>
    <message>
        <source>Givens to drop</source>
        <translation>除く初期数字の数</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>パス数</translation>
    </message>
    <message>
        <source>Counterexample</source>
        <translation>反例</translation>
    </message>
    <message>
        <source>a given, pinned</source>
        <translation>初期数字（固定）</translation>
    </message>
    <message>
        <source>a blank, in the colour of its nearest digit</source>
        <translation>空きマス（最も近い数字の色）</translation>
    </message>
    <message>
        <source>A solution fills every spoke.</source>
        <translation>解では、すべてのスポークが埋まります。</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>picked by all four</source>
        <translation>4つすべてが選択</translation>
    </message>
    <message>
        <source>disputed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>ずれ</translation>
    </message>
    <message>
        <source>What each copy picks</source>
        <translation>各コピーの選択</translation>
    </message>
    <message>
        <source>rows by digit</source>
        <translation>行と数字</translation>
    </message>
    <message>
        <source>columns by digit</source>
        <translation>列と数字</translation>
    </message>
    <message>
        <source>boxes by digit</source>
        <translation>ブロックと数字</translation>
    </message>
    <message>
        <source>one bit on</source>
        <translation>1ビットがオン</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>多すぎる</translation>
    </message>
    <message>
        <source>The groups of bits</source>
        <translation>ビットのグループ</translation>
    </message>
    <message>
        <source>the other atoms</source>
        <translation>ほかのアトム</translation>
    </message>
    <message>
        <source>before</source>
        <translation>書き換え前</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>after</source>
        <translation>書き換え後</translation>
    </message>
    <message>
        <source>Each spoke is the vector of a blank, seen in a plane.</source>
        <translation>各スポークは、空きマスのベクトルを平面で見たものです。</translation>
    </message>
    <message>
        <source>It has the colour of the nearest digit.</source>
        <translation>色は、最も近い数字の色です。</translation>
    </message>
    <message>
        <source>By a rough estimate, going on needs %1 MB of memory, and the cap is %2 MB.</source>
        <translation>概算では、続行に%1 MBのメモリが必要ですが、上限は%2 MBです。</translation>
    </message>
    <message>
        <source>Latest rows</source>
        <translation>最新の行</translation>
    </message>
    <message>
        <source>the blank to eliminate</source>
        <translation>消去する空きマス</translation>
    </message>
    <message>
        <source>its neighbours, which become a clique</source>
        <translation>その隣接頂点（クリークになる）</translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>消去済み</translation>
    </message>
    <message>
        <source>has its table</source>
        <translation>表が完成</translation>
    </message>
    <message>
        <source>at work</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>The root is on the right.</source>
        <translation>根は右側です。</translation>
    </message>
    <message>
        <source>The bags and their tree</source>
        <translation>バッグとその木</translation>
    </message>
    <message>
        <source>Every 4×4 with one solution is easy. Choose a larger size.</source>
        <translation>解が1つの4×4は、どれも易しい問題です。もっと大きいサイズを選んでください。</translation>
    </message>
    <message>
        <source>Only %1 roads can multiply, not %2: the maze has no more.</source>
        <translation>掛け算にできる道は%2本ではなく%1本だけです。迷路にそれ以上の道がありません。</translation>
    </message>
    <message>
        <source>Only %1 roads can multiply, not %2: with more, a score could overflow.</source>
        <translation>掛け算にできる道は%2本ではなく%1本だけです。これ以上増やすと得点があふれるおそれがあります。</translation>
    </message>
    <message>
        <source>Only %1 roads are left out, not %2: the rest hold the maze together.</source>
        <translation>省いた道は%2本ではなく%1本だけです。残りの道は迷路をつなぐために必要です。</translation>
    </message>
    <message>
        <source>With several starts or ends, a route may not end where it began.</source>
        <translation>スタートやゴールが複数あるとき、経路は出発した交差点で終わることはできません。</translation>
    </message>
    <message>
        <source>build a placement; keep improving it</source>
        <translation>配置を作り、改善し続ける</translation>
    </message>
    <message>
        <source>The formula z = ax + by + c modulo a prime, with any free cells filled in, gives a placement of %1.</source>
        <translation>素数を法とする式 z = ax + by + c で置き、空いているマスがあれば埋めると、%1個の配置ができます。</translation>
    </message>
    <message>
        <source>Filling free cells in random order gives a placement of %1.</source>
        <translation>空いているマスをランダムな順に埋めると、%1個の配置ができます。</translation>
    </message>
    <message>
        <source>Every sampled move is tabu, so wait for one to be freed.</source>
        <translation>抽出した手がすべてタブーなので、解除されるのを待ちます。</translation>
    </message>
    <message>
        <source>Makes the best of a sample of queen moves, and may not undo it for a while.</source>
        <translation>クイーンの移動をいくつか抽出してその中の最善の手を行い、しばらくは元に戻すことを禁じます。</translation>
    </message>
    <message>
        <source>sample moves; pick the best not tabu</source>
        <translation>手を抽出し、タブーでない最善を選ぶ</translation>
    </message>
    <message>
        <source>This proof rests on floating-point tolerances, so it is not exact.</source>
        <translation>この証明は浮動小数点の許容誤差に依存しており、厳密ではありません。</translation>
    </message>
    <message>
        <source>GLPK ran out of memory.</source>
        <translation>GLPKのメモリが足りなくなりました。</translation>
    </message>
    <message>
        <source>Makes the best swap that touches a conflict, and forbids undoing it for a few moves.</source>
        <translation>衝突に関わる交換のうち最善のものを行い、数手の間は元に戻すことを禁じます。</translation>
    </message>
    <message>
        <source>Not every part of the job is in.</source>
        <translation>ジョブの一部がまだ届いていません。</translation>
    </message>
    <message>
        <source>start %1</source>
        <translation>スタート%1</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>“%1” cannot be an id. An id has 1 to %2 of a–z, 0–9, “_” and “-”, and does not start with “-”.</source>
        <translation>「%1」はIDに使えません。IDは a–z、0–9、「_」、「-」からなる1～%2文字で、先頭に「-」は使えません。</translation>
    </message>
    <message>
        <source>The id “%1” is already in use.</source>
        <translation>ID「%1」はすでに使われています。</translation>
    </message>
    <message>
        <source>This puzzle has no goal “%1”.</source>
        <translation>このパズルに目標「%1」はありません。</translation>
    </message>
    <message>
        <source>The option “%1” does not accept its own default.</source>
        <translation>オプション「%1」の既定値が、指定できる範囲にありません。</translation>
    </message>
    <message>
        <source>Line %1 of the pseudo-code needs an id of its own from 0 to %2, and an indent of 0 or more.</source>
        <translation>擬似コードの%1行目には、0から%2までの重複しないIDと、0以上の字下げが必要です。</translation>
    </message>
    <message>
        <source>An engine needs a name, a goal and a function to run.</source>
        <translation>エンジンには名前、目標、実行する関数が必要です。</translation>
    </message>
    <message>
        <source>Search on from junction %1.</source>
        <translation>交差点%1から探索を続けます。</translation>
    </message>
    <message>
        <source>Pick the queen on %1 and the cell %2, at random.</source>
        <translation>%1のクイーンとマス%2を無作為に選びます。</translation>
    </message>
    <message>
        <source>Search on, among the cells that come after %1.</source>
        <translation>%1より後のマスで探索を続けます。</translation>
    </message>
    <message>
        <source>Of the sampled moves that are allowed, the best is from %1 to %2.</source>
        <translation>抽出した手で許されるもののうち、最善は%1から%2への移動です。</translation>
    </message>
    <message>
        <source>Move the queen from %1 to %2, though that raises the cost to %3.</source>
        <translation>コストは%3に増えますが、クイーンを%1から%2へ動かします。</translation>
    </message>
    <message>
        <source>Going back to %1 is now tabu. Moves until it is freed: %2.</source>
        <translation>%1に戻る手はタブーになります。解除まであと%2手です。</translation>
    </message>
    <message>
        <source>Search on, with a sum of %1. Items left to decide: %2.</source>
        <translation>和が%1の状態で探索を続けます。未決定の要素は%2個です。</translation>
    </message>
    <message>
        <source>Extend this colouring. Vertices still uncoloured: %1.</source>
        <translation>この彩色をさらに広げます。未彩色の頂点は%1個です。</translation>
    </message>
    <message>
        <source>Meanwhile each clause gains weight, and the more it is broken, the faster.</source>
        <translation>その間に各節の重みが増えます。違反が大きい節ほど速く増えます。</translation>
    </message>
    <message>
        <source>Each dial is also drawn towards its nearest digit, and shaken by noise.</source>
        <translation>各ダイヤルは最も近い数字にも引き寄せられ、ノイズで揺さぶられます。</translation>
    </message>
    <message>
        <source>Pick %1 and %2, two free cells of one box, at random.</source>
        <translation>同じブロックの可変マス%1と%2を無作為に選びます。</translation>
    </message>
    <message>
        <source>Board %1, which costs %2, wins the draw to mate with board %3.</source>
        <translation>盤面%1（コスト%2）が、盤面%3の交叉相手に選ばれました。</translation>
    </message>
    <message>
        <source>Weigh each swap that touches a conflict: %1 in all.</source>
        <translation>重複に関わる交換を、全部で%1通り評価します。</translation>
    </message>
    <message>
        <source>The first blank is %1.</source>
        <translation>最初の空きマスは%1です。</translation>
    </message>
    <message>
        <source>Clear every message, so that each bit starts from its prior odds.</source>
        <translation>全メッセージを初期化し、各ビットを事前のオッズから始めます。</translation>
    </message>
    <message>
        <source>Flipping %1 would change the energy by %2.</source>
        <translation>%1を反転すると、エネルギーは%2だけ変化します。</translation>
    </message>
    <message>
        <source>Join this row with each digit that its first blank, %1, may take.</source>
        <translation>この行を、最初の空きマス%1に入りうる各数字と結合します。</translation>
    </message>
    <message>
        <source>Search on, one level deeper. Blanks left: %1.</source>
        <translation>1段深く探索を続けます。残りの空きマスは%1個です。</translation>
    </message>
    <message>
        <source>CaDiCaL takes over. It keeps any guesses to itself, and shows only what it learns.</source>
        <translation>ここからはCaDiCaLが進めます。仮置きは外から見えず、学習した節だけが表示されます。</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>右へ%1</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>下へ%1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>左へ%1</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>上へ%1</translation>
    </message>
    <message>
        <source>The tensors as tables</source>
        <translation>テンソルの表</translation>
    </message>
    <message>
        <source>= must agree</source>
        <translation>= 一致が必要</translation>
    </message>
    <message>
        <source>Σ must agree, and is summed away</source>
        <translation>Σ 一致が必要で、和をとって消去</translation>
    </message>
    <message>
        <source>these rows go into that one</source>
        <translation>掛け合わせる行と、その行き先</translation>
    </message>
    <message>
        <source>no partner</source>
        <translation>相手なし</translation>
    </message>
    <message>
        <source>Bold: the entry.</source>
        <translation>太字は要素の値。</translation>
    </message>
    <message>
        <source>A column for each blank, and in bold the entry. Every row that is not listed has the entry 0.</source>
        <translation>空きマスごとに1列で、太字が要素の値です。表にない行の値はすべて0です。</translation>
    </message>
    <message>
        <source>The ways to fill %1</source>
        <translation>%1の埋め方</translation>
    </message>
    <message>
        <source>Row, Column, Box, or a product T</source>
        <translation>R 行、C 列、B ブロック、T 積</translation>
    </message>
    <message>
        <source>they share a blank</source>
        <translation>空きマスを共有</translation>
    </message>
    <message>
        <source>shares a blank with one at work</source>
        <translation>処理中のものと空きマスを共有</translation>
    </message>
    <message>
        <source>The colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>coloured</source>
        <translation>塗った頂点</translation>
    </message>
    <message>
        <source>open, with the colours closed to it</source>
        <translation>未着色（使えない色を表示）</translation>
    </message>
    <message>
        <source>closes the colour</source>
        <translation>その色を使えなくする</translation>
    </message>
    <message>
        <source>opens the colour</source>
        <translation>その色を使えるようにする</translation>
    </message>
    <message>
        <source>closes a colour</source>
        <translation>色を使えなくする辺</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>its other edges</source>
        <translation>そのほかの辺</translation>
    </message>
    <message>
        <source>vertices: %1</source>
        <translation>頂点%1個</translation>
    </message>
    <message>
        <source>put on</source>
        <translation>塗る</translation>
    </message>
    <message>
        <source>taken off</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>%1 has it</source>
        <translation>%1が使用</translation>
    </message>
    <message>
        <source>not on its list</source>
        <translation>リストにない</translation>
    </message>
    <message>
        <source>open to it</source>
        <translation>使える</translation>
    </message>
    <message>
        <source>Colours for %1</source>
        <translation>%1の色</translation>
    </message>
    <message>
        <source>Time %1: the spins now satisfy the clause in view. Its weight has grown to %2.</source>
        <translation>時刻%1: 表示中の節をスピンが満たしました。重みは%2まで増えています。</translation>
    </message>
    <message>
        <source>Time %1: the spins slide downhill. The clause in view is broken, and pushes its spins with weight %2.</source>
        <translation>時刻%1: スピンが勾配を下ります。表示中の節は違反していて、重み%2でスピンを押します。</translation>
    </message>
    <message>
        <source>One clause and its spins</source>
        <translation>1つの節とそのスピン</translation>
    </message>
    <message>
        <source>true +1</source>
        <translation>真 +1</translation>
    </message>
    <message>
        <source>spin 0</source>
        <translation>スピン 0</translation>
    </message>
    <message>
        <source>false −1</source>
        <translation>偽 −1</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>one spin in here satisfies the clause</source>
        <translation>スピンが1つここに入れば節は充足</translation>
    </message>
    <message>
        <source>its weight: how hard it pushes</source>
        <translation>節の重み（押す強さ）</translation>
    </message>
    <message>
        <source>Only its highest spins are drawn.</source>
        <translation>上位のスピンのみ表示。</translation>
    </message>
    <message>
        <source>time %1</source>
        <translation>時刻 %1</translation>
    </message>
    <message>
        <source>Messages to the surest bit</source>
        <translation>最も確かなビットへのメッセージ</translation>
    </message>
    <message>
        <source>no rival left</source>
        <translation>競合なし</translation>
    </message>
    <message>
        <source>speaks for it</source>
        <translation>支持</translation>
    </message>
    <message>
        <source>against it</source>
        <translation>反対</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>says nothing</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>its rivals&apos; odds</source>
        <translation>競合候補のオッズ</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>message 1/Σ</source>
        <translation>メッセージ 1/Σ</translation>
    </message>
    <message>
        <source>bit</source>
        <translation>ビット</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>マス%1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>belief: %1</source>
        <translation>確信度: %1</translation>
    </message>
    <message>
        <source>prior × messages = odds; belief = odds / (1 + odds)</source>
        <translation>事前 × メッセージ = オッズ、確信度 = オッズ / (1 + オッズ)</translation>
    </message>
    <message>
        <source>not both %1 and %2</source>
        <translation>%1と%2は両立しない</translation>
    </message>
    <message>
        <source>%1 needs a digit</source>
        <translation>%1には数字が必要</translation>
    </message>
    <message>
        <source>%2 needs its %1</source>
        <translation>%2には%1が必要</translation>
    </message>
    <message>
        <source>No edge: ⊥. A skipped variable is free.</source>
        <translation>辺がなければ⊥。飛ばした変数は任意。</translation>
    </message>
    <message>
        <source>No edge: ⊥. A skipped variable is false.</source>
        <translation>辺がなければ⊥。飛ばした変数は偽。</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>ノード数: %1</translation>
    </message>
    <message>
        <source>Too large to draw: its nodes at each variable</source>
        <translation>図が大きいため、変数ごとのノード数を表示</translation>
    </message>
    <message>
        <source>as before</source>
        <translation>変化なし</translation>
    </message>
    <message>
        <source>more</source>
        <translation>増加</translation>
    </message>
    <message>
        <source>fewer</source>
        <translation>減少</translation>
    </message>
    <message>
        <source>in the rule</source>
        <translation>制約の対象</translation>
    </message>
    <message>
        <source>asks for that digit</source>
        <translation>その数字が入るかを問う</translation>
    </message>
    <message>
        <source>No rule yet: anything goes</source>
        <translation>制約はまだなく、何でも可</translation>
    </message>
    <message>
        <source>new</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Exactly one digit in %1</source>
        <translation>%1に数字がちょうど1つ</translation>
    </message>
    <message>
        <source>Exactly one %1 in %2</source>
        <translation>%2に%1がちょうど1つ</translation>
    </message>
    <message>
        <source>It held already</source>
        <translation>すでに成立</translation>
    </message>
    <message>
        <source>Nodes: %1 → %2</source>
        <translation>ノード数: %1 → %2</translation>
    </message>
    <message>
        <source>with its paths to ⊤</source>
        <translation>数字は⊤への経路数</translation>
    </message>
    <message>
        <source>the path so far</source>
        <translation>ここまでの経路</translation>
    </message>
    <message>
        <source>Paths to ⊤: %1</source>
        <translation>⊤への経路: %1本</translation>
    </message>
    <message>
        <source>nodes further on</source>
        <translation>この先のノード</translation>
    </message>
    <message>
        <source>Clauses and their causes</source>
        <translation>節とその理由</translation>
    </message>
    <message>
        <source>nothing at all</source>
        <translation>何も仮定しない</translation>
    </message>
    <message>
        <source>not solution %1 again</source>
        <translation>解%1を繰り返さない</translation>
    </message>
    <message>
        <source>by clause #%1</source>
        <translation>節#%1より</translation>
    </message>
    <message>
        <source>its last digit</source>
        <translation>最後の数字</translation>
    </message>
    <message>
        <source>last place in %1</source>
        <translation>%1で最後の場所</translation>
    </message>
    <message>
        <source>solution %1 again</source>
        <translation>解%1と同じになる</translation>
    </message>
    <message>
        <source>clause #%1 is broken</source>
        <translation>節#%1に違反</translation>
    </message>
    <message>
        <source>%1 clashes with %2</source>
        <translation>%1と%2が衝突</translation>
    </message>
    <message>
        <source>no digit left for %1</source>
        <translation>%1に入る数字がない</translation>
    </message>
    <message>
        <source>no place for %1 in %2</source>
        <translation>%2に%1の場所がない</translation>
    </message>
    <message>
        <source>Clauses in all: %1. The sign ∨ means “or”.</source>
        <translation>節は全部で%1個。記号∨は「または」です。</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>まだありません。</translation>
    </message>
    <message>
        <source>each digit rules out its rivals</source>
        <translation>各数字が競合候補を除く</translation>
    </message>
    <message>
        <source>… %1 more …</source>
        <translation>… ほか%1個 …</translation>
    </message>
    <message>
        <source>Retraced by unit propagation. CaDiCaL tells only the clause, and may have come to it another way.</source>
        <translation>単位伝播でたどり直したものです。CaDiCaLが知らせるのは節だけで、別の道筋で導いた可能性もあります。</translation>
    </message>
    <message>
        <source>Suppose</source>
        <translation>仮定</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>すると</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>矛盾</translation>
    </message>
    <message>
        <source>So learn</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>steps that could not be retraced</source>
        <translation>たどり直せなかった推論</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Each with the conflict that it avoids</source>
        <translation>各節と、それが避ける矛盾</translation>
    </message>
    <message>
        <source>Here is one path. The rest are counted, not walked.</source>
        <translation>これがパスの1つです。残りはたどらずに数えます。</translation>
    </message>
    <message>
        <source>The best score is %1: no path scores more.</source>
        <translation>最高得点は%1点です。これを超えるパスはありません。</translation>
    </message>
    <message>
        <source>There are exactly %1 paths.</source>
        <translation>パスはちょうど%1通りです。</translation>
    </message>
    <message>
        <source>There are at least %1 paths.</source>
        <translation>パスは少なくとも%1通りあります。</translation>
    </message>
    <message>
        <source>Only paths were considered: they repeat no junction.</source>
        <translation>同じ交差点を2度通らないパスだけを対象にしました。</translation>
    </message>
    <message>
        <source>go from the smallest item up</source>
        <translation>小さい要素から順に進む</translation>
    </message>
    <message>
        <source>The score is %1. Even the +%2 and ×%3 still open give at most %4, which does not beat %5.</source>
        <translation>現在%1点です。残りの+%2と×%3をすべて使っても高々%4点で、%5点を超えません。</translation>
    </message>
    <message>
        <source>Scans the cells in order, and tries a queen on each free one. Unlike a search by rows, it may leave a row empty.</source>
        <translation>マスを順に走査し、利きのないマスごとにクイーンを試します。行ごとの探索と違い、行を空けたまま進むこともあります。</translation>
    </message>
    <message>
        <source>The tensor of %1 is 1 wherever its blanks all differ and fit the givens. Entries that are not zero: %2.</source>
        <translation>%1のテンソルは、空きマスの数字がすべて異なり初期数字とも衝突しないところで1です。非ゼロ要素は%2個です。</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>初期値</translation>
    </message>
    <message>
        <source>A link can hold only a 9×9 sudoku.</source>
        <translation>リンクにできるのは9×9の数独だけです。</translation>
    </message>
    <message>
        <source>The smallest number on a road must be from 1 to the largest.</source>
        <translation>道の数の最小値は、1以上で最大値以下にしてください。</translation>
    </message>
    <message>
        <source>No unused roads lead from here to a goal.</source>
        <translation>ここからゴールへ行ける未使用の道はありません。</translation>
    </message>
    <message>
        <source>Take road %1.</source>
        <translation>道%1を進みます。</translation>
    </message>
    <message>
        <source>Look at the roads from here. A score of %2 is possible, and perhaps more.</source>
        <translation>ここから出る道に注目しましょう。%2点は取れますが、もっと取れるかもしれません。</translation>
    </message>
    <message>
        <source>This is a goal, but go on: the best score still possible is %2.</source>
        <translation>ここはゴールですが、先へ進みましょう。まだ最高で%2点を狙えます。</translation>
    </message>
    <message>
        <source>Look at the roads from here. The best score still possible is %2.</source>
        <translation>ここから出る道に注目しましょう。まだ最高で%2点を狙えます。</translation>
    </message>
    <message>
        <source>A route between the marked junctions scores %3.</source>
        <translation>印のついた交差点を結ぶルートで%3点を取れます。</translation>
    </message>
    <message>
        <source>Start at the marked junction.</source>
        <translation>印のついた交差点から出発します。</translation>
    </message>
    <message>
        <source>Road %1 is the only unused road from here.</source>
        <translation>ここから出る未使用の道は%1だけです。</translation>
    </message>
    <message>
        <source>Queens are generated on a board of 4 to 16, or in a cube of 3 to 6.</source>
        <translation>クイーンの問題を作れるのは、4〜16の盤と3〜6の立方体です。</translation>
    </message>
    <message>
        <source>When one solution is asked for, first have the fastest engine prove it unique, and then use rectangles, BUG+1 and nested chains.</source>
        <translation>解を1つ求めるとき、先に最速のエンジンで一意解であることを証明し、レクタングル、BUG+1、ネストしたチェーンを使います。</translation>
    </message>
    <message>
        <source>There is nothing to practise in a guess.</source>
        <translation>当て推量は練習できません。</translation>
    </message>
    <message>
        <source>Sets A (%1) and B (%2) each have one digit to spare, and can share neither %3 nor %4, so both must use all their other digits.</source>
        <translation>組A（%1）と組B（%2）はそれぞれ数字が1つだけ余り、%3も%4も両方には入りません。したがって、どちらもほかの数字をすべて使います。</translation>
    </message>
    <message>
        <source>Sets A (%1) and B (%2) each have one digit to spare, and only one can hold X = %3, so the other must hold Z = %4.</source>
        <translation>組A（%1）と組B（%2）はそれぞれ数字が1つだけ余ります。X = %3は一方にしか入らないので、もう一方には必ずZ = %4が入ります。</translation>
    </message>
    <message>
        <source>None of %1 is a given, so with %2 in %3 the digits %4 could be swapped for a second solution.</source>
        <translation>%1はどれも初期数字ではないので、%3に%2が入ると、%4を入れ替えて別の解ができてしまいます。</translation>
    </message>
    <message>
        <source>Neither of %1 is a given, so unless one of %2 is %3, the digits %4 could be swapped for a second solution.</source>
        <translation>%1はどちらも初期数字ではないので、%2のどちらかが%3でないと、%4を入れ替えて別の解ができてしまいます。</translation>
    </message>
    <message>
        <source>The stem, %1, is %2.</source>
        <translation>茎のマス%1には、%2が入ります。</translation>
    </message>
    <message>
        <source>Either %1 is in a fin (%2), or %3 confine it to %4; both rule it out of %5.</source>
        <translation>%1は、フィン（%2）に入るか、%3によって%4に限定されるかのどちらかです。どちらの場合も%5には入りません。</translation>
    </message>
    <message>
        <source>the fish</source>
        <translation>フィッシュ</translation>
    </message>
    <message>
        <source>a fin</source>
        <translation>フィン</translation>
    </message>
    <message>
        <source>one of these is true</source>
        <translation>どれかが真</translation>
    </message>
    <message>
        <source>they join the ends</source>
        <translation>両端をつなぐ候補</translation>
    </message>
    <message>
        <source>could be swapped</source>
        <translation>入れ替えられる数字</translation>
    </message>
    <message>
        <source>the way out</source>
        <translation>抜け道</translation>
    </message>
    <message>
        <source>first colour</source>
        <translation>1つ目の色</translation>
    </message>
    <message>
        <source>its opposite</source>
        <translation>その反対色</translation>
    </message>
    <message>
        <source>the second&apos;s opposite</source>
        <translation>2つ目の反対色</translation>
    </message>
    <message>
        <source>second colour</source>
        <translation>2つ目の色</translation>
    </message>
    <message>
        <source>supposed true</source>
        <translation>真と仮定</translation>
    </message>
    <message>
        <source>false, if so</source>
        <translation>そのとき偽</translation>
    </message>
    <message>
        <source>the contradiction</source>
        <translation>矛盾</translation>
    </message>
    <message>
        <source>true, if so</source>
        <translation>そのとき真</translation>
    </message>
    <message>
        <source>X: in only one of two sets</source>
        <translation>X: 2つの組の一方だけ</translation>
    </message>
    <message>
        <source>the stem</source>
        <translation>茎</translation>
    </message>
    <message>
        <source>Z: in at least one set</source>
        <translation>Z: どれかの組に入る</translation>
    </message>
    <message>
        <source>to be placed</source>
        <translation>確定する数字</translation>
    </message>
    <message>
        <source>rules the rest out</source>
        <translation>ほかを除外する数字</translation>
    </message>
    <message>
        <source>the pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>its places in the box</source>
        <translation>ブロック内の候補</translation>
    </message>
    <message>
        <source>its other places</source>
        <translation>同じ数字の候補</translation>
    </message>
    <message>
        <source>used up in the line</source>
        <translation>列で使い切る</translation>
    </message>
    <message>
        <source>used up in the box</source>
        <translation>ブロックで使い切る</translation>
    </message>
    <message>
        <source>used up in both</source>
        <translation>両方で使い切る</translation>
    </message>
    <message>
        <source>the choices</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>base: holds the digit</source>
        <translation>ベース: 必ず入る</translation>
    </message>
    <message>
        <source>cover: has none to spare</source>
        <translation>カバー: 余りがない</translation>
    </message>
    <message>
        <source>a group of cells</source>
        <translation>マスのグループ</translation>
    </message>
    <message>
        <source>almost locked set</source>
        <translation>ほぼ確定した組（ALS）</translation>
    </message>
    <message>
        <source>strong link: not both false</source>
        <translation>強リンク: どちらかは真</translation>
    </message>
    <message>
        <source>weak link: not both true</source>
        <translation>弱リンク: どちらかは偽</translation>
    </message>
    <message>
        <source>to be removed</source>
        <translation>消す候補</translation>
    </message>
    <message>
        <source>Suppose, on top of that, that %1 is %2.</source>
        <translation>さらに、%1が%2だと仮定します。</translation>
    </message>
    <message>
        <source>Now %1 can only be %2.</source>
        <translation>すると、%1には%2しか入りません。</translation>
    </message>
    <message>
        <source>Now the only place for %1 in %2 is %3.</source>
        <translation>すると、%2で%1が入るのは%3だけです。</translation>
    </message>
    <message>
        <source>So that last supposition fails: %1 is not %2.</source>
        <translation>よって今の仮定は誤りで、%1は%2ではありません。</translation>
    </message>
    <message>
        <source>Now %1 has no candidate left.</source>
        <translation>すると、%1の候補がなくなります。</translation>
    </message>
    <message>
        <source>Now %1 has no place left in %2.</source>
        <translation>すると、%2に%1の入る場所がなくなります。</translation>
    </message>
    <message>
        <source>Suppose that set A (%1) does not hold Z = %2.</source>
        <translation>組A（%1）にZ = %2が入らないと仮定します。</translation>
    </message>
    <message>
        <source>Then set %1 holds all its other digits. One is X = %2, which set %3 (%4) therefore cannot hold.</source>
        <translation>すると組%1はほかの数字をすべて使います。その1つがX = %2なので、組%3（%4）には入りません。</translation>
    </message>
    <message>
        <source>Then set %1 holds all its other digits, and so Z = %2.</source>
        <translation>すると組%1はほかの数字をすべて使い、Z = %2が入ります。</translation>
    </message>
    <message>
        <source>If set A (%1) lacks Z = %2, each set takes a digit from the next until set %3 (%4) must hold it; so no cell that sees every Z of both is Z.</source>
        <translation>組A（%1）にZ = %2が入らなければ、各組が次の組から数字を奪い、組%3（%4）に必ず入ります。したがって、両方のZがすべて見えるマスはZではありません。</translation>
    </message>
    <message>
        <source>Groups A (%1), B (%2) and C (%3) have no digit to spare: A and B use up %4 in %5, and A and C use up %6 in %7.</source>
        <translation>グループA（%1）、B（%2）、C（%3）には数字の余りがありません。AとBが%5の%4を、AとCが%7の%6を使い切ります。</translation>
    </message>
    <message>
        <source>Some cells of one house have just as many candidates between them as there are cells. Those digits must fill those cells, so no other cell of the house can have them.</source>
        <translation>1つのハウスのいくつかのマスで、候補の種類がマスの数と同じです。それらの数字はそのマスを埋めるので、ハウスのほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Cells where a box meets a line have just as many candidates between them as there are cells. Those digits must fill them, and so leave both the rest of the box and the rest of the line.</source>
        <translation>ブロックと行（列）が交わるマスで、候補の種類がマスの数と同じです。それらの数字はそこを埋めるので、ブロックの残りからも行（列）の残りからも消えます。</translation>
    </message>
    <message>
        <source>In one house, some digits fit only in as many cells as there are digits. Those cells are taken, so all their other candidates go.</source>
        <translation>1つのハウスで、いくつかの数字が同じ数のマスにしか入りません。そのマスはふさがるので、ほかの候補はすべて消えます。</translation>
    </message>
    <message>
        <source>A fish with a few extra places, its fins, all in one box. Either a fin is true or the fish is real, so a candidate goes if the fish would remove it and it sees every fin.</source>
        <translation>1つのブロックの中に余分な候補（フィン）があるフィッシュです。フィンが真か、フィッシュが成り立つかのどちらかなので、フィッシュで消せて、すべてのフィンが見える候補は消えます。</translation>
    </message>
    <message>
        <source>A finned fish in which, without the fins, one base line would have a single place left. The argument is the same: a candidate goes if the fish would remove it and it sees every fin.</source>
        <translation>フィンを除くとベースの1本に候補が1つしか残らないフィン付きフィッシュです。理屈は同じで、フィッシュで消せて、すべてのフィンが見える候補は消えます。</translation>
    </message>
    <message>
        <source>Two finned fish on the same base lines, whose covers differ in one line. Each removes its own candidates, and one look finds both.</source>
        <translation>同じベースを持ち、カバーが1本だけ違う2つのフィン付きフィッシュです。それぞれ別の候補を消しますが、一度に見つかります。</translation>
    </message>
    <message>
        <source>A house is a row, a column or a box. When it has one blank left, that blank takes the one digit that is missing.</source>
        <translation>ハウスとは、行・列・ブロックのことです。空きマスが1つだけなら、そこには足りない数字が入ります。</translation>
    </message>
    <message>
        <source>Pick a digit and a house. If the digit&apos;s copies elsewhere shut it out of every blank but one, it goes there.</source>
        <translation>数字とハウスを1つ選びます。ほかの場所の同じ数字のせいで入れるマスが1つしか残らなければ、そこに入ります。</translation>
    </message>
    <message>
        <source>Pick a blank. If its row, column and box rule out every digit but one, that digit goes there.</source>
        <translation>空きマスを1つ選びます。その行・列・ブロックから1つを除くすべての数字が除外されれば、残った数字が入ります。</translation>
    </message>
    <message>
        <source>Within a box, a digit&apos;s places all lie in one row or column. The box needs the digit, so the rest of that line cannot have it.</source>
        <translation>ブロックの中で、ある数字の候補がすべて同じ行（列）にあります。ブロックにはその数字が必要なので、その行（列）の残りには入りません。</translation>
    </message>
    <message>
        <source>Within a row or column, a digit&apos;s places all lie in one box. The line needs the digit, so the rest of that box cannot have it.</source>
        <translation>行（列）の中で、ある数字の候補がすべて同じブロックにあります。その行（列）には数字が必要なので、ブロックの残りには入りません。</translation>
    </message>
    <message>
        <source>A fish of two lines. In two rows, the base, a digit fits only in the same two columns, the cover. The base uses up both columns&apos; copies, so the digit leaves the rest of them. Rows and columns may change places.</source>
        <translation>2本のフィッシュです。2つの行（ベース）で、ある数字が同じ2つの列（カバー）にしか入りません。ベースが両方の列の数字を使い切るので、列の残りから消えます。行と列は逆でもかまいません。</translation>
    </message>
    <message>
        <source>A larger X-Wing: three base lines for a Swordfish, and four for a Jellyfish. If a digit&apos;s places in them lie in as many cover lines, it leaves the rest of the cover. A base line need not reach every cover line.</source>
        <translation>X-Wingを大きくしたもので、ベースはソードフィッシュなら3本、ジェリーフィッシュなら4本です。数字の候補が同じ本数のカバーに収まれば、カバーの残りから消えます。ベースがすべてのカバーと交わる必要はありません。</translation>
    </message>
    <message>
        <source>Two parallel lines each have two places for a digit, and one place of each lies on the same crossing line. Those two cannot both be true, so one of the other two is. A cell that sees both of these loses the digit.</source>
        <translation>平行な2本に、ある数字の候補が2つずつあり、片方どうしが同じ直線上にあります。その2つは同時に真になれないので、残りの2つのどちらかが真です。その両方が見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>A row and a column each have two places for a digit, and one place of each lies in the same box. Those two cannot both be true, so one of the far ends is. The cell that sees both far ends loses the digit.</source>
        <translation>行と列に、ある数字の候補が2つずつあり、片方どうしが同じブロックにあります。その2つは同時に真になれないので、遠い端のどちらかが真です。両端が見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>Two kites that turn on the same two places in a box: each place has both a row and a column with just one other. Each kite removes a candidate of its own.</source>
        <translation>ブロック内の同じ2か所を軸にした2つのカイトです。どちらの場所も、行にも列にも相手が1つだけあります。カイトごとに別の候補が消えます。</translation>
    </message>
    <message>
        <source>Any two houses with two places each for a digit, where a place of one sees a place of the other. One of the far ends is true, so a cell that sees both loses the digit.</source>
        <translation>ある数字の候補が2つずつある2つのハウスで、片方どうしが互いに見えています。遠い端のどちらかが真なので、両端が見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>In a box, a digit&apos;s places lie on one row and one column, so shutting it out of one arm puts it in the other. A line with two places, one of them facing an arm, then rules out the cell that the other place and the other arm both see.</source>
        <translation>ブロック内で、ある数字の候補が1つの行と1つの列に収まっていると、一方の腕に入らなければもう一方に入ります。候補が2つの直線の一端が腕に向かい合っていれば、もう一端ともう一方の腕の両方が見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>One box serves two Empty Rectangles, with a line of two places facing each of its arms. Each removes a candidate of its own.</source>
        <translation>1つのブロックが2つのエンプティレクタングルに使われ、どちらの腕にも候補が2つの直線が向かい合っています。それぞれ別の候補が消えます。</translation>
    </message>
    <message>
        <source>A cell with candidates X and Y sees one cell with X and Z, and another with Y and Z. Whichever it holds, one of those two is Z. A cell that sees both loses Z.</source>
        <translation>候補がXとYのマスから、XとZのマスと、YとZのマスが見えています。どちらが入っても、その2マスのどちらかはZです。両方が見えるマスからZが消えます。</translation>
    </message>
    <message>
        <source>An XY-Wing whose middle cell may also be Z. One of the three cells is Z, so a cell that sees all three loses it.</source>
        <translation>中央のマスにZも入りうるXY-Wingです。3マスのどれかがZなので、3つとも見えるマスからZが消えます。</translation>
    </message>
    <message>
        <source>Two cells have just X and Y, and each sees one of the only two places for X in some house. They cannot both be X, so a cell that sees both loses Y.</source>
        <translation>候補がXとYだけの2マスが、あるハウスに2つしかないXの候補を1つずつ見ています。両方がXにはなれないので、両方が見えるマスからYが消えます。</translation>
    </message>
    <message>
        <source>Four cells in two rows, two columns and two boxes must not end up with just two digits, which could be swapped for a second solution. If three corners have only those two, the fourth loses both.</source>
        <translation>2行・2列・2ブロックにまたがる4マスが2種類の数字だけになると、入れ替えて別の解ができてしまいます。3つの角がその2つの候補だけなら、4つ目の角から両方が消えます。</translation>
    </message>
    <message>
        <source>A rectangle must not end up with two digits that could be swapped. Two corners on one side have the same single extra candidate, so one of them holds it, and a cell that sees both loses it.</source>
        <translation>長方形が、入れ替えられる2種類の数字だけになってはいけません。同じ辺の2つの角に同じ余分な候補が1つだけあれば、どちらかにそれが入り、両方が見えるマスから消えます。</translation>
    </message>
    <message>
        <source>A rectangle must not end up with two digits that could be swapped. Two corners on one side have extra candidates, and one must hold one. They act as a single cell, which makes a naked subset with others of their house.</source>
        <translation>長方形が、入れ替えられる2種類の数字だけになってはいけません。同じ辺の2つの角のどちらかには余分な候補が入ります。この2つを1マスとみなすと、ハウスのほかのマスと同盟を作ります。</translation>
    </message>
    <message>
        <source>A rectangle must not end up with two digits that could be swapped. If the two corners with extra candidates are the only places for one of those digits in a house, both lose the other.</source>
        <translation>長方形が、入れ替えられる2種類の数字だけになってはいけません。余分な候補のある2つの角が、ハウスで一方の数字の唯一の場所なら、両方の角からもう一方の数字が消えます。</translation>
    </message>
    <message>
        <source>A rectangle must not end up with two digits that could be swapped. Two opposite corners, or three corners, have the same single extra candidate, so a cell that sees them all loses it.</source>
        <translation>長方形が、入れ替えられる2種類の数字だけになってはいけません。対角の2つ、または3つの角に同じ余分な候補が1つだけあれば、それらがすべて見えるマスから消えます。</translation>
    </message>
    <message>
        <source>A rectangle must not end up with two digits that could be swapped. If one of the digits makes an X-Wing on it, and just two opposite corners have extra candidates, those two lose that digit.</source>
        <translation>長方形が、入れ替えられる2種類の数字だけになってはいけません。一方の数字がその上でX-Wingを作り、対角の2つだけに余分な候補があれば、その2つの角からその数字が消えます。</translation>
    </message>
    <message>
        <source>A rectangle must not end up with two digits that could be swapped. One corner has only those two. If the row and the column of the opposite corner keep one of them to the rectangle, that corner loses the other.</source>
        <translation>長方形が、入れ替えられる2種類の数字だけになってはいけません。1つの角はその2つの候補だけです。対角の行と列で一方の数字が長方形にしか入らなければ、その角からもう一方が消えます。</translation>
    </message>
    <message>
        <source>If every blank had two candidates, and every digit two places in each house, the puzzle would have two solutions or none. When a single third candidate is all that prevents this, it is true.</source>
        <translation>すべての空きマスの候補が2つで、どの数字も各ハウスに2か所ずつなら、解は2つか0です。それを防いでいるのが3つ目の候補1つだけなら、その候補は真です。</translation>
    </message>
    <message>
        <source>Digits that you filled in could still be swapped, unlike givens. If three corners of a rectangle in two boxes are your own and hold two digits, the fourth must not complete the pattern.</source>
        <translation>自分で入れた数字は、初期数字と違って入れ替えられます。2ブロックにまたがる長方形の3つの角が自分で入れた2種類の数字なら、4つ目の角でその形を完成させてはいけません。</translation>
    </message>
    <message>
        <source>Two corners of a rectangle in two boxes are your own digits, and the other two could complete a pattern that can be swapped. If both have the same single other candidate, one holds it, and a cell that sees both loses it.</source>
        <translation>2ブロックにまたがる長方形の2つの角が自分で入れた数字で、残りの2つで入れ替えられる形が完成しそうです。その両方に同じ候補がほかに1つだけあれば、どちらかにそれが入り、両方が見えるマスから消えます。</translation>
    </message>
    <message>
        <source>Along a chain of cells with the same two candidates, the two digits alternate. A cell that sees both an odd and an even cell of the chain loses both digits.</source>
        <translation>同じ2つの候補を持つマスのチェーンでは、2つの数字が交互に入ります。奇数番目と偶数番目の両方が見えるマスから、両方の数字が消えます。</translation>
    </message>
    <message>
        <source>Where a house has two places for a digit, give them opposite colours, and spread the colours as far as they go. One colour is true throughout, so a cell that sees both loses the digit.</source>
        <translation>ある数字の候補が2つだけのハウスで、その2つに反対の色を塗り、塗れるだけ広げます。どちらかの色がすべて真なので、両方の色が見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>Where a house has two places for a digit, give them opposite colours, and spread the colours as far as they go. If two cells of one colour see each other, that whole colour is false.</source>
        <translation>ある数字の候補が2つだけのハウスで、その2つに反対の色を塗り、塗れるだけ広げます。同じ色の2マスが互いに見えれば、その色はすべて偽です。</translation>
    </message>
    <message>
        <source>Colour two separate clusters of one digit. If a colour of one sees a colour of the other, one of their two opposites is true, and a cell that sees both opposites loses the digit.</source>
        <translation>1つの数字について、別々の2つのかたまりを塗り分けます。一方の色からもう一方の色が見えれば、それぞれの反対色のどちらかが真なので、両方の反対色が見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>Strong and weak links on one digit alternate, beginning and ending with a strong one. If the first place is false the last is true, so a cell that sees both ends loses the digit.</source>
        <translation>1つの数字で強リンクと弱リンクが交互に続き、強リンクで始まって強リンクで終わります。最初が偽なら最後は真なので、両端が見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>A chain of cells with two candidates, each forcing the next. If the first is not Z, the last is, so a cell that sees both ends loses Z.</source>
        <translation>候補が2つのマスが、次々に相手を決めていくチェーンです。最初がZでなければ最後がZなので、両端が見えるマスからZが消えます。</translation>
    </message>
    <message>
        <source>An X-Chain in which a digit&apos;s two or three places where a box meets a line act as one. The group is true if any of them is.</source>
        <translation>ブロックと行（列）が交わる2〜3か所の候補を、1つとして扱うX-Chainです。どれかが真なら、そのグループは真です。</translation>
    </message>
    <message>
        <source>Cells where a box meets a line have at least two candidates more than there are cells. Some cells of the line take part of those digits, and some of the box take the rest. No digit is then to spare, so each leaves the rest of its house.</source>
        <translation>ブロックと行（列）が交わるマスに、マスの数より2つ以上多い候補があります。その一部を行（列）のマスが、残りをブロックのマスが引き受けます。すると数字に余りがなくなり、それぞれのハウスの残りから消えます。</translation>
    </message>
    <message>
        <source>Strong and weak links alternate all the way round a loop. Exactly one end of each link is then true, so any candidate that rules out both ends of a link goes.</source>
        <translation>強リンクと弱リンクが交互に続いて輪になります。どのリンクもちょうど片方の端が真になるので、リンクの両端を否定する候補は消えます。</translation>
    </message>
    <message>
        <source>A chain of alternating links leads from a candidate back to itself, with the opposite answer. So what was supposed of it is wrong.</source>
        <translation>交互のリンクをたどると、出発した候補に逆の答えで戻ってきます。したがって、その候補についての仮定は誤りです。</translation>
    </message>
    <message>
        <source>Strong and weak links alternate, within cells and between them, beginning and ending with a strong one. One end or the other is true, so any candidate that rules out both goes.</source>
        <translation>マスの中とマスの間で強リンクと弱リンクが交互に続き、強リンクで始まって強リンクで終わります。どちらかの端が真なので、両端を否定する候補は消えます。</translation>
    </message>
    <message>
        <source>An almost locked set is some cells of one house with one more candidate than cells: if it loses a digit, it holds all the rest. When two such sets cannot both hold X, one of them holds Z, another digit that they share. A cell that sees every Z of both loses it.</source>
        <translation>ALSとは、候補の種類がマスの数より1つだけ多い、同じハウスのマスの組です。数字を1つ失えば残りがすべて入ります。2つの組の両方にXが入ることがなければ、もう1つの共通の数字Zがどちらかに入ります。両方のZがすべて見えるマスからZが消えます。</translation>
    </message>
    <message>
        <source>A loop or a chain of alternating links, in which a link may end in a group: a digit&apos;s places where a box meets a line, or in an almost locked set. The group is true if any of its places is.</source>
        <translation>リンクの端がグループでもよい、交互リンクの輪やチェーンです。グループとは、ブロックと行（列）の交わりやALSの中にある同じ数字の候補で、どれかが真なら真です。</translation>
    </message>
    <message>
        <source>A fish in which boxes serve beside lines, in the base or in the cover. The base houses each hold the digit, and all their places lie in as many cover houses, so it leaves the rest of the cover.</source>
        <translation>ベースやカバーに、行や列だけでなくブロックも使うフィッシュです。ベースのハウスにはそれぞれ数字が入り、その候補は同じ数のカバーに収まるので、カバーの残りから消えます。</translation>
    </message>
    <message>
        <source>A fish with boxes among its houses, and with fins: base places that lie outside the cover, or in two base houses. A candidate goes if the fish would remove it and it sees every fin.</source>
        <translation>ブロックを含み、フィンのあるフィッシュです。フィンは、カバーの外か、2つのベースに重なる候補です。フィッシュで消せて、すべてのフィンが見える候補は消えます。</translation>
    </message>
    <message>
        <source>An XY-Wing of almost locked sets. The middle set competes for one digit with the first set, and for another with the last. It can spare only one, so one of the outer sets holds Z, a digit that they share.</source>
        <translation>ALSで作るXY-Wingです。中央の組は、最初の組とある数字を、最後の組と別の数字を取り合います。譲れるのは1つだけなので、両端の組のどちらかに共通の数字Zが入ります。</translation>
    </message>
    <message>
        <source>Four or more almost locked sets, each competing for a digit with the next. If the first lacks Z, each set in turn holds all its other digits, and the last holds Z. A cell that sees every Z of both ends loses it.</source>
        <translation>4つ以上のALSが、隣どうしで数字を取り合います。最初の組にZが入らなければ、順にほかの数字がすべて入り、最後の組にZが入ります。両端のZがすべて見えるマスからZが消えます。</translation>
    </message>
    <message>
        <source>Each candidate of one cell, the stem, would take a digit from an almost locked set. If all of these sets have Z, one of them holds it, and a cell that sees every Z in them loses it.</source>
        <translation>茎と呼ぶ1マスのどの候補も、あるALSから数字を奪います。それらの組すべてにZがあれば、どれかにZが入るので、そのZがすべて見えるマスからZが消えます。</translation>
    </message>
    <message>
        <source>Suppose that a candidate is true, and place the singles that follow. If a cell is left with no candidate, or a digit with no place in a house, the candidate is false.</source>
        <translation>ある候補を真と仮定し、そこから決まるシングルを埋めていきます。候補のないマスや、入る場所のない数字ができれば、その候補は偽です。</translation>
    </message>
    <message>
        <source>A forcing chain that needs more than singles. Under the supposition new locked candidates, pairs and X-Wings appear, and they lead on to the contradiction.</source>
        <translation>シングルだけでは足りないフォーシングチェーンです。仮定のもとで新しいロックされた候補、ペア、X-Wingが現れ、それが矛盾につながります。</translation>
    </message>
    <message>
        <source>A forcing chain with forcing chains inside it. Where the first supposition gets stuck, a second is made on top of it. When that one fails, its candidate is struck out, and the first goes on.</source>
        <translation>中にフォーシングチェーンを含むフォーシングチェーンです。最初の仮定が行き詰まったら、その上に2つ目の仮定を置きます。それが矛盾したらその候補を消し、最初の仮定を続けます。</translation>
    </message>
    <message>
        <source>No technique applies, so a digit is tried.</source>
        <translation>使える解法がないので、数字を試します。</translation>
    </message>
    <message>
        <source>Avoidable Rectangle Type 1</source>
        <translation>アボイダブルレクタングル タイプ1</translation>
    </message>
    <message>
        <source>Avoidable Rectangle Type 2</source>
        <translation>アボイダブルレクタングル タイプ2</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>Franken Swordfish</source>
        <translation>フランケンソードフィッシュ</translation>
    </message>
    <message>
        <source>Franken Jellyfish</source>
        <translation>フランケンジェリーフィッシュ</translation>
    </message>
    <message>
        <source>Finned Franken X-Wing</source>
        <translation>フィン付きフランケンX-Wing</translation>
    </message>
    <message>
        <source>Finned Franken Swordfish</source>
        <translation>フィン付きフランケンソードフィッシュ</translation>
    </message>
    <message>
        <source>Finned Franken Jellyfish</source>
        <translation>フィン付きフランケンジェリーフィッシュ</translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation>ALS-XY-Wing</translation>
    </message>
    <message>
        <source>ALS Chain</source>
        <translation>ALSチェーン</translation>
    </message>
    <message>
        <source>Death Blossom</source>
        <translation>デスブロッサム</translation>
    </message>
    <message>
        <source>Dynamic Forcing Chain</source>
        <translation>ダイナミックフォーシングチェーン</translation>
    </message>
    <message>
        <source>Nested Forcing Chain</source>
        <translation>ネストしたフォーシングチェーン</translation>
    </message>
    <message>
        <source>Even with the smallest numbers, a total in this maze could pass %1. Choose a smaller maze or a higher cap.</source>
        <translation>いちばん小さい数にしても、この迷路では合計が%1を超えることがあります。迷路を小さくするか、上限を上げてください。</translation>
    </message>
    <message>
        <source>In this puzzle, hints find a way round the technique asked for (%1). Try another seed.</source>
        <translation>この問題では、指定の解法（%1）を使わずにヒントが進みます。別のシードを試してください。</translation>
    </message>
    <message>
        <source>in one solution</source>
        <translation>一方の解</translation>
    </message>
    <message>
        <source>in another</source>
        <translation>もう一方の解</translation>
    </message>
    <message>
        <source>any one of these givens could go</source>
        <translation>どれか1つは省ける初期数字</translation>
    </message>
    <message>
        <source>No road can multiply, or a total could pass %3.</source>
        <translation>合計が%3を超えることがあるため、かけ算の道は置けません。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 multipliers fit: with more, a total could pass %3.</source>
        <translation>かけ算の道は%2本ではなく%1本だけです。それ以上だと合計が%3を超えることがあります。</translation>
    </message>
    <message>
        <source>If the stem is %1, set %2 (%3) loses that digit, and must hold %4.</source>
        <translation>茎が%1なら、組%2（%3）はその数字を失い、必ず%4が入ります。</translation>
    </message>
    <message>
        <source>Whichever digit the stem %1 holds, one of the sets must hold %2. So a cell that sees every %2 in the sets cannot be %2.</source>
        <translation>茎の%1に何が入っても、どれかの組に必ず%2が入ります。したがって、組の%2がすべて見えるマスは%2ではありません。</translation>
    </message>
    <message>
        <source>Every place for %2 in %1 lies within %3, which have none to spare for %4.</source>
        <translation>%1で%2が入るのは%3の中だけです。そこで使い切るので、%4には入りません。</translation>
    </message>
    <message>
        <source>X: in the stem or its set, not both</source>
        <translation>X: 茎か組の一方だけ</translation>
    </message>
    <message>
        <source>a group: true if one of it is</source>
        <translation>グループ: どれか1つが真なら真</translation>
    </message>
    <message>
        <source>Its number, %1, is %2.</source>
        <translation>ノードの数字(%1)は%2です。</translation>
    </message>
    <message>
        <source>put the start in a heap</source>
        <translation>初期状態をヒープに入れる</translation>
    </message>
    <message>
        <source>while the heap is not empty:</source>
        <translation>ヒープが空でない間:</translation>
    </message>
    <message>
        <source>if it is the target: stop</source>
        <translation>目標なら: 終了</translation>
    </message>
    <message>
        <source>for each move but the one back:</source>
        <translation>戻る手以外の各手について:</translation>
    </message>
    <message>
        <source>if reached as cheaply: drop it</source>
        <translation>同じコスト以下で到達済みなら: 捨てる</translation>
    </message>
    <message>
        <source>else add it to the heap</source>
        <translation>でなければヒープに追加</translation>
    </message>
    <message>
        <source>Weight of the estimate</source>
        <translation>推定値の重み</translation>
    </message>
    <message>
        <source>f = g + weight × h. Above 1 it is faster, but proves nothing.</source>
        <translation>f = g + 重み × h。1を超えると速くなりますが、何も証明しません。</translation>
    </message>
    <message>
        <source>Heap, lowest f first: %1</source>
        <translation>ヒープ(fの小さい順): %1</translation>
    </message>
    <message>
        <source>Heap, lowest g first: %1</source>
        <translation>ヒープ(gの小さい順): %1</translation>
    </message>
    <message>
        <source>Put the start in a heap.</source>
        <translation>初期状態をヒープに入れます。</translation>
    </message>
    <message>
        <source>one queue for each end</source>
        <translation>両端に1つずつキューを置く</translation>
    </message>
    <message>
        <source>for a layer of the shorter queue:</source>
        <translation>短いほうのキューの1層について:</translation>
    </message>
    <message>
        <source>take the oldest node</source>
        <translation>最も古いノードを取り出す</translation>
    </message>
    <message>
        <source>if the other end has it: join</source>
        <translation>反対側が到達済みなら: つなぐ</translation>
    </message>
    <message>
        <source>if already reached: drop it</source>
        <translation>到達済みなら: 捨てる</translation>
    </message>
    <message>
        <source>else add it to the queue</source>
        <translation>でなければキューに追加</translation>
    </message>
    <message>
        <source>Queue from the start: %1</source>
        <translation>初期配置側のキュー: %1</translation>
    </message>
    <message>
        <source>Queue from the target: %1</source>
        <translation>目標側のキュー: %1</translation>
    </message>
    <message>
        <source>Put the start in one queue.</source>
        <translation>初期状態を一方のキューに入れます。</translation>
    </message>
    <message>
        <source>Put the target in another queue.</source>
        <translation>目標をもう一方のキューに入れます。</translation>
    </message>
    <message>
        <source>The queue from the start is no longer than the other. Expand its layer at depth %1.</source>
        <translation>初期配置側のキューは相手より長くありません。その深さ%1の層を展開します。</translation>
    </message>
    <message>
        <source>The queue from the target is the shorter. Expand its layer at depth %1.</source>
        <translation>目標側のキューのほうが短いので、その深さ%1の層を展開します。</translation>
    </message>
    <message>
        <source>root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>Nothing is decided yet. The bound at the root is %1: no solution is worth more.</source>
        <translation>まだ何も決めていません。根の上界は%1で、これを超える解はありません。</translation>
    </message>
    <message>
        <source>The oldest live node becomes the E-node. Its bound is %1.</source>
        <translation>最も古い活性ノードがEノードになります。上界は%1です。</translation>
    </message>
    <message>
        <source>The live node on top of the stack becomes the E-node. Its bound is %1.</source>
        <translation>スタックの一番上の活性ノードがEノードになります。上界は%1です。</translation>
    </message>
    <message>
        <source>The live node with the highest bound, %1, becomes the E-node.</source>
        <translation>上界が最大(%1)の活性ノードがEノードになります。</translation>
    </message>
    <message>
        <source>After %1 nodes, %2 are live. The E-node&apos;s bound is %3.</source>
        <translation>%1ノードの時点で、活性ノードは%2個です。Eノードの上界は%3です。</translation>
    </message>
    <message>
        <source>Node “%1”: its bound of %2 cannot beat the record of %3. Kill it.</source>
        <translation>ノード「%1」: 上界%2では記録%3を超えられません。枝刈りします。</translation>
    </message>
    <message>
        <source>Node “%1” is a solution worth %2: a new record.</source>
        <translation>ノード「%1」は価値%2の解です。新記録です。</translation>
    </message>
    <message>
        <source>Node “%1” is a solution worth %2, which equals the record.</source>
        <translation>ノード「%1」は価値%2の解で、記録と並びます。</translation>
    </message>
    <message>
        <source>This live node has a bound of %1, which cannot beat the new record of %2. It dies.</source>
        <translation>この活性ノードの上界は%1で、新記録%2を超えられません。枝刈りします。</translation>
    </message>
    <message>
        <source>Nothing is left to decide here, and this node is no new solution.</source>
        <translation>ここにはもう決めることがなく、このノードは新しい解でもありません。</translation>
    </message>
    <message>
        <source>Live nodes, oldest first: %1</source>
        <translation>活性ノード(古い順): %1</translation>
    </message>
    <message>
        <source>Live nodes, top of the stack first: %1</source>
        <translation>活性ノード(スタックの上から): %1</translation>
    </message>
    <message>
        <source>Live nodes, highest bound first: %1</source>
        <translation>活性ノード(上界の大きい順): %1</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>g so far</source>
        <translation>g 現在</translation>
    </message>
    <message>
        <source>h to come</source>
        <translation>h 見込み</translation>
    </message>
    <message>
        <source>f bound</source>
        <translation>f 上界</translation>
    </message>
    <message>
        <source>Killed: %1</source>
        <translation>枝刈り済み: %1</translation>
    </message>
    <message>
        <source>the root is the only live node</source>
        <translation>活性ノードは根だけ</translation>
    </message>
    <message>
        <source>while there are live nodes:</source>
        <translation>活性ノードがある間:</translation>
    </message>
    <message>
        <source>for each of its children:</source>
        <translation>その各子について:</translation>
    </message>
    <message>
        <source>if it cannot win: kill it</source>
        <translation>勝てないなら: 枝刈り</translation>
    </message>
    <message>
        <source>if it beats the record: keep it</source>
        <translation>記録を超えるなら: 記録する</translation>
    </message>
    <message>
        <source>kill the nodes that it passes</source>
        <translation>追い越されたノードを枝刈り</translation>
    </message>
    <message>
        <source>if it can go on: make it live</source>
        <translation>続きがあるなら: 活性にする</translation>
    </message>
    <message>
        <source>bound of the E-node</source>
        <translation>Eノードの上界</translation>
    </message>
    <message>
        <source>record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>live nodes</source>
        <translation>活性ノード数</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>フロンティア</translation>
    </message>
    <message>
        <source>put the start in a queue</source>
        <translation>初期状態をキューに入れる</translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation>キューが空でない間:</translation>
    </message>
    <message>
        <source>if it gives the target: stop</source>
        <translation>目標になるなら: 終了</translation>
    </message>
    <message>
        <source>Queue, oldest first: %1</source>
        <translation>キュー(古い順): %1</translation>
    </message>
    <message>
        <source>Put the start in a queue.</source>
        <translation>初期状態をキューに入れます。</translation>
    </message>
    <message>
        <source>put the start on a stack</source>
        <translation>初期状態をスタックに積む</translation>
    </message>
    <message>
        <source>while the stack is not empty:</source>
        <translation>スタックが空でない間:</translation>
    </message>
    <message>
        <source>take the node on top</source>
        <translation>一番上のノードを取り出す</translation>
    </message>
    <message>
        <source>if at the depth limit: cut it off</source>
        <translation>深さの上限なら: 打ち切る</translation>
    </message>
    <message>
        <source>else put it on the stack</source>
        <translation>でなければスタックに積む</translation>
    </message>
    <message>
        <source>Depth limit</source>
        <translation>深さの上限</translation>
    </message>
    <message>
        <source>No path is followed for more moves than this.</source>
        <translation>これより多い手数の経路はたどりません。</translation>
    </message>
    <message>
        <source>Stack, top first: %1</source>
        <translation>スタック(上から): %1</translation>
    </message>
    <message>
        <source>Put the start on a stack.</source>
        <translation>初期状態をスタックに積みます。</translation>
    </message>
    <message>
        <source>Depth-first search stops at its first solution, however long that is.</source>
        <translation>深さ優先探索は、どんなに長くても最初の解で止まります。</translation>
    </message>
    <message>
        <source>The stack ran empty. Paths were cut off at depth %1, and no state was tried twice.</source>
        <translation>スタックが空になりました。経路は深さ%1で打ち切り、同じ状態は二度試していません。</translation>
    </message>
    <message>
        <source>The search stops when the nodes that it keeps would need more.</source>
        <translation>保持するノードがこれを超えそうになると、探索を止めます。</translation>
    </message>
    <message>
        <source>The search stopped at its memory cap of %1 MB, holding %2 nodes.</source>
        <translation>メモリの上限%1 MBに達したため、探索を止めました。保持していたノードは%2個です。</translation>
    </message>
    <message>
        <source>The move %1 gives g = %2 and h = %3. It joins the frontier with f = %4.</source>
        <translation>%1でg = %2、h = %3になります。f = %4としてフロンティアに加えます。</translation>
    </message>
    <message>
        <source>The move %1 gives a state at g = %2. It joins the frontier.</source>
        <translation>%1でg = %2の状態になります。フロンティアに加えます。</translation>
    </message>
    <message>
        <source>The move %1 gives a state at g = %2 that was already reached at g = %3. Drop it.</source>
        <translation>%1でg = %2の状態になりますが、すでにg = %3で到達済みです。捨てます。</translation>
    </message>
    <message>
        <source>While this node waited at g = %1, its state was reached at g = %2. Drop it.</source>
        <translation>このノードがg = %1で待つ間に、同じ状態にg = %2で到達しました。捨てます。</translation>
    </message>
    <message>
        <source>The move %1 goes down to the depth limit of %2. Cut it off.</source>
        <translation>%1で深さの上限%2に達します。打ち切ります。</translation>
    </message>
    <message>
        <source>This is the target, reached at g = %1.</source>
        <translation>これが目標です。g = %1で到達しました。</translation>
    </message>
    <message>
        <source>States reached: %1. The last of them was at g = %2.</source>
        <translation>到達した状態は%1個で、最後のものはg = %2でした。</translation>
    </message>
    <message>
        <source>move</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Dropped as already reached: %1</source>
        <translation>到達済みで捨てた数: %1</translation>
    </message>
    <message>
        <source>Take the node with the lowest f, which is %1. It has g = %2 and h = %3.</source>
        <translation>fが最小(%1)のノードを取り出します。g = %2、h = %3です。</translation>
    </message>
    <message>
        <source>Take the node with the lowest g, which is %1.</source>
        <translation>gが最小(%1)のノードを取り出します。</translation>
    </message>
    <message>
        <source>Take the next node from the frontier. It lies at g = %1.</source>
        <translation>フロンティアから次のノードを取り出します。g = %1です。</translation>
    </message>
    <message>
        <source>After %1 nodes, the frontier holds %2. The node in hand lies at g = %3.</source>
        <translation>%1ノードの時点で、フロンティアには%2個あります。今のノードはg = %3です。</translation>
    </message>
    <message>
        <source>for limit = 0, 1, 2 …: search(start)</source>
        <translation>上限 = 0, 1, 2 … で: 探索(初期状態)</translation>
    </message>
    <message>
        <source>search(node):</source>
        <translation>探索(ノード):</translation>
    </message>
    <message>
        <source>if g = limit: cut it off</source>
        <translation>g = 上限 なら: 打ち切る</translation>
    </message>
    <message>
        <source>make it, and search(child)</source>
        <translation>動かして 探索(子)</translation>
    </message>
    <message>
        <source>limit = least f cut off; search(start)</source>
        <translation>上限 = 打ち切った最小のf; 探索(初期)</translation>
    </message>
    <message>
        <source>if f = g + h &gt; limit: cut it off</source>
        <translation>f = g + h &gt; 上限 なら: 打ち切る</translation>
    </message>
    <message>
        <source>The first limit is the start&apos;s own estimate, %1.</source>
        <translation>最初の上限は、初期状態の推定値%1です。</translation>
    </message>
    <message>
        <source>Start again. The limit rises to %1, the least f that was cut off.</source>
        <translation>やり直します。上限を、打ち切った最小のfである%1に上げます。</translation>
    </message>
    <message>
        <source>Start from the beginning, with a depth limit of %1.</source>
        <translation>深さの上限を%1にして、最初から始めます。</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>The move %1 gives g = %2 and h = %3, so f = %4.</source>
        <translation>%1でg = %2、h = %3となり、f = %4です。</translation>
    </message>
    <message>
        <source>The move %1 gives a state at g = %2.</source>
        <translation>%1でg = %2の状態になります。</translation>
    </message>
    <message>
        <source>f = %1 is above the limit of %2. Cut this path off.</source>
        <translation>f = %1は上限%2を超えています。この経路を打ち切ります。</translation>
    </message>
    <message>
        <source>This is not the target, and g has reached the limit of %1. Cut this path off.</source>
        <translation>目標ではなく、gが上限%1に達しました。この経路を打ち切ります。</translation>
    </message>
    <message>
        <source>Take back the move %1.</source>
        <translation>%1を取り消します。</translation>
    </message>
    <message>
        <source>start</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>The first choice is where to start.</source>
        <translation>まず、どこから出発するかを選びます。</translation>
    </message>
    <message>
        <source>Best-first branch and bound</source>
        <translation>最良優先の分枝限定法</translation>
    </message>
    <message>
        <source>Keeps many routes alive, and always extends the one with the highest bound.</source>
        <translation>多くの経路を残しておき、常に上界が最大のものを延ばします。</translation>
    </message>
    <message>
        <source>The best route.</source>
        <translation>最良の経路。</translation>
    </message>
    <message>
        <source>take the one with the highest bound</source>
        <translation>上界が最大のものを取り出す</translation>
    </message>
    <message>
        <source>Node “%1”: its items weigh %2, and there is room for only %3. Kill it.</source>
        <translation>ノード「%1」: 重さは%2で、容量は%3しかありません。枝刈りします。</translation>
    </message>
    <message>
        <source>Node “%1”: the profit is %2. The best items that still fit add %3, so the bound is %4.</source>
        <translation>ノード「%1」: 価値は%2です。まだ入る最良の要素で%3増えるので、上界は%4です。</translation>
    </message>
    <message>
        <source>Node “%1”: the profit is %2. Whole items add %3, and %4/%5 of the next adds %6, so the bound is %7.</source>
        <translation>ノード「%1」: 価値は%2です。丸ごと入る要素で%3、次の要素の%4/%5で%6増えるので、上界は%7です。</translation>
    </message>
    <message>
        <source>The items must fit, and the fractional bound must beat the record.</source>
        <translation>要素が入りきり、分数の上界が記録を超えること。</translation>
    </message>
    <message>
        <source>The most profitable items that fit.</source>
        <translation>入りきる中で価値が最大の組み合わせ。</translation>
    </message>
    <message>
        <source>There is always an answer, if only the empty knapsack.</source>
        <translation>空のナップサックも答えなので、答えは必ずあります。</translation>
    </message>
    <message>
        <source>Depth-first branch and bound: it dives for an early record, and keeps few nodes.</source>
        <translation>深さ優先の分枝限定法です。早く記録を作るために深く進み、保持するノードはわずかです。</translation>
    </message>
    <message>
        <source>take the one on top of the stack</source>
        <translation>スタックの一番上を取り出す</translation>
    </message>
    <message>
        <source>FIFO branch and bound</source>
        <translation>FIFO分枝限定法</translation>
    </message>
    <message>
        <source>Fills a knapsack level by level, and kills each node whose bound cannot win.</source>
        <translation>ナップサックを1段ずつ詰め、上界で勝てないノードを枝刈りします。</translation>
    </message>
    <message>
        <source>take the oldest</source>
        <translation>最も古いものを取り出す</translation>
    </message>
    <message>
        <source>Least-cost branch and bound</source>
        <translation>最小コスト分枝限定法</translation>
    </message>
    <message>
        <source>Fills a knapsack by always expanding the live node with the best bound.</source>
        <translation>常に上界が最良の活性ノードを展開して、ナップサックを詰めます。</translation>
    </message>
    <message>
        <source>Each item needs one value. Items: %1. Values: %2.</source>
        <translation>各要素に価値が1つずつ必要です。要素は%1個、価値は%2個です。</translation>
    </message>
    <message>
        <source>A value must be from 0 to %1, not %2.</source>
        <translation>価値は0から%1までです。%2は使えません。</translation>
    </message>
    <message>
        <source>fill a knapsack</source>
        <translation>ナップサックを詰める</translation>
    </message>
    <message>
        <source>The best profit is %1: no items that fit are worth more.</source>
        <translation>最大の価値は%1です。入りきる組み合わせでこれを超えるものはありません。</translation>
    </message>
    <message>
        <source>The fewest moves from here to the target: %1.</source>
        <translation>ここから目標までは最少で%1手です。</translation>
    </message>
    <message>
        <source>The target can be reached in %1 moves. There may be a shorter way.</source>
        <translation>目標には%1手で着けます。もっと短い手順があるかもしれません。</translation>
    </message>
    <message>
        <source>Tile %1 can slide into its own place.</source>
        <translation>タイル%1を正しい位置に動かせます。</translation>
    </message>
    <message>
        <source>Tile %1 can come a step nearer to its place, %2.</source>
        <translation>タイル%1を、正しい位置%2に1歩近づけられます。</translation>
    </message>
    <message>
        <source>Tile %1 goes away from its place for now, to make room for others.</source>
        <translation>ほかのタイルに場所を空けるため、タイル%1をいったん正しい位置から遠ざけます。</translation>
    </message>
    <message>
        <source>By parity the target can be reached, but no way was found in time.</source>
        <translation>パリティから目標には到達できますが、時間内に手順が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Every tile is in its place.</source>
        <translation>すべてのタイルが正しい位置にあります。</translation>
    </message>
    <message>
        <source>A shortest way</source>
        <translation>最短の手順</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>手順の一例</translation>
    </message>
    <message>
        <source>Slide %1.</source>
        <translation>%1と動かします。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>反復</translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation>反復深化</translation>
    </message>
    <message>
        <source>Searches depth-first to depth 0, then 1, then 2, and needs almost no memory.</source>
        <translation>深さ0、1、2…と深さ優先で探索します。メモリはほとんど使いません。</translation>
    </message>
    <message>
        <source>No path is longer than the limit, which rises by one each round.</source>
        <translation>経路は上限より長くなりません。上限は毎回1ずつ上がります。</translation>
    </message>
    <message>
        <source>IDA*: iterative deepening with a limit on f = g + h, in place of the depth.</source>
        <translation>IDA*: 深さの代わりにf = g + hに上限を設ける反復深化です。</translation>
    </message>
    <message>
        <source>A path is cut off where f passes the limit.</source>
        <translation>fが上限を超えたところで経路を打ち切ります。</translation>
    </message>
    <message>
        <source>Split the tiles into groups. For every placement of a group, work out the fewest moves that bring it home.</source>
        <translation>タイルをグループに分けます。グループのあらゆる置き方について、正しい位置へ戻す最少手数を求めます。</translation>
    </message>
    <message>
        <source>IDA* with pattern databases</source>
        <translation>パターンデータベース付きIDA*</translation>
    </message>
    <message>
        <source>Builds tables of exact costs for groups of tiles, and adds them up as its estimate.</source>
        <translation>タイルのグループごとに正確なコストの表を作り、その和を推定値にします。</translation>
    </message>
    <message>
        <source>make a table for each group of tiles</source>
        <translation>タイルのグループごとに表を作る</translation>
    </message>
    <message>
        <source>h = the sum of the groups&apos; entries</source>
        <translation>h = 各グループの表の値の和</translation>
    </message>
    <message>
        <source>for a rising limit on f = g + h:</source>
        <translation>f = g + h の上限を上げながら:</translation>
    </message>
    <message>
        <source>search depth-first within it</source>
        <translation>上限内を深さ優先で探索</translation>
    </message>
    <message>
        <source>nodes in the frontier</source>
        <translation>フロンティアのノード数</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>幅優先探索</translation>
    </message>
    <message>
        <source>Tries every position one move away, then two, and so on.</source>
        <translation>1手先の配置をすべて試し、次に2手先、と進みます。</translation>
    </message>
    <message>
        <source>The oldest node goes first, and no state is kept twice.</source>
        <translation>最も古いノードが先です。同じ状態は二度保持しません。</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>深さ優先探索</translation>
    </message>
    <message>
        <source>Follows one path for as long as it leads to new positions.</source>
        <translation>新しい配置に進める限り、1本の経路をたどります。</translation>
    </message>
    <message>
        <source>The deepest node goes first, and no state is kept twice.</source>
        <translation>最も深いノードが先です。同じ状態は二度保持しません。</translation>
    </message>
    <message>
        <source>Uniform-cost search</source>
        <translation>均一コスト探索</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s method: always extends the cheapest path so far.</source>
        <translation>ダイクストラ法です。常に、ここまでのコストが最小の経路を延ばします。</translation>
    </message>
    <message>
        <source>The node with the lowest cost g goes first.</source>
        <translation>コストgが最小のノードが先です。</translation>
    </message>
    <message>
        <source>take the node of lowest g</source>
        <translation>gが最小のノードを取り出す</translation>
    </message>
    <message>
        <source>Greedy best-first search</source>
        <translation>貪欲最良優先探索</translation>
    </message>
    <message>
        <source>Always goes on from the position that looks nearest to the target.</source>
        <translation>常に、目標に最も近く見える配置から進みます。</translation>
    </message>
    <message>
        <source>The node with the lowest estimate h goes first.</source>
        <translation>推定値hが最小のノードが先です。</translation>
    </message>
    <message>
        <source>take the node of lowest f = h</source>
        <translation>f = h が最小のノードを取り出す</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>A*探索</translation>
    </message>
    <message>
        <source>Ranks a position by the moves made, g, plus an estimate of those left, h.</source>
        <translation>ここまでの手数gと、残りの推定値hの和で配置に順位をつけます。</translation>
    </message>
    <message>
        <source>The node with the lowest f = g + h goes first.</source>
        <translation>f = g + hが最小のノードが先です。</translation>
    </message>
    <message>
        <source>take the node of lowest f = g + w·h</source>
        <translation>f = g + w·h が最小のノードを取る</translation>
    </message>
    <message>
        <source>Bidirectional search</source>
        <translation>双方向探索</translation>
    </message>
    <message>
        <source>Searches breadth-first from the start and from the target, until the two meet.</source>
        <translation>初期配置と目標の両方から、出会うまで幅優先で探索します。</translation>
    </message>
    <message>
        <source>The end with the shorter queue grows by one layer.</source>
        <translation>キューの短い側を1層ずつ広げます。</translation>
    </message>
    <message>
        <source>play the solution from the start</source>
        <translation>解を最初から再生する</translation>
    </message>
    <message>
        <source>Back at the start, to play the solution of length %1.</source>
        <translation>初期配置に戻り、%1手の解を再生します。</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3</source>
        <translation>%2手中%1手目: %3</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>推定値</translation>
    </message>
    <message>
        <source>How h guesses the moves that are left. None of these guesses too high.</source>
        <translation>残りの手数hの見積もり方です。どれも過大には見積もりません。</translation>
    </message>
    <message>
        <source>Misplaced tiles</source>
        <translation>位置の違うタイル数</translation>
    </message>
    <message>
        <source>Manhattan distance</source>
        <translation>マンハッタン距離</translation>
    </message>
    <message>
        <source>Linear conflict</source>
        <translation>線形衝突</translation>
    </message>
    <message>
        <source>The tile that slides next, from each position.</source>
        <translation>各配置から次に動かすタイル。</translation>
    </message>
    <message>
        <source>A solution with the fewest moves.</source>
        <translation>手数が最少の解。</translation>
    </message>
    <message>
        <source>A solution, which may be far longer than it need be.</source>
        <translation>解の1つ。必要以上に長いことがあります。</translation>
    </message>
    <message>
        <source>It runs out of time or memory. Parity tells beforehand if there is no solution.</source>
        <translation>時間かメモリが尽きます。解がないことはパリティで事前にわかります。</translation>
    </message>
    <message>
        <source>The %1 has %2 cells, and needs %3.</source>
        <translation>%1のマスは%2個ですが、%3個必要です。</translation>
    </message>
    <message>
        <source>In the %1, %2 is no tile, and %3 is missing. The numbers run from 0, the blank, to %4.</source>
        <translation>%1の%2はタイルの番号ではなく、%3がありません。番号は0(空き)から%4までです。</translation>
    </message>
    <message>
        <source>In the %1, %2 is repeated, and %3 is missing. The numbers run from 0, the blank, to %4.</source>
        <translation>%1で%2が重複し、%3がありません。番号は0(空き)から%4までです。</translation>
    </message>
    <message>
        <source>Sliding tiles have %1 to %2 rows and columns, not %3×%4.</source>
        <translation>スライドパズルの行と列は%1から%2までです。%3×%4は使えません。</translation>
    </message>
    <message>
        <source>Parity rules out the target. Each move is one swap and one step of the blank, so both counts are even or both odd. Here the swaps needed are %1, and the blank&apos;s steps %2.</source>
        <translation>パリティにより目標には到達できません。1手は交換1回と空きの移動1歩なので、両者の偶奇は一致します。ここでは必要な交換が%1回、空きの移動が%2歩です。</translation>
    </message>
    <message>
        <source>fewest moves</source>
        <translation>最少手数</translation>
    </message>
    <message>
        <source>The shortest solution has length %1: none takes fewer moves.</source>
        <translation>最短の解は%1手です。これより少ない手数の解はありません。</translation>
    </message>
    <message>
        <source>Constraint search</source>
        <translation>制約探索</translation>
    </message>
    <message>
        <source>One backtracking search, with switches for the orderings, forward checking, arc consistency (AC-3) and backjumping.</source>
        <translation>順序付け、前方チェック、アーク整合（AC-3）、バックジャンプを切り替えられる、1つのバックトラック探索です。</translation>
    </message>
    <message>
        <source>No solution: every branch ends in a clash or an empty domain.</source>
        <translation>解なし: どの枝も衝突か空のドメインで終わります。</translation>
    </message>
    <message>
        <source>set the domains; AC-3 on every arc</source>
        <translation>ドメインを用意し、全アークに AC-3</translation>
    </message>
    <message>
        <source>if all have values: report it</source>
        <translation>すべてに値があれば: 報告</translation>
    </message>
    <message>
        <source>pick a variable X; order its values</source>
        <translation>変数 X を選び、値を並べる</translation>
    </message>
    <message>
        <source>for each value: give it to X</source>
        <translation>各値について: X に入れる</translation>
    </message>
    <message>
        <source>check forward, or AC-3 on arcs to X</source>
        <translation>前方チェックか、X へのアークに AC-3</translation>
    </message>
    <message>
        <source>on a clash or empty domain: fail</source>
        <translation>衝突か空のドメインなら: 失敗</translation>
    </message>
    <message>
        <source>undo; if jumping over X: return</source>
        <translation>元に戻す。X を飛び越すなら: 戻る</translation>
    </message>
    <message>
        <source>jump back by X’s conflict set</source>
        <translation>X の矛盾集合でバックジャンプ</translation>
    </message>
    <message>
        <source>AC-3: for each queued arc Y → Z:</source>
        <translation>AC-3: キューの各アーク Y → Z:</translation>
    </message>
    <message>
        <source>strike Y’s values with no partner</source>
        <translation>相手のない Y の値を消す</translation>
    </message>
    <message>
        <source>if any went: queue arcs to Y</source>
        <translation>消えたら: Y へのアークをキューへ</translation>
    </message>
    <message>
        <source>Queue of arcs</source>
        <translation>アークのキュー</translation>
    </message>
    <message>
        <source>Conflict sets</source>
        <translation>矛盾集合</translation>
    </message>
    <message>
        <source>The arc being revised</source>
        <translation>改訂中のアーク</translation>
    </message>
    <message>
        <source>Every variable has a value, and no two clash: a solution.</source>
        <translation>すべての変数に値があり、衝突もありません。解です。</translation>
    </message>
    <message>
        <source>Choose %1, the next variable in order.</source>
        <translation>順番どおり、次の変数%1を選びます。</translation>
    </message>
    <message>
        <source>Choose %1. No variable has fewer legal values: %2.</source>
        <translation>%1を選びます。使える値は%2個で、これより少ない変数はありません。</translation>
    </message>
    <message>
        <source>Choose %1. Of those with the fewest legal values (%2), none has more neighbours without a value (%3).</source>
        <translation>%1を選びます。使える値が最少（%2個）の変数のうち、値のない隣接変数が最多（%3個）です。</translation>
    </message>
    <message>
        <source>Put %1 first. It rules out %2 of the neighbours’ values, and the last in the order rules out %3.</source>
        <translation>%1を先頭にします。隣接変数の値を%2個除きます。最後の値は%3個除きます。</translation>
    </message>
    <message>
        <source>Try %1 for %2.</source>
        <translation>%2に%1を試します。</translation>
    </message>
    <message>
        <source>A dead end: %1 clashes with %2.</source>
        <translation>行き止まりです。%1は%2と衝突します。</translation>
    </message>
    <message>
        <source>A dead end: %1 has no value left.</source>
        <translation>行き止まりです。%1に値が残っていません。</translation>
    </message>
    <message>
        <source>Search on. Variables without a value: %1.</source>
        <translation>探索を続けます。値のない変数は%1個です。</translation>
    </message>
    <message>
        <source>Take back %1, and all that followed from it.</source>
        <translation>%1を取り消し、そこから導いたことをすべて元に戻します。</translation>
    </message>
    <message>
        <source>Take back %1. It is not to blame, so no other value for %2 could help.</source>
        <translation>%1を取り消します。原因ではないので、%2の値を変えても役に立ちません。</translation>
    </message>
    <message>
        <source>No value is left to try for %1, and no choice is to blame: the search is over.</source>
        <translation>%1に試す値はもうなく、原因となる選択もありません。探索は終わりです。</translation>
    </message>
    <message>
        <source>No value is left to try for %1. The last choice, %2, is in its conflict set: go back just one level.</source>
        <translation>%1に試す値はもうありません。直前の選択%2が矛盾集合にあるので、1段だけ戻ります。</translation>
    </message>
    <message>
        <source>No value is left to try for %1. Jump back to %2, the latest choice in its conflict set. Levels skipped: %3.</source>
        <translation>%1に試す値はもうありません。矛盾集合で最新の選択%2まで、%3段飛び越して戻ります。</translation>
    </message>
    <message>
        <source>Check forward: strike out the values that clash with %1. Values struck out: %2.</source>
        <translation>前方チェック: %1と衝突する値を消します。消した値は%2個です。</translation>
    </message>
    <message>
        <source>Before any choice, queue every arc: %1 in all, two for each pair of neighbours.</source>
        <translation>選択の前に、すべてのアークをキューに入れます。隣接する組ごとに2本、全部で%1本です。</translation>
    </message>
    <message>
        <source>Queue the arcs to %1 from its neighbours without a value: %2 in all.</source>
        <translation>値のない隣接変数から%1へのアークをキューに入れます。全部で%2本です。</translation>
    </message>
    <message>
        <source>Revise the arc from %1 to %2. Every value has a partner there, so nothing changes.</source>
        <translation>%1から%2へのアークを改訂します。どの値にも相手があるので、何も変わりません。</translation>
    </message>
    <message>
        <source>Revise the arc from %1 to %2. Strike out %3, which has no partner there.</source>
        <translation>%1から%2へのアークを改訂します。相手のない%3を消します。</translation>
    </message>
    <message>
        <source>Revise the arc from %1 to %2. Strike out %3 values that have no partner there.</source>
        <translation>%1から%2へのアークを改訂します。相手のない値を%3個消します。</translation>
    </message>
    <message>
        <source>The domain of %1 has shrunk, so the arcs to it must be revised again. Arcs that join the queue: %2.</source>
        <translation>%1のドメインが縮んだので、そこへのアークを改訂し直します。%2本がキューに入ります。</translation>
    </message>
    <message>
        <source>being revised</source>
        <translation>改訂中</translation>
    </message>
    <message>
        <source>just joined</source>
        <translation>今入った</translation>
    </message>
    <message>
        <source>arcs waiting: %1</source>
        <translation>待ちのアーク: %1</translation>
    </message>
    <message>
        <source>latest choice to blame</source>
        <translation>原因のうち最新の選択</translation>
    </message>
    <message>
        <source>No choice has been made yet.</source>
        <translation>まだ何も選択していません。</translation>
    </message>
    <message>
        <source>Variable order</source>
        <translation>変数の順序</translation>
    </message>
    <message>
        <source>Which variable is next. Degree breaks a tie by the most neighbours without a value.</source>
        <translation>次に選ぶ変数です。次数は、同点のとき値のない隣接変数が最多のものを選びます。</translation>
    </message>
    <message>
        <source>in order</source>
        <translation>順番どおり</translation>
    </message>
    <message>
        <source>fewest values</source>
        <translation>値が最少</translation>
    </message>
    <message>
        <source>fewest, then degree</source>
        <translation>最少、次に次数</translation>
    </message>
    <message>
        <source>Value order</source>
        <translation>値の順序</translation>
    </message>
    <message>
        <source>The least constraining value leaves the neighbours the most values.</source>
        <translation>制約が最小の値は、隣接変数に最も多くの値を残します。</translation>
    </message>
    <message>
        <source>least constraining</source>
        <translation>制約が最小</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推論</translation>
    </message>
    <message>
        <source>Forward checking narrows the neighbours of a choice. AC-3 passes each loss on.</source>
        <translation>前方チェックは選択の隣接変数を絞ります。AC-3 は消えた値の影響をさらに伝えます。</translation>
    </message>
    <message>
        <source>no inference</source>
        <translation>推論なし</translation>
    </message>
    <message>
        <source>forward checking</source>
        <translation>前方チェック</translation>
    </message>
    <message>
        <source>AC-3</source>
        <translation>AC-3</translation>
    </message>
    <message>
        <source>Backjumping</source>
        <translation>バックジャンプ</translation>
    </message>
    <message>
        <source>Goes straight back to the latest choice that had a part in the failure.</source>
        <translation>失敗にかかわった最新の選択まで、一気に戻ります。</translation>
    </message>
    <message>
        <source>The budget of rounds is spent. A better score may exist.</source>
        <translation>ラウンド数の上限に達しました。もっと高い得点があるかもしれません。</translation>
    </message>
    <message>
        <source>Round %1: start at the root.</source>
        <translation>ラウンド%1: 根から始めます。</translation>
    </message>
    <message>
        <source>Select %1. Its mean of %2 and its bonus of %3 make the highest sum of the moves still open.</source>
        <translation>選択: %1。平均%2とボーナス%3の和が、まだ残っている手の中で最大です。</translation>
    </message>
    <message>
        <source>Expand: add a node for %1, a move not yet tried here.</source>
        <translation>展開: ここでまだ試していない手「%1」のノードを加えます。</translation>
    </message>
    <message>
        <source>Roll out: no goal can be reached from here. This node is a dead end.</source>
        <translation>ロールアウト: ここからはゴールに着けません。このノードは行き止まりです。</translation>
    </message>
    <message>
        <source>Roll out: play on by chance, outside the tree, to a goal. The score is %1.</source>
        <translation>ロールアウト: 木の外をランダムにゴールまで進みます。得点は%1点です。</translation>
    </message>
    <message>
        <source>A score of %1 is the best so far.</source>
        <translation>%1点は、これまでの最高です。</translation>
    </message>
    <message>
        <source>Back up: each of the %1 nodes from here to the root gains a visit, and takes the result into its mean.</source>
        <translation>逆伝播: ここから根までの%1個のノードが訪問回数を1増やし、結果を平均に取り込みます。</translation>
    </message>
    <message>
        <source>visits</source>
        <translation>訪問回数</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>ボーナス</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Monte Carlo tree search</source>
        <translation>モンテカルロ木探索</translation>
    </message>
    <message>
        <source>Grows its tree where random play has scored well, and now and then where it has seldom looked (UCT).</source>
        <translation>ランダムな試行の得点が高かった所へ、ときには調べ足りない所へ、木を伸ばします（UCT）。</translation>
    </message>
    <message>
        <source>Each round adds one node to the tree.</source>
        <translation>1ラウンドごとに、木にノードを1つ加えます。</translation>
    </message>
    <message>
        <source>Exploration</source>
        <translation>探査の重み</translation>
    </message>
    <message>
        <source>The weight c of the bonus for a move that is seldom tried. At 0, only the mean counts.</source>
        <translation>あまり試していない手へのボーナスの重み c です。0 なら平均だけで決めます。</translation>
    </message>
    <message>
        <source>each round, from the root:</source>
        <translation>各ラウンド、根から:</translation>
    </message>
    <message>
        <source>select: best mean + c·√(ln N / n)</source>
        <translation>選択: 平均 + c·√(ln N / n) が最大</translation>
    </message>
    <message>
        <source>expand: add an untried move</source>
        <translation>展開: 未試行の手を加える</translation>
    </message>
    <message>
        <source>roll out: play on by chance</source>
        <translation>ロールアウト: ランダムに進む</translation>
    </message>
    <message>
        <source>remember the best score</source>
        <translation>最高得点を覚える</translation>
    </message>
    <message>
        <source>back up: update visits and means</source>
        <translation>逆伝播: 訪問回数と平均を更新</translation>
    </message>
    <message>
        <source>Moves compared</source>
        <translation>手の比較</translation>
    </message>
    <message>
        <source>The best route may lie behind a move whose random walks score badly.</source>
        <translation>最良の経路が、ランダムな試行では得点の低い手の先にあるかもしれません。</translation>
    </message>
    <message>
        <source>Each row without a queen is a variable. Its domain holds its free cells.</source>
        <translation>クイーンのない各行が変数です。ドメインはその行の利きのないマスです。</translation>
    </message>
    <message>
        <source>Each line along x without a queen is a variable. Its domain holds its free cells.</source>
        <translation>クイーンのない x 方向の各直線が変数です。ドメインはその直線の利きのないマスです。</translation>
    </message>
    <message>
        <source>A cell for each row; in a cube, for each line along x.</source>
        <translation>行ごとに1マス。立方体では x 方向の直線ごとに1マス。</translation>
    </message>
    <message>
        <source>The queens of two rows must not attack each other.</source>
        <translation>2つの行のクイーンは、互いに利いてはいけません。</translation>
    </message>
    <message>
        <source>This method takes no cube. Try Constraint search.</source>
        <translation>立方体は扱えません。制約探索を使ってください。</translation>
    </message>
    <message>
        <source>A dead end: the queen on %1 attacks %2.</source>
        <translation>行き止まりです。%1のクイーンが%2に利いています。</translation>
    </message>
    <message>
        <source>No queen attacks %1: search on from here.</source>
        <translation>%1に利いているクイーンはありません。ここから探索を続けます。</translation>
    </message>
    <message>
        <source>Lift the queen from %1.</source>
        <translation>%1からクイーンを取り除きます。</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>1行ずつ</translation>
    </message>
    <message>
        <source>The textbook’s n queens: one for each row, with the columns tried from 0. For flat boards only.</source>
        <translation>教科書の n クイーンです。各行に1個ずつ、列を0から試します。平面の盤専用です。</translation>
    </message>
    <message>
        <source>A column for each row.</source>
        <translation>行ごとに1つの列。</translation>
    </message>
    <message>
        <source>No two queens share a column or a diagonal.</source>
        <translation>どの2個のクイーンも、同じ列や斜めに並びません。</translation>
    </message>
    <message>
        <source>No solution: every branch reached a row with no safe cell.</source>
        <translation>解なし: どの枝も、安全なマスのない行に行き着きました。</translation>
    </message>
    <message>
        <source>search(row):</source>
        <translation>search(行):</translation>
    </message>
    <message>
        <source>if no row is left: report it</source>
        <translation>行が残っていなければ: 報告</translation>
    </message>
    <message>
        <source>for each column, from 0:</source>
        <translation>0 から各列について:</translation>
    </message>
    <message>
        <source>place a queen there</source>
        <translation>そこにクイーンを置く</translation>
    </message>
    <message>
        <source>if she is attacked: dead end</source>
        <translation>利きがあれば: 行き止まり</translation>
    </message>
    <message>
        <source>else search(row + 1)</source>
        <translation>なければ search(行 + 1)</translation>
    </message>
    <message>
        <source>Each blank is a variable. Its domain holds the digits that no given in its row, column or box rules out.</source>
        <translation>各空きマスが変数です。ドメインは、行、列、ブロックの初期数字と重複しない数字です。</translation>
    </message>
    <message>
        <source>Two blanks of one row, column or box must differ.</source>
        <translation>同じ行、列、ブロックの2つの空きマスは、異なる数字になります。</translation>
    </message>
    <message>
        <source>It is stuck in a local minimum of cost %1, with no restart left. That rules nothing out.</source>
        <translation>コスト%1の局所最小で行き詰まり、再出発の回数も残っていません。これで否定できる可能性はありません。</translation>
    </message>
    <message>
        <source>This board has no neighbour.</source>
        <translation>この盤面には近傍がありません。</translation>
    </message>
    <message>
        <source>The cost is %1. Weigh every neighbour, %2 in all: the best costs %3.</source>
        <translation>コストは%1です。全%2個の近傍を調べると、最良のコストは%3です。</translation>
    </message>
    <message>
        <source>It is stuck on a plateau of cost %1, with no sideways move or restart left. That rules nothing out.</source>
        <translation>コスト%1の台地で行き詰まり、横移動も再出発も残っていません。これで否定できる可能性はありません。</translation>
    </message>
    <message>
        <source>Hill climbing</source>
        <translation>山登り法</translation>
    </message>
    <message>
        <source>Always moves to the best neighbour, and starts again when stuck.</source>
        <translation>常に最良の近傍へ移り、行き詰まったら再出発します。</translation>
    </message>
    <message>
        <source>Sideways moves</source>
        <translation>横移動の上限</translation>
    </message>
    <message>
        <source>How many moves in a row may leave the cost as it is.</source>
        <translation>コストの変わらない手を何手まで続けてよいかです。</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>再出発の回数</translation>
    </message>
    <message>
        <source>How often it may start again when it is stuck.</source>
        <translation>行き詰まったときに再出発できる回数です。</translation>
    </message>
    <message>
        <source>start from a random full board</source>
        <translation>無作為に埋めた盤面から開始</translation>
    </message>
    <message>
        <source>find the best neighbour</source>
        <translation>最良の近傍を探す</translation>
    </message>
    <message>
        <source>if it costs less: move there</source>
        <translation>コストが下がるなら: 移る</translation>
    </message>
    <message>
        <source>else if the same: a plateau;</source>
        <translation>同じなら: 台地なので</translation>
    </message>
    <message>
        <source>move sideways, up to a limit</source>
        <translation>上限まで横移動</translation>
    </message>
    <message>
        <source>else: a local minimum</source>
        <translation>それ以外: 局所最小</translation>
    </message>
    <message>
        <source>if stuck: restart, or give up</source>
        <translation>行き詰まれば: 再出発か断念</translation>
    </message>
    <message>
        <source>Min-conflicts</source>
        <translation>最小衝突法</translation>
    </message>
    <message>
        <source>Picks a variable in conflict, and gives it the value with the fewest conflicts.</source>
        <translation>衝突している変数を選び、衝突が最も少ない値を与えます。</translation>
    </message>
    <message>
        <source>The chance of a random value in place of the best. With 0, it never leaves a local minimum.</source>
        <translation>最良の値の代わりに無作為な値を選ぶ確率です。0では局所最小から抜け出せません。</translation>
    </message>
    <message>
        <source>pick a variable in conflict</source>
        <translation>衝突している変数を選ぶ</translation>
    </message>
    <message>
        <source>now and then: a random value</source>
        <translation>ときどき: 無作為な値にする</translation>
    </message>
    <message>
        <source>else weigh each of its values,</source>
        <translation>それ以外は各値を調べ、</translation>
    </message>
    <message>
        <source>and take one of least conflict</source>
        <translation>衝突が最少の値にする</translation>
    </message>
    <message>
        <source>Start again at random, for climb %1. The cost is %2.</source>
        <translation>無作為に再出発して、%1回目の山登りを始めます。コストは%2です。</translation>
    </message>
    <message>
        <source>Costs of the neighbours</source>
        <translation>近傍のコスト</translation>
    </message>
    <message>
        <source>A plateau: no neighbour costs less than %1, but at least one costs the same.</source>
        <translation>台地です。コストが%1より低い近傍はなく、同じコストの近傍があります。</translation>
    </message>
    <message>
        <source>A local minimum: the cost is %1, and every neighbour costs more.</source>
        <translation>局所最小です。コストは%1で、どの近傍もそれより高くなります。</translation>
    </message>
    <message>
        <source>Start from a random route that scores %1.</source>
        <translation>%1点のランダムな経路から開始します。</translation>
    </message>
    <message>
        <source>The score has stalled, so start afresh from a random route that scores %1.</source>
        <translation>得点が停滞したので、%1点のランダムな経路からやり直します。</translation>
    </message>
    <message>
        <source>Draw changes at random, and weigh the legal ones: %1.</source>
        <translation>変更を無作為に抽出し、規則に合う%1個を調べます。</translation>
    </message>
    <message>
        <source>No change in the sample is allowed, so the route stays.</source>
        <translation>抽出した中に許される変更がないので、経路はそのままです。</translation>
    </message>
    <message>
        <source>This change is tabu, but it is allowed: %1 is a record.</source>
        <translation>この変更はタブーですが、%1点は新記録なので許可します。</translation>
    </message>
    <message>
        <source>Make the best change allowed, though the score falls from %1 to %2.</source>
        <translation>得点は%1から%2に下がりますが、許される中で最善の変更を行います。</translation>
    </message>
    <message>
        <source>Make the best change allowed: the score goes from %1 to %2.</source>
        <translation>許される中で最善の変更を行います。得点は%1から%2になります。</translation>
    </message>
    <message>
        <source>road</source>
        <translation>道</translation>
    </message>
    <message>
        <source>stays in the route</source>
        <translation>経路に残す</translation>
    </message>
    <message>
        <source>stays out of it</source>
        <translation>経路に入れない</translation>
    </message>
    <message>
        <source>Makes the best of a sample of changes to a route, and may not undo it for a while.</source>
        <translation>経路の変更をいくつか抽出してその中の最善を行い、しばらくは元に戻すことを禁じます。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>抽出数</translation>
    </message>
    <message>
        <source>How many changes are drawn before one is made.</source>
        <translation>1つの変更を行う前に抽出する変更の数です。</translation>
    </message>
    <message>
        <source>Samples without progress before a fresh start.</source>
        <translation>進展のない抽出がこの回数続くと、やり直します。</translation>
    </message>
    <message>
        <source>take a random route</source>
        <translation>ランダムな経路を作る</translation>
    </message>
    <message>
        <source>draw a sample of changes</source>
        <translation>変更をいくつか抽出</translation>
    </message>
    <message>
        <source>make the best, even at a loss</source>
        <translation>損でも最善の変更を行う</translation>
    </message>
    <message>
        <source>make its roads tabu for a while</source>
        <translation>その道をしばらくタブーにする</translation>
    </message>
    <message>
        <source>The child follows board %1, and then board %2 from %3 on. It costs %4.</source>
        <translation>子は盤面%1を受け継ぎ、%3からは盤面%2を受け継ぎます。コストは%4です。</translation>
    </message>
    <message>
        <source>A mutation moves the queen from %1 to %2. The child now costs %3.</source>
        <translation>突然変異でクイーンを%1から%2へ動かします。子のコストは%3になります。</translation>
    </message>
    <message>
        <source>Breeds boards by joining the first rows of one to the last rows of another.</source>
        <translation>ある盤面の前半の行と別の盤面の後半の行をつないで、子を作ります。</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>突然変異率</translation>
    </message>
    <message>
        <source>The chance that one queen of a child is placed anew.</source>
        <translation>子のクイーンを1つ置き直す確率です。</translation>
    </message>
    <message>
        <source>child ← parent’s top, mate’s rest</source>
        <translation>子 ← 親の上側 + 相手の残り</translation>
    </message>
    <message>
        <source>maybe move one queen at random</source>
        <translation>確率でクイーンを1つ動かす</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>コスト %1</translation>
    </message>
    <message>
        <source>not passed on</source>
        <translation>受け継がれない</translation>
    </message>
    <message>
        <source>the cut</source>
        <translation>切れ目</translation>
    </message>
    <message>
        <source>mutation</source>
        <translation>突然変異</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>child</source>
        <translation>子</translation>
    </message>
    <message>
        <source>Put a queen in every row, at random. The cost, in attacking pairs, is %1.</source>
        <translation>各行にクイーンを無作為に置きます。コスト（利き合う組の数）は%1です。</translation>
    </message>
    <message>
        <source>No cell of %1 is free, so there is no board to repair.</source>
        <translation>%1には利きのないマスがないので、直していく盤面を作れません。</translation>
    </message>
    <message>
        <source>Of the queens under attack, pick the one in %1, at random.</source>
        <translation>利き合っているクイーンから、%1のものを無作為に選びます。</translation>
    </message>
    <message>
        <source>Weigh each cell of %1. With the best, the cost is %2.</source>
        <translation>%1の各マスを調べます。最良のマスならコストは%2です。</translation>
    </message>
    <message>
        <source>Move the queen from %1 to %2: the cost falls to %3.</source>
        <translation>クイーンを%1から%2へ動かします。コストは%3に下がります。</translation>
    </message>
    <message>
        <source>Move the queen from %1 to %2, a sideways move: the cost stays at %3.</source>
        <translation>クイーンを%1から%2へ動かします。横移動なので、コストは%3のままです。</translation>
    </message>
    <message>
        <source>For once, choose at random: move the queen from %1 to %2. The cost is now %3.</source>
        <translation>今回は無作為に選び、クイーンを%1から%2へ動かします。コストは%3になります。</translation>
    </message>
    <message>
        <source>The choice falls on her own cell, so the queen in %1 stays.</source>
        <translation>今いるマスが選ばれたので、%1のクイーンは動きません。</translation>
    </message>
    <message>
        <source>One queen in every row, anywhere along it.</source>
        <translation>各行に1つずつ、行内の任意の位置に置いたクイーン。</translation>
    </message>
    <message>
        <source>A cost: 1 for each pair of queens that attack.</source>
        <translation>コスト: 利き合うクイーン1組につき1。</translation>
    </message>
    <message>
        <source>Fill each blank with a random digit that the givens allow. The cost, in clashing pairs, is %1.</source>
        <translation>各空きマスに、初期数字が許す数字を無作為に入れます。コスト（重複する組の数）は%1です。</translation>
    </message>
    <message>
        <source>The givens allow no digit in %1, so there is no board to repair.</source>
        <translation>初期数字のために%1に入る数字がないので、直していく盤面を作れません。</translation>
    </message>
    <message>
        <source>Pick %1 at random from the cells that clash.</source>
        <translation>重複しているマスから、%1を無作為に選びます。</translation>
    </message>
    <message>
        <source>Weigh each digit for %1. With the best, the cost is %2.</source>
        <translation>%1の各数字を調べます。最良の数字ならコストは%2です。</translation>
    </message>
    <message>
        <source>Change %1 to %2: the cost falls to %3.</source>
        <translation>%1を%2に変えます。コストは%3に下がります。</translation>
    </message>
    <message>
        <source>Change %1 to %2, a sideways move: the cost stays at %3.</source>
        <translation>%1を%2に変えます。横移動なので、コストは%3のままです。</translation>
    </message>
    <message>
        <source>For once, choose at random: change %1 to %2. The cost is now %3.</source>
        <translation>今回は無作為に選び、%1を%2に変えます。コストは%3になります。</translation>
    </message>
    <message>
        <source>The choice falls on the digit that %1 holds, so nothing changes.</source>
        <translation>%1の今の数字が選ばれたので、何も変わりません。</translation>
    </message>
    <message>
        <source>A digit in every blank, of those that the givens allow.</source>
        <translation>各空きマスに入れた、初期数字が許す数字。</translation>
    </message>
    <message>
        <source>A cost: 1 for each pair of cells that clash.</source>
        <translation>コスト: 重複するマス1組につき1。</translation>
    </message>
    <message>
        <source>The estimate outweighs g, so fewer moves may do.</source>
        <translation>推定値をgより重く見るため、より短い解があるかもしれません。</translation>
    </message>
    <message>
        <source>The two searches meet in this state: %1 from the start and %2 from the target make a path of length %3.</source>
        <translation>2つの探索がこの状態で出会いました。初期配置から%1手、目標から%2手で、合わせて%3手の経路です。</translation>
    </message>
    <message>
        <source>Follow the target&apos;s half backwards, and the target is reached at g = %1.</source>
        <translation>目標側の半分を逆にたどると、g = %1で目標に着きます。</translation>
    </message>
    <message>
        <source>The tree is not drawn past %1 nodes. The search goes on, and reports now and then.</source>
        <translation>%1ノードより先は木を描きません。探索は続き、ときどき報告します。</translation>
    </message>
    <message>
        <source>mean, 0 to 1</source>
        <translation>平均(0〜1)</translation>
    </message>
    <message>
        <source>The score is %1. The marked roads can still be used: they add %2 and multiply by %3, so the bound is %4.</source>
        <translation>得点は%1点です。印の道はまだ使え、合計で%2を足し、%3倍します。よって上界は%4です。</translation>
    </message>
    <message>
        <source>The roads that changed are now tabu. Samples until they are freed: %1.</source>
        <translation>変わった道はタブーになります。解除まであと%1回のサンプルです。</translation>
    </message>
    <message>
        <source>samples left</source>
        <translation>残りの回数</translation>
    </message>
    <message>
        <source>The most samples for which a road stays tabu.</source>
        <translation>道をタブーにしておく最大のサンプル回数です。</translation>
    </message>
    <message>
        <source>Items are decided from the best value for its weight down. The root&apos;s bound is %1: no solution is worth more.</source>
        <translation>重さあたりの価値が高い要素から決めます。根の上界は%1で、これを超える解はありません。</translation>
    </message>
    <message>
        <source>IDA* (iterative-deepening A*)</source>
        <translation>IDA*(反復深化A*)</translation>
    </message>
    <message>
        <source>Groups of tiles</source>
        <translation>タイルのグループ</translation>
    </message>
    <message>
        <source>g of the node taken</source>
        <translation>取り出したノードのg</translation>
    </message>
    <message>
        <source>The route names junction %1, which the maze does not have.</source>
        <translation>経路にある交差点%1は、この迷路にありません。</translation>
    </message>
    <message>
        <source>The route is empty.</source>
        <translation>経路が空です。</translation>
    </message>
    <message>
        <source>The route begins at junction %1, which is no start.</source>
        <translation>経路は交差点%1から始まりますが、そこはスタートではありません。</translation>
    </message>
    <message>
        <source>The route does not go on from the one that was walked.</source>
        <translation>経路が、すでに歩いた部分の続きになっていません。</translation>
    </message>
    <message>
        <source>The route ends at junction %1, which is no goal.</source>
        <translation>経路は交差点%1で終わりますが、そこはゴールではありません。</translation>
    </message>
    <message>
        <source>The route may not end at junction %1, where it began.</source>
        <translation>経路は、出発した交差点%1では終われません。</translation>
    </message>
    <message>
        <source>The road %1 is used twice.</source>
        <translation>道%1を2回通っています。</translation>
    </message>
    <message>
        <source>No road leads from junction %1 to junction %2.</source>
        <translation>交差点%1から交差点%2への道はありません。</translation>
    </message>
    <message>
        <source>The program sent a bad event: “%1” must be a whole number from %2 to %3.</source>
        <translation>プログラムが不正なイベントを送りました。「%1」は%2～%3の整数でなければなりません。</translation>
    </message>
    <message>
        <source>The program sent a bad event: a list of whole numbers was expected.</source>
        <translation>プログラムが不正なイベントを送りました。整数のリストが必要です。</translation>
    </message>
    <message>
        <source>The program sent a bad event: the protocol has none of that name.</source>
        <translation>プログラムが不正なイベントを送りました。その名前のイベントはプロトコルにありません。</translation>
    </message>
    <message>
        <source>The program sent a bad event: “%1” must be a number of at most 19 digits.</source>
        <translation>プログラムが不正なイベントを送りました。「%1」は19桁以内の数でなければなりません。</translation>
    </message>
    <message>
        <source>The program sent a bad event: “%1” must be true or false.</source>
        <translation>プログラムが不正なイベントを送りました。「%1」は true か false でなければなりません。</translation>
    </message>
    <message>
        <source>The program sent a bad event: “%1” must be a string.</source>
        <translation>プログラムが不正なイベントを送りました。「%1」は文字列でなければなりません。</translation>
    </message>
    <message>
        <source>The program passed the output limit: it sent more than %1 MB.</source>
        <translation>プログラムが出力の上限を超えました。送った量が%1 MBを超えています。</translation>
    </message>
    <message>
        <source>The program passed the output limit: one line is longer than %1 MB.</source>
        <translation>プログラムが出力の上限を超えました。1行が%1 MBを超えています。</translation>
    </message>
    <message>
        <source>The program passed the output limit: it printed more than %1 lines or %2 MB.</source>
        <translation>プログラムが出力の上限を超えました。%1行または%2 MBより多く出力しています。</translation>
    </message>
    <message>
        <source>The program sent a bad event: only prints may follow “done”.</source>
        <translation>プログラムが不正なイベントを送りました。「done」の後には出力しか送れません。</translation>
    </message>
    <message>
        <source>The program sent a bad event: node %1 is not open.</source>
        <translation>プログラムが不正なイベントを送りました。ノード%1は開いていません。</translation>
    </message>
    <message>
        <source>The program sent a bad event: node %1 is already open.</source>
        <translation>プログラムが不正なイベントを送りました。ノード%1はすでに開いています。</translation>
    </message>
    <message>
        <source>The program’s tree is deeper than the limit of %1 levels.</source>
        <translation>プログラムの木が、深さの上限%1を超えました。</translation>
    </message>
    <message>
        <source>The program keeps more than the limit of %1 nodes open.</source>
        <translation>プログラムが開いたままにしているノードが、上限の%1個を超えました。</translation>
    </message>
    <message>
        <source>The program sent a bad event: this puzzle takes neither “set” nor “candidates”.</source>
        <translation>プログラムが不正なイベントを送りました。このパズルでは「set」も「candidates」も使えません。</translation>
    </message>
    <message>
        <source>The program measures more than the limit of %1 quantities.</source>
        <translation>プログラムが測る量が、上限の%1種類を超えました。</translation>
    </message>
    <message>
        <source>The program comments.</source>
        <translation>プログラムからのコメントです。</translation>
    </message>
    <message>
        <source>The program prints.</source>
        <translation>プログラムが出力します。</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>「%1」を試します。</translation>
    </message>
    <message>
        <source>Add “%1” to the frontier, with the bound %2.</source>
        <translation>「%1」を限界値%2でフロンティアに加えます。</translation>
    </message>
    <message>
        <source>Add “%1” to the frontier.</source>
        <translation>「%1」をフロンティアに加えます。</translation>
    </message>
    <message>
        <source>Expand the root.</source>
        <translation>根を展開します。</translation>
    </message>
    <message>
        <source>Expand the node that “%1” led to.</source>
        <translation>「%1」で進んだノードを展開します。</translation>
    </message>
    <message>
        <source>The program prunes the root.</source>
        <translation>プログラムが根を枝刈りします。</translation>
    </message>
    <message>
        <source>The program prunes “%1”.</source>
        <translation>プログラムが「%1」を枝刈りします。</translation>
    </message>
    <message>
        <source>The node that “%1” led to is finished.</source>
        <translation>「%1」で進んだノードは処理済みです。</translation>
    </message>
    <message>
        <source>Take back “%1”.</source>
        <translation>「%1」を取り消します。</translation>
    </message>
    <message>
        <source>It handed in this solution before, at step %1, so it counts once.</source>
        <translation>この解はステップ%1で提出済みなので、1回だけ数えます。</translation>
    </message>
    <message>
        <source>This solution is worth %1, which does not beat %2.</source>
        <translation>この解の値は%1で、%2を上回りません。</translation>
    </message>
    <message>
        <source>It hands in a solution, and the checker accepts it.</source>
        <translation>解が提出され、検証を通りました。</translation>
    </message>
    <message>
        <source>The checker accepts this solution. A new record: %1.</source>
        <translation>この解は検証を通りました。新記録は%1です。</translation>
    </message>
    <message>
        <source>This solution equals the record of %1.</source>
        <translation>この解は記録の%1と同じ値です。</translation>
    </message>
    <message>
        <source>It moves to this state, which costs %1.</source>
        <translation>この状態に移ります。コストは%1です。</translation>
    </message>
    <message>
        <source>It moves to this state.</source>
        <translation>この状態に移ります。</translation>
    </message>
    <message>
        <source>The program printed no answer.</source>
        <translation>プログラムは答えを出力しませんでした。</translation>
    </message>
    <message>
        <source>The program passed the output limit: its recording fills more than %1 MB.</source>
        <translation>プログラムが出力の上限を超えました。記録が%1 MBを超えています。</translation>
    </message>
    <message>
        <source>The program ended without sending any event. One that prints only its answer must be run as plain.</source>
        <translation>プログラムはイベントを送らずに終了しました。答えだけを出力するプログラムは、プレーンとして実行してください。</translation>
    </message>
    <message>
        <source>The program gives the value %1, but its solution is worth %2.</source>
        <translation>プログラムは値を%1としていますが、その解の値は%2です。</translation>
    </message>
    <message>
        <source>The program does not claim to have covered every possibility.</source>
        <translation>プログラムは、すべての可能性を調べたとは主張していません。</translation>
    </message>
    <message>
        <source>The program gave a count, but this goal asks for a solution.</source>
        <translation>プログラムは個数を答えましたが、この目標が求めるのは解です。</translation>
    </message>
    <message>
        <source>The program repeated a solution, which was counted once.</source>
        <translation>プログラムが同じ解を繰り返したので、1回だけ数えました。</translation>
    </message>
    <message>
        <source>The tree leaves out nodes while more than %1 are open. They are still counted.</source>
        <translation>開いているノードが%1個を超える間は、木に描きません。個数には含まれます。</translation>
    </message>
    <message>
        <source>At step %1 it takes back “%2”, but leaves it on its own board, where it later blocks a solution.</source>
        <translation>ステップ%1で「%2」を取り消しますが、自分の盤面には残したままで、それが後で解を妨げます。</translation>
    </message>
    <message>
        <source>It ends without this solution, and has sent no choices in which to look for the cause.</source>
        <translation>この解を見つけずに終了します。選択を送っていないので、原因は探せません。</translation>
    </message>
    <message>
        <source>Its bound of %1 is an overestimate: that solution takes only %2.</source>
        <translation>限界値%1は過大評価です。その解は%2で済みます。</translation>
    </message>
    <message>
        <source>Its bound of %1 is too low: that solution is worth %2.</source>
        <translation>限界値%1は低すぎます。その解の値は%2です。</translation>
    </message>
    <message>
        <source>At step %1 it prunes the root, although there is a solution.</source>
        <translation>解があるのに、ステップ%1で根を枝刈りしています。</translation>
    </message>
    <message>
        <source>At step %1 it prunes “%2”, although a solution lies that way.</source>
        <translation>その先に解があるのに、ステップ%1で「%2」を枝刈りしています。</translation>
    </message>
    <message>
        <source>At step %1 it opens “%2”, and never expands it, although a solution lies that way.</source>
        <translation>ステップ%1で「%2」を開きますが、その先に解があるのに展開しません。</translation>
    </message>
    <message>
        <source>It ends without this solution.</source>
        <translation>この解を見つけずに終了します。</translation>
    </message>
    <message>
        <source>At step %1 it leaves “%2”, which completes a solution, without handing that in.</source>
        <translation>「%2」で解が完成しているのに、提出しないままステップ%1で離れます。</translation>
    </message>
    <message>
        <source>It ends without having tried “%1”, which leads to a solution.</source>
        <translation>解につながる「%1」を試さないまま終了します。</translation>
    </message>
    <message>
        <source>At step %1 it leaves “%2” without having tried “%3” next, which leads to a solution.</source>
        <translation>解につながる「%3」を次に試さないまま、ステップ%1で「%2」を離れます。</translation>
    </message>
    <message>
        <source>The program says that %1 is the best, but the best is %2.</source>
        <translation>プログラムは%1が最良だとしていますが、最良は%2です。</translation>
    </message>
    <message>
        <source>The program says that %1 is the best, but %2 is possible.</source>
        <translation>プログラムは%1が最良だとしていますが、%2も可能です。</translation>
    </message>
    <message>
        <source>The program says that the solution is unique, but it has missed another.</source>
        <translation>プログラムは解が一意だとしていますが、別の解を見逃しています。</translation>
    </message>
    <message>
        <source>The program’s count is %1, but the true count is %2.</source>
        <translation>プログラムの数えた個数は%1ですが、正しくは%2です。</translation>
    </message>
    <message>
        <source>The program’s count is %1, but the true count is at least %2.</source>
        <translation>プログラムの数えた個数は%1ですが、正しくは%2以上です。</translation>
    </message>
    <message>
        <source>The program says that there is no solution, but there is one.</source>
        <translation>プログラムは解がないとしていますが、解はあります。</translation>
    </message>
    <message>
        <source>The program says that there is a solution, but there is none.</source>
        <translation>プログラムは解があるとしていますが、解はありません。</translation>
    </message>
    <message>
        <source>Tansaku’s own engine did not finish, so the program’s claim is unchecked.</source>
        <translation>Tansaku のエンジンが終わらなかったため、プログラムの主張は未確認です。</translation>
    </message>
    <message>
        <source>The checker rejects this solution.</source>
        <translation>この解は検証を通りません。</translation>
    </message>
    <message>
        <source>At step %1 it hands in the solution of step %2 again. Two of its branches cover the same ground.</source>
        <translation>ステップ%1で、ステップ%2の解をもう一度提出しています。2つの枝が同じ範囲を調べています。</translation>
    </message>
    <message>
        <source>At step %1 it hands in a wrong solution.</source>
        <translation>ステップ%1で誤った解を提出しています。</translation>
    </message>
    <message>
        <source>At step %1 it tries “%2”, and keeps it in the solution of step %3.</source>
        <translation>ステップ%1で「%2」を試し、それをステップ%3の解に残しています。</translation>
    </message>
    <message>
        <source>The program gave only a number, so the solution shown is Tansaku’s own.</source>
        <translation>プログラムは数値だけを答えたので、表示している解は Tansaku のものです。</translation>
    </message>
    <message>
        <source>The program crashed with signal %1 (%2).</source>
        <translation>プログラムがシグナル%1（%2）で異常終了しました。</translation>
    </message>
    <message>
        <source>The program crashed with an error on line %1.</source>
        <translation>プログラムが%1行目のエラーで異常終了しました。</translation>
    </message>
    <message>
        <source>The program failed with exit status %1.</source>
        <translation>プログラムが終了ステータス%1で失敗しました。</translation>
    </message>
    <message>
        <source>The program passed the time limit of %1 s.</source>
        <translation>プログラムが制限時間の%1秒を超えました。</translation>
    </message>
    <message>
        <source>The program hung: it passed the time limit of %1 s, mostly waiting.</source>
        <translation>プログラムが止まっています。ほとんど待ったまま、制限時間の%1秒を超えました。</translation>
    </message>
    <message>
        <source>The program passed the memory limit of %1 MB.</source>
        <translation>プログラムがメモリの上限%1 MBを超えました。</translation>
    </message>
    <message>
        <source>The program passed the limit of %1 processes.</source>
        <translation>プログラムがプロセス数の上限%1個を超えました。</translation>
    </message>
    <message>
        <source>The program left child processes running, and they were ended: %1.</source>
        <translation>プログラムが残した子プロセス%1個を終了させました。</translation>
    </message>
    <message>
        <source>See line %1.</source>
        <translation>%1行目を見てください。</translation>
    </message>
    <message>
        <source>“%1” could not be started: %2.</source>
        <translation>「%1」を起動できませんでした: %2。</translation>
    </message>
    <message>
        <source>The command has a quote that is never closed.</source>
        <translation>コマンドの引用符が閉じていません。</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>自作プログラム</translation>
    </message>
    <message>
        <source>Your own program, with every answer checked.</source>
        <translation>自作のプログラムです。答えはすべて検証されます。</translation>
    </message>
    <message>
        <source>Whatever your program chooses.</source>
        <translation>プログラムが選ぶものすべて。</translation>
    </message>
    <message>
        <source>Each solution is checked.</source>
        <translation>解を1つずつ検証します。</translation>
    </message>
    <message>
        <source>Proved only when Tansaku’s own engine agrees.</source>
        <translation>Tansaku のエンジンと一致したときだけ証明済みです。</translation>
    </message>
    <message>
        <source>“Find my bug” goes to the step at fault.</source>
        <translation>「バグを探す」で誤りのステップに移動します。</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>制限時間（秒）</translation>
    </message>
    <message>
        <source>The program is ended after this much processor time.</source>
        <translation>プロセッサ時間がこれを超えると、プログラムを終了させます。</translation>
    </message>
    <message>
        <source>Memory limit in MB</source>
        <translation>メモリの上限（MB）</translation>
    </message>
    <message>
        <source>The program is ended when it holds more than this.</source>
        <translation>これより多く使うと、プログラムを終了させます。</translation>
    </message>
    <message>
        <source>The command is empty.</source>
        <translation>コマンドが空です。</translation>
    </message>
    <message>
        <source>Your own program for an online judge: it sends no steps, and its answer is checked and timed.</source>
        <translation>オンラインジャッジ用の自作プログラムです。ステップは送らず、答えの検証と計時だけを行います。</translation>
    </message>
    <message>
        <source>A solver cannot be called tansaku.py, which is the file that it imports.</source>
        <translation>tansaku.py はソルバーがインポートするファイルなので、その名前は使えません。</translation>
    </message>
    <message>
        <source>That folder has a tansaku.py that is not Tansaku’s. Choose another folder.</source>
        <translation>そのフォルダには Tansaku のものではない tansaku.py があります。別のフォルダを選んでください。</translation>
    </message>
    <message>
        <source>The program gave up, but there is a solution.</source>
        <translation>プログラムはあきらめましたが、解はあります。</translation>
    </message>
    <message>
        <source>The program’s best is %1, but %2 is possible.</source>
        <translation>プログラムの最良は%1ですが、%2も可能です。</translation>
    </message>
    <message>
        <source>The program hands in the same solution twice.</source>
        <translation>プログラムが同じ解を2回提出しています。</translation>
    </message>
    <message>
        <source>The program sent a bad event: a list of queens was expected.</source>
        <translation>プログラムが不正なイベントを送りました。クイーンのリストが必要です。</translation>
    </message>
    <message>
        <source>Two queens stand on %1.</source>
        <translation>%1にクイーンが2個あります。</translation>
    </message>
    <message>
        <source>A queen stands on %1, which is forbidden.</source>
        <translation>禁止マスの%1にクイーンがあります。</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 attack each other.</source>
        <translation>%1と%2のクイーンが互いに利いています。</translation>
    </message>
    <message>
        <source>A queen has the coordinate %1, which lies outside.</source>
        <translation>クイーンの座標%1は盤の外です。</translation>
    </message>
    <message>
        <source>A queen has %1 coordinates, and needs %2.</source>
        <translation>クイーンの座標が%1個ありますが、必要なのは%2個です。</translation>
    </message>
    <message>
        <source>The fixed queen on %1 is missing.</source>
        <translation>%1の固定クイーンがありません。</translation>
    </message>
    <message>
        <source>The placement has %1 queens, and needs %2.</source>
        <translation>クイーンが%1個ありますが、必要なのは%2個です。</translation>
    </message>
    <message>
        <source>%1 is still free: no queen attacks it.</source>
        <translation>%1にはどのクイーンも利いておらず、まだ置けます。</translation>
    </message>
    <message>
        <source>Local search</source>
        <translation>局所探索</translation>
    </message>
    <message>
        <source>Best-first search</source>
        <translation>最良優先探索</translation>
    </message>
    <message>
        <source>No item has the index %1.</source>
        <translation>添字%1の要素はありません。</translation>
    </message>
    <message>
        <source>The item %1 is taken twice.</source>
        <translation>要素%1を2回選んでいます。</translation>
    </message>
    <message>
        <source>The items taken add up to %1, which is more than %2.</source>
        <translation>選んだ要素の合計は%1で、%2を超えています。</translation>
    </message>
    <message>
        <source>The items taken add up to %1, which is less than %2.</source>
        <translation>選んだ要素の合計は%1で、%2に届きません。</translation>
    </message>
    <message>
        <source>The solution takes %1 more often than the items have it.</source>
        <translation>解が%1を、要素にある個数より多く使っています。</translation>
    </message>
    <message>
        <source>The solution holds %1, which is no digit of this grid.</source>
        <translation>解にある%1は、この盤面の数字ではありません。</translation>
    </message>
    <message>
        <source>The solution has %1 cells, and the grid has %2.</source>
        <translation>解のマスは%1個ですが、盤面のマスは%2個です。</translation>
    </message>
    <message>
        <source>%1 and %2 clash: both are %3 in %4.</source>
        <translation>%1と%2が重複しています。どちらも%4にある%3です。</translation>
    </message>
    <message>
        <source>The solution holds a symbol that is no digit.</source>
        <translation>解に数字ではない記号があります。</translation>
    </message>
    <message>
        <source>%1 is left blank.</source>
        <translation>%1が空欄のままです。</translation>
    </message>
    <message>
        <source>%1 holds %2, but its given is %3.</source>
        <translation>%1は%2ですが、初期数字は%3です。</translation>
    </message>
    <message>
        <source>%1 holds %2, which is not among its candidates.</source>
        <translation>%1の%2は、そのマスの候補にありません。</translation>
    </message>
    <message>
        <source>The solution slides %1, which is no tile.</source>
        <translation>解が動かす%1というタイルはありません。</translation>
    </message>
    <message>
        <source>Move %1 slides %2, which is not beside the blank.</source>
        <translation>%1手目で動かす%2は、空きマスの隣にありません。</translation>
    </message>
    <message>
        <source>After the last move, the tiles are not yet at the target.</source>
        <translation>最後の手の後も、タイルは目標の配置になっていません。</translation>
    </message>
    <message>
        <source>My solvers</source>
        <translation>自作ソルバー</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>不正解</translation>
    </message>
    <message>
        <source>The program’s answer was tested, and it is wrong.</source>
        <translation>プログラムの答えを検証したところ、誤りでした。</translation>
    </message>
    <message>
        <source>program’s bound</source>
        <translation>プログラムの限界値</translation>
    </message>
    <message>
        <source>The program chose the junction %1, but junctions run from %2 to %3.</source>
        <translation>プログラムは交差点%1を選びましたが、交差点は%2～%3です。</translation>
    </message>
    <message>
        <source>The program printed something that is not part of an answer. A plain program prints only whole numbers.</source>
        <translation>プログラムが答え以外のものを出力しました。プレーンのプログラムが出力できるのは整数だけです。</translation>
    </message>
    <message>
        <source>The program ended without saying that it was done. In Python, end with tansaku.done().</source>
        <translation>プログラムは完了を告げずに終了しました。Python では最後に tansaku.done() を呼んでください。</translation>
    </message>
    <message>
        <source>A program for an online judge may expect only one size of puzzle.</source>
        <translation>オンラインジャッジ用のプログラムは、決まった大きさの問題しか想定していないことがあります。</translation>
    </message>
    <message>
        <source>A program for an online judge must be run as plain.</source>
        <translation>オンラインジャッジ用のプログラムは、プレーンとして実行してください。</translation>
    </message>
    <message>
        <source>At step %1 it leaves “%2”, although a solution lies that way.</source>
        <translation>その先に解があるのに、ステップ%1で「%2」を離れます。</translation>
    </message>
    <message>
        <source>It ends without having tried “%3”, which leads to a solution, after the “%2” of step %1.</source>
        <translation>ステップ%1の「%2」の次に、解につながる「%3」を試さないまま終了します。</translation>
    </message>
    <message>
        <source>It had made %1 of its %2 moves, and the rest are: %3</source>
        <translation>その%2手のうち%1手までは進んでいました。残りの手: %3</translation>
    </message>
    <message>
        <source>A wrong answer is shown with the rule that it breaks.</source>
        <translation>誤った答えは、破っている規則とともに示します。</translation>
    </message>
    <message>
        <source>It was on line %1.</source>
        <translation>そのとき%1行目を実行していました。</translation>
    </message>
    <message>
        <source>The program chose the cell %1, but cells run from %2 to %3.</source>
        <translation>プログラムはマス%1を選びましたが、マスは%2～%3です。</translation>
    </message>
    <message>
        <source>The program chose the item %1, but items run from %2 to %3.</source>
        <translation>プログラムは要素%1を選びましたが、要素は%2～%3です。</translation>
    </message>
    <message>
        <source>The program chose the digit %1, but digits run from %2 to %3.</source>
        <translation>プログラムは数字%1を選びましたが、数字は%2～%3です。</translation>
    </message>
    <message>
        <source>The program chose the tile %1, but tiles run from %2 to %3.</source>
        <translation>プログラムはタイル%1を選びましたが、タイルは%2～%3です。</translation>
    </message>
    <message>
        <source>Counting that many queens takes more than %1 variables. Ask for fewer, or use the integer program.</source>
        <translation>それだけの数のクイーンを数えるには、%1個を超える変数が必要です。個数を減らすか、整数計画を使ってください。</translation>
    </message>
    <message>
        <source>Free cells are left, and one more queen would be more than the record of %1.</source>
        <translation>利きのないマスが残っていますが、もう1個置くと記録の%1個を超えてしまいます。</translation>
    </message>
    <message>
        <source>Free cells are left, and one more queen could not beat the record of %1.</source>
        <translation>利きのないマスが残っていますが、もう1個置くと記録の%1個を更新できません。</translation>
    </message>
    <message>
        <source>Place a queen on %1, the next cell that helps. Free cells left: %2.</source>
        <translation>次に役立つマス%1にクイーンを置きます。利きのないマスは残り%2個です。</translation>
    </message>
    <message>
        <source>No later cell covers any that is still free: lift the queen from %1.</source>
        <translation>この先のどのマスも、残ったマスをカバーできません。%1のクイーンを取り除きます。</translation>
    </message>
    <message>
        <source>Scans the cells in order, and tries a queen on each that would cover a free cell, attacked or not.</source>
        <translation>マスを順に調べ、新しいマスをカバーできるなら、利きのあるマスにもクイーンを置いてみます。</translation>
    </message>
    <message>
        <source>Each queen covers a cell that was free, and they stay fewer than the record.</source>
        <translation>各クイーンは新しいマスをカバーし、個数は記録より少なく保ちます。</translation>
    </message>
    <message>
        <source>The smallest of all covers.</source>
        <translation>すべてのカバーのうち最小のもの。</translation>
    </message>
    <message>
        <source>It cannot fail: a queen on every cell is a cover.</source>
        <translation>失敗しません。すべてのマスに置けばカバーになります。</translation>
    </message>
    <message>
        <source>if one more is too many: return</source>
        <translation>もう1個では多すぎるなら: 戻る</translation>
    </message>
    <message>
        <source>for each c ≥ from that covers more:</source>
        <translation>カバーが増える各 c ≥ from について:</translation>
    </message>
    <message>
        <source>A cost: attacking pairs, plus uncovered cells for the fewest queens. In a cover, only uncovered cells.</source>
        <translation>コストは利き合うペアの数。最小個数の問題では未カバーのマス数も加え、カバーではそれだけを数えます。</translation>
    </message>
    <message>
        <source>No other cell can cover %1, so it needs a queen of its own.</source>
        <translation>%1はほかのマスからはカバーできないので、そこにクイーンを置く必要があります。</translation>
    </message>
    <message>
        <source>Only %2 cells can cover %1: itself, and those on its rays, attacked or not.</source>
        <translation>%1をカバーできるのは、そのマス自身と利き筋のマスの計%2個だけです。利きのあるマスにも置けます。</translation>
    </message>
    <message>
        <source>fewest that cover, attacks allowed</source>
        <translation>最小カバー（利き合い可）</translation>
    </message>
    <message>
        <source>The fewest is %1: any fewer queens leave a free cell, even if they attack each other.</source>
        <translation>最小個数は%1です。これより少ないと、利き合いを許しても利きのないマスが残ります。</translation>
    </message>
    <message>
        <source>Try each set of roads before the first multiplier that could lead to a score of %1.</source>
        <translation>最初の掛け算より前の道の組のうち、%1点に届く可能性のあるものをすべて試します。</translation>
    </message>
    <message>
        <source>Trying to complete this start to a placement of %1.</source>
        <translation>この初期配置を%1個の配置に完成できるか試しています。</translation>
    </message>
    <message>
        <source>fewest that cover, with no attacks</source>
        <translation>極大配置の最小個数（利き合いなし）</translation>
    </message>
    <message>
        <source>The fewest is %1: any fewer queens leave a free cell, or attack each other.</source>
        <translation>最小個数は%1です。これより少ないと、利きのないマスが残るか、クイーンどうしが利き合います。</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>A route line is a count, that many junctions and one more number, such as “1 0 35”.</source>
        <translation>経路の行には「1 0 35」のように、個数、その個数分の交差点、もう1つの数を書きます。</translation>
    </message>
    <message>
        <source>The claimed route is wrong: it leaves the roads or uses one twice.</source>
        <translation>記載された経路は誤りです。道から外れているか、同じ道を2度通っています。</translation>
    </message>
    <message>
        <source>The claimed route is wrong: it scores %1, not %2.</source>
        <translation>記載された経路は誤りです。得点は%2ではなく%1です。</translation>
    </message>
    <message>
        <source>The claimed route is wrong: it does not lead from the start to the goal.</source>
        <translation>記載された経路は誤りです。スタートからゴールにつながっていません。</translation>
    </message>
    <message>
        <source>This line was ignored. A route line holds only numbers, such as “1 0 35”.</source>
        <translation>この行は無視しました。経路の行には「1 0 35」のように数だけを書きます。</translation>
    </message>
    <message>
        <source>A maze starts with its width and height, such as “6 6”.</source>
        <translation>迷路の先頭には「6 6」のように幅と高さを書きます。</translation>
    </message>
    <message>
        <source>The number of roads in this row is %1, but must be %2. Write a dot for a missing road.</source>
        <translation>この行の道は%1本ですが、%2本必要です。道がない場所にはピリオドを書いてください。</translation>
    </message>
    <message>
        <source>A %1×%2 maze needs %3 roads, but the file ends after %4.</source>
        <translation>%1×%2の迷路には道が%3本必要ですが、ファイルは%4本で終わっています。</translation>
    </message>
    <message>
        <source>“%1” comes after the last road of the maze, where only a route&apos;s numbers may stand.</source>
        <translation>迷路の最後の道の後に「%1」があります。ここには経路の数値しか書けません。</translation>
    </message>
    <message>
        <source>Nothing may follow the claimed route and its score.</source>
        <translation>経路とその得点の後には、何も書けません。</translation>
    </message>
    <message>
        <source>This line is not in UTF-8. Save the file as UTF-8.</source>
        <translation>この行はUTF-8ではありません。ファイルをUTF-8で保存してください。</translation>
    </message>
    <message>
        <source>“%1” is not a road. A road is one sign and one whole number, such as +3, -2 or *4.</source>
        <translation>「%1」は道として読めません。道は +3、-2、*4 のように、記号1つと整数1つで書きます。</translation>
    </message>
    <message>
        <source>“%1” is too large: a score could overflow.</source>
        <translation>「%1」は大きすぎます。得点がオーバーフローするおそれがあります。</translation>
    </message>
    <message>
        <source>“%1” holds a value that does not fit.</source>
        <translation>「%1」の値が正しくありません。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>「%1」がありません。</translation>
    </message>
    <message>
        <source>Move %1 does not fit the puzzle, so the game stops before it.</source>
        <translation>%1手目がパズルと合わないため、その手前までを読み込みました。</translation>
    </message>
    <message>
        <source>The saved view was left out: there is no engine “%1” for its goal.</source>
        <translation>保存された表示は読み込みませんでした。その目標に対応するエンジン「%1」がありません。</translation>
    </message>
    <message>
        <source>Options that the engine does not take were left out: %1.</source>
        <translation>エンジンが対応していないオプションは読み込みませんでした: %1。</translation>
    </message>
    <message>
        <source>This file is over the limit of %1 values.</source>
        <translation>このファイルは、値の個数の上限（%1個）を超えています。</translation>
    </message>
    <message>
        <source>This file is damaged: %1.</source>
        <translation>このファイルは破損しています: %1。</translation>
    </message>
    <message>
        <source>This is JSON, but not a Tansaku file.</source>
        <translation>JSONですが、Tansakuのファイルではありません。</translation>
    </message>
    <message>
        <source>This file is from a newer Tansaku: its format is version %1, and this release reads up to version %2.</source>
        <translation>このファイルは新しいTansakuで作成されています。形式はバージョン%1ですが、このリリースで読めるのはバージョン%2までです。</translation>
    </message>
    <message>
        <source>The game is too long to keep move by move: its position is kept, but its undo history is left out.</source>
        <translation>手数が多すぎて、1手ずつは保存できません。局面は保存しますが、元に戻すための履歴は省きます。</translation>
    </message>
    <message>
        <source>No size is given, so it is taken as %1, counting from 0. Add a line such as “size 8” to set it.</source>
        <translation>サイズの指定がないため、座標を0から数えて%1とみなします。指定するには「size 8」のような行を加えてください。</translation>
    </message>
    <message>
        <source>The size here is %1, but %2 was given before.</source>
        <translation>ここではサイズが%1ですが、前に%2と指定されています。</translation>
    </message>
    <message>
        <source>The number of dimensions here is %1, but was %2 before.</source>
        <translation>ここでは次元数が%1ですが、前は%2でした。</translation>
    </message>
    <message>
        <source>“%1” is not a coordinate. They count from 0.</source>
        <translation>「%1」は座標ではありません。座標は0から数えます。</translation>
    </message>
    <message>
        <source>The number of cells in this row is %1, but must be %2.</source>
        <translation>この行は%1マスですが、%2マス必要です。</translation>
    </message>
    <message>
        <source>The number of rows is %1. A board of size %2 has %2, and a cube %3.</source>
        <translation>行数が%1です。サイズ%2の盤なら%2行、立方体なら%3行必要です。</translation>
    </message>
    <message>
        <source>This cell lies outside the puzzle: coordinates run from 0 to %1.</source>
        <translation>このマスはパズルの範囲外です。座標は0～%1です。</translation>
    </message>
    <message>
        <source>sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>maze</source>
        <translation>迷路</translation>
    </message>
    <message>
        <source>subset sum</source>
        <translation>部分和</translation>
    </message>
    <message>
        <source>This is a %1 puzzle, not a %2 puzzle.</source>
        <translation>これは%1のパズルで、%2のパズルではありません。</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 MB. The command line reads a list of any length.</source>
        <translation>%1は上限の%2 MBを超えています。コマンドラインなら、どんな長さのリストでも読み込めます。</translation>
    </message>
    <message>
        <source>%1, line %2: The list stops here, after %3 puzzles. The command line reads a list of any length.</source>
        <translation>%1の%2行目: %3問を読み込んだところでリストを打ち切りました。コマンドラインなら、どんな長さのリストでも読み込めます。</translation>
    </message>
    <message>
        <source>%1 could not be opened: %2</source>
        <translation>%1を開けませんでした: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1の%2行目: %3</translation>
    </message>
    <message>
        <source>%1: Further problems, not named here: %2.</source>
        <translation>%1: このほかに%2件のエラーがあります。</translation>
    </message>
    <message>
        <source>No puzzle was found.</source>
        <translation>パズルが見つかりませんでした。</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>%1を保存できませんでした: %2</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as text or CSV, in UTF-8.</source>
        <translation>テキストファイルではありません。UTF-8のテキストかCSVで保存してください。</translation>
    </message>
    <message>
        <source>This line is over the limit of %1 characters.</source>
        <translation>この行は上限の%1文字を超えています。</translation>
    </message>
    <message>
        <source>No puzzle was found within the limit of %1 lines or %2 characters.</source>
        <translation>上限（%1行または%2文字）までにパズルが見つかりませんでした。</translation>
    </message>
    <message>
        <source>A file of this kind is over the limit of %1 characters.</source>
        <translation>この種類のファイルの上限（%1文字）を超えています。</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 is neither a digit of a %4×%4 sudoku nor a blank.</source>
        <translation>%2行%3列の「%1」は、%4×%4の数独の数字でも空きマスでもありません。</translation>
    </message>
    <message>
        <source>“%1” is not a list of digits of a %2×%2 sudoku.</source>
        <translation>「%1」は、%2×%2の数独の数字の並びではありません。</translation>
    </message>
    <message>
        <source>The number of cells in this game id is %1, but must be %2.</source>
        <translation>このゲームIDは%1マスですが、%2マス必要です。</translation>
    </message>
    <message>
        <source>The number of cells here is %1, but a %2×%2 sudoku has %3.</source>
        <translation>ここには%1マスありますが、%2×%2の数独は%3マスです。</translation>
    </message>
    <message>
        <source>This is a random seed of Simon Tatham&apos;s Solo, not a game. Copy the id under Game, Specific.</source>
        <translation>これはSimon Tatham氏のSoloの乱数シードで、ゲームではありません。Game メニューの Specific に表示されるIDをコピーしてください。</translation>
    </message>
    <message>
        <source>This saved game does not hold 81 cells.</source>
        <translation>この保存データのマス数は81ではありません。</translation>
    </message>
    <message>
        <source>Entities are not read.</source>
        <translation>エンティティは読み込めません。</translation>
    </message>
    <message>
        <source>Elements are nested beyond the limit of %1.</source>
        <translation>要素の入れ子が上限の%1段を超えています。</translation>
    </message>
    <message>
        <source>This XML is damaged. %1</source>
        <translation>このXMLは破損しています。%1</translation>
    </message>
    <message>
        <source>This state does not keep the givens of the puzzle above.</source>
        <translation>この局面は、上のパズルの初期数字と一致しません。</translation>
    </message>
    <message>
        <source>The pencil marks must be %1 rows of %1 lists between commas.</source>
        <translation>メモは、カンマで区切った%1個のリストを%1行並べてください。</translation>
    </message>
    <message>
        <source>The move “%1” does not fit the puzzle above.</source>
        <translation>手「%1」は上のパズルと合いません。</translation>
    </message>
    <message>
        <source>This belongs to a game, but no puzzle stands above it.</source>
        <translation>これはプレイの記録ですが、上にパズルがありません。</translation>
    </message>
    <message>
        <source>This line holds no puzzle. Start it with # to make it a comment.</source>
        <translation>この行にパズルはありません。コメントにするには、行頭に # を付けてください。</translation>
    </message>
    <message>
        <source>It is unclear which columns of this sheet are the grid. Put a dot in its empty corner cells.</source>
        <translation>このシートのどの列が盤面か判別できません。四隅の空きマスにピリオドを入れてください。</translation>
    </message>
    <message>
        <source>The number of rows in this grid is %1, but its rows have %2 cells.</source>
        <translation>この盤面は%1行ですが、各行は%2マスあります。</translation>
    </message>
    <message>
        <source>It is unclear which of the empty rows belong to the grid. Put a dot in each one that does.</source>
        <translation>どの空行が盤面の一部か判別できません。盤面に含まれる空行には、ピリオドを入れてください。</translation>
    </message>
    <message>
        <source>These rows have %1 cells. A sudoku&apos;s have 4, 6, 8, 9, 10, 12, 15, 16, 20 or 25.</source>
        <translation>各行が%1マスあります。数独の1行は4、6、8、9、10、12、15、16、20、25マスのいずれかです。</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>1行形式</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>数字を行ごとに</translation>
    </message>
    <message>
        <source>Grid with borders</source>
        <translation>罫線付きの盤面</translation>
    </message>
    <message>
        <source>Pencil marks</source>
        <translation>候補のメモ</translation>
    </message>
    <message>
        <source>Pencil marks on one line</source>
        <translation>候補のメモ（1行形式）</translation>
    </message>
    <message>
        <source>SadMan and SudoCue</source>
        <translation>SadMan、SudoCue</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>スプレッドシート</translation>
    </message>
    <message>
        <source>DIMACS CNF, for SAT solvers</source>
        <translation>DIMACS CNF（SATソルバー用）</translation>
    </message>
    <message>
        <source>Weighted CNF, for MaxSAT solvers</source>
        <translation>重み付きCNF（MaxSATソルバー用）</translation>
    </message>
    <message>
        <source>CPLEX LP, for integer programming</source>
        <translation>CPLEX LP（整数計画法用）</translation>
    </message>
    <message>
        <source>SQL script, for SQLite</source>
        <translation>SQLスクリプト（SQLite用）</translation>
    </message>
    <message>
        <source>DIMACS graph, for colouring</source>
        <translation>DIMACSグラフ（彩色用）</translation>
    </message>
    <message>
        <source>QUBO coefficients, for annealers</source>
        <translation>QUBO係数（アニーラー用）</translation>
    </message>
    <message>
        <source>List of coordinates</source>
        <translation>座標のリスト</translation>
    </message>
    <message>
        <source>Layers of Q and dots</source>
        <translation>Qとピリオドで表した層</translation>
    </message>
    <message>
        <source>challerunF maze</source>
        <translation>challerunFの迷路</translation>
    </message>
    <message>
        <source>The shape of the boxes is left out: they will be read as wider than tall.</source>
        <translation>ブロックの形は省かれます。読み込み時は横長とみなされます。</translation>
    </message>
    <message>
        <source>The restricted candidates are left out.</source>
        <translation>候補の制限は省かれます。</translation>
    </message>
    <message>
        <source>A cell with one candidate cannot be told from a given, nor always one with none from a blank.</source>
        <translation>候補が1つのマスは初期数字と区別できません。候補のないマスも、空きマスと区別できないことがあります。</translation>
    </message>
    <message>
        <source>The order of the moves, the colours and the clock are left out.</source>
        <translation>手順、色、経過時間は省かれます。</translation>
    </message>
    <message>
        <source>The player&apos;s entries and pencil marks become part of the puzzle, and the rest of the game is left out.</source>
        <translation>入力した数字とメモはパズルの一部になり、そのほかのプレイ内容は省かれます。</translation>
    </message>
    <message>
        <source>The player&apos;s entries and marks are left out.</source>
        <translation>入力した内容とメモは省かれます。</translation>
    </message>
    <message>
        <source>The title is left out.</source>
        <translation>タイトルは省かれます。</translation>
    </message>
    <message>
        <source>The notes are left out.</source>
        <translation>備考は省かれます。</translation>
    </message>
    <message>
        <source>The choice of starts and goals is left out: only one of each is kept.</source>
        <translation>スタートとゴールの選択肢は省かれ、1つずつだけ残ります。</translation>
    </message>
    <message>
        <source>The view of the search is left out.</source>
        <translation>探索の表示は省かれます。</translation>
    </message>
    <message>
        <source>Tansaku file</source>
        <translation>Tansakuファイル</translation>
    </message>
    <message>
        <source>“%1” is not a key of a lesson. The keys are: %2.</source>
        <translation>「%1」はレッスンのキーではありません。使えるキー: %2。</translation>
    </message>
    <message>
        <source>This line has no key. Start it with one, such as “text:”.</source>
        <translation>この行にはキーがありません。「text:」などのキーで始めてください。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Choose from: %2.</source>
        <translation>「%1」はここでは使えません。次から選んでください: %2。</translation>
    </message>
    <message>
        <source>The first slide needs a “puzzle:” line.</source>
        <translation>最初のスライドには「puzzle:」の行が必要です。</translation>
    </message>
    <message>
        <source>This slide already has a “%1:” line.</source>
        <translation>このスライドには、すでに「%1:」の行があります。</translation>
    </message>
    <message>
        <source>This puzzle cannot be read (%1)</source>
        <translation>このパズルは読み込めません（%1）</translation>
    </message>
    <message>
        <source>A slide takes one puzzle, and here are %1.</source>
        <translation>スライド1枚にパズルは1つですが、ここには%1個あります。</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 up.</source>
        <translation>シードは0以上の整数です。</translation>
    </message>
    <message>
        <source>In “%1” the value is missing or out of range.</source>
        <translation>「%1」の値がないか、範囲外です。</translation>
    </message>
    <message>
        <source>A slide that asks needs a “stop:” line with the step to predict.</source>
        <translation>質問のあるスライドには、予想するステップを示す「stop:」の行が必要です。</translation>
    </message>
    <message>
        <source>This slide has an answer but no “ask:” line.</source>
        <translation>このスライドには答えがありますが、「ask:」の行がありません。</translation>
    </message>
    <message>
        <source>“%1:” belongs before the first slide.</source>
        <translation>「%1:」は最初のスライドより前に書いてください。</translation>
    </message>
    <message>
        <source>“%1:” belongs after a “slide:” line.</source>
        <translation>「%1:」は「slide:」の行より後に書いてください。</translation>
    </message>
    <message>
        <source>A lesson has at most %1 slides.</source>
        <translation>レッスンのスライドは%1枚までです。</translation>
    </message>
    <message>
        <source>A lesson needs at least one “slide:” line.</source>
        <translation>レッスンには「slide:」の行が少なくとも1つ必要です。</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, so adding to it would spoil its text.</source>
        <translation>%1はUTF-8ではないため、追加すると文字化けしてしまいます。</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded this puzzle to “%1”. Go back to the original, and import its column as text.</source>
        <translation>このパズルは、表計算ソフトで「%1」に丸められています。元のデータに戻り、その列をテキストとして読み込んでください。</translation>
    </message>
    <message>
        <source>This element is over the limit of %1 characters or %2 attributes.</source>
        <translation>この要素は、上限（%1文字、または属性%2個）を超えています。</translation>
    </message>
    <message>
        <source>“%1” looks like puzzle data, but Tansaku does not understand it. If it is only a remark, remove it or make it a comment.</source>
        <translation>「%1」はパズルのデータのようですが、Tansakuには解釈できません。単なるメモであれば、削除するかコメントにしてください。</translation>
    </message>
    <message>
        <source>Brackets are nested beyond the limit of %1.</source>
        <translation>括弧の入れ子が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>A bracket or a quote opens here, but is never closed.</source>
        <translation>ここで始まる括弧または引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>“%1” has a chess piece that is not a queen.</source>
        <translation>「%1」にはクイーン以外の駒があります。</translation>
    </message>
    <message>
        <source>A cell has 2 or 3 coordinates, not %1. As a column for each row, these numbers run neither from 0 nor from 1 to %1.</source>
        <translation>マスの座標は2個か3個で、%1個ではありません。各行の列番号として読むにも、0から始まっておらず、1～%1でもありません。</translation>
    </message>
    <message>
        <source>“%1” is out of order. Draw every layer, from the first to the last.</source>
        <translation>「%1」の順序が合いません。最初から最後まで、すべての層を順に書いてください。</translation>
    </message>
    <message>
        <source>“%1” is not a cell such as (0,2), (0,2,1) or a4.</source>
        <translation>「%1」は (0,2)、(0,2,1)、a4 のようなマスの表記ではありません。</translation>
    </message>
    <message>
        <source>It is unclear whether a star here is a queen or a forbidden cell. Write Q or x.</source>
        <translation>この * がクイーンなのか禁止マスなのか分かりません。Q か x で書いてください。</translation>
    </message>
    <message>
        <source>Each star is taken as a forbidden cell.</source>
        <translation>* は禁止マスとして読み込みました。</translation>
    </message>
    <message>
        <source>This square lies outside a board of size %1.</source>
        <translation>このマスはサイズ%1の盤の外にあります。</translation>
    </message>
    <message>
        <source>No size is given, so it is taken as %1. Add a line such as “board 8” to set it.</source>
        <translation>サイズの指定がないため、%1とみなします。指定するには「board 8」のような行を加えてください。</translation>
    </message>
    <message>
        <source>“%1” shows the variant “%2 sudoku”, and Tansaku reads only plain sudoku.</source>
        <translation>「%1」から、これは変則ルールの「%2 sudoku」と分かります。Tansakuで読み込めるのは通常の数独だけです。</translation>
    </message>
    <message>
        <source>The boxes are taken to be %1 rows by %2 columns. Write “%2Rx%1C” above the grid for the other way round.</source>
        <translation>ブロックを縦%1マス×横%2マスとみなします。逆にするには、盤面の上に「%2Rx%1C」と書いてください。</translation>
    </message>
    <message>
        <source>This is the puzzle “%1”, not a sudoku.</source>
        <translation>これは「%1」というパズルで、数独ではありません。</translation>
    </message>
    <message>
        <source>Tansaku cannot unpack this link or code from %1, which may hold a variant. If it is a plain sudoku, copy its 81 cells from there.</source>
        <translation>%1のこのリンクやコードは、Tansakuでは展開できません。変則ルールを含む可能性もあります。通常の数独であれば、そちらから81マスをコピーしてください。</translation>
    </message>
    <message>
        <source>“%1” does not solve the puzzle beside it.</source>
        <translation>「%1」は、隣にあるパズルの解になっていません。</translation>
    </message>
    <message>
        <source>No sudoku was found in “%1”.</source>
        <translation>「%1」の中に数独は見つかりませんでした。</translation>
    </message>
    <message>
        <source>It is unclear whether these rows and columns count from 0 or from 1. Write the grid out in full.</source>
        <translation>行と列の番号が0からなのか1からなのか分かりません。盤面全体を書いてください。</translation>
    </message>
    <message>
        <source>This grid has spaces for blanks, and it is unclear which cell each digit is in. Put a dot in each blank.</source>
        <translation>この盤面は空きマスが空白で書かれていて、どの数字がどのマスにあるのか分かりません。空きマスにはピリオドを入れてください。</translation>
    </message>
    <message>
        <source>The link “%1” holds no puzzle that Tansaku can read, and it fetches nothing. Copy the cells from there.</source>
        <translation>リンク「%1」にはTansakuが読めるパズルが含まれていません。リンク先の取得も行いません。そちらからマスをコピーしてください。</translation>
    </message>
    <message>
        <source>The section %1 is left out.</source>
        <translation>セクション %1 は読み込みません。</translation>
    </message>
    <message>
        <source>The count here is %1, but %2 cells are listed.</source>
        <translation>ここでは個数が%1となっていますが、書かれているマスは%2個です。</translation>
    </message>
    <message>
        <source>Weighted CNF of 2022, with no header</source>
        <translation>重み付きCNF（2022年版、ヘッダーなし）</translation>
    </message>
    <message>
        <source>OPB, for pseudo-Boolean solvers</source>
        <translation>OPB（擬似ブールソルバー用）</translation>
    </message>
    <message>
        <source>challerunF cannot read a maze with a missing road. Such roads are written as dots, which only Tansaku reads.</source>
        <translation>challerunFは、道が欠けた迷路を読み込めません。欠けた道はピリオドで書かれ、Tansakuだけが読み込めます。</translation>
    </message>
    <message>
        <source>challerunF cannot solve this maze: it takes no ×0, and no number above 2,147,483,647.</source>
        <translation>challerunFはこの迷路を解けません。×0 や、2,147,483,647を超える数には対応していません。</translation>
    </message>
    <message>
        <source>The corner marks are left out.</source>
        <translation>隅メモは含まれません。</translation>
    </message>
    <message>
        <source>SudokuWiki</source>
        <translation>SudokuWiki</translation>
    </message>
    <message>
        <source>sudoku.coach</source>
        <translation>sudoku.coach</translation>
    </message>
    <message>
        <source>No numbers follow “target”.</source>
        <translation>「target」の後に数字がありません。</translation>
    </message>
    <message>
        <source>This line is too short for a row, and no tiles follow it.</source>
        <translation>この行は盤面の行としては短すぎ、後にタイルも続いていません。</translation>
    </message>
    <message>
        <source>This line has %1 numbers. A puzzle on one line has 4, 9, 16 or 25. Its rows have 2 to 5, the same in each.</source>
        <translation>この行には数字が%1個あります。1行で書くなら4、9、16、25個です。行ごとに書くなら、どの行も同じ2〜5個です。</translation>
    </message>
    <message>
        <source>The size is given as %1×%2, but these tiles are %3×%4.</source>
        <translation>大きさは%1×%2と書かれていますが、タイルは%3×%4です。</translation>
    </message>
    <message>
        <source>A target must follow the puzzle that it is for.</source>
        <translation>目標は、対応するパズルの後に書いてください。</translation>
    </message>
    <message>
        <source>sliding tiles</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Rows of tiles</source>
        <translation>タイルの行</translation>
    </message>
    <message>
        <source>A listing has at most %1 lines.</source>
        <translation>コードの掲載は%1行までです。</translation>
    </message>
    <message>
        <source>Write subset sum as lines such as “items: 5, 9, 11” and “target: 14”. A knapsack has a line of “values:” too.</source>
        <translation>部分和は「items: 5, 9, 11」「target: 14」のような行で書いてください。ナップサックには「values:」の行も必要です。</translation>
    </message>
    <message>
        <source>“%1” does not take this slide&apos;s goal, “%2”.</source>
        <translation>「%1」はこのスライドの目標「%2」に対応していません。</translation>
    </message>
    <message>
        <source>This slide needs one “race:” or “experiment:” line.</source>
        <translation>このスライドには「race:」か「experiment:」の行が1つ必要です。</translation>
    </message>
    <message>
        <source>“%1:” takes from %2 to %3 engines.</source>
        <translation>「%1:」に指定できるエンジンは%2～%3個です。</translation>
    </message>
    <message>
        <source>A range of sizes needs both “from” and “to”.</source>
        <translation>サイズの範囲には「from」と「to」の両方が必要です。</translation>
    </message>
    <message>
        <source>This change would make another slide read differently.</source>
        <translation>この変更をすると、別のスライドの内容が変わってしまいます。</translation>
    </message>
    <message>
        <source>DIMACS CNF: can the best known be beaten?</source>
        <translation>DIMACS CNF（既知の最良値を超えられるか）</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>State-space trees</source>
        <translation>状態空間木</translation>
    </message>
    <message>
        <source>Tuples, constraints and bounding functions, on the smallest tree that shows them all.</source>
        <translation>組、制約、限定関数を、そのすべてが現れる最小の木で学びます。</translation>
    </message>
    <message>
        <source>Four items, one target</source>
        <translation>4つの要素と1つの目標値</translation>
    </message>
    <message>
        <source>Which of the items 5, 9, 11 and 20 add up to 25?</source>
        <translation>要素5、9、11、20のうち、どれを足すと25になるでしょうか？</translation>
    </message>
    <message>
        <source>Two kinds of constraint</source>
        <translation>2種類の制約</translation>
    </message>
    <message>
        <source>The explicit constraints say what each decision may be: 0 or 1. They allow 16 tuples, the solution space.</source>
        <translation>明示的制約は、各決定がとりうる値を定めます。ここでは0か1です。これを満たす16通りの組が解空間です。</translation>
    </message>
    <message>
        <source>The state-space tree</source>
        <translation>状態空間木</translation>
    </message>
    <message>
        <source>Each level decides one item, and each path from the root to a leaf spells one tuple.</source>
        <translation>各レベルで要素を1つ決めます。根から葉までのパス1本が、1つの組を表します。</translation>
    </message>
    <message>
        <source>Trying them all visits {nodes} nodes below the root, and finds {solutions} answers. One more item would double the work.</source>
        <translation>すべて試すと、根の下の{nodes}個のノードを訪れ、{solutions}個の答えが見つかります。要素が1つ増えると、手間は2倍になります。</translation>
    </message>
    <message>
        <source>A bounding function</source>
        <translation>限定関数</translation>
    </message>
    <message>
        <source>We have taken 5 and 9 and left 11. Only 20 remains to be decided.</source>
        <translation>5と9を選び、11は選びませんでした。まだ決めていないのは20だけです。</translation>
    </message>
    <message>
        <source>Is it worth trying either child of this node?</source>
        <translation>このノードの子は、どちらかでも試す価値があるでしょうか？</translation>
    </message>
    <message>
        <source>No. Taking 20 overshoots, and leaving it falls short. A bounding function kills the node before its children exist.</source>
        <translation>ありません。20を選ぶと超えてしまい、選ばないと足りません。限定関数は、子を作る前にこのノードを枝刈りします。</translation>
    </message>
    <message>
        <source>Bounding from the other side</source>
        <translation>反対側からの限定</translation>
    </message>
    <message>
        <source>This time we have left 5, 9 and 11, so the sum is 0.</source>
        <translation>今度は5、9、11をどれも選ばなかったので、和は0です。</translation>
    </message>
    <message>
        <source>Nothing overshoots here. Can the node still be killed?</source>
        <translation>ここでは目標値を超えません。それでも、このノードを枝刈りできるでしょうか？</translation>
    </message>
    <message>
        <source>Yes. Even all that remains falls short of 25.</source>
        <translation>できます。残りをすべて選んでも25に届きません。</translation>
    </message>
    <message>
        <source>The same answers for less</source>
        <translation>同じ答えを少ない手間で</translation>
    </message>
    <message>
        <source>With both bounds, {nodes} nodes find the same {solutions} answers.</source>
        <translation>両方の限定を使うと、{nodes}ノードで同じ{solutions}個の答えが見つかります。</translation>
    </message>
    <message>
        <source>A bound may kill only nodes with no answer below them. That is why the count is still proved.</source>
        <translation>枝刈りしてよいのは、その下に答えがないノードだけです。だからこそ、この個数も証明されたものになります。</translation>
    </message>
    <message>
        <source>The saving grows</source>
        <translation>節約の効果は大きくなる</translation>
    </message>
    <message>
        <source>With eight items, the full tree has 510 nodes below its root. The bounds leave {nodes}.</source>
        <translation>要素が8個になると、木全体では根の下に510個のノードがあります。限定後に残るのは{nodes}個です。</translation>
    </message>
    <message>
        <source>From backtracking to propagation</source>
        <translation>バックトラック法から制約伝播へ</translation>
    </message>
    <message>
        <source>One sudoku and four engines. Each thinks more at a node, and needs fewer of them.</source>
        <translation>1つの数独と4つのエンジン。1ノードで深く考えるエンジンほど、少ないノードで済みます。</translation>
    </message>
    <message>
        <source>Try, check, take back</source>
        <translation>試す、確かめる、取り消す</translation>
    </message>
    <message>
        <source>Backtracking fills the blanks in reading order. It tries the digits from 1 up, and keeps the first that clashes with nothing.</source>
        <translation>バックトラック法は、空きマスを左上から行ごとに埋めます。数字を1から順に試し、どことも重複しない最初の数字を入れます。</translation>
    </message>
    <message>
        <source>Each digit tried is a node of the search tree.</source>
        <translation>試した数字の1つ1つが、探索木のノードです。</translation>
    </message>
    <message>
        <source>The first retreat</source>
        <translation>最初の後戻り</translation>
    </message>
    <message>
        <source>Every digit so far was legal when it was placed. Yet no digit fits the blank that comes next.</source>
        <translation>ここまでの数字はどれも、入れた時点では規則に合っていました。それなのに、次の空きマスに入る数字がありません。</translation>
    </message>
    <message>
        <source>What can the search do now?</source>
        <translation>探索はここで何ができるでしょうか？</translation>
    </message>
    <message>
        <source>It takes back its latest choice, even if the real mistake was made much earlier.</source>
        <translation>直前の選択を取り消します。本当の間違いがずっと前にあったとしてもです。</translation>
    </message>
    <message>
        <source>Correct, but slow</source>
        <translation>正しいが遅い</translation>
    </message>
    <message>
        <source>Look ahead: forward checking</source>
        <translation>先を読む: 前方チェック</translation>
    </message>
    <message>
        <source>Now each blank keeps its candidates, and each placed digit strikes some of them out.</source>
        <translation>今度は各空きマスが候補を持ち、数字を入れるたびに候補の一部を消していきます。</translation>
    </message>
    <message>
        <source>Can you see why this branch is already lost?</source>
        <translation>この枝にもう見込みがない理由がわかりますか？</translation>
    </message>
    <message>
        <source>One blank has no candidate left. The search knows now, without having to reach that cell.</source>
        <translation>候補がなくなった空きマスが1つあります。そのマスまで進まなくても、この時点でわかるのです。</translation>
    </message>
    <message>
        <source>Failing early pays</source>
        <translation>早い失敗は得になる</translation>
    </message>
    <message>
        <source>Choose the tightest cell</source>
        <translation>最も余裕のないマスを選ぶ</translation>
    </message>
    <message>
        <source>Reading order is arbitrary. Branch instead on the blank with the fewest candidates: the tree stays narrow, and mistakes show sooner.</source>
        <translation>左上から埋める必然性はありません。代わりに、候補が最も少ない空きマスで分枝しましょう。木は細いままで、間違いも早く表に出ます。</translation>
    </message>
    <message>
        <source>That one change brings the search down to {nodes} nodes.</source>
        <translation>この変更だけで、探索は{nodes}ノードに減ります。</translation>
    </message>
    <message>
        <source>Deduce before guessing</source>
        <translation>仮置きの前に推論する</translation>
    </message>
    <message>
        <source>Propagation places every digit that is forced, and repeats until nothing more follows. Only then does it guess.</source>
        <translation>制約伝播は、必然的に決まる数字をすべて入れ、何も導けなくなるまで繰り返します。仮置きをするのはその後です。</translation>
    </message>
    <message>
        <source>Look at row 2. Which digit has only one place left?</source>
        <translation>行2に注目しましょう。入る場所が1つしか残っていない数字はどれでしょうか？</translation>
    </message>
    <message>
        <source>The 3. Placing it is no guess, so it opens no node.</source>
        <translation>3です。これは仮置きではないので、ノードは増えません。</translation>
    </message>
    <message>
        <source>Few nodes, much thought</source>
        <translation>ノードは少なく、考えは深く</translation>
    </message>
    <message>
        <source>Each node now costs far more work, so count time as well as nodes. Race shows both.</source>
        <translation>その分1ノードの手間はずっと大きいので、ノード数だけでなく時間も比べましょう。「レース」では両方を見られます。</translation>
    </message>
    <message>
        <source>Found is not proved</source>
        <translation>発見と証明は違う</translation>
    </message>
    <message>
        <source>One solution does not show that it is the only one. For that, every other branch must be ruled out too.</source>
        <translation>解が1つ見つかっても、それが唯一の解だとは言えません。そう言うには、ほかの枝もすべて否定する必要があります。</translation>
    </message>
    <message>
        <source>After {nodes} nodes the tree is exhausted, and the solution is proved unique.</source>
        <translation>{nodes}ノードで木を調べ尽くし、一意解であることが証明されます。</translation>
    </message>
    <message>
        <source>Local search</source>
        <translation>局所探索</translation>
    </message>
    <message>
        <source>Cost, neighbours and temperature, and why “not found” is not “none”.</source>
        <translation>コスト、近傍、温度。そして「見つからない」と「存在しない」が違う理由。</translation>
    </message>
    <message>
        <source>Start with a wrong answer</source>
        <translation>間違った答えから始める</translation>
    </message>
    <message>
        <source>Local search builds no tree. It fills the whole grid at once, and then repairs it.</source>
        <translation>局所探索は木を作りません。盤面全体を一度に埋めてから、直していきます。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近傍</translation>
    </message>
    <message>
        <source>A move swaps two digits in one box, so the boxes stay right. The grids one move away are the neighbours.</source>
        <translation>1手で同じブロック内の2つの数字を交換するので、ブロックは正しいままです。1手で移れる盤面を近傍といいます。</translation>
    </message>
    <message>
        <source>A move that lowers the cost is always taken.</source>
        <translation>コストを下げる手は、必ず採用します。</translation>
    </message>
    <message>
        <source>Uphill, sometimes</source>
        <translation>ときには坂を上る</translation>
    </message>
    <message>
        <source>Only ever going down ends in a local minimum: a wrong grid with no better neighbour.</source>
        <translation>下るだけでは、局所最小に行き着きます。間違っているのに、より良い近傍がない盤面です。</translation>
    </message>
    <message>
        <source>So annealing sometimes takes a worse move. The higher the temperature, and the smaller the rise, the likelier that is.</source>
        <translation>そこで焼きなまし法は、悪くなる手もときどき採用します。温度が高いほど、またコストの増加が小さいほど、採用されやすくなります。</translation>
    </message>
    <message>
        <source>Down to zero</source>
        <translation>ゼロに到達</translation>
    </message>
    <message>
        <source>The grid can be checked against the rules, so this solution is as good as any other engine&apos;s.</source>
        <translation>盤面は規則に照らして確かめられるので、この解はほかのどのエンジンの解とも同じく確かです。</translation>
    </message>
    <message>
        <source>Too hot</source>
        <translation>温度が高すぎると</translation>
    </message>
    <message>
        <source>At a high temperature almost any move is taken. The search wanders, and the cost never settles.</source>
        <translation>高温では、ほとんどの手が採用されます。探索はさまよい、コストはいつまでも落ち着きません。</translation>
    </message>
    <message>
        <source>Memory instead of chance</source>
        <translation>偶然の代わりに記憶を</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つからない</translation>
    </message>
    <message>
        <source>It ends without a solution. Does the grid have none?</source>
        <translation>解が見つからないまま終わります。この盤面には解がないのでしょうか？</translation>
    </message>
    <message>
        <source>We cannot tell. In fact this grid has one: the search just did not come upon it.</source>
        <translation>この結果からはわかりません。実は、この盤面には解があります。探索がたまたま出会わなかっただけです。</translation>
    </message>
    <message>
        <source>Not found again</source>
        <translation>また見つからない</translation>
    </message>
    <message>
        <source>None</source>
        <translation>存在しない</translation>
    </message>
    <message>
        <source>A complete method covers every possibility. After {nodes} nodes every branch is dead, and that is a proof.</source>
        <translation>完全な手法は、あらゆる可能性を網羅します。{nodes}ノードですべての枝が行き止まりになり、これが証明になります。</translation>
    </message>
    <message>
        <source>Local search can say “here is one”. Only a complete search can say “there is none”.</source>
        <translation>局所探索は「ここに解がある」と言えます。「解はない」と言えるのは、完全な探索だけです。</translation>
    </message>
    <message>
        <source>Queens, from 8 to 26 directions</source>
        <translation>クイーン: 8方向から26方向へ</translation>
    </message>
    <message>
        <source>Maximal against maximum, from the chessboard to the cube, and how far a proof can reach.</source>
        <translation>極大と最大の違い、チェス盤から立方体へ、そして証明はどこまで届くか。</translation>
    </message>
    <message>
        <source>Eight directions</source>
        <translation>8つの方向</translation>
    </message>
    <message>
        <source>Maximal is not maximum</source>
        <translation>極大と最大は違う</translation>
    </message>
    <message>
        <source>Eight is the maximum: no placement has more. A placement is maximal when no queen can be added to it.</source>
        <translation>8個が最大で、これより多い配置はありません。一方、クイーンをもう追加できない配置を極大といいます。</translation>
    </message>
    <message>
        <source>Only five queens stand here. Is there room for a sixth?</source>
        <translation>ここにはクイーンが5個しかありません。6個目を置けるでしょうか？</translation>
    </message>
    <message>
        <source>No. These five are maximal, yet far from the maximum. We now look for the smallest maximal placement.</source>
        <translation>置けません。この5個は極大ですが、最大にはほど遠い数です。ここからは、個数が最小の極大配置を探します。</translation>
    </message>
    <message>
        <source>Twenty-six directions</source>
        <translation>26の方向</translation>
    </message>
    <message>
        <source>In a cube, a queen has 26 rays: 6 along the axes, 12 across the faces and 8 through space.</source>
        <translation>立方体では、クイーンの利きは26方向です。軸に沿って6、面対角線に沿って12、空間対角線に沿って8あります。</translation>
    </message>
    <message>
        <source>Drag to turn the cube, and switch each family of rays on and off.</source>
        <translation>ドラッグで立方体を回し、利きの表示を種類ごとに切り替えてみましょう。</translation>
    </message>
    <message>
        <source>The first record</source>
        <translation>最初の記録</translation>
    </message>
    <message>
        <source>Backtracking puts a queen on the next free cell until none is left. That gives a maximal placement of {best}.</source>
        <translation>バックトラック法は、利きのないマスがなくなるまで、次の利きのないマスにクイーンを置いていきます。これで{best}個の極大配置ができます。</translation>
    </message>
    <message>
        <source>It is only a record so far. Fewer may do.</source>
        <translation>これはまだ暫定の記録です。もっと少なくて済むかもしれません。</translation>
    </message>
    <message>
        <source>The whole search</source>
        <translation>探索の全体</translation>
    </message>
    <message>
        <source>The whole tree of the 4-cube has {nodes} nodes.</source>
        <translation>4×4×4の立方体では、木全体で{nodes}ノードあります。</translation>
    </message>
    <message>
        <source>Only now is {best} proved to be the fewest, though it was found long before.</source>
        <translation>{best}個の配置はずっと前に見つかっていましたが、最小だと証明されるのは、この時点が初めてです。</translation>
    </message>
    <message>
        <source>After {nodes} nodes, the best is {best}. Is that the end?</source>
        <translation>{nodes}ノードの時点で、最良は{best}個です。これで終わりでしょうか？</translation>
    </message>
    <message>
        <source>A long wait</source>
        <translation>長い待ち時間</translation>
    </message>
    <message>
        <source>No. A placement of {best} turns up at node {nodes}.</source>
        <translation>いいえ。{nodes}番目のノードで、{best}個の配置が現れます。</translation>
    </message>
    <message>
        <source>A long time without a record proves nothing.</source>
        <translation>記録が長い間更新されなくても、何の証明にもなりません。</translation>
    </message>
    <message>
        <source>A bound ends the wait</source>
        <translation>下界があれば待たずに済む</translation>
    </message>
    <message>
        <source>Branch on the cell that is hardest to cover, and stop wherever the rest cannot be covered with fewer queens than the record.</source>
        <translation>最もカバーしにくいマスで分枝し、記録より少ないクイーンでは残りをカバーできないところで打ち切ります。</translation>
    </message>
    <message>
        <source>Now {nodes} nodes both find {best} and prove it.</source>
        <translation>今度は{nodes}ノードで、{best}個の配置の発見と証明の両方ができます。</translation>
    </message>
    <message>
        <source>The 6-cube</source>
        <translation>6×6×6の立方体</translation>
    </message>
    <message>
        <source>The fast engine adds symmetry and sharper bounds. Its record comes down and its bound goes up, until they meet.</source>
        <translation>高速エンジンは、対称性と、より強い下界も使います。記録は下がり、下界は上がって、やがて一致します。</translation>
    </message>
    <message>
        <source>The fewest on the 6-cube is {best}, proved.</source>
        <translation>6×6×6の立方体の最小個数は{best}個だと証明されました。</translation>
    </message>
    <message>
        <source>The fewest, size by size</source>
        <translation>サイズごとの最小個数</translation>
    </message>
    <message>
        <source>On a board of side n, the fewest queens grow about as fast as n. In a cube they must grow about as fast as n², since each covers at most 13 lines of n cells.</source>
        <translation>一辺 n の平面の盤では、最小個数はおよそ n に比例して増えます。立方体では、クイーン1個がカバーするのは n マスの直線で高々13本なので、およそ n² の速さで増えざるをえません。</translation>
    </message>
    <message>
        <source>Combinatorial explosion</source>
        <translation>組合せ爆発</translation>
    </message>
    <message>
        <source>From 16 routes to a billion in the arithmetic maze, and what a bound buys.</source>
        <translation>計算迷路の経路は16通りから10億通りへ。そして上界がもたらす効果。</translation>
    </message>
    <message>
        <source>Try it by hand</source>
        <translation>自分で解いてみよう</translation>
    </message>
    <message>
        <source>Start at S with 1 point, and walk to G. Each road changes your score.</source>
        <translation>持ち点1点でSを出発し、Gまで進みます。道を通るたびに得点が変わります。</translation>
    </message>
    <message>
        <source>You may pass a junction again, but never a road. What is the highest score that you can reach?</source>
        <translation>同じ交差点は何度でも通れますが、同じ道は2度通れません。最高で何点とれるでしょうか？</translation>
    </message>
    <message>
        <source>Try them all</source>
        <translation>すべて試す</translation>
    </message>
    <message>
        <source>To be sure, walk every route. That takes {nodes} nodes here.</source>
        <translation>確かめるには、すべての経路をたどります。ここでは{nodes}ノードかかります。</translation>
    </message>
    <message>
        <source>The best score is {best}. Did the class find it?</source>
        <translation>最高得点は{best}点です。クラスで見つけられましたか？</translation>
    </message>
    <message>
        <source>Sixteen routes</source>
        <translation>16通りの経路</translation>
    </message>
    <message>
        <source>This maze has just {solutions} routes.</source>
        <translation>この迷路の経路は、わずか{solutions}通りです。</translation>
    </message>
    <message>
        <source>Before going on, guess how many there are with 6 junctions to a side in place of 3.</source>
        <translation>先へ進む前に、一辺の交差点を3個から6個にすると何通りになるか、予想してみましょう。</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>They were counted one row of the maze at a time, not walked.</source>
        <translation>1本ずつたどったのではなく、1行ずつ処理して数えました。</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>Brute force</source>
        <translation>総当たり</translation>
    </message>
    <message>
        <source>A bound</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>What if even that does not beat the record?</source>
        <translation>それでも記録を超えられないとしたら？</translation>
    </message>
    <message>
        <source>Then no route from here can, and the whole subtree is cut unseen.</source>
        <translation>ここから先のどの経路でも超えられないので、部分木全体を調べずに枝刈りします。</translation>
    </message>
    <message>
        <source>What a bound buys</source>
        <translation>上界の効果</translation>
    </message>
    <message>
        <source>The explosion is put off, not cured: each larger maze needs a sharper bound.</source>
        <translation>爆発は先送りされただけで、解消されてはいません。迷路が大きくなるたびに、より強い上界が必要になります。</translation>
    </message>
    <message>
        <source>One sudoku, many shapes</source>
        <translation>1つの数独、さまざまな姿</translation>
    </message>
    <message>
        <source>An exact cover</source>
        <translation>厳密被覆</translation>
    </message>
    <message>
        <source>A database query</source>
        <translation>データベースのクエリ</translation>
    </message>
    <message>
        <source>The query says what a solution is, and the database does the searching.</source>
        <translation>クエリは解とは何かを述べ、探索はデータベースが行います。</translation>
    </message>
    <message>
        <source>A graph to colour</source>
        <translation>グラフの彩色</translation>
    </message>
    <message>
        <source>A logical formula</source>
        <translation>論理式</translation>
    </message>
    <message>
        <source>A tensor network</source>
        <translation>テンソルネットワーク</translation>
    </message>
    <message>
        <source>Any order gives the same count, but a bad one makes huge tables.</source>
        <translation>どの順序でも個数は同じですが、順序が悪いと表が巨大になります。</translation>
    </message>
    <message>
        <source>A linear program</source>
        <translation>線形計画問題</translation>
    </message>
    <message>
        <source>Allow fractions of digits, and the rules become linear equations.</source>
        <translation>数字が小数の割合で入ることを許すと、規則は一次方程式になります。</translation>
    </message>
    <message>
        <source>That is quick to solve, and on an easy grid the answer comes out whole. Here it stays fractional, which settles nothing.</source>
        <translation>これは速く解け、易しい盤面なら答えは整数になります。ここでは小数のままなので、何も決着しません。</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Each rule tells its cells how likely it thinks each digit is, and each cell passes on what its other rules said.</source>
        <translation>各規則は、それぞれの数字がどれくらいありそうかをマスに伝え、各マスは、ほかの規則から聞いたことを伝え返します。</translation>
    </message>
    <message>
        <source>A moving system</source>
        <translation>力学系</translation>
    </message>
    <message>
        <source>Let the variables slide between false and true, pushed by the clauses that they break. A clause that stays broken pushes ever harder.</source>
        <translation>変数が偽と真の間を連続的に動けるようにし、満たされない節がそれを押すようにします。満たされないままの節は、ますます強く押します。</translation>
    </message>
    <message>
        <source>Solving the puzzle is now following a differential equation.</source>
        <translation>パズルを解くことが、微分方程式をたどることに変わります。</translation>
    </message>
    <message>
        <source>A quantum search</source>
        <translation>量子探索</translation>
    </message>
    <message>
        <source>Grover&apos;s method holds every filling at once, and each round raises the amplitude of the solution.</source>
        <translation>グローバーの手法は、すべての埋め方を同時に保持し、ラウンドごとに解の振幅を大きくします。</translation>
    </message>
    <message>
        <source>Simulating it takes memory for every filling, so here the grid must be tiny.</source>
        <translation>シミュレーションには埋め方の数だけメモリが要るので、ここではごく小さな盤面しか扱えません。</translation>
    </message>
    <message>
        <source>What each can prove</source>
        <translation>それぞれが証明できること</translation>
    </message>
    <message>
        <source>Any of these may find the solution. Only the complete methods can prove that it is the only one, or that there is none.</source>
        <translation>どの手法でも、解が見つかる可能性はあります。それが唯一の解であることや、解がないことを証明できるのは、完全な手法だけです。</translation>
    </message>
    <message>
        <source>Tabu search takes the best swap that touches a conflict, even uphill. To keep from sliding straight back, it forbids its recent moves for a while.</source>
        <translation>タブー探索は、上り坂であっても、衝突に関わる交換のうち最良のものを選びます。すぐ元に戻らないよう、最近の手をしばらく禁止します。</translation>
    </message>
    <message>
        <source>Write an answer as a tuple of four decisions, one for each item: 1 to take it, 0 to leave it. So (1,1,0,0) takes 5 and 9.</source>
        <translation>答えを、要素ごとの4つの決定の組で表します。選ぶなら1、選ばないなら0です。たとえば (1,1,0,0) は5と9を選びます。</translation>
    </message>
    <message>
        <source>The implicit constraint says which of those are answers: the items taken must make 25. This first tuple, (1,1,1,1), breaks it.</source>
        <translation>暗黙的制約は、そのうちどれが答えかを定めます。選んだ要素の和が25でなければなりません。最初の組 (1,1,1,1) は、これを満たしません。</translation>
    </message>
    <message>
        <source>Live, dead, and the E‑node</source>
        <translation>活性ノード、探索済みノード、Eノード</translation>
    </message>
    <message>
        <source>A live node still has children to try. The E‑node is the live node being expanded now. A dead node has no child left to try.</source>
        <translation>活性ノードには、まだ試す子が残っています。Eノードは、いま展開中の活性ノードです。探索済みノードには、試す子がもう残っていません。</translation>
    </message>
    <message>
        <source>Backtracking always expands the newest live node, so the live nodes all lie on one path.</source>
        <translation>バックトラック法は常に最も新しい活性ノードを展開するので、活性ノードはすべて1本のパスの上に並びます。</translation>
    </message>
    <message>
        <source>It tries {nodes} digits. Most clash at once, and 57,010 are placed.</source>
        <translation>{nodes}個の数字を試します。大半はすぐに重複し、実際に入れるのは57,010個です。</translation>
    </message>
    <message>
        <source>Forward checking never tries a digit that clashes, so compare the digits placed.</source>
        <translation>前方チェックは重複する数字を試さないので、実際に入れた数字の個数で比べます。</translation>
    </message>
    <message>
        <source>It places {nodes}, where backtracking placed 57,010: a gain of 2.6 times.</source>
        <translation>バックトラック法の57,010個に対して{nodes}個で、2.6倍の改善です。</translation>
    </message>
    <message>
        <source>Now just {nodes} guesses reach the solution. The forced digits open no node.</source>
        <translation>わずか{nodes}回の仮置きで解に着きます。必然的に決まる数字はノードになりません。</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>Every so often the temperature is lowered. It began at 3, and has now come down three times.</source>
        <translation>温度はときどき下げられます。3から始まり、ここまでに3回下がりました。</translation>
    </message>
    <message>
        <source>Each time, fewer worse moves are taken, and the cost settles lower.</source>
        <translation>そのたびに悪くなる手は採用されにくくなり、コストはより低いところに落ち着きます。</translation>
    </message>
    <message>
        <source>At move {nodes}, no allowed swap helps, so it climbs.</source>
        <translation>{nodes}手目では、許される交換のどれでも良くならないので、坂を上ります。</translation>
    </message>
    <message>
        <source>On a board, a queen attacks in 8 directions: along her row, her column and both diagonals.</source>
        <translation>平面の盤では、クイーンは8方向に利きます。行、列、そして2本の対角線に沿ってです。</translation>
    </message>
    <message>
        <source>Click a free cell to add a queen. Can you reach eight?</source>
        <translation>利きのないマスをクリックすると、クイーンを追加できます。8個まで置けるでしょうか？</translation>
    </message>
    <message>
        <source>Eight queens</source>
        <translation>8クイーン</translation>
    </message>
    <message>
        <source>The classic puzzle asks for eight queens, none attacking another.</source>
        <translation>古典的な問題は、互いに利かないように8個のクイーンを置くものです。</translation>
    </message>
    <message>
        <source>Records come quickly</source>
        <translation>記録は次々に更新される</translation>
    </message>
    <message>
        <source>At first the records come quickly. Each is a diamond in the tree.</source>
        <translation>初めのうちは記録が次々に更新されます。木の中のひし形がその印です。</translation>
    </message>
    <message>
        <source>On the 5-cube, backtracking would need over 100,000,000 nodes.</source>
        <translation>5×5×5の立方体では、バックトラック法だと100,000,000を超えるノードが必要です。</translation>
    </message>
    <message>
        <source>A path visits no junction twice. Here is one of the {solutions} paths from corner to corner.</source>
        <translation>同じ交差点を2度通らないものをパスといいます。これは、角から角への{solutions}通りのパスの1つです。</translation>
    </message>
    <message>
        <source>But our routes may come back to a junction, and cross themselves.</source>
        <translation>しかし、この迷路の経路は同じ交差点に戻ってもよく、自分自身と交差してもかまいません。</translation>
    </message>
    <message>
        <source>This one goes through the middle twice: first down, then across.</source>
        <translation>この経路は中央を2度通ります。1度目は下へ、2度目は横へです。</translation>
    </message>
    <message>
        <source>How many routes?</source>
        <translation>経路は何通り？</translation>
    </message>
    <message>
        <source>Even with only 5 junctions by 4, walking every route takes {nodes} nodes.</source>
        <translation>交差点が5×4個しかなくても、すべての経路をたどると{nodes}ノードかかります。</translation>
    </message>
    <message>
        <source>Most of them lie deep in the tree, where a route is already long. The best score is {best}.</source>
        <translation>その大半は木の深いところ、経路がすでに長くなったところにあります。最高得点は{best}点です。</translation>
    </message>
    <message>
        <source>Sudoku as a cover, a query, a graph, a formula, a network and a moving system.</source>
        <translation>数独を、被覆、クエリ、グラフ、論理式、ネットワーク、力学系として見ます。</translation>
    </message>
    <message>
        <source>This small sudoku has 64 needs: a digit in each cell, and each digit in each row, column and box. Each of the 64 possible placements meets four.</source>
        <translation>この小さな数独には64個の条件があります。各マスに数字が1つ入ること、そして各行、列、ブロックに各数字が入ることです。64通りの数字の入れ方は、それぞれ4つの条件を満たします。</translation>
    </message>
    <message>
        <source>A solution is a set of placements that meets every need exactly once.</source>
        <translation>解とは、どの条件もちょうど1回ずつ満たす入れ方の集合です。</translation>
    </message>
    <message>
        <source>Draw a vertex for each cell, and join two cells that must differ: 16 vertices and 56 edges.</source>
        <translation>マスごとに頂点を描き、違う数字でなければならない2マスを辺で結びます。頂点は16個、辺は56本です。</translation>
    </message>
    <message>
        <source>A solution colours the graph with 4 colours, no edge joining two alike.</source>
        <translation>解は、辺の両端が同じ色にならないように、グラフを4色で塗り分けたものです。</translation>
    </message>
    <message>
        <source>A SAT solver knows nothing of sudoku. From each conflict it learns one more clause, as it has here.</source>
        <translation>SATソルバーは数独を何も知りません。矛盾に出会うたびに、ここに示すような節を1つ学習します。</translation>
    </message>
    <message>
        <source>Click any node to see its choices, and the board at that moment.</source>
        <translation>ノードをクリックすると、そこまでの選択と、その時点の盤面を見られます。</translation>
    </message>
    <message>
        <source>Each node here is as wide as the work below it. Green leads to the solution. The wide grey nodes near the top are early choices that were already wrong.</source>
        <translation>各ノードの幅は、その下での作業量です。緑は解につながります。上のほうの幅広い灰色は、すでに間違っていた序盤の選択です。</translation>
    </message>
    <message>
        <source>Here every box is right, but rows and columns repeat digits. Each repeat costs 1, and 2 more against a given. A solution costs 0.</source>
        <translation>どのブロックも正しいのですが、行と列には重複があります。重複1つのコストは1、相手が初期数字ならさらに2です。解のコストは0です。</translation>
    </message>
    <message>
        <source>After {nodes} moves the cost is 0. A move is two steps on the plot: pick, then decide.</source>
        <translation>{nodes}手でコストが0になります。グラフでは1手が2ステップ（選ぶ、決める）です。</translation>
    </message>
    <message>
        <source>On this grid, annealing is allowed {nodes} moves, of two steps each.</source>
        <translation>この盤面では、焼きなまし法に{nodes}手まで許します。1手は2ステップです。</translation>
    </message>
    <message>
        <source>This grid has one more given, the 7 in r1c7, and really has no solution.</source>
        <translation>この盤面は初期数字が1つ（r1c7の7）多く、本当に解がありません。</translation>
    </message>
    <message>
        <source>The run looks just the same. No number of moves could prove that there is none.</source>
        <translation>実行の様子はまったく同じに見えます。どれだけ手数をかけても、解がないことは証明できません。</translation>
    </message>
    <message>
        <source>The search finds all {solutions} ways. A forced queen opens no node, so the tree is less than eight deep.</source>
        <translation>探索で、全{solutions}通りが見つかります。置き場所が決まったクイーンはノードを作らないので、木の深さは8未満です。</translation>
    </message>
    <message>
        <source>Back in the large maze, routes too are counted row by row. The plot shows how few cases that takes.</source>
        <translation>大きな迷路に戻ります。経路も1行ずつ処理して数えます。グラフは、必要な場合の数がいかに少ないかを示しています。</translation>
    </message>
    <message>
        <source>How many times more routes than paths are there: 10, 100 or 1,000?</source>
        <translation>経路の数はパスの何倍でしょうか？10倍、100倍、それとも1,000倍？</translation>
    </message>
    <message>
        <source>Nearly 1,000: about 860 times. There are {solutions} routes.</source>
        <translation>1,000倍に近い、約860倍です。経路は{solutions}通りあります。</translation>
    </message>
    <message>
        <source>Be optimistic: suppose that the route could collect every gain that it can still reach, and multiply last.</source>
        <translation>楽観的に考えましょう。まだ届く加点をすべて集め、最後に掛け算ができると仮定します。</translation>
    </message>
    <message>
        <source>The same {best}, just as surely proved, in {nodes} nodes in place of 254,754. Branches now die nearer the root.</source>
        <translation>同じ{best}点が、同じ確かさで、254,754ではなく{nodes}ノードで証明されます。枝がより根に近いところで終わるからです。</translation>
    </message>
    <message>
        <source>A recursive query makes partly filled grids. Each gives rise to those that fill one more blank.</source>
        <translation>再帰クエリが、途中まで埋めた盤面を作ります。各盤面から、空きマスをもう1つ埋めた盤面が生まれます。</translation>
    </message>
    <message>
        <source>Take a harder grid. Let one variable say “this cell holds this digit”, and write the rules as clauses.</source>
        <translation>少し難しい盤面にします。「このマスにこの数字が入る」を1つの変数で表し、規則を節として書きます。</translation>
    </message>
    <message>
        <source>Write each rule as a table of the fillings that it allows. Multiplying the tables and summing over their shared indices counts the solutions.</source>
        <translation>各規則を、許される埋め方の表で書きます。表どうしを掛け、共通の添字について和をとると、解の個数が求まります。</translation>
    </message>
    <message>
        <source>The beliefs often settle on a solution, but they grow too sure, and nothing guarantees it.</source>
        <translation>推定は解に落ち着くことが多いものの、自信過剰になりやすく、保証はありません。</translation>
    </message>
    <message>
        <source>The cover, the query, the graph, the formula and the tensors are complete. The engine gallery has many more.</source>
        <translation>被覆、クエリ、グラフ、論理式、テンソルは完全な手法です。エンジンの一覧にはほかにも多くの手法があります。</translation>
    </message>
    <message>
        <source>Far fewer nodes</source>
        <translation>ノードが激減</translation>
    </message>
    <message>
        <source>Longer clauses</source>
        <translation>より長い節</translation>
    </message>
    <message>
        <source>On a hard 9×9 grid, the chains of reasons and the clauses grow longer.</source>
        <translation>難しい9×9の盤面では、理由の連鎖も節も長くなります。</translation>
    </message>
    <message>
        <source>Uninformed search</source>
        <translation>知識なし探索</translation>
    </message>
    <message>
        <source>The frontier, and what a queue, a stack or a depth limit makes of it.</source>
        <translation>フロンティアと、キュー、スタック、深さの上限による違い。</translation>
    </message>
    <message>
        <source>States and moves</source>
        <translation>状態と手</translation>
    </message>
    <message>
        <source>A state is one position of the tiles, and a move slides a tile into the blank. Try to reach the target.</source>
        <translation>状態とはタイルの1つの配置で、1手はタイルを空きマスへ滑らせることです。目標を目指してみましょう。</translation>
    </message>
    <message>
        <source>We want the path with the fewest moves. The cost of the path so far is called g.</source>
        <translation>求めるのは手数が最少の経路です。ここまでの経路のコストをgと呼びます。</translation>
    </message>
    <message>
        <source>The frontier</source>
        <translation>フロンティア</translation>
    </message>
    <message>
        <source>To expand a node is to make its children. The start has three.</source>
        <translation>ノードを展開するとは、その子を作ることです。初期状態には子が3つあります。</translation>
    </message>
    <message>
        <source>Nodes that have been made but not yet expanded are the frontier. Searches differ in which of them they take next.</source>
        <translation>作られたがまだ展開されていないノードがフロンティアです。次にどれを取るかで探索法が分かれます。</translation>
    </message>
    <message>
        <source>A queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Breadth-first search keeps its frontier in a queue. New nodes join at the back.</source>
        <translation>幅優先探索はフロンティアをキューに保ちます。新しいノードは最後尾に並びます。</translation>
    </message>
    <message>
        <source>Is the next node to be expanded at g = 1, or at g = 2?</source>
        <translation>次に展開されるノードはg = 1でしょうか、g = 2でしょうか。</translation>
    </message>
    <message>
        <source>At g = 1. The oldest node goes first, so each layer is finished before the next begins.</source>
        <translation>g = 1です。最も古いノードが先なので、1つの層を終えてから次の層に進みます。</translation>
    </message>
    <message>
        <source>Layer by layer</source>
        <translation>1層ずつ</translation>
    </message>
    <message>
        <source>After {nodes} nodes it meets the target at g = {best}. Every shorter path has been tried, so none can be better.</source>
        <translation>{nodes}ノード目に、g = {best}で目標に出会います。より短い経路はすべて試したので、これより良い解はありません。</translation>
    </message>
    <message>
        <source>The price is memory: the frontier grows with each layer.</source>
        <translation>代償はメモリです。フロンティアは層ごとに大きくなります。</translation>
    </message>
    <message>
        <source>Already reached</source>
        <translation>到達済み</translation>
    </message>
    <message>
        <source>Two paths can lead to one state. The search keeps a table of the states that it has reached.</source>
        <translation>2つの経路が同じ状態に行き着くことがあります。探索は到達した状態の表を持ちます。</translation>
    </message>
    <message>
        <source>This state is in the table already, so its node is dropped. Without the table, the search would do the same work again.</source>
        <translation>この状態はすでに表にあるので、ノードを捨てます。表がなければ同じ作業を繰り返します。</translation>
    </message>
    <message>
        <source>A stack</source>
        <translation>スタック</translation>
    </message>
    <message>
        <source>A long way round</source>
        <translation>大きな回り道</translation>
    </message>
    <message>
        <source>It does reach the target, but its path has {best} moves. Nine would do.</source>
        <translation>目標には着きますが、経路は{best}手です。9手で足ります。</translation>
    </message>
    <message>
        <source>Depth-first search finds a solution, and says nothing of how good that is.</source>
        <translation>深さ優先探索は解を見つけますが、その良さについては何も言えません。</translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation>反復深化</translation>
    </message>
    <message>
        <source>Search depth-first to depth 0, then 1, then 2, and so on. The first solution is the shortest, and only one path is ever in memory.</source>
        <translation>深さ0、1、2…まで深さ優先で探索します。最初の解が最短で、メモリにあるのは常に経路1本だけです。</translation>
    </message>
    <message>
        <source>Uniform cost</source>
        <translation>均一コスト</translation>
    </message>
    <message>
        <source>Where moves differ in cost, the frontier is a heap, and the node with the lowest g goes first. This is Dijkstra&apos;s method.</source>
        <translation>手ごとにコストが違うなら、フロンティアをヒープにして、gが最小のノードを先に取ります。これがダイクストラ法です。</translation>
    </message>
    <message>
        <source>Here every move costs 1, so it goes layer by layer too.</source>
        <translation>ここではどの手もコスト1なので、やはり1層ずつ進みます。</translation>
    </message>
    <message>
        <source>From both ends</source>
        <translation>両端から</translation>
    </message>
    <message>
        <source>Two shallow searches are far smaller than one deep one. One grows from the start, and one from the target.</source>
        <translation>浅い探索2つは、深い探索1つよりずっと小さくて済みます。一方は初期配置から、もう一方は目標から広げます。</translation>
    </message>
    <message>
        <source>They meet after only {nodes} nodes.</source>
        <translation>わずか{nodes}ノードで出会います。</translation>
    </message>
    <message>
        <source>No way there</source>
        <translation>たどり着けない</translation>
    </message>
    <message>
        <source>Here only 14 and 15 are swapped. A search would have to try ten million million states to rule the target out.</source>
        <translation>14と15が入れ替わっているだけです。探索で不可能と示すには、10兆の状態を試す必要があります。</translation>
    </message>
    <message>
        <source>An invariant does it at once: no move can change the parity.</source>
        <translation>不変量なら一瞬です。どの手もパリティを変えられません。</translation>
    </message>
    <message>
        <source>A* and its estimates</source>
        <translation>A*と推定値</translation>
    </message>
    <message>
        <source>f = g + h, what a better estimate buys, and what a weight gives up.</source>
        <translation>f = g + h、良い推定値の効果、重みで失うもの。</translation>
    </message>
    <message>
        <source>An estimate</source>
        <translation>推定値</translation>
    </message>
    <message>
        <source>How far is the target? Count the rows and columns that each tile must cross, and add them up. That is the Manhattan distance, h.</source>
        <translation>目標までどれだけでしょう。各タイルが越えるべき行と列を数えて足します。これがマンハッタン距離hです。</translation>
    </message>
    <message>
        <source>f = g + h</source>
        <translation>f = g + h</translation>
    </message>
    <message>
        <source>g is the cost so far, and h the estimate of the rest. No solution through a node can be shorter than their sum, f.</source>
        <translation>gはここまでのコスト、hは残りの推定値です。そのノードを通る解は、和fより短くなりません。</translation>
    </message>
    <message>
        <source>Each node of the tree shows its f.</source>
        <translation>木の各ノードにfを示しています。</translation>
    </message>
    <message>
        <source>The lowest f first</source>
        <translation>fの小さい順</translation>
    </message>
    <message>
        <source>A* keeps its frontier in a heap.</source>
        <translation>A*はフロンティアをヒープに保ちます。</translation>
    </message>
    <message>
        <source>Five nodes are waiting. Which of them does it take?</source>
        <translation>5つのノードが待っています。どれを取るでしょうか。</translation>
    </message>
    <message>
        <source>The one with f = 5. The four with f = 7 must wait, though two of them are older.</source>
        <translation>f = 5のノードです。f = 7の4つは、うち2つがより古くても待たされます。</translation>
    </message>
    <message>
        <source>Straight to the target</source>
        <translation>目標へ一直線</translation>
    </message>
    <message>
        <source>After {nodes} nodes, the target comes out of the heap with f = {best}.</source>
        <translation>{nodes}ノードの後、目標がf = {best}でヒープから出てきます。</translation>
    </message>
    <message>
        <source>Every node that is still waiting has f = 7, so none of them can lead to anything shorter.</source>
        <translation>待っているノードはどれもf = 7なので、より短い解にはつながりません。</translation>
    </message>
    <message>
        <source>Greedy search</source>
        <translation>貪欲探索</translation>
    </message>
    <message>
        <source>But its solution has {best} moves, where 23 would do.</source>
        <translation>しかし解は{best}手です。23手で足ります。</translation>
    </message>
    <message>
        <source>A weak estimate</source>
        <translation>弱い推定値</translation>
    </message>
    <message>
        <source>It must expand every node whose f is below the true length, and with a low h there are many.</source>
        <translation>fが真の手数より小さいノードはすべて展開する必要があり、hが低いとその数は多くなります。</translation>
    </message>
    <message>
        <source>A better estimate</source>
        <translation>より良い推定値</translation>
    </message>
    <message>
        <source>The Manhattan distance is never lower than that count, and is still never too high.</source>
        <translation>マンハッタン距離はその数を下回らず、それでも過大にはなりません。</translation>
    </message>
    <message>
        <source>The answer is the same, but it now takes {nodes} nodes.</source>
        <translation>答えは同じですが、今度は{nodes}ノードです。</translation>
    </message>
    <message>
        <source>Better still</source>
        <translation>さらに良く</translation>
    </message>
    <message>
        <source>A weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>IDA*</translation>
    </message>
    <message>
        <source>A* keeps every node, and soon runs out of memory. IDA* searches depth-first, cuts off each path whose f passes a limit, and then raises the limit.</source>
        <translation>A*は全ノードを保持するので、すぐメモリが尽きます。IDA*は深さ優先で探索し、fが上限を超えた経路を打ち切り、その後で上限を上げます。</translation>
    </message>
    <message>
        <source>It makes {nodes} nodes, but holds only one path.</source>
        <translation>作るノードは{nodes}個ですが、保持するのは経路1本だけです。</translation>
    </message>
    <message>
        <source>Pattern databases</source>
        <translation>パターンデータベース</translation>
    </message>
    <message>
        <source>Branch and bound</source>
        <translation>分枝限定法</translation>
    </message>
    <message>
        <source>The knapsack, its fractional bound, and three orders for the live nodes.</source>
        <translation>ナップサック、分数の上界、活性ノードの3つの順序。</translation>
    </message>
    <message>
        <source>The knapsack</source>
        <translation>ナップサック</translation>
    </message>
    <message>
        <source>Each item has a weight and a value, and there is room for 15. Which items are worth the most?</source>
        <translation>各要素には重さと価値があり、容量は15です。どれを選べば価値が最大でしょうか。</translation>
    </message>
    <message>
        <source>Each level of the tree takes or leaves one item, the best value for its weight first.</source>
        <translation>木の各段で1つの要素を選ぶかどうか決めます。重さあたりの価値が高い順です。</translation>
    </message>
    <message>
        <source>Suppose that items could be cut. Then the best is to take them in order, and cut the last one to fit.</source>
        <translation>要素を切り分けられるとしましょう。すると、順に入れて最後の1つを切って詰めるのが最良です。</translation>
    </message>
    <message>
        <source>No choice of whole items can be worth more than that. It is a bound: here, 38.</source>
        <translation>丸ごとの要素をどう選んでも、これは超えられません。これが上界で、ここでは38です。</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分枝</translation>
    </message>
    <message>
        <source>The root has two children: take the first item, or leave it. Each node shows its own bound.</source>
        <translation>根には子が2つあります。最初の要素を選ぶか、選ばないかです。各ノードに上界を示しています。</translation>
    </message>
    <message>
        <source>Without that item, nothing is worth more than 32.</source>
        <translation>その要素を選ばなければ、価値は32を超えません。</translation>
    </message>
    <message>
        <source>The best bound first</source>
        <translation>上界の良い順</translation>
    </message>
    <message>
        <source>Least-cost search keeps its live nodes in a heap. A node&apos;s items are already a solution, and the best of those so far is the record.</source>
        <translation>最小コスト探索は活性ノードをヒープに保ちます。ノードで選んだ要素はそれ自体が解で、ここまでの最良が記録です。</translation>
    </message>
    <message>
        <source>The three filled nodes are live. Which becomes the E-node?</source>
        <translation>塗られた3つのノードが活性です。どれがEノードになるでしょうか。</translation>
    </message>
    <message>
        <source>The one whose bound is 38. It is the most promising.</source>
        <translation>上界が38のノードです。最も有望だからです。</translation>
    </message>
    <message>
        <source>A record kills</source>
        <translation>記録による枝刈り</translation>
    </message>
    <message>
        <source>Which live node is no longer worth expanding?</source>
        <translation>もう展開する価値がない活性ノードはどれでしょうか。</translation>
    </message>
    <message>
        <source>The one whose bound is 32. Nothing below it can beat the record, so its whole subtree is never made.</source>
        <translation>上界が32のノードです。その下では記録を超えられないので、部分木は丸ごと作られません。</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>証明</translation>
    </message>
    <message>
        <source>A record of {best} has killed the last live node.</source>
        <translation>記録{best}によって、最後の活性ノードも枝刈りされました。</translation>
    </message>
    <message>
        <source>Every other subset lies below a node that was too heavy or could not win. That proves the record best, after {nodes} nodes.</source>
        <translation>ほかの部分集合はどれも、重すぎるか勝てないノードの下にあります。こうして{nodes}ノードで記録が最良と証明されます。</translation>
    </message>
    <message>
        <source>First in, first out</source>
        <translation>先入れ先出し</translation>
    </message>
    <message>
        <source>With ten items, the whole tree has 2,046 nodes. FIFO search keeps its live nodes in a queue, and goes level by level.</source>
        <translation>要素が10個なら、木全体は2,046ノードです。FIFO探索は活性ノードをキューに保ち、1段ずつ進みます。</translation>
    </message>
    <message>
        <source>Good records come late, so it makes {nodes} nodes.</source>
        <translation>良い記録が出るのが遅いので、{nodes}ノードを作ります。</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>深さ優先</translation>
    </message>
    <message>
        <source>With a stack, the search dives to a good record at once, and then prunes with it. It makes {nodes} nodes, and few are live at any time.</source>
        <translation>スタックなら、すぐに深く進んで良い記録を作り、それで枝刈りします。作るのは{nodes}ノードで、同時に活性なノードはわずかです。</translation>
    </message>
    <message>
        <source>Least cost</source>
        <translation>最小コスト</translation>
    </message>
    <message>
        <source>With a heap, it makes {nodes} nodes. It never expands a node whose bound is below the best profit, {best}.</source>
        <translation>ヒープなら{nodes}ノードです。上界が最大の価値{best}を下回るノードは決して展開しません。</translation>
    </message>
    <message>
        <source>The same in a maze</source>
        <translation>迷路でも同じ</translation>
    </message>
    <message>
        <source>Any puzzle with a bound will do. Here a node is a route so far.</source>
        <translation>上界のあるパズルなら何にでも使えます。ここではノードは途中までの経路です。</translation>
    </message>
    <message>
        <source>Arc consistency and orderings</source>
        <translation>アーク整合と順序付け</translation>
    </message>
    <message>
        <source>One backtracking search with four switches: what to infer, which variable, which value, and how far to go back.</source>
        <translation>1つのバックトラック探索と4つのスイッチ。何を推論するか、どの変数か、どの値か、どこまで戻るか。</translation>
    </message>
    <message>
        <source>The four-queens tree</source>
        <translation>4クイーンの木</translation>
    </message>
    <message>
        <source>Each row is a variable, and its four cells are its values. The constraint between two rows is that their queens must not attack each other.</source>
        <translation>各行が変数で、その4つのマスが値です。2つの行の間の制約は、クイーンが互いに利かないことです。</translation>
    </message>
    <message>
        <source>Every cell tried is a node. Plain backtracking needs {nodes} to reach a solution, and {dead ends} of them clash at once.</source>
        <translation>試したマスの1つ1つがノードです。素朴なバックトラックは解までに{nodes}個を要し、うち{dead ends}個はすぐに衝突します。</translation>
    </message>
    <message>
        <source>Forward checking</source>
        <translation>前方チェック</translation>
    </message>
    <message>
        <source>The values that a variable has left are its domain. After each choice, strike out every value that clashes with it.</source>
        <translation>変数に残っている値をドメインといいます。選択のたびに、それと衝突する値をすべて消します。</translation>
    </message>
    <message>
        <source>Two queens stand, and neither attacks the other. Why go no further?</source>
        <translation>2個のクイーンは互いに利いていません。なぜ先へ進まないのでしょう？</translation>
    </message>
    <message>
        <source>The row y=2 has an empty domain. We know that without trying any of its cells.</source>
        <translation>行 y=2 のドメインが空です。そのマスを1つも試さずに分かります。</translation>
    </message>
    <message>
        <source>A smaller tree</source>
        <translation>小さくなった木</translation>
    </message>
    <message>
        <source>A value that is struck out is never tried, so {nodes} nodes are left of the 26.</source>
        <translation>消した値は試さないので、26個のノードが{nodes}個になります。</translation>
    </message>
    <message>
        <source>Yet the corner queen still costs four of them. Could we see sooner that she is wrong?</source>
        <translation>それでも隅のクイーンに4個かかります。誤りをもっと早く見抜けないでしょうか？</translation>
    </message>
    <message>
        <source>An arc</source>
        <translation>アーク</translation>
    </message>
    <message>
        <source>The arc from one variable to another is consistent if each value of the first has a partner in the second: a value that it does not clash with.</source>
        <translation>ある変数のどの値にも、別の変数に相手（衝突しない値）があるとき、前者から後者へのアークは整合しています。</translation>
    </message>
    <message>
        <source>Here the row y=2 has only (1,2) left, and a queen there attacks (2,1). So revising the arc strikes out (2,1).</source>
        <translation>行 y=2 には (1,2) しか残っておらず、そこのクイーンは (2,1) に利きます。そこでアークを改訂すると (2,1) が消えます。</translation>
    </message>
    <message>
        <source>AC-3 passes each loss on</source>
        <translation>AC-3 は影響を伝える</translation>
    </message>
    <message>
        <source>The value that went may have been the only partner of another. So the arcs that point to its row join the queue again.</source>
        <translation>消えた値は、別の値のただ1つの相手だったかもしれません。そこで、その行へ向かうアークをキューに入れ直します。</translation>
    </message>
    <message>
        <source>AC-3 goes on until the queue is empty, or a domain is.</source>
        <translation>AC-3 は、キューかどれかのドメインが空になるまで続きます。</translation>
    </message>
    <message>
        <source>Refuted without a second queen</source>
        <translation>2個目を置かずに否定</translation>
    </message>
    <message>
        <source>The next arc empties the row y=3. The corner queen is refuted at her own node.</source>
        <translation>次のアークで行 y=3 が空になります。隅のクイーンは、そのノードだけで否定されます。</translation>
    </message>
    <message>
        <source>With AC-3 the solution takes 5 nodes, but each may revise many arcs. Fewer nodes need not mean less time.</source>
        <translation>AC-3 なら解まで5ノードですが、各ノードで多くのアークを改訂します。ノードが減っても、時間が減るとは限りません。</translation>
    </message>
    <message>
        <source>Which variable? Fail first</source>
        <translation>どの変数？早く失敗する</translation>
    </message>
    <message>
        <source>In a sudoku the variables are the blanks. Each must be filled in the end, so take the one with the fewest values left: its mistakes show soonest.</source>
        <translation>数独では空きマスが変数です。どれもいずれ埋めるので、残りの値が最少のものを選びます。誤りが最も早く現れます。</translation>
    </message>
    <message>
        <source>Which value? Fail last</source>
        <translation>どの値？失敗は後回し</translation>
    </message>
    <message>
        <source>One solution is enough, so first try the value that leaves the neighbours the most.</source>
        <translation>解は1つで十分なので、隣接変数に最も多くを残す値から試します。</translation>
    </message>
    <message>
        <source>r1c5 can be 5 or 7. Which of them strikes out fewer candidates in its row, column and box?</source>
        <translation>r1c5 は5か7です。行、列、ブロックで消す候補が少ないのはどちらでしょう？</translation>
    </message>
    <message>
        <source>Who is to blame?</source>
        <translation>原因はどれ？</translation>
    </message>
    <message>
        <source>Every cell of the last row has failed. Blame each on the earliest queen that attacks it: those queens are the row’s conflict set.</source>
        <translation>最後の行のマスはすべて失敗しました。各マスの原因を、そこに利く最も早いクイーンとします。それらがこの行の矛盾集合です。</translation>
    </message>
    <message>
        <source>Would it help to move the latest queen, on (3,4)?</source>
        <translation>最後に置いた (3,4) のクイーンを動かせば解決するでしょうか？</translation>
    </message>
    <message>
        <source>No. She is not in the conflict set: the four queens above her attack the whole row.</source>
        <translation>いいえ。矛盾集合に入っていません。上の4個だけで行全体に利いています。</translation>
    </message>
    <message>
        <source>Jump back</source>
        <translation>飛び越して戻る</translation>
    </message>
    <message>
        <source>So the search jumps to the latest choice in the set, the queen on (1,3). The untried cells of the row y=4 are skipped.</source>
        <translation>そこで、集合の中で最新の選択、(1,3) のクイーンまで戻ります。行 y=4 の未試行のマスは飛ばします。</translation>
    </message>
    <message>
        <source>The switches together</source>
        <translation>スイッチを合わせる</translation>
    </message>
    <message>
        <source>With every switch off, this sudoku takes 255,579 nodes. Forward checking leaves 21,829, and the two orderings then leave 84.</source>
        <translation>スイッチをすべて切ると、この数独には255,579ノードかかります。前方チェックで21,829に、さらに2つの順序付けで84になります。</translation>
    </message>
    <message>
        <source>With AC-3 and backjumping too, it takes {nodes}. To weigh one switch, race the engine against itself.</source>
        <translation>AC-3 とバックジャンプも使うと{nodes}ノードです。1つのスイッチの効果は、同じエンジンどうしのレースで測れます。</translation>
    </message>
    <message>
        <source>Hill climbing and min-conflicts</source>
        <translation>山登り法と最小衝突法</translation>
    </message>
    <message>
        <source>Neighbours, plateaus and local minima, and how to place 100 queens in a moment.</source>
        <translation>近傍、台地、局所最小。そして100個のクイーンを一瞬で置く方法。</translation>
    </message>
    <message>
        <source>A board with a cost</source>
        <translation>コストのある盤面</translation>
    </message>
    <message>
        <source>Put one queen in every row, anywhere. The cost of the board is the number of pairs that attack each other, even past another queen: here, 9.</source>
        <translation>各行の好きな場所に、クイーンを1つずつ置きます。盤面のコストは利き合う組の数で、間に別のクイーンがいても数えます。ここでは9です。</translation>
    </message>
    <message>
        <source>A solution costs 0, so the hill that we climb leads down.</source>
        <translation>解のコストは0なので、この「山登り」は下へ向かいます。</translation>
    </message>
    <message>
        <source>Every neighbour</source>
        <translation>すべての近傍</translation>
    </message>
    <message>
        <source>A move takes one queen along her row. Eight queens with seven other cells each make 56 neighbours.</source>
        <translation>1手で、クイーン1つを行に沿って動かします。8個のクイーンにそれぞれ7つの行き先があり、近傍は56個です。</translation>
    </message>
    <message>
        <source>Each number is what the board would cost after that move. The lowest is boxed.</source>
        <translation>各数字は、その手の後の盤面のコストです。最小のものを囲んであります。</translation>
    </message>
    <message>
        <source>The steepest way down</source>
        <translation>最も急な下り道</translation>
    </message>
    <message>
        <source>Hill climbing makes the best move, and draws lots if there are several.</source>
        <translation>山登り法は最善の手を選びます。複数あれば、くじで決めます。</translation>
    </message>
    <message>
        <source>All the numbers are then worked out anew. It looks one move ahead, and remembers nothing.</source>
        <translation>その後、すべての数字を計算し直します。見るのは1手先だけで、何も覚えていません。</translation>
    </message>
    <message>
        <source>A plateau</source>
        <translation>台地</translation>
    </message>
    <message>
        <source>After {nodes} moves the cost is 2, and no number on the board is lower. The best neighbours cost just the same: this is a plateau.</source>
        <translation>{nodes}手でコストは2になり、それより小さい数字は盤上にありません。最良の近傍でも同じコストです。これが台地です。</translation>
    </message>
    <message>
        <source>A climb that must always improve ends here. From a random start it solves eight queens only about 14 times in 100.</source>
        <translation>改善する手しか許さなければ、ここで終わります。無作為な盤面から8クイーンが解けるのは、100回中14回ほどです。</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>横へ</translation>
    </message>
    <message>
        <source>A plateau may have a way down at its far side. So allow sideways moves, which leave the cost as it is: the flat stretch of the plot.</source>
        <translation>台地の向こうには、下り道があるかもしれません。そこで、コストの変わらない横移動を許します。グラフの平らな部分です。</translation>
    </message>
    <message>
        <source>With up to 100 of them in a row, about 94 climbs in 100 succeed. The limit is for plateaus with no way down.</source>
        <translation>連続100手まで許すと、100回中94回ほど成功します。上限は、下り道のない台地に備えるものです。</translation>
    </message>
    <message>
        <source>A local minimum</source>
        <translation>局所最小</translation>
    </message>
    <message>
        <source>Only one pair of queens is left attacking, so the cost is 1.</source>
        <translation>利き合うクイーンはあと1組なので、コストは1です。</translation>
    </message>
    <message>
        <source>Look at the numbers. Which move comes next?</source>
        <translation>数字を見てください。次の手はどれでしょう？</translation>
    </message>
    <message>
        <source>None. Every neighbour costs more, so this is a local minimum, and no sideways move can help.</source>
        <translation>ありません。どの近傍もコストが高いので、ここは局所最小です。横移動もできません。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>再出発</translation>
    </message>
    <message>
        <source>When it is stuck, it starts afresh from a random board. Each jump in the plot is a restart.</source>
        <translation>行き詰まったら、無作為な盤面からやり直します。グラフの跳ね上がりが再出発です。</translation>
    </message>
    <message>
        <source>The third climb reaches 0. If one climb succeeds with chance p, it takes 1/p climbs on average.</source>
        <translation>3回目で0に着きます。1回の成功確率がpなら、平均で1/p回かかります。</translation>
    </message>
    <message>
        <source>One queen at a time</source>
        <translation>クイーンを1つずつ</translation>
    </message>
    <message>
        <source>Min-conflicts picks one queen that is under attack, and weighs only her row. She goes where the fewest queens attack her.</source>
        <translation>最小衝突法は、利き合っているクイーンを1つ選び、その行だけを調べます。そして、利きの最も少ないマスへ動かします。</translation>
    </message>
    <message>
        <source>The grey numbers are moves that it does not look at. Some are better, but a step is far cheaper without them.</source>
        <translation>灰色の数字は、調べない手です。もっと良い手もありますが、調べないぶん1手がずっと軽くなります。</translation>
    </message>
    <message>
        <source>A hundred queens</source>
        <translation>100個のクイーン</translation>
    </message>
    <message>
        <source>There are 100¹⁰⁰ ways to put a queen in every row. Min-conflicts finds a solution in {nodes} moves.</source>
        <translation>各行にクイーンを1つ置く方法は100¹⁰⁰通りあります。最小衝突法は{nodes}手で解を見つけます。</translation>
    </message>
    <message>
        <source>It works so well because the solutions are many, and lie all over this space.</source>
        <translation>これほどうまくいくのは、解が数多く、この空間のいたるところにあるからです。</translation>
    </message>
    <message>
        <source>The same method on a sudoku</source>
        <translation>同じ手法を数独に</translation>
    </message>
    <message>
        <source>This grid has just one solution, so it is easy to get stuck. That is why min-conflicts now and then takes a random digit.</source>
        <translation>この盤面の解は1つだけなので、行き詰まりやすくなります。そのため最小衝突法は、ときどき数字を無作為に選びます。</translation>
    </message>
    <message>
        <source>Stuck is not a proof</source>
        <translation>行き詰まりは証明ではない</translation>
    </message>
    <message>
        <source>Here are ten climbs with three queens. Not one of them reaches 0.</source>
        <translation>3個のクイーンで10回登りました。0に着いた回はありません。</translation>
    </message>
    <message>
        <source>Has hill climbing shown that there is no solution?</source>
        <translation>山登り法は、解がないことを示したでしょうか？</translation>
    </message>
    <message>
        <source>No. There is indeed none, but an unlucky run on a board that has one ends just the same way. Only a complete search can prove it.</source>
        <translation>いいえ。実際に解はありませんが、解のある盤面でも運が悪ければ同じ終わり方をします。証明できるのは完全な探索だけです。</translation>
    </message>
    <message>
        <source>Several have two. Among them, prefer a high degree: r1c5 sees 12 other blanks, and none of its rivals sees more.</source>
        <translation>値が2個のマスはいくつもあります。その中では次数の高いものを選びます。r1c5 は12個の空きマスと関連し、これを超える対抗馬はありません。</translation>
    </message>
    <message>
        <source>The 5 strikes out four candidates, and the 7 would strike out eleven. So the 5 is the least constraining.</source>
        <translation>5は候補を4個消し、7なら11個消します。制約が最小なのは5です。</translation>
    </message>
    <message>
        <source>The rest of the blame will pass to her row, y=3, so no solution is ever jumped over.</source>
        <translation>残りの原因はそのクイーンの行 y=3 が引き継ぐので、解を飛び越すことはありません。</translation>
    </message>
    <message>
        <source>Now the variables are the blanks. Beside each digit are the others that the givens allow there, each with the cost that it would give. Only those of the framed cell are weighed.</source>
        <translation>今度の変数は空きマスです。各数字の横に、初期数字が許すほかの数字と、そのときのコストが並びます。比べるのは枠のマスのものだけです。</translation>
    </message>
    <message>
        <source>Depth-first search keeps its frontier on a stack. The newest children go on top.</source>
        <translation>深さ優先探索はフロンティアをスタックに保ちます。新しい子が上に積まれます。</translation>
    </message>
    <message>
        <source>Is the next node to be expanded at g = 1, or at g = 4?</source>
        <translation>次に展開されるノードはg = 1でしょうか、g = 4でしょうか。</translation>
    </message>
    <message>
        <source>At g = 4. It always goes on from the deepest node, and the shallow ones wait.</source>
        <translation>g = 4です。常に最も深いノードから進み、浅いノードは待たされます。</translation>
    </message>
    <message>
        <source>Each round repeats the one before. But a whole round is about as large as all the earlier ones together, so little is wasted. The last stops at the target.</source>
        <translation>各反復は前の反復を繰り返します。しかし1回の反復は、それまでの合計とほぼ同じ大きさなので、無駄はわずかです。最後の反復は目標で止まります。</translation>
    </message>
    <message>
        <source>Here h is 5. A move brings one tile one step nearer at most, so h is never too high: it is admissible.</source>
        <translation>ここではhは5です。1手で近づくのはタイル1枚が1歩までなので、hが過大になることはありません。これを許容的と言います。</translation>
    </message>
    <message>
        <source>Now a puzzle that takes {best} moves. The count of misplaced tiles is an estimate too, but a low one. With it A* makes {nodes} nodes.</source>
        <translation>今度は{best}手かかるパズルです。位置の違うタイルの数も推定値ですが、低めです。これを使うとA*は{nodes}ノードを作ります。</translation>
    </message>
    <message>
        <source>Tiles 8 and 2 are both in their own column, but in the wrong order. One must step out and back to let the other pass: a linear conflict.</source>
        <translation>タイル8と2はどちらも自分の列にいますが、順序が逆です。すれ違うには一方が列を出て戻る必要があります。これが線形衝突です。</translation>
    </message>
    <message>
        <source>That is two more moves, so h rises from 13 to 15. A* then needs 1,038 nodes.</source>
        <translation>2手増えるので、hは13から15に上がります。A*は1,038ノードで済みます。</translation>
    </message>
    <message>
        <source>Greedy search looks at h alone, and forgets the cost so far. It needs only {nodes} nodes.</source>
        <translation>貪欲探索はhだけを見て、ここまでのコストを忘れます。{nodes}ノードで済みます。</translation>
    </message>
    <message>
        <source>With f = g + 3h, the search hurries towards the target.</source>
        <translation>f = g + 3hにすると、探索は目標へ急ぎます。</translation>
    </message>
    <message>
        <source>The target is about to come out of the heap. Is its path the shortest?</source>
        <translation>まもなく目標に到達します。その経路は最短でしょうか。</translation>
    </message>
    <message>
        <source>Not here: it has {best} moves, after {nodes} nodes. 3h can be too high, so the guarantee is gone.</source>
        <translation>ここでは違います。{nodes}ノードで見つけた{best}手の経路です。3hは過大になりうるので、保証は失われます。</translation>
    </message>
    <message>
        <source>The best estimates come from tables. The tiles are split into groups A, B and C, and a table holds the fewest moves that bring one group home, from every placement.</source>
        <translation>最良の推定値は表から得られます。タイルをグループA、B、Cに分け、各表は1グループをあらゆる置き方から戻す最少手数を持ちます。</translation>
    </message>
    <message>
        <source>With their sum as h, IDA* solves this 15-puzzle in 46 moves, after 25,741 nodes. Play on to see it.</source>
        <translation>その和をhにすると、IDA*はこの15パズルを25,741ノード、46手で解きます。再生して確かめましょう。</translation>
    </message>
    <message>
        <source>Three items make a record of {best}. Their node is green, and like every node it shows its bound.</source>
        <translation>3つの要素で記録は{best}になりました。そのノードは緑で、ほかのノードと同じく上界を示しています。</translation>
    </message>
    <message>
        <source>Some unused roads can no longer be part of a route to the goal. The bound takes all the others: every addition, and then every multiplier.</source>
        <translation>未使用の道のうち、もうゴールへの経路に入れないものがあります。上界は残りの道をすべて使います。まず足し算、次に掛け算です。</translation>
    </message>
    <message>
        <source>Write your own solver</source>
        <translation>ソルバーを自作する</translation>
    </message>
    <message>
        <source>A sudoku solver in Python, from an empty file to a search that you can watch and mend.</source>
        <translation>空のファイルから、観察して直せる探索まで。Python で数独ソルバーを書きます。</translation>
    </message>
    <message>
        <source>Start with the puzzle</source>
        <translation>まず問題を受け取る</translation>
    </message>
    <message>
        <source>One import gives us the puzzle. Its grid is a plain list, row by row, with 0 for a blank.</source>
        <translation>インポート1つで問題を受け取れます。grid は行の順に並んだただのリストで、空欄は0です。</translation>
    </message>
    <message>
        <source>The pictures in this lesson come from the built-in backtracking, which makes the same choices as our finished program.</source>
        <translation>このレッスンの図は内蔵のバックトラック法によるもので、完成したプログラムと同じ選択をします。</translation>
    </message>
    <message>
        <source>Pick a blank</source>
        <translation>空欄を選ぶ</translation>
    </message>
    <message>
        <source>A search makes one decision, and leaves the rest to another search.</source>
        <translation>探索は1つだけ決めて、残りを次の探索に任せます。</translation>
    </message>
    <message>
        <source>Our decision is a digit for the first blank in the list.</source>
        <translation>ここで決めるのは、リストの最初の空欄に入れる数字です。</translation>
    </message>
    <message>
        <source>Try every digit</source>
        <translation>すべての数字を試す</translation>
    </message>
    <message>
        <source>The with block marks a choice. Tansaku draws a node when the block begins, and takes the choice back when it ends.</source>
        <translation>with ブロックが1つの選択を表します。Tansaku はブロックの始めにノードを描き、終わりに選択を取り消します。</translation>
    </message>
    <message>
        <source>Python&apos;s range stops short of its end, so it needs the + 1.</source>
        <translation>Python の range は終わりの値を含まないので、+ 1 が必要です。</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>その数字は入るか</translation>
    </message>
    <message>
        <source>A digit fits if its row, box and column do not hold it yet. One that does not fit is a dead end, and we say so.</source>
        <translation>行・ブロック・列のどこにもまだない数字なら入ります。入らない数字は行き止まりなので、そう伝えます。</translation>
    </message>
    <message>
        <source>The next digit to try is 1, in r1c2. Does it fit?</source>
        <translation>次に試すのは r1c2 の1です。入るでしょうか。</translation>
    </message>
    <message>
        <source>No. Its row already has a 1, so nothing below that choice is searched.</source>
        <translation>入りません。同じ行にすでに1があるので、その選択の下は探索しません。</translation>
    </message>
    <message>
        <source>Go deeper</source>
        <translation>深く進む</translation>
    </message>
    <message>
        <source>Write the digit into the grid, and search again. Each call fills one more blank, so each level of the tree is one cell.</source>
        <translation>数字を grid に書いて、もう一度探索します。呼び出すたびに空欄が1つ埋まるので、木の1段が1マスに当たります。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>When the inner search returns, it has tried everything below this digit.</source>
        <translation>内側の探索から戻ったときには、この数字の下はすべて試し終えています。</translation>
    </message>
    <message>
        <source>What goes wrong without the new line?</source>
        <translation>新しい行がないと、何が起きるでしょうか。</translation>
    </message>
    <message>
        <source>The old digit stays in the grid, and blocks digits that would have fitted. A solution is missed.</source>
        <translation>古い数字が grid に残り、入るはずの数字を妨げます。その結果、解を見逃します。</translation>
    </message>
    <message>
        <source>Hand it in</source>
        <translation>解を提出する</translation>
    </message>
    <message>
        <source>With no blank left, the grid is a solution. Tansaku checks it.</source>
        <translation>空欄がなくなれば、grid は解です。Tansaku がそれを検証します。</translation>
    </message>
    <message>
        <source>If the search runs out, the last line claims that there is nothing more to find. Tansaku checks that too. This grid took {nodes} nodes.</source>
        <translation>探索が尽きたら、最後の行が「もう解はない」と主張します。Tansaku はそれも検証します。この問題のノード数は{nodes}でした。</translation>
    </message>
    <message>
        <source>Now it is your turn</source>
        <translation>次はあなたの番</translation>
    </message>
    <message>
        <source>Then break it: leave the box out of fits, or never take a digit back. Save, run it again, and press Find my bug.</source>
        <translation>次に壊してみましょう。fits からブロックを外すか、数字を取り消さないようにします。保存して再実行し、「バグを探す」を押してください。</translation>
    </message>
    <message>
        <source>Press Try it yourself, and then My solver, New, Backtracking. That saves a solver like this one, and runs it.</source>
        <translation>「自分で試す」を押し、「自作ソルバー」「新規」「バックトラック法」と選ぶと、これと同様のソルバーが保存され、実行されます。</translation>
    </message>
    <message>
        <source>Each point was proved as this plot was drawn.</source>
        <translation>どの点も、このグラフを描くときに証明されたものです。</translation>
    </message>
    <message>
        <source>Let them attack</source>
        <translation>利き合いを許すと</translation>
    </message>
    <message>
        <source>A cover leaves no cell free either, but its queens may attack each other.</source>
        <translation>カバーもすべてのマスに利かせますが、クイーンどうしが利き合ってもかまいません。</translation>
    </message>
    <message>
        <source>The central 2×2×2 block covers the 6-cube with eight queens, one fewer than peaceful queens need. Point at a queen to see her rays.</source>
        <translation>中央の2×2×2のブロックは、8個で6×6×6の立方体をカバーします。利き合わない配置より1個少ない数です。クイーンを指すと利き筋が見えます。</translation>
    </message>
    <message>
        <source>No cover is smaller</source>
        <translation>これより小さいカバーはない</translation>
    </message>
    <message>
        <source>The same search, with attacks allowed. Its bound again rises to meet its record.</source>
        <translation>同じ探索を、利き合いを許して行います。ここでも限界値（下界）が上がり、記録と一致します。</translation>
    </message>
    <message>
        <source>The smallest cover of the 6-cube has {best} queens, proved. The block is not the only one.</source>
        <translation>6×6×6の立方体の最小カバーは{best}個だと証明されました。中央のブロック以外にもあります。</translation>
    </message>
    <message>
        <source>These seven leave some cells of the 6-cube free. One more queen can cover them all. Where?</source>
        <translation>この7個では、6×6×6の立方体に利きのないマスが残ります。あと1個ですべてカバーできます。どこに置けばよいでしょうか？</translation>
    </message>
    <message>
        <source>The central block</source>
        <translation>中央のブロック</translation>
    </message>
</context>
<context>
    <name>manual</name>
    <message>
        <source>Architecture</source>
        <translation>設計</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>コマンドライン</translation>
    </message>
    <message>
        <source>The cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Drawing and playing</source>
        <translation>作成とプレイ</translation>
    </message>
    <message>
        <source>Experiments and exports</source>
        <translation>実験と書き出し</translation>
    </message>
    <message>
        <source>The fast maze engine</source>
        <translation>迷路の高速エンジン</translation>
    </message>
    <message>
        <source>The fast queens engine</source>
        <translation>クイーンの高速エンジン</translation>
    </message>
    <message>
        <source>The fast sudoku engine</source>
        <translation>数独の高速エンジン</translation>
    </message>
    <message>
        <source>Files and formats</source>
        <translation>ファイルと形式</translation>
    </message>
    <message>
        <source>Many machines</source>
        <translation>複数のマシンで</translation>
    </message>
    <message>
        <source>The C++ library</source>
        <translation>C++ライブラリ</translation>
    </message>
    <message>
        <source>Sudoku methods</source>
        <translation>数独の解法</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>性能</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>先生向け</translation>
    </message>
    <message>
        <source>Sudoku techniques, ratings and generator</source>
        <translation>数独のテクニック・難易度・生成</translation>
    </message>
    <message>
        <source>Watching and racing</source>
        <translation>観察とレース</translation>
    </message>
    <message>
        <source>Paths and bounds</source>
        <translation>経路と上界</translation>
    </message>
    <message>
        <source>Constraint search</source>
        <translation>制約探索</translation>
    </message>
    <message>
        <source>Local search</source>
        <translation>局所探索</translation>
    </message>
    <message>
        <source>Marking a class</source>
        <translation>クラスの採点</translation>
    </message>
    <message>
        <source>Your own solver</source>
        <translation>自作ソルバー</translation>
    </message>
    <message>
        <source>The program protocol</source>
        <translation>プログラムのプロトコル</translation>
    </message>
    <message>
        <source>Exercises about search</source>
        <translation>探索の演習問題</translation>
    </message>
    <message>
        <source>Lesson files</source>
        <translation>レッスンファイル</translation>
    </message>
</context>
<context>
    <name>tansaku::BackgroundTask</name>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>メモリが不足しました。</translation>
    </message>
    <message>
        <source>Tansaku made a mistake, and claims nothing: %1</source>
        <translation>Tansakuの内部で誤りが生じたため、結論は示しません: %1</translation>
    </message>
</context>
<context>
    <name>tansaku::BugHunt</name>
    <message>
        <source>Its answer to this puzzle is right. To look further, choose “Check on many puzzles”.</source>
        <translation>この問題への答えは正しいです。さらに調べるには「多くの問題で検査」を選んでください。</translation>
    </message>
</context>
<context>
    <name>tansaku::Classroom</name>
    <message>
        <source>The run ended before it reached “%1”.</source>
        <translation>「%1」に達する前に実行が終わりました。</translation>
    </message>
    <message>
        <source>The search is running on to this slide&apos;s moment…</source>
        <translation>このスライドの場面まで探索を進めています…</translation>
    </message>
</context>
<context>
    <name>tansaku::Comparison</name>
    <message>
        <source>Lane %1: %2</source>
        <translation>レーン%1: %2</translation>
    </message>
    <message>
        <source>This takes two lanes whose engines grow a search tree.</source>
        <translation>探索木を作るエンジンのレーンが2つ必要です。</translation>
    </message>
    <message>
        <source>Laying the two trees over each other…</source>
        <translation>2つの木を重ねています…</translation>
    </message>
    <message>
        <source>Nodes tried by both: %1. Only by lane %2: %3. Only by lane %4: %5.</source>
        <translation>両方が試したノード: %1。レーン%2のみ: %3。レーン%4のみ: %5。</translation>
    </message>
    <message>
        <source>Lane %1 was cut short, and might have tried more.</source>
        <translation>レーン%1は途中で打ち切られたため、さらに試した可能性があります。</translation>
    </message>
    <message>
        <source>They make their choices in different orders, so their trees soon part.</source>
        <translation>選択の順序が異なるため、2つの木はすぐに分かれます。</translation>
    </message>
</context>
<context>
    <name>tansaku::CubeCompass</name>
    <message>
        <source>along an axis</source>
        <translation>軸に沿う</translation>
    </message>
    <message>
        <source>across a face</source>
        <translation>面対角線</translation>
    </message>
    <message>
        <source>through space</source>
        <translation>空間対角線</translation>
    </message>
    <message>
        <source>No cell: she is at the edge.</source>
        <translation>端にいるため、マスはありません。</translation>
    </message>
    <message>
        <source>1 cell: %1</source>
        <translation>1マス：%1</translation>
    </message>
    <message>
        <source>%1 cells: %2</source>
        <translation>%1マス：%2</translation>
    </message>
</context>
<context>
    <name>tansaku::DepthsView</name>
    <message>
        <source>dead ends</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>other nodes</source>
        <translation>その他のノード</translation>
    </message>
    <message>
        <source>nodes at that depth</source>
        <translation>その深さのノード数</translation>
    </message>
    <message>
        <source>The busiest depth is %1, with %2 of the %3 nodes.</source>
        <translation>最も多いのは深さ%1で、%3ノード中%2です。</translation>
    </message>
    <message>
        <source>The busiest depth is %1.</source>
        <translation>最も多いのは深さ%1です。</translation>
    </message>
</context>
<context>
    <name>tansaku::DocumentManager</name>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>開けるのは、このコンピューター上のファイルだけです。</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>ファイルが変更されています</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1” since it was opened or saved here. Replacing it loses those changes.</source>
        <translation>ここで開いた、または保存した後に、別のウィンドウかプログラムが「%1」を変更しました。置き換えると、その変更は失われます。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Replace the saved game?</source>
        <translation>保存済みのゲームを置き換えますか？</translation>
    </message>
    <message>
        <source>“%1” holds the game as it was before you started again. Replacing it loses that game.</source>
        <translation>「%1」には、やり直す前のゲームが保存されています。置き換えると、そのゲームは失われます。</translation>
    </message>
    <message>
        <source>“%1” holds a game on the puzzle as it was before your changes. Replacing it loses that game.</source>
        <translation>「%1」には、変更前のパズルでのゲームが保存されています。置き換えると、そのゲームは失われます。</translation>
    </message>
    <message>
        <source>An export is not finished</source>
        <translation>書き出しが終わっていません</translation>
    </message>
    <message>
        <source>“%1” is still being made. If you quit now, it will not be saved.</source>
        <translation>「%1」はまだ作成中です。今終了すると保存されません。</translation>
    </message>
    <message>
        <source>Quit now</source>
        <translation>今すぐ終了</translation>
    </message>
    <message>
        <source>Finish it, then quit</source>
        <translation>完了してから終了</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>「%1」には保存されていない変更があります。</translation>
    </message>
    <message>
        <source>This puzzle is not saved in any file.</source>
        <translation>このパズルは、どのファイルにも保存されていません。</translation>
    </message>
    <message>
        <source>“%1” is not saved in any file.</source>
        <translation>「%1」は、どのファイルにも保存されていません。</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>作業を保存しますか？</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>変更を破棄</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（コピー）</translation>
    </message>
    <message>
        <source>Files can be saved only on this computer.</source>
        <translation>ファイルはこのコンピューター上にだけ保存できます。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1として保存しました。</translation>
    </message>
    <message>
        <source>“%1” was not saved, because it has changed on disk.</source>
        <translation>「%1」はディスク上で変更されていたため、保存しませんでした。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>Exported as %1.</source>
        <translation>%1として出力しました。</translation>
    </message>
</context>
<context>
    <name>tansaku::EngineChoice</name>
    <message>
        <source>This engine has no such option.</source>
        <translation>このエンジンにそのオプションはありません。</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>%1～%2の数を入力してください。</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>%1～%2の整数を入力してください。</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 up.</source>
        <translation>シードは0以上の整数です。</translation>
    </message>
    <message>
        <source>“%1” does not take that goal. It is now: %2.</source>
        <translation>「%1」はその目標に対応していません。目標を変更しました: %2</translation>
    </message>
</context>
<context>
    <name>tansaku::ExerciseMaker</name>
    <message>
        <source>Choose at least one kind of exercise.</source>
        <translation>演習の種類を1つ以上選んでください。</translation>
    </message>
    <message>
        <source>Sheet %1 · seed %2</source>
        <translation>シート%1 · シード%2</translation>
    </message>
    <message>
        <source>With these options the engine gives no exercise “%1”. Leave it out.</source>
        <translation>このオプションでは、エンジンから「%1」の問題を作れません。これを外してください。</translation>
    </message>
</context>
<context>
    <name>tansaku::Experiment</name>
    <message>
        <source>%1 of %2 runs</source>
        <translation>実行 %1 / %2回</translation>
    </message>
</context>
<context>
    <name>tansaku::Exporter</name>
    <message>
        <source>Saved as %1.</source>
        <translation>%1として保存しました。</translation>
    </message>
</context>
<context>
    <name>tansaku::FileDialog</name>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
</context>
<context>
    <name>tansaku::FilmMaker</name>
    <message>
        <source>ffmpeg could not be started: %1</source>
        <translation>ffmpegを起動できませんでした: %1</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpegが失敗しました: %1</translation>
    </message>
    <message>
        <source>Step %1 has been folded away to save memory.</source>
        <translation>ステップ%1は、メモリ節約のため折りたたまれています。</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>一時フォルダーを作成できませんでした: %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>There is no run to film. Choose Watch first.</source>
        <translation>動画にする実行がありません。先に「観察」を選んでください。</translation>
    </message>
    <message>
        <source>The steps that can be filmed run from %1 to %2.</source>
        <translation>動画にできるステップは%1から%2までです。</translation>
    </message>
    <message>
        <source>The last step must come after the first.</source>
        <translation>終了ステップは開始ステップより後にしてください。</translation>
    </message>
    <message>
        <source>Videos and GIFs need the program ffmpeg, which was not found. Install it, and open this dialog again.</source>
        <translation>動画やGIFにはffmpegというプログラムが必要ですが、見つかりませんでした。インストールしてから、このダイアログを開き直してください。</translation>
    </message>
    <message>
        <source>Shows %1 of the %2 steps, evenly spaced.</source>
        <translation>%2ステップのうち%1ステップを等間隔で表示します。</translation>
    </message>
    <message>
        <source>Shows every step, %1 a second.</source>
        <translation>すべてのステップを、毎秒%1ステップで表示します。</translation>
    </message>
    <message>
        <source>This ffmpeg has no H.264 encoder (libx264), which an MP4 needs to play everywhere. Install one that has, or save a GIF.</source>
        <translation>このffmpegにはH.264エンコーダー（libx264）がありません。どこでも再生できるMP4にはこれが必要です。対応するffmpegをインストールするか、GIFで保存してください。</translation>
    </message>
</context>
<context>
    <name>tansaku::GameList</name>
    <message>
        <source>%1 · moves: %2 · hints: %3</source>
        <translation>%1 · 手数: %2 · ヒント: %3</translation>
    </message>
</context>
<context>
    <name>tansaku::Lane</name>
    <message>
        <source>1 node</source>
        <translation>1ノード</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1ノード</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>being timed</source>
        <translation>計測中</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>found, still searching</source>
        <translation>発見、探索を継続中</translation>
    </message>
    <message>
        <source>searching</source>
        <translation>探索中</translation>
    </message>
    <message>
        <source>found</source>
        <translation>発見</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>証明済み</translation>
    </message>
    <message>
        <source>out of time, no proof</source>
        <translation>時間切れ、証明なし</translation>
    </message>
    <message>
        <source>out of time</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>found, no proof</source>
        <translation>発見、証明なし</translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>断念</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最良値: %1</translation>
    </message>
    <message>
        <source>One solution so far</source>
        <translation>現時点で解は1個</translation>
    </message>
    <message>
        <source>Count: %1</source>
        <translation>個数: %1</translation>
    </message>
    <message>
        <source>Count: at least %1</source>
        <translation>個数: %1以上</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>proved in floating point</source>
        <translation>浮動小数点で証明</translation>
    </message>
    <message>
        <source>timed as recorded</source>
        <translation>記録時の時間</translation>
    </message>
    <message>
        <source>wrong answer</source>
        <translation>不正解</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>異常終了</translation>
    </message>
    <message>
        <source>the picture is from earlier in the run</source>
        <translation>図は実行の少し前のものです</translation>
    </message>
</context>
<context>
    <name>tansaku::LessonDraft</name>
    <message>
        <source>%1 was changed outside, and has been read again.</source>
        <translation>%1が外部で変更されたので、読み込み直しました。</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, so saving over it would spoil its text.</source>
        <translation>%1はUTF-8ではないため、上書きすると文字が壊れます。</translation>
    </message>
    <message>
        <source>Files can be saved only on this computer.</source>
        <translation>ファイルはこのコンピューター上にだけ保存できます。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1として保存しました。</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>ファイルが変更されています</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1” since it was opened or saved here. Replacing it loses those changes.</source>
        <translation>ここで開いた、または保存した後に、別のウィンドウかプログラムが「%1」を変更しました。置き換えると、その変更は失われます。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Save your lesson?</source>
        <translation>レッスンを保存しますか？</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>「%1」には保存されていない変更があります。</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>変更を破棄</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（コピー）</translation>
    </message>
</context>
<context>
    <name>tansaku::LessonEditor</name>
    <message>
        <source>The class will play on from this position.</source>
        <translation>クラスのみんなが、この局面から続きを解きます。</translation>
    </message>
    <message>
        <source>The class will play this puzzle by hand.</source>
        <translation>このパズルは、クラスのみんなが自分で解きます。</translation>
    </message>
    <message>
        <source>The experiment is run again whenever the slide is shown.</source>
        <translation>実験はスライドを表示するたびに実行し直します。</translation>
    </message>
    <message>
        <source>The race is timed again whenever the slide is shown.</source>
        <translation>レースはスライドを表示するたびに計り直します。</translation>
    </message>
    <message>
        <source>The slide stops at: %1</source>
        <translation>スライドの停止位置: %1</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>マイレッスン</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The slide now opens as the preview is.</source>
        <translation>スライドはプレビューの状態で開くようになりました。</translation>
    </message>
    <message>
        <source>The race is timed again, so the standing at this time can differ. The clock of nodes repeats.</source>
        <translation>レースは計り直すので、この時刻の順位は変わることがあります。ノード数の時計なら毎回同じです。</translation>
    </message>
</context>
<context>
    <name>tansaku::MazeDrawing</name>
    <message>
        <source>Choose a junction first.</source>
        <translation>先に交差点を選んでください。</translation>
    </message>
    <message>
        <source>Click a road and type +3, −2 or ×2; Space moves on. On a junction, S sets the start and G the goal.</source>
        <translation>道をクリックして +3、−2、×2 などと入力します。Spaceで次へ進みます。交差点では、Sでスタート、Gでゴールを設定します。</translation>
    </message>
    <message>
        <source>No roads lead from the start to the goal.</source>
        <translation>スタートからゴールへ通じる道がありません。</translation>
    </message>
    <message>
        <source>A road&apos;s number has at most %1 digits.</source>
        <translation>道の数は最大%1桁です。</translation>
    </message>
    <message>
        <source>“%1” is no operation. A road adds, subtracts or multiplies: type +, − or ×.</source>
        <translation>「%1」は使えません。道は足し算、引き算、掛け算のいずれかです。+、−、× を入力してください。</translation>
    </message>
</context>
<context>
    <name>tansaku::MazePlay</name>
    <message>
        <source>score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>roads</source>
        <translation>通った道</translation>
    </message>
    <message>
        <source>That road is used already. No road may be walked twice.</source>
        <translation>その道はすでに通りました。同じ道は2度通れません。</translation>
    </message>
    <message>
        <source>The route cannot start there.</source>
        <translation>そこからはスタートできません。</translation>
    </message>
    <message>
        <source>No road leads there from the end of your route.</source>
        <translation>経路の先端からそこへ通じる道はありません。</translation>
    </message>
    <message>
        <source>Type the new total and press Enter: %1</source>
        <translation>計算結果を入力してEnterを押してください: %1</translation>
    </message>
    <message>
        <source>Not quite. Try again: %1</source>
        <translation>違います。もう一度どうぞ: %1</translation>
    </message>
    <message>
        <source>Choose a junction to start from.</source>
        <translation>スタートする交差点を選んでください。</translation>
    </message>
    <message>
        <source>This route is cut off: no unused roads lead to the goal. Retrace it to go back.</source>
        <translation>この経路からは、未使用の道でゴールにたどり着けません。経路を逆になぞって戻ってください。</translation>
    </message>
    <message>
        <source>You may end here with %1. Press Enter to finish, or walk on.</source>
        <translation>ここで%1点でゴールできます。Enterで終了するか、そのまま進んでください。</translation>
    </message>
    <message>
        <source>%1 is the best score there is: no route beats yours.</source>
        <translation>%1点は最高得点です。これを超える経路はありません。</translation>
    </message>
    <message>
        <source>Looking for the best route…</source>
        <translation>最良の経路を探しています…</translation>
    </message>
    <message>
        <source>You scored %1, and no better route was found in time. That does not prove yours best.</source>
        <translation>得点は%1点でした。時間内にこれより良い経路は見つかりませんでしたが、最良と証明されたわけではありません。</translation>
    </message>
    <message>
        <source>No roads lead from the start to the goal. Draw changes the maze.</source>
        <translation>スタートからゴールへ通じる道がありません。迷路は「作成」で変更できます。</translation>
    </message>
    <message>
        <source>A route can only end on a goal.</source>
        <translation>経路はゴールでしか終われません。</translation>
    </message>
    <message>
        <source>Your score so far: %1</source>
        <translation>ここまでの得点: %1</translation>
    </message>
    <message>
        <source>You reached the goal with %1. You can do better!</source>
        <translation>%1点でゴールしました。もっと高い点が取れます！</translation>
    </message>
    <message>
        <source>The best route scores %1. Yours, the broad band, scored %2.</source>
        <translation>最高のルートは%1点です。太い帯のあなたのルートは%2点でした。</translation>
    </message>
    <message>
        <source>The best route found in time scores %1. Yours, the broad band, scored %2.</source>
        <translation>時間内に見つかった最高のルートは%1点です。太い帯のあなたのルートは%2点でした。</translation>
    </message>
    <message>
        <source>The answer starts with 1 point. The broad band is your route.</source>
        <translation>答えは1点から始まります。太い帯はあなたのルートです。</translation>
    </message>
    <message>
        <source>The answer, road %1 of %2: %3</source>
        <translation>答えの道 %1 / %2: %3</translation>
    </message>
    <message>
        <source>Drag from S to G, or use the arrows, for the highest score. You may pass a junction again, but use no road twice.</source>
        <translation>SからGまでドラッグか矢印キーで進み、最高得点を目指しましょう。同じ交差点は何度でも通れますが、同じ道は1回だけです。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
</context>
<context>
    <name>tansaku::NodePreview</name>
    <message>
        <source>It has children left to try.</source>
        <translation>まだ試していない子があります。</translation>
    </message>
    <message>
        <source>Its moment is folded away.</source>
        <translation>その時点は折りたたまれています。</translation>
    </message>
    <message>
        <source>It has no children left to try.</source>
        <translation>試す子は残っていません。</translation>
    </message>
    <message>
        <source>Nothing was found below it. Dead ends there: %1.</source>
        <translation>この下では何も見つかりませんでした。行き止まり: %1。</translation>
    </message>
    <message>
        <source>Solutions found below it: %1. Dead ends: %2.</source>
        <translation>この下で見つかった解: %1。行き止まり: %2。</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>ほか%1個</translation>
    </message>
    <message>
        <source>Choices: (%1)</source>
        <translation>選択: (%1)</translation>
    </message>
    <message>
        <source>Choices left: %1</source>
        <translation>残りの選択肢: %1</translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation>まだ試していません。</translation>
    </message>
    <message>
        <source>%1 siblings, folded</source>
        <translation>畳んだ兄弟ノード%1個</translation>
    </message>
    <message>
        <source>Nodes in this fold: %1.</source>
        <translation>この中のノード: %1。</translation>
    </message>
    <message>
        <source>The board and the choices are their parent&apos;s.</source>
        <translation>盤面と選択は親ノードのものです。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>Depth %1, with no node below it.</source>
        <translation>深さ%1。この下にノードはありません。</translation>
    </message>
    <message>
        <source>Nodes below it: %1.</source>
        <translation>この下のノード: %1。</translation>
    </message>
    <message>
        <source>Depth %1. Its subtree has %2 nodes, down to depth %3.</source>
        <translation>深さ%1。部分木は%2ノードで、深さ%3まで続きます。</translation>
    </message>
    <message>
        <source>Records set below it: %1. Dead ends: %2.</source>
        <translation>この下で出た記録: %1。行き止まり: %2。</translation>
    </message>
</context>
<context>
    <name>tansaku::OverlayView</name>
    <message>
        <source>Both lanes pruned it.</source>
        <translation>両方のレーンが枝刈りしました。</translation>
    </message>
    <message>
        <source>Lane %1 pruned it.</source>
        <translation>レーン%1が枝刈りしました。</translation>
    </message>
    <message>
        <source>A triangle is a folded subtree, divided by who tried its nodes.</source>
        <translation>三角形は畳んだ部分木で、ノードを試した側ごとに分けています。</translation>
    </message>
</context>
<context>
    <name>tansaku::OverviewView</name>
    <message>
        <source>most of the nodes</source>
        <translation>ノードが多い</translation>
    </message>
    <message>
        <source>a few</source>
        <translation>少ない</translation>
    </message>
    <message>
        <source>nodes, in the order tried</source>
        <translation>ノード（試した順）</translation>
    </message>
</context>
<context>
    <name>tansaku::PageExporter</name>
    <message>
        <source>Print job</source>
        <translation>印刷ジョブ</translation>
    </message>
    <message>
        <source>Printed.</source>
        <translation>印刷しました。</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>プリンターがページを受け付けませんでした。</translation>
    </message>
</context>
<context>
    <name>tansaku::PictureMaker</name>
    <message>
        <source>The picture could not be made.</source>
        <translation>画像を作成できませんでした。</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>探索木</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>実験</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>tansaku::PictureView</name>
    <message>
        <source>This appears as the search runs.</source>
        <translation>探索が進むと表示されます。</translation>
    </message>
</context>
<context>
    <name>tansaku::Play</name>
    <message>
        <source>Looking for a hint…</source>
        <translation>ヒントを探しています…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Back at the last good position. Undo returns to where you were.</source>
        <translation>最後の正しい局面に戻りました。「元に戻す」で先ほどの局面に戻れます。</translation>
    </message>
</context>
<context>
    <name>tansaku::PlotsView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1（対数目盛）</translation>
    </message>
</context>
<context>
    <name>tansaku::ProgramRun</name>
    <message>
        <source>The board shows that solution.</source>
        <translation>盤面はその解です。</translation>
    </message>
    <message>
        <source>The program says: “%1”</source>
        <translation>プログラムの説明:「%1」</translation>
    </message>
    <message>
        <source>The program prints: “%1”</source>
        <translation>プログラムの出力:「%1」</translation>
    </message>
</context>
<context>
    <name>tansaku::PuzzleList</name>
    <message>
        <source>Further messages: %1.</source>
        <translation>このほかに%1件のメッセージがあります。</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>パズル%1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>%1: %2 puzzles</source>
        <translation>%1: %2問</translation>
    </message>
</context>
<context>
    <name>tansaku::QueensDrawing</name>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>free</source>
        <translation>利きのないマス</translation>
    </message>
    <message>
        <source>Click a cell to fix a queen there, or right-click to forbid it.</source>
        <translation>マスをクリックするとクイーンを固定し、右クリックすると禁止マスにします。</translation>
    </message>
</context>
<context>
    <name>tansaku::QueensLegend</name>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>most</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>free</source>
        <translation>利きのないマス</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>利きあり</translation>
    </message>
    <message>
        <source>free cells that a queen would take</source>
        <translation>置くと使えなくなるマスの数</translation>
    </message>
    <message>
        <source>attackers</source>
        <translation>利いているクイーンの数</translation>
    </message>
    <message>
        <source>row or column</source>
        <translation>行・列</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>斜め</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>このステップ</translation>
    </message>
    <message>
        <source>clashing</source>
        <translation>利き合い</translation>
    </message>
    <message>
        <source>just lifted</source>
        <translation>今外したクイーン</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>stop here</source>
        <translation>変化したら停止</translation>
    </message>
    <message>
        <source>look here</source>
        <translation>注目</translation>
    </message>
    <message>
        <source>option</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>矛盾</translation>
    </message>
    <message>
        <source>this line</source>
        <translation>注目するライン</translation>
    </message>
    <message>
        <source>dead ends</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>cost after a move there</source>
        <translation>（移動後のコスト）</translation>
    </message>
    <message>
        <source>high</source>
        <translation>高</translation>
    </message>
    <message>
        <source>low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>best move</source>
        <translation>最善の手</translation>
    </message>
    <message>
        <source>moved from</source>
        <translation>移動元</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2～%3</translation>
    </message>
    <message>
        <source>along an axis</source>
        <translation>軸に沿う</translation>
    </message>
    <message>
        <source>across a face</source>
        <translation>面対角線</translation>
    </message>
    <message>
        <source>through space</source>
        <translation>空間対角線</translation>
    </message>
</context>
<context>
    <name>tansaku::QueensPlay</name>
    <message>
        <source>Looking for the best value…</source>
        <translation>最良値を探しています…</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>必要数</translation>
    </message>
    <message>
        <source>best known</source>
        <translation>既知の最良値</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>free cells</source>
        <translation>利きのないマス</translation>
    </message>
    <message>
        <source>This queen is part of the puzzle. Draw can lift her.</source>
        <translation>このクイーンは問題の一部です。「作成」で取り除けます。</translation>
    </message>
    <message>
        <source>Click a cell to place a queen, and click her to lift her. No two queens may attack each other.</source>
        <translation>マスをクリックするとクイーンを置き、クイーンをクリックすると取り除きます。クイーンどうしが利き合ってはいけません。</translation>
    </message>
    <message>
        <source>The queens at %1 and %2 attack each other.</source>
        <translation>%1と%2のクイーンが互いに利いています。</translation>
    </message>
    <message>
        <source>Every row has its queen, and no two attack each other.</source>
        <translation>どの行にもクイーンがあり、互いに利いていません。</translation>
    </message>
    <message>
        <source>No cell is free, and the queens number %1 of the %2 needed. Lift one and try another cell.</source>
        <translation>利きのないマスがありませんが、クイーンは必要な%2個のうち%1個です。1つ取り除いて、別のマスを試しましょう。</translation>
    </message>
    <message>
        <source>No cell is free. Looking for the best value…</source>
        <translation>利きのないマスはありません。最良値を探しています…</translation>
    </message>
    <message>
        <source>No cell is free, but your %1 queens are more than it takes: it can be done with %2.</source>
        <translation>利きのないマスはなくなりましたが、%1個は必要以上です。%2個でもできます。</translation>
    </message>
    <message>
        <source>No cell is free, but there is room for more than your %1: %2 queens can fit.</source>
        <translation>利きのないマスはなくなりましたが、%1個より多く置く方法があります。%2個置けます。</translation>
    </message>
    <message>
        <source>No cell is free, and no placement needs fewer queens than your %1.</source>
        <translation>利きのないマスはありません。あなたの%1個より少なくて済む配置はありません。</translation>
    </message>
    <message>
        <source>No placement has room for more queens than your %1.</source>
        <translation>あなたの%1個より多くのクイーンを置ける配置はありません。</translation>
    </message>
    <message>
        <source>Your %1 queens equal the best known, which is not proved best.</source>
        <translation>あなたの%1個は既知の最良値と同じです。この値が最適かどうかは証明されていません。</translation>
    </message>
    <message>
        <source>Your %1 queens beat every placement that Tansaku knows of.</source>
        <translation>あなたの%1個は、Tansakuが知っているどの配置よりも良い記録です。</translation>
    </message>
    <message>
        <source>Click a cell to place a queen, and click her to lift her. In a cover, queens may attack each other.</source>
        <translation>マスをクリックするとクイーンを置き、クイーンをクリックすると取り除きます。カバーでは、クイーンどうしが利き合ってもかまいません。</translation>
    </message>
</context>
<context>
    <name>tansaku::QueensViewState</name>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>横から</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上から</translation>
    </message>
</context>
<context>
    <name>tansaku::Quiz</name>
    <message>
        <source>There are no questions about “%1”, so these are about “%2”.</source>
        <translation>「%1」の問題はないため、「%2」について出題します。</translation>
    </message>
</context>
<context>
    <name>tansaku::Race</name>
    <message>
        <source>%1 of engine time</source>
        <translation>エンジン時間 %1</translation>
    </message>
    <message>
        <source>Nothing found yet.</source>
        <translation>まだ何も見つかっていません。</translation>
    </message>
    <message>
        <source>First to find a solution: %1, at %2.</source>
        <translation>最初に解を発見: %1（%2の時点）。</translation>
    </message>
    <message>
        <source>First to find %3: %1, at %2.</source>
        <translation>最初に%3を発見: %1（%2の時点）。</translation>
    </message>
    <message>
        <source>That beats your %1.</source>
        <translation>あなたの記録%1を破りました。</translation>
    </message>
    <message>
        <source>Your %1 is unbeaten.</source>
        <translation>あなたの記録%1は破られていません。</translation>
    </message>
    <message>
        <source>Nothing is proved.</source>
        <translation>何も証明されていません。</translation>
    </message>
    <message>
        <source>First to prove its answer: %1, at %2.</source>
        <translation>最初に答えを証明: %1（%2の時点）。</translation>
    </message>
    <message>
        <source>Timing each engine in a silent run…</source>
        <translation>描画なしで各エンジンの時間を計測しています…</translation>
    </message>
    <message>
        <source>Press play to start the race.</source>
        <translation>再生ボタンでレースを始めます。</translation>
    </message>
    <message>
        <source>Timing each engine in a silent run, to show the finish…</source>
        <translation>各エンジンを描画なしで計測中です。終わったらゴールを表示します…</translation>
    </message>
</context>
<context>
    <name>tansaku::RacePlot</name>
    <message>
        <source>Yours: %1</source>
        <translation>あなた: %1</translation>
    </message>
    <message>
        <source>found</source>
        <translation>発見</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>証明済み</translation>
    </message>
    <message>
        <source>no proof</source>
        <translation>証明なし</translation>
    </message>
</context>
<context>
    <name>tansaku::Recovery</name>
    <message>
        <source>Autosave is not working, so save your work yourself. %1</source>
        <translation>自動保存が機能していないため、手動で保存してください。%1</translation>
    </message>
    <message>
        <source>A copy of unsaved work from %1 cannot be restored. %2 It is in %3.</source>
        <translation>%1の未保存の作業のコピーは復元できません。%2 場所: %3</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>moves: %1</source>
        <translation>%1手</translation>
    </message>
    <message>
        <source>Unsaved work from %1: %2.</source>
        <translation>%1の未保存の作業: %2。</translation>
    </message>
    <message>
        <source>Unsaved work from %1: %2. It was left by the computer %3, where it may still be open.</source>
        <translation>%1の未保存の作業: %2。コンピューター %3 が残したもので、そこではまだ開いている可能性があります。</translation>
    </message>
    <message>
        <source>the lesson “%1”</source>
        <translation>レッスン「%1」</translation>
    </message>
    <message>
        <source>slides: %1</source>
        <translation>スライド: %1枚</translation>
    </message>
</context>
<context>
    <name>tansaku::Room</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
</context>
<context>
    <name>tansaku::Run</name>
    <message>
        <source>%1 Press play to watch.</source>
        <translation>%1再生ボタンで観察を始めます。</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>探索木</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>dead ends</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>暫定値</translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ %1 / %2</translation>
    </message>
    <message>
        <source>Step %1 of %2 so far</source>
        <translation>ステップ %1 / %2（現時点）</translation>
    </message>
    <message>
        <source>To save memory, steps before %1 are folded. Their records and first solutions remain.</source>
        <translation>メモリ節約のため、ステップ%1より前は折りたたまれています。記録更新と最初のいくつかの解は残っています。</translation>
    </message>
    <message>
        <source>Complete method</source>
        <translation>完全な手法</translation>
    </message>
    <message>
        <source>Incomplete method</source>
        <translation>不完全な手法</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>判定なし</translation>
    </message>
    <message>
        <source>If it finishes, its answer is proved.</source>
        <translation>最後まで実行すれば、答えは証明されます。</translation>
    </message>
    <message>
        <source>It can find a solution, but prove nothing.</source>
        <translation>解を見つけることはできますが、何も証明できません。</translation>
    </message>
    <message>
        <source>Solutions as good as this: %1.</source>
        <translation>同じ値の解は%1個です。</translation>
    </message>
    <message>
        <source>Up to symmetry: %1.</source>
        <translation>対称なものを除くと%1個です。</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>反復回数</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>演算回数</translation>
    </message>
    <message>
        <source>If it finishes, its answer is proved, within floating-point tolerances.</source>
        <translation>最後まで実行すれば、答えは浮動小数点の許容誤差の範囲で証明されます。</translation>
    </message>
    <message>
        <source>greatest depth</source>
        <translation>最大の深さ</translation>
    </message>
    <message>
        <source>No dead end yet</source>
        <translation>行き止まりはまだありません</translation>
    </message>
    <message>
        <source>Dead ends: up to %1, at %2</source>
        <translation>行き止まり: 最多は%2の%1回</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最良値</translation>
    </message>
    <message>
        <source>A larger disc is a more favoured digit.</source>
        <translation>円が大きいほど有力な数字です。</translation>
    </message>
    <message>
        <source>An arrow is the arc being revised.</source>
        <translation>矢印は改訂中のアークです。</translation>
    </message>
    <message>
        <source>4:12 is “a 4 here costs 12”. The best are boxed.</source>
        <translation>4:12は「ここが4ならコスト12」。囲みは最良。</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>展開数</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>processor time</source>
        <translation>プロセッサ時間</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>The program failed</source>
        <translation>プログラムの異常終了</translation>
    </message>
    <message>
        <source>A repeated solution</source>
        <translation>解の重複</translation>
    </message>
    <message>
        <source>It waits until more of its steps have been played.</source>
        <translation>ステップの再生が進むのを待っています。</translation>
    </message>
    <message>
        <source>Its answer is checked when it ends. Esc stops it, and shows where it was.</source>
        <translation>終了したら答えを検証します。Esc で止めると、実行中だった場所を示します。</translation>
    </message>
</context>
<context>
    <name>tansaku::Shelf</name>
    <message>
        <source>Games cannot be kept, so save yours yourself. %1</source>
        <translation>ゲームを自動で残せません。自分で保存してください。%1</translation>
    </message>
</context>
<context>
    <name>tansaku::SlideCamera</name>
    <message>
        <source>This slide was not ready after %1 seconds, and is shown as far as it had come.</source>
        <translation>このスライドは%1秒たっても準備できなかったため、途中までを表示しています。</translation>
    </message>
    <message>
        <source>In Tansaku, this board is played by hand. Here it is a picture.</source>
        <translation>Tansakuでは、この盤面を手で解けます。ここでは図だけです。</translation>
    </message>
    <message>
        <source>This run is sampled: %1 of its steps from %2 to %3 are here.</source>
        <translation>この実行は間引かれています。ステップ%2から%3のうち、%1ステップを収めています。</translation>
    </message>
    <message>
        <source>The search goes on after step %1.</source>
        <translation>探索はステップ%1の後も続きます。</translation>
    </message>
    <message>
        <source>This race is sampled at %1 readings of its clock.</source>
        <translation>このレースは、%1か所の時点に間引かれています。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ %1 / %2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>Steps left out before this one: %1</source>
        <translation>この前に省いたステップ: %1</translation>
    </message>
</context>
<context>
    <name>tansaku::SlideMaker</name>
    <message>
        <source>A lesson cannot name a program. Choose a built-in engine for the slide.</source>
        <translation>レッスンにプログラムは指定できません。スライドには内蔵エンジンを選んでください。</translation>
    </message>
    <message>
        <source>A slide cannot hold a list. Run the experiment on a range of sizes, or on one puzzle.</source>
        <translation>スライドにリストは入れられません。サイズの範囲か、1つのパズルで実験してください。</translation>
    </message>
</context>
<context>
    <name>tansaku::SolverCheck</name>
    <message>
        <source>Where my solver fails</source>
        <translation>自作ソルバーが失敗する問題</translation>
    </message>
    <message>
        <source>It could not be checked.</source>
        <translation>検査できませんでした。</translation>
    </message>
    <message>
        <source>It is right on all %1 puzzles.</source>
        <translation>%1問すべてに正解しました。</translation>
    </message>
    <message>
        <source>It fails on this puzzle.</source>
        <translation>この問題で失敗します。</translation>
    </message>
    <message>
        <source>Making the puzzles…</source>
        <translation>問題を作っています…</translation>
    </message>
    <message>
        <source>Trying puzzle %1 of %2…</source>
        <translation>%2問中%1問目を試しています…</translation>
    </message>
    <message>
        <source>It failed one. Looking for a smaller puzzle that it fails…</source>
        <translation>1問失敗しました。失敗する、より小さな問題を探しています…</translation>
    </message>
    <message>
        <source>That is no proof that it is always right. Another seed, under Options, gives other puzzles.</source>
        <translation>常に正しいことの証明ではありません。「オプション」でシードを変えると、別の問題になります。</translation>
    </message>
    <message>
        <source>They include awkward ones: the smallest, some that are already solved, and some with no solution or with many.</source>
        <translation>最小の問題、すでに解けている問題、解がない問題、解が多い問題など、扱いにくいものも含みます。</translation>
    </message>
</context>
<context>
    <name>tansaku::Solvers</name>
    <message>
        <source>%1 is neither a Python file nor an executable. Compile it and open the result, or choose “Run a command”.</source>
        <translation>%1 は Python ファイルでも実行ファイルでもありません。コンパイルした結果を開くか、「コマンドを実行」を選んでください。</translation>
    </message>
    <message>
        <source>tansaku.py is the file that a solver imports. Open the solver beside it.</source>
        <translation>tansaku.py はソルバーがインポートするファイルです。その隣のソルバーを開いてください。</translation>
    </message>
    <message>
        <source>%1 (plain)</source>
        <translation>%1（プレーン）</translation>
    </message>
    <message>
        <source>Saved %1. Change it in any text editor: saving it there offers to run it again.</source>
        <translation>%1 を保存しました。好きなエディタで書き換えて保存すると、再実行のボタンが出ます。</translation>
    </message>
    <message>
        <source>“%1” is no program that can be started. Before a Python file, write python3.</source>
        <translation>「%1」は起動できるプログラムではありません。Python ファイルなら、前に python3 と書いてください。</translation>
    </message>
</context>
<context>
    <name>tansaku::StepGroups</name>
    <message>
        <source>%1 Links: %2</source>
        <translation>%1 リンク数: %2</translation>
    </message>
</context>
<context>
    <name>tansaku::Studio</name>
    <message>
        <source>This is the board as saved at step %1. The engine now runs differently, so playing starts afresh.</source>
        <translation>ステップ%1で保存された盤面です。エンジンの動作が保存時と異なるため、再生は最初から始まります。</translation>
    </message>
</context>
<context>
    <name>tansaku::SubsetDrawing</name>
    <message>
        <source>“%1” is not a whole number, so nothing has changed.</source>
        <translation>「%1」は整数ではないため、変更しませんでした。</translation>
    </message>
    <message>
        <source>Which items add up to the target? Click an item and type to change it.</source>
        <translation>どの要素を足すと目標値になるでしょうか。要素をクリックして入力すると、値を変更できます。</translation>
    </message>
    <message>
        <source>Which items fit in the knapsack, and are worth the most? Click an item and type to change its weight.</source>
        <translation>ナップサックに入り、価値が最大になる組み合わせはどれでしょう。要素をクリックして入力すると重さを変えられます。</translation>
    </message>
</context>
<context>
    <name>tansaku::SudokuAnalyst</name>
    <message>
        <source>Counting solutions…</source>
        <translation>解を数えています…</translation>
    </message>
    <message>
        <source>Cells in which two of the solutions differ: %1.</source>
        <translation>2つの解で数字が異なるマス: %1。</translation>
    </message>
    <message>
        <source>%1: rated %2 on the Sudoku Explainer scale.</source>
        <translation>%1: Sudoku Explainerの尺度で難易度%2です。</translation>
    </message>
    <message>
        <source>%1: rated at least %2, since the named techniques run out.</source>
        <translation>%1: 名前の付いた手筋では解き切れないため、難易度は%2以上です。</translation>
    </message>
    <message>
        <source>Which givens are redundant could not be settled in time.</source>
        <translation>どの初期数字が冗長か、時間内に判定できませんでした。</translation>
    </message>
    <message>
        <source>Every given is needed.</source>
        <translation>すべての初期数字が必要です。</translation>
    </message>
    <message>
        <source>Looking for the fewest givens to remove…</source>
        <translation>除くべき最少の初期数字を探しています…</translation>
    </message>
    <message>
        <source>The pencil marks leave no solution, whichever givens go.</source>
        <translation>どの初期数字を除いても、このメモでは解ができません。</translation>
    </message>
    <message>
        <source>It could not be rated in time.</source>
        <translation>時間内に難易度を判定できませんでした。</translation>
    </message>
    <message>
        <source>Rating it, and looking for redundant givens…</source>
        <translation>難易度を判定し、冗長な初期数字を探しています…</translation>
    </message>
    <message>
        <source>Trying each digit in each blank…</source>
        <translation>各マスで数字を1つずつ試しています…</translation>
    </message>
    <message>
        <source>Which digits each blank can take could not be settled in time.</source>
        <translation>各マスに入りうる数字は、時間内に確定できませんでした。</translation>
    </message>
    <message>
        <source>Givens that it could do without, one at a time: %1.</source>
        <translation>1つだけなら省ける初期数字: %1個。</translation>
    </message>
    <message>
        <source>Taking out one given, such as %1, makes it solvable.</source>
        <translation>初期数字を1つ（たとえば%1）取り除けば、解けるようになります。</translation>
    </message>
    <message>
        <source>At least %1 givens must go to make it solvable, such as these: %2.</source>
        <translation>解けるようにするには、初期数字を最低%1個取り除きます。たとえば: %2。</translation>
    </message>
</context>
<context>
    <name>tansaku::SudokuCoach</name>
    <message>
        <source>several solutions, so no rating</source>
        <translation>解が複数あるため難易度なし</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>難易度なし</translation>
    </message>
    <message>
        <source>rated %1</source>
        <translation>難易度 %1</translation>
    </message>
    <message>
        <source>rated at least %1</source>
        <translation>難易度 %1以上</translation>
    </message>
</context>
<context>
    <name>tansaku::SudokuDrawing</name>
    <message>
        <source>Click a cell and type its given. Space skips a cell, and Delete clears one.</source>
        <translation>マスをクリックして初期数字を入力します。Spaceでマスを飛ばし、Deleteで消去します。</translation>
    </message>
    <message>
        <source>The symmetry needs a given in each orange blank. A blue dotted frame marks the cursor&apos;s partner.</source>
        <translation>対称にするには、オレンジのマスに初期数字が必要です。青い点線の枠は、カーソルと対になるマスです。</translation>
    </message>
</context>
<context>
    <name>tansaku::SudokuMaker</name>
    <message>
        <source>Needs: %1</source>
        <translation>必要な手筋: %1</translation>
    </message>
</context>
<context>
    <name>tansaku::SudokuPlay</name>
    <message>
        <source>Choose a cell first.</source>
        <translation>先にマスを選んでください。</translation>
    </message>
    <message>
        <source>A given cannot be changed here. Draw changes the puzzle.</source>
        <translation>初期数字はここでは変更できません。パズルは「作成」で変更できます。</translation>
    </message>
    <message>
        <source>%1 cannot be a candidate there.</source>
        <translation>そのマスでは%1を候補にできません。</translation>
    </message>
    <message>
        <source>%1 and %2 clash: both are %3 in %4.</source>
        <translation>%1と%2が重複しています。どちらも%4にある%3です。</translation>
    </message>
    <message>
        <source>Solved: every row, column and box holds each digit once.</source>
        <translation>完成です。すべての行、列、ブロックに、各数字が1回ずつ入っています。</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>入力済み</translation>
    </message>
    <message>
        <source>to go</source>
        <translation>残り</translation>
    </message>
    <message>
        <source>Looking for every step…</source>
        <translation>すべての手筋を探しています…</translation>
    </message>
    <message>
        <source>%1: find it, and type the digit that it places.</source>
        <translation>%1: 見つけて、確定する数字を入力しましょう。</translation>
    </message>
    <message>
        <source>%1: find it, and right-click each candidate that it removes.</source>
        <translation>%1: 見つけて、消せる候補を右クリックしましょう。</translation>
    </message>
    <message>
        <source>%1: that is its move. Practise again, or play on.</source>
        <translation>%1: 正解です。もう一問練習するか、続きを解きましょう。</translation>
    </message>
    <message>
        <source>Choose a cell and type a digit. With Shift it is a corner mark, and with Ctrl a centre mark.</source>
        <translation>マスを選んで数字を入力します。Shiftで隅メモ、Ctrlで中央メモになります。</translation>
    </message>
    <message>
        <source>Corner marks note where a digit can go in its box. Hints never judge them.</source>
        <translation>隅メモは、ブロック内で数字が入りうる場所の覚え書きです。ヒントは正誤を判定しません。</translation>
    </message>
    <message>
        <source>Centre marks list all that a cell may hold. Hints build on them.</source>
        <translation>中央メモは、そのマスに入りうる数字のすべてです。ヒントはこれをもとに考えます。</translation>
    </message>
    <message>
        <source>Choose some cells, and type a number from 1 to 9 to colour them.</source>
        <translation>マスを選び、1〜9の数字で色を付けます。</translation>
    </message>
    <message>
        <source>Click a candidate to strike it out, or choose a colour for it.</source>
        <translation>候補をクリックすると消せます。色を選べば塗れます。</translation>
    </message>
    <message>
        <source>Click a candidate to colour it.</source>
        <translation>候補をクリックすると色が付きます。</translation>
    </message>
    <message>
        <source>Remove just the wrong entries</source>
        <translation>間違った数字だけを消す</translation>
    </message>
    <message>
        <source>Clear just the wrong marks</source>
        <translation>間違ったメモだけを消す</translation>
    </message>
    <message>
        <source>What was wrong is gone, and the rest stays. Undo brings it back.</source>
        <translation>間違いだけを消し、ほかは残しました。「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>%1 is not marked there.</source>
        <translation>そこに%1のメモはありません。</translation>
    </message>
</context>
<context>
    <name>tansaku::TakeawayMaker</name>
    <message>
        <source>There is nothing to send. Open a lesson, or choose Watch.</source>
        <translation>書き出すものがありません。レッスンを開くか、「観察」を選んでください。</translation>
    </message>
    <message>
        <source>The steps that can be sent run from %1 to %2.</source>
        <translation>書き出せるステップは%1から%2までです。</translation>
    </message>
    <message>
        <source>The last step must come after the first.</source>
        <translation>終了ステップは開始ステップより後にしてください。</translation>
    </message>
    <message>
        <source>The page holds every one of these steps.</source>
        <translation>このページには、これらのステップがすべて入ります。</translation>
    </message>
    <message>
        <source>Shows %1 of the %2 steps, evenly spaced.</source>
        <translation>%2ステップのうち%1ステップを等間隔で表示します。</translation>
    </message>
</context>
<context>
    <name>tansaku::TechniqueBook</name>
    <message>
        <source>This example is rated %1.</source>
        <translation>この例の難易度は%1です。</translation>
    </message>
    <message>
        <source>This example is rated %1. A simpler step applies here too.</source>
        <translation>この例の難易度は%1です。ここでは、もっとやさしい手も使えます。</translation>
    </message>
</context>
<context>
    <name>tansaku::TilesDrawing</name>
    <message>
        <source>%1 random moves</source>
        <translation>ランダムに%1手</translation>
    </message>
    <message>
        <source>Fully mixed</source>
        <translation>完全に混ぜる</translation>
    </message>
    <message>
        <source>Type the numbers row by row, with 0 for the blank. Nothing has changed.</source>
        <translation>数字を行ごとに入力してください。空きは0です。何も変更していません。</translation>
    </message>
    <message>
        <source>This board has no tile %1.</source>
        <translation>この盤面にタイル%1はありません。</translation>
    </message>
    <message>
        <source>Now choose the cell to swap it with.</source>
        <translation>入れ替える相手のマスを選んでください。</translation>
    </message>
    <message>
        <source>The start is the target. Click two cells to swap them, or shuffle.</source>
        <translation>初期配置が目標と同じです。2つのマスをクリックして入れ替えるか、シャッフルしてください。</translation>
    </message>
    <message>
        <source>It can be solved. Misplaced tiles: %1. Manhattan distance: %2. With linear conflicts: %3. Click two cells to swap them.</source>
        <translation>解けます。位置の違うタイルは%1枚、マンハッタン距離は%2、線形衝突込みで%3です。2マスをクリックすると入れ替わります。</translation>
    </message>
</context>
<context>
    <name>tansaku::TilesPlay</name>
    <message>
        <source>moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>fewest</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>best known</source>
        <translation>既知の最良値</translation>
    </message>
    <message>
        <source>out of place</source>
        <translation>位置の違うタイル</translation>
    </message>
    <message>
        <source>Only a tile in the blank&apos;s row or column can slide.</source>
        <translation>動かせるのは、空きと同じ行か列のタイルだけです。</translation>
    </message>
    <message>
        <source>Slide the tiles until they match the target. Click a tile, or press the arrow for the way that it should go.</source>
        <translation>タイルを滑らせて目標と同じにしましょう。タイルをクリックするか、動かしたい向きの矢印キーを押します。</translation>
    </message>
    <message>
        <source>The start is already the target. Shuffle it in Draw, or start a new game.</source>
        <translation>初期配置がすでに目標です。作成画面でシャッフルするか、新しいゲームを始めてください。</translation>
    </message>
    <message>
        <source>Solved in %1 moves. It can be done in %2.</source>
        <translation>%1手で解けました。%2手でも解けます。</translation>
    </message>
    <message>
        <source>Solved in the fewest moves: %1.</source>
        <translation>最少の%1手で解けました。</translation>
    </message>
    <message>
        <source>Solved. Moves made: %1.</source>
        <translation>%1手で解けました。</translation>
    </message>
</context>
<context>
    <name>tansaku::Transport</name>
    <message>
        <source>flat out</source>
        <translation>最高速</translation>
    </message>
    <message>
        <source>1 step/s</source>
        <translation>1ステップ/秒</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1ステップ/秒</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>Stops at: %1</source>
        <translation>停止条件: %1</translation>
    </message>
</context>
<context>
    <name>tansaku::TreeView</name>
    <message>
        <source>Nodes: %1. Greatest depth: %2.</source>
        <translation>ノード: %1。最大の深さ: %2。</translation>
    </message>
    <message>
        <source>Knuth&apos;s estimate of the whole tree: %1 nodes</source>
        <translation>クヌース法による木全体の推定: %1ノード</translation>
    </message>
    <message>
        <source>Whole tree ≈ %1 nodes</source>
        <translation>木全体 ≈ %1ノード</translation>
    </message>
    <message>
        <source>That moment is folded away.</source>
        <translation>その時点は折りたたまれています。</translation>
    </message>
    <message>
        <source>Zoom in to see the nodes&apos; numbers.</source>
        <translation>拡大するとノードの番号が見えます。</translation>
    </message>
    <message>
        <source>Too many nodes to number.</source>
        <translation>ノードが多すぎて番号を付けられません。</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 nodes are drawn.</source>
        <translation>%2ノードのうち、最初の%1個だけを描いています。</translation>
    </message>
    <message>
        <source>Only %1 nodes are drawn.</source>
        <translation>%1ノードだけを描いています。</translation>
    </message>
</context>
<context>
    <name>tansaku::WorksheetMaker</name>
    <message>
        <source>Not enough different puzzles with a solution were found. Choose another size or goal.</source>
        <translation>解のある異なるパズルが、必要な数だけ見つかりませんでした。別のサイズか目標を選んでください。</translation>
    </message>
    <message>
        <source>There is no puzzle to print.</source>
        <translation>印刷するパズルがありません。</translation>
    </message>
</context>
<context>
    <name>tansaku::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>%1 (restored)</source>
        <translation>%1（復元）</translation>
    </message>
</context>
</TS>
