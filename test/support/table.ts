import { gameCommandSchema, parse, toAction } from '../../src/game/night/commands';
import { Night } from '../../src/game/night/night';
import { summarise } from '../../src/game/night/summary';
import { messageOf } from '../../src/telling/errors';
import { sheetNamed } from '../../src/game/rules/sheets';
import { applyVariations } from '../../src/game/rules/variations';
import { changedSheet } from './format-1';

/** Does something, and throws any refusal with its words as the message. */
export function inWords(act) {
  try {
    return act();
  } catch (error) {
    throw Object.assign(error, { message: messageOf(error) });
  }
}

/** A game in the table's own verbs. Unless told otherwise, Ann is Three Man and Bo rolls. */
export function table({
  rules = 'beer-helmet',
  players = ['Ann', 'Bo', 'Cy', 'Di'],
  threeMan = 'Ann',
  variations = [],
  change = undefined,
  laps = undefined,
  reach = undefined,
  strength = undefined,
  secondsPerThrow = 0,
  ...more
} = {}) {
  const varied = inWords(() => applyVariations(typeof rules === 'string' ? sheetNamed(rules) : rules, variations));
  const night = inWords(
    () =>
      new Night(
        {
          rules: change ? changedSheet(rules, change) : varied,
          players,
          threeMan,
          laps,
          moderation: { strength, venue: false },
          ...more,
        },
        reach,
      ),
  );
  let nowMs = 0;
  const verbs = {
    night,
    get now() {
      return summarise(night);
    },
    do(command) {
      if (command.type === 'roll') nowMs += 1000 * secondsPerThrow;
      inWords(() =>
        night.act(
          toAction(night, parse(gameCommandSchema, command), () => 4, nowMs),
          nowMs,
        ),
      );
      return verbs;
    },
    wait(minutes) {
      nowMs += minutes * 60_000;
      return verbs;
    },
    roll: (...dice) => verbs.do({ type: 'roll', dice }),
    give: (...to) => verbs.do({ type: 'give', to }),
    share: (drinks, drinkFirst) => verbs.do({ type: 'share', drinks, drinkFirst }),
    last: (player, wrong) => verbs.do({ type: 'last', player, wrong }),
    nominate: (player) => verbs.do({ type: 'nominate', player }),
    join: (name, after) => verbs.do({ type: 'join', name, after }),
    away: (player) => verbs.do({ type: 'away', player }),
    back: (player) => verbs.do({ type: 'back', player }),
    leave: (player) => verbs.do({ type: 'leave', player }),
    offTable: () => verbs.do({ type: 'off-table' }),
    undo: () => verbs.do({ type: 'undo' }),
    redo: () => verbs.do({ type: 'redo' }),
    foul: (foul, player) => verbs.do({ type: 'foul', foul, player }),
    /** In seat order. */
    get drinks() {
      return Object.values(verbs.now.drinks);
    },
    /** Rolls nothing until this player has the dice. */
    passTo(name) {
      while (verbs.now.turn !== name) verbs.roll(2, 4);
      return verbs;
    },
  };
  return verbs;
}
