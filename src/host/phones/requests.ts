/** Does what a phone asks, if it may. */
import { commandSchema, parse, type Command } from '../../game/night/commands';
import { sheets } from '../../game/rules/sheets';
import type { PhoneRequest, SheetChoice } from '../../protocol/phone';
import { admit } from '../../table/commands';
import type { Sender } from '../../table/state';
import { Fault, say } from '../../telling/errors';
import { inSentence } from '../../telling/names';
import type { Phone } from '../store/phones-file';
import { inputFor, rulesNamed } from '../table/commands';
import type { TableParts } from './phone-seats';
import { finaleFor, type PhoneParts } from './phone-view';

function allowed<Value>(value: Value | false | null | undefined): Value {
  if (value === false || value === null || value === undefined) throw new Fault(say.phoneRefusals.notYours);
  return value;
}

function sheetChoices({ data }: TableParts): SheetChoice[] {
  const kept = data.rules
    .list()
    .flatMap((entry) => ('rules' in entry ? [[entry.rules.name, entry.rules] as const] : []));
  return [...sheets(), ...kept].map(([name, rules]) => ({ name, title: rules.name, about: rules.about }));
}

type RemoteRequest = Extract<PhoneRequest, { type: 'lobby' | 'mute' | 'list-sheets' | 'choose-sheet' }>;

/** The captain chooses what kind of night it is. Who sits where, and rules that are more than a name, are the remote's. */
const isSetUp = (request: RemoteRequest): boolean =>
  request.type === 'lobby' ? ['choose', 'dice', 'start'].includes(request.command.do) : request.type !== 'mute';

/** Words that a phone has typed are vetted before the table hears of them. */
function runCommand({ data, entrance, seating, seats }: PhoneParts, phone: Phone, command: Command): void {
  const sender = seats.senderOf(phone);
  // Without a step, a late answer could land on the next question.
  if (command.ifStep === undefined) throw new Fault(say.phoneRefusals.noStep);
  admit({ table: entrance.table, world: entrance.world(), sender }, command, command.ifStep);
  // It was in time, and stays so while it waits for the owner's approval.
  const send = (): void =>
    void entrance.send(inputFor(data, entrance.table, { ...command, ifStep: undefined }), sender);
  if (command.type === 'join') seating.seatByName(command.name, command.after, sender);
  else if (command.type === 'make-rule') seats.vet(phone.number, 'rule', command.text, send);
  else if (command.type === 'rename' || command.type === 'substitute')
    seats.vet(phone.number, 'name', command.name, send);
  else send();
}

function answerRemote(parts: TableParts, request: RemoteRequest, sender: Sender): SheetChoice[] | undefined {
  const { data, entrance, lobby } = parts;
  switch (request.type) {
    case 'lobby':
      return void lobby.run(request.command);
    case 'mute':
      return void data.settings.update({ muted: request.muted });
    case 'list-sheets':
      return sheetChoices(parts);
    case 'choose-sheet': {
      const rules = rulesNamed(data, request.name);
      return void (entrance.game
        ? entrance.act({ type: 'set-rules', rules }, sender)
        : lobby.run({ do: 'rules', rules }));
    }
  }
}

/** `register` gives the phone's number, and puts it in the book if it is new. What this returns or throws is the reply. */
export function answerPhone(
  parts: PhoneParts,
  phone: Phone | undefined,
  register: () => number,
  request: Exclude<PhoneRequest, { type: 'its-me' }>,
): unknown {
  const { data, entrance, lobby, owner, seats, book } = parts;
  const sender = seats.senderOf(phone);
  switch (request.type) {
    case 'sit':
      return seats.sit(phone, register, request);
    case 'stand':
      if (data.phones.value.locked) throw new Fault(say.phoneRefusals.locked);
      return void register();
    case 'pair':
      parts.pin.checkFromPhone(request.pin);
      return data.phones.update({ remote: register() });
    case 'seat':
      return seats.change(phone, request.change);
    case 'leave':
      return seats.leave(phone);
    case 'forget-me':
      return owner.forget(allowed(phone?.person));
    case 'own-code':
      return book.newOwnCode(allowed(phone?.person));
    case 'countdown': {
      const { person, name } = allowed(seats.seatOf(phone));
      if (request.on) return lobby.countDown();
      lobby.stopCountdown([person, sender.handset ?? person]);
      return parts.tellTv(say.vote.stoppedBy({ name: inSentence(name) }));
    }
    case 'again':
      allowed(finaleFor(parts, phone));
      lobby.seatLastPlayers(request.coasters, sender.person);
      return lobby.countDown();
    case 'results':
      return data.pastNights.get(allowed(finaleFor(parts, phone)).id);
    case 'command':
      return runCommand(parts, allowed(phone), parse(commandSchema, request.command));
    case 'answer':
    case 'faces':
    case 'reveal':
    case 'vote':
    case 'vote-away':
    case 'react':
    case 'back-side':
    case 'race-time':
      return void entrance.send(request, sender);
    default:
      allowed(seats.isRemote(phone) || (phone && phone.number === seats.captain && !entrance.game && isSetUp(request)));
      return answerRemote(parts, request, sender);
  }
}
