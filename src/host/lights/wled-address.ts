import { Fault, say } from '../../telling/errors';

/** `HOST` or `HOST:PORT`, from whatever people type or paste. Throws if it is no address. */
export function wledAddress(typed: string): string {
  const text = `http://${typed.trim().replace(/^http:\/\//i, '')}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || url.username || url.password || /\s|^https:/i.test(typed.trim()))
    throw new Fault(say.hardware.notAnAddress({ typed }));
  return url.host;
}
