title: Bryn parts the brambles
summary: A little instressing, a spell that fails, the sprig that saves it, and what midnight takes.
opening: Bryn is a woodland druid, with two spells and a few sprigs in his pouch. A spell costs him both Spell Points (SP) and Instress Points (IP).
steps:
  - title: Instress
    text: Bryn walks among four oaks, taking in what makes each one itself. The IP that he earns depend on his skill at this (IsC), the tree’s Inscape (Ic) and the place (Circs Mod), which is an ordinary one.
    rule: druid/instressing
    action: instress
    values: { subject: trees, times: '4' }
    working: ['IsC:', Ic of, IP each time, IP in all]
  - title: Cast
    text: Brambles block the path. He casts Sered Command, which can ask anything of plants. His roll and his plus make his Throw, and the GM asks for the usual one. The dice are poor, and he pays all the same.
    rule: druid/throw
    action: throw
    values: { spell: Sered Command, roll: '6' }
    working: ['DrL:', Spell Level, His plus, Rolled on, 'Throw:', Throw needed, Cost in]
    rulings: [usual-success-throw]
  - title: Catch his breath
    text: Casting again at once would cost him a minus for Interspell Time. That lasts only seconds, but he stops to eat.
    rule: druid/tiredness
    action: wait
    values: { hours: '1' }
  - title: Cast with a sprig
    text: Now he holds his better sprig of privet, the plant of this spell’s Cycle, as a Medium. He rolls no better, but its bonus carries him over.
    rule: druid/using-media
    action: throw
    values: { spell: Sered Command, roll: '6', sprig: '2' }
    working: ['DrL:', Spell Level, Medium, His plus, Rolled on, 'Throw:', Throw needed, Cost in]
    rulings: [usual-success-throw]
  - title: Harvest
    text: The sprig is spent, so he cuts another. Its bonus depends on how it is taken.
    rule: druid/harvesting-media
    action: media
    values: { cycle: sered, harvest: sickle }
    working: [Cut with]
  - title: Sleep
    text: The day passes, and midnight takes half of his Instress Points. A druid cannot hoard them, and has to keep going back to Nature.
    rule: druid/midnight-halving
    action: wait
    values: { hours: '23' }
    working: [IP after midnight]
