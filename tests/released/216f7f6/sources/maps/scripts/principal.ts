// @ts-nocheck Publishes a digest of all that the import of a map gives, and drops balls on it.
import todo from "../recursos/todo.tmx";
import zstd from "../recursos/todo-zstd.tmx";
import json from "../recursos/todo.json";
import infinito from "../recursos/infinito.tmj";
import orden from "../recursos/orden.tmx";
import proyecto from "../recursos/mundo.ldtk";
import { montarMapa } from "greengames/mapas";

const mapa = [todo, zstd, json, infinito, orden, ...proyecto.niveles][juego.semilla];
let hash = 0;
for (const letter of JSON.stringify(mapa)) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
juego.anotar("mapa", hash);
montarMapa(mapa);
for (let i = 0; i < 8; i++) mundo.crear({ forma: "circulo", radio: 0.3, x: (i + 0.4) * mapa.ancho / 8, y: mapa.alto + 1 });
