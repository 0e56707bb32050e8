import type { Listing } from '../listing';

export const listing: Listing = {
  name: 'Dados Mentirosos',
  summary:
    'Apuesta, miente y duda contra ocho rivales con voz propia. Recorre la gira, juega el reto del día o tira dados de verdad en familia mientras Alexa arbitra.',
  description: [
    'El juego del dudo, o cacho, solo con la voz. Todos tiran en secreto y apuestan por turnos sobre todos los dados de la mesa. Sube la apuesta, o di "dudo" y se levantan los cubiletes. Quien se equivoca pierde un dado, y gana quien conserva alguno hasta el final.',
    'Para empezar, o para seguir jugando, di "Alexa, abre Dados Mentirosos".',
    'Juega contra un máximo de cinco de los ocho personajes, cada uno con su voz y su estilo, en nivel fácil, medio o difícil. Ninguno puede ver tus dados. ¿Es tu primera vez? Di "enséñame" para una ronda guiada.',
    'Di "jugar la gira" para recorrer doce mesas, desde una rival asustadiza hasta el duelo final, y aprender cada regla por el camino. Perder no cuesta nada.',
    '¿Tienes poco tiempo? Di "reto del día" para una partida corta, igual para todos ese día. Intenta superar la marca, mantén tu racha y comparte tu resultado.',
    'Elige reglas clásicas, con comodines o del Dudo, con palifico y calzo si quieres. Di "pista" para pedir consejo, "deshacer" si tu apuesta se entendió mal, o "espera" si necesitas tiempo.',
    '¿Juegas en familia? Di "tenemos dados de verdad". Hasta seis personas tiran con sus cubiletes mientras Alexa arbitra, y los personajes pueden ocupar los asientos libres.',
    'Hasta ocho personas de tu casa pueden tener sus propias partidas y resultados. Si usas un ID de voz, Alexa abre la partida de quien habla.',
    'Crea un club para comparar tus resultados diarios con amigos de otras casas. Hasta veinte personas se unen con un código. Solo conocen tus resultados diarios y un nombre que te pone el juego.',
    'La partida se guarda después de cada jugada, así que puedes parar cuando quieras y seguir más tarde. En un dispositivo con pantalla también ves la mesa, y puedes apostar con un toque.',
    'No se apuesta dinero, no hay publicidad y no hay nada que comprar. El juego guarda tus partidas, ajustes, resultados y zona horaria. Solo guarda un nombre de pila si tú lo das, y ese nombre nunca sale de tu cuenta. Si Alexa reconoce tu voz, solo se guarda un código irreversible, nunca el audio. Di "borra mis datos" para borrar los de una persona, o desactiva el juego para borrarlos todos.',
  ].join('\n\n'),
  examplePhrases: [
    'Alexa, abre Dados Mentirosos',
    'Alexa, pide a Dados Mentirosos el reto del día',
    'Alexa, dile a Dados Mentirosos que tenemos dados de verdad',
  ],
  keywords: ['dados', 'dudo', 'cacho', 'mentiroso', 'cubilete', 'juego', 'familia', 'estrategia'],
};
