import { version } from '../../package.json';
import { Caretaker } from './bar/caretaker';
import { Owner } from './bar/owner';
import { Hardware } from './boards/hardware';
import { Camera } from './camera/camera';
import { Lights } from './lights/lights';
import { remembered } from './login-item';
import type { HostOptions } from './options';
import { defaultDataDir } from './paths';
import { Phones } from './phones/phones';
import { Lobby } from './referee/lobby';
import { Referee } from './referee/referee';
import { Seating } from './referee/seating';
import { devicesInEnglish } from './server/api';
import { listenOn } from './server/server';
import { DataFolder } from './store/data-folder';
import { lockFolder } from './store/folder-lock';
import { throwToResume } from './store/kept-throw';
import { Table } from './table/table';
import { throwsRealDice, TvFeed, tvView } from './tv/feed';
import { PageWatch } from './tv/page-watch';
import { TvPages } from './tv/pages';
import { PinLock } from './tv/pin-lock';
import { answerTv, type TvParts } from './tv/requests';

/** How often the host looks at the clock, for what happens when nobody does anything. */
const CLOCK_MS = 1000;
/** How often it tries the disk again, and sees what has become of the network. */
const LOOK_AROUND_MS = 15_000;

export interface Host {
  /** The TV's address, with its token. */
  url: string;
  /** Where phones join, if they may. */
  phonesUrl?: string;
  pageConnected: Promise<void>;
  /** A PIN is needed to quit, and there is a page to enter it on. */
  isLocked(): boolean;
  /** For when nobody can see the game: the TV is off, or the PC is going to sleep. */
  pause(): void;
  close(): Promise<void>;
}

/** Joins the parts: the referee, the table, the boards and the pages. */
async function assemble(data: DataFolder, options: HostOptions): Promise<Host> {
  const { shell } = options;
  if (options.language) data.settings.update({ language: options.language });
  const resumed = data.nights.resume();
  const loginItem = shell?.loginItem && remembered(shell.loginItem);
  const pin = new PinLock(data.pin);
  const feed = new TvFeed();
  const parts = (): TvParts => ({
    data,
    referee,
    lobby,
    seating,
    owner,
    table,
    hardware,
    camera,
    pin,
    pageWatch,
    phones,
    shell,
    loginItem,
  });

  const referee: Referee = new Referee(data, resumed, (news, tossedIn) => {
    feed.note(news);
    if (referee.view()) {
      lobby.clear();
      lobby.closeFinale();
    }
    table.follow(news, tossedIn);
  });
  const lobby = new Lobby(data, referee);
  const seating = new Seating(data, referee, lobby);
  const table: Table = new Table({
    data,
    referee,
    state() {
      const view = tvView(parts());
      return view.night && { ...view, night: view.night };
    },
    menuIsOpen: () => tvPages.menuIsOpen,
    isWatched: () => tvPages.count > 0,
    weighed: () => data.settings.value.camera.on && hardware.weighs,
    answerMotion: (id, yes) => phones.parts.motions.answer(id, yes),
    sendToLead: (message) => tvPages.sendToLead(message),
    teachCamera: (lesson) => camera.teach(lesson),
    onChange: () => publish(),
  });
  const { watcher } = table;
  const camera: Camera = new Camera({
    data,
    awaited: () => watcher.awaitedDice,
    onSighting: (sighting) => watcher.take({ type: 'camera', sighting }),
    teachTv: (lesson) => tvPages.sendToLead({ type: 'lesson', lesson }),
    onChange: () => publish(),
  });
  const tvPages: TvPages = new TvPages({
    view: () => tvView(parts()),
    answer(request) {
      const result = answerTv(parts(), request);
      publish();
      return result instanceof Promise ? result.finally(publish) : result;
    },
    onMenuChange: () => watcher.take({ type: 'tick' }),
  });
  const owner = new Owner({
    data,
    referee,
    seating,
    openToPhones: () => phones.answer({ do: 'open', on: true }),
    forgetPhonesOf: (people) => phones.parts.book.forget(people),
  });
  const phones: Phones = new Phones(
    {
      data,
      referee,
      lobby,
      seating,
      owner,
      table,
      pin,
      realDice: () => throwsRealDice(parts()),
      sendToTv: (message) => tvPages.sendToAll(message),
    },
    () => publish(),
  );
  const caretaker = new Caretaker({
    data,
    referee,
    lobby,
    seating,
    phoneIsGone: (person) => phones.isGone(person),
    changeCode: () => phones.changeCode(),
  });
  const lights = new Lights(() => hardware.lights);

  /** The TV goes first, since everybody is looking at it. */
  function publish(): void {
    phones.followGame();
    const change = feed.take(tvView(parts()));
    if (change) tvPages.sendToAll({ type: 'view', ...change });
    const game = change?.view.night?.game;
    if (change?.news && game) lights.announce(change.news, game);
    phones.publish();
  }

  let onPageConnected = (): void => {};
  const pageConnected = new Promise<void>((resolve) => (onPageConnected = resolve));
  const server = await listenOn(options.port, data.address.value.port, {
    token: data.address.value.token,
    api: {
      summary: () => referee.summary(),
      devices: () => devicesInEnglish(hardware.status()),
      run: (command) => referee.run(command),
    },
    onSocket(socket) {
      // Whoever has reloaded the page is not known to be the one who gave the PIN.
      pin.lock();
      tvPages.add(socket);
      publish();
      pageWatch.heard();
      onPageConnected();
    },
  });
  data.address.update(options.port === undefined ? { port: server.port } : {});

  const hardware: Hardware = new Hardware({
    virtual: options.virtual,
    wled: options.wled,
    stored: data.hardware,
    onLeds: (leds) => tvPages.sendToAll({ type: 'leds', leds }),
    tray: options.tray,
    helmet: options.helmet,
    lastTrayEvent: throwToResume(data.keptThrow.value, referee.view())?.tray ?? resumed?.lastTrayEvent,
    onTrayEvent: (event, id) => table.takeTrayEvent(event, id),
    onTrayGone: () => watcher.take({ type: 'tray-gone' }),
    onChange: () => publish(),
    log: data.log,
  });
  const pageWatch = new PageWatch({
    ping: () => tvPages.sendToAll({ type: 'ping' }),
    onGone() {
      data.log('No TV page answers.');
      referee.pauseUnattended();
    },
    revive: () => shell?.revivePage?.(),
  });

  // Nothing may be awaited between the boards and this, or their first event would come before the resumed throw.
  table.start();
  if (options.lan || data.phones.value.on) await phones.switch(true);
  await camera.followSettings();
  caretaker.tick();
  const clocks = [
    setInterval(() => {
      phones.parts.motions.tick();
      caretaker.tick();
      publish();
    }, CLOCK_MS),
    setInterval(() => {
      referee.catchUpDisk();
      phones.lookAround();
    }, LOOK_AROUND_MS),
  ];

  return {
    url: `http://127.0.0.1:${server.port}/?token=${data.address.value.token}`,
    phonesUrl: phones.view()?.url ?? undefined,
    pageConnected,
    isLocked: () => pin.isLocked && tvPages.count > 0,
    pause: () => referee.pauseUnattended(),
    async close() {
      clocks.forEach(clearInterval);
      pageWatch.stop();
      await Promise.all([server.close(), hardware.close(), phones.switch(false), camera.close()]);
      table.close();
      referee.catchUpDisk();
      referee.close();
    },
  };
}

// A limit on file size must fail the write, as a full disk does. Left to itself, its signal ends the process.
process.on('SIGXFSZ', () => undefined);

/** The same under Electron and under Node. */
export async function startHost(options: HostOptions): Promise<Host> {
  const { dataDir = defaultDataDir() } = options;
  const unlock = await lockFolder(dataDir);
  const data = new DataFolder(dataDir);
  const logCrash = (error: Error): void => data.log(`The host failed: ${error.stack}`);
  const release = (): void => {
    process.off('uncaughtExceptionMonitor', logCrash);
    unlock();
  };
  process.on('uncaughtExceptionMonitor', logCrash);
  data.log(`Three Man ${version} starts on ${process.platform}, Node ${process.versions.node}.`);
  try {
    const host = await assemble(data, options);
    return { ...host, close: () => host.close().finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}
