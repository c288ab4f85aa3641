import './table.css';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { standingsOf } from '../../../game/model/standings';
import { isLastLap, seated } from '../../../game/model/table';
import type { Controls } from '../../../protocol/question';
import { turnClockText } from '../../../telling/prompts';
import { stakesIn } from '../../../telling/stakes';
import { told, words } from '../../shared/words';
import { useStore } from '../../shared/store';
import { LEFT_OPEN_MS, useIdle } from '../attract/attract';
import { tableDialog } from '../input/intents';
import { focusFirst, Layer, layers } from '../input/layer';
import { Menu } from '../menu/menu';
import { Players } from '../players/players';
import { CheatSheetScreen } from '../rules/cheat-sheet-screen';
import { MakeRule } from '../rules/make-rule';
import { wantsLessMotion } from '../settings/use-settings';
import { Picker } from '../ui/fields';
import { showToast } from '../ui/toast';
import { Bar } from './bar';
import { contestantsIn } from './face-off';
import { Flights, landFlights } from './flights';
import { CorrectRoll, LastCallsDialog } from './looking-back';
import { choose, pressAtTable, sendKey } from './presses';
import { isBetweenLaps, latestMove, throwCall, type Scene } from './scene';
import { Seats } from './seats';
import { Sidebar } from './sidebar';
import { Stage } from './stage';
import { DrinkTimer, StageDice } from './stage-dice';
import { useAnnouncements } from './use-announcements';
import { useWaterBreak } from './use-water-break';

/** Above this many players, the seats shrink. */
const ROOMY_TABLE = 12;
/** Up to this many, every name has a line of its own, which leaves room for larger characters. */
const SMALL_TABLE = 6;

/** About this many letters of a name fit on a seat at a crowded table. */
const CROWDED_NAME = 9;

type TableProps = Scene & { controls: Controls };

const close = (): void => tableDialog.set(null);

function ListOfChoices({
  title,
  list,
  controls,
}: {
  title: string;
  list: 'fouls' | 'calls';
  controls: Controls;
}): ReactNode {
  function pick(id: string): void {
    choose({ id });
    close();
  }
  const options = controls.unlisted
    .filter((choice) => choice.list === list)
    .map(({ id, label }) => [id, told(label)] as const);
  return <Picker title={title} options={options} onPick={pick} onClose={close} />;
}

function OpenDialog({ view, night, controls }: TableProps): ReactNode {
  const { game } = night;
  switch (useStore(tableDialog)) {
    case 'cheat-sheet':
      return <CheatSheetScreen rules={game.rules} onClose={close} />;
    case 'make-rule':
      return <MakeRule game={game} onClose={close} />;
    case 'players':
      return <Players game={game} regulars={view.regulars} onDone={close} onClose={close} />;
    case 'correct':
      return <CorrectRoll night={night} onDone={close} onClose={close} />;
    case 'last-calls':
      return <LastCallsDialog night={night} onClose={close} />;
    case 'fouls':
      return <ListOfChoices title={words.table.whichFoul} list="fouls" controls={controls} />;
    case 'calls':
      return <ListOfChoices title={words.table.whichCall} list="calls" controls={controls} />;
    case 'menu':
      return <Menu view={view} rules={game.rules} onClose={close} />;
    default:
      return null;
  }
}

export function Table(scene: TableProps): ReactNode {
  const { view, night, news, controls } = scene;
  const { game } = night;
  const { settings } = view;
  const isCrowded = seated(game).length > ROOMY_TABLE;
  const isThrowing = throwCall(scene) !== undefined;
  const called = isThrowing || night.paused || night.rewrite || view.correction ? undefined : latestMove(scene);
  const live = news?.type === 'played' ? news.played : undefined;
  const isCovered = useStore(tableDialog) !== null;
  const hasKeypad = view.devices.tray.connected;
  const water = useWaterBreak(night, settings) ? words.pause.water : undefined;
  const reminder = turnClockText(words, game, controls.question) ?? water;
  const stakes = night.tumble || night.paused ? undefined : stakesIn(words, game);
  const scaleHasFailed = view.devices.tray.faults.includes('SCALE');
  useEffect(() => void (scaleHasFailed && showToast(words.table.scaleFailed)), [scaleHasFailed]);
  useAnnouncements(news, night, settings, night.raceIsHidden);
  useEffect(() => close, []);
  useIdle(view.bar.on && isCovered ? LEFT_OPEN_MS : null, close);
  useEffect(() => void (isThrowing && landFlights()), [isThrowing]);

  // A new question starts with no seat in focus, so that one press too many cannot make somebody drink.
  useLayoutEffect(() => {
    const [table, dialogOver] = layers.get();
    if (table && !dialogOver) focusFirst(table.element);
  }, [controls.question.id, view.realDice]);

  return (
    <Layer
      className="screen table"
      role="main"
      data-step={night.step}
      data-last-lap={isLastLap(game.laps)}
      data-tumbling={night.tumble !== null}
      onPress={(press, last) => {
        landFlights();
        return pressAtTable(press, last);
      }}
      onPointerDown={landFlights}
      onClick={({ target }) =>
        (night.raceIsHidden || night.tumble) && !(target as Element).closest('button:enabled') && sendKey('Enter')
      }
    >
      <div
        className="table-top"
        data-small={seated(game).length <= SMALL_TABLE}
        data-crowded={isCrowded}
        data-contest={!night.rewrite && contestantsIn(night).length > 0}
      >
        <div className="felt" />
        <div className="felt for-contest" />
        <Stage scene={scene} dice={<StageDice scene={scene} />} />
        <Seats
          game={game}
          events={called?.events ?? []}
          controls={controls}
          nameRoom={isCrowded ? CROWDED_NAME : undefined}
          lostPhones={view.lostPhones}
          hasKeypad={hasKeypad}
          standings={isBetweenLaps(night) ? standingsOf(game) : []}
          race={view.crowd.race}
        />
        {live && <DrinkTimer key={`timer ${live.index}`} events={live.events} game={game} />}
        {live && !wantsLessMotion(settings) && <Flights key={live.index} events={live.events} game={game} />}
      </div>
      <Sidebar view={view} night={night} />
      <Bar controls={controls} reminder={reminder} stakes={stakes} realDice={view.realDice} hasKeypad={hasKeypad} />
      <OpenDialog {...scene} />
    </Layer>
  );
}
