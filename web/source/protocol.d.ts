// What the server sends. The originals are the structs in web/*.py.

export type Spot = [x: number, y: number];
export type Box = [left: number, top: number, right: number, bottom: number];
export type Language = string;

export interface Place {
  spots: Spot[];
  area: Box;
  label: Spot | null;
}

/** Pairs are far first, then near. */
export interface Layout {
  size: Spot;
  places: Place[][];
  pips: Spot[];
  scores: Spot[];
  throws: Spot[];
  dice: Record<number, { size: number; spots: Spot[][] }>;
  centre: Spot;
}

export interface Setup {
  origin: string | null;
  language: Language;
  languages: Language[];
  sandbox: boolean;
  layout: Layout;
  urls: Record<string, string>;
}

export interface Words {
  labels: Record<string, string>;
  lengths: string[];
  usual_lengths: Record<string, number>;
  reactions: Record<string, string>;
  other_language: { code: Language; name: string };
  direction: "ltr" | "rtl";
  opening: Picture;
}

export type Route = [stops: Spot[], hits: Spot[], vacated: boolean];

/** Pairs are by side. */
export interface Picture {
  checkers: number[][];
  side: number;
  bottom: number;
  numbered_for: number;
  home_on_left: boolean;
  pips: number[];
  dice: [face: number, unused: boolean][];
  routes: Route[];
  cube: { value: number; owner: number | null; offered: boolean; spot: Spot } | null;
  scores: string[];
  marks: number[];
  description: string;
}

export interface Frame {
  picture: Picture;
  caption: string;
  pause: number;
}

export interface Move {
  source: number;
  target: number;
  via: number[];
  hits: boolean;
  pick: string;
  put: string;
  route: string;
}

export interface Button {
  label: string;
  command: { type: string };
  enabled: boolean;
  tone: "plain" | "primary";
  warning: string | null;
}

export interface Player {
  name: string;
  score: string | null;
  on_turn: boolean;
}

export interface View {
  stage:
    | "inviting"
    | "calling-robot"
    | "invited"
    | "awaiting-answer"
    | "open"
    | "closed"
    | "playing"
    | "over";
  side: number | null;
  players: Player[];
  terms: string;
  picture: Picture;
  status: string;
  fairness: { commitment: string; seed: string | null; secret: string | null };
  key: string;
  question: number;
  story: string[];
  remark: string | null;
  moves: Move[];
  buttons: Button[];
  resignations: Button[];
  coached: boolean;
  reviewable: boolean;
  winner: number | null;
  rematch: string | null;
  notice: string | null;
  stakes: string | null;
  may_react: boolean;
  muted: boolean;
  talk: [side: number, text: string][];
  writing: "free" | "ask" | "asked";
  rule_set: string;
}

export interface Hint {
  lines: string[];
  routes: Route[];
  passing: boolean;
}

export interface Answer {
  type: "answer";
  request: string;
  refusal?: string;
  notice?: string;
  table?: string;
  hint?: Hint;
}

export interface Mistake {
  where: string;
  cost: string;
  boards: [caption: string, picture: Picture][];
  why: string[];
}

export interface Review {
  type: "review";
  percent: number;
  standings: { name: string; side: number; performance: string; mistakes: Mistake[] }[];
  refusal: string | null;
}

export interface Update {
  type: "update";
  frames: Frame[];
  view: View;
}

export interface Time {
  type: "time";
  clocks: [delay: number, reserve: number][];
  running: number | null;
  warning: number;
}

export type Incoming =
  | Time
  | Update
  | Answer
  | Review
  | { type: "said"; side: number; text: string }
  | { type: "beat" }
  | { type: "farewell"; refusal: string };

export type Ask = { type: string } & Record<string, unknown>;

export interface OwnTable {
  id: string;
  opponent: string;
  about: string;
  state: "on-turn" | "rematch" | "won" | "lost" | "waiting";
}

export interface Entry {
  key: string;
  title: string;
  text: string;
  picture: Picture | null;
  translation?: string;
  page?: string;
  facts?: string[];
}

export interface Book {
  pages: Entry[];
}

export interface Subject {
  title: string;
  terms: Entry[];
}

export interface Found {
  entries: Entry[];
  sure: boolean;
  note: string | null;
  others: Entry[];
}
