// All of a joint but its kind, its pieces and its points.

import limits from "../limits.json";
import { between, length, type Owner, type Section, share, speed } from "./field.ts";

const span = between(limits.smallest_body.value, length.max);
const strength = between(0, limits.force.value);

const travel: Section = {
  group: "common",
  access: "engine_only",
  fields: {
    limited: { name: "limitada", tag: "limitada", since: 1, type: "flag", default: false },
    lower: { name: "minimo", tag: "minimo", since: 1, type: "number", default: 0 },
    upper: { name: "maximo", tag: "maximo", since: 1, type: "number", default: 0 },
  },
};

const build: Section = {
  group: "common",
  access: "at_creation",
  options: "OpcionesDeUnion",
  fields: {
    length: { name: "largo", tag: "largo", since: 1, type: "number", default: 0, range: span,
      usually: "the distance between the anchors now", doc: "Length: of a `distancia` or `cuerda`." },
    frequency: { name: "frecuencia", tag: "frecuencia", since: 1, type: "number", default: 0,
      range: between(0, 60), usually: "0, and 4 for a `rueda`",
      doc: "Frequency: hertz of the spring in a `distancia`, `soldadura` or `rueda`. 0 is rigid." },
    damping: { name: "amortiguacion", tag: "amortiguacion", since: 1, type: "number",
      default: 0.7, range: share, doc: "Damping: that of the spring." },
    collide: { name: "chocan", tag: "chocan", since: 1, type: "flag", default: false,
      doc: "Collide: whether the two pieces still collide." },
  },
};

const settings: Section = {
  group: "common",
  access: "writable",
  properties: "AjustesDeUnion",
  doc: "Joint settings.",
  fields: {
    motor_speed: { name: "velocidadMotor", tag: "velocidadMotor", since: 1, type: "number",
      default: 0, range: speed,
      doc: "Motor speed: for `bisagra` and `rueda`, radians per second; for `deslizante`, m/s." },
    motor_force: { name: "fuerzaMotor", tag: "fuerzaMotor", since: 1, type: "number", default: 0,
      range: strength, doc: "Motor force: the most that the motor exerts, in N*m or N. 0 turns it off." },
    color: { name: "color", tag: "color", since: 1, type: "color", default: "",
      doc: "Colour: if it has one, a line is drawn between the anchors." },
    thickness: { name: "grosor", tag: "grosor", since: 1, type: "number", default: 0,
      range: length, doc: "Thickness." },
  },
};

export const joint: Owner = {
  struct: "JointSpec",
  header: "physics/joint.hpp",
  tables: [{ getter: "joint_fields", sections: [travel, build, settings] }],
};
