EA:
  Tour:
    HostOnly: That tour is for the Host.
    NoContestant: That tour needs a contestant of your own to show.
    controlRoom:
      Title: Tour the control room
      Description: Where the Host runs the whole evening.
      clock:
        Title: The clock
        Text: "This window runs the show, and Shift+H opens it. End a scene whenever the camera would cut: open checks settle, and features come back."
      cast:
        Title: The cast
        Text: Everyone's Sentiment, Destiny Dice and Load. One click gives an award for a funny failure, a big moment or a betrayal.
      challenges:
        Title: Challenges
        Text: Pick a ready challenge or write your own. The players roll from its card in the chat, and it adds everything up.
      secrets:
        Title: Your secrets
        Text: The Audience's Bias and your ranking of the rivals are sealed, so no player's browser can read them.
      vote:
        Title: The vote
        Text: When a team loses a challenge with Elimination at stake, its ceremony is offered here. You read out the names one by one.
      inbox:
        Title: The inbox
        Text: Whatever needs your answer waits here, and so does the list of who is holding things up.
      log:
        Title: Undo
        Text: Everything that happens this episode is listed here, and you can take any of it back.
    sheet:
      Title: Tour the sheet
      Description: What a contestant has, and where to click.
      stats:
        Title: How you are doing
        Text: Destiny Dice buy extra dice and pay for features. Sentiment is the Audience's love, and keeps you in the game. Load is the weight of your Conflicts.
      pools:
        Title: Your dice
        Text: Click a pool to make a check. You see the odds before you roll.
      conflicts:
        Title: Conflicts
        Text: These are what your Successes cost you. Each has three tiers, and applies itself to your rolls.
      features:
        Title: Features
        Text: Your Archetype's tricks. Those that change a roll also turn up on the roll itself, just when you can use them.
      ledger:
        Title: What the Audience thinks
        Text: Every point of Sentiment, with its reason. You can also try to guess their secret Bias from here.
      undo:
        Title: Undo
        Text: Your latest action shows here with an Undo button, unless it rolled dice. For any rule, click the question mark in the title bar.
    check:
      Title: Tour a check
      Description: From picking up the dice to paying for a Partial.
      difficulty:
        Title: The Difficulty
        Text: This is how many Successes you need. Each 5 or 6 is one.
      destiny:
        Title: Buying dice
        Text: Each Destiny Die adds a die to this roll. You have three for the whole episode.
      odds:
        Title: The odds
        Text: Your exact chances, with your Conflicts counted. A 3 or 4 is a Partial, and the lower rows show what converting those would do.
      roll:
        Title: Roll
        Text: Nothing is spent until you click this.
      card:
        Title: The card
        Text: The dice land in the chat. If you rolled Partials, choose a Conflict for each that you convert, or keep the roll as it is. Your friends' features show on the card too.
