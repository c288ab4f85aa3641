/** Takes a camera's pictures, decides which of them to read, and hands what is in them to the machine that finds throws. */
import { Backdrop, hasMoved } from './backdrop';
import { KnownDice, portraitOf } from './known-dice';
import { median, sidesApart, type Place } from './maths';
import { shippedModel, type Model } from './model/model';
import threshold from './model/threshold.json';
import type { AwaitedDice, Picture, SeenDie, Sight, WatchedDie, WatchedThrow } from './picture';
import { Pyramid } from './pyramid';
import { confidenceIn, isDie, survey, type Finding } from './survey';
import { giveUp, startWith, takeFrame, type Outcome, type Table } from './throws';
import { rangesOf, thumbnailOf, type Thumbnail } from './thumbnail';
import { dieOf, isFaint, type Frame, type Glimpse } from './tracks';

/** More than about fifteen readings a second would tell nothing more. */
const LEAST_GAP_MS = 55;
/** Every picture is read for this long after any movement. A still table is read at the second interval. */
const ALERT_MS = 1000;
const CALM_GAP_MS = 3000;
const FROZEN_MS = 2000;
/** A camera starts with a few black frames, and a sleeve may brush the lens. */
const BLIND_MS = 500;
const DARK_LEVEL = 24;
/** A picture has detail where two neighbouring cells differ by this much. Dice alone make less than the share. */
const DETAIL_LEVELS = 10;
const LEAST_DETAIL_SHARE = 0.02;
const BLANK_LEVELS = 4;
/** Until a die has been read, one that cannot be read is taken to have a side within these shares of the picture's. */
const LUMP_SHARES = [0.025, 0.16] as const;
/** After that it is within these factors of the dice that were read. A die's shadow adds to it. */
const LUMP_FACTORS = [0.7, 1.7] as const;
const PICTURES_KEPT = 6;

/** What one picture has brought. */
export interface Look {
  sight: Sight;
  /** The dice in view. */
  dice: WatchedDie[];
  /** Nothing is happening, so a few pictures a second are enough. */
  isCalm: boolean;
  /** A throw comes with the picture that shows it best. */
  thrown?: WatchedThrow & { picture: Picture };
}

function isSamePicture(a: Picture, b: Picture): boolean {
  if (a.data.length !== b.data.length) return false;
  for (let at = 0; at < a.data.length; at++) if (a.data[at] !== b.data[at]) return false;
  return true;
}

function detailIn({ planes: [, green] }: Thumbnail): number {
  let edges = 0;
  for (let cell = 1; cell < green.length; cell++)
    if (Math.abs((green[cell] ?? 0) - (green[cell - 1] ?? 0)) > DETAIL_LEVELS) edges++;
  return edges / green.length;
}

export class TrayWatch {
  private readonly known = new KnownDice();
  private scene?: { backdrop: Backdrop; table: Table; thumbnail: Thumbnail; readMs: number; detail: number };
  private last?: Picture;
  /** When the last fresh picture came, or the first was waited for. */
  private freshMs?: number;
  private movedMs = -Infinity;
  private blind?: { why: 'dark' | 'covered'; sinceMs: number };
  private dieSize?: number;
  private lastNumber = 0;
  /** The pictures that have shown new dice best, and the places of those dice. The best is last. */
  private pictures: { picture: Picture; glimpses: Glimpse[]; worth: number }[] = [];

  constructor(private readonly model: Model = shippedModel()) {}

  /** The table has said what these dice show. */
  learn(picture: Picture, dice: SeenDie[]): void {
    const pyramid = new Pyramid(picture);
    for (const die of dice) this.known.learn(portraitOf(pyramid, die), die.face);
  }

  /** The picture must not be changed afterwards. `atMs` is when the camera took it. */
  look(picture: Picture, atMs: number, awaited: AwaitedDice): Look {
    const { last } = this;
    if (last && isSamePicture(last, picture)) return this.wait(atMs, awaited);
    const isResized = last && (last.width !== picture.width || last.height !== picture.height);
    const unfinished = isResized ? this.startAfresh(atMs, awaited) : undefined;
    this.last = picture;
    this.freshMs = atMs;
    const thrown = this.take(picture, atMs, awaited) ?? unfinished;
    return { ...this.lookAt(atMs), thrown };
  }

  /** For when time has passed with no fresh picture. Dice that were seen before the picture froze are asked about. */
  wait(nowMs: number, awaited: AwaitedDice): Look {
    const isFrozen = nowMs - (this.freshMs ??= nowMs) >= FROZEN_MS;
    const look = this.lookAt(nowMs);
    if (!isFrozen) return look;
    // A black picture is frozen too, and dark is the better thing to say.
    return { ...look, sight: this.blind?.why ?? 'frozen', thrown: this.finish(nowMs, awaited) };
  }

  /** For when no more pictures will come. Gives the throw that was under way, as a question. */
  finish(nowMs: number, awaited: AwaitedDice): Look['thrown'] {
    return this.scene && this.accept(giveUp(this.scene.table, nowMs, awaited));
  }

  /** For when the same dice will have other places, as in another part of the picture. */
  startAfresh(nowMs: number, awaited: AwaitedDice): Look['thrown'] {
    const thrown = this.finish(nowMs, awaited);
    if (this.scene) this.lastNumber = this.scene.table.lastNumber;
    this.scene = undefined;
    return thrown;
  }

  private lookAt(nowMs: number): Look {
    const tracks = this.scene?.table.tracks ?? [];
    const inView = tracks.filter((track) => track.seenMs === this.scene?.readMs && !isFaint(track));
    const isBlind = this.blind && nowMs - this.blind.sinceMs >= BLIND_MS;
    // Dice in the first picture are no throw, so nobody may be told to throw before there has been one.
    const empty = this.scene ? 'watching' : 'starting';
    return {
      sight: isBlind && this.blind ? this.blind.why : inView.length > 0 ? 'dice' : empty,
      dice: inView.map(dieOf),
      isCalm: nowMs - this.movedMs > ALERT_MS && tracks.every(({ state }) => state !== 'new'),
    };
  }

  private take(picture: Picture, atMs: number, awaited: AwaitedDice): Look['thrown'] {
    const { scene } = this;
    if (scene && atMs - scene.readMs < LEAST_GAP_MS) return undefined;
    const thumbnail = thumbnailOf(picture);
    const detail = detailIn(thumbnail);
    const why = this.blindnessOf(thumbnail, detail);
    this.blind = why && { why, sinceMs: this.blind?.sinceMs ?? atMs };
    // Nothing can be told of the dice that lay there, but a throw that was under way must still end.
    const nothing: Frame = { atMs, glimpses: [], isBare: () => false, handRound: () => 0, originOf: () => 'open' };
    if (why) return scene && this.accept(takeFrame(scene.table, nothing, awaited));

    if (scene && hasMoved(scene.thumbnail, thumbnail)) this.movedMs = atMs;
    if (scene && this.lookAt(atMs).isCalm && atMs - scene.readMs < CALM_GAP_MS) return undefined;
    const backdrop = scene?.backdrop ?? new Backdrop(thumbnail, atMs);
    backdrop.add(thumbnail, atMs);
    const pyramid = new Pyramid(picture);
    const findings = survey(this.model, pyramid);
    const frame = this.frameOf(pyramid, findings, backdrop, atMs);
    const outcome = scene
      ? takeFrame(scene.table, frame, awaited)
      : { table: { ...startWith(frame), lastNumber: this.lastNumber } };
    this.scene = { backdrop, table: outcome.table, thumbnail, readMs: atMs, detail };
    if (!scene) this.movedMs = atMs;
    this.keep(picture, frame, outcome);
    if (outcome.thrown?.sure) this.learnUnasked(pyramid, findings, outcome.thrown);
    return this.accept(outcome);
  }

  private blindnessOf(thumbnail: Thumbnail, detail: number): 'dark' | 'covered' | undefined {
    const ranges = rangesOf(thumbnail);
    if (ranges.every(({ high }) => high < DARK_LEVEL)) return 'dark';
    const hasLostDetail = detail === 0 && (this.scene?.detail ?? 0) > LEAST_DETAIL_SHARE;
    return hasLostDetail || ranges.every(({ low, high }) => high - low < BLANK_LEVELS) ? 'covered' : undefined;
  }

  private frameOf(pyramid: Pyramid, findings: Finding[], backdrop: Backdrop, atMs: number): Frame {
    const { width, height } = pyramid.picture;
    const [least = 0, most = 0] = this.dieSize
      ? LUMP_FACTORS.map((factor) => factor * (this.dieSize ?? 0))
      : LUMP_SHARES.map((share) => share * Math.max(width, height));
    const lumps = backdrop.lumps(least, most);
    const read = findings
      .flatMap((each) => this.known.judge(each, portraitOf(pyramid, each)) ?? [])
      .filter((die) => !die.faint || lumps.some((lump) => sidesApart(lump, die) < 0.6));
    const unread = lumps
      .filter((lump) => read.every((die) => sidesApart(die, lump) > 1))
      .map((lump) => ({ ...lump, confidence: 0, faint: true }));
    const originOf = (place: Place): ReturnType<Frame['originOf']> => {
      if (backdrop.wasAlwaysThere(place)) return 'scenery';
      return backdrop.wasUnderHand(place) ? 'uncovered' : 'open';
    };
    const glimpses = [...read, ...unread].map((die) => ({ ...die, atMs, hand: backdrop.handRound(die) }));
    const isBare = (place: Place): boolean => backdrop.isBare(place);
    return { atMs, glimpses, isBare, handRound: (place) => backdrop.handRound(place), originOf };
  }

  /** Keeps the picture if it shows the new dice better than the last that was kept, or shows other dice. */
  private keep(picture: Picture, { atMs, glimpses }: Frame, { table, thrown }: Outcome): void {
    const tracks = table.tracks.filter(({ state, seenMs }) => seenMs === atMs && (state !== 'old' || thrown));
    const shown = glimpses.filter((glimpse) => tracks.some((track) => track.glimpses.at(-1) === glimpse));
    const worth = shown.reduce((sum, { confidence }) => sum + 1 + confidence, 0);
    const latest = this.pictures.at(-1);
    const isSameDice = latest && shown.every((each) => latest.glimpses.some((old) => sidesApart(old, each) < 0.3));
    if (shown.length === 0 || (isSameDice && worth <= latest.worth)) return;
    this.pictures = [
      ...this.pictures.slice(1 - PICTURES_KEPT, isSameDice ? -1 : undefined),
      { picture, glimpses: shown, worth },
    ];
  }

  /** Only what the networks were sure of by themselves is learnt unasked, so that a doubt cannot feed on itself. */
  private learnUnasked(pyramid: Pyramid, findings: Finding[], { dice }: WatchedThrow): void {
    this.dieSize = median(dice.map(({ size }) => size));
    for (const finding of findings.filter((each) => isDie(each) && confidenceIn(each) >= threshold.sure))
      if (dice.some((die) => die.face === finding.face && sidesApart(die, finding) < 0.3))
        this.known.learn(portraitOf(pyramid, finding), finding.face);
  }

  private accept({ table, thrown }: Outcome): Look['thrown'] {
    if (this.scene) this.scene.table = table;
    const shows = ({ glimpses }: (typeof this.pictures)[number]): number =>
      thrown?.dice.filter((die) => glimpses.some((glimpse) => sidesApart(die, glimpse) < 0.4)).length ?? 0;
    const picture = this.pictures.toSorted((a, b) => shows(a) - shows(b)).at(-1)?.picture ?? this.last;
    return thrown && picture && { ...thrown, picture };
  }
}
