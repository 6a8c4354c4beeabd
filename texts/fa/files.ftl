## Why a file is refused

file-too-costly = این فایل وقتی باز می‌شود خیلی بزرگ‌تر از یک مسابقه است؛ خواندنش را ادامه ندادم.
file-damaged = این فایل خراب است. لطفاً مسابقه را دوباره ذخیره کنید یا با پسوند mat خروجی بگیرید.
file-unreadable-without-line = حرکت { $move } از دست { $game } این فایل را نمی‌توانم بخوانم.
file-illegal-move-without-line = حرکت { $move } از دست { $game } این فایل خلاف قانون است.
file-wrong-score-without-line = امتیاز دست { $game } این فایل با حرکت‌هایش نمی‌خواند.
file-cut-off-without-line = این فایل ناقص است. لطفاً دوباره ذخیره‌اش کنید و کاملش را بفرستید.
file-unsupported-without-line = این نوع بازی یا مسابقه‌ای به این بلندی را بلد نیستم.

## Remarks on a file that was read

file-note-illegal-play = دست { $game }، حرکت { $move }: حرکتی خلاف قانون بازی شده و حریف اعتراض نکرده است. آن را نسنجیدم و از همان‌جا ادامه دادم.
file-note-play-left-out = دست { $game }، حرکت { $move }: آخرین حرکت بازنده خلاف قانون بود و آن را کنار گذاشتم.
file-note-set-position = دست { $game }، حرکت { $move }: بازی از موقعیتی پیش می‌رود که در فایل چیده شده است.
file-note-forfeit = دست { $game }: مسابقه واگذار شده است. برای برنده همان امتیازی را حساب کردم که کم داشت.
file-note-too-many-points = دست { $game }: امتیازی که برای تسلیم نوشته شده از سیاه‌مارس هم بیشتر است.
file-note-unfinished = دست { $game } ناتمام است: یا بازی نیمه‌کاره مانده یا فایل ناقص است.
file-note-money-game = این یک دست آزاد است، نه مسابقه؛ تا کسی داو ندهد، مارس حساب نمی‌شود.
file-note-more = { $count } مورد دیگر هم از این قبیل هست.

## A cube action that only files hold

button-beaver = قبول و داو دوباره (بیوِر)
