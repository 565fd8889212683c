title: Ash crosses the water
summary: Two spirits are asked, one says no, and a debt turns that into a bargain.
opening: Ash has no points to spend and no spells. She only knows how to ask, and whom she owes.
steps:
  - title: Ask a friend
    text: Ash is tied up in a raiders’ camp, and whispers to her bone knife. It favours her, so the GM rolls three six-sided dice and keeps the best two.
    rule: anima/reaction
    action: supplication
    values: { spirit: Bone knife, request: Cut this rope in silence, faces: '2,5,4' }
    working: [Words, Reaction roll, Drop the lowest, A total]
  - title: Ask a stranger
    text: A stream in flood bars her escape. Its spirit does not know her, so the GM rolls two dice, and it is indifferent. She goes into its debt to lift that by a step, so it will help at a price.
    rule: anima/spiritual-debt
    action: supplication
    values: { spirit: Stream, attitude: neutral, request: Carry me gently across, faces: '2,3', debt: '1' }
    working: [Reaction roll, ' + ', A total, A debt raises]
    rulings: [taking-debt, debt-and-negotiation]
  - title: Learn what she owes
    text: The GM names the stream’s price, and she throws in her last bread. The debt comes on top of that. The stream is a minor spirit, so one die picks it from the table of debts.
    rule: anima/spiritual-debt
    action: debt
    values: { spirit: Stream, faces: '4' }
    working: [Debt]
    shows: [debt]
  - title: Pay
    text: On the far bank she pricks her thumb and lets it drip into the water.
    rule: anima/spiritual-debt
    action: pay
    values: { item: '3' }
  - title: A new day
    text: She still owes the hearth flame and the magpie from before, and the flame’s debt has fallen due. Going back on it would bring a curse.
    rule: anima/unpaid-debts
    action: wait
    values: { days: '1' }
    working: [Debts]
  - title: Keep her word
    text: Home again, she takes a hare from her snares and gives it to the hearth flame. That leaves the magpie’s shrine to build.
    rule: anima/spiritual-debt
    action: pay
    values: { item: '2' }
