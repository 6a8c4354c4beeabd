### A busy group, and a turn's time. Tags are HTML.

refused-late = این حرکت وقتی رسید که مهلتتان تمام شده بود.
refused-already-seated = شما سرِ تخته نشسته‌اید و بازی شروع شده است.
your-turn = 🔔 { $name }، نوبت شماست.
group-greeting =
    <b>🎲 سلام! از حالا می‌توانید همین‌جا تخته‌نرد بازی کنید.</b>
    دکمهٔ «بازی» را بزنید یا { $command } را بفرستید؛ هر که پایه باشد حریف شماست.
button-play = بازی
button-new-game = بازی تازه
button-watch = تماشا
button-stop-watching = پایان تماشا
button-open-my-board = تختهٔ من
button-open-moved-board = رفتن به تخته
answered-in-private = جوابش فقط برای خودتان است؛ در گفت‌وگوی خصوصی برایتان فرستادم.
ask-in-private = جوابش فقط برای خودتان است. لطفاً در گفت‌وگوی خصوصی از من بپرسید.
file-sent-in-private = در این گروه نمی‌شود فایل فرستاد؛ در گفت‌وگوی خصوصی برایتان فرستادم.
file-ask-in-private = در این گروه نمی‌شود فایل فرستاد. لطفاً در گفت‌وگوی خصوصی از من بخواهید.
group-busy = در گروه بیش از این نمی‌توانم پیام بدهم. یک دقیقه صبر کنید، یا در گفت‌وگوی خصوصی با من ادامه بدهید.
moved = گروه شلوغ است؛ { $first } و { $second } در گفت‌وگوی خصوصی با من بازی می‌کنند.
card-moves = { $name }، گروه شلوغ است و در گفت‌وگوی خصوصی با من بازی می‌کنید. «{ button-open-my-board }» را بزنید.
card-shared = این‌ها حریف می‌طلبند
button-join-one = بازی با { $name }
moved-call = { $names }، دکمهٔ زیر را بزنید تا تخته باز شود. تا تخته را نبینید، وقتتان کم نمی‌شود.
scoreboard = بازی‌های در جریان
scoreboard-pips = راهِ مانده: { $first } و { $second }
scoreboard-more = … و { $count } بازی دیگر
scoreboard-open = هر بازی را بزنید تماشایش می‌کنید؛ بازی خودتان را بزنید ادامه‌اش می‌دهید.
watching = 👀 در حال تماشا
watching-stopped = تماشا تمام شد.
not-watchable = این بازی را نمی‌شود تماشا کرد.
not-sent = ببخشید، پاسخم فرستاده نشد.
nothing-played-here = در این گروه هنوز بازی نکرده‌اید. بازی‌های دیگرتان را در گفت‌وگوی خصوصی از من بخواهید.
forfeit = نتیجهٔ فنی
inline-placeholder = دعوت به بازی، یا یک سؤال
