/** The page that makes a phone the table's camera. It reads the dice itself, and sends no video. */
import '../shared/theme.css';
import './camera-phone.css';
import { useEffect, useRef, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { WHOLE_PICTURE } from '../../protocol/limits';
import { OutlinedDice } from '../camera/outlined-dice';
import { livePreview, liveStream, readCamera } from '../camera/reading';
import { useStore } from '../shared/store';
import { speakIn, systemLanguage, words } from '../shared/words';
import { awaited, cameraState, keepReporting, confirmations, linkState, send } from './link';

/** A phone that leans this many degrees otherwise than at its last throw has been picked up or has fallen. */
const MOVED_DEGREES = 25;

/** Android tells a page how the phone leans. iOS would want one more permission for it, and is not asked. */
const lean: { now?: number[]; atLastThrow?: number[] } = {};
window.addEventListener('deviceorientation', ({ beta, gamma }) => (lean.now = [beta ?? 0, gamma ?? 0]));
const hasMoved = (): boolean =>
  lean.atLastThrow?.some((degrees, axis) => Math.abs(degrees - (lean.now?.[axis] ?? degrees)) > MOVED_DEGREES) ?? false;

/** The lock is let go whenever the page is hidden. */
function stayAwake(): void {
  if (!document.hidden) navigator.wakeLock?.request('screen').catch(() => undefined);
}

function CameraPhone(): ReactNode {
  const [stream, preview] = [useStore(liveStream), useStore(livePreview)];
  const [link, state] = [useStore(linkState), useStore(cameraState)];
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current) video.current.srcObject = stream ?? null;
  }, [stream]);

  const { states, onPhone, remedies, pairing } = words.camera;
  if (link === 'refused') return <h1>{onPhone.refused}</h1>;
  const [advice] = preview?.advice ?? [];
  return (
    <>
      <h1 role="status" data-good={link === 'online' && (state === 'watching' || state === 'dice')}>
        {link === 'offline' ? onPhone.offline : states[state]}
      </h1>
      <div className="picture">
        <video ref={video} autoPlay muted playsInline aria-label={words.camera.live} />
        <OutlinedDice preview={preview} />
      </div>
      <p>{state === 'refused' ? onPhone.allow : advice ? remedies[advice] : pairing.lay}</p>
    </>
  );
}

const running = new AbortController();
void keepReporting().finally(() => running.abort());
void readCamera({
  open: () =>
    navigator.mediaDevices.getUserMedia({
      video: { facingMode: 'environment', width: 960, height: 720, frameRate: 15 },
    }),
  wanted: () => ({ area: WHOLE_PICTURE, awaited, preview: true, confirmations: confirmations.splice(0) }),
  onState: (state) => cameraState.set(hasMoved() ? 'moved' : state),
  onSighting(sighting) {
    if (sighting.sure) lean.atLastThrow = lean.now;
    send(sighting);
  },
  signal: running.signal,
});
stayAwake();
document.addEventListener('visibilitychange', stayAwake);

const root = document.getElementById('root');
if (root)
  void speakIn(systemLanguage).then(() =>
    createRoot(root).render(
      <main>
        <CameraPhone />
      </main>,
    ),
  );
