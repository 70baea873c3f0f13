// What is wrong with a call of the command.

/** Commander gives its errors as English sentences, with no values. */
const COMMANDER: [english: RegExp, spanish: string][] = [
  [/unknown command '(.*)'/, 'no existe el comando "$1"'],
  [/unknown option '(.*)'/, 'no existe la opcion "$1"'],
  [/missing required argument '(.*)'/, "falta el argumento <$1>"],
  [/required option '(.*)' not specified/, "falta la opcion $1"],
  [/option '(\S*).*' argument missing/, "falta el valor de $1"],
  [/option '(\S*).*' argument '(.*)' is invalid\./s, '$1 no admite "$2".'],
  [/command-argument value '(.*)' is invalid for argument '(.*)'\./s, '<$2> no admite "$1".'],
  [/option '(\S*).*' cannot be used with option '([^\s']*).*'/, "$1 no se puede usar junto con $2"],
  [
    /too many arguments.*Expected (\d+) arguments? but got (\d+).*/,
    "sobran argumentos: van $1 y hay $2",
  ],
  [/Allowed choices are (.*)\./, "Debe ser uno de: $1"],
  [/\n\(Did you mean (?:one of )?(.*)\?\)/, ". Quisiste decir $1?"],
];

export const calls = {
  reasons: {
    "titulo-vacio": () => "--titulo no puede estar vacio",
    "tipos-sin-juego": (v: { carpeta: string }) =>
      `--tipos necesita un juego, y ${v.carpeta} no tiene juego.json`,
    "carpeta-sin-nombre": () => "falta el nombre de la carpeta",
    "actualizar-con-juegos": () =>
      "--actualizar renueva el catalogo entero. Para tu juego, usa probar --actualizar",
    "salida-vacia": () => "--salida debe nombrar una carpeta",
  },

  fromCommander: (english: string) =>
    COMMANDER.reduce((text, [from, to]) => text.replace(from, to), english),
  noCommand: "falta el comando",
  integer: (least: number, most: number) => `Debe ser un entero de ${least} a ${most}`,
  oneOf: (names: string) => `Debe ser uno de: ${names}`,
  refereeAddress: "Debe ser una direccion entera, como https://arbitro.example.org",
  siteAddress: "Debe ser una direccion entera, como https://example.org/mi-juego/",
  number: "Debe ser un numero, como 8 o 0.3",
  size: "Debe ser como 30x30x30, o 120x18 para un nivel 2D",
  section: "Debe ser como densidad=10,separacion=5",
  picture: "La imagen es un .svg",
  percentage: (most: number) => `Debe ser un numero de 0 a ${most}`,
  notEmpty: "No puede estar vacio",
  shard: "Debe ser i/n, con i de 1 a n; por ejemplo, 2/4",
};
