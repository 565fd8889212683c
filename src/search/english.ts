const list = (text: string) => text.trim().split(/\s+/);

/** Words that say nothing of what is sought. They are neither indexed nor searched for. */
export const FILLERS = new Set(
  list(`
    a about actually also am an and any anyone anything are as at be been being but by can could did do does doing
    else exactly explain for from guy had has have having he her hers him his how i id if im in into is it its ive
    just me might mine must my of on or our please pls really shall she should so some somebody someone something such
    than that the their theirs them then there these they thing this those to u us very was we were what whats when
    whether which while who whom whose why with would you your youre yours
  `),
);

/** Words that shape a question more than they name its subject. */
export const VAGUE = new Set(
  list(`
    able above after again all allowed already another back before below between bit character come each ever example get give
    go good happen here keep kind know let like list look lot make many mean more much need not now off one only other
    out over own party per player put rule same sort still stuff table take tell too try type under up use want way
    where will work
  `),
);

/** Forms that no stemmer joins, each after the word that stands for them. */
export const IRREGULAR = new Map(
  `
    not no never without dont doesnt didnt cant cannot wont isnt arent wasnt havent couldnt, pay paid, find found,
    bind bound, break broke broken, buy bought, lose lost, get got gotten, make made, take took taken, give gave given,
    teach taught, learn learnt, overlearn overlearnt, spend spent, keep kept, hide hid hidden, see saw seen,
    die died dies dying, speak spoke spoken, say said, send sent, hold held, choose chose chosen, fight fought,
    forget forgot forgotten, catch caught, sleep slept, win won, go goes went gone, come came, know knew known,
    owe owes owed owing, use uses used using, medium media mediums, wolf wolves, elf elves, foot feet, child children,
    life lives, lead led, throw threw thrown, eat ate eaten, flee fled, build built, steal stole stolen, grey gray,
    bonus bonuses, plus pluses, cumulative cumulatively, first 1st, second 2nd, third 3rd, versus vs, level lvl lv,
    maximum max, minimum min, fail failure, success succeed succeeds succeeded, exorcise exorcism exorcist,
    rare rarity rarer rarest, difficult difficulty, druid druidic, shaman shamanic shamanism, fast faster fastest,
    quick quicker, slow slower, strong stronger strongest, weak weaker, big bigger biggest, high higher highest,
    low lower lowest, long longer, cheap cheaper, easy easier, hard harder, tired tiredness, half halve halved halving
  `
    .split(',')
    .map(list)
    .flatMap(([word = '', ...forms]) => forms.map((form) => [form, word] as const)),
);

/** Words that the stemmer would join to a quite different one: "ruling" to "rule". */
export const UNSTEMMED = /^(ruling|organism|animal|general|community)s?$/;

/** Everyday words that stand in for one another. None is particular to one rule: those are a rule's `aliases`. */
export const SYNONYMS = `
  cost price fee expensive cheap pay, buy purchase, money silver coin cash gold, long duration last time,
  far range distance radius, fast quick speed hurry rush haste, find locate search seek hunt track,
  get gain obtain acquire earn, learn study train memorise, make create craft build, summon call conjure invoke,
  banish dismiss expel rid exorcise, release free, break destroy smash shatter broken, die dead death kill,
  resurrect revive resurrection, heal cure recover, recover regain restore refill regenerate replenish recharge,
  disease sick sickness illness ill plague infection, wound injury hurt damage, fight combat battle attack,
  defend defence protect protection shield ward armour, resist resistance oppose, block counter cancel dispel stop,
  animal beast creature horse dog wolf cat bear, mortal human person people, demon devil fiend, god deity divine goddess,
  forest wood woodland, plant herb, gather harvest collect pick cut forage, improve increase raise boost upgrade,
  reduce decrease lower, swap exchange trade replace switch, command order control tell, fumble botch, critical crit,
  fail miss, chance odds probability percent likely, modifier bonus penalty plus minus adjustment, formula equation calculate,
  calculator calc calculate tool, several multiple many two, maximum limit cap most, tired fatigue exhausted exhaustion,
  hide conceal invisible, see sight vision detect sense, speak talk language speech, ask request petition beg plead,
  debt owe, taboo geas restriction forbidden, shrine temple altar, ritual ceremony rite, worship pray prayer,
  join member initiate enrol sign, leave quit exit, shapechange shapeshift transform polymorph, realm plane world dimension,
  trap capture catch imprison, strong power powerful strength, hard difficult, hostile angry unfriendly enemy,
  friend friendly ally, attitude disposition mood, duty job responsibility obligation, ability power gift,
  sacrifice offering, metal iron steel, material component ingredient, start begin new, extend prolong,
  first 1, second 2 two, third 3 three, outsider stranger foreigner, ancestor forefather, weapon sword,
  big large size, area radius, travel journey visit, help assist aid, move walk run, mp mana, gm dm referee gamemaster,
  obey serve comply, notice detect spot, watch observe spy, allow permit, old ancient age, place location area terrain,
  sleep rest, permanent forever, steal rob, lie trick deceive betray, item object artefact, tribe clan community,
  stat characteristic attribute, success successful pass, ghost phantom spectre, bargain negotiate haggle deal,
  reward payment wage, refuse reject decline, flee escape, stay remain linger, arrive appear, half split,
  prevent stop avoid, write written scroll, teach teacher tutor trainer, dark darkness night, sea ocean, town city urban,
  overview basics introduction intro summary, result outcome, spend use, day daily, week weekly, night midnight
`
  .split(',')
  .map(list);
