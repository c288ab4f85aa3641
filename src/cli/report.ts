import { messageOf } from '../words/message-of';

/** One plain line on standard error, and exit code 1 when the command is done. */
export function reportFailure(error: unknown, where?: string): void {
  const message = messageOf(error).replaceAll(/\s*\n\s*/g, ' ');
  console.error(where ? `${where}: ${message}` : message);
  process.exitCode = 1;
}
