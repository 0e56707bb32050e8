import type { Reply } from '../../dialogue/acts';
import type { Scene } from '../../dialogue/scene';
import type { Language } from '../../languages/language';
import { boardOf, type Board } from '../board';
import type { Component } from './components';
import { documentFor } from './document';

export interface Drawing {
  readonly type: 'Alexa.Presentation.APL.RenderDocument';
  readonly token: string;
  readonly document: Component;
  readonly datasources: { readonly board: Board };
}

export function drawing(scene: Scene, reply: Reply, language: Language): Drawing {
  const board = boardOf(scene, reply, language);
  return {
    type: 'Alexa.Presentation.APL.RenderDocument',
    token: 'table',
    document: documentFor(board),
    datasources: { board },
  };
}
