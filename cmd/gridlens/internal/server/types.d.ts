// What the server sends; docs/format.md describes the records.

type Cell = [row: number, col: number];
type Point = [x: number, y: number];
type Box = [left: number, top: number, width: number, height: number];
type Side = "top" | "bottom" | "left" | "right";
type Direction = "up" | "right" | "down" | "left";
type Move = [row: number, col: number, direction: Direction];
type Stretch = [r0: number, c0: number, r1: number, c1: number];

type PathField = "thermometers" | "palindromes" | "sum_arrows" | "snails";
type PairField = "inequalities" | "x" | "v" | "white_dots" | "black_dots";
type CellsField = "even" | "odd" | "split";

interface Cage { cells: Cell[]; value?: number }
interface Piece { grid: string[]; lines?: string[] }
interface Guess { digits: string; black: number; white: number }

interface Spec extends Partial<Record<Side, string> & Record<PathField | PairField | "clones", Cell[][]> & Record<CellsField, Cell[]>> {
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
  arrows?: Move[];
  in?: Move;
  out?: Move;
  portals?: [Stretch, Stretch][];
  pieces?: Piece[];
  guesses?: Guess[];
  digits?: [number, number];
  repeats?: boolean;
  cages?: Cage[];
  extra_regions?: Cage[];
  quadruples?: { at: Cell; digits: number[] }[];
}

interface Mark { cell: Cell; token?: string; line?: Direction; border?: Direction; absent?: boolean; to?: Cell; bridges?: number }
interface Doubt { cell: Cell; choices?: string[]; message: string; digest?: string }

interface PuzzleRecord {
  format?: number;
  status: string;
  message?: string;
  page?: number;
  title?: string;
  max_points?: number;
  author?: string;
  rules?: string;
  corners?: Point[];
  puzzle?: Spec;
  solution?: unknown;
  objective?: number;
  written?: unknown;
  mistakes?: Cell[];
  conflict?: { kind: string; cells?: Cell[] }[];
  suspects?: { field: string; cells?: Cell[]; to: string[]; message: string }[];
  differences?: Cell[];
  doubts?: Doubt[];
  corrections?: { cell: Cell; from: string; to: string }[];
  inferred?: string[];
  edited?: boolean;
}

interface Mesh { Points: { X: number; Y: number }[][] | null }
interface Layer { box: Box; url: string; dark?: boolean }
interface Palette { symbols?: string[]; open?: Cell[]; figures?: string[]; lines?: "cells" | "edges"; borders?: boolean; bridges?: boolean }

interface View extends Partial<Record<"photo" | "around" | "drawn" | "clues" | "answer", Layer>> {
  palette?: Palette;
  piece?: string;
  puzzlink?: string;
  penpa?: string;
}

interface Result { record: PuzzleRecord; mesh?: Mesh; marks?: Mark[]; drawing?: unknown; view?: View; printed?: Spec; label?: string }

interface Advice {
  status: string;
  message: string;
  hint?: { marks?: Mark[]; mistakes?: Mark[]; look?: Cell[] };
  marks?: Mark[];
  argument?: string[];
}

interface Aim { outline?: Point[]; cut?: Direction[]; hidden?: boolean; blurred?: boolean }

interface Keyed { name: string; points: number; preview?: string }
interface Marked extends Result { sheet: number; puzzle?: number; preview?: string }
interface GradingLine { key?: Keyed[]; marks?: Marked[]; progress: number; error?: string }

interface Rule { name: string; title: string; rules: string }
interface Genre extends Rule { variants?: string[]; optimizer?: string }
interface Catalog { genres: Genre[]; variants: Rule[]; clues: Record<string, { keys: string; fields: string }>; maxUpload: number }

// What the page keeps.

/** A file, and the password that opens it. */
interface Source { file: File; password: string }

type Intent = "solve" | "check";

/** A line of the recent list. */
interface Entry { id: string; name: string; stem: string; intent: Intent; time: number; done: boolean; summary: string }

/** The keys and fields of a genre with its variants; internal/genre/clues.go explains them. */
interface Clues { keys: string[]; fields: string[] }

/** A row (axis 0) or column that was added or removed. */
interface Lane { axis: 0 | 1; index: number; count: 1 | -1 }

type Tone = "good" | "note" | "warn" | "bad";

/** What a hint or a check came to. */
interface Said { tone: Tone; text: string; argument?: string[]; look?: Cell[]; step?: Mark[]; mistakes?: Cell[] }

/** One moment in a puzzle's history. */
interface Work {
  /** Which of the puzzle's readings it builds on. */
  reading: number;
  spec: Spec;
  /** The puzzle as it was read, with the same rows, columns and rules as spec. What differs is a correction. */
  read: Spec;
  lanes: Lane[];
  /** Borders that close no region yet, which a puzzle cannot hold. */
  loose: string[];
  /** Cells whose clue has been looked at, and set. */
  settled: Cell[];
  /** The user says that the board matches the picture. */
  trusted: boolean;
  marks: Mark[];
  /** The picture has yet to be read: as another genre, with exactly these rules, or for its answer. */
  reread?: "genre" | "rules" | "check";
  said?: Said;
}

interface SavedPuzzle { readings: Result[]; history: Work[]; at: number; solved?: { spec: string; result: Result } }
interface Sheet { id: number; file: File; marks?: Marked[]; decisions: Record<string, string> }
interface SavedGrading { key: Keyed[]; corrections: string; points: Record<string, number> }

// How the board is edited.

interface Tag { tag: string; props: Record<string, unknown>; children: Child }
type Child = Tag | Node | string | false | 0 | undefined | Child[];

/** What is chosen on the board. It is no part of the history. */
interface Choice { cell?: Cell; item?: number; typing?: boolean; stretch?: Stretch }
interface Desk { work: Work; choice: Choice; clues: Clues; palette: Palette; offers: (cell: Cell) => string[] }
interface Effect { work?: Partial<Work>; choice?: Choice }

/** A way to change a puzzle. Its functions change nothing themselves, so a drag can be shown before it ends. */
interface Tool {
  name: string;
  help: string;
  /** What a tap lands on, and so how the keyboard moves. The default is cells. */
  target?: "edges" | "corners";
  tap?(desk: Desk, point: Point): Effect;
  drag?(desk: Desk, trail: Point[]): Effect;
  /** A tap only chooses, so the keyboard's moves do too. */
  chooses?: boolean;
  chosen?(desk: Desk): string | undefined;
  keys?(desk: Desk): string[];
  press?(desk: Desk, key: string): Effect;
  actions?(desk: Desk): [label: string, effect: Effect][];
  form?(desk: Desk, edit: (change: Partial<Spec>) => void): Child;
  shapes?(desk: Desk): Child;
  /** The tool draws a board of its own, in this box. */
  box?(desk: Desk): Box;
}
