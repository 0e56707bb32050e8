import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const LOCALES = ['en-US', 'en-GB', 'en-CA', 'en-AU', 'en-IN'] as const;
export type Locale = (typeof LOCALES)[number];

export interface ModelIntent {
  readonly name: string;
  readonly slots?: readonly { readonly name: string; readonly type: string }[];
  readonly samples: readonly string[];
}

export interface ModelType {
  readonly name: string;
  readonly values: readonly {
    readonly id?: string;
    readonly name: { readonly value: string; readonly synonyms?: readonly string[] };
  }[];
}

export interface LanguageModel {
  readonly invocationName: string;
  readonly intents: readonly ModelIntent[];
  readonly types: readonly ModelType[];
}

export interface InteractionModel {
  readonly interactionModel: { readonly languageModel: LanguageModel };
}

/** The build copies the models into dist/, so this holds for the bundled command too. */
export function modelPath(locale: Locale): string {
  return join(__dirname, '../skill-package/interactionModels/custom', `${locale}.json`);
}

export function loadModel(locale: Locale): LanguageModel {
  const model: InteractionModel = JSON.parse(readFileSync(modelPath(locale), 'utf8'));
  return model.interactionModel.languageModel;
}
