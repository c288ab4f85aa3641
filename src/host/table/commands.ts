/** Turns a command into the table's input. A few need something from the data folder first: a sheet, or who a name is. */
import { randomUUID } from 'node:crypto';
import { checkNames, sameName } from '../../game/model/names';
import { refuse } from '../../game/model/refusal';
import type { Rules } from '../../game/model/rules';
import type { Game, PersonId, Profile, Pour, Strength } from '../../game/model/state';
import { stillCounting, weakest } from '../../game/model/strength';
import { playerNamed } from '../../game/model/table';
import { shapeOfNight, toAction, type Command } from '../../game/night/commands';
import { drawLots, type SetUp } from '../../game/play/game';
import { DEFAULT_SHEET, findSheet, sheetNamed } from '../../game/rules/sheets';
import { applyVariations } from '../../game/rules/variations';
import type { Input, Table } from '../../table/state';
import { pickBelow, rollDie } from '../referee/roll-die';
import type { DataFolder } from '../store/data-folder';

export function rulesNamed(data: DataFolder, name: string): Rules {
  return findSheet(name) ?? data.rules.find(name) ?? sheetNamed(name);
}

/** What this person has lately been told to drink, in the running game or in an earlier one. */
export function latelyOf(data: DataFolder, { running }: Table, person: PersonId | undefined): Pour[] | undefined {
  const earlier = data.lobby.value.evening.find((guest) => guest.person === person)?.lately;
  const pours = stillCounting(running?.night.pours.get(person ?? '') ?? earlier ?? [], Date.now());
  return pours.length > 0 ? pours : undefined;
}

type Wanted = Omit<SetUp, 'moderation' | 'lots'> & { strength: Strength | null | undefined };

export function beginning(data: DataFolder, table: Table, { strength, ...wanted }: Wanted, ifStep?: number): Input {
  const { strongest, venue } = data.settings.value;
  const setUp = {
    ...wanted,
    profiles: wanted.profiles?.map((profile) => ({ ...profile, lately: latelyOf(data, table, profile.person) })),
    lots: wanted.rules.opening === 'random' ? drawLots(wanted.players.length, pickBelow) : undefined,
    moderation: { strength: weakest(strength, strongest), venue },
  };
  return { type: 'begin', id: data.nights.nextId, setUp, ifStep };
}

/**
 * A script's player is whoever has that name at the table, so that their phone follows, or else the regular of that
 * name. They take on no dry seat or limit, which would change the script's results.
 */
function identityOf(data: DataFolder, table: Table, name: string, game?: Game): Profile {
  const here = [...(table.running?.night.game.players ?? []), ...data.lobby.value.guests];
  const known =
    here.find((each) => sameName(each.name, name)) ??
    data.regulars.named(name) ??
    data.lobby.value.evening.find((each) => sameName(each.name, name));
  const isFree = known && !game?.players.some(({ person }) => person === known.person);
  if (!isFree) return { person: randomUUID() };
  return { person: known.person, look: known.look, lately: latelyOf(data, table, known.person) };
}

export function inputFor(data: DataFolder, table: Table, command: Command): Input {
  const { ifStep } = command;
  if (command.type === 'join' || command.type === 'substitute') {
    const { night } = table.running ?? refuse('noGame');
    const action = toAction(night, command, rollDie, 0);
    const isNewcomer =
      (action.type === 'join' || action.type === 'substitute') && !playerNamed(night.game, action.name);
    return {
      type: 'action',
      action: isNewcomer ? { ...action, profile: identityOf(data, table, action.name, night.game) } : action,
      ifStep,
    };
  }
  if (command.type !== 'new-game' && command.type !== 'set-rules') return { type: 'command', command };
  const rules = applyVariations(rulesNamed(data, command.rules ?? DEFAULT_SHEET), command.variations ?? []);
  if (command.type === 'set-rules') return { type: 'action', action: { type: 'set-rules', rules }, ifStep };
  const players = checkNames(command.players);
  const profiles = players.map((name) => identityOf(data, table, name));
  return beginning(
    data,
    table,
    { rules, players, profiles, ...shapeOfNight(command), strength: command.strength },
    ifStep,
  );
}
