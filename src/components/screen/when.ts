const DAY_AND_TIME = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

/** In the reader's own time zone. */
export const formatMoment = (at: string) => DAY_AND_TIME.format(new Date(at));
