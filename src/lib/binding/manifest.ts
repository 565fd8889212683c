import type { Manifest } from '../systems/manifest';
import ancestor from './calculators/ancestor';
import bind from './calculators/bind';
import command from './calculators/command';
import fetish from './calculators/fetish';
import intensity from './calculators/intensity';
import cards from './cards';
import actions from './play/actions';
import system from './play/system';
import { ANCESTOR_PICKS } from './switches';
import { TABLES } from './tables';

export default {
  order: 2,
  calculators: { ancestor, bind, command, fetish, intensity },
  tables: TABLES,
  switches: [ANCESTOR_PICKS],
  play: { system, actions },
  cards,
  searchWords: ['runequest', 'rq2', 'mrq2', 'mongoose', 'bruce', 'mason'],
  readyScreen: [
    'calculator:command',
    'table:binding/intensity',
    'calculator:bind',
    'table:binding/binding-costs',
    'calculator:fetish',
    'rule:binding/breaking-a-fetish',
  ],
} satisfies Manifest;
