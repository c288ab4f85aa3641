/** Finds and opens the PC's webcams. */
import { useEffect, useState } from 'react';
import type { CameraSettings } from '../../../protocol/camera';
import { liveStream, stopStream } from '../../camera/reading';
import { useStore } from '../../shared/store';

export type Webcam = Required<Pick<CameraSettings, 'label' | 'device'>>;

/** Until the browser has been given leave, their labels and ids are empty. */
async function listWebcams(): Promise<Webcam[]> {
  const devices = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput');
  return devices.map(({ label, deviceId: id }, place) => ({
    label,
    device: { id, nth: devices.slice(0, place).filter((other) => other.label === label).length },
  }));
}

export function chosenAmong(webcams: Webcam[], { label, device }: Partial<Webcam>): Webcam | undefined {
  if (!label) return webcams[0];
  const namesakes = webcams.filter((each) => each.label === label);
  return namesakes.find((each) => each.device.id === device?.id) ?? namesakes[device?.nth ?? 0];
}

/** A chosen camera that is missing is waited for. Another might be facing the room. */
export async function openWebcam(wanted: Partial<Webcam>): Promise<MediaStream> {
  const { mediaDevices } = navigator;
  if (wanted.label && (await listWebcams()).every(({ label }) => !label))
    stopStream(await mediaDevices.getUserMedia({ video: true }));
  const id = wanted.label && (chosenAmong(await listWebcams(), wanted)?.device.id ?? 'missing');
  const deviceId = id ? { exact: id } : undefined;
  return mediaDevices.getUserMedia({ video: { deviceId, width: 1280, height: 720, frameRate: 15 } });
}

export function useWebcams(): Webcam[] {
  const stream = useStore(liveStream);
  const [webcams, setWebcams] = useState<Webcam[]>([]);
  useEffect(() => {
    const list = (): void => void listWebcams().then(setWebcams);
    list();
    navigator.mediaDevices.addEventListener('devicechange', list);
    return () => navigator.mediaDevices.removeEventListener('devicechange', list);
  }, [stream]);
  return webcams;
}
