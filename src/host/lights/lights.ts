import type { News } from '../../game/night/night';
import type { LightCue, LightRole } from '../../protocol/hardware';
import { LIGHT_ROLES } from '../../protocol/limits';
import type { NightView } from '../../protocol/night';
import type { HelmetEffect } from '../../protocol/serial';
import { lastsMs, PLAIN_GLOW } from '../../show/animations';
import { cuesFor, restFor } from '../../show/cues';

/** A duel or a race that nobody finishes does not keep a room's own lights from it for longer than this. */
const LONGEST_IN_A_ROOM_MS = 30_000;

export interface Playing {
  cue: LightCue;
  /** On the clock of `performance.now()`. */
  startMs: number;
}

/** The serial line's name for a cue. The front is found only on a WLED controller. */
export function effectFor(cue: LightCue): HelmetEffect | undefined {
  const hex = (colour: string): string => colour.slice(1).toUpperCase();
  switch (cue.type) {
    case 'clear':
      return { type: 'IDLE' };
    case 'beer':
      return { type: 'DRINK', count: cue.count };
    case 'crown':
      return { type: 'CROWN', colour: hex(cue.colour) };
    case 'social':
      return { type: 'SOCIAL' };
    case 'doubles':
      return { type: 'DOUBLES' };
    case 'sloppy':
      return { type: 'SLOPPY' };
    case 'glow':
      return { type: 'GLOW', words: [hex(cue.colour), cue.heat, Number(cue.isLastLap)] };
    case 'points':
      return { type: 'POINTS', words: [hex(cue.colour), cue.count] };
    case 'duel':
      return { type: 'DUEL', words: [hex(cue.colour), hex(cue.other)] };
    case 'result':
      return { type: 'RESULT', words: [hex(cue.colour)] };
    case 'winner':
      return { type: 'WINNER', words: [hex(cue.colour)] };
    case 'race':
      return { type: 'RACE', words: [] };
    case 'last-lap':
      return { type: 'FLAG', words: [] };
    case 'front':
      return undefined;
  }
}

/** Plays one cue after another, and then what rests. */
class Track {
  playing: Playing | null = null;
  private rest: LightCue | null = null;
  private isResting = true;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly longestMs: number,
    private readonly onChange: () => void,
  ) {}

  /** Cuts short whatever is playing. */
  play([cue, ...later]: readonly LightCue[]): void {
    this.isResting = !cue;
    this.start(cue ?? this.rest, () => (cue ? this.play(later) : this.start(null)));
  }

  restOn(rest: LightCue | null, cues: readonly LightCue[] | undefined): void {
    const hasChanged = JSON.stringify(rest) !== JSON.stringify(this.rest);
    this.rest = rest;
    if (cues || (hasChanged && this.isResting)) this.play(cues ?? []);
  }

  private start(cue: LightCue | null, onEnd?: () => void): void {
    clearTimeout(this.timer);
    // A glow that only grows hotter goes on from where it was.
    const goesOn = cue?.type === 'glow' && this.playing?.cue.type === 'glow' ? this.playing.startMs : undefined;
    this.playing = cue && { cue, startMs: goesOn ?? performance.now() };
    const forMs = cue ? Math.min(lastsMs(cue), this.longestMs) : Infinity;
    if (onEnd && forMs < Infinity) this.timer = setTimeout(onEnd, forMs).unref();
    this.onChange();
  }
}

/** Knows what every light should be showing now. The lights ask it, so one that comes late joins in mid-cue. */
export class Lights {
  private readonly tracks: Record<LightRole, Track>;

  constructor(onChange: (role: LightRole) => void) {
    this.tracks = {
      helmet: new Track(Infinity, () => onChange('helmet')),
      room: new Track(LONGEST_IN_A_ROOM_MS, () => onChange('room')),
    };
  }

  playing(role: LightRole): Playing | null {
    return this.tracks[role].playing ?? (role === 'helmet' ? { cue: PLAIN_GLOW, startMs: 0 } : null);
  }

  /** A move that has no cue of its own lets the last one finish. */
  follow(night: NightView | null, news: News | undefined): void {
    for (const role of LIGHT_ROLES) {
      const cues = night && news && cuesFor(news, night.game, role);
      const cutsShort = cues && (cues.length > 0 || news.type !== 'played');
      this.tracks[role].restOn(restFor(night, role), cutsShort ? cues : undefined);
    }
  }

  /** For the hardware screen, which tries the lights. */
  play(role: LightRole, cue: LightCue): void {
    this.tracks[role].play([cue]);
  }
}
