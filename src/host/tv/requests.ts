import { weakest } from '../../game/model/strength';
import { commandSchema, parse, type Command } from '../../game/night/commands';
import { throwsIn } from '../../game/night/correction';
import type { PhonesRequest, PhonesView } from '../../protocol/phone';
import type { PageIntent } from '../../protocol/question';
import type { Settings } from '../../protocol/settings';
import type { TvRequest } from '../../protocol/tv';
import { nightOf } from '../../table/play';
import type { Input, Sender } from '../../table/state';
import { Fault, say } from '../../telling/errors';
import type { Owner } from '../bar/owner';
import type { Upkeep } from '../bar/upkeep';
import { checkWords, isDoubtfulName } from '../bar/word-filter';
import type { Hardware } from '../boards/hardware';
import type { Camera } from '../camera/camera';
import type { Shell, LoginItem } from '../options';
import { keepCorrected } from '../store/corrected-pictures';
import type { DataFolder } from '../store/data-folder';
import { inputFor } from '../table/commands';
import { intentsIn, type Entrance } from '../table/entrance';
import type { Lobby } from '../table/lobby';
import type { Seating } from '../table/seating';
import type { PageWatch } from './page-watch';
import type { PinLock } from './pin-lock';

export interface TvParts {
  data: DataFolder;
  entrance: Entrance;
  lobby: Lobby;
  seating: Seating;
  owner: Owner;
  upkeep: Upkeep;
  hardware: Hardware;
  camera: Camera;
  pin: PinLock;
  phones: { view(): PhonesView | null; answer(request: PhonesRequest): Promise<void> };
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

/** Guests may play, choose rules, mute the sound or the reactions, and use the bench. The rest is the host's. The table guards the game itself. */
function needsPin({ data }: TvParts, request: Request): boolean {
  const { pinGuardsNight } = data.settings.value;
  switch (request.type) {
    case 'settings':
      return Object.keys(request.change).some((key) => key !== 'muted' && key !== 'reactions');
    case 'hardware':
      return request.request.do !== 'bench';
    case 'past-nights':
      return request.request.do === 'delete';
    case 'bar':
      return request.request.do !== 'logo';
    case 'keep-rules':
      return pinGuardsNight;
    default:
      return [
        'phones',
        'pair-camera',
        'set-pin',
        'remove-rules',
        'quit',
        'next-display',
        'start-at-login',
        'restore',
        'help-file',
        'about',
      ].includes(request.type);
  }
}

/** Anybody can reach a bar's keyboard. The owner, who has just given the PIN, may type anything. */
function checkTyped({ data, pin }: TvParts, request: Request): void {
  const { on, approves } = data.bar.value;
  if (!on || (pin.isSet && !pin.isLocked)) return;
  const { line, rules } = typedIn(request);
  const isNew = line !== undefined && !data.regulars.named(line);
  const isRule = request.type === 'command' && parse(commandSchema, request.command).type === 'make-rule';
  checkWords([isRule && line, rules]);
  const isDoubtful = isNew && !isRule && isDoubtfulName(line);
  if (isDoubtful && !pin.isSet) throw new Fault(say.phone.waitingFor.approval);
  if (isNew && (approves || isDoubtful)) pin.pass();
}

const theTv = ({ pin }: TvParts): Sender => ({ type: 'tv', isLocked: pin.isLocked });
const send = (parts: TvParts, input: Input): PageIntent[] => intentsIn(parts.entrance.send(input, theTv(parts)));

function runCommand(parts: TvParts, command: Command): void {
  if (command.type === 'join') parts.seating.seatByName(command.name, command.after, theTv(parts));
  else send(parts, inputFor(parts.data, parts.entrance.table, command));
}

function changeSettings(parts: TvParts, change: Partial<Settings>): Promise<void> {
  const { data, entrance, camera } = parts;
  data.settings.update(change);
  const { strongest, venue } = data.settings.value;
  const { night } = entrance.table.running ?? {};
  const now = night?.game.moderation;
  const strength = weakest(night?.setUp.moderation?.strength, strongest);
  const isChanged = now && ((change.strongest && weakest(now.strength) !== strength) || now.venue !== venue);
  send(
    parts,
    isChanged
      ? { type: 'action', action: { type: 'set-moderation', moderation: { ...now, strength, venue } } }
      : { type: 'wake' },
  );
  return camera.followSettings();
}

/** Does what the TV page asks. What it returns or throws is the reply. */
export function answerTv(parts: TvParts, request: Request): unknown {
  const { data, entrance, hardware, pin, shell } = parts;
  if (needsPin(parts, request)) pin.pass();
  checkTyped(parts, request);
  switch (request.type) {
    case 'command':
      return runCommand(parts, parse(commandSchema, request.command));
    case 'lobby':
      if (parts.owner.isClosed && request.command.do !== 'close-finale') throw new Fault(say.barRefusals.closed);
      return parts.lobby.run(request.command);
    case 'key':
    case 'answer':
    case 'vote':
    case 'plan-correction':
      return send(parts, request);
    case 'list-throws':
      return throwsIn(nightOf(entrance.table).history);
    case 'camera':
      return parts.camera.hearFromTv({ sighting: request.sighting });
    case 'camera-state':
      return parts.camera.hearFromTv({ state: request.state });
    case 'pair-camera':
      return parts.camera.offerToPhone();
    case 'keep-picture':
      return data.settings.value.camera.keepCorrected && keepCorrected(data.path, request.jpeg, request.faces);
    case 'set-rules':
      return entrance.act(request, theTv(parts));
    case 'list-rules':
      return data.rules.list();
    case 'keep-rules':
      return data.rules.keep(request.rules, request.commentsFrom);
    case 'remove-rules':
      return data.rules.remove(request.file);
    case 'bar':
      return parts.owner.answer(request.request);
    case 'past-nights':
      return data.pastNights.answer(request.request);
    case 'hardware':
      return hardware.answer(request.request);
    case 'settings':
      return changeSettings(parts, request.change);
    case 'phones':
      return parts.phones.answer(request.request);
    case 'set-pin':
      data.phones.update({ remote: null });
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
    case 'about':
      return parts.upkeep.about();
    case 'licences':
      return parts.upkeep.licences();
    case 'help-file':
      return parts.upkeep.helpFile(hardware.status());
    case 'restore':
      return parts.upkeep.restoreKept(request.name);
    case 'quit':
      return shell?.quit();
    case 'next-display':
      return shell?.nextDisplay?.();
  }
}
