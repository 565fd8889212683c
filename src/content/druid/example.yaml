title: Bryn parts the brambles
summary: A little instressing, a spell that fails, the sprig that saves it, and what midnight takes.
opening: Bryn is a woodland druid, with two spells and a few sprigs in his pouch.
steps:
  - title: Instress
    text: Bryn walks among oaks, taking in what makes each one itself. That earns the Instress Points that spells need.
    rule: druid/instressing
    action: instress
    values: { subject: trees, times: '4' }
    shows: [each, total]
  - title: Cast
    text: Brambles block the path. He casts Sered Command, which can ask anything of plants, and the GM keeps to the usual Success Throw. The dice are poor, and he pays all the same.
    rule: druid/throw
    action: throw
    values: { spell: Sered Command, roll: '6' }
    shows: [odds, throw, result]
    rulings: [usual-success-throw]
  - title: Catch his breath
    text: Casting again at once would cost him a minus for Interspell Time. That lasts only seconds, but he stops to eat.
    rule: druid/tiredness
    action: wait
    values: { hours: '1' }
  - title: Cast with a sprig
    text: Now he holds privet, the plant of this spell’s Cycle. He rolls no better, but its bonus carries him over.
    rule: druid/using-media
    action: throw
    values: { spell: Sered Command, roll: '6', sprig: '2' }
    shows: [odds, throw, result]
    rulings: [usual-success-throw]
  - title: Harvest
    text: The sprig is spent, so he cuts another with his sickle.
    rule: druid/harvesting-media
    action: media
    values: { cycle: sered, harvest: sickle }
    shows: [bonus]
  - title: Sleep
    text: Midnight takes half of his Instress Points. A druid cannot hoard them, and has to keep going back to Nature.
    rule: druid/midnight-halving
    action: wait
    values: { hours: '23' }
