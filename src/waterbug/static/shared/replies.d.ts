// Generated from the Python types by `python -m tools.js_types`. Do not edit.

export interface ActivityAtStake {
  activity: string;
  round: number | null;
  game: string;
  options: Record<string, string>;
  position: string | null;
  timer: TimerReply | null;
  matches: ActivityMatch[];
  chart?: string;
  at_stake: string;
}

export interface ActivityMatch {
  id: string;
  pupils: Array<number | null>;
}

export interface ActivityReply {
  activity: string;
  round: number | null;
  game: string;
  options: Record<string, string>;
  position: string | null;
  timer: TimerReply | null;
  matches: ActivityMatch[];
  chart?: string;
}

export interface AdmissionReply {
  admitted: number[];
}

export interface AttemptReply {
  right: boolean;
  reply: string | null;
}

export interface BatchReply {
  first: number;
  second: number;
  draws: number;
}

export interface BoardFrame {
  svg: string;
  shape: number;
  targets: FrameTarget[];
  active: boolean;
  headline: string;
  prompt: string;
  said: string;
  players: FramePlayer[];
  ending: FrameEnding | null;
  celebrate: boolean;
  sound: "win" | "end" | "dice" | "move";
  linger: number;
}

export interface BoardReply {
  frames: BoardFrame[];
}

export interface BotReply {
  move: string;
}

export interface CardReply {
  number: number;
  card: string | null;
}

export interface ChallengeReply {
  options: Record<string, string>;
  position: string;
  child_starts: boolean;
  one_move: boolean;
  lesson: string;
}

export interface ChallengeResult {
  met: boolean;
  wrong: [number, number][];
}

export interface ChartReply {
  id: string;
  game: string;
  options: Record<string, string>;
  start: string;
  games: number;
  left_out: number;
  rounds: RoundWins[];
  players: number[];
  results: string[];
  lengths: Record<string, number>;
  statistics: Record<string, Record<string, number>>;
  perfect_play: string | null;
}

export interface ChecklistLine {
  address: string;
  words: string;
  done: boolean;
  begun: boolean;
  earlier: boolean;
}

export interface ChecklistReply {
  child: number;
  numbers: Array<number | null>;
  children: string[];
  lines: ChecklistLine[];
  code: string | null;
  hand_in: string | null;
}

export interface ClaimTestReply {
  holds: boolean;
  headline: string;
  sentences: string[];
  counterexample: CounterexampleReply | null;
}

export interface ClassCode {
  code: string;
}

export interface ClassGameReply {
  id: string;
  pupil: number | null;
  name: string;
  game: string;
  options: Record<string, string>;
  approved: boolean;
  removed: boolean;
  mine: boolean;
}

export interface ClassReply {
  code: string;
  name: string;
  open: boolean;
  locked: boolean;
  paused: boolean;
  undo: boolean;
  hints: boolean;
  checking: boolean;
  analysis: boolean;
  count_helped: boolean;
  activity: string;
  round: number | null;
  timer: TimerReply | null;
  asking: number[];
  pupils: ListedPupil[];
  link?: string;
  opened?: boolean;
}

export interface ClassView {
  timer: TimerReply | null;
  now: number;
  parts: Array<[string, string, string | null]>;
}

export interface ClubReply {
  ladder: RungReply[];
  latest: string | null;
  unfinished: boolean;
  running: boolean;
}

export interface CounterexampleReply {
  moves: string[];
  seat: number | null;
  side: string;
  challenge: string;
  why: string;
  marks: MarkReply[];
}

export interface CoverageReport {
  complete: boolean;
  covered: number;
  overlapped: number;
  gaps: FaultRegion[];
  overlaps: FaultRegion[];
  challenge: ChallengeResult | null;
}

export interface DesignFile {
  format: string;
  version: number;
  kind: "cover" | "pattern";
  name: string;
  surface: string | [number, number][];
  size: number;
  tile: TileJson | null;
  colours: string[];
  colouring: "neighbours" | "facing" | "stripes" | "plain";
  painted: Record<string, string>;
  pieces: PieceJson[];
  challenge: string | null;
}

export interface DialReply {
  key: string;
  label: string;
  value: number;
  most: number;
  least: number;
}

export interface DraftView {
  options: Record<string, string>;
  address: string;
  name: string;
  picked: string;
  cards: RuleCardView[];
  spare_cards: RuleCardView[];
  drawing: DrawingView;
  playable: boolean;
  remarks: RemarkView[];
  questions: QuestionView[];
  no_questions: string;
  links: Record<string, string>;
}

export interface DrawingView {
  svg: string;
  shape: number;
  targets: FrameTarget[];
  prompt: string;
  tools: LabelledValue[];
  tool: string;
}

export interface DrawnTip {
  text: string;
  svg: string;
}

export interface EdgesReply {
  edges: [number, number, boolean][][];
}

export interface EditReply {
  frames: BoardFrame[];
  dials: DialReply[];
  seat: number;
  names: string[];
  position: string;
  problem: string;
  unreadable: boolean;
  link: string | null;
}

export interface FaultRegion {
  rings: [number, number][][];
  at: [number, number];
  share: number;
  width: number;
}

export interface Finding {
  question: string;
  answer: string;
}

export interface FrameEnding {
  kind: "won" | "lost" | "drawn" | "watched" | "stopped";
  faces: string[];
}

export interface FramePlayer {
  name: string;
  role: string;
  token: string;
  face: string | null;
  score: number | null;
  lit: boolean;
  out: boolean;
  mine: boolean;
}

export interface FrameTarget {
  key: string;
  label: string;
  box?: [number, number, number, number];
  move?: string;
  pick?: string;
  why?: string;
  rule?: string;
  selected?: boolean;
  drag?: string;
  next?: boolean;
  shortcuts?: string[];
}

export interface FriendsStatusReply {
  next: string | null;
  words: string;
}

export interface GameDescription {
  id: string;
  name: string;
  blurb: string;
  youngest: number;
  minutes: number;
  players: number[];
  options: OptionDescription[];
  presets: PresetDescription[];
}

export interface GapView {
  key: string;
  label: string;
  text: string;
  chosen: string[];
  several: boolean;
  choices: LabelledValue[];
  numbers: NumberRange | null;
}

export interface GuessReply {
  right: boolean | null;
  text: string;
  picture: string | null;
}

export interface HandInReply {
  id: string;
  pupil: number;
  title: string;
  approved: boolean;
}

export interface HintReply {
  move: string;
  steps: HintStep[];
  line: string[];
}

export interface HintStep {
  text: string;
  marks: MarkReply[];
}

export interface HomeworkReply {
  link: string;
}

export interface JoinReply {
  number: number;
  nickname: string;
  code: string;
  waiting: boolean;
}

export interface JudgementReply {
  verdict: "silent" | "holds" | "broken";
  headline: string;
  why: string;
  marks: MarkReply[];
}

export interface LabelledValue {
  value: string;
  label: string;
}

export interface LessonReply {
  lesson: string;
  options: Record<string, string>;
  slide: number;
  slides: number;
  kind: "join" | "story" | "how" | "watch" | "do" | "look" | "values" | "play-on" | "end";
  step: number | null;
  text: string;
  activity: string;
  projector_only: boolean;
  paths: Record<string, "easier" | "harder">;
}

export interface LinkedStart {
  game: string;
  options: Record<string, string>;
  position: string;
  badges: number[];
  opponent: string | null;
}

export interface ListedPupil {
  number: number;
  nickname: string;
  flag: "" | "offline" | "idle" | "bot";
  match: string | null;
}

export interface MarkCell {
  words: string;
  done: boolean;
}

export interface MarkJson {
  kind: "line" | "patch" | "eye";
  points: [number, number][];
  colour: string;
  width: number;
}

export interface MarkReply {
  kind: "ring" | "band" | "arrow" | "link" | "label" | "picture";
  keys: string[];
  text: string;
  tone: "good" | "risk" | "note" | "aside";
  svg?: string;
}

export interface MarkRow {
  number: number;
  gave: string;
  cells: MarkCell[];
  done: string;
  code: string;
}

export interface MarksReply {
  rows: MarkRow[];
  taken: number[];
  notes: string[];
  problems: string[];
  left: string;
  proposed: ProposedCode[];
}

export interface MatchHintReply {
  move: string;
  steps: HintStep[];
  line: string[];
  version: number;
}

export interface MatchReply {
  game: string;
  options: Record<string, string>;
  moves: string[];
  record: string;
  position: string;
  full_position: string;
  to_move: number | null;
  legal_moves: string[];
  truncated: boolean;
  over: boolean;
  winner: number | null;
  reason: string | null;
  scores: number[] | null;
  id: string;
  version: number;
  players: string[];
  badges: number[];
  open_seats: number[];
  my_seats: number[];
  start: string;
  can_undo: boolean;
  can_redo: boolean;
}

export interface MatchView {
  game: string;
  options: Record<string, string>;
  moves: string[];
  record: string;
  position: string;
  full_position: string;
  to_move: number | null;
  legal_moves: string[];
  truncated: boolean;
  over: boolean;
  winner: number | null;
  reason: string | null;
  scores: number[] | null;
  id: string;
  version: number;
  players: string[];
  badges: number[];
  open_seats: number[];
  my_seats: number[];
  start: string;
  can_undo: boolean;
  can_redo: boolean;
  frames: BoardFrame[];
  picked: string;
  first_seat: number;
  fresh: boolean;
  undo_allowed: boolean;
  can_replay: boolean;
  link: string;
  clock: TurnClock | null;
  since: number | null;
  tall: boolean;
}

export interface MoveWorth {
  badge: string;
  text: string;
  tone: "good" | "risk" | "note" | "aside";
}

export interface NextStep {
  label: string;
  why?: string;
  opponent?: string;
  face?: string;
  address?: string;
}

export interface NumberRange {
  least: number;
  most: number;
  step: number;
}

export interface OffersReply {
  hints: boolean;
  analysis: boolean;
  discover: boolean;
  ladder: boolean;
  review: boolean;
  swap: boolean;
  next_step: NextStep | null;
}

export interface OptionDescription {
  key: string;
  label: string;
  default: string;
  allowed: string;
  kind: "text" | "choice" | "number";
  choices?: LabelledValue[];
  least?: number;
  most?: number;
  blank?: LabelledValue | null;
}

export interface OutlineReply {
  points: ReviewPoint[];
  top: string;
  bottom: string;
}

export interface PairingReply {
  pupils: number[];
  points: number[];
  matches: string[];
  done: boolean;
}

export interface PerfectPlayReply {
  perfect_play: string;
}

export interface PictureReply {
  svg: string;
}

export interface PieceJson {
  shape: string;
  x: number;
  y: number;
  angle: number;
  flip: boolean;
  colour: string;
}

export interface PollReply {
  position: string;
  version: number;
  stage: "voting" | "votes" | "values";
  votes: Record<string, number>;
  values: Record<string, PollValue>;
}

export interface PollScreen {
  frames: BoardFrame[];
  version: number;
  picked: string;
  voter: number;
  name: string;
  rules: string;
  invention: string;
}

export interface PollValue {
  worth: string;
  best: boolean;
  exact: boolean;
}

export interface PresetDescription {
  name: string;
  options: Record<string, string>;
}

export interface ProgressReply {
  entries: Record<string, unknown>;
}

export interface ProofMoveReply {
  result: string;
  said: string;
  settles: boolean;
}

export interface ProofReply {
  steps: ProofStepReply[];
  holds: boolean;
  closing: string[];
}

export interface ProofStepReply {
  options: Record<string, string>;
  position: string;
  half: number;
  task: string;
  moves: Record<string, ProofMoveReply>;
  needed: number;
  settled: string;
  tried_enough: string;
  breaks: boolean;
}

export interface ProposedCode {
  code: string;
  number: number;
  done: string;
  child: number | null;
}

export interface PupilName {
  number: number;
  nickname: string;
}

export interface PupilState {
  timer: TimerReply | null;
  now: number;
  number: number | null;
  nickname: string | null;
  pupils: PupilName[];
  match: string | null;
  activity: string;
  place: string;
  required: boolean;
  serial: number;
  words: string;
  asking: boolean;
  notice: string;
  open: boolean;
  paused: boolean;
  stage: string;
  version: number;
  task: PupilTask | null;
  switches: Record<string, boolean>;
  resting: boolean;
  streak: number;
  neighbour: number | null;
}

export interface PupilTask {
  key: string;
  text: string;
  picture: boolean;
  action: "" | "stop" | "losing";
  about: string | null;
  questions: TaskQuestion[];
  stopped: boolean;
  answered: boolean;
  games: string[];
  finished: boolean;
  awaits: "" | "test" | "proof";
  rule_page: string | null;
}

export interface PuzzleReply {
  position: string;
  task: string;
  seat: number;
  options: Record<string, string>;
}

export interface QrReply {
  svg: string;
}

export interface QuestionView {
  key: string;
  text: string;
  choices: LabelledValue[];
  takes_number: boolean;
}

export interface RankedPupil {
  rank: number;
  number: number;
  nickname: string;
  points: number;
}

export interface RemarkView {
  good: boolean;
  text: string;
}

export interface RestoreStatus {
  busy: boolean;
  problem: string;
}

export interface ReviewMistake {
  ply: number;
  seat: number;
  played: string;
  better: string;
  why: string;
  cost: number;
  marks: MarkReply[];
  label: string;
  note: string;
  token: string;
}

export interface ReviewPoint {
  share: number | null;
  exact: boolean;
  position: string | null;
  stop: boolean;
}

export interface ReviewReply {
  points: ReviewPoint[];
  top: string;
  bottom: string;
  mistakes: ReviewMistake[];
  turning_point: number | null;
  turned: string;
  verdict: string;
  lost_seat: boolean;
  swap: boolean;
  notes: string[];
}

export interface RollEntry {
  number: number;
  nickname: string;
  missing: boolean;
}

export interface RollReply {
  code: string;
  name: string;
  open: boolean;
  pupils: RollEntry[];
  mine: PupilName[];
  removed: PupilName[];
}

export interface RoundWins {
  round: number | null;
  wins: Record<string, number>;
}

export interface RuleCardView {
  key: string;
  text: string;
  parts: Array<string | GapView>;
  picture: string | null;
  removable: boolean;
}

export interface RuleData {
  game: string;
  options: Record<string, string>;
  sheet: number;
  vocabulary: string;
  most_clauses: number;
  menus: Record<string, WordCardReply[]>;
}

export interface RuleGameReply {
  options: Record<string, string>;
  position: string;
  seat: number;
  opening: string;
  turns: TurnReply[];
  closing: string;
  broke: boolean;
}

export interface RuleView {
  opening: string;
  labels: string[];
  colours: number[];
  clauses: WordsReply[][];
  predicted: boolean[] | null;
}

export interface RulesChangeReply {
  kept: string | null;
  start: string | null;
  question: string;
}

export interface RungReply {
  rank: number;
  number: number;
  nickname: string;
  points: number;
  won: number;
  tournaments: number;
}

export interface SavedDesignReply {
  id: string;
  revision: number;
  kind: string;
  name: string;
}

export interface ShareReply {
  link: string;
  qr: string;
  note: string;
  offer: string | null;
}

export interface ShelfEntry {
  name: string;
  rules: string;
  picture: string;
  options: Record<string, string>;
  address: string;
  play: string | null;
}

export interface StageView {
  frames: BoardFrame[];
  version: number;
  picked: string;
  state: "playing" | "passed" | "missed" | "done";
  verdict: string;
  idea: string;
  marks: MarkReply[];
  hand: string | null;
  pause: number | null;
  won: number;
  rounds: number;
  stars: number;
  can_hint: boolean;
  can_show: boolean;
  can_restart: boolean;
  line: Record<string, unknown>;
}

export interface StandingReply {
  rank: number;
  number: number;
  nickname: string;
  points: number;
  tie_break: number;
  byes: number;
  removed: boolean;
}

export interface StartReply {
  options: Record<string, string>;
  position: string;
}

export interface StudyView {
  game: string;
  options: Record<string, string>;
  moves: string[];
  record: string;
  position: string;
  full_position: string;
  to_move: number | null;
  legal_moves: string[];
  truncated: boolean;
  over: boolean;
  winner: number | null;
  reason: string | null;
  scores: number[] | null;
  frames: BoardFrame[];
  picked: string;
  link: string;
}

export interface SwitchesReply {
  hints: boolean;
  checking: boolean;
  analysis: boolean;
}

export interface TallyReply {
  games: number;
  totals: TallyTotal[];
  columns: string[];
  rows: string[][];
  best: string;
}

export interface TallyTotal {
  label: string;
  count: number;
}

export interface TaskQuestion {
  text: string;
  choices: string[];
  most: number;
}

export interface TeacherLink {
  link: string;
}

export interface TicketReply {
  ticket: string;
  place: number;
  share: number | null;
  text: string;
}

export interface TileJson {
  type: number;
  params: number[];
  edges: [number, number, boolean][][];
  marks: MarkJson[];
  angle: number;
}

export interface TileSide {
  edge: number;
  backwards: boolean;
  mirrored: boolean;
  partner: number;
  motion: "slide" | "turn" | "flip";
}

export interface Tiling {
  number: number;
  params: number[];
  kinds: Array<"J" | "S" | "U" | "I">;
  sides: TileSide[];
  corners: number[][];
  steps: number[][];
  aspects: number[][];
  shades: number[][][];
}

export interface TimerReply {
  ends: number | null;
  left: number | null;
}

export interface Timing {
  timer: TimerReply | null;
  now: number;
}

export interface TossPicture {
  badge: number;
  text: string;
  svg: string;
}

export interface TossReply {
  shown: TossPicture[];
  winner: number | null;
  said: string;
}

export interface TournamentReply {
  game: string;
  options: Record<string, string>;
  position: string | null;
  system: "swiss" | "round-robin";
  fresh: boolean;
  round: number;
  rounds: number;
  finished: boolean;
  standings: StandingReply[];
  pairings: PairingReply[];
  bye: number | null;
}

export interface TurnClock {
  seconds: number;
  left: number;
}

export interface TurnReply {
  move: string;
  note: string;
  breaks: boolean;
}

export interface ValuedMove {
  badge: string;
  text: string;
  tone: "good" | "risk" | "note" | "aside";
  move: string;
  instruction: string;
  marks: MarkReply[];
}

export interface ValuesReply {
  summary: string;
  moves: ValuedMove[];
}

export interface VerdictReply {
  holds: boolean;
  checked: number;
  agree: number;
  said: string;
  cell: number | null;
  challenge: ChallengeReply | null;
  share: number | null;
}

export interface VersionNotice {
  id?: string;
  version: number;
}

export interface VoteReply {
  version: number;
}

export interface WordCardReply {
  value: number | string;
  text: string;
}

export interface WordsReply {
  slot: "opening" | "of" | "test" | "number" | "base" | "other";
  text: string;
}
