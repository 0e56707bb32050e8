/** Statements about the household. Names are taken from the scene, so that no record keeps one. */
export type HouseLine =
  | ('whoseGame' | 'named' | 'voiceKept' | 'howToSwitch' | 'howToJoin' | 'sayWho')
  | ('notAName' | 'nameTooLong' | 'houseFull' | 'everyoneErased' | 'tableElsewhere');

export type HouseAct =
  | { readonly act: 'house'; readonly line: HouseLine }
  | { readonly act: 'nameTaken'; readonly place: number };

/** A name that is being read back, and the voice that gave it, which a short yes may not carry. */
export interface Introduction {
  readonly name: string;
  readonly voice: string | null;
  /** The host had asked for a name, so a no means that it was misheard. */
  readonly prompted?: boolean;
}

export type HouseQuestion =
  | { readonly ask: 'yourName' | 'newName' | 'whoPlays' | 'eraseEveryone' }
  | ({ readonly ask: 'callYou' | 'addPerson' } & Introduction)
  /** Whether the name is that of a housemate who has never given one. */
  | ({ readonly ask: 'isUnnamed'; readonly place: number } & Introduction)
  | { readonly ask: 'switchTo'; readonly place: number };

export function houseLine(line: HouseLine): HouseAct {
  return { act: 'house', line };
}
