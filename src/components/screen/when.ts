const DAY_AND_TIME = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });

export const formatDay = (at: string) => DAY.format(new Date(at));

/** Formats in the reader's local time zone. */
export const formatDayAndTime = (at: string) => DAY_AND_TIME.format(new Date(at));
