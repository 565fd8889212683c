import Example from './Example.astro';
import Formula from './Formula.astro';
import Link from './Link.astro';
import NotCovered from './NotCovered.astro';
import ParentGame from './ParentGame.astro';
import Ruled from './Ruled.astro';
import Spoiler from './Spoiler.astro';
import Table from './Table.astro';

/** What an author can use in MDX without importing it. */
export const components = { a: Link, Example, Formula, NotCovered, ParentGame, Ruled, Spoiler, Table };
