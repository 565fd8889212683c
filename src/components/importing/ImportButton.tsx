import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { loadOnDemand } from '../../browser/loading/on-demand';

/** A button that imports exported files. `children` are rendered before it, in the same row. */
export function ImportButton({ label, children }: { label: string; children?: ComponentChildren }) {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const choose = async (input: HTMLInputElement) => {
    const files = [...(input.files ?? [])];
    if (files.length === 0) return;
    const { importFiles } = await loadOnDemand('the import', () => import('./import-dialog'));
    setRefusal((await importFiles(files))?.impossible);
    input.value = ''; // So that the same file can be chosen again.
  };
  return (
    <>
      <div class="buttons">
        {children}
        <button class="button" onClick={() => picker.current?.click()}>
          {label}
        </button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          multiple
          hidden
          onChange={(event) => choose(event.currentTarget)}
        />
      </div>
      {refusal && (
        <p class="notice" role="alert">
          {refusal} Nothing was changed.
        </p>
      )}
    </>
  );
}
