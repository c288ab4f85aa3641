import type { ThrowView } from '../../protocol/throw';
import { guessOf } from './camera';
import { COUNTDOWN_MS, isRolling, type Readings } from './state';

export function throwView(state: Readings, nowMs: number): ThrowView {
  const current = state.throw;
  const { landed, countdown } = current;
  const wanted = state.awaited.dice;
  // A single die that was only put back in the tray is not worth asking about.
  const wantsFaces =
    landed >= wanted || (landed > 0 && (current.excused || countdown !== undefined) && !current.pickedUp);
  const isWaiting = countdown?.endsAtMs !== undefined && (countdown.showsAtMs ?? countdown.onlyAsks) !== undefined;
  const { camera } = state;
  const seen = guessOf(state);
  const guess = state.awaited.kind === 'roll' && !countdown ? seen : undefined;
  return {
    phase: isRolling(current) ? 'rolling' : wantsFaces ? 'landed' : 'idle',
    faces: current.faces,
    guess,
    justAnswered: camera.quietUntilMs !== undefined,
    alreadyCounted: camera.echoedUntilMs !== undefined,
    oneMore: isWaiting,
    suspicion: current.suspicion?.about,
    obstacle: state.obstacle,
    sloppy:
      countdown?.endsAtMs === undefined || isWaiting
        ? undefined
        : { cause: countdown.cause, remainingMs: Math.max(0, countdown.endsAtMs - nowMs), totalMs: COUNTDOWN_MS },
    tooMany: landed > wanted ? { landed, wanted } : undefined,
    held:
      state.awaited.kind !== 'roll' &&
      (wantsFaces ||
        current.faces.length > 0 ||
        countdown !== undefined ||
        (state.awaited.kind === 'hold' && seen !== undefined)),
    ignored: state.ignoredUntilMs !== undefined,
    spill: state.spillUntilMs !== undefined,
  };
}
