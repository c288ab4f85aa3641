import type { RawData, WebSocket } from 'ws';
import { tvRequestSchema, type ToTv, type TvRequest, type TvView } from '../../protocol/tv';
import { replyTo } from '../server/reply';

interface TvPagesOptions {
  view(): TvView;
  /** What it returns or throws is the reply. */
  answer(request: Exclude<TvRequest, { type: 'menu' }>): unknown;
  onMenuChange(): void;
}

/** The TV pages that are connected. There is usually one, but a laptop may show a second. */
export class TvPages {
  private readonly pages = new Map<WebSocket, { menuIsOpen: boolean }>();

  constructor(private readonly options: TvPagesOptions) {}

  /** The page connected last takes the keypad and reads the camera. Were it all of them, one press or throw would count twice. */
  private get lead(): WebSocket | undefined {
    return [...this.pages.keys()].at(-1);
  }

  get count(): number {
    return this.pages.size;
  }

  get menuIsOpen(): boolean {
    return this.lead !== undefined && this.pages.get(this.lead)?.menuIsOpen === true;
  }

  add(socket: WebSocket): void {
    this.pages.set(socket, { menuIsOpen: false });
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => void this.receive(socket, data));
    socket.on('close', () => {
      this.pages.delete(socket);
      this.announceLead();
      this.options.onMenuChange();
    });
    this.send(socket, { type: 'view', view: this.options.view() });
    this.announceLead();
  }

  sendToAll(message: ToTv): void {
    for (const socket of this.pages.keys()) this.send(socket, message);
  }

  sendToLead(message: ToTv): void {
    if (this.lead) this.send(this.lead, message);
  }

  private announceLead(): void {
    for (const socket of this.pages.keys()) this.send(socket, { type: 'lead', leads: socket === this.lead });
  }

  private send(socket: WebSocket, message: ToTv): void {
    socket.send(JSON.stringify(message));
  }

  private async receive(socket: WebSocket, data: RawData): Promise<void> {
    this.send(socket, await replyTo(data, tvRequestSchema, (request) => this.answer(socket, request)));
  }

  private answer(socket: WebSocket, request: TvRequest): unknown {
    if ((request.type === 'camera' || request.type === 'camera-state') && socket !== this.lead) return undefined;
    if (request.type !== 'menu') return this.options.answer(request);
    this.pages.set(socket, { menuIsOpen: request.menuIsOpen });
    return this.options.onMenuChange();
  }
}
