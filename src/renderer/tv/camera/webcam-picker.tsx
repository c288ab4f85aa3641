import { useEffect, useRef, useState, type ReactNode } from 'react';
import { stopStream } from '../../camera/reading';
import { words } from '../../shared/words';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { openWebcam, type Webcam } from './webcams';

function WebcamPicture({ webcam }: { webcam: Webcam }): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    const opened = openWebcam(webcam);
    opened.then(
      (stream) => video.current && (video.current.srcObject = stream),
      () => setHasFailed(true),
    );
    return () => void opened.then(stopStream, () => undefined);
  }, [webcam]);
  return hasFailed ? (
    <span className="muted">{words.camera.states.busy}</span>
  ) : (
    <video ref={video} autoPlay muted playsInline />
  );
}

interface WebcamPickerProps {
  webcams: Webcam[];
  chosen: Webcam | undefined;
  onPick(webcam: Webcam): void;
  onClose(): void;
}

/** Two webcams of one make have the same name, so each is shown by its picture. */
export function WebcamPicker({ webcams, chosen, onPick, onClose }: WebcamPickerProps): ReactNode {
  return (
    <Dialog title={words.camera.which} className="wide" onClose={onClose}>
      <div className="webcams scrolls">
        {webcams.map((webcam, place) => (
          <Button
            key={webcam.device.id}
            first={webcam === chosen}
            aria-pressed={webcam === chosen}
            onPress={() => onPick(webcam)}
          >
            <WebcamPicture webcam={webcam} />
            <span className="one-line">{`${place + 1}. ${webcam.label}`}</span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
