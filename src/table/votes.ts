/** What one phone cannot do alone. None of it is stored: after a restart the phone asks again. */
import type { Action } from '../game/model/moves';
import { Refusal, refuse } from '../game/model/refusal';
import { labelOf } from '../game/model/rules';
import type { PersonId, PlayerId } from '../game/model/state';
import { present, presentPlayer } from '../game/model/table';
import { pastRace } from '../game/play/game';
import { sameData } from '../game/rules/same-data';
import type { VoteText } from '../protocol/crowd';
import { Fault, say } from '../telling/errors';
import { inSentence } from '../telling/names';
import { sayingOf } from '../telling/sayings';
import { chargeSpill, makeWayForThrow, nightOf, perform } from './play';
import { seatOf } from './rights';
import type { Sender, Table, Vote, Work, World } from './state';

/** How long each kind stays open, and its outcome if nobody answers. */
const LAPSES = {
  accusation: { afterMs: 20_000, yes: false },
  claim: { afterMs: 10_000, yes: true },
  approval: { afterMs: 5 * 60_000, yes: false },
};
const BETWEEN_ACCUSATIONS_MS = 30_000;
/** It takes two handsets to step a player away, and the first waits this long for the second. */
const AWAY_VOTE_MS = 60_000;

export function openVote(
  { table, world, sender }: Work,
  text: VoteText,
  about: PersonId | undefined,
  then: Vote['then'],
  turn?: number,
): void {
  const { number: by = -1, handset, person } = sender.type === 'phone' ? sender : {};
  const untilMs = world.nowMs + LAPSES[text.type].afterMs;
  table.votes = [
    ...table.votes,
    { id: ++table.lastVote, text, by, from: { handset, person }, about, untilMs, turn, then },
  ];
}

export function dropVotes({ table }: Work, by: number): void {
  table.votes = table.votes.filter((vote) => vote.by !== by);
}

/** An accusation is agreed to by the accused or from another handset at the table, and a claim is refused by them. The rest is the host's. */
export function mayVote(
  table: Table,
  world: World,
  sender: Sender,
  { text, by, from, about }: Vote,
  yes: boolean,
): boolean {
  if (sender.type !== 'phone' || sender.isRemote) return true;
  if (sender.number === by || sender.person === null || !world.phones.seated.includes(sender.person)) return false;
  const isOther = sender.person !== from.person && (sender.handset === undefined || sender.handset !== from.handset);
  return text.type === 'accusation'
    ? yes && (isOther || sender.person === about) && seatOf(table, sender)?.status === 'present'
    : text.type === 'claim' && !yes;
}

function carryOut(work: Work, action: Action, by: number, name: string): void {
  if (action.type === 'roll') makeWayForThrow(work);
  if (action.type === 'spill') chargeSpill(work, action, `phone ${by}`);
  else perform(work, action);
  const signed = action.type === 'roll' ? say.vote.enteredBy : say.vote.calledBy;
  work.cues.push({ type: 'notice', saying: signed({ name: inSentence(name) }) });
}

function settle(work: Work, vote: Vote, yes: boolean): void {
  const { table, cues } = work;
  const { then, text, by } = vote;
  table.votes = table.votes.filter((other) => other !== vote);
  if ('ticket' in then) return void cues.push({ type: 'vote-settled', ticket: then.ticket, yes });
  try {
    if (yes && 'by' in text) carryOut(work, then.action, by, text.by);
  } catch (error) {
    // The table has gone on meanwhile, and the phone that asked is told why nothing came of it.
    if (!(error instanceof Refusal)) throw error;
    cues.push({ type: 'notice', phone: by, saying: sayingOf(error) });
  }
}

export function castVote(work: Work, vote: Vote, yes: boolean): void {
  const { table, world, sender } = work;
  if (!mayVote(table, world, sender, vote, yes)) throw new Fault(say.phoneRefusals.notYours);
  if (sender.type === 'tv' && sender.isLocked && vote.text.type === 'approval') throw new Fault(say.host.locked);
  settle(work, vote, yes);
}

export function lapseVotes(work: Work): void {
  const { table } = work;
  if (table.votes.some(({ turn = table.turn }) => turn !== table.turn))
    table.votes = table.votes.filter(({ turn = table.turn }) => turn === table.turn);
  for (const vote of work.table.votes)
    if (work.world.nowMs >= vote.untilMs) settle(work, vote, LAPSES[vote.text.type].yes);
}

/**
 * For dice that a guest enters for somebody else, and a race's loser whom they name. It counts at once if it is about
 * nobody else who has a phone, and otherwise when that player or a second one agrees.
 */
export function report(work: Work, action: Action, players: readonly PlayerId[], by: number): void {
  const { table, world, sender } = work;
  const { game } = nightOf(table);
  const reporter = seatOf(table, sender) ?? refuse('tooLate');
  const withPhones = [...world.phones.online, ...world.phones.gone];
  const others = players.map((id) => presentPlayer(game, id)).filter((player) => player !== reporter);
  const about = others.find(({ person }) => withPhones.includes(person));
  if (!about) return carryOut(work, action, by, reporter.name);
  const same = table.votes.find((vote) => vote.by !== by && sameData(vote.then, { action }));
  if (same) return castVote(work, same, true);
  // The rules have their say first, so that nobody is asked to agree to what cannot be.
  nightOf(table)
    .copy()
    .act(action.type === 'roll' && pastRace(game) ? { type: 'close-race' } : action, world.nowMs);
  table.votes = table.votes.filter((vote) => vote.by !== by || vote.turn === undefined);
  const charge = action.type === 'roll' ? { dice: action.dice } : 'last';
  openVote(
    work,
    { type: 'accusation', by: reporter.name, about: about.name, charge },
    about.person,
    { action },
    table.turn,
  );
}

/** Owning up counts at once, and so does a second phone's call of the same thing. */
export function accuse(work: Work, action: Action & { type: 'spill' | 'foul' | 'broke-rule' }, by: number): void {
  const { table, world, sender } = work;
  const accuser = seatOf(table, sender) ?? refuse('tooLate');
  const accused = presentPlayer(nightOf(table).game, action.player);
  const same = table.votes.find((vote) => vote.by !== by && sameData(vote.then, { action }));
  if (same) return castVote(work, same, true);
  if (world.nowMs - (table.accusedMs[by] ?? -Infinity) < BETWEEN_ACCUSATIONS_MS)
    throw new Fault(say.phoneRefusals.tooSoon);
  table.accusedMs = { ...table.accusedMs, [by]: world.nowMs };
  if (accused === accuser) return carryOut(work, action, by, accuser.name);
  const charge =
    action.type === 'foul'
      ? { foul: labelOf(nightOf(table).game.rules, 'foul', action.foul) }
      : (action.type as 'spill' | 'broke-rule');
  openVote(work, { type: 'accusation', by: accuser.name, about: accused.name, charge }, accused.person, { action });
}

/** The players at the table whose phones have gone, each with those who have asked to step them away. */
export function lostPhones(
  { running, awayVotes }: Table,
  { nowMs, phones }: World,
): { player: PlayerId; votes: PlayerId[] }[] {
  const lost = running ? present(running.night.game).filter(({ person }) => phones.gone.includes(person)) : [];
  const fresh = awayVotes.filter(({ atMs }) => nowMs - atMs < AWAY_VOTE_MS);
  return lost.map(({ id }) => ({
    player: id,
    votes: [...new Set(fresh.flatMap(({ player, by }) => (player === id ? by : [])))],
  }));
}

export function voteAway(work: Work, player: PlayerId): void {
  const { table, world, sender } = work;
  const voter = seatOf(table, sender);
  const isRemote = sender.type === 'phone' && sender.isRemote;
  const lost = lostPhones(table, world).find((each) => each.player === player);
  if (voter?.status !== 'present' && !isRemote) throw new Fault(say.phoneRefusals.notYours);
  if (!lost) throw new Fault(say.phoneRefusals.phoneIsBack);
  const handset = sender.type === 'phone' ? sender.handset : undefined;
  const isFromAnother = (vote: Table['awayVotes'][number]): boolean =>
    vote.player === player &&
    vote.by !== voter?.id &&
    lost.votes.includes(vote.by) &&
    (!handset || vote.handset !== handset);
  const isCarried = isRemote || table.awayVotes.some(isFromAnother);
  const others = table.awayVotes.filter((vote) => vote.player !== player || (!isCarried && vote.by !== voter?.id));
  table.awayVotes = isCarried || !voter ? others : [...others, { player, by: voter.id, handset, atMs: world.nowMs }];
  if (isCarried) perform(work, { type: 'away', player });
}
