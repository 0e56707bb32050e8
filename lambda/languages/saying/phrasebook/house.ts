export type HouseTalk = object;
