import type { Grammar } from '../../hearing/grammar';

export const kinds: Grammar['kinds'] = {
  game: `
    dado dados apuesta apuestas apostar farol faroles mentiroso cubilete cubiletes cacho palifico
    dudo dudar calzo calza calzar rival rivales bots oponentes personajes gira ronda rondas partida
    partidas juego reglas comodín comodines club clasificación hazañas probabilidad pista marcador
    jugadores jugada reto muletilla mentira mientes miente mintiendo`,
  kitchen: `
    horno estufa fuego sartén olla cazuela tapa licuadora batidora microondas nevera refri heladera
    plato platos taza tazas vasos tenedor tenedores cuchara cucharas cucharadas cuchillo cajón trapo
    receta cena comida desayuno café leche azúcar sal pimienta harina mantequilla aceite agua huevo
    huevos queso pan arroz pasta salsa sopa caldo cebolla cebollas ajo ajos patatas papas tomate
    tomates pollo carne pescado frijoles lentejas tortilla tortillas tarta pastel pizza limón limones
    vino cerveza galletas masa ensalada gramos grados kilo kilos litro empanadas chile`,
  elsewhere: `
    perro gato bebé colegio cole escuela tarea deberes trabajo oficina coche carro auto autobús metro
    tienda súper puerta timbre teléfono móvil celular tele cama baño sofá zapatos abrigo ropa dinero
    plata euros pesos dólares fútbol partido póker cartas mus truco parchís dominó película serie libro
    médico vecino vecina banco examen notas lunes martes miércoles jueves viernes sábado domingo
    lluvia calle casa llaves estación`,
  kin: 'mamá papá madre padre abuela abuelo hermano hermana mujer marido hijo hija niños niño niña tía primo',
  taking: `
    tengo tienes tiene tenemos tienen tenía tenían tuve necesito necesita necesitas necesitamos faltan
    falta sobran quedan trae tráeme compra compré compro saqué sacó saca salieron salió sale salen
    tocó tocaron vi veo perdí perdió gané ganó puso puse hizo hice conté lleva llevo pásame corta
    pasan pasaron escribe escribió caminé camina vive tiró tiré`,
  auxiliary: 'es son era eran fue fueron está están estaba hay había he has ha hemos han será',
  preposition: 'a al de del en con sin por para entre hasta desde sobre contra hacia',
  determiner:
    'el la los las un una unas mi mis tu tus su sus ese esa esos esas esta estos otro otra cada',
  pronoun: 'me te se le les lo nos os',
  asking: 'cuál cuáles quién quiénes dónde cuándo cómo cuánto cuántos cuántas',
};

export const synonyms = `
  probabilidad probabilidades posibilidad posibilidades chances porcentaje
  probable creíble factible
  mínimo mínima
  válido válida legal permitido permitida
  pista consejo sugerencia tip recomendación ayudita
  recomiendas aconsejas sugieres
  error fallo equivocación pifia
  errores fallos
  rivales oponentes contrincantes adversarios bots
  rival oponente contrincante adversario
  clasificación rating ranking elo
  hazañas logros trofeos proezas medallas
  puntuación puntaje
  reto desafío
  gira tour torneo
  anterior pasada pasado
  actual vigente
  comodín comodines
  muletilla tic
  amigo amiga colega cuate
  amigos amigas colegas cuates
  trampa trampas tongo
  amañado trucado arreglado
  mintiendo faroleando blofeando chamuyando
  perfil usuario
  perfiles usuarios
  apuesta puja postura
  apuestas pujas
  apostado cantado pujado
  apostó cantaba pujó
  regué embarré cagué lié pifié
  victorias triunfos ganadas
  derrotas perdidas
  modalidad variante versión
  reglas normas
  mejorando progresando avanzando
  mejorado progresado avanzado
  líder puntero
  cubilete cacho vaso
  cubiletes cachos
  código clave contraseña pin
  analiza evalúa valora revisa
  debo debería
  personajes animales bichos animalitos
  significa implica
  peor peorcito
  segundo momento momentito momentico segundito instante seg
  minuto minutito
  rato ratito
  temporizador timer cronómetro
  enciende prende
  adiós chao chau bye
  oí escuché
  oído escuchado
  cuántos cuántas
  quién quiénes
  cuál cuáles`;
