import { cargarHerramientas } from "../../../runtime/tools.ts";
import { work } from "./worker.ts";

void work(cargarHerramientas);
