import { useEffect, useState, type ReactNode } from 'react';
import type { HardwareView } from '../../../protocol/hardware';
import { MAX_SENSITIVITY, SENSORS } from '../../../protocol/limits';
import type { TraySettings } from '../../../protocol/tuning';
import { words } from '../../shared/words';
import { Button } from '../ui/button';
import { download } from '../../shared/download';
import { Stepper, Switch } from '../ui/fields';
import { showError, showToast } from '../ui/toast';
import { askHardware } from './ask-hardware';
import { BenchButtons } from './bench-panel';
import { Calibration, LiveReadings } from './calibration';

/** For a tray that is connected. */
export function TrayPanel({ hardware: { virtual, recording } }: { hardware: HardwareView }): ReactNode {
  const [settings, setSettings] = useState<TraySettings>();
  const [calibrating, setCalibrating] = useState(false);
  const change = (wanted?: Partial<TraySettings>): void =>
    void askHardware({ do: 'tray', change: wanted }).then(setSettings, showError);
  useEffect(() => change(), [calibrating]);

  async function toggleRecording(): Promise<void> {
    if (recording) download('tray-recording.txt', await askHardware({ do: 'stop-recording' }), 'text/plain');
    else await askHardware({ do: 'start-recording' });
  }

  return (
    <>
      {settings && (
        <div className="status board-state" role="status">
          <p data-good={settings.calibrated || undefined}>
            {settings.calibrated ? words.calibration.done : words.calibration.notYet}
          </p>
        </div>
      )}
      <LiveReadings />
      <div className="row">
        <Button className="grow" onPress={() => setCalibrating(true)}>
          {words.calibration.open}
        </Button>
        <Button
          className="grow"
          onPress={() =>
            void askHardware({ do: 'calibrate', step: 'empty' }).then(() => showToast(words.hardware.zeroed), showError)
          }
        >
          {words.hardware.reZero}
        </Button>
        <Button className="grow" aria-pressed={recording} onPress={() => void toggleRecording().catch(showError)}>
          {recording ? words.hardware.stopRecording : words.hardware.record}
        </Button>
      </div>
      {settings && (
        <div className="fields">
          <Stepper
            label={words.hardware.sensitivity}
            value={settings.sensitivity}
            least={1}
            most={MAX_SENSITIVITY}
            onChange={(sensitivity) => change({ sensitivity })}
          />
          {SENSORS.map((sensor) => (
            <Switch
              key={sensor}
              label={words.hardware.sensors[sensor]}
              value={settings[sensor]}
              onChange={(on) => change({ [sensor]: on })}
            />
          ))}
        </div>
      )}
      {virtual && <BenchButtons verbs={['place', 'pick-up', 'tilt', 'bump', 'spill', 'wipe']} />}
      {calibrating && <Calibration virtual={virtual} onClose={() => setCalibrating(false)} />}
    </>
  );
}
