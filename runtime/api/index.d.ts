// The game API. A test holds these declarations equal to what the room exposes, and `npm run fields`
// writes the manual's reference from them. They are global, so a game imports nothing to use them.

/// <reference path="./juego.d.ts" />
/// <reference path="./azar.d.ts" />
/// <reference path="./reloj.d.ts" />
/// <reference path="./campos.d.ts" />
/// <reference path="./piezas.d.ts" />
/// <reference path="./caminos.d.ts" />
/// <reference path="./uniones.d.ts" />
/// <reference path="./mundo.d.ts" />
/// <reference path="./entrada.d.ts" />
/// <reference path="./pantalla.d.ts" />
/// <reference path="./sonido.d.ts" />
/// <reference path="./niveles.d.ts" />
/// <reference path="./mapas.d.ts" />
/// <reference path="./bot.d.ts" />
/// <reference path="./globales.d.ts" />
