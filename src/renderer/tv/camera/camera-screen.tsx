import './camera.css';
import { useEffect, useState, type ReactNode } from 'react';
import type { CameraSettings } from '../../../protocol/camera';
import { DEEPEST_CUT, WHOLE_PICTURE } from '../../../protocol/limits';
import { cameraWords as words } from '../../../words/camera';
import { useStore } from '../../shared/store';
import { tell } from '../connection';
import { hostState } from '../host-state';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Cycle, Stepper, Switch } from '../ui/fields';
import { cameraLabels, cameraState, livePreview, wishes } from './camera';
import { LiveView } from './live-view';

const OPPOSITE = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' } as const;

export function CameraScreen({ camera, onClose }: { camera: CameraSettings; onClose(): void }): ReactNode {
  const { stream, trouble } = useStore(cameraState);
  const { leads } = useStore(hostState);
  const preview = useStore(livePreview);
  const [labels, setLabels] = useState<string[]>([]);
  const { area } = camera;
  const change = (part: Partial<CameraSettings>): void =>
    tell({ type: 'settings', change: { camera: { ...camera, ...part } } });

  useEffect(() => {
    const list = (): void => void cameraLabels().then((found) => setLabels([...found.keys()]));
    list();
    wishes.preview = true;
    navigator.mediaDevices.addEventListener('devicechange', list);
    return () => {
      wishes.preview = false;
      navigator.mediaDevices.removeEventListener('devicechange', list);
    };
  }, [stream]);

  const problems = [
    camera.on && !leads && words.elsewhere,
    trouble && words.trouble[trouble],
    ...(preview?.advice ?? []).map((each) => words.advice[each]),
  ];
  return (
    <Dialog title={words.title} className="full" onClose={onClose}>
      <div className="camera-screen grow">
        <div className="column">
          {stream ? (
            <LiveView stream={stream} area={area} preview={preview} onArea={(next) => change({ area: next })} />
          ) : (
            <p className="dialog-text">{words.intro}</p>
          )}
          {stream && preview && (
            <h2 className="camera-reading">
              {words.reading(preview.dice.map((die) => die.face).sort(), preview.sure)}
            </h2>
          )}
          <p className="entry-error" role="status">
            {problems.filter(Boolean).join(' ')}
          </p>
        </div>
        <div className="column">
          <Switch label={words.on} value={camera.on} onChange={(on) => change({ on })} />
          {camera.on && (
            <>
              <Cycle<string>
                label={words.which}
                value={camera.label}
                options={[['', words.first], ...labels.map((label) => [label, label] as const)]}
                onChange={(label) => change({ label })}
              />
              <p className="muted">{words.area}</p>
              {(Object.keys(OPPOSITE) as (keyof typeof OPPOSITE)[]).map((edge) => (
                <Stepper
                  key={edge}
                  label={words.edges[edge]}
                  value={area[edge]}
                  most={DEEPEST_CUT - area[OPPOSITE[edge]]}
                  by={2}
                  show={words.percent}
                  onChange={(cut) => change({ area: { ...area, [edge]: cut } })}
                />
              ))}
              <Button onPress={() => change({ area: WHOLE_PICTURE })}>{words.whole}</Button>
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}
