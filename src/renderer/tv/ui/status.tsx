import type { ReactNode } from 'react';
import { BOARDS } from '../../../protocol/serial';
import type { TvView } from '../../../protocol/tv';
import { told, words } from '../../shared/words';

/** Who is waiting, the boards, the disk and the sound. A table with no hardware is told nothing about it. */
export function Status({ view: { devices, warnings, settings, queued, votes, camera } }: { view: TvView }): ReactNode {
  const boards = BOARDS.filter((board) => devices[board].connected || devices[board].problem);
  const toApprove = votes.filter(({ type }) => type === 'approval').length;
  return (
    <div className="status">
      {queued > 0 && <b>{words.walkUp.queued({ count: queued })}</b>}
      {toApprove > 0 && <b>{words.walkUp.toApprove({ count: toApprove })}</b>}
      {[...warnings, ...BOARDS.flatMap((board) => devices[board].spare ?? [])].map(told).map((warning) => (
        <p key={warning} data-good={false}>
          {warning}
        </p>
      ))}
      {boards.map((board) => (
        <p key={board} data-good={devices[board].connected}>
          {devices[board].connected
            ? words.table.boards[board]
            : `${words.table.boards[board]}: ${told(devices[board].problem)}`}
        </p>
      ))}
      {devices.tray.faults.map((sensor) => (
        <p key={sensor} data-good={false}>
          {words.table.sensorFailed({ sensor: sensorName(sensor) })}
        </p>
      ))}
      {settings.muted && <p className="is-muted">{words.table.muted}</p>}
      {camera && (
        <p data-good={['starting', 'watching', 'dice'].includes(camera.state)}>{words.camera.states[camera.state]}</p>
      )}
      {camera?.phone?.isLow && camera.state !== 'flat' && <p data-good={false}>{words.camera.batteryLow}</p>}
    </div>
  );
}

/** A sensor that this version does not know keeps the name that the tray gave it. */
export function sensorName(reported: string): string {
  return Object.entries(words.hardware.sensors).find(([key]) => key === reported.toLowerCase())?.[1] ?? reported;
}
