export function RollButton({ label = 'Roll', what, onClick }: { label?: string; what: string; onClick?: () => void }) {
  return (
    <button type="button" class="button primary" disabled={!onClick} onClick={onClick}>
      <span key={label}>{label}</span>
      <span class="unseen"> {what}</span>
    </button>
  );
}
