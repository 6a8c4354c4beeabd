### Ready phrases that players send each other. Plain text, as it is spoken at the board.

reactions-title = چیزی بگویید
reactions-mute = پیام‌های حریف را نشان نده
reactions-unmute = پیام‌های حریف را نشان بده
reactions-too-many = کمی هم بگذارید تاس‌ها حرف بزنند؛ بعد دوباره بفرستید.
reaction-hello = 👋 سلام!
reaction-well-played = 👏 دست‌خوش!
reaction-what-a-roll = 🎲 عجب تاسی!
reaction-ouch = 😩 ای بخشکی شانس!
reaction-laugh = 😄 ای ول!
reaction-thinking = 🤔 بذار فکر کنم…
reaction-thanks = 🙏 دمت گرم
reaction-good-game = 🤝 بازی خوبی بود
reaction-double-six = 🤞 جفت شش بیا!
reaction-blot = 👀 گشاد نده!
reaction-gammon = 😎 بوی مارس میاد
reaction-proverb = 📜 تاس اگر نیک نشیند همه کس نرّاد است
