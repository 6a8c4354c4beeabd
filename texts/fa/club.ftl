### Terms, clocks, the league and a group's settings. Tags are HTML.

## A group's settings

admins-only = این کار فقط از مدیران گروه برمی‌آید. اگر مدیر ناشناس هستید، من را هم مدیر کنید تا شما را بشناسم.
refused-admins-start-games = در این گروه فقط مدیران بازی راه می‌اندازند، ولی همه می‌توانند سرِ تخته بنشینند.
refused-admins-start-tournaments = در این گروه فقط مدیران تورنمنت راه می‌اندازند، ولی همه می‌توانند شرکت کنند.
refused-role-unknown = نتوانستم بفهمم مدیر این گروه هستید یا نه. دوباره امتحان کنید، یا بگویید من را مدیر کنند تا بتوانم ببینم.
refused-wrong-topic = بازی‌های این گروه در تاپیک دیگری است. لطفاً همان‌جا شروع کنید.
refused-group-full = در این گروه بیش از { $count } بازی هم‌زمان نمی‌شود. صبر کنید تا یکی تمام شود، یا در گفت‌وگوی خصوصی با من بازی کنید.
admins-set-language = زبان این گروه را فقط مدیران می‌توانند عوض کنند.
command-group = تنظیمات گروه، برای مدیران
policy = تنظیمات گروه
policy-in-group = دستور /group برای مدیران گروه است. تنظیمات خودتان در /settings است.
policy-usual = شرایط پیش‌فرض: { $terms }
policy-about = هر گزینه را بزنید تا عوض شود. تا قفل نکنید، هر عضوی می‌تواند زبان را عوض کند و شرایط آخرین بازی پیش‌فرض می‌شود. اگر شرایط را قفل کنید، بازی با شرایط دیگر ممکن نیست. با پاک‌سازی، تخته‌های تمام‌شده و دعوت‌های بسته بعد از { $minutes } دقیقه پاک می‌شوند.
policy-terms = شرایط پیش‌فرض
policy-locked-on = 🔒 قفل است
policy-locked-off = 🔓 قفل نیست
policy-any-topic = 💬 جای بازی: همهٔ تاپیک‌ها
policy-one-topic = 💬 جای بازی: فقط یک تاپیک
policy-any-games = 🎲 بازی هم‌زمان: بدون محدودیت
policy-most-games = 🎲 بازی هم‌زمان: حداکثر { $count }
policy-admins-start-games-on = 👤 شروع بازی: فقط مدیران
policy-admins-start-games-off = 👥 شروع بازی: همه
policy-admins-start-tournaments-on = 👤 برگزاری تورنمنت: فقط مدیران
policy-admins-start-tournaments-off = 👥 برگزاری تورنمنت: همه
policy-tidy-on = 🧹 پاک‌سازی: روشن
policy-tidy-off = 🧹 پاک‌سازی: خاموش
button-to-settings = بازگشت
button-new-season = فصل تازه
button-end-season = پایان فصل { $season }
season-question = فصل { $season } تمام شود؟ سه نفر اول را اعلام می‌کنم و جدول فصل از نو شروع می‌شود. جدول کل سر جایش می‌ماند. این کار برگشت ندارد.
season-over = فصل { $season } تمام شد
season-begun = فصل تازه شروع شد و همه از یک نقطه شروع می‌کنند. با /play سرِ تخته بنشینید!

## The league

top-season = فصل { $season }
top-all-time = جدول کل
top-season-empty = در این فصل هنوز کسی بازی‌ای را تمام نکرده.
top-own-place = 📍 { $name }: رتبهٔ { $place } از { $count }
rating-too-early = بازی زود تمام شد و در ریتینگ حساب نمی‌شود.

## The card

button-terms = شرایط
button-fold = بستن
button-seal = تاس بی‌تقلب
button-robot-meanwhile = تا آن موقع، بازی با ربات
toast-seated-already = شما سرِ تخته نشسته‌اید و این دعوتِ خودتان است. حالا یک نفر دیگر لازم است.
card-link-for = من نمی‌توانم خودم به { $other } پیام بدهم. این لینک را برایش بفرستید؛ جا برای او می‌ماند:
invitation-revised = شرایط بازی بعد از فرستادن این دعوت عوض شده است. اگر قبول دارید، «بازی می‌کنم» را بزنید.
refused-terms-changed = شرایط بازی همین الان عوض شد. اگر قبول دارید، دوباره «بازی می‌کنم» را بزنید.
lobby-others = دیگران منتظر این بازی‌ها هستند. هر کدام را بزنید همین حالا شروع می‌شود.
lobby-alone = فعلاً کس دیگری منتظر نیست. شرایط دلخواهتان را می‌توانید بعد از /random بنویسید، مثل «ایرانی ۵».
unclear-two-lengths = دو عدد نوشتید. بازی تا چند باشد؟ فقط یک عدد بنویسید، مثلاً { $word }.
unrated = دوستانه
rating-on = رسمی
rating-on-also = با ریتینگ, ریتینگی
rating-off = دوستانه
rating-off-also = بدون ریتینگ, بی‌ریتینگ

## Clocks

clock-fast = ساعت سریع
clock-fast-also = سریع, تند, سرعتی, برق‌آسا
clock-slow = ساعت آرام
clock-slow-also = آرام, کند, آهسته
clock-terms = هر حرکت { $delay } ثانیه و { $minutes } دقیقه ذخیره
about-fast = ساعت سریع: هر حرکت ۱۰ ثانیه، و برای هر امتیازِ مسابقه ۱ دقیقه وقت ذخیره.
about-slow = ساعت آرام: هر حرکت ۳۰ ثانیه، و برای هر امتیازِ مسابقه ۳ دقیقه وقت ذخیره.
clock-left = ⏱ { $first }  { $second } – مهلت تا { $ends }
clock-warning = ⏰ { $name }، وقتتان دارد تمام می‌شود!
deadline = ⏳ مهلت تا { $ends }
last-match = بازی قبلی: { $result }
