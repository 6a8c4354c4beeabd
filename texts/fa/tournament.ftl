### Tournaments. Tags are HTML.

command-tournament = برگزاری تورنمنت

## The card

tournament-knockout = تورنمنت حذفی
tournament-league = تورنمنت دوره‌ای
tournament-swiss = تورنمنت سوئیسی
format-knockout = حذفی
format-league = دوره‌ای
format-swiss = سوئیسی
format-knockout-also = تک‌حذفی, تک حذفی, جام حذفی, جام, hazfi
format-league-also = لیگ, لیگی, دوره ای
format-swiss-also = سوییسی, سویسی, سوئیس
tournament-about-knockout = هر که ببازد حذف می‌شود. جدول بر اساس ریتینگ چیده می‌شود و دور استراحت به بهترین‌ها می‌رسد.
tournament-about-league = همه با هم بازی می‌کنند. اگر بردها برابر شد، اول نتیجهٔ رودررو ملاک است، بعد تفاضل امتیاز و بعد شمارهٔ بازیکن.
tournament-about-swiss = کسی حذف نمی‌شود و در هر دور، کسانی با هم بازی می‌کنند که به یک اندازه برده‌اند. در تساوی، اول مجموع بردهای حریفان ملاک است، بعد تفاضل امتیاز و بعد شمارهٔ بازیکن.
tournament-about-live = بازی‌ها در گفت‌وگوی خصوصی با من انجام می‌شود. وقتی صدایتان کردم { $minutes } دقیقه وقت دارید «آماده‌ام» را بزنید؛ وگرنه آن مسابقه را می‌بازید.
tournament-about-correspondence = بازی‌ها در گفت‌وگوی خصوصی با من انجام می‌شود و خودبه‌خود شروع می‌شود. هر که مهلتش تمام شود آن مسابقه را می‌بازد.
tournament-longer-final = فینال تا { $length } امتیاز
tournament-organiser = برگزارکننده: { $name }
tournament-starts = 🕘 شروع: { $time }
tournament-time = { $moment } به وقت { $zone }
tournament-entrants = بازیکن‌ها: { $count } نفر (ظرفیت { $most })
tournament-nobody-yet = هنوز کسی ثبت‌نام نکرده است. از { $fewest } تا { $most } نفر می‌توانند شرکت کنند.
tournament-cancelled = برگزارکننده این تورنمنت را لغو کرد.
tournament-too-few = تورنمنت لغو شد: تا ساعت شروع، بازیکن‌ها به حد نصاب نرسیدند.
tournament-expired = این تورنمنت شروع نشد و مهلتش گذشت.
tournament-in-a-group = تورنمنت در گروه برگزار می‌شود. مرا به گروهتان اضافه کنید و آنجا /tournament را بفرستید.
tournament-word-unknown = «{ $word }» را نمی‌شناسم. بعد از دستور مثلاً بنویسید: «حذفی ایرانی ۳ فینال ۵ ساعت ۲۱». تورنمنت حذفی، دوره‌ای یا سوئیسی است؛ مهلت هر نوبت ۲ دقیقه، ۱ روز یا ۳ روز است؛ برای شروع می‌توانید «۳۰ دقیقه دیگر» هم بنویسید.
tournament-bad-final = «{ $word }» نمی‌شود: فقط تورنمنت حذفی فینال دارد، و فینال باید از بقیهٔ مسابقه‌ها طولانی‌تر و حداکثر تا ۲۵ امتیاز باشد.
tournament-bad-start = زمان شروع نمی‌تواند «{ $word }» باشد: مثلاً بنویسید «ساعت ۲۱» یا «۳۰ دقیقه دیگر»، حداکثر تا ۳۰ روز بعد.
button-tournament-join = ثبت‌نام
button-tournament-leave = انصراف
button-tournament-start = شروع
button-tournament-terms = شرایط
button-tournament-fold = بستن
button-tournament-longer-final = فینال طولانی‌تر
button-tournament-by-hand = شروع دستی
button-tournament-in-10m = ۱۰ دقیقه دیگر
button-tournament-in-1h = ۱ ساعت دیگر
button-tournament-in-1d = فردا
toast-tournament-joined = ثبت‌نام شدید! در گفت‌وگوی خصوصی صدایتان می‌کنم.
toast-tournament-open-chat = برای ثبت‌نام، گفت‌وگوی خصوصی با من را باز کنید و دکمهٔ شروع را بزنید.
toast-tournament-left = از تورنمنت انصراف دادید.
toast-tournament-started = تورنمنت شروع شد!
toast-tournament-done = انجام شد.
toast-tournament-organisers = این کار فقط از برگزارکننده یا ادمین‌های گروه برمی‌آید.

## While it runs

tournament-final = فینال
tournament-semi-final = نیمه‌نهایی
tournament-quarter-final = یک‌چهارم نهایی
tournament-round = دور { $round } از { $rounds }
tournament-comma = {"، "}
tournament-getting-ready = هنوز آماده نیستند
tournament-pips = { $first } و { $second } پیپ
tournament-waiting = منتظر حریف
tournament-out = حذف‌شده‌ها
tournament-record = { $won } برد، { $lost } باخت
tournament-has-withdrawn = کنار کشید
tournament-by-forfeit = نتیجهٔ فنی
tournament-by-bye = استراحت
tournament-by-no-show = غیبت
tournament-by-both-absent = غیبت هر دو
tournament-by-withdrawn = انصراف
tournament-by-awarded = با رأی برگزارکننده
tournament-extended = برگزارکننده مهلت { $first } و { $second } را تمدید کرد.
tournament-awarded = با رأی برگزارکننده، { $first } برندهٔ مسابقه با { $second } شد.
tournament-champion = { $name } قهرمان شد!
tournament-standings = جدول
tournament-results = نتیجه‌ها
tournament-column-player = بازیکن
tournament-column-won = برد
tournament-column-lost = باخت
tournament-column-tie-break = پوئن‌شکنی
tournament-column-margin = تفاضل
tournament-honours = تالار افتخارات
tournament-no-honours = این گروه هنوز قهرمانی ندارد. با /tournament یک تورنمنت راه بیندازید.
tournament-field = { $count } نفره
button-tournament-page = صفحه
button-tournament-honours = قهرمان‌ها
button-tournament-manage = مدیریت

## In a player's own chat

tournament-entered = ثبت‌نام شدید. تورنمنت که شروع شود، همین‌جا صدایتان می‌کنم.
tournament-call = حریف شما: { $name }
tournament-tap-ready = تا { $minutes } دقیقهٔ دیگر «آماده‌ام» را بزنید؛ وگرنه این مسابقه را می‌بازید.
tournament-reminder = ⏰ فقط { $minutes } دقیقه مانده! «آماده‌ام» را بزنید؛ وگرنه این مسابقه را می‌بازید.
tournament-opponent-ready = حریفتان آماده و منتظر شماست.
tournament-you-are-ready = شما آماده‌اید. حریف که آماده شود تخته را می‌فرستم؛ اگر نیاید، شما برنده‌اید.
tournament-match-on = مسابقه شروع شد. خوش‌تاس باشید!
tournament-you-won = { $name } را بردید.
tournament-you-lost = به { $name } باختید.
tournament-you-have-a-bye = این دور استراحت دارید و بدون بازی برنده‌اید.
tournament-next-match = برای مسابقهٔ بعدی همین‌جا صدایتان می‌کنم.
tournament-others-play = مسابقه‌های شما تمام شد. بقیه هنوز بازی می‌کنند.
tournament-you-are-out = کار شما در این تورنمنت تمام شد. خسته نباشید!
tournament-you-are-champion = شما قهرمان شدید. تبریک!
tournament-withdraw-question = از تورنمنت انصراف می‌دهید؟ مسابقه‌های باقی‌مانده را می‌بازید و دیگر نمی‌توانید برگردید.
button-tournament-ready = آماده‌ام
button-tournament-withdraw = انصراف از تورنمنت
toast-tournament-ready = آمادگی‌تان ثبت شد.

## The organiser's powers

tournament-manage = یک مسابقه را انتخاب کنید تا مهلتش را تمدید یا برنده‌اش را اعلام کنید. هر کاری بکنید، گروه می‌بیند.
tournament-manage-match = «تمدید» { $minutes } دقیقه به مهلت آماده شدن اضافه می‌کند؛ اگر مسابقه شروع شده باشد، مهلت همین نوبت را از نو می‌شمارد. برنده اعلام کردن اثری در ریتینگ ندارد.
tournament-cancel-question = تورنمنت لغو شود؟ دیگر قهرمانی نخواهد داشت. مسابقه‌های در جریان مثل بازی معمولی ادامه پیدا می‌کنند.
button-tournament-extend = تمدید
button-tournament-award = برنده: { $name }
button-tournament-cancel = لغو تورنمنت
button-tournament-back = بازگشت

refused-tournament-over = این تورنمنت تمام شده است.
refused-tournament-begun = این تورنمنت شروع شده است.
refused-tournament-full = ظرفیت پر است: تورنمنت دوره‌ای تا ۱۶ نفر جا دارد و بقیه تا ۱۲۸ نفر.
refused-too-few-entrants = تورنمنت دست‌کم ۳ بازیکن می‌خواهد.
refused-too-many-tournaments = این گروه ۳ تورنمنت ناتمام دارد. اول یکی را تمام یا لغو کنید.
refused-not-entered = شما در این تورنمنت نیستید.
refused-match-decided = نتیجهٔ این مسابقه معلوم شده است.
