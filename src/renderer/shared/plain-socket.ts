/** Behaves like a WebSocket, over plain requests. Safari can leave a real one to a local address hanging for ever. */
export class PlainSocket extends EventTarget {
  readyState: number = WebSocket.CONNECTING;
  private readonly events: EventSource;
  private path = '';
  /** Each request waits for the one before, so that they arrive in order. */
  private sending: Promise<unknown> = Promise.resolve();

  constructor(url: string) {
    super();
    this.events = new EventSource(`/events${new URL(url).search}`);
    this.events.addEventListener('id', ({ data }: MessageEvent<string>) => {
      this.path = data;
      this.readyState = WebSocket.OPEN;
      this.dispatchEvent(new Event('open'));
    });
    this.events.addEventListener('message', ({ data }: MessageEvent<string>) =>
      this.dispatchEvent(new MessageEvent('message', { data })),
    );
    this.events.addEventListener('ping', () => this.send('null'));
    this.events.addEventListener('error', () => this.close());
  }

  send(body: string): void {
    this.sending = this.sending.then(() => fetch(this.path, { method: 'POST', body })).catch(() => this.close());
  }

  close(): void {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    this.events.close();
    this.dispatchEvent(new CloseEvent('close'));
  }
}
