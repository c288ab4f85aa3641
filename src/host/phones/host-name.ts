/** Answers to a name on the local network, which stays the same when the PC's address changes. */

const TTL_SECONDS = 120;

/** Returns a way to stop. Where the network or the system forbids it, phones simply stay with the address. */
export async function answerToName(name: string, addressNow: () => string | undefined): Promise<() => void> {
  const { default: makeMdns } = await import('multicast-dns');
  const mdns = makeMdns();
  mdns.on('error', () => undefined);
  mdns.on('query', ({ questions = [] }) => {
    const address = addressNow();
    const isAsked = questions.some((question) => question.type === 'A' && question.name.toLowerCase() === name);
    if (isAsked && address)
      mdns.respond({ answers: [{ name, type: 'A', ttl: TTL_SECONDS, flush: true, data: address }] }, () => undefined);
  });
  return () => mdns.destroy();
}
