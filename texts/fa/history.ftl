### Past matches

command-history = مسابقه‌های گذشتهٔ شما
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

progress-rating = ریتینگ در { $matches } مسابقهٔ اخیر (از چپ به راست)
progress-pr = میزان خطا در { $matches } مسابقهٔ اخیر: { $pr }. هرچه کمتر، بهتر.
