### Past matches

history = مسابقه‌های شما
history-about = تازه‌ترین‌ها بالاترند. برای بازپخش، مرور یا گرفتن فایل، روی یکی بزنید.
history-empty = هنوز مسابقهٔ تمام‌شده‌ای اینجا نیست. با /robot یکی بازی کنید.
history-won = 🏆 { $own } به { $other }
history-lost = ▫️ { $own } به { $other }
history-pr = خطا { $pr }
history-newer = ‹ تازه‌تر
history-older = قدیمی‌تر ›
history-back = ‹ همهٔ مسابقه‌ها
history-new = کمتر از یک روز پیش
history-days-ago = { $days } روز پیش
history-replay = بازپخش در مرورگر
history-export = گرفتن فایل
history-check-dice = بررسی تاس‌ها در مرورگر خودتان
history-errors = خطاهایتان کجاست
history-kind-opening = شروع بازی { $percent }٪
history-kind-contact = درگیری { $percent }٪
history-kind-race = کورس { $percent }٪
history-kind-bearing-off = خوردن مهره‌ها { $percent }٪
history-kind-cube = داو { $percent }٪

## The chart

progress-rating = روند ریتینگ شما در { $matches } مسابقهٔ اخیر
progress-pr = میزان خطا در { $matches } مسابقهٔ اخیر: { $pr }. هرچه کمتر، بهتر.

## The replay

replay-game = دست { $number } ({ $own } به { $other })
replay-start = با پیکان‌ها جلو بروید یا روی نمودار بکشید. برای دیدن اشتباه‌های هر بازیکن، روی نامش بزنید.
replay-roll = { $name } داو نداد.
replay-double = { $name } داو داد.
replay-take = { $name } داو را قبول کرد.
replay-pass = { $name } داو را رد کرد.
replay-beaver = { $name } داو را قبول کرد و دوباره داو داد.
web-refused-no-replay = این بازپخش دیگر در دسترس نیست. فایلِ فرستاده‌شده فقط یک روز می‌ماند.
web-refused-no-secret = تاس‌ها را پس از پایان مسابقه می‌شود بررسی کرد.
history-replay-later = بازپخش وقتی باز می‌شود که کل مسابقه تمام شده باشد.
