pc:
  term: PC
  standsFor: player character
  definition: A character run by one of the players.
  rule: anima/reaction

gm:
  term: GM
  standsFor: game master
  definition: The person who runs the game, and who rolls to see how a spirit responds.
  rule: anima/reaction
  marked: false

supplication:
  term: supplication
  also: [supplicant]
  definition: Working magic by pleading or bargaining with a spirit. The one who asks is the supplicant.
  rule: anima/supplication

here-and-now:
  term: Here and Now
  also: [Here & Now]
  definition: The world that ordinary human senses show, as opposed to the other realms.
  rule: anima/supplication

simple-spirit:
  term: simple spirit
  also: [minor spirit, basic spirit]
  definition: The lowest tier of spirit, such as a bird, a breeze or a flame, <Ruled by="spirit-tiers">also called minor or basic</Ruled>. It takes requests of up to 6 words, and its debts are rolled on 1d6.
  rule: anima/supplication

reaction:
  term: reaction
  definition: A spirit’s answer to a request, rolled by the GM. It runs from Fury on a 2 to Transcendence on a 12.
  rule: anima/reaction
  marked: false

favour:
  term: favour
  definition: The attitude of a spirit that likes you. Its reaction is the best two of three dice.
  rule: anima/reaction

disapproval:
  term: disapproval
  also: [disapprove]
  definition: The attitude of a spirit that thinks ill of you, common outside the Here and Now. Its reaction is the worst two of three dice.
  rule: anima/reaction

fury:
  term: Fury
  definition: A reaction of 2. The spirit turns on you, and tries to hurt you or spoil your plans.
  rule: anima/reaction

indifference:
  term: Indifference
  definition: A reaction of 3–5. The spirit takes no notice, and you cannot ask it for anything else that day.
  rule: anima/reaction

negotiation:
  term: Negotiation
  definition: A reaction of 6–8. The spirit will help for a fitting cost, paid at once.
  rule: anima/reaction

acquiescence:
  term: Acquiescence
  definition: A reaction of 9–11. The spirit simply does what you asked, as well as it can.
  rule: anima/reaction

transcendence:
  term: Transcendence
  definition: A reaction of 12. The spirit does far more than you hoped, within its own power and intelligence.
  rule: anima/reaction

spiritual-debt:
  term: spiritual debt
  also: [forfeit]
  definition: What you agree to owe a spirit in return for a reaction one step better. Roll it on 1d6 for a minor spirit, 2d6 for a Greater Spirit or 3d6 for a demon.
  rule: anima/spiritual-debt

entheogen:
  term: entheogen
  definition: One way to perceive the other realms. ANIMA does not define the word; it usually means a drug taken to bring visions.
  rule: anima/other-realms

dawn:
  term: Dawn
  definition: A realm of unending sunrise and growth, reached with hallucinogenic mushrooms.
  rule: anima/other-realms

beyond:
  term: the Beyond
  definition: The abyss of the Deep One, full of horrors, magic and wisdom. It is reached by ritual drowning.
  rule: anima/other-realms
  marked: false

dusk:
  term: Dusk
  definition: A sandstone maze under a dying sun. Its insectoid rulers show themselves after a large dose of soup made from cave stirge nests.
  rule: anima/other-realms

realm-of-the-dead:
  term: Realm of the Dead
  definition: The realm that everyone crosses between one life and the next. The living glimpse it by almost dying.
  rule: anima/other-realms

moon:
  term: Moon
  definition: A realm of inspiration and lost memories, reached by dreaming, on a giant owl or with sleepflower resin.
  rule: anima/other-realms

conjuration:
  term: conjuration
  definition: Bringing a Greater Spirit to you, by its true name or with a complex ritual.
  rule: anima/conjuration

true-name:
  term: true name
  definition: A being’s real name. Speaking a Greater Spirit’s conjures it and gives favour on its reaction. Debt 14 makes you hand over your own.
  rule: anima/conjuration

greater-spirit:
  term: Greater Spirit
  definition: A powerful spirit, met in another realm or conjured. A request to a conjured one may run past 6 words, and its debts are rolled on 2d6.
  rule: anima/greater-spirits

demon:
  term: demon
  definition: One of the mightiest spirits, such as a great animal spirit or the ghost of a volcano. Its debts are rolled on 3d6.
  rule: anima/demons

bonded-spirit:
  term: bonded spirit
  definition: >-
    A spirit that favours you because of its tie to you: <Ruled by="bonded-spirits">one that you have bound by ritual</Ruled>.
  rule: anima/spirits-in-things

mosaic-strict:
  term: MOSAIC Strict
  standsFor: Modular, Optional, Short, Attested, Independent, Coreless
  definition: Michael Prescott’s brief for short, self-contained rules that slot into any rules-light or free-form game.
  rule: anima/mosaic-strict

fkr:
  term: FKR
  standsFor: Free Kriegsspiel Revolution
  definition: A style of play with few rules, led by the referee’s judgement. ANIMA does not spell out the letters; this is their usual meaning.
  rule: anima/mosaic-strict

pariah:
  term: PARIAH
  definition: The game that inspired ANIMA and lent it parts of its setting. You do not need it to play.
  rule: anima/mosaic-strict
