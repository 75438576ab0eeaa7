// What /sandbox/state answers, as view.py builds it. Only the type checker reads this.

type Place = "group" | "private";
type Media = { url: string; mime: string; name?: string };
type Key = { label: string; link: boolean };
type Turn = { place: Place; gif: boolean; hint: string };
type Gallery = [gif: string, caption: string][];
type Said = { at: number; text: string };
type Sms = Said & { own: boolean; media: Media[]; segments: number };
type Post = Said & {
  id: number;
  sender: string;
  name: string;
  bot: boolean;
  media: Media | null;
  buttons: Key[][];
  quote: { name: string; text: string } | null;
  reaction: string;
  edited: boolean;
  heard: boolean;
};
type Person = { id: string; name: string; channel: string; scripted: boolean };
type Player = Person & { turn: Turn | null; toast?: { press: string; text: string } | null } & (
  | { channel: "telegram"; messages: Post[] }
  | { channel: "sms"; messages: Sms[]; cost: number }
  | { channel: "browser"; table: string }
);
type Game = { game: string; title: string; pitch: string; cover: string };
type State = {
  run: string;
  games: Game[];
  coach: string;
  privacy: boolean;
  opening: boolean;
  table: string;
  playing: boolean;
  number: string;
  notice: string;
  gallery: Gallery;
  group: Post[];
  players: Player[];
};
