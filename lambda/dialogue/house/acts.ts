export type HouseAct = never;

export type HouseQuestion = never;
