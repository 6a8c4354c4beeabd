### What the coach says. Plain text. Chances are out of 100 games.

## What the best play does, said under it

why-first-hit = مهرهٔ حریف را می‌زند
why-hits = به‌جای { $done } مهره، { $best } مهره می‌زند
why-no-shots = خطر زده شدن را از { $done } تاس در ۳۶ تاس به صفر می‌رساند
why-shots = کمتر گشاد می‌دهد: حریف به‌جای { $done } حالت با { $best } حالت می‌زند
why-made = { $points } را می‌بندد
why-kept = { $points } را نگه می‌دارد
why-setback = حریف را { $more } خانه بیشتر عقب می‌اندازد
why-run = با { $pips } خانه برتری در کورس، از مهره‌های حریف رد می‌شود
why-stay = { $pips } خانه عقبید؛ می‌ماند تا حریف گشاد بدهد
why-off = { $more } مهره بیشتر می‌خورد
why-outside = { $more } مهره بیشتر به زمین خودی می‌آورد
why-gammon-risk = خطر مارس شدن را از { $done } درصد به { $best } درصد می‌رساند
why-gammon-chance = احتمال مارس کردن را از { $done } درصد به { $best } درصد می‌رساند
why-point = خانهٔ { $point }
why-points = خانه‌های { $points } و { $point }
cost-wins = احتمال برد از { $best } به { $done } درصد رسید
cost-no-wins = { $done } برد در ۱۰۰ دست، و با بهترین حرکت { $best } برد
cost-brief = { $fewer } درصد برد کمتر
cost-points = به‌طور میانگین { $loss } از ارزش دست

## The cube

cube-wins = برد در ۱۰۰ دست: { $own }، حریف { $other }
cube-gammons = مارس در ۱۰۰ دست: { $own }، حریف { $other }
cube-equities = میانگین امتیازِ داودهنده:
cube-no-double = بدون داو: { $equity }
cube-take = داو و قبول: { $equity }
cube-pass = داو و رد: { $equity }

## Hints, analysis and the tutor

advice-go-on = از اینجا به بعد:
advice-complete = حرکت خوبی است. تأییدش کنید.
advice-undo = پس بگیرید و این را بازی کنید: { $play }
refused-too-many-hints = زیاد از مربی پرسیده‌اید. چند دقیقه خودتان امتحان کنید.
refused-live-position = این، تختهٔ یک مسابقهٔ ریتینگ‌دارِ در جریان را نشان می‌دهد و تا تمام نشده کمکی نمی‌کنم. بعد از پایان آن دست دوباره بپرسید.
refused-blunder = 🎓 صبر کنید، اشتباه بزرگی است.
tutor-better = حرکتِ بهتر
tutor-way-out = راه دیگری پیدا کنید، یا اگر مطمئنید تکرارش کنید.
tutor-on = 🎓 هشدار مربی روشن است. در بازی با ربات، پیش از هر اشتباه بزرگ جلویتان را می‌گیرد و دلیلش را می‌گوید.
tutor-off = 🎓 هشدار مربی خاموش است. اگر روشنش کنید، در بازی با ربات پیش از هر اشتباه بزرگ جلویتان را می‌گیرد.
button-tutor-on = روشن کردن هشدار مربی
button-tutor-off = خاموش کردن هشدار مربی
button-share-position = فرستادن موقعیت برای دیگران
shared-position = یک موقعیت تخته‌نرد
shared-question = وضع کدام طرف بهتر است؟

## Puzzles

command-puzzle = معما: بهترین حرکت را پیدا کنید
puzzle-own = موقعیتی از بازی‌های خودتان
puzzle-again = معمایی که دفعهٔ پیش حل نشد
puzzle-grade-1 = معمای آسان
puzzle-grade-2 = معمای متوسط
puzzle-grade-3 = معمای سخت
puzzle-play = { $roll } آورده‌اید. بهترین حرکت کدام است؟
puzzle-double = داو می‌دهید یا تاس می‌ریزید؟
puzzle-take = حریف داو داده است. قبول می‌کنید یا رد؟
puzzle-away = تا بردن مسابقه: شما { $own } امتیاز، حریف { $other } امتیاز
puzzle-right = آفرین، درست است!
puzzle-wrong = راه بهتری هم بود.
puzzle-returns = این معما را بعداً دوباره می‌پرسم.
puzzle-record = تا حالا { $solved } معما از { $tried } معما را حل کرده‌اید.
puzzle-in-private = معماها را در گفت‌وگوی خصوصی با من حل کنید تا کسی جوابتان را نبیند.
refused-puzzle-closed = این معما بسته شده است. برای معمای تازه /puzzle را بفرستید.
refused-puzzle-answered = به این معما جواب داده‌اید. برای معمای تازه /puzzle را بفرستید.
button-next-puzzle = معمای بعدی
button-solve = حل معمای روز، دور از چشم بقیه
button-daily-on = روشن کردن معمای روز
button-daily-off = خاموش کردن معمای روز
daily-title = معمای روز
daily-on = معمای روز روشن است: هر ۲۴ ساعت یک معمای تازه به گروه می‌آید.
daily-off = معمای روز خاموش است.
daily-admins-only = فقط مدیران گروه می‌توانند معمای روز را روشن یا خاموش کنند.
daily-tally = از { $tried } نفر، { $solved } نفر بهترین حرکت را پیدا کرده‌اند.
daily-yesterday = دیروز از { $tried } نفر، { $solved } نفر بهترین حرکت را پیدا کردند.
advice-optional = داو بدهید یا تاس بریزید، فرقی نمی‌کند. حریف باید قبول کند.
