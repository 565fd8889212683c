const PATHS = {
  earlier: 'M12 19V5M6 11l6-6 6 6',
  later: 'M12 5v14M6 13l6 6 6-6',
  edit: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  unfold: 'M6 9l6 6 6-6',
  remove: 'M6 6l12 12M18 6 6 18',
};

interface Props {
  icon: keyof typeof PATHS;
  label: string;
  /** Disables the button with `aria-disabled`, because the `disabled` attribute would drop its focus. */
  idle?: boolean;
  expanded?: boolean;
  onClick(button: HTMLElement): unknown;
}

export function IconButton({ icon, label, idle, expanded, onClick }: Props) {
  return (
    <button
      class={`button icon-button ${icon}`}
      aria-label={label}
      title={label}
      aria-disabled={idle || undefined}
      aria-expanded={expanded}
      onClick={(event) => idle || onClick(event.currentTarget)}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
