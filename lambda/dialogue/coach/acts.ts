import type { Bid, Move } from '../../rules/round';

export type CoachAct =
  | { readonly act: 'odds'; readonly bid: Bid; readonly chance: number }
  | { readonly act: 'hint'; readonly move: Move; readonly chance: number };

export type TourAct =
  | { readonly act: 'tourArrival' | 'tourRule'; readonly table: number; readonly first: boolean }
  | {
      readonly act: 'tourWin';
      readonly table: number;
      readonly first: boolean;
      readonly feat: boolean;
    }
  | { readonly act: 'tourLoss'; readonly table: number; readonly withTip: boolean };
