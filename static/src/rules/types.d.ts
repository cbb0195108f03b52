// The scripts in this folder follow scorebook/rules/, name for name. The comments there apply here.

/** The key is a question's id, such as "call.0". */
type Answers = Record<string, string>;
type Rules = Record<string, string>;

// What people entered. scorebook/web/sync/state.py writes these, and phones store them.

interface Round {
  answers: Answers;
  adjustments: Record<number, [points: number, note: string]>;
  dealer?: number;
  copied?: boolean;
  played?: boolean;
  presence?: Record<number, "" | "yes" | "left">;
  standIns?: Record<number, string>;
  /** The id of the last replay of this round. */
  replay: string;
}

interface GameRecord {
  kind: string;
  rules: Rules;
  players: string[];
  rounds: Partial<Round>[];
  ended: boolean;
  /** It was ended early, and nobody pays. */
  unpaid?: boolean;
  minRounds: number;
  newcomers: number[];
  /** The id of the last change that moved a column. */
  seating: string;
  /** The time of the book's latest rename or merge when these names were written. */
  namesAsOf?: number;
  /** The names that its people had before, the earliest first. */
  renames?: [old: string, today: string, at: number][];
}

/** A change that a phone can make. `deal` and `saw` say what it was looking at. */
type Change =
  | { kind: "answer"; round: number; deal: string | number; values: Answers; saw: Answers }
  | { kind: "rewrite"; round: number; deal: string; answers: Answers; saw: Answers }
  | { kind: "replay"; round: number; deal: string; saw: Answers; reseats?: boolean }
  | {
      kind: "adjust";
      round: number;
      deal: string;
      seat: number;
      points: number;
      note: string;
      saw: number;
    }
  | { kind: "end"; round: number; unpaid?: boolean }
  | { kind: "reopen"; round: number }
  | Replacement;

/** This phone's whole version of a game. `saw` is the id of the last step of the book's. */
type Replacement = { kind: "replace"; record: GameRecord; saw: string; wasLost?: boolean };

/** A change that has been made. One that only the server can make comes as its outcome. */
type Step = { id: string } & (
  | { kind: "answer"; round: number; values: Answers }
  | { kind: "replay"; round: number; reseats?: boolean }
  | { kind: "adjust"; round: number; seat: number; points: number; note: string }
  | { kind: "end"; unpaid?: boolean }
  | { kind: "reopen"; round: number }
  | { kind: "record"; record: GameRecord; text: string }
);

// What is worked out from that.

interface Entry {
  name: string;
  scope: "player" | "side" | "who" | "round";
  label: string;
  prompt: (player: string) => string;
  ifMissing: string;
  caption?: (value: string) => string;
  noun: (player: string, value: string) => string;
  /** Repeats an answer that was just given. Without it, the noun does. */
  said?: (player: string, label: string, value: string) => string;
  /** The pad fills this answer in by itself, so it need not be repeated. */
  isAssumed?: (value: string) => boolean;
  splitTotal?: number;
  /** Why a share of the split total must lie in a range. */
  whyOutside?: (low: number, high: number) => string;
  canWait?: boolean;
  beforePlay?: boolean;
  isFlag?: boolean;
  excusesCalls?: boolean;
  foretoldBy?: Entry;
}

interface Key {
  value: string;
  label: string;
  number: number;
  whyIllegal?: string;
  dealsAgain?: boolean;
}

interface SumRule {
  members: string[];
  bound: "exactly" | "at_most" | "balanced" | "not" | "not_below" | "at_least";
  total: number;
  hint: (sum: number) => string;
  message: (sum: number) => string;
  tapMessage?: (sum: number) => string;
}

interface Question {
  id: string;
  entry: Entry;
  seat: number | null;
  keys: Key[];
  /** The pad's hint comes from the first. */
  sums: SumRule[];
  optional?: boolean;
}

interface Lineup {
  presence: string[];
  holders: string[];
  /** The seats that are in the round. */
  seats: number[];
}

interface Deal {
  rules: Rules;
  /** Who holds the cards of every column, whether or not it is in the round. */
  names: string[];
  seats: number[];
  number: number;
  dealer: number;
  answers: Answers;
  carry: number[];
}

interface RoundResult {
  scores: number[];
  /** The seats whose calls failed. */
  missed?: number[];
  carry?: number[];
  outright?: number[];
  news?: string;
  warning?: string;
  marks?: (string | false)[];
}

/** A key that gives one or more answers. */
interface WordKey {
  label: string;
  values: Answers;
  pressed?: boolean;
}

/** Texts that a game leaves out are simply not shown. */
interface GameType {
  title: string;
  fewestPlayers: number;
  mostPlayers: number;
  entries: Entry[];
  partners?: boolean;
  takesAName?: boolean;
  questions(deal: Deal): Question[];
  score(deal: Deal): RoundResult;
  lowestWins?(rules: Rules): boolean;
  length?(rules: Rules): number | null;
  hasFallenOut?(rules: Rules, totals: number[]): boolean;
  nextDealer?(deal: Deal): number;
  roundHeading?(deal: Deal): string[];
  rowLabel?(deal: Deal): string;
  padBanner?(deal: Deal): string[];
  padRemark?(deal: Deal): string;
  cellDetail?(deal: Deal, seat: number): string;
  /** What a cell says before its round is scored, in place of the latest answer. */
  cellInPlay?(deal: Deal, seat: number): string;
  /** A scored cell's sum, in figures and in words. */
  working?(deal: Deal, seat: number): [figures: string, words: string];
  /** The game's own keys for a question. With a prompt, it is asked of the whole table. */
  pad?(
    deal: Deal,
    question: Question,
    isCorrection: boolean,
  ): { words: WordKey[]; hasNumbers?: boolean; prompt?: string };
  carryLabel?(carry: number[], side: number): string;
  neededToLead?(rules: Rules, players: number, behind: number): string;
  hasTenths?(rules: Rules): boolean;
  optionLimits?(rules: Rules, players: number): Record<string, number>;
  findConflict?(rules: Rules, players: number): [option: string, why: string] | null;
}

type Line = import("./line.js").Line;
type Sheet = import("./sheet.js").Sheet;
