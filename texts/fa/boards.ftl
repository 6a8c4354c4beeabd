### Around the board in the chat. Tags are HTML.

button-touch-board = تختهٔ لمسی
button-picture = تصویر
settings-touch-on = تختهٔ لمسی: روشن
settings-touch-off = تختهٔ لمسی: خاموش
settings-about-touch-on = بازی‌هایتان در این گفت‌وگو با تختهٔ لمسی شروع می‌شود.
settings-about-touch-off = بازی‌هایتان در این گفت‌وگو با تصویر تخته شروع می‌شود که در همهٔ نسخه‌های تلگرام دیده می‌شود.
resign-for = { $value }: { $points }
resign-loses-match = با این کار کل مسابقه را می‌بازید.
resign-changed = بازی جلو رفته بود و چیزی واگذار نشد. امتیازها را دوباره ببینید.
resign-declined = { $other } پیشنهاد تسلیم { $name } را نپذیرفت.
rolls-itself = تاس خودش ریخته می‌شود، مگر وقتی که می‌توانید داو بدهید. اگر می‌خواهید خودتان بریزید، /settings را ببینید.
ask-usage =
    سؤالتان را به زبان خودتان بپرسید، مثلاً:
    /ask اگه جفت بیاد چی میشه؟
text-only = من فقط متن و فایل مسابقه را می‌فهمم. دربارهٔ بازی بپرسید یا /help را ببینید.
toast-resign-how = زیر تخته انتخاب کنید، یا به بازی ادامه بدهید.
settings-home-on-left = زمین خودم سمت چپ باشد
settings-shows-pips = خانه‌های مانده را نشان بده
settings-rolls-by-hand = تاس را خودم می‌ریزم
head-to-head = ⚔️ تا امروز: { $first } { $won } برد، { $second } { $lost } برد
from-now = { $time } دیگر
count-days = { $count } روز
count-hours = { $count } ساعت
count-minutes = { $count } دقیقه
count-seconds = { $count } ثانیه
button-rules-simple = بدون مارس
button-rules-iranian = ایرانی، با مارس
button-rules-tournament = بین‌المللی، با داو
button-share = هم‌رسانی
share-ready = این‌ها را برای هر که خواستید بفرستید.
share-in-private = در گفت‌وگوی خصوصی برایتان می‌فرستم.
share-open-bot = گفت‌وگوی خصوصی با من را باز کنید و از آنجا بفرستید.
share-too-many = برای این یک ساعت بس است. همان‌هایی را که دارید می‌توانید بفرستید.
share-invitation = تخته‌نرد با { $bot }
share-turning-point = ورق اینجا برگشت.
plate-turning-point = ورق برگشت
card-wins = برنده شد
card-gammon = مارس کرد!
card-by-forfeit = برندهٔ فنی شد
card-wins-match = { $own } به { $other } برد
card-against = در برابر { $name }
guest-unsure = منظورتان را نفهمیدم. برای بازی در همین‌جا فقط بنویسید { $bot } یا همراهش سؤالی دربارهٔ تخته‌نرد بپرسید.
resign-which = در کدام بازی می‌خواهید تسلیم شوید؟ یک بار دیگر هم می‌پرسم.
