import type { ReactNode } from 'react';
import type { CameraView } from '../../../protocol/camera';
import { words } from '../../shared/words';
import { sendToHost } from '../connection';
import { QrCode } from '../phones/join-code';
import { Button } from '../ui/button';

interface PhoneCameraProps {
  camera: CameraView;
  onWebcam(): void;
  onOff(): void;
  onDone(): void;
}

/** Pairs a phone as the camera, and then says how it is getting on. */
export function PhoneCamera({ camera: { state, phone }, onWebcam, onOff, onDone }: PhoneCameraProps): ReactNode {
  const { pairing } = words.camera;
  const isWorking = state === 'watching' || state === 'dice';
  return (
    <div className="phone-camera grow">
      <div className="column">
        {phone?.url ? (
          <QrCode text={phone.url} label={pairing.scan} />
        ) : (
          <>
            <h2 role="status" data-good={isWorking}>
              {words.camera.states[state]}
            </h2>
            <p className="dialog-text">{state === 'unpaired' ? pairing.noCode : pairing.lay}</p>
          </>
        )}
      </div>
      <div className="column">
        {phone?.url && (
          <ol className="steps">
            <li>{pairing.scan}</li>
            <li>
              {pairing.warning}
              <dl>
                <dt>iPhone</dt>
                <dd>{pairing.onIphone}</dd>
                <dt>Android</dt>
                <dd>{pairing.onAndroid}</dd>
              </dl>
            </li>
            <li>{pairing.allow}</li>
          </ol>
        )}
        <span className="grow" />
        {isWorking && (
          <Button className="big primary" autoFocus onPress={onDone}>
            {words.camera.done}
          </Button>
        )}
        <div className="row">
          {!phone?.url && (
            <Button className="grow" onPress={() => sendToHost({ type: 'pair-camera' })}>
              {pairing.another}
            </Button>
          )}
          <Button className="grow" onPress={onWebcam}>
            {pairing.useWebcam}
          </Button>
          <Button className="grow" onPress={onOff}>
            {pairing.off}
          </Button>
        </div>
      </div>
    </div>
  );
}
