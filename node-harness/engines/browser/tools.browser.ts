import { cargarHerramientas } from "../../../runtime/host/library/tools.ts";
import { work } from "./worker.ts";

void work(cargarHerramientas);
