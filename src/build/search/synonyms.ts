// Maps the words that players use to the words that the site uses. A hyphen joins the words of a phrase.

/** Comma-separated groups of interchangeable words. */
export const ALIKE = `
  cost price fee expensive cheap pay, buy purchase, money silver coin cash gold, long duration last time,
  far range distance radius, fast quick speed hurry rush haste, find locate search seek hunt track,
  get gain obtain acquire earn, learn study train memorise, make create craft build, summon call conjure invoke,
  banish dismiss expel rid exorcise remove, release free, break destroy smash shatter broken, die dead death kill,
  resurrect revive resurrection, heal cure recover, recover regain restore refill regenerate replenish recharge,
  disease sick sickness illness ill plague infection, wound injury hurt damage, fight combat battle attack,
  defend defence protect protection shield ward armour, resist resistance oppose, block counter cancel dispel stop,
  animal beast creature, mortal human person people, demon devil fiend, god deity divine goddess,
  forest wood woodland, plant herb, gather harvest collect pick cut forage, improve increase raise boost upgrade,
  reduce decrease lower, swap exchange trade replace switch, command order control tell, fumble botch, critical crit,
  fail miss, chance odds probability percent likely, modifier bonus penalty plus minus adjustment, formula equation calculate,
  calculator calc calculate tool, several multiple many two, maximum limit cap most, tired fatigue exhausted exhaustion,
  hide conceal invisible, see sight vision detect sense, speak talk language speech, ask request petition beg plead,
  debt owe, taboo geas restriction forbidden, shrine temple altar, ritual ceremony rite, worship pray prayer,
  join member initiate enrol sign, leave quit exit, shapechange shapeshift transform polymorph, realm plane world dimension,
  trap capture catch imprison, strong power powerful strength, hard difficult, hostile angry unfriendly enemy,
  friend friendly ally, attitude disposition mood, duty job responsibility obligation, ability power gift,
  sacrifice offering, metal iron steel, material component ingredient, start begin, extend prolong,
  first 1, second 2, third 3, outsider stranger foreigner, ancestor forefather, weapon sword,
  big large size, area radius, travel journey visit, help assist aid, move walk run, mp mana, gm dm referee gamemaster,
  obey serve comply, notice detect spot, watch observe spy, allow permit, old ancient age, place location area terrain,
  sleep rest, permanent forever, steal rob, lie trick deceive betray, item object artefact, tribe clan community,
  stat characteristic attribute, success successful pass, ghost phantom spectre, bargain negotiate haggle deal,
  reward payment wage, refuse reject decline, flee escape, stay remain linger, arrive appear, half split,
  prevent stop avoid, write written scroll, teach teacher tutor trainer, dark darkness night, sea ocean, town city urban,
  overview basics introduction intro summary, result outcome, spend use, day daily, week weekly, night midnight,
  versus against, percent percentage percentile
`;

/** Each line has words of the site, a colon, and then the words and phrases that may mean them. */
export const MEANT_BY = `
  animal beast: deer stag elk boar pig cow cattle ox sheep goat hawk eagle falcon owl crow raven bird squirrel rabbit
  animal beast: hare rat mouse fox lion tiger snake lizard frog fish shark horse dog wolf cat bear hound
  animal beast: pony camel mount steed pet critter
  animal beast: wildlife livestock mammal reptile
  plant tree: flower oak pine bush shrub grass moss leaf vine
  medium mistletoe: sprig herb berry
  medium: holly ivy privet mistletoe
  weapon item: axe spear knife dagger bow club staff blade hammer ring amulet wand
  ancestor relative: grandfather grandmother grandma grandpa granny grandad grandparent father mother dad mum mom uncle aunt kin
  relative: wife husband brother sister son daughter family
  person someone victim: villager peasant farmer npc chief king woman girl boy kid stranger bandit
  friend ally: buddy mate companion teammate comrade pal
  enemy opponent: foe rival adversary attacker villain
  undead: skeleton zombie vampire lich mummy reanimate
  golem effigy: construct statue puppet doll automaton
  erymanthoi: blood-ape
  author credit: who-wrote who-made designer
  demon: daemon imp hell infernal yozi
  god: orlanth humakt ernalda yelm pantheon patron church religion faith
  ghost: spook shade apparition poltergeist haunt
  fetish: charm talisman totem trinket vessel
  fetch: spirit-guide spirit-double spirit-companion other-half guardian-angel
  plane: otherworld astral ethereal spiritworld
  entheogen mushroom: drug shroom psychedelic hallucinate hallucinogen narcotic peyote intoxicated stoned get-high
  stone: rock boulder pebble
  wind air: breeze weather storm rain
  fire: flame torch candle
  city: village dungeon indoors underground
  forest: jungle grove wilderness
  grave: tomb cemetery graveyard burial buried crypt
  corpse: cadaver carcass dead-body
  shrine: building church chapel sanctuary
  worship service: mass sermon congregation
  worshipper: follower believer devotee attendee
  leader hierarchy lead: boss rank in-charge
  taboo: oath vow swear prohibition ban banned abstain
  debt: promise iou bargain indebted
  renege unpaid: welch cheat overdue
  curse: hex jinx
  disease: fever flu pox cough ailment malady poison infected contagion unwell virus germ epidemic pestilence leprosy
  disease: cholera malaria measles rabies pneumonia dysentery gangrene vomit nausea poorly
  cure heal: fix mend remedy medicine antidote doctor nurse
  remove banish dismiss cure: get-rid
  gain regain raise: get-more earn-more top-up
  pain: ache sore numb migraine hangover anaesthetic painful agony hurt
  hp: health hitpoint wound bleed cut-myself hurt-myself self-harm
  mp: mana magicpoint
  sp: energy effort mana spellpoint
  ip: attunement
  silver cost: sell charge afford fund
  experience level: xp exp advance progress
  level: tier rank
  characteristic stat: wisdom wis dexterity strength constitution
  int: intelligence
  pow: power
  ability: perk talent feat
  spell: disrupt disruption bladesharp fireball buff cantrip
  incantation: chant gagged mute whisper aloud verbal
  action hand: gesture somatic wave handcuffed shackled manacled restrained
  material: reagent
  weight: heavy weigh encumbrance enc
  range radius: reach further farther wider aoe
  0: run-out ran-out depleted empty
  12: boxcars double-six
  2: snake-eyes
  double x2: twice
  twice double: x2
  x3: triple treble thrice
  versus duel: 1v1 pvp one-on-one
  several simultaneous: at-once same-time together
  overnight midnight: tomorrow morning next-day carry-over
  year: annual yearly
  century: centuries ancient
  often: frequently frequency
  permanent maintain: indefinitely all-day ongoing
  decay: go-bad go-off rot spoil wilt expire stale fresh shelf-life
  regenerate regain recover: regen refresh renew
  resurrect: res rez ress respawn reincarnate
  die dead: near-death slain murder perish deceased
  lose: beaten defeated lose-a-fight
  win: beat defeat victory
  break destroy: crack snap shatter crush wreck ruin chop burn-down cut-down
  spend: burn expend pour pump invest dump
  subtract reduce: deduct take-away
  weak: puny feeble tiny small lesser wimpy
  hard difficult: tough tricky dc tn
  resist: shrug withstand saving-throw
  hide conceal: stealth sneak disguise mask unseen undetected unnoticed secret
  notice: caught-watching discover
  spy: listen eavesdrop snoop peek
  hear: listen
  see: perceive look-at
  show: reveal expose display
  identify: recognise appraise
  appreciate: admire contemplate meditate commune enjoy
  appease: placate calm pacify
  drive banish: scare shoo repel frighten chase
  dismiss leave: go-away go-home send-away send-home depart
  expel excommunicate exorcise: kick-out throw-out cast-out evict purge cleanse
  stay: stick-around hang-around
  arrive appear: show-up turn-up
  call: whistle lure
  obey command: listen disobey boss-around instruct instruction
  compel force: coerce drag
  possess: take-over take-control hijack inhabit puppet
  shapechange: turn-into change-into wildshape
  discorporate: leave-body out-of-body
  trap hold: store contain carry cage
  join: sign-up convert recruit
  betray: double-cross backstab
  attack: ambush jump assault strike hit
  intercept: step-in interpose
  guard: safe unattended vulnerable
  friendly favour: nice loves likes-me like-me
  hostile disapprove: hate dislike mad upset annoyed furious jealous offended
  fail: badly fizzle flub screw-up mess-up go-wrong unsuccessful
  fumble: critical-failure crit-fail critical-fail
  critical: crit
  improve: better enhance strengthen fix
  upgrade level advance: level-up
  maximum: maxed ceiling highest
  minimum: least lowest floor requirement prerequisite
  missing: lack forgot
  invent: make-up homebrew custom design
  again: retry reroll repeat
  random: generate generator
  tired: weary sleepy drained knackered
  non: ordinary layman normal-person commoner warrior fighter
  start: beginner newbie noob tutorial quickstart walkthrough first-time get-started brand-new new-to-this new-player
  create: creation chargen roll-up-a
  sheet: pregen premade pregenerated ready-made tracker
  offline: internet wifi signal
  rq2: runequest-2 runequest-ii rq-2 rq-ii rqii mrqii mrq-2
  rq3: runequest-3 runequest-iii rq-3 rqiii
  runequest: rq rqg rune-quest
  mrq2: mrq
  exalted: exalted-1e exalted-1st-edition exalted-first-edition ex1 1e solar
`;
