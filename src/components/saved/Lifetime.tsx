import { useEffect, useState } from 'preact/hooks';
import { CARRY_OVER, isPromised, MAY_BE_ERASED } from '../../browser/lifetime';

/** How long the data will last. Until the browser has promised, it has not. */
export function Lifetime() {
  const [promised, setPromised] = useState(false);
  useEffect(() => {
    const check = () => void isPromised().then(setPromised);
    check();
    addEventListener('storage-asked', check);
    return () => removeEventListener('storage-asked', check);
  }, []);
  const words = promised
    ? 'This browser has promised to keep it until you clear the site’s data.'
    : `${MAY_BE_ERASED} ${CARRY_OVER}`;
  return <p class="hint">{words}</p>;
}
