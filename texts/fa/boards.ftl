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
rolls-itself = تاس خودش ریخته می‌شود، مگر وقتی که می‌توانید داو بدهید.
ask-usage =
    سؤالتان را به زبان خودتان بپرسید، مثلاً:
    /ask اگه جفت بیاد چی میشه؟
text-only = من فقط متن و فایل مسابقه را می‌فهمم. دربارهٔ بازی بپرسید یا /help را ببینید.
toast-resign-how = زیر تخته انتخاب کنید، یا به بازی ادامه بدهید.
