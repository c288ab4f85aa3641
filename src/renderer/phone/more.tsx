import { useState, type ReactNode } from 'react';
import type { Game, Player } from '../../game/model/state';
import { playerOf, present, seated } from '../../game/model/table';
import type { Command } from '../../game/night/commands';
import { awaited } from '../../game/play/awaited';
import type { NightView } from '../../protocol/night';
import type { PhoneView } from '../../protocol/phone';
import { nameIn, seatLabel } from '../../telling/names';
import { reportsIn, spillReport, type Report } from '../../telling/prompts';
import { words } from '../shared/words';
import { CharacterPicker } from '../shared/characters/picker';
import { useBack } from './back';
import { Card } from './card';
import { askHost } from './connection';
import { Join } from './join';
import { MySeat } from './my-seat';
import { SeatList, Sure, Tap, TextForm } from './parts';
import { MuteTap, Pairing } from './remote';
import { SheetList } from './sheet-list';

export type Do = (command: Command) => Promise<void>;

/** What a player can do about their own seat, and the remote about anybody's. */
function SeatTaps({
  player: { name, status, dry },
  venue,
  act,
}: {
  player: Player;
  venue: boolean;
  act: Do;
}): ReactNode {
  return (
    <>
      <Tap onTap={() => act({ type: status === 'away' ? 'back' : 'away', player: name })}>
        {status === 'away' ? words.players.back : words.players.away}
      </Tap>
      {!venue && (
        <Tap onTap={() => act({ type: 'dry', player: name, dry: !dry })}>
          {dry ? words.phone.undry : words.phone.goDry}
        </Tap>
      )}
    </>
  );
}

function ManageSeat({ night: { game }, player, act }: { night: NightView; player: Player; act: Do }): ReactNode {
  const { name } = player;
  const [isLeaving, setLeaving] = useState(false);
  const seats = seated(game);
  const next = seats[(seats.findIndex((other) => other.id === player.id) + 1) % seats.length];
  if (isLeaving)
    return (
      <Sure
        ask={words.players.leaveAsk({ name: nameIn(game, player.id) })}
        yes={words.players.leave}
        onYes={() => act({ type: 'leave', player: name })}
        onNo={() => setLeaving(false)}
      />
    );
  return (
    <>
      <h1 className="one-line">{name}</h1>
      <div className="pairs">
        <SeatTaps player={player} venue={game.moderation.venue} act={act} />
        {game.rules.roles.map(({ id: role, title }) => (
          <Tap key={role} onTap={() => act({ type: 'crown', player: name, role })}>
            {words.players.giveHat({ title })}
          </Tap>
        ))}
        <Tap onTap={() => act({ type: 'pass', player: name })}>{words.players.giveDice}</Tap>
        <Tap onTap={() => next && act({ type: 'reseat', player: name, after: next.name })}>{words.players.later}</Tap>
        <Tap onTap={() => setLeaving(true)}>{words.players.leave}</Tap>
      </div>
      <TextForm
        label={words.players.rename}
        submit={words.common.ok}
        onSubmit={(text) => act({ type: 'rename', player: name, name: text })}
      />
    </>
  );
}

export function Reporting({
  game,
  report: { prompt, charge },
  act,
}: {
  game: Game;
  report: Report<string>;
  act: Do;
}): ReactNode {
  const about = (player: string): Command =>
    charge.type === 'foul' || charge.type === 'shout'
      ? { ...charge, player }
      : charge.type === 'late-last'
        ? { type: 'last', player }
        : { type: charge.type, player };
  return (
    <>
      <h1>{prompt}</h1>
      <SeatList
        game={game}
        seats={present(game).map(({ id }) => ({ player: id }))}
        onPick={({ player }) => act(about(playerOf(game, player).name))}
      />
    </>
  );
}

/** For a player whose phone has gone. */
export function VoteTap({
  view,
  game,
  lost: { player, votes },
}: {
  view: PhoneView;
  game: Game;
  lost: PhoneView['lostPhones'][number];
}): ReactNode {
  const name = nameIn(game, player);
  if (view.player !== null && votes.includes(view.player))
    return <p className="muted">{words.phone.voted({ name })}</p>;
  return <Tap onTap={() => askHost({ type: 'vote-away', player })}>{words.phone.voteAway({ name })}</Tap>;
}

/** The table's reports, one's own seat, and the remote's controls. */
export function More({
  view,
  night,
  act,
  onDone,
}: {
  view: PhoneView;
  night: NightView;
  act: Do;
  onDone(): void;
}): ReactNode {
  const { game } = night;
  const [open, setOpen] = useState<
    Report<string> | 'add' | 'pair' | 'sheets' | 'end' | 'look' | 'seat' | 'card' | number
  >();
  useBack(open !== undefined, () => setOpen(undefined));
  const me = game.players.find((player) => player.id === view.player);
  const managed = game.players.find((player) => player.id === open);
  const now = awaited(game);

  if (managed) return <ManageSeat night={night} player={managed} act={act} />;
  if (open === 'add')
    return (
      <Join
        seats={view.seats.map(({ name }) => ({ name, hasPhone: true }))}
        onSit={(name, after) => act({ type: 'join', name, after })}
      />
    );
  if (open === 'look' && me)
    return (
      <CharacterPicker
        chosen={me.look}
        taken={seated(game).map(({ look }) => look)}
        onPick={(look) => act({ type: 'look', player: me.name, look })}
      />
    );
  if (open === 'seat' && view.seat) return <MySeat view={view} seat={view.seat} />;
  if (open === 'card' && view.finale) return <Card finale={view.finale} venue={view.venue} />;
  if (open === 'pair') return <Pairing onPaired={() => setOpen(undefined)} />;
  if (open === 'sheets') return <SheetList onChosen={onDone} />;
  if (open === 'end')
    return (
      <Sure
        ask={words.menu.endNightAsk}
        yes={words.menu.endNight}
        onYes={() => act({ type: 'end-night' })}
        onNo={() => setOpen(undefined)}
      />
    );
  if (typeof open === 'object') return <Reporting game={game} report={open} act={act} />;
  return (
    <>
      <div className="pairs">
        {[spillReport(words), ...reportsIn(words, game)].map((report) => (
          <Tap key={report.id} onTap={() => setOpen(report)}>
            {report.label}
          </Tap>
        ))}
        {now.for === 'roll' && (view.remote || now.on === me?.id) && (
          <Tap onTap={() => act({ type: 'off-table' })}>{words.phone.offTable}</Tap>
        )}
        {me && <SeatTaps player={me} venue={game.moderation.venue} act={act} />}
        {me && <Tap onTap={() => setOpen('look')}>{words.players.character}</Tap>}
        {me && <Tap onTap={() => setOpen('seat')}>{words.phone.mySeat}</Tap>}
        {view.finale && <Tap onTap={() => setOpen('card')}>{words.phone.lastCard}</Tap>}
        {(view.remote || view.captain) && (
          <>
            <Tap onTap={() => act({ type: night.paused ? 'resume' : 'pause' })}>
              {night.paused ? words.pause.resume : words.pause.pause}
            </Tap>
            <Tap onTap={() => setOpen('end')}>{words.menu.endNight}</Tap>
          </>
        )}
        {view.remote && (
          <>
            <MuteTap muted={view.muted} />
            <Tap onTap={() => setOpen('sheets')}>{words.phone.chooseSheet}</Tap>
          </>
        )}
      </div>
      {view.lostPhones.map((lost) => (
        <VoteTap key={lost.player} view={view} game={game} lost={lost} />
      ))}
      {!view.remote && (
        <Tap className="quiet" onTap={() => setOpen('pair')}>
          {words.phone.beRemote}
        </Tap>
      )}
      {view.remote && (
        <>
          <h2>{words.phone.players}</h2>
          <div className="pairs">
            {seated(game).map(({ id }) => (
              <Tap key={id} onTap={() => setOpen(id)}>
                <bdi className="one-line">{seatLabel(game, id)}</bdi>
              </Tap>
            ))}
            <Tap onTap={() => setOpen('add')}>{words.players.add}</Tap>
          </div>
          {game.players
            .filter(({ status, isWithdrawn }) => status === 'gone' && !isWithdrawn)
            .map(({ id, name }) => (
              <Tap key={id} onTap={() => act({ type: 'return', player: name })}>
                {words.table.bringBack({ name: nameIn(game, id) })}
              </Tap>
            ))}
        </>
      )}
    </>
  );
}
