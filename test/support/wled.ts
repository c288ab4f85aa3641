import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { Random } from '../../src/random/random';

export { EVERY_CUE } from '../../scripts/show/every-cue';

/** A controller on loopback, as WLED's documentation describes one. It keeps each whole frame that it shows. */
export async function standIn({ count = 60, dropped = 0 } = {}) {
  const random = new Random(1);
  const wled = { frames: [], requests: [], status: 200, isGone: false, takesRealtime: true, liveUntilMs: 0 };
  wled.isLive = () => performance.now() < wled.liveUntilMs;
  const leds = Array.from({ length: count }, () => [0, 0, 0]);

  const udp = createSocket('udp4').on('message', (packet) => {
    if (wled.isGone || !wled.takesRealtime || random.between(0, 1) < dropped) return;
    const [kind, seconds] = packet;
    wled.liveUntilMs = seconds === 255 ? Infinity : performance.now() + 1000 * seconds;
    if (seconds === 0 || packet.length > 1472) return;
    const [start, levels] = kind === 4 ? [packet.readUInt16BE(2), packet.subarray(4)] : [0, packet.subarray(2)];
    for (let at = 0; at < levels.length; at += 3) leds[start + at / 3] = [...levels.subarray(at, at + 3)];
    if (start + levels.length / 3 === count) wled.frames.push({ atMs: performance.now(), leds: [...leds] });
  });
  await once(udp.bind(0, '127.0.0.1'), 'listening');

  const server = createServer((request, response) => {
    wled.requests.push(`${request.method} ${request.url}`);
    if (wled.isGone) return;
    const info = { ver: '16.0.1', name: 'Back bar', leds: { count }, udpport: udp.address().port, live: wled.isLive() };
    response.writeHead(wled.status).end(JSON.stringify(wled.status === 200 ? info : { error: 3 }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (udp.close(), server.close().closeAllConnections()));
  wled.address = `127.0.0.1:${server.address().port}`;
  return wled;
}
