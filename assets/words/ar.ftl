### Modern Standard Arabic, model-made and unreviewed. en-US.ftl has the notes on each message.
### No verb agrees with a $name, whose gender is unknown. The child is addressed in the generic
### masculine. Digits are Western. Left and right are the board's, which is never mirrored.

## Games

game-classic = إكس أو
game-misere = المعكوسة
game-four-by-four = 4×4
game-moving-piece = القطع المتحركة
game-three-mens-morris = الدريس الثلاثي
game-ultimate = إكس أو الكبرى
game-four-in-a-row = أربعة في صف
game-gomoku = غوموكو
game-nine-mens-morris = الطاحونة

about-misere = من يصنع ثلاثة في خط يخسر.
about-four-by-four = لوحة أكبر. اصنع أربعة في خط.
about-moving-piece = ثلاث علامات لكل لاعب. حرّكها لتصنع خطًا.
about-three-mens-morris = ثلاث قطع لكل لاعب. حرّكها على الخطوط.
about-ultimate = تسع ألعاب صغيرة داخل لعبة كبيرة.
about-four-in-a-row = أسقط أقراصك واجمع أربعة في خط.
about-gomoku = اصنع خمسة في خط على لوحة كبيرة.
about-nine-mens-morris = اصنع الطواحين وخذ القطع.

## Home

continue = متابعة
play-computer = اللعب مع الحاسوب
two-players = لاعبان
learn = تعلّم
how-to-play = طريقة اللعب
settings = الإعدادات
back = رجوع
options = خيارات
game-waiting = هناك جولة تنتظرك
players = اللاعبون
add-player = إضافة لاعب
pick-face = اختر صورتك
name-and-face = الاسم والصورة
name = الاسم
face = الصورة
colour = اللون
done = تم
guest = ضيف
guest-name = اسم الضيف
or-guest-name = أو اكتب اسم ضيف
hints = التلميحات
claim-ask = لُعبت هذه السلاسل بهذا الاسم. هل هي لك؟
claim = نعم، إنها لي
remove-player = إزالة هذا اللاعب
remove = إزالة
keep-player = إبقاء
remove-what = تُزال معه خياراته ومستوياته ووسامه، وسلاسله ({ $series }) ودروسه المكتملة ({ $lessons }). تبقى السلاسل المشتركة مع لاعب آخر.
remove-undo = إلى أن يُزال لاعب آخر، يمكن التراجع بزر + في الشاشة الرئيسية.
remove-for-good = سيُحذف نهائيًا الملف الذي أُزيل من قبل: { $name }.
grown-up-sum = للكبار: كم يساوي { $left } × { $right }؟
bring-back = إعادة
no-room-after = بعد إضافة لاعب آخر لن يبقى مكان لإعادة { $name }.
face-star = نجمة
face-rocket = صاروخ
face-cat = قطة
face-dinosaur = ديناصور
face-flower = زهرة
face-whale = حوت
face-apple = تفاحة
face-butterfly = فراشة
face-moon = قمر
face-tree = شجرة
face-car = سيارة
face-fish = سمكة
colour-pink = وردي
colour-blue = أزرق
colour-orange = برتقالي
colour-green = أخضر
colour-purple = بنفسجي
colour-teal = فيروزي
colour-red = أحمر
colour-yellow = أصفر

## Setup

first-name = اللاعب 1
second-name = اللاعب 2
name-too-long = أكبر عدد لحروف الاسم هو { $limit }. يُرجى تقصيره.
level-easy = سهل
level-medium = متوسط
level-hard = صعب
levels = المستويات
level-number = المستوى { $level }
follows-me = يتكيّف معي
play-opponent = العب
beaten = تم الفوز
levels-about = النجمة علامة فوز بلا تراجع ولا تلميح. يبقى المستوى الذي تختاره إلى أن تشغّل «يتكيّف معي».
next-character = { $name } يودّ أن يلعب معك الآن.
next-level = { $name } يودّ أن يلعب المستوى { $level } الآن.
offer-level = أتجرّب المستوى { $level } مع { $name }؟
character-chick = كتكوت
character-frog = نطّاط
character-rabbit = أرنوب
character-bear = دبدوب
character-fox = ثعلوب
character-owl = حكيم
who-is-x = من يأخذ X؟
who-starts = من يبدأ؟
who-starts-next = من يبدأ الجولات التالية؟
computer = الحاسوب
coin-flip = قرعة
next-turns = بالتناوب
next-loser = من يخسر
next-same = نفسه دائمًا
allow-undo = السماح بالتراجع
coach = المدرّب
face-to-face = وجهًا لوجه
start = لنبدأ
earlier-series = السلاسل السابقة
earlier-series-kept = تبقى هذه محفوظة عند بدء سلسلة جديدة، ويمكنك العودة إليها.

## Players

you = أنت
player-x = اللاعب X
player-o = اللاعب O
mark-x = X
mark-o = O
turn = دور { $name }
turn-you = دورك
turn-computer = أفكّر…
wins = فوز { $name }!
wins-you = فزت!
wins-computer = فاز الحاسوب
starts = البداية مع { $name }
starts-you = البداية لك
starts-computer = يبدأ الحاسوب
made-line = اكتمل خط من ثلاثة عند { $name }.
made-line-you = اكتمل خط من ثلاثة عندك.
made-line-computer = اكتمل خط من ثلاثة عند الحاسوب.
two-left = بقيت قطعتان فقط عند { $name }.
two-left-you = بقيت قطعتان فقط عندك.
two-left-computer = بقيت قطعتان فقط عند الحاسوب.
blocked = لا حركة ممكنة أمام { $name }.
blocked-you = لا حركة ممكنة أمامك.
blocked-computer = لا حركة ممكنة أمام الحاسوب.

## The table

game-number = الجولة { $number }
reminder-misere = ثلاثة في خط تخسر!
second-try = محاولة ثانية بلا نقاط
drawn = تعادل!
drawn-classic = تعادل!
good-game = لعب جميل
by-repetition = ظهر الوضع نفسه ثلاث مرات.
by-slides =
    { $count ->
        [zero] لم تمرّ أي حركة.
        [one] مرّت حركة واحدة بلا نتيجة.
        [two] مرّت حركتان بلا نتيجة.
        [few] مرّت { $count } حركات بلا نتيجة.
        [many] مرّت { $count } حركةً بلا نتيجة.
       *[other] مرّت { $count } حركة بلا نتيجة.
    }
draws =
    { $count ->
        [zero] لا تعادلات
        [one] تعادل واحد
        [two] تعادلان
        [few] { $count } تعادلات
        [many] { $count } تعادلًا
       *[other] { $count } تعادل
    }
win-count =
    { $count ->
        [zero] لا انتصارات
        [one] انتصار واحد
        [two] انتصاران
        [few] { $count } انتصارات
        [many] { $count } انتصارًا
       *[other] { $count } انتصار
    }
in-hand =
    { $count ->
        [zero] لا قطع في اليد
        [one] قطعة واحدة في اليد
        [two] قطعتان في اليد
        [few] { $count } قطع في اليد
        [many] { $count } قطعةً في اليد
       *[other] { $count } قطعة في اليد
    }
may-fly = طيران
prompt-mark = المس مربعًا فارغًا.
prompt-avoid-line = لا تصنع ثلاثة في خط!
prompt-drop = المس عمودًا.
prompt-place = ضع قطعة.
prompt-lift = اختر قطعة لتحريكها.
prompt-fly = اختر قطعة. يمكنها الطيران!
prompt-land = والآن المس مكانها الجديد.
prompt-take = طاحونة! خذ قطعة حولها دائرة.
prompt-play-in = العب في { $board }.
prompt-anywhere = العب في أي لوحة مفتوحة.
prompt-confirm = المس مرة أخرى لتلعب هناك.
refused-taken = هذا المكان مشغول.
refused-turn = لحظة! ليس دورك الآن.
refused-over = انتهت هذه الجولة.
refused-not-there = لا يمكنك اللعب هنا الآن.
refused-column-full = هذا العمود ممتلئ.
refused-wrong-board = العب في اللوحة المحدّدة.
refused-board-closed = هذه اللوحة انتهت.
refused-not-yours = هذه القطعة ليست لك.
refused-cannot-move = هذه القطعة لا تستطيع التحرك.
refused-lift-first = اختر قطعة أولًا.
refused-too-far = هذا بعيد على حركة واحدة.
refused-in-mill = هذه القطعة في طاحونة.
refused-must-take = هذه ليست من قطع منافسك.
hint-thinking = أبحث عن حركة جيدة…
undo = تراجع
hint = تلميح
rematch = جولة أخرى
review = مراجعة
play-here = العب هنا
hear-again = الاستماع مرة أخرى
menu = القائمة
keep-playing = متابعة اللعب
new-series = سلسلة جديدة
new-series-ask = هل نبدأ سلسلة جديدة؟
new-series-kept = تبقى هذه محفوظة في «السلاسل السابقة».

## For screen readers

message = رسالة
board = اللوحة
board-keys = مفاتيح الأسهم للتنقل، ومفتاح الإدخال للعب. ينقلك L إلى آخر حركة، وينقلك N إلى المكان التالي الذي يمكنك اللعب فيه.
go-to-last-move = الانتقال إلى آخر حركة
comma = ،
empty = فارغ
square-top-left = أعلى اليسار
square-top = أعلى الوسط
square-top-right = أعلى اليمين
square-left = وسط اليسار
square-center = المركز
square-right = وسط اليمين
square-bottom-left = أسفل اليسار
square-bottom = أسفل الوسط
square-bottom-right = أسفل اليمين
board-top-left = اللوحة العليا اليسرى
board-top = اللوحة العليا الوسطى
board-top-right = اللوحة العليا اليمنى
board-left = اللوحة الوسطى اليسرى
board-center = لوحة المركز
board-right = اللوحة الوسطى اليمنى
board-bottom-left = اللوحة السفلى اليسرى
board-bottom = اللوحة السفلى الوسطى
board-bottom-right = اللوحة السفلى اليمنى
row-column = الصف { $row } العمود { $column }
tag-open = متاح للعب
tag-movable = يمكن تحريكها
tag-lifted = مرفوعة
tag-takeable = يمكن أخذها
tag-last = آخر حركة
tag-lit = في الخط الأخير
tag-threat = تهديد
tag-foreseen = حركة المنافس التالية
tag-avoid = إشارة تحذير
tag-good = نجمة
sends = يرسل إلى { $board }
region-won = لوحة فاز بها { $mark }
region-drawn = لوحة انتهت بالتعادل
moved = لعب { $mark } في { $to }.
moved-slide = تحرّك { $mark } من { $from } إلى { $to }.
moved-take = وأخذ القطعة في { $place }.
undone = تم التراجع عن الحركة.

## Review

review-start = اللوحة الفارغة
review-looking = أبحث عن نقاط التحوّل…
turning-points = نقاط التحوّل
mistake-at = نقطة تحوّل عند الحركة { $ply }
move-of = الحركة { $ply } من { $plies }
step-back = السابقة
step-on = التالية
try-again = محاولة أخرى

## Learn

lesson-lines = الخطوط الثمانية
lesson-turns = تبادل الأدوار
lesson-finish = إكمال الخط
lesson-block = الصدّ
lesson-squares = مركز، زاوية، جانب
lesson-fork = صنع الشوكة
lesson-stop-fork = منع الشوكة
lesson-openings = ردود آمنة
lesson-test = الاختبار الأخير
lesson-done = مكتمل
next-lesson = الدرس التالي
next = التالي
next-game = تجربة لعبة جديدة
step-of = الخطوة { $step } من { $steps }
practice = تمارين
solved = تم حلّ: { $count }
badge = وسام «بلا خسارة»

## Spoken

say-can-win = يمكنك الفوز! هل تعرف كيف؟
say-win-here = يمكنك الفوز عند النجمة!
say-threat = انتبه! يستطيع منافسك الفوز في حركته التالية. هل يمكنك منعه؟
say-threat-too = انتبه: لدى منافسك طريقة للفوز أيضًا.
say-threat-morris = انتبه! يستطيع منافسك الفوز في دوره، بطاحونة أو بمحاصرتك.
say-forked = صنع منافسك شوكة. لديه أكثر من طريقة للفوز.
say-no-escape = يا للأسف! مهما لعبت، يستطيع منافسك الفوز.
say-careful = احذر! بعض الحركات هنا تسمح لمنافسك بالفوز.
say-careful-line = احذر! إشارة التحذير تريك أين ستصنع ثلاثة في خط.
say-careful-slide = احذر! الحركة الخاطئة تسمح لمنافسك بالفوز.
say-careful-send = احذر! إشارة التحذير ترسل منافسك إلى حيث يستطيع الفوز.
say-careful-column = احذر! إذا لعبت عند إشارة تحذير، يستطيع منافسك الفوز فوقها.
say-good-block = صدّ رائع!
say-good-fork = شوكة! لديك أكثر من طريقة للفوز.
say-first-draw = أول تعادل في السلسلة. مرحى!
say-draw = لم يخسر أحد. لعب جميل!
say-won = أحسنت!
say-lost = محاولة جيدة! لنلعب مرة أخرى.
say-new-opponent = انظر من يريد أن يلعب معك الآن!
say-good-try = محاولة جيدة!
say-see-why = لنرَ أين كان الخطأ.
say-goal-three = ضع ثلاثًا من علاماتك في خط واحد لتفوز.
say-goal-misere = لا تصنع خطًا! من يضع ثلاثًا في خط يخسر.
say-goal-four = ضع أربعًا من علاماتك في خط واحد لتفوز.
say-goal-sliding = ضع ثلاث قطع، ثم حرّكها لتصنع خطًا وتفوز.
say-goal-ultimate = اربح ثلاث لوحات صغيرة في خط لتفوز بالكبيرة.
say-goal-discs = أسقط أربعة من أقراصك في خط واحد لتفوز.
say-goal-five = ضع خمسة من أحجارك في خط واحد لتفوز.
say-goal-mills = ثلاث قطع في خط تأخذ قطعة من منافسك. إن بقيت له اثنتان فزت.

say-hint-wins = العب عند النجمة لتفوز!
say-hint-blocks = العب عند النجمة لتصدّ.
say-hint-forks = العب عند النجمة لتصنع شوكة.
say-hint-stops-fork = العب عند النجمة لتمنع شوكة.
say-hint-leads-to-win = هذه الحركة تقود إلى الفوز.
say-hint-safe = هذه الحركة آمنة.
say-hint-holds-out = لا أرى أفضل من هذا. يستطيع منافسك الفوز، لكن عليه إيجاد الطريق.
say-hint-looks-good = ليس مؤكدًا، لكن هذه الحركة تبدو جيدة.

say-review-lost = هذه الحركة تسمح للطرف الآخر بالفوز.
say-review-lost-by-now = من هنا، يستطيع الطرف الآخر الفوز بالتأكيد.
say-review-lost-at-once = هذه الحركة سبّبت الخسارة. النجمة تبيّن حركة أفضل.
say-review-better = النجمة تدلّ على حركة أفضل.
say-review-why-win = يستطيع الفوز في حركته التالية.
say-review-why-fork = يستطيع الردّ بشوكة.
say-review-let-go = هذه الحركة أضاعت فوزًا. النجمة تبيّن حركة رابحة.
say-review-missed-win = كان الفوز ممكنًا هنا، عند النجمة.
say-review-clean = لم تضيّع أي حركة فوزًا أو تعادلًا.
say-review-nothing-found = لم أجد حركة خاطئة بشكل مؤكد.
say-retry = حاول مرة أخرى من هنا.
say-retry-better = نعم! هذه الحركة أفضل.

say-lines-rows = ثلاثة في خط تفوز. مرّر إصبعك على كل خط منقّط.
say-lines-columns = هناك خطوط تنزل إلى أسفل أيضًا. تتبّع الثلاثة كلها.
say-lines-diagonals = خطّان يمتدان من زاوية إلى زاوية. تتبّع الاثنين.
say-lines-eight = وجدت الخطوط الثمانية كلها!
say-turns-look = أنت X، ومنافسك O. تلعبان بالتناوب، علامة واحدة في كل دور.
say-turns-play = المس مربعًا فارغًا، ثم انتظر O. حاول أن تصنع خطًا!
say-ask-win = لديك علامتان في خط. أكمله!
say-finish-gap = قد يكون الفراغ في الوسط. أكمل خطك!
say-block-look = لدى O علامتان في خط. هذا تهديد: علامة أخرى ويفوز.
say-ask-block = لدى منافسك علامتان في خط. صدّه!
say-block-win-first = لدى كل منكما علامتان في خط. الفوز أفضل من الصدّ!
say-squares-centre = المركز هو المربع الذي في الوسط تمامًا. المس المركز.
say-squares-four = نعم! المركز يقع في أربعة خطوط.
say-squares-corner = والآن المس زاوية.
say-squares-three = نعم! الزاوية تقع في ثلاثة خطوط.
say-squares-edge = الجانب يقع بين زاويتين. المس جانبًا.
say-squares-two = نعم! الجانب يقع في خطين فقط.
say-squares-order = إن لم تجد ما هو أفضل، فخذ المركز، وإلا فخذ زاوية.
say-fork-look = هذه شوكة: تهديدان معًا. يستطيع O صدّ واحد فقط.
say-ask-fork = اصنع شوكة: ابحث عن مربع يصنع تهديدين.
say-stop-corners = لدى O زاويتان متقابلتان ويريد شوكة. أجبره على الصدّ، لكن ليس في زاوية!
say-stop-edges = لدى O جانبان ويريد الزاوية التي بينهما. امنع الشوكة!
say-stop-rule = إن كان للشوكة مربع واحد فخذه. وإن تعدّدت فأجبر منافسك على الصدّ في غيرها.
say-open-corner = يبدأ O في زاوية. مربع واحد فقط آمن. هل تجده؟
say-open-centre = يبدأ O في المركز. ابحث عن مربع آمن.
say-open-edge = يبدأ O في جانب. ابحث عن مربع آمن.
say-open-rule = تذكّر: ردّ في المركز. وإن كان مشغولًا، فردّ في زاوية.
say-test-first = الاختبار الأخير! العب مع أصعب حاسوب وحقّق التعادل. البداية لك.
say-test-second = الآن يبدأ الحاسوب. هل يمكنك التعادل مرة أخرى؟
say-badge = حصلت على وسام «بلا خسارة»! هل نجرّب لعبة جديدة؟
say-right = هذا صحيح!
say-right-win = نعم! ثلاثة في خط!
say-right-block = نعم! لقد صددته.
say-right-fork = نعم! تهديدان معًا.
say-right-safe = نعم! هكذا أنت في أمان.
say-watch = لنرَ ما سيحدث.
say-wrong-lost = هذا يسمح لمنافسك بالفوز.
say-wrong-drawn = ضاع الفوز.
say-wrong-slow = هذه تفوز أيضًا، لكن هناك طريقة أسرع.
say-wrong-centre = هذا هو المركز.
say-wrong-corner = هذه زاوية.
say-wrong-edge = هذا جانب.
say-wrong-line = ابقَ على الخط المنقّط.
say-wrong-taken = هذا المربع مشغول.
say-wrong-turn = انتظر دورك.
say-tap-star = المس النجمة.
say-tap-next = المس الزر الكبير للمتابعة.
say-tap-try-again = المس الزر الكبير لتحاول مجددًا.

## How to play

fine-print = معلومات مفيدة
best-play = مع أفضل لعب

how-classic-1 = بالتناوب، يضع كل لاعب علامته، X أو O، في مربع فارغ.
how-classic-2 = تفوز بثلاث من علاماتك في صف أو عمود أو قطر.
how-classic-3 = إذا امتلأت اللوحة بلا خط فالنتيجة تعادل.
fine-classic = يجوز البدء في أي مربع. الصدّ لا يمنح دورًا إضافيًا. الخط الذي يكتمل في المربع الأخير يفوز.
best-classic = النتيجة تعادل. لا أحد يهزم من لا يخطئ.

how-misere-1 = اللعب بالتناوب، كما في اللعبة العادية.
how-misere-2 = لكن من يصنع ثلاثة في خط يخسر! هنا خسر X.
how-misere-3 = نصيحة: ابدأ في المركز، ثم العب دائمًا في المربع المقابل لآخر حركة.
fine-misere = يجب اللعب حتى لو كانت كل المربعات خاسرة. الخط الذي يكتمل في المربع الأخير يخسر أيضًا. إذا امتلأت اللوحة بلا خط فالنتيجة تعادل.
best-misere = النتيجة تعادل، بشرط أن تكون الحركة الأولى في المركز.

how-four-by-four-1 = توضع العلامات بالتناوب. ثلاثة في خط لا تكفي هنا.
how-four-by-four-2 = تفوز بأربع علامات في صف أو عمود أو قطر طويل.
how-four-by-four-3 = إذا امتلأت اللوحة بلا خط فالنتيجة تعادل.
fine-four-by-four = هناك عشرة خطوط. لا تُحتسب الزوايا الأربع، ولا مربع من اثنين في اثنين.
best-four-by-four = النتيجة تعادل. لا يمكن لحركة قبل السادسة أن تسبّب الخسارة.

how-moving-piece-1 = بالتناوب، يضع كل لاعب علاماته الثلاث.
how-moving-piece-2 = ثم حرّك في كل دور علامة إلى مربع فارغ مجاور، في أي من الاتجاهات الثمانية.
how-moving-piece-3 = ثلاثة في خط تفوز، بالوضع أو بالتحريك.
fine-moving-piece = العلامات لا تقفز، ولا يجوز ترك الدور. يحدث التعادل إذا ظهر الوضع نفسه ثلاث مرات، أو بعد 40 تحريكًا من الطرفين معًا.
best-moving-piece = النتيجة تعادل.

how-three-mens-morris-1 = بالتناوب، يضع كل لاعب قطعه الثلاث على النقاط.
how-three-mens-morris-2 = ثم حرّك في كل دور قطعة على خط إلى نقطة فارغة مجاورة.
how-three-mens-morris-3 = ثلاثة في خط تفوز، بالوضع أو بالتحريك.
fine-three-mens-morris = الحركة المائلة يجب أن تبدأ من المركز أو تنتهي فيه. يجوز وضع القطعة الأولى في المركز. يحدث التعادل إذا ظهر الوضع نفسه ثلاث مرات، أو بعد 40 تحريكًا من الطرفين معًا.
best-three-mens-morris = يفوز من يلعب أولًا، إذا بدأ في المركز.

how-ultimate-1 = المربع الذي تختاره يرسل منافسك إلى اللوحة المطابقة. مربع أعلى اليمين يرسله إلى اللوحة العليا اليمنى.
how-ultimate-2 = ثلاثة في خط تفوز بلوحة صغيرة. إذا أُرسلت إلى لوحة محسومة أو ممتلئة، فاختر أي لوحة مفتوحة.
how-ultimate-3 = اربح ثلاث لوحات في خط لتفوز بالجولة.
fine-ultimate = الحركة الأولى حرّة. لا لعب في لوحة فاز بها أحد. لوحة التعادل لا تُحتسب لأحد. إذا أُغلقت كل اللوحات بلا خط فالنتيجة تعادل، أيًّا كان صاحب اللوحات الأكثر.
best-ultimate = لا أحد يعرف: هذه اللعبة لم تُحلّ.

how-four-in-a-row-1 = بالتناوب، يُسقط كل لاعب قرصًا في عمود، فينزل إلى أدنى مكان فارغ.
how-four-in-a-row-2 = أربعة في خط تفوز: أفقيًا أو عموديًا أو قطريًا.
how-four-in-a-row-3 = العمود الممتلئ لا يتسع لأقراص أخرى.
fine-four-in-a-row = خمسة أو أكثر في خط تفوز أيضًا. إذا امتلأت اللوحة بلا خط فالنتيجة تعادل.
best-four-in-a-row = يفوز من يلعب أولًا بآخر قرص لديه، إذا بدأ في العمود الأوسط.

how-gomoku-1 = بالتناوب، يضع كل لاعب حجرًا عند تقاطع خطين.
how-gomoku-2 = خمسة في خط تفوز: أفقيًا أو عموديًا أو قطريًا.
how-gomoku-3 = انتبه لثلاثة أحجار طرفاها مفتوحان. صدّها، وإلا صارت خمسة سريعًا.
fine-gomoku = ستة أو أكثر في خط تفوز أيضًا. لا حركات ممنوعة، والأحجار لا تؤخذ أبدًا. إذا امتلأت اللوحة فالنتيجة تعادل.
best-gomoku = يفوز من يلعب أولًا، لكن إيجاد الطريق صعب جدًا.

how-nine-mens-morris-1 = بالتناوب، يضع كل لاعب قطعه التسع على النقاط.
how-nine-mens-morris-2 = ثلاث قطع على خط مرسوم تصنع طاحونة. كلما أغلقت طاحونة، خذ قطعة من منافسك.
how-nine-mens-morris-3 = بعد وضع كل القطع، حرّك قطعة على خط إلى النقطة المجاورة. وإذا بقيت لديك ثلاث فقط، يمكنك الطيران إلى أي نقطة فارغة.
how-nine-mens-morris-4 = تفوز عندما تبقى لمنافسك قطعتان، أو يعجز عن الحركة.
fine-nine-mens-morris = لا تؤخذ قطعة من طاحونة إلا إذا كانت كل قطع صاحبها في طواحين. طاحونتان معًا تأخذان قطعة واحدة. يجوز فتح الطاحونة وإغلاقها من جديد. يحدث التعادل إذا ظهر الوضع نفسه ثلاث مرات، أو بعد 100 تحريك من الطرفين معًا دون أخذ قطعة.
best-nine-mens-morris = النتيجة تعادل.

## Rules and words

rules-and-words = قواعد وكلمات
rules = لحسم أي خلاف
rule-diagonals = الأقطار تُحتسب، مثل الصفوف والأعمدة.
rule-first-square = يجوز وضع العلامة الأولى في أي مربع.
rule-block = الصدّ لا يمنح دورًا إضافيًا.
rule-stay-put = تبقى العلامات حيث وُضعت.
rule-last-square = الخط الذي يكتمل في آخر مربع يفوز.
rule-undo = اتفقا قبل البدء: هل يجوز التراجع عن الحركات؟

glossary = كلمات
word-mark-title = العلامة
word-mark = حرف X أو حرف O.
word-line-title = الخط
word-line = صف أو عمود أو قطر. املأ واحدًا بعلاماتك لتفوز.
word-threat-title = التهديد
word-threat = خط تنقصه علامة واحدة، وفيه مكان لها.
word-block-title = الصدّ
word-block = وضع علامتك في ذلك المكان، فيزول التهديد.
word-fork-title = الشوكة
word-fork = حركة واحدة تصنع تهديدين. لا يمكن صدّ إلا واحد منهما.
word-series-title = السلسلة
word-series = عدة جولات بين اللاعبَين نفسيهما، مع حساب النقاط.
word-solved-title = اللعبة المحلولة
word-solved = لعبة نتيجتها مع أفضل لعب معروفة. ونتيجة هذه اللعبة تعادل.
word-cats-game-title = لعبة القطة
word-cats-game = هكذا يسمّي الأمريكيون التعادل.
word-other-name-title = تيك تاك تو
word-other-name = اسم هذه اللعبة في أمريكا.

tips = للكبار الذين يعلّمون طفلًا
tip-aloud = فكّروا بصوت مسموع. تتبّعوا كل خط بالإصبع، واسألوا «ماذا أريد أن أفعل بعد ذلك؟» قبل أن يلعب الطفل.
tip-start = دعوا الطفل يبدأ كل جولة في أول الأمر. يمكن عند إعداد السلسلة جعل البداية للاعب نفسه دائمًا.
tip-draw = احتفلوا بالتعادل. فهو أفضل نتيجة ممكنة بين لاعبَين ماهرَين.
tip-short = علّموا فكرة واحدة كل مرة: إكمال الخط، ثم الصدّ، والشوكة بعد ذلك بكثير. وتوقفوا واللعب ما زال ممتعًا.

## Settings and About

theme = المظهر
automatic = تلقائي
theme-light = فاتح
theme-dark = داكن
sound = المؤثرات الصوتية
voice = صوت المدرّب
haptics = الاهتزاز
language = اللغة
about = حول التطبيق
version = الإصدار { $version }
privacy = الخصوصية
privacy-statement = لا يرسل التطبيق شيئًا إلى أي جهة. ليس فيه إعلانات ولا حسابات ولا تتبّع، ولا يستخدم الشبكة أبدًا. تُحفظ الأسماء والنتائج والدروس على هذا الجهاز. وقد ينسخها النظام إلى نسخه الاحتياطية أو إلى جهاز جديد.
credits = شكر وتقدير
credits-text = الصوت الإنجليزي اصطناعي، صُنع باستخدام Piper من تسجيلات LJ Speech. الترجمات من صنع نموذج ذكاء اصطناعي ولم تُراجَع. التطبيق مبني ببرمجيات مفتوحة المصدر.
show-licenses = عرض التراخيص
hide-licenses = إخفاء التراخيص

## Notices

ok = حسنًا
save-settings = الإعدادات
save-lessons = الدروس
notice-cannot-save = تعذّر الحفظ: قد تكون مساحة التخزين ممتلئة أو مقفلة. يمكنك متابعة اللعب.
notice-recovered = ملف حفظ «{ $save }» تالف، لذلك يُستخدم الملف الذي قبله. تم الاحتفاظ بالملف التالف.
notice-damaged = ملف حفظ «{ $save }» تالف، لذلك يبدأ من جديد. تم الاحتفاظ بالملف التالف.
notice-newer = ملف حفظ «{ $save }» من إصدار أحدث من التطبيق، وقد تُرك كما هو. يلزم تحديث التطبيق لاستخدامه. وحتى ذلك الحين لا تُحفظ تغييراته.
notice-unreadable = تعذّرت قراءة ملف حفظ «{ $save }»، وقد تُرك كما هو. لا تُحفظ تغييراته حاليًا.
notice-part-damaged = جزء من ملف حفظ «{ $save }» كان تالفًا: { $part }. يُستخدم الباقي، وقد حُفظ الملف الأصلي.
part-latest-series = السلسلة الأخيرة
part-earlier-series = السلسلة السابقة رقم { $number }
part-last-game = آخر جولة منتهية
part-bookmark = الخطوة التي وصلت إليها في «{ $lesson }»
part-progress = دروس أحد اللاعبين
part-options = بعض الخيارات
part-player = اللاعب رقم { $number }
notice-replaced = استُبدل ملف حفظ «{ $save }» والتطبيق مفتوح، وقد تُرك كما هو. أعد فتح التطبيق لاستخدامه. وحتى ذلك الحين لا تُحفظ تغييراته.
unsaved = غير محفوظ
