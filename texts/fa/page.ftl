### The first screen

web-title = تخته
web-tagline = تخته‌نرد روی تختهٔ خاتم، بدون نصب و ثبت‌نام
web-play-robot = بازی با ربات
web-invite = دعوت از دوست
web-your-games = بازی‌های شما
web-on-turn = نوبت شما
web-waiting = در انتظار
web-done = ذخیره
web-search = جست‌وجو
web-ask = بپرسید
web-ask-title = دربارهٔ بازی بپرسید
web-search-example = یک واژه یا سؤال: کی اول بازی می‌کند؟
web-read-more = بیشتر بخوانید
web-not-my-question = سؤالم این نبود
web-others = منظورتان یکی از این‌هاست؟ اگر نه، جور دیگری بپرسید.
web-no-page = در این نشانی صفحه‌ای نیست.
web-unreachable = سرور در دسترس نیست.
web-options = تنظیمات بازی
web-level = سطح ربات
web-rule-set = شیوهٔ بازی
web-length = طول بازی
web-name = نام شما
web-about-simple = هر برد یک امتیاز دارد؛ بدون مارس و بدون داو.
web-about-iranian = مارس دو امتیاز دارد. داو نداریم و بزن و دررو در زمین خودی ممنوع است.
web-about-tournament = با مارس، سیاه‌مارس و داو.
web-rules = آموزش
web-glossary = واژه‌نامه
web-sandbox = امتحان ربات در گفت‌وگوی آزمایشی
web-contents = فهرست
web-previous = قبلی
web-next = بعدی
web-close = بستن

## Before the game

web-empty-seat = جای خالی
web-link = لینک این بازی
web-copy = کپی لینک
web-copied = کپی شد.
web-share = فرستادن
web-share-game = دعوت به تماشا
web-watch-link = هر کس این لینک را داشته باشد می‌تواند تماشا کند، ولی نمی‌تواند جای شما بازی کند.

## At the table

web-home = صفحهٔ اول
web-menu = منو
web-mute = قطع صدا
web-unmute = وصل صدا
web-you = شما
web-explain = توضیح این موقعیت
web-which-route = از کدام راه؟
web-resign-question = تسلیم می‌شوید؟
web-to-rematch = رفتن به بازی بعد
web-new-game = بازی تازه
web-export = ذخیرهٔ فایل بازی
web-reviewing = مربی دارد بازی را مرور می‌کند…
web-no-mistakes = اشتباه مهمی نکرد.
web-connecting = در حال اتصال…
web-slow = اینترنت کند است. کمی صبر کنید…
web-reconnecting = ارتباط قطع است. دوباره تلاش می‌کنیم…

## Fair dice

web-fair-dice = تاس بی‌تقلب
web-fair-dice-about = همهٔ تاس‌ها از روی کلید تاس و سهم دو بازیکن حساب می‌شوند. مُهرِ کلید پیش از نشستن بازیکن دوم اعلام می‌شود، پس کسی نمی‌تواند بعداً کلید را عوض کند. خود کلید را در پایان مسابقه می‌بینید، و آن‌وقت با فایل بازی می‌شود همهٔ تاس‌ها را دوباره حساب کرد.
web-commitment = مُهر تاس
web-seed = سهم بازیکن‌ها
web-secret = کلید تاس
web-not-yet = هنوز نه

## For screen readers

web-side-0 = مهره‌های سفید
web-side-1 = مهره‌های سیاه
web-score = امتیاز

## The replay, and the check of the dice

web-open-file = مرور فایل
web-replay = بازپخش مسابقه
web-replay-game = دست
web-replay-move = حرکت
web-replay-chance = احتمال برد:
web-percent = ٪
web-next-mistake = اشتباه بعدی
web-check-dice = بررسی تاس‌ها
web-seal-right = کلید تاس با مُهر می‌خواند.
web-seal-wrong = کلید تاس با مُهرِ این لینک نمی‌خواند.
web-rolls-right = همهٔ تاس‌ها با کلید و سهم بازیکن‌ها می‌خوانند.
web-rolls-wrong = تاس‌های قرمز با کلید و سهم بازیکن‌ها نمی‌خوانند.
web-dice-checked = این‌ها را مرورگر خودتان همین حالا حساب کرد. مُهر را با مُهری که پیش از مسابقه دیده بودید مقایسه کنید.
web-talk-field = حرف خودتان
web-talk-send = بفرست
web-talk-strangers = همدیگر را نمی‌شناسید؛ تا هر دو اجازه نداده‌اید فقط جمله‌های آماده می‌شود فرستاد.
web-talk-waiting = وقتی حریف هم اجازه بدهد می‌توانید آزاد بنویسید.
web-block-about = از بازیکنِ مسدود دیگر پیام و دعوتی نمی‌گیرید. خودش خبردار نمی‌شود.
web-report-about = این بازی و حرف‌هایی که در آن زده‌اید برای گردانندهٔ سایت فرستاده می‌شود. حریف خبردار نمی‌شود.
web-preview-game = یک دست تخته‌نرد: بیایید بازی یا تماشا کنید
web-try-again = دوباره
web-won = بردید
web-lost = باختید
web-rematch = دعوت به بازی دوباره
web-no-list = فهرست بازی‌هایتان نیامد.
web-moves = حرکت‌ها
web-study = بررسی
web-worst-mistake = بدترین اشتباه
web-position-id = شناسهٔ موقعیت
web-copy-id = کپی شناسه
web-thinking = مربی دارد فکر می‌کند…
