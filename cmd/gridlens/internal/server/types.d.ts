// What the server sends; docs/format.md describes the records.

type Cell = [row: number, col: number];
type Box = [left: number, top: number, width: number, height: number];
type Side = "top" | "bottom" | "left" | "right";

interface Spec extends Partial<Record<Side, string>> {
  genre: string;
  variants?: string[];
  optimize?: boolean;
  grid: string[];
  regions?: string[];
  stars?: number;
  mines?: number;
  letters?: string;
  fleet?: number[];
  words?: string[];
}

interface Clue { kind: string; cells?: Cell[] }

interface PuzzleRecord {
  status: string;
  message?: string;
  source?: string;
  page?: number;
  title?: string;
  corners?: [number, number][];
  puzzle?: Spec;
  conflict?: Clue[];
  differences?: Cell[];
  doubts?: { cell: Cell; choices?: string[]; message: string; digest?: string }[];
  corrections?: { cell: Cell; from: string; to: string }[];
  inferred?: string[];
}

interface Layer { box: Box; url: string; dark?: boolean }

interface Result {
  record: PuzzleRecord;
  mesh: unknown;
  view?: { photo?: Layer; clues?: Layer; answer?: Layer; puzzlink?: string; penpa?: string };
}

interface Advice {
  status: string;
  message: string;
  hint?: { clues?: Clue[]; marks?: { cell: Cell; token?: string }[] };
  marks?: unknown[];
  earlier?: Layer;
  step?: Layer;
}

interface Rule { name: string; title: string; rules: string }
interface Genre extends Rule { variants?: string[]; optimizer?: string }
interface Catalog { genres: Genre[]; variants: Rule[] }

/** What the user gave. */
interface Source { file: File; password: string }

interface Highlight { box: Box; kind: string }
