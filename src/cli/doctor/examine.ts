/** Chooses the ports to ask, and writes the doctor's report. */
import { imageVersion } from '../../host/boards/flash/image';
import { pathToOpen, type PortChoice } from '../../host/boards/port-facts';
import type { Ports } from '../../host/boards/ports';
import { BOARDS, PROTOCOL, type Board, type Hello } from '../../protocol/serial';
import { inEnglish, messageOf } from '../../telling/errors';
import { computerAdvice, nameAdvice, openAdvice } from './advice';
import { realPath, type Computer } from './computer';
import { openLink } from '../../host/boards/link';

/** Counted from the end of the link's quiet start: long enough for three pings. */
const PATIENCE_MS = 2500;

type Probe = Hello | { type: 'silent' } | { type: 'unplugged'; cause?: string } | { type: 'unopened'; problem: string };

/** Asks a port who it is in the way that the host does, and closes it again. */
export async function probe(ports: Pick<Ports, 'open'>, path: string): Promise<Probe> {
  let finish: (result: Probe) => void;
  const finished = new Promise<Probe>((resolve) => (finish = resolve));
  const ignore = (): void => undefined;
  try {
    const link = await openLink(ports, path, () => PATIENCE_MS, {
      onHello: (_link, hello) => finish(hello),
      onEnd: (_link, why, cause) => finish({ type: why, cause }),
      onLine: ignore,
      onHiccup: ignore,
      onSilent: ignore,
    });
    const result = await finished;
    await link.close();
    return result;
  } catch (error) {
    return { type: 'unopened', problem: messageOf(error) };
  }
}

export interface DoctorFlags {
  tray?: string;
  helmet?: string;
  exclude?: string[];
}

interface AllPorts {
  list(): Promise<PortChoice[]>;
  open: Ports['open'];
}

interface Candidate extends PortChoice {
  /** The boards that the flags put on this port. */
  namedAs: Board[];
}

interface Finding {
  text: string;
  board?: Board;
  fault?: boolean;
}

/** `faults` counts ports that should work and do not. Having no boards is no fault. */
export async function examine(
  flags: DoctorFlags,
  ports: AllPorts,
  computer: Computer,
): Promise<{ lines: string[]; faults: number }> {
  const notes: string[] = [];
  const listed = await ports.list().catch((error: unknown) => {
    notes.push(messageOf(error));
    return [];
  });
  const identity = (path: string): string => realPath(pathToOpen(path, computer.platform));
  const candidates = new Map<string, Candidate>(listed.map((port) => [identity(port.path), { ...port, namedAs: [] }]));
  for (const board of BOARDS) {
    const given = flags[board];
    if (given === undefined) continue;
    notes.push(...nameAdvice(given, computer));
    const path = pathToOpen(given, computer.platform);
    const candidate = candidates.get(identity(path)) ?? {
      path,
      label: { text: `--${board}` },
      likely: false,
      namedAs: [],
    };
    candidates.set(identity(path), { ...candidate, path, namedAs: [...candidate.namedAs, board] });
  }

  const excluded = (flags.exclude ?? []).map(identity);
  const findings = await Promise.all(
    [...candidates].map(async ([id, port]) => {
      const finding = excluded.includes(id) ? { text: 'excluded, so not opened.' } : await check(port, ports, computer);
      return { ...port, ...finding };
    }),
  );

  const pathsOf = (board: Board): string[] => findings.filter((found) => found.board === board).map(({ path }) => path);
  const missing = BOARDS.filter((board) => pathsOf(board).length === 0);
  for (const board of BOARDS)
    if (pathsOf(board).length > 1) notes.push(`More than one board has the ${board} firmware, and a game uses one.`);
  if (missing.length > 0 && !findings.some(({ likely, namedAs }) => likely || namedAs.length > 0))
    notes.push('The game needs no boards. If one is plugged in, try another USB cable: some carry only power.');
  notes.push(...computerAdvice(computer, missing.length > 0));

  return {
    lines: [
      ...section(
        'Ports',
        findings.map(({ path, label, text }) => `${path} (${inEnglish(label)}): ${text}`),
      ),
      ...section(
        'Boards',
        BOARDS.map((board) => `${board}: ${pathsOf(board).join(', ') || 'not found'}`),
      ),
      ...(notes.length > 0 ? section('Notes', notes) : []),
    ],
    faults: findings.filter(({ fault }) => fault).length,
  };
}

function section(heading: string, lines: string[]): string[] {
  return [heading, ...(lines.length > 0 ? lines : ['none found']).map((line) => `  ${line}`)];
}

async function check(port: Candidate, ports: AllPorts, computer: Computer): Promise<Finding> {
  const { path, likely, namedAs } = port;
  if (!likely && namedAs.length === 0) return { text: 'not a likely board, so not opened.' };
  const result = await probe(ports, path);
  switch (result.type) {
    case 'HELLO':
      return checkGreeting(port, result);
    case 'unopened':
      return { text: openAdvice(path, result.problem, computer), fault: true };
    case 'unplugged':
      return {
        text: `vanished while it was being asked${result.cause ? ` (${result.cause})` : ''}. Check the cable, the power and the driver.`,
        fault: true,
      };
    case 'silent':
      return {
        text:
          `nothing answers. A new board needs \`three-man flash ${namedAs[0] ?? 'tray|helmet'} ${path}\`, ` +
          'and a radio helmet must be switched on.',
        // An adapter that nobody named may be somebody's receipt printer.
        fault: namedAs.length > 0,
      };
  }
}

function checkGreeting({ path, namedAs }: Candidate, { board, protocol, firmware }: Hello): Finding {
  const found = `${board}, firmware ${firmware}`;
  const flash = `\`three-man flash ${board} ${path}\``;
  if (protocol !== PROTOCOL)
    return { text: `${found}, speaks protocol ${protocol} and not ${PROTOCOL}. Run ${flash}.`, fault: true };
  const remarks = [`${found}.`];
  const other = namedAs.find((named) => named !== board);
  if (other) remarks.push(`It was named as the ${other}; if it is wired as one, flash the ${other} firmware.`);
  const bundled = imageVersion(board);
  if (bundled && bundled !== firmware) remarks.push(`This copy of Three Man has ${bundled}: ${flash}.`);
  return { text: remarks.join(' '), board };
}
