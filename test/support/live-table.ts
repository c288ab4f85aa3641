import { vi } from 'vitest';
import { commandSchema, parse } from '../../src/game/night/commands';
import { Referee } from '../../src/host/referee/referee';
import { DataFolder } from '../../src/host/store/data-folder';
import { inputFor } from '../../src/host/table/commands';
import { Entrance, intentsIn } from '../../src/host/table/entrance';
import { Lobby } from '../../src/host/table/lobby';
import { controlsView, correctionView, nightView, questionViews, throwOnStage } from '../../src/table/views';
import { announce } from '../../src/telling/announcement';
import { inEnglish, messageOf } from '../../src/telling/errors';
import { english } from '../../src/words/english';
import { FOUR, scratchFolder } from './cli';

export const TV = { type: 'tv', isLocked: false };
export const REMOTE = { type: 'phone', number: 99, person: null, isRemote: true };
const KEYS = { space: ' ', ok: 'Enter', back: 'Escape', erase: 'Backspace' };

/** The table, the referee and the data folder of a host, with no socket or board. Time passes only on a fake clock. */
export function openTable(folder = scratchFolder(), room = {}) {
  const data = new DataFolder(folder);
  const referee = new Referee(data);
  const cues = [];
  const entrance = new Entrance({
    referee,
    room() {
      const people = entrance.game?.players.map(({ person }) => person) ?? [];
      const phones = { online: people, gone: [], seated: people };
      const quiet = { isWatched: false, menuIsOpen: false, readsDice: false, weighed: false };
      return { settings: data.settings.value, bar: undefined, phones, ...quiet, ...room };
    },
    onCue(cue) {
      cues.push(cue);
      lobby.follow(cue);
    },
    onChange() {},
    onSecond() {},
  });
  const lobby = new Lobby(data, entrance);
  entrance.open();
  const view = (of) => of(entrance.table, entrance.world());
  let sightings = entrance.table.readings.camera.latest?.number ?? 0;

  const verbs = {
    folder,
    data,
    referee,
    entrance,
    lobby,
    cues,
    /** What the keys asked of the page, and why any was refused. */
    told: [],
    send: (input, sender = TV) => entrance.send(input, sender),
    /** As over HTTP, unless a sender is named. It gives the summary. */
    run: (command, sender = { type: 'http' }) =>
      entrance.send(inputFor(data, entrance.table, parse(commandSchema, command)), sender).summary,
    wait(ms) {
      vi.advanceTimersByTime(ms);
      return verbs;
    },
    /** Keys 150 ms apart. `+500` is that many milliseconds more, and `16` is two keys. */
    press(script, sender = TV) {
      for (const word of script.split(' ').flatMap((each) => (/^\d+$/.test(each) ? [...each] : each))) {
        verbs.wait(word.startsWith('+') ? Number(word) : 150);
        try {
          if (word.startsWith('+')) continue;
          const intents = intentsIn(entrance.send({ type: 'key', key: KEYS[word] ?? word }, sender));
          verbs.told.push(...intents.map((each) => each.dialog ?? each.key));
        } catch (error) {
          verbs.told.push(messageOf(error));
        }
      }
      return verbs;
    },
    phoneOf(name) {
      const { id, person } = entrance.game.players.find((player) => player.name === name);
      return { type: 'phone', number: id, person, isRemote: false };
    },
    questionFor: (sender) => view(questionViews)(sender),
    /** Taps a player's name or the id of a choice, a second after whatever came before. */
    tap(choice, sender = TV) {
      verbs.wait(1000);
      const question = sender.type === 'tv' ? verbs.controls.question : verbs.questionFor(sender);
      const player = entrance.game.players.find(({ name }) => name === choice);
      entrance.send({ type: 'answer', question: question.id, choice: player ? `seat ${player.id}` : choice }, sender);
      return verbs;
    },
    enter(faces, sender) {
      entrance.send({ type: 'faces', question: verbs.questionFor(sender).id, faces }, sender);
      return verbs;
    },
    tray(event) {
      entrance.send({ type: 'reading', reading: { type: 'tray', event } }, { type: 'tray' });
      return verbs;
    },
    /** The camera is sure of a throw. */
    see(...faces) {
      const dice = faces.map((face, place) => ({ face, sure: true, x: place / 2, y: 0.5, size: 0.1, crop: null }));
      const sighting = { reader: 'webcam', number: ++sightings, dice, sure: true, placed: false, ageMs: 0 };
      entrance.send({ type: 'reading', reading: { type: 'camera', sighting } }, { type: 'camera' });
      return verbs;
    },
    /** Picks a throw and its right faces on the TV. It is not applied until the table agrees. */
    plan(back, ...dice) {
      entrance.send({ type: 'plan-correction', back, dice, ifStep: verbs.now.step }, TV);
      return verbs;
    },
    correct: (back, ...dice) => verbs.plan(back, ...dice).tap('correct'),
    summary: () => entrance.summary,
    /** The summary, with the drinks in seat order. */
    get now() {
      return { ...entrance.summary, drinks: Object.values(entrance.summary.drinks).join(' ') };
    },
    get night() {
      return view(nightView);
    },
    get controls() {
      return view(controlsView);
    },
    get throwing() {
      return view(throwOnStage);
    },
    get correction() {
      return view(correctionView);
    },
    get prompt() {
      return inEnglish(verbs.controls.question.prompt);
    },
    get said() {
      const { game, recent } = verbs.night;
      return announce({ words: english, game }, recent.at(-1).events);
    },
    /** Nothing is written on closing, so this is also a kill. */
    close() {
      entrance.close();
      data.nights.close();
    },
    restart() {
      verbs.close();
      return openTable(folder, room);
    },
  };
  return verbs;
}

/** A table with a game on it. Unless told otherwise, Ann is the Three Man and Bo rolls. */
export function tableOf(setUp = {}, room = {}) {
  const table = openTable(scratchFolder(), room);
  table.run({ type: 'new-game', players: FOUR, threeMan: 'Ann', ...setUp });
  return table;
}
