import type { CommandKind } from "../command.ts";
import { noteExport } from "../copy/export.ts";
import { addBot, botStuck, orderBots, paceBots, seatBot, unseatBot } from "./bots.ts";
import { answerCall, callRoll, dropCall } from "./calls.ts";
import { addBoundary, dropBoundary, halt, playOn } from "./care.ts";
import { chat, erase } from "./chat.ts";
import { deleteTable, restoreTable } from "./deletion.ts";
import { addNote, dropNote, portrait, setNote, writeNote } from "./desk.ts";
import { admit, join, knock, stopKnocking, turnAway } from "./door.ts";
import { nudge } from "./nudge.ts";
import { oracle } from "./oracle.ts";
import { override } from "./override.ts";
import { own, realDice, reclaim, rename, retireProofs, signOut } from "./people.ts";
import { addPin, dropPin, moveTokens, setPin } from "./pins.ts";
import { act, answer, throwDice, unqueue } from "./play.ts";
import { addProp, dropProp, setProp, stepProp } from "./props.ts";
import { relay } from "./relay.ts";
import { roll } from "./roll.ts";
import { reissue, removeSeat, renewInvite, retitle } from "./seats.ts";
import { runShelved, shelve, shelveBuiltIn, unshelve } from "./shelf.ts";
import { back, declineUndo, undo, wakeBots } from "./undo.ts";

export const COMMANDS = {
  act,
  addBot,
  addBoundary,
  addNote,
  addPin,
  addProp,
  admit,
  answer,
  answerCall,
  back,
  botStuck,
  callRoll,
  chat,
  declineUndo,
  deleteTable,
  dropBoundary,
  dropCall,
  dropNote,
  dropPin,
  dropProp,
  erase,
  halt,
  join,
  knock,
  moveTokens,
  noteExport,
  nudge,
  oracle,
  orderBots,
  override,
  own,
  paceBots,
  playOn,
  portrait,
  realDice,
  reclaim,
  reissue,
  relay,
  removeSeat,
  rename,
  renewInvite,
  restoreTable,
  retireProofs,
  retitle,
  roll,
  runShelved,
  seatBot,
  setNote,
  setPin,
  setProp,
  shelve,
  shelveBuiltIn,
  signOut,
  stepProp,
  stopKnocking,
  throwDice,
  turnAway,
  undo,
  unqueue,
  unseatBot,
  unshelve,
  wakeBots,
  writeNote,
};

type Kinds = typeof COMMANDS;

export type Command = {
  [Type in keyof Kinds]: { type: Type } & (Kinds[Type] extends CommandKind<infer I>
    ? string extends keyof I
      ? object
      : I
    : never);
}[keyof Kinds];
