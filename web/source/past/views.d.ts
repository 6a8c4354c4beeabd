// What web/payloads/replay_views.py and web/replays.py send.

import { Picture } from "../protocol.js";

export interface Moment {
  number: number;
  side: number | null;
  picture: Picture;
  lines: string[];
  win: number | null;
  error: { mark: string; made: string; best: string; picture: Picture } | null;
  brief: string;
  position: string;
}

export interface ReplayView {
  players: [name: string, pr: string][];
  games: [title: string, erred: boolean][];
  moments: Moment[];
  percent: number;
  rule_set: string;
  worst: [game: number, number: number] | null;
}

export interface Proof {
  secret: string;
  seed: string;
  names: string[];
  rolls_again: boolean;
  first_roll: "opening" | "drawn" | "given";
  games: [side: number, first: number, second: number][][];
}
