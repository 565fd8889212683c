import Picture from '../../pictures/Picture.astro';
import Default from './Default.astro';
import Example from './Example.astro';
import Flipped from './Flipped.astro';
import Formula from './Formula.astro';
import Link from './Link.astro';
import NotCovered from './NotCovered.astro';
import ParentGame from './ParentGame.astro';
import Ruled from './Ruled.astro';
import Spoiler from './Spoiler.astro';
import Table from './Table.astro';
import WayIn from './WayIn.astro';

/** What an author can use in MDX without importing it. */
export const components = {
  a: Link,
  Default,
  Example,
  Flipped,
  Formula,
  NotCovered,
  ParentGame,
  Picture,
  Ruled,
  Spoiler,
  Table,
  WayIn,
};
