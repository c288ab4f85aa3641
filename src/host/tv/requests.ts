import { commandSchema, parse, type Command } from '../../game/night/commands';
import type { Settings } from '../../protocol/settings';
import type { TvRequest } from '../../protocol/tv';
import { Fault, say } from '../../telling/errors';
import type { Owner } from '../bar/owner';
import { checkWords } from '../bar/word-filter';
import type { Hardware } from '../boards/hardware';
import type { Camera } from '../camera/camera';
import type { Shell, LoginItem } from '../options';
import type { Phones } from '../phones/phones';
import type { Lobby } from '../referee/lobby';
import type { Referee } from '../referee/referee';
import type { Seating } from '../referee/seating';
import { keepCorrected } from '../store/corrected-pictures';
import type { DataFolder } from '../store/data-folder';
import type { Table } from '../table/table';
import type { PageWatch } from './page-watch';
import type { PinLock } from './pin-lock';

export interface TvParts {
  data: DataFolder;
  referee: Referee;
  lobby: Lobby;
  seating: Seating;
  owner: Owner;
  table: Table;
  hardware: Hardware;
  camera: Camera;
  pin: PinLock;
  phones: Phones;
  pageWatch: PageWatch;
  shell: Shell | undefined;
  loginItem: LoginItem | undefined;
}

type Request = Exclude<TvRequest, { type: 'menu' }>;

/** What somebody has typed into this request: a line, which is a name or a made rule, or whole rules. */
function typedIn(request: Request): { line?: string; rules?: unknown } {
  const command =
    request.type === 'command'
      ? parse(commandSchema, request.command)
      : request.type === 'lobby'
        ? request.command
        : request;
  if ('rules' in command && typeof command.rules === 'object') return { rules: command.rules };
  if ('name' in command) return { line: command.name };
  if (request.type === 'lobby' && request.command.do === 'change') return { line: request.command.change.name };
  return request.type === 'command' && 'text' in command ? { line: command.text } : {};
}

/** Guests may play, choose rules, mute the sound and use the bench. The rest is the host's. */
function needsPin({ data, referee, phones }: TvParts, request: Request): boolean {
  const { pinGuardsNight } = data.settings.value;
  switch (request.type) {
    case 'settings':
      return Object.keys(request.change).some((key) => key !== 'muted');
    case 'hardware':
      return request.request.do !== 'bench';
    case 'past-nights':
      return request.request.do === 'delete';
    case 'bar':
      return request.request.do !== 'logo';
    case 'motion':
      return phones.parts.motions.find(request.id).text.type === 'approval';
    case 'keep-rules':
      return pinGuardsNight;
    case 'command': {
      const { type } = parse(commandSchema, request.command);
      const isInPlay = !referee.view()?.game.laps?.over && !referee.isAbandoned;
      return pinGuardsNight && (type === 'end-night' || type === 'new-game') && isInPlay;
    }
    default:
      return ['phones', 'pair-camera', 'set-pin', 'remove-rules', 'quit', 'next-display', 'start-at-login'].includes(
        request.type,
      );
  }
}

/** Anybody can reach a bar's keyboard. The owner, who has just given the PIN, may type anything. */
function checkTyped({ data, pin }: TvParts, request: Request): void {
  const { on, approves } = data.bar.value;
  if (!on || (pin.isSet && !pin.isLocked)) return;
  const { line, rules } = typedIn(request);
  const isNew = line !== undefined && !data.regulars.named(line);
  checkWords([isNew && line, rules]);
  if (approves && isNew) pin.pass();
}

function runCommand({ referee, seating }: TvParts, command: Command): unknown {
  return command.type === 'join' ? seating.seatByName(command.name, command.after) : referee.runAtTable(command);
}

function changeSettings({ data, referee, camera }: TvParts, change: Partial<Settings>): Promise<void> {
  data.settings.update(change);
  const { cap, venue } = data.settings.value;
  const now = referee.view()?.game.moderation;
  if (now && (now.cap !== cap || now.venue !== venue))
    referee.act({ type: 'set-moderation', moderation: { cap, venue } });
  return camera.followSettings();
}

/** Does what the TV page asks. What it returns or throws is the reply. */
export function answerTv(parts: TvParts, request: Request): unknown {
  const { data, referee, table, hardware, pin, shell } = parts;
  if (needsPin(parts, request)) pin.pass();
  checkTyped(parts, request);
  switch (request.type) {
    case 'command':
      return runCommand(parts, parse(commandSchema, request.command));
    case 'lobby':
      if (parts.owner.isClosed && request.command.do !== 'close-finale') throw new Fault(say.barRefusals.closed);
      return parts.lobby.run(request.command);
    case 'press':
      return table.presses.take(request.key, request.asked);
    case 'camera':
      return parts.camera.hearFromTv({ sighting: request.sighting });
    case 'camera-state':
      return parts.camera.hearFromTv({ state: request.state });
    case 'pair-camera':
      return parts.camera.offerToPhone();
    case 'keep-picture':
      return data.settings.value.camera.keepCorrected && keepCorrected(data.path, request.jpeg, request.faces);
    case 'set-rules':
      return referee.act({ type: 'set-rules', rules: request.rules });
    case 'list-rules':
      return data.rules.list();
    case 'keep-rules':
      return data.rules.keep(request.rules, request.commentsFrom);
    case 'remove-rules':
      return data.rules.remove(request.file);
    case 'bar':
      return parts.owner.answer(request.request);
    case 'motion':
      return parts.phones.parts.motions.answer(request.id, request.yes);
    case 'past-nights':
      return data.pastNights.answer(request.request);
    case 'hardware':
      return hardware.answer(request.request);
    case 'settings':
      return changeSettings(parts, request.change);
    case 'phones':
      return parts.phones.answer(request.request);
    case 'set-pin':
      return pin.set(request.pin);
    case 'unlock':
      return pin.unlock(request.pin);
    case 'lock':
      return pin.lock();
    case 'alive':
      return parts.pageWatch.heard(request.printing);
    case 'page-error':
      return data.log(`The page failed: ${request.text}`);
    case 'start-at-login':
      return parts.loginItem?.set(request.on);
    case 'quit':
      return shell?.quit();
    case 'next-display':
      return shell?.nextDisplay?.();
  }
}
