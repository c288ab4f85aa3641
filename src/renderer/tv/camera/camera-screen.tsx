import './camera.css';
import { useEffect, useState, type ReactNode } from 'react';
import type { CameraSettings } from '../../../protocol/camera';
import { DEEPEST_CUT, WHOLE_PICTURE } from '../../../protocol/limits';
import type { TvView } from '../../../protocol/tv';
import { livePreview, liveStream } from '../../camera/reading';
import { words } from '../../shared/words';
import { useStore } from '../../shared/store';
import { sendToHost } from '../connection';
import { hostState } from '../host-state';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Stepper, Switch } from '../ui/fields';
import { LiveView } from './live-view';
import { PhoneCamera } from './phone-camera';
import { PracticeThrows } from './practice-throws';
import { isSettingUp } from './use-camera';
import { WebcamPicker } from './webcam-picker';
import { chosenAmong, useWebcams } from './webcams';

const OPPOSITE = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' } as const;

type Area = CameraSettings['area'];

function AreaSteppers({ area, onArea }: { area: Area; onArea(area: Area): void }): ReactNode {
  return (
    <>
      <p className="muted">{words.camera.area}</p>
      {(Object.keys(OPPOSITE) as (keyof typeof OPPOSITE)[]).map((edge) => (
        <Stepper
          key={edge}
          label={words.camera.edges[edge]}
          value={area[edge]}
          most={DEEPEST_CUT - area[OPPOSITE[edge]]}
          by={2}
          show={(percent) => words.common.percent({ percent })}
          onChange={(cut) => onArea({ ...area, [edge]: cut })}
        />
      ))}
    </>
  );
}

export function CameraScreen({ view, onClose }: { view: TvView; onClose(): void }): ReactNode {
  const { camera } = view.settings;
  const stream = useStore(liveStream);
  const { leads } = useStore(hostState);
  const preview = useStore(livePreview);
  const webcams = useWebcams().filter(({ label }) => label !== '');
  const [isPicking, setIsPicking] = useState(false);
  const { area } = camera;
  // An area that has been set is left alone until somebody asks for the throws again.
  const [byHand, setByHand] = useState(Object.values(area).some((cut) => cut > 0));
  const [attempt, setAttempt] = useState(0);
  const change = (part: Partial<CameraSettings>): void =>
    sendToHost({ type: 'settings', change: { camera: { ...camera, ...part } } });

  useEffect(() => {
    isSettingUp.set(true);
    return () => isSettingUp.set(false);
  }, []);

  function markArea(marked: Area): void {
    setByHand(true);
    change({ area: marked });
  }

  function startAgain(): void {
    setByHand(false);
    setAttempt(attempt + 1);
    change({ area: WHOLE_PICTURE });
  }

  if (view.camera?.phone)
    return (
      <Dialog title={words.camera.usePhone} className="full" onClose={onClose}>
        <PhoneCamera
          camera={view.camera}
          onWebcam={() => change({ phone: false })}
          onOff={() => change({ on: false, phone: false })}
          onDone={onClose}
        />
      </Dialog>
    );

  const state = view.camera?.state ?? 'starting';
  const problems = [
    camera.on && !leads && words.camera.elsewhere,
    !['starting', 'watching', 'dice'].includes(state) && words.camera.states[state],
    ...(preview?.advice ?? []).map((each) => words.camera.remedies[each]),
  ];
  const faces = preview?.dice.flatMap(({ face }) => face ?? []).sort() ?? [];
  const isSure = preview?.dice.every(({ sure }) => sure) ?? false;
  return (
    <Dialog title={words.camera.title} className="full" onClose={onClose}>
      <div className="camera-screen grow">
        <div className="column">
          {stream ? (
            <LiveView stream={stream} area={area} preview={preview} onArea={markArea} />
          ) : (
            <p className="dialog-text">{words.camera.intro}</p>
          )}
          {stream && preview && (
            <h2 className="camera-reading">
              {faces.length > 0 ? words.camera.reading({ faces, sure: isSure }) : words.camera.noDice}
            </h2>
          )}
          <p className="entry-error" role="status">
            {problems.filter(Boolean).join(' ')}
          </p>
        </div>
        <div className="column">
          {stream && !byHand && (
            <PracticeThrows
              key={`${attempt} ${camera.device?.id}`}
              onReady={(found) => change({ area: found })}
              onDone={onClose}
            />
          )}
          {stream && byHand && <AreaSteppers area={area} onArea={markArea} />}
          <span className="grow" />
          {stream && (
            <div className="row">
              <Button className="grow" onPress={startAgain}>
                {words.camera.startAgain}
              </Button>
              {!byHand && <Button onPress={() => setByHand(true)}>{words.camera.byHand}</Button>}
            </div>
          )}
          <Switch label={words.camera.on} value={camera.on} onChange={(on) => change({ on })} />
          {camera.on && (webcams.length > 1 || (!stream && webcams.length > 0)) && (
            <Button onPress={() => setIsPicking(true)}>{words.camera.which}</Button>
          )}
          <Button onPress={() => sendToHost({ type: 'pair-camera' })}>{words.camera.usePhone}</Button>
          {camera.on && (
            <Switch
              label={words.camera.keepCorrected}
              value={camera.keepCorrected ?? false}
              onChange={(keepCorrected) => change({ keepCorrected })}
            />
          )}
        </div>
      </div>
      {isPicking && (
        <WebcamPicker
          webcams={webcams}
          chosen={chosenAmong(webcams, camera)}
          onPick={(webcam) => {
            change({ ...webcam, area: WHOLE_PICTURE });
            setByHand(false);
            setIsPicking(false);
          }}
          onClose={() => setIsPicking(false)}
        />
      )}
    </Dialog>
  );
}
