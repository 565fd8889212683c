import type { DeviceMetadata } from '../../browser/store/database';
import { formatCount } from '../../lib/text/format';

export function describeSent({ sentAt, unsent: { count } }: DeviceMetadata): string {
  if (!sentAt) return 'No copy has left this device.';
  const day = new Date(sentAt).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  return `A copy last left this device on ${day}${count > 0 ? `, ${formatCount(count, 'change')} ago` : ''}.`;
}
