import './hardware.css';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Leds } from '../../../protocol/hardware';
import { asSeen, HELMET_LIMITS, Painter } from '../../../show/painter';
import { Helmet } from '../../shared/helmet';
import { useStore } from '../../shared/store';
import { helmetCue } from '../connection';

const LEDS = 36;
const SIDE = 160;
/** A glow drifts slowly and is on all night, so it is drawn less often. */
const FRAME_MS = { cue: 33, glow: 200 };
/** One cue outlasts a usual turn only when nobody is playing. The ring then holds its last frame, to spare the processor. */
const STILL_AFTER_MS = 15_000;

function drawRing(pen: OffscreenCanvasRenderingContext2D, leds: Leds): void {
  pen.clearRect(0, 0, SIDE, SIDE);
  pen.lineWidth = 0.12 * SIDE;
  const step = (2 * Math.PI) / leds.length;
  for (const [place, led] of leds.entries()) {
    const angle = Math.PI / 2 + place * step;
    pen.strokeStyle = asSeen(led);
    pen.beginPath();
    pen.arc(SIDE / 2, SIDE / 2, 0.43 * SIDE, angle - 0.45 * step, angle + 0.45 * step);
    pen.stroke();
  }
}

/** The Helmet inside its ring of lights, with the front at the bottom. The painter is the one that draws for a real helmet. */
export function LitHelmet(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  // An offscreen canvas sends its frames straight to the compositor, so the page's layers are not worked out again.
  const offscreen = useRef<OffscreenCanvas>(undefined);
  const painter = useRef(new Painter({ count: LEDS, front: 0, ...HELMET_LIMITS }));
  const { cue, startMs } = useStore(helmetCue);
  useEffect(() => {
    function draw(): void {
      const pen = (offscreen.current ??= canvas.current?.transferControlToOffscreen())?.getContext('2d');
      if (pen) drawRing(pen, painter.current.paint(cue, performance.now() - startMs, performance.now()));
    }
    const timer = setInterval(draw, cue.type === 'glow' ? FRAME_MS.glow : FRAME_MS.cue);
    const stop = (): void => clearInterval(timer);
    const still = setTimeout(stop, STILL_AFTER_MS);
    return () => {
      stop();
      clearTimeout(still);
    };
  }, [cue, startMs]);
  return (
    <div className="lit-helmet" data-cue={cue.type} aria-hidden>
      <canvas ref={canvas} width={SIDE} height={SIDE} />
      <Helmet />
    </div>
  );
}
