import { useState, type ReactNode } from 'react';
import type { Game, Player } from '../../../game/model/state';
import { seated } from '../../../game/model/table';
import type { Command } from '../../../game/night/commands';
import { nameIn } from '../../../telling/names';
import { words } from '../../shared/words';
import { askHost, sendCommand } from '../connection';
import { Button } from '../ui/button';
import { Confirm, Dialog } from '../ui/dialog';
import { Switch, TextDialog } from '../ui/fields';
import { CharacterButton, LimitStepper } from './guest-list';

interface PlayerDialogProps {
  game: Game;
  player: Player;
  /** Back to the table, to see what changed. */
  onDone(): void;
  onClose(): void;
}

export function PlayerDialog({
  game,
  player: { id, name, status, dry, limit, look },
  onDone,
  onClose,
}: PlayerDialogProps): ReactNode {
  const [open, setOpen] = useState<'rename' | 'substitute' | 'leave' | null>(null);
  const close = (): void => setOpen(null);
  const seats = seated(game);
  const seat = seats.findIndex((other) => other.id === id);
  const here = status === 'present';

  function sendAndReturn(command: Command): void {
    sendCommand(command);
    onDone();
  }

  /** The table is round, so the first seat comes after the last. */
  function swapWithNext(place: number): void {
    const [first, second] = [seats.at(place), seats[(place + 1) % seats.length]];
    if (first && second) sendCommand({ type: 'reseat', player: first.name, after: second.name });
  }

  return (
    <Dialog title={name} className="player-dialog" onClose={onClose}>
      <div className="fields">
        <Button className="big" first onPress={() => sendAndReturn({ type: here ? 'away' : 'back', player: name })}>
          {here ? words.players.away : words.players.back}
        </Button>
        <Button className="big" onPress={() => setOpen('leave')}>
          {words.players.leave}
        </Button>
        {game.rules.roles.map((title) => (
          <Button
            key={title.id}
            className="big"
            disabled={!here}
            onPress={() => sendAndReturn({ type: 'crown', player: name, role: title.id })}
          >
            {words.players.giveHat({ title })}
          </Button>
        ))}
        <Button className="big" disabled={!here} onPress={() => sendAndReturn({ type: 'pass', player: name })}>
          {words.players.giveDice}
        </Button>
        {game.rules.substitutes && (
          <Button className="big" onPress={() => setOpen('substitute')}>
            {words.players.substitute}
          </Button>
        )}
        {!game.moderation.venue && (
          <Switch
            label={words.players.dry}
            value={dry}
            onChange={(on) => sendCommand({ type: 'dry', player: name, dry: on })}
          />
        )}
        {!game.moderation.venue && (
          <LimitStepper
            limit={limit}
            onChange={(count) => sendCommand({ type: 'limit', player: name, limit: count })}
          />
        )}
      </div>
      <div className="row">
        <Button onPress={() => setOpen('rename')}>{words.players.rename}</Button>
        <CharacterButton
          chosen={look}
          taken={seats.map((other) => other.look)}
          onPick={(chosen) => sendCommand({ type: 'look', player: name, look: chosen })}
        />
        <p className="grow muted seat-place">{words.players.seat({ seat: seat + 1, seats: seats.length })}</p>
        <Button data-repeats onPress={() => swapWithNext(seat - 1)}>
          {words.players.earlier}
        </Button>
        <Button data-repeats onPress={() => swapWithNext(seat)}>
          {words.players.later}
        </Button>
      </div>
      {open === 'rename' && (
        <TextDialog
          title={words.players.rename}
          initial={name}
          onSubmit={(text) => askHost({ type: 'command', command: { type: 'rename', player: name, name: text } })}
          onClose={close}
        />
      )}
      {open === 'substitute' && (
        <TextDialog
          title={words.players.whoTakesOver({ name: nameIn(game, id) })}
          onSubmit={(text) =>
            askHost({ type: 'command', command: { type: 'substitute', player: name, name: text } }).then(onDone)
          }
          onClose={close}
        />
      )}
      {open === 'leave' && (
        <Confirm
          title={words.players.leaveAsk({ name: nameIn(game, id) })}
          detail={words.players.leaveDetail}
          yes={words.players.leave}
          onYes={() => sendAndReturn({ type: 'leave', player: name })}
          onClose={close}
        />
      )}
    </Dialog>
  );
}
