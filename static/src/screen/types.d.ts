/** A cell that someone tapped, with the correction made in its round so far. */
interface Picked {
  round: number;
  deal: string;
  /** The question's id. Without one, the question is found from the seat. */
  ask?: string;
  seat?: number;
  /** The cells that cannot be saved yet. */
  values: Answers;
  /** What was in those cells, and in the one being asked, when they were tapped. */
  saw: Answers;
  /** Nobody tapped it. The pad is only staying with a score that is half typed. */
  isTyping?: boolean;
}

/** The question on the pad. */
interface PadSelection {
  /** It includes the draft's answers. */
  line: Line;
  question: Question;
  deal: string;
  draft: Answers;
  saw: Answers;
  /** Someone tapped this cell. Otherwise it is simply next in turn. */
  isPicked: boolean;
  /** Why the draft cannot be saved yet. */
  problem?: string;
}

/** What is drawn of a game besides its sheet. A watcher is sent only part of it. */
type GameLabel = Pick<GameState, "title" | "date" | "colours"> & Partial<GameState>;

interface ShownGame {
  state: GameLabel;
  sheet: Sheet;
}

/** How the pad is being used, besides its question. */
interface PadModes {
  /** The digits of a score so far. */
  typed: string;
  /** Tricks go in by naming each one's winner. */
  byWinner: boolean;
  /** How many pages of numbers have been turned. */
  page: number;
  /** Why the latest tap did nothing, if it did. */
  ignored: string;
}
