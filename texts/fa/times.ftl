### Dates, time zones, and what is said of typed terms and times.

weekdays = دوشنبه سه‌شنبه چهارشنبه پنجشنبه جمعه شنبه یکشنبه
months = فروردین اردیبهشت خرداد تیر مرداد شهریور مهر آبان آذر دی بهمن اسفند
moment = { $weekday } { $day } { $month }، ساعت { $clock }
which-start = منظورتان کدام است؟ ساعت‌ها به وقت { $zone } است.
start-lapsed = مهلت این سؤال گذشته. دوباره /tournament را بفرستید.
start-lacks-hour = «{ $word }» چه ساعتی؟ ساعت را هم به دستور اضافه کنید، مثلاً «ساعت ۲۱».
policy-zone = منطقهٔ زمانی: { $zone }
policy-zone-about = ساعت‌هایی که می‌نویسید به این وقت خوانده می‌شود. برای جای دیگر، نام لاتین شهر یا اختلاف ساعتش را بعد از /group بنویسید، مثل Paris.
policy-zone-hint = برای منطقهٔ زمانی، فقط نام لاتین یک شهر بزرگ را بنویسید، مثل London.
unclear-twice = «{ $word }» با چیز دیگری که نوشته‌اید نمی‌خواند. لطفاً فقط یکی را بنویسید.
unclear-not-here = «{ $word }» با این دستور نمی‌آید. لطفاً حذفش کنید.

zone-tehran = تهران
zone-utc = گرینویچ
zone-london = لندن
zone-berlin = برلین
zone-istanbul = استانبول
zone-dubai = دبی
zone-kabul = کابل
zone-toronto = تورنتو
zone-los-angeles = لس‌آنجلس
zone-sydney = سیدنی
