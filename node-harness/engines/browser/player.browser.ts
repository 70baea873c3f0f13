import { cargarMotor } from "../../../runtime/engine.ts";
import { work } from "./worker.ts";

void work(cargarMotor);
