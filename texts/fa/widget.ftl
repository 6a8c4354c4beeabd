### The words under the touch board. Plain text, without names: the whole state has 1,024 bytes.

widget-first-move = مهره و بعد خانهٔ روشن را لمس کنید.
widget-double-offered = حریف داو داد: این دست { $cube } امتیازی می‌شود.
widget-resignation = حریف می‌خواهد { $points } بدهد و تسلیم شود.
widget-waiting = منتظر حریف…
widget-won-game = دست قبل را بردید: { $points }.
widget-lost-game = دست قبل را باختید: { $points }.
widget-won = شما برنده شدید!
widget-lost = حریف برنده شد.
widget-won-on-time = وقت حریف تمام شد. شما برنده شدید!
widget-lost-on-time = وقت شما تمام شد. حریف برنده شد.
widget-unanswered = هنوز جوابی نرسیده. دوباره می‌فرستم…
widget-unreadable = درخواست خوانده نشد. با {"\u200E"}/board{"\u200F"} تختهٔ تازه بگیرید.
