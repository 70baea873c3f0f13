import { cargarMotor } from "../../../runtime/host/library/engine.ts";
import { work } from "./worker.ts";

void work(cargarMotor);
