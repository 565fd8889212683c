import { NUMBER_WORDS } from './numbers';

const list = (text: string) => text.trim().split(/\s+/);

/** Stop words, which are neither indexed nor searched for. */
export const STOP_WORDS = new Set(
  list(`
    a about actually also am an and any anybody anyone anyones anything are as at be been being but by can could did do does doing
    else exactly explain for from guy had has have having he her hers him his how i id if im in into is it its ive
    just me might mine must my of on or our please pls really shall she should so some somebody someone someones something such myself
    than that the their theirs them then there these they thing this those to u us very was we were what whats when
    whether which while who whom whose why with would you your youre yours
  `),
);

/** Words that are common in questions but say little about the subject. They get a lower weight. */
export const VAGUE = new Set(
  list(`
    able above after again all allowed already another back before below between bit buddy catch character come dude
    each ever example friend get give go good happen here keep kind know let like list look lot make many mate mean more
    much need not now off one only other out over own party per player put rule same sort still stuff table take tell
    too try type under up use want way where will work
  `),
);

/** Maps irregular forms to their base word, which comes first in each comma-separated group, and numbers to digits. */
export const IRREGULAR = new Map(
  `
    not no never without dont doesnt didnt cant cannot wont isnt arent wasnt havent couldnt, pay paid, find found,
    bind bound, break broke broken, buy bought, lose lost, get got gotten, make made, take took taken, give gave given,
    teach taught, learn learnt, overlearn overlearnt, spend spent, keep kept, hide hid hidden, see saw seen,
    die died dies dying, speak spoke spoken, say said, send sent, hold held, choose chose chosen, fight fought,
    forget forgot forgotten, catch caught, sleep slept, win won, go goes went gone, come came, know knew known,
    owe owes owed owing, use uses used using, medium media mediums, wolf wolves, elf elves, foot feet, child children,
    life lives, lead led, throw threw thrown, eat ate eaten, flee fled, build built, steal stole stolen, grey gray,
    bonus bonuses, plus pluses, cumulative cumulatively, first 1st, second 2nd, third 3rd, versus vs v, level lvl lv,
    maximum max, minimum min, fail failure, success succeed succeeds succeeded, exorcise exorcism exorcist,
    rare rarity rarer rarest, difficult difficulty, fast faster fastest,
    quick quicker, slow slower, strong stronger strongest, weak weaker, big bigger biggest, high higher highest,
    low lower lowest, long longer, cheap cheaper, easy easier, hard harder, tired tiredness, half halve halved halving,
    1 ones, 10 tens
  `
    .split(',')
    .map(list)
    .flatMap(([word = '', ...forms]) => forms.map((form) => [form, word] as const))
    .concat([...NUMBER_WORDS].map(([word, value]) => [word, String(value)])),
);

/** Words that the stemmer would merge with an unrelated word, such as "ruling" with "rule". */
export const UNSTEMMED = /^(ruling|organism|animal|general|community)s?$/;
