### What the chat and the browser both say about a game. Plain text.

language-name = فارسی
other-language = en
digits = ۰۱۲۳۴۵۶۷۸۹٫
has-app-dates = no
separator = {" – "}
robot-name = ربات ({ $level })
former-player = بازیکن سابق
level-1 = تازه‌کار
level-2 = معمولی
level-3 = ماهر
level-4 = استاد
level-5 = استاد بزرگ
rules-simple = بدون مارس
rules-iranian = ایرانی
rules-tournament = بین‌المللی
length-single = یک دست
length-match = تا { $length } امتیاز
time-120 = ۲ دقیقه
time-86400 = ۱ روز
time-259200 = ۳ روز
the-bar = نوار وسط
point-bar = نوار وسط
point-off = بیرون

## Buttons

button-join = بازی می‌کنم
button-cancel = لغو
button-undo = پس گرفتن
button-confirm = تأیید
button-roll = ریختن تاس
button-double = داو دادن
button-take = قبول داو
button-pass = رد داو
button-accept = می‌پذیرم
button-decline = نمی‌پذیرم
button-rematch = یک بازی دیگر
button-hint = کمک مربی
button-review = مرور بازی
button-resign = تسلیم
button-concede = تسلیم در کل مسابقه
button-keep-playing = ادامه می‌دهم
value-1 = باخت معمولی
value-2 = مارس
value-3 = سیاه‌مارس

## Rolls, as players call them

roll-1-1 = جفت یک
roll-2-1 = دو و یک
roll-2-2 = جفت دو
roll-3-1 = سه و یک
roll-3-2 = سه و دو
roll-3-3 = جفت سه
roll-4-1 = چهار و یک
roll-4-2 = چهار و دو
roll-4-3 = چهار و سه
roll-4-4 = جفت چهار
roll-5-1 = پنج و یک
roll-5-2 = پنج و دو
roll-5-3 = پنج و سه
roll-5-4 = پنج و چهار
roll-5-5 = جفت پنج
roll-6-1 = شش و یک
roll-6-2 = شش و دو
roll-6-3 = شش و سه
roll-6-4 = شش و چهار
roll-6-5 = شش و بش
roll-6-6 = جفت شش

## Moves: on a button, and as the parts of a play told in words

# The mark keeps a label that begins with a digit in order, whichever way the app itself runs.
label-move = {"\u200F"}{ $source } به { $target }
label-enter = نشستن در { $target }
label-off = خوردن از { $source }
comma = {"، "}
checkers-1 = یک مهره
checkers-2 = دو مهره
checkers-3 = سه مهره
checkers-4 = چهار مهره
leg-move = از { $source } به { $target }
leg-move-several = { $checkers } از { $source } به { $target }
leg-enter = نشستن در { $target }
leg-enter-several = نشستن { $checkers } در { $target }
leg-off = خوردن از { $source }
leg-off-several = خوردن { $checkers } از { $source }
bore-off = { $checkers } خورد

## What happened, and what is awaited

played = { $name } { $roll } آورد: { $play }
played-forced = { $name } { $roll } آورد (حرکت اجباری): { $play }
played-nothing = { $name } { $roll } آورد و حرکتی نداشت.
took = { $name } داو را قبول کرد.
passed = { $name } داو را رد کرد.
ended-resigned = { $name } تسلیم شد.
ended-conceded = { $name } در کل مسابقه تسلیم شد.
ended-banned-by-ruling = { $loser } دیگر اجازهٔ بازی ندارد و این مسابقه به { $winner } رسید.
ended-timed-out = وقت { $name } تمام شد.
ended-timed-out-match = وقت { $name } تمام شد و کل مسابقه را باخت.
points = { $count } امتیاز
won-1 = { $name } این دست را برد و { $points } گرفت.
won-2 = { $name } مارس کرد و { $points } گرفت.
won-3 = { $name } سیاه‌مارس کرد و { $points } گرفت.
status-moving = نوبت { $name }: { $roll }
status-may-double = نوبت { $name }: تاس یا داو؟
status-double-offered = { $other } داو داد: این دست { $cube } امتیازی می‌شود. نوبت { $name } است: قبول یا رد؟
score = { $first } به { $second }
status-won = { $name } برنده شد!
status-won-match = { $name } مسابقه را { $score } برد!
crawford-game = دست کرافورد: بدون داو

## Why a move or a request is refused

refused-match-over = این بازی تمام شده است.
refused-not-your-turn = نوبت شما نیست.
refused-not-now = الان نمی‌شود این کار را کرد.
refused-nothing-to-undo = هنوز حرکتی نکرده‌اید که پس بگیرید.
refused-nothing-left = حرکتتان کامل است. تأیید کنید یا پس بگیرید.
refused-dice-left = هنوز تاسِ بازی‌نشده دارید.
refused-already-declined = این پیشنهاد رد شده است. امتیاز بیشتری پیشنهاد کنید یا بازی را ادامه دهید.
refused-unreadable = این حرکت را نتوانستم بخوانم. این‌طور بنویسید: ۲۴ به ۱۸ و ۱۳ به ۱۱
refused-ambiguous = این مهره از دو راه می‌تواند بزند. خانهٔ بین راه را هم بنویسید، این‌طور: ۲۴ به ۱۸ به ۱۳
refused-two-readings = این را چند جور می‌شود خواند. لطفاً هر حرکت را جدا بنویسید، این‌طور: ۱۳ به ۹ و ۲۴ به ۲۳
refused-backwards = مهره فقط رو به جلو می‌رود: از شمارهٔ بزرگ‌تر به کوچک‌تر.
refused-no-checker = در خانهٔ { $point } مهره ندارید.
refused-none-on-bar = کشته ندارید.
refused-bar-first = اول کشته‌تان را بنشانید.
refused-wrong-distance = این حرکت با تاس شما نمی‌خواند: هر تاس یک مهره را درست به اندازهٔ عددش جلو می‌برد.
refused-point-closed = خانهٔ { $point } بسته است: حریف دو مهره یا بیشتر در آن دارد.
refused-way-closed = راه بسته است: مهره باید بعد از هر تاس روی خانهٔ باز بنشیند.
refused-not-all-home = تا همهٔ مهره‌هایتان به زمین خودی نرسند، نمی‌توانید مهره بخورید.
refused-higher-checker = با تاس بزرگ‌تر فقط عقب‌ترین مهره را می‌شود خورد، و شما در خانهٔ بالاتری مهره دارید.
refused-both-dice = تا جایی که راه دارد باید همهٔ تاس‌ها را بازی کنید. بعد از این حرکت، برای یکی از تاس‌ها راهی نمی‌ماند.
refused-higher-die = وقتی فقط یکی از دو تاس را می‌شود بازی کرد، باید تاس بزرگ‌تر را بازی کنید.
refused-hit-and-run = بزن و دررو ممنوع است: اگر در زمین خودتان مهره‌ای را زدید، نباید آن خانه را خالی کنید.
refused-no-such-table = این بازی دیگر وجود ندارد. شاید مهلتش گذشته باشد.
refused-not-seated = این بازیِ { $first } و { $second } است. برای بازی خودتان {"\u200E"}/play{"\u200F"} را بفرستید.
refused-stale = این دکمه قدیمی است و بازی جلوتر رفته است.
refused-own-challenge = این دعوتِ خودتان است. کس دیگری باید آن را بپذیرد.
refused-seat-taken = کس دیگری زودتر سرِ تخته نشست.
refused-seat-reserved = این جا برای { $first } نگه داشته شده است.
refused-challenge-expired = مهلت این دعوت گذشته است. یک دعوت تازه بخواهید.
refused-challenge-withdrawn = این دعوت لغو شده است.
refused-not-your-challenge = فقط { $first } می‌تواند این دعوت را تغییر دهد.
refused-opponent-gone = حریفتان حسابش را پاک کرده است و نمی‌شود دوباره با او بازی کرد.
refused-too-many-challenges = همین حالا { $challenges } دعوتِ باز دارید. لطفاً یکی را لغو کنید یا منتظر جواب بمانید.
refused-private-match = این بازی خصوصی است. هر کدام از دو بازیکنش می‌تواند لینک تماشا را برایتان بفرستد.
refused-too-many-reviews = برای هر نفر در ساعت تا { $moves } حرکت را مرور می‌کنم و این بیشتر می‌شود. لطفاً کمی بعد دوباره امتحان کنید.
refused-hint-against-person = مربی فقط در بازی با ربات کمک می‌کند.
refused-nothing-to-review = هنوز دستی تمام نشده که مرورش کنیم.
refused-no-coach = مربی فعلاً در دسترس نیست.

## The rule that shapes the present situation

remark-over = بازی تمام شده است. هر که زودتر هر ۱۵ مهره‌اش را بخورد برنده است.
remark-may-double = پیش از ریختن تاس می‌شود داو داد و امتیاز دست را دو برابر کرد. حریف یا قبول می‌کند و ادامه می‌دهد، یا رد می‌کند و امتیاز فعلی را می‌بازد.
remark-double-offered = اگر قبول کنید، امتیاز این دست دو برابر می‌شود و داوِ بعدی حق شماست. اگر رد کنید، همین حالا این دست را با امتیاز فعلی می‌بازید.
remark-resignation-offered = اگر بپذیرید، این دست را با همان امتیاز می‌برید. اگر نپذیرید، بازی به امید بردِ بزرگ‌تر ادامه می‌یابد.
remark-complete = حرکت کامل است. با «تأیید» نوبت به حریف می‌رسد و با «پس گرفتن» آخرین مهره سر جایش برمی‌گردد.
remark-higher-die = هر کدام از دو تاس را می‌شود بازی کرد، ولی هر دو را نه. در این حالت باید تاس بزرگ‌تر بازی شود.
remark-bar-first = کشته دارید و باید پیش از هر حرکتی آن را بنشانید: با یک در خانهٔ ۲۴ می‌نشیند و با شش در خانهٔ ۱۹.
remark-both-dice = تا جایی که راه دارد باید همهٔ تاس‌ها را بازی کنید. برای همین، حرکتی که راهِ تاس دیگر را ببندد پیشنهاد نمی‌شود.
remark-hit-and-run = در این شیوه بزن و دررو ممنوع است: اگر در زمین خودتان مهره‌ای را زدید، نباید آن خانه را خالی کنید. برای همین بعضی حرکت‌ها پیشنهاد نمی‌شوند.
remark-bearing-off = همهٔ مهره‌ها به زمین خودی رسیده‌اند و وقتِ خوردن است. با هر تاس مهره‌ای از خانهٔ هم‌شماره‌اش می‌خورید، و با تاس بزرگ‌تر عقب‌ترین مهره را.
remark-not-all-home = هنوز نمی‌شود مهره خورد: اول همهٔ مهره‌ها باید به زمین خودی برسند، یعنی خانه‌های ۱ تا ۶.
remark-doubles = جفت را چهار بار بازی می‌کنید، با یک مهره یا چند مهره. «۱۳ به ۸» یعنی از خانهٔ ۱۳ به خانهٔ ۸. تا همه به زمین خودی نرسند نمی‌شود مهره خورد.
remark-forced = با تاس قبلی فقط یک راه داشتید یا اصلاً راهی نداشتید؛ برای همین نوبتتان خودکار بازی شد. تا جایی که راه دارد باید همهٔ تاس‌ها را بازی کرد.
remark-free-choice = می‌توانید دو عدد را با دو مهره بازی کنید، یا هر دو را با یک مهره. «۱۳ به ۸» یعنی از خانهٔ ۱۳ به خانهٔ ۸. تا همه به زمین خودی نرسند نمی‌شود مهره خورد.

## The coach

chances = احتمال برد: { $percent }٪
advice-roll = داو ندهید؛ تاس بریزید.
advice-too-good = حیف است داو بدهید؛ برای مارس بازی کنید.
advice-double-take = داو بدهید. حریف باید قبول کند.
advice-double-pass = داو بدهید. حریف باید رد کند.
advice-take = داو را قبول کنید.
advice-pass = داو را رد کنید.
advice-no-move = هیچ حرکتی ممکن نیست.
band-0 = قهرمان جهان
band-1 = استاد بزرگ
band-2 = استاد
band-3 = ماهر
band-4 = متوسط
band-5 = زیر متوسط
band-6 = کم‌تجربه
band-7 = تازه‌کار
performance = بازی در حد { $band }؛ { $dice } (میزان خطا { $pr }، خوش‌تاسی { $luck })
performance-unforced = همهٔ حرکت‌ها اجباری بود؛ خوش‌تاسی { $luck }
mistake-where = دست { $game }، حرکت { $move }
mistake-made = حرکت انجام‌شده: { $action }
mistake-best = بهترین حرکت: { $action }
mistake-cost = اندازهٔ خطا: { $loss }
short-move = {"\u200F"}{ $source }به{ $target }
short-enter = نشستن { $target }
short-off = خوردن { $source }
you-played = { $roll } آوردید: { $play }
you-played-forced = { $roll } آوردید (حرکت اجباری): { $play }
you-played-nothing = { $roll } آوردید و حرکتی نداشتید.
you-took = داو را قبول کردید.
you-passed = داو را رد کردید.
gammon = 🎉 مارس! { $name } نگذاشت { $other } حتی یک مهره بخورد.
status-to-roll = نوبت { $name } است که تاس بریزد
offers-resignation-1 = { $other } قبول دارد که این دست را باخته ({ $points }).
offers-resignation-2 = { $other } قبول دارد که مارس شده ({ $points }).
offers-resignation-3 = { $other } قبول دارد که سیاه‌مارس شده ({ $points }).
status-resignation = { $offer } نوبت { $name } است که جواب بدهد
you-moving = نوبت شماست: { $roll }
you-may-double = نوبت شماست: تاس یا داو؟
you-to-roll = نوبت شماست: تاس بریزید
you-double-offered = { $other } داو داد: این دست { $cube } امتیازی می‌شود. نوبت شماست: قبول یا رد؟
you-resignation = { $offer } نوبت شماست: می‌پذیرید؟
you-won = شما بردید!
you-won-match = مسابقه را { $score } بردید!
remark-to-roll = این بازیکن در تنظیمات خواسته است که تاس را خودش بریزد.
plate-turn = نوبت
plate-winner = برنده
plate-score = { $points } از { $length }
plate-pips = { $pips } خانه مانده
luck-good = تاس یاری کرد
luck-bad = تاس یاری نکرد
luck-even = تاس معمولی بود
