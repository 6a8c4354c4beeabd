### Ready phrases that players send each other. Plain text.

reactions-title = Say something
reactions-mute = Mute my opponent
reactions-unmute = Hear my opponent again
reactions-too-many = Let the dice talk for a while, then try again.
reaction-hello = 👋 Hello!
reaction-well-played = 👏 Well played!
reaction-what-a-roll = 🎲 What a roll!
reaction-ouch = 😩 Ouch!
reaction-laugh = 😄 Ha ha!
reaction-thinking = 🤔 Let me think…
reaction-thanks = 🙏 Thank you
reaction-good-game = 🤝 Good game
reaction-double-six = 🤞 Double six, now!
reaction-blot = 👀 Mind your blots!
reaction-gammon = 😎 I smell a gammon
reaction-proverb = 📜 With good dice, anyone is a master
