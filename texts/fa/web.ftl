### The first screen

web-no-script = برای دیدن تخته، جاوااسکریپت را روشن کنید.
web-no-term = چیزی پیدا نشد. طور دیگری بنویسید.

## Before the game

web-host = میزبان
web-guest = مهمان
web-starting = بازی دارد شروع می‌شود…
web-inviting = این لینک را برای دوستتان بفرستید
web-invited = { $name } شما را به بازی دعوت کرده است
web-waiting-for = منتظر { $name }…

## At the table

web-watching = شما تماشاچی هستید
web-your-turn = نوبت شماست: { $roll }
web-your-play-is-complete = حرکت را تأیید کنید یا پس بگیرید
web-so-far = حرکت تا اینجا: { $play }
web-roll-or-double = نوبت شماست: تاس یا داو؟
web-take-or-pass = { $name } داو داد: این دست { $cube } امتیازی می‌شود. قبول یا رد؟
web-you-win = شما بردید!
web-route-quiet = بدون زدن در راه
web-route-hit = با زدن در خانهٔ { $points }
web-stakes-game = اگر تسلیم شوید، این دست را می‌بازید.
web-stakes-match = شما { $own } امتیاز دارید و حریف { $other }؛ مسابقه تا { $length } امتیاز است.
web-resignation-declined = { $name } تسلیم شما را نپذیرفت.
web-won-by-forfeit = برد فنی برای { $name }، با نتیجهٔ { $score }
web-rematch-offered = { $name } می‌گوید: یک بازی دیگر؟
web-damaged = این بازی روی این سرور باز نمی‌شود.

## For screen readers

web-point = خانهٔ { $point }
web-pick = برداشتن از { $place }، { $count } مهره
web-put = حرکت از { $place } به خانهٔ { $point }
web-put-hit = حرکت از { $place } به خانهٔ { $point } و زدن
web-put-off = خوردن از { $place }
web-stack = { $count } مهره در { $point }
web-stack-off = { $count } مهره خورده‌شده
web-position = سفید: { $light }. سیاه: { $dark }. هر طرف از زمین خودش می‌شمارد.
web-cube = داو روی { $value } است.

## Why a request is refused

web-refused-forged = هویت شما تأیید نشد. تخته را دوباره از داخل گفت‌وگو باز کنید.
web-refused-outdated = از باز شدن این تخته خیلی گذشته است. دوباره از داخل گفت‌وگو بازش کنید.
web-refused-no-cookie = جای شما با یک کوکی نگه داشته می‌شود. لطفاً کوکی را برای این سایت روشن کنید و صفحه را دوباره باز کنید.
web-refused-too-fast = درخواست‌ها کمی زیاد شد. لطفاً کمی بعد دوباره امتحان کنید.
web-refused-too-many-games = در یک ساعت گذشته بازی‌های زیادی شروع کرده‌اید. لطفاً بعداً دوباره امتحان کنید.
web-refused-chat-challenge = این دعوت در پیام‌رسان ساخته شده و همان‌جا باید جوابش را داد.
web-refused-robot-table = این جا برای ربات نگه داشته شده است.
web-refused-not-seated = شما تماشاچی این بازی هستید و نمی‌توانید در آن حرکت کنید.
web-refused-unreadable = سرور نتوانست درخواست این صفحه را بخواند. لطفاً صفحه را دوباره باز کنید.
web-blocked = { $name } مسدود شد و خودش خبردار نمی‌شود.
