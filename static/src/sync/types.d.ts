// What a phone keeps of each game. It is a stored format: scorebook/web/sync/unsent.py reads the
// same, and a later release may add a field but must go on reading these.

/** The server's last word on a game: its record some steps ago, and those steps. */
interface GameState {
  uid: string;
  version: number;
  /** Ranges of versions, as the first and the one after, that the book's copy of it never had. */
  gaps?: [number, number][];
  imported?: boolean;
  /** When it was begun at the table. */
  startedAt?: number;
  title: string;
  gameName?: string;
  date: string;
  note: string;
  deleted: boolean;
  /** A game in play that was started after this one. */
  newer: string | null;
  paid?: boolean;
  /** Its players who also sit at another table. */
  seatedTwice?: string[];
  hasRetired?: boolean;
  /** Each player's name, with the number of their colour. */
  colours?: [string, number][];
  record: GameRecord;
  steps: Step[];
}

/** The undo of an answer also says what it does to the cells, in case it cannot simply be made. */
type UndoChange = {
  kind: "undo";
  change: string;
  round?: number;
  deal?: string;
  values?: Answers;
  saw?: Answers;
};
type AnyChange = Change | UndoChange | { kind: "restore" };

/** `at` is by the phone's clock. `tried` says that it may have reached the server. */
type Unsent = AnyChange & { id: string; at: number; tried?: boolean };

/** Changes that the server refused. They stay until they can be merged, or the table decides. */
interface Dispute {
  /** One change, all those to one round, or this phone's whole version. */
  changes: Unsent[];
  /** The whole game as this phone had it. */
  own?: GameRecord;
  reason: string;
  /** Only the server can tell why they do not fit, so the phone does not try to merge them. */
  isFinal?: boolean;
  /** The book no longer has the game. */
  isMissing?: boolean;
  /** Some of what the phone stored could not be read. */
  isUnreadable?: boolean;
  /** The table chose to add them to a game that was over. */
  playOn?: boolean;
  /** Format 1 had already put these to the table, in these words. */
  labels?: string[];
}

interface HeldGame {
  /** It is null until the server has been heard, for taps that format 1 left. */
  state: GameState | null;
  /** Only a game that the book does not have yet has this. */
  start?: { at: number; follows?: string; seen?: number };
  queue: Unsent[];
  disputes: Dispute[];
  /** The game as it stood after this phone's latest change. */
  own?: GameRecord;
  /** The game that Play again began. */
  next?: string;
  /** The book turned out to have this game already, under this id. */
  movedTo?: string;
  openedAt: number;
}

/** A game as the screen shows it: the server's last word, and then the unsent changes. */
interface CurrentGame {
  state: GameState;
  /** The oldest record that the phone has, then each step that has not been undone. */
  history: { step?: Step; record: GameRecord }[];
  sheet: Sheet;
  isDeleted: boolean;
}
