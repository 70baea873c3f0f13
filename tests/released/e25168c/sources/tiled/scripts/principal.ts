// Publishes all that the import of a map gives, with what rules 1 ignores or misreads.
import mapa from "../recursos/mapa.tmj";

juego.anotar("mapa", mapa);
for (const capa of mapa.capas) mundo.rejilla(capa.rejilla);
for (const objeto of mapa.objetos) mundo.crear({ ...objeto.pieza, cuerpo: objeto.clase === "caja" ? "dinamico" : "ninguno" });
