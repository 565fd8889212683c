import { useLayoutEffect, useState } from 'preact/hooks';
import { readHead, readHeads, watchCharacters } from '../../browser/play/characters';
import type { Head } from '../../browser/play/database';

/** A character as any tab changes it, until it is deleted. If a read fails, it stays as it was last seen. */
export function useHead(first: Head | undefined): Head | undefined {
  const [head, setHead] = useState(first);
  useLayoutEffect(() => {
    if (!first) return undefined;
    const reread = () => readHead(first.id).then(setHead, console.warn);
    void reread();
    return watchCharacters((changed) => (changed ? changed.id === first.id && setHead(changed) : reread()));
  }, [first?.id]);
  return head;
}

/** Every character on this device, as any tab changes them. */
export function useHeads(first: readonly Head[]): readonly Head[] {
  const [heads, setHeads] = useState(first);
  useLayoutEffect(
    () =>
      watchCharacters((changed) => {
        if (changed) setHeads((now) => now.map((head) => (head.id === changed.id ? changed : head)));
        else readHeads().then(setHeads, console.warn);
      }),
    [],
  );
  return heads;
}
