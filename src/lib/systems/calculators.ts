import debt from '../anima/calculators/debt';
import supplication from '../anima/calculators/supplication';
import ancestor from '../binding/calculators/ancestor';
import bind from '../binding/calculators/bind';
import command from '../binding/calculators/command';
import fetish from '../binding/calculators/fetish';
import intensity from '../binding/calculators/intensity';
import dice from '../dice/calculators/dice';
import counterspell from '../druid/calculators/counterspell';
import instress from '../druid/calculators/instress';
import media from '../druid/calculators/media';
import overlearn from '../druid/calculators/overlearn';
import shapechange from '../druid/calculators/shapechange';
import summonSpirit from '../druid/calculators/summon-spirit';
import spellThrow from '../druid/calculators/throw';
import abilityCost from '../shaman/calculators/ability-cost';
import ability from '../shaman/calculators/ability';
import cureDisease from '../shaman/calculators/cure-disease';
import hideSoul from '../shaman/calculators/hide-soul';
import node from '../shaman/calculators/node';
import rarity from '../shaman/calculators/rarity';
import spiritCombat from '../shaman/calculators/spirit-combat';
import worship from '../shaman/calculators/worship';
import beast from '../summoning/calculators/beast';
import beckon from '../summoning/calculators/beckon';
import demonResearch from '../summoning/calculators/demon-research';
import ghost from '../summoning/calculators/ghost';
import mortal from '../summoning/calculators/mortal';
import pool from '../summoning/calculators/pool';
import type { Calculator } from '../calculator/calculator';

/** Every calculator, by the name that is its address. Browsers fetch one at a time, through the registry. */
export const DECLARATIONS: ReadonlyMap<string, Calculator> = new Map(
  Object.entries({
    'ability-cost': abilityCost,
    ability,
    'cure-disease': cureDisease,
    'hide-soul': hideSoul,
    node,
    rarity,
    'spirit-combat': spiritCombat,
    worship,
    ancestor,
    bind,
    command,
    fetish,
    intensity,
    counterspell,
    instress,
    media,
    overlearn,
    shapechange,
    'summon-spirit': summonSpirit,
    throw: spellThrow,
    beast,
    beckon,
    'demon-research': demonResearch,
    ghost,
    mortal,
    pool,
    debt,
    supplication,
    dice,
  }),
);
