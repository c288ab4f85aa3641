// The least that takes a serial line to a screen and keeps it: the baseline for a reaction.
import { fdatasyncSync, openSync, writeSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ReadlineParser } from '@serialport/parser-readline';
import { SerialPort } from 'serialport';
import { WebSocketServer } from 'ws';

const PAGE = `<!doctype html><body><script>
  new WebSocket('ws://' + location.host).onmessage = ({ data }) =>
    document.body.replaceChildren(Object.assign(document.createElement('p'), { className: 'call', textContent: data }));
</script>`;

const { values } = parseArgs({ options: { data: { type: 'string' }, tray: { type: 'string' } }, strict: false });
const journal = openSync(join(String(values.data), 'lines'), 'a');
const server = createServer((_request, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(PAGE));
const sockets = new WebSocketServer({ server });

const port = new SerialPort({ path: String(values.tray), baudRate: 9600 }, (error) => {
  if (error) throw error;
  server.listen(0, '127.0.0.1', () => {
    console.log(`http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`);
  });
});
port.pipe(new ReadlineParser()).on('data', (/** @type {string} */ line) => {
  writeSync(journal, `${line}\n`);
  fdatasyncSync(journal);
  for (const socket of sockets.clients) socket.send(line);
});
