// Text that depends on a switch is written twice: once for its default value and once for its flipped value.

import { SWITCHES, type SwitchName } from '../lib/systems';
import type { Rule, System } from './model';

export const SWITCH_NAMES = Object.keys(SWITCHES) as SwitchName[];

/** The value of a switch that is not its default. */
export const flippedValue = (name: SwitchName) => Object.keys(SWITCHES[name].options)[1] ?? '';

/** The id of the ruling that a switch flips, which is also how a table's cell names it. */
export const rulingOf = (name: SwitchName) => `${SWITCHES[name].rule.split('/')[0]}/${name}`;

export const switchOf = (ruling?: string) => SWITCH_NAMES.find((name) => rulingOf(name) === ruling);

const hasFlippedText = ({ entry }: Rule | System, name: SwitchName) =>
  entry.body?.includes(`<Flipped by="${name}"`) ?? false;

/** The switches that change a system's own page. */
export const switchesOfSystem = (system: System) => SWITCH_NAMES.filter((name) => hasFlippedText(system, name));

/** The switches that change a rule's short answer, text, tables or ruling cards. */
export function switchesOfRule(rule: Rule, { rulings }: System): SwitchName[] {
  const cards = rulings.filter(({ rules }) => rules.includes(rule.id));
  const named = [rule, ...cards].map(({ flipped }) => flipped?.by);
  return SWITCH_NAMES.filter((name) => named.includes(name) || hasFlippedText(rule, name));
}

const PAIR = /<Default by="([^"]*)">(?:(?!<\/Default>).)*<\/Default><Flipped by="\1">/gs;

function textFaults({ file, entry }: Rule | System): string[] {
  const body = entry.body ?? '';
  const named = (text: string, tags: string) =>
    Array.from(text.matchAll(new RegExp(`<(?:${tags}) by="([^"]*)"`, 'g')), ([, name = '']) => name);
  const unpaired = body.replace(PAIR, '');
  return [
    ...named(body, 'Default|Flipped')
      .filter((name) => !(name in SWITCHES))
      .map((name) => `${file}: there is no switch "${name}"`),
    ...named(unpaired, 'Default').map((name) => `${file}: <Default by="${name}">: its <Flipped> must follow at once`),
    ...named(unpaired, 'Ruled')
      .filter((name) => name in SWITCHES)
      .map((name) => `${file}: <Ruled by="${name}">: it can be flipped, so it belongs in a <Default>`),
  ];
}

function switchFaults({ id: system, rules, rulings }: System): string[] {
  return rulings.flatMap(({ switch: name, flipped, file, rules: shownOn }) => {
    if (!name) return [];
    const { rule: home, options } = SWITCHES[name];
    return [
      ...(Object.keys(options).length === 2
        ? []
        : [`src/lib/${system}/switches.ts: ${name}: a switch has two options`]),
      ...(flipped?.by === name ? [] : [`${file}: ${name}.flipped: say what a table that flips it does`]),
      ...rules
        .filter((rule) => rule.id === home && rule.flipped?.by !== name)
        .map((rule) => `${rule.file}: flipped: give the short answer for a table that flips ${name}`),
      ...rules
        .filter((rule) => shownOn.includes(rule.id) && !hasFlippedText(rule, name))
        .map((rule) => `${rule.file}: it shows the ruling ${name}, but has no <Flipped by="${name}">`),
    ];
  });
}

/** Reports text that is known to depend on a switch but has no flipped version, and misused switch tags. */
export function flippedFaults(systems: readonly System[]): string[] {
  return systems.flatMap((system) => [...switchFaults(system), ...[system, ...system.rules].flatMap(textFaults)]);
}
