/** What the bot sends. `widget/state.py` is the other half, and explains each field. */

export type Turn = [checkers: string, mine: boolean, dice: number[], moves: string[]];
export type Button = [label: string, action: string];

export interface Plays {
  length: number;
  switches: string;
  onlyAfter?: string;
}

export interface Marks {
  dark: boolean;
  scores: string[];
  cube: number | null;
  place: "middle" | "near" | "far" | "offered";
  look?: string;
  digits?: string;
}

export interface State {
  format: number;
  table: string;
  question: number;
  played: number;
  turns: Turn[];
  plays: Plays;
  confirm: boolean;
  buttons: Button[];
  marks: Marks;
  line: string;
  unanswered: string;
  deadline?: number;
}

declare global {
  /** The part of Telegram's object that the board uses. */
  const TelegramWidget: {
    chatData: string | null;
    request(data: string): Promise<{ result: string | null }>;
    onEvent(type: "chatDataChanged", handler: () => void): void;
    HapticFeedback: { impactOccurred(style: "light" | "medium" | "heavy"): void };
  };
}
