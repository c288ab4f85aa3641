import { useEffect, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import type { CameraSettings } from '../../../protocol/camera';
import { DEEPEST_CUT } from '../../../protocol/limits';
import type { Preview } from '../../../vision/practice';
import { OutlinedDice } from '../../camera/outlined-dice';
import { words } from '../../shared/words';

type Area = CameraSettings['area'];
type Point = { x: number; y: number };

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const box = currentTarget.getBoundingClientRect();
  const percent = (share: number): number => Math.round(100 * Math.min(1, Math.max(0, share)));
  return { x: percent((clientX - box.left) / box.width), y: percent((clientY - box.top) / box.height) };
}

function areaBetween(a: Point, b: Point): Area {
  return {
    left: Math.min(a.x, b.x),
    top: Math.min(a.y, b.y),
    right: 100 - Math.max(a.x, b.x),
    bottom: 100 - Math.max(a.y, b.y),
  };
}

interface LiveViewProps {
  stream: MediaStream;
  area: Area;
  preview: Preview | undefined;
  onArea(area: Area): void;
}

/** The camera's picture with what is read drawn on it. Dragging marks the tray's area. */
export function LiveView({ stream, area, preview, onArea }: LiveViewProps): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [drag, setDrag] = useState<[Point, Point]>();
  useEffect(() => {
    if (video.current) video.current.srcObject = stream;
  }, [stream]);

  const { left, top, right, bottom } = drag ? areaBetween(...drag) : area;
  function endDrag(): void {
    if (drag && left + right <= DEEPEST_CUT && top + bottom <= DEEPEST_CUT) onArea({ left, top, right, bottom });
    setDrag(undefined);
  }

  return (
    <div
      className="live-view"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag([pointOf(event), pointOf(event)]);
      }}
      onPointerMove={(event) => drag && setDrag([drag[0], pointOf(event)])}
      onPointerUp={endDrag}
      onPointerCancel={() => setDrag(undefined)}
    >
      <video ref={video} autoPlay muted playsInline aria-label={words.camera.live} />
      <div className="tray-area" style={{ inset: `${top}% ${right}% ${bottom}% ${left}%` }}>
        {!drag && <OutlinedDice preview={preview} />}
      </div>
    </div>
  );
}
