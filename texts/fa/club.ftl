### Terms, clocks, the league and a group's settings. Tags are Telegram HTML.

## A group's settings

admins-only = این کار فقط از مدیران گروه برمی‌آید. اگر مدیر ناشناس هستید، من را هم مدیر کنید تا شما را بشناسم.
admins-start-games = در این گروه فقط مدیران بازی راه می‌اندازند، ولی همه می‌توانند سرِ تخته بنشینند.
admins-start-tournaments = در این گروه فقط مدیران جام راه می‌اندازند، ولی همه می‌توانند شرکت کنند.
wrong-topic = بازی‌های این گروه در تاپیک دیگری است. لطفاً همان‌جا شروع کنید.
refused-terms-changed = شرایط بازی عوض شده است. شرایط تازه را ببینید و دوباره «بازی می‌کنم» را بزنید.
