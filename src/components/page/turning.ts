// What makes going to the next page and back quicker. It loads once the reader has stayed on a page for a while.
import { prefetchLikelyPages } from '../../browser/loading/prefetch';
import { keepFocusOnReturn } from './returning-focus';

keepFocusOnReturn();
prefetchLikelyPages();
