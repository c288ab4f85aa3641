import { keyOfTray } from '../protocol/keys';
import type { TrayEvent, TrayEventId } from '../protocol/serial';
import type { Cue, Input, World } from '../table/state';
import { awaitedDice, questionViews } from '../table/views';
import { sayingOf } from '../telling/sayings';
import { Caretaker } from './bar/caretaker';
import { doorAt } from './bar/hours';
import { Owner } from './bar/owner';
import { Upkeep } from './bar/upkeep';
import { Hardware } from './boards/hardware';
import { Camera } from './camera/camera';
import type { Playing } from './lights/lights';
import { remembered } from './login-item';
import type { HostOptions } from './options';
import { PhoneBook } from './phones/phone-book';
import { Phones } from './phones/phones';
import { Referee } from './referee/referee';
import { devicesInEnglish, questionInEnglish } from './server/api';
import type { Routes } from './server/listen';
import { routesOf } from './server/routes';
import { finishRestore } from './store/backups';
import type { Basics } from './store/basics';
import { DataFolder } from './store/data-folder';
import { inputFor } from './table/commands';
import { CLOCK, Entrance, intentsIn } from './table/entrance';
import { Lobby } from './table/lobby';
import { Seating } from './table/seating';
import { TvFeed, tvView } from './tv/feed';
import { PageWatch } from './tv/page-watch';
import { TvPages } from './tv/pages';
import { PinLock } from './tv/pin-lock';
import { answerTv, type TvParts } from './tv/requests';

/** How often the host tries the disk again, and sees what has become of the network. */
const LOOK_AROUND_SECONDS = 15;

export interface Assembled extends Routes {
  /** Where phones join, if they may. */
  phonesUrl?: string;
  pageConnected: Promise<void>;
  /** A PIN is needed to quit, and there is a page to enter it on. */
  isLocked(): boolean;
  /** For when nobody can see the game: the TV is off, or the PC is going to sleep. */
  pause(): void;
  close(): Promise<void>;
}

function barAt({ bar: { value: bar } }: DataFolder, nowMs: number): World['bar'] {
  if (!bar.on) return undefined;
  const door = doorAt(bar, nowMs);
  return {
    idleMs: bar.idleMinutes * 60_000,
    awayMs: bar.awayMinutes * 60_000,
    closesInMs: door.isOpen ? door.closesMs - nowMs : 0,
  };
}

/** Joins every source of input to the table's entrance, and the table's cues to whatever shows them. */
export async function assemble(
  folder: string,
  basics: Basics,
  options: HostOptions,
  restartWith: (zip: Uint8Array) => void,
): Promise<Assembled> {
  finishRestore(folder);
  const data = new DataFolder(folder, basics);
  const { shell } = options;
  if (options.language) data.settings.update({ language: options.language });
  const loginItem = shell?.loginItem && remembered(shell.loginItem);
  const pin = new PinLock(data.pin);
  const feed = new TvFeed();
  const parts = (): TvParts => ({
    data,
    entrance,
    lobby,
    seating,
    owner,
    upkeep,
    hardware,
    camera,
    pin,
    pageWatch,
    phones,
    shell,
    loginItem,
  });

  let seconds = 0;
  const referee = new Referee(data);
  const entrance: Entrance = new Entrance({
    referee,
    room: () => ({
      settings: data.settings.value,
      bar: barAt(data, Date.now()),
      isWatched: tvPages.count > 0,
      menuIsOpen: tvPages.menuIsOpen,
      readsDice: hardware.status().tray.connected || data.settings.value.camera.on,
      weighed: data.settings.value.camera.on && hardware.weighs,
      phones: phones.presence(),
    }),
    onCue: follow,
    onChange: publish,
    onSecond() {
      caretaker.tick();
      upkeep.tick();
      pageWatch.tick();
      referee.checkpoint(entrance.table);
      if (++seconds % LOOK_AROUND_SECONDS === 0) {
        referee.catchUpDisk();
        phones.lookAround();
      }
      publish();
    },
  });
  const wake = (): void => void entrance.send({ type: 'wake' }, CLOCK);
  const pause = (): void => void entrance.send({ type: 'unattended' }, CLOCK);
  const lobby = new Lobby(data, entrance);
  const seating = new Seating(data, entrance, lobby);
  const camera: Camera = new Camera({
    data,
    awaited: () => awaitedDice(entrance.table),
    onSighting: (sighting) =>
      entrance.send({ type: 'reading', reading: { type: 'camera', sighting } }, { type: 'camera' }),
    teachTv: (confirmation) => tvPages.sendToLead({ type: 'confirmation', confirmation }),
    onChange: publish,
  });
  const tvPages: TvPages = new TvPages({
    view: () => tvView(parts()),
    answer(request) {
      const result = answerTv(parts(), request);
      publish();
      return result instanceof Promise ? result.finally(publish) : result;
    },
    onMenuChange: wake,
  });
  const book = new PhoneBook(data.phones);
  const upkeep = new Upkeep(data, entrance, restartWith);
  const owner = new Owner({
    data,
    entrance,
    seating,
    openToPhones: () => phones.answer({ do: 'open', on: true }),
    lobby,
    book,
  });
  const phones: Phones = new Phones(
    { data, entrance, lobby, seating, owner, pin, book, tellTv: (saying) => follow({ type: 'notice', saying }) },
    wake,
  );
  const caretaker = new Caretaker({
    data,
    lobby,
    seating,
    phoneIsGone: (person) => phones.isGone(person),
    changeCode: () => phones.changeCode(),
  });
  const showHelmet = (playing: Playing | null): void => {
    if (playing)
      tvPages.sendToAll({ type: 'helmet-cue', cue: playing.cue, ageMs: performance.now() - playing.startMs });
  };
  const pageWatch = new PageWatch({
    ping: () => tvPages.sendToAll({ type: 'ping' }),
    onGone() {
      data.log('No TV page answers.');
      pause();
    },
    revive: () => shell?.revivePage?.(),
  });

  function follow(cue: Cue): void {
    lobby.follow(cue);
    switch (cue.type) {
      case 'news':
        return feed.note(cue.news);
      case 'ended':
        return feed.note(undefined);
      case 'notice':
        return cue.phone === undefined ? tvPages.sendToAll(cue) : phones.tell(cue.phone, cue.saying);
      case 'reaction':
        return tvPages.sendToAll(cue);
      case 'confirmation':
        return camera.teach(cue.confirmation);
      case 'vote-settled':
        return phones.settleVote(cue.ticket, cue.yes);
      case 'mute':
        return data.settings.update({ muted: cue.muted });
    }
  }

  /** The TV goes first, since everybody is looking at it. */
  function publish(): void {
    if (!entrance.isOpen) return;
    const change = feed.take(tvView(parts()));
    if (change) tvPages.sendToAll({ type: 'view', ...change });
    if (change) hardware.lights.follow(change.view.night, change.news);
    phones.publish();
  }

  function hearTray(event: TrayEvent, id: TrayEventId): void {
    const input: Input =
      event.type === 'KEY'
        ? { type: 'key', key: keyOfTray(event.key) }
        : { type: 'reading', reading: { type: 'tray', event } };
    try {
      const intents = intentsIn(entrance.send(input, { type: 'tray', event: id }));
      if (intents.length > 0) tvPages.sendToLead({ type: 'intents', intents });
    } catch (error) {
      tvPages.sendToLead({ type: 'notice', saying: sayingOf(error) });
    }
  }

  function hearHttp(input: Input): object {
    const { summary, isSaved } = entrance.send(input, { type: 'http' });
    return { ...summary, ...(!isSaved && { saved: false }) };
  }

  let onPageConnected = (): void => {};
  const pageConnected = new Promise<void>((resolve) => (onPageConnected = resolve));
  const { dropSockets, ...routes } = routesOf({
    token: data.address.value.token,
    api: {
      summary: () => entrance.summary,
      devices: () => devicesInEnglish(hardware.status()),
      run: (command) => hearHttp(inputFor(data, entrance.table, command)),
      question() {
        const question = questionViews(entrance.table, entrance.world())({ type: 'http' });
        return question && entrance.game ? questionInEnglish(question, entrance.game) : null;
      },
      answer: hearHttp,
      mustBeUnlocked: () => pin.pass(),
      backup: () => upkeep.backup(),
      restore: (zip) => upkeep.restore(zip),
    },
    onSocket(socket) {
      // Whoever has reloaded the page is not known to be the one who gave the PIN.
      pin.lock();
      tvPages.add(socket);
      showHelmet(hardware.lights.playing('helmet'));
      wake();
      pageWatch.heard();
      onPageConnected();
    },
  });

  const hardware: Hardware = new Hardware({
    virtual: options.virtual,
    wled: options.wled,
    stored: data.hardware,
    onLeds: (leds) => tvPages.sendToAll({ type: 'leds', leds }),
    onHelmetCue: showHelmet,
    tray: options.tray,
    helmet: options.helmet,
    lastTrayEvent: referee.resumed.lastTrayEvent,
    onTrayEvent: hearTray,
    onTrayGone: () =>
      entrance.isOpen && entrance.send({ type: 'reading', reading: { type: 'tray-gone' } }, { type: 'tray' }),
    onChange: publish,
    log: data.log,
  });

  // Nothing may be awaited between the boards and this, or their first event would come before the resumed throw.
  entrance.open();
  for (const { people } of data.forgetting.pending) owner.dropFromMemory(people);
  if (options.lan || data.phones.value.on) await phones.switch(true);
  await camera.followSettings();

  return {
    ...routes,
    phonesUrl: phones.view()?.url ?? undefined,
    pageConnected,
    isLocked: () => pin.isLocked && tvPages.count > 0,
    pause,
    async close() {
      entrance.close();
      dropSockets();
      await Promise.all([hardware.close(), phones.switch(false), camera.close(), upkeep.close()]);
      referee.catchUpDisk();
      data.nights.close();
    },
  };
}
