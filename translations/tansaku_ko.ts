<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en">
<context>
    <name>AimCard</name>
    <message>
        <source>Cube %1 × %1 × %1</source>
        <translation>큐브 %1 × %1 × %1</translation>
    </message>
    <message>
        <source>Board %1 × %1</source>
        <translation>보드 %1 × %1</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>목표</translation>
    </message>
</context>
<context>
    <name>AnalysisCard</name>
    <message>
        <source>Show on the grid</source>
        <translation>격자에 표시</translation>
    </message>
    <message>
        <source>Remove the marked givens</source>
        <translation>표시된 단서 빼기</translation>
    </message>
    <message>
        <source>Your puzzle so far</source>
        <translation>지금까지의 퍼즐</translation>
    </message>
    <message>
        <source>givens</source>
        <translation>단서</translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>해의 수</translation>
    </message>
    <message>
        <source>Show the digits that each blank can take</source>
        <translation>빈칸마다 실제로 가능한 숫자 표시</translation>
    </message>
</context>
<context>
    <name>Anchor</name>
    <message>
        <source>the end</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>처음</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>solution no. %1</source>
        <translation>%1번째 해</translation>
    </message>
    <message>
        <source>record no. %1</source>
        <translation>%1번째 기록</translation>
    </message>
    <message>
        <source>dead end no. %1</source>
        <translation>%1번째 막다른 곳</translation>
    </message>
    <message>
        <source>backtrack no. %1</source>
        <translation>%1번째 백트랙</translation>
    </message>
</context>
<context>
    <name>BoardCover</name>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속</translation>
    </message>
</context>
<context>
    <name>BoardKeys</name>
    <message>
        <source>6 axis</source>
        <translation>축 6</translation>
    </message>
    <message>
        <source>6 along the axes</source>
        <translation>축 방향 6개</translation>
    </message>
    <message>
        <source>Show the 6 rays along the axes</source>
        <translation>축을 따르는 공격선 6개 표시</translation>
    </message>
    <message>
        <source>12 face</source>
        <translation>면 12</translation>
    </message>
    <message>
        <source>12 across faces</source>
        <translation>면 대각선 12개</translation>
    </message>
    <message>
        <source>Show the 12 rays along the face diagonals</source>
        <translation>면 대각선을 따르는 공격선 12개 표시</translation>
    </message>
    <message>
        <source>8 space</source>
        <translation>공간 8</translation>
    </message>
    <message>
        <source>8 through space</source>
        <translation>공간 대각선 8개</translation>
    </message>
    <message>
        <source>Show the 8 rays along the space diagonals</source>
        <translation>공간 대각선을 따르는 공격선 8개 표시</translation>
    </message>
</context>
<context>
    <name>BoardScreen</name>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
</context>
<context>
    <name>CheckDialog</name>
    <message>
        <source>Check on many puzzles</source>
        <translation>여러 퍼즐로 검사</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>목표: %1</translation>
    </message>
    <message>
        <source>The puzzle that it fails on</source>
        <translation>실패하는 퍼즐</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Open it, and find my bug</source>
        <translation>열어서 버그 찾기</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
</context>
<context>
    <name>ChessBoard</name>
    <message>
        <source>View</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Name the squares as in chess</source>
        <translation>체스 칸 이름 표시(a1–h8)</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Algorithm</source>
        <translation>알고리즘</translation>
    </message>
    <message>
        <source>click a line to stop there</source>
        <translation>줄을 클릭하면 그곳에서 멈춤</translation>
    </message>
</context>
<context>
    <name>ColourRow</name>
    <message>
        <source>Colour %1 (Alt+%1)</source>
        <translation>%1번 색 (Alt+%1)</translation>
    </message>
</context>
<context>
    <name>CommandDialog</name>
    <message>
        <source>Run a command</source>
        <translation>명령 실행</translation>
    </message>
    <message>
        <source>For a solver in any language. No shell reads the command, so give each file&apos;s whole path, in quotes if it has a space. The program runs with your own rights.</source>
        <translation>어떤 언어의 솔버에도 쓸 수 있습니다. 셸을 거치지 않으므로 파일은 전체 경로로 쓰고, 공백이 있으면 따옴표로 묶으세요. 프로그램은 사용자의 권한으로 실행됩니다.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Plain: it reads and prints bare numbers, as for an online judge</source>
        <translation>플레인: 온라인 저지처럼 숫자만 읽고 출력</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Open a puzzle or a lesson</source>
        <translation>퍼즐이나 수업 열기</translation>
    </message>
    <message>
        <source>Puzzles and lessons</source>
        <translation>퍼즐과 수업</translation>
    </message>
</context>
<context>
    <name>CompassPane</name>
    <message>
        <source>Compass</source>
        <translation>나침반</translation>
    </message>
    <message>
        <source>Arrows, Page Up and Page Down choose a direction. Space switches it, and Enter looks along it.</source>
        <translation>화살표, Page Up, Page Down으로 방향을 고릅니다. Space로 켜고 끄며, Enter로 그 방향을 따라 봅니다.</translation>
    </message>
    <message>
        <source>26 directions</source>
        <translation>26방향</translation>
    </message>
    <message>
        <source>Point at one. Click to switch it, or right-click to look along it.</source>
        <translation>방향을 가리켜 보세요. 클릭하면 켜고 끄며, 오른쪽 클릭하면 그 방향에서 봅니다.</translation>
    </message>
    <message>
        <source>Grow the rays</source>
        <translation>공격선 뻗기</translation>
    </message>
    <message>
        <source>One family at a time</source>
        <translation>한 종류씩 뻗습니다</translation>
    </message>
</context>
<context>
    <name>ContenderRow</name>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Options of %1</source>
        <translation>%1 옵션</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>삭제: %1</translation>
    </message>
</context>
<context>
    <name>CubeBar</name>
    <message>
        <source>Camera</source>
        <translation>카메라</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>모서리</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>정면</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Along a ray</source>
        <translation>공격선 따라</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>큐브</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>층</translation>
    </message>
    <message>
        <source>Slice z</source>
        <translation>단면 z</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>나침반</translation>
    </message>
    <message>
        <source>Point at or switch each of the 26 directions</source>
        <translation>26방향을 하나씩 가리키거나 켜고 끄기</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색 구분</translation>
    </message>
    <message>
        <source>Drag to turn, scroll to zoom</source>
        <translation>드래그로 회전, 스크롤로 확대·축소</translation>
    </message>
    <message>
        <source>View</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Slice along</source>
        <translation>단면의 축</translation>
    </message>
    <message>
        <source>Show the flat layers</source>
        <translation>평면 층 표시</translation>
    </message>
    <message>
        <source>Fill the panel with the cube</source>
        <translation>큐브로 패널 채우기</translation>
    </message>
</context>
<context>
    <name>CubeBoard</name>
    <message>
        <source>Layers</source>
        <translation>층</translation>
    </message>
    <message>
        <source>This display cannot show 3D. The layers work as usual.</source>
        <translation>이 화면에서는 3D를 표시할 수 없습니다. 층 보기는 그대로 쓸 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>CubeScene</name>
    <message>
        <source>The cube</source>
        <translation>큐브</translation>
    </message>
    <message>
        <source>Arrows turn it, plus and minus zoom, and Home resets the view.</source>
        <translation>방향키로 회전하고, 더하기와 빼기 키로 확대·축소하고, Home 키로 시점을 초기화합니다.</translation>
    </message>
    <message>
        <source>Cube in 3D</source>
        <translation>3D 큐브</translation>
    </message>
</context>
<context>
    <name>Dealer</name>
    <message>
        <source>Challenge %1</source>
        <translation>도전 %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>시드 %1</translation>
    </message>
</context>
<context>
    <name>DetailsCard</name>
    <message>
        <source>Title and notes</source>
        <translation>제목과 설명</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>설명</translation>
    </message>
</context>
<context>
    <name>DrawScreen</name>
    <message>
        <source>Play it by hand</source>
        <translation>직접 풀기</translation>
    </message>
    <message>
        <source>Watch an engine</source>
        <translation>엔진 관찰하기</translation>
    </message>
</context>
<context>
    <name>EditorBar</name>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>수업 제목</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>실행 취소 (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Redo (Ctrl+Shift+Z)</source>
        <translation>다시 실행 (Ctrl+Shift+Z)</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>저장됨</translation>
    </message>
    <message>
        <source>Send it home…</source>
        <translation>집으로 보내기…</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>편집기 닫기</translation>
    </message>
</context>
<context>
    <name>EditorScreen</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
</context>
<context>
    <name>EngineBar</name>
    <message>
        <source>Engine: %1</source>
        <translation>엔진: %1</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>예제: %1</translation>
    </message>
    <message>
        <source>Back to my puzzle</source>
        <translation>내 퍼즐로 돌아가기</translation>
    </message>
    <message>
        <source>Small example</source>
        <translation>작은 예제</translation>
    </message>
    <message>
        <source>Your own puzzle stays as it is.</source>
        <translation>내 퍼즐은 그대로 남습니다.</translation>
    </message>
</context>
<context>
    <name>EngineCard</name>
    <message>
        <source>can prove</source>
        <translation>증명 가능</translation>
    </message>
    <message>
        <source>proves nothing</source>
        <translation>증명 불가</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>변수</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Try it on a puzzle that suits it</source>
        <translation>어울리는 퍼즐로 해 보기</translation>
    </message>
    <message>
        <source>Starts small</source>
        <translation>작은 예제로 시작</translation>
    </message>
    <message>
        <source>Use my puzzle</source>
        <translation>내 퍼즐로 하기</translation>
    </message>
</context>
<context>
    <name>EngineGallery</name>
    <message>
        <source>Choose an engine</source>
        <translation>엔진 선택</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>입력하여 검색</translation>
    </message>
    <message>
        <source>Search the engines</source>
        <translation>엔진 검색</translation>
    </message>
    <message>
        <source>No engine matches “%1”.</source>
        <translation>“%1”에 맞는 엔진이 없습니다.</translation>
    </message>
    <message>
        <source>The search looks at names, ids, families and summaries. Try fewer letters.</source>
        <translation>이름, id, 계열, 요약에서 찾습니다. 글자를 줄여 보세요.</translation>
    </message>
    <message>
        <source>Show all engines</source>
        <translation>모든 엔진 보기</translation>
    </message>
</context>
<context>
    <name>Estimate</name>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1시간</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1일</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1년</translation>
    </message>
    <message>
        <source>over 100 years</source>
        <translation>100년 이상</translation>
    </message>
    <message>
        <source>under 1% done</source>
        <translation>1% 미만 완료</translation>
    </message>
    <message>
        <source>about %1% done</source>
        <translation>약 %1% 완료</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, %2 남음</translation>
    </message>
    <message>
        <source>this round (%1): %2</source>
        <translation>이번 회차(%1): %2</translation>
    </message>
</context>
<context>
    <name>ExerciseDialog</name>
    <message>
        <source>How search works</source>
        <translation>탐색의 원리</translation>
    </message>
    <message>
        <source>Make exercises about search</source>
        <translation>탐색 연습 문제 만들기</translation>
    </message>
    <message>
        <source>exercises</source>
        <translation>연습-문제</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>엔진</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>학생 수</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Title and paper</source>
        <translation>제목과 용지</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>For printing on both sides</source>
        <translation>양면 인쇄용</translation>
    </message>
</context>
<context>
    <name>Exercises</name>
    <message>
        <source>Move to %1</source>
        <translation>%1 칸으로 이동</translation>
    </message>
    <message>
        <source>The cost is %1.</source>
        <translation>비용은 %1입니다.</translation>
    </message>
    <message>
        <source>Which move does the search take?</source>
        <translation>탐색은 어느 이동을 택합니까?</translation>
    </message>
    <message>
        <source>%1: the move is taken only by chance</source>
        <translation>%1: 확률에 따라서만 받아들임</translation>
    </message>
    <message>
        <source>%1: the move is taken for certain</source>
        <translation>%1: 반드시 받아들임</translation>
    </message>
    <message>
        <source>The engine proposes a change to the board shown: %1</source>
        <translation>엔진이 그림의 보드에 변경을 제안합니다: %1</translation>
    </message>
    <message>
        <source>What does the board shown score, and is the change taken for certain?</source>
        <translation>그림의 보드는 몇 점입니까? 이 변경은 반드시 받아들여집니까?</translation>
    </message>
    <message>
        <source>The cost is %1, and T is %2.</source>
        <translation>비용은 %1, T는 %2입니다.</translation>
    </message>
    <message>
        <source>What would the board cost after this move, and is it taken for certain?</source>
        <translation>이 이동 뒤의 비용은 얼마입니까? 이 이동은 반드시 받아들여집니까?</translation>
    </message>
    <message>
        <source>The chance is exp(−%1 / %2) = %3.</source>
        <translation>확률은 exp(−%1 / %2) = %3입니다.</translation>
    </message>
    <message>
        <source>The board shows a child. Its parent scores %1.</source>
        <translation>보드는 자식입니다. 부모는 %1점입니다.</translation>
    </message>
    <message>
        <source>The board shows a child. Its parent costs %1.</source>
        <translation>보드는 자식입니다. 부모의 비용은 %1입니다.</translation>
    </message>
    <message>
        <source>What does the child score, and what becomes of it?</source>
        <translation>자식은 몇 점이며, 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>What does the child cost, and what becomes of it?</source>
        <translation>자식의 비용은 얼마이며, 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>%1: it is dropped</source>
        <translation>%1: 버려짐</translation>
    </message>
    <message>
        <source>%1: it replaces its parent</source>
        <translation>%1: 부모를 대체함</translation>
    </message>
    <message>
        <source>The search has just come to the board shown.</source>
        <translation>탐색이 방금 그림의 보드에 이르렀습니다.</translation>
    </message>
    <message>
        <source>What does it score?</source>
        <translation>이 보드는 몇 점입니까?</translation>
    </message>
    <message>
        <source>What does it cost?</source>
        <translation>이 보드의 비용은 얼마입니까?</translation>
    </message>
    <message>
        <source>The last one scored %1.</source>
        <translation>바로 전 보드는 %1점이었습니다.</translation>
    </message>
    <message>
        <source>The last one cost %1.</source>
        <translation>바로 전 보드의 비용은 %1입니다.</translation>
    </message>
    <message>
        <source>%1: a step for the worse</source>
        <translation>%1: 전보다 나쁨</translation>
    </message>
    <message>
        <source>%1: no worse than before</source>
        <translation>%1: 전보다 나쁘지 않음</translation>
    </message>
    <message>
        <source>There are more routes of this length than the beam can hold.</source>
        <translation>이 길이의 경로가 빔에 담을 수 있는 것보다 많습니다.</translation>
    </message>
    <message>
        <source>Which of these is dropped?</source>
        <translation>버려지는 것은 어느 것입니까?</translation>
    </message>
    <message>
        <source>The search stops at a second solution.</source>
        <translation>탐색은 두 번째 해에서 멈춥니다.</translation>
    </message>
    <message>
        <source>After a solution the search goes on, to find all.</source>
        <translation>해를 찾은 뒤에도 탐색을 이어 가며 모든 해를 찾습니다.</translation>
    </message>
    <message>
        <source>The record is the best solution so far. A new one must be better, not just as good.</source>
        <translation>기록은 지금까지 가장 좋은 해입니다. 같은 값으로는 경신되지 않습니다.</translation>
    </message>
    <message>
        <source>The search stops at the first solution.</source>
        <translation>탐색은 첫 번째 해에서 멈춥니다.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>켬</translation>
    </message>
    <message>
        <source>off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>root</source>
        <translation>루트</translation>
    </message>
    <message>
        <source>These cells change: %1. The others keep what they had.</source>
        <translation>바뀌는 칸: %1. 다른 칸은 그대로입니다.</translation>
    </message>
    <message>
        <source>The cells that are left are those that are not darkened, barred or struck out.</source>
        <translation>어둡게 칠한 칸, 금지 칸, 지워진 칸을 뺀 나머지가 남습니다.</translation>
    </message>
    <message>
        <source>The small digits are the candidates. Propagate as the engine does, up to its next choice. List each cell that changes, with what is left in it.</source>
        <translation>작은 숫자는 후보입니다. 엔진처럼 다음 선택 직전까지 전파하세요. 바뀌는 칸을 모두 쓰고, 남는 숫자를 적으세요.</translation>
    </message>
    <message>
        <source>Propagate as the engine does, up to its next choice. Cross out each cell that is lost, and draw in whatever is placed.</source>
        <translation>엔진처럼 다음 선택 직전까지 전파하세요. 쓸 수 없게 되는 칸을 지우고, 놓이는 것이 있으면 그려 넣으세요.</translation>
    </message>
    <message>
        <source>The engine&apos;s last step was this: %1</source>
        <translation>엔진의 바로 전 단계: %1</translation>
    </message>
    <message>
        <source>Give the cost after it. If several moves are equally good, any of them will do.</source>
        <translation>그 뒤의 비용도 쓰세요. 똑같이 좋은 이동이 여럿이면 어느 것이든 됩니다.</translation>
    </message>
    <message>
        <source>Each move listed is right, and leaves a cost of %1. The board shows what every move would cost.</source>
        <translation>나열한 이동은 모두 정답이며, 그 뒤의 비용은 %1입니다. 보드는 각 이동 뒤의 비용을 보여 줍니다.</translation>
    </message>
    <message>
        <source>Draw the tree</source>
        <translation>트리 그리기</translation>
    </message>
    <message>
        <source>Number the nodes</source>
        <translation>노드에 번호 매기기</translation>
    </message>
    <message>
        <source>The frontier and the next node</source>
        <translation>프런티어와 다음 노드</translation>
    </message>
    <message>
        <source>What propagation leaves</source>
        <translation>전파 뒤에 남는 것</translation>
    </message>
    <message>
        <source>Where the bound prunes</source>
        <translation>가지치기되는 곳</translation>
    </message>
    <message>
        <source>Weigh the moves</source>
        <translation>이동 따져 보기</translation>
    </message>
    <message>
        <source>The search begins.</source>
        <translation>탐색을 시작합니다.</translation>
    </message>
    <message>
        <source>What does the engine do next?</source>
        <translation>엔진은 다음에 무엇을 합니까?</translation>
    </message>
    <message>
        <source>The engine is expanding the node on the board.</source>
        <translation>엔진이 보드의 노드를 확장하고 있습니다.</translation>
    </message>
    <message>
        <source>Give up this node</source>
        <translation>이 노드를 포기</translation>
    </message>
    <message>
        <source>Report a new record</source>
        <translation>신기록을 보고</translation>
    </message>
    <message>
        <source>Report a solution</source>
        <translation>해를 보고</translation>
    </message>
    <message>
        <source>Try “%1”</source>
        <translation>“%1” 시도</translation>
    </message>
    <message>
        <source>The engine tries “%1”. What comes of it?</source>
        <translation>엔진의 다음 시도는 “%1”입니다. 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>It is rejected</source>
        <translation>버려진다</translation>
    </message>
    <message>
        <source>It is the best solution so far</source>
        <translation>지금까지 가장 좋은 해가 된다</translation>
    </message>
    <message>
        <source>It completes a solution</source>
        <translation>해가 완성된다</translation>
    </message>
    <message>
        <source>Neither: the search can go on from it</source>
        <translation>둘 다 아니며, 여기서 탐색을 이어 갈 수 있다</translation>
    </message>
    <message>
        <source>The engine tries “%1”. Which number does the new node get?</source>
        <translation>엔진의 다음 시도는 “%1”입니다. 새 노드의 값은 어느 것입니까?</translation>
    </message>
    <message>
        <source>Which node is expanded next?</source>
        <translation>다음에 확장되는 노드는 어느 것입니까?</translation>
    </message>
    <message>
        <source>Which of these cells now loses a candidate?</source>
        <translation>이 가운데 지금 후보가 줄어드는 칸은 어느 것입니까?</translation>
    </message>
    <message>
        <source>Propagation fills %1 next. What is forced there?</source>
        <translation>전파가 다음에 채우는 칸은 %1입니다. 무엇이 들어갑니까?</translation>
    </message>
    <message>
        <source>× marks a dead end, and ✓ a solution that sets a record.</source>
        <translation>×는 막다른 곳, ✓는 기록을 세운 해입니다.</translation>
    </message>
    <message>
        <source>× marks a dead end, and ✓ a solution.</source>
        <translation>×는 막다른 곳, ✓는 해입니다.</translation>
    </message>
    <message>
        <source>Draw the whole tree that the engine grows on this puzzle.</source>
        <translation>이 퍼즐에서 엔진이 만드는 트리 전체를 그리세요.</translation>
    </message>
    <message>
        <source>Draw the tree that the engine grows on this puzzle, and stop when it has %1 nodes.</source>
        <translation>이 퍼즐에서 엔진이 만드는 트리를 노드가 %1개가 될 때까지 그리세요.</translation>
    </message>
    <message>
        <source>Number the nodes as they are made, with 1 for the root, and write each one&apos;s choice beside it. Mark a dead end with ×, and a solution with ✓.</source>
        <translation>루트를 1로 하여 만들어지는 순서대로 노드에 번호를 매기고, 옆에 그 선택을 쓰세요. 막다른 곳에는 ×, 해에는 ✓ 표시를 하세요.</translation>
    </message>
    <message>
        <source>Only a solution that sets a record gets a ✓.</source>
        <translation>✓ 표시는 기록을 세운 해에만 합니다.</translation>
    </message>
    <message>
        <source>Also give each node&apos;s %1.</source>
        <translation>노드마다 다음 값도 쓰세요: %1.</translation>
    </message>
    <message>
        <source>This is the tree that the engine grows on this puzzle, with the children of each node shuffled.</source>
        <translation>이 퍼즐에서 엔진이 만드는 트리입니다. 각 노드의 자식은 순서를 섞었습니다.</translation>
    </message>
    <message>
        <source>This is the start of the tree that the engine grows on this puzzle, with the children of each node shuffled.</source>
        <translation>이 퍼즐에서 엔진이 만드는 트리의 앞부분입니다. 각 노드의 자식은 순서를 섞었습니다.</translation>
    </message>
    <message>
        <source>Number the nodes in the order in which the engine visits them, from 1.</source>
        <translation>엔진이 방문하는 순서대로 1부터 노드에 번호를 매기세요.</translation>
    </message>
    <message>
        <source>Number the nodes in the order in which the engine expands them, from 1. Leave the others blank. Stop when the tree is as shown.</source>
        <translation>엔진이 확장하는 순서대로 1부터 노드에 번호를 매기세요. 나머지는 비워 둡니다. 트리가 그림과 같아지면 멈추세요.</translation>
    </message>
    <message>
        <source>The engine has grown this much of its tree, and is about to expand a node. The letters are in the order in which the nodes were made.</source>
        <translation>엔진이 트리를 여기까지 만들었고, 이제 노드 하나를 확장합니다. 글자는 노드가 만들어진 순서입니다.</translation>
    </message>
    <message>
        <source>Which nodes are in the frontier?</source>
        <translation>프런티어에 있는 노드는 어느 것입니까?</translation>
    </message>
    <message>
        <source>Which of them is expanded next, and why?</source>
        <translation>그중 다음에 확장되는 것은 어느 것이며, 그 이유는 무엇입니까?</translation>
    </message>
    <message>
        <source>Draw its children, and give them the next letters. Which nodes are in the frontier then?</source>
        <translation>그 자식을 그리고 다음 글자를 붙이세요. 그 뒤 프런티어에 있는 노드는 어느 것입니까?</translation>
    </message>
    <message>
        <source>The engine makes each of the nodes below, which are named by their choices from the root. Is the node pruned at once? Give the numbers that decide it.</source>
        <translation>엔진은 아래의 노드를 만듭니다. 노드는 루트부터의 선택으로 나타냈습니다. 그 노드는 곧바로 가지치기됩니까? 근거가 되는 수도 쓰세요.</translation>
    </message>
    <message>
        <source>the record is %1</source>
        <translation>기록은 %1</translation>
    </message>
    <message>
        <source>no record yet</source>
        <translation>아직 기록 없음</translation>
    </message>
    <message>
        <source>Pruned.</source>
        <translation>가지치기됩니다.</translation>
    </message>
    <message>
        <source>Not pruned.</source>
        <translation>가지치기되지 않습니다.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>%1 · score %2, with +%3 and ×%4 open</source>
        <translation>%1 · %2점, 남은 것은 +%3, ×%4</translation>
    </message>
    <message>
        <source>The board shows the new node, which is not in the tree yet.</source>
        <translation>판은 새 노드를 보여 줍니다. 트리에는 아직 없습니다.</translation>
    </message>
    <message>
        <source>The candidates are hidden, or they would give it away.</source>
        <translation>후보는 답이 드러나므로 가렸습니다.</translation>
    </message>
    <message>
        <source>The root is not expanded, so it stays blank.</source>
        <translation>루트는 확장되지 않으므로 비워 둡니다.</translation>
    </message>
    <message>
        <source>It ties with %1, and the rules’ tie-break puts it first.</source>
        <translation>%1 노드와 같은 값이지만, 동점 규칙에 따라 이것이 먼저입니다.</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>Unfinished: the best found, not proved</source>
        <translation>미완료: 찾은 것 중 최선이며 증명되지 않음</translation>
    </message>
    <message>
        <source>Unfinished: there may be more</source>
        <translation>미완료: 더 있을 수 있음</translation>
    </message>
    <message>
        <source>Some runs ended unfinished</source>
        <translation>끝내지 못한 실행이 있음</translation>
    </message>
    <message>
        <source>Unfinished runs: only their cost so far</source>
        <translation>미완료 실행: 그때까지의 비용만 표시</translation>
    </message>
    <message>
        <source>The median, with the range of the runs</source>
        <translation>중앙값과 실행들의 범위</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>해를 찾지 못함</translation>
    </message>
    <message>
        <source>Size n</source>
        <translation>크기 n</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Time (log scale)</source>
        <translation>시간(로그 눈금)</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1(로그 눈금)</translation>
    </message>
    <message>
        <source>%1, 3D</source>
        <translation>%1, 3D</translation>
    </message>
    <message>
        <source>%1, 2D</source>
        <translation>%1, 2D</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation>성공률</translation>
    </message>
    <message>
        <source>Fewest queens</source>
        <translation>최소 퀸 수</translation>
    </message>
    <message>
        <source>Most queens</source>
        <translation>최대 퀸 수</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>최고 점수</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>경로 수</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>해의 수</translation>
    </message>
    <message>
        <source>Best profit</source>
        <translation>최대 이익</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>최소 이동 횟수</translation>
    </message>
    <message>
        <source>on</source>
        <translation>켬</translation>
    </message>
    <message>
        <source>off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>wrong answers: %1</source>
        <translation>오답: %1</translation>
    </message>
    <message>
        <source>Smallest cover</source>
        <translation>최소 덮개</translation>
    </message>
</context>
<context>
    <name>ExperimentDialog</name>
    <message>
        <source>Experiments</source>
        <translation>실험</translation>
    </message>
</context>
<context>
    <name>ExperimentForm</name>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>엔진</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>엔진 추가</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Range of sizes</source>
        <translation>크기 범위</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>이 퍼즐</translation>
    </message>
    <message>
        <source>2D and 3D</source>
        <translation>2D와 3D</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Smallest size</source>
        <translation>최소 크기</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>최대 크기</translation>
    </message>
    <message>
        <source>Largest size in 3D</source>
        <translation>3D 최대 크기</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>퍼즐 수</translation>
    </message>
    <message>
        <source>Seeds for each size</source>
        <translation>크기별 시드 수</translation>
    </message>
    <message>
        <source>Seeds for each puzzle</source>
        <translation>퍼즐별 시드 수</translation>
    </message>
    <message>
        <source>Time limit of a run</source>
        <translation>실행당 제한 시간</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>이 목록</translation>
    </message>
</context>
<context>
    <name>ExperimentPane</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Run the experiment</source>
        <translation>실험 실행</translation>
    </message>
    <message>
        <source>Log axis</source>
        <translation>로그 축</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>실행 %1 / %2회</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 runs</source>
        <translation>%2회 중 %1회 실행 후 중지됨</translation>
    </message>
    <message>
        <source>How does the cost grow with the size? How often does a method succeed? Choose engines and puzzles, then run the experiment.</source>
        <translation>크기가 커지면 비용은 어떻게 늘어날까요? 어떤 방법이 얼마나 자주 성공할까요? 엔진과 퍼즐을 고른 뒤 실험을 실행하세요.</translation>
    </message>
    <message>
        <source>experiment</source>
        <translation>실험</translation>
    </message>
    <message>
        <source>Add as a slide…</source>
        <translation>슬라이드로 만들기…</translation>
    </message>
</context>
<context>
    <name>ExperimentSummary</name>
    <message>
        <source>Engine</source>
        <translation>엔진</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation>성공률</translation>
    </message>
    <message>
        <source>Median nodes</source>
        <translation>노드 중앙값</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>시간 중앙값</translation>
    </message>
</context>
<context>
    <name>ExportBar</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>%1 저장…</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>미리 보기 준비 중…</translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>Film the run</source>
        <translation>실행을 영상으로 만들기</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>시작 단계</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>끝 단계</translation>
    </message>
    <message>
        <source>Length in seconds</source>
        <translation>길이(초)</translation>
    </message>
    <message>
        <source>Show the search tree</source>
        <translation>탐색 트리 표시</translation>
    </message>
    <message>
        <source>The preview shows the last step, which stays for two more seconds.</source>
        <translation>미리 보기는 마지막 단계이며, 이 장면은 2초 더 이어집니다.</translation>
    </message>
</context>
<context>
    <name>FinishCard</name>
    <message>
        <source>Well done, and with no hint!</source>
        <translation>힌트 없이 해냈습니다!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>잘했습니다!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 풀기</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <translation>다음 도전</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
</context>
<context>
    <name>FlatBoard</name>
    <message>
        <source>Board</source>
        <translation>보드</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Your game</source>
        <translation>내 게임</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Hide the timer</source>
        <translation>타이머 숨기기</translation>
    </message>
    <message>
        <source>Show the timer</source>
        <translation>타이머 표시</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>time</source>
        <translation>시간</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>Open now</source>
        <translation>열려 있음</translation>
    </message>
    <message>
        <source>Remove for good?</source>
        <translation>완전히 삭제할까요?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
</context>
<context>
    <name>GamesDialog</name>
    <message>
        <source>Your games</source>
        <translation>내 게임</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>아직 끝낸 게임이 없습니다.</translation>
    </message>
    <message>
        <source>No game is under way. Each keeps itself here as you play.</source>
        <translation>진행 중인 게임이 없습니다. 게임은 하는 동안 여기에 자동으로 저장됩니다.</translation>
    </message>
    <message>
        <source>A seed that was shared:</source>
        <translation>공유받은 시드:</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>시작</translation>
    </message>
</context>
<context>
    <name>GoalPicker</name>
    <message>
        <source>Goal: %1</source>
        <translation>목표: %1</translation>
    </message>
</context>
<context>
    <name>GradedWorksheetOptions</name>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Draw</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>풀기</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>관찰</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>퍼즐 모음</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>경주</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>수업</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>발표</translation>
    </message>
</context>
<context>
    <name>HintCard</name>
    <message>
        <source>Where to look</source>
        <translation>살펴볼 곳</translation>
    </message>
    <message>
        <source>The idea, drawn on the board</source>
        <translation>보드에 그린 풀이 원리</translation>
    </message>
    <message>
        <source>Back to the last good position</source>
        <translation>틀리기 직전으로 돌아가기</translation>
    </message>
    <message>
        <source>The move, made for you</source>
        <translation>한 수 대신 두기</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Thinking… Cancel</source>
        <translation>생각 중… 취소</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>힌트 보기</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>이유 보기</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>돌아가기</translation>
    </message>
    <message>
        <source>Make the move</source>
        <translation>이 수 두기</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>다음 힌트</translation>
    </message>
    <message>
        <source>H, or Ctrl+H</source>
        <translation>H 또는 Ctrl+H</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>이대로 계속</translation>
    </message>
    <message>
        <source>Keep this position, and get hints for the best that it still allows</source>
        <translation>지금 상태를 유지하고, 여기서 가능한 최선을 향한 힌트를 받습니다</translation>
    </message>
    <message>
        <source>Link by link (%1)</source>
        <translation>한 단계씩 보기(%1)</translation>
    </message>
    <message>
        <source>Link %1 of %2</source>
        <translation>링크 %1 / %2</translation>
    </message>
    <message>
        <source>The link before (PgUp)</source>
        <translation>이전 링크 (PgUp)</translation>
    </message>
    <message>
        <source>The next link (PgDn)</source>
        <translation>다음 링크 (PgDn)</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
</context>
<context>
    <name>LadderDialog</name>
    <message>
        <source>Challenges</source>
        <translation>도전 과제</translation>
    </message>
    <message>
        <source>They are the same for everyone, from the easiest up. Take them in any order.</source>
        <translation>문제는 모두에게 같고, 쉬운 것부터 놓여 있습니다. 순서는 자유입니다.</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>도전 %1</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>아직 못 깸</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>%1 만에 성공</translation>
    </message>
</context>
<context>
    <name>LaneCard</name>
    <message>
        <source>Choose an engine…</source>
        <translation>엔진 선택…</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>옵션…</translation>
    </message>
    <message>
        <source>Remove this lane</source>
        <translation>이 레인 삭제</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>보드</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>탐색 트리</translation>
    </message>
    <message>
        <source>%1; the picture is catching up</source>
        <translation>%1, 화면이 따라잡는 중</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A studio for drawing puzzles and watching them being solved.</source>
        <translation>퍼즐을 그리고, 풀리는 과정을 관찰하는 스튜디오입니다.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>버전을 표시합니다.</translation>
    </message>
    <message>
        <source>An id from tansaku-cli engines.</source>
        <translation>tansaku-cli engines에 나오는 id입니다.</translation>
    </message>
    <message>
        <source>A goal, as for tansaku-cli solve.</source>
        <translation>목표입니다. tansaku-cli solve와 같습니다.</translation>
    </message>
    <message>
        <source>The seed of the run.</source>
        <translation>실행에 쓸 시드입니다.</translation>
    </message>
    <message>
        <source>Go to this step of the run.</source>
        <translation>실행의 이 단계로 이동합니다.</translation>
    </message>
    <message>
        <source>The size of the window.</source>
        <translation>창의 크기입니다.</translation>
    </message>
    <message>
        <source>Save the window once it shows the step, then exit.</source>
        <translation>해당 단계가 표시되면 창을 저장하고 종료합니다.</translation>
    </message>
    <message>
        <source>Give at most one file.</source>
        <translation>파일은 하나만 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 값은 다음 중 하나여야 합니다: %2.</translation>
    </message>
    <message>
        <source>--window must be a size such as 1280x720.</source>
        <translation>--window 값은 1280x720 같은 크기여야 합니다.</translation>
    </message>
    <message>
        <source>%1 holds another kind of puzzle than --puzzle names.</source>
        <translation>%1에 든 퍼즐은 --puzzle에 지정한 종류와 다릅니다.</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>%1 파일을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from 0 up.</source>
        <translation>--%1 값은 0 이상의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>A puzzle or a lesson to open.</source>
        <translation>열 퍼즐 또는 수업입니다.</translation>
    </message>
    <message>
        <source>Open a built-in lesson, from 1.</source>
        <translation>내장 수업을 엽니다. 번호는 1부터입니다.</translation>
    </message>
    <message>
        <source>Go to this slide of the lesson, from 1.</source>
        <translation>수업의 이 슬라이드로 이동합니다. 번호는 1부터입니다.</translation>
    </message>
    <message>
        <source>Fill the screen, with large type.</source>
        <translation>큰 글자로 전체 화면에 표시합니다.</translation>
    </message>
    <message>
        <source>--%1 must be from 1 to %2.</source>
        <translation>--%1 값은 1~%2 범위여야 합니다.</translation>
    </message>
    <message>
        <source>--slide needs a lesson.</source>
        <translation>--slide 옵션에는 수업이 필요합니다.</translation>
    </message>
    <message>
        <source>--%1 needs a value before %2.</source>
        <translation>%2 앞에 --%1 옵션의 값이 필요합니다.</translation>
    </message>
    <message>
        <source>Watch your own solver, such as &apos;python3 solver.py&apos;.</source>
        <translation>직접 만든 솔버를 관찰합니다. 예: &apos;python3 solver.py&apos;</translation>
    </message>
    <message>
        <source>It reads and prints bare numbers, as for an online judge.</source>
        <translation>온라인 저지처럼 숫자만 읽고 출력합니다.</translation>
    </message>
    <message>
        <source>--program goes with --plain, and not with --engine.</source>
        <translation>--plain에는 --program이 필요하며, --program과 --engine은 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Open the lesson in the editor; a built-in one as a copy.</source>
        <translation>수업을 편집기에서 엽니다. 내장 수업은 사본으로 엽니다.</translation>
    </message>
    <message>
        <source>Write the lesson as a web page or a handout, then exit.</source>
        <translation>수업을 웹 페이지나 유인물로 쓰고 끝냅니다.</translation>
    </message>
    <message>
        <source>--export needs a name that ends in .html or .pdf.</source>
        <translation>--export에는 .html이나 .pdf로 끝나는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>--export needs either --lesson or a lesson file.</source>
        <translation>--export에는 --lesson과 수업 파일 가운데 하나가 필요합니다.</translation>
    </message>
    <message>
        <source>--export writes the whole lesson, and does not go with --%1.</source>
        <translation>--export는 수업 전체를 쓰므로 --%1 옵션과 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>--edit needs a lesson.</source>
        <translation>--edit에는 수업이 필요합니다.</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Restart</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>직접 해 보기</translation>
    </message>
    <message>
        <source>Opens this slide&apos;s puzzle in the studio.</source>
        <translation>이 슬라이드의 퍼즐을 스튜디오에서 엽니다.</translation>
    </message>
    <message>
        <source>This lesson</source>
        <translation>이 수업</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>사본 편집</translation>
    </message>
    <message>
        <source>Send it home…</source>
        <translation>집으로 보내기…</translation>
    </message>
    <message>
        <source>Rehearse with the presenter&apos;s screen</source>
        <translation>발표자 화면으로 연습</translation>
    </message>
</context>
<context>
    <name>LessonCard</name>
    <message>
        <source>Lesson %1 · %2 slides</source>
        <translation>수업 %1 · 슬라이드 %2장</translation>
    </message>
    <message>
        <source>Slides: %1 · %2</source>
        <translation>슬라이드 %1장 · %2</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (사본)</translation>
    </message>
</context>
<context>
    <name>LessonFiles</name>
    <message>
        <source>Lessons</source>
        <translation>수업</translation>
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
        <translation>노트: %1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>정답</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Engine: %1</source>
        <translation>엔진: %1</translation>
    </message>
    <message>
        <source>Previous slide</source>
        <translation>이전 슬라이드</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>슬라이드</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>한 단계 뒤로</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>한 단계 앞으로</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>거꾸로 재생</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>알고리즘</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>소스 코드</translation>
    </message>
    <message>
        <source>← → slides · ↑ ↓ steps · Space plays · Shift+Space plays backwards · V turns the view</source>
        <translation>← → 슬라이드 · ↑ ↓ 단계 · Space 재생 · Shift+Space 거꾸로 재생 · V 시점</translation>
    </message>
    <message>
        <source>This browser is too old to show the pictures. Any from 2023 on can.</source>
        <translation>이 브라우저는 오래되어 그림을 보여 줄 수 없습니다. 2023년 이후의 브라우저에서는 보입니다.</translation>
    </message>
    <message>
        <source>Open this file in a web browser, with JavaScript on.</source>
        <translation>이 파일은 JavaScript를 켠 웹 브라우저에서 여세요.</translation>
    </message>
</context>
<context>
    <name>LessonPicker</name>
    <message>
        <source>Lessons</source>
        <translation>수업</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>수업 파일 열기…</translation>
    </message>
    <message>
        <source>Back to slide %1</source>
        <translation>%1번 슬라이드로 돌아가기</translation>
    </message>
    <message>
        <source>Lessons that you save or open are listed here. Start a new one, or open a built-in lesson and choose “Edit a copy” under “This lesson”.</source>
        <translation>저장하거나 연 수업이 여기에 나옵니다. 새로 만들거나, 내장 수업을 열고 ‘이 수업’에서 ‘사본 편집’을 고르세요.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>내장</translation>
    </message>
    <message>
        <source>Your own (%1)</source>
        <translation>내 수업 (%1)</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>새 수업</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>편집기로 돌아가기</translation>
    </message>
</context>
<context>
    <name>ListingCard</name>
    <message>
        <source>Source</source>
        <translation>소스 코드</translation>
    </message>
    <message>
        <source>new lines are marked</source>
        <translation>색칠된 곳이 새 줄</translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>최근 파일 열기</translation>
    </message>
    <message>
        <source>Choose from the last list…</source>
        <translation>최근 목록에서 고르기…</translation>
    </message>
    <message>
        <source>Paste a puzzle</source>
        <translation>퍼즐 붙여넣기</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Experiments…</source>
        <translation>실험…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정 따름</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>고대비</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>동작 줄이기</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Add this as a slide…</source>
        <translation>슬라이드로 추가…</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
    <message>
        <source>Your games…</source>
        <translation>내 게임…</translation>
    </message>
    <message>
        <source>You be the engine…</source>
        <translation>엔진이 되어 보기…</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>수업 편집기</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>설명서</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>설명서는 영어로 되어 있습니다.</translation>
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
        <translation>1점</translation>
    </message>
</context>
<context>
    <name>MazeMakerCard</name>
    <message>
        <source>Generate</source>
        <translation>생성</translation>
    </message>
    <message>
        <source>Roads that multiply</source>
        <translation>곱셈 길 수</translation>
    </message>
    <message>
        <source>Minus roads: %1%</source>
        <translation>뺄셈 길: %1%</translation>
    </message>
    <message>
        <source>Gaps: %1%</source>
        <translation>끊긴 곳: %1%</translation>
    </message>
</context>
<context>
    <name>MazeNumberPickers</name>
    <message>
        <source>Usual numbers</source>
        <translation>기본 숫자</translation>
    </message>
    <message>
        <source>Numbers %1 to %2</source>
        <translation>숫자 %1~%2</translation>
    </message>
    <message>
        <source>Any totals</source>
        <translation>합계 제한 없음</translation>
    </message>
    <message>
        <source>Totals 0 to %1</source>
        <translation>합계 0~%1</translation>
    </message>
</context>
<context>
    <name>MazeRoom</name>
    <message>
        <source>Maze</source>
        <translation>미로</translation>
    </message>
    <message>
        <source>%1×%2 maze</source>
        <translation>%1×%2 미로</translation>
    </message>
    <message>
        <source>4×4 maze</source>
        <translation>4×4 미로</translation>
    </message>
    <message>
        <source>Gather points first, and multiply last.</source>
        <translation>점수를 먼저 모으고 곱셈은 마지막에 하세요.</translation>
    </message>
    <message>
        <source>3×3 maze</source>
        <translation>3×3 미로</translation>
    </message>
    <message>
        <source>Sixteen routes: few enough to try by hand.</source>
        <translation>경로가 16개여서 손으로 다 해 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>5×5 maze</source>
        <translation>5×5 미로</translation>
    </message>
    <message>
        <source>323,632 routes. See what a bound saves.</source>
        <translation>경로가 323,632개입니다. 한정의 효과를 확인해 보세요.</translation>
    </message>
    <message>
        <source>Out of debt</source>
        <translation>빚 탈출</translation>
    </message>
    <message>
        <source>Scores go negative, ×0 wipes the slate, and any junction may be the goal.</source>
        <translation>점수가 음수가 되기도 하고, ×0은 모두 지우며, 어느 교차점에서든 끝낼 수 있습니다.</translation>
    </message>
    <message>
        <source>6×6 maze</source>
        <translation>6×6 미로</translation>
    </message>
    <message>
        <source>Over a billion routes.</source>
        <translation>경로가 10억 개를 넘습니다.</translation>
    </message>
    <message>
        <source>Type a road</source>
        <translation>길 입력</translation>
    </message>
    <message>
        <source>Start, goal; with Shift, one more</source>
        <translation>출발점, 도착점. Shift로 추가</translation>
    </message>
    <message>
        <source>Maze: walk or retrace</source>
        <translation>미로: 걷기, 되짚기</translation>
    </message>
    <message>
        <source>No road between junctions %1 and %2</source>
        <translation>%1번과 %2번 교차점 사이에 길 없음</translation>
    </message>
    <message>
        <source>Used road %3 between junctions %1 and %2</source>
        <translation>%1번과 %2번 교차점 사이의 지나간 길 %3</translation>
    </message>
    <message>
        <source>Road %3 between junctions %1 and %2</source>
        <translation>%1번과 %2번 교차점 사이의 길 %3</translation>
    </message>
    <message>
        <source>Start with 1 point, and apply each road’s operation in turn. You may pass a junction again, but use no road twice. The highest score wins.</source>
        <translation>1점으로 시작해 지나는 길의 연산을 차례로 적용하세요. 교차점은 다시 지나도 되지만 같은 길은 두 번 지날 수 없습니다. 점수가 가장 높으면 이깁니다.</translation>
    </message>
    <message>
        <source>Go from an S to a different G. Where none is marked, any junction will do.</source>
        <translation>S에서 출발해 출발점과 다른 G까지 가세요. 표시가 없으면 어느 교차점이든 됩니다.</translation>
    </message>
    <message>
        <source>Go from S to G.</source>
        <translation>S에서 G까지 가세요.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Junction %1, a start and a goal</source>
        <translation>%1번 교차점, 출발점이자 도착점</translation>
    </message>
    <message>
        <source>Junction %1, a start</source>
        <translation>%1번 교차점, 출발점</translation>
    </message>
    <message>
        <source>Junction %1, a goal</source>
        <translation>%1번 교차점, 도착점</translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation>%1번 교차점</translation>
    </message>
    <message>
        <source>Maze: finish, try again, show the answer</source>
        <translation>미로: 끝내기, 다시 하기, 정답</translation>
    </message>
    <message>
        <source>Totals: %1</source>
        <translation>중간 합계: %1</translation>
    </message>
    <message>
        <source>Can you score %1?</source>
        <translation>%1점을 얻을 수 있을까요?</translation>
    </message>
</context>
<context>
    <name>MazeTools</name>
    <message>
        <source>Maze</source>
        <translation>미로</translation>
    </message>
    <message>
        <source>Junctions across</source>
        <translation>가로 교차점 수</translation>
    </message>
    <message>
        <source>Junctions down</source>
        <translation>세로 교차점 수</translation>
    </message>
    <message>
        <source>Remove road</source>
        <translation>길 없애기</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>여기서 출발</translation>
    </message>
    <message>
        <source>S; with Shift, one of several</source>
        <translation>S 키. Shift와 함께 누르면 여러 곳 지정</translation>
    </message>
    <message>
        <source>Start anywhere</source>
        <translation>어디서나 출발</translation>
    </message>
    <message>
        <source>Goal here</source>
        <translation>여기에 도착</translation>
    </message>
    <message>
        <source>G; with Shift, one of several</source>
        <translation>G 키. Shift와 함께 누르면 여러 곳 지정</translation>
    </message>
    <message>
        <source>End anywhere</source>
        <translation>어디에나 도착</translation>
    </message>
</context>
<context>
    <name>MazeTutor</name>
    <message>
        <source>A route goes from S to G. It starts with 1 point, and applies each road’s operation in turn. It may pass a junction again, even G, but use no road twice. Junctions are numbered row by row from 0.</source>
        <translation>경로는 S에서 G까지입니다. 1점으로 시작해 지나는 길의 연산을 차례로 적용합니다. 교차점은 G를 포함해 다시 지나도 되지만 같은 길은 두 번 지날 수 없습니다. 교차점 번호는 윗줄부터 0으로 시작합니다.</translation>
    </message>
    <message>
        <source>Roads are tried in the order up, left, right, down.</source>
        <translation>길은 위, 왼쪽, 오른쪽, 아래 순서로 시도합니다.</translation>
    </message>
    <message>
        <source>A road is open if it is unused, within reach, and no part of a blind alley without G. Only open roads are tried. The bound is the score plus every open addition, times every open multiplier.</source>
        <translation>열린 길이란 아직 쓰지 않았고, 닿을 수 있으며, G가 없는 막다른 골목에 속하지 않는 길입니다. 열린 길만 시도합니다. 한계값은 점수에 열린 덧셈을 모두 더하고 열린 곱셈을 모두 곱한 값입니다.</translation>
    </message>
    <message>
        <source>A node is pruned if G is out of reach, or if its bound does not beat the record.</source>
        <translation>G에 닿을 수 없거나 한계값이 기록을 넘지 못하는 노드는 가지치기합니다.</translation>
    </message>
    <message>
        <source>Of equal bounds the deeper node is taken, and then the older.</source>
        <translation>한계값이 같으면 더 깊은 노드를, 그것도 같으면 더 오래된 노드를 꺼냅니다.</translation>
    </message>
    <message>
        <source>A route promises (its score + %1 × the open additions) × the open multipliers. A sum below 0 is not multiplied. The beam keeps those that promise most.</source>
        <translation>경로의 기대 점수는 (점수 + %1 × 남은 덧셈) × 남은 곱셈입니다. 합이 0보다 작으면 곱하지 않습니다. 빔은 기대 점수가 높은 경로를 남깁니다.</translation>
    </message>
    <message>
        <source>A node at G with no road left to try is neither pruned nor a dead end.</source>
        <translation>G에 있고 시도할 길이 남지 않은 노드는 가지치기도 막다른 곳도 아닙니다.</translation>
    </message>
    <message>
        <source>The route shown is %1.</source>
        <translation>그림의 경로는 %1입니다.</translation>
    </message>
    <message>
        <source>The aim is the highest score at G.</source>
        <translation>목표는 G에서 가장 높은 점수를 얻는 것입니다.</translation>
    </message>
    <message>
        <source>With +%1 and ×%2 still open, the bound is %3.</source>
        <translation>아직 열린 것은 +%1, ×%2입니다. 그래서 한계값은 %3입니다.</translation>
    </message>
</context>
<context>
    <name>Modal</name>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>NewGameRow</name>
    <message>
        <source>Grade of the next game</source>
        <translation>다음 게임의 난이도</translation>
    </message>
    <message>
        <source>Size of the next game</source>
        <translation>다음 게임의 크기</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Reading…</source>
        <translation>읽는 중…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>OptionsForm</name>
    <message>
        <source>Count them all</source>
        <translation>모두 세기</translation>
    </message>
    <message>
        <source>Finds every solution as good as the best, and counts them.</source>
        <translation>최적해와 똑같이 좋은 해를 모두 찾아서 셉니다.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>The same seed gives the same run.</source>
        <translation>시드가 같으면 실행 과정도 같습니다.</translation>
    </message>
    <message>
        <source>Back to the defaults</source>
        <translation>기본값으로 되돌리기</translation>
    </message>
</context>
<context>
    <name>OutsideBanner</name>
    <message>
        <source>%1 was changed outside, and you have unsaved changes here.</source>
        <translation>%1 파일이 밖에서 바뀌었고, 여기에도 저장하지 않은 변경이 있습니다.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>내 것 유지</translation>
    </message>
    <message>
        <source>Saving will then replace the file&apos;s changes.</source>
        <translation>저장하면 파일 쪽의 변경을 덮어씁니다.</translation>
    </message>
    <message>
        <source>Take the file&apos;s</source>
        <translation>파일의 것 가져오기</translation>
    </message>
    <message>
        <source>Undo brings yours back.</source>
        <translation>실행 취소로 내 변경을 되살릴 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>OverlayCard</name>
    <message>
        <source>Two trees laid over each other</source>
        <translation>겹쳐 놓은 두 트리</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>맞춤</translation>
    </message>
</context>
<context>
    <name>PageActions</name>
    <message>
        <source>Print…</source>
        <translation>인쇄…</translation>
    </message>
    <message>
        <source>Save the key…</source>
        <translation>정답 저장…</translation>
    </message>
    <message>
        <source>%1-key</source>
        <translation>%1-정답</translation>
    </message>
</context>
<context>
    <name>PageOptions</name>
    <message>
        <source>Paper</source>
        <translation>용지</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US 레터</translation>
    </message>
    <message>
        <source>Add an answer key</source>
        <translation>정답지 추가</translation>
    </message>
    <message>
        <source>Keep the key in a file of its own</source>
        <translation>정답을 별도 파일로 두기</translation>
    </message>
</context>
<context>
    <name>PanelChooser</name>
    <message>
        <source>Board</source>
        <translation>보드</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>탐색 트리</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>The method&apos;s picture</source>
        <translation>방법별 그림</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>이번 실행</translation>
    </message>
    <message>
        <source>Algorithm or source</source>
        <translation>알고리즘 또는 소스</translation>
    </message>
</context>
<context>
    <name>PanelSlot</name>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Show all panels</source>
        <translation>모든 패널 표시</translation>
    </message>
    <message>
        <source>Enlarge this panel</source>
        <translation>이 패널 확대</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Save a picture</source>
        <translation>그림 저장</translation>
    </message>
    <message>
        <source>There is no picture on screen.</source>
        <translation>화면에 그림이 없습니다.</translation>
    </message>
    <message>
        <source>Any board, tree, plot or panel that is on screen can be saved, in the current theme.</source>
        <translation>화면에 있는 보드, 트리, 그래프, 패널은 모두 현재 테마로 저장할 수 있습니다.</translation>
    </message>
    <message>
        <source>The pictures keep the folds on screen. Graphviz gets every node up to this step, and folds only past 5,000.</source>
        <translation>그림은 화면에서 접힌 상태 그대로 저장됩니다. Graphviz에는 이 단계까지의 모든 노드가 들어가며, 5,000개를 넘을 때만 접습니다.</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>all 0</source>
        <translation>모두 0</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>그 밖에 %1행</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Restart</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Can the goal still be reached? (K)</source>
        <translation>아직 목표를 이룰 수 있을까요? (K)</translation>
    </message>
    <message>
        <source>Watch from here</source>
        <translation>여기서부터 관찰</translation>
    </message>
    <message>
        <source>Watch an engine carry on from this position</source>
        <translation>엔진이 이 상태에서 이어서 푸는 모습을 봅니다</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>게임 목록</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>도전 과제</translation>
    </message>
    <message>
        <source>Dealing… Cancel</source>
        <translation>만드는 중… 취소</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
</context>
<context>
    <name>PresenterDesk</name>
    <message>
        <source>Slide %1 of %2</source>
        <translation>슬라이드 %1 / %2</translation>
    </message>
    <message>
        <source>Not revealed yet: %1</source>
        <translation>아직 공개하지 않은 답: %1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>%1 지남</translation>
    </message>
    <message>
        <source>Count from now</source>
        <translation>지금부터 재기</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>다음 슬라이드</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>마지막 슬라이드입니다.</translation>
    </message>
    <message>
        <source>Blank the slides</source>
        <translation>슬라이드 가리기</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>화면 맞바꾸기</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>발표 끝내기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>PresenterWindow</name>
    <message>
        <source>Presenter&apos;s screen</source>
        <translation>발표자 화면</translation>
    </message>
</context>
<context>
    <name>PrintsView</name>
    <message>
        <source>Nothing is printed by this step.</source>
        <translation>이 단계까지 출력된 내용이 없습니다.</translation>
    </message>
</context>
<context>
    <name>QueensDealer</name>
    <message>
        <source>Board %1×%1</source>
        <translation>보드 %1×%1</translation>
    </message>
    <message>
        <source>Cube %1×%1×%1</source>
        <translation>큐브 %1×%1×%1</translation>
    </message>
</context>
<context>
    <name>QueensRoom</name>
    <message>
        <source>Queens</source>
        <translation>퀸</translation>
    </message>
    <message>
        <source>queens in a cube of %1</source>
        <translation>크기 %1 큐브의 퀸</translation>
    </message>
    <message>
        <source>queens on a board of %1</source>
        <translation>크기 %1 판의 퀸</translation>
    </message>
    <message>
        <source>The 4-cube</source>
        <translation>4-큐브</translation>
    </message>
    <message>
        <source>How few queens leave no free cell?</source>
        <translation>안전한 칸을 없애려면 퀸이 최소 몇 개 필요할까요?</translation>
    </message>
    <message>
        <source>Eight queens</source>
        <translation>여덟 퀸</translation>
    </message>
    <message>
        <source>The classic, with its 92 solutions.</source>
        <translation>해가 92개인 고전 문제입니다.</translation>
    </message>
    <message>
        <source>The 5-cube</source>
        <translation>5-큐브</translation>
    </message>
    <message>
        <source>Plain backtracking needs 170 million placements.</source>
        <translation>단순 백트래킹은 퀸을 1억 7천만 번 놓아야 합니다.</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>안뜰</translation>
    </message>
    <message>
        <source>One queen is fixed, and the middle is forbidden.</source>
        <translation>퀸 하나가 고정되어 있고 가운데는 금지 칸입니다.</translation>
    </message>
    <message>
        <source>Fix a queen, forbid a cell</source>
        <translation>퀸 고정, 칸 금지</translation>
    </message>
    <message>
        <source>Place or lift a queen</source>
        <translation>퀸 놓기, 치우기</translation>
    </message>
    <message>
        <source>Change layer</source>
        <translation>층 바꾸기</translation>
    </message>
    <message>
        <source>On the cube: turn, zoom</source>
        <translation>큐브에서: 회전, 확대·축소</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>층</translation>
    </message>
    <message>
        <source>%1, a queen</source>
        <translation>%1, 퀸</translation>
    </message>
    <message>
        <source>%1, forbidden</source>
        <translation>%1, 금지 칸</translation>
    </message>
    <message>
        <source>%1, free</source>
        <translation>%1, 안전한 칸</translation>
    </message>
    <message>
        <source>%1, attacked</source>
        <translation>%1, 공격받는 칸</translation>
    </message>
    <message>
        <source>Printed queens stay, and the cells that they attack are shaded.</source>
        <translation>인쇄된 퀸은 그대로 두며, 그 퀸이 공격하는 칸은 음영으로 표시되어 있습니다.</translation>
    </message>
    <message>
        <source>A barred cell takes no queen and need not be attacked. Attacks pass through it.</source>
        <translation>금지 칸에는 퀸을 놓을 수 없고, 그 칸을 공격할 필요도 없습니다. 공격은 그대로 통과합니다.</translation>
    </message>
    <message>
        <source>Place queens until there are %1.</source>
        <translation>퀸이 %1개가 될 때까지 놓으세요.</translation>
    </message>
    <message>
        <source>Attack every empty cell, with as few queens as you can.</source>
        <translation>되도록 적은 퀸으로 모든 빈칸을 공격하세요.</translation>
    </message>
    <message>
        <source>Place as many queens as you can.</source>
        <translation>퀸을 되도록 많이 놓으세요.</translation>
    </message>
    <message>
        <source>On the compass: switch a ray, look along it</source>
        <translation>나침반에서: 공격선 켜고 끄기, 공격선 따라 보기</translation>
    </message>
    <message>
        <source>Four queens</source>
        <translation>4-퀸</translation>
    </message>
    <message>
        <source>The textbook&apos;s tree, small enough to draw by hand.</source>
        <translation>교과서의 트리로, 손으로 그릴 만큼 작습니다.</translation>
    </message>
    <message>
        <source>Five queens</source>
        <translation>퀸 다섯 개</translation>
    </message>
    <message>
        <source>Cover the chessboard. They may attack each other.</source>
        <translation>체스판을 덮습니다. 서로 공격해도 됩니다.</translation>
    </message>
    <message>
        <source>The layers stack into a cube, in which a queen attacks in 26 directions.</source>
        <translation>층을 쌓으면 큐브가 되며, 그 안에서 퀸은 26방향으로 공격합니다.</translation>
    </message>
    <message>
        <source>A queen attacks along its row, column and diagonals.</source>
        <translation>퀸은 자기 행, 열, 대각선을 따라 공격합니다.</translation>
    </message>
    <message>
        <source>Queens may attack each other.</source>
        <translation>퀸끼리 서로 공격해도 됩니다.</translation>
    </message>
    <message>
        <source>No two queens may attack each other.</source>
        <translation>어떤 두 퀸도 서로 공격하면 안 됩니다.</translation>
    </message>
</context>
<context>
    <name>QueensTools</name>
    <message>
        <source>Queens</source>
        <translation>퀸</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>비우기</translation>
    </message>
    <message>
        <source>Flat board</source>
        <translation>평면 보드</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>큐브</translation>
    </message>
    <message>
        <source>Cells along a side</source>
        <translation>한 변의 칸 수</translation>
    </message>
    <message>
        <source>Fix queens</source>
        <translation>퀸 고정</translation>
    </message>
    <message>
        <source>Forbid cells</source>
        <translation>칸 금지</translation>
    </message>
    <message>
        <source>Arrows move, and Page Up and Page Down change layer. Q fixes a queen, X forbids a cell, and Delete clears it.</source>
        <translation>방향키로 이동하고 Page Up, Page Down 키로 층을 바꿉니다. Q는 퀸 고정, X는 칸 금지, Delete는 지우기입니다.</translation>
    </message>
    <message>
        <source>Arrows move. Q fixes a queen, X forbids a cell, and Delete clears it.</source>
        <translation>방향키로 이동합니다. Q는 퀸 고정, X는 칸 금지, Delete는 지우기입니다.</translation>
    </message>
</context>
<context>
    <name>QueensTutor</name>
    <message>
        <source>The cost is the pairs of queens on a common line, plus the cells that no queen covers.</source>
        <translation>비용은 같은 줄에 있는 퀸의 쌍의 수에, 어떤 퀸도 덮지 않는 칸의 수를 더한 것입니다.</translation>
    </message>
    <message>
        <source>The cost is the number of pairs of queens on a common line, even with another queen between them.</source>
        <translation>비용은 같은 줄에 있는 퀸의 쌍의 수입니다. 사이에 다른 퀸이 있어도 셉니다.</translation>
    </message>
    <message>
        <source>A move takes one queen to another cell of her row.</source>
        <translation>한 번의 이동은 퀸 하나를 같은 행의 다른 칸으로 옮깁니다.</translation>
    </message>
    <message>
        <source>Cells are tried in reading order: by x, then by y, and in a cube by z. A barred cell is never tried.</source>
        <translation>칸은 읽는 순서로 시도합니다(x, 다음에 y, 큐브에서는 그다음에 z). 금지 칸은 시도하지 않습니다.</translation>
    </message>
    <message>
        <source>The variables are the rows. Of tied rows, the first is taken.</source>
        <translation>변수는 행입니다. 동률인 행 가운데서는 첫 행을 고릅니다.</translation>
    </message>
    <message>
        <source>A safe cell is neither attacked, barred nor ruled out. A forced queen makes no node of her own.</source>
        <translation>안전한 칸이란 공격받지 않고, 금지되거나 제외되지 않은 칸입니다. 자리가 강제된 퀸은 노드를 따로 만들지 않습니다.</translation>
    </message>
    <message>
        <source>A queen in the cube</source>
        <translation>큐브 속의 퀸</translation>
    </message>
    <message>
        <source>Every row must get a queen.</source>
        <translation>모든 행에 퀸을 하나씩 놓아야 합니다.</translation>
    </message>
    <message>
        <source>The aim is the fewest queens that leave no cell free.</source>
        <translation>안전한 칸이 남지 않게 하는 가장 적은 퀸을 찾습니다.</translation>
    </message>
    <message>
        <source>The aim is as many queens as can be placed.</source>
        <translation>퀸을 가능한 한 많이 놓습니다.</translation>
    </message>
    <message>
        <source>The tightest cell is the first uncovered one that the fewest safe cells reach. The bound is the queens placed, plus the uncovered cells divided by the most that one safe cell covers, rounded up.</source>
        <translation>가장 빠듯한 칸은 덮이지 않은 칸 가운데, 닿는 안전한 칸이 가장 적은 첫 칸입니다. 한계값은 놓은 퀸의 수에, 덮이지 않은 칸의 수를 안전한 칸 하나가 덮는 최대 수로 나누어 올림한 값을 더한 것입니다.</translation>
    </message>
    <message>
        <source>The tightest line is the row or column without a queen that has the fewest safe cells. In a tie rows come first, each in order.</source>
        <translation>가장 빠듯한 줄은 퀸이 없는 행과 열 가운데 안전한 칸이 가장 적은 것입니다. 동률이면 행을 먼저, 각각 번호순으로 고릅니다.</translation>
    </message>
    <message>
        <source>The bound is the queens placed, plus one for each line with a safe cell, along the axis that has the fewest such lines.</source>
        <translation>한계값은 놓은 퀸의 수에, 안전한 칸이 있는 줄의 수를 더한 것입니다. 줄의 수는 그것이 가장 적은 축에서 셉니다.</translation>
    </message>
    <message>
        <source>The layers stack into a cube. A queen attacks along every straight line on which each of x, y and z stays the same or changes by 1 at each step. Mark every cell that the queen on %1 attacks. How many are there?</source>
        <translation>층을 쌓으면 큐브가 됩니다. 퀸은 한 걸음마다 x, y, z가 각각 그대로이거나 1씩 바뀌는 모든 직선을 따라 공격합니다. %1의 퀸이 공격하는 칸을 모두 표시하세요. 몇 칸입니까?</translation>
    </message>
    <message>
        <source>She attacks %1 cells.</source>
        <translation>공격하는 칸은 %1개입니다.</translation>
    </message>
    <message>
        <source>■ One coordinate changes (%1): %2</source>
        <translation>■ 좌표 하나가 바뀜(%1개): %2</translation>
    </message>
    <message>
        <source>● Two coordinates change (%1): %2</source>
        <translation>● 좌표 둘이 바뀜(%1개): %2</translation>
    </message>
    <message>
        <source>◆ All three change (%1): %2</source>
        <translation>◆ 셋 모두 바뀜(%1개): %2</translation>
    </message>
    <message>
        <source>This is a cube, whose cells are (x,y,z). A queen attacks in 26 directions: along every line on which each coordinate stays or changes by 1 at each step. “A small one” is a flat board.</source>
        <translation>이것은 정육면체이고 칸은 (x,y,z)로 나타냅니다. 퀸은 26방향, 곧 각 좌표가 한 걸음마다 그대로이거나 1만큼 바뀌는 모든 직선을 공격합니다. ‘작은 퍼즐’은 평면 판입니다.</translation>
    </message>
    <message>
        <source>A queen covers her own cell, her row, her column and her diagonals. Queens may attack each other.</source>
        <translation>퀸은 자기 칸과 자기 행, 열, 대각선을 덮습니다. 퀸끼리 서로 공격해도 됩니다.</translation>
    </message>
    <message>
        <source>No two queens may share a row, a column or a diagonal.</source>
        <translation>어떤 두 퀸도 같은 행, 열, 대각선에 놓일 수 없습니다.</translation>
    </message>
    <message>
        <source>A cell is named (x,y), with x across and y down, from 0. A barred cell takes no queen, and attacks pass through it.</source>
        <translation>칸은 (x,y)로 나타내며, x는 오른쪽으로, y는 아래로 0부터 셉니다. 금지 칸에는 퀸을 놓을 수 없지만 공격은 통과합니다.</translation>
    </message>
    <message>
        <source>The cost is the number of cells that no queen covers.</source>
        <translation>비용은 어느 퀸도 덮지 않은 칸의 수입니다.</translation>
    </message>
    <message>
        <source>A cell is free if no queen stands on it or attacks it. A barred cell needs no cover.</source>
        <translation>퀸이 없고 공격도 받지 않는 칸이 안전한 칸입니다. 금지 칸은 덮지 않아도 됩니다.</translation>
    </message>
    <message>
        <source>A cell covers more if a queen there would leave fewer cells free. One more queen is too many if the record could then no longer be beaten, or matched when counting.</source>
        <translation>더 덮는 칸이란 그곳에 퀸을 놓으면 안전한 칸이 줄어드는 칸입니다. 퀸을 하나 더 놓아 기록을 깰 수 없게 되면(개수를 셀 때는 기록과 같아질 수 없게 되면) 너무 많은 것입니다.</translation>
    </message>
</context>
<context>
    <name>QueensWords</name>
    <message>
        <source>This queen has no other cell to attack.</source>
        <translation>이 퀸이 공격할 다른 칸이 없습니다.</translation>
    </message>
    <message>
        <source>This queen attacks %1 cells in %2 directions.</source>
        <translation>이 퀸은 %2개 방향으로 %1칸을 공격합니다.</translation>
    </message>
    <message>
        <source>No cell is free.</source>
        <translation>안전한 칸이 없습니다.</translation>
    </message>
    <message>
        <source>One cell is still free.</source>
        <translation>안전한 칸이 1개 남았습니다.</translation>
    </message>
    <message>
        <source>%1 cells are still free.</source>
        <translation>안전한 칸이 %1개 남았습니다.</translation>
    </message>
    <message>
        <source>A forbidden cell takes no queen and needs no cover. Rays pass through it.</source>
        <translation>금지 칸에는 퀸을 놓을 수 없고 덮을 필요도 없습니다. 공격선은 그대로 통과합니다.</translation>
    </message>
    <message>
        <source>A queen at %1 would leave no cell free.</source>
        <translation>%1에 퀸을 놓으면 안전한 칸이 남지 않습니다.</translation>
    </message>
    <message>
        <source>A queen at %1 would cover %2 of the %3 free cells.</source>
        <translation>%1에 퀸을 놓으면 안전한 칸 %3개 중 %2개를 덮습니다.</translation>
    </message>
    <message>
        <source>%1 is attacked by the queen at %2, along a row or a column.</source>
        <translation>%1 칸은 %2의 퀸에게 행이나 열 방향으로 공격받습니다.</translation>
    </message>
    <message>
        <source>%1 is attacked by the queen at %2, along a diagonal.</source>
        <translation>%1 칸은 %2의 퀸에게 대각선 방향으로 공격받습니다.</translation>
    </message>
    <message>
        <source>%1 is attacked by the queen at %2, along an axis.</source>
        <translation>%1 칸은 %2의 퀸에게 축 방향으로 공격받습니다.</translation>
    </message>
    <message>
        <source>%1 is attacked by the queen at %2, along a face diagonal.</source>
        <translation>%1 칸은 %2의 퀸에게 면 대각선 방향으로 공격받습니다.</translation>
    </message>
    <message>
        <source>%1 is attacked by the queen at %2, along a space diagonal.</source>
        <translation>%1 칸은 %2의 퀸에게 공간 대각선 방향으로 공격받습니다.</translation>
    </message>
    <message>
        <source>%1 is attacked by the queens at %2 and %3.</source>
        <translation>%1 칸은 %2, %3의 두 퀸에게 공격받습니다.</translation>
    </message>
    <message>
        <source>%1 is attacked by %2 queens.</source>
        <translation>%1 칸은 퀸 %2개에게 공격받습니다.</translation>
    </message>
</context>
<context>
    <name>QueensWorksheetOptions</name>
    <message>
        <source>Flat board</source>
        <translation>평면 보드</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>큐브</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>QuizCard</name>
    <message>
        <source>Score %1 / %2</source>
        <translation>점수 %1 / %2</translation>
    </message>
    <message>
        <source>Right. The engine says:</source>
        <translation>맞습니다. 엔진의 설명:</translation>
    </message>
    <message>
        <source>Not so. The engine says:</source>
        <translation>아닙니다. 엔진의 설명:</translation>
    </message>
    <message>
        <source>Press a number, or use the arrows and Enter.</source>
        <translation>숫자 키나, 화살표 키와 Enter로 답하세요.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Try a new small puzzle</source>
        <translation>작은 새 퍼즐에 도전</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>계속하기</translation>
    </message>
</context>
<context>
    <name>QuizDialog</name>
    <message>
        <source>You be the engine: %1</source>
        <translation>엔진이 되어 보기: %1</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>탐색 트리</translation>
    </message>
    <message>
        <source>Running the engine…</source>
        <translation>엔진을 실행하는 중…</translation>
    </message>
    <message>
        <source>On this puzzle the engine’s first steps leave nothing to ask. Try a small puzzle.</source>
        <translation>이 퍼즐에서는 엔진의 첫 단계들에 물어볼 것이 없습니다. 작은 퍼즐로 해 보세요.</translation>
    </message>
</context>
<context>
    <name>QuizSource</name>
    <message>
        <source>This puzzle</source>
        <translation>이 퍼즐</translation>
    </message>
    <message>
        <source>Another small one</source>
        <translation>다른 작은 퍼즐</translation>
    </message>
    <message>
        <source>A small one</source>
        <translation>작은 퍼즐</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
</context>
<context>
    <name>QuizTotal</name>
    <message>
        <source>Every step as the engine took it.</source>
        <translation>모든 단계가 엔진과 같았습니다.</translation>
    </message>
    <message>
        <source>Steps on which you and the engine agreed.</source>
        <translation>엔진과 일치한 단계의 수입니다.</translation>
    </message>
    <message>
        <source>The run goes on, and so can you.</source>
        <translation>탐색은 계속됩니다. 이어서 도전할 수 있습니다.</translation>
    </message>
    <message>
        <source>There are no more questions about this run.</source>
        <translation>이 실행에 관한 문제는 여기까지입니다.</translation>
    </message>
</context>
<context>
    <name>RaceBar</name>
    <message>
        <source>Clock: engine time</source>
        <translation>기준: 엔진 시간</translation>
    </message>
    <message>
        <source>Clock: nodes</source>
        <translation>기준: 노드 수</translation>
    </message>
    <message>
        <source>A node is one tried choice. Some engines do far more work in a node than others.</source>
        <translation>노드는 시도한 선택 하나입니다. 어떤 엔진은 노드 하나에서 다른 엔진보다 훨씬 많은 일을 합니다.</translation>
    </message>
    <message>
        <source>Processor time on one core, in a run that draws nothing.</source>
        <translation>화면을 그리지 않고 실행했을 때 코어 하나에서 쓴 프로세서 시간입니다.</translation>
    </message>
    <message>
        <source>At most %1 s each</source>
        <translation>각각 최대 %1초</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>엔진 추가</translation>
    </message>
    <message>
        <source>Score to beat</source>
        <translation>깨야 할 기록</translation>
    </message>
</context>
<context>
    <name>RaceDisplay</name>
    <message>
        <source>Boards</source>
        <translation>보드</translation>
    </message>
    <message>
        <source>Trees, on one scale</source>
        <translation>트리(같은 축척)</translation>
    </message>
    <message>
        <source>Two trees overlaid</source>
        <translation>두 트리 겹치기</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
</context>
<context>
    <name>RaceScreen</name>
    <message>
        <source>Next record or finish</source>
        <translation>다음 신기록 또는 종료까지</translation>
    </message>
    <message>
        <source>Replay over %1 s</source>
        <translation>%1초 동안 재생</translation>
    </message>
</context>
<context>
    <name>RaySwitch</name>
    <message>
        <source>%1 (%2 shown)</source>
        <translation>%1 (%2개 표시)</translation>
    </message>
</context>
<context>
    <name>RecoveryBanner</name>
    <message>
        <source>Restore</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Further copies: %1.</source>
        <translation>그 밖의 사본: %1개.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Keep the copies, and ask again at the next launch</source>
        <translation>사본을 남겨 두고 다음에 실행할 때 다시 묻습니다</translation>
    </message>
</context>
<context>
    <name>RoomRow</name>
    <message>
        <source>Puzzle</source>
        <translation>퍼즐</translation>
    </message>
</context>
<context>
    <name>RunPanel</name>
    <message>
        <source>This run</source>
        <translation>이번 실행</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Save as</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>이 파일을 덮어쓸까요?</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>“%1” 파일이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>다른 이름 선택</translation>
    </message>
    <message>
        <source>Tansaku files</source>
        <translation>Tansaku 파일</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 파일</translation>
    </message>
</context>
<context>
    <name>SeedRow</name>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Generating… Cancel</source>
        <translation>생성 중… 취소</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>새 퍼즐</translation>
    </message>
</context>
<context>
    <name>ShadingMenu</name>
    <message>
        <source>Colour</source>
        <translation>색 구분</translation>
    </message>
    <message>
        <source>Free or attacked</source>
        <translation>안전한 칸과 공격받는 칸</translation>
    </message>
    <message>
        <source>How many queens attack it</source>
        <translation>공격하는 퀸의 수</translation>
    </message>
    <message>
        <source>How many free cells a queen would take</source>
        <translation>퀸을 놓으면 줄어드는 안전한 칸 수</translation>
    </message>
    <message>
        <source>No shading</source>
        <translation>색 구분 없음</translation>
    </message>
</context>
<context>
    <name>ShareMenu</name>
    <message>
        <source>The picture is copied.</source>
        <translation>그림을 복사했습니다.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>공유</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>그림으로 복사</translation>
    </message>
    <message>
        <source>Copy as a link</source>
        <translation>링크로 복사</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>텍스트로 복사</translation>
    </message>
    <message>
        <source>Print this puzzle…</source>
        <translation>이 퍼즐 인쇄…</translation>
    </message>
    <message>
        <source>Make a worksheet…</source>
        <translation>학습지 만들기…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>그림 저장…</translation>
    </message>
    <message>
        <source>Save a video or GIF of the run…</source>
        <translation>실행 동영상·GIF 저장…</translation>
    </message>
    <message>
        <source>Save as text</source>
        <translation>텍스트로 저장</translation>
    </message>
    <message>
        <source>Save for a solver</source>
        <translation>솔버용으로 저장</translation>
    </message>
    <message>
        <source>Make exercises about search…</source>
        <translation>탐색 연습 문제 만들기…</translation>
    </message>
    <message>
        <source>Send this lesson home…</source>
        <translation>이 수업을 집으로 보내기…</translation>
    </message>
    <message>
        <source>Send this run home…</source>
        <translation>이 실행을 집으로 보내기…</translation>
    </message>
</context>
<context>
    <name>ShortcutHelp</name>
    <message>
        <source>Everywhere</source>
        <translation>공통</translation>
    </message>
    <message>
        <source>Open, save</source>
        <translation>열기, 저장</translation>
    </message>
    <message>
        <source>Copy or paste a puzzle</source>
        <translation>퍼즐 복사, 붙여넣기</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>실행 취소, 다시 실행</translation>
    </message>
    <message>
        <source>The next control</source>
        <translation>다음 컨트롤</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>Move; with Shift, select</source>
        <translation>이동. Shift와 함께 누르면 선택</translation>
    </message>
    <message>
        <source>Clear the cell or the road</source>
        <translation>칸이나 길 지우기</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>관찰</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>재생, 일시 정지</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>한 단계 이동</translation>
    </message>
    <message>
        <source>Faster, slower</source>
        <translation>빠르게, 느리게</translation>
    </message>
    <message>
        <source>The start, the end</source>
        <translation>처음으로, 끝으로</translation>
    </message>
    <message>
        <source>Next solution, record, dead end, backtrack</source>
        <translation>다음 해, 신기록, 막다른 곳, 백트랙</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>탐색 중지</translation>
    </message>
    <message>
        <source>Move on the board</source>
        <translation>보드에서 이동</translation>
    </message>
    <message>
        <source>Stop when this cell changes</source>
        <translation>이 칸이 바뀌면 멈추기</translation>
    </message>
    <message>
        <source>In the tree</source>
        <translation>트리에서</translation>
    </message>
    <message>
        <source>Sibling, parent, child</source>
        <translation>형제, 부모, 자식</translation>
    </message>
    <message>
        <source>Fold or unfold; so does a right click</source>
        <translation>접기, 펴기(오른쪽 클릭도 가능)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>풀기</translation>
    </message>
    <message>
        <source>Hint, check; also with Ctrl</source>
        <translation>힌트, 확인(Ctrl과 함께도 가능)</translation>
    </message>
    <message>
        <source>Cubes and large boards</source>
        <translation>큐브와 큰 보드</translation>
    </message>
    <message>
        <source>Magnify a large board</source>
        <translation>큰 보드 확대</translation>
    </message>
    <message>
        <source>Draw, play, watch, race</source>
        <translation>그리기, 풀기, 관찰, 경주</translation>
    </message>
    <message>
        <source>In class</source>
        <translation>교실에서</translation>
    </message>
    <message>
        <source>Lessons, add a slide</source>
        <translation>수업, 슬라이드 추가</translation>
    </message>
    <message>
        <source>Present, blank the screen</source>
        <translation>발표, 화면 가리기</translation>
    </message>
    <message>
        <source>Next slide, previous slide</source>
        <translation>다음 슬라이드, 이전 슬라이드</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the names in a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Racing</source>
        <translation>경주</translation>
    </message>
    <message>
        <source>Boards, trees or two trees overlaid</source>
        <translation>보드, 트리, 겹친 트리</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>그림 옮기기</translation>
    </message>
    <message>
        <source>Library, manual, menu</source>
        <translation>퍼즐 모음, 설명서, 메뉴</translation>
    </message>
    <message>
        <source>New game, your games</source>
        <translation>새 게임, 내 게임</translation>
    </message>
    <message>
        <source>Through a chain, link by link</source>
        <translation>체인을 한 단계씩 보기</translation>
    </message>
    <message>
        <source>Pause, cancel the hint</source>
        <translation>일시 정지, 힌트 취소</translation>
    </message>
    <message>
        <source>Zoom, show the whole tree</source>
        <translation>확대·축소, 트리 전체 보기</translation>
    </message>
    <message>
        <source>Choose an engine</source>
        <translation>엔진 선택</translation>
    </message>
    <message>
        <source>My solver, run again, find my bug</source>
        <translation>내 솔버, 다시 실행, 버그 찾기</translation>
    </message>
    <message>
        <source>Experiments, you be the engine</source>
        <translation>실험, 엔진이 되어 보기</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>수업 편집기</translation>
    </message>
    <message>
        <source>Send it home</source>
        <translation>집으로 보내기</translation>
    </message>
</context>
<context>
    <name>SlideButtons</name>
    <message>
        <source>Previous slide (←)</source>
        <translation>이전 슬라이드 (←)</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
</context>
<context>
    <name>SlideCard</name>
    <message>
        <source>Engine: %1</source>
        <translation>엔진: %1</translation>
    </message>
</context>
<context>
    <name>SlideDialog</name>
    <message>
        <source>The slide was added to %1.</source>
        <translation>%1 파일에 슬라이드를 추가했습니다.</translation>
    </message>
    <message>
        <source>Add this as a slide</source>
        <translation>슬라이드로 추가</translation>
    </message>
    <message>
        <source>The lesson to add to, or a name for a new one</source>
        <translation>슬라이드를 추가할 수업 또는 새 수업의 이름</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Text. {nodes} and {best} become the run&apos;s figures.</source>
        <translation>본문. {nodes}, {best} 자리에는 실행 수치가 들어갑니다.</translation>
    </message>
    <message>
        <source>A question, if the class should predict this step</source>
        <translation>질문(학생들이 이 단계를 예측하게 하려면 입력)</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>%1에 추가</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>수업</translation>
    </message>
    <message>
        <source>It is slide %1 of “%2”. F2 goes to the editor.</source>
        <translation>‘%2’의 %1번 슬라이드가 되었습니다. F2를 누르면 편집기로 갑니다.</translation>
    </message>
    <message>
        <source>The answer, which is shown when you reveal it</source>
        <translation>답 (공개할 때 보입니다)</translation>
    </message>
    <message>
        <source>Notes, which only the speaker sees</source>
        <translation>노트 (발표자에게만 보입니다)</translation>
    </message>
    <message>
        <source>Use for slide %1</source>
        <translation>%1번 슬라이드에 쓰기</translation>
    </message>
    <message>
        <source>That slide gets this picture, and keeps its own words.</source>
        <translation>그 슬라이드의 그림이 이것으로 바뀌고, 글은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Slide %1 now shows this. F2 goes to the editor.</source>
        <translation>%1번 슬라이드가 이제 이것을 보여 줍니다. F2를 누르면 편집기로 갑니다.</translation>
    </message>
    <message>
        <source>Add to a file…</source>
        <translation>파일에 추가…</translation>
    </message>
    <message>
        <source>Start a new lesson</source>
        <translation>새 수업 만들기</translation>
    </message>
    <message>
        <source>Add after slide %1</source>
        <translation>%1번 슬라이드 뒤에 추가</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>본문</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>질문</translation>
    </message>
</context>
<context>
    <name>SlideForm</name>
    <message>
        <source>The slide&apos;s title</source>
        <translation>슬라이드 제목</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>본문</translation>
    </message>
    <message>
        <source>{nodes} and {best} become the run&apos;s figures.</source>
        <translation>{nodes}, {best} 자리에 실행의 수치가 들어갑니다.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>With one, the slide opens a step early.</source>
        <translation>질문이 있으면 한 단계 앞에서 열립니다.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>답</translation>
    </message>
    <message>
        <source>Speaker&apos;s notes</source>
        <translation>발표자 노트</translation>
    </message>
    <message>
        <source>Source code to show</source>
        <translation>보여 줄 소스 코드</translation>
    </message>
    <message>
        <source>The whole lesson&apos;s summary</source>
        <translation>수업 전체의 요약</translation>
    </message>
</context>
<context>
    <name>SlideList</name>
    <message>
        <source>Slides</source>
        <translation>슬라이드</translation>
    </message>
    <message>
        <source>New slide (Ctrl+Shift+N)</source>
        <translation>새 슬라이드 (Ctrl+Shift+N)</translation>
    </message>
    <message>
        <source>Duplicate (Ctrl+Shift+D)</source>
        <translation>복제 (Ctrl+Shift+D)</translation>
    </message>
    <message>
        <source>Move up (Alt+↑)</source>
        <translation>위로 옮기기 (Alt+↑)</translation>
    </message>
    <message>
        <source>Move down (Alt+↓)</source>
        <translation>아래로 옮기기 (Alt+↓)</translation>
    </message>
    <message>
        <source>Delete the slide (Delete)</source>
        <translation>슬라이드 삭제 (Delete)</translation>
    </message>
</context>
<context>
    <name>SlideSetup</name>
    <message>
        <source>Keep what the preview shows</source>
        <translation>미리 보기대로 두기</translation>
    </message>
    <message>
        <source>Step, play or turn the preview, and the slide will open so. (Ctrl+M)</source>
        <translation>미리 보기를 진행하거나 두거나 돌리면, 슬라이드가 그 상태로 열립니다. (Ctrl+M)</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>For a puzzle of your own, open it in Watch and press Ctrl+M.</source>
        <translation>내 퍼즐을 쓰려면 관찰에서 열고 Ctrl+M을 누르세요.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Played by hand</source>
        <translation>직접 풀기</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>엔진</translation>
    </message>
    <message>
        <source>The preview has moved on, and the slide has not.</source>
        <translation>미리 보기는 움직였지만 슬라이드는 그대로입니다.</translation>
    </message>
    <message>
        <source>For other settings, make it again in Race or Experiments, press Ctrl+M and choose “Use for slide %1”.</source>
        <translation>설정을 바꾸려면 경주나 실험에서 다시 만들고, Ctrl+M을 눌러 ‘%1번 슬라이드에 쓰기’를 고르세요.</translation>
    </message>
</context>
<context>
    <name>SolverAction</name>
    <message>
        <source>The file was saved. Run it again</source>
        <translation>저장되었습니다. 다시 실행</translation>
    </message>
    <message>
        <source>Looking for the bug…</source>
        <translation>버그를 찾는 중…</translation>
    </message>
    <message>
        <source>Find my bug</source>
        <translation>버그 찾기</translation>
    </message>
    <message>
        <source>Show my program&apos;s board</source>
        <translation>내 프로그램의 판 보기</translation>
    </message>
    <message>
        <source>Show the missed solution</source>
        <translation>놓친 해 보기</translation>
    </message>
</context>
<context>
    <name>SolverFiles</name>
    <message>
        <source>Save a new solver</source>
        <translation>새 솔버 저장</translation>
    </message>
    <message>
        <source>Python files</source>
        <translation>Python 파일</translation>
    </message>
    <message>
        <source>Run a Python file or an executable</source>
        <translation>Python 파일 또는 실행 파일 실행</translation>
    </message>
</context>
<context>
    <name>SolverMenu</name>
    <message>
        <source>My solver</source>
        <translation>내 솔버</translation>
    </message>
    <message>
        <source>New</source>
        <translation>새로 만들기</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Open a plain program for an online judge…</source>
        <translation>온라인 저지용 프로그램 열기…</translation>
    </message>
    <message>
        <source>Run a command…</source>
        <translation>명령 실행…</translation>
    </message>
    <message>
        <source>Run it again</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Find my bug</source>
        <translation>버그 찾기</translation>
    </message>
    <message>
        <source>Check on many puzzles…</source>
        <translation>여러 퍼즐로 검사…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>최근 파일 열기</translation>
    </message>
    <message>
        <source>Take it off the lists</source>
        <translation>목록에서 빼기</translation>
    </message>
</context>
<context>
    <name>SourcePanel</name>
    <message>
        <source>Source</source>
        <translation>소스 코드</translation>
    </message>
    <message>
        <source>click a line with a ring to stop there</source>
        <translation>○ 표시 줄을 클릭하면 거기서 멈춤</translation>
    </message>
    <message>
        <source>Show all panels</source>
        <translation>모든 패널 표시</translation>
    </message>
    <message>
        <source>Enlarge the source</source>
        <translation>소스 코드 확대</translation>
    </message>
    <message>
        <source>No source was found. It is looked for among the command&apos;s words, and beside an executable under the same name, as solver.cpp for solver.</source>
        <translation>소스 코드를 찾지 못했습니다. 명령의 인수와, 실행 파일 옆의 같은 이름 파일(solver라면 solver.cpp)에서 찾습니다.</translation>
    </message>
</context>
<context>
    <name>SpeedSlider</name>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
</context>
<context>
    <name>StepList</name>
    <message>
        <source>Steps available: %1</source>
        <translation>가능한 풀이 단계: %1개</translation>
    </message>
    <message>
        <source>Close the list (Esc)</source>
        <translation>목록 닫기 (Esc)</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease: %1</source>
        <translation>줄이기: %1</translation>
    </message>
    <message>
        <source>Increase: %1</source>
        <translation>늘리기: %1</translation>
    </message>
</context>
<context>
    <name>StopPresentingButton</name>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>발표 끝내기 (Esc)</translation>
    </message>
</context>
<context>
    <name>StudyCard</name>
    <message>
        <source>%1 of %2 runs</source>
        <translation>실행 %1 / %2회</translation>
    </message>
    <message>
        <source>The results come with the answer.</source>
        <translation>결과는 답과 함께 나옵니다.</translation>
    </message>
</context>
<context>
    <name>SubsetPainter</name>
    <message>
        <source>1 · taken</source>
        <translation>1 · 선택</translation>
    </message>
    <message>
        <source>0 · left</source>
        <translation>0 · 제외</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>목표 %1</translation>
    </message>
    <message>
        <source>sum %1, undecided %2</source>
        <translation>합 %1, 미정 %2</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>가치 %1</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>무게</translation>
    </message>
    <message>
        <source>room for %1</source>
        <translation>용량 %1</translation>
    </message>
    <message>
        <source>weight %1, profit %2</source>
        <translation>무게 %1, 이익 %2</translation>
    </message>
    <message>
        <source>counted in the bound</source>
        <translation>한계값에 포함됨</translation>
    </message>
</context>
<context>
    <name>SubsetRoom</name>
    <message>
        <source>Subset sum</source>
        <translation>부분집합 합</translation>
    </message>
    <message>
        <source>subset sum</source>
        <translation>부분집합 합</translation>
    </message>
    <message>
        <source>Four items, target 25</source>
        <translation>항목 4개, 목표 25</translation>
    </message>
    <message>
        <source>The smallest state-space tree. Two subsets make 25.</source>
        <translation>가장 작은 상태 공간 트리입니다. 합이 25인 부분집합은 둘입니다.</translation>
    </message>
    <message>
        <source>Eight items, target 62</source>
        <translation>항목 8개, 목표 62</translation>
    </message>
    <message>
        <source>256 leaves, of which the bounds cut most.</source>
        <translation>잎 256개 중 대부분을 한정 함수가 잘라 냅니다.</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>항목 추가</translation>
    </message>
    <message>
        <source>Item %1 is %2</source>
        <translation>%1번 항목, 값 %2</translation>
    </message>
    <message>
        <source>Choose items that add up to the target. Each may be used once.</source>
        <translation>합이 목표와 같아지도록 항목을 고르세요. 각 항목은 한 번만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A knapsack with room for 15</source>
        <translation>용량 15의 배낭</translation>
    </message>
    <message>
        <source>Horowitz and Sahni&apos;s example. The best profit is 38.</source>
        <translation>Horowitz와 Sahni의 예제입니다. 최대 이익은 38입니다.</translation>
    </message>
    <message>
        <source>A knapsack of ten items</source>
        <translation>항목 10개의 배낭</translation>
    </message>
    <message>
        <source>1,024 subsets. Compare the three orders of branch and bound.</source>
        <translation>부분집합은 1,024개입니다. 분기 한정의 세 가지 순서를 비교해 보세요.</translation>
    </message>
    <message>
        <source>Item %1 weighs %2, and is worth %3</source>
        <translation>항목 %1: 무게 %2, 가치 %3</translation>
    </message>
    <message>
        <source>The large number on an item is its weight. Choose items that fit in the knapsack, and are worth the most.</source>
        <translation>항목의 큰 숫자는 무게입니다. 배낭에 들어가면서 가치의 합이 가장 커지도록 고르세요.</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>이익</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>고를 항목: %1.</translation>
    </message>
</context>
<context>
    <name>SubsetTools</name>
    <message>
        <source>Items</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>항목 추가</translation>
    </message>
    <message>
        <source>Remove an item</source>
        <translation>항목 삭제</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>무게</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>가치</translation>
    </message>
    <message>
        <source>Room in the knapsack</source>
        <translation>배낭의 용량</translation>
    </message>
</context>
<context>
    <name>SubsetTutor</name>
    <message>
        <source>Each level decides one item: first “take”, then “leave”.</source>
        <translation>한 층에서 항목 하나를 정합니다. “선택”을 먼저, “제외”를 다음에 시도합니다.</translation>
    </message>
    <message>
        <source>Choose items that add up to the target. Each may be used once.</source>
        <translation>합이 목표와 같아지도록 항목을 고르세요. 각 항목은 한 번만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Items are decided in the order shown.</source>
        <translation>항목은 그림의 순서대로 정합니다.</translation>
    </message>
    <message>
        <source>Items are decided from the smallest up. “Rest” is the sum of those not yet decided, and item i is the next of them.</source>
        <translation>항목은 작은 것부터 정합니다. “나머지”는 아직 정하지 않은 항목의 합이고, 항목 i는 그중 다음 것입니다.</translation>
    </message>
    <message>
        <source>The large number on an item is its weight. Choose items that fit in the knapsack, and are worth the most.</source>
        <translation>항목의 큰 숫자는 무게입니다. 배낭에 들어가면서 가치의 합이 가장 커지도록 고르세요.</translation>
    </message>
    <message>
        <source>Items are decided from the best value for its weight down.</source>
        <translation>무게당 가치가 높은 항목부터 정합니다.</translation>
    </message>
    <message>
        <source>The bound is the profit so far, plus the next items while they fit whole, plus the share of one more that fills the room, rounded down.</source>
        <translation>한계값은 지금까지의 가치에, 통째로 들어가는 동안 다음 항목들을 더하고, 그다음 항목을 남은 공간만큼의 비율로 더해 내림한 값입니다.</translation>
    </message>
    <message>
        <source>A node is killed if it is too heavy, or if its bound does not beat the record. Each “take” that fits is a solution.</source>
        <translation>너무 무겁거나 한계값이 기록을 넘지 못하는 노드는 버립니다. 배낭에 들어가는 “선택”은 모두 해입니다.</translation>
    </message>
    <message>
        <source>Of equal bounds the deeper node is taken, and then the older.</source>
        <translation>한계값이 같으면 더 깊은 노드를, 그것도 같으면 더 오래된 노드를 꺼냅니다.</translation>
    </message>
    <message>
        <source>Of two children on the stack, “take” lies on top.</source>
        <translation>스택의 두 자식 가운데 “선택”이 위에 놓입니다.</translation>
    </message>
    <message>
        <source>The live nodes are the frontier. A node that is killed is pruned, and a dead end.</source>
        <translation>활성 노드가 프런티어입니다. 버려진 노드는 가지치기된 것이며 막다른 곳입니다.</translation>
    </message>
    <message>
        <source>The target is %1.</source>
        <translation>목표는 %1입니다.</translation>
    </message>
    <message>
        <source>The knapsack holds a weight of %1.</source>
        <translation>배낭에 담을 수 있는 무게는 %1입니다.</translation>
    </message>
    <message>
        <source>With the rest, %1 + %2 reaches %4, and with the next item, %1 + %3 does not pass it.</source>
        <translation>나머지를 더한 %1 + %2의 값은 %4에 닿고, 다음 항목을 더한 %1 + %3의 값은 이를 넘지 않습니다.</translation>
    </message>
</context>
<context>
    <name>SubsetWorksheetOptions</name>
    <message>
        <source>Make the target</source>
        <translation>목표 만들기</translation>
    </message>
    <message>
        <source>Fill a knapsack</source>
        <translation>배낭 채우기</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Largest item</source>
        <translation>가장 큰 항목</translation>
    </message>
</context>
<context>
    <name>SudokuDealer</name>
    <message>
        <source>Practice: %1</source>
        <translation>연습: %1</translation>
    </message>
</context>
<context>
    <name>SudokuMakerCard</name>
    <message>
        <source>Generate</source>
        <translation>생성</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>대칭</translation>
    </message>
</context>
<context>
    <name>SudokuPad</name>
    <message>
        <source>Enter</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Automatic marks</source>
        <translation>자동 메모</translation>
    </message>
    <message>
        <source>No colour (Alt+0)</source>
        <translation>색 없음 (Alt+0)</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>모서리</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>Strike out (Alt+0)</source>
        <translation>후보 지우기 (Alt+0)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>강조</translation>
    </message>
    <message>
        <source>Light the cells with two candidates (L)</source>
        <translation>후보가 둘인 칸 강조 (L)</translation>
    </message>
    <message>
        <source>Light the cells where %1 can go (L)</source>
        <translation>%1 후보가 있는 칸 강조 (L)</translation>
    </message>
    <message>
        <source>Hide impossible marks</source>
        <translation>불가능한 메모 숨기기</translation>
    </message>
</context>
<context>
    <name>SudokuPlayTools</name>
    <message>
        <source>Show all steps</source>
        <translation>모든 단계 보기</translation>
    </message>
    <message>
        <source>Practise again</source>
        <translation>다시 연습</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>모든 수</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>기법</translation>
    </message>
    <message>
        <source>About it</source>
        <translation>설명</translation>
    </message>
</context>
<context>
    <name>SudokuRoom</name>
    <message>
        <source>Sudoku</source>
        <translation>스도쿠</translation>
    </message>
    <message>
        <source>%1×%1 sudoku</source>
        <translation>%1×%1 스도쿠</translation>
    </message>
    <message>
        <source>Tough</source>
        <translation>까다로운 문제</translation>
    </message>
    <message>
        <source>Singles run out, so even propagation has to guess.</source>
        <translation>싱글이 바닥나서 제약 전파도 추측해야 합니다.</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>극한</translation>
    </message>
    <message>
        <source>People need long chains, and solvers meet conflicts.</source>
        <translation>사람에게는 긴 체인이 필요하고, 솔버는 충돌을 겪습니다.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>순한 문제</translation>
    </message>
    <message>
        <source>Singles solve it, but plain backtracking wanders.</source>
        <translation>싱글만으로 풀리지만 단순 백트래킹은 헤맵니다.</translation>
    </message>
    <message>
        <source>Tiny 4×4</source>
        <translation>작은 4×4</translation>
    </message>
    <message>
        <source>Small enough to see the whole tree.</source>
        <translation>트리 전체가 보일 만큼 작습니다.</translation>
    </message>
    <message>
        <source>Four solutions</source>
        <translation>해가 4개인 4×4</translation>
    </message>
    <message>
        <source>A diagram of all its solutions fits on the screen.</source>
        <translation>모든 해를 담은 다이어그램이 한 화면에 들어갑니다.</translation>
    </message>
    <message>
        <source>6×6</source>
        <translation>6×6</translation>
    </message>
    <message>
        <source>Boxes of two rows and three columns.</source>
        <translation>박스가 2행 3열입니다.</translation>
    </message>
    <message>
        <source>Nearly done</source>
        <translation>거의 다 푼 문제</translation>
    </message>
    <message>
        <source>Twenty blanks: within reach of every method.</source>
        <translation>빈칸이 20개여서 어떤 방법으로도 풀 만합니다.</translation>
    </message>
    <message>
        <source>One given short</source>
        <translation>단서 하나 부족</translation>
    </message>
    <message>
        <source>The tough grid less one given has seven solutions.</source>
        <translation>까다로운 문제에서 단서 하나를 빼면 해가 7개가 됩니다.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>풀 수 없는 문제</translation>
    </message>
    <message>
        <source>Nothing clashes, yet only a search shows that it has no solution.</source>
        <translation>충돌은 없지만, 탐색해 봐야 해가 없음이 드러납니다.</translation>
    </message>
    <message>
        <source>16×16</source>
        <translation>16×16</translation>
    </message>
    <message>
        <source>Digits 1 to 9, then A to G.</source>
        <translation>숫자는 1~9, 그다음은 A~G입니다.</translation>
    </message>
    <message>
        <source>Type a given</source>
        <translation>단서 입력</translation>
    </message>
    <message>
        <source>%1, given %2</source>
        <translation>%1, 단서 %2</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1, 값 %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, 비어 있음</translation>
    </message>
    <message>
        <source>%1, pencil marks %2</source>
        <translation>%1, 메모 %2</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, column and box holds each of 1 to %1 once.</source>
        <translation>모든 행, 열, 박스에 1부터 %1까지의 숫자가 한 번씩 들어가도록 격자를 채우세요.</translation>
    </message>
    <message>
        <source>Two givens</source>
        <translation>단서 두 개</translation>
    </message>
    <message>
        <source>Nothing is forced, yet some digits are likelier than others.</source>
        <translation>정해지는 숫자는 없지만, 더 그럴듯한 숫자는 있습니다.</translation>
    </message>
    <message>
        <source>Tough 6×6</source>
        <translation>까다로운 6×6</translation>
    </message>
    <message>
        <source>Small, but a solver still meets conflicts.</source>
        <translation>작지만 솔버가 충돌을 만납니다.</translation>
    </message>
    <message>
        <source>Sudoku: corner mark, centre mark</source>
        <translation>스도쿠: 모서리·가운데 메모</translation>
    </message>
    <message>
        <source>Sudoku: choose a tool</source>
        <translation>스도쿠: 도구 선택</translation>
    </message>
    <message>
        <source>Sudoku: light a digit, select all</source>
        <translation>스도쿠: 숫자 강조, 모두 선택</translation>
    </message>
    <message>
        <source>%1, corner marks %2</source>
        <translation>%1, 모서리 메모 %2</translation>
    </message>
</context>
<context>
    <name>SudokuTools</name>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>비우기</translation>
    </message>
    <message>
        <source>Symmetry guide</source>
        <translation>대칭 안내</translation>
    </message>
    <message>
        <source>Behind the rating</source>
        <translation>난이도의 근거</translation>
    </message>
</context>
<context>
    <name>SudokuTutor</name>
    <message>
        <source>Every row, column and box must hold each digit once. The cell r2c3 is in row 2 and column 3.</source>
        <translation>모든 행, 열, 박스에 각 숫자가 한 번씩 들어갑니다. r2c3 칸은 2행 3열입니다.</translation>
    </message>
    <message>
        <source>The givens are bold, and never change.</source>
        <translation>굵은 숫자는 단서이며 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>The cost is the number of pairs of equal digits that share a row, a column or a box. A move gives one blank another digit that no given rules out.</source>
        <translation>비용은 같은 행, 열, 박스에 있는 같은 숫자의 쌍의 수입니다. 한 번의 이동은 빈칸 하나를 단서와 겹치지 않는 다른 숫자로 바꿉니다.</translation>
    </message>
    <message>
        <source>Each box always holds every digit. The cost is 1 for each digit that a row or a column lacks, and 2 more each time that a filled-in digit sees an equal given.</source>
        <translation>박스마다 늘 모든 숫자가 들어 있습니다. 비용은 행이나 열에 빠진 숫자마다 1이며, 채워 넣은 숫자가 같은 단서와 겹칠 때마다 2를 더합니다.</translation>
    </message>
    <message>
        <source>An option is a digit in a cell. A need is a blank, or a digit that a row, a column or a box lacks. Of tied needs, blanks come first, then rows, columns and boxes. Cells go in reading order, and digits upwards.</source>
        <translation>옵션은 칸에 넣는 숫자입니다. 조건은 빈칸이거나, 행, 열, 박스에 빠진 숫자입니다. 동률인 조건은 빈칸, 행, 열, 박스 순서로 고릅니다. 칸은 읽는 순서로, 숫자는 작은 것부터입니다.</translation>
    </message>
    <message>
        <source>Of tied cells, the first in reading order is taken. Digits are tried upwards.</source>
        <translation>동률인 칸은 읽는 순서로 첫 칸을 고릅니다. 숫자는 작은 것부터 시도합니다.</translation>
    </message>
    <message>
        <source>Only a guess makes a node. Forced digits belong to the node before.</source>
        <translation>추측만 노드를 만듭니다. 강제된 숫자는 바로 앞 노드에 속합니다.</translation>
    </message>
    <message>
        <source>Every digit that is tried makes a node, even one that fails at once.</source>
        <translation>시도한 숫자는 곧바로 실패하더라도 모두 노드가 됩니다.</translation>
    </message>
</context>
<context>
    <name>SumCard</name>
    <message>
        <source>The sum so far</source>
        <translation>지금까지의 계산</translation>
    </message>
    <message>
        <source>You start with 1 point.</source>
        <translation>1점으로 시작합니다.</translation>
    </message>
    <message>
        <source>Ask me for each total</source>
        <translation>점수를 매번 직접 계산</translation>
    </message>
    <message>
        <source>Finish here</source>
        <translation>여기서 끝내기</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>That is my total</source>
        <translation>이 점수로 확인</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Road %1 of %2</source>
        <translation>길 %1 / %2</translation>
    </message>
    <message>
        <source>One road back (←)</source>
        <translation>한 길 뒤로 (←)</translation>
    </message>
    <message>
        <source>One road on (→)</source>
        <translation>한 길 앞으로 (→)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Show it again</source>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>정답 보기</translation>
    </message>
</context>
<context>
    <name>SummaryRow</name>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
</context>
<context>
    <name>TakeawayDialog</name>
    <message>
        <source>Send this lesson home</source>
        <translation>이 수업을 집으로 보내기</translation>
    </message>
    <message>
        <source>Send this run home</source>
        <translation>이 실행을 집으로 보내기</translation>
    </message>
    <message>
        <source>HTML: one file for any browser</source>
        <translation>HTML: 어느 브라우저에서나 열리는 파일 하나</translation>
    </message>
    <message>
        <source>It works offline, on phones too. Students step through each search and reveal the answers. Long runs are sampled, and the speaker&apos;s notes are left out.</source>
        <translation>오프라인에서도, 휴대전화에서도 됩니다. 학생은 탐색을 한 단계씩 따라가고 답을 열어 봅니다. 긴 실행은 일부만 담고, 발표자 노트는 넣지 않습니다.</translation>
    </message>
    <message>
        <source>It works offline, on phones too. It steps and plays forwards and back, with the board, the panels on screen, the code and the sentence.</source>
        <translation>오프라인에서도, 휴대전화에서도 됩니다. 판, 화면의 패널, 코드, 설명과 함께 앞뒤로 한 단계씩 가거나 재생합니다.</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>시작 단계</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>끝 단계</translation>
    </message>
    <message>
        <source>PDF: a handout, with a picture of each slide</source>
        <translation>PDF: 슬라이드마다 그림이 든 유인물</translation>
    </message>
    <message>
        <source>Answers, on pages of their own</source>
        <translation>정답 (따로 된 쪽에)</translation>
    </message>
    <message>
        <source>Speaker&apos;s notes</source>
        <translation>발표자 노트</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>용지</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US 레터</translation>
    </message>
</context>
<context>
    <name>TechniqueDialog</name>
    <message>
        <source>Techniques, simplest first</source>
        <translation>기법(쉬운 순서)</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>연습하기</translation>
    </message>
    <message>
        <source>Working the example out…</source>
        <translation>예제를 준비하는 중…</translation>
    </message>
</context>
<context>
    <name>TilesPainter</name>
    <message>
        <source>start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>in its place</source>
        <translation>제자리</translation>
    </message>
</context>
<context>
    <name>TilesRoom</name>
    <message>
        <source>Tiles</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>%1×%2 sliding tiles</source>
        <translation>%1×%2 슬라이딩 퍼즐</translation>
    </message>
    <message>
        <source>Five moves away</source>
        <translation>다섯 번이면 도착</translation>
    </message>
    <message>
        <source>The example in Nilsson&apos;s textbook, with a tree small enough to read.</source>
        <translation>Nilsson 교과서의 예제로, 트리가 한눈에 읽을 만큼 작습니다.</translation>
    </message>
    <message>
        <source>Two rows of three</source>
        <translation>2행 3열</translation>
    </message>
    <message>
        <source>Only 360 positions can be reached.</source>
        <translation>도달할 수 있는 배치는 360가지뿐입니다.</translation>
    </message>
    <message>
        <source>The 8-puzzle</source>
        <translation>8-퍼즐</translation>
    </message>
    <message>
        <source>The example in Russell and Norvig&apos;s textbook. It takes 26 moves.</source>
        <translation>Russell과 Norvig 교과서의 예제입니다. 26번 이동해야 합니다.</translation>
    </message>
    <message>
        <source>A well-mixed 8-puzzle</source>
        <translation>잘 섞인 8-퍼즐</translation>
    </message>
    <message>
        <source>It takes 23 moves. Compare what each estimate costs.</source>
        <translation>23번 이동해야 합니다. 추정값마다 드는 비용을 비교해 보세요.</translation>
    </message>
    <message>
        <source>The hardest 8-puzzle</source>
        <translation>가장 어려운 8-퍼즐</translation>
    </message>
    <message>
        <source>It takes 31 moves, and no position takes more.</source>
        <translation>31번 이동해야 하며, 더 오래 걸리는 배치는 없습니다.</translation>
    </message>
    <message>
        <source>The 15-puzzle</source>
        <translation>15-퍼즐</translation>
    </message>
    <message>
        <source>Ten million million positions can be reached.</source>
        <translation>도달할 수 있는 배치는 10조 가지입니다.</translation>
    </message>
    <message>
        <source>14 and 15 swapped</source>
        <translation>14와 15를 맞바꾼 퍼즐</translation>
    </message>
    <message>
        <source>Prizes were offered for it in the 1880s, and none was ever paid.</source>
        <translation>1880년대에 상금이 걸렸지만 받은 사람은 없습니다.</translation>
    </message>
    <message>
        <source>Tiles: swap two cells, or type a tile</source>
        <translation>타일: 두 칸 맞바꾸기, 타일 입력</translation>
    </message>
    <message>
        <source>Tiles: slide a tile that way</source>
        <translation>타일: 그 방향으로 밀기</translation>
    </message>
    <message>
        <source>The blank is at %1</source>
        <translation>빈칸의 위치: %1</translation>
    </message>
    <message>
        <source>Tile %1 at %2</source>
        <translation>%2의 %1번 타일</translation>
    </message>
    <message>
        <source>Slide one tile at a time into the blank, until the board matches its target. Write down each tile that you move. The fewest moves win.</source>
        <translation>타일을 하나씩 빈칸으로 밀어 목표와 같게 만드세요. 움직인 타일을 차례로 적습니다. 이동이 적을수록 좋은 답입니다.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>이동 횟수</translation>
    </message>
    <message>
        <source>Tiles to slide: %1</source>
        <translation>밀 타일: %1</translation>
    </message>
    <message>
        <source>Moves to aim for: %1.</source>
        <translation>목표 이동 횟수는 %1번입니다.</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>이동 %1번</translation>
    </message>
</context>
<context>
    <name>TilesTools</name>
    <message>
        <source>Sliding tiles</source>
        <translation>슬라이딩 퍼즐</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열 수</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행 수</translation>
    </message>
    <message>
        <source>The tiles row by row, with 0 for the blank</source>
        <translation>타일을 행 순서로, 빈칸은 0</translation>
    </message>
    <message>
        <source>Sort, blank last</source>
        <translation>정렬(빈칸 끝)</translation>
    </message>
    <message>
        <source>Sort, blank first</source>
        <translation>정렬(빈칸 처음)</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>섞기</translation>
    </message>
</context>
<context>
    <name>TilesTutor</name>
    <message>
        <source>Slide tiles into the blank until the board matches its target. “6↓” slides tile 6 down. Moves are tried in the order ↓, →, ←, ↑, and g counts them.</source>
        <translation>타일을 빈칸으로 밀어 목표와 같게 만듭니다. “6↓”는 6번 타일을 아래로 미는 이동입니다. 이동은 ↓, →, ←, ↑ 순서로 시도하며, g는 이동 횟수입니다.</translation>
    </message>
    <message>
        <source>The Manhattan distance adds up how many rows and columns each tile is from its place. The blank counts in no estimate.</source>
        <translation>맨해튼 거리는 각 타일이 제자리에서 몇 행 몇 열 떨어져 있는지를 모두 더한 값입니다. 빈칸은 어느 추정값에도 세지 않습니다.</translation>
    </message>
    <message>
        <source>Of equal f the node with the lower h is taken, and then the older.</source>
        <translation>f가 같으면 h가 작은 노드를, 그것도 같으면 더 오래된 노드를 꺼냅니다.</translation>
    </message>
    <message>
        <source>Of tied nodes the older is taken.</source>
        <translation>동률이면 더 오래된 노드를 꺼냅니다.</translation>
    </message>
    <message>
        <source>A node’s children go on the stack together, with the first on top.</source>
        <translation>한 노드의 자식들은 함께 스택에 올라가며, 첫 자식이 맨 위에 놓입니다.</translation>
    </message>
    <message>
        <source>The root has two children, the start and the target. If the queues are equally long, that of the start goes first.</source>
        <translation>루트의 자식은 시작과 목표, 둘입니다. 큐의 길이가 같으면 시작 쪽이 먼저입니다.</translation>
    </message>
    <message>
        <source>Each round is a child of the root, and stands for the start. It is named by its limit, as in “≤ 2”.</source>
        <translation>각 회차는 루트의 자식이며 시작 상태를 나타냅니다. “≤ 2”처럼 한도를 이름으로 씁니다.</translation>
    </message>
    <message>
        <source>Linear conflict adds 2 for each tile that must step out of its target’s row or column, because tiles there are in the wrong order. Count as few as will do.</source>
        <translation>선형 충돌은 순서가 뒤바뀌어 목표의 행이나 열에서 잠시 나와야 하는 타일마다 2를 더합니다. 타일 수는 가장 적게 셉니다.</translation>
    </message>
    <message>
        <source>Where the two searches meet, both nodes count as solutions.</source>
        <translation>두 탐색이 만나는 곳에서는 두 노드를 모두 해로 칩니다.</translation>
    </message>
    <message>
        <source>The first limit is the start’s own estimate.</source>
        <translation>첫 한도는 시작 상태의 추정값입니다.</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Stop the search (Esc)</source>
        <translation>탐색 중지 (Esc)</translation>
    </message>
    <message>
        <source>Run on to</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>the next solution (S)</source>
        <translation>다음 해까지 (S)</translation>
    </message>
    <message>
        <source>the next record (R)</source>
        <translation>다음 신기록까지 (R)</translation>
    </message>
    <message>
        <source>the next dead end (D)</source>
        <translation>다음 막다른 곳까지 (D)</translation>
    </message>
    <message>
        <source>the next backtrack (B)</source>
        <translation>다음 백트랙까지 (B)</translation>
    </message>
    <message>
        <source>Click a cell to stop when it changes</source>
        <translation>칸을 클릭하면 그 칸이 바뀔 때 멈춥니다</translation>
    </message>
    <message>
        <source>Clear the stops</source>
        <translation>중단점 지우기</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>패널</translation>
    </message>
</context>
<context>
    <name>TransportButtons</name>
    <message>
        <source>To the start (Home)</source>
        <translation>처음으로 (Home)</translation>
    </message>
    <message>
        <source>Step back (%1)</source>
        <translation>한 단계 뒤로 (%1)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>일시 정지 (Space)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>재생 (Space)</translation>
    </message>
    <message>
        <source>Step forward (%1)</source>
        <translation>한 단계 앞으로 (%1)</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <translation>끝으로 (End)</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>live</source>
        <translation>활성 노드</translation>
    </message>
    <message>
        <source>expanding</source>
        <translation>E-노드</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>비활성 노드</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>가지치기한 노드</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>해답 노드</translation>
    </message>
    <message>
        <source>root</source>
        <translation>루트</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>노드 %1개</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>그 밖에 %1행</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>접힘</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>실패 노드</translation>
    </message>
    <message>
        <source>untried</source>
        <translation>시도 전</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>막다른 노드</translation>
    </message>
    <message>
        <source>leads to a solution</source>
        <translation>해로 이어짐</translation>
    </message>
    <message>
        <source>only lane %1</source>
        <translation>레인 %1만</translation>
    </message>
    <message>
        <source>tried by both</source>
        <translation>둘 다 시도</translation>
    </message>
    <message>
        <source>pruned by the lane of its colour</source>
        <translation>그 색의 레인이 가지치기</translation>
    </message>
    <message>
        <source>record</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>leads to a record</source>
        <translation>기록으로 이어짐</translation>
    </message>
    <message>
        <source>too thin to draw</source>
        <translation>너무 가늘어 생략</translation>
    </message>
    <message>
        <source>number: %1</source>
        <translation>숫자: %1</translation>
    </message>
    <message>
        <source>backjump</source>
        <translation>백점프</translation>
    </message>
    <message>
        <source>same state</source>
        <translation>같은 상태</translation>
    </message>
    <message>
        <source>on the board</source>
        <translation>판에 표시 중</translation>
    </message>
    <message>
        <source>last step</source>
        <translation>마지막 단계</translation>
    </message>
</context>
<context>
    <name>TreePanel</name>
    <message>
        <source>Search tree</source>
        <translation>탐색 트리</translation>
    </message>
    <message>
        <source>Nodes and dead ends by depth</source>
        <translation>깊이별 노드와 막다른 곳</translation>
    </message>
    <message>
        <source>Overview of the run</source>
        <translation>실행 전체 보기</translation>
    </message>
</context>
<context>
    <name>TreeTools</name>
    <message>
        <source>Fit</source>
        <translation>맞춤</translation>
    </message>
    <message>
        <source>Icicle</source>
        <translation>고드름</translation>
    </message>
    <message>
        <source>View</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>트리</translation>
    </message>
    <message>
        <source>Depths</source>
        <translation>깊이별</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>조감도</translation>
    </message>
    <message>
        <source>Show the whole tree (0)</source>
        <translation>트리 전체 보기 (0)</translation>
    </message>
    <message>
        <source>Give the current node room</source>
        <translation>현재 노드 주변 넓히기</translation>
    </message>
    <message>
        <source>Number the nodes in order</source>
        <translation>노드에 순서대로 번호 매기기</translation>
    </message>
    <message>
        <source>Fold dead subtrees</source>
        <translation>비활성 부분 트리 접기</translation>
    </message>
    <message>
        <source>Show dead ends on the board</source>
        <translation>막다른 곳을 보드에 표시</translation>
    </message>
    <message>
        <source>Show the whole tree</source>
        <translation>트리 전체 보기</translation>
    </message>
</context>
<context>
    <name>WatchScreen</name>
    <message>
        <source>Carrying on from your position</source>
        <translation>풀던 곳에서 이어서 탐색</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Answer key</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>퀸 수</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>학습지</translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation>학습지 만들기</translation>
    </message>
    <message>
        <source>New puzzles</source>
        <translation>새 퍼즐</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>이 퍼즐</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Start at puzzle</source>
        <translation>시작 퍼즐 번호</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>퍼즐 수</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Puzzles on a page</source>
        <translation>페이지당 퍼즐 수</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>이 목록</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>학습지</translation>
    </message>
    <message>
        <source>Print this puzzle</source>
        <translation>이 퍼즐 인쇄</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>퍼즐 부수</translation>
    </message>
    <message>
        <source>Title and paper</source>
        <translation>제목과 용지</translation>
    </message>
</context>
<context>
    <name>ZoomableBoard</name>
    <message>
        <source>Magnify the board (Ctrl and plus, or scroll)</source>
        <translation>보드 확대 (Ctrl과 더하기 키, 또는 스크롤)</translation>
    </message>
    <message>
        <source>See more of the board (Ctrl and minus)</source>
        <translation>보드 축소 (Ctrl과 빼기 키)</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>“%1” does not take this goal.</source>
        <translation>“%1” 엔진은 이 목표를 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>“%1” cannot be split into parts.</source>
        <translation>“%1” 엔진은 작업을 나누어 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>“%1” has no such option.</source>
        <translation>“%1”에는 그런 옵션이 없습니다.</translation>
    </message>
    <message>
        <source>“%1” cannot be %2.</source>
        <translation>“%1”에 쓸 수 없는 값입니다: %2.</translation>
    </message>
    <message>
        <source>This puzzle has no such engine.</source>
        <translation>이 퍼즐에는 그런 엔진이 없습니다.</translation>
    </message>
    <message>
        <source>This puzzle has %1 variables, and this method takes at most %2.</source>
        <translation>이 퍼즐의 변수는 %1개인데, 이 방법은 %2개까지만 다룹니다.</translation>
    </message>
    <message>
        <source>The route must begin where the maze says.</source>
        <translation>경로는 미로에 정해진 출발점에서 시작해야 합니다.</translation>
    </message>
    <message>
        <source>No unused roads lead to a goal.</source>
        <translation>남은 길로는 도착점에 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Each side of a maze must have 1 to %1 junctions.</source>
        <translation>미로 한 변의 교차점은 1~%1개여야 합니다.</translation>
    </message>
    <message>
        <source>The number of multipliers must not be negative.</source>
        <translation>곱셈 길의 개수는 음수일 수 없습니다.</translation>
    </message>
    <message>
        <source>A share of the roads must be from 0 to 100.</source>
        <translation>길의 비율은 0~100이어야 합니다.</translation>
    </message>
    <message>
        <source>The largest number on a road must be from 1 to %1, and at least 2 for a multiplier.</source>
        <translation>길에 적는 수의 최댓값은 1~%1 범위여야 하고, 곱셈 길은 2 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>Your route is cut off from every goal.</source>
        <translation>이 경로로는 어느 도착점에도 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The best score is no longer possible.</source>
        <translation>이제는 최고 점수를 낼 수 없습니다.</translation>
    </message>
    <message>
        <source>The best score is still possible.</source>
        <translation>아직 최고 점수를 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Stop here: %1 is the best score.</source>
        <translation>여기서 멈추세요. %1점이 최고 점수입니다.</translation>
    </message>
    <message>
        <source>No better finish than your %1 was found in the time allowed.</source>
        <translation>제한 시간 안에 지금의 %1점보다 나은 마무리를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>This maze has no route from a start to a goal.</source>
        <translation>이 미로에는 출발점에서 도착점으로 가는 경로가 없습니다.</translation>
    </message>
    <message>
        <source>The best score could not be settled in the time allowed.</source>
        <translation>제한 시간 안에 최고 점수를 확정하지 못했습니다.</translation>
    </message>
    <message>
        <source>A wrong turn</source>
        <translation>잘못 든 길</translation>
    </message>
    <message>
        <source>No unused roads lead from junction %1 to a goal.</source>
        <translation>%1번 교차점에서 남은 길로는 도착점에 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The best still possible is %1, but the maze allows %2.</source>
        <translation>이제는 잘해야 %1점이지만, 이 미로에서는 %2점도 가능합니다.</translation>
    </message>
    <message>
        <source>This route can score %1 at most, but the maze allows %2.</source>
        <translation>이 경로로는 잘해야 %1점이지만, 이 미로에서는 %2점도 가능합니다.</translation>
    </message>
    <message>
        <source>Another start can score %1.</source>
        <translation>다른 곳에서 출발하면 %1점을 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Road %1 was the wrong turn. Until then, %2 was possible.</source>
        <translation>%1 길로 잘못 들었습니다. 그 전까지는 %2점이 가능했습니다.</translation>
    </message>
    <message>
        <source>Before road %1, a score of %2 was still possible.</source>
        <translation>%1 길로 가기 전에는 %2점이 가능했습니다.</translation>
    </message>
    <message>
        <source>Take road %1 to junction %2. The score goes from %3 to %4.</source>
        <translation>%1 길을 따라 %2번 교차점으로 갑니다. 점수는 %3점에서 %4점이 됩니다.</translation>
    </message>
    <message>
        <source>Look at the roads from junction %1. A score of %2 is possible, and perhaps more.</source>
        <translation>%1번 교차점에서 나가는 길을 살펴보세요. %2점이 가능하고, 더 높을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Junction %1 is a goal, but go on: the best score still possible is %2.</source>
        <translation>%1번 교차점은 도착점이지만 계속 가세요. 아직 최고 %2점이 가능합니다.</translation>
    </message>
    <message>
        <source>Look at the roads from junction %1. The best score still possible is %2.</source>
        <translation>%1번 교차점에서 나가는 길을 살펴보세요. 아직 최고 %2점이 가능합니다.</translation>
    </message>
    <message>
        <source>Choose a start</source>
        <translation>출발점 고르기</translation>
    </message>
    <message>
        <source>Choose where to start. The best score is %1.</source>
        <translation>출발할 곳을 고르세요. 최고 점수는 %1점입니다.</translation>
    </message>
    <message>
        <source>Choose where to start. A score of %1 is possible, and perhaps more.</source>
        <translation>출발할 곳을 고르세요. %1점이 가능하고, 더 높을 수도 있습니다.</translation>
    </message>
    <message>
        <source>A route from junction %1 to junction %2 scores %3.</source>
        <translation>%1번 교차점에서 %2번 교차점으로 가는 %3점짜리 경로가 있습니다.</translation>
    </message>
    <message>
        <source>Start at junction %1.</source>
        <translation>%1번 교차점에서 출발합니다.</translation>
    </message>
    <message>
        <source>The only way on</source>
        <translation>하나뿐인 길</translation>
    </message>
    <message>
        <source>Road %1 is the only unused road from junction %2.</source>
        <translation>%2번 교차점에서 남은 길은 %1뿐입니다.</translation>
    </message>
    <message>
        <source>A good way on</source>
        <translation>괜찮은 길</translation>
    </message>
    <message>
        <source>A route by %1 scores %2. There was no time to weigh every other road.</source>
        <translation>%1 길로 가면 %2점을 낼 수 있습니다. 다른 길을 모두 따져 볼 시간은 없었습니다.</translation>
    </message>
    <message>
        <source>Keep the goal within reach</source>
        <translation>도착점으로 갈 길 남기기</translation>
    </message>
    <message>
        <source>Any road but %1 would cut you off from every goal.</source>
        <translation>%1 길이 아닌 곳으로 가면 어느 도착점에도 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>More than one good way</source>
        <translation>좋은 길이 여럿</translation>
    </message>
    <message>
        <source>Roads %1 and %2 can both lead to %3.</source>
        <translation>%1 길과 %2 길 모두 %3점을 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Save the multiplier</source>
        <translation>곱셈 아껴 두기</translation>
    </message>
    <message>
        <source>Save road %1 for later. Taking it now leads to %2 at best, not %3.</source>
        <translation>%1 길은 아껴 두세요. 지금 지나면 %3점이 아니라 잘해야 %2점입니다.</translation>
    </message>
    <message>
        <source>By road %1 you can reach %2; by any other, %3 at best.</source>
        <translation>%1 길로 가면 %2점이 가능하고, 다른 길로는 잘해야 %3점입니다.</translation>
    </message>
    <message>
        <source>Compare the roads</source>
        <translation>길 비교하기</translation>
    </message>
    <message>
        <source>Wipe out the loss</source>
        <translation>손해 지우기</translation>
    </message>
    <message>
        <source>Road %1 clears your negative score and leads to %2; any other gives %3 at best.</source>
        <translation>%1 길은 음수 점수를 지워 %2점으로 이어집니다. 다른 길로는 잘해야 %3점입니다.</translation>
    </message>
    <message>
        <source>Multiply now</source>
        <translation>지금 곱하기</translation>
    </message>
    <message>
        <source>This is the moment for road %1: it leads to %2, and any other to %3 at best.</source>
        <translation>지금이 %1 길로 갈 때입니다. %2점으로 이어지며, 다른 길로는 잘해야 %3점입니다.</translation>
    </message>
    <message>
        <source>A loss worth taking</source>
        <translation>감수할 만한 손해</translation>
    </message>
    <message>
        <source>Road %1 costs points now but leads to %2; any other gives %3 at best.</source>
        <translation>%1 길은 당장은 손해지만 %2점으로 이어집니다. 다른 길로는 잘해야 %3점입니다.</translation>
    </message>
    <message>
        <source>Try another way from junction %1 to %2. It would score %3.</source>
        <translation>%1번에서 %2번 교차점까지 다른 길로 가 봅니다. 그러면 %3점입니다.</translation>
    </message>
    <message>
        <source>Try adding a loop at junction %1. It would score %2.</source>
        <translation>%1번 교차점에 고리를 더해 봅니다. 그러면 %2점입니다.</translation>
    </message>
    <message>
        <source>Try dropping a loop at junction %1. It would score %2.</source>
        <translation>%1번 교차점의 고리를 빼 봅니다. 그러면 %2점입니다.</translation>
    </message>
    <message>
        <source>Try reversing a loop at junction %1. It would score %2.</source>
        <translation>%1번 교차점의 고리를 거꾸로 돌아 봅니다. 그러면 %2점입니다.</translation>
    </message>
    <message>
        <source>Try a new beginning, from junction %1. It would score %2.</source>
        <translation>%1번 교차점에서 출발하도록 앞부분을 바꿔 봅니다. 그러면 %2점입니다.</translation>
    </message>
    <message>
        <source>Try a new ending, at junction %1. It would score %2.</source>
        <translation>%1번 교차점에서 끝나도록 뒷부분을 바꿔 봅니다. 그러면 %2점입니다.</translation>
    </message>
    <message>
        <source>Cool to %1: a loss is now harder to accept.</source>
        <translation>온도를 %1까지 낮춥니다. 이제 손해를 받아들이기가 더 어렵습니다.</translation>
    </message>
    <message>
        <source>The budget of moves is spent. A better route may exist.</source>
        <translation>이동 횟수를 다 썼습니다. 더 나은 경로가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Start hot, from a random route that scores %1.</source>
        <translation>높은 온도에서 %1점짜리 무작위 경로로 시작합니다.</translation>
    </message>
    <message>
        <source>Turn it down: the score would fall from %1 to %2.</source>
        <translation>점수가 %1점에서 %2점으로 떨어지므로 거부합니다.</translation>
    </message>
    <message>
        <source>The score falls from %1 to %2, but chance lets the change stand.</source>
        <translation>점수가 %1점에서 %2점으로 떨어지지만, 확률에 따라 받아들입니다.</translation>
    </message>
    <message>
        <source>Keep the change: the score goes from %1 to %2.</source>
        <translation>변경을 받아들입니다. 점수는 %1점에서 %2점이 됩니다.</translation>
    </message>
    <message>
        <source>Simulated annealing</source>
        <translation>담금질 기법</translation>
    </message>
    <message>
        <source>Reshapes one route, and accepts a loss less often as it cools.</source>
        <translation>경로 하나를 고쳐 나가며, 식을수록 손해를 덜 받아들입니다.</translation>
    </message>
    <message>
        <source>One whole route.</source>
        <translation>완성된 경로 하나.</translation>
    </message>
    <message>
        <source>Every change keeps the route legal.</source>
        <translation>어떻게 바꾸든 경로는 규칙을 지킵니다.</translation>
    </message>
    <message>
        <source>A good route, with no proof that it is the best.</source>
        <translation>좋은 경로. 최적이라는 증명은 없습니다.</translation>
    </message>
    <message>
        <source>It may settle on a poor order of the multipliers.</source>
        <translation>좋지 않은 곱셈 순서에 머물 수 있습니다.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>이동 횟수</translation>
    </message>
    <message>
        <source>How many changes to try in all.</source>
        <translation>시도할 변경의 총횟수입니다.</translation>
    </message>
    <message>
        <source>First temperature</source>
        <translation>처음 온도</translation>
    </message>
    <message>
        <source>At 1, losing a typical addition is accepted about one time in three.</source>
        <translation>1일 때는 보통 크기의 덧셈 하나를 잃는 변경을 세 번에 한 번쯤 받아들입니다.</translation>
    </message>
    <message>
        <source>Last temperature</source>
        <translation>마지막 온도</translation>
    </message>
    <message>
        <source>The temperature at which a cooling ends.</source>
        <translation>한 차례 냉각이 끝나는 온도입니다.</translation>
    </message>
    <message>
        <source>Moves per junction</source>
        <translation>교차점당 이동 횟수</translation>
    </message>
    <message>
        <source>The most moves at one temperature, for each junction. Early coolings take fewer.</source>
        <translation>한 온도에서 교차점마다 시도하는 최대 이동 횟수입니다. 초반 냉각에서는 더 적습니다.</translation>
    </message>
    <message>
        <source>take a random route; heat up</source>
        <translation>무작위 경로로 시작; 가열</translation>
    </message>
    <message>
        <source>until cold, then start again:</source>
        <translation>식을 때까지, 식으면 재시작:</translation>
    </message>
    <message>
        <source>pick a change to the route</source>
        <translation>경로의 변경 하나 선택</translation>
    </message>
    <message>
        <source>if it is no worse: keep it</source>
        <translation>나빠지지 않으면: 채택</translation>
    </message>
    <message>
        <source>else keep it, chance e^(−loss/T)</source>
        <translation>아니면 e^(−손해/T) 확률로 채택</translation>
    </message>
    <message>
        <source>else turn it down</source>
        <translation>아니면 거부</translation>
    </message>
    <message>
        <source>remember the best route</source>
        <translation>최고 경로 기억</translation>
    </message>
    <message>
        <source>now and then, lower T</source>
        <translation>가끔 T 낮추기</translation>
    </message>
    <message>
        <source>score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>최고 점수</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>온도</translation>
    </message>
    <message>
        <source>No unused road leaves junction %1: a dead end.</source>
        <translation>%1번 교차점에서 나갈 길이 남아 있지 않습니다. 막다른 곳입니다.</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>백트래킹</translation>
    </message>
    <message>
        <source>Walks every route, one road at a time.</source>
        <translation>길을 하나씩 따라가며 모든 경로를 걸어 봅니다.</translation>
    </message>
    <message>
        <source>The next road, at each junction of the route.</source>
        <translation>경로의 각 교차점에서 다음에 갈 길.</translation>
    </message>
    <message>
        <source>No road is used twice.</source>
        <translation>같은 길을 두 번 지나지 않습니다.</translation>
    </message>
    <message>
        <source>The best route, or the number of routes.</source>
        <translation>최적 경로 또는 경로의 수.</translation>
    </message>
    <message>
        <source>No route reaches a goal: every one was walked.</source>
        <translation>도착점에 닿는 경로 없음: 모두 걸어 보았습니다.</translation>
    </message>
    <message>
        <source>search(route):</source>
        <translation>탐색(경로):</translation>
    </message>
    <message>
        <source>if it is at a goal: report it</source>
        <translation>도착점이면: 보고</translation>
    </message>
    <message>
        <source>if no road is left: dead end</source>
        <translation>남은 길이 없으면: 막다른 곳</translation>
    </message>
    <message>
        <source>for each unused road from here:</source>
        <translation>여기서 안 지난 길마다:</translation>
    </message>
    <message>
        <source>take it and apply its operation</source>
        <translation>그 길로 가서 연산 적용</translation>
    </message>
    <message>
        <source>search(longer route)</source>
        <translation>탐색(늘어난 경로)</translation>
    </message>
    <message>
        <source>go back</source>
        <translation>되돌아가기</translation>
    </message>
    <message>
        <source>The last beam has run out. Beam search does not prove a best.</source>
        <translation>마지막 빔이 바닥났습니다. 빔 탐색은 최적임을 증명하지 못합니다.</translation>
    </message>
    <message>
        <source>The beam has run out. Widen it to %1 and try again.</source>
        <translation>빔이 바닥났습니다. 폭을 %1까지 넓혀 다시 시도합니다.</translation>
    </message>
    <message>
        <source>The budget of routes is spent. A better route may exist.</source>
        <translation>시도할 경로 수를 다 썼습니다. 더 나은 경로가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Begin with a beam of width %1.</source>
        <translation>폭이 %1인 빔으로 시작합니다.</translation>
    </message>
    <message>
        <source>Extend the route that stands at junction %1 with %2.</source>
        <translation>%1번 교차점에 있는 %2점짜리 경로를 늘입니다.</translation>
    </message>
    <message>
        <source>Two routes use the same roads in another order. Keep the one with %1, not %2.</source>
        <translation>두 경로가 같은 길들을 다른 순서로 지납니다. %2점짜리를 버리고 %1점짜리를 남깁니다.</translation>
    </message>
    <message>
        <source>With +%1 and ×%2 still open, this route promises about %3.</source>
        <translation>아직 +%1, ×%2만큼 남아 있어 이 경로는 약 %3점이 기대됩니다.</translation>
    </message>
    <message>
        <source>Keep the most promising routes of this length: %1 of %2.</source>
        <translation>이 길이의 경로 %2개 중 가장 유망한 %1개를 남깁니다.</translation>
    </message>
    <message>
        <source>The beam has room for every route of this length: %1 of %2.</source>
        <translation>이 길이의 경로가 모두 빔에 들어갑니다. %2개 중 %1개입니다.</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>마지막 이동</translation>
    </message>
    <message>
        <source>promise</source>
        <translation>예상 점수</translation>
    </message>
    <message>
        <source>Beam search</source>
        <translation>빔 탐색</translation>
    </message>
    <message>
        <source>Grows routes side by side, and keeps only the most promising.</source>
        <translation>여러 경로를 나란히 늘이며 가장 유망한 것만 남깁니다.</translation>
    </message>
    <message>
        <source>A few unfinished routes, all of one length.</source>
        <translation>길이가 같은 미완성 경로 몇 개.</translation>
    </message>
    <message>
        <source>No road is used twice, and a goal stays within reach.</source>
        <translation>같은 길을 두 번 지나지 않고, 도착점에 갈 수 있어야 합니다.</translation>
    </message>
    <message>
        <source>The best route may look poor early and be dropped.</source>
        <translation>최적 경로가 초반에 나빠 보여 버려질 수 있습니다.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>폭</translation>
    </message>
    <message>
        <source>How many routes the first round keeps.</source>
        <translation>첫 라운드에서 남기는 경로의 수입니다.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>증가 배율</translation>
    </message>
    <message>
        <source>How many times wider each round is than the one before. With 1 there is a single round.</source>
        <translation>라운드마다 폭을 몇 배로 넓힐지 정합니다. 1이면 한 라운드만 합니다.</translation>
    </message>
    <message>
        <source>Optimism</source>
        <translation>낙관도</translation>
    </message>
    <message>
        <source>The share of the open additions that a route counts on.</source>
        <translation>남은 덧셈 중 경로가 얻으리라 기대하는 비율입니다.</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>경로 수</translation>
    </message>
    <message>
        <source>How many unfinished routes to try in all.</source>
        <translation>시도할 미완성 경로의 총개수입니다.</translation>
    </message>
    <message>
        <source>beam = the empty route</source>
        <translation>빔 = 빈 경로</translation>
    </message>
    <message>
        <source>while the beam is not empty:</source>
        <translation>빔이 비지 않은 동안:</translation>
    </message>
    <message>
        <source>for each route in the beam:</source>
        <translation>빔의 경로마다:</translation>
    </message>
    <message>
        <source>take each unused road in turn</source>
        <translation>안 지난 길을 차례로 가 보기</translation>
    </message>
    <message>
        <source>if a new best: report it</source>
        <translation>신기록이면: 보고</translation>
    </message>
    <message>
        <source>if a twin exists: keep one</source>
        <translation>쌍둥이면: 하나만 남김</translation>
    </message>
    <message>
        <source>if cut off: drop it</source>
        <translation>고립되면: 버림</translation>
    </message>
    <message>
        <source>estimate its final score</source>
        <translation>최종 점수 추정</translation>
    </message>
    <message>
        <source>beam = the best w of them</source>
        <translation>빔 = 그중 상위 w개</translation>
    </message>
    <message>
        <source>raise w and start again</source>
        <translation>w를 키워 재시작</translation>
    </message>
    <message>
        <source>highest promise</source>
        <translation>최고 예상 점수</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>고속</translation>
    </message>
    <message>
        <source>Fixes the order of the multipliers, then bounds the rest by parity.</source>
        <translation>곱셈의 순서를 정한 뒤, 나머지는 홀짝성으로 한정합니다.</translation>
    </message>
    <message>
        <source>The order of the multipliers, and each road&apos;s stage of the route.</source>
        <translation>곱셈의 순서, 그리고 각 길이 속하는 경로 구간.</translation>
    </message>
    <message>
        <source>Each stage leaves a junction as often as it enters.</source>
        <translation>각 구간은 교차점에 들어간 횟수만큼 나옵니다.</translation>
    </message>
    <message>
        <source>On a very large maze, only a good route and a bound.</source>
        <translation>아주 큰 미로에서는 좋은 경로와 한계값만 얻습니다.</translation>
    </message>
    <message>
        <source>No repeated junctions</source>
        <translation>교차점 재방문 금지</translation>
    </message>
    <message>
        <source>Only routes that visit each junction at most once.</source>
        <translation>각 교차점을 많아야 한 번 지나는 경로만 찾습니다.</translation>
    </message>
    <message>
        <source>Use plans</source>
        <translation>계획 사용</translation>
    </message>
    <message>
        <source>Search the orders of the multipliers where the maze allows it. When off, search road by road.</source>
        <translation>가능한 미로에서는 곱셈의 순서를 탐색합니다. 끄면 길을 하나씩 탐색합니다.</translation>
    </message>
    <message>
        <source>anneal for a score to beat</source>
        <translation>담금질로 기준 점수 얻기</translation>
    </message>
    <message>
        <source>while some plan could beat it:</source>
        <translation>이를 넘을 계획이 있는 동안:</translation>
    </message>
    <message>
        <source>take the one with the top bound</source>
        <translation>한계값이 가장 큰 계획 선택</translation>
    </message>
    <message>
        <source>if unfinished: add a multiplier</source>
        <translation>미완성이면: 곱셈 추가</translation>
    </message>
    <message>
        <source>else give each road a stage</source>
        <translation>아니면 길마다 구간 배정</translation>
    </message>
    <message>
        <source>(no plans: go road by road)</source>
        <translation>(계획 없으면: 길 하나씩)</translation>
    </message>
    <message>
        <source>keep any better route</source>
        <translation>더 나은 경로 보관</translation>
    </message>
    <message>
        <source>if asked, find the ties</source>
        <translation>요청 시 동점 찾기</translation>
    </message>
    <message>
        <source>to count routes: sweep line by line</source>
        <translation>경로를 셀 때: 한 줄씩 훑기</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>한계값</translation>
    </message>
    <message>
        <source>frontier states</source>
        <translation>프런티어 상태</translation>
    </message>
    <message>
        <source>This maze is too wide to count within the memory limit.</source>
        <translation>이 미로는 너무 넓어서 메모리 한도 안에서 셀 수 없습니다.</translation>
    </message>
    <message>
        <source>Solve a plan whose first multiplier is %1. It could score up to %2.</source>
        <translation>첫 곱셈이 %1인 계획을 풉니다. 최대 %2점까지 나올 수 있습니다.</translation>
    </message>
    <message>
        <source>Extend a plan whose first multiplier is %1. It could score up to %2.</source>
        <translation>첫 곱셈이 %1인 계획을 확장합니다. 최대 %2점까지 나올 수 있습니다.</translation>
    </message>
    <message>
        <source>Search road by road from opening %1 of %2.</source>
        <translation>첫머리 %2개 중 %1번째부터 길을 하나씩 탐색합니다.</translation>
    </message>
    <message>
        <source>Here is one route. The rest are counted, not walked.</source>
        <translation>경로 하나는 이렇습니다. 나머지는 걷지 않고 세기만 합니다.</translation>
    </message>
    <message>
        <source>Sweep line %1 of the maze. Ways to join up the roads across the frontier: %2.</source>
        <translation>미로의 %1번째 줄을 훑습니다. 프런티어를 지나는 길을 잇는 경우의 수는 %2입니다.</translation>
    </message>
    <message>
        <source>No route beats %1. Now find every route that equals it.</source>
        <translation>%1점을 넘는 경로는 없습니다. 이제 동점인 경로를 모두 찾습니다.</translation>
    </message>
    <message>
        <source>This route scores %1, the best so far.</source>
        <translation>이 경로는 %1점으로, 지금까지 최고입니다.</translation>
    </message>
    <message>
        <source>This route also scores %1.</source>
        <translation>이 경로도 %1점입니다.</translation>
    </message>
    <message>
        <source>No route can score more than %1.</source>
        <translation>어떤 경로도 %1점을 넘을 수 없습니다.</translation>
    </message>
    <message>
        <source>The population has stalled at %1, so start afresh.</source>
        <translation>집단이 %1점에서 정체되어 새로 시작합니다.</translation>
    </message>
    <message>
        <source>Begin with random routes. The best of them scores %1.</source>
        <translation>무작위 경로들로 시작합니다. 그중 최고는 %1점입니다.</translation>
    </message>
    <message>
        <source>Mutations take the child of route %1 from %2 to %3.</source>
        <translation>돌연변이로 %1번 경로의 자식이 %2점에서 %3점이 됩니다.</translation>
    </message>
    <message>
        <source>The child&apos;s %1 is below its parent&apos;s %2: drop it.</source>
        <translation>자식은 %1점으로 부모의 %2점보다 낮아서 버립니다.</translation>
    </message>
    <message>
        <source>The child, with %1, replaces its parent, with %2.</source>
        <translation>%1점인 자식이 %2점인 부모를 대체합니다.</translation>
    </message>
    <message>
        <source>Route %1, which scores %2, wins the draw to mate with route %3.</source>
        <translation>%2점인 %1번 경로가 %3번 경로의 짝으로 뽑혔습니다.</translation>
    </message>
    <message>
        <source>The two do not join into a route, so copy route %1 alone.</source>
        <translation>둘을 이어도 경로가 되지 않아 %1번 경로만 복사합니다.</translation>
    </message>
    <message>
        <source>Follow route %1 to junction %2, then route %3. That scores %4.</source>
        <translation>%2번 교차점까지는 %1번 경로를, 그 뒤로는 %3번 경로를 따릅니다. %4점입니다.</translation>
    </message>
    <message>
        <source>route</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Genetic algorithm</source>
        <translation>유전 알고리즘</translation>
    </message>
    <message>
        <source>Breeds routes by joining the head of one to the tail of another.</source>
        <translation>한 경로의 앞부분에 다른 경로의 뒷부분을 이어 새 경로를 만듭니다.</translation>
    </message>
    <message>
        <source>A population of whole routes.</source>
        <translation>완성된 경로들의 집단.</translation>
    </message>
    <message>
        <source>A child is repaired until no road repeats.</source>
        <translation>겹치는 길이 없어질 때까지 자식을 고칩니다.</translation>
    </message>
    <message>
        <source>The routes may grow alike and stop improving.</source>
        <translation>경로들이 서로 닮아 가며 개선이 멈출 수 있습니다.</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>집단 크기</translation>
    </message>
    <message>
        <source>How many routes live at once.</source>
        <translation>동시에 유지하는 경로의 수입니다.</translation>
    </message>
    <message>
        <source>Crossover rate</source>
        <translation>교차율</translation>
    </message>
    <message>
        <source>The chance that a child has two parents.</source>
        <translation>자식의 부모가 둘일 확률입니다.</translation>
    </message>
    <message>
        <source>Mutations</source>
        <translation>돌연변이 횟수</translation>
    </message>
    <message>
        <source>How many changes are tried on each child. Past the first few, a harmful one is undone.</source>
        <translation>자식마다 시도하는 변경의 수입니다. 처음 몇 번이 지나면 해로운 변경은 되돌립니다.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>정체 한도</translation>
    </message>
    <message>
        <source>Generations without progress before a fresh start.</source>
        <translation>이만큼의 세대 동안 진전이 없으면 새로 시작합니다.</translation>
    </message>
    <message>
        <source>make a population of random routes</source>
        <translation>무작위 경로로 집단 만들기</translation>
    </message>
    <message>
        <source>for each parent, over and over:</source>
        <translation>부모마다, 계속 반복:</translation>
    </message>
    <message>
        <source>maybe pick the better of two mates</source>
        <translation>확률적으로 둘 중 나은 짝 선택</translation>
    </message>
    <message>
        <source>child = own head + mate&apos;s tail</source>
        <translation>자식 = 내 앞부분 + 짝 뒷부분</translation>
    </message>
    <message>
        <source>mutate the child</source>
        <translation>자식에 돌연변이</translation>
    </message>
    <message>
        <source>if no worse: replace the parent</source>
        <translation>나쁘지 않으면: 부모 대체</translation>
    </message>
    <message>
        <source>else drop the child</source>
        <translation>아니면 자식 버림</translation>
    </message>
    <message>
        <source>when it stalls, start again</source>
        <translation>정체되면 재시작</translation>
    </message>
    <message>
        <source>best in the population</source>
        <translation>집단 내 최고</translation>
    </message>
    <message>
        <source>mean score</source>
        <translation>평균 점수</translation>
    </message>
    <message>
        <source>No route to a goal was found, so there is none to improve.</source>
        <translation>도착점으로 가는 경로를 찾지 못해 개선할 경로가 없습니다.</translation>
    </message>
    <message>
        <source>Start at junction %1 with a score of %2.</source>
        <translation>%1번 교차점에서 %2점으로 출발합니다.</translation>
    </message>
    <message>
        <source>Go back along %1 to junction %2, where the score is %3.</source>
        <translation>%1 길을 따라 %2번 교차점으로 되돌아갑니다. 점수는 %3점입니다.</translation>
    </message>
    <message>
        <source>Nothing is left to try from junction %1.</source>
        <translation>%1번 교차점에서는 더 시도할 길이 없습니다.</translation>
    </message>
    <message>
        <source>Junction %1 is a goal: this is route %2.</source>
        <translation>%1번 교차점은 도착점입니다. %2번째 경로입니다.</translation>
    </message>
    <message>
        <source>Junction %1 is a goal, but %2 does not beat the best, %3.</source>
        <translation>%1번 교차점은 도착점이지만, %2점은 최고 기록인 %3점을 넘지 못합니다.</translation>
    </message>
    <message>
        <source>Junction %1 is a goal, and %2 is the best score so far.</source>
        <translation>%1번 교차점은 도착점이고, %2점은 지금까지의 최고 점수입니다.</translation>
    </message>
    <message>
        <source>Junction %1 is a goal, and %2 equals the best score.</source>
        <translation>%1번 교차점은 도착점이고, %2점은 최고 점수와 같습니다.</translation>
    </message>
    <message>
        <source>Rule out road %1: no route to a goal can use it now.</source>
        <translation>%1 길을 제외합니다. 이제 이 길을 지나서는 도착점에 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Rule out %1 roads, such as %2: they are dead ends or out of reach.</source>
        <translation>%2 등 길 %1개를 제외합니다. 막다른 길이거나 닿을 수 없는 길입니다.</translation>
    </message>
    <message>
        <source>Propagation and bounds</source>
        <translation>제약 전파와 한정</translation>
    </message>
    <message>
        <source>Rules out dead ends, and prunes a route that is cut off or cannot win.</source>
        <translation>막다른 길을 제외하고, 고립되었거나 이길 수 없는 경로를 가지치기합니다.</translation>
    </message>
    <message>
        <source>A goal stays within reach, and the bound beats the best score.</source>
        <translation>도착점에 갈 수 있어야 하고, 한계값이 최고 점수를 넘어야 합니다.</translation>
    </message>
    <message>
        <source>No roads lead from a start to a goal.</source>
        <translation>출발점에서 도착점으로 이어지는 길이 없습니다.</translation>
    </message>
    <message>
        <source>if no goal is in reach: prune</source>
        <translation>도착점에 못 가면: 가지치기</translation>
    </message>
    <message>
        <source>rule out dead and cut-off roads</source>
        <translation>막다른 길, 끊긴 길 제외</translation>
    </message>
    <message>
        <source>if the bound cannot win: prune</source>
        <translation>한계값이 못 이기면: 가지치기</translation>
    </message>
    <message>
        <source>for each open road from here:</source>
        <translation>여기서 열린 길마다:</translation>
    </message>
    <message>
        <source>A maze needs a start and a goal.</source>
        <translation>미로에는 출발점과 도착점이 필요합니다.</translation>
    </message>
    <message>
        <source>There is no junction %1: they run from 0 to %2.</source>
        <translation>%1번 교차점은 없습니다. 번호는 0부터 %2까지입니다.</translation>
    </message>
    <message>
        <source>Junctions must be listed once each, in order.</source>
        <translation>교차점은 순서대로 한 번씩만 나열해야 합니다.</translation>
    </message>
    <message>
        <source>A %1×%2 maze needs %3 roads, not %4.</source>
        <translation>%1×%2 미로에는 길이 %4개가 아니라 %3개 필요합니다.</translation>
    </message>
    <message>
        <source>The number on a road must not be negative.</source>
        <translation>길에 적는 수는 음수일 수 없습니다.</translation>
    </message>
    <message>
        <source>A score in this maze could overflow: the limit is %1.</source>
        <translation>이 미로에서는 점수가 한도를 넘을 수 있습니다. 한도는 %1입니다.</translation>
    </message>
    <message>
        <source>The route walked so far must leave the start and use each road at most once.</source>
        <translation>지금까지 걸은 경로는 출발점에서 시작하고 같은 길을 두 번 지나지 않아야 합니다.</translation>
    </message>
    <message>
        <source>highest score</source>
        <translation>최고 점수</translation>
    </message>
    <message>
        <source>count routes</source>
        <translation>경로 세기</translation>
    </message>
    <message>
        <source>Move the queen from %1 to %2: that is no worse, and the cost is now %3.</source>
        <translation>퀸을 %1에서 %2 칸으로 옮깁니다. 나빠지지 않으며, 비용은 이제 %3입니다.</translation>
    </message>
    <message>
        <source>Moving the queen from %1 to %2 costs %3 more, but luck allows it at this temperature.</source>
        <translation>퀸을 %1에서 %2 칸으로 옮기면 비용이 %3만큼 늘지만, 이 온도에서 운 좋게 허용됩니다.</translation>
    </message>
    <message>
        <source>Moving the queen from %1 to %2 would cost %3 more, so she stays.</source>
        <translation>퀸을 %1에서 %2 칸으로 옮기면 비용이 %3만큼 늘어 그대로 둡니다.</translation>
    </message>
    <message>
        <source>The queens have frozen. Heat up to %1 again, and cool more slowly.</source>
        <translation>퀸들이 굳었습니다. 온도를 다시 %1까지 올리고 더 천천히 식힙니다.</translation>
    </message>
    <message>
        <source>Cool to %1: worse moves become rarer.</source>
        <translation>온도를 %1까지 낮춥니다. 나빠지는 이동이 더 드물어집니다.</translation>
    </message>
    <message>
        <source>Moves one queen at random, and takes fewer bad moves as it cools.</source>
        <translation>퀸 하나를 무작위로 옮기며, 식을수록 나쁜 이동을 덜 받아들입니다.</translation>
    </message>
    <message>
        <source>Starting temperature</source>
        <translation>시작 온도</translation>
    </message>
    <message>
        <source>The higher it is, the more often a worse move is taken.</source>
        <translation>높을수록 나빠지는 이동을 더 자주 받아들입니다.</translation>
    </message>
    <message>
        <source>Lowest temperature</source>
        <translation>최저 온도</translation>
    </message>
    <message>
        <source>Below this, the search heats up again.</source>
        <translation>이보다 낮아지면 다시 가열합니다.</translation>
    </message>
    <message>
        <source>Cooling factor</source>
        <translation>냉각 계수</translation>
    </message>
    <message>
        <source>The temperature is multiplied by this after each stage.</source>
        <translation>한 구간이 끝날 때마다 온도에 이 값을 곱합니다.</translation>
    </message>
    <message>
        <source>place k queens at random</source>
        <translation>퀸 k개를 무작위로 놓기</translation>
    </message>
    <message>
        <source>repeat:</source>
        <translation>반복:</translation>
    </message>
    <message>
        <source>if cost = 0: record the placement,</source>
        <translation>비용 = 0이면: 배치를 기록하고</translation>
    </message>
    <message>
        <source>and go on with k − 1 (or k + 1)</source>
        <translation>k − 1(또는 k + 1)개로 계속</translation>
    </message>
    <message>
        <source>pick a queen and a cell at random</source>
        <translation>퀸과 칸을 무작위로 선택</translation>
    </message>
    <message>
        <source>if the change Δ ≤ 0: move her</source>
        <translation>변화량 Δ ≤ 0이면: 이동</translation>
    </message>
    <message>
        <source>else move with chance exp(−Δ / T),</source>
        <translation>아니면 exp(−Δ / T) 확률로 이동</translation>
    </message>
    <message>
        <source>or leave her</source>
        <translation>또는 그대로</translation>
    </message>
    <message>
        <source>after a stage: cool, or reheat</source>
        <translation>구간이 끝나면: 냉각/재가열</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>비용</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>퀸</translation>
    </message>
    <message>
        <source>The next free cell is %1: place a queen there.</source>
        <translation>다음 안전한 칸은 %1입니다. 그곳에 퀸을 놓습니다.</translation>
    </message>
    <message>
        <source>The scan has passed every cell that is still free: lift the queen from %1.</source>
        <translation>남은 안전한 칸을 모두 지나쳤습니다. %1의 퀸을 치웁니다.</translation>
    </message>
    <message>
        <source>Nothing is left to try with the queen on %1: lift her.</source>
        <translation>%1에 퀸을 둔 채로는 더 시도할 것이 없어 퀸을 치웁니다.</translation>
    </message>
    <message>
        <source>No free cell is left, with only %1 of the %2 queens placed.</source>
        <translation>퀸 %2개 중 %1개만 놓았는데 안전한 칸이 없습니다.</translation>
    </message>
    <message>
        <source>No free cell is left, but %1 does not beat the record of %2.</source>
        <translation>안전한 칸이 없지만, %1개로는 기록인 %2개를 깨지 못합니다.</translation>
    </message>
    <message>
        <source>The cells of the queens, in scanning order.</source>
        <translation>퀸이 놓인 칸들(훑는 순서대로).</translation>
    </message>
    <message>
        <source>A queen goes only on a cell that no other attacks.</source>
        <translation>다른 퀸이 공격하지 않는 칸에만 퀸을 놓습니다.</translation>
    </message>
    <message>
        <source>The best of all safe placements.</source>
        <translation>모든 안전한 배치 중 최적인 것.</translation>
    </message>
    <message>
        <source>No placement meets the goal: every safe one was tried.</source>
        <translation>목표에 맞는 배치 없음: 안전한 배치를 모두 시도했습니다.</translation>
    </message>
    <message>
        <source>search(from):</source>
        <translation>탐색(시작):</translation>
    </message>
    <message>
        <source>if no cell is free: record the size</source>
        <translation>안전한 칸이 없으면: 개수 기록</translation>
    </message>
    <message>
        <source>for each free cell c ≥ from:</source>
        <translation>안전한 칸 c ≥ 시작마다:</translation>
    </message>
    <message>
        <source>place a queen on c</source>
        <translation>c에 퀸 놓기</translation>
    </message>
    <message>
        <source>search(c + 1)</source>
        <translation>탐색(c + 1)</translation>
    </message>
    <message>
        <source>lift the queen</source>
        <translation>퀸 치우기</translation>
    </message>
    <message>
        <source>Closes in on the best size with bounds, symmetry and vector instructions.</source>
        <translation>한정, 대칭, 벡터 명령으로 최적 개수를 좁혀 갑니다.</translation>
    </message>
    <message>
        <source>Sets of cells, one bit each: uncovered, and still allowed.</source>
        <translation>칸마다 1비트인 집합: 덮이지 않은 칸과 아직 허용되는 칸.</translation>
    </message>
    <message>
        <source>Bounds on what the remaining queens can cover, or on how many fit.</source>
        <translation>남은 퀸이 덮을 수 있는 칸 수나 더 놓을 수 있는 개수의 한계값.</translation>
    </message>
    <message>
        <source>The best placement and its proof, or the best so far and a bound.</source>
        <translation>최적 배치와 그 증명, 또는 지금까지의 최선과 한계값.</translation>
    </message>
    <message>
        <source>No placement meets the goal: every branch was tried or bounded.</source>
        <translation>목표에 맞는 배치 없음: 모든 가지를 시도했거나 한정했습니다.</translation>
    </message>
    <message>
        <source>for k from the bound to the record:</source>
        <translation>한계값부터 기록까지 k마다:</translation>
    </message>
    <message>
        <source>for each start, up to symmetry:</source>
        <translation>시작 배치마다(대칭 제외):</translation>
    </message>
    <message>
        <source>try to complete it to k queens</source>
        <translation>퀸 k개로 완성해 보기</translation>
    </message>
    <message>
        <source>if that works: k is the best</source>
        <translation>성공하면: k가 최적</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>현재 최선</translation>
    </message>
    <message>
        <source>branches done, per cent</source>
        <translation>끝낸 가지(%)</translation>
    </message>
    <message>
        <source>No placement has fewer queens than %1. Look for one with exactly that many.</source>
        <translation>퀸이 %1개보다 적은 배치는 없습니다. 정확히 그 개수인 배치를 찾습니다.</translation>
    </message>
    <message>
        <source>No placement has more queens than %1. Look for one with exactly that many.</source>
        <translation>퀸이 %1개보다 많은 배치는 없습니다. 정확히 그 개수인 배치를 찾습니다.</translation>
    </message>
    <message>
        <source>A quick local search finds a placement of %1.</source>
        <translation>간단한 지역 탐색으로 퀸 %1개인 배치를 찾았습니다.</translation>
    </message>
    <message>
        <source>The full search finds a placement of %1, and none can be better.</source>
        <translation>완전 탐색으로 퀸 %1개인 배치를 찾았습니다. 더 나은 배치는 없습니다.</translation>
    </message>
    <message>
        <source>Start with the queens at random, each where she is least attacked. The cost is %1.</source>
        <translation>퀸을 각각 공격을 가장 덜 받는 칸에 무작위로 놓고 시작합니다. 비용은 %1입니다.</translation>
    </message>
    <message>
        <source>Start with queens on random free cells, until none is left. The cost is %1.</source>
        <translation>안전한 칸이 없어질 때까지 무작위로 퀸을 놓고 시작합니다. 비용은 %1입니다.</translation>
    </message>
    <message>
        <source>The move budget of %1 is used up. A local search rules nothing out.</source>
        <translation>이동 한도 %1회를 다 썼습니다. 지역 탐색은 어떤 가능성도 배제하지 못합니다.</translation>
    </message>
    <message>
        <source>Take away the queen on %1, who is least missed, and go on with %2. The cost is %3.</source>
        <translation>빠져도 영향이 가장 적은 %1의 퀸을 빼고 %2개로 계속합니다. 비용은 %3입니다.</translation>
    </message>
    <message>
        <source>Add a queen on %1, where she is least attacked, and go on with %2. The cost is %3.</source>
        <translation>공격을 가장 덜 받는 %1에 퀸을 더해 %2개로 계속합니다. 비용은 %3입니다.</translation>
    </message>
    <message>
        <source>No move is left to try. A local search rules nothing out.</source>
        <translation>더 시도할 이동이 없습니다. 지역 탐색은 어떤 가능성도 배제하지 못합니다.</translation>
    </message>
    <message>
        <source>Move budget</source>
        <translation>이동 한도</translation>
    </message>
    <message>
        <source>The search ends after trying this many moves.</source>
        <translation>이만큼 이동을 시도하면 탐색을 끝냅니다.</translation>
    </message>
    <message>
        <source>The cells of k queens, who may attack each other.</source>
        <translation>퀸 k개가 놓인 칸. 서로 공격해도 됩니다.</translation>
    </message>
    <message>
        <source>The best placement that reached cost 0.</source>
        <translation>비용 0에 도달한 배치 중 가장 좋은 것.</translation>
    </message>
    <message>
        <source>The moves run out, which says nothing about a better placement.</source>
        <translation>이동 횟수가 바닥나도 더 나은 배치가 있는지는 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Only a queen on %2 can still cover %1, so place her at once.</source>
        <translation>이제 %1 칸을 덮을 수 있는 자리는 %2뿐이므로 바로 퀸을 놓습니다.</translation>
    </message>
    <message>
        <source>The only safe cell in %1 is %2, so place a queen there at once.</source>
        <translation>%1에서 안전한 칸은 %2뿐이므로 바로 퀸을 놓습니다.</translation>
    </message>
    <message>
        <source>With %1 placed, covering the rest takes at least %2 more. That cannot beat the record of %3.</source>
        <translation>%1개를 놓았고, 나머지를 덮으려면 적어도 %2개가 더 필요합니다. 기록인 %3개를 깰 수 없습니다.</translation>
    </message>
    <message>
        <source>With %1 placed, the open lines take at most %2 more. That cannot beat the record of %3.</source>
        <translation>%1개를 놓았고, 남은 줄에는 많아야 %2개가 더 들어갑니다. 기록인 %3개를 깰 수 없습니다.</translation>
    </message>
    <message>
        <source>Dead end: every cell that could cover %1 is attacked or ruled out.</source>
        <translation>막다른 곳입니다. %1 칸을 덮을 수 있는 칸이 모두 공격받거나 제외되었습니다.</translation>
    </message>
    <message>
        <source>Dead end: %1 needs a queen, and has no safe cell.</source>
        <translation>막다른 곳입니다. %1에 퀸이 필요한데 안전한 칸이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is the hardest cell to cover: only %2 safe cells reach it.</source>
        <translation>가장 덮기 어려운 칸은 %1입니다. 여기에 닿는 안전한 칸이 %2개뿐입니다.</translation>
    </message>
    <message>
        <source>Branch on %1, which has the fewest safe cells: %2.</source>
        <translation>안전한 칸이 %2개로 가장 적은 %1에서 분기합니다.</translation>
    </message>
    <message>
        <source>Try a queen on %1.</source>
        <translation>%1에 퀸을 놓아 봅니다.</translation>
    </message>
    <message>
        <source>Everything with a queen on %1 has been tried: lift her, and rule that cell out.</source>
        <translation>%1에 퀸을 두는 경우를 모두 시도했습니다. 퀸을 치우고 그 칸을 제외합니다.</translation>
    </message>
    <message>
        <source>Try leaving %1 empty.</source>
        <translation>%1에 퀸을 놓지 않는 경우를 시도합니다.</translation>
    </message>
    <message>
        <source>Every choice for %1 has been tried.</source>
        <translation>%1에 대한 선택을 모두 시도했습니다.</translation>
    </message>
    <message>
        <source>Constraint propagation</source>
        <translation>제약 전파</translation>
    </message>
    <message>
        <source>Branches where the fewest cells are left, and places forced queens at once.</source>
        <translation>남은 칸이 가장 적은 곳에서 분기하고, 자리가 정해진 퀸은 바로 놓습니다.</translation>
    </message>
    <message>
        <source>Each cell: a queen, ruled out or still open.</source>
        <translation>각 칸: 퀸, 제외, 미정 중 하나.</translation>
    </message>
    <message>
        <source>A cell or a line that needs a queen must keep a safe cell for her.</source>
        <translation>퀸이 필요한 칸이나 줄에는 안전한 칸이 남아 있어야 합니다.</translation>
    </message>
    <message>
        <source>The best placement, with every branch tried or bounded.</source>
        <translation>모든 가지를 시도하거나 한정해서 얻은 최적 배치.</translation>
    </message>
    <message>
        <source>No placement meets the goal: every branch ran into a dead end.</source>
        <translation>목표에 맞는 배치 없음: 모든 가지가 막다른 곳에 닿았습니다.</translation>
    </message>
    <message>
        <source>search():</source>
        <translation>탐색():</translation>
    </message>
    <message>
        <source>if finished: record the placement</source>
        <translation>완성이면: 배치 기록</translation>
    </message>
    <message>
        <source>if the record is out of reach: prune</source>
        <translation>기록을 깰 수 없으면: 가지치기</translation>
    </message>
    <message>
        <source>pick the tightest cell or line</source>
        <translation>가장 빠듯한 칸이나 줄 선택</translation>
    </message>
    <message>
        <source>if it has no safe cell: fail</source>
        <translation>안전한 칸이 없으면: 실패</translation>
    </message>
    <message>
        <source>if one is forced: place it, repeat</source>
        <translation>하나뿐이면: 놓고 반복</translation>
    </message>
    <message>
        <source>for each of its safe cells c:</source>
        <translation>그곳의 안전한 칸 c마다:</translation>
    </message>
    <message>
        <source>place a queen on c; search()</source>
        <translation>c에 퀸 놓기; 탐색()</translation>
    </message>
    <message>
        <source>lift her; rule c out</source>
        <translation>퀸 치우기; c 제외</translation>
    </message>
    <message>
        <source>for most: leave it empty; search()</source>
        <translation>최대 개수면: 비워 두고 탐색()</translation>
    </message>
    <message>
        <source>Every row has a queen, and no two attack: a solution.</source>
        <translation>모든 줄에 퀸이 있고 서로 공격하지 않습니다. 해입니다.</translation>
    </message>
    <message>
        <source>No free cell is left. A new record for the fewest queens: %1.</source>
        <translation>안전한 칸이 없습니다. 최소 개수 신기록은 %1개입니다.</translation>
    </message>
    <message>
        <source>No two queens attack. A new record for the most queens: %1.</source>
        <translation>서로 공격하는 퀸이 없습니다. 최대 개수 신기록은 %1개입니다.</translation>
    </message>
    <message>
        <source>This placement equals the record of %1.</source>
        <translation>이 배치는 기록인 %1개와 같습니다.</translation>
    </message>
    <message>
        <source>The search has stalled, so put the queens down afresh. The cost is %1.</source>
        <translation>탐색이 정체되어 퀸을 새로 놓습니다. 비용은 %1입니다.</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>칸</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>moves left</source>
        <translation>남은 이동</translation>
    </message>
    <message>
        <source>keeps its queen</source>
        <translation>퀸 유지</translation>
    </message>
    <message>
        <source>stays empty</source>
        <translation>비워 둠</translation>
    </message>
    <message>
        <source>Tabu search</source>
        <translation>타부 탐색</translation>
    </message>
    <message>
        <source>Longest tenure</source>
        <translation>최장 타부 기간</translation>
    </message>
    <message>
        <source>A cell that loses its queen stays empty for up to this many moves.</source>
        <translation>퀸이 떠난 칸은 최대 이 횟수만큼 이동하는 동안 비워 둡니다.</translation>
    </message>
    <message>
        <source>Moves before a restart</source>
        <translation>재시작까지의 이동 횟수</translation>
    </message>
    <message>
        <source>After this many moves without a record, the queens are put down afresh.</source>
        <translation>신기록 없이 이만큼 이동하면 퀸을 새로 놓습니다.</translation>
    </message>
    <message>
        <source>if stalled: start afresh</source>
        <translation>정체되면: 새로 시작</translation>
    </message>
    <message>
        <source>make it, even if it is worse,</source>
        <translation>나빠지더라도 이동하고</translation>
    </message>
    <message>
        <source>and make undoing it tabu</source>
        <translation>되돌리기를 타부로 지정</translation>
    </message>
    <message>
        <source>Tabu list</source>
        <translation>타부 목록</translation>
    </message>
    <message>
        <source>Queens stand in 2 or 3 dimensions, not %1.</source>
        <translation>퀸은 %1차원이 아니라 2차원이나 3차원에 놓입니다.</translation>
    </message>
    <message>
        <source>A cube&apos;s size must be from 1 to %1, not %2.</source>
        <translation>큐브의 크기는 1~%1 범위여야 하는데 %2입니다.</translation>
    </message>
    <message>
        <source>A board&apos;s size must be from 1 to %1, not %2.</source>
        <translation>보드의 크기는 1~%1 범위여야 하는데 %2입니다.</translation>
    </message>
    <message>
        <source>Cells must be listed once each, in order.</source>
        <translation>칸은 순서대로 한 번씩만 나열해야 합니다.</translation>
    </message>
    <message>
        <source>A listed cell lies outside the puzzle.</source>
        <translation>나열된 칸 중에 퍼즐을 벗어난 칸이 있습니다.</translation>
    </message>
    <message>
        <source>A fixed queen stands on a forbidden cell.</source>
        <translation>고정된 퀸이 금지 칸에 있습니다.</translation>
    </message>
    <message>
        <source>the row y=%1</source>
        <translation>y=%1 행</translation>
    </message>
    <message>
        <source>the column x=%1</source>
        <translation>x=%1 열</translation>
    </message>
    <message>
        <source>the line y=%1, z=%2</source>
        <translation>y=%1, z=%2 줄</translation>
    </message>
    <message>
        <source>the line x=%1, z=%2</source>
        <translation>x=%1, z=%2 줄</translation>
    </message>
    <message>
        <source>the line x=%1, y=%2</source>
        <translation>x=%1, y=%2 줄</translation>
    </message>
    <message>
        <source>The fixed queens at %1 and %2 attack each other.</source>
        <translation>%1, %2에 고정된 두 퀸이 서로 공격합니다.</translation>
    </message>
    <message>
        <source>most queens</source>
        <translation>최대 개수</translation>
    </message>
    <message>
        <source>classic: a queen in every row</source>
        <translation>고전: 줄마다 퀸 하나</translation>
    </message>
    <message>
        <source>Tree search</source>
        <translation>트리 탐색</translation>
    </message>
    <message>
        <source>Metaheuristics</source>
        <translation>메타휴리스틱</translation>
    </message>
    <message>
        <source>Human techniques</source>
        <translation>사람의 풀이 기법</translation>
    </message>
    <message>
        <source>Built for speed</source>
        <translation>속도 중심</translation>
    </message>
    <message>
        <source>Rules as programs</source>
        <translation>규칙을 프로그램으로</translation>
    </message>
    <message>
        <source>Other discrete problems</source>
        <translation>다른 이산 문제</translation>
    </message>
    <message>
        <source>Joining subproblems</source>
        <translation>부분 문제 결합</translation>
    </message>
    <message>
        <source>Solver technology</source>
        <translation>솔버 기술</translation>
    </message>
    <message>
        <source>Relaxations and messages</source>
        <translation>완화와 메시지 전달</translation>
    </message>
    <message>
        <source>Dynamics and quantum</source>
        <translation>동역학과 양자</translation>
    </message>
    <message>
        <source>The search was stopped before it finished.</source>
        <translation>탐색이 끝나기 전에 중지되었습니다.</translation>
    </message>
    <message>
        <source>The node limit was reached.</source>
        <translation>노드 한도에 도달했습니다.</translation>
    </message>
    <message>
        <source>The time limit was reached.</source>
        <translation>시간 한도에 도달했습니다.</translation>
    </message>
    <message>
        <source>The count is too large to hold.</source>
        <translation>개수가 너무 커서 나타낼 수 없습니다.</translation>
    </message>
    <message>
        <source>This method is incomplete: it can find a solution, but rule nothing out.</source>
        <translation>불완전한 방법입니다. 해를 찾을 수는 있지만 어떤 가능성도 배제하지 못합니다.</translation>
    </message>
    <message>
        <source>Counting stopped at the limit of %1.</source>
        <translation>한도인 %1개에서 세기를 멈췄습니다.</translation>
    </message>
    <message>
        <source>The search ended before it had covered every possibility.</source>
        <translation>모든 가능성을 살피기 전에 탐색이 끝났습니다.</translation>
    </message>
    <message>
        <source>The best score is %1: no route scores more.</source>
        <translation>최고 점수는 %1점입니다. 더 높은 경로는 없습니다.</translation>
    </message>
    <message>
        <source>The most is %1: no placement holds more queens.</source>
        <translation>최대 개수는 %1개입니다. 퀸이 더 많은 배치는 없습니다.</translation>
    </message>
    <message>
        <source>Proved best</source>
        <translation>최적 증명됨</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>현재 최선</translation>
    </message>
    <message>
        <source>The best found is %1. It is not proved best, but nothing can beat %2.</source>
        <translation>찾은 최선은 %1입니다. 최적임은 증명되지 않았지만 %2보다 좋을 수는 없습니다.</translation>
    </message>
    <message>
        <source>The best found is %1. It is not proved best.</source>
        <translation>찾은 최선은 %1입니다. 최적임은 증명되지 않았습니다.</translation>
    </message>
    <message>
        <source>Proved unique</source>
        <translation>유일해 증명됨</translation>
    </message>
    <message>
        <source>There is exactly one solution.</source>
        <translation>해가 정확히 하나 있습니다.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>풀이 완료</translation>
    </message>
    <message>
        <source>One solution was found and checked. There may be others.</source>
        <translation>해 하나를 찾아 검증했습니다. 다른 해가 더 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Not unique</source>
        <translation>유일해 아님</translation>
    </message>
    <message>
        <source>There is more than one solution: two were found.</source>
        <translation>해가 여럿입니다. 두 개를 찾았습니다.</translation>
    </message>
    <message>
        <source>Exact count</source>
        <translation>정확한 개수</translation>
    </message>
    <message>
        <source>There are exactly %1 routes.</source>
        <translation>경로는 정확히 %1개입니다.</translation>
    </message>
    <message>
        <source>There are exactly %1 solutions.</source>
        <translation>해는 정확히 %1개입니다.</translation>
    </message>
    <message>
        <source>Count unfinished</source>
        <translation>세기 미완료</translation>
    </message>
    <message>
        <source>There are at least %1 routes.</source>
        <translation>경로는 적어도 %1개입니다.</translation>
    </message>
    <message>
        <source>There are at least %1 solutions.</source>
        <translation>해는 적어도 %1개입니다.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>No solution was found, which does not prove that there is none.</source>
        <translation>해를 찾지 못했습니다. 해가 없다는 증명은 아닙니다.</translation>
    </message>
    <message>
        <source>There is no solution: every possibility was ruled out.</source>
        <translation>해가 없습니다. 모든 가능성이 배제되었습니다.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>해 없음</translation>
    </message>
    <message>
        <source>Go through the items from the smallest up. Together they make %1.</source>
        <translation>작은 항목부터 차례로 살펴봅니다. 모두 더하면 %1입니다.</translation>
    </message>
    <message>
        <source>The items taken make %1: a solution.</source>
        <translation>선택한 항목의 합이 %1입니다. 해입니다.</translation>
    </message>
    <message>
        <source>Take %1. The sum is now %2.</source>
        <translation>%1 항목을 선택합니다. 합은 이제 %2입니다.</translation>
    </message>
    <message>
        <source>Leave %1. The sum stays %2.</source>
        <translation>%1 항목을 제외합니다. 합은 그대로 %2입니다.</translation>
    </message>
    <message>
        <source>Undo the decision about %1.</source>
        <translation>%1에 대한 결정을 되돌립니다.</translation>
    </message>
    <message>
        <source>Even with all that remains, %1 + %2 falls short of %3.</source>
        <translation>남은 것을 모두 더해도 %1 + %2, 목표인 %3에 못 미칩니다.</translation>
    </message>
    <message>
        <source>Even the smallest item left overshoots: %1 + %2 is above %3.</source>
        <translation>가장 작은 남은 항목만 더해도 %1 + %2, 목표인 %3보다 큽니다.</translation>
    </message>
    <message>
        <source>Backtracking with bounds</source>
        <translation>한정 함수 백트래킹</translation>
    </message>
    <message>
        <source>Prunes a node whose sum can only fall short or overshoot.</source>
        <translation>합이 모자라거나 넘칠 수밖에 없는 노드를 가지치기합니다.</translation>
    </message>
    <message>
        <source>Each item: taken or left.</source>
        <translation>각 항목: 선택 또는 제외.</translation>
    </message>
    <message>
        <source>Two bounding functions on the sum so far.</source>
        <translation>지금까지의 합에 대한 한정 함수 두 개.</translation>
    </message>
    <message>
        <source>Every subset that makes the target.</source>
        <translation>합이 목표와 같은 모든 부분집합.</translation>
    </message>
    <message>
        <source>No subset makes it: each was tried or bounded.</source>
        <translation>맞는 부분집합 없음: 모두 시도했거나 한정했습니다.</translation>
    </message>
    <message>
        <source>search(i, sum):</source>
        <translation>탐색(i, 합):</translation>
    </message>
    <message>
        <source>if sum = target: report it</source>
        <translation>합 = 목표이면: 보고</translation>
    </message>
    <message>
        <source>if sum + rest &lt; target: prune</source>
        <translation>합 + 나머지 &lt; 목표: 가지치기</translation>
    </message>
    <message>
        <source>if sum + item i &gt; target: prune</source>
        <translation>합 + 항목 i &gt; 목표: 가지치기</translation>
    </message>
    <message>
        <source>else for x in 1, 0:</source>
        <translation>아니면 x = 1, 0마다:</translation>
    </message>
    <message>
        <source>take item i if x = 1</source>
        <translation>x = 1이면 항목 i 선택</translation>
    </message>
    <message>
        <source>search(i + 1, new sum)</source>
        <translation>탐색(i + 1, 새 합)</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Every item is decided, and the sum is %1, not %2.</source>
        <translation>모든 항목을 결정했습니다. 목표는 %2인데 합은 %1입니다.</translation>
    </message>
    <message>
        <source>Every subset</source>
        <translation>모든 부분집합</translation>
    </message>
    <message>
        <source>Visits all 2ⁿ leaves and tests each one.</source>
        <translation>잎 2ⁿ개를 모두 방문해 하나씩 검사합니다.</translation>
    </message>
    <message>
        <source>One test of the sum, at each leaf.</source>
        <translation>잎마다 합을 한 번 검사합니다.</translation>
    </message>
    <message>
        <source>No subset makes it: all were tried.</source>
        <translation>맞는 부분집합 없음: 모두 시도했습니다.</translation>
    </message>
    <message>
        <source>if every item is decided:</source>
        <translation>모든 항목을 정했으면:</translation>
    </message>
    <message>
        <source>otherwise: dead end</source>
        <translation>아니면: 막다른 곳</translation>
    </message>
    <message>
        <source>There can be at most %1 items, not %2.</source>
        <translation>항목은 최대 %1개인데 %2개가 있습니다.</translation>
    </message>
    <message>
        <source>An item must be from 1 to %1, not %2.</source>
        <translation>항목은 1~%1 범위여야 하는데 %2입니다.</translation>
    </message>
    <message>
        <source>The target must be from 0 to %1, not %2.</source>
        <translation>목표는 0~%1 범위여야 하는데 %2입니다.</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>%1 선택</translation>
    </message>
    <message>
        <source>leave %1</source>
        <translation>%1 제외</translation>
    </message>
    <message>
        <source>find a subset</source>
        <translation>부분집합 찾기</translation>
    </message>
    <message>
        <source>count subsets</source>
        <translation>부분집합 세기</translation>
    </message>
    <message>
        <source>A %1×%1 sudoku takes only digits from 1 to %1.</source>
        <translation>%1×%1 스도쿠에는 1부터 %1까지의 숫자만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>the digit of %1</source>
        <translation>%1의 숫자</translation>
    </message>
    <message>
        <source>the %1 of %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>대칭 없음</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180° 회전</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>90° 회전</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>좌우</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>상하</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>대각선</translation>
    </message>
    <message>
        <source>The generator was stopped.</source>
        <translation>생성이 중지되었습니다.</translation>
    </message>
    <message>
        <source>None of the %1 grids tried gave such a puzzle. Another size, symmetry or seed may, if there is one.</source>
        <translation>시도한 격자 %1개에서 그런 퍼즐이 나오지 않았습니다. 그런 퍼즐이 있다면 다른 크기, 대칭, 시드에서 나올 수 있습니다.</translation>
    </message>
    <message>
        <source>No sudoku has %1 rows: try 4, 6, 9, 12, 16 or 25.</source>
        <translation>행이 %1개인 스도쿠는 없습니다. 4, 6, 9, 12, 16, 25 중에서 고르세요.</translation>
    </message>
    <message>
        <source>The position does not fit the puzzle.</source>
        <translation>풀이 상태가 퍼즐과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The puzzle is solved.</source>
        <translation>퍼즐을 다 풀었습니다.</translation>
    </message>
    <message>
        <source>Right so far: the puzzle can still be solved from here.</source>
        <translation>지금까지는 맞습니다. 이대로 끝까지 풀 수 있습니다.</translation>
    </message>
    <message>
        <source>Something has gone wrong: no solution is left from here.</source>
        <translation>어딘가 잘못되었습니다. 이대로는 해가 없습니다.</translation>
    </message>
    <message>
        <source>The digits are right so far, but the pencil marks leave out a digit that is needed.</source>
        <translation>숫자는 지금까지 맞지만, 꼭 필요한 숫자가 메모에서 빠졌습니다.</translation>
    </message>
    <message>
        <source>The search for a hint was stopped.</source>
        <translation>힌트 찾기가 중지되었습니다.</translation>
    </message>
    <message>
        <source>Whether the puzzle can still be solved from here was not settled in time.</source>
        <translation>이대로 끝까지 풀 수 있는지 시간 안에 확정하지 못했습니다.</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>힌트 없음</translation>
    </message>
    <message>
        <source>The puzzle has more than one solution and no technique applies, so this is a guess: %1 could be %2, and %3 leads to a solution.</source>
        <translation>해가 여럿이고 쓸 수 있는 기법이 없어 추측합니다. %1의 후보는 %2인데, %3일 때 해로 이어집니다.</translation>
    </message>
    <message>
        <source>Wrong elimination</source>
        <translation>잘못 지운 후보</translation>
    </message>
    <message>
        <source>The pencil marks of %1 are wrong.</source>
        <translation>%1의 메모가 틀렸습니다.</translation>
    </message>
    <message>
        <source>No solution has %1 in %2: its true digit has been left out of its pencil marks.</source>
        <translation>%2의 숫자가 %1인 해는 없습니다. 정답 숫자가 메모에서 빠졌습니다.</translation>
    </message>
    <message>
        <source>Mark the candidates of %1 again, or go back to before the mistake.</source>
        <translation>%1의 후보를 다시 적거나, 틀리기 전으로 돌아가세요.</translation>
    </message>
    <message>
        <source>No solution has %1 in %2.</source>
        <translation>%2의 숫자가 %1인 해는 없습니다.</translation>
    </message>
    <message>
        <source>Wrong entry</source>
        <translation>잘못된 입력</translation>
    </message>
    <message>
        <source>The %1 in %2 is wrong.</source>
        <translation>%2에 넣은 %1, 이 숫자가 틀렸습니다.</translation>
    </message>
    <message>
        <source>Clear %1, or go back to before the mistake.</source>
        <translation>%1 칸을 지우거나, 틀리기 전으로 돌아가세요.</translation>
    </message>
    <message>
        <source>There is a repeated %1 in %2.</source>
        <translation>%2에서 중복된 숫자는 %1입니다.</translation>
    </message>
    <message>
        <source>The cells %1 and %2 clash: both are %3 in %4.</source>
        <translation>%1, %2 칸이 충돌합니다. %4에서 둘 다 %3입니다.</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>막다른 곳</translation>
    </message>
    <message>
        <source>No solution fits all that is written in %1.</source>
        <translation>%1에 적힌 내용을 모두 만족하는 해는 없습니다.</translation>
    </message>
    <message>
        <source>Change one of %1, or go back to before the mistake.</source>
        <translation>%1 중 하나를 바꾸거나, 틀리기 전으로 돌아가세요.</translation>
    </message>
    <message>
        <source>Swap %1 and %2: the cost falls to %3.</source>
        <translation>%1, %2 칸을 맞바꿉니다. 비용이 %3까지 내려갑니다.</translation>
    </message>
    <message>
        <source>Swap %1 and %2: the cost stays at %3.</source>
        <translation>%1, %2 칸을 맞바꿉니다. 비용은 그대로 %3입니다.</translation>
    </message>
    <message>
        <source>Swap %1 and %2, though the cost rises by %3. The chance of that was %4.</source>
        <translation>비용이 %3만큼 오르지만 %1, %2 칸을 맞바꿉니다. 그럴 확률은 %4입니다.</translation>
    </message>
    <message>
        <source>Leave %1 and %2: a swap would add %3, and lost the draw at chance %4.</source>
        <translation>%1, %2 칸을 그대로 둡니다. 맞바꾸면 비용이 %3만큼 오르는데, 확률 %4의 추첨에서 떨어졌습니다.</translation>
    </message>
    <message>
        <source>The board has frozen unsolved, so heat it to %1 again.</source>
        <translation>보드가 풀리지 않은 채 굳어서 온도를 다시 %1까지 올립니다.</translation>
    </message>
    <message>
        <source>Cool to %1: a swap that raises the cost is now less likely.</source>
        <translation>온도를 %1까지 낮춥니다. 비용을 올리는 교환이 더 드물어집니다.</translation>
    </message>
    <message>
        <source>Swaps digits at random, and accepts a worse board less often as it cools.</source>
        <translation>숫자를 무작위로 맞바꾸며, 식을수록 나빠진 보드를 덜 받아들입니다.</translation>
    </message>
    <message>
        <source>Highest temperature</source>
        <translation>최고 온도</translation>
    </message>
    <message>
        <source>Where each round of cooling starts.</source>
        <translation>매번 냉각을 시작하는 온도입니다.</translation>
    </message>
    <message>
        <source>Below this, the board is heated again.</source>
        <translation>이보다 낮아지면 보드를 다시 가열합니다.</translation>
    </message>
    <message>
        <source>Multiplies the temperature after every blanks² moves.</source>
        <translation>(빈칸 수)²번 이동할 때마다 온도에 곱합니다.</translation>
    </message>
    <message>
        <source>How many swaps to try before giving up.</source>
        <translation>포기할 때까지 시도할 교환 횟수입니다.</translation>
    </message>
    <message>
        <source>fill each box at random; T ← hot</source>
        <translation>박스마다 무작위 채움; T ← 고온</translation>
    </message>
    <message>
        <source>while cost &gt; 0:</source>
        <translation>비용 &gt; 0인 동안:</translation>
    </message>
    <message>
        <source>pick two free cells of a box</source>
        <translation>한 박스의 비고정 칸 둘 선택</translation>
    </message>
    <message>
        <source>if a swap costs no more: swap</source>
        <translation>비용이 늘지 않으면: 교환</translation>
    </message>
    <message>
        <source>else swap with chance e^(−rise/T)</source>
        <translation>아니면 e^(−증가/T) 확률로 교환</translation>
    </message>
    <message>
        <source>or leave them</source>
        <translation>또는 그대로</translation>
    </message>
    <message>
        <source>every blanks² moves: lower T</source>
        <translation>빈칸²번 이동마다: T 낮춤</translation>
    </message>
    <message>
        <source>if T &lt; cold: T ← hot</source>
        <translation>T &lt; 저온이면: T ← 고온</translation>
    </message>
    <message>
        <source>report the board</source>
        <translation>보드 보고</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>비용</translation>
    </message>
    <message>
        <source>Lowest cost</source>
        <translation>최저 비용</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>온도</translation>
    </message>
    <message>
        <source>No blank is left: a solution.</source>
        <translation>빈칸이 없습니다. 해입니다.</translation>
    </message>
    <message>
        <source>The puzzle allows %1 no digit at all.</source>
        <translation>이 퍼즐에서 %1에는 어떤 숫자도 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Put %1 in %2: its row, column and box have none.</source>
        <translation>%2에 %1 숫자를 넣습니다. 같은 행, 열, 박스에 없는 숫자입니다.</translation>
    </message>
    <message>
        <source>Everything after %1 in %2 was tried: take it back.</source>
        <translation>%2의 숫자가 %1인 경우를 모두 시도했으므로 되돌립니다.</translation>
    </message>
    <message>
        <source>%1 cannot go in %2: %3 already has it, in %4.</source>
        <translation>%2에 %1 숫자는 넣을 수 없습니다. %3의 %4에 이미 있습니다.</translation>
    </message>
    <message>
        <source>Tries digits in reading order, and goes back when none fits.</source>
        <translation>읽는 순서대로 숫자를 넣어 보고, 맞는 숫자가 없으면 되돌아갑니다.</translation>
    </message>
    <message>
        <source>A digit for each blank.</source>
        <translation>빈칸마다 숫자 하나.</translation>
    </message>
    <message>
        <source>Each digit is tested against its row, column and box.</source>
        <translation>숫자마다 같은 행, 열, 박스와 대조합니다.</translation>
    </message>
    <message>
        <source>Every solution, one after another.</source>
        <translation>모든 해를 하나씩 차례로.</translation>
    </message>
    <message>
        <source>No solution: every branch ended in a clash.</source>
        <translation>해 없음: 모든 가지가 충돌로 끝났습니다.</translation>
    </message>
    <message>
        <source>if no blank is left: report it</source>
        <translation>빈칸이 없으면: 보고</translation>
    </message>
    <message>
        <source>cell ← the first blank</source>
        <translation>칸 ← 첫 빈칸</translation>
    </message>
    <message>
        <source>for each digit, upwards:</source>
        <translation>작은 숫자부터 차례로:</translation>
    </message>
    <message>
        <source>if it clashes: skip it</source>
        <translation>충돌하면: 건너뜀</translation>
    </message>
    <message>
        <source>put it in the cell</source>
        <translation>칸에 넣기</translation>
    </message>
    <message>
        <source>search()</source>
        <translation>탐색()</translation>
    </message>
    <message>
        <source>take it back</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Attempt %1 fixes every blank and leaves no factor empty: a solution.</source>
        <translation>%1번째 시도에서 빈칸을 모두 확정했고 빈 인자도 없습니다. 해입니다.</translation>
    </message>
    <message>
        <source>Every attempt ended in a contradiction, up to attempt %1, the last allowed.</source>
        <translation>마지막인 %1번째 시도까지 모두 모순으로 끝났습니다.</translation>
    </message>
    <message>
        <source>Attempt %1: each candidate is a bit, tied to four factors that each want exactly one on.</source>
        <translation>%1번째 시도: 후보는 각각 비트이고, 정확히 하나만 켜지기를 요구하는 인자 네 개에 연결됩니다.</translation>
    </message>
    <message>
        <source>Fix %1, the surest bit, believed with a probability of %2. Its rivals go.</source>
        <translation>확률 %2인 가장 확실한 비트를 확정합니다: %1. 경쟁 후보는 사라집니다.</translation>
    </message>
    <message>
        <source>Sweep %1: each factor tells each bit how weak its rivals are. The strongest belief is %2.</source>
        <translation>%1번째 스윕: 각 인자가 비트마다 경쟁 후보가 얼마나 약한지 알립니다. 가장 강한 신뢰는 %2입니다.</translation>
    </message>
    <message>
        <source>%1 has no candidate left, so some belief was wrong. Start again, with noise.</source>
        <translation>%1에 후보가 남지 않았으니 어떤 신뢰가 틀렸습니다. 잡음을 넣어 다시 시작합니다.</translation>
    </message>
    <message>
        <source>%1 has no place left in %2, so some belief was wrong. Start again, with noise.</source>
        <translation>%2에 %1의 자리가 남지 않았으니 어떤 신뢰가 틀렸습니다. 잡음을 넣어 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Belief propagation</source>
        <translation>신뢰 전파</translation>
    </message>
    <message>
        <source>Rules and candidates trade probabilities, and the surest candidate is fixed, one at a time.</source>
        <translation>규칙과 후보가 확률을 주고받으며, 가장 확실한 후보를 하나씩 확정합니다.</translation>
    </message>
    <message>
        <source>A random bit for each candidate.</source>
        <translation>후보마다 확률 비트 하나.</translation>
    </message>
    <message>
        <source>Exactly-one factors that send messages to their bits.</source>
        <translation>비트에 메시지를 보내는 ‘정확히 하나’ 인자.</translation>
    </message>
    <message>
        <source>The bits that were fixed, surest first.</source>
        <translation>확실한 것부터 확정한 비트들.</translation>
    </message>
    <message>
        <source>Cycles misled the beliefs. Nothing is proved.</source>
        <translation>사이클 때문에 신뢰가 빗나갔습니다. 증명된 것은 없습니다.</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>스윕 횟수</translation>
    </message>
    <message>
        <source>Rounds of messages before each choice.</source>
        <translation>선택할 때마다 그 전에 메시지를 주고받는 횟수입니다.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>잡음</translation>
    </message>
    <message>
        <source>The spread of the prior log-odds in every attempt after the first.</source>
        <translation>두 번째 시도부터 사전 로그 오즈에 주는 퍼짐의 크기입니다.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>시도 횟수</translation>
    </message>
    <message>
        <source>How often to start before giving up.</source>
        <translation>포기할 때까지 새로 시작하는 횟수입니다.</translation>
    </message>
    <message>
        <source>start from the candidates</source>
        <translation>후보에서 시작</translation>
    </message>
    <message>
        <source>while a blank remains:</source>
        <translation>빈칸이 남은 동안:</translation>
    </message>
    <message>
        <source>reset all messages</source>
        <translation>메시지 모두 초기화</translation>
    </message>
    <message>
        <source>sweep: message ← 1 / Σ rivals</source>
        <translation>스윕: 메시지 ← 1 / Σ 경쟁자</translation>
    </message>
    <message>
        <source>fix the surest bit; drop rivals</source>
        <translation>최유력 비트 확정; 경쟁자 제거</translation>
    </message>
    <message>
        <source>if a factor is empty: restart</source>
        <translation>빈 인자가 있으면: 재시작</translation>
    </message>
    <message>
        <source>report the fixed bits</source>
        <translation>확정한 비트 보고</translation>
    </message>
    <message>
        <source>Blanks left</source>
        <translation>남은 빈칸</translation>
    </message>
    <message>
        <source>Marginals</source>
        <translation>주변 확률</translation>
    </message>
    <message>
        <source>The store starts with “fixed” for each given, and “candidate” for each digit left open.</source>
        <translation>저장소는 단서마다 “fixed”, 가능한 숫자마다 “candidate”를 담고 시작합니다.</translation>
    </message>
    <message>
        <source>Every cell is fixed: a solution.</source>
        <translation>모든 칸이 확정되었습니다. 해입니다.</translation>
    </message>
    <message>
        <source>No rule can fire and branching is off, so the open cells stay open.</source>
        <translation>적용할 규칙이 없고 분기가 꺼져 있어, 미정인 칸은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>No rule can fire. Branch: add “fixed” for %1.</source>
        <translation>적용할 규칙이 없습니다. 분기하여 %1에 대한 “fixed”를 추가합니다.</translation>
    </message>
    <message>
        <source>Put the store back as it was before %1.</source>
        <translation>저장소를 %1 이전 상태로 되돌립니다.</translation>
    </message>
    <message>
        <source>%1 has no candidate left: the store fails.</source>
        <translation>%1에 후보가 남지 않아 저장소가 실패합니다.</translation>
    </message>
    <message>
        <source>%1 has no place left in %2: the store fails.</source>
        <translation>%2에 %1의 자리가 남지 않아 저장소가 실패합니다.</translation>
    </message>
    <message>
        <source>%1 is fixed, so the candidate %2 goes.</source>
        <translation>%1 확정에 따라 %2 후보가 사라집니다.</translation>
    </message>
    <message>
        <source>%1 is the last candidate of %2: fix it.</source>
        <translation>%2의 마지막 후보는 %1입니다. 이를 확정합니다.</translation>
    </message>
    <message>
        <source>%1 is the last place for %2 in %3: fix it.</source>
        <translation>%3에서 %2의 마지막 자리는 %1입니다. 이를 확정합니다.</translation>
    </message>
    <message>
        <source>Constraint Handling Rules</source>
        <translation>제약 처리 규칙(CHR)</translation>
    </message>
    <message>
        <source>Twelve rules rewrite a store of constraints.</source>
        <translation>규칙 열두 개가 제약 저장소를 고쳐 씁니다.</translation>
    </message>
    <message>
        <source>A “candidate” or “fixed” constraint in a store.</source>
        <translation>저장소에 든 “candidate” 또는 “fixed” 제약.</translation>
    </message>
    <message>
        <source>Heads, a guard and a body, which a matcher fires.</source>
        <translation>매처가 적용하는 머리, 가드, 몸체.</translation>
    </message>
    <message>
        <source>A store in which every cell is fixed.</source>
        <translation>모든 칸이 확정된 저장소.</translation>
    </message>
    <message>
        <source>Every branch fails: there is no solution. Without branching, a stall proves nothing.</source>
        <translation>모든 가지가 실패하면 해가 없습니다. 분기 없이 멈춘 것은 아무 증명도 되지 않습니다.</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>분기</translation>
    </message>
    <message>
        <source>Try each candidate of a cell when no rule can fire. Without it, the run stalls.</source>
        <translation>적용할 규칙이 없을 때 한 칸의 후보를 차례로 시도합니다. 끄면 그 자리에서 멈춥니다.</translation>
    </message>
    <message>
        <source>fill the store from the givens</source>
        <translation>단서로 저장소 채우기</translation>
    </message>
    <message>
        <source>solve(store):</source>
        <translation>풀기(저장소):</translation>
    </message>
    <message>
        <source>fire the first rule that matches:</source>
        <translation>처음 맞는 규칙 적용:</translation>
    </message>
    <message>
        <source>fixed \ candidate &lt;=&gt; true</source>
        <translation>fixed \ candidate &lt;=&gt; true</translation>
    </message>
    <message>
        <source>no candidate, no fixed &lt;=&gt; fail</source>
        <translation>candidate·fixed 없음 &lt;=&gt; fail</translation>
    </message>
    <message>
        <source>last candidate &lt;=&gt; fixed</source>
        <translation>마지막 candidate &lt;=&gt; fixed</translation>
    </message>
    <message>
        <source>if all are fixed: report it</source>
        <translation>모두 확정이면: 보고</translation>
    </message>
    <message>
        <source>if branching is off: give up</source>
        <translation>분기가 꺼졌으면: 포기</translation>
    </message>
    <message>
        <source>fix each candidate of a cell:</source>
        <translation>한 칸의 후보를 차례로 확정:</translation>
    </message>
    <message>
        <source>solve(store), then undo</source>
        <translation>풀기(저장소) 후 취소</translation>
    </message>
    <message>
        <source>“candidate” constraints</source>
        <translation>“candidate” 제약</translation>
    </message>
    <message>
        <source>“fixed” constraints</source>
        <translation>“fixed” 제약</translation>
    </message>
    <message>
        <source>The rule, and what it matched</source>
        <translation>규칙과 일치한 제약</translation>
    </message>
    <message>
        <source>The graph has %1 vertices and %2 edges. Those with a one-colour list are coloured first.</source>
        <translation>그래프의 정점은 %1개, 간선은 %2개입니다. 목록에 색이 하나뿐인 정점부터 칠합니다.</translation>
    </message>
    <message>
        <source>Every vertex has a colour, and no edge joins two alike: a solution.</source>
        <translation>모든 정점에 색이 있고, 같은 색끼리 이은 간선이 없습니다. 해입니다.</translation>
    </message>
    <message>
        <source>The neighbours of %1 use up its whole list.</source>
        <translation>%1의 이웃들이 목록의 색을 모두 써 버렸습니다.</translation>
    </message>
    <message>
        <source>%1 is the most saturated vertex: %2 of the %3 colours are closed to it.</source>
        <translation>포화도가 가장 높은 정점은 %1입니다. 색 %3개 중 %2개를 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Give %1 colour %2, which no neighbour has.</source>
        <translation>%1에 어느 이웃도 쓰지 않은 %2번 색을 칠합니다.</translation>
    </message>
    <message>
        <source>Take colour %1 off %2.</source>
        <translation>%2에서 %1번 색을 지웁니다.</translation>
    </message>
    <message>
        <source>Graph colouring</source>
        <translation>그래프 색칠</translation>
    </message>
    <message>
        <source>DSATUR colours the most saturated vertex first.</source>
        <translation>DSATUR는 포화도가 가장 높은 정점부터 칠합니다.</translation>
    </message>
    <message>
        <source>A cell is a vertex, and its digit a colour.</source>
        <translation>칸은 정점이고, 숫자는 색입니다.</translation>
    </message>
    <message>
        <source>An edge joins two cells that share a house.</source>
        <translation>같은 영역에 속한 두 칸을 간선으로 잇습니다.</translation>
    </message>
    <message>
        <source>A colouring in which no edge joins two alike.</source>
        <translation>같은 색끼리 이은 간선이 없는 색칠.</translation>
    </message>
    <message>
        <source>The graph has no such colouring: there is no solution.</source>
        <translation>그런 색칠이 없으면 해가 없습니다.</translation>
    </message>
    <message>
        <source>colour the one-colour vertices</source>
        <translation>색이 하나뿐인 정점 칠하기</translation>
    </message>
    <message>
        <source>extend():</source>
        <translation>확장():</translation>
    </message>
    <message>
        <source>if all are coloured: report it</source>
        <translation>모두 칠했으면: 보고</translation>
    </message>
    <message>
        <source>v = the most saturated vertex</source>
        <translation>v = 포화도가 최대인 정점</translation>
    </message>
    <message>
        <source>if v has no colour left: fail</source>
        <translation>v에 남은 색이 없으면: 실패</translation>
    </message>
    <message>
        <source>give v each colour left:</source>
        <translation>v에 남은 색마다:</translation>
    </message>
    <message>
        <source>extend()</source>
        <translation>확장()</translation>
    </message>
    <message>
        <source>take the colour off</source>
        <translation>색 지우기</translation>
    </message>
    <message>
        <source>The graph</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Post %1 all-different constraints, one for each row, column and box.</source>
        <translation>행, 열, 박스마다 하나씩 all-different 제약 %1개를 겁니다.</translation>
    </message>
    <message>
        <source>Every domain holds one digit: a solution.</source>
        <translation>모든 도메인에 숫자가 하나뿐입니다. 해입니다.</translation>
    </message>
    <message>
        <source>Every constraint is arc consistent. Try %1 in %2, which has a smallest domain.</source>
        <translation>모든 제약이 아크 일관성을 만족합니다. 도메인이 가장 작은 %2에 %1 숫자를 넣어 봅니다.</translation>
    </message>
    <message>
        <source>Put the domains back as they were before %1.</source>
        <translation>도메인을 %1 이전 상태로 되돌립니다.</translation>
    </message>
    <message>
        <source>No matching covers %1: the marked cells have too few digits between them, only %2.</source>
        <translation>%1 전체를 덮는 매칭이 없습니다. 표시된 칸들이 쓸 숫자가 모두 %2개뿐이어서 모자랍니다.</translation>
    </message>
    <message>
        <source>Match each cell of %1 to a digit of its own.</source>
        <translation>%1의 각 칸을 서로 다른 숫자와 매칭합니다.</translation>
    </message>
    <message>
        <source>%1 is a Hall set of one: it needs %2, so the rest of %3 loses that digit.</source>
        <translation>%1 칸은 크기 1인 홀 집합입니다. %2 숫자가 꼭 필요하므로 %3의 나머지 칸에서 그 숫자를 지웁니다.</translation>
    </message>
    <message>
        <source>A Hall set: %1 cells have only %1 digits between them, so the rest of %2 loses those digits.</source>
        <translation>홀 집합입니다. %1개 칸이 쓸 숫자가 모두 %1개뿐이므로 %2의 나머지 칸에서 그 숫자들을 지웁니다.</translation>
    </message>
    <message>
        <source>Constraint programming</source>
        <translation>제약 프로그래밍</translation>
    </message>
    <message>
        <source>Filters each house by a matching, and then branches.</source>
        <translation>영역마다 매칭으로 후보를 거른 뒤 분기합니다.</translation>
    </message>
    <message>
        <source>Each cell, with a domain of digits.</source>
        <translation>숫자의 도메인을 가진 각 칸.</translation>
    </message>
    <message>
        <source>One all-different constraint for each house.</source>
        <translation>영역마다 all-different 제약 하나.</translation>
    </message>
    <message>
        <source>Domains of one digit each.</source>
        <translation>숫자가 하나씩만 남은 도메인.</translation>
    </message>
    <message>
        <source>In every branch some house has no matching: there is no solution.</source>
        <translation>모든 가지에서 매칭이 없는 영역이 나오면 해가 없습니다.</translation>
    </message>
    <message>
        <source>post all-different on each house</source>
        <translation>영역마다 all-different 걸기</translation>
    </message>
    <message>
        <source>solve(domains):</source>
        <translation>풀기(도메인):</translation>
    </message>
    <message>
        <source>for each house that changed:</source>
        <translation>바뀐 영역마다:</translation>
    </message>
    <message>
        <source>match its cells to digits</source>
        <translation>칸과 숫자를 매칭</translation>
    </message>
    <message>
        <source>if a cell is left over: fail</source>
        <translation>남는 칸이 있으면: 실패</translation>
    </message>
    <message>
        <source>reserve each Hall set&apos;s digits</source>
        <translation>홀 집합마다 숫자 확보</translation>
    </message>
    <message>
        <source>try each digit of a least domain:</source>
        <translation>최소 도메인의 숫자마다 시도:</translation>
    </message>
    <message>
        <source>solve(domains), then undo</source>
        <translation>풀기(도메인) 후 취소</translation>
    </message>
    <message>
        <source>Candidates left</source>
        <translation>남은 후보</translation>
    </message>
    <message>
        <source>The matching</source>
        <translation>매칭</translation>
    </message>
    <message>
        <source>There are no clauses yet: only the domains, and propagators that can explain themselves.</source>
        <translation>아직 절은 없습니다. 도메인과, 이유를 설명할 줄 아는 전파기만 있습니다.</translation>
    </message>
    <message>
        <source>No decision is left to blame, so every possibility is covered.</source>
        <translation>탓할 결정이 남지 않았으므로 모든 가능성을 살핀 것입니다.</translation>
    </message>
    <message>
        <source>Nothing more follows. Decide %1, at level %2.</source>
        <translation>더 따라 나오는 것이 없습니다. 레벨 %2에서 결정합니다: %1.</translation>
    </message>
    <message>
        <source>Every cell has a digit: a solution. Any other must differ in one of these decisions.</source>
        <translation>모든 칸에 숫자가 있습니다. 해입니다. 다른 해라면 이 결정 중 하나가 달라야 합니다.</translation>
    </message>
    <message>
        <source>At this level, it all goes through %1. Learn a clause of length %2 that forbids it.</source>
        <translation>이 레벨의 추론이 모두 거치는 곳은 %1입니다. 이를 금지하는 길이 %2의 절을 학습합니다.</translation>
    </message>
    <message>
        <source>Jump from level %1 back to level %2, where the new clause forces %3.</source>
        <translation>레벨 %1에서 레벨 %2까지 되돌아갑니다. 새 절이 강제하는 것은 %3입니다.</translation>
    </message>
    <message>
        <source>%1 rules out its rivals, starting with %2.</source>
        <translation>%1 때문에 %2부터 경쟁 후보가 제외됩니다.</translation>
    </message>
    <message>
        <source>%1, because the cell has lost every other digit.</source>
        <translation>%1입니다. 이 칸의 다른 숫자가 모두 지워졌기 때문입니다.</translation>
    </message>
    <message>
        <source>%1, because the rest of %2 has lost that digit.</source>
        <translation>%1입니다. %2의 나머지 칸에서 그 숫자가 지워졌기 때문입니다.</translation>
    </message>
    <message>
        <source>%1, because a Hall set of %2 needs that digit.</source>
        <translation>%1입니다. %2의 홀 집합에 그 숫자가 필요하기 때문입니다.</translation>
    </message>
    <message>
        <source>%1, because it is all that is left of a learned clause.</source>
        <translation>%1입니다. 학습한 절에서 이것만 남았기 때문입니다.</translation>
    </message>
    <message>
        <source>A conflict, though nothing is decided.</source>
        <translation>아무것도 결정하지 않았는데 충돌이 생겼습니다.</translation>
    </message>
    <message>
        <source>A conflict: what is known of the marked cells cannot all hold.</source>
        <translation>충돌입니다. 표시된 칸들에 대해 아는 사실이 동시에 성립할 수 없습니다.</translation>
    </message>
    <message>
        <source>Lazy clause generation</source>
        <translation>지연 절 생성</translation>
    </message>
    <message>
        <source>Propagators explain themselves in clauses, so each conflict teaches a new one.</source>
        <translation>전파기가 이유를 절로 설명하므로, 충돌할 때마다 새 절을 배웁니다.</translation>
    </message>
    <message>
        <source>Each cell, with a literal for each of its digits.</source>
        <translation>숫자마다 리터럴을 가진 각 칸.</translation>
    </message>
    <message>
        <source>Propagators that give a clause for each deduction.</source>
        <translation>추론마다 절을 내놓는 전파기.</translation>
    </message>
    <message>
        <source>An assignment without a conflict.</source>
        <translation>충돌 없는 할당.</translation>
    </message>
    <message>
        <source>A conflict with no decision behind it: there is no solution.</source>
        <translation>결정 없이도 충돌이 생기면 해가 없습니다.</translation>
    </message>
    <message>
        <source>Hall sets</source>
        <translation>홀 집합</translation>
    </message>
    <message>
        <source>Also filter each house by matching. Without it, there are more conflicts to learn from.</source>
        <translation>영역마다 매칭으로도 후보를 거릅니다. 끄면 학습할 충돌이 더 많아집니다.</translation>
    </message>
    <message>
        <source>post the propagators</source>
        <translation>전파기 등록</translation>
    </message>
    <message>
        <source>propagate, with explanations</source>
        <translation>설명을 붙여 전파</translation>
    </message>
    <message>
        <source>if at rest: decide a literal</source>
        <translation>멈추면: 리터럴 결정</translation>
    </message>
    <message>
        <source>if full: report it, and forbid it</source>
        <translation>다 찼으면: 보고 후 금지</translation>
    </message>
    <message>
        <source>on a conflict:</source>
        <translation>충돌하면:</translation>
    </message>
    <message>
        <source>if at level 0: stop</source>
        <translation>레벨 0이면: 종료</translation>
    </message>
    <message>
        <source>learn the first-UIP clause</source>
        <translation>first-UIP 절 학습</translation>
    </message>
    <message>
        <source>jump back, and assert it</source>
        <translation>백점프 후 절 적용</translation>
    </message>
    <message>
        <source>Decision level</source>
        <translation>결정 레벨</translation>
    </message>
    <message>
        <source>Implication graph</source>
        <translation>함의 그래프</translation>
    </message>
    <message>
        <source>Every candidate gets a random spin, and every clause the weight 1. Spins: %1. Clauses: %2.</source>
        <translation>후보마다 무작위 스핀을, 절마다 가중치 1을 줍니다. 스핀은 %1개, 절은 %2개입니다.</translation>
    </message>
    <message>
        <source>That step&apos;s error was too large. Try again with a step of %1.</source>
        <translation>방금 스텝은 오차가 너무 컸습니다. 크기 %1의 스텝으로 다시 시도합니다.</translation>
    </message>
    <message>
        <source>At time %1 the signs of the spins satisfy every clause: a solution.</source>
        <translation>시각 %1에 스핀의 부호가 모든 절을 만족합니다. 해입니다.</translation>
    </message>
    <message>
        <source>The heaviest clauses</source>
        <translation>가장 무거운 절</translation>
    </message>
    <message>
        <source>Continuous-time SAT</source>
        <translation>연속 시간 SAT</translation>
    </message>
    <message>
        <source>A differential equation flows towards a solution, pushed by clauses that grow heavier while broken.</source>
        <translation>어길수록 무거워지는 절에 떠밀려 미분 방정식이 해를 향해 흐릅니다.</translation>
    </message>
    <message>
        <source>A spin from −1 to 1 for each candidate.</source>
        <translation>후보마다 −1~1 사이의 스핀 하나.</translation>
    </message>
    <message>
        <source>An energy with a growing weight for each clause.</source>
        <translation>절마다 가중치가 커지는 에너지.</translation>
    </message>
    <message>
        <source>The candidates whose spins are positive.</source>
        <translation>스핀이 양수인 후보들.</translation>
    </message>
    <message>
        <source>The flow was still wandering. Nothing is proved.</source>
        <translation>흐름이 아직 헤매고 있었습니다. 증명된 것은 없습니다.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>허용 오차</translation>
    </message>
    <message>
        <source>The error allowed in one step. Less gives shorter steps and a smoother path.</source>
        <translation>한 스텝에서 허용하는 오차입니다. 작을수록 스텝이 짧고 궤적이 매끄럽습니다.</translation>
    </message>
    <message>
        <source>s ← random; every weight a ← 1</source>
        <translation>s ← 무작위; 모든 가중치 a ← 1</translation>
    </message>
    <message>
        <source>while signs of s break a clause:</source>
        <translation>s의 부호가 절을 어기는 동안:</translation>
    </message>
    <message>
        <source>K ← ∏ (1 ∓ s)/2 for each clause</source>
        <translation>절마다 K ← ∏ (1 ∓ s)/2</translation>
    </message>
    <message>
        <source>step along ds/dt = −∇ Σ a K²</source>
        <translation>ds/dt = −∇ Σ a K² 따라 전진</translation>
    </message>
    <message>
        <source>and da/dt = a K</source>
        <translation>또한 da/dt = a K</translation>
    </message>
    <message>
        <source>if too inexact: shorten and redo</source>
        <translation>오차가 크면: 줄여서 다시</translation>
    </message>
    <message>
        <source>report the positive spins</source>
        <translation>양수인 스핀 보고</translation>
    </message>
    <message>
        <source>Broken clauses</source>
        <translation>위반한 절</translation>
    </message>
    <message>
        <source>Heaviest weight</source>
        <translation>최대 가중치</translation>
    </message>
    <message>
        <source>Step length</source>
        <translation>스텝 크기</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>스핀</translation>
    </message>
    <message>
        <source>Another run is using BuDDy, so this one waits.</source>
        <translation>다른 실행이 BuDDy를 쓰고 있어 기다립니다.</translation>
    </message>
    <message>
        <source>Binary decision diagram</source>
        <translation>이진 결정 다이어그램</translation>
    </message>
    <message>
        <source>BuDDy conjoins the rules into one Boolean function.</source>
        <translation>BuDDy가 규칙들을 논리곱으로 묶어 불 함수 하나로 만듭니다.</translation>
    </message>
    <message>
        <source>Each candidate of each blank: true or false.</source>
        <translation>각 빈칸의 각 후보: 참 또는 거짓.</translation>
    </message>
    <message>
        <source>An exactly-one function for each group, all conjoined.</source>
        <translation>그룹마다 둔 ‘정확히 하나’ 함수 전체의 논리곱.</translation>
    </message>
    <message>
        <source>A diagram whose paths to ⊤ are the solutions.</source>
        <translation>⊤에 이르는 경로가 곧 해인 다이어그램.</translation>
    </message>
    <message>
        <source>The diagram ⊥ means no solution. A diagram that outgrows the memory proves nothing.</source>
        <translation>다이어그램이 ⊥이면 해가 없습니다. 메모리를 넘긴 것은 아무 증명도 되지 않습니다.</translation>
    </message>
    <message>
        <source>f = ⊤</source>
        <translation>f = ⊤</translation>
    </message>
    <message>
        <source>for each group, by last variable:</source>
        <translation>마지막 변수 순으로 그룹마다:</translation>
    </message>
    <message>
        <source>f = f ∧ exactly one of the group</source>
        <translation>f = f ∧ 그룹 중 정확히 하나</translation>
    </message>
    <message>
        <source>if f = ⊥: stop</source>
        <translation>f = ⊥이면: 종료</translation>
    </message>
    <message>
        <source>count the paths to ⊤</source>
        <translation>⊤까지의 경로 세기</translation>
    </message>
    <message>
        <source>follow a path</source>
        <translation>경로 따라가기</translation>
    </message>
    <message>
        <source>report its true variables</source>
        <translation>참인 변수 보고</translation>
    </message>
    <message>
        <source>BDD nodes</source>
        <translation>BDD 노드</translation>
    </message>
    <message>
        <source>The diagram</source>
        <translation>다이어그램</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>변수</translation>
    </message>
    <message>
        <source>Every rule is in, so each path to ⊤ is a solution. Paths: %1.</source>
        <translation>규칙을 모두 넣었으므로 ⊤에 이르는 경로는 모두 해입니다. 경로는 %1개입니다.</translation>
    </message>
    <message>
        <source>Each candidate is a variable, in reading order. Variables: %1. Rules to apply: %2.</source>
        <translation>후보를 읽는 순서대로 변수로 삼습니다. 변수는 %1개, 적용할 규칙은 %2개입니다.</translation>
    </message>
    <message>
        <source>Only ⊥ is left: no board keeps the rules applied so far.</source>
        <translation>⊥만 남았습니다. 지금까지 적용한 규칙을 지키는 보드는 없습니다.</translation>
    </message>
    <message>
        <source>Require exactly one digit in %1. Nodes now: %2.</source>
        <translation>%1에 숫자가 정확히 하나 있어야 합니다. 노드는 이제 %2개입니다.</translation>
    </message>
    <message>
        <source>Require exactly one %1 in %2. Nodes now: %3.</source>
        <translation>%2에 %1 숫자가 정확히 하나 있어야 합니다. 노드는 이제 %3개입니다.</translation>
    </message>
    <message>
        <source>Take the solid edge of %1. Paths through it: %2 of %3.</source>
        <translation>%1의 실선을 따라갑니다. 경로 %3개 중 %2개가 이곳을 지납니다.</translation>
    </message>
    <message>
        <source>The path has reached ⊤: a solution.</source>
        <translation>경로가 ⊤에 닿았습니다. 해입니다.</translation>
    </message>
    <message>
        <source>Zero-suppressed diagram</source>
        <translation>제로 억제 다이어그램</translation>
    </message>
    <message>
        <source>Holds all solutions at once, to count, list or sample.</source>
        <translation>모든 해를 한꺼번에 담아 세거나 나열하거나 뽑습니다.</translation>
    </message>
    <message>
        <source>A candidate is an element; a board is a set of them.</source>
        <translation>후보는 원소이고, 보드는 후보의 집합입니다.</translation>
    </message>
    <message>
        <source>Filters that keep the sets with one member of a group.</source>
        <translation>그룹의 원소가 하나만 든 집합을 남기는 필터.</translation>
    </message>
    <message>
        <source>The family of all solutions. The seed picks one evenly.</source>
        <translation>모든 해의 집합족. 시드로 하나를 균등하게 뽑습니다.</translation>
    </message>
    <message>
        <source>The empty family means no solution. A diagram that outgrows the memory proves nothing.</source>
        <translation>집합족이 비면 해가 없습니다. 메모리를 넘긴 것은 아무 증명도 되지 않습니다.</translation>
    </message>
    <message>
        <source>F = all sets of candidates</source>
        <translation>F = 후보의 모든 집합</translation>
    </message>
    <message>
        <source>keep the sets with one member</source>
        <translation>원소가 하나 든 집합만 남김</translation>
    </message>
    <message>
        <source>if F is empty: stop</source>
        <translation>F가 비면: 종료</translation>
    </message>
    <message>
        <source>follow a random path, or each</source>
        <translation>무작위 경로나 모든 경로 추적</translation>
    </message>
    <message>
        <source>report its set</source>
        <translation>그 집합 보고</translation>
    </message>
    <message>
        <source>ZDD nodes</source>
        <translation>ZDD 노드</translation>
    </message>
    <message>
        <source>Link the matrix. Options (a digit in a cell): %1. Needs, each to be met exactly once: %2.</source>
        <translation>행렬을 연결합니다. 옵션(칸에 넣는 숫자)은 %1개, 정확히 한 번씩 채울 조건은 %2개입니다.</translation>
    </message>
    <message>
        <source>Every need is met once: a solution.</source>
        <translation>모든 조건을 한 번씩 채웠습니다. 해입니다.</translation>
    </message>
    <message>
        <source>Take the option %1.</source>
        <translation>%1 옵션을 선택합니다.</translation>
    </message>
    <message>
        <source>%1 meets four needs. Unlink them, and the other options that meet one of them: %2 in all.</source>
        <translation>%1 옵션은 조건 네 개를 채웁니다. 그 조건들과, 그중 하나라도 채우는 다른 옵션 %2개의 연결을 끊습니다.</translation>
    </message>
    <message>
        <source>Give up %1, and link back all that it unlinked.</source>
        <translation>%1 옵션을 포기하고, 끊었던 연결을 모두 되살립니다.</translation>
    </message>
    <message>
        <source>%1 needs a digit, and has the fewest options: %2.</source>
        <translation>%1에 숫자가 필요하고, 옵션이 %2개로 가장 적습니다.</translation>
    </message>
    <message>
        <source>The need for %1 in %2 has the fewest options: %3.</source>
        <translation>%2에 %1 숫자가 필요하다는 조건의 옵션이 %3개로 가장 적습니다.</translation>
    </message>
    <message>
        <source>A dead end: %1 needs a digit, and has no option.</source>
        <translation>막다른 곳입니다. %1에 숫자가 필요한데 옵션이 없습니다.</translation>
    </message>
    <message>
        <source>A dead end: %1 has no place left in %2.</source>
        <translation>막다른 곳입니다. %2에 %1의 자리가 남지 않았습니다.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>조건</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>a digit</source>
        <translation>숫자 하나</translation>
    </message>
    <message>
        <source>Dancing links</source>
        <translation>댄싱 링크</translation>
    </message>
    <message>
        <source>Solves the grid as an exact cover, always meeting the need with the fewest options.</source>
        <translation>격자를 정확 덮개 문제로 풀며, 늘 옵션이 가장 적은 조건부터 채웁니다.</translation>
    </message>
    <message>
        <source>Options: each a digit in a cell, taken or not.</source>
        <translation>옵션: 어느 칸에 넣는 어느 숫자. 선택하거나 하지 않습니다.</translation>
    </message>
    <message>
        <source>Each cell needs one digit, and each house needs each digit once.</source>
        <translation>칸마다 숫자가 하나, 영역마다 각 숫자가 한 번씩 필요합니다.</translation>
    </message>
    <message>
        <source>No solution: every branch left a need without an option.</source>
        <translation>해 없음: 모든 가지에서 옵션 없는 조건이 남았습니다.</translation>
    </message>
    <message>
        <source>link the options and their needs</source>
        <translation>옵션과 조건 연결</translation>
    </message>
    <message>
        <source>if no need is left: report it</source>
        <translation>남은 조건이 없으면: 보고</translation>
    </message>
    <message>
        <source>need ← the one with fewest options</source>
        <translation>조건 ← 옵션이 가장 적은 것</translation>
    </message>
    <message>
        <source>if it has none: fail</source>
        <translation>옵션이 없으면: 실패</translation>
    </message>
    <message>
        <source>for each option of the need:</source>
        <translation>그 조건의 옵션마다:</translation>
    </message>
    <message>
        <source>take the option</source>
        <translation>옵션 선택</translation>
    </message>
    <message>
        <source>unlink its needs and their options</source>
        <translation>채운 조건과 그 옵션들 끊기</translation>
    </message>
    <message>
        <source>link them back, in reverse</source>
        <translation>역순으로 다시 연결</translation>
    </message>
    <message>
        <source>Tightest needs</source>
        <translation>가장 빠듯한 조건</translation>
    </message>
    <message>
        <source>Search up to 32 branches at once, one in each vector lane. The board shows one of them.</source>
        <translation>벡터 레인마다 하나씩, 최대 32개 가지를 동시에 탐색합니다. 보드에는 그중 하나가 보입니다.</translation>
    </message>
    <message>
        <source>Search with bitsets, and learn from each dead end. The board shows glimpses.</source>
        <translation>비트 집합으로 탐색하며 막다른 곳마다 학습합니다. 보드에는 일부 장면만 보입니다.</translation>
    </message>
    <message>
        <source>A branch has filled every cell: a solution.</source>
        <translation>한 가지에서 모든 칸을 채웠습니다. 해입니다.</translation>
    </message>
    <message>
        <source>This count is long, so cut it up for the threads. Shares: %1.</source>
        <translation>세는 데 오래 걸려 스레드에 나누어 맡깁니다. 조각은 %1개입니다.</translation>
    </message>
    <message>
        <source>Guesses so far: %1. Roughly %2 per cent of the search is covered.</source>
        <translation>지금까지 %1번 추측했습니다. 탐색의 약 %2퍼센트를 마쳤습니다.</translation>
    </message>
    <message>
        <source>Searches 32 branches at once in vector lanes; on other sizes, learns from dead ends.</source>
        <translation>벡터 레인에서 가지 32개를 동시에 탐색하고, 다른 크기에서는 막다른 곳에서 학습합니다.</translation>
    </message>
    <message>
        <source>A set of bits for each cell’s candidates.</source>
        <translation>칸마다 후보를 나타내는 비트 집합.</translation>
    </message>
    <message>
        <source>Singles, with locked candidates on 9×9 and learned clauses on other sizes.</source>
        <translation>싱글. 9×9에서는 잠긴 후보, 다른 크기에서는 학습한 절도 씁니다.</translation>
    </message>
    <message>
        <source>A solution, a proof that it is unique, or an exact count.</source>
        <translation>해, 유일해라는 증명, 또는 정확한 개수.</translation>
    </message>
    <message>
        <source>No solution: every branch ended in a contradiction.</source>
        <translation>해 없음: 모든 가지가 모순으로 끝났습니다.</translation>
    </message>
    <message>
        <source>open one branch: the puzzle</source>
        <translation>퍼즐을 첫 가지로 열기</translation>
    </message>
    <message>
        <source>while a branch is open:</source>
        <translation>열린 가지가 있는 동안:</translation>
    </message>
    <message>
        <source>propagate the newest branches</source>
        <translation>최신 가지들에서 전파</translation>
    </message>
    <message>
        <source>drop each that fails</source>
        <translation>실패한 가지 버림</translation>
    </message>
    <message>
        <source>report each that is full</source>
        <translation>다 찬 가지 보고</translation>
    </message>
    <message>
        <source>guess in each that is stuck</source>
        <translation>막힌 가지에서 추측</translation>
    </message>
    <message>
        <source>if a count runs long: use threads</source>
        <translation>세기가 길어지면: 스레드 사용</translation>
    </message>
    <message>
        <source>Per cent covered</source>
        <translation>탐색한 비율(%)</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>해</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>추측</translation>
    </message>
    <message>
        <source>Finite model finding</source>
        <translation>유한 모델 찾기</translation>
    </message>
    <message>
        <source>Grounds first-order axioms, and fills in the table of a function that satisfies them.</source>
        <translation>1차 논리 공리를 기초화하고, 이를 만족하는 함수의 표를 채웁니다.</translation>
    </message>
    <message>
        <source>An entry in the table of the function value(r, c).</source>
        <translation>함수 value(r, c)의 표에 있는 항목.</translation>
    </message>
    <message>
        <source>Six first-order axioms, and a fact for each given.</source>
        <translation>1차 논리 공리 여섯 개와 단서마다 사실 하나.</translation>
    </message>
    <message>
        <source>A model: a table in which every axiom holds.</source>
        <translation>모델: 모든 공리가 성립하는 표.</translation>
    </message>
    <message>
        <source>The axioms have no model of this size: there is no solution.</source>
        <translation>공리에 이 크기의 모델이 없으면 해가 없습니다.</translation>
    </message>
    <message>
        <source>ground each axiom over the domain</source>
        <translation>도메인 위에서 공리마다 기초화</translation>
    </message>
    <message>
        <source>enter the facts in the table</source>
        <translation>사실을 표에 기입</translation>
    </message>
    <message>
        <source>extend(table):</source>
        <translation>확장(표):</translation>
    </message>
    <message>
        <source>for each clause with ≤ 1 literal left:</source>
        <translation>남은 리터럴 ≤ 1인 절마다:</translation>
    </message>
    <message>
        <source>cell = v: assign it</source>
        <translation>칸 = v: 할당</translation>
    </message>
    <message>
        <source>cell ≠ v: cross v off</source>
        <translation>칸 ≠ v: v 지우기</translation>
    </message>
    <message>
        <source>none left: fail</source>
        <translation>없으면: 실패</translation>
    </message>
    <message>
        <source>if the table is full: report it</source>
        <translation>표가 다 찼으면: 보고</translation>
    </message>
    <message>
        <source>try each value of the tightest cell:</source>
        <translation>가장 빠듯한 칸의 값마다 시도:</translation>
    </message>
    <message>
        <source>extend(table), then undo</source>
        <translation>확장(표) 후 취소</translation>
    </message>
    <message>
        <source>The ground clause at work</source>
        <translation>적용 중인 기초 절</translation>
    </message>
    <message>
        <source>Axioms</source>
        <translation>공리</translation>
    </message>
    <message>
        <source>Put every element in for the variables of axiom %1. Ground clauses made: %2.</source>
        <translation>공리 %1의 변수에 모든 원소를 대입합니다. 만든 기초 절은 %2개입니다.</translation>
    </message>
    <message>
        <source>The facts, such as the givens, are unit clauses. They go straight into the table.</source>
        <translation>단서 같은 사실은 단위 절이므로 곧바로 표에 들어갑니다.</translation>
    </message>
    <message>
        <source>The table is full and every clause holds: a model of the axioms.</source>
        <translation>표가 다 찼고 모든 절이 성립합니다. 공리의 모델입니다.</translation>
    </message>
    <message>
        <source>No clause is unit, so try %1 for %2.</source>
        <translation>단위 절이 없으므로 %2에 %1 값을 넣어 봅니다.</translation>
    </message>
    <message>
        <source>Erase %1, and all that followed from it.</source>
        <translation>%1 할당과 거기서 따라 나온 것을 모두 지웁니다.</translation>
    </message>
    <message>
        <source>Every literal of this clause is false, so the table cannot become a model.</source>
        <translation>이 절의 리터럴이 모두 거짓이므로 이 표는 모델이 될 수 없습니다.</translation>
    </message>
    <message>
        <source>This unit clause crosses off %1 for %2.</source>
        <translation>이 단위 절에 따라 %2에서 %1 값을 지웁니다.</translation>
    </message>
    <message>
        <source>One literal of this clause is left, so %1 is %2.</source>
        <translation>이 절에 리터럴이 하나만 남았으므로 %1의 값은 %2입니다.</translation>
    </message>
    <message>
        <source>This unit clause crosses off %1 for %2, which leaves %3.</source>
        <translation>이 단위 절에 따라 %2에서 %1 값을 지우면 %3만 남습니다.</translation>
    </message>
    <message>
        <source>Forward checking</source>
        <translation>전방 검사</translation>
    </message>
    <message>
        <source>Strikes each placed digit from its peers, and fails as soon as one has none left.</source>
        <translation>넣은 숫자를 이웃 칸의 후보에서 지우고, 후보 없는 칸이 생기면 바로 실패합니다.</translation>
    </message>
    <message>
        <source>A digit for each blank, out of its candidates.</source>
        <translation>빈칸마다 후보 중의 숫자 하나.</translation>
    </message>
    <message>
        <source>A placed digit leaves the candidates of its row, column and box.</source>
        <translation>넣은 숫자는 같은 행, 열, 박스의 후보에서 빠집니다.</translation>
    </message>
    <message>
        <source>No solution: every branch left some blank without a candidate.</source>
        <translation>해 없음: 모든 가지에서 후보 없는 빈칸이 생겼습니다.</translation>
    </message>
    <message>
        <source>pencil in the candidates</source>
        <translation>후보 적어 넣기</translation>
    </message>
    <message>
        <source>for each candidate of the cell:</source>
        <translation>그 칸의 후보마다:</translation>
    </message>
    <message>
        <source>strike it from the peers</source>
        <translation>이웃 칸에서 지우기</translation>
    </message>
    <message>
        <source>if a peer has none left: fail</source>
        <translation>후보 없는 이웃이 있으면: 실패</translation>
    </message>
    <message>
        <source>else search()</source>
        <translation>아니면 탐색()</translation>
    </message>
    <message>
        <source>Deal %1 boards at random. The best, shown here, costs %2.</source>
        <translation>보드 %1개를 무작위로 만듭니다. 여기 보이는 가장 좋은 보드의 비용은 %2입니다.</translation>
    </message>
    <message>
        <source>The best cost has stopped falling, so deal %1 new boards.</source>
        <translation>최저 비용이 더 내려가지 않아 보드 %1개를 새로 만듭니다.</translation>
    </message>
    <message>
        <source>Copy board %1, with %2 of its boxes taken from board %3, which won a tournament.</source>
        <translation>%1번 보드를 복사하되, 박스 %2개는 토너먼트에서 이긴 %3번 보드에서 가져옵니다.</translation>
    </message>
    <message>
        <source>A mutation swaps %1 and %2. The child now costs %3.</source>
        <translation>돌연변이로 %1, %2 칸을 맞바꿉니다. 자식의 비용은 이제 %3입니다.</translation>
    </message>
    <message>
        <source>The child costs %1, no more than its parent’s %2, and replaces board %3.</source>
        <translation>자식의 비용은 %1, 부모의 %2보다 크지 않으므로 %3번 보드를 대체합니다.</translation>
    </message>
    <message>
        <source>The child costs %1, more than its parent’s %2, so board %3 stays.</source>
        <translation>자식의 비용은 %1, 부모의 %2보다 크므로 %3번 보드가 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>보드</translation>
    </message>
    <message>
        <source>Breeds boards that trade boxes and mutate, and keeps each child that is no worse.</source>
        <translation>박스 교환과 돌연변이로 보드를 번식시키고, 나빠지지 않은 자식을 남깁니다.</translation>
    </message>
    <message>
        <source>How many boards breed together.</source>
        <translation>함께 번식하는 보드의 수입니다.</translation>
    </message>
    <message>
        <source>Generations without a better board before all are dealt anew.</source>
        <translation>이만큼의 세대 동안 더 나은 보드가 없으면 모두 새로 만듭니다.</translation>
    </message>
    <message>
        <source>How many children to breed before giving up.</source>
        <translation>포기할 때까지 만들 자식의 수입니다.</translation>
    </message>
    <message>
        <source>deal a population of boards</source>
        <translation>보드 집단 만들기</translation>
    </message>
    <message>
        <source>until some board costs 0:</source>
        <translation>비용 0인 보드가 나올 때까지:</translation>
    </message>
    <message>
        <source>for each parent:</source>
        <translation>부모마다:</translation>
    </message>
    <message>
        <source>mate ← better of two boards</source>
        <translation>짝 ← 두 보드 중 나은 쪽</translation>
    </message>
    <message>
        <source>child ← parent, some boxes mate’s</source>
        <translation>자식 ← 부모 + 짝의 박스 일부</translation>
    </message>
    <message>
        <source>make about one random swap</source>
        <translation>무작위 교환 약 1회</translation>
    </message>
    <message>
        <source>if stalled for long: deal anew</source>
        <translation>오래 정체되면: 새로 만듦</translation>
    </message>
    <message>
        <source>report that board</source>
        <translation>그 보드 보고</translation>
    </message>
    <message>
        <source>Mean cost</source>
        <translation>평균 비용</translation>
    </message>
    <message>
        <source>Each blank gets a register that indexes its candidates. Qubits: %1. Boards they span: %2.</source>
        <translation>빈칸마다 후보를 가리키는 레지스터를 둡니다. 큐비트 %1개로 보드 %2개를 나타냅니다.</translation>
    </message>
    <message>
        <source>Rotations this round, as set: %1.</source>
        <translation>이번 라운드의 회전은 설정대로 %1회입니다.</translation>
    </message>
    <message>
        <source>Rotations this round: %1, drawn at random, as the best is unknown.</source>
        <translation>이번 라운드의 회전은 %1회입니다. 최적 횟수를 몰라 무작위로 뽑았습니다.</translation>
    </message>
    <message>
        <source>No valid board was measured in %1 oracle calls. That makes one unlikely, but does not rule it out.</source>
        <translation>오라클을 %1번 호출했지만 올바른 보드가 측정되지 않았습니다. 있을 가능성은 낮지만 없다고 단정할 수는 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no candidate, so there is no state to prepare.</source>
        <translation>%1에 후보가 없어 준비할 상태가 없습니다.</translation>
    </message>
    <message>
        <source>This puzzle would take %1 qubits and about %2 oracle calls. The simulator&apos;s cap is %3.</source>
        <translation>이 퍼즐에는 큐비트 %1개와 오라클 호출 약 %2회가 필요합니다. 시뮬레이터의 한도는 %3큐비트입니다.</translation>
    </message>
    <message>
        <source>This puzzle would take %1 qubits and about 10^%2 oracle calls. The simulator&apos;s cap is %3.</source>
        <translation>이 퍼즐에는 큐비트 %1개와 오라클 호출 약 10^%2회가 필요합니다. 시뮬레이터의 한도는 %3큐비트입니다.</translation>
    </message>
    <message>
        <source>Start afresh: every board has the same amplitude, so all are equally likely.</source>
        <translation>새로 시작합니다. 모든 보드의 진폭이 같으므로 확률도 모두 같습니다.</translation>
    </message>
    <message>
        <source>The oracle flips the sign of every valid board. No chance changes yet.</source>
        <translation>오라클이 올바른 보드의 부호를 모두 뒤집습니다. 확률은 아직 그대로입니다.</translation>
    </message>
    <message>
        <source>Rotation %1 of %2: reflected about the mean, valid boards have a chance of %3.</source>
        <translation>회전 %1/%2: 평균에 대해 반사하면 올바른 보드의 확률은 %3입니다.</translation>
    </message>
    <message>
        <source>The measurement collapses the state to one board, and it is valid.</source>
        <translation>측정으로 상태가 보드 하나로 붕괴했고, 올바른 보드입니다.</translation>
    </message>
    <message>
        <source>The board measured is invalid: %1 and %2 clash. The state is spent, so begin another round.</source>
        <translation>측정한 보드는 %1, %2 칸이 충돌해 틀렸습니다. 상태를 써 버렸으므로 새 라운드를 시작합니다.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>진폭</translation>
    </message>
    <message>
        <source>Qubits</source>
        <translation>큐비트</translation>
    </message>
    <message>
        <source>Boards N</source>
        <translation>보드 수 N</translation>
    </message>
    <message>
        <source>Oracle calls (π/4)√N</source>
        <translation>오라클 호출 (π/4)√N</translation>
    </message>
    <message>
        <source>Grover&apos;s quantum search</source>
        <translation>그로버 양자 탐색</translation>
    </message>
    <message>
        <source>A simulated quantum computer holds every board at once, and makes the valid ones likely.</source>
        <translation>모의 양자 컴퓨터가 모든 보드를 한꺼번에 담고, 올바른 보드의 확률을 높입니다.</translation>
    </message>
    <message>
        <source>A register of qubits for each blank&apos;s candidates.</source>
        <translation>빈칸마다 후보를 나타내는 큐비트 레지스터.</translation>
    </message>
    <message>
        <source>An oracle that flips the sign of valid boards.</source>
        <translation>올바른 보드의 부호를 뒤집는 오라클.</translation>
    </message>
    <message>
        <source>The board that a measurement gives.</source>
        <translation>측정으로 얻은 보드.</translation>
    </message>
    <message>
        <source>Too many qubits, or bad luck. Nothing is proved.</source>
        <translation>큐비트가 너무 많거나 운이 나빴습니다. 증명된 것은 없습니다.</translation>
    </message>
    <message>
        <source>Most qubits</source>
        <translation>최대 큐비트 수</translation>
    </message>
    <message>
        <source>Each qubit doubles the memory: 24 take up to 128 MB, and 27 up to 1 GB.</source>
        <translation>큐비트 하나마다 메모리가 두 배가 됩니다. 24개는 최대 128 MB, 27개는 최대 1 GB입니다.</translation>
    </message>
    <message>
        <source>Rotations in a round</source>
        <translation>라운드당 회전 횟수</translation>
    </message>
    <message>
        <source>0 draws the number at random. Set too many to see the chance rise and fall again.</source>
        <translation>0이면 횟수를 무작위로 뽑습니다. 크게 설정하면 확률이 올랐다가 다시 내려가는 것을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Gives up after about this many times √N oracle calls, for N boards.</source>
        <translation>보드가 N개일 때 오라클을 대략 이 값 × √N번 호출한 뒤 포기합니다.</translation>
    </message>
    <message>
        <source>a register for each blank; m ← 1</source>
        <translation>빈칸마다 레지스터; m ← 1</translation>
    </message>
    <message>
        <source>draw k at random below m</source>
        <translation>m 미만의 k를 무작위 선택</translation>
    </message>
    <message>
        <source>give all boards one amplitude</source>
        <translation>모든 보드에 같은 진폭</translation>
    </message>
    <message>
        <source>k times:</source>
        <translation>k번:</translation>
    </message>
    <message>
        <source>flip the sign of valid boards</source>
        <translation>올바른 보드의 부호 반전</translation>
    </message>
    <message>
        <source>reflect all about the mean</source>
        <translation>평균에 대해 모두 반사</translation>
    </message>
    <message>
        <source>measure; if valid: report it</source>
        <translation>측정; 올바르면: 보고</translation>
    </message>
    <message>
        <source>else m ← min(1.2 m, √N)</source>
        <translation>아니면 m ← min(1.2 m, √N)</translation>
    </message>
    <message>
        <source>Amplitudes</source>
        <translation>진폭</translation>
    </message>
    <message>
        <source>Quantum cost</source>
        <translation>양자 비용</translation>
    </message>
    <message>
        <source>Chance of each digit</source>
        <translation>숫자별 확률</translation>
    </message>
    <message>
        <source>Pencil in the candidates. Another engine has proved the solution unique, so that may be used.</source>
        <translation>후보를 적어 넣습니다. 다른 엔진이 유일해임을 증명했으므로 그 사실을 써도 됩니다.</translation>
    </message>
    <message>
        <source>Pencil in the candidates. Techniques that assume one solution are left out.</source>
        <translation>후보를 적어 넣습니다. 유일해를 가정하는 기법은 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>No candidate is left for %1.</source>
        <translation>%1에 후보가 남지 않았습니다.</translation>
    </message>
    <message>
        <source>No place is left for %1 in %2.</source>
        <translation>%2에 %1의 자리가 남지 않았습니다.</translation>
    </message>
    <message>
        <source>No technique applies, so guess: %1 could be %2; try %3.</source>
        <translation>쓸 수 있는 기법이 없어 추측합니다. %1의 후보 %2 중 %3 숫자를 넣어 봅니다.</translation>
    </message>
    <message>
        <source>Take back the guess %1, and all that followed.</source>
        <translation>%1 추측과 거기서 따라 나온 것을 모두 되돌립니다.</translation>
    </message>
    <message>
        <source>The simplest technique that applies: %1.</source>
        <translation>쓸 수 있는 가장 간단한 기법은 %1입니다.</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>기법</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>횟수</translation>
    </message>
    <message>
        <source>Takes the simplest named technique that applies, and guesses only when none does.</source>
        <translation>이름 있는 기법 중 가장 간단한 것을 쓰고, 쓸 기법이 없을 때만 추측합니다.</translation>
    </message>
    <message>
        <source>Each cell: its pencil marks.</source>
        <translation>각 칸의 메모.</translation>
    </message>
    <message>
        <source>Patterns that place a digit or strike candidates out.</source>
        <translation>숫자를 확정하거나 후보를 지우는 패턴.</translation>
    </message>
    <message>
        <source>A solution, with a reason for every step.</source>
        <translation>단계마다 이유가 붙은 해.</translation>
    </message>
    <message>
        <source>A cell or a digit is left with no room, whatever is guessed.</source>
        <translation>어떻게 추측해도 채울 수 없는 칸이나 자리 없는 숫자가 생깁니다.</translation>
    </message>
    <message>
        <source>Uniqueness techniques</source>
        <translation>유일해 기법</translation>
    </message>
    <message>
        <source>while a blank is left:</source>
        <translation>빈칸이 남은 동안:</translation>
    </message>
    <message>
        <source>if something has no room: fail</source>
        <translation>자리 없는 것이 있으면: 실패</translation>
    </message>
    <message>
        <source>place a single</source>
        <translation>싱글 넣기</translation>
    </message>
    <message>
        <source>or use locked candidates, a subset</source>
        <translation>또는 잠긴 후보, 부분집합</translation>
    </message>
    <message>
        <source>or a fish, wing, rectangle, colour</source>
        <translation>또는 피시, 윙, 렉탱글, 컬러링</translation>
    </message>
    <message>
        <source>or a chain, almost locked sets</source>
        <translation>또는 체인, ALS</translation>
    </message>
    <message>
        <source>or a forcing chain</source>
        <translation>또는 포싱 체인</translation>
    </message>
    <message>
        <source>or guess, and solve from there</source>
        <translation>또는 추측하고 이어서 풀기</translation>
    </message>
    <message>
        <source>take the guess back</source>
        <translation>추측 되돌리기</translation>
    </message>
    <message>
        <source>report the solution</source>
        <translation>해 보고</translation>
    </message>
    <message>
        <source>Difficulty of the step</source>
        <translation>단계의 난이도</translation>
    </message>
    <message>
        <source>Techniques used</source>
        <translation>사용한 기법</translation>
    </message>
    <message>
        <source>%1 variables must each be 0 or 1, and each of %2 groups must add up to 1.</source>
        <translation>변수 %1개는 각각 0 또는 1이고, 그룹 %2개는 각각 합이 1이어야 합니다.</translation>
    </message>
    <message>
        <source>GLPK ran into numerical trouble.</source>
        <translation>GLPK에서 수치 문제가 생겼습니다.</translation>
    </message>
    <message>
        <source>GLPK sees that one branch is infeasible, so %1 holds without branching.</source>
        <translation>GLPK가 한쪽 가지는 실행 불가능함을 알아내어, 분기 없이 %1입니다.</translation>
    </message>
    <message>
        <source>Branch: require %1, and solve the relaxation again.</source>
        <translation>분기합니다. %1 조건을 걸고 완화 문제를 다시 풉니다.</translation>
    </message>
    <message>
        <source>Not even fractions can meet the equalities here: a dead end.</source>
        <translation>여기서는 분수로도 등식을 만족할 수 없습니다. 막다른 곳입니다.</translation>
    </message>
    <message>
        <source>Take back %1.</source>
        <translation>%1 조건을 되돌립니다.</translation>
    </message>
    <message>
        <source>The relaxation is feasible, but %1 of its values are fractions.</source>
        <translation>완화 문제는 실행 가능하지만 값 %1개가 분수입니다.</translation>
    </message>
    <message>
        <source>Every value is 0 or 1: a solution. One more inequality cuts it off.</source>
        <translation>모든 값이 0 또는 1입니다. 해입니다. 부등식을 하나 더해 이 해를 잘라 냅니다.</translation>
    </message>
    <message>
        <source>%1 is the least decided, with the value %2.</source>
        <translation>가장 불확실한 것은 %1, 그 값은 %2입니다.</translation>
    </message>
    <message>
        <source>Integer programming</source>
        <translation>정수 계획법</translation>
    </message>
    <message>
        <source>Solves a linear relaxation, and branches on a fractional value until none is left.</source>
        <translation>선형 완화 문제를 풀고, 분수 값이 없어질 때까지 그 값에서 분기합니다.</translation>
    </message>
    <message>
        <source>A 0 or a 1 for each cell and digit.</source>
        <translation>칸과 숫자의 쌍마다 0 또는 1.</translation>
    </message>
    <message>
        <source>Linear equalities: each group adds up to 1.</source>
        <translation>선형 등식: 그룹마다 합이 1입니다.</translation>
    </message>
    <message>
        <source>Every whole-numbered point of the polytope.</source>
        <translation>다면체의 모든 정수 점.</translation>
    </message>
    <message>
        <source>No solution: every branch was infeasible.</source>
        <translation>해 없음: 모든 가지가 실행 불가능했습니다.</translation>
    </message>
    <message>
        <source>x is 0 or 1; Σ x = 1 in each group</source>
        <translation>x는 0 또는 1; 그룹마다 Σ x = 1</translation>
    </message>
    <message>
        <source>solve with 0 ≤ x ≤ 1 instead</source>
        <translation>0 ≤ x ≤ 1로 완화해 풀기</translation>
    </message>
    <message>
        <source>if infeasible: prune</source>
        <translation>불가능하면: 가지치기</translation>
    </message>
    <message>
        <source>if whole: report, cut off, redo</source>
        <translation>정수면: 보고, 절단, 다시</translation>
    </message>
    <message>
        <source>pick the x nearest to ½</source>
        <translation>½에 가장 가까운 x 선택</translation>
    </message>
    <message>
        <source>for x = 1, x = 0: search()</source>
        <translation>x = 1, x = 0마다: 탐색()</translation>
    </message>
    <message>
        <source>Infeasibility</source>
        <translation>제약 위반량</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>반복 횟수</translation>
    </message>
    <message>
        <source>How many iterations to run before giving up.</source>
        <translation>포기할 때까지 반복할 횟수입니다.</translation>
    </message>
    <message>
        <source>Restart after</source>
        <translation>재시작 간격</translation>
    </message>
    <message>
        <source>Iterations between random restarts.</source>
        <translation>무작위 재시작 사이의 반복 횟수입니다.</translation>
    </message>
    <message>
        <source>No solution had appeared by iteration %1, the last allowed.</source>
        <translation>마지막인 %1번째 반복까지 해가 나오지 않았습니다.</translation>
    </message>
    <message>
        <source>By pivot %1 of the simplex method, the values miss the equalities and bounds by %2 in all.</source>
        <translation>심플렉스법의 %1번째 피벗에서, 값들이 등식과 범위를 모두 합쳐 %2만큼 벗어납니다.</translation>
    </message>
    <message>
        <source>The cost is 0: a solution.</source>
        <translation>비용이 0입니다. 해입니다.</translation>
    </message>
    <message>
        <source>No box has two free cells to swap.</source>
        <translation>맞바꿀 수 있는 칸이 둘 있는 박스가 없습니다.</translation>
    </message>
    <message>
        <source>The move budget of %1 ran out. The lowest cost was %2.</source>
        <translation>이동 한도 %1회를 다 썼습니다. 최저 비용은 %2입니다.</translation>
    </message>
    <message>
        <source>A full board on which every box holds each digit once.</source>
        <translation>박스마다 각 숫자가 한 번씩 들어간 꽉 찬 보드.</translation>
    </message>
    <message>
        <source>A cost: 1 for each repeat in a row or column, and 2 more against a given.</source>
        <translation>비용: 행이나 열의 중복마다 1, 단서와 겹치면 2를 더합니다.</translation>
    </message>
    <message>
        <source>A board of cost 0.</source>
        <translation>비용이 0인 보드.</translation>
    </message>
    <message>
        <source>The moves run out, which proves nothing.</source>
        <translation>이동 횟수가 바닥나도 증명되는 것은 없습니다.</translation>
    </message>
    <message>
        <source>Deal each box its missing digits at random. Rows and columns then cost %1.</source>
        <translation>박스마다 빠진 숫자를 무작위로 채웁니다. 행과 열의 비용은 %1입니다.</translation>
    </message>
    <message>
        <source>%1 variables may each take any value from 0 to 1, and each of %2 groups must add up to 1.</source>
        <translation>변수 %1개는 각각 0~1 사이의 어떤 값이든 되고, 그룹 %2개는 각각 합이 1이어야 합니다.</translation>
    </message>
    <message>
        <source>The relaxation is infeasible. That suggests no solution, but floating point is no proof.</source>
        <translation>완화 문제가 실행 불가능합니다. 해가 없어 보이지만 부동소수점 계산은 증명이 아닙니다.</translation>
    </message>
    <message>
        <source>Give each cell its digit of largest value. Variables that were fractional: %1.</source>
        <translation>칸마다 값이 가장 큰 숫자를 넣습니다. 분수였던 변수는 %1개입니다.</translation>
    </message>
    <message>
        <source>The rounded board breaks no rule: a solution.</source>
        <translation>반올림한 보드가 어떤 규칙도 어기지 않습니다. 해입니다.</translation>
    </message>
    <message>
        <source>The relaxation has a corner with %1 fractional values, and rounding them breaks a rule.</source>
        <translation>완화 문제의 꼭짓점에 분수 값이 %1개 있고, 이를 반올림하면 규칙을 어깁니다.</translation>
    </message>
    <message>
        <source>Linear relaxation</source>
        <translation>선형 완화</translation>
    </message>
    <message>
        <source>Lets a cell hold fractions of digits, solves the linear program, and rounds.</source>
        <translation>칸에 숫자를 분수만큼씩 넣도록 허용해 선형 계획 문제를 풀고 반올림합니다.</translation>
    </message>
    <message>
        <source>A number from 0 to 1 for each cell and digit.</source>
        <translation>칸과 숫자의 쌍마다 0~1 사이의 수.</translation>
    </message>
    <message>
        <source>A corner of the polytope, rounded.</source>
        <translation>다면체의 꼭짓점을 반올림한 것.</translation>
    </message>
    <message>
        <source>A fractional corner, or none. Nothing is proved.</source>
        <translation>꼭짓점이 분수이거나 없습니다. 증명된 것은 없습니다.</translation>
    </message>
    <message>
        <source>0 ≤ x ≤ 1; Σ x = 1 in each group</source>
        <translation>0 ≤ x ≤ 1; 그룹마다 Σ x = 1</translation>
    </message>
    <message>
        <source>pivot until x is feasible</source>
        <translation>x가 가능해일 때까지 피벗</translation>
    </message>
    <message>
        <source>if no x is: give up</source>
        <translation>그런 x가 없으면: 포기</translation>
    </message>
    <message>
        <source>round each cell to its largest x</source>
        <translation>칸마다 가장 큰 x로 반올림</translation>
    </message>
    <message>
        <source>if no rule is broken: report it</source>
        <translation>규칙 위반이 없으면: 보고</translation>
    </message>
    <message>
        <source>else give up</source>
        <translation>아니면 포기</translation>
    </message>
    <message>
        <source>The blanks&apos; candidates leave no solution, whichever givens go.</source>
        <translation>빈칸의 후보 때문에 어떤 단서를 빼도 해가 없습니다.</translation>
    </message>
    <message>
        <source>The search for the givens to remove was cut short. At least %1 must go.</source>
        <translation>뺄 단서를 찾는 탐색이 도중에 끝났습니다. 적어도 %1개는 빼야 합니다.</translation>
    </message>
    <message>
        <source>The rules are hard clauses. The givens, %1 in all, are soft: each may be broken at a cost of 1.</source>
        <translation>규칙은 하드 절입니다. 단서 %1개는 소프트 절이어서 하나에 비용 1을 내고 어길 수 있습니다.</translation>
    </message>
    <message>
        <source>The assumptions cannot all hold. The solver blames a core that involves %1 of the givens.</source>
        <translation>가정이 동시에 성립할 수 없습니다. 솔버는 단서 %1개가 얽힌 코어를 원인으로 지목합니다.</translation>
    </message>
    <message>
        <source>Without the members that it does not need, the core involves %1 of the givens.</source>
        <translation>불필요한 원소를 빼면 코어에 얽힌 단서는 %1개입니다.</translation>
    </message>
    <message>
        <source>Let one member of the core fail, but no more. The number of givens to remove is now at least %1.</source>
        <translation>코어의 원소 중 하나까지만 어기도록 허용합니다. 빼야 할 단서는 이제 적어도 %1개입니다.</translation>
    </message>
    <message>
        <source>Removing one given makes it solvable.</source>
        <translation>단서 하나를 빼면 풀 수 있습니다.</translation>
    </message>
    <message>
        <source>Removing %1 givens makes it solvable, and no fewer will do.</source>
        <translation>단서 %1개를 빼면 풀 수 있고, 그보다 적게 빼서는 안 됩니다.</translation>
    </message>
    <message>
        <source>Remove the %1 in %2.</source>
        <translation>%2의 %1 단서를 뺍니다.</translation>
    </message>
    <message>
        <source>The solver finds a board that keeps every given: a solution of cost 0.</source>
        <translation>솔버가 단서를 모두 지키는 보드를 찾았습니다. 비용 0인 해입니다.</translation>
    </message>
    <message>
        <source>Forbid that board with one more hard clause, and ask for another of cost 0.</source>
        <translation>하드 절을 하나 더해 그 보드를 금지하고, 비용 0인 다른 보드를 찾습니다.</translation>
    </message>
    <message>
        <source>MaxSAT with cores</source>
        <translation>코어 기반 MaxSAT</translation>
    </message>
    <message>
        <source>Keeps every rule and as many givens as it can, so it can say which givens spoil an impossible grid.</source>
        <translation>규칙은 모두, 단서는 최대한 지키므로 풀 수 없는 격자에서 어느 단서가 문제인지 알려 줍니다.</translation>
    </message>
    <message>
        <source>A truth value for each cell and digit.</source>
        <translation>칸과 숫자의 쌍마다 진릿값 하나.</translation>
    </message>
    <message>
        <source>Hard clauses for the rules, soft ones for the givens.</source>
        <translation>규칙은 하드 절, 단서는 소프트 절.</translation>
    </message>
    <message>
        <source>A board that breaks the fewest givens.</source>
        <translation>단서를 가장 적게 어기는 보드.</translation>
    </message>
    <message>
        <source>No solution, and the fewest givens to remove.</source>
        <translation>해 없음, 그리고 빼야 할 최소한의 단서.</translation>
    </message>
    <message>
        <source>rules hard; assume the givens</source>
        <translation>규칙은 하드; 단서는 가정</translation>
    </message>
    <message>
        <source>while SAT fails with a core:</source>
        <translation>SAT가 코어로 실패하는 동안:</translation>
    </message>
    <message>
        <source>shrink the core; cost ← cost + 1</source>
        <translation>코어 축소; 비용 ← 비용 + 1</translation>
    </message>
    <message>
        <source>assume instead: Σ failures ≤ 1</source>
        <translation>새 가정: Σ 위반 ≤ 1</translation>
    </message>
    <message>
        <source>if cost &gt; 0: name the broken givens</source>
        <translation>비용 &gt; 0이면: 어긴 단서 표시</translation>
    </message>
    <message>
        <source>else report the model,</source>
        <translation>아니면 모델을 보고하고</translation>
    </message>
    <message>
        <source>forbid it, and solve again</source>
        <translation>금지한 뒤 다시 풀기</translation>
    </message>
    <message>
        <source>Cores and clauses</source>
        <translation>코어와 절</translation>
    </message>
    <message>
        <source>Givens in cores</source>
        <translation>코어에 든 단서</translation>
    </message>
    <message>
        <source>The claim to check: from the state of the givens, the board is never complete.</source>
        <translation>검사할 주장: 단서만 있는 상태에서 출발하면 보드는 결코 완성되지 않는다.</translation>
    </message>
    <message>
        <source>No state can fill %1. The claim holds, so there is no solution.</source>
        <translation>어떤 상태에서도 %1 칸을 채울 수 없습니다. 주장이 성립하므로 해가 없습니다.</translation>
    </message>
    <message>
        <source>The complete state is reachable, so the claim is false. Paths that reach it: %1.</source>
        <translation>완성 상태에 도달할 수 있으므로 주장은 거짓입니다. 도달하는 경로는 %1개입니다.</translation>
    </message>
    <message>
        <source>Fill %1 in every way from every state. Distinct states reached: %2.</source>
        <translation>모든 상태에서 %1 칸을 모든 방법으로 채웁니다. 도달한 서로 다른 상태는 %2개입니다.</translation>
    </message>
    <message>
        <source>The path is back at the first state. This counterexample is a solution.</source>
        <translation>경로가 첫 상태로 돌아왔습니다. 이 반례가 곧 해입니다.</translation>
    </message>
    <message>
        <source>Taking back %1 gives a state of frontier %2, so that move is on the path.</source>
        <translation>%1 수를 되돌리면 프런티어 %2의 상태가 되므로, 그 수는 경로 위에 있습니다.</translation>
    </message>
    <message>
        <source>Cells filled</source>
        <translation>채운 칸</translation>
    </message>
    <message>
        <source>States</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>수</translation>
    </message>
    <message>
        <source>Model checking</source>
        <translation>모델 검사</translation>
    </message>
    <message>
        <source>Refutes the claim that the board is never complete.</source>
        <translation>보드가 결코 완성되지 않는다는 주장을 반박합니다.</translation>
    </message>
    <message>
        <source>A state says which digits each house has so far.</source>
        <translation>상태는 각 영역에 지금까지 들어간 숫자를 나타냅니다.</translation>
    </message>
    <message>
        <source>Guards on the transitions that fill the next blank.</source>
        <translation>다음 빈칸을 채우는 전이에 붙은 가드.</translation>
    </message>
    <message>
        <source>A counterexample: a path to the complete state.</source>
        <translation>반례: 완성 상태에 이르는 경로.</translation>
    </message>
    <message>
        <source>The claim holds: there is no solution. Too many states for the memory prove nothing.</source>
        <translation>주장이 성립하면 해가 없습니다. 상태가 메모리를 넘긴 것은 아무 증명도 되지 않습니다.</translation>
    </message>
    <message>
        <source>frontier 0 = the givens&apos; state</source>
        <translation>프런티어 0 = 단서의 상태</translation>
    </message>
    <message>
        <source>for each blank in turn:</source>
        <translation>빈칸마다 차례로:</translation>
    </message>
    <message>
        <source>next frontier = all successors</source>
        <translation>다음 프런티어 = 모든 후속 상태</translation>
    </message>
    <message>
        <source>if it is empty: the claim holds</source>
        <translation>비었으면: 주장 성립</translation>
    </message>
    <message>
        <source>the claim is false</source>
        <translation>주장은 거짓</translation>
    </message>
    <message>
        <source>for each frontier, last first:</source>
        <translation>프런티어마다, 뒤에서부터:</translation>
    </message>
    <message>
        <source>find a predecessor in it</source>
        <translation>선행 상태 찾기</translation>
    </message>
    <message>
        <source>report the counterexample</source>
        <translation>반례 보고</translation>
    </message>
    <message>
        <source>Frontier sizes</source>
        <translation>프런티어 크기</translation>
    </message>
    <message>
        <source>Fewest candidates first</source>
        <translation>최소 후보 우선</translation>
    </message>
    <message>
        <source>Forward checking that always branches on the blank with the fewest candidates.</source>
        <translation>늘 후보가 가장 적은 빈칸에서 분기하는 전방 검사입니다.</translation>
    </message>
    <message>
        <source>cell ← blank with fewest candidates</source>
        <translation>칸 ← 후보가 가장 적은 빈칸</translation>
    </message>
    <message>
        <source>Each digit is a direction. Givens are pinned, and every blank starts at random.</source>
        <translation>숫자는 각각 하나의 방향입니다. 단서는 고정하고, 빈칸은 모두 무작위로 시작합니다.</translation>
    </message>
    <message>
        <source>Time %1: each dial turns away from the others in its houses. Clashes left: %2.</source>
        <translation>시각 %1: 각 다이얼이 같은 영역의 다른 다이얼에서 멀어집니다. 남은 충돌은 %2개입니다.</translation>
    </message>
    <message>
        <source>Read as their nearest digits, the dials of every house differ: a solution.</source>
        <translation>가장 가까운 숫자로 읽으면 모든 영역에서 다이얼이 서로 다릅니다. 해입니다.</translation>
    </message>
    <message>
        <source>Add up the arrows of each house. Evenly spread, they would cancel; the mean |Z|² is %1.</source>
        <translation>영역마다 화살표를 더합니다. 고르게 퍼져 있다면 상쇄됩니다. |Z|²의 평균은 %1입니다.</translation>
    </message>
    <message>
        <source>A house that stays lopsided builds up a memory λ, and so pushes its dials ever harder.</source>
        <translation>계속 치우쳐 있는 영역은 기억 λ가 쌓여 다이얼을 점점 더 세게 밉니다.</translation>
    </message>
    <message>
        <source>Coupled oscillators</source>
        <translation>결합 진동자</translation>
    </message>
    <message>
        <source>Every cell is a dial, and the dials of a house push each other apart.</source>
        <translation>칸은 모두 다이얼이고, 같은 영역의 다이얼은 서로 밀어냅니다.</translation>
    </message>
    <message>
        <source>A phase for each cell; each digit is a direction.</source>
        <translation>칸마다 위상 하나. 숫자는 각각 하나의 방향입니다.</translation>
    </message>
    <message>
        <source>Forces that spread each house evenly round a circle.</source>
        <translation>각 영역을 원 둘레에 고르게 퍼뜨리는 힘.</translation>
    </message>
    <message>
        <source>The digit nearest to each phase.</source>
        <translation>각 위상에 가장 가까운 숫자.</translation>
    </message>
    <message>
        <source>The dials had not settled yet. Nothing is proved.</source>
        <translation>다이얼이 아직 안정되지 않았습니다. 증명된 것은 없습니다.</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>결합 방식</translation>
    </message>
    <message>
        <source>Plain repulsion often rests on a wrong board. The extension adds harmonics and a memory.</source>
        <translation>단순한 반발은 틀린 보드에서 멈추기 쉽습니다. 확장형은 고조파와 기억을 더합니다.</translation>
    </message>
    <message>
        <source>Kuramoto, extended</source>
        <translation>확장 구라모토</translation>
    </message>
    <message>
        <source>Plain Kuramoto</source>
        <translation>기본 구라모토</translation>
    </message>
    <message>
        <source>How much noise shakes the dials. It is scaled down above 9×9, where digits lie closer together.</source>
        <translation>다이얼을 흔드는 잡음의 크기입니다. 9×9보다 크면 숫자 간격이 좁아서 줄여 적용합니다.</translation>
    </message>
    <message>
        <source>pin the givens; scatter the blanks</source>
        <translation>단서 고정; 빈칸은 흩뜨림</translation>
    </message>
    <message>
        <source>while nearest digits clash:</source>
        <translation>가까운 숫자가 충돌하는 동안:</translation>
    </message>
    <message>
        <source>Z ← Σ e^(ikθ) in each house</source>
        <translation>영역마다 Z ← Σ e^(ikθ)</translation>
    </message>
    <message>
        <source>λ ← λ + (4.5 Z − 0.3 λ) dt</source>
        <translation>λ ← λ + (4.5 Z − 0.3 λ) dt</translation>
    </message>
    <message>
        <source>turn each θ away from Z + λ,</source>
        <translation>각 θ를 Z + λ 반대쪽으로,</translation>
    </message>
    <message>
        <source>towards a digit, with noise</source>
        <translation>숫자 쪽으로 회전(잡음 포함)</translation>
    </message>
    <message>
        <source>report the nearest digits</source>
        <translation>가장 가까운 숫자 보고</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>Imbalance |Z|²</source>
        <translation>불균형 |Z|²</translation>
    </message>
    <message>
        <source>Phases, one ring for each row</source>
        <translation>위상(행마다 고리 하나)</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>다이얼</translation>
    </message>
    <message>
        <source>Pencil into each blank the digits that no given in its row, column or box rules out.</source>
        <translation>빈칸마다 같은 행, 열, 박스의 단서와 겹치지 않는 숫자를 후보로 적습니다.</translation>
    </message>
    <message>
        <source>No blank has fewer candidates than %1, with %2.</source>
        <translation>후보가 가장 적은 빈칸은 %1, 후보는 %2개입니다.</translation>
    </message>
    <message>
        <source>Put %1 in %2: it is the only candidate.</source>
        <translation>%2에 유일한 후보인 %1 숫자를 넣습니다.</translation>
    </message>
    <message>
        <source>Try %1 in %2.</source>
        <translation>%2에 %1 숫자를 넣어 봅니다.</translation>
    </message>
    <message>
        <source>Take %1 out of %2, and undo all that followed from it.</source>
        <translation>%2에서 %1 숫자를 빼고, 거기서 따라 나온 것을 모두 되돌립니다.</translation>
    </message>
    <message>
        <source>The %1 in %2 strikes that candidate from %3.</source>
        <translation>%2의 %1 때문에 %3에서 그 후보가 지워집니다.</translation>
    </message>
    <message>
        <source>The %1 in %2 strikes that candidate from %3 cells of its row, column and box.</source>
        <translation>%2의 %1 때문에 같은 행, 열, 박스의 %3개 칸에서 그 후보가 지워집니다.</translation>
    </message>
    <message>
        <source>A dead end: %1 has no candidate left, since every digit it could take is in a cell it sees.</source>
        <translation>막다른 곳입니다. 넣을 수 있던 숫자가 모두 이웃 칸에 있어 %1에 후보가 남지 않았습니다.</translation>
    </message>
    <message>
        <source>Four copies of the candidates start at random: one each for cells, rows, columns and boxes.</source>
        <translation>칸, 행, 열, 박스에 하나씩, 후보의 사본 네 개를 무작위로 시작합니다.</translation>
    </message>
    <message>
        <source>The copies may be caught in a cycle, so they start again at random.</source>
        <translation>사본들이 순환에 빠졌을 수 있어 무작위로 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Rounded, the mean of the copies keeps all four kinds of rule: a solution.</source>
        <translation>사본의 평균을 반올림하면 네 종류의 규칙을 모두 지킵니다. 해입니다.</translation>
    </message>
    <message>
        <source>Each copy picks one candidate in each of its groups, blind to other rules.</source>
        <translation>각 사본은 다른 규칙을 보지 않고 자기 그룹마다 후보를 하나씩 고릅니다.</translation>
    </message>
    <message>
        <source>Each copy moves by the difference between its own picks and the mean.</source>
        <translation>각 사본은 자신의 선택과 평균의 차이만큼 움직입니다.</translation>
    </message>
    <message>
        <source>Iteration %1: average the copies. The gap between their picks and the mean was %2.</source>
        <translation>%1번째 반복: 사본의 평균을 냅니다. 선택과 평균의 차이는 %2입니다.</translation>
    </message>
    <message>
        <source>Douglas–Rachford projections</source>
        <translation>더글러스–래치포드 사영</translation>
    </message>
    <message>
        <source>Four copies of the board each keep one kind of rule, and reflections bring them to agree.</source>
        <translation>보드의 사본 네 개가 규칙을 한 종류씩 지키고, 반사를 거듭해 서로 일치해 갑니다.</translation>
    </message>
    <message>
        <source>Four real numbers for each candidate.</source>
        <translation>후보마다 실수 네 개.</translation>
    </message>
    <message>
        <source>Sets to project onto: one rule each, and agreement.</source>
        <translation>사영할 집합: 규칙별 집합과 일치 집합.</translation>
    </message>
    <message>
        <source>A point where the sets meet.</source>
        <translation>집합들이 만나는 점.</translation>
    </message>
    <message>
        <source>The copies never agreed. Nothing is proved.</source>
        <translation>사본들이 끝내 일치하지 않았습니다. 증명된 것은 없습니다.</translation>
    </message>
    <message>
        <source>Step β</source>
        <translation>스텝 β</translation>
    </message>
    <message>
        <source>How far to move towards the point that was reflected twice.</source>
        <translation>두 번 반사한 점을 향해 얼마나 움직일지 정합니다.</translation>
    </message>
    <message>
        <source>x ← four random copies; m ← mean</source>
        <translation>x ← 무작위 사본 4개; m ← 평균</translation>
    </message>
    <message>
        <source>while m, rounded, breaks a rule:</source>
        <translation>반올림한 m이 규칙 위반인 동안:</translation>
    </message>
    <message>
        <source>p ← each 2m − x, fit to its rule</source>
        <translation>p ← 각 2m − x를 규칙에 맞춤</translation>
    </message>
    <message>
        <source>x ← x + 2β (p − m)</source>
        <translation>x ← x + 2β (p − m)</translation>
    </message>
    <message>
        <source>m ← the mean of the copies</source>
        <translation>m ← 사본의 평균</translation>
    </message>
    <message>
        <source>now and then: restart</source>
        <translation>가끔: 재시작</translation>
    </message>
    <message>
        <source>report m, rounded</source>
        <translation>반올림한 m 보고</translation>
    </message>
    <message>
        <source>Mean of the copies</source>
        <translation>사본의 평균</translation>
    </message>
    <message>
        <source>%1 must be %2: no other candidate is left.</source>
        <translation>%1의 숫자는 %2입니다. 다른 후보가 남지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 must be %2: it has no other place in %3.</source>
        <translation>%1의 숫자는 %2입니다. %3에 다른 자리가 없습니다.</translation>
    </message>
    <message>
        <source>Places naked and hidden singles until none is left, and only then guesses.</source>
        <translation>네이키드 싱글과 히든 싱글을 모두 넣고, 더 없을 때만 추측합니다.</translation>
    </message>
    <message>
        <source>Each cell needs a digit, and each digit needs a place in every house.</source>
        <translation>칸마다 숫자가, 숫자마다 모든 영역에 자리가 필요합니다.</translation>
    </message>
    <message>
        <source>No solution: every guess left a cell or a digit with nowhere to go.</source>
        <translation>해 없음: 어떻게 추측해도 채울 수 없는 칸이나 자리 없는 숫자가 생겼습니다.</translation>
    </message>
    <message>
        <source>repeat until nothing changes:</source>
        <translation>변화가 없을 때까지 반복:</translation>
    </message>
    <message>
        <source>fill a cell with one candidate</source>
        <translation>후보가 하나인 칸 채우기</translation>
    </message>
    <message>
        <source>place a digit with one place</source>
        <translation>자리가 하나인 숫자 넣기</translation>
    </message>
    <message>
        <source>strike placed digits from peers</source>
        <translation>넣은 숫자를 이웃에서 지우기</translation>
    </message>
    <message>
        <source>if a cell or digit has none: fail</source>
        <translation>후보나 자리가 없으면: 실패</translation>
    </message>
    <message>
        <source>for each candidate: put it in,</source>
        <translation>후보마다: 칸에 넣고</translation>
    </message>
    <message>
        <source>Each candidate is a bit, and all start off. Every empty group costs 1, so the energy is %1.</source>
        <translation>후보는 각각 비트이며 모두 꺼진 채 시작합니다. 빈 그룹마다 비용이 1이므로 에너지는 %1입니다.</translation>
    </message>
    <message>
        <source>The energy is 0: every group has exactly one bit on. That is a solution.</source>
        <translation>에너지가 0입니다. 그룹마다 비트가 정확히 하나 켜져 있으므로 해입니다.</translation>
    </message>
    <message>
        <source>Switch %1 on: it costs nothing. The energy is %2.</source>
        <translation>%1 비트를 켭니다. 비용은 들지 않습니다. 에너지는 %2입니다.</translation>
    </message>
    <message>
        <source>Switch %1 off: it costs nothing. The energy is %2.</source>
        <translation>%1 비트를 끕니다. 비용은 들지 않습니다. 에너지는 %2입니다.</translation>
    </message>
    <message>
        <source>Heat switches %1 on, and the energy rises to %2.</source>
        <translation>열 때문에 %1 비트가 켜지고 에너지가 %2까지 오릅니다.</translation>
    </message>
    <message>
        <source>Heat switches %1 off, and the energy rises to %2.</source>
        <translation>열 때문에 %1 비트가 꺼지고 에너지가 %2까지 오릅니다.</translation>
    </message>
    <message>
        <source>Switch %1 on: the energy falls to %2.</source>
        <translation>%1 비트를 켭니다. 에너지가 %2까지 내려갑니다.</translation>
    </message>
    <message>
        <source>Switch %1 off: the energy falls to %2.</source>
        <translation>%1 비트를 끕니다. 에너지가 %2까지 내려갑니다.</translation>
    </message>
    <message>
        <source>QUBO with Metropolis flips</source>
        <translation>QUBO와 메트로폴리스</translation>
    </message>
    <message>
        <source>Flips single bits at a steady temperature until a quadratic energy reaches zero.</source>
        <translation>이차 에너지가 0이 될 때까지 일정한 온도에서 비트를 하나씩 뒤집습니다.</translation>
    </message>
    <message>
        <source>A bit for each candidate.</source>
        <translation>후보마다 비트 하나.</translation>
    </message>
    <message>
        <source>A penalty (Σx − 1)² for each group of bits.</source>
        <translation>비트 그룹마다 벌점 (Σx − 1)².</translation>
    </message>
    <message>
        <source>A state of energy 0.</source>
        <translation>에너지가 0인 상태.</translation>
    </message>
    <message>
        <source>The energy never reached 0. Nothing is proved.</source>
        <translation>에너지가 끝내 0에 이르지 못했습니다. 증명된 것은 없습니다.</translation>
    </message>
    <message>
        <source>Too cold, and the bits freeze in a wrong state; too hot, and they never settle.</source>
        <translation>너무 낮으면 비트가 틀린 상태로 굳고, 너무 높으면 안정되지 않습니다.</translation>
    </message>
    <message>
        <source>all bits off; E = Σ (Σx − 1)²</source>
        <translation>비트 모두 끔; E = Σ (Σx − 1)²</translation>
    </message>
    <message>
        <source>while E &gt; 0, for each bit in turn:</source>
        <translation>E &gt; 0인 동안 비트마다 차례로:</translation>
    </message>
    <message>
        <source>Δ ← what a flip adds to E</source>
        <translation>Δ ← 뒤집을 때 E의 증가량</translation>
    </message>
    <message>
        <source>if Δ ≤ 0: flip it</source>
        <translation>Δ ≤ 0이면: 뒤집기</translation>
    </message>
    <message>
        <source>else flip with chance e^(−Δ/T)</source>
        <translation>아니면 e^(−Δ/T) 확률로 뒤집기</translation>
    </message>
    <message>
        <source>report the bits that are on</source>
        <translation>켜진 비트 보고</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>에너지</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>비트</translation>
    </message>
    <message>
        <source>The board is one term of %1 cell atoms.</source>
        <translation>보드는 cell 원자 %1개로 이루어진 항 하나입니다.</translation>
    </message>
    <message>
        <source>Only one path was followed, which says nothing of the other terms.</source>
        <translation>경로 하나만 따라갔으므로 다른 항에 대해서는 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Take up the term in which %1 was chosen.</source>
        <translation>%1 쪽을 선택한 항을 꺼냅니다.</translation>
    </message>
    <message>
        <source>No rule applies, and every atom has a value: this normal form is a solution.</source>
        <translation>적용할 규칙이 없고 모든 원자에 값이 있습니다. 이 정규형은 해입니다.</translation>
    </message>
    <message>
        <source>%1 holds %2, so %3 is rewritten without it.</source>
        <translation>%1의 값이 %2입니다. 그래서 %3에서 그 후보를 빼고 다시 씁니다.</translation>
    </message>
    <message>
        <source>%1 has the one candidate %2, which becomes its value.</source>
        <translation>%1의 후보는 %2 하나뿐이어서 그것이 값이 됩니다.</translation>
    </message>
    <message>
        <source>%1 has no candidate, so the term becomes ⊥.</source>
        <translation>%1에 후보가 없으므로 항은 ⊥이 됩니다.</translation>
    </message>
    <message>
        <source>%1 and %2 both hold %3, so the term becomes ⊥.</source>
        <translation>%1, %2의 값이 둘 다 %3입니다. 그래서 항은 ⊥이 됩니다.</translation>
    </message>
    <message>
        <source>Only “choose” applies. One term that it reaches has %1 in %2.</source>
        <translation>“choose”만 적용됩니다. 그렇게 얻는 항 하나에서 %2의 값은 %1입니다.</translation>
    </message>
    <message>
        <source>Term rewriting</source>
        <translation>항 재작성</translation>
    </message>
    <message>
        <source>Rewrites the board, as one term, to normal forms.</source>
        <translation>보드를 항 하나로 보고 정규형이 될 때까지 고쳐 씁니다.</translation>
    </message>
    <message>
        <source>An atom cell(r, c, value, candidates) of a multiset.</source>
        <translation>중복집합의 원자 cell(r, c, value, candidates).</translation>
    </message>
    <message>
        <source>Rewrite rules, one of them non-deterministic.</source>
        <translation>재작성 규칙. 그중 하나는 비결정적입니다.</translation>
    </message>
    <message>
        <source>The normal forms other than ⊥.</source>
        <translation>⊥이 아닌 정규형.</translation>
    </message>
    <message>
        <source>Every path ends in ⊥: there is no solution. One path alone proves nothing.</source>
        <translation>모든 경로가 ⊥으로 끝나면 해가 없습니다. 경로 하나로는 아무 증명도 되지 않습니다.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>전략</translation>
    </message>
    <message>
        <source>Search every reachable term, or follow one random path, which can miss the solution.</source>
        <translation>도달할 수 있는 항을 모두 탐색하거나 무작위 경로 하나만 따라갑니다. 경로 하나로는 해를 놓칠 수 있습니다.</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>깊이 우선</translation>
    </message>
    <message>
        <source>Breadth first</source>
        <translation>너비 우선</translation>
    </message>
    <message>
        <source>One path</source>
        <translation>경로 하나</translation>
    </message>
    <message>
        <source>frontier = the puzzle&apos;s term</source>
        <translation>프런티어 = 퍼즐의 항</translation>
    </message>
    <message>
        <source>for each term of the frontier:</source>
        <translation>프런티어의 항마다:</translation>
    </message>
    <message>
        <source>rewrite while a rule matches:</source>
        <translation>규칙이 맞는 동안 재작성:</translation>
    </message>
    <message>
        <source>a value strikes a candidate</source>
        <translation>값이 후보를 지움</translation>
    </message>
    <message>
        <source>a last candidate → the value</source>
        <translation>마지막 후보 → 값</translation>
    </message>
    <message>
        <source>no candidate, or a clash → ⊥</source>
        <translation>후보 없음, 충돌 → ⊥</translation>
    </message>
    <message>
        <source>if no atom is open: report it</source>
        <translation>미정 원자가 없으면: 보고</translation>
    </message>
    <message>
        <source>add each result of “choose”</source>
        <translation>“choose”의 결과 모두 추가</translation>
    </message>
    <message>
        <source>Terms in the frontier</source>
        <translation>프런티어의 항 수</translation>
    </message>
    <message>
        <source>The term before and after</source>
        <translation>재작성 전후의 항</translation>
    </message>
    <message>
        <source>The clauses contradict each other: there is no solution.</source>
        <translation>절들이 서로 모순됩니다. 해가 없습니다.</translation>
    </message>
    <message>
        <source>The clauses now contradict each other: there is no other solution.</source>
        <translation>이제 절들이 서로 모순됩니다. 다른 해는 없습니다.</translation>
    </message>
    <message>
        <source>Encode the puzzle. Variables, one for each candidate: %1. Clauses: %2.</source>
        <translation>퍼즐을 부호화합니다. 변수는 후보마다 하나씩 %1개, 절은 %2개입니다.</translation>
    </message>
    <message>
        <source>Without a guess, the clauses settle %1 of the %2 variables.</source>
        <translation>추측 없이 절만으로 변수 %2개 중 %1개가 정해집니다.</translation>
    </message>
    <message>
        <source>Every clause is true: a solution. Conflicts so far: %1.</source>
        <translation>모든 절이 참입니다. 해입니다. 지금까지 충돌은 %1번입니다.</translation>
    </message>
    <message>
        <source>Add a clause that forbids this solution: some blank must differ.</source>
        <translation>이 해를 금지하는 절을 더합니다. 어느 빈칸이든 하나는 달라야 합니다.</translation>
    </message>
    <message>
        <source>Conflict %1 rests on no guess, so the clause learned is empty.</source>
        <translation>%1번째 충돌은 어떤 추측과도 무관하므로 학습한 절이 비어 있습니다.</translation>
    </message>
    <message>
        <source>Conflict %1 teaches a clause of %2 literals, of which one at least must hold.</source>
        <translation>%1번째 충돌에서 리터럴 %2개짜리 절을 배웁니다. 그중 적어도 하나는 참이어야 합니다.</translation>
    </message>
    <message>
        <source>Conflict %1 teaches a fact that needs no guess: %2.</source>
        <translation>%1번째 충돌에서 추측이 필요 없는 사실을 배웁니다: %2.</translation>
    </message>
    <message>
        <source>SAT solver</source>
        <translation>SAT 솔버</translation>
    </message>
    <message>
        <source>Writes the puzzle as clauses for CaDiCaL, which learns a new clause from each conflict.</source>
        <translation>퍼즐을 절로 적어 CaDiCaL에 넘깁니다. CaDiCaL은 충돌마다 새 절을 배웁니다.</translation>
    </message>
    <message>
        <source>One Boolean for each cell and digit.</source>
        <translation>칸과 숫자의 쌍마다 불 변수 하나.</translation>
    </message>
    <message>
        <source>Clauses: at least one, and no two, for each cell and for each digit of a house.</source>
        <translation>절: 칸마다, 그리고 영역의 숫자마다 ‘적어도 하나’와 ‘둘은 안 됨’.</translation>
    </message>
    <message>
        <source>An assignment that makes every clause true.</source>
        <translation>모든 절을 참으로 만드는 할당.</translation>
    </message>
    <message>
        <source>No solution: the solver derived the empty clause.</source>
        <translation>해 없음: 솔버가 빈 절을 유도했습니다.</translation>
    </message>
    <message>
        <source>write the rules as clauses</source>
        <translation>규칙을 절로 적기</translation>
    </message>
    <message>
        <source>fix what the clauses force</source>
        <translation>절이 강제하는 값 확정</translation>
    </message>
    <message>
        <source>until every clause is true:</source>
        <translation>모든 절이 참일 때까지:</translation>
    </message>
    <message>
        <source>guess, and propagate</source>
        <translation>추측하고 전파</translation>
    </message>
    <message>
        <source>on a conflict: learn, jump back</source>
        <translation>충돌하면: 학습, 백점프</translation>
    </message>
    <message>
        <source>if no guess is to blame: stop</source>
        <translation>탓할 추측이 없으면: 종료</translation>
    </message>
    <message>
        <source>add a clause that forbids it</source>
        <translation>그 해를 금지하는 절 추가</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>Learned clauses</source>
        <translation>학습한 절</translation>
    </message>
    <message>
        <source>The digits are the corners of a simplex, and each blank is a unit vector that starts at random.</source>
        <translation>숫자는 단체(simplex)의 꼭짓점이고, 빈칸은 각각 무작위로 시작하는 단위 벡터입니다.</translation>
    </message>
    <message>
        <source>The vectors rest between the corners, and round to no solution. Scatter them again.</source>
        <translation>벡터가 꼭짓점 사이에 멈춰 반올림해도 해가 되지 않습니다. 다시 흩뜨립니다.</translation>
    </message>
    <message>
        <source>Rounded to their nearest corners, the vectors break no rule: a solution.</source>
        <translation>벡터를 가장 가까운 꼭짓점으로 반올림하면 어떤 규칙도 어기지 않습니다. 해입니다.</translation>
    </message>
    <message>
        <source>Cells that see each other should be as far apart as two corners. They miss by %1 in all.</source>
        <translation>이웃한 칸은 두 꼭짓점만큼 떨어져 있어야 합니다. 모두 합쳐 %1만큼 어긋납니다.</translation>
    </message>
    <message>
        <source>Iteration %1: every vector turns to lower the penalty, which stood at %2.</source>
        <translation>%1번째 반복: 모든 벡터가 벌점을 낮추는 쪽으로 돕니다. 직전 벌점은 %2입니다.</translation>
    </message>
    <message>
        <source>Semidefinite relaxation</source>
        <translation>준정부호 완화</translation>
    </message>
    <message>
        <source>Colours become vectors, which spread apart and are then rounded to the nearest digit.</source>
        <translation>색을 벡터로 바꾸어 서로 벌린 뒤, 가장 가까운 숫자로 반올림합니다.</translation>
    </message>
    <message>
        <source>A unit vector for each blank.</source>
        <translation>빈칸마다 단위 벡터 하나.</translation>
    </message>
    <message>
        <source>A fixed angle between cells that see each other.</source>
        <translation>이웃한 칸 사이의 일정한 각도.</translation>
    </message>
    <message>
        <source>The digit nearest to each vector.</source>
        <translation>각 벡터에 가장 가까운 숫자.</translation>
    </message>
    <message>
        <source>The vectors lie between digits. Nothing is proved.</source>
        <translation>벡터가 숫자 사이에 머뭅니다. 증명된 것은 없습니다.</translation>
    </message>
    <message>
        <source>Extra dimensions</source>
        <translation>추가 차원</translation>
    </message>
    <message>
        <source>Beyond one for each digit. More come closer to the full relaxation.</source>
        <translation>숫자마다 하나씩인 차원에 더하는 수입니다. 많을수록 완전한 완화에 가까워집니다.</translation>
    </message>
    <message>
        <source>v ← a random unit vector per blank</source>
        <translation>v ← 빈칸마다 무작위 단위 벡터</translation>
    </message>
    <message>
        <source>while nearest corners clash:</source>
        <translation>가까운 꼭짓점이 충돌하는 동안:</translation>
    </message>
    <message>
        <source>P ← Σ (v·w + 1/(n − 1))² on edges</source>
        <translation>P ← 간선의 Σ (v·w + 1/(n − 1))²</translation>
    </message>
    <message>
        <source>turn each v against ∇P</source>
        <translation>각 v를 −∇P 쪽으로 회전</translation>
    </message>
    <message>
        <source>report the nearest corners</source>
        <translation>가장 가까운 꼭짓점 보고</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>벌점</translation>
    </message>
    <message>
        <source>The vectors, projected</source>
        <translation>사영한 벡터</translation>
    </message>
    <message>
        <source>Share of each digit</source>
        <translation>숫자별 비중</translation>
    </message>
    <message>
        <source>Memory cap (MB)</source>
        <translation>메모리 한도(MB)</translation>
    </message>
    <message>
        <source>A run that needs more stops, and says how much.</source>
        <translation>더 필요하면 실행을 멈추고 필요한 양을 알려 줍니다.</translation>
    </message>
    <message>
        <source>Going on needs at least %1 MB of memory, and the cap is %2 MB.</source>
        <translation>계속하려면 메모리가 적어도 %1 MB 필요한데 한도는 %2 MB입니다.</translation>
    </message>
    <message>
        <source>Without building them all, the method counted %1.</source>
        <translation>이 방법은 해를 모두 만들어 보지 않고 %1개임을 세었습니다.</translation>
    </message>
    <message>
        <source>Two tables hold the rules: the peers of each cell, and the digits that it may take.</source>
        <translation>규칙은 두 테이블에 담깁니다. 각 칸의 이웃, 그리고 그 칸에 넣을 수 있는 숫자입니다.</translation>
    </message>
    <message>
        <source>The first row is the puzzle itself, bound to the parameter :givens.</source>
        <translation>첫 행은 매개변수 :givens에 바인딩된 퍼즐 자체입니다.</translation>
    </message>
    <message>
        <source>Row %1 leaves the queue. It has %2 in %3, which no peer of that cell holds.</source>
        <translation>%1번째 행이 큐에서 나옵니다. %3의 숫자는 %2인데, 그 칸의 이웃에는 없는 숫자입니다.</translation>
    </message>
    <message>
        <source>This row has no blank: a solution.</source>
        <translation>이 행에는 빈칸이 없습니다. 해입니다.</translation>
    </message>
    <message>
        <source>A peer holds every digit that %1 may take, so the join makes no row from this board.</source>
        <translation>%1에 넣을 수 있는 숫자가 모두 이웃에 있어, 이 보드에서는 조인으로 행이 나오지 않습니다.</translation>
    </message>
    <message>
        <source>Recursive SQL query</source>
        <translation>재귀 SQL 쿼리</translation>
    </message>
    <message>
        <source>SQLite joins boards with digits until one is full.</source>
        <translation>보드가 다 찰 때까지 SQLite가 보드와 숫자를 조인합니다.</translation>
    </message>
    <message>
        <source>A row of a table is a whole board.</source>
        <translation>테이블의 한 행이 보드 전체입니다.</translation>
    </message>
    <message>
        <source>A NOT EXISTS condition in one recursive query.</source>
        <translation>재귀 쿼리 하나에 든 NOT EXISTS 조건.</translation>
    </message>
    <message>
        <source>The rows that have no blank.</source>
        <translation>빈칸이 없는 행.</translation>
    </message>
    <message>
        <source>The query returns no full row: there is no solution.</source>
        <translation>쿼리가 다 찬 행을 내놓지 않으면 해가 없습니다.</translation>
    </message>
    <message>
        <source>Order of the queue</source>
        <translation>큐의 순서</translation>
    </message>
    <message>
        <source>ORDER BY takes the deepest row first, or the shallowest.</source>
        <translation>ORDER BY로 가장 깊은 행이나 가장 얕은 행을 먼저 꺼냅니다.</translation>
    </message>
    <message>
        <source>create tables peer and choice</source>
        <translation>peer, choice 테이블 생성</translation>
    </message>
    <message>
        <source>queue the row of the givens</source>
        <translation>단서의 행을 큐에 넣기</translation>
    </message>
    <message>
        <source>while the queue has rows:</source>
        <translation>큐에 행이 있는 동안:</translation>
    </message>
    <message>
        <source>output the first, by ORDER BY</source>
        <translation>ORDER BY의 첫 행 출력</translation>
    </message>
    <message>
        <source>if it has no blank: report it</source>
        <translation>빈칸이 없으면: 보고</translation>
    </message>
    <message>
        <source>join its first blank with choice</source>
        <translation>첫 빈칸을 choice와 조인</translation>
    </message>
    <message>
        <source>queue the rows no peer forbids</source>
        <translation>이웃이 안 막는 행을 큐에</translation>
    </message>
    <message>
        <source>Depth of the row</source>
        <translation>행의 깊이</translation>
    </message>
    <message>
        <source>The query</source>
        <translation>쿼리</translation>
    </message>
    <message>
        <source>No swap that touches a conflict is allowed, so this move passes.</source>
        <translation>충돌에 관련된 교환이 하나도 허용되지 않아 이번 차례는 넘깁니다.</translation>
    </message>
    <message>
        <source>Swapping %1 and %2 is tabu, but it is allowed: cost %3 is a record.</source>
        <translation>%1, %2 칸의 교환은 타부지만 허용합니다. 비용 %3의 신기록이기 때문입니다.</translation>
    </message>
    <message>
        <source>Swap %1 and %2, the best move allowed. The cost goes from %3 to %4.</source>
        <translation>허용된 최선의 이동으로 %1, %2 칸을 맞바꿉니다. 비용은 %3 → %4입니다.</translation>
    </message>
    <message>
        <source>Swapping %1 and %2 again is tabu for %3 move.</source>
        <translation>%1, %2 칸을 다시 맞바꾸는 것은 이동 %3회 동안 타부입니다.</translation>
    </message>
    <message>
        <source>Swapping %1 and %2 again is tabu for %3 moves.</source>
        <translation>%1, %2 칸을 다시 맞바꾸는 것은 이동 %3회 동안 타부입니다.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>칸</translation>
    </message>
    <message>
        <source>Other cell</source>
        <translation>상대 칸</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>남은 이동</translation>
    </message>
    <message>
        <source>Shortest tenure</source>
        <translation>최단 타부 기간</translation>
    </message>
    <message>
        <source>The fewest moves for which a swap stays tabu.</source>
        <translation>교환이 타부로 남는 최소 이동 횟수입니다.</translation>
    </message>
    <message>
        <source>The most moves for which a swap stays tabu.</source>
        <translation>교환이 타부로 남는 최대 이동 횟수입니다.</translation>
    </message>
    <message>
        <source>How many swaps to make before giving up.</source>
        <translation>포기할 때까지 수행할 교환 횟수입니다.</translation>
    </message>
    <message>
        <source>fill each box at random</source>
        <translation>박스마다 무작위 채움</translation>
    </message>
    <message>
        <source>list swaps that touch a conflict</source>
        <translation>충돌에 관련된 교환 나열</translation>
    </message>
    <message>
        <source>drop tabu ones, unless a record</source>
        <translation>타부는 제외(신기록은 예외)</translation>
    </message>
    <message>
        <source>make the cheapest</source>
        <translation>최저 비용 교환 실행</translation>
    </message>
    <message>
        <source>make it tabu for a few moves</source>
        <translation>몇 차례 동안 타부로 지정</translation>
    </message>
    <message>
        <source>No index is left. The network&apos;s value is the number of solutions: Z = %1.</source>
        <translation>남은 인덱스가 없습니다. 네트워크의 값이 곧 해의 개수입니다: Z = %1.</translation>
    </message>
    <message>
        <source>These two tensors promise the smallest product. Estimated entries: %1.</source>
        <translation>이 두 텐서의 곱이 가장 작을 것으로 보입니다. 예상 성분은 %1개입니다.</translation>
    </message>
    <message>
        <source>These two tensors are next in turn. Estimated entries of their product: %1.</source>
        <translation>이 두 텐서가 다음 차례입니다. 곱의 예상 성분은 %1개입니다.</translation>
    </message>
    <message>
        <source>Contract them. Indices summed: %1. Indices still open: %2. Entries: %3.</source>
        <translation>둘을 축약합니다. 합산한 인덱스는 %1개, 열린 인덱스는 %2개, 성분은 %3개입니다.</translation>
    </message>
    <message>
        <source>Every index is fixed: a solution.</source>
        <translation>모든 인덱스가 확정되었습니다. 해입니다.</translation>
    </message>
    <message>
        <source>Undo a contraction, and fix the indices that it summed so that their term is not zero.</source>
        <translation>축약 하나를 되돌리고, 그때 합산한 인덱스를 항이 0이 되지 않게 확정합니다.</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>텐서</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>성분 수</translation>
    </message>
    <message>
        <source>Tensor network</source>
        <translation>텐서 네트워크</translation>
    </message>
    <message>
        <source>Contracts a network to the number of solutions.</source>
        <translation>네트워크를 축약해 해의 개수를 얻습니다.</translation>
    </message>
    <message>
        <source>A blank is an index, which a COPY tensor shares out.</source>
        <translation>빈칸은 인덱스이며, COPY 텐서가 이를 나누어 줍니다.</translation>
    </message>
    <message>
        <source>An all-different tensor for each house.</source>
        <translation>영역마다 all-different 텐서 하나.</translation>
    </message>
    <message>
        <source>Z, the exact count, and a solution by fixing indices.</source>
        <translation>정확한 개수 Z, 그리고 인덱스를 확정해 얻는 해.</translation>
    </message>
    <message>
        <source>Z = 0 means no solution. A tensor that outgrows the memory proves nothing.</source>
        <translation>Z = 0이면 해가 없습니다. 텐서가 메모리를 넘긴 것은 아무 증명도 되지 않습니다.</translation>
    </message>
    <message>
        <source>Contraction order</source>
        <translation>축약 순서</translation>
    </message>
    <message>
        <source>The smallest estimated product first, or the houses in turn. Z is the same; the sizes are not.</source>
        <translation>예상 곱이 작은 것부터, 또는 영역 순서대로 축약합니다. Z는 같지만 크기는 다릅니다.</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>탐욕</translation>
    </message>
    <message>
        <source>Naive</source>
        <translation>단순</translation>
    </message>
    <message>
        <source>make a tensor for each house</source>
        <translation>영역마다 텐서 만들기</translation>
    </message>
    <message>
        <source>while two tensors are left:</source>
        <translation>텐서가 둘 이상인 동안:</translation>
    </message>
    <message>
        <source>choose a pair</source>
        <translation>한 쌍 선택</translation>
    </message>
    <message>
        <source>multiply, and sum closed indices</source>
        <translation>곱하고 닫힌 인덱스 합산</translation>
    </message>
    <message>
        <source>Z = the number that is left</source>
        <translation>Z = 남은 수</translation>
    </message>
    <message>
        <source>for each contraction, last first:</source>
        <translation>축약마다, 뒤에서부터:</translation>
    </message>
    <message>
        <source>fix its summed indices</source>
        <translation>합산한 인덱스 확정</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>네트워크</translation>
    </message>
    <message>
        <source>Each tensor&apos;s size</source>
        <translation>텐서별 크기</translation>
    </message>
    <message>
        <source>The counts at the root add up to the number of solutions: %1.</source>
        <translation>루트의 개수를 모두 더하면 해의 개수입니다: %1.</translation>
    </message>
    <message>
        <source>Eliminate %1. Joining its neighbours takes the fewest new edges: %2.</source>
        <translation>%1 칸을 소거합니다. 이웃끼리 잇는 데 드는 새 간선이 %2개로 가장 적습니다.</translation>
    </message>
    <message>
        <source>The bags form a tree of width %1. A dense table for the largest would have %2 rows.</source>
        <translation>가방들이 폭 %1의 트리를 이룹니다. 가장 큰 가방의 표를 빠짐없이 만들면 %2행이 됩니다.</translation>
    </message>
    <message>
        <source>Sum out the cells that only bag %1 needs. Rows passed up to bag %2: %3.</source>
        <translation>%1번 가방에만 필요한 칸을 합산해 없앱니다. %2번 가방으로 올리는 행은 %3개입니다.</translation>
    </message>
    <message>
        <source>Every bag has its row: a solution.</source>
        <translation>모든 가방의 행이 정해졌습니다. 해입니다.</translation>
    </message>
    <message>
        <source>Take a row of bag %1 that agrees with the cells filled so far.</source>
        <translation>%1번 가방에서 지금까지 채운 칸과 맞는 행을 고릅니다.</translation>
    </message>
    <message>
        <source>Bag %1 is a leaf. Ways to fill its cells without a clash: %2.</source>
        <translation>%1번 가방은 잎입니다. 충돌 없이 칸을 채우는 경우의 수는 %2입니다.</translation>
    </message>
    <message>
        <source>Join the tables below bag %1 with its own rules. Rows that survive: %2.</source>
        <translation>%1번 가방 아래의 표들을 이 가방의 규칙과 조인합니다. 남는 행은 %2개입니다.</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>가방</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>칸 수</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행 수</translation>
    </message>
    <message>
        <source>Rows if dense</source>
        <translation>밀집일 때 행 수</translation>
    </message>
    <message>
        <source>Tree decomposition</source>
        <translation>트리 분해</translation>
    </message>
    <message>
        <source>Joins tables of partial fillings up a tree of bags.</source>
        <translation>일부만 채운 표들을 가방의 트리를 따라 올라가며 조인합니다.</translation>
    </message>
    <message>
        <source>A blank is a column of the tables that hold it.</source>
        <translation>빈칸은 그 칸을 담은 표의 열입니다.</translation>
    </message>
    <message>
        <source>A bag&apos;s table lists its fillings without a clash.</source>
        <translation>가방의 표는 충돌 없이 채우는 방법을 나열합니다.</translation>
    </message>
    <message>
        <source>The exact count at the root, and any solution.</source>
        <translation>루트에서 얻는 정확한 개수와 임의의 해.</translation>
    </message>
    <message>
        <source>An empty table means no solution. Tables that outgrow the memory prove nothing.</source>
        <translation>표가 비면 해가 없습니다. 표가 메모리를 넘긴 것은 아무 증명도 되지 않습니다.</translation>
    </message>
    <message>
        <source>eliminate blanks by least fill</source>
        <translation>최소 채움 순으로 빈칸 소거</translation>
    </message>
    <message>
        <source>link their bags into a tree</source>
        <translation>가방을 트리로 연결</translation>
    </message>
    <message>
        <source>for each bag, from the leaves:</source>
        <translation>잎부터 가방마다:</translation>
    </message>
    <message>
        <source>join its children&apos;s tables</source>
        <translation>자식들의 표 조인</translation>
    </message>
    <message>
        <source>sum out its own cells</source>
        <translation>자기 칸 합산 소거</translation>
    </message>
    <message>
        <source>count = the sum at the root</source>
        <translation>개수 = 루트에서의 합</translation>
    </message>
    <message>
        <source>for each bag, from the root:</source>
        <translation>루트부터 가방마다:</translation>
    </message>
    <message>
        <source>take a row that agrees</source>
        <translation>맞는 행 선택</translation>
    </message>
    <message>
        <source>Table sizes</source>
        <translation>표의 크기</translation>
    </message>
    <message>
        <source>%1 has no candidate, so this method cannot start.</source>
        <translation>%1에 후보가 없어 이 방법을 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no place in %2, so this method cannot start.</source>
        <translation>%2에 %1의 자리가 없어 이 방법을 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>No sudoku has %1 cells.</source>
        <translation>칸이 %1개인 스도쿠는 없습니다.</translation>
    </message>
    <message>
        <source>Each side of a box must have %1 to %2 cells.</source>
        <translation>박스의 한 변은 %1~%2칸이어야 합니다.</translation>
    </message>
    <message>
        <source>A %1×%1 sudoku needs %2 cells.</source>
        <translation>%1×%1 스도쿠에는 칸이 %2개 필요합니다.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>전문가</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>극한</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>%1번 박스</translation>
    </message>
    <message>
        <source>The givens %1 and %2 clash: both are %3 in %4.</source>
        <translation>단서 %1, %2 칸이 충돌합니다. %4에서 둘 다 %3입니다.</translation>
    </message>
    <message>
        <source>find a solution</source>
        <translation>해 찾기</translation>
    </message>
    <message>
        <source>prove unique</source>
        <translation>유일해 증명</translation>
    </message>
    <message>
        <source>count solutions</source>
        <translation>해 세기</translation>
    </message>
    <message>
        <source>This puzzle has no solution: %1 and %2 clash, as both are %3 in %4.</source>
        <translation>이 퍼즐에는 해가 없습니다. %1, %2 칸이 %4에서 둘 다 %3인 탓에 충돌합니다.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>이 퍼즐에는 해가 없습니다.</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution.</source>
        <translation>이 퍼즐에는 해가 여럿입니다.</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>이 퍼즐에는 해가 정확히 하나 있습니다.</translation>
    </message>
    <message>
        <source>Whether this puzzle has a solution was not settled in time.</source>
        <translation>이 퍼즐에 해가 있는지 시간 안에 확정하지 못했습니다.</translation>
    </message>
    <message>
        <source>This puzzle has a solution; whether it has another was not settled in time.</source>
        <translation>이 퍼즐에는 해가 있습니다. 다른 해가 있는지는 시간 안에 확정하지 못했습니다.</translation>
    </message>
    <message>
        <source>So %1 is not in %2.</source>
        <translation>따라서 %1의 자리는 %2 칸이 아닙니다.</translation>
    </message>
    <message>
        <source>Then %1 is in %2, as %3 has no other place for it.</source>
        <translation>그러면 %3에 다른 자리가 없으므로 %1의 자리는 %2입니다.</translation>
    </message>
    <message>
        <source>Then %1 is in %2, as %3 have no more digits to spare.</source>
        <translation>그러면 %3에 여분의 숫자가 더 없으므로 %1의 자리는 %2입니다.</translation>
    </message>
    <message>
        <source>Then %1 is %2, its only other candidate.</source>
        <translation>그러면 %1의 숫자는 하나 남은 후보인 %2입니다.</translation>
    </message>
    <message>
        <source>Suppose that %1 is not in %2.</source>
        <translation>%1의 자리가 %2 칸이 아니라고 가정합니다.</translation>
    </message>
    <message>
        <source>If %1 is not in %2, the chain puts it in %3; so no cell that sees both ends is %1.</source>
        <translation>%1의 자리가 %2 칸이 아니면 체인에 따라 %3입니다. 따라서 양 끝을 모두 보는 칸은 %1일 수 없습니다.</translation>
    </message>
    <message>
        <source>If %1 is not in %2, the chain puts %3 in %4; so a candidate that rules out both is false.</source>
        <translation>%1의 자리가 %2 칸이 아니면 체인에 따라 %3의 자리는 %4입니다. 따라서 둘 다 막는 후보는 거짓입니다.</translation>
    </message>
    <message>
        <source>If %1 were not %2, the loop would come round to make it %2; so it is %2.</source>
        <translation>%1 칸이 %2 외의 숫자라면 루프를 한 바퀴 돌아 다시 %2일 수밖에 없습니다. 따라서 이 칸은 %2입니다.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>%1의 숫자가 %2인 경우를 가정합니다.</translation>
    </message>
    <message>
        <source>If %1 were %2, the loop would come round to put %3 in %4, which rules that out.</source>
        <translation>%1 칸이 %2일 경우 루프를 돌면 %3의 자리가 %4 칸이 되어 가정과 모순됩니다.</translation>
    </message>
    <message>
        <source>The links through %1 alternate all the way round, so one end of each weak link is true, and a candidate that rules out both ends is false.</source>
        <translation>%1 칸을 지나는 링크가 한 바퀴 내내 번갈아 이어지므로 약한 링크마다 한쪽 끝은 참이고, 양 끝을 모두 막는 후보는 거짓입니다.</translation>
    </message>
    <message>
        <source>Either %1 is in %2, or it is in %3; both colours rule it out of %4.</source>
        <translation>%1의 자리는 %2 쪽이거나 %3 쪽입니다. 어느 색이든 %4에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Either all of %1 are %2 or none is, and %3 and %4 see each other; so none is.</source>
        <translation>%1 칸은 모두 %2 숫자이거나 모두 아닌데, %3, %4 칸이 서로를 봅니다. 따라서 모두 아닙니다.</translation>
    </message>
    <message>
        <source>Either %1 is in %2, or it is in %3; both colours clash with the colour of %4, which is false.</source>
        <translation>%1의 자리는 %2 쪽이거나 %3 쪽입니다. 두 색 모두 %4의 색과 충돌하므로 그 색은 거짓입니다.</translation>
    </message>
    <message>
        <source>Two colours clash, so %1 is in the opposite of one of them: in %2, or else in %3; both rule it out of %4.</source>
        <translation>두 색이 충돌하므로 %1의 자리는 그중 하나의 반대 색인 %2 쪽이거나 %3 쪽입니다. 어느 쪽이든 %4에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The digits %1 alternate along the chain: one is in %2, the other in %3; so a cell that sees both colours holds neither.</source>
        <translation>%1 두 숫자가 체인을 따라 번갈아 놓입니다. 하나는 %2에, 다른 하나는 %3에 들어가므로 두 색을 모두 보는 칸에는 둘 다 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>In %1, %2 fits only in %3, all within %4, so it can go nowhere else in %4.</source>
        <translation>%1에서 %2의 자리는 %3뿐이고 모두 %4 안에 있으므로, %4의 다른 칸에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Either %1 is in the fin at %2, or %3 confine it to %4; both rule it out of %5.</source>
        <translation>%1의 자리는 핀인 %2 칸이거나, %3에서 %4 안으로 제한됩니다. 어느 쪽이든 %5에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>In %1, %2 is confined to %3 but for a fin at %4, and to %5 but for a fin at %6; the two fish rule it out of %7.</source>
        <translation>%1에서 %2의 자리는 %4의 핀을 빼면 %3 안에, %6의 핀을 빼면 %5 안에 있습니다. 두 피시에 따라 %7에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Now, because of %1, %2 has no candidate left.</source>
        <translation>이제 %1 때문에 %2에 후보가 남지 않습니다.</translation>
    </message>
    <message>
        <source>If %1 were %2, the digits that it forces would leave %3 with no candidate.</source>
        <translation>%1 칸이 %2일 경우, 잇따라 정해지는 숫자들 때문에 %3에 후보가 남지 않습니다.</translation>
    </message>
    <message>
        <source>Now, because of %1, %2 has no place left in %3.</source>
        <translation>이제 %1 때문에 %3에 %2의 자리가 남지 않습니다.</translation>
    </message>
    <message>
        <source>If %1 were %2, the digits that it forces would leave no place for %3 in %4.</source>
        <translation>%1 칸이 %2일 경우, 잇따라 정해지는 숫자들 때문에 %4에 %3의 자리가 남지 않습니다.</translation>
    </message>
    <message>
        <source>Because of %1, %2 can only be %3.</source>
        <translation>%1 때문에 %2에는 %3만 들어갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Because of %1, the only place for %2 in %3 is %4.</source>
        <translation>%1 때문에 %3에서 %2의 자리는 %4뿐입니다.</translation>
    </message>
    <message>
        <source>No technique applies, so this is a guess: %1 could be %2, and %3 leads to a solution.</source>
        <translation>쓸 수 있는 기법이 없어 추측합니다. %1의 후보는 %2인데, %3일 때 해로 이어집니다.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 또는 %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 more cells</source>
        <translation>그 밖의 %1곳</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>In %1, %2 must go in %3, so it can go nowhere else in %4.</source>
        <translation>%1에서 %2의 자리는 %3뿐이므로, %4의 다른 칸에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>There are two places for %1 in %2 and two in %3, and %4 cannot both hold it, so %5 or %6 does.</source>
        <translation>%1의 자리는 %2에 둘, %3에 둘입니다. %4에 동시에 들어갈 수는 없으므로 %5 또는 %6에 들어갑니다.</translation>
    </message>
    <message>
        <source>The pattern on %1 turns on %2 in two ways, which together rule it out of %3.</source>
        <translation>%1의 패턴이 %2에서 두 가지로 성립하며, 둘을 합치면 %3에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Either %1 is in %2, or it is in %3 and then %4 must have it in %5; both rule it out of %6.</source>
        <translation>%1의 자리는 %2 또는 %3인데, 후자라면 %4에서는 %5에 들어가야 합니다. 어느 쪽이든 %6에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The last blank in %1 is %2, and the digit missing is %3.</source>
        <translation>%1의 마지막 빈칸은 %2, 빠진 숫자는 %3입니다.</translation>
    </message>
    <message>
        <source>In %1, the only place left for %2 is %3.</source>
        <translation>%1에서 %2의 남은 자리는 %3뿐입니다.</translation>
    </message>
    <message>
        <source>Every digit but %1 is ruled out of %2.</source>
        <translation>%2에는 %1 말고 어떤 숫자도 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>%1에 주목하세요.</translation>
    </message>
    <message>
        <source>Try each candidate of %1 and follow what it forces.</source>
        <translation>%1의 후보를 하나씩 넣어 보고 무엇이 정해지는지 따라가 보세요.</translation>
    </message>
    <message>
        <source>Look at where %1 can go.</source>
        <translation>%1의 자리가 될 수 있는 곳을 살펴보세요.</translation>
    </message>
    <message>
        <source>Look at the candidates of %1.</source>
        <translation>%1의 후보를 살펴보세요.</translation>
    </message>
    <message>
        <source>Place %1 in %2.</source>
        <translation>%2에 %1 숫자를 넣습니다.</translation>
    </message>
    <message>
        <source>Remove %1 from %2.</source>
        <translation>%2에서 %1 후보를 지웁니다.</translation>
    </message>
    <message>
        <source>Remove %1 from %2, and %3 from %4.</source>
        <translation>%2에서 %1 후보를, %4에서 %3 후보를 지웁니다.</translation>
    </message>
    <message>
        <source>Remove %1 from %2; %3 from %4; and %5 from %6.</source>
        <translation>%2에서 %1 후보를, %4에서 %3 후보를, %6에서 %5 후보를 지웁니다.</translation>
    </message>
    <message>
        <source>Remove %1 from %2; %3 from %4; %5 from %6; and %7 from %8.</source>
        <translation>%2에서 %1 후보를, %4에서 %3 후보를, %6에서 %5 후보를, %8에서 %7 후보를 지웁니다.</translation>
    </message>
    <message>
        <source>Remove the %1 struck-out candidates from %2.</source>
        <translation>%2에서 줄이 그어진 후보 %1개를 지웁니다.</translation>
    </message>
    <message>
        <source>Between them, %1 can hold only %2, so those digits go nowhere else in %3 or in %4.</source>
        <translation>%1에는 %2만 들어갈 수 있으므로, 이 숫자들은 %3 및 %4의 다른 칸에 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Between them, %1 can hold only %2, so those digits go nowhere else in %3.</source>
        <translation>%1에는 %2만 들어갈 수 있으므로, 이 숫자들은 %3의 다른 칸에 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>In %1, %2 fit only in %3, so those cells can hold nothing else.</source>
        <translation>%1에서 %2의 자리는 %3뿐이므로, 이 칸들에는 다른 숫자가 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>풀 하우스</translation>
    </message>
    <message>
        <source>Hidden Single</source>
        <translation>히든 싱글</translation>
    </message>
    <message>
        <source>Naked Single</source>
        <translation>네이키드 싱글</translation>
    </message>
    <message>
        <source>Locked Candidates (Pointing)</source>
        <translation>잠긴 후보(포인팅)</translation>
    </message>
    <message>
        <source>Locked Candidates (Claiming)</source>
        <translation>잠긴 후보(클레이밍)</translation>
    </message>
    <message>
        <source>Locked Pair</source>
        <translation>잠긴 페어</translation>
    </message>
    <message>
        <source>Naked Pair</source>
        <translation>네이키드 페어</translation>
    </message>
    <message>
        <source>Hidden Pair</source>
        <translation>히든 페어</translation>
    </message>
    <message>
        <source>Locked Triple</source>
        <translation>잠긴 트리플</translation>
    </message>
    <message>
        <source>Naked Triple</source>
        <translation>네이키드 트리플</translation>
    </message>
    <message>
        <source>Hidden Triple</source>
        <translation>히든 트리플</translation>
    </message>
    <message>
        <source>Naked Quad</source>
        <translation>네이키드 쿼드</translation>
    </message>
    <message>
        <source>Hidden Quad</source>
        <translation>히든 쿼드</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-윙</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>소드피시</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>젤리피시</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>스카이스크래퍼</translation>
    </message>
    <message>
        <source>2-String Kite</source>
        <translation>투 스트링 카이트</translation>
    </message>
    <message>
        <source>Dual 2-String Kite</source>
        <translation>듀얼 투 스트링 카이트</translation>
    </message>
    <message>
        <source>Turbot Fish</source>
        <translation>터봇 피시</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>핀드 X-윙</translation>
    </message>
    <message>
        <source>Sashimi X-Wing</source>
        <translation>사시미 X-윙</translation>
    </message>
    <message>
        <source>Siamese X-Wing</source>
        <translation>샴 X-윙</translation>
    </message>
    <message>
        <source>Empty Rectangle</source>
        <translation>엠티 렉탱글</translation>
    </message>
    <message>
        <source>Dual Empty Rectangle</source>
        <translation>듀얼 엠티 렉탱글</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-윙</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-윙</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-윙</translation>
    </message>
    <message>
        <source>Unique Rectangle Type 1</source>
        <translation>유니크 렉탱글 유형 1</translation>
    </message>
    <message>
        <source>Unique Rectangle Type 2</source>
        <translation>유니크 렉탱글 유형 2</translation>
    </message>
    <message>
        <source>Unique Rectangle Type 3</source>
        <translation>유니크 렉탱글 유형 3</translation>
    </message>
    <message>
        <source>Unique Rectangle Type 4</source>
        <translation>유니크 렉탱글 유형 4</translation>
    </message>
    <message>
        <source>Unique Rectangle Type 5</source>
        <translation>유니크 렉탱글 유형 5</translation>
    </message>
    <message>
        <source>Unique Rectangle Type 6</source>
        <translation>유니크 렉탱글 유형 6</translation>
    </message>
    <message>
        <source>Hidden Rectangle</source>
        <translation>히든 렉탱글</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Remote Pairs</source>
        <translation>리모트 페어</translation>
    </message>
    <message>
        <source>Simple Colouring (Trap)</source>
        <translation>심플 컬러링(트랩)</translation>
    </message>
    <message>
        <source>Simple Colouring (Wrap)</source>
        <translation>심플 컬러링(랩)</translation>
    </message>
    <message>
        <source>Finned Swordfish</source>
        <translation>핀드 소드피시</translation>
    </message>
    <message>
        <source>Sashimi Swordfish</source>
        <translation>사시미 소드피시</translation>
    </message>
    <message>
        <source>Siamese Swordfish</source>
        <translation>샴 소드피시</translation>
    </message>
    <message>
        <source>Finned Jellyfish</source>
        <translation>핀드 젤리피시</translation>
    </message>
    <message>
        <source>Sashimi Jellyfish</source>
        <translation>사시미 젤리피시</translation>
    </message>
    <message>
        <source>Siamese Jellyfish</source>
        <translation>샴 젤리피시</translation>
    </message>
    <message>
        <source>Multi-Colouring</source>
        <translation>멀티 컬러링</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>X-체인</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>XY-체인</translation>
    </message>
    <message>
        <source>Grouped X-Chain</source>
        <translation>그룹 X-체인</translation>
    </message>
    <message>
        <source>Continuous Nice Loop</source>
        <translation>연속 나이스 루프</translation>
    </message>
    <message>
        <source>Discontinuous Nice Loop</source>
        <translation>불연속 나이스 루프</translation>
    </message>
    <message>
        <source>Alternating Inference Chain</source>
        <translation>교대 추론 체인</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>Grouped Continuous Nice Loop</source>
        <translation>그룹 연속 나이스 루프</translation>
    </message>
    <message>
        <source>Grouped Discontinuous Nice Loop</source>
        <translation>그룹 불연속 나이스 루프</translation>
    </message>
    <message>
        <source>Grouped Alternating Inference Chain</source>
        <translation>그룹 교대 추론 체인</translation>
    </message>
    <message>
        <source>Forcing Chain</source>
        <translation>포싱 체인</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>추측</translation>
    </message>
    <message>
        <source>With only %1 in %2, the two could be swapped for a second solution, so %3 must hold something else.</source>
        <translation>%2에 %1만 남으면 둘을 맞바꾼 두 번째 해가 생기므로, %3에는 다른 숫자가 들어가야 합니다.</translation>
    </message>
    <message>
        <source>With only %1 in %2, the two could be swapped for a second solution, so one of %3 is %4.</source>
        <translation>%2에 %1만 남으면 둘을 맞바꾼 두 번째 해가 생기므로, %3 중 하나는 %4입니다.</translation>
    </message>
    <message>
        <source>To keep %1 from being swappable in %2, one of %3 must be %4; with %5, that uses up %6 in %7.</source>
        <translation>%2에서 %1의 맞바꿈을 막으려면 %3 중 하나는 %4입니다. 여기에 %5까지 합치면 %7의 %6 숫자를 모두 차지합니다.</translation>
    </message>
    <message>
        <source>In %1, one of %2 must be %3; if the other were %4, the two digits could be swapped in %5.</source>
        <translation>%1에서 %2 중 하나는 반드시 %3입니다. 다른 하나가 %4일 경우 %5에서 두 숫자를 맞바꿀 수 있게 됩니다.</translation>
    </message>
    <message>
        <source>The places for %1 in %2 form an X-Wing; in %3 it would leave %4 to the other two corners, and the digits could be swapped.</source>
        <translation>%2에서 %1의 자리는 X-윙을 이룹니다. %3에 들어가면 나머지 두 모서리에 %4만 남아 두 숫자를 맞바꿀 수 있게 됩니다.</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would be %4 and %5 would be %2, and the two digits could be swapped for a second solution.</source>
        <translation>%1 칸이 %2일 경우 %3 칸은 %4, %5 칸은 %2입니다. 그러면 두 숫자를 맞바꾼 두 번째 해가 생깁니다.</translation>
    </message>
    <message>
        <source>Without %1 in %2, every blank would have two candidates and every digit two places in each house, which gives two solutions or none.</source>
        <translation>%2에 %1 후보가 없으면 모든 빈칸의 후보가 둘, 각 영역에서 모든 숫자의 자리가 둘이 되어 해가 둘이거나 없게 됩니다.</translation>
    </message>
    <message>
        <source>Either %1 is %4, or it is %2 and then %3 is %4, or it is %5 and then %6 is %4; so no cell that sees all three is %4.</source>
        <translation>%1 칸은 %4, %2, %5 중 하나입니다. %2일 때는 %3 칸이, %5일 때는 %6 칸이 %4입니다. 따라서 세 칸을 모두 보는 칸은 %4일 수 없습니다.</translation>
    </message>
    <message>
        <source>If %1 is %2 then %3 is %4, and if it is %5 then %6 is %4; so no cell that sees both %3 and %6 is %4.</source>
        <translation>%1 칸이 %2일 때는 %3 칸이, %5일 때는 %6 칸이 %4입니다. 따라서 %3, %6 칸을 모두 보는 칸은 %4일 수 없습니다.</translation>
    </message>
    <message>
        <source>If %1 and %2 were both %3, %4 would have no place for it; so one of them is %5, and no cell that sees both is.</source>
        <translation>%1, %2 칸이 둘 다 %3일 경우 %4에 그 숫자의 자리가 없어집니다. 따라서 둘 중 하나는 %5입니다. 두 칸을 모두 보는 칸은 %5일 수 없습니다.</translation>
    </message>
    <message>
        <source>The sizes of this puzzle run from %1 to %2.</source>
        <translation>이 퍼즐의 크기는 %1부터 %2까지입니다.</translation>
    </message>
    <message>
        <source>This puzzle has no size from %1 to %2.</source>
        <translation>이 퍼즐에는 %1~%2 범위의 크기가 없습니다.</translation>
    </message>
    <message>
        <source>An experiment needs at least one engine.</source>
        <translation>실험에는 엔진이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>That makes %1 lines, and a plot holds at most %2.</source>
        <translation>선이 %1개가 되는데, 그래프에는 최대 %2개만 그릴 수 있습니다.</translation>
    </message>
    <message>
        <source>There is no puzzle to run.</source>
        <translation>실행할 퍼즐이 없습니다.</translation>
    </message>
    <message>
        <source>An experiment takes at most %1 runs.</source>
        <translation>한 실험의 실행 횟수는 최대 %1회입니다.</translation>
    </message>
    <message>
        <source>No placement meets this goal.</source>
        <translation>이 목표를 만족하는 배치는 없습니다.</translation>
    </message>
    <message>
        <source>No placement was found in the time allowed.</source>
        <translation>제한 시간 안에 배치를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The best is %1, by a published proof.</source>
        <translation>최적은 %1개이며, 발표된 증명이 있습니다.</translation>
    </message>
    <message>
        <source>The best published is %1. It has not been proved the best.</source>
        <translation>발표된 최고 기록은 %1개입니다. 최적임은 증명되지 않았습니다.</translation>
    </message>
    <message>
        <source>The best is %1, proved by a full search.</source>
        <translation>최적은 %1개이며, 완전 탐색으로 증명되었습니다.</translation>
    </message>
    <message>
        <source>The best that a search has found is %1. It has not been proved the best.</source>
        <translation>탐색으로 찾은 최고 기록은 %1개입니다. 최적임은 증명되지 않았습니다.</translation>
    </message>
    <message>
        <source>The goal can no longer be reached.</source>
        <translation>이제는 목표를 이룰 수 없습니다.</translation>
    </message>
    <message>
        <source>You can still reach %1, but whether that is the best could not be settled in the time allowed.</source>
        <translation>아직 %1개를 달성할 수 있지만, 그것이 최적인지는 제한 시간 안에 확정하지 못했습니다.</translation>
    </message>
    <message>
        <source>The goal can still be reached.</source>
        <translation>아직 목표를 이룰 수 있습니다.</translation>
    </message>
    <message>
        <source>You have reached the goal, with %1.</source>
        <translation>퀸 %1개로 목표를 이루었습니다.</translation>
    </message>
    <message>
        <source>No cell is free. Nothing better than your %1 was found in the time allowed.</source>
        <translation>안전한 칸이 없습니다. 지금의 %1개보다 나은 배치는 제한 시간 안에 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>There was no time to try every other cell.</source>
        <translation>다른 칸을 모두 시도할 시간은 없었습니다.</translation>
    </message>
    <message>
        <source>Whether the goal can still be reached could not be settled in the time allowed.</source>
        <translation>아직 목표를 이룰 수 있는지 제한 시간 안에 확정하지 못했습니다.</translation>
    </message>
    <message>
        <source>A wrong queen</source>
        <translation>잘못 놓은 퀸</translation>
    </message>
    <message>
        <source>Whether any placement meets this goal could not be settled in the time allowed.</source>
        <translation>이 목표를 만족하는 배치가 있는지 제한 시간 안에 확정하지 못했습니다.</translation>
    </message>
    <message>
        <source>The queen on %1 was the wrong one. Until then, %2 was possible.</source>
        <translation>%1의 퀸을 잘못 놓았습니다. 그 전까지는 %2개가 가능했습니다.</translation>
    </message>
    <message>
        <source>Before the queen on %1, a placement of %2 was still possible.</source>
        <translation>%1에 퀸을 놓기 전에는 %2개짜리 배치가 아직 가능했습니다.</translation>
    </message>
    <message>
        <source>Every line needs a queen. Look at %1: none has fewer free cells.</source>
        <translation>줄마다 퀸이 필요합니다. %1에 주목하세요. 안전한 칸이 이보다 적은 줄은 없습니다.</translation>
    </message>
    <message>
        <source>The most queens leave no cell free. Look at %1: no free cell is harder to cover.</source>
        <translation>퀸을 최대로 놓으면 안전한 칸이 남지 않습니다. %1에 주목하세요. 이보다 덮기 어려운 안전한 칸은 없습니다.</translation>
    </message>
    <message>
        <source>Look at the corner %1: no free cell is harder to cover.</source>
        <translation>구석의 %1에 주목하세요. 이보다 덮기 어려운 안전한 칸은 없습니다.</translation>
    </message>
    <message>
        <source>Look at %1: no free cell is harder to cover.</source>
        <translation>%1에 주목하세요. 이보다 덮기 어려운 안전한 칸은 없습니다.</translation>
    </message>
    <message>
        <source>No other free cell can cover %1, so it needs a queen of its own.</source>
        <translation>다른 안전한 칸에서는 %1 칸을 덮을 수 없으므로 그 칸에 직접 퀸을 놓아야 합니다.</translation>
    </message>
    <message>
        <source>Only a queen on %2 or %3 can still cover %1.</source>
        <translation>이제 %1 칸을 덮으려면 %2 또는 %3에 퀸을 놓아야 합니다.</translation>
    </message>
    <message>
        <source>Only a queen on %2, %3 or %4 can still cover %1.</source>
        <translation>이제 %1 칸을 덮으려면 %2, %3, %4 중 한 곳에 퀸을 놓아야 합니다.</translation>
    </message>
    <message>
        <source>Only a queen on %2, %3, %4 or %5 can still cover %1.</source>
        <translation>이제 %1 칸을 덮으려면 %2, %3, %4, %5 중 한 곳에 퀸을 놓아야 합니다.</translation>
    </message>
    <message>
        <source>Only %2 cells can still cover %1: itself, and the free cells on its rays.</source>
        <translation>이제 %1 칸을 덮을 수 있는 칸은 %2개뿐입니다. 그 칸 자신과 그 공격선 위의 안전한 칸입니다.</translation>
    </message>
    <message>
        <source>The only free cell on %1 is %2.</source>
        <translation>%1의 안전한 칸은 %2 하나뿐입니다.</translation>
    </message>
    <message>
        <source>On %1, only %2 and %3 are still free.</source>
        <translation>%1에 남은 안전한 칸은 %2, %3뿐입니다.</translation>
    </message>
    <message>
        <source>On %1, only %2, %3 and %4 are still free.</source>
        <translation>%1에 남은 안전한 칸은 %2, %3, %4뿐입니다.</translation>
    </message>
    <message>
        <source>On %1, only %2, %3, %4 and %5 are still free.</source>
        <translation>%1에 남은 안전한 칸은 %2, %3, %4, %5뿐입니다.</translation>
    </message>
    <message>
        <source>Of the cells on %1, %2 are still free, and one must take a queen.</source>
        <translation>%1에는 안전한 칸이 %2개 남았고, 그중 하나에 퀸을 놓아야 합니다.</translation>
    </message>
    <message>
        <source>After a queen on %1, the placement cannot be completed.</source>
        <translation>%1에 퀸을 놓으면 배치를 완성할 수 없습니다.</translation>
    </message>
    <message>
        <source>After a queen on %1, covering every cell takes more than %2 in all.</source>
        <translation>%1에 퀸을 놓으면 모든 칸을 덮는 데 총 %2개보다 많이 필요합니다.</translation>
    </message>
    <message>
        <source>After a queen on %1, fewer than %2 fit in all.</source>
        <translation>%1에 퀸을 놓으면 총 %2개보다 적게 들어갑니다.</translation>
    </message>
    <message>
        <source>Place a queen on %1. Then no cell is free.</source>
        <translation>%1에 퀸을 놓으세요. 그러면 안전한 칸이 없어집니다.</translation>
    </message>
    <message>
        <source>Place a queen on %1: the others all lead to dead ends.</source>
        <translation>%1에 퀸을 놓으세요. 나머지는 모두 막다른 곳으로 이어집니다.</translation>
    </message>
    <message>
        <source>Place a queen on %1. The placement can be completed from there.</source>
        <translation>%1에 퀸을 놓으세요. 거기서부터 배치를 완성할 수 있습니다.</translation>
    </message>
    <message>
        <source>Place a queen on %1: of these, only she can lead to %2. Free cells left: %3.</source>
        <translation>%1에 퀸을 놓으세요. 이 중에서는 그 칸으로만 %2개를 달성할 수 있습니다. 남는 안전한 칸은 %3개입니다.</translation>
    </message>
    <message>
        <source>Place a queen on %1. She leads to the best value, %2. Free cells left: %3.</source>
        <translation>%1에 퀸을 놓으세요. 최적인 %2개로 이어집니다. 남는 안전한 칸은 %3개입니다.</translation>
    </message>
    <message>
        <source>Place a queen on %1. She leads to %2, which was not proved the best in the time allowed. Free cells left: %3.</source>
        <translation>%1에 퀸을 놓으세요. %2개로 이어지지만, 최적임은 제한 시간 안에 증명하지 못했습니다. 남는 안전한 칸은 %3개입니다.</translation>
    </message>
    <message>
        <source>The last cell of a line</source>
        <translation>줄의 마지막 칸</translation>
    </message>
    <message>
        <source>A lone cell</source>
        <translation>외딴 칸</translation>
    </message>
    <message>
        <source>The tightest line</source>
        <translation>가장 빠듯한 줄</translation>
    </message>
    <message>
        <source>The hardest cell to cover</source>
        <translation>가장 덮기 어려운 칸</translation>
    </message>
    <message>
        <source>Another good cell</source>
        <translation>또 다른 좋은 칸</translation>
    </message>
    <message>
        <source>A search found a placement that holds your queens and this one.</source>
        <translation>지금 놓은 퀸들과 이 퀸을 모두 포함하는 배치를 탐색으로 찾았습니다.</translation>
    </message>
    <message>
        <source>No cell is free, but that took %1 queens, and %2 would do.</source>
        <translation>안전한 칸은 없지만 퀸을 %1개 썼습니다. %2개면 충분합니다.</translation>
    </message>
    <message>
        <source>From here, covering every cell takes more queens than the %1 that would do.</source>
        <translation>%1개면 충분한데, 여기서 모든 칸을 덮으려면 퀸이 그보다 많이 필요합니다.</translation>
    </message>
    <message>
        <source>Every line needs a queen, but no cell is free on %1.</source>
        <translation>줄마다 퀸이 필요한데 %1에는 안전한 칸이 없습니다.</translation>
    </message>
    <message>
        <source>From here, every way to go on leaves some line without a queen.</source>
        <translation>여기서는 어떻게 이어 가도 퀸이 없는 줄이 남습니다.</translation>
    </message>
    <message>
        <source>No cell is free after %1 of the %2 queens that can fit.</source>
        <translation>퀸은 %2개까지 들어가는데, %1개만 놓고 안전한 칸이 없어졌습니다.</translation>
    </message>
    <message>
        <source>From here, there is no room for all %1 queens that can fit.</source>
        <translation>퀸은 %1개까지 들어가는데, 여기서는 그만큼 놓을 자리가 없습니다.</translation>
    </message>
    <message>
        <source>The queen on %1 stands on a forbidden cell.</source>
        <translation>%1의 퀸이 금지 칸에 있습니다.</translation>
    </message>
    <message>
        <source>The queen on %1 is attacked by the one on %2.</source>
        <translation>%1의 퀸이 %2의 퀸에게 공격받습니다.</translation>
    </message>
    <message>
        <source>Only the first %1 solutions are listed, to save memory.</source>
        <translation>메모리를 아끼려고 처음 %1개의 해만 나열합니다.</translation>
    </message>
    <message>
        <source>Surest belief</source>
        <translation>가장 강한 신뢰</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>added</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>The store</source>
        <translation>저장소</translation>
    </message>
    <message>
        <source>matched</source>
        <translation>매칭됨</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>Hall set</source>
        <translation>홀 집합</translation>
    </message>
    <message>
        <source>forced</source>
        <translation>강제됨</translation>
    </message>
    <message>
        <source>false</source>
        <translation>거짓</translation>
    </message>
    <message>
        <source>decided</source>
        <translation>결정됨</translation>
    </message>
    <message>
        <source>known</source>
        <translation>알려짐</translation>
    </message>
    <message>
        <source>deduced</source>
        <translation>추론됨</translation>
    </message>
    <message>
        <source>first UIP</source>
        <translation>첫 UIP</translation>
    </message>
    <message>
        <source>Clause length</source>
        <translation>절의 길이</translation>
    </message>
    <message>
        <source>The clause</source>
        <translation>절</translation>
    </message>
    <message>
        <source>satisfied</source>
        <translation>만족</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>위반</translation>
    </message>
    <message>
        <source>has the digit</source>
        <translation>숫자 있음</translation>
    </message>
    <message>
        <source>lacks it</source>
        <translation>숫자 없음</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>표</translation>
    </message>
    <message>
        <source>the axiom</source>
        <translation>공리</translation>
    </message>
    <message>
        <source>one ground instance</source>
        <translation>기초 사례 하나</translation>
    </message>
    <message>
        <source>parent</source>
        <translation>부모</translation>
    </message>
    <message>
        <source>mate</source>
        <translation>짝</translation>
    </message>
    <message>
        <source>A sample of the boards, by number</source>
        <translation>보드 표본(번호순)</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>유효</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>무효</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>이 퍼즐</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>필요량</translation>
    </message>
    <message>
        <source>Success chance</source>
        <translation>성공 확률</translation>
    </message>
    <message>
        <source>strong link</source>
        <translation>강한 링크</translation>
    </message>
    <message>
        <source>weak link</source>
        <translation>약한 링크</translation>
    </message>
    <message>
        <source>The pattern and its links</source>
        <translation>패턴과 링크</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>분수 값 개수</translation>
    </message>
    <message>
        <source>The relaxation&apos;s values</source>
        <translation>완화 문제의 값</translation>
    </message>
    <message>
        <source>Variables that are not 0, largest first</source>
        <translation>0이 아닌 변수(큰 값부터)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>fractional</source>
        <translation>분수</translation>
    </message>
    <message>
        <source>out of bounds</source>
        <translation>범위 밖</translation>
    </message>
    <message>
        <source>the rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>a given</source>
        <translation>단서</translation>
    </message>
    <message>
        <source>Givens to drop</source>
        <translation>뺄 단서</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>경로 수</translation>
    </message>
    <message>
        <source>Counterexample</source>
        <translation>반례</translation>
    </message>
    <message>
        <source>a given, pinned</source>
        <translation>단서(고정)</translation>
    </message>
    <message>
        <source>a blank, in the colour of its nearest digit</source>
        <translation>빈칸(가장 가까운 숫자의 색)</translation>
    </message>
    <message>
        <source>A solution fills every spoke.</source>
        <translation>해는 모든 바큇살을 채웁니다.</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>칸</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>박스</translation>
    </message>
    <message>
        <source>picked by all four</source>
        <translation>넷 모두 선택</translation>
    </message>
    <message>
        <source>disputed</source>
        <translation>불일치</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>What each copy picks</source>
        <translation>사본별 선택</translation>
    </message>
    <message>
        <source>rows by digit</source>
        <translation>숫자별 행</translation>
    </message>
    <message>
        <source>columns by digit</source>
        <translation>숫자별 열</translation>
    </message>
    <message>
        <source>boxes by digit</source>
        <translation>숫자별 박스</translation>
    </message>
    <message>
        <source>one bit on</source>
        <translation>비트 하나 켜짐</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>너무 많음</translation>
    </message>
    <message>
        <source>The groups of bits</source>
        <translation>비트 그룹</translation>
    </message>
    <message>
        <source>the other atoms</source>
        <translation>나머지 원자</translation>
    </message>
    <message>
        <source>before</source>
        <translation>적용 전</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>after</source>
        <translation>적용 후</translation>
    </message>
    <message>
        <source>Each spoke is the vector of a blank, seen in a plane.</source>
        <translation>바큇살 하나는 빈칸의 벡터를 평면에서 본 것입니다.</translation>
    </message>
    <message>
        <source>It has the colour of the nearest digit.</source>
        <translation>색은 가장 가까운 숫자의 색입니다.</translation>
    </message>
    <message>
        <source>By a rough estimate, going on needs %1 MB of memory, and the cap is %2 MB.</source>
        <translation>계속하려면 어림잡아 메모리 %1 MB가 필요한데, 한도는 %2 MB입니다.</translation>
    </message>
    <message>
        <source>Latest rows</source>
        <translation>최근 행</translation>
    </message>
    <message>
        <source>the blank to eliminate</source>
        <translation>소거할 빈칸</translation>
    </message>
    <message>
        <source>its neighbours, which become a clique</source>
        <translation>그 이웃(클리크가 됨)</translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>소거됨</translation>
    </message>
    <message>
        <source>has its table</source>
        <translation>표 완성</translation>
    </message>
    <message>
        <source>at work</source>
        <translation>처리 중</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>대기 중</translation>
    </message>
    <message>
        <source>The root is on the right.</source>
        <translation>루트는 오른쪽에 있습니다.</translation>
    </message>
    <message>
        <source>The bags and their tree</source>
        <translation>가방과 그 트리</translation>
    </message>
    <message>
        <source>Every 4×4 with one solution is easy. Choose a larger size.</source>
        <translation>해가 하나인 4×4는 모두 쉬운 문제입니다. 더 큰 크기를 고르세요.</translation>
    </message>
    <message>
        <source>Only %1 roads can multiply, not %2: the maze has no more.</source>
        <translation>곱셈 길은 %2개가 아니라 %1개까지만 됩니다. 미로에 길이 더 없습니다.</translation>
    </message>
    <message>
        <source>Only %1 roads can multiply, not %2: with more, a score could overflow.</source>
        <translation>곱셈 길은 %2개가 아니라 %1개까지만 됩니다. 더 늘리면 점수가 넘칠 수 있습니다.</translation>
    </message>
    <message>
        <source>Only %1 roads are left out, not %2: the rest hold the maze together.</source>
        <translation>뺀 길은 %2개가 아니라 %1개뿐입니다. 나머지는 미로를 잇는 데 필요합니다.</translation>
    </message>
    <message>
        <source>With several starts or ends, a route may not end where it began.</source>
        <translation>출발점이나 도착점이 여럿이면, 경로는 출발한 곳에서 끝날 수 없습니다.</translation>
    </message>
    <message>
        <source>build a placement; keep improving it</source>
        <translation>배치를 만들고 계속 개선</translation>
    </message>
    <message>
        <source>The formula z = ax + by + c modulo a prime, with any free cells filled in, gives a placement of %1.</source>
        <translation>소수를 법으로 하는 식 z = ax + by + c대로 놓고 빈칸이 있으면 채워서, 퀸 %1개인 배치를 얻습니다.</translation>
    </message>
    <message>
        <source>Filling free cells in random order gives a placement of %1.</source>
        <translation>안전한 칸을 무작위 순서로 채워서 퀸 %1개인 배치를 얻습니다.</translation>
    </message>
    <message>
        <source>Every sampled move is tabu, so wait for one to be freed.</source>
        <translation>뽑은 이동이 모두 타부여서 하나가 풀릴 때까지 기다립니다.</translation>
    </message>
    <message>
        <source>Makes the best of a sample of queen moves, and may not undo it for a while.</source>
        <translation>퀸의 이동을 몇 개 뽑아 그중 가장 좋은 것을 택하며, 한동안은 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>sample moves; pick the best not tabu</source>
        <translation>이동을 뽑아 타부 아닌 최선 선택</translation>
    </message>
    <message>
        <source>This proof rests on floating-point tolerances, so it is not exact.</source>
        <translation>이 증명은 부동소수점 허용 오차에 기대므로 엄밀하지 않습니다.</translation>
    </message>
    <message>
        <source>GLPK ran out of memory.</source>
        <translation>GLPK의 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>Makes the best swap that touches a conflict, and forbids undoing it for a few moves.</source>
        <translation>충돌에 걸린 교환 중 가장 좋은 것을 하고, 몇 차례 동안은 되돌리기를 금지합니다.</translation>
    </message>
    <message>
        <source>Not every part of the job is in.</source>
        <translation>작업의 일부가 아직 도착하지 않았습니다.</translation>
    </message>
    <message>
        <source>start %1</source>
        <translation>출발점 %1</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>출발점</translation>
    </message>
    <message>
        <source>“%1” cannot be an id. An id has 1 to %2 of a–z, 0–9, “_” and “-”, and does not start with “-”.</source>
        <translation>ID로 쓸 수 없습니다: “%1”. ID는 a–z, 0–9, “_”, “-”로 된 1~%2자이며 “-”로 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>The id “%1” is already in use.</source>
        <translation>이미 사용 중인 ID입니다: “%1”.</translation>
    </message>
    <message>
        <source>This puzzle has no goal “%1”.</source>
        <translation>이 퍼즐에는 “%1” 목표가 없습니다.</translation>
    </message>
    <message>
        <source>The option “%1” does not accept its own default.</source>
        <translation>“%1” 옵션의 기본값이 허용 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>Line %1 of the pseudo-code needs an id of its own from 0 to %2, and an indent of 0 or more.</source>
        <translation>의사코드의 %1번째 줄에는 0부터 %2까지의 고유한 ID와 0 이상의 들여쓰기가 필요합니다.</translation>
    </message>
    <message>
        <source>An engine needs a name, a goal and a function to run.</source>
        <translation>엔진에는 이름, 목표, 실행할 함수가 필요합니다.</translation>
    </message>
    <message>
        <source>Search on from junction %1.</source>
        <translation>%1번 교차점에서 탐색을 이어 갑니다.</translation>
    </message>
    <message>
        <source>Pick the queen on %1 and the cell %2, at random.</source>
        <translation>%1의 퀸과 %2 칸을 무작위로 고릅니다.</translation>
    </message>
    <message>
        <source>Search on, among the cells that come after %1.</source>
        <translation>%1 다음에 오는 칸들에서 탐색을 이어 갑니다.</translation>
    </message>
    <message>
        <source>Of the sampled moves that are allowed, the best is from %1 to %2.</source>
        <translation>뽑은 이동 중 허용되는 가장 좋은 것은 %1 → %2입니다.</translation>
    </message>
    <message>
        <source>Move the queen from %1 to %2, though that raises the cost to %3.</source>
        <translation>비용이 %3까지 오르지만 퀸을 %1에서 %2 칸으로 옮깁니다.</translation>
    </message>
    <message>
        <source>Going back to %1 is now tabu. Moves until it is freed: %2.</source>
        <translation>%1 칸으로 되돌아가기는 이제 타부입니다. 풀릴 때까지 남은 이동은 %2회입니다.</translation>
    </message>
    <message>
        <source>Search on, with a sum of %1. Items left to decide: %2.</source>
        <translation>합이 %1인 상태로 탐색을 이어 갑니다. 아직 결정하지 않은 항목은 %2개입니다.</translation>
    </message>
    <message>
        <source>Extend this colouring. Vertices still uncoloured: %1.</source>
        <translation>이 색칠을 이어 갑니다. 아직 색이 없는 정점은 %1개입니다.</translation>
    </message>
    <message>
        <source>Meanwhile each clause gains weight, and the more it is broken, the faster.</source>
        <translation>그동안 각 절의 가중치가 늘어나며, 많이 어긴 절일수록 빨리 늘어납니다.</translation>
    </message>
    <message>
        <source>Each dial is also drawn towards its nearest digit, and shaken by noise.</source>
        <translation>각 다이얼은 가장 가까운 숫자 쪽으로도 끌리고, 잡음에 흔들립니다.</translation>
    </message>
    <message>
        <source>Pick %1 and %2, two free cells of one box, at random.</source>
        <translation>한 박스의 비고정 칸인 %1, %2 칸을 무작위로 고릅니다.</translation>
    </message>
    <message>
        <source>Board %1, which costs %2, wins the draw to mate with board %3.</source>
        <translation>비용이 %2인 %1번 보드가 %3번 보드의 짝으로 뽑혔습니다.</translation>
    </message>
    <message>
        <source>Weigh each swap that touches a conflict: %1 in all.</source>
        <translation>충돌에 관련된 교환을 하나씩 평가합니다. 모두 %1개입니다.</translation>
    </message>
    <message>
        <source>The first blank is %1.</source>
        <translation>첫 빈칸은 %1입니다.</translation>
    </message>
    <message>
        <source>Clear every message, so that each bit starts from its prior odds.</source>
        <translation>메시지를 모두 초기화하여, 각 비트가 사전 오즈에서 출발하게 합니다.</translation>
    </message>
    <message>
        <source>Flipping %1 would change the energy by %2.</source>
        <translation>%1 비트를 뒤집으면 에너지가 %2만큼 변합니다.</translation>
    </message>
    <message>
        <source>Join this row with each digit that its first blank, %1, may take.</source>
        <translation>이 행을 첫 빈칸인 %1에 넣을 수 있는 각 숫자와 조인합니다.</translation>
    </message>
    <message>
        <source>Search on, one level deeper. Blanks left: %1.</source>
        <translation>한 단계 더 깊이 탐색을 이어 갑니다. 남은 빈칸은 %1개입니다.</translation>
    </message>
    <message>
        <source>CaDiCaL takes over. It keeps any guesses to itself, and shows only what it learns.</source>
        <translation>이제 CaDiCaL이 이어받습니다. 추측은 드러내지 않고, 배운 것만 보여 줍니다.</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>오른쪽 %1</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>아래 %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>왼쪽 %1</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>위 %1</translation>
    </message>
    <message>
        <source>The tensors as tables</source>
        <translation>표로 본 텐서</translation>
    </message>
    <message>
        <source>= must agree</source>
        <translation>= 일치해야 함</translation>
    </message>
    <message>
        <source>Σ must agree, and is summed away</source>
        <translation>Σ 일치해야 하며, 합산하여 소거</translation>
    </message>
    <message>
        <source>these rows go into that one</source>
        <translation>곱하는 행과 그 결과 행</translation>
    </message>
    <message>
        <source>no partner</source>
        <translation>짝 없음</translation>
    </message>
    <message>
        <source>Bold: the entry.</source>
        <translation>굵은 글씨는 성분 값.</translation>
    </message>
    <message>
        <source>A column for each blank, and in bold the entry. Every row that is not listed has the entry 0.</source>
        <translation>빈칸마다 열이 하나이고, 굵은 글씨가 성분 값입니다. 표에 없는 행의 값은 모두 0입니다.</translation>
    </message>
    <message>
        <source>The ways to fill %1</source>
        <translation>%1에 숫자를 채우는 방법</translation>
    </message>
    <message>
        <source>Row, Column, Box, or a product T</source>
        <translation>R 행, C 열, B 박스, T 곱</translation>
    </message>
    <message>
        <source>they share a blank</source>
        <translation>빈칸을 공유</translation>
    </message>
    <message>
        <source>shares a blank with one at work</source>
        <translation>처리 중인 것과 빈칸을 공유</translation>
    </message>
    <message>
        <source>The colours</source>
        <translation>색</translation>
    </message>
    <message>
        <source>coloured</source>
        <translation>칠한 정점</translation>
    </message>
    <message>
        <source>open, with the colours closed to it</source>
        <translation>칠하기 전(쓸 수 없는 색 표시)</translation>
    </message>
    <message>
        <source>closes the colour</source>
        <translation>그 색을 막음</translation>
    </message>
    <message>
        <source>opens the colour</source>
        <translation>그 색을 풂</translation>
    </message>
    <message>
        <source>closes a colour</source>
        <translation>색을 막는 간선</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>간선</translation>
    </message>
    <message>
        <source>its other edges</source>
        <translation>그 밖의 간선</translation>
    </message>
    <message>
        <source>vertices: %1</source>
        <translation>정점 %1개</translation>
    </message>
    <message>
        <source>put on</source>
        <translation>칠함</translation>
    </message>
    <message>
        <source>taken off</source>
        <translation>지움</translation>
    </message>
    <message>
        <source>%1 has it</source>
        <translation>%1에서 사용</translation>
    </message>
    <message>
        <source>not on its list</source>
        <translation>목록에 없음</translation>
    </message>
    <message>
        <source>open to it</source>
        <translation>쓸 수 있음</translation>
    </message>
    <message>
        <source>Colours for %1</source>
        <translation>%1의 색</translation>
    </message>
    <message>
        <source>Time %1: the spins now satisfy the clause in view. Its weight has grown to %2.</source>
        <translation>시각 %1: 이제 스핀이 보고 있는 절을 만족합니다. 가중치는 %2까지 커졌습니다.</translation>
    </message>
    <message>
        <source>Time %1: the spins slide downhill. The clause in view is broken, and pushes its spins with weight %2.</source>
        <translation>시각 %1: 스핀이 내리막을 따라 움직입니다. 보고 있는 절은 위반 상태이며, %2의 가중치로 스핀을 밉니다.</translation>
    </message>
    <message>
        <source>One clause and its spins</source>
        <translation>절 하나와 그 스핀</translation>
    </message>
    <message>
        <source>true +1</source>
        <translation>참 +1</translation>
    </message>
    <message>
        <source>spin 0</source>
        <translation>스핀 0</translation>
    </message>
    <message>
        <source>false −1</source>
        <translation>거짓 −1</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>one spin in here satisfies the clause</source>
        <translation>스핀 하나가 여기 들면 절을 만족</translation>
    </message>
    <message>
        <source>its weight: how hard it pushes</source>
        <translation>절의 가중치(미는 힘)</translation>
    </message>
    <message>
        <source>Only its highest spins are drawn.</source>
        <translation>높은 스핀만 표시합니다.</translation>
    </message>
    <message>
        <source>time %1</source>
        <translation>시각 %1</translation>
    </message>
    <message>
        <source>Messages to the surest bit</source>
        <translation>가장 확실한 비트로 가는 메시지</translation>
    </message>
    <message>
        <source>no rival left</source>
        <translation>경쟁 후보 없음</translation>
    </message>
    <message>
        <source>speaks for it</source>
        <translation>지지</translation>
    </message>
    <message>
        <source>against it</source>
        <translation>반대</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>says nothing</source>
        <translation>중립</translation>
    </message>
    <message>
        <source>its rivals&apos; odds</source>
        <translation>경쟁 후보의 오즈</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>인자</translation>
    </message>
    <message>
        <source>message 1/Σ</source>
        <translation>메시지 1/Σ</translation>
    </message>
    <message>
        <source>bit</source>
        <translation>비트</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>칸 %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>belief: %1</source>
        <translation>신뢰도: %1</translation>
    </message>
    <message>
        <source>prior × messages = odds; belief = odds / (1 + odds)</source>
        <translation>사전 × 메시지 = 오즈, 신뢰도 = 오즈 / (1 + 오즈)</translation>
    </message>
    <message>
        <source>not both %1 and %2</source>
        <translation>%1, %2 둘 다는 안 됨</translation>
    </message>
    <message>
        <source>%1 needs a digit</source>
        <translation>%1에는 숫자가 필요</translation>
    </message>
    <message>
        <source>%2 needs its %1</source>
        <translation>%2에는 %1 숫자가 필요</translation>
    </message>
    <message>
        <source>No edge: ⊥. A skipped variable is free.</source>
        <translation>간선이 없으면 ⊥. 건너뛴 변수는 자유.</translation>
    </message>
    <message>
        <source>No edge: ⊥. A skipped variable is false.</source>
        <translation>간선이 없으면 ⊥. 건너뛴 변수는 거짓.</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>노드: %1</translation>
    </message>
    <message>
        <source>Too large to draw: its nodes at each variable</source>
        <translation>너무 커서 변수별 노드 수만 표시</translation>
    </message>
    <message>
        <source>as before</source>
        <translation>그대로</translation>
    </message>
    <message>
        <source>more</source>
        <translation>증가</translation>
    </message>
    <message>
        <source>fewer</source>
        <translation>감소</translation>
    </message>
    <message>
        <source>in the rule</source>
        <translation>규칙의 대상</translation>
    </message>
    <message>
        <source>asks for that digit</source>
        <translation>그 숫자인지 물음</translation>
    </message>
    <message>
        <source>No rule yet: anything goes</source>
        <translation>아직 규칙이 없어 무엇이든 가능</translation>
    </message>
    <message>
        <source>new</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Exactly one digit in %1</source>
        <translation>%1에 숫자가 정확히 하나</translation>
    </message>
    <message>
        <source>Exactly one %1 in %2</source>
        <translation>%2에 %1 숫자가 정확히 하나</translation>
    </message>
    <message>
        <source>It held already</source>
        <translation>이미 성립함</translation>
    </message>
    <message>
        <source>Nodes: %1 → %2</source>
        <translation>노드: %1 → %2</translation>
    </message>
    <message>
        <source>with its paths to ⊤</source>
        <translation>숫자는 ⊤까지의 경로 수</translation>
    </message>
    <message>
        <source>the path so far</source>
        <translation>지금까지의 경로</translation>
    </message>
    <message>
        <source>Paths to ⊤: %1</source>
        <translation>⊤까지의 경로: %1개</translation>
    </message>
    <message>
        <source>nodes further on</source>
        <translation>더 뒤의 노드</translation>
    </message>
    <message>
        <source>Clauses and their causes</source>
        <translation>절과 그 이유</translation>
    </message>
    <message>
        <source>nothing at all</source>
        <translation>아무것도 가정하지 않음</translation>
    </message>
    <message>
        <source>not solution %1 again</source>
        <translation>%1번 해는 제외</translation>
    </message>
    <message>
        <source>by clause #%1</source>
        <translation>#%1 절에 따라</translation>
    </message>
    <message>
        <source>its last digit</source>
        <translation>마지막 숫자</translation>
    </message>
    <message>
        <source>last place in %1</source>
        <translation>%1의 마지막 자리</translation>
    </message>
    <message>
        <source>solution %1 again</source>
        <translation>%1번 해와 같아짐</translation>
    </message>
    <message>
        <source>clause #%1 is broken</source>
        <translation>#%1 절을 위반</translation>
    </message>
    <message>
        <source>%1 clashes with %2</source>
        <translation>%1, %2 충돌</translation>
    </message>
    <message>
        <source>no digit left for %1</source>
        <translation>%1에 넣을 숫자가 없음</translation>
    </message>
    <message>
        <source>no place for %1 in %2</source>
        <translation>%2에 %1의 자리가 없음</translation>
    </message>
    <message>
        <source>Clauses in all: %1. The sign ∨ means “or”.</source>
        <translation>절은 모두 %1개. ∨ 기호는 ‘또는’입니다.</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>아직 없습니다.</translation>
    </message>
    <message>
        <source>each digit rules out its rivals</source>
        <translation>각 숫자가 경쟁 후보를 지움</translation>
    </message>
    <message>
        <source>… %1 more …</source>
        <translation>… 그 밖에 %1개 …</translation>
    </message>
    <message>
        <source>Retraced by unit propagation. CaDiCaL tells only the clause, and may have come to it another way.</source>
        <translation>단위 전파로 되짚은 것입니다. CaDiCaL은 절만 알려 주며, 다른 길로 얻었을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Suppose</source>
        <translation>가정</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>그러면</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>So learn</source>
        <translation>학습</translation>
    </message>
    <message>
        <source>steps that could not be retraced</source>
        <translation>되짚지 못한 추론</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Each with the conflict that it avoids</source>
        <translation>각 절과 그 절이 피하는 충돌</translation>
    </message>
    <message>
        <source>Here is one path. The rest are counted, not walked.</source>
        <translation>이것이 단순 경로 중 하나입니다. 나머지는 걷지 않고 셉니다.</translation>
    </message>
    <message>
        <source>The best score is %1: no path scores more.</source>
        <translation>최고 점수는 %1점입니다. 이보다 높은 단순 경로는 없습니다.</translation>
    </message>
    <message>
        <source>There are exactly %1 paths.</source>
        <translation>단순 경로는 정확히 %1개입니다.</translation>
    </message>
    <message>
        <source>There are at least %1 paths.</source>
        <translation>단순 경로는 적어도 %1개입니다.</translation>
    </message>
    <message>
        <source>Only paths were considered: they repeat no junction.</source>
        <translation>같은 교차점을 다시 지나지 않는 단순 경로만 고려했습니다.</translation>
    </message>
    <message>
        <source>go from the smallest item up</source>
        <translation>작은 항목부터 차례로 진행</translation>
    </message>
    <message>
        <source>The score is %1. Even the +%2 and ×%3 still open give at most %4, which does not beat %5.</source>
        <translation>지금 %1점입니다. 남은 +%2, ×%3까지 다 써도 최대 %4점이어서 %5점을 넘지 못합니다.</translation>
    </message>
    <message>
        <source>Scans the cells in order, and tries a queen on each free one. Unlike a search by rows, it may leave a row empty.</source>
        <translation>칸을 순서대로 훑으며 안전한 칸마다 퀸을 놓아 봅니다. 행 단위 탐색과 달리 행을 비워 둘 수도 있습니다.</translation>
    </message>
    <message>
        <source>The tensor of %1 is 1 wherever its blanks all differ and fit the givens. Entries that are not zero: %2.</source>
        <translation>%1의 텐서는 빈칸이 모두 서로 다르고 단서와도 맞는 곳에서 1입니다. 0이 아닌 성분은 %2개입니다.</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>초깃값</translation>
    </message>
    <message>
        <source>A link can hold only a 9×9 sudoku.</source>
        <translation>링크에는 9×9 스도쿠만 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>The smallest number on a road must be from 1 to the largest.</source>
        <translation>길에 적힌 수의 최솟값은 1 이상, 최댓값 이하여야 합니다.</translation>
    </message>
    <message>
        <source>No unused roads lead from here to a goal.</source>
        <translation>여기서 도착점까지 갈 수 있는 길이 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>Take road %1.</source>
        <translation>%1 길을 따라갑니다.</translation>
    </message>
    <message>
        <source>Look at the roads from here. A score of %2 is possible, and perhaps more.</source>
        <translation>여기서 나가는 길을 살펴보세요. %2점은 가능하고, 더 높을 수도 있습니다.</translation>
    </message>
    <message>
        <source>This is a goal, but go on: the best score still possible is %2.</source>
        <translation>여기는 도착점이지만 더 가 보세요. 아직 최고 %2점이 가능합니다.</translation>
    </message>
    <message>
        <source>Look at the roads from here. The best score still possible is %2.</source>
        <translation>여기서 나가는 길을 살펴보세요. 아직 최고 %2점이 가능합니다.</translation>
    </message>
    <message>
        <source>A route between the marked junctions scores %3.</source>
        <translation>표시된 교차점을 잇는 경로로 %3점을 얻을 수 있습니다.</translation>
    </message>
    <message>
        <source>Start at the marked junction.</source>
        <translation>표시된 교차점에서 출발합니다.</translation>
    </message>
    <message>
        <source>Road %1 is the only unused road from here.</source>
        <translation>여기서 나가는 남은 길은 %1 하나뿐입니다.</translation>
    </message>
    <message>
        <source>Queens are generated on a board of 4 to 16, or in a cube of 3 to 6.</source>
        <translation>퀸 퍼즐은 크기 4~16의 보드나 3~6의 큐브에서만 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>When one solution is asked for, first have the fastest engine prove it unique, and then use rectangles, BUG+1 and nested chains.</source>
        <translation>해를 하나만 구할 때, 먼저 가장 빠른 엔진으로 유일해임을 증명한 뒤 렉탱글, BUG+1, 중첩 체인을 씁니다.</translation>
    </message>
    <message>
        <source>There is nothing to practise in a guess.</source>
        <translation>추측은 연습할 것이 없습니다.</translation>
    </message>
    <message>
        <source>Sets A (%1) and B (%2) each have one digit to spare, and can share neither %3 nor %4, so both must use all their other digits.</source>
        <translation>집합 A(%1), B(%2)에는 여분의 숫자가 하나씩 있고 %3, %4 숫자는 함께 가질 수 없으므로, 둘 다 나머지 숫자를 모두 써야 합니다.</translation>
    </message>
    <message>
        <source>Sets A (%1) and B (%2) each have one digit to spare, and only one can hold X = %3, so the other must hold Z = %4.</source>
        <translation>집합 A(%1), B(%2)에는 여분의 숫자가 하나씩 있고 X = %3 숫자는 한쪽만 가질 수 있으므로, 다른 쪽에는 Z = %4 숫자가 들어가야 합니다.</translation>
    </message>
    <message>
        <source>None of %1 is a given, so with %2 in %3 the digits %4 could be swapped for a second solution.</source>
        <translation>%1 칸은 모두 단서가 아니므로, %3에 %2 숫자가 들어가면 %4 숫자를 맞바꾼 두 번째 해가 생깁니다.</translation>
    </message>
    <message>
        <source>Neither of %1 is a given, so unless one of %2 is %3, the digits %4 could be swapped for a second solution.</source>
        <translation>%1 칸은 둘 다 단서가 아니므로, %2 중 하나에 %3 숫자가 들어가지 않으면 %4 숫자를 맞바꾼 두 번째 해가 생깁니다.</translation>
    </message>
    <message>
        <source>The stem, %1, is %2.</source>
        <translation>줄기 칸 %1의 숫자는 %2입니다.</translation>
    </message>
    <message>
        <source>Either %1 is in a fin (%2), or %3 confine it to %4; both rule it out of %5.</source>
        <translation>%1의 자리는 핀(%2) 중 하나이거나, %3에서 %4 안으로 제한됩니다. 어느 쪽이든 %5에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>the fish</source>
        <translation>피시</translation>
    </message>
    <message>
        <source>a fin</source>
        <translation>핀</translation>
    </message>
    <message>
        <source>one of these is true</source>
        <translation>이 중 하나는 참</translation>
    </message>
    <message>
        <source>they join the ends</source>
        <translation>양 끝을 잇는 후보</translation>
    </message>
    <message>
        <source>could be swapped</source>
        <translation>맞바꿀 수 있는 숫자</translation>
    </message>
    <message>
        <source>the way out</source>
        <translation>빠져나갈 후보</translation>
    </message>
    <message>
        <source>first colour</source>
        <translation>첫째 색</translation>
    </message>
    <message>
        <source>its opposite</source>
        <translation>그 반대 색</translation>
    </message>
    <message>
        <source>the second&apos;s opposite</source>
        <translation>둘째 색의 반대 색</translation>
    </message>
    <message>
        <source>second colour</source>
        <translation>둘째 색</translation>
    </message>
    <message>
        <source>supposed true</source>
        <translation>참이라고 가정</translation>
    </message>
    <message>
        <source>false, if so</source>
        <translation>그러면 거짓</translation>
    </message>
    <message>
        <source>the contradiction</source>
        <translation>모순</translation>
    </message>
    <message>
        <source>true, if so</source>
        <translation>그러면 참</translation>
    </message>
    <message>
        <source>X: in only one of two sets</source>
        <translation>X: 두 집합 중 한쪽에만</translation>
    </message>
    <message>
        <source>the stem</source>
        <translation>줄기</translation>
    </message>
    <message>
        <source>Z: in at least one set</source>
        <translation>Z: 적어도 한 집합에</translation>
    </message>
    <message>
        <source>to be placed</source>
        <translation>놓을 숫자</translation>
    </message>
    <message>
        <source>rules the rest out</source>
        <translation>나머지를 막는 숫자</translation>
    </message>
    <message>
        <source>the pattern</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>its places in the box</source>
        <translation>박스 안의 자리</translation>
    </message>
    <message>
        <source>its other places</source>
        <translation>그 숫자의 다른 자리</translation>
    </message>
    <message>
        <source>used up in the line</source>
        <translation>줄에서 다 쓰임</translation>
    </message>
    <message>
        <source>used up in the box</source>
        <translation>박스에서 다 쓰임</translation>
    </message>
    <message>
        <source>used up in both</source>
        <translation>양쪽에서 다 쓰임</translation>
    </message>
    <message>
        <source>the choices</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>base: holds the digit</source>
        <translation>베이스: 반드시 들어감</translation>
    </message>
    <message>
        <source>cover: has none to spare</source>
        <translation>커버: 여분이 없음</translation>
    </message>
    <message>
        <source>a group of cells</source>
        <translation>칸 묶음</translation>
    </message>
    <message>
        <source>almost locked set</source>
        <translation>거의 잠긴 집합(ALS)</translation>
    </message>
    <message>
        <source>strong link: not both false</source>
        <translation>강한 링크: 하나는 참</translation>
    </message>
    <message>
        <source>weak link: not both true</source>
        <translation>약한 링크: 하나는 거짓</translation>
    </message>
    <message>
        <source>to be removed</source>
        <translation>지울 후보</translation>
    </message>
    <message>
        <source>Suppose, on top of that, that %1 is %2.</source>
        <translation>여기에 더해 %1의 숫자가 %2인 경우를 가정합니다.</translation>
    </message>
    <message>
        <source>Now %1 can only be %2.</source>
        <translation>이제 %1에는 %2만 들어갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Now the only place for %1 in %2 is %3.</source>
        <translation>이제 %2에서 %1의 자리는 %3뿐입니다.</translation>
    </message>
    <message>
        <source>So that last supposition fails: %1 is not %2.</source>
        <translation>따라서 방금 한 가정은 틀렸습니다. %1에 %2 숫자는 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>Now %1 has no candidate left.</source>
        <translation>이제 %1에는 남은 후보가 없습니다.</translation>
    </message>
    <message>
        <source>Now %1 has no place left in %2.</source>
        <translation>이제 %2에는 %1의 자리가 없습니다.</translation>
    </message>
    <message>
        <source>Suppose that set A (%1) does not hold Z = %2.</source>
        <translation>집합 A(%1)에 Z = %2 숫자가 없다고 가정합니다.</translation>
    </message>
    <message>
        <source>Then set %1 holds all its other digits. One is X = %2, which set %3 (%4) therefore cannot hold.</source>
        <translation>그러면 집합 %1에는 나머지 숫자가 모두 들어갑니다. 그중 X = %2 숫자는 집합 %3(%4)에 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Then set %1 holds all its other digits, and so Z = %2.</source>
        <translation>그러면 집합 %1에는 나머지 숫자가 모두 들어가므로 Z = %2 숫자도 들어갑니다.</translation>
    </message>
    <message>
        <source>If set A (%1) lacks Z = %2, each set takes a digit from the next until set %3 (%4) must hold it; so no cell that sees every Z of both is Z.</source>
        <translation>집합 A(%1)에 Z = %2 숫자가 없으면 집합마다 다음 집합의 숫자를 하나씩 빼앗아 결국 집합 %3(%4)에 들어갑니다. 따라서 양쪽의 Z를 모두 보는 칸은 Z가 아닙니다.</translation>
    </message>
    <message>
        <source>Groups A (%1), B (%2) and C (%3) have no digit to spare: A and B use up %4 in %5, and A and C use up %6 in %7.</source>
        <translation>묶음 A(%1), B(%2), C(%3)에는 여분의 숫자가 없습니다. A와 B가 %5의 %4 숫자를, A와 C가 %7의 %6 숫자를 다 씁니다.</translation>
    </message>
    <message>
        <source>Some cells of one house have just as many candidates between them as there are cells. Those digits must fill those cells, so no other cell of the house can have them.</source>
        <translation>한 하우스의 몇 칸에 있는 후보의 종류가 칸 수와 같습니다. 그 숫자들은 그 칸들을 채워야 하므로 하우스의 다른 칸에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Cells where a box meets a line have just as many candidates between them as there are cells. Those digits must fill them, and so leave both the rest of the box and the rest of the line.</source>
        <translation>박스와 줄이 만나는 칸들의 후보 종류가 칸 수와 같습니다. 그 숫자들은 그 칸들을 채워야 하므로 박스의 나머지와 줄의 나머지에서 모두 지워집니다.</translation>
    </message>
    <message>
        <source>In one house, some digits fit only in as many cells as there are digits. Those cells are taken, so all their other candidates go.</source>
        <translation>한 하우스에서 몇 숫자가 그 개수만큼의 칸에만 들어갈 수 있습니다. 그 칸들은 이미 임자가 있으므로 다른 후보는 모두 지워집니다.</translation>
    </message>
    <message>
        <source>A fish with a few extra places, its fins, all in one box. Either a fin is true or the fish is real, so a candidate goes if the fish would remove it and it sees every fin.</source>
        <translation>한 박스 안에 여분의 자리(핀)가 있는 피시입니다. 핀이 참이거나 피시가 성립하므로, 피시로 지울 수 있고 모든 핀을 보는 후보는 지워집니다.</translation>
    </message>
    <message>
        <source>A finned fish in which, without the fins, one base line would have a single place left. The argument is the same: a candidate goes if the fish would remove it and it sees every fin.</source>
        <translation>핀을 빼면 베이스의 한 줄에 자리가 하나만 남는 핀드 피시입니다. 논리는 같아서, 피시로 지울 수 있고 모든 핀을 보는 후보는 지워집니다.</translation>
    </message>
    <message>
        <source>Two finned fish on the same base lines, whose covers differ in one line. Each removes its own candidates, and one look finds both.</source>
        <translation>베이스가 같고 커버가 한 줄만 다른 두 핀드 피시입니다. 각각 다른 후보를 지우지만 한 번에 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>A house is a row, a column or a box. When it has one blank left, that blank takes the one digit that is missing.</source>
        <translation>하우스는 행, 열, 박스를 말합니다. 빈칸이 하나만 남으면 그 칸에는 빠진 숫자가 들어갑니다.</translation>
    </message>
    <message>
        <source>Pick a digit and a house. If the digit&apos;s copies elsewhere shut it out of every blank but one, it goes there.</source>
        <translation>숫자와 하우스를 하나씩 고릅니다. 다른 곳의 같은 숫자 때문에 들어갈 빈칸이 하나만 남으면 그 칸에 들어갑니다.</translation>
    </message>
    <message>
        <source>Pick a blank. If its row, column and box rule out every digit but one, that digit goes there.</source>
        <translation>빈칸을 하나 고릅니다. 그 행, 열, 박스 때문에 한 숫자만 남으면 그 숫자가 들어갑니다.</translation>
    </message>
    <message>
        <source>Within a box, a digit&apos;s places all lie in one row or column. The box needs the digit, so the rest of that line cannot have it.</source>
        <translation>박스 안에서 한 숫자의 자리가 모두 같은 행이나 열에 있습니다. 박스에 그 숫자가 필요하므로 그 줄의 나머지에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Within a row or column, a digit&apos;s places all lie in one box. The line needs the digit, so the rest of that box cannot have it.</source>
        <translation>행이나 열 안에서 한 숫자의 자리가 모두 같은 박스에 있습니다. 그 줄에 그 숫자가 필요하므로 박스의 나머지에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>A fish of two lines. In two rows, the base, a digit fits only in the same two columns, the cover. The base uses up both columns&apos; copies, so the digit leaves the rest of them. Rows and columns may change places.</source>
        <translation>두 줄짜리 피시입니다. 두 행(베이스)에서 한 숫자가 같은 두 열(커버)에만 들어갑니다. 베이스가 두 열의 그 숫자를 다 쓰므로 열의 나머지에서 지워집니다. 행과 열은 바뀔 수 있습니다.</translation>
    </message>
    <message>
        <source>A larger X-Wing: three base lines for a Swordfish, and four for a Jellyfish. If a digit&apos;s places in them lie in as many cover lines, it leaves the rest of the cover. A base line need not reach every cover line.</source>
        <translation>X-윙을 키운 것으로, 베이스가 소드피시는 세 줄, 젤리피시는 네 줄입니다. 숫자의 자리가 같은 수의 커버 안에 있으면 커버의 나머지에서 지워집니다. 베이스가 모든 커버에 닿을 필요는 없습니다.</translation>
    </message>
    <message>
        <source>Two parallel lines each have two places for a digit, and one place of each lies on the same crossing line. Those two cannot both be true, so one of the other two is. A cell that sees both of these loses the digit.</source>
        <translation>평행한 두 줄에 한 숫자의 자리가 둘씩 있고, 각각 하나가 같은 가로지르는 줄에 있습니다. 그 둘은 함께 참일 수 없으므로 나머지 둘 중 하나가 참입니다. 그 둘을 모두 보는 칸에서 숫자가 지워집니다.</translation>
    </message>
    <message>
        <source>A row and a column each have two places for a digit, and one place of each lies in the same box. Those two cannot both be true, so one of the far ends is. The cell that sees both far ends loses the digit.</source>
        <translation>한 행과 한 열에 한 숫자의 자리가 둘씩 있고, 각각 하나가 같은 박스에 있습니다. 그 둘은 함께 참일 수 없으므로 먼 끝 중 하나가 참입니다. 양 끝을 모두 보는 칸에서 숫자가 지워집니다.</translation>
    </message>
    <message>
        <source>Two kites that turn on the same two places in a box: each place has both a row and a column with just one other. Each kite removes a candidate of its own.</source>
        <translation>박스 안의 같은 두 자리를 축으로 하는 두 카이트입니다. 두 자리 모두 행과 열에 다른 자리가 하나씩만 있습니다. 카이트마다 다른 후보를 지웁니다.</translation>
    </message>
    <message>
        <source>Any two houses with two places each for a digit, where a place of one sees a place of the other. One of the far ends is true, so a cell that sees both loses the digit.</source>
        <translation>한 숫자의 자리가 둘씩 있는 두 하우스에서 각각 한 자리가 서로 봅니다. 먼 끝 중 하나가 참이므로 양 끝을 모두 보는 칸에서 숫자가 지워집니다.</translation>
    </message>
    <message>
        <source>In a box, a digit&apos;s places lie on one row and one column, so shutting it out of one arm puts it in the other. A line with two places, one of them facing an arm, then rules out the cell that the other place and the other arm both see.</source>
        <translation>박스 안에서 한 숫자의 자리가 한 행과 한 열에만 있으면, 한쪽 팔이 막힐 때 다른 팔에 들어갑니다. 자리가 둘인 줄의 한 자리가 팔과 마주 보면, 다른 자리와 다른 팔을 모두 보는 칸에서 숫자가 지워집니다.</translation>
    </message>
    <message>
        <source>One box serves two Empty Rectangles, with a line of two places facing each of its arms. Each removes a candidate of its own.</source>
        <translation>한 박스가 두 엠티 렉탱글에 쓰이며, 두 팔에 각각 자리가 둘인 줄이 마주 봅니다. 각각 다른 후보를 지웁니다.</translation>
    </message>
    <message>
        <source>A cell with candidates X and Y sees one cell with X and Z, and another with Y and Z. Whichever it holds, one of those two is Z. A cell that sees both loses Z.</source>
        <translation>후보가 X, Y인 칸이 X, Z인 칸과 Y, Z인 칸을 봅니다. 무엇이 들어가든 그 두 칸 중 하나는 Z입니다. 둘을 모두 보는 칸에서 Z가 지워집니다.</translation>
    </message>
    <message>
        <source>An XY-Wing whose middle cell may also be Z. One of the three cells is Z, so a cell that sees all three loses it.</source>
        <translation>가운데 칸에 Z도 들어갈 수 있는 XY-윙입니다. 세 칸 중 하나가 Z이므로 셋을 모두 보는 칸에서 Z가 지워집니다.</translation>
    </message>
    <message>
        <source>Two cells have just X and Y, and each sees one of the only two places for X in some house. They cannot both be X, so a cell that sees both loses Y.</source>
        <translation>후보가 X, Y뿐인 두 칸이 어떤 하우스에 둘뿐인 X의 자리를 하나씩 봅니다. 둘 다 X일 수는 없으므로 둘을 모두 보는 칸에서 Y가 지워집니다.</translation>
    </message>
    <message>
        <source>Four cells in two rows, two columns and two boxes must not end up with just two digits, which could be swapped for a second solution. If three corners have only those two, the fourth loses both.</source>
        <translation>두 행, 두 열, 두 박스에 걸친 네 칸이 두 숫자로만 채워지면 맞바꾼 두 번째 해가 생깁니다. 세 꼭짓점에 그 두 후보만 있으면 넷째 꼭짓점에서 둘 다 지워집니다.</translation>
    </message>
    <message>
        <source>A rectangle must not end up with two digits that could be swapped. Two corners on one side have the same single extra candidate, so one of them holds it, and a cell that sees both loses it.</source>
        <translation>직사각형이 맞바꿀 수 있는 두 숫자로만 채워지면 안 됩니다. 한 변의 두 꼭짓점에 같은 여분 후보가 하나만 있으면 둘 중 하나에 들어가므로, 둘을 모두 보는 칸에서 지워집니다.</translation>
    </message>
    <message>
        <source>A rectangle must not end up with two digits that could be swapped. Two corners on one side have extra candidates, and one must hold one. They act as a single cell, which makes a naked subset with others of their house.</source>
        <translation>직사각형이 맞바꿀 수 있는 두 숫자로만 채워지면 안 됩니다. 한 변의 두 꼭짓점 중 하나에는 여분 후보가 들어갑니다. 둘을 한 칸으로 보면 하우스의 다른 칸과 네이키드 부분집합을 이룹니다.</translation>
    </message>
    <message>
        <source>A rectangle must not end up with two digits that could be swapped. If the two corners with extra candidates are the only places for one of those digits in a house, both lose the other.</source>
        <translation>직사각형이 맞바꿀 수 있는 두 숫자로만 채워지면 안 됩니다. 여분 후보가 있는 두 꼭짓점이 하우스에서 한 숫자의 유일한 자리이면, 두 꼭짓점에서 다른 숫자가 지워집니다.</translation>
    </message>
    <message>
        <source>A rectangle must not end up with two digits that could be swapped. Two opposite corners, or three corners, have the same single extra candidate, so a cell that sees them all loses it.</source>
        <translation>직사각형이 맞바꿀 수 있는 두 숫자로만 채워지면 안 됩니다. 마주 보는 두 꼭짓점이나 세 꼭짓점에 같은 여분 후보가 하나만 있으면, 그 모두를 보는 칸에서 지워집니다.</translation>
    </message>
    <message>
        <source>A rectangle must not end up with two digits that could be swapped. If one of the digits makes an X-Wing on it, and just two opposite corners have extra candidates, those two lose that digit.</source>
        <translation>직사각형이 맞바꿀 수 있는 두 숫자로만 채워지면 안 됩니다. 한 숫자가 그 위에서 X-윙을 이루고 마주 보는 두 꼭짓점에만 여분 후보가 있으면, 그 두 꼭짓점에서 그 숫자가 지워집니다.</translation>
    </message>
    <message>
        <source>A rectangle must not end up with two digits that could be swapped. One corner has only those two. If the row and the column of the opposite corner keep one of them to the rectangle, that corner loses the other.</source>
        <translation>직사각형이 맞바꿀 수 있는 두 숫자로만 채워지면 안 됩니다. 한 꼭짓점에는 그 두 후보만 있습니다. 맞은편 꼭짓점의 행과 열에서 한 숫자가 직사각형에만 들어가면, 그 꼭짓점에서 다른 숫자가 지워집니다.</translation>
    </message>
    <message>
        <source>If every blank had two candidates, and every digit two places in each house, the puzzle would have two solutions or none. When a single third candidate is all that prevents this, it is true.</source>
        <translation>모든 빈칸의 후보가 둘이고 모든 숫자가 하우스마다 두 자리씩이면 해는 둘이거나 없습니다. 이를 막는 것이 셋째 후보 하나뿐이면 그 후보는 참입니다.</translation>
    </message>
    <message>
        <source>Digits that you filled in could still be swapped, unlike givens. If three corners of a rectangle in two boxes are your own and hold two digits, the fourth must not complete the pattern.</source>
        <translation>직접 채운 숫자는 단서와 달리 맞바꿀 수 있습니다. 두 박스에 걸친 직사각형의 세 꼭짓점이 직접 채운 두 숫자이면, 넷째 꼭짓점이 그 모양을 완성해서는 안 됩니다.</translation>
    </message>
    <message>
        <source>Two corners of a rectangle in two boxes are your own digits, and the other two could complete a pattern that can be swapped. If both have the same single other candidate, one holds it, and a cell that sees both loses it.</source>
        <translation>두 박스에 걸친 직사각형의 두 꼭짓점이 직접 채운 숫자이고, 나머지 둘이 맞바꿀 수 있는 모양을 완성할 수 있습니다. 둘 다 같은 다른 후보가 하나만 있으면 둘 중 하나에 들어가므로, 둘을 모두 보는 칸에서 지워집니다.</translation>
    </message>
    <message>
        <source>Along a chain of cells with the same two candidates, the two digits alternate. A cell that sees both an odd and an even cell of the chain loses both digits.</source>
        <translation>같은 두 후보를 가진 칸들의 체인에서는 두 숫자가 번갈아 들어갑니다. 홀수째 칸과 짝수째 칸을 모두 보는 칸에서 두 숫자가 다 지워집니다.</translation>
    </message>
    <message>
        <source>Where a house has two places for a digit, give them opposite colours, and spread the colours as far as they go. One colour is true throughout, so a cell that sees both loses the digit.</source>
        <translation>한 숫자의 자리가 둘뿐인 하우스에서 두 자리에 반대 색을 칠하고 끝까지 넓힙니다. 한 색은 전부 참이므로 두 색을 모두 보는 칸에서 숫자가 지워집니다.</translation>
    </message>
    <message>
        <source>Where a house has two places for a digit, give them opposite colours, and spread the colours as far as they go. If two cells of one colour see each other, that whole colour is false.</source>
        <translation>한 숫자의 자리가 둘뿐인 하우스에서 두 자리에 반대 색을 칠하고 끝까지 넓힙니다. 같은 색의 두 칸이 서로 보면 그 색은 전부 거짓입니다.</translation>
    </message>
    <message>
        <source>Colour two separate clusters of one digit. If a colour of one sees a colour of the other, one of their two opposites is true, and a cell that sees both opposites loses the digit.</source>
        <translation>한 숫자의 서로 다른 두 무리를 칠합니다. 한 무리의 색이 다른 무리의 색을 보면 두 반대 색 중 하나가 참이므로, 두 반대 색을 모두 보는 칸에서 숫자가 지워집니다.</translation>
    </message>
    <message>
        <source>Strong and weak links on one digit alternate, beginning and ending with a strong one. If the first place is false the last is true, so a cell that sees both ends loses the digit.</source>
        <translation>한 숫자에서 강한 링크와 약한 링크가 번갈아 이어지고, 처음과 끝은 강한 링크입니다. 첫 자리가 거짓이면 끝 자리는 참이므로 양 끝을 모두 보는 칸에서 숫자가 지워집니다.</translation>
    </message>
    <message>
        <source>A chain of cells with two candidates, each forcing the next. If the first is not Z, the last is, so a cell that sees both ends loses Z.</source>
        <translation>후보가 둘인 칸들이 차례로 다음 칸을 결정하는 체인입니다. 첫 칸이 Z가 아니면 끝 칸이 Z이므로 양 끝을 모두 보는 칸에서 Z가 지워집니다.</translation>
    </message>
    <message>
        <source>An X-Chain in which a digit&apos;s two or three places where a box meets a line act as one. The group is true if any of them is.</source>
        <translation>박스와 줄이 만나는 곳의 두세 자리를 하나로 다루는 X-체인입니다. 그중 하나가 참이면 묶음은 참입니다.</translation>
    </message>
    <message>
        <source>Cells where a box meets a line have at least two candidates more than there are cells. Some cells of the line take part of those digits, and some of the box take the rest. No digit is then to spare, so each leaves the rest of its house.</source>
        <translation>박스와 줄이 만나는 칸들에 칸 수보다 둘 이상 많은 후보가 있습니다. 그 일부는 줄의 칸들이, 나머지는 박스의 칸들이 맡습니다. 그러면 여분의 숫자가 없으므로 각 하우스의 나머지에서 지워집니다.</translation>
    </message>
    <message>
        <source>Strong and weak links alternate all the way round a loop. Exactly one end of each link is then true, so any candidate that rules out both ends of a link goes.</source>
        <translation>강한 링크와 약한 링크가 번갈아 고리를 이룹니다. 링크마다 정확히 한쪽 끝이 참이므로, 링크의 양 끝을 모두 막는 후보는 지워집니다.</translation>
    </message>
    <message>
        <source>A chain of alternating links leads from a candidate back to itself, with the opposite answer. So what was supposed of it is wrong.</source>
        <translation>번갈아 이어진 링크를 따라가면 처음 후보에 반대의 답으로 돌아옵니다. 따라서 그 후보에 대한 가정은 틀렸습니다.</translation>
    </message>
    <message>
        <source>Strong and weak links alternate, within cells and between them, beginning and ending with a strong one. One end or the other is true, so any candidate that rules out both goes.</source>
        <translation>칸 안과 칸 사이에서 강한 링크와 약한 링크가 번갈아 이어지고, 처음과 끝은 강한 링크입니다. 한쪽 끝은 참이므로 양 끝을 모두 막는 후보는 지워집니다.</translation>
    </message>
    <message>
        <source>An almost locked set is some cells of one house with one more candidate than cells: if it loses a digit, it holds all the rest. When two such sets cannot both hold X, one of them holds Z, another digit that they share. A cell that sees every Z of both loses it.</source>
        <translation>거의 잠긴 집합은 후보 종류가 칸 수보다 하나 많은, 한 하우스의 칸들입니다. 숫자 하나를 잃으면 나머지가 모두 들어갑니다. 두 집합이 X를 함께 가질 수 없으면 다른 공통 숫자 Z가 한쪽에 들어갑니다. 양쪽의 Z를 모두 보는 칸에서 Z가 지워집니다.</translation>
    </message>
    <message>
        <source>A loop or a chain of alternating links, in which a link may end in a group: a digit&apos;s places where a box meets a line, or in an almost locked set. The group is true if any of its places is.</source>
        <translation>링크의 끝이 묶음일 수 있는 고리나 체인입니다. 묶음은 박스와 줄이 만나는 곳이나 거의 잠긴 집합 안에 있는 한 숫자의 자리들이며, 그중 하나가 참이면 참입니다.</translation>
    </message>
    <message>
        <source>A fish in which boxes serve beside lines, in the base or in the cover. The base houses each hold the digit, and all their places lie in as many cover houses, so it leaves the rest of the cover.</source>
        <translation>베이스나 커버에 줄뿐 아니라 박스도 쓰는 피시입니다. 베이스의 하우스마다 그 숫자가 들어가고 그 자리가 같은 수의 커버 안에 있으므로, 커버의 나머지에서 지워집니다.</translation>
    </message>
    <message>
        <source>A fish with boxes among its houses, and with fins: base places that lie outside the cover, or in two base houses. A candidate goes if the fish would remove it and it sees every fin.</source>
        <translation>박스를 포함하고 핀이 있는 피시입니다. 핀은 커버 밖에 있거나 두 베이스에 겹친 자리입니다. 피시로 지울 수 있고 모든 핀을 보는 후보는 지워집니다.</translation>
    </message>
    <message>
        <source>An XY-Wing of almost locked sets. The middle set competes for one digit with the first set, and for another with the last. It can spare only one, so one of the outer sets holds Z, a digit that they share.</source>
        <translation>거의 잠긴 집합으로 만든 XY-윙입니다. 가운데 집합은 첫 집합과 한 숫자를, 끝 집합과 다른 숫자를 다툽니다. 하나만 양보할 수 있으므로 바깥 집합 중 하나에 공통 숫자 Z가 들어갑니다.</translation>
    </message>
    <message>
        <source>Four or more almost locked sets, each competing for a digit with the next. If the first lacks Z, each set in turn holds all its other digits, and the last holds Z. A cell that sees every Z of both ends loses it.</source>
        <translation>넷 이상의 거의 잠긴 집합이 이웃끼리 숫자를 다툽니다. 첫 집합에 Z가 없으면 차례로 나머지 숫자가 모두 들어가 끝 집합에 Z가 들어갑니다. 양 끝의 Z를 모두 보는 칸에서 Z가 지워집니다.</translation>
    </message>
    <message>
        <source>Each candidate of one cell, the stem, would take a digit from an almost locked set. If all of these sets have Z, one of them holds it, and a cell that sees every Z in them loses it.</source>
        <translation>줄기라고 하는 한 칸의 후보마다 거의 잠긴 집합에서 숫자를 하나 빼앗습니다. 그 집합들에 모두 Z가 있으면 그중 하나에 Z가 들어가므로, 그 Z를 모두 보는 칸에서 Z가 지워집니다.</translation>
    </message>
    <message>
        <source>Suppose that a candidate is true, and place the singles that follow. If a cell is left with no candidate, or a digit with no place in a house, the candidate is false.</source>
        <translation>한 후보를 참이라고 가정하고 뒤따르는 싱글을 채웁니다. 후보가 없는 칸이나 하우스에 자리가 없는 숫자가 생기면 그 후보는 거짓입니다.</translation>
    </message>
    <message>
        <source>A forcing chain that needs more than singles. Under the supposition new locked candidates, pairs and X-Wings appear, and they lead on to the contradiction.</source>
        <translation>싱글만으로는 부족한 포싱 체인입니다. 가정 아래에서 새로 잠긴 후보, 페어, X-윙이 나타나 모순으로 이어집니다.</translation>
    </message>
    <message>
        <source>A forcing chain with forcing chains inside it. Where the first supposition gets stuck, a second is made on top of it. When that one fails, its candidate is struck out, and the first goes on.</source>
        <translation>안에 포싱 체인이 든 포싱 체인입니다. 첫 가정이 막히면 그 위에 둘째 가정을 세웁니다. 그것이 모순이면 그 후보를 지우고 첫 가정을 이어 갑니다.</translation>
    </message>
    <message>
        <source>No technique applies, so a digit is tried.</source>
        <translation>쓸 수 있는 기법이 없어 숫자를 시도해 봅니다.</translation>
    </message>
    <message>
        <source>Avoidable Rectangle Type 1</source>
        <translation>어보이더블 렉탱글 유형 1</translation>
    </message>
    <message>
        <source>Avoidable Rectangle Type 2</source>
        <translation>어보이더블 렉탱글 유형 2</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>수 드 코크</translation>
    </message>
    <message>
        <source>Franken Swordfish</source>
        <translation>프랑켄 소드피시</translation>
    </message>
    <message>
        <source>Franken Jellyfish</source>
        <translation>프랑켄 젤리피시</translation>
    </message>
    <message>
        <source>Finned Franken X-Wing</source>
        <translation>핀드 프랑켄 X-윙</translation>
    </message>
    <message>
        <source>Finned Franken Swordfish</source>
        <translation>핀드 프랑켄 소드피시</translation>
    </message>
    <message>
        <source>Finned Franken Jellyfish</source>
        <translation>핀드 프랑켄 젤리피시</translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation>ALS-XY-윙</translation>
    </message>
    <message>
        <source>ALS Chain</source>
        <translation>ALS 체인</translation>
    </message>
    <message>
        <source>Death Blossom</source>
        <translation>데스 블로섬</translation>
    </message>
    <message>
        <source>Dynamic Forcing Chain</source>
        <translation>동적 포싱 체인</translation>
    </message>
    <message>
        <source>Nested Forcing Chain</source>
        <translation>중첩 포싱 체인</translation>
    </message>
    <message>
        <source>Even with the smallest numbers, a total in this maze could pass %1. Choose a smaller maze or a higher cap.</source>
        <translation>가장 작은 수를 써도 이 미로에서는 합계가 %1점을 넘을 수 있습니다. 미로를 줄이거나 상한을 높이세요.</translation>
    </message>
    <message>
        <source>In this puzzle, hints find a way round the technique asked for (%1). Try another seed.</source>
        <translation>이 퍼즐에서는 힌트가 요청한 기법(%1) 없이 진행됩니다. 다른 시드를 써 보세요.</translation>
    </message>
    <message>
        <source>in one solution</source>
        <translation>한쪽 해</translation>
    </message>
    <message>
        <source>in another</source>
        <translation>다른 쪽 해</translation>
    </message>
    <message>
        <source>any one of these givens could go</source>
        <translation>하나는 빼도 되는 단서</translation>
    </message>
    <message>
        <source>No road can multiply, or a total could pass %3.</source>
        <translation>합계가 %3점을 넘을 수 있어 곱셈 길을 놓을 수 없습니다.</translation>
    </message>
    <message>
        <source>Only %1 of the %2 multipliers fit: with more, a total could pass %3.</source>
        <translation>곱셈 길은 %2개가 아니라 %1개만 가능합니다. 더 많으면 합계가 %3점을 넘을 수 있습니다.</translation>
    </message>
    <message>
        <source>If the stem is %1, set %2 (%3) loses that digit, and must hold %4.</source>
        <translation>줄기가 %1인 경우 집합 %2(%3)에서 그 숫자가 빠지므로 %4 숫자가 들어가야 합니다.</translation>
    </message>
    <message>
        <source>Whichever digit the stem %1 holds, one of the sets must hold %2. So a cell that sees every %2 in the sets cannot be %2.</source>
        <translation>줄기 %1에 무엇이 들어가든 집합 중 하나에는 %2 숫자가 들어갑니다. 따라서 집합들의 %2 후보를 모두 보는 칸에는 %2 숫자가 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Every place for %2 in %1 lies within %3, which have none to spare for %4.</source>
        <translation>%1에서 %2의 자리는 %3 안에만 있으므로, %4에 줄 여분이 없습니다.</translation>
    </message>
    <message>
        <source>X: in the stem or its set, not both</source>
        <translation>X: 줄기와 집합 중 한쪽에만</translation>
    </message>
    <message>
        <source>a group: true if one of it is</source>
        <translation>그룹: 하나라도 참이면 참</translation>
    </message>
    <message>
        <source>Its number, %1, is %2.</source>
        <translation>노드의 숫자(%1): %2.</translation>
    </message>
    <message>
        <source>put the start in a heap</source>
        <translation>시작 상태를 힙에 넣는다</translation>
    </message>
    <message>
        <source>while the heap is not empty:</source>
        <translation>힙이 비어 있지 않은 동안:</translation>
    </message>
    <message>
        <source>if it is the target: stop</source>
        <translation>목표이면: 종료</translation>
    </message>
    <message>
        <source>for each move but the one back:</source>
        <translation>되돌아가는 것 외의 각 이동에 대해:</translation>
    </message>
    <message>
        <source>if reached as cheaply: drop it</source>
        <translation>같은 비용 이하로 도달했으면: 버린다</translation>
    </message>
    <message>
        <source>else add it to the heap</source>
        <translation>아니면 힙에 넣는다</translation>
    </message>
    <message>
        <source>Weight of the estimate</source>
        <translation>추정값의 가중치</translation>
    </message>
    <message>
        <source>f = g + weight × h. Above 1 it is faster, but proves nothing.</source>
        <translation>f = g + 가중치 × h. 1을 넘으면 빨라지지만 아무것도 증명하지 못합니다.</translation>
    </message>
    <message>
        <source>Heap, lowest f first: %1</source>
        <translation>힙(f가 작은 순): %1</translation>
    </message>
    <message>
        <source>Heap, lowest g first: %1</source>
        <translation>힙(g가 작은 순): %1</translation>
    </message>
    <message>
        <source>Put the start in a heap.</source>
        <translation>시작 상태를 힙에 넣습니다.</translation>
    </message>
    <message>
        <source>one queue for each end</source>
        <translation>양 끝에 큐를 하나씩 둔다</translation>
    </message>
    <message>
        <source>for a layer of the shorter queue:</source>
        <translation>더 짧은 큐의 한 층에 대해:</translation>
    </message>
    <message>
        <source>take the oldest node</source>
        <translation>가장 오래된 노드를 꺼낸다</translation>
    </message>
    <message>
        <source>if the other end has it: join</source>
        <translation>반대쪽이 도달했으면: 잇는다</translation>
    </message>
    <message>
        <source>if already reached: drop it</source>
        <translation>이미 도달했으면: 버린다</translation>
    </message>
    <message>
        <source>else add it to the queue</source>
        <translation>아니면 큐에 넣는다</translation>
    </message>
    <message>
        <source>Queue from the start: %1</source>
        <translation>시작 쪽 큐: %1</translation>
    </message>
    <message>
        <source>Queue from the target: %1</source>
        <translation>목표 쪽 큐: %1</translation>
    </message>
    <message>
        <source>Put the start in one queue.</source>
        <translation>시작 상태를 한쪽 큐에 넣습니다.</translation>
    </message>
    <message>
        <source>Put the target in another queue.</source>
        <translation>목표를 다른 큐에 넣습니다.</translation>
    </message>
    <message>
        <source>The queue from the start is no longer than the other. Expand its layer at depth %1.</source>
        <translation>시작 쪽 큐가 더 길지 않습니다. 깊이 %1의 층을 확장합니다.</translation>
    </message>
    <message>
        <source>The queue from the target is the shorter. Expand its layer at depth %1.</source>
        <translation>목표 쪽 큐가 더 짧습니다. 깊이 %1의 층을 확장합니다.</translation>
    </message>
    <message>
        <source>root</source>
        <translation>루트</translation>
    </message>
    <message>
        <source>Nothing is decided yet. The bound at the root is %1: no solution is worth more.</source>
        <translation>아직 아무것도 정하지 않았습니다. 루트의 한계값은 %1입니다. 이보다 나은 해는 없습니다.</translation>
    </message>
    <message>
        <source>The oldest live node becomes the E-node. Its bound is %1.</source>
        <translation>가장 오래된 활성 노드가 E-노드가 됩니다. 한계값은 %1입니다.</translation>
    </message>
    <message>
        <source>The live node on top of the stack becomes the E-node. Its bound is %1.</source>
        <translation>스택 맨 위의 활성 노드가 E-노드가 됩니다. 한계값은 %1입니다.</translation>
    </message>
    <message>
        <source>The live node with the highest bound, %1, becomes the E-node.</source>
        <translation>한계값이 가장 큰(%1) 활성 노드가 E-노드가 됩니다.</translation>
    </message>
    <message>
        <source>After %1 nodes, %2 are live. The E-node&apos;s bound is %3.</source>
        <translation>노드 %1개를 만든 지금, 활성 노드는 %2개입니다. E-노드의 한계값은 %3입니다.</translation>
    </message>
    <message>
        <source>Node “%1”: its bound of %2 cannot beat the record of %3. Kill it.</source>
        <translation>노드 “%1”: 한계값은 %2, 기록은 %3입니다. 기록을 넘을 수 없어 가지치기합니다.</translation>
    </message>
    <message>
        <source>Node “%1” is a solution worth %2: a new record.</source>
        <translation>노드 “%1”: 값이 %2인 해로, 새 기록입니다.</translation>
    </message>
    <message>
        <source>Node “%1” is a solution worth %2, which equals the record.</source>
        <translation>노드 “%1”: 값이 %2인 해로, 기록과 같습니다.</translation>
    </message>
    <message>
        <source>This live node has a bound of %1, which cannot beat the new record of %2. It dies.</source>
        <translation>이 활성 노드의 한계값은 %1, 새 기록은 %2입니다. 기록을 넘을 수 없어 가지치기합니다.</translation>
    </message>
    <message>
        <source>Nothing is left to decide here, and this node is no new solution.</source>
        <translation>더 정할 것이 없고, 이 노드는 새로운 해도 아닙니다.</translation>
    </message>
    <message>
        <source>Live nodes, oldest first: %1</source>
        <translation>활성 노드(오래된 순): %1</translation>
    </message>
    <message>
        <source>Live nodes, top of the stack first: %1</source>
        <translation>활성 노드(스택 위부터): %1</translation>
    </message>
    <message>
        <source>Live nodes, highest bound first: %1</source>
        <translation>활성 노드(한계값이 큰 순): %1</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>g so far</source>
        <translation>g 현재</translation>
    </message>
    <message>
        <source>h to come</source>
        <translation>h 남은 몫</translation>
    </message>
    <message>
        <source>f bound</source>
        <translation>f 한계값</translation>
    </message>
    <message>
        <source>Killed: %1</source>
        <translation>가지치기됨: %1</translation>
    </message>
    <message>
        <source>the root is the only live node</source>
        <translation>활성 노드는 루트뿐</translation>
    </message>
    <message>
        <source>while there are live nodes:</source>
        <translation>활성 노드가 있는 동안:</translation>
    </message>
    <message>
        <source>for each of its children:</source>
        <translation>그 각 자식에 대해:</translation>
    </message>
    <message>
        <source>if it cannot win: kill it</source>
        <translation>이길 수 없으면: 가지치기</translation>
    </message>
    <message>
        <source>if it beats the record: keep it</source>
        <translation>기록을 넘으면: 기록한다</translation>
    </message>
    <message>
        <source>kill the nodes that it passes</source>
        <translation>추월당한 노드를 가지치기</translation>
    </message>
    <message>
        <source>if it can go on: make it live</source>
        <translation>더 갈 수 있으면: 활성으로 둔다</translation>
    </message>
    <message>
        <source>bound of the E-node</source>
        <translation>E-노드의 한계값</translation>
    </message>
    <message>
        <source>record</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>live nodes</source>
        <translation>활성 노드 수</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>프런티어</translation>
    </message>
    <message>
        <source>put the start in a queue</source>
        <translation>시작 상태를 큐에 넣는다</translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation>큐가 비어 있지 않은 동안:</translation>
    </message>
    <message>
        <source>if it gives the target: stop</source>
        <translation>목표가 되면: 종료</translation>
    </message>
    <message>
        <source>Queue, oldest first: %1</source>
        <translation>큐(오래된 순): %1</translation>
    </message>
    <message>
        <source>Put the start in a queue.</source>
        <translation>시작 상태를 큐에 넣습니다.</translation>
    </message>
    <message>
        <source>put the start on a stack</source>
        <translation>시작 상태를 스택에 쌓는다</translation>
    </message>
    <message>
        <source>while the stack is not empty:</source>
        <translation>스택이 비어 있지 않은 동안:</translation>
    </message>
    <message>
        <source>take the node on top</source>
        <translation>맨 위의 노드를 꺼낸다</translation>
    </message>
    <message>
        <source>if at the depth limit: cut it off</source>
        <translation>깊이 한도이면: 잘라낸다</translation>
    </message>
    <message>
        <source>else put it on the stack</source>
        <translation>아니면 스택에 쌓는다</translation>
    </message>
    <message>
        <source>Depth limit</source>
        <translation>깊이 한도</translation>
    </message>
    <message>
        <source>No path is followed for more moves than this.</source>
        <translation>이보다 이동이 많은 경로는 따라가지 않습니다.</translation>
    </message>
    <message>
        <source>Stack, top first: %1</source>
        <translation>스택(위부터): %1</translation>
    </message>
    <message>
        <source>Put the start on a stack.</source>
        <translation>시작 상태를 스택에 쌓습니다.</translation>
    </message>
    <message>
        <source>Depth-first search stops at its first solution, however long that is.</source>
        <translation>깊이 우선 탐색은 아무리 길어도 첫 해에서 멈춥니다.</translation>
    </message>
    <message>
        <source>The stack ran empty. Paths were cut off at depth %1, and no state was tried twice.</source>
        <translation>스택이 비었습니다. 경로는 깊이 %1에서 잘랐고, 같은 상태는 두 번 시도하지 않았습니다.</translation>
    </message>
    <message>
        <source>The search stops when the nodes that it keeps would need more.</source>
        <translation>보관하는 노드가 이보다 많은 메모리를 쓰게 되면 탐색을 멈춥니다.</translation>
    </message>
    <message>
        <source>The search stopped at its memory cap of %1 MB, holding %2 nodes.</source>
        <translation>메모리 한도 %1 MB에 이르러 탐색을 멈췄습니다. 보관한 노드는 %2개입니다.</translation>
    </message>
    <message>
        <source>The move %1 gives g = %2 and h = %3. It joins the frontier with f = %4.</source>
        <translation>%1 이동의 결과는 g = %2, h = %3입니다. f = %4 값으로 프런티어에 넣습니다.</translation>
    </message>
    <message>
        <source>The move %1 gives a state at g = %2. It joins the frontier.</source>
        <translation>%1 이동으로 g = %2인 상태가 됩니다. 프런티어에 넣습니다.</translation>
    </message>
    <message>
        <source>The move %1 gives a state at g = %2 that was already reached at g = %3. Drop it.</source>
        <translation>%1 이동으로 g = %2인 상태가 되지만, 이미 g = %3에서 도달한 상태입니다. 버립니다.</translation>
    </message>
    <message>
        <source>While this node waited at g = %1, its state was reached at g = %2. Drop it.</source>
        <translation>이 노드가 g = %1에서 기다리는 동안 같은 상태에 g = %2에서 도달했습니다. 버립니다.</translation>
    </message>
    <message>
        <source>The move %1 goes down to the depth limit of %2. Cut it off.</source>
        <translation>%1 이동으로 깊이 한도 %2에 이릅니다. 잘라냅니다.</translation>
    </message>
    <message>
        <source>This is the target, reached at g = %1.</source>
        <translation>목표입니다. g = %1에서 도달했습니다.</translation>
    </message>
    <message>
        <source>States reached: %1. The last of them was at g = %2.</source>
        <translation>도달한 상태는 %1개이고, 마지막 상태는 g = %2입니다.</translation>
    </message>
    <message>
        <source>move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Dropped as already reached: %1</source>
        <translation>이미 도달해서 버림: %1</translation>
    </message>
    <message>
        <source>Take the node with the lowest f, which is %1. It has g = %2 and h = %3.</source>
        <translation>f가 가장 작은(%1) 노드를 꺼냅니다. g = %2, h = %3입니다.</translation>
    </message>
    <message>
        <source>Take the node with the lowest g, which is %1.</source>
        <translation>g가 가장 작은(%1) 노드를 꺼냅니다.</translation>
    </message>
    <message>
        <source>Take the next node from the frontier. It lies at g = %1.</source>
        <translation>프런티어에서 다음 노드를 꺼냅니다. g = %1입니다.</translation>
    </message>
    <message>
        <source>After %1 nodes, the frontier holds %2. The node in hand lies at g = %3.</source>
        <translation>노드 %1개를 만든 지금, 프런티어에는 %2개가 있습니다. 현재 노드는 g = %3입니다.</translation>
    </message>
    <message>
        <source>for limit = 0, 1, 2 …: search(start)</source>
        <translation>한도 = 0, 1, 2 …: 탐색(시작)</translation>
    </message>
    <message>
        <source>search(node):</source>
        <translation>탐색(노드):</translation>
    </message>
    <message>
        <source>if g = limit: cut it off</source>
        <translation>g = 한도이면: 잘라낸다</translation>
    </message>
    <message>
        <source>make it, and search(child)</source>
        <translation>이동하고 탐색(자식)</translation>
    </message>
    <message>
        <source>limit = least f cut off; search(start)</source>
        <translation>한도 = 잘린 최소 f; 탐색(시작)</translation>
    </message>
    <message>
        <source>if f = g + h &gt; limit: cut it off</source>
        <translation>f = g + h &gt; 한도이면: 잘라낸다</translation>
    </message>
    <message>
        <source>The first limit is the start&apos;s own estimate, %1.</source>
        <translation>첫 한도는 시작 상태의 추정값인 %1입니다.</translation>
    </message>
    <message>
        <source>Start again. The limit rises to %1, the least f that was cut off.</source>
        <translation>다시 시작합니다. 새 한도는 잘린 f 중 가장 작은 %1입니다.</translation>
    </message>
    <message>
        <source>Start from the beginning, with a depth limit of %1.</source>
        <translation>처음부터 시작합니다. 깊이 한도는 %1입니다.</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>한도</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>The move %1 gives g = %2 and h = %3, so f = %4.</source>
        <translation>%1 이동의 결과는 g = %2, h = %3, 따라서 f = %4입니다.</translation>
    </message>
    <message>
        <source>The move %1 gives a state at g = %2.</source>
        <translation>%1 이동으로 g = %2인 상태가 됩니다.</translation>
    </message>
    <message>
        <source>f = %1 is above the limit of %2. Cut this path off.</source>
        <translation>f = %1 값이 한도 %2보다 큽니다. 이 경로를 잘라냅니다.</translation>
    </message>
    <message>
        <source>This is not the target, and g has reached the limit of %1. Cut this path off.</source>
        <translation>목표가 아니고 g가 한도 %1에 이르렀습니다. 이 경로를 잘라냅니다.</translation>
    </message>
    <message>
        <source>Take back the move %1.</source>
        <translation>%1 이동을 되돌립니다.</translation>
    </message>
    <message>
        <source>start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>The first choice is where to start.</source>
        <translation>먼저 어디서 출발할지 고릅니다.</translation>
    </message>
    <message>
        <source>Best-first branch and bound</source>
        <translation>최선 우선 분기 한정</translation>
    </message>
    <message>
        <source>Keeps many routes alive, and always extends the one with the highest bound.</source>
        <translation>여러 경로를 살려 두고, 항상 한계값이 가장 큰 것을 늘입니다.</translation>
    </message>
    <message>
        <source>The best route.</source>
        <translation>최선의 경로.</translation>
    </message>
    <message>
        <source>take the one with the highest bound</source>
        <translation>한계값이 가장 큰 것을 꺼낸다</translation>
    </message>
    <message>
        <source>Node “%1”: its items weigh %2, and there is room for only %3. Kill it.</source>
        <translation>노드 “%1”: 무게는 %2, 용량은 %3뿐입니다. 가지치기합니다.</translation>
    </message>
    <message>
        <source>Node “%1”: the profit is %2. The best items that still fit add %3, so the bound is %4.</source>
        <translation>노드 “%1”: 이익은 %2입니다. 아직 들어가는 가장 좋은 항목들이 %3만큼 더하므로 한계값은 %4입니다.</translation>
    </message>
    <message>
        <source>Node “%1”: the profit is %2. Whole items add %3, and %4/%5 of the next adds %6, so the bound is %7.</source>
        <translation>노드 “%1”: 이익은 %2입니다. 통째로 넣어 %3, 다음 항목의 %4/%5만큼 넣어 %6만큼 늘어나므로 한계값은 %7입니다.</translation>
    </message>
    <message>
        <source>The items must fit, and the fractional bound must beat the record.</source>
        <translation>항목이 들어가야 하고, 분수 한계값이 기록을 넘어야 합니다.</translation>
    </message>
    <message>
        <source>The most profitable items that fit.</source>
        <translation>들어가는 것 중 이익이 가장 큰 조합.</translation>
    </message>
    <message>
        <source>There is always an answer, if only the empty knapsack.</source>
        <translation>빈 배낭도 답이므로 답은 항상 있습니다.</translation>
    </message>
    <message>
        <source>Depth-first branch and bound: it dives for an early record, and keeps few nodes.</source>
        <translation>깊이 우선 분기 한정입니다. 일찍 기록을 얻으려 깊이 내려가며, 보관하는 노드가 적습니다.</translation>
    </message>
    <message>
        <source>take the one on top of the stack</source>
        <translation>스택 맨 위의 것을 꺼낸다</translation>
    </message>
    <message>
        <source>FIFO branch and bound</source>
        <translation>FIFO 분기 한정</translation>
    </message>
    <message>
        <source>Fills a knapsack level by level, and kills each node whose bound cannot win.</source>
        <translation>배낭을 한 단계씩 채우며, 한계값이 못 이기는 노드를 가지치기합니다.</translation>
    </message>
    <message>
        <source>take the oldest</source>
        <translation>가장 오래된 것을 꺼낸다</translation>
    </message>
    <message>
        <source>Least-cost branch and bound</source>
        <translation>최소 비용 분기 한정</translation>
    </message>
    <message>
        <source>Fills a knapsack by always expanding the live node with the best bound.</source>
        <translation>항상 한계값이 가장 좋은 활성 노드를 확장해 배낭을 채웁니다.</translation>
    </message>
    <message>
        <source>Each item needs one value. Items: %1. Values: %2.</source>
        <translation>항목마다 가치가 하나씩 필요합니다. 항목은 %1개, 가치는 %2개입니다.</translation>
    </message>
    <message>
        <source>A value must be from 0 to %1, not %2.</source>
        <translation>가치는 0부터 %1까지여야 합니다. 입력한 값: %2.</translation>
    </message>
    <message>
        <source>fill a knapsack</source>
        <translation>배낭 채우기</translation>
    </message>
    <message>
        <source>The best profit is %1: no items that fit are worth more.</source>
        <translation>최대 이익은 %1입니다. 들어가는 조합 중 더 나은 것은 없습니다.</translation>
    </message>
    <message>
        <source>The fewest moves from here to the target: %1.</source>
        <translation>여기서 목표까지 최소 %1번 이동합니다.</translation>
    </message>
    <message>
        <source>The target can be reached in %1 moves. There may be a shorter way.</source>
        <translation>%1번 이동하면 목표에 닿습니다. 더 짧은 길이 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Tile %1 can slide into its own place.</source>
        <translation>%1번 타일을 제자리로 밀 수 있습니다.</translation>
    </message>
    <message>
        <source>Tile %1 can come a step nearer to its place, %2.</source>
        <translation>%1번 타일을 제자리(%2)에 한 칸 가까이 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>Tile %1 goes away from its place for now, to make room for others.</source>
        <translation>다른 타일에 자리를 내주려고 %1번 타일을 잠시 제자리에서 멀어지게 합니다.</translation>
    </message>
    <message>
        <source>By parity the target can be reached, but no way was found in time.</source>
        <translation>홀짝성으로 보아 목표에 도달할 수 있지만, 시간 안에 길을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Every tile is in its place.</source>
        <translation>모든 타일이 제자리에 있습니다.</translation>
    </message>
    <message>
        <source>A shortest way</source>
        <translation>최단 경로</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>한 가지 경로</translation>
    </message>
    <message>
        <source>Slide %1.</source>
        <translation>%1 방향으로 밉니다.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation>반복 심화</translation>
    </message>
    <message>
        <source>Searches depth-first to depth 0, then 1, then 2, and needs almost no memory.</source>
        <translation>깊이 0, 1, 2… 순으로 깊이 우선 탐색하며, 메모리를 거의 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>No path is longer than the limit, which rises by one each round.</source>
        <translation>경로는 한도보다 길지 않고, 한도는 매번 1씩 오릅니다.</translation>
    </message>
    <message>
        <source>IDA*: iterative deepening with a limit on f = g + h, in place of the depth.</source>
        <translation>IDA*: 깊이 대신 f = g + h에 한도를 두는 반복 심화입니다.</translation>
    </message>
    <message>
        <source>A path is cut off where f passes the limit.</source>
        <translation>f가 한도를 넘는 곳에서 경로를 잘라냅니다.</translation>
    </message>
    <message>
        <source>Split the tiles into groups. For every placement of a group, work out the fewest moves that bring it home.</source>
        <translation>타일을 그룹으로 나눕니다. 그룹의 모든 배치에 대해 제자리로 돌리는 최소 이동 횟수를 구합니다.</translation>
    </message>
    <message>
        <source>IDA* with pattern databases</source>
        <translation>패턴 데이터베이스 IDA*</translation>
    </message>
    <message>
        <source>Builds tables of exact costs for groups of tiles, and adds them up as its estimate.</source>
        <translation>타일 그룹마다 정확한 비용의 표를 만들고, 그 합을 추정값으로 씁니다.</translation>
    </message>
    <message>
        <source>make a table for each group of tiles</source>
        <translation>타일 그룹마다 표를 만든다</translation>
    </message>
    <message>
        <source>h = the sum of the groups&apos; entries</source>
        <translation>h = 각 그룹의 표 값의 합</translation>
    </message>
    <message>
        <source>for a rising limit on f = g + h:</source>
        <translation>f = g + h의 한도를 올리며:</translation>
    </message>
    <message>
        <source>search depth-first within it</source>
        <translation>한도 안에서 깊이 우선 탐색</translation>
    </message>
    <message>
        <source>nodes in the frontier</source>
        <translation>프런티어의 노드 수</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>너비 우선 탐색</translation>
    </message>
    <message>
        <source>Tries every position one move away, then two, and so on.</source>
        <translation>한 번 이동한 배치를 모두 살펴보고, 다음은 두 번, 이렇게 나아갑니다.</translation>
    </message>
    <message>
        <source>The oldest node goes first, and no state is kept twice.</source>
        <translation>가장 오래된 노드가 먼저이고, 같은 상태는 두 번 보관하지 않습니다.</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>깊이 우선 탐색</translation>
    </message>
    <message>
        <source>Follows one path for as long as it leads to new positions.</source>
        <translation>새 배치가 나오는 한 한 경로를 따라갑니다.</translation>
    </message>
    <message>
        <source>The deepest node goes first, and no state is kept twice.</source>
        <translation>가장 깊은 노드가 먼저이고, 같은 상태는 두 번 보관하지 않습니다.</translation>
    </message>
    <message>
        <source>Uniform-cost search</source>
        <translation>균일 비용 탐색</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s method: always extends the cheapest path so far.</source>
        <translation>다익스트라 방법입니다. 항상 지금까지 비용이 가장 작은 경로를 늘입니다.</translation>
    </message>
    <message>
        <source>The node with the lowest cost g goes first.</source>
        <translation>비용 g가 가장 작은 노드가 먼저입니다.</translation>
    </message>
    <message>
        <source>take the node of lowest g</source>
        <translation>g가 가장 작은 노드를 꺼낸다</translation>
    </message>
    <message>
        <source>Greedy best-first search</source>
        <translation>탐욕 최선 우선 탐색</translation>
    </message>
    <message>
        <source>Always goes on from the position that looks nearest to the target.</source>
        <translation>항상 목표에 가장 가까워 보이는 배치에서 나아갑니다.</translation>
    </message>
    <message>
        <source>The node with the lowest estimate h goes first.</source>
        <translation>추정값 h가 가장 작은 노드가 먼저입니다.</translation>
    </message>
    <message>
        <source>take the node of lowest f = h</source>
        <translation>f = h가 가장 작은 노드를 꺼낸다</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>A* 탐색</translation>
    </message>
    <message>
        <source>Ranks a position by the moves made, g, plus an estimate of those left, h.</source>
        <translation>지금까지의 이동 g와 남은 이동의 추정값 h의 합으로 배치의 순위를 매깁니다.</translation>
    </message>
    <message>
        <source>The node with the lowest f = g + h goes first.</source>
        <translation>f = g + h가 가장 작은 노드가 먼저입니다.</translation>
    </message>
    <message>
        <source>take the node of lowest f = g + w·h</source>
        <translation>f = g + w·h가 최소인 노드를 꺼낸다</translation>
    </message>
    <message>
        <source>Bidirectional search</source>
        <translation>양방향 탐색</translation>
    </message>
    <message>
        <source>Searches breadth-first from the start and from the target, until the two meet.</source>
        <translation>시작과 목표 양쪽에서 만날 때까지 너비 우선 탐색합니다.</translation>
    </message>
    <message>
        <source>The end with the shorter queue grows by one layer.</source>
        <translation>큐가 더 짧은 쪽을 한 층씩 넓힙니다.</translation>
    </message>
    <message>
        <source>play the solution from the start</source>
        <translation>해를 처음부터 재생한다</translation>
    </message>
    <message>
        <source>Back at the start, to play the solution of length %1.</source>
        <translation>시작으로 돌아가 길이 %1의 해를 재생합니다.</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3</source>
        <translation>이동 %1/%2: %3</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>추정값</translation>
    </message>
    <message>
        <source>How h guesses the moves that are left. None of these guesses too high.</source>
        <translation>남은 이동 h를 어림하는 방법입니다. 어느 것도 과대평가하지 않습니다.</translation>
    </message>
    <message>
        <source>Misplaced tiles</source>
        <translation>제자리가 아닌 타일 수</translation>
    </message>
    <message>
        <source>Manhattan distance</source>
        <translation>맨해튼 거리</translation>
    </message>
    <message>
        <source>Linear conflict</source>
        <translation>선형 충돌</translation>
    </message>
    <message>
        <source>The tile that slides next, from each position.</source>
        <translation>각 배치에서 다음에 밀 타일.</translation>
    </message>
    <message>
        <source>A solution with the fewest moves.</source>
        <translation>이동이 가장 적은 해.</translation>
    </message>
    <message>
        <source>A solution, which may be far longer than it need be.</source>
        <translation>해 하나. 필요 이상으로 훨씬 길 수 있습니다.</translation>
    </message>
    <message>
        <source>It runs out of time or memory. Parity tells beforehand if there is no solution.</source>
        <translation>시간이나 메모리가 바닥납니다. 해가 없는지는 홀짝성으로 미리 압니다.</translation>
    </message>
    <message>
        <source>The %1 has %2 cells, and needs %3.</source>
        <translation>%1 배치의 칸은 %2개인데 %3개가 필요합니다.</translation>
    </message>
    <message>
        <source>In the %1, %2 is no tile, and %3 is missing. The numbers run from 0, the blank, to %4.</source>
        <translation>%1 배치에서 %2번은 없는 타일이고 %3번이 빠졌습니다. 번호는 0(빈칸)부터 %4까지입니다.</translation>
    </message>
    <message>
        <source>In the %1, %2 is repeated, and %3 is missing. The numbers run from 0, the blank, to %4.</source>
        <translation>%1 배치에서 %2번이 중복되고 %3번이 빠졌습니다. 번호는 0(빈칸)부터 %4까지입니다.</translation>
    </message>
    <message>
        <source>Sliding tiles have %1 to %2 rows and columns, not %3×%4.</source>
        <translation>슬라이딩 퍼즐의 행과 열은 %1개부터 %2개까지입니다. %3×%4 크기는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Parity rules out the target. Each move is one swap and one step of the blank, so both counts are even or both odd. Here the swaps needed are %1, and the blank&apos;s steps %2.</source>
        <translation>홀짝성 때문에 목표에 도달할 수 없습니다. 이동마다 교환 한 번과 빈칸 한 걸음이 생기므로 둘의 홀짝은 같아야 합니다. 여기서는 교환 %1번, 빈칸 %2걸음이 필요합니다.</translation>
    </message>
    <message>
        <source>fewest moves</source>
        <translation>최소 이동</translation>
    </message>
    <message>
        <source>The shortest solution has length %1: none takes fewer moves.</source>
        <translation>최단 해의 길이는 %1입니다. 이동이 더 적은 해는 없습니다.</translation>
    </message>
    <message>
        <source>Constraint search</source>
        <translation>제약 탐색</translation>
    </message>
    <message>
        <source>One backtracking search, with switches for the orderings, forward checking, arc consistency (AC-3) and backjumping.</source>
        <translation>순서 정하기, 전방 검사, 아크 일관성(AC-3), 백점프를 바꿔 볼 수 있는 하나의 백트래킹 탐색입니다.</translation>
    </message>
    <message>
        <source>No solution: every branch ends in a clash or an empty domain.</source>
        <translation>해 없음: 모든 가지가 충돌이나 빈 도메인으로 끝납니다.</translation>
    </message>
    <message>
        <source>set the domains; AC-3 on every arc</source>
        <translation>도메인 준비, 모든 아크에 AC-3</translation>
    </message>
    <message>
        <source>if all have values: report it</source>
        <translation>모두 값이 있으면: 보고</translation>
    </message>
    <message>
        <source>pick a variable X; order its values</source>
        <translation>변수 X 선택, 값 순서 정하기</translation>
    </message>
    <message>
        <source>for each value: give it to X</source>
        <translation>각 값마다: X에 넣기</translation>
    </message>
    <message>
        <source>check forward, or AC-3 on arcs to X</source>
        <translation>전방 검사 또는 X 쪽 아크에 AC-3</translation>
    </message>
    <message>
        <source>on a clash or empty domain: fail</source>
        <translation>충돌이나 빈 도메인이면: 실패</translation>
    </message>
    <message>
        <source>undo; if jumping over X: return</source>
        <translation>취소, X를 건너뛰면: 반환</translation>
    </message>
    <message>
        <source>jump back by X’s conflict set</source>
        <translation>X의 충돌 집합에 따라 백점프</translation>
    </message>
    <message>
        <source>AC-3: for each queued arc Y → Z:</source>
        <translation>AC-3: 큐의 각 아크 Y → Z마다:</translation>
    </message>
    <message>
        <source>strike Y’s values with no partner</source>
        <translation>짝이 없는 Y의 값 지우기</translation>
    </message>
    <message>
        <source>if any went: queue arcs to Y</source>
        <translation>지웠으면: Y 쪽 아크를 큐에 넣기</translation>
    </message>
    <message>
        <source>Queue of arcs</source>
        <translation>아크 큐</translation>
    </message>
    <message>
        <source>Conflict sets</source>
        <translation>충돌 집합</translation>
    </message>
    <message>
        <source>The arc being revised</source>
        <translation>수정 중인 아크</translation>
    </message>
    <message>
        <source>Every variable has a value, and no two clash: a solution.</source>
        <translation>모든 변수에 값이 있고 충돌도 없습니다. 해입니다.</translation>
    </message>
    <message>
        <source>Choose %1, the next variable in order.</source>
        <translation>순서대로 다음 변수를 고릅니다: %1.</translation>
    </message>
    <message>
        <source>Choose %1. No variable has fewer legal values: %2.</source>
        <translation>%1 변수를 고릅니다. 가능한 값이 %2개로, 이보다 적은 변수는 없습니다.</translation>
    </message>
    <message>
        <source>Choose %1. Of those with the fewest legal values (%2), none has more neighbours without a value (%3).</source>
        <translation>%1 변수를 고릅니다. 가능한 값이 가장 적은(%2개) 변수 중 값 없는 이웃이 가장 많습니다(%3개).</translation>
    </message>
    <message>
        <source>Put %1 first. It rules out %2 of the neighbours’ values, and the last in the order rules out %3.</source>
        <translation>%1 값을 맨 앞에 둡니다. 이웃의 값을 %2개 없애고, 맨 뒤의 값은 %3개 없앱니다.</translation>
    </message>
    <message>
        <source>Try %1 for %2.</source>
        <translation>%2에 %1 값을 넣어 봅니다.</translation>
    </message>
    <message>
        <source>A dead end: %1 clashes with %2.</source>
        <translation>막다른 곳입니다. %1, %2 두 선택이 충돌합니다.</translation>
    </message>
    <message>
        <source>A dead end: %1 has no value left.</source>
        <translation>막다른 곳입니다. %1에 남은 값이 없습니다.</translation>
    </message>
    <message>
        <source>Search on. Variables without a value: %1.</source>
        <translation>탐색을 이어 갑니다. 값이 없는 변수는 %1개입니다.</translation>
    </message>
    <message>
        <source>Take back %1, and all that followed from it.</source>
        <translation>%1 선택을 취소하고, 거기서 따라 나온 것을 모두 되돌립니다.</translation>
    </message>
    <message>
        <source>Take back %1. It is not to blame, so no other value for %2 could help.</source>
        <translation>%1 선택을 취소합니다. 원인이 아니므로 %2의 값을 바꿔도 소용없습니다.</translation>
    </message>
    <message>
        <source>No value is left to try for %1, and no choice is to blame: the search is over.</source>
        <translation>%1에 시도할 값이 더 없고, 원인이 되는 선택도 없습니다. 탐색이 끝났습니다.</translation>
    </message>
    <message>
        <source>No value is left to try for %1. The last choice, %2, is in its conflict set: go back just one level.</source>
        <translation>%1에 시도할 값이 더 없습니다. 직전의 %2 선택이 충돌 집합에 있으므로 한 단계만 돌아갑니다.</translation>
    </message>
    <message>
        <source>No value is left to try for %1. Jump back to %2, the latest choice in its conflict set. Levels skipped: %3.</source>
        <translation>%1에 시도할 값이 더 없습니다. 충돌 집합에서 가장 최근인 %2 선택까지 %3단계를 건너뛰어 돌아갑니다.</translation>
    </message>
    <message>
        <source>Check forward: strike out the values that clash with %1. Values struck out: %2.</source>
        <translation>전방 검사: %1 선택과 충돌하는 값을 지웁니다. 지운 값은 %2개입니다.</translation>
    </message>
    <message>
        <source>Before any choice, queue every arc: %1 in all, two for each pair of neighbours.</source>
        <translation>선택하기 전에 모든 아크를 큐에 넣습니다. 이웃 한 쌍에 둘씩, 모두 %1개입니다.</translation>
    </message>
    <message>
        <source>Queue the arcs to %1 from its neighbours without a value: %2 in all.</source>
        <translation>값 없는 이웃에서 %1 쪽으로 가는 아크를 큐에 넣습니다. 모두 %2개입니다.</translation>
    </message>
    <message>
        <source>Revise the arc from %1 to %2. Every value has a partner there, so nothing changes.</source>
        <translation>%1에서 %2 쪽으로 가는 아크를 수정합니다. 모든 값에 짝이 있어 바뀌는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Revise the arc from %1 to %2. Strike out %3, which has no partner there.</source>
        <translation>%1에서 %2 쪽으로 가는 아크를 수정합니다. 짝이 없는 %3 값을 지웁니다.</translation>
    </message>
    <message>
        <source>Revise the arc from %1 to %2. Strike out %3 values that have no partner there.</source>
        <translation>%1에서 %2 쪽으로 가는 아크를 수정합니다. 짝이 없는 값 %3개를 지웁니다.</translation>
    </message>
    <message>
        <source>The domain of %1 has shrunk, so the arcs to it must be revised again. Arcs that join the queue: %2.</source>
        <translation>%1의 도메인이 줄었으므로 그쪽으로 가는 아크를 다시 수정해야 합니다. %2개가 큐에 들어갑니다.</translation>
    </message>
    <message>
        <source>being revised</source>
        <translation>수정 중</translation>
    </message>
    <message>
        <source>just joined</source>
        <translation>방금 들어옴</translation>
    </message>
    <message>
        <source>arcs waiting: %1</source>
        <translation>대기 중인 아크: %1</translation>
    </message>
    <message>
        <source>latest choice to blame</source>
        <translation>원인 중 가장 최근 선택</translation>
    </message>
    <message>
        <source>No choice has been made yet.</source>
        <translation>아직 선택한 것이 없습니다.</translation>
    </message>
    <message>
        <source>Variable order</source>
        <translation>변수 순서</translation>
    </message>
    <message>
        <source>Which variable is next. Degree breaks a tie by the most neighbours without a value.</source>
        <translation>다음에 고를 변수입니다. 차수는 동점일 때 값 없는 이웃이 가장 많은 쪽을 고릅니다.</translation>
    </message>
    <message>
        <source>in order</source>
        <translation>순서대로</translation>
    </message>
    <message>
        <source>fewest values</source>
        <translation>값이 최소</translation>
    </message>
    <message>
        <source>fewest, then degree</source>
        <translation>최소, 다음은 차수</translation>
    </message>
    <message>
        <source>Value order</source>
        <translation>값 순서</translation>
    </message>
    <message>
        <source>The least constraining value leaves the neighbours the most values.</source>
        <translation>제약이 최소인 값은 이웃에 가장 많은 값을 남깁니다.</translation>
    </message>
    <message>
        <source>least constraining</source>
        <translation>제약이 최소</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>추론</translation>
    </message>
    <message>
        <source>Forward checking narrows the neighbours of a choice. AC-3 passes each loss on.</source>
        <translation>전방 검사는 선택의 이웃을 좁힙니다. AC-3은 지워진 값의 영향을 계속 전파합니다.</translation>
    </message>
    <message>
        <source>no inference</source>
        <translation>추론 없음</translation>
    </message>
    <message>
        <source>forward checking</source>
        <translation>전방 검사</translation>
    </message>
    <message>
        <source>AC-3</source>
        <translation>AC-3</translation>
    </message>
    <message>
        <source>Backjumping</source>
        <translation>백점프</translation>
    </message>
    <message>
        <source>Goes straight back to the latest choice that had a part in the failure.</source>
        <translation>실패에 관여한 가장 최근 선택까지 곧바로 돌아갑니다.</translation>
    </message>
    <message>
        <source>The budget of rounds is spent. A better score may exist.</source>
        <translation>라운드 한도를 다 썼습니다. 더 높은 점수가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Round %1: start at the root.</source>
        <translation>라운드 %1: 루트에서 시작합니다.</translation>
    </message>
    <message>
        <source>Select %1. Its mean of %2 and its bonus of %3 make the highest sum of the moves still open.</source>
        <translation>선택: %1. 평균(%2) 및 보너스(%3)의 합이 아직 남은 수 가운데 가장 큽니다.</translation>
    </message>
    <message>
        <source>Expand: add a node for %1, a move not yet tried here.</source>
        <translation>확장: 여기서 아직 시도하지 않은 수(%1)의 노드를 더합니다.</translation>
    </message>
    <message>
        <source>Roll out: no goal can be reached from here. This node is a dead end.</source>
        <translation>롤아웃: 여기서는 도착점에 갈 수 없습니다. 이 노드는 막다른 곳입니다.</translation>
    </message>
    <message>
        <source>Roll out: play on by chance, outside the tree, to a goal. The score is %1.</source>
        <translation>롤아웃: 트리 밖에서 무작위로 도착점까지 갑니다. 점수는 %1점입니다.</translation>
    </message>
    <message>
        <source>A score of %1 is the best so far.</source>
        <translation>%1점은 지금까지 최고입니다.</translation>
    </message>
    <message>
        <source>Back up: each of the %1 nodes from here to the root gains a visit, and takes the result into its mean.</source>
        <translation>역전파: 여기서 루트까지 노드 %1개가 방문 수를 하나 늘리고 결과를 평균에 반영합니다.</translation>
    </message>
    <message>
        <source>visits</source>
        <translation>방문 수</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>보너스</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Monte Carlo tree search</source>
        <translation>몬테카를로 트리 탐색</translation>
    </message>
    <message>
        <source>Grows its tree where random play has scored well, and now and then where it has seldom looked (UCT).</source>
        <translation>무작위 시행의 점수가 좋았던 곳으로, 때로는 덜 살펴본 곳으로 트리를 키웁니다(UCT).</translation>
    </message>
    <message>
        <source>Each round adds one node to the tree.</source>
        <translation>라운드마다 트리에 노드를 하나 더합니다.</translation>
    </message>
    <message>
        <source>Exploration</source>
        <translation>탐험 가중치</translation>
    </message>
    <message>
        <source>The weight c of the bonus for a move that is seldom tried. At 0, only the mean counts.</source>
        <translation>덜 시도한 수에 주는 보너스의 가중치 c입니다. 0이면 평균만 봅니다.</translation>
    </message>
    <message>
        <source>each round, from the root:</source>
        <translation>라운드마다 루트에서:</translation>
    </message>
    <message>
        <source>select: best mean + c·√(ln N / n)</source>
        <translation>선택: 평균 + c·√(ln N / n) 최대</translation>
    </message>
    <message>
        <source>expand: add an untried move</source>
        <translation>확장: 시도하지 않은 수 추가</translation>
    </message>
    <message>
        <source>roll out: play on by chance</source>
        <translation>롤아웃: 무작위로 진행</translation>
    </message>
    <message>
        <source>remember the best score</source>
        <translation>최고 점수 기억</translation>
    </message>
    <message>
        <source>back up: update visits and means</source>
        <translation>역전파: 방문 수와 평균 갱신</translation>
    </message>
    <message>
        <source>Moves compared</source>
        <translation>수 비교</translation>
    </message>
    <message>
        <source>The best route may lie behind a move whose random walks score badly.</source>
        <translation>최선의 경로가 무작위 시행 점수가 낮은 수 뒤에 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Each row without a queen is a variable. Its domain holds its free cells.</source>
        <translation>퀸이 없는 각 행이 변수입니다. 도메인은 그 행의 안전한 칸입니다.</translation>
    </message>
    <message>
        <source>Each line along x without a queen is a variable. Its domain holds its free cells.</source>
        <translation>퀸이 없는 x 방향의 각 줄이 변수입니다. 도메인은 그 줄의 안전한 칸입니다.</translation>
    </message>
    <message>
        <source>A cell for each row; in a cube, for each line along x.</source>
        <translation>행마다 한 칸. 큐브에서는 x 방향 줄마다 한 칸.</translation>
    </message>
    <message>
        <source>The queens of two rows must not attack each other.</source>
        <translation>두 행의 퀸은 서로 공격하면 안 됩니다.</translation>
    </message>
    <message>
        <source>This method takes no cube. Try Constraint search.</source>
        <translation>큐브는 다루지 못합니다. 제약 탐색을 써 보세요.</translation>
    </message>
    <message>
        <source>A dead end: the queen on %1 attacks %2.</source>
        <translation>막다른 곳입니다. %1의 퀸이 %2 칸을 공격합니다.</translation>
    </message>
    <message>
        <source>No queen attacks %1: search on from here.</source>
        <translation>%1 칸을 공격하는 퀸이 없습니다. 여기서 탐색을 이어 갑니다.</translation>
    </message>
    <message>
        <source>Lift the queen from %1.</source>
        <translation>%1에서 퀸을 치웁니다.</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>한 행씩</translation>
    </message>
    <message>
        <source>The textbook’s n queens: one for each row, with the columns tried from 0. For flat boards only.</source>
        <translation>교과서의 n-퀸입니다. 행마다 하나씩, 열을 0부터 시도합니다. 평면 보드 전용입니다.</translation>
    </message>
    <message>
        <source>A column for each row.</source>
        <translation>행마다 열 하나.</translation>
    </message>
    <message>
        <source>No two queens share a column or a diagonal.</source>
        <translation>어느 두 퀸도 같은 열이나 대각선에 있지 않습니다.</translation>
    </message>
    <message>
        <source>No solution: every branch reached a row with no safe cell.</source>
        <translation>해 없음: 모든 가지가 안전한 칸이 없는 행에 이르렀습니다.</translation>
    </message>
    <message>
        <source>search(row):</source>
        <translation>탐색(행):</translation>
    </message>
    <message>
        <source>if no row is left: report it</source>
        <translation>남은 행이 없으면: 보고</translation>
    </message>
    <message>
        <source>for each column, from 0:</source>
        <translation>0부터 각 열마다:</translation>
    </message>
    <message>
        <source>place a queen there</source>
        <translation>그곳에 퀸 놓기</translation>
    </message>
    <message>
        <source>if she is attacked: dead end</source>
        <translation>공격받으면: 막다른 곳</translation>
    </message>
    <message>
        <source>else search(row + 1)</source>
        <translation>아니면 탐색(행 + 1)</translation>
    </message>
    <message>
        <source>Each blank is a variable. Its domain holds the digits that no given in its row, column or box rules out.</source>
        <translation>각 빈칸이 변수입니다. 도메인은 행, 열, 박스의 단서와 겹치지 않는 숫자입니다.</translation>
    </message>
    <message>
        <source>Two blanks of one row, column or box must differ.</source>
        <translation>같은 행, 열, 박스의 두 빈칸은 서로 달라야 합니다.</translation>
    </message>
    <message>
        <source>It is stuck in a local minimum of cost %1, with no restart left. That rules nothing out.</source>
        <translation>비용이 %1인 지역 최소점에 갇혔고, 남은 재시작도 없습니다. 이것으로는 어떤 가능성도 배제하지 못합니다.</translation>
    </message>
    <message>
        <source>This board has no neighbour.</source>
        <translation>이 보드에는 이웃이 없습니다.</translation>
    </message>
    <message>
        <source>The cost is %1. Weigh every neighbour, %2 in all: the best costs %3.</source>
        <translation>비용은 %1입니다. 이웃 %2개를 모두 따져 보니 최선의 비용은 %3입니다.</translation>
    </message>
    <message>
        <source>It is stuck on a plateau of cost %1, with no sideways move or restart left. That rules nothing out.</source>
        <translation>비용이 %1인 고원에 갇혔고, 남은 옆걸음도 재시작도 없습니다. 이것으로는 어떤 가능성도 배제하지 못합니다.</translation>
    </message>
    <message>
        <source>Hill climbing</source>
        <translation>언덕 오르기</translation>
    </message>
    <message>
        <source>Always moves to the best neighbour, and starts again when stuck.</source>
        <translation>언제나 가장 좋은 이웃으로 옮기고, 막히면 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Sideways moves</source>
        <translation>옆걸음 한도</translation>
    </message>
    <message>
        <source>How many moves in a row may leave the cost as it is.</source>
        <translation>비용이 그대로인 이동을 연달아 몇 번까지 할 수 있는지입니다.</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>재시작 횟수</translation>
    </message>
    <message>
        <source>How often it may start again when it is stuck.</source>
        <translation>막혔을 때 다시 시작할 수 있는 횟수입니다.</translation>
    </message>
    <message>
        <source>start from a random full board</source>
        <translation>무작위로 채운 보드에서 시작</translation>
    </message>
    <message>
        <source>find the best neighbour</source>
        <translation>가장 좋은 이웃 찾기</translation>
    </message>
    <message>
        <source>if it costs less: move there</source>
        <translation>비용이 낮으면: 이동</translation>
    </message>
    <message>
        <source>else if the same: a plateau;</source>
        <translation>같으면: 고원이므로</translation>
    </message>
    <message>
        <source>move sideways, up to a limit</source>
        <translation>한도까지 옆걸음</translation>
    </message>
    <message>
        <source>else: a local minimum</source>
        <translation>아니면: 지역 최소점</translation>
    </message>
    <message>
        <source>if stuck: restart, or give up</source>
        <translation>막히면: 재시작 또는 포기</translation>
    </message>
    <message>
        <source>Min-conflicts</source>
        <translation>최소 충돌</translation>
    </message>
    <message>
        <source>Picks a variable in conflict, and gives it the value with the fewest conflicts.</source>
        <translation>충돌하는 변수를 골라 충돌이 가장 적은 값을 줍니다.</translation>
    </message>
    <message>
        <source>The chance of a random value in place of the best. With 0, it never leaves a local minimum.</source>
        <translation>최선의 값 대신 무작위 값을 고를 확률입니다. 0이면 지역 최소점을 벗어나지 못합니다.</translation>
    </message>
    <message>
        <source>pick a variable in conflict</source>
        <translation>충돌하는 변수 고르기</translation>
    </message>
    <message>
        <source>now and then: a random value</source>
        <translation>가끔: 무작위 값</translation>
    </message>
    <message>
        <source>else weigh each of its values,</source>
        <translation>아니면 값을 하나씩 따져</translation>
    </message>
    <message>
        <source>and take one of least conflict</source>
        <translation>충돌이 가장 적은 값 선택</translation>
    </message>
    <message>
        <source>Start again at random, for climb %1. The cost is %2.</source>
        <translation>무작위로 다시 시작해 %1번째 오르기에 들어갑니다. 비용은 %2입니다.</translation>
    </message>
    <message>
        <source>Costs of the neighbours</source>
        <translation>이웃의 비용</translation>
    </message>
    <message>
        <source>A plateau: no neighbour costs less than %1, but at least one costs the same.</source>
        <translation>고원입니다. 비용이 %1보다 낮은 이웃은 없고, 같은 이웃은 있습니다.</translation>
    </message>
    <message>
        <source>A local minimum: the cost is %1, and every neighbour costs more.</source>
        <translation>지역 최소점입니다. 비용은 %1입니다. 모든 이웃의 비용이 더 높습니다.</translation>
    </message>
    <message>
        <source>Start from a random route that scores %1.</source>
        <translation>%1점짜리 무작위 경로로 시작합니다.</translation>
    </message>
    <message>
        <source>The score has stalled, so start afresh from a random route that scores %1.</source>
        <translation>점수가 정체되어 %1점짜리 무작위 경로로 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Draw changes at random, and weigh the legal ones: %1.</source>
        <translation>변경을 무작위로 뽑아, 규칙에 맞는 %1개를 따져 봅니다.</translation>
    </message>
    <message>
        <source>No change in the sample is allowed, so the route stays.</source>
        <translation>뽑은 변경 중 허용되는 것이 없어 경로는 그대로입니다.</translation>
    </message>
    <message>
        <source>This change is tabu, but it is allowed: %1 is a record.</source>
        <translation>이 변경은 타부지만 허용합니다. %1점이 신기록이기 때문입니다.</translation>
    </message>
    <message>
        <source>Make the best change allowed, though the score falls from %1 to %2.</source>
        <translation>점수가 %1점에서 %2점으로 떨어지지만, 허용되는 최선의 변경을 합니다.</translation>
    </message>
    <message>
        <source>Make the best change allowed: the score goes from %1 to %2.</source>
        <translation>허용되는 최선의 변경을 합니다. 점수는 %1점에서 %2점이 됩니다.</translation>
    </message>
    <message>
        <source>road</source>
        <translation>길</translation>
    </message>
    <message>
        <source>stays in the route</source>
        <translation>경로에 남김</translation>
    </message>
    <message>
        <source>stays out of it</source>
        <translation>경로에서 뺌</translation>
    </message>
    <message>
        <source>Makes the best of a sample of changes to a route, and may not undo it for a while.</source>
        <translation>경로의 변경을 몇 개 뽑아 그중 가장 좋은 것을 택하며, 한동안은 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>표본 크기</translation>
    </message>
    <message>
        <source>How many changes are drawn before one is made.</source>
        <translation>변경 하나를 하기 전에 뽑아 보는 변경의 수입니다.</translation>
    </message>
    <message>
        <source>Samples without progress before a fresh start.</source>
        <translation>진전 없는 표본이 이만큼 이어지면 새로 시작합니다.</translation>
    </message>
    <message>
        <source>take a random route</source>
        <translation>무작위 경로로 시작</translation>
    </message>
    <message>
        <source>draw a sample of changes</source>
        <translation>변경의 표본 뽑기</translation>
    </message>
    <message>
        <source>make the best, even at a loss</source>
        <translation>손해여도 최선을 실행</translation>
    </message>
    <message>
        <source>make its roads tabu for a while</source>
        <translation>그 길을 한동안 타부로 지정</translation>
    </message>
    <message>
        <source>The child follows board %1, and then board %2 from %3 on. It costs %4.</source>
        <translation>자식은 %1번 보드를 따르다가 %3부터 %2번 보드를 따릅니다. 비용은 %4입니다.</translation>
    </message>
    <message>
        <source>A mutation moves the queen from %1 to %2. The child now costs %3.</source>
        <translation>돌연변이로 퀸을 %1에서 %2 칸으로 옮깁니다. 자식의 비용은 이제 %3입니다.</translation>
    </message>
    <message>
        <source>Breeds boards by joining the first rows of one to the last rows of another.</source>
        <translation>한 보드의 앞쪽 행과 다른 보드의 뒤쪽 행을 이어 자식을 만듭니다.</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>돌연변이율</translation>
    </message>
    <message>
        <source>The chance that one queen of a child is placed anew.</source>
        <translation>자식의 퀸 하나를 새로 놓을 확률입니다.</translation>
    </message>
    <message>
        <source>child ← parent’s top, mate’s rest</source>
        <translation>자식 ← 부모의 위쪽 + 짝의 나머지</translation>
    </message>
    <message>
        <source>maybe move one queen at random</source>
        <translation>확률에 따라 퀸 하나 옮기기</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>교차</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>비용 %1</translation>
    </message>
    <message>
        <source>not passed on</source>
        <translation>물려주지 않음</translation>
    </message>
    <message>
        <source>the cut</source>
        <translation>자른 곳</translation>
    </message>
    <message>
        <source>mutation</source>
        <translation>돌연변이</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>child</source>
        <translation>자식</translation>
    </message>
    <message>
        <source>Put a queen in every row, at random. The cost, in attacking pairs, is %1.</source>
        <translation>행마다 퀸을 무작위로 놓습니다. 비용(서로 공격하는 쌍의 수)은 %1입니다.</translation>
    </message>
    <message>
        <source>No cell of %1 is free, so there is no board to repair.</source>
        <translation>%1에는 놓을 칸이 없어, 고쳐 나갈 보드를 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Of the queens under attack, pick the one in %1, at random.</source>
        <translation>공격받는 퀸 가운데 %1의 퀸을 무작위로 고릅니다.</translation>
    </message>
    <message>
        <source>Weigh each cell of %1. With the best, the cost is %2.</source>
        <translation>%1의 칸을 하나씩 따져 봅니다. 최선의 칸이면 비용은 %2입니다.</translation>
    </message>
    <message>
        <source>Move the queen from %1 to %2: the cost falls to %3.</source>
        <translation>퀸을 %1에서 %2 칸으로 옮깁니다. 비용이 %3까지 내려갑니다.</translation>
    </message>
    <message>
        <source>Move the queen from %1 to %2, a sideways move: the cost stays at %3.</source>
        <translation>퀸을 %1에서 %2 칸으로 옮깁니다. 옆걸음이므로 비용은 그대로 %3입니다.</translation>
    </message>
    <message>
        <source>For once, choose at random: move the queen from %1 to %2. The cost is now %3.</source>
        <translation>이번에는 무작위로 골라 퀸을 %1에서 %2 칸으로 옮깁니다. 비용은 이제 %3입니다.</translation>
    </message>
    <message>
        <source>The choice falls on her own cell, so the queen in %1 stays.</source>
        <translation>지금 있는 칸이 뽑혀서 %1의 퀸은 그대로 있습니다.</translation>
    </message>
    <message>
        <source>One queen in every row, anywhere along it.</source>
        <translation>행마다 하나씩, 그 행의 아무 곳에나 놓인 퀸.</translation>
    </message>
    <message>
        <source>A cost: 1 for each pair of queens that attack.</source>
        <translation>비용: 서로 공격하는 퀸 한 쌍마다 1.</translation>
    </message>
    <message>
        <source>Fill each blank with a random digit that the givens allow. The cost, in clashing pairs, is %1.</source>
        <translation>빈칸마다 단서가 허용하는 숫자를 무작위로 넣습니다. 비용(충돌하는 쌍의 수)은 %1입니다.</translation>
    </message>
    <message>
        <source>The givens allow no digit in %1, so there is no board to repair.</source>
        <translation>단서 때문에 %1 칸에 넣을 숫자가 없어, 고쳐 나갈 보드를 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Pick %1 at random from the cells that clash.</source>
        <translation>충돌하는 칸 가운데 %1 칸을 무작위로 고릅니다.</translation>
    </message>
    <message>
        <source>Weigh each digit for %1. With the best, the cost is %2.</source>
        <translation>%1 칸의 숫자를 하나씩 따져 봅니다. 최선의 숫자이면 비용은 %2입니다.</translation>
    </message>
    <message>
        <source>Change %1 to %2: the cost falls to %3.</source>
        <translation>%1 칸의 새 숫자는 %2입니다. 비용이 %3까지 내려갑니다.</translation>
    </message>
    <message>
        <source>Change %1 to %2, a sideways move: the cost stays at %3.</source>
        <translation>%1 칸의 새 숫자는 %2입니다. 옆걸음이므로 비용은 그대로 %3입니다.</translation>
    </message>
    <message>
        <source>For once, choose at random: change %1 to %2. The cost is now %3.</source>
        <translation>이번에는 무작위로 고릅니다. %1 칸의 새 숫자는 %2, 비용은 이제 %3입니다.</translation>
    </message>
    <message>
        <source>The choice falls on the digit that %1 holds, so nothing changes.</source>
        <translation>%1 칸에 있던 숫자가 뽑혀서 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>A digit in every blank, of those that the givens allow.</source>
        <translation>빈칸마다 넣은, 단서가 허용하는 숫자.</translation>
    </message>
    <message>
        <source>A cost: 1 for each pair of cells that clash.</source>
        <translation>비용: 충돌하는 칸 한 쌍마다 1.</translation>
    </message>
    <message>
        <source>The estimate outweighs g, so fewer moves may do.</source>
        <translation>추정값을 g보다 중시하므로 더 짧은 해가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The two searches meet in this state: %1 from the start and %2 from the target make a path of length %3.</source>
        <translation>두 탐색이 이 상태에서 만납니다. 시작에서 %1번, 목표에서 %2번으로 경로의 길이는 %3입니다.</translation>
    </message>
    <message>
        <source>Follow the target&apos;s half backwards, and the target is reached at g = %1.</source>
        <translation>목표 쪽 절반을 거꾸로 따라가면 g = %1에서 목표에 닿습니다.</translation>
    </message>
    <message>
        <source>The tree is not drawn past %1 nodes. The search goes on, and reports now and then.</source>
        <translation>노드 %1개 이후로는 트리를 그리지 않습니다. 탐색은 계속되며 가끔 보고합니다.</translation>
    </message>
    <message>
        <source>mean, 0 to 1</source>
        <translation>평균(0~1)</translation>
    </message>
    <message>
        <source>The score is %1. The marked roads can still be used: they add %2 and multiply by %3, so the bound is %4.</source>
        <translation>점수는 %1점입니다. 표시된 길은 아직 쓸 수 있어 %2만큼 더하고 %3배를 하므로, 한계값은 %4입니다.</translation>
    </message>
    <message>
        <source>The roads that changed are now tabu. Samples until they are freed: %1.</source>
        <translation>바뀐 길은 이제 타부입니다. 풀릴 때까지 남은 표본은 %1회입니다.</translation>
    </message>
    <message>
        <source>samples left</source>
        <translation>남은 표본</translation>
    </message>
    <message>
        <source>The most samples for which a road stays tabu.</source>
        <translation>길이 타부로 남는 최대 표본 횟수입니다.</translation>
    </message>
    <message>
        <source>Items are decided from the best value for its weight down. The root&apos;s bound is %1: no solution is worth more.</source>
        <translation>무게당 가치가 높은 항목부터 정합니다. 루트의 한계값은 %1입니다. 이보다 나은 해는 없습니다.</translation>
    </message>
    <message>
        <source>IDA* (iterative-deepening A*)</source>
        <translation>IDA*(반복 심화 A*)</translation>
    </message>
    <message>
        <source>Groups of tiles</source>
        <translation>타일 그룹</translation>
    </message>
    <message>
        <source>g of the node taken</source>
        <translation>꺼낸 노드의 g</translation>
    </message>
    <message>
        <source>The route names junction %1, which the maze does not have.</source>
        <translation>경로에 있는 %1번 교차점은 이 미로에 없습니다.</translation>
    </message>
    <message>
        <source>The route is empty.</source>
        <translation>경로가 비어 있습니다.</translation>
    </message>
    <message>
        <source>The route begins at junction %1, which is no start.</source>
        <translation>경로가 %1번 교차점에서 시작하지만, 그곳은 출발점이 아닙니다.</translation>
    </message>
    <message>
        <source>The route does not go on from the one that was walked.</source>
        <translation>경로가 이미 걸은 부분에서 이어지지 않습니다.</translation>
    </message>
    <message>
        <source>The route ends at junction %1, which is no goal.</source>
        <translation>경로가 %1번 교차점에서 끝나지만, 그곳은 도착점이 아닙니다.</translation>
    </message>
    <message>
        <source>The route may not end at junction %1, where it began.</source>
        <translation>경로는 출발한 %1번 교차점에서 끝날 수 없습니다.</translation>
    </message>
    <message>
        <source>The road %1 is used twice.</source>
        <translation>%1 길을 두 번 지납니다.</translation>
    </message>
    <message>
        <source>No road leads from junction %1 to junction %2.</source>
        <translation>%1번 교차점에서 %2번 교차점으로 가는 길은 없습니다.</translation>
    </message>
    <message>
        <source>The program sent a bad event: “%1” must be a whole number from %2 to %3.</source>
        <translation>프로그램이 잘못된 이벤트를 보냈습니다. “%1” 값은 %2~%3 범위의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>The program sent a bad event: a list of whole numbers was expected.</source>
        <translation>프로그램이 잘못된 이벤트를 보냈습니다. 정수 목록이 필요합니다.</translation>
    </message>
    <message>
        <source>The program sent a bad event: the protocol has none of that name.</source>
        <translation>프로그램이 잘못된 이벤트를 보냈습니다. 프로토콜에 그런 이름의 이벤트는 없습니다.</translation>
    </message>
    <message>
        <source>The program sent a bad event: “%1” must be a number of at most 19 digits.</source>
        <translation>프로그램이 잘못된 이벤트를 보냈습니다. “%1” 값은 19자리 이하의 수여야 합니다.</translation>
    </message>
    <message>
        <source>The program sent a bad event: “%1” must be true or false.</source>
        <translation>프로그램이 잘못된 이벤트를 보냈습니다. “%1” 값은 true 또는 false여야 합니다.</translation>
    </message>
    <message>
        <source>The program sent a bad event: “%1” must be a string.</source>
        <translation>프로그램이 잘못된 이벤트를 보냈습니다. “%1” 값은 문자열이어야 합니다.</translation>
    </message>
    <message>
        <source>The program passed the output limit: it sent more than %1 MB.</source>
        <translation>프로그램이 출력 한도를 넘었습니다. %1 MB보다 많이 보냈습니다.</translation>
    </message>
    <message>
        <source>The program passed the output limit: one line is longer than %1 MB.</source>
        <translation>프로그램이 출력 한도를 넘었습니다. 한 줄이 %1 MB보다 깁니다.</translation>
    </message>
    <message>
        <source>The program passed the output limit: it printed more than %1 lines or %2 MB.</source>
        <translation>프로그램이 출력 한도를 넘었습니다. %1줄 또는 %2 MB보다 많이 출력했습니다.</translation>
    </message>
    <message>
        <source>The program sent a bad event: only prints may follow “done”.</source>
        <translation>프로그램이 잘못된 이벤트를 보냈습니다. “done” 뒤에는 출력만 올 수 있습니다.</translation>
    </message>
    <message>
        <source>The program sent a bad event: node %1 is not open.</source>
        <translation>프로그램이 잘못된 이벤트를 보냈습니다. %1번 노드는 열려 있지 않습니다.</translation>
    </message>
    <message>
        <source>The program sent a bad event: node %1 is already open.</source>
        <translation>프로그램이 잘못된 이벤트를 보냈습니다. %1번 노드는 이미 열려 있습니다.</translation>
    </message>
    <message>
        <source>The program’s tree is deeper than the limit of %1 levels.</source>
        <translation>프로그램의 트리가 깊이 한도인 %1단을 넘었습니다.</translation>
    </message>
    <message>
        <source>The program keeps more than the limit of %1 nodes open.</source>
        <translation>프로그램이 열어 둔 노드가 한도인 %1개를 넘었습니다.</translation>
    </message>
    <message>
        <source>The program sent a bad event: this puzzle takes neither “set” nor “candidates”.</source>
        <translation>프로그램이 잘못된 이벤트를 보냈습니다. 이 퍼즐에서는 “set”과 “candidates”를 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The program measures more than the limit of %1 quantities.</source>
        <translation>프로그램이 측정하는 양이 한도인 %1종류를 넘었습니다.</translation>
    </message>
    <message>
        <source>The program comments.</source>
        <translation>프로그램이 설명을 남깁니다.</translation>
    </message>
    <message>
        <source>The program prints.</source>
        <translation>프로그램이 출력합니다.</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>“%1” 선택을 시도합니다.</translation>
    </message>
    <message>
        <source>Add “%1” to the frontier, with the bound %2.</source>
        <translation>“%1” 노드를 프런티어에 넣습니다. 한계값은 %2입니다.</translation>
    </message>
    <message>
        <source>Add “%1” to the frontier.</source>
        <translation>“%1” 노드를 프런티어에 넣습니다.</translation>
    </message>
    <message>
        <source>Expand the root.</source>
        <translation>루트를 확장합니다.</translation>
    </message>
    <message>
        <source>Expand the node that “%1” led to.</source>
        <translation>“%1” 선택으로 도달한 노드를 확장합니다.</translation>
    </message>
    <message>
        <source>The program prunes the root.</source>
        <translation>프로그램이 루트를 가지치기합니다.</translation>
    </message>
    <message>
        <source>The program prunes “%1”.</source>
        <translation>프로그램이 “%1” 선택을 가지치기합니다.</translation>
    </message>
    <message>
        <source>The node that “%1” led to is finished.</source>
        <translation>“%1” 선택으로 도달한 노드의 처리가 끝났습니다.</translation>
    </message>
    <message>
        <source>Take back “%1”.</source>
        <translation>“%1” 선택을 되돌립니다.</translation>
    </message>
    <message>
        <source>It handed in this solution before, at step %1, so it counts once.</source>
        <translation>이 해는 %1단계에서 이미 제출했으므로 한 번만 셉니다.</translation>
    </message>
    <message>
        <source>This solution is worth %1, which does not beat %2.</source>
        <translation>이 해의 값은 %1입니다. 기록인 %2보다 낫지 않습니다.</translation>
    </message>
    <message>
        <source>It hands in a solution, and the checker accepts it.</source>
        <translation>해를 제출했고, 검증을 통과했습니다.</translation>
    </message>
    <message>
        <source>The checker accepts this solution. A new record: %1.</source>
        <translation>이 해는 검증을 통과했습니다. 새 기록은 %1입니다.</translation>
    </message>
    <message>
        <source>This solution equals the record of %1.</source>
        <translation>이 해는 기록과 같은 %1입니다.</translation>
    </message>
    <message>
        <source>It moves to this state, which costs %1.</source>
        <translation>이 상태로 이동합니다. 비용은 %1입니다.</translation>
    </message>
    <message>
        <source>It moves to this state.</source>
        <translation>이 상태로 이동합니다.</translation>
    </message>
    <message>
        <source>The program printed no answer.</source>
        <translation>프로그램이 답을 출력하지 않았습니다.</translation>
    </message>
    <message>
        <source>The program passed the output limit: its recording fills more than %1 MB.</source>
        <translation>프로그램이 출력 한도를 넘었습니다. 기록이 %1 MB보다 큽니다.</translation>
    </message>
    <message>
        <source>The program ended without sending any event. One that prints only its answer must be run as plain.</source>
        <translation>프로그램이 이벤트를 보내지 않고 끝났습니다. 답만 출력하는 프로그램은 플레인으로 실행해야 합니다.</translation>
    </message>
    <message>
        <source>The program gives the value %1, but its solution is worth %2.</source>
        <translation>프로그램이 밝힌 값은 %1입니다. 하지만 그 해의 값은 %2입니다.</translation>
    </message>
    <message>
        <source>The program does not claim to have covered every possibility.</source>
        <translation>프로그램은 모든 가능성을 살폈다고 주장하지 않습니다.</translation>
    </message>
    <message>
        <source>The program gave a count, but this goal asks for a solution.</source>
        <translation>프로그램이 개수를 답했지만, 이 목표는 해를 요구합니다.</translation>
    </message>
    <message>
        <source>The program repeated a solution, which was counted once.</source>
        <translation>프로그램이 같은 해를 반복하여 한 번만 셌습니다.</translation>
    </message>
    <message>
        <source>The tree leaves out nodes while more than %1 are open. They are still counted.</source>
        <translation>열린 노드가 %1개를 넘는 동안에는 트리에 그리지 않습니다. 개수에는 포함됩니다.</translation>
    </message>
    <message>
        <source>At step %1 it takes back “%2”, but leaves it on its own board, where it later blocks a solution.</source>
        <translation>%1단계에서 “%2” 선택을 되돌리지만 자기 판에는 그대로 남겨 두어, 나중에 해를 가로막습니다.</translation>
    </message>
    <message>
        <source>It ends without this solution, and has sent no choices in which to look for the cause.</source>
        <translation>이 해를 찾지 못하고 끝납니다. 선택을 보내지 않아 원인을 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>Its bound of %1 is an overestimate: that solution takes only %2.</source>
        <translation>한계값 %1 추정은 과대평가입니다. 그 해의 값은 %2에 불과합니다.</translation>
    </message>
    <message>
        <source>Its bound of %1 is too low: that solution is worth %2.</source>
        <translation>한계값 %1 추정은 너무 낮습니다. 그 해의 값은 %2입니다.</translation>
    </message>
    <message>
        <source>At step %1 it prunes the root, although there is a solution.</source>
        <translation>해가 있는데도 %1단계에서 루트를 가지치기합니다.</translation>
    </message>
    <message>
        <source>At step %1 it prunes “%2”, although a solution lies that way.</source>
        <translation>그쪽에 해가 있는데도 %1단계에서 “%2” 선택을 가지치기합니다.</translation>
    </message>
    <message>
        <source>At step %1 it opens “%2”, and never expands it, although a solution lies that way.</source>
        <translation>%1단계에서 “%2” 노드를 열지만, 그쪽에 해가 있는데도 끝내 확장하지 않습니다.</translation>
    </message>
    <message>
        <source>It ends without this solution.</source>
        <translation>이 해를 찾지 못하고 끝납니다.</translation>
    </message>
    <message>
        <source>At step %1 it leaves “%2”, which completes a solution, without handing that in.</source>
        <translation>“%2” 선택으로 해가 완성되었는데도 제출하지 않고 %1단계에서 떠납니다.</translation>
    </message>
    <message>
        <source>It ends without having tried “%1”, which leads to a solution.</source>
        <translation>해로 이어지는 “%1” 선택을 시도하지 않고 끝납니다.</translation>
    </message>
    <message>
        <source>At step %1 it leaves “%2” without having tried “%3” next, which leads to a solution.</source>
        <translation>해로 이어지는 “%3” 선택을 시도하지 않고 %1단계에서 “%2” 노드를 떠납니다.</translation>
    </message>
    <message>
        <source>The program says that %1 is the best, but the best is %2.</source>
        <translation>프로그램이 주장한 최선은 %1입니다. 실제 최선은 %2입니다.</translation>
    </message>
    <message>
        <source>The program says that %1 is the best, but %2 is possible.</source>
        <translation>프로그램이 주장한 최선은 %1입니다. 하지만 %2도 가능합니다.</translation>
    </message>
    <message>
        <source>The program says that the solution is unique, but it has missed another.</source>
        <translation>프로그램은 해가 유일하다고 하지만, 다른 해를 놓쳤습니다.</translation>
    </message>
    <message>
        <source>The program’s count is %1, but the true count is %2.</source>
        <translation>프로그램이 센 개수는 %1개지만, 실제로는 %2개입니다.</translation>
    </message>
    <message>
        <source>The program’s count is %1, but the true count is at least %2.</source>
        <translation>프로그램이 센 개수는 %1개지만, 실제로는 %2개 이상입니다.</translation>
    </message>
    <message>
        <source>The program says that there is no solution, but there is one.</source>
        <translation>프로그램은 해가 없다고 하지만, 해가 있습니다.</translation>
    </message>
    <message>
        <source>The program says that there is a solution, but there is none.</source>
        <translation>프로그램은 해가 있다고 하지만, 해가 없습니다.</translation>
    </message>
    <message>
        <source>Tansaku’s own engine did not finish, so the program’s claim is unchecked.</source>
        <translation>Tansaku의 엔진이 끝나지 않아 프로그램의 주장을 확인하지 못했습니다.</translation>
    </message>
    <message>
        <source>The checker rejects this solution.</source>
        <translation>이 해는 검증을 통과하지 못합니다.</translation>
    </message>
    <message>
        <source>At step %1 it hands in the solution of step %2 again. Two of its branches cover the same ground.</source>
        <translation>%1단계에서 %2단계의 해를 다시 제출합니다. 두 가지가 같은 범위를 살피고 있습니다.</translation>
    </message>
    <message>
        <source>At step %1 it hands in a wrong solution.</source>
        <translation>%1단계에서 틀린 해를 제출합니다.</translation>
    </message>
    <message>
        <source>At step %1 it tries “%2”, and keeps it in the solution of step %3.</source>
        <translation>%1단계에서 “%2” 선택을 시도하고, 그것을 %3단계의 해에 그대로 둡니다.</translation>
    </message>
    <message>
        <source>The program gave only a number, so the solution shown is Tansaku’s own.</source>
        <translation>프로그램이 숫자만 답했으므로, 표시된 해는 Tansaku가 구한 것입니다.</translation>
    </message>
    <message>
        <source>The program crashed with signal %1 (%2).</source>
        <translation>프로그램이 %1번 시그널(%2) 때문에 비정상 종료했습니다.</translation>
    </message>
    <message>
        <source>The program crashed with an error on line %1.</source>
        <translation>프로그램이 %1번째 줄의 오류로 비정상 종료했습니다.</translation>
    </message>
    <message>
        <source>The program failed with exit status %1.</source>
        <translation>프로그램이 실패했습니다. 종료 상태는 %1입니다.</translation>
    </message>
    <message>
        <source>The program passed the time limit of %1 s.</source>
        <translation>프로그램이 제한 시간 %1초를 넘었습니다.</translation>
    </message>
    <message>
        <source>The program hung: it passed the time limit of %1 s, mostly waiting.</source>
        <translation>프로그램이 멈췄습니다. 대부분 기다리기만 하다가 제한 시간 %1초를 넘었습니다.</translation>
    </message>
    <message>
        <source>The program passed the memory limit of %1 MB.</source>
        <translation>프로그램이 메모리 한도 %1 MB를 넘었습니다.</translation>
    </message>
    <message>
        <source>The program passed the limit of %1 processes.</source>
        <translation>프로그램이 프로세스 한도 %1개를 넘었습니다.</translation>
    </message>
    <message>
        <source>The program left child processes running, and they were ended: %1.</source>
        <translation>프로그램이 남긴 자식 프로세스 %1개를 종료했습니다.</translation>
    </message>
    <message>
        <source>See line %1.</source>
        <translation>%1번째 줄을 보세요.</translation>
    </message>
    <message>
        <source>“%1” could not be started: %2.</source>
        <translation>“%1” 명령을 시작하지 못했습니다: %2.</translation>
    </message>
    <message>
        <source>The command has a quote that is never closed.</source>
        <translation>명령의 따옴표가 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>내 프로그램</translation>
    </message>
    <message>
        <source>Your own program, with every answer checked.</source>
        <translation>직접 만든 프로그램입니다. 모든 답을 검증합니다.</translation>
    </message>
    <message>
        <source>Whatever your program chooses.</source>
        <translation>프로그램이 고르는 모든 것.</translation>
    </message>
    <message>
        <source>Each solution is checked.</source>
        <translation>해를 하나씩 검증합니다.</translation>
    </message>
    <message>
        <source>Proved only when Tansaku’s own engine agrees.</source>
        <translation>Tansaku의 엔진과 일치할 때만 증명됩니다.</translation>
    </message>
    <message>
        <source>“Find my bug” goes to the step at fault.</source>
        <translation>“버그 찾기”가 잘못된 단계로 안내합니다.</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>제한 시간(초)</translation>
    </message>
    <message>
        <source>The program is ended after this much processor time.</source>
        <translation>프로세서 시간이 이만큼 지나면 프로그램을 종료합니다.</translation>
    </message>
    <message>
        <source>Memory limit in MB</source>
        <translation>메모리 한도(MB)</translation>
    </message>
    <message>
        <source>The program is ended when it holds more than this.</source>
        <translation>이보다 많이 쓰면 프로그램을 종료합니다.</translation>
    </message>
    <message>
        <source>The command is empty.</source>
        <translation>명령이 비어 있습니다.</translation>
    </message>
    <message>
        <source>Your own program for an online judge: it sends no steps, and its answer is checked and timed.</source>
        <translation>온라인 저지용 프로그램입니다. 단계는 보내지 않으며, 답을 검증하고 시간을 잽니다.</translation>
    </message>
    <message>
        <source>A solver cannot be called tansaku.py, which is the file that it imports.</source>
        <translation>tansaku.py는 솔버가 임포트하는 파일이므로 그 이름은 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>That folder has a tansaku.py that is not Tansaku’s. Choose another folder.</source>
        <translation>그 폴더에는 Tansaku의 것이 아닌 tansaku.py가 있습니다. 다른 폴더를 고르세요.</translation>
    </message>
    <message>
        <source>The program gave up, but there is a solution.</source>
        <translation>프로그램은 포기했지만, 해가 있습니다.</translation>
    </message>
    <message>
        <source>The program’s best is %1, but %2 is possible.</source>
        <translation>프로그램의 최선은 %1입니다. 하지만 %2도 가능합니다.</translation>
    </message>
    <message>
        <source>The program hands in the same solution twice.</source>
        <translation>프로그램이 같은 해를 두 번 제출합니다.</translation>
    </message>
    <message>
        <source>The program sent a bad event: a list of queens was expected.</source>
        <translation>프로그램이 잘못된 이벤트를 보냈습니다. 퀸 목록이 필요합니다.</translation>
    </message>
    <message>
        <source>Two queens stand on %1.</source>
        <translation>%1 칸에 퀸이 두 개 있습니다.</translation>
    </message>
    <message>
        <source>A queen stands on %1, which is forbidden.</source>
        <translation>금지된 %1 칸에 퀸이 있습니다.</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 attack each other.</source>
        <translation>%1, %2 칸의 퀸이 서로 공격합니다.</translation>
    </message>
    <message>
        <source>A queen has the coordinate %1, which lies outside.</source>
        <translation>퀸의 좌표 %1 값은 판을 벗어납니다.</translation>
    </message>
    <message>
        <source>A queen has %1 coordinates, and needs %2.</source>
        <translation>퀸의 좌표가 %1개인데, %2개여야 합니다.</translation>
    </message>
    <message>
        <source>The fixed queen on %1 is missing.</source>
        <translation>%1 칸의 고정 퀸이 빠졌습니다.</translation>
    </message>
    <message>
        <source>The placement has %1 queens, and needs %2.</source>
        <translation>퀸이 %1개인데, %2개여야 합니다.</translation>
    </message>
    <message>
        <source>%1 is still free: no queen attacks it.</source>
        <translation>%1 칸은 어떤 퀸도 공격하지 않아 아직 안전합니다.</translation>
    </message>
    <message>
        <source>Local search</source>
        <translation>지역 탐색</translation>
    </message>
    <message>
        <source>Best-first search</source>
        <translation>최선 우선 탐색</translation>
    </message>
    <message>
        <source>No item has the index %1.</source>
        <translation>인덱스가 %1인 항목은 없습니다.</translation>
    </message>
    <message>
        <source>The item %1 is taken twice.</source>
        <translation>%1 항목을 두 번 골랐습니다.</translation>
    </message>
    <message>
        <source>The items taken add up to %1, which is more than %2.</source>
        <translation>고른 항목의 합은 %1입니다. %2보다 큽니다.</translation>
    </message>
    <message>
        <source>The items taken add up to %1, which is less than %2.</source>
        <translation>고른 항목의 합은 %1입니다. %2보다 작습니다.</translation>
    </message>
    <message>
        <source>The solution takes %1 more often than the items have it.</source>
        <translation>해가 %1 항목을 있는 것보다 많이 씁니다.</translation>
    </message>
    <message>
        <source>The solution holds %1, which is no digit of this grid.</source>
        <translation>해에 있는 %1 값은 이 판의 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>The solution has %1 cells, and the grid has %2.</source>
        <translation>해의 칸은 %1개인데, 판의 칸은 %2개입니다.</translation>
    </message>
    <message>
        <source>%1 and %2 clash: both are %3 in %4.</source>
        <translation>%1, %2 칸이 충돌합니다. %4에서 둘 다 %3입니다.</translation>
    </message>
    <message>
        <source>The solution holds a symbol that is no digit.</source>
        <translation>해에 숫자가 아닌 기호가 있습니다.</translation>
    </message>
    <message>
        <source>%1 is left blank.</source>
        <translation>%1 칸이 비어 있습니다.</translation>
    </message>
    <message>
        <source>%1 holds %2, but its given is %3.</source>
        <translation>%1 칸의 값은 %2입니다. 하지만 단서는 %3입니다.</translation>
    </message>
    <message>
        <source>%1 holds %2, which is not among its candidates.</source>
        <translation>%1 칸의 %2 값은 그 칸의 후보에 없습니다.</translation>
    </message>
    <message>
        <source>The solution slides %1, which is no tile.</source>
        <translation>해가 옮기는 %1번 타일은 없습니다.</translation>
    </message>
    <message>
        <source>Move %1 slides %2, which is not beside the blank.</source>
        <translation>%1번째 수에서 옮기는 %2번 타일은 빈칸 옆에 있지 않습니다.</translation>
    </message>
    <message>
        <source>After the last move, the tiles are not yet at the target.</source>
        <translation>마지막 수를 둔 뒤에도 타일이 목표 배치가 아닙니다.</translation>
    </message>
    <message>
        <source>My solvers</source>
        <translation>내 솔버</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>오답</translation>
    </message>
    <message>
        <source>The program’s answer was tested, and it is wrong.</source>
        <translation>프로그램의 답을 검증한 결과 틀렸습니다.</translation>
    </message>
    <message>
        <source>program’s bound</source>
        <translation>프로그램의 한계값</translation>
    </message>
    <message>
        <source>The program chose the junction %1, but junctions run from %2 to %3.</source>
        <translation>프로그램이 %1번 교차점을 골랐지만, 교차점은 %2~%3번입니다.</translation>
    </message>
    <message>
        <source>The program printed something that is not part of an answer. A plain program prints only whole numbers.</source>
        <translation>프로그램이 답이 아닌 것을 출력했습니다. 플레인 프로그램은 정수만 출력해야 합니다.</translation>
    </message>
    <message>
        <source>The program ended without saying that it was done. In Python, end with tansaku.done().</source>
        <translation>프로그램이 완료를 알리지 않고 끝났습니다. Python에서는 마지막에 tansaku.done()을 호출하세요.</translation>
    </message>
    <message>
        <source>A program for an online judge may expect only one size of puzzle.</source>
        <translation>온라인 저지용 프로그램은 한 가지 크기의 퍼즐만 가정할 수 있습니다.</translation>
    </message>
    <message>
        <source>A program for an online judge must be run as plain.</source>
        <translation>온라인 저지용 프로그램은 플레인으로 실행해야 합니다.</translation>
    </message>
    <message>
        <source>At step %1 it leaves “%2”, although a solution lies that way.</source>
        <translation>그쪽에 해가 있는데도 %1단계에서 “%2” 노드를 떠납니다.</translation>
    </message>
    <message>
        <source>It ends without having tried “%3”, which leads to a solution, after the “%2” of step %1.</source>
        <translation>%1단계의 “%2” 다음에, 해로 이어지는 “%3” 선택을 시도하지 않고 끝납니다.</translation>
    </message>
    <message>
        <source>It had made %1 of its %2 moves, and the rest are: %3</source>
        <translation>그 해의 %2수 중 %1수까지는 두었습니다. 남은 수: %3</translation>
    </message>
    <message>
        <source>A wrong answer is shown with the rule that it breaks.</source>
        <translation>틀린 답은 어긴 규칙과 함께 보여 줍니다.</translation>
    </message>
    <message>
        <source>It was on line %1.</source>
        <translation>그때 %1번째 줄을 실행하고 있었습니다.</translation>
    </message>
    <message>
        <source>The program chose the cell %1, but cells run from %2 to %3.</source>
        <translation>프로그램이 %1번 칸을 골랐지만, 칸은 %2~%3번입니다.</translation>
    </message>
    <message>
        <source>The program chose the item %1, but items run from %2 to %3.</source>
        <translation>프로그램이 %1번 항목을 골랐지만, 항목은 %2~%3번입니다.</translation>
    </message>
    <message>
        <source>The program chose the digit %1, but digits run from %2 to %3.</source>
        <translation>프로그램이 고른 숫자는 %1입니다. 숫자는 %2~%3 범위여야 합니다.</translation>
    </message>
    <message>
        <source>The program chose the tile %1, but tiles run from %2 to %3.</source>
        <translation>프로그램이 %1번 타일을 골랐지만, 타일은 %2~%3번입니다.</translation>
    </message>
    <message>
        <source>Counting that many queens takes more than %1 variables. Ask for fewer, or use the integer program.</source>
        <translation>그만큼의 퀸을 세려면 변수가 %1개보다 많이 필요합니다. 개수를 줄이거나 정수 계획을 사용하세요.</translation>
    </message>
    <message>
        <source>Free cells are left, and one more queen would be more than the record of %1.</source>
        <translation>안전한 칸이 남아 있지만, 퀸을 하나 더 놓으면 기록인 %1개보다 많아집니다.</translation>
    </message>
    <message>
        <source>Free cells are left, and one more queen could not beat the record of %1.</source>
        <translation>안전한 칸이 남아 있지만, 퀸을 하나 더 놓으면 기록인 %1개를 깰 수 없습니다.</translation>
    </message>
    <message>
        <source>Place a queen on %1, the next cell that helps. Free cells left: %2.</source>
        <translation>다음으로 도움이 되는 %1 칸에 퀸을 놓습니다. 남은 안전한 칸: %2개.</translation>
    </message>
    <message>
        <source>No later cell covers any that is still free: lift the queen from %1.</source>
        <translation>뒤의 어느 칸도 남은 안전한 칸을 덮지 못합니다. %1 칸의 퀸을 치웁니다.</translation>
    </message>
    <message>
        <source>Scans the cells in order, and tries a queen on each that would cover a free cell, attacked or not.</source>
        <translation>칸을 차례로 훑으며, 안전한 칸을 덮을 수 있으면 공격받는 칸에도 퀸을 놓아 봅니다.</translation>
    </message>
    <message>
        <source>Each queen covers a cell that was free, and they stay fewer than the record.</source>
        <translation>각 퀸은 안전했던 칸을 덮으며, 개수는 기록보다 적게 유지합니다.</translation>
    </message>
    <message>
        <source>The smallest of all covers.</source>
        <translation>모든 덮개 중 가장 작은 것.</translation>
    </message>
    <message>
        <source>It cannot fail: a queen on every cell is a cover.</source>
        <translation>실패하지 않습니다. 모든 칸에 퀸을 놓으면 덮개가 됩니다.</translation>
    </message>
    <message>
        <source>if one more is too many: return</source>
        <translation>하나 더가 너무 많으면: 반환</translation>
    </message>
    <message>
        <source>for each c ≥ from that covers more:</source>
        <translation>더 덮는 칸 c ≥ 시작마다:</translation>
    </message>
    <message>
        <source>A cost: attacking pairs, plus uncovered cells for the fewest queens. In a cover, only uncovered cells.</source>
        <translation>비용: 서로 공격하는 쌍의 수. 최소 개수 목표에서는 덮이지 않은 칸 수도 더하고, 덮개에서는 그것만 셉니다.</translation>
    </message>
    <message>
        <source>No other cell can cover %1, so it needs a queen of its own.</source>
        <translation>다른 칸에서는 %1 칸을 덮을 수 없으므로 그 칸에 직접 퀸을 놓아야 합니다.</translation>
    </message>
    <message>
        <source>Only %2 cells can cover %1: itself, and those on its rays, attacked or not.</source>
        <translation>%1 칸을 덮을 수 있는 칸은 %2개뿐입니다. 그 칸 자신과 그 공격선 위의 칸이며, 공격받는 칸이어도 됩니다.</translation>
    </message>
    <message>
        <source>fewest that cover, attacks allowed</source>
        <translation>최소 덮개(서로 공격 가능)</translation>
    </message>
    <message>
        <source>The fewest is %1: any fewer queens leave a free cell, even if they attack each other.</source>
        <translation>최소 개수는 %1개입니다. 퀸이 더 적으면 서로 공격해도 안전한 칸이 남습니다.</translation>
    </message>
    <message>
        <source>Try each set of roads before the first multiplier that could lead to a score of %1.</source>
        <translation>첫 곱셈 앞의 길 집합 가운데 %1점에 이를 수 있는 것을 모두 시도합니다.</translation>
    </message>
    <message>
        <source>Trying to complete this start to a placement of %1.</source>
        <translation>이 시작 배치를 퀸 %1개로 완성해 보는 중입니다.</translation>
    </message>
    <message>
        <source>fewest that cover, with no attacks</source>
        <translation>최소 개수의 극대 배치(서로 공격 불가)</translation>
    </message>
    <message>
        <source>The fewest is %1: any fewer queens leave a free cell, or attack each other.</source>
        <translation>최소 개수는 %1개입니다. 퀸이 더 적으면 안전한 칸이 남거나 서로 공격하게 됩니다.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>A route line is a count, that many junctions and one more number, such as “1 0 35”.</source>
        <translation>경로 줄에는 “1 0 35”처럼 개수, 그 개수만큼의 교차점, 수 하나를 차례로 적습니다.</translation>
    </message>
    <message>
        <source>The claimed route is wrong: it leaves the roads or uses one twice.</source>
        <translation>제시된 경로가 틀렸습니다. 길을 벗어나거나 같은 길을 두 번 지납니다.</translation>
    </message>
    <message>
        <source>The claimed route is wrong: it scores %1, not %2.</source>
        <translation>제시된 경로가 틀렸습니다. %2점이 아니라 %1점입니다.</translation>
    </message>
    <message>
        <source>The claimed route is wrong: it does not lead from the start to the goal.</source>
        <translation>제시된 경로가 틀렸습니다. 출발점에서 도착점으로 이어지지 않습니다.</translation>
    </message>
    <message>
        <source>This line was ignored. A route line holds only numbers, such as “1 0 35”.</source>
        <translation>이 줄은 무시했습니다. 경로 줄에는 “1 0 35”처럼 수만 적습니다.</translation>
    </message>
    <message>
        <source>A maze starts with its width and height, such as “6 6”.</source>
        <translation>미로는 “6 6”처럼 너비와 높이로 시작합니다.</translation>
    </message>
    <message>
        <source>The number of roads in this row is %1, but must be %2. Write a dot for a missing road.</source>
        <translation>이 행의 길은 %1개인데 %2개여야 합니다. 없는 길은 점으로 적으세요.</translation>
    </message>
    <message>
        <source>A %1×%2 maze needs %3 roads, but the file ends after %4.</source>
        <translation>%1×%2 미로에는 길이 %3개 필요한데 파일이 %4개에서 끝납니다.</translation>
    </message>
    <message>
        <source>“%1” comes after the last road of the maze, where only a route&apos;s numbers may stand.</source>
        <translation>“%1” 부분이 미로의 마지막 길 뒤에 있습니다. 그곳에는 경로를 나타내는 수만 올 수 있습니다.</translation>
    </message>
    <message>
        <source>Nothing may follow the claimed route and its score.</source>
        <translation>제시된 경로와 점수 뒤에는 아무것도 올 수 없습니다.</translation>
    </message>
    <message>
        <source>This line is not in UTF-8. Save the file as UTF-8.</source>
        <translation>이 줄은 UTF-8이 아닙니다. 파일을 UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>“%1” is not a road. A road is one sign and one whole number, such as +3, -2 or *4.</source>
        <translation>“%1” 표기는 길이 아닙니다. 길은 +3, -2, *4처럼 기호 하나와 정수 하나로 적습니다.</translation>
    </message>
    <message>
        <source>“%1” is too large: a score could overflow.</source>
        <translation>“%1” 값이 너무 커서 점수가 한도를 넘을 수 있습니다.</translation>
    </message>
    <message>
        <source>“%1” holds a value that does not fit.</source>
        <translation>“%1”에 맞지 않는 값이 들어 있습니다.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>“%1” 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Move %1 does not fit the puzzle, so the game stops before it.</source>
        <translation>%1번째 수가 퍼즐과 맞지 않아 게임이 그 앞에서 멈춥니다.</translation>
    </message>
    <message>
        <source>The saved view was left out: there is no engine “%1” for its goal.</source>
        <translation>저장된 화면은 제외했습니다. 그 목표에 맞는 “%1” 엔진이 없습니다.</translation>
    </message>
    <message>
        <source>Options that the engine does not take were left out: %1.</source>
        <translation>엔진이 받지 않는 옵션은 제외했습니다: %1.</translation>
    </message>
    <message>
        <source>This file is over the limit of %1 values.</source>
        <translation>이 파일은 값의 개수가 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>This file is damaged: %1.</source>
        <translation>파일이 손상되었습니다: %1.</translation>
    </message>
    <message>
        <source>This is JSON, but not a Tansaku file.</source>
        <translation>JSON이지만 Tansaku 파일은 아닙니다.</translation>
    </message>
    <message>
        <source>This file is from a newer Tansaku: its format is version %1, and this release reads up to version %2.</source>
        <translation>더 새로운 Tansaku에서 만든 파일입니다. 형식 버전이 %1인데 이 릴리스는 버전 %2까지 읽습니다.</translation>
    </message>
    <message>
        <source>The game is too long to keep move by move: its position is kept, but its undo history is left out.</source>
        <translation>게임이 너무 길어 한 수씩 보관할 수 없습니다. 현재 상태는 보관하고 실행 취소 기록은 제외합니다.</translation>
    </message>
    <message>
        <source>No size is given, so it is taken as %1, counting from 0. Add a line such as “size 8” to set it.</source>
        <translation>크기가 없어서, 좌표를 0부터 세어 크기 %1인 것으로 봅니다. 직접 정하려면 “size 8” 같은 줄을 추가하세요.</translation>
    </message>
    <message>
        <source>The size here is %1, but %2 was given before.</source>
        <translation>여기서는 크기가 %1인데 앞에서 지정한 크기는 %2입니다.</translation>
    </message>
    <message>
        <source>The number of dimensions here is %1, but was %2 before.</source>
        <translation>여기서는 %1차원인데 앞에서는 %2차원이었습니다.</translation>
    </message>
    <message>
        <source>“%1” is not a coordinate. They count from 0.</source>
        <translation>“%1” 값은 좌표가 아닙니다. 좌표는 0부터 셉니다.</translation>
    </message>
    <message>
        <source>The number of cells in this row is %1, but must be %2.</source>
        <translation>이 행의 칸은 %1개인데 %2개여야 합니다.</translation>
    </message>
    <message>
        <source>The number of rows is %1. A board of size %2 has %2, and a cube %3.</source>
        <translation>행이 %1개입니다. 크기가 %2인 보드는 %2개, 큐브는 %3개여야 합니다.</translation>
    </message>
    <message>
        <source>This cell lies outside the puzzle: coordinates run from 0 to %1.</source>
        <translation>이 칸은 퍼즐을 벗어납니다. 좌표는 0부터 %1까지입니다.</translation>
    </message>
    <message>
        <source>sudoku</source>
        <translation>스도쿠</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>퀸</translation>
    </message>
    <message>
        <source>maze</source>
        <translation>미로</translation>
    </message>
    <message>
        <source>subset sum</source>
        <translation>부분집합 합</translation>
    </message>
    <message>
        <source>This is a %1 puzzle, not a %2 puzzle.</source>
        <translation>%2 퍼즐이 아니라 %1 퍼즐입니다.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 MB. The command line reads a list of any length.</source>
        <translation>%1 크기가 한도인 %2 MB를 넘습니다. 명령줄에서는 목록이 아무리 길어도 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>%1, line %2: The list stops here, after %3 puzzles. The command line reads a list of any length.</source>
        <translation>%1, %2번째 줄: 퍼즐 %3개까지만 읽고 여기서 멈춥니다. 명령줄에서는 목록이 아무리 길어도 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 could not be opened: %2</source>
        <translation>%1 파일을 열 수 없습니다: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, %2번째 줄: %3</translation>
    </message>
    <message>
        <source>%1: Further problems, not named here: %2.</source>
        <translation>%1: 여기에 표시하지 않은 문제가 %2개 더 있습니다.</translation>
    </message>
    <message>
        <source>No puzzle was found.</source>
        <translation>퍼즐을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>%1 파일을 저장할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as text or CSV, in UTF-8.</source>
        <translation>텍스트 파일이 아닙니다. UTF-8 텍스트나 CSV로 저장하세요.</translation>
    </message>
    <message>
        <source>This line is over the limit of %1 characters.</source>
        <translation>이 줄은 한도인 %1자를 넘습니다.</translation>
    </message>
    <message>
        <source>No puzzle was found within the limit of %1 lines or %2 characters.</source>
        <translation>한도인 %1줄 또는 %2자 안에서 퍼즐을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>A file of this kind is over the limit of %1 characters.</source>
        <translation>이런 종류의 파일 한도인 %1자를 넘습니다.</translation>
    </message>
    <message>
        <source>“%1” in row %2, column %3 is neither a digit of a %4×%4 sudoku nor a blank.</source>
        <translation>%2행 %3열의 “%1” 값은 %4×%4 스도쿠의 숫자도 빈칸도 아닙니다.</translation>
    </message>
    <message>
        <source>“%1” is not a list of digits of a %2×%2 sudoku.</source>
        <translation>“%1” 값은 %2×%2 스도쿠의 숫자 목록이 아닙니다.</translation>
    </message>
    <message>
        <source>The number of cells in this game id is %1, but must be %2.</source>
        <translation>이 게임 id의 칸은 %1개인데 %2개여야 합니다.</translation>
    </message>
    <message>
        <source>The number of cells here is %1, but a %2×%2 sudoku has %3.</source>
        <translation>여기에는 칸이 %1개인데 %2×%2 스도쿠의 칸은 %3개입니다.</translation>
    </message>
    <message>
        <source>This is a random seed of Simon Tatham&apos;s Solo, not a game. Copy the id under Game, Specific.</source>
        <translation>게임이 아니라 Simon Tatham의 Solo에서 쓰는 무작위 시드입니다. Game 메뉴의 Specific에 있는 id를 복사하세요.</translation>
    </message>
    <message>
        <source>This saved game does not hold 81 cells.</source>
        <translation>이 저장된 게임은 칸이 81개가 아닙니다.</translation>
    </message>
    <message>
        <source>Entities are not read.</source>
        <translation>엔티티는 읽지 않습니다.</translation>
    </message>
    <message>
        <source>Elements are nested beyond the limit of %1.</source>
        <translation>요소의 중첩이 한도인 %1단계를 넘습니다.</translation>
    </message>
    <message>
        <source>This XML is damaged. %1</source>
        <translation>XML이 손상되었습니다. %1</translation>
    </message>
    <message>
        <source>This state does not keep the givens of the puzzle above.</source>
        <translation>이 상태는 위 퍼즐의 단서와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The pencil marks must be %1 rows of %1 lists between commas.</source>
        <translation>메모는 쉼표로 구분한 목록 %1개씩 %1행이어야 합니다.</translation>
    </message>
    <message>
        <source>The move “%1” does not fit the puzzle above.</source>
        <translation>“%1” 수는 위 퍼즐과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>This belongs to a game, but no puzzle stands above it.</source>
        <translation>게임에 속하는 내용인데 위에 퍼즐이 없습니다.</translation>
    </message>
    <message>
        <source>This line holds no puzzle. Start it with # to make it a comment.</source>
        <translation>이 줄에는 퍼즐이 없습니다. 주석으로 쓰려면 맨 앞에 # 기호를 붙이세요.</translation>
    </message>
    <message>
        <source>It is unclear which columns of this sheet are the grid. Put a dot in its empty corner cells.</source>
        <translation>이 시트의 어느 열이 격자인지 분명하지 않습니다. 격자의 빈 모서리 칸에 점을 넣으세요.</translation>
    </message>
    <message>
        <source>The number of rows in this grid is %1, but its rows have %2 cells.</source>
        <translation>이 격자는 행이 %1개인데 각 행의 칸은 %2개입니다.</translation>
    </message>
    <message>
        <source>It is unclear which of the empty rows belong to the grid. Put a dot in each one that does.</source>
        <translation>빈 행 중 어느 것이 격자에 속하는지 분명하지 않습니다. 속하는 행마다 점을 넣으세요.</translation>
    </message>
    <message>
        <source>These rows have %1 cells. A sudoku&apos;s have 4, 6, 8, 9, 10, 12, 15, 16, 20 or 25.</source>
        <translation>이 행들은 칸이 %1개입니다. 스도쿠의 행은 4, 6, 8, 9, 10, 12, 15, 16, 20, 25칸 중 하나입니다.</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>한 줄</translation>
    </message>
    <message>
        <source>Rows of numbers</source>
        <translation>숫자 행</translation>
    </message>
    <message>
        <source>Grid with borders</source>
        <translation>테두리 있는 격자</translation>
    </message>
    <message>
        <source>Pencil marks</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Pencil marks on one line</source>
        <translation>메모 포함 한 줄</translation>
    </message>
    <message>
        <source>SadMan and SudoCue</source>
        <translation>SadMan, SudoCue</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>스프레드시트</translation>
    </message>
    <message>
        <source>DIMACS CNF, for SAT solvers</source>
        <translation>DIMACS CNF(SAT 솔버용)</translation>
    </message>
    <message>
        <source>Weighted CNF, for MaxSAT solvers</source>
        <translation>가중 CNF(MaxSAT 솔버용)</translation>
    </message>
    <message>
        <source>CPLEX LP, for integer programming</source>
        <translation>CPLEX LP(정수 계획법용)</translation>
    </message>
    <message>
        <source>SQL script, for SQLite</source>
        <translation>SQL 스크립트(SQLite용)</translation>
    </message>
    <message>
        <source>DIMACS graph, for colouring</source>
        <translation>DIMACS 그래프(색칠용)</translation>
    </message>
    <message>
        <source>QUBO coefficients, for annealers</source>
        <translation>QUBO 계수(어닐러용)</translation>
    </message>
    <message>
        <source>List of coordinates</source>
        <translation>좌표 목록</translation>
    </message>
    <message>
        <source>Layers of Q and dots</source>
        <translation>Q와 점으로 그린 층</translation>
    </message>
    <message>
        <source>challerunF maze</source>
        <translation>challerunF 미로</translation>
    </message>
    <message>
        <source>The shape of the boxes is left out: they will be read as wider than tall.</source>
        <translation>박스의 모양은 제외됩니다. 읽을 때는 가로로 긴 박스로 봅니다.</translation>
    </message>
    <message>
        <source>The restricted candidates are left out.</source>
        <translation>제한한 후보는 제외됩니다.</translation>
    </message>
    <message>
        <source>A cell with one candidate cannot be told from a given, nor always one with none from a blank.</source>
        <translation>후보가 하나인 칸은 단서와 구별되지 않고, 후보가 없는 칸은 빈칸과 구별되지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>The order of the moves, the colours and the clock are left out.</source>
        <translation>수의 순서, 색, 시간은 제외됩니다.</translation>
    </message>
    <message>
        <source>The player&apos;s entries and pencil marks become part of the puzzle, and the rest of the game is left out.</source>
        <translation>입력한 숫자와 메모는 퍼즐의 일부가 되고, 게임의 나머지는 제외됩니다.</translation>
    </message>
    <message>
        <source>The player&apos;s entries and marks are left out.</source>
        <translation>입력한 내용과 메모는 제외됩니다.</translation>
    </message>
    <message>
        <source>The title is left out.</source>
        <translation>제목은 제외됩니다.</translation>
    </message>
    <message>
        <source>The notes are left out.</source>
        <translation>설명은 제외됩니다.</translation>
    </message>
    <message>
        <source>The choice of starts and goals is left out: only one of each is kept.</source>
        <translation>출발점과 도착점의 선택지는 제외되고 하나씩만 남습니다.</translation>
    </message>
    <message>
        <source>The view of the search is left out.</source>
        <translation>탐색 화면은 제외됩니다.</translation>
    </message>
    <message>
        <source>Tansaku file</source>
        <translation>Tansaku 파일</translation>
    </message>
    <message>
        <source>“%1” is not a key of a lesson. The keys are: %2.</source>
        <translation>“%1” 키는 수업에 쓸 수 없습니다. 쓸 수 있는 키: %2.</translation>
    </message>
    <message>
        <source>This line has no key. Start it with one, such as “text:”.</source>
        <translation>이 줄에는 키가 없습니다. “text:” 같은 키로 시작하세요.</translation>
    </message>
    <message>
        <source>“%1” is not known here. Choose from: %2.</source>
        <translation>“%1” 값은 여기에 쓸 수 없습니다. 다음 중에서 고르세요: %2.</translation>
    </message>
    <message>
        <source>The first slide needs a “puzzle:” line.</source>
        <translation>첫 슬라이드에는 “puzzle:” 줄이 필요합니다.</translation>
    </message>
    <message>
        <source>This slide already has a “%1:” line.</source>
        <translation>이 슬라이드에는 이미 “%1:” 줄이 있습니다.</translation>
    </message>
    <message>
        <source>This puzzle cannot be read (%1)</source>
        <translation>이 퍼즐을 읽을 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>A slide takes one puzzle, and here are %1.</source>
        <translation>슬라이드에는 퍼즐이 하나만 들어가는데, 여기에는 %1개가 있습니다.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 up.</source>
        <translation>시드는 0 이상의 정수입니다.</translation>
    </message>
    <message>
        <source>In “%1” the value is missing or out of range.</source>
        <translation>“%1”에서 값이 빠졌거나 범위를 벗어났습니다.</translation>
    </message>
    <message>
        <source>A slide that asks needs a “stop:” line with the step to predict.</source>
        <translation>질문이 있는 슬라이드에는 예측할 단계를 적은 “stop:” 줄이 필요합니다.</translation>
    </message>
    <message>
        <source>This slide has an answer but no “ask:” line.</source>
        <translation>이 슬라이드에는 답이 있지만 “ask:” 줄이 없습니다.</translation>
    </message>
    <message>
        <source>“%1:” belongs before the first slide.</source>
        <translation>“%1:” 줄은 첫 슬라이드 앞에 와야 합니다.</translation>
    </message>
    <message>
        <source>“%1:” belongs after a “slide:” line.</source>
        <translation>“%1:” 줄은 “slide:” 줄 뒤에 와야 합니다.</translation>
    </message>
    <message>
        <source>A lesson has at most %1 slides.</source>
        <translation>한 수업의 슬라이드는 최대 %1장입니다.</translation>
    </message>
    <message>
        <source>A lesson needs at least one “slide:” line.</source>
        <translation>수업에는 “slide:” 줄이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, so adding to it would spoil its text.</source>
        <translation>%1 파일은 UTF-8이 아니어서 내용을 추가하면 글자가 깨집니다.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded this puzzle to “%1”. Go back to the original, and import its column as text.</source>
        <translation>스프레드시트가 이 퍼즐을 “%1” 값으로 반올림했습니다. 원본으로 돌아가 해당 열을 텍스트로 가져오세요.</translation>
    </message>
    <message>
        <source>This element is over the limit of %1 characters or %2 attributes.</source>
        <translation>이 요소는 한도(문자 %1개 또는 속성 %2개)를 넘습니다.</translation>
    </message>
    <message>
        <source>“%1” looks like puzzle data, but Tansaku does not understand it. If it is only a remark, remove it or make it a comment.</source>
        <translation>“%1” 부분은 퍼즐 데이터로 보이지만 Tansaku가 해석하지 못합니다. 단순한 메모라면 지우거나 주석으로 바꾸세요.</translation>
    </message>
    <message>
        <source>Brackets are nested beyond the limit of %1.</source>
        <translation>괄호의 중첩이 한도인 %1단계를 넘습니다.</translation>
    </message>
    <message>
        <source>A bracket or a quote opens here, but is never closed.</source>
        <translation>여기서 열린 괄호나 따옴표가 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>“%1” has a chess piece that is not a queen.</source>
        <translation>“%1”에 퀸이 아닌 기물이 있습니다.</translation>
    </message>
    <message>
        <source>A cell has 2 or 3 coordinates, not %1. As a column for each row, these numbers run neither from 0 nor from 1 to %1.</source>
        <translation>칸의 좌표는 %1개가 아니라 2개나 3개입니다. 행마다의 열 번호로 보기에도, 0부터 세지도 않고 1~%1 범위도 아닙니다.</translation>
    </message>
    <message>
        <source>“%1” is out of order. Draw every layer, from the first to the last.</source>
        <translation>“%1”의 순서가 맞지 않습니다. 처음부터 끝까지 모든 층을 차례로 적으세요.</translation>
    </message>
    <message>
        <source>“%1” is not a cell such as (0,2), (0,2,1) or a4.</source>
        <translation>“%1” 표기는 칸이 아닙니다. (0,2), (0,2,1) 또는 a4처럼 적으세요.</translation>
    </message>
    <message>
        <source>It is unclear whether a star here is a queen or a forbidden cell. Write Q or x.</source>
        <translation>여기서 별표가 퀸인지 금지된 칸인지 알 수 없습니다. Q나 x로 적으세요.</translation>
    </message>
    <message>
        <source>Each star is taken as a forbidden cell.</source>
        <translation>별표는 금지된 칸으로 읽었습니다.</translation>
    </message>
    <message>
        <source>This square lies outside a board of size %1.</source>
        <translation>이 칸은 크기 %1인 판의 밖에 있습니다.</translation>
    </message>
    <message>
        <source>No size is given, so it is taken as %1. Add a line such as “board 8” to set it.</source>
        <translation>크기가 없어서 크기 %1인 것으로 봅니다. 직접 정하려면 “board 8” 같은 줄을 추가하세요.</translation>
    </message>
    <message>
        <source>“%1” shows the variant “%2 sudoku”, and Tansaku reads only plain sudoku.</source>
        <translation>“%1” 부분을 보면 변형 퍼즐인 “%2 스도쿠”입니다. Tansaku는 일반 스도쿠만 읽습니다.</translation>
    </message>
    <message>
        <source>The boxes are taken to be %1 rows by %2 columns. Write “%2Rx%1C” above the grid for the other way round.</source>
        <translation>박스를 %1행 %2열로 봅니다. 반대로 하려면 격자 위에 “%2Rx%1C” 줄을 적으세요.</translation>
    </message>
    <message>
        <source>This is the puzzle “%1”, not a sudoku.</source>
        <translation>이것은 스도쿠가 아니라 “%1” 퍼즐입니다.</translation>
    </message>
    <message>
        <source>Tansaku cannot unpack this link or code from %1, which may hold a variant. If it is a plain sudoku, copy its 81 cells from there.</source>
        <translation>%1의 이 링크나 코드는 Tansaku가 풀어 읽지 못하며, 변형 퍼즐일 수도 있습니다. 일반 스도쿠라면 그곳에서 81칸을 복사하세요.</translation>
    </message>
    <message>
        <source>“%1” does not solve the puzzle beside it.</source>
        <translation>“%1” 부분은 옆에 있는 퍼즐의 해가 아닙니다.</translation>
    </message>
    <message>
        <source>No sudoku was found in “%1”.</source>
        <translation>“%1”에서 스도쿠를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>It is unclear whether these rows and columns count from 0 or from 1. Write the grid out in full.</source>
        <translation>행과 열을 0부터 세는지 1부터 세는지 알 수 없습니다. 격자 전체를 적으세요.</translation>
    </message>
    <message>
        <source>This grid has spaces for blanks, and it is unclear which cell each digit is in. Put a dot in each blank.</source>
        <translation>이 격자는 빈칸이 공백이어서 어느 숫자가 어느 칸에 있는지 알 수 없습니다. 빈칸마다 마침표를 넣으세요.</translation>
    </message>
    <message>
        <source>The link “%1” holds no puzzle that Tansaku can read, and it fetches nothing. Copy the cells from there.</source>
        <translation>“%1” 링크에는 Tansaku가 읽을 수 있는 퍼즐이 없고, Tansaku는 링크를 열지 않습니다. 그곳에서 칸을 복사하세요.</translation>
    </message>
    <message>
        <source>The section %1 is left out.</source>
        <translation>%1 섹션은 읽지 않습니다.</translation>
    </message>
    <message>
        <source>The count here is %1, but %2 cells are listed.</source>
        <translation>여기 적힌 개수는 %1개인데, 나열된 칸은 %2개입니다.</translation>
    </message>
    <message>
        <source>Weighted CNF of 2022, with no header</source>
        <translation>가중 CNF(2022년판, 헤더 없음)</translation>
    </message>
    <message>
        <source>OPB, for pseudo-Boolean solvers</source>
        <translation>OPB(의사 불 솔버용)</translation>
    </message>
    <message>
        <source>challerunF cannot read a maze with a missing road. Such roads are written as dots, which only Tansaku reads.</source>
        <translation>challerunF는 빠진 길이 있는 미로를 읽지 못합니다. 그런 길은 마침표로 적히며 Tansaku만 읽습니다.</translation>
    </message>
    <message>
        <source>challerunF cannot solve this maze: it takes no ×0, and no number above 2,147,483,647.</source>
        <translation>challerunF는 이 미로를 풀지 못합니다. ×0과 2,147,483,647보다 큰 수를 받지 않습니다.</translation>
    </message>
    <message>
        <source>The corner marks are left out.</source>
        <translation>모서리 메모는 빠집니다.</translation>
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
        <translation>“target” 뒤에 숫자가 없습니다.</translation>
    </message>
    <message>
        <source>This line is too short for a row, and no tiles follow it.</source>
        <translation>이 줄은 행으로는 너무 짧고, 뒤에 타일도 없습니다.</translation>
    </message>
    <message>
        <source>This line has %1 numbers. A puzzle on one line has 4, 9, 16 or 25. Its rows have 2 to 5, the same in each.</source>
        <translation>이 줄에는 숫자가 %1개 있습니다. 한 줄로 쓰면 4, 9, 16, 25개여야 하고, 행으로 나누어 쓰면 행마다 똑같이 2~5개여야 합니다.</translation>
    </message>
    <message>
        <source>The size is given as %1×%2, but these tiles are %3×%4.</source>
        <translation>적힌 크기는 %1×%2, 실제 타일은 %3×%4입니다.</translation>
    </message>
    <message>
        <source>A target must follow the puzzle that it is for.</source>
        <translation>목표는 해당 퍼즐 뒤에 와야 합니다.</translation>
    </message>
    <message>
        <source>sliding tiles</source>
        <translation>슬라이딩</translation>
    </message>
    <message>
        <source>Rows of tiles</source>
        <translation>타일의 행</translation>
    </message>
    <message>
        <source>A listing has at most %1 lines.</source>
        <translation>코드는 최대 %1줄까지 실을 수 있습니다.</translation>
    </message>
    <message>
        <source>Write subset sum as lines such as “items: 5, 9, 11” and “target: 14”. A knapsack has a line of “values:” too.</source>
        <translation>부분집합 합은 “items: 5, 9, 11”, “target: 14” 같은 줄로 쓰세요. 배낭 문제에는 “values:” 줄도 필요합니다.</translation>
    </message>
    <message>
        <source>“%1” does not take this slide&apos;s goal, “%2”.</source>
        <translation>‘%1’ 엔진은 이 슬라이드의 목표인 ‘%2’에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>This slide needs one “race:” or “experiment:” line.</source>
        <translation>이 슬라이드에는 ‘race:’ 또는 ‘experiment:’ 줄이 하나 있어야 합니다.</translation>
    </message>
    <message>
        <source>“%1:” takes from %2 to %3 engines.</source>
        <translation>‘%1:’에는 엔진을 %2개에서 %3개까지 적습니다.</translation>
    </message>
    <message>
        <source>A range of sizes needs both “from” and “to”.</source>
        <translation>크기 범위에는 ‘from’과 ‘to’가 모두 필요합니다.</translation>
    </message>
    <message>
        <source>This change would make another slide read differently.</source>
        <translation>이렇게 바꾸면 다른 슬라이드의 내용이 달라집니다.</translation>
    </message>
    <message>
        <source>DIMACS CNF: can the best known be beaten?</source>
        <translation>DIMACS CNF(알려진 최선을 넘을 수 있는가)</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>State-space trees</source>
        <translation>상태 공간 트리</translation>
    </message>
    <message>
        <source>Tuples, constraints and bounding functions, on the smallest tree that shows them all.</source>
        <translation>튜플, 제약 조건, 한정 함수를 모두 보여 주는 가장 작은 트리로 배웁니다.</translation>
    </message>
    <message>
        <source>Four items, one target</source>
        <translation>항목 넷, 목표 하나</translation>
    </message>
    <message>
        <source>Which of the items 5, 9, 11 and 20 add up to 25?</source>
        <translation>항목 5, 9, 11, 20 중 어느 것들을 더하면 25가 될까요?</translation>
    </message>
    <message>
        <source>Two kinds of constraint</source>
        <translation>두 가지 제약 조건</translation>
    </message>
    <message>
        <source>The explicit constraints say what each decision may be: 0 or 1. They allow 16 tuples, the solution space.</source>
        <translation>명시적 제약 조건은 각 결정이 가질 수 있는 값, 곧 0 또는 1을 정합니다. 이렇게 허용되는 튜플 16개가 해 공간입니다.</translation>
    </message>
    <message>
        <source>The state-space tree</source>
        <translation>상태 공간 트리</translation>
    </message>
    <message>
        <source>Each level decides one item, and each path from the root to a leaf spells one tuple.</source>
        <translation>레벨마다 항목 하나를 결정하며, 루트에서 잎까지의 경로 하나가 튜플 하나를 나타냅니다.</translation>
    </message>
    <message>
        <source>Trying them all visits {nodes} nodes below the root, and finds {solutions} answers. One more item would double the work.</source>
        <translation>모두 시도하면 루트 아래의 노드 {nodes}개를 방문하고 답 {solutions}개를 찾습니다. 항목이 하나 늘면 일은 두 배가 됩니다.</translation>
    </message>
    <message>
        <source>A bounding function</source>
        <translation>한정 함수</translation>
    </message>
    <message>
        <source>We have taken 5 and 9 and left 11. Only 20 remains to be decided.</source>
        <translation>5와 9를 선택하고 11을 제외했습니다. 이제 20만 결정하면 됩니다.</translation>
    </message>
    <message>
        <source>Is it worth trying either child of this node?</source>
        <translation>이 노드의 두 자식 중 시도해 볼 만한 것이 있을까요?</translation>
    </message>
    <message>
        <source>No. Taking 20 overshoots, and leaving it falls short. A bounding function kills the node before its children exist.</source>
        <translation>없습니다. 20을 선택하면 넘치고, 제외하면 모자랍니다. 한정 함수는 자식이 생기기 전에 이 노드를 가지치기합니다.</translation>
    </message>
    <message>
        <source>Bounding from the other side</source>
        <translation>반대쪽에서 한정하기</translation>
    </message>
    <message>
        <source>This time we have left 5, 9 and 11, so the sum is 0.</source>
        <translation>이번에는 5, 9, 11을 모두 제외해서 합이 0입니다.</translation>
    </message>
    <message>
        <source>Nothing overshoots here. Can the node still be killed?</source>
        <translation>여기서는 넘칠 일이 없습니다. 그래도 이 노드를 가지치기할 수 있을까요?</translation>
    </message>
    <message>
        <source>Yes. Even all that remains falls short of 25.</source>
        <translation>그렇습니다. 남은 것을 모두 더해도 25에 못 미칩니다.</translation>
    </message>
    <message>
        <source>The same answers for less</source>
        <translation>더 적은 일로 같은 답을</translation>
    </message>
    <message>
        <source>With both bounds, {nodes} nodes find the same {solutions} answers.</source>
        <translation>두 한정을 모두 쓰면 노드 {nodes}개로 같은 답 {solutions}개를 찾습니다.</translation>
    </message>
    <message>
        <source>A bound may kill only nodes with no answer below them. That is why the count is still proved.</source>
        <translation>한정 함수는 아래에 답이 없는 노드만 가지치기할 수 있습니다. 그래서 답의 개수는 여전히 증명됩니다.</translation>
    </message>
    <message>
        <source>The saving grows</source>
        <translation>커지는 절약 효과</translation>
    </message>
    <message>
        <source>With eight items, the full tree has 510 nodes below its root. The bounds leave {nodes}.</source>
        <translation>항목이 8개면 전체 트리는 루트 아래에 노드가 510개입니다. 한정 함수를 쓰면 {nodes}개가 남습니다.</translation>
    </message>
    <message>
        <source>From backtracking to propagation</source>
        <translation>백트래킹에서 제약 전파까지</translation>
    </message>
    <message>
        <source>One sudoku and four engines. Each thinks more at a node, and needs fewer of them.</source>
        <translation>스도쿠 하나와 엔진 넷. 뒤로 갈수록 노드마다 더 많이 생각하고, 노드는 더 적게 씁니다.</translation>
    </message>
    <message>
        <source>Try, check, take back</source>
        <translation>넣고, 확인하고, 되돌리기</translation>
    </message>
    <message>
        <source>Backtracking fills the blanks in reading order. It tries the digits from 1 up, and keeps the first that clashes with nothing.</source>
        <translation>백트래킹은 읽는 순서대로 빈칸을 채웁니다. 숫자를 1부터 차례로 시도해, 충돌하지 않는 첫 숫자를 남깁니다.</translation>
    </message>
    <message>
        <source>Each digit tried is a node of the search tree.</source>
        <translation>시도한 숫자 하나하나가 탐색 트리의 노드입니다.</translation>
    </message>
    <message>
        <source>The first retreat</source>
        <translation>첫 후퇴</translation>
    </message>
    <message>
        <source>Every digit so far was legal when it was placed. Yet no digit fits the blank that comes next.</source>
        <translation>지금까지의 숫자는 넣을 때는 모두 규칙에 맞았습니다. 그런데 다음 빈칸에 맞는 숫자가 없습니다.</translation>
    </message>
    <message>
        <source>What can the search do now?</source>
        <translation>이제 탐색은 무엇을 할 수 있을까요?</translation>
    </message>
    <message>
        <source>It takes back its latest choice, even if the real mistake was made much earlier.</source>
        <translation>가장 최근의 선택을 되돌립니다. 진짜 실수는 훨씬 전에 했더라도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>Correct, but slow</source>
        <translation>정확하지만 느리다</translation>
    </message>
    <message>
        <source>Look ahead: forward checking</source>
        <translation>내다보기: 전방 검사</translation>
    </message>
    <message>
        <source>Now each blank keeps its candidates, and each placed digit strikes some of them out.</source>
        <translation>이제 빈칸마다 후보를 두고, 숫자를 넣을 때마다 그중 일부를 지웁니다.</translation>
    </message>
    <message>
        <source>Can you see why this branch is already lost?</source>
        <translation>이 가지가 왜 이미 가망이 없는지 보이나요?</translation>
    </message>
    <message>
        <source>One blank has no candidate left. The search knows now, without having to reach that cell.</source>
        <translation>후보가 하나도 남지 않은 빈칸이 있습니다. 탐색은 그 칸까지 가지 않고도 지금 바로 압니다.</translation>
    </message>
    <message>
        <source>Failing early pays</source>
        <translation>일찍 실패하면 이득</translation>
    </message>
    <message>
        <source>Choose the tightest cell</source>
        <translation>가장 빠듯한 칸 고르기</translation>
    </message>
    <message>
        <source>Reading order is arbitrary. Branch instead on the blank with the fewest candidates: the tree stays narrow, and mistakes show sooner.</source>
        <translation>읽는 순서는 임의로 정한 것일 뿐입니다. 대신 후보가 가장 적은 빈칸에서 분기하면 트리가 좁게 유지되고 실수도 더 일찍 드러납니다.</translation>
    </message>
    <message>
        <source>That one change brings the search down to {nodes} nodes.</source>
        <translation>이것 하나만 바꿔도 탐색이 노드 {nodes}개로 줄어듭니다.</translation>
    </message>
    <message>
        <source>Deduce before guessing</source>
        <translation>추측하기 전에 추론하기</translation>
    </message>
    <message>
        <source>Propagation places every digit that is forced, and repeats until nothing more follows. Only then does it guess.</source>
        <translation>제약 전파는 강제되는 숫자를 모두 넣고, 더 나오는 것이 없을 때까지 반복합니다. 그런 뒤에야 추측합니다.</translation>
    </message>
    <message>
        <source>Look at row 2. Which digit has only one place left?</source>
        <translation>2행을 보세요. 들어갈 자리가 하나만 남은 숫자는 무엇일까요?</translation>
    </message>
    <message>
        <source>The 3. Placing it is no guess, so it opens no node.</source>
        <translation>3입니다. 이 숫자를 넣는 것은 추측이 아니므로 노드가 생기지 않습니다.</translation>
    </message>
    <message>
        <source>Few nodes, much thought</source>
        <translation>노드는 적게, 생각은 많이</translation>
    </message>
    <message>
        <source>Each node now costs far more work, so count time as well as nodes. Race shows both.</source>
        <translation>이제 노드마다 훨씬 많은 일을 하므로 노드 수와 함께 시간도 재야 합니다. 경주에서 둘 다 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Found is not proved</source>
        <translation>발견은 증명이 아니다</translation>
    </message>
    <message>
        <source>One solution does not show that it is the only one. For that, every other branch must be ruled out too.</source>
        <translation>해를 하나 찾았다고 그것이 유일한 해인 것은 아닙니다. 유일함을 보이려면 다른 가지도 모두 배제해야 합니다.</translation>
    </message>
    <message>
        <source>After {nodes} nodes the tree is exhausted, and the solution is proved unique.</source>
        <translation>노드 {nodes}개로 트리를 남김없이 탐색했고, 유일해임이 증명되었습니다.</translation>
    </message>
    <message>
        <source>Local search</source>
        <translation>지역 탐색</translation>
    </message>
    <message>
        <source>Cost, neighbours and temperature, and why “not found” is not “none”.</source>
        <translation>비용, 이웃, 온도, 그리고 “찾지 못함”이 “없음”과 다른 이유.</translation>
    </message>
    <message>
        <source>Start with a wrong answer</source>
        <translation>틀린 답에서 시작하기</translation>
    </message>
    <message>
        <source>Local search builds no tree. It fills the whole grid at once, and then repairs it.</source>
        <translation>지역 탐색은 트리를 만들지 않습니다. 격자 전체를 한 번에 채운 뒤 고쳐 나갑니다.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>이웃</translation>
    </message>
    <message>
        <source>A move swaps two digits in one box, so the boxes stay right. The grids one move away are the neighbours.</source>
        <translation>한 번의 이동은 한 박스 안의 두 숫자를 맞바꾸므로 박스는 계속 맞습니다. 이동 한 번으로 갈 수 있는 격자들이 이웃입니다.</translation>
    </message>
    <message>
        <source>A move that lowers the cost is always taken.</source>
        <translation>비용을 낮추는 이동은 언제나 받아들입니다.</translation>
    </message>
    <message>
        <source>Uphill, sometimes</source>
        <translation>때로는 오르막으로</translation>
    </message>
    <message>
        <source>Only ever going down ends in a local minimum: a wrong grid with no better neighbour.</source>
        <translation>내려가기만 하면 지역 최소점에서 끝납니다. 틀렸는데도 더 나은 이웃이 없는 격자입니다.</translation>
    </message>
    <message>
        <source>So annealing sometimes takes a worse move. The higher the temperature, and the smaller the rise, the likelier that is.</source>
        <translation>그래서 담금질 기법은 때때로 더 나쁜 이동도 받아들입니다. 온도가 높을수록, 비용이 적게 오를수록 그럴 확률이 높습니다.</translation>
    </message>
    <message>
        <source>Down to zero</source>
        <translation>0까지 내려가기</translation>
    </message>
    <message>
        <source>The grid can be checked against the rules, so this solution is as good as any other engine&apos;s.</source>
        <translation>격자가 규칙에 맞는지 확인할 수 있으므로, 이 해는 다른 어느 엔진의 해와도 다름없이 유효합니다.</translation>
    </message>
    <message>
        <source>Too hot</source>
        <translation>너무 뜨거우면</translation>
    </message>
    <message>
        <source>At a high temperature almost any move is taken. The search wanders, and the cost never settles.</source>
        <translation>온도가 높으면 거의 모든 이동을 받아들입니다. 탐색은 헤매고, 비용은 안정되지 않습니다.</translation>
    </message>
    <message>
        <source>Memory instead of chance</source>
        <translation>우연 대신 기억</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>찾지 못함</translation>
    </message>
    <message>
        <source>It ends without a solution. Does the grid have none?</source>
        <translation>해를 찾지 못하고 끝납니다. 이 격자에는 해가 없는 걸까요?</translation>
    </message>
    <message>
        <source>We cannot tell. In fact this grid has one: the search just did not come upon it.</source>
        <translation>알 수 없습니다. 사실 이 격자에는 해가 있습니다. 탐색이 그 해를 만나지 못했을 뿐입니다.</translation>
    </message>
    <message>
        <source>Not found again</source>
        <translation>이번에도 찾지 못함</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>A complete method covers every possibility. After {nodes} nodes every branch is dead, and that is a proof.</source>
        <translation>완전한 방법은 모든 가능성을 다룹니다. 노드 {nodes}개를 거치면 모든 가지의 탐색이 끝나고, 이것이 곧 증명입니다.</translation>
    </message>
    <message>
        <source>Local search can say “here is one”. Only a complete search can say “there is none”.</source>
        <translation>지역 탐색은 “여기 하나 있다”고 말할 수 있습니다. “하나도 없다”고 말할 수 있는 것은 완전 탐색뿐입니다.</translation>
    </message>
    <message>
        <source>Queens, from 8 to 26 directions</source>
        <translation>퀸, 8방향에서 26방향으로</translation>
    </message>
    <message>
        <source>Maximal against maximum, from the chessboard to the cube, and how far a proof can reach.</source>
        <translation>극대와 최대의 차이, 체스판에서 큐브까지, 그리고 증명이 닿을 수 있는 범위.</translation>
    </message>
    <message>
        <source>Eight directions</source>
        <translation>여덟 방향</translation>
    </message>
    <message>
        <source>Maximal is not maximum</source>
        <translation>극대는 최대가 아니다</translation>
    </message>
    <message>
        <source>Eight is the maximum: no placement has more. A placement is maximal when no queen can be added to it.</source>
        <translation>여덟 개가 최대입니다. 이보다 많은 배치는 없습니다. 퀸을 더 놓을 수 없는 배치는 극대 배치라고 합니다.</translation>
    </message>
    <message>
        <source>Only five queens stand here. Is there room for a sixth?</source>
        <translation>여기에는 퀸이 다섯 개뿐입니다. 여섯 번째 퀸을 놓을 자리가 있을까요?</translation>
    </message>
    <message>
        <source>No. These five are maximal, yet far from the maximum. We now look for the smallest maximal placement.</source>
        <translation>없습니다. 이 다섯 개는 극대이지만 최대에는 한참 못 미칩니다. 이제 가장 작은 극대 배치를 찾아봅니다.</translation>
    </message>
    <message>
        <source>Twenty-six directions</source>
        <translation>스물여섯 방향</translation>
    </message>
    <message>
        <source>In a cube, a queen has 26 rays: 6 along the axes, 12 across the faces and 8 through space.</source>
        <translation>큐브에서 퀸의 공격선은 26개입니다. 축 방향 6개, 면 대각선 12개, 공간 대각선 8개입니다.</translation>
    </message>
    <message>
        <source>Drag to turn the cube, and switch each family of rays on and off.</source>
        <translation>드래그해서 큐브를 돌리고, 공격선을 종류별로 켜고 꺼 보세요.</translation>
    </message>
    <message>
        <source>The first record</source>
        <translation>첫 기록</translation>
    </message>
    <message>
        <source>Backtracking puts a queen on the next free cell until none is left. That gives a maximal placement of {best}.</source>
        <translation>백트래킹은 안전한 칸이 없어질 때까지 다음 안전한 칸에 퀸을 놓습니다. 그러면 퀸 {best}개의 극대 배치가 나옵니다.</translation>
    </message>
    <message>
        <source>It is only a record so far. Fewer may do.</source>
        <translation>아직은 지금까지의 기록일 뿐입니다. 더 적은 수로 될 수도 있습니다.</translation>
    </message>
    <message>
        <source>The whole search</source>
        <translation>탐색 전체</translation>
    </message>
    <message>
        <source>The whole tree of the 4-cube has {nodes} nodes.</source>
        <translation>4-큐브의 전체 트리에는 노드가 {nodes}개 있습니다.</translation>
    </message>
    <message>
        <source>Only now is {best} proved to be the fewest, though it was found long before.</source>
        <translation>{best}개짜리 배치는 훨씬 전에 찾았지만, 그것이 최소임은 이제야 증명됩니다.</translation>
    </message>
    <message>
        <source>After {nodes} nodes, the best is {best}. Is that the end?</source>
        <translation>노드 {nodes}개를 거친 지금, 최고 기록은 {best}개입니다. 이것으로 끝일까요?</translation>
    </message>
    <message>
        <source>A long wait</source>
        <translation>긴 기다림</translation>
    </message>
    <message>
        <source>No. A placement of {best} turns up at node {nodes}.</source>
        <translation>아닙니다. {nodes}번째 노드에서 {best}개짜리 배치가 나옵니다.</translation>
    </message>
    <message>
        <source>A long time without a record proves nothing.</source>
        <translation>오랫동안 신기록이 없다는 것은 아무 증명도 되지 않습니다.</translation>
    </message>
    <message>
        <source>A bound ends the wait</source>
        <translation>기다림을 끝내는 한정</translation>
    </message>
    <message>
        <source>Branch on the cell that is hardest to cover, and stop wherever the rest cannot be covered with fewer queens than the record.</source>
        <translation>가장 덮기 어려운 칸에서 분기하고, 기록보다 적은 퀸으로는 나머지를 덮을 수 없는 곳에서 멈춥니다.</translation>
    </message>
    <message>
        <source>Now {nodes} nodes both find {best} and prove it.</source>
        <translation>이제 노드 {nodes}개로 {best}개짜리 배치를 찾고 증명까지 합니다.</translation>
    </message>
    <message>
        <source>The 6-cube</source>
        <translation>6-큐브</translation>
    </message>
    <message>
        <source>The fast engine adds symmetry and sharper bounds. Its record comes down and its bound goes up, until they meet.</source>
        <translation>고속 엔진은 대칭과 더 정밀한 한정을 더합니다. 기록은 내려오고 한계값은 올라가서 마침내 둘이 만납니다.</translation>
    </message>
    <message>
        <source>The fewest on the 6-cube is {best}, proved.</source>
        <translation>6-큐브의 최소 개수는 {best}개임이 증명되었습니다.</translation>
    </message>
    <message>
        <source>The fewest, size by size</source>
        <translation>크기별 최소 개수</translation>
    </message>
    <message>
        <source>On a board of side n, the fewest queens grow about as fast as n. In a cube they must grow about as fast as n², since each covers at most 13 lines of n cells.</source>
        <translation>한 변이 n인 보드에서 퀸의 최소 개수는 대략 n에 비례해 늘어납니다. 큐브에서는 퀸 하나가 n칸짜리 줄을 많아야 13개 덮으므로, 대략 n²에 비례해 늘어날 수밖에 없습니다.</translation>
    </message>
    <message>
        <source>Combinatorial explosion</source>
        <translation>조합 폭발</translation>
    </message>
    <message>
        <source>From 16 routes to a billion in the arithmetic maze, and what a bound buys.</source>
        <translation>계산 미로의 경로가 16개에서 10억 개로 늘어나는 모습과 한정의 효과.</translation>
    </message>
    <message>
        <source>Try it by hand</source>
        <translation>직접 풀어 보기</translation>
    </message>
    <message>
        <source>Start at S with 1 point, and walk to G. Each road changes your score.</source>
        <translation>S에서 1점으로 출발해 G까지 가세요. 길을 지날 때마다 점수가 바뀝니다.</translation>
    </message>
    <message>
        <source>You may pass a junction again, but never a road. What is the highest score that you can reach?</source>
        <translation>교차점은 다시 지나도 되지만 길은 안 됩니다. 얻을 수 있는 최고 점수는 몇 점일까요?</translation>
    </message>
    <message>
        <source>Try them all</source>
        <translation>모두 시도하기</translation>
    </message>
    <message>
        <source>To be sure, walk every route. That takes {nodes} nodes here.</source>
        <translation>확실히 하려면 모든 경로를 걸어 봅니다. 여기서는 노드 {nodes}개가 필요합니다.</translation>
    </message>
    <message>
        <source>The best score is {best}. Did the class find it?</source>
        <translation>최고 점수는 {best}점입니다. 여러분도 찾았나요?</translation>
    </message>
    <message>
        <source>Sixteen routes</source>
        <translation>경로 열여섯 개</translation>
    </message>
    <message>
        <source>This maze has just {solutions} routes.</source>
        <translation>이 미로의 경로는 {solutions}개뿐입니다.</translation>
    </message>
    <message>
        <source>Before going on, guess how many there are with 6 junctions to a side in place of 3.</source>
        <translation>넘어가기 전에, 한 변의 교차점이 3개가 아니라 6개라면 경로가 몇 개일지 짐작해 보세요.</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>단순 경로</translation>
    </message>
    <message>
        <source>They were counted one row of the maze at a time, not walked.</source>
        <translation>하나씩 걸어 본 것이 아니라 한 줄씩 훑으며 센 것입니다.</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Brute force</source>
        <translation>전수 조사</translation>
    </message>
    <message>
        <source>A bound</source>
        <translation>한정</translation>
    </message>
    <message>
        <source>What if even that does not beat the record?</source>
        <translation>그렇게 해도 기록을 깨지 못한다면 어떨까요?</translation>
    </message>
    <message>
        <source>Then no route from here can, and the whole subtree is cut unseen.</source>
        <translation>그러면 여기서 이어지는 어떤 경로도 기록을 깰 수 없으므로, 서브트리 전체를 보지 않고 잘라 냅니다.</translation>
    </message>
    <message>
        <source>What a bound buys</source>
        <translation>한정의 효과</translation>
    </message>
    <message>
        <source>The explosion is put off, not cured: each larger maze needs a sharper bound.</source>
        <translation>폭발은 미뤄졌을 뿐 사라지지 않았습니다. 미로가 커질 때마다 더 정밀한 한정이 필요합니다.</translation>
    </message>
    <message>
        <source>One sudoku, many shapes</source>
        <translation>스도쿠 하나, 여러 모습</translation>
    </message>
    <message>
        <source>An exact cover</source>
        <translation>정확 덮개</translation>
    </message>
    <message>
        <source>A database query</source>
        <translation>데이터베이스 쿼리</translation>
    </message>
    <message>
        <source>The query says what a solution is, and the database does the searching.</source>
        <translation>쿼리는 해가 무엇인지 말하고, 탐색은 데이터베이스가 합니다.</translation>
    </message>
    <message>
        <source>A graph to colour</source>
        <translation>색칠할 그래프</translation>
    </message>
    <message>
        <source>A logical formula</source>
        <translation>논리식</translation>
    </message>
    <message>
        <source>A tensor network</source>
        <translation>텐서 네트워크</translation>
    </message>
    <message>
        <source>Any order gives the same count, but a bad one makes huge tables.</source>
        <translation>어떤 순서로 해도 개수는 같지만, 순서가 나쁘면 표가 엄청나게 커집니다.</translation>
    </message>
    <message>
        <source>A linear program</source>
        <translation>선형 계획 문제</translation>
    </message>
    <message>
        <source>Allow fractions of digits, and the rules become linear equations.</source>
        <translation>숫자가 분수만큼 들어가도 된다고 하면 규칙은 일차방정식이 됩니다.</translation>
    </message>
    <message>
        <source>That is quick to solve, and on an easy grid the answer comes out whole. Here it stays fractional, which settles nothing.</source>
        <translation>이것은 빨리 풀리고, 쉬운 격자에서는 답이 정수로 나옵니다. 여기서는 분수로 남아서 아무것도 확정되지 않습니다.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>메시지</translation>
    </message>
    <message>
        <source>Each rule tells its cells how likely it thinks each digit is, and each cell passes on what its other rules said.</source>
        <translation>각 규칙은 숫자마다 가능성이 얼마나 된다고 보는지 자기 칸들에 알리고, 각 칸은 다른 규칙들에게서 들은 것을 전합니다.</translation>
    </message>
    <message>
        <source>A moving system</source>
        <translation>움직이는 계</translation>
    </message>
    <message>
        <source>Let the variables slide between false and true, pushed by the clauses that they break. A clause that stays broken pushes ever harder.</source>
        <translation>변수가 자신이 위반한 절에 밀려 거짓과 참 사이를 미끄러지듯 움직이게 합니다. 계속 위반되는 절은 점점 더 세게 밉니다.</translation>
    </message>
    <message>
        <source>Solving the puzzle is now following a differential equation.</source>
        <translation>이제 퍼즐을 푸는 일은 미분방정식을 따라가는 일이 됩니다.</translation>
    </message>
    <message>
        <source>A quantum search</source>
        <translation>양자 탐색</translation>
    </message>
    <message>
        <source>Grover&apos;s method holds every filling at once, and each round raises the amplitude of the solution.</source>
        <translation>그로버의 방법은 격자를 채우는 모든 경우를 한꺼번에 담고, 라운드마다 해의 진폭을 키웁니다.</translation>
    </message>
    <message>
        <source>Simulating it takes memory for every filling, so here the grid must be tiny.</source>
        <translation>이를 시뮬레이션하려면 모든 경우마다 메모리가 필요하므로, 여기서는 격자가 아주 작아야 합니다.</translation>
    </message>
    <message>
        <source>What each can prove</source>
        <translation>각 방법이 증명할 수 있는 것</translation>
    </message>
    <message>
        <source>Any of these may find the solution. Only the complete methods can prove that it is the only one, or that there is none.</source>
        <translation>이 중 어느 방법이든 해를 찾을 수는 있습니다. 그 해가 유일하다거나 해가 없다는 것은 완전한 방법만 증명할 수 있습니다.</translation>
    </message>
    <message>
        <source>Tabu search takes the best swap that touches a conflict, even uphill. To keep from sliding straight back, it forbids its recent moves for a while.</source>
        <translation>타부 탐색은 오르막이더라도 충돌에 걸린 교환 중 가장 좋은 것을 택합니다. 곧바로 되돌아가지 않도록 최근의 이동을 한동안 금지합니다.</translation>
    </message>
    <message>
        <source>Write an answer as a tuple of four decisions, one for each item: 1 to take it, 0 to leave it. So (1,1,0,0) takes 5 and 9.</source>
        <translation>답은 항목마다 하나씩, 네 결정의 튜플로 적습니다. 선택하면 1, 제외하면 0입니다. 즉 (1,1,0,0)은 5와 9를 선택한 것입니다.</translation>
    </message>
    <message>
        <source>The implicit constraint says which of those are answers: the items taken must make 25. This first tuple, (1,1,1,1), breaks it.</source>
        <translation>암시적 제약 조건은 그중 무엇이 답인지 정합니다. 선택한 항목의 합이 25여야 합니다. 첫 튜플 (1,1,1,1)은 이 조건을 어깁니다.</translation>
    </message>
    <message>
        <source>Live, dead, and the E‑node</source>
        <translation>활성 노드, 비활성 노드, E-노드</translation>
    </message>
    <message>
        <source>A live node still has children to try. The E‑node is the live node being expanded now. A dead node has no child left to try.</source>
        <translation>활성 노드에는 아직 시도할 자식이 있습니다. E-노드는 그중 지금 확장하고 있는 노드입니다. 비활성 노드에는 시도할 자식이 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>Backtracking always expands the newest live node, so the live nodes all lie on one path.</source>
        <translation>백트래킹은 활성 노드 중 늘 가장 새로운 것을 확장하므로, 활성 노드는 모두 한 경로 위에 있습니다.</translation>
    </message>
    <message>
        <source>It tries {nodes} digits. Most clash at once, and 57,010 are placed.</source>
        <translation>숫자를 {nodes}번 시도합니다. 대부분은 바로 충돌하고, 실제로 넣는 것은 57,010개입니다.</translation>
    </message>
    <message>
        <source>Forward checking never tries a digit that clashes, so compare the digits placed.</source>
        <translation>전방 검사는 충돌하는 숫자를 시도하지 않으므로, 실제로 넣은 숫자의 개수로 비교합니다.</translation>
    </message>
    <message>
        <source>It places {nodes}, where backtracking placed 57,010: a gain of 2.6 times.</source>
        <translation>백트래킹은 57,010개를 넣었지만 여기서는 {nodes}개로, 2.6배의 개선입니다.</translation>
    </message>
    <message>
        <source>Now just {nodes} guesses reach the solution. The forced digits open no node.</source>
        <translation>이제 추측 {nodes}번만으로 해에 도달합니다. 강제되는 숫자는 노드를 만들지 않습니다.</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>냉각</translation>
    </message>
    <message>
        <source>Every so often the temperature is lowered. It began at 3, and has now come down three times.</source>
        <translation>온도는 이따금 낮아집니다. 3에서 시작해 지금까지 세 번 내려왔습니다.</translation>
    </message>
    <message>
        <source>Each time, fewer worse moves are taken, and the cost settles lower.</source>
        <translation>그때마다 더 나쁜 이동을 덜 받아들이고, 비용은 더 낮은 곳에 자리 잡습니다.</translation>
    </message>
    <message>
        <source>At move {nodes}, no allowed swap helps, so it climbs.</source>
        <translation>{nodes}번째 이동에서는 허용된 교환 중 도움이 되는 것이 없어서 오르막을 택합니다.</translation>
    </message>
    <message>
        <source>On a board, a queen attacks in 8 directions: along her row, her column and both diagonals.</source>
        <translation>보드에서 퀸은 8방향으로 공격합니다. 행과 열, 그리고 두 대각선을 따라서입니다.</translation>
    </message>
    <message>
        <source>Click a free cell to add a queen. Can you reach eight?</source>
        <translation>안전한 칸을 클릭하면 퀸이 추가됩니다. 여덟 개까지 놓을 수 있을까요?</translation>
    </message>
    <message>
        <source>Eight queens</source>
        <translation>여덟 퀸</translation>
    </message>
    <message>
        <source>The classic puzzle asks for eight queens, none attacking another.</source>
        <translation>고전 퍼즐은 퀸 여덟 개를 서로 공격하지 않게 놓는 문제입니다.</translation>
    </message>
    <message>
        <source>Records come quickly</source>
        <translation>기록은 빠르게 나온다</translation>
    </message>
    <message>
        <source>At first the records come quickly. Each is a diamond in the tree.</source>
        <translation>처음에는 신기록이 빠르게 나옵니다. 트리의 마름모 하나하나가 신기록입니다.</translation>
    </message>
    <message>
        <source>On the 5-cube, backtracking would need over 100,000,000 nodes.</source>
        <translation>5-큐브에서는 백트래킹에 노드가 100,000,000개 넘게 필요합니다.</translation>
    </message>
    <message>
        <source>A path visits no junction twice. Here is one of the {solutions} paths from corner to corner.</source>
        <translation>같은 교차점을 두 번 지나지 않는 것이 단순 경로입니다. 이것은 구석에서 구석까지 가는 단순 경로 {solutions}개 중 하나입니다.</translation>
    </message>
    <message>
        <source>But our routes may come back to a junction, and cross themselves.</source>
        <translation>하지만 이 미로의 경로는 같은 교차점으로 돌아와도 되고, 자기 자신과 교차해도 됩니다.</translation>
    </message>
    <message>
        <source>This one goes through the middle twice: first down, then across.</source>
        <translation>이 경로는 가운데를 두 번 지납니다. 처음에는 아래로, 다음에는 옆으로 지납니다.</translation>
    </message>
    <message>
        <source>How many routes?</source>
        <translation>경로는 몇 개일까?</translation>
    </message>
    <message>
        <source>Even with only 5 junctions by 4, walking every route takes {nodes} nodes.</source>
        <translation>교차점이 5×4개뿐이어도 모든 경로를 걷는 데 노드 {nodes}개가 필요합니다.</translation>
    </message>
    <message>
        <source>Most of them lie deep in the tree, where a route is already long. The best score is {best}.</source>
        <translation>대부분은 트리의 깊은 곳, 경로가 이미 길어진 곳에 있습니다. 최고 점수는 {best}점입니다.</translation>
    </message>
    <message>
        <source>Sudoku as a cover, a query, a graph, a formula, a network and a moving system.</source>
        <translation>스도쿠를 덮개, 쿼리, 그래프, 논리식, 네트워크, 움직이는 계로 봅니다.</translation>
    </message>
    <message>
        <source>This small sudoku has 64 needs: a digit in each cell, and each digit in each row, column and box. Each of the 64 possible placements meets four.</source>
        <translation>이 작은 스도쿠에는 조건이 64개 있습니다. 칸마다 숫자가 하나, 행과 열과 박스마다 각 숫자가 하나씩 있어야 합니다. 숫자를 넣는 64가지 방법은 저마다 조건 네 개를 채웁니다.</translation>
    </message>
    <message>
        <source>A solution is a set of placements that meets every need exactly once.</source>
        <translation>해는 그중에서 모든 조건을 정확히 한 번씩 채우도록 고른 집합입니다.</translation>
    </message>
    <message>
        <source>Draw a vertex for each cell, and join two cells that must differ: 16 vertices and 56 edges.</source>
        <translation>칸마다 정점을 그리고, 숫자가 달라야 하는 두 칸을 잇습니다. 정점은 16개, 간선은 56개입니다.</translation>
    </message>
    <message>
        <source>A solution colours the graph with 4 colours, no edge joining two alike.</source>
        <translation>해는 간선의 양 끝이 같은 색이 되지 않도록 그래프를 4가지 색으로 칠한 것입니다.</translation>
    </message>
    <message>
        <source>A SAT solver knows nothing of sudoku. From each conflict it learns one more clause, as it has here.</source>
        <translation>SAT 솔버는 스도쿠를 전혀 모릅니다. 충돌을 만날 때마다 여기처럼 절을 하나 더 학습합니다.</translation>
    </message>
    <message>
        <source>Click any node to see its choices, and the board at that moment.</source>
        <translation>아무 노드나 클릭하면 그때까지의 선택과 그 순간의 보드를 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Each node here is as wide as the work below it. Green leads to the solution. The wide grey nodes near the top are early choices that were already wrong.</source>
        <translation>노드의 너비는 그 아래에서 한 일의 양입니다. 초록색은 해로 이어집니다. 위쪽의 넓은 회색 노드는 이미 틀린 초반 선택입니다.</translation>
    </message>
    <message>
        <source>Here every box is right, but rows and columns repeat digits. Each repeat costs 1, and 2 more against a given. A solution costs 0.</source>
        <translation>박스는 모두 맞지만 행과 열에 숫자가 중복됩니다. 중복 하나의 비용은 1이고, 단서와 겹치면 2를 더합니다. 해의 비용은 0입니다.</translation>
    </message>
    <message>
        <source>After {nodes} moves the cost is 0. A move is two steps on the plot: pick, then decide.</source>
        <translation>{nodes}번 이동한 뒤 비용이 0이 됩니다. 그래프에서 이동 한 번은 고르기와 결정하기의 두 단계입니다.</translation>
    </message>
    <message>
        <source>On this grid, annealing is allowed {nodes} moves, of two steps each.</source>
        <translation>이 격자에서는 담금질 기법에 이동을 {nodes}번 허용합니다. 이동 한 번은 두 단계입니다.</translation>
    </message>
    <message>
        <source>This grid has one more given, the 7 in r1c7, and really has no solution.</source>
        <translation>이 격자는 단서가 하나(r1c7의 7) 더 있고, 정말로 해가 없습니다.</translation>
    </message>
    <message>
        <source>The run looks just the same. No number of moves could prove that there is none.</source>
        <translation>실행 모습은 똑같습니다. 아무리 많이 이동해도 해가 없다는 것은 증명할 수 없습니다.</translation>
    </message>
    <message>
        <source>The search finds all {solutions} ways. A forced queen opens no node, so the tree is less than eight deep.</source>
        <translation>탐색은 배치 {solutions}개를 모두 찾습니다. 자리가 강제된 퀸은 노드를 열지 않으므로 트리의 깊이는 8보다 작습니다.</translation>
    </message>
    <message>
        <source>Back in the large maze, routes too are counted row by row. The plot shows how few cases that takes.</source>
        <translation>큰 미로로 돌아가서, 경로도 한 줄씩 훑으며 셉니다. 그래프는 필요한 경우의 수가 얼마나 적은지 보여 줍니다.</translation>
    </message>
    <message>
        <source>How many times more routes than paths are there: 10, 100 or 1,000?</source>
        <translation>경로는 단순 경로의 몇 배일까요? 10배, 100배, 아니면 1,000배?</translation>
    </message>
    <message>
        <source>Nearly 1,000: about 860 times. There are {solutions} routes.</source>
        <translation>1,000배에 가까운 약 860배입니다. 경로는 {solutions}개입니다.</translation>
    </message>
    <message>
        <source>Be optimistic: suppose that the route could collect every gain that it can still reach, and multiply last.</source>
        <translation>낙관적으로 생각해 봅시다. 아직 닿을 수 있는 이득을 모두 모으고 곱셈은 맨 마지막에 한다고 가정합니다.</translation>
    </message>
    <message>
        <source>The same {best}, just as surely proved, in {nodes} nodes in place of 254,754. Branches now die nearer the root.</source>
        <translation>같은 {best}점을 노드 254,754개가 아닌 {nodes}개로 똑같이 확실하게 증명합니다. 가지가 루트에 더 가까운 곳에서 끝나기 때문입니다.</translation>
    </message>
    <message>
        <source>A recursive query makes partly filled grids. Each gives rise to those that fill one more blank.</source>
        <translation>재귀 쿼리가 일부만 채운 격자들을 만듭니다. 각 격자에서 빈칸을 하나 더 채운 격자들이 생겨납니다.</translation>
    </message>
    <message>
        <source>Take a harder grid. Let one variable say “this cell holds this digit”, and write the rules as clauses.</source>
        <translation>더 어려운 격자를 봅시다. 변수 하나가 “이 칸에 이 숫자가 있다”를 뜻하게 하고, 규칙을 절로 적습니다.</translation>
    </message>
    <message>
        <source>Write each rule as a table of the fillings that it allows. Multiplying the tables and summing over their shared indices counts the solutions.</source>
        <translation>각 규칙을 허용되는 채우기의 표로 적습니다. 표들을 곱하고 공유하는 인덱스에 대해 합하면 해의 개수가 나옵니다.</translation>
    </message>
    <message>
        <source>The beliefs often settle on a solution, but they grow too sure, and nothing guarantees it.</source>
        <translation>신뢰는 해로 수렴할 때가 많지만, 지나치게 확신하게 되며 보장은 없습니다.</translation>
    </message>
    <message>
        <source>The cover, the query, the graph, the formula and the tensors are complete. The engine gallery has many more.</source>
        <translation>덮개, 쿼리, 그래프, 논리식, 텐서는 완전한 방법입니다. 엔진 갤러리에는 훨씬 많은 엔진이 있습니다.</translation>
    </message>
    <message>
        <source>Far fewer nodes</source>
        <translation>훨씬 적은 노드</translation>
    </message>
    <message>
        <source>Longer clauses</source>
        <translation>더 긴 절</translation>
    </message>
    <message>
        <source>On a hard 9×9 grid, the chains of reasons and the clauses grow longer.</source>
        <translation>어려운 9×9 격자에서는 이유의 사슬도 절도 길어집니다.</translation>
    </message>
    <message>
        <source>Uninformed search</source>
        <translation>무정보 탐색</translation>
    </message>
    <message>
        <source>The frontier, and what a queue, a stack or a depth limit makes of it.</source>
        <translation>프런티어, 그리고 큐와 스택과 깊이 한도가 만드는 차이.</translation>
    </message>
    <message>
        <source>States and moves</source>
        <translation>상태와 이동</translation>
    </message>
    <message>
        <source>A state is one position of the tiles, and a move slides a tile into the blank. Try to reach the target.</source>
        <translation>상태는 타일의 한 배치이고, 이동은 타일을 빈칸으로 미는 것입니다. 목표에 도달해 보세요.</translation>
    </message>
    <message>
        <source>We want the path with the fewest moves. The cost of the path so far is called g.</source>
        <translation>찾는 것은 이동이 가장 적은 경로입니다. 지금까지의 경로 비용을 g라고 합니다.</translation>
    </message>
    <message>
        <source>The frontier</source>
        <translation>프런티어</translation>
    </message>
    <message>
        <source>To expand a node is to make its children. The start has three.</source>
        <translation>노드를 확장한다는 것은 그 자식을 만드는 것입니다. 시작 상태에는 자식이 셋 있습니다.</translation>
    </message>
    <message>
        <source>Nodes that have been made but not yet expanded are the frontier. Searches differ in which of them they take next.</source>
        <translation>만들었지만 아직 확장하지 않은 노드가 프런티어입니다. 다음에 무엇을 꺼내느냐에 따라 탐색이 달라집니다.</translation>
    </message>
    <message>
        <source>A queue</source>
        <translation>큐</translation>
    </message>
    <message>
        <source>Breadth-first search keeps its frontier in a queue. New nodes join at the back.</source>
        <translation>너비 우선 탐색은 프런티어를 큐에 둡니다. 새 노드는 맨 뒤에 섭니다.</translation>
    </message>
    <message>
        <source>Is the next node to be expanded at g = 1, or at g = 2?</source>
        <translation>다음에 확장할 노드는 g = 1일까요, g = 2일까요?</translation>
    </message>
    <message>
        <source>At g = 1. The oldest node goes first, so each layer is finished before the next begins.</source>
        <translation>g = 1입니다. 가장 오래된 노드가 먼저이므로 한 층을 끝낸 뒤 다음 층으로 갑니다.</translation>
    </message>
    <message>
        <source>Layer by layer</source>
        <translation>한 층씩</translation>
    </message>
    <message>
        <source>After {nodes} nodes it meets the target at g = {best}. Every shorter path has been tried, so none can be better.</source>
        <translation>노드 {nodes}개 만에 g = {best}에서 목표를 만납니다. 더 짧은 경로는 모두 시도했으므로 더 나은 해는 없습니다.</translation>
    </message>
    <message>
        <source>The price is memory: the frontier grows with each layer.</source>
        <translation>대가는 메모리입니다. 프런티어는 층마다 커집니다.</translation>
    </message>
    <message>
        <source>Already reached</source>
        <translation>이미 도달한 상태</translation>
    </message>
    <message>
        <source>Two paths can lead to one state. The search keeps a table of the states that it has reached.</source>
        <translation>두 경로가 같은 상태에 이를 수 있습니다. 탐색은 도달한 상태의 표를 둡니다.</translation>
    </message>
    <message>
        <source>This state is in the table already, so its node is dropped. Without the table, the search would do the same work again.</source>
        <translation>이 상태는 이미 표에 있으므로 노드를 버립니다. 표가 없으면 같은 일을 되풀이하게 됩니다.</translation>
    </message>
    <message>
        <source>A stack</source>
        <translation>스택</translation>
    </message>
    <message>
        <source>A long way round</source>
        <translation>멀리 돌아가는 길</translation>
    </message>
    <message>
        <source>It does reach the target, but its path has {best} moves. Nine would do.</source>
        <translation>목표에 닿기는 하지만 경로의 이동은 {best}번입니다. 아홉 번이면 충분합니다.</translation>
    </message>
    <message>
        <source>Depth-first search finds a solution, and says nothing of how good that is.</source>
        <translation>깊이 우선 탐색은 해를 찾지만, 그 해가 얼마나 좋은지는 말하지 못합니다.</translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation>반복 심화</translation>
    </message>
    <message>
        <source>Search depth-first to depth 0, then 1, then 2, and so on. The first solution is the shortest, and only one path is ever in memory.</source>
        <translation>깊이 0, 1, 2… 순으로 깊이 우선 탐색합니다. 첫 해가 최단이고, 메모리에는 늘 경로 하나만 있습니다.</translation>
    </message>
    <message>
        <source>Uniform cost</source>
        <translation>균일 비용</translation>
    </message>
    <message>
        <source>Where moves differ in cost, the frontier is a heap, and the node with the lowest g goes first. This is Dijkstra&apos;s method.</source>
        <translation>이동마다 비용이 다르면 프런티어를 힙으로 두고 g가 가장 작은 노드를 먼저 꺼냅니다. 이것이 다익스트라 방법입니다.</translation>
    </message>
    <message>
        <source>Here every move costs 1, so it goes layer by layer too.</source>
        <translation>여기서는 모든 이동의 비용이 1이므로 역시 한 층씩 나아갑니다.</translation>
    </message>
    <message>
        <source>From both ends</source>
        <translation>양 끝에서</translation>
    </message>
    <message>
        <source>Two shallow searches are far smaller than one deep one. One grows from the start, and one from the target.</source>
        <translation>얕은 탐색 둘은 깊은 탐색 하나보다 훨씬 작습니다. 하나는 시작에서, 하나는 목표에서 자랍니다.</translation>
    </message>
    <message>
        <source>They meet after only {nodes} nodes.</source>
        <translation>노드 {nodes}개 만에 만납니다.</translation>
    </message>
    <message>
        <source>No way there</source>
        <translation>갈 수 없는 목표</translation>
    </message>
    <message>
        <source>Here only 14 and 15 are swapped. A search would have to try ten million million states to rule the target out.</source>
        <translation>14와 15만 맞바뀌어 있습니다. 탐색으로 불가능함을 보이려면 10조 개의 상태를 살펴야 합니다.</translation>
    </message>
    <message>
        <source>An invariant does it at once: no move can change the parity.</source>
        <translation>불변량을 쓰면 단번에 됩니다. 어떤 이동도 홀짝성을 바꾸지 못합니다.</translation>
    </message>
    <message>
        <source>A* and its estimates</source>
        <translation>A*와 추정값</translation>
    </message>
    <message>
        <source>f = g + h, what a better estimate buys, and what a weight gives up.</source>
        <translation>f = g + h, 더 나은 추정값의 효과, 가중치로 잃는 것.</translation>
    </message>
    <message>
        <source>An estimate</source>
        <translation>추정값</translation>
    </message>
    <message>
        <source>How far is the target? Count the rows and columns that each tile must cross, and add them up. That is the Manhattan distance, h.</source>
        <translation>목표는 얼마나 멀까요? 각 타일이 건너야 할 행과 열을 세어 더합니다. 이것이 맨해튼 거리 h입니다.</translation>
    </message>
    <message>
        <source>f = g + h</source>
        <translation>f = g + h</translation>
    </message>
    <message>
        <source>g is the cost so far, and h the estimate of the rest. No solution through a node can be shorter than their sum, f.</source>
        <translation>g는 지금까지의 비용, h는 나머지의 추정값입니다. 그 노드를 지나는 해는 둘의 합 f보다 짧을 수 없습니다.</translation>
    </message>
    <message>
        <source>Each node of the tree shows its f.</source>
        <translation>트리의 각 노드에 f가 적혀 있습니다.</translation>
    </message>
    <message>
        <source>The lowest f first</source>
        <translation>f가 작은 것부터</translation>
    </message>
    <message>
        <source>A* keeps its frontier in a heap.</source>
        <translation>A*는 프런티어를 힙에 둡니다.</translation>
    </message>
    <message>
        <source>Five nodes are waiting. Which of them does it take?</source>
        <translation>노드 다섯 개가 기다립니다. 어느 것을 꺼낼까요?</translation>
    </message>
    <message>
        <source>The one with f = 5. The four with f = 7 must wait, though two of them are older.</source>
        <translation>f = 5인 노드입니다. f = 7인 넷은 그중 둘이 더 오래되었어도 기다려야 합니다.</translation>
    </message>
    <message>
        <source>Straight to the target</source>
        <translation>목표로 곧장</translation>
    </message>
    <message>
        <source>After {nodes} nodes, the target comes out of the heap with f = {best}.</source>
        <translation>노드 {nodes}개를 만든 뒤 f = {best}인 목표가 힙에서 나옵니다.</translation>
    </message>
    <message>
        <source>Every node that is still waiting has f = 7, so none of them can lead to anything shorter.</source>
        <translation>기다리는 노드는 모두 f = 7이므로 더 짧은 해로 이어질 수 없습니다.</translation>
    </message>
    <message>
        <source>Greedy search</source>
        <translation>탐욕 탐색</translation>
    </message>
    <message>
        <source>But its solution has {best} moves, where 23 would do.</source>
        <translation>하지만 해의 이동은 {best}번입니다. 23번이면 충분합니다.</translation>
    </message>
    <message>
        <source>A weak estimate</source>
        <translation>약한 추정값</translation>
    </message>
    <message>
        <source>It must expand every node whose f is below the true length, and with a low h there are many.</source>
        <translation>f가 실제 길이보다 작은 노드는 모두 확장해야 하는데, h가 낮으면 그런 노드가 많습니다.</translation>
    </message>
    <message>
        <source>A better estimate</source>
        <translation>더 나은 추정값</translation>
    </message>
    <message>
        <source>The Manhattan distance is never lower than that count, and is still never too high.</source>
        <translation>맨해튼 거리는 그 개수보다 낮지 않으면서도 과대평가하지 않습니다.</translation>
    </message>
    <message>
        <source>The answer is the same, but it now takes {nodes} nodes.</source>
        <translation>답은 같지만 이제 노드 {nodes}개면 됩니다.</translation>
    </message>
    <message>
        <source>Better still</source>
        <translation>더욱 좋게</translation>
    </message>
    <message>
        <source>A weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>IDA*</translation>
    </message>
    <message>
        <source>A* keeps every node, and soon runs out of memory. IDA* searches depth-first, cuts off each path whose f passes a limit, and then raises the limit.</source>
        <translation>A*는 모든 노드를 보관해 곧 메모리가 바닥납니다. IDA*는 깊이 우선으로 탐색하며 f가 한도를 넘는 경로를 자르고, 그다음 한도를 올립니다.</translation>
    </message>
    <message>
        <source>It makes {nodes} nodes, but holds only one path.</source>
        <translation>노드는 {nodes}개 만들지만 보관하는 것은 경로 하나뿐입니다.</translation>
    </message>
    <message>
        <source>Pattern databases</source>
        <translation>패턴 데이터베이스</translation>
    </message>
    <message>
        <source>Branch and bound</source>
        <translation>분기 한정</translation>
    </message>
    <message>
        <source>The knapsack, its fractional bound, and three orders for the live nodes.</source>
        <translation>배낭, 분수 한계값, 활성 노드의 세 가지 순서.</translation>
    </message>
    <message>
        <source>The knapsack</source>
        <translation>배낭 문제</translation>
    </message>
    <message>
        <source>Each item has a weight and a value, and there is room for 15. Which items are worth the most?</source>
        <translation>항목마다 무게와 가치가 있고 용량은 15입니다. 어떤 항목을 골라야 가치가 가장 클까요?</translation>
    </message>
    <message>
        <source>Each level of the tree takes or leaves one item, the best value for its weight first.</source>
        <translation>트리의 각 단계에서 항목 하나를 넣을지 정합니다. 무게당 가치가 높은 순서입니다.</translation>
    </message>
    <message>
        <source>Suppose that items could be cut. Then the best is to take them in order, and cut the last one to fit.</source>
        <translation>항목을 자를 수 있다고 해 봅시다. 그러면 차례로 넣고 마지막 것을 잘라 채우는 것이 최선입니다.</translation>
    </message>
    <message>
        <source>No choice of whole items can be worth more than that. It is a bound: here, 38.</source>
        <translation>항목을 통째로 어떻게 골라도 이보다 나을 수 없습니다. 이것이 한계값이며, 여기서는 38입니다.</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>분기</translation>
    </message>
    <message>
        <source>The root has two children: take the first item, or leave it. Each node shows its own bound.</source>
        <translation>루트에는 자식이 둘 있습니다. 첫 항목을 넣거나 뺍니다. 각 노드에 한계값이 적혀 있습니다.</translation>
    </message>
    <message>
        <source>Without that item, nothing is worth more than 32.</source>
        <translation>그 항목을 빼면 가치는 32를 넘지 못합니다.</translation>
    </message>
    <message>
        <source>The best bound first</source>
        <translation>한계값이 좋은 것부터</translation>
    </message>
    <message>
        <source>Least-cost search keeps its live nodes in a heap. A node&apos;s items are already a solution, and the best of those so far is the record.</source>
        <translation>최소 비용 탐색은 활성 노드를 힙에 둡니다. 노드에서 고른 항목은 그 자체로 해이고, 지금까지의 최선이 기록입니다.</translation>
    </message>
    <message>
        <source>The three filled nodes are live. Which becomes the E-node?</source>
        <translation>색이 채워진 세 노드가 활성 노드입니다. 어느 것이 E-노드가 될까요?</translation>
    </message>
    <message>
        <source>The one whose bound is 38. It is the most promising.</source>
        <translation>한계값이 38인 노드입니다. 가장 유망하기 때문입니다.</translation>
    </message>
    <message>
        <source>A record kills</source>
        <translation>기록이 가지를 친다</translation>
    </message>
    <message>
        <source>Which live node is no longer worth expanding?</source>
        <translation>더는 확장할 가치가 없는 활성 노드는 어느 것일까요?</translation>
    </message>
    <message>
        <source>The one whose bound is 32. Nothing below it can beat the record, so its whole subtree is never made.</source>
        <translation>한계값이 32인 노드입니다. 그 아래에서는 기록을 넘을 수 없으므로 부분 트리 전체가 만들어지지 않습니다.</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>증명</translation>
    </message>
    <message>
        <source>A record of {best} has killed the last live node.</source>
        <translation>기록 {best}에 마지막 활성 노드까지 가지치기되었습니다.</translation>
    </message>
    <message>
        <source>Every other subset lies below a node that was too heavy or could not win. That proves the record best, after {nodes} nodes.</source>
        <translation>다른 부분집합은 모두 너무 무겁거나 이길 수 없는 노드 아래에 있습니다. 이로써 노드 {nodes}개 만에 기록이 최선임이 증명됩니다.</translation>
    </message>
    <message>
        <source>First in, first out</source>
        <translation>선입선출</translation>
    </message>
    <message>
        <source>With ten items, the whole tree has 2,046 nodes. FIFO search keeps its live nodes in a queue, and goes level by level.</source>
        <translation>항목이 열 개이면 트리 전체는 노드 2,046개입니다. FIFO 탐색은 활성 노드를 큐에 두고 한 단계씩 나아갑니다.</translation>
    </message>
    <message>
        <source>Good records come late, so it makes {nodes} nodes.</source>
        <translation>좋은 기록이 늦게 나오므로 노드를 {nodes}개 만듭니다.</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>깊이 우선</translation>
    </message>
    <message>
        <source>With a stack, the search dives to a good record at once, and then prunes with it. It makes {nodes} nodes, and few are live at any time.</source>
        <translation>스택을 쓰면 곧바로 내려가 좋은 기록을 얻고 그것으로 가지치기합니다. 노드는 {nodes}개 만들며, 동시에 활성인 노드는 적습니다.</translation>
    </message>
    <message>
        <source>Least cost</source>
        <translation>최소 비용</translation>
    </message>
    <message>
        <source>With a heap, it makes {nodes} nodes. It never expands a node whose bound is below the best profit, {best}.</source>
        <translation>힙을 쓰면 노드 {nodes}개를 만듭니다. 한계값이 최대 이익 {best}보다 낮은 노드는 결코 확장하지 않습니다.</translation>
    </message>
    <message>
        <source>The same in a maze</source>
        <translation>미로에서도 똑같이</translation>
    </message>
    <message>
        <source>Any puzzle with a bound will do. Here a node is a route so far.</source>
        <translation>한계값이 있는 퍼즐이면 무엇이든 됩니다. 여기서 노드는 지금까지의 경로입니다.</translation>
    </message>
    <message>
        <source>Arc consistency and orderings</source>
        <translation>아크 일관성과 순서 정하기</translation>
    </message>
    <message>
        <source>One backtracking search with four switches: what to infer, which variable, which value, and how far to go back.</source>
        <translation>하나의 백트래킹 탐색과 네 스위치. 무엇을 추론할지, 어느 변수일지, 어느 값일지, 어디까지 돌아갈지.</translation>
    </message>
    <message>
        <source>The four-queens tree</source>
        <translation>4-퀸의 트리</translation>
    </message>
    <message>
        <source>Each row is a variable, and its four cells are its values. The constraint between two rows is that their queens must not attack each other.</source>
        <translation>각 행이 변수이고, 그 네 칸이 값입니다. 두 행 사이의 제약은 퀸이 서로 공격하지 않는 것입니다.</translation>
    </message>
    <message>
        <source>Every cell tried is a node. Plain backtracking needs {nodes} to reach a solution, and {dead ends} of them clash at once.</source>
        <translation>시도한 칸 하나하나가 노드입니다. 단순한 백트래킹은 해까지 {nodes}개가 필요하고, 그중 {dead ends}개는 곧바로 충돌합니다.</translation>
    </message>
    <message>
        <source>Forward checking</source>
        <translation>전방 검사</translation>
    </message>
    <message>
        <source>The values that a variable has left are its domain. After each choice, strike out every value that clashes with it.</source>
        <translation>변수에 남은 값을 도메인이라고 합니다. 선택할 때마다 그와 충돌하는 값을 모두 지웁니다.</translation>
    </message>
    <message>
        <source>Two queens stand, and neither attacks the other. Why go no further?</source>
        <translation>두 퀸은 서로 공격하지 않습니다. 왜 더 나아가지 않을까요?</translation>
    </message>
    <message>
        <source>The row y=2 has an empty domain. We know that without trying any of its cells.</source>
        <translation>y=2 행의 도메인이 비었습니다. 그 행의 칸을 하나도 시도하지 않고 알 수 있습니다.</translation>
    </message>
    <message>
        <source>A smaller tree</source>
        <translation>작아진 트리</translation>
    </message>
    <message>
        <source>A value that is struck out is never tried, so {nodes} nodes are left of the 26.</source>
        <translation>지운 값은 시도하지 않으므로 노드 26개가 {nodes}개로 줄어듭니다.</translation>
    </message>
    <message>
        <source>Yet the corner queen still costs four of them. Could we see sooner that she is wrong?</source>
        <translation>그래도 모서리의 퀸에 네 개가 듭니다. 틀렸다는 것을 더 일찍 알 수 없을까요?</translation>
    </message>
    <message>
        <source>An arc</source>
        <translation>아크</translation>
    </message>
    <message>
        <source>The arc from one variable to another is consistent if each value of the first has a partner in the second: a value that it does not clash with.</source>
        <translation>한 변수의 모든 값이 다른 변수에 짝(충돌하지 않는 값)을 가지면, 앞에서 뒤로 가는 아크는 일관적입니다.</translation>
    </message>
    <message>
        <source>Here the row y=2 has only (1,2) left, and a queen there attacks (2,1). So revising the arc strikes out (2,1).</source>
        <translation>y=2 행에는 (1,2)만 남았고, 그곳의 퀸은 (2,1)을 공격합니다. 그래서 아크를 수정하면 (2,1)이 지워집니다.</translation>
    </message>
    <message>
        <source>AC-3 passes each loss on</source>
        <translation>AC-3은 영향을 전파한다</translation>
    </message>
    <message>
        <source>The value that went may have been the only partner of another. So the arcs that point to its row join the queue again.</source>
        <translation>지워진 값이 다른 값의 유일한 짝이었을 수 있습니다. 그래서 그 행으로 향하는 아크를 큐에 다시 넣습니다.</translation>
    </message>
    <message>
        <source>AC-3 goes on until the queue is empty, or a domain is.</source>
        <translation>AC-3은 큐나 어느 도메인이 빌 때까지 계속합니다.</translation>
    </message>
    <message>
        <source>Refuted without a second queen</source>
        <translation>둘째 퀸 없이 반박</translation>
    </message>
    <message>
        <source>The next arc empties the row y=3. The corner queen is refuted at her own node.</source>
        <translation>다음 아크에서 y=3 행이 빕니다. 모서리의 퀸은 자기 노드에서 바로 반박됩니다.</translation>
    </message>
    <message>
        <source>With AC-3 the solution takes 5 nodes, but each may revise many arcs. Fewer nodes need not mean less time.</source>
        <translation>AC-3으로는 해까지 노드 5개면 되지만, 노드마다 많은 아크를 수정할 수 있습니다. 노드가 적다고 시간도 적은 것은 아닙니다.</translation>
    </message>
    <message>
        <source>Which variable? Fail first</source>
        <translation>어느 변수? 먼저 실패하기</translation>
    </message>
    <message>
        <source>In a sudoku the variables are the blanks. Each must be filled in the end, so take the one with the fewest values left: its mistakes show soonest.</source>
        <translation>스도쿠에서는 빈칸이 변수입니다. 어차피 모두 채워야 하므로 남은 값이 가장 적은 것을 고릅니다. 실수가 가장 빨리 드러납니다.</translation>
    </message>
    <message>
        <source>Which value? Fail last</source>
        <translation>어느 값? 나중에 실패하기</translation>
    </message>
    <message>
        <source>One solution is enough, so first try the value that leaves the neighbours the most.</source>
        <translation>해는 하나면 충분하므로, 이웃에 가장 많이 남기는 값부터 시도합니다.</translation>
    </message>
    <message>
        <source>r1c5 can be 5 or 7. Which of them strikes out fewer candidates in its row, column and box?</source>
        <translation>r1c5는 5 또는 7입니다. 행, 열, 박스에서 후보를 덜 지우는 쪽은 어느 것일까요?</translation>
    </message>
    <message>
        <source>Who is to blame?</source>
        <translation>원인은 누구?</translation>
    </message>
    <message>
        <source>Every cell of the last row has failed. Blame each on the earliest queen that attacks it: those queens are the row’s conflict set.</source>
        <translation>마지막 행의 칸이 모두 실패했습니다. 각 칸의 원인을 그 칸을 공격하는 가장 이른 퀸으로 봅니다. 그 퀸들이 이 행의 충돌 집합입니다.</translation>
    </message>
    <message>
        <source>Would it help to move the latest queen, on (3,4)?</source>
        <translation>마지막에 놓은 (3,4)의 퀸을 옮기면 도움이 될까요?</translation>
    </message>
    <message>
        <source>No. She is not in the conflict set: the four queens above her attack the whole row.</source>
        <translation>아니요. 충돌 집합에 없습니다. 위의 네 퀸만으로 행 전체가 공격받습니다.</translation>
    </message>
    <message>
        <source>Jump back</source>
        <translation>건너뛰어 돌아가기</translation>
    </message>
    <message>
        <source>So the search jumps to the latest choice in the set, the queen on (1,3). The untried cells of the row y=4 are skipped.</source>
        <translation>그래서 집합에서 가장 최근 선택인 (1,3)의 퀸으로 돌아갑니다. y=4 행의 시도하지 않은 칸은 건너뜁니다.</translation>
    </message>
    <message>
        <source>The switches together</source>
        <translation>스위치를 모두 켜면</translation>
    </message>
    <message>
        <source>With every switch off, this sudoku takes 255,579 nodes. Forward checking leaves 21,829, and the two orderings then leave 84.</source>
        <translation>스위치를 모두 끄면 이 스도쿠에 노드 255,579개가 듭니다. 전방 검사로 21,829개가 되고, 두 순서 정하기까지 쓰면 84개가 됩니다.</translation>
    </message>
    <message>
        <source>With AC-3 and backjumping too, it takes {nodes}. To weigh one switch, race the engine against itself.</source>
        <translation>AC-3과 백점프까지 쓰면 {nodes}개입니다. 스위치 하나의 효과는 같은 엔진끼리 경주시켜 알아봅니다.</translation>
    </message>
    <message>
        <source>Hill climbing and min-conflicts</source>
        <translation>언덕 오르기와 최소 충돌</translation>
    </message>
    <message>
        <source>Neighbours, plateaus and local minima, and how to place 100 queens in a moment.</source>
        <translation>이웃, 고원, 지역 최소점, 그리고 퀸 100개를 순식간에 놓는 방법.</translation>
    </message>
    <message>
        <source>A board with a cost</source>
        <translation>비용이 있는 보드</translation>
    </message>
    <message>
        <source>Put one queen in every row, anywhere. The cost of the board is the number of pairs that attack each other, even past another queen: here, 9.</source>
        <translation>행마다 퀸을 하나씩 아무 데나 놓습니다. 보드의 비용은 서로 공격하는 쌍의 수이며, 사이에 다른 퀸이 있어도 셉니다. 여기서는 9입니다.</translation>
    </message>
    <message>
        <source>A solution costs 0, so the hill that we climb leads down.</source>
        <translation>해의 비용은 0이므로, 우리가 오르는 언덕은 아래로 향합니다.</translation>
    </message>
    <message>
        <source>Every neighbour</source>
        <translation>모든 이웃</translation>
    </message>
    <message>
        <source>A move takes one queen along her row. Eight queens with seven other cells each make 56 neighbours.</source>
        <translation>한 번의 이동은 퀸 하나를 그 행을 따라 옮깁니다. 퀸 8개에 다른 칸이 7개씩이니 이웃은 56개입니다.</translation>
    </message>
    <message>
        <source>Each number is what the board would cost after that move. The lowest is boxed.</source>
        <translation>각 숫자는 그 이동 뒤의 비용입니다. 가장 낮은 것에 상자를 쳤습니다.</translation>
    </message>
    <message>
        <source>The steepest way down</source>
        <translation>가장 가파른 내리막</translation>
    </message>
    <message>
        <source>Hill climbing makes the best move, and draws lots if there are several.</source>
        <translation>언덕 오르기는 최선의 이동을 하며, 여럿이면 제비를 뽑습니다.</translation>
    </message>
    <message>
        <source>All the numbers are then worked out anew. It looks one move ahead, and remembers nothing.</source>
        <translation>그런 다음 모든 숫자를 새로 계산합니다. 한 수 앞만 보고, 아무것도 기억하지 않습니다.</translation>
    </message>
    <message>
        <source>A plateau</source>
        <translation>고원</translation>
    </message>
    <message>
        <source>After {nodes} moves the cost is 2, and no number on the board is lower. The best neighbours cost just the same: this is a plateau.</source>
        <translation>{nodes}번 이동한 뒤 비용은 2이고, 보드에 그보다 낮은 숫자는 없습니다. 최선의 이웃도 비용이 같습니다. 이것이 고원입니다.</translation>
    </message>
    <message>
        <source>A climb that must always improve ends here. From a random start it solves eight queens only about 14 times in 100.</source>
        <translation>나아지는 이동만 허용하면 여기서 끝납니다. 무작위로 시작하면 8퀸을 100번에 14번쯤만 풉니다.</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>옆걸음</translation>
    </message>
    <message>
        <source>A plateau may have a way down at its far side. So allow sideways moves, which leave the cost as it is: the flat stretch of the plot.</source>
        <translation>고원 저편에 내리막이 있을 수 있습니다. 그래서 비용이 그대로인 옆걸음을 허용합니다. 그래프의 평평한 구간입니다.</translation>
    </message>
    <message>
        <source>With up to 100 of them in a row, about 94 climbs in 100 succeed. The limit is for plateaus with no way down.</source>
        <translation>연달아 100번까지 허용하면 100번에 94번쯤 성공합니다. 한도는 내리막이 없는 고원 때문에 둡니다.</translation>
    </message>
    <message>
        <source>A local minimum</source>
        <translation>지역 최소점</translation>
    </message>
    <message>
        <source>Only one pair of queens is left attacking, so the cost is 1.</source>
        <translation>서로 공격하는 퀸이 한 쌍만 남아 비용은 1입니다.</translation>
    </message>
    <message>
        <source>Look at the numbers. Which move comes next?</source>
        <translation>숫자를 보세요. 다음 이동은 무엇일까요?</translation>
    </message>
    <message>
        <source>None. Every neighbour costs more, so this is a local minimum, and no sideways move can help.</source>
        <translation>없습니다. 모든 이웃의 비용이 더 높으니 지역 최소점이고, 옆걸음도 소용없습니다.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>When it is stuck, it starts afresh from a random board. Each jump in the plot is a restart.</source>
        <translation>막히면 무작위 보드에서 새로 시작합니다. 그래프가 뛰어오르는 곳이 재시작입니다.</translation>
    </message>
    <message>
        <source>The third climb reaches 0. If one climb succeeds with chance p, it takes 1/p climbs on average.</source>
        <translation>세 번째 오르기에서 0에 닿습니다. 한 번에 성공할 확률이 p이면 평균 1/p번이 걸립니다.</translation>
    </message>
    <message>
        <source>One queen at a time</source>
        <translation>한 번에 퀸 하나</translation>
    </message>
    <message>
        <source>Min-conflicts picks one queen that is under attack, and weighs only her row. She goes where the fewest queens attack her.</source>
        <translation>최소 충돌은 공격받는 퀸 하나를 골라 그 행만 따져 봅니다. 퀸은 공격하는 퀸이 가장 적은 칸으로 갑니다.</translation>
    </message>
    <message>
        <source>The grey numbers are moves that it does not look at. Some are better, but a step is far cheaper without them.</source>
        <translation>회색 숫자는 살펴보지 않는 이동입니다. 더 좋은 것도 있지만, 이를 건너뛰면 한 단계가 훨씬 가볍습니다.</translation>
    </message>
    <message>
        <source>A hundred queens</source>
        <translation>퀸 100개</translation>
    </message>
    <message>
        <source>There are 100¹⁰⁰ ways to put a queen in every row. Min-conflicts finds a solution in {nodes} moves.</source>
        <translation>행마다 퀸을 하나씩 놓는 방법은 100¹⁰⁰가지입니다. 최소 충돌은 {nodes}번의 이동으로 해를 찾습니다.</translation>
    </message>
    <message>
        <source>It works so well because the solutions are many, and lie all over this space.</source>
        <translation>이렇게 잘 되는 것은 해가 많고, 이 공간 곳곳에 퍼져 있기 때문입니다.</translation>
    </message>
    <message>
        <source>The same method on a sudoku</source>
        <translation>같은 방법을 스도쿠에</translation>
    </message>
    <message>
        <source>This grid has just one solution, so it is easy to get stuck. That is why min-conflicts now and then takes a random digit.</source>
        <translation>이 격자는 해가 하나뿐이라 막히기 쉽습니다. 그래서 최소 충돌은 가끔 숫자를 무작위로 고릅니다.</translation>
    </message>
    <message>
        <source>Stuck is not a proof</source>
        <translation>막힌 것은 증명이 아니다</translation>
    </message>
    <message>
        <source>Here are ten climbs with three queens. Not one of them reaches 0.</source>
        <translation>퀸 3개로 열 번 올랐습니다. 한 번도 0에 닿지 못했습니다.</translation>
    </message>
    <message>
        <source>Has hill climbing shown that there is no solution?</source>
        <translation>언덕 오르기가 해가 없음을 보인 것일까요?</translation>
    </message>
    <message>
        <source>No. There is indeed none, but an unlucky run on a board that has one ends just the same way. Only a complete search can prove it.</source>
        <translation>아닙니다. 실제로 해는 없지만, 해가 있는 보드에서도 운이 나쁘면 똑같이 끝납니다. 증명은 완전 탐색만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Several have two. Among them, prefer a high degree: r1c5 sees 12 other blanks, and none of its rivals sees more.</source>
        <translation>값이 둘인 칸은 여럿입니다. 그중에서는 차수가 높은 것을 고릅니다. r1c5는 다른 빈칸 12개와 이웃하고, 이보다 많은 경쟁자는 없습니다.</translation>
    </message>
    <message>
        <source>The 5 strikes out four candidates, and the 7 would strike out eleven. So the 5 is the least constraining.</source>
        <translation>5는 후보 4개를 지우고, 7은 11개를 지웁니다. 그래서 제약이 최소인 값은 5입니다.</translation>
    </message>
    <message>
        <source>The rest of the blame will pass to her row, y=3, so no solution is ever jumped over.</source>
        <translation>나머지 원인은 그 퀸의 행인 y=3 행이 넘겨받으므로, 해를 건너뛰는 일은 없습니다.</translation>
    </message>
    <message>
        <source>Now the variables are the blanks. Beside each digit are the others that the givens allow there, each with the cost that it would give. Only those of the framed cell are weighed.</source>
        <translation>이번에는 빈칸이 변수입니다. 각 숫자 옆에는 단서가 허용하는 다른 숫자와 그때의 비용이 있습니다. 비교하는 것은 테두리가 있는 칸의 것뿐입니다.</translation>
    </message>
    <message>
        <source>Depth-first search keeps its frontier on a stack. The newest children go on top.</source>
        <translation>깊이 우선 탐색은 프런티어를 스택에 둡니다. 새 자식이 위에 쌓입니다.</translation>
    </message>
    <message>
        <source>Is the next node to be expanded at g = 1, or at g = 4?</source>
        <translation>다음에 확장할 노드는 g = 1일까요, g = 4일까요?</translation>
    </message>
    <message>
        <source>At g = 4. It always goes on from the deepest node, and the shallow ones wait.</source>
        <translation>g = 4입니다. 항상 가장 깊은 노드에서 나아가고, 얕은 노드는 기다립니다.</translation>
    </message>
    <message>
        <source>Each round repeats the one before. But a whole round is about as large as all the earlier ones together, so little is wasted. The last stops at the target.</source>
        <translation>각 반복은 앞의 반복을 되풀이합니다. 하지만 반복 하나가 앞의 모든 반복을 합친 것과 비슷한 크기라 낭비는 적습니다. 마지막 반복은 목표에서 멈춥니다.</translation>
    </message>
    <message>
        <source>Here h is 5. A move brings one tile one step nearer at most, so h is never too high: it is admissible.</source>
        <translation>여기서 h는 5입니다. 한 번의 이동으로는 타일 하나가 한 칸 가까워질 뿐이므로 h는 결코 과대평가하지 않습니다. 이를 허용적이라고 합니다.</translation>
    </message>
    <message>
        <source>Now a puzzle that takes {best} moves. The count of misplaced tiles is an estimate too, but a low one. With it A* makes {nodes} nodes.</source>
        <translation>이번에는 {best}번 이동해야 하는 퍼즐입니다. 제자리가 아닌 타일 수도 추정값이지만 낮습니다. 이것으로 A*는 노드를 {nodes}개 만듭니다.</translation>
    </message>
    <message>
        <source>Tiles 8 and 2 are both in their own column, but in the wrong order. One must step out and back to let the other pass: a linear conflict.</source>
        <translation>8번과 2번 타일은 둘 다 자기 열에 있지만 순서가 뒤바뀌었습니다. 하나가 나갔다 돌아와야 지나칠 수 있습니다. 이것이 선형 충돌입니다.</translation>
    </message>
    <message>
        <source>That is two more moves, so h rises from 13 to 15. A* then needs 1,038 nodes.</source>
        <translation>두 번 더 이동하므로 h는 13에서 15로 오릅니다. 그러면 A*는 노드 1,038개면 됩니다.</translation>
    </message>
    <message>
        <source>Greedy search looks at h alone, and forgets the cost so far. It needs only {nodes} nodes.</source>
        <translation>탐욕 탐색은 h만 보고 지금까지의 비용은 잊습니다. 노드 {nodes}개면 됩니다.</translation>
    </message>
    <message>
        <source>With f = g + 3h, the search hurries towards the target.</source>
        <translation>f = g + 3h로 하면 탐색은 목표로 서둘러 갑니다.</translation>
    </message>
    <message>
        <source>The target is about to come out of the heap. Is its path the shortest?</source>
        <translation>곧 목표가 힙에서 나옵니다. 그 경로는 최단일까요?</translation>
    </message>
    <message>
        <source>Not here: it has {best} moves, after {nodes} nodes. 3h can be too high, so the guarantee is gone.</source>
        <translation>여기서는 아닙니다. 노드 {nodes}개 만에 찾은, {best}번 이동하는 경로입니다. 3h는 너무 클 수 있어 보장이 사라집니다.</translation>
    </message>
    <message>
        <source>The best estimates come from tables. The tiles are split into groups A, B and C, and a table holds the fewest moves that bring one group home, from every placement.</source>
        <translation>가장 좋은 추정값은 표에서 나옵니다. 타일을 그룹 A, B, C로 나누고, 각 표에는 한 그룹을 모든 배치에서 제자리로 돌리는 최소 이동 횟수가 있습니다.</translation>
    </message>
    <message>
        <source>With their sum as h, IDA* solves this 15-puzzle in 46 moves, after 25,741 nodes. Play on to see it.</source>
        <translation>그 합을 h로 쓰면 IDA*는 이 15-퍼즐을 노드 25,741개 만에 46번의 이동으로 풉니다. 재생해서 확인해 보세요.</translation>
    </message>
    <message>
        <source>Three items make a record of {best}. Their node is green, and like every node it shows its bound.</source>
        <translation>세 항목으로 세운 기록은 {best}입니다. 그 노드는 초록색이고, 다른 노드처럼 한계값이 적혀 있습니다.</translation>
    </message>
    <message>
        <source>Some unused roads can no longer be part of a route to the goal. The bound takes all the others: every addition, and then every multiplier.</source>
        <translation>쓰지 않은 길 가운데에는 이제 도착점으로 가는 경로에 들 수 없는 것이 있습니다. 한계값은 나머지 길을 모두 씁니다. 먼저 덧셈, 그다음 곱셈입니다.</translation>
    </message>
    <message>
        <source>Write your own solver</source>
        <translation>솔버 직접 만들기</translation>
    </message>
    <message>
        <source>A sudoku solver in Python, from an empty file to a search that you can watch and mend.</source>
        <translation>빈 파일에서 관찰하고 고칠 수 있는 탐색까지, Python으로 스도쿠 솔버를 만듭니다.</translation>
    </message>
    <message>
        <source>Start with the puzzle</source>
        <translation>퍼즐부터 받기</translation>
    </message>
    <message>
        <source>One import gives us the puzzle. Its grid is a plain list, row by row, with 0 for a blank.</source>
        <translation>임포트 하나로 퍼즐을 받습니다. grid는 행 순서로 된 평범한 리스트이고, 빈칸은 0입니다.</translation>
    </message>
    <message>
        <source>The pictures in this lesson come from the built-in backtracking, which makes the same choices as our finished program.</source>
        <translation>이 수업의 그림은 내장 백트래킹이 그린 것으로, 완성된 프로그램과 같은 선택을 합니다.</translation>
    </message>
    <message>
        <source>Pick a blank</source>
        <translation>빈칸 고르기</translation>
    </message>
    <message>
        <source>A search makes one decision, and leaves the rest to another search.</source>
        <translation>탐색은 하나만 결정하고, 나머지는 다음 탐색에 맡깁니다.</translation>
    </message>
    <message>
        <source>Our decision is a digit for the first blank in the list.</source>
        <translation>여기서 결정할 것은 리스트의 첫 빈칸에 넣을 숫자입니다.</translation>
    </message>
    <message>
        <source>Try every digit</source>
        <translation>모든 숫자 시도하기</translation>
    </message>
    <message>
        <source>The with block marks a choice. Tansaku draws a node when the block begins, and takes the choice back when it ends.</source>
        <translation>with 블록이 선택 하나를 나타냅니다. Tansaku는 블록이 시작할 때 노드를 그리고, 끝날 때 선택을 되돌립니다.</translation>
    </message>
    <message>
        <source>Python&apos;s range stops short of its end, so it needs the + 1.</source>
        <translation>Python의 range는 끝 값을 포함하지 않으므로 + 1이 필요합니다.</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>들어갈 수 있을까?</translation>
    </message>
    <message>
        <source>A digit fits if its row, box and column do not hold it yet. One that does not fit is a dead end, and we say so.</source>
        <translation>행, 박스, 열 어디에도 아직 없는 숫자는 들어갈 수 있습니다. 그렇지 않으면 막다른 곳이므로 그렇게 알립니다.</translation>
    </message>
    <message>
        <source>The next digit to try is 1, in r1c2. Does it fit?</source>
        <translation>다음에 시도할 것은 r1c2의 1입니다. 들어갈 수 있을까요?</translation>
    </message>
    <message>
        <source>No. Its row already has a 1, so nothing below that choice is searched.</source>
        <translation>아니요. 같은 행에 이미 1이 있으므로 그 선택 아래는 탐색하지 않습니다.</translation>
    </message>
    <message>
        <source>Go deeper</source>
        <translation>더 깊이 가기</translation>
    </message>
    <message>
        <source>Write the digit into the grid, and search again. Each call fills one more blank, so each level of the tree is one cell.</source>
        <translation>숫자를 grid에 쓰고 다시 탐색합니다. 호출할 때마다 빈칸이 하나 채워지므로 트리의 한 단이 한 칸입니다.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>When the inner search returns, it has tried everything below this digit.</source>
        <translation>안쪽 탐색이 돌아오면 이 숫자 아래는 모두 시도한 것입니다.</translation>
    </message>
    <message>
        <source>What goes wrong without the new line?</source>
        <translation>새 줄이 없으면 무엇이 잘못될까요?</translation>
    </message>
    <message>
        <source>The old digit stays in the grid, and blocks digits that would have fitted. A solution is missed.</source>
        <translation>예전 숫자가 grid에 남아, 들어갈 수 있었던 숫자를 막습니다. 그래서 해를 놓칩니다.</translation>
    </message>
    <message>
        <source>Hand it in</source>
        <translation>해 제출하기</translation>
    </message>
    <message>
        <source>With no blank left, the grid is a solution. Tansaku checks it.</source>
        <translation>빈칸이 없으면 grid가 해입니다. Tansaku가 그것을 검증합니다.</translation>
    </message>
    <message>
        <source>If the search runs out, the last line claims that there is nothing more to find. Tansaku checks that too. This grid took {nodes} nodes.</source>
        <translation>탐색이 다하면 마지막 줄이 더 찾을 것이 없다고 주장합니다. Tansaku는 그것도 검증합니다. 이 퍼즐에는 노드 {nodes}개가 들었습니다.</translation>
    </message>
    <message>
        <source>Now it is your turn</source>
        <translation>이제 여러분 차례</translation>
    </message>
    <message>
        <source>Then break it: leave the box out of fits, or never take a digit back. Save, run it again, and press Find my bug.</source>
        <translation>그다음 망가뜨려 보세요. fits에서 박스를 빼거나 숫자를 되돌리지 않게 합니다. 저장하고 다시 실행한 뒤 버그 찾기를 누르세요.</translation>
    </message>
    <message>
        <source>Press Try it yourself, and then My solver, New, Backtracking. That saves a solver like this one, and runs it.</source>
        <translation>직접 해 보기를 누른 뒤 내 솔버, 새로 만들기, 백트래킹을 차례로 고르세요. 이런 솔버가 저장되고 실행됩니다.</translation>
    </message>
    <message>
        <source>Each point was proved as this plot was drawn.</source>
        <translation>모든 점은 이 그래프를 그리면서 증명한 것입니다.</translation>
    </message>
    <message>
        <source>Let them attack</source>
        <translation>서로 공격해도 된다면</translation>
    </message>
    <message>
        <source>A cover leaves no cell free either, but its queens may attack each other.</source>
        <translation>덮개도 안전한 칸을 남기지 않지만, 퀸끼리 서로 공격해도 됩니다.</translation>
    </message>
    <message>
        <source>The central 2×2×2 block covers the 6-cube with eight queens, one fewer than peaceful queens need. Point at a queen to see her rays.</source>
        <translation>가운데 2×2×2 블록은 퀸 여덟 개로 6-큐브를 덮습니다. 서로 공격하지 않는 배치보다 하나 적습니다. 퀸을 가리키면 공격선이 보입니다.</translation>
    </message>
    <message>
        <source>No cover is smaller</source>
        <translation>더 작은 덮개는 없다</translation>
    </message>
    <message>
        <source>The same search, with attacks allowed. Its bound again rises to meet its record.</source>
        <translation>같은 탐색을 공격을 허용하고 실행합니다. 이번에도 한계값이 올라가 기록과 만납니다.</translation>
    </message>
    <message>
        <source>The smallest cover of the 6-cube has {best} queens, proved. The block is not the only one.</source>
        <translation>6-큐브의 최소 덮개는 퀸 {best}개임이 증명되었습니다. 가운데 블록만이 답은 아닙니다.</translation>
    </message>
    <message>
        <source>These seven leave some cells of the 6-cube free. One more queen can cover them all. Where?</source>
        <translation>이 일곱 개로는 6-큐브에 안전한 칸이 남습니다. 퀸 하나만 더 놓으면 모두 덮을 수 있습니다. 어디일까요?</translation>
    </message>
    <message>
        <source>The central block</source>
        <translation>가운데 블록</translation>
    </message>
</context>
<context>
    <name>manual</name>
    <message>
        <source>Architecture</source>
        <translation>설계</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>명령줄</translation>
    </message>
    <message>
        <source>The cube</source>
        <translation>큐브</translation>
    </message>
    <message>
        <source>Drawing and playing</source>
        <translation>그리기와 풀기</translation>
    </message>
    <message>
        <source>Experiments and exports</source>
        <translation>실험과 내보내기</translation>
    </message>
    <message>
        <source>The fast maze engine</source>
        <translation>미로 고속 엔진</translation>
    </message>
    <message>
        <source>The fast queens engine</source>
        <translation>퀸 고속 엔진</translation>
    </message>
    <message>
        <source>The fast sudoku engine</source>
        <translation>스도쿠 고속 엔진</translation>
    </message>
    <message>
        <source>Files and formats</source>
        <translation>파일과 형식</translation>
    </message>
    <message>
        <source>Many machines</source>
        <translation>여러 컴퓨터로</translation>
    </message>
    <message>
        <source>The C++ library</source>
        <translation>C++ 라이브러리</translation>
    </message>
    <message>
        <source>Sudoku methods</source>
        <translation>스도쿠 풀이법</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>성능</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>교사용 안내</translation>
    </message>
    <message>
        <source>Sudoku techniques, ratings and generator</source>
        <translation>스도쿠 기법, 난이도, 생성기</translation>
    </message>
    <message>
        <source>Watching and racing</source>
        <translation>관찰과 경주</translation>
    </message>
    <message>
        <source>Paths and bounds</source>
        <translation>경로와 한계값</translation>
    </message>
    <message>
        <source>Constraint search</source>
        <translation>제약 탐색</translation>
    </message>
    <message>
        <source>Local search</source>
        <translation>지역 탐색</translation>
    </message>
    <message>
        <source>Marking a class</source>
        <translation>학급 채점</translation>
    </message>
    <message>
        <source>Your own solver</source>
        <translation>내 솔버</translation>
    </message>
    <message>
        <source>The program protocol</source>
        <translation>프로그램 프로토콜</translation>
    </message>
    <message>
        <source>Exercises about search</source>
        <translation>탐색 연습 문제</translation>
    </message>
    <message>
        <source>Lesson files</source>
        <translation>수업 파일</translation>
    </message>
</context>
<context>
    <name>tansaku::BackgroundTask</name>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>컴퓨터의 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>Tansaku made a mistake, and claims nothing: %1</source>
        <translation>Tansaku에 오류가 생겨 어떤 결론도 내리지 않습니다: %1</translation>
    </message>
</context>
<context>
    <name>tansaku::BugHunt</name>
    <message>
        <source>Its answer to this puzzle is right. To look further, choose “Check on many puzzles”.</source>
        <translation>이 퍼즐에 대한 답은 맞습니다. 더 살펴보려면 “여러 퍼즐로 검사”를 고르세요.</translation>
    </message>
</context>
<context>
    <name>tansaku::Classroom</name>
    <message>
        <source>The run ended before it reached “%1”.</source>
        <translation>“%1” 지점에 이르기 전에 실행이 끝났습니다.</translation>
    </message>
    <message>
        <source>The search is running on to this slide&apos;s moment…</source>
        <translation>이 슬라이드의 시점까지 탐색하는 중…</translation>
    </message>
</context>
<context>
    <name>tansaku::Comparison</name>
    <message>
        <source>Lane %1: %2</source>
        <translation>레인 %1: %2</translation>
    </message>
    <message>
        <source>This takes two lanes whose engines grow a search tree.</source>
        <translation>탐색 트리를 만드는 엔진의 레인이 두 개 필요합니다.</translation>
    </message>
    <message>
        <source>Laying the two trees over each other…</source>
        <translation>두 트리를 겹치는 중…</translation>
    </message>
    <message>
        <source>Nodes tried by both: %1. Only by lane %2: %3. Only by lane %4: %5.</source>
        <translation>둘 다 시도한 노드: %1. 레인 %2만: %3. 레인 %4만: %5.</translation>
    </message>
    <message>
        <source>Lane %1 was cut short, and might have tried more.</source>
        <translation>%1번 레인은 도중에 중단되어, 더 시도했을 수도 있습니다.</translation>
    </message>
    <message>
        <source>They make their choices in different orders, so their trees soon part.</source>
        <translation>선택하는 순서가 달라서 두 트리는 곧 갈라집니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::CubeCompass</name>
    <message>
        <source>along an axis</source>
        <translation>축 방향</translation>
    </message>
    <message>
        <source>across a face</source>
        <translation>면 대각선</translation>
    </message>
    <message>
        <source>through space</source>
        <translation>공간 대각선</translation>
    </message>
    <message>
        <source>No cell: she is at the edge.</source>
        <translation>가장자리에 있어 칸이 없습니다.</translation>
    </message>
    <message>
        <source>1 cell: %1</source>
        <translation>1칸: %1</translation>
    </message>
    <message>
        <source>%1 cells: %2</source>
        <translation>%1칸: %2</translation>
    </message>
</context>
<context>
    <name>tansaku::DepthsView</name>
    <message>
        <source>dead ends</source>
        <translation>막다른 곳</translation>
    </message>
    <message>
        <source>other nodes</source>
        <translation>그 밖의 노드</translation>
    </message>
    <message>
        <source>nodes at that depth</source>
        <translation>그 깊이의 노드 수</translation>
    </message>
    <message>
        <source>The busiest depth is %1, with %2 of the %3 nodes.</source>
        <translation>가장 많은 깊이는 %1, 노드 %3개 중 %2개입니다.</translation>
    </message>
    <message>
        <source>The busiest depth is %1.</source>
        <translation>가장 많은 깊이: %1</translation>
    </message>
</context>
<context>
    <name>tansaku::DocumentManager</name>
    <message>
        <source>Library</source>
        <translation>퍼즐 모음</translation>
    </message>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>이 컴퓨터에 있는 파일만 열 수 있습니다.</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>붙여 넣은 텍스트</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>파일이 바뀌었습니다</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1” since it was opened or saved here. Replacing it loses those changes.</source>
        <translation>여기서 열거나 저장한 뒤에 다른 창이나 프로그램이 “%1” 파일을 바꿨습니다. 덮어쓰면 그 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>사본 저장…</translation>
    </message>
    <message>
        <source>Replace the saved game?</source>
        <translation>저장된 게임을 덮어쓸까요?</translation>
    </message>
    <message>
        <source>“%1” holds the game as it was before you started again. Replacing it loses that game.</source>
        <translation>“%1”에는 다시 시작하기 전의 게임이 들어 있습니다. 덮어쓰면 그 게임이 사라집니다.</translation>
    </message>
    <message>
        <source>“%1” holds a game on the puzzle as it was before your changes. Replacing it loses that game.</source>
        <translation>“%1”에는 바꾸기 전의 퍼즐로 하던 게임이 들어 있습니다. 덮어쓰면 그 게임이 사라집니다.</translation>
    </message>
    <message>
        <source>An export is not finished</source>
        <translation>내보내기가 끝나지 않았습니다</translation>
    </message>
    <message>
        <source>“%1” is still being made. If you quit now, it will not be saved.</source>
        <translation>“%1” 파일을 아직 만드는 중입니다. 지금 종료하면 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>Quit now</source>
        <translation>지금 종료</translation>
    </message>
    <message>
        <source>Finish it, then quit</source>
        <translation>끝낸 뒤 종료</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>“%1”에 저장하지 않은 변경 내용이 있습니다.</translation>
    </message>
    <message>
        <source>This puzzle is not saved in any file.</source>
        <translation>이 퍼즐은 어느 파일에도 저장되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>“%1” is not saved in any file.</source>
        <translation>“%1” 퍼즐은 어느 파일에도 저장되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>작업을 저장할까요?</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>변경 내용 버리기</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (사본)</translation>
    </message>
    <message>
        <source>Files can be saved only on this computer.</source>
        <translation>파일은 이 컴퓨터에만 저장할 수 있습니다.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>“%1” was not saved, because it has changed on disk.</source>
        <translation>“%1” 파일이 디스크에서 바뀌어 저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>복사했습니다.</translation>
    </message>
    <message>
        <source>Exported as %1.</source>
        <translation>%1 파일로 내보냈습니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::EngineChoice</name>
    <message>
        <source>This engine has no such option.</source>
        <translation>이 엔진에는 그런 옵션이 없습니다.</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>%1부터 %2까지의 수를 입력하세요.</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>%1부터 %2까지의 정수를 입력하세요.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 up.</source>
        <translation>시드는 0 이상의 정수입니다.</translation>
    </message>
    <message>
        <source>“%1” does not take that goal. It is now: %2.</source>
        <translation>“%1” 엔진은 그 목표를 지원하지 않습니다. 바뀐 목표: %2</translation>
    </message>
</context>
<context>
    <name>tansaku::ExerciseMaker</name>
    <message>
        <source>Choose at least one kind of exercise.</source>
        <translation>연습 문제의 종류를 하나 이상 고르세요.</translation>
    </message>
    <message>
        <source>Sheet %1 · seed %2</source>
        <translation>문제지 %1 · 시드 %2</translation>
    </message>
    <message>
        <source>With these options the engine gives no exercise “%1”. Leave it out.</source>
        <translation>이 옵션으로는 엔진에서 “%1” 문제를 만들 수 없습니다. 이 항목을 빼세요.</translation>
    </message>
</context>
<context>
    <name>tansaku::Experiment</name>
    <message>
        <source>%1 of %2 runs</source>
        <translation>실행 %1 / %2회</translation>
    </message>
</context>
<context>
    <name>tansaku::Exporter</name>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 파일로 저장했습니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::FileDialog</name>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
</context>
<context>
    <name>tansaku::FilmMaker</name>
    <message>
        <source>ffmpeg could not be started: %1</source>
        <translation>ffmpeg 프로그램을 시작할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 실행에 실패했습니다: %1</translation>
    </message>
    <message>
        <source>Step %1 has been folded away to save memory.</source>
        <translation>%1단계는 메모리를 아끼려고 접었습니다.</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>임시 폴더를 만들 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>There is no run to film. Choose Watch first.</source>
        <translation>영상으로 만들 실행이 없습니다. 먼저 관찰을 선택하세요.</translation>
    </message>
    <message>
        <source>The steps that can be filmed run from %1 to %2.</source>
        <translation>영상으로 만들 수 있는 범위는 %1~%2단계입니다.</translation>
    </message>
    <message>
        <source>The last step must come after the first.</source>
        <translation>끝 단계는 시작 단계보다 뒤여야 합니다.</translation>
    </message>
    <message>
        <source>Videos and GIFs need the program ffmpeg, which was not found. Install it, and open this dialog again.</source>
        <translation>영상과 GIF에는 ffmpeg 프로그램이 필요한데 찾지 못했습니다. 설치한 뒤 이 대화 상자를 다시 여세요.</translation>
    </message>
    <message>
        <source>Shows %1 of the %2 steps, evenly spaced.</source>
        <translation>%2단계 중 %1단계를 고른 간격으로 보여 줍니다.</translation>
    </message>
    <message>
        <source>Shows every step, %1 a second.</source>
        <translation>모든 단계를 초당 %1단계씩 보여 줍니다.</translation>
    </message>
    <message>
        <source>This ffmpeg has no H.264 encoder (libx264), which an MP4 needs to play everywhere. Install one that has, or save a GIF.</source>
        <translation>이 ffmpeg에는 어디서나 재생되는 MP4에 필요한 H.264 인코더(libx264)가 없습니다. 인코더가 있는 ffmpeg를 설치하거나 GIF로 저장하세요.</translation>
    </message>
</context>
<context>
    <name>tansaku::GameList</name>
    <message>
        <source>%1 · moves: %2 · hints: %3</source>
        <translation>%1 · 둔 수: %2 · 힌트: %3</translation>
    </message>
</context>
<context>
    <name>tansaku::Lane</name>
    <message>
        <source>1 node</source>
        <translation>노드 1개</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>노드 %1개</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>시드 %1</translation>
    </message>
    <message>
        <source>being timed</source>
        <translation>시간 재는 중</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>준비됨</translation>
    </message>
    <message>
        <source>found, still searching</source>
        <translation>찾음, 계속 탐색 중</translation>
    </message>
    <message>
        <source>searching</source>
        <translation>탐색 중</translation>
    </message>
    <message>
        <source>found</source>
        <translation>찾음</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>증명됨</translation>
    </message>
    <message>
        <source>out of time, no proof</source>
        <translation>시간 초과, 증명 없음</translation>
    </message>
    <message>
        <source>out of time</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>found, no proof</source>
        <translation>찾음, 증명 없음</translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>포기함</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>최고 기록: %1</translation>
    </message>
    <message>
        <source>One solution so far</source>
        <translation>지금까지 해 1개</translation>
    </message>
    <message>
        <source>Count: %1</source>
        <translation>개수: %1</translation>
    </message>
    <message>
        <source>Count: at least %1</source>
        <translation>개수: %1 이상</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>proved in floating point</source>
        <translation>부동소수점으로 증명됨</translation>
    </message>
    <message>
        <source>timed as recorded</source>
        <translation>기록할 때의 시간</translation>
    </message>
    <message>
        <source>wrong answer</source>
        <translation>오답</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>실행 실패</translation>
    </message>
    <message>
        <source>the picture is from earlier in the run</source>
        <translation>그림은 실행의 더 앞선 시점입니다</translation>
    </message>
</context>
<context>
    <name>tansaku::LessonDraft</name>
    <message>
        <source>%1 was changed outside, and has been read again.</source>
        <translation>%1 파일이 밖에서 바뀌어 다시 읽었습니다.</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, so saving over it would spoil its text.</source>
        <translation>%1 파일은 UTF-8이 아니어서 덮어쓰면 글이 깨집니다.</translation>
    </message>
    <message>
        <source>Files can be saved only on this computer.</source>
        <translation>파일은 이 컴퓨터에만 저장할 수 있습니다.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>파일이 바뀌었습니다</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1” since it was opened or saved here. Replacing it loses those changes.</source>
        <translation>여기서 열거나 저장한 뒤에 다른 창이나 프로그램이 “%1” 파일을 바꿨습니다. 덮어쓰면 그 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>사본 저장…</translation>
    </message>
    <message>
        <source>Save your lesson?</source>
        <translation>수업을 저장할까요?</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>“%1”에 저장하지 않은 변경 내용이 있습니다.</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>변경 내용 버리기</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (사본)</translation>
    </message>
</context>
<context>
    <name>tansaku::LessonEditor</name>
    <message>
        <source>The class will play on from this position.</source>
        <translation>학생들이 이 상태에서 이어서 풉니다.</translation>
    </message>
    <message>
        <source>The class will play this puzzle by hand.</source>
        <translation>학생들이 이 퍼즐을 직접 풉니다.</translation>
    </message>
    <message>
        <source>The experiment is run again whenever the slide is shown.</source>
        <translation>실험은 슬라이드를 보일 때마다 다시 실행합니다.</translation>
    </message>
    <message>
        <source>The race is timed again whenever the slide is shown.</source>
        <translation>경주는 슬라이드를 보일 때마다 다시 잽니다.</translation>
    </message>
    <message>
        <source>The slide stops at: %1</source>
        <translation>슬라이드가 멈추는 곳: %1</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>내 수업</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The slide now opens as the preview is.</source>
        <translation>이제 슬라이드가 미리 보기 상태로 열립니다.</translation>
    </message>
    <message>
        <source>The race is timed again, so the standing at this time can differ. The clock of nodes repeats.</source>
        <translation>경주는 다시 재므로 이 시각의 순위가 달라질 수 있습니다. 노드 시계는 늘 같습니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::MazeDrawing</name>
    <message>
        <source>Choose a junction first.</source>
        <translation>먼저 교차점을 고르세요.</translation>
    </message>
    <message>
        <source>Click a road and type +3, −2 or ×2; Space moves on. On a junction, S sets the start and G the goal.</source>
        <translation>길을 클릭하고 +3, −2, ×2처럼 입력하세요. Space로 다음 길로 넘어갑니다. 교차점에서 S는 출발점, G는 도착점을 정합니다.</translation>
    </message>
    <message>
        <source>No roads lead from the start to the goal.</source>
        <translation>출발점에서 도착점으로 이어지는 길이 없습니다.</translation>
    </message>
    <message>
        <source>A road&apos;s number has at most %1 digits.</source>
        <translation>길의 수는 최대 %1자리입니다.</translation>
    </message>
    <message>
        <source>“%1” is no operation. A road adds, subtracts or multiplies: type +, − or ×.</source>
        <translation>“%1” 기호는 연산이 아닙니다. 길은 덧셈, 뺄셈, 곱셈만 됩니다. +, −, × 중에서 입력하세요.</translation>
    </message>
</context>
<context>
    <name>tansaku::MazePlay</name>
    <message>
        <source>score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>roads</source>
        <translation>길</translation>
    </message>
    <message>
        <source>That road is used already. No road may be walked twice.</source>
        <translation>이미 지나간 길입니다. 같은 길은 두 번 지날 수 없습니다.</translation>
    </message>
    <message>
        <source>The route cannot start there.</source>
        <translation>그곳에서는 출발할 수 없습니다.</translation>
    </message>
    <message>
        <source>No road leads there from the end of your route.</source>
        <translation>경로의 끝에서 그곳으로 이어지는 길이 없습니다.</translation>
    </message>
    <message>
        <source>Type the new total and press Enter: %1</source>
        <translation>새 점수를 입력하고 Enter를 누르세요: %1</translation>
    </message>
    <message>
        <source>Not quite. Try again: %1</source>
        <translation>아쉽습니다. 다시 해 보세요: %1</translation>
    </message>
    <message>
        <source>Choose a junction to start from.</source>
        <translation>출발할 교차점을 고르세요.</translation>
    </message>
    <message>
        <source>This route is cut off: no unused roads lead to the goal. Retrace it to go back.</source>
        <translation>길이 끊겼습니다. 남은 길로는 도착점에 갈 수 없습니다. 온 길을 되짚어 돌아가세요.</translation>
    </message>
    <message>
        <source>You may end here with %1. Press Enter to finish, or walk on.</source>
        <translation>여기서 %1점으로 끝낼 수 있습니다. Enter를 눌러 끝내거나 계속 가세요.</translation>
    </message>
    <message>
        <source>%1 is the best score there is: no route beats yours.</source>
        <translation>%1점은 가능한 최고 점수입니다. 이보다 나은 경로는 없습니다.</translation>
    </message>
    <message>
        <source>Looking for the best route…</source>
        <translation>최적 경로를 찾는 중…</translation>
    </message>
    <message>
        <source>You scored %1, and no better route was found in time. That does not prove yours best.</source>
        <translation>%1점입니다. 시간 안에 더 나은 경로를 찾지 못했지만, 최적이라는 증명은 아닙니다.</translation>
    </message>
    <message>
        <source>No roads lead from the start to the goal. Draw changes the maze.</source>
        <translation>출발점에서 도착점으로 이어지는 길이 없습니다. 그리기에서 미로를 고칠 수 있습니다.</translation>
    </message>
    <message>
        <source>A route can only end on a goal.</source>
        <translation>경로는 도착점에서만 끝낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Your score so far: %1</source>
        <translation>지금까지의 점수: %1</translation>
    </message>
    <message>
        <source>You reached the goal with %1. You can do better!</source>
        <translation>%1점으로 도착했습니다. 더 높은 점수를 얻을 수 있어요!</translation>
    </message>
    <message>
        <source>The best route scores %1. Yours, the broad band, scored %2.</source>
        <translation>최고의 경로는 %1점입니다. 넓은 띠로 표시한 내 경로는 %2점이었습니다.</translation>
    </message>
    <message>
        <source>The best route found in time scores %1. Yours, the broad band, scored %2.</source>
        <translation>시간 안에 찾은 최고의 경로는 %1점입니다. 넓은 띠로 표시한 내 경로는 %2점이었습니다.</translation>
    </message>
    <message>
        <source>The answer starts with 1 point. The broad band is your route.</source>
        <translation>정답은 1점에서 시작합니다. 넓은 띠는 내 경로입니다.</translation>
    </message>
    <message>
        <source>The answer, road %1 of %2: %3</source>
        <translation>정답의 길 %1 / %2: %3</translation>
    </message>
    <message>
        <source>Drag from S to G, or use the arrows, for the highest score. You may pass a junction again, but use no road twice.</source>
        <translation>S에서 G까지 드래그하거나 방향키로 가며 최고 점수를 노리세요. 교차점은 다시 지나도 되지만 같은 길은 한 번만 지납니다.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>tansaku::NodePreview</name>
    <message>
        <source>It has children left to try.</source>
        <translation>아직 시도할 자식이 남아 있습니다.</translation>
    </message>
    <message>
        <source>Its moment is folded away.</source>
        <translation>그 시점은 접혀 있습니다.</translation>
    </message>
    <message>
        <source>It has no children left to try.</source>
        <translation>시도할 자식이 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>Nothing was found below it. Dead ends there: %1.</source>
        <translation>이 아래에서는 아무것도 찾지 못했습니다. 막다른 곳: %1.</translation>
    </message>
    <message>
        <source>Solutions found below it: %1. Dead ends: %2.</source>
        <translation>이 아래에서 찾은 해: %1. 막다른 곳: %2.</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>그 밖에 %1개</translation>
    </message>
    <message>
        <source>Choices: (%1)</source>
        <translation>선택: (%1)</translation>
    </message>
    <message>
        <source>Choices left: %1</source>
        <translation>남은 선택지: %1</translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation>아직 시도하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 siblings, folded</source>
        <translation>접힌 형제 노드 %1개</translation>
    </message>
    <message>
        <source>Nodes in this fold: %1.</source>
        <translation>이 안의 노드: %1.</translation>
    </message>
    <message>
        <source>The board and the choices are their parent&apos;s.</source>
        <translation>보드와 선택은 부모 노드의 것입니다.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The root</source>
        <translation>루트</translation>
    </message>
    <message>
        <source>Depth %1, with no node below it.</source>
        <translation>깊이 %1. 아래에 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Nodes below it: %1.</source>
        <translation>이 아래의 노드: %1.</translation>
    </message>
    <message>
        <source>Depth %1. Its subtree has %2 nodes, down to depth %3.</source>
        <translation>깊이 %1. 부분 트리는 노드 %2개이고 깊이 %3까지 이어집니다.</translation>
    </message>
    <message>
        <source>Records set below it: %1. Dead ends: %2.</source>
        <translation>이 아래에서 세운 기록: %1. 막다른 곳: %2.</translation>
    </message>
</context>
<context>
    <name>tansaku::OverlayView</name>
    <message>
        <source>Both lanes pruned it.</source>
        <translation>두 레인 모두 가지치기했습니다.</translation>
    </message>
    <message>
        <source>Lane %1 pruned it.</source>
        <translation>%1번 레인이 가지치기했습니다.</translation>
    </message>
    <message>
        <source>A triangle is a folded subtree, divided by who tried its nodes.</source>
        <translation>삼각형은 접힌 부분 트리이며, 노드를 시도한 쪽에 따라 나뉩니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::OverviewView</name>
    <message>
        <source>most of the nodes</source>
        <translation>노드가 많음</translation>
    </message>
    <message>
        <source>a few</source>
        <translation>적음</translation>
    </message>
    <message>
        <source>nodes, in the order tried</source>
        <translation>노드(시도한 순서)</translation>
    </message>
</context>
<context>
    <name>tansaku::PageExporter</name>
    <message>
        <source>Print job</source>
        <translation>인쇄 작업</translation>
    </message>
    <message>
        <source>Printed.</source>
        <translation>인쇄했습니다.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>프린터가 페이지를 받지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::PictureMaker</name>
    <message>
        <source>The picture could not be made.</source>
        <translation>그림을 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>탐색 트리</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>실험</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>tansaku::PictureView</name>
    <message>
        <source>This appears as the search runs.</source>
        <translation>탐색이 진행되면 나타납니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::Play</name>
    <message>
        <source>Looking for a hint…</source>
        <translation>힌트를 찾는 중…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>확인 중…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소했습니다.</translation>
    </message>
    <message>
        <source>Back at the last good position. Undo returns to where you were.</source>
        <translation>틀리기 직전으로 돌아왔습니다. 실행 취소를 하면 있던 곳으로 돌아갑니다.</translation>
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
        <translation>단계</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1(로그 눈금)</translation>
    </message>
</context>
<context>
    <name>tansaku::ProgramRun</name>
    <message>
        <source>The board shows that solution.</source>
        <translation>판에 그 해가 보입니다.</translation>
    </message>
    <message>
        <source>The program says: “%1”</source>
        <translation>프로그램의 설명: “%1”</translation>
    </message>
    <message>
        <source>The program prints: “%1”</source>
        <translation>프로그램의 출력: “%1”</translation>
    </message>
</context>
<context>
    <name>tansaku::PuzzleList</name>
    <message>
        <source>Further messages: %1.</source>
        <translation>메시지가 %1개 더 있습니다.</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>퍼즐 %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>%1: %2 puzzles</source>
        <translation>%1: 퍼즐 %2개</translation>
    </message>
</context>
<context>
    <name>tansaku::QueensDrawing</name>
    <message>
        <source>fixed</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>금지</translation>
    </message>
    <message>
        <source>free</source>
        <translation>안전한 칸</translation>
    </message>
    <message>
        <source>Click a cell to fix a queen there, or right-click to forbid it.</source>
        <translation>칸을 클릭하면 퀸을 고정하고, 오른쪽 클릭하면 금지 칸으로 만듭니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::QueensLegend</name>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>most</source>
        <translation>최다</translation>
    </message>
    <message>
        <source>free</source>
        <translation>안전한 칸</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>공격받는 칸</translation>
    </message>
    <message>
        <source>free cells that a queen would take</source>
        <translation>퀸을 놓으면 줄어드는 안전한 칸 수</translation>
    </message>
    <message>
        <source>attackers</source>
        <translation>공격하는 퀸 수</translation>
    </message>
    <message>
        <source>row or column</source>
        <translation>행·열</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>대각선</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>금지</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>이번 단계</translation>
    </message>
    <message>
        <source>clashing</source>
        <translation>서로 공격</translation>
    </message>
    <message>
        <source>just lifted</source>
        <translation>방금 뺀 퀸</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>제외됨</translation>
    </message>
    <message>
        <source>stop here</source>
        <translation>바뀌면 멈춤</translation>
    </message>
    <message>
        <source>look here</source>
        <translation>주목</translation>
    </message>
    <message>
        <source>option</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>reason</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>this line</source>
        <translation>주목할 줄</translation>
    </message>
    <message>
        <source>dead ends</source>
        <translation>막다른 곳</translation>
    </message>
    <message>
        <source>cost after a move there</source>
        <translation>(이동 후 비용)</translation>
    </message>
    <message>
        <source>high</source>
        <translation>높음</translation>
    </message>
    <message>
        <source>low</source>
        <translation>낮음</translation>
    </message>
    <message>
        <source>best move</source>
        <translation>최선의 이동</translation>
    </message>
    <message>
        <source>moved from</source>
        <translation>떠난 칸</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2~%3</translation>
    </message>
    <message>
        <source>along an axis</source>
        <translation>축 방향</translation>
    </message>
    <message>
        <source>across a face</source>
        <translation>면 대각선</translation>
    </message>
    <message>
        <source>through space</source>
        <translation>공간 대각선</translation>
    </message>
</context>
<context>
    <name>tansaku::QueensPlay</name>
    <message>
        <source>Looking for the best value…</source>
        <translation>최적값을 찾는 중…</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>필요 개수</translation>
    </message>
    <message>
        <source>best known</source>
        <translation>알려진 최선</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>퀸</translation>
    </message>
    <message>
        <source>free cells</source>
        <translation>안전한 칸</translation>
    </message>
    <message>
        <source>This queen is part of the puzzle. Draw can lift her.</source>
        <translation>이 퀸은 퍼즐의 일부입니다. 그리기에서 치울 수 있습니다.</translation>
    </message>
    <message>
        <source>Click a cell to place a queen, and click her to lift her. No two queens may attack each other.</source>
        <translation>칸을 클릭하면 퀸을 놓고, 퀸을 클릭하면 치웁니다. 어떤 두 퀸도 서로 공격하면 안 됩니다.</translation>
    </message>
    <message>
        <source>The queens at %1 and %2 attack each other.</source>
        <translation>%1, %2의 두 퀸이 서로 공격합니다.</translation>
    </message>
    <message>
        <source>Every row has its queen, and no two attack each other.</source>
        <translation>줄마다 퀸이 있고, 어떤 두 퀸도 서로 공격하지 않습니다.</translation>
    </message>
    <message>
        <source>No cell is free, and the queens number %1 of the %2 needed. Lift one and try another cell.</source>
        <translation>안전한 칸이 없는데, 필요한 퀸 %2개 중 %1개만 놓았습니다. 하나를 치우고 다른 칸에 놓아 보세요.</translation>
    </message>
    <message>
        <source>No cell is free. Looking for the best value…</source>
        <translation>안전한 칸이 없습니다. 최적값을 찾는 중…</translation>
    </message>
    <message>
        <source>No cell is free, but your %1 queens are more than it takes: it can be done with %2.</source>
        <translation>안전한 칸은 없지만 퀸 %1개는 필요 이상입니다. %2개로도 할 수 있습니다.</translation>
    </message>
    <message>
        <source>No cell is free, but there is room for more than your %1: %2 queens can fit.</source>
        <translation>안전한 칸은 없지만 지금의 %1개보다 많이 놓는 방법이 있습니다. 퀸 %2개가 들어갑니다.</translation>
    </message>
    <message>
        <source>No cell is free, and no placement needs fewer queens than your %1.</source>
        <translation>안전한 칸이 없고, 지금의 %1개보다 적은 퀸으로 되는 배치는 없습니다.</translation>
    </message>
    <message>
        <source>No placement has room for more queens than your %1.</source>
        <translation>지금의 %1개보다 퀸이 많이 들어가는 배치는 없습니다.</translation>
    </message>
    <message>
        <source>Your %1 queens equal the best known, which is not proved best.</source>
        <translation>퀸 %1개는 알려진 최고 기록과 같습니다. 이 기록이 최적임은 증명되지 않았습니다.</translation>
    </message>
    <message>
        <source>Your %1 queens beat every placement that Tansaku knows of.</source>
        <translation>퀸 %1개는 Tansaku가 아는 어떤 배치보다도 좋은 기록입니다.</translation>
    </message>
    <message>
        <source>Click a cell to place a queen, and click her to lift her. In a cover, queens may attack each other.</source>
        <translation>칸을 클릭하면 퀸을 놓고, 퀸을 클릭하면 치웁니다. 덮개에서는 퀸끼리 서로 공격해도 됩니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::QueensViewState</name>
    <message>
        <source>Flat</source>
        <translation>평면</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>층</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>큐브</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>슬라이드</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>옆에서</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>위에서</translation>
    </message>
</context>
<context>
    <name>tansaku::Quiz</name>
    <message>
        <source>There are no questions about “%1”, so these are about “%2”.</source>
        <translation>“%1”에 관한 문제는 없어서 “%2”에 관해 냅니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::Race</name>
    <message>
        <source>%1 of engine time</source>
        <translation>엔진 시간 %1</translation>
    </message>
    <message>
        <source>Nothing found yet.</source>
        <translation>아직 찾은 것이 없습니다.</translation>
    </message>
    <message>
        <source>First to find a solution: %1, at %2.</source>
        <translation>가장 먼저 해를 찾은 엔진: %1(%2 시점).</translation>
    </message>
    <message>
        <source>First to find %3: %1, at %2.</source>
        <translation>가장 먼저 %3 기록을 찾은 엔진: %1(%2 시점).</translation>
    </message>
    <message>
        <source>That beats your %1.</source>
        <translation>내 기록(%1)보다 좋습니다.</translation>
    </message>
    <message>
        <source>Your %1 is unbeaten.</source>
        <translation>내 기록(%1)보다 나은 결과는 없습니다.</translation>
    </message>
    <message>
        <source>Nothing is proved.</source>
        <translation>증명된 것은 없습니다.</translation>
    </message>
    <message>
        <source>First to prove its answer: %1, at %2.</source>
        <translation>가장 먼저 답을 증명한 엔진: %1(%2 시점).</translation>
    </message>
    <message>
        <source>Timing each engine in a silent run…</source>
        <translation>화면 없이 실행하며 엔진별 시간을 재는 중…</translation>
    </message>
    <message>
        <source>Press play to start the race.</source>
        <translation>재생을 눌러 경주를 시작하세요.</translation>
    </message>
    <message>
        <source>Timing each engine in a silent run, to show the finish…</source>
        <translation>각 엔진을 그리지 않고 측정하는 중입니다. 끝나면 결승 장면을 보여 줍니다…</translation>
    </message>
</context>
<context>
    <name>tansaku::RacePlot</name>
    <message>
        <source>Yours: %1</source>
        <translation>내 기록: %1</translation>
    </message>
    <message>
        <source>found</source>
        <translation>찾음</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>증명됨</translation>
    </message>
    <message>
        <source>no proof</source>
        <translation>증명 없음</translation>
    </message>
</context>
<context>
    <name>tansaku::Recovery</name>
    <message>
        <source>Autosave is not working, so save your work yourself. %1</source>
        <translation>자동 저장이 되지 않으니 직접 저장하세요. %1</translation>
    </message>
    <message>
        <source>A copy of unsaved work from %1 cannot be restored. %2 It is in %3.</source>
        <translation>%1의 저장하지 않은 작업 사본은 복구할 수 없습니다. %2 위치: %3</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>moves: %1</source>
        <translation>%1수</translation>
    </message>
    <message>
        <source>Unsaved work from %1: %2.</source>
        <translation>%1의 저장하지 않은 작업: %2.</translation>
    </message>
    <message>
        <source>Unsaved work from %1: %2. It was left by the computer %3, where it may still be open.</source>
        <translation>%1의 저장하지 않은 작업: %2. %3 컴퓨터가 남긴 것이며, 그곳에서 아직 열려 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>the lesson “%1”</source>
        <translation>수업 ‘%1’</translation>
    </message>
    <message>
        <source>slides: %1</source>
        <translation>슬라이드: %1장</translation>
    </message>
</context>
<context>
    <name>tansaku::Room</name>
    <message>
        <source>Board</source>
        <translation>보드</translation>
    </message>
</context>
<context>
    <name>tansaku::Run</name>
    <message>
        <source>%1 Press play to watch.</source>
        <translation>%1 재생을 눌러 관찰하세요.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>탐색 트리</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>dead ends</source>
        <translation>막다른 곳</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>현재 최선</translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>해</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1 / %2단계</translation>
    </message>
    <message>
        <source>Step %1 of %2 so far</source>
        <translation>%1 / 현재 %2단계</translation>
    </message>
    <message>
        <source>To save memory, steps before %1 are folded. Their records and first solutions remain.</source>
        <translation>메모리를 아끼려고 %1단계 이전은 접었습니다. 신기록과 처음 찾은 해들은 남아 있습니다.</translation>
    </message>
    <message>
        <source>Complete method</source>
        <translation>완전한 방법</translation>
    </message>
    <message>
        <source>Incomplete method</source>
        <translation>불완전한 방법</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>판정 없음</translation>
    </message>
    <message>
        <source>If it finishes, its answer is proved.</source>
        <translation>끝까지 실행하면 답이 증명됩니다.</translation>
    </message>
    <message>
        <source>It can find a solution, but prove nothing.</source>
        <translation>해를 찾을 수는 있지만 증명은 못 합니다.</translation>
    </message>
    <message>
        <source>Solutions as good as this: %1.</source>
        <translation>이만큼 좋은 해는 %1개입니다.</translation>
    </message>
    <message>
        <source>Up to symmetry: %1.</source>
        <translation>대칭을 같게 보면 %1개입니다.</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>연산</translation>
    </message>
    <message>
        <source>If it finishes, its answer is proved, within floating-point tolerances.</source>
        <translation>끝까지 실행하면 답이 부동소수점 허용 오차 안에서 증명됩니다.</translation>
    </message>
    <message>
        <source>greatest depth</source>
        <translation>최대 깊이</translation>
    </message>
    <message>
        <source>No dead end yet</source>
        <translation>아직 막다른 곳이 없습니다</translation>
    </message>
    <message>
        <source>Dead ends: up to %1, at %2</source>
        <translation>막다른 곳: %2에서 최대 %1번</translation>
    </message>
    <message>
        <source>best</source>
        <translation>최선</translation>
    </message>
    <message>
        <source>A larger disc is a more favoured digit.</source>
        <translation>원이 클수록 유력한 숫자입니다.</translation>
    </message>
    <message>
        <source>An arrow is the arc being revised.</source>
        <translation>화살표는 수정 중인 아크입니다.</translation>
    </message>
    <message>
        <source>4:12 is “a 4 here costs 12”. The best are boxed.</source>
        <translation>4:12는 “여기가 4면 비용 12”. 최선은 상자로 표시.</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>확장 수</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>processor time</source>
        <translation>프로세서 시간</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>실행 중</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>The program failed</source>
        <translation>프로그램 실행 실패</translation>
    </message>
    <message>
        <source>A repeated solution</source>
        <translation>중복된 해</translation>
    </message>
    <message>
        <source>It waits until more of its steps have been played.</source>
        <translation>단계가 더 재생되기를 기다립니다.</translation>
    </message>
    <message>
        <source>Its answer is checked when it ends. Esc stops it, and shows where it was.</source>
        <translation>끝나면 답을 검증합니다. Esc로 멈추면 어디를 실행 중이었는지 보여 줍니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::Shelf</name>
    <message>
        <source>Games cannot be kept, so save yours yourself. %1</source>
        <translation>게임을 자동으로 저장할 수 없으니 직접 저장하세요. %1</translation>
    </message>
</context>
<context>
    <name>tansaku::SlideCamera</name>
    <message>
        <source>This slide was not ready after %1 seconds, and is shown as far as it had come.</source>
        <translation>이 슬라이드는 %1초 안에 준비되지 않아, 진행된 데까지만 보여 줍니다.</translation>
    </message>
    <message>
        <source>In Tansaku, this board is played by hand. Here it is a picture.</source>
        <translation>Tansaku에서는 이 판을 직접 풉니다. 여기서는 그림입니다.</translation>
    </message>
    <message>
        <source>This run is sampled: %1 of its steps from %2 to %3 are here.</source>
        <translation>이 실행은 일부만 담았습니다. %2단계부터 %3단계까지 가운데 %1개가 들어 있습니다.</translation>
    </message>
    <message>
        <source>The search goes on after step %1.</source>
        <translation>탐색은 %1단계 뒤에도 이어집니다.</translation>
    </message>
    <message>
        <source>This race is sampled at %1 readings of its clock.</source>
        <translation>이 경주는 %1개 시점만 담았습니다.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1 / %2단계</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>Steps left out before this one: %1</source>
        <translation>이 앞에서 건너뛴 단계: %1</translation>
    </message>
</context>
<context>
    <name>tansaku::SlideMaker</name>
    <message>
        <source>A lesson cannot name a program. Choose a built-in engine for the slide.</source>
        <translation>수업에는 프로그램을 지정할 수 없습니다. 슬라이드에는 내장 엔진을 고르세요.</translation>
    </message>
    <message>
        <source>A slide cannot hold a list. Run the experiment on a range of sizes, or on one puzzle.</source>
        <translation>슬라이드에는 목록을 담을 수 없습니다. 크기 범위나 퍼즐 하나로 실험하세요.</translation>
    </message>
</context>
<context>
    <name>tansaku::SolverCheck</name>
    <message>
        <source>Where my solver fails</source>
        <translation>내 솔버가 실패하는 퍼즐</translation>
    </message>
    <message>
        <source>It could not be checked.</source>
        <translation>검사하지 못했습니다.</translation>
    </message>
    <message>
        <source>It is right on all %1 puzzles.</source>
        <translation>퍼즐 %1개를 모두 맞혔습니다.</translation>
    </message>
    <message>
        <source>It fails on this puzzle.</source>
        <translation>이 퍼즐에서 실패합니다.</translation>
    </message>
    <message>
        <source>Making the puzzles…</source>
        <translation>퍼즐을 만드는 중…</translation>
    </message>
    <message>
        <source>Trying puzzle %1 of %2…</source>
        <translation>퍼즐 %2개 중 %1번째를 시도하는 중…</translation>
    </message>
    <message>
        <source>It failed one. Looking for a smaller puzzle that it fails…</source>
        <translation>하나에서 실패했습니다. 실패하는 더 작은 퍼즐을 찾는 중…</translation>
    </message>
    <message>
        <source>That is no proof that it is always right. Another seed, under Options, gives other puzzles.</source>
        <translation>항상 맞다는 증명은 아닙니다. 옵션에서 시드를 바꾸면 다른 퍼즐이 나옵니다.</translation>
    </message>
    <message>
        <source>They include awkward ones: the smallest, some that are already solved, and some with no solution or with many.</source>
        <translation>가장 작은 것, 이미 풀린 것, 해가 없거나 많은 것 등 까다로운 퍼즐도 들어 있습니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::Solvers</name>
    <message>
        <source>%1 is neither a Python file nor an executable. Compile it and open the result, or choose “Run a command”.</source>
        <translation>%1 파일은 Python 파일도 실행 파일도 아닙니다. 컴파일한 결과를 열거나 “명령 실행”을 고르세요.</translation>
    </message>
    <message>
        <source>tansaku.py is the file that a solver imports. Open the solver beside it.</source>
        <translation>tansaku.py는 솔버가 임포트하는 파일입니다. 그 옆의 솔버를 여세요.</translation>
    </message>
    <message>
        <source>%1 (plain)</source>
        <translation>%1 (플레인)</translation>
    </message>
    <message>
        <source>Saved %1. Change it in any text editor: saving it there offers to run it again.</source>
        <translation>%1 파일을 저장했습니다. 아무 편집기에서나 고쳐 저장하면 다시 실행 버튼이 나타납니다.</translation>
    </message>
    <message>
        <source>“%1” is no program that can be started. Before a Python file, write python3.</source>
        <translation>“%1” 항목은 실행할 수 있는 프로그램이 아닙니다. Python 파일 앞에는 python3을 쓰세요.</translation>
    </message>
</context>
<context>
    <name>tansaku::StepGroups</name>
    <message>
        <source>%1 Links: %2</source>
        <translation>%1 링크 수: %2</translation>
    </message>
</context>
<context>
    <name>tansaku::Studio</name>
    <message>
        <source>This is the board as saved at step %1. The engine now runs differently, so playing starts afresh.</source>
        <translation>%1단계에서 저장한 보드입니다. 지금은 엔진의 동작이 달라 재생하면 처음부터 시작합니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::SubsetDrawing</name>
    <message>
        <source>“%1” is not a whole number, so nothing has changed.</source>
        <translation>“%1” 값은 정수가 아니어서 바꾸지 않았습니다.</translation>
    </message>
    <message>
        <source>Which items add up to the target? Click an item and type to change it.</source>
        <translation>어떤 항목을 더하면 목표가 될까요? 항목을 클릭하고 입력하면 바뀝니다.</translation>
    </message>
    <message>
        <source>Which items fit in the knapsack, and are worth the most? Click an item and type to change its weight.</source>
        <translation>배낭에 들어가면서 가치가 가장 큰 조합은 무엇일까요? 항목을 클릭하고 입력하면 무게가 바뀝니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::SudokuAnalyst</name>
    <message>
        <source>Counting solutions…</source>
        <translation>해를 세는 중…</translation>
    </message>
    <message>
        <source>Cells in which two of the solutions differ: %1.</source>
        <translation>두 해가 서로 다른 칸은 %1개입니다.</translation>
    </message>
    <message>
        <source>%1: rated %2 on the Sudoku Explainer scale.</source>
        <translation>%1: Sudoku Explainer 기준 난이도 %2입니다.</translation>
    </message>
    <message>
        <source>%1: rated at least %2, since the named techniques run out.</source>
        <translation>%1: 이름 있는 기법만으로는 풀리지 않아 난이도가 %2 이상입니다.</translation>
    </message>
    <message>
        <source>Which givens are redundant could not be settled in time.</source>
        <translation>어느 단서가 불필요한지 시간 안에 확정하지 못했습니다.</translation>
    </message>
    <message>
        <source>Every given is needed.</source>
        <translation>모든 단서가 필요합니다.</translation>
    </message>
    <message>
        <source>Looking for the fewest givens to remove…</source>
        <translation>빼야 할 최소한의 단서를 찾는 중…</translation>
    </message>
    <message>
        <source>The pencil marks leave no solution, whichever givens go.</source>
        <translation>메모 때문에 어떤 단서를 빼도 해가 없습니다.</translation>
    </message>
    <message>
        <source>It could not be rated in time.</source>
        <translation>시간 안에 난이도를 매기지 못했습니다.</translation>
    </message>
    <message>
        <source>Rating it, and looking for redundant givens…</source>
        <translation>난이도를 매기고 불필요한 단서를 찾는 중…</translation>
    </message>
    <message>
        <source>Trying each digit in each blank…</source>
        <translation>빈칸마다 숫자를 하나씩 시험하는 중…</translation>
    </message>
    <message>
        <source>Which digits each blank can take could not be settled in time.</source>
        <translation>빈칸마다 가능한 숫자를 시간 안에 확정하지 못했습니다.</translation>
    </message>
    <message>
        <source>Givens that it could do without, one at a time: %1.</source>
        <translation>하나씩이라면 뺄 수 있는 단서: %1개.</translation>
    </message>
    <message>
        <source>Taking out one given, such as %1, makes it solvable.</source>
        <translation>단서 하나(예: %1)만 빼면 풀 수 있습니다.</translation>
    </message>
    <message>
        <source>At least %1 givens must go to make it solvable, such as these: %2.</source>
        <translation>풀 수 있으려면 단서를 적어도 %1개 빼야 합니다. 예: %2.</translation>
    </message>
</context>
<context>
    <name>tansaku::SudokuCoach</name>
    <message>
        <source>several solutions, so no rating</source>
        <translation>해가 여럿이라 난이도 없음</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>난이도 없음</translation>
    </message>
    <message>
        <source>rated %1</source>
        <translation>난이도 %1</translation>
    </message>
    <message>
        <source>rated at least %1</source>
        <translation>난이도 %1 이상</translation>
    </message>
</context>
<context>
    <name>tansaku::SudokuDrawing</name>
    <message>
        <source>Click a cell and type its given. Space skips a cell, and Delete clears one.</source>
        <translation>칸을 클릭하고 단서를 입력하세요. Space는 칸을 건너뛰고 Delete는 지웁니다.</translation>
    </message>
    <message>
        <source>The symmetry needs a given in each orange blank. A blue dotted frame marks the cursor&apos;s partner.</source>
        <translation>대칭이 되려면 주황색 빈칸마다 단서가 필요합니다. 파란 점선 테두리는 커서와 짝이 되는 칸입니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::SudokuMaker</name>
    <message>
        <source>Needs: %1</source>
        <translation>필요 기법: %1</translation>
    </message>
</context>
<context>
    <name>tansaku::SudokuPlay</name>
    <message>
        <source>Choose a cell first.</source>
        <translation>먼저 칸을 고르세요.</translation>
    </message>
    <message>
        <source>A given cannot be changed here. Draw changes the puzzle.</source>
        <translation>여기서는 단서를 바꿀 수 없습니다. 퍼즐은 그리기에서 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 cannot be a candidate there.</source>
        <translation>그 칸에는 %1 후보를 적을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 and %2 clash: both are %3 in %4.</source>
        <translation>%1, %2 칸이 충돌합니다. %4에서 둘 다 %3입니다.</translation>
    </message>
    <message>
        <source>Solved: every row, column and box holds each digit once.</source>
        <translation>다 풀었습니다. 모든 행, 열, 박스에 각 숫자가 한 번씩 들어 있습니다.</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>채운 칸</translation>
    </message>
    <message>
        <source>to go</source>
        <translation>남은 칸</translation>
    </message>
    <message>
        <source>Looking for every step…</source>
        <translation>모든 풀이 단계를 찾는 중…</translation>
    </message>
    <message>
        <source>%1: find it, and type the digit that it places.</source>
        <translation>%1: 찾아서 놓을 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>%1: find it, and right-click each candidate that it removes.</source>
        <translation>%1: 찾아서 지울 후보를 각각 오른쪽 클릭하세요.</translation>
    </message>
    <message>
        <source>%1: that is its move. Practise again, or play on.</source>
        <translation>%1: 맞았습니다. 다시 연습하거나 이어서 푸세요.</translation>
    </message>
    <message>
        <source>Choose a cell and type a digit. With Shift it is a corner mark, and with Ctrl a centre mark.</source>
        <translation>칸을 고르고 숫자를 입력하세요. Shift와 함께 누르면 모서리 메모, Ctrl과 함께 누르면 가운데 메모입니다.</translation>
    </message>
    <message>
        <source>Corner marks note where a digit can go in its box. Hints never judge them.</source>
        <translation>모서리 메모는 박스 안에서 숫자가 들어갈 자리를 적는 것입니다. 힌트는 이를 판정하지 않습니다.</translation>
    </message>
    <message>
        <source>Centre marks list all that a cell may hold. Hints build on them.</source>
        <translation>가운데 메모는 그 칸에 들어갈 수 있는 숫자 전부입니다. 힌트는 이를 바탕으로 합니다.</translation>
    </message>
    <message>
        <source>Choose some cells, and type a number from 1 to 9 to colour them.</source>
        <translation>칸을 고르고 1~9의 숫자를 눌러 색을 칠하세요.</translation>
    </message>
    <message>
        <source>Click a candidate to strike it out, or choose a colour for it.</source>
        <translation>후보를 클릭해 지우거나, 칠할 색을 고르세요.</translation>
    </message>
    <message>
        <source>Click a candidate to colour it.</source>
        <translation>후보를 클릭해 색을 칠하세요.</translation>
    </message>
    <message>
        <source>Remove just the wrong entries</source>
        <translation>틀린 숫자만 지우기</translation>
    </message>
    <message>
        <source>Clear just the wrong marks</source>
        <translation>틀린 메모만 지우기</translation>
    </message>
    <message>
        <source>What was wrong is gone, and the rest stays. Undo brings it back.</source>
        <translation>틀린 것만 지우고 나머지는 두었습니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is not marked there.</source>
        <translation>그곳에는 %1 메모가 없습니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::TakeawayMaker</name>
    <message>
        <source>There is nothing to send. Open a lesson, or choose Watch.</source>
        <translation>보낼 것이 없습니다. 수업을 열거나 관찰을 고르세요.</translation>
    </message>
    <message>
        <source>The steps that can be sent run from %1 to %2.</source>
        <translation>보낼 수 있는 단계는 %1부터 %2까지입니다.</translation>
    </message>
    <message>
        <source>The last step must come after the first.</source>
        <translation>끝 단계는 시작 단계보다 뒤여야 합니다.</translation>
    </message>
    <message>
        <source>The page holds every one of these steps.</source>
        <translation>페이지에 이 단계가 모두 들어갑니다.</translation>
    </message>
    <message>
        <source>Shows %1 of the %2 steps, evenly spaced.</source>
        <translation>%2단계 중 %1단계를 고른 간격으로 보여 줍니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::TechniqueBook</name>
    <message>
        <source>This example is rated %1.</source>
        <translation>이 예제의 난이도는 %1입니다.</translation>
    </message>
    <message>
        <source>This example is rated %1. A simpler step applies here too.</source>
        <translation>이 예제의 난이도는 %1입니다. 여기서는 더 쉬운 수도 쓸 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::TilesDrawing</name>
    <message>
        <source>%1 random moves</source>
        <translation>무작위 이동 %1번</translation>
    </message>
    <message>
        <source>Fully mixed</source>
        <translation>완전히 섞기</translation>
    </message>
    <message>
        <source>Type the numbers row by row, with 0 for the blank. Nothing has changed.</source>
        <translation>숫자를 행 순서로 입력하세요. 빈칸은 0입니다. 아무것도 바뀌지 않았습니다.</translation>
    </message>
    <message>
        <source>This board has no tile %1.</source>
        <translation>이 판에는 %1번 타일이 없습니다.</translation>
    </message>
    <message>
        <source>Now choose the cell to swap it with.</source>
        <translation>이제 맞바꿀 칸을 고르세요.</translation>
    </message>
    <message>
        <source>The start is the target. Click two cells to swap them, or shuffle.</source>
        <translation>시작이 목표와 같습니다. 두 칸을 클릭해 맞바꾸거나 섞으세요.</translation>
    </message>
    <message>
        <source>It can be solved. Misplaced tiles: %1. Manhattan distance: %2. With linear conflicts: %3. Click two cells to swap them.</source>
        <translation>풀 수 있습니다. 제자리가 아닌 타일 %1개, 맨해튼 거리 %2, 선형 충돌 포함 %3. 두 칸을 클릭하면 맞바뀝니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::TilesPlay</name>
    <message>
        <source>moves</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>fewest</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>best known</source>
        <translation>알려진 최선</translation>
    </message>
    <message>
        <source>out of place</source>
        <translation>제자리 아님</translation>
    </message>
    <message>
        <source>Only a tile in the blank&apos;s row or column can slide.</source>
        <translation>빈칸과 같은 행이나 열의 타일만 밀 수 있습니다.</translation>
    </message>
    <message>
        <source>Slide the tiles until they match the target. Click a tile, or press the arrow for the way that it should go.</source>
        <translation>타일을 밀어 목표와 같게 만드세요. 타일을 클릭하거나 밀 방향의 화살표 키를 누릅니다.</translation>
    </message>
    <message>
        <source>The start is already the target. Shuffle it in Draw, or start a new game.</source>
        <translation>시작이 이미 목표입니다. 그리기에서 섞거나 새 게임을 시작하세요.</translation>
    </message>
    <message>
        <source>Solved in %1 moves. It can be done in %2.</source>
        <translation>%1번 만에 풀었습니다. %2번으로도 풀 수 있습니다.</translation>
    </message>
    <message>
        <source>Solved in the fewest moves: %1.</source>
        <translation>최소 이동인 %1번 만에 풀었습니다.</translation>
    </message>
    <message>
        <source>Solved. Moves made: %1.</source>
        <translation>%1번 만에 풀었습니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::Transport</name>
    <message>
        <source>flat out</source>
        <translation>최고 속도</translation>
    </message>
    <message>
        <source>1 step/s</source>
        <translation>1단계/초</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1단계/초</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>Stops at: %1</source>
        <translation>중단점: %1</translation>
    </message>
</context>
<context>
    <name>tansaku::TreeView</name>
    <message>
        <source>Nodes: %1. Greatest depth: %2.</source>
        <translation>노드: %1. 최대 깊이: %2.</translation>
    </message>
    <message>
        <source>Knuth&apos;s estimate of the whole tree: %1 nodes</source>
        <translation>크누스 방법으로 추정한 전체 트리: 노드 %1개</translation>
    </message>
    <message>
        <source>Whole tree ≈ %1 nodes</source>
        <translation>전체 트리 ≈ 노드 %1개</translation>
    </message>
    <message>
        <source>That moment is folded away.</source>
        <translation>그 시점은 접혀 있습니다.</translation>
    </message>
    <message>
        <source>Zoom in to see the nodes&apos; numbers.</source>
        <translation>확대하면 노드의 번호가 보입니다.</translation>
    </message>
    <message>
        <source>Too many nodes to number.</source>
        <translation>노드가 너무 많아 번호를 붙일 수 없습니다.</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 nodes are drawn.</source>
        <translation>노드 %2개 중 처음 %1개만 그렸습니다.</translation>
    </message>
    <message>
        <source>Only %1 nodes are drawn.</source>
        <translation>노드 %1개만 그렸습니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::WorksheetMaker</name>
    <message>
        <source>Not enough different puzzles with a solution were found. Choose another size or goal.</source>
        <translation>해가 있는 서로 다른 퍼즐을 충분히 찾지 못했습니다. 다른 크기나 목표를 고르세요.</translation>
    </message>
    <message>
        <source>There is no puzzle to print.</source>
        <translation>인쇄할 퍼즐이 없습니다.</translation>
    </message>
</context>
<context>
    <name>tansaku::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>%1 (restored)</source>
        <translation>%1(복원됨)</translation>
    </message>
</context>
</TS>
